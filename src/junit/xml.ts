/** Reads the test cases of a JUnit XML file as it streams by. `sax` neither expands nor fetches a document's own entities. */
import sax from 'sax'
import { UnreadableInput } from '../log/input.js'
import { copyOf, keptText, MAX_TEXT } from './kept-text.js'
import type { CaseError, Runner, Suite, TestCase } from './test-case.js'

export interface ReportFile {
  cases: TestCase[]
  /** The lines of any test's output that ask the runner to mask a value. */
  maskRequests: string[]
  /** What follows the XML, such as make's complaint where a report was printed into a log. */
  rest: string
}

/** How much more may be kept of failed tests. All the files of one log share it. */
export type Room = Record<'failed' | 'flaky', { tests: number; characters: number }>

/** The file is XML of another kind, such as a `pom.xml` that a glob has matched. */
export class NotATestReport extends UnreadableInput {}

class TextAfterEnd extends Error {}

type Attributes = Partial<Record<string, string>>

/** Bounds memory. Further failed tests only count in `testCounts` and `failuresOmitted`, so nothing is excused. */
export const fullRoom = (): Room => ({
  failed: { tests: 1000, characters: 4_000_000 },
  flaky: { tests: 100, characters: 400_000 },
})
const MAX_ERRORS_OF_A_TEST = 10
const MAX_ATTRIBUTE = 2_000_000
const MAX_REST = 20_000_000
const MAX_DEPTH = 100
const MAX_MASK_REQUESTS = 20_000

/** By the name that the runner gives its outermost suite, unless it is told otherwise. */
const RUNNERS = new Map<string, Runner>([
  ['pytest', 'pytest'],
  ['pytest tests', 'pytest'],
  ['jest tests', 'jest'],
  ['vitest tests', 'vitest'],
  ['Mocha Tests', 'mocha'],
  ['rspec', 'rspec'],
])
/** Google Test and CTest say it in `status` or `result`, with no `<skipped>`. */
const NOT_RUN = /^(?:skipped|disabled|notrun|suppressed)$/i

Object.assign(sax, { MAX_BUFFER_LENGTH: MAX_ATTRIBUTE })

/** Throws UnreadableInput, with the rest of a sentence that begins with the file's name. */
export async function readReportFile(text: AsyncIterable<string>, room: Room): Promise<ReportFile> {
  const reader = new CaseReader(room)
  const parser = sax.parser(true)
  parser.onopentag = ({ name, attributes }) => reader.open(name, attributes as Attributes)
  parser.onclosetag = (name) => reader.close(name)
  parser.ontext = parser.oncdata = (part) => reader.addText(part)
  parser.onerror = ({ message }) => {
    // An entity that the document defines, or a control character such as `&#27;`, stays as it is written.
    if (message.startsWith('Invalid character entity')) return void parser.resume()
    if (reader.hasRoot && message.startsWith('Text data outside of root node')) throw new TextAfterEnd()
    // The rest of the message may quote the file.
    const reason = /^[^:.\n]*/.exec(message)![0].toLowerCase()
    throw new UnreadableInput(`is cut short or malformed at line ${parser.line + 1} (${reason})`)
  }
  const { file } = reader
  for await (const part of text) {
    const start = parser.position
    try {
      if (file.rest === '') parser.write(part)
      else file.rest += part
    } catch (error) {
      if (!(error instanceof TextAfterEnd)) throw error
      file.rest = part.slice(parser.position - start - 1)
    }
    if (file.rest.length > MAX_REST) throw new UnreadableInput('has too much other text after its end')
  }
  if (file.rest === '') parser.close()
  if (!reader.hasRoot) throw new UnreadableInput('is empty')
  return file
}

class CaseReader {
  readonly file: ReportFile = { cases: [], maskRequests: [], rest: '' }
  hasRoot = false
  /** The elements that are open, the innermost last. */
  private readonly path: string[] = []
  private readonly suites: Suite[] = []
  private testCase: TestCase | undefined
  /** Takes the text of the element that is open, if that is wanted. */
  private sink: { text: string } | undefined
  private output = { text: '' }

  constructor(private readonly room: Room) {}

  open(tag: string, attributes: Attributes): void {
    const parent = this.path.at(-1)
    if (parent === undefined && !isSuite(tag)) throw new NotATestReport('is no JUnit XML report')
    if (this.path.push(tag) > MAX_DEPTH) throw new UnreadableInput(`nests deeper than ${MAX_DEPTH} elements`)
    this.hasRoot = true
    const suite = this.suites.at(-1)
    if (isSuite(tag)) this.suites.push(suiteOf(tag, attributes, suite))
    else if (tag === 'property' && attributes.name === 'go.version') suite!.runner = 'go test'
    else if (tag === 'testcase') this.openCase(attributes)
    else if (parent === 'testcase') this.openResult(tag, attributes)
    else if (isSuite(parent) && isError(tag)) {
      this.openCase({})
      this.testCase!.isOfSuite = true
      this.openResult(tag, attributes)
    }
  }

