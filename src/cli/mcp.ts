import { MAX_REPLY_TOKENS, MIN_REPLY_TOKENS } from '../mcp/reply.js'
import { checkWholeNumber } from '../numbers.js'
import { setupOf } from '../pipeline/setup.js'
import { type CliCommand, count, toggle, usageError } from './flags.js'
import { LOGWICH_VERSION } from './help.js'
import { DIGEST_FLAGS, STORE_FLAGS } from './shared-flags.js'

const FLAGS = {
  allowRun: toggle('Also offer run_command, which runs any program as you'),
  maxTokens: count('Budget of a reply, unless a call asks for another (2000)'),
  patterns: DIGEST_FLAGS.patterns,
  redact: DIGEST_FLAGS.redact,
  ...STORE_FLAGS,
}

export const mcpCommand: CliCommand<typeof FLAGS> = {
  usage: 'mcp',
  summary: 'Serve ci, digests and show to an agent, as an MCP server on stdio',
  flags: FLAGS,
  async main(values, words) {
    if (words.length > 0) throw usageError('mcp takes only flags.')
    checkWholeNumber('`maxTokens`', values.maxTokens, MIN_REPLY_TOKENS, MAX_REPLY_TOKENS)
    // A wrong flag should stop the start, not fail every call.
    setupOf(values)
    // The SDK is large, and `--help` loads every command.
    const { serve } = await import('../mcp/server.js')
    serve(LOGWICH_VERSION, values)
    return 0
  },
}
