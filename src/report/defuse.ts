const ZERO_WIDTH_SPACE = '\u200b'

/**
 * Breaks `::command::` and `##[command]` invisibly, so that a runner reads them as text.
 * The runner trims a line first, and to .NET U+0085 is white space too.
 */
export function defuseCommands(text: string): string {
  return text
    .replace(/^((?:[^\S\r\n]|\x85)*:):/gm, `$1${ZERO_WIDTH_SPACE}:`)
    .replaceAll('##[', `##${ZERO_WIDTH_SPACE}[`)
}

/** The same for JSON, where an escape does it and changes no value. */
export function defuseJson(json: string): string {
  return json.replaceAll('##[', '##\\u005b')
}
