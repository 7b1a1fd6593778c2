import { error } from '@actions/core'
import { MASK } from '../../log/redaction/spans.js'
import { adviceFor } from '../../report/advice.js'
import { alternativeLine, BEST_GUESS } from '../../report/guess.js'
import type { Advice, Failure } from '../../report/report.js'
import { joinPresent } from '../../report/text.js'

/** The runner keeps ten errors a step. */
const MAX_ANNOTATIONS = 10
/** The runner keeps a message's first 256 UTF-16 units for its telemetry, and crashes if they end in half an emoji. */
const BEFORE_EMOJI_AT_THE_CUT = /^[^]{255}(?=[\ud800-\udbff])/
const EXCUSES: Record<Advice, string> = {
  fix: '',
  rerun: 'This is worth a re-run.',
  unrelated: 'This also fails on the base branch.',
}

/** The report's order gives every cause an annotation before any gets a second. */
export function annotate(failures: readonly Failure[], title: string): void {
  for (const failure of failures.slice(0, MAX_ANNOTATIONS)) {
    const { file, line, type, message, count, tests, confidence, alternative, remedy, reproduce } = failure
    const text = joinPresent('\n', [
      `${joinPresent(': ', [type, message])}${count > 1 ? ` [×${count}]` : ''}`,
      confidence === 'guess' && `${BEST_GUESS} at the cause.`,
      alternative && alternativeLine(alternative),
      EXCUSES[adviceFor(failure)],
      remedy && `Usual fix: ${remedy}`,
      reproduce && `Reproduce: ${reproduce}`,
    ])
    error(text.replace(BEFORE_EMOJI_AT_THE_CUT, '$& '), {
      title: (tests[0] ?? title).slice(0, 200),
      file: file?.includes(MASK) ? undefined : (file ?? undefined),
      startLine: line ?? undefined,
    })
  }
}
