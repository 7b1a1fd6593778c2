import { GITLAB_STAMP } from './line-prefix.js'
import { isQuestionLine } from './question-line.js'
import { anyOf } from './regex.js'

const AFTER_ESCAPE = anyOf(
  // Jenkins hides its notes on a line between two colour codes.
  /\[8mha:[\w+/=]*\x1b\[0m/,
  // Colour and cursor movement.
  /\[[0-?]*[ -/]{0,2}[@-~]/,
  // Hyperlinks, window titles and Buildkite's timestamps.
  /[\]_][^\x07\x1b\n]*(?:\x07|\x1b\\)/,
  /\(B|[=>78M]/,
)

/**
 * What a terminal does not show. ASCII only, because redaction applies it to raw bytes to see what cleaning
 * will join. Each choice is tried at every character, so there are only three.
 */
export const INVISIBLE = new RegExp(
  anyOf(
    new RegExp(`\\x1b(?:${AFTER_ESCAPE.source})`),
    // Colour as saved job logs spell it. `^[[:space:]]` is a regex, and stays.
    /\^\[(?:\[(?!:)[0-?]*[A-Za-z]|\(B)/,
    /[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/,
  ),
  'g',
)

const GITHUB_STAMP = String.raw`\ufeff?\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{7}Z(?: |$)`
const RUNNER_STAMP = new RegExp(`^(?:${GITHUB_STAMP}|${GITLAB_STAMP}(?:[ +]|$))`)
// `gh run view --log` puts the job and the step before the runner's timestamp.
const COLUMNS_AND_STAMP = new RegExp(
  String.raw`^[^\t]{1,300}\t[^\t]{1,300}\t${GITHUB_STAMP}|${RUNNER_STAMP.source}`,
)
const TRAVIS_MARK = /^travis_(?:fold|time):/
const GITLAB_SECTION = /section_(?:start|end):\d{1,12}:[\w.-]{1,200}(?:\[[\w=,]{1,100}\])?(?:\r|$)/g
const ERROR_WORD = /error|fatal|panic/i
const STATED_ERROR = /\b(?:error|fatal|panic)[:[]|Error:/i

/** A line as a person would read it: without colour, a runner's timestamp and marks, and overwritten progress frames. */
export function cleanLine(raw: string): string {
  const line = (raw.includes('section_') ? raw.replace(GITLAB_SECTION, '') : raw).trimEnd()
  const text = line.includes('\r') ? frameToShow(line) : visible(line)
  return TRAVIS_MARK.test(text) || isQuestionLine(text) ? '' : text
}

function visible(frame: string): string {
  let text = frame.replace(INVISIBLE, '')
  if (text.charCodeAt(0) === 0xfeff) text = text.slice(1)
  return text.trimEnd().replace(text.includes('\t') ? COLUMNS_AND_STAMP : RUNNER_STAMP, '')
}

/** The last frame that shows anything, unless a progress bar drew over an error. */
function frameToShow(line: string): string {
  if (ERROR_WORD.test(line)) {
    const error = line
      .split('\r')
      .findLast((frame) => ERROR_WORD.test(frame) && STATED_ERROR.test(visible(frame)))
    if (error !== undefined) return visible(error)
  }
  for (let end = line.length, start; end > 0; end = start - 1) {
    start = line.lastIndexOf('\r', end - 1) + 1
    const text = visible(line.slice(start, end))
    if (text !== '') return text
  }
  return ''
}
