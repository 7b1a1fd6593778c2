import { randomUUID } from 'node:crypto'
import { debug, info } from '@actions/core'
import { CLOSING_BLOCK_END, CLOSING_BLOCK_START } from '../failures/closing-block.js'
import { defuseCommands } from '../report/defuse.js'
import type { Report } from '../report/report.js'
import { failLinesByPlace } from '../report/text.js'

const LF = 0x0a

let lastByte = LF

/** Prints the command's output unchanged. Resolves once it has left the process. */
export function printOutput(bytes: Uint8Array): Promise<void> {
  lastByte = bytes.at(-1) ?? lastByte
  return new Promise((resolve) => process.stdout.write(bytes, () => resolve()))
}

/** Call after the command's output: our own workflow commands count only at the start of a line. */
export async function endLine(): Promise<void> {
  if (lastByte !== LF) await printOutput(Uint8Array.of(LF))
}

export async function printLines(text: string): Promise<void> {
  await endLine()
  await printOutput(Buffer.from(text))
}

/** The runner shows these lines only in a run with debug logging. */
export function printDebug(text: string): void {
  void endLine()
  for (const line of defuseCommands(text).split('\n')) debug(line)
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
    failLinesByPlace(report).trimEnd(),
    CLOSING_BLOCK_END,
    `::${token}::`,
  ]
  info(lines.join('\n'))
}
