/** Before a step starts, the runner logs its `with:` and `env:`, masked. We know the same values unmasked. */
import { valuesMaskedIn } from './gaps.js'
import { STAMP } from './masked-copy.js'

const ENTRY = /^ {2}(?<name>[^\n]+?): (?<masked>[^]*)/

/** The values that the runner masks in the step's inputs and variables. `log` is the step's log so far. */
export function valuesMaskedInHeader(log: readonly string[], env: NodeJS.ProcessEnv): string[] {
  // Only the first line of a message has a stamp.
  const messages = log.join('\n').split(new RegExp(`\\n?${STAMP.source}`, 'm'))
  // The steps of a composite action share one log.
  const header = messages.slice(messages.findLastIndex((text) => text.startsWith('##[group]Run ')))
  const variablesStart = header.includes('env:') ? header.indexOf('env:') : header.length
  return header.flatMap((message, index) => {
    const { name, masked } = ENTRY.exec(message)?.groups ?? {}
    const value = name && env[index < variablesStart ? `INPUT_${name.toUpperCase()}` : name]
    return value ? (valuesMaskedIn(withoutEmptyLines(value), withoutEmptyLines(masked!)) ?? []) : []
  })
}

function withoutEmptyLines(text: string): string {
  return text.replace(/[\r\n]+/g, '\n').trim()
}
