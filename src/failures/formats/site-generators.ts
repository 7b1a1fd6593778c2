/** Jekyll and MkDocs, which build most projects' pages. */
import type { Format } from '../format.js'
import { placeAt } from '../text/places.js'
import { partsOf } from '../text/spellings.js'
import { MAX_REACH } from '../text/lines.js'

/** The Ruby trace that follows has only Jekyll's own frames. */
export const jekyll: Format = {
  name: 'jekyll',
  keywords: ['Liquid Exception: '],
  trigger: /^Liquid Exception: (?<message>.+) in (?<file>\S+)$/,
  read({ groups: { message = '', file } = {} }, at) {
    const places = [placeAt(file, /\(line (\d+)\)/.exec(message)?.[1])]
    const trace = at.after(300, ({ text }) => !/:\d+:in [`']/.test(text))
    return { findings: [{ message, places }], through: trace.at(-1) }
  },
}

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
