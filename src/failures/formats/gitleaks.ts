/** Gitleaks' findings. The lines above the rule may hold the secret, so they are no evidence. */
import type { Format } from '../format.js'
import { placeAt } from '../text/places.js'

export const gitleaks: Format = {
  name: 'gitleaks',
  keywords: ['RuleID: '],
  trigger: /^RuleID: +(?<rule>\S+)$/,
  read({ groups: { rule } = {} }, at) {
    const fields = at.after(4).filter(({ text }) => /^(?:File|Line): /.test(text))
    const [file, line] = fields.map(({ text }) => text.replace(/^\w+: +/, ''))
    if (file === undefined) return undefined
    const finding = { message: `Possible secret (${rule})`, places: [placeAt(file, line)] }
    // Some projects scan without failing.
    return {
      findings: [{ ...finding, evidence: [at.line, ...fields], guess: 'tool-message' }],
      through: fields.at(-1),
    }
  },
}
