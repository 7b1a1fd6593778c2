/** A failure among the lines of its step, which is all that the proof of "worth a re-run" may draw on. */
import type { Candidate } from '../../failures/candidate.js'
import { wordsOf } from '../../failures/fingerprint.js'
import type { Term } from '../../lines/term.js'
import type { LineRange } from '../../log/range.js'
import { isCertain } from '../../report/advice.js'
import type { Failure } from '../../report/report.js'
import { type OutputLine, readLine, type Role, type StepOutput } from './output.js'

/** What logwich itself ran, if the log is that of a wrapped step. */
export interface WrappedCommand {
  text: string
  exitCode: number | null
}

export interface FailureContext {
  failure: Failure
  isTest: boolean
  /** Its FAIL line's words, as if they were a line of the log. */
  words: OutputLine
  span: LineRange
  /** The lines in its span, or its evidence if those were not kept. */
  report: OutputLine[]
  output: StepOutput
  /** Empty if it is not known. */
  script: string
  exitCode: number | null
  /** The step is an action that runs no script of the job's. */
  isAction: boolean
}

const ACTION = /^Run [\w.-]+\/[\w./-]+@/

export function contextOf(
  failure: Failure,
  { step, blocks }: Candidate,
  output: StepOutput,
  command: WrappedCommand | undefined,
): FailureContext {
  const { logRange, logLine, tool } = failure
  // An exit code, or a FAIL line that logwich printed after the command, stands at the end of the output.
  const isAtEnd =
    logRange === null || tool === 'exit status' || (output.isKept && logRange.from > output.last)
  const span = isAtEnd
    ? { from: output.last + 1, to: output.last + 1 }
    : { from: logRange.from, to: Math.max(logRange.to, blocks.at(-1)?.to ?? 0) }
  const number = isAtEnd ? span.from : logLine!
  // The last output that an exit code quotes is judged where it stands.
  const words = readLine(number, wordsOf(failure).replace(/\. Last output: .*/, ''))
  const isKept = output.isKept && span.from >= output.first
  return {
    failure,
    isTest: failure.tests.length > 0,
    words: words.fault ? { ...words, role: roleOfFault(failure, words, output) } : words,
    span,
    report: isKept
      ? output.lines(span.from, span.to)
      : failure.evidence.map((text) => readLine(number, text)),
    output,
    // Travis names a step after its command, and echoes no script.
    script: command?.text ?? step.script ?? step.name ?? '',
    exitCode: command ? command.exitCode : output.exitCode,
    isAction: command === undefined && step.script === null && ACTION.test(step.name ?? ''),
  }
}

/** What a tool reports as its failure is no mere warning. A guess may be one, whose label its words have lost. */
function roleOfFault(failure: Failure, words: OutputLine, output: StepOutput): Role {
  if (isCertain(failure)) return 'fault'
  const [logged] = output.lines(words.number, words.number)
  if (words.fault === 'disk' && logged?.role === 'aside') return 'fault'
  return logged?.fault ? logged.role : words.role
}

/** Whether the failure's words or a line of its report are of this kind. */
export function says(term: Term, { words, report }: FailureContext): boolean {
  return [words, ...report].some(({ text }) => term.test(text))
}
