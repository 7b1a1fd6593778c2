// `logwich ci` and the library's `digestRun`: from a target to its runs, then through the Action's pipeline.
import { NO_CHECKOUT } from '../checkout/checkout.js'
import { InputError } from '../errors.js'
import { type GitHubClient, repositoryName } from '../github/client.js'
import { explainError, requestedWaitMs } from '../github/problems.js'
import { findPullRequestOfRun, type PullRequest } from '../github/pull-request.js'
import { getDefaultBranch } from '../github/workflow-runs.js'
import { Redactor } from '../log/redactor.js'
import { plural } from '../numbers.js'
import { showCommandLine } from '../paging/hint.js'
import { Drafts } from '../paging/store.js'
import { type DigestSetup, setupOf } from '../pipeline/setup.js'
import { reportOnWorkflowRuns } from '../pipeline/workflow-run.js'
import type { AnalysedLog } from '../report/analysed-log.js'
import type { Report } from '../report/report.js'
import { digestTokens, readOnLines } from './closing.js'
import { connect } from './connect.js'
import { describeWanted, findRuns, type FoundRuns } from './find-runs.js'
import { JobChoice } from './job-choice.js'
import { pushedHead } from './local-git.js'
import type { DigestRunOptions, RunReport, RunStatus } from './run-report.js'
import { storeLogs } from './store-logs.js'
import { parseTarget, type Wanted } from './target.js'
import { waitForRuns } from './wait.js'

interface Reading {
  client: GitHubClient
  wanted: Wanted
  setup: DigestSetup
  options: DigestRunOptions
  redact: (text: string) => string
  warn: (message: string) => void
}

/**
 * Reports on the failed jobs of a pull request, run, job or commit, and stores their logs. `target` is a URL, a
 * pull request's number or `OWNER/REPO#7`. By default it is the current branch's pull request, else that branch's
 * last tested commit, else `HEAD`. It only reads from GitHub. A missing token or run is an `InputError`.
 */
export async function digestRun(
  target?: string | number | null,
  options: DigestRunOptions = {},
): Promise<RunReport> {
  const { repository, wanted } = parseTarget(target)
  const setup = setupOf(options)
  const { client, repositoryUrl } = await connect(repository, setup.checkout, options.env ?? process.env)
  client.signal = options.signal
  setup.secrets.push(client.token)
  const redactor = new Redactor(setup.secrets)
  const redact = (text: string): string => redactor.redact(text)
  const warn = (message: string): void => options.onWarning?.(redact(message))
  const reading: Reading = { client, wanted, setup, options, redact, warn }

  const found = await findOrWait(reading)
  const drafts = new Drafts(options)
  try {
    const { report, logs, pull } = await readRuns(reading, found, drafts)
    // A download that was aborted has only left its log unreadable.
    client.signal?.throwIfAborted()
    // A job starts at the root of the repository.
    const stored = { ...report, ...storeLogs(report, logs, drafts, { folder: '' }) }
    drafts.warnings.forEach(warn)
    const readOn = readOnLines(stored, setup.settings.maxTokens, ({ id, failure }) =>
      showCommandLine(id, options, ...(failure === null ? [] : ['--failure', String(failure)])),
    )
    const runs = statusesOf(found, redact)
    const subject = { repositoryUrl, pullRequest: pull?.number ?? null, commit: found.commit, runs }
    return { ...stored, ...subject, readOn: readOn || null }
  } finally {
    drafts.removeUnkept()
  }
}

