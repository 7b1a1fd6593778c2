/**
 * A format reads one tool's output. It is given a line that matches its trigger, may look around it, and returns
 * findings and signals. Which findings are shown is decided later, in `judge.ts`.
 *
 * To add one, export it from a file that `formats/all.ts` lists; `formats/ava.ts` is a short example. `text/lines.ts`
 * has the cursor, and `text/error-block.ts` reads a message with its values, frames and causes. Totals, a section's
 * heading, a folder or a pass on a retry need only a regex in `formats/totals.ts`, `sections.ts`, `folders.ts` or
 * `retries.ts`, and a new spelling of a stack frame one in `text/frames.ts`.
 */
import type { KeywordSet } from '../log/keywords.js'
import type { Confidence } from '../report/report.js'
import type { Line, LineCursor } from './text/lines.js'
import type { Place } from './text/places.js'
import type { Trigger } from './text/spellings.js'

/** A format without keywords. It sees the lines of a failed step that no tool's format has read. */
export interface FallbackFormat {
  /** Unique. `--explain` prints it. */
  name: string
  /** The report's `tool`, if that is not `name`. */
  tool?: string
  /** Tested against a line without its task prefix and surrounding white space. */
  trigger: Trigger
  /** Returns nothing to leave the line to other formats. */
  read(match: RegExpExecArray, at: LineCursor): Reading | undefined
}

export interface Format extends FallbackFormat {
  /**
   * Every line that `read` accepts must hold one. Case is ignored, and `0` stands for any digit. They only save time:
   * other lines are never decoded, so choose rare ones.
   */
  keywords: KeywordSet
  /** It is given lines only after a `section` signal, which saves time if its keywords are common. */
  needsSection?: boolean
}

export interface Reading {
  findings?: Finding[]
  signals?: Signal[]
  /** The last line that belongs to what was read. No format is given a line up to there. */
  through?: Line | undefined
}

/** Something that may be a failure. */
export interface Finding {
  message: string
  type?: string | undefined
  /** Innermost first. The first that lies in the project becomes the location. */
  places?: Place[]
  /** The test's title, as the runner printed it. */
  test?: string | undefined
  /** What the title is made of, where the format can tell. */
  testPath?: Pick<TestId, 'file' | 'names'> | undefined
  /** For a runner that retries tests: which of the tests with that title failed, and when. */
  attempt?: Attempt | undefined
  /** The lines that report it, the most useful first, which is its line in the log. By default, the trigger line. */
  evidence?: Line[]
  /** By default `reported`. `listed` is a test's name in a list; `wrapper` says only that something inside failed. */
  confidence?: Exclude<Confidence, 'guess'> | undefined
  /** Makes it a guess, and says what it looks like. Set it for a line that a passing run may print too. */
  guess?: GuessShape | undefined
  /** By default, the format's. */
  tool?: string
  /** It fails the run even if every test passes. */
  failsRun?: boolean
  /** A compiler reported it. After a syntax error, its further errors on that line are dropped. */
  isFromCompiler?: boolean
}

export type GuessShape =
  /** A shell says that a signal ended a program, as in `Segmentation fault`. */
  | 'crash'
  /** A known tool's message, which a script may put up with: an audit, or a failed install that is tried again. */
  | 'tool-message'
  /** Why a program does not exit, such as Jest's open handles. A passing run may print it too. */
  | 'hang'
  /** A failed test's title, with a report below it that names a place. */
  | 'test-report'
  | 'shell-error'
  /** Python's, with the error last. */
  | 'traceback'
  /** An error with frames below it. */
  | 'trace'
  | 'located-error'
  /** A line that calls itself an error. */
  | 'error'
  | 'diff'
  /** A failed test's title with no place. */
  | 'test-title'
  /** A line that starts with a cross. */
  | 'crossed'
  /** A file's name alone on a line. */
  | 'file'
  | 'warning'
  /** A line with words of failure. */
  | 'mention'
  /** A count of what other lines say. */
  | 'summary'
  /** Any other line. */
  | 'line'

export interface TestId {
  runner: string
  title: string
  /** As logged. */
  file?: string | undefined
  /** Its suites from the outermost, then its own name. */
  names: string[]
}

/** One try of a test. */
export interface Attempt {
  /** What the title leaves out, and tells the test from its namesakes: its package, binary or number. */
  suite: string
  /** 0 for the first try, if the runner numbers them. */
  retry?: number
}

/** What a line says about other lines. */
export type Signal =
  /** Later formats see the name as `at.section`. An empty name closes the section. */
  | { kind: 'section'; name: string }
  /** What follows runs in this folder, until the matching `leave-folder`. */
  | { kind: 'enter-folder'; folder: string }
  | { kind: 'leave-folder' }
  /** What follows runs in this folder or belongs to this package, until another tool starts. */
  | { kind: 'tool-start'; folder?: string | undefined; packageName?: string | undefined }
  /** Later lines may start with this name and a colon. */
  | { kind: 'prefix'; name: string }
  /** What came before ran in this folder, or gave base names within this import path. */
  | { kind: 'ran-in'; folder?: string | undefined; importPath?: string | undefined }
  | { kind: 'tests-start' }
  | { kind: 'totals'; totals: Totals }
  /** A run of a test runner begins or ends. A pass on a retry takes back nothing across this line. */
  | { kind: 'run-start' | 'run-end' }
  /** The titles by which one test's reports go. `attempt` must name the suite as those reports do. */
  | { kind: 'passed-on-retry'; tests: string[]; attempt?: Attempt | undefined }
  /** The build says that it carried on after the errors from this line down. */
  | { kind: 'errors-ignored'; from: number }

export interface Totals {
  /** Such as `13 failed, 264 passed`. Null where the tool only says how it went. */
  text: string | null
  failed: boolean
  /** It is one of several counts that add up. */
  isPartial?: boolean
}

/** The section in which a tool repeats its failures. They are not counted again. */
export const RECAP = 'recap'
