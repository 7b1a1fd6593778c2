/** Words that say what is wrong, where `error` or `failed` says only that something is. */
import { Term } from '../term.js'

/** These mean trouble wherever they stand. */
export const PLAIN_FAULT = new Term({
  words: [
    /not found|no such|missing|undefined|unknown|no tests (?:were )?found/,
    /denied|refused|forbidden|unauthori[sz]ed/,
    /timed out|exceed\w+|no space left/,
    /invalid|unexpected|violat\w+/,
    /mismatch\w*|out of date|but (?:was|got|found)/,
    /not (?:set|met|allowed|defined|formatted|sorted)/,
  ],
  yes: [],
  no: ['Compiling missing.c'],
})
