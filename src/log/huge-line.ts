import { tellingIndex } from './clip.js'

const PART = 1200

/** What is worth keeping of a line that arrives in pieces: its ends and its first word of failure. */
export class HugeLine {
  private start: string | undefined
  private telling = ''
  private end = ''

  /** `piece` is a string of bytes. */
  add(piece: string): void {
    const rest = this.start === undefined ? piece.slice(PART) : piece
    this.start ??= piece.slice(0, PART)
    const index = this.telling === '' ? tellingIndex(rest) : -1
    if (index >= 0) this.telling = rest.slice(Math.max(0, index - 100), index + PART - 100)
    this.end = (this.end + piece.slice(-PART)).slice(-PART)
  }

  text(): string {
    const parts = [this.start ?? '', this.end.includes(this.telling) ? '' : this.telling, this.end]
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
