/** Candidates that the log itself shows to be no failure. */
import type { Choice, Decision } from '../choice.js'

const LINES_AFTER_TOTALS = 6

/** Travis says only at a step's end which command it ran, so the step's record may hold earlier ones' lines. */
export function dropEarlierCommands(choice: Choice): void {
  const isEarlier = ({ span, step }: Decision): boolean =>
    step === choice.record.step && span.to < step.outputStart
  choice.drop(choice.open().filter(isEarlier), 'earlier-command')
}

/** Drops the reports of tests that passed on a retry, and guesses at what they printed if no other test failed. */
export function dropPassedOnRetry(choice: Choice): void {
  if (choice.record.passes.length === 0) return
  const { takenBack, recovered } = choice.record.retries()
  const runs = [...recovered]
  const isRecovered = ({ confidence, trigger: { task, number } }: Decision): boolean =>
    confidence === 'guess' &&
    runs.some(([run, { from, to }]) => run.task === task && from <= number && number <= to)
  const dropped: Decision[] = []
  for (const decision of choice.open()) {
    const occurrences = decision.occurrences.filter((it) => !takenBack.has(it))
    if (occurrences.length === 0 || isRecovered(decision)) dropped.push(decision)
    else if (occurrences.length < decision.occurrences.length) {
      const failing = new Set(occurrences.map(({ test }) => test))
      const tests = new Map([...decision.tests].filter(([title]) => failing.has(title)))
      const count = Math.max(1, decision.count - (decision.tests.size - tests.size))
      Object.assign(decision, { occurrences, tests, count })
    }
  }
  choice.drop(dropped, 'passed-on-retry')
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
