/**
 * Decides which failures come from the network, a service, the runner or its disk. A wrong excuse can get a
 * regression merged, so each needs a line that states the fault, and in doubt a failure is the author's.
 */
import { wordsOf } from '../failures/fingerprint.js'
import { BROKEN_RULE, FAILED_CHECK } from '../lines/vocabulary/checks.js'
import { DISK_FULL, WRITE_FAILED } from '../lines/vocabulary/disk.js'
import { COMPLAINT, ERROR_WORDS } from '../lines/vocabulary/errors.js'
import { INSTALLER_FAILED, LAST_RETRY, TRANSFER_FAILED } from '../lines/vocabulary/installers.js'
import { OPTIONAL_SERVICE } from '../lines/vocabulary/network.js'
import { CONDITIONAL_ADVICE, QUOTED_SOURCE, QUOTED_STATEMENT } from '../lines/vocabulary/routine.js'
import { PASSED_TEST } from '../lines/vocabulary/success.js'
import { MILD_LABEL, TOLERATED, WARNING } from '../lines/vocabulary/tolerated.js'
import { isCertain } from '../report/advice.js'
import type { Failure } from '../report/report.js'
import { faultIn, type Fault } from './faults.js'
import { hostIn } from './hosts.js'
import { announcesRetry, linesAround } from './nearby-lines.js'
import { endingWith, type StepEnding } from './step-endings.js'
import { faultOfTest } from './test-faults.js'

/** What is known of the command that failed. */
interface FailedCommand {
  isInstaller: boolean
  stepHost: ReturnType<typeof hostIn>
  isHealthCheck: boolean
  usesService: boolean
}

