/**
 * GitHub's runner puts `##[error]`, `##[warning]` or `##[notice]` before two kinds of line: a tool's own, if a
 * problem matcher matches it, and the message of a command such as `::warning::`.
 */
import type { KeywordSet } from '../../log/keywords.js'
import { anyOf } from '../../log/regex.js'
import { placesIn } from './places.js'

export const ERROR_TAG = '##[error]'
export const TAG_KEYWORDS: KeywordSet = [ERROR_TAG, '##[warning]', '##[notice]']
const MILD_TAG = /^##\[(?:warning|notice)\]/
const MATCHED_LINE = anyOf(
  /^\s*\d+:\d+ /, // a row under a file's name
  /\b(?:[Ww]arning|WARN(?:ING)?)\b/, // its own level
)

/** The line as the tool printed it. `##[warning]Failed to save the cache` stays, as only its tag says that it is no error. */
export function withoutTag(line: string): string {
  if (line.startsWith(ERROR_TAG)) return line.slice(ERROR_TAG.length)
  const text = line.replace(MILD_TAG, '')
  return text !== line && (MATCHED_LINE.test(text) || placesIn(text).length > 0) ? text : line
}
