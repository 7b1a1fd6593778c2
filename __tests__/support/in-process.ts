// Runs the Action's source in this process, which takes a third of the time that starting the bundle does.
// A step takes over the process's variables and output, so a test that uses this cannot be concurrent.
import { runStep } from '../../src/action/step.js'
import { prepareStep, resultsOfStep } from './action.js'

/** Takes and gives what `runAction` does. */
export async function runInProcess(github, options) {
  const { variables, temp } = prepareStep(github, options)
  const { env, exitCode, execPath } = process
  const { write } = process.stdout
  const listeners = process.listeners('SIGTERM')
  let stdout = ''
  process.exitCode = undefined
  process.execPath = options?.runner?.execPath ?? execPath
  process.env = Object.fromEntries(Object.entries(variables).filter(([, value]) => value !== undefined))
  process.stdout.write = (chunk, done) => {
    stdout += Buffer.from(chunk).toString()
    options?.runner?.read(chunk)
    done?.()
    return true
  }
  try {
    await runStep()
    return { code: process.exitCode ?? 0, stdout, ...resultsOfStep(temp, stdout) }
  } finally {
    Object.assign(process, { env, exitCode, execPath })
    process.stdout.write = write
    // The Action ignores SIGTERM for good, and jest stops its workers with it.
    for (const listener of process.listeners('SIGTERM')) {
      if (!listeners.includes(listener)) process.off('SIGTERM', listener)
    }
  }
}
