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
const prefixed = (prefix) => logOf(lines.map((line) => prefix + line))
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le')
const PICTURE = Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), gzipSync(clean)])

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
  ["GitLab's prefix", prefixed('2026-01-21T09:47:05.094234Z 01O ')],
  ["Jenkins's date", prefixed('[2026-01-21T09:47:05.094Z] ')],
  ["Jenkins's clock", prefixed('09:47:05  ')],
  ["Jenkins's hidden notes", prefixed('\x1b[8mha:////4A+b==\x1b[0m')],
  ["Buildkite's timestamps", prefixed('\x1b_bk;t=1768988825094\x07')],
  ['gzip', gzipSync(clean)],
  ['UTF-16', utf16(clean)],
  ['big-endian UTF-16', utf16(clean).swap16()],
  ['columns and a garbled mark, in UTF-16', utf16(prefixed(`test\tRun make\t∩╗┐${stamp}`))],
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

test.each([
  '/d/a/r/r/src/a.c',
  'C:\\actions-runner\\_work\\r\\r\\src\\a.c',
  'C:/actions-runner/_work/r/r/src/a.c',
  '/home/vsts/work/1/s/src/a.c',
])("%s is known as a runner's checkout", async (file) => {
  expect((await digestOf(`${file}:3:1: error: broken\n`)).failures).toMatchObject([
    { file: 'src/a.c', line: 3 },
  ])
})

test('an empty log has an empty digest', async () => {
  expect(await digestOf('')).toMatchObject({ digest: '', failures: [], truncated: false })
})

test.concurrent('UTF-16 without its mark is refused by name, and read with --encoding', async () => {
  const input = Buffer.from(clean, 'utf16le')
  expect(await logwich([], { input })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--encoding utf-16le'),
  })
  expect((await logwich(['--encoding', 'utf-16le'], { input })).stdout).toBe((await digestOf(clean)).digest)
})

test.concurrent('a packed log is read from a file and from standard input, by show too', async () => {
  const input = gzipSync(utf16(`${clean}::add-mask::marmot\n`))
  const cwd = scratch({ 'a.log.gz': input })
  const outputs = await Promise.all([
    logwich(['a.log.gz'], { cwd }),
    logwich([], { input }),
    logwich(['show', 'a.log.gz', '--lines', '295-305'], { cwd }),
  ])
  for (const { stdout } of outputs) {
    expect(stdout).toContain('error: expected ‘;’')
    expect(stdout).not.toContain('marmot')
  }
})

test('a packed log that was cut short is refused by name', async () => {
  await expect(digestOf(gzipSync(clean).subarray(0, 500))).rejects.toThrow('gzip, but cut short')
})

test.each(['[2026-01-21T09:47:05.094Z] ', '09:47:05  ', '09:47:05 '])(
  "a tool's own timestamp %s stays",
  async (stamp) => {
    const log = logOf('starting the server', `${stamp}listening`, `${stamp}closing`)
    expect(await excerptOf(log)).toBe(log)
  },
)

test('a Jenkins log loses its stamps, which begin late and skip its own lines', async () => {
  const own = ['Started by user ci', '[Pipeline] timestamps', '[Pipeline] sh']
  const output = ['+ make', '[2026-01-21T01:00:00.000Z] a stamp of the tool']
  for (const stamp of ['[2026-01-21T09:47:05.094Z] ', '09:47:05  ']) {
    const log = logOf(
      own,
      output.map((line) => stamp + line),
    )
    expect(await excerptOf(log)).toBe(logOf(own, output))
  }
})

test("GitLab's section marks vanish, and a line that it broke is joined, secret and all", async () => {
  const stamp = '2026-01-21T09:47:05.094234Z'
  const log = logOf(
    `${stamp} 00O section_end:1768988825:get_sources\r\x1b[0K`,
    `${stamp} 00O+section_start:1768988825:build[collapsed=true]\r\x1b[0K`,
    `${stamp} 00O+\x1b[0K\x1b[36;1mBuilding\x1b[0;m`,
    `${stamp} 01E a.c:1:1: error: hun`,
    `${stamp} 01E+ter2 is undeclared`,
    `${stamp} 00O+section_end:1768988826:build\r\x1b[0K`,
  )
  for (const input of [log, inChunks(log, [1])]) {
    expect(await excerptOf(input, { redact: ['hunter2'] })).toBe(
      'Building\na.c:1:1: error: *** is undeclared\n\n',
    )
  }
})

test('binary data gets its size, hash and type', async () => {
  const input = PICTURE
  const hash = createHash('sha256').update(input).digest('hex')
  const size = input.length.toLocaleString('en-US')
  expect((await logwich([], { input })).stdout).toBe(
    `[binary data: ${size} bytes, sha256 ${hash}, image/png]\n`,
  )
})

test.each([
  ['UTF-16', Buffer.from(clean, 'utf16le')],
  ['not text', PICTURE],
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
      const sets = keywords.map((keyword) => [keyword])
      const scanner = new KeywordScanner(sets)
      scanner.scanLine(Buffer.from(`${line}\n`), 0)
      const found = sets.map((set) => scanner.hits.has(set))
      expect(found).toEqual(keywords.map((keyword) => loose(line).includes(loose(keyword))))
    }),
    { seed: 1, numRuns: 300 },
  )
})
