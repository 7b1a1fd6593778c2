import type { Finding, Parser } from '../parser.js'
import { withoutMargin, type Line } from '../reading/cursor.js'
import { failedTest, readError, say, type Described } from '../reading/error-block.js'
import { frameOf } from '../reading/frames.js'
import { placeAt, placesIn } from '../reading/places.js'
import { comparisonIn } from '../reading/wording.js'

const NEXT = /^(?:(?:not )?ok\b|\d+\.\.\d+|# (?:Subtest|tests \d))/

export const tap: Parser = {
  name: 'tap',
  keywords: ['not ok '],
  trigger: /^not ok \d+(?: -)? ?(.*)/,
  parse([, title = ''], at) {
    const isYaml = at.after(1)[0]?.text === '---'
    const body = at.after(1000, ({ text, indent }) => {
      if (isYaml) return text !== '' && indent <= at.line.indent
      return NEXT.test(text) || (text !== '' && indent <= at.line.indent && !text.startsWith('#'))
    })
    const through = body.at(-1)
    const failedBy = (type: string): boolean => body.some(({ text }) => text === `failureType: '${type}'`)
    if (/# (?:TODO|SKIP)/i.test(title) || failedBy('subtestsFailed')) return { through }
    const test = title.replace(/ # time=.*/, '')
    const error = isYaml ? readYaml(body, test) : readComments(body)
    const finding: Finding = failedTest(test, at.line, error)
    // A cancelled test, a file that crashed, or a suite that only sums up its tests.
    const isBare =
      failedBy('cancelledByParent') ||
      error.message === '' ||
      error.message === 'test failed' ||
      (title.includes(' # time=') && error.type === undefined)
    return { findings: [isBare ? { ...finding, rank: 'block' } : finding], through }
  },
}

/** The value of a key of the YAML block: on its line, or indented below it. */
function field(body: Line[], key: string): Line[] {
  const index = body.findIndex(({ text, indent }) => indent === body[1]?.indent && text.startsWith(`${key}:`))
  const line = body[index]
  if (!line) return []
  const value = line.text.slice(key.length + 1).trim()
  if (!/^(?:[|>][-+]?)?$/.test(value)) return [{ ...line, text: value.replace(/^(['"`])(.*)\1$/, '$2') }]
  const below = body.slice(index + 1)
  const end = below.findIndex(({ text, indent }) => text !== '' && indent <= line.indent)
  return end < 0 ? below : below.slice(0, end)
}

function readYaml(body: Line[], test: string): Described {
  const text = (key: string): string | undefined => field(body, key)[0]?.text
  const stack = field(body, 'stack')
  // vitest nests the name and message under `error`.
  const error = field(body, 'error')
  const nested = error[0]?.text.startsWith('name: ') ? [error[0], ...error] : body
  const said = say([...(nested === body ? error : []), ...field(nested, 'message')])
  // Only some reporters put the values in the message.
  const comparison = error.length === 0 ? comparisonIn(body) : undefined
  const at = field(body, 'at').map((line) => line.text)
  const [, file, line] = /fileName: (\S+) lineNumber: (\d+)/.exec(at.join(' ')) ?? []
  const isCrash = text('exitCode') !== undefined
  return {
    type:
      said.type ??
      field(nested, 'name')[0]?.text ??
      (/Error$/.test(text('type') ?? '') ? text('type') : undefined),
    message: comparison
      ? `${said.message || test}: ${comparison.text}`
      : said.message || (stack.length > 0 ? test : ''),
    places: [
      ...stack.flatMap(({ text }) => frameOf(text) ?? []),
      ...(file === undefined ? at.flatMap(placesIn) : [placeAt(file, line)]),
      ...placesIn(text('location') ?? '').map((place) => (isCrash ? { ...place, line: null } : place)),
    ],
    telling: [...said.telling, ...(comparison?.lines ?? []), ...stack.slice(0, 2)],
  }
}

/** mocha indents the error; bats and Perl put it in comments. */
function readComments(body: Line[]): Described {
  const lines = withoutMargin(body, /^#/)
  const isWhere = ({ text }: Line): boolean =>
    /^(?:\(?(?:in|from) (?:test file|function)|at \S+ line \d)/.test(text)
  const error = readError(lines.filter((line) => !isWhere(line)))
  const where = lines.filter(isWhere)
  return {
    ...error,
    places: [...error.places, ...where.flatMap(({ text }) => placesIn(text))],
    telling: [...error.telling, ...where],
  }
}
