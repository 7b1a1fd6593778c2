/** `go test`: the messages of failed tests, also from testify, gotestsum and Ginkgo, and each package's result. */
import { anyWording } from '../../log/regex.js'
import type { Finding, Format } from '../format.js'
import { comparisonIn } from '../text/comparison.js'
import { MAX_REACH, withoutMargin, type LineCursor, type Line } from '../text/lines.js'
import { failedTest, readProse } from '../text/error-block.js'
import { placeAt, placesIn } from '../text/places.js'
import { partsOf } from '../text/spellings.js'
import { joinLines } from '../text/wording.js'

const RESULT = /^(?:--- |=== )(?<result>FAIL|PASS|SKIP): (?:\S+ (?=[A-Z]))?(?<test>\S+)/
const SWITCH = /^=== (?:RUN|CONT|NAME|PAUSE) +(?<test>\S+)/
const MESSAGE = /^(?<file>[\w.-]+\.go):(?<line>\d+):(?: (?<text>.*))?$/
const PACKAGE_END = /^(?:ok|FAIL) *\t|^(?:PASS|FAIL)$/
const COMPLAINT = /\b(?:want|expect|unexpected|should|mismatch|wrong)|!=|^$/i
const TROUBLE = anyWording(
  /\b(?:fail|err|invalid|missing|refused|denied|time(?:d )?out|exceeded)/,
  /\b(?:not?\b|can't|cannot|could|unable|got\b)/,
)
/** Tests log what they are about to check, as in `Expected: 3`. A complaint has the other value too. */
const ONLY_EXPECTATION = /^ *(?:expected|want(?:ed)?)(?: \w+)?: (?!.*\b(?:got|but|actual|received|have)\b)/i

/** What one test logged: each message with its continuation lines. */
type Output = Line[][]

export const goTest: Format = {
  name: 'go-test',
  tool: 'go test',
  keywords: ['- FAIL: ', '= FAIL: '],
  trigger: /^(?:---|===) FAIL: (?:(\S+) (?=[A-Z]))?(\S+) (?:\(re-run \d+\) )?\([\d.]+s\)$/,
  read([, importPath, name = ''], at) {
    const below = at.after(MAX_REACH, ({ text, indent }) => text !== '' && indent <= at.line.indent)
    const results = [at.line, ...below].filter(isFailedResult)
    const above = below.some(({ text }) => MESSAGE.test(text)) ? [] : sinceItsStart(at, name)
    const all = [...above, at.line, ...below]
    const outputs = outputByTest(all)
    const failed = all.filter(isFailedResult).map(testOf)
    const parents = new Set(failed.map((test) => test.slice(0, Math.max(0, test.lastIndexOf('/')))))
    const findings = results.flatMap((result) => {
      const test = testOf(result)
      return complaints(test, result, outputs.get(test) ?? [], parents.has(test))
    })
    const silent = findings.length > 0 ? [] : results.filter((result) => !parents.has(testOf(result)))
    return {
      findings: [...findings, ...silent.map((result) => withoutMessage(at.at(result)))],
      signals: [{ kind: 'ran-in', importPath }],
      through: findings.length > 0 || parents.has(name) ? below.at(-1) : undefined,
    }
  },
}

/** A test that logged nothing has only its name. An example prints what it got and wanted below its result. */
function withoutMessage(at: LineCursor): Finding {
  const test = testOf(at.line)
  const output = test.startsWith('Example')
    ? at.after(12, ({ text }) => /^(?:FAIL|---|===|panic: )/.test(text))
    : []
  if (output.length === 0)
    return { message: `${test} failed`, test, confidence: 'listed', evidence: [at.line] }
  return { message: `${test}: ${joinLines(output)}`, test, evidence: [at.line, ...output] }
}

const testOf = ({ text }: Line): string => partsOf(text, RESULT)?.test ?? ''

function isFailedResult({ text }: Line): boolean {
  return partsOf(text, RESULT)?.result === 'FAIL'
}

/** With `-v`, a test's messages come before its result. */
function sinceItsStart(at: LineCursor, name: string): Line[] {
  let started = false
  const lines = at.before(MAX_REACH, ({ text }) => {
    if (started || PACKAGE_END.test(text)) return true
    started = text.startsWith('=== RUN') && text.endsWith(` ${name}`)
    return false
  })
  return lines.reverse()
}

function outputByTest(lines: Line[]): Map<string, Output> {
  const outputs = new Map<string, Output>()
  let output: Output = []
  let message: Line[] = []
  for (const line of lines) {
    const test = partsOf(line.text, SWITCH, RESULT)?.test
    if (test !== undefined) {
      output = outputs.get(test) ?? []
      outputs.set(test, output)
      message = []
    } else if (MESSAGE.test(line.text)) output.push((message = [line]))
    else if (line.indent > (message[0]?.indent ?? Infinity)) message.push(line)
  }
  return outputs
}

/** `t.Log` and `t.Error` print alike, so the wording decides; failing that, the last message. */
function complaints(test: string, result: Line, output: Output, hasFailedChild: boolean): Finding[] {
  const own = output.filter(([head]) => !head?.text.startsWith('testing.go:'))
  const says = (words: Pick<RegExp, 'test'>, [head, ...details]: Line[]): boolean => {
    const text = partsOf(head?.text ?? '', MESSAGE)?.text ?? ''
    return words.test(text) && (details.length > 0 || !ONLY_EXPECTATION.test(text))
  }
  const isExplained = hasFailedChild || own.some((message) => says(COMPLAINT, message))
  // Tests log the errors that they tolerate, but a fatal one is their last message.
  const mayBeFatal = (message: Line[]): boolean => !isExplained || (!hasFailedChild && message === own.at(-1))
  const worded = own.filter((it) => says(COMPLAINT, it) || (says(TROUBLE, it) && mayBeFatal(it)))
  const chosen = worded.length > 0 || hasFailedChild ? worded : own.slice(-1)
  return chosen.flatMap(([head, ...details]) => {
    if (!head) return []
    const { file = '', line, text = '' } = partsOf(head.text, MESSAGE) ?? {}
    const message =
      testifyMessage(details) ?? readProse([{ ...head, text: `Error: ${text}`.trim() }, ...details]).message
    // Assertion libraries list the callers, among which is the test's own line if this is a helper's.
    const callers = file.endsWith('_test.go') ? [] : details.flatMap(({ text }) => placesIn(text))
    const inTest = callers.filter(({ path }) => path.endsWith('_test.go')).slice(0, 1)
    const places = [...inTest, { ...placeAt(file, line), isSuffix: true }]
    return failedTest(test, result, { message, places, evidence: [head, ...details.slice(0, 12)] })
  })
}

function testifyMessage(details: Line[]): string | undefined {
  const start = details.findIndex(({ text }) => /^Error: {2}/.test(text))
  if (start < 0) return undefined
  const end = details.findIndex(({ text }, i) => i > start && /^(?:Test|Diff):/.test(text))
  const said = details.slice(start, end < 0 ? start + 4 : end)
  const comparison = comparisonIn(said)
  const words = comparison ? `${said[0]?.text ?? ''} ${comparison.text}` : joinLines(said)
  const note = details.find(({ text }) => text.startsWith('Messages:'))?.text.slice('Messages:'.length)
  return words.slice('Error:'.length).trim() + (note === undefined ? '' : ` (${note.trim()})`)
}

export const goPackage: Format = {
  name: 'go-package',
  keywords: ['FAIL\t', 'FAIL\\t', 'ok  \t', 'ok  \\t'],
  trigger: /^(ok|FAIL) *\t(\S+)/,
  read: ([, result, importPath]) => ({
    signals: [
      { kind: 'ran-in', importPath },
      { kind: 'totals', totals: { text: null, failed: result === 'FAIL' } },
    ],
  }),
}

/** Ginkgo closes each failure with its place. The spec's title heads the report. */
export const ginkgo: Format = {
  name: 'ginkgo',
  keywords: ['] at: '],
  trigger: /^In \[\w+\] at: (?<file>\S+\.go):(?<line>\d+)/,
  read({ groups: { file, line } = {} }, at) {
    const above = at.before(MAX_REACH, ({ text }) => text.startsWith('------')).reverse()
    const start = above.findLastIndex(({ text }) => /^\[(?:FAILED|PANICKED|TIMEDOUT)\] /.test(text))
    if (start < 0) return undefined
    const said = withoutMargin(above.slice(start), /^\[[A-Z]+\] /).filter(({ text }) => text !== '')
    const title = above.find(({ text }) => text.includes('[It] '))
    const error = {
      message: joinLines(said.slice(0, 8)),
      places: [placeAt(file, line)],
      evidence: [...said, at.line],
    }
    return { findings: [title ? failedTest(title.text.replace('[It] ', ''), title, error) : error] }
  },
}
