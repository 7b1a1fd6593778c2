/** Reads a log once, past the timeline, the digest, the finder and the marks. */
import { TestWatcher } from '../claims/fixed/test-watcher.js'
import { LineKeeper } from '../digest/keeper.js'
import { FailureFinder } from '../failures/finder.js'
import type { KeywordHits, KeywordSet } from '../log/keywords.js'
import { Timeline } from '../log/timeline.js'
import { type LogReader, readLog, type ReadLog } from '../log/read.js'
import type { LogWindow, Watcher } from '../log/watcher.js'
import { MarksWatcher } from '../marks/marks.js'
import type { BaselineSource } from './baseline.js'
import type { DigestSettings } from './settings.js'

/** A log that has been read, but not yet judged: its exit status may come later. */
export interface Scan extends ReadLog<Watchers> {
  settings: DigestSettings
}

export interface ScanOptions {
  /** Lines before this one, such as an earlier attempt's, are saved and counted but not analysed. */
  firstLine?: number
  /** Whether to note which tests passed, which takes time. */
  watchesTests?: boolean
  baseline?: BaselineSource | undefined
}

export async function scanLog(
  reader: LogReader,
  settings: DigestSettings,
  options: ScanOptions = {},
): Promise<Scan> {
  const log = await reader.read(() => new Watchers(settings, options))
  if (log.binary === null) return { ...log, settings }
  // Binary data is described instead of read, and the description stands as the log's one line.
  const { watcher } = await readLog(`[binary data: ${log.binary}]\n`, () => new Watchers(settings, {}))
  return { ...log, watcher, settings }
}

/** Lets all who watch a log share one pass. */
class Watchers implements Watcher {
  readonly timeline = new Timeline()
  readonly marks: MarksWatcher
  private readonly firstLine: number
  readonly keeper: LineKeeper
  readonly finder: FailureFinder
  readonly tests: TestWatcher | undefined
  readonly keywords: readonly KeywordSet[]

  constructor(settings: DigestSettings, { firstLine = 1, baseline, watchesTests }: ScanOptions = {}) {
    this.firstLine = firstLine
    this.tests = watchesTests ? new TestWatcher() : undefined
    this.marks = new MarksWatcher(this.timeline, baseline !== undefined)
    this.keeper = new LineKeeper(settings, this.timeline)
    this.finder = new FailureFinder({
      timeline: this.timeline,
      patterns: settings.patterns,
      hasBaseline: baseline !== undefined,
      onBlock: (block, log, isReported) => this.keeper.keepBlock(block, log, isReported),
    })
    this.keywords = [this.timeline, this.keeper, this.finder, this.marks].flatMap(({ keywords }) => keywords)
  }

  visit(line: number, hits: KeywordHits, log: LogWindow): void {
    if (line < this.firstLine) return
    log = startingAt(this.firstLine, log)
    this.timeline.visit(line, hits, log)
    this.keeper.visit(line, hits, log)
    if (this.timeline.isFull) return
    this.tests?.visit(line, log)
    this.finder.visit(line, hits, log)
    this.marks.visit(line, hits, log)
  }

  end(lastLine: number, log: LogWindow): void {
    log = startingAt(this.firstLine, log)
    this.timeline.end(lastLine, log)
    this.keeper.end(lastLine, log)
    this.marks.end()
  }
}

/** Hides the lines before `firstLine` from a watcher that looks back. */
function startingAt(firstLine: number, log: LogWindow): LogWindow {
  if (firstLine === 1) return log
  return {
    text: (line) => (line < firstLine ? undefined : log.text(line)),
    time: (line) => log.time(line),
    shape: (line) => log.shape(line),
  }
}
