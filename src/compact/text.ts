import { foldedLine, gapMarker } from '../digest/excerpt.js'
import { clipLine } from '../log/clip.js'
import { readLog, type ReadLog } from '../log/read.js'
import { secretsFor } from '../log/secrets.js'
import { contentId, fileChunks } from '../paging/content.js'
import { encodeCursor } from '../paging/cursor.js'
import { envelope } from '../paging/envelope.js'
import { fitsBudget, largestFitting } from '../paging/fit.js'
import { readOnLine, showCommandLine } from '../paging/hint.js'
import type { TextInput } from '../paging/recognise.js'
import { withScratchFile } from '../paging/scratch.js'
import { keepLog, type StoredLog } from '../paging/store.js'
import { defuseCommands } from '../report/defuse.js'
import type { Compacted, CompactOptions } from './options.js'
import { type FoldedLines, LineFolder } from './folding.js'

const DEFAULT_END_LINES = 40
const DEFAULT_MAX_LINES = 200
const LINE_LENGTH = 1000
const SHORTER_LINE_LENGTHS = [300, 100, 40]

interface Text extends ReadLog<LineFolder> {
  id: string | null
  stored: StoredLog | null
}

/** How many lines, once folded, to show from each end, and how much of each. */
interface Cut {
  head: number
  tail: number
  lineLength: number
}

type View = Omit<Compacted, 'before' | 'after'>

/** Divides `count` between the ends in the ratio of `head` to `tail`. The tail gets the odd one. */
function share(count: number, head: number, tail: number): Pick<Cut, 'head' | 'tail'> {
  const forHead = Math.floor((count * head) / (head + tail || 1))
  return { head: forHead, tail: count - forHead }
}

async function read({ text, encoding }: TextInput, keep: number, options: CompactOptions): Promise<Text> {
  const collect = (fullLog?: string): Promise<ReadLog<LineFolder>> =>
    readLog(text, () => new LineFolder(options.near ?? false, keep), {
      secrets: secretsFor(options),
      encoding,
      fullLog,
    })
  if (options.store) {
    const { result, stored, warnings } = await keepLog(options, collect)
    return { ...result, id: stored?.id ?? null, stored, warnings: [...result.warnings, ...warnings] }
  }
  if (options.format !== 'json') return { ...(await collect()), id: null, stored: null }
  return withScratchFile(async (file) => {
    const result = await collect(file)
    return { ...result, id: file && result.fullLogSaved ? contentId(fileChunks(file)) : null, stored: null }
  })
}

function view(
  { watcher, lines, binary, id, stored, warnings }: Text,
  cut: Cut,
  options: CompactOptions,
): View {
  const [head, tail] = watcher.ends(cut.head, cut.tail)
  const gap = { from: (head.at(-1)?.to ?? 0) + 1, to: (tail[0]?.from ?? lines + 1) - 1 }
  const gaps = gap.from <= gap.to ? [gap] : []
  const print = ({ text, from, to, equal }: FoldedLines): string =>
    foldedLine(clipLine(text || (to > from ? '(blank)' : ''), cut.lineLength), to - from + 1, equal)
  const shown =
    binary === null
      ? [...head.map(print), ...gaps.map(gapMarker), ...tail.map(print)]
      : [`[binary: ${binary}]`]

  const isLossy = ({ equal, text }: FoldedLines): boolean => !equal || text.length > cut.lineLength
  const extent = {
    truncated: binary !== null || gaps.length > 0 || [...head, ...tail].some(isLossy),
    totalRows: lines,
    returnedRows: lines - (gap.to - gap.from + 1),
    nextCursor: id && gaps[0] ? encodeCursor({ id, unit: 'line', ranges: gaps, offset: 0, query: {} }) : null,
    observationId: id,
  }
  const kind = binary === null ? 'text' : 'binary'
  const result = { ...extent, kind, storedFile: stored?.file ?? null, warnings } as const
  if (options.format === 'json') {
    const readOn = stored ? showCommandLine(stored.id, options) : undefined
    return { ...result, output: envelope(extent, { readOn, data: shown.join('\n') }) }
  }
  if (stored) shown.push(readOnLine(stored.id, options, gaps[0]))
  const output = shown.map((line) => `${line}\n`).join('')
  return { ...result, output: options.defuse ? defuseCommands(output) : output }
}

export async function compactText(
  input: TextInput,
  options: CompactOptions,
): Promise<Omit<Compacted, 'after'>> {
  const { head = DEFAULT_END_LINES, tail = DEFAULT_END_LINES, maxTokens = 0 } = options
  // A `head` and `tail` that were given win over the default of `maxLines`.
  const endsLimit = options.maxLines || Infinity
  const maxLines = options.maxLines === undefined ? Math.max(DEFAULT_MAX_LINES, head + tail) : endsLimit
  const text = await read(input, Math.min(maxLines, maxTokens * 5 || Infinity), options)
  const before = { lines: text.lines, bytes: text.bytes, tokens: text.watcher.tokensIn(text.bytes) }

  const total = text.watcher.count
  const most = total <= maxLines ? total : head + tail > endsLimit ? endsLimit - 1 : head + tail
  const viewOf = (count: number, lineLength: number): View =>
    view(text, { ...share(count, head, tail), lineLength }, options)
  const fitting = (lineLength: number): Promise<number> =>
    largestFitting(Math.min(most, maxTokens * 5 || Infinity), (count) =>
      fitsBudget(viewOf(count, lineLength).output, maxTokens),
    )

  let lineLength = LINE_LENGTH
  let count = await fitting(lineLength)
  // Prefer many shortened lines to a few whole ones. Go below 300 characters only if hardly any line fits.
  for (const shorter of SHORTER_LINE_LENGTHS) {
    if (count >= (lineLength === LINE_LENGTH ? most : Math.min(most, 2))) break
    count = await fitting((lineLength = shorter))
  }
  return { ...viewOf(count, lineLength), before }
}
