/** Formatters that check files without changing them. */
import type { Format } from '../format.js'
import { isFileName, placeAt } from '../text/places.js'
import { partsOf, triggerFor } from '../text/spellings.js'
import { MAX_REACH } from '../text/lines.js'

/** How each tool names a file that it would change. */
const UNFORMATTED: Record<string, RegExp> = {
  black: /^would reformat (?<file>.+)$/,
  ruff: /^Would reformat: (?<file>.+)$/,
  isort: /^ERROR: (?<file>.+) (?<message>Imports are incorrectly sorted)/,
  rustfmt: /^Diff in (?<file>.+?)(?: at line |:)(?<line>\d+):$/,
  biome: /^(?<file>\S+) format ━/,
  pint: /^⨯ (?<file>\S+\.php) +(?<rules>[a-z].*)/,
  'dart format': /^Changed (?<file>\S+\.dart)$/,
}

export const formatters: Format = {
  name: 'formatters',
  keywords: ['would reformat', 'incorrectly sorted', 'Diff in ', ' format ━', '⨯ ', 'Changed '],
  trigger: triggerFor(Object.values(UNFORMATTED)),
  read({ input }) {
    const [tool, spelling] = Object.entries(UNFORMATTED).find(([, it]) => it.test(input))!
    const { file, line, rules, message } = partsOf(input, spelling) ?? {}
    const usual = `Not formatted: ${tool} would reformat it${rules ? ` (${rules})` : ''}`
    // Dart prints the same when it is not asked to fail.
    const guess = tool === 'dart format' ? 'located-error' : undefined
    return { findings: [{ tool, message: message ?? usual, places: [placeAt(file, line)], guess }] }
  },
}

export const blackSyntax: Format = {
  name: 'black-syntax',
  tool: 'black',
  keywords: ['cannot format '],
  trigger: /^error: cannot format (.{1,400}?): (Cannot parse[^:]{0,60}): (\d+):\d+: *(.*)/,
  read: ([, file, said = '', line, source = '']) => ({
    findings: [{ message: `${said}: ${source}`, places: [placeAt(file, line)] }],
  }),
}

/** `--check` fails with nothing but `[warn]` lines, so only its closing line makes them failures. */
export const prettier: Format = {
  name: 'prettier',
  keywords: ['Code style issues', 'when checking code style'],
  trigger: /^(?:\[warn\] Code style issues found|Error occurred when checking code style)/,
  read(_, at) {
    const files = at.before(MAX_REACH, ({ text }) => !/^\[(?:warn|error)\]/.test(text)).reverse()
    const findings = files
      .filter(({ text }) => text.startsWith('[warn] ') && isFileName(text))
      .map((line) => ({
        message: 'Code style issues found. Run Prettier with --write to fix.',
        places: [placeAt(line.text.slice('[warn] '.length))],
        evidence: [line, at.line],
      }))
    return { findings }
  },
}

export const prettierSyntax: Format = {
  name: 'prettier-syntax',
  tool: 'prettier',
  keywords: ['[error] '],
  trigger: /^\[error\] ([^:]+): (\w*Error): (.+) \((\d+):\d+\)$/,
  read: ([, file, type, message = '', line]) => ({
    findings: [{ type, message, places: [placeAt(file, line)] }],
  }),
}
