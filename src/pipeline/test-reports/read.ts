/** Reads the JUnit XML files of one log. A file counts whole or not at all. */
import path from 'node:path'
import { InputError, messageOf } from '../../errors.js'
import { withRerunsFolded } from '../../junit/reruns.js'
import { TestReports } from '../../junit/test-reports.js'
import { fullRoom, NotATestReport, readReportFile, type ReportFile } from '../../junit/xml.js'
import { openLogFile } from '../../log/file.js'
import { type LogInput, peek, UnreadableInput } from '../../log/input.js'
import { savedBytesOf } from '../../log/saved.js'
import { findReports } from './find.js'
import type { ReportPaths } from './options.js'

export interface NamedReport {
  name: string
  input: LogInput
  /** Overrules what the file declares. */
  encoding?: string | undefined
}

export interface ReadReports {
  /** Undefined if no file could be read. */
  reports: TestReports | undefined
  /** The files that are reports and could not be read. Not redacted, like the warnings. */
  problems: string[]
  warnings: string[]
  /** The text that follows the XML of the report that was given in place of a log. */
  rest: string
}

/** A larger piece of text stays in memory long after it was parsed. */
const PIECE_BYTES = 16 * 1024
/** .NET declares UTF-16 for files in UTF-8, so only a byte-order mark is believed of those. */
const DECLARED_CODE_PAGE = /^<\?xml[^>]*encoding=["']((?:iso-8859|windows)-\d+)/i

export async function readTestReports(
  paths: ReportPaths | undefined,
  given?: NamedReport,
): Promise<ReadReports> {
  const { files, warnings } = paths ? await findReports(paths) : { files: [], warnings: [] }
  const found = files.map((file): NamedReport => ({
    name: path.relative(paths!.folder, file),
    input: openLogFile(file),
  }))
  const read: ReportFile[] = []
  const problems: string[] = []
  const room = fullRoom()
  for (const report of given ? [given, ...found] : found) {
    try {
      const file = await readReportFile(textOf(report), room)
      if (file.rest !== '' && report !== given) throw new UnreadableInput('has other text after its end')
      read.push(file)
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      const isNamed = !(error instanceof UnreadableInput)
      const problem = isNamed
        ? error.message
        : `${report.name} ${messageOf(error).replace(/^The input |\.$/g, '')}.`
      ;(error instanceof NotATestReport ? warnings : problems).push(problem)
    }
  }
  const tests = read.flatMap(({ cases }) => withRerunsFolded(cases))
  const reports =
    read.length === 0
      ? undefined
      : new TestReports(
          tests,
          read.flatMap(({ maskRequests }) => maskRequests),
        )
  return { reports, problems, warnings, rest: read[0]?.rest ?? '' }
}

async function* textOf({ input, encoding }: NamedReport): AsyncGenerator<string> {
  const { start, all } = await peek(savedBytesOf(input, encoding), 200)
  const declared = encoding
    ? undefined
    : DECLARED_CODE_PAGE.exec(Buffer.from(start.subarray(0, 200)).toString())?.[1]
  const decoder = new TextDecoder()
  for await (const chunk of declared ? savedBytesOf(all, declared) : all) {
    for (let from = 0; from < chunk.length; from += PIECE_BYTES)
      yield decoder.decode(chunk.subarray(from, from + PIECE_BYTES), { stream: true })
  }
}
