/** Splits what `gh run view --log` prints, `job<TAB>step<TAB>line`, into its jobs. It prints them one by one. */
import { GH_RUN_VIEW, MAX_COLUMNS_LENGTH } from '../../log/line-prefix.js'
import { fromByteString } from '../../log/redaction/spans.js'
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
const MAX_STEPS = 10_000

export async function* jobsInGhOutput(
  chunks: AsyncIterable<Uint8Array>,
  file: string | null,
): AsyncGenerator<SavedJob> {
  const segments = segmentsOf(chunks)
  let next = await segments.next()
  for (let isFirst = true; !next.done; isFirst = false) {
    const { job } = next.value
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
      stepNameAt(line) {
        const name = steps.findLast(({ firstLine }) => firstLine <= line)?.name
        return name === undefined || name === NO_STEP_NAME ? undefined : fromByteString(name)
      },
    }
  }
}

async function* segmentsOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Segment, undefined> {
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
      GH_RUN_VIEW.lastIndex = start
      const columns = isInsideLine ? null : GH_RUN_VIEW.exec(text)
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
