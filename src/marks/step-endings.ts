import { type Timeline } from '../log/timeline.js'
import { hasFailed, type Step } from '../log/step.js'

/** The last lines of a step. A fault that stopped the step is reported in them. */
export interface StepEnding {
  step: Step
  firstLine: number
  lines: string[]
}

/** Enough for a build tool's stack trace and closing advice below the error. */
const ENDING_LINES = 300
const MAX_ENDINGS = 20

/** Returns a list that grows by the ending of each step that may have failed. */
export function keepStepEndings(timeline: Timeline): StepEnding[] {
  const endings: StepEnding[] = []
  timeline.onStepEnd((step, log, next) => {
    const { isCleanUp, outputStart, end } = step
    const previous = endings.at(-1)
    // A runner that shuts down may say so only after the exit code of the step that it killed.
    if (step.result === 'stopped' && end === step.start && previous?.step.end === end - 1)
      previous.lines.push(log.text(end) ?? '')
    // Some runners do not say that the job's last step failed.
    const isLast = !isCleanUp && next?.isCleanUp !== false
    if ((!hasFailed(step) && !isLast) || endings.length === MAX_ENDINGS) return
    const firstLine = Math.max(outputStart, end - ENDING_LINES + 1)
    const lines = Array.from({ length: end - firstLine + 1 }, (_, index) => log.text(firstLine + index) ?? '')
    endings.push({ step, firstLine, lines })
  })
  return endings
}

export function endingWith(line: number, endings: readonly StepEnding[]): StepEnding | undefined {
  return endings.find(({ firstLine, lines }) => line >= firstLine && line < firstLine + lines.length)
}
