// The tools of `logwich mcp`. Each is a thin layer over the library.
import type { ToolAnnotations } from '@modelcontextprotocol/server'
import * as z from 'zod'
import { readOnLines, remarksOn, statusLine } from '../ci/closing.js'
import { digestRun } from '../ci/digest-run.js'
import { InputError } from '../errors.js'
import { LogFile } from '../log/file.js'
import type { LogInput } from '../log/input.js'
import type { StoredReport } from '../paging/options.js'
import { runAndStore } from '../paging/run.js'
import { show } from '../paging/show.js'
import { findStored } from '../paging/store.js'
import type { StoreOptions } from '../paging/store-options.js'
import { storedLog } from '../paging/stored-input.js'
import type { DigestOptions } from '../pipeline/options.js'
import { joinPresent } from '../report/text.js'
import { digestPath } from './digest-path.js'
import type { AllowedFolders } from './folders.js'
import { readLogCall, type ReplyParts } from './reply.js'

export interface ToolCall {
  /** The server's flags, with this call's budget. */
  options: Pick<DigestOptions, 'patterns' | 'redact'> & StoreOptions & { maxTokens: number }
  folders: AllowedFolders
  signal: AbortSignal
  /** The log that this server stored last; null if storing it failed. The store's newest may be another project's. */
  lastId: string | null | undefined
}

interface ToolReply extends ReplyParts {
  /** Null if there was a log, and it could not be stored. */
  storedId?: string | null | undefined
}

export interface McpTool<Shape extends z.ZodRawShape = z.ZodRawShape> {
  name: string
  description: string
  annotations: ToolAnnotations
  /** Whether the client is asked for its roots. */
  needsFolders: boolean
  input: Shape
  call(args: z.infer<z.ZodObject<Shape>>, call: ToolCall): Promise<ToolReply>
}

const DEFAULT_TIMEOUT_SECONDS = 600
const MAX_PATH_LENGTH = 4096

const BASELINE = z
  .string()
  .optional()
  .describe(
    'The id of an earlier log, or "last". If it failed, the reply says which of its failures remain or are fixed',
  )

/** Infers the type of a tool's arguments from its `input`. */
const defineTool = <Shape extends z.ZodRawShape>(tool: McpTool<Shape>): McpTool => tool

const ciFailures = defineTool({
  name: 'ci_failures',
  description:
    'Why GitHub Actions failed: each cause with its file and line, whether it is new or also fails on the base ' +
    'branch, and the log lines that matter. Use it in place of fetching job logs.',
  annotations: { readOnlyHint: true, openWorldHint: true },
  needsFolders: true,
  input: {
    target: z
      .union([z.string(), z.int()])
      .optional()
      .describe(
        "The URL of a pull request, run or job, or a pull request's number. Default: the current branch",
      ),
    job: z.string().max(200).optional().describe('Only jobs with this name; * and ? are wildcards'),
  },
  async call({ target, job }, { options, folders, signal }) {
    const warnings: string[] = []
    const onWarning = (message: string): void => void warnings.push(message)
    const report = await digestRun(target, {
      ...options,
      cwd: folders.base,
      job: job || undefined,
      signal,
      onWarning,
    })
    const readOn = readOnLines(report, options.maxTokens, (stored) => readLogCall({ ...stored }))
    return {
      untrusted: report.digest,
      remarks: [...remarksOn(report), ...warnings],
      closing: joinPresent('\n', [statusLine(report), readOn]),
      storedId: report.sources.length > 0 ? report.observationId : undefined,
    }
  },
})

const digestLog = defineTool({
  name: 'digest_log',
  description:
    'The failures in a log file of any size, and the lines that matter. Use it in place of reading the file.',
  annotations: { readOnlyHint: true, openWorldHint: false },
  needsFolders: true,
  input: {
    path: z.string().max(MAX_PATH_LENGTH).describe('A file in the project, or a zip or folder of logs'),
    exit_code: z.int().optional().describe('Of the command that wrote the log, if known'),
    baseline: BASELINE,
  },
  async call({ path: name, exit_code: exitCode, baseline }, call) {
    const { options, folders, signal } = call
    const limits = { signal, allows: (realPath: string) => folders.allows(realPath) }
    const file = new LogFile(folders.resolve(name, 'file or folder'), limits)
    const { report, warnings } = await digestPath(file, {
      ...options,
      cwd: folders.base,
      exitCode,
      baseline: baselineOf(baseline, call),
    })
    const ofEachFailure = readOnLines(report, options.maxTokens, (stored) => readLogCall({ ...stored }))
    const reply = replyToStored({ report, warnings })
    return report.sources.length > 1 && ofEachFailure ? { ...reply, closing: ofEachFailure } : reply
  },
})

