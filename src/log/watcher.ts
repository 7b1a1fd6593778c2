/** How far before and after the visited line a watcher can count on reading. */
export const WINDOW = 2000

/** A longer line is cut around its telling part before any watcher sees it. */
export const MAX_LINE_LENGTH = 4000

/** The lines around the one being visited. Reading a line decodes it, so read only what you need. */
export interface LogWindow {
  /**
   * A line, redacted, less colour, runner timestamps and overwritten progress frames.
   * Undefined outside the log or the window.
   */
  text(line: number): string | undefined
  /** A hash, known without decoding, that lines differing only in numbers and hex ids share. */
  shape(line: number): number
}

/** Sees a log go by, once, in order. */
export interface Watcher {
  /**
   * Up to 27 groups of literals, found anywhere in a line, through colour codes. They match loosely:
   * case is ignored and any digit stands for every digit. A leading `\n` means the start of the line,
   * after any runner timestamp.
   */
  readonly keywords: readonly (readonly string[])[]
  /** Called for every line. Bit `i` of `hits` is set if the line holds a keyword of group `i`. */
  visit(line: number, hits: number, log: LogWindow): void
  /** Called after the last line, while the window still holds the end of the log. */
  end(lastLine: number, log: LogWindow): void
}
