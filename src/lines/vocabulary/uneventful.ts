/** Lines that any change to a project may add or alter, and that tell of no failure of their own. */
import { anyOf } from '../../log/regex.js'
import { Term } from '../term.js'
import { PROGRESS } from './routine.js'
import { SUCCESSFUL_RUN } from './success.js'

const TALLY_WORD = anyOf(
  /(?:sub)?tests?|suites?|files?|items?|examples?|specs?|assertions?|snapshots|runs|workers?/, // what is counted
  /pass(?:ed|ing)?|ok|fail(?:ed|ing|ures?)?|errors?|problems?|warnings?|cancelled/, // how it went
  /skips|skipped|pending|todo|ignored|deselected|xfailed|filtered out|measured|total/,
  /ran|run|running|collected|found|checked|source|result|finished|looks like you/, // the sentence around them
  /time|estimated|ms|s|in|of|from|using|info/,
)

/** A line of nothing but counts, such as a runner's totals. */
export const TALLY = new Term({
  words: [
    new RegExp(`^(?=.{0,200}\\d)(?:[^a-z]{0,100}(?:${TALLY_WORD.source})(?![a-z])){1,20}[^a-z]{0,100}$`),
  ],
  yes: [
    'Test Suites: 2 failed, 1 passed, 3 total',
    'Snapshots:   0 total',
    'Time:        1.479 s, estimated 2 s',
    '  2 passing (91ms)',
    '  3 failing',
    '  1 pending',
    '# pass 2',
    '# fail 3',
    '# cancelled 0',
    '# todo 0',
    '# Looks like you failed 1 test of 3.',
    'Failed 1/3 subtests',
    'collected 4 items / 1 deselected',
    '====== 1 failed, 268 passed, 1 xfailed, 1 warning in 0.27s ======',
    'Ran 3 tests in 0.001s',
    'Running 3 tests using 1 worker',
    '[==========] Running 3 tests from 1 test suite.',
    'test result: FAILED. 1 passed; 2 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s',
    'test result: ok. 0 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s',
    '[INFO] Tests run: 2, Failures: 0, Errors: 0, Skipped: 0',
    '3 runs, 4 assertions, 2 failures, 0 errors, 0 skips',
    '1 example, 1 failure',
    '5 specs, 3 failures',
    '✖ 2 problems (2 errors, 0 warnings)',
    'Found 2 errors in 1 file (checked 1 source file)',
  ],
  no: [
    'FAILED',
    '2 files are too large',
    'Tests failed in cart.js:3',
    'make: *** [Makefile:5: size] Error 1',
  ],
})

/** A line that only shows a run going on. It may still hold words of failure, which then count. */
export const UNEVENTFUL = new Term({
  patterns: [
    /^(?:\S+\.py )?[.FEsxS·°]+(?: +\[ *\d+%\])?$/, // a mark for each test
    /^\s*(?:1\.\.\d+$|# Subtest: )/, // TAP's plan and titles
    /^(?:\[\w+\] (?:Running|Download\w+|Compiling|Recompiling) |plugins: )/, // Maven, pytest
    /^\W?\d{4}-\d\d-\d\d[T ]\S{8,30} {1,3}\W?(?:INFO|DEBUG)\b/, // a logger
    /^[^|]{1,200}(?:\| *[\d.]+ *){4}\||^\S+(?: +\d+){2,4} +\d+%/, // a row of coverage: Istanbul, coverage.py
    /^[\d .kM]{20,60} [\d:-]{7,8} +[\d:-]{7,8} +[\d:-]{7,8} +\d/, // curl's meter
  ],
  includes: [PROGRESS, SUCCESSFUL_RUN],
  yes: [
    'test_shop.py ..FFF                                                       [100%]',
    'F.F.',
    '1..5',
    '# Subtest: adds tax',
    '[INFO] Running shop.ShopTest',
    '[INFO] Downloaded from mirror: http://127.0.0.1:8080/junit/junit/4.13/junit-4.13.pom (25 kB at 1 MB/s)',
    '[INFO] Compiling 1 source file with javac [debug release 17] to target/classes',
    '[INFO] Recompiling the module because of changed source code.',
    'plugins: xdist-3.8.0, cov-7.0.0',
    '2026-01-31T09:05:21.496Z INFO started',
    '2026-01-31 09:05:21,496 DEBUG reading the settings',
    ' shop.cjs |     100 |      100 |     100 |     100 |',
    'shop.py       8      0   100%',
    '100 21399  100 21399    0     0   147k      0 --:--:-- --:--:-- --:--:--  146k',
  ],
  no: ['2026-01-31 09:05:21,496 ERROR no licence', '[INFO] the bundle has 120 kB', 'src/cart.js'],
})

/** A tool says that it left out part of a report, or some of its reports. */
export const OUTPUT_CUT = new Term({
  patterns: [
    /^Diff is \d+ characters long|\.\.\.Full output truncated/, // unittest, pytest
    /: too many errors(?:$| emitted)|^only showing the first \d+ errors|due to -fmax-errors/, // Go, clang, javac, gcc
  ],
  yes: [
    'Diff is 1213 characters long. Set self.maxDiff to None to see it.',
    "E         ...Full output truncated (12 lines hidden), use '-vv' to show",
    './shop.go:13:2: too many errors',
    'fatal error: too many errors emitted, stopping now [-ferror-limit=]',
    'only showing the first 100 errors, of 120 total; use -Xmaxerrs if you would like to see more',
    'compilation terminated due to -fmax-errors=1.',
  ],
  no: ['✓ stops after too many errors'],
})
