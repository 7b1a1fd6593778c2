import { ok, page, problem } from './replies.js'
import { sha } from './world.js'

export function repositoryJson(github, fullName) {
  return { name: fullName.split('/')[1], full_name: fullName, url: `${github.apiUrl}/repos/${fullName}` }
}

export function pullJson(github, pull) {
  return {
    number: pull.number,
    state: pull.state,
    head: { ref: pull.branch, sha: pull.headSha, repo: repositoryJson(github, pull.headRepo) },
    base: { ref: pull.base, sha: sha(pull.base), repo: repositoryJson(github, pull.baseRepo) },
  }
}

function filesJson(files = []) {
  return files.map((file) => ({ status: 'modified', ...file }))
}

/** Pull requests and their comments. */
export function pullRoutes(github) {
  const notFound = problem(404, 'Not Found')
  const read = 'pull-requests: read'
  const write = 'pull-requests: write'
  const pullsJson = (pulls) => pulls.map((pull) => pullJson(github, pull))
  const ours = () => github.pulls.filter(({ baseRepo }) => baseRepo === github.repository)
  const findPull = (number) => ours().find((pull) => pull.number === Number(number))
  const findComment = (id) => github.comments.find((comment) => comment.id === Number(id))
  // A test may give a comment its `updatedAt`, in milliseconds since 1970. One without it was written just now.
  const commentJson = ({ id, number, login, body, updatedAt = Date.now() }) => ({
    id,
    body,
    updated_at: new Date(updatedAt).toISOString(),
    issue_url: `${github.apiUrl}/repos/${github.repository}/issues/${number}`,
    user: github.isGitea ? { login } : { login, type: login.endsWith('[bot]') ? 'Bot' : 'User' },
    html_url: `${github.serverUrl}/${github.repository}/${findPull(number) ? 'pull' : 'issues'}/${number}#issuecomment-${id}`,
  })
  const tooLong = ({ body }) => {
    if (body.length <= 65_536) return null
    const refusal = problem(422, 'Validation Failed')
    const message = 'Body is too long (maximum is 65536 characters)'
    refusal.body.errors = [{ resource: 'IssueComment', code: 'unprocessable', field: 'data', message }]
    return refusal
  }

  return [
    {
      on: 'POST /graphql',
      needs: 'metadata: read',
      reply: ({ account }) =>
        github.isGitea ? notFound : ok({ data: { viewer: { login: account.login } } }),
    },
    {
      on: 'GET /user',
      needs: 'read:user',
      reply: ({ account: { login } }) =>
        login.endsWith('[bot]') ? problem(403, 'Resource not accessible by integration') : ok({ login }),
    },
    {
      on: 'GET /{repo}/pulls',
      needs: read,
      reply: (request) => {
        const { state = 'open' } = request.query
        const head = github.isGitea ? undefined : request.query.head
        const label = (pull) => `${pull.headRepo.split('/')[0]}:${pull.branch}`
        const pulls = ours().filter((pull) => pull.state === state && (!head || label(pull) === head))
        return page(request, pullsJson(pulls))
      },
    },
    {
      on: 'GET /{repo}/pulls/{number}',
      needs: read,
      reply: (_, number) => (findPull(number) ? ok(pullJson(github, findPull(number))) : notFound),
    },
    {
      on: 'GET /{repo}/pulls/{number}/files',
      needs: read,
      reply: (request, number) =>
        findPull(number) ? page(request, filesJson(findPull(number).files).slice(0, 3000)) : notFound,
    },
    {
      on: 'GET /{repo}/commits/{sha}',
      needs: 'contents: read',
      reply: (_, commit) => {
        const pull = ours().find(({ merge }) => merge?.sha === commit)
        if (!pull) return problem(422, `No commit found for SHA: ${commit}`)
        const parents = [{ sha: sha(pull.base) }, { sha: pull.headSha }]
        return ok({ sha: commit, parents, files: filesJson(pull.merge.files) })
      },
    },
    {
      on: 'GET /{repo}/compare/{range}',
      needs: 'contents: read',
      reply: (_, range) => {
        const { files, behind = 0 } = github.comparisons.get(range) ?? {}
        return files ? ok({ behind_by: behind, files: filesJson(files) }) : notFound
      },
    },
    {
      on: 'GET /{repo}/issues/comments',
      needs: read,
      reply: (request) => {
        const { sort, direction, since } = request.query
        const now = Date.now()
        const updated = ({ updatedAt = now }) => updatedAt
        const comments = github.comments.filter((comment) => !since || updated(comment) >= Date.parse(since))
        if (sort === 'updated') comments.sort((a, b) => updated(a) - updated(b))
        // Without `sort`, GitHub ignores `direction`.
        if (sort && direction === 'desc') comments.reverse()
        return page(request, comments.map(commentJson))
      },
    },
    {
      on: 'GET /{repo}/issues/{number}/comments',
      needs: read,
      reply: (request, number) => {
        const comments = github.comments.filter((comment) => comment.number === Number(number))
        return findPull(number) ? page(request, comments.map(commentJson)) : notFound
      },
    },
    {
      on: 'POST /{repo}/issues/{number}/comments',
      needs: write,
      reply: ({ account, body }, number) => {
        if (!findPull(number)) return notFound
        const comment = { number: Number(number), login: account.login, body: body.body }
        return tooLong(body) ?? ok(commentJson(github.addComment(comment)), 201)
      },
    },
    {
      on: 'PATCH /{repo}/issues/comments/{id}',
      needs: write,
      reply: ({ body }, id) => {
        if (!findComment(id)) return notFound
        return (
          tooLong(body) ??
          ok(commentJson(Object.assign(findComment(id), { body: body.body, updatedAt: undefined })))
        )
      },
    },
    {
      on: 'DELETE /{repo}/issues/comments/{id}',
      needs: write,
      reply: (_, id) => {
        if (!findComment(id)) return notFound
        github.comments.splice(github.comments.indexOf(findComment(id)), 1)
        return { status: 204 }
      },
    },
  ]
}
