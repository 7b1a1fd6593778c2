/** Keeps the records of the steps that may hold a job's failure, and says which of them are to be judged. */
import { isSetUpStep } from '../log/step-marks.js'
import { hasFailed, type Step } from '../log/step.js'
import { undecided, type Decision, type Verdict } from './choice.js'
import type { StepRecord } from './collect/step-record.js'
import type { KnownStep } from './findings.js'
import { judge } from './judge.js'
import type { Reason } from './reasons.js'

const MAX_SUSPECTS = 10
/** How many candidates of other steps `--explain` can list. */
const SAMPLE = { ofEachStep: 3, inAll: 30 }
/** The API gives times in whole seconds. */
const CLOCK_SLACK_MS = 1000

export class StepsInQuestion {
  private failed: StepRecord[] = []
  /** The steps that passed, while the timeline remembers them: a background step may have written their lines. */
  private readonly passed = new WeakMap<Step, StepRecord>()
  /** The passed steps that ran beside a failed background step. */
  private readonly shared = new WeakMap<Step, StepRecord>()
  /** The likeliest of the other steps, for a job that failed with no mark saying where. */
  private suspect: StepRecord | undefined
  private suspects = 0
  /** The step in which the log ends, with no line that says how it went. */
  private open: StepRecord | undefined
  /** The start of the last set-up step that passed. A failure above it was tolerated, since the job went on. */
  private lastSetUp = 0
  private last: StepRecord | undefined
  private readonly passedOver: Decision[] = []

  /** Takes the record of a step that has ended. Returns whether its end is worth reading. */
  add(record: StepRecord, isBeforeCleanUp: boolean): boolean {
    const { result, isCleanUp, lastErrorLine } = record.step
    this.last = record
    for (const tolerated of this.failed.filter(({ step }) => !hasFailed(step)))
      this.passOver(tolerated, 'tolerated-step')
    this.failed = this.failed.filter(({ step }) => hasFailed(step))
    if (result === 'passed') this.passed.set(record.step, record)
    if (result === 'passed' && isSetUpStep(record.step.name)) this.lastSetUp = record.step.start
    if (result === 'failed' || result === 'stopped') return this.failed.push(record) > 0
    // A command may itself print the words with which a runner begins its clean-up.
    const isOwnStep =
      !isCleanUp || (record.hasStandingReport && this.failed.length === 0 && !this.suspect?.hasStandingReport)
    if (result === 'open' && isOwnStep) return Boolean((this.open = record))
    this.passOver(record, 'passing-step')
    const isLastOwnStep = isBeforeCleanUp && !isCleanUp && !this.suspect
    const isSuspect = lastErrorLine > 0 || record.hasStandingReport || isLastOwnStep
    if (result === 'open' || !isSuspect || this.failed.length > 0) return false
    this.suspect = record
    return ++this.suspects <= MAX_SUSPECTS
  }

  /** The steps whose ends have become worth reading, since a failed background step ran beside them. */
  newlyShared(): StepRecord[] {
    const steps = this.failed.flatMap(({ step }) => step.background?.sharedWith ?? [])
    return steps.flatMap((step) => {
      const record = this.passed.get(step)
      if (!record) return []
      this.passed.delete(step)
      this.shared.set(step, record)
      return record
    })
  }

  /** The totals to give if no step is in question. */
  get lastTotals(): string | null {
    return this.open?.totals?.text ?? null
  }

  choose(
    verdict: Verdict,
    known: readonly KnownStep[] = [],
  ): { records: StepRecord[]; passedOver: Decision[] } {
    const all = this.inQuestion(verdict)
    const named = all.filter(({ step }) => knownStepOf(step, known))
    const sinceSetUp = all.filter(({ step }) => step.start > this.lastSetUp || step.background)
    const records = [named, sinceSetUp].find((some) => some.length > 0) ?? all
    for (const record of records) this.adoptSharedLines(record, known)
    const tolerated = all
      .filter((it) => !records.includes(it))
      .flatMap((it) => sampleOf(it, 'tolerated-step'))
    const others = this.passedOver.filter(
      ({ step }) => !records.some((it) => [it.step, ...it.adoptedFrom].includes(step)),
    )
    return { records, passedOver: [...others, ...tolerated] }
  }

