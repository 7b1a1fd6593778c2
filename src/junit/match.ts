/** Tells which of a report's failed and flaky tests each failure of a log is about: by name, or else by place or words. */
import { type Candidate, MORE_ERRORS, surePlace } from '../failures/candidate.js'
import type { Decision } from '../failures/choice.js'
import { baseName } from '../failures/locating/paths.js'
import type { Place } from '../failures/text/places.js'
import type { ReportedTest } from './candidates.js'
import type { TestReports } from './test-reports.js'

export interface Match {
  decision: Decision
  /** One of the decision's tests. Undefined if it names none. */
  title: string | undefined
  /** Several, if they are namesakes or the decision stands for several. */
  tests: ReportedTest[]
}

export function matchTests(
  logged: readonly Decision[],
  reports: TestReports,
  reported: readonly ReportedTest[],
): Match[] {
  const byCase = new Map(reported.map((test) => [test.entry.test, test]))
  const matches = logged.flatMap((decision): Match[] => {
    if (decision.tests.size === 0) return [{ decision, title: undefined, tests: [] }]
    return [...decision.tests.keys()].flatMap((title) => {
      const named = reports.named(title)
      const tests = named
        .flatMap((test) => byCase.get(test) ?? [])
        .filter(({ candidate }) => mayBeOne(candidate, decision))
      return tests.length > 0 || named.length === 0 ? { decision, title, tests } : []
    })
  })
  // A reporter's template may leave two titles of one test with nothing in common, and `pytest --tb=line` prints none.
  for (const keyOf of [placeKey, wordsKey]) {
    const taken = new Set(matches.flatMap(({ tests }) => tests))
    const left = new Map<string | undefined, ReportedTest[]>()
    for (const test of reported.filter((it) => !taken.has(it))) {
      const key = keyOf(test.candidate)
      if (key !== undefined && !left.get(key)?.push(test)) left.set(key, [test])
    }
    for (const match of matches.filter(({ tests }) => tests.length === 0)) {
      const alike = left.get(keyOf(match.decision)) ?? []
      const own = alike.filter(({ candidate }) => isInOnePackage(candidate, match.decision))
      match.tests = own.slice(0, match.title === undefined ? match.decision.count : 1)
      for (const test of match.tests) alike.splice(alike.indexOf(test), 1)
    }
  }
  return matches.filter(({ tests }) => tests.length > 0)
}

/** pytest's log calls `test_total` of every file just that. */
function mayBeOne(reported: Candidate, logged: Candidate): boolean {
  const files = new Set(reported.places.map(fileOf))
  const sharesFile =
    files.size === 0 || logged.places.length === 0 || logged.places.some((place) => files.has(fileOf(place)))
  return sharesFile && isInOnePackage(reported, logged)
}

/** gotestsum's log has `user` for the report's `example.com/shop/user`, and `.` for the module's root. */
function isInOnePackage({ scope: reported }: Candidate, { scope: logged }: Candidate): boolean {
  if (!reported.importPath || !logged.importPath || logged.importPath === '.') return true
  return `/${reported.importPath}`.endsWith(`/${logged.importPath}`)
}

export function placeKey(candidate: Candidate): string | undefined {
  const place = surePlace(candidate)
  return place?.line ? `${fileOf(place)}:${place.line}` : undefined
}

const wordsKey = ({ message }: Candidate): string => message.replace(MORE_ERRORS, '')
const fileOf = ({ path }: Place): string => baseName(path.replaceAll('\\', '/'))
