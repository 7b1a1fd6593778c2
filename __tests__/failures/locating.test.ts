import { describe, expect, test } from '@jest/globals'
import { find, fixture, jestFailure, linesOf, typeError, WORKSPACE } from './find.js'

const placeOf = async (log, options) => {
  const { file, line } = (await find(log, options)).failures[0]
  return file && `${file}:${line}`
}
const thrownAt = (...frames) => jestFailure('pays', 'TypeError: no price', ...frames)
const TWINS = ['packages/api/src/index.ts', 'packages/web/src/index.ts']

test.each([
  [`${WORKSPACE}/src/cart page.js`],
  ['/checkouts/shop/src/cart page.js'],
  ['/usr/src/app/src/cart page.js'],
  ['/__w/app/app/src/cart page.js'],
  ['D:\\a\\app\\app\\src\\cart page.js'],
  ['C:\\Users\\ci\\shop\\src\\cart page.js'],
  ['src\\cart page.js'],
  [`file://${WORKSPACE}/src/cart%20page.js`],
  ['file:///D:/a/app/app/src/cart%20page.js'],
  ['webpack://shop/./src/cart page.js'],
  ['./test/../src/cart page.js'],
])('resolves %s', async (path) => {
  expect(await placeOf(thrownAt(`${path}:4`), { files: ['src/cart page.js', 'cart page.js'] })).toBe(
    'src/cart page.js:4',
  )
})

test('skips dependency, runtime and untracked frames', async () => {
  const log = thrownAt('node:fs:1', 'node_modules/x/src/a.js:2', 'vendor/y.js:3', 'dist/a.js:4', 'src/a.js:5')
  expect(await placeOf(log, { files: ['src/a.js', 'vendor/y.js'] })).toBe('src/a.js:5')
})

test.each([
  ['/home/ci/.cache/act/5f1c/hostexecutor/src/a.js', 'src/a.js:4'],
  [`${WORKSPACE}/app/_actions/pay.js`, 'app/_actions/pay.js:4'],
  ['/home/ci/.cache/act/5f1c/act/actions/pay/src/a.js', 'test/a.js:9'],
  ['/home/ci/.cache/node/src/a.js', 'test/a.js:9'],
  ['/home/runner/work/_actions/shop/pay/v1/src/a.js', 'test/a.js:9'],
  ['/srv/runner/_work/_tool/node/src/a.js', 'test/a.js:9'],
  ['D:\\a\\_actions\\shop\\pay\\v1\\src\\a.js', 'test/a.js:9'],
])("tells the runner's folders from the project's: %s", async (path, place) => {
  const files = ['src/a.js', 'test/a.js', 'app/_actions/pay.js']
  expect(await placeOf(thrownAt(`${path}:4`, 'test/a.js:9'), { files })).toBe(place)
})

test.each([
  ['é x.c:2:1: error: bad', 'é x.c:2'],
  ['my file.c:2:1: error: bad', 'my file.c:2'],
  ['my file.c:2: unknown name', 'my file.c:2'],
  ['compiling x.c:2:1: error: bad', 'x.c:2'],
])('asks git whether the words before a name are part of it: %s', async (line, place) => {
  expect(await placeOf([line], { files: ['é x.c', 'my file.c', 'x.c'] })).toBe(place)
})

test('names no file when two could be meant, and keeps what the log said', async () => {
  expect(await linesOf([typeError('src/index.ts', 3)], { files: TWINS })).toEqual([
    "[FAIL] TS2304: Cannot find name 'total'. (at src/index.ts:3)",
  ])
})

test.each([
  ["the command's folder", [typeError('src/index.ts', 3)], 'packages/web'],
  ['make', [`make[1]: Entering directory '${WORKSPACE}/packages/web'`, typeError('src/index.ts', 3)], ''],
  ['npm, afterwards', [typeError('src/index.ts', 3), `npm error path ${WORKSPACE}/packages/web`], ''],
  ["turbo's prefix", [`@shop/web:build: ${typeError('src/index.ts', 3)}`], ''],
  ["pnpm's prefix", [`packages/web build: ${typeError('src/index.ts', 3)}`], ''],
  ["nx's prefix", ['> nx run web:build', `web: ${typeError('src/index.ts', 3)}`], ''],
  ["Docker Compose's prefix", [`web-1  | ${typeError('src/index.ts', 3)}`], ''],
])('learns the package from %s', async (_, log, cwd) => {
  expect(await placeOf(log, { files: TWINS, cwd })).toBe('packages/web/src/index.ts:3')
})

