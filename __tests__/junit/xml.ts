// Small JUnit XML files, for what the real ones in fixtures/ do not show.
import { digest, digestFiles } from '../../src/index.js'
import { scratch } from '../support/cli.js'

export const suite = (cases, attributes = 'name="shop"') =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<testsuite ${attributes}>\n${[cases].flat().join('\n')}\n</testsuite>\n`

export const passed = (name, inside = '', attributes = '') =>
  `<testcase classname="com.shop.CartTest" name="${name}" ${attributes}>${inside}</testcase>`

export const trace = (name, message, line = 12) =>
  `java.lang.AssertionError: ${message}\n\tat com.shop.CartTest.${name}(CartTest.java:${line})`

export const failed = (name, message = 'expected 3 but was 4', line = 12) =>
  passed(name, `<failure>${trace(name, message, line)}</failure>`)

/** The report on `*.xml` of these files, beside the log if there is one, and with its warnings. */
export async function reportOn(files, log, options = {}) {
  const warnings = []
  const all = {
    cwd: scratch(files),
    env: {},
    testReports: ['**/*.xml'],
    onWarning: (text) => warnings.push(text),
    ...options,
  }
  const report = await (log === undefined ? digestFiles([], all) : digest(log, { exitCode: 1, ...all }))
  return {
    ...report,
    warnings,
    source: report.sources[0],
    tests: report.failures.flatMap(({ tests }) => tests),
  }
}
