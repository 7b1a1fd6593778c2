import { surePlace, type Candidate } from '../candidate.js'

export const MAX_FAILURES = 1000
const MAX_TEST_NAMES = 20_000
const MAX_REPEATS = 20_000
const WITH_EVIDENCE = 200

/**
 * A bounded list of candidates in which a repeat only raises a count. Further places of a known message
 * never take the room of a new message.
 */
export class CandidateList {
  all: Candidate[] = []
  /** Occurrences that found no room. */
  omitted = 0
  private readonly latest = new Map<string, Candidate>()
  private readonly messages = new Set<string>()
  private testNames = 0
  private repeats = 0

  get isFull(): boolean {
    return this.all.length >= MAX_FAILURES
  }

  /** Whether every report has its lines in some candidate's `occurrences`. */
  get isWhole(): boolean {
    return this.omitted === 0 && this.hasEveryRepeat
  }

  get hasEveryRepeat(): boolean {
    return this.repeats <= MAX_REPEATS
  }

  /**
   * Returns whether the candidate was kept as a new one. It is folded only into one that ends below
   * `foldBelow`, since those above may be dropped later, as after a retry. A repeat in a recap is not counted.
   */
  add(candidate: Candidate, foldBelow: number, isRecap: boolean): boolean {
    const key = keyOf(candidate)
    const known = this.latest.get(key)
    if (known && (isRecap || known.span.to > foldBelow)) {
      this.fold(known, candidate, isRecap)
      return false
    }
    const { words } = candidate
    const isNewMessage = !this.messages.has(words) && this.messages.size < MAX_FAILURES
    if (this.isFull && !isNewMessage) {
      if (known) this.fold(known, candidate, false)
      else if (!isRecap) this.omitted++
      return false
    }
    if (isNewMessage) this.messages.add(words)
    const keepsEvidence =
      this.all.length < WITH_EVIDENCE || (isNewMessage && this.messages.size <= WITH_EVIDENCE)
    if (!keepsEvidence) candidate.evidence = []
    this.latest.set(key, candidate)
    this.all.push(candidate)
    return true
  }

  /** Makes room by forgetting some candidates. */
  forget(isGone: (candidate: Candidate) => boolean): void {
    this.all = this.all.filter((candidate) => !isGone(candidate))
    for (const [key, candidate] of this.latest) if (isGone(candidate)) this.latest.delete(key)
    if (this.all.length > 0) return
    this.omitted = 0
    this.messages.clear()
  }

  private fold(known: Candidate, repeat: Candidate, isRecap: boolean): void {
    const [test] = repeat.tests.values()
    if (++this.repeats <= MAX_REPEATS) known.occurrences.push(...repeat.occurrences)
    if (isRecap || (test && known.tests.has(test.title))) return
    known.count++
    if (test && ++this.testNames <= MAX_TEST_NAMES) known.tests.set(test.title, test)
  }
}

function keyOf(candidate: Candidate): string {
  const place = surePlace(candidate) ?? candidate.places[0]
  // A relative path may mean another file in another package.
  const scope = place === undefined || place.path.startsWith('/') ? '' : candidate.scope.id
  return [scope, place?.withLeadingWords ?? place?.path, place?.line, candidate.words].join('\n')
}
