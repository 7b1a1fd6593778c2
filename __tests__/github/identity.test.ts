import { expect, test } from '@jest/globals'
import { step } from './in-process.js'
import { GREEN, newGitHub, RED, rerun, step as stepByBuiltAction } from './scenario.js'

const uploading = { artifact: 'always' }
const names = (github) => github.artifacts.map(({ name }) => name)

test('legs that run at once keep a comment and an artifact each, and each resolves only its own', async () => {
  const github = await newGitHub()
  const legs = [0, 1, 10, 11].map((shard) => ({ os: 'a/b:"c"', shard }))
  const results = await Promise.all(
    legs.map((matrix) =>
      stepByBuiltAction(github, RED.replace('semicolon', `shard${matrix.shard}.`), {
        matrix,
        inputs: uploading,
      }),
    ),
  )
  expect(results.flatMap(({ warnings }) => warnings)).toEqual([])
  expect(github.comments).toHaveLength(4)
  expect(new Set(names(github)).size).toBe(4)
  expect(github.requested(/CreateArtifact/)).toHaveLength(4)

  await step(github, GREEN, { matrix: legs[1], ...rerun(2) })
  const open = github.comments.flatMap(({ body }) => /shard(\d+)\./.exec(body)?.[1] ?? []).map(Number)
  expect(open.sort((a, b) => a - b)).toEqual([0, 10, 11])
})

test('another step, job or workflow gets its own comment; a re-run gets only its own artifact', async () => {
  const github = await newGitHub()
  const others = [
    {},
    { GITHUB_ACTION: '__logwich_2' },
    { GITHUB_JOB: 'lint' },
    { GITHUB_WORKFLOW_REF: 'example/shop/.github/workflows/same-title.yml@refs/pull/7/merge' },
  ]
  for (const env of others) await step(github, RED, { env, inputs: uploading })
  await step(github, RED, { env: { GITHUB_RUN_ATTEMPT: '2' }, inputs: uploading })
  expect(github.comments).toHaveLength(4)
  expect(new Set(names(github)).size).toBe(5)
  expect(github.requested(/CreateArtifact/)).toHaveLength(5)
})

test('a named step keeps its comment when it moves, and a taken artifact name gets a suffix', async () => {
  const github = await newGitHub()
  const inputs = { name: 'unit tests', ...uploading }
  await step(github, RED, { inputs })
  const { outputs, warnings } = await step(github, RED, { inputs, env: { GITHUB_ACTION: '__logwich_2' } })
  const [first, second] = github.artifacts
  expect(warnings).toEqual([])
  expect(github.comments).toHaveLength(1)
  expect(second.name).toMatch(new RegExp(`^${first.name}-\\w+$`))
  expect(outputs['artifact-name']).toBe(second.name)
  expect(outputs['artifact-url']).toBe(
    `${github.serverUrl}/example/shop/actions/runs/1000/artifacts/${second.id}`,
  )
  expect(github.comments[0].body).toContain(outputs['artifact-url'])
})

test('secrets in the output, the name and the matrix reach neither comment nor artifact', async () => {
  const github = await newGitHub()
  const secret = 'hunter2-correct-horse'
  const options = {
    matrix: { region: 'north', key: secret },
    env: { DEPLOY_PASSWORD: secret },
    inputs: { name: `deploy ${secret}`, ...uploading },
  }
  await step(github, `echo "using $DEPLOY_PASSWORD"; ${RED}`, options)
  await step(github, GREEN, { ...options, env: { ...options.env, ...rerun(2).env } })
  const sent = JSON.stringify([
    github.requested(/comments|Artifact/),
    github.artifacts.map(({ files }) => files),
  ])
  expect(sent).toContain('using ***')
  expect(sent).toContain('deploy *** (north, ***)')
  expect(sent).not.toContain('hunter2')
})

test("retention stops at the repository's limit, without a warning", async () => {
  const github = await newGitHub()
  const { warnings } = await step(github, GREEN, { inputs: uploading, env: { GITHUB_RETENTION_DAYS: '2' } })
  expect(warnings).toEqual([])
  expect(Math.round((Date.parse(github.artifacts[0].expiresAt) - Date.now()) / 86_400_000)).toBe(2)
})
