// Checks the built Action and CLI on Windows Node. On Linux, run it through scripts/wine.sh.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { runAction } from '../__tests__/support/action.js'
import { startGitHub } from '../__tests__/support/github/index.js'

assert.equal(process.platform, 'win32')
const CLI = path.join(import.meta.dirname, '../dist/cli/index.js')
process.env.PATH = `${path.dirname(process.execPath)};${process.env.PATH}`
const github = await startGitHub()

function folderWith(files = {}) {
  const folder = github.temporaryFolder()
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), text)
  return folder
}

async function step(inputs, workspace = folderWith()) {
  const all = { shell: 'cmd', comment: 'never', artifact: 'never', ...inputs }
  const result = await runAction(github, { inputs: all, workspace })
  assert.deepEqual(result.warnings, [])
  return { ...result, log: fs.readFileSync(result.outputs['log-file'], 'utf8') }
}

function logwichRun(args, cwd) {
  const flags = ['--store-dir', folderWith(), '--format', 'json']
  const { status, stdout } = spawnSync(process.execPath, [CLI, 'run', ...flags, ...args], { cwd })
  return { code: status, log: fs.readFileSync(JSON.parse(stdout).sources[0].file, 'utf8') }
}

async function until(condition) {
  for (let tries = 0; !condition(); tries++) {
    assert.ok(tries < 300, `Never came true: ${condition}`)
    await sleep(100)
  }
}

const CHECKS = {
  async 'cmd runs every line, and the log reaches the artifact'() {
    const { code, log } = await step({ run: 'echo one\necho two', artifact: 'always' })
    assert.deepEqual([code, log], [0, 'one\r\ntwo\r\n'])
    assert.equal(github.artifacts[0].files['full.log'], log)
  },

  async 'a failure keeps its exit code and gets a FAIL line'() {
    const run = 'process.exitCode = 3; console.error("src\\\\a.c:2:5: error: unknown type name")'
    const { code, outputs } = await step({ shell: 'node {0}', run })
    assert.equal(code, 3)
    assert.match(outputs.failures, /\[FAIL: src\/a\.c:2\] .*unknown type name/)
  },

  async 'megabytes on both outputs come through in whole lines'() {
    const run = `for (let i = 0; i < 4000; i++) {
      process.stdout.write('o'.repeat(500)); console.error('e'.repeat(500)); console.log()
    }`
    const lines = (await step({ shell: 'node {0}', run })).log.trimEnd().split('\n')
    assert.deepEqual([lines.length, new Set(lines).size], [8000, 2])
  },

  async 'a timeout stops the command and reports'() {
    const run = 'console.log(process.pid); setTimeout(() => {}, 60_000)'
    const { code, log } = await step({ shell: 'node {0}', run, 'timeout-minutes': 0.1 })
    assert.equal(code, 124)
    assert.throws(() => process.kill(parseInt(log), 0), /ESRCH/)
  },

  async "a background process that holds the script's folder and output lives on, and costs nothing"() {
    const workspace = folderWith({
      'server.js': `const fs = require('fs')
        const timer = setInterval(() => {
          if (!fs.existsSync(__dirname + '/go')) return
          fs.writeSync(1, 'still here\\n')
          fs.writeFileSync(__dirname + '/survived', '')
          clearInterval(timer)
        }, 100)
        setTimeout(process.exit, 60_000).unref()`,
    })
    const run = `const options = { cwd: __dirname, stdio: 'inherit', detached: true }
      require('child_process').spawn(process.execPath, [process.cwd() + '/server.js'], options).unref()
      process.exitCode = 3`
    const { code, summary } = await step({ shell: 'node {0}', run }, workspace)
    fs.writeFileSync(path.join(workspace, 'go'), '')
    assert.deepEqual([code, summary.includes('failed')], [3, true])
    await until(() => fs.existsSync(path.join(workspace, 'survived')))
  },

  async 'a failed attempt is run again'() {
    const run = `const fs = require('fs'); process.exitCode = fs.existsSync('ran') ? 0 : 1; fs.writeFileSync('ran', '')`
    const { code, log } = await step({ shell: 'node {0}', run, retries: 1, 'retry-on': 'any' })
    assert.deepEqual(
      [code, log],
      [0, 'logwich: waiting 2 seconds before the next attempt\nlogwich: attempt 2 of 2\n'],
    )
  },

  'a program and a batch file get their arguments unchanged'() {
    const cwd = folderWith({
      'echo.js': 'console.log(JSON.stringify(process.argv.slice(2)))',
      'x.cmd': '@node "%~dp0echo.js" %*\r\n',
    })
    // Unlike Windows, wine expands the result of `%*` again.
    const percent = process.env.WINEPREFIX ? [] : ['100%PATH%']
    const args = ['C:\\dir x\\', 'next', ...percent, 'a&b', '', 'a^b', '!x!', 'say "hi"']
    for (const command of [['node', 'echo.js'], ['x.cmd'], ['./x.cmd']]) {
      assert.deepEqual(JSON.parse(logwichRun(['--', ...command, ...args], cwd).log), args)
    }
  },

  'a missing program is exit code 127'() {
    assert.deepEqual(logwichRun(['no-such-tool']), { code: 127, log: 'no-such-tool: command not found\n' })
  },
}

for (const [name, check] of Object.entries(CHECKS)) {
  try {
    await check()
    console.log(`ok: ${name}`)
  } catch (error) {
    console.log(`FAILED: ${name}\n${error.stack}`)
    process.exitCode = 1
  }
}
await github.close()
