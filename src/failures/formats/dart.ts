/** Dart and Flutter: the analyzer's rows, and failed tests. */
import type { Format, GuessShape } from '../format.js'
import { failedTest, readError } from '../text/error-block.js'
import { isFrame } from '../text/frames.js'
import { placeAt } from '../text/places.js'
import { inSequence, partsOf, triggerFor } from '../text/spellings.js'

const LEVEL = /^(?<level>error|warning|info)/
const ROWS = [
  inSequence(LEVEL, / - (?<file>\S+):(?<line>\d+):\d+/, / - (?<message>.+) - (?<rule>\w+)$/), // dart
  inSequence(LEVEL, / • (?<message>[^•]+) • /, /(?<file>\S+):(?<line>\d+):\d+ • (?<rule>\w+)$/), // flutter
]
/** Whether warnings and hints fail a run depends on its flags. */
const UNSURE: Record<string, GuessShape> = { warning: 'located-error', info: 'warning' }

export const dartAnalyze: Format = {
  name: 'dart-analyze',
  tool: 'dart analyze',
  keywords: ['error - ', 'warning - ', 'info - ', 'error • ', 'warning • ', 'info • '],
  trigger: triggerFor(ROWS),
  read({ input }) {
    const { level = '', file, line, message = '', rule } = partsOf(input, ...ROWS) ?? {}
    const places = [placeAt(file, line)]
    return {
      findings: [{ type: rule, message: message.replace(/ Try .*/, ''), places, guess: UNSURE[level] }],
    }
  },
}

const PROGRESS = /^\d+:\d\d \+\d+(?: [~-]\d+){0,2}: /
const FAILED = [
  inSequence(PROGRESS, /(?<test>.+) \[E\]$/),
  /^(?:::group::|##\[group\])❌ (?<test>.+) \(failed\)$/, // the default on GitHub
]

export const dartTest: Format = {
  name: 'dart-test',
  tool: 'dart test',
  keywords: [' [E]', ' (failed)'],
  trigger: triggerFor(FAILED),
  read({ input }, at) {
    const below = at.after(500, ({ text }) => PROGRESS.test(text) || /^(?:::|##\[)endgroup/.test(text))
    // Flutter prints its own report, in some reporters above the result.
    const around = [
      ...at.before(500, ({ text }) => PROGRESS.test(text) || /^(?:::|##\[)/.test(text)).reverse(),
      ...below,
    ]
    const start = around.findIndex(({ text }) => /^The following .{1,100} was thrown/.test(text))
    const report = start < 0 ? below : around.slice(start + 1)
    const end = report.findIndex(({ text }) => text.startsWith('When the exception was thrown'))
    const error = readError(report.filter(({ text }, index) => end < 0 || index < end || isFrame(text)))
    const test = partsOf(input, ...FAILED)?.test?.replace(/^\S+\.dart: /, '') ?? ''
    return { findings: [failedTest(test, at.line, error)], through: below.at(-1) }
  },
}
