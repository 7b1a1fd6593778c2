// Time and peak memory for logs with many `::add-mask::` values: node bench/masks.js
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { fileURLToPath } from 'node:url'

const hash = (index) => createHash('sha512').update(`${index}`).digest('base64')

const VALUES = {
  'common prefix': (index) => `deploy-secret-with-a-long-common-prefix-${index}`,
  random: (index) => hash(index).slice(0, 58),
  punctuated: (index) => `pa$s 'wörd' <${hash(index).slice(0, 40)}>&"!`,
}
const COUNTS = [2_000, 8_000, 20_000, 200_000]

async function* logWithMasks(valueAt, count) {
  for (let index = 0; index < count; index++) {
    yield `using ${valueAt(index)} now\n::add-mask::${valueAt(index)}\n`
  }
  yield `Error: ${valueAt(count - 1)} was refused\n`
}

async function measure(kind, count) {
  const { digest } = await import('../dist/lib/index.js')
  const report = await digest(logWithMasks(VALUES[kind], count), { exitCode: 1, env: {} })
  const { userCPUTime, maxRSS } = process.resourceUsage()
  const cost = `${(userCPUTime / 1e6).toFixed(1)} s, ${Math.round(maxRSS / 1024)} MB`
  console.log(`${kind}, ${count} values: ${cost}. ${report.failures[0].message}`)
}

const [kind, count] = process.argv.slice(2)
if (kind) await measure(kind, Number(count))
else {
  // A process each, so that every row has its own peak.
  for (const row of Object.keys(VALUES).flatMap((name) => COUNTS.map((count) => [name, `${count}`]))) {
    execFileSync(process.execPath, [fileURLToPath(import.meta.url), ...row], { stdio: 'inherit' })
  }
}
