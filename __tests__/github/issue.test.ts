// The life of the issue about a red default branch, and what it says.
import { expect, test } from '@jest/globals'
import {
  pullRequestEvent,
  pullRequestTargetEvent,
  pushEvent,
  scheduleEvent,
  workflowRunEvent,
} from '../support/github/events.js'
import { problem, sha, TOKEN } from '../support/github/index.js'
import { reportAfter, step } from './in-process.js'
import {
  comments,
  INPUTS,
  ISSUE_WRITES,
  issuesOf,
  lastJob,
  nightly,
  onMain,
  push,
  startRun,
  states,
  textOf,
  watch,
} from './red-main.js'
import { failed, passed, passedWithoutTests, PRICE, skipped } from './runs.js'
import { GREEN, newGitHub, RED } from './scenario.js'

const OTHER = 'echo "src/db.c:9:1: error: unknown type name"; exit 1'
const saying = (line) => `echo '${line}'; exit 1`
const tip = (github) => github.commits.at(-1).sha
const slowTest = (ms, line) =>
  `printf -- '--- FAIL: TestLoad (0.${ms}s)\\n    load_test.go:${line}: want under 500, got ${ms}\\nFAIL\\n'; exit 1`

test('a nightly opens an issue, edits it, tells of other causes, and closes it', async () => {
  const github = await newGitHub()
  const green = startRun(github, 'schedule')
  await green(GREEN)
  expect(github.issues).toEqual([])

  const commits = [github.addCommit('Add a cache\n\nThe body'), github.addCommit('Drop a semicolon')]
  const { code, warnings } = await nightly(github, RED)
  const [issue] = github.issues
  expect([code, warnings, issue.title]).toEqual([3, [], 'build fails on main (CI / test)'])
  expect(textOf(issue)).toMatch(/^### ❌ `build` failed[^]*expected a semicolon/)
  expect(issue.body).toContain(
    `[2 commits](${github.serverUrl}/example/shop/compare/${green.run.headSha}...${commits[1]})`,
  )
  expect(issue.body).toContain(`/actions/runs/${green.run.id}) of \`CI\` on \`schedule\``)
  expect(issue.body).toMatch(
    new RegExp(`${commits[1]}\\) \`Drop a semicolon\`\n.*${commits[0]}\\) \`Add a cache\`\n`),
  )

  github.addCommit('Move a line')
  await nightly(github, RED.replace(':3:', ':8:'))
  expect([issue.body, comments(github)]).toEqual([expect.stringMatching(/3 commits[^]*app\.c:8/), []])

  await nightly(github, OTHER)
  await nightly(github, OTHER)
  expect(comments(github)).toEqual([expect.stringMatching(/causes have changed[^]*FAIL: src\/db\.c:9/)])

  github.addCommit('Fix it')
  await nightly(github, GREEN)
  expect([states(github), issue.stateReason, comments(github).length]).toEqual([['closed'], 'completed', 1])
  expect(textOf(issue)).toMatch(
    new RegExp(`^✅ \`build\` fixed in ${tip(github)}[^]*<details>[^]*unknown type name`),
  )

  await nightly(github, RED)
  expect(states(github)).toEqual(['closed', 'open'])
  expect(issuesOf(github)[1].body).toContain('**No commits** since the [last green run]')
})

test("the numbers in a test's message are no new cause, but another test is", async () => {
  const github = await newGitHub()
  await push(github, slowTest(612, 14))
  await push(github, slowTest(733, 19))
  expect([github.issues[0].body, comments(github)]).toEqual([expect.stringContaining('got 733'), []])
  await push(github, slowTest(733, 19).replace('TestLoad', 'TestSave'))
  expect(comments(github)).toHaveLength(1)
})

const TYPE_ERROR = 'src/a.ts(3,1): error TS2322: It does not fit.'

test.each([
  [
    0,
    'Error: health check failed after 30.51s, 96 attempts',
    'Error: health check failed after 30.2s, 7 attempts',
  ],
  [0, 'Error: coverage of 90% not met: 81.5%', 'Error: coverage of 90% not met: 82.5%'],
  [
    0,
    `Error: took 9 tries ${'to get there '.repeat(17)}`,
    `Error: took 1000 tries ${'to get there '.repeat(17)}`,
  ],
  [1, TYPE_ERROR, TYPE_ERROR.replace('2322', '2345')],
  [1, TYPE_ERROR, TYPE_ERROR.replace('src/', 'lib/')],
])('%i comments when `%s` becomes `%s`', async (count, ...lines) => {
  const github = await newGitHub()
  for (const line of lines) await push(github, saying(line))
  expect(comments(github)).toHaveLength(count)
})

test('under `fail-on-error: false`, no run since the issue went red is the last green one', async () => {
  const github = await newGitHub()
  const tolerant = { inputs: { 'fail-on-error': false } }
  github.addCommit('Good')
  await nightly(github, GREEN, tolerant)
  github.addCommit('The culprit')
  for (let night = 0; night < 3; night++) await nightly(github, RED, tolerant)
  expect(github.issues[0].body).toMatch(/\[1 commit\][^]*The culprit/)

  await push(github, GREEN, tolerant)
  await push(github, RED, tolerant)
  expect(github.issues[0].body).toMatch(/\[1 commit\].* on `push`/)
})

test('a job that the report is not about keeps its first FAIL lines, until it has passed', async () => {
  const github = await newGitHub()
  const inputs = { redact: 'hunter2-secret' }
  const errors = ['@bob ``` hunter2-secret', 'no such member', 'stray brace', 'too few arguments']
  const inA = errors.map((error, index) => `src/a${index}.c:3:1: error: ${error}`).join('\n')
  const inB = failed('b', 'src/b.c:9:1: error: unknown type name')
  await lastJob(github, 'schedule', [failed('a (1)', inA), failed('a (2)', inA), passed('b')], inputs)
  await lastJob(github, 'push', [inB])
  const [issue] = github.issues
  const quoted =
    /^> ⏳ .*\n>\n> ````text\n> 🚨 .*a0\.c:3\] @bob ``` \*\*\*\n(> 🚨.*\n){2}> … and 1 more\n> ````\n\n/
  expect(textOf(issue)).toMatch(new RegExp(`${quoted.source}### ❌`))
  await lastJob(github, 'push', [passed('b')])
  expect(textOf(issue)).toMatch(new RegExp(`${quoted.source}✅.*\n$`))

  await lastJob(github, 'push', [inB])
  await lastJob(github, 'schedule', [passed('a (1)'), skipped('a (2)')])
  expect(textOf(issue)).toMatch(new RegExp(`${quoted.source}### ❌`))
  await lastJob(github, 'schedule', [passed('a (1)'), passed('a (2)')])
  expect(textOf(issue)).toMatch(/^### ❌[^]*unknown type name/)
})

const word = (seed) =>
  sha(String(seed))
    .replace(/\d/g, (digit) => 'ghijklmnop'[digit])
    .slice(0, 12)

test("a wide matrix with long errors fits, and leaves the nightly's lines in place", async () => {
  const github = await newGitHub()
  const words = (seed) => Array.from({ length: 20 }, (_, index) => word([seed, index])).join(' ')
  const errors = (leg) => [1, 2, 3, 4].map((n) => `src/${word([leg, n])}.c:1:1: error: ${words([leg, n])}`)
  const legs = Array.from({ length: 256 }, (_, leg) => failed(`test (${leg})`, errors(leg).join('\n')))
  await lastJob(github, 'schedule', [failed('slow')])
  const { warnings } = await lastJob(github, 'push', legs, { 'max-tokens': 100_000 })
  expect(warnings.filter((text) => text.includes('issue'))).toEqual([])
  expect(textOf(github.issues[0])).toMatch(/^> ⏳ .*\n>\n> ```text\n> 🚨 .*price\.js:4/)
  await lastJob(github, 'schedule', [failed('slow')], { 'max-tokens': 100_000 })
  expect(textOf(github.issues[0]).match(/^> 🚨/gm)).toHaveLength(7 * 3)
})

test('a failure under two events needs a pass under both, and notifies once for each', async () => {
  const github = await newGitHub()
  await push(github, GREEN)
  await nightly(github, RED)
  await push(github, GREEN)
  expect([states(github), github.requested(ISSUE_WRITES).length]).toEqual([['open'], 1])
  expect(github.issues[0].body).toContain('No earlier green run of `CI` on `schedule` was found.')
  for (let day = 0; day < 2; day++) {
    await nightly(github, RED)
    await push(github, OTHER)
  }
  expect(comments(github)).toHaveLength(1)
  await push(github, GREEN)
  expect(states(github)).toEqual(['open'])
  expect(textOf(github.issues[0])).toMatch(
    /^> ⏳ .* on `schedule` failed earlier.*\n>\n> ```text\n> 🚨 .*app\.c:3.*\n> ```\n\n✅ `build` on `push` fixed in.*\n$/,
  )
  await nightly(github, GREEN)
  expect(states(github)).toEqual(['closed'])
})

test('each leg of a matrix has its own issue', async () => {
  const github = await newGitHub()
  const first = startRun(github)
  for (const node of [20, 22]) await first(RED, { matrix: { node } })
  await push(github, GREEN, { matrix: { node: 22 } })
  expect(issuesOf(github).map(({ title, state }) => [title, state])).toEqual([
    ['build (20) fails on main (CI / test)', 'open'],
    ['build (22) fails on main (CI / test)', 'closed'],
  ])
})

test("a step's pass does not close the issue of its twin", async () => {
  const github = await newGitHub()
  for (const scripts of [
    [RED, GREEN],
    [GREEN, RED],
  ]) {
    const run = startRun(github)
    for (const script of scripts) await run(script)
  }
  expect(states(github)).toEqual(['open'])
})

test('`log-file` keeps an issue too, and a log without a verdict closes nothing', async () => {
  const github = await newGitHub()
  const workspace = github.temporaryFolder()
  await step(github, 'echo fine > out.log', { workspace, inputs: { comment: 'never' } })
  const report = (code) =>
    push(github, '', { workspace, inputs: { shell: '', 'log-file': 'out.log', 'exit-code': code } })
  await report('1')
  await report('skipped')
  expect(states(github)).toEqual(['open'])
  await report('0')
  expect(states(github)).toEqual(['closed'])
})

test('an issue that a person closed is reopened while it is red, and forgets the jobs that did not run', async () => {
  const github = await newGitHub()
  await push(github, OTHER)
  Object.assign(github.issues[0], { state: 'closed', stateReason: 'completed' })
  await nightly(github, RED)
  expect([states(github), comments(github)]).toEqual([
    ['open'],
    [expect.stringContaining('This still fails')],
  ])
  await nightly(github, GREEN)
  expect(states(github)).toEqual(['closed'])
})

test('"not planned" mutes an issue until the causes change, or it has been green', async () => {
  const github = await newGitHub()
  const dismiss = () => Object.assign(github.issues[0], { state: 'closed', stateReason: 'not_planned' })
  await push(github, RED)
  dismiss()
  await push(github, RED)
  expect([states(github), comments(github)]).toEqual([['closed'], []])
  await push(github, OTHER)
  expect([states(github), comments(github).length]).toEqual([['open'], 1])
  dismiss()
  await push(github, GREEN)
  await push(github, OTHER)
  expect(states(github)).toEqual(['closed', 'open'])
})

test('an issue that a person has edited keeps its title, and still closes', async () => {
  const github = await newGitHub()
  await push(github, RED)
  const [issue] = github.issues
  issue.title = 'Semicolon'
  await push(github, RED)
  issue.body = issue.body.replace(/<!-- logwich-tests.*\n/, '').replaceAll('\n', '\r\n')
  await push(github, GREEN)
  expect([issue.title, issue.state, issue.body.match(/<!--/g).length]).toEqual(['Semicolon', 'closed', 2])
})

test("another's copy, a quoted marker and a pull request are not the step's issue", async () => {
  const github = await newGitHub()
  await push(github, RED)
  const { body, login } = github.issues.pop()
  const copies = [
    { body },
    { body, login: 'other[bot]' },
    { body: `See\n${body}`, login },
    { body, login, isPull: true },
  ]
  for (const copy of copies) github.addIssue(copy)
  await push(github, GREEN)
  expect(github.requested(ISSUE_WRITES)).toHaveLength(1)
})

test('a green run makes two requests among thousands of issues, and finds its own behind newer ones', async () => {
  const github = await newGitHub()
  for (let i = 0; i < 3000; i++) github.addIssue({})
  await push(github, GREEN)
  expect(github.requests).toHaveLength(2)
  await push(github, RED)
  const issue = github.issues.at(-1)
  for (let i = 0; i < 600; i++) github.addIssue({ login: issue.login, state: i % 3 ? 'closed' : 'open' })
  await push(github, GREEN)
  expect(issue.state).toBe('closed')
})

test('commit subjects are redacted and inert, and a huge report fits', async () => {
  const github = await newGitHub()
  await push(github, GREEN)
  for (let i = 0; i < 300; i++) github.addCommit('`'.repeat(500))
  const script =
    'for i in $(seq 600); do echo "src/f$i.c:1:1: error: $i is $(printf "%0200d" 7) hunter2-secret"; done; exit 1'
  const inputs = {
    redact: 'hunter2-secret',
    name: `hunter2-secret ${'long '.repeat(60)}`,
    'max-tokens': 100_000,
  }
  const { warnings } = await startRun(
    github,
    'push',
    'Fixes #1, @octocat `<b>` hunter2-secret',
  )(script, { inputs })
  const [{ title, body }] = github.issues
  expect([warnings, title]).toEqual([[], expect.stringMatching(/^\*\*\* [long ]{100,120}… fails on main/)])
  expect(body).toContain(') `` Fixes #1, @octocat `<b>` *** ``\n')
  expect(body).toMatch(/\[301 commits\][^]*… and 291 more/)
  expect(body).not.toContain('hunter2')
})

test('a branch that was forced back gets a link, and no count', async () => {
  const github = await newGitHub()
  const older = github.addCommit('Older')
  await push(github, GREEN)
  const red = startRun(github)
  red.run.headSha = older
  await red(RED)
  expect(github.issues[0].body).toMatch(/^See the \[changes\].* since the \[last green run\]/m)
})

test.each(['actions: read', 'contents: read'])(
  'without `%s` only the commits are missing',
  async (permission) => {
    const github = await newGitHub()
    github.tokens.get(TOKEN).lacks = [permission]
    await push(github, GREEN)
    expect((await push(github, RED)).warnings).toEqual([])
    expect(github.issues[0].body).toMatch(new RegExp(`are not listed.*Add \`${permission}\``))
    await push(github, GREEN)
    expect(states(github)).toEqual(['closed'])
  },
)

test.each([
  ['no permission', (github) => (github.tokens.get(TOKEN).lacks = ['issues: write']), 'Add `issues: write`'],
  ['no access', (github) => (github.tokens.get(TOKEN).lacks = ['issues: read']), 'Add `issues: write`'],
  ['disabled issues', (github) => (github.hasIssues = false), 'Turn on Issues'],
  ['a refused body', (github) => github.fail(ISSUE_WRITES, problem(422, 'Validation Failed')), 'HTTP 422'],
])('%s: one warning, and the verdict stands', async (_, arrange, remedy) => {
  const github = await newGitHub()
  arrange(github)
  const { code, warnings } = await push(github, RED)
  expect([code, warnings, github.issues]).toEqual([3, [expect.stringContaining(remedy)], []])
})

const REFUSED = problem(403, 'Forbidden')
const viewer = (login) => ({ status: 200, body: { data: { viewer: { login } } } })
const graphqlError = (type) => ({ status: 200, body: { errors: [{ type, message: 'No' }] } })

test.each([
  ['refuses a person', 'alice', REFUSED],
  ['is down for a person', 'alice', problem(502, 'Bad Gateway')],
  ['refuses an app', 'ci[bot]', REFUSED],
  ['names an app without its suffix', 'ci[bot]', viewer('ci')],
  ['is down for an app', 'ci[bot]', problem(502, 'Bad Gateway')],
  ['has a rate limit', 'ci[bot]', graphqlError('RATE_LIMITED')],
  ['wants other scopes', 'ci[bot]', graphqlError('INSUFFICIENT_SCOPES')],
])("there is one issue, and it is no stranger's, if GraphQL %s", async (_, login, reply) => {
  const github = await newGitHub()
  github.tokens.get(TOKEN).login = login
  github.fail(/graphql/, reply)
  const warnings = [...(await push(github, RED)).warnings]
  github.addIssue({ login: 'ci', body: github.issues[0].body })
  for (const script of [RED, GREEN]) warnings.push(...(await push(github, script)).warnings)
  expect([warnings, states(github)]).toEqual([[], ['closed', 'open']])
})

test('an issue that no later run could find is opened with a warning', async () => {
  const github = await newGitHub()
  github.tokens.get(TOKEN).login = 'alice'
  github.fail(/graphql|\/user$/, REFUSED)
  const { warnings } = await push(github, RED)
  expect([warnings, states(github)]).toEqual([[expect.stringContaining("the token's owner")], ['open']])
})

test('a run without a repository counts if it is the own one, and otherwise gets a warning', async () => {
  const github = await newGitHub()
  const route = github.routes.find(({ on }) => on === 'GET /{repo}/actions/runs/{id}')
  const { reply } = route
  route.reply = (...request) => ({ status: 200, body: { ...reply(...request).body, head_repository: null } })
  const other = github.addRun({ ...onMain(github, 'push'), jobs: [failed('test')] })
  const { warnings } = await reportAfter(github, other, { event: pushEvent(other), inputs: INPUTS })
  expect([warnings, github.issues]).toEqual([[expect.stringContaining('names no repository')], []])
  await lastJob(github, 'push', [failed('test')])
  expect(states(github)).toEqual(['open'])
})

test('a schedule whose payload has no repository opens an issue', async () => {
  const github = await newGitHub()
  await step(github, RED, { inputs: INPUTS, event: { ...scheduleEvent, payload: { repository: undefined } } })
  expect(states(github)).toEqual(['open'])
})

const pushToMain = pushEvent({ branch: 'main', headSha: sha('main') })

test.each([
  ['`issue: never`', () => pushToMain, { issue: 'never' }],
  ['another branch', () => pushEvent({ branch: 'next', headSha: sha('next') })],
  ['a tag called main', () => ({ ...pushToMain, ref: 'refs/tags/main' })],
  ['a run by hand', () => ({ ...pushToMain, name: 'workflow_dispatch' })],
  [
    "a fork's main",
    (github) => pullRequestEvent(github, github.addPull({ branch: 'main', headRepo: 'fork/shop' })),
  ],
  ['pull_request_target', pullRequestTargetEvent],
  ['workflow_run', (github) => workflowRunEvent(github, github.addRun(onMain(github, 'push')))],
])('a step makes no request for %s', async (_, eventOf, inputs = {}) => {
  const github = await newGitHub()
  const { code } = await step(github, RED, { event: eventOf(github), inputs: { ...INPUTS, ...inputs } })
  expect([code, github.requests]).toEqual([3, []])
})

test("a last job keeps one issue, which no night excuses, until the failed job's step has passed", async () => {
  const github = await newGitHub()
  github.tokens.get(TOKEN).lacks = ['pull-requests: read', 'pull-requests: write']
  await lastJob(github, 'schedule', [failed('test'), passed('lint')])
  expect(github.issues[0].body).not.toContain('Not compared')
  const { warnings, report } = await lastJob(github, 'schedule', [failed('test'), passed('lint')])
  const [issue] = github.issues
  expect([warnings, report.advice, issue.title, comments(github)]).toEqual([
    [],
    'unrelated',
    'CI fails on main',
    [],
  ])
  expect(issue.body).toContain(PRICE)
  expect(issue.body).not.toMatch(/already|nothing new/i)

  const cancelled = { name: 'lint', conclusion: 'cancelled' }
  await lastJob(github, 'schedule', [skipped('test'), passed('lint')])
  await lastJob(github, 'schedule', [passedWithoutTests('test'), passed('lint')])
  await lastJob(github, 'schedule', [passed('test'), cancelled])
  await lastJob(github, 'push', [passed('test'), passed('lint')])
  expect([states(github), issue.body]).toEqual([['open'], expect.stringContaining(PRICE)])
  await lastJob(github, 'schedule', [passed('test'), passed('lint')])
  expect([states(github), issue.body]).toEqual([
    ['closed'],
    expect.stringContaining(`fixed in ${tip(github)}`),
  ])
})

test('another leg with the same cause, or an unreadable log, notifies nobody', async () => {
  const github = await newGitHub()
  const cancelled = (name) => ({ name, conclusion: 'cancelled', seconds: 5 })
  await lastJob(github, 'push', [failed('test (20)'), cancelled('test (22)')])
  await lastJob(github, 'push', [{ name: 'test (20)', conclusion: 'failure' }, cancelled('test (22)')])
  await lastJob(github, 'push', [cancelled('test (20)'), failed('test (22)')])
  expect([states(github), comments(github)]).toEqual([['open'], []])
})

test('under workflow_run each watched workflow has its issue, which a re-run closes', async () => {
  const github = await newGitHub()
  const fields = onMain(github, 'push')
  const ci = github.addRun({ ...fields, jobs: [failed('test')] })
  const docs = github.addRun({ ...fields, name: 'Docs', workflowId: 2, jobs: [failed('build')] })
  for (const run of [ci, docs]) expect((await watch(github, run)).warnings).toEqual([])
  await watch(github, github.addAttempt(ci, [passed('test')]))
  expect(states(github)).toEqual(['closed', 'open'])
  expect(issuesOf(github)[0].body).toContain(`passed on re-run of ${fields.headSha}`)
})

test.each([
  ["a fork's pull request from its main", { event: 'pull_request', headRepo: 'fork/shop' }],
  ["a fork's push", { headRepo: 'fork/shop' }],
  ['pull_request_target', { event: 'pull_request_target' }],
  ['another branch', { branch: 'next' }],
  ['a tag called main', { headSha: sha('tagged') }],
])('workflow_run leaves issues alone for %s', async (_, fields) => {
  const github = await newGitHub()
  github.tags.set('main', sha('tagged'))
  const ofMain = github.addRun({ ...onMain(github, 'push'), jobs: [failed('test')] })
  const run = github.addRun({ ...onMain(github, 'push'), jobs: [failed('test')], ...fields })
  for (const scope of ['run', 'commit']) await watch(github, run, { scope })
  expect(github.requested(/\/issues$/)).toEqual([])
  await watch(github, ofMain)
  expect(states(github)).toEqual(['open'])
})

test("a fork's event cannot start a report on a run of main", async () => {
  const github = await newGitHub()
  const ofMain = github.addRun({ ...onMain(github, 'push'), jobs: [failed('test')] })
  const ofFork = github.addRun({ branch: 'main', headRepo: 'fork/shop' })
  for (const event of [pullRequestTargetEvent(github), workflowRunEvent(github, ofFork)]) {
    const { outputs } = await reportAfter(github, ofMain, { event, inputs: INPUTS })
    expect([outputs.outcome, github.issues]).toEqual(['failure', []])
  }
})

test("`scope: commit` keeps one issue for all workflows, without a fork's run of the commit", async () => {
  const github = await newGitHub()
  const inputs = { scope: 'commit' }
  const addDocs = (fields, job) => github.addRun({ ...fields, name: 'Docs', workflowId: 2, jobs: [job] })
  const broken = onMain(github, 'push')
  github.addRun({
    ...broken,
    event: 'pull_request',
    headRepo: 'fork/shop',
    jobs: [failed('evil', 'a.c:1:1: error: no')],
  })
  const ci = github.addRun({ ...broken, jobs: [failed('test')] })
  await watch(github, addDocs(broken, failed('build', 'docs/a.c:3:1: error: expected a semicolon')), inputs)
  await watch(github, ci, inputs)
  expect(github.issues.map(({ body }) => body)).toEqual([
    expect.stringMatching(/^(?![^]*evil)(?=[^]*price\.js:4)(?=[^]*docs\/a\.c:3)/),
  ])

  await watch(github, github.addRun({ ...onMain(github, 'push'), jobs: [passed('test')] }), inputs)
  expect([states(github), github.issues[0].body]).toEqual([
    ['open'],
    expect.stringMatching(/No verdict.*Docs \/ build/),
  ])
  await watch(github, addDocs(onMain(github, 'push'), passed('build')), inputs)
  await watch(github, ci, inputs)
  expect([states(github), comments(github)]).toEqual([['closed'], []])
})
