import fs from 'node:fs'
import path from 'node:path'
import { findCheckout } from '../checkout/checkout.js'
import type { RunnerContext } from '../github/runner/context.js'
import type { RunnerMasker } from '../masking/runner-masker.js'
import { gitTraceFor } from '../patch/git-check.js'
import { WorkingTree } from '../patch/working-tree.js'
import { analyseCommand, type CommandAnalysisOptions } from '../pipeline/command.js'
import type { Command } from '../run/command.js'
import { prepareScript } from '../run/shell.js'
import { asRunStep, isContainerJob } from './environment.js'
import { withPatch } from './patch.js'
import { fullLogIn, type Result, resultOf } from './result.js'
import { comparesStep, type RunTask, type Settings } from './settings.js'
import { endLine, printOutput } from './step-log.js'
import { scriptTitle, withLeg } from './title.js'

/** Disk space held while the command runs, so that one which fills the disk still gets its summary. */
const RESERVE_BYTES = 256 * 1024

export async function reportOnScript(
  task: RunTask,
  settings: Settings,
  context: RunnerContext,
  folder: string,
  masker: RunnerMasker,
): Promise<Result> {
  const cwd = settings.workingDirectory
  const checkout = findCheckout(cwd, process.env)
  const commit = checkout.commit()
  const tree = WorkingTree.watch(checkout, commit)
  const name = withLeg(settings.name ?? scriptTitle(task.script), settings.matrix)
  const command = { text: task.script, folder: cwd }
  const facts = { name, commit: commit ?? context.sha, url: context.jobUrl, command }
  const shell = task.shell || (isContainerJob(process.env) ? 'sh' : '')
  const scratch = path.join(folder, 'script')
  const gitTrace = path.join(scratch, 'git-trace')
  const cancel = listenForCancel()
  cancel.signal.addEventListener('abort', () => masker.noteCancel())

  // The script is written for each attempt, since the one before may have emptied RUNNER_TEMP.
  async function prepare(): Promise<Command> {
    fs.mkdirSync(scratch, { recursive: true })
    const program = await prepareScript(task.script, shell, scratch)
    await fs.promises.writeFile(path.join(scratch, 'reserve'), Buffer.alloc(RESERVE_BYTES)).catch(() => {})
    const env = { ...(tree && gitTraceFor(task.script, gitTrace)), ...process.env }
    const start = await asRunStep(program, env, task)
    await tree?.ready
    const onLaunch = settings.artifact === 'always' ? preloadArtifactClient : undefined
    return { ...start, cwd, timeoutMs: task.timeoutMs, signal: cancel.signal, onLaunch }
  }

  try {
    const options: CommandAnalysisOptions = {
      facts,
      checkout,
      settings: settings.digest,
      secrets: settings.secrets,
      masker,
      wasPrinted: true,
      isToBeCompared: comparesStep(settings),
      baseline: settings.baseline,
      testReports: settings.testReports,
      fullLog: fullLogIn(folder),
      retries: task.retries,
      retryOn: task.retryOn,
      onOutput: printOutput,
    }
    const analysis = await analyseCommand(prepare, options).finally(endLine)
    const step = tree && { tree, script: task.script, shell, gitTrace }
    const { patch, ...masked } = await withPatch(analysis, step, options, masker)
    return { ...resultOf(masked, settings), patch }
  } finally {
    tree?.close()
    // On Windows, a background process may still hold the folder. The runner removes it after the job.
    await fs.promises.rm(scratch, { recursive: true, force: true }).catch(() => {})
    await restoreRunnerFiles()
    cancel.stopListening()
  }
}

/**
 * The runner's cancel begins with SIGINT. A SIGTERM without one comes from the script, as when it cleans up with
 * `killall node`, and a `run:` step would not notice it. In a `container:` job the runner's signal never arrives.
 */
function listenForCancel(): { signal: AbortSignal; stopListening(): void } {
  const controller = new AbortController()
  const cancel = (): void => controller.abort()
  if (process.platform === 'linux') process.title = 'logwich'
  process.on('SIGINT', cancel).on('SIGTERM', () => {})
  return {
    signal: controller.signal,
    stopListening() {
      // A later cancel may simply end the process: the summary and outputs are written before any request.
      if (!controller.signal.aborted) process.off('SIGINT', cancel)
    },
  }
}

/** These lie in RUNNER_TEMP, which the script may have emptied. The runner reads them if they are there. */
async function restoreRunnerFiles(): Promise<void> {
  for (const file of [process.env.GITHUB_OUTPUT, process.env.GITHUB_STEP_SUMMARY]) {
    if (!file || fs.existsSync(file)) continue
    await fs.promises
      .mkdir(path.dirname(file), { recursive: true })
      .then(() => fs.promises.writeFile(file, ''))
      // Writing to it will give the warning.
      .catch(() => {})
  }
}

/** Loading it is the slowest part of reporting, so do that while the command runs. */
function preloadArtifactClient(): void {
  // If it fails, the upload will say so.
  import('@actions/artifact').catch(() => {})
}
