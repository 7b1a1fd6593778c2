import { which } from '@actions/io'
import { InputError } from '../errors.js'
import type { Program } from './program.js'

/** Windows starts only programs by itself; a batch file such as `npm.cmd` needs cmd. */
export async function windowsProgram(program: Program): Promise<Program> {
  const file = (await which(program.file)) || program.file
  return /\.(cmd|bat)$/i.test(file) ? throughCmd(file, program.args) : { ...program, file }
}

export function throughCmd(file: string, args: readonly string[]): Program {
  if (args.some((arg) => /[\r\n]/.test(arg))) {
    throw new InputError(
      `An argument of the batch file ${file} holds a line break, which cmd cannot pass on.`,
    )
  }
  const line = [file.replaceAll('/', '\\'), ...args].map(quoted).join(' ')
  return {
    file: process.env.ComSpec ?? 'cmd.exe',
    args: ['/D', '/E:ON', '/V:OFF', '/S', '/C', `"${line}"`],
    verbatim: true,
  }
}

function quoted(word: string): string {
  if (/^[\w\-./\\:@]+$/.test(word)) return word
  const escaped = word
    // The program that the batch file starts would take backslashes before a quote as escapes.
    .replace(/(?<!\\)\\+(?="|$)/g, '$&$&')
    .replaceAll('"', '""')
    // cmd has no escape for `%`. An empty slice of a variable after it keeps it from beginning a name.
    .replaceAll('%', '%%cd:~,%')
  return `"${escaped}"`
}
