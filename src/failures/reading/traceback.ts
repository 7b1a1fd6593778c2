import { isDependency } from '../locating/paths.js'
import type { Place } from '../parser.js'
import type { Line } from './cursor.js'
import { causedBy, say, shortType, type Described } from './error-block.js'
import { frameOf } from './frames.js'

export const CHAIN = /^(?:The above exception was the direct cause|During handling of the above exception)/
const RAISED = /^([A-Za-z_][\w.<>]*)(?::(?: (.*))?)?$/

/**
 * Reads Python's chain of exceptions, each with `readOne`. A direct cause is the root cause;
 * an exception raised while handling another is a fault of its own.
 */
export function readChain(lines: Line[], readOne: (lines: Line[]) => Described): Described {
  const links = [{ direct: false, lines: [] as Line[] }]
  for (const line of lines) {
    if (CHAIN.test(line.text)) links.push({ direct: line.text.startsWith('The'), lines: [] })
    else links.at(-1)?.lines.push(line)
  }
  const outer = readOne(links.at(-1)?.lines ?? [])
  const root = links.findLast(({ direct }) => !direct)
  return !root || root === links.at(-1) ? outer : causedBy(readOne(root.lines), outer)
}

/** Reads one traceback: frames with the innermost last, then the exception. */
export function readTraceback(lines: Line[]): Described {
  const frames = lines.filter(({ text }) => text.startsWith('File "'))
  const last = frames.at(-1)
  const below = last ? lines.slice(lines.indexOf(last) + 1) : lines
  const start = below.findIndex(({ text, indent }) => text !== '' && indent < (last?.indent ?? Infinity))
  const raised = sayRaised(start < 0 ? [] : below.slice(start))
  const own = frames.filter(({ text }) => !isDependency(frameOf(text)?.path ?? '<')).reverse()
  const withSource = own.slice(0, 3).flatMap((frame) => {
    const source = lines[lines.indexOf(frame) + 1]
    return source && source.indent > frame.indent ? [frame, source] : [frame]
  })
  return {
    ...raised,
    places: frames.toReversed().flatMap(({ text }): Place | [] => frameOf(text) ?? []),
    telling: [...raised.telling.slice(0, 3), ...withSource, ...raised.telling],
  }
}

/** Python's exceptions may have any name. */
export function sayRaised(lines: Line[]): Described {
  const [head, ...details] = lines.slice(0, 40)
  if (!head) return say([])
  const [, name, message = ''] = RAISED.exec(head.text) ?? []
  if (name === undefined) return { message: head.text, places: [], telling: [head] }
  const said = say([{ ...head, text: `Error: ${message}`.trim() }, ...details])
  const type = shortType(name)
  return {
    ...said,
    type,
    message: said.message === 'Error' ? type : said.message,
    telling: [head, ...said.telling.slice(1)],
  }
}
