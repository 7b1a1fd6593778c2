/**
 * Finds the file that jest or vitest is running, which they print only once it is done. Node gives a stack only through
 * its inspector, whose port every user of the machine could reach. But on starting `/app/a.test.js`, both runners work
 * out `/app/__snapshots__/a.test.js.snap`, whether or not it exists, and that text can be found in their memory.
 * A project with its own `snapshotResolver` has other paths, and gets no file.
 */
import fs from 'node:fs'
import path from 'node:path'
import type { ProcessEntry } from '../process-table.js'
import type { FinishedFiles } from './finished-files.js'
import { heapOf, isBusy, linkOf, programOf } from './linux.js'

export interface RunningFile {
  /** `jest`, `vitest`, or an interpreter such as `node`. */
  program: string
  file: string
  folder: string
}

const SNAPSHOTS = '/__snapshots__/'
const MAX_PATH_BYTES = 500
/** jest prints no result for a file whose tests were all skipped, in its source or by `-t`. */
const SKIPS_TESTS = /\.(?:skip|todo)\b|\bx(?:describe|it|test)\(/
const SELECTS_TESTS = /^(?:-t|--testNamePattern)(?:=|$)/

/** A process counts only if just one of the files that it began has no result yet. */
export function runningTestFiles(
  processes: ProcessEntry[],
  finished: FinishedFiles,
  deadline: number,
): RunningFile[] {
  if (finished.isOver) return []
  const selectsTests = processes.some(({ words }) => words().some((word) => SELECTS_TESTS.test(word)))
  const mayBeSkipped = (file: string): boolean =>
    selectsTests || SKIPS_TESTS.test(fs.readFileSync(file, 'utf8'))
  const running = new Map<string, RunningFile>()
  const withoutResult = new Set<string>()
  const nodes = processes.filter(({ pid }) => /^node(?:js)?$/.test(programOf(pid)))
  for (const { pid, words } of nodes) {
    const program = /\b(?:jest|vitest)\b/.exec(words().slice(0, 2).join(' '))?.[0] ?? 'node'
    const begun = begunFiles(pid, program, deadline)
    const unfinished = begun.filter((file) => !finished.has(file))
    const surelyRunning = unfinished.filter((file) => !mayBeSkipped(file))
    for (const file of surelyRunning) withoutResult.add(file)
    const [file, another] = surelyRunning.length === 0 && isBusy(pid) ? unfinished : surelyRunning
    if (file !== undefined && another === undefined && !running.has(file))
      running.set(file, { program, file, folder: linkOf(pid, 'cwd') })
  }
  // With a reporter that prints no results, an idle worker's last file would pass for a running one.
  return finished.isEmpty && withoutResult.size > 1 ? [] : [...running.values()]
}

function begunFiles(pid: number, program: string, deadline: number): string[] {
  const snapshots = textsBefore('.snap', pid, deadline)
  const files = filesAtEndOf(
    snapshots.flatMap((it) => (it.includes(SNAPSHOTS) ? it.replace(SNAPSHOTS, '/') : [])),
  )
  // jest also lists the snapshots that exist. It keeps a file that it has loaded under the key `PATH_MTIME`.
  const hasSnapshot = (file: string): boolean =>
    fs.existsSync(`${path.dirname(file)}${SNAPSHOTS}${path.basename(file)}.snap`)
  const doubtful = program === 'vitest' ? [] : files.filter(hasSnapshot)
  if (doubtful.length === 0) return files
  const loaded = new Set<string>()
  for (const extension of new Set(doubtful.map((file) => path.extname(file)))) {
    const keys = textsBefore(`${extension}_`, pid, deadline)
    for (const file of filesAtEndOf(keys.map((key) => key + extension))) loaded.add(file)
  }
  return files.filter((file) => !doubtful.includes(file) || loaded.has(file))
}

/** The printable text that stands in a process's memory before each such ending. */
function textsBefore(ending: string, pid: number, deadline: number): string[] {
  const texts = new Set<string>()
  for (const chunk of heapOf(pid, deadline)) {
    for (let end = chunk.indexOf(ending); end >= 0; end = chunk.indexOf(ending, end + 1)) {
      let start = end
      while (start > 0 && end - start < MAX_PATH_BYTES && chunk[start - 1]! >= 0x20) start--
      texts.add(chunk.toString('latin1', start, end))
    }
  }
  return [...texts]
}

/** Other bytes may stand before a path in memory, so take the longest ending of each text that is a file. */
function filesAtEndOf(texts: string[]): string[] {
  const files = texts.flatMap((text) => {
    const endings = [...text.matchAll(/\//g)].map(({ index }) => text.slice(index))
    return endings.find((ending) => fs.existsSync(ending) && fs.statSync(ending).isFile()) ?? []
  })
  return [...new Set(files)]
}
