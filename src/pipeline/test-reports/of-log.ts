/**
 * Takes a log's test reports through its analysis, in which they are masked again whenever a secret turns up. The
 * reports are not kept with the log. So of a failure that only a report has, `run-id` and `logwich ci` see the FAIL
 * line without the test's name, and a new digest of a stored log sees nothing.
 */
import type { Checkout } from '../../checkout/checkout.js'
import type { LogFacts } from '../../failures/findings.js'
import type { LearnedSecrets } from '../../log/read.js'
import type { Redactor } from '../../log/redactor.js'
import type { AnalysedLog } from '../../report/analysed-log.js'
import type { Masker } from '../masker.js'
import type { MaskedReports } from './masked.js'
import type { ReportPaths } from './options.js'
import type { ReadReports } from './read.js'

interface Options {
  checkout: Checkout
  secrets?: readonly string[]
  testReports?: ReportPaths | undefined
  readReports?: ReadReports | undefined
  isTranscript?: boolean
}

const MAX_WARNINGS = 10

/** Without `testReports` or `readReports`, it does nothing and loads nothing. */
export class ReportsOfLog {
  private read: ReadReports | undefined
  private masked: MaskedReports | undefined
  private readonly linesShown = new Set<string>()

  constructor(
    private readonly learned: LearnedSecrets,
    private readonly options: Options,
  ) {}

  get amend(): LogFacts['amend'] {
    return this.masked?.amend
  }

  /** Call once the log has ended, since its command writes the files last. */
  async load(): Promise<void> {
    const { readReports, testReports } = this.options
    this.read =
      readReports ?? (testReports && (await (await import('./read.js')).readTestReports(testReports)))
    await this.mask()
  }

  async mask(): Promise<void> {
    const { secrets, isTranscript } = this.options
    if (!this.read?.reports) return
    const { MaskedReports } = await import('./masked.js')
    this.masked = await MaskedReports.of(this.read.reports, this.learned, {
      secrets,
      isAlone: isTranscript,
    })
  }

  /** Returns warnings, redacted. */
  addTo(log: AnalysedLog, redactor: Redactor): string[] {
    const { problems = [], warnings = [] } = this.read ?? {}
    const all = [
      ...(this.masked?.addTo(log, this.options.checkout, problems.length === 0) ?? []),
      ...problems.map((problem) => `A test report was left out: ${problem}`),
      ...warnings,
    ]
    const more =
      all.length > MAX_WARNINGS ? [`${all.length - MAX_WARNINGS} more warnings on test reports.`] : []
    return [...all.slice(0, MAX_WARNINGS), ...more].map((text) => redactor.redact(text))
  }

  /** Only what is shown passes through the step's log, and not all that the tests have put into their reports. */
  async showTo(masker: Masker, redactor: Redactor): Promise<void> {
    const lines = this.masked?.sourceLines ?? []
    if (lines.every((line) => this.linesShown.has(line))) return
    for (const line of lines) this.linesShown.add(line)
    const bytes = Buffer.from(`${lines.join('\n')}\n`)
    await masker.learnFromFile(() => [bytes], bytes.length, redactor)
  }
}
