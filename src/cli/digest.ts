import { conclude, type SourceFacts, verdictOf } from '../analysis/conclude.js'
import { scanLog } from '../analysis/scan.js'
import { findCheckout } from '../checkout/checkout.js'
import { InputError } from '../errors.js'
import { openLogFile } from '../log/file.js'
import type { LogInput } from '../log/input.js'
import type { DigestJob } from '../paging/stored-digest.js'
import { buildReport, type AnalysedLog } from '../report/build.js'
import type { Report } from '../report/report.js'
import { AI_FLAGS, modelOptionsOf } from './ai.js'
import { DIGEST_FLAGS, digestFlagsOf, parseFlags, wholeNumber } from './flags.js'
import { note } from './output.js'
import { present } from './present.js'
import { STORE_FLAGS, storeOptionsOf } from './store-flags.js'

const FLAGS = {
  ...DIGEST_FLAGS,
  ...STORE_FLAGS,
  ...AI_FLAGS,
  'exit-code': { type: 'string' },
  check: { type: 'boolean' },
  store: { type: 'boolean' },
} as const

interface Log {
  input: LogInput
  facts: SourceFacts
}

interface Digested {
  report: Report
  warnings: string[]
  closingLine?: string
}

async function digestAll(
  logs: Log[],
  { settings, secrets, encoding, checkout }: DigestJob,
): Promise<Digested> {
  const analysed: AnalysedLog[] = []
  const warnings: string[] = []
  for (const { input, facts } of logs) {
    const scan = await scanLog(input, settings, { secrets, encoding })
    warnings.push(...scan.warnings)
    analysed.push(conclude(scan, facts, checkout))
  }
  return { report: buildReport(analysed, settings.maxTokens), warnings }
}

async function storeOne([log, ...others]: Log[], job: DigestJob): Promise<Digested> {
  if (!log || others.length > 0)
    throw new InputError('--store takes one log. logwich show reads files as they are.')
  return (await import('../paging/stored-digest.js')).digestAndStore(log.input, log.facts, job)
}

export async function main(args: string[]): Promise<number> {
  const { values, positionals } = parseFlags(args, FLAGS)
  const flags = digestFlagsOf(values)
  const model = modelOptionsOf(values)
  const verdict = verdictOf(wholeNumber('--exit-code', values['exit-code']))
  if (positionals.length === 0 && process.stdin.isTTY) {
    throw new InputError('Name a log file, or pipe one in. See logwich --help.')
  }

  const logs = (positionals.length > 0 ? positionals : ['-']).map((name): Log =>
    name === '-'
      ? { input: process.stdin, facts: { ...verdict, name: 'stdin' } }
      : { input: openLogFile(name), facts: { ...verdict, name, file: name } },
  )
  const job = { ...flags, ...storeOptionsOf(values), checkout: findCheckout(process.cwd(), process.env) }
  const { report, warnings, closingLine } = await (values.store ? storeOne : digestAll)(logs, job)
  warnings.forEach(note)
  await present(report, flags, { model, closingLine })
  return values.check && report.failures.length > 0 ? 1 : 0
}
