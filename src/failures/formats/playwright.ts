/** Playwright's numbered reports, and its closing list of flaky tests. */
import type { Format, Signal } from '../format.js'
import { eachError, failedTest, readError, splitType } from '../text/error-block.js'
import { filled, MAX_REACH, upTo } from '../text/lines.js'
import { NUMBERED, numberedBody } from '../text/numbered.js'
import { placeAt } from '../text/places.js'

const TITLE = /^(?:\[[^\]]+\] › )?([^›]+?):(\d+):\d+ › /

const nameOf = (title: string): string => title.replace(/ ─.*/, '')

export const playwright: Format = {
  name: 'playwright',
  keywords: [':0 › ', ':00 › '],
  trigger: NUMBERED.trigger,
  read([, title = ''], at) {
    const [, file, line] = TITLE.exec(title) ?? []
    if (file === undefined) return undefined
    const body = numberedBody(at, ({ text }) => /^(?:\d+ (?:failed|flaky|passed)\b|[✓✘] +\d|::)/.test(text))
    const attempt = upTo(body, /^(?:Retry #\d|attachment #\d|Error Context:)/)
    // `at ../pages/cart.ts:5` is relative to the tests' folder. The first frame repeats it in full.
    const report = attempt.filter(({ text }) => !/^at [^\s:]+:\d+$/.test(text))
    const errors = eachError(report, ({ text }) => splitType(text) !== undefined)
    const testPath = { file, names: nameOf(title).replace(TITLE, '').split(' › ') }
    const findings = errors.map((lines) => ({
      ...failedTest(nameOf(title), at.line, readError(lines), [placeAt(file, line)]),
      testPath,
    }))
    return { findings, through: body.at(-1) }
  },
}

export const playwrightFlaky: Format = {
  name: 'playwright-flaky',
  keywords: ['0 flaky'],
  trigger: /^\d+ flaky$/,
  read(_, at) {
    const tests = at.indented(1000)
    const above = at.before(MAX_REACH, /^Running \d+ tests? using /).map(({ text }) => nameOf(text))
    // With `--repeat-each`, a title may be in the list of failed tests too.
    const failed = new Set(above)
    const reported = above
      .flatMap((text) => NUMBERED.trigger.exec(text)?.[1] ?? [])
      .filter((it) => !failed.has(it))
    const flaky = filled(tests)
      .map(({ text }) => nameOf(text))
      .filter((name) => !failed.has(name))
    const signals = flaky.map((name): Signal => {
      // A report's title goes on with the step that failed.
      const titles = reported.filter((title) => title === name || title.startsWith(`${name} › `))
      return { kind: 'passed-on-retry', tests: titles.length > 0 ? titles : [name] }
    })
    return { signals, through: tests.at(-1) }
  },
}
