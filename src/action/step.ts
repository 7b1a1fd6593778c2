import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { info, setFailed, setSecret } from '@actions/core'
import { InputError, messageOf } from '../errors.js'
import { EXIT_CODE_LEAD } from '../failures/wrapped-output.js'
import { type RunnerContext, readContext } from '../github/runner/context.js'
import { Summary } from '../github/runner/summary.js'
import { RunnerMasker } from '../masking/runner-masker.js'
import { reportOnLogFile } from './log-file.js'
import { publish } from './publish.js'
import type { Result } from './result.js'
import { reportOnRun } from './run-id.js'
import { reportOnScript } from './run.js'
import { readSettings, type Settings } from './settings.js'
import { printClosingBlock, printLines } from './step-log.js'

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
  const masker = await RunnerMasker.start(process.env, printLines)

  for (let round = 1; ; round++) {
    const result = await perform(settings, context, folder, masker).finally(() => masker.close())
    if (settings.task.mode === 'run' && settings.failOnError) process.exitCode = result.report.exitCode ?? 1
    const report = await publish(result, settings, result.context ?? context, folder, summary)
    // Another workflow may have ended meanwhile, and this step may have written over the newer comment.
    if (round === MAX_ROUNDS || !(await result.isOutdated?.())) return printClosingBlock(report)
  }
}

async function perform(
  settings: Settings,
  context: RunnerContext,
  folder: string,
  masker: RunnerMasker,
): Promise<Result> {
  const { task } = settings
  // The runner has masked the logs of other jobs, but not our `name` and `note`.
  if (task.mode === 'run-id')
    return reportOnRun(
      task,
      { ...settings, secrets: [...settings.secrets, ...masker.masks.values] },
      context,
      folder,
    )
  const result = await (task.mode === 'run'
    ? reportOnScript(task, settings, context, folder, masker)
    : reportOnLogFile(task, settings, context, folder, masker))
  info(masker.description)
  // The runner logs no exit code for an action, and a later report on the whole run needs it.
  const { outcome, exitCode } = result.report
  if (task.mode === 'run' && outcome === 'failure' && exitCode !== null) info(`${EXIT_CODE_LEAD}${exitCode}`)
  return { ...result, learned: masker }
}
