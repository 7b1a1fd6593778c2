import type { Parser } from '../parser.js'
import { failedTest, readError, typed } from '../reading/error-block.js'
import { placeAt } from '../reading/places.js'

/** The `spec` reporter's closing list of failing tests. */
export const nodeTest: Parser = {
  name: 'node:test',
  keywords: ['test at '],
  trigger: /^test at (.+):(\d+):\d+$/,
  parse([, file, line], at) {
    const title = at.after(1)[0]
    if (!title || !/^[✖⚠] /.test(title.text)) return undefined
    let isTraced = false
    const body = at.at(title).after(1000, ({ text, indent }) => {
      // The last report is followed by whatever runs next.
      if (text === '' ? isTraced && indent === 0 : indent < title.indent + 2) return true
      if (isTraced && indent === title.indent + 2 && text !== '}') return true
      isTraced ||= text.startsWith('at ')
      return false
    })
    const through = body.at(-1)
    const error = readError(body)
    if (
      title.text.startsWith('⚠') ||
      /\) # /.test(title.text) ||
      /^'test did not finish before/.test(error.message)
    ) {
      return { through }
    }
    const test = title.text.slice(2).replace(/ \([\d.]+ms\)$/, '')
    const message = error.message.replace(/^'(.*)'$/, '$1')
    const finding = failedTest(test, title, { ...error, message }, [placeAt(file, line)])
    const crashed = error.message === "'test failed'"
    return { findings: [crashed ? { ...finding, places: [placeAt(file)], rank: 'block' } : finding], through }
  },
}

/** An error thrown after its test has ended fails the file, and is reported only in a note. */
export const nodeTestLateError: Parser = {
  name: 'node:test',
  keywords: ['asynchronous activity'],
  trigger: /^[#ℹ] Error: Test "(.{1,300}?)" at (\S+):(\d+):\d+ generated asynchronous activity/,
  parse({ input, 1: test, 2: file, 3: line }) {
    const [, error] = / created the error "(.{1,1000})" and would have/.exec(input) ?? []
    if (error === undefined) return undefined
    const { type, message } = typed(error) ?? { message: error }
    return {
      findings: [{ type, message: `${message} (after the test ended)`, test, places: [placeAt(file, line)] }],
    }
  },
}
