import { describe, expect, test } from '@jest/globals'
import { HtmlRenderer, Parser } from 'commonmark'
import fc from 'fast-check'
import { renderMarkdown } from '../../src/report/markdown/render.js'

const REPOSITORY = 'https://github.example/o/r'
const LINKS = { repositoryUrl: REPOSITORY, runUrl: `${REPOSITORY}/run`, artifactUrl: `${REPOSITORY}/zip` }

const size = (lines) => ({ lines, bytes: lines * 40, tokens: lines * 10 })
const source = (fields) => ({
  ...{ name: 'npm test', file: 'full.log', url: null, commit: 'abc', outcome: 'failure', exitCode: 1 },
  ...{ durationMs: 83_000, step: null, totals: '13 failed, 264 passed', excerpt: 'the excerpt' },
  ...{ omitted: [], before: size(5214), after: size(71), unreadable: null, ...fields },
})
const failure = (fields) => ({
  ...{ file: 'src/a.js', line: 4, type: 'TypeError', message: 'boom', count: 1, tool: 'jest', tests: [] },
  ...{ logLine: 1, fingerprint: 'f', sources: ['npm test'], evidence: [], snippet: null, onBase: null },
  ...fields,
})
const report = (failures, fields = {}) => ({
  ...{ schemaVersion: 1, outcome: 'failure', exitCode: 1, failures, failuresOmitted: 0 },
  ...{ failuresShown: Math.min(10, failures.length), digest: 'the digest', truncated: true },
  ...{ baseBranch: null, sources: [source()], ...fields },
})

const html = (markdown) => new HtmlRenderer().render(new Parser().parse(markdown))
const asRead = (markdown) => html(markdown).replace(/<[^>]+>/g, '')
const explained = {
  tests: ['a › b'],
  evidence: ['the evidence'],
  snippet: { firstLine: 3, lines: ['x', 'y'] },
}

describe('one command', () => {
  test('reads as heading, answer, digest, footer', () => {
    const markdown = renderMarkdown(report([failure({ count: 12, ...explained })]), LINKS)
    expect(asRead(markdown).split(/\n+/)).toEqual([
      '❌ npm test failed',
      'Exit code 1 · 1 min 23 s · 13 failed, 264 passed',
      '🚨 [FAIL: src/a.js:4] TypeError: boom ×12',
      'Test: a › b',
      '  3 | x',
      '&gt; 4 | y',
      'the evidence',
      'Log digest',
      'the digest',
      '71 of 5,214 lines · Full log · Workflow run',
      '',
    ])
  })

  test.each([
    [{}, '/blob/abc/src/a.js#L4'],
    [{ line: null }, '/blob/abc/src/a.js'],
    [{ file: 'app/(x)/[id] #é.js' }, '/blob/abc/app/%28x%29/%5Bid%5D%20%23%C3%A9.js#L4'],
    [{ file: 'README.md' }, '/blob/abc/README.md?plain=1#L4'],
    [{ file: null, line: null }, undefined],
    [{ file: '../../../../other/repo' }, undefined],
  ])('links %j to %s', (fields, target) => {
    const markdown = renderMarkdown(report([failure(fields)]), { repositoryUrl: REPOSITORY })
    expect(/href="(.*?)"/.exec(html(markdown))?.[1]).toBe(target && REPOSITORY + target)
  })

  test.each([
    [
      'the test, the message, the source or the place',
      ['● a › b', '  TypeError: boom', '  Expected: 1', '  > 4 | y', '    at f (src/a.js:4:1)'],
      ['  3 | x', '> 4 | y', '', 'Expected: 1'],
    ],
    ['a one-line error', ['src/a.js:4: boom'], ['  3 | x', '> 4 | y']],
    [
      'the message above a stack',
      ['TypeError: boom', '  at f (src/a.js:4:1)', '  at g (src/b.js:9:1)'],
      ['  3 | x', '> 4 | y', '', 'at f (src/a.js:4:1)', 'at g (src/b.js:9:1)'],
    ],
    ['the place and code that Node prints', ['src/a.js:4', '  y'], ['  3 | x', '> 4 | y']],
    [
      "the source beside a tool's carets",
      ['src/a.js:4:1: error: boom', '4 | y', '  | -- ^ here'],
      ['4 | y', '  | -- ^ here'],
    ],
  ])('evidence does not repeat %s', (_, evidence, shown) => {
    const snippet = { firstLine: 2, lines: ['', 'x', 'y', ''] }
    const markdown = renderMarkdown(report([failure({ ...explained, snippet, evidence })]))
    const [, block] = /```text\n([^]*?)\n```/.exec(markdown.replace(/^> ?/gm, ''))
    expect(block.split('\n')).toEqual(shown)
  })

  test('last words are said once, and an empty log has no count of lines', () => {
    const last = failure({ file: null, type: null, message: 'Timed out. Last output: hi', evidence: ['hi'] })
    const sources = [source({ durationMs: 12, totals: null, before: size(0), after: size(0) })]
    expect(asRead(renderMarkdown(report([last], { sources, digest: '' }))).split(/\n+/)).toEqual([
      '❌ npm test failed',
      'Exit code 1 · 12 ms',
      '🚨 [FAIL] Timed out. Last output: hi',
      '',
    ])
  })

  test('one message at fifty places is one cause, and what is not shown is counted', () => {
    const places = Array.from({ length: 50 }, (_, i) => failure({ line: i + 1 }))
    const others = ['second', 'third'].map((message) => failure({ message }))
    const text = asRead(renderMarkdown(report([...places, ...others], { failuresOmitted: 5 })))
    expect(text.match(/🚨/g)).toHaveLength(1)
    expect(text).toMatch(/Also at 49 other places: src\/a\.js:2, .* and \d+ more\s+… and 7 more\n/)
  })
})

