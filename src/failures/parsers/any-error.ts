import type { Hint, Parser } from '../parser.js'
import type { Cursor, Line } from '../reading/cursor.js'
import { readError, typed } from '../reading/error-block.js'
import { isFrame } from '../reading/frames.js'
import { BOX, isStated, namesPlace, reportBelow } from '../reading/loose.js'
import { filesIn, leadingPlace, placesIn } from '../reading/places.js'
import { soundsBad } from '../reading/wording.js'

/** Counts and usage notes come with failures, but say nothing of why. */
const NO_CAUSE =
  /^(?:\S+ )?usage: |ERROR SUMMARY|Backtrace:$|\(failures=|(?:^|[ (])\d{1,9} (?:tests? |specs? )?(?:failed|failures?|errors?|violations?|problems?)\b(?! ?:)/i
const VERDICT_WORDS =
  /\b(?:tests?|specs?|build|run|check|suite|results?|summary|total|time|one|or|more|some|execute|passed|ignored|skipped|errors?|fail\w*|[\d.]+m?s?)\b/gi
const LABEL = /^(?:\[ *error *\]|error)(?::| -+)? +(?!in )/i
const TIMESTAMP = /^\[?\d[\d/-]{7,9}[ T][\d:.,]+Z?\]? +/
const PERL_DIES = / at \S+ line \d+(?:\.$|, )/
const MAX_MENTION_LENGTH = 500

/** A line that says `error:`, or has words of failure, with any place named in it or below it. */
export const anyError: Parser = {
  name: 'log',
  keywords: [],
  trigger: /[A-Za-z]{3}/,
  parse({ input }, at) {
    const text = input.replace(BOX, '').replace(TIMESTAMP, '')
    const stated = isStated(text) || at.line.flagged
    const isMention = !stated && text.length < MAX_MENTION_LENGTH && (soundsBad(text) || PERL_DIES.test(text))
    if (!(stated || isMention) || isFrame(text) || /^(?:> *)?\d+ *[|│]|\(ignored\)$/.test(text))
      return undefined
    if (isVerdict(text) || isFrame(text.replace(/^\[\w+\]\s+/, ''))) return undefined
    const own = placesIn(text)
    if (
      /^BEGIN failed|^Compilation failed in require/.test(text) ||
      (own.length === 0 && NO_CAUSE.test(text))
    )
      return undefined
    const body = detailsOf(at, stated)
    const bare = typed(text) ? text : text.replace(LABEL, '')
    const error = readError([{ ...at.line, text: bare }, ...body.filter((line) => !typed(line.text))])
    const where =
      own.length > 0
        ? undefined
        : (body.find((line) => isFrame(line.text)) ?? body.slice(0, 12).find(namesPlace))
    const places = [...own, ...error.places, ...placesIn(where?.text ?? '')]
    const rank: Hint = places.length > 0 ? 'located' : stated ? 'error' : 'mention'
    const telling = [at.line, ...(where ? [where] : []), ...error.telling.slice(1, 6)]
    return { findings: [{ ...error, rank, places: [...places, ...filesIn(text)], telling }], through: where }
  },
}

/** The lines below an error that belong to it. */
function detailsOf(at: Cursor, stated: boolean): Line[] {
  const leadsOn = stated || at.line.text.endsWith(':') || (at.after(1)[0]?.indent ?? 0) > at.line.indent
  const hasFrames = at.line.text.endsWith(':') && at.find(12, ({ text }) => isFrame(text)) !== undefined
  const ends = ({ text, indent }: Line): boolean => {
    if (isFrame(text) || isOnlyPlace(text)) return false
    const isPeer =
      indent <= at.line.indent && !at.line.text.endsWith(':') && soundsBad(text) && !/^\d/.test(text)
    const isNextError = isPeer || isStated(text) || leadingPlace(text)?.rest.includes(' ') === true
    return !leadsOn || isNextError || (!stated && text === '' && !hasFrames)
  }
  return reportBelow(at, ends).slice(0, 25)
}

/** Such as `[ LINE ] t.c:8: error: Failure!`, which locates the error above it. */
function isOnlyPlace(text: string): boolean {
  const [place] = placesIn(text)
  return place !== undefined && isVerdict(text.replace(place.path, '').replace(/\bline\b/i, ''))
}

function isVerdict(text: string): boolean {
  return !/[a-z]{3}| != /i.test(text.replace(VERDICT_WORDS, ''))
}
