/** Reads the report of a tool that has no format: its labels, its extent, and the line that says what is wrong. */
import { COMPLAINT } from '../../lines/vocabulary/errors.js'
import { withoutMargin, type LineCursor, type Line, joinLines } from './lines.js'
import { readError, splitType, type ErrorReport } from './error-block.js'
import { isFrame } from './frames.js'
import { leadingPlace, placesIn } from './places.js'

const BOX = /^[│┃╷╵┐┴|](?: |$)/
export const LIST_ITEM = /^(?:[-*•]|\d{1,4}[.)]) /
export const HORIZONTAL_RULE = /^[-=─━_~.*⎯]+$/
const LEGEND = /^(?:actual expected|expected actual)$/

export function namesPlace({ text }: Line): boolean {
  return placesIn(text).length > 0
}

/** The lines below one, without the box or the lines drawn around them. */
export function reportBelow(at: LineCursor, ends: (line: Line) => boolean): Line[] {
  const lines = at.after(40, (line) => ends(withoutMargin([line], BOX)[0] ?? line))
  return withoutMargin(lines, BOX).filter(({ text }) => !HORIZONTAL_RULE.test(text))
}

function isComplaint(text: string): boolean {
  return (
    COMPLAINT.test(text) ||
    /expect|assert|\bnot\b/i.test(text) ||
    /^\w+ \w+ \w/.test(leadingPlace(text)?.rest ?? '')
  )
}

/** What a report of unknown shape says: from its first line that speaks of a failure, or else from its start. */
export function readUnknownReport(report: Line[]): ErrorReport {
  const body = report.filter(({ text }) => !/^(?:=> )?\d+[:\t]/.test(text))
  const start = body.findIndex(({ text }) => !isFrame(text) && !LEGEND.test(text) && isComplaint(text))
  const error = readError(start > 0 && !body.some(({ text }) => splitType(text)) ? body.slice(start) : body)
  const located = leadingPlace(error.message)
  if (!located) return error
  const rest = located.rest || joinLines(error.evidence.slice(1, 3))
  return { ...error, message: rest, places: [located.place, ...error.places] }
}

export const TIMESTAMP = /^\[?\d[\d/-]{7,9}[ T][\d:.,]+Z?\]? +/
const LOG_LABELS = [
  /^##\[(?:warning|debug|notice)\]/,
  TIMESTAMP,
  /^\d\d:\d\d:\d\d(?:\.\d+)? +/, // A time without a date.
  /^npm (?:error|ERR!) /, // The margin at which npm quotes an install script.
  /^[EF]\d{4} [\d:.]{8,20} +\d+ \S+\] /, // glog's header, whose place is the logger's.
  /^[EF], \[[^\]]{1,50}\] +/, // Ruby's Logger, before its level.
  /(?<=^[A-Z]{5}) -- (?=:)/, // The same, after it.
  /^(?:ERROR|FATAL) <[\w-]{1,40}> /, // A level and an id.
  /^[-*•] (?=\w)/, // A bullet.
  /^={3,} | ={3,}$/g, // The rules around a heading.
]

/** Takes off what a logger or a list put before a message. */
export function withoutLogLabels(text: string): string {
  return LOG_LABELS.reduce((rest, label) => rest.replace(label, ''), text.replace(BOX, ''))
}
