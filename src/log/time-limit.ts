/**
 * Time limits for users' regexes, one of which can backtrack for years on a single line. Only a `vm` timeout
 * can interrupt that, and setting one costs as much as matching hundreds of lines, so lines come in batches.
 */
import vm from 'node:vm'

const SPARE_MS = 2000
/** Enough for an unanchored pattern that takes quadratic time on a line of ordinary length. */
const MS_PER_CHARACTER = 0.002

export const SLOW_REGEX_ADVICE =
  'Avoid a repeat inside a repeat, such as (\\w+\\s?)+, and begin with ^ or a fixed word.'

let sandbox: { context: vm.Context; script: vm.Script } | undefined

function finishesWithin(milliseconds: number, work: () => void): boolean {
  const { context, script } = (sandbox ??= { context: vm.createContext(), script: new vm.Script('work()') })
  context.work = work
  try {
    script.runInContext(context, { timeout: Math.ceil(milliseconds) })
    return true
  } catch (error) {
    if ((error as { code?: string }).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return false
    throw error
  } finally {
    context.work = undefined
  }
}

/** Processor time: two seconds to spare, and more for each character read. A busy machine uses up none. */
export class TimeLimit {
  private leftMs = SPARE_MS
  isSpent = false

  /** False if time ran out. `work` may be interrupted and called again, so it must be able to resume. */
  run(characters: number, work: () => void): boolean {
    this.leftMs = Math.min(this.leftMs, SPARE_MS) + characters * MS_PER_CHARACTER
    while (!this.isSpent) {
      const before = process.cpuUsage()
      const finished = finishesWithin(Math.max(1, this.leftMs), work)
      const { user, system } = process.cpuUsage(before)
      this.leftMs -= (user + system) / 1000
      if (finished) return true
      this.isSpent = this.leftMs < SPARE_MS / 10
    }
    return false
  }

  /** The results for the texts, or for those before the one on which time ran out. */
  map<T>(texts: readonly string[], match: (text: string) => T): T[] {
    const results: T[] = []
    const characters = texts.reduce((sum, text) => sum + text.length + 1, 0)
    this.run(characters, () => {
      while (results.length < texts.length) results.push(match(texts[results.length]!))
    })
    return results
  }
}
