/** Offers lines to formats, and files their findings and signals in a step's record. It decides nothing. */
import { CARRIES_ON } from '../../lines/vocabulary/tolerated.js'
import { PASSED_TEST } from '../../lines/vocabulary/success.js'
import { STATED_ERROR } from '../../lines/vocabulary/errors.js'
import { shorten } from '../../log/clip.js'
import { WINDOW } from '../../log/watcher.js'
import { candidateOf, type Candidate, type Origin } from '../candidate.js'
import {
  RECAP,
  type FallbackFormat,
  type Finding,
  type Reading,
  type Signal,
  type Totals,
} from '../format.js'
import { FALLBACKS, LAST_FALLBACKS, LAST_WORDS_FORMAT, LIST_FALLBACKS } from '../fallbacks/index.js'
import { onlyPassesOn } from '../ranker/cues.js'
import { isFrame } from '../text/frames.js'
import { LineCursor, type Line, type TaskLine, type TaskLines } from '../text/lines.js'
import { headOfTrace } from '../text/trace.js'
import { isDecoration } from '../text/wording.js'
import type { StepRecord } from './step-record.js'

// A sweep offers lines that no format has read to the fallback formats. It is slow, so a log gets only so many:
// of the lines above a wrapper, and of all that the window holds of a step's end.
const MAX_WRAPPER_SWEEPS = 20
const MAX_FULL_SWEEPS = 3
/** Further from a failure than this many lines, only stated errors and lists of failures are looked for. */
const NEAR = 200
/** Within this many, any line is a candidate. */
const VERY_NEAR = 50
const LAST_WORDS = { count: 5, within: 100, length: 200 }
const TOTALS_FORMAT = { name: 'totals', tool: 'log' }

export class Collector {
  private fullSweeps = MAX_FULL_SWEEPS
  private wrapperSweeps = MAX_WRAPPER_SWEEPS

  constructor(
    private readonly lines: TaskLines,
    private readonly onCandidate: (candidate: Candidate) => void,
  ) {}

  /** Offers a line to formats until one reads it. */
  offer(record: StepRecord, line: TaskLine, formats: readonly FallbackFormat[]): void {
    const task = record.tasks.of(line.task)
    const reading = line.number > task.readUpTo ? this.read(record, line, formats) : undefined
    if (!reading) return
    const { findings = [], signals = [], through } = reading
    task.readUpTo = through?.number ?? line.number
    if (through && findings.length === 0) record.noteHarmless({ from: line.number, to: through.number })
    if (findings[0]?.confidence === 'wrapper') task.testsFrom = undefined
    for (const signal of signals) this.follow(record, signal, line)
  }

  file(
    record: StepRecord,
    findings: Finding[],
    format: Origin['format'],
    trigger: TaskLine,
    through?: Line,
  ): void {
    const task = record.tasks.of(trigger.task)
    const origin = { format, step: record.step, scope: task.scope, trigger, through }
    for (const finding of findings) {
      const candidate = candidateOf(finding, origin)
      candidate.printed = [...new Set([trigger.number, candidate.line])].map(
        (line) => this.lines.log.text(line) ?? '',
      )
      const isWrapper = candidate.confidence === 'wrapper'
      if (isWrapper && format !== TOTALS_FORMAT) this.noteProgramEnd(record, candidate, trigger)
      if (candidate.confidence === 'reported') task.reportedUpTo = candidate.span.to
      if (!isWrapper) this.noteCarryingOn(record, candidate, trigger, through)
      const isNew = record.add(candidate, task.section === RECAP)
      // A sweep yields many candidates, and the digest is told of the likely ones afterwards.
      if (isNew && format !== TOTALS_FORMAT && !LAST_FALLBACKS.some((it) => it === format))
        this.onCandidate(candidate)
      if (isWrapper && !record.hasStandingReport && this.wrapperSweeps-- > 0) {
        this.sweep(record, trigger.number - NEAR, trigger.number - 1)
        record.sweptUpTo = Math.max(record.sweptUpTo, candidate.span.to)
      }
    }
  }

  /** Reads a step's last words, and the trace that they belong to. */
  readLastWords(record: StepRecord, lastLine: number): void {
    record.lastWords = this.lastWords(record, lastLine)
    this.readTraceOf(record, record.lastWords.slice(0, 2))
  }

  sweepEnd(record: StepRecord, lastLine: number): void {
    this.sweep(record, lastLine - (this.fullSweeps-- > 0 ? WINDOW - 10 : NEAR), lastLine)
  }

  private read(record: StepRecord, line: TaskLine, formats: readonly FallbackFormat[]): Reading | undefined {
    for (const format of formats) {
      const match = format.trigger.exec(line.text)
      const reading =
        match &&
        format.read(
          match,
          new LineCursor(this.lines, line, record.tasks.of(line.task).section, record.step.name),
        )
      if (!reading) continue
      this.file(record, reading.findings ?? [], format, line, reading.through)
      return reading
    }
    return undefined
  }

