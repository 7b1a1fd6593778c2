import type { Item, RunRecord } from './run-record.js'
import type { TestSources } from './test-sources.js'

/** Whether `run` would have shown a failure that it does not have. */
export interface Question {
  claim: 'fixed' | 'new'
  item: Item
  failedIn: RunRecord
  /** For `fixed` the later run, and for `new` the earlier one. The reasons call it "the run". */
  run: RunRecord
  sources: TestSources
}
