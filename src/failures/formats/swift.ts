/** Failed expectations of Swift Testing and XCTest. */
import type { Format } from '../format.js'
import { placeAt } from '../text/places.js'
import { inSequence, partsOf, triggerFor } from '../text/spellings.js'

const ISSUES = [
  // Swift Testing, after a symbol that differs by system.
  inSequence(
    /^\S{1,2} {1,2}Test (?<test>.{1,300}?) recorded an issue(?: with .{1,300}?)?/,
    / at (?<file>[^\s:]+):(?<line>\d+):\d+: (?<message>.+)/,
  ),
  // XCTest, which names a test `-[App.CartTests testSum]` on macOS and `CartTests.testSum` on Linux.
  inSequence(
    /^(?<file>[^:]+\.(?:swift|mm?)):(?<line>\d+): error: /,
    /(?<test>-\[[\w.]+ \w+\]|\w+\.\w+) : (?<message>.+)/,
  ),
]

export const swiftTest: Format = {
  name: 'swift-test',
  tool: 'swift test',
  keywords: ['recorded an issue', ': error: '],
  trigger: triggerFor(ISSUES),
  read({ input }) {
    const { test, file = '', line, message = '' } = partsOf(input, ...ISSUES) ?? {}
    const places = [{ ...placeAt(file, line), isSuffix: !file.includes('/') }]
    return { findings: [{ message: message.replace(/ -$/, ''), test, places }] }
  },
}
