export interface TaskText {
  /** Empty for a line with no prefix; two lines for one with two. */
  task: string
  text: string
  /** The line less only the first of two prefixes. */
  inOuter?: string
}

const LEVEL = /^(?:error|err|fatal|fail(?:ed|ure)?|warn(?:ing)?|info|note|debug|trace|success|ok|pass)$/i
const SCRIPT = '(?:test|build|lint|check|typecheck|compile|e2e)'
const PREFIX = new RegExp(
  '^(?:' +
    [
      /(#\d+) \d+\.\d+/.source, // BuildKit
      /(\d{1,4}):/.source, // ctest --verbose
      /([a-z][\w.-]{0,60}) {1,40}\|/.source, // docker compose
      /(?:➤ YN0000: )?\[([\w@][\w@/:. -]{0,60})\]:?/.source, // concurrently, yarn
      / {1,8}\[(javac|junit|java|exec)\]/.source, // Ant
      /((?:@[\w.-]{1,60}\/)?[a-z/][\w/-]{0,60}[:#][a-z][\w:-]{0,40}):/.source, // turbo
      /((?:[\w@.-]{1,60}(?:\/[\w@.-]{1,60}){1,6}|\.) [a-z][\w:-]{0,40}):/.source, // pnpm
      `([a-z][\\w-]{2,60} ${SCRIPT}(?::[\\w-]{1,30})?):`, // pnpm, in a top-level folder
      /(@[\w.-]{1,60}\/[\w.-]{1,60}):/.source, // nx, lerna
    ].join('|') +
    ')(?: |$)',
)
/** Prefixes that name no task: gulp's clock, the number of an MSBuild node, pytest's own crash. */
const STAMP = /^(?:\[\d\d:\d\d:\d\d(?:\.\d+)?\] | {0,6}\d{1,3}>(?=[/\w])|INTERNALERROR> )/

/** Takes off what a task runner put before a line. `packages` are names that a bare `name: ` may be. */
export function splitPrefix(line: string, packages: ReadonlySet<string>): TaskText {
  const outer = splitOnce(line.replace(STAMP, ''), packages)
  if (outer.task === '' || outer.task.startsWith('go ')) return outer
  // One task runner inside another, or inside a container.
  const inner = splitOnce(outer.text, packages)
  return inner.task === ''
    ? outer
    : { task: `${outer.task}\n${inner.task}`, text: inner.text, inOuter: outer.text }
}

function splitOnce(text: string, packages: ReadonlySet<string>): TaskText {
  if (text.startsWith('{"') && text.includes('"Action":"')) return goEvent(text) ?? { task: '', text }
  const match = PREFIX.exec(text)
  if (match) {
    const task = match.slice(1).join('')
    const lastWord = task.slice(Math.max(task.lastIndexOf(':'), task.lastIndexOf(' ')) + 1)
    // A linter's own numbering, as in `[1] api.yaml:8:11 at #/paths`, names no task.
    const rest = text.slice(match[0].length)
    if (!LEVEL.test(lastWord) && !/:\d/.test(task) && !/^\S+ at #\//.test(rest)) return { task, text: rest }
  }
  const colon = packages.size > 0 ? text.indexOf(':') : -1
  if (colon > 0 && (text[colon + 1] ?? ' ') === ' ' && packages.has(text.slice(0, colon))) {
    return { task: text.slice(0, colon), text: text.slice(colon + 2) }
  }
  return { task: '', text }
}

/** `go test -json` wraps each line of each package's output in an event. */
function goEvent(line: string): TaskText | undefined {
  try {
    const { Package, ImportPath, Output } = JSON.parse(line) as Record<string, unknown>
    const task = Package ?? ImportPath
    if (typeof Output !== 'string' || typeof task !== 'string') return { task: 'go', text: '' }
    return { task: `go ${task}`, text: Output.replaceAll('\n', ' ') }
  } catch {
    return undefined
  }
}
