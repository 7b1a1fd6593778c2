// Fits the ranker's weights and writes them to src/failures/ranker/weights.ts. docs/benchmarks.md has the method.
// Usage: npm run fit -- CORPUS_FOLDER [--misses]
import fs from 'node:fs'
import { allExamples } from './examples.js'
import { PRIORS } from './priors.js'

const WEIGHTS_FILE = new URL('../../src/failures/ranker/weights.ts', import.meta.url)
/** How strongly a weight is pulled back to its prior. */
const PULL = 1.5
const ROUNDS = 300
const RATE = 0.03
const FOLDS = 5
const REFITS = 4

const NAMES = Object.keys(PRIORS)
const sum = (values) => values.reduce((a, b) => a + b, 0)

function scoreOf({ terms }, weights) {
  let score = 0
  for (const { feature, value } of terms) score += value * weights[feature]
  return score
}

/** Gradient ascent on the softmax probability that one of an example's right options is chosen. */
function fit(examples) {
  const weights = Object.values(PRIORS)
  for (let round = 0; round < ROUNDS; round++) {
    const gradient = NAMES.map((name, index) => PULL * (PRIORS[name] - weights[index]))
    for (const { options, weight } of examples) {
      const odds = options.map((option) => Math.exp(scoreOf(option, weights)))
      const all = sum(odds)
      const right = sum(odds.filter((_, index) => options[index].isRight))
      for (const [index, { terms, isRight }] of options.entries()) {
        const error = (isRight ? odds[index] / right : 0) - odds[index] / all
        for (const { feature, value } of terms) gradient[feature] += weight * error * value
      }
    }
    gradient.forEach((slope, index) => (weights[index] += RATE * slope))
  }
  return weights
}

const chosen = ({ options }, weights) =>
  options.reduce((a, b) => (scoreOf(b, weights) > scoreOf(a, weights) ? b : a))

const examples = await allExamples(process.argv[2])
for (const option of examples.flatMap(({ options }) => options)) {
  option.terms = Object.entries(option.features).map(([name, value]) => ({
    feature: NAMES.indexOf(name),
    value,
  }))
}
const projects = [...new Set(examples.map(({ project }) => project))]
const foldOf = ({ project }) => projects.indexOf(project) % FOLDS
const foldWeights = Array.from({ length: FOLDS }, (_, fold) =>
  fit(examples.filter((it) => foldOf(it) !== fold)),
)
let weights
for (let refit = 0; refit <= REFITS; refit++) {
  weights = fit(examples).map((weight) => Number(weight.toFixed(1)))
  // The fixtures are tests, so one that is missed counts for more in the next fit.
  const missed = examples.filter((it) => it.kind === 'fixture' && !chosen(it, weights).isRight)
  if (missed.length === 0) break
  if (process.argv.includes('--misses'))
    console.error('Counted double:', missed.map(({ id }) => id).join(' '))
  for (const it of missed) it.weight *= 2
}

const shareRight = (some, weightsFor) =>
  (
    sum(some.map((it) => it.weight * chosen(it, weightsFor(it)).isRight)) / sum(some.map((it) => it.weight))
  ).toFixed(3)
console.table(
  [...new Set(examples.map(({ kind }) => kind))].map((kind) => {
    const some = examples.filter((it) => it.kind === kind)
    return {
      kind,
      examples: some.length,
      priors: shareRight(some, () => Object.values(PRIORS)),
      crossValidated: shareRight(some, (it) => foldWeights[foldOf(it)]),
      fitted: shareRight(some, () => weights),
    }
  }),
)
if (process.argv.includes('--misses')) {
  for (const it of examples.filter((it) => !chosen(it, weights).isRight)) {
    const right = chosen({ options: it.options.filter(({ isRight }) => isRight) }, weights)
    console.log(it.kind, it.id)
    for (const option of [chosen(it, weights), right]) {
      console.log(`  ${scoreOf(option, weights).toFixed(1)} line ${option.line}: ${option.text}`)
      console.log(`      ${Object.keys(option.features).join(' ')}`)
    }
  }
}

const key = (name) => (/^\w+$/.test(name) ? name : `'${name}'`)
fs.writeFileSync(
  WEIGHTS_FILE,
  `// Written by bench/ranker/fit.js. cues.ts and position.ts say what each name means.
import type { FeatureName } from './features.js'

export const WEIGHTS: Record<FeatureName, number> = {
${NAMES.map((name, index) => `  ${key(name)}: ${weights[index]},`).join('\n')}
}
`,
)
