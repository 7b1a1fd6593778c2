/** The files that Prettier would change. */
import type { Format } from '../format.js'
import { isFileName, placeAt } from '../text/places.js'
import { MAX_REACH } from '../text/lines.js'

/** `--check` fails with nothing but `[warn]` lines, so only its closing line makes them failures. */
export const prettier: Format = {
  name: 'prettier',
  keywords: ['Code style issues', 'when checking code style'],
  trigger: /^(?:\[warn\] Code style issues found|Error occurred when checking code style)/,
  read(_, at) {
    const files = at.before(MAX_REACH, ({ text }) => !/^\[(?:warn|error)\]/.test(text)).reverse()
    const findings = files
      .filter(({ text }) => text.startsWith('[warn] ') && isFileName(text))
      .map((line) => ({
        message: 'Code style issues found. Run Prettier with --write to fix.',
        places: [placeAt(line.text.slice('[warn] '.length))],
        evidence: [line, at.line],
      }))
    return { findings }
  },
}
