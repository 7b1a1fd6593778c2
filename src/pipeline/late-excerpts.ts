// A log keeps the lines that its excerpt may need until the report is built. For hundreds of jobs that is
// hundreds of megabytes, though the report quotes ten at most. So they are let go, and those ten read again.
import type { AnalysedLog } from '../report/analysed-log.js'

type KeptLines = NonNullable<AnalysedLog['sandwich']>

class DroppedLines implements KeptLines {
  wasAskedFor = false

  constructor(private readonly lines: number) {}

  cut(): ReturnType<KeptLines['cut']> {
    this.wasAskedFor = true
    return { text: '', omitted: this.lines > 0 ? [{ from: 1, to: this.lines }] : [], truncated: true }
  }

  mostUsefulOf(): undefined {}
}

export function withoutLines({ sandwich, ...rest }: AnalysedLog): AnalysedLog {
  // A copy, since a string that was cut from a larger one keeps all of that alive.
  return { ...structuredClone(rest), sandwich: sandwich && new DroppedLines(rest.source.before.lines) }
}

/** Whether a report was built that would have quoted this log, had it kept its lines. */
export function missesLines({ sandwich }: AnalysedLog): boolean {
  return sandwich instanceof DroppedLines && sandwich.wasAskedFor
}
