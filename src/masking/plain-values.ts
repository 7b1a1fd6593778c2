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

/** Hex is a common form of key too, so it is a commit or a digest only under a name such as `BASE_SHA`. */
const NAMES_A_DIGEST = /sha|commit|revision|hash|digest|checksum|(?<![a-z])ref(?![a-z])/i
const HEX = /^[\da-f]{7,128}$/
const NUMBERS_THAT_SAY_WHAT_THEY_ARE = new RegExp(
  anyOf(
    /\bsha\d{1,3}:[\da-f]{40,128}/, // an image's digest
    /\d{4}-\d\d-\d\d(?:T[\d:.]{5,20}Z?)?/, // a date or a time
    /\d{1,4}(?:\.\d{1,6}){1,3}/, // a version, also in `python3.12`
  ),
  'g',
)
/** Three names or more, such as `C:\Windows\system32`, and nothing that an address or base64 would add. */
const FILE_PATH = /^(?:[a-z]:)?[\w.-]*(?:[/\\][\w.-]+){2,200}[/\\]?$/i
const PLAIN_PIECE = anyOf(
  /^(?:[A-Z]?[a-z]{1,20}|[A-Z]{1,20})(?:[A-Z][a-z]{1,20}){0,5}[A-Z]{0,3}$/, // `test`, `UTF`, `assembleDebug`, `OrderIT`
  /^[a-z]{0,5}\d{1,3}[a-z]{0,5}$/, // `x86`, `node20`, `256color`, `e2e`
  /^[A-Z][a-z]{0,2}\d{1,5}[a-z]?$/, // `O2`, `Xmx2048m`
)

/** The words in the value of a variable or an output that may be secret. Anything in `publicText` is not. */
export function doubtfulWords(
  name: string,
  value: string,
  publicText: string,
  env: NodeJS.ProcessEnv,
): string[] {
  const isPlain = (word: string): boolean =>
    !couldBeSecret(word) ||
    readsPlainly(word) ||
    (HEX.test(word) && NAMES_A_DIGEST.test(name)) ||
    publicText.includes(word) ||
    isOnDisk(word, env)
  // What a program prints is the value without its `--password=`, or the full stop after it.
  const words = value.split(BETWEEN_WORDS).map((word) => word.replace(/^[\w.-]{1,100}=(?=[^=])|[.:]$/g, ''))
  return words.filter((word) => !isPlain(word))
}

function readsPlainly(word: string): boolean {
  // A password in an address, as in `redis://app:swordfish@db`
  if (/:[^/@:]+@(?!sha\d)/.test(word)) return false
  const names = word.replace(NUMBERS_THAT_SAY_WHAT_THEY_ARE, '-').split(BETWEEN_NAMES)
  if (FILE_PATH.test(word)) return !isRandomToken(word)
  return names.every((name) => isPlainName(name, names.length > 1))
}

function isPlainName(name: string, isInPath: boolean): boolean {
  // As in `$NAME`, `*.ts`, `failed!` and `HEAD~1`
  const pieces = name.replace(/^[$*]{1,2}|(?<=^[a-z]+)[!?]$/g, '').split(/[-_.+~]/)
  const isPassphrase = !isInPath && pieces.length > MAX_WORDS_IN_A_NAME && /^[a-z]+(?:-[a-z]+)+$/i.test(name)
  const isPlainPiece = (piece: string): boolean =>
    piece === '' || PLAIN_PIECE.test(piece) || (isInPath && /^\d{1,7}$/.test(piece))
  return !isPassphrase && !isRandomToken(name) && pieces.every(isPlainPiece)
}

/** A file of the workspace, a program such as `python3`, or a place in a folder that exists, alone or in a list. */
function isOnDisk(word: string, { GITHUB_WORKSPACE = '', PATH = '' }: NodeJS.ProcessEnv): boolean {
  const folders = [GITHUB_WORKSPACE, ...PATH.split(path.delimiter)]
  // The first folder of `/opt/app/cache`, which a step may be about to fill
  const topFolder = /^(?:[a-z]:)?[/\\][\w.-]+[/\\]/i.exec(word)?.[0]
  return topFolder
    ? fs.existsSync(topFolder)
    : folders.some((folder) => fs.existsSync(path.join(folder, word)))
}
