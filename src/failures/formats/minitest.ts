/** Ruby's minitest, also under Rails. */
import type { Format } from '../format.js'
import { failedTest, readError } from '../text/error-block.js'
import { placeAt } from '../text/places.js'

const HEADER = /^(?:\d+\) )?(?:Failure|Error):$/
const END = /^(?:\d+ (?:runs|tests), |(?:\d+\) )?Skipped:$|(?:bin\/)?rails test |Finished in )/

export const minitest: Format = {
  name: 'minitest',
  keywords: ['#test_'],
  trigger: /^([^#]+#test_[^[]*?)(?: \[(.+):(\d+)\]:?|:)$/,
  read([, test = '', file, line], at) {
    if (!HEADER.test(at.before(1)[0]?.text ?? '')) return undefined
    const body = at.after(300, ({ text }) => HEADER.test(text) || END.test(text))
    const declared = file === undefined ? [] : [placeAt(file, line)]
    return { findings: [failedTest(test, at.line, readError(body), declared)], through: body.at(-1) }
  },
}
