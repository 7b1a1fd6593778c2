import type { Finding, Parser } from '../parser.js'
import { withoutMargin } from '../reading/cursor.js'
import { placeAt } from '../reading/places.js'
import { joined } from '../reading/wording.js'

const NPM = /^npm (?:error|ERR!)(?: |$)/
const FIELD = /^(?:code|errno|syscall|path|workspace|location|file|signal|A complete log|$)/

/** npm's own errors have a code in letters; a script's exit code only wraps what the script printed. */
export const npm: Parser = {
  name: 'npm',
  keywords: ['npm error', 'npm ERR!'],
  trigger: NPM,
  parse(_, at) {
    const lines = withoutMargin([at.line, ...at.after(300, ({ text }) => !NPM.test(text))], NPM)
    const value = (key: string): string | undefined =>
      lines.find(({ text }) => text.startsWith(`${key} `))?.text.slice(key.length + 1)
    const code = value('code')
    const said = lines.filter(({ text }) => !FIELD.test(text))
    const isOwn = /^E(?!LIFECYCLE)/.test(code ?? '') || said[0]?.text.startsWith('Missing script') === true
    const through = lines.at(-1)
    if (!isOwn) {
      const command = lines
        .findLast(({ text }) => text.startsWith('command '))
        ?.text.replace(/^command (?:sh -c )?/, '')
      const message = command === undefined ? joined(said.slice(0, 1)) : `npm script failed: ${command}`
      const folder = value('location') ?? value('path')
      // An install script's output is quoted within these lines, and nowhere else.
      const rank = folder?.includes('node_modules') ? 'error' : 'wrapper'
      return { findings: [{ message, rank, telling: said.slice(0, 5) }], through, ranIn: folder }
    }
    const reason = said
      .filter(({ text }) =>
        /^(?:Missing:|Invalid:|peer |Could not resolve dep|notsup (?:Required|Actual)|404 +(?:The req|'))/.test(
          text,
        ),
      )
      .slice(0, 2)
    const words = withoutMargin(
      code === 'E404' && reason[0]
        ? reason
        : [...said.slice(0, /\b(?:or|and|the|with)$/.test(said[0]?.text ?? '') ? 2 : 1), ...reason],
      /^(?:ERESOLVE|notarget|engine|notsup|enoent|network|JSON\.parse|\d{3}) /,
    )
    const places =
      code === 'EJSONPARSE' ? [{ ...placeAt(value('path') ?? 'package.json'), doubtful: true }] : []
    return {
      findings: [{ type: code, message: joined(words), places, telling: [...words, ...said.slice(0, 8)] }],
      through,
    }
  },
}

export const pnpm: Parser = {
  name: 'pnpm',
  keywords: ['ERR_PNPM_'],
  trigger: /^\[?(ERR_PNPM_\w+)\]?\s+(\S.*)/,
  parse: ([, type = '', message = '']) => ({
    findings: [{ type, message, rank: type.includes('RECURSIVE') ? 'wrapper' : 'certain' }],
  }),
}

export const pip: Parser = {
  name: 'pip',
  keywords: ['ERROR: '],
  trigger:
    /^ERROR: ((?:Could not (?:find a version|install packages|open requirements)|Cannot install |Invalid requirement|Failed (?:building|to build)|Package '\S+' requires|THESE PACKAGES DO NOT).*)/,
  parse([, said = ''], at) {
    const next = at.after(1, ({ text }) => !text.startsWith('ERROR: No matching'))
    const [, line, file] = /\((?:from )?line (\d+) of (\S+)\)/.exec(`${said} ${joined(at.indented(3))}`) ?? []
    const message = `${said.replace(/ \(from versions: .*/, '')}${next[0] ? `. ${next[0].text.slice('ERROR: '.length)}` : ''}`
    const places = file === undefined ? [] : [placeAt(file, line)]
    return { findings: [{ message, places, rank: 'crash', telling: [at.line, ...next] }], through: next[0] }
  },
}

/** pip quotes the output of a package's build, which ends with the reason it failed. */
export const pipBuild: Parser = {
  name: 'pip',
  keywords: ['[end of output]'],
  trigger: /^\[end of output\]$/,
  parse({ input }, at) {
    const reason = at.find(-10, ({ text }) => text !== '')
    const findings: Finding[] = [{ message: input, rank: 'wrapper' }]
    if (reason) findings.push({ message: reason.text, rank: 'crash', telling: [reason] })
    return { findings }
  },
}
