import { findCheckout } from '../checkout/checkout.js'
import { InputError } from '../errors.js'
import { compilePatterns } from '../failures/patterns.js'
import { openLogFile } from '../log/file.js'
import type { LogInput } from '../log/input.js'
import { secretsInEnvironment } from '../log/secrets.js'
import { buildReport, type AnalysedLog } from '../report/build.js'
import type { Report } from '../report/report.js'
import { conclude, verdictOf } from './conclude.js'
import { scanLog } from './scan.js'
import { checkSettings, DEFAULT_SETTINGS } from './settings.js'

export interface DigestOptions {
  /** At most this many first lines. Default 20. */
  head?: number
  /** At most this many last lines. Default 40. */
  tail?: number
  /** The budget of the text form; 0 lifts it. Default 2,000. */
  maxTokens?: number
  /** False gives the plain sandwich: head, one marker, tail. */
  evidence?: boolean
  /** Regexes for in-house tools, with the named groups file, line, type and message. */
  patterns?: readonly (string | RegExp)[]
  /** The command's exit code. Without it the log is judged on its text. */
  exitCode?: number
  /** Values to redact, beside those of the secret-named variables in `env`. */
  redact?: readonly string[]
  /** Any label that `TextDecoder` knows. Default UTF-8. */
  encoding?: string
  /** The command's folder, from which the checkout is found. Default: the current one. */
  cwd?: string
  /** Default: `process.env`. */
  env?: Readonly<Record<string, string | undefined>>
  onWarning?: (message: string) => void
}

/** Digests one log: its text, its bytes, or a stream. */
export function digest(input: LogInput, options: DigestOptions & { name?: string } = {}): Promise<Report> {
  return digestAll([{ input, name: options.name ?? 'log', file: null }], options)
}

/** Digests log files into one report, merged by cause under one budget. */
export async function digestFiles(files: readonly string[], options: DigestOptions = {}): Promise<Report> {
  if (files.length === 0) throw new InputError('Name at least one log file.')
  return digestAll(
    files.map((file) => ({ input: openLogFile(file), name: file, file })),
    options,
  )
}

async function digestAll(
  logs: { input: LogInput; name: string; file: string | null }[],
  options: DigestOptions,
): Promise<Report> {
  const { cwd = process.cwd(), env = process.env, encoding, exitCode, redact = [], patterns = [] } = options
  const { head = DEFAULT_SETTINGS.head, tail = DEFAULT_SETTINGS.tail } = options
  const { maxTokens = DEFAULT_SETTINGS.maxTokens, evidence = DEFAULT_SETTINGS.evidence } = options
  const settings = checkSettings(
    { head, tail, maxTokens, evidence, patterns: patterns.flatMap(compiled) },
    { head: 'head', tail: 'tail', maxTokens: 'maxTokens' },
  )
  const secrets = [...redact, ...secretsInEnvironment(env)]
  const checkout = findCheckout(cwd, env)
  const analysed: AnalysedLog[] = []
  for (const { input, name, file } of logs) {
    const scan = await scanLog(input, settings, { secrets, encoding })
    for (const warning of scan.warnings) options.onWarning?.(warning)
    analysed.push(conclude(scan, { ...verdictOf(exitCode), name, file }, checkout))
  }
  return buildReport(analysed, maxTokens)
}

/** A global or sticky regex would carry its position from one line to the next. */
function compiled(pattern: string | RegExp): RegExp[] {
  return typeof pattern === 'string'
    ? compilePatterns([pattern])
    : [new RegExp(pattern.source, pattern.flags.replace(/[gy]/g, ''))]
}
