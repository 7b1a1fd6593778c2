import { lineOf, type Cursor, type Line } from './cursor.js'
import type { Described } from './error-block.js'
import { isFrame } from './frames.js'
import { isStated, LIST_ITEM } from './loose.js'
import { placesIn } from './places.js'
import { comparisonIn, joined, soundsBad } from './wording.js'

const MAX_HEADING = 80
const VERDICT_WORDS =
  /\b(?:tests?|specs?|build|run|check|suite|results?|summary|total|time|one|or|more|some|execute|passed|ignored|skipped|errors?|fail\w*|\d[\d.]{0,20}m?s?)\b/gi
/** The words that tools put around a place, and those that say only what kind of thing went wrong. */
const FILLER =
  /^(?:the|but|may|line|char|col(?:umn)?|file|near|from|here|called|raised|thrown|appears|occurred|location|assert\w*|execution|syntax|pars(?:e|ing)|runtime|compiling|toml|yaml|json|fatal|\w*exception)$/i
const MARGIN = /^\[[^\]]{1,12}\]/
export const STACK_HEADING =
  /^(?:\w+: )?(?:call ?stack|(?:stack ?)?(?:trace ?back|back ?trace|trace)|called from)\b[^:]{0,40}:?$/i

/** Counts and usage notes come with failures, but say nothing of why. */
export const NO_CAUSE =
  /^(?:\S+ )?usage: |^(?:use|try|(?:re-?)?run(?: with)?) ["'`]?--\w|due to (?:\w+ )?warnings|ERROR SUMMARY|Backtrace:$|\(failures=|(?:^|[ (])\d{1,9} (?:tests? |specs? )?(?:failed|failures?|errors?|violations?|problems?)\b(?! ?:)/i

/** Whether a line says that something failed, and nothing else. */
export function isVerdict(text: string): boolean {
  return !/[a-z]{3}| != /i.test(text.replace(VERDICT_WORDS, ''))
}

/** Whether a message says little but where and that something failed. Paths and qualified names are no words. */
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
export function completed(error: Described, at: Cursor): Described {
  if (!isThin(error.message)) return error
  const [heading, raised] = at.before(2)
  if (heading && raised?.text && STACK_HEADING.test(heading.text))
    return { ...error, message: raised.text, telling: [...error.telling, raised] }
  const below = paragraphBelow(at)
  const prose = below.filter(
    ({ text }, index) => !isThin(text) && !NO_CAUSE.test(text) && !isSource(text, below[index + 1]?.text),
  )
  const said =
    prose.find(({ text }) => isStated(text)) ?? prose.find(({ text }) => soundsBad(text)) ?? prose[0]
  const sentence = said ? prose.slice(prose.indexOf(said)).slice(0, said.text.endsWith(':') ? 2 : 1) : []
  const { text, lines } = comparisonIn(below) ?? { text: joined(sentence), lines: sentence }
  if (text === '') return error
  const lead = error.message.replace(/[.:!]$|(?:^| )-{4}.*/, '')
  const message = lead === '' ? text : `${lead}: ${text}`
  return { ...error, message, telling: [...error.telling, ...lines] }
}

/** Adds what is indented or listed below a message, which may be only a heading. */
export function withDetails(error: Described, at: Cursor): Described {
  if (LIST_ITEM.test(at.line.text)) return error
  if (error.message.length > MAX_HEADING || !/[.!→]$|fail(?:ed|ure)$/i.test(error.message)) return error
  const isDetail = ({ text, indent }: Line): boolean =>
    (indent > at.line.indent || LIST_ITEM.test(text)) && !isFrame(text) && placesIn(text).length === 0
  const [gap, item] = at.after(2)
  const start = gap?.text === '' && LIST_ITEM.test(item?.text ?? '') ? at.at(gap) : at
  const below = start.after(8, (line) => line.text === '' || !isDetail(line))
  const details = below.filter(
    ({ text }, index) =>
      /\w/.test(text) && !isSource(text, below[index + 1]?.text) && !STACK_HEADING.test(text),
  )
  const [first] = details
  if (!first || error.message.includes(first.text)) return error
  const used = details.slice(0, 3)
  const message = `${error.message.replace(/[.!]$|(?<=\w)$/, ':')} ${joined(used)}`
  return { ...error, message, telling: [...error.telling, ...used] }
}

/** Quoted source is numbered, or has a caret below it. */
function isSource(text: string, next = ''): boolean {
  return /^(?:> ?)?\d+ *[|│]/.test(text) || /^-*[\^~][\^~-]*$/.test(next)
}

/** Up to the next place, and less any tag, such as `[test]`, that each line starts with. */
function paragraphBelow(at: Cursor): Line[] {
  const margin = MARGIN.exec(at.line.text)?.[0] ?? ''
  const ends = ({ text, indent }: Line): boolean =>
    !(text.startsWith(margin) || indent > at.line.indent) || isFrame(text) || placesIn(text).length > 0
  return at.after(8, ends).map(({ number, text }) => lineOf(number, text.replace(margin, '')))
}
