import { LogFile } from './file.js'
import { FullLog } from './full-log.js'
import { joinContinuations } from './gitlab-continuations.js'
import { bytesOf, peek, type LogInput } from './input.js'
import { GITLAB, type LinePrefix, linePrefixOf, PREFIX_SAMPLE_LENGTH } from './line-prefix.js'
import { Pass } from './pass.js'
import { MASK_LIMITS, type RequestedMasks } from './redaction/requested-masks.js'
import { Redactor } from './redactor.js'
import { savedBytesOf } from './saved.js'
import { isBinary } from './sniff.js'
import { Spool } from './spool.js'
import type { Watcher } from './watcher.js'

export interface ReadOptions {
  secrets?: readonly string[]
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

type Chunks = Iterable<Uint8Array> | AsyncIterable<Uint8Array>

interface Reading extends Pick<ReadOptions, 'secrets' | 'fullLog'> {
  prefix?: LinePrefix
  /** Keeps the raw bytes for a second reading. */
  spool?: Spool
}

const DISK_FULL = 'logwich withheld this log: the disk was too full to apply its add-mask commands.'
const TOO_MANY_MASKS = `logwich withheld this log: its add-mask commands pass the limit of ${MASK_LIMITS}.`
const CR_ONLY =
  'The log has carriage returns but no line feed, so it counts as one line of progress frames. ' +
  "If CR ends its lines, convert it first: tr '\\r' '\\n'."

/**
 * Streams a log past a watcher. A mask covers the lines before it too, so a log that holds one is read
 * again, with a new watcher.
 */
export async function readLog<W extends Watcher>(
  input: LogInput,
  createWatcher: () => W,
  options: ReadOptions = {},
): Promise<ReadLog<W>> {
  const { secrets = [], encoding, fullLog, sniff = true } = options
  const open = (): AsyncGenerator<Uint8Array> => (sniff ? savedBytesOf : bytesOf)(input, encoding)
  const { start, all } = await peek(open(), sniff ? PREFIX_SAMPLE_LENGTH : 0)
  if (sniff && isBinary(start)) {
    const { describeBinary } = await import('./binary.js')
    const binary = await describeBinary(all)
    return { ...(await readOnce([], createWatcher(), { secrets })).result, binary }
  }
  const prefix = linePrefixOf(start)
  const whole = (chunks: AsyncIterable<Uint8Array>): Chunks =>
    prefix === GITLAB ? joinContinuations(chunks) : chunks
  const spool = input instanceof LogFile && input.isRereadable ? undefined : new Spool()
  try {
    const first = await readOnce(whole(all), createWatcher(), { secrets, fullLog, prefix, spool })
    if (first.result.lines === 1 && hasOnlyCr(start)) first.result.warnings.push(CR_ONLY)
    const { values: masks, isOverLimit } = first.masks
    if (masks.size === 0) return first.result
    if (isOverLimit || spool?.isWhole === false) {
      const reason = isOverLimit ? TOO_MANY_MASKS : DISK_FULL
      const known = isOverLimit ? secrets : [...secrets, ...masks]
      const { result } = await readOnce(bytesOf(`${reason}\n`), createWatcher(), { secrets: known, fullLog })
      return { ...result, warnings: [reason, ...result.warnings] }
    }
    const again = spool?.replay() ?? whole(open())
    return (await readOnce(again, createWatcher(), { secrets: [...secrets, ...masks], fullLog, prefix }))
      .result
  } finally {
    spool?.close()
  }
}

async function readOnce<W extends Watcher>(
  chunks: Chunks,
  watcher: W,
  { secrets, fullLog: fullLogPath, prefix, spool }: Reading,
): Promise<{ result: ReadLog<W>; masks: RequestedMasks }> {
  const redactor = new Redactor(secrets)
  const fullLog = fullLogPath === undefined ? undefined : new FullLog(fullLogPath)
  const pass = new Pass(watcher, redactor, (redacted) => fullLog?.write(redacted), prefix)
  let bytes = 0
  let lines: number
  try {
    for await (const chunk of chunks) {
      bytes += chunk.length
      // The log will be withheld, but a command that prints it must not be kept waiting.
      if (pass.masks.isOverLimit) continue
      spool?.write(chunk)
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
  const fullLogSaved = fullLog !== undefined && fullLog.error === undefined
  return {
    result: { watcher, lines, bytes, binary: null, redactor, fullLogSaved, warnings },
    masks: pass.masks,
  }
}

function hasOnlyCr(start: Uint8Array): boolean {
  return !start.includes(10) && start.indexOf(13) < start.lastIndexOf(13)
}
