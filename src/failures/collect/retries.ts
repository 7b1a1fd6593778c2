/**
 * Matches the tests that passed on a retry with their reports. A title alone names no test: two packages may both
 * have a `TestTotal`, and a step may run one runner twice. In doubt, a report stays. So does that of a test
 * which passed only when the script ran it again, as in `pytest || pytest --last-failed`.
 */
import type { LineRange } from '../../log/range.js'
import { keptTitle, type Candidate, type Occurrence } from '../candidate.js'
import type { Attempt } from '../format.js'
import type { TestRun } from './tasks.js'

/** How many levels of subtests, as in `TestTotal/empty`, fail their parents with them. */
const MAX_TEST_DEPTH = 8

/** A runner's word that some tests passed when it tried them again. */
export interface Pass {
  tests: string[]
  attempt: Attempt | undefined
  run: TestRun
  /** The last line that was read for it. */
  line: number
}

export interface Retries {
  /** The reports of tests that passed afterwards. */
  takenBack: Set<Occurrence>
  /** The tests that passed, but for those with the title of one that still fails, which a reader would take it for. */
  flakyTests: string[]
  /** Each run in which every failed test passed in the end, with its lines up to the last pass. */
  recovered: Map<TestRun, LineRange>
}

export function matchRetries(passes: Pass[], candidates: Candidate[]): Retries {
  const reports = passes.length === 0 ? [] : candidates.flatMap((it) => it.occurrences).filter(isOfTest)
  const lastPasses = new Map<string, Pass>()
  for (const pass of passes) {
    for (const key of pass.tests.flatMap((test) => keysOf({ ...pass, test }))) lastPasses.set(key, pass)
  }
  // One report with no pass after it keeps all of its test's, and all that name no suite and so may be its test's.
  const unanswered = reports.filter((report) => !isBefore(report, lastPasses.get(keysOf(report)[0])))
  const inDoubt = new Set(unanswered.flatMap(keysOf))
  const takenBack = new Set(reports.filter((report) => !inDoubt.has(keysOf(report)[0])))

  const failing = new Set(unanswered.flatMap(({ test }) => withParents(test)))
  const flakyTests = passes.flatMap(({ tests }) => tests).filter((test) => !failing.has(keptTitle(test)))

  const recovered = new Map(passes.map(({ run, line }) => [run, { from: run.from ?? line, to: line }]))
  for (const { run } of unanswered) recovered.delete(run)
  for (const { run, span } of takenBack) {
    const lines = recovered.get(run)
    if (lines) lines.from = Math.min(lines.from, span.from)
  }
  return { takenBack, flakyTests, recovered }
}

type OfTest = Pick<Occurrence, 'attempt'> & { test: string; run: TestRun }

function isOfTest(report: Occurrence): report is Occurrence & OfTest {
  return report.test !== undefined && report.run !== undefined
}

/** What a test is known by within its run, the most exact first: its title with its suite, and its title alone. */
function keysOf({ run, test, attempt }: OfTest): [string, ...string[]] {
  const title = `${run.id}\n${keptTitle(test)}`
  return attempt ? [`${title}\n${attempt.suite}`, title] : [title]
}

/** Attempts' numbers count for more than lines, since gotestsum repeats every failed attempt in its summary. */
function isBefore({ attempt, span, run }: Occurrence, pass: Pass | undefined): boolean {
  if (!pass || pass.run !== run) return false
  const [failed, passed] = [attempt?.retry, pass.attempt?.retry]
  return failed === undefined || passed === undefined ? span.from < pass.line : failed < passed
}

function withParents(test: string): string[] {
  const names = test.split('/', MAX_TEST_DEPTH)
  return [test, ...names.map((_, depth) => names.slice(0, depth).join('/'))]
}
