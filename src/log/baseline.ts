/**
 * What a passing run printed. A line that it printed too is seldom the cause of a failure, and is not
 * worth tokens. Lines are compared without their numbers, ids and spacing, and kept only as hashes.
 */
import type { LogWindow, Watcher } from './watcher.js'

/** Further distinct lines count as not printed. */
const MAX_LINES = 500_000
const COMPARED_LENGTH = 500
/** `0 failed` must not pass for `3 failed`. */
const ZERO_COUNT = /\b0 (?=fail|error)|(?<=(?:fail(?:ed|ures)|errors|code|status)[:=]? ?)0\b/gi
/** Nor must `status 200` pass for `status 503`. */
const ERROR_STATUS = /(?<=(?:status|code|HTTP\S{0,4}|returned):? )[45]\d\d\b/gi
const VARYING = /\b[\da-f]{7,}\b|\b[\da-f-]{36}\b|\d+|\s+/gi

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
  const words = text
    .slice(0, COMPARED_LENGTH)
    .replace(ZERO_COUNT, 'no')
    .replace(ERROR_STATUS, 'error')
    .replace(VARYING, '')
  let hash = 0x811c9dc5
  for (let index = 0; index < words.length; index++)
    hash = Math.imul(hash ^ words.charCodeAt(index), 0x01000193)
  return hash
}
