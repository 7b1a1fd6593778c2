/** What a failed step's command printed, the same whether it comes from the command itself or from a job's log. */
import { inflateRawSync } from 'node:zlib'
import { CLOSING_BLOCK_END, CLOSING_BLOCK_START } from '../../failures/closing-block.js'
import { splitPrefix } from '../../failures/text/prefix.js'
import { isBookkeeping } from '../../log/step-marks.js'
import { workflowCommandIn } from '../../log/workflow-command.js'
import { withoutWorkspace } from '../../log/workspace.js'
import type { FailedStep } from '../../report/analysed-log.js'

export interface OutputLine {
  /** In the log. The lines of one `::error` command share a number. */
  number: number
  /** The task of a task runner that printed it, or `''`. */
  task: string
  /** Without the runner's tags, the task's prefix and the workspace. */
  text: string
}

/** The commands whose text the runner shows. */
const SHOWN_COMMANDS = ['error', 'warning', 'notice', 'group']
const RUNNER_TAG = /^##\[(?<name>\w+)\]/
/** What logwich prints first when a wrapped command has ended. Release 0.1 lacks it, and begins with annotations. */
const MASKING_LINE = /^logwich: masking (?:follows|is strict)/
const UPLOAD_LINE = '##[group]Upload the log'
const OWN_REMARK = /^(?:##\[(?:warning|endgroup|debug)\]|This (?:also fails|is worth)|Usual fix: |Reproduce: |::|$)/
/** So much of an annotation must be in a FAIL line, which may be cut, to be logwich's own. */
const ANNOTATION_START = 30
const MAX_ANNOTATIONS = 10
const NO_PACKAGES = new Set<string>()

/** Undefined if the output was past a limit. */
export function commandOutputOf({ output, firstLine, root }: FailedStep): OutputLine[] | undefined {
  if (output === null) return undefined
  const logged = inflateRawSync(output).toString().split('\n')
  return logged.slice(0, endOfCommand(logged)).flatMap((line, index) =>
    asShown(line).map((shown) => {
      const { task, text } = splitPrefix(shown, NO_PACKAGES)
      return { number: firstLine + index, task, text: withoutWorkspace(text, root) }
    }),
  )
}

/** `::error::a%0Ab` is two lines in a job's log, and `::debug::a` is none. */
function asShown(line: string): string[] {
  if (isBookkeeping(line)) return []
  const tag = RUNNER_TAG.exec(line)
  if (tag) return ['debug', 'endgroup'].includes(tag.groups!.name!) ? [] : [line.slice(tag[0].length)]
  const command = workflowCommandIn(line)
  if (!command) return [line]
  return SHOWN_COMMANDS.includes(command.name) ? command.data.split(/\r?\n/).map((it) => it.trimEnd()) : []
}

/** In a step that logwich wrapped, its own lines follow the command's. */
function endOfCommand(lines: string[]): number {
  if (lines.at(-1) !== CLOSING_BLOCK_END) return lines.length
  const block = lines.lastIndexOf(CLOSING_BLOCK_START)
  const failLines = lines.slice(block + 1, -1)
  const masking = lines.findLastIndex((line) => MASKING_LINE.test(line))
  if (masking >= 0) return masking
  const upload = lines.lastIndexOf(UPLOAD_LINE)
  let end = upload < 0 ? block : upload
  let annotationsLeft = Math.min(failLines.length, MAX_ANNOTATIONS)
  const isAnnotation = (line: string): boolean => {
    const start = line.replace(/^##\[error\]| \[×\d+\]$/g, '').slice(0, ANNOTATION_START)
    return line.startsWith('##[error]') && failLines.some((it) => it.includes(start)) && annotationsLeft-- > 0
  }
  while (end > 0 && (OWN_REMARK.test(lines[end - 1]!) || isAnnotation(lines[end - 1]!))) end--
  return end
}
