// Names the jobs that a cause occurred in, in as few words as fit them exactly.
import { plural } from '../../numbers.js'
import type { Source } from '../report.js'
import { joinPresent, listSome } from '../text.js'
import type { Layout } from './layout.js'
import { sourceLink } from './links.js'
import { code, LINE_BREAK, link } from './syntax.js'

/** How GitHub names a matrix leg: `test (ubuntu-latest, 20)`. */
const LEG = /^([^(]+) \((.+)\)$/

/**
 * Such as `test (windows, *) · 2 of 5 failed jobs · step Test · job log`.
 * A `limit` of 0 says that these jobs were listed before.
 */
export function jobsLine(
  { report, options }: Layout,
  hit: readonly Source[],
  step: string | null,
  limit: number,
): string {
  const [first] = hit
  if (!first) return ''
  const all = report.sources
  const name = hit.length === 1 ? first.name : legPattern(hit, all)
  const isEveryJob = hit.length === all.filter(({ unreadable }) => unreadable === null).length
  const total = plural(all.length, options.wholeRun ? 'failed job' : 'log')
  const share = hit.length === all.length ? `all ${total}` : `${hit.length} of ${total}`
  const needsList = name === null && (!isEveryJob || hit.length <= 3)
  const line = joinPresent(' · ', [
    name !== null && `**${code(name)}**`,
    hit.length > 1 && (name === null ? `**In ${share}**` : share),
    needsList && limit === 0 && 'as listed above',
    step && `step ${code(step)}`,
    first.url && link('job log', first.url),
  ])
  return joinPresent(LINE_BREAK, [line, needsList && limit > 0 && listSome(hit, limit, sourceLink)])
}

/** Such as `test (windows-latest, *)`, if that fits the jobs that were hit and none of the others. */
function legPattern(hit: readonly Source[], all: readonly Source[]): string | null {
  const legs = hit.map(partsOf)
  const pattern = legs[0]!.map((part, index) => (legs.every((leg) => leg[index] === part) ? part : '*'))
  const fits = (leg: string[]): boolean =>
    leg.length === pattern.length && pattern.every((part, index) => part === '*' || part === leg[index])
  const [job, ...values] = pattern
  if (job === '*' || !legs.every(fits) || all.map(partsOf).filter(fits).length > hit.length) return null
  return values.every((value) => value === '*') ? job! : `${job} (${values.join(', ')})`
}

function partsOf({ name }: Source): string[] {
  const [, job, values] = LEG.exec(name) ?? []
  return job && values ? [job, ...values.split(', ')] : [name]
}
