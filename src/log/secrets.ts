import { passwordsInUrls } from './redaction/credential-parts.js'
import { looksGenerated } from './redaction/guesses.js'
import { holdsSecret } from './redaction/names.js'

type Environment = Readonly<Record<string, string | undefined>>

/** The values that a caller names, and those of its secret-named variables. */
export function secretsFor(options: { redact?: readonly string[]; env?: Environment }): string[] {
  const { redact = [], env = process.env } = options
  return [...redact, ...secretsInEnvironment(env)]
}

/** The values of variables whose names say that they are secret, and the passwords in others, such as `DATABASE_URL`. */
export function secretsInEnvironment(env: Environment): string[] {
  return Object.entries(env).flatMap(([name, given]) => {
    // Node takes numbers and null in an environment too.
    const value = String(given ?? '')
    return holdsSecret(name, value.trim())
      ? [value]
      : value.includes('://')
        ? passwordsInUrls(value).filter(looksGenerated)
        : []
  })
}
