import { InputError } from '../errors.js'

const SECRET_NAME =
  /TOKEN|SECRET|PASSW(?:OR)?D|PASSPHRASE|CREDENTIAL|APIKEY|CONNECTION_?STRING|(?:^|[_-])(?:KEY|PASS|PAT|AUTH|DSN|WEBHOOK|COOKIE)(?:$|[_-])|_PWD$/i
// These say where a secret is or how it is used, and `CACHE_KEY` or `PUBLIC_KEY` are none.
const ABOUT_A_SECRET =
  /[_-](?:FILE|PATH|DIR|SOCK|NAME|USER|USERNAME|TYPE|MODE|METHOD|PROVIDER|HOST|SOURCE|HELPER|PARALLELISM)$|(?<!WEBHOOK)_UR[LI]$|(?:CACHE|PUBLIC|SORT|PRIMARY|PARTITION|PROJECT)_KEY/i
// What test services are set up with. Masking these would blot out ordinary words.
const STOCK_VALUE =
  /^(?:postgres(?:ql)?|mariadb|mongodb|password|secret|example|changeme|default|testing|enabled|disabled|required|optional|localhost|undefined|placeholder|\d{1,7})$/i
const MIN_LENGTH = 6
const MIN_PART_LENGTH = 8

type Environment = Readonly<Record<string, string | undefined>>

/** The values that a caller names, and those of its secret-named variables. */
export function secretsFor(options: { redact?: readonly string[]; env?: Environment }): string[] {
  const { redact = [], env = process.env } = options
  // A lone string would be taken letter by letter, and nothing would be redacted.
  if (typeof redact === 'string' || redact.some((value) => typeof value !== 'string')) {
    throw new InputError('redact must be a list of strings.')
  }
  return [...redact, ...secretsInEnvironment(env)]
}

/** The values of variables whose names say that they are secret. */
export function secretsInEnvironment(env: Environment): string[] {
  return Object.entries(env).flatMap(([name, value = '']) =>
    isSecretName(name) && couldBeSecret(value.trim()) ? [value] : [],
  )
}

export function isSecretName(name: string): boolean {
  return SECRET_NAME.test(name) && !ABOUT_A_SECRET.test(name)
}

export function couldBeSecret(value: string): boolean {
  return value.length >= MIN_LENGTH && !STOCK_VALUE.test(value)
}

/** The single-line texts that give a secret away: its lines, and its base64, URL, JSON and XML forms. */
export function formsOf(secret: string): string[] {
  const value = secret.trim()
  const lines = value.split(/[\r\n]+/).map((line) => line.trim())
  // A lone brace of a JSON key file tells nothing, and would be masked everywhere.
  const plain =
    lines.length === 1 ? lines : lines.filter((line) => line.length > 2 && /[\p{L}\d]/u.test(line))
  const encoded = [...escapedForms(value), ...base64Forms(value), ...base64Forms(`${value}\n`)]
  return [...plain, ...encoded.filter((form) => !/[\r\n]/.test(form))].filter((form) => form.length > 1)
}

function escapedForms(value: string): string[] {
  const json = JSON.stringify(value).slice(1, -1)
  const form = new URLSearchParams({ v: value }).toString().slice(2)
  const url = encodeURIComponent(Buffer.from(value).toString())
  const strictUrl = url.replace(/[!'()*]/g, (char) => `%${hex(char, 2).toUpperCase()}`)
  const unicode = (char: string): string => `\\u${hex(char, 4)}`
  const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }
  return [
    json,
    json.replace(/[^\0-\x7f]/g, unicode),
    json.replace(/[<>&]/g, unicode),
    json.replaceAll('/', '\\/'),
    JSON.stringify(json).slice(1, -1),
    url,
    url.replace(/%../g, (escape) => escape.toLowerCase()),
    strictUrl,
    strictUrl.replaceAll('%2F', '/'),
    form,
    value.replace(/[&<>"]/g, (char) => entities[char]!),
  ]
}

function hex(char: string, digits: number): string {
  return char.charCodeAt(0).toString(16).padStart(digits, '0')
}

/** Alone, wrapped as `base64` and `openssl` wrap it, and at each offset inside a longer text. */
function base64Forms(value: string): string[] {
  const bytes = Buffer.from(value)
  const whole = bytes.toString('base64')
  const wrapped = [/.{1,76}/g, /.{1,64}/g].flatMap((row) => whole.match(row) ?? [])
  const embedded = [0, 1, 2].map((offset) => {
    const text = Buffer.concat([Buffer.alloc(offset), bytes]).toString('base64')
    return text.slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3))
  })
  return [whole, ...wrapped, ...embedded]
    .filter((form) => form.length >= MIN_PART_LENGTH)
    .flatMap((form) => [form, form.replaceAll('+', '-').replaceAll('/', '_')])
}
