/**
 * What a passing run printed. A line that it printed too is seldom the cause of a failure, and is not
 * worth tokens. Lines are compared without their numbers, ids and spacing, and kept only as hashes.
 */
import { withoutNumbers } from '../lines/normalise.js'
import type { LogWindow, Watcher } from './watcher.js'

/** Further distinct lines count as not printed. */
const MAX_LINES = 500_000
const COMPARED_LENGTH = 500

export class Baseline implements Watcher {
  readonly keywords = []
  private readonly hashes = new Set<number>()

  printed(text: string): boolean {
    return this.hashes.has(hashOf(text))
  }

  visit(line: number, _hits: unknown, log: LogWindow): void {
    if (this.hashes.size < MAX_LINES) this.hashes.add(hashOf(log.text(line) ?? ''))
  }

  end(): void {}
}

/** FNV-1a. */
function hashOf(text: string): number {
  const words = withoutNumbers(text.slice(0, COMPARED_LENGTH)).replaceAll(' ', '')
  let hash = 0x811c9dc5
  for (let index = 0; index < words.length; index++)
    hash = Math.imul(hash ^ words.charCodeAt(index), 0x01000193)
  return hash
}
