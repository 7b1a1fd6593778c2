import type { FallbackFormat } from '../format.js'
import { pointedWarning } from '../formats/pointer.js'
import { stylishWarnings } from '../formats/stylish.js'
import { anyTrace } from '../formats/trace.js'
import { anyDiff } from './any-diff.js'
import { anyError, anyWarning } from './any-error.js'
import { anyJson } from './any-json.js'
import { anyLine } from './any-line.js'
import { anyLocated } from './any-place.js'
import { anyFile, anyItem, anyRow } from './any-list.js'
import { anyFailedTest, anyFailureList } from './any-test.js'

/** These see every line before a failure that no other format explained. */
export const FALLBACKS: FallbackFormat[] = [
  anyJson,
  anyDiff,
  anyTrace,
  stylishWarnings,
  pointedWarning,
  anyRow,
  anyFailureList,
  anyFailedTest,
  anyLocated,
  anyFile,
  anyError,
  anyWarning,
  anyItem,
]

/** For the very last lines, where any line may be the cause. */
export const LAST_FALLBACKS = [...FALLBACKS, anyLine]

/** Those that find lists of failures, which may begin long before the end. */
export const LIST_FALLBACKS = FALLBACKS.filter(
  (format) => ![anyTrace, anyError, anyWarning, anyItem].includes(format),
)

/** Reads the trace that a failed program ends with. */
export const LAST_WORDS_FORMAT = anyTrace
