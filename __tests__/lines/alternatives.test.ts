// A phrase such as `could(?: not|n't) resolve host|no such host` needs an example for each of its alternatives.
import { expect, test } from '@jest/globals'
import { asWords, Term } from '../../src/lines/term.js'

const FILES = ['checks', 'disk', 'installers', 'library', 'network', 'routine', 'runner']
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

test.each(FILES)('each alternative in %s.ts has an example', async (file) => {
  const module = await import(`../../src/lines/vocabulary/${file}.js`)
  // Terms may share a list of alternatives, and then one example serves them all.
  const hasExample = new Map()
  for (const { definition } of Object.values(module).filter((value) => value instanceof Term)) {
    const { words = [], patterns = [], yes } = definition
    for (const phrase of [...words, ...patterns]) {
      for (const { name, source } of alternativesOf(phrase.source.match(TOKEN)).forced) {
        const matches = words.includes(phrase)
          ? (line) => asWords([new RegExp(source)]).test(line.toLowerCase())
          : (line) => new RegExp(source).test(line)
        hasExample.set(name, hasExample.get(name) || yes.some(matches))
      }
    }
  }
  expect(hasExample.size).toBeGreaterThan(0)
  expect([...hasExample.keys()].filter((name) => !hasExample.get(name))).toEqual([])
})
