import type { Parser } from '../parser.js'
import { isFileName, placeAt } from '../reading/places.js'

const UNFORMATTED: [string, RegExp][] = [
  ['black', /^would reformat (.+)$/],
  ['ruff', /^Would reformat: (.+)$/],
  ['isort', /^ERROR: (.+) Imports are incorrectly sorted/],
  ['rustfmt', /^Diff in (.+?)(?: at line |:)(\d+):$/],
  ['biome', /^(\S+) format ━/],
]

export const formatters: Parser = {
  name: 'formatter',
  keywords: ['would reformat', 'incorrectly sorted', 'Diff in ', ' format ━'],
  trigger: new RegExp(UNFORMATTED.map(([, line]) => line.source).join('|')),
  parse({ input }) {
    const [tool = '', pattern] = UNFORMATTED.find(([, line]) => line.test(input)) ?? []
    const [, file, line] = pattern?.exec(input) ?? []
    const message =
      tool === 'isort' ? 'Imports are incorrectly sorted' : `Not formatted: ${tool} would reformat it`
    return { findings: [{ tool, message, places: [placeAt(file, line)] }] }
  },
}

export const blackSyntax: Parser = {
  name: 'black',
  keywords: ['cannot format '],
  trigger: /^error: cannot format (.{1,400}?): (Cannot parse[^:]{0,60}): (\d+):\d+: *(.*)/,
  parse: ([, file, said = '', line, source = '']) => ({
    findings: [{ message: `${said}: ${source}`, places: [placeAt(file, line)] }],
  }),
}

/** `--check` fails with nothing but `[warn]` lines, so only its closing line makes them failures. */
export const prettier: Parser = {
  name: 'prettier',
  keywords: ['Code style issues', 'when checking code style'],
  trigger: /^(?:\[warn\] Code style issues found|Error occurred when checking code style)/,
  parse(_, at) {
    const files = at.before(1900, ({ text }) => !/^\[(?:warn|error)\]/.test(text)).reverse()
    const findings = files
      .filter(({ text }) => text.startsWith('[warn] ') && isFileName(text))
      .map((line) => ({
        message: 'Code style issues found. Run Prettier with --write to fix.',
        places: [placeAt(line.text.slice('[warn] '.length))],
        telling: [line, at.line],
      }))
    return { findings }
  },
}

export const prettierSyntax: Parser = {
  name: 'prettier',
  keywords: ['[error] '],
  trigger: /^\[error\] ([^:]+): (\w*Error): (.+) \((\d+):\d+\)$/,
  parse: ([, file, type, message = '', line]) => ({
    findings: [{ type, message, places: [placeAt(file, line)] }],
  }),
}
