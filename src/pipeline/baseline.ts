/** Reads the passing log that a failed one is compared with. */
import { Baseline } from '../log/baseline.js'
import type { LogInput } from '../log/input.js'
import type { KeywordHits } from '../log/keywords.js'
import { readLog, type ReadOptions } from '../log/read.js'
import type { LogWindow, Watcher } from '../log/watcher.js'
import { InputError } from '../errors.js'
import { VersionWatcher } from '../marks/versions.js'
import type { Failure } from '../report/report.js'

/** What is kept of a passing log: the lines it printed, and the versions it stated. */
export class BaselineLog implements Watcher {
  readonly lines = new Baseline()
  readonly versions = new VersionWatcher()
  readonly keywords = this.versions.keywords

  printed(text: string): boolean {
    return this.lines.printed(text)
  }

  visit(line: number, hits: KeywordHits, log: LogWindow): void {
    this.lines.visit(line, hits, log)
    this.versions.visit(line, hits, log)
  }

  end(): void {
    this.versions.end()
  }
}

/**
 * Asked only once a log has turned out not to pass. `failures` gives what is found without a baseline, for a
 * source that fetches one for each cause. If it throws, that is a warning.
 */
export type BaselineSource = (failures: () => Failure[]) => Promise<BaselineLog | undefined>

export async function readBaseline(
  input: LogInput,
  { secrets, encoding }: ReadOptions,
): Promise<BaselineLog> {
  // It is redacted as the other log is, or lines with a secret would never be equal.
  const { watcher, binary, lines } = await readLog(input, () => new BaselineLog(), { secrets, encoding })
  if (binary !== null || lines === 0)
    throw new InputError(binary === null ? 'It is empty.' : 'It is not text.')
  return watcher
}

/** One log as the baseline of any number of others. It is read at most once. */
export function baselineFrom(input: LogInput | undefined, options: ReadOptions): BaselineSource | undefined {
  let baseline: Promise<BaselineLog> | undefined
  return input === undefined ? undefined : () => (baseline ??= readBaseline(input, options))
}
