/**
 * A claim, such as "already on the base" or "fixed", is made only with its proof. Each module of this folder
 * states one claim, and answers with a `Proof`, which `--explain` prints.
 */
import { shorten } from '../log/clip.js'
import type { Failure } from '../report/report.js'
import { joinPresent, placeOf, singleLine } from '../report/text.js'

export interface Proof {
  holds: boolean
  /** One sentence: what proves the claim, or the part that is lacking. */
  reason: string
}

/** A proof, and the failure or test that it is about. */
export interface ExplainedProof {
  subject: string
  proof: Proof
}

const MAX_LISTED = 30
const MAX_SUBJECT = 100

export const proven = (reason: string): Proof => ({ holds: true, reason })
export const lacking = (reason: string): Proof => ({ holds: false, reason })

/** Such as `test/cart.test.js:15 shipping › is free`. */
export function subjectOf(failure: Pick<Failure, 'file' | 'line' | 'message' | 'tests'>): string {
  return joinPresent(' ', [placeOf(failure), failure.tests[0] ?? failure.message])
}

/**
 * The paragraph of `--explain` on one claim. All its texts must be redacted already.
 *
 *     Worth a re-run? (install)
 *       no   Error: migration 42 is invalid
 *            It gives a reason of its own, which is no fault of the network or the machine.
 */
export function explainProofs(question: string, logName: string, proofs: readonly ExplainedProof[]): string {
  const rows = proofs
    .slice(0, MAX_LISTED)
    .flatMap(({ subject, proof }) => [
      `  ${proof.holds ? 'yes' : 'no '}  ${shorten(singleLine(subject), MAX_SUBJECT)}`,
      `       ${singleLine(proof.reason)}`,
    ])
  const rest = proofs.length > MAX_LISTED ? [`  ${proofs.length - MAX_LISTED} more are not listed.`] : []
  return `${[`${question} (${logName})`, ...rows, ...rest].join('\n')}\n`
}
