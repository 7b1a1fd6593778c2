import { run } from '../paging/run.js'
import { AI_FLAGS, modelOptionsOf } from './ai.js'
import { DIGEST_FLAGS, digestFlagsOf, milliseconds, parseFlags } from './flags.js'
import { note } from './output.js'
import { present } from './present.js'
import { STORE_FLAGS, storeOptionsOf } from './store-flags.js'

const FLAGS = { ...DIGEST_FLAGS, ...STORE_FLAGS, ...AI_FLAGS, timeout: { type: 'string' } } as const
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const
const NOT_FOUND = 127

export async function main(args: string[]): Promise<number> {
  const { values, positionals: command } = parseFlags(args, FLAGS, { wrapsCommand: true })
  const flags = digestFlagsOf(values)
  const model = modelOptionsOf(values)

  const stop = new AbortController()
  for (const signal of STOP_SIGNALS) process.on(signal, () => stop.abort())
  const { report, exitCode, closingLine, warnings } = await run(command, {
    ...flags.options,
    ...storeOptionsOf(values),
    timeoutMs: milliseconds('--timeout', values.timeout),
    signal: stop.signal,
  })
  warnings.forEach(note)
  if (exitCode === NOT_FOUND && /[\s=]/.test(command[0]!)) {
    note("The command runs without a shell. For a quoted line or NAME=value, use: logwich run -- sh -c '…'")
  }
  await present(report, flags, { model: model && { ...model, signal: stop.signal }, closingLine })
  return exitCode
}
