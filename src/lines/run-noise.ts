/**
 * What differs between two runs of the same code: timings, clocks, ports, temporary folders, addresses, the
 * numbering of tests, and line numbers. Each counts only where a line gives it as such, so `(30 ms)` after a test's
 * name is noise and `timeout is 30s` is not. The examples run as tests.
 */
import { anyOf } from '../log/regex.js'

/** Where a line stands. Each drops more than the one before. */
export const LINE_ROLES = [
  'value', // from the first word of a comparison on: `Expected: 30s`, and the lines of a diff
  'message', // any other part of a tool's report
  'title', // the line that names a failed test
  'other', // outside every report
] as const
export type LineRole = (typeof LINE_ROLES)[number]

interface Noise {
  /** The first role in which it is dropped. */
  from: LineRole
  pattern: RegExp
  /** Lines in which it is all that changes if their digits do. */
  examples: string[]
}

const source = (...parts: RegExp[]): string => anyOf(...parts).source
const DURATION = /(?:\d{1,3}(?:h|m|min) ?){0,2}\d[\d.,:]{0,15} ?(?:[nµμum]?s|secs?|(?:milli)?seconds?|m|min)\b/.source
/** A clock gives fractions or milliseconds, whereas a setting such as `30s` seldom does. */
const MEASURED = /(?:\d{1,6}[.,]\d{1,9} ?(?:[nµμum]?s|secs?|seconds?)|\d{1,9} ?[nµμum]s)\b/.source
const DATE = /\d{4}[-/]\d\d[-/]\d\d/.source
const CLOCK = /\d\d?[:_]\d\d[:_]\d\d(?:[.,:_]\d{1,9})?(?:Z| ?[+-]\d\d:?\d\d| [AP]M| UTC)?/.source
const MOMENT = `(?:${DATE}[T _])?${CLOCK}`
const FILE_NAME = source(/\w\.[A-Za-z][\w+]{0,60}/, /Makefile|Dockerfile|Rakefile/, /node:[\w/]{1,80}|<\w{1,20}>/)

