import type { Parser } from '../parser.js'
import { frameOf, isOwnFrame } from '../reading/frames.js'
import { placeAt, placesIn } from '../reading/places.js'
import { joined } from '../reading/wording.js'

export const linker: Parser = {
  name: 'ld',
  keywords: [
    'undefined reference',
    'multiple definition',
    'undefined symbol',
    'duplicate symbol',
    'cannot find -l',
    'ld: cannot find ',
    '", referenced from',
  ],
  trigger:
    /: ((?:undefined reference to|multiple definition of) [^;]+|cannot find -l.*|(?<=\bld: )cannot find .+)|error: ((?:undefined|duplicate) symbol: .+)|^"(.+)", referenced from:$/,
  parse({ input, index, 1: gnu, 2: lld, 3: apple }, at) {
    const below = at.after(3, ({ text }) => !text.startsWith('>>>'))
    const where = input.slice(0, index).replace(/^(?:\S*ld(?:\.\w+)?: )?(?:[^\s:]+\.o\)?:)?/, '')
    const [, file, line] = /^([^:(]+\.\w+):(\d+)?/.exec(where) ?? []
    // Without debug information the linker knows only the source's base name.
    const own = file === undefined ? [] : [{ ...placeAt(file, line), partial: !file.includes('/') }]
    const places = [...own, ...below.flatMap(({ text }) => placesIn(text).reverse())]
    const message = gnu ?? lld ?? `undefined symbol ${apple ?? ''}`
    return { findings: [{ message, places, telling: [at.line, ...below] }], through: below.at(-1) }
  },
}

export const sanitizer: Parser = {
  name: 'sanitizer',
  keywords: ['Sanitizer: '],
  trigger: /^(?:=? ?==\d+== ?)?(?:ERROR|WARNING): (\w+Sanitizer): (.+)/,
  parse([, type, said = ''], at) {
    const body = at.after(400, ({ text }) => text.startsWith('SUMMARY: '))
    const own = body.filter(({ text }) => isOwnFrame(text.replace(/ \([^()]*\+0x.*/, '')))
    const kind = said.replace(/ (?:on (?:unknown )?(?:address|0x)|\(pid=|\(pc |in thread).*/, '')
    const access = body.map(({ text }) => /^(?:READ|WRITE) of size \d+/i.exec(text)?.[0]).find(Boolean)
    const message = (kind === 'SEGV' ? 'SEGV (segmentation fault)' : kind) + (access ? `: ${access}` : '')
    const places = own.flatMap(({ text }) => frameOf(text) ?? placesIn(text))
    return {
      findings: [{ type, message, places, telling: [at.line, ...own.slice(0, 5)] }],
      through: body.at(-1),
    }
  },
}

export const cAssert: Parser = {
  name: 'assert',
  keywords: [': Assertion ', 'Assertion failed: '],
  trigger:
    /^[^\s:]+: ([^:]+):(\d+): .{0,300}?(Assertion [`'].*' failed)\.$|^(Assertion failed: .+), file (\S+), line (\d+)/,
  parse: ([, file, line, glibc, bsd, bsdFile, bsdLine]) => ({
    findings: [{ message: glibc ?? bsd ?? '', places: [placeAt(file ?? bsdFile, line ?? bsdLine)] }],
  }),
}

export const cppException: Parser = {
  name: 'c++',
  keywords: ['terminate called after'],
  trigger: /^terminate called after throwing an instance of '(.+)'$/,
  parse([, type], at) {
    const what = at.after(1, ({ text }) => !text.startsWith('what():'))
    const message = joined(what).replace(/^what\(\): +/, '') || 'uncaught exception'
    return { findings: [{ type, message, telling: [at.line, ...what] }] }
  },
}

export const valgrind: Parser = {
  name: 'valgrind',
  keywords: [
    '== Invalid ',
    '== Conditional jump',
    '== Use of uninit',
    'are definitely lost',
    '== Mismatched free',
  ],
  trigger:
    /^==\d+== (Invalid .*|Conditional jump.*|Use of uninit.*|Mismatched free.*|.* are definitely lost)/,
  parse([, message = ''], at) {
    const frames = at.after(30, ({ text }) => !/^==\d+== +(?:at|by) 0x/.test(text))
    const own = frames.filter(({ text }) => !text.includes('(vg_replace'))
    const places = own.flatMap(({ text }) => placesIn(text)).map((place) => ({ ...place, partial: true }))
    // valgrind fails a run only when asked to.
    return {
      findings: [{ message, places, rank: 'block', telling: [at.line, ...own] }],
      through: frames.at(-1),
    }
  },
}
