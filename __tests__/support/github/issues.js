import { ok, page, problem } from './replies.js'

/** Issues with their comments, and the default branch's history. Routes with `when` share a path with pulls.js. */
export function issueRoutes(github) {
  const [read, write] = ['issues: read', 'issues: write']
  const findIssue = (number) => github.issues.find((issue) => issue.number === Number(number))
  const urlOf = ({ number }) => `${github.serverUrl}/${github.repository}/issues/${number}`
  const userJson = (login) => ({ login, type: login.endsWith('[bot]') ? 'Bot' : 'User' })
  const issueJson = (issue) => ({
    number: issue.number,
    title: issue.title,
    body: issue.body,
    state: issue.state,
    state_reason: issue.stateReason,
    user: userJson(issue.login),
    html_url: urlOf(issue),
    ...(issue.isPull && { pull_request: { html_url: urlOf(issue) } }),
  })
  const commentJson = ({ id, login, body }) => ({ id, body, user: userJson(login) })
  const refusal = ({ title = '', body = '' }) => {
    if (!github.hasIssues) return problem(410, 'Issues has been disabled in this repository.')
    return title.length > 256 || body.length > 65_536 ? problem(422, 'Validation Failed') : null
  }
  const touch = (issue) => github.issues.push(...github.issues.splice(github.issues.indexOf(issue), 1))
  const positionsOf = (range) =>
    range.split('...').map((commit) => github.commits.findIndex(({ sha }) => sha === commit))
  const taggedCommit = (ref) => github.tags.get(/^tags\/(.*)/.exec(decodeURIComponent(ref))?.[1])

  return [
    {
      on: 'GET /{repo}/issues',
      needs: read,
      reply: (request) => {
        const { state = 'open', creator, sort } = request.query
        const issues = github.issues
          .filter((issue) => [issue.state, 'all'].includes(state) && (!creator || issue.login === creator))
          .filter((issue) => github.hasIssues || issue.isPull)
        if (sort !== 'updated') issues.sort((a, b) => a.number - b.number)
        return page(request, issues.reverse().map(issueJson))
      },
    },
    {
      on: 'POST /{repo}/issues',
      needs: write,
      reply: ({ account: { login }, body }) =>
        refusal(body) ?? ok(issueJson(github.addIssue({ login, title: body.title, body: body.body })), 201),
    },
    {
      on: 'PATCH /{repo}/issues/{number}',
      when: findIssue,
      needs: write,
      reply: ({ body: { state_reason: reason, ...fields } }, number) => {
        const issue = findIssue(number)
        if (refusal(fields)) return refusal(fields)
        // The reason is ignored unless the state changes.
        if (fields.state && fields.state !== issue.state)
          issue.stateReason = reason ?? (fields.state === 'open' ? 'reopened' : 'completed')
        touch(issue)
        return ok(issueJson(Object.assign(issue, fields)))
      },
    },
    {
      on: 'GET /{repo}/issues/{number}/comments',
      when: findIssue,
      needs: read,
      reply: (request, number) => page(request, findIssue(number).comments.map(commentJson)),
    },
    {
      on: 'POST /{repo}/issues/{number}/comments',
      when: findIssue,
      needs: write,
      reply: ({ account: { login }, body }, number) => {
        if (refusal(body)) return refusal(body)
        const comment = { id: github.nextId(), login, body: body.body }
        findIssue(number).comments.push(comment)
        touch(findIssue(number))
        return ok(commentJson(comment), 201)
      },
    },
    {
      on: 'GET /{repo}/compare/{range}',
      when: (range) => !positionsOf(range).includes(-1),
      needs: 'contents: read',
      reply: (_, range) => {
        const [base, head] = positionsOf(range)
        const commits = github.commits.slice(base + 1, head + 1)
        const listed = commits.slice(-250).map(({ sha, message }) => ({ sha, commit: { message } }))
        const counts = { total_commits: commits.length, behind_by: Math.max(0, base - head) }
        return ok({ ...counts, commits: listed, files: [] })
      },
    },
    {
      on: 'GET /{repo}/commits/{ref}',
      when: taggedCommit,
      needs: 'contents: read',
      reply: (_, ref) => ok({ sha: taggedCommit(ref) }),
    },
  ]
}
