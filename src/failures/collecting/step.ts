import type { Scope } from '../locating/locator.js'
import type { Totals } from '../parser.js'
import type { Line } from '../reading/cursor.js'
import { testName, type Entry } from './entry.js'
import { Ledger } from './ledger.js'
import { Tasks } from './tasks.js'

const MAX_HINTS = 2000
const MAX_FORGIVEN = 1000
const MAX_WRAPPERS = 20

/** What was found in one step of a job, or in a whole log that has no steps. */
export class Step {
  readonly certain = new Ledger()
  readonly listed = new Ledger()
  hints: Entry[] = []
  wrappers: Entry[] = []
  readonly tasks = new Tasks()
  /** The trace or shell error with which the step ends. */
  dying: Entry | undefined
  lastWords: Line[] = []
  totals: Totals | undefined
  exitCode: number | null = null
  /** The runner's words, if it stopped the step. */
  stopped: Line | undefined
  /** The last line that the runner marked as an error. */
  flagged = 0
  /** logwich ran in this step and closed it with its own FAIL lines. */
  isReported = false
  /** No line up to here can explain a later failure, or it has been looked at. */
  swept: number
  private readonly forgiven = new Set<string>()
  private readonly lastCertain = new WeakMap<Scope, number>()

  constructor(
    public from: number,
    readonly isCleanUp = false,
  ) {
    this.swept = from - 1
  }

  /** Returns whether the entry was kept as a new one. */
  add(entry: Entry, isRecap = false): boolean {
    // A runner's summary may repeat the failed first try.
    if (this.forgiven.size > 0 && [...entry.tests].some((test) => this.forgiven.has(test))) return false
    if (entry.rank === 'certain') {
      this.lastCertain.set(entry.scope, entry.span.to)
      return this.certain.add(entry, isRecap)
    }
    if (entry.rank === 'listed') return this.listed.add(entry)
    if (entry.rank === 'wrapper') {
      return this.wrappers.length < MAX_WRAPPERS && this.wrappers.push(entry) > 0
    }
    if (this.hints.push(entry) > 2 * MAX_HINTS) this.hints = this.hints.slice(-MAX_HINTS)
    return true
  }

  /** A hint that names a test is a failure once that test is listed as failed. */
  confirmTests(listed: Entry[]): void {
    const names = new Set(listed.flatMap(({ tests }) => [...tests]))
    const [named, others] = [[], []] as [Entry[], Entry[]]
    for (const hint of this.hints) {
      const [test] = hint.tests
      ;(test !== undefined && hint.tool === listed[0]?.tool && names.has(test) ? named : others).push(hint)
    }
    this.hints = others
    for (const hint of named) this.add({ ...hint, rank: 'certain' })
  }

  /** The trace or shell error that reaches a line, unless a tool has reported it in full. */
  dyingAt(line: number, scope?: Scope): Entry | undefined {
    const isFatal = ({ rank }: Entry): boolean => rank.startsWith('trace') || rank === 'shell'
    const hint = this.hints.slice(-20).findLast((it) => isFatal(it) && it.scope === (scope ?? it.scope))
    const isNew = hint !== undefined && hint.span.from > (this.lastCertain.get(hint.scope) ?? 0)
    return isNew && hint.span.to >= line ? hint : undefined
  }

  /** Forgets the errors printed within a test run that passed. */
  acquit(scope: Scope, from: number): void {
    if ((this.lastCertain.get(scope) ?? 0) < from) return
    // vitest fails for an unhandled error even when every test passes.
    this.certain.remove(
      (entry) => entry.scope === scope && entry.span.from > from && !/^(?:vitest|pattern)$/.test(entry.tool),
    )
  }

  /** Makes hints of errors that a build seems to have put up with. A parallel job may have printed them. */
  doubt(scope: Scope, from: number): void {
    if ((this.lastCertain.get(scope) ?? 0) < from) return
    this.certain.remove((entry) => {
      const isMeant = entry.scope === scope && entry.span.from > from && entry.tool !== 'pattern'
      return isMeant && this.add({ ...entry, rank: 'ignored' })
    })
  }

  forgive(test: string): void {
    const name = testName(test)
    if (this.forgiven.size < MAX_FORGIVEN) this.forgiven.add(name)
    this.certain.forgive(name)
    this.listed.forgive(name)
  }

  count(totals: Totals, line: number): void {
    if (!totals.failed) {
      // What a passing run printed explains nothing, but an earlier program may have failed.
      const failedAt = this.wrappers.at(-1)?.span.from ?? 0
      const since = this.hints.splice(this.hints.findLastIndex(({ span }) => span.from <= failedAt) + 1)
      // A runner may be told to fail on its warnings about tests.
      const isAboutTest = ({ rank, tests, span }: Entry): boolean =>
        rank === 'warning' && tests.size > 0 && span.from > this.swept
      this.hints.push(...since.filter(isAboutTest))
      this.swept = line
    }
    if (totals.text === null) return
    if (totals.partial && this.totals?.partial) this.totals = added(this.totals, totals)
    else if (totals.failed || !this.totals?.failed) this.totals = totals
  }

  /** Forgets what was found before a line. */
  restart(line: number): void {
    const since = ({ span }: Entry): boolean => span.to >= line
    for (const ledger of [this.certain, this.listed]) ledger.remove((entry) => !since(entry))
    this.hints = this.hints.filter(since)
    this.wrappers = this.wrappers.filter(since)
    this.from = line
    this.swept = Math.max(this.swept, line - 1)
  }

  confirm(hint: Entry): void {
    this.hints.splice(this.hints.lastIndexOf(hint), 1)
    this.add({ ...hint, rank: 'certain' })
  }
}

function added(a: Totals, b: Totals): Totals {
  const sum = (word: string): number =>
    [a, b].reduce(
      (total, { text }) => total + Number(new RegExp(`(\\d+) ${word}`).exec(text ?? '')?.[1] ?? 0),
      0,
    )
  const parts = ['failed', 'passed'].filter((word) => sum(word) > 0).map((word) => `${sum(word)} ${word}`)
  return { text: parts.join(', '), failed: a.failed || b.failed, partial: true }
}
