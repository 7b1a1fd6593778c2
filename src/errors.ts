/**
 * A wrong option or an unusable input. The message names the cause and the remedy, so no stack is shown.
 * Messages and warnings name an option in backticks, as in `maxTokens`; the CLI prints its flag instead.
 */
export class InputError extends Error {
  override name = 'InputError'
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
