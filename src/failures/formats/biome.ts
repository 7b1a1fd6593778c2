/** Biome's lint diagnostics: a place and a rule, then the message behind a symbol. */
import type { Format } from '../format.js'
import { placeAt } from '../text/places.js'

export const biome: Format = {
  name: 'biome',
  keywords: [' ━━━'],
  trigger: /^(\S[^:]*):(\d+):\d+ ([\w/]+) +(?:FIXABLE +)?━+$/,
  read([, file, line, type], at) {
    const body = at.indented(60)
    const said = body.find(({ text }) => text !== '')
    if (!said) return undefined
    const evidence = [at.line, said, ...body.filter(({ text }) => text.startsWith('> ')).slice(0, 2)]
    const guess = /^[×✖]/.test(said.text) ? undefined : 'warning'
    return {
      findings: [{ type, message: said.text.slice(2), places: [placeAt(file, line)], evidence, guess }],
      through: body.at(-1),
    }
  },
}
