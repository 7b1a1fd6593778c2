/** Refuses what plain JavaScript lets a caller pass, where it would otherwise end in a TypeError. */
import { types } from 'node:util'
import { InputError } from './errors.js'

type Test = (value: unknown) => boolean

const isString: Test = (value) => typeof value === 'string'
const isPattern: Test = (value) => isString(value) || types.isRegExp(value)
const isListOf = (isItem: Test, value: unknown): boolean =>
  Array.isArray(value) && [...(value as unknown[])].every(isItem)

/** Each kind's wording and test. Those that end in `IfAny` take null or false as left out. */
const KINDS = {
  string: ['a string', isString],
  stringOrNull: ['a string', (value) => value === null || isString(value)],
  stringIfAny: ['a string', (value) => !value || isString(value)],
  strings: ['a list of strings', (value) => isListOf(isString, value)],
  stringsIfAny: ['a list of strings', (value) => !value || isListOf(isString, value)],
  oneOrMoreStrings: ['a string or a list of strings', (value) => isListOf(isString, [value ?? []].flat())],
  patterns: ['a list of strings or regexes', (value) => isListOf(isPattern, value)],
  path: ['a path', (value) => isString(value) || value instanceof URL || Buffer.isBuffer(value)],
  // Anything but null can be read as one.
  object: ['an object', (value) => value !== null],
  function: ['a function', (value) => value === null || typeof value === 'function'],
  functionIfAny: ['a function', (value) => !value || typeof value === 'function'],
  signal: ['an AbortSignal', (value) => value === null || 'addEventListener' in Object(value)],
} satisfies Record<string, [string, Test]>

export type OptionTypes<Options> = { [Name in keyof Options]?: keyof typeof KINDS }

/** The value is not echoed, since it may be a secret. */
export function checkType(name: string, value: unknown, kind: keyof typeof KINDS): void {
  const [wording, fits] = KINDS[kind]
  if (!fits(value)) throw new InputError(`${name} must be ${wording}.`)
}

/** Numbers are left to `checkWholeNumber`, which knows their ranges. */
export function checkOptions<Options>(options: Options, kinds: OptionTypes<NoInfer<Options>>): void {
  checkType('The options', options ?? null, 'object')
  for (const name of Object.keys(kinds) as (keyof Options & string)[]) {
    if (options[name] !== undefined) checkType(`\`${name}\``, options[name], kinds[name]!)
  }
}
