/** Image builds. An instruction's own output has a task prefix, and is read by its tool's format. */
import { COMPLAINT } from '../../lines/vocabulary/errors.js'
import { anyOf } from '../../log/regex.js'
import type { Format } from '../format.js'
import { withoutMargin } from '../text/lines.js'
import { placeAt, placesIn } from '../text/places.js'

/** BuildKit closes with the failed instruction's last output, its place in the Dockerfile, and a verdict. */
export const docker: Format = {
  name: 'docker',
  keywords: ['failed to solve: ', 'Error: building at STEP'],
  trigger: anyOf(
    /^(?:ERROR: )?(?:(?:failed to build|target \S+): )?failed to solve: (?<buildKit>.+)/,
    /^Error: (?<podman>building at STEP .+)/,
  ),
  read({ groups: { buildKit, podman } = {} }, at) {
    const above = at.before(60)
    const where = above.find(({ text }) => /^\S+:\d+$/.test(text) && /(?:Docker|Container)file/i.test(text))
    const start = above.findIndex(({ text }) => /^> \[[^\]]+\] \S.*:$/.test(text))
    const output = withoutMargin(
      above.slice(0, Math.max(0, start)).filter(({ text }) => /^\d+\.\d+ /.test(text)),
      /^\d+\.\d+ /,
    )
    const complaint = output.find(({ text }) => COMPLAINT.test(text))
    const [, file, line] = /^(.+):(\d+)$/.exec(where?.text ?? '') ?? []
    const instruction = above.find(({ text }) => text.includes('| >>> '))
    const finding = {
      message: complaint?.text ?? buildKit ?? podman ?? '',
      places: [
        ...placesIn(complaint?.text ?? '').map((place) => ({ ...place, onlyIfTracked: true })),
        ...(where ? [placeAt(file, line)] : []),
      ],
      evidence: [complaint, where, instruction, at.line].flatMap((it) => it ?? []),
    }
    return { findings: [{ ...finding, guess: 'tool-message' }] }
  },
}
