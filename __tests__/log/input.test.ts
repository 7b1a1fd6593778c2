import { createHash } from 'node:crypto'
import { gzipSync } from 'node:zlib'
import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { KeywordScanner } from '../../src/log/scanner.js'
import { logwich, scratch } from '../support/cli.js'
import { chatter, digestOf, excerptOf, inChunks, logOf } from '../support/logs.js'

const lines = [...chatter(300), 'src/a.c:3:5: error: expected ‘;’', '    3 | int x', ...chatter(300, 300)]
const clean = logOf(lines)
const stamp = '2026-01-02T03:04:05.0000006Z '

test.each([
  ['CRLF', clean.replaceAll('\n', '\r\n')],
  ['a byte-order mark', `\ufeff${clean}`],
  ['no final newline', clean.trimEnd()],
  ['colour', clean.replace('error', '\x1b[1;31merr\x1b[Kor\x1b(B\x1b[m')],
  ['colour spelled out', clean.replace('error', '^[[31merror^[[0m')],
  ['hyperlinks', clean.replace('src/a.c', '\x1b]8;;file:///a.c\x07src/a.c\x1b]8;;\x07')],
  ['stray NULs', clean.replaceAll('or', 'o\0r')],
  ['progress frames', logOf(lines.map((line) => `10%\r50%\r${line}`))],
  ['runner timestamps', `\ufeff${logOf(lines.map((line) => stamp + line))}`],
  ['job and step columns', logOf(lines.map((line) => `test (20)\tRun make\t${stamp}${line}`))],
])('a log with %s gives the digest of a clean one', async (_, saved) => {
  const expected = (await digestOf(clean, { exitCode: 1 })).digest
  expect(expected).toContain('\nsrc/a.c:3:5: error: expected ‘;’\n    3 | int x\n')
  expect((await digestOf(saved, { exitCode: 1 })).digest).toBe(expected)
})

test('a character written bytewise stays intact, and invalid UTF-8 is replaced', async () => {
  expect(await excerptOf(inChunks('世界\n', [1]))).toBe('世界\n')
  expect(await excerptOf(Buffer.from('caf\xe9 ok\n', 'latin1'))).toBe('caf\ufffd ok\n')
})

test('an error that a progress bar drew over is still shown', async () => {
  expect(await excerptOf('10%\rerror: disk gone\r20%\n')).toBe('error: disk gone\n')
})

test('lines ended by CR alone get a message naming the cause', async () => {
  const { stderr, code } = await logwich([], { input: clean.replaceAll('\n', '\r') })
  expect(stderr).toContain('carriage returns but no line feed')
  expect(code).toBe(0)
})

test('an empty log has an empty digest', async () => {
  expect(await digestOf('')).toMatchObject({ digest: '', failures: [], truncated: false })
})

test.each([`\ufeff${clean}`, clean])(
  'UTF-16 is refused by name, and read with --encoding (%#)',
  async (text) => {
    const input = Buffer.from(text, 'utf16le')
    expect(await logwich([], { input })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('--encoding utf-16le'),
    })
    expect((await logwich(['--encoding', 'utf-16le'], { input })).stdout).toBe((await digestOf(clean)).digest)
  },
)

test('binary data gets its size, hash and type', async () => {
  const input = gzipSync(clean)
  const hash = createHash('sha256').update(input).digest('hex')
  const size = input.length.toLocaleString('en-US')
  expect((await logwich([], { input })).stdout).toBe(
    `[binary data: ${size} bytes, sha256 ${hash}, application/gzip]\n`,
  )
})

test.each([
  ['UTF-16', Buffer.from(clean, 'utf16le')],
  ['not text', gzipSync(clean)],
])('of several logs, the one that is %s is named', async (cause, saved) => {
  const cwd = scratch({ 'a.log': clean, 'b.log': saved })
  expect((await logwich(['a.log', 'b.log'], { cwd })).stderr).toContain(`b.log: The input is ${cause}`)
})

test('a huge line is cut around its telling part', async () => {
  const line = `start ${'x'.repeat(700_000)} error: the needle ${'y'.repeat(700_000)} end`
  expect(await excerptOf(logOf(line), { maxTokens: 200 })).toMatch(
    /^start x+…x* error: the needle y+…y+ end\n$/,
  )
})

test('the scanner finds exactly the keywords that a plain search finds', () => {
  const text = (minLength, maxLength) =>
    fc.string({ unit: fc.constantFrom(...'abAB:1é'), minLength, maxLength })
  const loose = (words) => words.replace(/[AB]/g, (letter) => letter.toLowerCase())
  fc.assert(
    fc.property(fc.array(text(1, 4), { maxLength: 20 }), text(0, 30), (keywords, line) => {
      const scanner = new KeywordScanner(keywords.map((keyword) => [keyword]))
      scanner.scanLine(Buffer.from(`${line}\n`), 0)
      const found = keywords.map((_, index) => Boolean(scanner.hits & (1 << index)))
      expect(found).toEqual(keywords.map((keyword) => loose(line).includes(loose(keyword))))
    }),
    { seed: 1, numRuns: 300 },
  )
})
