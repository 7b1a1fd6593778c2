// Looks for super-linear time in failure finding: first in every regex, then in whole logs of repeated lines.
// Usage: node bench/fuzz-parsers.js [regexes|logs]   Exits 1 if it finds any. Needs a built dist/.
import fs from 'node:fs'
import os from 'node:os'
import ts from 'typescript'
import { digest } from '../dist/lib/index.js'

const SOURCE = new URL('../src/failures/', import.meta.url)
const FIXTURES = new URL('../__tests__/failures/fixtures/', import.meta.url)
const LINE_LENGTH = 4000
const GROWTH = 4
// Linear work grows 4 times and quadratic work 16 times.
const SUSPICIOUS = 9

const read = (folder, ending) =>
  fs
    .readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => fs.readFileSync(new URL(name, folder), 'utf8'))
const logs = read(FIXTURES, '.log')
const run = (log) => digest(log, { exitCode: 1, cwd: os.tmpdir(), env: {} })

let seed = 1
const random = (below) => (seed = (seed * 48271) % 2147483647) % below
const pick = (items) => items[random(items.length)]

/** Each regex literal in the source and each regex that ran, with some lines it was tried on. */
async function regexesWithInputs() {
  const found = new Map()
  const literals = []
  const note = (regex) => {
    const key = String(regex)
    if (!found.has(key)) found.set(key, { regex: new RegExp(regex), matched: [], missed: [''] })
    return found.get(key)
  }
  const visit = (node) => {
    if (ts.isRegularExpressionLiteral(node)) {
      const end = node.text.lastIndexOf('/')
      literals.push(node.text.slice(1, end))
      // A fragment of a larger regex is checked as part of that one.
      const isFragment =
        node.parent.name?.text === 'source' ||
        ts.isArrayLiteralExpression(node.parent) ||
        ['anyOf', 'inSequence'].includes(node.parent.expression?.text)
      if (!isFragment) note(new RegExp(node.text.slice(1, end), node.text.slice(end + 1)))
    }
    ts.forEachChild(node, visit)
  }
  for (const text of read(SOURCE, '.ts')) visit(ts.createSourceFile('', text, ts.ScriptTarget.Latest, true))

  const { exec } = RegExp.prototype
  RegExp.prototype.exec = function (text) {
    const match = exec.call(this, text)
    const inputs = this.sticky ? [] : note(this)[match ? 'matched' : 'missed']
    if (inputs.length < 40 && text.length < 400 && !inputs.includes(text)) inputs.push(text)
    return match
  }
  for (const log of logs) await run(log)
  RegExp.prototype.exec = exec
  // A wording runs in lower case.
  const isOurs = ({ source }) =>
    literals.some(
      (it) => it === source || (it.length > 20 && source.toLowerCase().includes(it.toLowerCase())),
    )
  // Those built from strings spell a line number or a count of tests.
  return [...found.values()].filter(({ regex }) => isOurs(regex) || /\[lL\]ine|tests\? /.test(regex.source))
}

function timeOf(regex, text, tries) {
  let least = Infinity
  for (let turn = 0; turn < tries; turn++) {
    const start = performance.now()
    regex.lastIndex = 0
    for (let left = text.length; regex.test(text) && regex.global && left > 0;) left--
    least = Math.min(least, performance.now() - start)
  }
  return least
}

/** Pumps a piece of a real line, or of the regex itself, up to the longest line a format sees. */
function attack({ regex, matched, missed }) {
  const literal = regex.source
    .replace(/\\[dw]/g, '1')
    .replace(/\\s/g, ' ')
    .replace(/\\S|\(\?[:<=!]+|[\\^$*+?]/g, '')
  const samples = [...matched, ...matched, ...missed.slice(0, 5), ...literal.split('|')]
  for (let turn = 0; turn < 1500; turn++) {
    const sample = pick(samples)
    const at = random(sample.length + 1)
    const piece = pick([
      sample.slice(at, at + 1 + random(4)),
      sample.slice(at, at + random(40)),
      pick(' a1./:('),
    ])
    if (piece === '') continue
    const [start, end] = [
      pick(['', sample.slice(0, at), sample.slice(0, at)]),
      pick(['!', '', sample.slice(at, -1)]),
    ]
    const pumped = (length) => start + piece.repeat(length / piece.length) + end
    if (timeOf(regex, pumped(LINE_LENGTH), 1) < 0.15) continue
    const [short, long] = [1, GROWTH].map((times) => timeOf(regex, pumped(LINE_LENGTH * times), 3))
    if (short > 0.15 && long > short * SUSPICIOUS) return { start, piece, end, ms: short.toFixed(1) }
  }
  return undefined
}

async function checkRegexes() {
  const all = await regexesWithInputs()
  const slow = all.flatMap((item) => {
    const found = attack(item)
    return found ? `${String(item.regex).slice(0, 160)}\n    ${JSON.stringify(found).slice(0, 200)}` : []
  })
  console.log([...slow, `${all.length} regexes, ${slow.length} super-linear`].join('\n'))
  return slow.length
}

/** Repeats a few lines of a real log, so that triggers come with none of what ends their blocks. */
async function checkLogs() {
  const timed = async (lines, count) => {
    const log = Array.from({ length: count }, (_, i) => lines[i % lines.length].replace(/\d+/, i)).join('\n')
    const start = process.cpuUsage()
    await run(log)
    return process.cpuUsage(start).user / 1000
  }
  let slow = 0
  let worst = 0
  for (const log of logs) {
    const lines = log.split('\n')
    const from = Math.max(
      0,
      lines.findLastIndex((line) => /fail|error/i.test(line) && random(2) === 0),
    )
    const piece = lines.slice(from, from + 1 + random(3))
    const short = await timed(piece, 5000)
    const long = await timed(piece, 5000 * GROWTH)
    worst = Math.max(worst, long)
    if (long < 1000 || long < short * SUSPICIOUS) continue
    slow++
    console.log(`${short.toFixed(0)} ms, then ${long.toFixed(0)} ms: ${JSON.stringify(piece).slice(0, 200)}`)
  }
  console.log(
    `${logs.length} logs, ${slow} super-linear; the slowest took ${worst.toFixed(0)} ms for 20,000 lines`,
  )
  return slow
}

const only = process.argv[2]
const slow = (only === 'logs' ? 0 : await checkRegexes()) + (only === 'regexes' ? 0 : await checkLogs())
process.exitCode = slow > 0 ? 1 : 0
