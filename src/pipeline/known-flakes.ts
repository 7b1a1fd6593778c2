import { flakedOn, proveKnownFlake } from '../claims/known-flake.js'
import { explainProofs, subjectOf } from '../claims/proof.js'
import { type GitHubClient, isGitea } from '../github/client.js'
import { listRecentFlakes } from '../github/comment/recent-flakes.js'
import { explainError } from '../github/problems.js'
import type { PullRequest } from '../github/pull-request.js'
import type { AnalysedLog } from '../report/analysed-log.js'
import type { Failure } from '../report/report.js'
import type { DigestSettings } from './settings.js'

const isOfTest = ({ tests }: Failure): boolean => tests.length > 0

/** Sets `flakedOn` and `knownFlake` on the failures of tests. Returns a notice if the comments could not be read. */
export async function markKnownFlakes(
  client: GitHubClient,
  logs: readonly AnalysedLog[],
  pull: PullRequest | null,
  changedFiles: readonly string[] | null,
  { onExplain }: DigestSettings,
): Promise<string[]> {
  const withTests = logs.filter(
    ({ source, failures }) => source.outcome !== 'success' && failures.some(isOfTest),
  )
  // Gitea cannot list a repository's comments from the latest.
  if (withTests.length === 0 || isGitea(client)) return []
  const explained = (error: unknown): string => explainError(error, 'pull-requests: read', client.remedies)
  try {
    const { sightings, problem } = await listRecentFlakes(client, pull?.number)
    for (const log of withTests) {
      const proofs = log.failures.filter(isOfTest).map((failure) => {
        const proof = proveKnownFlake(failure, log, sightings, changedFiles)
        failure.flakedOn = flakedOn(failure, sightings)
        failure.knownFlake = proof.holds
        return { subject: subjectOf(failure), proof }
      })
      onExplain?.(explainProofs('A known flake?', log.source.name, proofs))
    }
    return problem ? [`Some known flakes may be missed: ${explained(problem)}`] : []
  } catch (error) {
    return [`Could not look for known flakes: ${explained(error)}`]
  }
}
