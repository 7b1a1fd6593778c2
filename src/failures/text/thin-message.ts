/** Fills out a message that says too little, such as `Error at a.lua:3`, from the lines around it. */
import { COMPLAINT, ERROR_LABEL } from '../../lines/vocabulary/errors.js'
import { QUOTED_SOURCE } from '../../lines/vocabulary/routine.js'
import { anyOf, anyWording } from '../../log/regex.js'
import { comparisonIn } from './comparison.js'
import { lineOf, type LineCursor, type Line, joinLines } from './lines.js'
import type { ErrorReport } from './error-block.js'
import { isFrame, STACK_HEADING } from './frames.js'
import { LIST_ITEM } from './unknown-report.js'
import { placesIn } from './places.js'

const MAX_HEADING = 80
const VERDICT_WORDS = new RegExp(
  anyOf(
    /\b(?:tests?|specs?|build|run|check|suite|execute)\b/, // what ran
    /\b(?:passed|ignored|skipped|errors?|fail\w*)\b/, // how it went
    /\b(?:results?|summary|total|time|one|or|more|some|\d[\d.]{0,20}m?s?)\b/, // how many, and how long
  ),
  'gi',
)
const FILLER = anyWording(
  // What tools put around a place.
  /^(?:the|but|may|line|char|col(?:umn)?|file|near|from|here|location)$/,
  /^(?:called|raised|thrown|appears|occurred)$/,
  // What says only which kind of thing went wrong.
  /^(?:assert\w*|execution|syntax|pars(?:e|ing)|runtime|compiling|toml|yaml|json|fatal|\w*exception)$/,
)
const REASON = /^"?(?:reason|cause|details?|message|response|stderr)"?: +(?=[^\s[{]|..)/i
const MAX_OBJECT_LINES = 12
const MARGIN = /^\[[^\]]{1,12}\]/

/** Lines such as `3 tests failed` or `usage: …`, which come with a failure but do not say why. */
export const NO_CAUSE = anyWording(
  /^(?:\S+ )?usage: |^(?:use|try|(?:re-?)?run(?: with)?) ["'`]?--\w/, // how to call it
  /due to (?:\w+ )?warnings|ERROR SUMMARY|Backtrace:$|\(failures=/, // headings and verdicts
  /(?:^|[ (])\d{1,9} (?:tests? |specs? )?(?:failed|failures?|errors?|violations?|problems?)\b(?! ?:)/,
)

/** Whether a line says that something failed, and nothing else. */
export function isVerdict(text: string): boolean {
  return !/[a-z]{3}| != /i.test(text.replace(VERDICT_WORDS, ''))
}

/** Whether a message says little but where and that something failed. Paths and qualified names do not count as words. */
function isThin(message: string): boolean {
  const words = message.split(/[\s()[\],]+/, 40).filter((word) => !/[\w'"][./\\:][\w/\\]|\w\/:?$/.test(word))
  return (
    words.every((word) => isVerdict(word) || FILLER.test(word.replace(/[.:!]$/, ''))) &&
    !/[=<>]/.test(message)
  )
}

/** Such as `called at t.c:8`, which locates an error that another line states. */
export function isOnlyPlace(text: string): boolean {
  return isThin(text) && placesIn(text).length > 0
}

/** Fills out a thin message from its paragraph: what a stack trace is of, the values compared, or the next words. */
export function withFullerMessage(error: ErrorReport, at: LineCursor): ErrorReport {
  if (!isThin(error.message)) return error
  const [heading, raised] = at.before(2)
  if (heading && raised?.text && STACK_HEADING.test(heading.text))
    return { ...error, message: raised.text, evidence: [...error.evidence, raised] }
  const below = paragraphBelow(at)
  const prose = below.filter(({ text }) => !isThin(text) && !NO_CAUSE.test(text) && !QUOTED_SOURCE.test(text))
  const said =
    prose.find(({ text }) => ERROR_LABEL.test(text)) ??
    prose.find(({ text }) => COMPLAINT.test(text)) ??
    prose[0]
  const sentence = said ? prose.slice(prose.indexOf(said)).slice(0, said.text.endsWith(':') ? 2 : 1) : []
  const { text, lines } = comparisonIn(below) ?? { text: joinLines(sentence), lines: sentence }
  if (text === '') return error
  const lead = error.message.replace(/[.:!]$|(?:^| )-{4}.*/, '')
  const message = lead === '' ? text : `${lead}: ${text}`
  return { ...error, message, evidence: [...error.evidence, ...lines] }
}

/** Adds what is indented or listed below a message, which may be only a heading. */
export function withDetails(error: ErrorReport, at: LineCursor): ErrorReport {
  if (LIST_ITEM.test(at.line.text)) return error
  const reason = reasonBelow(at)
  if (reason && !error.message.includes(reason.words) && !error.message.includes(' (causing: ')) {
    const message = `${error.message.replace(/[.:!]?$/, ':')} ${reason.words}`
    return { ...error, message, evidence: [...error.evidence, reason.line] }
  }
  if (error.message.length > MAX_HEADING || !/[.!→]$|fail(?:ed|ure)$/i.test(error.message)) return error
  const isDetail = ({ text, indent }: Line): boolean =>
    (indent > at.line.indent || LIST_ITEM.test(text)) && !isFrame(text) && placesIn(text).length === 0
  const [gap, item] = at.after(2)
  const start = gap?.text === '' && LIST_ITEM.test(item?.text ?? '') ? at.at(gap) : at
  const below = start.after(8, (line) => line.text === '' || !isDetail(line))
  const details = below.filter(
    ({ text }) => /\w/.test(text) && !QUOTED_SOURCE.test(text) && !STACK_HEADING.test(text),
  )
  const [first] = details
  if (!first || error.message.includes(first.text)) return error
  const used = details.slice(0, 3)
  const message = `${error.message.replace(/[.!]$|(?<=\w)$/, ':')} ${joinLines(used)}`
  return { ...error, message, evidence: [...error.evidence, ...used] }
}

/** The reason that the next line gives, or an object printed from there on, such as a server's reply. */
function reasonBelow(at: LineCursor): { line: Line; words: string } | undefined {
  const isObject = /^[[{]$/.test(at.after(1)[0]?.text ?? '')
  const line = at.find(isObject ? MAX_OBJECT_LINES : 1, ({ text }) => REASON.test(text))
  return line && { line, words: line.text.replace(REASON, '').replace(/^(["'])(.*)\1,?$/, '$2') }
}

/** The lines up to the next place, without any tag, such as `[test]`, that each line starts with. */
function paragraphBelow(at: LineCursor): Line[] {
  const margin = MARGIN.exec(at.line.text)?.[0] ?? ''
  const ends = ({ text, indent }: Line): boolean =>
    !(text.startsWith(margin) || indent > at.line.indent) || isFrame(text) || placesIn(text).length > 0
  return at.after(8, ends).map(({ number, text }) => lineOf(number, text.replace(margin, '')))
}
