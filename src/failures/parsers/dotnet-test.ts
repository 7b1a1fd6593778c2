import type { Parser } from '../parser.js'
import { failedTest, readError } from '../reading/error-block.js'
import { traceBelow } from './trace.js'

export const dotnetTest: Parser = {
  name: 'dotnet test',
  keywords: ['  Failed ', 'failed '],
  trigger: /^(?:Failed|failed) (\S.*) [[(][<\d][^[(]{0,20}s[\])]$/,
  parse([, test = ''], at) {
    const isLabelled = at.after(1)[0]?.text === 'Error Message:'
    const body = isLabelled
      ? at.after(400, ({ text }) =>
          /^(?:Failed|Passed|Skipped)[ !]|^Standard Output|^Test Run|^\[xUnit/.test(text),
        )
      : traceBelow(at)
    if (body.length === 0) return undefined
    const error = readError(
      body.filter(
        ({ text }) => !/^(?:Error Message|Stack Trace):$|^Test method .* threw exception:$/.test(text),
      ),
    )
    return { findings: [failedTest(test, at.line, error)], through: body.at(-1) }
  },
}
