/** The one-line diagnostics of compilers and linters. */
import { anyOf } from '../../log/regex.js'
import type { Finding, Format } from '../format.js'
import { isDependency } from '../locating/paths.js'
import { partsIn, type Line, type LineCursor, joinLines } from '../text/lines.js'
import { leadingPlace, placesIn, type LocatedText, type Place } from '../text/places.js'
import { inSequence, partsOf } from '../text/spellings.js'

/** What build tools put before the diagnostics that they pass on. */
const LEVEL = anyOf(
  /^(?:\[(?:ERROR|error)\] {1,9}|ERROR:? |error: |Error: |vet: )/,
  /^e: (?=file:|\/)/, // Kotlin
  /^(?::[\w-]+)+(?=\/)/, // the task of an old Gradle
  /^❌\ufe0f? +(?=\S+:\d+:\d+: )/, // xcpretty, xcbeautify
  /^[\w.]+-\w+-\d+:\/(?=[\w-]+\/)/, // Android's merged resources
)
const SEVERITY = inSequence(
  /^(?:(?:[fF]atal|FATAL|[sS]yntax|[pP]arse|[rR]untime) )?(?:[eE]rror|ERROR)/,
  /(?: ?\[(?<label>[^\]]+)\]| (?<code>[A-Za-z]+ ?\d+|[A-Z]{4,}))?/,
  /(?::|$| -) ?(?<said>.*)/,
)
const RULE = inSequence(
  /^(?:error )?(?<rule>[A-Z]{1,5}\d{3,4}(?:\/[\w/-]+)?|[CWEFR](?=: )):? /,
  /(?:\[(?:\*|Correctable)\] )?(?<message>.+)/, // after a mark that it can be fixed
)
/** ktlint gives no severity, and the rule last. */
const KTLINT = /^(?<message>.+) \((?<rule>standard:[\w-]+)\)$/
/** Files whose linters print a rule's code and no severity. */
const LINTED = /\.(?:pyi?|rb|md|kts?)$/
const TOOLS: [RegExp, string][] = [
  [/\.[cm]?tsx?$/, 'tsc'],
  [/\.go$/, 'go'],
  [/\.java$/, 'javac'],
  [/\.(?:cs|fs|vb|csproj)$/, 'dotnet'],
  [/\.(?:c|cc|cpp|cxx|h|hpp|m|mm)$/, 'cc'],
  [/\.rs$/, 'rustc'],
  [/\.sh$/, 'shellcheck'],
]

