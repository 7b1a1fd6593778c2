import { parseArgs, type ParseArgsConfig } from 'node:util'
import { checkSettings, DEFAULT_SETTINGS, type DigestSettings } from '../analysis/settings.js'
import { InputError, messageOf } from '../errors.js'
import { compilePatterns } from '../failures/patterns.js'
import { secretsInEnvironment } from '../log/secrets.js'

type Flags = NonNullable<ParseArgsConfig['options']>
type Parsed<F extends Flags> = ReturnType<typeof parseArgs<{ options: F; allowPositionals: true }>>

const FORMATS = ['text', 'failures', 'markdown', 'json'] as const
export type Format = (typeof FORMATS)[number]

export const DIGEST_FLAGS = {
  head: { type: 'string' },
  tail: { type: 'string' },
  'max-tokens': { type: 'string' },
  'no-evidence': { type: 'boolean' },
  encoding: { type: 'string' },
  pattern: { type: 'string', multiple: true },
  'redact-env': { type: 'string', multiple: true },
  format: { type: 'string' },
  quiet: { type: 'boolean', short: 'q' },
} as const

export interface DigestFlags {
  settings: DigestSettings
  secrets: string[]
  encoding: string | undefined
  format: Format
  quiet: boolean
}

export function parseFlags<F extends Flags>(args: string[], options: F): Parsed<F> {
  try {
    return parseArgs({ args, options, allowPositionals: true })
  } catch (error) {
    throw new InputError(`${messageOf(error).split(/\.\s|\n/)[0]}. See logwich --help.`)
  }
}

export function digestFlagsOf(values: Parsed<typeof DIGEST_FLAGS>['values']): DigestFlags {
  const settings = {
    head: wholeNumber('--head', values.head) ?? DEFAULT_SETTINGS.head,
    tail: wholeNumber('--tail', values.tail) ?? DEFAULT_SETTINGS.tail,
    maxTokens: wholeNumber('--max-tokens', values['max-tokens']) ?? DEFAULT_SETTINGS.maxTokens,
    evidence: !values['no-evidence'],
    patterns: compilePatterns(values.pattern ?? []),
  }
  return {
    settings: checkSettings(settings, { head: '--head', tail: '--tail', maxTokens: '--max-tokens' }),
    secrets: secretsOf(values['redact-env']),
    encoding: values.encoding,
    format: oneOf('--format', values.format ?? 'text', FORMATS),
    quiet: values.quiet ?? false,
  }
}

export function wholeNumber(flag: string, value: string | undefined): number | undefined {
  if (value === undefined) return undefined
  if (!/^\d{1,15}$/.test(value)) throw new InputError(`${flag} takes a whole number, not "${value}".`)
  return Number(value)
}

export function oneOf<T extends string>(flag: string, value: string, choices: readonly T[]): T {
  const choice = choices.find((candidate) => candidate === value)
  if (choice === undefined)
    throw new InputError(`${flag} takes one of ${choices.join(', ')}; not "${value}".`)
  return choice
}

/** The values of secret-named variables and of those that `--redact-env` names. */
export function secretsOf(names: readonly string[] = []): string[] {
  const named = names.map((name) => {
    const value = process.env[name]
    // The name is not echoed: a user may have passed the secret itself by mistake.
    if (value === undefined) throw new InputError('--redact-env takes the name of a variable that is set.')
    return value
  })
  return [...named, ...secretsInEnvironment(process.env)]
}
