/**
 * A Go test binary prints its stacks on SIGQUIT, and Python with faulthandler, which pytest turns on, on SIGABRT. Both
 * then die. So only a process that SIGTERM would have ended just as abruptly is asked.
 *
 * A dump is lost if the process's output goes to a file, or to a socket as under nx. An `async` Python test that is
 * waiting is on no thread's stack, so it gets no place.
 */
import { spawnSync } from 'node:child_process'
import { type ProcessEntry, readProc } from '../process-table.js'
import { type ProcessTree, trySignal } from '../process-tree.js'
import { catches, hasThreadThatBlocksSignals, isExposedTo, linkOf, programOf } from './linux.js'
import { OutgoingPipes } from './outgoing-pipes.js'

const FAULTHANDLER_SIGNALS: NodeJS.Signals[] = ['SIGABRT', 'SIGSEGV', 'SIGFPE', 'SIGBUS', 'SIGILL']
const DUMP = /(?:SIGQUIT: quit|Fatal Python error: Aborted)\n[^]*/

/**
 * What started the process is left suspended for `ProcessTree.stop`, or it would go on to its next command, as in
 * `pytest || ./notify.sh`, or end before it could clean up. So a dump that was meant for a pipe, such as that of
 * `go test`, tox or `| tail`, is taken from there and returned. Any other arrives in the command's own output.
 */
export async function dumpStacks(
  tree: ProcessTree,
  newestFirst: ProcessEntry[],
  deadline: number,
): Promise<string[]> {
  const byPid = new Map(newestFirst.map((entry) => [entry.pid, entry]))
  const ancestorsOf = ({ parent }: ProcessEntry): number[] =>
    byPid.has(parent) ? [parent, ...ancestorsOf(byPid.get(parent)!)] : []
  // A fork, such as a pool's worker, still has the stack of the test that made it, which may have passed long ago.
  const isFork = ({ parent, words }: ProcessEntry): boolean =>
    byPid.get(parent)?.words().join() === words().join()
  const dumps: string[] = []
  // One at a time, since two dumps would mix their lines.
  for (const entry of newestFirst) {
    const signal = performance.now() > deadline || isFork(entry) ? undefined : dumpSignalOf(entry)
    if (!signal || !forbidCoreFile(entry.pid)) continue
    const pipes = new OutgoingPipes(entry.pid)
    const readers = [...byPid.keys()].filter((pid) => pipes.has(linkOf(pid, 'fd/0')))
    for (const pid of [...ancestorsOf(entry), ...readers]) trySignal(pid, 'SIGSTOP')
    // It may itself have been suspended, as the parent of an earlier one.
    for (const name of [signal, 'SIGCONT'] as const) trySignal(entry.pid, name)
    const texts = await pipes.readDuring(tree.waitForEnd(deadline, ({ pid }) => pid === entry.pid))
    dumps.push(...texts.flatMap((text) => DUMP.exec(text)?.[0] ?? []))
  }
  return dumps.flatMap((dump) => dump.trimEnd().split('\n'))
}

function dumpSignalOf({ pid, words }: ProcessEntry): NodeJS.Signals | undefined {
  const program = programOf(pid)
  if (/^(?:python|pypy)[\d.t]*$/.test(program)) {
    const hasFaulthandler = FAULTHANDLER_SIGNALS.every((signal) => catches(pid, signal))
    return hasFaulthandler && isExposedTo(pid, 'SIGTERM') ? 'SIGABRT' : undefined
  }
  const isGoTest = program.endsWith('.test') && words().some((word) => word.startsWith('-test.'))
  // Go catches every signal, so that tells nothing. But `signal.Notify` starts a thread that blocks most of them.
  return isGoTest && catches(pid, 'SIGQUIT') && !hasThreadThatBlocksSignals(pid) ? 'SIGQUIT' : undefined
}

/** Returns whether the process will leave no core. A limit of one byte also stops Linux from piping it to a program. */
function forbidCoreFile(pid: number): boolean {
  const isSet = spawnSync('prlimit', [`--pid=${pid}`, '--core=1:1'], { stdio: 'ignore' }).status === 0
  return isSet || /^Max core file size +0 /m.test(readProc(pid, 'limits'))
}
