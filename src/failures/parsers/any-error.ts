import type { Hint, Parser } from '../parser.js'
import { placesAbove, placesApart } from '../reading/around.js'
import { withoutMargin, type Cursor, type Line } from '../reading/cursor.js'
import { readError, typed } from '../reading/error-block.js'
import { frameOf, isFrame } from '../reading/frames.js'
import { BOX, isStated, namesPlace, reportBelow } from '../reading/loose.js'
import { filesIn, leadingPlace, placesIn } from '../reading/places.js'
import {
  completed,
  isOnlyPlace,
  isVerdict,
  NO_CAUSE,
  STACK_HEADING,
  withDetails,
} from '../reading/substance.js'
import { soundsBad } from '../reading/wording.js'
import { loggedTraceback } from './python.js'

const LABEL = /^(?:\[ *error *\]|error)(?:[:!]| -+)? +(?!in )/i
const LEVEL_OF_FRAME = /^\[\w+\](?=\s+at )/
const TIMESTAMP = /^\[?\d[\d/-]{7,9}[ T][\d:.,]+Z?\]? +/
const PERL_DIES = / at \S+ line \d+(?:\.$|, )/
const CROSS = /^\[?[✖✗✘❌]\ufe0f?\]? +/
/** It only counts or sums up what other lines say. */
const SUMMARY =
  /^(?:(?:\d+ (?:\S+ ){1,3}|(?:\w+ ){0,2}(?:issues|problems|errors|violations) )(?:w(?:as|ere) )?(?:found|detected)|found \d+(?: [\w()]+){1,3})[.!]?$/i
/** Quoted source, a caret's label, and what make has put up with. */
const ASIDE = /^(?:> *)?\d+ *[|│]|-\^$|^\^-|\(ignored\)$/
const MAX_MENTION_LENGTH = 500

/** A line that says `error:`, or has words of failure, with any place named in it or below it. */
export const anyError: Parser = {
  name: 'log',
  keywords: [],
  trigger: /[A-Za-z]{3}/,
  parse({ input }, at) {
    const text = input.replace(BOX, '').replace(TIMESTAMP, '')
    const stated = isStated(text) || at.line.flagged || isUnderErrors(at)
    const isCrossed = CROSS.test(text) && at.section !== 'expected'
    const isMention =
      !stated && text.length < MAX_MENTION_LENGTH && (isCrossed || soundsBad(text) || PERL_DIES.test(text))
    if (!(stated || isMention) || isFrame(text) || ASIDE.test(text)) return undefined
    if (isVerdict(text) || LEVEL_OF_FRAME.test(text)) return undefined
    const own = placesIn(text)
    if (
      /^BEGIN failed|^Compilation failed in require/.test(text) ||
      (own.length === 0 && NO_CAUSE.test(text))
    )
      return undefined
    const logged = stated ? loggedTraceback(at) : undefined
    if (logged) return logged
    const body = detailsOf(at, stated)
    const bare = typed(text) ? text : text.replace(CROSS, '').replace(LABEL, '')
    const read = readError([{ ...at.line, text: bare }, ...body.filter((line) => !typed(line.text))])
    const error = own.length > 0 ? completed(read, at) : withDetails(read, at)
    const where =
      own.length > 0
        ? undefined
        : (body.find((line) => frameOf(line.text)) ?? body.slice(0, 12).find(namesPlace))
    const named = where && !frameOf(where.text) ? placesIn(where.text) : []
    const places = [...own, ...error.places, ...named]
    const isSummary = SUMMARY.test(error.message)
    if (isSummary && isCrossed && !stated) return undefined
    const unplaced = isSummary && stated ? 'summary' : stated ? 'error' : isCrossed ? 'crossed' : 'mention'
    const rank: Hint = places.length > 0 && !isPerlWarning(at) ? 'located' : unplaced
    const telling = [at.line, ...(where ? [where] : []), ...error.telling.slice(1, 6)]
    const likely = [...(rank === 'error' ? placesAbove(at) : []), ...placesApart(at), ...filesIn(text)]
    return { findings: [{ ...error, rank, places: [...places, ...likely], telling }], through: where }
  },
}

function isUnderErrors(at: Cursor): boolean {
  return /^errors?:$/i.test(at.before(1)[0]?.text ?? '')
}

/** `warn` and `die` print alike, but only the compiler goes on after an error. */
function isPerlWarning(at: Cursor): boolean {
  if (!/ at \S+ line \d+\.$/.test(at.line.text)) return false
  const later = at.after(50)
  return (
    later.some(({ text }) => PERL_DIES.test(text)) && !later.some(({ text }) => /compilation/i.test(text))
  )
}

/** A warning counts if its place follows it, or the tool goes on to make an issue of its warnings. */
export const anyWarning: Parser = {
  name: 'log',
  keywords: [],
  trigger: /^\[?warn(?:ing)?\]?:? +(?:- +)?(\S.*)/i,
  parse([, message = ''], at) {
    const isCount = ({ text }: Line): boolean =>
      /\b[1-9]\d{0,6} warnings?\b(?! (?:generated|emitted))|due to (?:\w+ )?warnings/.test(text)
    const where = at.indented(3).find(({ text }) => !isFrame(text) && isOnlyPlace(text))
    if (isCount(at.line) || !(where ?? at.find(15, isCount))) return undefined
    const places = [...placesIn(where?.text ?? message), ...filesIn(message)]
    return { findings: [{ message, places, rank: 'warning' }], through: where }
  },
}

/** A location and the name of a function, not a diagnostic of its own. */
function isCaller(text: string): boolean {
  const rest = leadingPlace(text)?.rest
  return rest !== undefined && rest.split(' ').length <= 2 && !soundsBad(rest)
}

/** The lines below an error that belong to it. */
function detailsOf(at: Cursor, stated: boolean): Line[] {
  const isHeading = at.line.text.endsWith(':')
  const leadsOn = stated || isHeading || (at.after(1)[0]?.indent ?? 0) > at.line.indent
  const hasFrames = isHeading && at.find(12, ({ text }) => isFrame(text)) !== undefined
  const ends = ({ text, indent }: Line): boolean => {
    if (isFrame(text) || STACK_HEADING.test(text)) return false
    if (isOnlyPlace(text) && (stated || !soundsBad(text))) return false
    if (stated && !isHeading && indent > at.line.indent && isCaller(text)) return false
    const isPeer = indent <= at.line.indent && !isHeading && soundsBad(text) && !/^\d/.test(text)
    const isNextError = isPeer || isStated(text) || leadingPlace(text)?.rest.includes(' ') === true
    return !leadsOn || isNextError || (!stated && text === '' && !hasFrames)
  }
  return withoutMargin(reportBelow(at, ends).slice(0, 25), LEVEL_OF_FRAME)
}
