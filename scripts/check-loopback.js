// Drives the built Action and library through every REST call, and checks each request, and each reply of the
// loopback GitHub, against GitHub's API description: paths, parameters, bodies, statuses, headers, and the name and
// type of every field. Install `@octokit/openapi` outside the project, and run:
//
//   node scripts/check-loopback.js path/to/@octokit/openapi/generated/api.github.com.json
//
// The description cannot confirm these, which logwich and the loopback GitHub assume:
//
// - Which permission each call needs, and the status and text of a refusal or a rate limit.
// - That an expired log answers 410 and a missing one 404. Any failed download is reported as an unreadable log.
// - That a finished job's log can be read while its run is still in progress, which a last job relies on.
// - That a check run posted by an app is listed among a run's jobs, with no steps, labels or runner.
// - That the latest attempt lists the jobs carried over by "Re-run failed jobs".
// - That `pull_requests` is empty for a fork's run, and that the first page of runs holds the newest.
// - That a running job's steps are listed with their start, by which a step finds its own among the base job's.
// - That a merge commit's `files` are its diff against the first parent.
// - That a step with `continue-on-error` concludes as `success`.
// - That an unknown tag answers 422 or 404, and how soon a new issue is listed.
// - The size limit of a comment, and that a link through `redirect.github.com` makes no cross-reference.
// - The GraphQL `viewer` query and the artifact service, whose stand-in the real `@actions/artifact` client drives.
//
// Nor these, which come from public reports:
//
// - That a job's id is its check run's id, and the wording of the timeout annotation.
// - That `creator` takes a bot's login, and that a schedule's payload may lack `repository`.
// - That a tag's run has the tag as its `head_branch`.
import fs from 'node:fs'
import Ajv from 'ajv'
import { digestRun } from '../dist/lib/index.js'
import { runAction } from '../__tests__/support/action.js'
import { pullRequestEvent, pushEvent, workflowRunEvent } from '../__tests__/support/github/events.js'
import { problem, startGitHub, TOKEN } from '../__tests__/support/github/index.js'

const description = JSON.parse(fs.readFileSync(process.argv[2], 'utf8'))
const ajv = new Ajv({ strict: false, validateFormats: false })

function resolve(node) {
  if (!node.$ref) return node
  const [, , kind, name] = node.$ref.split('/')
  return resolve(description.components[kind][name])
}

/** The loopback leaves out the fields we never read, so none is required; but it may invent none. */
function* replyFaults(reference, value, at) {
  const { properties, items, type, nullable, enum: allowed } = resolve(reference)
  if (value === null) {
    if (!nullable) yield `${at} may not be null`
  } else if (items && Array.isArray(value)) {
    for (const item of value) yield* replyFaults(items, item, `${at}[]`)
  } else if (properties && typeof value === 'object') {
    for (const [key, field] of Object.entries(value)) {
      yield* properties[key]
        ? replyFaults(properties[key], field, `${at}.${key}`)
        : [`${at}.${key} is unknown`]
    }
  } else if (!ajv.validate({ type, enum: allowed }, value)) {
    yield `${at} ${ajv.errorsText()}`
  }
}

/** Ajv refuses a `nullable` beside `oneOf`, which an issue's title has. */
function forAjv(schema) {
  const mend = (_, node) => (node?.nullable && !node.type ? { ...node, nullable: undefined } : node)
  return JSON.parse(JSON.stringify(schema, mend))
}

function* faults({ query, body, status, reply, replyHeaders = {} }, operation) {
  for (const [name, text] of Object.entries(query)) {
    const parameter = operation.parameters.map(resolve).find((parameter) => parameter.name === name)
    const value = /^(\d+|true|false)$/.test(text) ? JSON.parse(text) : text
    if (!parameter || !ajv.validate(parameter.schema, value)) yield `the query has ${name}=${text}`
  }
  const json = (holder) => holder?.content?.['application/json']?.schema
  if (operation.requestBody && !ajv.validate(forAjv(json(operation.requestBody)), body))
    yield ajv.errorsText()
  const response = operation.responses[status] && resolve(operation.responses[status])
  if (!response && status < 400) yield `status ${status} is unknown`
  const headers = Object.keys(response?.headers ?? {}).map((name) => name.toLowerCase())
  for (const name of Object.keys(replyHeaders)) if (!headers.includes(name)) yield `header ${name} is unknown`
  if (reply)
    yield* replyFaults(json(response) ?? description.components.schemas['basic-error'], reply, 'reply')
}

