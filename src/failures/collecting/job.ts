import type { StepMark } from '../../log/steps.js'
import type { TaskLine, TaskLines } from '../reading/cursor.js'
import type { Collector } from './collector.js'
import { Step } from './step.js'

const MAX_FAILED_STEPS = 10
const MAX_SUSPECT_STEPS = 10
const MAX_COMMANDS = 200
/** An action that fails ends with the runner's error, give or take a line of its own. */
const LINES_AFTER_ERROR = 2

/** Cuts a whole-job log into steps, and keeps those that may hold the failure. */
export class Job {
  step = new Step(1)
  readonly failed: Step[] = []
  /** The likeliest of the other steps, for a job that failed with no mark saying where. */
  suspect: Step | undefined
  /** The log ends in this step, so nothing says how it went. */
  open: Step | undefined
  private echoesUntil = 0
  private suspects = MAX_SUSPECT_STEPS
  private readonly commands = new Map<string, number>()

  constructor(
    private readonly lines: TaskLines,
    private readonly collector: Collector,
  ) {}

  /** Whether a line is part of the script that the runner echoes before running it. */
  isEcho(line: number): boolean {
    return line <= this.echoesUntil
  }

  mark(mark: StepMark, line: TaskLine): void {
    const { number } = line
    if (mark.kind === 'error') this.step.flagged = number
    else if (mark.kind === 'echo-end') this.endEcho(number)
    else if (mark.kind === 'clean-up') this.next(number, this.endedInError(number), true)
    else if (mark.kind === 'end') this.end(mark, line)
    else if (mark.echoes) {
      this.next(number, this.endedInError(number))
      this.echoesUntil = number + 1000
    } else {
      // Travis says which command this was only at its end; yarn prints the same `$ `.
      if (this.commands.size >= MAX_COMMANDS) this.commands.clear()
      this.commands.set(mark.name.slice(0, 40).trim(), number)
    }
  }

  finish(lastLine: number): void {
    const { step } = this
    const failed = this.endedInError(lastLine + 1) || step.exitCode !== null
    if (step.isCleanUp && !failed) return
    this.collector.close(step, lastLine)
    if (failed) this.failed.push(step)
    else this.open = step
  }

  private endEcho(line: number): void {
    if (!this.isEcho(line)) return
    this.echoesUntil = line
    this.step.restart(line + 1)
  }

  private end({ failed, exitCode }: StepMark & { kind: 'end' }, line: TaskLine): void {
    if (this.isEcho(line.number)) return
    const command = /^The command "(.*?)(?:" (?:failed and )?exited with|$)/.exec(line.text)?.[1]
    const start = this.commands.get(command?.slice(0, 40).trim() ?? '')
    if (start !== undefined && this.failed.length < MAX_FAILED_STEPS) this.step.restart(start + 1)
    this.commands.clear()
    if (failed) this.step.exitCode = exitCode
    if (failed && exitCode === null) this.step.stopped = line
    this.next(line.number, failed)
  }

  private endedInError(line: number): boolean {
    const { flagged, isReported } = this.step
    return (
      isReported || (flagged > 0 && line - flagged <= LINES_AFTER_ERROR + this.errorLength(flagged, line))
    )
  }

  /** The runner's error may run over several lines, such as a stack trace. */
  private errorLength(flagged: number, end: number): number {
    let length = 0
    while (length < 40 && flagged + length + 1 < end && this.lines.read(flagged + length + 1)?.indent)
      length++
    return length
  }

  private next(line: number, failed: boolean, isCleanUp = false): void {
    // Past this many, the rest of the log is taken as one step.
    if (this.failed.length >= MAX_FAILED_STEPS) return
    const { step } = this
    const isSuspect =
      step.flagged > 0 || step.certain.size > 0 || (isCleanUp && !step.isCleanUp && !this.suspect)
    if (failed) {
      this.collector.close(step, line - 1)
      this.failed.push(step)
    } else if (isSuspect && this.failed.length === 0) {
      if (this.suspects-- > 0) this.collector.close(step, line - 1)
      this.suspect = step
    }
    this.step = new Step(line + 1, isCleanUp)
  }
}
