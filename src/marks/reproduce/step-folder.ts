/**
 * A job's log does not give a step's `working-directory`. This reads it from what the step's tool printed. Where
 * nothing shows it, the root is assumed, which may be wrong.
 */
import { isAbsolute, isDependency, parentOf } from '../../failures/locating/paths.js'
import { inputIn } from '../../log/echoed-script.js'
import { type FailureSite, startOf } from './failure-site.js'
import { echoedScripts } from './package-scripts.js'
import { CHOOSES_FOLDER, programOf, scriptOf } from './programs.js'
import { unquoted } from './statements.js'

interface Project {
  programs: RegExp
  /** The file that the program needs in its folder. */
  manifest: string
  folderInLog?: (site: FailureSite) => string | undefined
}

const PROJECTS: Project[] = [
  { programs: /^(?:npm|npx|pnpm|yarn|bunx?)$/, manifest: 'package.json', folderInLog: packageFolder },
  { programs: /^(?:cargo|wasm-pack)$/, manifest: 'Cargo.toml', folderInLog: cargoFolder },
  { programs: /^gradlew$/, manifest: 'gradlew', folderInLog: gradleFolder },
  { programs: /^mvnw?$/, manifest: 'pom.xml', folderInLog: mavenFolder },
  { programs: /^(?:go|golangci-lint)$/, manifest: 'go.mod', folderInLog: (it) => cachedFolder(it, 'go.sum') },
]

/** The folder in which the script of this command began. A script with a `cd` is taken to begin at the root. */
export function startFolder(words: string[], site: FailureSite, hasCd: boolean): string | undefined {
  const input = inputIn(site.candidate.step.header, 'working-directory')
  if (input !== undefined) return site.folderAt(input)
  const script = scriptOf(words)
  if (!hasCd && script?.startsWith('../')) return undefined
  const project = PROJECTS.find(({ programs }) => programs.test(words[0]!) || programs.test(programOf(words)))
  if (hasCd || site.cwd !== '' || words.some((word) => CHOOSES_FOLDER.test(word))) return site.cwd

  const { places } = site.candidate
  const given = [{ words }, ...echoedScripts(site)].flatMap((it) => it.words.map(unquoted))
  const file = site.fileAt(places[0])
  // With a checkout, `src/a.ts` may turn out to be `web/src/a.ts`.
  const isOneRun = site.notesBelow('packageScript', site.candidate.step.start).length <= 1
  const isRelative = file && isOneRun && site.hasFiles && !site.loggedFolder && !places[0]!.isSuffix
  const shown =
    project?.folderInLog?.(site) ??
    ((isRelative && startOf(places[0]!.path, file)) || (isOneRun && folderByPaths(given, site)) || '')
  const folder = given.some((word) => `/${word}/`.includes(`/${shown}/`)) ? '' : shown
  const needed = script ?? project?.manifest
  if (needed === undefined || !site.hasFiles || site.has(folder, needed)) return folder
  return site.nearest(parentOf(file ?? ''), needed)
}

/** A command was given `tests/unit`, or its runner printed that, and the report has `WORKSPACE/js/tests/unit` too. */
function folderByPaths(given: string[], site: FailureSite): string | undefined {
  const { places, tests, printed: report, scope } = site.candidate
  const slashed = (path = ''): string => path.replaceAll('\\', '/').replace(/^file:\/\/|^\.\//, '')
  const printed = [...places.map(({ path }) => path), ...report.join(' ').split(/[\s'"]/)].map(slashed)
  const whole = printed.filter(isAbsolute).flatMap((it) => site.folderAt(it) ?? [])
  const parts = [...given, ...[...tests.values()].map(({ file }) => file)]
    .map(slashed)
    .filter((it) => /^\w[^/]*\/|^src$/.test(it))
    .map((it) => `/${it.split('*')[0]}/`.replace('//', '/'))
  const startIn = (path: string): string[] =>
    parts.filter((it) => `/${path}/`.includes(it)).map((it) => `/${path}/`.split(it)[0]!.slice(1))
  const [start, ...others] = new Set(whole.filter((it) => !isDependency(it)).flatMap(startIn))
  return others.length === 0 && !scope.isTask ? start : undefined
}

/** A workspace's root script runs those of its packages, and each prints its name and script. */
function packageFolder(site: FailureSite): string | undefined {
  const { step, scope } = site.candidate
  const banners = site.notesBelow('packageScript', step.start).map(({ value }) => value.split(' '))
  const ofPnpm = banners[0]?.[2]
  if (ofPnpm !== undefined) return site.folderAt(ofPnpm)
  const isOnePackage = !scope.isTask && new Set(banners.map(([name]) => name)).size <= 1
  const isShown = isOnePackage && banners.length > 0 && site.loggedFolder !== undefined
  return isShown ? site.loggedFolder : cachedFolder(site, 'package-lock.json', 'yarn.lock', 'pnpm-lock.yaml')
}

/** setup-node and setup-go are told of a lock file that does not lie at the root. */
function cachedFolder(site: FailureSite, ...lockFiles: string[]): string | undefined {
  const paths = site.notesOfEarlierSteps('cachedLockFile')
  const own = paths.findLast(({ value }) => lockFiles.some((name) => `/${value}`.endsWith(`/${name}`)))
  return own && site.folderAt(parentOf(own.value) || '.')
}

/** rustc's paths start at the workspace, and cargo gives the whole path of each crate that it builds. */
function cargoFolder(site: FailureSite): string | undefined {
  const { step, places } = site.candidate
  const crates = site.notesBelow('cargoFolder', step.start).flatMap(({ value }) => site.folderAt(value) ?? [])
  const path = places[0]?.path.replaceAll('\\', '/') ?? ''
  const member = /^(?<member>.*?)\/?(?:src|tests|benches|examples)\//.exec(path)?.groups?.member
  // rust-cache is told of a workspace that does not lie at the root.
  const cached = site.notesOfEarlierSteps('cachedWorkspace').at(-1)?.value
  if (member === undefined) return cached && site.folderAt(cached)
  if (crates.includes(member)) return undefined
  const starts = member === '' ? crates : crates.flatMap((crate) => startOf(member, crate) ?? [])
  return starts.toSorted((a, b) => a.length - b.length)[0]
}

/** The task `:app:compileKotlin` failed in `android/app/src/…`. */
function gradleFolder(site: FailureSite): string | undefined {
  const task = site.notesBelow('gradleTask', site.candidate.span.from)[0]?.value
  const module = parentOf(task?.replaceAll(':', '/') ?? '')
  return task === undefined ? undefined : folderBefore(`${module}/src/`, site)
}

/** A build of several modules ends with a summary of them. */
function mavenFolder(site: FailureSite): string | undefined {
  return site.notesBelow('mavenModules').length > 0 ? undefined : folderBefore('/src/', site)
}

function folderBefore(part: string, site: FailureSite): string | undefined {
  const place = site.candidate.places.find(({ isSuffix }) => !isSuffix)
  const file = `/${site.fileAt(place) ?? ''}`
  return file.includes(part) ? file.slice(1, Math.max(1, file.indexOf(part))) : undefined
}
