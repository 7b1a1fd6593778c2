/** Candidates that the log itself shows to be no failure. */
import { keptTitle } from '../candidate.js'
import type { Choice, Decision } from '../choice.js'

const LINES_AFTER_TOTALS = 6

/** Travis says only at a step's end which command it ran, so the step's record may hold earlier ones' lines. */
export function dropEarlierCommands(choice: Choice): void {
  const isEarlier = ({ span, step }: Decision): boolean =>
    step === choice.record.step && span.to < step.outputStart
  choice.drop(choice.open().filter(isEarlier), 'earlier-command')
}

export function dropPassedOnRetry(choice: Choice): void {
  const passed = new Set(choice.record.retried.flat().map(keptTitle))
  if (passed.size === 0) return
  for (const decision of choice.open()) {
    const tests = new Map([...decision.tests].filter(([title]) => !passed.has(title)))
    const count = decision.count - (decision.tests.size - tests.size)
    if (count === 0) choice.drop([decision], 'passed-on-retry')
    else Object.assign(decision, { tests, count })
  }
}

/** Drops errors printed within a test run that passed, such as those that a compiler's own tests provoke. */
export function dropWithinPassingTests(choice: Choice): void {
  const ends = [...choice.open('wrapper').map(({ span }) => span.from), choice.record.lastLine]
  // Totals may leave out a suite that could not load or whose hook failed. The runner then fails right after them.
  const failsAfter = (line: number): boolean =>
    choice.hasFailed && ends.some((end) => end >= line && end <= line + LINES_AFTER_TOTALS)
  const isWithinRun = ({ scope, span, tests, failsRun, confidence }: Decision): boolean =>
    !failsRun &&
    choice.record.successes.some(
      (run) =>
        (run.scope === scope || confidence === 'guess') &&
        span.from > (run.testsFrom ?? Infinity) &&
        span.from < run.line &&
        !(tests.size > 0 && failsAfter(run.line)),
    )
  choice.drop(choice.open('reported', 'guess').filter(isWithinRun), 'in-passing-tests')
}
