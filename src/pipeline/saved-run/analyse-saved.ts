import { LogFile } from '../../log/file.js'
import { type LogInput, peek } from '../../log/input.js'
import { PREFIX_SAMPLE_LENGTH } from '../../log/line-prefix.js'
import { savedBytesOf } from '../../log/saved.js'
import type { AnalysedLog } from '../../report/analysed-log.js'
import type { SourceFacts } from '../conclude.js'
import { analyseLogOrReport, NO_LOG, reportsAsSource } from '../test-reports/alone.js'
import { ghColumnsOf, jobsInGhOutput } from './gh-output.js'
import { timeOfFirstLine, timesOf } from './job-times.js'
import { analyseJobs, listFiles, type SavedOptions } from './jobs.js'
import type { SavedJob } from './saved-job.js'

const ZIP_SIGNATURE = /^PK(?:\x03\x04|\x05\x06)/

/**
 * Analyses what someone saved. That is one log, or a run with a log for each job: the output of
 * `gh run view --log`, a downloaded zip, or a folder.
 */
export async function analyseSaved(
  input: LogInput,
  facts: SourceFacts,
  options: SavedOptions,
  onWarning: (message: string) => void,
): Promise<AnalysedLog[]> {
  async function analyseRun(jobs: AsyncIterable<SavedJob>, reading: SavedOptions): Promise<AnalysedLog[]> {
    const logs = await analyseJobs(jobs, facts, { ...reading, testReports: undefined }, onWarning)
    return [...logs, ...(await reportsAsSource(facts, options, onWarning))]
  }
  async function analyseDownload(download: LogFile): Promise<AnalysedLog[]> {
    const { jobsInDownload } = await import('./download.js')
    const onSkipped = (paths: string[]): void =>
      onWarning(`Not taken for logs: ${listFiles(paths, options)}. Name a file to have it read.`)
    return analyseRun(jobsInDownload(download, options.encoding, onSkipped), options)
  }
  if (input instanceof LogFile && input.isFolder) return analyseDownload(input)

  const chunks = savedBytesOf(input, options.encoding)
  const { start, all } = await peek(chunks, PREFIX_SAMPLE_LENGTH)
  const decoded = { ...options, encoding: undefined }
  const columns = ghColumnsOf(start)
  if (columns) return analyseRun(jobsInGhOutput(all, columns, facts.file ?? null), decoded)
  const startedAt = timeOfFirstLine(start)
  // Opening a file again spares the reader a copy of it.
  const file = input instanceof LogFile && input.isRereadable ? input : undefined
  if (file) await chunks.return(undefined)
  if (file && ZIP_SIGNATURE.test(String.fromCharCode(...start.subarray(0, 4)))) {
    return analyseDownload(file)
  }
  const { log, warnings, timeline } = await analyseLogOrReport(
    input === NO_LOG ? input : (file ?? all),
    facts,
    {
      ...(file ? options : decoded),
      fullLog: options.logFile?.(),
    },
  )
  warnings.forEach(onWarning)
  return [{ ...log, times: timesOf(startedAt, timeline) }]
}
