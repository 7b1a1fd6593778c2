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

/** Secrets known by what stands before them. The last group is the secret, and ends the match. */
const INTRODUCED: [shape: RegExp, isSecret: (value: string, match: string) => boolean][] = [
  [/:\/\/[^\s/:@"'<>]{0,200}:([^\s/"'<>]{1,500})(?=@)/g, isLiteral],
  [/:\/\/([\w-]{20,200})(?=(?::x-oauth-basic|:)?@)/g, looksRandom],
  [/authorization["']?[:=] ?["']?(?:bearer|basic|token) ([\w+/=.~-]{8,})/gi, couldBeSecret],
  [/\bbearer ([\w+/=.~-]{16,})/gi, looksRandom],
  [/[?&](?:sig|(?:x-amz-|x-goog-)?signature)=([\w%+/=-]{16,})/gi, looksRandom],
  [
    /(?:passw(?:or)?d|secret|token|(?:api|access|secret|private|account)[_-]?key)\\?["']?(?: ?= ?|: ?)\\?["']?([^\s"'`\\,;&<>(){}[\]]{6,}\(?)/gi,
    isAssignedSecret,
  ],
  [/add-mask(?:::|\])([^\r\n]+)/g, isLiteral],
]

/** A line with none of these, and not both `://` and `@`, holds no secret that we know by its shape. */
export const SHAPE_KEYWORDS = [
  ...TOKENS.flatMap(([keywords]) => keywords.split(' ')),
  ...['authorization', 'bearer ', 'sig=', 'signature=', 'add-mask', 'PRIVATE KEY'],
  ...['password', 'passwd', 'secret', 'token', 'key'].flatMap((name) =>
    ['=', ' =', ':', '"', "'", '\\'].map((after) => name + after),
  ),
]

/** Not a variable's name, nor masked already. */
function isLiteral(value: string): boolean {
  return !/^(?:\$[{(A-Z_]|%\w+%|\*+$|\{\{|\[secure\])/.test(value)
}

function looksRandom(value: string): boolean {
  return /\d/.test(value) && /[a-z]/i.test(value)
}

/** Source code and parser errors also say `token = …` and `token: …`; those stay readable. */
function isAssignedSecret(value: string, match: string): boolean {
  if (!isLiteral(value) || !couldBeSecret(value) || /\($|^[./~:]|\.\w{1,4}:\d+/.test(value)) return false
  const isSetting = /^(?:[A-Z_]+|password)=/.test(match) && !/^[a-z_.]+$/.test(value)
  return isSetting || (value.length >= 8 && looksRandom(value))
}

export function shapedSecrets(text: string): Span[] {
  const spans: Span[] = []
  for (let match; (match = TOKEN.exec(text));) spans.push([match.index, TOKEN.lastIndex])
  for (const [shape, isSecret] of INTRODUCED) {
    for (let match; (match = shape.exec(text));) {
      const value = match[1]!
      if (isSecret(value, match[0])) spans.push([shape.lastIndex - value.length, shape.lastIndex])
    }
  }
  return spans
}
