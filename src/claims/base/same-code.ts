/** Two assertions, or two lines that a linter objects to, may fail in the same words. This tells them apart. */
import { baseName } from '../../failures/locating/paths.js'
import { differs, type IsSameLine, type Likeness, same, unknown } from './likeness.js'
import type { WholeReport } from './read-step.js'

/** The message of an assertion that compares nothing, such as `expected: <true> but was: <false>`. */
const BARE_ASSERTION = /\b(?:true|false|null|truthy|falsy)\b/i

/** `equals` are the base's reports with the same words. */
export function likenessOfCode(report: WholeReport, equals: WholeReport[], isSameLine: IsSameLine): Likeness {
  const { places, file, test } = report.found
  // Go and the JVM print only a file's name, and the checkout may have told its folder.
  const paths = places.map(({ path }) => (file !== null && baseName(file) === baseName(path) ? file : path))
  const answersFor = ({ found }: WholeReport): (boolean | undefined)[] =>
    places.map(({ line }, index) => isSameLine(paths[index]!, found.places[index]?.line ?? line, line))
  const equal = equals.find((other) => !answersFor(other).includes(false))
  if (!equal) {
    const index = answersFor(equals[0]!).indexOf(false)
    const placeIn = ({ found }: WholeReport): string[] => [
      `at ${paths[index]}:${(found.places[index] ?? places[index]!).line}`,
    ]
    return differs('It fails at other code on the base.', {
      base: placeIn(equals[0]!),
      here: placeIn(report),
    })
  }
  if (places.length > 0 && !answersFor(equal).includes(undefined))
    return same("The base's step has the same report, at the same code.")

  const contextOf = ({ lines }: WholeReport): string =>
    lines.flatMap(({ kind, key }) => (kind === 'context' ? key : [])).join('\n')
  if (contextOf(report) !== contextOf(equal))
    return unknown("The code around it differs, and the commits' diff could not be read.")
  const hasMoved = places.some(({ line }, index) => line !== equal.found.places[index]?.line)
  const showsCode = report.lines.some(({ kind, text }) => kind === 'code' || text.startsWith('> '))
  const isBare = report.lines.some(({ kind, text }) => kind === 'value' && BARE_ASSERTION.test(text))
  return test !== null && hasMoved && isBare && !showsCode
    ? unknown("Its line number differs, and the commits' diff could not be read.")
    : same(
        `The base's step has the same report${hasMoved ? ", but for line numbers, which the commits' diff could not check" : ''}.`,
      )
}