describe('a whole run', () => {
  const jobs = (length) =>
    Array.from({ length }, (_, i) =>
      source({ name: `leg ${i}`, url: `${REPOSITORY}/job/${i}`, commit: `c${i}`, step: 'Test', excerpt: '' }),
    )

  test('says of each cause which jobs it hit and whether it is new', () => {
    const sources = jobs(12)
    sources[3].excerpt = 'excerpt of three'
    const failures = [
      failure({ sources: ['leg 3', 'leg 4'], onBase: 'new' }),
      failure({ message: 'old', sources: sources.map(({ name }) => name), onBase: 'also-fails' }),
    ]
    const markdown = renderMarkdown(report(failures, { sources, baseBranch: 'main' }), {
      ...{ title: 'CI', wholeRun: true, ...LINKS },
    })
    const text = asRead(markdown)
    expect(text).toContain('CI failed: 2 causes in 12 jobs')
    expect(text).toMatch(/boom\s+.*new · in 2 of 12 failed jobs · step Test\nJobs: leg 3, leg 4\n/)
    expect(text).toMatch(/old\s+also fails on main.*all 12 failed jobs/)
    expect(text.match(/Digest of.*\n.*/g)).toEqual(['Digest of leg 3 · 71 of 5,214 lines\nexcerpt of three'])
    expect(markdown).toContain(`(${REPOSITORY}/job/4)`)
    expect(markdown).toContain('/blob/c3/src/a.js#L4')
  })

  test.each([
    [[0, 1, 2, 3, 4], 'in all 5 failed jobs, such as test (linux, 20) · step Test'],
    [[2, 3], 'in 2 of 5 failed jobs, only test (windows, *) · step Test'],
    [[0, 1, 2, 3], 'in 4 of 5 failed jobs, only test (*, *) · step Test'],
    [[4], 'in lint · step Test'],
    [[0, 3], 'in 2 of 5 failed jobs · step Test\nJobs: test (linux, 20), test (windows, 24)'],
    [[0, 4], 'in 2 of 5 failed jobs · step Test\nJobs: test (linux, 20), lint'],
  ])('describes the jobs %j as %j', (hit, words) => {
    const names = ['test (linux, 20)', 'test (linux, 24)', 'test (windows, 20)', 'test (windows, 24)', 'lint']
    const sources = jobs(5).map((job, i) => ({ ...job, name: names[i] }))
    const failures = [failure({ sources: hit.map((i) => names[i]) })]
    const markdown = renderMarkdown(report(failures, { sources }), { wholeRun: true })
    expect(asRead(markdown)).toContain(`\n${words}\n`)
    expect(markdown).toContain(`(${REPOSITORY}/job/${hit[0]})`)
  })

  test('an unreadable log does not turn "all" into a list', () => {
    const sources = jobs(12)
    sources[11].unreadable = 'it has expired'
    const failures = [failure({ sources: sources.slice(0, 11).map(({ name }) => name) })]
    expect(asRead(renderMarkdown(report(failures, { sources }), { wholeRun: true }))).toContain(
      'in 11 of 12 failed jobs (all that could be read), such as leg 0 · step Test\n',
    )
  })

  test('names a lone job, and a log that could not be read', () => {
    const sources = [source({ name: 'lint', excerpt: '', unreadable: 'it has expired' })]
    const text = asRead(renderMarkdown(report([], { sources }), { wholeRun: true }))
    expect(text).toContain('Could not read the log of lint: it has expired')
  })

  test('256 jobs with long digests fit a comment, and no digest starves another', () => {
    const sources = jobs(256)
    for (const job of sources.slice(0, 10))
      job.excerpt = `${'a line of the log\n'.repeat(2000)}end of ${job.name}`
    const names = sources.map(({ name }) => name)
    const failures = names.map((name, i) => failure({ message: name, sources: names.slice(i), ...explained }))
    const markdown = renderMarkdown(report(failures, { sources }), {
      wholeRun: true,
      maxBytes: 65_000,
      ...LINKS,
    })
    expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(65_000)
    expect(markdown.match(/🚨/g)).toHaveLength(10)
    expect(markdown.match(/end of leg/g)).toHaveLength(10)
  })
})

