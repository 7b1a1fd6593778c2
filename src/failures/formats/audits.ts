/**
 * Reports of vulnerable dependencies. Each gives one finding, which names the worst advisory and then the other
 * packages. It is a guess, because many projects print an audit without failing on it.
 */
import type { Format, Reading } from '../format.js'
import { MAX_REACH, partsIn, type Line, joinLines } from '../text/lines.js'
import { placesOn } from '../text/places.js'

interface Advisory {
  /** With its version, if the report has that. */
  packageName: string
  title: string | undefined
  lines: Line[]
}

const SEVERITIES = ['critical', 'high', 'moderate', 'medium', 'low']
const SEVERITY = /(?:^|[│|:] *| {2})(critical|high|moderate|medium|low)(?=$| *[│|]| {2}|\))/i
const ADVISORY_ID = /\b(?:CVE|PYSEC|RUSTSEC|GO)-\d{4}-\d+|\bGHSA(?:-\w{4}){3}/
const OTHERS_NAMED = 4

function reportOf(advisories: Advisory[], through: Line | undefined): Reading | undefined {
  const rated = advisories.map((advisory) => {
    const severity = advisory.lines.map(({ text }) => SEVERITY.exec(text)?.[1]?.toLowerCase()).find(Boolean)
    return { ...advisory, severity, rank: severity ? SEVERITIES.indexOf(severity) : SEVERITIES.length }
  })
  const [worst, ...rest] = rated.sort((a, b) => a.rank - b.rank)
  if (!worst) return undefined
  const { packageName, title, severity, lines } = worst
  const facts = [severity, ADVISORY_ID.exec(joinLines(lines))?.[0]].filter(Boolean).join(', ')
  const others = [...new Set(rest.map((it) => it.packageName))].filter((name) => name !== packageName)
  const more = others.length > OTHERS_NAMED ? ` and ${others.length - OTHERS_NAMED} more` : ''
  const message = [
    `Vulnerability in ${packageName}`,
    facts && ` (${facts})`,
    title && `: ${title}`,
    others.length > 0 ? `; also in ${others.slice(0, OTHERS_NAMED).join(', ')}${more}` : '',
  ].join('')
  const places = placesOn(lines.filter(({ text }) => /^#\d+: /.test(text)))
  return { findings: [{ message, places, evidence: lines, guess: 'tool-message' }], through }
}

/** Cuts a report before each line that starts an entry. */
function entriesOf(lines: Line[], starts: (line: Line) => boolean): Line[][] {
  const entries: Line[][] = []
  for (const line of lines) {
    if (starts(line)) entries.push([])
    if (line.text !== '') entries.at(-1)?.push(line)
  }
  return entries
}

const cellsOf = (text: string): string[] => text.split(/[│|]/).map((cell) => cell.trim())

export const npmAudit: Format = {
  name: 'npm-audit',
  tool: 'npm audit',
  keywords: ['# npm audit report'],
  trigger: /^# npm audit report$/,
  read(_, at) {
    const body = at.after(MAX_REACH, /^\d+ (?:\w+ severity )?vulnerabilit/)
    const isHeading = (it: Line): boolean => it.indent === at.line.indent && /^\S+ {2}\S/.test(it.text)
    const advisories = entriesOf(body, isHeading).flatMap((lines) => {
      const title = lines.find(({ text }) => text.includes(' - http'))?.text.replace(/ - http\S*$/, '')
      return title === undefined ? [] : { packageName: lines[0]?.text.split(' ')[0] ?? '', title, lines }
    })
    return reportOf(advisories, body.at(-1))
  },
}

/** A box for each advisory, with a `Package` row: pnpm, Yarn 1 and Composer. */
export const auditBoxes: Format = {
  name: 'audit-boxes',
  tool: 'audit',
  keywords: ['│ Package  ', '| Package  '],
  trigger: /^[│|] Package +[│|] \S+ +[│|]$/,
  read(_, at) {
    const box = /^[│|┌├└+]/
    const body = [...at.matching(-8, box).reverse(), at.line, ...at.matching(MAX_REACH, box)]
    // Composer's boxes have no corners, but start with the package.
    const top = body[0]?.text.startsWith('┌') ? /^┌/ : auditBoxes.trigger
    const advisories = entriesOf(body, ({ text }) => top.test(text)).flatMap((entry) => {
      const lines = entry.filter(({ text }) => /\w/.test(text))
      const rows = lines.map(({ text }) => cellsOf(text))
      const packageName = rows.find(([, key]) => key === 'Package')?.[2]
      const start = rows.findIndex(([, key = '']) => key === 'Title' || SEVERITIES.includes(key))
      const end = rows.findIndex(([, key], index) => index > start && key !== '')
      const title = rows.slice(start, end).map(([, , value]) => value)
      return packageName && start >= 0 ? { packageName, title: title.join(' '), lines } : []
    })
    return reportOf(advisories, body.at(-1))
  },
}

/** A table with a row for each advisory and the package first: Trivy, pip-audit and Grype. */
export const auditTable: Format = {
  name: 'audit-table',
  tool: 'audit',
  keywords: ['Fixed Version', 'Fix Versions', 'FIXED-IN', 'FIXED IN'],
  trigger: /^(?:│ +Library +│ +Vulnerability |Name +Version +ID +Fix Versions|NAME +INSTALLED +FIXED)/,
  read({ input }, at) {
    const body = at.after(MAX_REACH, ({ text }) => !/^[│├└-]/.test(text) && !ADVISORY_ID.test(text))
    const titleColumn = cellsOf(input).indexOf('Title')
    let packageName = ''
    const advisories = body.flatMap((line) => {
      if (!ADVISORY_ID.test(line.text) || line.text.includes('│ https://')) return []
      const cells = cellsOf(line.text)
      // Trivy leaves out a package that is the same as in the row above.
      packageName = (cells.length > 1 ? cells[1] : line.text.split(/ +/, 2).join(' ')) || packageName
      return { packageName, title: cells[titleColumn], lines: [line] }
    })
    return reportOf(advisories, body.at(-1))
  },
}

export const cargoAudit: Format = {
  name: 'cargo-audit',
  tool: 'cargo audit',
  keywords: ['Crate:  '],
  trigger: /^Crate: {2,}\S+$/,
  read(_, at) {
    const body = [at.line, ...at.after(MAX_REACH, /^(?:error|warning): \d/)]
    const entries = entriesOf(body, ({ text }) => cargoAudit.trigger.test(text))
    const vulnerable = entries.filter((lines) => valueOf(lines, 'Warning') === undefined)
    const isDenied = at.atEndOf(body).next.startsWith('error')
    const advisories = (vulnerable.length === 0 && isDenied ? entries : vulnerable).map((lines) => ({
      packageName: `${valueOf(lines, 'Crate')} ${valueOf(lines, 'Version')}`,
      title: valueOf(lines, 'Title') ?? valueOf(lines, 'Warning'),
      lines,
    }))
    return reportOf(advisories, body.at(-1)) ?? { through: body.at(-1) }
  },
}

export const govulncheck: Format = {
  name: 'govulncheck',
  keywords: ['Vulnerability #0'],
  trigger: /^Vulnerability #\d+: GO-/,
  read(_, at) {
    const body = [at.line, ...at.after(MAX_REACH, /^(?:Your code is affected|=== )/)]
    const advisories = entriesOf(body, ({ text }) => govulncheck.trigger.test(text)).map((lines) => ({
      packageName: valueOf(lines, 'Found in') ?? 'a module',
      title: joinLines(lines.slice(1)).split(' More info')[0],
      lines,
    }))
    return reportOf(advisories, body.at(-1))
  },
}

function valueOf(lines: Line[], key: string): string | undefined {
  return partsIn(lines, new RegExp(`^${key}: +(?<value>\\S.*)`)).value
}
