import type { Finding, Hint, Parser } from '../parser.js'
import type { Cursor, Line } from '../reading/cursor.js'
import { failedTest, readError, typed } from '../reading/error-block.js'
import { frameOf, isFrame } from '../reading/frames.js'
import { filesIn, isFileName, leadingPlace, placeAt, placesIn } from '../reading/places.js'
import { joined, soundsBad } from '../reading/wording.js'

const FAILED_TEST =
  /^(?:[✖✗✘×✕❌●⨯]|\(fail\)|\[ ?FAIL(?:ED)? ?\]|FAIL(?:ED|URE)?:?|Fail(?:ure|ed)(?::| ->)|Error ->|\d+\) ) *(\S.*)/
const ERROR_LINE =
  /^(?:[\w./+-]{1,60}(?: ?\(\d+\))?: )?(?:\[?(?:fatal error|error|fatal|critical|panic|err)\]?(?:\[\w+\])?(?::| -|(?<=\])|(?<=ERROR|FATAL))|E:|\*\*(?= \()) +(\S.*)/i
const MILD = /^(?:\[?warn(?:ing)?\]?|note|info|hint|style|convention)\b|^\w*Warning\b/i

/** A failed test's title, with a report below it that names a place. */
export const anyFailedTest: Parser = {
  name: 'log',
  keywords: [],
  trigger: FAILED_TEST,
  parse([, test = ''], at) {
    if (at.section === 'expected' || /^\d+ /.test(test)) return undefined
    const body = at.after(40, ({ text }) => FAILED_TEST.test(text) || /^(?:[✓✔√]|ok |PASS)/.test(text))
    const mentioned = [...body, at.line].flatMap(({ text }) => placesIn(text))
    if (mentioned.length === 0) return undefined
    const error = readError(body.filter(({ text }) => !/^[-=─_~.]{3,}$/.test(text)))
    const located = leadingPlace(error.message)
    const finding = failedTest(test, at.line, {
      ...error,
      message: located?.rest || error.message,
      places: [...(located ? [located.place] : []), ...error.places, ...mentioned],
    })
    const last = body.findLast(({ text }) => placesIn(text).length > 0)
    return { findings: [{ ...finding, rank: 'block' }], through: last }
  },
}

/** A line that starts with a location, perhaps after the program's name. */
export const anyLocated: Parser = {
  name: 'log',
  keywords: [],
  trigger: /[:(] ?\[?\d/,
  parse({ input }, at) {
    const located =
      leadingPlace(input) ?? leadingPlace(input.replace(/^(?:[\w./+-]+:|\[\w+\]|\*\* \(\w+\)|[-*•✖×]) ?/, ''))
    if (!located || (located.rest !== '' && isFrame(input))) return undefined
    // A location alone on its line has its message below.
    const below =
      located.rest.length < 8
        ? at
            .after(6)
            .filter(({ text }) => soundsBad(text))
            .slice(0, 1)
        : []
    const message = `${located.rest} ${joined(below)}`.trim()
    // A compiler's warning fails nothing: under -Werror it is printed as an error.
    if (message === '' || /^(?:note|In |required from)|\[-W[\w=+-]+\]$/.test(message)) return undefined
    const rank: Hint = MILD.test(message) || MILD.test(input) ? 'warning' : 'located'
    const words = typed(message) ?? { message: message.replace(/^(?:warning|error): /i, '') }
    const frames = at.after(20, ({ text }) => !isFrame(text) && !text.startsWith('stack traceback'))
    const places = [located.place, ...frames.flatMap(({ text }) => frameOf(text) ?? [])]
    return {
      findings: [{ ...words, rank, places, telling: [at.line, ...below] }],
      through: below[0] ?? frames.at(-1),
    }
  },
}

/** A line that says `error:`, or has words of failure, with any place named in it or near it. */
export const anyError: Parser = {
  name: 'log',
  keywords: [],
  trigger: /[A-Za-z]{3}/,
  parse({ input }, at) {
    const stated = ERROR_LINE.exec(input)?.[1]
    const words = typed(input)
    const isStated = stated !== undefined || at.line.flagged || Boolean(words?.message && !MILD.test(input))
    const own = placesIn(input)
    const isDying = / at \S+ line \d+(?:\.$|, )/.test(input)
    if (isFrame(input) || !(isStated || isDying || soundsBad(input))) return undefined
    const below = details(at)
    const near = own.length > 0 ? [] : below.flatMap(({ text }) => placesIn(text))
    const said = words?.message ? words : { message: /^\W*error\b/i.test(input) ? (stated ?? input) : input }
    const finding: Finding = {
      ...said,
      message: said.message.endsWith(':') ? `${said.message} ${joined(below.slice(0, 2))}` : said.message,
      rank: own.length > 0 || (isStated && near.length > 0) ? 'located' : isStated ? 'error' : 'mention',
      places: [...own, ...near, ...filesIn(input)],
      telling: [at.line, ...below.slice(0, 4)],
    }
    return { findings: [finding] }
  },
}

/** The lines below an error that belong to it. */
function details(at: Cursor): Line[] {
  return at.after(8, ({ text }) => ERROR_LINE.test(text) || leadingPlace(text)?.rest.includes(' ') === true)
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
