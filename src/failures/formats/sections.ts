/** Headings that decide what the reports below them mean. */
import { anyOf } from '../../log/regex.js'
import { RECAP, type Format } from '../format.js'

const SECTIONS: [RegExp, string][] = [
  [/^There w(?:as|ere) \d+ (?:failure|error)s?:$/, 'xunit'],
  [/^There w(?:as|ere) \d+ (?:risky test|warning)s?:$/, 'xunit warnings'],
  [/^Failures:$|^failures:$|^=+ (?:FAILURES|ERRORS) =+$/, 'failures'],
  // Tests that were skipped, passed, or were expected to fail.
  [/^There w(?:as|ere) \d+ [\w ]+:$|^Pending:|^successes:$/, 'expected'],
  [/^=+ X?(?:PASSES|FAILURES) =+$|^=+ rerun test summary/, 'expected'],
  [/^Build FAILED\.$|^Summary of all failing tests$/, RECAP],
  [/^Jest has detected the following \d+ open handle/, 'open-handles'],
]

export const sections: Format = {
  name: 'sections',
  keywords: [
    ...['There was 0', 'There were 0', 'Failures:', 'FAILURES =', '= ERRORS =', 'Pending:', 'successes:'],
    ...['PASSES =', '= rerun test', 'Build FAILED.', 'Summary of all failing', 'keeping Jest from exiting'],
  ],
  trigger: anyOf(...SECTIONS.map(([heading]) => heading)),
  read: ({ input }) => ({
    signals: [{ kind: 'section', name: SECTIONS.find(([heading]) => heading.test(input))?.[1] ?? '' }],
  }),
}
