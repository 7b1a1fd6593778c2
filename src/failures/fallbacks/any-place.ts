/** Lines of unknown tools that start with a place, with the message beside, below or above it. */
import { MILD_LABEL } from '../../lines/vocabulary/tolerated.js'
import { COMPLAINT, ERROR_LABEL } from '../../lines/vocabulary/errors.js'
import { anyOf } from '../../log/regex.js'
import type { Finding, Reading, FallbackFormat } from '../format.js'
import { filled, type LineCursor, type Line, joinLines } from '../text/lines.js'
import { readProse, splitType, type ErrorReport } from '../text/error-block.js'
import { framesIn, isFrame } from '../text/frames.js'
import { partsOf } from '../text/spellings.js'
import { readUnknownReport, namesPlace, reportBelow, HORIZONTAL_RULE } from '../text/unknown-report.js'
import { isFileName, leadingPlace, placeAt, placesIn, type Place } from '../text/places.js'
import { withFullerMessage, NO_CAUSE } from '../text/thin-message.js'

/** What may stand before a place: the name of a program, a label or a bullet. */
const PROGRAM = /^(?:[\w./+-]+:|\[[\w -]{1,12}\]|\*\* \(\w+\)|[-*•✖×❌]|In |At ) {0,12}/
const THROWN_AT = /^[\w.]{0,80}(?:Error|Exception)@/
/** `bad input a.txt line 3: message` */
const AFTER_WORDS = /^(?:\S{1,40} ){0,3}(?<path>[^\s:]+) \(?line (?<line>\d{1,7})\)?: (?<rest>.+)/
/** `a.txt: message at line 3` */
const LINE_LAST = /^(?<path>[^\s:]+): (?<rest>.{1,300}? (?:at|on|near) line (?<line>\d{1,7})\b.*)/
const MARKED_ROW = /^(?:[✖×]|ERROR:) +\d+:\d/
/** Ruby's and Python's own warnings, such as `a.rb:3: warning: …`. The program goes on after them. */
const RUNTIME_WARNING = /\.rb:\d+: warning: |\.py:\d+: \w{1,60}(?:Warning|Deprecated\w{0,20}): /
/** The name of a function, where a message would be. */
const CALLER = /^[\w.$]+$/
/** Notes on another diagnostic, and compilers' warnings, which under -Werror are printed as errors. */
const ASIDE = anyOf(
  /^(?:note|In |required from|\.\.\.|\[0x)/,
  /(?:declared|defined|definition(?: is)?) here$/,
  /\[-W[\w=+-]+\]$/,
)

/** A line that starts with a location, perhaps after the name of a program or a label. */
export const anyLocated: FallbackFormat = {
  name: 'any-located',
  trigger: /[:(] ?\[?\d|[ (]line \d/,
  read({ input }, at) {
    const located = placeAndRest(input.replace(THROWN_AT, ''))
    if (!located || (isFrame(input) && !input.startsWith('File') && located.rest !== '')) return undefined
    if (RUNTIME_WARNING.test(input)) return {}
    const raised = CALLER.test(located.rest) ? raisedBelow(at) : undefined
    if (raised) return raised
    const apart = messageApart(located.rest, at)
    const message = apart?.message ?? located.rest
    if (ASIDE.test(message)) return { through: at.matching(6, /^\d* *\|/).at(-1) }
    if (!/\w/.test(message)) return undefined
    const frames = at.after(20, ({ text }) => !isFrame(text) && !/^(?:stack traceback|\[C\])/.test(text))
    const error = {
      ...(splitType(message) ?? {
        type: apart?.type,
        message: message.replace(/^\W?(?:warning|error)\]?:? /i, ''),
      }),
      places: [located.place, ...framesIn(frames)],
      evidence: [at.line, ...(apart?.evidence ?? at.indented(3))],
    }
    const isMild = [message, input, located.rest, apart?.level ?? ''].some((text) => MILD_LABEL.test(text))
    const finding: Finding = {
      ...withFullerMessage(error, at),
      guess: isMild ? 'warning' : located.rest.startsWith('FAILED:') ? 'test-report' : 'located-error',
    }
    const said = apart?.evidence[0]
    if (said && said.number > at.line.number) return { findings: [finding], through: said }
    // The lines indented below a warning are taken with it, so that none of them is guessed to be an error.
    const details = isMild ? at.after(8, (next) => next.indent <= at.line.indent || namesPlace(next)) : []
    return { findings: [finding], through: frames.at(-1) ?? details.at(-1) }
  },
}

function placeAndRest(text: string): { place: Place; rest: string } | undefined {
  const [named] = text.startsWith('At line ') ? placesIn(text) : []
  if (named) return { place: named, rest: '' }
  const leading = leadingPlace(text) ?? leadingPlace(text.replace(PROGRAM, ''))
  if (leading) return leading
  const spelledAs = (spelling: RegExp): ReturnType<typeof placeAndRest> => {
    const { path = '', line, rest = '' } = partsOf(text, spelling) ?? {}
    return isFileName(path) ? { place: placeAt(path, line), rest } : undefined
  }
  return spelledAs(AFTER_WORDS) ?? (placesIn(text).length > 0 ? undefined : spelledAs(LINE_LAST))
}

/** A traceback with no heading: a location and a function on each line, the innermost last, then the error. */
function raisedBelow(at: LineCursor): Reading | undefined {
  const frames = [at.line, ...at.after(100, ({ text }) => !CALLER.test(leadingPlace(text)?.rest ?? ''))]
  const [error] = at.atEndOf(frames).after(1)
  if (!error || !ERROR_LABEL.test(error.text)) return undefined
  const places = frames.reverse().flatMap(({ text }) => leadingPlace(text)?.place ?? [])
  return {
    findings: [{ ...readProse([error]), places, guess: 'test-report', evidence: [error, ...frames] }],
    through: error,
  }
}

/** The message for a line that is little more than `a.ml:3:`. It stands below, or heads the paragraph. */
function messageApart(
  rest: string,
  at: LineCursor,
): (ErrorReport & { level?: string | undefined }) | undefined {
  if (/^(?:at|in) \S+$/.test(rest) && at.after(1)[0]?.text === '') {
    const report = reportBelow(at, ({ text }) => placeAndRest(text) !== undefined)
    const level = report.find(({ text }) => /^(?:Error|Warning)\b/.test(text))?.text
    return { ...readProse(filled(report).slice(0, 1)), level }
  }
  const isAlone = rest === '' || /^characters [\d-]+:$/.test(rest)
  if (!isAlone && !rest.endsWith(':') && !/^[A-Za-z]+$/.test(rest)) return undefined
  const body = reportBelow(at, ({ text }) => placeAndRest(text) !== undefined || MARKED_ROW.test(text))
  if (!isAlone) return readProse([{ ...at.line, text: rest.replace(/:?$/, ':') }, ...body])
  const isLabelled = /^(?:Location|File|Source|Where|Path): /i.test(at.line.text)
  if (isLabelled) {
    const paragraph = at.before(10, ({ text }) => text === '' || HORIZONTAL_RULE.test(text))
    const head = paragraph.find(({ indent }) => indent < at.line.indent) ?? paragraph.at(-1)
    if (head) return readProse([{ ...head, text: head.text.replace(/^\W+ /, '') }])
  }
  const indented = at.after(3, ({ text, indent }) => text === '' || indent <= at.line.indent || isFrame(text))
  if (ERROR_LABEL.test(at.line.text) && indented.length > 0)
    return { ...readProse(indented), message: joinLines(indented) }
  // Past a blank line, what is indented less than the place belongs to something else.
  const end = body.findIndex(
    ({ text, indent }, index) => text !== '' && indent < at.line.indent - 2 && body[index - 1]?.text === '',
  )
  const start = body.slice(0, end < 0 ? 12 : Math.min(end, 12)).findIndex(speaksOfFailure)
  return start < 0 ? readProse([]) : readUnknownReport(body.slice(start))
}

function speaksOfFailure({ text }: Line): boolean {
  return (ERROR_LABEL.test(text) || MILD_LABEL.test(text) || COMPLAINT.test(text)) && !NO_CAUSE.test(text)
}
