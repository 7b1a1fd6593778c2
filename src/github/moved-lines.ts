/** Tells whether a line of one commit is the same line in another, by following both back to their common ancestor. */
import type { IsSameLine } from '../claims/base/likeness.js'
import { stripWorkspace } from '../log/workspace.js'
import { type GitHubClient, withApi } from './client.js'

/** The diff from the common ancestor to a commit. */
interface Diff {
  files: { filename: string; patch?: string }[]
  /** The other commit is that ancestor. */
  isAhead: boolean
}

/** GitHub lists no more files of a comparison. */
const MAX_FILES = 300
const HUNK_START = /^@@ \S+ \+(?<start>\d+)(?<isEmpty>,0)?/
const NO_CHANGE: Diff = { files: [], isAhead: true }

/** Where GitHub does not give the diff, as without `contents: read`, the answer for every line is undefined. */
export async function compareLines(client: GitHubClient, base: string, head: string): Promise<IsSameLine> {
  try {
    const toHead = await diffOf(client, base, head)
    const toBase = toHead.isAhead ? NO_CHANGE : await diffOf(client, head, base)
    const [fromBase, fromHead] = [followingBack(toBase), followingBack(toHead)]
    return (path, onBase, here) => {
      const [theirs, ours] = [fromBase(path, onBase), fromHead(path, here)]
      return theirs && ours?.some((line) => theirs.includes(line))
    }
  } catch {
    return () => undefined
  }
}

async function diffOf(client: GitHubClient, from: string, to: string): Promise<Diff> {
  // Pages divide the commits, and the first has all the files.
  const query = { ...client.repository, basehead: `${from}...${to}`, per_page: 1 }
  const { data } = await withApi(client, (api) => api.rest.repos.compareCommitsWithBasehead(query))
  return { files: data.files ?? [], isAhead: data.behind_by === 0 }
}

/** Remembers its answers, since each of a thousand like errors is held against each of the base's. */
function followingBack(diff: Diff): (path: string, line: number) => number[] | undefined {
  const known = new Map<string, number[] | undefined>()
  return (path, line) => {
    const key = `${path}:${line}`
    if (!known.has(key)) known.set(key, linesInAncestor(diff, path, line))
    return known.get(key)
  }
}

/** One number for each file that the path may mean, and none for a new line. Undefined if the diff does not tell. */
function linesInAncestor({ files }: Diff, path: string, line: number): number[] | undefined {
  // A log gives a path from the root, from another folder, or only a file's name.
  const logged = `/${stripWorkspace(path)
    .replaceAll('\\', '/')
    .replace(/^[./]+/, '')}`
  const changed = files.filter(
    ({ filename }) => logged.endsWith(`/${filename}`) || `/${filename}`.endsWith(logged),
  )
  if (changed.length === 0) return files.length < MAX_FILES ? [line] : undefined
  if (changed.some(({ patch }) => patch === undefined)) return undefined
  // `handler_test.go` may also be a file of that name which did not change.
  const ifUnchanged = changed.some(({ filename }) => `/${filename}` === logged) ? [] : [line]
  return [...ifUnchanged, ...changed.flatMap(({ patch }) => lineBefore(patch!, line) ?? [])]
}

/** The number that a line had before the patch. Undefined if the patch added or rewrote it. */
function lineBefore(patch: string, wanted: number): number | undefined {
  let line = 1
  let added = 0
  for (const text of patch.split('\n')) {
    const hunk = HUNK_START.exec(text)?.groups
    // A hunk that leaves no lines gives the line above it.
    if (hunk) line = Number(hunk.start) + (hunk.isEmpty ? 1 : 0)
    if (line > wanted) break
    if (text.startsWith('-')) added--
    if (text.startsWith('+')) added++
    if (/^[+ ]/.test(text) && line++ === wanted && text.startsWith('+')) return undefined
  }
  return wanted - added
}
