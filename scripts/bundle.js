// Builds dist/: the Action, the CLI, the library and its types. With --check, compares instead of writing.
import { execFileSync, spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import ncc from '@vercel/ncc'
import { minify } from 'terser'

const BUNDLES = [
  { entry: 'action/main.js', folder: '.', options: { esm: true } },
  { entry: 'library-bundle.js', folder: 'lib', options: { esm: true } },
  // Node starts CommonJS sooner. `target` only chooses the syntax of ncc's own wrappers: with `function` in place of
  // arrows, V8 parses each module once and not three times.
  { entry: 'cli/main.js', folder: 'cli', options: { esm: false, target: 'es5' } },
]
const NCC_OPTIONS = { cache: false, quiet: true, assetBuilds: false, license: 'licenses.txt' }
const COMPILED = path.resolve('build/js')
const STAGED = path.resolve('build/dist')

function write(file, content) {
  fs.mkdirSync(path.dirname(file), { recursive: true })
  fs.writeFileSync(file, content)
}

/**
 * Every job that uses the Action downloads dist/, and comments are a quarter of its packed size. Names and line breaks
 * stay, so that the code and its stack traces can be read. Licence notices stay too, since licenses.txt lacks some.
 */
async function withoutComments(script, { esm }) {
  const format = { comments: /^!|copyright|@license|MIT License/i, beautify: true, indent_level: 1 }
  return (await minify(script, { module: esm, compress: false, mangle: false, format })).code
}

/** Copies a declaration file and those it imports, so that only the public types ship. */
function copyTypes(file) {
  const target = path.join(STAGED, 'types', file)
  if (fs.existsSync(target)) return
  const text = fs.readFileSync(path.join(COMPILED, file), 'utf8')
  write(target, text)
  for (const [, imported] of text.matchAll(/['"](\.\.?\/[^'"]+)\.js['"]/g)) {
    copyTypes(path.join(path.dirname(file), `${imported}.d.ts`))
  }
}

fs.rmSync('build', { recursive: true, force: true })
// Compiling once spares ncc a type check for each entry.
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '--outDir', COMPILED], {
  stdio: 'inherit',
})
for (const { entry, folder, options } of BUNDLES) {
  const { code, assets } = await ncc(path.join(COMPILED, entry), { ...NCC_OPTIONS, ...options })
  for (const [name, { source }] of Object.entries({ ...assets, 'index.js': { source: code } })) {
    write(
      path.join(STAGED, folder, name),
      name.endsWith('.js') ? await withoutComments(String(source), options) : source,
    )
  }
}
write(path.join(STAGED, 'cli/package.json'), '{ "type": "commonjs" }\n')
fs.chmodSync(path.join(STAGED, 'cli/index.js'), 0o755)
copyTypes('index.d.ts')

if (process.argv.includes('--check')) {
  const diff = spawnSync('git', ['diff', '--no-index', '--stat', '--exit-code', 'dist', STAGED], {
    stdio: 'inherit',
  })
  if (diff.status !== 0) {
    console.error('dist/ is stale: run `npm run bundle` and commit the result.')
    process.exitCode = 1
  }
} else {
  fs.rmSync('dist', { recursive: true, force: true })
  fs.renameSync(STAGED, 'dist')
}
