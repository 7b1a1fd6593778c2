import { expect, test } from '@jest/globals'
import { newGitHub, step } from '../github/scenario.js'
import { logwich } from '../support/cli.js'

const SLOW = '^(?<message>(\\w+\\s?)+): failed$'
const STUCK_LINE = 'word '.repeat(14)

test.concurrent(
  'a pattern that gets stuck is named, and costs neither the verdict nor other patterns',
  async () => {
    const inputs = { patterns: `${SLOW}\n^OURS: (?<message>.+)` }
    const script = `echo 'early: failed'; echo '${STUCK_LINE}'; echo 'OURS: late'; exit 3`
    const { code, outputs, warnings } = await step(await newGitHub(), script, { inputs })
    expect(code).not.toBe(0)
    expect(outputs).toMatchObject({ 'exit-code': '3', failures: '🚨 [FAIL] early\n🚨 [FAIL] late' })
    expect(warnings).toEqual([expect.stringContaining(`The pattern ${SLOW} took too long`)])
  },
)

test.concurrent('a JSONPath whose regex gets stuck is named, and costs no other path', async () => {
  const path = '$[?match(@, "([a-z]+ ?)+!")]'
  const { stdout, stderr } = await logwich(['compact', '--select', '$[0]', '--select', path], {
    input: `["ok!", "${STUCK_LINE.repeat(2)}"]`,
  })
  expect(stdout).toBe('["ok!"]\n')
  expect(stderr).toContain(`--select ${path} took too long`)
})
