// Runs the built Action on examples/shop against the loopback GitHub, and shows what it published.
// The results are kept in build/demo, or in the folder given as the argument.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { runAction } from '../__tests__/support/action.js'
import { startGitHub } from '../__tests__/support/github/index.js'

const ROOT = fileURLToPath(new URL('..', import.meta.url))
const results = path.resolve(process.argv[2] ?? path.join(ROOT, 'build/demo'))

/** The pull request that the demo pretends to test. It brought both of the shop's faults. */
const PULL_REQUEST = [
  {
    filename: 'src/price.js',
    patch: [
      '@@ -4 +4 @@',
      '-  const symbol = SYMBOLS[market.currency]',
      '+  const symbol = SYMBOLS[market.settings.currency]',
    ].join('\n'),
  },
  {
    filename: 'src/cart.js',
    patch: [
      '@@ -8 +8 @@',
      '-  return subtotal(items) >= FREE_SHIPPING_FROM ? 0 : 495',
      '+  return subtotal(items) > FREE_SHIPPING_FROM ? 0 : 495',
    ].join('\n'),
  },
]

function show(title, text) {
  console.log(`\n━━━ ${title} ${'━'.repeat(Math.max(3, 75 - title.length))}\n\n${text.trim()}`)
}

function keep(name, content) {
  const file = path.join(results, name)
  fs.mkdirSync(path.dirname(file), { recursive: true })
  fs.writeFileSync(file, content)
  return file
}

const github = await startGitHub()
try {
  const workspace = github.temporaryFolder()
  fs.cpSync(path.join(ROOT, 'examples/shop'), workspace, { recursive: true })
  execFileSync('git', ['init', '-q'], { cwd: workspace })
  execFileSync('git', ['add', '-A'], { cwd: workspace })

  github.pull.files = PULL_REQUEST
  github.addRun({ event: 'push', branch: 'main', jobs: [{ name: 'test', conclusion: 'success' }] })
  const run = github.addRun({ jobs: [{ name: 'test', conclusion: null }] })

  console.log(
    'Running logwich with `run: npm test` on examples/shop, against a GitHub stand-in on 127.0.0.1…',
  )
  const step = await runAction(github, {
    workspace,
    inputs: { run: 'npm test' },
    env: {
      GITHUB_RUN_ID: String(run.id),
      PATH: [path.join(ROOT, 'node_modules/.bin'), process.env.PATH].join(path.delimiter),
    },
  })
  const [comment] = github.comments
  const [artifact] = github.artifacts
  if (!comment || !artifact) throw new Error(`The Action did not report:\n${step.stdout}${step.stderr}`)

  show('Job summary', step.summary)
  const folded = comment.body
    .replace(/^<!--.*\n/gm, '')
    .replace(/<details><summary>(.*)<\/summary>[^]*?<\/details>/g, '▶ $1 (folded; as in the summary)')
  show(`Comment on pull request #${comment.number}`, folded)
  const files = Object.entries(artifact.files).map(([name, text]) => keep(`artifact/${name}`, text))
  show(`Artifact ${artifact.name}`, files.join('\n'))
  const pages = { 'summary.md': step.summary, 'comment.md': comment.body, 'step.log': step.stdout }
  const kept = Object.entries(pages).map(([name, text]) => keep(name, text))
  show(`The step exited with code ${step.code}, as npm test did. Also kept`, kept.join('\n'))
} finally {
  await github.close()
}
