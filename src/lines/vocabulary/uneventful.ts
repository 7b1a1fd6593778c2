/** Lines that change with any change to a project, and tell of no failure of their own. */
import { Term } from '../term.js'
import { PROGRESS } from './routine.js'
import { SUCCESSFUL_RUN } from './success.js'

const COUNTED = /(?:tests?|suites?|files?|passed|passing|pass|failed|failing|fail|failures?|errors?|skipped|pending|todo|total|ran|runs?|running|collected|items?|result|ok|ignored|measured|filtered|out|finished|in|ms|s|snapshots|examples?|assertions?|warnings?|problems?|found|cancelled|of|checked|source|specs?|info|error|workers?|using|deselected|xfailed)/

/** A line of nothing but counts, such as a runner's totals. */
export const TALLY = new Term({
  words: [new RegExp(`^(?=.{0,200}\\d)(?:[^a-z]{0,100}${COUNTED.source}(?![a-z])){1,20}[^a-z]{0,100}$`)],
  yes: [],
  no: [],
})

export const UNEVENTFUL = new Term({
  patterns: [/^\s*\d+\.\.\d+$/],
  includes: [PROGRESS, SUCCESSFUL_RUN],
  yes: [],
  no: [],
})
export const OUTPUT_CUT = new Term({
  patterns: [/Diff is \d+ characters long|Full output truncated|too many errors|only showing the first/],
  yes: [],
  no: [],
})
