import { LABEL } from './labels.js'
import { shapedSecrets } from './shapes.js'
import type { Span } from './spans.js'

/** A secret's name ends the line, as in `'set-cookie': [`, `[Authorization] => Array` or `["password"]=>`. */
const OPENING = new RegExp(
  String.raw`(?<name>authorization|cookie|${LABEL.source})(?:["']?\]?(?:: \[| ?=> ?(?:Array|\[)?)|["'],)\s{0,2}$`,
  'i',
)
const MAX_OPENING_LENGTH = 40
/** Where the value starts in `[0] => value`, `string(5) "value"` or `'value',`. */
const ITEM = /\[\d+\] => |(?=["'])/
const END_OF_LIST = /[\])}],?\s{0,2}$/
/** The next field of the map around the list. */
const NEXT_FIELD = /[a-z]["']?\]? ?(?:=>|: )\s{0,2}(?:["'[{]|$)/i
/** PHP's `var_dump` takes three lines to get from a name to its first value. */
const MAX_LINES_TO_A_VALUE = 3

/** Follows a header or field whose values are printed on the lines after its name. */
export class PrintedListTracker {
  /** The name, as it would stand before a value on one line. */
  private label = ''
  private linesLeft = 0

  get isOpen(): boolean {
    return this.linesLeft > 0
  }

  spansIn(line: string): Span[] {
    const spans = this.isOpen ? this.valuesIn(line) : []
    const end = line.trimEnd().slice(-MAX_OPENING_LENGTH)
    const name = /(?:[[,>]|Array)$/.test(end) ? OPENING.exec(end)?.groups!.name : undefined
    if (name !== undefined) {
      this.label = end.endsWith(',') ? `${name}", ` : `${name}": `
      this.linesLeft = MAX_LINES_TO_A_VALUE
    }
    return spans
  }

  private valuesIn(line: string): Span[] {
    const item = ITEM.exec(line)
    const isOver = NEXT_FIELD.test(line) || (item === null && END_OF_LIST.test(line))
    if (isOver || item === null) {
      this.linesLeft = isOver ? 0 : this.linesLeft - 1
      return []
    }
    const start = item.index + item[0].length
    const label = item[0] === '' ? this.label : `${this.label}"`
    const shift = start - label.length
    const spans = shapedSecrets(label + line.slice(start))
    this.linesLeft = /cookie/i.test(this.label) && line.includes('=', start) ? MAX_LINES_TO_A_VALUE : 0
    return spans.map(([from, to]) => [Math.max(start, from + shift), to + shift])
  }
}
