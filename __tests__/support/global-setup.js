// Runs once before all test files. Their processes inherit the variables that it leaves.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'

export default function setUp() {
  // No test leaves this machine, and Node would parse these certificates at each start.
  delete process.env.NODE_EXTRA_CA_CERTS

  // The CLI's runs share a home folder, so that none writes to the developer's own.
  const home = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'logwich-home-')))
  process.on('exit', () => fs.rmSync(home, { recursive: true, force: true }))
  process.env.LOGWICH_TEST_HOME = home
}
