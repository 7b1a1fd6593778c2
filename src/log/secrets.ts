import { checkStrings, InputError } from '../errors.js'
import { passwordsInUrls } from './redaction/credential-parts.js'
import { looksGenerated } from './redaction/guesses.js'
import { holdsSecret } from './redaction/names.js'

type Environment = Readonly<Record<string, string | undefined>>

/** The values that a caller names, and those of its secret-named variables. */
export function secretsFor(options: { redact?: readonly string[]; env?: Environment }): string[] {
  const { redact = [], env = process.env } = options
  checkStrings('`redact`', redact)
  if (typeof env !== 'object') throw new InputError('`env` must be an object.')
  return [...redact, ...secretsInEnvironment(env)]
}

/** The values of variables whose names say that they are secret, and the passwords in others, such as `DATABASE_URL`. */
export function secretsInEnvironment(env: Environment): string[] {
  return Object.entries(env).flatMap(([name, value = '']) => {
    if (typeof value !== 'string') throw new InputError(`The variable ${name} in \`env\` must be a string.`)
    if (holdsSecret(name, value.trim())) return [value]
    return value.includes('://') ? passwordsInUrls(value).filter(looksGenerated) : []
  })
}
