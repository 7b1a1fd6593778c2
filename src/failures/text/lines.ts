/** The lines that formats read: without task prefixes, and with a cursor to look around one. */
import { anyOf } from '../../log/regex.js'
import { isBookkeeping } from '../../log/step-marks.js'
import { WINDOW, type LogWindow } from '../../log/watcher.js'
import { splitPrefix } from './prefix.js'
import { ERROR_TAG, withoutTag } from './runner-tags.js'

export interface Line {
  number: number
  /** Without its task prefix and surrounding white space. */
  text: string
  indent: number
}

export interface TaskLine extends Line {
  task: string
  /** The runner marked it `##[error]`. */
  isRunnerError: boolean
  /** The line with its task prefix. */
  whole: string
  /** The line without only the outer of two task prefixes. */
  inOuter: string | undefined
}

type Stop = (line: Line) => boolean

const STEP_BORDER = anyOf(
  /^(?:##\[group\]Run |Process completed with exit code)/, // GitHub
  /^Finished (?:waiting for|cancelling) (?:all )?background step/,
  /^(?:Post job cleanup\.|Cleaning up orphan processes)/,
  /^The command "/, // Travis
  /^Build step '.*' marked build as failure/, // Jenkins
  /^(?:--- logwich: FAIL|::stop-commands::)/, // logwich's closing block
)
/** The most lines that a format reads in one direction. It fits within the window that is kept of the log. */
export const MAX_REACH = WINDOW - 100
const SLOTS = 4096
const MAX_PACKAGES = 1000
/** How many lines of other tasks in a row end the search for this task's next. */
const MAX_FOREIGN_RUN = 500
// Looking around is limited to a multiple of the lines read so far, to keep time linear.
const READS_PER_LINE = 8
const READS_PER_TRIGGER = 40
const MAX_CREDIT = 200_000

export function lineOf(number: number, text: string): Line {
  const start = text.trimStart()
  return { number, text: start.trimEnd(), indent: text.length - start.length }
}

/** Takes a tool's own margin, such as TAP's `# `, off some lines. */
export function withoutMargin(lines: Line[], margin: RegExp): Line[] {
  return lines.map((line) =>
    margin.test(line.text) ? lineOf(line.number, line.text.replace(margin, '')) : line,
  )
}

/** The log's window as lines of tasks, each decoded once. */
export class TaskLines {
  log: LogWindow = { text: () => undefined, time: () => undefined, shape: () => 0 }
  private readonly slots = new Array<TaskLine | undefined>(SLOTS)
  private readonly packages = new Set<string>()
  private credit = MAX_CREDIT
  private centre = 0

  get packageCount(): number {
    return this.packages.size
  }

  learnPackage(name: string): void {
    if (this.packages.size < MAX_PACKAGES) this.packages.add(name)
  }

  /** Gives the line that formats are about to be woken on, and renews their allowance. */
  trigger(number: number): TaskLine | undefined {
    const earned = Math.max(0, number - this.centre) * READS_PER_LINE
    this.credit = Math.min(MAX_CREDIT, Math.max(READS_PER_TRIGGER, this.credit + earned))
    this.centre = Math.max(this.centre, number)
    return this.read(number)
  }

  read(number: number): TaskLine | undefined {
    if (number < 1 || Math.abs(number - this.centre) > WINDOW || this.credit-- <= 0) return undefined
    const kept = this.slots[number % SLOTS]
    return kept?.number === number ? kept : (this.slots[number % SLOTS] = this.peek(number))
  }

  /** Reads a line without keeping it, and without using up the formats' allowance. */
  peek(number: number): TaskLine | undefined {
    const raw = this.log.text(number)
    if (raw === undefined) return undefined
    const isRunnerError = raw.startsWith(ERROR_TAG)
    // `.` stops at these, which would make `(.*)$` backtrack.
    const whole = (isBookkeeping(raw) ? '' : withoutTag(raw)).replace(/[\r\u2028\u2029]/g, ' ')
    const { task, text: rest, inOuter } = splitPrefix(whole, this.packages)
    const { text, indent } = lineOf(number, rest)
    return { number, text, indent, task, isRunnerError, whole, inOuter }
  }
}

/** Reads around one line, within its task and its step. */
export class LineCursor {
  constructor(
    private readonly lines: TaskLines,
    readonly line: TaskLine,
    /** What the last `section` signal of this task said. */
    readonly section = '',
    /** The name of the step, in a whole-job log. */
    readonly step: string | null = null,
  ) {}

  /** Up to `limit` following lines, ending before the first that `stop` accepts. */
  after(limit: number, stop?: Stop): Line[] {
    return this.walk(1, limit, stop)
  }

  /** Likewise for preceding lines, nearest first. */
  before(limit: number, stop?: Stop): Line[] {
    return this.walk(-1, limit, stop)
  }

  /** The following lines that are blank or indented further than this one. */
  indented(limit: number): Line[] {
    return this.after(limit, ({ text, indent }) => text !== '' && indent <= this.line.indent)
  }

  /** The nearest of `limit` lines that `accept` accepts. A negative limit looks back. */
  find(limit: number, accept: Stop): Line | undefined {
    let found: Line | undefined
    this.walk(Math.sign(limit), Math.abs(limit), (line) => {
      if (accept(line)) found = line
      return found !== undefined
    })
    return found
  }

  /** A cursor on another line of the same task. */
  at(line: Line): LineCursor {
    return new LineCursor(this.lines, { ...this.line, ...line }, this.section, this.step)
  }

  private walk(step: number, limit: number, stop?: Stop): Line[] {
    const { task } = this.line
    const found: Line[] = []
    let foreign = 0
    for (let number = this.line.number + step; found.length < limit; number += step) {
      const read = this.lines.read(number)
      if (!read || STEP_BORDER.test(read.whole)) break
      if (task !== '' && read.task !== task && !read.task.startsWith(`${task}\n`)) {
        if (++foreign > MAX_FOREIGN_RUN) break
        continue
      }
      foreign = 0
      // What looks like a further prefix, amid lines that have none, is the tool's own text.
      const line = read.task === task ? read : lineOf(number, task === '' ? read.whole : (read.inOuter ?? ''))
      if (stop?.(line)) break
      found.push(line)
    }
    return found
  }
}
