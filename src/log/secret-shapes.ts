import {
  isAssignedSecret,
  isKeyVariable,
  isLiteral,
  isTypedPassword,
  looksGenerated,
  looksRandom,
} from './secret-values.js'
import { couldBeSecret } from './secrets.js'

/** Start and end offsets in a text. */
export type Span = [start: number, end: number]

/** Each token shape, after the keywords that wake it. */
const TOKENS: [keywords: string, shape: RegExp][] = [
  ['ghp_ gho_ ghu_ ghs_ ghr_', /gh[pousr]_[A-Za-z0-9][\w-]{19,}(?:\.[\w-]{10,})*/],
  ['github_pat_', /github_pat_\w{22,}/],
  ['glpat- glrt- gldt-', /gl(?:pat|rt|dt)-[\w-]{20,}/],
  ['npm_', /npm_[A-Za-z0-9]{36,}/],
  ['pypi-Ag', /pypi-Ag[\w-]{40,}/],
  ['rubygems_', /rubygems_[0-9a-f]{48}/],
  ['dckr_pat_', /dckr_pat_[\w-]{20,}/],
  ['xox xapp-', /(?:xox[abeprs]|xapp)-[\w-]{10,}/],
  ['slack.com/services/ /api/webhooks/', /(?<=hooks\.slack\.com\/services\/|\/api\/webhooks\/)[\w/-]{20,}/],
  ['AKIA ASIA', /(?:AKIA|ASIA)[A-Z0-9]{16}(?![A-Z0-9])/],
  ['AIza', /AIza[\w-]{35}/],
  ['ya00. GOCSPX-', /(?:ya29\.|GOCSPX-)[\w.-]{20,}/],
  ['sk-', /\bsk-(?:(?:ant|proj|svcacct|admin|or)-[\w-]{20,}|[A-Za-z0-9]{32,})/],
  ['k_live_ k_test_ whsec_', /(?:[sr]k_(?:live|test)|whsec)_[A-Za-z0-9]{16,}/],
  ['hf_', /\bhf_[A-Za-z0-9]{30,}/],
  ['hvs.', /\bhvs\.[\w-]{24,}/],
  ['SG.', /\bSG\.[\w-]{22}\.[\w-]{43}/],
  ['shpat_ dop_v0_', /(?:shpat|dop_v1)_[0-9a-f]{32,}/],
  ['AGE-SECRET-KEY-', /AGE-SECRET-KEY-1[A-Z0-9]{50,}/],
  ['eyJ', /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/],
]
const TOKEN = new RegExp(TOKENS.map(([, shape]) => shape.source).join('|'), 'g')

const SECRET_NAME =
  /pass(?:w(?:or)?d|phrase)|_pass|pwd|secret|token|(?:api|access|secret|private|account)[_-]?key|key_base|_auth|(?<=")auth(?=["\\])/
