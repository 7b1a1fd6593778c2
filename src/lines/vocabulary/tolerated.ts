/** Lines that sound like trouble, but after which a program goes on. */
import { Term } from '../term.js'

/** A line that opens with a level below error. */
export const MILD_LABEL = new Term({
  words: [/^\W{0,2}(?:warn(?:ing)?|note|notice(?=[:\]])|info|hint|style|convention)/, /^\w*warning/],
  yes: [],
  no: ['style/main.css:3:1: error: unknown word'],
})

export const WARNING = new Term({
  words: [/warn(?:ing)?|deprecat\w+/, /^w(?=: )/],
  patterns: [/^⚠(?!.{0,200}\b(?:[Ee]rror|[Ff]ail))/],
  yes: [],
  no: ['error: warnings found and -Werror specified'],
})

/** A logger's line at the level of information or debugging. */
export const DEBUG_OUTPUT = new Term({
  patterns: [
    /^.{0,60}?\b(?:DEBUG|TRACE|INFO|NOTICE)\b/,
    /^.{0,60}?(?:\[(?:debug|info|notice)\]|level=(?:info|debug))/,
    /^(?:info|debug|note)\b/,
  ],
  yes: [],
  no: ['Run with --info to get more output'],
})

/** A program says that it goes on in spite of an error, which stands on this line or just above. */
export const CARRIES_ON = new Term({
  words: [
    /(?<!not |before )(?:continuing|falling back)/,
    /(?<=[,;(] ?)using (?:the |a )?(?:cached|local|default|existing|previous)/,
    /^\W{0,4}(?:[\w-]{1,30} ){1,3}is (?:up|ready|healthy)\W{0,3}$/, // the end of a loop that waits
  ],
  patterns: [
    /\(ignored\)$/, // make
    /^\++ true$/, // `|| true`, as `set -x` echoes it
  ],
  yes: [],
  no: ['Fix these before continuing'],
})

/** A loop of retries ends without success. It may have announced a retry after its last attempt too. */
export const GIVES_UP = new Term({
  words: [
    /(?:giving|gave) up/,
    /all (?:\d+ )?(?:\w+ )?(?:attempts|retries|tries) (?:have )?(?:failed|exhausted)/,
    /(?:fail|could not|unable to).{0,100} after \d+ (?:attempts|retries|tries)\W{0,3}$/,
    /max(?:imum)? (?:number of )?(?:attempts|retries) reached|too many retries/,
  ],
  yes: [],
  no: ['Connected after 3 attempts'],
})

export const WILL_RETRY = new Term({
  words: [/retrying|will (?:retry|try again)|trying again/, /retry(?: in| #?\d+)|tr(?:y|ies) remaining/],
  unless: [GIVES_UP],
  yes: [],
  no: ['Please try again later'],
})

/** Any word that a program puts up with a mishap. */
export const TOLERATED = new Term({
  words: [/ignor(?:ed(?! by)|ing)|skipping/, /non-fatal/],
  includes: [CARRIES_ON, WILL_RETRY],
  yes: [],
  no: ['The following paths are ignored by one of your .gitignore files:'],
})
