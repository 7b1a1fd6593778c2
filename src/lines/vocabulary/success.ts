/** Lines that say that something went well. */
import { Term } from '../term.js'

/** Also a test that was skipped, or that is only starting. Its name may hold any words of failure. */
export const PASSED_TEST = new Term({
  patterns: [
    /^\s*(?:[✓✔√]|\[\+\] |ok\b|(?:PASS|XFAIL)\b)/, // a mark or a word before the name
    /^\s*(?:--- (?:PASS|SKIP)|=== (?:RUN|PAUSE|CONT))/, // Go
    /^\s*\[ *(?:OK|RUN|PASSED|SKIPPED) *\]/, // GoogleTest
    /(?:\.\.\. ?|\s)(?:ok|OK|PASS(?:ED)?|SKIP(?:PED)?|XFAIL)(?:$|\s+[[(])/, // a word after the name
    /\bpassed \(|\bskipped: |[✓✔] [Pp]assed| \(ignored\)$| XFAIL /,
  ],
  yes: [],
  no: ['not ok 1 - adds'],
})

export const SUCCESSFUL_RUN_KEYWORDS = [
  ...['BUILD SUCCESS', 'Build succeeded', 'compiled successfully', '✓ built in'],
  ...['checks passed', 'no issues found', 'Successfully installed', 'tests successful', '# ok'],
]

/** A tool's closing word that its whole run went well, so nothing that it printed explains a later failure. */
export const SUCCESSFUL_RUN = new Term({
  patterns: [
    /^(?:\[INFO\] )?BUILD SUCCESS|^Build succeeded/, // Maven, Gradle, dotnet
    /[cC]ompiled successfully|^✓ built in/, // webpack, Vite
    /^All checks passed|^Success: no issues|^Successfully installed /, // ruff, mypy, pip
    /^All tests successful|^# ok$/, // prove, tape
  ],
  yes: [],
  no: ['BUILD FAILED in 2s'],
})

/** Any word that something is done. */
export const SUCCESS = new Term({
  words: [
    /success\w*|succeeded|passed/,
    /done|completed?|ok|finished/,
    /(?:0|no) (?:errors?|issues|problems|fail\w+)/,
    /(?<!not )up.to.date/,
  ],
  yes: [],
  no: ['The lock file is not up to date'],
})
