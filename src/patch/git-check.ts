/** A check by git: one with `--quiet` or `--exit-code`, or whose output feeds a condition, that fails its script. */
import fs from 'node:fs'
import path from 'node:path'
import { changesFolder, type Command } from './commands.js'
import type { Scope } from './working-tree.js'
import { type FailedStep, onDisk, type WantedFiles } from './cause.js'

/** Git's trace has several lines for each run, which are merged here. `value` is that of PWD. */
type Run = Partial<{ sid: string; argv: string[]; code: number; worktree: string; value: string }>

/** With the options named here, it does not check all changes. */
const COMPARES = /^git (?:-[cC] \S+ |--no-pager )*(?:diff|status)\b(?!.* --(?:diff-filter|no-index|check))/
const GIVES_VERDICT = / --(?:quiet|exit-code)\b/
/** A check, and what may follow it: showing the changes, or undoing them. */
const SUBCOMMAND = /^(?:diff(?:-index|-files)?|status|checkout|restore)$/

const isCheck = ({ text, isFatal, isTested }: Command): boolean =>
  COMPARES.test(text) && isFatal && (isTested || GIVES_VERDICT.test(text))
/** What a command has in common with its run, whatever the shell expands: `diff --quiet`. */
const keyOf = (command: string): string => `${command.match(/(?<= )(?:-[\w-]*|diff\b|status\b)/g)?.join(' ')}`

/**
 * The variables that have git record its runs in `file`. Only a script that may hold a check gets them. The user's own
 * values of them win, and the check may then give no patch.
 */
export function gitTraceFor(script: string, file: string): NodeJS.ProcessEnv {
  fs.rmSync(file, { force: true })
  const mayCheck = /\bgit (?:\S+ ){0,5}(?:diff|status)\b/.test(script)
  return mayCheck ? { GIT_TRACE2_EVENT: file, GIT_TRACE2_ENV_VARS: 'PWD' } : {}
}

/** Proof: git's trace shows that a check of the script ran last. Files: those within its paths, and in its diff. */
export async function ofCheck(step: FailedStep): Promise<WantedFiles | undefined> {
  const failed = lastRuns(step.gitTrace).find(({ argv = [], code, worktree = '' }) => {
    const key = keyOf(argv.join(' '))
    const alike = step.own.filter(({ text }) => COMPARES.test(text) && keyOf(text) === key)
    // The trace does not tell these apart, though `git status` may well be repeated to show what it found.
    const hasFailed = GIVES_VERDICT.test(key) ? code === 1 && alike.every(isCheck) : true
    return alike[0] && isCheck(alike[0]) && hasFailed && path.relative(step.tree.root, worktree) === ''
  })
  // Only a POSIX shell keeps PWD up to date, so it is asked only after a `cd`.
  const folder = step.own.some(changesFolder) ? failed?.value : step.tree.checkout.cwd
  if (!failed?.argv || folder === undefined) return undefined
  // The script has undone the changes.
  if ((await step.tree.changedFiles()).length === 0 && step.diffs.length > 0) return ofGitDiff(step)
  const changed = await step.tree.changedFiles(scopeOf(failed.argv, path.resolve(step.tree.root, folder)))
  const printed = step.diffs.filter(({ isFromGit }) => isFromGit).map(({ path }) => path)
  return onDisk(printed.length > 0 ? changed.filter((file) => printed.includes(file)) : changed, changed)
}

/**
 * Proof: git printed a diff, and the first command that can have is a check in a further script. Files: the diff's.
 * So `git diff --quiet` in a Makefile gives no patch, where `git diff --exit-code` does.
 */
export function ofInnerCheck(step: FailedStep): WantedFiles | undefined {
  const first = [...step.own, ...step.inner].find(
    ({ text }) => COMPARES.test(text) && !/^git status/.test(text),
  )
  const checks = step.inner.filter(isCheck)
  const isShownByCheck = checks[0] && first && step.inner.indexOf(first) >= step.inner.indexOf(checks[0])
  return isShownByCheck ? ofGitDiff(step) : undefined
}

function ofGitDiff({ diffs }: FailedStep): WantedFiles | undefined {
  const files = new Map(diffs.filter((it) => it.isFromGit).map(({ path, hunks }) => [path, hunks]))
  return files.size > 0 ? { files, doubtful: [] } : undefined
}

/** Other programs ask git too: `go build` runs `git status --porcelain`, and then `git log`. */
function lastRuns(traceFile: string): Run[] {
  const trace = fs.existsSync(traceFile) ? fs.readFileSync(traceFile, 'utf8') : ''
  const runs = new Map<unknown, Run>()
  for (const line of trace.match(/^\{"event":"(?:start|exit|def_repo|def_param(?=.*"PWD"))".*/gm) ?? []) {
    const event = JSON.parse(line) as Run
    // The `sid` of a git that another one started has a slash.
    if (!event.sid?.includes('/')) runs.set(event.sid, { ...event, ...runs.get(event.sid) })
  }
  const all = [...runs.values()]
  return all.slice(all.findLastIndex(({ argv }) => !argv?.some((word) => SUBCOMMAND.test(word))) + 1)
}

function scopeOf(argv: string[], folder: string): Scope {
  const words = argv.slice(argv.findIndex((word) => SUBCOMMAND.test(word)))
  const isOptionValue = (index: number): boolean => /^(?:-I|--ignore-matching-lines)$/.test(words[index - 1]!)
  const has = (...options: string[]): boolean => options.some((it) => words.includes(it))
  return {
    folder: path.resolve(folder, ...argv.filter((_, index) => argv[index - 1] === '-C')),
    pathspecs: words.filter((word, index) => index > 0 && !/^-|^HEAD$/.test(word) && !isOptionValue(index)),
    state: has('status') ? /./ : has('--cached', '--staged') ? /^\w/ : has('HEAD') ? /\w/ : /^.\w/,
  }
}
