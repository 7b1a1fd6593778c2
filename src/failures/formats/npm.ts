import type { Finding, Format } from '../format.js'
import { partsIn, withoutMargin, joinLines } from '../text/lines.js'
import { ifTracked, placeAt } from '../text/places.js'

const NPM = /^npm (?:error|ERR!)(?: |$)/
const OWN_CODE = /^code E(?!LIFECYCLE)/
const FIELD = /^(?:code|errno|syscall|path|workspace|location|file|signal|A complete log|$)/
/** A topic, such as `ERESOLVE`, that npm repeats before each line of a message. */
const TOPIC = /^(?:ERESOLVE|notarget|engine|notsup|enoent|network|need auth|JSON\.parse|\d{3}) /
const REASON = /^(?:Missing:|Invalid:|peer |notsup (?:Required|Actual)|404 +(?:The req|'))/

/** npm's own errors have a code in letters; a script's exit code only wraps what the script printed. */
export const npm: Format = {
  name: 'npm',
  keywords: ['npm error', 'npm ERR!'],
  trigger: NPM,
  read(_, at) {
    const lines = withoutMargin([at.line, ...at.matching(300, NPM)], NPM)
    const end = lines.findIndex(({ text }) => text.startsWith('A complete log'))
    // In `npm ci || npm install`, the second run's errors follow the first's, and only they count.
    if (end >= 0 && OWN_CODE.test(lines[end + 1]?.text ?? '')) return { through: lines[end] }
    const field = (key: string): string | undefined =>
      partsIn(lines, new RegExp(`^${key} (?<value>.+)`)).value
    const code = field('code')
    const said = lines.filter(({ text }) => !FIELD.test(text))
    const isOwn = /^E(?!LIFECYCLE)/.test(code ?? '') || said[0]?.text.startsWith('Missing script') === true
    const through = lines.at(-1)
    if (said[1]?.text.startsWith('command git ') && said[2]) {
      return { findings: [{ message: said[2].text, evidence: [said[2], ...said] }], through }
    }
    if (!isOwn) {
      const { command } = partsIn(lines.toReversed(), /^command (?:sh -c )?(?<command>.+)/)
      const message = command === undefined ? joinLines(said.slice(0, 1)) : `npm script failed: ${command}`
      const folder = field('location') ?? field('path')
      // An install script's output is quoted within these lines, and nowhere else.
      const guess = folder?.includes('node_modules') ? 'error' : undefined
      const finding: Finding = { message, confidence: 'wrapper', guess, evidence: said.slice(0, 5) }
      return { findings: [finding], signals: [{ kind: 'ran-in', folder }], through }
    }
    // In a conflict, the peers above this heading are those that agree.
    const conflict = said.findIndex(({ text }) => text.startsWith('Could not resolve dep'))
    const reason =
      conflict < 0
        ? said.filter(({ text }) => REASON.test(text)).slice(0, 2)
        : said.slice(conflict, conflict + 2)
    const opening = said.slice(0, /\b(?:or|and|the|with)$/.test(said[0]?.text ?? '') ? 2 : 1)
    // These openings only repeat the reason: `404 Not Found - GET …` and `ERESOLVE could not resolve`.
    const isRepeated = reason.length > 0 && /^404 (?!.* - PUT )|^ERESOLVE could not/.test(said[0]!.text)
    const words = withoutMargin(isRepeated ? reason : [...opening, ...reason], TOPIC)
    const places = code === 'EJSONPARSE' ? ifTracked(placeAt(field('path') ?? 'package.json')) : []
    const message = joinLines(words).replace(/^E[A-Z]+: /, '')
    // A script that asks `npm view` whether its version is published expects this error.
    const guess = said[0]?.text.startsWith('404 No match found for version') ? 'error' : undefined
    const evidence = [...words, ...said.slice(0, 8)]
    return { findings: [{ type: code, message, places, evidence, guess }], through }
  },
}
