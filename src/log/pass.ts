import { cleanLine } from './clean.js'
import { clipLine } from './clip.js'
import { HugeLine } from './huge-line.js'
import { PrivateKeyTracker } from './private-key.js'
import { masked, type Redactor } from './redactor.js'
import { KeywordScanner } from './scanner.js'
import { TOKEN_KEYWORDS, type Span } from './secret-shapes.js'
import { LineSplitter, type LineSink } from './splitter.js'
import { MAX_LINE_LENGTH, type Watcher } from './watcher.js'
import { SlidingWindow } from './window.js'

const WATCHER_GROUPS = 27
const WATCHER_BITS = (1 << WATCHER_GROUPS) - 1
const SUSPECT = 1 << WATCHER_GROUPS
const URL_AND_AT = 6 << WATCHER_GROUPS
const TOKEN = 8 << WATCHER_GROUPS
const NEWLINE = Buffer.from('\n')
const ADD_MASK = /(?:(?:^|\s)::add-mask::|##\[add-mask\])(.+)/i

/** One trip through a log: splits it, redacts it, hands it to `store` and shows it to the watcher. */
export class Pass implements LineSink {
  /** Values that the log asked to have masked. This pass has hidden only the requests themselves. */
  readonly masks = new Set<string>()
  private readonly splitter = new LineSplitter(this)
  private readonly keys = new PrivateKeyTracker()
  private readonly scanner: KeywordScanner
  private readonly window: SlidingWindow
  private hugeLine = new HugeLine()

  constructor(
    watcher: Watcher,
    private readonly redactor: Redactor,
    private readonly store: (bytes: Uint8Array) => void,
  ) {
    const groups = Array.from({ length: WATCHER_GROUPS }, (_, index) => watcher.keywords[index] ?? [])
    this.scanner = new KeywordScanner([...groups, redactor.keywords, ['://'], ['@'], TOKEN_KEYWORDS])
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
    let stored = 0
    for (let start = 0, end; start < bytes.length; start = end + 1) {
      end = scanner.scanLine(bytes, start)
      const redacted = this.isSuspect() ? this.redact(bytes.toString('latin1', start, end)) : undefined
      if (redacted !== undefined) {
        this.store(Buffer.concat([bytes.subarray(stored, start), redacted]))
        stored = end
        this.show(redacted.toString())
      } else if (end - start > MAX_LINE_LENGTH) {
        this.show(bytes.toString('utf8', start, end))
      } else {
        window.push(bytes, start, end, scanner.hits & WATCHER_BITS, scanner.shape)
      }
    }
    this.store(bytes.subarray(stored, bytes.length - Number(unterminated)))
    window.notePassed(bytes.length)
  }

  piece(bytes: Buffer, from: number, to: number): void {
    this.scanner.scanLine(Buffer.concat([bytes, NEWLINE]), 0)
    const text = bytes.toString('latin1')
    const spans = this.isSuspect() ? this.secretsIn(text) : []
    const redacted = masked(text, spans, from, to)
    this.store(spans.length > 0 ? Buffer.from(redacted, 'latin1') : bytes.subarray(from, to))
    this.hugeLine.add(redacted)
    this.window.notePassed(to - from)
  }

  hugeLineEnded(unterminated: boolean): void {
    if (!unterminated) this.store(NEWLINE)
    this.show(this.hugeLine.text())
    this.hugeLine = new HugeLine()
  }

  private isSuspect(): boolean {
    const { hits } = this.scanner
    return (hits & SUSPECT) !== 0 || (hits & URL_AND_AT) === URL_AND_AT || this.keys.isInsideKey
  }

  private redact(line: string): Buffer | undefined {
    const spans = this.secretsIn(line)
    return spans.length > 0 ? Buffer.from(masked(line, spans), 'latin1') : undefined
  }

  private secretsIn(line: string): Span[] {
    if (/add-mask/i.test(line)) this.noteMasks(Buffer.from(line, 'latin1').toString())
    return this.redactor.spansIn(line, this.keys, (this.scanner.hits & TOKEN) !== 0)
  }

  private noteMasks(line: string): void {
    for (const frame of line.split('\r')) {
      const value = ADD_MASK.exec(cleanLine(frame))?.[1]?.trim()
      // Job logs show a mask that was applied already, and the script that asks for one.
      if (value === undefined || /^(?:\*+|\$\{?[A-Z_]+\}?)$/.test(value)) continue
      this.masks.add(value).add(value.replace(/%(?:0A|0D|25)/g, decodeURIComponent))
    }
  }

  /** Shows a line that differs from its bytes in the input. */
  private show(text: string): void {
    const short = text.length > MAX_LINE_LENGTH ? clipLine(cleanLine(text), MAX_LINE_LENGTH) : text
    const bytes = Buffer.from(`${short}\n`)
    const end = this.scanner.scanLine(bytes, 0)
    this.window.push(bytes, 0, end, this.scanner.hits & WATCHER_BITS, this.scanner.shape)
  }
}
