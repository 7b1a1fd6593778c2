import { countRuns, remarksOn, statusLine } from '../ci/closing.js'
import { digestRun } from '../ci/digest-run.js'
import type { Outcome } from '../report/report.js'
import { joinPresent } from '../report/text.js'
import { AI_FLAGS, modelOptionsOf } from './ai.js'
import { type CliCommand, repeatable, toggle, usageError } from './flags.js'
import { note } from './output.js'
import { present } from './present.js'
import { DIGEST_FLAGS, digestOptionsOf, STORE_FLAGS } from './shared-flags.js'

const FLAGS = {
  job: repeatable('GLOB', 'Only jobs with this name; * and ? are wildcards'),
  wait: toggle('Wait until every workflow has ended'),
  check: toggle('Exit 1 if a workflow failed or was cancelled, 8 if one has no result yet'),
  noCompareBase: toggle("Do not read the base branch's logs"),
  ...DIGEST_FLAGS,
  ...STORE_FLAGS,
  ...AI_FLAGS,
}

/** 8 is what `gh pr checks` exits with while checks are pending. */
const EXIT_CODES: Record<Outcome, number> = {
  success: 0,
  failure: 1,
  'timed-out': 1,
  cancelled: 1,
  unknown: 8,
}
const CLEAR_LINE = '\r\x1b[K'

/** One line on a terminal, which each call replaces. */
function showProgress(text: string): void {
  if (process.stderr.isTTY)
    process.stderr.write(CLEAR_LINE + text.slice(0, (process.stderr.columns || 80) - 1))
}

export const ciCommand: CliCommand<typeof FLAGS> = {
  usage: 'ci [URL|NUMBER]',
  summary: "Say why a pull request, run or job failed on GitHub; by default the current branch's",
  flags: FLAGS,
  async main(values, [target, ...others]) {
    if (others.length > 0) throw usageError('Name one pull request, run or job.')
    const model = modelOptionsOf(values)
    const started = Date.now()
    const elapsed = (): string => new Date(Date.now() - started).toISOString().slice(11, 19)
    const warnings: string[] = []
    const report = await digestRun(target, {
      ...digestOptionsOf(values),
      compareBase: !values.noCompareBase,
      onWaiting: (runs) =>
        showProgress(
          `logwich: waiting ${elapsed()} for ${runs.length > 0 ? countRuns(runs) : 'a run to begin'}`,
        ),
      onWarning: (message) => warnings.push(message),
    }).finally(() => values.wait && showProgress(''))

    for (const message of new Set([...warnings, ...remarksOn(report)])) note(message)
    const { repositoryUrl, commit, runs } = report
    const page = { title: runs.length === 1 ? runs[0]!.name : 'CI', wholeRun: true, repositoryUrl, commit }
    const closingLine = joinPresent('\n', [statusLine(report), report.readOn])
    const hasNoLog = report.sources.every(({ unreadable }) => unreadable !== null)
    await present(
      report,
      { ...values, quiet: values.quiet || hasNoLog || undefined },
      { model, closingLine, page },
    )
    return values.check ? EXIT_CODES[report.outcome] : 0
  },
}
