/** `deno test`, from its closing list of errors. */
import type { Format } from '../format.js'
import { withoutMargin } from '../text/lines.js'
import { failedTest, readError } from '../text/error-block.js'
import { placeAt } from '../text/places.js'

const TITLE = /^(.+) => (\S+):(\d+):\d+$/

export const denoTest: Format = {
  name: 'deno-test',
  tool: 'deno test',
  keywords: [' => ./'],
  trigger: TITLE,
  read([, test = '', file, line], at) {
    const body = at.after(400, ({ text }) => TITLE.test(text) || text === 'FAILURES')
    if (!body[0]?.text.startsWith('error: ')) return {}
    const error = readError(withoutMargin(body, /^error: /))
    return { findings: [failedTest(test, at.line, error, [placeAt(file, line)])], through: body.at(-1) }
  },
}
