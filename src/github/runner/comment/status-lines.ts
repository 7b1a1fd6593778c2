// The lines that give a comment's status: fixed, flaky, as of which commit, or outdated. GitHub shortens and
// links a bare commit id.
import { code, link } from '../../../report/markdown/syntax.js'
import type { Marker } from './marker.js'
import { attemptUrl, type RememberedTest } from './test-history.js'

const OUTDATED_LINE = /^> ⏳ \*\*Outdated:\*\* .*\n\n/
const HIDDEN_LINES = /^(?:<!-- logwich.*\n)+/

/** The line that replaces the report once the check passes, such as "✅ test fixed in abc1234". */
export function resolution(runUrl: string, title: string, earlier: Marker, now: Marker): string {
  const ifFailed = earlier.commit === now.commit ? 'passed on re-run of' : 'fixed in'
  const what = earlier.failed ? ifFailed : 'passed at'
  const run = link('Workflow run', runUrl)
  return `✅ ${code(title)} ${what} ${now.commit} · ${run}`
}

export function flakyList(repositoryUrl: string, tests: readonly RememberedTest[]): string {
  if (tests.length === 0) return ''
  const items = tests.map(
    (test) => `- ${code(test.test)} · ${link('its failure', attemptUrl(repositoryUrl, test))}`,
  )
  return `🎲 **Flaky:** failed and then passed on one commit.\n\n${items.join('\n')}`
}

/** The footer that names the commit. If a later push skips the step, nothing can mark its comment as outdated. */
export function asOf(changesUrl: string, commit: string, time: Date): string {
  const when = `${time.toISOString().slice(0, 16).replace('T', ' ')} UTC`
  const changes = link('changes since', changesUrl)
  return `<sub>As of ${commit}, ${when}. If a later push skips this check, this is not updated: see the ${changes}.</sub>`
}

/** Puts a line above a failure that a newer commit has neither repeated nor fixed. */
export function markAsOutdated(body: string, earlier: Marker, now: Marker): string {
  const line = `> ⏳ **Outdated:** this is about ${earlier.commit}. The check gave no result for ${now.commit}.\n\n`
  const hidden = HIDDEN_LINES.exec(body)?.[0] ?? ''
  const rest = body.slice(hidden.length)
  return hidden + line + rest.replace(OUTDATED_LINE, '')
}
