import { estimateTokens } from '../digest/tokens.js'
import { defuseCommands } from '../report/defuse.js'
import { renderMarkdown } from '../report/markdown/render.js'
import { count } from '../report/markdown/syntax.js'
import type { Report, Source } from '../report/report.js'
import { failLine } from '../report/text.js'
import type { Format } from './flags.js'

/** In a workflow, the runner obeys commands in whatever a step prints. */
export const underRunner = (): boolean => process.env.GITHUB_ACTIONS === 'true'

export function print(text: string): void {
  process.stdout.write(underRunner() ? defuseCommands(text) : text)
}

/** Inside a JSON string, an escape defuses a command and changes nothing. */
function printJson(json: string): void {
  process.stdout.write(`${underRunner() ? json.replaceAll('##[', '##\\u005b') : json}\n`)
}

/** For stats, warnings and errors. */
export function note(text: string): void {
  process.stderr.write(`logwich: ${defuseCommands(text)}\n`)
}

export function printReport(report: Report, format: Format): void {
  if (format === 'json') printJson(JSON.stringify(report, null, 2))
  else if (format === 'markdown') print(renderMarkdown(report))
  else if (format === 'failures') print(report.failures.map((failure) => `${failLine(failure)}\n`).join(''))
  else print(report.digest)
}

export function describeSize(rows: number, noun: 'line' | 'row', tokens: number): string {
  return `${count(rows, noun)}, ~${count(tokens, 'token')}`
}

export function noteSizes({ sources, digest }: Report): void {
  const total = (pick: (source: Source) => number): number =>
    sources.reduce((sum, source) => sum + pick(source), 0)
  const [lines, tokens] = [total(({ before }) => before.lines), total(({ before }) => before.tokens)]
  const shown = total(({ after }) => after.lines)
  note(`${describeSize(lines, 'line', tokens)} → ${describeSize(shown, 'line', estimateTokens(digest))}`)
}
