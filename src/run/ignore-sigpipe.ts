import fs from 'node:fs'
import { which } from '@actions/io'
import type { Launch } from './launch.js'

type Start = Pick<Launch, 'file' | 'args' | 'env'>

const ENV = '/usr/bin/env'
/** A shell sets these if they are missing. */
const ADDED_BY_SHELL = ['PWD', 'OLDPWD', 'SHLVL', '_']
/** A shell acts on these or changes them, as bash runs the file in `BASH_ENV`. macOS takes `DYLD_*` from it. */
const READ_BY_SHELL = /^(?:BASH(?:_ENV|OPTS|_XTRACEFD)|SHELLOPTS|POSIXLY_CORRECT|IFS|PS\d|LC_\w+|DYLD_\w+)$/

/**
 * Makes the program start with SIGPIPE ignored, as the runner starts a step: in `seq 99999 | head -1` the writer
 * then gets a write error, and is not killed. Node resets every signal in a child, so a shell ignores it and
 * replaces itself with the program. The variables that the shell would touch go round it, as arguments of `env`.
 */
export async function ignoringSigpipe(start: Start): Promise<Start> {
  // dash comes second, since it drops variables with names such as `my-name`.
  const bash = await which('bash')
  const [shell, ...options] = bash ? [bash, '--norc'] : [await which('sh')]
  // `env` would take a path with `=` for a variable.
  if (process.platform === 'win32' || !shell || !fs.existsSync(ENV) || start.file.includes('=')) return start

  const goesRound = ([name]: [string, unknown]): boolean =>
    ADDED_BY_SHELL.includes(name) || READ_BY_SHELL.test(name)
  const variables = Object.entries(start.env)
  const restore = [
    ...ADDED_BY_SHELL.flatMap((name) => ['-u', name]),
    ...variables.filter(goesRound).map((variable) => variable.join('=')),
  ]
  return {
    file: shell,
    args: [...options, '-c', `trap '' PIPE; exec ${ENV} "$@"`, 'sh', ...restore, start.file, ...start.args],
    env: Object.fromEntries(variables.filter((variable) => !goesRound(variable))),
  }
}
