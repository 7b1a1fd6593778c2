import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'

/** Zombies do not count: in a container nobody may reap them. */
export function isRunning(pid) {
  if (process.platform !== 'linux') {
    return /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).stdout)
  }
  try {
    return !/\) Z /.test(fs.readFileSync(`/proc/${pid}/stat`, 'utf8'))
  } catch {
    return false
  }
}

/** Resolves once the condition holds, and fails the test if it never does. */
export async function until(condition) {
  for (let tries = 0; !condition(); tries++) {
    if (tries === 1000) throw new Error(`Never came true: ${condition}`)
    await sleep(25)
  }
}
