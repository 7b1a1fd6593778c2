import { FailureFinder } from '../../src/failures/finder.js'
import { FileIndex } from '../../src/failures/locating/file-index.js'
import { compilePatterns } from '../../src/failures/patterns.js'
import { DISK_FULL_KEYWORDS } from '../../src/failures/text/fault-kinds.js'
import { Baseline } from '../../src/log/baseline.js'
import { readLog } from '../../src/log/read.js'
import { Timeline } from '../../src/log/timeline.js'
import { failLine } from '../../src/report/text.js'

export { fixture, fixtures } from '../support/fixtures.js'

export const WORKSPACE = '/home/runner/work/app/app'

const textOf = (log) => (typeof log === 'string' ? log : `${log.flat().join('\n')}\n`)

/** Finds the failures in a log, given as text or as lines. `lines` are their FAIL lines, without the siren. */
export async function find(log, options = {}) {
  const { files = [], cwd = '', exitCode = 1, patterns = [], onBlock = () => {} } = options
  const { outcome = exitCode === null ? 'unknown' : 'failure', failedSteps, wakeAll = false } = options
  const baseline = options.baseline && (await readLog(textOf(options.baseline), () => new Baseline())).watcher
  const { watcher } = await readLog(textOf(log), () => {
    const timeline = new Timeline()
    const finder = new FailureFinder({
      timeline,
      patterns: compilePatterns(patterns),
      onBlock,
      mayHaveBaseline: !!baseline,
    })
    const keywords = [...timeline.keywords, ...finder.keywords]
    // The words of a full disk are evidence, not a way to save time, so they count only where they stand.
    const everyKeyword = [false, true].map((mentionsFullDisk) => ({
      sets: new Set(keywords),
      has: (set) => set !== DISK_FULL_KEYWORDS || mentionsFullDisk,
    }))
    const visit = (line, hits, window) => {
      const woken = wakeAll ? everyKeyword[Number(hits.has(DISK_FULL_KEYWORDS))] : hits
      timeline.visit(line, woken, window)
      finder.visit(line, woken, window)
    }
    return { finder, keywords, visit, end: (line, window) => timeline.end(line, window) }
  })
  const root = files.length > 0 ? '/checkouts/shop' : undefined
  const index = FileIndex.of(files)
  const findings = watcher.finder.findings(
    { outcome, exitCode, failedSteps, baseline },
    { root, cwd, files: () => index },
  )
  return { ...findings, lines: findings.failures.map((failure) => failLine(failure).replace('🚨 ', '')) }
}

export const linesOf = async (log, options = {}) => (await find(log, options)).lines

export const typeError = (file, line, message = "Cannot find name 'total'.") =>
  `${file}(${line},1): error TS2304: ${message}`

export const jestFailure = (title, message, ...frames) => [
  `  ● ${title}`,
  '',
  `    ${message}`,
  '',
  ...frames.map((frame) => `      at run (${frame}:3)`),
  '',
]

/** A step as the runner logs it. */
export const step = (script, output, exitCode = 0) => [
  `##[group]Run ${script[0]}`,
  ...script,
  script[0].includes('@') ? 'with:' : 'shell: /usr/bin/bash -e {0}',
  '##[endgroup]',
  ...output.flat(),
  ...(exitCode === 0 ? [] : [`##[error]Process completed with exit code ${exitCode}.`]),
]
