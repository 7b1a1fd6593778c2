/** The errors of npm itself. */
import type { Finding, Format } from '../format.js'
import { withoutMargin } from '../text/lines.js'
import { placeAt } from '../text/places.js'
import { joinLines } from '../text/wording.js'

const NPM = /^npm (?:error|ERR!)(?: |$)/
const OWN_CODE = /^code E(?!LIFECYCLE)/
const FIELD = /^(?:code|errno|syscall|path|workspace|location|file|signal|A complete log|$)/
const REASON = /^(?:Missing:|Invalid:|peer |notsup (?:Required|Actual)|404 +(?:The req|'))/

/** npm's own errors have a code in letters; a script's exit code only wraps what the script printed. */
export const npm: Format = {
  name: 'npm',
  keywords: ['npm error', 'npm ERR!'],
  trigger: NPM,
  read(_, at) {
    const lines = withoutMargin([at.line, ...at.after(300, ({ text }) => !NPM.test(text))], NPM)
    const end = lines.findIndex(({ text }) => text.startsWith('A complete log'))
    // In `npm ci || npm install`, the second run's errors follow the first's, and only they count.
    if (end >= 0 && OWN_CODE.test(lines[end + 1]?.text ?? '')) return { through: lines[end] }
    const value = (key: string): string | undefined =>
      lines.find(({ text }) => text.startsWith(`${key} `))?.text.slice(key.length + 1)
    const code = value('code')
    const said = lines.filter(({ text }) => !FIELD.test(text))
    const isOwn = /^E(?!LIFECYCLE)/.test(code ?? '') || said[0]?.text.startsWith('Missing script') === true
    const through = lines.at(-1)
    if (said[1]?.text.startsWith('command git ') && said[2]) {
      return { findings: [{ message: said[2].text, evidence: [said[2], ...said] }], through }
    }
    if (!isOwn) {
      const command = lines
        .findLast(({ text }) => text.startsWith('command '))
        ?.text.replace(/^command (?:sh -c )?/, '')
      const message = command === undefined ? joinLines(said.slice(0, 1)) : `npm script failed: ${command}`
      const folder = value('location') ?? value('path')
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
    const words = withoutMargin(
      code === 'E404' && reason[0] && !said[0]?.text.includes(' - PUT ')
        ? reason
        : [...said.slice(0, /\b(?:or|and|the|with)$/.test(said[0]?.text ?? '') ? 2 : 1), ...reason],
      /^(?:ERESOLVE|notarget|engine|notsup|enoent|network|JSON\.parse|\d{3}) /,
    )
    const places =
      code === 'EJSONPARSE' ? [{ ...placeAt(value('path') ?? 'package.json'), onlyIfTracked: true }] : []
    const message = joinLines(words).replace(/^E[A-Z]+: /, '')
    // Only `npm view` says this, with which a script asks whether its version is published already.
    const guess = said[0]?.text.startsWith('404 No match found for version') ? 'error' : undefined
    const evidence = [...words, ...said.slice(0, 8)]
    return { findings: [{ type: code, message, places, evidence, guess }], through }
  },
}
