import type { Finding, Parser } from '../parser.js'
import { isFileName, placeAt } from '../reading/places.js'

const ROW = /^(\d+):\d+ +(error|warning|✖|⚠|×|‼) +(\S.*)/

/** A file's name above its rows, as ESLint, stylelint and yamllint print. */
function rows(keywords: string[], trigger: RegExp): Parser {
  return {
    name: 'eslint',
    keywords,
    trigger,
    parse(_, at) {
      const header = at.find(
        -1500,
        ({ text, indent }) => !ROW.test(text) && text !== '' && indent <= at.line.indent,
      )
      if (!header || !isFileName(header.text)) return undefined
      const lines = [at.line, ...at.after(1500, ({ text }) => !ROW.test(text))]
      const findings = lines.flatMap((line): Finding | [] => {
        if (!trigger.test(line.text)) return []
        const [, number, severity = '', rest = ''] = ROW.exec(line.text) ?? []
        const gap = rest.lastIndexOf('  ')
        return {
          type: gap < 0 ? undefined : rest.slice(gap).replace(/[ ()]/g, ''),
          message: gap < 0 ? rest : rest.slice(0, gap),
          places: [placeAt(header.text, number)],
          telling: [line, header],
          rank: /error|✖|×/.test(severity) ? 'certain' : 'warning',
          tool: /\.ya?ml$/.test(header.text) ? 'yamllint' : severity.length === 1 ? 'stylelint' : 'eslint',
        }
      })
      return { findings, through: lines.at(-1) }
    },
  }
}

export const stylish = rows(['  error  ', '  ✖  ', '  ×  '], /^\d+:\d+ +(?:error|✖|×) /)
export const stylishWarnings = rows([], /^\d+:\d+ +(?:warning|⚠|‼) /)
