import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { setFailed, setSecret } from '@actions/core'
import { InputError, messageOf } from '../errors.js'
import { type RunnerContext, readContext } from '../github/runner/context.js'
import { Summary } from '../github/runner/summary.js'
import { reportOnLogFile } from './log-file.js'
import { publish } from './publish.js'
import type { Result } from './result.js'
import { reportOnRun } from './run-id.js'
import { reportOnScript } from './run.js'
import { readSettings, type Settings } from './settings.js'
import { printClosingBlock } from './step-log.js'

const MAX_ROUNDS = 4

/** All that the Action does, from its inputs to its last line. */
export async function runStep(): Promise<void> {
  await performAndPublish().catch((error: unknown) => {
    setFailed(error instanceof Error && !(error instanceof InputError) ? `${error.stack}` : messageOf(error))
  })
}

async function performAndPublish(): Promise<void> {
  const settings = readSettings()
  for (const value of settings.redact) setSecret(value)
  const context = readContext(process.env, settings)
  const folder = fs.mkdtempSync(path.join(process.env.RUNNER_TEMP || os.tmpdir(), 'logwich-'))

  const summary = settings.summary ? new Summary(process.env.GITHUB_STEP_SUMMARY) : null

  for (let round = 1; ; round++) {
    const result = await perform(settings, context, folder)
    if (settings.task.mode === 'run' && settings.failOnError) process.exitCode = result.report.exitCode ?? 1
    const report = await publish(result, settings, result.context ?? context, folder, summary)
    // Another workflow may have ended meanwhile, and this step may have written over the newer comment.
    if (round === MAX_ROUNDS || !(await result.isOutdated?.())) return printClosingBlock(report)
  }
}

function perform(settings: Settings, context: RunnerContext, folder: string): Promise<Result> {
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
