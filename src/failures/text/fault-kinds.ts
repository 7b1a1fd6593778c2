/** How tools word the kinds of fault that rules treat specially, so that no rule has to know a tool. */
import { anyOf } from '../../log/regex.js'
import type { Candidate } from '../candidate.js'

export const DISK_FULL_KEYWORDS = ['No space left on device', 'ENOSPC', 'not enough space on the disk']
export const DISK_FULL = new RegExp(DISK_FULL_KEYWORDS.join('|'))
export const CANNOT_WRITE =
  /\b(?:cannot|could not|unable to|failed to|error while) (?:writ|creat|check ?out|copy|extract|stor)/i
export const CANNOT_LOAD = anyOf(
  /^(?:Syntax|Indentation|Import|ModuleNotFound|Load|Parse)Error\b/,
  /^(?:Error: )?Cannot find (?:module|package)/, // Node
)
const CANNOT_PARSE = /^(?:[^:]{1,30}: )?expected [^\d]|expected\.?$|syntax error|invalid-syntax/i

export function isSyntaxError({ type, message }: Candidate): boolean {
  // rustc says `expected` of types too.
  if (message.startsWith('mismatched types')) return false
  return CANNOT_PARSE.test(message) || CANNOT_PARSE.test(type ?? '')
}

/** The exit code with which a shell, git or curl ends after printing this line. */
export function exitCodeImpliedBy(text: string): number | undefined {
  if (/sh: .{1,300}: (?:command )?not found$/.test(text)) return 127
  if (text.startsWith('fatal: ')) return 128
  const curl = /^curl: \((\d+)\)/.exec(text)?.[1]
  return curl === undefined ? undefined : Number(curl)
}
