import fs from 'node:fs'
import path from 'node:path'
import { warning } from '@actions/core'
import { unreadableLog } from '../analysis/conclude.js'
import { scanLog } from '../analysis/scan.js'
import { type Checkout, findCheckout } from '../checkout/checkout.js'
import { messageOf } from '../errors.js'
import type { GitHubContext } from '../github/context.js'
import { Redactor } from '../log/redactor.js'
import { buildReport } from '../report/build.js'
import { type RunningCommand, startCommand } from '../run/command.js'
import { prepareScript } from '../run/shell.js'
import { INPUT_DEFAULTS } from './inputs.js'
import { fullLogIn, type Result, resultOfScan } from './result.js'
import type { RunTask, Settings } from './settings.js'
import { forward } from './step-log.js'
import { scriptTitle, withLeg } from './title.js'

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
  const known = { name: scriptTitle(task.script), file: fullLogIn(folder), commit, url: context.runUrl }
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !PRIVATE_VARIABLES.has(name)))

  const scratch = fs.mkdtempSync(path.join(folder, 'run-'))
  const cancellation = new AbortController()
  const cancel = (): void => cancellation.abort()
  for (const signal of CANCEL_SIGNALS) process.on(signal, cancel)
  try {
    const program = await prepareScript(task.script, task.shell, scratch)
    await fs.promises.writeFile(path.join(scratch, 'reserve'), Buffer.alloc(RESERVE_BYTES)).catch(() => {})
    const onLaunch = settings.artifact === 'always' ? preloadArtifactClient : undefined
    const { signal } = cancellation
    return await watch(
      startCommand({ ...program, cwd, env, timeoutMs: task.timeoutMs, signal, onLaunch }),
      known,
      checkout,
      settings,
    )
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true })
    // A later cancel may simply end the process: the summary and outputs are written before any request.
    if (!cancellation.signal.aborted) for (const signal of CANCEL_SIGNALS) process.off(signal, cancel)
  }
}

/** Follows the command to its end. A fault in reading its output costs neither the live log nor the verdict. */
async function watch(
  command: RunningCommand,
  known: { name: string; file: string },
  checkout: Checkout,
  settings: Settings,
): Promise<Result> {
  const live = forward(command.output)
  // Without `return`, so a reader that gives up does not end the forwarding.
  const shared = { [Symbol.asyncIterator]: () => ({ next: () => live.next() }) }
  try {
    const options = { secrets: settings.secrets, fullLog: known.file, sniff: false }
    const scan = await scanLog(shared, settings.digest, options)
    return resultOfScan(scan, { ...known, ...(await command.ended) }, checkout, settings)
  } catch (error) {
    while (!(await live.next()).done);
    const ending = await command.ended
    const redactor = new Redactor(settings.secrets)
    const title = redactor.redact(withLeg(settings.name ?? known.name, settings.matrix))
    warning(
      `Could not read the command's output: ${messageOf(error)}. Please report this as a bug in logwich.`,
    )
    const log = unreadableLog({ ...ending, name: title }, 'a fault in logwich; see the log of the step')
    return { report: buildReport([log], settings.digest.maxTokens), title }
  }
}

/** Loading it is the slowest part of reporting, so do that while the command runs. */
function preloadArtifactClient(): void {
  // If it fails, the upload will say so.
  import('@actions/artifact').catch(() => {})
}
