// The examples that stand beside each term are its tests.
import fs from 'node:fs'
import { describe, expect, test } from '@jest/globals'
import { asWords, Term } from '../../src/lines/term.js'

const files = fs.readdirSync(new URL('../../src/lines/vocabulary/', import.meta.url))
const modules = await Promise.all(files.map((file) => import(`../../src/lines/vocabulary/${file}`)))
const terms = modules.flatMap(Object.entries).filter(([, value]) => value instanceof Term)

describe.each(terms)('%s', (_, term) => {
  const { words = [], patterns = [], yes, no } = term.definition

  test('holds its true examples and none of its false ones', () => {
    expect(Math.min(yes.length, no.length)).toBeGreaterThan(0)
    expect([...yes, ...no].filter((line) => term.test(line))).toEqual(yes)
  })

  test('has an example for each phrase', () => {
    const unused = [
      ...words.filter((phrase) => !yes.some((line) => asWords([phrase]).test(line.toLowerCase()))),
      ...patterns.filter((phrase) => !yes.some((line) => phrase.test(line))),
    ]
    expect(unused).toEqual([])
  })

  test('has its words in lower case, and no flags, which would be lost', () => {
    expect(words.filter(({ source }) => /[A-Z]/.test(source.replace(/\\./g, '')))).toEqual([])
    expect([...words, ...patterns].filter(({ flags }) => flags !== '')).toEqual([])
  })
})
