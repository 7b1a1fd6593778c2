/** Native programs: linker errors and sanitizers' reports. */
import type { Format } from '../format.js'
import { framesIn, isOwnFrame } from '../text/frames.js'
import { partsIn } from '../text/lines.js'
import { placeAt, placesIn } from '../text/places.js'
import { spellings } from '../text/spellings.js'

export const linker: Format = {
  name: 'linker',
  tool: 'ld',
  ...spellings(
    [/: (?<said>undefined reference to [^;]+)/, 'undefined reference'], // GNU
    [/: (?<said>multiple definition of [^;]+)/, 'multiple definition'],
    [/: (?<said>cannot find -l.*|(?<=\bld: )cannot find .+)/, 'cannot find -l', 'ld: cannot find '],
    [/error: (?<said>(?:undefined|duplicate) symbol: .+)/, 'undefined symbol', 'duplicate symbol'], // lld
    [/^"(?<symbol>.+)", referenced from:$/, '", referenced from'], // Apple
  ),
  read({ input, index, groups: { said, symbol } = {} }, at) {
    // A linker's line starts with its name or an object's. `Caught: undefined reference` only quotes one.
    if (/^(?!ld$)[A-Za-z ]+$/.test(input.slice(0, index))) return undefined
    const below = at.matching(3, /^>>>/)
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
    const body = at.after(400, /^SUMMARY: /)
    const own = body.filter(({ text }) => isOwnFrame(text.replace(/ \([^()]*\+0x.*/, '')))
    const kind = said.replace(/ (?:on (?:unknown )?(?:address|0x)|\(pid=|\(pc |in thread).*/, '')
    const { access } = partsIn(body, /^(?<access>(?:READ|WRITE) of size \d+)/i)
    const message = (kind === 'SEGV' ? 'SEGV (segmentation fault)' : kind) + (access ? `: ${access}` : '')
    const evidence = [at.line, ...own.slice(0, 5)]
    return { findings: [{ type, message, places: framesIn(own), evidence }], through: body.at(-1) }
  },
}
