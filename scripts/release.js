// The steps of .github/workflows/release.yml: `check`, `github` and `npm`. Each can be run again after a failure.
// It imports no package, because the jobs that can write install none.
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'

const { GITHUB_REF_NAME: tag, GITHUB_SERVER_URL, GITHUB_REPOSITORY, NPM_TOKEN } = process.env
const { name, version } = JSON.parse(fs.readFileSync('package.json', 'utf8'))
const repository = `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}`
const majorTag = `v${version.split('.')[0]}`
const isPrerelease = version.includes('-')

function fail(message) {
  console.log(`::error::${message}`)
  process.exit(1)
}

const succeeds = (file, args, options) => spawnSync(file, args, { stdio: 'inherit', ...options }).status === 0

function output(file, ...args) {
  const { status, stdout } = spawnSync(file, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] })
  if (status !== 0) fail(`${file} ${args.join(' ')} failed.`)
  return stdout.trim()
}

/** The version's section of the changelog. A release's page is not in the repository, so links become absolute. */
function notes() {
  const sections = fs.readFileSync('CHANGELOG.md', 'utf8').split(/^## /m)
  const section = sections.find((text) => text.startsWith(`${version}\n`)) ?? ''
  const absolute = (link) => new URL(link, `${repository}/blob/${tag}/CHANGELOG.md`).href
  return section
    .slice(version.length)
    .replace(/(?<=\]\(|^\[[^\]]+\]: )[^\s)]+/gm, absolute)
    .trim()
}

/** The major tags say what is released. A version tag does not, since its checks may have failed. */
function standing() {
  const isHigher = (a, b) => a.localeCompare(b, 'en', { numeric: true }) > 0
  const versionAt = (ref) => JSON.parse(output('git', 'show', `refs/tags/${ref}:package.json`)).version
  const majorTags = output('git', 'tag').match(/^v\d+$/gm) ?? []
  const isOvertaken = majorTags.includes(majorTag) && isHigher(versionAt(majorTag), version)
  const leadsMajor = !isPrerelease && !isOvertaken
  return { leadsMajor, isLatest: leadsMajor && !majorTags.some((other) => isHigher(other, majorTag)) }
}

const STEPS = {
  check() {
    if (tag !== `v${version}`) fail(`The tag is ${tag}, but package.json has the version ${version}.`)
    if (!notes()) fail(`CHANGELOG.md has nothing under a heading "## ${version}".`)
  },

  github() {
    const { leadsMajor, isLatest } = standing()
    const push = ['push', '--force', 'origin', `${output('git', 'rev-parse', 'HEAD')}:refs/tags/${majorTag}`]
    // GitHub can refuse a workflow's token a tag whose workflow files differ from those of the branches.
    if (leadsMajor && !succeeds('git', push)) {
      fail(`Could not move ${majorTag}. Run "git ${push.join(' ')}" yourself, then re-run this job.`)
    }

    if (succeeds('gh', ['release', 'view', tag], { stdio: 'ignore' })) {
      return console.log(`The release ${tag} exists already.`)
    }
    const flags = ['--verify-tag', `--prerelease=${isPrerelease}`, `--latest=${isLatest}`]
    const create = ['release', 'create', tag, '--title', tag, '--notes', notes(), ...flags]
    if (!succeeds('gh', create)) fail(`Could not create the release ${tag}.`)
  },

  npm() {
    if (succeeds('npm', ['view', `${name}@${version}`, 'version'], { stdio: 'ignore' })) {
      return console.log(`${name}@${version} is published already.`)
    }
    // The registry accepts provenance only from the repository that the package names.
    output('npm', 'pkg', 'set', 'repository.type=git', `repository.url=git+${repository}.git`)

    // npm tries trusted publishing first, which cannot create a package, and then this token.
    const registry = output('npm', 'config', 'get', 'registry').replace(/^https?:|\/$/g, '')
    const env = { ...process.env, ...(NPM_TOKEN && { [`npm_config_${registry}/:_authToken`]: NPM_TOKEN }) }
    const channel = isPrerelease ? 'next' : standing().isLatest ? 'latest' : 'backport'
    if (!succeeds('npm', ['publish', '--provenance', '--access', 'public', '--tag', channel], { env })) {
      fail(`Could not publish ${name}@${version}. CONTRIBUTING.md says how to set up publishing.`)
    }
  },
}

STEPS[process.argv[2]]()
