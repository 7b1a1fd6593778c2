/** Candidates that the log itself shows to be no failure. */
import { keptTitle } from '../candidate.js'
import type { Choice, Decision, Reason } from '../choice.js'

const EARLIER_COMMAND: Reason = {
  name: 'earlier-command',
  text: 'It was printed before the command that failed.',
}
const PASSED_ON_RETRY: Reason = {
  name: 'passed-on-retry',
  text: 'The test passed when its runner tried it again.',
}
const IN_PASSING_TESTS: Reason = {
  name: 'in-passing-tests',
  text: 'It was printed within a test run that passed.',
}
const LINES_AFTER_TOTALS = 6

/** Travis says only at a step's end which command it ran, so the step's record may hold earlier ones' lines. */
export function dropEarlierCommands(choice: Choice): void {
  const isEarlier = ({ span, step }: Decision): boolean =>
    step === choice.record.step && span.to < step.outputStart
  choice.drop(choice.open().filter(isEarlier), EARLIER_COMMAND)
}

export function dropPassedOnRetry(choice: Choice): void {
  const retries = choice.record.eventsOf('passed-on-retry')
  const passed = new Set(retries.flatMap(({ tests }) => tests.map(keptTitle)))
  if (passed.size === 0) return
  for (const decision of choice.open()) {
    const tests = new Map([...decision.tests].filter(([title]) => !passed.has(title)))
    const count = decision.count - (decision.tests.size - tests.size)
    if (count === 0) choice.drop([decision], PASSED_ON_RETRY)
    else Object.assign(decision, { tests, count })
  }
}

/** A compiler's own tests, for one, print compiler errors. */
export function dropWithinPassingTests(choice: Choice): void {
  const runs = choice.record.eventsOf('success')
  const ends = [...choice.open('wrapper').map(({ span }) => span.from), choice.record.lastLine]
  // Totals may leave out a suite that could not load or whose hook failed. The runner then fails right after them.
  const failsAfter = (line: number): boolean =>
    choice.hasFailed && ends.some((end) => end >= line && end <= line + LINES_AFTER_TOTALS)
  const isWithinRun = ({ scope, span, tests, failsRun, confidence }: Decision): boolean =>
    !failsRun &&
    runs.some(
      (run) =>
        (run.scope === scope || confidence === 'guess') &&
        span.from > (run.testsFrom ?? Infinity) &&
        span.from < run.line &&
        !(tests.size > 0 && failsAfter(run.line)),
    )
  choice.drop(choice.open('reported', 'guess').filter(isWithinRun), IN_PASSING_TESTS)
}
