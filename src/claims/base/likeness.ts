import type { BaseDifference } from '../../report/report.js'
import { lacking, type Proof, proven } from '../proof.js'

/** How a report stands to the base's step. `unknown` is for a gap in the proof. */
export interface Likeness extends Proof {
  onBase: 'same' | 'differs' | 'absent' | 'unknown'
  difference?: BaseDifference
}

/** Whether a line of a file on the base is that line here. Undefined if the two commits' diff does not tell. */
export type IsSameLine = (path: string, onBase: number, here: number) => boolean | undefined

export const same = (reason: string): Likeness => ({ ...proven(reason), onBase: 'same' })
export const unknown = (reason: string): Likeness => ({ ...lacking(reason), onBase: 'unknown' })
export const absent = (reason: string): Likeness => ({ ...lacking(reason), onBase: 'absent' })
export const differs = (reason: string, difference: BaseDifference): Likeness => ({
  ...lacking(reason),
  onBase: 'differs',
  difference,
})
