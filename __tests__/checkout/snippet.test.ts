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
