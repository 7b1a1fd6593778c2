import type { Observation, ObservationOptions } from '../paging/options.js'
import { namedSecrets, oneOf, type Parsed, wholeNumber } from './flags.js'
import { note, underRunner } from './output.js'
import { STORE_FLAGS, storeOptionsOf } from './store-flags.js'

/** The flags of both `compact` and `show`. */
export const OBSERVATION_FLAGS = {
  ...STORE_FLAGS,
  select: { type: 'string', multiple: true },
  sort: { type: 'string' },
  'max-rows': { type: 'string' },
  'max-tokens': { type: 'string' },
  format: { type: 'string' },
  text: { type: 'boolean' },
  encoding: { type: 'string' },
  'redact-env': { type: 'string', multiple: true },
  quiet: { type: 'boolean', short: 'q' },
} as const

export function observationOptionsOf(values: Parsed<typeof OBSERVATION_FLAGS>['values']): ObservationOptions {
  return {
    ...storeOptionsOf(values),
    select: values.select,
    sort: values.sort,
    maxRows: wholeNumber('--max-rows', values['max-rows']),
    maxTokens: wholeNumber('--max-tokens', values['max-tokens']),
    format: oneOf('--format', values.format ?? 'text', ['text', 'json'] as const),
    text: values.text,
    encoding: values.encoding,
    redact: namedSecrets(values['redact-env']),
    defuse: underRunner(),
  }
}

export function printObservation({ output, warnings }: Observation): void {
  process.stdout.write(output)
  warnings.forEach(note)
}
