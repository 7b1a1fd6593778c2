const CANNOT_START = new Map([
  [126, 'Command not executable'],
  [127, 'Command not found'],
])
const KILLED = new Map([
  [124, 'Timed out'],
  [130, 'Interrupted by SIGINT'],
  [132, 'Illegal instruction'],
  [134, 'Aborted by SIGABRT'],
  [135, 'Bus error'],
  [136, 'Floating point exception'],
  [137, 'Killed by SIGKILL, most likely out of memory'],
  [139, 'Segmentation fault'],
  [141, 'Broken pipe'],
  [143, 'Terminated by SIGTERM'],
  [0xc0000005, 'Access violation (segmentation fault)'],
  [0xc00000fd, 'Stack overflow'],
])

/** Windows reports a crash as a negative number. */
export function meaningOf(exitCode: number | null): string | undefined {
  return exitCode === null ? undefined : (KILLED.get(exitCode >>> 0) ?? CANNOT_START.get(exitCode))
}

export function wasKilled(exitCode: number | null): boolean {
  return exitCode !== null && KILLED.has(exitCode >>> 0)
}

/** The exit code with which a shell, git or curl ends after printing this line. */
export function exitCodeImpliedBy(text: string): number | undefined {
  if (/sh: .{1,300}: (?:command )?not found$/.test(text)) return 127
  if (text.startsWith('fatal: ')) return 128
  const curl = /^curl: \((\d+)\)/.exec(text)?.[1]
  return curl === undefined ? undefined : Number(curl)
}
