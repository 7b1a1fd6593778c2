import type { Format } from '../format.js'
import { readError } from '../text/error-block.js'
import { frameOf } from '../text/frames.js'
import { withoutMargin } from '../text/lines.js'
import { filesIn, loneFile } from '../text/places.js'

/** An uncaught error: the place it was thrown, that line of source, a caret, the error, Node's version. */
export const nodeCrash: Format = {
  name: 'node-crash',
  tool: 'node',
  keywords: ['Node.js v0'],
  trigger: /^(?:# )?Node\.js v\d+\.\d+\.\d+$/,
  read(_, at) {
    const above = at.before(300, nodeCrash.trigger)
    const lines = withoutMargin(above.reverse(), /^#(?: |$)/)
    const caret = lines.findLastIndex(({ text }, i) => /^\^*$/.test(text) && isOrigin(lines[i - 2]?.text))
    const origin = lines[caret - 2]
    if (!origin) return undefined
    // esbuild's errors are diagnostics, and have been read as such.
    if (lines.slice(caret).some(({ text }) => /:\d+: ERROR: /.test(text))) return {}
    const error = readError(lines.slice(caret + 1))
    const thrownAt = frameOf(origin.text)
    const place = thrownAt ? [thrownAt] : []
    const importer = filesIn(/ imported from (.+)/.exec(error.message)?.[1] ?? '')
    // node:test runs each file in a process of its own, and names it after the crash.
    const testFile = loneFile(/^# Subtest: (.+)/.exec(at.next)?.[1] ?? '')
    // A syntax error's frames show who loaded the file, not where the fault is.
    const isInSource =
      error.type === 'SyntaxError' &&
      !error.places.some(({ path, line }) => path === thrownAt?.path && line === thrownAt.line)
    const frames = isInSource ? [...place, ...error.places] : [...error.places, ...place]
    const places = [...frames, ...importer, ...testFile]
    const evidence = [...error.evidence.slice(0, 2), ...lines.slice(caret - 2, caret), ...error.evidence]
    return { findings: [{ ...error, places, evidence }] }
  },
}

function isOrigin(text = ''): boolean {
  return /^(?!at )[^\s].*[^\d:]\d*:\d+$/.test(text.slice(-300)) && !/:\d+:\d+$/.test(text)
}
