import type { Parser } from '../parser.js'
import { withoutMargin } from '../reading/cursor.js'
import { failedTest, readError } from '../reading/error-block.js'
import { placeAt } from '../reading/places.js'

const TITLE = /^(.+) => (\S+):(\d+):\d+$/

export const denoTest: Parser = {
  name: 'deno test',
  keywords: [' => ./'],
  trigger: TITLE,
  parse([, test = '', file, line], at) {
    const body = at.after(400, ({ text }) => TITLE.test(text) || text === 'FAILURES')
    if (!body[0]?.text.startsWith('error: ')) return {}
    const error = readError(withoutMargin(body, /^error: /))
    return { findings: [failedTest(test, at.line, error, [placeAt(file, line)])], through: body.at(-1) }
  },
}
