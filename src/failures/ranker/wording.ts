/** The features that a guess has by its words alone. */
import type { Candidate } from '../candidate.js'
import { wordsOf } from '../fingerprint.js'
import { CUES, FAULT_CUES, LEVEL_CUES, withErrorNamesSpelledOut } from './cues.js'

export type CueName = keyof typeof CUES | keyof typeof LEVEL_CUES

export interface WordedGuess {
  guess: Candidate
  cues: Set<CueName>
}

export function withCues(guess: Candidate): WordedGuess {
  return { guess, cues: cuesIn(guess) }
}

function cuesIn(guess: Candidate): Set<CueName> {
  const cues = new Set<CueName>()
  // The words of a diff are the file's, not the check's.
  if (guess.shape === 'diff') return cues
  const words = wordsOf(guess)
  const spelledOut = withErrorNamesSpelledOut(words)
  for (const [name, cue] of Object.entries(CUES))
    if (cue.test(name in FAULT_CUES ? spelledOut : words)) cues.add(name as CueName)
  for (const [name, cue] of Object.entries(LEVEL_CUES))
    if (cue.test(guess.trigger.text)) cues.add(name as CueName)
  if (cues.has('not-found')) cues.delete('absent')
  // A note may quote another program's error.
  if (/: error: /.test(words)) cues.delete('advice')
  // An error may well start with `Using` or `Importing`.
  if (guess.trigger.isRunnerError) cues.delete('progress')
  // However little it says, it names the test.
  if (guess.tests.size > 0) cues.delete('vague')
  return cues
}

export function namesFault({ cues }: WordedGuess): boolean {
  return [...cues].some((name) => name in FAULT_CUES)
}

export function isWarning({ guess, cues }: WordedGuess): boolean {
  return guess.shape === 'warning' || cues.has('warning-level')
}