/** A red main: an issue is opened, told of another cause, and closed. A tag has the branch's name. */
async function exerciseIssue(github) {
  github.fail(/^POST .*\/issues\/101\/comments$/, problem(502, 'Bad Gateway'), { times: 1 })
  github.tags.set('main', github.addCommit('Tagged'))
  for (const log of [undefined, 'a.c:1:1: error: no\n', 'b.c:1:1: error: never\n', undefined]) {
    const jobs = [{ name: 'test', conclusion: log ? 'failure' : 'success', log }]
    const run = github.addRun({ jobs, event: 'push', branch: 'main', headSha: github.addCommit('A change') })
    const inputs = { 'run-id': run.id, issue: 'on-failure', comment: 'never', artifact: 'never' }
    await runAction(github, { inputs, event: workflowRunEvent(github, run) })
  }
}

async function exercise(github) {
  await exerciseIssue(github)
  const act = (inputs, event) =>
    runAction(github, {
      inputs: { artifact: 'never', ...inputs },
      event,
      env: { GITHUB_RUN_ID: String(github.nextId()) },
    })
  for (let i = 0; i < 101; i++) github.addComment({ body: 'A remark' })
  await act({ run: 'exit 1' }, pushEvent(github.pull))
  await act({ run: 'exit 2' })
  await act({ run: 'exit 0' }, pushEvent(github.pull))
  await act({ run: 'exit 0', 'on-fixed': 'delete' })
  await act({ run: 'exit 1', 'pr-number': 404 })

  const jobs = [
    { name: 'failed', conclusion: 'failure', log: 'src/a.c:1:1: error: no\n' },
    { name: 'expired', conclusion: 'failure' },
    { name: 'cancelled', conclusion: 'cancelled', annotation: 'The operation was canceled.' },
    { name: 'running', conclusion: null },
    ...Array(100).fill({ name: 'passed', conclusion: 'success' }),
  ]
  github.pull.files = [{ filename: 'src/a.c', patch: '@@ -1 +1 @@\n-a\n+b' }]
  github.pull.merge = { sha: pullRequestEvent(github).sha, files: github.pull.files }
  await act({ run: 'echo "src/a.c:1:1: error: no"; exit 1' })
  const base = github.addRun({ jobs, event: 'push', branch: 'main', conclusion: 'failure' })
  github.comparisons.set(`${base.headSha}...${github.pull.headSha}`, { files: github.pull.files })
  for (const pull of [github.pull, github.addPull({ headRepo: 'fork/shop' })]) {
    const run = github.addRun({ jobs, headRepo: pull.headRepo, headSha: pull.headSha })
    await act({ 'run-id': run.id })
    await act({ 'run-id': run.id }, workflowRunEvent(github, run))
    const options = { env: { ...github.env, GH_TOKEN: TOKEN }, storeDir: github.temporaryFolder() }
    for (const page of [`pull/${pull.number}`, `actions/runs/${run.id}/job/${run.jobs[0].id}`]) {
      await digestRun(`${github.serverUrl}/${github.repository}/${page}`, options)
    }
    github.tokens.get(TOKEN).lacks = ['pull-requests: write']
  }
}

const github = await startGitHub()
await exercise(github).finally(() => github.close())
const results = new Set()
for (const request of github.requested(/ \/repos\//)) {
  const method = request.method.toLowerCase()
  const matches = (path) => new RegExp(`^${path.replace(/\{.*?\}/g, '[^/]+')}$`).test(request.path)
  const path = Object.keys(description.paths).find((path) => description.paths[path][method] && matches(path))
  const operation = description.paths[path]?.[method]
  const found = operation ? [...new Set(faults(request, operation))] : ['there is no such operation']
  const fine = operation?.responses[request.status] ? 'ok' : 'ok, but this status is not listed'
  results.add(`${request.method} ${path ?? request.path} → ${request.status}: ${found.join('; ') || fine}`)
  if (found.length > 0) process.exitCode = 1
}
console.log([...results].sort().join('\n'))
