import fs from 'node:fs'
import path from 'node:path'
import { isDebug } from '@actions/core'
import { openLogFile } from '../log/file.js'
import { baselineFrom, type BaselineSource } from '../pipeline/baseline.js'
import { verdictOf } from '../pipeline/conclude.js'
import { MAX_RETRIES, RETRY_ON, type RetryOn } from '../pipeline/retry-options.js'
import { type DigestSettings, MAX_END_LINES, MIN_TOKENS } from '../pipeline/settings.js'
import { type ReportPaths, reportPathsOf } from '../pipeline/test-reports/options.js'
import { InputError, messageOf } from '../errors.js'
import type { Verdict } from '../failures/choice.js'
import { compilePatterns } from '../failures/patterns.js'
import { secretsInEnvironment } from '../log/secrets.js'
import { choice, flag, INPUT_DEFAULTS, type InputName, integer, refuse, text, verbatim } from './inputs.js'
import { printDebug } from './step-log.js'

export interface RunTask {
  mode: 'run'
  script: string
  shell: string
  timeoutMs: number | undefined
  retries: number
  retryOn: RetryOn
  cacheAccess: 'auto' | 'true' | 'false'
}

export interface LogFileTask {
  mode: 'log-file'
  /** Null if there are only test reports. */
  file: string | null
  verdict: Verdict
  /** The step that writes the log did not run, so the log may be missing. */
  skipped: boolean
}

export interface RunIdTask {
  mode: 'run-id'
  runId: number
  scope: 'run' | 'commit'
}

export interface Settings {
  task: RunTask | LogFileTask | RunIdTask
  /** Absolute. */
  workingDirectory: string
  testReports: ReportPaths | undefined
  name: string | null
  /** The workflow author's own Markdown. */
  note: string
  /** `toJSON(matrix)`. */
  matrix: string
  digest: DigestSettings
  comment: 'on-failure' | 'always' | 'never'
  onFixed: 'update' | 'delete'
  prNumber: number | null
  issue: 'never' | 'on-failure'
  jobId: number | null
  /** The inputs that say what the step runs or reads, as they were given. */
  work: string[]
  summary: boolean
  annotations: boolean
  artifact: 'always' | 'on-failure' | 'never'
  retentionDays: number
  baseline: BaselineSource | undefined
  compareBase: boolean
  failOnError: boolean
  token: string
  /** The `redact` input. */
  redact: string[]
  /** Every secret we know of. */
  secrets: string[]
}

const MODES = ['run', 'log-file', 'run-id'] as const
const MODE_OF_INPUT: [InputName, (typeof MODES)[number]][] = [
  ['shell', 'run'],
  ['timeout-minutes', 'run'],
  ['retries', 'run'],
  ['retry-on', 'run'],
  ['cache-access', 'run'],
  ['exit-code', 'log-file'],
  ['scope', 'run-id'],
]

/** Throws an InputError that names the first wrong input. */
export function readSettings(): Settings {
  const workingDirectory = readWorkingDirectory()
  const token = text('token')
  const redact = text('redact')
    .split('\n')
    .map((value) => value.trim())
    .filter(Boolean)
  const known = [
    token,
    process.env.ACTIONS_RUNTIME_TOKEN ?? '',
    ...redact,
    ...secretsInEnvironment(process.env),
  ]
  const secrets = [...new Set(known)].filter(Boolean)
  return {
    task: readTask(workingDirectory),
    workingDirectory,
    testReports: reportPathsOf(text('test-report').split('\n'), workingDirectory),
    name: text('name') || null,
    note: text('note'),
    matrix: text('matrix'),
    digest: {
      head: integer('head-lines', 0, MAX_END_LINES),
      tail: integer('tail-lines', 0, MAX_END_LINES),
      maxTokens: text('max-tokens') === '0' ? 0 : integer('max-tokens', MIN_TOKENS),
      evidence: flag('evidence'),
      patterns: readPatterns(),
      onExplain: isDebug() ? printDebug : undefined,
    },
    comment: choice('comment', ['on-failure', 'always', 'never']),
    onFixed: choice('on-fixed', ['update', 'delete']),
    prNumber: text('pr-number') ? integer('pr-number', 1) : null,
    issue: choice('issue', ['never', 'on-failure']),
    jobId: Number(text('job-id')) || null,
    work: [
      text('run'),
      text('log-file'),
      text('working-directory'),
      ...(isReportAlone() ? [text('test-report')] : []),
    ],
    summary: flag('summary'),
    annotations: flag('annotations'),
    artifact: choice('artifact', ['always', 'on-failure', 'never']),
    retentionDays: integer('retention-days', 1),
    baseline: baselineFrom(
      text('baseline') ? openLogFile(path.resolve(workingDirectory, text('baseline'))) : undefined,
      { secrets },
    ),
    compareBase: flag('compare-base'),
    failOnError: flag('fail-on-error'),
    token,
    redact,
    secrets,
  }
}

