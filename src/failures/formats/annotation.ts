/** GitHub's `::error` command, in a log that no runner has processed. */
import type { Format } from '../format.js'
import { splitType } from '../text/error-block.js'
import { leadingPlace, placeAt } from '../text/places.js'

const unescaped = (text: string): string => text.replace(/%(?:0A|0D|25|3A|2C)/gi, decodeURIComponent)

/** `::error file=…,line=…::message`. Reporters print it besides their usual report, which says more. */
export const annotation: Format = {
  name: 'annotation',
  keywords: ['::error'],
  trigger: /^::error(?: (.*?))?::(.*)/,
  read([, properties = '', data = '']) {
    const property = (key: string): string | undefined => {
      const found = properties.split(',').find((pair) => pair.trim().startsWith(`${key}=`))
      return found === undefined ? undefined : unescaped(found.trim().slice(key.length + 1))
    }
    const said = data.split(/%0A/i).map((text) => unescaped(text).trim())
    const first = said.find((text) => splitType(text)) ?? said.find(Boolean) ?? property('title') ?? ''
    const message = leadingPlace(first)?.rest ?? first
    const [, code, coded] = /^([A-Z]+\d{3,4}):? (.+)/.exec(message) ?? []
    const file = property('file')
    const words = splitType(message) ?? { type: code, message: coded ?? message }
    if (file === undefined) return { findings: [{ ...words, guess: 'tool-message' }] }
    return { findings: [{ ...words, places: [placeAt(file, property('line'))], confidence: 'listed' }] }
  },
}
