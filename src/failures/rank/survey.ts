/** Goes over the candidates of a step once, to note what each one's features need to know of the others. */
import { CLEAN_UP } from '../../lines/vocabulary/asides.js'
import { GIVES_UP } from '../../lines/vocabulary/tolerated.js'
import { isWrapperLine } from '../../lines/vocabulary/wrappers.js'
import type { Candidate } from '../candidate.js'
import type { Choice } from '../choice.js'
import { isHttpError, isComplaint, isError, isFault, isProgress, isWorkaround, isWrapper } from './kinds.js'

/** Numbers are lines of the log, and lists of them ascend. */
export interface Survey {
  choice: Choice
  /** Whether the checkout holds any guess's file. If not, every place in the log is taken to be the project's. */
  hasCheckout: boolean
  failedTests: number
  /** Every failed test says only that a program failed, which may have said why long before. */
  testsRanPrograms: boolean
  /** What tools' formats reported, apart from wrappers. */
  reports: Candidate[]
  /** Where a tool or a script says that something inside it failed, or that it gives up retrying. */
  wrapperLines: number[]
  /** Candidates that state an error of their own, which the next line does not work around. */
  errorLines: number[]
  /** Those that end within two lines of the step's end, and are no repeats or clean-up. */
  lastErrors: Candidate[]
  /** Plain lines that tell of work going on, or done. */
  progress: number[]
  /** The last candidate or wrapper that is more than a plain line. */
  lastNonPlain: number
  /** The last error or warning that is no repeat, before any clean-up. */
  lastComplaint: number
  /** The last error, or plain line such as `the cache is stale`, that is no repeat, before any clean-up. */
  lastFault: number
  /** Where clean-up begins after an error. */
  cleanUp: number
  /** Unknown runners' reports of failed tests. */
  testReports: number[]
  /** How many guesses begin with the same words, by `openingOf`. */
  openings: Map<string, number>
  /** For each message, its last line above one such as `continuing` or `db is up`. A wait loop repeats its error. */
  carriedOn: Map<string, number>
  /** The last HTTP error for each request, by `requestOf`. */
  lastHttpErrors: Map<string, string>
}

/** A script's exit trap announces itself within so many lines of the error, and of the step's end. */
const EXIT_TRAP = { afterError: 3, beforeEnd: 20 }
const OPENING_LENGTH = 12

/** `all` are in the order of the log. */
export function surveyOf(all: Candidate[], choice: Choice): Survey {
  const { record, known } = choice
  const guesses = all.filter(({ shape }) => shape !== undefined)
  const linesOf = (some: Candidate[]): number[] => some.map(({ span }) => span.from)
  const notInBaseline = all.filter((it) => !known.isInBaseline(it))
  const wrappers = linesOf(choice.open('wrapper'))
  const givingUp = linesOf(guesses.filter(({ trigger }) => GIVES_UP.test(trigger.text)))
  const workarounds = linesOf(guesses.filter(isWorkaround)).filter((line) => !givingUp.includes(line + 1))
  const errors = notInBaseline.filter((it) => isError(it) && !workarounds.includes(it.span.to + 1))
  const cleanUp = startOfCleanUp(guesses, linesOf(errors), record.lastLine)
  const firstSeen = withoutRepeats(notInBaseline).filter((it) => it.span.from < cleanUp)
  const tests = all.filter((it) => it.tests.size > 0 && it.confidence === 'reported')
  const openings = new Map<string, number>()
  for (const guess of guesses) openings.set(openingOf(guess), (openings.get(openingOf(guess)) ?? 0) + 1)
  return {
    choice,
    hasCheckout: guesses.some(known.isTracked),
    failedTests: all.reduce((sum, { tests }) => sum + tests.size, 0),
    testsRanPrograms: tests.length > 0 && tests.every(({ words }) => isWrapperLine(words)),
    reports: all.filter((it) => it.confidence === 'reported' && !it.shape && !isWrapperLine(it.words)),
    wrapperLines: [...wrappers, ...givingUp, ...linesOf(all.filter(isWrapper))].sort((a, b) => a - b),
    errorLines: linesOf(errors),
    lastErrors: errors.filter((it) => record.lastLine - it.span.to <= 2 && firstSeen.includes(it)),
    progress: linesOf(guesses.filter(isProgress)),
    lastNonPlain: Math.max(0, ...wrappers, ...linesOf(all.filter(({ shape }) => shape !== 'line'))),
    lastComplaint: firstSeen.findLast(isComplaint)?.span.from ?? 0,
    lastFault: firstSeen.findLast(isFault)?.span.from ?? 0,
    cleanUp,
    testReports: linesOf(guesses.filter((it) => it.shape === 'test-report' && it.confidence === 'guess')),
    openings,
    carriedOn: new Map(all.filter((it) => it.isCarriedOn).map(({ message, span }) => [message, span.from])),
    lastHttpErrors: new Map(guesses.filter(isHttpError).map((it) => [requestOf(it), it.message])),
  }
}

/** A message's first characters, without numbers. A series such as `Downloading …` shares them. */
export function openingOf({ message }: Candidate): string {
  return message.slice(0, OPENING_LENGTH).replace(/\d+/g, '0')
}

/** An HTTP error without its status, so that `GET /a: 503` and `GET /a: 404` are tries of one request. */
export function requestOf({ message }: Candidate): string {
  return message.replace(/\b[45]\d\d\b/, '')
}

function startOfCleanUp(guesses: Candidate[], errors: number[], lastLine: number): number {
  const start = guesses.find(
    ({ shape, words, line }) =>
      shape === 'line' &&
      lastLine - line <= EXIT_TRAP.beforeEnd &&
      errors.some((error) => error < line && line <= error + EXIT_TRAP.afterError) &&
      CLEAN_UP.test(words),
  )
  return start?.line ?? Infinity
}

function withoutRepeats(all: Candidate[]): Candidate[] {
  const said = new Set<string>()
  return all.filter(({ message }) => !said.has(message) && said.add(message))
}
