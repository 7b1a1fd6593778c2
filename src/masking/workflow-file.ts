/** The workflow file shows which parts of a step's inputs and variables were filled in, and from where. */
import fs from 'node:fs'
import path from 'node:path'
import { fillingsOf } from './gaps.js'

/** A value as the workflow file has it, with its `${{ }}`, under the name of the variable that it becomes. */
export type Templates = Map<string, string[]>

export interface Filled {
  text: string
  /** The expression that gave it. */
  source: string
  /** It came from `secrets.*`. */
  isSecret: boolean
}

interface Scope {
  env?: object
  with?: Record<string, unknown>
  container?: Scope
  steps?: Scope[]
  jobs?: Record<string, Scope | undefined>
}

const MODES = ['run', 'log-file', 'run-id']
const EXPRESSION = /\$\{\{([^]*?)\}\}/

/** The `env:` and `with:` values of this job. Empty if the workflow is not checked out. */
export async function readTemplates(env: NodeJS.ProcessEnv, roots: readonly string[]): Promise<Templates> {
  const templates: Templates = new Map()
  const add = (values: object | undefined, variableOf: (key: string) => string): void => {
    for (const [key, value] of Object.entries(values ?? {}))
      templates.set(variableOf(key), [...(templates.get(variableOf(key)) ?? []), String(value)])
  }
  for (const text of workflowTexts(env, roots)) {
    const { parseDocument } = await import('yaml')
    const document = parseDocument(text)
    const workflow = document.errors.length > 0 ? null : (document.toJS() as Scope | null)
    const job = workflow?.jobs?.[env.GITHUB_JOB ?? '']
    for (const scope of job ? [workflow, job, job.container, ...(job.steps ?? [])] : []) {
      add(scope?.env, (name) => name)
      // Another action's `scope` or `name` says nothing of ours.
      if (MODES.some((mode) => scope?.with?.[mode]))
        add(scope?.with, (input) => `INPUT_${input.toUpperCase()}`)
    }
  }
  return templates
}

/** The run's own workflow, and the reusable ones, since the job may be in one that it calls. */
function workflowTexts({ GITHUB_WORKFLOW_REF = '' }: NodeJS.ProcessEnv, roots: readonly string[]): string[] {
  // `owner/repo/.github/workflows/ci.yml@refs/heads/main`
  const own = /^[^/]+\/[^/]+\/(.+?\.ya?ml)@/.exec(GITHUB_WORKFLOW_REF)?.[1] ?? ''
  const ownFile = own && roots.map((root) => path.join(root, own)).find((file) => fs.existsSync(file))
  if (!ownFile) return []
  return fs.readdirSync(path.dirname(ownFile), { withFileTypes: true }).flatMap((entry) => {
    const file = path.join(path.dirname(ownFile), entry.name)
    const text = entry.isFile() ? fs.readFileSync(file, 'utf8') : ''
    return file === ownFile || text.includes('workflow_call') ? text : []
  })
}

/** What the runner filled into the templates to get `value`. Null if none of them gives it. */
export function filledInto(templates: readonly string[], value: string): Filled[] | null {
  const text = normalised(value)
  if (templates.some((template) => normalised(template) === text)) return []
  const fits = templates.flatMap((template) => {
    // Fixed parts and expressions in turn
    const pieces = normalised(template).split(EXPRESSION)
    const fillings = fillingsOf(
      text,
      pieces.filter((_, index) => index % 2 === 0),
    )
    const filled = fillings?.map(({ text, gaps }) => ({
      text,
      source: pieces[2 * gaps[0]! + 1]!,
      isSecret: gaps.some((gap) => givesSecret(pieces[2 * gap + 1]!, text)),
    }))
    return filled ? [filled] : []
  })
  return fits.length > 0 ? fits.flat() : null
}

/** `secrets.KEY != ''` gives only a boolean, and `secrets.KEY || 'none'` may give its own literal. */
function givesSecret(expression: string, value: string): boolean {
  return (
    /\bsecrets\b/i.test(expression) && !/^(?:true|false)$/.test(value) && !expression.includes(`'${value}'`)
  )
}

function normalised(text: string): string {
  return text.replaceAll('\r\n', '\n').trim()
}
