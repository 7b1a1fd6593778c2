/**
 * Joins the failed tests of reports to the failures that a log shows. A test that both have is one failure, which
 * keeps the log's lines and its spelling of the title: the base branch and other pull requests know it by those.
 */
import type { Candidate } from '../failures/candidate.js'
import type { Choice, Decision } from '../failures/choice.js'
import { meaningOf } from '../failures/exit-codes.js'
import { showEnding } from '../failures/facts/step-ending.js'
import type { GuessShape } from '../failures/format.js'
import { lineOf } from '../failures/text/lines.js'
import { addErrors, type ReportedTest } from './candidates.js'
import { type Match, matchTests, placeKey } from './match.js'
import type { TestReports } from './test-reports.js'

/** A guess of these kinds that ends the log is a cause of its own, such as a coverage check after the tests. */
const ERROR_SHAPES: (GuessShape | undefined)[] = [
  'tool-message',
  'shell-error',
  'traceback',
  'trace',
  'located-error',
  'error',
]

const hasFailed = ({ entry }: ReportedTest): boolean => entry.test.result === 'failed'

/** For reports that were given alone, whose transcript is the log. Its failures are exactly theirs. */
export function showOnlyReported(choices: readonly Choice[], reported: readonly ReportedTest[]): void {
  for (const choice of choices) choice.drop(choice.shown, 'restated-by-report')
  const choice = choices[0]!
  const candidates = reported.filter(hasFailed).map(({ candidate }) => candidate)
  show(choice, candidates)
  showEnding(choice)
}

/** Returns the tests of which the report's own words are now shown. `texts` are the transcript's lines. */
export function addToLog(
  choices: readonly Choice[],
  reports: TestReports,
  reported: readonly ReportedTest[],
  texts: readonly string[],
): ReportedTest[] {
  const logged = choices.flatMap(({ shown }) => shown)
  const matches = matchTests(logged, reports, reported)
  const inLog = new Map<ReportedTest, Match[]>()
  const renamed: ReportedTest[] = []
  const linesInLog = new Map<ReportedTest, Decision>()
  const choiceOf = (decision: Decision): Choice =>
    choices.find(({ decisions }) => decisions.includes(decision))!
  // With `--repeat-each` or `-count=2`, a test that also passed is why the run failed.
  const isOnlyCause =
    choices[0]!.hasFailed &&
    !reports.hasFailure &&
    logged.every((it) => matches.some(({ decision }) => decision === it))

  for (const match of matches) {
    const { decision, title, tests, isByName } = match
    const failed = tests.filter(hasFailed)
    if (failed.length === 0) {
      if (!isOnlyCause && forget(decision, title)) choiceOf(decision).drop([decision], 'passed-on-retry')
    } else if (isFullReport(match, failed)) {
      for (const test of failed) inLog.set(test, [...(inLog.get(test) ?? []), match])
      if (!isByName) renamed.push(rename(match))
    } else {
      for (const test of failed) linesInLog.set(test, decision)
      if (forget(decision, title)) choiceOf(decision).drop([decision], 'restated-by-report')
    }
  }
  for (const [test, errors] of inLog) {
    const [first, ...further] = mainErrorFirst(test, errors)
    for (const { decision, title } of further)
      if (forget(decision, title)) choiceOf(decision).drop([decision], 'same-test')
    if (first)
      addErrors(
        first.decision,
        further.map(({ decision }) => lineOf(decision.line, decision.words)),
      )
  }
  if (reports.hasFailure) {
    const lines = new Set(texts.map((text) => text.trim()))
    for (const choice of choices) {
      const explained = choice.shown.filter((decision) => !isCauseOfItsOwn(decision, choice, lines))
      choice.drop(explained, 'restated-by-report')
    }
  }
  const added = reported.filter((test) => hasFailed(test) && !inLog.has(test))
  const candidates = added.map((test) => {
    const { line = 0, span = { from: 0, to: 0 }, blocks = [] } = linesInLog.get(test) ?? {}
    return { ...test.candidate, line, span: { ...span }, blocks }
  })
  show(matches[0] ? choiceOf(matches[0].decision) : choices[0]!, candidates)
  return [...added, ...renamed]
}

/** A mere name in a list, a guess, or a report that the log's end has cut short gives way to the test report's. */
function isFullReport({ decision, title }: Match, failed: readonly ReportedTest[]): boolean {
  const hasLine = ({ places }: Candidate): boolean => places.some(({ line }) => line !== null)
  const lacksLine = !hasLine(decision) && failed.some(({ candidate }) => hasLine(candidate))
  return decision.confidence === 'reported' && !lacksLine && decision.message !== `${title} failed`
}

/** The log's errors that can only be this test's. pytest prints a teardown's error above the test's own. */
function mainErrorFirst({ candidate }: ReportedTest, errors: readonly Match[]): Match[] {
  const own = errors.filter(({ tests }) => tests.length === 1)
  const main = own.find(({ decision }) => placeKey(decision) === placeKey(candidate)) ?? own[0]
  return main ? [main, ...own.filter(({ decision }) => decision !== main.decision)] : []
}

/** Takes one test off a decision. Returns whether that leaves it with none. */
function forget(decision: Decision, title: string | undefined): boolean {
  if (decision.tests.size <= 1) return true
  decision.tests = new Map([...decision.tests].filter(([other]) => other !== title))
  decision.count--
  return false
}

/** The runner's own id stays, since `reproduce` is made of it. */
function rename({ decision, title, tests: [test] }: Match): ReportedTest {
  const [[name, id] = []] = test!.candidate.tests
  if (name === undefined || id === undefined) return test!
  const named = [...decision.tests].map(([other, own]) => [other === title ? name : other, own] as const)
  decision.tests = new Map(title === undefined ? [[name, id]] : named)
  return test!
}

/** Failed tests explain an exit code and most guesses, but not a crash, a time limit or another tool's report. */
function isCauseOfItsOwn(decision: Decision, choice: Choice, transcript: ReadonlySet<string>): boolean {
  const { confidence, shape, span, trigger, tests, places } = decision
  if (confidence === 'wrapper')
    return choice.stopMessage !== undefined || meaningOf(choice.exitCode) !== undefined
  const isQuoted = transcript.has(trigger.text)
  if (confidence !== 'guess') return !isQuoted || tests.size > 0 || places.length > 0
  const endsLog = span.to >= (choice.record.lastWords.at(-1)?.number ?? Infinity)
  return !isQuoted && (shape === 'crash' || (ERROR_SHAPES.includes(shape) && endsLog))
}

/** They come after what tools reported in the log, and before its guesses. */
function show(choice: Choice, candidates: readonly Candidate[]): void {
  const { step } = choice.record
  // Two projects of Playwright, say, fail one test alike.
  const byKey = new Map<string, Decision>()
  for (const candidate of candidates) {
    const key = JSON.stringify([
      ...candidate.tests.keys(),
      candidate.words,
      candidate.places[0],
      candidate.scope.id,
    ])
    const known = byKey.get(key)
    if (known) known.count++
    else byKey.set(key, choice.add({ ...candidate, step }))
  }
  choice.show([...byKey.values()], 'in-test-report')
  choice.shown.sort((a, b) => Number(a.confidence === 'guess') - Number(b.confidence === 'guess'))
}
