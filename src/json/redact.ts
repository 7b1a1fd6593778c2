import { VERSION } from '../log/redaction/guesses.js'
import { STAGE_AT_END } from '../log/redaction/names.js'
import { MASK } from '../log/redaction/spans.js'
import { anyOf } from '../log/regex.js'
import { scanJson } from './scan.js'

const SECRET_NAME = anyOf(
  /(?:pass(?:word|wd|phrase)|secret|token|credential|cookie|authorization)s?$/,
  /(?:api|access|private|secret|signing|encryption|master)keys?$/,
)
/** In a list of headers, the value follows its name. */
const SECRET_HEADER = /^(?:(?:proxy-)?authorization|(?:set-)?cookie|x-api-key)$/i
// Paging handles and token counts are named like credentials, and a bot needs them.
const HARMLESS_NAME = /(?:next|page|continuation|pagination|sync|publickey)token$|pullsecrets$/
const NUMERIC_SECRET_NAME = /(?:password|passwd|secret|apikey)$/

/** An open object or array. */
interface Frame {
  isObject: boolean
  /** The name that the next value goes by. */
  name: string
  /** The name that a member called `value` goes by: the object's own, or that given in its `name`. */
  label: string
  maskedKeys: number
  /** In an array: the item before names a header that holds a secret. */
  afterHeader?: boolean
  /** Of a Kubernetes object. kubectl prints it after the `data`, and the items of a `SecretList` have none. */
  kind?: string
  /** Where the values of its `data` and `stringData` are in the pieces of the result. */
  dataPieces?: number[]
}

/** `DB_PASSWORD_PROD` and `dbPassword` both become `dbpassword`. */
function plainName(name: string): string {
  return name
    .slice(-40)
    .replace(STAGE_AT_END, '')
    .toLowerCase()
    .replace(/[^a-z]/g, '')
}

function isSecretField(name: string, value: string): boolean {
  if (value === '' || !SECRET_NAME.test(name) || HARMLESS_NAME.test(name)) return false
  return !VERSION.test(value) || /pass(?:word|wd|phrase)$/.test(name)
}

/**
 * Redacts keys and values in place, after unescaping, and masks what secret-named fields hold. The result
 * is valid JSON with the same lines. Throws a JsonFault if the text is not JSON.
 */
export function redactJson(text: string, redact: (text: string) => string): string {
  const pieces: string[] = []
  let copied = 0
  const frames: Frame[] = []
  let frame: Frame = { isObject: false, name: '', label: '', maskedKeys: 0 }

  function replace(value: string, start: number, end: number): void {
    pieces.push(text.slice(copied, start), JSON.stringify(value))
    copied = end
  }

  scanJson(text, {
    open(bracket) {
      frames.push(frame)
      frame = { isObject: bracket === '{', name: frame.name, label: frame.name, maskedKeys: 0 }
    },
    close() {
      const isSecret = frame.kind === 'Secret' || frames.at(-2)?.kind === 'SecretList'
      if (isSecret) for (const index of frame.dataPieces ?? []) pieces[index] = `"${MASK}"`
      frame = frames.pop()!
    },
    key(key, start, end) {
      const name = plainName(key)
      frame.name = name === 'value' ? frame.label : name
      const safe = redact(key)
      // Numbered, or a reader would keep only the last of two masked keys.
      if (safe !== key) replace(++frame.maskedKeys > 1 ? `${safe} (${frame.maskedKeys})` : safe, start, end)
    },
    string(value, start, end) {
      const { name } = frame
      if (frame.isObject && (name === 'name' || name === 'key')) frame.label = plainName(value)
      // A list of names, such as the headers that a server allows, has no digits, spaces or `=`.
      const isHeaderValue = frame.afterHeader && /[\d =]/.test(value)
      frame.afterHeader = !frame.isObject && SECRET_HEADER.test(value)
      const safe = isHeaderValue || isSecretField(name, value) ? MASK : redact(value)
      if (name === 'kind') frame.kind = value
      const owner = frames.at(-1)
      const isData = owner?.name === 'data' || owner?.name === 'stringdata'
      if (safe !== value) replace(safe, start, end)
      else if (isData) pieces.push(text.slice(copied, start), text.slice(start, (copied = end)))
      if (isData) (owner.dataPieces ??= []).push(pieces.length - 1)
    },
    literal(word, start, end) {
      if (!/\d/.test(word)) return
      if (NUMERIC_SECRET_NAME.test(frame.name) || redact(word) !== word) replace(MASK, start, end)
    },
  })
  return pieces.join('') + text.slice(copied)
}
