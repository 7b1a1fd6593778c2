/**
 * A command declares its flags in a table, keyed by the library's option: `maxTokens: count('Budget')` gives
 * `--max-tokens N`. Parsing, the types of the values and the help all come from that table.
 */
import { parseArgs } from 'node:util'
import { InputError } from '../errors.js'
import { parseWholeNumber } from '../numbers.js'

export interface Flag<T = unknown> {
  help: string
  /** What the help calls its value, such as `N`. A flag without one is a switch. */
  value?: string
  /** Its name, where that is not the key in kebab case. */
  name?: string
  short?: string
  /** `texts` has one value for each time the flag was given. */
  read: (texts: string[], flag: string) => T
}

export type FlagTable = Record<string, Flag>
export type FlagValues<F extends FlagTable> = { [Key in keyof F]?: ReturnType<F[Key]['read']> }

export interface CliCommand<F extends FlagTable = FlagTable> {
  /** What follows `logwich` on the command line. */
  usage: string
  summary: string
  flags: F
  /** All that follows the first word belongs to that command, as it does for `time` or `env`. */
  wrapsCommand?: boolean
  /** Resolves to the exit code. */
  main(values: FlagValues<F>, words: string[]): Promise<number>
}

export const toggle = (help: string): Flag<true> => ({ help, read: () => true })

/** Given twice, the last one counts. */
export function single<T>(value: string, help: string, parse: (text: string, flag: string) => T): Flag<T> {
  return { value, help, read: (texts, flag) => parse(texts.at(-1)!, flag) }
}

export function repeatable(value: string, help: string, parse = (text: string) => text): Flag<string[]> {
  return { value, help: `${help} (repeatable)`, read: (texts) => texts.map((text) => parse(text)) }
}

export const word = (value: string, help: string): Flag<string> => single(value, help, (text) => text)

export function count(help: string, least = 0): Flag<number> {
  return single('N', help, (text, flag) => parseWholeNumber(flag, text, least))
}

export function oneOf<const T extends string>(value: string, help: string, choices: readonly T[]): Flag<T> {
  return single(value, help, (text, flag) => {
    if (choices.includes(text as T)) return text as T
    throw new InputError(`${flag} takes one of ${choices.join(', ')}; not "${text}".`)
  })
}

const MILLISECONDS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 }

/** Reads seconds, or a number with `ms`, `s`, `m` or `h`, as milliseconds. */
export function duration(help: string): Flag<number> {
  return single('DURATION', help, (text, flag) => {
    const [, amount, unit = 's'] = /^(\d{0,6}\.?\d{1,6})(ms|s|m|h)?$/.exec(text) ?? []
    const milliseconds = Number(amount) * MILLISECONDS[unit as 's']
    if (milliseconds > 0) return milliseconds
    throw new InputError(`${flag} takes a duration such as 90 (seconds), 10m or 1.5h; not "${text}".`)
  })
}

/** Each flag of a table with its key, by its name. */
export function flagsByName(flags: FlagTable): Map<string, Flag & { key: string }> {
  const kebab = (key: string): string => key.replace(/[A-Z]/g, '-$&').toLowerCase()
  return new Map(Object.entries(flags).map(([key, flag]) => [flag.name ?? kebab(key), { ...flag, key }]))
}

/** Every command takes these in place of doing its job. */
export const ABOUT_FLAGS = {
  help: { ...toggle('This text; after a command, only its flags'), short: 'h' },
  version: toggle('The version'),
}

/** As in grep, a flag's value may begin with a dash: `--grep '--- FAIL'`. */
export function parseFlags(
  args: string[],
  command: CliCommand,
): { values: FlagValues<FlagTable>; words: string[] } {
  const flags = flagsByName({ ...command.flags, ...ABOUT_FLAGS })
  const options = Object.fromEntries(
    [...flags].map(([name, { value, short }]) => [
      name,
      { type: value ? 'string' : 'boolean', ...(short && { short }) } as const,
    ]),
  )
  const given = new Map<string, string[]>()
  const words: string[] = []
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind === 'positional') {
      words.push(...(command.wrapsCommand ? args.slice(token.index) : [token.value]))
      if (command.wrapsCommand) break
    } else if (token.kind === 'option') {
      const { name, rawName, value, inlineValue } = token
      if (name in ABOUT_FLAGS && flags.has(name)) return { values: { [name]: true }, words: [] }
      const flag = flags.get(name)
      if (!flag) throw usageError(`Unknown flag ${rawName}.`)
      if (!flag.value && value !== undefined) throw usageError(`${rawName} takes no value.`)
      if (flag.value && value === undefined) throw usageError(`${rawName} needs a value.`)
      if (!inlineValue && value?.startsWith('--') && (value === '--' || flags.has(value.slice(2)))) {
        throw usageError(`${rawName} needs a value before ${value}.`)
      }
      given.set(name, [...(given.get(name) ?? []), value ?? ''])
    }
  }
  const values = [...given].map(([name, texts]): [string, unknown] => {
    const { key, read } = flags.get(name)!
    return [key, read(texts, `--${name}`)]
  })
  return { values: Object.fromEntries(values), words }
}

export function usageError(message: string): InputError {
  return new InputError(`${message} See logwich --help.`)
}
