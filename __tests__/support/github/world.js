import { createHash } from 'node:crypto'

export const REPOSITORY = 'example/shop'
export const TOKEN = ['ghs', 'L00pback'.repeat(4) + 'Tokn'].join('_')

/** A commit id made from a label. */
export const sha = (label) => createHash('sha1').update(label).digest('hex')

/** What the loopback GitHub holds. Tests read and change it directly. */
export class World {
  // The artifact client takes any other host but GitHub's own for an Enterprise Server.
  serverUrl = 'http://github.localhost'
  repository = REPOSITORY
  /** Token → `{ login, lacks, kind }`: `lacks` lists permissions such as `'actions: read'`; a refusal names `kind`. */
  tokens = new Map()
  pulls = []
  comments = []
  /** `{ number, login, title, body, state, stateReason, comments }`, the last updated at the end. */
  issues = []
  hasIssues = true
  runs = []
  /** The default branch's history, oldest first, as `{ sha, message }`. */
  commits = []
  /** Name → commit. */
  tags = new Map()
  /** `BASE...HEAD` → `{ files, behind }`: the diff from their common ancestor, and how many commits only BASE has. */
  comparisons = new Map()
  /** `{ id, name, expiresAt, zip, files }`; `files` maps each name in the zip to its text. */
  artifacts = []
  #lastId = 5000

  nextId() {
    return ++this.#lastId
  }

  /** `files` is a list of `{ filename, patch }`, and `merge` the test merge, as `{ sha, files }`. */
  addPull(fields = {}) {
    const number = 7 + this.pulls.length
    const defaults = { state: 'open', branch: 'feature', base: 'main', headSha: sha(`head of ${number}`) }
    return add(this.pulls, { number, ...defaults, headRepo: REPOSITORY, baseRepo: REPOSITORY, ...fields })
  }

  /** With `isPull`, a pull request as the list of issues gives it. */
  addIssue(fields) {
    const defaults = { login: 'octocat', title: 'A bug', body: null, state: 'open', stateReason: null }
    return add(this.issues, { number: 101 + this.issues.length, ...defaults, comments: [], ...fields })
  }

  /** Adds a commit to the default branch, and returns its id. */
  addCommit(message) {
    return add(this.commits, { sha: sha(`${this.commits.length} ${message}`), message }).sha
  }

  addComment(fields) {
    return add(this.comments, { id: this.nextId(), number: this.pull.number, login: 'octocat', ...fields })
  }

  /**
   * A run, by default of `github.pull`. A job is `{ name, conclusion, log, step, annotation, attempt }`:
   * a null conclusion means it still runs, and a missing log that it has expired. In place of `step`, the
   * name of the one that failed, `steps` can list them all as the API does.
   */
  addRun({ jobs = [], ...fields } = {}) {
    const { branch, headSha, headRepo } = this.pull
    return add(this.runs, {
      id: this.nextId(),
      workflowId: 1,
      name: 'CI',
      event: 'pull_request',
      attempt: 1,
      conclusion: conclusionOf(jobs),
      ...{ branch, headSha, headRepo },
      ...fields,
      jobs: jobs.map((job) => ({ id: this.nextId(), attempt: fields.attempt ?? 1, ...job })),
    })
  }

  /** Re-runs `run`, with these jobs. */
  addAttempt(run, jobs) {
    run.attempt++
    run.conclusion = conclusionOf(jobs)
    run.jobs.push(...jobs.map((job) => ({ id: this.nextId(), attempt: run.attempt, ...job })))
    return run
  }
}

export function conclusionOf(jobs) {
  if (jobs.some(({ conclusion }) => conclusion === null)) return null
  return jobs.some(({ conclusion }) => ['failure', 'timed_out'].includes(conclusion)) ? 'failure' : 'success'
}

function add(list, item) {
  list.push(item)
  return item
}
