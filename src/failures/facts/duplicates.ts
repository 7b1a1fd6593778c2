/** Drops candidates that repeat, or follow from, another candidate. */
import { surePlace, type Candidate } from '../candidate.js'
import type { Choice } from '../choice.js'
import type { Place } from '../text/places.js'
import { baseName } from '../locating/paths.js'

const CANNOT_PARSE = /^(?:[^:]{1,30}: )?expected [^\d]|expected\.?$|syntax error|invalid-syntax/i

export function dropRestatedByLogwich(choice: Choice): void {
  const { ownReport } = choice.record
  if (!ownReport) return
  const keyOf = ({ line, message }: Candidate): string => `${line} ${message}`
  const restated = new Set(choice.open().flatMap(({ original }) => (original ? keyOf(original) : [])))
  // The block lists only the first failures. The others are still to be found above it.
  const isUnlisted = (candidate: Candidate): boolean =>
    ownReport.hasMore && candidate.confidence === 'reported' && !restated.has(keyOf(candidate))
  const above = choice.open().filter(({ span }) => span.to < ownReport.from)
  choice.drop(
    above.filter((candidate) => !isUnlisted(candidate)),
    'restated-by-logwich',
  )
}

/** Drops a guess with another candidate's line and words, such as a traceback's last line that pip quotes. */
export function dropReadTwice(choice: Choice): void {
  const seen = new Set<string>()
  for (const it of [...choice.open('reported'), ...choice.open('guess')]) {
    const key = `${it.line} ${it.words}`
    if (it.confidence === 'guess' && it.places.length === 0 && seen.has(key)) choice.drop([it], 'read-twice')
    seen.add(key)
  }
}

export function dropAfterSyntaxError(choice: Choice): void {
  const unparsed = new Set<string>()
  for (const report of choice.open('reported')) {
    const place = surePlace(report)
    if (!report.isFromCompiler || !place?.line) continue
    const key = `${report.tool} ${report.scope.id} ${place.path}:${place.line}`
    if (unparsed.has(key)) choice.drop([report], 'after-syntax-error')
    else if (isSyntaxError(report)) unparsed.add(key)
  }
}

function isSyntaxError({ type, message }: Candidate): boolean {
  // rustc says `expected` of types too.
  if (message.startsWith('mismatched types')) return false
  return CANNOT_PARSE.test(message) || CANNOT_PARSE.test(type ?? '')
}

/** A runner closes with a list of the tests whose reports it has printed, such as pytest's `FAILED a.py::b`. */
export function dropReportedInFull(choice: Choice): void {
  const reports = choice.open('reported')
  if (reports.length === 0) return
  const keyOf = ({ path, line }: Place): string => `${baseName(path)}:${line}`
  const tools = new Set(reports.map(({ tool }) => tool))
  const places = new Set(reports.flatMap((report) => report.places.map(keyOf)))
  const tests = reports.flatMap((report) => [...report.tests.keys()])
  // A bare `--- FAIL: TestB` is all that `t.Fail()` prints. Beside a panic or Ginkgo's report, it may be their test.
  // A test fails along with its subtests, too.
  const isSilentGoTest = ({ format, tests: own }: Candidate): boolean =>
    format === 'go-test' &&
    tools.size === 1 &&
    tools.has('go test') &&
    [...own.keys()].some((name) => !tests.some((test) => `${test}/`.startsWith(`${name}/`)))
  const isReported = (listed: Candidate): boolean => {
    const {
      tool,
      failsRun,
      places: [place],
    } = listed
    return place ? tools.has(tool) || places.has(keyOf(place)) : !failsRun && !isSilentGoTest(listed)
  }
  choice.drop(choice.open('listed').filter(isReported), 'reported-in-full')
}
