import { cleanLine, INVISIBLE } from './clean.js'
import { clipLine } from './clip.js'
import { HugeLine } from './huge-line.js'
import { type LinePrefix, prefixLength } from './line-prefix.js'
import type { MaskSet } from './redaction/mask-set.js'
import { RequestedMasks } from './redaction/requested-masks.js'
import { masked, type Span } from './redaction/spans.js'
import { MultilineSecrets, type Redactor } from './redactor.js'
import { type KeywordScanner, scannerFor } from './scanner.js'
import { LineSplitter, type LineSink } from './splitter.js'
import { MAX_LINE_LENGTH, type Watcher } from './watcher.js'
import { SlidingWindow } from './window.js'

const URL_SCHEME = ['://']
const AT_SIGN = ['@']
const NEWLINE = Buffer.from('\n')

/** One trip through a log: splits it, redacts it, hands it to `store` and shows it to the watcher. */
export class Pass implements LineSink {
  private readonly requests: RequestedMasks
  private readonly splitter = new LineSplitter(this)
  private readonly multiline = new MultilineSecrets()
  private readonly scanner: KeywordScanner
  private readonly window: SlidingWindow
  private hugeLine = new HugeLine()

  constructor(
    private readonly watcher: Watcher,
    private readonly redactor: Redactor,
    /** Gets the values that the log asks to have masked. This pass hides only the requests themselves. */
    masks: MaskSet,
    private readonly store: (bytes: Uint8Array) => void,
    /** It is stored, but the watcher does not see it. */
    private readonly prefix?: LinePrefix,
  ) {
    this.requests = new RequestedMasks(masks)
    this.scanner = scannerFor([...watcher.keywords, redactor.keywords, URL_SCHEME, AT_SIGN])
    this.window = new SlidingWindow(watcher)
  }

  write(chunk: Uint8Array): void {
    this.splitter.write(chunk)
  }

  /** Returns the number of lines. */
  end(): number {
    this.splitter.end()
    this.window.end()
    return this.window.lastLine
  }

  lines(bytes: Buffer, unterminated: boolean): void {
    const { scanner, window } = this
    const text = this.prefix ? bytes.toString('latin1') : ''
    let stored = 0
    for (let start = 0, end; start < bytes.length; start = end + 1) {
      end = scanner.scanLine(bytes, start)
      const redacted = this.isSuspect(bytes, start, end)
        ? this.redact(bytes.toString('latin1', start, end))
        : undefined
      if (redacted !== undefined) {
        this.store(Buffer.concat([bytes.subarray(stored, start), redacted]))
        stored = end
        this.show(redacted.toString('utf8', this.prefixEnd(redacted.toString('latin1'))))
        continue
      }
      const from = this.prefixEnd(text, start)
      if (end - from > MAX_LINE_LENGTH) {
        this.show(bytes.toString('utf8', from, end))
      } else {
        if (from > start) scanner.scanLine(bytes, from)
        window.push(bytes, from, end, scanner.hits, scanner.shape)
      }
    }
    this.store(bytes.subarray(stored, bytes.length - Number(unterminated)))
    window.notePassed(bytes.length)
  }

  piece(bytes: Buffer, from: number, to: number): void {
    this.scanner.scanLine(Buffer.concat([bytes, NEWLINE]), 0)
    const text = bytes.toString('latin1')
    const spans = this.isSuspect(bytes, 0, bytes.length) ? this.secretsIn(text) : []
    const redacted = masked(text, spans, from, to)
    this.store(spans.length > 0 ? Buffer.from(redacted, 'latin1') : bytes.subarray(from, to))
    this.hugeLine.add(from === 0 ? redacted.slice(this.prefixEnd(redacted)) : redacted)
    this.window.notePassed(to - from)
  }

  hugeLineEnded(unterminated: boolean): void {
    if (!unterminated) this.store(NEWLINE)
    this.watcher.noteLongLine?.(this.window.lastLine + 1, undefined)
    this.show(this.hugeLine.text())
    this.hugeLine = new HugeLine()
  }

  private prefixEnd(bytes: string, lineStart = 0): number {
    return lineStart + (this.prefix ? prefixLength(this.prefix, bytes, lineStart) : 0)
  }

  /** Of the line last scanned. */
  private isSuspect(bytes: Buffer, start: number, end: number): boolean {
    const { hits } = this.scanner
    const { keywords, rulesForEveryLine } = this.redactor
    if (hits.has(keywords) || (hits.has(URL_SCHEME) && hits.has(AT_SIGN)) || this.multiline.isOpen)
      return true
    if (rulesForEveryLine.length === 0) return false
    const visible = bytes.toString('latin1', start, end).replace(INVISIBLE, '')
    return rulesForEveryLine.some((rule) => rule.spansIn(visible).length > 0)
  }

  private redact(line: string): Buffer | undefined {
    const spans = this.secretsIn(line)
    return spans.length > 0 ? Buffer.from(masked(line, spans), 'latin1') : undefined
  }

  private secretsIn(line: string): Span[] {
    this.requests.read(line.slice(this.prefixEnd(line)), this.window.lastLine + 1)
    return this.redactor.spansIn(line, this.multiline)
  }

  /** Shows a line that differs from its bytes in the input. */
  private show(text: string): void {
    if (text.length > MAX_LINE_LENGTH) this.watcher.noteLongLine?.(this.window.lastLine + 1, cleanLine(text))
    const short = text.length > MAX_LINE_LENGTH ? clipLine(cleanLine(text), MAX_LINE_LENGTH) : text
    const bytes = Buffer.from(`${short}\n`)
    const end = this.scanner.scanLine(bytes, 0)
    this.window.push(bytes, 0, end, this.scanner.hits, this.scanner.shape)
  }
}
