// Turns labelled logs into examples for the fit. An example is the guesses of one failed step, each with its
// features and whether it is right. Held-back projects give none.
import path from 'node:path'
import { wordsOf } from '../../build/js/failures/fingerprint.js'
import { FORMATS } from '../../build/js/failures/formats/index.js'
import { FileIndex } from '../../build/js/failures/locating/file-index.js'
import { baselineFrom } from '../../build/js/pipeline/baseline.js'
import { LogReader } from '../../build/js/log/read.js'
import { scanLog } from '../../build/js/pipeline/scan.js'
import { DEFAULT_SETTINGS } from '../../build/js/pipeline/settings.js'
import { decoysFor, fixtures } from '../../__tests__/support/fixtures.js'
import { comparable, labelledLogs, STEPS } from '../corpus.js'
import { afterPassage, alarmingPassages } from './noise.js'

/** How much each kind of example counts. */
const WEIGHT = {
  job: 1,
  step: 0.35,
  jobAfterNoise: 1,
  jobWithoutFormats: 0.2,
  chunkProject: 0.5,
  fixture: 0.4,
}
const PASSAGES_PER_JOB = 20
const FRAMING_FORMATS = ['wrappers', 'totals', 'successes', 'tests-start', 'make']

async function guessesIn(log, { exitCode = 1, files = [], cwd = '', passing }) {
  const source = baselineFrom(passing, {})
  const { watcher } = await scanLog(new LogReader(log), DEFAULT_SETTINGS, { baseline: source })
  const facts = { outcome: 'failure', exitCode, baseline: await source?.(() => []) }
  const tree = { root: files.length > 0 ? '/checkout' : undefined, cwd, files: () => FileIndex.of(files) }
  const [choice] = watcher.finder.findings(facts, tree).deliberation.choices
  return [...(choice?.decisions.values() ?? [])].filter(({ ranking }) => ranking)
}

function example(about, guesses, isRight, noneIsRight = false) {
  const options = guesses.map(({ candidate, ranking }) => ({
    features: ranking.features,
    isRight: !noneIsRight && isRight(candidate),
    line: candidate.line,
    text: wordsOf(candidate).slice(0, 150),
  }))
  // The exit code alone is an option too, with no features.
  options.push({ features: {}, isRight: noneIsRight, line: 0, text: 'the exit code' })
  return options.length > 1 && options.some(({ isRight }) => isRight) ? [{ ...about, options }] : []
}

const tuned = (folder) => labelledLogs(folder).filter(({ isHeldBack }) => !isHeldBack)

const saysOneOf = (says) => (guess) => {
  const text = comparable(`${guess.places[0]?.path ?? ''} ${wordsOf(guess).slice(0, 260)}`)
  return says.some((words) => text.includes(comparable(words)))
}

async function fromJobs(folder, kind) {
  const examples = []
  for (const { id, project, says, read, readPassing } of tuned(folder)) {
    const baselines = [...new Set([undefined, readPassing()])]
    for (const passing of baselines) {
      const about = { id, project, kind, weight: WEIGHT[kind] / baselines.length }
      examples.push(...example(about, await guessesIn(read(), { passing }), saysOneOf(says)))
    }
  }
  return examples
}

async function fromJobsAfterNoise(folder, ids) {
  const jobs = tuned(folder)
  const passages = alarmingPassages(jobs.flatMap(({ readPassing }) => readPassing() ?? []))
  const examples = []
  let next = 0
  for (const { id, project, says, read } of jobs.filter(({ id }) => ids.has(id))) {
    const about = { id, project, kind: 'jobAfterNoise', weight: WEIGHT.jobAfterNoise / PASSAGES_PER_JOB }
    for (let count = 0; count < PASSAGES_PER_JOB; count++) {
      const log = afterPassage(read(), passages[next++ % passages.length])
      if (log) examples.push(...example(about, await guessesIn(log, {}), saysOneOf(says)))
    }
  }
  return examples
}

/** These labels mark a passage, so any line of it counts as right. A project's logs are much alike. */
async function fromChunks(corpus) {
  const examples = []
  for (const { id, signals, read, isHeldBack } of labelledLogs(path.join(corpus, 'logchunks'))) {
    if (isHeldBack) continue
    const isRight = ({ printed }) =>
      printed.some((line) => signals.flat().some((text) => comparable(line).includes(text)))
    const about = { id, project: id.replace(/-\d+$/, ''), kind: 'chunk' }
    examples.push(...example(about, await guessesIn(read(), {}), isRight))
  }
  const sizeOf = ({ project }) => examples.filter((it) => it.project === project).length
  return examples.map((it) => ({ ...it, weight: WEIGHT.chunkProject / sizeOf(it) }))
}

/** Each failing fixture counts twice: alone, and after the output of passing runs, which holds decoys. */
async function fromFixtures() {
  const examples = []
  for (const fixture of fixtures.filter(({ lines }) => lines.length > 0)) {
    const { name, log, run } = fixture
    const expected = fixture.lines.map(comparable)
    const isRight = (guess) =>
      expected.some((line) => line.includes(`]${comparable(wordsOf(guess)).slice(0, 150)}`))
    const isSilent = expected[0].includes('.Lastoutput:')
    const about = { id: name, project: name, kind: 'fixture', weight: WEIGHT.fixture }
    const guesses = await guessesIn(log, run)
    examples.push(...example(about, guesses, isRight, isSilent))
    // Any error in front would rightly beat a run that states none.
    if (isSilent || guesses.some(({ candidate }) => candidate.shape === 'line' && isRight(candidate)))
      continue
    examples.push(...example(about, await guessesIn(decoysFor(fixture) + log, run), isRight))
  }
  return examples
}

export async function allExamples(corpus) {
  const folder = path.join(corpus, 'jobs')
  const jobs = await fromJobs(folder, 'job')
  const guessed = new Set(jobs.map(({ id }) => id))
  const examples = [
    ...jobs,
    ...(await fromJobsAfterNoise(folder, guessed)),
    ...(await fromJobs(STEPS, 'step')),
    ...(await fromChunks(corpus)),
    ...(await fromFixtures()),
  ]
  // Most jobs are explained by a format. Without the formats, they stand in for tools that we do not know.
  FORMATS.splice(0, Infinity, ...FORMATS.filter(({ name }) => FRAMING_FORMATS.includes(name)))
  return [...examples, ...(await fromJobs(folder, 'jobWithoutFormats')).filter(({ id }) => !guessed.has(id))]
}
