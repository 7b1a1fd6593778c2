// Makes other runs' logs from a failing one: some that fail in another way, and some that differ only as two runs of
// the same code do. The tests and bench/base.js compare each with the original. Nothing here uses logwich's own rules.

/** A log without colour and the runner's timestamps. */
export const plainLog = (text) =>
  text
    .replace(/\x1b\[[\d;]*[A-Za-z]/g, '')
    .replace(/^\ufeff?\d{4}-\d\d-\d\dT[\d:.]{16}Z ?/gm, '')
    .replaceAll('\r\n', '\n')

const nextDigit = (text) => text.replace(/\d(?!.*\d)/, (digit) => (Number(digit) + 3) % 10)
const COMPARES = /expect|assert|want|got\b|received|actual|^\s*(?:E\s+)?[-+] /i
/** A number that is no line number, id or timing; or a quoted text. */
const VALUE =
  /(?<![\w.:/-]|line |column |\.\w+\(|\d,)\d+(?![\w:/-]|\.\d| ?m?s\b)|(?<=['"`‘])[\w ]+(?=['"`’])/g
const DIFF_LINE = /^\s*(?:E\s+)?[-+] +\S/
const CARETS = /^[\s|│]*\^[\^~]*\s*$/
const FURTHER_FAILURES = [
  'make: *** [Makefile:9: size] Error 1',
  'npm error Lifecycle script `size` failed with error:',
  'error: src/new.py has no licence header',
  'the bundle has 120 kB, and 100 kB are allowed',
]

/** For each kind of change, the logs that have one change of that kind. `failure` is the first of the log. */
export function failingOtherwise(log, { message, logRange }) {
  const lines = log.split('\n')
  const inReport = lines.map((_, index) => index).slice(logRange.from - 1, logRange.to)
  const withLine = (index, ...replacement) => lines.toSpliced(index, 1, ...replacement).join('\n')
  // In a job's log, the step's output lies between the runner's echo and its verdict.
  const start = lines.slice(0, logRange.from).lastIndexOf('##[endgroup]') + 1
  const verdict = lines.findIndex(
    (line, index) => index >= logRange.to && line.startsWith('##[error]Process'),
  )
  const end = verdict < 0 ? lines.length : verdict
  const isRunStep = start === 0 || verdict >= 0
  const values = new Set(message.replace(/ \(at [^()]+\)$/, '').match(VALUE))
  const givesValues = (line) => COMPARES.test(line) || line.includes(message.slice(0, 20))
  return {
    value: inReport
      .filter((index) => givesValues(lines[index]))
      .flatMap((index) =>
        [...lines[index].matchAll(VALUE)]
          .filter(
            ({ 0: value, index: at }) => values.has(value) && !/^\s*>? *$/.test(lines[index].slice(0, at)),
          )
          .map(({ 0: value, index: at }) => {
            const other = /^\d+$/.test(value) ? Number(value) + 1 : `${value}x`
            return withLine(index, lines[index].slice(0, at) + other + lines[index].slice(at + value.length))
          }),
      ),
    diff: inReport
      .filter((index) => DIFF_LINE.test(lines[index]))
      .flatMap((index) => {
        const line = lines[index]
        return [withLine(index), withLine(index, `${line}x`), withLine(index, line, `${line}x`)]
      }),
    assertion: inReport
      .filter((index) => /^\s*> +\S/.test(lines[index]) || CARETS.test(lines[index + 1] ?? ''))
      .filter((index) => /\w/.test(lines[index]))
      .map((index) => withLine(index, `${lines[index]} && other`)),
    command: isRunStep
      ? FURTHER_FAILURES.flatMap((line) => [start, end].map((at) => lines.toSpliced(at, 0, line).join('\n')))
      : [],
  }
}

const TIMING = /(?<![\w.])(?:\d+\.\d+ ?(?:m?s|sec|seconds?)|\d+ ?ms)\b|duration_ms:? [\d.]+/g
const CLOCK = /\b\d\d:\d\d:\d\d\b|\d\d_\d\d_\d\d_\d+Z/g
const LINE_NUMBER = [
  /(?<=\w\.[a-z]{1,5}(?::|:\[|", line |:line | line )|Makefile:)\d+/g, // after a file's name
  /(?<=\w\.[a-z]{1,5}\()\d+(?=,\d+\):)/g, // tsc's and MSBuild's
  /(?<=^ *>? *)\d+(?= ?[|│]|:\d+ )/gm, // before a line of code, or a linter's row
]

/** For each thing that varies between runs, the log with other values of it. Undefined if the log has none. */
export function sameFailureAgain(log, failures) {
  const isSetting = (line) => /timeout/i.test(line) || (COMPARES.test(line) && !/[✓✔✕✖×]/.test(line))
  const changes = {
    timings: (text) =>
      text.replace(/.+/g, (line) =>
        isSetting(line) ? line : line.replace(TIMING, nextDigit).replace(CLOCK, nextDigit),
      ),
    folders: (text) =>
      text
        .replaceAll('/home/runner/work/app/app', '/srv/ci/_work/shop/shop')
        .replace(/(?<=\/tmp\/)[\w-]{6,}/g, nextDigit),
    ports: (text) => text.replace(/(?<=(?:localhost|127\.0\.0\.1):)\d{5}/g, nextDigit),
    lines: (text) => LINE_NUMBER.reduce((rest, number) => rest.replace(number, (it) => Number(it) + 7), text),
    order: (text) => withTestsSwapped(text, failures),
  }
  const changed = Object.entries(changes).map(([kind, change]) => [kind, change(log)])
  const all = Object.values(changes).reduceRight((text, change) => change(text), log)
  return { ...Object.fromEntries(changed.filter(([, text]) => text !== log)), all }
}

function withTestsSwapped(log, failures) {
  const [first, second] = failures
    .filter(({ tests, file }) => tests.length > 0 && file === failures[0].file)
    .map(({ logRange }) => logRange)
    .sort((a, b) => a.from - b.from)
  if (!second || first.to >= second.from) return log
  const cuts = [0, first.from - 1, first.to, second.from - 1, second.to, Infinity]
  const parts = [0, 3, 2, 1, 4].map((part) => log.split('\n').slice(cuts[part], cuts[part + 1]))
  return parts.flat().join('\n')
}
