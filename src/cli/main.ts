#!/usr/bin/env node
import { InputError } from '../errors.js'
import { main as digest } from './digest.js'
import { AboutRequest } from './flags.js'
import { HELP, VERSION } from './help.js'
import { note, print } from './output.js'

type Command = (args: string[]) => Promise<number>

/** Loaded on demand, so that a plain digest starts quickly. */
const COMMANDS = new Map<string, () => Promise<{ main: Command }>>([
  ['run', () => import('./run.js')],
  ['show', () => import('./show.js')],
  ['compact', () => import('./compact.js')],
])

const args = process.argv.slice(2)

// A reader that has seen enough, such as `head`, closes the pipe.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE' || stream === process.stderr) return
    note(`The result could not be written: ${error.message}`)
    // `run` owes its caller the command's exit code, whatever became of the report.
    if (args[0] !== 'run') process.exit(2)
  })
}

try {
  const load = COMMANDS.get(args[0] ?? '')
  process.exitCode = await (load ? (await load()).main(args.slice(1)) : digest(args))
} catch (error) {
  if (error instanceof AboutRequest) print(error.topic === 'help' ? HELP : `${VERSION}\n`)
  else if (error instanceof InputError) {
    note(error.message)
    process.exitCode = 2
  } else throw error
}
