import { generateKeyPairSync } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { readLog } from '../../src/log/read.js'
import { Redactor } from '../../src/log/redactor.js'
import { secretsInEnvironment } from '../../src/log/secrets.js'
import { logwich, scratch } from '../support/cli.js'
import { chatter, digestOf, inChunks, logOf } from '../support/logs.js'

const fullLog = path.join(scratch(), 'full.log')
const idle = () => ({ keywords: [], visit() {}, end() {} })

async function stored(input, secrets = []) {
  await readLog(input, idle, { secrets, fullLog, sniff: false })
  return fs.readFileSync(fullLog)
}
const redacted = async (input, secrets = []) => (await stored(input, secrets)).toString()
const random = (length) => 'a1B2c3D4e5F6g7H8i9J0'.repeat(5).slice(0, length)
const base64 = (text) => Buffer.from(text).toString('base64')

describe('known values', () => {
  const secret = 'p@ss "wörd"/+&<1>'

  test.each([
    ['plain', secret],
    ['base64', base64(secret)],
    ['base64 of an echoed value', base64(`${secret}\n`)],
    ['URL', encodeURIComponent(secret)],
    ['form', new URLSearchParams({ v: secret }).toString().slice(2)],
    ['JSON', JSON.stringify(secret).slice(1, -1)],
    ['ASCII-only JSON', JSON.stringify(secret).slice(1, -1).replace('ö', '\\u00f6')],
    ['split by colour', `${secret.slice(0, 3)}\x1b[1;31m${secret.slice(3, 9)}^[[0m${secret.slice(9)}`],
    ['split by NULs', [...secret].join('\0')],
  ])('are hidden in their %s form', async (_, form) => {
    expect(await redacted(`got ${form} back\n`, [secret])).toBe('got *** back\n')
  })

  test.each(['', 'a', 'ab'])('are hidden inside base64 after the prefix "%s"', async (prefix) => {
    const line = await redacted(base64(`${prefix}${secret}:rest`), [secret])
    expect(line).toMatch(/^.{0,3}\*\*\*.{0,10}$/)
  })

  test('of several lines are hidden line by line, and the count of lines stays', async () => {
    const value = '{\n  "id": "first-half",\n  "key": "second-half"\n}'
    expect(await redacted(`${value}\nfn() {\n`, [value])).toBe('{\n  ***\n  ***\n}\nfn() {\n')
  })

  test('are hidden wherever a huge line is cut', async () => {
    for (const offset of [-20, -8, -1, 0, 16 * 1024 - 4]) {
      const line = `${'x'.repeat(256 * 1024 + offset)}${secret}${'y'.repeat(300_000)}`
      expect((await redacted(line, [secret])).replace(/x+|y+/g, '')).toMatch(/^\*+$/)
    }
  })

  test('never survive, however the input is chunked and coloured', async () => {
    const value = fc.stringMatching(/^[A-Z][A-Za-z0-9_+/=@é-]{7,40}$/)
    const sizes = fc.array(fc.integer({ min: 1, max: 50 }), { minLength: 1 })
    await fc.assert(
      fc.asyncProperty(value, fc.nat(8), sizes, async (value, at, sizes) => {
        const coloured = `${value.slice(0, at)}\x1b[32m${value.slice(at)}`
        const log = logOf(`Error: bad ${value}`, `${'z'.repeat(290)}${coloured}`, base64(value))
        const report = await digestOf(inChunks(log, sizes), { redact: [value], exitCode: 1 })
        const everything = JSON.stringify(report) + (await redacted(inChunks(log, sizes), [value]))
        for (const form of [value.slice(-7), base64(value).slice(0, 10)])
          expect(everything).not.toContain(form)
      }),
      { seed: 1, numRuns: 60 },
    )
  })
})

