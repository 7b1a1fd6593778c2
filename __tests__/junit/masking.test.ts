import { expect, test } from '@jest/globals'
import { FOLLOWS_THE_RUNNER, newRunner, placesWith, publishedBy } from '../masking/step.js'
import { failed, passed, reportOn, suite, trace } from './xml.js'

const SECRET = 'mango<otter>&co'
const IN_XML = 'mango&lt;otter&#62;&amp;co'
/** It straddles the length at which a message or a name is cut. */
const padded = (length) => `${'x '.repeat(length / 2 - 4)}${IN_XML} and more`

const EVERYWHERE = suite([
  failed('adds', `no user ${IN_XML}`),
  failed('long', padded(400), 13),
  failed(`name ${IN_XML}`, 'no tax', 14),
  passed('attributes', `<failure message="got ${IN_XML}" file="${IN_XML}.c" line="3"/>`),
  passed('split', `<failure>Error: mango&lt;ot<![CDATA[ter>&co]]> is wrong</failure>`),
  passed(padded(200), '', 'time="3"'),
  passed(`flaky ${IN_XML}`, `<flakyFailure message="no ${IN_XML}"/>`),
])

test.each([
  ['run', { run: 'cp report.txt junit.xml; exit 1', 'test-report': 'junit.xml' }],
  ['log-file', { 'log-file': 'out.log', 'exit-code': 1, 'test-report': 'report.txt' }],
  ['test-report alone', { 'test-report': 'report.txt' }],
])('with %s, what only the runner masks reaches no place', async (_, inputs) => {
  const files = { 'report.txt': EVERYWHERE, 'out.log': 'running\n' }
  const step = await publishedBy(newRunner({ secrets: [SECRET] }), { inputs, files })
  expect(step.way).toBe(FOLLOWS_THE_RUNNER)
  expect(step.places.comment).toContain('no user ***')
  expect(placesWith(step, 'mango', 'otter')).toEqual([])
})

test("a report's text that is not shown stays out of the step's log", async () => {
  const xml = suite([failed('adds'), passed('ships', '<system-out>private words</system-out>')])
  const inputs = { run: 'cp report.txt junit.xml; exit 1', 'test-report': 'junit.xml' }
  const step = await publishedBy(newRunner({}), { inputs, files: { 'report.txt': xml } })
  expect([step.outputs['failure-count'], placesWith(step, 'private words')]).toEqual(['1', []])
})

test.each([
  ['a given value', EVERYWHERE, 'running\n', { redact: [SECRET] }],
  ["the log's add-mask", EVERYWHERE, `::add-mask::${SECRET}\n`, {}],
  [
    "a passing test's add-mask",
    suite([failed('adds', IN_XML), passed('b', `<system-out>::add-mask::${IN_XML}</system-out>`)]),
    `Error: ${SECRET}\n`,
    {},
  ],
  ...['#x1B', '&#27;', '&amp;amp#27;', '\ufffd'].map((escape) => [
    `a value that the colour code ${escape} splits`,
    suite(failed('adds', `man${escape}[1mgo&lt;otter>&amp;co`)),
    'running\n',
    { redact: [SECRET] },
  ]),
])('%s is masked', async (_, xml, log, options) => {
  const report = JSON.stringify(await reportOn({ 'a.xml': xml }, log, options))
  expect(report).toContain('***')
  expect(report).not.toMatch(/mango|otter/)
})

test("a flaky test's path from the checkout is masked before a comment remembers it", async () => {
  const flaky = passed('sometimes', `<flakyFailure>${trace('sometimes', 'no stock')}</flakyFailure>`)
  const files = { 'report.txt': suite(flaky), 'mango-otter/com/shop/CartTest.java': '' }
  const inputs = { run: 'cp report.txt junit.xml', 'test-report': 'junit.xml', comment: 'always' }
  const step = await publishedBy(newRunner({ secrets: ['mango-otter'] }), { inputs, files })
  expect(step.places.hiddenLine).toContain('CartTest.sometimes')
  expect(placesWith(step, 'mango')).toEqual([])
})
