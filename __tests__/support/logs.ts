import { digest } from '../../src/index.js'
import { scratch } from './cli.js'

const nowhere = scratch()

/** Digests in this process, with no checkout and none of its environment. */
export const digestOf = (input, options = {}) => digest(input, { cwd: nowhere, env: {}, ...options })

export const excerptOf = async (input, options = {}) => (await digestOf(input, options)).sources[0].excerpt

export { chatter } from './made-up-logs.js'

export const logOf = (...lines) => `${lines.flat().join('\n')}\n`

export async function* inChunks(text, sizes) {
  const bytes = Buffer.from(text)
  for (let at = 0, turn = 0; at < bytes.length; turn++) {
    yield bytes.subarray(at, (at += sizes[turn % sizes.length]))
  }
}

/** Reads an excerpt back: the lines it accounts for, and each shown line with its number. */
export function account(excerpt) {
  const shown = []
  let next = 1
  for (const text of excerpt.split('\n').slice(0, -1)) {
    const gap = /^\[… ([\d,]+) lines? omitted \((\d+)-(\d+)\) …\]$/.exec(text)
    if (gap) {
      const [count, from, to] = gap.slice(1).map((digits) => Number(digits.replaceAll(',', '')))
      if (from !== next || to - from + 1 !== count) throw new Error(`${text} should start at ${next}`)
      next = to + 1
      continue
    }
    const [, words, equal, similar] = /^(.*?)(?: \[×(\d+)\]| \[\+(\d+) similar\])?$/su.exec(text)
    const count = equal ? Number(equal) : Number(similar ?? 0) + 1
    shown.push({ line: next, text: words, count, equal: !similar })
    next += count
  }
  return { total: next - 1, shown }
}