test('forgets a folder that make has left', async () => {
  const log = [
    `make[1]: Entering directory '${WORKSPACE}/packages/web'`,
    'make[1]: Leaving directory .',
    typeError('src/index.ts', 3),
  ]
  expect(await placeOf(log, { files: TWINS })).toBeNull()
})

test('learns the package from another frame', async () => {
  const log = thrownAt('src/index.ts:3', 'test/pay.test.ts:8')
  expect(await placeOf(log, { files: [...TWINS, 'packages/api/test/pay.test.ts'] })).toBe(
    'packages/api/src/index.ts:3',
  )
})

test('does not guess between modules with the same Java class', async () => {
  const log = [
    'Exception in thread "main" java.lang.IllegalStateException: no',
    '\tat shop.Foo.run(Foo.java:7)',
  ]
  expect(await placeOf(log, { files: ['a/src/shop/Foo.java', 'b/src/shop/Foo.java'] })).toBeNull()
  expect(await placeOf(log, { files: ['a/src/shop/Foo.java', 'a/src/bank/Foo.java'] })).toBe(
    'a/src/shop/Foo.java:7',
  )
})

test("finds a project's module that was installed before its tests ran", async () => {
  const log = [
    'Traceback (most recent call last):',
    `  File "${WORKSPACE}/tests/test_cart.py", line 3, in test_total`,
    `  File "${WORKSPACE}/.tox/py/lib/python3.12/site-packages/shop/cart.py", line 8, in total`,
    "KeyError: 'sku'",
  ]
  expect(await placeOf(log, { files: ['src/shop/cart.py', 'tests/test_cart.py'] })).toBe('src/shop/cart.py:8')
})

test('with no checkout, takes relative paths as they are and no others', async () => {
  expect(await placeOf(thrownAt(`${WORKSPACE}/node_modules/x/a.js:1`, `${WORKSPACE}/src/a.js:2`))).toBe(
    'src/a.js:2',
  )
  expect(await placeOf(thrownAt('/etc/app/a.js:2'))).toBeNull()
  expect(await placeOf(thrownAt('../../secret/a.js:2'))).toBeNull()
})

test('locates among 100,000 files that share their names', async () => {
  const files = Array.from({ length: 100_000 }, (_, i) => `packages/p${i}/src/index.ts`)
  const log = Array.from({ length: 5000 }, (_, i) =>
    typeError(i % 2 ? `/build/${files[i]}` : 'src/index.ts', i + 1),
  )
  const { failures } = await find(log, { files })
  expect(failures.slice(0, 2).map(({ file }) => file)).toEqual([null, 'packages/p1/src/index.ts'])
})

describe('in a failed test of the JVM', () => {
  const failed = (error, ...frames) => [
    'CartTest > sums() FAILED',
    `    ${error}`,
    ...frames.map((frame) => `        at ${frame}`),
  ]
  const junit = 'org.junit.Assert.fail(Assert.java:89)'
  const callers = ['shop.Checks.isPaid(Checks.java:3)', 'shop.CartTest.sums(CartTest.java:9)']

  test("a shared helper's assertion is put down to the test, and the code's own is not", async () => {
    expect(await placeOf(failed('java.lang.AssertionError: no', junit, ...callers))).toBe('CartTest.java:9')
    expect(await placeOf(failed('java.lang.AssertionError: no', ...callers))).toBe('Checks.java:3')
  })

  test("the test's package is the project's, even if libraries share its prefix", async () => {
    const frames = [
      'org.apache.http.Pool.take(Pool.java:1)',
      'org.apache.shop.CartTest.sums(CartTest.java:9)',
    ]
    expect(await placeOf(failed('java.io.IOException: closed', ...frames))).toBe('CartTest.java:9')
  })
})

