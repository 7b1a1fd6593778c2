/** The last lines of a failed step, each with what it says about why the step failed. */
import { isFrame, STACK_HEADING } from '../../failures/text/frames.js'
import { isDecoration } from '../../failures/text/lines.js'
import { splitPrefix } from '../../failures/text/prefix.js'
import { ERROR_TAG, withoutTag } from '../../failures/text/runner-tags.js'
import { HINT, POINTS_ELSEWHERE } from '../../lines/vocabulary/asides.js'
import { STATED_ERROR } from '../../lines/vocabulary/errors.js'
import { FAULT } from '../../lines/vocabulary/faults.js'
import { ATTEMPT_FAILED, INSTALLED, INSTALLER_FAILED, LAST_RETRY } from '../../lines/vocabulary/installers.js'
import { LASTING_REFUSAL, OPTIONAL_SERVICE } from '../../lines/vocabulary/peers.js'
import { QUOTED_SOURCE, QUOTED_STATEMENT, STOCK_ADVICE } from '../../lines/vocabulary/routine.js'
import { PASSED_TEST, SUCCESSFUL_RUN } from '../../lines/vocabulary/success.js'
import { CARRIES_ON, MILD_LABEL, TOLERATED, WARNING, WILL_RETRY } from '../../lines/vocabulary/tolerated.js'
import { isWrapperLine, TOOL_GAVE_UP, VAGUE_ERROR } from '../../lines/vocabulary/wrappers.js'
import { anyOf } from '../../log/regex.js'
import type { StepEnding } from '../../marks/step-endings.js'
import { type Fault, faultIn } from './faults.js'

export type Role =
  /** `curl: (56) Connection reset by peer` */
  | 'fault'
  /** Any other reason: `Error: migration 42 is invalid`, `404 Not Found`. */
  | 'reason'
  /** A program ends: `make: *** [all] Error 2`. */
  | 'exit'
  /** Something failed, and no word of why: `Failed to clone 'lib'`. */
  | 'failed'
  | 'retry'
  /** The step got past what stands above: `added 300 packages`, `continuing without it`. */
  | 'recovery'
  /** What may surround any error: quoted source, a hint, a warning, an indented line. */
  | 'aside'
  /** It says nothing: a blank, a rule, a frame, the runner's own line. */
  | 'filler'
  | 'other'

export interface OutputLine {
  number: number
  /** Without margins. A fault that is wrapped over two lines is whole on the second. */
  text: string
  role: Role
  fault?: Fault | undefined
}

