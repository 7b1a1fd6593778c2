import { INVISIBLE } from '../clean.js'
import { MultilineSecrets, type Redactor } from '../redactor.js'
import { fromByteString, toByteString } from './spans.js'

/** A line's readable parts, with its secrets between them: `['token=', 'x7Kq…', ' sent']`. It has no colour or CR. */
export type SplitLine = string[]

/** Splits the lines of one text, which must be given in order. */
export function lineSplitter(redactor: Redactor): (line: string) => SplitLine {
  const multiline = new MultilineSecrets()
  return (line) => {
    // A hyperlink's address is invisible too, but it can hold a secret.
    const bytes = toByteString(line.replaceAll('\r', ' ')).replace(INVISIBLE, (code) =>
      code.startsWith('\x1b]') ? ` ${code.slice(2)} ` : '',
    )
    const visible = bytes.replace(INVISIBLE, '')
    const cuts = [0, ...redactor.spansIn(visible, multiline).flat(), visible.length]
    return cuts.slice(1).map((end, index) => fromByteString(visible.slice(cuts[index], end)))
  }
}
