import type { Finding, Parser, Place } from '../parser.js'
import type { Cursor, Line } from '../reading/cursor.js'
import { isDependency } from '../locating/paths.js'
import { leadingPlace, placesIn, type LocatedText } from '../reading/places.js'
import { joined } from '../reading/wording.js'

/** Build tools put a level before the diagnostics they pass on. */
const LEVEL = /^(?:\[(?:ERROR|error)\](?: {1,9})|e: |ERROR:? |error: |Error: |vet: |(?::[\w-]+)+(?=\/))/
const SEVERITY =
  /^(?:(?:fatal|syntax|parse|runtime) )?error(?: ?\[([^\]]+)\]| ([A-Za-z]+ ?\d+))?(?::|$| -) ?(.*)/i
const RULE = /^(?:error )?([A-Z]{1,5}\d{3,4}(?:\/[\w/-]+)?|[CWEFR](?=: )):? (?:\[(?:\*|Correctable)\] )?(.+)/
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
export const diagnostic: Parser = {
  name: 'diagnostic',
  keywords: [
    ...[
      ': error',
      '- error',
      ' error:',
      '0 error',
      '[ERROR] ',
      'e: file:',
      'e: /',
      'ERROR: /',
      '.go:0',
      '.rb:0',
    ],
    ...['.py:0', '.pyi:0', '.md:0', ': line 0', '[SC0000]'],
  ],
  trigger: /[:([] ?\d|: line \d/,
  parse({ input }, at) {
    const level = LEVEL.exec(input)?.[0] ?? ''
    const located = leadingPlace(input.slice(level.length))
    const words = located && wordsOf(unwrapped(located, at), level !== '')
    if (!located || !words) return undefined
    const context = at.after(
      6,
      ({ text, indent }) => isNext(text) || (indent <= at.line.indent && !isSource(text)),
    )
    const finding: Finding = {
      tool: toolOf(located.place.path, words.type),
      ...words,
      message: completed(words.message, context, at),
      places: [located.place, ...(isDependency(located.place.path) ? includers(at) : [])],
      telling: [at.line, ...context],
    }
    const isTestOutput = finding.tool === 'go' && isInUnfailedGoTest(at)
    return { findings: [isTestOutput ? { ...finding, rank: 'located' } : finding] }
  },
}

function wordsOf(
  { place, hasColumn, rest }: LocatedText,
  isError: boolean,
): Pick<Finding, 'type' | 'message'> | undefined {
  const isGo = place.path.endsWith('.go')
  // A Go test's log lines start with a file and line too, but no column.
  if (isGo) return hasColumn && rest !== '' ? { message: rest } : undefined
  // shellcheck fails on warnings and notes too.
  const [, advice, check] = /^\w+: (.+) \[(SC\d+)\]$/.exec(rest) ?? []
  if (advice !== undefined) return { type: check, message: advice }
  const [, bracketed, code, said] = SEVERITY.exec(rest) ?? []
  if (said !== undefined) {
    const [, message = said, rule] = /^(.*\S) {2}\[([\w-]+)\]$/.exec(said) ?? []
    const kind = /^(?:syntax|parse) error/i.exec(rest)?.[0]
    const project = message.search(/ \[[^[\]]+proj(?:::[^[\]]+)?\]$/)
    return {
      type: bracketed ?? code ?? rule ?? kind,
      message: project < 0 ? message : message.slice(0, project),
    }
  }
  const [, rule, message] = RULE.exec(rest) ?? []
  if (message !== undefined && (hasColumn || rule?.startsWith('MD'))) {
    return { type: rule?.length === 1 ? undefined : rule, message }
  }
  const [, bare] = /^(?:\[error\]|error) (?!in |while |when )(.+)/i.exec(hasColumn ? rest : '') ?? []
  if (bare !== undefined) return { message: bare.replace(/^- /, '') }
  const isPath = hasColumn || /[\\/]/.test(place.path)
  return isError && isPath && rest !== '' && !/^(?:warning|note|in )/i.test(rest)
    ? { message: rest }
    : undefined
}

/** A running test may print a diagnostic, as a linter's tests do. */
function isInUnfailedGoTest(at: Cursor): boolean {
  const marker = at.find(-10, ({ text }) => /^(?:=== |--- |# |ok\s|FAIL|PASS)/.test(text))
  if (!marker?.text.startsWith('=== RUN')) return false
  const result = at.find(100, ({ text }) => /^--- (?:PASS|SKIP|FAIL): /.test(text))
  return !result?.text.startsWith('--- FAIL')
}

/** `mypy --pretty` wraps a message, which ends with its code in brackets. */
function unwrapped(located: LocatedText, at: Cursor): LocatedText {
  if (!/^error: .*[^\]]$/.test(located.rest) || !/\.pyi?$/.test(located.place.path)) return located
  const below = at.after(6, ({ text, indent }) => indent > at.line.indent || isNext(text))
  const end = below.findIndex(({ text }) => /\[[a-z-]+\]$/.test(text))
  const rest = `${located.rest} ${joined(below.slice(0, end + 1))}`.replace(/ {1,2}(\[[a-z-]+\])$/, '  $1')
  return end < 0 ? located : { ...located, rest }
}

/** Some compilers put the substance on the lines below. */
function completed(message: string, context: Line[], at: Cursor): string {
  if (message === 'cannot find symbol') {
    const symbol = at.find(3, ({ text }) => /^(?:\[ERROR\] +)?symbol: /.test(text))?.text
    return symbol === undefined ? message : `${message}: ${symbol.slice(symbol.indexOf(':') + 1).trim()}`
  }
  if (message !== '' && !/:$|mismatch;$|^\[[^\]]+\]$/.test(message)) return message
  return `${message} ${joined(context.filter(({ text }) => !isSource(text)).slice(0, 3))}`.trim()
}

/** For an error in a system header: the project's line that included or instantiated it. */
function includers(at: Cursor): Place[] {
  const leads = ({ text }: Line): boolean =>
    /required from|requested here|^(?:In file included )?from /.test(text)
  const around = [...at.before(30).filter(leads), ...at.after(40).filter(leads)]
  const isInclude = ({ text }: Line): number => Number(/^(?:In file included )?from /.test(text))
  return around.sort((a, b) => isInclude(a) - isInclude(b)).flatMap(({ text }) => placesIn(text).slice(0, 1))
}

const isSource = (text: string): boolean => /^(?:\d* *\||\d+ {2,}|[\^~ ]+$)/.test(text)
const isNext = (text: string): boolean => leadingPlace(text) !== undefined

function toolOf(path: string, type: string | undefined): string {
  if (/\.pyi?$/.test(path)) return /^[A-Z]+\d/.test(type ?? '') ? 'ruff' : 'mypy'
  return TOOLS.find(([extension]) => extension.test(path))?.[1] ?? 'diagnostic'
}

/** An error of the compiler or build as a whole: `error TS5023: …`, `App.csproj : error NU1101: …`. */
export const codedError: Parser = {
  name: 'diagnostic',
  keywords: ['error TS0', ' : error '],
  trigger:
    /^(?:(\S[^:]*|[A-Z]:[^:]+) : )?(?:fatal )?error ([A-Z]{2,6}\d{3,5}): (.+?)(?: \[[^[\]]+(?:proj|sln)\])?$/,
  parse: ([, path = '', type = '', message = '']) => ({
    findings: [
      {
        type,
        message,
        tool: type.startsWith('TS') ? 'tsc' : 'dotnet',
        places: [{ path, line: null, doubtful: true }],
      },
    ],
  }),
}
