import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { FileIndex } from '../../src/failures/locating/file-index.js'

const segments = fc.array(fc.constantFrom('a', 'b', 'ab', 'a.c', 'é'), { minLength: 1, maxLength: 3 })
const paths = fc.uniqueArray(segments.map((parts) => parts.join('/')))

test('the index answers as a search of every path does', () => {
  const check = (files, wanted) => {
    const index = FileIndex.of(files)
    const ending = (count) =>
      files.filter((file) => `/${file}`.endsWith(`/${wanted.slice(-count).join('/')}`))
    const longest = [3, 2, 1].find((count) => count <= wanted.length && ending(count).length > 0)
    expect(index.has(wanted.join('/'))).toBe(files.includes(wanted.join('/')))
    expect(index.match(wanted)).toEqual({ files: longest ? ending(longest) : [], segments: longest ?? 0 })
  }
  fc.assert(fc.property(paths, segments, check), { seed: 3, numRuns: 300 })
})
