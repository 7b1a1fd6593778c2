/** A line that `alarmOf` rates above zero nearly always holds one of these. */
export const ALARM_KEYWORDS = [
  ...'error|err!|fail|fatal|panic|exception|traceback|assert|expected|not ok|not found|no such|undefined'.split(
    '|',
  ),
  ...'cannot|could not|unable to|denied|refused|timed out|segmentation|aborted|killed|crash'.split('|'),
  ...'invalid|mismatch|missing|violation|✗|✘|✕|✖|×|❌|●|[-] |\ndiff |\n@@ |\nE  '.split('|'),
]

/** Keeps `error.go`, `-Werror` and `on_failure` from counting as words. */
const word = (alternatives: string, flags = ''): RegExp =>
  new RegExp(`(?<![\\w/.\\\\-])(?:${alternatives})(?![\\w/=-]|\\.\\w)`, flags)

const STATED = new RegExp(
  [
    /\b(?:[Ee]rror|[Ff]atal|panic|Failure|Failed)(?: ?[A-Z]{0,3}\d+|\[\w+\])?:|\[(?:error|fail)\]/.source,
    /[a-z](?:Error|Exception)(?::|$| \()|^Traceback|^\s*not ok |^E {2,}\S|panicked at|^\s*(?:[Ee]xpected|Actual|Received) *:|[✗✘✕✖❌●]|^\s*\[-\] |\.\.\. ?[Ff]ailed$/
      .source,
    word('ERROR|FAIL|FAILED|FAILURES?|FATAL|Segmentation fault').source,
  ].join('|'),
)
const MENTIONED = word(
  'errors?|errored|err!|fail(?:ed|s|ures?|ing)?|fatal|exception|panic|assert\\w*|(?:un)?expected|not found|' +
    'no such|undefined|cannot|could not|unable to|denied|refused|timed out|aborted|killed|crashed|' +
    'invalid|mismatch|missing|violations?',
  'i',
)
const DIFF = /^(?:diff |@@ |--- |\+\+\+ )/
const NO_FAILURES = /\b(?:0|no) (?:errors?|fail\w*)|\b(?:errors?|fail\w*)[:=] ?0\b/gi

const PASSING =
  /^\s*(?:[✓✔√]|\[\+\] |ok\b|(?:PASS|XFAIL)\b|--- (?:PASS|SKIP)|=== (?:RUN|PAUSE|CONT)|\[ *(?:OK|RUN|PASSED|SKIPPED) *\])|(?:\.\.\. ?|\s)(?:ok|OK|PASS(?:ED)?|SKIP(?:PED)?|XFAIL)(?:$|\s+[[(])|\bpassed \(|\bskipped: |[✓✔] [Pp]assed| \(ignored\)$| XFAIL /
const PROGRESS =
  /^\s*(?:\[INFO\] |go: |-- )?(?:Looking for|Performing Test|Download(?:ing|ed)|Compiling|Installing|Fetching|Collecting|Unpacking|Preparing|Selecting|Setting up|Get:\d|Requirement already|Using|Resolving|Receiving|checking)\b/
/** A configure script's probes, and the commands that `set -x` echoes. */
const PROBE_OR_ECHO =
  /^(?:checking |-- (?:Looking for|Performing Test) |\+{1,4} ?(?:echo|local|export|test|grep|trap|'\['|\[\[|:) )/
const WARNING = /\bwarn(?:ing)?\b|deprecat/i
const FRAME = /^(?:\[\w+\])?\s+at \S/
const LIBRARY_FRAME =
  /^\s*(?:at |File "|from |# |\d+: ).{0,200}(?:node_modules|node:|\(internal\/|site-packages|\/lib\/python|\/gems\/|\/rustc\/)|^\s*at (?:java|jdk|sun|org\.(?:junit|gradle|apache\.maven)|System)\./
const TOTALS =
  /\b\d+ (?:\w+ )?(?:failed|failing|failures?|errors?|problems?|offenses?)\b|\b(?:Failures|Failed|Errors): +[1-9]/i
const LOCATION = /\w\.[A-Za-z]\w{0,5}(?::\d|\(\d)|\bline \d/

export type Alarm = 'stated' | 'mentioned' | 'none'

/** Whether a line states a failure, only uses one of its words, or does neither. */
export function alarmOf(text: string): Alarm {
  if (PASSING.test(text) || FRAME.test(text) || PROBE_OR_ECHO.test(text)) return 'none'
  if (STATED.test(text)) return MENTIONED.test(text) && !mentionsFailure(text) ? 'none' : 'stated'
  return DIFF.test(text) || mentionsFailure(text) ? 'mentioned' : 'none'
}

/** Quicker than `alarmOf` on lines that do not. */
export function statesFailure(text: string): boolean {
  return STATED.test(text) && alarmOf(text) === 'stated'
}

function mentionsFailure(text: string): boolean {
  return MENTIONED.test(text) && MENTIONED.test(text.replace(NO_FAILURES, ''))
}

/** Passing tests, progress and library frames: what a reader skips. */
export function isRoutine(text: string): boolean {
  return PASSING.test(text) || PROGRESS.test(text) || LIBRARY_FRAME.test(text)
}

export function isWarning(text: string): boolean {
  return WARNING.test(text)
}

export function isTotals(text: string): boolean {
  return TOTALS.test(text)
}

export function hasLocation(text: string): boolean {
  return LOCATION.test(text)
}

/** Empty, or only a rule or an underline. */
export function isBlank(text: string): boolean {
  return !/[^\s=*_#~^|-]/.test(text)
}

/** Indentation, seen through a margin such as `[info]` or pytest's `E`. */
export function depthOf(text: string): number {
  return /^(?:\[\w+\]|[=#E>|](?= ))?\s*/.exec(text)![0].replaceAll('\t', '    ').length
}

// Quoted text, and any word with a digit, a slash or an inner dot in it.
const PARTICULARS = /"[^"]*"|'[^']*'|`[^`]*`|[^\s"'`]+/g
const KIND_LENGTH = 200

/** A line less its names, paths and numbers: the same for lines that say the same of different things. */
export function kindOf(text: string): string {
  return text
    .slice(0, KIND_LENGTH)
    .trim()
    .replace(PARTICULARS, (part) => (/["'`\d/\\_]|\.[\w.]/.test(part) ? '*' : part))
}
