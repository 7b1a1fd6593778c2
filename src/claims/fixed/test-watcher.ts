/** Sees which tests passed as a log goes by. It decodes every line, so it runs only beside a failing baseline. */
import { testCountsAt } from '../../failures/formats/totals.js'
import { LineCursor, type TaskLine, TaskLines } from '../../failures/text/lines.js'
import type { LogWindow } from '../../log/watcher.js'
import type { TestCounts, TestResults } from '../../report/test-results.js'
import {
  groupEndIn,
  type GroupLine,
  groupStartIn,
  pytestRowIn,
  reachedEndIn,
  type Result,
  resultIn,
} from './result-lines.js'
import { keyOf, splitTitle, testKey } from './test-key.js'

/** Where one task's output has got to. A task runner may interleave several. */
interface Position {
  /** The last line that was not blank. */
  above: string
  group: string
  /** The headings above the line, from the outermost. */
  suites: { indent: number; name: string }[]
  /** The results of Go tests, until the line that names their package. */
  waiting: { result: Result; name: string }[]
  /** Whether pytest's row of marks for `group` may go on. */
  isInRow: boolean
  reachedEnd: boolean | null
}

/** Past these limits a test is not seen to pass, which leaves a claim without its proof. */
const MAX_TESTS = 100_000
const MAX_GROUPS = 20_000
const MAX_WAITING = 20_000
const MAX_NAMESAKES = 100
const MAX_TASKS = 1000
const MAX_DEPTH = 20
/** A failure's title is cut at this length, so a longer one would match none. */
const MAX_NAME = 200
/** How node:test heads a suite. jest and mocha print its bare name, indented. */
const SUITE_MARK = /^(?:▶|# Subtest:) /
const PROBLEM_COUNT = /^[✖⚠] \d+ problems? /
/** Of ruff, mypy, tsc or ESLint. Not `Found 1 error (1 fixed, 0 remaining)`. */
const ERROR_COUNT = /^Found [1-9]\d* errors?\b(?!.* 0 remaining)|^✖ \d+ problems? \([1-9]/
/** A runner may pass although it had nothing to run, and then prints no totals. */
const NO_TESTS =
  /\b[Nn]o tests? (?:files|(?:were )?found|ran|to run)\b|^(?:0 passing|Ran 0 tests|running 0 tests|[#ℹ] tests 0)\b/

export function noResults(): TestResults {
  const named = { passes: new Map(), notPassed: new Set<string>(), failedIn: new Map(), groups: new Map() }
  return { ...named, totals: null, runs: 0, reachedEnd: null, hasProblems: false, hasErrors: false }
}

export class TestWatcher {
  readonly results = noResults()
  private readonly lines = new TaskLines()
  private readonly positions = new Map<string, Position>()
  private waitingCount = 0

  visit(number: number, log: LogWindow): void {
    this.lines.log = log
    const line = this.lines.trigger(number)
    const at = line?.text ? this.positionOf(line.task) : undefined
    if (!line || !at) return
    at.reachedEnd = reachedEndIn(line.text) ?? at.reachedEnd
    this.results.hasProblems ||= PROBLEM_COUNT.test(line.text)
    this.results.hasErrors ||= ERROR_COUNT.test(line.text)
    if (NO_TESTS.test(line.text)) this.results.totals ??= { passed: 0, failed: 0, skipped: 0 }
    const counts = testCountsAt(new LineCursor(this.lines, line))
    if (counts) this.addTotals(counts, line, at)
    else if (!this.readGroup(line, at)) this.readTest(line, at)
    at.above = line.text
  }

  private positionOf(task: string): Position | undefined {
    if (!this.positions.has(task) && this.positions.size < MAX_TASKS)
      this.positions.set(task, {
        above: '',
        group: '',
        suites: [],
        waiting: [],
        isInRow: false,
        reachedEnd: null,
      })
    return this.positions.get(task)
  }

  private addTotals(counts: TestCounts, { text }: TaskLine, at: Position): void {
    const { results } = this
    results.totals = sumOf(results.totals, counts)
    // One runner that stopped early, or said nothing, decides for all.
    if (results.runs++ === 0 || results.reachedEnd || at.reachedEnd === false)
      results.reachedEnd = at.reachedEnd
    // Cargo's totals are those of one binary.
    if (text.startsWith('test result')) this.addGroup({ group: at.group, hasRun: at.group !== '', counts })
    Object.assign(at, { group: '', suites: [], reachedEnd: null })
  }

  /** Returns whether the line is about a group. */
  private readGroup({ text }: TaskLine, at: Position): boolean {
    const row = pytestRowIn(text)
    at.isInRow = row !== undefined && (row.file !== undefined || at.isInRow)
    const start =
      row && at.isInRow
        ? { group: row.file ?? at.group, hasRun: true, counts: row.counts }
        : groupStartIn(text)
    if (start) Object.assign(at, { group: start.group, suites: [] })
    const line = start ?? groupEndIn(text, at.above)
    if (!line) return false
    this.addGroup(line)
    if (start) return true
    this.waitingCount -= at.waiting.length
    for (const { result, name } of at.waiting.splice(0)) this.addTest(result, line.group, name)
    return true
  }

  private addGroup({ group, hasRun, counts }: GroupLine): void {
    const { groups } = this.results
    if (!hasRun || groups.size === MAX_GROUPS) return
    const key = keyOf(group)
    groups.set(key, counts ? sumOf(groups.get(key), counts) : null)
  }

  private readTest({ text, indent }: TaskLine, at: Position): void {
    const found = resultIn(text)
    const isHeading = !found && (indent > 0 || SUITE_MARK.test(text))
    // What a test prints has no indentation, and does not end its suite.
    if (!found && !isHeading) return
    while ((at.suites.at(-1)?.indent ?? -1) >= indent) at.suites.pop()
    if (!found) {
      if (at.suites.length < MAX_DEPTH) at.suites.push({ indent, name: text.replace(SUITE_MARK, '') })
      return
    }
    const { result, title, position } = found
    const { file, name: own } = splitTitle(title)
    const suites = position === 'in-tree' && file === undefined ? at.suites.map(({ name }) => name) : []
    const name = suites.length === 0 ? own : splitTitle([...suites, title].join(' ')).name
    if (name.length > MAX_NAME) return
    if (position !== 'before-group') this.addTest(result, file ?? at.group, name)
    else if (this.waitingCount < MAX_WAITING) {
      this.waitingCount++
      at.waiting.push({ result, name })
    }
  }

  private addTest(result: Result, group: string, name: string): void {
    const { passes, notPassed, failedIn } = this.results
    const key = testKey(group, name)
    if (result === 'passed') {
      if (passes.size < MAX_TESTS) passes.set(key, (passes.get(key) ?? 0) + 1)
      return
    }
    if (notPassed.size < MAX_TESTS) notPassed.add(key)
    if (result === 'skipped' || failedIn.size === MAX_GROUPS) return
    const groups = failedIn.get(name) ?? []
    if (!groups.includes(group) && groups.length < MAX_NAMESAKES) failedIn.set(name, [...groups, group])
  }
}

function sumOf(a: TestCounts | null | undefined, b: TestCounts): TestCounts {
  return a ? { passed: a.passed + b.passed, failed: a.failed + b.failed, skipped: a.skipped + b.skipped } : b
}
