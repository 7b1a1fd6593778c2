import type { Parser, Rank } from '../parser.js'
import { placesApart } from '../reading/around.js'
import type { Cursor, Line } from '../reading/cursor.js'
import { readError } from '../reading/error-block.js'
import { isFrame, isOwn } from '../reading/frames.js'
import { placesIn } from '../reading/places.js'

const UNCAUGHT =
  /^(?:Exception in thread "main"|Unhandled [eE]xception[.:]|Exception during run:|error: Uncaught(?: \(in promise\))?) /
const HEAD = /(?<![\w.$])[\w.$]*(?:Error|Exception)(?: \[\w+\]| \(\w+\))?(?::|$)/
const PART_OF_TRACE = /^(?:Caused by|Suppressed:|\[cause\]|--->|--- End of|\}$)/
const MAX_MESSAGE_LINES = 12

/**
 * An error with `at` frames below it, as JavaScript, the JVM and .NET print one. Passing runs log
 * thousands, so only an uncaught one wakes this parser; others are looked for where a program failed.
 */
export const trace: Parser = {
  name: 'trace',
  keywords: ['Exception in thread "main"', 'Unhandled exception', 'Exception during run', 'error: Uncaught'],
  trigger: new RegExp(`${UNCAUGHT.source}|${HEAD.source}`),
  parse({ input, index }, at) {
    const body = traceBelow(at)
    if (body.length === 0) return undefined
    const uncaught = UNCAUGHT.exec(input)
    const head = { ...at.line, text: input.slice(uncaught?.[0].length ?? index) }
    // Node quotes the faulty source above a syntax error: its place, the line, a caret.
    const above = head.text.startsWith('SyntaxError') ? at.before(4).reverse() : []
    const quoted = /^\^+$/.test(above[2]?.text ?? '') ? above : []
    const error = readError([...quoted, head, ...body])
    const isLogged = /\b(?:warn|info|debug)/i.test(input.slice(0, index))
    const rank: Rank = uncaught ? 'certain' : isLogged ? 'mention' : 'trace'
    // A compiler's frames are its own; the file at fault is in its message.
    const places = [
      ...error.places,
      ...placesIn(error.message).map((place) => ({ ...place, doubtful: true })),
      ...(error.places.some(isOwn) ? [] : placesApart(at)),
    ]
    return { findings: [{ ...error, places, rank, tool: runtimeOf(body) }], through: body.at(-1) }
  },
}

/** The rest of a message, its frames and its causes; nothing if no frame follows. */
export function traceBelow(at: Cursor): Line[] {
  let sinceFrame = 0
  let inFrames = false
  const lines = at.after(600, ({ text, indent }) => {
    if (isFrame(text) || PART_OF_TRACE.test(text)) {
      inFrames = text === '}' || isFrame(text)
      sinceFrame = 0
      return false
    }
    const isOutside =
      indent <= at.line.indent &&
      text !== '' &&
      (inFrames || (HEAD.test(text) && !/:\d+$/.test(at.line.text)))
    return isOutside || ++sinceFrame > MAX_MESSAGE_LINES
  })
  return lines.slice(
    0,
    lines.some(({ text }) => isFrame(text))
      ? lines.findLastIndex(({ text }) => text === '}' || isFrame(text)) + 1
      : 0,
  )
}

function runtimeOf(body: Line[]): string {
  if (body.some(({ text }) => /\.(?:java|kt|scala|groovy):\d+\)/.test(text))) return 'jvm'
  return body.some(({ text }) => text.includes(':line ')) ? 'dotnet' : 'node'
}

/** The first line of the trace that a frame belongs to. */
export function headOfTrace(frame: Cursor): Line | undefined {
  return frame.find(-600, ({ text }) => HEAD.test(text) && !isFrame(text) && !PART_OF_TRACE.test(text))
}
