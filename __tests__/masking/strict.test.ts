// Masking in a step that cannot read the runner's copy of its log, as in a container job.
import { expect, test } from '@jest/globals'
import { presumedSecrets } from '../../src/masking/strict.js'
import { LOCAL } from '../support/action.js'
import { checkout, scratch } from '../support/cli.js'
import { newRunner, publishedBy, workflowWith } from './step.js'

const HEX = '90a5c47a7fb4778d8a6882920573212d40475075'

function secretsOf(variables, files = {}, earlier = {}) {
  return presumedSecrets({
    GITHUB_WORKSPACE: checkout(files),
    GITHUB_WORKFLOW_REF: 'example/shop/.github/workflows/ci.yml@refs/heads/main',
    GITHUB_JOB: 'test',
    GITHUB_ENV: `${scratch(earlier)}/set_env_own`,
    ...variables,
  })
}

test('ordinary values are not presumed secret', async () => {
  const values = [
    ...[
      'production',
      'ubuntu-latest',
      'en_US.UTF-8',
      'xterm-256color',
      'x86_64-unknown-linux-gnu',
      'assembleDebug',
    ],
    ...['20.11.1', 'v1.2.3-rc.1', 'python3.12', '8080', 'true', '2026-01-31T09:05:21Z', `app@sha256:${HEX}`],
    ...[
      '/opt/hostedtoolcache/node/20.11.1/x64',
      'C:\\Program Files\\Java',
      'src/**/*.ts',
      'feature/login-fix',
      'C:\\Windows\\system32',
      'HEAD~1',
      'not found!',
    ],
    ...['https://registry.example.org/', 'postgres://localhost:5432/shop', 'ghcr.io/example/shop:1.2'],
    ...['-Xmx2048m -Dfile.encoding=UTF-8', '--max-old-space-size=4096', 'Fixes the cart, and its tests.'],
    '{"os": "linux", "node": [20, 24]}',
  ]
  expect(await secretsOf(Object.fromEntries(values.map((value, index) => [`V${index}`, value])))).toEqual([])
})

test.each([
  ...[
    'hunter2',
    'admin123',
    'xKqPzmWv',
    'Summer2026',
    'plum-Tiger-4821',
    'correct-horse-battery-staple',
    'p@ssw0rd!',
    '483920117654',
  ],
  ...['redis://app:swordfish@db', 'https://example.org/hook/T0K3Nq7ZxK2vB9', '/q7ZxK2vB9mWc4RtY8pLd+aa='],
  ...['0123456789abcdef0123456789abcdef', '123e4567-e89b-42d3-a456-426614174000', 'contraseña2026', HEX],
])('%s is presumed secret, whatever its name', async (value) => {
  expect(await secretsOf({ TARGET: value })).toEqual([value])
})

test('what the runner, the matrix or the checkout shows is public', async () => {
  const variables = {
    GITHUB_REF_NAME: 'ticket-48213',
    BRANCH: 'ticket-48213',
    INPUT_MATRIX: '{"leg": "django42postgres"}',
    LEG: 'django42postgres',
    BASE_SHA: HEX,
    INPUT_RUN: 'sh migrate2026.sh',
  }
  expect(await secretsOf(variables, { 'migrate2026.sh': '' })).toEqual([])
})

test('the workflow file tells a secret from other values', async () => {
  const files = workflowWith(
    { uses: 'actions/setup-node@v6', with: { scope: '${{ secrets.SCOPE }}' } },
    {
      env: { A: '${{ secrets.A }}', B: 'Summer2026', C: '${{ vars.C }}', D: "${{ secrets.A != '' }}" },
      with: {
        run: 'deploy Autumn2026 --to ${{ vars.TO }} --as ${{ secrets.USER }}\ncheck ${{ steps.a.outputs.b }}\n',
      },
    },
  )
  const run = 'deploy Autumn2026 --to staging --as alice\ncheck Winter2026\n'
  const variables = {
    A: 'swordfish',
    B: 'Summer2026',
    C: 'staging',
    D: 'true',
    INPUT_RUN: run,
    INPUT_SCOPE: 'run',
  }
  expect(await secretsOf(variables, files)).toEqual(['swordfish', 'alice', 'Winter2026'])
})

test('a reusable workflow is read too, also with CRLF and a byte-order mark', async () => {
  const called = 'on: workflow_call\njobs:\n  test:\n    env:\n      A: x-${{ secrets.A }}\n'
  const files = {
    '.github/workflows/ci.yml': 'jobs: { call: { uses: ./.github/workflows/called.yml } }',
    '.github/workflows/called.yml': `\ufeff${called.replaceAll('\n', '\r\n')}`,
    '.github/workflows/broken.yml': 'on: workflow_call\njobs: { test: [',
  }
  expect(await secretsOf({ A: 'x-swordfish' }, files)).toEqual(['swordfish'])
})

test('without the workflow file, each word of the script is judged', async () => {
  expect(await secretsOf({ INPUT_RUN: `./deploy.sh --user=Summer2026 "$HOME" 'hunter2'` })).toEqual([
    'Summer2026',
    'hunter2',
  ])
})

test("there, a script's error codes, commits, places and punctuation stay", async () => {
  const run = `echo "src/cart2026.ts:3: error TS2304: **no** größe!"; git checkout ${HEX}; echo src/a.c:$i:1`
  expect(await secretsOf({ INPUT_RUN: run })).toEqual([])
})

test("earlier steps' exports and outputs count, but not an earlier report of ours", async () => {
  const earlier = {
    set_env_1: 'OLD=Summer2026\r\n',
    set_output_1: 'version=1.2.3\nlogin<<END\n{"user": "app",\n"word": "hunter2"}\nEND\n',
    set_output_2:
      'own=Winter2026\ndigest-file<<END\n/tmp/digest.txt\nEND\nfailures<<END\nError: expected Autumn2026\nEND\n',
  }
  expect(await secretsOf({}, {}, earlier)).toEqual(['Summer2026', 'hunter2', 'Winter2026'])
})

test('a presumed secret does not take the path that it begins with along', async () => {
  const inputs = { ...LOCAL, run: `printf 'src/a.c:%d:1: error: bad\\n' 7; exit 1` }
  const step = await publishedBy(newRunner({ hasCopy: false }), { inputs })
  expect(step.outputs.failures).toBe('🚨 [FAIL: src/a.c:7] bad')
})

test('the step says that it is strict, masks random tokens, and keeps paths, versions and commits', async () => {
  const kept = 'v1.2.3 of /tmp/tmpa8x_3k2q/app at 90a5c47a7fb4778d8a6882920573212d40475075'
  const step = await publishedBy(newRunner({ hasCopy: false }), {
    inputs: { ...LOCAL, run: 'cat out; exit 1' },
    files: { out: `${kept}\nsrc/a.c:1:1: error: unknown q7ZxK2vB9mWc4RtY8pLd\n` },
  })
  expect(step.way).toBe(
    "logwich: masking is strict, because the runner's copy of the log is not within reach.",
  )
  expect(step.fullLog).toBe(`${kept}\nsrc/a.c:1:1: error: unknown ***\n`)
  expect(step.outputs.failures).toBe('🚨 [FAIL: src/a.c:1] unknown ***')
})
