/** Lines that any change to a project may add or alter, and that tell of no failure of their own. */
import { Term } from '../term.js'
import { PROGRESS } from './routine.js'
import { SUCCESSFUL_RUN } from './success.js'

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
