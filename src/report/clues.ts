// What a failed assertion shows of the bug behind it, so that tests in different files can be seen to share one.
import { distinctiveWords, shapeOf } from './message-shape.js'
import type { Failure } from './report.js'

type Assertion = Pick<Failure, 'message' | 'evidence'>

/** pytest explains the values of an assertion below it: `+  where 1 = <Result …>.exit_code`. */
const EXPLANATION = /^(?:E\s)?\s*\+\s+where /
/** An exception as Python prints it inside a value. */
const QUOTED_EXCEPTION =
  /\b(?<type>[A-Z]\w{0,60}(?:Error|Exception))\((?<quote>["'])(?<message>.{1,300}?)\k<quote>\)/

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
  const sides = /^assert (\[?['"].*?) == (.+)/.exec(assertion.message)?.slice(1)
  const values = [assertion.message, explanationOf(assertion)].flatMap((text) => shapeOf(text, false).values)
  return sides ?? values.filter((value) => /["'`]/.test(value)).slice(0, 2)
}

/** For `'usage: cli FILE' == 'Usage: cli FILE'` it is `['Usage', 'usage']`. Null unless the text goes on alike. */
export function swappedWords(assertion: Assertion): string[] | null {
  const [left = [], right = []] = comparedTexts(assertion).map((text) => text.match(/[\p{L}\d_]+/gu) ?? [])
  const at = left.findIndex((word, index) => word !== right[index])
  const goesOnAlike = at >= 0 && at + 1 < left.length && left[at + 1] === right[at + 1]
  if (!goesOnAlike) return null
  const words = [left[at]!, right[at]!].sort()
  return words.every((word) => !/\d/.test(word) && distinctiveWords(word) > 0) ? words : null
}
