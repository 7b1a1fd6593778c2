import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'

/** Short enough to leave time for a report: the runner kills a cancelled step after 10 s. */
const GRACE_MS = 2000
const POLL_MS = 50

interface ProcessEntry {
  pid: number
  parent: number
  group: number
  session: number
}

/** Asks `root` and all it started to stop, then kills what is left. Never throws. */
export async function stopTree(root: number, signal: NodeJS.Signals): Promise<void> {
  if (process.platform === 'win32') {
    spawnSync('taskkill', ['/PID', String(root), '/T', '/F'], { stdio: 'ignore', timeout: 2 * GRACE_MS })
    return
  }
  // Remembered between looks, since a process loses its place in the tree when its parent dies.
  const members = new Set([root])
  const signalAll = (name: NodeJS.Signals): void => {
    const strays = survivors(root, members).filter(({ group }) => group !== root)
    for (const pid of [-root, ...strays.map((stray) => stray.pid)]) trySignal(pid, name)
  }
  signalAll(signal)
  const deadline = performance.now() + GRACE_MS
  do await sleep(POLL_MS)
  while (performance.now() < deadline && survivors(root, members).length > 0)
  signalAll('SIGKILL')
}

function trySignal(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal)
  } catch {
    // It has ended, or it runs under sudo and is not ours to stop.
  }
}

function survivors(root: number, members: Set<number>): ProcessEntry[] {
  const table = process.platform === 'linux' ? fromProc() : fromPs()
  for (let known = 0; known !== members.size;) {
    known = members.size
    for (const { pid, parent, session } of table) {
      if (session === root || members.has(parent)) members.add(pid)
    }
  }
  return table.filter(({ pid }) => members.has(pid))
}

/** Containers often have no `ps`. */
function fromProc(): ProcessEntry[] {
  const pids = fs.existsSync('/proc') ? fs.readdirSync('/proc').filter((name) => /^\d+$/.test(name)) : []
  return pids.flatMap((pid) => {
    try {
      const stat = fs.readFileSync(`/proc/${pid}/stat`, 'latin1')
      return living(`${pid}${stat.slice(stat.lastIndexOf(')') + 1)}`)
    } catch {
      return []
    }
  })
}

function fromPs(): ProcessEntry[] {
  const columns = ['pid=', 'stat=', 'ppid=', 'pgid='].flatMap((column) => ['-o', column])
  const { stdout, error } = spawnSync('ps', ['-A', ...columns], { encoding: 'utf8' })
  return error ? [] : stdout.trim().split('\n').flatMap(living)
}

/** Reads `pid state parent group [session]`, leaving out zombies. */
function living(row: string): ProcessEntry[] {
  const [pid, state, parent, group, session = group] = row.trim().split(/ +/)
  if (state?.startsWith('Z')) return []
  return [{ pid: Number(pid), parent: Number(parent), group: Number(group), session: Number(session) }]
}
