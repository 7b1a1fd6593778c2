import { error } from '@actions/core'
import type { Failure } from '../report/report.js'

/** The runner keeps ten errors a step. */
const MAX_ANNOTATIONS = 10

export function annotate(failures: readonly Failure[], title: string): void {
  for (const { file, line, type, message, count, tests } of failures.slice(0, MAX_ANNOTATIONS)) {
    error(`${type ? `${type}: ` : ''}${message}${count > 1 ? ` [×${count}]` : ''}`, {
      title: (tests[0] ?? title).slice(0, 200),
      file: file ?? undefined,
      startLine: line ?? undefined,
    })
  }
}
