/** Makes a candidate, as a format does of a log's lines, of each test that a report has an error for. */
import { type Candidate, candidateOf } from '../failures/candidate.js'
import type { Scope } from '../failures/locating/locator.js'
import { failedTest } from '../failures/text/error-block.js'
import { type Line, lineOf } from '../failures/text/lines.js'
import { ifTracked, placeAt } from '../failures/text/places.js'
import type { Redactor } from '../log/redactor.js'
import type { Step } from '../log/step.js'
import { plural } from '../numbers.js'
import { readTestErrors } from './errors.js'
import { idOf } from './titles.js'
import { type Entry, titleOf } from './transcript.js'

/** A test that failed or was flaky. Its candidate's line numbers are those of the transcript. */
export interface ReportedTest {
  entry: Entry
  candidate: Candidate
}

const FORMAT_NAME = 'test-report'
const QUOTED_ERRORS = 3

/** `texts` are the lines of the transcript, redacted. */
export function reportedTestsOf(
  entries: readonly Entry[],
  texts: readonly string[],
  redactor: Redactor,
  step: Step,
): ReportedTest[] {
  const scopes = new Map<string, Scope>()
  const tests = entries.map((entry) => {
    const { test, errors, from, to } = entry
    const hide = (text: string): string => redactor.redact(text)
    const id = idOf(test)
    const title = hide(titleOf(test))
    const file = id.file && hide(id.file)
    const heading = lineOf(from, texts[from - 1] ?? '')
    const [error = { message: '', places: [], evidence: [] }, ...further] = errors.flatMap((lines) =>
      readTestErrors(texts, lines, hide(test.name)),
    )
    // pytest's file is only inferred from its module's name.
    const declared = placeAt(file, test.line)
    const finding = failedTest(
      title,
      heading,
      error,
      id.runner === 'pytest' ? ifTracked(declared) : [declared],
    )
    // Go names a file without its folder, which the package gives.
    const importPath =
      id.runner === 'go test' ? hide(test.className || (test.suite.names.at(-1) ?? '')) : undefined
    const scope = scopes.get(importPath ?? '') ?? {
      id: -2 - scopes.size,
      folders: [],
      isTask: false,
      ...(importPath && { importPath }),
    }
    scopes.set(importPath ?? '', scope)
    const candidate = candidateOf(
      {
        ...finding,
        test: test.isOfSuite ? undefined : title,
        testPath: { file, names: id.names.map(hide) },
        confidence: error.message === '' ? 'listed' : 'reported',
      },
      {
        format: { name: FORMAT_NAME, tool: id.runner },
        step,
        scope,
        trigger: heading,
        through: lineOf(to, ''),
      },
    )
    addErrors(
      candidate,
      further.flatMap(({ message, evidence }) => (message === error.message ? [] : evidence.slice(0, 1))),
    )
    return { entry, candidate }
  })
  return withParentsFolded(tests)
}

/** A test is one failure, so its further errors are counted in its message and quoted in its evidence, a line of each. */
export function addErrors(candidate: Candidate, further: readonly Line[]): void {
  if (further.length === 0) return
  const more = ` (and ${plural(further.length, 'more error')})`
  Object.assign(candidate, {
    message: candidate.message + more,
    words: candidate.words + more,
    evidence: [...candidate.evidence, ...further.slice(0, QUOTED_ERRORS)],
  })
}

/** Go fails `TestTotal` along with `TestTotal/empty`. With no error of its own, it joins that subtest's failure. */
function withParentsFolded(tests: ReportedTest[]): ReportedTest[] {
  const keyOf = ({ entry: { test } }: ReportedTest, name = test.name): string =>
    `${test.result} ${test.className} ${name}`
  const silent = new Map(
    tests.filter(({ candidate }) => candidate.confidence === 'listed').map((test) => [keyOf(test), test]),
  )
  const folded = new Set<ReportedTest>()
  for (const test of tests.filter(({ candidate }) => candidate.confidence === 'reported')) {
    const { name } = test.entry.test
    for (const { index } of name.matchAll(/\//g)) {
      const parent = silent.get(keyOf(test, name.slice(0, index)))
      if (!parent || folded.has(parent)) continue
      folded.add(parent)
      for (const [title, id] of parent.candidate.tests) test.candidate.tests.set(title, id)
    }
  }
  return tests.filter((test) => !folded.has(test))
}
