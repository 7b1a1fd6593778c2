/** Tells the values that are plainly no secret, such as `production`, `1.2.3` or `src/app`, from all others. */
import fs from 'node:fs'
import path from 'node:path'
import { couldBeSecret } from '../log/redaction/guesses.js'
import { isRandomToken } from '../log/redaction/random-tokens.js'
import { randomnessOf } from '../log/redaction/randomness.js'
import { anyOf } from '../log/regex.js'

/** Between the words of a sentence, a command, a list or JSON. */
const BETWEEN_WORDS = /[\s"'`,;|(){}[\]<>]+/
/** Between the names in a path, an address, an option or an assignment. */
const BETWEEN_NAMES = /[/\\:=@]+/
/** As in `$NAME`, `*.ts`, `**bold**` and `failed!`. */
const SIGNS_AROUND_A_WORD = /^[^\p{L}\d/]{1,9}|[^\p{L}\d]{1,9}$/gu
/** In bits. */
const MAX_RANDOMNESS_OF_A_WORD = 10
/** `correct-horse-battery-staple` */
const PASSPHRASE = /^[a-z]+(?:-[a-z]+){3,}$/i

/** Hex is a common form of key too. As a whole value, it is a commit or digest only under a name such as `BASE_SHA`. */
const NAMES_A_DIGEST = /sha|commit|revision|hash|digest|checksum|(?<![a-z])ref(?![a-z])/i
const COMMIT_OR_DIGEST = /^(?:[\da-f]{7,12}|[\da-f]{40}|[\da-f]{64})$/
const NUMBERS_THAT_SAY_WHAT_THEY_ARE = new RegExp(
  anyOf(
    /\bsha\d{1,3}:[\da-f]{40,128}/, // an image's digest
    /\d{4}-\d\d-\d\d(?:T[\d:.]{5,20}Z?)?/, // a date or a time
    /\d{1,4}(?:\.\d{1,6}){1,3}/, // a version, also in `python3.12`
  ),
  'g',
)
const FILE_PATH = anyOf(
  /^(?:[A-Za-z]:)?[\w.-]*(?:[/\\][\w.-]+){2,200}[/\\]?$/, // three names or more: `C:\Windows\system32`
  /^[\w./\\-]+\.[a-z]{1,5}(?::\d+){0,2}$/, // an extension, and perhaps a line: `migrate2026.sh:3`
)
const PLAIN_PIECE = new RegExp(
  anyOf(
    /^\p{L}{0,60}$/u, // `test`, `assembleDebug`
    /^[a-z]{1,5}\d{1,2}[a-z]{0,3}$/, // `x86`, `node20`, `e2e`
    /^[a-z]{1,3}\d{3}$|^\d{1,3}[a-z]{0,5}$/, // `py311`, `256color`
    /^[A-Z][a-z]{0,2}\d{1,5}[a-z]?$/, // `O2`, `Xmx2048m`
    /^[A-Z]{1,5}\d{1,5}$/, // an error's code: `TS2304`
  ),
  'u',
)

/** The words in the value of a variable or an output that may be secret. Anything in `publicText` is not. */
export function doubtfulWords(
  name: string,
  value: string,
  publicText: string,
  env: NodeJS.ProcessEnv,
): string[] {
  // A script or a sentence has punctuation and commits in it. One word alone has no such excuse.
  const isText = /\S\s+\S/.test(value)
  const isPlain = (word: string): boolean =>
    !couldBeSecret(word) ||
    readsPlainly(isText ? word.replace(SIGNS_AROUND_A_WORD, '') : word) ||
    (COMMIT_OR_DIGEST.test(word) && (isText || NAMES_A_DIGEST.test(name))) ||
    publicText.includes(word) ||
    isOnDisk(word, env)
  // What a program prints is the value without its `--password=` or `::add-mask::`, or the full stop after it.
  const words = value
    .split(BETWEEN_WORDS)
    .map((word) => word.replace(/^[\w.:-]{1,100}(?:=|::)(?=[^=])|[.:]$/g, ''))
  return words.filter((word) => !isPlain(word))
}

function readsPlainly(word: string): boolean {
  if (FILE_PATH.test(word)) return !isRandomToken(word)
  // A password in an address, as in `redis://app:swordfish@db`
  if (/:[^/@:]+@(?!sha\d)/.test(word) || PASSPHRASE.test(word)) return false
  const names = word.replace(NUMBERS_THAT_SAY_WHAT_THEY_ARE, '-').split(BETWEEN_NAMES)
  // A port, a line or an id
  const isNumberInPath = (piece: string): boolean => names.length > 1 && /^\d{1,7}$/.test(piece)
  const isPlainPiece = (piece: string): boolean =>
    (PLAIN_PIECE.test(piece) && !isGibberish(piece)) || isNumberInPath(piece)
  return names.every(
    (name) => !isRandomToken(name) && name.split(/[-_.+~]|^\*+|(?<![^-_.])\$/).every(isPlainPiece),
  )
}

/** Letters that form no word, though they are too few for a random token: `xKqPzmWv`. */
function isGibberish(piece: string): boolean {
  return /^[A-Za-z]{8,}$/.test(piece) && randomnessOf(piece) > MAX_RANDOMNESS_OF_A_WORD
}

/** A file of the workspace, a program such as `python3`, or a path that starts in a folder that exists. */
function isOnDisk(word: string, { GITHUB_WORKSPACE = '', PATH = '' }: NodeJS.ProcessEnv): boolean {
  // `/opt/` of `/opt/app/cache`, which a step may be about to fill
  const topFolder = /^(?:[a-z]:)?[/\\][\w.-]+[/\\]/i.exec(word)?.[0]
  if (topFolder) return fs.existsSync(topFolder)
  return [GITHUB_WORKSPACE, ...PATH.split(path.delimiter)].some((folder) =>
    fs.existsSync(path.join(folder, word)),
  )
}
