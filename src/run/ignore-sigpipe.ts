import fs from 'node:fs'
import { which } from '@actions/io'
import { anyOf } from '../log/regex.js'
import type { Launch } from './launch.js'

type Start = Pick<Launch, 'file' | 'args' | 'env'>

const ENV = '/usr/bin/env'
/** A shell sets these if they are missing. */
const ADDED_BY_SHELL = ['PWD', 'OLDPWD', 'SHLVL', '_']
const TOUCHED_BY_SHELL = anyOf(
  // It acts on these, as bash runs the file in `BASH_ENV`.
  /^(?:BASH(?:_ENV|OPTS|_COMPAT|_XTRACEFD)|SHELLOPTS|POSIXLY_CORRECT|IFS|PS\d|LC_\w+)$/,
  // It drops these, or gives them values of its own.
  /^(?:BASH(?:PID|_VERSION)?|S?RANDOM|SECONDS|EPOCH(?:SECONDS|REALTIME)|LINENO|PPID|HISTCMD|OPTIND|OPTERR)$/,
  // macOS keeps these from the system's programs.
  /^DYLD_\w+$/,
)

/**
 * Makes the program start with SIGPIPE ignored, as the runner starts a step: in `seq 99999 | head -1` the writer
 * then gets a write error, and is not killed. Node resets every signal in a child, so a shell ignores it and
 * replaces itself with the program. Variables that the shell would touch are kept from it, and `env` sets them.
 */
export async function ignoringSigpipe(start: Start): Promise<Start> {
  // dash comes second, since it drops variables with names such as `my-name`.
  const bash = await which('bash')
  const [shell, ...options] = bash ? [bash, '--norc'] : [await which('sh')]
  // `env` would take a path with `=` for a variable.
  if (process.platform === 'win32' || !shell || !fs.existsSync(ENV) || start.file.includes('=')) return start

  const isTouched = ([name]: [string, unknown]): boolean =>
    ADDED_BY_SHELL.includes(name) || TOUCHED_BY_SHELL.test(name)
  const variables = Object.entries(start.env)
  const restore = [
    ...ADDED_BY_SHELL.flatMap((name) => ['-u', name]),
    ...variables.filter(isTouched).map((variable) => variable.join('=')),
  ]
  return {
    file: shell,
    args: [...options, '-c', `trap '' PIPE; exec ${ENV} "$@"`, 'sh', ...restore, start.file, ...start.args],
    env: Object.fromEntries(variables.filter((variable) => !isTouched(variable))),
  }
}
