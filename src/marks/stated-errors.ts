/** Keeps the lines that open with `error:` or `fatal:`. A check that no format knows may print nothing else. */
import { CARRIES_ON } from '../lines/vocabulary/tolerated.js'
import { ERROR_LABEL } from '../lines/vocabulary/errors.js'
import { TIMESTAMP } from '../failures/text/unknown-report.js'
import { splitPrefix } from '../failures/text/prefix.js'
import { withoutTag } from '../failures/text/runner-tags.js'
import type { KeywordHits, KeywordSet } from '../log/keywords.js'
import type { LogWindow } from '../log/watcher.js'

export interface StatedError {
  /** The last line that says it. */
  line: number
  text: string
}

const KEYWORDS: KeywordSet = ['error', 'fatal']
const MAX_ERRORS = 5000
const MAX_LENGTH = 400
/** A build may repeat `-Werror` on millions of lines. */
const MAX_LINES_READ = 50_000
const NO_PACKAGES = new Set<string>()

export class StatedErrors {
  readonly keywords = [KEYWORDS]
  private readonly byText = new Map<string, StatedError>()
  private linesLeft = MAX_LINES_READ

  get all(): StatedError[] {
    return [...this.byText.values()]
  }

  visit(line: number, hits: KeywordHits, log: LogWindow): void {
    if (!hits.has(KEYWORDS) || this.byText.size === MAX_ERRORS || this.linesLeft-- <= 0) return
    const { text } = splitPrefix(withoutTag(log.text(line) ?? ''), NO_PACKAGES)
    // An indented line is part of some report. One with a time is from a logger, whose program goes on.
    if (/^\s/.test(text) || TIMESTAMP.test(text) || !ERROR_LABEL.test(text)) return
    if (CARRIES_ON.test(text) || CARRIES_ON.test(log.text(line + 1) ?? '')) return
    const start = text.slice(0, MAX_LENGTH)
    this.byText.set(start, { line, text: start })
  }
}
