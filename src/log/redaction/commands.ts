/** Passwords typed into a command line or a `.netrc` entry. */
import { anyOf } from '../regex.js'
import { isLiteral, isTypedPassword, looksGenerated } from './guesses.js'
import { LABEL } from './labels.js'
import { inRow, type SecretShape, secretValue } from './shape.js'

const OTHER_ARGUMENTS = /(?: {1,9}(?:"[^"\n]{0,200}"|'[^'\n]{0,200}'|[^\s|;&"']){1,100}){0,10}?/
const QUOTE = /["']?/
const SINGLE_QUOTED = /(?<=')(?! )(?:[^'\r\n]|'\\'')+/
const DOUBLE_QUOTED = /(?<=")(?! )[^"\r\n]+/
const ARGUMENT = [QUOTE, secretValue(SINGLE_QUOTED, DOUBLE_QUOTED, /[^\s"'-][^\s"']*/)]
const LONG_ARGUMENT = [QUOTE, secretValue(/[^\s"'-][^\s"']{7,}/)]

/** The client, not a folder, container or build tag of that name. Starting with the name keeps the search fast. */
const MYSQL = /\b(?:mysql(?:dump|admin)?|mariadb)(?<!(?:(?<!bin)\/|[=:.-]|-name |-tags )\w+)/
const NETRC = /\b(?:machine[ \t]\S{1,200}|default)[ \t]{1,9}login[ \t][^\s:]{1,100}[ \t]{1,9}password[ \t]/

/** Up to one of its flags. */
const CURL = /\bcurl\b(?:(?! && )[^\n|]){0,300}?(?<=[ "'])/
/** Up to the user's name. The flag may end a cluster such as `-su`, or stand in a printed list of arguments. */
const CURL_USER = [CURL, /-[#46fgGiIkLnNOqsSv]{0,8}[uU]|--(?:proxy-)?user(?!-)/, /["'], ?|[ =]{0,9}/, QUOTE]
const USER_NAME = /[^\s:"']{0,200}:(?!\/\/)/
/** What follows `user:`, to the closing quote if there is one. */
const USERS_PASSWORD = secretValue(
  /(?<='[^\s:"']{0,100}:)[^'\r\n]+|(?<="[^\s:"']{0,100}:)[^"\r\n]+/,
  /[^\s"']+/,
)

/** HTTPie, or xh which copies it, up to the credentials. Its names are also the end of `--http`, `git+https` and `./http`. */
const HTTPIE_AUTH = [
  /\b(?:https?|xhs?)(?<![+=:.-]\w+|\.\/\w+)/,
  OTHER_ARGUMENTS,
  / {1,9}(?:-a |--auth[ =]) {0,9}/,
]

/** Commands that take a token as a plain argument. In that place, others take a host or a user's name. */
const TOKEN_LOGINS = ['cargo login', 'vault login', 'bao login', 'wandb login', 'snyk auth', 'add-authtoken']
const LOGIN_SETTING = /--?(?:registry|host|address|method|namespace|path|format) /.source
/** Each is a setting with its value, or a flag that stands alone. */
const LOGIN_FLAGS = new RegExp(
  String.raw`(?: {1,9}(?:${LOGIN_SETTING}|(?!${LOGIN_SETTING})-)\S{1,200}){0,10}`,
)

/** Programs whose password follows a flag that means something else to others. */
const PASSWORD_FLAGS = [
  ['redis-cli', '-a'],
  ['mongosh', '-p'],
  ['sqlcmd', '-P'],
  ['twine upload', '-p'],
  ['nuget push', '-k'],
] as const
const SECRET_FLAG = anyOf(
  /--(?:[a-z][a-z-]{0,30}-)?(?:password|passphrase|token|secret|(?:api|access|secret)-key) /,
  // keytool and openssl
  / -(?:store|key)pass | -pass(?:in|out)? pass:/,
)

export const READS_PASSWORD = /--password-stdin|--with-token/
const INTO_LOGIN = new RegExp(String.raw`(?=["']? {0,9}\|[^|\n]{0,300}(?:${READS_PASSWORD.source}))`)
const PIPED_VALUE = secretValue(/(?<=')[^'\r\n]{1,4000}|(?<=")[^"\r\n]{1,4000}|[^\s"'|]{1,4000}/)

export const COMMAND_SHAPES: SecretShape[] = [
  {
    words: ['curl ', 'curl.exe', "curl'", 'curl"'],
    pattern: inRow([...CURL_USER, USER_NAME, USERS_PASSWORD]),
    isSecret: isLiteral,
  },
  {
    // Many APIs take their key as the user's name, with no password or a fixed one.
    words: ['curl ', 'curl.exe', "curl'", 'curl"'],
    pattern: inRow([
      ...CURL_USER,
      secretValue(/[^\s:"']{8,200}/),
      /(?=:(?:[xX]|x-oauth-basic|api_token)?(?![^\s"']))/,
    ]),
    isSecret: (value) => looksGenerated(value) || (isLiteral(value) && /^[\w-]{16,}$/.test(value)),
  },
  {
    words: ['curl '],
    pattern: inRow([CURL, /-b|--cookie/, / {1,9}/, QUOTE, /[\w.-]{1,60}=/, ...ARGUMENT]),
    isSecret: (value) => /[\w%+/-]{16}/.test(value),
  },
  {
    words: [' -a ', ' --auth'],
    pattern: inRow([...HTTPIE_AUTH, QUOTE, USER_NAME, USERS_PASSWORD]),
    // A server's `-a` is its address and port.
    isSecret: (value) => isLiteral(value) && !/^\d{1,5}$/.test(value),
  },
  {
    // With `--auth-type bearer`, the token stands alone.
    words: [' -a ', ' --auth'],
    pattern: inRow([...HTTPIE_AUTH, QUOTE, secretValue(/[^\s:"']{8,}(?![^\s"'])/)]),
    isSecret: looksGenerated,
  },
  {
    words: TOKEN_LOGINS,
    pattern: inRow([
      new RegExp(TOKEN_LOGINS.join('|')),
      LOGIN_FLAGS,
      / {1,9}/,
      QUOTE,
      // A whole word, so not Vault's `role=name`, a URL or a path
      secretValue(/\w[\w.-]{7,}(?![\w.=:/-])/),
    ]),
    isSecret: looksGenerated,
  },
  ...PASSWORD_FLAGS.map(([program, flag]): SecretShape => ({
    words: [`${program} `],
    pattern: inRow([
      new RegExp(String.raw`\b${program}`),
      OTHER_ARGUMENTS,
      new RegExp(` {1,9}${flag} {1,9}`),
      ...ARGUMENT,
    ]),
    isSecret: isTypedPassword,
  })),
  {
    words: ['sshpass '],
    pattern: inRow([/\bsshpass(?: {1,9}-v)? {1,9}-p {0,9}/, ...ARGUMENT]),
    isSecret: isTypedPassword,
  },
  {
    words: [' login '],
    pattern: inRow([
      /\b(?:docker|podman|buildah|skopeo|oras|registry|az|acr) login/,
      OTHER_ARGUMENTS,
      / {1,9}(?:-p|--password)[ =]{0,9}/,
      ...ARGUMENT,
    ]),
    isSecret: isTypedPassword,
  },
  {
    words: ['--password-stdin', '--with-token'],
    pattern: inRow([
      /\b(?:echo(?: -n)?|printf(?: ["']?%s(?:\\n)?["']?)?) {1,9}/,
      QUOTE,
      PIPED_VALUE,
      INTO_LOGIN,
    ]),
    isSecret: isTypedPassword,
  },
  {
    words: ['--password-stdin', '--with-token'],
    pattern: inRow([READS_PASSWORD, /[^|<\n]{0,200}<<< {0,9}/, ...ARGUMENT]),
    isSecret: isTypedPassword,
  },
  {
    words: ['mysql ', 'mysqldump ', 'mysqladmin ', 'mariadb '],
    pattern: inRow([MYSQL, OTHER_ARGUMENTS, / {1,9}-p/, ...ARGUMENT]),
    isSecret: isTypedPassword,
  },
  { words: ['login ', 'login\t'], pattern: inRow([NETRC, ...ARGUMENT]), isSecret: isTypedPassword },
  {
    words: [' login '],
    pattern: /\bmachine \S{1,200} password (?<value>\S+)(?= login )/g,
    isSecret: isTypedPassword,
  },
  {
    words: ['-password ', '-passphrase ', '-token ', '-secret ', '-key ', 'storepass ', 'keypass ', ' pass:'],
    pattern: inRow([SECRET_FLAG, ...LONG_ARGUMENT]),
    // Docker's `--secret id=name,src=path` only says where one is.
    isSecret: (value) => looksGenerated(value) && !/^(?:id|type)=/.test(value),
  },
  {
    // `aws configure set aws_secret_access_key …`, `npm config set _authToken …`
    words: ['configure set ', 'config set '],
    pattern: inRow(
      [/\bconfig(?:ure)? set (?:--profile \S{1,100} )?\S{0,100}?/, LABEL, /["']? {1,9}/, ...ARGUMENT],
      'i',
    ),
    isSecret: isTypedPassword,
  },
]
