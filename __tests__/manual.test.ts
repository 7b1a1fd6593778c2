// `npm run docs -- --check` covers the generated lists, and workflows.test.ts the YAML.
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from '@jest/globals'
import { Parser } from 'commonmark'
import { globSync } from 'tinyglobby'
import { ROOT } from './support/cli.js'

const filesLike = (...globs) => globSync(globs, { cwd: ROOT, dot: true, ignore: ['**/fixtures'] })
const read = (file) => fs.readFileSync(path.join(ROOT, file), 'utf8')

const MANUAL = filesLike('README.md', 'docs/**/*.md')
const PAGES = filesLike('*.md', 'docs/**/*.md')
const MOST_WORDS = 13_000

function nodesIn(node) {
  const nodes = [node]
  for (let child = node.firstChild; child; child = child.next) nodes.push(...nodesIn(child))
  return nodes
}

const nodesOf = (page) => nodesIn(new Parser().parse(read(page)))

/** GitHub's anchor for each heading: "What differs from `run:`" gives `what-differs-from-run`. */
function anchorsOf(page) {
  return nodesOf(page)
    .filter(({ type }) => type === 'heading')
    .map((heading) => nodesIn(heading).reduce((text, { literal }) => text + (literal ?? ''), ''))
    .map((title) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    )
}

/** A page's links and pictures within the repository, as paths from its root. */
function linksOf(page) {
  return nodesOf(page)
    .map(({ type, destination, literal }) =>
      type.startsWith('html') ? /(?:src|href)="(.+?)"/.exec(literal)?.[1] : destination,
    )
    .filter((link) => link && !link.startsWith('https://'))
    .map((link) => (link.startsWith('#') ? page + link : path.posix.join(path.dirname(page), link)))
}

function isDead(link) {
  const [file, anchor] = link.split('#')
  return !fs.existsSync(path.join(ROOT, file)) || (anchor !== undefined && !anchorsOf(file).includes(anchor))
}

test.each(PAGES)('each link of %s leads to a file and a heading', (page) => {
  expect(linksOf(page).filter(isDead)).toEqual([])
})

test('the README links every page of the manual', () => {
  const linked = linksOf('README.md').map((link) => link.split('#')[0])
  expect(MANUAL.filter((page) => !linked.includes(page))).toEqual([])
})

test('each page that a comment in the code names exists', () => {
  const dead = filesLike(
    'src/**',
    'bench/**/*.js',
    'scripts/**',
    'examples/workflows/*',
    '.github/**',
  ).flatMap((file) => {
    const comments = read(file).match(/^\s*(?:\/\/|\/?\*|#).*/gm) ?? []
    const pages = comments.join('\n').match(/(?<![\w/`])docs\/[\w/-]+\.md/g) ?? []
    return pages.filter(isDead).map((page) => `${file}: ${page}`)
  })
  expect(dead).toEqual([])
})

const sourceIn = (...folders) =>
  filesLike(...folders.map((folder) => `${folder}/**`))
    .map(read)
    .join('\n')

/** Troubleshooting quotes a message as bold code. */
const QUOTED_MESSAGES = nodesOf('docs/troubleshooting.md')
  .filter(({ type, parent, prev }) => type === 'code' && parent.type === 'strong' && !prev?.literal)
  .map(({ literal }) => literal)

test('the messages that Troubleshooting quotes are those of the source', () => {
  const source = sourceIn('src')
  expect(QUOTED_MESSAGES.filter((message) => !source.includes(message))).toEqual([])
})

test('Troubleshooting has each "Could not …" of the Action', () => {
  const messages = sourceIn('src/action', 'src/github', 'src/pipeline').match(/(?<=`)Could not .*/g)
  const isQuoted = (message) => QUOTED_MESSAGES.some((quoted) => message.startsWith(quoted))
  expect(messages.filter((message) => !isQuoted(message))).toEqual([])
})

test("the manual's commands use only flags that exist", () => {
  const flagsIn = (text) => text.match(/(?<= )--[a-z-]+/g) ?? []
  const known = flagsIn(read('docs/reference/cli.md'))
  // After ` -- `, the flags are another program's.
  const commands = MANUAL.flatMap((page) => read(page).match(/(?<=^|`|; )logwich [^`\n]*/gm) ?? [])
  const used = commands.flatMap((command) => flagsIn(command.split(' -- ')[0]))
  expect(used).toContain('--baseline')
  expect(used.filter((flag) => !known.includes(flag))).toEqual([])
})

test('the manual stays short enough to be read', () => {
  expect(MANUAL.flatMap((page) => read(page).match(/\S+/g)).length).toBeLessThanOrEqual(MOST_WORDS)
})
