import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { Redactor } from '../../src/index.js'
import { TextSet } from '../../src/log/redaction/text-set.js'
import { excerptOf } from '../support/logs.js'

/** Each way in which a shell prints a variable. Dash has neither `%q` nor `[[`. */
const PRINT = `exec 2>&1; export -p | grep -a 'V='; set | grep -a '^V='
  if [ -n "$BASH_VERSION$ZSH_VERSION" ]; then
    quoted=$(printf %q "$V"); printf '%s\\n%q\\n' "$quoted" "$quoted"; (set -x; [[ a == "$V" ]])
  fi
  set -x; : "$V" "--flag=$V"`
const isInstalled = (shell) => !spawnSync(shell, ['-c', ':']).error
// No shell prints the letters Q, J, K or Z of its own accord.
const VALUES = [
  "Q$J'K!Z9",
  '$QJ K"Z`\\9#~,=&^%{}*\'',
  "''QJ''KZ!",
  'QJé世😀KZ',
  'QJ\\nK\\101Z\tQ',
  'QJKZQJKZ',
]

describe.each(['bash', 'dash', 'zsh'])('%s', (shell) => {
  const withShell = isInstalled(shell) ? test : test.skip
  withShell.each(['C', 'C.UTF-8'])('prints a known value in no form that shows (%s)', async (locale) => {
    for (const value of VALUES) {
      const env = { PATH: process.env.PATH, LC_ALL: locale, V: value }
      // With a socket for its input, bash would read the user's ~/.bashrc.
      const { stdout } = spawnSync(shell, ['-c', PRINT], { env, stdio: ['ignore', 'pipe', 'pipe'] })
      expect(stdout.toString()).toContain('--flag=')
      const safe = await excerptOf(stdout, { redact: [value] })
      expect(safe).not.toMatch(/[QJKZ]/)
      expect(safe).toContain('--flag=***')
    }
  })
})

test.each([
  ["PowerShell's quotes", "'pa$s''wörd!'", "'***'"],
  ["PowerShell's double quotes", '"pa`$s\'wörd!"', '"***"'],
  [".NET's JSON", '"pa$s\\u0027w\\u00F6rd!"', '"***"'],
  ["Python's bytes", "b'pa$s\\'w\\xc3\\xb6rd!'", "b'***'"],
])('a known value is hidden in %s', async (_, printed, safe) => {
  expect(await excerptOf(printed, { redact: ["pa$s'wörd!"] })).toBe(`${safe}\n`)
})

test('a word is not taken for a known value without its quotes', () => {
  const line = "it's a pass, or a 'pa'"
  expect(new Redactor(['pa$$$s', 'pa$$$$']).redact(line)).toBe(line)
})

const token = [1, 2, 3].map((seed) => createHash('sha512').update(`${seed}`).digest('base64url')).join('')

test('a long value is one mask', () => {
  expect(new Redactor([token]).redact(`before ${token} after`)).toBe('before *** after')
})

test('a long value is hidden whole where quoting has shifted its pieces', async () => {
  const value = `${"''".repeat(10)}${'QJKZ '.repeat(3)}${token.toUpperCase().replace(/[^A-Z]/g, ' ')}'${token}`
  const safe = await excerptOf(`+ : '${value.replaceAll("'", "'\\''")}'`, { redact: [value] })
  expect(safe).not.toMatch(/\w/)
})

test('a random token is hidden where a table cut or wrapped it', async () => {
  const table = `NAME ${token.slice(0, 47)}…\nValue : ${token.slice(0, 71)}\n  ${token.slice(71, 142)}\n`
  expect(await excerptOf(table, { redact: [token] })).toBe('NAME ***…\nValue : ***\n  ***\n')
})

test('a set of texts finds what a plain search finds', () => {
  const text = (minLength, maxLength) =>
    fc.string({ unit: fc.constantFrom(...'ab\xe9'), minLength, maxLength })
  fc.assert(
    fc.property(fc.array(text(2, 6), { maxLength: 30 }), text(0, 30), (texts, line) => {
      const longest = (at) =>
        Math.max(0, ...texts.filter((one) => line.startsWith(one, at)).map((one) => one.length))
      const spans = [...line].map((_, at) => [at, at + longest(at)]).filter(([start, end]) => end > start)
      const set = new TextSet()
      for (const one of texts) set.add(one)
      expect(set.spansIn(line)).toEqual(spans)
    }),
    { seed: 1, numRuns: 300 },
  )
})
