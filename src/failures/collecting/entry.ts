import type { LineRange } from '../../report/report.js'
import type { Scope } from '../locating/locator.js'
import { installedModule, isDependency } from '../locating/paths.js'
import type { Finding, Place, Rank } from '../parser.js'
import type { Line } from '../reading/cursor.js'
import { shorten } from '../reading/wording.js'

const MAX_MESSAGE = 400
const MAX_NAME = 200
const MAX_PLACES = 8
const MAX_DOUBTFUL_PLACES = 20
const EVIDENCE_LINES = 5
const BLOCK_LINES = 24

/** A finding as it is kept: small, and standing for all its repeats. */
export interface Entry {
  rank: Rank
  tool: string
  type: string | null
  message: string
  places: Place[]
  scope: Scope
  count: number
  tests: Set<string>
  /** Where it says what went wrong. */
  logLine: number
  /** The lines that were read for it. */
  span: LineRange
  blocks: LineRange[]
  evidence: Line[]
  /** Set where the entry restates another, whose fingerprint it must have. */
  original?: Entry
}

export interface Origin {
  tool: string
  line: Line
  through: number
  scope: Scope
}

export function entryOf(finding: Finding, { tool, line, through, scope }: Origin): Entry {
  const lines = (finding.telling ?? []).filter(({ text }) => text !== '')
  const telling = [...new Map((lines.length > 0 ? lines : [line]).map((it) => [it.number, it])).values()]
  const blocks = rangesOf(telling.slice(0, BLOCK_LINES))
  const type = finding.type ? shorten(finding.type, 80) : null
  const message = shorten(
    finding.message
      .slice(0, 2 * MAX_MESSAGE)
      .replace(/\s+/g, ' ')
      .trim(),
    MAX_MESSAGE,
  )
  const isTypeOnly = message === '' || message === type
  return {
    rank: finding.rank ?? 'certain',
    tool: finding.tool ?? tool,
    type: isTypeOnly ? null : type,
    message: isTypeOnly ? (type ?? shorten(line.text, MAX_MESSAGE)) : message,
    places: ownPlaces(finding.places ?? []),
    scope,
    count: 1,
    tests: new Set(finding.test ? [testName(finding.test)] : []),
    logLine: telling[0]?.number ?? line.number,
    span: { from: Math.min(line.number, blocks[0]?.from ?? Infinity), to: Math.max(through, line.number) },
    blocks,
    evidence: telling.slice(0, EVIDENCE_LINES).sort((a, b) => a.number - b.number),
  }
}

export function testName(name: string): string {
  return shorten(name, MAX_NAME)
}

function ownPlaces(places: Place[]): Place[] {
  const own: Place[] = []
  let doubtful = 0
  for (const logged of places) {
    const module = installedModule(logged.path)
    const place = module === undefined ? logged : { ...logged, path: module, doubtful: true }
    if (own.length - doubtful === MAX_PLACES) break
    if (place.path === '' || (place.doubtful && doubtful === MAX_DOUBTFUL_PLACES)) continue
    if (isDependency(place.path)) continue
    if (place.doubtful) doubtful++
    own.push(place)
  }
  return own
}

/** Lines with one between them are joined, as a gap's marker would be longer than that line. */
function rangesOf(lines: Line[]): LineRange[] {
  const ranges: LineRange[] = []
  for (const number of lines.map((line) => line.number).sort((a, b) => a - b)) {
    const last = ranges.at(-1)
    if (last && number <= last.to + 2) last.to = number
    else ranges.push({ from: number, to: number })
  }
  return ranges
}
