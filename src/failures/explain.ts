/** Words the decisions on a log as the text of `--explain`. docs/choosing.md shows how to read it. */
import { shorten } from '../log/clip.js'
import type { Step } from '../log/timeline.js'
import type { Failure } from '../report/report.js'
import type { Choice, Decision, RuleName } from './choice.js'
import type { Findings } from './findings.js'
import { wordsOf } from './fingerprint.js'
import { contributionsOf } from './ranker/score.js'

export interface Deliberation {
  choices: Choice[]
  /** A sample of the candidates of steps that are not in question. */
  passedOver: Decision[]
  /** What put the first failure before the second. */
  firstBy: RuleName | undefined
}

const MOST_URGENT: RuleName = {
  name: 'most-urgent-cause',
  reason: 'Its cause needs a fix where another has an excuse, or fails more tests than its equals.',
}
const MAX_ROWS = { shown: 30, dropped: 25 }
const SCORES_IN_DETAIL = 3
const MAX_TEXT = 100
const HEADINGS = ['line', 'format', 'kind', 'score', 'result', 'rule', 'text']

/** `first` is the failure that the report puts first, which may not be the finder's. */
export function explain(
  logName: string,
  { failures, deliberation }: Findings,
  first: Failure | undefined,
): string {
  const { choices, passedOver } = deliberation
  const sections = choices.map(({ record, decisions }) => {
    const all = [...decisions.values()]
    const listed = worthListing(all)
    const unlisted = all.length - listed.length
    const forgotten = [...record.forgotten, ['too many failures', record.reported.omitted] as const]
    const notes = [
      ...bestScores(all),
      ...(unlisted > 0 ? [`${unlisted} more are not listed.`] : []),
      ...forgotten.flatMap(([reason, count]) => (count > 0 ? `${count} were not kept: ${reason}.` : [])),
    ]
    return { heading: headingOf(record.step), listed, notes }
  })
  if (passedOver.length > 0)
    sections.push({ heading: 'Other steps (a sample)', listed: passedOver, notes: [] })

  const rules = new Set(
    sections.flatMap(({ listed }) => listed.flatMap(({ amendedBy, rule }) => [...amendedBy, rule!])),
  )
  const firstBy = first === failures[0] ? deliberation.firstBy : MOST_URGENT
  const next = failures[first === failures[0] ? 1 : 0]
  const why = firstBy
    ? `, ahead of line ${next?.logLine ?? 0} by ${firstBy.name}: ${firstBy.reason}`
    : ', the only one shown.'
  const winner = first
    ? `The first FAIL line is from line ${first.logLine ?? 0}${why}`
    : 'No failure is shown.'
  const paragraphs = [
    [`Why these failures in ${logName}`],
    ...sections.map(({ heading, listed, notes }) => [heading, ...indented([...tableOf(listed), ...notes])]),
    ...(rules.size > 0
      ? [['Rules', ...indented([...rules].map(({ name, reason }) => `${name}: ${reason}`))]]
      : []),
    [winner],
  ]
  return `${paragraphs.map((lines) => lines.join('\n')).join('\n\n')}\n`
}

function headingOf({ name, start, end, result, exitCode }: Step): string {
  const ending =
    result === 'open' ? '' : `, ${result}${exitCode === null ? '' : ` with exit code ${exitCode}`}`
  return `${name === null ? 'Lines' : `Step "${shorten(name, MAX_TEXT)}", lines`} ${start}-${end}${ending}`
}

/** The first that are shown, and of the dropped ones the surest, the best and then the last. */
function worthListing(decisions: Decision[]): Decision[] {
  const interest = ({ candidate, ranking }: Decision): number =>
    candidate.confidence === 'guess' ? (ranking?.score ?? -1000) : 1000
  const dropped = decisions.filter(({ shown }) => !shown).sort((a, b) => interest(a) - interest(b))
  const shown = decisions.filter((decision) => decision.shown)
  return [...shown.slice(0, MAX_ROWS.shown), ...dropped.slice(-MAX_ROWS.dropped)].sort(
    (a, b) => a.candidate.line - b.candidate.line,
  )
}

/** The features behind the best scores, the weightiest first. */
function bestScores(decisions: Decision[]): string[] {
  const ranked = decisions.flatMap(({ candidate, ranking }) =>
    ranking ? { line: candidate.line, ...ranking } : [],
  )
  return ranked
    .sort((a, b) => b.score - a.score)
    .slice(0, SCORES_IN_DETAIL)
    .map(({ line, score, features }) => {
      const parts = contributionsOf(features).filter(([, part]) => Math.abs(part) >= 0.05)
      const listed = parts
        .sort(([, a], [, b]) => Math.abs(b) - Math.abs(a))
        .map(([name, part]) => `${name} ${part > 0 ? '+' : ''}${part.toFixed(1)}`)
      return `Line ${line} scores ${score.toFixed(1)}: ${listed.join(', ')}`
    })
}

function tableOf(decisions: Decision[]): string[] {
  if (decisions.length === 0) return ['No candidates.']
  const rows = [HEADINGS, ...decisions.map(cellsOf)]
  const widths = HEADINGS.map((_, column) => Math.max(...rows.map((cells) => cells[column]!.length)))
  return rows.map((cells) =>
    cells
      .map((cell, column) => cell.padEnd(widths[column]!))
      .join('  ')
      .trimEnd(),
  )
}

function cellsOf({ candidate, shown, rule, amendedBy, ranking }: Decision): string[] {
  const { line, format, confidence, shape, count } = candidate
  return [
    String(line),
    format,
    shape ? `guess:${shape}` : confidence,
    ranking?.score.toFixed(1) ?? '-',
    shown ? 'shown' : 'dropped',
    [...amendedBy, rule!].map(({ name }) => name).join(' > '),
    `${shorten(wordsOf(candidate), MAX_TEXT)}${count > 1 ? ` [×${count}]` : ''}`,
  ]
}

function indented(lines: string[]): string[] {
  return lines.map((line) => `  ${line}`)
}
