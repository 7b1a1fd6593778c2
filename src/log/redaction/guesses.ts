/** Whether a text that nobody named as a secret looks like one, or like a word, a name or a path. */

/** A package can be called `js-tokens`, so what follows such a label may be its version. */
export const VERSION = /^(?:[~^]|[<>]=? ?)?v?\d{1,4}(?:\.(?:\d{1,4}|x)){1,2}(?:$|[-+ ])/

/** The start of a path, such as `/home/`, `./keys/` or `C:\`. */
export const PATH = /^(?:[~.]{0,2}\/[\w.-]?[a-z_.-]{2,20}\/|[A-Za-z]:[\\/])/

/** What test services are set up with. Masking these would blot out ordinary words. */
const STOCK_VALUES = new Set([
  ...['postgres', 'postgresql', 'mariadb', 'mongodb', 'rabbitmq', 'elastic', 'minioadmin', 'localhost'],
  ...['password', 'secret', 'example', 'changeme', 'default', 'testing', 'undefined', 'placeholder'],
  ...['enabled', 'disabled', 'required', 'optional', 'production', 'development', 'staging'],
])
const MIN_LENGTH = 6

/** A call, a concatenation, a path, a place in a file, or a date. */
const NOT_A_VALUE = /^[\w.]+\($|^[./~:,)]|^\+\w+[+.(]|\.\w{1,4}:\d+|^\d{4}-\d\d-\d\d(?:$|T)/
const WORD = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g
const WORD_OR_NUMBER = /[A-Z]?[a-z]+|[A-Z]+|\d+/g
const UNSPEAKABLE = /[^aeiouy]{5}|^[^aeiouy]{4}$|.{15}/i

export function couldBeSecret(value: string): boolean {
  return value.length >= MIN_LENGTH && !STOCK_VALUES.has(value.toLowerCase()) && !/^\d{1,7}$/.test(value)
}

/** Not a variable's name, nor masked already. */
export function isLiteral(value: string): boolean {
  return !/^(?:\$[{(A-Z_]|%\w+%|\*+$|\{\{|\[(?:secure|MASKED|REDACTED)\])/.test(value)
}

/** Not a usage text's `<password>`, nor a container's ports. */
export function isTypedPassword(value: string): boolean {
  return isLiteral(value) && couldBeSecret(value) && !/^[<[]|^[\d.]+:[\d:]+(?:\/\w+)?$/.test(value)
}

/** Its letters form no words: case changes and digits come every few characters. */
export function isJumbled(value: string): boolean {
  return /^[A-Za-z\d+/=]{12,}$/.test(value) && value.length < (value.match(WORD_OR_NUMBER)?.length ?? 0) * 3.3
}

export function looksRandom(value: string): boolean {
  return /[a-z]/i.test(value) && (/\d/.test(value) || isJumbled(value))
}

/** Made of words and at most one number, as `Uint8Array`, `self.oauth2_token` and `tls-cert-v2` are. */
export function readsAsWords(value: string): boolean {
  if (value.length > 60 || !/^[a-z][a-z_./:-]*\d{0,5}(?:[a-z_./:-]+|$)$/i.test(value)) return false
  if (/^[a-z]+\d+[a-z]+$/.test(value)) return false
  const words = value.match(WORD)!
  return (
    value.replace(/\d+/, '').length >= words.length * 3.5 && !words.some((word) => UNSPEAKABLE.test(word))
  )
}

/** Not source code, a path or a date. Base64 may begin as those do. */
export function couldBeValue(value: string): boolean {
  return isLiteral(value) && couldBeSecret(value) && (!NOT_A_VALUE.test(value) || isJumbled(value))
}

/** Random enough to be masked where a name or a word could stand as well. */
export function looksGenerated(value: string): boolean {
  return value.length >= 8 && couldBeValue(value) && looksRandom(value) && !readsAsWords(value)
}
