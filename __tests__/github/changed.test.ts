import { expect, test } from '@jest/globals'
import { problem, sha } from '../support/github/index.js'
import { step } from './in-process.js'
import { failed, reportOf } from './runs.js'
import { newGitHub } from './scenario.js'
import { readJobs } from './without-runner.js'

const ERRORS = ["src/old.c:3:1: error: 'a' undeclared", "src/new.c:12:1: error: expected ';' before 'b'"]
const touching = (line) => [
  { filename: 'src/new.c', patch: `@@ -${line - 1},3 +${line - 1},3 @@\n a\n-b\n+c\n d` },
]
const changes = ({ failures }) => Object.fromEntries(failures.map(({ file, changed }) => [file, changed]))
const CHANGED = { 'src/new.c': [{ file: 'src/new.c', line: 12 }], 'src/old.c': [] }
const UNCHANGED = { 'src/new.c': [], 'src/old.c': [] }
const jobs = [failed('build', ERRORS.join('\n'))]

test.each([
  ['rewrote the line', { files: touching(12) }, CHANGED],
  ['has the line only as context', { files: touching(13) }, UNCHANGED],
  ['added the file, too large for a patch', { files: [{ filename: 'src/new.c', status: 'added' }] }, CHANGED],
  [
    'rewrote a line that the merge moved there',
    { files: touching(5), merge: { sha: sha('merge'), files: touching(12) } },
    CHANGED,
  ],
  [
    'rewrote a line that the merge moved away',
    { files: touching(12), merge: { sha: sha('merge'), files: touching(20) } },
    UNCHANGED,
  ],
])('when the pull request %s', async (_, fields, expected) => {
  const github = await newGitHub()
  Object.assign(github.pull, fields)
  const { report } = await readJobs(github, jobs)
  expect([changes(report), report.advice]).toEqual([expected, 'fix'])
})

test('a single step is marked too, and every form puts that cause first', async () => {
  const github = await newGitHub()
  github.pull.files = touching(12)
  const result = await step(github, `printf '%s\\n' ${ERRORS.map((line) => `"${line}"`).join(' ')}; exit 1`)
  expect(changes(reportOf(result))).toEqual(CHANGED)
  for (const text of [
    result.outputs.digest,
    result.outputs.failures,
    result.summary,
    github.comments[0].body,
  ]) {
    expect(/FAIL: ([^:]+):/.exec(text)[1]).toBe('src/new.c')
  }
})

test('changes that cannot be read cost only that mark', async () => {
  const github = await newGitHub()
  github.fail(/files$/, problem(403, 'Resource not accessible by integration'))
  const { report, warnings } = await readJobs(github, jobs, { compareBase: false })
  expect([changes(report), warnings]).toEqual([UNCHANGED, []])
  expect(report.notices).toEqual([expect.stringContaining('pull-requests: read')])
})
