import { isDependency } from '../locating/paths.js'
import type { Place } from '../parser.js'
import { isFileName, isOnePath, placeAt, placesIn } from './places.js'

const MAX_FRAME_LENGTH = 1000
const JVM = /^(?:at )?(?:[\w.@-]*\/{1,2})?([\w$.]+)\.[^.()]+\(([\w$-]+\.[a-z]+):(\d{1,7})\)/
const JVM_RUNTIME = /^(?:javax?|jdk|sun|com\.sun|kotlinx?|scala|groovy|clojure)\./
const JVM_LIBRARY =
  /^(?:junit|org\.(?:junit|opentest4j|assertj|hamcrest|mockito|testng|scalatest|spockframework|gradle|apache|springframework|hibernate|codehaus|eclipse)|com\.(?:google|fasterxml)|io\.(?:netty|kotest)|worker\.org)\./

/** Each gives a path and a line. */
const FRAMES = [
  /^File "([^"]+)", line (\d+)/, // Python
  /^#\d+ {1,2}(?:0x[\da-f]+ in )?(?:.*\)(?: const)?|[^\s(]+) ([^\s():][^():]*):(\d+)(?::\d+)?(?: \([^()]*\))*$/, // sanitizers
  /^([^\s:]+\.s[ac]ss) (\d+):\d+ /, // Sass
  /^at (?:(?! in ).)+ in (.+):line (\d+)$/, // .NET
  /^at [^[]*\[0x[\da-f]+\] in (.+):(\d+)$/, // Mono
  /^at [^\s,]+, (.+): line (\d+)$/, // PowerShell
  /^(?:# |from )?([^\s:][^:]*|[A-Z]:[^:]+):(\d+):in [`']/, // Ruby
  /^#\d+ ([^\s(][^(]*)\((\d+)\): /, // PHP
  /^(\S[^:]*\.(?:go|s)|[A-Z]:[^:]+\.go):(\d+)(?: \+0x[\da-f]+.*)?$/, // Go
  /^(?:\([^)]+\) )?([^\s:]+):(\d+): (?:\(\w+\)$|in (?:function|main|method|upvalue|local|field)|[\w.:]+[?!]?\/\d+$|anonymous fn)/, // Elixir, Lua
]
const FRAME_START = /^(?:at |❯ |› |#\d+ +0x|(?:by|at) 0x|@ |\.\.\. \d+ (?:more|lines|common))/

/** The place that a line of a stack trace names, in any language. */
export function frameOf(text: string): Place | undefined {
  if (text.length > MAX_FRAME_LENGTH || !/\d/.test(text)) return undefined
  const jvm = JVM.exec(text)
  if (jvm) return jvmPlace(jvm)
  for (const frame of FRAMES) {
    const match = frame.exec(text)
    if (match) return placeAt(match[1], match[2])
  }
  return scriptFrame(text) ?? (FRAME_START.test(text) ? placesIn(text).at(-1) : undefined)
}

/** Also true of frames that name no file. */
export function isFrame(text: string): boolean {
  return FRAME_START.test(text) || frameOf(text) !== undefined
}

export function isOwnFrame(text: string): boolean {
  return isOwn(frameOf(text))
}

export function isOwn(place: Place | undefined): boolean {
  return place !== undefined && !place.doubtful && !isDependency(place.path)
}

function jvmPlace([, owner = '', file = '', line]: RegExpExecArray): Place {
  if (JVM_RUNTIME.test(owner)) return placeAt('<runtime>')
  const path = owner.slice(0, owner.lastIndexOf('.') + 1).replaceAll('.', '/') + file
  return { path, line: Number(line), partial: true, doubtful: JVM_LIBRARY.test(owner) }
}

/** `at f (path:1:2)`, `f (path:1:2)`, `at path:1:2`, `❯ f path:1:2` and a bare `path:1`. */
function scriptFrame(text: string): Place | undefined {
  const end = /:(\d{1,7})(:\d{1,7})?(\))?(?: \{|,)?$/.exec(text)
  if (!end) return undefined
  const marked = FRAME_START.test(text)
  let path = text.slice(0, end.index).replace(/^(?:at (?:async )?|[❯›#] )/, '')
  if (end[3]) {
    const open = path.indexOf(' (')
    if (open < 0 || !(marked || end[2])) return undefined
    path = path.slice(open + 2)
  } else if (/^(?:❯|#\d|@)/.test(text) && !/^[^ ]*\//.test(path)) {
    path = path.slice(path.lastIndexOf(' ') + 1)
  } else if (!marked && (!isOnePath(path) || path.includes(': '))) return undefined
  const file = path.replace(/\?[^?/]*$/, '')
  const isPath = isFileName(file) || file.startsWith('node:') || (marked && file.includes('/'))
  return isPath ? placeAt(file, end[1]) : undefined
}
