/**
 * A line's key has no line numbers, yet two assertions, or two lines that a linter objects to, may fail in the same
 * words. So each place that a report gives is followed through the diff of the two commits.
 */
import { baseName, isDependency } from '../../failures/locating/paths.js'
import { differs, type IsSameLine, type Likeness, same, unknown } from './likeness.js'
import { comparedLines, type WholeReport } from './read-step.js'

interface Place {
  /** As logged, and so masked. */
  path: string
  /** Its file in the checkout, if that is known. It has not been masked, so it is never shown. */
  file?: string
  line: number
  column?: string | undefined
  /** It stands among a test's values, or just below them. */
  mayBeValue?: boolean
}

/** A place here, and the one that stands for it in the base's report. */
type PlacePair = [here: Place, base: Place]

/** As in `a.js:3:5`, `a.ts(3,5)` and `"a.py", line 3`. */
const PLACE =
  /(?<![^\s("'[])(?<path>[^\s("'[]{1,300}\.[A-Za-z]\w{0,6})(?::\[?|\(|"?,? line )(?<line>\d+)(?:[:,](?<column>\d+))?/g
/** The message of an assertion that compares nothing, such as `expected: <true> but was: <false>`. */
const BARE_ASSERTION = /\b(?:true|false|null|truthy|falsy)\b/i
const MAX_BARE_LINES = 6

/** `equals` are the base's reports with the same words. */
export function likenessOfCode(report: WholeReport, equals: WholeReport[], isSameLine: IsSameLine): Likeness {
  // A line that the diff leaves as it was has its columns too.
  const isSame = ([here, base]: PlacePair): boolean | undefined =>
    isSameLine(here.file ?? here.path, base.line, here.line) && here.column === base.column
  const isOther = (pair: PlacePair): boolean => isSame(pair) === false
  const equal = equals.find((other) => !pairPlaces(report, other).some(isOther))
  if (!equal) {
    const [here, base] = pairPlaces(report, equals[0]!).find(isOther)!
    // A Rust doctest counts its lines from its own start, so an equal number may be the same code after all.
    if (textOf(here) === textOf(base))
      return unknown('The diff has other code at its line than the base had there.')
    return differs('It fails at other code on the base.', { base: [textOf(base)], here: [textOf(here)] })
  }
  const pairs = pairPlaces(report, equal)
  return report.found.places.length > 0 && pairs.every(isSame)
    ? same("The base's step has the same report, at the same code.")
    : likenessWithoutDiff(
        report,
        equal,
        pairs.filter((pair) => !isSame(pair)),
      )
}

/** Without a diff, as for a file beyond GitHub's first 300, only quoted source tells apart two like assertions. */
function likenessWithoutDiff(report: WholeReport, equal: WholeReport, unchecked: PlacePair[]): Likeness {
  const { found, lines } = report
  const gap = (what: string): Likeness => unknown(`${what} differs, and the commits' diff could not be read.`)
  if (contextOf(report) !== contextOf(equal)) return gap('The code around it')
  const moved = unchecked.filter(([here, base]) => textOf(here) !== textOf({ ...base, path: here.path }))
  if (moved.length === 0) return same("The base's step has the same report.")

  // A place in a file that the test has no frame in may be one of its values.
  const ownFiles = new Set(found.places.map(({ path }) => baseName(path)))
  const mayBeValue = moved.some(([{ path, mayBeValue }]) => mayBeValue && !ownFiles.has(baseName(path)))
  const showsCode = lines.some(({ kind, text }) => kind === 'code' || text.startsWith('> '))
  const values = lines.filter(({ kind, text }) => kind === 'value' && text.trim() !== '')
  const isBare = values.length <= MAX_BARE_LINES && values.some(({ text }) => BARE_ASSERTION.test(text))
  return found.test !== null && (mayBeValue || (isBare && !showsCode))
    ? gap('A line number')
    : same("The base's step has the same report, but for line numbers, which no diff could check.")
}

const knownPlaces = new WeakMap<WholeReport, Place[]>()

/** Those that its format read, which a linter's row may lack the file of, and all that its lines give. */
function placesOf(report: WholeReport): Place[] {
  const { found, lines } = report
  if (!knownPlaces.has(report)) {
    const inLines = comparedLines(lines).flatMap(({ kind, text }, index, all) => {
      const mayBeValue = kind === 'value' || all[index - 1]?.kind === 'value'
      return kind === 'library-frame' || kind === 'code'
        ? []
        : placesIn(text).map((place) => ({ ...place, mayBeValue }))
    })
    // Go and the JVM print only a file's name, and the checkout may have told its folder.
    const located = (path: string): string =>
      baseName(found.file ?? '') === baseName(path) ? found.file! : path
    knownPlaces.set(
      report,
      [...found.places, ...inLines].map((place) => ({ ...place, file: located(place.path) })),
    )
  }
  return knownPlaces.get(report)!
}

/** A dependency's lines move with its version, and are in no diff. */
function placesIn(text: string): Place[] {
  return [...text.matchAll(PLACE)]
    .map(({ groups }) => ({ path: groups!.path!, line: Number(groups!.line), column: groups!.column }))
    .filter(({ path }) => !isDependency(path))
}

function pairPlaces(report: WholeReport, other: WholeReport): PlacePair[] {
  return placesOf(report).map((place, index) => [place, placesOf(other)[index] ?? place])
}

const textOf = ({ path, line, column }: Place): string => `at ${path}:${line}${column ? `:${column}` : ''}`

function contextOf({ lines }: WholeReport): string {
  return lines.flatMap(({ kind, key }) => (kind === 'context' ? key : [])).join('\n')
}
