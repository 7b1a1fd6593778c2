import { RECAP, type Parser } from '../parser.js'

/** Headings that decide what the reports below them mean. */
const SECTIONS: [RegExp, string][] = [
  [/^There w(?:as|ere) \d+ (?:failure|error)s?:$/, 'xunit'],
  [/^There w(?:as|ere) \d+ (?:risky test|warning)s?:$/, 'xunit warnings'],
  [/^Failures:$|^failures:$|^=+ (?:FAILURES|ERRORS) =+$/, 'failures'],
  [
    /^There w(?:as|ere) \d+ [\w ]+:$|^Pending:|^successes:$|^=+ X?(?:PASSES|FAILURES) =+$|^=+ rerun test summary/,
    'expected',
  ],
  [/^Build FAILED\.$/, RECAP],
]

export const sections: Parser = {
  name: 'sections',
  keywords: [
    ...['There was 0', 'There were 0', 'Failures:', 'FAILURES =', '= ERRORS =', 'Pending:', 'successes:'],
    ...['PASSES =', '= rerun test', 'Build FAILED.'],
  ],
  trigger: new RegExp(SECTIONS.map(([heading]) => heading.source).join('|')),
  parse: ({ input }) => ({ section: SECTIONS.find(([heading]) => heading.test(input))?.[1] ?? '' }),
}
