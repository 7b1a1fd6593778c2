/** Errors with `at` frames below them. */
import { DEBUG_OUTPUT, WARNING } from '../../lines/vocabulary/tolerated.js'
import type { FallbackFormat, Finding, Format, Reading } from '../format.js'
import { readError } from '../text/error-block.js'
import { isOwn } from '../text/frames.js'
import type { Line, LineCursor } from '../text/lines.js'
import { placesFromContext } from '../text/nearby-places.js'
import { ifTracked, placesIn } from '../text/places.js'
import { spellings } from '../text/spellings.js'
import { TRACE_HEAD, traceBelow } from '../text/trace.js'

/** A stack trace that the runtime says was not caught. */
export const uncaughtTrace: Format = {
  name: 'uncaught-trace',
  ...spellings(
    [/^Exception in thread "main" /, 'Exception in thread "main"'], // the JVM
    [/^Unhandled [eE]xception[.:] /, 'Unhandled exception'], // .NET
    [/^Exception during run: /, 'Exception during run'], // mocha
    [/^error: Uncaught(?: \(in promise\))? /, 'error: Uncaught'], // Deno
  ),
  read: ([lead], at) => readTrace(at, lead.length, undefined),
}

/** Any other stack trace. Passing runs log thousands, so these are looked for only where a program failed. */
export const anyTrace: FallbackFormat = {
  name: 'any-trace',
  trigger: TRACE_HEAD,
  read({ input, index }, at) {
    // pip's `ERROR: Exception:` only announces a traceback, which Python's format reads.
    if (at.next.startsWith('Traceback (')) return undefined
    const lead = input.slice(0, index)
    return readTrace(at, index, WARNING.test(lead) || DEBUG_OUTPUT.test(lead) ? 'mention' : 'trace')
  },
}

function readTrace(at: LineCursor, start: number, guess: Finding['guess']): Reading | undefined {
  const body = traceBelow(at)
  if (body.length === 0) return undefined
  const head = { ...at.line, text: at.line.text.slice(start) }
  // Node quotes the faulty source above a syntax error: its place, the line, a caret.
  const above = head.text.startsWith('SyntaxError') ? at.before(4).reverse() : []
  const quoted = /^\^+$/.test(above[2]?.text ?? '') ? above : []
  const error = readError([...quoted, head, ...body])
  // When Babel or Sass throws, the frames are the compiler's, and only the message names the faulty file.
  const places = [
    ...error.places,
    ...ifTracked(...placesIn(error.message)),
    ...(error.places.some(isOwn) ? [] : placesFromContext(at)),
  ]
  return { findings: [{ ...error, places, guess, tool: runtimeOf(body) }], through: body.at(-1) }
}

function runtimeOf(body: Line[]): string {
  if (body.some(({ text }) => /\.(?:java|kt|scala|groovy):\d+\)/.test(text))) return 'jvm'
  return body.some(({ text }) => text.includes(':line ')) ? 'dotnet' : 'node'
}
