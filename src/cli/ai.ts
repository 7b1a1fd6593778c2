import { completionsUrl, type ModelOptions } from '../ai/endpoint.js'
import type { ModelSummary } from '../ai/summarize.js'
import { InputError } from '../errors.js'
import type { Report } from '../report/report.js'
import { count, duration, type FlagValues, word } from './flags.js'
import { note } from './output.js'

export const AI_FLAGS = {
  url: {
    ...word('URL', 'Add a summary by a model at this OpenAI-compatible endpoint (key: LOGWICH_AI_KEY)'),
    name: 'ai-url',
  },
  model: { ...word('NAME', 'The model to ask'), name: 'ai-model' },
  aiTimeout: duration('How long to wait for it (20)'),
  replyTokens: { ...count('What it may spend on thought and answer together (800)', 1), name: 'ai-tokens' },
}

/** Undefined unless a summary was asked for. No other variable is read: its key is for another host. */
export function modelOptionsOf(values: FlagValues<typeof AI_FLAGS>): ModelOptions | undefined {
  const { url, model, aiTimeout: timeoutMs, replyTokens } = values
  if ((url ?? model ?? timeoutMs ?? replyTokens) === undefined) return undefined
  if (!url || !model) throw new InputError('A model summary needs both --ai-url and --ai-model.')
  completionsUrl(url)
  return { url, model, apiKey: process.env.LOGWICH_AI_KEY?.trim(), timeoutMs, replyTokens }
}

export async function modelSummaryOf(report: Report, options: ModelOptions): Promise<ModelSummary | null> {
  const { summary, warning } = await (await import('../ai/summarize.js')).summarize(report, options)
  // `run` has a `timeoutMs` of its own.
  if (warning !== null) note(warning.replace('`timeoutMs`', '--ai-timeout'))
  return summary
}
