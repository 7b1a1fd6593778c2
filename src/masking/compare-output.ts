/** Finds each line that a command printed in the runner's copy, to see what the runner masked in it. */
import type { MaskSet } from '../log/redaction/mask-set.js'
import { workflowCommandIn } from '../log/workflow-command.js'
import { valuesMaskedIn } from './gaps.js'
import { STAMP } from './masked-copy.js'

const STAMP_LENGTH = '2026-01-31T09:05:21.1234567Z '.length
/** The runner puts this before an annotation, and before a line that a problem matcher took. */
const ANNOTATION_TAG = /^##\[(?:error|warning|notice)\]/
const ANNOTATING_COMMANDS = ['error', 'warning', 'notice']

export interface Comparison {
  /** False if a line was missing in the copy. Nothing is then known of it or of the lines after it. */
  isComplete: boolean
  /** The output has lines that `isRewritten`, which were not compared. */
  hasRewrittenLines: boolean
}

/** Whether the runner logs this line in another form, or not at all: a workflow command, or one of its own marks. */
export function isRewritten(line: string): boolean {
  return line.includes('##[') || (line.includes('::') && workflowCommandIn(line) !== undefined)
}

/**
 * Adds what was masked to `masks`. The copy has other lines too, which are skipped. Taking one of them for a line's
 * copy could mask too much, but never too little: all that stays readable is text that the runner has logged.
 */
export async function compareOutput(
  output: AsyncIterable<string[]>,
  copy: AsyncIterator<string[]>,
  masks: MaskSet,
): Promise<Comparison> {
  let batch: string[] = []
  let next = 0
  let hasRewrittenLines = false
  /** Of `::error::` and its kin. The copy of `::error::<secret>` is `##[error]***`, which any line would fit. */
  let annotationsToSkip = 0

  function isCopyOf(line: string, logged: string): boolean {
    if (logged.length === STAMP_LENGTH + line.length && logged.slice(STAMP_LENGTH) === line) return true
    const stamp = STAMP.exec(logged)?.[0]
    if (stamp === undefined) return false
    const message = logged.slice(stamp.length)
    const untagged = message.replace(ANNOTATION_TAG, '')
    if (untagged !== message && annotationsToSkip-- > 0) return false
    const values = valuesMaskedIn(line, untagged)
    for (const value of values ?? []) masks.add(value)
    return values !== null
  }

  for await (const lines of output) {
    for (const line of lines) {
      if (isRewritten(line)) {
        const command = workflowCommandIn(line)
        if (command?.data && ANNOTATING_COMMANDS.includes(command.name)) annotationsToSkip++
        hasRewrittenLines = true
        continue
      }
      do {
        while (next === batch.length) {
          const more = await copy.next()
          if (more.done) return { isComplete: false, hasRewrittenLines }
          ;[batch, next] = [more.value, 0]
        }
      } while (!isCopyOf(line, batch[next++]!))
      annotationsToSkip = 0
    }
  }
  while (!(await copy.next()).done);
  return { isComplete: true, hasRewrittenLines }
}
