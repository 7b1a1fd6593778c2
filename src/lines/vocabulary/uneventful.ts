/** Lines that any change to a project may add or alter, and that tell of no failure of their own. */
import { Term } from '../term.js'
import { PROGRESS } from './routine.js'

/** A runner's line on a test that starts, passed or was skipped. A sentence that merely ends in `OK` is none. */
export const TEST_WENT_WELL = new Term({
  patterns: [
    /^\s*(?:[✓✔√↓○] |ok \d|PASS )/, // a mark before the name
    /^\s*(?:--- (?:PASS|SKIP):|=== (?:RUN|PAUSE|CONT) )/, // Go
    /^\[ *(?:OK|RUN|SKIPPED) *\] /, // GoogleTest
    /^ +Start +\d+: |\.\.\. +Passed +[\d.]+ sec$/, // CTest
    / \.{2,100} (?:ok|ignored|skipped '.*')$/, // cargo, unittest, prove
    /::.{1,500} (?:PASSED|SKIPPED|XFAIL)\b|^(?:\[ *\d+%\] )?PASSED \S+::|^\S+\.py::\S+$/, // pytest
  ],
  yes: [
    ' ✓ src/cart.test.ts > cart handles errors 0ms',
    'ok 3 prints error for missing dir',
    'PASS src/cart.test.js (5.162 s)',
    '--- PASS: TestErrors (0.00s)',
    '--- SKIP: TestDB (0.00s)',
    '=== RUN   TestErrors',
    '=== PAUSE TestErrors',
    '=== CONT  TestErrors',
    '[       OK ] Ring.Overflow (0 ms)',
    '[ RUN      ] Ring.Overflow',
    '[  SKIPPED ] Ring.Later (0 ms)',
    '    Start 1: cart',
    '1/2 Test #1: cart .............................   Passed    0.00 sec',
    'test rejects - should panic ... ok',
    'test slow ... ignored',
    "test_slow (test_shop.ShopTest.test_slow) ... skipped 'too slow'",
    'test_shop.py::test_empty PASSED                                          [ 25%]',
    'test_shop.py::test_slow SKIPPED (too slow)                               [ 50%]',
    'tests/test_billing.py::test_refund XFAIL (refunds not done)',
    'test_shop.py::test_empty',
    '[ 25%] PASSED test_shop.py::test_empty',
  ],
  no: [
    'not ok 1 - adds',
    '/health gave 404 Not Found instead of 200 OK',
    'size: NOT OK',
    'PASSWORD is not set',
  ],
})

/** A line that only shows a run going on. It may still hold words of failure, which then count. */
export const UNEVENTFUL = new Term({
  patterns: [
    /^(?:\S+\.py )?[.FEsxS·°]+(?: +\[ *\d+%\])?$/, // a mark for each test
    /^\s*(?:1\.\.\d+$|# Subtest: )/, // TAP's plan and titles
    /^(?:\[\w+\] (?:Running|Download\w+|Compiling|Recompiling) |plugins: )/, // Maven, pytest
    /^\W?\d{4}-\d\d-\d\d[T ]\S{8,30} {1,3}\W?(?:INFO|DEBUG)\b/, // a logger
    /^[\d.]{1,9}s (?:call|setup|teardown) /, // pytest's slowest tests
    /^[^|]{1,200}(?:\| *[\d.]+ *){4}\||^\S+(?: +\d+){2,4} +\d+%/, // a row of coverage: Istanbul, coverage.py
    /^[\d .kM]{20,60} [\d:-]{7,8} +[\d:-]{7,8} +[\d:-]{7,8} +\d/, // curl's meter
  ],
  includes: [PROGRESS],
  yes: [
    'test_shop.py ..FFF                                                       [100%]',
    'F.F.',
    '0.02s call     test_a.py::test_ok',
    '0.01s setup    test_a.py::test_ok',
    '0.00s teardown test_a.py::test_ok',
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
    /\[mocha\] output truncated|\.\.\. \d+ more characters|, and \d+ more\.$/, // mocha, Node, tsc
    /^\d+ of \d+ errors shown|^Diagnostics not shown: /, // esbuild, Biome
    /: too many errors(?:$| emitted)|^only showing the first \d+ errors|due to -fmax-errors/, // Go, clang, javac, gcc
  ],
  yes: [
    'Diff is 1213 characters long. Set self.maxDiff to None to see it.',
    "E         ...Full output truncated (12 lines hidden), use '-vv' to show",
    '      [mocha] output truncated to 8192 characters, see "maxDiffSize" reporter-option',
    "+ 'aaaa'... 3380 more characters",
    "a.ts(2,7): error TS2740: Type '{}' is missing the following properties from type 'Cart': a, b, c, d, and 3 more.",
    '6 of 7 errors shown (disable the message limit with --log-limit=0)',
    'Diagnostics not shown: 3.',
    './shop.go:13:2: too many errors',
    'fatal error: too many errors emitted, stopping now [-ferror-limit=]',
    'only showing the first 100 errors, of 120 total; use -Xmaxerrs if you would like to see more',
    'compilation terminated due to -fmax-errors=1.',
  ],
  no: ['✓ stops after too many errors'],
})
