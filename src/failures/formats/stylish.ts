/** A file's name above its rows, as ESLint, Next.js, stylelint and yamllint print. */
import type { FallbackFormat, Finding, Format } from '../format.js'
import { isFileName, placeAt } from '../text/places.js'

const ROW = /^(?<number>\d+):\d+ +(?<severity>error|warning|Error:|Warning:|[✖⚠×‼]) +(?<rest>\S.*)/

function rows(name: string, trigger: RegExp): FallbackFormat {
  return {
    name,
    trigger,
    read(_, at) {
      const header = at.find(
        -1500,
        (it) => it.text !== '' && it.indent <= at.line.indent && !ROW.test(it.text),
      )
      if (!header || !isFileName(header.text)) return undefined
      const lines = [at.line, ...at.matching(1500, ROW)]
      const findings = lines.flatMap((line): Finding | [] => {
        if (!trigger.test(line.text)) return []
        const { number, severity = '', rest = '' } = ROW.exec(line.text)?.groups ?? {}
        const gap = rest.lastIndexOf('  ')
        return {
          type: gap < 0 ? undefined : rest.slice(gap).replace(/[ ()]/g, ''),
          message: gap < 0 ? rest : rest.slice(0, gap),
          places: [placeAt(header.text, number)],
          evidence: [line, header],
          guess: /[eE]rror|✖|×/.test(severity) ? undefined : 'warning',
          tool: /\.ya?ml$/.test(header.text) ? 'yamllint' : severity.length === 1 ? 'stylelint' : 'eslint',
        }
      })
      return { findings, through: lines.at(-1) }
    },
  }
}

export const stylish: Format = {
  ...rows('stylish', /^\d+:\d+ {2,}(?:(?:error|✖|×) {2}|Error: )/),
  keywords: ['  error  ', '0  Error: ', '  ✖  ', '  ×  '],
}
export const stylishWarnings = rows('stylish-warnings', /^\d+:\d+ +(?:warning|Warning:|⚠|‼) /)