/** `file:line: error: message` in its many spellings, and linters' `file:line:column: CODE message`. */
export const diagnostic: Format = {
  name: 'diagnostic',
  keywords: [
    ...['error', 'e: file:', 'e: /', '❌ ', '❌\ufe0f'], // a severity
    ...['.go:0', '.rb:0', '.py:0', '.pyi:0', '.md:0', '(standard:', ': line 0', '[SC0000]'], // linters with none
  ],
  trigger: /[:([] ?\d|: line \d/,
  read({ input }, at) {
    const level = LEVEL.exec(input)?.[0] ?? ''
    const located = leadingPlace(input.slice(level.length))
    if (!located) return undefined
    const wrapped = wrappedLines(located, at)
    const words = typeAndMessage(joined(located, wrapped), level !== '')
    if (!words) return undefined
    const context = at
      .atEndOf(wrapped)
      .after(6, ({ text, indent }) => isNext(text) || (indent <= at.line.indent && !isSource(text)))
    const finding: Finding = {
      tool: toolOf(located.place.path, words),
      ...words,
      message: withLinesBelow(words.message, context, at),
      places: [located.place, ...(isDependency(located.place.path) ? includers(at) : [])],
      evidence: [at.line, ...context],
      isFromCompiler: true,
    }
    // A running test may print a diagnostic, as the tests of a linter or a code generator do.
    const isTestOutput = finding.tool === 'go' ? isInUnfailedGoTest(at) : at.section === 'surefire'
    return { findings: [isTestOutput ? { ...finding, guess: 'located-error' } : finding] }
  },
}

function typeAndMessage(
  { place, hasColumn, rest }: LocatedText,
  isError: boolean,
): Pick<Finding, 'type' | 'message'> | undefined {
  // A Go test's log lines start with a file and line too, but no column.
  if (place.path.endsWith('.go')) return hasColumn && rest !== '' ? { message: rest } : undefined
  // shellcheck fails on warnings and notes too.
  const [, advice, check] = /^\w+: (.+) \[(SC\d+)\]$/.exec(rest) ?? []
  if (advice !== undefined) return { type: check, message: advice }
  const { label, code, said } = partsOf(rest, SEVERITY) ?? {}
  if (said !== undefined) {
    const [, message = said, rule] = /^(.*\S) {2}\[([\w-]+)\]$/.exec(said) ?? []
    const kind = /^(?:syntax|parse) error/i.exec(rest)?.[0]
    // MSBuild appends the project in brackets.
    const bare = message.replace(/ \[[^[\]]+proj(?:::[^[\]]+)?\]$/, '')
    return { type: label ?? code ?? rule ?? kind, message: bare }
  }
  const { rule, message } = partsOf(rest, RULE, KTLINT) ?? {}
  if (message !== undefined && LINTED.test(place.path) && (hasColumn || rule?.startsWith('MD'))) {
    return { type: rule?.length === 1 ? undefined : rule, message }
  }
  const isPath = hasColumn || /[\\/]/.test(place.path)
  return isError && isPath && rest !== '' && !/^(?:warning|note|in )/i.test(rest)
    ? { message: rest }
    : undefined
}

function isInUnfailedGoTest(at: LineCursor): boolean {
  const marker = at.find(-10, /^(?:=== |--- |# |ok\s|FAIL|PASS)/)
  if (!marker?.text.startsWith('=== RUN')) return false
  const result = at.find(100, /^--- (?:PASS|SKIP|FAIL): /)
  return !result?.text.startsWith('--- FAIL')
}

/** `mypy --pretty` wraps a message, which ends with its code in brackets. The source is indented further. */
function wrappedLines({ place, rest }: LocatedText, at: LineCursor): Line[] {
  if (!/^error:.*(?<! {2}\[[a-z-]{1,40}\])$/.test(rest) || !/\.pyi?$/.test(place.path)) return []
  const below = at.after(6, ({ text, indent }) => indent > at.line.indent + 1 || isNext(text))
  return below.slice(0, below.findIndex(({ text }) => /(?:^| )\[[a-z-]+\]$/.test(text)) + 1)
}

function joined(located: LocatedText, wrapped: Line[]): LocatedText {
  if (wrapped.length === 0) return located
  return { ...located, rest: `${located.rest} ${joinLines(wrapped)}`.replace(/ {1,2}(\[[a-z-]+\])$/, '  $1') }
}

/** Adds the lines below a message that needs them, such as javac's `symbol:` below `cannot find symbol`. */
function withLinesBelow(message: string, context: Line[], at: LineCursor): string {
  if (/^cannot (?:access |find symbol$)/.test(message)) {
    const { reason } = partsIn(at.after(3), /(?:\bsymbol: +|(?=class file (?:has wrong|for )))(?<reason>.+)/)
    if (reason !== undefined) return `${message}: ${reason}`
  }
  if (message !== '' && !/:$|mismatch;$|^\[[^\]]+\]$/.test(message)) return message
  return `${message} ${joinLines(context.filter(({ text }) => !isSource(text)).slice(0, 3))}`.trim()
}

/** For an error in a system header: the project's line that included or instantiated it. */
function includers(at: LineCursor): Place[] {
  const around = [...at.before(30), ...at.after(40)]
  return [/required from|requested here/, /^(?:In file included )?from /]
    .flatMap((lead) => around.filter(({ text }) => lead.test(text)))
    .flatMap(({ text }) => placesIn(text).slice(0, 1))
}

const isSource = (text: string): boolean => /^(?:\d* *\||\d+ {2,}|[\^~ ]+$)/.test(text)
const isNext = (text: string): boolean => leadingPlace(text) !== undefined

function toolOf(path: string, { type = '', message }: Finding): string {
  if (/\(report\w+\)$/.test(message)) return 'pyright'
  if (/\.pyi?$/.test(path)) return /^[A-Z]+\d/.test(type) ? 'ruff' : 'mypy'
  return TOOLS.find(([extension]) => extension.test(path))?.[1] ?? 'diagnostic'
}
