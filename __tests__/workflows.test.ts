// GitHub's own validator reads action.yml, every workflow and the manual's YAML. It is given files, and fetches nothing.
// It imports JSON without an attribute, which Node refuses and jest 30 only warns of.
import fs from 'node:fs'
import path from 'node:path'
import { registerLogger, validate } from '@actions/languageservice'
import { expect, test } from '@jest/globals'
import { Parser } from 'commonmark'
import { TextDocument } from 'vscode-languageserver-textdocument'
import { parse, stringify } from 'yaml'
import { ROOT } from './support/cli.js'

const read = (file) => fs.readFileSync(path.join(ROOT, file), 'utf8')
const filesIn = (folder, ending) =>
  fs
    .readdirSync(path.join(ROOT, folder), { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => path.join(folder, name))

const ACTION = parse(read('action.yml'))
/** GitHub's own actions are not at hand, so their inputs go unchecked. And act sets a variable that no workflow declares. */
const EXPECTED = /^Unable to resolve action `actions\/|might be invalid: ACT$/

// The validator logs its own crashes, and then reports no problem.
const crashes = []
registerLogger({ error: (text) => crashes.push(text), warn() {}, info() {}, log() {} })

let documents = 0

async function problems(text, name = '.github/workflows/workflow.yml') {
  // The validator caches by address, and checks the inputs of no local action.
  const uri = `file:///${documents++}/${name}`
  const content = text.replace(/uses: \.\/$/gm, 'uses: OWNER/logwich@v1')
  const diagnostics = await validate(TextDocument.create(uri, 'yaml', 1, content), {
    actionsMetadataProvider: {
      fetchActionMetadata: async ({ owner, name }) =>
        `${owner}/${name}` === 'OWNER/logwich' ? ACTION : undefined,
    },
    fileProvider: { getFileContent: async ({ path: name }) => ({ name, content: read(name) }) },
  })
  const messages = diagnostics
    .filter(({ message }) => !EXPECTED.test(message))
    .map(({ range, message }) => `line ${range.start.line + 1}: ${message}`)
  return [...crashes.splice(0), ...messages]
}

/** A page's YAML blocks as workflows. A list of steps is given a job. */
function blocksOf(page) {
  const blocks = []
  const walker = new Parser().parse(read(page)).walker()
  for (let event; (event = walker.next());) {
    const { info, literal, sourcepos } = event.node
    if (!/^ya?ml$/.test(info)) continue
    const steps = parse(literal)
    const wrapped = stringify({ on: 'push', jobs: { job: { 'runs-on': 'ubuntu-latest', steps } } })
    blocks.push([`${page}:${sourcepos[0][0]}`, Array.isArray(steps) ? wrapped : literal])
  }
  return blocks
}

const WORKFLOWS = [
  ...['.github/workflows', 'examples/workflows']
    .flatMap((folder) => filesIn(folder, '.yml'))
    .map((file) => [file, read(file)]),
  ...['README.md', ...filesIn('docs', '.md')].flatMap(blocksOf),
]

test.each(WORKFLOWS)('%s is valid', async (_, text) => {
  expect(await problems(text)).toEqual([])
})

test('action.yml is valid', async () => {
  expect(await problems(read('action.yml'), 'action.yml')).toEqual([])
})

test.each([
  ['examples/workflows/single-step.yml', 'run: npm test', 'command: npm test', "input 'command'"],
  ['examples/workflows/single-step.yml', 'OWNER/logwich', 'OWNER/logwitch', 'OWNER/logwitch'],
  ['examples/workflows/matrix.yml', 'needs: [test]', 'needs: [tests]', 'tests'],
  ['examples/workflows/matrix.yml', 'github.run_id', 'github.runid', 'runid'],
  ['.github/workflows/checks.yml', 'log-file:', 'logfile:', "input 'logfile'"],
  ['.github/workflows/release.yml', 'workflows/self-test.yml', 'workflows/checks.yml', 'workflow_call'],
  ['action.yml', 'github.token', 'secrets.TOKEN', 'secrets'],
])('a fault planted in %s is found: %s as %s', async (file, right, wrong, message) => {
  expect(await problems(read(file).replace(right, wrong), file)).toContainEqual(
    expect.stringContaining(message),
  )
})

test.each(['README.md', 'docs/recipes.md'])(
  'a wrong input planted in a block of %s is found',
  async (page) => {
    const [, text] = blocksOf(page).find(([, text]) => text.includes('OWNER/logwich'))
    const planted = text.replace(/(?<=OWNER\/logwich[^]*?with:\s+)[\w-]+/, 'planted')
    expect(await problems(planted)).toContainEqual(expect.stringContaining("input 'planted'"))
  },
)
