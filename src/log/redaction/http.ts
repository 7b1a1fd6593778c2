/** Credentials in URLs and in HTTP headers. */
import { couldBeSecret, isLiteral, looksGenerated, looksRandom } from './guesses.js'
import { ASSIGNMENT } from './labels.js'
import { inRow, type SecretShape, secretValue } from './shape.js'

const USER_IN_URL = [
  /:\/\/|:\\\/\\\//,
  // A drive letter is no user: `file://D:\a\node_modules\@scope`.
  /(?![A-Za-z]:\\)[^\s/:?"'<>]{0,200}:/,
  // A port before a query is no password.
  /(?!\d+[?#\\])/,
]
const DATABASE_USER = /(?:sql|postgres|mongodb|srv|rediss?|amqps?):\/\/[^\s/:@]{0,200}:(?!\d+\/)/

/** A list of headers may have it as `{ name: 'Authorization', value: '…' }`. */
const AUTHORIZATION = [/authorization/, /(?:["'], ?["']?value)?/, ASSIGNMENT]
const KNOWN_SCHEME = /(?:bearer|basic|token|api-?key|key|bot|oauth|negotiate|ntlm) $/i
const CREDENTIALS = /[\w+/=.~:|%-]{8,}/
/** As the schemes Digest, OAuth 1 and AWS4 have them: `a="b", c=d`. */
const PARAMETERS = /(?:[\w-]{1,40}=(?:\\?"[^"\s][^"\r\n]{0,500}"|[\w+/;%.~-]+=*)(?:, ?(?=[\w-]{1,40}=))?)+/

const COOKIE_TEXT = String.raw`(?:[^\r\n"'\]\\]|\\/|(?<==)\\?"[\w%+/=.|:-]{1,4000}\\?")+`
const NEXT_ITEM = /\\?["'](?:,? ?|;i:\d+;s:\d+:)\\?["']/
/** In a printed list, the cookies after the first are masked along with it. */
const COOKIES = new RegExp(String.raw`${COOKIE_TEXT}(?:${NEXT_ITEM.source}[\w.-]{1,60}=${COOKIE_TEXT})*`)

/** Not the next word of a sentence such as "Authorization: Basic authentication failed". */
function followsScheme(value: string, label: string): boolean {
  if (value.includes('=') && /[\w+/%-]{16}/.test(value) && looksRandom(value)) return true
  if (!KNOWN_SCHEME.test(label)) return value.length >= 16 && looksGenerated(value)
  return value.length >= 8 && couldBeSecret(value) && !/^(?:auth|credential)[a-z]*[.:]?$/i.test(value)
}

export const HTTP_SHAPES: SecretShape[] = [
  // For the shapes without keywords, the reader of a log looks for lines with both `://` and `@`.
  {
    words: ['@'],
    keywords: [':\\/\\/'],
    // An image's tag before its digest is no password.
    pattern: inRow([...USER_IN_URL, secretValue(/[^\s/"'<>]{1,500}/), /(?=@(?!sha256:))/]),
    isSecret: isLiteral,
  },
  {
    // A database client prints its URL just when an unescaped slash has broken it.
    words: ['@'],
    keywords: [],
    pattern: inRow([DATABASE_USER, secretValue(/[^\s"'<>@]{1,200}/), /(?=@)/]),
    isSecret: isLiteral,
  },
  {
    words: ['@'],
    keywords: [],
    pattern: /:\/\/(?<value>[\w-]{20,200})(?=(?::x-oauth-basic|:)?@)/g,
    isSecret: looksRandom,
  },
  {
    // Go's MySQL driver has no scheme: `user:password@tcp(host)/db`.
    words: ['@tcp(', '@tcp4(', '@tcp6(', '@unix('],
    pattern: /(?<![\w.-])[\w.-]{1,100}:(?!\/\/)(?<value>[^\s"']{1,200})(?=@(?:tcp[46]?|unix)\()/g,
    isSecret: isLiteral,
  },
  {
    words: ['sig=', 'signature='],
    pattern: /[?&](?:sig|(?:x-amz-|x-goog-)?signature)=(?<value>[\w%+/=-]{16,})/gi,
    isSecret: looksRandom,
  },
  {
    words: ['key='],
    pattern: /[?&;]key=(?<value>[\w%-]{20,})/g,
    // A cache's key is made of words or a commit's hash.
    isSecret: (value) => /[^\W_]{12}/.test(value) && looksGenerated(value) && !/[\da-f]{40}/.test(value),
  },
  {
    words: ['authorization'],
    pattern: inRow([...AUTHORIZATION, /[a-z][\w-]{1,30} /, secretValue(PARAMETERS, CREDENTIALS)], 'i'),
    isSecret: followsScheme,
  },
  {
    words: ['authorization'],
    pattern: inRow([...AUTHORIZATION, secretValue(/[\w+/=.~-]{20,}/)], 'i'),
    isSecret: looksGenerated,
  },
  { words: ['bearer '], pattern: /\bbearer (?<value>[\w+/=.~-]{16,})/gi, isSecret: looksRandom },
  {
    words: ['cookie'],
    pattern: inRow([/cookie/, ASSIGNMENT, /[\w.-]{1,60}=/, secretValue(COOKIES)], 'i'),
    isSecret: (value) => /[\w%+/-]{16}/.test(value),
  },
]
