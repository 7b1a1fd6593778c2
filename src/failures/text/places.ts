/** Finds file names and `file:line` places in a line of text, however a tool spells them. */
import { anyOf } from '../../log/regex.js'
import { inSequence, partsOf, triggerFor } from './spellings.js'

/** A file and line as the log spells them. */
export interface Place {
  path: string
  line: number | null
  /** The path is only the end of the real one: a base name, or a class's package. */
  isSuffix?: boolean
  /** It may be no file of the project at all, so it counts only if git tracks it. */
  onlyIfTracked?: boolean
  /** The path with the words before it, which are part of its name if git tracks such a file. */
  withLeadingWords?: string
}

const FILE_ENDING = anyOf(
  /(?<!\.)\.(?:[a-z][a-z\d+_]{0,11}|[A-Z]\d{0,2}|Rmd)$/,
  /(?:(?:Make|Docker|Container|Rake|Gem|Jenkins|[jJ]ust)file|BUILD)$/,
)
/** Host names, which look like file names. */
const HOST = /\/\/|@[\w.-]+$|\.(?:com|org|net|io|dev|local|internal|invalid|test|example)$/
/** With `*`, since part of a path may have been redacted. */
const PATH_CHARACTER = String.raw`[\w./\\@~+%*\u00c0-\u1fff\u3040-\ud7ff-]`
/** What stands between a path and its line. */
const BEFORE_LINE = anyOf(
  /:(?:\[(?:lines? )?)?|\(/, // f:5, f:[5,20], f:[line 5], f(5,14)
  /: (?=\d{1,7}: )/, // f: 5:
  / \((?=\d{1,7}:\d{1,7}\))/, // f (5:14)
  /['"`]?[,:]? ?\(?(?:on |at |near )?[lL]ine:? /, // "f", line 5
)
const PLACE_ANYWHERE = new RegExp(
  String.raw`(?<!${PATH_CHARACTER})(?:file://)?(?<path>(?:/?[A-Za-z]:(?=[\\/]))?${PATH_CHARACTER}+)` +
    String.raw`(?:${BEFORE_LINE.source})(?<line>\d{1,7})(?!\d)`,
  'g',
)
const LINE_THEN_FILE = inSequence(
  /\b(?:[lL]ine|LINE):? (?<line>\d{1,7})(?:,? col(?:umn)? \d+)? /,
  /(?:(?:of|in) )?(?:file )?['"`]?(?<path>[^\s'"`,:)]+)/,
)
const QUOTED = /^(?:File )?"([^"]+)", lines? (\d+)(?:-\d+)?[,:]/
const LEADING_PATH = /^(?:file:\/\/)?(?<path>(?:\/?[A-Za-z]:[\\/])?(?!\*+ )[^\s:"'`<>|=][^:"`<>|=]{0,300}?)/
const POSITIONS = [
  /:(?<line>\d{1,7})(?:[:.](?<column>\d+)(?:[-:.]\d+){0,2})?(?=[:\s,]|$)/, // f:5:14
  /\((?<line>\d{1,7})(?:, ?(?<column>\d+)(?:[,-]\d+){0,2})?\)(?=[:\s])/, // f(5,14)
  /: ?[[(](?<line>\d{1,7}), ?(?<column>\d+)[\])]/, // f:[5,20]
  /: line (?<line>\d{1,7}), col (?<column>\d+)/,
]
const LEADING_PLACE = new RegExp(`${LEADING_PATH.source}(?<position>${triggerFor(POSITIONS).source})`)
/** `my file.c` or `compiling x.c`: only git can tell whether the first words are part of the name. */
const SPACED_NAME = /^(?:[^ /\\[\]]+ ){1,5}([^ /\\]+)$/
const SEVERITY_OR_CODE = /^(?:(?:fatal )?error|warning|[A-Z]{1,5}\d{3,4})\b/

/** Without a path, it gives a place that is dropped later, so a format need not check. */
export function placeAt(path: string | undefined, line?: string): Place {
  return { path: path ?? '', line: /^\d{1,9}$/.test(line ?? '') ? Number(line) || null : null }
}

/** The same places, as guesses that count only if git tracks their files. */
export function ifTracked(...places: Place[]): Place[] {
  return places.map((place) => ({ ...place, onlyIfTracked: true }))
}

export function isFileName(path: string): boolean {
  const isGlob = path.replaceAll('***', '').includes('*')
  if (isGlob || path.length >= 400 || !FILE_ENDING.test(path.slice(-16))) return false
  return path.includes('/') || !HOST.test(path)
}

export interface LocatedText {
  place: Place
  hasColumn: boolean
  /** What follows the place. */
  rest: string
}

/** Reads a line that starts with a location: `f:5:14:`, `f(5,14):`, `f:[5,20]`, `f: line 5, col 3,`. */
export function leadingPlace(text: string): LocatedText | undefined {
  const match = LEADING_PLACE.exec(text.replace(QUOTED, '$1:$2:'))
  const { path, position } = match?.groups ?? {}
  if (!match || path === undefined || !isFileName(path)) return undefined
  const { line, column } = partsOf(`${position} `, ...POSITIONS) ?? {}
  const place = placeAt(path, line)
  const hasColumn = column !== undefined
  const rest = match.input.slice(match[0].length).replace(/^[:,]?\s*(?:- )?/, '')
  if (isOnePath(path)) return { place, hasColumn, rest }
  const lastWord = SPACED_NAME.exec(path)?.[1]
  if (lastWord === undefined || !SEVERITY_OR_CODE.test(rest)) return undefined
  return { place: { ...place, path: lastWord, withLeadingWords: path }, hasColumn, rest }
}

/** Tells a path with spaces from words before a path. */
export function isOnePath(path: string): boolean {
  const words = path.split(' ')
  if (words.length === 1) return !/^[[(]\w+[\])][^/]|^[^/(]*\([^)]*$/.test(path)
  // The first word is a preposition, a level, a bracket, a bullet or a date.
  const isProse = /^(?:[aA]t|[fF]rom|[iI]n|[sS]ee|[A-Z]+|[([].*|\W|[\d/.-]+)$/.test(words[0] ?? '')
  return words.length <= 4 && !isProse && /[\\/]/.test(path) && !/ [ ./(-]|, | (?:at|in) [^ ]*$/.test(path)
}

/** Every `file:line` in a line, however it is spelled. */
export function placesIn(text: string): Place[] {
  const places: Place[] = []
  for (const { groups: { path = '', line } = {}, index } of text.matchAll(PLACE_ANYWHERE)) {
    // A host and its port look like a file and its line.
    if (path.startsWith('//') || (!path.includes('/') && text.includes(`://${path}`))) continue
    const withLeadingWords =
      index < 60 && text[index - 1] === ' ' ? { withLeadingWords: text.slice(0, index) + path } : {}
    if (isFileName(path)) places.push({ ...placeAt(path, line), ...withLeadingWords })
    else if (/[a-z]\/[a-z]/i.test(path)) places.push({ ...placeAt(path, line), onlyIfTracked: true })
    if (places.length === 5) break
  }
  const { line, path: named = '' } = partsOf(text, LINE_THEN_FILE) ?? {}
  const path = named.replace(/\.$/, '')
  return isFileName(path) ? [...places, placeAt(path, line)] : places
}

export function placesOn(lines: { text: string }[]): Place[] {
  return lines.flatMap(({ text }) => placesIn(text))
}

/** Files that a line names with no line number; they count only if tracked. */
export function filesIn(text: string): Place[] {
  const words = text.split(/[\s'"`‘’“”(),:;=[\]<>]+/, 60).map((word) => word.replace(/\.$/, ''))
  const files = words.filter(isFileName).slice(0, 3)
  return ifTracked(...files.map((path) => placeAt(path)))
}

/** The file whose name is all of a line. */
export function loneFile(text: string): Place[] {
  return isFileName(text) && !text.includes(' ') ? [placeAt(text)] : []
}
