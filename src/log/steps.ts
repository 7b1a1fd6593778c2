/** A line that a CI runner writes around a step of a whole-job log. */
export type StepMark =
  /** The echoed script follows, up to `echo-end`, if `echoes`. */
  | { kind: 'start'; name: string; echoes: boolean }
  | { kind: 'echo-end' }
  | { kind: 'end'; failed: boolean; exitCode: number | null }
  /** The runner's report of an error: an annotation, or the end of an action that failed. */
  | { kind: 'error' }
  /** The job's own steps are over. */
  | { kind: 'clean-up' }

export const STEP_KEYWORDS = [
  '##[group]Run ',
  '##[endgroup]',
  '##[error]',
  '\n$ ',
  'The command "',
  '" exited with 0',
  '" failed and exited with',
  'Post job cleanup',
  'Cleaning up orphan',
  'Done. Your build',
  'No output has been received',
  'exceeded the maximum',
]

const STEP_FAILED = /^##\[error\]Process completed with exit code (-?\d+)/
const STEP_STOPPED =
  /^(?:##\[error\](?:The operation was canceled|The action .{0,300}has timed out)|No output has been received in the last|The job exceeded the maximum)/
// Travis quotes the whole command, so this may be the last of several lines.
const COMMAND_ENDED = /" (?:failed and )?exited with (\d+)(?:\.| during \w*\.?)$/

export function stepMarkOf(text: string): StepMark | undefined {
  if (text.startsWith('##[group]Run ')) return { kind: 'start', name: text.slice(9), echoes: true }
  if (text.startsWith('$ ')) return { kind: 'start', name: text.slice(2), echoes: false }
  if (text.startsWith('##[endgroup]')) return { kind: 'echo-end' }
  const code = (STEP_FAILED.exec(text) ?? COMMAND_ENDED.exec(text))?.[1]
  if (code !== undefined) return { kind: 'end', failed: code !== '0', exitCode: Number(code) }
  if (STEP_STOPPED.test(text)) return { kind: 'end', failed: true, exitCode: null }
  if (text.startsWith('##[error]')) return { kind: 'error' }
  if (/^(?:Post job cleanup\.|Cleaning up orphan processes|Done\. Your build exited)/.test(text)) {
    return { kind: 'clean-up' }
  }
  return undefined
}
