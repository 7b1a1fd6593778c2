// What a failed assertion shows of the bug behind it, so that tests in different files can be seen to share one.
import { distinctiveWords, shapeOf } from './message-shape.js'
import type { Failure } from './report.js'

type Assertion = Pick<Failure, 'message' | 'evidence'>

/** pytest explains the values of an assertion below it: `+  where 1 = <Result …>.exit_code`. */
const EXPLANATION = /^(?:E\s)?\s*\+\s+where /
/** An exception as Python prints it inside a value. */
const QUOTED_EXCEPTION =
  /\b(?<type>[A-Z]\w{0,60}(?:Error|Exception))\((?<quote>["'])(?<message>.{1,300}?)\k<quote>\)/
/** Fewer words than this nearly match in many places. */
const NEAR_MATCH_WORDS = 4

function explanationOf({ evidence }: Assertion): string {
  return evidence.filter((line) => EXPLANATION.test(line)).join(' ')
}

/** The exception that the code under test raised and the test caught, as in `assert not OSError('disk is gone')`. */
export function caughtException(assertion: Assertion): Pick<Failure, 'type' | 'message'> | null {
  const found = QUOTED_EXCEPTION.exec(`${assertion.message} ${explanationOf(assertion)}`)?.groups
  return found ? { type: found.type!, message: found.message! } : null
}

function comparedTexts(assertion: Assertion): string[] {
  // pytest cuts long values in the middle, which leaves their quotes unpaired.
  const sides = /^assert (\[?['"].{0,300}?) == (.{1,300})/.exec(assertion.message)?.slice(1)
  const values = [assertion.message, explanationOf(assertion)].flatMap((text) => shapeOf(text, false).values)
  return sides ?? values.filter((value) => /["'`]/.test(value)).slice(0, 2)
}

/** Where a longer text has all but one of the words that were looked for in it. Otherwise zero. */
function nearMatchIn(text: string[], wanted: string[]): number {
  if (wanted.length < NEAR_MATCH_WORDS) return 0
  const isNearMatch = (start: number): boolean =>
    wanted.filter((word, index) => word !== text[start + index]).length === 1
  return Math.max(
    0,
    text.findIndex((_, start) => isNearMatch(start)),
  )
}

/** For `'usage: cli FILE' == 'Usage: cli FILE'` it is `['Usage', 'usage']`. Null unless the text goes on alike. */
export function swappedWords(assertion: Assertion): string[] | null {
  const [left = [], whole = []] = comparedTexts(assertion).map((text) => text.match(/[\p{L}\d_]+/gu) ?? [])
  const right = whole.slice(nearMatchIn(whole, left))
  const at = left.findIndex((word, index) => word !== right[index])
  const goesOnAlike = at >= 0 && at + 1 < left.length && left[at + 1] === right[at + 1]
  if (!goesOnAlike) return null
  const words = [left[at]!, right[at]!].sort()
  return words.every((word) => !/\d/.test(word) && distinctiveWords(word) > 0) ? words : null
}
