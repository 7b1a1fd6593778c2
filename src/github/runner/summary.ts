import fs from 'node:fs'
import { warning } from '@actions/core'
import { messageOf } from '../../errors.js'

/** The runner drops a summary of over 1 MiB whole. Its masking can lengthen ours a little. */
const MAX_BYTES = 1_040_000

/** Our part of the step's summary, below whatever the command wrote there. */
export class Summary {
  #written: { start: number; end: number } | null = null

  constructor(private file: string | undefined) {}

  /** A second call replaces the text of the first. On failure, warns once. */
  write(render: (maxBytes: number) => string): void {
    if (!this.file) return
    try {
      const size = fs.statSync(this.file, { throwIfNoEntry: false })?.size ?? 0
      // A background process has added to it since, and replacing would erase that.
      if (this.#written && this.#written.end !== size) return
      const start = this.#written?.start ?? size
      const gap = start > 0 ? '\n\n' : ''
      const markdown = render(MAX_BYTES - start - gap.length)
      if (markdown === '') return
      if (this.#written) fs.truncateSync(this.file, start)
      fs.appendFileSync(this.file, gap + markdown)
      this.#written = { start, end: start + Buffer.byteLength(gap + markdown) }
    } catch (error) {
      this.file = undefined
      warning(`Could not write the job summary: ${messageOf(error)}. Check the free space in RUNNER_TEMP.`)
    }
  }
}
