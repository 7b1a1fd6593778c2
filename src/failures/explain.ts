import { entryOf, type Entry } from './collecting/entry.js'
import { bestHints } from './collecting/hints.js'
import type { Job } from './collecting/job.js'
import type { Step } from './collecting/step.js'
import type { Verdict } from './findings.js'
import { REPOSITORY } from './locating/locator.js'
import { baseName } from './locating/paths.js'
import type { Line } from './reading/cursor.js'
import { LIST_ITEM } from './reading/loose.js'
import { joined, soundsBad } from './reading/wording.js'

const EXIT_CODES = new Map([
  [124, 'Timed out'],
  [126, 'Command not executable'],
  [127, 'Command not found'],
  [130, 'Interrupted by SIGINT'],
  [132, 'Illegal instruction'],
  [134, 'Aborted by SIGABRT'],
  [135, 'Bus error'],
  [136, 'Floating point exception'],
  [137, 'Killed by SIGKILL, most likely out of memory'],
  [139, 'Segmentation fault'],
  [141, 'Broken pipe'],
  [143, 'Terminated by SIGTERM'],
  [0xc0000005, 'Access violation (segmentation fault)'],
  [0xc00000fd, 'Stack overflow'],
])

export interface Explanation {
  step: Step
  entries: Entry[]
}

type IsTracked = (entry: Entry) => boolean

/** Chooses, for each step that failed, the entries that say why. */
export function explain(job: Job, verdict: Verdict, isTracked: IsTracked): Explanation[] {
  const { outcome } = verdict
  if (outcome === 'success') return []
  const steps = stepsInQuestion(job, verdict)
  const explained = steps.map((step) => {
    if (outcome === 'cancelled') return { step, entries: reported(step, false) }
    const exitCode = step.exitCode ?? verdict.exitCode
    const hasFailed = outcome !== 'unknown' || job.failed.includes(step) || step.wrappers.length > 0
    if (!hasFailed) return { step, entries: judged(step, isTracked) }
    const stopped =
      step.stopped?.text ?? (outcome === 'timed-out' && step === steps.at(-1) ? 'Timed out' : undefined)
    if (stopped !== undefined && !step.isReported) {
      return { step, entries: [inWords(step, stopped.replace(/\.$/, '')), ...reported(step, false)] }
    }
    return { step, entries: causes(step, exitCode, isTracked) }
  })
  // A later step that fails with nothing to say is a consequence, such as an upload with no files.
  return explained.filter(
    ({ step, entries }, index) => index === 0 || step.certain.size > 0 || entries[0]?.rank !== 'wrapper',
  )
}

function stepsInQuestion({ failed, open, suspect, step }: Job, { outcome }: Verdict): Step[] {
  const isTelling = open !== undefined && open.certain.size + open.listed.size > 0
  if (failed.length > 0) return isTelling ? [...failed, open] : failed
  if (outcome === 'unknown') return open ? [open] : []
  return [(isTelling || (outcome === 'timed-out' && open) ? open : (suspect ?? open)) ?? step]
}

/** What tools reported as failures in so many words. */
function reported(step: Step, withDying = true): Entry[] {
  const certain = step.certain.all()
  const tools = new Set(certain.map(({ tool }) => tool))
  const places = new Set(
    certain.flatMap(({ places }) => places.map(({ path, line }) => `${baseName(path)}:${line}`)),
  )
  const listed = step.listed.all().filter(({ tool, places: [place] }) => {
    if (place === undefined) return certain.length === 0 || tool === 'coverage'
    return !tools.has(tool) && !places.has(`${baseName(place.path)}:${place.line}`)
  })
  const dying = withDying && !step.isReported ? step.dying : undefined
  // A tool that has reported its errors may end by throwing from its own code.
  const isGivingUp = certain.length > 0 && dying?.rank === 'trace' && dying.places.length === 0
  return [...certain, ...(dying && !isGivingUp ? [dying] : []), ...listed]
}

function causes(step: Step, exitCode: number | null, isTracked: IsTracked): Entry[] {
  const found = reported(step)
  if (found.length > 0) return found
  const hints = bestHints(step, isTracked)
  const meaning = exitCode === null ? undefined : EXIT_CODES.get(exitCode >>> 0)
  // A program that is killed says nothing, so what it printed before is not the cause.
  const wasKilled = meaning !== undefined && exitCode !== 126 && exitCode !== 127
  if (hints.length > 0 && (!wasKilled || hints[0]?.rank === 'crash')) return hints
  if (meaning !== undefined) return [inWords(step, `${meaning} (exit code ${exitCode})`)]
  return step.wrappers[0]
    ? [step.wrappers[0]]
    : [inWords(step, exitCode === null ? 'Failed' : `Exit code ${exitCode}`)]
}

/** With no exit status, a hint counts only if it is plainly an error and the log ends with it. */
function judged(step: Step, isTracked: IsTracked): Entry[] {
  const found = reported(
    step,
    step.dying !== undefined && step.dying.span.to >= (step.lastWords[0]?.number ?? 0),
  )
  if (found.length > 0) return found
  const hints = bestHints(step, isTracked)
  const last = hints.at(-1)
  const distance = (step.lastWords[0]?.number ?? 0) - (last?.span.to ?? 0)
  if (last?.rank === 'block' || last?.rank === 'crash') return distance <= 20 ? hints : []
  const isSummedUp = step.hints.some(
    ({ rank, span }) => rank === 'summary' && (step.lastWords[0]?.number ?? 0) - span.to <= 2,
  )
  if (isSummedUp) return hints
  const isError =
    last?.rank === 'error' || (last?.rank === 'located' && soundsBad(last.evidence[0]?.text ?? ''))
  return isError && distance <= 2 ? hints : []
}

/** The last item of a list means little without the heading. */
function closingList(lastWords: Line[]): string | undefined {
  const heading = lastWords.findIndex(({ text }) => !LIST_ITEM.test(text))
  return heading > 0 ? joined(lastWords.slice(0, heading + 1).reverse()) : undefined
}

function inWords(step: Step, words: string): Entry {
  const last = step.lastWords.find(({ text }) => /[^\s)\]},;^~]/.test(text))
  const message = last
    ? `${words}. Last output: ${closingList(step.lastWords) ?? last.text}`
    : `${words}, with no output`
  const line = last ?? { number: 0, text: '', indent: 0 }
  const origin = { tool: 'exit status', line, through: line.number, scope: REPOSITORY }
  const entry = entryOf({ message, rank: 'wrapper', telling: step.lastWords }, origin)
  return last ? entry : { ...entry, blocks: [], evidence: [] }
}
