import type { Rule } from '../choice.js'
import { meaningOf } from './exit-status.js'

const COULD_NOT_START = [126, 127]

export const killed: Rule = {
  name: 'killed',
  reason: 'The exit code says that the program was killed, so what it printed before is not the cause.',
  apply(choice) {
    const { exitCode, shown } = choice
    if (exitCode === null || meaningOf(exitCode) === undefined || COULD_NOT_START.includes(exitCode)) return
    choice.drop(
      shown.filter(
        ({ confidence, shape }) => confidence === 'guess' && shape !== 'crash' && shape !== 'hang',
      ),
    )
  },
}
