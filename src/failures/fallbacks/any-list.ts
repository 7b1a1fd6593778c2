/** Lists from unknown tools: rows below the name of a file, names of files, and rows that end in a place. */
import { MILD_LABEL } from '../../lines/vocabulary/tolerated.js'
import { COMPLAINT } from '../../lines/vocabulary/errors.js'
import type { FallbackFormat } from '../format.js'
import { isFrame } from '../text/frames.js'
import { inSequence, partsOf, triggerFor } from '../text/spellings.js'
import { HORIZONTAL_RULE } from '../text/unknown-report.js'
import { filesIn, isFileName, leadingPlace, placeAt } from '../text/places.js'
import { joinLines } from '../text/lines.js'

const LEVEL_OR_CODE = /(?:[CWEFR]: *|(?:[✖×]|ERROR:|WARNING:|[A-Z]{1,3}\d{3,4}) +)?/
/** How a row gives its line. The message follows. */
const ROWS = [
  inSequence(LEVEL_OR_CODE, /(?<line>\d+): *\d+(?:-\d+:\d+)?:?/), // 12:5
  /L: *(?<line>\d+) \| P: *\d+ \|/, // L: 12 | P: 5 |
  /(?:[Ll]ine |[✖✗] #)(?<line>\d+)(?:-\d+)?(?::\d*)?/, // Line 12:
  /(?<line>\d+) \| (?=ERROR|WARNING)/, // 12 | ERROR
  /L(?<line>\d+) \|/, // L12 |
  /(?<line>\d+)(?<bare> {2})/, // the number alone
].map((position) => inSequence(/^/, position, / *(?<said>[^\s\d].*)/))
const ROW = triggerFor(ROWS)
const ONE_PATH = /^[\w./@-]+$/

/** A row that starts with a line number, below a heading that names the file. */
export const anyRow: FallbackFormat = {
  name: 'any-row',
  trigger: ROW,
  read({ input }, at) {
    const { line, bare, said = '' } = partsOf(input, ...ROWS) ?? {}
    // The row may quote the source, and leave the message to a caret.
    const caret = at.find(1, /^\^+ \w/)
    const message = caret?.text.replace(/^\^+ /, '') ?? said
    const heading = at.find(-200, ({ text, indent }) => {
      const isContinued = indent > at.line.indent || /^(?:\||FOUND )/.test(text)
      return text !== '' && !ROW.test(text) && !HORIZONTAL_RULE.test(text.replaceAll(' ', '')) && !isContinued
    })
    const [file, other] = filesIn(heading?.text ?? '')
    // A bare number starts a line of quoted source too.
    const isRow = bare === undefined || heading?.text.startsWith('Line ') === true
    if (!heading || !file || other || !isRow || heading.text.length > file.path.length + 16) return undefined
    const places = [placeAt(file.path, line)]
    const guess = MILD_LABEL.test(message) ? 'warning' : 'located-error'
    return {
      findings: [{ message, places, guess, evidence: [caret ?? at.line, at.line, heading] }],
      through: caret,
    }
  },
}

/** A formatter's check may print nothing but the files that it would change. */
export const anyFile: FallbackFormat = {
  name: 'any-file',
  trigger: ONE_PATH,
  read({ input }, at) {
    if (!isFileName(input)) return undefined
    const headsRows = ROW.test(at.next) || leadingPlace(at.next)?.place.path.endsWith(input)
    if (headsRows || /(?:→|->)$/.test(at.previous)) return undefined
    const heading = at.find(-50, ({ text }) => text !== '' && !(ONE_PATH.test(text) && isFileName(text)))
    const isHeading = heading !== undefined && (heading.text.endsWith(':') || COMPLAINT.test(heading.text))
    const verdict = isHeading
      ? heading
      : at.find(3, ({ text }) => COMPLAINT.test(text) && !/exit (?:code|status)/.test(text))
    const details = at.after(3, ({ indent }) => indent <= at.line.indent)
    const said = verdict?.text.replace(/:$/, '') ?? 'Listed by the command as it failed'
    const rest = details.filter(({ number }) => number !== verdict?.number)
    const message = rest.length > 0 ? `${said}: ${joinLines(rest)}` : said
    const places = [placeAt(input)]
    return {
      findings: [{ message, places, guess: 'file', evidence: isHeading ? [heading, at.line] : [at.line] }],
      through: !isHeading && at.next === '' && at.after(2)[1]?.text.includes(' ') ? verdict : undefined,
    }
  },
}

/** A row of a table whose last column is a location, below a heading that says what is wrong with each. */
export const anyItem: FallbackFormat = {
  name: 'any-item',
  trigger: / {2}(\S+:\d+)$/,
  read({ input, index, 1: column = '' }, at) {
    const located = leadingPlace(column)
    if (!located || isFrame(input)) return undefined
    const heading = at.find(-200, ({ text }) => !anyItem.trigger.test(text))
    const message = [heading?.text.replace(/(?: \(\d+\)|:)$/, ''), input.slice(0, index)]
      .filter(Boolean)
      .join(': ')
    const evidence = heading ? [at.line, heading] : [at.line]
    return { findings: [{ message, places: [located.place], guess: 'warning', evidence }] }
  },
}
