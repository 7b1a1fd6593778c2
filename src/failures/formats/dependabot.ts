/** Dependabot's updater, which ends with a table of its errors by type. */
import type { Format } from '../format.js'
import { MAX_REACH, upTo } from '../text/lines.js'

const LOGGED_ERROR = / ERROR <job_\d+> (?!Error processing |\S+:\d+:in )/

export const dependabot: Format = {
  name: 'dependabot',
  keywords: ["Dependabot encountered '"],
  trigger: /^Dependabot encountered '\d+' error/,
  read(_, at) {
    const table = at.matching(200, /^[+|]/)
    // The table may have a title above its column headings.
    const rows = table.filter(({ text }) => text.startsWith('|'))
    const start = rows.findIndex(({ text }) => /\| [a-z]+(?:_[a-z]+)+ +\|/.test(text))
    if (start < 0) return undefined
    const first = [rows[start]!, ...upTo(rows.slice(start + 1), /^\|(?! {2})/)]
    const logged = at.find(-MAX_REACH, LOGGED_ERROR)
    const cells = first.flatMap(({ text }) => text.split('|').map((cell) => cell.trim()))
    const type = cells.filter((cell) => cell !== '' && cell !== 'null').join(' ')
    const said = [type, logged?.text.split(LOGGED_ERROR)[1]]
    const evidence = [...first, ...(logged ? [logged] : [])]
    return { findings: [{ message: said.filter(Boolean).join(': '), evidence }], through: table.at(-1) }
  },
}
