// Real tools in scripts that retry a command or put up with its failure. Their server was on loopback.
import { SCRIPTS } from '../support/contests.js'
import { fixture, reportOn } from './report.js'

test.each(SCRIPTS)(
  '%s, with exit code %i, is put down to "%s": %s',
  async (name, exitCode, words, advice) => {
    const report = await reportOn(fixture(`scripts/${name}.log`), { exitCode })
    expect(report.failures[0].message).toContain(words)
    expect(report.advice).toBe(advice)
  },
)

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
