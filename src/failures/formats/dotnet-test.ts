/** `dotnet test`, with VSTest's labelled reports or Microsoft.Testing.Platform's bare ones. */
import type { Format } from '../format.js'
import { failedTest, readError } from '../text/error-block.js'
import { traceBelow } from '../text/trace.js'

export const dotnetTest: Format = {
  name: 'dotnet-test',
  tool: 'dotnet test',
  keywords: ['  Failed ', 'failed '],
  trigger: /^(?:Failed|failed) (\S.*) [[(][<\d][^[(]{0,20}s[\])]$/,
  read([, test = ''], at) {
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
