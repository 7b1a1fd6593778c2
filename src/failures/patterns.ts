import { InputError, messageOf } from '../errors.js'
import type { Finding } from './parser.js'
import type { TaskLine } from './reading/cursor.js'
import { placeAt } from './reading/places.js'

const GROUPS = ['file', 'line', 'column', 'type', 'message']
const MAX_SEEN = 2000

/** Compiles users' regexes for in-house tools. Blank ones are skipped. */
export function compilePatterns(sources: readonly string[]): RegExp[] {
  return sources.filter((source) => source.trim() !== '').map(compile)
}

function compile(source: string): RegExp {
  let pattern: RegExp
  try {
    // Python and Go spell a named group (?P<name>…).
    pattern = new RegExp(source.replace(/\r$/, '').replace(/(?<!\\)\(\?P</g, '(?<'))
  } catch (error) {
    throw new InputError(`The pattern ${source} cannot be used. ${messageOf(error)}`)
  }
  if (pattern.test('')) {
    throw new InputError(`The pattern ${source} matches an empty line. Make some part of it required.`)
  }
  const groups = Object.keys(new RegExp(`|${pattern.source}`).exec('')?.groups ?? {})
  const unknown = groups.find((group) => !GROUPS.includes(group))
  if (unknown !== undefined && !groups.some((group) => GROUPS.includes(group))) {
    throw new InputError(
      `The pattern ${source} has the group "${unknown}". Name the groups file, line, type and message.`,
    )
  }
  return pattern
}

/** What the first of users' patterns to match finds in a line, with or without its task prefix. */
export function matchPatterns(patterns: readonly RegExp[], { whole, text }: TaskLine): Finding | undefined {
  for (const pattern of patterns) {
    const match = execute(pattern, text) ?? (whole === text ? null : execute(pattern, whole))
    if (!match) continue
    const { file, line, type, message } = match.groups ?? {}
    return { type, message: message ?? text, places: file ? [placeAt(file.trim(), line)] : [] }
  }
  return undefined
}

function execute(pattern: RegExp, text: string): RegExpExecArray | null {
  pattern.lastIndex = 0
  return pattern.exec(text.slice(0, MAX_SEEN))
}
