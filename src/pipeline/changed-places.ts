import { changedInHead, changedInMerge } from '../github/changed-lines.js'
import type { GitHubClient } from '../github/client.js'
import { explainError } from '../github/problems.js'
import type { PullRequest } from '../github/pull-request.js'
import type { AnalysedLog } from '../report/analysed-log.js'
import type { Failure, FileLine } from '../report/report.js'

/** Sets `changed` on the failures. Returns the changed files if all are known, and a notice if they could not be read. */
export async function markChangedPlaces(
  client: GitHubClient,
  pull: PullRequest,
  logs: readonly AnalysedLog[],
): Promise<{ changedFiles: string[] | null; notices: string[] }> {
  const all = logs.flatMap(({ failures }) => failures)
  const places = all.flatMap(placesOf)
  // A test that timed out may have a file but no line, and still be a known flake.
  const hasTestFile = all.some(({ tests, file }) => tests.length > 0 && file !== null)
  if (places.length === 0 && !hasTestFile) return { changedFiles: null, notices: [] }
  try {
    const { lines: inHead, files: changedFiles } = await changedInHead(client, pull)
    if (!places.some(({ file }) => inHead.has(file))) return { changedFiles, notices: [] }
    // The jobs of a run test one merge. Without `contents: read`, the head's line numbers have to do.
    const merge = logs.map(({ source }) => source.commit).find((commit) => commit && commit !== pull.headSha)
    const inMerge = merge ? await changedInMerge(client, pull, merge).catch(() => null) : null
    for (const { source, failures } of logs) {
      const isChanged = ({ file, line }: FileLine): boolean => {
        const ranges = (source.commit === merge ? inMerge?.get(file) : undefined) ?? inHead.get(file) ?? []
        return ranges.some(({ from, to }) => from <= line && line <= to)
      }
      for (const failure of failures) failure.changed = placesOf(failure).filter(isChanged)
    }
    return { changedFiles, notices: [] }
  } catch (error) {
    const problem = explainError(error, 'pull-requests: read', client.remedies)
    return { changedFiles: null, notices: [`Could not read the changed lines: ${problem}`] }
  }
}

/** A failure's own place and its trace, each place once. */
function placesOf({ file, line, trace }: Failure): FileLine[] {
  const places = file !== null && line !== null ? [{ file, line }, ...trace] : trace
  return [...new Map(places.map((place) => [`${place.file}:${place.line}`, place])).values()]
}
