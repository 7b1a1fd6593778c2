/**
 * What a terminal does not show: escape sequences (also spelled `^[`, as saved job logs have them) and
 * control characters. ASCII only, because redaction applies it to raw bytes to see what cleaning will join.
 */
export const INVISIBLE =
  /\x1b\[[0-?]*[ -/]{0,2}[@-~]|\^\[\[[0-?]*[A-Za-z]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|(?:\x1b|\^\[)\(B|\x1b[=>78M]|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g

// `gh run view --log` puts the job and the step before the runner's timestamp.
const RUNNER_STAMP = /^(?:[^\t]{1,300}\t[^\t]{1,300}\t)?\ufeff?\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{7}Z(?: |$)/
const TRAVIS_MARK = /^travis_(?:fold|time):/
const STATED_ERROR = /\b(?:error|fatal|panic)[:[]|Error:/i

/** A line as a person would read it, less colour, runner timestamps and overwritten progress frames. */
export function cleanLine(raw: string): string {
  let text = raw.replace(INVISIBLE, '')
  if (text.charCodeAt(0) === 0xfeff) text = text.slice(1)
  text = text.trimEnd().replace(RUNNER_STAMP, '')
  if (text.includes('\r')) text = tellingFrame(text)
  return TRAVIS_MARK.test(text) ? '' : text
}

/** The last frame, unless a progress bar drew over an error. */
function tellingFrame(text: string): string {
  if (!STATED_ERROR.test(text)) return text.slice(text.lastIndexOf('\r') + 1)
  return text
    .split('\r')
    .findLast((frame) => STATED_ERROR.test(frame))!
    .trimEnd()
}
