import { expect, test } from '@jest/globals'
import { logwich } from '../support/cli.js'

const LOG = `running 1 test
lib.c:3:1: error: printed by a test of the compiler
test result: ok. 1 passed; 0 failed; 0 ignored
src/a.ts(7,1): error TS2304: Cannot find name 'total'.
src/b.ts(2,1): error TS2304: Cannot find name 'sum'.
make: *** [Makefile:4: check] Error 2
`

test('--explain lists each candidate with its line, format and rule, and changes nothing else', async () => {
  const [plain, explained] = await Promise.all(
    [[], ['--explain']].map((flags) => logwich(['--exit-code', '2', ...flags], { input: LOG })),
  )
  expect(explained.stdout).toBe(plain.stdout)
  expect(explained.stderr).toMatch(
    /^ +2 +diagnostic +reported +- +dropped +in-passing-tests +printed by a test/m,
  )
  expect(explained.stderr).toMatch(/^ +4 +diagnostic +reported +\d+\.\d +shown +reported-by-tool +TS2304/m)
  expect(explained.stderr).toMatch(/^ +6 +make +wrapper +- +dropped +outscored/m)
  expect(explained.stderr).toContain('in-passing-tests: It was printed within a test run that passed.')
  expect(explained.stderr).toMatch(/The first FAIL line is from line 4, ahead of line [5-9] by log-order/)
})

test('--explain gives the scores of guesses, and keeps secrets', async () => {
  const input = 'could not warm the cache\nerror: the key hunter2hunter2 was refused\n'
  const { stderr } = await logwich(['--exit-code', '1', '--explain'], {
    input,
    env: { API_TOKEN: 'hunter2hunter2' },
  })
  expect(stderr).toMatch(
    /^ +2 +any-error +guess:error +-?\d+\.\d +shown +best-guess +the key \*\*\* was refused/m,
  )
})

test('a baseline that cannot be read is only a warning', async () => {
  const { code, stdout, stderr } = await logwich(['--exit-code', '2', '--baseline', 'none.log'], {
    input: LOG,
  })
  expect([code, stdout]).toEqual([0, expect.stringContaining('TS2304')])
  expect(stderr).toMatch(/baseline.*none\.log/is)
})
