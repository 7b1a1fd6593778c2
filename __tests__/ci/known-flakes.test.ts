import { expect, test } from '@jest/globals'
import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { flakeTwice, jestFailure, KNOWN, marksOf, NOTED } from '../github/flakes.js'
import { failed } from '../github/runs.js'
import { CLI, scratch } from '../support/cli.js'
import { sha, TOKEN } from '../support/github/index.js'
import { newTerminal } from './terminal.js'

/** The workflows wrote the comments, and a person reads them. */
async function withFlakes() {
  const terminal = await newTerminal()
  const { github } = terminal
  await flakeTwice(github)
  github.tokens.get(TOKEN).login = 'alice'
  github.addRun({ jobs: [failed('test', jestFailure())] })
  return terminal
}

test('the CLI and the MCP server name a known flake, and `--check` still fails', async () => {
  const { cli, env, pullUrl } = await withFlakes()
  const { code, stdout } = await cli(['ci', pullUrl, '--check', '--format', 'brief'])
  expect([code, marksOf(JSON.parse(stdout))]).toEqual([1, KNOWN])

  const client = new Client({ name: 'test', version: '1' })
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [CLI, 'mcp'], env, cwd: scratch() }),
  )
  const { content } = await client
    .callTool({ name: 'ci_failures', arguments: { target: pullUrl } })
    .finally(() => client.close())
  expect(content[0].text).toMatch(/known flake: flaked on #9 and #8\n[^]*\nadvice: rerun/)
})

test("the reader's own comments count, and a stranger's do not", async () => {
  const { github, cli, pullUrl } = await withFlakes()
  github.comments[0].login = 'alice'
  github.comments[1].login = 'mallory'
  const { stdout, stderr } = await cli(['ci', pullUrl, '--explain'])
  expect(stdout).toContain('\n   flaked on #8\n')
  expect(stderr).toContain('is known to have flaked in this way only on #8.')
})

test('without a pull request, its flakes are only noted', async () => {
  const { github, cli, url } = await withFlakes()
  const jobs = [failed('test', jestFailure())]
  const run = github.addRun({ event: 'push', branch: 'main', headSha: sha('main'), jobs })
  const { stdout } = await cli(['ci', `${url}/actions/runs/${run.id}`, '--format', 'json'])
  expect(marksOf(JSON.parse(stdout))).toEqual(NOTED)
})
