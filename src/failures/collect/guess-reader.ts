/**
 * Offers the lines that no tool's format has read to the fallback formats. Most steps pass and need no guesses,
 * so it waits: until the step has failed, or until lines are about to leave the log's window.
 */
import { COMPLAINT, STATED_ERROR } from '../../lines/vocabulary/errors.js'
import { FAULT } from '../../lines/vocabulary/faults.js'
import { isWrapperLine } from '../../lines/vocabulary/wrappers.js'
import type { LineRange } from '../../log/range.js'
import { WINDOW } from '../../log/watcher.js'
import { FALLBACKS, PLAIN_LINE } from '../fallbacks/index.js'
import type { FallbackFormat, Reading } from '../format.js'
import { type TaskLine, type TaskLines, isDecoration } from '../text/lines.js'
import type { StepRecord } from './step-record.js'

/** What is noted of a line as it goes by. */
export const enum Note {
  /** A tool's format has read it. */
  taken = 1,
  hasErrorKeyword = 2,
  /** It is among the last lines of a program that failed, any of which may say why. */
  closesProgram = 4,
  hasDiskKeyword = 8,
}

/** Lines that are read even above a report: a full disk, or a program's last trace, may count as reported too. */
const MAY_BE_CONFIRMED = Note.hasDiskKeyword | Note.closesProgram
const CLOSING_LINES = 50
/** Further above the step's end, a plain line that only names a fault scores too low to be shown. */
const PLAIN_FAULT_LINES = 300
/** Lines are read this many at a time, once they are this far behind. */
const BATCH = { lines: 100, behind: WINDOW - 100 }
/**
 * A flood of errors must not slow the log down. Of each kind of line, this many are read far from the step's end,
 * and one more for each hundred batches that go by.
 */
const ALLOWANCE = { most: 200, perBatch: 0.01 }
const SLOTS = 8192
const MAX_SHAPES = 10_000

type Read = (record: StepRecord, line: TaskLine, formats: readonly FallbackFormat[]) => Reading | undefined

export class GuessReader {
  /** For each recent line, its number times 16 plus its notes. */
  private readonly notes = new Float64Array(SLOTS)
  private readonly allowance = { closing: ALLOWANCE.most, stated: ALLOWANCE.most, mentioned: ALLOWANCE.most }

  constructor(
    private readonly lines: TaskLines,
    private readonly read: Read,
  ) {}

  note({ from, to }: LineRange, note: Note): void {
    for (let line = Math.max(1, from); line <= to; line++)
      this.notes[line % SLOTS] = line * 16 + (this.notesOn(line) | note)
  }

  noteProgramEnd(line: number): void {
    this.note({ from: line - CLOSING_LINES, to: line }, Note.closesProgram)
  }

  /** Reads those lines about to leave the window that may hold an error. */
  keepUpWith(record: StepRecord, line: number): void {
    if (line - record.guessedUpTo < BATCH.behind || record.step.isCleanUp) return
    for (const kind of ['closing', 'stated', 'mentioned'] as const)
      this.allowance[kind] = Math.min(ALLOWANCE.most, this.allowance[kind] + ALLOWANCE.perBatch)
    this.readUpTo(record, record.guessedUpTo + BATCH.lines, (number) => this.mayHoldError(record, number))
  }

  /** Reads all that the window still holds of a step. */
  finish(record: StepRecord, lastLine: number): void {
    this.noteProgramEnd(lastLine)
    record.guessedUpTo = Math.max(record.guessedUpTo, lastLine - WINDOW)
    this.readUpTo(record, lastLine, () => true)
  }

  private readUpTo(record: StepRecord, last: number, isWanted: (line: number) => boolean): void {
    const readUpTo = new Map<string, number>()
    // A report of a test or a place beats any guess above it and any plain line below, so those are not read.
    const explainedAbove = record.lastSpecificReport > record.clearedAt ? record.lastSpecificReport : 0
    for (let number = Math.max(record.guessedUpTo + 1, record.step.outputStart); number <= last; number++) {
      // A line such as `BUILD SUCCESS` ends a program's output, and so any passage that a fallback has taken.
      if (readUpTo.size > 0 && record.successes.some(({ line }) => line === number)) readUpTo.clear()
      const notes = this.notesOn(number)
      const isRead = (number > explainedAbove || notes & MAY_BE_CONFIRMED) && isWanted(number)
      const line = isRead && !(notes & Note.taken) ? this.lines.trigger(number) : undefined
      if (!line || isDecoration(line.text)) continue
      if (number <= (readUpTo.get(line.task) ?? 0)) continue
      const reading =
        this.read(record, line, FALLBACKS) ?? (explainedAbove > 0 ? undefined : this.readPlain(record, line))
      // `Command failed: git describe` may have that command's own error between itself and its frames.
      const mayQuoteCause = isWrapperLine(reading?.findings?.[0]?.message ?? '')
      readUpTo.set(line.task, mayQuoteCause ? 0 : (reading?.through?.number ?? 0))
    }
    record.guessedUpTo = Math.max(record.guessedUpTo, last, ...readUpTo.values())
  }

  private readPlain(record: StepRecord, line: TaskLine): Reading | undefined {
    const isNearEnd = record.lastWords.length > 0 && record.lastLine - line.number < PLAIN_FAULT_LINES
    const mayBeCause = this.notesOn(line.number) & Note.closesProgram || (isNearEnd && FAULT.test(line.text))
    return mayBeCause ? this.read(record, line, [PLAIN_LINE]) : undefined
  }

  private mayHoldError({ shapes }: StepRecord, line: number): boolean {
    const { allowance, lines } = this
    const notes = this.notesOn(line)
    if (notes & Note.closesProgram && allowance.closing >= 1) return allowance.closing-- > 0
    if (!(notes & Note.hasErrorKeyword) || Math.max(allowance.stated, allowance.mentioned) < 1) return false
    // Lines that differ only in their numbers are read once.
    const shape = lines.log.shape(line)
    if (shapes.has(shape)) return false
    if (shapes.size < MAX_SHAPES) shapes.add(shape)
    const { text = '', isRunnerError } = lines.peek(line) ?? {}
    const kind = isRunnerError || STATED_ERROR.test(text) ? 'stated' : 'mentioned'
    return allowance[kind] >= 1 && (kind === 'stated' || COMPLAINT.test(text)) && allowance[kind]-- > 0
  }

  private notesOn(line: number): number {
    const notes = this.notes[line % SLOTS]! - line * 16
    return notes >= 0 && notes < 16 ? notes : 0
  }
}
