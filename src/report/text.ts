import { withCommas } from '../digest/fold.js'
import { wholeCharacters } from '../log/clip.js'
import type { Failure, Report } from './report.js'

export const MAX_FAIL_LINE = 300
const MIN_MESSAGE = 20

/** `🚨 [FAIL: file:line] Type: message [×N]` */
export function failLine(failure: Failure, maxLength = MAX_FAIL_LINE): string {
  const { file, line, type, message, count } = failure
  const repeats = count > 1 ? ` [×${count}]` : ''
  const located = file === null ? '' : `🚨 [FAIL: ${file}${line === null ? '' : `:${line}`}] `
  // Part of a path would be a wrong path.
  const start = located && located.length + MIN_MESSAGE + repeats.length <= maxLength ? located : '🚨 [FAIL] '
  const text = (start + (type === null ? message : `${type}: ${message}`)).replace(
    /[\n\r\u2028\u2029]+/g,
    ' ',
  )
  const room = maxLength - repeats.length
  return (text.length > room ? `${wholeCharacters(text.slice(0, room - 1))}…` : text) + repeats
}

/** The FAIL lines that the digest shows, and a count of the rest. */
export function failLines(
  report: Pick<Report, 'failures' | 'failuresShown' | 'failuresOmitted'>,
  maxLength = MAX_FAIL_LINE,
): string {
  const lines = report.failures.slice(0, report.failuresShown).map((failure) => failLine(failure, maxLength))
  const more = report.failures.length - lines.length + report.failuresOmitted
  return [...lines, ...(more > 0 ? [`… and ${withCommas(more)} more`] : [])].join('\n')
}
