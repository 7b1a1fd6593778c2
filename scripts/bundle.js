// Builds dist/: the Action, the CLI, the library and its types. With --check, compares instead of writing.
import { execFileSync, spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import ncc from '@vercel/ncc'

// The CLI is CommonJS, which Node starts sooner, and whose compiled code can be cached.
const BUNDLES = [
  {
    entry: 'action/main.js',
    target: 'index.js',
    esm: true,
    finish: (code, assets) => inAscii(withEagerModules(withLiteralImports(code, assets))),
    // Not in ASCII: the artifact client's code has a no-break space where no escape may stand.
    finishChunk: withEagerModules,
  },
  { entry: 'index.js', target: 'lib/index.js', esm: true, finish: withLiteralImports },
  { entry: 'cli/launch.js', target: 'cli/index.js', esm: false },
  {
    entry: 'cli/main.js',
    target: 'cli/main.js',
    esm: false,
    finish: (code) => inAscii(withEagerModules(code)),
  },
]
const COMPILED = path.resolve('build/js')
const STAGED = path.resolve('build/dist')

function write(file, content) {
  fs.mkdirSync(path.dirname(file), { recursive: true })
  fs.writeFileSync(file, content)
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

/** ncc loads a chunk by a computed path. A bundler that meets one takes in the whole folder, or nothing. */
function withLiteralImports(code, assets) {
  const chunks = Object.keys(assets).filter((name) => name.endsWith('.index.js'))
  const loaders = chunks.map((name) => `"${name}": () => import("./${name}")`).join(', ')
  const computed = 'import("./" + __nccwpck_require__.u(chunkId))'
  if (!code.includes(computed)) throw new Error('ncc no longer loads chunks as this script expects.')
  return code.replace(computed, `({ ${loaders} })[__nccwpck_require__.u(chunkId)]()`)
}

/** ncc works out its own folder even if no asset needs that, and a bundler then copies the entry as an asset. */
function withoutAssetFolder(code) {
  return code.replace(/^.*__nccwpck_require__\.ab = .*$/m, '')
}

/**
 * V8 parses an arrow function once to find its end, and again when it is called. It compiles a `(function` at
 * once, which suits modules that all run at the start.
 */
function withEagerModules(code) {
  const eager = code.replace(/^\/\*{3}\/ \((\([\w, ]*\)) => \{$/gm, '/***/ (function $1 {')
  if (eager === code) throw new Error('ncc no longer wraps modules as this script expects.')
  return eager
}

/**
 * One character past ASCII makes V8 hold a whole file in two bytes a character. `String.raw` keeps the
 * escapes as they are, which is right for a regex, and we use it for nothing else that has such characters.
 */
function inAscii(code) {
  return code.replace(/[^\0-\x7f]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`)
}

const asIs = (code) => code

fs.rmSync('build', { recursive: true, force: true })
// Compiling once spares ncc a type check for each entry.
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '--outDir', COMPILED], {
  stdio: 'inherit',
})
for (const { entry, target, esm, finish = asIs, finishChunk = asIs } of BUNDLES) {
  const options = { cache: false, quiet: true, assetBuilds: false, license: 'licenses.txt', esm }
  const { code, assets } = await ncc(path.join(COMPILED, entry), options)
  const hasAssets = Object.keys(assets).some(
    (name) => !/\.index\.js$|^licenses\.txt$|^package\.json$/.test(name),
  )
  const portable = hasAssets ? code : withoutAssetFolder(code)
  write(path.join(STAGED, target), finish(portable, assets))
  for (const [name, { source }] of Object.entries(assets)) {
    const content = name.endsWith('.index.js') ? finishChunk(source.toString()) : source
    write(path.join(STAGED, path.dirname(target), name), content)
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
