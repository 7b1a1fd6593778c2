import { parseArgs, type ParseArgsConfig } from 'node:util'
import type { DigestOptions } from '../analysis/options.js'
import { checkSettings, DEFAULT_SETTINGS } from '../analysis/settings.js'
import { InputError, messageOf } from '../errors.js'

type Flags = NonNullable<ParseArgsConfig['options']>
export type Parsed<F extends Flags> = ReturnType<typeof parseArgs<{ options: F; allowPositionals: true }>>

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
  options: DigestOptions
  format: Format
  quiet: boolean
}

/** Thrown by `--help` and `--version`, which every command takes in place of doing its job. */
export class AboutRequest extends Error {
  constructor(readonly topic: 'help' | 'version') {
    super(topic)
  }
}

const ABOUT_FLAGS = { help: { type: 'boolean', short: 'h' }, version: { type: 'boolean' } } as const

/**
 * As in grep, a flag's value may begin with a dash: `--grep '--- FAIL'`. With `wrapsCommand`, all that follows
 * the first word belongs to that command, as it does for `time` or `env`.
 */
export function parseFlags<F extends Flags>(
  args: string[],
  options: F,
  { wrapsCommand = false } = {},
): Parsed<F> {
  const { tokens } = parseArgs({ args, options: { ...options, ...ABOUT_FLAGS }, strict: false, tokens: true })
  const flags: string[] = []
  const words: string[] = []
  for (const token of tokens) {
    if (token.kind === 'option') {
      const { name, rawName, value, inlineValue } = token
      if (name === 'help' || name === 'version') throw new AboutRequest(name)
      if (
        value &&
        !inlineValue &&
        (value === '--' || (value.startsWith('--') && value.slice(2) in options))
      ) {
        throw new InputError(`${rawName} needs a value before ${value}. See logwich --help.`)
      }
      flags.push(value === undefined ? rawName : `--${name}=${value}`)
    } else if (token.kind === 'positional') {
      words.push(...(wrapsCommand ? args.slice(token.index) : [token.value]))
      if (wrapsCommand) break
    }
  }
  try {
    return { ...parseArgs({ args: flags, options, allowPositionals: true }), positionals: words }
  } catch (error) {
    throw new InputError(`${messageOf(error).split(/\.\s|\n/)[0]}. See logwich --help.`)
  }
}

export function digestFlagsOf(values: Parsed<typeof DIGEST_FLAGS>['values']): DigestFlags {
  const settings = checkSettings(
    {
      ...DEFAULT_SETTINGS,
      head: wholeNumber('--head', values.head) ?? DEFAULT_SETTINGS.head,
      tail: wholeNumber('--tail', values.tail) ?? DEFAULT_SETTINGS.tail,
      maxTokens: wholeNumber('--max-tokens', values['max-tokens']) ?? DEFAULT_SETTINGS.maxTokens,
      evidence: !values['no-evidence'],
    },
    { head: '--head', tail: '--tail', maxTokens: '--max-tokens' },
  )
  const { pattern: patterns, encoding } = values
  return {
    options: { ...settings, patterns, encoding, redact: namedSecrets(values['redact-env']) },
    format: oneOf('--format', values.format ?? 'text', FORMATS),
    quiet: values.quiet ?? false,
  }
}

export function wholeNumber(flag: string, value: string | undefined): number | undefined {
  if (value === undefined) return undefined
  if (!/^\d{1,15}$/.test(value)) throw new InputError(`${flag} takes a whole number, not "${value}".`)
  return Number(value)
}

/** Reads seconds, or a number with `ms`, `s`, `m` or `h`. */
export function milliseconds(flag: string, value: string | undefined): number | undefined {
  if (value === undefined) return undefined
  const [, amount, unit = 's'] = /^(\d{0,6}\.?\d{1,6})(ms|s|m|h)?$/.exec(value) ?? []
  const duration = Number(amount) * { ms: 1, s: 1000, m: 60_000, h: 3_600_000 }[unit as 's']
  if (duration > 0) return duration
  throw new InputError(`${flag} takes a duration such as 90 (seconds), 10m or 1.5h; not "${value}".`)
}

export function oneOf<T extends string>(flag: string, value: string, choices: readonly T[]): T {
  const choice = choices.find((candidate) => candidate === value)
  if (choice === undefined)
    throw new InputError(`${flag} takes one of ${choices.join(', ')}; not "${value}".`)
  return choice
}

/** The values of the variables that `--redact-env` names. */
export function namedSecrets(names: readonly string[] = []): string[] {
  return names.map((name) => {
    const value = process.env[name]
    // The name is not echoed: a user may have passed the secret itself by mistake.
    if (value === undefined) throw new InputError('--redact-env takes the name of a variable that is set.')
    return value
  })
}