const ASSIGNS = /\\?["']?(?: {0,30}=>? {0,3}|(?: (?=: ["']))?: {0,30})/
// Only quotes show that punctuation belongs to a value.
const VALUE = /\\?["']?((?<=["'])[^\s"'`\\<{]{6,}|[^\s"'`\\,;&<>(){}[\]]{6,}\(?)/
const HASH = /[\da-f]{40}/
const ARGUMENTS = /(?: {1,9}(?:"[^"\n]{0,200}"|'[^'\n]{0,200}'|[^\s|;&"']){1,100}){0,10}?/
const ARGUMENT = /["']?((?<=')(?! )[^'\r\n]+|(?<=")(?! )[^"\r\n]+|[^\s"'-][^\s"']*)/
/** The client, not a folder, container or build tag of that name. Starting with the name keeps the search fast. */
const MYSQL = /\b(?:mysql(?:dump|admin)?|mariadb)(?<!(?:(?<!bin)\/|[=:.-]|-name |-tags )\w+)/
const NETRC = /\b(?:machine[ \t]\S{1,200}|default)[ \t]{1,9}login[ \t][^\s:]{1,100}[ \t]{1,9}password[ \t]/

/** A password typed after these parts of a command. */
function typed(...parts: RegExp[]): RegExp {
  return new RegExp([...parts, ARGUMENT].map(({ source }) => source).join(''), 'g')
}

/** Secrets known by the label before them. The last group is the secret, and ends the match. */
const INTRODUCED: [shape: RegExp, isSecret: (value: string, label: string) => boolean][] = [
  // A port before a query, or an image's tag before its digest, is no password.
  [/:(?:\/\/|\\\/\\\/)[^\s/:?"'<>]{0,200}:(?!\d+[?#\\])([^\s/"'<>]{1,500})(?=@(?!sha256:))/g, isLiteral],
  // A database client prints its URL just when an unescaped slash has broken it.
  [
    /(?:sql|postgres|mongodb|srv|rediss?|amqps?):\/\/[^\s/:@]{0,200}:(?!\d+\/)([^\s"'<>@]{1,200})(?=@)/g,
    isLiteral,
  ],
  [/:\/\/([\w-]{20,200})(?=(?::x-oauth-basic|:)?@)/g, looksRandom],
  [/\bcurl [^\n]{0,300}?(?<= )(?:-u|--user) ["']?[^\s:"']{1,100}:([^\s"']+)/g, isLiteral],
  [typed(/\bsshpass(?: {1,9}-v)? {1,9}-p {0,9}/), isTypedPassword],
  [typed(/\b(?:docker|podman) login/, ARGUMENTS, / {1,9}(?:-p|--password)[ =]{0,9}/), isTypedPassword],
  [typed(MYSQL, ARGUMENTS, / {1,9}-p/), isTypedPassword],
  [typed(NETRC), isTypedPassword],
  [/\bmachine \S{1,200} password (\S+)(?= login )/g, isTypedPassword],
  [
    /authorization["']?[:=] ?["']?(?:bearer|basic|token) ([\w+/=.~-]{8,})/gi,
    (value) => couldBeSecret(value) && !/^(?:auth|credential)[a-z]*\.?$/i.test(value),
  ],
  [/authorization["']?: ?["']?([\w+/=.~-]{20,})/gi, looksGenerated],
  [/\bbearer ([\w+/=.~-]{16,})/gi, looksRandom],
  [/cookie["']?: ?["']?[\w.-]{1,60}=([^\r\n"']{8,})/gi, (value) => /[\w%+/-]{16}/.test(value)],
  [/[?&](?:sig|(?:x-amz-|x-goog-)?signature)=([\w%+/=-]{16,})/gi, looksRandom],
  [
    /[?&;]key=([\w%-]{20,})/g,
    (value) => /[^\W_]{12}/.test(value) && looksGenerated(value) && !HASH.test(value),
  ],
  [new RegExp(`(?:${SECRET_NAME.source})${ASSIGNS.source}${VALUE.source}`, 'gi'), isAssignedSecret],
  [/\b[A-Z][A-Z\d_]{0,60}_KEY(?:=|: )["']?([\w+/=-]{16,})/g, isKeyVariable],
  [/--(?:[a-z][a-z-]{0,30}-)?(?:password|token|secret|api-key) ["']?([^\s"'-][^\s"']{7,})/g, looksGenerated],
  [/<password>([^\s<]{6,})/gi, isLiteral],
  [/add-mask(?:::|\])([^\r\n]+)/gi, isLiteral],
]

/** A line with none of these holds no token of a known shape. */
export const TOKEN_KEYWORDS = TOKENS.flatMap(([keywords]) => keywords.split(' '))

/** A line with none of these, and not both `://` and `@`, holds no secret that we know by its shape. */
export const SHAPE_KEYWORDS = [
  ...TOKEN_KEYWORDS,
  ...['authorization', 'bearer ', 'sig=', 'signature=', 'add-mask', 'PRIVATE KEY', ':\\/\\/', 'key_base'],
  ...[' -u ', '--user ', '-password ', '-token ', '-secret ', 'api-key ', '<password>', '"auth"', '"auth\\'],
  ...['sshpass ', 'login ', 'login\t', 'mysql ', 'mysqldump ', 'mysqladmin ', 'mariadb '],
  ...[
    'password',
    'passwd',
    'passphrase',
    '_pass',
    'pwd',
    '_auth',
    'secret',
    'token',
    'key',
    'cookie',
  ].flatMap((name) => ['=', ' =', '  ', ' :', ':', '"', "'", '\\'].map((after) => name + after)),
]

export function shapedSecrets(text: string, mayHoldToken = true): Span[] {
  const spans: Span[] = []
  for (let match; mayHoldToken && (match = TOKEN.exec(text));) spans.push([match.index, TOKEN.lastIndex])
  for (const [shape, isSecret] of INTRODUCED) {
    for (let match; (match = shape.exec(text));) {
      const value = match[1]!
      if (isSecret(value, match[0].slice(0, -value.length)))
        spans.push([shape.lastIndex - value.length, shape.lastIndex])
    }
  }
  return spans
}
