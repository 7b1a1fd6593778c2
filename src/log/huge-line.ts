const PART = 1200

/** What is worth keeping of a line that arrives in pieces: its ends and its first word of failure. */
import { errorWordIndex } from '../lines/vocabulary/errors.js'
export class HugeLine {
  private start: string | undefined
  private aroundError = ''
  private end = ''

  /** `piece` is a string of bytes. */
  add(piece: string): void {
    const rest = this.start === undefined ? piece.slice(PART) : piece
    this.start ??= piece.slice(0, PART)
    const index = this.aroundError === '' ? errorWordIndex(rest) : -1
    if (index >= 0) this.aroundError = rest.slice(Math.max(0, index - 100), index + PART - 100)
    this.end = (this.end + piece.slice(-PART)).slice(-PART)
  }

  text(): string {
    const parts = [this.start ?? '', this.end.includes(this.aroundError) ? '' : this.aroundError, this.end]
    return parts
      .filter((part) => part !== '')
      .map((part) =>
        Buffer.from(part, 'latin1')
          .toString()
          .replace(/^\ufffd+|\ufffd$/g, ''),
      )
      .join('…')
  }
}
