import type { Rule } from '../choice.js'

export const ignoredRecipe: Rule = {
  name: 'ignored-recipe',
  reason:
    'The build says that it ignored this error. It stays a guess, as a parallel job may have printed it.',
  apply(choice) {
    const recipes = choice.record.eventsOf('errors-ignored')
    for (const candidate of choice.open('reported')) {
      const { scope, span, failsRun } = candidate
      const isIgnored = recipes.some(
        (it) => it.scope === scope && span.from >= it.from && span.from < it.line,
      )
      if (isIgnored && !failsRun) choice.demote(candidate, 'ignored-error')
    }
  },
}
