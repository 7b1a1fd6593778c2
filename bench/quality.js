// Scores the built library on every set in a corpus folder. docs/benchmarks.md has the method.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base'
import { digest, failLine } from '../dist/lib/index.js'
import { comparable, labelledLogs, mean, median, rounded, subfoldersWith } from './corpus.js'

const corpus = process.argv[2]
if (!corpus) {
  console.error('Usage: npm run bench:quality -- CORPUS_FOLDER')
  process.exit(2)
}
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'logwich-bench-'))
process.on('exit', () => fs.rmSync(scratch, { recursive: true }))

async function evidenceScore(set, maxTokens) {
  const rows = []
  for (const { read, signals, need } of labelledLogs(set)) {
    const report = await digest(read(), { exitCode: 1, maxTokens, cwd: scratch, env: {} })
    const text = comparable(report.digest)
    const found = signals.filter((spellings) => spellings.some((spelling) => text.includes(spelling)))
    const tokens = countTokens(report.digest, { disallowedSpecial: new Set() })
    rows.push({ recall: Math.min(1, found.length / need), tokens, gaps: report.sources[0].omitted.length })
  }
  const tokens = rows.map((row) => row.tokens)
  return {
    set: path.basename(set),
    maxTokens,
    cases: rows.length,
    recall: rounded(mean(rows.map((row) => row.recall))),
    meanTokens: Math.round(mean(tokens)),
    mostTokens: Math.max(...tokens),
    medianGaps: median(rows.map((row) => row.gaps)),
  }
}

async function plantedRun(folder) {
  const planted = JSON.parse(fs.readFileSync(path.join(folder, 'case.json'), 'utf8'))
  const root = fs.mkdtempSync(path.join(scratch, 'checkout-'))
  const cwd = path.join(root, planted.cwd)
  fs.mkdirSync(cwd, { recursive: true })
  for (const [file, text] of Object.entries(planted.tree)) {
    fs.mkdirSync(path.dirname(path.join(root, file)), { recursive: true })
    fs.writeFileSync(path.join(root, file), text)
  }
  execFileSync('git', ['init', '-q'], { cwd: root })
  execFileSync('git', ['add', '-Af'], { cwd: root })
  const log = fs.readFileSync(path.join(folder, 'raw.log'))
  const { failures } = await digest(log, { exitCode: planted.exit_code || undefined, cwd, env: {} })
  return { labels: planted.failures, failures }
}

const isAt = (failure, { file, line }) => failure.file === file && (line === null || failure.line === line)
const answers = (failure, label) =>
  (label.file === null || [label, ...(label.also ?? [])].some((place) => isAt(failure, place))) &&
  comparable(failLine(failure)).includes(comparable(label.message ?? ''))

/** Each FAIL line answers at most one label, those at its exact place first. */
function countRight({ labels, failures }) {
  const [open, unused] = [new Set(labels), new Set(failures)]
  for (const exact of [true, false]) {
    for (const label of open) {
      const fits = (failure) => answers(failure, label) && (!exact || (label.line && isAt(failure, label)))
      if (unused.delete([...unused].find(fits))) open.delete(label)
    }
  }
  return labels.length - open.size
}

async function failureScore(set) {
  const runs = []
  for (const folder of subfoldersWith(set, 'case.json')) runs.push(await plantedRun(folder))
  const failing = runs.filter((run) => run.labels.length > 0)
  const right = mean(failing.map(countRight))
  const firstIsRight = ({ labels, failures: [first] }) =>
    labels.some((label) => first && answers(first, label))
  return {
    set: path.basename(set),
    cases: runs.length,
    firstRight: rounded(failing.filter(firstIsRight).length / failing.length),
    recall: rounded(right / mean(failing.map((run) => run.labels.length))),
    precision: rounded(right / mean(failing.map((run) => run.failures.length))),
    falseAlarms: runs.filter((run) => run.labels.length === 0 && run.failures.length > 0).length,
  }
}

const evidence = []
for (const set of subfoldersWith(corpus, 'cases.jsonl')) {
  for (const maxTokens of [2000, 500]) evidence.push(await evidenceScore(set, maxTokens))
}
console.table(evidence)

const planted = []
for (const set of subfoldersWith(corpus, '.')) {
  if (subfoldersWith(set, 'case.json').length > 0) planted.push(await failureScore(set))
}
console.table(planted)
