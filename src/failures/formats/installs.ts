/** Package managers other than npm, when they cannot resolve, verify or build a dependency. */
import { ERROR_LABEL } from '../../lines/vocabulary/errors.js'
import { anyOf } from '../../log/regex.js'
import type { Finding, Format } from '../format.js'
import { splitType } from '../text/error-block.js'
import { filled, partsIn, upTo, joinLines } from '../text/lines.js'
import { placeAt } from '../text/places.js'
import { inSequence } from '../text/spellings.js'
import { readTraceback } from '../text/traceback.js'

const PIP_ERROR = anyOf(
  /Could not (?:find a version|install packages|open requirements)|Cannot install /,
  /Invalid requirement|Failed (?:building|to build)|Package '\S+' requires|THESE PACKAGES DO NOT/,
)

export const pip: Format = {
  name: 'pip',
  keywords: ['ERROR: '],
  trigger: inSequence(/^ERROR: /, PIP_ERROR),
  read(_, at) {
    const evidence = [at.line, ...at.matching(1, /^ERROR: No matching/)]
    const said = evidence.map(({ text }) => text.replace(/^ERROR: | \(from versions: .*/g, ''))
    const where = /\((?:from )?line (?<line>\d+) of (?<file>\S+)\)/
    const { file, line } = partsIn([at.line, ...at.indented(3)], where)
    return {
      findings: [
        { message: said.join('. '), places: [placeAt(file, line)], guess: 'tool-message', evidence },
      ],
      through: evidence[1],
    }
  },
}

/** pip quotes the output of a package's build, which ends with the reason it failed. */
export const pipBuild: Format = {
  name: 'pip-build',
  tool: 'pip',
  keywords: ['[end of output]'],
  trigger: /^\[end of output\]$/,
  read({ input }, at) {
    const output = filled(at.before(200, /^╰─>/))
    const end: Finding = { message: input, confidence: 'wrapper' }
    // Advice may follow the error.
    const afterFrames = upTo(output.slice(0, 30), /^File "/)
    const reason = afterFrames.find(({ text }) => ERROR_LABEL.test(text)) ?? output[0]
    if (!reason) return { findings: [end] }
    const isRaised = splitType(reason.text) && output[afterFrames.length]?.text.startsWith('File "')
    const error = isRaised ? readTraceback(output.toReversed()) : { message: reason.text, evidence: [reason] }
    return { findings: [end, { ...error, guess: 'tool-message' }] }
  },
}

/** uv draws its chain of causes as a tree, and wraps their lines. The last branch is the root cause. */
export const uvCauses: Format = {
  name: 'uv-causes',
  tool: 'uv',
  keywords: ['╰─▶ '],
  trigger: /^╰─▶ (?<cause>.+)/,
  read({ groups: { cause = '' } = {} }, at) {
    const head = at.find(-10, /^× /)
    if (!head) return undefined
    const below = at.indented(300)
    const wrapped = at.after(8, ({ text, indent }) => text === '' || indent <= at.line.indent)
    // A failed build is followed by its output, which ends with the reason.
    const reason = below.slice(wrapped.length).findLast(({ text }) => ERROR_LABEL.test(text))
    const message = `${head.text.slice(2).replace(/:$/, '')}: ${reason?.text ?? `${cause} ${joinLines(wrapped)}`}`
    const evidence = [reason ?? at.line, head, at.line, ...wrapped]
    return { findings: [{ message, evidence, guess: 'tool-message' }] }
  },
}

/** conda and mamba draw a tree, whose outer branches are the packages that were asked for. */
export const condaSolver: Format = {
  name: 'conda-solver',
  tool: 'conda',
  keywords: ['The following package'],
  trigger: /^The following packages? (?:are incompatible|could not be installed)$/,
  read({ input }, at) {
    const tree = at.matching(100, /^[├└│]/)
    const asked = tree.filter(({ text, indent }) => indent === at.line.indent && /^[├└]─ /.test(text))
    if (asked.length === 0) return undefined
    const packages = asked.map(({ text }) => text.slice(3).replace(/ is installable.*| =\* \*|;$/g, ''))
    const message = `Could not solve for environment specs. ${input}: ${packages.join('; ')}`
    return {
      findings: [{ message, guess: 'tool-message', evidence: [at.line, ...tree] }],
      through: tree.at(-1),
    }
  },
}
