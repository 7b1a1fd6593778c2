import type { Cursor, Line } from './reading/cursor.js'

/** A file and line as the log spells them. */
export interface Place {
  path: string
  line: number | null
  /** The path is only the end of the real one: a base name, or a class's package. */
  partial?: boolean
  /** It may be no file of the project at all, so it counts only if git tracks it. */
  doubtful?: boolean
  /** The path with the words before it, which are part of its name if git tracks such a file. */
  spaced?: string
}

/** Text that passing runs print too. It is shown only if it best explains a failure nothing else does. */
export type Hint =
  | 'crash'
  | 'shell'
  | 'block'
  | 'traceback'
  | 'trace'
  | 'located'
  | 'ignored'
  | 'error'
  | 'diff'
  | 'title'
  | 'crossed'
  | 'file'
  | 'mention'
  | 'warning'
  | 'summary'

/**
 * - `certain`: a tool's own report of a failure.
 * - `listed`: a failed test's name in a list; shown if its tool reported nothing in full.
 * - `wrapper`: says only that something inside failed.
 */
export type Rank = 'certain' | 'listed' | 'wrapper' | Hint

export interface Finding {
  message: string
  type?: string | undefined
  /** Innermost first. The first that lies in the project becomes the location. */
  places?: Place[]
  test?: string | undefined
  /** The lines that report it, most telling first. By default, the trigger line. */
  telling?: Line[]
  /** By default, `certain`. */
  rank?: Rank
  /** By default, the parser's name. */
  tool?: string
}

export interface Totals {
  /** Such as `13 failed, 264 passed`; null where the tool only says that all is well. */
  text: string | null
  failed: boolean
  /** One of several counts that add up. */
  partial?: boolean
}

/** What a parser read: findings, and notes that bear on other findings. */
export interface Parsed {
  findings?: Finding[]
  /** The last line it read for good. No parser is woken up to there. */
  through?: Line | undefined
  /** Opens a section of the task's output, which later parsers see as `cursor.section`. */
  section?: string
  /** What follows runs in this folder, until the matching `leave`. */
  enter?: string
  leave?: boolean
  /** What follows runs in this folder, until another tool starts. */
  runsIn?: string
  /** What follows belongs to the package of this name. */
  packageName?: string
  /** Later lines may start with this name and a colon. */
  prefix?: string
  /** What came before ran in this folder. */
  ranIn?: string
  /** What came before gave base names within this import path. */
  importPath?: string
  /** Tests that passed on a retry. */
  passed?: string[]
  /** A test run starts. If its totals say that it passed, what it printed was no failure. */
  testsStart?: boolean
  /** The build carried on after the errors printed below this line. */
  ignoredBelow?: number
  totals?: Totals
}

/** The section in which a tool repeats its failures, so that they are not counted again. */
export const RECAP = 'recap'

export interface Parser {
  name: string
  /** Literals of which a trigger line holds at least one. See `Watcher.keywords`. */
  keywords: string[]
  /** Its keywords are common, so they wake it only within a section. */
  inSection?: boolean
  /** Tested against a line less its task prefix and surrounding white space. */
  trigger: RegExp
  /** Returns nothing to leave the line to other parsers. */
  parse(match: RegExpExecArray, at: Cursor): Parsed | undefined
}