const readLog = defineTool({
  name: 'read_log',
  description:
    'A page of a log that another tool of this server named by its id: one failure whole, a range of lines, or ' +
    'the lines that match.',
  annotations: { readOnlyHint: true, openWorldHint: false },
  needsFolders: false,
  input: {
    id: z.string().describe('From an earlier reply; or "last"'),
    failure: z.int().min(1).optional().describe('The whole output of the Nth FAIL line'),
    lines: z.string().optional().describe('Such as 21-140, 300- or 21-40,90-95'),
    grep: z.string().optional().describe('A JavaScript regular expression'),
    ignore_case: z.boolean().optional(),
    context: z.int().min(0).optional().describe('Lines around each match. Default: 2'),
    cursor: z.string().optional().describe('From the page before; it carries its query'),
  },
  async call({ id: name, ignore_case: ignoreCase, ...query }, call) {
    const { options } = call
    const id = storedIdOf(name, 'id', call)
    const page = await show(id, { ...options, ...query, ignoreCase, text: true })
    // A page's last line is ours, and names the CLI's flag.
    const lines = page.output.trimEnd().split('\n')
    const closing = lines
      .pop()!
      .replace(/--cursor .*/, () => readLogCall({ id: page.observationId, cursor: page.nextCursor }))
    return { untrusted: lines.join('\n'), remarks: page.warnings, closing }
  },
})

export const READING_TOOLS = [ciFailures, digestLog, readLog]

export const RUN_COMMAND = defineTool({
  name: 'run_command',
  description:
    'Runs a program, such as tests or a build, with no shell and no input. Replies with its exit code, its ' +
    'failures and the lines that matter, and keeps the whole output for read_log.',
  annotations: { readOnlyHint: false, destructiveHint: true, openWorldHint: true },
  needsFolders: true,
  input: {
    command: z.array(z.string()).min(1).describe('The program and its arguments, such as ["npm", "test"]'),
    cwd: z.string().max(MAX_PATH_LENGTH).optional().describe('A folder in the project'),
    timeout_seconds: z.number().positive().optional().describe(`Default: ${DEFAULT_TIMEOUT_SECONDS}`),
    baseline: BASELINE,
  },
  async call({ command, cwd = '.', timeout_seconds: seconds = DEFAULT_TIMEOUT_SECONDS, baseline }, call) {
    const { options, folders, signal } = call
    const where = { cwd: folders.resolve(cwd, 'folder'), timeoutMs: seconds * 1000, signal }
    return replyToStored(
      await runAndStore(command, { ...options, ...where, baseline: baselineOf(baseline, call) }, 'discard'),
    )
  },
})

/** Only a stored log may be named: `show` and a baseline would also open a path. */
function storedIdOf(name: string, argument: string, { options, lastId }: ToolCall): string {
  if (name === 'last' && lastId === null) throw new InputError('The last log could not be stored.')
  const id = findStored((name === 'last' ? lastId : name) ?? '', options)?.id
  if (id === undefined)
    throw new InputError(`\`${argument}\` must be the id of a log, from an earlier reply.`)
  return id
}

function baselineOf(name: string | undefined, call: ToolCall): LogInput | undefined {
  return name ? storedLog(storedIdOf(name, 'baseline', call), call.options) : undefined
}

function replyToStored(result: { report: Omit<StoredReport, 'readOn'>; warnings: string[] }): ToolReply {
  const { digest, outcome, exitCode, failures, sources, observationId: id } = result.report
  const verdict = exitCode === null ? '' : `[${outcome}, exit code ${exitCode}]`
  const start = failures[0]?.logRange ? { failure: 1 } : { lines: `${sources[0]?.omitted[0]?.from ?? 1}-` }
  const readOn = id && `Read on with failure, lines or grep: ${readLogCall({ id, ...start })}`
  const closing = joinPresent(' ', [verdict, readOn])
  return { untrusted: digest, remarks: result.warnings, closing, storedId: id }
}
