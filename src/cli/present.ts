import type { ModelOptions } from '../ai/endpoint.js'
import type { MarkdownOptions } from '../report/markdown/options.js'
import { fence } from '../report/markdown/syntax.js'
import type { Report } from '../report/report.js'
import { modelSummaryOf } from './ai.js'
import { note, noteSizes, print, printReport } from './output.js'
import type { DigestFlagValues } from './shared-flags.js'

interface Extras {
  model: ModelOptions | undefined
  closingLine?: string
  page?: MarkdownOptions
}

/** Prints a report, then the model's summary and the closing line. JSON holds those in fields. */
export async function present(
  report: Report,
  { format = 'text', quiet, maxTokens }: DigestFlagValues,
  { model, closingLine, page }: Extras,
): Promise<void> {
  if (format === 'json') {
    const summarised = { ...report, modelSummary: model && (await modelSummaryOf(report, model)) }
    await printReport(summarised, format)
  } else if (format === 'brief') {
    const { renderBrief } = await import('../paging/brief.js')
    const brief = await renderBrief(report, maxTokens)
    const summary = model && (await modelSummaryOf(report, model))
    print(
      summary ? brief.replace(/\}\n$/, () => `,"modelSummary":${JSON.stringify(summary.text)}}\n`) : brief,
    )
  } else {
    const append = (text: string): void => print(format === 'markdown' ? `\n${fence(text)}\n` : `${text}\n`)
    // The digest does not wait for the model.
    await printReport(report, format, page)
    const summary = model && (await modelSummaryOf(report, model))
    if (summary) append(format === 'markdown' ? summary.text : `\n${summary.text}`)
    if (closingLine) (format === 'failures' ? note : append)(closingLine)
  }
  if (!quiet) noteSizes(report)
}
