import { estimateTokens } from '../digest/tokens.js'
import { checkStrings, InputError } from '../errors.js'
import type { LogInput } from '../log/input.js'
import { countLines } from '../paging/content.js'
import { checkCounts } from '../paging/options.js'
import { recognise } from '../paging/recognise.js'
import type { Compacted, CompactOptions } from './options.js'
import { compactText } from './text.js'

async function dispatch(input: LogInput, options: CompactOptions): Promise<Omit<Compacted, 'after'>> {
  const { select, sort, maxRows } = options
  const recognised = await recognise(input, options)
  if ('json' in recognised) return (await import('./json.js')).compactJson(recognised, options)

  const { verdict, reason } = recognised
  if (verdict === 'over-limit') {
    throw new InputError(`${reason} Narrow it at its source, or pass \`text\` to cut it by lines.`)
  }
  if (select?.length || sort !== undefined || maxRows !== undefined) {
    throw new InputError(`${reason} \`select\`, \`sort\` and \`maxRows\` need JSON or JSON Lines.`)
  }
  const result = await compactText(recognised, options)
  if (verdict === 'broken') result.warnings.push(`${reason} It was compacted as text.`)
  return result
}

/** Shrinks any tool output, text or JSON, after redacting it. The same input gives the same bytes. */
export async function compact(input: LogInput, options: CompactOptions = {}): Promise<Compacted> {
  const { head, tail, maxLines, arrayKeep, maxTokens = 0, maxRows } = options
  checkCounts({ head, tail, maxLines, arrayKeep, maxTokens, maxRows })
  checkStrings('`select`', options.select ?? [])

  const result = await dispatch(input, options)
  const printed = Buffer.from(result.output)
  const after = { lines: countLines([printed]), bytes: printed.length, tokens: estimateTokens(result.output) }
  if (maxTokens > 0 && after.tokens > maxTokens) {
    result.warnings.push(
      `Even the shortest result takes ${after.tokens} tokens, over \`maxTokens\` ${maxTokens}.`,
    )
  }
  return { ...result, after }
}
