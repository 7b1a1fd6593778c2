/** Test runners and compilers of the JVM that print their own reports, and what its build tools have in common. */
import { anyOf } from '../../log/regex.js'
import { RECAP, type Finding, type Format, type Reading } from '../format.js'
import { failedTest, readError } from '../text/error-block.js'
import { withoutMargin } from '../text/lines.js'
import { placeAt } from '../text/places.js'
import { joinLines } from '../text/wording.js'

const ONLY_SUMS_UP = anyOf(
  /failing tests|[tT]est failures|Compilation (?:fail|error)/,
  /Checkstyle rule violations|finished with non-zero exit value/,
)

export function onlySumsUp(message: string): boolean {
  return ONLY_SUMS_UP.test(message)
}

/** A build tool's closing error. What follows it repeats the failures above. */
export function closingError(finding: Finding): Reading {
  const isWrapper = onlySumsUp(finding.message)
  return {
    findings: [isWrapper ? { ...finding, confidence: 'wrapper' } : { ...finding, guess: 'tool-message' }],
    signals: [{ kind: 'section', name: RECAP }],
  }
}

export const junitConsole: Format = {
  name: 'junit-console',
  tool: 'junit',
  keywords: [' => org.', ' => java', ' => com.', ' => io.', ' => net.', ' => kotlin.'],
  trigger: /^=> (\w+\.[\w.$]+(?::.*)?)$/,
  read([, head = ''], at) {
    const source = at.find(-2, ({ text }) => /^\w+Source \[/.test(text))
    const title = source && at.at(source).before(1)[0]
    if (!title) return undefined
    const body = at.after(400, ({ text }) => /^JUnit \w+:|^Test run finished|^\w+Source \[/.test(text))
    const error = readError([{ ...at.line, text: head }, ...body])
    return {
      findings: [failedTest(title.text.replace(/^JUnit \w+:/, ''), title, error)],
      through: body.at(-1),
    }
  },
}

/** Ant's `brief` formatter gives the result beside the name, and `plain` on the next line. */
export const antJunit: Format = {
  name: 'ant-junit',
  tool: 'ant',
  keywords: ['Testcase: '],
  trigger: /^Testcase: (?<test>\S.{0,300}?)(?::\s(?<result>FAILED|Caused an ERROR)| took [\d.,]+ sec)$/,
  read({ groups: { test = '', result } = {} }, at) {
    const body = at.after(400, ({ text }) => /^(?:Testcase: |Testsuite: |Test \S+ FAILED$)/.test(text))
    if (!/^(?:FAILED|Caused an ERROR)$/.test(result ?? body[0]?.text ?? '')) return undefined
    return { findings: [failedTest(test, at.line, readError(body))], through: body.at(-1) }
  },
}

export const scalaTest: Format = {
  name: 'scala-test',
  tool: 'scalatest',
  keywords: ['*** FAILED ***'],
  trigger: /^(?:\[info\] )?- (.+) \*\*\* FAILED \*\*\*/,
  read([, test = ''], at) {
    const below = at.after(
      100,
      ({ text, indent }) => indent <= at.line.indent && !text.startsWith('[info]   '),
    )
    const body = withoutMargin(below, /^\[info\]/)
    const error = readError(body)
    const [, message = error.message, file, line] = /^(.*) \((\w+\.scala):(\d+)\)$/.exec(error.message) ?? []
    const declared = file === undefined ? [] : [{ ...placeAt(file, line), isSuffix: true }]
    const places = [...declared, ...error.places]
    return { findings: [failedTest(test, at.line, { ...error, message, places })], through: below.at(-1) }
  },
}

/** Scala 3 puts the message behind bars, below the source and its carets. */
export const scalaCompiler: Format = {
  name: 'scala-compiler',
  tool: 'scalac',
  keywords: ['Error: '],
  trigger: /^(?:\[error\] )?-- (?:\[E\d+\] )?[\w ]{0,40}Error: (?<file>\S+):(?<line>\d+):\d+/,
  read({ groups: { file, line } = {} }, at) {
    const body = at.after(60, ({ text }) => !/^(?:\[error\] +)?(?:\d+ )?\|/.test(text))
    const said = withoutMargin(body, /^(?:\[error\] +)?\|/).filter(
      ({ text }) => !/^(?:\[error\] +)?\d+ \||^\^*$/.test(text),
    )
    const finding = {
      message: joinLines(said.slice(0, 3)),
      places: [placeAt(file, line)],
      evidence: [at.line, ...body],
    }
    return { findings: [finding], through: body.at(-1) }
  },
}
