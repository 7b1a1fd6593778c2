import { WINDOW } from '../../log/watcher.js'
import type { LineRange } from '../../report/report.js'
import { RECAP, type Finding, type Parsed, type Parser } from '../parser.js'
import { FALLBACKS, LIST_FALLBACKS } from '../parsers/index.js'
import { headOfTrace, trace } from '../parsers/trace.js'
import { Cursor, type Line, type TaskLine, type TaskLines } from '../reading/cursor.js'
import { isFrame } from '../reading/frames.js'
import { shorten } from '../reading/wording.js'
import { entryOf, type Entry } from './entry.js'
import { bestHints } from './hints.js'
import type { Step } from './step.js'

const MAX_BLOCKS = { sure: 300, hint: 60, closing: 100 }
const MAX_WRAPPER_SWEEPS = 20
const MAX_LAST_WORDS = 200
const MAX_FULL_SWEEPS = 3
/** Further from a failure than this, only lists of failures count. */
const NEAR = 200
const CARRIES_ON = /(?<!not |before )\b(?:continuing|falling back)\b|\(ignored\)$/i
const NOT_WORDS =
  /^(?:##\[(?:end)?group\]|travis_(?:time|fold)|::(?:(?:end)?group|stop-commands)::|[-=_*~ ]*$)/

/** Runs parsers on lines, and files what they return under a step. */
export class Collector {
  private readonly blocks = { ...MAX_BLOCKS }
  private fullSweeps = MAX_FULL_SWEEPS
  private wrapperSweeps = MAX_WRAPPER_SWEEPS

  constructor(
    private readonly lines: TaskLines,
    private readonly onBlock: (block: LineRange) => void,
  ) {}

  /** Offers a line to parsers until one reads it. */
  offer(step: Step, line: TaskLine, parsers: Parser[]): void {
    const task = step.tasks.of(line.task)
    if (line.number <= task.through) return
    const parsed = this.parse(step, line, parsers)
    if (!parsed) return
    task.through = parsed.through?.number ?? line.number
    task.note(parsed)
    if (parsed.section !== undefined) step.tasks.noteSection()
    // Read, and found to be no failure.
    if (parsed.passed ?? (parsed.through && !parsed.findings?.length))
      step.swept = Math.max(step.swept, task.through)
    if (parsed.prefix !== undefined) this.lines.learnPackage(parsed.prefix)
    for (const test of parsed.passed ?? []) step.forgive(test)
    if (parsed.totals?.failed === false && task.testsFrom !== undefined)
      step.acquit(task.scope, task.testsFrom)
    if (parsed.ignoredBelow !== undefined) step.doubt(task.scope, parsed.ignoredBelow)
    if (parsed.testsStart || parsed.totals || parsed.findings?.[0]?.rank === 'wrapper')
      task.testsFrom = parsed.testsStart ? line.number : undefined
    if (parsed.totals) step.count(parsed.totals, line.number)
    if (parsed.totals?.failed) {
      this.record(step, [{ message: parsed.totals.text ?? line.text, rank: 'wrapper' }], 'log', line)
    }
  }

  record(step: Step, findings: Finding[], tool: string, line: TaskLine, through: Line = line): void {
    const task = step.tasks.of(line.task)
    const origin = { tool, line, through: through.number, scope: task.scope }
    const entries = findings.map((finding) => entryOf(finding, origin))
    if (entries[0]?.rank === 'listed' && tool === 'cargo test') step.confirmTests(entries)
    for (const entry of entries) {
      if (entry.rank === 'wrapper' && tool !== 'log') this.noteWrapper(step, entry, line)
      const isNew = step.add(entry, task.section === RECAP)
      if (entry.rank === 'wrapper' && step.certain.size === 0 && this.wrapperSweeps-- > 0) {
        this.sweep(step, line.number - NEAR, line.number - 1)
        step.swept = Math.max(step.swept, through.number)
      }
      if (isNew && entry.tool !== 'log') this.show(entry, entry.rank === 'certain' ? 'sure' : 'hint')
    }
  }

  /** Looks for the cause of a step's failure among its last lines, if no parser has found one. */
  close(step: Step, lastLine: number): void {
    step.lastWords = this.lastWords(step, lastLine)
    this.readLastTrace(step, step.lastWords.slice(0, 2))
    step.dying = step.dyingAt(step.lastWords.slice(0, 2).at(-1)?.number ?? lastLine)
    if (step.certain.size > 0) return
    this.sweep(step, lastLine - (this.fullSweeps-- > 0 ? WINDOW - 10 : NEAR), lastLine)
    const likely = bestHints(step, () => false)
    for (const entry of new Set([...likely.slice(0, 20), ...step.wrappers.slice(0, 1)]))
      this.show(entry, 'closing')
  }

  /** What comes just before a wrapper is the program's last words, and if a trace, what it died of. */
  private noteWrapper(step: Step, entry: Entry, wrapper: TaskLine): void {
    const before = new Cursor(this.lines, wrapper, '').before(3)
    const last = before.find(({ text }) => !NOT_WORDS.test(text))
    if (last) {
      entry.message = `${entry.message.replace(/\.$/, '')}. Last output: ${shorten(last.text, MAX_LAST_WORDS)}`
      entry.evidence.unshift(last)
    }
    this.readLastTrace(step, before)
    const since = before.at(-1)?.number ?? wrapper.number
    const dying = step.dyingAt(since, wrapper.task === '' ? undefined : step.tasks.of(wrapper.task).scope)
    if (dying && (dying.rank !== 'shell' || dying.span.to >= (last?.number ?? 0) - 1)) step.confirm(dying)
  }

  /** Reads the trace that some last lines belong to, unless a parser has. */
  private readLastTrace(step: Step, last: Line[]): void {
    const frame = last.map(({ number }) => this.lines.read(number)).find((line) => line && isFrame(line.text))
    const head = frame && headOfTrace(new Cursor(this.lines, frame, ''))
    const line = head && this.lines.read(head.number)
    if (line) this.offer(step, line, [trace])
  }

  private parse(step: Step, line: TaskLine, parsers: Parser[]): Parsed | undefined {
    for (const parser of parsers) {
      const match = parser.trigger.exec(line.text)
      const parsed =
        match && parser.parse(match, new Cursor(this.lines, line, step.tasks.of(line.task).section))
      if (!parsed) continue
      if (parsed.findings && !this.isPutUpWith(parsed, line))
        this.record(step, parsed.findings, parser.name, line, parsed.through)
      return parsed
    }
    return undefined
  }

  /** A program that prints an error may say on the next line that it carries on. */
  private isPutUpWith({ findings = [], through }: Parsed, line: TaskLine): boolean {
    if (!/^(?:shell|trace|traceback|error|mention)$/.test(findings[0]?.rank ?? '')) return false
    const end = new Cursor(this.lines, line, '').at(through ?? line)
    return end.find(1, ({ text }) => CARRIES_ON.test(text)) !== undefined
  }

  private sweep(step: Step, from: number, to: number): void {
    const first = Math.max(from, step.swept + 1)
    const taken = new Set<number>()
    for (const { span } of [...step.hints, ...step.wrappers]) {
      for (let number = Math.max(first, span.from); number <= span.to; number++) taken.add(number)
    }
    const through = new Map<string, number>()
    for (let number = first; number <= to; number++) {
      const line = taken.has(number) ? undefined : this.lines.trigger(number)
      if (!line || number <= (through.get(line.task) ?? 0) || NOT_WORDS.test(line.text)) continue
      through.set(
        line.task,
        this.parse(step, line, number < to - NEAR ? LIST_FALLBACKS : FALLBACKS)?.through?.number ?? 0,
      )
    }
    step.swept = Math.max(step.swept, to)
  }

  /** The last line first. */
  private lastWords(step: Step, lastLine: number): Line[] {
    const words: Line[] = []
    for (let number = lastLine; number >= Math.max(step.from, lastLine - 100) && words.length < 5; number--) {
      const line = this.lines.trigger(number)
      if (line && !NOT_WORDS.test(line.text)) words.push(line)
    }
    return words
  }

  private show({ blocks }: Entry, kind: keyof typeof MAX_BLOCKS): void {
    if (this.blocks[kind]-- > 0) blocks.forEach((block) => this.onBlock(block))
  }
}
