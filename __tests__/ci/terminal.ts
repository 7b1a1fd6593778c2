// A developer's machine, on which the only GitHub is the loopback one and `gh` is a stub.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { addBaseRun, failed, passed } from '../github/runs.js'
import { newGitHub } from '../github/scenario.js'
import { checkout, logwich, scratch } from '../support/cli.js'
import { TOKEN } from '../support/github/index.js'

export const DOCS_ERROR = 'docs/a.c:3:1: error: expected a semicolon'

/** Like the real one, it prefers a token in the environment to a login, whatever host it is asked about. */
export function pathWithGh(logins = {}) {
  const cases = Object.entries(logins).map(([host, token]) => `'${host}') echo '${token}';;`)
  const folder = scratch({
    gh: `#!/bin/sh
      given="$GH_ENTERPRISE_TOKEN$GITHUB_ENTERPRISE_TOKEN$GH_TOKEN$GITHUB_TOKEN"
      [ -n "$given" ] && exec echo "$given"
      case "$4" in ${cases.join(' ')} *) exit 1;; esac`,
  })
  fs.chmodSync(path.join(folder, 'gh'), 0o755)
  return `${folder}${path.delimiter}${process.env.PATH}`
}

export async function newTerminal() {
  const github = await newGitHub()
  const env = {
    PATH: pathWithGh(),
    XDG_CACHE_HOME: scratch(),
    GITHUB_API_URL: github.apiUrl,
    GITHUB_SERVER_URL: github.serverUrl,
    GH_TOKEN: TOKEN,
  }
  const url = `${github.serverUrl}/${github.repository}`
  const cli = (args, options = {}) => logwich(args, { ...options, env: { ...env, ...options.env } })
  return { github, env, url, pullUrl: `${url}/pull/${github.pull.number}`, cli }
}

/** Two workflows fail, one of them as on the base branch, and one passes. */
export function addRedRuns(github) {
  addBaseRun(github, [passed('test (24)')], { headRepo: github.repository })
  addBaseRun(github, [failed('build', DOCS_ERROR)], { headRepo: github.repository, workflowId: 2 })
  return [
    github.addRun({ jobs: [failed('test (24)'), passed('lint')] }),
    github.addRun({ name: 'Docs', workflowId: 2, jobs: [failed('build', DOCS_ERROR)] }),
    github.addRun({ name: 'Release', workflowId: 3, jobs: [passed('pack')] }),
  ]
}

/** A repository with one commit, on `branch`. */
export function clone(branch, remotes, settings = {}) {
  const cwd = checkout({ 'a.txt': '' })
  const git = (...args) => execFileSync('git', args, { cwd }).toString().trim()
  git('checkout', '-qb', branch)
  git('-c', 'user.name=test', '-c', 'user.email=test@test.invalid', 'commit', '-qm', 'first')
  for (const [name, url] of Object.entries(remotes)) git('remote', 'add', name, url)
  for (const [key, value] of Object.entries(settings)) git('config', key, value)
  return { cwd, git, head: git('rev-parse', 'HEAD') }
}
