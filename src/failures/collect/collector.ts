/** Offers lines to formats, and files their findings and signals in a step's record. It decides nothing. */
import { MASK } from '../../log/redaction/spans.js'
import { CARRIES_ON } from '../../lines/vocabulary/tolerated.js'
import { isWrapperLine } from '../../lines/vocabulary/wrappers.js'
import { shorten } from '../../log/clip.js'
import { candidateOf, surePlace, type Candidate, type Origin } from '../candidate.js'
import { wordsOf } from '../fingerprint.js'
import { RECAP, type FallbackFormat, type Finding, type Reading, type Signal } from '../format.js'
import { LineCursor, type Line, type TaskLine, type TaskLines, isDecoration } from '../text/lines.js'
import { GuessReader, Note } from './guess-reader.js'
import { remember, type StepRecord } from './step-record.js'

const LAST_WORDS = { count: 5, within: 100, length: 200 }
const TOTALS_FORMAT = { name: 'totals', tool: 'log' }

export class Collector {
  readonly guesses: GuessReader

  /** `onFound` is told of each new candidate of a tool's format. */
  constructor(
    private readonly lines: TaskLines,
    private readonly onFound: (candidate: Candidate) => void,
    /** With a baseline, any report may turn out to be usual and lose to a guess, so all guesses are read. */
    private readonly hasBaseline: boolean,
  ) {
    this.guesses = new GuessReader(lines, (record, line, formats) => {
      const { format, reading = {} } = this.read(record, line, formats) ?? {}
      if (format)
        this.file(record, reading.findings ?? [], { format, trigger: line, through: reading.through })
      return format && reading
    })
  }

  /** Offers a line to tools' formats until one reads it. */
  offer(record: StepRecord, line: TaskLine, formats: readonly FallbackFormat[]): void {
    const found = line.number > record.tasks.of(line.task).readUpTo && this.read(record, line, formats)
    if (found) this.take(record, line, found.format, found.reading)
  }

  /** Files what a tool's format, or a user's pattern, has read. */
  take(record: StepRecord, trigger: TaskLine, format: Origin['format'], reading: Reading): void {
    const { findings = [], signals = [], through } = reading
    const task = record.tasks.of(trigger.task)
    task.readUpTo = through?.number ?? trigger.number
    for (const candidate of this.file(record, findings, { format, trigger, through, run: task.run }))
      this.onFound(candidate)
    if (through && findings.length === 0) this.noteHarmless(record, trigger.number, through.number)
    if (findings[0]?.confidence === 'wrapper') task.testsFrom = undefined
    for (const signal of signals) this.follow(record, signal, trigger)
  }

  /** Keeps the last lines of a step that may have failed, and reads its remaining guesses. */
  finish(record: StepRecord, lastLine: number): void {
    record.lastWords = []
    const first = Math.max(record.step.outputStart, lastLine - LAST_WORDS.within)
    for (let number = lastLine; number >= first && record.lastWords.length < LAST_WORDS.count; number--) {
      const line = this.lines.trigger(number)
      // A line that was masked whole looks like a rule, but the step did print something.
      if (line && (line.text === MASK || !isDecoration(line.text))) record.lastWords.push(line)
    }
    this.guesses.finish(record, lastLine)
  }

  private read(
    record: StepRecord,
    line: TaskLine,
    formats: readonly FallbackFormat[],
  ): { format: FallbackFormat; reading: Reading } | undefined {
    const at = new LineCursor(this.lines, line, record.tasks.of(line.task).section, record.step.name)
    for (const format of formats) {
      const match = format.trigger.exec(line.text)
      const reading = match && format.read(match, at)
      if (reading) return { format, reading }
    }
    return undefined
  }

