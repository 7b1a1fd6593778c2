/** Guesses the place of an error that names none from the lines around it. A guess counts only if git tracks the file. */
import { COMPLAINT, ERROR_LABEL } from '../../lines/vocabulary/errors.js'
import { MILD_LABEL, WARNING } from '../../lines/vocabulary/tolerated.js'
import { isFrame } from './frames.js'
import type { Line, LineCursor } from './lines.js'
import type { Place } from './places.js'
import { filesIn, ifTracked, leadingPlace, loneFile, placeAt, placesIn, placesOn } from './places.js'

const LINE_ALONE = /\bline[ :=]{1,2}(\d{1,7})\b/i
const NUMBERED_SOURCE = /^(>)? ?(\d{1,7}) ?[|│]/
const CARET = /^[|│] *[\^~]/

/** Places in the lines that lead up to an error, as in `Reading a.conf:3` above `error: bad key`. */
export function placesAbove(at: LineCursor): Place[] {
  const paragraph = at.before(4, ({ text }) => text === '' || ERROR_LABEL.test(text) || MILD_LABEL.test(text))
  const leads = paragraph.filter(({ text }) => !isFrame(text) && !leadingPlace(text) && !WARNING.test(text))
  return ifTracked(...placesOn(leads))
}

/** The file whose name is all of the line above, or heads the paragraph with a colon. */
export function fileInHeading(at: LineCursor): Place[] {
  const paragraph = at.before(10, /^$/)
  const heading = paragraph.at(-1)?.text ?? ''
  if (paragraph.length === 1 && heading.includes('/') && !heading.endsWith(':')) return loneFile(heading)
  return /^\S+:$/.test(heading) ? filesIn(heading) : []
}

/** The line that quoted source marks, with an arrow beside it or a caret below it. */
function markedLine(lines: Line[]): string | undefined {
  return lines
    .map(({ text }, index) => {
      const [, arrow, number] = NUMBERED_SOURCE.exec(text) ?? []
      return arrow !== undefined || CARET.test(lines[index + 1]?.text ?? '') ? number : undefined
    })
    .find(Boolean)
}

/** Puts a place together from a file that one line near the error names, and a line number that another gives. */
export function placesFromContext(at: LineCursor): Place[] {
  const reach = filesIn(at.line.text).length > 0 ? 0 : 8
  const above = at.before(reach, ({ text }) => isFrame(text) || MILD_LABEL.test(text))
  const below = at.after(6, ({ text }) => isFrame(text) || ERROR_LABEL.test(text) || MILD_LABEL.test(text))
  const details = below.filter(({ indent }, index) => index < 2 && indent > at.line.indent)
  const complaints = above.filter(({ text }) => COMPLAINT.test(text) || LINE_ALONE.test(text))
  const naming = [at.line, ...details, ...complaints].filter(
    (line) => !NUMBERED_SOURCE.test(line.text) && placesIn(line.text).length === 0,
  )
  const number =
    [...naming, ...below.slice(0, 2)].map(({ text }) => LINE_ALONE.exec(text)?.[1]).find(Boolean) ??
    markedLine([...above.toReversed(), at.line, ...below])
  const files = naming.flatMap(({ text }) => filesIn(text))
  // Of several files, there is no evidence which the line is in.
  const isOne = new Set(files.map(({ path }) => path)).size === 1
  const nearby = files.length > 0 ? placesOn(at.before(8)) : []
  return ifTracked(
    ...nearby.filter(({ path }) => number === undefined && files.some((file) => file.path === path)),
    ...files.map(({ path }) => placeAt(path, isOne ? number : undefined)),
  )
}
