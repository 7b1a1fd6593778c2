/** Reads the lines of a stack trace, in any language, and tells the project's frames from others. */
import { isBuiltin } from 'node:module'
import { LIBRARY_CLASS, RUNTIME_CLASS } from '../../lines/vocabulary/library.js'
import { anyOf } from '../../log/regex.js'
import { isDependency } from '../locating/paths.js'
import type { Line } from './lines.js'
import { isFileName, isOnePath, placeAt, placesIn, type Place } from './places.js'
import { inSequence, partsOf } from './spellings.js'

const MAX_FRAME_LENGTH = 1000
const JVM_FRAME = inSequence(
  /^(?:at )?(?:[\w.@-]*\/{1,2})?/, // a module or class loader
  /(?<owner>[\w$.]+)\.[^.()]+/, // the class and method
  /\((?<file>[\w$-]+\.[a-z]+):(?<line>\d{1,7})\)/,
)

const FRAMES = [
  /^File "(?<file>[^"]+)", line (?<line>\d+)/, // Python
  // Sanitizers: `#1 0x4f in f(int) a.cc:3:5 (a.out+0x4f)`
  inSequence(
    /^#\d+ {1,2}(?:0x[\da-f]+ in )?(?:.*\)(?: const)?|[^\s(]+) /,
    /(?<file>[^\s():][^():]*):(?<line>\d+)(?::\d+)?(?: \([^()]*\))*$/,
  ),
  /^(?<file>[^\s:]+\.(?:s[ac]ss|dart)) (?<line>\d+):\d+ /, // Sass, Dart's tests
  /^at (?:(?! in ).)+(?: in (?=.+:line )|\) in )(?<file>.+):(?:line )?(?<line>\d+)$/, // .NET
  /^at [^[]*\[0x[\da-f]+\] in (?<file>.+):(?<line>\d+)$/, // Mono
  /^at [^\s,]+, (?<file>.+): line (?<line>\d+)$/, // PowerShell
  /^at line: (?<line>\d+) in (?<file>.+)$/, // Pester 4
  /^at .+, (?<file>(?:[A-Z]:)?[^,:]+\.psm?1):(?<line>\d+)$/, // Pester 5
  /^(?:# |from )?(?<file>[^\s:][^:]*|[A-Z]:[^:]+):(?<line>\d+):in [`']/, // Ruby
  /^#\d+ (?<file>[^\s(][^(]*)\((?<line>\d+)\): /, // PHP
  /^(?<file>\S[^:]*\.(?:go|s)|[A-Z]:[^:]+\.go):(?<line>\d+)(?: \+0x[\da-f]+.*)?$/, // Go
  /^(?<file>[^\s:]+):(?<line>\d+): in (?:function|main|method|upvalue|local|field)/, // Lua
  /^(?<file>[^\s:]+\.zig):(?<line>\d+):\d+: 0x/, // Zig
  // Elixir: `(app 1.0) lib/a.ex:3: A.f/1`
  /^(?:\([^)]+\) )?(?<file>[^\s:]+):(?<line>\d+): (?:\(\w+\)$|[\w.:]+[?!]?\/\d+$|anonymous fn)/,
]
/** Blade and Twig compile a template into a file that is named by a hash. */
const COMPILED_TEMPLATE = /\b[\da-f]{32,64}\.php$/
const FRAME_START = /^(?:at |❯ |› |(?:#\d+|\d+:) +0x|(?:by|at) 0x|@ |\.\.\. \d+ (?:more|lines|common))/
export const STACK_HEADING =
  /^(?:\w+: )?(?:call ?stack|(?:stack ?)?(?:trace ?back|back ?trace|trace)|called from)\b[^:]{0,40}:?$/i

const TEST_FILE = anyOf(
  /[._-](?:test|spec|cy)\.\w+$|(?:^|[\\/])test_[^\\/]+$/, // a.test.ts, a_test.go, test_a.py
  /\w(?:Tests?|IT|Spec|Suite)\.\w+$/, // CartTest.java
)
const TEST_SUPPORT = /(?:^|[\\/_])(?:test(?:s|ing)?|specs?|e2e)[\\/_]|helper|test_?util|conftest|assert/i

/** The place that a line of a stack trace names. */
export function frameOf(text: string): Place | undefined {
  // Code that `eval` ran is in no file, though its frames name the line that called `eval`.
  if (text.length > MAX_FRAME_LENGTH || !/\d/.test(text) || text.includes('(eval at ')) return undefined
  const { owner, file, line } = partsOf(text, JVM_FRAME, ...FRAMES) ?? {}
  if (owner !== undefined) return jvmPlace(owner, file, line)
  const place =
    file === undefined
      ? (scriptFrame(text) ?? (FRAME_START.test(text) ? placesIn(text).at(-1) : undefined))
      : placeAt(file, line)
  // Dart names a file of any package, the project's too, by its path below `lib/`.
  if (place?.path.startsWith('package:'))
    return { ...place, path: place.path.replace(/^[^/]*/, 'lib'), onlyIfTracked: true }
  const isForeign = LIBRARY_CLASS.test(text.replace(/^at /, '')) || COMPILED_TEMPLATE.test(place?.path ?? '')
  return place && isForeign ? { ...place, onlyIfTracked: true } : place
}

export function framesIn(lines: Line[]): Place[] {
  return lines.flatMap(({ text }) => frameOf(text) ?? [])
}

/** Also true of frames that name no file. */
export function isFrame(text: string): boolean {
  return FRAME_START.test(text) || frameOf(text) !== undefined
}

export function isOwnFrame(text: string): boolean {
  return isOwn(frameOf(text))
}

/** Whether a place is in the project, going by the log alone. */
export function isOwn(place: Place | undefined): boolean {
  return place !== undefined && !place.onlyIfTracked && !isDependency(place.path)
}

/** On the JVM, a test's package tells the project's classes from those of libraries. */
export function withTestedPackage(frames: Place[]): Place[] {
  const test = frames.findLast(({ path, isSuffix }) => isSuffix && TEST_FILE.test(path) && path.includes('/'))
  if (!test) return frames
  // A project that shares its prefix with libraries, as `org.apache.x` does, differs only further down.
  const folders = test.path.split('/').slice(0, -1)
  const root = folders.slice(0, test.onlyIfTracked ? 4 : 2).join('/')
  return frames.map((frame) => {
    const isProjects = frame.path.startsWith(`${root}/`) && (test.onlyIfTracked || !frame.onlyIfTracked)
    return frame.isSuffix ? { ...frame, onlyIfTracked: !isProjects } : frame
  })
}

/** An assertion in a helper that many tests share is put down to the test's line that called it. */
export function withTestFirst(frames: Place[]): Place[] {
  const index = frames.findIndex((frame) => isOwn(frame) && TEST_FILE.test(frame.path))
  const inner = frames.slice(0, Math.max(0, index))
  // A JVM frame has no `test/` folder to go by, but a class that calls JUnit must be test code.
  const callsLibrary = inner[0]?.isSuffix === true && inner[0].onlyIfTracked === true
  const [helper] = inner.filter(isOwn)
  if (!helper || !(callsLibrary || TEST_SUPPORT.test(helper.path))) return frames
  return [frames[index]!, ...frames.toSpliced(index, 1)]
}

function jvmPlace(owner: string, file = '', line = ''): Place {
  if (RUNTIME_CLASS.test(owner)) return placeAt('<runtime>')
  const path = owner.slice(0, owner.lastIndexOf('.') + 1).replaceAll('.', '/') + file
  return { path, line: Number(line), isSuffix: true, onlyIfTracked: LIBRARY_CLASS.test(owner) }
}

/** `at f (path:1:2)`, `f (path:1:2)`, `at path:1:2`, `❯ f path:1:2` and a bare `path:1`. */
function scriptFrame(text: string): Place | undefined {
  const end = /:(?<line>\d{1,7})(?<column>:\d{1,7})?(?<bracket>\))?(?: \{|,)?$/.exec(text)
  if (!end?.groups) return undefined
  const { line, column, bracket } = end.groups
  const marked = FRAME_START.test(text)
  let path = text.slice(0, end.index).replace(/^(?:at (?:async )?|[❯›#] )/, '')
  if (bracket) {
    const open = path.indexOf(' (')
    if (open < 0 || !(marked || column || path.endsWith('.dart'))) return undefined
    path = path.slice(open + 2)
  } else if (/^(?:❯|#\d|@)/.test(text) && !/^[^ ]*\//.test(path)) {
    path = path.slice(path.lastIndexOf(' ') + 1)
  } else if (!marked && (!isOnePath(path) || path.includes(': '))) return undefined
  const file = path.replace(/\?[^?/]*$/, '')
  const isPath = isFileName(file) || file.startsWith('node:') || (marked && file.includes('/'))
  // Before version 15, Node wrote `timers.js` for `node:timers`.
  const mayBeNodes = file.endsWith('.js') && !file.includes('/') && isBuiltin(file.slice(0, -3))
  return isPath ? { ...placeAt(file, line), ...(mayBeNodes && { onlyIfTracked: true }) } : undefined
}