  /** Returns the candidates that are new. */
  private file(
    record: StepRecord,
    findings: Finding[],
    found: Pick<Origin, 'format' | 'through' | 'run'> & { trigger: TaskLine },
  ): Candidate[] {
    const { format, trigger, through = trigger } = found
    const task = record.tasks.of(trigger.task)
    const at = new LineCursor(this.lines, trigger)
    return findings.flatMap((finding) => {
      const candidate = candidateOf(finding, { ...found, step: record.step, scope: task.scope })
      const { confidence, line, span } = candidate
      candidate.printed = [...new Set([trigger.number, line])].map((it) => this.lines.log.text(it) ?? '')
      if (confidence === 'reported') task.reportedUpTo = span.to
      if (confidence === 'wrapper' && format !== TOTALS_FORMAT) this.noteProgramEnd(record, candidate, at)
      const isSpecific = confidence === 'reported' && (finding.test ?? surePlace(candidate))
      if (confidence === 'wrapper') this.guesses.noteProgramEnd(trigger.number)
      // Look two lines down for a report, since its tool may print a footer before the script says `continuing`.
      else if (!isSpecific) candidate.isCarriedOn = !!at.at(through).find(finding.guess ? 1 : 2, CARRIES_ON)
      // A report such as `Command failed: make` may quote the real error, so guesses may still read its other lines.
      const mayQuoteCause = finding.guess !== 'traceback' && isWrapperLine(candidate.message)
      if ('keywords' in format || format === TOTALS_FORMAT || finding.failsRun)
        this.guesses.note(mayQuoteCause ? { from: line, to: line } : span, Note.taken)
      if (isSpecific && !mayQuoteCause && !this.hasBaseline) record.lastSpecificReport = span.from
      return record.add(candidate, task.section === RECAP) ? candidate : []
    })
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
        return this.followTotals(record, signal, line)
      case 'run-start':
        return task.beginRun(line.number)
      case 'run-end':
        return task.beginRun()
      case 'passed-on-retry': {
        const { tests, attempt } = signal
        record.clearedAt = task.readUpTo
        return remember(record.passes, { tests, attempt, run: task.run, line: task.readUpTo })
      }
      case 'errors-ignored':
        record.clearedAt = line.number
        return remember(record.ignored, { from: signal.from, to: line.number - 1, scope: task.scope })
      default:
        return task.move(signal)
    }
  }

  private followTotals(record: StepRecord, { totals }: Signal & { kind: 'totals' }, line: TaskLine): void {
    const task = record.tasks.of(line.task)
    const { testsFrom } = task
    task.testsFrom = undefined
    record.addTotals(totals)
    if (totals.failed) {
      const wrapper: Finding = { message: totals.text ?? line.text, confidence: 'wrapper' }
      this.file(record, [wrapper], { format: TOTALS_FORMAT, trigger: line })
      return
    }
    const holdsReports = testsFrom !== undefined && task.reportedUpTo > testsFrom
    if (holdsReports) record.clearedAt = line.number
    remember(record.successes, { line: line.number, scope: task.scope, testsFrom })
    this.noteHarmless(record, line.number, line.number)
  }

  private noteHarmless(record: StepRecord, from: number, to: number): void {
    remember(record.harmless, { from, to })
    this.guesses.note({ from, to }, Note.taken)
  }

  /** A wrapper such as `make: *** Error 2` ends a failed program. Adds that program's last line to its message. */
  private noteProgramEnd(record: StepRecord, wrapper: Candidate, at: LineCursor): void {
    const { line } = at
    const lastLines = at.before(3)
    const last = lastLines.find(({ text }: Line) => !isDecoration(text))
    if (last) {
      wrapper.message = `${wrapper.message.replace(/\.$/, '')}. Last output: ${shorten(last.text, LAST_WORDS.length)}`
      wrapper.words = wordsOf(wrapper)
      wrapper.evidence.unshift(last)
    }
    const task = line.task === '' ? undefined : record.tasks.of(line.task)
    const { reportedUpTo } = task ?? record
    remember(record.programEnds, { line: line.number, lastLines, scope: task?.scope, reportedUpTo })
  }
}
