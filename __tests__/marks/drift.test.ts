import { reportOn } from './report.js'

async function driftOf(before, after, error = 'Error: it broke') {
  const { sources } = await reportOn([after, error].flat(), {
    baseline: `${[before].flat().join('\n')}\ndone\n`,
  })
  return sources[0].drift.map(({ name, before, after }) => `${name} ${before} → ${after}`)
}

test.each([
  ['numpy', 'Successfully installed attrs-1.0 numpy-VERSION'],
  ['numpy', 'Requirement already satisfied: numpy>=1 in /usr/lib/python3 (from a) (VERSION)'],
  ['numpy', '  Downloading numpy-VERSION-cp312-cp312-linux_x86_64.whl (16 MB)'],
  ['numpy', ' + numpy==VERSION'],
  ['numpy', '  - Installing numpy (VERSION)'],
  ['@types/node', '+ @types/node VERSION'],
  ['rake', 'Installing rake VERSION'],
  ['serde', '#9 3.1    Compiling serde vVERSION'],
  ['guava', 'Downloaded from central: https://example.com/guava/VERSION/guava-VERSION.jar (3 MB)'],
  ['libssl3', 'Setting up libssl3:amd64 (VERSION) ...'],
  ['node', 'Found in cache @ /opt/hostedtoolcache/node/VERSION/x64'],
  ['go', 'go version goVERSION linux/amd64'],
])('%s in: %s', async (name, line) => {
  const [before, after] = ['1.2.3', '2.0.0'].map((version) => line.replaceAll('VERSION', version))
  expect(await driftOf(before, after)).toEqual([`${name} 1.2.3 → 2.0.0`])
})

test('the runner image, and the commit behind the tag of an action', async () => {
  const job = (image, sha) => [
    'Image: ubuntu-24.04',
    `Version: ${image}`,
    'Syncing repository: acme/shop',
    `Download action repository 'actions/cache@v4' (SHA:${sha.repeat(40)})`,
    `Download action repository 'acme/shop@main' (SHA:${sha.repeat(40)})`,
  ]
  expect(await driftOf(job('20260105.1', 'a'), job('20260112.1', 'b'))).toEqual([
    'runner image ubuntu-24.04 20260105.1 → ubuntu-24.04 20260112.1',
    'actions/cache v4 (aaaaaaa) → v4 (bbbbbbb)',
  ])
})

test('ten at most: the one that the failure names, then the largest steps', async () => {
  const many = (version) => Array.from({ length: 12 }, (_, index) => ` + lib${index}==${version}`)
  const drift = await driftOf(
    [...many('1.0.0'), ' + pandas==2.0.0', ' + py-arrow==1.0.0'],
    [...many('1.1.0'), ' + pandas==3.0.0', ' + py-arrow==1.0.1'],
    "AttributeError: module 'py_arrow' has no attribute 'x'",
  )
  expect(drift.slice(0, 2)).toEqual(['py-arrow 1.0.0 → 1.0.1', 'pandas 2.0.0 → 3.0.0'])
  expect(drift).toHaveLength(10)
})

test('several versions of one package are paired by major version', async () => {
  const syn = (...versions) => versions.map((version) => `   Compiling syn v${version}`)
  expect(await driftOf(syn('1.0.1', '2.0.1'), syn('2.0.2', '1.0.2'))).toEqual([
    'syn 2.0.1 → 2.0.2',
    'syn 1.0.1 → 1.0.2',
  ])
  expect(await driftOf(syn('1.0.1', '2.0.1'), syn('2.0.1'))).toEqual([])
})

test("the project's own version is no drift", async () => {
  const own = (n) => [
    `   Compiling shop v0.${n}.0 (/work/shop)`,
    '  Building editable for till (pyproject.toml): started',
    `Successfully installed cart-1.0.dev${n}+g123456${n} till-1.${n}`,
  ]
  expect(await driftOf(own(1), own(2))).toEqual([])
})

test("the log's own masks cover the baseline's versions too", async () => {
  const after = [' + shop==2.0.0', '::add-mask::hunter2']
  expect(await driftOf(' + shop==1.0.0+hunter2', after)).toEqual(['shop 1.0.0+*** → 2.0.0'])
})
