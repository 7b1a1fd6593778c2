/** What a failed step's command printed, the same whether it comes from the command itself or from a job's log. */
import { inflateRawSync } from 'node:zlib'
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
const NO_PACKAGES = new Set<string>()

/** Undefined if the output was past a limit. */
export function commandOutputOf({ output, firstLine, root }: FailedStep): OutputLine[] | undefined {
  if (output === null) return undefined
  const logged = inflateRawSync(output).toString().split('\n')
  return logged.flatMap((line, index) =>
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
