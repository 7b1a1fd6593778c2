// Writes the tables of inputs and outputs in docs/action.md from action.yml. With --check, compares instead.
import fs from 'node:fs'
import prettier from 'prettier'
import { parse } from 'yaml'

const PAGE = 'docs/action.md'
const { inputs, outputs } = parse(fs.readFileSync('action.yml', 'utf8'))

const code = (text) => (text ? `\`${text}\`` : '')
const table = (header, rows) =>
  [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')

const tables = {
  inputs: table(
    ['Input', 'Default', 'Meaning'],
    Object.entries(inputs).map(([name, input]) => [code(name), code(input.default), input.description]),
  ),
  outputs: table(
    ['Output', 'Meaning'],
    Object.entries(outputs).map(([name, output]) => [code(name), output.description]),
  ),
}

const current = fs.readFileSync(PAGE, 'utf8')
const filled = current.replace(
  /(<!-- (\w+): from action\.yml.*)[^]*?(<!-- end -->)/g,
  (_, start, name, end) => `${start}\n\n${tables[name]}\n\n${end}`,
)
const wanted = await prettier.format(filled, { ...(await prettier.resolveConfig(PAGE)), filepath: PAGE })

if (!process.argv.includes('--check')) {
  fs.writeFileSync(PAGE, wanted)
} else if (wanted !== current) {
  console.error(`${PAGE} is stale: run \`npm run docs\` and commit the result.`)
  process.exitCode = 1
}
