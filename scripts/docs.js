// Fills in the manual's lists of inputs, outputs, flags, known faults and rules from their source, which must be compiled
// to build/js. A list stands between `<!-- generated:NAME -->` and `<!-- end -->`. With --check, compares instead of writing.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import prettier from 'prettier'
import { parse } from 'yaml'
import { REASONS } from '../build/js/failures/reasons.js'
import { FAULTS_BY_TOPIC } from '../build/js/marks/known-faults/table.js'

const { inputs, outputs } = parse(fs.readFileSync('action.yml', 'utf8'))
const help = execFileSync(process.execPath, ['build/js/cli/main.js', '--help'], { encoding: 'utf8' })

const code = (text) => (text ? `\`${text}\`` : '')
const table = (header, rows) =>
  [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')

const LISTS_BY_PAGE = {
  'docs/reference/action.md': {
    inputs: table(
      ['Input', 'Default', 'Meaning'],
      Object.entries(inputs).map(([name, input]) => [code(name), code(input.default), input.description]),
    ),
    outputs: table(
      ['Output', 'Meaning'],
      Object.entries(outputs).map(([name, output]) => [code(name), output.description]),
    ),
  },
  'docs/reference/cli.md': {
    flags: `\`\`\`text\n${help.slice(help.indexOf('Usage'))}\`\`\``,
  },
  'docs/reference/known.md': {
    faults: Object.entries(FAULTS_BY_TOPIC)
      .map(([topic, faults]) => `- **${topic}:** ${faults.map(({ name }) => name).join('; ')}.`)
      .join('\n'),
    rules: Object.entries(REASONS)
      .map(([name, reason]) => `- ${code(name)}: ${reason}`)
      .join('\n'),
  },
}

function withList(text, [name, list]) {
  const place = new RegExp(`(<!-- generated:${name} -->)[^]*?(<!-- end -->)`)
  if (!place.test(text)) throw new Error(`The manual has no place for the list of ${name}.`)
  return text.replace(place, (_, start, end) => `${start}\n\n${list}\n\n${end}`)
}

for (const [page, lists] of Object.entries(LISTS_BY_PAGE)) {
  const current = fs.readFileSync(page, 'utf8')
  const filled = Object.entries(lists).reduce(withList, current)
  const wanted = await prettier.format(filled, { ...(await prettier.resolveConfig(page)), filepath: page })

  if (!process.argv.includes('--check')) {
    fs.writeFileSync(page, wanted)
  } else if (wanted !== current) {
    console.error(`${page} is stale: run \`npm run docs\` and commit the result.`)
    process.exitCode = 1
  }
}
