import { type Checkout, findCheckout } from '../checkout/checkout.js'
import { InputError } from '../errors.js'
import { compilePatterns } from '../failures/patterns.js'
import type { LogInput } from '../log/input.js'
import { secretsFor } from '../log/secrets.js'
import { WrongEncoding } from '../log/sniff.js'
import { type AnalysedLog, buildReport } from '../report/build.js'
import type { Report } from '../report/report.js'
import { conclude, type SourceFacts } from './conclude.js'
import type { DigestOptions } from './options.js'
import { scanLog } from './scan.js'
import { checkSettings, DEFAULT_SETTINGS, type DigestSettings } from './settings.js'

/** A caller's options, checked and with their defaults. */
export interface DigestJob {
  settings: DigestSettings
  secrets: string[]
  encoding: string | undefined
  checkout: Checkout
}

export interface Log {
  input: LogInput
  facts: SourceFacts
}

export interface Digested {
  report: Report
  warnings: string[]
}

const NOT_TEXT = 'The input is not text, so no failures were looked for. If it is packed, unpack it first.'

export function jobOf(options: DigestOptions): DigestJob {
  const { cwd = process.cwd(), env = process.env, encoding, patterns = [] } = options
  const { head = DEFAULT_SETTINGS.head, tail = DEFAULT_SETTINGS.tail } = options
  const { maxTokens = DEFAULT_SETTINGS.maxTokens, evidence = DEFAULT_SETTINGS.evidence } = options
  const settings = checkSettings(
    { head, tail, maxTokens, evidence, patterns: patterns.flatMap(compiled) },
    { head: 'head', tail: 'tail', maxTokens: 'maxTokens' },
  )
  return { settings, secrets: secretsFor(options), encoding, checkout: findCheckout(cwd, env) }
}

/** One report on all the logs, merged by cause under one budget. */
export async function digestAll(logs: readonly Log[], job: DigestJob): Promise<Digested> {
  const analysed: AnalysedLog[] = []
  const warnings: string[] = []
  for (const { input, facts } of logs) {
    const named = (message: string): string => (logs.length > 1 ? `${facts.name}: ${message}` : message)
    const scan = await scanLog(input, job.settings, job).catch((error: unknown) => {
      throw error instanceof WrongEncoding ? new InputError(named(error.message)) : error
    })
    warnings.push(...[...scan.warnings, ...(scan.binary === null ? [] : [NOT_TEXT])].map(named))
    analysed.push(conclude(scan, facts, job.checkout))
  }
  return { report: buildReport(analysed, job.settings.maxTokens), warnings }
}

/** A global or sticky regex would carry its position from one line to the next. */
function compiled(pattern: string | RegExp): RegExp[] {
  return typeof pattern === 'string'
    ? compilePatterns([pattern])
    : [new RegExp(pattern.source, pattern.flags.replace(/[gy]/g, ''))]
}
