/** Lines that say that something failed, and leave the reason to other lines. */
import { Term } from '../term.js'
import { ERROR_WORDS } from './errors.js'
import { FAULT } from './faults.js'
import { GIVES_UP } from './tolerated.js'

export const TOOL_GAVE_UP_KEYWORDS = [
  ...['BUILD FAIL', 'error: could not compile', 'error: aborting', 'failed, to rerun', 'Werror specified'],
  ...['exit status 0', 'ELIFECYCLE', 'Command failed with', 'too many warnings', 'exited with code'],
  ...['ninja: build stopped', 'Errors while running CTest', 'collect2: error', 'ERROR: process '],
  ...['did not complete successfully', 'returned a non-zero code', 'run failed', 'rsync error: '],
]

/** The line with which a known tool ends after a failure within it. */
export const TOOL_GAVE_UP = new Term({
  patterns: [
    /^(?:\[\w+\] )?BUILD FAIL(?:ED|URE)\b/, // Maven, Gradle, Ant
    /^error: (?:could not compile|aborting due to|\w+ failed, to rerun)/, // cargo, rustc
    /^error: warnings found and -Werror/, // javac
    /^exit status [1-9]\d*$/, // Go
    /^(?:\[?ELIFECYCLE|error Command failed with)/, // pnpm, Yarn
    /^ESLint found too many warnings/,
    /^(?:ninja: build stopped|Errors while running CTest)/,
    /^collect2: error: ld returned/, // gcc
    /^#\d+ ERROR: process |^The command '.*' returned a non-zero code/, // docker build
    /^ERROR:? +run failed/, // turbo
    /^rsync error: (?!timeout)/,
    / exited with code [1-9]\d*$/,
  ],
  yes: [
    'BUILD FAILED in 1m 6s',
    '[INFO] BUILD FAILURE',
    'error: could not compile `app` (lib) due to 1 previous error',
    'error: aborting due to 1 previous error',
    'error: test failed, to rerun pass `--test api`',
    'error: warnings found and -Werror specified',
    'exit status 2',
    'ELIFECYCLE\u2009 Command failed with exit code 2.',
    'error Command failed with exit code 1.',
    'ESLint found too many warnings (maximum: 0).',
    'ninja: build stopped: subcommand failed.',
    'Errors while running CTest',
    'collect2: error: ld returned 1 exit status',
    '#5 ERROR: process "/bin/sh -c make" did not complete successfully: exit code: 2',
    "The command '/bin/sh -c make' returned a non-zero code: 2",
    'ERROR  run failed: command  exited (1)',
    'rsync error: error in file IO (code 11) at main.c(808) [Receiver=3.5.0]',
    '[js] node jobs/seed.js 2>&1 | ./slow.sh; exit 1 exited with code 1',
  ],
  no: [
    'api exited with code 0',
    'exit status 0',
    'rsync error: timeout in data send/receive (code 30)',
    'error: could not find `Cargo.toml`',
  ],
})

/** A line that says that a command, script or task failed, such as `exited with code 1`. */
export const PROGRAM_FAILED = new Term({
  words: [
    /exit(?:ed)? (?:with )?(?:error |exit |status )?(?:code|status)|exit(?:ed with)? \d+|non-?zero/,
    /returned (?:with )?(?:an? )?(?:error |exit |status )+code|child returned status/,
    /failed with \w+:? 1?\d\d?$|(?<=\] )error \d{1,3}$/,
    /(?:command|process|script|task|job|hook|build|execution) failed|failed (?:command|tasks?)/,
    /(?<!by the )(?:command|process|script|task|target) .{1,200} failed(?=\W*$| to| with)/,
    /failed to (?:execute|run) (?:command|script|task|custom build)|subprocess-exited-with-error/,
    /(?:did not|didn't) (?:complete|run|exit) successfully/,
    /failed to push some refs|automatic merge failed/, // git
  ],
  yes: [
    'pkg-config exited with status code 1',
    'Editor Subprocess exited with exit code',
    'ERROR: "type-check" exited with 2.',
    "subprocess.CalledProcessError: Command 'false' returned non-zero exit status 1.",
    'Script phpunit --testdox tests handling the test event returned with error code 1',
    'tar: Child returned status 1',
    "#   `nope' failed with status 127",
    'make: *** [Makefile:3: a] Error 1',
    'Error: Command failed: git tag -a v1 -m v1',
    'process failed with exit code',
    'Loading script failed.',
    'remove task failed',
    'Host localhost job failed:',
    "'prepare-commit-msg' hook failed",
    'FAILURE: Build failed with an exception.',
    "Execution failed for task ':core:compileJava'.",
    'execute_process failed command indexes:',
    'Failed tasks:',
    'nox > Command coverage run -m unittest discover -s tests -v failed with exit code 1',
    'Process record: failed to record execution log.',
    'npm error Lifecycle script `test` failed with error:',
    '> Task :core:compileJava FAILED',
    'NX   Running target build for 2 projects failed',
    'timeout: failed to run command ‘nope’: No such file or directory',
    "Failed to execute script 'shop' due to unhandled exception!",
    'task: Failed to run task "test": exit status 1',
    'error: failed to run custom build command for `app v0.1.0',
    'error: subprocess-exited-with-error',
    '× Preparing metadata (pyproject.toml) did not run successfully.',
    'apply did not complete successfully',
    "process didn't exit successfully:",
    "error: failed to push some refs to '../h'",
    'Automatic merge failed; fix conflicts and then commit the result.',
  ],
  no: [
    'Failed to parse the manifest',
    'Upload failed with status 503',
    'Error 404',
    'The task "lint" failed because no file matched',
  ],
})

/** A wrapper may go on to quote the program's own error, as in `git failed: stderr: fatal: bad object`. */
const QUOTED_REASON = /(?:: (?:fatal|error|stderr):|last (?:log )?line was:|with 1 error:) (?<reason>.*)/i

/** Whether a line says that a program failed, and does not go on to say why. */
export function isWrapperLine(line: string): boolean {
  if (!PROGRAM_FAILED.test(line)) return false
  const { 0: quoted = '', index, groups } = QUOTED_REASON.exec(line) ?? {}
  const givesReason = groups && (FAULT.test(quoted) || ERROR_WORDS.test(groups.reason!))
  return !(givesReason && PROGRAM_FAILED.test(line.slice(0, index)) && !PROGRAM_FAILED.test(quoted))
}

/** A line that says only that there were errors, such as `Some checks failed` or `See above`. */
export const VAGUE_ERROR = new Term({
  words: [
    /(?:one or more|some|an|unknown|following|previous|above|multiple|with|contains?|had|has) (?:\w+ )?(?:errors?|failures?|issues|problems)(?!:? \w+ \w+ \w)/,
    /encountered (?:\S+ ){1,3}errors?(?!: )|some errors were|errors? (?:during|while) [^:]{1,80}$/,
    /(?:one or more|some) \w+ failed|there (?:are|were) \w+ failures/,
    /did not succeed|went wrong|not recoverable/,
    /too many errors|aborting|exiting/,
    /(?:see|check) (?:the )?(?:above|below|logs?|output)/,
    /fail(?:ed|ure)\W*$|failed in \d+\w*|failure running|failed to (?:compile|build)/,
  ],
  includes: [GIVES_UP],
  yes: [
    'One or more errors occurred.',
    'System check identified some issues:',
    'npm error An unknown git error occurred',
    'gave the following error.',
    'tar: Exiting with failure status due to previous errors',
    'Please resolve the above error',
    'Multiple failures --- write error might be permanent.',
    'build finished with problems, 1 warning.',
    'configuration file "shop.conf" contains errors',
    '1 items had failures:',
    'has 1 error',
    'Export encountered an error on /login/page: /login, exiting the build.',
    '× Some errors were emitted while running checks.',
    'Vitest caught 1 unhandled error during the test run.',
    'Error: Network error while loading cart',
    'One or more tests failed',
    'Some checks failed',
    'There are test failures.',
    'There were 4 failures:',
    'final optimization did not succeed',
    'Oops! Something went wrong! :(',
    'tar: Error is not recoverable: exiting now',
    'Processing was halted because there were too many errors.',
    'dh_install: error: missing files, aborting',
    'hint: See above for details.',
    'See below for details.',
    'See logs for details.',
    '[ERROR] Error occurred in starting fork, check output in log',
    '[INFO] BUILD FAILURE',
    '✗ Build failed in 794ms',
    'Failure running script',
    'Failed to compile 1 file with swc.',
    "shop.drv' failed to build",
  ],
  no: [
    'Failed to open a.txt: Permission denied',
    'Error while reading a.txt: no such file',
    'An error occurred in the billing module',
  ],
})
