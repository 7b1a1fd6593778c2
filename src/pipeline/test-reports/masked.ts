/** Test reports with all that is known to be secret masked, and what they add to the analysis of their log. */
import type { Checkout } from '../../checkout/checkout.js'
import { resultsInReports } from '../../claims/fixed/reported-results.js'
import { filesOf } from '../../claims/known-flake/way.js'
import type { Choice } from '../../failures/choice.js'
import { Locator } from '../../failures/locating/locator.js'
import { FailureBuilder, MAX_TEST_TITLE } from '../../failures/to-failures.js'
import { type ReportedTest, reportedTestsOf } from '../../junit/candidates.js'
import { addToLog, showOnlyReported } from '../../junit/merge.js'
import type { TestCase } from '../../junit/test-case.js'
import type { TestReports } from '../../junit/test-reports.js'
import { titleOf } from '../../junit/transcript.js'
import { shorten } from '../../log/clip.js'
import { type LearnedSecrets, readLog } from '../../log/read.js'
import type { Redactor } from '../../log/redactor.js'
import { Timeline } from '../../log/timeline.js'
import type { Watcher } from '../../log/watcher.js'
import { plural } from '../../numbers.js'
import type { AnalysedLog } from '../../report/analysed-log.js'
import type { Failure } from '../../report/report.js'
import { countsText, listSome } from '../../report/text.js'
import { redactPaths } from '../conclude.js'

const LISTED = 3

export class MaskedReports {
  private readonly reported: ReportedTest[]
  /** The failed tests of which the log shows the report's own words. */
  private shown: ReportedTest[] = []
  /** Where the flaky tests failed, as the checkout has it. Only a comment's hidden line holds these. */
  private flakyFiles: string[] = []

  private constructor(
    private readonly reports: TestReports,
    private readonly texts: readonly string[],
    private readonly redactor: Redactor,
    /** The log is the reports' transcript. */
    private readonly isAlone: boolean,
  ) {
    this.reported = reportedTestsOf(reports.transcript.entries, texts, redactor, new Timeline().current)
  }

  /** Adds the reports' own `::add-mask::` values to `learned`. Undefined if there are too many to mask. */
  static async of(
    reports: TestReports,
    learned: LearnedSecrets,
    { secrets, isAlone = false }: { secrets?: readonly string[]; isAlone?: boolean },
  ): Promise<MaskedReports | undefined> {
    const { lines } = reports.transcript
    const collect = (): Watcher & { texts: string[] } => {
      const texts: string[] = []
      return { texts, keywords: [], visit: (line, _, log) => texts.push(log.text(line) ?? ''), end() {} }
    }
    const options = { secrets, masker: learned, sniff: false }
    const { watcher, redactor } = await readLog(`${lines.join('\n')}\n`, collect, options)
    return learned.masks.isOverLimit
      ? undefined
      : new MaskedReports(reports, watcher.texts, redactor, isAlone)
  }

  /** Brings the reports' failed tests into the judged steps of the log. */
  readonly amend = (choices: readonly Choice[]): void => {
    if (this.isAlone) showOnlyReported(choices, this.reported)
    else this.shown = addToLog(choices, this.reports, this.reported, this.texts)
  }

  /** The unmasked lines that anything shown was made from, and that the log lacks. The runner has not seen them. */
  get sourceLines(): string[] {
    const { transcript, slowest } = this.reports
    const quoted = this.isAlone ? [] : [...this.shown, ...this.flaky]
    const named = [...slowest, ...this.firstFailed]
    return [
      ...quoted.flatMap(({ entry }) => transcript.lines.slice(entry.from - 1, entry.to)),
      ...named.map(titleOf),
      ...this.flakyFiles,
    ]
  }

  /** Adds the totals, the slowest and the flaky tests, and what passed. Returns warnings. */
  addTo(log: AnalysedLog, checkout: Checkout, isComplete: boolean): string[] {
    const { reports } = this
    const { source } = log
    source.testCounts = reports.counts
    // Jest's report leaves out a suite that could not load, which the log's totals count.
    const logCountsMore =
      !this.isAlone && reports.counts.failed === 0 && /fail|error/.test(source.totals ?? '')
    if (isComplete && !logCountsMore) source.totals = countsText(reports.counts)
    source.slowestTests = reports.slowest.map((test) => ({
      name: this.nameOf(test),
      durationMs: Math.round(test.seconds * 1000),
    }))
    this.addFlakyTests(log, checkout)
    log.testReports = {
      // A later run in the step, as of tox, may have overwritten the report of the one that failed.
      hasPassed: (title, files) =>
        !log.failures.some(({ tests }) => tests.includes(title)) && reports.hasPassed(title, files),
      results: () => resultsInReports(reports),
      errorsOf: (title) => this.errorsOf(title),
      isAlone: this.isAlone,
    }
    if (source.outcome !== 'success') {
      log.failuresOmitted = Math.max(log.failuresOmitted, this.countUnread(log))
      return []
    }
    if (!reports.hasFailure) return []
    const failed = plural(Math.max(1, reports.counts.failed), 'failed test')
    const names = listSome(this.firstFailed, LISTED, (test) => this.nameOf(test))
    return [
      `The command passed, but its test reports have ${failed}, such as ${names}. Check that its exit code is not lost.`,
    ]
  }

  /** The failed tests that were past the limits, and that the log does not show either. */
  private countUnread({ failures }: AnalysedLog): number {
    const { reports } = this
    if (this.isAlone || reports.unread.length === 0) return reports.unread.length
    const inLog = new Set(failures.flatMap(({ tests }) => tests.flatMap((title) => reports.named(title))))
    return reports.unread.filter((test) => !inLog.has(test)).length
  }

  private errorsOf(title: string): string[][] {
    const tests = this.reports.named(title)
    const errors = this.reported.flatMap(({ entry }) => (tests.includes(entry.test) ? entry.errors : []))
    return errors.map(({ from, to }) => this.texts.slice(from - 1, to))
  }

  /** The warning on a command that passed names these. */
  private get firstFailed(): TestCase[] {
    return this.reports.tests.filter(({ result }) => result === 'failed').slice(0, LISTED)
  }

  private get flaky(): ReportedTest[] {
    return this.reported.filter(({ entry }) => entry.test.result === 'flaky')
  }

  /** One that the log has too keeps the log's title. */
  private addFlakyTests(log: AnalysedLog, checkout: Checkout): void {
    const logged = this.isAlone ? [] : log.source.flakyTests
    const titles = new Map(logged.flatMap((title) => this.reports.named(title).map((test) => [test, title])))
    const nameOf = ({ entry: { test } }: ReportedTest): string => titles.get(test) ?? this.nameOf(test)
    log.source.flakyTests = [...new Set([...logged, ...this.flaky.map(nameOf)])]
    const locator = new Locator(checkout)
    log.recovered = this.flaky.flatMap((test): Failure[] => {
      if (test.candidate.confidence !== 'reported') return []
      const builder = new FailureBuilder([test.candidate], locator, checkout.root)
      const failure = { ...builder.failureOf(builder.distinct()[0]!, true), tests: [nameOf(test)] }
      redactPaths(failure, this.redactor)
      return [failure]
    })
    this.flakyFiles = log.recovered.flatMap(filesOf)
  }

  private nameOf(test: TestCase): string {
    return shorten(this.redactor.redact(titleOf(test)), MAX_TEST_TITLE)
  }
}
