import type { Finding, Parser } from '../parser.js'
import { readError, typed } from '../reading/error-block.js'
import { filesIn, leadingPlace, placeAt, placesIn } from '../reading/places.js'

export const esbuild: Parser = {
  name: 'esbuild',
  keywords: ['✘ [ERROR]', 'X [ERROR]'],
  trigger: /^[✘X] \[ERROR\] (.+)/,
  parse([, message = ''], at) {
    const body = at.indented(30)
    const places = body.slice(0, 3).flatMap(({ text }) => leadingPlace(text)?.place ?? [])
    return { findings: [{ message, places, telling: [at.line, ...body.slice(0, 5)] }], through: body.at(-1) }
  },
}

export const vite: Parser = {
  name: 'vite',
  keywords: ['error during build', '[!] '],
  trigger: /^error during build:$|^\[!\] (?:\(plugin [^)]+\) )?(\w*Error: .+)/,
  parse([, rollup], at) {
    const below = at.after(100, ({ text }) => text.startsWith('at '))
    const body = rollup === undefined ? below : [{ ...at.line, text: rollup }, ...below]
    // Errors that esbuild and rolldown located are left to the parsers of their shapes.
    if (body.some(({ text }) => /^╭─\[|:\d+: ERROR: /.test(text))) return {}
    const error = readError(body)
    const [, file, line, message] = /^([^\s(]+) \((\d+):\d+\): (.+)/.exec(error.message) ?? []
    const config = at.before(1).filter(({ text }) => text.startsWith('failed to load config'))
    const named = [...body.slice(0, 4), ...config].flatMap(({ text }) => [
      ...placesIn(text),
      ...filesIn(text).reverse(),
    ])
    const places = [...(file ? [placeAt(file, line)] : []), ...named.sort((a, b) => +!a.line - +!b.line)]
    return { findings: [{ ...error, message: message ?? error.message, places }], through: below.at(-1) }
  },
}

export const webpack: Parser = {
  name: 'webpack',
  keywords: ['ERROR in ', 'ERROR[ERR_'],
  trigger: /^ERROR(?:\[\w+\])? in (\S.*?)(?: (\d+):[\d:-]+|:(\d+):\d+|\((\d+),\d+\))?$/,
  parse([, module = '', ...numbers], at) {
    // ts-loader's own heading, within a report that has been read. It looks like a task's prefix.
    if (at.line.whole.includes('[tsl] ERROR')) return {}
    const body = at.after(200, ({ text }) => /^(?:ERROR|WARNING)\b|^webpack .*compiled/.test(text))
    const said = body.filter(
      ({ text }) => text !== '' && !/^(?:Module build failed|\[tsl\] ERROR|\S+ \d+:[\d:-]+$)/.test(text),
    )
    const error = readError(said.slice(0, 40))
    const file = module.replace(/ \(.*/, '')
    const inLoader = [
      ...body.slice(0, 12).flatMap(({ text }) => placesIn(text.replace(/^(\S+) (\d+:\d+) /, '$1:$2 '))),
    ]
    const line = numbers.find(Boolean) ?? /\((\d+):\d+\)$/.exec(error.message)?.[1]
    const own = placeAt(file, line)
    const [, code, coded = ''] = /^(TS\d+): (.+)/.exec(error.message) ?? []
    const finding: Finding = {
      ...error,
      ...typed(error.message),
      message: error.message.replace('not found: Error: ', 'not found: '),
      ...(code !== undefined && { type: code, message: coded }),
      places: line === undefined ? [...error.places.slice(0, 1), ...inLoader, own] : [own],
      telling: [at.line, ...error.telling.slice(0, 5)],
    }
    const end = body.findIndex(({ text }, i) => text === '' && body[i - 1]?.text.startsWith('@ '))
    return { findings: [finding], through: end < 0 ? said.slice(0, 3).at(-1) : body[end] }
  },
}