test('the digest gives way first, then source, evidence and FAIL lines', () => {
  const parts = ['middle', 'last words', '> 4 | y', 'the evidence', 'second', 'boom', 'npm test']
  const digest = `${'start\n'.repeat(200)}middle\n${'end\n'.repeat(300)}last words`
  const long = report([failure(explained), failure({ message: 'second' })], { digest })
  const lost = new Set()
  for (let maxBytes = 3500; maxBytes >= 0; maxBytes -= 5) {
    const markdown = renderMarkdown(long, { maxBytes })
    for (const part of parts.toReversed()) if (!markdown.includes(part)) lost.add(part)
  }
  expect([...lost]).toEqual(parts)
})

test('hostile text stays text, and the result is whole, at any limit', () => {
  const pieces = [
    '`',
    '```',
    '`'.repeat(300),
    '~~~',
    '\n',
    '\r',
    '\n\n',
    ' ',
    '\\',
    '|',
    '*',
    ']',
    '😀',
    '<!--',
  ]
  const attacks = ['</details>', '</code><EVIL>', '@EVIL', 'EVIL#12', '](http://EVIL)', '[EVIL](x)', '# EVIL']
  const text = fc.array(fc.constantFrom(...pieces, ...attacks), { maxLength: 6 }).map((all) => all.join(''))
  const texts = fc.array(text, { minLength: 12, maxLength: 12 })
  const property = fc.property(texts, fc.boolean(), fc.nat(4000), (all, wholeRun, maxBytes) => {
    const [name, step, totals, excerpt, file, type, message, testName, line, title, branch, reason] = all
    const fields = { file, type, message, tests: [testName], evidence: [line], sources: [name] }
    const snippet = { firstLine: 4, lines: [line] }
    const hostile = report([failure({ ...fields, snippet, onBase: 'also-fails' })], {
      ...{ digest: excerpt.repeat(20), baseBranch: branch },
      sources: [source({ name, step, totals, excerpt, unreadable: reason, url: `${REPOSITORY}/job` })],
    })
    const markdown = renderMarkdown(hostile, { title, wholeRun, maxBytes, ...LINKS })
    expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(maxBytes)
    expect(markdown).not.toMatch(/`{80}/)

    const ours = html(`${markdown}\nThe end`)
      .replace(/<code[^>]*>[^<]*<\/code>/g, '')
      .replace(/ href="https:\/\/github\.example\/o\/r\/[^"]*"/g, '')
    expect(ours).not.toMatch(/EVIL|href|`|\*|<!--/)
    expect(ours.split('<details').length).toBe(ours.split('</details>').length)
    expect(ours.endsWith('<p>The end</p>\n')).toBe(true)
  })
  fc.assert(property, { seed: 1, numRuns: 400 })
})
