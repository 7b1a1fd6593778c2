/** Answers "it passed yesterday": the versions that differ between a log and its baseline. */
import type { Failure, VersionChange } from '../report/report.js'
import type { StepEnding } from './step-endings.js'
import { plainName, type Versioned } from './versions.js'

const MAX_CHANGES = 10
const FAILURES_READ = 20
/** A frame in `site-packages/numpy/core.py` counts as naming numpy. */
const INSTALLED_PACKAGE = /(?:site-packages|node_modules|gems)[\\/](?<name>(?:@[\w.-]+\/)?[\w.-]+)[\\/.]/g

type Versions = ReadonlyMap<string, Versioned>

/** Those named in a failure come first, then by kind, then the largest jumps: 1.0 to 2.0 before 1.0 to 1.1. */
export function findDrift(
  baseline: Versions,
  current: Versions,
  failures: readonly Failure[],
  endings: readonly StepEnding[],
): VersionChange[] {
  const named = namesIn(failures, endings)
  const changes = [...current].flatMap(([key, { name, kind, versions }]) => {
    const isNamed = [name, name.slice(name.lastIndexOf('/') + 1)].some((it) => named.has(plainName(it)))
    const changed = pairs(baseline.get(key)?.versions ?? new Set(), versions)
    return changed.map(([before, after]) => ({ name, before, after, kind, isNamed }))
  })
  const shared = ({ before, after }: VersionChange): number => sharedParts(before, after)
  changes.sort((a, b) => Number(b.isNamed) - Number(a.isNamed) || a.kind - b.kind || shared(a) - shared(b))
  return changes.slice(0, MAX_CHANGES).map(({ name, before, after }) => ({ name, before, after }))
}

/**
 * A version that only one log states is no change: the other may have had it cached, or stopped earlier.
 * Where several came and went, only those of one major version are known to belong together.
 */
function pairs(before: ReadonlySet<string>, after: ReadonlySet<string>): [string, string][] {
  const gone = [...before].filter((version) => !after.has(version))
  const added = [...after].filter((version) => !before.has(version))
  if (gone.length === 1 && added.length === 1) return [[gone[0]!, added[0]!]]
  return added.flatMap((version): [string, string][] => {
    const isRelated = (other: string): boolean => sharedParts(other, version) > 0
    const related = gone.filter(isRelated)
    return related.length === 1 && added.filter(isRelated).length === 1 ? [[related[0]!, version]] : []
  })
}

/** How many leading parts agree. Below 1.0 the second part is the major version. */
function sharedParts(a: string, b: string): number {
  const [ours = [], theirs = []] = [a, b].map((version) => version.replace(/^v?0\./, '0_').split('.'))
  const index = ours.findIndex((part, at) => part !== theirs[at])
  return index < 0 ? ours.length : index
}

function namesIn(failures: readonly Failure[], endings: readonly StepEnding[]): Set<string> {
  const text = failures
    .slice(0, FAILURES_READ)
    .flatMap(({ tool, type, message, evidence }) => [tool, type, message, ...evidence])
    .join(' ')
  const frames = endings.flatMap(({ lines }) => lines.filter((line) => !line.includes('already satisfied')))
  const traced = [...frames.join('\n').matchAll(INSTALLED_PACKAGE)].map(({ groups }) => groups!.name!)
  const words = [/[\w@./-]+/g, /\w[\w-]*/g].flatMap((word) => text.match(word) ?? [])
  return new Set([...words, ...traced].map(plainName))
}
