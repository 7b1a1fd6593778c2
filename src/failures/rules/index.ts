/** All rules, in the order in which they apply. docs/choosing.md gives the overview. */
import type { Rule } from '../choice.js'
import { afterSyntaxError } from './after-syntax-error.js'
import { beforeSuccess } from './before-success.js'
import { bestGuess } from './best-guess.js'
import { carriedOn } from './carried-on.js'
import { diskFull } from './disk-full.js'
import { earlierCommand } from './earlier-command.js'
import { exitStatus } from './exit-status.js'
import { failedAgain } from './failed-again.js'
import { followOnStep } from './follow-on-step.js'
import { ignoredRecipe } from './ignored-recipe.js'
import { inPassingTests } from './in-passing-tests.js'
import { killed } from './killed.js'
import { lastError } from './last-error.js'
import { listedAsFailed } from './listed-as-failed.js'
import { noVerdict } from './no-verdict.js'
import { otherExitCode } from './other-exit-code.js'
import { outlived } from './outlived.js'
import { outscored } from './outscored.js'
import { passedOnRetry } from './passed-on-retry.js'
import { reportedByTool } from './reported-by-tool.js'
import { reportedInFull } from './reported-in-full.js'
import { restatedByLogwich } from './restated-by-logwich.js'
import { saysLittle } from './says-little.js'
import { stopped } from './stopped.js'
import { testBeforeCrash } from './test-before-crash.js'
import { triedAgain } from './tried-again.js'
import { wrapperYields } from './wrapper-yields.js'
import { yieldsToReport } from './yields-to-report.js'

/** These need nothing of what follows in the log, so they can make room while a step still runs. */
export const EARLY_RULES: Rule[] = [passedOnRetry, inPassingTests]

/** What the log itself takes back, or bears out. They apply first, in this order. */
export const SIFTING_RULES: Rule[] = [
  earlierCommand,
  restatedByLogwich,
  passedOnRetry,
  carriedOn,
  triedAgain,
  listedAsFailed,
  lastError,
  inPassingTests,
  ignoredRecipe,
  wrapperYields,
  saysLittle,
  outlived,
  otherExitCode,
  beforeSuccess,
  testBeforeCrash,
  afterSyntaxError,
  reportedInFull,
  failedAgain,
]

/** What is shown of the rest. */
export const SHOWING_RULES: Rule[] = [
  stopped,
  reportedByTool,
  diskFull,
  yieldsToReport,
  bestGuess,
  killed,
  noVerdict,
  exitStatus,
  followOnStep,
  outscored,
]
