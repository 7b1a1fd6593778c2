// A fault among the lines that surround it in a job's log: a runner's, an action's, a wrapper's.
import fs from 'node:fs'
import { describe, expect, test } from '@jest/globals'
import { reportOn } from '../marks/report.js'

const FIXTURES = '__tests__/claims/fixtures'
const read = (name) => fs.readFileSync(`${FIXTURES}/${name}`, 'utf8').trimEnd()
const adviceOn = async (lines) => (await reportOn(lines)).advice

/** The log of a step of each kind, from what it ran and what it printed. */
const LOGS = {
  run: (script, output) => [
    ...[`##[group]Run ${script[0]}`, ...script, 'shell: /usr/bin/bash -e {0}', '##[endgroup]'],
    ...output,
    ...(output.at(-1).endsWith('canceled.') ? [] : ['##[error]Process completed with exit code 1.']),
    'Post job cleanup.',
  ],
  uses: ([action], output) => [`##[group]Run ${action}`, '##[endgroup]', ...output, 'Post job cleanup.'],
  runner: (_, output) => ["Current runner version: '2.321.0'", ...output],
  jenkins: ([command], output) => ['Started by user a', command, ...output],
  travis: ([command], output) => [
    ...['travis_time:start:1a', `$ ${command}`, ...output, 'travis_time:end:1a:start=1,finish=2,duration=1'],
    `The command "${command}" failed and exited with 1 during .`,
  ],
}

// These steps are written after the tools' wording, as most need a hosted service. Each is `=== name`, then
// lines such as `run: make` or `uses: actions/checkout@v4`, then the output.
describe.each(['rerun', 'fix'])('%s', (advice) => {
  const steps = read(`handmade-steps/${advice}.txt`).split(/^=== /m).slice(1)
  test.each(steps.map((step) => step.trimEnd().split('\n')))('%s', async (_, ...lines) => {
    const [kind] = lines[0].split(':')
    const start = lines.findIndex((line) => !line.startsWith(`${kind}: `))
    const ran = lines.slice(0, start).map((line) => line.slice(`${kind}: `.length))
    expect(await adviceOn(LOGS[kind](ran, lines.slice(start)))).toBe(advice)
  })
})

function inDockerBuild(command, output) {
  const error = `process "/bin/sh -c ${command}" did not complete successfully: exit code: 1`
  return LOGS.run(
    ['docker build .'],
    [
      ...[`#8 [4/4] RUN ${command}`, ...output.map((line) => `#8 1.234 ${line}`), `#8 ERROR: ${error}`],
      ...[
        '------',
        ` > [4/4] RUN ${command}:`,
        ...output.slice(-10).map((line) => `1.234 ${line}`),
        '------',
      ],
      ...['Dockerfile:4', '--------------------', `   4 | >>> RUN ${command}`, '--------------------'],
      `ERROR: failed to solve: ${error}`,
    ],
  )
}

const underMake = (command, output) =>
  LOGS.run(['make deps'], [command, ...output, 'make: *** [Makefile:4: deps] Error 1'])

test.each([
  ['make', underMake, []],
  // Its advice is longer than the ten lines that BuildKit repeats.
  ['docker build', inDockerBuild, ['micromamba-502.log']],
])("a real tool's fault counts under %s too", async (_, wrap, missed) => {
  const wrong = []
  for (const name of fs.readdirSync(`${FIXTURES}/faults`)) {
    const command = name.startsWith('curl') ? 'curl -fsSL -o tool https://mirror.acme.io/tool' : 'tool add'
    const output = read(`faults/${name}`).replaceAll('127.0.0.1', 'mirror.acme.io').split('\n')
    if ((await adviceOn(wrap(command, output))) !== (/40[14]/.test(name) ? 'fix' : 'rerun')) wrong.push(name)
  }
  expect(wrong).toEqual(missed)
})
