import { redactJson } from '../json/redact.js'
import { beginsAsJson, JsonFault, MAX_JSON_DEPTH, MAX_JSON_VALUES } from '../json/scan.js'
import { cleanLine } from '../log/clean.js'
import { LogFile } from '../log/file.js'
import { type LogInput, peek } from '../log/input.js'
import { Redactor } from '../log/redactor.js'
import { savedBytesOf } from '../log/saved.js'
import { secretsFor } from '../log/secrets.js'
import { withCommas } from '../numbers.js'
import type { ObservationOptions } from './options.js'

export interface JsonInput {
  /** Redacted, and otherwise as it was written. */
  json: string
  bytes: number
}

export interface TextInput {
  text: LogInput
  /** What `text` still has to be decoded from. */
  encoding: string | undefined
  /** How near it came to being JSON: it is `broken` if nearly so, `over-limit` if too large or deep. */
  verdict: 'text' | 'broken' | 'over-limit'
  /** Why it is not taken as JSON; a sentence about "the input". */
  reason: string
}

const MAX_JSON_MEBIBYTES = 32
const MAX_JSON_BYTES = MAX_JSON_MEBIBYTES * 2 ** 20
const SNIFF_BYTES = 64 * 1024
const MAX_BANNER_LINES = 10
const RECORD_START = /^\s*(?:\[\s*)?\{\s*"/

const decode = (bytes: Uint8Array): string => new TextDecoder().decode(bytes)
const beginsAsRecords = (text: string): boolean => RECORD_START.test(text) && beginsAsJson(text)

function explain(fault: JsonFault, text: string): Pick<TextInput, 'verdict' | 'reason'> {
  if (fault.kind === 'values') {
    return {
      verdict: 'over-limit',
      reason: `The input is JSON of over ${withCommas(MAX_JSON_VALUES)} values.`,
    }
  }
  if (fault.kind === 'depth' && /[\]}]$/.test(text.trimEnd())) {
    return { verdict: 'over-limit', reason: `The input is JSON nested over ${MAX_JSON_DEPTH} levels deep.` }
  }
  const lines = text.slice(0, fault.offset).split('\n')
  const place =
    fault.offset >= text.length
      ? 'it ends early'
      : `see line ${lines.length}, column ${lines.at(-1)!.length + 1}`
  return {
    verdict: RECORD_START.test(text) ? 'broken' : 'text',
    reason: `The input is not valid JSON: ${place}.`,
  }
}

/** JSON is often printed in colour, or after a banner, a comment or a code fence. */
function explainText(text: string): Pick<TextInput, 'verdict' | 'reason'> {
  if (text.trim() === '') return { verdict: 'text', reason: 'The input is empty.' }
  const lines = text.replace(/\n```\s*$/, '').split('\n')
  const cleaned = lines.map(cleanLine).join('\n')
  if (beginsAsRecords(cleaned)) {
    return {
      verdict: 'broken',
      reason: 'The input is JSON only without its colour codes or runner timestamps.',
    }
  }
  const first = lines.slice(0, MAX_BANNER_LINES + 1).findIndex((line) => /^[[{]/.test(line))
  const rest = first > 0 ? lines.slice(first).join('\n') : ''
  return beginsAsRecords(rest)
    ? {
        verdict: 'broken',
        reason: `The input is not JSON until line ${first + 1}: leave out the lines before.`,
      }
    : { verdict: 'text', reason: 'The input is not JSON.' }
}

/** Keys and short values repeat from row to row. */
function remembering(redactor: Redactor): (text: string) => string {
  const known = new Map<string, string>()
  return (text) => {
    const safe = known.get(text) ?? redactor.redact(text)
    if (text.length < 100 && known.size < 10_000) known.set(text, safe)
    return safe
  }
}

/** Tells JSON and JSON Lines from text. Of a text, only the start is held in memory. */
export async function recognise(
  input: LogInput,
  options: ObservationOptions,
): Promise<JsonInput | TextInput> {
  if (options.text)
    return { text: input, encoding: options.encoding, verdict: 'text', reason: '`text` was given.' }
  const chunks = savedBytesOf(input, options.encoding)
  const sniffed = await peek(chunks, SNIFF_BYTES)
  const isCandidate = beginsAsJson(decode(sniffed.start.subarray(0, SNIFF_BYTES)))
  const { start, all } = isCandidate ? await peek(sniffed.all, MAX_JSON_BYTES + 1) : sniffed

  async function asText(why: Pick<TextInput, 'verdict' | 'reason'>): Promise<TextInput> {
    if (!(input instanceof LogFile && input.isRereadable)) return { text: all, encoding: undefined, ...why }
    // Opening a file again spares the reader a copy of it.
    await chunks.return(undefined)
    return { text: input, encoding: options.encoding, ...why }
  }

  if (isCandidate && start.length > MAX_JSON_BYTES) {
    return asText({ verdict: 'over-limit', reason: `The input is JSON of over ${MAX_JSON_MEBIBYTES} MiB.` })
  }
  const text = decode(isCandidate ? start : start.subarray(0, SNIFF_BYTES))
  if (!/^\s*[[{"]/.test(text)) return asText(explainText(text))
  try {
    return { json: redactJson(text, remembering(new Redactor(secretsFor(options)))), bytes: start.length }
  } catch (error) {
    if (!(error instanceof JsonFault)) throw error
    return asText(explain(error, text))
  }
}
