// The examples that stand beside each term are its tests.
import fs from 'node:fs'
import { describe, expect, test } from '@jest/globals'
import { asWords, Term } from '../../src/lines/term.js'

const files = fs.readdirSync(new URL('../../src/lines/vocabulary/', import.meta.url))
const modules = await Promise.all(files.map((file) => import(`../../src/lines/vocabulary/${file}`)))
const termsOf = (module) => Object.entries(module).filter(([, value]) => value instanceof Term)

describe.each(modules.flatMap(termsOf))('%s', (_, term) => {
  const { words = [], patterns = [], yes, no } = term.definition

  test('holds its true examples and none of its false ones', () => {
    expect(Math.min(yes.length, no.length)).toBeGreaterThan(0)
    expect([...yes, ...no].filter((line) => term.test(line))).toEqual(yes)
  })

  test('has an example for each phrase', () => {
    expect([...words, ...patterns].filter((phrase) => !hasExample(term, phrase, phrase.source))).toEqual([])
  })

  test('has its words in lower case, and no flags, which would be lost', () => {
    expect(words.filter(({ source }) => /[A-Z]/.test(source.replace(/\\./g, '')))).toEqual([])
    expect([...words, ...patterns].filter(({ flags }) => flags !== '')).toEqual([])
  })
})

// A phrase such as `could(?: not|n't) resolve host|no such host` needs an example for each of its alternatives.
test.each(files)('each alternative in %s has an example', (file) => {
  // Terms may share a list of alternatives, and then one example serves them all.
  const isCovered = new Map()
  for (const [, term] of termsOf(modules[files.indexOf(file)])) {
    const { words = [], patterns = [] } = term.definition
    for (const phrase of [...words, ...patterns]) {
      for (const { name, source } of alternativesOf(phrase.source.match(TOKEN)).forced) {
        isCovered.set(name, isCovered.get(name) || hasExample(term, phrase, source))
      }
    }
  }
  expect(isCovered.size).toBeGreaterThan(0)
  expect([...isCovered.keys()].filter((name) => !isCovered.get(name))).toEqual([])
})

/** Whether a true example matches `source`, which is the phrase or one of its alternatives. */
function hasExample({ definition: { words = [], yes } }, phrase, source) {
  const regex = new RegExp(source)
  return yes.some((line) =>
    words.includes(phrase) ? asWords([regex]).test(line.toLowerCase()) : regex.test(line),
  )
}

/** An escape, a character class, a group's opening, a group's end, or any other character of a regex. */
const TOKEN = /\\.|\[(?:\\.|[^\]])*\]|\((?:\?(?:[:=!]|<[=!]))?|\)\??|[^]/g

/** For each alternative in a regex, the regex that must take it. What a negative lookaround refuses has none. */
function alternativesOf(tokens) {
  const branches = [[]]
  while (tokens.length > 0 && !tokens[0].startsWith(')')) {
    const token = tokens.shift()
    if (token === '|') branches.push([])
    else branches.at(-1).push(token.startsWith('(') ? groupOf(token, tokens) : { source: token, forced: [] })
  }
  const join = (parts) => parts.map(({ source }) => source).join('')
  const source = branches.map(join).join('|')
  const forced = branches.flatMap((parts) => [
    { name: `${join(parts)} in ${source}`, source: join(parts) },
    ...parts.flatMap((part, index) =>
      part.forced.map((one) => ({ name: one.name, source: join(parts.with(index, one)) })),
    ),
  ])
  return { source, forced: branches.length > 1 ? forced : forced.slice(1) }
}

function groupOf(opening, tokens) {
  const { source, forced } = alternativesOf(tokens)
  return {
    source: `${opening}${source}${tokens.shift()}`,
    forced: opening.endsWith('!')
      ? []
      : forced.map((one) => ({ ...one, source: `${opening}${one.source})` })),
  }
}
