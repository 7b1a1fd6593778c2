/** Shortens a long message so that its reason, which comes last, stays. */
import { shorten } from '../../log/clip.js'

/** A FAIL line has no room for a message of this length. */
const LONG_CHAIN = { length: 280, start: 120, end: 120 }

/** A chain such as `cannot save: cannot open x: disk full` ends with its cause, so a long one loses its middle. */
export function withoutMiddleOfChain(message: string): string {
  const isChain = message.split(': ', 5).length > 3 && !message.includes(' (causing: ')
  if (message.length <= LONG_CHAIN.length || !isChain) return message
  const start = shorten(message, LONG_CHAIN.start).replace(/ \S{1,20}…$/, ' …')
  const end = message.slice(-LONG_CHAIN.end).replace(/^\S{0,100} |^[\udc00-\udfff]/, ' ')
  return start + end
}

const LONG_MESSAGE = 240
const QUOTED_COMMAND = /(?<=\b(?:running|command|process) )(["'`])((?:(?!\1).){60})(?:(?!\1).){20,2000}\1/i

/** A command line that a long message quotes would push the reason for its failure out of the FAIL line. */
export function withShortCommand(message: string): string {
  return message.length > LONG_MESSAGE ? message.replace(QUOTED_COMMAND, '$1$2…$1') : message
}
