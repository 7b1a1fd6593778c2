/** Passages that look like errors but only repeat, quote or advise. Once read here, nothing is guessed from them. */
import { anyOf } from '../../log/regex.js'
import type { Format } from '../format.js'
import { MAX_REACH } from '../text/lines.js'

/** A passage's first line, and the first line after it. With no `ends`, it takes the lines indented below. */
const ASIDES: [starts: RegExp, ends?: RegExp][] = [
  [/^console\.(?:log|error|warn|info)$/], // what a jest test logged
  [/^Call Stack \(most recent call first\):$/], // CMake
  [/^> \[[^\]]+\] \S.*:$/, /^(?!\d+\.\d+ )/], // BuildKit's repeat of an instruction's last output
  [/^\[ERROR\] (?:To see the full stack trace of|Re-run Maven using)/, /^(?!\[ERROR\])/],
  [/^\* Exception is:$/, /^(?:BUILD FAILED|={20}|\* )/], // Gradle's own trace, under --stacktrace
]

export const asides: Format = {
  name: 'asides',
  keywords: ['  console.', 'Call Stack (', '\n > [', 'see the full stack', 'Re-run Maven', '* Exception is'],
  trigger: anyOf(...ASIDES.map(([starts]) => starts)),
  read({ input }, at) {
    const ends = ASIDES.find(([starts]) => starts.test(input))?.[1]
    const lines = ends ? at.after(MAX_REACH, ends) : at.indented(MAX_REACH)
    return { through: lines.at(-1) ?? at.line }
  },
}

/** Gherkin's scenarios and steps are titles, even if they read `Then an error is shown`. */
export const gherkin: Format = {
  name: 'gherkin',
  keywords: ['Scenario: ', 'Scenario Outline: ', '  Given ', '  When ', '  Then ', '  And ', '  But '],
  trigger: /^(?:Scenario(?: Outline)?:|Given|When|Then|And|But) /,
  read: ({ input }, at) =>
    input.startsWith('Scenario') || at.find(-40, /^Scenario/) ? { through: at.line } : undefined,
}