  private follow(record: StepRecord, signal: Signal, line: TaskLine): void {
    const task = record.tasks.of(line.task)
    switch (signal.kind) {
      case 'section':
        return record.tasks.setSection(task, signal.name)
      case 'prefix':
        return this.lines.learnPackage(signal.name)
      case 'tests-start':
        task.testsFrom = line.number
        return
      case 'totals':
        return this.followTotals(record, signal.totals, line)
      case 'passed-on-retry':
        record.clearedAt = line.number
        record.sweptUpTo = Math.max(record.sweptUpTo, task.readUpTo)
        return record.note({ ...signal, line: line.number })
      case 'errors-ignored':
        record.clearedAt = line.number
        return record.note({ ...signal, line: line.number, scope: task.scope })
      default:
        return task.move(signal)
    }
  }

  private followTotals(record: StepRecord, totals: Totals, line: TaskLine): void {
    const task = record.tasks.of(line.task)
    const { testsFrom } = task
    task.testsFrom = undefined
    record.addTotals(totals)
    if (totals.failed) {
      return this.file(
        record,
        [{ message: totals.text ?? line.text, confidence: 'wrapper' }],
        TOTALS_FORMAT,
        line,
      )
    }
    const holdsReports = testsFrom !== undefined && task.reportedUpTo > testsFrom
    if (holdsReports) record.clearedAt = line.number
    record.note({ kind: 'success', line: line.number, scope: task.scope, testsFrom })
    record.noteHarmless({ from: line.number, to: line.number })
  }

  /** What comes just before a wrapper is the last words of the program that failed. */
  private noteProgramEnd(record: StepRecord, wrapper: Candidate, line: TaskLine): void {
    const lastLines = new LineCursor(this.lines, line).before(3)
    const last = lastLines.find(({ text }) => !isDecoration(text))
    if (last) {
      wrapper.message = `${wrapper.message.replace(/\.$/, '')}. Last output: ${shorten(last.text, LAST_WORDS.length)}`
      wrapper.evidence.unshift(last)
    }
    this.readTraceOf(record, lastLines)
    const task = line.task === '' ? undefined : record.tasks.of(line.task)
    const { reportedUpTo } = task ?? record
    record.note({ kind: 'program-failed', line: line.number, lastLines, scope: task?.scope, reportedUpTo })
  }

  private noteCarryingOn(
    record: StepRecord,
    candidate: Candidate,
    trigger: TaskLine,
    last: Line = trigger,
  ): void {
    // A tool's report may have a closing line of its own.
    const within = candidate.confidence === 'guess' ? 1 : 2
    const next = new LineCursor(this.lines, trigger)
      .at(last)
      .find(within, ({ text }) => CARRIES_ON.test(text))
    if (next) record.note({ kind: 'carried-on', line: next.number, candidate })
  }

  /** Reads the trace that some last lines belong to, unless a format has. */
  private readTraceOf(record: StepRecord, last: Line[]): void {
    const frame = last.map(({ number }) => this.lines.read(number)).find((line) => line && isFrame(line.text))
    const head = frame && headOfTrace(new LineCursor(this.lines, frame))
    const line = head && this.lines.read(head.number)
    const succeededAt = record.eventsOf('success').at(-1)?.line ?? 0
    if (line && line.number > succeededAt) this.offer(record, line, [LAST_WORDS_FORMAT])
  }

  /** Offers the lines that no format has read to the fallback formats. */
  private sweep(record: StepRecord, from: number, to: number): void {
    const first = Math.max(from, record.sweptUpTo + 1, record.step.outputStart)
    const taken = new Set<number>()
    // A report that only passes on a failure may quote the lines that say why.
    const spans = record.candidates.map(({ message, span, line }) =>
      onlyPassesOn(message) ? { from: line, to: line } : span,
    )
    for (const span of [...spans, ...record.harmless]) {
      for (let number = Math.max(first, span.from); number <= span.to; number++) taken.add(number)
    }
    const readUpTo = new Map<string, number>()
    const successes = new Set(record.eventsOf('success').map(({ line }) => line))
    for (let number = first; number <= to; number++) {
      // What a fallback began to read in one program's output cannot go on in the next one's.
      if (successes.has(number)) readUpTo.clear()
      const line = taken.has(number) ? undefined : this.lines.trigger(number)
      if (line && to - number < NEAR && PASSED_TEST.test(line.text)) record.passedTests.push(number)
      if (!line || number <= (readUpTo.get(line.task) ?? 0) || isDecoration(line.text)) continue
      const reading = this.read(record, line, fallbacksFor(line, to - number))
      readUpTo.set(line.task, reading?.through?.number ?? 0)
    }
    record.sweptUpTo = Math.max(record.sweptUpTo, to)
  }

  private lastWords({ step }: StepRecord, lastLine: number): Line[] {
    const words: Line[] = []
    const first = Math.max(step.outputStart, lastLine - LAST_WORDS.within)
    for (let number = lastLine; number >= first && words.length < LAST_WORDS.count; number--) {
      const line = this.lines.trigger(number)
      if (line && !isDecoration(line.text)) words.push(line)
    }
    return words
  }
}

function fallbacksFor({ text, isRunnerError }: TaskLine, linesToEnd: number): readonly FallbackFormat[] {
  if (linesToEnd <= VERY_NEAR) return LAST_FALLBACKS
  return linesToEnd <= NEAR || isRunnerError || STATED_ERROR.test(text) ? FALLBACKS : LIST_FALLBACKS
}
