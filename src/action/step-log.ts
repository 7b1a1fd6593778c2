import { randomUUID } from 'node:crypto'
import { info } from '@actions/core'
import { CLOSING_BLOCK_END, CLOSING_BLOCK_START } from '../failures/closing-block.js'
import type { Report } from '../report/report.js'
import { failLines } from '../report/text.js'

const LF = 0x0a

/** Resolves once the text, and all before it, has left the process. */
export function print(text: string | Uint8Array): Promise<void> {
  return new Promise((resolve) => process.stdout.write(text, () => resolve()))
}

/** Passes the output on, printing it unchanged as it comes. */
export async function* forward(output: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let last: number | undefined = LF
  for await (const chunk of output) {
    await print(chunk)
    last = chunk.at(-1)
    yield chunk
  }
  // Our own workflow commands count only at the start of a line.
  if (last !== LF) await print('\n')
}

/** Ends the step's log with the FAIL lines, for people and for a later report on the whole run. */
export function printClosingBlock(report: Report): void {
  if (report.failures.length === 0 || report.outcome === 'cancelled') return
  const token = randomUUID()
  const lines = [
    // A command that failed inside a group has left it open, and the block would be folded away.
    '::endgroup::',
    `::stop-commands::${token}`,
    CLOSING_BLOCK_START,
    failLines(report).trimEnd(),
    CLOSING_BLOCK_END,
    `::${token}::`,
  ]
  info(lines.join('\n'))
}
