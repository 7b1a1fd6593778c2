/** What stands around a cause without being one: hints, notices and the work that goes on. */
import { Term } from '../term.js'
import { STATED_ERROR } from './errors.js'

/** Any of the words at the start of a line, after a bullet or symbol. */
const opening = ({ source }: RegExp): RegExp => new RegExp(`^\\W{0,6}(?:${source})`)

/** What to do about an error. */
export const HINT = new Term({
  words: [
    opening(/please|try|(?:re-?)?run|use|see|to \w+|visit|fix/),
    opening(/hint|note|help|tip|usage|documentation|docs/),
    opening(/for (?:more|further|details)|(?:read|learn) more/),
    opening(/make sure|ensure|consider|check (?:the|that|your)/),
    opening(/you (?:can|may|might|should|could)|if|did you/),
    opening(/this (?:usually|may|might|can|could|is (?:likely|probably|not))/),
  ],
  unless: [STATED_ERROR],
  yes: [],
  no: ['The run was cancelled', '= note: rust-lld: error: unable to find library -lz'],
})

/** Where to read more. */
export const POINTS_ELSEWHERE = new Term({
  words: [
    /for (?:more|further|full) (?:info\w*|details)|(?:complete|full) log/,
    /report (?:this|the|it)|(?:can be found|available|written|saved) (?:at|in|to)/,
    /https?(?=:\S+$)/,
  ],
  yes: [],
  no: ['GET https://example.com/a returned 503'],
})

/** A program says what it is doing, as in `Building the site`. */
export const ACTIVITY = new Term({
  words: [
    opening(/(?!missing|warning|nothing|something)\w{2,20}ing/),
    opening(/downloaded|installed|added|found \d+/),
  ],
  yes: [],
  no: ['Missing script: "lint"'],
})

/** After a mishap, a program says what it does instead. */
export const WORKAROUND = new Term({
  words: [
    /(?<=[.;,:-] )(?:creating|adding|installing|downloading|building|generating)/,
    /(?<=[.;,:-] )(?:using|waiting(?! for other)|assuming|trying|defaulting)/,
  ],
  yes: [],
  no: ['Error creating the release'],
})

/** A notice that has words of a fault, and that passing runs print. */
export const HARMLESS_NOTICE = new Term({
  words: [
    /^(?:checking|looking|searching|scanning) (?:for|if|whether)/,
    /^(?:skip|skipped(?=:)|xfail)|delaying|left unchanged/,
    /from scratch|no cache found|cache (?:miss|(?:is )?not found)|must be built because|find image \S+ locally/,
    /(?:did not|didn't) detect any|no (?:\w+ ){1,3}(?:to do|to process|needs? to)|nothing to do|^found 0(?= )/,
    /^\d+ (?:\w+ severity )?vulnerabilit(?:y|ies)(?=$| \(\d)/, // npm's count after an install
    /(?:send|report|upload)(?:ing)? (?:telemetry|analytics)|(?:retry|timeout) is (?:enabled|set)/,
  ],
  yes: [],
  no: ['No matching distribution found for left-pad'],
})

export const CLEAN_UP = new Term({
  words: [opening(/clean(?:ing)? ?up|tear(?:ing)? ?down/)],
  yes: [],
  no: ['The working tree is not clean'],
})
