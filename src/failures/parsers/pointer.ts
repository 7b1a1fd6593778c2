import type { Parser, Rank } from '../parser.js'
import { placeAt } from '../reading/places.js'

const POINTER = /^(?:--> |[╭┌,][─-]+(?:\[ ?|▸ | ))(\S.*?):(\d+)(?::\d+)?:?(?: ?\][─-]*)?$/
const ERROR =
  /^(?:(?:\w*[eE]rror|ERROR)(?:\[([^\]]+)\])?:|[×x✖]|\[([A-Z_]+)\](?: Error:)?|([A-Z]{1,5}\d{3,4}|[a-z]+(?:-[a-z]+)+:|unformatted:)(?: \[\*\])?) (.+)/
const WARNING = /^(?:[wW]arning(?:\[([^\]]+)\])?:|[⚠!])()() (.+)/

/** A message with an arrow to its location below it: rustc, clippy, ruff, oxlint, rolldown and others. */
function pointer(keywords: string[], head: RegExp, rank: Rank): Parser {
  return {
    name: 'rustc',
    keywords,
    trigger: POINTER,
    parse([, file = '', line], at) {
      const isHead = (text: string): boolean => ERROR.test(text) || WARNING.test(text)
      const above = at.find(-4, ({ text }) => isHead(text) || /^(?:note|help|info)\b|^\d* *[|│]/.test(text))
      const match = head.exec(above?.text ?? '')
      if (!above || !match) return undefined
      const snippet = at.after(12, ({ text }) => !/^(?:\d* *[|│·:]|\.\.\.)/.test(text))
      const [, ...parts] = match
      const message = parts.pop() ?? ''
      // A short headline gives only the kind of error, and leaves the rest to the caret's label.
      const worthSaying = message.split(' ').length <= 2 ? /\^ (\w.*)/ : /\^ (expected .*, found .*)/
      const label = snippet.map(({ text }) => worthSaying.exec(text)?.[1]).find(Boolean)
      const finding = {
        type: parts.find(Boolean)?.replace(/:$/, ''),
        message: label === undefined ? message : `${message}: ${label}`,
        places: [placeAt(file, line)],
        telling: [above, at.line, ...snippet.filter(({ text }) => text.length > 1)],
        tool: file.endsWith('.rs') ? 'rustc' : /\.(?:pyi?|ipynb)$/.test(file) ? 'ruff' : 'diagnostic',
        rank,
      }
      return { findings: [finding], through: snippet.at(-1) }
    },
  }
}

export const pointedError = pointer([' --> ', '╭─', '┌─', ',-['], ERROR, 'certain')
export const pointedWarning = pointer([], WARNING, 'warning')
