/**
 * What a line is to someone who wants to know why a command failed. Each kept line gets one role:
 *
 *     error    src/a.c:3:1: error: unknown type name
 *     mention  retrying after the failed request
 *     routine  ✓ adds two numbers
 *     frame        at total (src/cart.js:12:3)
 *     script   ##[group]Run npm test
 */
import { ASSERTION, ERROR_WORDS, STATED_ERROR } from '../lines/vocabulary/errors.js'
import { PASSED_TEST } from '../lines/vocabulary/success.js'
import { anyOf } from '../log/regex.js'

export type Role = 'error' | 'mention' | 'plain' | 'script' | 'frame' | 'library-frame' | 'routine' | 'blank'

/** A suite without failures: its count, its row of dots, or Go's word that it has no tests. */
const PASSED_SUITE = anyOf(
  /Failures: 0, Errors: 0, .*Time elapsed|(?:^| )[.s]+ +\[ *\d+%\]$/,
  /\.\.\. ?(?:Passed|ignored)\b|\[no test files\]$/,
)

const PROGRESS_VERBS = [
  ...['Download(?:ing|ed)', 'Fetching', 'Collecting', 'Resolving', 'Receiving', 'Pulling', 'Extracting'],
  ...['Installing', 'Unpacking', 'Preparing', 'Selecting', 'Setting up', 'Using', 'Requirement already'],
  ...['Compiling', 'Building', 'Built target', 'Linking', 'Generating', 'Copying', 'copying', 'creating'],
  ...['Checking', 'checking', 'Linting', 'Looking for', 'Performing Test', 'downloading', 'Running'],
]
/** What tools put before a verb: `==> `, `-- `, `go: `, `[ 42%] `, `[3/90] `. */
const BULLET = /(?:==> |-- |go: |\[[\d %/]+\] )?/
const PROGRESS = anyOf(
  new RegExp(`^\\s*${BULLET.source}(?:${PROGRESS_VERBS.join('|')}) `),
  /^(?:Get|Hit|Ign):\d|^Progress \(|^remote: (?:Counting|Compressing|Enumerating)/,
  /^> Task \S+(?: UP-TO-DATE| NO-SOURCE| FROM-CACHE)?$/,
  /^##\[(?:endgroup|debug)\]/,
  /[#=█]{5}[\]| ]{1,4}\d{1,3}%/,
  // Git, BuildKit and Maven's modules.
  /^ (?:create|delete) mode \d|^ \* \[new (?:tag|branch)\]/,
  /^#\d+ (?:CACHED$|DONE |.* done$|sha256:)/,
  /\. (?:SUCCESS \[[\w .:]{1,20}\]|SKIPPED)$|^Finished at: /,
  // Make.
  /^\s*(?:CC|CXX|CCLD|CXXLD|LD|AR|GEN) +\S+$|^g?make(?:\[\d+\])?: Leaving directory/,
)

/** The advice that a tool prints after every failure. */
const STOCK_ADVICE = anyOf(
  /[Rr]e-run Maven|^> Run with --|^> Get more help|\[Help \d\]/,
  /For more information about|A complete log of this run|Please refer to /,
  /^Deprecated Gradle features|^You can use '--warning-mode|^For more on this, please/,
)

/** Python's and pytest's frames, which have their source line under them. */
const PYTHON_FRAME = /^\s*File "|^\S+(?: \S+>)?:\d+: in /
const FRAME_START = anyOf(PYTHON_FRAME, /^\s*(?:at \S|from \S+:\d|# \S+:\d|\d+: +\S|#\d+ )/)
const LIBRARY_PATH = anyOf(
  /node_modules|node:|[( ]internal\//,
  /(?:site|dist)-packages|[\\/][Ll]ib[\\/](?:python|\w+\.py")|<frozen /,
  /\/gems\/|\/rustc\/|\/\.cargo\/registry\//,
)
const LIBRARY_PACKAGE = anyOf(
  /^\s*at (?:java|javax|jdk|sun|kotlin|scala|junit|System|Microsoft)\./,
  /^\s*at org\.(?:junit|testng|gradle|apache\.maven|codehaus|springframework|jenkinsci)\./,
  /^\s*at (?:sbt|hudson|jenkins|com\.sun)\./,
)

/** What a tool puts before each of its lines: `[INFO] `, `npm error `, BuildKit's `#7 1.23 `. */
const MARGIN = /^(?:\[\w+\]|npm (?:ERR!|error)|#\d+ \d+\.\d+)(?: |$)/

/** `above` is the line before, if it was kept. */
export function roleOf(text: string, above: { text: string; role: Role } | undefined): Role {
  const margin = MARGIN.exec(text)?.[0] ?? ''
  const words = text.slice(margin.length)
  if (!/[^\s=*_#~^|-]/.test(words)) return 'blank'
  if (PASSED_TEST.test(words) || PASSED_SUITE.test(words) || STOCK_ADVICE.test(words)) return 'routine'
  if (isLibraryFrame(words) || (above && quotesLibrary(text, above))) return 'library-frame'
  // In a block of `[ERROR]` lines, only the first is an error for its margin alone.
  const said = margin !== '' && above?.text.startsWith(margin) ? words : text
  if (STATED_ERROR.test(said)) return 'error'
  if (mentionsError(said)) return 'mention'
  if (FRAME_START.test(words)) return 'frame'
  return PROGRESS.test(words) ? 'routine' : 'plain'
}

export function mentionsError(text: string): boolean {
  return ERROR_WORDS.test(text) || ASSERTION.test(text) || /^(?:diff |@@ |--- |\+\+\+ )/.test(text)
}

function isLibraryFrame(text: string): boolean {
  return FRAME_START.test(text) && (LIBRARY_PATH.test(text) || LIBRARY_PACKAGE.test(text))
}

function quotesLibrary(text: string, above: { text: string; role: Role }): boolean {
  return (
    above.role === 'library-frame' && PYTHON_FRAME.test(above.text) && depthOf(text) > depthOf(above.text)
  )
}

/** Indentation, seen through a margin, or through pytest's `E` and the like. */
export function depthOf(text: string): number {
  return /^(?:[=#E>|│](?= ))?\s*/.exec(text.replace(MARGIN, ''))![0].replaceAll('\t', '    ').length
}

const FAILURE_COUNT = anyOf(
  /\b\d+ (?:\w+ )?(?:failed|failing|failures?|errors?|problems?|offenses?)\b/,
  /\b(?:[Ff]ailures|[Ff]ailed|FAILED|[Ee]rrors)[:=] *[1-9]/,
)
const TEST_COUNT = /\b\d+ (?:pass(?:ed|ing)|tests|examples)\b|\bTests run: \d|^(?:#|ℹ) pass \d/

/** How GitHub's runner names the job, before its first step. */
export const JOB_TITLE = 'Complete job name: '

export const countsFailures = (text: string): boolean => FAILURE_COUNT.test(text)

export const countsTests = (text: string): boolean => TEST_COUNT.test(text)

export const isWarning = (text: string): boolean => /\bwarn(?:ing)?\b|deprecat/i.test(text)

export const hasLocation = (text: string): boolean =>
  /\w\.(?!com:|org:|net:|io:)[A-Za-z]\w{0,5}(?::\[?\d|\(\d)|\bline \d/.test(text)

// Quoted text, or a word.
const PART = /"[^"]*"|'[^']*'|`[^`]*`|[^\s"'`]+/g
const IS_PARTICULAR = /["'`\d/\\_]|\.[\w.]/
const WORDING_LENGTH = 200

/** A line without its names, paths and numbers: the same for lines that say the same of different things. */
export function wordingOf(text: string): string {
  return text
    .slice(0, WORDING_LENGTH)
    .trim()
    .replace(PART, (part) => (IS_PARTICULAR.test(part) ? '*' : part))
}
