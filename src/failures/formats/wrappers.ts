import { anyOf } from '../../log/regex.js'
import type { Format } from '../format.js'

/** Lines that only say that something inside failed. */
export const wrappers: Format = {
  name: 'wrappers',
  tool: 'wrapper',
  keywords: [
    'BUILD FAIL',
    'error: could not compile',
    'error: aborting',
    'failed, to rerun',
    'exit status 0',
    'ELIFECYCLE',
    'Command failed with',
    'ninja: build stopped',
    'Errors while running CTest',
    'too many warnings',
    'exited with code',
    'did not complete successfully',
    'exited (0',
    'returned a non-zero code',
    'Werror specified',
    'run failed',
    'recipe for target',
    'collect2: error',
    'finished with error',
    'rsync error: ',
  ],
  trigger: anyOf(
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
  ),
  read({ input }, at) {
    const ignored = at.find(1, ({ text }) => text.endsWith('(ignored)'))
    return ignored ? { through: ignored } : { findings: [{ message: input, confidence: 'wrapper' }] }
  },
}