  close(tag: string): void {
    this.path.pop()
    const parent = this.path.at(-1)
    if (isSuite(tag)) this.suites.pop()
    else if (tag === 'testcase' || (isSuite(parent) && isError(tag))) this.closeCase()
    else if (parent === 'testcase') this.sink = undefined
  }

  addText(written: string): void {
    // In XML a carriage return ends a line, but `sax` leaves it as it is.
    const text = written.replace(/\r\n?/g, '\n')
    const { maskRequests } = this.file
    if (text.includes('add-mask') && maskRequests.length < MAX_MASK_REQUESTS)
      for (const line of text.split('\n')) if (line.includes('add-mask')) maskRequests.push(line)
    // Surefire puts what a flaky test printed inside its `<flakyFailure>`, below the `<stackTrace>`.
    const isNestedOutput = isOutput(this.path.at(-1)) && this.path.at(-2) !== 'testcase'
    if (this.sink && this.sink.text.length <= MAX_TEXT && !isNestedOutput) this.sink.text += text
  }

  private openCase(attributes: Attributes): void {
    this.closeCase()
    const { name = '', classname = '', file = '', line = '', time, status = '', result = '' } = attributes
    const suite = this.suites.at(-1)!
    const previous = this.file.cases.at(-1)
    // node:test names no runner, but gives every test this class.
    if (classname === 'test') suite.runner ??= 'node:test'
    this.testCase = {
      name: compact(name),
      // PHPUnit's `class` is `Shop\CartTest`, as in its log, and its `classname` is `Shop.CartTest`.
      className: compact(attributes.class ?? classname, previous?.className),
      file: compact(file, previous?.file),
      line,
      // Surefire once wrote `1,234.5`.
      seconds: Number(time?.replace(/,(?=.*\.)/g, '').replace(',', '.')) || 0,
      suite,
      result: NOT_RUN.test(status) || NOT_RUN.test(result) ? 'skipped' : 'passed',
    }
  }

  private openResult(tag: string, { type = '', message = '', file = '', line = '' }: Attributes): void {
    const { testCase } = this
    if (!testCase) return
    if (isOutput(tag)) this.sink = this.output
    if (tag === 'skipped' && testCase.result !== 'failed') testCase.result = 'skipped'
    const isFlaky = /^flaky(?:Failure|Error)$/.test(tag) && testCase.result !== 'failed'
    if (!isFlaky && !isError(tag)) return
    const result = isFlaky ? 'flaky' : 'failed'
    const errors = testCase.result === result ? testCase.errors! : []
    const error: CaseError = { type, message, text: '', file, line, isFailure: tag === 'failure' }
    if (errors.length < MAX_ERRORS_OF_A_TEST) errors.push(error)
    Object.assign(testCase, { result, errors })
    this.sink = error
  }

  private closeCase(): void {
    const { testCase, output } = this
    Object.assign(this, { testCase: undefined, sink: undefined, output: { text: '' } })
    if (!testCase) return
    this.file.cases.push(testCase)
    if (!testCase.errors) return
    const room = this.room[testCase.result === 'flaky' ? 'flaky' : 'failed']
    if (room.tests-- <= 0 || room.characters <= 0) return void (testCase.errors = undefined)
    const kept = (text: string): string => {
      const lines = keptText(text, testCase.className)
      room.characters -= lines.length
      return lines
    }
    for (const error of testCase.errors)
      Object.assign(error, { message: kept(error.message), text: kept(error.text) })
    // A runner that says only `Failed`, as CTest does, leaves the reason in the output.
    if (testCase.errors.every(({ text }) => !text.trim().includes('\n'))) testCase.output = kept(output.text)
  }
}

const isSuite = (tag: string | undefined): boolean => tag === 'testsuite' || tag === 'testsuites'
const isError = (tag: string): boolean => tag === 'failure' || tag === 'error'
const isOutput = (tag: string | undefined): boolean => tag === 'system-out' || tag === 'system-err'

function suiteOf(tag: string, attributes: Attributes, outer: Suite | undefined): Suite {
  const { name = '', hostname = '', file = '', tests } = attributes
  const isSurefire = /surefire|failsafe/.test(attributes['xsi:noNamespaceSchemaLocation'] ?? '')
  return {
    names: tag === 'testsuite' ? [...(outer?.names ?? []), compact(name)] : [],
    host: hostname,
    file: file || (outer?.file ?? ''),
    runner: outer?.runner ?? (isSurefire ? 'maven' : RUNNERS.get(name)),
    statedCount: Number(tests),
  }
}

/** On one line. Most tests have the class and file of the one before, and so can share its string. */
function compact(value: string, previous = ''): string {
  return value === previous ? previous : copyOf(value.replace(/[\r\n]+/g, ' ').trim())
}
