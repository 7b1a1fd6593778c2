import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from '@jest/globals'
import { checkout, scratch } from '../support/cli.js'
import { digestOf } from '../support/logs.js'

const SOURCE = 'one\r\ntwo\r\nkey = "hunter2"\r\nfour\r\nfive\r\nsix\r\n'
const failureIn = async (file, options) =>
  (await digestOf(`${file}:3:1: error: broken\n`, { exitCode: 1, redact: ['hunter2'], ...options }))
    .failures[0]

test('a failure shows the redacted source lines around it', async () => {
  const cwd = path.join(checkout({ 'pkg/a.c': SOURCE }), 'pkg')
  expect(await failureIn('a.c', { cwd })).toMatchObject({
    file: 'pkg/a.c',
    snippet: { firstLine: 1, lines: ['one', 'two', 'key = "***"', 'four', 'five'] },
  })
})

test('GITHUB_WORKSPACE is the checkout, or holds it', async () => {
  const workspace = scratch()
  const nested = path.join(workspace, 'app')
  fs.renameSync(checkout({ 'a.c': SOURCE }), nested)
  for (const options of [
    { env: { GITHUB_WORKSPACE: nested } },
    { cwd: nested, env: { GITHUB_WORKSPACE: workspace } },
  ]) {
    expect((await failureIn('a.c', options)).snippet.lines).toHaveLength(5)
  }
})

test('a workflow shows the lines of the commit, and a developer those on disk', async () => {
  const cwd = checkout({ 'a.c': SOURCE })
  const git = (...args) => execFileSync('git', args, { cwd })
  git('-c', 'user.name=test', '-c', 'user.email=test@test.invalid', 'commit', '-qm', 'first')
  for (const file of ['a.c', 'new.c']) fs.writeFileSync(path.join(cwd, file), `rewritten\n${SOURCE}`)
  git('add', 'new.c')
  const firstLine = async (file, env) => (await failureIn(file, { cwd, env })).snippet.lines[0]
  expect(await firstLine('a.c', { GITHUB_ACTIONS: 'true' })).toBe('one')
  expect(await firstLine('new.c', { GITHUB_ACTIONS: 'true' })).toBe('rewritten')
  expect(await firstLine('a.c', { GITHUB_ACTIONS: 'true', ACT: 'true' })).toBe('rewritten')
  expect(await firstLine('a.c', { CI: 'true' })).toBe('rewritten')
})

test('untracked files, links and paths outside the checkout are not read', async () => {
  const outside = path.join(scratch({ 'a.c': SOURCE }), 'a.c')
  const cwd = checkout({ 'other.c': '' })
  fs.symlinkSync(outside, path.join(cwd, 'link.c'))
  execFileSync('git', ['add', 'link.c'], { cwd })
  fs.writeFileSync(path.join(cwd, 'untracked.c'), SOURCE)
  for (const file of ['link.c', 'untracked.c', outside, path.relative(cwd, outside)]) {
    expect((await failureIn(file, { cwd })).snippet).toBeNull()
  }
})
