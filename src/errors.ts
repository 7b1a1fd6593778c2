/**
 * A wrong option or an unusable input. The message names the cause and the remedy, so no stack is shown.
 * Messages and warnings name an option in backticks, as in `maxTokens`; the CLI prints its flag instead.
 */
export class InputError extends Error {
  override name = 'InputError'
}

/**
 * Plain JavaScript can pass `'hunter2'` for `['hunter2']`, which would be taken letter by letter.
 * The value is not echoed, since it may be a secret.
 */
export function checkStrings(name: string, value: unknown): void {
  if (Array.isArray(value) && value.every((item) => typeof item === 'string')) return
  throw new InputError(`${name} must be a list of strings.`)
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
