// `logwich mcp`: offers the tools over stdio, and gives every reply its budget, its folders and its form.
import {
  type CallToolResult,
  CLIENT_CAPABILITIES_META_KEY,
  inputRequired,
  inputResponse,
  McpServer,
  type ServerContext,
} from '@modelcontextprotocol/server'
import { serveStdio } from '@modelcontextprotocol/server/stdio'
import * as z from 'zod'
import { messageOf } from '../errors.js'
import { clipLine } from '../log/clip.js'
import { DEFAULT_SETTINGS } from '../pipeline/settings.js'
import { singleLine } from '../report/text.js'
import { AllowedFolders } from './folders.js'
import { contentTokens, MAX_REPLY_TOKENS, MIN_REPLY_TOKENS, replyText } from './reply.js'
import { READING_TOOLS, RUN_COMMAND, type ToolCall } from './tools.js'

export interface McpOptions extends Partial<ToolCall['options']> {
  allowRun?: boolean
}

const MAX_ERROR_LENGTH = 500
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/** Serves until the client closes standard input. */
export function serve(version: string, options: McpOptions): void {
  const connection = serveStdio(() => createServer(version, options))
  // Closing aborts the calls in flight, which stops their commands.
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
  let lastId: string | undefined

  for (const tool of allowRun ? [...READING_TOOLS, RUN_COMMAND] : READING_TOOLS) {
    const { name, description, annotations } = tool
    const inputSchema = z.strictObject({ ...tool.input, max_tokens: budget })
    server.registerTool(name, { description, annotations, inputSchema }, async (input, context) => {
      const roots = rootsOf(server, context)
      if (roots === 'unknown') return inputRequired({ inputRequests: { roots: inputRequired.listRoots() } })
      const { max_tokens: maxTokens, ...args } = input
      try {
        const reply = await tool.call(args, {
          options: { ...options, maxTokens: contentTokens(maxTokens) },
          folders: new AllowedFolders(roots),
          signal: context.mcpReq.signal,
          lastId,
        })
        lastId = reply.storedId ?? lastId
        return textResult(replyText(reply, maxTokens))
      } catch (error) {
        const message = singleLine(messageOf(error)).replaceAll('`maxTokens`', '`max_tokens`')
        return { ...textResult(clipLine(message, MAX_ERROR_LENGTH)), isError: true }
      }
    })
  }
  return server
}

/** Roots are asked for in each call, since they can change. The SDK repeats the call with the answer. */
function rootsOf(server: McpServer, { mcpReq }: ServerContext): string[] | 'unknown' {
  const answer = inputResponse(mcpReq.inputResponses, 'roots')
  if (answer.kind === 'roots') return answer.roots.map(({ uri }) => uri)
  // A client states its capabilities with each request, or in older versions of the protocol once.
  const envelope = mcpReq.envelope as Record<string, { roots?: object } | undefined> | undefined
  const capabilities = envelope?.[CLIENT_CAPABILITIES_META_KEY] ?? server.server.getClientCapabilities()
  return capabilities?.roots ? 'unknown' : []
}

function textResult(text: string): CallToolResult {
  return { content: [{ type: 'text', text }] }
}
