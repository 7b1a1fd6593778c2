import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { readLog } from '../../src/log/read.js'
import { Redactor } from '../../src/log/redactor.js'
import { secretsInEnvironment } from '../../src/log/secrets.js'
import { scratch } from '../support/cli.js'
import { digestOf, logOf } from '../support/logs.js'

const fullLog = path.join(scratch(), 'full.log')
const fixture = (name) => fs.readFileSync(`__tests__/log/fixtures/${name}`, 'utf8')
const base64 = (text) => Buffer.from(text).toString('base64')
const TOKEN = 'Zk3vQ9xLm2Rt7WbN5cYh8JdF4gPs6AeU1oXi0KqT'
const HEX_KEY = '3f9a1c7e5b2d8046af1e9c3b7d5a2f80'

/** As a log is read, where only keywords wake the redactor. A redactor that sees every line must agree. */
async function redacted(text, secrets = []) {
  await readLog(text, () => ({ keywords: [], visit() {}, end() {} }), { secrets, fullLog, sniff: false })
  const stored = fs.readFileSync(fullLog, 'utf8')
  expect(stored).toBe(new Redactor(secrets).redact(text))
  return stored
}

describe('the name of a variable', () => {
  test.each([
    ...['SSHPASS', 'PGPASS', 'DBPASS_PROD', 'DB_PW', 'ROOTPW', 'DBPWD', 'SSHKEY', 'PRIVATEKEY', 'ACCESSKEY'],
    ...['SSHKEY_BASE64', 'deploykey', 'API_KEYS', 'AUTHORIZATION', 'BASICAUTH', 'DB_CONN_STR', 'SESSION_JWT'],
  ])('%s says that it is secret', (name) => {
    expect(secretsInEnvironment({ [name]: 'marmot' })).toEqual(['marmot'])
  })

  test.each([
    ...['PATH', 'MONKEY', 'AUTHOR', 'BYPASS', 'CACHE_BYPASS', 'COMPASS', 'PWD', 'OLDPWD', 'GIT_ASKPASS'],
    ...['PGPASSFILE', 'HOTKEY', 'PUBKEY', 'CACHEKEY', 'RESTORE_KEYS', 'AUTHORIZATION_URL', 'JWT_AUDIENCE'],
  ])('%s does not', (name) => {
    expect(secretsInEnvironment({ [name]: TOKEN })).toEqual([])
  })

  test.each([
    'KEYSTORE_BASE64',
    'KUBECONFIG_DATA',
    'KUBECONFIG',
    'kubeConfig',
    'CERT_P12',
    'SERVICE_ACCOUNT',
  ])('%s is secret with the content of a file, but not with its path or name', (name) => {
    for (const content of [base64(TOKEN), 'users:\n- name: ci', '{"a":1}'])
      expect(secretsInEnvironment({ [name]: content })).toEqual([content])
    for (const other of ['/home/runner/work/shop/shop/deploy/production/config', 'release.jks', 'deployer'])
      expect(secretsInEnvironment({ [name]: other })).toEqual([])
  })

  test('does not matter for the password of a URL', () => {
    const env = { DATABASE_URL: 'postgres://app:Vx41qTz8@db/shop', CACHE_URL: 'redis://app:tester@cache' }
    expect(new Set(secretsInEnvironment(env))).toEqual(new Set(['Vx41qTz8']))
  })

  test.each(['SSHPASS', 'DB_PW', 'SSHKEY'])('%s is a label in the log too', async (name) => {
    expect(await redacted(`+ ${name}=${TOKEN} deploy BYPASS=x7k2p9q4`)).toBe(
      `+ ${name}=*** deploy BYPASS=x7k2p9q4`,
    )
  })
})

