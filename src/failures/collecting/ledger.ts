import { wordsOf } from '../fingerprint.js'
import type { Entry } from './entry.js'

export const MAX_FAILURES = 1000
const MAX_NAMES = 20_000
const WITH_EVIDENCE = 200

/** Distinct entries, bounded. Further places of a known message never take the room of a new message. */
export class Ledger {
  /** Occurrences that found no room. */
  omitted = 0
  private readonly entries = new Map<string, Entry>()
  private readonly messages = new Set<string>()
  private readonly byTest = new Map<string, Entry[]>()
  private names = 0

  get size(): number {
    return this.entries.size
  }

  all(): Entry[] {
    return [...this.entries.values()]
  }

  /** Returns whether the entry is a new one. A tool's recap is not counted again. */
  add(entry: Entry, isRecap = false): boolean {
    const words = wordsOf(entry)
    const key = keyOf(entry)
    const known = this.entries.get(key)
    if (known) {
      if (!isRecap) this.repeat(known, entry)
      return false
    }
    const isNewMessage = !this.messages.has(words) && this.messages.size < MAX_FAILURES
    if (this.entries.size >= MAX_FAILURES && !isNewMessage) {
      if (!isRecap) this.omitted++
      return false
    }
    if (isNewMessage) this.messages.add(words)
    if (this.entries.size >= WITH_EVIDENCE && (!isNewMessage || this.messages.size > WITH_EVIDENCE))
      entry.evidence = []
    this.entries.set(key, entry)
    for (const test of entry.tests) this.name(entry, test)
    return true
  }

  remove(isGone: (entry: Entry) => boolean): void {
    for (const [key, entry] of this.entries) if (isGone(entry)) this.entries.delete(key)
    if (this.entries.size > 0) return
    this.omitted = 0
    this.messages.clear()
  }

  /** Forgets the failures of a test that passed on a retry. */
  forgive(test: string): void {
    for (const entry of this.byTest.get(test) ?? []) {
      if (entry.tests.delete(test) && --entry.count === 0) this.entries.delete(keyOf(entry))
    }
    this.byTest.delete(test)
  }

  private repeat(known: Entry, { tests: [test] }: Entry): void {
    if (test !== undefined && known.tests.has(test)) return
    known.count++
    if (test !== undefined) this.name(known, test)
  }

  private name(entry: Entry, test: string): void {
    if (++this.names > MAX_NAMES) return
    entry.tests.add(test)
    const entries = this.byTest.get(test)
    if (entries) entries.push(entry)
    else this.byTest.set(test, [entry])
  }
}

function keyOf(entry: Entry): string {
  const place = entry.places.find(({ doubtful }) => !doubtful) ?? entry.places[0]
  // A relative path may mean another file in another package.
  const scope = place === undefined || place.path.startsWith('/') ? '' : entry.scope.id
  return `${scope}\n${place?.spaced ?? place?.path ?? ''}\n${place?.line ?? ''}\n${wordsOf(entry)}`
}
