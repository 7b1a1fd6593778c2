/** Dart and Flutter: the analyzer's rows, and failed tests. */
import type { Format, GuessShape } from '../format.js'
import { failedTest, readError } from '../text/error-block.js'
import { isFrame } from '../text/frames.js'
import { upTo } from '../text/lines.js'
import { placeAt } from '../text/places.js'
import { inSequence, spellings } from '../text/spellings.js'

const LEVEL = /^(?<level>error|warning|info)/
const DART = inSequence(LEVEL, / - (?<file>\S+):(?<line>\d+):\d+/, / - (?<message>.+) - (?<type>\w+)$/)
const FLUTTER = inSequence(LEVEL, / • (?<message>[^•]+) • /, /(?<file>\S+):(?<line>\d+):\d+ • (?<type>\w+)$/)
/** Warnings and hints are guesses, since the analyzer's flags decide whether they fail a run. */
const UNSURE: Record<string, GuessShape> = { warning: 'located-error', info: 'warning' }

export const dartAnalyze: Format = {
  name: 'dart-analyze',
  tool: 'dart analyze',
  ...spellings([DART, 'error - ', 'warning - ', 'info - '], [FLUTTER, 'error • ', 'warning • ', 'info • ']),
  read({ groups: { level = '', file, line, message = '', type } = {} }) {
    const places = [placeAt(file, line)]
    return { findings: [{ type, message: message.replace(/ Try .*/, ''), places, guess: UNSURE[level] }] }
  },
}

const PROGRESS = /^\d+:\d\d \+\d+(?: [~-]\d+){0,2}: /

export const dartTest: Format = {
  name: 'dart-test',
  tool: 'dart test',
  ...spellings(
    [inSequence(PROGRESS, /(.+) \[E\]$/), ' [E]'],
    [/^(?:::group::|##\[group\])❌ (.+) \(failed\)$/, ' (failed)'], // the default on GitHub
  ),
  read([, title = ''], at) {
    const below = at.after(500, ({ text }) => PROGRESS.test(text) || /^(?:::|##\[)endgroup/.test(text))
    // Flutter prints its own report, in some reporters above the result.
    const above = at.before(500, ({ text }) => PROGRESS.test(text) || /^(?:::|##\[)/.test(text))
    const around = [...above.reverse(), ...below]
    const start = around.findIndex(({ text }) => /^The following .{1,100} was thrown/.test(text))
    const report = start < 0 ? below : around.slice(start + 1)
    const prose = upTo(report, /^When the exception was thrown/)
    const error = readError([...prose, ...report.slice(prose.length).filter(({ text }) => isFrame(text))])
    const test = title.replace(/^\S+\.dart: /, '')
    return { findings: [failedTest(test, at.line, error)], through: below.at(-1) }
  },
}
