import type { Place } from '../parser.js'

const NAMED_FILE =
  /(?:(?<!\.)\.(?:[a-z][a-z\d+_]{0,11}|[A-Z]\d{0,2}|Rmd)|(?:Make|Docker|Container|Rake|Gem|Jenkins|[jJ]ust)file|BUILD)$/
const HOST = /\/\/|@[\w.-]+$|\.(?:com|org|net|io|dev|local|internal|invalid|test|example)$/
const PATH_CHARACTER = String.raw`[\w./\\@~+%\u00c0-\u1fff\u3040-\ud7ff-]`
const MENTION = new RegExp(
  String.raw`(?<!${PATH_CHARACTER})(?:file://)?((?:/?[A-Za-z]:(?=[\\/]))?${PATH_CHARACTER}+)` +
    String.raw`(?::\[?|: (?=\d{1,7}: )| \((?=\d{1,7}:\d{1,7}\))|\(|['"\x60]?[,:]? ?\(?(?:on |at |near )?[lL]ine:? )(\d{1,7})(?!\d)`,
  'g',
)
const LINE_FIRST = /\bline:? (\d{1,7})(?:,? col(?:umn)? \d+)? (?:(?:of|in) )?(?:file )?['"`]?([^\s'"`,:)]+)/i
const QUOTED = /^(?:File )?"([^"]+)", lines? (\d+)(?:-\d+)?[,:]/
const LEADING =
  /^(?:file:\/\/)?((?:\/?[A-Za-z]:[\\/])?[^\s:"'`<>|=*][^:"`<>|=*]{0,300}?)(?::(\d{1,7})(?:[:.](\d+)(?:[-:.]\d+){0,2})?(?=[:\s,]|$)|\((\d{1,7})(?:, ?(\d+)(?:[,-]\d+){0,2})?\)(?=[:\s])|: ?[[(](\d{1,7}), ?(\d+)[\])]|: line (\d{1,7}), col (\d+))/
const SPACED_NAME = /^(?:[^ /\\[\]]+ ){1,5}([^ /\\]+)$/
const SEVERITY_OR_CODE = /^(?:(?:fatal )?error|warning|[A-Z]{1,5}\d{3,4})\b/

export function placeAt(path: string | undefined, line?: string): Place {
  return { path: path ?? '', line: /^\d{1,9}$/.test(line ?? '') ? Number(line) || null : null }
}

export function isFileName(path: string): boolean {
  return path.length < 400 && NAMED_FILE.test(path.slice(-16)) && (path.includes('/') || !HOST.test(path))
}

export interface LocatedText {
  place: Place
  hasColumn: boolean
  rest: string
}

/** Reads a line that starts with a location: `f:5:14:`, `f(5,14):`, `f:[5,20]`, `f: line 5, col 3,`. */
export function leadingPlace(text: string): LocatedText | undefined {
  const match = LEADING.exec(text.replace(QUOTED, '$1:$2:'))
  const path = match?.[1]
  if (!match || path === undefined || !isFileName(path)) return undefined
  const place = placeAt(path, match[2] ?? match[4] ?? match[6] ?? match[8])
  const hasColumn = (match[3] ?? match[5] ?? match[7] ?? match[9]) !== undefined
  const rest = match.input.slice(match[0].length).replace(/^[:,]?\s*(?:- )?/, '')
  if (isOnePath(path)) return { place, hasColumn, rest }
  const lastWord = SPACED_NAME.exec(path)?.[1]
  if (lastWord === undefined || !SEVERITY_OR_CODE.test(rest)) return undefined
  return { place: { ...place, path: lastWord, spaced: path }, hasColumn, rest }
}

/** Tells a path with spaces from words before a path. */
export function isOnePath(path: string): boolean {
  const words = path.split(' ')
  if (words.length === 1) return !/^[[(]\w+[\])][^/]|^[^/(]*\([^)]*$/.test(path)
  const isProse = /^(?:[aA]t|[fF]rom|[iI]n|[sS]ee|[A-Z]+|[([].*|\W|[\d/.-]+)$/.test(words[0] ?? '')
  return words.length <= 4 && !isProse && /[\\/]/.test(path) && !/ [ ./(-]|, | (?:at|in) [^ ]*$/.test(path)
}

/** Every `file:line` in a line, however it is spelled. */
export function placesIn(text: string): Place[] {
  const places: Place[] = []
  for (const { 1: path = '', 2: line, index } of text.matchAll(MENTION)) {
    // A host and its port look like a file and its line.
    if (path.startsWith('//') || (!path.includes('/') && text.includes(`://${path}`))) continue
    const spaced = index < 60 && text[index - 1] === ' ' ? { spaced: text.slice(0, index) + path } : {}
    if (isFileName(path)) places.push({ ...placeAt(path, line), ...spaced })
    else if (/[a-z]\/[a-z]/i.test(path)) places.push({ ...placeAt(path, line), doubtful: true })
    if (places.length === 5) break
  }
  const [, line, named = ''] = LINE_FIRST.exec(text) ?? []
  const path = named.replace(/\.$/, '')
  return isFileName(path) ? [...places, placeAt(path, line)] : places
}

/** Files that a line names with no line number; they count only if tracked. */
export function filesIn(text: string): Place[] {
  return text
    .split(/[\s'"`‘’“”(),:;=[\]<>]+/, 60)
    .map((word) => word.replace(/\.$/, ''))
    .filter(isFileName)
    .slice(0, 3)
    .map((path) => ({ path, line: null, doubtful: true }))
}
