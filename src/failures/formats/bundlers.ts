/** Build errors of JavaScript bundlers and frameworks. */
import type { Finding, Format } from '../format.js'
import { readError, splitType } from '../text/error-block.js'
import { framesIn } from '../text/frames.js'
import { filled, partsIn, withoutMargin } from '../text/lines.js'
import { filesIn, leadingPlace, loneFile, placeAt, placesIn } from '../text/places.js'
import { partsOf } from '../text/spellings.js'

export const esbuild: Format = {
  name: 'esbuild',
  keywords: ['✘ [ERROR]', 'X [ERROR]'],
  trigger: /^[✘X] \[ERROR\] (.+)/,
  read([, message = ''], at) {
    const body = at.indented(30)
    const named = body.slice(0, 3).flatMap(({ text }) => leadingPlace(text)?.place ?? [])
    // An error that a plugin or a script threw names no place, but has frames.
    const places = [...named, ...framesIn(body)]
    // Tools built on esbuild borrow its style, and give their reason below the heading.
    const words = places.length > 0 ? message : `${message} ${filled(body)[0]?.text ?? ''}`
    const evidence = [at.line, ...body.slice(0, 5)]
    return { findings: [{ message: words, places, evidence }], through: body.at(-1) }
  },
}

export const vite: Format = {
  name: 'vite',
  keywords: ['error during build', '[!] '],
  trigger: /^error during build:$|^\[!\] (?:\(plugin [^)]+\) )?(\w*Error: .+)/,
  read([, rollup], at) {
    const below = at.after(100, /^at /)
    const body = rollup === undefined ? below : [{ ...at.line, text: rollup }, ...below]
    // Errors with a place (`╭─[a.js:3:1]`, `a.js:3:1: ERROR:`) are left to the formats that read those lines.
    if (body.some(({ text }) => /^╭─\[|:\d+: ERROR: /.test(text))) return {}
    const error = readError(body)
    const [, file, line, message] = /^([^\s(]+) \((\d+):\d+\): (.+)/.exec(error.message) ?? []
    const top = [...body.slice(0, 4), ...at.matching(-1, /^failed to load config/)]
    const named = top.flatMap(({ text }) => [...placesIn(text), ...filesIn(text).reverse()])
    const labelled = loneFile(partsIn(body, /^file: (?<path>\S+?)(?::undefined:NaN)?$/).path ?? '')
    // Places with a line number come first.
    const places = [placeAt(file, line), ...labelled, ...named].sort((a, b) => +!a.line - +!b.line)
    return { findings: [{ ...error, message: message ?? error.message, places }], through: below.at(-1) }
  },
}

export const webpack: Format = {
  name: 'webpack',
  keywords: ['ERROR in ', 'ERROR[ERR_'],
  trigger: /^ERROR(?:\[\w+\])? in (?<module>\S.*?)(?<position> \d+:[\d:-]+|:\d+:\d+|\(\d+,\d+\))?$/,
  read({ groups: { module = '', position = '' } = {} }, at) {
    // ts-loader's own heading, within a report that has been read. It looks like a task's prefix.
    if (at.line.whole.includes('[tsl] ERROR')) return {}
    const body = at.after(200, /^(?:ERROR|WARNING)\b|^webpack .*compiled/)
    const heading = /^(?:Module build failed|\[tsl\] ERROR|\S+ \d+:[\d:-]+$)/
    const said = filled(body).filter(({ text }) => !heading.test(text))
    const error = readError(said.slice(0, 40))
    const inLoader = body
      .slice(0, 12)
      .flatMap(({ text }) => placesIn(text.replace(/^(\S+) (\d+:\d+) /, '$1:$2 ')))
    const line = /\d+/.exec(position)?.[0] ?? /\((\d+):\d+\)$/.exec(error.message)?.[1]
    const own = placeAt(module.replace(/ \(.*/, ''), line)
    const finding: Finding = {
      type: splitType(error.message)?.type ?? error.type,
      message: error.message.replace('not found: Error: ', 'not found: '),
      ...partsOf(error.message, /^(?<type>TS\d+): (?<message>.+)/),
      places: line === undefined ? [...error.places.slice(0, 1), ...inLoader, own] : [own],
      evidence: [at.line, ...error.evidence.slice(0, 5)],
    }
    const end = body.findIndex(({ text }, i) => text === '' && body[i - 1]?.text.startsWith('@ '))
    return { findings: [finding], through: end < 0 ? said.slice(0, 3).at(-1) : body[end] }
  },
}

/** Next.js gives the reason on a crossed line above this one, or as an error below it. */
export const nextPrerender: Format = {
  name: 'next-prerender',
  tool: 'next',
  keywords: ['Error occurred prerendering'],
  trigger: /^Error occurred prerendering page (?<page>"[^"]*")/,
  read({ groups: { page } = {} }, at) {
    const below = at.after(40, /^(?:Error occurred pre|Export enc|Generating static)/)
    const crossed = at.find(-20, /^⨯ /)
    const isBelow = below.slice(0, 3).some(({ text }) => splitType(text))
    const error = readError(isBelow ? below : withoutMargin(crossed ? [crossed] : [], /^⨯ /))
    const reason = error.message.replace(/ Read more: \S+$/, '') || 'failed'
    const message = `Prerendering page ${page}: ${reason}`
    // The frames are those of the built server.
    return { findings: [{ ...error, message, places: [] }], through: isBelow ? below.at(-1) : undefined }
  },
}
