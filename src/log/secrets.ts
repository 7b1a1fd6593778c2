import { couldBeSecret, readsAsWords } from './redaction/guesses.js'
import { isSecretName, isWordOfName, namesASetting } from './redaction/names.js'

type Environment = Readonly<Record<string, string | undefined>>

/** The values that a caller names, and those of its secret-named variables. */
export function secretsFor(options: { redact?: readonly string[]; env?: Environment }): string[] {
  const { redact = [], env = process.env } = options
  return [...redact, ...secretsInEnvironment(env)]
}

/** The values of variables whose names say that they are secret. */
export function secretsInEnvironment(env: Environment): string[] {
  return Object.entries(env).flatMap(([name, given]) => {
    // Node takes numbers and null in an environment too.
    const value = String(given ?? '')
    return holdsSecret(name, value.trim()) ? [value] : []
  })
}

/** A value is masked all over the log, so an ordinary word must not be taken for a secret lightly. */
function holdsSecret(name: string, value: string): boolean {
  if (!isSecretName(name) || !couldBeSecret(value) || isWordOfName(value, name)) return false
  return !(namesASetting(name) && readsAsWords(value))
}
