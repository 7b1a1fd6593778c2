// `logwich mcp`: offers the tools over stdio, and gives every reply its budget, its folders and its form.
import { type CallToolResult, inputRequired, McpServer } from '@modelcontextprotocol/server'
import { serveStdio } from '@modelcontextprotocol/server/stdio'
import * as z from 'zod'
import { messageOf } from '../errors.js'
import { clipLine } from '../log/clip.js'
import { DEFAULT_SETTINGS } from '../pipeline/settings.js'
import { singleLine } from '../report/text.js'
import { AllowedFolders } from './folders.js'
import { withProgress } from './progress.js'
import { contentTokens, MAX_REPLY_TOKENS, MIN_REPLY_TOKENS, replyText } from './reply.js'
import { ClientRoots } from './roots.js'
import { READING_TOOLS, RUN_COMMAND, type ToolCall } from './tools.js'

export interface McpOptions extends Partial<ToolCall['options']> {
  allowRun?: boolean
}

const MAX_ERROR_LENGTH = 500
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/** Serves until the client closes standard input. */
export function serve(version: string, options: McpOptions): void {
  const connection = serveStdio(() => createServer(version, options))
  // Closing aborts the calls in flight, which stops their work.
  for (const signal of STOP_SIGNALS) process.once(signal, () => void connection.close())
}

function createServer(version: string, { allowRun, ...options }: McpOptions): McpServer {
  const server = new McpServer({ name: 'logwich', version })
  const budget = z
    .int()
    .min(MIN_REPLY_TOKENS)
    .max(MAX_REPLY_TOKENS)
    .default(options.maxTokens ?? DEFAULT_SETTINGS.maxTokens)
    .describe('The size of the reply')
  const clientRoots = new ClientRoots(server)
  let lastId: ToolCall['lastId']

  for (const tool of allowRun ? [...READING_TOOLS, RUN_COMMAND] : READING_TOOLS) {
    const { name, description, annotations } = tool
    const inputSchema = z.strictObject({ ...tool.input, max_tokens: budget })
    server.registerTool(name, { description, annotations, inputSchema }, async (input, context) => {
      const roots = tool.needsFolders ? await clientRoots.forCall(context) : []
      if (roots === 'ask') return inputRequired({ inputRequests: { roots: inputRequired.listRoots() } })
      const { max_tokens: maxTokens, ...args } = input
      try {
        const { signal } = context.mcpReq
        signal.throwIfAborted()
        const call = {
          options: { ...options, maxTokens: contentTokens(maxTokens) },
          folders: new AllowedFolders(roots),
          signal,
          lastId,
        }
        const reply = await withProgress(context, () => tool.call(args, call))
        if (reply.storedId !== undefined) lastId = reply.storedId
        return textResult(replyText(reply, maxTokens))
      } catch (error) {
        const message = singleLine(messageOf(error)).replaceAll('`maxTokens`', '`max_tokens`')
        return { ...textResult(clipLine(message, MAX_ERROR_LENGTH)), isError: true }
      }
    })
  }
  return server
}

function textResult(text: string): CallToolResult {
  return { content: [{ type: 'text', text }] }
}
