/**
 * What differs between two runs of the same code: timings, clocks, ports, temporary folders, addresses, the order of
 * tests, and line numbers. Each counts only where a line gives it as such, so `(30 ms)` after a test's name is noise,
 * and `timeout is 30s` is not. The examples run as tests.
 */
import { anyOf } from '../log/regex.js'

/** Where a text stands. More is dropped from each than from the one before. */
const LINE_ROLES = [
  'value', // from the first word of a comparison on, as in `Expected: 30s`, or in a diff
  'test-message', // any other part of a test's report, which may still quote a value
  'message', // any other part of another check's report
  'title', // the line that names a failed test
  'other', // outside every report
] as const
export type LineRole = (typeof LINE_ROLES)[number]

interface Noise {
  /** The first role in which it is dropped. */
  from: LineRole
  /** Each pattern, with a text in which all digits are noise. */
  patterns: [pattern: RegExp, example: string][]
}

/** The parts as one pattern, where the first must stand just before it. */
const after = (before: RegExp, noise: RegExp): RegExp =>
  new RegExp(`(?<=${before.source})(?:${noise.source})`)
const bracketed = ({ source }: RegExp): RegExp => new RegExp(`[([] {0,8}(?:${source})[)\\]]`)

const DURATION =
  /(?:\d{1,3}(?:h|m|min) ?){0,2}\d[\d.,:]{0,15} ?(?:[nµμum]?s|secs?|(?:milli)?seconds?|m|min)\b/
/** A clock gives fractions or milliseconds, whereas a setting such as `30s` seldom does. */
const MEASURED = /\d{1,6}[.,]\d{1,9} ?(?:[nµμum]?s|secs?|seconds?)\b|\d{1,9} ?[nµμum]s\b/
const MOMENT = new RegExp(
  [
    /(?:\d{4}[-/]\d\d[-/]\d\d[T _])?/, // the date
    /\d\d?[:_]\d\d[:_]\d\d(?:[.,:_]\d{1,9})?/, // the time of day
    /(?:Z| ?[+-]\d\d:?\d\d| [AP]M| UTC)?/,
  ]
    .map(({ source }) => source)
    .join(''),
)
const FILE_NAME = anyOf(
  /\w\.[a-zA-Z][a-z+\d]{0,6}|Makefile|Dockerfile|Rakefile/,
  /node:[\w/]{1,80}|<\w{1,20}>/, // code that has no file
  /Tests?\.\w{1,200}/, // Surefire's `CartTest.adds`
)
/** Looking ahead first spares most characters the long look back. */
const afterFileName = (noise: RegExp): RegExp => new RegExp(`(?=[:(])${after(FILE_NAME, noise).source}`)
const TEMP_FOLDER = /[\\/](?:tmp|Temp|_temp|T)[\\/]/

