import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from '@jest/globals'
import { makeFixture } from '../scripts/fixture/make.js'
import { linesOf } from './failures/find.js'
import { scratch } from './support/cli.js'
import { chatter, logOf } from './support/logs.js'

const ERROR = "/home/runner/work/shop/shop/src/a.c:9:1: error: unknown type name 'hunter2-secret'"
const stamped = (lines) => lines.map((line) => `2026-01-21T09:47:10.0942340Z ${line}`)
const JOB = stamped([
  ...['##[group]Run make', 'make', 'shell: /usr/bin/bash -e {0}', '##[endgroup]'],
  ...[...chatter(200), 'the header was left out of the archive', ...chatter(200, 200)],
  ...[`\x1b[31m${ERROR}\x1b[0m`, '##[error]Process completed with exit code 2.', 'Post job cleanup.'],
  ...chatter(50, 400),
])

async function make(log, ...args) {
  const folder = scratch({ 'job.log': log })
  await makeFixture([path.join(folder, 'job.log'), 'acme', '--into', folder, ...args])
  const read = (file) => fs.readFileSync(path.join(folder, file), 'utf8')
  return { log: read('acme.log'), facts: read('acme.txt').trimEnd().split('\n') }
}

test("a job's log becomes a short, redacted fixture with the same FAIL lines", async () => {
  const { log, facts } = await make(logOf(JOB), '--redact', 'hunter2-secret')
  const failLine = "[FAIL: src/a.c:9] unknown type name '***'"
  expect(facts.slice(1)).toEqual(['exit: 2', 'file: src/a.c', `🚨 ${failLine}`])
  expect(log).toContain("\n/home/runner/work/app/app/src/a.c:9:1: error: unknown type name '***'\n")
  expect(log).not.toMatch(/2026|\x1b|shop|left out/)
  expect(log.split('\n').length).toBeLessThan(12)
  expect(await linesOf(log, { files: ['src/a.c'], exitCode: 2 })).toEqual([failLine])
})

test('--keep holds on to a line that gives no FAIL line', async () => {
  const { log } = await make(logOf(JOB), '--keep', 'left out')
  expect(log).toContain('the header was left out of the archive')
  expect(log.split('\n').length).toBeLessThan(20)
})

test('of a saved run it takes the job that broke', async () => {
  const docs = stamped(['##[group]Run make docs', 'b.c:1:1: error: only an example', 'Post job cleanup.'])
  const run = [...docs.map((line) => `docs\tBuild\t${line}`), ...JOB.map((line) => `build\tBuild\t${line}`)]
  const { log, facts } = await make(logOf(run))
  expect(facts.at(-1)).toContain('src/a.c:9')
  expect(log).not.toMatch(/\t|example/)
})

test('--workspace names the folder of a local run', async () => {
  const { log } = await make('/srv/shop/a.c:1:1: error: broken\n', '--workspace', '/srv/shop/')
  expect(log).toBe('/home/runner/work/app/app/a.c:1:1: error: broken\n')
})

test.each([
  ['a log without a failure', 'all is well\n', [], /shows no failure/],
  ['a text to keep that is not there', logOf(JOB), ['--keep', 'absent'], /no line .* holds "absent"/],
  ['the exit code of a success', logOf(JOB), ['--exit-code', '0'], /other than 0/],
])('refuses %s', async (_, log, args, reason) => {
  await expect(make(log, ...args)).rejects.toThrow(reason)
})

test.each(['acme.log', 'acme.txt'])('never overwrites %s, nor writes the other file', async (taken) => {
  const folder = scratch({ 'job.log': logOf(JOB), [taken]: 'mine' })
  await expect(makeFixture([path.join(folder, 'job.log'), 'acme', '--into', folder])).rejects.toThrow(
    /exists/,
  )
  expect(fs.readdirSync(folder).sort()).toEqual([taken, 'job.log'])
  expect(fs.readFileSync(path.join(folder, taken), 'utf8')).toBe('mine')
})
