import { expect, test } from '@jest/globals'
import { addBaseRun, failed, passed } from './runs.js'
import { newGitHub } from './scenario.js'
import { readJobs } from './without-runner.js'

const logsRead = (github, run) =>
  run.jobs
    .filter(({ id }) => github.requested(new RegExp(`/jobs/${id}/logs`)).length > 0)
    .map(({ name }) => name)
const error = (name) => `src/${name}.c:3:1: error: '${name}' undeclared`

test('the last passing run gives one baseline for each cause, from its first job', async () => {
  const github = await newGitHub()
  const names = ['a', 'b', 'c', 'd']
  const older = addBaseRun(
    github,
    names.map((name) => passed(name)),
  )
  const passing = addBaseRun(
    github,
    names.map((name) => passed(name)),
  )
  addBaseRun(
    github,
    names.map((name) => failed(name, error('other'))),
  )
  const jobs = [
    failed('new job', error('x')),
    failed('a', error('x')),
    failed('b', error('x')),
    failed('c', error('y')),
  ]
  const { warnings } = await readJobs(github, jobs)
  expect([logsRead(github, older), logsRead(github, passing), warnings]).toEqual([[], ['a', 'c'], []])
})

test('there are ten at most', async () => {
  const github = await newGitHub()
  const names = [...'ghijklmnopqr']
  const passing = addBaseRun(
    github,
    names.map((name) => passed(name)),
  )
  await readJobs(
    github,
    names.map((name) => failed(name, error(name))),
  )
  expect(logsRead(github, passing)).toEqual(names.slice(0, 10))
})

test('one that cannot be read is one warning, and costs nothing else', async () => {
  const github = await newGitHub()
  addBaseRun(
    github,
    ['a', 'b'].map((name) => ({ name, conclusion: 'success' })),
  )
  const { report, warnings } = await readJobs(github, [failed('a', error('x')), failed('b', error('y'))])
  expect(warnings).toEqual([expect.stringMatching(/baseline.*expired/)])
  expect(report.failures.map(({ onBase }) => onBase)).toEqual(['new', 'new'])
})

test('versions are compared only with the same job, since legs differ by design', async () => {
  const github = await newGitHub()
  const installing = (version) => `Successfully installed pyarrow-${version}`
  addBaseRun(github, [passed('old', installing('19.0.0')), passed('new', installing('21.0.0'))])
  const leg = (name, version) => failed(name, `${installing(version)}\n${error('x')}`)
  const { report } = await readJobs(github, [leg('old', '20.0.0'), leg('new', '21.0.0')])
  expect(report.sources.map(({ drift }) => drift)).toEqual([
    [{ name: 'pyarrow', before: '19.0.0', after: '20.0.0' }],
    [],
  ])
})