/** Whatever an installer connects to is a service, even a mirror on this machine. */
const INSTALLERS = new Set(['npm', 'pnpm', 'pip'])
/** Refusals such as 403, which a re-run would get too. A network fault nearby does not excuse them. */
const LASTING_REFUSAL = /\b40[134]\b|unauthorized|forbidden|denied|could not find artifact/i
/** The step is an action, or talks to a registry of images. */
const USES_A_SERVICE = /^Run (?:[\w.-]+\/[\w./-]+@|docker (?:pull|push|login) )/
const HEALTH_CHECK = /\/(?:health|ready|readiness|live|ping)/i
/** The end of `error writing to a.s: No space left on device`. It takes no quoted text, which is the project's. */
const LAST_CLAUSE = /[:(] ?([\w ]{1,50})\W?$/

/** Sets `transient` on the failures of one log. */
export function markTransient(failures: readonly Failure[], endings: readonly StepEnding[]): void {
  const faults = failures.map((failure) =>
    failure.tests.length > 0 ? faultOfTest(failure, endings) : faultOfCommand(failure, endings),
  )
  const isDiskFull = faults.includes('disk') || (!failures.every(isCertain) && endings.some(reportsFullDisk))
  for (const [index, failure] of failures.entries()) {
    const mayLackSpace = !isCertain(failure) || WRITE_FAILED.test(failure.message)
    const lackedSpace = isDiskFull && failure.tests.length === 0 && mayLackSpace
    failure.transient = faults[index] !== undefined || lackedSpace
  }
}

function faultOfCommand(failure: Failure, endings: readonly StepEnding[]): Fault | undefined {
  const { confidence, evidence, logLine, tool } = failure
  const words = wordsOf(failure)
  const ending = endingWith(logLine ?? 0, endings)
  // A guess far above the step's end may be a fault that the step recovered from.
  if (!ending && confidence === 'guess') return undefined
  const around = ending ? linesAround(logLine ?? 0, ending) : []
  const own = around.find(({ number }) => number === logLine)
  const report = [words, own?.text ?? '', ...withoutAdvice(evidence)].map((line) => line.trim())
  const isInstaller =
    (confidence === 'reported' && INSTALLERS.has(tool)) || report.some((line) => INSTALLER_FAILED.test(line))
  const lacksReason = isVague(failure) || report.some((line) => TRANSFER_FAILED.test(line))
  // `expected 200, got 503` is a failed test, even from a runner that no format knows.
  if (!isInstaller && confidence !== 'wrapper' && faultIn(words) !== 'damage' && FAILED_CHECK.test(words))
    return undefined

  const isAboutTransfer = report.some((line) => TRANSFER_FAILED.test(line) || isPublicFailure(line))
  if (tool === 'diff' || (isDiagnostic(failure) && !isInstaller && !isAboutTransfer))
    return faultIn(LAST_CLAUSE.exec(words)?.[1] ?? '') === 'disk' ? 'disk' : undefined

  const command: FailedCommand = {
    isInstaller,
    stepHost: hostIn(failure.step ?? ''),
    isHealthCheck: [words, failure.step ?? ''].some((text) => HEALTH_CHECK.test(text)),
    usesService:
      (USES_A_SERVICE.test(ending?.step.name ?? '') || around.some(({ text }) => isPublicFailure(text))) &&
      !around.some(({ text }) => hostIn(text) === 'own'),
  }
  // A wrapper only quotes the step's last lines, and a guess may be a fault that the step recovered from.
  const isOwnReport = !own || (confidence !== 'wrapper' && !(confidence === 'guess' && own.recovered))
  const isRefused = [words, confidence === 'guess' ? (own?.text ?? '') : ''].some((it) =>
    LASTING_REFUSAL.test(it),
  )
  const nearby = lacksReason && !isRefused ? around.filter((it) => !it.recovered) : []
  for (const line of [...(isOwnReport ? report : []), ...nearby.map(({ text }) => text)]) {
    const fault = faultIn(line)
    if (fault !== undefined && isOutsideTheProject(fault, line, command)) return fault
  }
  return undefined
}

function withoutAdvice(evidence: readonly string[]): readonly string[] {
  const start = evidence.findIndex((line) => CONDITIONAL_ADVICE.test(line))
  return start < 0 ? evidence : evidence.slice(0, start)
}

/** A compiler's or linter's finding, whose words may be the project's own strings. */
function isDiagnostic({ tool, line, type }: Failure): boolean {
  return line !== null && tool !== 'docker' && !/Error|Exception|panic/.test(type ?? '')
}

/** Such as `error: could not reach https://pypi.org`, or `Downloading https://pypi.org/a.whl`. */
function isPublicFailure(line: string): boolean {
  return hostIn(line) === 'public' && (ERROR_WORDS.test(line) || /download|request/i.test(line))
}

/** No tool reported it as the cause, it points to no line of the project, and it gives no reason. */
function isVague({ confidence, line, message }: Failure): boolean {
  return confidence === 'wrapper' || (confidence === 'guess' && line === null && !BROKEN_RULE.test(message))
}

/** A full disk stays full, so it explains a guess or a wrapper any number of lines below it. */
function reportsFullDisk({ lines }: StepEnding): boolean {
  return lines.some(
    (line) =>
      DISK_FULL.test(line) && COMPLAINT.test(line) && !isOnlyMentioned(line) && faultIn(line) === 'disk',
  )
}

function isOutsideTheProject(fault: Fault, line: string, command: FailedCommand): boolean {
  const { isInstaller, stepHost, isHealthCheck, usesService } = command
  if (isOnlyMentioned(line) || announcesRetry(line)) return false
  const goesOn = (TOLERATED.test(line) && !LAST_RETRY.test(line)) || OPTIONAL_SERVICE.test(line)
  if (goesOn && !INSTALLER_FAILED.test(line)) return false
  if (fault === 'disk' || fault === 'runner' || fault === 'damage' || isInstaller) return true
  if (MILD_LABEL.test(line) || WARNING.test(line) || FAILED_CHECK.test(line)) return false
  // curl does not repeat the address that the step's command gave it.
  const host = hostIn(line) === 'unnamed' ? stepHost : hostIn(line)
  if (host === 'public') return true
  if (fault === 'busy') return !isHealthCheck
  if (host === 'own') return false
  // With no host named, a 500, a refused connection or a timeout may come from the project's own server.
  return fault === 'serverError' ? usesService : fault !== 'unreachable' && fault !== 'noAnswer'
}

/** The words stand in quoted source, or in the name of a test that passed. */
function isOnlyMentioned(line: string): boolean {
  return QUOTED_SOURCE.test(line) || QUOTED_STATEMENT.test(line) || PASSED_TEST.test(line)
}
