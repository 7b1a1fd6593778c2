// What strict masking costs in FAIL lines: npx tsc --outDir build/js && node bench/strict.js CORPUS_FOLDER [--cases]
// Each log is analysed with and without it. This is the worst case, with no workflow file and no checkout.
import path from 'node:path'
import { NO_CHECKOUT } from '../build/js/checkout/checkout.js'
import { MaskSet } from '../build/js/log/redaction/mask-set.js'
import { presumedSecrets, RANDOM_TOKENS } from '../build/js/masking/strict.js'
import { analyseLog } from '../build/js/pipeline/analyse.js'
import { DEFAULT_SETTINGS } from '../build/js/pipeline/settings.js'
import { failLine } from '../build/js/report/text.js'
import { labelledLogs, STEPS } from './corpus.js'

const [corpus, showsCases] = process.argv.slice(2)
if (!corpus) {
  console.error('Usage: node bench/strict.js CORPUS_FOLDER [--cases]')
  process.exit(2)
}

/** The script and variables of the step that failed, as the runner printed them above its output. */
function variablesIn(log) {
  const text = log.replace(/^\ufeff?\d{4}-\S+Z |\r|(?:\x1b|\^\[)\[[\d;]*m/gm, '')
  const end = text.indexOf('##[error]Process completed')
  const start = end < 0 ? -1 : text.lastIndexOf('##[group]Run ', end)
  const header = start < 0 ? '' : text.slice(text.indexOf('\n', start), text.indexOf('##[endgroup]', start))
  const [script, variables = ''] = header.split(/^shell: .*/m)
  const entries = [...variables.matchAll(/^ {2}(\w+): (.*)/gm)].map(([, name, value]) => [name, value])
  // The runner has masked these already.
  const unmasked = [...entries, ['INPUT_RUN', script]].map(([name, value]) => [
    name,
    value.replaceAll('***', ' '),
  ])
  return { ...Object.fromEntries(unmasked), PATH: process.env.PATH, GITHUB_WORKSPACE: '/nowhere' }
}

async function failuresIn(log, masker) {
  const facts = { name: 'log', outcome: 'failure', exitCode: 1 }
  return (await analyseLog(log, facts, { settings: DEFAULT_SETTINGS, checkout: NO_CHECKOUT, masker })).log
    .failures
}

const places = (failures) => failures.map(({ file, line }) => `${file}:${line}`).join()
const sets = ['jobs', 'logdx', 'logchunks'].map((name) => [name, path.join(corpus, name)])
const rows = {}
for (const [name, folder] of [...sets, ['steps', STEPS]]) {
  const row = (rows[name] = {
    logs: 0,
    withPresumedValues: 0,
    maskedInFailLines: 0,
    otherCount: 0,
    otherPlaces: 0,
  })
  for (const { id, read } of labelledLogs(folder)) {
    const log = read()
    const masks = new MaskSet()
    const presumed = await presumedSecrets(variablesIn(log.toString()))
    for (const value of presumed) masks.add(value)
    const learn = async () => {}
    const masker = { masks, rules: [RANDOM_TOKENS], learnFromFile: learn, learnFromLines: learn }
    const [usual, strict] = [await failuresIn(log), await failuresIn(log, masker)]
    const [before, after] = [usual, strict].map((failures) => failures.map((failure) => failLine(failure)))
    const changed = before.findIndex((line, index) => line !== after[index])
    row.logs++
    if (presumed.length > 0) row.withPresumedValues++
    if (usual.length !== strict.length) row.otherCount++
    else if (places(usual) !== places(strict)) row.otherPlaces++
    else if (changed >= 0) row.maskedInFailLines++
    if (showsCases && presumed.length > 0)
      console.log(`${id} presumes ${[...masks.values].join(' ').slice(0, 400)}`)
    if (showsCases && (changed >= 0 || usual.length !== strict.length))
      console.log(`${id} ${usual.length} → ${strict.length}\n- ${before[changed]}\n+ ${after[changed]}`)
  }
}
console.table(rows)
