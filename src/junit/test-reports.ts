/** All that the reports of one log say. */
import { baseName } from '../failures/locating/paths.js'
import type { TestCounts } from '../report/report.js'
import type { TestCase } from './test-case.js'
import { TestIndex } from './test-index.js'
import { idOf } from './titles.js'
import { type Transcript, transcriptOf } from './transcript.js'

const SLOWEST = 10
/** A quicker test is nobody's concern. */
const LEAST_SLOW_SECONDS = 0.001

export class TestReports {
  readonly counts: TestCounts = { passed: 0, failed: 0, skipped: 0 }
  readonly slowest: TestCase[]
  readonly transcript: Transcript
  /** The failed tests whose errors there was no room to keep. */
  readonly unread: TestCase[]
  private index: TestIndex | undefined

  constructor(
    readonly tests: readonly TestCase[],
    maskRequests: readonly string[],
  ) {
    for (const { result, isOfSuite } of tests)
      if (!isOfSuite) this.counts[result === 'flaky' ? 'passed' : result]++
    this.unread = tests.filter(({ result, errors }) => result === 'failed' && !errors)
    this.slowest = tests
      .filter(
        ({ seconds, result }) => seconds >= LEAST_SLOW_SECONDS && seconds < Infinity && result !== 'skipped',
      )
      .sort((a, b) => b.seconds - a.seconds)
      .slice(0, SLOWEST)
    this.transcript = transcriptOf(tests, this.counts, maskRequests)
  }

  get hasFailure(): boolean {
    return this.tests.some(({ result }) => result === 'failed')
  }

  /** The tests that a log, or an earlier report, may mean by this title. */
  named(title: string): TestCase[] {
    const index = (this.index ??= new TestIndex(this.tests))
    const tests = index.named(title)
    // pytest's log adds a subtest's values, as in `test_rate (i=2)`.
    return tests.length > 0
      ? tests
      : index.named(title.replace(/ [([].*/, '')).filter(({ suite }) => suite.runner === 'pytest')
  }

  /** Whether every test that the title may mean has passed, of those in `files` if any are given. Undefined if it means none. */
  hasPassed(title: string, files: readonly string[]): boolean | undefined {
    const isInFiles = (file: string | undefined): boolean =>
      !file || files.length === 0 || files.map(baseName).includes(baseName(file))
    const tests = this.named(title).filter((test) => isInFiles(idOf(test).file))
    return tests[0] && tests.every(({ result }) => result === 'passed' || result === 'flaky')
  }
}
