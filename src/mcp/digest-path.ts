// `digest_log`: reads a file, zip or folder as the CLI does, and stores its logs for `read_log`.
import path from 'node:path'
import { digestTokens } from '../ci/closing.js'
import { storeLogs } from '../ci/store-logs.js'
import type { LogFile } from '../log/file.js'
import { Drafts } from '../paging/store.js'
import type { StoreOptions } from '../paging/store-options.js'
import { verdictOf } from '../pipeline/conclude.js'
import { analyseAll } from '../pipeline/digest-all.js'
import type { DigestOptions } from '../pipeline/options.js'
import { reportSince } from '../pipeline/progress.js'
import { setupOf } from '../pipeline/setup.js'
import type { Report } from '../report/report.js'

export async function digestPath(
  file: LogFile,
  options: DigestOptions & StoreOptions,
): Promise<{ report: Report & ReturnType<typeof storeLogs>; warnings: string[] }> {
  const setup = setupOf(options)
  const drafts = new Drafts(options)
  try {
    const facts = { ...verdictOf(options.exitCode), name: path.basename(file.path) }
    const logFile = (): string | undefined => drafts.create()
    const earlier = await setup.history()
    const reading = { logFile, watchesTests: earlier !== undefined }
    const { logs, warnings } = await analyseAll([{ input: file, facts }], { ...setup, ...reading })
    await file.throwIfCancelled()
    // The reply has ids only for logs with a failure, or else for the first. The rest would crowd the store.
    const first = logs.find(({ failures }) => failures.length > 0) ?? logs.find(({ source }) => source.file)
    for (const log of logs) if (log !== first && log.failures.length === 0) log.source.file = null
    const { maxTokens } = setup.settings
    const { report, history } = reportSince(
      earlier,
      logs,
      {
        maxTokens: logs.length > 1 ? digestTokens(maxTokens) : maxTokens,
      },
      setup.checkout,
    )
    const stored = {
      ...report,
      exitCode: report.exitCode ?? facts.exitCode,
      ...storeLogs(report, logs, drafts, { history }),
    }
    return { report: stored, warnings: [...warnings, ...drafts.warnings] }
  } finally {
    drafts.removeUnkept()
  }
}
