import fs from 'node:fs'
import path from 'node:path'
import { anyOf } from '../log/regex.js'
import { ignoringSigpipe } from '../run/ignore-sigpipe.js'
import type { Program } from '../run/program.js'
import { INPUT_DEFAULTS } from './inputs.js'
import type { RunTask } from './settings.js'

/** Other `INPUT_*` variables are the user's own. */
const INPUT_VARIABLES = Object.keys(INPUT_DEFAULTS).map((name) => `INPUT_${name.toUpperCase()}`)

/** The runner gives these to every action. A `run:` step has them only if an earlier step exported them. */
const CACHE_VARIABLES = [
  'ACTIONS_RUNTIME_TOKEN',
  'ACTIONS_RUNTIME_URL',
  'ACTIONS_RESULTS_URL',
  'ACTIONS_CACHE_URL',
  'ACTIONS_CACHE_SERVICE_V2',
  'ACTIONS_CACHE_MODE',
]

const EXPORTS_TOKEN = /^ACTIONS_RUNTIME_TOKEN(?:=|<<)/m

/** Settings that point a tool at the runner's cache, and that mean nothing without its variables. */
const USES_CACHE = anyOf(
  /\bSCCACHE_(?:GHA_|PATH=)/, // sccache, and its setup action
  /\btype=gha\b/, // buildx and BuildKit
  /\bx-gha\b/, // vcpkg
)

/**
 * These name the action that runs, and are empty in a `run:` step. `GITHUB_ACTION` is left as it is: unless the step
 * has an `id`, it is named after logwich, where a `run:` step has `__run`.
 */
const NO_ACTION = { GITHUB_ACTION_REF: '', GITHUB_ACTION_REPOSITORY: '' }

/** The shell's program, with the variables and signals that it would inherit as a `run:` step. */
export async function asRunStep(
  program: Program,
  env: NodeJS.ProcessEnv,
  task: RunTask,
): Promise<Program & { env: NodeJS.ProcessEnv }> {
  const start = { ...program, env: scriptEnvironment(env, task) }
  // In a container, a step is started by `docker exec` and inherits no signal from the runner.
  return isContainerJob(env) ? start : ignoringSigpipe(start)
}

function scriptEnvironment(env: NodeJS.ProcessEnv, { script, cacheAccess }: RunTask): NodeJS.ProcessEnv {
  const variables = Object.entries({ ...env, ...NO_ACTION }).filter(
    ([name]) => !INPUT_VARIABLES.includes(name),
  )
  // In case the record of what was exported is gone, also go by whether a tool needs the cache.
  const isNeeded = [script, ...variables.map((entry) => entry.join('='))].some((text) =>
    USES_CACHE.test(text),
  )
  const isGranted = cacheAccess === 'auto' ? isNeeded || wasCacheExported(env) : cacheAccess === 'true'
  return Object.fromEntries(variables.filter(([name]) => isGranted || !CACHE_VARIABLES.includes(name)))
}

/**
 * An exported variable looks just like the runner's own. But each step has a `GITHUB_ENV` file, and the runner leaves
 * those of earlier steps beside it.
 */
function wasCacheExported({ GITHUB_ENV = '' }: NodeJS.ProcessEnv): boolean {
  const folder = path.dirname(GITHUB_ENV)
  try {
    return fs
      .readdirSync(folder)
      .filter((name) => name.startsWith('set_env_'))
      .some((name) => EXPORTS_TOKEN.test(fs.readFileSync(path.join(folder, name), 'utf8')))
  } catch {
    return false
  }
}

/** In a `container:` job, the runner mounts its work folder at `/__w`. */
export function isContainerJob(env: NodeJS.ProcessEnv): boolean {
  return [env.RUNNER_WORKSPACE, env.RUNNER_TEMP].some((folder) => folder?.startsWith('/__w/'))
}
