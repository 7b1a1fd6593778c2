import { describe, expect, test } from '@jest/globals'
import { issueCommentEvent, pullRequestEvent, pushEvent } from '../support/github/events.js'
import { sha } from '../support/github/index.js'
import { step } from './in-process.js'
import { bodies, GREEN, newGitHub, pushCommit, RED, rerun, WRITES } from './scenario.js'

describe('the life of a comment', () => {
  test('it is posted, updated in place, marked fixed once, and posted anew', async () => {
    const github = await newGitHub()
    const first = await step(github, RED)
    const [{ id }] = github.comments
    expect(bodies(github)).toEqual([expect.stringContaining('expected a semicolon')])
    expect(first.outputs['comment-url']).toBe(`${github.serverUrl}/example/shop/pull/7#issuecomment-${id}`)
    expect(first.warnings).toEqual([])

    await step(github, RED.replace('semicolon', 'brace'), pushCommit(github, 'second'))
    expect(bodies(github)).toEqual([expect.stringContaining('expected a brace')])

    await step(github, GREEN, pushCommit(github, 'fix'))
    await step(github, GREEN, pushCommit(github, 'after the fix'))
    expect(bodies(github)).toEqual([expect.stringContaining(`fixed in ${sha('fix')}`)])
    expect(bodies(github)[0]).not.toContain('FAIL')

    await step(github, RED, pushCommit(github, 'broken again'))
    expect(bodies(github)).toEqual([expect.stringContaining('FAIL')])
    expect(
      github
        .requested(WRITES)
        .map(({ method }) => method)
        .join(),
    ).toBe('POST,PATCH,PATCH,POST,DELETE')
  })

  test("it names its commit and its time, and links the job's log", async () => {
    const github = await newGitHub()
    await step(github, RED, { inputs: { 'job-id': 42 } })
    expect(bodies(github)[0]).toMatch(new RegExp(`As of ${github.pull.headSha}, \\d{4}-.* UTC`))
    expect(bodies(github)[0]).toContain('/actions/runs/1000/job/42)')
  })

  test('it says once that it is outdated when later pushes skip the command', async () => {
    const github = await newGitHub()
    await step(github, RED)
    const inputs = { 'log-file': 'build.log', 'exit-code': 'skipped', shell: '' }
    for (const label of ['docs', 'more docs'])
      await step(github, '', { inputs, ...pushCommit(github, label) })
    expect(bodies(github)[0].match(/Outdated.*/g)).toEqual([expect.stringContaining(sha('more docs'))])
    expect(bodies(github)[0]).toMatch(/^<!-- logwich .*state=failed[^]*expected a semicolon/)
  })

  test('a green first run makes one request, which only reads', async () => {
    const github = await newGitHub()
    const { outputs } = await step(github, GREEN)
    expect(github.requests.map(({ method }) => method)).toEqual(['GET'])
    expect(outputs['comment-url'] ?? '').toBe('')
  })

  test('only a pass of the same commit is called a pass on re-run', async () => {
    const github = await newGitHub()
    await step(github, RED)
    await step(github, RED, rerun(2))
    expect(bodies(github)[0]).not.toContain('passed on re-run')
    await step(github, GREEN, rerun(3))
    expect(bodies(github)).toEqual([expect.stringContaining(`passed on re-run of ${github.pull.headSha}`)])
  })

  test("a green push does not undo the failure of the same commit's merge", async () => {
    const github = await newGitHub()
    await step(github, RED)
    await step(github, GREEN, { event: pushEvent(github.pull), env: { GITHUB_RUN_ID: '1001' } })
    expect(bodies(github)).toEqual([expect.stringContaining('expected a semicolon')])
  })

  test('`on-fixed: delete` removes it', async () => {
    const github = await newGitHub()
    await step(github, RED)
    await step(github, GREEN, { ...pushCommit(github, 'fix'), inputs: { 'on-fixed': 'delete' } })
    expect(github.requested(WRITES).map(({ method }) => method)).toEqual(['POST', 'DELETE'])
    expect(github.comments).toEqual([])
  })

  test('`comment: always` reports a pass too, and `never` asks GitHub nothing', async () => {
    const github = await newGitHub()
    await step(github, RED, { inputs: { comment: 'never' } })
    expect(github.requests).toEqual([])
    await step(github, GREEN, { inputs: { comment: 'always' } })
    expect(bodies(github)).toEqual([expect.stringMatching(/passed[^]*fine/)])
  })

  test('a log of unknown outcome is posted for its FAIL lines, and resolves nothing', async () => {
    const github = await newGitHub()
    const workspace = github.temporaryFolder()
    const report = async (text) => {
      await step(github, `echo '${text}' > build.log`, { workspace, inputs: { comment: 'never' } })
      await step(github, '', { workspace, inputs: { 'log-file': 'build.log', shell: '' } })
    }
    await report('src/app.c:3:1: error: expected a semicolon')
    await report('nothing to see')
    expect(bodies(github)).toEqual([expect.stringContaining('expected a semicolon')])
  })

  test('an update that would be too long is trimmed like a new comment', async () => {
    const github = await newGitHub()
    await step(github, RED)
    const flood = `node -e "for (let i = 0; i < 900; i++) console.log('🚨', require('crypto').randomBytes(24).join(' '))"; exit 1`
    const inputs = { 'max-tokens': 0, 'head-lines': 1000, evidence: false, name: '' }
    const { warnings } = await step(github, flood, { inputs, ...rerun(2) })
    expect(warnings).toEqual([])
    expect(github.requested(/^PATCH/).map(({ status }) => status)).toEqual([200])
    expect(Buffer.byteLength(bodies(github)[0])).toBeGreaterThan(50_000)
    expect(Buffer.byteLength(bodies(github)[0])).toBeLessThan(65_536)
  })

  test('a hostile title stays text in the fixed comment', async () => {
    const github = await newGitHub()
    const inputs = { name: '` @octocat <img src=x>' }
    await step(github, RED, { inputs })
    await step(github, GREEN, { inputs, ...rerun(2) })
    expect(bodies(github)[0]).toContain('✅ `` ` @octocat <img src=x> `` passed')
  })
})

