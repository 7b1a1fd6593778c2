/**
 * Joins the failed tests of reports to the failures that a log shows. A test that both have is one failure, which
 * keeps the log's lines and its spelling of the title: the base branch and other pull requests know it by those.
 *
 * This was run with the real pytest, jest-junit, vitest, gotestsum, Surefire, mocha, node:test, Playwright and PHPUnit.
 * The reports of other runners were only read, and never merged with their logs.
 */
import type { Candidate } from '../failures/candidate.js'
import type { Choice, Decision } from '../failures/choice.js'
import { meaningOf } from '../failures/exit-codes.js'
import { showEnding } from '../failures/facts/step-ending.js'
import type { GuessShape } from '../failures/format.js'
import type { Reason } from '../failures/reasons.js'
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
  const ofFailed = matches
    .map((match) => ({ ...match, tests: match.tests.filter(hasFailed) }))
    .filter(({ tests }) => tests.length > 0)
  const ofFlaky = matches.filter(({ tests }) => !tests.some(hasFailed))
  const inFull = ofFailed.filter(isFullReport)
  const inPart = ofFailed.filter((match) => !isFullReport(match))

  // With `--repeat-each` or `-count=2`, a test that also passed is why the run failed.
  const hasOtherCause =
    reports.hasFailure || logged.some((it) => !ofFlaky.some(({ decision }) => decision === it))
  if (hasOtherCause || !choices[0]!.hasFailed) forget(choices, ofFlaky, 'passed-on-retry')
  forget(choices, inPart, 'restated-by-report')
  forget(choices, joinErrorsOfOneTest(inFull), 'same-test')
  const unnamed = inFull.filter(({ title }) => title === undefined)
  for (const { decision, tests } of unnamed)
    decision.tests = new Map(tests.flatMap(({ candidate }) => [...candidate.tests]))
  if (reports.hasFailure) dropExplained(choices, new Set(texts.map((text) => text.trim())))

  const inLog = new Set(inFull.flatMap(({ tests }) => tests))
  const added = reported.filter((test) => hasFailed(test) && !inLog.has(test))
  const candidates = added.map((test) => {
    const mention = inPart.find(({ tests }) => tests.includes(test))?.decision
    return {
      ...test.candidate,
      line: mention?.line ?? 0,
      span: { from: 0, to: 0, ...mention?.span },
      blocks: mention?.blocks ?? [],
    }
  })
  show(
    choices.find(({ decisions }) => decisions.some((it) => it === matches[0]?.decision)) ?? choices[0]!,
    candidates,
  )
  return [...added, ...unnamed.flatMap(({ tests }) => tests)]
}

/** A mere name in a list, a guess, or a report that the log's end has cut short gives way to the test report's. */
function isFullReport({ decision, title, tests }: Match): boolean {
  const hasLine = ({ places }: Candidate): boolean => places.some(({ line }) => line !== null)
  const lacksLine = !hasLine(decision) && tests.some(({ candidate }) => hasLine(candidate))
  return decision.confidence === 'reported' && !lacksLine && decision.message !== `${title} failed`
}

/** Adds a test's further errors to its main one, and returns them. pytest prints a teardown's above the test's own. */
function joinErrorsOfOneTest(matches: readonly Match[]): Match[] {
  const byTest = new Map<ReportedTest, Match[]>()
  for (const match of matches.filter(({ tests }) => tests.length === 1))
    byTest.set(match.tests[0]!, [...(byTest.get(match.tests[0]!) ?? []), match])
  const further = [...byTest].flatMap(([{ candidate }, errors]) => {
    const decisions = errors.map(({ decision }) => decision)
    // One that other tests share is likelier a fixture's.
    const main =
      decisions.find((it) => placeKey(it) !== undefined && placeKey(it) === placeKey(candidate)) ??
      decisions.toSorted((a, b) => a.tests.size - b.tests.size)[0]!
    return errors.filter(({ decision }) => decision !== main).map((match) => ({ main, match }))
  })
  for (const main of new Set(further.map((it) => it.main))) {
    // A rerun repeats an error, and so does each project of Playwright.
    const others = further.filter((it) => it.main === main).map(({ match }) => match.decision)
    const words = new Set(others.map((other) => other.words).filter((text) => text !== main.words))
    addErrors(
      main,
      [...words].map((text) => lineOf(main.line, text)),
    )
  }
  return further.map(({ match }) => match)
}

/** Takes each match's test off its decision, which is dropped if it has no other. */
function forget(choices: readonly Choice[], matches: readonly Match[], reason: Reason): void {
  for (const { decision, title } of matches) {
    if (decision.tests.size <= 1)
      choices.find(({ decisions }) => decisions.includes(decision))!.drop([decision], reason)
    else {
      decision.tests = new Map([...decision.tests].filter(([other]) => other !== title))
      decision.count--
    }
  }
}

function dropExplained(choices: readonly Choice[], transcript: ReadonlySet<string>): void {
  for (const choice of choices)
    choice.drop(
      choice.shown.filter((it) => !isCauseOfItsOwn(it, choice, transcript)),
      'restated-by-report',
    )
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
