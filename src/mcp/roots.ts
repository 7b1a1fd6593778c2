// The client's roots. A client may declare them and then fail to list them, or never answer.
import {
  CLIENT_CAPABILITIES_META_KEY,
  inputResponse,
  type McpServer,
  type ServerContext,
} from '@modelcontextprotocol/server'

const PATIENCE_MS = 3000

/** Roots are asked for in each call, since they can change. Without an answer, the last one stands. */
export class ClientRoots {
  private uris: string[] = []
  /** The unanswered request, if any. `over` resolves at its answer, or when we stop waiting for one. */
  private request: { over: Promise<void>; end: () => void } | undefined

  constructor(private readonly mcp: McpServer) {}

  /**
   * `ask` means that the call must reply with a request for roots, as the protocol of 2026 has it. The client then
   * repeats the call with the answer. If it cannot, we hear nothing, and later calls go on without asking.
   */
  async forCall({ mcpReq }: ServerContext): Promise<string[] | 'ask'> {
    const answer = inputResponse(mcpReq.inputResponses, 'roots')
    if (answer.kind === 'roots') return this.endRequest(answer.roots)
    // Since 2026 a client states its capabilities with each request; before that, once.
    const envelope = mcpReq.envelope as Record<string, { roots?: object } | undefined> | undefined
    const inRequest = envelope?.[CLIENT_CAPABILITIES_META_KEY]
    if (!(inRequest ?? this.mcp.server.getClientCapabilities())?.roots) return []

    if (!this.request) {
      this.startRequest()
      if (inRequest) return 'ask'
      this.mcp.server.listRoots().then(
        ({ roots }) => this.endRequest(roots),
        () => this.endRequest(),
      )
    }
    await this.request?.over
    return this.uris
  }

  private startRequest(): void {
    let end!: () => void
    const over = new Promise<void>((resolve) => (end = resolve))
    setTimeout(end, PATIENCE_MS).unref()
    this.request = { over, end }
  }

  private endRequest(roots?: readonly { uri: string }[]): string[] {
    if (roots) this.uris = roots.map(({ uri }) => uri)
    this.request?.end()
    this.request = undefined
    return this.uris
  }
}
