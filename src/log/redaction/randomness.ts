/**
 * Tells generated text from words and names. Each character of ordinary text costs some bits, given the one before it:
 * `th` is cheap, `qZ` and `k3` are dear. A generator spends the same on all, so text that costs more is generated.
 */

/** The bits, in hex, for each of a to z and for the word's end to follow a letter. From scripts/letter-pairs.js. */
const LETTER_PAIRS = [
  '5544875c5a6353c5a3435678695', // a
  '3657488846b26b46b4453bb85b4', // b
  '395a39a459447c27c553598a7a4', // c
  '5886297c3c859759c65857cc791', // d
  '5743666889955395733587858c2', // e
  '4b87337b2bb4683bb5654bbb6b3', // f
  '5b7b375549b68457b458589b771', // g
  '37b82bbb3bb68b37b4646bbb7b3', // h
  '6545555ccc8452369543a6c6c66', // i
  '386528886868683888283688884', // j
  '6aa6266a3aa6a67aaa356a6a6a2', // k
  '4975289c3ac3a737c855579c4c3', // l
  '3687289b39765943b95669bb9b3', // m
  '4944463948677657a843668a7a3', // n
  '5645766a67644255a35545588a5', // o
  '3977389759837834c3545cc85c3', // p
  '588888888884888888881888883', // q
  '3766276c4c675538c554579c5c3', // r
  '695937954c7777559843588a6c2', // s
  '4c5728a439c68847c4466c895c2', // t
  '5456575b4bb45274b333b8b9bb6', // u
  '3a76177a2aaa776aaa7a5aaa7a4', // v
  '3a673aa43a67a43aa3477a6aaa3', // w
  '594736973999799399739995792', // x
  '6768588a5aa55464a845aa77881', // y
  '588818883888885888888888583', // z
  '4534455647745554843456598ac', // the start of a word
]
const WORD_EDGE = 26

function letterBits(before: number, letter: number): number {
  return parseInt(LETTER_PAIRS[before]![letter]!, 16)
}

function signBits(sign: string): number {
  if (/[ _./-]/.test(sign)) return 3
  return /[:=,()[\]"'\\]/.test(sign) ? 5.5 : /[;<>{}]/.test(sign) ? 7.5 : 10
}

const CHARACTERS = Array.from({ length: 128 }, (_, code) => {
  const char = String.fromCharCode(code)
  const kind = /[a-z]/.test(char)
    ? 'lower'
    : /[A-Z]/.test(char)
      ? 'upper'
      : /\d/.test(char)
        ? 'digit'
        : 'sign'
  const letter = /[a-z]/i.test(char) ? (code & 31) - 1 : WORD_EDGE
  return { kind, letter, bits: kind === 'sign' ? signBits(char) : 0 }
})
type Character = (typeof CHARACTERS)[number]

function bitsOf(before: Character, next: Character): number {
  const endOfWord = before.letter === WORD_EDGE ? 0 : letterBits(before.letter, WORD_EDGE)
  if (next.kind === 'sign') return endOfWord + next.bits
  if (next.kind === 'digit') return endOfWord + { digit: 4, sign: 5, lower: 7, upper: 7 }[before.kind]!
  const startOfWord = letterBits(WORD_EDGE, next.letter)
  if (before.kind === 'sign') return startOfWord + (next.kind === 'upper' ? 2 : 1)
  if (before.kind === 'digit') return startOfWord + 3.5
  if (before.kind === 'lower' && next.kind === 'upper') return endOfWord + startOfWord + 2
  return letterBits(before.letter, next.letter) + (before.kind === 'upper' ? 0.7 : 0)
}

let pairBits: Float32Array | undefined

/** The bits for each pair of ASCII characters, at `before * 128 + next`. */
export function bitsOfPairs(): Float32Array {
  return (pairBits ??= Float32Array.from(
    CHARACTERS.flatMap((before) => CHARACTERS.map((next) => bitsOf(before, next))),
  ))
}

const ALPHABETS: [members: RegExp, size: number][] = [
  [/[a-z]/, 26],
  [/[A-Z]/, 26],
  [/\d/, 10],
  // Base64's two signs, and all others.
  [/[+/_-]/, 2],
  [/[^\w+/-]/, 28],
]

/** How many bits more an ASCII text costs as ordinary text than as a draw from its alphabets. Below 0 for words. */
export function randomnessOf(text: string): number {
  const pairs = bitsOfPairs()
  let bits = 0
  for (let at = 0, before = 32; at < text.length; before = text.charCodeAt(at++)) {
    bits += pairs[before * 128 + text.charCodeAt(at)]!
  }
  const size = ALPHABETS.reduce((sum, [members, count]) => sum + (members.test(text) ? count : 0), 0)
  return bits - text.length * Math.log2(Math.max(size, 32))
}
