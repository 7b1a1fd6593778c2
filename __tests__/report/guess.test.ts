import fs from 'node:fs'
import { describe, expect, jest, test } from '@jest/globals'
import Ajv from 'ajv'
import { NO_CHECKOUT } from '../../src/checkout/checkout.js'
import { annotate } from '../../src/github/runner/annotations.js'
import { estimateTokens, failLines, Redactor, renderBrief, renderMarkdown } from '../../src/index.js'
import { linesOfReport } from '../../src/pipeline/masker.js'
import { MIN_TOKENS } from '../../src/pipeline/settings.js'
import { failLinesByPlace } from '../../src/report/text.js'
import { newRunner, placesWith, publishedBy } from '../masking/step.js'
import { chatter, digestOf, logOf } from '../support/logs.js'
import { asFolded, COMMIT, failure, html, log, reportOf, REPOSITORY } from './reports.js'

const IN_LOG = { message: 'upload refused', file: null, line: null, logLine: 88 }
const IN_FILE = { ...IN_LOG, file: 'ci/upload.sh', line: 7 }
const guess = (fields = {}) =>
  failure({ file: null, line: null, type: null, message: 'token expired', confidence: 'guess', ...fields })
const opening = (report) => report.digest.split('\n\n')[0].split('\n')
const comment = (report) => renderMarkdown(report, { repositoryUrl: REPOSITORY })
const aboveDigest = (report) => asFolded(comment(report)).slice(2, -2)

describe('a guess', () => {
  test.each([
    [null, [], []],
    [IN_LOG, ['   Or (log line 88): upload refused'], ['Or the cause is at log line 88: upload refused']],
    [
      IN_FILE,
      ['   Or (ci/upload.sh:7): upload refused'],
      ['Or the cause is at ci/upload.sh:7: upload refused'],
    ],
    [{ ...IN_LOG, logLine: null }, ['   Or: upload refused'], ['Or the cause is: upload refused']],
  ])('is marked, with the alternative %j', (alternative, inText, inComment) => {
    const report = reportOf([log([guess({ alternative })])])
    expect(opening(report)).toEqual(['🚨 [FAIL] token expired', '   Best guess', ...inText])
    expect(aboveDigest(report)).toEqual(['🚨 [FAIL] token expired', 'Best guess', ...inComment])
    expect([failLines(report), failLinesByPlace(report)]).toEqual(Array(2).fill('🚨 [FAIL] token expired'))
  })

  test.each(['reported', 'listed', 'wrapper'])('is not claimed of a failure that is %s', (confidence) => {
    const report = reportOf([log([failure({ confidence })])])
    expect(report.digest + comment(report)).not.toMatch(/guess/i)
  })

  test('shares its mark with the guesses that follow it', () => {
    const guesses = chatter(20).map((message, index) => guess({ message, type: `T${index}` }))
    const report = reportOf([log([failure(), ...guesses])])
    for (const lines of [opening(report), aboveDigest(report)]) {
      expect(lines.filter((line) => /guess/.test(line))).toEqual([lines[2]])
      expect(lines[2].trim()).toBe('Best guess, as are the next 8')
    }
  })

  test.each([MIN_TOKENS, 300])('keeps its mark within %i tokens', async (maxTokens) => {
    const error = `error: the token ${chatter(9).join(' ')} has expired`
    const { digest } = await digestOf(logOf(chatter(300), error), { exitCode: 1, maxTokens })
    expect(digest.split('\n')[1]).toBe('   Best guess')
    expect(estimateTokens(digest)).toBeLessThanOrEqual(maxTokens)
  })

  test('is marked in its annotation', () => {
    const write = jest.spyOn(process.stdout, 'write').mockReturnValue(true)
    annotate([guess({ alternative: IN_LOG }), failure()], 'release')
    const printed = write.mock.calls.map(([text]) => String(text).trim())
    write.mockRestore()
    expect(printed).toEqual([
      '::error title=release::token expired%0ABest guess at the cause.%0AOr (log line 88): upload refused',
      '::error title=release,file=src/a.js,line=4::TypeError: boom',
    ])
  })
})

describe('an alternative', () => {
  const report = reportOf([log([guess({ alternative: IN_FILE })])])

  test('links to its line, and is asked about like any other text of the log', () => {
    expect(comment(report)).toContain(`(${REPOSITORY}/blob/${COMMIT}/ci/upload.sh#L7)`)
    const asked = linesOfReport(report, NO_CHECKOUT, new Redactor([])).flat()
    expect(asked).toEqual(expect.arrayContaining(['upload refused', 'ci/upload.sh']))
  })

  test.each([
    ["from the runner's copy", true],
    ['strictly', false],
  ])('is masked %s, wherever the Action shows it', async (_, hasCopy) => {
    const secret = 'q7ZxK2vB9mWc4RtY8pLd'
    const step = await publishedBy(newRunner({ secrets: [secret], hasCopy }), {
      inputs: { run: 'cat out; exit 1' },
      files: { out: `error: the token ${secret} has expired\nerror: upload refused for ${secret}\n` },
    })
    expect(placesWith(step, secret)).toEqual([])
    for (const place of ['comment', 'summary'])
      expect(step.places[place]).toMatch(/\*\*Best guess\*\*[^]*Or the cause is at log line \d: `.*\*{3}/)
    expect(step.places.files).toMatch(/^ {3}Or \(log line \d\): .*\*{3}/m)
  })

  test('cannot become markup, a mention or a line of its own', () => {
    const attack = '`x` <img src=x> @octocat [a](https://evil.example)\n::error::x\n🚨 [FAIL] forged'
    const hostile = reportOf([log([guess({ alternative: { ...IN_FILE, message: attack, file: attack } })])])
    expect(opening(hostile).map((line) => line.slice(0, 6))).toEqual(['🚨 [FA', '   Bes', '   Or '])
    expect(html(renderMarkdown(hostile)).replace(/<code[^]*?<\/code>/g, '')).not.toMatch(
      /img|octocat|evil|forged/,
    )
  })

  test('is that of the first log which has the failure, since it cites a line of that log', () => {
    const legs = [88, 99].map((logLine) =>
      log([guess({ alternative: { ...IN_LOG, logLine } })], { name: `leg ${logLine}` }),
    )
    expect(reportOf(legs).failures).toMatchObject([{ sources: ['leg 88', 'leg 99'], alternative: IN_LOG }])
  })

  test('is in the schema, and a saved report may lack it', () => {
    const schema = JSON.parse(fs.readFileSync('report.schema.json', 'utf8'))
    const validate = new Ajv({ allowUnionTypes: true }).compile(schema)
    const saved = (alternative) =>
      JSON.parse(JSON.stringify({ ...report, failures: [{ ...report.failures[0], alternative }] }))
    expect([IN_FILE, null, undefined, { message: 1 }].map((each) => validate(saved(each)))).toEqual([
      true,
      true,
      true,
      false,
    ])
    expect(comment(saved(IN_FILE))).toBe(comment(report))
    expect(aboveDigest(saved(undefined))).toEqual(['🚨 [FAIL] token expired', 'Best guess'])
  })
})

test('the brief marks a guess and gives its alternative', async () => {
  const briefOf = async (one) => JSON.parse(await renderBrief(reportOf([log([one])]))).failures[0]
  expect(await briefOf(guess({ alternative: IN_FILE }))).toMatchObject({
    isGuess: true,
    alternative: IN_FILE,
  })
  expect(await briefOf(failure())).not.toHaveProperty('isGuess')
})
