import { LineKeeper } from '../digest/keeper.js'
import { FailureFinder } from '../failures/finder.js'
import { readLog, type LogInput, type ReadLog, type ReadOptions } from '../log/read.js'
import type { LogWindow, Watcher } from '../log/watcher.js'
import type { DigestSettings } from './settings.js'

export type { DigestSettings }

/** A log that has been read, but not yet judged: its exit status may come later. */
export interface Scan extends ReadLog<Watchers> {
  settings: DigestSettings
}

export async function scanLog(
  input: LogInput,
  settings: DigestSettings,
  options: ReadOptions = {},
): Promise<Scan> {
  const log = await readLog(input, () => new Watchers(settings), options)
  if (log.binary === null) return { ...log, settings }
  // Binary data is described instead of read, and the description stands as the log's one line.
  const { watcher } = await readLog(`[binary data: ${log.binary}]\n`, () => new Watchers(settings))
  return { ...log, watcher, settings }
}

/** Lets the finder and the keeper share one pass. */
class Watchers implements Watcher {
  readonly keeper: LineKeeper
  readonly finder: FailureFinder
  readonly keywords: readonly (readonly string[])[]
  private readonly keeperGroups: number

  constructor(settings: DigestSettings) {
    this.keeper = new LineKeeper(settings)
    this.finder = new FailureFinder({
      patterns: settings.patterns,
      onBlock: (block, log) => this.keeper.keepBlock(block, log),
    })
    this.keywords = [...this.keeper.keywords, ...this.finder.keywords]
    this.keeperGroups = this.keeper.keywords.length
  }

  visit(line: number, hits: number, log: LogWindow): void {
    this.keeper.visit(line, hits, log)
    this.finder.visit(line, hits >> this.keeperGroups, log)
  }

  end(lastLine: number, log: LogWindow): void {
    this.finder.end(lastLine, log)
    this.keeper.end(lastLine, log)
  }
}
