/**
 * Finds out where a command is when its time runs out, before it is stopped. All but the list of commands needs Linux.
 * A process that the command did not start is not seen, such as one in a container or an earlier step's Gradle daemon.
 *
 * This was run with one version each of pytest and xdist, `go test` (also `-json` and `-race`), JUnit 5 under Maven,
 * JUnit 4 under Gradle, jest and vitest.
 */
import fs from 'node:fs'
import path from 'node:path'
import type { ProcessEntry } from '../process-table.js'
import type { ProcessTree } from '../process-tree.js'
import { dumpStacks } from './fatal-dumps.js'
import type { FinishedFiles } from './finished-files.js'
import { jvmThreads } from './jvm-threads.js'
import { linkOf, programOf } from './linux.js'
import { type RunningFile, runningTestFiles } from './test-files.js'

/** None of this is redacted. */
export interface Whereabouts {
  /** The words of each process that has no child, the newest first. */
  commands: string[][]
  files: RunningFile[]
  /** The stacks that are not in the command's own output. */
  stackLines: string[]
}

const TIME_LIMIT_MS = 2500
/** Of each kind: commands that are named, and JVMs that are asked. */
const MAX_PROCESSES = 8
/** These only pass on what a pipe gives them, as in `make | tee log`. On Windows, each console has a `conhost`. */
const FILTER = /^(?:tee|cat|grep|sed|awk|head|tail|ts|conhost\.exe)$/
const INTERPRETER = /^(?:node|python|ruby|perl|php)(?=[\d.]*$)/
/** Options of an interpreter. */
const TAKES_VALUE = /^(?:-[rIWXd]|--(?:require|import|(?:experimental-)?loader|env-file))$/
const RUNS_NO_FILE = /^(?:-[mcep]|--eval|--print)$/

/** Never throws: what cannot be found out is left out. */
export async function findWhereabouts(tree: ProcessTree, finished: FinishedFiles): Promise<Whereabouts> {
  const deadline = performance.now() + TIME_LIMIT_MS
  const processes = tree.living().sort((a, b) => b.pid - a.pid)
  const innermost = innermostOf(processes)
  const commands = innermost.slice(0, MAX_PROCESSES).map(({ words }) => words())
  const scripts = innermost.length === 1 ? scriptOf(innermost[0]!) : []
  const jvms = processes.filter(({ pid }) => programOf(pid) === 'java').slice(0, MAX_PROCESSES)
  const threads = Promise.all(jvms.map(({ pid }) => jvmThreads(pid, deadline).catch(() => [])))
  const dumps = await dumpStacks(tree, processes, deadline).catch(() => [])
  const files = await Promise.resolve()
    .then(() => runningTestFiles(processes, finished, deadline))
    .catch(() => [])
  return {
    commands,
    files: files.length > 0 ? files : scripts,
    stackLines: [...dumps, ...(await threads).flat()],
  }
}

function innermostOf(processes: ProcessEntry[]): ProcessEntry[] {
  // Only Linux tells what a process reads from.
  const isFilter = ({ pid, words }: ProcessEntry): boolean =>
    FILTER.test(path.basename(words()[0] ?? '')) && /^(?:pipe:|$)/.test(linkOf(pid, 'fd/0'))
  const childless = processes.filter(({ pid }) => !processes.some(({ parent }) => parent === pid))
  return childless.every(isFilter) ? childless : childless.filter((entry) => !isFilter(entry))
}

/** The file in `node --require setup.js build.js`. After `python -m` or `node -e`, no argument is a script. */
function scriptOf({ pid, words }: ProcessEntry): RunningFile[] {
  const program = INTERPRETER.exec(programOf(pid))?.[0]
  const args = words().slice(1)
  const index = args.findIndex((word, at) => !word.startsWith('-') && !TAKES_VALUE.test(args[at - 1] ?? ''))
  if (!program || index < 0 || RUNS_NO_FILE.test(args[index - 1] ?? '')) return []
  const folder = linkOf(pid, 'cwd')
  const file = path.resolve(folder, args[index]!)
  return path.extname(file) !== '' && fs.existsSync(file) ? [{ program, file, folder }] : []
}
