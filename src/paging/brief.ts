/** A report as one line of JSON that keeps to a budget, for bots. The full report has no such bound. */
import { clipLine } from '../log/clip.js'
import { type Cause, countPlaces, countTests, groupByCause, occurrences } from '../report/causes.js'
import { type SavedReport, withDefaults } from '../report/defaults.js'
import { defuseJson } from '../report/defuse.js'
import type { Report } from '../report/report.js'
import { DEFAULT_SETTINGS } from '../pipeline/settings.js'
import { fitsBudget, largestFitting } from './fit.js'
import { formatRanges } from './ranges.js'

const LISTED_TESTS = 3
const LISTED_PULLS = 5
const MAX_TEST_LENGTH = 120
const MAX_ALTERNATIVE_LENGTH = 200

/** What a brief has room for. */
interface Room {
  causes: number
  /** How many causes, from the first, have more than their place and message. */
  details: number
  evidenceLines: number
  messageLength: number
}

/** Null, false and empty lists are left out. */
function withoutEmpty(_key: string, value: unknown): unknown {
  return value === null || value === false || (Array.isArray(value) && value.length === 0) ? undefined : value
}

function detailsOf(cause: Cause, above: Cause[], hasSeveralLogs: boolean): object {
  const [{ tests, logRange, sources, step, task, onBase, transient, flaky, changed }] = cause
  const { alternative, differsFromBase, baseDifference, flakedOn, knownFlake } = cause[0]
  const unlessSaid = (field: 'reproduce' | 'remedy'): string | null =>
    above.some(([other]) => other[field] === cause[0][field]) ? null : cause[0][field]
  return {
    count: occurrences(cause) > 1 && occurrences(cause),
    places: countPlaces(cause) > 1 && countPlaces(cause),
    testCount: countTests(cause) || null,
    tests: tests.slice(0, LISTED_TESTS).map((test) => clipLine(test, MAX_TEST_LENGTH)),
    source: hasSeveralLogs && sources[0],
    logLines: logRange && formatRanges([logRange]),
    alternative: alternative && {
      ...alternative,
      message: clipLine(alternative.message, MAX_ALTERNATIVE_LENGTH),
    },
    flakedOn: flakedOn.slice(0, LISTED_PULLS),
    ...{
      step,
      task,
      onBase,
      differsFromBase,
      baseDifference,
      transient,
      flaky,
      knownFlake,
      changed,
    },
    reproduce: unlessSaid('reproduce'),
    remedy: unlessSaid('remedy'),
  }
}

function render(report: Report & { readOn?: string | null }, causes: Cause[], room: Room): string {
  const { outcome, exitCode, advice, sources, progress, readOn } = report
  let evidenceLeft = room.evidenceLines
  const failures = causes.slice(0, room.causes).map((cause, index) => {
    const [{ file, line, type, message, confidence }] = cause
    const evidence = cause[0].evidence.slice(0, evidenceLeft)
    evidenceLeft -= evidence.length
    const details = index < room.details ? detailsOf(cause, causes.slice(0, index), sources.length > 1) : {}
    const isGuess = confidence === 'guess'
    return { file, line, type, message: clipLine(message, room.messageLength), isGuess, ...details, evidence }
  })
  const counts =
    progress && Object.entries(progress).map(([kind, items]) => [kind, (items as unknown[]).length])
  const head = {
    outcome,
    exitCode,
    advice,
    totals: sources.length === 1 && room.details > 0 && sources[0]!.totals,
  }
  const tail = {
    moreFailures: causes.length - failures.length + report.failuresOmitted,
    progress: counts && (Object.fromEntries(counts) as object),
    readOn,
  }
  // `failures` stays even if it is empty.
  const json = JSON.stringify({ ...head, failures, ...tail }, (key, value: unknown) =>
    key === 'failures' ? value : withoutEmpty(key, value),
  )
  return `${defuseJson(json)}\n`
}

/**
 * What `--format brief` prints: one line of JSON. It takes every cause that fits in half of `maxTokens` (2,000), then
 * their details, their evidence, and more causes. The first cause is given even if it is over the budget.
 *
 * Causes are in the order of `show`'s `failure`. Null, false and empty fields are left out, except `failures`, and so
 * is a `reproduce` or `remedy` that an earlier cause has. `progress` has counts in place of lists.
 */
export async function renderBrief(
  saved: SavedReport,
  maxTokens = DEFAULT_SETTINGS.maxTokens,
): Promise<string> {
  const report = withDefaults(saved)
  const causes = groupByCause(report.failures)
  const room: Room = { causes: 1, details: 0, evidenceLines: 0, messageLength: Infinity }
  async function grow(part: keyof Room, most: number, budget = maxTokens): Promise<void> {
    const fits = (count: number): boolean =>
      fitsBudget(render(report, causes, { ...room, [part]: count }), budget)
    room[part] = Math.max(
      part === 'causes' || part === 'messageLength' ? 1 : 0,
      await largestFitting(most, fits),
    )
  }
  await grow('messageLength', Math.max(0, ...causes.map(([{ message }]) => message.length)))
  await grow('causes', causes.length, maxTokens / 2)
  await grow('details', room.causes)
  await grow('evidenceLines', causes.slice(0, room.causes).flatMap(([{ evidence }]) => evidence).length)
  await grow('causes', causes.length)
  return render(report, causes, room)
}
