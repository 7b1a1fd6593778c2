/** Tells which of a report's failed and flaky tests each failure of a log is about: by name, or else by place. */
import { type Candidate, surePlace } from '../failures/candidate.js'
import type { Decision } from '../failures/choice.js'
import { baseName } from '../failures/locating/paths.js'
import type { Place } from '../failures/text/places.js'
import type { ReportedTest } from './candidates.js'
import type { TestReports } from './test-reports.js'

export interface Match {
  decision: Decision
  /** One of the decision's tests. Undefined if it names none. */
  title: string | undefined
  /** Several, if they are namesakes. */
  tests: ReportedTest[]
  isByName: boolean
}

export function matchTests(
  logged: readonly Decision[],
  reports: TestReports,
  reported: readonly ReportedTest[],
): Match[] {
  const byCase = new Map(reported.map((test) => [test.entry.test, test]))
  const byName: Match[] = []
  const unknown: Pick<Match, 'decision' | 'title'>[] = []
  for (const decision of logged) {
    if (decision.tests.size === 0) unknown.push({ decision, title: undefined })
    for (const title of decision.tests.keys()) {
      const named = reports.named(title)
      const tests = named
        .flatMap((test) => byCase.get(test) ?? [])
        .filter(({ candidate }) => mayShareAFile(candidate, decision))
      if (tests.length > 0) byName.push({ decision, title, tests, isByName: true })
      else if (named.length === 0) unknown.push({ decision, title })
    }
  }

  // A reporter's template, or a display name, may leave two titles of one test with nothing in common.
  const taken = new Set(byName.flatMap(({ tests }) => tests))
  const left = new Map<string | undefined, ReportedTest[]>()
  for (const test of reported.filter((it) => !taken.has(it))) {
    const place = placeKey(test.candidate)
    if (place !== undefined && !left.get(place)?.push(test)) left.set(place, [test])
  }
  const byPlace = unknown.flatMap((it) => {
    const test = left.get(placeKey(it.decision))?.shift()
    return test ? { ...it, tests: [test], isByName: false } : []
  })
  return [...byName, ...byPlace]
}

/** pytest's log calls `test_total` of every file just that. */
function mayShareAFile(a: Candidate, b: Candidate): boolean {
  const files = new Set(a.places.map(fileOf))
  return files.size === 0 || b.places.length === 0 || b.places.some((place) => files.has(fileOf(place)))
}

export function placeKey(candidate: Candidate): string | undefined {
  const place = surePlace(candidate)
  return place?.line ? `${fileOf(place)}:${place.line}` : undefined
}

const fileOf = ({ path }: Place): string => baseName(path.replaceAll('\\', '/'))
