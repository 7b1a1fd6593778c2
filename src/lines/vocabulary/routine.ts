/** What tools print on every run, or after every failure. */
import { Term } from '../term.js'

/** A command as the shell's `set -x`, npm or the runner echoes it. */
export const ECHOED_COMMAND = new Term({
  patterns: [/^(?:\++ |\$ |> |\[command\])/],
  yes: [],
  no: ['+0.5% coverage'],
})

/** A line that holds words of failure only by the way. */
export const INCIDENTAL = new Term({
  patterns: [
    /^(?:\[\w+\])?\s+at \S/, // a stack frame
    /^(?:checking |-- (?:Looking for|Performing Test) )/, // a configure script's probe
    /^\+{1,4} ?(?:echo|local|export|test|grep|trap|'\['|\[\[|:) /, // a builtin that `set -x` echoes
  ],
  yes: [],
  no: ['error: checking the lock file failed'],
})

/** A line of source code, as a tool quotes it beside an error. */
export const QUOTED_SOURCE = new Term({
  patterns: [/^\s*(?:> *)?\d+ *[|│]/],
  yes: [],
  no: ['12:5  error  Unexpected var'],
})

/** The advice that a tool prints after every failure. */
export const STOCK_ADVICE = new Term({
  patterns: [
    /[Rr]e-run Maven|\[Help \d\]|Please refer to /,
    /^> Run with --|^> Get more help/, // Gradle
    /^Deprecated Gradle features|^You can use '--warning-mode|^For more on this, please/,
    /For more information about|A complete log of this run/, // rustc, npm
  ],
  yes: [],
  no: ['Run the migrations first'],
})
