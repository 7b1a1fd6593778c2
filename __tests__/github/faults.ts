import { expect } from '@jest/globals'
import { newGitHub, RED } from './scenario.js'

export const CREATE = /^POST .*comments$/
export const twirp = (status, msg) => ({ status, body: { code: 'internal', msg } })

export function expectOnlyAWarning({ code, summary, outputs, warnings }, warning) {
  expect(warnings).toEqual([expect.stringMatching(warning)])
  expect(code).toBe(3)
  expect(summary).toContain('expected a semicolon')
  expect(outputs.failures).toContain('expected a semicolon')
}

const inputs = { artifact: 'always' }

export async function expectOnlyTheArtifactLost(step, request, reply, warning) {
  const github = await newGitHub()
  github.fail(request, reply)
  const result = await step(github, RED, { inputs })
  expectOnlyAWarning(result, warning)
  expect(github.comments[0].body + result.summary).not.toContain('/artifacts/')
  expect(result.outputs['artifact-url'] ?? '').toBe('')
}

export async function expectOnlyTheCommentLost(step, request, reply, warning, tries) {
  const github = await newGitHub()
  github.fail(request, reply)
  expectOnlyAWarning(await step(github, RED, { inputs }), warning)
  expect(github.requested(request)).toHaveLength(tries)
  expect(github.comments).toEqual([])
  expect(github.artifacts).toHaveLength(1)
}
