/** Asks the runner what it masks in text that the step has not printed, such as a log file or source lines. */
import type { MaskSet } from '../log/redaction/mask-set.js'
import type { SplitLine } from '../log/redaction/split-line.js'
import { valuesMaskedIn } from './gaps.js'
import { type MaskedCopy, newMark, NoAnswer } from './masked-copy.js'

/** Well under a page, so that the runner never gets a whole page ahead of us. */
const QUESTION_LENGTH = 1024 * 1024
/** The runner looks for each mask in every later line of the job, so we add only so many. */
const MAX_COVERS = 200
const MAX_COVERED_LINE_LENGTH = 10_000

interface Question {
  printed: string
  /** What the runner's answer is compared with. */
  text: string
  /** Masks that keep parts of `printed` out of the log. */
  covers: string[]
  /** Parts of `text` that come back masked because of the covers. */
  covered: string[]
}

export class Questions {
  /** Some words next to a secret were left out, because of the limits on covers. */
  hasLeftOutWords = false
  /** The runner is known to mask these, so they can be printed as they are. */
  readonly safeToPrint = new Set<string>()
  private coverCount = 0
  /** By their text, so that a repeated line is asked once. */
  private readonly waiting = new Map<string, Question[]>()
  private waitingLength = 0

  constructor(
    private readonly copy: MaskedCopy,
    private readonly masks: MaskSet,
  ) {}

  /** Adds to `masks` what the runner hides in these lines. */
  async ask(batches: AsyncIterable<SplitLine[]> | Iterable<SplitLine[]>): Promise<void> {
    for await (const lines of batches) {
      for (const parts of lines.map((parts) => this.withOnlyOurSecrets(parts))) {
        const line = parts.join('')
        if (line.trim() === '' || this.waiting.has(line)) continue
        const questions = parts.length === 1 ? [plain(line)] : this.aroundSecrets(parts)
        this.waiting.set(line, questions)
        this.waitingLength += line.length * questions.length
        if (this.waitingLength > QUESTION_LENGTH) await this.send()
      }
    }
    if (this.waiting.size > 0) await this.send()
  }

  private withOnlyOurSecrets(parts: SplitLine): SplitLine {
    const result = [parts[0]!]
    for (let index = 1; index < parts.length; index += 2) {
      if (this.safeToPrint.has(parts[index]!)) result.push(result.pop()! + parts[index] + parts[index + 1])
      else result.push(parts[index]!, parts[index + 1]!)
    }
    return result
  }

  /**
   * A secret that only we know of must not reach the step's log. But with it cut out, the runner would not recognise a
   * longer value that holds it, such as a whole URL with its password. So the line is printed whole, once for each
   * readable part, and the runner is told to mask what lies before and after that part. A mark at the line's end
   * is part of each such cover, so that it masks nothing else in the job.
   */
  private aroundSecrets(parts: SplitLine): Question[] {
    const line = parts.join('')
    // A line with n secrets takes up to 2n covers.
    if (this.coverCount + parts.length - 1 > MAX_COVERS || line.length > MAX_COVERED_LINE_LENGTH) {
      this.hasLeftOutWords = true
      return parts.flatMap((_, index) => (index % 2 === 0 ? plain(wordsApartFromSecrets(parts, index)) : []))
    }
    return parts.flatMap((part, index) => {
      if (index % 2 === 1 || !/[\p{L}\d]/u.test(part)) return []
      const mark = newMark()
      const before = index > 0 ? mark + parts.slice(0, index).join('') : ''
      const after = index < parts.length - 1 ? parts.slice(index + 1).join('') + mark : ''
      const covers = [before, after].filter(Boolean)
      this.coverCount += covers.length
      const covered = [parts[index - 1] ?? '', parts[index + 1] ?? '']
      return { printed: before + part + after, text: covered.join(part), covers, covered }
    })
  }

  private async send(): Promise<void> {
    const questions = [...this.waiting.values()].flat()
    this.waiting.clear()
    this.waitingLength = 0
    const answers = await this.copy.ask(
      questions.map(({ printed }) => printed),
      questions.flatMap(({ covers }) => covers),
    )
    for (const [index, { text, covered }] of questions.entries()) {
      const values = valuesMaskedIn(text, answers[index]!)
      if (values === null) throw new NoAnswer("the runner's copy of the log is not what was printed")
      for (const value of values.filter((value) => !covered.includes(value))) {
        this.masks.add(value)
        // Beside a cover, the value may be half of what the runner masks.
        if (covered.length === 0 && !this.masks.isOverLimit) this.safeToPrint.add(value)
      }
    }
  }
}

function plain(text: string): Question {
  return { printed: text, text, covers: [], covered: [] }
}

function wordsApartFromSecrets(parts: SplitLine, index: number): string {
  const words = parts[index]!.split(' ')
  return words.slice(index > 0 ? 1 : 0, index < parts.length - 1 ? -1 : undefined).join(' ')
}
