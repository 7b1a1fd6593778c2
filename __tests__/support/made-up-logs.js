// Pieces of logs, for the tests and for fitting the ranker.
const WORDS = 'parser worker module socket layout cursor tunnel window kitten pillow marmot rhythm'.split(' ')

/** Unremarkable lines, no two of them alike. */
export function chatter(count, from = 0) {
  return Array.from({ length: count }, (_, index) => {
    const digits = [...(from + index).toString(WORDS.length).padStart(4, '0')]
    return `visiting ${digits.map((digit) => WORDS[parseInt(digit, WORDS.length)]).join(' ')}`
  })
}

export const typeError = (file, line, message = "Cannot find name 'total'.") =>
  `${file}(${line},1): error TS2304: ${message}`

export const jestFailure = (title, message, ...frames) => [
  `  ● ${title}`,
  '',
  `    ${message}`,
  '',
  ...frames.map((frame) => `      at run (${frame}:3)`),
  '',
]

/** A step as the runner logs it. */
export const step = (script, output, exitCode = 0) => [
  `##[group]Run ${script[0]}`,
  ...script,
  script[0].includes('@') ? 'with:' : 'shell: /usr/bin/bash -e {0}',
  '##[endgroup]',
  ...output.flat(),
  ...(exitCode === 0 ? [] : [`##[error]Process completed with exit code ${exitCode}.`]),
]
