import type { Report } from '../report.js'
import { causes, type Detail } from './causes.js'
import { shortenedDigests, wholeDigests } from './digests.js'
import { footer, heading, unreadable } from './frame.js'
import type { MarkdownOptions } from './options.js'
import { arrange, type Page } from './page.js'
import { join } from './syntax.js'

export type { MarkdownOptions }

/** The report as GitHub-flavoured Markdown, for a comment, a job summary or a file. */
export function renderMarkdown(report: Report, options: MarkdownOptions = {}): string {
  const maxBytes = options.maxBytes ?? Infinity
  for (const version of versions(arrange(report, options), maxBytes)) {
    if (Buffer.byteLength(version) <= maxBytes) return version
  }
  return ''
}

/** Ever shorter renderings. Each is whole, so none ends inside a fence or an element. */
function* versions(page: Page, maxBytes: number): Generator<string> {
  const assemble = (detail: Detail, digests: string, shortened = true): string =>
    join('\n\n', [
      heading(page),
      causes(page, detail),
      unreadable(page, detail.names),
      digests,
      footer(page, shortened),
    ]) + '\n'

  const full: Detail = { causes: page.causesShown, explained: 3, snippets: true, names: 12 }
  yield assemble(full, wholeDigests(page), false)
  yield assemble(full, shortenedDigests(page, maxBytes - Buffer.byteLength(assemble(full, ''))))
  yield assemble({ ...full, snippets: false, names: 3 }, '')
  const brief = { ...full, snippets: false, names: 1 }
  yield assemble({ ...brief, explained: 1 }, '')
  for (let shown = page.causesShown; shown >= 0; shown--) {
    yield assemble({ ...brief, explained: 0, causes: shown }, '')
  }
  yield `${heading(page)}\n`
}
