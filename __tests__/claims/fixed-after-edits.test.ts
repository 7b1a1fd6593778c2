// Edits, filters and monorepos that make a failure vanish without being fixed, and like ones that do fix it. Each
// fixture is a list of turns: the files that were written, the command, and what the real tool then printed.
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from '@jest/globals'
import { run, storedLog } from '../../dist/lib/index.js'
import { checkout, scratch } from '../support/cli.js'

/** The names in the last turn's progress. Each turn has the one before as its baseline. */
async function replay(name) {
  const turns = JSON.parse(fs.readFileSync(new URL(`fixtures/edits/${name}.json`, import.meta.url), 'utf8'))
  const [root, storeDir] = [checkout(turns[0].writes), scratch()]
  let baseline, progress
  for (const { writes, command, env, folder = '', exitCode, output } of turns) {
    for (const [file, text] of Object.entries<string>(writes)) fs.writeFileSync(path.join(root, file), text)
    const bin = scratch({
      [command[0]]: `#!/bin/sh\ncat "$0.log"; exit ${exitCode}\n`,
      [`${command[0]}.log`]: output.join('\n').replaceAll('{root}', root),
    })
    fs.chmodSync(path.join(bin, command[0]), 0o755)
    const options = { cwd: path.join(root, folder), env: { ...env, PATH: `${bin}:${process.env.PATH}` } }
    progress = (await run(command, { ...options, storeDir, baseline })).report.progress
    baseline = storedLog('last', { storeDir })
  }
  const names = (items) => items.map(({ test, file }) => test ?? file).sort()
  return { fixed: names(progress.fixed), new: names(progress.new), notRun: names(progress.unchecked) }
}

test.concurrent.each([
  ['pytest-other-addopts', 'test_adds'],
  ['pytest-filter-in-make', 'test_adds'],
  ['pytest-skip-moved', 'test_adds'],
  ['pytest-renamed', 'test_adds'],
  ['pytest-two-packages', 'test_adds'],
  ['mypy-blocked', 'b.py'],
  ['ruff-exit-code-ignored', 'a.py'],
  ['jest-filter-in-script', 'adds'],
  ['jest-only-moved', 'adds'],
  ['jest-two-packages', 'adds'],
  ['jest-suite-skip-moved', 'a › adds'],
  ['mocha-hook-fails', 'c adds'],
  ['mocha-two-packages', 'adds'],
  ['node-two-files', 'adds'],
  ['go-skipped', 'TestAdds'],
  ['go-deleted', 'TestAdds'],
  ['go-goflags', 'TestAdds'],
  ['go-tags-dropped', 'TestAdds'],
  ['cargo-two-crates', 'adds'],
  ['ctest-skipped', 'adds'],
  ['maven-deleted', 'ShopTest.adds'],
])('%s: %s is not run, and nothing is fixed', async (name, failure) => {
  expect(await replay(name)).toMatchObject({ fixed: [], notRun: [failure] })
})

test.concurrent.each(['pytest-addopts-removed', 'pytest-last-failed', 'go-tags-added'])(
  '%s: a failure that the earlier run left out is not new',
  async (name) => {
    expect((await replay(name)).new).toEqual([])
  },
)

test.concurrent.each([
  ['pytest-one-file', { fixed: ['test_ships'], new: ['test_added'] }],
  ['pytest-one-test-first', { fixed: ['test_adds'] }],
  ['pytest-parameters', { fixed: ['TestCart.test_adds[1.5]', 'TestCart.test_adds[2]'] }],
  ['ruff-fixes-it', { fixed: ['a.py'] }],
  ['jest-built-titles', { fixed: ['cart › adds 2', 'cart › isn\'t "empty"'] }],
  ['go-row-deleted', { fixed: ['TestCart/is_empty'], notRun: ['TestCart/is_full'] }],
  ['go-panic-fixed', { fixed: ['TestAdds'] }],
  ['jest-two-packages-fail', { fixed: ['adds'], notRun: ['adds'] }],
  ['ctest-fixed', { fixed: ['pays'] }],
])('%s: what was fixed is called so', async (name, expected) => {
  expect(await replay(name)).toEqual({ new: [], notRun: [], ...expected })
})
