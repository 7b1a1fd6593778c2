import type { Parser } from '../parser.js'
import { failedTest, readError } from '../reading/error-block.js'
import { placeAt } from '../reading/places.js'

const HEADER = /^(?:\d+\) )?(?:Failure|Error):$/
const END = /^(?:\d+ (?:runs|tests), |(?:\d+\) )?Skipped:$|(?:bin\/)?rails test |Finished in )/

export const minitest: Parser = {
  name: 'minitest',
  keywords: ['Failure:', 'Error:'],
  trigger: HEADER,
  parse(_, at) {
    const title = at.after(1)[0]
    const [, test, file, line] = /^([^#]+#[^[]*?)(?: \[(.+):(\d+)\])?:$/.exec(title?.text ?? '') ?? []
    if (!title || test === undefined) return undefined
    const body = at.at(title).after(300, ({ text }) => HEADER.test(text) || END.test(text))
    const declared = file === undefined ? [] : [placeAt(file, line)]
    return { findings: [failedTest(test, title, readError(body), declared)], through: body.at(-1) }
  },
}
