import type { Finding, Hint, Parser, Place } from '../parser.js'
import { withoutMargin, type Cursor, type Line } from '../reading/cursor.js'
import { failedTest, readError, say, typed, type Described } from '../reading/error-block.js'
import { frameOf, isFrame } from '../reading/frames.js'
import { filesIn, isFileName, leadingPlace, placeAt, placesIn } from '../reading/places.js'
import { joined, soundsBad } from '../reading/wording.js'

const FAILED_TEST =
  /^(?:[✖✗✘×✕❌●⨯]|\(fail\)|\[ *FAIL(?:ED)? *\]:?|FAIL(?:ED|URE)?(?::| )|Fail(?:ure|ed)(?::| ->| in )|Error ->|Test Failed|\d+\) ) *(\S.*)/
const ERROR_LINE =
  /^(?:[\w./+-]{1,60}(?: ?\(\d+\))?: )?(?:\[?(?:fatal error|parse error|runtime error|error|fatal|critical|panic|err)\]?(?:\[\w+\])?(?::| -|(?<=\]))|E:|\*\*(?= \()) +(\S.*)/i
const SHOUTED_ERROR = /^(?:\S+ ){0,3}\[?(?:ERROR|FATAL|CRITICAL)\]?:? +(\S.*)/
const MILD = /^\W{0,2}(?:warn(?:ing)?|note|info|hint|style|convention)\b|^\w*Warning\b/i
/** Counts and usage notes come with failures, but say nothing of why. */
const NO_CAUSE =
  /^(?:\S+ )?usage: |ERROR SUMMARY|\(failures=|(?:^|[ (])\d{1,9} (?:tests? |specs? )?(?:failed|failures?|errors?)\b(?! ?:)/i
const BOX = /^[│┃╷╵┐┴|](?: |$)/
const RULE = /^[-=─━_~.*⎯]+$/
const PROGRAM = /^(?:[\w./+-]+:|\[\w+\]|\*\* \(\w+\)|[-*•✖×❌]) ?/

/** A failed test's title, with a report below it that names a place. */
export const anyFailedTest: Parser = {
  name: 'log',
  keywords: [],
  trigger: FAILED_TEST,
  parse([, test = ''], at) {
    if (at.section === 'expected' || /^\d+ |^\W/.test(test.replace(/^["'.[/]/, 'a'))) return undefined
    const body = reportBelow(
      at,
      ({ text }) => FAILED_TEST.test(text) || /^(?:[✓✔√]|ok |PASS|Finished|Time:)/.test(text),
    )
    const mentioned = [...body, at.line].flatMap(({ text }) => placesIn(text))
    const isOuterTitle = body.length === 0 && (at.after(1)[0]?.indent ?? 0) > at.line.indent
    if (mentioned.length === 0 || isOuterTitle) return undefined
    const error = described(body.filter(({ text }) => text !== test))
    const finding = failedTest(test, at.line, { ...error, places: [...error.places, ...mentioned] })
    return { findings: [{ ...finding, rank: 'block' }], through: body.findLast(namesPlace) }
  },
}

/** A line that starts with a location, perhaps after the program's name. */
export const anyLocated: Parser = {
  name: 'log',
  keywords: [],
  trigger: /[:(] ?\[?\d|, line \d/,
  parse({ input }, at) {
    const located = leadingPlace(input) ?? leadingPlace(input.replace(PROGRAM, ''))
    if (!located || (located.rest !== '' && isFrame(input) && !input.startsWith('File'))) return undefined
    // A location that is all but alone on its line has its message below.
    const isHeading = /^(?:[A-Za-z]*:?|characters [\d-]+:)$/.test(located.rest)
    const body = isHeading ? reportBelow(at, ({ text }) => leadingPlace(text) !== undefined) : []
    const start = body.findIndex(({ text }) => isStated(text) || MILD.test(text) || soundsBad(text))
    const below =
      soundsBad(located.rest) && isHeading
        ? say([{ ...at.line, text: located.rest }, ...body])
        : start < 0
          ? undefined
          : described(body.slice(start))
    const message = below?.message ?? (isHeading ? '' : located.rest)
    // A compiler's warning fails nothing: under -Werror it is printed as an error.
    if (message === '' || /^(?:note|In |required from)|\[-W[\w=+-]+\]$/.test(message)) return undefined
    const isMild = [message, input, located.rest].some((text) => MILD.test(text))
    const frames = at.after(20, ({ text }) => !isFrame(text) && !/^(?:stack traceback|\[C\])/.test(text))
    const finding: Finding = {
      ...(typed(message) ?? { type: below?.type, message: message.replace(/^\W?(?:warning|error):? /i, '') }),
      rank: isMild ? 'warning' : 'located',
      places: [located.place, ...frames.flatMap(({ text }) => frameOf(text) ?? [])],
      telling: [at.line, ...(below?.telling ?? at.indented(3))],
    }
    return { findings: [finding], through: body[start] ?? frames.at(-1) }
  },
}

const ROW =
  /^(?:(?:[CWEFR]: *)?(\d+): *\d+:?|L: *(\d+) \| P: *\d+ \||[Ll]ine (\d+)[:\d]*|(\d+) \| (?=ERROR|WARNING)|(\d+) {2}) *([^\s\d].*)/

/** A row that starts with a line number, below a heading that names the file. */
export const anyRow: Parser = {
  name: 'log',
  keywords: [],
  trigger: ROW,
  parse(match, at) {
    const message = match[6] ?? ''
    const heading = at.find(-200, ({ text, indent }) => {
      const isContinued = indent > at.line.indent || /^(?:\||FOUND )/.test(text)
      return text !== '' && !ROW.test(text) && !RULE.test(text.replaceAll(' ', '')) && !isContinued
    })
    const [file, other] = filesIn(heading?.text ?? '')
    // A bare number starts a line of quoted source too.
    const isRow = match[5] === undefined || heading?.text.startsWith('Line ') === true
    if (!heading || !file || other || !isRow || heading.text.length > file.path.length + 16) return undefined
    const places = [placeAt(file.path, match.slice(1, 6).join(''))]
    return {
      findings: [
        { message, places, rank: MILD.test(message) ? 'warning' : 'located', telling: [at.line, heading] },
      ],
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
    const heading = at.find(-50, ({ text }) => text !== '' && !anyFile.trigger.test(text))
    const isHeading = heading !== undefined && (heading.text.endsWith(':') || soundsBad(heading.text))
    const message = isHeading ? heading.text.replace(/:$/, '') : 'Listed by the command as it failed'
    const places = [{ ...placeAt(input), doubtful: !input.includes('/') }]
    return {
      findings: [{ message, places, rank: 'file', telling: isHeading ? [heading, at.line] : [at.line] }],
    }
  },
}

/** A line that says `error:`, or has words of failure, with any place named in it or below it. */
export const anyError: Parser = {
  name: 'log',
  keywords: [],
  trigger: /[A-Za-z]{3}/,
  parse({ input }, at) {
    const text = input.replace(BOX, '').replace(/^\[?\d[\d/-]{7,9}[ T][\d:.,]+Z?\]? +/, '')
    const stated = isStated(text) || at.line.flagged
    const own = placesIn(text)
    if (own.length === 0 && NO_CAUSE.test(text)) return undefined
    if (isFrame(text) || !(stated || soundsBad(text) || / at \S+ line \d+(?:\.$|, )/.test(text)))
      return undefined
    const hasDetails = stated || text.endsWith(':') || (at.after(1)[0]?.indent ?? 0) > at.line.indent
    const isOutside = (line: Line): boolean =>
      (!hasDetails && !isFrame(line.text)) ||
      (!stated && line.text === '') ||
      (leadingPlace(line.text)?.rest.includes(' ') === true && !isFrame(line.text))
    const body = reportBelow(at, (line) => isStated(line.text) || isOutside(line)).slice(0, 25)
    const bare = typed(text) ? text : text.replace(/^\[?error\]?(?::| -)? +(?!in )/i, '')
    const error = readError([{ ...at.line, text: bare }, ...body.filter((line) => !typed(line.text))])
    const near = own.length > 0 ? [] : nearPlaces(error, body)
    const rank: Hint = own.length > 0 || near.length > 0 ? 'located' : stated ? 'error' : 'mention'
    const places = [...own, ...near, ...error.places, ...filesIn(text)]
    const where = near.length > 0 ? body.find(namesPlace) : undefined
    return {
      findings: [
        {
          ...error,
          rank,
          places,
          telling: [at.line, ...(where ? [where] : []), ...error.telling.slice(1, 6)],
        },
      ],
      through: where,
    }
  },
}

/** The frames below an error, or else places mentioned there . */
function nearPlaces(error: Described, body: Line[]): Place[] {
  if (error.places.length > 0) return error.places
  return body.slice(0, 12).flatMap(({ text }) => placesIn(text))
}

function isStated(text: string): boolean {
  return (
    ERROR_LINE.test(text) || SHOUTED_ERROR.test(text) || Boolean(typed(text)?.message && !MILD.test(text))
  )
}

function namesPlace({ text }: Line): boolean {
  return placesIn(text).length > 0
}

/** The lines below one, less the box or rules drawn around them. */
function reportBelow(at: Cursor, ends: (line: Line) => boolean): Line[] {
  const lines = at.after(40, (line) => ends(withoutMargin([line], BOX)[0] ?? line))
  return withoutMargin(lines, BOX).filter(({ text }) => !RULE.test(text))
}

/** What a report says: from its first line that speaks of a failure, or else from its start. */
function described(body: Line[]): Described {
  const start = body.findIndex(
    ({ text }) => !isFrame(text) && (soundsBad(text) || /expect|assert/i.test(text)),
  )
  const error = readError(start > 0 && !body.some(({ text }) => typed(text)) ? body.slice(start) : body)
  const located = leadingPlace(error.message)
  if (!located) return error
  const rest = located.rest || joined(error.telling.slice(1, 3))
  return { ...error, message: rest, places: [located.place, ...error.places] }
}
