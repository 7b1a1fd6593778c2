import { withoutMargin, type Cursor, type Line } from './cursor.js'
import { readError, typed, type Described } from './error-block.js'
import { isFrame } from './frames.js'
import { leadingPlace, placesIn } from './places.js'
import { joined, soundsBad } from './wording.js'

/** A level below error, and not a path that starts like one. */
export const MILD =
  /^\W{0,2}(?:warn(?:ing)?|note|notice(?=[:\]])|info|hint|style|convention)\b(?![\w-]{0,60}[./\\]\w)|^\w*Warning\b/i
export const BOX = /^[│┃╷╵┐┴|](?: |$)/
export const LIST_ITEM = /^(?:[-*•]|\d{1,4}[.)]) /
export const RULE = /^[-=─━_~.*⎯]+$/
const ERROR_LINE =
  /^(?:[\w./+-]{1,60}(?: ?\(\d+\))?: )?(?:\[?(?:(?:\w+ ){0,2}error|fatal|critical|panic|err)\]?(?:\[\w+\])?(?:[:!]| -|(?<=\]))|error [\w@]{1,30}[/-][\w/-]{1,60}:|E:|\*\*(?= \()) +\S/i
const SHOUTED_ERROR = /^(?:\S+ ){0,3}(?:\[ {0,4})?(?:ERROR|FATAL|CRITICAL)\]?:? +\S/
const LEGEND = /^(?:actual expected|expected actual)$/

/** Whether a line calls itself an error. */
export function isStated(text: string): boolean {
  return (
    ERROR_LINE.test(text) || SHOUTED_ERROR.test(text) || Boolean(typed(text)?.message && !MILD.test(text))
  )
}

export function namesPlace({ text }: Line): boolean {
  return placesIn(text).length > 0
}

/** The lines below one, less the box or rules drawn around them. */
export function reportBelow(at: Cursor, ends: (line: Line) => boolean): Line[] {
  const lines = at.after(40, (line) => ends(withoutMargin([line], BOX)[0] ?? line))
  return withoutMargin(lines, BOX).filter(({ text }) => !RULE.test(text))
}

function isComplaint(text: string): boolean {
  return soundsBad(text) || /expect|assert/i.test(text) || /^\w+ \w+ \w/.test(leadingPlace(text)?.rest ?? '')
}

/** What a report of unknown shape says: from its first line that speaks of a failure, or else from its start. */
export function described(report: Line[]): Described {
  const body = report.filter(({ text }) => !/^(?:=> )?\d+[:\t]/.test(text))
  const start = body.findIndex(({ text }) => !isFrame(text) && !LEGEND.test(text) && isComplaint(text))
  const error = readError(start > 0 && !body.some(({ text }) => typed(text)) ? body.slice(start) : body)
  const located = leadingPlace(error.message)
  if (!located) return error
  const rest = located.rest || joined(error.telling.slice(1, 3))
  return { ...error, message: rest, places: [located.place, ...error.places] }
}
