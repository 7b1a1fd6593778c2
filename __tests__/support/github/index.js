// A stand-in for GitHub on two loopback ports: the API, and the storage that logs and artifacts live in.
import { once } from 'node:events'
import fs from 'node:fs'
import http from 'node:http'
import os from 'node:os'
import path from 'node:path'
import { artifactRoutes, RUNTIME_TOKEN } from './artifacts.js'
import { issueRoutes } from './issues.js'
import { problem } from './replies.js'
import { pullRoutes } from './pulls.js'
import { runRoutes } from './runs.js'
import { TOKEN, World } from './world.js'

export { problem, STORAGE_REFUSAL } from './replies.js'
export { REPOSITORY, sha, TOKEN } from './world.js'

class LoopbackGitHub extends World {
  /** Every request so far: `{ host: 'api' | 'storage', method, path, query, headers, body }`, and its reply. */
  requests = []
  #faults = []
  #pauses = []
  #servers = []
  #scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'logwich-runner-')))

  async start() {
    this.apiUrl = await this.#listen('api')
    this.storageUrl = await this.#listen('storage')
    this.routes = [...issueRoutes(this), ...pullRoutes(this), ...runRoutes(this), ...artifactRoutes(this)]
    /** What points an action at this server. */
    this.env = {
      GITHUB_SERVER_URL: this.serverUrl,
      GITHUB_API_URL: this.apiUrl,
      GITHUB_GRAPHQL_URL: `${this.apiUrl}/graphql`,
      ACTIONS_RESULTS_URL: this.apiUrl,
      ACTIONS_RUNTIME_TOKEN: RUNTIME_TOKEN,
    }
    return this
  }

  /**
   * Answers requests whose `METHOD /path` matches with `reply`: `{ status, headers, body }` (see `problem`),
   * `'stall'` or `'hang-up'`. A reply with `then: 'stall' | 'hang-up'` does that after its body.
   * With `applied`, the request takes effect first.
   */
  fail(pattern, reply, { times = Infinity, applied = false } = {}) {
    this.#faults.push({ pattern, reply, times, applied })
  }

  /** Awaits `action` before it answers the next request that matches, so that a test can stage a race. */
  before(pattern, action) {
    this.#pauses.push({ pattern, action })
  }

  /** From now on, differs from GitHub as Gitea 1.25 does: in its API's path, its users and its list of pull requests. */
  actAsGitea() {
    this.isGitea = true
    this.serverUrl = this.apiUrl
    Object.assign(this.env, { GITHUB_SERVER_URL: `${this.apiUrl}/`, GITHUB_API_URL: `${this.apiUrl}/api/v1` })
    this.tokens.set(TOKEN, { login: 'gitea-actions' })
    return this
  }

  /** The requests whose `METHOD /path` matches. */
  requested(pattern) {
    return this.requests.filter(({ method, path }) => pattern.test(`${method} ${path}`))
  }

  /** A new folder that lasts until `close`. */
  temporaryFolder() {
    return fs.mkdtempSync(path.join(this.#scratch, 'd-'))
  }

  async close() {
    fs.rmSync(this.#scratch, { recursive: true, force: true })
    for (const server of this.#servers) server.close().closeAllConnections()
    await Promise.all(this.#servers.map((server) => once(server, 'close')))
  }

  async #listen(host) {
    const server = http.createServer(async (incoming, response) => {
      const bytes = Buffer.concat(await incoming.toArray().catch(() => []))
      const url = new URL(incoming.url, `http://${incoming.headers.host}`)
      const { method, headers } = incoming
      const body = bytes.length > 0 && /json/.test(headers['content-type']) ? JSON.parse(bytes) : bytes
      const query = Object.fromEntries(url.searchParams)
      const request = {
        host,
        method,
        url,
        path: url.pathname.replace(/^\/api\/v1/, ''),
        query,
        headers,
        body,
      }
      this.requests.push(request)
      const pause = this.#pauses.findIndex(({ pattern }) => pattern.test(`${method} ${request.path}`))
      if (pause >= 0) await this.#pauses.splice(pause, 1)[0].action()
      const reply = this.#answer(request)
      Object.assign(request, { status: reply.status, reply: reply.body, replyHeaders: reply.headers })
      send(response, typeof reply === 'string' ? { then: reply } : reply)
    })
    this.#servers.push(server)
    await once(server.listen(0, '127.0.0.1'), 'listening')
    return `http://127.0.0.1:${server.address().port}`
  }

  #answer(request) {
    const line = `${request.method} ${request.path}`
    const fault = this.#faults.find(({ pattern, times }) => times > 0 && pattern.test(line))
    if (!fault) return this.#route(request, line)
    fault.times--
    if (fault.applied) this.#route(request, line)
    return fault.reply
  }

  #route(request, line) {
    for (const { on, host = 'api', when = () => true, needs, reply } of this.routes) {
      const template = on.replace('{repo}', `repos/${this.repository}`).replace(/\{\w+\}/g, '([^/]+)')
      const match = host === request.host && new RegExp(`^${template}$`).exec(line)
      if (!match || !when(...match.slice(1))) continue
      const account = this.tokens.get(request.headers.authorization?.replace(/^(token|bearer) /i, ''))
      if (needs && !account) return problem(401, 'Bad credentials')
      if (needs && account.lacks?.includes(needs)) {
        return problem(403, `Resource not accessible by ${account.kind ?? 'integration'}`)
      }
      return reply({ ...request, account }, ...match.slice(1))
    }
    return problem(404, 'Not Found')
  }
}

function send(response, { status, headers, body = '', then }) {
  const hangUp = () => then === 'hang-up' && response.destroy()
  if (!status) return hangUp()
  const raw = typeof body === 'string' || Buffer.isBuffer(body)
  const type = raw ? 'text/plain' : 'application/json; charset=utf-8'
  response.writeHead(status, { 'content-type': type, ...headers })
  const bytes = raw ? body : JSON.stringify(body)
  return then ? response.write(bytes, hangUp) : response.end(bytes)
}

/** Starts a GitHub that has one repository with one open pull request, `github.pull`. Close it when done. */
export function startGitHub() {
  const github = new LoopbackGitHub()
  github.tokens.set(TOKEN, { login: 'github-actions[bot]' })
  github.pull = github.addPull()
  return github.start()
}
