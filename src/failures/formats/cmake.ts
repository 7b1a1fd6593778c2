/** CMake's errors, and failed tests of ctest and GoogleTest. */
import type { Format, Signal } from '../format.js'
import { filled, MAX_REACH, upTo, joinLines, type LineCursor } from '../text/lines.js'
import { placeAt, placesOn } from '../text/places.js'

export const cmake: Format = {
  name: 'cmake',
  keywords: ['CMake Error'],
  trigger: /^CMake Error(?: at (.+):(\d+)(?: \(\w+\))?| in (.+))?:(?: (.+))?$/,
  read([, file, line, wholeFile, inline], at) {
    const body = filled(at.indented(60))
    const stack = at.atEndOf(body).find(3, /^Call Stack/)
    const callers = stack ? at.at(stack).indented(20) : []
    const message = inline ?? joinLines(body.slice(0, 3))
    const places = [placeAt(file ?? wholeFile, line), ...placesOn(callers)]
    // `No SOURCES given` follows from `Cannot find source file` above it, so it is only a guess.
    const guess = message.startsWith('No SOURCES given') ? 'error' : undefined
    const evidence = [at.line, ...body.slice(0, 6)]
    return { findings: [{ message, places, guess, evidence }], through: body.at(-1) }
  },
}

const RESULT = /^(?:\d+\/\d+ )?Test +#(\d+): (\S.{0,300}?) \.*(\*{3}.*| {1,9}Passed.*|(?<=\.)[A-Z].*)/
const IN_WORDS: [RegExp, string][] = [
  [/SegFault/i, 'crashed with a segmentation fault'],
  [/Timeout/, 'timed out'],
  [/aborted/, 'aborted'],
  [/Not Run/, 'could not be run'],
]

export const ctest: Format = {
  name: 'ctest',
  keywords: ['***Failed', '***Exception', '***Timeout', '***Not Run'],
  trigger: RESULT,
  read([, number = '', test = '', result = ''], at) {
    if (!/\*{3}(?:Failed|Exception|Timeout|Not Run)/.test(result)) return undefined
    if (result.includes('(Disabled)')) return {}
    const output = upTo(at.after(300, RESULT), /^(?:Start +\d+: |\d+% tests passed)/)
    // Tests in two folders may have one name, but not one number.
    const attempt = { suite: number }
    const again = resultOfRepeat(at.atEndOf(output), number)
    if (again !== undefined) {
      const signals: Signal[] = again.includes('Passed')
        ? [{ kind: 'passed-on-retry', tests: [test], attempt }]
        : []
      return { signals, through: output.at(-1) }
    }
    const said = filled(output)
    // Output that names a place is left to its own format.
    const verbose = at.matching(-200, /^\d+:|^$/)
    const isExplained = placesOn([...said, ...verbose]).length > 0
    const words = IN_WORDS.find(([sign]) => sign.test(result))?.[1] ?? 'failed'
    const message = `Test ${test} ${words}${said.length > 0 ? `: ${said.at(-1)?.text ?? ''}` : ''}`
    const evidence = [at.line, ...said.slice(-4)]
    return { findings: [{ message, test, attempt, evidence, guess: isExplained ? 'error' : undefined }] }
  },
}

/** With `--repeat`, a failed test starts again at once. With `-j`, other tests' results may come before its next. */
function resultOfRepeat(at: LineCursor, number: string): string | undefined {
  if (/^Start +(\d+): /.exec(at.next)?.[1] !== number) return undefined
  const next = at.find(
    MAX_REACH,
    ({ text }) => RESULT.exec(text)?.[1] === number || text.startsWith('Test project '),
  )
  return RESULT.exec(next?.text ?? '')?.[3]
}

export const gtest: Format = {
  name: 'gtest',
  keywords: [': Failure'],
  trigger: /^(?:(\S.*):(\d+)|unknown file): Failure$/,
  read([, file, line], at) {
    const body = at.after(60, ({ text }) => gtest.trigger.test(text) || /^\[ +[A-Z]+ +\]/.test(text))
    const run = at.find(-300, ({ text }) => text.includes('[ RUN      ] '))
    const message = joinLines(body.slice(0, 8))
      .replace(/(?<=\S) Which is: (\S+)/g, ' ($1)')
      .replace(/^Failed (?=\S)/, '')
    const test = run?.text.slice(run.text.indexOf('] ') + 2)
    const evidence = [at.line, ...body.slice(0, 10), ...(run ? [run] : [])]
    return { findings: [{ message, test, places: [placeAt(file, line)], evidence }], through: body.at(-1) }
  },
}
