import { execFile } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { expect, test } from '@jest/globals'
import { jsonSample } from './compatibility/release.js'
import { checkout, ROOT, scratch } from './support/cli.js'

const run = async (cwd, file, ...args) => (await promisify(execFile)(file, args, { cwd })).stdout
const node = (cwd, ...args) => run(cwd, process.execPath, ...args)

const USER_PROJECT = {
  'package.json': '{ "type": "module", "private": true }',
  'a.log': 'src/a.c:2:1: error: unknown type name\n',
  'use.ts': `import { compact, digest, failLines } from 'logwich'
    import type { ${jsonSample('surface.json').types.join(', ')} } from 'logwich'
    const report: Report = await digest('b.c:7:1: error: broken', { exitCode: 1 })
    console.log(failLines(report), (await compact('[{"a":1,"b":2}]', { select: ['$.a'] })).output)`,
}
const PRINTED = /\[FAIL: b\.c:7\].*\[\{"a":1\}\]/

async function packed() {
  const folder = scratch()
  await run(ROOT, 'npm', 'pack', '--pack-destination', folder)
  return path.join(folder, fs.readdirSync(folder)[0])
}

async function gitUrl() {
  const repository = checkout({})
  for (const name of ['package.json', 'report.schema.json', 'dist']) {
    fs.cpSync(path.join(ROOT, name), path.join(repository, name), { recursive: true })
  }
  await run(repository, 'git', 'add', '-A')
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@test.invalid']
  await run(repository, 'git', ...author, 'commit', '-qm', 'release')
  return `git+${pathToFileURL(repository)}`
}

/** A project that has installed logwich, and in which its CLI and its typed library work. */
async function workingProject(source) {
  const project = scratch(USER_PROJECT)
  await run(project, 'npm', 'install', '--offline', '--no-audit', '--cache', scratch(), source)
  const cli = path.join(project, 'node_modules/.bin/logwich')
  expect(await run(project, cli, 'a.log')).toContain('[FAIL: src/a.c:2]')
  const tsc = path.join(ROOT, 'node_modules/typescript/bin/tsc')
  const flags = ['--strict', '--skipDefaultLibCheck', '--module', 'nodenext', '--target', 'es2022']
  await node(project, tsc, ...flags, 'use.ts')
  expect(await node(project, 'use.js')).toMatch(PRINTED)
  return project
}

function deadLinks(folder) {
  const pages = fs.readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.md'))
  return pages.flatMap((page) => {
    const links = fs.readFileSync(path.join(folder, page), 'utf8').matchAll(/(?:\]\(|src=")([\w./-]+)[#)"]/g)
    const targets = [...links].map(([, link]) => path.join(path.dirname(page), link))
    return targets.filter((target) => !fs.existsSync(path.join(folder, target)))
  })
}

test.concurrent(
  'installed from a tarball it works, its links lead somewhere, and ncc can bundle it',
  async () => {
    const project = await workingProject(await packed())
    expect(deadLinks(path.join(project, 'node_modules/logwich'))).toEqual([])
    await node(
      project,
      path.join(ROOT, 'node_modules/@vercel/ncc/dist/ncc/cli.js'),
      'build',
      'use.js',
      '--no-cache',
    )
    fs.rmSync(path.join(project, 'node_modules'), { recursive: true })
    expect(await node(project, 'dist/index.js')).toMatch(PRINTED)
  },
)

test("the library is one file, since a user's bundler cannot follow ncc's way of loading others", () => {
  const scripts = fs.readdirSync(path.join(ROOT, 'dist/lib')).filter((name) => name.endsWith('.js'))
  expect(scripts).toEqual(['index.js'])
})

test.concurrent('installed from a git URL it works', async () => {
  await workingProject(await gitUrl())
})
