// The commits between a workflow's last green run and its red one.
import { shorten } from '../../../log/clip.js'
import type { Redactor } from '../../../log/redactor.js'
import { plural } from '../../../numbers.js'
import { code, link } from '../../../report/markdown/syntax.js'
import { joinPresent, moreLine } from '../../../report/text.js'
import { withApi } from '../../client.js'
import { explainError } from '../../problems.js'
import { listRunsLike, type WorkflowRun } from '../../workflow-runs.js'
import type { RunnerContext } from '../context.js'

const LISTED_COMMITS = 10
const MAX_SUBJECT = 100

export interface SinceGreen {
  /** One line of Markdown, such as "2 commits since the last green run". */
  lead?: string | undefined
  list?: string
  /** Why a part is lacking. */
  notice?: string
}

/**
 * Only runs of one event count, since a nightly may run more. So do only those before run `redSince`: under
 * `fail-on-error: false`, GitHub calls a red run a success.
 * The green run is one of the whole workflow, so a single step may have passed more recently.
 */
export async function commitsSinceGreen(
  { client, repositoryUrl }: RunnerContext,
  redRun: Promise<WorkflowRun>,
  redSince: number,
  redactor: Redactor,
): Promise<SinceGreen> {
  let lead: string | undefined
  try {
    const run = await redRun
    const green = (await listRunsLike(client, run, 'success')).find(({ id }) => id < redSince)
    const ofWorkflow = `of ${code(redactor.redact(run.name ?? 'the workflow'))} on ${code(run.event)}`
    if (!green) return { lead: `No earlier green run ${ofWorkflow} was found.` }
    const since = `since the ${link('last green run', green.html_url)} ${ofWorkflow}`
    if (green.head_sha === run.head_sha) return { lead: `**No commits** ${since}.` }

    const basehead = `${green.head_sha}...${run.head_sha}`
    const changesUrl = `${repositoryUrl}/compare/${basehead}`
    lead = `See the ${link('changes', changesUrl)} ${since}.`
    const { data } = await withApi(client, (api) =>
      api.rest.repos.compareCommitsWithBasehead({ ...client.repository, basehead }),
    )
    // The branch was forced back to an older commit.
    if (data.total_commits === 0) return { lead }
    const items = data.commits
      .slice(-LISTED_COMMITS)
      .reverse()
      .map(({ sha, commit }) => {
        const subject = shorten(redactor.redact(commit.message).split('\n', 1)[0]!, MAX_SUBJECT)
        return `- ${link(code(sha.slice(0, 7)), `${repositoryUrl}/commit/${sha}`)} ${code(subject)}`
      })
    const more = moreLine(data.total_commits - items.length)
    return {
      lead: `**${link(plural(data.total_commits, 'commit'), changesUrl)}** ${since}.`,
      list: joinPresent('\n\n', ['**Since the last green run**, newest first:', items.join('\n'), ...more]),
    }
  } catch (error) {
    const problem = explainError(error, lead ? 'contents: read' : 'actions: read', client.remedies)
    return {
      lead,
      notice: redactor.redact(`The commits since the last green run are not listed: ${problem}`),
    }
  }
}
