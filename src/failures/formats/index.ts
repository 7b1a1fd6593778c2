/** All formats. A line is offered to them in this order, until one reads it. */
import type { Format } from '../format.js'
import * as exported from './all.js'

/** These also accept lines of other formats, so they come last, in this order. The rest go by name. */
const GENERAL = ['mocha', 'sections', 'diagnostic', 'wrappers', 'totals', 'successes', 'shell']

/** Only formats have `keywords`. The files export helpers and fallback formats too. */
export const FORMATS: Format[] = Object.values<object | object[]>(exported)
  .flat()
  .filter((it): it is Format => 'keywords' in it)
  .sort((a, b) => GENERAL.indexOf(a.name) - GENERAL.indexOf(b.name) || (a.name < b.name ? -1 : 1))