test("tests that run from site-packages are the project's", async () => {
  const installed = (path) => `/opt/env/lib/python3.12/site-packages/${path}`
  const log = [
    '______ test_sum ______',
    `${installed('shop/tests/test_cart.py')}:4: in test_sum`,
    `${installed('shop/cart.py')}:9: in total`,
    `${installed('numpy/core.py')}:70: in add`,
    'E   TypeError: no price',
  ]
  expect(await placeOf(log)).toBe('shop/cart.py:9')
})

test('an error that esbuild passes on is located by its frames', async () => {
  const log = ['✘ [ERROR] no theme [plugin styles]', '', `    at load (${WORKSPACE}/build/styles.js:7:11)`]
  expect(await placeOf(log)).toBe('build/styles.js:7')
})

describe('with no checkout', () => {
  const traceback = (...frames) => [
    'Traceback (most recent call last):',
    ...frames.map((file, index) => `  File "${file}", line ${index + 1}, in f`),
    'KeyError: 1',
  ]

  test.each([
    ['a Cython module', traceback('shop/cart.py', 'pandas/_libs/index.pyx'), 'shop/cart.py:1'],
    [
      'a test in an egg',
      traceback('/opt/lib/site-packages/shop-1.egg/shop/cart_test.py'),
      'shop/cart_test.py:1',
    ],
    ["a class outside the test's package", fixture('maven-test-prints-diagnostic').log, 'Plugins.java:3'],
    ["SpotBugs' brackets", ['[ERROR] High: Null is passed At Cart.java:[line 12] NP_NULL'], 'Cart.java:12'],
    ['code that eval ran', fixture('node-eval').log, 'src/plugins.js:2'],
    [
      "a helper beside Playwright's test folder",
      [
        ['  1) a.spec.ts:1:1 › pays', '', '    Error: no till', '', '       at ../pages/till.ts:5', ''],
        `        at open (${WORKSPACE}/e2e/pages/till.ts:5:3)`,
      ],
      'e2e/pages/till.ts:5',
    ],
    [
      "an object of CMake's",
      ["/usr/bin/ld: CMakeFiles/shop.dir/src/cart.c.o:(.data+0x0): multiple definition of `tax'"],
      'src/cart.c:null',
    ],
    ["an old Node's own module", thrownAt('timers.js:386', 'test/a.js:9'), 'test/a.js:9'],
    [
      "a package's build under pip",
      [traceback(`${WORKSPACE}/build_tax.py`).map((line) => `      ${line}`), '      [end of output]'],
      'build_tax.py:1',
    ],
    [
      'a recipe whose command is missing',
      ['make: taxc: No such file or directory', 'make: *** [Makefile:2: all] Error 127'],
      'Makefile:2',
    ],
    [
      'a doctest that raised',
      [
        ['______ [doctest] shop.cart.total ______', 'UNEXPECTED EXCEPTION: KeyError(1)'],
        traceback('/usr/lib/python3.12/doctest.py', '<doctest shop.cart.total[0]>'),
        `${WORKSPACE}/shop/cart.py:7: UnexpectedException`,
      ],
      'shop/cart.py:7',
    ],
    [
      'a test file that Node could not load',
      [
        ['# node:internal/modules/cjs/loader:1210', '#   throw err;', '#   ^', '# Error: no tax'],
        ['# Node.js v20.20.2', `# Subtest: ${WORKSPACE}/test/a.test.js`],
      ],
      'test/a.test.js:null',
    ],
    [
      'a compiled Blade template',
      [
        ['   FAILED  Tests\\CartTest > it opens', 'TaxException: no rate', 'Stack trace:'],
        `#0 ${WORKSPACE}/storage/framework/views/${'5f'.repeat(16)}.php(25): Shop\\Tax->rate()`,
        [`#1 ${WORKSPACE}/tests/CartTest.php(8): Tests\\TestCase->get()`, '', '  at tests/CartTest.php:9'],
      ],
      'tests/CartTest.php:9',
    ],
    [
      'a file that Gradle says to change',
      ['* What went wrong:', '> Tax is off.', '  Turn it on in the `tax.properties` file.', '* Try:'],
      'tax.properties:null',
    ],
  ])('finds the place despite or in %s', async (_, log, place) => {
    expect(await placeOf(log)).toBe(place)
  })
})
