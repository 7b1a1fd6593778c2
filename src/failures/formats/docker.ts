/** Image builds. An instruction's own output has a task prefix, and is read by its tool's format. */
import { COMPLAINT } from '../../lines/vocabulary/errors.js'
import type { Format } from '../format.js'
import { withoutMargin } from '../text/lines.js'
import { ifTracked, placeAt, placesIn } from '../text/places.js'
import { spellings } from '../text/spellings.js'

const SECONDS = /^\d+\.\d+ /

/** BuildKit closes with the failed instruction's last output, its place in the Dockerfile, and a verdict. */
export const docker: Format = {
  name: 'docker',
  ...spellings(
    [/^(?:ERROR: )?(?:(?:failed to build|target \S+): )?failed to solve: (.+)/, 'failed to solve: '],
    [/^Error: (building at STEP .+)/, 'Error: building at STEP'], // Podman
  ),
  read([, verdict = ''], at) {
    const above = at.before(60)
    const start = above.findIndex(({ text }) => /^> \[[^\]]+\] \S.*:$/.test(text))
    const output = above.slice(0, Math.max(0, start)).filter(({ text }) => SECONDS.test(text))
    const complaint = withoutMargin(output, SECONDS).find(({ text }) => COMPLAINT.test(text))
    const where = above.find(({ text }) => /^\S+:\d+$/.test(text) && /(?:Docker|Container)file/i.test(text))
    const [, file, line] = /^(.+):(\d+)$/.exec(where?.text ?? '') ?? []
    const instruction = above.find(({ text }) => text.includes('| >>> '))
    const places = [...ifTracked(...placesIn(complaint?.text ?? '')), placeAt(file, line)]
    const evidence = [complaint, where, instruction, at.line].flatMap((it) => it ?? [])
    return { findings: [{ message: complaint?.text ?? verdict, places, evidence, guess: 'tool-message' }] }
  },
}
