import type { Parser } from '../parser.js'
import { isFrame } from '../reading/frames.js'
import { MILD, RULE } from '../reading/loose.js'
import { filesIn, isFileName, leadingPlace, placeAt } from '../reading/places.js'
import { joined, soundsBad } from '../reading/wording.js'

const ROW =
  /^(?:(?:[CWEFR]: *|(?:[✖×]|ERROR:|WARNING:|[A-Z]{1,3}\d{3,4}) +)?(\d+): *\d+(?:-\d+:\d+)?:?|L: *(\d+) \| P: *\d+ \||(?:[Ll]ine |[✖✗] #)(\d+)(?:-\d+)?(?::\d*)?|(\d+) \| (?=ERROR|WARNING)|L(\d+) \||(\d+) {2}) *([^\s\d].*)/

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
    const next = at.after(1)[0]?.text ?? ''
    if (ROW.test(next) || /(?:→|->)$/.test(at.before(1)[0]?.text ?? '')) return undefined
    const heading = at.find(
      -50,
      ({ text }) => text !== '' && !(anyFile.trigger.test(text) && isFileName(text)),
    )
    const isHeading = heading !== undefined && (heading.text.endsWith(':') || soundsBad(heading.text))
    const verdict = isHeading
      ? heading
      : at.find(3, ({ text }) => soundsBad(text) && !/exit (?:code|status)/.test(text))
    const details = at.after(3, ({ indent }) => indent <= at.line.indent)
    const said = verdict?.text.replace(/:$/, '') ?? 'Listed by the command as it failed'
    const message = details.length > 0 ? `${said}: ${joined(details)}` : said
    const places = [placeAt(input)]
    return {
      findings: [{ message, places, rank: 'file', telling: isHeading ? [heading, at.line] : [at.line] }],
      through: !isHeading && next === '' && at.after(2)[1]?.text.includes(' ') ? verdict : undefined,
    }
  },
}

/** A row of a table whose last column is a location, below a heading that says what is wrong with each. */
export const anyItem: Parser = {
  name: 'log',
  keywords: [],
  trigger: / {2}(\S+:\d+)$/,
  parse({ input, index, 1: column = '' }, at) {
    const located = leadingPlace(column)
    if (!located || isFrame(input)) return undefined
    const heading = at.find(-200, ({ text }) => !anyItem.trigger.test(text))
    const message = [heading?.text.replace(/(?: \(\d+\)|:)$/, ''), input.slice(0, index)]
      .filter(Boolean)
      .join(': ')
    const telling = heading ? [at.line, heading] : [at.line]
    return { findings: [{ message, places: [located.place], rank: 'warning', telling }] }
  },
}
