import { shorten } from '../log/clip.js'
import { withCommas } from '../numbers.js'
import { type Cause, groupByCause, occurrences } from './causes.js'
import { withoutSharedStart } from './difference.js'
import type { Failure, Report, VersionChange, TestCounts } from './report.js'
import { testToName } from './test-name.js'

export const MAX_FAIL_LINE = 300
export const MAX_FAIL_LINES = 10
const MIN_MESSAGE = 20
/** A test is named only in a line that leaves this much room for the rest. */
const MIN_BESIDE_TEST = 200

/** `🚨 [FAIL: file:line] Type: message (test: name) [×N]` */
export function failLine(
  failure: Pick<Failure, 'file' | 'line' | 'type' | 'message' | 'count'> & Partial<Pick<Failure, 'tests'>>,
  maxLength = MAX_FAIL_LINE,
): string {
  const { file, type, message, count, tests = [] } = failure
  const name = testToName({ file, type, message, tests })
  const test =
    name === null || maxLength - name.length < MIN_BESIDE_TEST ? '' : ` (test: ${singleLine(name)})`
  const ending = test + (count > 1 ? ` [×${count}]` : '')
  const located = file === null ? '' : `🚨 [FAIL: ${placeOf(failure)}] `
  // Part of a path would be a wrong path.
  const start = located && located.length + MIN_MESSAGE + ending.length <= maxLength ? located : '🚨 [FAIL] '
  const lead = type === null ? start : `${start}${type}: `
  const room = maxLength - ending.length
  const text = singleLine(
    lead + (lead.length + message.length > room ? withoutSharedStart(message) : message),
  )
  return shorten(text, room) + ending
}

/** The FAIL line of a cause's first failure, with the count of all. */
export function causeLine(cause: Cause, maxLength = MAX_FAIL_LINE): string {
  return failLine({ ...cause[0], count: occurrences(cause) }, maxLength)
}

/** The FAIL lines that the digest shows, one for each cause, and a count of the other causes. */
export function failLines(
  report: Pick<Report, 'failures' | 'failuresShown' | 'failuresOmitted'>,
  maxLength = MAX_FAIL_LINE,
): string {
  const causes = groupByCause(report.failures)
  const lines = causes.slice(0, report.failuresShown).map((cause) => causeLine(cause, maxLength))
  return [...lines, ...moreLine(causes.length - lines.length + report.failuresOmitted)].join('\n')
}

/**
 * The FAIL lines of the first failures, each with its own place and count, and a count of the rest.
 * A later report reads their messages back, so they name no test.
 */
export function failLinesByPlace({ failures, failuresOmitted }: Report): string {
  const lines = failures.slice(0, MAX_FAIL_LINES).map((failure) => failLine({ ...failure, tests: [] }))
  return [...lines, ...moreLine(failures.length - lines.length + failuresOmitted)].join('\n')
}

export function moreLine(more: number): string[] {
  return more > 0 ? [`… and ${withCommas(more)} more`] : []
}

/** `file:line`, or as much of it as is known. */
export function placeOf({ file, line }: Pick<Failure, 'file' | 'line'>): string {
  return line === null ? (file ?? '') : `${file}:${line}`
}

export function versionText({ name, before, after }: VersionChange): string {
  return `${name} ${before} → ${after}`
}

export function singleLine(text: string): string {
  return text.replace(/[\n\r\u2028\u2029]+/g, ' ')
}

/** The first `limit` items, then how many are left. */
export function listSome<T>(items: readonly T[], limit: number, render: (item: T) => string): string {
  const shown = items.slice(0, limit).map(render).join(', ')
  return items.length > limit ? `${shown} and ${withCommas(items.length - limit)} more` : shown
}

/** Joins the parts that are present. */
export function joinPresent(
  separator: string,
  parts: readonly (string | false | null | undefined)[],
): string {
  return parts.filter(Boolean).join(separator)
}

/** Such as `2 failed, 40 passed, 1 skipped`. */
export function countsText({ passed, failed, skipped }: TestCounts): string {
  return joinPresent(', ', [
    failed > 0 && `${failed} failed`,
    `${passed} passed`,
    skipped > 0 && `${skipped} skipped`,
  ])
}