describe('a late run of an older commit', () => {
  test.each([
    ['fails', RED.replace('semicolon', 'brace')],
    ['passes', GREEN],
  ])('that %s leaves the newer comment alone', async (_, command) => {
    const github = await newGitHub()
    const older = pullRequestEvent(github)
    await step(github, RED, pushCommit(github, 'newer'))
    const { warnings } = await step(github, command, { event: older })
    expect(warnings).toEqual([])
    expect(bodies(github)).toEqual([expect.stringContaining('expected a semicolon')])
  })

  test('leaves it alone under an event that names no commit, too', async () => {
    const github = await newGitHub()
    const event = issueCommentEvent({ number: 7, pull_request: {} })
    await step(github, RED, { event, ...pushCommit(github, 'newer') })
    await step(github, GREEN, { event })
    expect(bodies(github)).toEqual([expect.stringContaining('expected a semicolon')])
  })

  test('is told by its push, even with `pr-number`', async () => {
    const github = await newGitHub()
    const event = pushEvent(github.pull)
    pushCommit(github, 'newer')
    await step(github, RED, { event, inputs: { 'pr-number': 7 } })
    expect(github.comments).toEqual([])
  })

  test('posts nothing, though the newer commit passed and left no comment', async () => {
    const github = await newGitHub()
    const older = pullRequestEvent(github)
    pushCommit(github, 'newer')
    const { summary } = await step(github, RED, { event: older })
    expect(summary).toContain('expected a semicolon')
    expect(github.comments).toEqual([])
  })
})

describe('finding our own comment', () => {
  test('looks through all pages', async () => {
    const github = await newGitHub()
    for (let i = 0; i < 230; i++) github.addComment({ body: `Remark ${i}` })
    await step(github, RED)
    await step(github, GREEN, rerun(2))
    expect(github.comments).toHaveLength(231)
    expect(bodies(github).at(-1)).toContain('passed on re-run')
  })

  test.each(['shop-ci[bot]', 'octocat'])('works with the token of %s', async (login) => {
    const github = await newGitHub()
    github.tokens.set('another-token', { login })
    const inputs = { token: 'another-token' }
    await step(github, RED, { inputs })
    await step(github, GREEN, { inputs, ...rerun(2) })
    expect(github.comments).toEqual([expect.objectContaining({ login, body: expect.stringContaining('✅') })])
  })

  test('passes over copies by people and other bots, and quotations by anyone', async () => {
    const github = await newGitHub()
    await step(github, RED)
    const { body } = github.comments.pop()
    github.addComment({ login: 'octocat', body })
    github.addComment({ login: 'review[bot]', body })
    github.addComment({ login: 'github-actions[bot]', body: `Seen in the log:\n${body}` })
    const marker = body.split('\n')[0]
    await step(github, `echo '${marker}'; exit 1`, { env: { GITHUB_JOB: 'prints-the-marker' } })
    const before = bodies(github)
    expect(before.at(-1)).toContain(marker)

    await step(github, RED)
    expect(bodies(github)).toEqual([...before, expect.stringContaining('expected a semicolon')])
  })

  test("accepts a later release's marker, and removes a duplicate", async () => {
    const github = await newGitHub()
    await step(github, RED)
    const [first] = github.comments
    first.body = first.body.replace(' v1 ', ' v2 unheard=of ')
    github.addComment({ login: first.login, body: first.body })
    await step(github, GREEN, rerun(2))
    expect(github.comments).toEqual([{ ...first, body: expect.stringContaining('passed on re-run') }])
  })
})
