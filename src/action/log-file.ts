import fs from 'node:fs'
import path from 'node:path'
import { scanLog } from '../analysis/scan.js'
import { findCheckout } from '../checkout/checkout.js'
import { InputError } from '../errors.js'
import type { GitHubContext } from '../github/context.js'
import { openLogFile } from '../log/file.js'
import { fullLogIn, type Result, resultOfScan } from './result.js'
import type { LogFileTask, Settings } from './settings.js'

export async function reportOnLogFile(
  task: LogFileTask,
  settings: Settings,
  context: GitHubContext,
  folder: string,
): Promise<Result> {
  const file = fullLogIn(folder)
  const checkout = findCheckout(settings.workingDirectory, process.env)
  try {
    const input = task.skipped && !fs.existsSync(task.file) ? '' : openLogFile(task.file)
    const scan = await scanLog(input, settings.digest, { secrets: settings.secrets, fullLog: file })
    const commit = checkout.commit() ?? context.sha
    const facts = { ...task.verdict, name: path.basename(task.file), file, commit, url: context.runUrl }
    return resultOfScan(scan, facts, checkout, settings)
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    // Of the remedies for UTF-16, only the CLI has the flag.
    throw new InputError(`Input "log-file": ${error.message.replace(/pass --encoding \S+, or /, '')}`)
  }
}
