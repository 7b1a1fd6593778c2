import type { Finding, Parser } from '../parser.js'
import type { Line } from '../reading/cursor.js'
import { placeAt } from '../reading/places.js'

const SIGNAL =
  /^(?:\d+ +)?(Segmentation fault|Killed|Aborted|Bus error|Illegal instruction|Floating point exception)(?: +\(core dumped\))?(?: +(\S.*))?$/

const COMPILER_OUTPUT =
  /^(?=[^\s:]*[./]|cc1|collect2|clang)[^\s:]+:|^compilation terminated|errors? generated\.$/

export const shell: Parser = {
  name: 'shell',
  keywords: [': line 0', 'not found', 'sh: 0'],
  trigger: /^([^\s:][^:]{0,200}): (?:line )?(\d+): (.+)|^(?:\S*\/)?(?:ba|z|da)?sh: (.+not found.*)/,
  parse([, script = '', line, said, bare], at) {
    const text = said ?? bare ?? ''
    // A syntax error is followed by a quotation of its line.
    if (text.startsWith('`') || text.startsWith('warning: ')) return {}
    const isShell = /^(?:\S*\/)?(?:ba|z|da)?sh$/.test(script) || script === ''
    if (!isShell && !/[./]/.test(script)) return undefined
    const places = isShell ? [] : [placeAt(script, line)]
    const finding: Finding = crash(text) ?? {
      message: text.replace(/: not found$/, ': not found (no such command)'),
      rank: 'shell',
    }
    return { findings: [{ ...finding, places, telling: [at.line] }] }
  },
}

export const signal: Parser = {
  name: 'shell',
  keywords: ['Segmentation fault', 'Killed', 'core dumped'],
  trigger: /^(?:Killed|Segmentation fault(?:: 11)?|[\w ]{1,30} \(core dumped\))$/,
  parse({ input }) {
    const finding = crash(input.replace(': 11', ''))
    return finding && { findings: [finding] }
  },
}

function crash(text: string): Finding | undefined {
  const [, what, command] = SIGNAL.exec(text) ?? []
  if (what === undefined) return undefined
  const words = what === 'Killed' ? 'Killed, most likely out of memory' : what

  return { message: command === undefined ? words : `${words}: ${command}`, rank: 'crash' }
}

export const shellcheck: Parser = {
  name: 'shellcheck',
  keywords: ['^ SC0000', '- SC0000'],
  trigger: /^\^-*\^? (SC\d+)(?: \(\w+\))?: (.+)/,
  parse([, type, message = ''], at) {
    const header = at.find(-20, ({ text }) => text.startsWith('In '))
    const [, file, line] = /^In (.+) line (\d+):$/.exec(header?.text ?? '') ?? []
    if (!header || file === undefined) return undefined
    const telling = [header, ...at.at(header).after(1), at.line]
    return { findings: [{ type, message, places: [placeAt(file, line)], telling }] }
  },
}

/** A recipe that starts with `-` may fail. Its diagnostics are those just above make's note. */
export const makeIgnored: Parser = {
  name: 'make',
  keywords: [' (ignored)'],
  trigger: /^g?make(?:\[\d+\])?: \[[^\]]+\] Error \d+ \(ignored\)$/,
  parse(_, at) {
    const isDiagnostic = ({ text, indent }: Line): boolean =>
      indent > at.line.indent || COMPILER_OUTPUT.test(text)
    const first = at.before(200, (line) => !isDiagnostic(line)).at(-1) ?? at.line
    return { ignoredBelow: first.number - 1, through: at.line }
  },
}

export const make: Parser = {
  name: 'make',
  keywords: [': *** '],
  trigger: /^(?:g?make(?:\[\d+\])?|(\S+):(\d+)): \*\*\* (.+)/,
  parse([, file, line, said = ''], at) {
    const [, makefile, recipe, result] = /^\[(?:([^:\]]+):(\d+): )?[^\]]*\] (.+)/.exec(said) ?? []
    if (result === undefined) {
      const message = said.replace(/\. {2}Stop\.$/, '')
      const rank = message.startsWith('Waiting for') ? 'wrapper' : 'certain'
      return { findings: [{ message, rank, places: file === undefined ? [] : [placeAt(file, line)] }] }
    }
    const places = makefile === undefined ? [] : [{ ...placeAt(makefile, recipe), doubtful: true }]
    const missing =
      result === 'Error 127'
        ? at.find(-1, ({ text }) => text.endsWith('No such file or directory'))
        : undefined
    const cause = missing
      ? { message: `${missing.text} (no such command)`, telling: [missing, at.line] }
      : crash(result)
    return {
      findings: [
        { message: at.line.text, rank: 'wrapper', places, ...cause, ...(missing && { rank: 'shell' }) },
      ],
    }
  },
}
