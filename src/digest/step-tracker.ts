import { stepMarkOf } from '../log/steps.js'

export interface Step {
  name: string
  start: number
  /** The first line after the runner's echo of the script and its environment. */
  outputStart: number
  end: number
}

const RECENT_STARTS = 50
/** Steps that fail after this many have nothing to add to the first. */
const MAX_FAILED = 8

/** Finds the steps that failed in a whole-job log. A single command's log has none. */
export class StepTracker {
  private starts: Step[] = []
  private echoes = false
  private readonly exited: Step[] = []
  /** An action has no exit code to show; its step ends in a reported error. */
  private reported: Step | undefined

  get failed(): Step[] {
    return this.exited.length > 0 || !this.reported ? this.exited : [this.reported]
  }

  get isFull(): boolean {
    return this.exited.length === MAX_FAILED
  }

  get recent(): Step[] {
    return this.starts.slice(-3)
  }

  /** Returns the step, if this line says that it failed. */
  note(line: number, text: string): Step | undefined {
    const mark = stepMarkOf(text)
    const current = this.starts.at(-1)
    // Under a runner that echoes scripts, `$ …` is only some tool's output.
    if (mark?.kind === 'start' && (mark.echoes || !this.echoes)) {
      this.echoes = mark.echoes
      this.starts = mark.echoes ? [] : this.starts.slice(1 - RECENT_STARTS)
      this.starts.push({ name: mark.name, start: line, outputStart: line, end: line })
    }
    if (current === undefined) return undefined
    if (mark?.kind === 'echo-end' && current.outputStart === current.start) current.outputStart = line + 1
    if (mark?.kind === 'error' && this.echoes) return (this.reported = { ...current, end: line })
    if (mark?.kind === 'clean-up') this.starts = []
    if (mark?.kind !== 'end') return undefined
    const named = this.starts.findLast(({ name }) => text.includes(`"${name}`) || text.includes(`${name} "`))
    const step = { ...(named ?? current), end: line }
    this.starts = []
    if (!mark.failed) return undefined
    this.exited.push(step)
    return step
  }
}
