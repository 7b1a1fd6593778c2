// Real tools in scripts that retry a command or put up with its failure. Their server was on loopback.
import { fixture, reportOn } from './report.js'

test.each([
  ['npm-503-then-continuing', 1, 'CHANGELOG.md has no entry', 'fix'],
  ['npm-503-then-local-version', 2, 'CHANGELOG.md: No such file', 'fix'],
  ['npm-view-then-publish', 1, 'cannot publish over', 'fix'],
  ['npm-view-then-git-tag', 128, "tag 'v1.2.0' already exists", 'fix'],
  ['npm-view-then-annotation', 1, 'NPM_TOKEN secret is not set', 'fix'],
  ['curl-503-then-401', 22, 'returned error: 401', 'fix'],
  ['loop-503-then-401', 1, 'returned error: 401', 'fix'],
  ['loop-all-404', 1, 'returned error: 404', 'fix'],
  ['loop-all-503', 1, 'returned error: 503', 'rerun'],
  ['loop-gives-up', 1, 'returned error: 503', 'rerun'],
  ['loop-passes-then-check', 1, 'does not match tag', 'fix'],
  ['wait-then-check', 1, 'Deployed version is 1.1.9', 'fix'],
  ['xtrace-or-true', 1, 'test 1.1.9 = 1.2.0', 'fix'],
  ['node-runs-git', 1, "tag 'v1' already exists", 'fix'],
])('%s, with exit code %i, is put down to "%s": %s', async (name, exitCode, words, advice) => {
  const report = await reportOn(fixture(`scripts/${name}.log`), { exitCode })
  expect(report.failures[0].message).toContain(words)
  expect(report.advice).toBe(advice)
})

test("a report stands if the exit code is not the later error's", async () => {
  const { failures } = await reportOn(fixture('scripts/npm-view-then-git-tag.log'), { exitCode: 1 })
  expect(failures[0].type).toBe('E404')
})

test.each([
  ['error: src/new.py has no licence header', 'curl: (6) Could not resolve host: codecov.io'],
  ['starting', 'GET https://api.github.com/x 503 Service Unavailable (using cached copy)'],
])('a fault beside the cause is no excuse: %s, %s', async (...lines) => {
  expect((await reportOn(lines)).advice).toBe('fix')
})
