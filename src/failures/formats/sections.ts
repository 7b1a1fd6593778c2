/** Headings that decide what the reports below them mean. */
import { RECAP, type Format } from '../format.js'
import { spellings, type Spelling } from '../text/spellings.js'

/** A section's name, then its heading. `expected` holds tests that were skipped, passed, or were meant to fail. */
const SECTIONS: [name: string, ...heading: Spelling][] = [
  ['xunit', /^There w(?:as|ere) \d+ (?:failure|error)s?:$/, 'There was 0', 'There were 0'],
  ['xunit warnings', /^There w(?:as|ere) \d+ (?:risky test|warning)s?:$/],
  ['failures', /^[Ff]ailures:$|^=+ (?:FAILURES|ERRORS) =+$/, 'Failures:', 'FAILURES =', '= ERRORS ='],
  ['expected', /^There w(?:as|ere) \d+ [\w ]+:$|^Pending:|^successes:$/, 'Pending:', 'successes:'],
  ['expected', /^=+ X?(?:PASSES|FAILURES) =+$|^=+ rerun test summary/, 'PASSES =', '= rerun test'],
  [RECAP, /^Build FAILED\.$|^Summary of all failing tests$/, 'Build FAILED.', 'Summary of all failing'],
  ['open-handles', /^Jest has detected the following \d+ open handle/, 'keeping Jest from exiting'],
]

export const sections: Format = {
  name: 'sections',
  ...spellings(...SECTIONS.map(([, ...heading]) => heading)),
  read: ({ input }) => ({
    signals: [{ kind: 'section', name: SECTIONS.find(([, heading]) => heading.test(input))![0] }],
  }),
}
