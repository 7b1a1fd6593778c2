/** Native programs: linker errors and sanitizers' reports. */
import type { Format } from '../format.js'
import { frameOf, isOwnFrame } from '../text/frames.js'
import { placeAt, placesIn } from '../text/places.js'
import { partsOf, triggerFor } from '../text/spellings.js'

const LINKER_ERRORS = [
  /: (?<said>(?:undefined reference to|multiple definition of) [^;]+)/, // GNU
  /: (?<said>cannot find -l.*|(?<=\bld: )cannot find .+)/,
  /error: (?<said>(?:undefined|duplicate) symbol: .+)/, // lld
  /^"(?<symbol>.+)", referenced from:$/, // Apple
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
    // CMake names an object after its source: `CMakeFiles/shop.dir/cart.c.o`.
    const [, file, line] =
      /^([^:(]+\.\w+):(\d+)?/.exec(where) ?? /\.dir\/([^\s:]{1,300})\.o:/.exec(input) ?? []
    // Without debug information the linker knows only the source's base name.
    const own = file === undefined ? [] : [{ ...placeAt(file, line), isSuffix: !file.includes('/') }]
    const places = [...own, ...below.flatMap(({ text }) => placesIn(text).reverse())]
    const message = said ?? `undefined symbol ${symbol}`
    return { findings: [{ message, places, evidence: [at.line, ...below] }], through: below.at(-1) }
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
