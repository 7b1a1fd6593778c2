import fs from 'node:fs'
import path from 'node:path'
import { scanLog } from '../analysis/scan.js'
import { findCheckout } from '../checkout/checkout.js'
import type { GitHubContext } from '../github/context.js'
import { startCommand } from '../run/command.js'
import { prepareScript } from '../run/shell.js'
import { INPUT_DEFAULTS } from './inputs.js'
import { fullLogIn, type Result, resultOfScan } from './result.js'
import type { RunTask, Settings } from './settings.js'
import { forward } from './step-log.js'
import { scriptTitle } from './title.js'

const CANCEL_SIGNALS = ['SIGINT', 'SIGTERM'] as const
/** Disk space held while the command runs, so that one which fills the disk still gets its summary. */
const RESERVE_BYTES = 256 * 1024

/** What the runner gives an action but not a `run:` step. Other `INPUT_*` variables are the user's own. */
const PRIVATE_VARIABLES = new Set([
  ...Object.keys(INPUT_DEFAULTS).map((name) => `INPUT_${name.toUpperCase()}`),
  'ACTIONS_RUNTIME_TOKEN',
  'ACTIONS_RUNTIME_URL',
  'ACTIONS_RESULTS_URL',
  'ACTIONS_CACHE_URL',
  'ACTIONS_CACHE_SERVICE_V2',
])

export async function reportOnScript(
  task: RunTask,
  settings: Settings,
  context: GitHubContext,
  folder: string,
): Promise<Result> {
  const cwd = settings.workingDirectory
  const checkout = findCheckout(cwd, process.env)
  const commit = checkout.commit() ?? context.sha
  const file = fullLogIn(folder)
  const scratch = fs.mkdtempSync(path.join(folder, 'run-'))
  const cancellation = new AbortController()
  const cancel = (): void => cancellation.abort()
  for (const signal of CANCEL_SIGNALS) process.on(signal, cancel)
  try {
    const program = await prepareScript(task.script, task.shell, scratch)
    await fs.promises.writeFile(path.join(scratch, 'reserve'), Buffer.alloc(RESERVE_BYTES)).catch(() => {})
    const env = Object.fromEntries(
      Object.entries(process.env).filter(([name]) => !PRIVATE_VARIABLES.has(name)),
    )
    const command = startCommand({
      ...program,
      cwd,
      env,
      timeoutMs: task.timeoutMs,
      signal: cancellation.signal,
    })
    const options = { secrets: settings.secrets, fullLog: file, sniff: false }
    const scan = await scanLog(forward(command.output), settings.digest, options)
    const facts = {
      ...(await command.ended),
      name: scriptTitle(task.script),
      file,
      commit,
      url: context.runUrl,
    }
    return resultOfScan(scan, facts, checkout, settings)
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true })
    // A later cancel may simply end the process: the summary and outputs are written before any request.
    if (!cancellation.signal.aborted) for (const signal of CANCEL_SIGNALS) process.off(signal, cancel)
  }
}
