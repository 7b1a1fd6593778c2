/** Says what to do about a failure: the command that runs just its test or check, and the usual fix. */
import type { Candidate } from '../../failures/candidate.js'
import { Locator, type Tree } from '../../failures/locating/locator.js'
import type { Failure } from '../../report/report.js'
import { fileCheckOf, FIXING_COMMANDS, SNAPSHOT_MISMATCH, SNAPSHOT_RUNNERS } from './checks.js'
import { COMPILED_RUNNERS, ctest } from './compiled.js'
import { FailureSite, pathFrom } from './failure-site.js'
import { JAVASCRIPT_RUNNERS } from './javascript.js'
import type { RunnerNotes } from './runner-notes.js'
import { SCRIPTING_RUNNERS } from './scripting.js'
import { commandLine, type Invocation } from './shell.js'

/** By the name that a test's format gives its runner. */
const RUNNERS = new Map(Object.entries({ ...JAVASCRIPT_RUNNERS, ...SCRIPTING_RUNNERS, ...COMPILED_RUNNERS }))
/** Past this many files, a formatter is run on the whole folder. */
const MAX_FILES_TO_FIX = 5

/** Sets `reproduce` and `remedy` on each failure, from the candidate with the same index. */
export function markReproduce(
  failures: readonly Failure[],
  candidates: readonly Candidate[],
  notes: RunnerNotes,
  tree: Tree,
): void {
  const locator = new Locator(tree)
  for (const [index, failure] of failures.entries()) {
    const site = new FailureSite(candidates[index]!.original ?? candidates[index]!, notes, tree, locator)
    const [test] = site.candidate.tests.values()
    const ofTest = test && RUNNERS.get(test.runner)?.(test, site)
    const invocation = ofTest ?? checkInvocation(failure, site.folder) ?? ctest(site)
    failure.reproduce = invocation ? commandLine(invocation) : null
    failure.remedy = remedyFor(failure, failures, site.folder)
  }
}

function checkInvocation(failure: Failure, folder: string): Invocation | undefined {
  const command = fileCheckOf(failure)?.check.split(' ')
  return command && { folder, words: [...command, pathFrom(folder, failure.file!)] }
}

function remedyFor(failure: Failure, failures: readonly Failure[], folder: string): string | null {
  const check = fileCheckOf(failure)
  if (check?.fix !== undefined) {
    const files = failures.filter((other) => fileCheckOf(other) === check).map(({ file }) => file!)
    const paths = files.length > MAX_FILES_TO_FIX ? ['.'] : files.map((file) => pathFrom(folder, file))
    return commandLine({ folder, words: [...check.fix.split(' '), ...paths] })
  }
  const report = [failure.type, failure.message, ...failure.evidence].join('\n')
  if (failure.tests.length > 0) {
    const isSnapshot = SNAPSHOT_RUNNERS.has(failure.tool) && SNAPSHOT_MISMATCH.test(report)
    return isSnapshot
      ? 'If the change is intended, run the test with `-u` and commit the new snapshot.'
      : null
  }
  const fix = FIXING_COMMANDS.find(([words]) => words.test(report))?.[1]
  return fix === undefined ? null : commandLine({ folder, words: fix.split(' ') })
}
