// A failure in a comment is resolved when, and only when, the same workflow, event, job and leg is seen to pass.
import { describe, expect, test } from '@jest/globals'
import { pullRequestEvent, pushEvent } from '../support/github/events.js'
import { sha } from '../support/github/index.js'
import { reportAfter, reportAsLastJob, step } from './in-process.js'
import { failed, passed, passedWithoutTests, PRICE, skipped } from './runs.js'
import { bodies, GREEN, newGitHub, pushCommit, RED, rerun, visible, WRITES } from './scenario.js'

const LINT = failed('lint', 'src/app.c:3:1: error: expected a semicolon')
/** The report on `failed('test')` is still there, under a line that names the job. */
const NO_VERDICT = expect.stringMatching(/^(?![^]*✅)[^]*No verdict:\*\* \[`test`\][^]*price\.js:4/)
const onlyLine = (words) => expect.stringMatching(new RegExp(`^✅ ${words} [^\\n]*\\n$`))

describe.each(['run', 'commit'])('with `scope: %s`', (scope) => {
  const title = scope === 'run' ? '`CI`' : '`Pipeline`'
  const after = (github, run, inputs) =>
    reportAfter(github, run, { inputs: { scope, 'compare-base': false, ...inputs } })
  const afterNew = (github, jobs, fields, inputs) => after(github, github.addRun({ jobs, ...fields }), inputs)

  describe.each([
    ['skips the job', [skipped('test'), passed('lint')]],
    ['skips the step', [passedWithoutTests('test')]],
    ['skips one of two jobs of that name', [passed('test'), skipped('test')]],
  ])('a green run that %s', (_, jobs) => {
    test.each(['the same commit', 'a later commit'])('gives no verdict on %s', async (commit) => {
      const github = await newGitHub()
      await afterNew(github, [failed('test')])
      if (commit === 'a later commit') pushCommit(github, 'later')
      await afterNew(github, jobs, {}, { 'on-fixed': 'delete' })
      await afterNew(github, jobs, {}, { comment: 'always' })
      expect(visible(github)).toEqual([NO_VERDICT])
      expect(github.requested(WRITES).map(({ method }) => method)).toEqual(['POST', 'PATCH'])

      pushCommit(github, 'fix')
      await afterNew(github, [passed('test'), skipped('deploy')])
      expect(visible(github)).toEqual([onlyLine(`${title} fixed in`)])
    })
  })

  test.each([
    ['event', { event: 'push' }],
    ['workflow', { workflowId: 2 }],
  ])('the pass of a later commit in another %s resolves nothing', async (_, other) => {
    const github = await newGitHub()
    await afterNew(github, [failed('test')])
    pushCommit(github, 'later')
    await afterNew(github, [passed('test')], other)
    expect(visible(github)).toEqual([expect.stringMatching(/^(?![^]*✅)[^]*price\.js:4/)])
  })

  test('of two jobs with one name, both must pass', async () => {
    const github = await newGitHub()
    await afterNew(github, [failed('test'), passed('test')])
    await afterNew(github, [passed('test')])
    expect(visible(github)).toEqual([NO_VERDICT])
    await afterNew(github, [passed('test'), passed('test')])
    expect(visible(github)).toEqual([onlyLine(`${title} passed in a later run of`)])
  })

  test('a failure is not forgotten while another job fails, nor named once it has passed', async () => {
    const github = await newGitHub()
    await afterNew(github, [failed('test'), failed('e2e')])
    pushCommit(github, 'second')
    await afterNew(github, [LINT, skipped('test'), skipped('e2e')])
    expect(visible(github)[0]).toMatch(/^> .*No verdict.*`test`.*`e2e`.*\n\n### ❌[^]*semicolon/)
    await afterNew(github, [skipped('lint'), skipped('test'), passed('e2e')])
    expect(visible(github)[0]).toMatch(/^> .*No verdict(?!.*e2e).*`test`.*\n\n### ❌[^]*semicolon/)
    pushCommit(github, 'third')
    await afterNew(github, [passed('lint'), skipped('test')])
    expect(visible(github)[0]).toMatch(/^> .*No verdict.*`test`.*\n\n✅ `lint` fixed in.*\n$/)
  })

  test('a job that passed is no longer called failed, though the re-run was then cancelled', async () => {
    const github = await newGitHub()
    const run = github.addRun({ jobs: [failed('test'), skipped('deploy')] })
    await after(github, run)
    github.addAttempt(run, [passed('test'), { name: 'deploy', conclusion: 'cancelled', seconds: 1 }])
    const { outputs } = await after(github, Object.assign(run, { conclusion: 'cancelled' }))
    expect([outputs.outcome, ...visible(github)]).toEqual([
      'cancelled',
      expect.stringMatching(/^✅ `test` passed on re-run/),
    ])
  })

  test('a job that is now allowed to fail is not called fixed or flaky', async () => {
    const github = await newGitHub()
    const run = github.addRun({ jobs: [failed('nightly'), LINT] })
    await after(github, run)
    github.addAttempt(run, [failed('nightly'), passed('lint')])
    await after(github, Object.assign(run, { conclusion: 'success' }), { 'on-fixed': 'delete' })
    expect(visible(github)[0]).toMatch(/^✅ `lint` passed on re-run.*\n\n⚠️ `nightly` failed .* allows\.\n$/)
  })

  test('a step that runs only after a failure need not pass', async () => {
    const github = await newGitHub()
    const steps = (...conclusions) =>
      ['Run npm test', 'Upload logs'].map((name, index) => ({ name, conclusion: conclusions[index] }))
    await afterNew(github, [{ ...failed('test'), steps: steps('failure', 'failure') }])
    await afterNew(github, [{ ...passed('test'), steps: steps('success', 'skipped') }])
    expect(visible(github)).toEqual([onlyLine(`${title} passed in a later run of`)])
  })

  test('an invalid workflow file, which fails as a `push`, is fixed when the workflow passes', async () => {
    const github = await newGitHub()
    await afterNew(github, [], { event: 'push', conclusion: 'failure' })
    pushCommit(github, 'fix')
    await afterNew(github, [passed('test')])
    expect(visible(github)).toEqual([onlyLine(`${title} fixed in`)])
  })

  test('a leg that a later commit drops is not called fixed, and leaves no red report', async () => {
    const github = await newGitHub()
    await afterNew(github, [failed('test (18)'), passed('test (22)'), skipped('deploy')])
    await afterNew(github, [passed('test (22)'), skipped('deploy')])
    expect(visible(github)[0]).toMatch(/No verdict[^]*price\.js:4/)
    pushCommit(github, 'drop')
    await afterNew(github, [passed('test (22)'), skipped('deploy')], {}, { 'on-fixed': 'delete' })
    expect(visible(github)[0]).toMatch(/^✅ `\w+` passed at .*\n\n⚠️ \[`test \(18\)`\].* no such job\.\n$/)
  })

  test.each([
    ['test (20)', 'test'],
    ['test on linux', 'test on ${{ matrix.os }}'],
    ['e2e / chrome', 'e2e'],
  ])('`%s` is not taken for dropped where `%s` is skipped', async (name, skippedName) => {
    const github = await newGitHub()
    await afterNew(github, [failed(name)])
    pushCommit(github, 'later')
    await afterNew(github, [skipped(skippedName), passed('lint')])
    expect(visible(github)[0]).toMatch(/^(?![^]*✅)[^]*No verdict[^]*price\.js:4/)
  })

  test('a download that met a network fault need not run again', async () => {
    const github = await newGitHub()
    const fault = 'npm error code ECONNRESET\nnpm error network request to https://mirror.acme.io/ms failed'
    const run = github.addRun({ jobs: [failed('test', fault)] })
    await after(github, run)
    await after(github, github.addAttempt(run, [passedWithoutTests('test')]))
    expect(visible(github)).toEqual([onlyLine(`${title} passed on re-run of`)])
  })

  describe("an earlier release's comment", () => {
    const legs = (first, second) => [first('test (20)'), second('test (22)'), skipped('deploy')]
    async function withOldComment() {
      const github = await newGitHub()
      const run = github.addRun({ jobs: legs(failed, failed) })
      await after(github, run)
      github.comments[0].body = bodies(github)[0].replace(/<!-- logwich-tests.*\n/, '')
      return { github, run }
    }

    test('is resolved by a re-run, beside a job that is always skipped', async () => {
      const { github, run } = await withOldComment()
      await after(github, github.addAttempt(run, legs(passed, passed)))
      expect(visible(github)).toEqual([onlyLine(`${title} passed on re-run of`)])
    })

    test('needs a pass of each leg, also of one that its text does not name', async () => {
      const { github } = await withOldComment()
      expect(visible(github)[0]).not.toContain('test (22)')
      pushCommit(github, 'later')
      await afterNew(github, legs(passed, skipped))
      expect(visible(github)[0]).toMatch(/^> .*No verdict.*`test \(22\)`/)
      await afterNew(github, legs(passed, passed))
      expect(visible(github)).toEqual([onlyLine(`${title} fixed in`)])
    })

    test('keeps its failures while another job fails', async () => {
      const { github } = await withOldComment()
      pushCommit(github, 'later')
      await afterNew(github, [LINT, ...legs(skipped, skipped)])
      expect(visible(github)[0]).toMatch(/^> .*No verdict.*`test \(20\)`[^]*semicolon/)
    })
  })

  test('a comment whose failed jobs cannot be found is resolved only when all have passed', async () => {
    const github = await newGitHub()
    await afterNew(github, [failed('test')])
    github.comments[0].body = bodies(github)[0]
      .replace(/<!-- logwich-tests.*\n/, '')
      .replace(/job\/\d+/g, 'job/1')
    pushCommit(github, 'later')
    await afterNew(github, [skipped('test'), passed('lint')])
    expect(visible(github)[0]).toMatch(/Outdated[^]*No verdict[^]*price\.js:4/)
    await afterNew(github, [passed('test'), passed('lint')])
    expect(visible(github)).toEqual([onlyLine(`${title} fixed in`)])
  })
})

describe('when CI passes on a re-run while another workflow', () => {
  describe.each([
    ['was cancelled', 'cancelled'],
    ['awaits approval', 'action_required'],
    ['waits or runs', null],
  ])('%s', (_, conclusion) => {
    async function passOnRerun(inputs) {
      const github = await newGitHub()
      const ci = github.addRun({ jobs: [failed('test')] })
      github.addRun({ name: 'Docs', workflowId: 2, conclusion })
      await reportAfter(github, ci, { inputs: { scope: 'commit' } })
      await reportAfter(github, github.addAttempt(ci, [passed('test')]), {
        inputs: { scope: 'commit', ...inputs },
      })
      return visible(github)
    }

    test('it is no longer called failed, and the others are not called passed', async () => {
      const [body] = await passOnRerun()
      expect(body).toMatch(/^✅ `CI \/ test` passed on re-run.*\n\nOther jobs had given no result[^]*Flaky/)
      expect(body).not.toContain(PRICE)
    })

    test('`on-fixed: delete` removes the comment', async () => {
      expect(await passOnRerun({ 'on-fixed': 'delete' })).toEqual([])
    })
  })
})

test('failed jobs beyond those that are remembered are not called fixed', async () => {
  const github = await newGitHub()
  const names = Array.from({ length: 301 }, (_, index) => `test (${index})`)
  const report = (jobs) => reportAsLastJob(github, jobs, { inputs: { 'compare-base': false } })
  await report(names.map((name) => ({ name, conclusion: 'failure' })))
  await report([...names.slice(0, -1).map((name) => passed(name)), skipped(names.at(-1))])
  expect(visible(github)[0]).toMatch(/^> .*No verdict/)
  await report(names.map((name) => passed(name)))
  expect(visible(github)).toEqual([onlyLine('`CI` passed in a later run of')])
})

test("a job's hostile name stays text in the status lines", async () => {
  const github = await newGitHub()
  const [first, second] = ['` @octocat\n<img src=x>', '](x) @octocat']
  await reportAsLastJob(github, [failed(first), failed(second)])
  await reportAsLastJob(github, [passed(first), skipped(second)])
  expect(visible(github)[0]).toMatch(/\[`\]\(x\) @octocat`\][^]*✅ `` ` @octocat <img src=x> `` passed/)
})

describe("a step's failure", () => {
  const onPush = (github) => ({
    event: pushEvent(github.pull),
    env: { GITHUB_RUN_ID: String(github.nextId()) },
  })
  const failure = expect.stringMatching(/^(?![^]*✅)[^]*expected a semicolon/)

  test("is not resolved by a later commit's pass under another event", async () => {
    const github = await newGitHub()
    await step(github, RED)
    const next = pushCommit(github, 'fix')
    await step(github, GREEN, onPush(github))
    expect(visible(github)).toEqual([failure])
    await step(github, GREEN, next)
    expect(visible(github)).toEqual([expect.stringContaining(`fixed in ${sha('fix')}`)])
  })

  test.each([
    ['in one comment', false],
    ['in two that were posted together', true],
  ])('under two events, %s, needs a pass under each', async (_, together) => {
    const github = await newGitHub()
    await step(github, RED)
    const unseen = together ? github.comments.splice(0) : []
    await step(github, RED, onPush(github))
    github.comments.push(...unseen)
    const next = pushCommit(github, 'fix')
    await step(github, GREEN, onPush(github))
    expect(visible(github)).toEqual([
      expect.stringMatching(/^> .*No verdict.*`pull_request`.*\n\n✅ .*`push` fixed in/),
    ])
    await step(github, GREEN, next)
    expect(visible(github)).toEqual([onlyLine('`echo` fixed in')])
  })

  test('is not resolved by a run with other inputs', async () => {
    const github = await newGitHub()
    const byHand = (suite) => ({
      event: { ...pushEvent(github.pull), name: 'workflow_dispatch', payload: { inputs: { suite } } },
      inputs: { 'pr-number': 7 },
      env: { GITHUB_RUN_ID: String(github.nextId()) },
    })
    await step(github, RED, byHand('all'))
    await step(github, GREEN, byHand('quick'))
    expect(visible(github)).toEqual([failure])
    await step(github, GREEN, byHand('all'))
    expect(visible(github)).toEqual([onlyLine('`echo` passed in a later run of')])
  })

  test('with a newer base is not resolved by a re-run of the older merge', async () => {
    const github = await newGitHub()
    const event = { ...pullRequestEvent(github), sha: sha('newer merge') }
    await step(github, RED, { event, env: { GITHUB_RUN_ID: '1001' } })
    await step(github, RED)
    await step(github, GREEN, rerun(2))
    expect(visible(github)).toEqual([failure])
  })
})
