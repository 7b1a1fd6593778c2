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

/** A line is offered to these in order, until one reads it. */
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
].map((format) => ({ tool: 'log', ...format }))

/** Reads a line that none of those takes. */
export const PLAIN_LINE = { tool: 'log', ...anyLine }
