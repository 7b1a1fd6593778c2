/** Errors of shells and make, and programs that a signal ended. */
import type { Finding, Format } from '../format.js'
import { ifTracked, placeAt } from '../text/places.js'
import { inSequence, partsOf, spellings } from '../text/spellings.js'

const SIGNAL = inSequence(
  /^(?:\d+ +)?/, // the process id
  /(?<what>Segmentation fault|Killed|Aborted|Bus error|Illegal instruction|Floating point exception)/,
  /(?: +\(core dumped\))?(?: +(?<command>\S.*))?$/,
)
const COMPILER_OUTPUT =
  /^(?=[^\s:]*[./]|cc1|collect2|clang)[^\s:]+:|^compilation terminated|errors? generated\.$/

export const shell: Format = {
  name: 'shell',
  ...spellings(
    [/^(?<script>[^\s:][^:]{0,200}): (?:line )?(?<line>\d+): +(?<text>\S.*)/, ': line 0', 'sh: 0'],
    [/^(?:\S*\/)?(?:ba|z|da)?sh: (?<text>.+not found.*)/, 'not found'],
  ),
  read({ input, groups: { script = '', line, text = '' } = {} }, at) {
    // A syntax error is followed by a quotation of its line.
    if (text.startsWith('`') || text.startsWith('warning: ')) return {}
    // A script's clean-up stops a server that has died already.
    if (/^kill: .*No such process$/.test(text)) return { through: at.line }
    const isShell = /^(?:\S*\/)?(?:ba|z|da)?sh$/.test(script) || script === ''
    // dash leaves out the word `line`, which makes its errors look like any other program's.
    const isFromShell = input.includes(': line ') || script.endsWith('sh') || text.includes('not found')
    if (!isFromShell || (!isShell && !/[./]/.test(script))) return undefined
    const places = isShell ? [] : [placeAt(script, line)]
    const finding: Finding = signalIn(text) ?? {
      message: text.replace(/: not found$/, ': not found (no such command)'),
      guess: 'shell-error',
    }
    return { findings: [{ ...finding, places }] }
  },
}

export const signal: Format = {
  name: 'signal',
  tool: 'shell',
  keywords: ['Segmentation fault', 'Killed', 'core dumped'],
  trigger: /^(?:Killed|Segmentation fault(?:: 11)?|[\w ]{1,30} \(core dumped\))$/,
  read({ input }) {
    const finding = signalIn(input.replace(': 11', ''))
    return finding && { findings: [finding] }
  },
}

function signalIn(text: string): Finding | undefined {
  const { what, command } = partsOf(text, SIGNAL) ?? {}
  if (what === undefined) return undefined
  const words = what === 'Killed' ? 'Killed, most likely out of memory' : what
  return { message: command === undefined ? words : `${words}: ${command}`, guess: 'crash' }
}

/** A recipe that starts with `-` may fail. Its diagnostics are those just above make's note. */
export const makeIgnored: Format = {
  name: 'make-ignored',
  keywords: [' (ignored)'],
  trigger: /^g?make(?:\[\d+\])?: \[[^\]]+\] Error \d+ \(ignored\)$/,
  read(_, at) {
    const above = at.before(200, (it) => it.indent <= at.line.indent && !COMPILER_OUTPUT.test(it.text))
    return { signals: [{ kind: 'errors-ignored', from: at.atEndOf(above).line.number }], through: at.line }
  },
}

export const make: Format = {
  name: 'make',
  keywords: [': *** '],
  trigger: /^(?:g?make(?:\[\d+\])?|(\S+):(\d+)): \*\*\* (.+)/,
  read([, file, line, said = ''], at) {
    const [, makefile, recipe, result] = /^\[(?:([^:\]]+):(\d+): )?[^\]]*\] (.+)/.exec(said) ?? []
    if (result === undefined) {
      const message = said.replace(/\. {2}Stop\.$/, '')
      const confidence = message.startsWith('Waiting for') ? 'wrapper' : 'reported'
      return { findings: [{ message, confidence, places: [placeAt(file, line)] }] }
    }
    const place = placeAt(makefile, recipe)
    const missing = result === 'Error 127' && at.find(-1, /No such file or directory$/)
    if (missing) {
      const message = `${missing.text} (no such command)`
      return { findings: [{ message, places: [place], evidence: [missing, at.line], guess: 'shell-error' }] }
    }
    // The Makefile may be a generated one.
    const wrapper: Finding = { message: at.line.text, confidence: 'wrapper', places: ifTracked(place) }
    return { findings: [{ ...wrapper, ...signalIn(result) }] }
  },
}
