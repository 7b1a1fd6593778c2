/** Words that say what is wrong, where `error` or `failed` says only that something is. */
import { Term } from '../term.js'

/** These mean trouble wherever they stand. */
export const PLAIN_FAULT = new Term({
  words: [
    /not found|no such|missing|undefined|unknown(?! error)|no tests (?:were )?found/,
    /denied|refused|forbidden|unauthori[sz]ed/,
    /timed out|exceed\w+|no space left/,
    /invalid|unexpected|violat\w+/,
    /mismatch\w*|out of date|but (?:was|got|found)/,
    /not (?:set|met|allowed|defined|formatted|sorted)/,
  ],
  yes: [],
  no: ['Compiling missing.c'],
})

/** What is needed is not there. */
const MISSING = [
  /not be found|(?:cannot|can't|could not|couldn't|unable to|failed to) (?:find|locate|resolve|open|load|read|stat)/,
  /do(?:es)?(?: not|n't) exist|enoent|did not match any/,
  /(?:not|\w+n't) (?:present|installed|available|recognized|defined|set|provided|supplied|specified|configured|enabled|in)/,
  /(?:was|were) not (?:produced|created|generated|built|written)/,
  /must be (?:set|provided|specified|defined)|set the \w+ (?:environment variable|secret|input)/,
  /no (?:\S+ ){1,6}(?:found|available|specified|provided)|no (?:matching|module named|rule to)/,
  /(?<=^|: )no (?!errors?|issues|problems|changes|need|vuln)\w+/,
  /unresolved|undeclared|never defined|unrecognized|unmatched/,
]
/** Someone said no. */
const REFUSED = [
  /not (?:accessible|permitted|allowed|authori[sz]ed|logged in)|disallowed|eacces|eperm/,
  /bad credentials|authentication|expired|revoked|insufficient|permissions? to/,
  /rejected|refusing|declined|blocked/,
  /not (?:supported|compatible|satisfied)|unsupported|incompatible|does not support/,
  /(?:was|been) (?:replaced|removed|renamed)|require[sd]|too (?:old|new)|no longer/,
  /out of (?:memory|disk|bounds|range)|quota|overflow|enospc/,
  /too (?:large|big|long|low|high)|over (?:the )?(?:limit|budget)|below/,
  /already (?:exists?|published|in use)|conflict\w*|duplicated?|cannot lock|circular|cycle/,
]
/** Something is there, but not as it should be. */
const WRONG = [
  /regress(?:ed|ion)|(?:not|\w+n't) match|differs?|expected/,
  /different(?= from| than| \w+ (?:were|was|between))|(?:is|are) different/,
  /obsolete|out.of.(?:date|sync)|not (?:up.to.date|in sync|clean)|outdated|stale/,
  /uncommitted|unstaged|dirty|style issues|(?:was|were|been|be) (?:changed|modified|reformatted|updated)/,
  /malformed|illegal|syntax|not (?:a )?valid|bad|corrupt\w*|wrong|incorrect\w*/,
  /empty|unused|(?:not|never) used|broken|(?<!\d )dead links?|unchecked/,
  /(?:can|could|would|should|needs? to) be (?!found|used|ignored|removed in)\w+ed|would \w+|needs? (?:formatting|updating)/,
  /vulnerab\w+|cve-[\d-]+|ghsa-[\w-]+|advisory/,
  /segmentation|segfault|panic\w*|core dumped|fatal|crash\w*|trap/,
]
const NET = [
  /econn\w+|etimedout|enotfound|eai_again|timeout (?:of|after|was|exceeded|waiting)|resolve host|connection (?:reset|closed|refused)|establish (?:\w+ ){1,3}connection|(?:to|not|cannot|\w+n't) connect|rate.?limit\w*|toomanyrequests|certificate|handshake|unreachable|hang up/,
]

/** A server's refusal or failure, by its number. */
export const HTTP_ERROR = new Term({
  words: [
    /(?:http\S{0,9}|status|code|error|returned|response)\W{1,4}[45]\d\d/,
    /[45]\d\d\W{1,3}(?:https?|not found|forbidden|unauthorized|bad|too many|internal|service|gateway)/,
  ],
  yes: [],
  no: ['Transformed 404 modules'],
})

/** These tell of a fault where a program has failed, though passing runs use many of them too. */
export const FAULT = new Term({
  words: [...MISSING, ...REFUSED, ...WRONG, ...NET],
  includes: [PLAIN_FAULT, HTTP_ERROR],
  yes: [],
  no: ['No errors'],
})
