import { createHash } from 'node:crypto'
import { expect, test } from '@jest/globals'
import { isRandomToken, randomTokensIn } from '../../src/log/redaction/random-tokens.js'
import { masked } from '../../src/log/redaction/spans.js'

const safe = (line) => masked(line, randomTokensIn(line))

const LOWER = 'abcdefghijklmnopqrstuvwxyz'
const UPPER = LOWER.toUpperCase()
const DIGITS = '0123456789'
const BASE62 = LOWER + UPPER + DIGITS

function drawn(alphabet, length, seed = 0) {
  const bytes = createHash('shake256', { outputLength: length }).update(`${seed}`).digest()
  return [...bytes].map((byte) => alphabet[byte % alphabet.length]).join('')
}
const hex = (length, seed) => drawn(`${DIGITS}abcdef`, length, seed)
const uuid = (seed) => hex(32, seed).replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-')

const PLACES = [
  ['using ', ' now'],
  ['Error: bad value "', '".'],
  ['TARGET=', ''],
  ['{"target":"', '","count":1}'],
  ['GET https://host.invalid/hooks/', '/send failed'],
  ['https://host.invalid/find?query=', '&page=2'],
  ['FAILED tests/test_shop.py::test_login[', '] - assert False'],
  ['--- FAIL: TestLogin/', ' (0.00s)'],
  ['shop_test.go:12: test_with_', ''],
]

test.each([
  ['base62', (seed) => drawn(BASE62, 16, seed), 0.97],
  ['short base62', (seed) => drawn(BASE62, 12, seed), 0.88],
  ['base64', (seed) => drawn(`${BASE62}+/`, 24, seed), 0.98],
  ['base64url', (seed) => drawn(`${BASE62}-_`, 24, seed), 0.98],
  ['lower case and digits', (seed) => drawn(LOWER + DIGITS, 16, seed), 0.96],
  ['upper case and digits', (seed) => drawn(UPPER + DIGITS, 16, seed), 0.98],
  ['hex', (seed) => hex(32, seed), 0.99],
  ['UUIDs', uuid, 0.99],
  ['passwords', (seed) => drawn(`${BASE62}!@#$%^&*`, 16, seed), 0.95],
])('nearly all secrets of %s are masked, wherever they stand', (_, generate, share) => {
  const secrets = Array.from({ length: 100 }, (_, seed) => generate(seed))
  for (const [before, after] of PLACES) {
    const hidden = secrets.filter((secret) => !safe(before + secret + after).includes(secret.slice(3, -3)))
    expect(hidden.length / secrets.length).toBeGreaterThanOrEqual(share)
  }
})

test.each(PLACES)('only the token is masked after "%s"', (before, after) => {
  for (const secret of [drawn(BASE62, 24), drawn(LOWER + DIGITS, 20), hex(32), uuid(0), 'x7#Kp$2m!Qz@9wVb'])
    expect(safe(before + secret + after)).toBe(`${before}***${after}`)
})

test.each([
  'X7K2P-9Q4ZM-B8W3N-T5R6J',
  Buffer.from('deploy:swordfish').toString('base64'),
  `${drawn(BASE62, 24)}.Gx7qZk.${drawn(BASE62, 27, 1)}`,
  hex(48).toUpperCase(),
])('%s is one random token', (value) => {
  expect(safe(value)).toBe('***')
  expect(isRandomToken(value)).toBe(true)
})

test.each([
  // Commits and digests
  ...[7, 12, 40, 64].map((length) => `HEAD is now at ${hex(length)}`),
  `node@sha256:${hex(64)}`,
  `"integrity": "sha512-${drawn(`${BASE62}+/`, 86)}=="`,
  `host.invalid/lib v0.0.0-20260102030405-${hex(12)} h1:${drawn(`${BASE62}+/`, 43)}=`,
  `MD5: ${hex(32)}`,
  `request id: ${uuid(0)}`,
  // Paths
  '/tmp/tmpa8x_3k2q/x.py:3: AssertionError',
  `Running unittests src/lib.rs (target/debug/deps/shop-${hex(16)})`,
  `dist/assets/index-BxK3a9Zq.js and chunk-${drawn(BASE62, 16)}.js:1:20`,
  `/nix/store/${drawn(LOWER + DIGITS, 32)}-hello-2.12/bin/hello`,
  `/home/runner/work/_temp/${uuid(0)}.sh: line 3: deploy: command not found`,
  `D:\\a\\_temp\\${uuid(0)}.ps1:2`,
  `/var/folders/qk/${drawn(LOWER + DIGITS, 30)}/T`,
  `at file:///srv/${drawn(BASE62, 16)}/main.mjs:3:1`,
  // Versions and platforms
  'numpy-2.1.3-cp312-cp312-manylinux_2_17_x86_64.manylinux2014_x86_64.whl',
  'x86_64-w64-mingw32-gcc aarch64-unknown-linux-musl 1.2.3-rc.1+build.20260102',
  'py312h7f3a9c2_1 2.4-1+deb12u3build1 libxkbcommon-x11-0',
  // Names
  'XMLHttpRequestUpload getElementsByTagNameNS Ed25519PrivateKey convertUtf8ToUtf16LE',
  'TestHTTP2ServerPushWithTLS13/ipv6_h2c test_sha256_of_utf8_bom[py311-x64]',
  '_ZN4shop4Cart5totalERKSt6vectorIiSaIiEE ?total@Cart@shop@@QEBAHXZ',
  `shop::cart::total::h${hex(16)}`,
  'PdfToJpgTest > testCsvToPdf FAILED',
  'CONFIG_USB_CDC_ACM=y export CXX=${CXX:-g++}',
  'if(!e.t&&n[r]>0){return e.x(n,r)}',
  // Codes, addresses and times
  'ERR_PNPM_OUTDATED_LOCKFILE TS2304 CVE-2026-12345 GHSA-x7k2-p9q4-zm8w 0x80070005',
  '<Cart object at 0x7f3a9c2e1b40> [2001:db8:85a3::8a2e:370:7334]:443 02:42:ac:11:00:02',
  '2026-01-02T03:04:05.6789012Z 20260102T030405Z 1767323045678901234',
  'XXXXX-XXXXX-XXXXX-XXXXX 00000000-0000-0000-0000-000000000000',
])('"%s" stays', (line) => {
  expect(safe(line)).toBe(line)
  expect(isRandomToken(line)).toBe(false)
})
