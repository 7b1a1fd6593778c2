import { spawnSync } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { livingProcesses, type ProcessEntry } from './process-table.js'

/** Short enough to leave time for a report: the runner kills a cancelled step after 10 s. */
const GRACE_MS = 2000
const POLL_MS = 50

/** A command and all that it started, except a daemon that has left both its session and its parent. */
export class ProcessTree {
  /** Remembered between looks, since a process loses its place in the tree when its parent dies. */
  private readonly members: Set<number>

  constructor(private readonly root: number) {
    this.members = new Set([root])
  }

  living(): ProcessEntry[] {
    const { members, root } = this
    const table = livingProcesses()
    for (let known = 0; known !== members.size;) {
      known = members.size
      for (const { pid, parent, session } of table) {
        if (session === root || members.has(parent)) members.add(pid)
      }
    }
    return table.filter(({ pid }) => members.has(pid))
  }

  /** Resolves when none of these processes is left, or at the deadline, which is a `performance.now()`. */
  async waitForEnd(
    deadline: number,
    isAwaited: (entry: ProcessEntry) => boolean = () => true,
  ): Promise<void> {
    do await sleep(POLL_MS)
    while (performance.now() < deadline && this.living().some(isAwaited))
  }

  /** Asks all to stop, then kills what is left. Never throws. */
  async stop(signal: NodeJS.Signals): Promise<void> {
    if (process.platform === 'win32') {
      spawnSync('taskkill', ['/PID', String(this.root), '/T', '/F'], {
        stdio: 'ignore',
        timeout: 2 * GRACE_MS,
      })
      return
    }
    // A suspended process cannot clean up.
    this.signalAll(signal, 'SIGCONT')
    await this.waitForEnd(performance.now() + GRACE_MS)
    this.signalAll('SIGKILL')
  }

  private signalAll(...signals: NodeJS.Signals[]): void {
    const strays = this.living().filter(({ group }) => group !== this.root)
    for (const signal of signals)
      for (const pid of [-this.root, ...strays.map((stray) => stray.pid)]) trySignal(pid, signal)
  }
}

export function trySignal(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal)
  } catch {
    // It has ended, or it runs under sudo and is not ours to stop.
  }
}
