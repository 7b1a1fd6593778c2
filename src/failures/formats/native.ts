/** Native programs: linker errors, failed assertions, uncaught exceptions and memory checkers. */
import type { Format } from '../format.js'
import { frameOf, isOwnFrame } from '../text/frames.js'
import { placeAt, placesIn } from '../text/places.js'
import { partsOf, triggerFor } from '../text/spellings.js'
import { joinLines } from '../text/wording.js'

const LINKER_ERRORS = [
  /: (?<said>(?:undefined reference to|multiple definition of) [^;]+)/, // GNU
  /: (?<said>cannot find -l.*|(?<=\bld: )cannot find .+)/,
  /error: (?<said>(?:undefined|duplicate) symbol: .+)/, // lld
  /^"(?<symbol>.+)", referenced from:$/, // Apple
]
const FAILED_ASSERTS = [
  /^[^\s:]+: (?<file>[^:]+):(?<line>\d+): .{0,300}?(?<message>Assertion [`'].*' failed)\.$/, // glibc
  /^(?<message>Assertion failed: .+), file (?<file>\S+), line (?<line>\d+)/, // BSD, Windows
]

export const linker: Format = {
  name: 'linker',
  tool: 'ld',
  keywords: [
    'undefined reference',
    'multiple definition',
    'undefined symbol',
    'duplicate symbol',
    'cannot find -l',
    'ld: cannot find ',
    '", referenced from',
  ],
  trigger: triggerFor(LINKER_ERRORS),
  read({ input, index }, at) {
    const { said, symbol } = partsOf(input, ...LINKER_ERRORS) ?? {}
    // A linker starts with its name or an object's, so after plain words this is only quoted.
    if (/^(?!ld$)[A-Za-z ]+$/.test(input.slice(0, index))) return undefined
    const below = at.after(3, ({ text }) => !text.startsWith('>>>'))
    const where = input.slice(0, index).replace(/^(?:\S*ld(?:\.\w+)?: )?(?:[^\s:]+\.o\)?:)?/, '')
    const [, file, line] = /^([^:(]+\.\w+):(\d+)?/.exec(where) ?? []
    // Without debug information the linker knows only the source's base name.
    const own = file === undefined ? [] : [{ ...placeAt(file, line), isSuffix: !file.includes('/') }]
    const places = [...own, ...below.flatMap(({ text }) => placesIn(text).reverse())]
    const message = said ?? `undefined symbol ${symbol}`
    return { findings: [{ message, places, evidence: [at.line, ...below] }], through: below.at(-1) }
  },
}

/** Apple's linker gives any other reason on a line of its own, above clang's verdict. */
export const appleLinker: Format = {
  name: 'apple-linker',
  tool: 'ld',
  keywords: ['ld: '],
  trigger: /^ld: (?!warning|symbol\(s\) not found)(?<message>.+)/,
  read({ groups: { message = '' } = {} }, at) {
    const verdict = at.find(3, ({ text }) => text.includes(': linker command failed'))
    return verdict && { findings: [{ message }] }
  },
}

export const sanitizer: Format = {
  name: 'sanitizer',
  keywords: ['Sanitizer: '],
  trigger: /^(?:=? ?==\d+== ?)?(?:ERROR|WARNING): (\w+Sanitizer): (.+)/,
  read([, type, said = ''], at) {
    const body = at.after(400, ({ text }) => text.startsWith('SUMMARY: '))
    const own = body.filter(({ text }) => isOwnFrame(text.replace(/ \([^()]*\+0x.*/, '')))
    const kind = said.replace(/ (?:on (?:unknown )?(?:address|0x)|\(pid=|\(pc |in thread).*/, '')
    const access = body.map(({ text }) => /^(?:READ|WRITE) of size \d+/i.exec(text)?.[0]).find(Boolean)
    const message = (kind === 'SEGV' ? 'SEGV (segmentation fault)' : kind) + (access ? `: ${access}` : '')
    const places = own.flatMap(({ text }) => frameOf(text) ?? placesIn(text))
    return {
      findings: [{ type, message, places, evidence: [at.line, ...own.slice(0, 5)] }],
      through: body.at(-1),
    }
  },
}

export const cAssert: Format = {
  name: 'c-assert',
  tool: 'assert',
  keywords: [': Assertion ', 'Assertion failed: '],
  trigger: triggerFor(FAILED_ASSERTS),
  read({ input }) {
    const { file, line, message = '' } = partsOf(input, ...FAILED_ASSERTS) ?? {}
    return { findings: [{ message, places: [placeAt(file, line)] }] }
  },
}

export const cppException: Format = {
  name: 'cpp-exception',
  tool: 'c++',
  keywords: ['terminate called after'],
  trigger: /^terminate called after throwing an instance of '(.+)'$/,
  read([, type], at) {
    const what = at.after(1, ({ text }) => !text.startsWith('what():'))
    const message = joinLines(what).replace(/^what\(\): +/, '') || 'uncaught exception'
    return { findings: [{ type, message, evidence: [at.line, ...what] }] }
  },
}

export const valgrind: Format = {
  name: 'valgrind',
  keywords: [
    '== Invalid ',
    '== Conditional jump',
    '== Use of uninit',
    'are definitely lost',
    '== Mismatched free',
  ],
  trigger: /^==\d+== ((?:Invalid |Conditional jump|Use of uninit|Mismatched free).*|.* are definitely lost)/,
  read([, message = ''], at) {
    const frames = at.after(30, ({ text }) => !/^==\d+== +(?:at|by) 0x/.test(text))
    const own = frames.filter(({ text }) => !text.includes('(vg_replace'))
    const places = own.flatMap(({ text }) => placesIn(text)).map((place) => ({ ...place, isSuffix: true }))
    // valgrind fails a run only when asked to.
    return {
      findings: [{ message, places, guess: 'test-report', evidence: [at.line, ...own] }],
      through: frames.at(-1),
    }
  },
}
