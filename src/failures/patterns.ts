import { InputError, messageOf } from '../errors.js'

const GROUPS = ['file', 'line', 'column', 'type', 'message']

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
