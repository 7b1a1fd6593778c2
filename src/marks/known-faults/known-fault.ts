/** The shape of a row of the table of known faults, and what the rows share. */
import { anyOf } from '../../log/regex.js'

/** Values for a remedy's `$<name>` gaps. */
export type Names = Record<string, string>

/** What lies around a failure, from the most to the least closely tied to it. */
export interface Surroundings {
  /** The failure's own lines. */
  report: string
  /** The step's output just above and below them. */
  nearby: string
  /** The step's name, script and exit code. No text of these may be shown. */
  step: string
}

export interface KnownFault {
  name: string
  /** Matches one line of the failure's own report. Its named groups fill the remedy's `$<name>` gaps. */
  pattern: RegExp
  /** This must match the surroundings too. */
  given?: RegExp
  /** This must not. */
  unless?: RegExp
  /**
   * One sentence, or one command that is run in the folder of the tool that failed. A command starts in lower case.
   * It must say more than the error does, and hold whenever the row matches: if the log cannot tell two cures apart,
   * give both.
   */
  remedy: string
  /** Works out gaps that the log does not spell out. Undefined if it cannot, or if the cure is not for this case. */
  derive?: (names: Names, surroundings: Surroundings) => Names | undefined
  /** It also holds for a test that ends with this error. */
  breaksTests?: true
  /** It is about a failed assertion of one of these test runners, and about nothing else. */
  assertedBy?: string[]
  /** It also holds for a failure that is worth a re-run. */
  mayBeTransient?: true
  /** The documentation that the remedy was checked against. */
  source: string
  /** Logs whose first failure gets this remedy, and logs that only look as if it should. Both run as tests. */
  yes: string[]
  no: string[]
}

/** The address of a file on GitHub. */
export function fileIn(repository: string, path = 'README.md'): string {
  return `https://github.com/${repository}/blob/HEAD/${path}`
}

/** The log of a step in which an action fails, for an example. */
export function failedAction(action: string, error: string): string {
  return `##[group]Run ${action}\n##[endgroup]\n##[error]${error}`
}

export const ADDING_SCRIPTS = fileIn(
  'github/docs',
  'content/actions/how-tos/write-workflows/choose-what-workflows-do/add-scripts.md',
)
export const INSTALLING = fileIn(
  'github/docs',
  'content/actions/how-tos/manage-runners/github-hosted-runners/customize-runners.md',
)

/** What follows the name of a program that is not there. */
const AFTER_PROGRAM = anyOf(
  /: command not found/, // bash
  /: (?:not found|No such file or directory) \(no such/, // sh and make, as a FAIL line has them
  /' is not recognized as /, // cmd and PowerShell
  /": executable file not found in/, // Docker and Go
  /: Cannot exec: No such/, // tar
  /['"]? (?:(?:is |was )?not|could not be) found (?:in|on) (?:the |your )?\$?PATH\b/, // a script's own check
).source
/** What stands before it. */
const BEFORE_PROGRAM = anyOf(
  /Unable to locate executable file: /, // an action
  /env: ['‘]?(?=[\w.+-]{1,41}['’]?: No such file)/, // a script's `#!` line
  /sh: (?:\d{1,6}: )?(?=[\w.+-]{1,41}: not found)/, // sh
).source

/** Matches the ways of saying that such a program is not installed, with the program as the group `name`. */
export function notInstalled(program: RegExp): RegExp {
  const start = `(?:${BEFORE_PROGRAM}|(?:^|: |['"])(?=[\\w.+-]{1,41}(?:${AFTER_PROGRAM})))`
  return new RegExp(`${start}(?<name>${program.source})(?![\\w+-]|\\.\\w)`)
}
