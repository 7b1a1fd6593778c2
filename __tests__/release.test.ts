// Runs the steps of release.yml in clones of a local repository. `gh` and `npm` are scripts that keep their state in files.
import { execFileSync, spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from '@jest/globals'
import { parse } from 'yaml'
import { ROOT, scratch } from './support/cli.js'

const read = (...file) => fs.readFileSync(path.join(...file), 'utf8')
const WORKFLOW = parse(read(ROOT, '.github/workflows/release.yml'))
const HOME_PAGE = 'https://github.test/acme/logwich'

const PROGRAMS = {
  gh: `case $2 in
    view) test -e "$STATE/release-$3" ;;
    create) test "$DOWN" != gh && set -o noclobber && printf '%s\\n' "$@" > "$STATE/release-$3" ;;
  esac`,
  npm: `case $1 in
    view) test -e "$STATE/package-v\${2#*@}" ;;
    pkg) echo "$@" > "$STATE/pkg" ;;
    config) echo https://packages.test/ ;;
    publish) test "$DOWN" != npm && set -o noclobber && echo "$@" > "$STATE/package-$GITHUB_REF_NAME" &&
      node -p 'process.env["npm_config_//packages.test/:_authToken"]' >| "$STATE/token" ;;
  esac`,
}

function project() {
  const state = scratch()
  for (const [name, script] of Object.entries(PROGRAMS)) {
    fs.writeFileSync(path.join(state, name), `#!/usr/bin/env bash\n${script}\n`, { mode: 0o755 })
  }
  const env = { PATH: `${state}${path.delimiter}${process.env.PATH}`, HOME: state, STATE: state }
  const origin = scratch({ 'scripts/release.js': read(ROOT, 'scripts/release.js') })
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@test.invalid']
  const git = (...args) =>
    execFileSync('git', [...author, ...args], { cwd: origin, env, encoding: 'utf8', stdio: 'pipe' })
  git('init')

  function tag(name, { version = name.slice(1), changes = `## ${version}\n\nA change.\n` } = {}) {
    const manifest = { name: 'logwich', version, type: 'module' }
    fs.writeFileSync(path.join(origin, 'package.json'), JSON.stringify(manifest))
    fs.writeFileSync(path.join(origin, 'CHANGELOG.md'), `# Changes\n\n${changes}`)
    git('add', '-A')
    git('commit', '-m', name)
    git('tag', '-a', name, '-m', name)
  }

  /** Runs the jobs in order, less the project's own checks. Returns the output of the step that failed, if one did. */
  function run(name, variables = {}) {
    const cwd = scratch()
    git('clone', '--branch', name, origin, cwd)
    const runner = {
      GITHUB_REF_NAME: name,
      GITHUB_SERVER_URL: 'https://github.test',
      GITHUB_REPOSITORY: 'acme/logwich',
    }
    for (const step of Object.values(WORKFLOW.jobs).flatMap(({ steps }) => steps ?? [])) {
      if (!step.run || step.run === '.ci/run') continue
      const options = { cwd, env: { ...env, ...runner, ...variables }, encoding: 'utf8' }
      const { status, stdout, stderr } = spawnSync('bash', ['-e', '-c', step.run], options)
      if (status !== 0) return stdout + stderr
    }
  }

  return {
    origin,
    git,
    tag,
    run,
    saved: (name) => read(state, name),
    versionAt: (ref) => JSON.parse(git('show', `${ref}:package.json`)).version,
  }
}

test('only the highest version moves its major tag, and becomes the latest', () => {
  const { tag, run, saved, versionAt } = project()
  tag('v1.99.0') // never released, so it overtakes nothing
  for (const [name, v1, channel] of [
    ['v1.9.0', '1.9.0', 'latest'],
    ['v1.10.0-rc.1', '1.9.0', 'next'],
    ['v1.10.0', '1.10.0', 'latest'],
    ['v1.9.1', '1.10.0', 'backport'],
    ['v2.0.0', '1.10.0', 'latest'],
    ['v1.10.1', '1.10.1', 'backport'],
  ]) {
    tag(name)
    expect([name, run(name), versionAt('v1')]).toEqual([name, undefined, v1])
    expect(saved(`release-${name}`)).toContain(
      `--prerelease=${channel === 'next'}\n--latest=${channel === 'latest'}\n`,
    )
    expect(saved(`package-${name}`)).toBe(`publish --provenance --access public --tag ${channel}\n`)
  }
  expect(versionAt('v2')).toBe('2.0.0')
})

test.each([
  ['another version', { version: '1.0.1' }, 'package.json has the version 1.0.1'],
  ['no section', { changes: '## 1.0.0-rc.1\n\nA change.\n' }, 'nothing under a heading "## 1.0.0"'],
  ['an empty section', { changes: '## 1.0.0\n\n## 0.9.0\n\nOld.\n' }, 'nothing under a heading "## 1.0.0"'],
])('a tag with %s is refused', (_, files, message) => {
  const { git, tag, run } = project()
  tag('v1.0.0', files)
  expect(run('v1.0.0')).toContain(message)
  expect(git('tag')).toBe('v1.0.0\n')
})

test("the notes are the version's section, with absolute links", () => {
  const { tag, run, saved } = project()
  const section = (page, top) =>
    `### New\n\n[a](${page}#b), [c](${top}), [d](https://d.test/e)\n\n[f]: ${page}`
  tag('v1.0.0', { changes: `## 1.1.0\n\nLater.\n\n## 1.0.0\n\n${section('docs/a.md', '#c')}\n\n## 0.9.0\n` })
  expect(run('v1.0.0')).toBeUndefined()
  const files = `${HOME_PAGE}/blob/v1.0.0`
  const notes = section(`${files}/docs/a.md`, `${files}/CHANGELOG.md#c`)
  expect(saved('release-v1.0.0')).toContain(`--notes\n${notes}\n--verify-tag`)
})

test('a re-run finishes what each failure left, and one after success does no harm', () => {
  const { origin, tag, run, saved, versionAt } = project()
  tag('v1.0.0')
  const hook = path.join(origin, '.git/hooks/pre-receive')
  fs.mkdirSync(path.dirname(hook), { recursive: true })
  fs.writeFileSync(hook, '#!/bin/sh\nexit 1\n', { mode: 0o755 })
  expect(run('v1.0.0')).toMatch(/Run "git push --force origin \w+:refs\/tags\/v1" yourself/)
  fs.rmSync(hook)
  expect(run('v1.0.0', { DOWN: 'gh' })).toContain('Could not create the release')
  expect(run('v1.0.0', { DOWN: 'npm' })).toContain('Could not publish')
  expect([run('v1.0.0'), run('v1.0.0'), versionAt('v1')]).toEqual([undefined, undefined, '1.0.0'])
  expect(saved('release-v1.0.0') + saved('package-v1.0.0')).toMatch(/--latest=true[^]*--tag latest/)
})

test('a re-run after a later release takes nothing back', () => {
  const { tag, run, saved, versionAt } = project()
  tag('v1.0.0')
  tag('v1.0.1')
  expect(run('v1.0.0', { DOWN: 'gh' })).toContain('Could not create the release')
  expect([run('v1.0.1'), run('v1.0.0'), versionAt('v1')]).toEqual([undefined, undefined, '1.0.1'])
  expect(saved('release-v1.0.0') + saved('package-v1.0.0')).toMatch(/--latest=false[^]*--tag backport/)
})

test.each([
  ['a-token', 'a-token\n'],
  ['', 'undefined\n'],
])('with NPM_TOKEN "%s", the package names its repository', (NPM_TOKEN, given) => {
  const { tag, run, saved } = project()
  tag('v1.0.0')
  expect(run('v1.0.0', { NPM_TOKEN })).toBeUndefined()
  expect(saved('pkg')).toContain(`repository.url=git+${HOME_PAGE}.git`)
  expect(saved('token')).toBe(given)
})

test('the jobs that can write come after the checks, and run only the release script', () => {
  const writers = Object.entries(WORKFLOW.jobs).filter(([, { permissions = WORKFLOW.permissions }]) =>
    Object.values(permissions).includes('write'),
  )
  const summary = writers.map(([name, job]) => [name, job.needs, job.steps.flatMap(({ run }) => run ?? [])])
  expect(summary).toEqual([
    ['github', ['checks', 'self-test'], ['node scripts/release.js github']],
    ['npm', 'github', ['node scripts/release.js npm']],
  ])
})
