import { withCommas } from '../../digest/fold.js'
import type { Failure } from '../report.js'
import { evidence } from './evidence.js'
import type { Cause, Page } from './page.js'
import { spread } from './spread.js'
import { code, count, join, link, list, percentEncode, quote } from './syntax.js'

/** How much is said about the causes. */
export interface Detail {
  causes: number
  /** How many causes, from the first, come with test names and evidence. */
  explained: number
  snippets: boolean
  /** The length of a list of jobs or places. */
  names: number
}

const TEST_NAMES = 2

export function causes(page: Page, detail: Detail): string {
  const shown = page.causes.slice(0, detail.causes)
  const rest = page.causes.slice(shown.length).flat().length + page.report.failuresOmitted
  const sections = shown.map((cause, index) => {
    const [first] = cause
    const explained = index < detail.explained
    const lines = [
      ...(page.only ? [] : spread(page, cause, detail.names)),
      otherPlaces(page, cause, detail.names),
      explained && testNames(cause),
    ]
    const body = join('\n\n', [
      // Two spaces break the line in a summary and a file too, not only in a comment.
      join('  \n', lines),
      explained && evidence(first, detail.snippets),
    ])
    return join('\n', [failLine(page, first), body && quote(body)])
  })
  return join('\n\n', [...sections, rest > 0 && shown.length > 0 && `… and ${withCommas(rest)} more`])
}

function failLine(page: Page, failure: Failure): string {
  const marker = failure.file === null ? '[FAIL]' : `[FAIL: ${place(failure)}]`
  return join(' ', [
    link(code(`🚨 ${marker}`), permalink(page, failure)),
    `**${code(join(': ', [failure.type, failure.message]))}**`,
    failure.count > 1 && `×${withCommas(failure.count)}`,
  ])
}

function place({ file, line }: Failure): string {
  return join(':', [file, line !== null && String(line)])
}

function permalink({ report, options }: Page, { file, line, sources }: Failure): string | null {
  const commit = report.sources.find(({ name }) => name === sources[0])?.commit
  if (!options.repositoryUrl || !commit || file === null) return null
  // A browser would resolve `..` to a page outside the repository.
  if (/^\/|^[a-z]:|(^|\/)\.\.(\/|$)/i.test(file)) return null
  const path = `${commit}/${file}`.replace(/[^\w\-./]+/g, percentEncode)
  // Without `plain`, GitHub shows a document rendered, and has no line to jump to.
  const plain = /\.(md|mdx|markdown|rst|adoc)$/i.test(file) ? '?plain=1' : ''
  return `${options.repositoryUrl}/blob/${path}${line === null ? '' : `${plain}#L${line}`}`
}

function otherPlaces(page: Page, [, ...others]: Cause, limit: number): string {
  const places = others.filter(({ file }) => file !== null)
  if (places.length === 0) return ''
  const links = list(places, limit, (failure) => link(code(place(failure)), permalink(page, failure)))
  return `Also at ${places.length > limit ? `${count(places.length, 'other place')}: ` : ''}${links}`
}

function testNames(cause: Cause): string {
  const names = [...new Set(cause.flatMap((failure) => failure.tests))]
  if (names.length === 0) return ''
  return `${names.length === 1 ? 'Test' : 'Tests'}: ${list(names, TEST_NAMES, code)}`
}
