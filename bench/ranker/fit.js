// Fits the ranker's weights and writes them to src/failures/rank/weights.ts. docs/benchmarks.md has the method.
// Usage: npm run fit -- CORPUS_FOLDER [--misses]
import fs from 'node:fs'
import { allExamples } from './examples.js'
import { PRIORS } from './priors.js'
import { chosen, crossValidate, fit, indexFeatures, scoreOf } from './softmax.js'

const WEIGHTS_FILE = new URL('../../src/failures/rank/weights.ts', import.meta.url)
const MOST_REFITS = 7
const [NAMES, START] = [Object.keys(PRIORS), Object.values(PRIORS)]

const examples = await allExamples(process.argv[2])
indexFeatures(examples, NAMES)
const weightsWithout = crossValidate(examples, START)

/** Equal scores keep the order of the log, but nearly equal ones may swap when they are rounded. */
function winsClearly({ options }, weights) {
  const best = (isRight) =>
    Math.max(...options.filter((it) => it.isRight === isRight).map((it) => scoreOf(it, weights)))
  return (
    best(true) - best(false) > 0.05 || (best(true) === best(false) && chosen({ options }, weights).isRight)
  )
}

let weights
for (let refit = 0; refit <= MOST_REFITS; refit++) {
  weights = fit(examples, START).map((weight) => Number(weight.toFixed(1)))
  // A test must pass, so one that is missed counts for more in the next fit.
  const missed = examples.filter((it) => it.kind === 'test' && !winsClearly(it, weights))
  if (missed.length === 0) break
  for (const it of missed) it.weight *= 2
}

const weightOf = (some) => some.reduce((sum, { weight }) => sum + weight, 0)
const shareRight = (some, weightsFor) =>
  (weightOf(some.filter((it) => chosen(it, weightsFor(it)).isRight)) / weightOf(some)).toFixed(3)
console.table(
  [...new Set(examples.map(({ kind }) => kind))].map((kind) => {
    const some = examples.filter((it) => it.kind === kind)
    return {
      kind,
      examples: some.length,
      priors: shareRight(some, () => START),
      crossValidated: shareRight(some, weightsWithout),
      fitted: shareRight(some, () => weights),
    }
  }),
)
if (process.argv.includes('--misses')) {
  for (const it of examples.filter((it) => !chosen(it, weights).isRight)) {
    const right = chosen({ options: it.options.filter(({ isRight }) => isRight) }, weights)
    console.log(it.kind, it.id)
    for (const option of [chosen(it, weights), right]) {
      console.log(`  ${scoreOf(option, weights).toFixed(1)} ${option.text}`)
      console.log(`      ${option.features.map(([name]) => name).join(' ')}`)
    }
  }
}

const key = (name) => (/^\w+$/.test(name) ? name : `'${name}'`)
fs.writeFileSync(
  WEIGHTS_FILE,
  `// Written by bench/ranker/fit.js. words.ts, position.ts and reports.ts say what each name means.
export const WEIGHTS: Partial<Record<string, number>> = {
${NAMES.flatMap((name, index) => (weights[index] ? `  ${key(name)}: ${weights[index]},` : [])).join('\n')}
}
`,
)
