import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, test } from '@jest/globals'
import { startCommand } from '../../src/run/command.js'
import { scratch } from '../support/cli.js'
import { isRunning, until } from '../support/processes.js'

function start(script, options = {}) {
  const cwd = scratch()
  return { cwd, ...startCommand({ file: 'bash', args: ['-c', script], cwd, env: process.env, ...options }) }
}

async function finish({ cwd, output, ended }, onChunk = () => {}) {
  const chunks = []
  for await (const chunk of output) {
    chunks.push(chunk)
    await onChunk()
  }
  return { cwd, text: Buffer.concat(chunks).toString(), ...(await ended) }
}

const run = (script, options) => finish(start(script, options))

describe('output', () => {
  test('keeps the order of lines that are written apart, though this process is busy', async () => {
    const script = 'echo a; sleep 0.2; echo b >&2; sleep 0.2; echo c'
    const { text } = await run(script, { onLaunch: () => execFileSync('sleep', ['0.6']) })
    expect(text).toBe('a\nb\nc\n')
  })

  test.concurrent('holds the command back while it is not read', async () => {
    const command = start('echo first; head -c 20000000 /dev/zero; touch done')
    let finishedUnread
    const { text } = await finish(command, async () => {
      finishedUnread ??= await sleep(300).then(() => fs.existsSync(path.join(command.cwd, 'done')))
    })
    expect(finishedUnread).toBe(false)
    expect(text.length).toBe(20_000_006)
  })

  test.concurrent('waits for a reader that comes long after the end', async () => {
    const command = start('echo first; sleep 0.1; seq 9000')
    let first = true
    const { text } = await finish(command, async () => {
      if (first) await command.ended.then(() => sleep(1200))
      first = false
    })
    expect(text.endsWith('\n8999\n9000\n')).toBe(true)
  })
})

describe('ending', () => {
  test.concurrent.each([
    ['true', 'success', 0],
    ['exit 2', 'failure', 2],
    ['kill -9 $$', 'failure', 137],
    ['ulimit -c 0; kill -SEGV $$', 'failure', 139],
    ['kill 0', 'failure', 143],
  ])('%s', async (script, outcome, exitCode) => {
    expect(await run(script)).toMatchObject({ outcome, exitCode })
  })

  test('the duration holds though this process was busy from start to end', async () => {
    const onLaunch = () => execFileSync('sleep', ['0.8'])
    expect((await run('sleep 0.2', { onLaunch })).durationMs).toBeGreaterThanOrEqual(200)
  })

  test.concurrent('a program that cannot start says why', async () => {
    expect(await run('', { file: 'no-such-tool' })).toMatchObject({
      text: 'no-such-tool: command not found\n',
      exitCode: 127,
    })
    const file = path.join(scratch({ plain: '' }), 'plain')
    expect(await run('', { file })).toMatchObject({ text: `${file}: Permission denied\n`, exitCode: 126 })
    expect(await run('x'.repeat(3_000_000))).toMatchObject({ outcome: 'failure', exitCode: 126 })
  })

  test.concurrent('arguments and variables arrive untouched', async () => {
    const args = ['-p', 'JSON.stringify([process.argv.slice(1), process.env["a-b"]])', `$x "y' \\`, '']
    const { text } = await run('', { file: process.execPath, args, env: { 'a-b': '世\n' } })
    expect(JSON.parse(text)).toEqual([args.slice(2), '世\n'])
  })
})

describe('stopping', () => {
  test.concurrent('a timeout stops children, orphans, other groups and those that ignore it', async () => {
    const { text, outcome, exitCode } = await run(
      `sleep 300 & echo $!
       (sleep 300 & echo $!)
       (trap '' TERM; exec sleep 300) & echo $!
       set -m; sleep 300 & echo $!
       wait`,
      { timeoutMs: 1000 },
    )
    expect([outcome, exitCode]).toEqual(['timed-out', 124])
    const pids = text.match(/^\d+$/gm)
    expect(pids).toHaveLength(4)
    await until(() => !pids.some(isRunning))
  })

  test.concurrent('a cancel reaches a child in a session of its own, and last words are kept', async () => {
    const controller = new AbortController()
    // The timer keeps the script alive. With only its child to wait for, Node may see the child die and end before it
    // has handled its own signal.
    const script = `
      setTimeout(() => {}, 300_000)
      process.on('SIGINT', () => { console.log('bye'); process.exit(0) })
      console.log(require('child_process').spawn('sleep', ['300'], { detached: true }).pid)`
    const command = start('', { file: process.execPath, args: ['-e', script], signal: controller.signal })
    const { text, outcome, exitCode } = await finish(command, () => controller.abort())
    expect([outcome, exitCode]).toEqual(['cancelled', 130])
    expect(text).toMatch(/^\d+\nbye\n$/)
    await until(() => !isRunning(parseInt(text)))
  })

  test.concurrent('a cancel that came first is honoured', async () => {
    expect((await run('sleep 300', { signal: AbortSignal.abort() })).outcome).toBe('cancelled')
  })

  test.concurrent('a timeout of years does not fire at once', async () => {
    expect((await run('sleep 0.1', { timeoutMs: 1e12 })).outcome).toBe('success')
  })

  test.concurrent('a background process that floods the output does not hold the end back', async () => {
    const { cwd, output, ended } = start('yes & echo $! > pid; exit 3')
    let bytes = 0
    for await (const chunk of output) bytes += chunk.length
    execFileSync('bash', ['-c', 'kill $(cat pid)'], { cwd })
    expect(bytes).toBeGreaterThan(0)
    expect((await ended).exitCode).toBe(3)
  })
})
