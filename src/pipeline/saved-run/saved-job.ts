import type { LogInput } from '../../log/input.js'

/** One job of a workflow run that someone saved. */
export interface SavedJob {
  name: string
  /** Must be read to its end before the next job is asked for. */
  input: LogInput
  /** The file whose line numbers are the job's own, if there is one. */
  file: string | null
  /** False for a log that merely lay in the folder. */
  isFromRunner: boolean
  /** For a file such as `notes.txt` beside real logs. It counts only if its own text shows a failure. */
  mayBeNoLog?: boolean
  /** Why `input` cannot be read. */
  unreadable?: string | undefined
  /** The time of its first line in milliseconds since 1970, or NaN. Ask once the log is read. */
  startedAt(): number | Promise<number>
  /** The workflow's name for the step that printed a line, and failed at `time`. Ask once the log is read. */
  stepNameAt(line: number, time: number | undefined): string | undefined | Promise<string | undefined>
}
