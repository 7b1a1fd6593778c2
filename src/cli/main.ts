#!/usr/bin/env node
import { InputError } from '../errors.js'
import { digestCommand } from './digest.js'
import { type CliCommand, parseFlags } from './flags.js'
import { helpFor, LOGWICH_VERSION } from './help.js'
import { nameOptionsAsFlags, note, print } from './output.js'

/** Loaded on demand, so that a plain digest starts quickly. */
const COMMANDS = new Map<string, () => Promise<CliCommand>>([
  ['run', async () => (await import('./run.js')).runCommand],
  ['ci', async () => (await import('./ci.js')).ciCommand],
  ['show', async () => (await import('./show.js')).showCommand],
  ['compact', async () => (await import('./compact.js')).compactCommand],
  ['mcp', async () => (await import('./mcp.js')).mcpCommand],
])

async function main(args: string[]): Promise<number> {
  const load = COMMANDS.get(args[0] ?? '')
  const command: CliCommand = load ? await load() : digestCommand
  nameOptionsAsFlags(command.flags)
  const { values, words } = parseFlags(load ? args.slice(1) : args, command)
  if (values.version) {
    print(`${LOGWICH_VERSION}\n`)
  } else if (values.help) {
    const others = load ? [] : await Promise.all([...COMMANDS.values()].map((loadOther) => loadOther()))
    print(helpFor([command, ...others]))
  } else {
    return command.main(values, words)
  }
  return 0
}

const args = process.argv.slice(2)

// A reader that has seen enough, such as `head`, closes the pipe.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE' || stream === process.stderr) return
    note(`The result could not be written: ${error.message}`)
    // `run` must exit with the command's code, even if the report is lost.
    if (args[0] !== 'run') process.exit(2)
  })
}

// Should the work never settle, Node must not end with success.
process.exitCode = 1
main(args).then(
  (exitCode) => (process.exitCode = exitCode),
  (error: unknown) => {
    if (!(error instanceof InputError)) throw error
    note(error.message)
    process.exitCode = 2
  },
)