  private adoptSharedLines(record: StepRecord, known: readonly KnownStep[]): void {
    const { background } = record.step
    const startedAt = knownStepOf(record.step, known)?.startedAt
    for (const step of background?.sharedWith.toReversed() ?? []) {
      const hadStarted = startedAt
        ? (step.followedAt ?? Infinity) >= startedAt
        : // With no word on when it started, the search ends at the nearest report.
          background?.isStartKnown ||
          !judge(record).shown.some(({ confidence, shape }) => confidence === 'reported' && !shape)
      if (!hadStarted) return
      const other = this.shared.get(step)
      this.shared.delete(step)
      if (other) adopt(record, other)
    }
  }

  private passOver(record: StepRecord, reason: Reason): void {
    if (this.passedOver.length < SAMPLE.inAll) this.passedOver.push(...sampleOf(record, reason))
  }

  private inQuestion({ outcome }: Verdict): StepRecord[] {
    const { failed, open, suspect, last } = this
    if (outcome === 'success') return []
    const reports = open && (open.hasStandingReport || open.listed.all.length > 0) ? [open] : []
    if (failed.length > 0) return [...failed, ...reports]
    if (outcome === 'unknown') return open ? [open] : []
    const likeliest = reports[0] ?? (outcome === 'timed-out' ? (open ?? suspect) : (suspect ?? open)) ?? last
    return likeliest ? [likeliest] : []
  }
}

/**
 * Adds the likely failures in `from`, a step that passed, to a failed background step that may have printed them.
 * No line says which step wrote it, so an error of the passing step's own can be taken for the failed one's.
 */
function adopt(record: StepRecord, from: StepRecord): void {
  const likely = judge(from).shown.filter(({ confidence }) => confidence !== 'wrapper')
  if (likely.length === 0) return
  const { reportedUpTo } = record
  for (const candidate of likely) record.add({ ...candidate, alternative: undefined })
  record.reportedUpTo = Math.max(reportedUpTo, record.reportedUpTo)
  // Its failures are reported under the failed step's name, which the API may give by the time.
  const { name, failedAt, background } = record.step
  record.adoptedFrom.push(Object.assign(from.step, { name, failedAt, background }))
}

/** The API's step for a step of the log. One with a `name:` is logged as `Run …`, so times are compared. */
export function knownStepOf(step: Step, known: readonly KnownStep[]): KnownStep | undefined {
  const { name, failedAt, background } = step
  const ranThen = ({ startedAt, completedAt }: KnownStep): boolean =>
    failedAt !== undefined &&
    failedAt >= (startedAt ?? Infinity) &&
    failedAt < (completedAt ?? 0) + CLOCK_SLACK_MS
  // Two steps may run the same command, so a name counts only where a time cannot.
  const isUntimed = ({ startedAt }: KnownStep): boolean => failedAt === undefined || startedAt === null
  const running = known.filter(ranThen)
  // Several may have run side by side. The step that waits for them fails too, but ends no sooner.
  const sideBySide =
    running.find((it) => it.name === name) ?? running.toSorted((a, b) => a.completedAt! - b.completedAt!)[0]
  return (background ? sideBySide : running.at(-1)) ?? known.find((it) => it.name === name && isUntimed(it))
}

function sampleOf(record: StepRecord, reason: Reason): Decision[] {
  const candidates = record.candidates.slice(0, SAMPLE.ofEachStep)
  return candidates.map((candidate) => ({ ...undecided(candidate), result: 'dropped', reasons: [reason] }))
}
