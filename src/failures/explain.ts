/**
 * Words the decisions on a log as the text of `--explain`: a table of each step's candidates, the features behind the
 * best scores, and why the first FAIL line is first. The column `rule` names what showed or dropped a candidate
 * (`reasons.ts`). In `a > b`, `a` first confirmed a guess as a report.
 */
import { shorten } from '../log/clip.js'
import type { Step } from '../log/step.js'
import type { Failure } from '../report/report.js'
import type { Decision } from './choice.js'
import type { Findings } from './findings.js'
import { WEIGHTS } from './rank/weights.js'
import { REASONS } from './reasons.js'

/** Why the first FAIL line comes before the second. */
const AHEAD_BY = {
  urgency:
    'most-urgent-cause: Its cause needs a fix where another has an excuse, or fails more tests than its equals.',
  step: 'earlier-step: Its step failed first, or a passing run printed the next one too.',
  score: 'score: It scores higher.',
  stop: 'stopped: The reason why a step was stopped comes first, unless a tool had summed up its failures.',
  report: "report-order: What only a test report has comes after the log's failures, in the report's order.",
  order: 'log-order: It comes first in the log.',
}
const MAX_ROWS = { shown: 30, dropped: 25 }
const SCORES_IN_DETAIL = 3
const MAX_TEXT = 100
const HEADINGS = ['line', 'format', 'kind', 'score', 'result', 'rule', 'text']

/** `first` is the failure that the report puts first, which may not be the finder's. */
export function explain(logName: string, findings: Findings, first: Failure | undefined): string {
  const { choices, passedOver } = findings
  const sections = choices.map(({ record, decisions: all }) => {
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

  const reasons = new Set(sections.flatMap(({ listed }) => listed.flatMap((it) => it.reasons)))
  const paragraphs = [
    [`Why these failures in ${logName}`],
    ...sections.map(({ heading, listed, notes }) => [heading, ...indented([...tableOf(listed), ...notes])]),
    ...(reasons.size > 0
      ? [['Rules', ...indented([...reasons].map((name) => `${name}: ${REASONS[name]}`))]]
      : []),
    [first ? whyFirst(first, findings) : 'No failure is shown.'],
  ]
  return `${paragraphs.map((lines) => lines.join('\n')).join('\n\n')}\n`
}

function whyFirst(first: Failure, { failures, candidates, choices }: Findings): string {
  const opening = `The first FAIL line is from line ${first.logLine ?? 0}`
  const next = failures.find((failure) => failure !== first)
  if (!next) return `${opening}, the only one shown.`
  const shown = choices.flatMap((choice) => choice.shown)
  const [a, b] = candidates.slice(0, 2).map(({ span }) => shown.find((it) => it.span === span)!)
  const why = first === failures[0] ? aheadBy(a!, b!) : AHEAD_BY.urgency
  return `${opening}, ahead of line ${next.logLine ?? 0} by ${why}`
}

function aheadBy(a: Decision, b: Decision): string {
  if (a.step !== b.step) return AHEAD_BY.step
  if (b.reasons.includes('in-test-report')) return AHEAD_BY.report
  if (!a.ranking || !b.ranking) return AHEAD_BY.stop
  const isOneList = a.confidence === 'guess' && b.confidence === 'guess'
  return isOneList || a.ranking.score === b.ranking.score ? AHEAD_BY.order : AHEAD_BY.score
}

function headingOf({ name, start, end, result, exitCode }: Step): string {
  const ending =
    result === 'open' ? '' : `, ${result}${exitCode === null ? '' : ` with exit code ${exitCode}`}`
  return `${name === null ? 'Lines' : `Step "${shorten(name, MAX_TEXT)}", lines`} ${start}-${end}${ending}`
}

/** The rows to list: the first shown candidates, and of the dropped ones reports first, then the best guesses. */
function worthListing(decisions: Decision[]): Decision[] {
  const interest = ({ confidence, ranking }: Decision): number =>
    confidence === 'guess' ? (ranking?.score ?? -1000) : 1000
  const dropped = decisions
    .filter(({ result }) => result !== 'shown')
    .sort((a, b) => interest(a) - interest(b))
  const shown = decisions.filter(({ result }) => result === 'shown')
  return [...shown.slice(0, MAX_ROWS.shown), ...dropped.slice(-MAX_ROWS.dropped)].sort(
    (a, b) => a.line - b.line,
  )
}

/** The features behind the best scores, the weightiest first. */
function bestScores(decisions: Decision[]): string[] {
  const ranked = decisions.flatMap(({ line, ranking }) => (ranking ? { line, ...ranking } : []))
  return ranked
    .sort((a, b) => b.score - a.score)
    .slice(0, SCORES_IN_DETAIL)
    .map(({ line, score, features }) => {
      const listed = features
        .map(([name, value]) => [name, value * (WEIGHTS[name] ?? 0)] as const)
        .filter(([, part]) => Math.abs(part) >= 0.05)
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

function cellsOf(decision: Decision): string[] {
  const { line, format, confidence, shape, count, result, reasons, ranking } = decision
  return [
    String(line),
    format,
    confidence === 'guess' ? `guess:${shape ?? 'report'}` : confidence,
    ranking?.score.toFixed(1) ?? '-',
    result,
    reasons.join(' > '),
    `${shorten(decision.words, MAX_TEXT)}${count > 1 ? ` [×${count}]` : ''}`,
  ]
}

function indented(lines: string[]): string[] {
  return lines.map((line) => `  ${line}`)
}