describe('a part of a known value', () => {
  const keyFile = { type: 'service_account', project_id: 'shop-prod', active: true, auth: false }
  const kubeconfig = 'apiVersion: v1\nusers:\n- name: deployer\n  user:\n    token: sword-fish\n'

  test.each([
    ['postgres://deployer:sword-fish@db.invalid/shop-prod', 'sword-fish'],
    ['postgres://deployer:sw%40rd%2Ffish@db.invalid/shop-prod', 'sw@rd/fish'],
    ['redis://:sw@rd-fish@db.invalid:6379?owner=a@host.invalid', 'sw@rd-fish'],
    ['amqp://a:first-one@db.invalid,amqp://a:sword-fish@db.invalid', 'sword-fish'],
    ['deployer:sword-fish@tcp(db.invalid:3306)/shop-prod', 'sword-fish'],
    ['jdbc:oracle:thin:deployer/sword-fish@db.invalid:1521', 'sword-fish'],
    ['jdbc:mysql://db.invalid/shop-prod?user=deployer&password=sword-fish&ssl=true', 'sword-fish'],
    ['host=db.invalid password=sword-fish dbname=shop-prod', 'sword-fish'],
    ["host=db.invalid password='sword fish' user=deployer", 'sword fish'],
    ['Server=db.invalid;Password=sword fish;User Id=deployer;', 'sword fish'],
    ['Server=db.invalid;Uid=deployer;Pwd={sword;fish}', 'sword;fish'],
    [`AccountName=deployer;AccountKey=${TOKEN}==;EndpointSuffix=db.invalid`, `${TOKEN}==`],
    [`https://${HEX_KEY}@db.invalid/42`, HEX_KEY],
    [`https://db.invalid/hooks/deployer/${TOKEN}`, TOKEN],
    [`Bearer ${TOKEN}`, TOKEN],
    [`Basic ${base64('deployer:sword-fish')}`, 'sword-fish'],
    ['deployer:Tr0ub4dor', 'Tr0ub4dor'],
    [JSON.stringify({ ...keyFile, clientSecret: 'sword"fish' }), 'sword"fish'],
    [JSON.stringify({ ...keyFile, private_key: `first\n${TOKEN}\n` }, null, 2), TOKEN],
    [JSON.stringify({ inner: JSON.stringify({ ...keyFile, password: 'sword-fish' }) }), 'sword-fish'],
    [
      base64(JSON.stringify({ auths: { 'db.invalid': { auth: base64('deployer:sword-fish') } } })),
      'sword-fish',
    ],
    [kubeconfig, 'sword-fish'],
    [base64(kubeconfig), 'sword-fish'],
    [base64('sword-fish\n'), 'sword-fish'],
    ['user: deployer\npassword: >-\n  sword-fish', 'sword-fish'],
    ['DB_USER=deployer\nDB_PASS=sword-fish # old', 'sword-fish'],
    ['<server><id>deployer</id><password>sword-fish</password></server>', 'sword-fish'],
    ['machine db.invalid login deployer password sword-fish', 'sword-fish'],
  ])('is hidden alone, and the harmless ones stay (%#)', async (value, part) => {
    const harmless = 'service_account deployer of shop-prod at db.invalid is false, apiVersion v1'
    expect(await redacted(logOf(`refused ${part} today`, harmless), [value])).toBe(
      logOf('refused *** today', harmless),
    )
  })

  test.each([
    'postgres://app:postgres@db/shop',
    'mysql://marmot:marmot@db/shop',
    'mysql://app:marmot@db/marmot',
  ])('stays if it is a stock word or a name in %s', async (value) =>
    expect(await redacted('postgres has no marmot', [value])).toBe('postgres has no marmot'),
  )
})

describe('a known value that was cut', () => {
  test('is hidden as pytest, Node, xxd, od and hexdump print it', async () => {
    const secrets = [TOKEN, HEX_KEY, `tok_live_${TOKEN}`]
    const safe = await redacted(fixture('cut-values.txt'), secrets)
    const pieces = [TOKEN, HEX_KEY, Buffer.from(TOKEN).toString('hex')].flatMap((text) => text.match(/.{4}/g))
    for (const piece of pieces) expect(safe.replaceAll(' ', '')).not.toContain(piece)
    expect(safe).toContain("FAILED test_a.py::test_a - AssertionError: assert '***...***...\n")
    expect(safe).toContain("== 'otherotherot...herotherother'")
  })

  test('is hidden from 11 characters up, wherever they come from', async () => {
    const pieces = Array.from({ length: 30 }, (_, at) => `got ${TOKEN.slice(at, at + 11)} back`)
    expect(await redacted(logOf(pieces), [TOKEN])).toBe('got *** back\n'.repeat(30))
  })

  test.each([
    ['correct horse battery staple', "'correct hors...attery staple'", "'***...***'"],
    ['x7#Kp$2m!Qz@9wVb', 'x7#Kp$2m…', '***…'],
    [`tok_live_${TOKEN}`, `tok_live_Zk3${'*'.repeat(20)}0KqT`, '*'.repeat(26)],
    [TOKEN, "'Zk3v[28 chars]1oXi0KqT'", "'***[28 chars]***'"],
  ])('is hidden on both sides of the cut (%#)', async (value, printed, safe) => {
    expect(await redacted(printed, [value])).toBe(safe)
  })

  test.each([
    [`deploy-production-${TOKEN}`, 'run deploy-production now, deploy...'],
    ['Downloading-is-fun-42', 'Downloading...'],
    ['postgres://app:Vx41qTz8@db-x7k2p9q4zm8w.invalid', 'no route to db-x7k2p9q4zm8w.invalid'],
    ['/home/runner/work/x7k2/x7k2/creds.json', "/home/runner/work/x7k2/x7k2/a.py: '/home/runner...'"],
    [HEX_KEY, 'HEAD is now at 3f9a1c7'],
  ])('is not seen in what only resembles it (%#)', async (value, line) => {
    expect(await redacted(line, [value])).toBe(line)
  })
})

