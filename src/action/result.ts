import path from 'node:path'
import { warning } from '@actions/core'
import { conclude, type SourceFacts } from '../analysis/conclude.js'
import type { Scan } from '../analysis/scan.js'
import type { Checkout } from '../checkout/checkout.js'
import type { GitHubContext } from '../github/context.js'
import { buildReport } from '../report/build.js'
import type { Report } from '../report/report.js'
import type { Settings } from './settings.js'
import { withLeg } from './title.js'

/** What each mode hands over for publishing. */
export interface Result {
  /** The `file` of each source, which lies in the step's folder, goes into the artifact. */
  report: Report
  /** Redacted. */
  title: string
  /** Where to publish, if the report is about another run. */
  context?: GitHubContext
}

export function fullLogIn(folder: string): string {
  return path.join(folder, 'full.log')
}

/** The result for one log, which was saved to `facts.file`. `facts.name` is the title if the user gave none. */
export function resultOfScan(scan: Scan, facts: SourceFacts, checkout: Checkout, settings: Settings): Result {
  for (const message of scan.warnings) warning(message)
  const title = scan.redactor.redact(withLeg(settings.name ?? facts.name, settings.matrix))
  const file = scan.fullLogSaved ? facts.file : undefined
  const log = conclude(scan, { ...facts, name: title, file }, checkout)
  return { report: buildReport([log], settings.digest.maxTokens), title }
}
