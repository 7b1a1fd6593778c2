import type { ModelOptions } from '../ai/endpoint.js'
import { fence } from '../report/markdown/syntax.js'
import type { Report } from '../report/report.js'
import { modelSummaryOf } from './ai.js'
import type { DigestFlags } from './flags.js'
import { note, noteSizes, print, printReport } from './output.js'

interface Extras {
  model: ModelOptions | undefined
  closingLine?: string
}

/** Prints a report, then the model's summary and the closing line. JSON holds those in fields. */
export async function present(
  report: Report,
  { format, quiet }: DigestFlags,
  { model, closingLine }: Extras,
): Promise<void> {
  if (format === 'json') {
    const summarised = { ...report, modelSummary: model && (await modelSummaryOf(report, model)) }
    printReport(summarised, format)
  } else {
    const append = (text: string): void => print(format === 'markdown' ? `\n${fence(text)}\n` : `${text}\n`)
    // The digest does not wait for the model.
    printReport(report, format)
    const summary = model && (await modelSummaryOf(report, model))
    if (summary) append(format === 'markdown' ? summary.text : `\n${summary.text}`)
    if (closingLine) (format === 'failures' ? note : append)(closingLine)
  }
  if (!quiet) noteSizes(report)
}
