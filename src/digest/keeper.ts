import { STEP_KEYWORDS } from '../log/steps.js'
import { WINDOW, type LogWindow, type Watcher } from '../log/watcher.js'
import type { LineRange } from '../report/report.js'
import { Claim, LinePool, type KeptLine } from './pool.js'
import { ALARM_KEYWORDS, alarmOf, kindOf, statesFailure } from './signals.js'
import { StepTracker, type Step } from './step-tracker.js'

export interface Bread {
  head: number
  tail: number
}

/** All that is remembered of a log. */
export interface KeptLog {
  lineCount: number
  lines: KeptLine[]
  failedSteps: Step[]
}

const [STEP_HIT, ALARM_HIT] = [1, 2]
const BEFORE_ALARM = 4
const AFTER_ALARM = 16
/** The lines before a failing step's end are kept whatever they say. */
const LEAD_UP = 250
const MAX_BLOCK = 200
/** Further lines of one shape add nothing, so a thousand copies of an error cost as much as three. */
const ALARMS_OF_A_SHAPE = 3
const EARLY_ALARMS = 50
/** In a log with this many alarms, a line that only mentions failure would never be shown. */
const ALARMS_WITH_MENTIONS = 2000
/** Copies that differ in a name have many shapes, so the first error of each wording outlasts them. */
const KINDS = { most: 100, withinAlarms: 10_000 }
const AFTER_NEW_KIND = 4
const SHAPE_SLOTS = 1 << 14
const RECENT_SLOTS = 4096

/** Watches a log go by and keeps the lines that a digest might show. */
export class LineKeeper implements Watcher {
  readonly keywords = [STEP_KEYWORDS, ALARM_KEYWORDS]
  private readonly pool = new LinePool()
  private readonly steps = new StepTracker()
  /** Pairs of shape and count. A new shape takes the old one's slot: a repeat may pass for new, never the reverse. */
  private readonly shapes = new Int32Array(2 * SHAPE_SLOTS)
  private readonly seenBefore = new Uint32Array(RECENT_SLOTS)
  private readonly kinds = new Set<string>()
  private lineCount = 0
  private previousShape = 0
  private run: KeptLine | undefined
  private alarms = 0
  private contextUpTo = 0
  private leadUpTo = 0

  constructor(private readonly bread: Bread) {}

  visit(line: number, hits: number, log: LogWindow): void {
    const shape = log.shape(line)
    const seenBefore = this.countShape(shape)
    this.lineCount = line
    this.seenBefore[line % RECENT_SLOTS] = seenBefore
    // A step's head would be out of the window by the time the step fails.
    if (line % (WINDOW / 2) === 0) for (const step of this.steps.recent) this.keepHead(step, log)
    if (shape === this.previousShape && this.extendsRun(line, log)) {
      if (line > this.bread.head) return
    } else {
      this.run = undefined
    }
    this.previousShape = shape

    if (line <= this.bread.head) this.keep(line, line, Claim.bread, log)
    if (hits & STEP_HIT && !this.steps.isFull) this.noteStep(line, log)
    if (hits & ALARM_HIT && seenBefore < ALARMS_OF_A_SHAPE && this.isAlarm(log.text(line)!)) {
      this.alarms++
      this.keep(Math.max(line - BEFORE_ALARM, this.contextUpTo + 1), line, this.contextClaim(), log)
      if (this.isNewKind(log.text(line)!)) this.keep(line, line + AFTER_NEW_KIND, Claim.early, log)
      this.contextUpTo = line + AFTER_ALARM
    }
    if (line <= this.contextUpTo) this.keep(line, line, this.contextClaim(), log)
  }

  end(lastLine: number, log: LogWindow): void {
    this.keep(lastLine - this.bread.tail + 1, lastLine, Claim.bread, log)
    if (this.steps.failed.length === 0) this.keep(lastLine - LEAD_UP, lastLine, Claim.step, log)
  }

  keepBlock({ from, to }: LineRange, log: LogWindow): void {
    this.keep(from - 2, Math.min(to + 2, from + MAX_BLOCK), Claim.failure, log)
  }

  kept(): KeptLog {
    return { lineCount: this.lineCount, lines: this.pool.inOrder(), failedSteps: this.steps.failed }
  }

  private countShape(shape: number): number {
    const { shapes } = this
    const slot = 2 * ((shape ^ (shape >>> 16)) & (SHAPE_SLOTS - 1))
    if (shapes[slot] !== shape) shapes[slot + 1] = 0
    shapes[slot] = shape
    return shapes[slot + 1]!++
  }

  /** A kept line stands for all the equal lines after it, however many. */
  private extendsRun(line: number, log: LogWindow): boolean {
    const run = this.run ?? this.pool.get(line - 1)
    if (run === undefined || run.text === '' || run.text !== log.text(line)) return false
    run.last = line
    this.run = run
    return true
  }

  private isAlarm(text: string): boolean {
    return this.alarms < ALARMS_WITH_MENTIONS ? alarmOf(text) !== 'none' : statesFailure(text)
  }

  private isNewKind(text: string): boolean {
    const { size } = this.kinds
    if (size === KINDS.most || this.alarms > KINDS.withinAlarms || !statesFailure(text)) return false
    return this.kinds.add(kindOf(text)).size > size
  }

  private contextClaim(): Claim {
    return this.alarms <= EARLY_ALARMS ? Claim.early : Claim.context
  }

  private noteStep(line: number, log: LogWindow): void {
    const failed = this.steps.note(line, log.text(line)!)
    if (failed === undefined) return
    const from = line - Math.max(LEAD_UP, this.bread.tail)
    this.keepHead(failed, log)
    this.keep(Math.max(from, this.leadUpTo + 1), line, Claim.step, log)
    this.leadUpTo = line
  }

  private keepHead({ start, outputStart }: Step, log: LogWindow): void {
    if (start < this.lineCount - WINDOW) return
    this.keep(start, start + this.bread.head, Claim.step, log)
    this.keep(outputStart, outputStart + this.bread.head, Claim.step, log)
  }

  private keep(from: number, to: number, claim: Claim, log: LogWindow): void {
    for (let line = Math.max(1, from); line <= to; line++) {
      const seenBefore = line > this.lineCount ? 0 : this.seenBefore[line % RECENT_SLOTS]!
      this.pool.keep(line, claim, seenBefore, log)
    }
  }
}
