/** Judges the wording of a line, and makes one message of several lines or of a long one. */
import { shorten } from '../../log/clip.js'
import { errorToneOf } from '../../log/error-words.js'
import { anyWording } from '../../log/regex.js'
import type { Line } from './lines.js'

/** A FAIL line has no room for a message of this length. */
const LONG_CHAIN = { length: 280, start: 120, end: 120 }
/** Programs use these for checks that pass, too. */
const CHECK_WORDS = /\b(?:assert(?:s|ing|ions?)?|expected)\b/gi
/** Lines that may have words of failure, but with which the program goes on. */
const TOLERATED = anyWording(
  /\b(?:warn(?:ing)?|deprecat\w+)\b|^⚠(?!.{0,200}\b(?:error|fail))|^\[?(?:INFO|DEBUG)/,
  /\b(?:retrying|will retry|falling back|continuing|ignor(?:ed|ing)|skipping|without errors?)\b/,
  /^(?:[+$]|-- |checking )/, // an echoed command, or a probe
  /^[\w ]+: 0$/, // a count of none
)

/** Whether a line speaks of a failure, and not of one that the program tolerates. */
export function soundsBad(text: string): boolean {
  return errorToneOf(text.replace(CHECK_WORDS, '')) !== 'none' && !TOLERATED.test(text)
}

/** A chain such as `cannot save: cannot open x: disk full` ends with its cause, so a long one loses its middle. */
export function withoutMiddleOfChain(message: string): string {
  const isChain = message.split(': ', 5).length > 3 && !message.includes(' (causing: ')
  if (message.length <= LONG_CHAIN.length || !isChain) return message
  const start = shorten(message, LONG_CHAIN.start).replace(/ \S{1,20}…$/, ' …')
  const end = message.slice(-LONG_CHAIN.end).replace(/^\S{0,100} |^[\udc00-\udfff]/, ' ')
  return start + end
}

export function joinLines(lines: Line[]): string {
  return lines
    .map(({ text }) => text)
    .filter(Boolean)
    .join(' ')
}

/** Whether a line only folds or rules off other lines. */
export function isDecoration(text: string): boolean {
  return /^(?:##\[(?:end)?group\]|travis_(?:time|fold)|::(?:(?:end)?group|stop-commands)::|[-=_*~ ]*$)/.test(
    text,
  )
}

const CARRIES_ON = anyWording(
  /(?<!not |before )\b(?:continuing|falling back)\b|\(ignored\)$/,
  /[,;(] ?using (?:the |a )?(?:cached|local|default|existing|previous)\b/,
  /^\++ true$/, // `|| true`, as `set -x` echoes it
  /^\W{0,4}(?:[\w-]{1,30} ){1,3}is (?:up|ready|healthy)\W{0,3}$/, // the end of a loop that waits
)
const GIVES_UP = anyWording(
  /\b(?:giving|gave) up\b|\ball (?:\d+ )?(?:\w+ )?(?:attempts|retries|tries) (?:have )?(?:failed|exhausted)/,
  /\b(?:fail|could not|unable to).{0,100} after \d+ (?:attempts|retries|tries)\W{0,3}$/,
  /\bmax(?:imum)? (?:number of )?(?:attempts|retries) reached/,
)

export function saysItCarriesOn(text: string): boolean {
  return CARRIES_ON.test(text)
}

/** A loop may announce a retry after its last attempt too. Then a line like this follows. */
export function saysItGivesUp(text: string): boolean {
  return GIVES_UP.test(text)
}

const LONG_MESSAGE = 240
const QUOTED_COMMAND = /(?<=\b(?:running|command|process) )(["'`])((?:(?!\1).){60})(?:(?!\1).){20,2000}\1/i

/** A command line that a long message quotes would push the reason for its failure out of the FAIL line. */
export function withShortCommand(message: string): string {
  return message.length > LONG_MESSAGE ? message.replace(QUOTED_COMMAND, '$1$2…$1') : message
}
