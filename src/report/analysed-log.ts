import type { Sandwich } from '../digest/sandwich.js'
import type { Failure, LineRange, Source } from './report.js'
import type { ReportedTests, TestResults } from './test-results.js'

/** A judged log whose excerpt is still to be cut, since its share of the budget depends on the others. */
export interface AnalysedLog {
  source: Omit<Source, 'excerpt' | 'omitted' | 'after'>
  failures: Failure[]
  failuresOmitted: number
  /** The failures of tests in `source.flakyTests`, where it is known how they failed before they passed. */
  recovered?: RecoveredFailure[] | undefined
  /** Only beside a failing baseline. */
  testResults?: TestResults | undefined
  /** Only if test reports were read. */
  testReports?: ReportedTests | undefined
  /** Only for the log of a job that failed, if its times are known. */
  times?: JobTimes | undefined
  /** Only for a log that is to be compared with the base branch's or with known flakes. Absent if some may not have been found. */
  failedSteps?: FailedStep[] | undefined
  /** Null if the log could not be read. */
  sandwich: Pick<Sandwich, 'cut' | 'mostUsefulOf'> | null
}

export interface RecoveredFailure extends Failure {
  /** The earlier attempt at the command in which it failed. Absent if its runner tried it again. */
  attempt?: Pick<AnalysedLog, 'failures' | 'failedSteps' | 'testReports'>
}

/** In milliseconds since 1970. */
export interface JobTimes {
  startedAt: number
  failedAt: number
  /** The id of its workflow run, if it is known. A job can wait only for jobs of its own run. */
  run?: number
}

/** What is kept of a failed step, to compare it with the same step on the base branch or on other pull requests. */
export interface FailedStep {
  /** As in its failures. */
  name: string | null
  exitCode: number | null
  reports: ToolReport[]
  /** The number of the first line of `output`. */
  firstLine: number
  /** All its lines, uncut and redacted, joined and deflated. Null if they were past a limit. */
  output: Uint8Array | null
  /** The checkout's folder, which paths in `output` may begin with. */
  root: string | undefined
}

/** One report by a tool of one failed test or check. A failure stands for several if they have the same words. */
export interface ToolReport extends Pick<Failure, 'fingerprint' | 'file' | 'line'> {
  /** Its message without names and values. */
  wording: string
  test: string | null
  /** Its title without the line number that some runners put into it. */
  testKey: string | null
  /** The file that declares the test, where the log gives it. */
  testFile: string
  /** The package or folder that the log says the tool ran in. */
  ranIn: string
  span: LineRange
  /** Its frames in the project, with their paths as logged. */
  places: { path: string; line: number }[]
}
