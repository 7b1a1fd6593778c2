import { execFileSync, spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { scratch } from '../support/cli.js'
import { offlineStep } from '../support/step.js'

const fullLog = ({ outputs }) => fs.readFileSync(outputs['log-file'], 'utf8')

/** A PATH that holds only these programs. */
function pathWith(...programs) {
  const folder = scratch()
  for (const program of programs) {
    const file = execFileSync('bash', ['-c', `type -P ${program}`], { encoding: 'utf8' }).trim()
    fs.symlinkSync(file, path.join(folder, program))
  }
  return folder
}

describe('shells', () => {
  test.each([
    ['', 'false\necho ok', 1],
    ['', 'false | true', 0],
    ['bash', 'false | true', 1],
    ['sh', 'exit 2', 2],
    ['', 'kill -9 $$', 137],
    ['node {0}', 'process.exitCode = 3', 3],
    ['bash -c ". \\"{0}\\"; exit 4"', 'true', 4],
  ])('shell %j runs %j to exit code %i', async (shell, run, code) => {
    const result = await offlineStep(
      { run, shell },
      { temp: fs.mkdtempSync(path.join(scratch(), 'a b $& ')) },
    )
    expect([result.code, result.outputs['exit-code']]).toEqual([code, String(code)])
    expect(result.outputs.outcome).toBe(code === 0 ? 'success' : 'failure')
    expect(result.outputs.failures.includes('[FAIL')).toBe(code !== 0)
  })

  const withPwsh = spawnSync('pwsh', ['-version']).status === 0 ? test : test.skip
  withPwsh('pwsh runs every line, and fails on an error or a failed last program', async () => {
    const lines = await offlineStep({ shell: 'pwsh', run: 'echo 世\necho two\nnode -e "process.exit(3)"' })
    expect([lines.code, lines.outputs.digest]).toEqual([1, expect.stringContaining('世\ntwo')])
    const error = await offlineStep({ shell: 'pwsh', run: 'Get-Item missing\necho after' })
    expect([error.code, fullLog(error)]).toEqual([1, expect.not.stringMatching(/^after/m)])
  })

  test('without bash, sh is the default', async () => {
    const env = { PATH: pathWith('sh') }
    const result = await offlineStep({ run: 'echo a > /dev/stdout\necho b\nfalse\necho c' }, { env })
    expect([result.code, fullLog(result)]).toEqual([1, 'a\nb\n'])
  })

  test('in a container job, sh is the default', async () => {
    const run = 'ps -o comm= -p $$; true'
    const result = await offlineStep({ run }, { env: { RUNNER_WORKSPACE: '/__w/shop' } })
    expect(path.basename(fullLog(result))).toBe('sh\n')
  })
})

describe('SIGPIPE', () => {
  test.each([
    ['', 'kill -PIPE $$'],
    ['sh', 'kill -PIPE $$'],
    ['perl {0}', 'kill PIPE => $$'],
    ['bash', 'for i in $(seq 50000); do echo $i 2>/dev/null || true; done | head -1'],
  ])('is ignored under shell %j, as the runner leaves it', async (shell, run) => {
    expect((await offlineStep({ run, shell })).code).toBe(0)
  })

  test('is ignored without bash too', async () => {
    expect((await offlineStep({ run: 'kill -PIPE $$' }, { env: { PATH: pathWith('sh') } })).code).toBe(0)
  })

  test('is not ignored in a container job', async () => {
    const env = { RUNNER_WORKSPACE: '/__w/shop' }
    expect((await offlineStep({ run: 'kill -PIPE $$' }, { env })).code).toBe(141)
  })
})

describe('variables', () => {
  test('the command sees its own variables and folder, and none of ours', async () => {
    const workspace = scratch({ 'web/a': '' })
    const env = { INPUT_VERSION: '7', ACTIONS_ID_TOKEN_REQUEST_URL: 'oidc' }
    const { stdout } = await offlineStep({ run: 'pwd; env', 'working-directory': 'web' }, { env, workspace })
    expect(stdout.split('\n')[0]).toBe(path.join(workspace, 'web'))
    expect(stdout.match(/^(INPUT|ACTIONS)_.*/gm).sort()).toEqual([
      'ACTIONS_ID_TOKEN_REQUEST_URL=oidc',
      'INPUT_VERSION=7',
    ])
  })

  test('the script is not told that it runs in an action', async () => {
    const env = { GITHUB_ACTION_REF: 'v1', GITHUB_ACTION_REPOSITORY: 'acme/logwich' }
    const run = 'echo "[${GITHUB_ACTION_REF-unset}] [${GITHUB_ACTION_REPOSITORY-unset}]"'
    expect(fullLog(await offlineStep({ run }, { env }))).toBe('[] []\n')
  })

  test('those that a shell would drop, add or act on reach any program as they are', async () => {
    const BASH_ENV = path.join(scratch({ 'rc.sh': 'echo sourced' }), 'rc.sh')
    const given = {
      ...{ 'my-name': 'a b', BASH_ENV, SHELLOPTS: 'xtrace', PS1: '> ', LC_ALL: 'xx_XX', SHLVL: '7' },
      ...{ RANDOM: 'yes', SECONDS: 'thirty', BASH_VERSION: '4.2', OPTIND: '4', PPID: '3' },
    }
    const names = JSON.stringify([...Object.keys(given), 'PWD', 'OLDPWD', '_'])
    const run = `console.log(JSON.stringify(process.env, ${names}))`
    const result = await offlineStep({ run, shell: 'node {0}' }, { env: given })
    expect(fullLog(result)).toBe(`${JSON.stringify(given)}\n`)
  })

  const SCCACHE = { SCCACHE_GHA_ENABLED: 'true' }
  const afterExporting = (text) => ({ GITHUB_ENV: `${scratch({ set_env_1: text })}/set_env_2` })
  test.each([
    ['an earlier step exported them', {}, afterExporting('A=1\nACTIONS_RUNTIME_TOKEN<<end\nx\nend\n'), true],
    ['it exported something else', {}, afterExporting('MY_ACTIONS_RUNTIME_TOKEN=x\n'), false],
    ['sccache is turned on', {}, SCCACHE, true],
    ['sccache was set up', {}, { SCCACHE_PATH: '/opt/sccache' }, true],
    ['the script has type=gha', { run: ': docker buildx build --cache-from type=gha .; env' }, {}, true],
    ['cache-access is true', { 'cache-access': true }, {}, true],
    ['cache-access is false', { 'cache-access': false }, SCCACHE, false],
  ])('the cache variables when %s', async (_, inputs, env, arePassed) => {
    const result = await offlineStep(
      { run: 'env', ...inputs },
      { env: { ...env, ACTIONS_CACHE_SERVICE_V2: 'on' } },
    )
    const names = ['ACTIONS_CACHE_SERVICE_V2', 'ACTIONS_RESULTS_URL', 'ACTIONS_RUNTIME_TOKEN']
    expect((result.stdout.match(/^ACTIONS_\w+/gm) ?? []).sort()).toEqual(arePassed ? names : [])
    expect(fullLog(result)).not.toMatch(/^ACTIONS_RUNTIME_TOKEN=(?!\*\*\*$)/m)
  })

  test('NODE_OPTIONS that the script exports applies in its working directory', async () => {
    const workspace = scratch({ 'web/setup.js': 'console.log("set up")' })
    const run = 'export NODE_OPTIONS="--require ./setup.js"\nnode -e 0'
    expect(fullLog(await offlineStep({ run, 'working-directory': 'web' }, { workspace }))).toBe('set up\n')
  })
})
