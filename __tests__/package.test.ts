import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from '@jest/globals'
import { checkout, ROOT, scratch } from './support/cli.js'

const run = (cwd, file, ...args) => execFileSync(file, args, { cwd, encoding: 'utf8', stdio: 'pipe' })

const USER_PROJECT = {
  'package.json': '{ "type": "module", "private": true }',
  'a.log': 'src/a.c:2:1: error: unknown type name\n',
  'use.ts': `import { digest, failLines, type Report } from 'logwich'
    const report: Report = await digest('b.c:7:1: error: broken', { exitCode: 1 })
    console.log(failLines(report))`,
}

function packed() {
  const folder = scratch()
  run(ROOT, 'npm', 'pack', '--pack-destination', folder)
  return path.join(folder, fs.readdirSync(folder)[0])
}

function gitUrl() {
  const repository = checkout({})
  for (const name of ['package.json', 'report.schema.json', 'dist']) {
    fs.cpSync(path.join(ROOT, name), path.join(repository, name), { recursive: true })
  }
  run(repository, 'git', 'add', '-A')
  run(
    repository,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@test.invalid',
    'commit',
    '-qm',
    'release',
  )
  return `git+${pathToFileURL(repository)}`
}

test.each([
  ['a tarball', packed],
  ['a git URL', gitUrl],
])('installed from %s, the CLI and the typed library work', (_, source) => {
  const project = scratch(USER_PROJECT)
  run(project, 'npm', 'install', '--offline', '--no-audit', '--cache', scratch(), source())
  expect(run(project, path.join(project, 'node_modules/.bin/logwich'), 'a.log')).toContain(
    '[FAIL: src/a.c:2]',
  )
  const tsc = path.join(ROOT, 'node_modules/typescript/bin/tsc')
  run(project, process.execPath, tsc, '--strict', '--module', 'nodenext', '--target', 'es2022', 'use.ts')
  expect(run(project, process.execPath, 'use.js')).toContain('[FAIL: b.c:7]')
})
