/** Splits what `gh run view --log` prints, `job<TAB>step<TAB>line`, into its jobs. It prints them one by one. */
import {
  GH_RUN_VIEW,
  type LinePrefix,
  linePrefixOf,
  MAX_COLUMNS_LENGTH,
  PREFIX_SAMPLE_LENGTH,
} from '../../log/line-prefix.js'
import { fromByteString } from '../../log/redaction/spans.js'
import { firstTimeIn } from './job-times.js'
import type { SavedJob } from './saved-job.js'

/** Consecutive lines of one step, as a string of bytes, without the columns. */
interface Segment {
  job: string
  step: string
  text: string
  lineFeeds: number
}

/** What `gh` prints where GitHub kept only the whole job's log. */
const NO_STEP_NAME = 'UNKNOWN STEP'
const LINES_SAMPLED = 20
const MAX_STEPS = 10_000
/** What `cat -n`, `nl` and `grep -n` put before a line: `  42<TAB>`, `42:`, or `42-` around a match. */
const LINE_NUMBER = /^ {0,9}\d{1,9}[\t:-]/gm
const NUMBERED_COLUMNS = new RegExp(String.raw` {0,9}\d{1,9}[\t:-]${GH_RUN_VIEW.source}`, 'y')

/** What stands before each line, if these bytes start gh's output or a numbered excerpt of it. */
export function ghColumnsOf(start: Uint8Array): LinePrefix | undefined {
  const sample = Buffer.from(start.subarray(0, PREFIX_SAMPLE_LENGTH)).toString('latin1')
  if (
    hasLineNumbers(sample) &&
    linePrefixOf(Buffer.from(sample.replace(LINE_NUMBER, ''), 'latin1')) === GH_RUN_VIEW
  )
    return NUMBERED_COLUMNS
  return linePrefixOf(start) === GH_RUN_VIEW ? GH_RUN_VIEW : undefined
}

/** A job's name may begin with a number too, as `1-build` does, but that number stays from one line to the next. */
function hasLineNumbers(sample: string): boolean {
  const numbers = sample.split('\n', LINES_SAMPLED).flatMap((line) => line.match(LINE_NUMBER) ?? [])
  return numbers.length > 1 && numbers.every((number, index) => number !== numbers[index - 1])
}

export async function* jobsInGhOutput(
  chunks: AsyncIterable<Uint8Array>,
  prefix: LinePrefix,
  file: string | null,
): AsyncGenerator<SavedJob> {
  const segments = segmentsOf(chunks, prefix)
  let next = await segments.next()
  for (let isFirst = true; !next.done; isFirst = false) {
    const { job } = next.value
    const startedAt = firstTimeIn(next.value.text)
    const steps: { name: string; firstLine: number }[] = []
    async function* lines(): AsyncGenerator<Uint8Array> {
      for (let line = 1; !next.done && next.value.job === job; next = await segments.next()) {
        const { step, text, lineFeeds } = next.value
        if (steps.at(-1)?.name !== step && steps.length < MAX_STEPS)
          steps.push({ name: step, firstLine: line })
        line += lineFeeds
        yield Buffer.from(text, 'latin1')
      }
    }
    yield {
      name: fromByteString(job),
      input: lines(),
      file: isFirst ? file : null,
      isFromRunner: true,
      startedAt: () => startedAt,
      stepNameAt(line) {
        const name = steps.findLast(({ firstLine }) => firstLine <= line)?.name
        return name === undefined || name === NO_STEP_NAME ? undefined : fromByteString(name)
      },
    }
  }
}

async function* segmentsOf(
  chunks: AsyncIterable<Uint8Array>,
  prefix: LinePrefix,
): AsyncGenerator<Segment, undefined> {
  let segment: Segment = { job: '', step: NO_STEP_NAME, text: '', lineFeeds: 0 }
  let isInsideLine = false

  function* flush(): Generator<Segment> {
    if (segment.text !== '') yield segment
    segment = { ...segment, text: '', lineFeeds: 0 }
  }

  /** A line without columns stays with the one before it. */
  function* cut(text: string): Generator<Segment> {
    for (let start = 0, end; start < text.length; start = end) {
      end = text.indexOf('\n', start) + 1 || text.length
      prefix.lastIndex = start
      const columns = isInsideLine ? null : prefix.exec(text)
      const { job, step } = columns?.groups ?? {}
      if (job && step && (job !== segment.job || step !== segment.step)) {
        // Lines before the first job, such as a warning of gh's own, go with that job.
        if (segment.job !== '') yield* flush()
        Object.assign(segment, { job, step })
      }
      isInsideLine = text[end - 1] !== '\n'
      segment.text += text.slice(start + (columns?.[0].length ?? 0), end)
      if (!isInsideLine) segment.lineFeeds++
    }
    yield* flush()
  }

  let held = ''
  for await (const chunk of chunks) {
    const text = held + Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length).toString('latin1')
    // The columns may be cut by the end of the chunk.
    const lastLine = text.lastIndexOf('\n') + 1
    held = text.length - lastLine < MAX_COLUMNS_LENGTH ? text.slice(lastLine) : ''
    yield* cut(text.slice(0, text.length - held.length))
  }
  yield* cut(held)
}
