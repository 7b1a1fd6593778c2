/** Turns a caller's options into what every analysis needs: settings, secrets, the checkout and a baseline. */
import { type Checkout, findCheckout } from '../checkout/checkout.js'
import type { History } from '../claims/fixed/progress.js'
import { checkStrings } from '../errors.js'
import { compilePatterns } from '../failures/patterns.js'
import { secretsFor } from '../log/secrets.js'
import { checkWholeNumber } from '../numbers.js'
import type { BaselineSource } from './baseline.js'
import { verdictOf } from './conclude.js'
import { type EarlierRun, readEarlierRun } from './earlier-run.js'
import type { DigestOptions } from './options.js'
import { checkSettings, DEFAULT_SETTINGS, type DigestSettings } from './settings.js'
import { type ReportPaths, reportPathsOf } from './test-reports/options.js'

/** A caller's options, checked and with their defaults. */
export interface DigestSetup {
  settings: DigestSettings
  secrets: string[]
  encoding: string | undefined
  checkout: Checkout
  testReports: ReportPaths | undefined
  baseline: BaselineSource | undefined
  /** Undefined unless the baseline leaves failures open. */
  history: () => Promise<History | undefined>
}

export function setupOf(options: DigestOptions): DigestSetup {
  const { cwd = process.cwd(), env = process.env, encoding, patterns = [] } = options
  const { head = DEFAULT_SETTINGS.head, tail = DEFAULT_SETTINGS.tail } = options
  const { maxTokens = DEFAULT_SETTINGS.maxTokens, evidence = DEFAULT_SETTINGS.evidence } = options
  const settings = checkSettings({
    head,
    tail,
    maxTokens,
    evidence,
    patterns: patterns.flatMap(compiled),
    onExplain: options.onExplain,
  })
  const setup = { secrets: secretsFor(options), encoding, settings, checkout: findCheckout(cwd, env) }
  const { baseline, baselineExitCode, testReports = [] } = options
  checkStrings('`testReports`', testReports)
  checkWholeNumber('`baselineExitCode`', baselineExitCode, -Infinity)
  let earlierRun: Promise<EarlierRun> | undefined
  const earlier = async (): Promise<EarlierRun> =>
    baseline === undefined
      ? {}
      : (earlierRun ??= readEarlierRun(baseline, verdictOf(baselineExitCode), setup))
  return {
    ...setup,
    testReports: reportPathsOf(testReports, cwd),
    baseline: baseline === undefined ? undefined : async () => (await earlier()).passed,
    // Where an unreadable baseline matters, `baseline` has warned of it.
    history: async () => (await earlier().catch((): EarlierRun => ({}))).history,
  }
}

/** A global or sticky regex would carry its position from one line to the next. */
function compiled(pattern: string | RegExp): RegExp[] {
  return typeof pattern === 'string'
    ? compilePatterns([pattern])
    : [new RegExp(pattern.source, pattern.flags.replace(/[gy]/g, ''))]
}
