/** Uncaught errors of Ruby and PHP. */
import type { Format } from '../format.js'
import { shortType } from '../text/error-block.js'
import { framesIn } from '../text/frames.js'
import { placeAt, placesIn } from '../text/places.js'
import { inSequence } from '../text/spellings.js'

export const ruby: Format = {
  name: 'ruby',
  keywords: [':in `', ":in '"],
  trigger: /^(?!from |# )(\S[^:]*|<internal:\S+>):(\d+):in [`'][^']*': (.+)/,
  read([, file, line, said = ''], at) {
    const body = at.indented(200, /^(?:Did you mean|[>\d])/)
    const frames = framesIn(body.filter(({ text }) => text.startsWith('from ')))
    const [, message = said, type] = /^(.*) \(([A-Z][\w:]*)\)$/.exec(said) ?? []
    if (type === undefined && frames.length === 0) return undefined
    const places = [...placesIn(type === 'SyntaxError' ? message : ''), placeAt(file, line), ...frames]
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
    const body = at.matching(200, /^(?:Stack trace:|#\d+ |thrown in |Next |$)/)
    const [, thrown, message = said] = /^Uncaught ([\w\\]+): (.*)/.exec(said) ?? []
    const finding = {
      type: thrown === undefined ? `${kind} error` : shortType(thrown),
      message,
      places: [placeAt(file, line), ...framesIn(body)],
      evidence: [at.line, ...body.slice(0, 4)],
    }
    // With display_errors, the same error goes to both streams.
    const echo = at.atEndOf(body).find(2, ({ text }) => text.endsWith(at.line.text.slice(-40)))
    return { findings: [finding], through: echo ?? body.at(-1) }
  },
}
