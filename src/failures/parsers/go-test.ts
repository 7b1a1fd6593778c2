import type { Finding, Parser } from '../parser.js'
import type { Cursor, Line } from '../reading/cursor.js'
import { failedTest, say } from '../reading/error-block.js'
import { placeAt } from '../reading/places.js'
import { comparisonIn, joined } from '../reading/wording.js'

const RESULT = /^(?:--- |=== )(FAIL|PASS|SKIP): (?:\S+ (?=[A-Z]))?(\S+)/
const SWITCH = /^=== (?:RUN|CONT|NAME|PAUSE) +(\S+)/
const MESSAGE = /^([\w.-]+\.go):(\d+):(?: (.*))?$/
const PACKAGE_END = /^(?:ok|FAIL) *\t|^(?:PASS|FAIL)$/
const COMPLAINT = /\b(?:want|expect|unexpected|should|mismatch|wrong)|!=|^$/i
const TROUBLE =
  /\b(?:fail|err|invalid|missing|not?\b|can't|cannot|could|unable|refused|denied|time(?:d )?out|exceeded|got\b)/i

/** What one test logged: each message with its continuation lines. */
type Output = Line[][]

export const goTest: Parser = {
  name: 'go test',
  keywords: ['- FAIL: ', '= FAIL: '],
  trigger: /^(?:---|===) FAIL: (?:(\S+) (?=[A-Z]))?(\S+) (?:\(re-run \d+\) )?\([\d.]+s\)$/,
  parse([, importPath, name = ''], at) {
    const below = at.after(1900, ({ text, indent }) => text !== '' && indent <= at.line.indent)
    const results = [at.line, ...below].filter(({ text }) => RESULT.exec(text)?.[1] === 'FAIL')
    const above = below.some(({ text }) => MESSAGE.test(text)) ? [] : sinceItsStart(at, name)
    const all = [...above, at.line, ...below]
    const outputs = outputByTest(all)
    const failed = all.flatMap(({ text }) =>
      RESULT.exec(text)?.[1] === 'FAIL' ? (RESULT.exec(text)?.[2] ?? []) : [],
    )
    const parents = new Set(failed.map((test) => test.slice(0, Math.max(0, test.lastIndexOf('/')))))
    const findings = results.flatMap((result) => {
      const test = RESULT.exec(result.text)?.[2] ?? name
      return complaints(test, result, outputs.get(test) ?? [], parents.has(test))
    })
    if (findings.length > 0 || parents.has(name)) return { findings, importPath, through: below.at(-1) }
    // An example prints what it got and what it wanted below its result.
    const example = name.startsWith('Example')
      ? at.after(12, ({ text }) => /^(?:FAIL|---|===)/.test(text))
      : []
    const message = example.length > 0 ? `${name}: ${joined(example)}` : `${name} failed`
    return {
      findings: [
        {
          message,
          test: name,
          rank: example.length > 0 ? 'certain' : 'listed',
          telling: [at.line, ...example],
        },
      ],
    }
  },
}

/** With `-v`, a test's messages come before its result. */
function sinceItsStart(at: Cursor, name: string): Line[] {
  let started = false
  const lines = at.before(1900, ({ text }) => {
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
    const test = SWITCH.exec(line.text)?.[1] ?? RESULT.exec(line.text)?.[2]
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
  const says = (words: RegExp, [head]: Line[]): boolean =>
    words.test(MESSAGE.exec(head?.text ?? '')?.[3] ?? '')
  const isExplained = hasFailedChild || own.some((message) => says(COMPLAINT, message))
  // Tests log the errors that they put up with, but a fatal one is their last message.
  const mayBeFatal = (message: Line[]): boolean => !isExplained || (!hasFailedChild && message === own.at(-1))
  const worded = own.filter((it) => says(COMPLAINT, it) || (says(TROUBLE, it) && mayBeFatal(it)))
  const chosen = worded.length > 0 || hasFailedChild ? worded : own.slice(-1)
  return chosen.flatMap(([head, ...details]) => {
    if (!head) return []
    const [, file, line, text = ''] = MESSAGE.exec(head.text) ?? []
    const message = testify(details) ?? say([{ ...head, text: `Error: ${text}`.trim() }, ...details]).message
    const places = [{ ...placeAt(file, line), partial: true }]
    return failedTest(test, result, { message, places, telling: [head, ...details.slice(0, 12)] })
  })
}

function testify(details: Line[]): string | undefined {
  const start = details.findIndex(({ text }) => /^Error: {2}/.test(text))
  if (start < 0) return undefined
  const end = details.findIndex(({ text }, i) => i > start && /^(?:Test|Diff):/.test(text))
  const said = details.slice(start, end < 0 ? start + 4 : end)
  const comparison = comparisonIn(said)
  const words = comparison ? `${said[0]?.text ?? ''} ${comparison.text}` : joined(said)
  const note = details.find(({ text }) => text.startsWith('Messages:'))?.text.slice('Messages:'.length)
  return words.slice('Error:'.length).trim() + (note === undefined ? '' : ` (${note.trim()})`)
}

export const goPackage: Parser = {
  name: 'go test',
  keywords: ['FAIL\t', 'FAIL\\t', 'ok  \t', 'ok  \\t'],
  trigger: /^(ok|FAIL) *\t(\S+)/,
  parse: ([, result, importPath]) => ({ importPath, totals: { text: null, failed: result === 'FAIL' } }),
}
