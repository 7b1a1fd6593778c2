/** Tools that print only warnings, and then a closing line that makes them failures. */
import type { Format } from '../format.js'
import { MAX_REACH } from '../text/lines.js'
import { ifTracked, isFileName, placeAt } from '../text/places.js'

export const prettier: Format = {
  name: 'prettier',
  keywords: ['Code style issues', 'when checking code style'],
  trigger: /^(?:\[warn\] Code style issues found|Error occurred when checking code style)/,
  read(_, at) {
    const findings = at
      .matching(-MAX_REACH, /^\[(?:warn|error)\]/)
      .filter(({ text }) => text.startsWith('[warn] ') && isFileName(text))
      .map((line) => ({
        message: 'Code style issues found. Run Prettier with --write to fix.',
        places: [placeAt(line.text.slice('[warn] '.length))],
        evidence: [line, at.line],
      }))
    return { findings: findings.reverse() }
  },
}

export const mkdocs: Format = {
  name: 'mkdocs',
  keywords: ['in strict mode!'],
  trigger: /^Aborted with (?<count>\d+) (?:configuration )?warnings in '?strict'? mode!$/,
  read({ groups: { count } = {} }, at) {
    const warnings = at.before(MAX_REACH).filter(({ text }) => /^WARNING +- /.test(text))
    const findings = warnings.slice(0, Number(count)).map((line) => {
      const message = line.text.replace(/^WARNING +- +/, '')
      const [, file] = /^Doc(?:umentation)? file '([^']+)'/.exec(message) ?? []
      return { message, places: ifTracked(placeAt(file)), evidence: [line, at.line] }
    })
    return { findings: findings.reverse() }
  },
}
