import { conclude, verdictOf } from '../analysis/conclude.js'
import { scanLog } from '../analysis/scan.js'
import { findCheckout } from '../checkout/checkout.js'
import { InputError } from '../errors.js'
import { openLogFile } from '../log/file.js'
import { buildReport, type AnalysedLog } from '../report/build.js'
import { DIGEST_FLAGS, digestFlagsOf, parseFlags, wholeNumber } from './flags.js'
import { note, noteSizes, printReport } from './output.js'

const FLAGS = { ...DIGEST_FLAGS, 'exit-code': { type: 'string' }, check: { type: 'boolean' } } as const

export async function main(args: string[]): Promise<number> {
  const { values, positionals } = parseFlags(args, FLAGS)
  const { settings, secrets, encoding, format, quiet } = digestFlagsOf(values)
  const verdict = verdictOf(wholeNumber('--exit-code', values['exit-code']))
  if (positionals.length === 0 && process.stdin.isTTY) {
    throw new InputError('Name a log file, or pipe one in. See logwich --help.')
  }

  const checkout = findCheckout(process.cwd(), process.env)
  const logs: AnalysedLog[] = []
  for (const name of positionals.length > 0 ? positionals : ['-']) {
    const file = name === '-' ? null : name
    const scan = await scanLog(file === null ? process.stdin : openLogFile(file), settings, {
      secrets,
      encoding,
    })
    scan.warnings.forEach(note)
    logs.push(conclude(scan, { ...verdict, name: file ?? 'stdin', file }, checkout))
  }
  const report = buildReport(logs, settings.maxTokens)
  printReport(report, format)
  if (!quiet) noteSizes(report)
  return values.check && report.failures.length > 0 ? 1 : 0
}
