// Looks inside the finder, which the library does not expose, so it needs `tsc --outDir build/js`.
import { FileIndex } from '../build/js/failures/locating/file-index.js'
import { LogReader } from '../build/js/log/read.js'
import { baselineFrom } from '../build/js/pipeline/baseline.js'
import { scanLog } from '../build/js/pipeline/scan.js'
import { DEFAULT_SETTINGS } from '../build/js/pipeline/settings.js'
import { namesCause } from './causes.js'

/** How each failed step of a log was judged, with all its candidates. */
export async function choicesFor(log, { exitCode = 1, files = [], cwd = '', passing } = {}) {
  const source = baselineFrom(passing, {})
  const { watcher } = await scanLog(new LogReader(log), DEFAULT_SETTINGS, { baseline: source })
  const facts = { outcome: 'failure', exitCode, baseline: await source?.(() => []) }
  const tree = { root: files.length > 0 ? '/checkout' : undefined, cwd, files: () => FileIndex.of(files) }
  return watcher.finder.findings(facts, tree).choices
}

/** Whether a candidate's FAIL line would name the labelled cause. */
export function statesCause({ places, words, tests }, says) {
  return namesCause(`${places[0]?.path ?? ''} ${words} ${[...tests.keys()][0] ?? ''}`, says)
}

/** No ranker can name a cause that was never collected. */
export async function isCandidate(log, says) {
  const choices = await choicesFor(log)
  return choices.some(({ decisions }) => decisions.some((candidate) => statesCause(candidate, says)))
}
