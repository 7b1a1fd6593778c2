/** What a command that reproduces a failure is made from. */
import type { Candidate } from '../../failures/candidate.js'
import type { TestId } from '../../failures/format.js'
import type { Project } from './project.js'
import type { RunnerNotes } from './runner-notes.js'

/** A failure, with all that is known of where it ran. */
export interface FailureSite {
  candidate: Candidate
  project: Project
  notes: RunnerNotes
  /** The tool's working folder, from the repository's root. */
  folder: string
}

export interface FailedTest extends FailureSite {
  test: TestId
  /** The test's file, from the repository's root, if the runner named it. */
  file: string | undefined
}

export interface Invocation {
  folder: string
  words: string[]
}

/** The outermost frame of the trace in a file with such a name. A test's helpers lie further in. */
export function fileInTrace({ candidate, project }: FailureSite, name: RegExp): string | undefined {
  const place = candidate.places.findLast(({ path }) => name.test(path))
  return place && project.fileAt(place, candidate.scope)
}
