/** Errors and warnings of programs that have no format of their own. */
import { COMPLAINT, ERROR_LABEL } from '../../lines/vocabulary/errors.js'
import { anyOf, anyWording } from '../../log/regex.js'
import type { FallbackFormat, GuessShape } from '../format.js'
import { ACTIVITY } from '../../lines/vocabulary/asides.js'
import { QUOTED_SOURCE } from '../../lines/vocabulary/routine.js'
import { isWrapperLine } from '../../lines/vocabulary/wrappers.js'
import { fileInHeading, placesAbove, placesFromContext } from '../text/nearby-places.js'
import { withoutMargin, type LineCursor, type Line } from '../text/lines.js'
import { readError, splitType } from '../text/error-block.js'
import { frameOf, isFrame, STACK_HEADING } from '../text/frames.js'
import { namesPlace, reportBelow, TIMESTAMP, withoutLogLabels } from '../text/unknown-report.js'
import { filesIn, leadingPlace, placesIn } from '../text/places.js'
import { withFullerMessage, isOnlyPlace, isVerdict, NO_CAUSE, withDetails } from '../text/thin-message.js'
import { loggedTraceback } from '../formats/python.js'

const LABEL = /^(?:\[ *error *\]|error)(?:[:!]| -+)? +(?!in |during |while |when |\d{3}:)/i
const LEVEL_OF_FRAME = /^\[\w+\](?=\s+at )/
const PERL_DIES = / at \S+ line \d+(?:\.$|, )/
const CROSS = /^\[?[✖✗✘❌]\ufe0f?\]? +/
/** A line that only counts or sums up the errors on other lines. */
const SUMMARY = anyWording(
  /^\d+ (?:\S+ ){1,3}(?:w(?:as|ere) )?(?:found|detected)[.!]?$/, // 2 broken links found
  /^(?:\w+ ){0,2}(?:issues|problems|errors|violations) (?:w(?:as|ere) )?(?:found|detected)[.!]?$/,
  /^found \d+(?: [\w()]+){1,3}[.!]?$/, // Found 2 problem(s)
)
const ASIDE = anyOf(
  /^BEGIN failed|^Compilation failed in require/, // Perl's notes on the error above
  /-\^$|^\^-/, // a caret's label
  /^Error reference:$/, // the heading of a link
  /^✖ \w+ing .*\.\.\.$/, // a spinner that stopped, which says only which task failed
)
const COUNT_OF_WARNINGS = /\b[1-9]\d{0,6} warnings?\b(?! (?:generated|emitted))|due to (?:\w+ )?warnings/
const MAX_MENTION_LENGTH = 500

/** A line that says `error:`, or has words of failure, with any place named in it or below it. */
export const anyError: FallbackFormat = {
  name: 'any-error',
  trigger: /\p{L}{3}/u,
  read({ input }, at) {
    const text = withoutLogLabels(input)
    const stated =
      ERROR_LABEL.test(text) ||
      ERROR_LABEL.test(input.replace(TIMESTAMP, '')) ||
      at.line.isRunnerError ||
      /^errors?:$/i.test(at.previous)
    const isCrossed = CROSS.test(text) && at.section !== 'expected'
    const isMention =
      !stated &&
      text.length < MAX_MENTION_LENGTH &&
      (isCrossed || COMPLAINT.test(text) || PERL_DIES.test(text))
    if (!(stated || isMention) || isFrame(text) || isVerdict(text)) return undefined
    if ([ASIDE, QUOTED_SOURCE, LEVEL_OF_FRAME].some((it) => it.test(text))) return undefined
    const own = placesIn(text)
    if (own.length === 0 && NO_CAUSE.test(text)) return undefined
    const logged = stated ? loggedTraceback(at) : undefined
    // A script's exception for a failed command says less than that command's error above it.
    if (logged && !isWrapperLine(logged.findings?.[0]?.message ?? '')) return logged
    const body = detailsOf(at, stated)
    const bare = splitType(text) ? text : text.replace(CROSS, '').replace(LABEL, '')
    const read = readError([{ ...at.line, text: bare }, ...body.filter((line) => !splitType(line.text))])
    const error = own.length > 0 ? withFullerMessage(read, at) : withDetails(read, at)
    const where =
      own.length > 0
        ? undefined
        : (body.find((line) => frameOf(line.text)) ?? body.slice(0, 12).find(namesPlace))
    const named = where && !frameOf(where.text) ? placesIn(where.text) : []
    const places = [...own, ...error.places, ...named]
    const isSummary = SUMMARY.test(error.message)
    if (isSummary && isCrossed && !stated) return undefined
    const unplaced = isSummary && stated ? 'summary' : stated ? 'error' : isCrossed ? 'crossed' : 'mention'
    const guess: GuessShape = places.length > 0 && !isPerlWarning(at) ? 'located-error' : unplaced
    const evidence = [at.line, ...(where ? [where] : []), ...error.evidence.slice(1, 6)]
    const above = guess === 'error' ? placesAbove(at) : []
    const likely = [...above, ...placesFromContext(at), ...filesIn(text), ...fileInHeading(at)]
    return { findings: [{ ...error, guess, places: [...places, ...likely], evidence }], through: where }
  },
}

