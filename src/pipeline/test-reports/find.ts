/** Finds the files that `test-report` names. */
import fs from 'node:fs'
import path from 'node:path'
import { glob } from 'tinyglobby'
import type { ReportPaths } from './options.js'

/** Their absolute paths, and a warning for each pattern that gave none. */
export async function findReports(paths: ReportPaths): Promise<{ files: string[]; warnings: string[] }> {
  const files = new Set<string>()
  const warnings: string[] = []
  for (const pattern of paths.patterns.filter((it) => !it.startsWith('!'))) {
    const matched = await filesMatching(pattern, paths)
    const fresh = matched.filter((file) => isFresh(file, paths.since))
    if (matched.length === 0) warnings.push(`No test report matches ${pattern}.`)
    else if (fresh.length === 0)
      warnings.push(`Only files older than the command match ${pattern}, so they were ignored.`)
    // A link, such as Bazel's `bazel-testlogs`, is a second way to one file.
    for (const file of fresh) files.add(fs.realpathSync(file))
  }
  return { files: [...files], warnings }
}

async function filesMatching(pattern: string, { patterns, folder }: ReportPaths): Promise<string[]> {
  const plain = path.resolve(folder, pattern)
  const stats = fs.existsSync(plain) ? fs.statSync(plain) : undefined
  if (stats?.isFile()) return [plain]
  const withSlashes = (text: string): string => text.replaceAll(path.sep, '/')
  const excluded = patterns.filter((it) => it.startsWith('!')).map((it) => withSlashes(it.slice(1)))
  // Packages ship reports of their own tests.
  const unnamed = ['node_modules', '.git'].filter((name) => !pattern.split(/[\\/]/).includes(name))
  const ignore = [...excluded, ...unnamed.map((name) => `**/${name}/**`)]
  const [wanted, cwd] = stats ? ['**/*.xml', plain] : [withSlashes(pattern), folder]
  return (await glob(wanted, { cwd, ignore, dot: true, absolute: true, expandDirectories: false })).sort()
}

function isFresh(file: string, since = -Infinity): boolean {
  const modified = fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs
  if (modified === undefined) return false
  // Some file systems keep only whole seconds.
  return modified >= (modified % 1000 === 0 ? Math.floor(since / 1000) * 1000 : since)
}
