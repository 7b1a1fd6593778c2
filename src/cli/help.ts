import { ABOUT_FLAGS, type CliCommand, type FlagTable, flagsByName } from './flags.js'

export const LOGWICH_VERSION = '1.0.0'

const TITLE = 'logwich: the failure in a log, in under 2,000 tokens'
const WIDTH = 110

const row = (left: string, right: string): string => `  ${left.padEnd(24)}  ${right}\n`
const wrapped = (text: string): string => text.replace(new RegExp(`(.{1,${WIDTH}})(?: |$)`, 'g'), '  $1\n')

/** A flag that several commands share is explained under the first, and only named under the others. */
export function helpFor(commands: readonly CliCommand[]): string {
  const explained = new Set<string>()
  function section(heading: string, flags: FlagTable): string {
    let rows = ''
    const shared: string[] = []
    for (const [name, { short, value, help }] of flagsByName(flags)) {
      const line = row(`${short ? `-${short}, ` : ''}--${name} ${value ?? ''}`, help)
      if (explained.has(line)) shared.push(`--${name}`)
      else rows += line
      explained.add(line)
    }
    return `${heading}\n${rows}${shared.length > 0 ? wrapped(`As above: ${shared.join(', ')}`) : ''}`
  }
  return [
    `${TITLE}\n`,
    `Usage\n${commands.map(({ usage, summary }) => row(`logwich ${usage}`, summary)).join('')}`,
    ...commands.map(({ usage, flags }) => section(`Flags of logwich ${usage}`, flags)),
    section('Every command', ABOUT_FLAGS),
  ].join('\n')
}
