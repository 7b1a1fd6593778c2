/** The secrets inside a known value, which a program may print alone: a DSN's password, or a field of a key file. */
import { unescape } from 'node:querystring'
import { anyOf } from '../regex.js'
import { textOfBase64 } from './forms.js'
import { couldBeSecret, isLiteral, looksGenerated } from './guesses.js'
import { holdsSecret, isSecretName } from './names.js'
import { randomTokensIn } from './random-tokens.js'

/** Enough for base64 of a Docker config, whose `auth` is base64 of `user:password`. */
const MAX_DEPTH = 3

const USER_AND_PASSWORD = new RegExp(
  anyOf(
    // In a URL. A password that nobody escaped may hold `@` or `/`, so it runs to the `@` before the host.
    /:\/\/[^\s:/"']{0,200}:(?!\d{1,5}[/?])([^\s"]{1,500}?)@(?![^\s"/?,;@]{0,500}@)/,
    // With no scheme, as in Go's `user:password@tcp(db)/shop` and Oracle's `user/password@db`.
    /^(?:jdbc:oracle:\w{1,10}:)?[\w.-]{1,200}[:/](?!\/\/)(\S{1,500})@/,
  ),
  'gm',
)
/** With the sign after it: `"name": `, `name=`, XML's `name>` or .netrc's `password `. */
const FIELD_NAME = /(?<![\w.-])(?<name>[\w.-]{1,80})(?:["']? {0,30}[:=] {0,30}|>|(?<= password) )/g
const FIELD_VALUE = new RegExp(
  anyOf(
    /"((?:[^"\\\n]|\\.){0,20000})"/,
    /'((?:[^'\n]|''){0,20000})'/,
    // ODBC's braces, and the first line of a YAML block.
    /(?<==)\{([^}\n]{0,500})\}/,
    /[|>][-+]?\r?\n +(.+)/,
    // Up to the next field, a comment, a closing tag or the end of the line.
    /(?!(?:true|false|null)\b)([^\s{[].*?)(?=[;&] ?[A-Za-z][\w .-]{0,30}=|,? [a-z_]{1,30}=|, ?["']| #|<\/|[;,]?$)/,
  ),
  'my',
)
/** Names that mean a secret only inside a credential: ODBC's password, and a signed URL's signature. */
const SECRET_FIELD = /^(?:pwd|sig|(?:x-\w+-)?signature)$/i

export function partsOf(value: string, depth = 1): string[] {
  const found = [...passwordsInUrls(value), ...secretFieldsOf(value), ...tokensOf(value)]
  const decoded = textOfBase64(value)
  // Each line of a known value is masked, and most lines of a decoded file are harmless.
  if (decoded !== undefined && !decoded.includes('\n'))
    found.push(decoded, /^[\w.@-]+:(\S+)$/.exec(decoded)?.[1] ?? '')
  const parts = found.filter((part) => part !== value && couldBeSecret(part) && isLiteral(part))
  if (depth > MAX_DEPTH) return parts
  const inner = new Set([...parts, decoded ?? value, value.replace(/\\(["\\])/g, '$1')])
  inner.delete(value)
  return parts.concat([...inner].flatMap((text) => partsOf(text, depth + 1)))
}

/** As written and with their escapes read. One that repeats the user's or the database's name is left out. */
export function passwordsInUrls(value: string): string[] {
  if (!value.includes('@')) return []
  return [...value.matchAll(USER_AND_PASSWORD)].flatMap((match) => {
    const password = capturedBy(match)
    const around =
      match[0].slice(0, -password.length - 1) + value.slice(match.index + match[0].length - 1).slice(0, 200)
    return around.split(/[^\w-]/).includes(password) ? [] : [password, unescape(password)]
  })
}

/** Of JSON, YAML, XML, an INI or dotenv file, a connection string or a URL's query. */
function secretFieldsOf(value: string): string[] {
  const fields: string[] = []
  for (let match; (match = FIELD_NAME.exec(value));) {
    const name = match.groups!.name!.replace(SECRET_FIELD, 'password').replaceAll('.', '_')
    if (!isSecretName(name)) continue
    FIELD_VALUE.lastIndex = FIELD_NAME.lastIndex
    const field = FIELD_VALUE.exec(value)
    if (!field) continue
    FIELD_NAME.lastIndex = FIELD_VALUE.lastIndex
    const text = capturedBy(field).trim()
    if (holdsSecret(name, text)) fields.push(text, field[1] === undefined ? unescape(text) : unquoted(text))
  }
  return fields
}

/** What follows a header's scheme or a user's name, and the generated parts of a URL such as a webhook's. */
function tokensOf(value: string): string[] {
  const afterScheme = /^(?:[\w-]+: )?(?:Bearer|Basic|Token|Bot) (\S+)$/i.exec(value)?.[1]
  if (afterScheme !== undefined) return [afterScheme]
  const afterUser = /^[\w.@-]+:([^\s:/]+)$/.exec(value)?.[1]
  if (afterUser !== undefined) return [afterUser].filter(looksGenerated)
  if (!/^https?:\/\/\S+$/.test(value)) return []
  const user = /\/\/([^:/@]+)(?::[^/@]*)?@/.exec(value)?.[1] ?? ''
  const path = value.replace(/\/\/[^/]*/, '//')
  const generated = randomTokensIn(path).flatMap((span) => path.slice(...span).split('/'))
  return [user, ...generated].filter((part) => part.length >= 16 && looksGenerated(part))
}

/** The one group that took part. */
function capturedBy(match: RegExpMatchArray): string {
  return match.slice(1).find((group) => group !== undefined)!
}

/** YAML's double quotes allow escapes that JSON's do not. */
function unquoted(text: string): string {
  try {
    return JSON.parse(`"${text}"`) as string
  } catch {
    return text
  }
}
