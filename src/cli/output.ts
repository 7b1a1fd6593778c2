import { estimateTokens } from '../digest/tokens.js'
import { plural } from '../numbers.js'
import type { Observation } from '../paging/options.js'
import { defuseCommands, defuseJson } from '../report/defuse.js'
import type { MarkdownOptions } from '../report/markdown/options.js'
import type { Report, Source } from '../report/report.js'
import { failLine } from '../report/text.js'
import { type FlagTable, flagsByName } from './flags.js'
import type { DigestFlagValues } from './shared-flags.js'

/** In a workflow, the runner obeys commands in whatever a step prints. */
export const underRunner = (): boolean => process.env.GITHUB_ACTIONS === 'true'

export function print(text: string): void {
  process.stdout.write(underRunner() ? defuseCommands(text) : text)
}

function printJson(json: string): void {
  process.stdout.write(`${underRunner() ? defuseJson(json) : json}\n`)
}

let flagOfOption = new Map<string, string>()

/** From now on, `note` prints `--max-tokens` where the library wrote `maxTokens`. */
export function nameOptionsAsFlags(flags: FlagTable): void {
  flagOfOption = new Map([...flagsByName(flags)].map(([name, { key }]) => [`\`${key}\``, `--${name}`]))
}

/** For sizes, warnings and errors. */
export function note(text: string): void {
  const withFlags = text.replace(/`\w+`/g, (option) => flagOfOption.get(option) ?? option)
  process.stderr.write(`logwich: ${defuseCommands(withFlags)}\n`)
}

export function printObservation({ output, warnings }: Observation): void {
  process.stdout.write(output)
  warnings.forEach(note)
}

export async function printReport(
  report: Report,
  format: DigestFlagValues['format'],
  page?: MarkdownOptions,
): Promise<void> {
  if (format === 'json') printJson(JSON.stringify(report, null, 2))
  else if (format === 'markdown')
    print((await import('../report/markdown/render.js')).renderMarkdown(report, page))
  else if (format === 'failures') print(report.failures.map((failure) => `${failLine(failure)}\n`).join(''))
  else print(report.digest)
}

export function describeSize(rows: number, noun: 'line' | 'row', tokens: number): string {
  return `${plural(rows, noun)}, ~${plural(tokens, 'token')}`
}

export function noteSizes({ sources, digest }: Report): void {
  const total = (pick: (source: Source) => number): number =>
    sources.reduce((sum, source) => sum + pick(source), 0)
  const [lines, tokens] = [total(({ before }) => before.lines), total(({ before }) => before.tokens)]
  const shown = total(({ after }) => after.lines)
  note(`${describeSize(lines, 'line', tokens)} → ${describeSize(shown, 'line', estimateTokens(digest))}`)
}
