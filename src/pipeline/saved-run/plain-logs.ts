/** Finds the logs among files that are not a workflow run's, such as those of an artifact. */
import path from 'node:path'
import { peek, UnreadableInput } from '../../log/input.js'
import { savedBytesOf } from '../../log/saved.js'
import { isBinary, SNIFF_LENGTH } from '../../log/sniff.js'
import type { ArchivedFile } from './archive.js'

export interface SortedFiles {
  logs: ArchivedFile[]
  /** Files such as `notes.txt` or `stderr`, which may be a log or anything else. */
  possibleLogs: ArchivedFile[]
  others: ArchivedFile[]
}

export const NOT_TEXT = 'it is not text'

/** `a.log`, `A.LOG`, and rotated as `a.log.1` or `a.log-2026-01-21.gz`. */
const LOG = /\.log(?:[._-]\d[\d._-]{0,30})?(?:\.gz)?$/i
/** `a.txt`, `nohup.out`, `stderr`, `build-log`, or Jenkins's `consoleText`. */
const POSSIBLE_LOG = /(?:^|[._-])(?:txt|log|out|err|stdout|stderr|output|consoleText)(?:\.gz)?$/i
const PACKED = /\.(?:zip|tar|tgz|tar\.gz|xz|bz2|zst|7z)$/i
/** As in `logs_123.zip` or `a.log.xz`, but not in `catalog.zip`. */
const WORD_LOG = /(?<![a-z])(?:test)?logs?(?![a-z])/i
/** Folders such as `.venv` and `node_modules` have text files by the hundred. */
const IN_TOOL_FOLDER = /(?:^|\/)(?:\.[^/]*|node_modules)\//

export function sortByName(files: readonly ArchivedFile[]): SortedFiles {
  const sorted: SortedFiles = { logs: [], possibleLogs: [], others: [] }
  const paths = new Set(files.map((file) => file.path))
  for (const file of files.toSorted((a, b) => (a.path < b.path ? -1 : 1))) {
    const { dir, base: name } = path.posix.parse(file.path)
    // In the Action's artifact, these two only repeat `full.log`.
    if (/^(?:digest\.txt|report\.json)$/.test(name) && paths.has(path.posix.join(dir, 'full.log'))) continue
    const unreadable = file.unreadable ?? (PACKED.test(name) ? 'it is packed, so unpack it first' : undefined)
    const mayHoldLogs = file.path.endsWith('/') || (unreadable && WORD_LOG.test(name))
    if (LOG.test(name) || mayHoldLogs) sorted.logs.push({ ...file, unreadable })
    else if (POSSIBLE_LOG.test(name) && !IN_TOOL_FOLDER.test(file.path)) sorted.possibleLogs.push(file)
    else sorted.others.push(file)
  }
  return sorted
}

/** The file, marked unreadable if it is binary data. Throws if it cannot be opened or decoded. */
export async function sniffed(file: ArchivedFile, encoding: string | undefined): Promise<ArchivedFile> {
  if (file.unreadable) return file
  const chunks = savedBytesOf(file.open(), encoding)
  try {
    const { start } = await peek(chunks, SNIFF_LENGTH)
    return isBinary(start) ? { ...file, unreadable: NOT_TEXT } : file
  } catch (error) {
    throw error instanceof UnreadableInput ? new UnreadableInput(`${file.path}: ${error.message}`) : error
  } finally {
    await chunks.return(undefined)
  }
}