async function findOrWait(reading: Reading): Promise<FoundRuns> {
  const { client, wanted, setup, options, redact, warn } = reading
  const look = (): Promise<FoundRuns> => findRuns(client, wanted, setup.checkout).catch(refusal(reading))
  const onWaiting = (found: FoundRuns): void => options.onWaiting?.(statusesOf(found, redact))
  const isOwnBranch = wanted.kind === 'current-branch'
  const expectedCommit = options.wait && isOwnBranch ? pushedHead(setup.checkout) : undefined
  const found = await (options.wait
    ? waitForRuns(look, { expectedCommit, onWaiting, signal: options.signal })
    : look())
  const tested = found.commit.slice(0, 7)
  if (found.runs.length === 0) {
    const advice = options.wait ? '' : ' Push it, or if you just did, try again in a moment.'
    throw new InputError(`No workflow has run for ${tested} in ${repositoryName(client)}.${advice}`)
  }
  const head = isOwnBranch ? setup.checkout.commit() : null
  if (head && head !== found.commit) warn(`This is about ${tested}; your HEAD is ${head.slice(0, 7)}.`)
  return found
}

async function readRuns(
  reading: Reading,
  found: FoundRuns,
  drafts: Drafts,
): Promise<{ report: Report; logs: readonly AnalysedLog[]; pull: PullRequest | null }> {
  const { client, wanted, setup, options, redact, warn } = reading
  const globs = [options.job ?? []].flat()
  const jobId = wanted.kind === 'job' ? wanted.id : undefined
  const choice = globs.length > 0 || jobId !== undefined ? new JobChoice(globs, jobId) : undefined
  const { compareBase = true } = options
  const isCheckedOut = setup.checkout.commit() === found.commit
  let pull = found.pull ?? null
  let logs: readonly AnalysedLog[] = []

  const report = await reportOnWorkflowRuns(client, found.runs, {
    settings: { ...setup.settings, maxTokens: digestTokens(setup.settings.maxTokens) },
    secrets: setup.secrets,
    checkout: isCheckedOut ? setup.checkout : NO_CHECKOUT,
    includeJob: choice?.includes,
    logFile: () => drafts.create(),
    pullRequest: async () => (pull ??= await pullRequestOfRuns(reading, found)),
    compareBase,
    // Failures are still worth reporting without a base.
    defaultBranch: compareBase && !pull ? await getDefaultBranch(client).catch(() => undefined) : undefined,
    addMarks: (analysed) => {
      logs = analysed
      // The lines of a test merge need not be those of the files here.
      for (const { failures } of logs.filter(({ source }) => source.commit !== found.commit)) {
        for (const failure of failures) failure.snippet = null
      }
      return Promise.resolve()
    },
    onWarning: warn,
  }).catch(refusal(reading))

  if (choice && logs.length === 0) report.outcome = choice.outcomeWithoutFailure(redact)
  return { report, logs, pull }
}

function pullRequestOfRuns({ client, warn }: Reading, { runs }: FoundRuns): Promise<PullRequest | null> {
  return findPullRequestOfRun(client, runs[0]!).catch((error: unknown) => {
    warn(`Could not find the pull request: ${explainError(error, 'pull-requests: read', client.remedies)}`)
    return null
  })
}

/** Throws a failed request again as a plain message. */
function refusal({ client, wanted, redact }: Reading): (error: unknown) => never {
  return (error) => {
    client.signal?.throwIfAborted()
    if (error instanceof InputError) throw error
    const url = (error as { request?: { url?: string } }).request?.url ?? ''
    const permission = url.includes('/actions/') ? 'actions: read' : 'pull-requests: read'
    const minutes = Math.ceil(requestedWaitMs(error) / 60_000)
    const rateLimit = minutes > 0 ? `Try again in ${plural(minutes, 'minute')}.` : client.remedies.rateLimit
    const problem = explainError(error, permission, { ...client.remedies, rateLimit })
    throw new InputError(
      redact(`Could not read ${describeWanted(wanted)} of ${repositoryName(client)}: ${problem}`),
    )
  }
}

function statusesOf({ runs }: FoundRuns, redact: Reading['redact']): RunStatus[] {
  return runs.map(({ id, name, html_url: url, conclusion }) => ({
    name: redact(name ?? `run ${id}`),
    url,
    conclusion,
  }))
}
