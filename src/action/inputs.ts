import { getInput } from '@actions/core'
import { InputError } from '../errors.js'
import { parseWholeNumber } from '../numbers.js'

/** Every input of action.yml, with its default where that is a constant. */
export const INPUT_DEFAULTS = {
  run: '',
  shell: '',
  'working-directory': '',
  'timeout-minutes': '',
  retries: '0',
  'retry-on': 'transient',
  'cache-access': 'auto',
  'log-file': '',
  'test-report': '',
  'exit-code': '',
  'run-id': '',
  scope: 'run',
  name: '',
  note: '',
  'head-lines': '20',
  'tail-lines': '40',
  'max-tokens': '2000',
  evidence: 'true',
  comment: 'on-failure',
  'on-fixed': 'update',
  'pr-number': '',
  issue: 'never',
  summary: 'true',
  annotations: 'true',
  artifact: 'always',
  'retention-days': '7',
  patterns: '',
  baseline: '',
  'compare-base': 'true',
  'fail-on-error': 'true',
  redact: '',
  token: '',
  matrix: '',
  'job-id': '',
}

export type InputName = keyof typeof INPUT_DEFAULTS

/** An expression that yields nothing means the default, which the runner does not then supply. */
export function text(name: InputName): string {
  return getInput(name) || INPUT_DEFAULTS[name]
}

/** Untrimmed, since space matters in a script and in a regex. */
export function verbatim(name: InputName): string {
  return getInput(name, { trimWhitespace: false })
}

export function refuse(name: InputName, expected: string): never {
  throw new InputError(`Input "${name}" must be ${expected}, not "${text(name)}".`)
}

export function choice<const T extends string>(name: InputName, options: readonly T[]): T {
  const value = text(name).toLowerCase()
  return options.find((option) => option === value) ?? refuse(name, `one of ${options.join(', ')}`)
}

export function flag(name: InputName): boolean {
  return choice(name, ['true', 'false']) === 'true'
}

export function integer(name: InputName, least: number, most?: number): number {
  return parseWholeNumber(`Input "${name}"`, text(name), least, most)
}
