// Reads runs in this process, with no runner. That is several times quicker than starting the Action.
// Its tests cannot be concurrent, because jest refuses a dynamic import between two tests.
import { findPullRequestOfRun } from '../../src/github/pull-request.js'
import { getWorkflowRun } from '../../src/github/workflow-runs.js'
import { DEFAULT_SETTINGS } from '../../src/pipeline/settings.js'
import { reportOnWorkflowRuns } from '../../src/pipeline/workflow-run.js'
import { REPOSITORY, TOKEN } from '../support/github/index.js'

const remedies = {
  refused: (name) => `Grant ${name}.`,
  badToken: 'Log in.',
  rateLimit: 'Wait.',
  other: 'Try again.',
}

export async function readRuns(github, runs, options = {}) {
  const [owner, repo] = REPOSITORY.split('/')
  const client = { token: TOKEN, apiUrl: github.apiUrl, repository: { owner, repo }, remedies }
  const described = await Promise.all(runs.map(({ id }) => getWorkflowRun(client, id)))
  const warnings = []
  const report = await reportOnWorkflowRuns(client, described, {
    settings: DEFAULT_SETTINGS,
    secrets: [],
    compareBase: true,
    pullRequest: () => findPullRequestOfRun(client, described[0]),
    onWarning: (message) => warnings.push(message),
    ...options,
  })
  return { report, warnings }
}

/** Reads a new run that has these jobs. */
export const readJobs = (github, jobs, options) => readRuns(github, [github.addRun({ jobs })], options)
