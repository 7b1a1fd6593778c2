/** The Test Anything Protocol: `not ok`, with a YAML block or comments below it. */
import type { Finding, Format } from '../format.js'
import { comparisonIn } from '../text/comparison.js'
import { failedTest, readError, readProse, type ErrorReport } from '../text/error-block.js'
import { framesIn } from '../text/frames.js'
import { upTo, withoutMargin, type Line } from '../text/lines.js'
import { placeAt, placesIn, placesOn } from '../text/places.js'
import { selectableName, suitesAbove } from './node-test.js'

const NEXT = /^(?:(?:not )?ok\b|\d+\.\.\d+|# (?:Subtest|tests \d))/

export const tap: Format = {
  name: 'tap',
  keywords: ['not ok '],
  trigger: /^not ok \d+(?: -)? ?(.*)/,
  read([, title = ''], at) {
    const isYaml = at.next === '---'
    const body = isYaml ? at.indented(1000) : upTo(at.indented(1000, /^#(?! Subtest| tests \d)/), NEXT)
    const through = body.at(-1)
    const failedBy = (type: string): boolean => body.some(({ text }) => text === `failureType: '${type}'`)
    if (/# (?:TODO|SKIP)/i.test(title) || failedBy('subtestsFailed')) return { through }
    const test = title.replace(/ # time=.*/, '')
    const error = isYaml ? readYaml(body, test) : readComments(body)
    const finding: Finding = {
      ...failedTest(test, at.line, error),
      test: [...suitesAbove(at, '# Subtest: '), test].join(' › '),
      testPath: nodeTestPath(test, at.line, body),
    }
    // A cancelled test, a file that crashed, or a suite that only sums up its tests.
    const isBare =
      failedBy('cancelledByParent') ||
      error.message === '' ||
      error.message === 'test failed' ||
      (title.includes(' # time=') && error.type === undefined)
    return { findings: [isBare ? { ...finding, guess: 'test-report' } : finding], through }
  },
}

/** Only Node's own runner gives a `failureType`. It escapes `\` and `#` in names. */
function nodeTestPath(test: string, header: Line, body: Line[]): Finding['testPath'] {
  const file = placesIn(field(body, 'location')[0]?.text ?? '')[0]?.path
  if (file === undefined || field(body, 'failureType').length === 0) return undefined
  const hasCrashed = field(body, 'exitCode').length > 0
  // A line break or a tab in a name reads the same as a backslash and a letter.
  const isUnsure = /\\[bfnrtv]/.test(test)
  if (hasCrashed || isUnsure) return { file, names: [] }
  return { file, names: selectableName(test.replace(/\\([\\#])/g, '$1'), header.indent > 0, body) }
}

/** The value of a key of the YAML block: on its line, or indented below it. */
function field(body: Line[], key: string): Line[] {
  const index = body.findIndex(({ text, indent }) => indent === body[1]?.indent && text.startsWith(`${key}:`))
  const line = body[index]
  if (!line) return []
  const value = line.text.slice(key.length + 1).trim()
  if (!/^(?:[|>][-+]?)?$/.test(value)) return [{ ...line, text: value.replace(/^(['"`])(.*)\1$/, '$2') }]
  return upTo(body.slice(index + 1), ({ text, indent }) => text !== '' && indent <= line.indent)
}

function readYaml(body: Line[], test: string): ErrorReport {
  const text = (key: string): string | undefined => field(body, key)[0]?.text
  const stack = field(body, 'stack')
  // vitest nests the name and message under `error`.
  const error = field(body, 'error')
  const isOnlyStack = ['error', 'message', 'operator', 'at'].every((key) => text(key) === undefined)
  if (isOnlyStack && stack.length > 0) return readError(stack)
  const nested = error[0]?.text.startsWith('name: ') ? [error[0], ...error] : body
  const said = readProse([...(nested === body ? error : []), ...field(nested, 'message')])
  // Only some reporters put the values in the message.
  const comparison = error.length === 0 ? comparisonIn(body) : undefined
  const at = field(body, 'at').map((line) => line.text)
  const [, file, line] = /fileName: (\S+) lineNumber: (\d+)/.exec(at.join(' ')) ?? []
  const isCrash = text('exitCode') !== undefined
  return {
    type: said.type ?? field(nested, 'name')[0]?.text ?? /^.*Error$/.exec(text('type') ?? '')?.[0],
    message: comparison
      ? `${said.message || test}: ${comparison.text}`
      : said.message || (stack.length > 0 ? test : ''),
    places: [
      ...framesIn(stack),
      ...(file === undefined ? at.flatMap(placesIn) : [placeAt(file, line)]),
      ...placesIn(text('location') ?? '').map((place) => (isCrash ? { ...place, line: null } : place)),
    ],
    evidence: [...said.evidence, ...(comparison?.lines ?? []), ...stack.slice(0, 2)],
  }
}

/** mocha indents the error; bats and Perl put it in comments. */
function readComments(body: Line[]): ErrorReport {
  const lines = withoutMargin(body, /^#/)
  const isWhere = ({ text }: Line): boolean =>
    /^(?:\(?(?:in|from) (?:test file|function)|at \S+ line \d)/.test(text)
  const error = readError(lines.filter((line) => !isWhere(line)))
  const where = lines.filter(isWhere)
  const places = [...error.places, ...placesOn(where)]
  return { ...error, places, evidence: [...error.evidence, ...where] }
}
