// Splits a message into its wording and its values, so that messages can be compared without them.
// `expected [1, 2] response body, got {}` has the template `expected <data> response body, got <data>`.
import { anyOf } from '../log/regex.js'

export interface MessageShape {
  /** The message with every value replaced by its kind. */
  template: string
  /** The values, in order. */
  values: string[]
}

const QUOTED = anyOf(/"(?:\\.|[^"\\])*"/, /'(?:\\.|[^'\\])*'/, /`[^`']*[`']/, /‘[^‘’]*’/, /“[^“”]*”/)
/** A value that was cut short has lost its closing quote. */
const CUT_QUOTE = /["'][^"']*…$/
const TOKEN = new RegExp(
  anyOf(
    new RegExp(`(?<![\\w\\\\])(?<text>${QUOTED.source}|${CUT_QUOTE.source})`),
    // These are wording: `[no-unused-vars]` names a rule, and `status 404` a kind of failure.
    /\[[A-Za-z-][\w.,=-]{3,}\]/,
    /(?:status|code|errno|signal|HTTP):? \d+(?!\d|,? (?:but|got))/,
    /(?<open>[[{])/,
    /(?<close>[\]}])/,
    /(?<![\w.:@~+/\\-])(?<path>[\w.:@~+-]*[/\\][\w.:@~+%=?&/\\-]*\w)/,
    /(?<number>-?\d[\w.]*|(?=[a-f]*\d)[\da-f]{7,}\b)/,
    // Any other word or character.
    /[A-Za-z_]\w*|[^]/,
  ),
  'g',
)
/** After a quoted name, these make it the subject of a comparison, as in `"Content-Type" of` or `"id": 1`. */
const AFTER_SUBJECT = /^(?::| of | matching )/
const NAME = /^.[A-Za-z_][\w-]*.$/
/** Messages are short; this bounds the work on one that is not. */
const MAX_LENGTH = 500

/** With `keepQuoted`, quoted text counts as wording, since outside a comparison it is mostly a name. */
export function shapeOf(whole: string, keepQuoted: boolean): MessageShape {
  const message = whole.slice(0, MAX_LENGTH)
  const values: string[] = []
  let template = ''
  let depth = 0
  for (const { 0: token, index, groups = {} } of message.matchAll(TOKEN)) {
    if (depth > 0) {
      values[values.length - 1] += token
      depth += groups.open ? 1 : groups.close ? -1 : 0
      continue
    }
    const isSubject = NAME.test(token) && AFTER_SUBJECT.test(message.slice(index + token.length))
    const isText = groups.text !== undefined && !keepQuoted && !isSubject
    const kind = isText ? 'text' : groups.open ? 'data' : groups.path ? 'path' : groups.number && 'number'
    if (groups.open) depth = 1
    if (kind) values.push(token)
    template += kind ? `<${kind}>` : token
  }
  return { template, values }
}

/** `no option ('-f',)` and `no option ['a', 'b']` both give `no option`. */
export function withoutValues(message: string): string {
  return shapeOf(message, false)
    .template.replace(/(?:<(?:text|data|path|number)>|[(),\s])+/g, ' ')
    .trim()
}

/** Words that any failed check may use, and that so tell nothing about which bug it is. */
const BLAND_WORDS = new Set(
  [
    'assert asserting assertion expect expected expecting actual received got want wanted left right',
    'should must was were but and not the that these this which did does have has for with out',
    'equal equals equality deep deeply strict strictly identical same match matches contain contains',
    'greater less than called calls times number length len size count status code missing',
    'true false truthy falsy null nil none undefined defined empty object array list string int',
    'value values result res output test tests fail failed failure error exception panic explicit',
    'throw throws thrown raise raised function expression evaluated mock spy been once actually',
    'index range bounds pointer text data path',
  ].flatMap((words) => words.split(' ')),
)

/** How many words of a text could tell one bug from another. */
export function distinctiveWords(text: string): number {
  // `toBeTruthy` is three bland words. In Chinese and Japanese, each character counts as a word.
  const spaced = text.replace(/\b\w+(?:Error|Exception)\b/g, '').replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
  const words = new Set(spaced.toLowerCase().match(/[\u3040-\u9fff]|\p{L}{3,}/gu))
  return [...words].filter((word) => !BLAND_WORDS.has(word)).length
}
