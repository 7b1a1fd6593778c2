/** The lines that formats read: without task prefixes, and with a cursor to look around one. */
import { isBookkeeping, STEP_BORDER } from '../../log/step-marks.js'
import { WINDOW, type LogWindow } from '../../log/watcher.js'
import { splitPrefix } from './prefix.js'
import { ERROR_TAG, withoutTag } from './runner-tags.js'
import { partsOf, type Parts } from './spellings.js'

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
  /** For a task within a task: the line with the outer prefix taken off, and the inner one kept. */
  inOuter: string | undefined
}

/** Picks out lines: a regex or term for their text, or a function. */
type LineTest = Pick<RegExp, 'test'> | ((line: Line) => boolean)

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

function accepts(test: LineTest, line: Line): boolean {
  return typeof test === 'function' ? test(line) : test.test(line.text)
}

/** The lines that are not blank. */
export function filled(lines: Line[]): Line[] {
  return lines.filter(({ text }) => text !== '')
}

export function joinLines(lines: Line[]): string {
  return filled(lines)
    .map(({ text }) => text)
    .join(' ')
}

/** Whether a line only folds or rules off other lines. */
export function isDecoration(text: string): boolean {
  return /^(?:##\[(?:end)?group\]|travis_(?:time|fold)|::(?:(?:end)?group|stop-commands)::|[-=_*~ ]*$)/.test(
    text,
  )
}

/** The lines before the first that `ends` accepts, or all of them. */
export function upTo(lines: Line[], ends: LineTest): Line[] {
  const end = lines.findIndex((line) => accepts(ends, line))
  return end < 0 ? lines : lines.slice(0, end)
}

/** The named groups of the first line that matches. */
export function partsIn(lines: Line[], pattern: RegExp): Parts {
  return partsOf(lines.find(({ text }) => pattern.test(text))?.text ?? '', pattern) ?? {}
}

/** Takes a tool's own margin, such as TAP's `# `, off some lines. */
export function withoutMargin(lines: Line[], margin: RegExp): Line[] {
  return lines.map((line) => {
    const text = line.text.replace(margin, '')
    return text === line.text ? line : lineOf(line.number, text)
  })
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

  /** Reads the line that formats are given next, and adds to their credit for reading the lines around it. */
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

  /** Reads a line without keeping it, and without using up the formats' credit. */
  peek(number: number): TaskLine | undefined {
    const raw = this.log.text(number)
    if (raw === undefined) return undefined
    const isRunnerError = raw.startsWith(ERROR_TAG)
    // In a regex, `.` does not match these line breaks, so `(.*)$` would backtrack.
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

  /** The text of the line above, or `''`. */
  get previous(): string {
    return this.before(1)[0]?.text ?? ''
  }

  /** The text of the line below, or `''`. */
  get next(): string {
    return this.after(1)[0]?.text ?? ''
  }

  /** Up to `limit` following lines, ending before the first that `stop` accepts. */
  after(limit: number, stop?: LineTest): Line[] {
    return this.walk(limit, stop)
  }

  /** Likewise for preceding lines, nearest first. */
  before(limit: number, stop?: LineTest): Line[] {
    return this.walk(-limit, stop)
  }

  /** The adjoining lines that all match, nearest first. A negative limit looks back. */
  matching(limit: number, pattern: RegExp): Line[] {
    return this.walk(limit, ({ text }) => !pattern.test(text))
  }

  /** The following lines that are blank or indented further than this one, or that match `continues`. */
  indented(limit: number, continues?: RegExp): Line[] {
    return this.after(
      limit,
      (it) => it.text !== '' && it.indent <= this.line.indent && !continues?.test(it.text),
    )
  }

  /** The nearest of `limit` lines that `wanted` accepts. A negative limit looks back. */
  find(limit: number, wanted: LineTest): Line | undefined {
    let found: Line | undefined
    this.walk(limit, (line) => {
      if (accepts(wanted, line)) found = line
      return found !== undefined
    })
    return found
  }

  /** A cursor on the last of some lines, or on this one if there are none. */
  atEndOf(lines: Line[]): LineCursor {
    return this.at(lines.at(-1) ?? this.line)
  }

  /** A cursor on another line of the same task. */
  at(line: Line): LineCursor {
    return new LineCursor(this.lines, { ...this.line, ...line }, this.section, this.step)
  }

  private walk(limit: number, stop?: LineTest): Line[] {
    const step = Math.sign(limit)
    const { task } = this.line
    const found: Line[] = []
    let foreign = 0
    for (let number = this.line.number + step; found.length < Math.abs(limit); number += step) {
      const read = this.lines.read(number)
      if (!read || STEP_BORDER.test(read.whole)) break
      if (task !== '' && read.task !== task && !read.task.startsWith(`${task}\n`)) {
        if (++foreign > MAX_FOREIGN_RUN) break
        continue
      }
      foreign = 0
      // Among lines with no further prefix, one such as `[info] ` is the tool's own text, so it stays.
      const line = read.task === task ? read : lineOf(number, task === '' ? read.whole : (read.inOuter ?? ''))
      if (stop && accepts(stop, line)) break
      found.push(line)
    }
    return found
  }
}
