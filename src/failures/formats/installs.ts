/** Package managers other than npm, when they cannot resolve, verify or build a dependency. */
import { ERROR_LABEL } from '../../lines/vocabulary/errors.js'
import { anyOf } from '../../log/regex.js'
import type { Finding, Format } from '../format.js'
import { isFrame } from '../text/frames.js'
import { placeAt } from '../text/places.js'
import { inSequence, partsOf, triggerFor } from '../text/spellings.js'
import { joinLines } from '../text/wording.js'

/** Lines that are the whole reason, and that advice follows. The key is the tool. */
const REFUSALS: Record<string, RegExp> = {
  composer: /^- (?<message>Required (?:\(in require-dev\) )?package ".+ the lock file.*)/,
  poetry: /^(?<message>pyproject\.toml changed significantly.*|.*, version solving failed\.)$/,
  yarn: /^(?:error|➤ YN0028: (?:│ )?) ?(?<message>(?:Your|The) lockfile (?:needs|would have).*)/,
  bundler: /^(?<message>(?:Your Ruby version is|Your bundle only supports|Could not find gem) .*)/,
  go: /^(?<message>verifying \S+ checksum mismatch|go: .*(?:requires go >=|updates to go\.mod).*)/,
}

export const refusals: Format = {
  name: 'refusals',
  keywords: [
    ...[
      'the lock file',
      'changed significantly',
      'version solving failed',
      'lockfile needs',
      'lockfile would',
    ],
    ...['Your Ruby version', 'Your bundle only', 'Could not find gem', 'checksum mismatch', 'requires go >='],
    'updates to go.mod',
  ],
  trigger: triggerFor(Object.values(REFUSALS)),
  read({ input }, at) {
    const [tool, spelling] = Object.entries(REFUSALS).find(([, it]) => it.test(input))!
    const wrapped =
      tool === 'bundler' ? at.after(1, ({ text }) => !/[a-z]$/.test(input) || !/^[a-z]/.test(text)) : []
    const message = `${partsOf(input, spelling)?.message ?? input} ${joinLines(wrapped)}`
    return { findings: [{ tool, message, guess: 'tool-message' }] }
  },
}

/** Composer lists each step from a requirement to the one that cannot be met. */
export const composerProblem: Format = {
  name: 'composer-problem',
  tool: 'composer',
  keywords: ['  Problem 0'],
  trigger: /^Problem \d+$/,
  read(_, at) {
    const steps = at.after(100, ({ text, indent }) => !text.startsWith('- ') || indent <= at.line.indent)
    const said = steps.find(({ text }) => /does not|conflict|could not|missing|but /.test(text)) ?? steps[0]
    if (!said) return undefined
    return { findings: [{ message: said.text.slice(2), evidence: [said, ...steps] }], through: steps.at(-1) }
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
    return { findings: [{ message, places, guess: 'tool-message', evidence: [at.line, ...next] }], through: next[0] }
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
      findings: [{ message, evidence: [reason ?? at.line, head, at.line, ...wrapped], guess: 'tool-message' }],
    }
  },
}

/** Cargo names the package first, and what it could not satisfy in the next paragraph. */
export const cargoResolver: Format = {
  name: 'cargo-resolver',
  tool: 'cargo',
  keywords: ['failed to select a version'],
  trigger: /^error: (?<head>failed to select a version for `[^`]+`)\.$/,
  read({ groups: { head = '' } = {} }, at) {
    const gap = at.find(30, ({ text }) => text === '')
    const [reason] = gap ? at.at(gap).after(1) : []
    if (!reason) return undefined
    const message = `${head}: ${reason.text}`
    return { findings: [{ message, guess: 'tool-message', evidence: [at.line, reason] }], through: reason }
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
    return { findings: [{ message, guess: 'tool-message', evidence: [at.line, ...tree] }], through: tree.at(-1) }
  },
}
