/** Bazel and Nix, which run other tools. What those print is read by their own formats. */
import type { Format } from '../format.js'
import { placeAt } from '../text/places.js'
import { joinLines } from '../text/wording.js'

/** It looks like a compiler's error in a BUILD file, but only announces the output of an action that failed. */
export const bazelAction: Format = {
  name: 'bazel-action',
  tool: 'bazel',
  keywords: [' failed: (', ' failed: error executing'],
  trigger: /^ERROR: (?<file>\S+):(?<line>\d+):\d+: (?<message>.{1,500}? failed: \([^()]{1,40}\))/,
  read: ({ groups: { file, line, message = '' } = {} }) => ({
    findings: [{ message, places: [placeAt(file, line)], guess: 'summary' }],
  }),
}

export const nixHash: Format = {
  name: 'nix-hash',
  tool: 'nix',
  keywords: ['hash mismatch in '],
  trigger: /^error: (?<what>hash mismatch in [\w -]+) '(?:\/nix\/store\/\w+-)?(?<name>[^']+)':$/,
  read({ groups: { what, name } = {} }, at) {
    const hashes = at.after(3, ({ indent }) => indent <= at.line.indent)
    const message = `${what} ${name}: ${joinLines(hashes)}`
    return { findings: [{ message, evidence: [at.line, ...hashes] }], through: hashes.at(-1) }
  },
}
