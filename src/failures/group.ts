import { clipLine } from '../log/clip.js'
import { stripWorkspace } from '../log/workspace.js'
import type { Failure, LineRange } from '../report/report.js'
import type { Entry } from './collecting/entry.js'
import { MAX_FAILURES } from './collecting/ledger.js'
import type { Explanation } from './explain.js'
import type { Findings } from './findings.js'
import { causeOf, fingerprintOf, wordsOf } from './fingerprint.js'
import type { Locator } from './locating/locator.js'
import type { Line } from './reading/cursor.js'

const WITH_EVIDENCE = 10
const MAX_EVIDENCE_LENGTH = 200
/** What keeps code from loading makes other things fail. */
const CANNOT_LOAD =
  /^(?:SyntaxError|IndentationError|ImportError|ModuleNotFoundError|LoadError|ParseError)\b|^(?:Error: )?Cannot find (?:module|package)/

const COMPILER = /^(?:cc|tsc|javac|go|rustc|dotnet|ruff|diagnostic)$/
/** A parser that has lost its way may complain again of the rest of the line. */
const CANNOT_PARSE = /^(?:[^:]{1,30}: )?expected [^\d]|expected\.?$|syntax error|invalid-syntax/i

interface Group {
  failure: Failure
  entry: Entry
  cause: string
  step: number
}

/** Locates entries, makes one failure of those with the same place and words, and orders them. */
export function group(
  explained: Explanation[],
  locator: Locator,
  root: string | undefined,
): Omit<Findings, 'totals'> {
  const groups = new Map<string, Group>()
  const holdsFiles = explained.some(({ entries }) =>
    entries.some((it) => locator.tracked(it.places, it.scope)),
  )
  for (const [step, { entries }] of explained.entries()) {
    for (const entry of entries) {
      const failure = failureOf(entry, locator, holdsFiles, root)
      const cause = causeOf(wordsOf(failure))
      const key = JSON.stringify([failure.file, failure.line, cause, failure.file ?? entry.places[0]])
      const known = groups.get(key)
      if (!known) groups.set(key, { failure, entry, cause, step })
      // A later step that reports the same failure, as logwich does with `log-file`, adds nothing.
      else if (known.step === step && !isSameTest(known.entry, entry)) {
        known.failure.count += failure.count
        for (const test of entry.tests) known.entry.tests.add(test)
      }
    }
  }
  const ordered = inOrder(withoutFollowOns([...groups.values()]))
  const kept = ordered.slice(0, MAX_FAILURES)
  return {
    failures: kept.map(({ failure, entry }, index) => ({
      ...failure,
      tests: [...entry.tests],
      evidence: index < WITH_EVIDENCE ? evidenceOf(entry.evidence, root) : [],
    })),
    failuresOmitted: explained.reduce(
      (sum, { step }) => sum + step.certain.omitted,
      ordered.length - kept.length,
    ),
    blocks: kept.map(({ entry }): LineRange[] => entry.blocks),
  }
}

function failureOf(entry: Entry, locator: Locator, holdsFiles: boolean, root: string | undefined): Failure {
  const logged = entry.places.find(({ doubtful }) => !doubtful)
  // A base name that the checkout lacks is some library's.
  const isUsable = logged !== undefined && !(holdsFiles && logged.partial)
  const found =
    locator.tracked(entry.places, entry.scope) ??
    (isUsable ? (locator.untracked(logged, entry.scope) ?? logged) : undefined)
  const location = found && 'file' in found ? found : undefined
  // A place that cannot be tied to one file of the repository is still worth reading.
  const aside =
    found && 'path' in found ? ` (at ${found.path}${found.line === null ? '' : `:${found.line}`})` : ''
  const original = entry.original ?? entry
  return {
    file: location?.file ?? null,
    line: location?.line ?? null,
    type: entry.type,
    message: stripWorkspace(entry.message + aside, root),
    count: entry.count,
    tool: entry.tool,
    tests: [],
    logLine: entry.logLine || null,
    fingerprint: fingerprintOf(
      original.places.find(({ doubtful }) => !doubtful)?.path,
      causeOf(wordsOf(original)),
    ),
    sources: [],
    evidence: [],
    snippet: null,
    onBase: null,
  }
}

function withoutFollowOns(groups: Group[]): Group[] {
  const unparsed = new Set<string>()
  return groups.filter(({ failure: { file, line, tool, type, message } }) => {
    if (line === null || !COMPILER.test(tool)) return true
    const place = `${tool} ${file}:${line}`
    if (unparsed.has(place)) return false
    const isSyntax = [message, type ?? ''].some((text) => CANNOT_PARSE.test(text))
    if (isSyntax && !message.startsWith('mismatched types')) unparsed.add(place)
    return true
  })
}

/** Each message once, likeliest root cause first; then further places of each, in turns. */
function inOrder(groups: Group[]): Group[] {
  const seen = new Map<string, number>()
  const ranked = groups.map((member) => {
    const { cause, entry, step, failure } = member
    const turn = seen.get(cause) ?? 0
    seen.set(cause, turn + 1)
    const isWidespread = entry.tests.size > 2
    // The order that logwich gave, and a stopped step's reason, stand.
    const isFixed = entry.rank === 'wrapper' || entry.scope.id < 0
    const tier = isFixed ? 0 : entry.rank === 'listed' ? 3 : CANNOT_LOAD.test(cause) ? 1 : 2
    return { member, order: [turn, step, tier, isWidespread && !isFixed ? -failure.count : 0] }
  })
  ranked.sort((a, b) => a.order.reduce((found, value, i) => found || value - (b.order[i] ?? 0), 0))
  return ranked.map(({ member }) => member)
}

function evidenceOf(lines: Line[], root: string | undefined): string[] {
  const margin = Math.min(...lines.map(({ indent }) => indent))
  return lines.map(({ text, indent }) =>
    clipLine(' '.repeat(Math.min(indent - margin, 16)) + stripWorkspace(text, root), MAX_EVIDENCE_LENGTH),
  )
}

function isSameTest(known: Entry, { tests }: Entry): boolean {
  return tests.size > 0 && [...tests].every((test) => known.tests.has(test))
}
