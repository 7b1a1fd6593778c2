import type { Parser } from '../parser.js'

/** Lines that only say that something inside failed. */
export const wrappers: Parser = {
  name: 'wrapper',
  keywords: [
    ...[
      'BUILD FAIL',
      'error: could not compile',
      'error: aborting',
      'failed, to rerun',
      'exit status 0',
      'ELIFECYCLE',
    ],
    ...[
      'Command failed with',
      'ninja: build stopped',
      'Errors while running CTest',
      'too many warnings',
      'exited with code',
    ],
    ...[
      'did not complete successfully',
      'exited (0',
      'returned a non-zero code',
      'Werror specified',
      'run failed',
      ': Failed',
      'recipe for target',
    ],
  ],
  trigger: new RegExp(
    [
      /^(?:\[\w+\] )?BUILD FAIL(?:ED|URE)\b/,
      /^error: (?:could not compile|aborting due to|\w+ failed, to rerun|warnings found and -Werror)/,
      /^(?:exit status [1-9]\d*$|\[?ELIFECYCLE|error Command failed with|ninja: build stopped|Errors while running CTest)/,
      /^[^\s:]+:\d+: recipe for target |^Failed$|^collect2: error: ld returned|^ESLint found too many warnings/,
      /^#\d+ ERROR: process |^The command '.*' returned a non-zero code/,
      /^ERROR:? +(?:run failed|command finished with error)| exited with code [1-9]\d*$/,
    ]
      .map(({ source }) => source)
      .join('|'),
  ),
  parse({ input }, at) {
    const ignored = at.find(1, ({ text }) => text.endsWith('(ignored)'))
    return ignored ? { through: ignored } : { findings: [{ message: input, rank: 'wrapper' }] }
  },
}

/** Runs that fail with every test passing. */
export const gates: Parser = {
  name: 'coverage',
  keywords: [
    'threshold',
    'Required test coverage',
    'Coverage failure',
    'No tests found',
    'No test files found',
  ],
  trigger:
    /^(?:Jest: |ERROR: |FAIL )((?:".+" coverage threshold|Coverage for .+ (?:does not meet|not met)|Required test coverage).*)|^(Coverage failure: .+|No test(?:s| files) found, exiting with code 1)/,
  parse: ([, prefixed, bare]) => ({
    findings: [{ message: prefixed ?? bare ?? '', rank: 'listed' }],
  }),
}

/** Runners that rerun failed tests and say so when one then passes. */
export const retries: Parser = {
  name: 'retries',
  keywords: ['(re-run 0', 'FLAKY 0'],
  trigger:
    /^(?:=== )?PASS:? \S*?[. ]((?:Test|Example)\S*) \(re-run \d+\)|^FLAKY \d+\/\d+ \[[^\]]+\] (?:\([^)]+\) )?\S+ (\S+)$/,
  parse: ([, gotestsum, nextest]) => ({ passed: [gotestsum ?? nextest ?? ''] }),
}
