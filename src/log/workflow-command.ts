/** Workflow commands, such as `::error file=a.js::Broken`: the lines that GitHub's runner acts on and does not log. */
import type { RedactionRule } from './redaction/rule.js'
import type { Span } from './redaction/spans.js'

export interface WorkflowCommand {
  /** In lower case. */
  name: string
  /** What the line has before the command. */
  before: string
  /** Like `data`, with `%0A` and the other escapes decoded. */
  properties: string
  data: string
  /** Where the data starts in the line. */
  dataStart: number
}

/** The runner shows the data of these only in a run with debug logging. */
const DEBUG_ONLY = ['debug', 'set-output', 'save-state', 'set-env']
const NAMES = new Set([
  ...DEBUG_ONLY,
  ...['add-mask', 'add-path', 'add-matcher', 'remove-matcher', 'echo', 'stop-commands'],
  ...['error', 'warning', 'notice', 'group', 'endgroup'],
])

interface Syntax {
  opening: RegExp
  closing: string
  propertyEscapes: RegExp
  dataEscapes: RegExp
}

/** `::name properties::data`, with only white space before it. */
const CURRENT: Syntax = {
  opening: /^[\s\x85]*::/,
  closing: '::',
  propertyEscapes: /%(?:0D|0A|3A|2C|25)/g,
  dataEscapes: /%(?:0D|0A|25)/g,
}
/** `##[name properties]data`, anywhere in a line. */
const OLDER: Syntax = {
  opening: /##\[/,
  closing: ']',
  propertyEscapes: /%(?:0D|0A|3B|5D|25)/g,
  dataEscapes: /%(?:0D|0A|3B|5D|25)/g,
}

/** `line` has neither CR nor LF, since both end a line for the runner. */
export function workflowCommandIn(line: string): WorkflowCommand | undefined {
  return parse(line, CURRENT) ?? parse(line, OLDER)
}

function parse(line: string, syntax: Syntax): WorkflowCommand | undefined {
  const opening = syntax.opening.exec(line)
  if (opening === null) return undefined
  const start = opening.index + opening[0].length
  const end = line.indexOf(syntax.closing, start)
  if (end < 0) return undefined
  const name = line.slice(start, end).split(' ', 1)[0]!.toLowerCase()
  if (!NAMES.has(name)) return undefined
  const dataStart = end + syntax.closing.length
  return {
    name,
    before: line.slice(0, opening.index),
    properties: line.slice(start + name.length, end).replace(syntax.propertyEscapes, decodeURIComponent),
    data: line.slice(dataStart).replace(syntax.dataEscapes, decodeURIComponent),
    dataStart,
  }
}

export function isDebugOnly({ name }: WorkflowCommand): boolean {
  return DEBUG_ONLY.includes(name)
}

/** Turns `::debug::text` into `::debug::***`, and likewise the values of `::set-output` and its kin. */
export const DEBUG_ONLY_DATA: RedactionRule = {
  keywords: DEBUG_ONLY.flatMap((name) => [`::${name}`, `##[${name}`]),
  spansIn: (line) =>
    [...line.matchAll(/[^\r]+/g)].flatMap(({ 0: frame, index }): Span[] => {
      const command = workflowCommandIn(frame)
      return command && isDebugOnly(command) ? [[index + command.dataStart, index + frame.length]] : []
    }),
}
