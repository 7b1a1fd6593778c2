import { LogFile } from './file.js'
import { FullLog } from './full-log.js'
import { joinContinuations } from './gitlab-continuations.js'
import { bytesOf, peek, type LogInput } from './input.js'
import { GITLAB, type LinePrefix, linePrefixOf, PREFIX_SAMPLE_LENGTH } from './line-prefix.js'
import { Pass } from './pass.js'
import { MASK_LIMITS, MaskSet } from './redaction/mask-set.js'
import type { RedactionRule } from './redaction/rule.js'
import { Redactor } from './redactor.js'
import { savedBytesOf } from './saved.js'
import { isBinary } from './sniff.js'
import { Spool } from './spool.js'
import type { Watcher } from './watcher.js'

export type Chunks = Iterable<Uint8Array> | AsyncIterable<Uint8Array>

/** What to hide beyond `secrets`. Both may grow from one reading to the next. */
export interface LearnedSecrets {
  /** A reading adds the values that the log itself asks to have masked. */
  readonly masks: MaskSet
  readonly rules: readonly RedactionRule[]
}

export interface ReadOptions {
  secrets?: readonly string[]
  rules?: readonly RedactionRule[] | undefined
  /** Its rules take the place of `rules`. */
  masker?: LearnedSecrets | undefined
  encoding?: string
  /** Where to write the redacted log, which is otherwise the input's text, byte for byte. */
  fullLog?: string
  /**
   * Unless false, the input is a saved log: it may be gzip or UTF-16, or have a CI system's line prefixes,
   * and binary data is described instead of read.
   */
  sniff?: boolean
}

export interface ReadLog<W> {
  watcher: W
  lines: number
  bytes: number
  /** What the input is, if it is not text. The watcher has then seen no lines. */
  binary: string | null
  /** Knows the log's own `::add-mask::` values too. */
  redactor: Redactor
  fullLogSaved: boolean
  warnings: string[]
}

const DISK_FULL = 'logwich withheld this log: the disk was too full to mask its secrets.'
const TOO_MANY_MASKS = `logwich withheld this log: its secrets pass the limit of ${MASK_LIMITS}.`
const CR_ONLY =
  'The log has carriage returns but no line feed, so it counts as one line of progress frames. ' +
  "If CR ends its lines, convert it first: tr '\\r' '\\n'."

/** Streams a log past a watcher. */
export async function readLog<W extends Watcher>(
  input: LogInput,
  createWatcher: () => W,
  options: ReadOptions = {},
): Promise<ReadLog<W>> {
  const reader = new LogReader(input, options)
  return reader.read(createWatcher).finally(() => reader.close())
}

/** Reads one log as often as needed: a secret that turns up late is masked in the lines before it too. */
export class LogReader {
  readonly learned: LearnedSecrets
  /** The first bytes. Undefined until the first reading. */
  private start: Uint8Array | undefined
  private prefix: LinePrefix | undefined
  private binary: string | null = null
  /** Keeps the raw bytes of an input that may not give the same again. */
  private spool: Spool | undefined

  constructor(
    private readonly input: LogInput,
    private readonly options: ReadOptions = {},
  ) {
    this.learned = options.masker ?? { masks: new MaskSet(), rules: options.rules ?? [] }
  }

  /** Streams the log past a new watcher, with all that is known to be secret by now masked. */
  async read<W extends Watcher>(createWatcher: () => W): Promise<ReadLog<W>> {
    const { masks } = this.learned
    if (this.start === undefined) {
      const known = masks.values.size
      const first = await this.readOnce(await this.openFirst(), createWatcher(), 'first')
      if (masks.values.size === known && !masks.isOverLimit) return first
    }
    const text = this.unredacted()
    if (text && !masks.isOverLimit) return this.readOnce(text(), createWatcher())
    const reason = masks.isOverLimit ? TOO_MANY_MASKS : DISK_FULL
    const withheld = await this.readOnce([Buffer.from(`${reason}\n`)], createWatcher())
    return { ...withheld, warnings: [reason, ...withheld.warnings] }
  }

  /** After a reading: shows the same lines to another watcher. Undefined if the log was withheld. */
  async readAgain<W extends Watcher>(watcher: W): Promise<W | undefined> {
    const text = this.unredacted()
    if (!text || this.learned.masks.isOverLimit) return undefined
    return (await this.readOnce(text(), watcher, 'further')).watcher
  }

  /** After a reading: a way to get the log's text as it came. Null if the disk refused to keep it. */
  unredacted(): (() => Chunks) | null {
    const { spool } = this
    if (spool) return spool.isWhole ? () => spool.replay() : null
    return () => (this.binary === null ? this.joined(this.open()) : [])
  }

  close(): void {
    this.spool?.close()
  }

  private open(): AsyncGenerator<Uint8Array> {
    const { sniff = true, encoding } = this.options
    return (sniff ? savedBytesOf : bytesOf)(this.input, encoding)
  }

  private async openFirst(): Promise<Chunks> {
    const { sniff = true, masker } = this.options
    const { start, all } = await peek(this.open(), sniff ? PREFIX_SAMPLE_LENGTH : 0)
    this.start = start
    if (sniff && isBinary(start)) {
      const { describeBinary } = await import('./binary.js')
      this.binary = await describeBinary(all)
      return []
    }
    this.prefix = linePrefixOf(start)
    // A masker vouches for the lines that it was shown, and a file may grow, as a server's log does.
    if (masker || !(this.input instanceof LogFile && this.input.isRereadable)) this.spool = new Spool()
    return this.joined(all)
  }

  private joined(chunks: AsyncIterable<Uint8Array>): Chunks {
    return this.prefix === GITLAB ? joinContinuations(chunks) : chunks
  }

  private async readOnce<W extends Watcher>(
    chunks: Chunks,
    watcher: W,
    /** The first reading keeps the raw bytes, and a further one leaves the saved log as it is. */
    reading: 'first' | 'repeated' | 'further' = 'repeated',
  ): Promise<ReadLog<W>> {
    const { binary, prefix } = this
    const isFirst = reading === 'first'
    const { masks, rules } = this.learned
    const { secrets = [], fullLog: file } = this.options
    const redactor = new Redactor(masks.isOverLimit ? secrets : [...secrets, ...masks.values], rules)
    const savesLog = file !== undefined && binary === null && reading !== 'further'
    const fullLog = savesLog ? new FullLog(file) : undefined
    const pass = new Pass(watcher, redactor, masks, (redacted) => fullLog?.write(redacted), prefix)
    let bytes = 0
    let lines: number
    try {
      for await (const chunk of chunks) {
        bytes += chunk.length
        // The log will be withheld, but a command that prints it must not be kept waiting.
        if (isFirst && masks.isOverLimit) continue
        if (isFirst) this.spool?.write(chunk)
        pass.write(chunk)
      }
      lines = pass.end()
      fullLog?.close()
    } catch (error) {
      // Masks seen so far have not been applied to what was written.
      fullLog?.discard('the log could not be read to its end')
      throw error
    }
    const warnings = fullLog?.error
      ? [`The full log was not saved (${fullLog.error}). Free some disk space.`]
      : []
    if (lines === 1 && hasOnlyCr(this.start!)) warnings.push(CR_ONLY)
    const fullLogSaved = fullLog !== undefined && fullLog.error === undefined
    return { watcher, lines, bytes, binary, redactor, fullLogSaved, warnings }
  }
}

function hasOnlyCr(start: Uint8Array): boolean {
  return !start.includes(10) && start.indexOf(13) < start.lastIndexOf(13)
}
