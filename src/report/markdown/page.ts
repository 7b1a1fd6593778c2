import type { Failure, Report, Source } from '../report.js'
import type { MarkdownOptions } from './options.js'

/** The places that share one message, the likeliest first. */
export type Cause = [Failure, ...Failure[]]

/** A report arranged for reading. */
export interface Page {
  report: Report
  options: MarkdownOptions
  /** The log, if the report is about one command. Otherwise each cause says where it occurred. */
  only: Source | null
  noun: 'job' | 'log'
  causes: Cause[]
  /** How many of `causes`, from the first, hold a failure that the report shows. */
  causesShown: number
}

export function arrange(report: Report, options: MarkdownOptions): Page {
  const causes = new Map<string, Cause>()
  let causesShown = 0
  for (const [index, failure] of report.failures.entries()) {
    // A new place of an old message is news, so it is not merged into the old cause.
    const key = JSON.stringify([failure.type, failure.message, failure.onBase])
    const cause = causes.get(key)
    if (cause) cause.push(failure)
    else causes.set(key, [failure])
    if (index < report.failuresShown) causesShown = causes.size
  }
  return {
    report,
    options,
    only: report.sources.length === 1 && !options.wholeRun ? (report.sources[0] ?? null) : null,
    noun: options.wholeRun ? 'job' : 'log',
    causes: [...causes.values()],
    causesShown,
  }
}
