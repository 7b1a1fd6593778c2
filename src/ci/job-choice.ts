import { InputError } from '../errors.js'
import type { WorkflowJob } from '../github/jobs.js'
import type { Outcome } from '../report/report.js'
import { listSome } from '../report/text.js'

const LISTED_JOBS = 10

/** Narrows a report to some jobs, and remembers what it was asked about. */
export class JobChoice {
  private readonly chosen: WorkflowJob[] = []
  private readonly others: WorkflowJob[] = []
  private readonly patterns: RegExp[]

  constructor(
    globs: readonly string[],
    private readonly jobId: number | undefined,
  ) {
    this.patterns = globs.map(patternOf)
  }

  readonly includes = (job: WorkflowJob): boolean => {
    // `test` also stands for the legs of its matrix, such as `test (20, UTC)`.
    const names = [job.name, job.name.split(' (')[0]!].flatMap((name) => [name, `${job.run.name} / ${name}`])
    const isNamed = this.patterns.some((pattern) => names.some((name) => pattern.test(name)))
    const isChosen = (this.jobId ?? job.id) === job.id && (isNamed || this.patterns.length === 0)
    ;(isChosen ? this.chosen : this.others).push(job)
    return isChosen
  }

  /** How the chosen jobs stand, given that none of them failed. Throws if there is no such job. */
  outcomeWithoutFailure(redact: (text: string) => string): Outcome {
    const states = this.chosen.map(({ state }) => state)
    if (states.length === 0) {
      const names = listSome(this.others, LISTED_JOBS, ({ name }) => redact(name))
      throw new InputError(`\`job\` matches no job. ${names ? `There are: ${names}.` : 'None has started.'}`)
    }
    if (states.includes('unfinished')) return 'unknown'
    return states.includes('cancelled') ? 'cancelled' : 'success'
  }
}

/** Only `*` and `?` are special, because the names of jobs are full of brackets and slashes. */
function patternOf(glob: string): RegExp {
  const escaped = glob.replace(/[\\^$.+()[\]{}|]/g, '\\$&')
  return new RegExp(`^${escaped.replaceAll('?', '.').replace(/\*+/g, '.*')}$`, 'is')
}
