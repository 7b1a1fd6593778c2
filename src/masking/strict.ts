/** Strict masking, for a step that cannot ask the runner: whatever may be a secret is taken for one. */
import path from 'node:path'
import { findCheckout } from '../checkout/checkout.js'
import { randomTokensIn } from '../log/redaction/random-tokens.js'
import type { RedactionRule } from '../log/redaction/rule.js'
import { anyOf } from '../log/regex.js'
import { entriesOfEarlierSteps, type Entry } from './earlier-steps.js'
import { doubtfulWords } from './plain-values.js'
import { filledInto, readTemplates, type Templates } from './workflow-file.js'

export const RANDOM_TOKENS: RedactionRule = { spansIn: randomTokensIn }

/** These describe the job and the machine. Not every `GITHUB_*` does: a workflow may add its own. */
const PUBLIC_VARIABLE = anyOf(
  /^GITHUB_(?:ACTION(?:_REF|_REPOSITORY)?|JOB|RUN_ID|RUN_NUMBER|WORKFLOW(?:_REF|_SHA)?|WORKSPACE)$/,
  /^GITHUB_(?:SHA|REF|REF_NAME|BASE_REF|HEAD_REF|(?:API|GRAPHQL|SERVER)_URL)$/,
  /^GITHUB_(?:REPOSITORY|REPOSITORY_OWNER|ACTOR|TRIGGERING_ACTOR)(?:_ID)?$/,
  /^(?:RUNNER_NAME|RUNNER_TRACKING_ID|HOSTNAME|PATH|ImageOS|ImageVersion)$/,
  // A matrix cannot refer to `secrets`.
  /^INPUT_(?:MATRIX|JOB-ID)$/,
)
/** logwich's own outputs quote a log, which is masked already. Masking them again would cost the next step's FAIL lines. */
const OUR_OUTPUTS = /^(?:digest|failures|artifact-\w+|comment-url)$/

/** What the workflow handed to the step and is not plainly public. */
export async function presumedSecrets(env: NodeJS.ProcessEnv): Promise<string[]> {
  const workspace = env.GITHUB_WORKSPACE ?? ''
  const { root = workspace } = findCheckout(
    path.resolve(workspace, env['INPUT_WORKING-DIRECTORY'] ?? ''),
    env,
  )
  const templates = await readTemplates(env, [root, workspace]).catch((): Templates => new Map())
  const variables = Object.entries(env).map(([name, value = '']): Entry => [name, value])
  const outputs = entriesOfEarlierSteps(env, 'set_output').flatMap((entries) =>
    entries.some(([name]) => name === 'digest-file')
      ? entries.filter(([name]) => !OUR_OUTPUTS.test(name))
      : entries,
  )
  const handed = [...variables, ...entriesOfEarlierSteps(env, 'set_env').flat(), ...outputs]
  const publicText = variables
    .flatMap(([name, value]) => (PUBLIC_VARIABLE.test(name) ? value : []))
    .join('\n')

  return handed.flatMap(([name, value]) => {
    const filled = filledInto(templates.get(name) ?? [], value) ?? [
      { text: value, source: name, isSecret: false },
    ]
    return filled.flatMap(({ text, source, isSecret }) =>
      isSecret ? text : doubtfulWords(source, text, publicText, env),
    )
  })
}
