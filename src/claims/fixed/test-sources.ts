/**
 * Looks a failed test up in the checkout, for what a log cannot show: `go test` prints `ok` for a package whose test
 * was skipped or deleted, and jest prints `test/index.test.js` for that file of any package.
 */
import type { Tree } from '../../failures/locating/locator.js'
import { isWholeFile, type Item } from './run-record.js'

/** The files that git tracks, and the text of each. */
type Checkout = Pick<Tree, 'root' | 'files'> & { read(file: string): string | undefined }

/** A monorepo may have hundreds of files called `index.test.ts`. */
const MAX_FILES = 100
const MAX_MENTIONS = 20
/** `it.skip(`, `t.Skipf(`, `@pytest.mark.xfail`, `#[ignore]`, `@Disabled`. */
const SKIP_MARK = /\b(?:skip\w*|x(?:it|test|fail)|ignore|disabled|todo)\b/i
/** These can switch a test off from anywhere in its file. */
const FILE_MARK = /\.only\b|\bdescribe\.skip\b|^\/\/go:build /m
/** With these, a title need not stand in the file as it is printed. */
const BUILDS_TITLES = /\.(?:each|for)\b|\b(?:it|test)\((?:[^'"`]|`[^`\n]{0,200}\$\{)/
/** The `[2]` of pytest's `test_adds[2]`, or the class in unittest's `test_adds (test_cart.Cart)`. */
const AFTER_NAME = /(?<=\w)\[.*\]$|(?<=^\w+) \([\w.]+\).*/
const ANNOTATION = /^\s*(?:@|#\[)/

export class TestSources {
  private readonly texts = new Map<string, string | undefined>()

  constructor(private readonly checkout: Checkout) {}

  /** How many files have both the path that the runner printed and the test's name. */
  countFilesWith(item: Item): number {
    // A file that failed as a whole has no test to look for.
    const words = isWholeFile(item) ? [] : wordsOf(namesOf(item)[0]!)
    const path = item.testFile ?? item.file?.split('/').at(-1)
    // mocha's title has the suites' names too, which stand apart from the test's.
    const hasWords = (text: string): boolean => words.every((word) => text.includes(word))
    return this.read(this.filesEndingIn(path)).filter(hasWords).length
  }

  /** Why the test may not have run, as its file now stands. `maySkip` is false if the run counted no skipped test. */
  doubtAbout(item: Item, maySkip: boolean): string | undefined {
    if (this.checkout.root === undefined) return undefined
    const isGo = item.tool === 'go test'
    const names = namesOf(item).map(patternOf)
    // A Go test that panics fails in `cart.go`, and most likely stands in `cart_test.go`.
    const failedIn = isGo ? item.file?.replace(/(?:_test)?\.go$/, '_test.go') : item.file
    const printed = this.filesEndingIn(item.testFile)
    const texts = this.read(printed.includes(failedIn ?? '') ? [failedIn] : [...printed, failedIn])
    const own = texts.filter((text) => names.every((name) => name.test(text)))
    if (own.length === 0 && isGo)
      return 'It is not found in its file, and only `go test -v` would show that it ran.'
    if (own.length === 0 && printed.length > 0 && !texts.some((text) => BUILDS_TITLES.test(text)))
      return 'Its file no longer has a test of that name.'
    const isMarked = (text: string): boolean => FILE_MARK.test(text) || hasSkipMark(text, names[0]!)
    return maySkip && own.some(isMarked) ? 'It was not seen to pass, and its file may skip it.' : undefined
  }

  private filesEndingIn(path: string | null | undefined): readonly string[] {
    if (!path) return []
    const wanted = path.split('/')
    const { files, segments } = this.checkout.files().match(wanted)
    return segments === wanted.length ? files.slice(0, MAX_FILES) : []
  }

  private read(files: readonly (string | null | undefined)[]): string[] {
    return files.flatMap((file) => {
      if (!file) return []
      if (!this.texts.has(file)) this.texts.set(file, this.checkout.read(file))
      return this.texts.get(file) ?? []
    })
  }
}

/** `test_adds` for `TestCart.test_adds[2]`, `adds up` for `cart › adds up`, and both parts of Go's `TestCart/empty`. */
function namesOf({ test, tool }: Item): string[] {
  if (tool === 'go test') return test!.split('/')
  const own = test!
    .replace(AFTER_NAME, '')
    .split(/ [›>] |::/)
    .at(-1)!
  return [own.includes(' ') ? own : own.split('.').at(-1)!]
}

function wordsOf(name: string): string[] {
  return name.match(/[\p{L}\p{N}]+/gu) ?? []
}

/** Anything may stand between a name's words, since a file escapes quotes, and Go prints a space as `_`. */
function patternOf(name: string): RegExp {
  return new RegExp(`(?<![\\p{L}\\p{N}])${wordsOf(name).join('[^\\p{L}\\p{N}]+')}(?!\\w)`, 'u')
}

/** Looks at each line with the name, the annotations above it, and the lines indented below it. */
function hasSkipMark(text: string, name: RegExp): boolean {
  const lines = text.split('\n')
  const mentions = lines.flatMap((line, index) => (name.test(line) ? index : []))
  return mentions.slice(0, MAX_MENTIONS).some((index) => {
    const indent = lines[index]!.search(/\S/)
    let [from, to] = [index, index + 1]
    while (ANNOTATION.test(lines[from - 1] ?? '')) from--
    while (to < lines.length && !/\S/.test(lines[to]!.slice(0, indent + 1))) to++
    return SKIP_MARK.test(lines.slice(from, to).join('\n'))
  })
}
