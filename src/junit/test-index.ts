/**
 * Finds a report's tests by the title that a log gives them. `CartTest.adds`, `adds(com.shop.CartTest)` and
 * `CartTest > adds()` all name the test `adds` of the class `com.shop.CartTest`.
 */
import type { TestCase } from './test-case.js'
import { idOf } from './titles.js'

/** What stands between the parts of a title, and the line and column that Playwright adds to its file. */
const SEPARATOR = /\s[›>]\s|::|:\d+:\d+|[\s./\\#$()]/
const MAX_WORDS = 60
/** More tests of one name cannot be told apart in reasonable time. */
const MAX_NAMESAKES = 200

const wordsOf = (text: string): string[] => text.split(SEPARATOR).filter(Boolean)

export class TestIndex {
  private readonly byName = new Map<string, TestCase[]>()

  constructor(tests: readonly TestCase[]) {
    for (const test of tests) {
      const name = wordsOf(test.name).join(' ')
      if (name !== '' && !this.byName.get(name)?.push(test)) this.byName.set(name, [test])
    }
  }

  /** The tests whose name begins or ends the title, and whose class, suites or file have all its other words. */
  named(title: string): TestCase[] {
    const words = wordsOf(title)
    const found = new Set<TestCase>()
    for (let cut = 0; cut < Math.min(words.length, MAX_WORDS); cut++) {
      const [start, end] = [words.slice(0, cut), words.slice(cut)]
      for (const [name, others] of [
        [end, start],
        [start, end],
      ] as const) {
        const namesakes = this.byName.get(name.join(' ')) ?? []
        if (namesakes.length > MAX_NAMESAKES) return []
        for (const test of namesakes) if (isWithin(others, test)) found.add(test)
      }
    }
    return [...found]
  }
}

function isWithin(words: readonly string[], test: TestCase): boolean {
  const { name, className, suite } = test
  const around = wordsOf([name, className, idOf(test).file, ...suite.names, `[${suite.host}]`].join(' '))
  return words.every((word) => around.includes(word))
}
