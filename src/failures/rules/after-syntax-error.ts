import { surePlace } from '../candidate.js'
import type { Rule } from '../choice.js'
import { isSyntaxError } from '../text/fault-kinds.js'

export const afterSyntaxError: Rule = {
  name: 'after-syntax-error',
  reason: 'The compiler had already failed to parse this line.',
  apply(choice) {
    const unparsed = new Set<string>()
    for (const candidate of choice.open('reported')) {
      const { isFromCompiler, tool, scope } = candidate
      const place = surePlace(candidate)
      if (!isFromCompiler || !place?.line) continue
      const key = `${tool} ${scope.id} ${place.path}:${place.line}`
      if (unparsed.has(key)) choice.drop([candidate])
      else if (isSyntaxError(candidate)) unparsed.add(key)
    }
  },
}
