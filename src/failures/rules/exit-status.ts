import { PASSED_TEST } from '../../lines/vocabulary/success.js'
import type { Step } from '../../log/timeline.js'
import { candidateOf, type Candidate } from '../candidate.js'
import type { Rule } from '../choice.js'
import { REPOSITORY } from '../locating/locator.js'
import { isFooter } from '../ranker/cues.js'
import type { Line } from '../text/lines.js'
import { LIST_ITEM } from '../text/unknown-report.js'
import { joinLines } from '../text/wording.js'

const EXIT_CODES = new Map([
  [124, 'Timed out'],
  [126, 'Command not executable'],
  [127, 'Command not found'],
  [130, 'Interrupted by SIGINT'],
  [132, 'Illegal instruction'],
  [134, 'Aborted by SIGABRT'],
  [135, 'Bus error'],
  [136, 'Floating point exception'],
  [137, 'Killed by SIGKILL, most likely out of memory'],
  [139, 'Segmentation fault'],
  [141, 'Broken pipe'],
  [143, 'Terminated by SIGTERM'],
  [0xc0000005, 'Access violation (segmentation fault)'],
  [0xc00000fd, 'Stack overflow'],
])

export const exitStatus: Rule = {
  name: 'exit-status',
  reason:
    'Nothing says why the step failed, so the exit code or the innermost wrapper stands, with the last output.',
  apply(choice) {
    const { exitCode, record } = choice
    if (choice.shown.length > 0 || !choice.hasFailed || choice.stopMessage !== undefined) return
    const meaning = exitCode === null ? undefined : meaningOf(exitCode)
    const [wrapper] = choice.open('wrapper')
    if (wrapper && meaning === undefined) return choice.show([wrapper])
    const bare = exitCode === null ? 'Failed' : `Exit code ${exitCode}`
    const ending = meaning === undefined ? bare : `${meaning} (exit code ${exitCode})`
    choice.show([
      choice.add(
        withLastOutput(
          ending,
          record.step,
          meaning === undefined ? withoutFooter(record.lastWords) : record.lastWords,
        ),
      ),
    ])
  },
}

/** Windows reports a crash as a negative number. */
export function meaningOf(exitCode: number): string | undefined {
  return EXIT_CODES.get(exitCode >>> 0)
}

/** A candidate that says how a step ended, and quotes what it printed last. */
export function withLastOutput(ending: string, step: Step, lastWords: Line[]): Candidate {
  const origin = { format: { name: 'exit status' }, step, scope: REPOSITORY }
  const last = lastWords.find(({ text }) => /[^\s)\]},;^~]/.test(text))
  if (last && PASSED_TEST.test(last.text)) {
    // Quoting it would blame a test that passed.
    return candidateOf(
      { message: `${ending}, after the last test that it printed had passed`, confidence: 'wrapper' },
      { ...origin, trigger: last },
    )
  }
  const message = last
    ? `${ending}. Last output: ${closingList(lastWords) ?? last.text}`
    : `${ending}, with no output`
  const trigger = last ?? { number: 0, text: '', indent: 0 }
  const candidate = candidateOf(
    { message, confidence: 'wrapper', evidence: lastWords },
    { ...origin, trigger },
  )
  return last ? candidate : { ...candidate, blocks: [], evidence: [] }
}

function withoutFooter(lastWords: Line[]): Line[] {
  const last = lastWords.findIndex(({ text }) => PASSED_TEST.test(text) || !isFooter(text))
  return lastWords.slice(Math.max(0, last))
}

/** The last item of a list means little without the heading. */
function closingList(lastWords: Line[]): string | undefined {
  const heading = lastWords.findIndex(({ text }) => !LIST_ITEM.test(text))
  return heading > 0 ? joinLines(lastWords.slice(0, heading + 1).reverse()) : undefined
}