test('no secret is in any output of the CLI, nor in the store', async () => {
  const [named, given, masked, shaped] = [
    'env-s3cret/+x',
    'given "value"',
    'late-mask-1',
    'gh' + 'p_' + random(36),
  ]
  const said = [named, base64(named), encodeURIComponent(given), masked, shaped].join(' ')
  const log = logOf(`a.c:1:1: error: ${said}`, chatter(300), `::add-mask::${masked}`)
  const json = JSON.stringify({ message: said.replace(masked, given) })
  const cwd = scratch({ 'a.log': log, 'a.json': json })
  const commands = [
    ...['text', 'failures', 'markdown', 'json'].map((format) => `a.log --store --format ${format}`),
    ...['a.log', 'a.json'].flatMap((file) => [`compact ${file} --store`, `show ${file} --raw`]),
  ]
  const env = { API_TOKEN: named, OTHER: given }
  const outputs = []
  for (const command of commands) {
    const args = `${command} --redact-env OTHER --store-dir store`.split(' ')
    outputs.push((await logwich(args, { cwd, env })).stdout)
  }
  const store = path.join(cwd, 'store/v1')
  outputs.push(...fs.readdirSync(store).map((name) => fs.readFileSync(path.join(store, name), 'utf8')))
  for (const output of outputs) expect(output.replaceAll('\\*', '*')).toContain('*** *** *** *** ***')
  expect(outputs.join()).not.toMatch(/s3cret|late-mask|a1B2c3/)
})

describe('::add-mask::', () => {
  test('covers earlier lines, in memory and once spooled to disk', async () => {
    for (const count of [3, 150_000]) {
      const log = logOf('early hunter2 use', chatter(count), '::add-mask::hunter2', 'late hunter2')
      expect(await redacted(inChunks(log, [65_536]))).toBe(log.replaceAll('hunter2', '***'))
    }
  })

  test('covers the lines of an escaped value, and a file read twice', async () => {
    const cwd = scratch({ 'a.log': logOf('Error: row-one', 'row-two', '  ::add-mask::row-one%0Arow-two') })
    const { stdout } = await logwich(['a.log', '--format', 'json', '--exit-code', '1'], { cwd })
    expect(stdout).toContain('Error: ***')
    expect(stdout).not.toMatch(/row-(one|two)/)
  })

  test('counts in any case, as it does for the runner', async () => {
    const report = await digestOf(logOf('early hunter2 use', '::ADD-MASK::hunter2'))
    expect(report.digest).toBe(logOf('early *** use', '::ADD-MASK::***'))
  })

  test('withholds a log that could not be kept for a second reading', async () => {
    const input = logOf('Error: hunter2', chatter(150_000), '::add-mask::hunter2')
    const { stdout, code } = await logwich(['--exit-code', '3'], {
      input,
      env: { TMPDIR: '/no/such', TEMP: '/no/such' },
    })
    expect(code).toBe(0)
    expect(stdout).toMatch(/^🚨 .*withheld this log: .* add-mask commands\.$/m)
    expect(stdout).not.toContain('hunter2')
  })
})

