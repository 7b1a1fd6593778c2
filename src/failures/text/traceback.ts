/** Reads Python's tracebacks, for the formats of the interpreter, pytest and unittest. */
import { isDependency, withInstalledProject } from '../locating/paths.js'
import { causedBy, readProse, shortType, type ErrorReport } from './error-block.js'
import { frameOf, framesIn, isOwn } from './frames.js'
import type { Line } from './lines.js'
import { partsOf } from './spellings.js'

/** The line between two exceptions of a chain. */
export const CHAIN = /^(?:The above exception was the direct cause|During handling of the above exception)/
/** Exceptions may have any name. */
export const RAISED = /^(?<name>[A-Za-z_][\w.<>]*)(?::(?: (?<message>.*))?)?$/

/**
 * Reads a chain of exceptions, each with `readOne`. After `raise … from`, the first is the root cause. An exception
 * raised while handling another replaces it, unless none of its frames is the project's.
 */
export function readChain(lines: Line[], readOne: (lines: Line[]) => ErrorReport): ErrorReport {
  const faults: Line[][][] = [[[]]]
  for (const line of lines) {
    if (!CHAIN.test(line.text)) faults.at(-1)?.at(-1)?.push(line)
    else if (line.text.startsWith('The')) faults.at(-1)?.push([])
    else faults.push([[]])
  }
  const readFault = ([root = [], ...effects]: Line[][]): ErrorReport =>
    effects.length === 0 ? readOne(root) : causedBy(readOne(root), readOne(effects.at(-1)!))
  const isProjects = ([root = []]: Line[][]): boolean => readOne(root).places.some(isOwn)
  const fault = faults.length > 1 ? faults.slice(-5).findLast(isProjects) : undefined
  return readFault(fault ?? faults.at(-1)!)
}

/** Reads one traceback: frames with the innermost last, then the exception. */
export function readTraceback(lines: Line[]): ErrorReport {
  const frames = lines.filter(({ text }) => text.startsWith('File "'))
  const last = frames.at(-1)
  const below = last ? lines.slice(lines.indexOf(last) + 1) : lines
  const start = below.findIndex(({ text, indent }) => text !== '' && indent < (last?.indent ?? Infinity))
  const raised = readRaised(start < 0 ? [] : below.slice(start))
  const own = frames.filter(({ text }) => !isDependency(frameOf(text)?.path ?? '<')).reverse()
  const withSource = own.slice(0, 3).flatMap((frame) => {
    const source = lines[lines.indexOf(frame) + 1]
    return source && source.indent > frame.indent ? [frame, source] : [frame]
  })
  const isBareAssert = raised.message === 'AssertionError' && below[0]?.text.startsWith('assert ')
  return {
    ...raised,
    message: isBareAssert ? below[0]!.text : raised.message,
    places: withInstalledProject(framesIn(frames).reverse()),
    evidence: [...raised.evidence.slice(0, 3), ...withSource, ...raised.evidence],
  }
}

/** Reads an exception and its message. If that quotes another process's traceback, the fault is there. */
export function readRaised(lines: Line[]): ErrorReport {
  const quoted = lines.findLastIndex(({ text }) => text.endsWith('Traceback (most recent call last):'))
  const inner = quoted < 0 ? undefined : readChain(lines.slice(quoted + 1), readTraceback)
  if (inner?.type !== undefined && inner.places.length > 0) return inner

  const [head, ...details] = lines.slice(0, 40)
  if (!head) return readProse([])
  const { name, message = '' } = partsOf(head.text, RAISED) ?? {}
  if (name === undefined) return { message: head.text, places: [], evidence: [head] }
  const said = readProse([{ ...head, text: `Error: ${message}`.trim() }, ...details])
  const type = shortType(name)
  const words = said.message === 'Error' ? type : said.message
  return { ...said, type, message: words, evidence: [head, ...said.evidence.slice(1)] }
}
