/**
 * The claim "worth a re-run". Its proof has three parts, and without any of them the failure is the author's:
 *
 * 1. A fault is stated in the failure's own report or, if the failure gives no reason of its own, next to it.
 * 2. The fault is the machine's, or that of a host which is not the job's own.
 * 3. The step did not get past the fault.
 *
 * These look the same in a log, and are wrongly excused: a host that is gone for good, a fault with no host under an
 * action that runs the job's script, and one that a Docker build put up with before a plainly worded failure.
 * pip prints nothing about a 429 or 503 from its index, so that failure is left to the author.
 */
import { MORE_ERRORS } from '../failures/candidate.js'
import type { Findings } from '../failures/findings.js'
import type { StepEnding } from '../marks/step-endings.js'
import { lacking, type Proof, proven } from './proof.js'
import { contextOf, type FailureContext, type WrappedCommand } from './rerun/context.js'
import { FAULTS } from './rerun/faults.js'
import { signOfGoingOn } from './rerun/going-on.js'
import { hasRole, StepOutput } from './rerun/output.js'
import { doubtAboutHost } from './rerun/outside-host.js'
import { givesNoReason, statedFault } from './rerun/stated-fault.js'

/** A proof for each failure, in their order. */
export function proveWorthARerun(
  findings: Findings,
  endings: readonly StepEnding[],
  command?: WrappedCommand,
): Proof[] {
  const outputs = new Map(endings.map((ending) => [ending.step, new StepOutput(ending)]))
  const contexts = findings.failures.map((failure, index) => {
    const candidate = findings.candidates[index]!
    return contextOf(failure, candidate, outputs.get(candidate.step) ?? new StepOutput(undefined), command)
  })
  const proofs = contexts.map(prove)
  const excused = contexts.filter((_, index) => proofs[index]!.holds)
  const isIncomplete = hasUnreadTests(findings)
  return contexts.map((context, index) => {
    const proof = proofs[index]!
    const cause = proof.holds ? undefined : excused.find((other) => onlyFollows(context, other))
    if (isIncomplete && (proof.holds || cause))
      return lacking('The totals count failed tests whose reports were not read.')
    return cause
      ? proven(`It gives no reason, and follows from the failure at line ${cause.span.from}.`)
      : proof
  })
}

/** A build tool may report its own failure below that of the download, as CMake does for vcpkg. */
function onlyFollows(context: FailureContext, cause: FailureContext): boolean {
  const { isTest, output, span, report } = context
  const isBelow = output === cause.output && span.from > cause.span.to
  return isBelow && !isTest && !cause.isTest && givesNoReason(context) && !report.some(hasRole('reason'))
}

function prove(context: FailureContext): Proof {
  if (MORE_ERRORS.test(context.failure.message)) return lacking('Its test has further errors.')
  const line = statedFault(context)
  if (typeof line === 'string') return lacking(line)
  const stated = `${line === context.words ? 'It' : `Line ${line.number}`} states ${FAULTS[line.fault!].name}`
  if (line.fault === 'disk' || line.fault === 'runner') return proven(`${stated}.`)
  const gap = doubtAboutHost(line, context) ?? (context.isTest ? undefined : signOfGoingOn(line, context))
  return gap === undefined
    ? proven(`${stated}, the host is not the job's own, and the step did not get past it.`)
    : lacking(`${stated}, but ${gap}.`)
}

function hasUnreadTests({ failures, totals }: Findings): boolean {
  const failed = Number(/(\d+) failed/.exec(totals ?? '')?.[1] ?? 0)
  return failed > failures.reduce((sum, { count, tests }) => sum + Math.max(count, tests.length), 0)
}
