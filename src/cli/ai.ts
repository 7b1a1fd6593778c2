import { completionsUrl, type ModelOptions } from '../ai/endpoint.js'
import type { ModelSummary } from '../ai/summarize.js'
import { InputError } from '../errors.js'
import type { Report } from '../report/report.js'
import { milliseconds, type Parsed } from './flags.js'
import { note } from './output.js'

export const AI_FLAGS = {
  'ai-url': { type: 'string' },
  'ai-model': { type: 'string' },
  'ai-timeout': { type: 'string' },
} as const

/** Undefined unless a summary was asked for. No other variable is read: its key is for another host. */
export function modelOptionsOf(values: Parsed<typeof AI_FLAGS>['values']): ModelOptions | undefined {
  const { 'ai-url': url, 'ai-model': model, 'ai-timeout': timeout } = values
  if ((url ?? model ?? timeout) === undefined) return undefined
  if (!url || !model) throw new InputError('A model summary needs both --ai-url and --ai-model.')
  completionsUrl(url)
  const apiKey = process.env.LOGWICH_AI_KEY?.trim()
  return { url, model, apiKey, timeoutMs: milliseconds('--ai-timeout', timeout) }
}

export async function modelSummaryOf(report: Report, options: ModelOptions): Promise<ModelSummary | null> {
  const { summary, warning } = await (await import('../ai/summarize.js')).summarize(report, options)
  if (warning !== null) note(warning)
  return summary
}
