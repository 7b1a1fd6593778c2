import type { Source } from '../report.js'
import { sourceLink } from './frame.js'
import type { Cause, Page } from './page.js'
import { code, count, join, link, list } from './syntax.js'

/** How GitHub names a matrix leg: `test (ubuntu-latest, 20)`. */
const LEG = /^([^(]+) \((.+)\)$/
const STEPS = 3

/** Whether the cause is new and which jobs it hit. They are listed only if nothing shorter describes them. */
export function spread({ report, noun }: Page, cause: Cause, limit: number): string[] {
  const names = new Set(cause.flatMap((failure) => failure.sources))
  const hit = report.sources.filter(({ name }) => names.has(name))
  const steps = [...new Set(hit.flatMap(({ step }) => step ?? []))]
  const kind = noun === 'job' ? 'failed job' : noun
  const brief = inBrief(hit, report.sources, kind)
  const { onBase } = cause[0]
  const facts = join(' · ', [
    onBase === 'new' && '🆕 **new**',
    onBase === 'also-fails' && `**also fails on ${report.baseBranch ? code(report.baseBranch) : 'base'}**`,
    `in ${brief ?? `${hit.length} of ${count(report.sources.length, kind)}`}`,
    steps.length > 0 && `step ${list(steps, Math.min(limit, STEPS), code)}`,
  ])
  return brief ? [facts] : [facts, `${noun === 'job' ? 'Jobs' : 'Logs'}: ${list(hit, limit, sourceLink)}`]
}

function inBrief(hit: readonly Source[], all: readonly Source[], kind: string): string | null {
  const [first] = hit
  if (!first) return null
  if (hit.length === 1) return sourceLink(first)
  if (hit.length === all.length) {
    if (all.length === 2) return hit.map(sourceLink).join(' and ')
    return `all ${count(all.length, kind)}, such as ${sourceLink(first)}`
  }
  const share = `${hit.length} of ${count(all.length, kind)}`
  if (hit.length === all.filter(({ unreadable }) => unreadable === null).length) {
    return `${share} (all that could be read), such as ${sourceLink(first)}`
  }
  const pattern = legPattern(hit, all)
  return pattern && `${share}, only ${link(code(pattern), first.url)}`
}

/** Such as `test (windows-latest, *)`, if that fits the jobs that were hit and none of the others. */
function legPattern(hit: readonly Source[], all: readonly Source[]): string | null {
  const legs = hit.map(partsOf)
  const pattern = legs[0]!.map((part, index) => (legs.every((leg) => leg[index] === part) ? part : '*'))
  const fits = (leg: string[]): boolean =>
    leg.length === pattern.length && pattern.every((part, index) => part === '*' || part === leg[index])
  const [job, ...values] = pattern
  if (job === '*' || !legs.every(fits) || all.map(partsOf).filter(fits).length > hit.length) return null
  return `${job} (${values.join(', ')})`
}

function partsOf({ name }: Source): string[] {
  const [, job, values] = LEG.exec(name) ?? []
  return job && values ? [job, ...values.split(', ')] : [name]
}
