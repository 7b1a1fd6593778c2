import { couldBeSecret, isSecretName } from './secrets.js'

/** A package can be called `js-tokens`. */
export const VERSION = /^(?:[~^]|[<>]=? ?)?v?\d{1,4}(?:\.(?:\d{1,4}|x)){1,2}(?:$|[-+ ])/
/** A call, a concatenation, a path, a place in a file, or a date. */
const NOT_A_VALUE = /^[\w.]+\($|^[./~:,)]|^\+\w+[+.(]|\.\w{1,4}:\d+|^\d{4}-\d\d-\d\d(?:$|T)/
const WORD = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g
const RUN = /[A-Z]?[a-z]+|[A-Z]+|\d+/g
const UNSPEAKABLE = /[^aeiouy]{5}|^[^aeiouy]{4}$|.{15}/i

/** Not a variable's name, nor masked already. */
export function isLiteral(value: string): boolean {
  return !/^(?:\$[{(A-Z_]|%\w+%|\*+$|\{\{|\[secure\])/.test(value)
}

/** Not a usage text's `<password>`, nor a container's ports. */
export function isTypedPassword(value: string): boolean {
  return isLiteral(value) && couldBeSecret(value) && !/^[<[]|^[\d.]+:[\d:]+(?:\/\w+)?$/.test(value)
}

/** Its letters form no words: case changes and digits come every few characters. */
function isJumbled(value: string): boolean {
  return /^[A-Za-z\d+/=]{12,}$/.test(value) && value.length < (value.match(RUN)?.length ?? 0) * 3.3
}

export function looksRandom(value: string): boolean {
  return /[a-z]/i.test(value) && (/\d/.test(value) || isJumbled(value))
}

/** Made of words and at most one number, as `Uint8Array`, `self.oauth2_token` and `tls-cert-v2` are. */
function readsAsName(value: string): boolean {
  if (value.length > 60 || !/^[a-z][a-z_./:-]*\d{0,5}(?:[a-z_./:-]+|$)$/i.test(value)) return false
  if (/^[a-z]+\d+[a-z]+$/.test(value)) return false
  const words = value.match(WORD)!
  return (
    value.replace(/\d+/, '').length >= words.length * 3.5 && !words.some((word) => UNSPEAKABLE.test(word))
  )
}

/** Base64 may begin as a path or a concatenation does. */
function couldBeValue(value: string): boolean {
  return isLiteral(value) && couldBeSecret(value) && (!NOT_A_VALUE.test(value) || isJumbled(value))
}

/** Random, where a name or a word could stand as well. */
export function looksGenerated(value: string): boolean {
  return value.length >= 8 && couldBeValue(value) && looksRandom(value) && !readsAsName(value)
}

/**
 * Judges what follows a label such as `token: ` or `DB_PASSWORD="`. Source code, parser errors and test names
 * have such labels too, and stay readable. People choose passwords, so words count for those.
 */
export function isAssignedSecret(value: string, label: string): boolean {
  if (!couldBeValue(value)) return false
  const isPassword = /^pass|^pwd=/i.test(label)
  const isQuoted = /["']$/.test(label)
  const isVariable = /^[A-Z_]+(?:=|: )/.test(label)
  if (!isPassword && VERSION.test(value)) return false
  // `group:artifact:version`
  if (label.endsWith(':') && value.includes(':')) return false
  if (!isVariable && !isPassword && !isQuoted) return looksGenerated(value)
  if (!isVariable && /^\D*passw\D*$/i.test(value)) return false
  const isSetting = /^(?:[A-Z][A-Z_]{4,}|password)=/.test(label) || (/^passw/i.test(label) && isQuoted)
  return (isSetting && !/^[a-z_.]+$/.test(value)) || (value.length >= 8 && looksRandom(value))
}

/** `STRIPE_KEY=…` in a dump of the environment, but not `CACHE_KEY=…`. */
export function isKeyVariable(value: string, label: string): boolean {
  return isSecretName(label.replace(/\W+$/, '')) && looksGenerated(value)
}
