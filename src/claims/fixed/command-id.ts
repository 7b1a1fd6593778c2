/** Recognises a command in a later run. Its words and its folder may hold secrets, so only hashes of them are kept. */
import { commandLine } from '../../marks/reproduce/shell.js'
import { keyOf } from './test-key.js'

export interface CommandId {
  /** Of its words, and of the variables that add to them. */
  words: string
  folder: string
  /** The folder's path in its checkout, such as `web`, or `''` for the root. Null outside a checkout. */
  inCheckout: string | null
  /** To compare with the `lineKey` of a failure's `reproduce`. Null if it can be none. */
  line: string | null
  /** Whether it has only words that cannot pick some of a file's tests, as `-k adds` or `a.py::test_adds` do. */
  isUnfiltered: boolean
  /** Whether it is `go test` itself. A script around that could pick tests, and Go's output would not show it. */
  isGoTest: boolean
  /** The `keyOf` the name of each JavaScript or TypeScript file among its words, such as `cart.test.js`. */
  files: string[]
}

/** `pytest` is the same program as `python -m pytest`, and `jest` as `npx jest`. */
const LAUNCHER = /(?<=^|&& )(?:npx|python3? -m) /
const SHELL = /^(?:.*\/)?(?:ba|da|z)?sh$/
/** A program, a script's name such as `test:unit`, or a path. Not `a.py::test_adds` or `a.test.js:12`. */
const PLAIN_WORD = /^[\w@./\\](?:[\w@./\\-]|:(?=[a-z\\]))*$/
/** Options that change how tests run or are reported, but not which. */
const HARMLESS_OPTION =
  /^--?(?:|[qv]+|ci|run|count=1|timeout|cov[\w-]*|verbose|reporters?|tb|runInBand)(?:=|$)/
/** Variables that hold more of a command's words: `PYTEST_ADDOPTS`, `GOFLAGS`, `MAVEN_ARGS`, `GTEST_FILTER`. */
const OPTIONS_VARIABLE = /(?:OPTS|OPTIONS|FLAGS|ARGS|FILTER)$|^TESTS?$/

/** `line` is a shell line to be run from the checkout's root. */
export function lineKey(line: string): string {
  return keyOf(line.trim().replace(LAUNCHER, ''))
}

export function commandIdOf(
  words: readonly string[],
  env: Readonly<Record<string, string | undefined>>,
  folder: string,
  inCheckout: string | null,
): CommandId {
  const isScript = words.length === 3 && SHELL.test(words[0]!) && words[1] === '-c' && !inCheckout
  const line = isScript ? words[2]! : commandLine({ folder: inCheckout ?? '', words: [...words] })
  const own = /^python[\d.]* -m$/.test(words.slice(0, 2).join(' ')) ? words.slice(2) : words
  const isGoTest = own[0] === 'go' && own[1] === 'test'
  // `-run` picks tests in Go, while vitest's `--run` only ends its watching.
  const isHarmless = (word: string): boolean =>
    PLAIN_WORD.test(word) || (HARMLESS_OPTION.test(word) && !(isGoTest && /^--?run/.test(word)))
  const variables = Object.entries(env).filter(([name, value]) => value && OPTIONS_VARIABLE.test(name))
  const addedWords = (isGoTest ? env.GOFLAGS : env.PYTEST_ADDOPTS)?.match(/\S+/g) ?? []
  return {
    words: keyOf(JSON.stringify([words, variables.sort()])),
    folder: keyOf(folder),
    inCheckout,
    line: line === null ? null : lineKey(line),
    isUnfiltered: [...own, ...addedWords].every(isHarmless),
    isGoTest,
    files: words.filter((word) => /^[^\s*]+\.[cm]?[jt]sx?$/.test(word)).map(fileKey),
  }
}

export function fileKey(path: string): string {
  return keyOf(path.split(/[\\/]/).at(-1)!)
}

export function isSameCommand(a: CommandId | null, b: CommandId | null): boolean {
  return a !== null && b !== null && a.words === b.words && a.folder === b.folder
}