describe('shapes', () => {
  test.each([
    ['token ', 'gh' + 'p_' + random(36), ''],
    ['', 'github' + '_pat_' + random(60), ''],
    ['id=', 'AK' + 'IA' + 'ABCDEFGH23456789', ''],
    ['', 'np' + 'm_' + random(36), '.'],
    ['', 'xo' + 'xb-1234-' + random(24), ''],
    ['', 's' + 'k-ant-' + random(40), ''],
    ['', 'AI' + 'za' + random(35), ''],
    ['jwt ', ['ey' + 'J' + random(20), 'ey' + 'J' + random(30), random(43)].join('.'), ''],
    ['postgres://app:', 's3cr@t', '@db.invalid/app'],
    ['https://', random(40), '@host.invalid/repo.git'],
    ['> Authorization: Basic ', base64('user:passphrase'), ''],
    ['-H "X: Bearer ', random(30), '"'],
    ['DB_PASSWORD=', 'Tr0ub4dor', ' ./start'],
    ['{"api_key": "', random(20), '"}'],
    ['curl -sS -u admin:', 'swordfish', ' https://host.invalid'],
    ['+ deploy --api-token ', random(20), ' --yes'],
    ['aws_secret_access_key     = ', `/${random(39)}`, ''],
    ['  SECRET_KEY_BASE: ', random(30), ''],
    ['STRIPE_KEY=', random(24), ''],
    ['DB_PASS=', 'hunter2024', ''],
    ['Server=db;Pwd=', 'hunter2024', ';'],
    ['GPG_PASSPHRASE=', 'Swordfish', ''],
    ['_auth=', random(24), ''],
    ['{"auth": "', random(24), '"}'],
    ['{"password" : "', 'ab(c;d&e1f', '"}'],
    ['{:password=>"', random(12), '"}'],
    ['<password>', 'swordfish', '</password>'],
    ['token: ', 'qZxTmKvLpWcRnBdH', ''],
    ['< Set-Cookie: session=', random(32), ''],
    ['Authorization: ', random(32), ''],
    ['smtp://me@corp.invalid:', 'swordfish', '@mail.invalid'],
    ['invalid URL postgres://app:', 'ab/cd+ef', '@db.invalid/app'],
    ['"https:\\/\\/app:', 'swordfish', '@host.invalid"'],
    ['/blob?sv=1&sig=', random(40), '&se=2'],
    ['GET /v1/places?q=cafe&key=', random(32), ' 403'],
    ['+ echo machine git.invalid login ci password ', 'swordfish', ''],
    ['+ docker login -u ci -p ', 'swordfish', ' registry.invalid'],
    ["+ sshpass -p '", 'swordfish', "' ssh deploy@host.invalid"],
    ['+ mysqldump -h db -u app -p', 'swordfish', ' shop'],
    ['machine git.invalid password ', 'swordfish', ' login ci'],
    ['+ docker login --password ', 'swordfish', ''],
    ["+ docker login -u AWS -p '", random(1500), "' registry.invalid"],
    ['machine git.invalid password ', random(300), ' login ci'],
    ['+ sshpass -v -p', 'swordfish', ' ssh -p 2222 host.invalid'],
    ['+ docker login  -u ci -p=', 'swordfish', ''],
    ["+ docker login -u ci -p '", 'correct horse battery', "' registry.invalid"],
    ['/usr/bin/mariadb -e "select 1;" -uroot  -p', 'swordfish', ''],
    ['default\tlogin ci\tpassword "', 'swordfish', '"'],
    ['/v1?a=1&amp;key=', `${random(24)}%2B${random(12)}`, ''],
  ])('hides the secret after "%s" (%#)', async (before, secret, after) => {
    expect(await redacted(before + secret + after)).toBe(`${before}***${after}`)
    expect(new Redactor().redact(before + secret + after)).toBe(`${before}***${after}`)
  })

  test.each([
    'HEAD is now at 3f786850e387550fdab836ed7e6dc881de23001b',
    'sha256:9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08',
    'SyntaxError: Unexpected token: identifier',
    'const token = tokenizer2.next()',
    'connect(user=user, password=password)',
    'GET https://host.invalid:8080/@scope/pkg',
    'git clone git@host.invalid:org/repo.git',
    'export TOKEN=$GITHUB_TOKEN',
    'task-runner-for-the-long-named-continuous-integration-job',
    'npm_config_cache is set',
    'token: true',
    '✓ rejects an expired token: returns401',
    '--- FAIL: TestLogin/token=expired_1h (0.00s)',
    'Error: invalid token: ERR_JWT_401',
    'function sign(secret: Uint8Array, privateKey: Ed25519PrivateKey)',
    'const secret = process.env.S3_SECRET',
    'login(password=self.PASSWORD, token=self.oauth2_token)',
    '"password": "Password"',
    '"registry-auth-token": "^5.0.2-rc1"',
    'Could not find io.jsonwebtoken:jjwt-api:jar:0.11.5',
    'Pulling docker://node:20@sha256:9f86d081884c',
    'GET http://localhost:3000?email=a@host.invalid',
    'Authorization: Basic authentication failed',
    'CACHE_KEY=3f786850e387550fdab836ed7e6dc881de23001b',
    'PWD=/home/runner/work/App2/App2',
    'docker run -u 1000:1000 image',
    '      --token string   the API token',
    'docker run --name mysql -p3306:3306 mysql',
    'mysql -u root -p shop_test',
    '"mysql -u root -p" asks for input',
    'docker login --password-stdin registry.invalid',
    'gcc -I/usr/include/mysql -O2 -pthread -c db.c',
    'go test -tags mysql -parallel=4 ./internal/mysql -parallel 4',
    'docker run -e DB=x mysql -p3306:3306/tcp',
    'docker login registry.invalid && mkdir -p build/output',
    'error: machine db login failed: password expired',
    'GET /cache?key=Linux-node-20-x64-build-cache',
    'usage: docker login -u <user> -p <password>',
    'GET /cache?key=linux-3f786850e387550fdab836ed7e6dc881de23001b',
    'GET /settings?key=notification_preferences',
  ])('leaves "%s" readable', async (line) => {
    expect(await redacted(line)).toBe(line)
  })

  test('the keywords wake the redactor for every label that it knows', async () => {
    const names = 'password DB_PASS Pwd X_KEY key_base _auth "auth cookie --token --dbpassword'.split(' ')
    const signs = ['=', '   = ', ': ', ':', '" : "', "'=>'", '\\":\\"', ' ', ': a=']
    const log = logOf(names.flatMap((name) => signs.map((sign) => name + sign + random(20))))
    expect(await redacted(log)).toBe(new Redactor().redact(log))
  })

  test('hides a private key, on prefixed lines or escaped on one', async () => {
    const pem = generateKeyPairSync('ec', { namedCurve: 'P-384' }).privateKey.export({
      type: 'pkcs8',
      format: 'pem',
    })
    const rows = pem.trim().split('\n')
    const prefixed = logOf([...rows, 'then more'].map((row) => `web | ${row}`))
    expect(await redacted(prefixed)).toBe(
      logOf(
        [rows[0], ...rows.slice(1, -1).fill('***'), rows.at(-1), 'then more'].map((row) => `web | ${row}`),
      ),
    )
    expect(await redacted(JSON.stringify(pem))).toBe(`"${rows[0]}***${rows.at(-1)}\\n"`)
  })
})

