/** Talks to the runner through the step's log: prints a text, and reads back what the runner made of it. */
import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { isDebug } from '@actions/core'
import { QUESTION_SEPARATOR, QUESTION_TITLE } from '../log/question-line.js'
import { linesOf, MAX_LINE_LENGTH } from './lines.js'
import { pagesFolder, StepPages } from './pages.js'

/** What the runner puts before each message: `2026-01-31T09:05:21.1234567Z `. A page starts with a byte-order mark. */
export const STAMP = /^\ufeff?\d{4}-\d\d-\d\dT[\d:.]{16}Z /

/** The runner holds back up to 5,120 characters, and only further text makes it write them. */
const PADDING = `${QUESTION_SEPARATOR}${' '.repeat(5200)}`
const POLL_MS = 5
/** We give up when the copy has not grown for this long, */
const SILENCE_MS = 5000
/** or when one answer has taken this long, */
const ANSWER_MS = 300_000
/** or this long after a cancel, which leaves 7.5 s to stop the command and write the summary. */
const AFTER_CANCEL_MS = 5000

/** The runner cannot tell us what it masks. The message says why, and completes "masking is strict, because …". */
export class NoAnswer extends Error {}

/** Prints whole lines to the step's log. */
export type Print = (text: string) => Promise<void>

/** A text that no log holds by chance. It is in Braille, because a secret as short as `1` would mask part of a UUID. */
export function newMark(): string {
  return String.fromCharCode(...[...randomBytes(8)].map((byte) => 0x2800 + byte))
}

export class MaskedCopy {
  private pages: StepPages | undefined
  /** A line of the copy may be longer than the one printed, by its stamp or by the rest of a question. */
  private readonly lines = linesOf(this.bytes(), 2 * MAX_LINE_LENGTH)
  /** The mark that ends the latest question. */
  private mark = ''
  private askedAt = 0
  private cancelledAt = Infinity
  /** The line that had the mark. */
  private answer = ''

  constructor(private readonly print: Print) {
    if (!fs.existsSync(pagesFolder())) throw new NoAnswer("the runner's copy of the log is not within reach")
  }

  /** The lines that the runner has logged since the last call, stamps and all. */
  async *logSoFar(): AsyncGenerator<string[]> {
    await this.printQuestion([], [])
    yield* this.linesUpToMark()
  }

  /** Each line as the runner masks it, after it has added `masks` to its own. */
  async ask(lines: readonly string[], masks: readonly string[] = []): Promise<string[]> {
    await this.printQuestion(lines, masks)
    for await (const skipped of this.linesUpToMark()) void skipped
    const parts = this.answer.split(QUESTION_SEPARATOR).slice(1)
    let next = 0
    return lines.map((line) => {
      // A line that itself holds the separator has come back in several parts.
      const start = next
      next += line.split(QUESTION_SEPARATOR).length
      return parts.slice(start, next).join(QUESTION_SEPARATOR)
    })
  }

  noteCancel(): void {
    this.cancelledAt = Math.min(this.cancelledAt, Date.now())
  }

  close(): void {
    this.pages?.close()
  }

  /**
   * The lines go inside the `::group::` command. There the runner masks and logs them, but neither obeys the workflow
   * commands among them nor shows them to problem matchers, which would annotate each error again.
   */
  private async printQuestion(lines: readonly string[], masks: readonly string[]): Promise<void> {
    this.mark = newMark()
    const question = ['', ...lines, this.mark].join(QUESTION_SEPARATOR)
    const printed = [
      // An echo would show the question escaped, in which form the runner misses a secret that has a `%`.
      '::echo::off',
      ...masks.map((mask) => `::add-mask::${escaped(mask)}`),
      `::group::${escaped(`${QUESTION_TITLE}\n${question}`)}`,
      PADDING,
      '::endgroup::',
      // Debug logging has it on.
      ...(isDebug() ? ['::echo::on'] : []),
    ]
    await this.print(`${printed.join('\n')}\n`)
    this.askedAt = Date.now()
  }

  private async *linesUpToMark(): AsyncGenerator<string[]> {
    for (;;) {
      const lines = (await this.lines.next()).value as string[]
      const end = lines.findIndex((line) => line.endsWith(this.mark))
      yield end < 0 ? lines : lines.slice(0, end)
      if (end < 0) continue
      // The rest of this batch is padding.
      this.answer = lines[end]!
      if (this.answer.includes(`::group::${QUESTION_TITLE}`))
        throw new NoAnswer('workflow commands are turned off')
      return
    }
  }

  /** Never ends, but throws NoAnswer if it has waited too long. */
  private async *bytes(): AsyncGenerator<Uint8Array> {
    for (let grewAt = 0; ;) {
      this.pages ??= StepPages.find(pagesFolder(), this.mark)
      const bytes = this.pages?.read()
      const deadline = Math.min(this.askedAt + ANSWER_MS, this.cancelledAt + AFTER_CANCEL_MS)
      const isSilent = !bytes?.length && Date.now() > Math.max(grewAt, this.askedAt) + SILENCE_MS
      if (isSilent || Date.now() > deadline) throw new NoAnswer("the runner's copy of the log did not arrive")
      if (bytes?.length) {
        grewAt = Date.now()
        yield bytes
      }
      // Even at full speed, timers and signals need their turn.
      await (bytes?.length ? new Promise(setImmediate) : sleep(POLL_MS))
    }
  }
}

function escaped(data: string): string {
  return data.replace(/[%\r\n]/g, encodeURIComponent)
}
