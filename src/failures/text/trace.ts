/** The extent of an error with `at` frames below it, as JavaScript, the JVM and .NET print one. */
import { isFrame } from './frames.js'
import type { Line, LineCursor } from './lines.js'

/** The type of an error, at the end of a line or before its message. `500 Internal Server Error` names none. */
export const TRACE_HEAD =
  /(?<![\w.$]|Internal Server )[\w.$]*(?:Error|Exception)(?: \[\w+\]| \(\w+\))?(?::|$)/
const PART_OF_TRACE = /^(?:Caused(?: by|:)|Also: |Suppressed:|\[cause\]|--->|--- End of|\}$)/
const MAX_MESSAGE_LINES = 12

/** The rest of a message, its frames and its causes; nothing if no frame follows. */
export function traceBelow(at: LineCursor): Line[] {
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
      (inFrames || (TRACE_HEAD.test(text) && !/:\d+$/.test(at.line.text)))
    return isOutside || ++sinceFrame > MAX_MESSAGE_LINES
  })
  if (!lines.some(({ text }) => isFrame(text))) return []
  return lines.slice(0, lines.findLastIndex(({ text }) => text === '}' || isFrame(text)) + 1)
}