export const RUN_NOISE: Noise[] = [
  {
    from: 'value',
    patterns: [
      // The identity of an object is no part of its value.
      [/(?<= at 0x)[\da-fA-F]{8,16}(?=[>;,])/, '<Cart object at 0x7f12049a3c10>'],
      [/(?<= id=')\d{9,20}(?='>)/, "<MagicMock id='140231880912'>"],
      [/(?<=^-test\.shuffle )\d+/, '-test.shuffle 1798698998493593367'],
      [after(/_logs[\\/]/, MOMENT), '.npm/_logs/2026-01-31T09_05_21_123Z-debug.log'],
    ],
  },
  {
    from: 'test-message',
    patterns: [
      // Line and column numbers in a file, which claims/base/same-code.ts checks by other means
      [afterFileName(/:\d+(?:[:-]\d+){0,3}/), 'at total (src/cart.js:12:5)'],
      [afterFileName(/\(\d+(?:, ?\d+){0,3}\)(?= ?:)/), 'src/a.ts(3,14): error'],
      [afterFileName(/:\[\d+,\d+\]/), 'Cart.java:[5,20] cannot find symbol'],
      [/(?<=\.\w{1,7}"?(?:,? |:)line )\d+/, 'File "a.py", line 7'],
      // A runner's timings, and a logger's clock
      [after(/\belapsed: |\btime=/, MEASURED), 'Time elapsed: 0.06 s'],
      [/(?<=\bduration_ms:? )[\d.]+/, 'duration_ms: 1.25'],
      [
        after(/^\W{0,20}(?:[A-Z]{1,8}\W{1,9}|time\W{1,3})?/, MOMENT),
        'ERROR [2026-01-31 09:05:21,123] no user',
      ],
      // What the system chose: a port, a temporary name, an address, an id
      [
        after(/(?:localhost|127\.0\.0\.1|0\.0\.0\.0|::1\]?):|\bport[ :=]{1,2}/, /\d{5}\b/),
        'connect ECONNREFUSED localhost:41233',
      ],
      [after(TEMP_FOLDER, /[\w.-]{1,100}(?=[\\/])/), '/tmp/go-build1804/app.test'],
      [after(TEMP_FOLDER, /\.?tmp[\w.]{6,100}|cc\w{6}(?=\.)|[\w-]{0,60}[\d-][\w-]{5,60}/), '/tmp/cc4Xk1Zq.o'],
      [/(?<=[\\/](?:pytest-|popen-gw))\d+/, '/tmp/pytest-of-runner/pytest-3/popen-gw1/out'],
      [/(?<=\b0x)[\da-f]{9,16}\b|(?<=\w@)[\da-f]{6,8}\b/, 'shop.Cart@1b6d3586 at 0x7ffe44daf500'],
      [
        /(?<= \+0x)[\da-f]+|(?<=(?:[({]|, )0x)[\da-f]{6,8}(?=\??[,)}])/,
        'panic({0x55a7a0?, 0x6cadd0?}) +0x1d',
      ],
      [
        /(?<!['"])\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/,
        'request 3f2a91c0-7b1e-4c55-9d20-5e6f7a8b9c01',
      ],
      [/(?<=\b(?:pid|PID|[Pp]rocess|goroutine|[Tt]hread)[ =:#-]{1,2})\d+/, 'goroutine 17 [running]:'],
      [/(?<=\(node:|^==|^thread '[^']{1,300}' \()\d+/, "thread 'main' (62) panicked"],
    ],
  },
  {
    from: 'message',
    patterns: [
      [/(?<=\b(?:[Ll]ine|[Cc]ol(?:umn)?):? )\d+/, 'unexpected end at line 7, column 3'],
      [/(?<=^\s{0,20})\d+:\d+(?= )/, '  3:10  error  Unexpected var'],
      [bracketed(MEASURED), 'Restoring failed (151 ms)'],
      [after(/\b(?:in|after|took|[Dd]uration:?|[Tt]ime:) {1,20}/, MEASURED), 'Failed to connect after 12 ms'],
    ],
  },
  {
    from: 'title',
    patterns: [
      // A test's place in the order of its run
      [/(?<=^\s{0,20})\d+(?=\) )/, '  2) cart adds'],
      [/(?<=^\s{0,20}not ok )\d+/, 'not ok 7 - adds'],
      [/(?<=^\s{0,9})\d+\/\d+(?= )|(?<=\bTest {1,4}#)\d+/, '2/9 Test #2: cart'],
      [bracketed(/\d+\/\d+|\d+%/), '⎯⎯[1/2]⎯'],
      // Its timing
      [bracketed(DURATION), '✘ cart adds (3s)'],
      [new RegExp(`${after(/\s/, MEASURED).source}$`), '× cart adds 9ms'],
    ],
  },
  {
    from: 'other',
    patterns: [
      [after(/\b(?:in|after|took|[Tt]ime:?) {1,20}/, DURATION), 'BUILD FAILED in 2s'],
      [after(/^|[^\w.]/, MEASURED), 'Duration  1.20s (transform 99ms)'],
      [after(/^|[^\d:]/, MOMENT), 'Start at  08:10:50'],
      [/(?<![\w/.-])(?=\d{0,63}[a-f])[\da-f]{7,64}(?![\w/-]|\.\w)/, 'cache miss, executing 0a5f583db916d132'],
      [/(?<=\bcoverage: )[\d.]+(?=% of statements)/, 'coverage: 50.0% of statements'],
      [/(?<=^\s{1,9})\d+(?= - \S+ \()/, '\t  2 - cart (Failed)'],
      [/(?<=\(FAILED - )\d+/, 'raises (FAILED - 2)'],
      [/(?<=^Files=)\d.*/, 'Files=1, Tests=2,  0 wallclock secs'],
      [/(?<=\b(?:[Ss]eed[ :=]{1,12}))-?\d+/, 'Randomized with seed 4711'],
      // How many tests there are, but not how many failed
      [/(?<=\b(?:Tests(?: run)?|Skipped): )\d+(?! failed)/, 'Tests run: 3, Failures: some'],
      [/(?<!(?:failed|FAILED)\W{1,5})\b\d+(?= (?:tests?|passed|skipped)\b)/, '❯ cart.test.ts (10 tests)'],
    ],
  },
]

const ADDRESS = anyOf(
  /localhost|\d\.\d{1,3}\.\d{1,3}\.\d{1,3}|::1?|:[\da-f]{0,4}\]/,
  /\/\/[\w.-]{1,100}/, // a URL's host
)
const CHOSEN_NUMBER = new RegExp(
  anyOf(
    after(new RegExp(`(?:${ADDRESS.source})(?::|', )|\\bport[ :=]{1,2}`), /[3-6]\d{4}\b/),
    /\b\d{1,6}\.\d{6,20}(?= ?(?:m?s|secs?|seconds?)\b)/,
  ),
  'g',
)

/**
 * Drops what only the system can have chosen, even from a compared value: a free port, as in `got dial tcp
 * 10.0.0.5:39731` or `('127.0.0.1', 52919)`, and a clock's reading, as in `0.09996472700186132 seconds`.
 */
export function withoutChosenNumbers(text: string): string {
  return text.replace(CHOSEN_NUMBER, '#')
}

const noiseByRole = new Map<LineRole, RegExp>()

export function withoutRunNoise(text: string, role: LineRole): string {
  // Every kind has a digit, but for a random name.
  if (!/[\d\\/@]/.test(text)) return text
  if (!noiseByRole.has(role)) {
    const kinds = RUN_NOISE.filter(({ from }) => LINE_ROLES.indexOf(from) <= LINE_ROLES.indexOf(role))
    noiseByRole.set(
      role,
      new RegExp(anyOf(...kinds.flatMap(({ patterns }) => patterns.map(([it]) => it))), 'g'),
    )
  }
  return text.replace(noiseByRole.get(role)!, '#')
}
