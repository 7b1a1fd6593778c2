/** Says what to do about a failure: the command that runs just its test or check, and the usual fix. */
import type { Candidate } from '../../failures/candidate.js'
import type { Tree } from '../../failures/findings.js'
import type { Failure } from '../../report/report.js'
import { fileCheckOf, FIXING_COMMANDS, SNAPSHOT_MISMATCH, SNAPSHOT_RUNNERS } from './checks.js'
import {
  cargoTestInvocation,
  ctestInvocation,
  goTestInvocation,
  gradleInvocation,
  mavenInvocation,
} from './compiled.js'
import type { FailedTest, FailureSite, Invocation } from './failed-test.js'
import {
  jestInvocation,
  mochaInvocation,
  nodeTestInvocation,
  playwrightInvocation,
  vitestInvocation,
} from './javascript.js'
import { pathFrom, Project } from './project.js'
import type { RunnerNotes } from './runner-notes.js'
import { phpunitInvocation, pytestInvocation, rspecInvocation, unittestInvocation } from './scripting.js'
import { commandLine } from './shell.js'

const RUNNERS = new Map<string, (failed: FailedTest) => Invocation | undefined>(
  Object.entries({
    jest: jestInvocation,
    vitest: vitestInvocation,
    mocha: mochaInvocation,
    playwright: playwrightInvocation,
    pytest: pytestInvocation,
    unittest: unittestInvocation,
    maven: mavenInvocation,
    gradle: gradleInvocation,
    rspec: rspecInvocation,
    phpunit: phpunitInvocation,
    'node:test': nodeTestInvocation,
    tap: nodeTestInvocation,
    'go test': goTestInvocation,
    go: goTestInvocation,
    'cargo test': cargoTestInvocation,
  }),
)
/** Past this many files, a formatter is run on the whole folder. */
const MAX_FILES_TO_FIX = 5

/** Sets `reproduce` and `remedy` on each failure, from the candidate with the same index. */
export function markReproduce(
  failures: readonly Failure[],
  candidates: readonly Candidate[],
  notes: RunnerNotes,
  tree: Tree,
): void {
  const project = new Project(tree)
  for (const [index, failure] of failures.entries()) {
    const candidate = candidates[index]!.original ?? candidates[index]!
    const site = { candidate, project, notes, folder: project.workingFolder(candidate.scope) }
    const invocation = testInvocation(site) ?? checkInvocation(failure, site) ?? ctestInvocation(site)
    failure.reproduce = invocation ? commandLine(invocation.folder, invocation.words) : null
    failure.remedy = remedyFor(failure, failures, site.folder)
  }
}

function testInvocation(site: FailureSite): Invocation | undefined {
  const { tests, scope } = site.candidate
  const [test] = tests.values()
  const invoke = test && RUNNERS.get(test.runner)
  if (!invoke) return undefined
  const file =
    test.file === undefined ? undefined : site.project.fileAt({ path: test.file, line: null }, scope)
  return invoke({ ...site, test, file })
}

function checkInvocation(failure: Failure, { folder }: FailureSite): Invocation | undefined {
  const check = fileCheckOf(failure)?.check
  return check === undefined
    ? undefined
    : { folder, words: [...check.split(' '), pathFrom(folder, failure.file!)] }
}

function remedyFor(failure: Failure, failures: readonly Failure[], folder: string): string | null {
  const check = fileCheckOf(failure)
  if (check?.fix !== undefined) {
    const files = failures.filter((other) => fileCheckOf(other) === check).map(({ file }) => file!)
    const paths = files.length > MAX_FILES_TO_FIX ? ['.'] : files.map((file) => pathFrom(folder, file))
    return commandLine(folder, [...check.fix.split(' '), ...paths])
  }
  const report = [failure.type, failure.message, ...failure.evidence].join('\n')
  if (failure.tests.length > 0) {
    const isSnapshot = SNAPSHOT_RUNNERS.has(failure.tool) && SNAPSHOT_MISMATCH.test(report)
    return isSnapshot
      ? 'If the change is intended, run the test with `-u` and commit the new snapshot.'
      : null
  }
  const fix = FIXING_COMMANDS.find(([words]) => words.test(report))?.[1]
  return fix === undefined ? null : commandLine(folder, fix.split(' '))
}
