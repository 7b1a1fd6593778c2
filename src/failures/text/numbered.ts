/** Many test runners number their reports as `1) title`. */
import type { Line, LineCursor } from './lines.js'

/** A space must precede the number, or `(v1.2) ` and `(3/10) ` would match. */
const keywords = ['0', '00', '000', '0000'].flatMap((number) =>
  [...' \t\n'].map((before) => `${before}${number}) `),
)

/** Keywords and trigger of a report's `1) title`, which many test runners share. */
export const NUMBERED = { keywords, needsSection: true, trigger: /^\d{1,5}\) +(?<test>\S.*)/ }

/** The lines of a numbered report: up to the next one, or to a line that `ends` the list. */
export function numberedBody(at: LineCursor, ends: (line: Line) => boolean): Line[] {
  const width = at.line.indent + at.line.text.indexOf(')')
  const isNext = ({ text, indent }: Line): boolean =>
    NUMBERED.trigger.test(text) && (indent <= at.line.indent || indent + text.indexOf(')') === width)
  return at.after(1000, (line) => isNext(line) || (line.text !== '' && ends(line)))
}
