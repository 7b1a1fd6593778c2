import type { Scope } from '../locating/locator.js'
import { RECAP, type Parsed } from '../parser.js'

const MAX_TASKS = 500
const MAX_DEPTH = 20

/** What the output of one task has said so far about how to read the rest. */
export class Task {
  section = ''
  /** Parsers have read up to here. */
  through = 0
  /** Where the test run that has not yet given its totals began. */
  testsFrom: number | undefined
  private entered: string[] = []
  private runsIn: string | undefined
  private packageName: string | undefined
  private current: Scope | undefined

  constructor(
    private readonly prefix: string,
    private readonly nextId: () => number,
  ) {}

  get scope(): Scope {
    if (this.current) return this.current
    // pnpm's prefix is a folder and a script; the others start with the package's name.
    const [name = '', script] = this.prefix.slice(this.prefix.indexOf('\n') + 1).split(' ')
    const isFolder = script !== undefined && name !== 'go'
    const named = /^[#\d]|^go$|^$/.test(name) ? undefined : name.replace(/[:#].*|[-_]\d+$/, '')
    return (this.current = {
      id: this.nextId(),
      folders: [this.runsIn, ...this.entered, isFolder ? name : undefined].flatMap((it) => it ?? []),
      packageName: this.packageName ?? named,
      isTask: named !== undefined,
    })
  }

  note({ section, enter, leave, runsIn, packageName, ranIn, importPath }: Parsed): void {
    this.section = section ?? this.section
    if (ranIn !== undefined) this.current?.folders.unshift(ranIn)
    if (importPath !== undefined && this.current) this.current.importPath = importPath
    if ((enter ?? leave ?? runsIn ?? packageName ?? ranIn ?? importPath) === undefined) return
    if (enter !== undefined) this.entered = [enter, ...this.entered.slice(0, MAX_DEPTH)]
    if (leave) this.entered = this.entered.slice(1)
    if (runsIn === undefined || packageName !== undefined) this.packageName = packageName
    this.runsIn = runsIn
    this.current = undefined
  }
}

export class Tasks {
  /** Whether any task's output is within a section. */
  inSection = false
  private readonly byPrefix = new Map<string, Task>()
  private scopes = 0

  noteSection(): void {
    this.inSection = [...this.byPrefix.values()].some(({ section }) => section !== '' && section !== RECAP)
  }

  of(prefix: string): Task {
    let task = this.byPrefix.get(prefix)
    if (task) return task
    if (this.byPrefix.size >= MAX_TASKS) {
      for (const known of this.byPrefix.keys()) if (known !== '') this.byPrefix.delete(known)
    }
    task = new Task(prefix, () => this.scopes++)
    this.byPrefix.set(prefix, task)
    return task
  }
}
