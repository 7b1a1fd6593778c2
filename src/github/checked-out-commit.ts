/** A checkout comes early in a job. */
const SEARCHED_BYTES = 2_000_000

// What actions/checkout prints: first the repository, last its own `git log -1` and the answer.
const CHECKOUT_LINES =
  /Z Syncing repository: (\S{1,200})|log -1 --format='?%H'?\r?\n\S{1,40} '?([0-9a-f]{40})\b/g

/**
 * Learns from a job's log which commit it checked out. The API knows only a pull request's head, while
 * the line numbers in the log are usually those of a test merge.
 */
export class CheckedOutCommit {
  private readonly start: Uint8Array[] = []
  private bytes = 0

  async *watch(log: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    for await (const chunk of log) {
      if (this.bytes < SEARCHED_BYTES) this.start.push(chunk)
      this.bytes += chunk.length
      yield chunk
    }
  }

  /** For a log that is wanted for nothing else: reads no more of it than is searched. */
  async readStart(log: AsyncIterable<Uint8Array>): Promise<void> {
    const chunks = this.watch(log)
    while (this.bytes < SEARCHED_BYTES && !(await chunks.next()).done);
    await chunks.return(undefined)
  }

  /** The first checkout of one of these repositories: a job may check out others too. */
  of(repositories: readonly string[]): string | null {
    const wanted = repositories.map((name) => name.toLowerCase())
    let current = ''
    for (const [, repository, commit] of Buffer.concat(this.start)
      .toString('latin1')
      .matchAll(CHECKOUT_LINES)) {
      if (repository) current = repository.toLowerCase()
      else if (commit && wanted.includes(current)) return commit
    }
    return null
  }
}
