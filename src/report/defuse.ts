const ZERO_WIDTH_SPACE = '\u200b'

/** Breaks `::command::` and `##[command]` invisibly, so that a runner reads them as text. */
export function defuseCommands(text: string): string {
  return text
    .replace(/^([^\S\r\n]*:):/gm, `$1${ZERO_WIDTH_SPACE}:`)
    .replaceAll('##[', `##${ZERO_WIDTH_SPACE}[`)
}
