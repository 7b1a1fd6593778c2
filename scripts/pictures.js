// Draws the manual's pictures from comments of the built Action, against the loopback GitHub.
// It needs cmark-gfm, Chromium and an emoji font.
import { execFileSync, spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { runAction } from '../__tests__/support/action.js'
import { workflowRunEvent } from '../__tests__/support/github/events.js'
import { startGitHub } from '../__tests__/support/github/index.js'

const WIDTH = 960
/** An imitation of GitHub's look. */
const STYLE = `
  body { margin: 8px; font: 14px/1.5 'Liberation Sans', sans-serif; color: #1f2328 }
  main { border: 1px solid #d1d9e0; border-radius: 6px; overflow: hidden }
  header { padding: 8px 16px; background: #f6f8fa; border-bottom: 1px solid #d1d9e0 }
  article { padding: 0 16px }
  a { color: #0969da; text-decoration: none }
  code { font: 85% 'Liberation Mono', monospace; padding: 2px 5px; border-radius: 6px; background: #818b981f }
  b code, strong code, h3 code { font-weight: bold }
  pre { padding: 12px; border-radius: 6px; background: #f6f8fa; color: #1f2328; overflow: hidden }
  pre code { padding: 0; background: none }
  blockquote { margin: 14px 0; padding-left: 14px; border-left: 3px solid #d1d9e0; color: #59636e }
  details { margin: 12px 0 }`

const github = await startGitHub()
const folder = github.temporaryFolder()

function draw(markdown, picture) {
  const body = execFileSync('cmark-gfm', ['--unsafe', '--extension', 'table'], { input: markdown })
  const page = path.join(folder, 'page.html')
  fs.writeFileSync(
    page,
    `<!doctype html><meta charset="utf-8"><style>${STYLE}</style>
    <main><header><b>github-actions</b> commented</header><article>${body}</article></main>
    <script>document.title = document.documentElement.offsetHeight</script>`,
  )
  const flags = [
    '--headless',
    '--disable-background-networking',
    '--hide-scrollbars',
    `--user-data-dir=${folder}/profile`,
  ]
  if (process.getuid?.() === 0) flags.push('--no-sandbox')
  const chromium = (...args) =>
    execFileSync('chromium', [...flags, ...args, pathToFileURL(page).href], {
      encoding: 'utf8',
      stdio: 'pipe',
    })
  const [, height] = /<title>(\d+)/.exec(chromium(`--window-size=${WIDTH},600`, '--dump-dom'))
  chromium(`--window-size=${WIDTH},${height}`, '--force-device-scale-factor=1.5', `--screenshot=${picture}`)
}

function wrappedStepComment() {
  execFileSync(process.execPath, ['scripts/demo.js', folder])
  return fs.readFileSync(path.join(folder, 'comment.md'), 'utf8')
}

/** A run with a new fault in four legs, a lint error that main has too, and a failed download. */
async function wholeRunComment() {
  const failed = (name, command, output) => ({
    name,
    conclusion: 'failure',
    step: `Run ${command}`,
    log: `##[group]Run ${command}\n${command}\n##[endgroup]\n${output}##[error]Process completed with exit code 1.\n`,
  })
  const fixture = (name) => fs.readFileSync(`__tests__/claims/fixtures/${name}`, 'utf8')
  const jest = spawnSync('npm', ['test', '--', 'price'], { cwd: 'examples/shop', encoding: 'utf8' })
  const legs = ['20, UTC', '20, CET', '24, UTC', '24, CET'].map((leg) => `test (${leg})`)
  const lint = failed('lint', 'npx eslint .', fixture('runs/eslint/base.log'))

  github.pull.files = [{ filename: 'src/price.js', patch: '@@ -4 +4 @@\n-before\n+after' }]
  github.addRun({
    event: 'push',
    branch: 'main',
    jobs: [lint, ...[...legs, 'docs'].map((name) => ({ name, conclusion: 'success' }))],
  })
  const run = github.addRun({
    jobs: [
      ...legs.map((name) => failed(name, 'npm test', jest.stdout + jest.stderr)),
      lint,
      failed('docs', 'npm ci', fixture('faults/npm-503.log')),
    ],
  })
  await runAction(github, { event: workflowRunEvent(github, run), inputs: { 'run-id': run.id } })
  return github.comments[0].body
}

try {
  draw(wrappedStepComment(), 'docs/images/comment.png')
  draw(await wholeRunComment(), 'docs/images/whole-run.png')
} finally {
  await github.close()
}