test('a known value is hidden as hex, in either case', async () => {
  const hex = Buffer.from('user:sw@rd fish!').toString('hex')
  expect(await redacted(logOf(`0x${hex}`, hex.toUpperCase()), ['sw@rd fish'])).toBe(
    logOf('0x757365723a***21', '757365723A***21'),
  )
})

describe('a Kubernetes Secret', () => {
  const printed = fixture('kubernetes.txt')
  /** Every secret value in the fixture has this word, plain or in base64. */
  const SECRET = /SEKRET|U0VLUkVU|eyJhdXRo/

  test.each(['', '2026-01-02T03:04:05.6789012Z ', '    ', 'deploy-1  | '])(
    'loses its values and nothing else, as kubectl, helm and diff print it after "%s"',
    async (prefix) => {
      const lines = printed.split('\n').map((line) => prefix + line)
      const safe = (await redacted(lines.join('\n'))).split('\n')
      expect(safe.filter((line) => SECRET.test(line))).toEqual([])
      expect(safe.filter((_, at) => !SECRET.test(lines[at]))).toEqual(
        lines.filter((line) => !SECRET.test(line)),
      )
    },
  )

  test('is told from a ConfigMap in a list', async () => {
    const item = (kind, value) => ['- apiVersion: v1', '  data:', `    mode: ${value}`, `  kind: ${kind}`]
    const list = (value) =>
      logOf(
        'apiVersion: v1',
        'items:',
        item('ConfigMap', 'fast'),
        item('Secret', value),
        item('ConfigMap', 'slow'),
      )
    expect(await redacted(list(base64('marmot')))).toBe(list('***'))
  })

  test('does not cost the error after it', async () => {
    const error = 'Error: UPGRADE FAILED: context deadline exceeded'
    const log = logOf('kind: Secret', 'stringData:', '  a: |', '    marmot', error, '    at: deploy')
    expect(await redacted(log)).toBe(log.replace('marmot', '***'))
    expect((await digestOf(log, { exitCode: 1 })).failures[0].message).toContain('UPGRADE FAILED')
  })

  test.each(['tls.key: ', '".dockerconfigjson":"', 'client-key-data: '])(
    'has %s hidden alone too',
    async (label) => {
      expect(await redacted(label + base64(TOKEN))).toBe(`${label}***`)
    },
  )

  test.each([
    logOf('"data": {', '  "id": "U3RhcjE="', '}'),
    logOf('kind: SecretStore', 'data:', '  id: U3RhcjE='),
    logOf('refs:', '  - kind: Secret', '    name: shop', 'data:', '  mode: fast'),
    'open tls.key: PermissionDeniedError',
  ])('is not seen in other data (%#)', async (text) => expect(await redacted(text)).toBe(text))
})

test('a name that ends in PWD holds a password, unless its value is a folder', () => {
  const folders = { HOSTPWD: '/home/runner/work/shop/shop', ORIG_PWD: 'D:\\a\\shop\\shop' }
  const passwords = { DBPWD: 'plum-walrus-4471', MYSQL_PWD: '/kq/Zx8Rt2Lm9Qv4Wn7B' }
  expect(secretsInEnvironment({ ...folders, ...passwords })).toEqual(Object.values(passwords))
})
