/**
 * What a terminal does not show: escape sequences (also spelled `^[`, as saved job logs have them) and
 * control characters. ASCII only, because redaction applies it to raw bytes to see what cleaning will join.
 * `^[[:space:]]` is a regex, and stays.
 */
export const INVISIBLE =
  /\x1b\[[0-?]*[ -/]{0,2}[@-~]|\^\[\[(?!:)[0-?]*[A-Za-z]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|(?:\x1b|\^\[)\(B|\x1b[=>78M]|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g

const RUNNER_STAMP = /^\ufeff?\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{7}Z(?: |$)/
// `gh run view --log` puts the job and the step before the runner's timestamp.
const COLUMNS_AND_STAMP = new RegExp(`^(?:[^\\t]{1,300}\\t[^\\t]{1,300}\\t)?${RUNNER_STAMP.source.slice(1)}`)
const TRAVIS_MARK = /^travis_(?:fold|time):/
const ERROR_WORD = /error|fatal|panic/i
const STATED_ERROR = /\b(?:error|fatal|panic)[:[]|Error:/i

/** A line as a person would read it, less colour, runner timestamps and overwritten progress frames. */
export function cleanLine(raw: string): string {
  const line = raw.trimEnd()
  const text = line.includes('\r') ? tellingFrame(line) : visible(line)
  return TRAVIS_MARK.test(text) ? '' : text
}

function visible(frame: string): string {
  let text = frame.replace(INVISIBLE, '')
  if (text.charCodeAt(0) === 0xfeff) text = text.slice(1)
  return text.trimEnd().replace(text.includes('\t') ? COLUMNS_AND_STAMP : RUNNER_STAMP, '')
}

/** The last frame that shows anything, unless a progress bar drew over an error. */
function tellingFrame(line: string): string {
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
