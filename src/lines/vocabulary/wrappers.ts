/** Lines that say that something failed, and leave the reason to other lines. */
import { Term } from '../term.js'
import { ERROR_WORDS } from './errors.js'
import { FAULT } from './faults.js'
import { GIVES_UP } from './tolerated.js'

export const TOOL_GAVE_UP_KEYWORDS = [
  ...['BUILD FAIL', 'error: could not compile', 'error: aborting', 'failed, to rerun', 'Werror specified'],
  ...['exit status 0', 'ELIFECYCLE', 'Command failed with', 'too many warnings', 'exited with code'],
  ...['ninja: build stopped', 'Errors while running CTest', 'recipe for target', 'collect2: error'],
  ...['did not complete successfully', 'returned a non-zero code', 'run failed', 'finished with error'],
  'rsync error: ',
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
    /^[^\s:]+:\d+: recipe for target |^collect2: error: ld returned/, // make, gcc
    /^#\d+ ERROR: process |^The command '.*' returned a non-zero code/, // docker build
    /^ERROR:? +(?:run failed|command finished with error)/, // turbo
    /^rsync error: (?!timeout)/,
    / exited with code [1-9]\d*$/,
  ],
  yes: [],
  no: ['api exited with code 0'],
})

/** Some program or task failed, in anyone's words. */
export const PROGRAM_FAILED = new Term({
  words: [
    /exit(?:ed)? (?:with )?(?:error |exit |status )?(?:code|status)|exit(?:ed with)? \d+|non-?zero/,
    /returned (?:with )?(?:an? )?(?:error |exit |status )+code|return code was|child returned status/,
    /error \(code \d+\)|failed with (?:error|status):? 1?\d\d?$|(?<=\] )error \d{1,3}$/,
    /(?:command|process|script|task|job|hook|build|execution) failed|failed (?:command|tasks?)/,
    /(?<!by the )(?:command|process|script|task|target) .{1,200} failed(?=\W*$| to| with)/,
    /failed to (?:execute|run) (?:command|script|task|custom build)|subprocess-exited-with-error/,
    /(?:did not|didn't) (?:complete|run|exit) successfully/,
    /failed to push some refs|automatic merge failed/, // git
  ],
  yes: [],
  no: ['Failed to parse the manifest'],
})

/** A wrapper may go on to quote the program's own error, as in `git failed: stderr: fatal: bad object`. */
const QUOTED_REASON = /(?:: (?:fatal|error|stderr):|last (?:log )?line was:) (?<reason>.*)/i

/** Whether a line says that a program failed, and does not go on to say why. */
export function isWrapperLine(line: string): boolean {
  if (!PROGRAM_FAILED.test(line)) return false
  const { 0: quoted = '', index, groups } = QUOTED_REASON.exec(line) ?? {}
  const givesReason = groups && (FAULT.test(quoted) || ERROR_WORDS.test(groups.reason!))
  return !(givesReason && PROGRAM_FAILED.test(line.slice(0, index)) && !PROGRAM_FAILED.test(quoted))
}

/** It says only that there were errors. */
export const VAGUE_ERROR = new Term({
  words: [
    /(?:one or more|some|an|unknown|following|previous|above|multiple|with|contains?|had|has) (?:\w+ )?(?:errors?|failures?|issues|problems)(?!:? \w+ \w+ \w)/,
    /encountered (?:\S+ ){1,3}errors?(?!: )|some errors were|errors? (?:during|while) [^:]{1,80}$/,
    /(?:one or more|some) \w+ failed|there (?:are|were) \w+ failures/,
    /did not succeed|went wrong|unexplained|not recoverable/,
    /too many errors|aborting|exiting/,
    /(?:see|check) (?:the )?(?:above|below|logs?|output)/,
    /fail(?:ed|ure)\W*$|failed in \d+\w*|failure running|failed to (?:compile|build)/,
  ],
  includes: [GIVES_UP],
  yes: [],
  no: ['Failed to open a.txt: Permission denied'],
})
