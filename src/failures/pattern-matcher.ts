/** Applies users' patterns under a time limit. Starting a limit is slow, so lines are matched in batches. */
import { SLOW_REGEX_ADVICE, TimeLimit } from '../log/time-limit.js'
import type { Finding } from './format.js'
import type { TaskLine, TaskLines } from './text/lines.js'
import { placeAt } from './text/places.js'

const BATCH_LINES = 1000
const MAX_SEEN = 2000

/** A pattern that got stuck on one job's log is not tried on the hundred others. */
const limits = new WeakMap<RegExp, TimeLimit>()

function limitOf(pattern: RegExp): TimeLimit {
  if (!limits.has(pattern)) limits.set(pattern, new TimeLimit())
  return limits.get(pattern)!
}

export function slowPatternWarnings(patterns: readonly RegExp[]): string[] {
  return patterns
    .filter((pattern) => limitOf(pattern).isSpent)
    .map(
      ({ source }) =>
        `The pattern ${source} took too long, so later lines were read without it. ${SLOW_REGEX_ADVICE}`,
    )
}

export class PatternMatcher {
  private batch = { from: 0, to: -1, packages: 0, found: [] as (Finding | undefined)[] }

  constructor(
    private readonly patterns: readonly RegExp[],
    private readonly lines: TaskLines,
  ) {}

  /** What the first pattern to match finds in a line, with or without its task prefix. */
  findingAt(number: number): Finding | undefined {
    // A newly learnt package changes what counts as a prefix.
    if (number > this.batch.to || this.batch.packages !== this.lines.packageCount) this.matchFrom(number)
    return this.batch.found[number - this.batch.from]
  }

  private matchFrom(from: number): void {
    const lines: TaskLine[] = []
    for (let line; lines.length < BATCH_LINES && (line = this.lines.peek(from + lines.length));)
      lines.push(line)
    const found = new Array<Finding | undefined>(lines.length)
    const characters = lines.reduce((sum, { whole }) => sum + Math.min(whole.length, MAX_SEEN) + 1, 0)
    for (const pattern of this.patterns) {
      let next = 0
      limitOf(pattern).run(characters, () => {
        for (; next < lines.length; next++) found[next] ??= findingOf(pattern, lines[next]!)
      })
    }
    this.batch = { from, to: from + lines.length - 1, packages: this.lines.packageCount, found }
  }
}

function findingOf(pattern: RegExp, { whole, text }: TaskLine): Finding | undefined {
  const match =
    pattern.exec(text.slice(0, MAX_SEEN)) ?? (whole === text ? null : pattern.exec(whole.slice(0, MAX_SEEN)))
  if (!match) return undefined
  const { file, line, type, message } = match.groups ?? {}
  return { type, message: message ?? text, places: file ? [placeAt(file.trim(), line)] : [] }
}
