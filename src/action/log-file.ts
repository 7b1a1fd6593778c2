import fs from 'node:fs'
import path from 'node:path'
import { findCheckout } from '../checkout/checkout.js'
import { InputError } from '../errors.js'
import type { RunnerContext } from '../github/runner/context.js'
import { openLogFile } from '../log/file.js'
import type { Masker } from '../pipeline/masker.js'
import { analyseLogOrReport, NO_LOG } from '../pipeline/test-reports/alone.js'
import { fullLogIn, type Result, resultOf } from './result.js'
import { comparesStep, type LogFileTask, type Settings } from './settings.js'
import { withLeg } from './title.js'

export async function reportOnLogFile(
  task: LogFileTask,
  settings: Settings,
  context: RunnerContext,
  folder: string,
  masker: Masker,
): Promise<Result> {
  const checkout = findCheckout(settings.workingDirectory, process.env)
  try {
    const { file, skipped } = task
    const input = file === null || (skipped && !fs.existsSync(file)) ? NO_LOG : openLogFile(file)
    const name = withLeg(settings.name ?? path.basename(file ?? 'tests'), settings.matrix)
    const facts = { ...task.verdict, name, commit: checkout.commit() ?? context.sha, url: context.jobUrl }
    const options = {
      checkout,
      settings: settings.digest,
      secrets: settings.secrets,
      masker,
      isToBeCompared: comparesStep(settings),
      baseline: settings.baseline,
      // A step that was skipped has written none.
      testReports: skipped ? undefined : settings.testReports,
      fullLog: fullLogIn(folder),
    }
    return resultOf(await analyseLogOrReport(input, facts, options), settings)
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    // Of the remedies for UTF-16, only the CLI has the flag.
    const message = error.message.replace(/pass `encoding` \S+, or /, '')
    throw new InputError(`Input "${task.file === null ? 'test-report' : 'log-file'}": ${message}`)
  }
}
