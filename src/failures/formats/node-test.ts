/** Node's own test runner. Its TAP reporter is read in `tap.ts`. */
import type { Finding, Format } from '../format.js'
import { failedTest, readError } from '../text/error-block.js'
import { MAX_REACH, type Line, type LineCursor, joinLines } from '../text/lines.js'
import { placeAt } from '../text/places.js'

const MAX_TITLE_LINES = 20

/** The `spec` reporter's closing list of failing tests. */
export const nodeTest: Format = {
  name: 'node-test',
  tool: 'node:test',
  keywords: ['test at '],
  trigger: /^test at (.+):(\d+):\d+$/,
  read([, file, line], at) {
    const title = at.after(1)[0]
    if (!title || !/^[✖⚠] /.test(title.text)) return undefined
    const titleLines = linesOfTitle(at)
    const whole = joinLines(titleLines)
    let isTraced = false
    const body = at.atEndOf(titleLines).after(1000, ({ text, indent }) => {
      // The last report is followed by whatever runs next.
      if (text === '' ? isTraced && indent === 0 : indent < title.indent + 2) return true
      if (isTraced && indent === title.indent + 2 && text !== '}') return true
      isTraced ||= text.startsWith('at ')
      return false
    })
    const through = body.at(-1)
    const error = readError(body)
    const isToDo = title.text.startsWith('⚠') || /\) # /.test(whole)
    if (isToDo || error.message.startsWith("'test did not finish before")) return { through }
    const test = whole.slice(2).replace(/ \([\d.]+ms\)$/, '')
    const message = error.message.replace(/^'([^']*)'$/, '$1')
    const crashed = error.message === "'test failed'"
    // The list leaves out the suites. The tree above has the same line, with the same duration, below them.
    const inTree = at.find(-MAX_REACH, ({ text }) => text === title.text)
    const suites = inTree ? suitesAbove(at.at(inTree), '▶ ', title.indent) : []
    const names = crashed || titleLines.length > 1 ? [] : selectableName(test, inTree?.indent !== 0, body)
    const finding: Finding = {
      ...failedTest(test, title, { ...error, message }, [placeAt(file, line)]),
      test: [...suites, test].join(' › '),
      testPath: { file, names },
      ...(crashed && { places: [placeAt(file)], guess: 'test-report' }),
    }
    return { findings: [finding], through }
  },
}

/** A name may have several lines. The duration follows the last, unless the test never ran. */
function linesOfTitle(at: LineCursor): Line[] {
  const lines = at.after(MAX_TITLE_LINES, /^(?:test at |'test did not finish)/)
  const last = lines.findIndex(({ text }) => /\([\d.]+ms\)(?:$| # )/.test(text))
  return lines.slice(0, Math.max(0, last) + 1)
}

/** The suites around a test, from the outermost. Each has a heading that is indented less than what it holds. */
export function suitesAbove(test: LineCursor, heading: string, margin = 0): string[] {
  const suites: string[] = []
  let depth = test.line.indent
  if (depth <= margin) return suites
  test.find(-MAX_REACH, ({ text, indent }) => {
    if (indent < depth && text.startsWith(heading)) {
      suites.unshift(text.slice(heading.length))
      depth = indent
    }
    return depth <= margin || text.startsWith('TAP version ')
  })
  return suites
}

/** A name selects a test at the top or within suites. A subtest runs only if its parent does. */
export function selectableName(test: string, isNested: boolean, report: Line[]): string[] {
  const isInSuite = report.some(({ text }) => /\b(?:Suite\.\w+|SafePromise) \(node:/.test(text))
  return !isNested || isInSuite ? [test] : []
}
