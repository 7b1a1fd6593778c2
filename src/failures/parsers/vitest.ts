import type { Parser } from '../parser.js'
import { failedTest, readError } from '../reading/error-block.js'
import { filesIn, leadingPlace, placeAt, placesIn } from '../reading/places.js'

const HEADER = /^FAIL {2}(?:\|[^|]+\| | \S+ {2})?(\S.{0,300}?\.\w{1,12})(?::\d+)?(?: > (.+)| \[ .{1,300} \])$/
const RULE = /^⎯{3}/

export const vitest: Parser = {
  name: 'vitest',
  keywords: ['FAIL  '],
  trigger: HEADER,
  parse(_, at) {
    // Tests that failed alike share one report, below all their headers.
    const headers = [at.line, ...at.after(1000, ({ text }) => !HEADER.test(text))]
    const body = at
      .at(headers.at(-1) ?? at.line)
      .after(900, ({ text }) => RULE.test(text) || HEADER.test(text))
    const error = readError(body)
    // A transform error gives its location, and its substance, below the message.
    const inSource = body.slice(0, 6).flatMap(({ text }) => {
      const place = text.startsWith('File: ') ? placesIn(text)[0] : leadingPlace(text)?.place
      return place ?? []
    })
    const findings = headers.map((header) => {
      const [, file = '', title] = HEADER.exec(header.text) ?? []
      const located = { ...error, places: [...inSource, ...error.places] }
      return failedTest(title === undefined ? file : `${file} > ${title}`, header, located, [placeAt(file)])
    })
    return { findings, through: body.at(-1) ?? headers.at(-1) }
  },
}

export const vitestUnhandled: Parser = {
  name: 'vitest',
  keywords: ['⎯ Un', '⎯ Startup'],
  trigger: /^⎯+ (?:Unhandled Rejection|Uncaught Exception|Unhandled Error|Startup Error) ⎯/,
  parse(_, at) {
    const body = at.after(300, ({ text }) => RULE.test(text))
    const error = readError(body)
    // A config's frames are those of a temporary bundle.
    const config = at.find(-2, ({ text }) => text.startsWith('failed to load config from '))
    const places = [...error.places, ...filesIn(config?.text ?? '')]
    return { findings: [{ ...error, places }], through: body.at(-1) }
  },
}
