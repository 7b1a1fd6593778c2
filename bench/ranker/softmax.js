// The fit itself: weights under which a right option of each example is likely to score highest.

/** How strongly a weight is pulled back to its prior. */
const PULL = 1
/** The share of labels that are taken to be wrong, so that an example which no weights get right pulls on none. */
const WRONG_LABELS = 0.01
const ROUNDS = 50
const RATE = 0.5
const FOLDS = 5

/** Gives each option its `terms`: pairs of a feature's index and its value. Other features are left out. */
export function indexFeatures(examples, names) {
  const indexes = new Map(names.map((name, index) => [name, index]))
  for (const option of examples.flatMap(({ options }) => options))
    option.terms = option.features.flatMap(([name, value]) =>
      indexes.has(name) ? [indexes.get(name), value] : [],
    )
}

export function scoreOf({ terms }, weights) {
  let score = 0
  for (let at = 0; at < terms.length; at += 2) score += weights[terms[at]] * terms[at + 1]
  return score
}

export const chosen = ({ options }, weights) =>
  options.reduce((a, b) => (scoreOf(b, weights) > scoreOf(a, weights) ? b : a))

/** Climbs the softmax probability of the right options, with a step for each weight that shrinks as it is used (AdaGrad). */
export function fit(examples, priors) {
  const weights = [...priors]
  const squares = priors.map(() => 1)
  for (let round = 0; round < ROUNDS; round++) {
    const gradient = priors.map((prior, index) => PULL * (prior - weights[index]))
    for (const { options, weight } of examples) {
      let [all, right] = [0, 0]
      for (const option of options) {
        option.odds = Math.exp(scoreOf(option, weights))
        all += option.odds
        if (option.isRight) right += option.odds
      }
      const trust = right / (right + WRONG_LABELS * all)
      for (const { terms, odds, isRight } of options) {
        const error = weight * trust * ((isRight ? odds / right : 0) - odds / all)
        for (let at = 0; at < terms.length; at += 2) gradient[terms[at]] += error * terms[at + 1]
      }
    }
    for (const [index, slope] of gradient.entries()) {
      squares[index] += slope ** 2
      weights[index] += (RATE * slope) / Math.sqrt(squares[index])
    }
  }
  return weights
}

/** Returns, for an example, weights that were fitted without its project. */
export function crossValidate(examples, priors) {
  const projects = [...new Set(examples.map(({ project }) => project))]
  const folds = new Map(projects.map((project, index) => [project, index % FOLDS]))
  const without = (fold) => examples.filter(({ project }) => folds.get(project) !== fold)
  const weights = Array.from({ length: FOLDS }, (_, fold) => fit(without(fold), priors))
  return ({ project }) => weights[folds.get(project)]
}
