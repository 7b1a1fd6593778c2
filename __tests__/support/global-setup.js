// Runs once before all test files. Their processes inherit the variables that it leaves.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { fileURLToPath } from 'node:url'

const CLI = fileURLToPath(new URL('../../dist/cli/index.js', import.meta.url))

export default function setUp() {
  // No test leaves this machine, and Node would parse these certificates at each start.
  delete process.env.NODE_EXTRA_CA_CERTS

  // The CLI's runs share a home folder. A first digest fills its code cache, which saves each a third of its time.
  const home = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'logwich-home-')))
  process.on('exit', () => fs.rmSync(home, { recursive: true, force: true }))
  process.env.LOGWICH_TEST_HOME = home
  execFileSync(process.execPath, [CLI, '-q', '--exit-code', '1'], {
    cwd: home,
    env: { HOME: home, SystemRoot: process.env.SystemRoot },
    input: 'src/a.c:2:1: error: unknown type name\nmake: *** [Makefile:2: all] Error 1\n',
  })
}
