// Prints the table in src/log/redaction/randomness.ts, from the words of the fixture logs: node scripts/letter-pairs.js
import fs from 'node:fs'

const SYMBOLS = [...'abcdefghijklmnopqrstuvwxyz ']
const files = fs.readdirSync('__tests__', { recursive: true }).filter((file) => file.endsWith('.log'))
const text = files.map((file) => fs.readFileSync(`__tests__/${file}`, 'latin1')).join('\n')
// Hashes have digits, and would pass for words.
const names = text.replace(/\x1b\[[\d;]*m/g, '').match(/(?<![a-z\d])[a-z]{2,}(?![a-z\d])/gi)
const words = names.flatMap((name) => name.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g))

const counts = SYMBOLS.map(() => SYMBOLS.map(() => 0.2))
for (const word of new Set(words.map((word) => ` ${word.toLowerCase()} `))) {
  for (let at = 1; at < word.length; at++) counts[SYMBOLS.indexOf(word[at - 1])][SYMBOLS.indexOf(word[at])]++
}
for (const [index, row] of counts.entries()) {
  const total = row.reduce((sum, count) => sum + count)
  const bits = row.map((count) => Math.min(12, Math.round(Math.log2(total / count))).toString(16))
  console.log(`  '${bits.join('')}', // ${SYMBOLS[index].trim() || 'the start of a word'}`)
}
