import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from '@jest/globals'
import { findCheckout } from '../../src/checkout/checkout.js'
import { connect } from '../../src/ci/connect.js'
import { scratch } from '../support/cli.js'
import { clone, pathWithGh } from './terminal.js'

const PUBLIC = 'https://github.com/public/a'
const PARENT = 'https://github.com/parent/a'
const CORP = 'https://corp.test/corp/a'
const BOTH = ['github.com', 'corp.test']
const SERVER = ['corp.test']

// Answers as `ssh -G` does where `~/.ssh/config` makes `work` an alias.
const ssh = scratch({ ssh: '#!/bin/sh\n[ "$*" = "-G work" ] && echo "hostname ssh.github.com"' })
fs.chmodSync(path.join(ssh, 'ssh'), 0o755)

/** Makes no request. */
async function chosen({ remotes = { origin: PUBLIC }, settings, logins = BOTH, variables }) {
  const hosts = logins.map((host) => `${host}:\n    users:\n        me:\n    user: me\n`).join('')
  const env = {
    PATH: ssh + path.delimiter + pathWithGh(Object.fromEntries(logins.map((host) => [host, 'login']))),
    HOME: scratch({ '.config/gh/hosts.yml': hosts }),
    ...variables,
  }
  const { cwd } = clone('feature', remotes, settings)
  return (await connect(undefined, findCheckout(cwd, env), env)).repositoryUrl
}

const resolved = (remote, value) => ({ [`remote.${remote}.gh-resolved`]: value })
const TWO_HOSTS = { upstream: PUBLIC, origin: CORP }
const TOKEN = { GH_TOKEN: 'cloud' }

// gh 2.102 makes the same choices.
test.each([
  [PARENT, { remotes: { origin: PUBLIC, Upstream: PARENT } }],
  [PUBLIC, { remotes: { origin: PUBLIC, upstream: PARENT }, settings: resolved('origin', 'base') }],
  [PARENT, { settings: resolved('origin', 'parent/a') }],
  [PARENT, { settings: resolved('origin', 'corp.test/parent/a') }],
  [PARENT, { remotes: { origin: '/srv/a.git' }, settings: { 'remote.origin.pushurl': PARENT } }],
  [PARENT, { remotes: { origin: PUBLIC, upstream: 'git@work:parent/a.git' } }],
  [PUBLIC, { remotes: TWO_HOSTS }],
  [CORP, { remotes: TWO_HOSTS, settings: resolved('upstream', 'base'), variables: { GH_HOST: 'corp.test' } }],
  [CORP, { remotes: TWO_HOSTS, logins: SERVER, variables: TOKEN }],
  [PUBLIC, { logins: SERVER, variables: TOKEN }],
  [CORP, { logins: SERVER, variables: { ...TOKEN, GH_REPO: 'corp/a' } }],
  [PUBLIC, { remotes: { upstream: CORP, origin: PUBLIC }, logins: [], variables: TOKEN }],
])('%s is the repository of %j', async (url, machine) => {
  expect(await chosen(machine)).toBe(url)
})

test.each([
  ['No git remote here is on corp.test', { variables: { GH_HOST: 'corp.test' } }],
  ['remote.origin.gh-resolved is not', { settings: resolved('origin', 'junk') }],
  ['no token for github.com', { remotes: TWO_HOSTS, logins: ['corp.test', 'other.test'] }],
])('"%s" is said rather than another repository read', async (message, machine) => {
  await expect(chosen(machine)).rejects.toThrow(message)
})

test('in a workflow with no remote, it is GITHUB_REPOSITORY', async () => {
  const variables = { GITHUB_SERVER_URL: 'https://corp.test', GITHUB_REPOSITORY: 'corp/a' }
  expect(await chosen({ remotes: {}, variables })).toBe(CORP)
})
