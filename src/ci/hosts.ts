/**
 * Which server a host name stands for, and which token is meant for it. Each variable's token belongs to one
 * host, so a host that merely appears in a URL or a git remote gets none.
 */
import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { InputError } from '../errors.js'
import type { DigestOptions } from '../pipeline/options.js'
import { hostsOfGhLogins } from './gh-logins.js'

export type Environment = NonNullable<DigestOptions['env']>

export interface GitHubServer {
  /** The name that tokens are configured for. */
  host: string
  serverUrl: string
  apiUrl: string
}

export interface FoundToken {
  token: string
  /** For messages: a variable's name, or `gh`. */
  origin: string
}

const GITHUB_COM = 'github.com'
const CLOUD_VARIABLES = ['GH_TOKEN', 'GITHUB_TOKEN']
const ENTERPRISE_VARIABLES = ['GH_ENTERPRISE_TOKEN', 'GITHUB_ENTERPRISE_TOKEN']
const SUBDOMAIN_OF_GITHUB = /\.(?:github\.com|github\.localhost|[^.]+\.ghe\.com)$/
const GH_TIMEOUT_MS = 10_000

const isCloud = (host: string): boolean => host === GITHUB_COM || host.endsWith('.ghe.com')
export const hostOfGh = (env: Environment): string | undefined =>
  env.GH_HOST?.trim().toLowerCase() || undefined

/** `GH_HOST`, else the workflow's server, else the host of gh's login if it has only one. */
export function preferredHost(env: Environment): string | undefined {
  const named = hostOfGh(env) ?? configuredServer(env)?.host
  if (named) return serverOf(named, env).host
  const logins = hostsOfGhLogins(env)
  return logins.length === 1 ? logins[0] : undefined
}

/** The hosts that are known to be GitHub. A remote on any other may be GitLab's, or a mirror. */
export function knownHosts(env: Environment): string[] {
  const hosts = [GITHUB_COM, preferredHost(env) ?? GITHUB_COM, ...hostsOfGhLogins(env)]
  return hosts.map((host) => serverOf(host, env).host)
}

/** Without a name, the preferred host, else github.com. */
export function serverOf(name: string | undefined, env: Environment): GitHubServer {
  const configured = configuredServer(env)
  const host = name ?? preferredHost(env) ?? GITHUB_COM
  const isConfigured = configured && [configured.host, new URL(configured.serverUrl).host].includes(host)
  return isConfigured ? configured : serverByConvention(host)
}

function serverByConvention(host: string, serverUrl = `https://${host}`): GitHubServer {
  return { host, serverUrl, apiUrl: isCloud(host) ? `https://api.${host}` : `${serverUrl}/api/v3` }
}

/** The server of `GITHUB_SERVER_URL` and `GITHUB_API_URL`, as a workflow has them. */
function configuredServer(env: Environment): GitHubServer | undefined {
  const [server, api] = [urlIn(env, 'GITHUB_SERVER_URL'), urlIn(env, 'GITHUB_API_URL')]
  if (!api) return server && serverByConvention(server.host, server.origin)
  return {
    host: server?.host ?? api.host.replace(/^api\./, ''),
    serverUrl: server?.origin ?? `https://${GITHUB_COM}`,
    apiUrl: api.href.replace(/\/$/, ''),
  }
}

function urlIn(env: Environment, variable: string): URL | undefined {
  const text = env[variable]?.trim()
  if (!text) return undefined
  if (/^https?:\/\//.test(text) && URL.canParse(text)) return new URL(text)
  throw new InputError(`${variable} must be a URL that begins with https://.`)
}

/** The variables whose token is meant for `host`, in the order of their precedence. */
function variablesFor(host: string, env: Environment): string[] {
  const configured = configuredServer(env)?.host
  const named = hostOfGh(env)
  const cloudHost = configured ?? (named && isCloud(named) ? named : GITHUB_COM)
  const enterpriseHost = [named, configured].find((other) => other && !isCloud(other))
  return [
    ...(host === enterpriseHost ? ENTERPRISE_VARIABLES : []),
    ...(host === cloudHost ? CLOUD_VARIABLES : []),
  ]
}

export async function findToken({ host }: GitHubServer, env: Environment): Promise<FoundToken | undefined> {
  for (const variable of variablesFor(host, env)) {
    const token = env[variable]?.trim()
    if (token) return { token, origin: variable }
  }
  const token = await tokenOfGh(host, env)
  return token ? { token, origin: 'gh' } : undefined
}

/** Empty if gh is not installed, or not logged in there. */
async function tokenOfGh(host: string, env: Environment): Promise<string> {
  // gh would answer for a subdomain with the login of its parent.
  if (SUBDOMAIN_OF_GITHUB.test(host)) return ''
  // It would also answer with these variables for any host that it is asked about.
  const hidden = [...CLOUD_VARIABLES, ...ENTERPRISE_VARIABLES]
  const others = Object.entries(env).filter(([name]) => !hidden.includes(name.toUpperCase()))
  const options = { env: Object.fromEntries(others), timeout: GH_TIMEOUT_MS }
  try {
    return (await promisify(execFile)('gh', ['auth', 'token', '--hostname', host], options)).stdout.trim()
  } catch {
    return ''
  }
}

export function noTokenError({ host }: GitHubServer, env: Environment): InputError {
  const variables = variablesFor(host, env).filter((name) => name.startsWith('GH_'))
  const logIn = `run: gh auth login --hostname ${host}`
  if (variables.length > 0) {
    return new InputError(
      `There is no token for ${host}, and logs cannot be read without one. Set ${variables.join(' or ')}, or ${logIn}`,
    )
  }
  return new InputError(
    `There is no token for ${host}, so nothing was sent to it. If it is your GitHub server, ${logIn}`,
  )
}
