import type { Format } from '../format.js'
import { failedTest, readError } from '../text/error-block.js'
import { withoutMargin } from '../text/lines.js'
import { leadingPlace, placeAt } from '../text/places.js'
import { inSequence, partsOf } from '../text/spellings.js'

const HEADER = inSequence(
  /^FAIL {2}(?:\|[^|]+\| | \S+ {2})?/, // with the project's name
  /(?<file>\S.{0,300}?\.\w{1,12})(?::\d+)?/,
  /(?: > (?<title>.+)| \[ .{1,300} \])$/, // a test, or the whole file
)

export const vitest: Format = {
  name: 'vitest',
  keywords: ['FAIL  '],
  trigger: HEADER,
  read(_, at) {
    // Tests that failed alike share one report, below all their headers.
    const headers = [at.line, ...at.matching(1000, HEADER)]
    const body = at.atEndOf(headers).after(900, ({ text }) => text.startsWith('⎯⎯⎯') || HEADER.test(text))
    const error = readError(body)
    // A transform error gives its location, and its substance, below the message.
    const top = withoutMargin(body.slice(0, 6), /^File: /)
    const inSource = top.flatMap(({ text }) => leadingPlace(text)?.place ?? [])
    // A test that fails at one snapshot never reaches its later ones, which then count as obsolete.
    const confidence = error.message.startsWith('Obsolete snapshots') ? ('listed' as const) : undefined
    const findings = headers.map((header) => {
      const { file = '', title } = partsOf(header.text, HEADER) ?? {}
      const located = { ...error, places: [...inSource, ...error.places] }
      const test = title === undefined ? file : `${file} > ${title}`
      const testPath = { file, names: title?.split(' > ') ?? [] }
      return { ...failedTest(test, header, located, [placeAt(file)]), testPath, confidence }
    })
    return { findings, through: body.at(-1) ?? headers.at(-1) }
  },
}
