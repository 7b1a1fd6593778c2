import { clipLine } from '../../log/clip.js'
import type { Failure } from '../report.js'
import { fence } from './syntax.js'

const LINE_LENGTH = 300
/** The fault's line in a tool's own code frame, such as `> 4 | text`. */
const CODE_FRAME = /^[\s>]*(\d+) ?\|/
/** Only known languages: GitHub draws a `mermaid` or `geojson` block instead of showing it. */
const LANGUAGE = /\.(c|cc|cpp|cs|go|h|java|jsx?|[cm]js|kt|php|py|rb|rs|sh|swift|tsx?)$/

/** The failure's lines of the log, less what the test name and the snippet beside them say already. */
export function evidence(failure: Failure, withSnippet: boolean): string {
  const { tests, message } = failure
  // With a line of carets below it, the code frame says more than the snippet.
  const dropsFrame = withSnippet && failure.snippet && !failure.evidence.some((line) => line.includes('^'))
  const lines = failure.evidence.filter(
    (line) =>
      !tests.includes(line.replace(/^\W+/, '')) &&
      !(dropsFrame && Number(CODE_FRAME.exec(line)?.[1]) === failure.line),
  )
  const said = lines.filter((line) => line.trim() !== '')
  if (said.length <= 1 && (said[0] ?? message).trimEnd().endsWith(message)) return ''
  const indent = Math.min(...said.map((line) => line.search(/\S/)))
  return fence(lines.map((line) => clipLine(line.slice(indent), LINE_LENGTH)).join('\n'))
}

export function snippet({ snippet, file, line }: Failure): string {
  if (snippet === null) return ''
  const width = String(snippet.firstLine + snippet.lines.length - 1).length
  const numbered = snippet.lines.map((text, index) => {
    const at = snippet.firstLine + index
    return `${at === line ? '>' : ' '} ${String(at).padStart(width)} | ${clipLine(text, LINE_LENGTH)}`.trimEnd()
  })
  return fence(numbered.join('\n'), LANGUAGE.exec(file ?? '')?.[1])
}
