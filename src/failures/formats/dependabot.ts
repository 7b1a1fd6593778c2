/** Dependabot's updater, which ends with a table of its errors by type. */
import type { Format } from '../format.js'
import { MAX_REACH } from '../text/lines.js'

const LOGGED_ERROR = / ERROR <job_\d+> (?!Error processing |\S+:\d+:in )/

export const dependabot: Format = {
  name: 'dependabot',
  keywords: ["Dependabot encountered '"],
  trigger: /^Dependabot encountered '\d+' error/,
  read(_, at) {
    const table = at.after(200, ({ text }) => !/^[+|]/.test(text))
    // The table may have a title above its column headings.
    const rows = table.filter(({ text }) => text.startsWith('|'))
    const start = rows.findIndex(({ text }) => /\| [a-z]+(?:_[a-z]+)+ +\|/.test(text))
    if (start < 0) return undefined
    const end = rows.findIndex(({ text }, index) => index > start && !text.startsWith('|  '))
    const first = rows.slice(start, end < 0 ? undefined : end)
    const logged = at.find(-MAX_REACH, ({ text }) => LOGGED_ERROR.test(text))
    const cells = first.flatMap(({ text }) => text.split('|').map((cell) => cell.trim()))
    const said = [
      cells
        .filter((cell) => cell !== 'null')
        .join(' ')
        .trim(),
      logged?.text.split(LOGGED_ERROR)[1],
    ]
    const evidence = [...first, ...(logged ? [logged] : [])]
    return { findings: [{ message: said.filter(Boolean).join(': '), evidence }], through: table.at(-1) }
  },
}
