#!/usr/bin/env node
import { InputError } from '../errors.js'
import { main as digest } from './digest.js'
import { HELP, VERSION } from './help.js'
import { note, print } from './output.js'

type Command = (args: string[]) => Promise<number>

/** Loaded on demand, so that a plain digest starts quickly. */
const COMMANDS = new Map<string, () => Promise<{ main: Command }>>([
  ['run', () => import('./run.js')],
  ['show', () => import('./show.js')],
  ['compact', () => import('./compact.js')],
])

async function dispatch(args: string[]): Promise<number> {
  const ours = args.includes('--') ? args.slice(0, args.indexOf('--')) : args
  if (ours.includes('--help') || ours.includes('-h')) print(HELP)
  else if (ours.includes('--version')) print(`${VERSION}\n`)
  else {
    const load = COMMANDS.get(args[0] ?? '')
    return load ? (await load()).main(args.slice(1)) : digest(args)
  }
  return 0
}

// A reader that has seen enough, such as `head`, closes the pipe.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE' || stream === process.stderr) return
    note(`The result could not be written: ${error.message}`)
    process.exit(2)
  })
}

try {
  process.exitCode = await dispatch(process.argv.slice(2))
} catch (error) {
  if (!(error instanceof InputError)) throw error
  note(error.message)
  process.exitCode = 2
}
