/**
 * Lists the machine's processes: from `/proc` on Linux, with `ps` on macOS and with PowerShell on Windows. The last two
 * have never run on those systems.
 */
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'

export interface ProcessEntry {
  pid: number
  parent: number
  group: number
  session: number
  /** The program and its arguments. Only Linux tells them apart: elsewhere this is the command line, cut at spaces. */
  words: () => string[]
}

const LIST_TIMEOUT_MS = 2500
const WINDOWS_QUERY =
  "Get-CimInstance Win32_Process | % { $_.ProcessId, 'R', $_.ParentProcessId, $_.ProcessId, $_.CommandLine -join ' ' }"

/** Without zombies. Empty if they cannot be listed. */
export function livingProcesses(): ProcessEntry[] {
  if (process.platform === 'linux') return fromProc()
  if (process.platform === 'win32')
    return fromProgram('powershell', ['-NoProfile', '-Command', WINDOWS_QUERY])
  const columns = ['pid=', 'stat=', 'ppid=', 'pgid=', 'args='].flatMap((column) => ['-o', column])
  return fromProgram('ps', ['-A', '-ww', ...columns])
}

/** A file of `/proc/PID`, or '' if the process has ended or is another user's. */
export function readProc(pid: number, name: string): string {
  try {
    return fs.readFileSync(`/proc/${pid}/${name}`, 'utf8')
  } catch {
    return ''
  }
}

/** Containers often have no `ps`. */
function fromProc(): ProcessEntry[] {
  const names = fs.existsSync('/proc') ? fs.readdirSync('/proc') : []
  const pids = names.filter((name) => /^\d+$/.test(name)).map(Number)
  return pids.flatMap((pid) => {
    const stat = readProc(pid, 'stat')
    const [state, parent, group, session] = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
    if (!state || state === 'Z') return []
    const words = (): string[] => readProc(pid, 'cmdline').replace(/\0+$/, '').split('\0')
    return { pid, parent: Number(parent), group: Number(group), session: Number(session), words }
  })
}

/** The program prints a row `pid state parent group command…` for each process. */
function fromProgram(file: string, args: string[]): ProcessEntry[] {
  const options = { encoding: 'utf8', timeout: LIST_TIMEOUT_MS, maxBuffer: Infinity } as const
  const { stdout, error } = spawnSync(file, args, options)
  return (error ? [] : stdout.split('\n')).flatMap((row) => {
    const [pid, state, parent, group, ...words] = row.trim().split(/ +/)
    if (!state || state.startsWith('Z')) return []
    const ids = { pid: Number(pid), parent: Number(parent), group: Number(group), session: Number(group) }
    return { ...ids, words: () => words }
  })
}
