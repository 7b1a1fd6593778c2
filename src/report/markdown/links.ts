import { MASK } from '../../log/redaction/spans.js'
import type { Failure, Source } from '../report.js'
import { placeOf } from '../text.js'
import type { Layout } from './layout.js'
import { code, link, percentEncode } from './syntax.js'

type Place = Pick<Failure, 'file' | 'line'>

export function sourceLink({ name, url }: Source): string {
  return link(code(name), url)
}

/** A link to github.com would add "mentioned this" to that pull request. Other servers have no way round that. */
export function pullLink({ options }: Layout, pull: number): string {
  const repository = options.repositoryUrl?.replace('https://github.com/', 'https://redirect.github.com/')
  return repository ? link(`#${pull}`, `${repository}/pull/${pull}`) : code(`#${pull}`)
}

/** By default the failure's own place. */
export function placeLink(layout: Layout, failure: Failure, place: Place = failure): string {
  return link(code(placeOf(place)), permalink(layout, failure, place))
}

/** The address of a place at the commit on which the failure occurred. */
export function permalink(
  { report, options }: Layout,
  { sources }: Failure,
  { file, line }: Place,
): string | null {
  const commit = report.sources.find(({ name }) => name === sources[0])?.commit
  if (!options.repositoryUrl || !commit || file === null) return null
  if (file.includes(MASK)) return null
  // A browser would resolve `..` to a page outside the repository.
  if (/^\/|^[a-z]:|(^|\/)\.\.(\/|$)/i.test(file)) return null
  const path = `${commit}/${file}`.replace(/[^\w\-./]+/g, percentEncode)
  // Without `plain`, GitHub shows a document rendered, and has no line to jump to.
  const plain = /\.(md|mdx|markdown|rst|adoc)$/i.test(file) ? '?plain=1' : ''
  return `${options.repositoryUrl}/blob/${path}${line === null ? '' : `${plain}#L${line}`}`
}
