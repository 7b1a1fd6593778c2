import type { Parser } from '../parser.js'
import { isFileName } from '../reading/places.js'

const HEADER = /^(?:---|\+\+\+) ([^\t]+?)(?:\.orig)?(?:\t| \(|$)/
const HUNK = /^@@ -(\d{1,7})/

/** A check that prints what it would change, as `git diff --exit-code` and most formatters do. */
export const anyDiff: Parser = {
  name: 'diff',
  keywords: [],
  trigger: /^--- \S/,
  parse(_, at) {
    const [added, hunk] = at.after(2)
    const start = HUNK.exec(hunk?.text ?? '')?.[1]
    if (!added?.text.startsWith('+++ ') || !hunk || start === undefined) return undefined
    const [before = '', after = ''] = [at.line, added].map(({ text }) => HEADER.exec(text)?.[1])
    const paths = pathsOf(before, after).filter(isFileName)
    const body = at.at(hunk).after(1500, ({ text, indent }) => {
      return indent <= hunk.indent && (text.startsWith('--- ') || !/^(?:[-+\\]|@@|$)/.test(text))
    })
    const changed = body.filter(({ text, indent }) => indent === hunk.indent && /^[-+]/.test(text))
    const [first] = changed
    if (!first || paths.length === 0) return undefined
    const line = Math.max(1, Number(start) + body.indexOf(first))
    const shown = changed.slice(0, 4).map(({ text }) => text)
    const finding = {
      message: `Differs: ${shown.join(' ')}`,
      places: paths.map((path) => ({ path, line, doubtful: true })),
      telling: [first, at.line, ...changed.slice(1, 8)],
    }
    return { findings: [{ ...finding, rank: 'diff' }], through: body.at(-1) }
  },
}

/** The two sides of one file are told apart by a first folder, such as `a/` and `b/`. */
function pathsOf(before: string, after: string): string[] {
  const inner = (path: string): string => path.slice(path.indexOf('/') + 1)
  const isOneFile = before !== after && inner(before) === inner(after)
  return [before, after, ...(isOneFile || after === '/dev/null' ? [inner(before)] : [])]
}
