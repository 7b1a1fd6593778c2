import type { KeywordHits, KeywordSet } from './keywords.js'

/** How far before and after the visited line a watcher can count on reading. */
export const WINDOW = 2000

/** A longer line is cut around its first word of failure before any watcher sees it. */
export const MAX_LINE_LENGTH = 4000

/** The lines around the one being visited. Reading a line decodes it, so read only what you need. */
export interface LogWindow {
  /**
   * A line, redacted, without colour, runner timestamps and overwritten progress frames.
   * Undefined outside the log or the window.
   */
  text(line: number): string | undefined
  /** When the runner wrote one of its own `##[…]` lines, in milliseconds since 1970. */
  time(line: number): number | undefined
  /** A hash, known without decoding, that lines differing only in numbers and hex ids share. */
  shape(line: number): number
}

/** Sees a log go by, once, in order. */
export interface Watcher {
  readonly keywords: readonly KeywordSet[]
  /** Called for every line. */
  visit(line: number, hits: KeywordHits, log: LogWindow): void
  /** Is told of a line before it is cut. `whole` is undefined for one that is too long to hold at all. */
  noteLongLine?(line: number, whole: string | undefined): void
  /** Called after the last line, while the window still holds the end of the log. */
  end(lastLine: number, log: LogWindow): void
}
