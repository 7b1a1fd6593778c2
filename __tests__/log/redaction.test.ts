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

  test.each([
    ['without quotes', 'sword  fish\tsoup', 'sword fish soup'],
    ['traced without quotes', 'sw$rd  fish', "'sw$rd' fish"],
    ["by dash's echo", 'sword\\\\fish\\nTr0ub4dor', 'sword\\fish\nTr0ub4dor'],
    ['in HTML', "sword'<fish", 'sword&#x27;&lt;fish'],
  ])('are hidden when printed %s', async (_, value, printed) => {
    expect(await redacted(printed, [value])).not.toMatch(/\w/)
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
  // Beside a stored log lie its verdict and line numbers, with none of its text.
  const withText = outputs.filter((output) => !output.startsWith('{"version":1,'))
  for (const output of withText) expect(output.replaceAll('\\*', '*')).toContain('*** *** *** *** ***')
  expect(outputs.join()).not.toMatch(/s3cret|late-mask|a1B2c3/)
})

test.each([
  ['a compiler', 'src/hunter2/a.c:3:5: error: broken', 'src/***/a.c'],
  ['tsc', 'src/hunter2.ts(3,7): error TS2322: broken', 'src/***.ts'],
  ['Go', 'hunter2/a.go:3:5: undefined: broken', '***/a.go'],
  ['rustc', 'error[E0425]: broken\n --> hunter2/src/a.rs:3:5', '***/src/a.rs'],
  ['Maven', '[ERROR] src/hunter2/A.java:[3,5] broken', 'src/***/A.java'],
  ['ESLint', 'src/hunter2/a.js\n  3:5  error  broken  no-undef\n', 'src/***/a.js'],
  ['Node', 'Error: broken\n    at run (lib/hunter2/a.js:3:5)', 'lib/***/a.js'],
  [
    'Python',
    'Traceback (most recent call last):\n  File "hunter2/a.py", line 3, in f\nOSError: broken',
    '***/a.py',
  ],
])('a mask in a path that %s printed does not cost the FAIL line', async (_, output, file) => {
  const { failures } = await digestOf(logOf(output, 'done'), { exitCode: 1, redact: ['hunter2'] })
  expect(failures[0]).toMatchObject({ file, line: 3, message: expect.stringContaining('broken') })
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

  test('withholds a log with more masks than the limit, and says so', async () => {
    const masks = Array.from({ length: 25_001 }, (_, index) => `::add-mask::value-${index}`)
    const warnings = []
    const log = logOf('Error: value-25000 and hunter2', masks, '::add-mask::hunter2')
    const report = await digestOf(log, { exitCode: 1, onWarning: (warning) => warnings.push(warning) })
    expect(warnings).toEqual([expect.stringContaining('limit of 25,000 values')])
    expect(JSON.stringify(report)).not.toMatch(/hunter2|value-/)
  })

  test('withholds a log that could not be kept for a second reading', async () => {
    const input = logOf('Error: hunter2', chatter(150_000), '::add-mask::hunter2')
    const notAFolder = path.join(scratch({ file: '' }), 'file')
    const { stdout, code } = await logwich(['--exit-code', '3'], {
      input,
      env: { TMPDIR: notAFolder, TEMP: notAFolder },
    })
    expect(code).toBe(0)
    expect(stdout).toMatch(/^🚨 .*withheld this log: the disk was too full to mask its secrets\.$/m)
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
    ['Authorization: ApiKey ', random(24), ''],
    ['authorization: Bot ', `${random(24)}.${random(6)}.${random(27)}`, ''],
    ['Authorization: OAuth ', random(24), ''],
    ['Authorization: OAuth ', `oauth_token="${random(24)}", oauth_signature="${random(20)}%3D"`, ''],
    ['Authorization: SharedKey ', `account:${random(40)}=`, ''],
    ['Authorization: Basic ', base64('user:pw'), ''],
    [
      'Authorization: AWS4-HMAC-SHA256 ',
      `Credential=a/2026/s3, SignedHeaders=host;date, Signature=${random(64)}`,
      '',
    ],
    ['map[X-Api-Key:[', random(24), ']]'],
    ['Cookie: sid=', `"${random(24)}"; theme=dark`, ''],
    ['curl -su admin:', 'swordfish', ' https://host.invalid'],
    ['curl -uadmin:', 'swordfish', ''],
    ['curl --user=admin:', 'swordfish', ''],
    ["curl --proxy-user 'admin:", 'sword fish', "' https://host.invalid"],
    ['curl -u :', random(20), ' https://host.invalid'],
    ['curl https://host.invalid -u ', random(24), ':'],
    ["Command '['curl', '-u', 'admin:", 'swordfish', "']' returned non-zero exit status 22."],
    ['DB_PASSWORD_PROD=', 'Swordfish', ''],
    ['db_password_prod = "', 'Tr0ub4dor', '"'],
    ['DB_PASSWORD_REPLICA=', 'hunter2024', ''],
    ['TOKEN_FOR_DEPLOY=', random(24), ''],
    ['GH_PAT=', random(20), ''],
    ['MY_CREDENTIALS=', random(20), ''],
    ['{"ENCRYPTION_KEY": "', random(20), '"}'],
    ['{"MAPS_KEY": "', random(20), '"}'],
    ['DB_PASSWORD=', 'ab&cd;ef12', ' ./start'],
    ['DB_PASSWORD=', 'a;b(c)d,e&f', ''],
    ['  DB_PASSWORD: ', 'Tr0ub4dor&3', ''],
    ['password=', 'x1&yz;Tr0ub', '&user=me'],
    ['Server=db;Password=', 'a&Tr0ub4dor', ';User Id=sa'],
    ['export DB_PASSWORD="', 'correct horse battery', '"'],
    ['echo ', 'swordfish', ' | docker login -u ci --password-stdin'],
    ['echo -n "', 'sword fish', '" | helm registry login host.invalid --password-stdin'],
    ['docker login -u ci --password-stdin <<< ', 'swordfish', ''],
    ['+ aws configure set aws_secret_access_key ', random(40), ''],
    ['npm config set //host.invalid/:_authToken ', random(20), ''],
    ['<SecretAccessKey>', random(40), '</SecretAccessKey>'],
    ['<SessionToken>', random(90), '</SessionToken>'],
    ['<add key="ApiKey" value="', random(24), '" />'],
    ['dial app:', 'sword@fish', '@tcp(db:3306)/shop'],
    ['https://discord.invalid/api/webhooks/', `123456789012345678/${random(68)}`, ''],
    ['Ocp-Apim-Subscription-Key: ', random(32), ''],
    ['{"jwt_key": "', random(24), '"}'],
    ['APP_KEY=', `base64:${random(43)}=`, ''],
    ['DOCKER_CREDS=', 'ci:Tr0ub4dor', ''],
    ['PAT_FOR_DOCS=', random(24), ''],
    ["{ name: 'Authorization', value: 'Bot ", random(24), "' }"],
    ['curl -s -b "sid=', random(24), '" https://host.invalid'],
    ['+ redis-cli -h cache -a ', 'swordfish', ' ping'],
    ['+ sqlcmd -S db -U sa -P ', 'Tr0ub4dor', ''],
    ['+ deploy --secret-access-key ', random(40), ''],
    ['+ keytool -list -storepass ', 'Tr0ub4dor', ''],
    ['+ openssl pkcs12 -passin pass:', 'Tr0ub4dor', ''],
    ['aws configure set --profile ci aws_session_token ', random(40), ''],
    ['+ cargo login ', random(35), ''],
    ["cargo login --quiet --registry company-mirror-2 -- '", random(35), "' && cargo publish"],
    ['+ vault login -no-print -address https://vault.invalid:8200 ', `s.${random(24)}`, ''],
    ['wandb login --relogin ', '3f786850e387550fdab836ed7e6dc881de23001b', ''],
    ['snyk auth ', '3f786850-e387-550f-dab8-36ed7e6dc881', ''],
    ['ngrok config add-authtoken ', `${random(27)}_${random(21)}`, ''],
    ['+ http -a admin:', 'swordfish', ' https://host.invalid'],
    ["/usr/bin/https --check-status POST host.invalid/a --auth 'admin:", 'sword fish', "' name=x"],
    ['xh --auth=admin:', 'swordfish', ' :8080/health'],
    ['http -A bearer -a ', random(24), ' host.invalid'],
    ['mvn sonar:sonar -Dsonar.login=', '3f786850e387550fdab836ed7e6dc881de23001b', ' -B'],
    ['dotnet sonarscanner end /d:sonar.login="', random(40), '"'],
    ['  SONAR_LOGIN: ', random(40), ''],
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
    'curl -sO https://host.invalid/a && docker run -u 1000:1000 image',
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
    'app/api/webhooks/stripe-checkout/route.ts:42:7 - error TS2322',
    'System.Runtime, Version=8.0.0.0, Culture=neutral, PublicKeyToken=b03f5f7f11d50a3a',
    'at file://D:\\a\\node_modules\\@vitest\\x.js:3:1',
    'expected "-----BEGIN PRIVATE KEY-----" to come before "-----END PRIVATE KEY-----"',
    'Authorization: header is missing',
    'Authorization: Permission AccessDeniedException',
    'curl -fsSL --user-agent bot:v2 https://host.invalid:8080/x',
    'curl -u "$USER:$PASSWORD" https://host.invalid',
    'echo "$PASSWORD" | docker login -u ci --password-stdin',
    'PASSWORD=get_secret(name)',
    'INVALID_PASSWORD="Password is too short"',
    'TOKEN_EXPIRED_MESSAGE=SessionHasExpired',
    "['token', 'identifier', 'password', 'Base64String']",
    '<token>identifier</token>',
    'npm config set always-auth true',
    'docker login ghcr.io',
    'docker login 123456789012.dkr.ecr.us-east-1.amazonaws.com',
    'run `npm login` or `cargo login` first',
    'vault login failed: permission denied',
    'vault login succeeded.',
    'vault login -method=aws role=ci-7f3a9c2e1b',
    'vault login -address https://x7k2p9q4.invalid -path k8s-7f3a9c2e1b',
    'cargo login --registry r2d2-x7k2p9q4',
    'cargo login "$CARGO_REGISTRY_TOKEN"',
    'cargo login secrets/x7k2p9q4.txt',
    'http -a "$USER:$PASSWORD" host.invalid',
    'http --auth-type digest -a admin host.invalid:8080/a',
    'serve http -a 127.0.0.1:8080',
    'rsync --http -a backup:files/a .',
    'go test ./http -a foo:bar',
    'http host.invalid && rsync -a backup:files/a .',
    'mvn sonar:sonar -Dsonar.login=admin -Dsonar.projectKey=shop',
    'sonar-scanner -Dsonar.login=$SONAR_TOKEN',
    "The property 'sonar.login' is deprecated",
    'docker build --secret id=GIT_AUTH_TOKEN,src=/tmp/docker-1a2b3c/tmp-7 .',
    'GET /a?X-Amz-Credential=assets%2F20260101%2Fus-east-1%2Fs3&X-Amz-Expires=300',
    "  keyword: 'token',\n  schemaPath: '#/properties/a1/%5E%5Ba-z0',",
  ])('leaves "%s" readable', async (line) => {
    expect(await redacted(line)).toBe(line)
  })

  test('the keywords wake the redactor for every label that it knows', async () => {
    const names = 'password DB_PASS Pwd X_KEY key_base _auth "auth cookie --token --dbpassword'.split(' ')
    const signs = ['=', '   = ', ': ', ':', '" : "', "'=>'", '\\":\\"', ' ', ': a=']
    const log = logOf(names.flatMap((name) => signs.map((sign) => name + sign + random(20))))
    expect(await redacted(log)).toBe(new Redactor().redact(log))
  })

  test('leaves the lines after a message that only names a private key', async () => {
    const log = logOf(
      "AssertionError: expected '' to contain '-----BEGIN RSA PRIVATE KEY-----'",
      '    at /home/runner/work/shop/shop/test/signing/keys.test.js:12:3',
      '    at CertificateAuthorityIntegrationTest.signs(Keys.java:4)',
      'HEAD is now at 3f786850e387550fdab836ed7e6dc881de23001b',
    )
    expect(await redacted(log)).toBe(log)
  })

  test.each([
    ['+ echo Tr0ub4dor', '+ docker login -u ci --password-stdin'],
    ['+ docker login -u ci --password-stdin', "+ printf %s 'Tr0ub4dor'"],
  ])('hides what a traced script pipes into a log-in (%#)', async (...lines) => {
    const log = logOf('+ echo build-1234', 'build-1234', lines)
    expect(await redacted(log)).toBe(log.replace('Tr0ub4dor', '***'))
  })

  test('hides the headers that Node, Python, PHP, Go and curl printed, and nothing else', async () => {
    const dumps = fs.readFileSync('__tests__/log/fixtures/header-dumps.txt', 'utf8')
    const safe = await redacted(dumps)
    expect(safe).not.toMatch(/SEKRET|abcd/)
    expect(safe).toBe(new Redactor().redact(dumps))
    const harmless = (text) => text.split('\n').filter((line) => !/SEKRET|\*\*\*/.test(line))
    expect(harmless(safe)).toEqual(harmless(dumps))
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
  const secret = {
    NPM_TOKEN: 'first-value',
    db_password: 'swordfish',
    DEPLOY_KEY: 'third-value',
    DB_PASSWORD_PROD: 'marmot',
    KEY_PROD: 'kitten',
    SECRET_ENV: 'A=1\nB=2',
    AUTH_HEADER: random(20),
  }
  const harmless = {
    POSTGRES_PASSWORD: 'postgres',
    USE_TOKEN: 'true',
    TOKEN_FILE: '/run/token.txt',
    SSH_AUTH_SOCK: '/tmp/agent.1',
    GIT_AUTHOR_NAME: 'someone else',
    PWD: '/some/where',
    AUTH_ENV: 'preview',
    KEY_PREFIX: 'config',
    AUTH_REALM: 'internal',
    AWS_SECRET_PREFIX: 'services/shop',
    GRAFANA_ADMIN_PASS: 'grafana',
  }
  expect(secretsInEnvironment({ ...secret, ...harmless })).toEqual(Object.values(secret))
})

test.each([
  ...['Key', 'Pass', 'Pat', 'Creds', 'Auth', 'Dsn', 'Webhook', 'Cookie', 'Pwd'].map((word) => `shop${word}`),
  ...['Token', 'Secret', 'PassWord', 'Passphrase', 'Credential', 'ConnectionString'].map(
    (word) => `shop${word}`,
  ),
  ...[
    'StripeKey',
    'SSHKey',
    's3Key',
    'githubPAT',
    'stripeKey2',
    'keyProd',
    'slackWebHookUrl',
    'publicKeyPassword',
  ],
  ...['signingKey', 'keyPassword', 'key'].map((property) => `ORG_GRADLE_PROJECT_${property}`),
])('the variable %s holds a secret', (name) => {
  expect(secretsInEnvironment({ [name]: 'marmot' })).toEqual(['marmot'])
})

test.each([
  ['cacheKey', 'CACHE_KEY', random(20)],
  ['publicKey', 'PUBLIC_KEY', random(20)],
  ['monkey', 'MONKEY', random(20)],
  ['keyboardLayout', 'KEYBOARD_LAYOUT', random(20)],
  ['OAuthClientId', 'OAUTH_CLIENT_ID', random(20)],
  ['tokenFile', 'TOKEN_FILE', '/run/token.txt'],
  ['authEnv', 'AUTH_ENV', 'preview'],
  ['grafanaPass', 'GRAFANA_PASS', 'grafana'],
  ['ORG_GRADLE_PROJECT_keyAlias', 'KEY_ALIAS', 'release'],
])('the variable %s is as harmless as %s', (camelCase, upperCase, value) => {
  expect(secretsInEnvironment({ [camelCase]: value, [upperCase]: value })).toEqual([])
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