test('secret-named variables count, unless they hold a stock word or only describe a secret', () => {
  const secret = { NPM_TOKEN: 'first-value', db_password: 'swordfish', DEPLOY_KEY: 'third-value' }
  const harmless = {
    POSTGRES_PASSWORD: 'postgres',
    USE_TOKEN: 'true',
    TOKEN_FILE: '/run/token.txt',
    SSH_AUTH_SOCK: '/tmp/agent.1',
    GIT_AUTHOR_NAME: 'someone else',
    PWD: '/some/where',
  }
  expect(secretsInEnvironment({ ...secret, ...harmless })).toEqual(Object.values(secret))
})

test('the full log differs from the input only by redaction', async () => {
  const around = (middle) =>
    Buffer.concat([Buffer.from([0xff, 0, 0xc3]), Buffer.from(`\x1b[1m${middle}\r\n世\rend`)])
  expect(await stored(inChunks(around('hunter2'), [1]), ['hunter2'])).toEqual(around('***'))
})

test('a full log that cannot be written is a warning', async () => {
  const log = await readLog('one\ntwo\n', idle, { fullLog: path.join(fullLog, 'below-a-file') })
  expect(log).toMatchObject({
    lines: 2,
    fullLogSaved: false,
    warnings: [expect.stringContaining('not saved')],
  })
})
