// Turns labelled logs into examples for the fit. An example is the candidates of one failed step, each with its
// features and whether it is right. Held-back projects give none.
import fs from 'node:fs'
import path from 'node:path'
import { FORMATS } from '../../build/js/failures/formats/index.js'
import { CONTESTS, SCRIPTS } from '../../__tests__/support/contests.js'
import { decoysFor, fixtures } from '../../__tests__/support/fixtures.js'
import { choicesFor, statesCause } from '../candidates.js'
import { comparable, labelledLogs, STEPS } from '../corpus.js'
import { afterPassage, alarmingPassages } from './noise.js'

/** How much each kind of example counts. */
const WEIGHT = { job: 1, step: 0.5, jobAfterNoise: 0.7, jobWithoutFormats: 0.2, chunkProject: 0.5, test: 0.2 }
const PASSAGES_PER_JOB = 6
const MOST_OPTIONS = 12
const FRAMING_FORMATS = ['wrappers', 'totals', 'successes', 'tests-start', 'make']
const SCRIPT_LOGS = new URL('../../__tests__/marks/fixtures/scripts/', import.meta.url)

/** One log's example, or none if no option is right. With `noneIsRight`, the right option is the bare exit code. */
async function example(about, log, facts, isRight, noneIsRight = false) {
  const [choice] = await choicesFor(log, facts)
  const options = new Map()
  const ranked = choice?.decisions.filter(({ ranking }) => ranking) ?? []
  for (const candidate of ranked.sort((a, b) => a.span.from - b.span.from)) {
    // Of candidates with the same features, only the first can win.
    const { features, score } = candidate.ranking
    if (options.has(String(features))) continue
    const text = candidate.words.slice(0, 150)
    options.set(String(features), { features, score, isRight: !noneIsRight && isRight(candidate), text })
  }
  // The exit code is an option too, with no features. Its FAIL line quotes the last output, which may be the cause.
  const isQuoted = (it) => it.shape === 'line' && it.line === choice.record.lastLine && isRight(it)
  const isExitCodeRight = noneIsRight || (!about.isExact && ranked.some(isQuoted))
  const likeliest = [...options.values()].sort((a, b) => b.score - a.score)
  const all = [
    ...likeliest.filter(({ isRight }, index) => isRight || index < MOST_OPTIONS),
    { features: [], isRight: isExitCodeRight, text: 'the exit code' },
  ]
  return all.length > 1 && all.some(({ isRight }) => isRight) ? [{ ...about, options: all }] : []
}

const tuned = (folder) => labelledLogs(folder).filter(({ isHeldBack }) => !isHeldBack)

async function fromJobs(jobs, kind) {
  const examples = []
  for (const { id, project, says, read, readPassing } of jobs) {
    const baselines = [...new Set([undefined, readPassing()])]
    for (const passing of baselines) {
      const about = { id, project, kind, weight: WEIGHT[kind] / baselines.length }
      examples.push(...(await example(about, read(), { passing }, (it) => statesCause(it, says))))
    }
  }
  return examples
}

async function fromJobsAfterNoise(jobs, passages) {
  const examples = []
  let next = 0
  for (const { id, project, says, read } of jobs) {
    const about = { id, project, kind: 'jobAfterNoise', weight: WEIGHT.jobAfterNoise / PASSAGES_PER_JOB }
    for (let count = 0; count < PASSAGES_PER_JOB; count++) {
      const log = afterPassage(read(), passages[next++ % passages.length])
      if (log) examples.push(...(await example(about, log, {}, (it) => statesCause(it, says))))
    }
  }
  return examples
}

/** LogChunks labels a passage, so any line of it is right. A project's logs are alike, so they share one weight. */
async function fromChunks(corpus) {
  const examples = []
  for (const { id, signals, read } of tuned(path.join(corpus, 'logchunks'))) {
    const isRight = ({ printed }) =>
      printed.some((line) => signals.flat().some((text) => comparable(line).includes(text)))
    examples.push(
      ...(await example({ id, project: id.replace(/-\d+$/, ''), kind: 'chunk' }, read(), {}, isRight)),
    )
  }
  const sizeOf = ({ project }) => examples.filter((it) => it.project === project).length
  return examples.map((it) => ({ ...it, weight: WEIGHT.chunkProject / sizeOf(it) }))
}

const aboutTest = (id) => ({ id, project: id, kind: 'test', weight: WEIGHT.test })
/** A fixture's FAIL lines are compared whole. */
const aboutFixture = (id) => ({ ...aboutTest(id), isExact: true })

/** Each failing fixture counts three times: alone, with no checkout, and after the output of passing runs, which holds decoys. */
async function fromFixtures() {
  const examples = []
  for (const fixture of fixtures.filter(({ lines }) => lines.length > 0)) {
    const { name, log, run } = fixture
    const expected = fixture.lines.map(comparable)
    // Any guess of an expected list is right, since the best one is shown with the others. A report must be first.
    const isRight = ({ words, confidence }) =>
      expected
        .slice(0, confidence === 'guess' ? undefined : 1)
        .some((line) => line.includes(`]${comparable(words).slice(0, 150)}`))
    const isSilent = expected[0].includes('.Lastoutput:')
    const alone = await example(aboutFixture(name), log, run, isRight, isSilent)
    // A run that states no error gets no decoys, since any error among them would rightly win.
    const statesNone = ({ isRight, features }) => isRight && String(features).includes('shape:line')
    const isWeak = isSilent || alone[0]?.options.some(statesNone)
    examples.push(
      ...alone,
      ...(await example(aboutFixture(name), log, { exitCode: run.exitCode }, isRight, isSilent)),
      ...(isWeak ? [] : await example(aboutFixture(name), decoysFor(fixture) + log, run, isRight)),
    )
  }
  return examples
}

async function fromContests() {
  const examples = []
  for (const [name, lines, cause] of CONTESTS) {
    const log = `${lines.flat().join('\n')}\n`
    examples.push(...(await example(aboutTest(name), log, {}, ({ words }) => words === cause)))
  }
  for (const [name, exitCode, cause] of SCRIPTS) {
    const log = fs.readFileSync(new URL(`${name}.log`, SCRIPT_LOGS))
    examples.push(
      ...(await example(aboutTest(name), log, { exitCode }, ({ words }) => words.includes(cause))),
    )
  }
  return examples
}

export async function allExamples(corpus) {
  const jobs = ['jobs', 'wild'].flatMap((set) => tuned(path.join(corpus, set)))
  const whole = await fromJobs(jobs, 'job')
  const hasReport = ({ options }) => options.some(({ features }) => features[0]?.[0] === 'report')
  const reported = new Set(whole.filter(hasReport).map(({ id }) => id))
  const passages = alarmingPassages(jobs.flatMap(({ readPassing }) => readPassing() ?? []))
  const examples = [
    ...whole,
    ...(await fromJobsAfterNoise(
      jobs.filter(({ id }) => !reported.has(id)),
      passages,
    )),
    ...(await fromJobs(tuned(STEPS), 'step')),
    ...(await fromChunks(corpus)),
    ...(await fromFixtures()),
    ...(await fromContests()),
  ]
  // Most jobs are explained by a format. Without the formats, they stand in for tools that we do not know.
  FORMATS.splice(0, Infinity, ...FORMATS.filter(({ name }) => FRAMING_FORMATS.includes(name)))
  return [
    ...examples,
    ...(await fromJobs(
      jobs.filter(({ id }) => reported.has(id)),
      'jobWithoutFormats',
    )),
  ]
}
