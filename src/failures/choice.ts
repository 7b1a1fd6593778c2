/**
 * The rules work on one step at a time. Each looks at the candidates that are still open, and shows,
 * drops or amends some. The choice remembers which rule did what, for `--explain`.
 */
import type { Confidence } from '../report/report.js'
import type { Candidate } from './candidate.js'
import type { StepRecord } from './collect/step-record.js'
import type { Verdict } from './findings.js'
import type { GuessShape } from './format.js'
import type { Features } from './ranker/features.js'

export interface RuleName {
  name: string
  /** One sentence, which `--explain` prints. */
  reason: string
}

export interface Rule extends RuleName {
  apply(choice: Choice): void
}

export interface Decision {
  /** With the rules' amendments. */
  candidate: Candidate
  shown: boolean
  /** The rule that showed or dropped it. Undefined while it is open. */
  rule: RuleName | undefined
  /** The rules that amended it before that. */
  amendedBy: RuleName[]
  /** What the ranker made of a guess. */
  ranking?: { score: number; features: Features }
}

/** What the rules know beyond the step's record. */
export interface Circumstances {
  verdict: Verdict
  /** Whether steps before and after this one are in question too. */
  isFirst: boolean
  isLast: boolean
  /** Whether one of a candidate's places is a file of the checkout. */
  isTracked: (candidate: Candidate) => boolean
  /** Whether a passing run printed it too. */
  isInBaseline: (candidate: Candidate) => boolean
}

export class Choice {
  /** In the order in which they were shown. */
  readonly shown: Candidate[] = []
  /** By the candidate as it was collected. */
  readonly decisions = new Map<Candidate, Decision>()
  private readonly byAmended = new Map<Candidate, Decision>()
  private rule: RuleName | undefined

  constructor(
    readonly record: StepRecord,
    readonly known: Circumstances,
  ) {
    for (const candidate of record.candidates.sort((a, b) => a.span.to - b.span.to)) this.add(candidate)
  }

  /** Whether anything says that the step failed. If not, it is judged on its text. */
  get hasFailed(): boolean {
    const { result } = this.record.step
    const hasVerdict = this.known.verdict.outcome !== 'unknown' || result === 'failed' || result === 'stopped'
    return hasVerdict || this.record.wrappers.some(({ line }) => line >= this.record.step.start)
  }

  get exitCode(): number | null {
    return this.record.step.exitCode ?? this.known.verdict.exitCode
  }

  /** Why the step did not run to its end, if it did not. What it printed last is then no cause. */
  get stopMessage(): string | undefined {
    const { outcome } = this.known.verdict
    if (outcome === 'cancelled') return 'Cancelled'
    return this.record.stopMessage ?? (outcome === 'timed-out' && this.known.isLast ? 'Timed out' : undefined)
  }

  apply(rule: Rule): void {
    this.rule = rule
    rule.apply(this)
  }

  /** The candidates that no rule has shown or dropped, in the order of the log. */
  open(confidence?: Confidence): Candidate[] {
    const open: Candidate[] = []
    for (const { rule, candidate } of this.decisions.values()) {
      if (!rule && candidate.confidence === (confidence ?? candidate.confidence)) open.push(candidate)
    }
    return open
  }

  /** Adds a candidate that no format found. */
  add(candidate: Candidate): Candidate {
    const decision = { candidate, shown: false, rule: undefined, amendedBy: [] }
    this.decisions.set(candidate, decision)
    this.byAmended.set(candidate, decision)
    return candidate
  }

  show(candidates: Candidate[]): void {
    for (const candidate of candidates) {
      const decision = Object.assign(this.decisionOn(candidate), { shown: true, rule: this.rule })
      this.shown.push(decision.candidate)
    }
  }

  drop(candidates: Candidate[]): void {
    for (const candidate of candidates) {
      const decision = this.decisionOn(candidate)
      if (decision.shown) this.shown.splice(this.shown.indexOf(decision.candidate), 1)
      Object.assign(decision, { shown: false, rule: this.rule })
    }
  }

  /** The record keeps the candidate as it was, so that a step can be judged twice. */
  amend(candidate: Candidate, changes: Partial<Candidate>): Candidate {
    const decision = this.decisionOn(candidate)
    decision.candidate = { ...decision.candidate, ...changes }
    if (this.rule) decision.amendedBy.push(this.rule)
    this.byAmended.set(decision.candidate, decision)
    return decision.candidate
  }

  wasAmendedBy(rule: RuleName, candidate: Candidate): boolean {
    return this.decisionOn(candidate).amendedBy.includes(rule)
  }

  /** Makes a guess count as a tool's own report. */
  promote(guess: Candidate): Candidate {
    return this.amend(guess, { confidence: 'reported', shape: undefined })
  }

  /** Makes a tool's report compete with the guesses. */
  demote(report: Candidate, shape: GuessShape): void {
    this.amend(report, { confidence: 'guess', shape })
  }

  score(guess: Candidate, score: number, features: Features): number {
    this.decisionOn(guess).ranking = { score, features }
    return score
  }

  private decisionOn(candidate: Candidate): Decision {
    return this.byAmended.get(candidate)!
  }
}
