import { execFile } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { expect, test } from '@jest/globals'
import { parse } from 'yaml'
import { jsonSample } from './compatibility/release.js'
import { prepareStep, resultsOfStep } from './support/action.js'
import { checkout, ROOT, scratch } from './support/cli.js'
import { startGitHub } from './support/github/index.js'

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

const read = (folder, name) => fs.readFileSync(path.join(folder, name), 'utf8')

async function packed(source) {
  const folder = scratch()
  await run(source, 'npm', 'pack', '--pack-destination', folder)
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

/** GitHub's archive of HEAD. Its one folder is named after the owner, the repository and the commit. */
async function archive(format) {
  const file = path.join(scratch(), `archive.${format}`)
  const prefix = `--prefix=an-owner-logwich-${'0'.repeat(40)}/`
  await run(ROOT, 'git', 'archive', '--worktree-attributes', prefix, '--output', file, 'HEAD')
  return file
}

async function unpackedArchive() {
  const folder = scratch()
  await run(folder, 'tar', '-xf', await archive('tar'), '--strip-components=1')
  return folder
}

/** A project that has installed logwich, and in which its CLI and its typed library work. */
async function workingProject(source) {
  const project = scratch(USER_PROJECT)
  await run(project, 'npm', 'install', '--offline', '--no-audit', '--cache', scratch(), source)
  const cli = path.join(project, 'node_modules/.bin/logwich')
  expect(await run(project, cli, 'a.log')).toContain('[FAIL: src/a.c:2]')
  const { version } = JSON.parse(read(project, 'node_modules/logwich/package.json'))
  expect(await run(project, cli, '--version')).toBe(`${version}\n`)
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
    const project = await workingProject(await packed(ROOT))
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

test.concurrent.each(['tar.gz', 'zip'])('the archive is under 3 MB as %s', async (format) => {
  expect(fs.statSync(await archive(format)).size).toBeLessThan(3_000_000)
})

// npm installs a GitHub URL by packing the archive.
test.concurrent('installed from the archive it works, and lacks only the pictures', async () => {
  const project = await workingProject(await packed(await unpackedArchive()))
  const [{ files }] = Object.values(JSON.parse(await run(ROOT, 'npm', 'pack', '--dry-run', '--json')))
  const committed = (await run(ROOT, 'git', 'ls-tree', '-r', '--name-only', 'HEAD')).split('\n')
  const shipped = files.map((file) => file.path).filter((name) => committed.includes(name))
  const lacking = shipped.filter((name) => !fs.existsSync(path.join(project, 'node_modules/logwich', name)))
  expect(shipped).toContain('LICENSE')
  expect(lacking.filter((name) => !name.startsWith('docs/images/'))).toEqual([])
})

test.concurrent('the Action comments and uploads from the archive alone', async () => {
  const folder = await unpackedArchive()
  const main = path.join(folder, parse(read(folder, 'action.yml')).runs.main)
  const github = await startGitHub()
  try {
    const inputs = { run: 'echo "a.c:2:1: error: broken"; exit 1', 'fail-on-error': false }
    const { variables: env, workspace: cwd, temp } = prepareStep(github, { inputs })
    const { stdout } = await promisify(execFile)(process.execPath, [main], { cwd, env })
    expect(resultsOfStep(temp, stdout)).toMatchObject({
      warnings: [],
      outputs: {
        failures: expect.stringContaining('[FAIL: a.c:2]'),
        'comment-url': expect.stringContaining('#issuecomment-'),
        'artifact-url': expect.stringContaining('/artifacts/'),
      },
    })
  } finally {
    await github.close()
  }
})
