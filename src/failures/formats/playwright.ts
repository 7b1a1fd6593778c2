/** Playwright's numbered reports, and its closing list of flaky tests. */
import type { Format } from '../format.js'
import { eachError, failedTest, readError, splitType } from '../text/error-block.js'
import { MAX_REACH, upTo } from '../text/lines.js'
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
    const flaky = tests.map(({ text }) => nameOf(text))
    // A report's title goes on with the step that failed.
    const withSteps = at
      .before(MAX_REACH)
      .flatMap(({ text }) => NUMBERED.trigger.exec(text)?.[1] ?? [])
      .filter((title) => flaky.some((name) => title.startsWith(`${name} › `)))
    const titles = [...flaky, ...withSteps.map(nameOf)]
    return { signals: [{ kind: 'passed-on-retry', tests: titles }], through: tests.at(-1) }
  },
}
