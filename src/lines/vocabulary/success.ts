/** Lines that say that something went well. */
import { Term } from '../term.js'

/** A test that passed, was skipped or is only starting. Its name may hold any words of failure. */
export const PASSED_TEST = new Term({
  patterns: [
    /^\s*(?:[✓✔√]|ok\b|(?:PASS|XFAIL)\b)/, // a mark or a word before the name
    /^\s*(?:--- (?:PASS|SKIP)|=== (?:RUN|PAUSE|CONT))/, // Go
    /^\s*\[ *(?:OK|RUN|PASSED|SKIPPED) *\]/, // GoogleTest
    /(?:\.\.\. ?|\s)(?:ok|OK|PASS(?:ED)?|SKIP(?:PED)?|XFAIL)(?:$|\s+[[(])/, // a word after the name
    /\bpassed \(|\bskipped: | XFAIL /, // a word within the line
  ],
  yes: [
    ' ✓ src/cart.test.ts > cart handles errors 0ms',
    'ok 3 prints error for missing dir',
    'PASS src/cart.test.js (5.162 s)',
    'XFAIL tests/test_billing.py::test_refund - refunds not done',
    '--- PASS: TestSubrouterErrorHandling (0.00s)',
    '--- SKIP: TestDB (0.00s)',
    '=== RUN   TestNoMatchMethodErrorHandler',
    '=== PAUSE TestMethodsSubrouterStrictSlash',
    '=== CONT  TestMethodsSubrouterStrictSlash',
    '[       OK ] Ring.Overflow (0 ms)',
    '[ RUN      ] Ring.Overflow',
    '[  PASSED  ] 1 test(s).',
    '[  SKIPPED ] Ring.Later (0 ms)',
    '* checking R files for syntax errors ... OK',
    'test rejects - should panic ... ok',
    ' Test Files  1 passed (1)',
    '  TRY 2 PASS [   0.077s] (1/2) shop flaky',
    't/svn.t .. skipped: svn not found',
    '  py38: SKIP (1.09 seconds)',
    'tests/test_billing.py::test_refund XFAIL (refunds not done)',
  ],
  no: ['not ok 1 - adds', '--- FAIL: TestDB (0.00s)', 'test adds ... FAILED', 'PASSWORD is not set'],
})

/** Those lines of `PASSED_TEST` whose test has not passed: it is only starting, or was skipped. */
export const STARTED_OR_SKIPPED_TEST = new Term({
  patterns: [
    /^\s*(?:=== (?:RUN|PAUSE|CONT)|\[ RUN +\])/, // it starts, in Go and GoogleTest
    /(?:^|\s)(?:SKIP(?:PED)?|XFAIL)(?:$|[\s:])|\sskipped: |\s# TODO\b/, // it was skipped, or may fail
  ],
  yes: [
    '=== RUN   TestHang',
    '=== PAUSE TestMethodsSubrouterStrictSlash',
    '=== CONT  TestMethodsSubrouterStrictSlash',
    '[ RUN      ] Ring.Overflow',
    '--- SKIP: TestDB (0.00s)',
    '[  SKIPPED ] Ring.Later (0 ms)',
    'ok 2 - pays # SKIP',
    'ok 3 - refunds # TODO',
    'XFAIL tests/test_billing.py::test_refund - refunds not done',
    't/svn.t .. skipped: svn not found',
  ],
  no: ['--- PASS: TestRun (0.00s)', '[       OK ] Ring.Overflow (0 ms)', '✓ handles SKIP_LINT'],
})

export const SUCCESSFUL_RUN_KEYWORDS = [
  ...['BUILD SUCCESS', 'Build succeeded', 'compiled successfully', '✓ built in'],
  ...['checks passed', 'no issues found', 'Successfully installed', 'tests successful', '# ok'],
]

/** A closing line such as `BUILD SUCCESS`. What its tool printed is unlikely to explain a later failure. */
export const SUCCESSFUL_RUN = new Term({
  patterns: [
    /^(?:\[INFO\] )?BUILD SUCCESS|^Build succeeded/, // Maven, Gradle, dotnet
    /[cC]ompiled successfully|^✓ built in/, // webpack, Vite
    /^All checks passed|^Success: no issues|^Successfully installed /, // ruff, mypy, pip
    /^All tests successful|^# ok$/, // prove, tape
  ],
  yes: [
    '[INFO] BUILD SUCCESS',
    'Build succeeded.',
    ' ✓ Compiled successfully in 41s',
    '✓ built in 235ms',
    'All checks passed!',
    'Success: no issues found in 2 source files',
    'Successfully installed legacy-1.0',
    'All tests successful.',
    '# ok',
  ],
  no: [
    'BUILD FAILED in 2s',
    'webpack compiled with 1 error',
    '# ok 3',
    'Successfully uninstalled legacy-1.0',
  ],
})

/** A line with any word of success, such as `done` or `0 errors`, whatever else it says. */
export const SUCCESS = new Term({
  words: [
    /success\w*|succeeded|passed/,
    /done|completed?|ok|finished/,
    /(?:0|no) (?:errors?|issues|problems|fail\w+)/,
    /(?<!not )up.to.date/,
  ],
  yes: [
    'Terraform has been successfully initialized!',
    'Build succeeded.',
    'All checks passed!',
    '-- Generating done',
    'Destruction complete',
    'ok 3 prints error for missing dir',
    'Finished in 0.2 seconds (0.00s async, 0.2s sync)',
    'compiled with 0 errors',
    'Success: no issues found in 2 source files',
    'found 0 problems, 0 warnings',
    '0 steps passed, 0 failed, 1 error, 0 skipped',
    "Your branch is up to date with 'origin/main'.",
  ],
  no: [
    'The lock file is not up to date',
    'Found 10 errors',
    'The upload is incomplete',
    'Copying success.html',
  ],
})
