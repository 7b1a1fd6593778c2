/** git's own failures. A script may pull and push again, or resolve a conflict, so each is only a guess. */
import type { Format } from '../format.js'
import { withoutMargin, joinLines } from '../text/lines.js'
import { placeAt } from '../text/places.js'

const HINT = /^hint: ?/
const PUSHED = /^(?:\+ )?[\da-f]{7,40}\.{2,3}[\da-f]{7,40} +\S+ -> (?!origin\/)/
const COMMITTED = /^\[\S+ (?:HEAD )?[\da-f]{7,40}\] |^Successfully rebased/
/** A push or commit that works within this many lines shows that the script got past the failure. */
const LINES_TO_RECOVER = 30

/** A refused push says why in a hint below it, or in what the remote said above it. */
export const gitPush: Format = {
  name: 'git-push',
  tool: 'git',
  keywords: ['rejected] '],
  trigger: /^! (?<refusal>\[(?:remote )?rejected\] .+)/,
  read({ groups: { refusal = '' } = {} }, at) {
    const refused = at.find(10, /^error: failed to push/)
    if (!refused) return undefined
    const pushed = at.find(LINES_TO_RECOVER, PUSHED)
    const hints = at.at(refused).matching(10, HINT)
    const through = hints.at(-1) ?? refused
    if (pushed && pushed.number > refused.number) return { through }
    const remote = at.matching(-20, /^(?:remote:|To |! )/)
    const said = remote.findLast(({ text }) => /^remote: (?:error|fatal)\b/i.test(text))
    const [hint = ''] = joinLines(withoutMargin(hints, HINT)).split('. ')
    const reason = said?.text.replace(/^remote: \w+:? */, '') ?? hint
    const message = reason === '' ? refusal : `${refusal}: ${reason}`
    const evidence = [at.line, ...(said ? [said] : hints)]
    return { findings: [{ message, guess: 'error', evidence }], through }
  },
}

export const gitConflict: Format = {
  name: 'git-conflict',
  tool: 'git',
  keywords: ['CONFLICT ('],
  trigger: /^CONFLICT \([\w/ ]+\): (?<message>Merge conflict in (?<file>.+)|.+)/,
  read({ groups: { message = '', file } = {} }, at) {
    if (at.find(LINES_TO_RECOVER, COMMITTED)) return { through: at.line }
    return { findings: [{ message, places: [placeAt(file)], guess: 'located-error' }] }
  },
}
