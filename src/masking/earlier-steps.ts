/** Each step has its own `GITHUB_ENV` and `GITHUB_OUTPUT` file, and the runner leaves those of earlier steps beside ours. */
import fs from 'node:fs'
import path from 'node:path'

export type Entry = [name: string, value: string]

/** For each earlier step, what it exported (`set_env`) or set as outputs (`set_output`). */
export function entriesOfEarlierSteps(env: NodeJS.ProcessEnv, kind: 'set_env' | 'set_output'): Entry[][] {
  if (!env.GITHUB_ENV) return []
  const folder = path.dirname(env.GITHUB_ENV)
  try {
    return fs
      .readdirSync(folder)
      .filter((name) => name.startsWith(`${kind}_`))
      .map((name) => entriesIn(fs.readFileSync(path.join(folder, name), 'utf8')))
  } catch {
    // A step has emptied RUNNER_TEMP.
    return []
  }
}

/** `name=value`, or `name<<END`, the value's lines, and `END`. */
function entriesIn(text: string): Entry[] {
  const lines = text.split(/\r?\n/)
  const entries: Entry[] = []
  for (let index = 0; index < lines.length; index++) {
    const [, name, sign, rest = ''] = /^(.*?)(=|<<)(.*)/.exec(lines[index]!) ?? []
    if (name === undefined) continue
    const end = sign === '=' ? index : lines.indexOf(rest, index + 1)
    if (end < 0) break
    entries.push([name, sign === '=' ? rest : lines.slice(index + 1, end).join('\n')])
    index = end
  }
  return entries
}
