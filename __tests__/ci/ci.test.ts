import { expect, test } from '@jest/globals'
import { estimateTokens } from '../../src/digest/tokens.js'
import { addBaseRun, failed, passed, PRICE, PRICE_TEST } from '../github/runs.js'
import { sha } from '../support/github/index.js'
import { addRedRuns, DOCS_ERROR, newTerminal } from './terminal.js'

test.concurrent("a pull request's two failed workflows give their causes, and the way to each", async () => {
  const { github, pullUrl, cli } = await newTerminal()
  addRedRuns(github)
  const { code, stdout } = await cli(['ci', `${pullUrl}/files#diff-1`])
  expect(code).toBe(0)
  expect(stdout).toMatch(/^🚨 \[FAIL: src\/price.js:4\].*\n {3}new\n/)
  expect(stdout).toMatch(/\[FAIL: docs\/a.c:3\].*\n {3}also fails on main\n/)
  expect(stdout).toContain(`[#7 at ${github.pull.headSha.slice(0, 7)}, 3 workflows: 2 failed, 1 passed]`)

  const hints = [...stdout.matchAll(/^FAIL \d in full: logwich (.*)/gm)].map(([, args]) => args.split(' '))
  const pages = await Promise.all([...hints, ['show', 'last', '--failure', '1']].map((args) => cli(args)))
  expect(pages.map((page) => page.stdout)).toEqual([
    expect.stringMatching(new RegExp(`${PRICE_TEST}|${PRICE.slice(0, 22)}`)),
    expect.stringContaining(DOCS_ERROR),
    pages[0].stdout,
  ])
})

test.concurrent('every format works, and text and brief keep to the budget', async () => {
  const { github, pullUrl, url, cli } = await newTerminal()
  addRedRuns(github)
  const [text, brief, markdown, failures] = await Promise.all(
    ['text', 'brief', 'markdown', 'failures'].map(async (format) => {
      const { stdout, stderr } = await cli(['ci', pullUrl, '--format', format, '--max-tokens', '300'])
      expect(stderr).not.toContain('No log of')
      return stdout
    }),
  )
  expect(Math.max(estimateTokens(text), estimateTokens(brief))).toBeLessThanOrEqual(300)
  expect(JSON.parse(brief)).toMatchObject({ advice: 'fix', readOn: expect.stringContaining('--failure 1') })
  expect(markdown).toContain(`${url}/blob/${sha('merge')}/src/price.js#L4`)
  expect(failures).toMatch(/^(🚨 .*\n){2}$/)
})

test.concurrent('--check tells failed from running from passed, and --wait sees the end', async () => {
  const { github, pullUrl, cli } = await newTerminal()
  const run = github.addRun({ jobs: [{ name: 'test', conclusion: null }] })
  expect(await cli(['ci', pullUrl, '--check'])).toMatchObject({
    code: 8,
    stdout: expect.stringContaining('1 workflow: 1 still running'),
    stderr: 'logwich: Still running: CI.\n',
  })
  github.before(/actions\/runs$/, () => {})
  github.before(/actions\/runs$/, () => github.addAttempt(run, [failed('test')]))
  expect(await cli(['ci', pullUrl, '--check', '--wait'])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining(PRICE),
  })
  github.addRun({ jobs: [passed('test')] })
  expect(await cli(['ci', pullUrl, '--check'])).toMatchObject({ code: 0, stderr: '' })
})

test.concurrent('an expired log is named, and the failure still counts', async () => {
  const { github, pullUrl, cli } = await newTerminal()
  addBaseRun(github, [passed('test')])
  github.addRun({ jobs: [{ name: 'test', conclusion: 'failure' }] })
  expect(await cli(['ci', pullUrl, '--check'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('No log of test: the log has expired.'),
  })
})
