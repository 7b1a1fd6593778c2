import type { LineRange } from '../log/range.js'
import { type GitHubClient, withApi } from './client.js'
import type { PullRequest } from './pull-request.js'

/** For each changed file, the lines that were added or rewritten. */
export type ChangedLines = Map<string, LineRange[]>

interface ChangedFile {
  filename: string
  status: string
  /** Absent for a large or binary file, and on Gitea. Then only an added file has changed lines. */
  patch?: string
}

export interface Changes {
  lines: ChangedLines
  /** A renamed file is here under both its names. Null if there may be more than GitHub lists. */
  files: string[] | null
}

const MAX_LISTED_FILES = 3000
const HUNK_START = /^@@ -[\d,]+ \+(\d+)/

/** What the pull request changed, in the line numbers of its head. */
export async function changedInHead(client: GitHubClient, { number }: PullRequest): Promise<Changes> {
  const query = { ...client.repository, pull_number: number, per_page: 100 }
  const listed = await withApi(client, (api) =>
    api.paginate(api.rest.pulls.listFiles, query, ({ data }) =>
      data.map((file) => ({
        lines: linesOf(file),
        names: [file.filename, file.previous_filename ?? []].flat(),
      })),
    ),
  )
  return {
    lines: new Map(listed.map(({ lines }) => lines)),
    files: listed.length < MAX_LISTED_FILES ? listed.flatMap(({ names }) => names) : null,
  }
}

/**
 * The same in the line numbers of a test merge, which differ where the base changed the file too.
 * Null if the commit is no merge of the head. GitHub lists its first 300 files.
 */
export async function changedInMerge(
  client: GitHubClient,
  { headSha }: PullRequest,
  commit: string,
): Promise<ChangedLines | null> {
  const { data } = await withApi(client, (api) =>
    api.rest.repos.getCommit({ ...client.repository, ref: commit }),
  )
  return data.parents[1]?.sha === headSha ? new Map(data.files?.map(linesOf)) : null
}

function linesOf({ filename, status, patch = '' }: ChangedFile): [string, LineRange[]] {
  if (status === 'added') return [filename, [{ from: 1, to: Infinity }]]
  const ranges: LineRange[] = []
  let line = 0
  for (const text of patch.split('\n')) {
    const start = HUNK_START.exec(text)?.[1]
    if (start !== undefined) {
      line = Number(start)
    } else if (text.startsWith('+')) {
      const last = ranges.at(-1)
      if (last?.to === line - 1) last.to = line
      else ranges.push({ from: line, to: line })
      line++
    } else if (text.startsWith(' ')) {
      line++
    }
  }
  return [filename, ranges]
}
