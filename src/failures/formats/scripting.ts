/** Uncaught errors of Ruby, Rake and PHP. */
import type { Format } from '../format.js'
import { readError, shortType } from '../text/error-block.js'
import { frameOf } from '../text/frames.js'
import { placeAt, placesIn } from '../text/places.js'
import { inSequence } from '../text/spellings.js'

export const ruby: Format = {
  name: 'ruby',
  keywords: [':in `', ":in '"],
  trigger: /^(?!from |# )(\S[^:]*|<internal:\S+>):(\d+):in [`'][^']*': (.+)/,
  read([, file, line, said = ''], at) {
    const body = at.after(
      200,
      ({ text, indent }) => text !== '' && indent <= at.line.indent && !/^(?:Did you mean|[>\d])/.test(text),
    )
    const [, message = said, type] = /^(.*) \(([A-Z][\w:]*)\)$/.exec(said) ?? []
    if (type === undefined && !body.some(({ text }) => text.startsWith('from '))) return undefined
    const frames = body.filter(({ text }) => text.startsWith('from '))
    const places = [
      ...placesIn(type === 'SyntaxError' ? message : ''),
      placeAt(file, line),
      ...frames.flatMap(({ text }) => frameOf(text) ?? []),
    ]
    const evidence = [at.line, ...body.slice(0, 6)]
    return { findings: [{ type, message, places, evidence, guess: 'trace' }], through: body.at(-1) }
  },
}

export const php: Format = {
  name: 'php',
  keywords: ['Fatal error: ', 'Parse error: '],
  trigger: inSequence(
    /^(?:PHP )?(?<kind>Fatal|Parse) error: +(?<said>\S.*)/,
    / in (?<file>(?:[A-Z]:)?[^\s:][^:]{0,300}?)(?::| on line )(?<line>\d+)$/,
  ),
  read({ groups: { kind = '', said = '', file, line } = {} }, at) {
    const body = at.after(200, ({ text }) => !/^(?:Stack trace:|#\d+ |thrown in |Next |$)/.test(text))
    const [, thrown, message = said] = /^Uncaught ([\w\\]+): (.*)/.exec(said) ?? []
    const finding = {
      type: thrown === undefined ? `${kind} error` : shortType(thrown),
      message,
      places: [placeAt(file, line), ...body.flatMap(({ text }) => frameOf(text) ?? [])],
      evidence: [at.line, ...body.slice(0, 4)],
    }
    // With display_errors, the same error goes to both streams.
    const echo = at.at(body.at(-1) ?? at.line).find(2, ({ text }) => text.endsWith(at.line.text.slice(-40)))
    return { findings: [finding], through: echo ?? body.at(-1) }
  },
}

export const rake: Format = {
  name: 'rake',
  keywords: ['rake aborted', 'rails aborted'],
  trigger: /^(?:rake|(?:bin\/)?rails) aborted!$/,
  read(_, at) {
    const body = at.after(200, ({ text }) => /^(?:Tasks: |\(See full trace)/.test(text))
    const error = readError(body)
    const confidence = error.message.startsWith('Command failed with status') ? 'wrapper' : 'reported'
    return { findings: [{ ...error, confidence }], through: body.at(-1) }
  },
}
