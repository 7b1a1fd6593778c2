import './v8-flags.js'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { setFailed, setSecret } from '@actions/core'
import { InputError, messageOf } from '../errors.js'
import { type GitHubContext, readContext } from '../github/context.js'
import { reportOnLogFile } from './log-file.js'
import { publish } from './publish.js'
import type { Result } from './result.js'
import { reportOnRun } from './run-id.js'
import { reportOnScript } from './run.js'
import { readSettings, type Settings } from './settings.js'
import { print, printClosingBlock } from './step-log.js'

async function main(): Promise<void> {
  const settings = readSettings()
  for (const value of settings.redact) setSecret(value)
  const context = readContext(process.env, settings)
  const folder = fs.mkdtempSync(path.join(process.env.RUNNER_TEMP || os.tmpdir(), 'logwich-'))

  const result = await perform(settings, context, folder)
  if (settings.task.mode === 'run' && settings.failOnError) process.exitCode = result.report.exitCode ?? 1
  await publish(result, settings, result.context ?? context, folder)
  printClosingBlock(result.report)
}

function perform(settings: Settings, context: GitHubContext, folder: string): Promise<Result> {
  const { task } = settings
  switch (task.mode) {
    case 'run':
      return reportOnScript(task, settings, context, folder)
    case 'log-file':
      return reportOnLogFile(task, settings, context, folder)
    case 'run-id':
      return reportOnRun(task, settings, context, folder)
  }
}

// Losing the live log must not lose the verdict.
process.stdout.on('error', () => {})
await main().catch((error: unknown) => {
  setFailed(error instanceof Error && !(error instanceof InputError) ? `${error.stack}` : messageOf(error))
})
await print('')
// A stalled upload cannot be aborted, and would keep the process alive.
process.exit()
