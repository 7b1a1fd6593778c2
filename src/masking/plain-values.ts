/** Tells the values that are plainly no secret, such as `production`, `1.2.3` or `src/app`, from all others. */
import fs from 'node:fs'
import path from 'node:path'
import { couldBeSecret } from '../log/redaction/guesses.js'
import { isRandomToken } from '../log/redaction/random-tokens.js'
import { anyOf } from '../log/regex.js'

/** Between the words of a sentence, a command, a list or JSON. */
const BETWEEN_WORDS = /[\s"'`,;|(){}[\]<>]+/
/** Between the names in a path, an address, an option or an assignment. */
const BETWEEN_NAMES = /[/\\:=@]+/
/** `correct-horse-battery-staple` is a passphrase. */
const MAX_WORDS_IN_A_NAME = 3

const NEVER_SECRET = anyOf(
  /^[\da-f]{7,12}$|^[\da-f]{40}$|^[\da-f]{64}$/, // a commit or a digest
  /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\.\w{1,4}$/, // a file of the runner's
  /^\d{4}-\d\d-\d\d(?:T\d\d)?$/, // a date, up to the colon in its time
)
/** `v20.11.1`, or the `3.12` of `python3.12`. */
const VERSION = /\d{1,4}(?:\.\d{1,6}){1,3}/g
const PLAIN_PIECE = anyOf(
  /^(?:[A-Z]?[a-z]{1,20}|[A-Z]{1,20})(?:[A-Z][a-z]{1,20}){0,5}$/, // `test`, `UTF`, `assembleDebug`
  /^[a-z]{0,5}\d{1,3}[a-z]{0,5}$/, // `x86`, `node20`, `256color`, `e2e`
  /^[A-Z][a-z]{0,2}\d{1,5}[a-z]?$/, // `O2`, `Xmx2048m`
)

/** The words of `text` that may be secret. Anything in `publicText` is not. */
export function doubtfulWords(text: string, publicText: string, env: NodeJS.ProcessEnv): string[] {
  return text.split(BETWEEN_WORDS).flatMap((whole) => {
    // The value is what a program prints, without `--password=` or a sentence's full stop.
    const word = whole.replace(/^[\w.-]{1,100}=(?=[^=])|[.:]$/g, '')
    const isPlain =
      !couldBeSecret(word) || readsPlainly(word) || publicText.includes(word) || isOnDisk(word, env)
    return isPlain ? [] : word
  })
}

function readsPlainly(word: string): boolean {
  // A password in an address, as in `redis://app:swordfish@db`
  if (/:[^/@:]+@[^@]*$/.test(word.slice(0, 1000))) return false
  const names = word.split(BETWEEN_NAMES)
  return names.every((name) => NEVER_SECRET.test(name) || isPlainName(name, names.length > 1))
}

function isPlainName(name: string, isInPath: boolean): boolean {
  // A shell's `$NAME` is a name, and a glob's star stands for one.
  const pieces = name
    .replace(/^[$~*]+/, '')
    .replace(VERSION, '-')
    .split(/[-_.+]/)
    .filter(Boolean)
  const isPassphrase = !isInPath && pieces.length > MAX_WORDS_IN_A_NAME && /^[a-z]+(?:-[a-z]+)+$/i.test(name)
  const isNumber = (piece: string): boolean => isInPath && /^\d+$/.test(piece)
  return (
    !isPassphrase &&
    !isRandomToken(name) &&
    pieces.every((piece) => PLAIN_PIECE.test(piece) || isNumber(piece))
  )
}

/** A file, a folder, a list of them, or a program such as `python3`. */
function isOnDisk(word: string, { GITHUB_WORKSPACE = '', PATH = '' }: NodeJS.ProcessEnv): boolean {
  const folders = [GITHUB_WORKSPACE, ...PATH.split(path.delimiter)]
  const exists = (file: string): boolean =>
    folders.some((folder) => fs.existsSync(path.resolve(folder, file)))
  return word
    .split(path.delimiter)
    .some((file) => file.length > 3 && exists(file) && (file === word || path.isAbsolute(file)))
}
