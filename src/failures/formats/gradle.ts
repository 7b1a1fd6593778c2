/** Gradle: failed tests of any framework, and its closing account of what went wrong. */
import type { Format } from '../format.js'
import { failedTest, firstParagraph, readError, shortType, type ErrorReport } from '../text/error-block.js'
import { filled, withoutMargin, type Line, joinLines } from '../text/lines.js'
import { filesIn, loneFile, placeAt, placesOn } from '../text/places.js'
import { partsOf } from '../text/spellings.js'
import { closingError } from './jvm.js'

/** By default Gradle prints no message, only `Type at File.java:9` for each exception of a chain. */
const SHORT_FORM = /^(?:Caused by: )?(?<type>[\w.$]+)(?: at (?<file>[\w$-]+\.\w+):(?<line>\d+))?$/

export const gradleTest: Format = {
  name: 'gradle-test',
  tool: 'gradle',
  keywords: [' FAILED'],
  // TestNG's titles start with the names that Gradle gives its suite, or are only `package.Class.method`.
  trigger: /^(?:Gradle suite > Gradle test > )?(?<test>\w[^>]* > .+|\w+\.[\w.$]+(?:[[(].*)?) FAILED$/,
  read({ groups: { test = '' } = {} }, at) {
    const body = at.indented(400)
    const said = filled(body)
    if (said.length === 0 && !/^\S+ > /.test(test)) return undefined
    const error = said.every(({ text }) => SHORT_FORM.test(text))
      ? readShortForm(said, test)
      : readError(body)
    return { findings: [failedTest(test, at.line, error)], through: body.at(-1) }
  },
}

function readShortForm(lines: Line[], test: string): ErrorReport {
  const folder = /^(?:[a-z_\d]+\.)*/.exec(test)?.[0].replaceAll('.', '/') ?? ''
  const chain = lines.map(({ text }) => partsOf(text, SHORT_FORM) ?? {}).reverse()
  const places = chain.flatMap(({ file, line }) =>
    file ? { ...placeAt(folder + file, line), isSuffix: true } : [],
  )
  return { type: shortType(chain[0]?.type ?? ''), message: '', places, evidence: lines }
}

export const gradleBuild: Format = {
  name: 'gradle-build',
  tool: 'gradle',
  keywords: ['* What went wrong'],
  trigger: /^\* What went wrong:$/,
  read(_, at) {
    const body = at.after(60, /^\* (?:Try|Exception is):/)
    const causes = body.filter(({ text }) => /^> (?!A failure occurred while executing)/.test(text))
    // Each cause is indented below its effect, so the first chain ends with the root.
    const next = causes.findIndex(({ indent }, index) => indent <= (causes[index - 1]?.indent ?? -1))
    const chain = next < 0 ? causes : causes.slice(0, next)
    const opening = causes.length > 0 ? causes.slice(0, 3) : body.slice(0, 2)
    const said = chain.length > 3 ? [chain[1]!, chain.at(-1)!] : opening
    const last = said.at(-1)
    const rest = causes.length > 0 && last ? body.slice(body.indexOf(last) + 1) : []
    // A cause such as `2 issues were found:` or `Android resource linking failed` only heads its reasons.
    const reasons = /(?::|failed)$/.test(last?.text ?? '') ? firstParagraph(rest) : []
    const detail = reasons.slice(0, reasons[0]?.text.startsWith('1. ') ? 2 : 1)
    const message = joinLines(withoutMargin([...said, ...detail], /^> |^1\. /))
    const places = [
      ...placesOn(at.before(3)),
      ...loneFile(detail[0]?.text ?? ''),
      ...loneFile(/`([^`]+)` file\b/.exec(rest[0]?.text ?? '')?.[1] ?? ''),
      ...filesIn(message),
    ]
    return closingError({ message, places, evidence: [...said, ...detail, ...body.slice(0, 5)] })
  },
}
