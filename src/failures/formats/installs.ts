/** Package managers other than npm, when they cannot resolve, verify or build a dependency. */
import { ERROR_LABEL } from '../../lines/vocabulary/errors.js'
import { anyOf } from '../../log/regex.js'
import type { Finding, Format } from '../format.js'
import { isFrame } from '../text/frames.js'
import { placeAt } from '../text/places.js'
import { inSequence } from '../text/spellings.js'

import { joinLines } from '../text/wording.js'

/** Bundler wraps a long reason onto a second line. */
export const bundler: Format = {
  name: 'bundler',
  keywords: ['Your Ruby version', 'Your bundle only', 'Could not find gem'],
  trigger: /^(?:Your Ruby version is|Your bundle only supports|Could not find gem) /,
  read({ input }, at) {
    const wrapped = at.after(1, ({ text }) => !/[a-z]$/.test(input) || !/^[a-z]/.test(text))
    return { findings: [{ message: joinLines([at.line, ...wrapped]), guess: 'tool-message' }] }
  },
}

const PIP_ERROR = anyOf(
  /Could not (?:find a version|install packages|open requirements)|Cannot install /,
  /Invalid requirement|Failed (?:building|to build)|Package '\S+' requires|THESE PACKAGES DO NOT/,
)

export const pip: Format = {
  name: 'pip',
  keywords: ['ERROR: '],
  trigger: inSequence(/^ERROR: /, PIP_ERROR),
  read({ input }, at) {
    const said = input.slice('ERROR: '.length)
    const next = at.after(1, ({ text }) => !text.startsWith('ERROR: No matching'))
    const [, line, file] =
      /\((?:from )?line (\d+) of (\S+)\)/.exec(`${said} ${joinLines(at.indented(3))}`) ?? []
    const message = `${said.replace(/ \(from versions: .*/, '')}${next[0] ? `. ${next[0].text.slice('ERROR: '.length)}` : ''}`
    const places = file === undefined ? [] : [placeAt(file, line)]
    return {
      findings: [{ message, places, guess: 'tool-message', evidence: [at.line, ...next] }],
      through: next[0],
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
    const output = at
      .before(30, ({ text }) => text.startsWith('╰─>') || isFrame(text))
      .filter(({ text }) => text !== '')
    // Advice may follow the error.
    const reason = output.find(({ text }) => ERROR_LABEL.test(text)) ?? output[0]
    const findings: Finding[] = [{ message: input, confidence: 'wrapper' }]
    if (reason) findings.push({ message: reason.text, guess: 'tool-message', evidence: [reason] })
    return { findings }
  },
}

/** uv draws its chain of causes as a tree, and wraps their lines. The last branch is the root cause. */
export const uvCauses: Format = {
  name: 'uv-causes',
  tool: 'uv',
  keywords: ['╰─▶ '],
  trigger: /^╰─▶ (?<cause>.+)/,
  read({ groups: { cause = '' } = {} }, at) {
    const head = at.find(-10, ({ text }) => text.startsWith('× '))
    if (!head) return undefined
    const below = at.indented(300)
    const wrapped = at.after(8, ({ text, indent }) => text === '' || indent <= at.line.indent)
    // A failed build is followed by its output, which ends with the reason.
    const reason = below.slice(wrapped.length).findLast(({ text }) => /^(?:error|\w+Error): /.test(text))
    const message = `${head.text.slice(2).replace(/:$/, '')}: ${reason?.text ?? `${cause} ${joinLines(wrapped)}`}`
    return {
      findings: [
        { message, evidence: [reason ?? at.line, head, at.line, ...wrapped], guess: 'tool-message' },
      ],
    }
  },
}

/** conda and mamba draw a tree, whose outer branches are the packages that were asked for. */
export const condaSolver: Format = {
  name: 'conda-solver',
  tool: 'conda',
  keywords: ['The following package'],
  trigger: /^The following packages? (?:are incompatible|could not be installed)$/,
  read({ input }, at) {
    const tree = at.after(100, ({ text }) => !/^[├└│]/.test(text))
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
