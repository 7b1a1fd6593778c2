import { run } from '../paging/run.js'
import { RETRY_ON } from '../pipeline/retry-options.js'
import { AI_FLAGS, modelOptionsOf } from './ai.js'
import { type CliCommand, count, duration, oneOf } from './flags.js'
import { note } from './output.js'
import { present } from './present.js'
import { COMMAND_FLAGS, baselineOf, DIGEST_FLAGS, digestOptionsOf, STORE_FLAGS } from './shared-flags.js'

const FLAGS = {
  timeoutMs: {
    ...duration('Stop an attempt after 90 (seconds), 10m or 1.5h; exit code 124'),
    name: 'timeout',
  },
  retries: count('Run a failed command again, up to this often (0)'),
  retryOn: oneOf('WHEN', 'transient (default): only for a fault of the network or machine; or any', RETRY_ON),
  ...DIGEST_FLAGS,
  ...COMMAND_FLAGS,
  ...STORE_FLAGS,
  ...AI_FLAGS,
}
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const
const NOT_FOUND = 127

export const runCommand: CliCommand<typeof FLAGS> = {
  usage: 'run -- CMD…',
  summary: 'Run a command, store its log, print the digest, exit with its code',
  flags: FLAGS,
  wrapsCommand: true,
  async main(values, words) {
    const model = modelOptionsOf(values)
    // A command that cleans up with `killall node` does not mean us.
    if (process.platform !== 'win32') process.title = 'logwich'
    const stop = new AbortController()
    for (const signal of STOP_SIGNALS) process.on(signal, () => stop.abort())
    const { report, exitCode, closingLine, warnings } = await run(words, {
      ...digestOptionsOf(values),
      baseline: baselineOf(values),
      signal: stop.signal,
    })
    warnings.forEach(note)
    if (exitCode === NOT_FOUND && /[\s=]/.test(words[0]!)) {
      note("The command runs without a shell. For a quoted line or NAME=value, use: logwich run -- sh -c '…'")
    }
    await present(report, values, { model: model && { ...model, signal: stop.signal }, closingLine })
    return exitCode
  },
}
