import { expect } from '@jest/globals'
import { estimateTokens, show } from '../../src/index.js'

export const numbered = (count, line = (number) => `line ${number}`) =>
  Array.from({ length: count }, (_, index) => line(index + 1))

export const textOf = (lines) => lines.map((line) => `${line}\n`).join('')

/** Every page from a first request on, each checked against the budget. Later requests give only the cursor. */
export async function allPages(target, { maxTokens = 2000, format = 'json', storeDir, ...query } = {}) {
  const pages = []
  let request = query
  do {
    const page = await show(target, { ...request, maxTokens, format, storeDir })
    if (maxTokens > 0) expect(estimateTokens(page.output)).toBeLessThanOrEqual(maxTokens)
    pages.push(format === 'json' ? JSON.parse(page.output) : page.output)
    request = { cursor: page.nextCursor }
  } while (request.cursor !== null)
  return pages
}

/** The `[number, text]` of each line in JSON pages, with the parts of long ones joined. */
export function linesIn(pages) {
  const lines = []
  for (const { line, text, offset } of pages.flatMap((page) => page.data)) {
    if (offset > 0) lines.at(-1)[1] += text
    else lines.push([line, text])
  }
  return lines
}

export function rowsIn(pages) {
  let parts = ''
  return pages.flatMap(({ data, part }) => {
    if (!part) return data
    parts = parts.slice(0, part.offset) + part.text
    return part.continues ? [] : [JSON.parse(parts)]
  })
}
