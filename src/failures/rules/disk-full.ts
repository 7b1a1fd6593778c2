import type { Rule } from '../choice.js'
import { CANNOT_WRITE, DISK_FULL } from '../text/fault-kinds.js'

export const diskFull: Rule = {
  name: 'disk-full',
  reason: 'The disk is full. That is shown, and reports that something could not be written are not.',
  apply(choice) {
    // A test may fill a disk on purpose.
    const isExplained = choice.shown.some(({ tests, message }) => tests.size > 0 || DISK_FULL.test(message))
    if (choice.shown.length === 0 || isExplained) return
    const guesses = choice
      .open('guess')
      .filter((guess) => DISK_FULL.test(guess.message) && !choice.known.isInBaseline(guess))
    if (guesses.length === 0) return
    choice.drop(choice.shown.filter(({ message }) => CANNOT_WRITE.test(message)))
    choice.show(guesses.slice(0, 1))
  },
}
