// Runs the built Action as a runner would, against the loopback GitHub.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { parse } from 'yaml'
import { pullRequestEvent } from './github/events.js'
import { TOKEN } from './github/index.js'

const ROOT = fileURLToPath(new URL('../..', import.meta.url))
const METADATA = parse(fs.readFileSync(path.join(ROOT, 'action.yml'), 'utf8'))
const SYSTEM_VARIABLES = ['PATH', 'PATHEXT', 'SystemRoot', 'ComSpec']

/** Inputs for a step that makes no request, which is quicker. */
export const LOCAL = { comment: 'never', artifact: 'never' }

/** What a step prints after its command, unless it is given a `runner`. */
export const STRICT_LINE =
  "logwich: masking is strict, because the runner's copy of the log is not within reach.\n"

/**
 * Starts the Action. `done` resolves to `{ code, signal, stdout, stderr, outputs, summary, warnings, errors, notices }`.
 * The runner's files go in `temp`; by default that is a new folder, removed when `github` is closed.
 *
 * @param github from `startGitHub()`
 * @param options.inputs the step's `with:`; action.yml gives the rest
 * @param options.event from github/events.js; by default a `pull_request` event for `github.pull`
 * @param options.env adds to or overrides the runner's variables; `undefined` removes one
 * @param options.runner from runner.js, to read the step's output; without one, masking is strict
 */
export function startAction(github, options) {
  const { variables, workspace, temp } = prepareStep(github, options)
  const { runner } = options ?? {}
  // Node would resolve a link to itself, and a copy is large.
  const onRunnersNode = `data:text/javascript,process.execPath=${encodeURIComponent(JSON.stringify(runner?.execPath))}`
  const args = [...(runner ? ['--import', onRunnersNode] : []), path.join(ROOT, METADATA.runs.main)]
  const child = spawn(process.execPath, args, {
    cwd: workspace,
    env: variables,
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  child.stdout.on('data', (chunk) => runner?.read(chunk))
  return { child, done: finish(child, temp) }
}

/** Makes the runner's files and variables for one step. */
export function prepareStep(github, options = {}) {
  const { inputs = {}, event = pullRequestEvent(github), matrix = null, env = {} } = options
  const temp = options.temp ?? github.temporaryFolder()
  const workspace = options.workspace ?? github.temporaryFolder()
  const file = (name, content = '') => {
    fs.writeFileSync(path.join(temp, name), content)
    return path.join(temp, name)
  }
  const variables = {
    ...Object.fromEntries(SYSTEM_VARIABLES.map((name) => [name, process.env[name]])),
    ...github.env,
    HOME: temp,
    CI: 'true',
    RUNNER_TEMP: temp,
    RUNNER_OS: { win32: 'Windows', darwin: 'macOS' }[os.platform()] ?? 'Linux',
    GITHUB_ACTIONS: 'true',
    GITHUB_WORKSPACE: workspace,
    GITHUB_REPOSITORY: github.repository,
    GITHUB_WORKFLOW: 'CI',
    GITHUB_WORKFLOW_REF: `${github.repository}/.github/workflows/ci.yml@${event.ref}`,
    GITHUB_JOB: 'test',
    GITHUB_ACTION: '__logwich',
    GITHUB_RUN_ID: '1000',
    GITHUB_RUN_ATTEMPT: '1',
    GITHUB_SHA: event.sha,
    GITHUB_REF: event.ref,
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: file(
      'event.json',
      JSON.stringify({ repository: { default_branch: 'main' }, ...event.payload }),
    ),
    GITHUB_OUTPUT: file('output'),
    GITHUB_STEP_SUMMARY: file('summary.md'),
    GITHUB_ENV: file('env'),
    GITHUB_PATH: file('path'),
    GITHUB_STATE: file('state'),
    ...inputVariables(inputs, matrix),
    ...env,
  }
  options.runner?.begin(inputs, env)
  return { variables, workspace, temp }
}

/** Runs the Action to its end. Takes what `startAction` takes. */
export function runAction(github, options) {
  return startAction(github, options).done
}

function inputVariables(inputs, matrix) {
  const expressions = { 'github.token': TOKEN, 'toJSON(matrix)': JSON.stringify(matrix, null, 2) }
  const evaluate = (_, expression) => expressions[expression.trim()] ?? ''
  const defaults = Object.entries(METADATA.inputs).map(([name, input]) => [
    name,
    String(input.default ?? '').replace(/\$\{\{(.*?)\}\}/g, evaluate),
  ])
  const all = [...defaults, ...Object.entries(inputs)]
  return Object.fromEntries(all.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)]))
}

async function finish(child, temp) {
  const printed = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => (printed[name] += text))
  }
  const [code, signal] = await once(child, 'close')
  return { code, signal, ...printed, ...resultsOfStep(temp, printed.stdout) }
}

/** What the runner would take from a step that has ended. */
export function resultsOfStep(temp, stdout) {
  const read = (name) => fs.readFileSync(path.join(temp, name), 'utf8')
  return {
    outputs: parseOutputs(read('output')),
    summary: read('summary.md'),
    warnings: commandMessages(stdout, 'warning'),
    errors: commandMessages(stdout, 'error'),
    notices: commandMessages(stdout, 'notice'),
  }
}

function parseOutputs(text) {
  const entries = text.matchAll(/^([^=<\n]+)(?:=(.*)|<<(.+)\r?\n(?:([^]*?)\r?\n)??\3)$/gm)
  return Object.fromEntries([...entries].map(([, name, line, , block]) => [name, line ?? block ?? '']))
}

function commandMessages(stdout, command) {
  const lines = stdout.matchAll(new RegExp(`^::${command}(?: .*?)?::(.*)$`, 'gm'))
  return [...lines].map(([, message]) => message.replace(/%(0A|0D|25)/g, decodeURIComponent))
}