/** Perl's `warn` and `die` both end in `at a.pl line 3.` If another follows, it was `warn` or a compile error. */
function isPerlWarning(at: LineCursor): boolean {
  if (!/ at \S+ line \d+\.$/.test(at.line.text)) return false
  return at.find(50, PERL_DIES) !== undefined && !at.find(50, /compilation/i)
}

/** A warning is a candidate if its place follows it, or a count such as `3 warnings` does. */
export const anyWarning: FallbackFormat = {
  name: 'any-warning',
  trigger: /^\[?warn(?:ing)?\]?:? +(?:- +)?(\S.*)/i,
  read([, message = ''], at) {
    const where = at.indented(3).find(({ text }) => isCaller(text) || (!isFrame(text) && isOnlyPlace(text)))
    if (COUNT_OF_WARNINGS.test(at.line.text) || !(where ?? at.find(15, COUNT_OF_WARNINGS))) return undefined
    const places = [...placesIn(where?.text ?? message), ...filesIn(message)]
    return { findings: [{ message, places, guess: 'warning' }], through: where }
  },
}

/** A location and the name of a function, not a diagnostic of its own. */
function isCaller(text: string): boolean {
  const rest = leadingPlace(text)?.rest
  return rest !== undefined && rest.split(' ').length <= 2 && !COMPLAINT.test(rest)
}

/** The lines below an error that belong to it. */
function detailsOf(at: LineCursor, stated: boolean): Line[] {
  const isHeading = at.line.text.endsWith(':')
  const leadsOn = stated || isHeading || (at.after(1)[0]?.indent ?? 0) > at.line.indent
  const hasFrames = isHeading && at.find(12, ({ text }) => isFrame(text)) !== undefined
  const ends = ({ text, indent }: Line): boolean => {
    if (isFrame(text) || STACK_HEADING.test(text)) return false
    if (isOnlyPlace(text) && (stated || !COMPLAINT.test(text))) return false
    if (stated && !isHeading && indent > at.line.indent && isCaller(text)) return false
    const isPeer =
      indent <= at.line.indent && !isHeading && COMPLAINT.test(text) && !/^(?:\d|Caused by)/.test(text)
    const isNextError = isPeer || ERROR_LABEL.test(text) || leadingPlace(text)?.rest.includes(' ') === true
    const isNextTask = !isHeading && indent <= at.line.indent && ACTIVITY.test(text) && !COMPLAINT.test(text)
    return !leadsOn || isNextError || isNextTask || (!stated && text === '' && !hasFrames)
  }
  return withoutMargin(reportBelow(at, ends).slice(0, 25), LEVEL_OF_FRAME)
}