function readTask(workingDirectory: string): Settings['task'] {
  const given = MODES.filter((name) => text(name))
  const [mode = isReportAlone() ? 'log-file' : undefined] = given
  if (mode === undefined || given.length > 1) {
    const found = given.map((name) => `"${name}"`).join(' and ') || 'none'
    throw new InputError(
      `Give exactly one of the inputs "run", "log-file" and "run-id", or "test-report" alone; found ${found}.`,
    )
  }
  if (mode === 'run-id' && text('test-report'))
    throw new InputError('Input "test-report" does not apply with "run-id".')
  for (const [name, needs] of MODE_OF_INPUT) {
    if (text(name) !== INPUT_DEFAULTS[name] && mode !== needs)
      throw new InputError(`Input "${name}" applies only with "${needs}".`)
  }
  switch (mode) {
    case 'run':
      return {
        mode,
        script: verbatim('run'),
        shell: text('shell'),
        timeoutMs: readTimeout(),
        retries: integer('retries', 0, MAX_RETRIES),
        retryOn: choice('retry-on', RETRY_ON),
        cacheAccess: choice('cache-access', ['auto', 'true', 'false']),
      }
    case 'log-file': {
      const file = isReportAlone() ? null : path.resolve(workingDirectory, text('log-file'))
      return { mode, file, verdict: readVerdict(), skipped: text('exit-code') === 'skipped' }
    }
    case 'run-id':
      return { mode, runId: integer('run-id', 1), scope: choice('scope', ['run', 'commit']) }
  }
}

function isReportAlone(): boolean {
  return text('test-report') !== '' && MODES.every((name) => !text(name))
}

function readWorkingDirectory(): string {
  const folder = path.resolve(process.env.GITHUB_WORKSPACE ?? '', text('working-directory'))
  const exists = fs.existsSync(folder) && fs.statSync(folder).isDirectory()
  return exists ? folder : refuse('working-directory', 'an existing folder')
}

function readTimeout(): number | undefined {
  if (!text('timeout-minutes')) return undefined
  const minutes = Number(text('timeout-minutes'))
  return minutes > 0 ? minutes * 60_000 : refuse('timeout-minutes', 'a number above 0')
}

function readVerdict(): Verdict {
  const value = text('exit-code')
  if (/^-?\d{1,10}$/.test(value)) return verdictOf(Number(value))
  switch (value) {
    case '':
    case 'skipped':
      return verdictOf(undefined)
    case 'success':
      return verdictOf(0)
    case 'failure':
    case 'cancelled':
      return { outcome: value, exitCode: null }
    default:
      return refuse('exit-code', "a whole number or a step's outcome (success, failure, cancelled, skipped)")
  }
}

function readPatterns(): RegExp[] {
  try {
    return compilePatterns(verbatim('patterns').split('\n'))
  } catch (error) {
    throw new InputError(`Input "patterns": ${messageOf(error)}`)
  }
}

/** A single step asks GitHub about the base branch and known flakes only for its comment. */
export function comparesStep({ comment }: Settings): boolean {
  return comment !== 'never'
}