export const RUN_NOISE: Noise[] = [
  // The identity of an object is no part of its value.
  {
    from: 'value',
    pattern: /(?<= at 0x)[\da-fA-F]{8,16}(?=[>;,])|(?<= id=')\d{9,20}(?='>)/g,
    examples: ['<Cart object at 0x7f12049a3c10>', "<MagicMock id='140231880912'>"],
  },
  // The time in the name of npm's log.
  {
    from: 'value',
    pattern: new RegExp(`(?<=_logs[\\\\/])${MOMENT}`, 'g'),
    examples: ['.npm/_logs/2026-01-31T09_05_21_123Z-debug.log'],
  },
  // Line and column numbers.
  {
    from: 'message',
    pattern: new RegExp(
      source(
        new RegExp(`(?<=${FILE_NAME})(?::\\d+(?:[:.-]\\d+){0,3}|:?[([]\\d+(?:, ?\\d+){0,3}[)\\]])`), // after a file's name
        /(?<=\b(?:[Ll]ine|[Cc]ol(?:umn)?):? )\d+/,
        /(?<=^\s{0,20})\d+:\d+(?= )/, // a row under a file's name
      ),
      'g',
    ),
    examples: ['at total (src/cart.js:12:5)', 'src/a.ts(3,14): error', 'Cart.java:[5,20] cannot find symbol', 'File "a.py", line 7', '  3:10  error  Unexpected var'],
  },
  {
    from: 'message',
    pattern: new RegExp(
      source(
        new RegExp(`[([] {0,8}${MEASURED}[)\\]]`),
        new RegExp(`(?<=\\b(?:in|after|took|[Ee]lapsed:?|[Dd]uration:?|[Tt]ime:) {1,20}|\\btime=)${MEASURED}`),
        /(?<=\bduration_ms:? )[\d.]+/, // TAP
      ),
      'g',
    ),
    examples: ['--- FAIL: TestAdd (0.01s)', 'Failed to connect after 12 ms', 'duration_ms: 1.25'],
  },
  // A logger's clock, at the start of its line.
  {
    from: 'message',
    pattern: new RegExp(`(?<=^\\W{0,20}(?:[A-Z]{1,8}\\W{1,9}|time\\W{1,3})?)${MOMENT}`, 'g'),
    examples: ['2026-01-31 09:05:21,123 ERROR no such user', 'INFO [09:05:21] started'],
  },
  // A port that the system chose.
  {
    from: 'message',
    pattern: /(?<=(?:localhost|127\.0\.0\.1|0\.0\.0\.0|::1\]?):|\bport[ :=]{1,2})\d{5}\b/g,
    examples: ['connect ECONNREFUSED localhost:41233', 'port: 41233,'],
  },
  // The random name of a temporary folder or file.
  {
    from: 'message',
    pattern: new RegExp(
      source(
        /(?<=[\\/](?:tmp|Temp|_temp|T)[\\/])(?:[\w.-]{1,100}(?=[\\/])|\.?tmp[\w.]{6,100}|[\w.-]{0,60}[\d-][\w-]{5,60})/,
        /(?<=[\\/]pytest-)\d+/,
      ),
      'g',
    ),
    examples: ['/tmp/go-build1804/app.test', '/tmp/tmpa1b2c3d4', '/tmp/cc4Xk1Zq.o', '/tmp/pytest-of-runner/pytest-3/out'],
  },
  // Addresses in memory, random ids, and the numbers of processes and threads.
  {
    from: 'message',
    pattern: new RegExp(
      source(
        /\b0x[\da-f]{9,16}\b|(?<=\w@)[\da-f]{6,8}\b/,
        /(?<= \+0x)[\da-f]+|(?<=[({]0x|, 0x)[\da-f]{6,8}(?=\??[,)}])/, // in Go's frames
        /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/,
        /(?<=\b(?:pid|PID|[Pp]rocess|goroutine|[Tt]hread)[ =:#-]{1,2}|\(node:|^==|^thread '[^']{1,300}' \(|^\[gw)\d+/,
      ),
      'g',
    ),
    examples: ['main.total(0xc000012345)', 'panic({0x55a7a0?, 0x6cadd0?})', 'shop.Cart@1b6d3586', 'goroutine 17 [running]:', "thread 'main' (62) panicked", '==412==ERROR: AddressSanitizer'],
  },
  // A test's place in the order of its run.
  {
    from: 'title',
    pattern: /(?<=^\s{0,20})\d+(?=\) )|(?<=^\s{0,20}not ok )\d+|(?<=\bTest {1,4}#)\d+|[[(] {0,4}\d+(?:\/\d+|%)[\])]|^\s{0,9}\d+\/\d+(?= )/g,
    examples: ['  2) cart adds', 'not ok 7 - adds', '⎯⎯[1/2]⎯', '2/9 Test #2: cart'],
  },
  {
    from: 'title',
    pattern: new RegExp(`[([] {0,8}${DURATION}[)\\]]|(?<=\\s)${MEASURED}$`, 'g'),
    examples: ['✘ cart adds (3s)', '× cart adds 9ms'],
  },
  {
    from: 'other',
    pattern: new RegExp(
      source(
        new RegExp(`(?<=\\b(?:in|after|took|[Tt]ime:?) {1,20})${DURATION}|(?<![\\w.])${MEASURED}`),
        new RegExp(`(?<![\\d:])${MOMENT}`),
        /(?<=\b(?:[Ss]eed[ :=]{1,12}|shuffle |Tests run: |Skipped: ))-?\d+|(?<!(?:failed|FAILED)\W{1,5})\b\d+(?= (?:tests?|passed|skipped)\b)/,
        /(?<=^Files=)\d.*/, // prove's times
      ),
      'g',
    ),
    examples: ['BUILD FAILED in 2s', 'Start at  08:10:50', 'Randomized with seed 4711', 'Files=1, Tests=2,  0 wallclock secs', '❯ cart.test.ts (10 tests)'],
  },
]

const NOISE_BY_ROLE = new Map(
  LINE_ROLES.map((role, rank) => [role, RUN_NOISE.filter(({ from }) => LINE_ROLES.indexOf(from) <= rank)]),
)

export function withoutRunNoise(text: string, role: LineRole): string {
  return NOISE_BY_ROLE.get(role)!.reduce((rest, { pattern }) => rest.replace(pattern, '#'), text)
}
