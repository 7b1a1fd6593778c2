// What a comment remembers, on its hidden second line: the jobs that failed and have not passed since, their failed
// tests, and the tests that were flaky. Optional fields are absent from the comments of earlier releases.
import { deflateRawSync, inflateRawSync } from 'node:zlib'
import type { JobAttempt, JobFailure, JobResult, TestedCode } from '../../claims/flaky.js'
import type { Sighting } from '../../claims/known-flake.js'

/** A test's failure in one job or step, in one attempt of a run. */
export interface RememberedTest extends Omit<JobFailure, 'job'>, TestedCode, Omit<Sighting, 'pull'> {
  /** The name of its source. */
  source: string
  job?: string | undefined
}

export interface FailedJob extends JobFailure {
  /** Empty if there was no room for it. */
  name: string
  event: string
  /** As in `ReportedJob`. */
  workflow?: string | undefined
  /** How many jobs had its identity, if it had twins. */
  jobCount?: number | undefined
  /** The pull request's head. */
  commit: string
  /** The comment's report is about this failure, and not only about later ones of other jobs. */
  isShown: boolean
}

export interface Memory {
  failed: RememberedTest[]
  /** The latest first. */
  flaky: RememberedTest[]
  failedJobs: FailedJob[]
  /** A step's latest pass under each event. GitHub's API has the passes of whole jobs. */
  passes: JobResult[]
  /** Two steps with one key and script were seen in one attempt. */
  hasTwin: boolean
}

const MAX_JSON_BYTES = 200_000
const MEMORY_LINE = /^[^\n]*\n<!-- logwich-tests ([\w-]+) -->/

/** Packed, because bots read comments too, and in base64, because no test name may end the HTML comment. */
export function writeMemory(memory: Memory): string {
  return `<!-- logwich-tests ${deflateRawSync(JSON.stringify(memory)).toString('base64url')} -->\n`
}

/** Empty if the comment has none, or somebody has edited it. */
export function readMemory(body: string): Memory {
  try {
    const packed = Buffer.from(MEMORY_LINE.exec(body)?.[1] ?? '', 'base64url')
    const json = inflateRawSync(packed, { maxOutputLength: MAX_JSON_BYTES }).toString()
    return wellFormed(JSON.parse(json) as Partial<Memory>)
  } catch {
    return wellFormed({})
  }
}

function wellFormed({
  failed = [],
  flaky = [],
  failedJobs = [],
  passes = [],
  hasTwin,
}: Partial<Memory>): Memory {
  const isTest = (entry: RememberedTest): boolean => hasAttempt(entry) && areTexts(entry.test, entry.source)
  return {
    failed: failed.filter(isTest),
    flaky: flaky.filter(isTest),
    failedJobs: failedJobs.filter((entry) => hasAttempt(entry) && areTexts(entry.name, entry.event)),
    passes: passes.filter(hasAttempt),
    hasTwin: hasTwin === true,
  }
}

function hasAttempt({ runId, attempt, steps = [] }: Omit<JobFailure, 'job'>): boolean {
  return Number.isInteger(runId) && Number.isInteger(attempt) && Array.isArray(steps)
}

function areTexts(...values: unknown[]): boolean {
  return values.every((value) => typeof value === 'string')
}

/** Gitea has no such page, so there the link leads nowhere. */
export function attemptUrl(repositoryUrl: string, { runId, attempt }: Omit<JobAttempt, 'job'>): string {
  return `${repositoryUrl}/actions/runs/${runId}/attempts/${attempt}`
}

/** The first item of each key. */
export function distinct<Item>(items: readonly Item[], keyOf: (item: Item) => unknown[]): Item[] {
  const byKey = new Map<string, Item>()
  for (const item of items) {
    const key = JSON.stringify(keyOf(item))
    if (!byKey.has(key)) byKey.set(key, item)
  }
  return [...byKey.values()]
}
