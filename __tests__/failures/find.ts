import { FailureFinder } from '../../src/failures/finder.js'
import { FileIndex } from '../../src/failures/locating/file-index.js'
import { compilePatterns } from '../../src/failures/patterns.js'
import { DISK_KEYWORDS } from '../../src/lines/vocabulary/disk.js'
import { Baseline } from '../../src/log/baseline.js'
import { readLog } from '../../src/log/read.js'
import { Timeline } from '../../src/log/timeline.js'
import { failLine } from '../../src/report/text.js'

export { fixture, fixtures } from '../support/fixtures.js'
export { jestFailure, step, typeError } from '../support/made-up-logs.js'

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
      hasBaseline: baseline !== undefined,
      onBlock,
    })
    const keywords = [...timeline.keywords, ...finder.keywords]
    // The words of a full disk wake no format: they choose which lines above a report are still read.
    const everyKeyword = (hasDisk) => ({
      sets: new Set(keywords),
      has: (set) => set !== DISK_KEYWORDS || hasDisk,
    })
    const [withDisk, withoutDisk] = [everyKeyword(true), everyKeyword(false)]
    const visit = (line, hits, window) => {
      const woken = !wakeAll ? hits : hits.has(DISK_KEYWORDS) ? withDisk : withoutDisk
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
