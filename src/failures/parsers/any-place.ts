import type { Finding, Parsed, Parser } from '../parser.js'
import type { Cursor, Line } from '../reading/cursor.js'
import { say, typed, type Described } from '../reading/error-block.js'
import { frameOf, isFrame } from '../reading/frames.js'
import { described, isStated, MILD, reportBelow, RULE } from '../reading/loose.js'
import { filesIn, isFileName, leadingPlace, placeAt, placesIn } from '../reading/places.js'
import { soundsBad } from '../reading/wording.js'

const PROGRAM = /^(?:[\w./+-]+:|\[\w+\]|\*\* \(\w+\)|[-*•✖×❌]) {0,2}/
const CALLER = /^[\w.$]+$/
/** Notes on another diagnostic, and compilers' warnings, which under -Werror are printed as errors. */
const ASIDE =
  /^(?:note|In |required from|\.\.\.)|(?:declared|defined|definition(?: is)?) here$|\[-W[\w=+-]+\]$|\(ignored\)$/
const ROW =
  /^(?:(?:[CWEFR]: *)?(\d+): *\d+:?|L: *(\d+) \| P: *\d+ \||[Ll]ine (\d+)(?::\d*)?|(\d+) \| (?=ERROR|WARNING)|L(\d+) \||(\d+) {2}) *([^\s\d].*)/

/** A line that starts with a location, perhaps after the name of a program or a label. */
export const anyLocated: Parser = {
  name: 'log',
  keywords: [],
  trigger: /[:(] ?\[?\d|[,:] line \d|^At line \d/,
  parse({ input }, at) {
    const [named] = input.startsWith('At line ') ? placesIn(input) : []
    const located = named
      ? { place: named, rest: '' }
      : (leadingPlace(input) ?? leadingPlace(input.replace(PROGRAM, '')))
    if (!located || (isFrame(input) && !input.startsWith('File') && located.rest !== '')) return undefined
    const raised = CALLER.test(located.rest) ? raisedBelow(at) : undefined
    if (raised) return raised
    const apart = messageApart(located.rest, at)
    const message = apart?.message ?? located.rest
    if (ASIDE.test(message)) return {}
    if (!/\w/.test(message)) return undefined
    const frames = at.after(20, ({ text }) => !isFrame(text) && !/^(?:stack traceback|\[C\])/.test(text))
    const finding: Finding = {
      ...(typed(message) ?? {
        type: apart?.type,
        message: message.replace(/^\W?(?:warning|error)\]?:? /i, ''),
      }),
      rank: [message, input, located.rest].some((text) => MILD.test(text)) ? 'warning' : 'located',
      places: [located.place, ...frames.flatMap(({ text }) => frameOf(text) ?? [])],
      telling: [at.line, ...(apart?.telling ?? at.indented(3))],
    }
    const said = apart?.telling[0]
    return { findings: [finding], through: said && said.number > at.line.number ? said : frames.at(-1) }
  },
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
function messageApart(rest: string, at: Cursor): Described | undefined {
  const isAlone = rest === '' || /^characters [\d-]+:$/.test(rest)
  if (!isAlone && !rest.endsWith(':') && !/^[A-Za-z]+$/.test(rest)) return undefined
  const body = reportBelow(at, ({ text }) => leadingPlace(text) !== undefined)
  if (!isAlone) return say([{ ...at.line, text: rest.replace(/:?$/, ':') }, ...body])
  const isLabelled = /^(?:Location|File|Source|Where|Path): /i.test(at.line.text)
  if (isLabelled) {
    const paragraph = at.before(10, ({ text }) => text === '' || RULE.test(text))
    const head = paragraph.find(({ indent }) => indent < at.line.indent) ?? paragraph.at(-1)
    if (head) return say([{ ...head, text: head.text.replace(/^\W+ /, '') }])
  }
  const start = body.slice(0, 12).findIndex(isTelling)
  return start < 0 ? say([]) : described(body.slice(start))
}

function isTelling({ text }: Line): boolean {
  return isStated(text) || MILD.test(text) || soundsBad(text)
}

/** A row that starts with a line number, below a heading that names the file. */
export const anyRow: Parser = {
  name: 'log',
  keywords: [],
  trigger: ROW,
  parse(match, at) {
    // The row may quote the source, and leave the message to a caret.
    const caret = at.find(1, ({ text }) => /^\^+ \w/.test(text))
    const message = caret?.text.replace(/^\^+ /, '') ?? match[7] ?? ''
    const heading = at.find(-200, ({ text, indent }) => {
      const isContinued = indent > at.line.indent || /^(?:\||FOUND )/.test(text)
      return text !== '' && !ROW.test(text) && !RULE.test(text.replaceAll(' ', '')) && !isContinued
    })
    const [file, other] = filesIn(heading?.text ?? '')
    // A bare number starts a line of quoted source too.
    const isRow = match[6] === undefined || heading?.text.startsWith('Line ') === true
    if (!heading || !file || other || !isRow || heading.text.length > file.path.length + 16) return undefined
    const places = [placeAt(file.path, match.slice(1, 7).join(''))]
    const rank = MILD.test(message) ? 'warning' : 'located'
    return {
      findings: [{ message, places, rank, telling: [caret ?? at.line, at.line, heading] }],
      through: caret,
    }
  },
}

/** A formatter's check may print nothing but the files that it would change. */
export const anyFile: Parser = {
  name: 'log',
  keywords: [],
  trigger: /^[\w./@-]+$/,
  parse({ input }, at) {
    if (!isFileName(input)) return undefined
    const heading = at.find(
      -50,
      ({ text }) => text !== '' && !(anyFile.trigger.test(text) && isFileName(text)),
    )
    const isHeading = heading !== undefined && (heading.text.endsWith(':') || soundsBad(heading.text))
    const message = isHeading ? heading.text.replace(/:$/, '') : 'Listed by the command as it failed'
    const places = [placeAt(input)]
    return {
      findings: [{ message, places, rank: 'file', telling: isHeading ? [heading, at.line] : [at.line] }],
    }
  },
}
