import type { Finding, Parsed, Parser, Place } from '../parser.js'
import type { Cursor, Line } from '../reading/cursor.js'
import { say, typed, type Described } from '../reading/error-block.js'
import { frameOf, isFrame } from '../reading/frames.js'
import { described, isStated, MILD, reportBelow, RULE } from '../reading/loose.js'
import { isFileName, leadingPlace, placeAt, placesIn } from '../reading/places.js'
import { completed, NO_CAUSE } from '../reading/substance.js'
import { joined, soundsBad } from '../reading/wording.js'

const PROGRAM = /^(?:[\w./+-]+:|\[[\w -]{1,12}\]|\*\* \(\w+\)|[-*•✖×❌]|In |At ) {0,12}/
const THROWN_AT = /^[\w.]{0,80}(?:Error|Exception)@/
const AFTER_WORDS = /^(?:\S{1,40} ){0,3}([^\s:]+) \(?line (\d{1,7})\)?: (.+)/
const LINE_LAST = /^([^\s:]+): (.{1,300}? (?:at|on|near) line (\d{1,7})\b.*)/
const MARKED_ROW = /^(?:[✖×]|ERROR:) +\d+:\d/
/** An interpreter carries on after its own warnings. */
const RUNTIME_WARNING = /\.rb:\d+: warning: |\.py:\d+: \w+Warning: /
const CALLER = /^[\w.$]+$/
/** Notes on another diagnostic, and compilers' warnings, which under -Werror are printed as errors. */
const ASIDE =
  /^(?:note|In |required from|\.\.\.|\[0x)|(?:declared|defined|definition(?: is)?) here$|\[-W[\w=+-]+\]$|\(ignored\)$/

/** A line that starts with a location, perhaps after the name of a program or a label. */
export const anyLocated: Parser = {
  name: 'log',
  keywords: [],
  trigger: /[:(] ?\[?\d|[ (]line \d/,
  parse({ input }, at) {
    const located = placeAndRest(input.replace(THROWN_AT, ''))
    if (!located || (isFrame(input) && !input.startsWith('File') && located.rest !== '')) return undefined
    if (RUNTIME_WARNING.test(input)) return {}
    const raised = CALLER.test(located.rest) ? raisedBelow(at) : undefined
    if (raised) return raised
    const apart = messageApart(located.rest, at)
    const message = apart?.message ?? located.rest
    if (ASIDE.test(message)) return {}
    if (!/\w/.test(message)) return undefined
    const frames = at.after(20, ({ text }) => !isFrame(text) && !/^(?:stack traceback|\[C\])/.test(text))
    const error = {
      ...(typed(message) ?? {
        type: apart?.type,
        message: message.replace(/^\W?(?:warning|error)\]?:? /i, ''),
      }),
      places: [located.place, ...frames.flatMap(({ text }) => frameOf(text) ?? [])],
      telling: [at.line, ...(apart?.telling ?? at.indented(3))],
    }
    const isMild = [message, input, located.rest, apart?.level ?? ''].some((text) => MILD.test(text))
    const finding: Finding = { ...completed(error, at), rank: isMild ? 'warning' : 'located' }
    const said = apart?.telling[0]
    return { findings: [finding], through: said && said.number > at.line.number ? said : frames.at(-1) }
  },
}

function placeAndRest(text: string): { place: Place; rest: string } | undefined {
  const [named] = text.startsWith('At line ') ? placesIn(text) : []
  if (named) return { place: named, rest: '' }
  const leading = leadingPlace(text) ?? leadingPlace(text.replace(PROGRAM, ''))
  if (leading) return leading
  const [, path = '', number, said = ''] = AFTER_WORDS.exec(text) ?? []
  if (isFileName(path)) return { place: placeAt(path, number), rest: said }
  if (placesIn(text).length > 0) return undefined
  const [, file = '', rest = '', line] = LINE_LAST.exec(text) ?? []
  return isFileName(file) ? { place: placeAt(file, line), rest } : undefined
}

/** A traceback with no heading: a location and a function on each line, the innermost last, then the error. */
function raisedBelow(at: Cursor): Parsed | undefined {
  const frames = [at.line, ...at.after(100, ({ text }) => !CALLER.test(leadingPlace(text)?.rest ?? ''))]
  const [error] = at.at(frames.at(-1) ?? at.line).after(1)
  if (!error || !isStated(error.text)) return undefined
  const places = frames.reverse().flatMap(({ text }) => leadingPlace(text)?.place ?? [])
  return {
    findings: [{ ...say([error]), places, rank: 'block', telling: [error, ...frames] }],
    through: error,
  }
}

/** A location that is all but alone on its line has its message below it, or heading its paragraph. */
function messageApart(rest: string, at: Cursor): (Described & { level?: string | undefined }) | undefined {
  if (/^(?:at|in) \S+$/.test(rest) && at.after(1)[0]?.text === '') {
    const report = reportBelow(at, ({ text }) => placeAndRest(text) !== undefined)
    const level = report.find(({ text }) => /^(?:Error|Warning)\b/.test(text))?.text
    return { ...say(report.filter(({ text }) => text !== '').slice(0, 1)), level }
  }
  const isAlone = rest === '' || /^characters [\d-]+:$/.test(rest)
  if (!isAlone && !rest.endsWith(':') && !/^[A-Za-z]+$/.test(rest)) return undefined
  const body = reportBelow(at, ({ text }) => placeAndRest(text) !== undefined || MARKED_ROW.test(text))
  if (!isAlone) return say([{ ...at.line, text: rest.replace(/:?$/, ':') }, ...body])
  const isLabelled = /^(?:Location|File|Source|Where|Path): /i.test(at.line.text)
  if (isLabelled) {
    const paragraph = at.before(10, ({ text }) => text === '' || RULE.test(text))
    const head = paragraph.find(({ indent }) => indent < at.line.indent) ?? paragraph.at(-1)
    if (head) return say([{ ...head, text: head.text.replace(/^\W+ /, '') }])
  }
  const indented = at.after(3, ({ text, indent }) => text === '' || indent <= at.line.indent || isFrame(text))
  if (isStated(at.line.text) && indented.length > 0) return { ...say(indented), message: joined(indented) }
  const start = body.slice(0, 12).findIndex(isTelling)
  return start < 0 ? say([]) : described(body.slice(start))
}

function isTelling({ text }: Line): boolean {
  return (isStated(text) || MILD.test(text) || soundsBad(text)) && !NO_CAUSE.test(text)
}
