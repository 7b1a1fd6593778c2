// Scores the built CLI on JUnit XML files whose failed tests are known, and times it on 100,000 tests.
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { median, rounded } from './corpus.js'

const [corpus, cli = fileURLToPath(new URL('../dist/cli/index.js', import.meta.url))] = process.argv.slice(2)
if (!corpus) {
  console.error('Usage: node bench/junit.js CORPUS_FOLDER [ANOTHER_BUILD_OF_THE_CLI]')
  process.exit(2)
}
const TESTS = 100_000
const ROUNDS = 3
const PRINT_PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))'
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'logwich-bench-'))
process.on('exit', () => fs.rmSync(scratch, { recursive: true }))

function digest(...args) {
  const start = performance.now()
  const { stdout, stderr, status } = spawnSync(
    process.execPath,
    ['--import', PRINT_PEAK, path.resolve(cli), ...args, '--format', 'json', '-q'],
    { cwd: scratch, encoding: 'utf8', maxBuffer: Infinity },
  )
  if (status !== 0) throw new Error(`${args.join(' ')}: ${stderr}`)
  const peakMB = Math.round((Number(stderr.trim().split('\n').at(-1)) * 1024) / 1e6)
  return { report: JSON.parse(stdout), seconds: (performance.now() - start) / 1000, peakMB }
}

/** Right if each failed name ends one title, no title is left over, and the counts add up. */
function isExact({ id, tests, failed }) {
  const { failures, sources } = digest(path.resolve(corpus, 'junit', `${id}.xml`)).report
  const titles = failures.flatMap((failure) => failure.tests)
  const longestFirst = failed.toSorted((a, b) => b.length - a.length)
  const hasEach = longestFirst.every((name) => {
    const index = titles.findIndex((title) => title.endsWith(name.trim()))
    return index >= 0 && titles.splice(index, 1)
  })
  const { passed, failed: failedCount, skipped } = sources[0].testCounts
  return (
    hasEach &&
    titles.length === 0 &&
    failedCount === failed.length &&
    passed + failedCount + skipped === tests
  )
}

const rows = fs
  .readFileSync(path.join(corpus, 'junit/cases.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map(JSON.parse)
const wrong = rows.filter((row) => !isExact(row))
console.log(
  `Exactly the failed tests: ${rows.length - wrong.length} of ${rows.length} files`,
  ...wrong.map(({ id }) => id),
)

/** As Surefire writes it, with 100 tests to a class and 30 frames to a trace. */
function writeReport(name, failEvery) {
  const frames = '\tat org.junit.platform.engine.support.NodeTestTask.execute(NodeTestTask.java:95)\n'.repeat(
    29,
  )
  const file = path.join(scratch, name)
  fs.writeFileSync(file, '<?xml version="1.0" encoding="UTF-8"?>\n<testsuites>\n')
  for (let group = 0; group < TESTS / 100; group++) {
    const owner = `com.shop.orders.checkout.Order${group}Test`
    const cases = Array.from({ length: 100 }, (_, index) => {
      const number = group * 100 + index
      const method = `addsUpTheItemsOfOrderNumber${number}`
      const message = `expected: &lt;${number}&gt; but was: &lt;0&gt;`
      const trace = `java.lang.AssertionError: ${message}\n\tat ${owner}.${method}(Order${group}Test.java:${index + 1})\n${frames}`
      const failure = (number + 1) % failEvery === 0 ? `<failure message="${message}">${trace}</failure>` : ''
      return `<testcase name="${method}" classname="${owner}" time="0.${number % 997}">${failure}</testcase>\n`
    })
    fs.appendFileSync(file, `<testsuite name="${owner}" tests="100">\n${cases.join('')}</testsuite>\n`)
  }
  fs.appendFileSync(file, '</testsuites>\n')
  return file
}

function timed(work, file, ...args) {
  const runs = Array.from({ length: ROUNDS }, () => digest(...args, file))
  const { passed, failed } = runs[0].report.sources[0].testCounts
  if (passed + failed !== TESTS) throw new Error(`${work}: ${passed + failed} tests were counted.`)
  return {
    work,
    inputMB: Math.round(fs.statSync(file).size / 1e6),
    seconds: rounded(median(runs.map(({ seconds }) => seconds)), 1),
    peakMB: Math.max(...runs.map(({ peakMB }) => peakMB)),
  }
}

const some = writeReport('some.xml', 100)
const log = path.join(scratch, 'build.log')
fs.writeFileSync(log, '[INFO] BUILD FAILURE\n')
console.table([
  timed('All pass', writeReport('none.xml', Infinity)),
  timed('1,000 fail', some),
  timed('1,000 fail, beside a log', some, log, '--exit-code', '1'),
  timed('All fail', writeReport('all.xml', 1)),
])
