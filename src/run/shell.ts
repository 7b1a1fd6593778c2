import fs from 'node:fs'
import path from 'node:path'
import { which } from '@actions/io'
import { InputError } from '../errors.js'
import type { Program } from './program.js'

interface ShellKind {
  /** The arguments when the shell is only named; `{0}` is the script's path. */
  args: string
  extension: string
  before?: string
  after?: string
}

const POWERSHELL: ShellKind = {
  args: `-command ". '{0}'"`,
  extension: '.ps1',
  before: "$ErrorActionPreference = 'stop'\n",
  after: '\nif ((Test-Path -LiteralPath variable:\\LASTEXITCODE)) { exit $LASTEXITCODE }',
}

// As the runner has them for a `run:` step.
const KINDS = new Map<string, ShellKind>([
  ['bash', { args: '--noprofile --norc -e -o pipefail {0}', extension: '.sh' }],
  ['sh', { args: '-e {0}', extension: '.sh' }],
  ['pwsh', POWERSHELL],
  ['powershell', POWERSHELL],
  ['cmd', { args: '/D /E:ON /V:OFF /S /C "CALL "{0}""', extension: '.cmd', before: '@echo off\n' }],
  ['python', { args: '{0}', extension: '.py' }],
])

/** Writes the script into `folder`. `shell` is a value of a step's `shell:`, or empty for the default. */
export async function prepareScript(script: string, shell: string, folder: string): Promise<Program> {
  const [name = '', ...rest] = (shell || (await defaultShell())).split(' ')
  const kind = KINDS.get(name.toLowerCase())
  const template = rest.join(' ').trim() || kind?.args
  if (!template?.includes('{0}')) {
    const names = [...KINDS.keys()].join(', ')
    throw new InputError(`Input "shell" must be one of ${names}, or a command that contains {0}.`)
  }
  const found = await which(name)
  if (!found) throw new InputError(`Input "shell": ${name} was not found on the PATH.`)

  const file = path.join(folder, `script${kind?.extension ?? ''}`)
  const text = `${kind?.before ?? ''}${script}${kind?.after ?? ''}`
  fs.writeFileSync(file, process.platform === 'win32' ? text.replace(/\r?\n/g, '\r\n') : text)

  // cmd reads its command line by rules of its own.
  const verbatim = name.toLowerCase() === 'cmd'
  const args = (verbatim ? [template] : words(template)).map((arg) => arg.replaceAll('{0}', () => file))
  return { file: path.resolve(found), args, verbatim }
}

async function defaultShell(): Promise<string> {
  if (process.platform === 'win32') return (await which('pwsh')) ? 'pwsh' : 'powershell'
  return (await which('bash')) ? 'bash -e {0}' : 'sh'
}

/** Splits as the runner does: only double quotes group, and `\"` is a quote. */
function words(line: string): string[] {
  const found = line.match(/(?:\\"|"(?:\\"|[^"])*"?|[^\s"])+/g) ?? []
  return found.map((word) => word.replace(/\\?"/g, (quote) => (quote === '"' ? '' : '"')))
}
