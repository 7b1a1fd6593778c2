import { plural, withCommas } from '../../numbers.js'
import type { Source } from '../report.js'
import { joinPresent } from '../text.js'
import type { Layout } from './layout.js'
import { link } from './syntax.js'

export function footer({ report, options, onlyLog }: Layout, isShortened: boolean): string {
  const isSaved = report.sources.some(({ file }) => file !== null)
  const text = joinPresent(' · ', [
    report.sources.some(({ before }) => before.lines > 0) && linesKept(report.sources),
    isShortened && 'shortened to fit',
    options.artifactUrl && link(isSaved ? `Full log${onlyLog ? '' : 's'}` : 'Artifact', options.artifactUrl),
    options.runUrl && link('Workflow run', options.runUrl),
  ])
  return text && `<sub>${text}</sub>`
}

export function linesKept(sources: readonly Source[]): string {
  const sum = (size: 'before' | 'after'): number => sources.reduce((n, source) => n + source[size].lines, 0)
  return `${withCommas(sum('after'))} of ${plural(sum('before'), 'line')}`
}
