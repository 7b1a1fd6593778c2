/** Reports that are a heading with an error, and perhaps its frames, below it. `row.ts` has the fields. */
import { NUMBERED } from '../text/numbered.js'
import { reportFormat, type ReportRow } from './row.js'

const ANT = { keywords: ['Testcase: '], ends: /^(?:Testcase: |Testsuite: |Test \S+ FAILED$)/ }
const XUNIT = {
  ...NUMBERED,
  section: 'xunit',
  ends: /^(?:--$|FAILURES!|ERRORS!|OK\b|There w(?:as|ere) \d|Tests(?: run)?: \d)/,
}
const BIOME = {
  keywords: [' ━━━'],
  trigger: /^(?<file>\S[^:]*):(?<line>\d+):\d+ (?<type>[\w/]+) +(?:FIXABLE +)?━+$/,
  margin: /^[×✖⚠!ℹi] /,
}
const RAKE = {
  keywords: ['rake aborted', 'rails aborted'],
  trigger: /^(?:rake|(?:bin\/)?rails) aborted!$/,
  ends: /^(?:Tasks: |\(See full trace)/,
}

const ROWS: Record<string, ReportRow> = {
  // Tests
  'deno test': {
    keywords: [' => ./', ' => ext:', ' => https://'], // a step of `describe` has its place in the library
    trigger: /^(?<test>.+) => (?<file>\S+):(?<line>\d+):\d+$/,
    nearby: [[1, /^error: /]],
    ends: /^FAILURES$/,
    margin: /^error: /,
  },
  exunit: {
    keywords: [') test ', ') doctest ', ') property '],
    trigger: /^\d{1,5}\) +(?<test>(?:test|doctest|property) .* \([\w.]+\))$/,
    optional: [[2, /^\*\* \((?:\w+\.)*(?<type>\w+)\)/]],
    nearby: [[1, /^(?<file>\S+):(?<line>\d+)$/]],
    margin: /^stacktrace:$|^\S+:\d+$|^\*\* \([\w.]+\) /,
  },
  'rspec/cannot-load': {
    keywords: ['An error occurred ', 'While loading '],
    trigger: /^An error occurred (?:while loading|in an? `)|^While loading \S+ a `raise SyntaxError/,
    optional: [[8, /^(?<file>\S+\.rb):(?<line>\d+): syntax error/]],
    ends: /^(?:Finished in |No examples found)/,
    margin: /^Failure\/Error:.*/,
  },
  jasmine: {
    ...NUMBERED,
    nearby: [[1, /^Message:$/]],
    margin: /^(?:Message|Stack):$/,
  },
  minitest: {
    keywords: ['#test_'],
    trigger: /^(?<test>[^#]+#test_[^[]*?)(?: \[(?<file>.+):(?<line>\d+)\]:?|:)$/,
    nearby: [[-1, /^(?:\d+\) )?(?:Failure|Error):$/]],
    ends: /^(?:\d+\) )?(?:Failure|Error|Skipped):$|^(?:\d+ (?:runs|tests), |(?:bin\/)?rails test |Finished in )/,
  },
  'vitest/unhandled': {
    keywords: ['⎯ Un', '⎯ Startup'],
    trigger: /^⎯+ (?:Unhandled Rejection|Uncaught Exception|Unhandled Error|Startup Error) ⎯/,
    optional: [[-2, /^failed to load config from (?<file>.+)/]], // Its frames are in a temporary bundle.
    place: { onlyIfTracked: true },
    ends: /^⎯{3}/,
    failsRun: true,
  },
  junit: { ...XUNIT, trigger: /^\d{1,5}\) +(?<test>\w+(?:\[.*\])?\([\w.$]+\))$/ },
  phpunit: XUNIT,
  'phpunit/warning': { ...XUNIT, section: 'xunit warnings', guess: 'warning' },
  'phpunit/testdox': {
    keywords: ['✘ '],
    trigger: /^✘ (?<test>.+)/,
    nearby: [[100, /^[│├╵].*\.php:/]],
    ends: /^(?![│┐├╵┴])/,
    margin: /^./,
  },
  // Also `artisan test`. The error's type stands beside the title, and the frames are numbered.
  pest: {
    keywords: ['FAILED  '],
    trigger: /^FAILED {2}(?<test>[\w\\]+(?:…| > \S(?:.{0,300}?\S)?)?)(?: {2,}(?<type>[A-Z]\w*))?$/,
    nearby: [[600, /^(?:at|\d+) +\S+\.php:\d+$/]],
    ends: /^(?:FAILED {2}|Tests: |───)/,
    // A quoted PHP trace ends in the test's request, but Pest's own frame is the assertion that failed.
    margin: /^\d+ +(?=\S+\.php:\d+$)|^#\d+ \S+Test\.php\(.*/,
  },
  'junit/console': {
    keywords: [' => org.', ' => java', ' => com.', ' => io.', ' => net.', ' => kotlin.'],
    trigger: /^=> (?<message>\w+\.[\w.$]+(?::.*)?)$/,
    nearby: [[-3, /^JUnit \w+:(?<test>.+)/]],
    ends: /^JUnit \w+:|^Test run finished/,
  },
  pester: {
    keywords: ['[-] '],
    trigger: /^\[-\] (?<test>\S.{0,500}?) [\d.,]{1,9}m?s(?: \([^()]*\))?$/,
  },
  testthat: {
    keywords: ['Failure (', 'Error ('],
    trigger:
      /^(?:── )?(?:Failure|Error) \('?(?<file>[^:]+\.[Rr]):(?<line>\d+)(?::\d+)?'?\): (?<test>[^─]*[^─ ])/,
    place: { isSuffix: true },
    ends: /^(?:Backtrace:|\[ FAIL |══|──|$)/,
  },
  'ant/brief': { ...ANT, trigger: /^Testcase: (?<test>\S.{0,300}?):\s(?:FAILED|Caused an ERROR)$/ },
  'ant/plain': {
    ...ANT,
    trigger: /^Testcase: (?<test>\S.{0,300}?) took [\d.,]+ sec$/,
    nearby: [[1, /^(?:FAILED|Caused an ERROR)$/]],
  },
  'dotnet test/vstest': {
    keywords: ['  Failed '],
    trigger: /^Failed (?<test>\S.*) \[[<\d][^[(]{0,20}s\]$/,
    nearby: [[1, /^Error Message:$/]],
    ends: /^(?:Failed|Passed|Skipped)[ !]|^Standard Output|^Test Run|^\[xUnit/,
    margin: /^(?:Error Message|Stack Trace):$|^Test method .* threw exception:$/,
  },
  'dotnet test/testing-platform': {
    keywords: ['failed '],
    trigger: /^failed (?<test>\S.*) \([<\d][^[(]{0,20}s\)$/,
    nearby: [[12, /^at /]],
  },
  // `zig build test` heads a failure with the test's name, and `zig test` with its number too.
  'zig test': {
    keywords: ["' failed: ", '.test.'],
    trigger:
      /^(?:error: '|\d+\/\d+ )(?<test>[\w.]{0,200}test\..{1,300}?)(?:' failed: |\.{3})(?!OK|SKIP)(?<message>.+)/,
    ends: /^(?:error: |\d+\/\d+ |\d+ passed; )/,
  },
  scalatest: {
    keywords: ['*** FAILED ***'],
    trigger: /^(?:\[info\] )?- (?<test>.+) \*\*\* FAILED \*\*\*/,
    optional: [[1, / \((?<file>\w+\.scala):(?<line>\d+)\)$/]],
    place: { isSuffix: true },
    continues: /^\[info\] {3}/, // as sbt indents it
    margin: /^\[info\]| \(\w+\.scala:\d+\)$/g,
  },
  // trybuild quotes the compiler errors that it expected and got, which are no failures themselves.
  trybuild: {
    keywords: ['... mismatch'],
    trigger: /^test (?<file>\S+) (?:\[[^\]]+\] )?\.\.\. mismatch$/,
    ends: /^test \S+ .*\.\.\. |^thread '/,
    margin: /^(?!EXPECTED|ACTUAL OUTPUT|error\[|note: If the actual).*/,
    says: "The compiler's output does not match the expected .stderr file",
  },

  // Builds, linters and scripts
  biome: { ...BIOME, nearby: [[2, /^[×✖] /]] },
  'biome/warning': { ...BIOME, guess: 'warning' },
  'rake/command': { ...RAKE, nearby: [[1, /^Command failed with status/]], confidence: 'wrapper' },
  'rake/error': RAKE,
  // The message is wrapped behind bars, below the source and a squiggle. A script may carry on after it.
  powershell: {
    keywords: ['Line |'],
    trigger: /^Line \|$/,
    nearby: [[-1, /^(?:(?<type>\S*(?:Error|Exception))|\S+): (?<file>.+):(?<line>\d+)$/]],
    optional: [[1, /^\d+ \|/]],
    ends: /^(?!(?:\d+ )?\|)/,
    margin: /^\d+ \|.*|^\|(?: *~.*)?/,
    says: '{report}',
    guess: 'trace',
  },
  // Scala 3 puts the message behind bars, below the numbered source and its carets.
  scalac: {
    keywords: ['Error: '],
    trigger: /^(?:\[error\] )?-- (?:\[E\d+\] )?[\w ]{0,40}Error: (?<file>\S+):(?<line>\d+):\d+/,
    ends: /^(?!(?:\[error\] +)?(?:\d+ )?\|)/,
    margin: /^(?:\[error\] +)?(?:\d+ \|.*|\|(?: *\^+$)?)/,
  },
  // The Ruby trace that follows has only Jekyll's own frames.
  jekyll: {
    keywords: ['Liquid Exception: '],
    trigger:
      /^Liquid Exception: (?<message>(?:[\w ]{1,40} \(line (?<line>\d+)\))?.+) in (?:\/(?=_))?(?<file>\S+)$/,
    ends: /^(?!.{1,500}:\d+:in [`'])/,
    margin: /.+/,
  },
  // valgrind fails a run only when asked to.
  valgrind: {
    keywords: ['== Invalid ', '== Conditional', '== Use of uninit', 'definitely lost', '== Mismatched'],
    trigger:
      /^==\d+== (?<message>(?:Invalid |Conditional jump|Use of uninit|Mismatched free).*|.* are definitely lost)/,
    ends: /^(?!==\d+== +(?:at|by) 0x)/,
    margin: /^==\d+== +(?:.*\(vg_replace.*)?/,
    guess: 'test-report',
  },
}

export const reportRows = Object.entries(ROWS).map(([name, row]) => reportFormat(name, row))
