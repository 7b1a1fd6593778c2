/** Goes over all guesses of a step once, to note what each needs to know of the others. */
import { GIVES_UP } from '../../lines/vocabulary/tolerated.js'
import type { LineRange } from '../../log/range.js'
import type { Candidate } from '../candidate.js'
import type { GuessShape } from '../format.js'
import { STARTS_CLEAN_UP } from './cues.js'
import { isWarning, namesFault, type WordedGuess } from './wording.js'

export interface Surroundings {
  firstLine: number
  lastLine: number
  /** The lines at which a wrapper says that a program failed, ascending. */
  wrappers: number[]
  /** The lines at which a program says that it succeeded, ascending. */
  successes: number[]
  /** The lines of tests that passed. */
  passedTests: number[]
  exitCode: number | null
  isTracked: (guess: Candidate) => boolean
  isInBaseline: (guess: Candidate) => boolean
}

/** Numbers are lines of the log, and lists of them ascend. */
export interface Survey {
  /** The guesses that state an error of their own, which the next line does not work around. */
  errors: number[]
  /** Wrappers, and guesses that are worded like one. */
  passedOn: number[]
  /** The whole of each such guess, which may quote the error that it passes on. */
  wrapperSpans: LineRange[]
  /** Plain lines that tell of work going on, or done. */
  progress: number[]
  /** Lines that echo a command. */
  commands: number[]
  /** Lines that say how the program goes on after a mishap. */
  workarounds: number[]
  /** Lines with which a loop of retries gives up. */
  givingUp: number[]
  /** The last guess that complains of something new. */
  lastComplaint: number
  /** The last that is neither a warning nor about warnings, and either complains of something new or just names a fault. */
  lastFault: number
  /** Where clean-up begins after an error. */
  cleanUp: number
  /** Where a program first gave its own account of why it stopped. */
  firstCrash: number
  /** However long, a stack trace is one thing said. */
  traces: LineRange[]
  /** How many guesses have each opening. */
  openings: Map<string, number>
}

const MILD_SHAPES: GuessShape[] = ['line', 'warning', 'summary', 'file', 'mention']
const TRACE_SHAPES: GuessShape[] = ['trace', 'traceback']
/** A script's exit trap announces itself within so many lines of the error, and of the step's end. */
const CLEAN_UP = { afterError: 3, beforeEnd: 20 }
const OPENING_LENGTH = 12

/** `all` are in the order of the log. */
export function surveyOf(all: WordedGuess[], { wrappers, isInBaseline, lastLine }: Surroundings): Survey {
  const linesOf = (some: WordedGuess[]): number[] => some.map(({ guess }) => guess.span.from)
  const unseen = all.filter(({ guess }) => !isInBaseline(guess))
  const givingUp = linesOf(all.filter(({ guess }) => GIVES_UP.test(guess.trigger.text)))
  const workarounds = linesOf(all.filter(isWorkaround)).filter((line) => !givingUp.includes(line + 1))
  const errors = linesOf(unseen.filter((it) => isOwnError(it) && !workarounds.includes(it.guess.span.to + 1)))
  const cleanUp = startOfCleanUp(all, errors, lastLine)
  const news = withoutRepeats(all).filter(
    (it) => !isFollowUp(it) && !isInBaseline(it.guess) && it.guess.span.from < cleanUp,
  )
  const wordedAsWrappers = all.filter(({ cues }) => cues.has('wrapper'))
  const openings = new Map<string, number>()
  for (const { guess } of all) openings.set(openingOf(guess), (openings.get(openingOf(guess)) ?? 0) + 1)
  return {
    errors,
    cleanUp,
    passedOn: [...wrappers, ...linesOf(wordedAsWrappers)].sort((a, b) => a - b),
    wrapperSpans: wordedAsWrappers.map(({ guess }) => guess.span),
    progress: linesOf(all.filter(isProgress)),
    commands: linesOf(all.filter(({ cues }) => cues.has('command'))),
    workarounds,
    givingUp,
    lastComplaint: news.findLast(isComplaint)?.guess.span.from ?? 0,
    lastFault: news.findLast(isFault)?.guess.span.from ?? 0,
    firstCrash: unseen.find(({ guess }) => guess.shape === 'crash')?.guess.span.to ?? Infinity,
    traces: all.filter(({ guess }) => TRACE_SHAPES.includes(guess.shape!)).map(({ guess }) => guess.span),
    openings,
  }
}

export function openingOf({ message }: Candidate): string {
  return message.slice(0, OPENING_LENGTH).replace(/\d+/g, '0')
}

function startOfCleanUp(all: WordedGuess[], errors: number[], lastLine: number): number {
  const start = all.find(({ guess: { shape, message, line } }) => {
    if (shape !== 'line' || lastLine - line > CLEAN_UP.beforeEnd || !STARTS_CLEAN_UP.test(message))
      return false
    return errors.some((error) => error < line && line <= error + CLEAN_UP.afterError)
  })
  return start?.guess.line ?? Infinity
}

function withoutRepeats(all: WordedGuess[]): WordedGuess[] {
  const said = new Set<string>()
  return all.filter(({ guess }) => !said.has(guess.message) && said.add(guess.message))
}

function isFollowUp(it: WordedGuess): boolean {
  return it.cues.has('wrapper') || it.cues.has('advice') || (it.cues.has('vague') && !namesFault(it))
}

function isOwnError(it: WordedGuess): boolean {
  const shape = it.guess.shape!
  const isMild = MILD_SHAPES.includes(shape) && !(shape === 'mention' && namesFault(it))
  return !isMild && !isFollowUp(it) && !isWarning(it)
}

function isComplaint(it: WordedGuess): boolean {
  const { shape } = it.guess
  return shape === 'mention' ? namesFault(it) : shape !== 'line' && shape !== 'summary'
}

function isFault(it: WordedGuess): boolean {
  const isMild = isWarning(it) || it.cues.has('harmless') || /\bwarnings\b/i.test(it.guess.message)
  return (isComplaint(it) || namesFault(it)) && !isMild
}

function isProgress(it: WordedGuess): boolean {
  // A script gathers its logs because it has failed.
  if (/\b(?:logs?|diagnostics)\b/i.test(it.guess.message)) return false
  const isPlain = it.guess.shape === 'line' && !namesFault(it) && !it.cues.has('failure')
  return isPlain && (it.cues.has('progress') || it.cues.has('success'))
}

function isWorkaround({ cues }: WordedGuess): boolean {
  return (cues.has('works-around') || cues.has('tolerated')) && !cues.has('vague') && !cues.has('wrapper')
}
