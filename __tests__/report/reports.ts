import { HtmlRenderer, Parser } from 'commonmark'
import { buildReport } from '../../src/report/build.js'
import { failureDefaults, sourceDefaults } from '../../src/report/defaults.js'

export const REPOSITORY = 'https://github.example/o/r'
export const COMMIT = '3f2a91c0'.repeat(5)

export const size = (lines) => ({ lines, bytes: lines * 40, tokens: lines * 10 })

export function failure(fields = {}) {
  const made = {
    ...{ file: 'src/a.js', line: 4, type: 'TypeError', message: 'boom', count: 1, tool: 'jest', tests: [] },
    ...{ logLine: 1, sources: [], evidence: [], snippet: null, ...failureDefaults(), ...fields },
  }
  return { fingerprint: `${made.file} ${made.message}`, ...made }
}

/** A failed assertion of a test that is named after its place. */
export const assertion = (file, line, message, fields = {}) =>
  failure({ file, line, type: 'AssertionError', message, tests: [`${file} case ${line}`], ...fields })

export function log(failures, { excerpt = 'the excerpt\n', failuresOmitted = 0, ...fields } = {}) {
  const source = {
    ...{ name: 'npm test', file: 'full.log', url: null, commit: COMMIT, outcome: 'failure', exitCode: 1 },
    ...{ durationMs: 83_000, step: null, totals: null, before: size(5214), unreadable: null },
    ...{ ...sourceDefaults(), ...fields },
  }
  const cut = () => ({ text: excerpt, omitted: [], truncated: true })
  return { source, failures, failuresOmitted, sandwich: source.unreadable ? null : { cut } }
}

export const reportOf = (logs, maxTokens = 2000) => buildReport(logs, maxTokens, { baseBranch: 'main' })

export const html = (markdown) => new HtmlRenderer().render(new Parser().parse(markdown))

/** The lines that a reader sees with every fold open. */
export const asRead = (markdown) =>
  html(markdown)
    .replace(/<[^>]+>/g, '')
    .replace(/&(gt|quot);/g, (_, name) => (name === 'gt' ? '>' : '"'))
    .split('\n')
    .filter(Boolean)

/** The same with every fold closed. */
export const asFolded = (markdown) =>
  asRead(markdown.replace(/<details><summary>(.*?)<\/summary>[^]*?<\/details>/g, '▸ $1'))
