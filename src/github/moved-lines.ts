/** Follows a line of a file from one commit to a later one, through their diff. */
import type { IsSameLine } from '../claims/base/same-report.js'
import { type GitHubClient, withApi } from './client.js'

/** GitHub lists no more files of a comparison. */
const MAX_FILES = 300
const HUNK_START = /^@@ -(?<before>\d+)(?<isEmpty>,0)?/

/** Where GitHub does not give the diff, as without `contents: read`, the answer for every line is undefined. */
export async function compareLines(client: GitHubClient, base: string, head: string): Promise<IsSameLine> {
  const query = { ...client.repository, basehead: `${base}...${head}`, per_page: 1 }
  const reply = await withApi(client, (api) => api.rest.repos.compareCommitsWithBasehead(query)).catch(() => null)
  const { status, files } = reply?.data ?? {}
  // Otherwise the diff starts at the commits' common ancestor, and not at the base.
  if (!files || (status !== 'ahead' && status !== 'identical')) return () => undefined
  return (path, onBase, here) => {
    // A log gives a path from the root, from another folder, or only a file's name.
    const logged = `/${path.replaceAll('\\', '/').replace(/^[./]+/, '')}`
    const changed = files.filter(({ filename }) => logged.endsWith(`/${filename}`) || `/${filename}`.endsWith(logged))
    if (changed.length === 0) return files.length < MAX_FILES ? onBase === here : undefined
    if (changed.some(({ patch }) => patch === undefined)) return undefined
    return changed.some(({ patch }) => lineAfter(patch!, onBase) === here)
  }
}

/** The number that a line has after the patch. Undefined if it was removed or rewritten. */
function lineAfter(patch: string, wanted: number): number | undefined {
  let before = 1
  let after = 1
  for (const text of patch.split('\n')) {
    const hunk = HUNK_START.exec(text)?.groups
    if (hunk) {
      // A hunk that only adds lines gives the line above them.
      const start = Number(hunk.before) + (hunk.isEmpty ? 1 : 0)
      if (wanted < start) break
      after += start - before
      before = start
    } else if (text.startsWith('+')) after++
    else if (text.startsWith('-') || text.startsWith(' ')) {
      if (before === wanted) return text.startsWith(' ') ? after : undefined
      before++
      if (text.startsWith(' ')) after++
    }
  }
  return wanted - before + after
}
