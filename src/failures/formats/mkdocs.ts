/** MkDocs in strict mode. */
import type { Format } from '../format.js'
import { placeAt } from '../text/places.js'
import { partsOf } from '../text/spellings.js'
import { MAX_REACH } from '../text/lines.js'

/** Only this closing line makes the warnings above it failures. */
export const mkdocsStrict: Format = {
  name: 'mkdocs-strict',
  tool: 'mkdocs',
  keywords: ['in strict mode!'],
  trigger: /^Aborted with (?<count>\d+) (?:configuration )?warnings in '?strict'? mode!$/,
  read({ groups: { count } = {} }, at) {
    const warnings = at.before(MAX_REACH).filter(({ text }) => /^WARNING +- /.test(text))
    const findings = warnings.slice(0, Number(count)).map((line) => {
      const message = line.text.replace(/^WARNING +- +/, '')
      const { file } = partsOf(message, /^Doc(?:umentation)? file '(?<file>[^']+)'/) ?? {}
      return { message, places: [{ ...placeAt(file), onlyIfTracked: true }], evidence: [line, at.line] }
    })
    return { findings: findings.reverse() }
  },
}
