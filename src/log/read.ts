import { LogFile } from './file.js'
import { FullLog } from './full-log.js'
import { bytesOf, peek, type LogInput } from './input.js'
import { Pass } from './pass.js'
import { Redactor } from './redactor.js'
import { isBinary, SNIFF_LENGTH } from './sniff.js'
import { Spool } from './spool.js'
import type { Watcher } from './watcher.js'

export type { LogInput }

export interface ReadOptions {
  secrets?: readonly string[]
  encoding?: string
  /** Where to write the redacted log, which is otherwise byte for byte the input. */
  fullLog?: string
  /** Unless false, UTF-16 is refused and binary data is described instead of read. */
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

const WITHHELD = 'logwich withheld this log: the disk was too full to apply its add-mask commands.\n'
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
  const { start, all } = await peek(bytesOf(input, encoding), sniff ? SNIFF_LENGTH : 0)
  if (sniff && isBinary(start)) {
    const { describeBinary } = await import('./binary.js')
    const binary = await describeBinary(all)
    return { ...(await readOnce([], createWatcher(), secrets)).result, binary }
  }
  const spool = input instanceof LogFile && input.isRereadable ? undefined : new Spool()
  try {
    const first = await readOnce(all, createWatcher(), secrets, fullLog, spool)
    if (first.result.lines === 1 && hasOnlyCr(start)) first.result.warnings.push(CR_ONLY)
    if (first.masks.size === 0) return first.result
    const again = spool ? (spool.isWhole ? spool.replay() : bytesOf(WITHHELD)) : bytesOf(input, encoding)
    return (await readOnce(again, createWatcher(), [...secrets, ...first.masks], fullLog)).result
  } finally {
    spool?.close()
  }
}

async function readOnce<W extends Watcher>(
  chunks: Chunks,
  watcher: W,
  secrets: readonly string[],
  fullLogPath?: string,
  spool?: Spool,
): Promise<{ result: ReadLog<W>; masks: Set<string> }> {
  const redactor = new Redactor(secrets)
  const fullLog = fullLogPath === undefined ? undefined : new FullLog(fullLogPath)
  const pass = new Pass(watcher, redactor, (redacted) => fullLog?.write(redacted))
  let bytes = 0
  let lines: number
  try {
    for await (const chunk of chunks) {
      bytes += chunk.length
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
