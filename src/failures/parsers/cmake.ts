import type { Parser } from '../parser.js'
import { placeAt, placesIn } from '../reading/places.js'
import { joined } from '../reading/wording.js'

export const cmake: Parser = {
  name: 'cmake',
  keywords: ['CMake Error'],
  trigger: /^CMake Error(?: at (.+):(\d+)(?: \(\w+\))?| in (.+))?:(?: (.+))?$/,
  parse([, file, line, wholeFile, inline], at) {
    const body = at.indented(60).filter(({ text }) => text !== '')
    const stack = at.at(body.at(-1) ?? at.line).find(3, ({ text }) => text.startsWith('Call Stack'))
    const callers = stack ? at.at(stack).indented(20) : []
    const message = inline ?? joined(body.slice(0, 3))
    const places = [placeAt(file ?? wholeFile, line), ...callers.flatMap(({ text }) => placesIn(text))]
    // It follows from the error that named the missing source.
    const rank = message.startsWith('No SOURCES given') ? 'error' : 'certain'
    return {
      findings: [{ message, places, rank, telling: [at.line, ...body.slice(0, 6)] }],
      through: body.at(-1),
    }
  },
}

const RESULT = /^(?:\d+\/\d+ )?Test +#\d+: (\S+) \.* *(.*)/
const IN_WORDS: [RegExp, string][] = [
  [/SegFault/i, 'crashed with a segmentation fault'],
  [/Timeout/, 'timed out'],
  [/aborted/, 'aborted'],
  [/Not Run/, 'could not be run'],
]

export const ctest: Parser = {
  name: 'ctest',
  keywords: ['***Failed', '***Exception', '***Timeout', '***Not Run'],
  trigger: RESULT,
  parse([, test = '', result = ''], at) {
    if (result.includes('(Disabled)')) return {}
    const output = at.after(
      300,
      ({ text }) => RESULT.test(text) || /^(?:Start +\d+: |\d+% tests passed)/.test(text),
    )
    const again = RESULT.exec(
      at.at(output.at(-1) ?? at.line).find(2, ({ text }) => RESULT.test(text))?.text ?? '',
    )
    if (again?.[1] === test) return { through: output.at(-1) }
    const said = output.filter(({ text }) => text !== '')
    // Output that names a place is left to the parser of its format.
    const verbose = at.before(200, ({ text }) => text !== '' && !/^\d+:/.test(text))
    const isExplained = [...said, ...verbose].some(({ text }) => placesIn(text).length > 0)
    const words = IN_WORDS.find(([sign]) => sign.test(result))?.[1] ?? 'failed'
    const message = `Test ${test} ${words}${said.length > 0 ? `: ${said.at(-1)?.text ?? ''}` : ''}`
    const telling = [at.line, ...said.slice(-4)]
    return { findings: [{ message, test, telling, rank: isExplained ? 'error' : 'certain' }] }
  },
}

export const gtest: Parser = {
  name: 'gtest',
  keywords: [': Failure'],
  trigger: /^(?:(\S.*):(\d+)|unknown file): Failure$/,
  parse([, file, line], at) {
    const body = at.after(60, ({ text }) => gtest.trigger.test(text) || /^\[ +[A-Z]+ +\]/.test(text))
    const run = at.find(-300, ({ text }) => text.includes('[ RUN      ] '))
    const message = joined(body.slice(0, 8))
      .replace(/(?<=\S) Which is: (\S+)/g, ' ($1)')
      .replace(/^Failed (?=\S)/, '')
    const finding = {
      message,
      test: run?.text.slice(run.text.indexOf('] ') + 2),
      places: file === undefined ? [] : [placeAt(file, line)],
      telling: [at.line, ...body.slice(0, 10), ...(run ? [run] : [])],
    }
    return { findings: [finding], through: body.at(-1) }
  },
}