/** How far apart two lines may stand and still be taken for parts of one failure. */
export const NEARBY_LINES = 60
/** git and curl print nothing more after such a line, so whatever follows is another program's. `fatal: [host]` is Ansible's. */
export const LAST_WORDS = /^(?:fatal|curl): (?!\[)/
const LEAD_LINES = 4
const NO_PACKAGES = new Set<string>()
/** The seconds before each line that BuildKit repeats of a failed `RUN`. */
const BUILDKIT_CLOCK = /^\d{1,4}\.\d{1,3}(?: |$)/
/** The sides of Terraform's box and of npm's report. */
const MARGIN = /^(?:[│╷╵]|npm (?:error|ERR!)(?! code E))(?: |$)/
const WORKFLOW_COMMAND = /^::([a-z-]{1,20})(?: .{0,1000}?)?::/
const QUOTED_CODE = anyOf(
  /^[-+](?![-+])/, // a line of a diff, or a command that `set -x` echoes
  /^\s+\d+: (?!error)/, // Terraform's numbered source
)
const FILLER = anyOf(
  /^\[command\]|^Process completed with exit code/, // GitHub's runner
  /^(?:\[ERROR\]|ERROR:)(?:$| {2}| After correcting| Re-run )/, // Maven's and Sonar's closing advice
  /--:--:--|^% Total |^Dload /, // curl's meter
  /^Node\.js v\d+\.\d+\.\d+$|^Emitted 'error' event on /,
)
/** A line of the page or JSON with which a server answered. */
const HTTP_BODY = /^[<{}]/
/** The second line of a wrapped sentence. `curl: ` or `fatal: ` starts a new one. */
const GOES_ON = /^[a-z]+[ ,]/

export class StepOutput {
  private readonly known = new Map<number, OutputLine>()
  readonly first: number
  readonly last: number
  /** False for a step whose ending was not kept. It then has no lines. */
  readonly isKept: boolean
  readonly exitCode: number | null

  constructor(private readonly ending: StepEnding | undefined) {
    this.isKept = ending !== undefined
    this.exitCode = ending?.exitCode ?? null
    this.first = ending?.firstLine ?? 1
    this.last = this.first + (ending?.lines.length ?? 0) - 1
  }

  /** Those that were kept of these lines. */
  lines(from: number, to = this.last): OutputLine[] {
    const start = Math.max(from, this.first)
    return Array.from({ length: Math.min(to, this.last) - start + 1 }, (_, index) => this.line(start + index))
  }

  /** The few lines above this one, not counting asides and retries, and since the last sign that all was well. */
  leadingUpTo(number: number): OutputLine[] {
    const above = this.lines(number - NEARBY_LINES, number - 1)
    const start = above.filter((line) => !hasRole('aside', 'filler', 'retry')(line)).at(-LEAD_LINES)
    const recovery = above.findLast(hasRole('recovery'))
    return above.filter(
      (line) => line.number >= (start?.number ?? 0) && line.number > (recovery?.number ?? 0),
    )
  }

  private line(number: number): OutputLine {
    let line = this.known.get(number)
    if (line) return line
    line = readLine(number, this.textOf(number))
    const above = readLine(number, this.textOf(number - 1))
    const joined = `${above.text} ${line.text}`
    if (HINT.test(above.text) && GOES_ON.test(line.text)) line = { number, text: line.text, role: 'aside' }
    else if (!line.fault && !above.fault && line.role !== 'reason' && faultIn(joined))
      line = readLine(number, joined)
    else if (hasRole('other', 'reason')(line) && this.logged(number).startsWith(ERROR_TAG))
      line = readLine(number, `Error: ${line.text}`)
    this.known.set(number, line)
    return line
  }

  private logged(number: number): string {
    return asInJobLog(this.ending?.lines[number - this.first] ?? '')
  }

  private textOf(number: number): string {
    const logged = withoutTag(this.logged(number))
    // pip's `[notice]` is a level, and no task's name.
    if (MILD_LABEL.test(logged)) return logged
    return splitPrefix(logged, NO_PACKAGES).text.replace(BUILDKIT_CLOCK, '').replace(MARGIN, '')
  }
}

/** A wrapped step's own log holds workflow commands, which the runner shows with a tag or not at all. */
function asInJobLog(line: string): string {
  const [command, name = ''] = WORKFLOW_COMMAND.exec(line) ?? []
  if (command === undefined) return line
  return /^(?:error|warning|notice)$/.test(name) ? `##[${name}]${line.slice(command.length)}` : ''
}

export function readLine(number: number, logged: string): OutputLine {
  const isQuoted = [QUOTED_SOURCE, QUOTED_STATEMENT, QUOTED_CODE, PASSED_TEST].some((it) => it.test(logged))
  const text = logged.trim()
  const stated = isQuoted || isFrame(text) ? undefined : faultIn(text)
  // A hint only names what may have happened, but rustc quotes a linker's full disk as a `note:`.
  const fault = HINT.test(text) && !(stated === 'disk' && text.includes('note: ')) ? undefined : stated
  return { number, text, fault, role: roleOf(logged, isQuoted, fault) }
}

function roleOf(logged: string, isQuoted: boolean, fault: Fault | undefined): Role {
  const text = logged.trim()
  if ([INSTALLED, SUCCESSFUL_RUN, CARRIES_ON].some((it) => it.test(text))) return 'recovery'
  if (isQuoted) return PASSED_TEST.test(text) || text.startsWith('+ ') ? 'other' : 'aside'
  // pip and apt state their fault only as a warning, and go on to fail for lack of a package.
  if (fault && (LAST_RETRY.test(text) || INSTALLER_FAILED.test(text) || fault === 'damage')) return 'fault'
  if (HINT.test(text)) return 'aside'
  if (WILL_RETRY.test(text)) return 'retry'
  if (fault && OPTIONAL_SERVICE.test(text)) return 'aside'
  if (TOLERATED.test(text)) return 'other'
  if (isDecoration(text) || isFrame(text) || STACK_HEADING.test(text) || FILLER.test(text)) return 'filler'
  if (MILD_LABEL.test(text) || WARNING.test(text)) return 'aside'
  if (fault) return 'fault'
  if (LASTING_REFUSAL.test(text)) return 'reason'
  if (isWrapperLine(text) || TOOL_GAVE_UP.test(text)) return 'exit'
  if (ATTEMPT_FAILED.test(text) || (VAGUE_ERROR.test(text) && !FAULT.test(text))) return 'failed'
  if (POINTS_ELSEWHERE.test(text) || STOCK_ADVICE.test(text)) return 'aside'
  if (STATED_ERROR.test(text)) return 'reason'
  if (HTTP_BODY.test(text)) return 'filler'
  return /^\s/.test(logged) ? 'aside' : 'other'
}

export function hasRole(...roles: Role[]): (line: OutputLine) => boolean {
  return ({ role }) => roles.includes(role)
}
