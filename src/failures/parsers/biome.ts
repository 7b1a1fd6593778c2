import type { Parser } from '../parser.js'
import { placeAt } from '../reading/places.js'

export const biome: Parser = {
  name: 'biome',
  keywords: [' ━━━'],
  trigger: /^(\S[^:]*):(\d+):\d+ ([\w/]+) +(?:FIXABLE +)?━+$/,
  parse([, file, line, type], at) {
    const body = at.indented(60)
    const said = body.find(({ text }) => text !== '')
    if (!said) return undefined
    const telling = [at.line, said, ...body.filter(({ text }) => text.startsWith('> ')).slice(0, 2)]
    const rank = /^[×✖]/.test(said.text) ? 'certain' : 'warning'
    return {
      findings: [{ type, message: said.text.slice(2), places: [placeAt(file, line)], telling, rank }],
      through: body.at(-1),
    }
  },
}
