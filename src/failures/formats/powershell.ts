/** PowerShell 7's errors. */
import type { Format } from '../format.js'
import { withoutMargin } from '../text/lines.js'
import { placeAt } from '../text/places.js'
import { partsOf } from '../text/spellings.js'
import { joinLines } from '../text/wording.js'

/** The command and its place, `Line |`, the source, a squiggle, then the message behind bars. */
export const powershell: Format = {
  name: 'powershell',
  keywords: ['Line |'],
  trigger: /^Line \|$/,
  read(_, at) {
    const [head] = at.before(1)
    const { command, file, line } =
      partsOf(head?.text ?? '', /^(?<command>\S+): (?<file>.+):(?<line>\d+)$/) ?? {}
    if (!head || file === undefined) return undefined
    const body = at.after(30, ({ text }) => !/^(?:\d+ )?\|/.test(text))
    const said = withoutMargin(
      body.filter(({ text }) => /^\| +[^\s~]/.test(text)),
      /^\|/,
    )
    const type = /(?:Error|Exception)$/.test(command ?? '') ? command : undefined
    const finding = { type, message: joinLines(said), places: [placeAt(file, line)] }
    // A script may carry on after an error.
    return {
      findings: [{ ...finding, evidence: [...said, head, ...body], guess: 'trace' }],
      through: body.at(-1),
    }
  },
}
