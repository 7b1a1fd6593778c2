import type { Checkout } from '../checkout/checkout.js'
import type { KeptLog } from '../digest/keeper.js'
import { Sandwich } from '../digest/sandwich.js'
import { lineCost } from '../digest/tokens.js'
import type { Verdict } from '../failures/findings.js'
import { cleanLine } from '../log/clean.js'
import { clipLine } from '../log/clip.js'
import type { Redactor } from '../log/redactor.js'
import { stripWorkspace } from '../log/workspace.js'
import type { AnalysedLog } from '../report/build.js'
import type { Failure, LineRange, Snippet } from '../report/report.js'
import type { Scan } from './scan.js'

export type { AnalysedLog }

/** What the caller knows of a log beyond its text. */
export interface SourceFacts extends Verdict {
  name: string
  file?: string | null
  url?: string | null
  commit?: string | null
  durationMs?: number | null
  step?: string | null
}

const FAILURES_WITH_SNIPPETS = 5
const SNIPPET_MARGIN = 2
const MAX_SNIPPET_WIDTH = 160
const PLACES_OF_A_MESSAGE = 2
const TOKEN_SAMPLE = 300

export function verdictOf(exitCode: number | undefined): Verdict {
  if (exitCode === undefined) return { outcome: 'unknown', exitCode: null }
  return { outcome: exitCode === 0 ? 'success' : 'failure', exitCode }
}

/** Judges a scanned log: locates its failures in the checkout and appraises its lines. */
export function conclude(scan: Scan, facts: SourceFacts, checkout: Checkout): AnalysedLog {
  const { failures, failuresOmitted, blocks, totals } = scan.watcher.finder.findings(facts, checkout)
  const kept = scan.watcher.keeper.kept()
  // A job can pass in spite of an error annotation, or of a step that was allowed to fail.
  if (facts.outcome === 'success') kept.failedSteps = []
  const tidy = (text: string): string => stripWorkspace(text, checkout.root)
  const step = facts.step ?? kept.failedSteps[0]?.name
  for (const failure of failures.slice(0, FAILURES_WITH_SNIPPETS)) {
    failure.snippet = snippetOf(failure, checkout, scan.redactor)
  }
  const sandwich = new Sandwich(kept, { ...scan.settings, blocks: firstPlaces(failures, blocks), tidy })
  return {
    source: {
      ...describe(facts),
      name: scan.redactor.redact(facts.name),
      step: step === undefined ? null : clipLine(scan.redactor.redact(step), 200),
      totals,
      before: { lines: scan.lines, bytes: scan.bytes, tokens: tokensIn(kept, scan.bytes) },
    },
    failures,
    failuresOmitted,
    sandwich:
      scan.binary === null
        ? sandwich
        : { cut: (maxTokens) => ({ ...sandwich.cut(maxTokens), truncated: true }) },
  }
}

/** One message at fifty places is one cause, and the reports of its first places stand for all. */
function firstPlaces(failures: Failure[], blocks: LineRange[][]): LineRange[][] {
  const places = new Map<string, number>()
  return blocks.filter((_, index) => {
    const { message } = failures[index]!
    places.set(message, (places.get(message) ?? 0) + 1)
    return places.get(message)! <= PLACES_OF_A_MESSAGE
  })
}

export function unreadableLog(facts: SourceFacts, reason: string): AnalysedLog {
  return {
    source: { ...describe(facts), unreadable: reason },
    failures: [],
    failuresOmitted: 0,
    sandwich: null,
  }
}

function describe(facts: SourceFacts): AnalysedLog['source'] {
  const {
    name,
    outcome,
    exitCode,
    file = null,
    url = null,
    commit = null,
    durationMs = null,
    step = null,
  } = facts
  const before = { lines: 0, bytes: 0, tokens: 0 }
  return {
    name,
    file,
    url,
    commit,
    outcome,
    exitCode,
    durationMs,
    step,
    totals: null,
    before,
    unreadable: null,
  }
}

/** Most lines were never decoded, so the rate of a sample of the kept ones stands for all. */
function tokensIn({ lines }: KeptLog, bytes: number): number {
  const stride = Math.ceil(lines.length / TOKEN_SAMPLE)
  const sample = lines.filter((_, index) => index % stride === 0).map(({ text }) => text)
  const cost = sample.reduce((sum, text) => sum + lineCost(text), 0)
  return Math.ceil((cost * bytes) / 100 / (Buffer.byteLength(sample.join('\n')) + 1))
}

function snippetOf({ file, line }: Failure, checkout: Checkout, redactor: Redactor): Snippet | null {
  const text = file === null || line === null ? undefined : checkout.read(file)
  if (text === undefined || line === null || text.includes('\0')) return null
  const firstLine = Math.max(1, line - SNIPPET_MARGIN)
  // From the top of the file, since a private key may have begun above the snippet.
  const top = text.replace(/\n$/, '').split('\n', line + SNIPPET_MARGIN)
  if (top.length < line) return null
  const lines = redactor.redact(top.join('\n')).split('\n')
  return {
    firstLine,
    lines: lines.slice(firstLine - 1).map((raw) => clipLine(cleanLine(raw), MAX_SNIPPET_WIDTH)),
  }
}
