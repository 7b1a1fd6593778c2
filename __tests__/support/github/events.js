// Events for `runAction`: the name, the payload, and the ref and commit that the runner would set.
import { pullJson } from './pulls.js'
import { runJson } from './runs.js'
import { sha } from './world.js'

const onMain = { ref: 'refs/heads/main', sha: sha('main') }

export function pullRequestEvent(github, pull = github.pull) {
  const payload = { number: pull.number, pull_request: pullJson(github, pull) }
  const merge = sha(`merge of ${pull.headSha}`)
  return { name: 'pull_request', payload, ref: `refs/pull/${pull.number}/merge`, sha: merge }
}

export function pullRequestTargetEvent(github, pull = github.pull) {
  return { ...pullRequestEvent(github, pull), name: 'pull_request_target', ...onMain }
}

export function pushEvent({ branch, headSha }) {
  const ref = `refs/heads/${branch}`
  return { name: 'push', payload: { ref, after: headSha }, ref, sha: headSha }
}

export function issueCommentEvent(issue) {
  return { name: 'issue_comment', payload: { issue }, ...onMain }
}

export function workflowRunEvent(github, run) {
  return { name: 'workflow_run', payload: { workflow_run: runJson(github, run) }, ...onMain }
}

export const scheduleEvent = { name: 'schedule', payload: {}, ...onMain }
