/** Titles a report's test as its runner's log does, so that it has one name whichever of the two it was read from. */
import type { TestId } from '../failures/format.js'
import { MAX_TEST_TITLE } from '../failures/to-failures.js'
import type { TestCase } from './test-case.js'

const SOURCE_FILE = /^\S+\.(?:[cm]?[jt]sx?|vue|svelte)$/
/** The `com.shop.` of `com.shop.CartTest`. */
const PACKAGE = /^(?:[a-z_\d]+\.)+(?=[A-Z])/

export function idOf(test: TestCase): TestId {
  const runner = test.suite.runner ?? 'test report'
  const { title, file = test.file || test.suite.file || undefined, names = [test.name] } = partsOf(test)
  // Only jest-junit's default template is known to give the whole title, which `jest -t` needs.
  const isSelectable = runner !== 'jest' || test.name === test.className
  // A title that is too long loses its end, which is the part that tells tests apart.
  return {
    runner,
    title: title.length > MAX_TEST_TITLE ? test.name : title,
    file,
    names: isSelectable ? names : [],
  }
}

function partsOf({ name, className, suite }: TestCase): Pick<TestId, 'title'> & Partial<TestId> {
  if (suite.runner === 'pytest') return pytestParts(className, name)
  if (suite.runner === 'go test' || suite.runner === 'rspec' || name === '') return { title: name }
  if (suite.runner === 'node:test')
    return { title: [...suite.names, name].join(' › '), names: [...suite.names, name] }
  if (SOURCE_FILE.test(className)) {
    if (name === className) return { title: name, file: name, names: [] }
    return { title: `${className} > ${name}`, file: className, names: name.split(/ [›>] /) }
  }
  const owner = className || (suite.runner ? '' : (suite.names.at(-1) ?? ''))
  // jest-junit and mocha-junit-reporter put the whole title into the name.
  if (owner === '' || ` ${name} `.includes(` ${owner} `) || name.startsWith(`${owner}.`))
    return { title: name }
  return { title: owner.replace(PACKAGE, '') + separatorOf(owner, name) + name, names: [owner, name] }
}

/** `cart › adds up`, `Shop\CartTest::testAdds` or `CartTest.adds`. */
function separatorOf(owner: string, name: string): string {
  if (/[\s/]/.test(owner + name) && !PACKAGE.test(owner)) return ' › '
  return /\\|::/.test(owner + name) ? '::' : '.'
}

/** `tests.test_cart.TestTax` is the class `TestTax` in `tests/test_cart.py`. A module that cannot load has no class name. */
function pytestParts(className: string, name: string): Pick<TestId, 'title' | 'file' | 'names'> {
  const parts = (className || name).split('.')
  const moduleEnd = parts.findLastIndex((part) => !/^[A-Z]/.test(part)) + 1 || 1
  const file = `${parts.slice(0, moduleEnd).join('/')}.py`
  if (className === '') return { title: name, file, names: [] }
  const names = [...parts.slice(moduleEnd), name]
  return { title: [file, ...names].join('::'), file, names }
}
