import type { FallbackFormat } from '../format.js'
import { isFileName, type Place } from '../text/places.js'

const HEADER = /^(?:---|\+\+\+) ([^\t]+?)(?:\.orig)?(?:\t| \(|$)/
const HUNK = /^@@ -(\d{1,7})/
const MAX_LINES = 1500
const QUOTED_LINES = 4

/** A check that prints what it would change, as `git diff --exit-code` and most formatters do. */
export const anyDiff: FallbackFormat = {
  name: 'any-diff',
  tool: 'diff',
  trigger: /^--- \S/,
  read(_, at) {
    const [added, hunk] = at.after(2)
    const start = HUNK.exec(hunk?.text ?? '')?.[1]
    if (!added?.text.startsWith('+++ ') || !hunk || start === undefined) return undefined
    const [before = '', after = ''] = [at.line, added].map(({ text }) => HEADER.exec(text)?.[1])
    const body = at.at(hunk).after(MAX_LINES, ({ text, indent }) => {
      return indent <= hunk.indent && (text.startsWith('--- ') || !/^(?:[-+\\]|@@|$)/.test(text))
    })
    const changed = body.filter(({ text, indent }) => indent === hunk.indent && /^[-+]/.test(text))
    const [first] = changed
    const line = Math.max(1, Number(start) + body.indexOf(first!))
    const isFromGit = at.find(-4, ({ text }) => text.startsWith('diff --git ')) !== undefined
    const places = placesOf(before, after, line, isFromGit)
    if (!first || places.length === 0) return undefined
    const quoted = changed.slice(0, QUOTED_LINES).map(({ text }) => text)
    const finding = {
      message: `${checkOf(at.step, isFromGit)} found a change: ${quoted.join(' ')}`,
      places,
      evidence: [first, at.line, ...changed.slice(1, 8)],
    }
    return { findings: [{ ...finding, guess: 'diff' }], through: body.at(-1) }
  },
}

/** The two sides of one file are told apart by a first folder, such as `a/` and `b/`. */
function placesOf(before: string, after: string, line: number, isFromGit: boolean): Place[] {
  const inner = (path: string): string => path.slice(path.indexOf('/') + 1)
  if (isFromGit) return [{ path: inner(before === '/dev/null' ? after : before), line }]
  const isOneFile = (before !== after && inner(before) === inner(after)) || after === '/dev/null'
  const paths = [before, after, ...(isOneFile ? [inner(before)] : [])].filter(isFileName)
  // `a.go.orig` against `a.go`, or `a/x` against `b/x`, is the project's. Otherwise either may be a scratch copy.
  return paths.map((path) => ({
    path,
    line,
    onlyIfTracked: before !== after && !(isOneFile && path === inner(before)),
  }))
}

/** The check is named by its step's program and subcommand. Further words could be secrets. */
function checkOf(stepName: string | null, isFromGit: boolean): string {
  const command = /^(?:Run )?((?:\.\/)?[a-z][\w./-]{1,40}(?: run)?(?: [a-z][a-z:-]{1,30})?)(?![^\s@])/.exec(
    stepName ?? '',
  )?.[1]
  const isShellWord = /^(?:if|for|set|cd|echo|export)\b/.test(command ?? 'if')
  return isShellWord ? (isFromGit ? '`git diff`' : 'A check') : `\`${command}\``
}
