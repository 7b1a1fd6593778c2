// Checks `reproduce` against the real test runners. Every test in fixtures/reproduce fails with a message
// `ran:ID`. Each command that logwich gives must bring back its own id and no other.
//
//   node scripts/check-reproduce.js [--save FOLDER] [PROJECT...]
//
// --save writes each log with its commands, as kept in __tests__/marks/fixtures/runners.
// A runner that is not on the PATH is skipped. Those from npm must be in one node_modules, with its .bin on the PATH.
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { parseArgs } from 'node:util'
import { digest } from '../dist/lib/index.js'

const WORKSPACE = '/home/runner/work/app/app'

/** For each check: the runner's program, and the command that runs every test. */
const CHECKS = {
  jest: ['jest', 'npm test --workspaces'],
  vitest: ['vitest', 'npm test --workspaces'],
  mocha: ['mocha', 'npm test --workspaces'],
  'node-test': ['node', 'REPORTER=spec npm test --workspaces'],
  'node-test.tap': ['node', 'REPORTER=tap npm test --workspaces'],
  playwright: ['playwright', 'cd web && playwright test --reporter=list'],
  pytest: ['pytest', 'cd api && pytest'],
  unittest: ['python', 'python -m unittest discover -s tests'],
  go: ['go', 'cd service && go test ./...'],
  cargo: ['cargo', 'cargo test --no-fail-fast'],
  maven: ['mvn', 'mvn --fail-at-end test'],
  gradle: ['gradle', 'gradle --continue test'],
  rspec: ['rspec', 'rspec'],
  phpunit: ['phpunit', 'cd api && phpunit'],
  ctest: ['ctest', 'cmake -B out/debug && cd out/debug && ctest --output-on-failure'],
}

function shell(command, cwd) {
  return spawnSync('sh', ['-c', `exec 2>&1; ${command}`], { cwd, encoding: 'utf8' }).stdout
}

const idsIn = (text) => [...new Set(text.match(/\bran:\w+/g))]

async function check(name, program, command, root) {
  fs.cpSync(new URL(`fixtures/reproduce/${name.split('.')[0]}`, import.meta.url), root, { recursive: true })
  shell('git init -q && git add .', root)
  const programs = path.dirname(program)
  if (path.basename(programs) === '.bin') fs.symlinkSync(path.dirname(programs), `${root}/node_modules`)

  const log = shell(command, root)
  const { failures } = await digest(log, { exitCode: 1, cwd: root })
  const results = idsIn(log).map((id) => {
    const reproduce = failures.find(({ message }) => idsIn(message).includes(id))?.reproduce
    const ran = reproduce ? idsIn(shell(reproduce, root)) : []
    const isRight = ran.join() === id
    console.log(isRight ? 'ok   ' : `WRONG (${id} gave ${ran.join() || 'nothing'})`, name, reproduce)
    return isRight
  })
  if (options.save) {
    const commands = failures.flatMap(({ reproduce }) => reproduce ?? []).sort()
    fs.writeFileSync(path.join(options.save, `${name}.log`), log.replaceAll(root, WORKSPACE))
    fs.writeFileSync(path.join(options.save, `${name}.txt`), `${commands.join('\n')}\n`)
  }
  if (results.length === 0) console.log(`WRONG ${name} ran no test:\n${log}`)
  return results.length > 0 && results.every(Boolean)
}

const { values: options, positionals } = parseArgs({
  options: { save: { type: 'string' } },
  allowPositionals: true,
})
for (const name of positionals.length > 0 ? positionals : Object.keys(CHECKS)) {
  const [runner, command] = CHECKS[name]
  const program = shell(`command -v ${runner}`).trim()
  if (program === '') {
    console.log(`skip  ${name}: ${runner} is not on the PATH`)
    continue
  }
  const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'logwich-reproduce-')))
  try {
    if (!(await check(name, program, command, root))) process.exitCode = 1
  } finally {
    fs.rmSync(root, { recursive: true })
  }
}
