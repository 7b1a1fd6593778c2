/** The lines in which runners, installers and tools state a version. */
import type { KeywordSet } from '../log/keywords.js'

/** `system` is a package of the operating system. */
export type VersionKind = 'image' | 'tool' | 'action' | 'package' | 'system'

export interface VersionLine {
  kind: VersionKind
  keywords: KeywordSet
  /** Has the groups `version`, `name` unless that is fixed, and perhaps `digest`. Every match counts. */
  pattern: RegExp
  name?: string
  /** What the line must also match, where it lists many. */
  within?: RegExp
  /** How many lines the pattern spans. */
  lines?: number
}

const raw = String.raw
const NAME = raw`(?<name>[@A-Za-z][\w@./+-]{0,150})`
const VERSION = raw`(?<version>v?\d+\.\d[\w.+~-]{0,60}(?<![.-]))`
const DIGEST = raw`(?<digest>[\da-f]{7})[\da-f]*`
/** The start of a line, or of its text within a Docker build. */
const START = raw`^(?:#\d+ [\d.]+ +)?`

function line(
  kind: VersionKind,
  keywords: KeywordSet,
  pattern: string,
  rest: Partial<VersionLine> = {},
): VersionLine {
  return { kind, keywords, pattern: new RegExp(pattern, 'g'), ...rest }
}

const RUNNER = [
  line('image', ['\nImage: '], raw`^Image: (?<version>\S{1,40}\nVersion: [\d.]{1,30})$`, {
    name: 'runner image',
    lines: 2,
  }),
  line('action', ['Download action repo'], raw`repository '${NAME}@(?<version>[^']{1,60})' \(SHA:${DIGEST}`),
  line(
    'action',
    ['Download immutable'],
    raw`package '${NAME}@(?<version>[^']{1,60})'\n.*\n.*\nSource commit SHA: ${DIGEST}`,
    { lines: 4 },
  ),
  line('image', ['] FROM '], raw`\] FROM ${NAME}:(?<version>[\w.-]{1,60})@sha256:${DIGEST}`),
  line(
    'image',
    ['\nDigest: sha000'],
    raw`^Digest: sha256:${DIGEST}\nStatus: [\w ]{1,30} for ${NAME}:(?<version>[\w.-]{1,60})$`,
    { lines: 2 },
  ),
]

const TOOLS = [
  // What a setup action has put on the path.
  line(
    'tool',
    ['hostedtoolcache'],
    raw`hostedtoolcache[\\/](?:windows[\\/])?(?<name>[\w-]{1,60})[\\/]${VERSION}[\\/]`,
  ),
  line('tool', ['\nnode: v', '\nnpm: ', '\nyarn: '], raw`^(?<name>node|npm|yarn): v?${VERSION}$`),
  line(
    'tool',
    [' version 0', ' version "0', ' version go0'],
    raw`${START}(?<name>git|go|cmake|openjdk|java|Docker|MSBuild|Swift|Bundler) version (?:"|go)?${VERSION}`,
  ),
  line(
    'tool',
    ['rustc 0', 'Python 0', 'ruby 0', 'PHP 0', 'PHPUnit 0', 'Maven 0', 'to Gradle 0', 'Xcode 00'],
    raw`${START}(?:Apache |Welcome to )?(?<name>rustc|Python|ruby|PHP|PHPUnit|Maven|Gradle|Xcode) ${VERSION}`,
  ),
  line('tool', [' -- Python 0'], raw`^platform \w+ -- (?<name>Python) ${VERSION}`),
  line('tool', ['compiler identification'], raw`compiler identification is (?<name>\w{1,20}) ${VERSION}`),
  line('tool', [' RUN  v0'], raw`^RUN  v${VERSION}`, { name: 'vitest' }),
]

const PACKAGES = [
  // pip, gem and pytest list many on a line.
  line('package', ['Successfully installed', 'plugins: ', ', pytest-'], raw` ${NAME}-${VERSION}(?=[ ,]|$)`, {
    within: /Successfully installed |^plugins: |^platform \w+ -- Python/,
  }),
  line(
    'package',
    ['already satisfied'],
    raw`${START}Requirement already satisfied: ${NAME}[ <>=!~\[].* \(${VERSION}\)$`,
  ),
  line(
    'package',
    ['.whl (', '.tar.gz ('],
    raw`(?:Downloading|Using cached) (?<name>[\w.-]{1,80}?)-(?<version>\d[\w.+]{0,40})(?:-\S+\.whl|\.tar\.gz) \(`,
  ),
  // uv and pip freeze. The project itself has its path after the version.
  line('package', ['==0'], raw`${START}(?:\+ )?${NAME}==${VERSION}$`),
  // pnpm, Bun, mamba and pub.
  line('package', ['\n+ ', '\n  + '], raw`^\+ ${NAME}(?:@| +)${VERSION}(?:$| +\(| +\w+_\d+ )`, {
    within: /^\+ (?!sleep |echo )/,
  }),
  line(
    'package',
    ['will be installed: ', 'warn deprecated '],
    raw`(?:will be installed:|deprecated) ${NAME}@${VERSION}(?::|$)`,
  ),
  // Poetry, Composer and apk; then Bundler, CocoaPods, NuGet and Terraform.
  line('package', ['Installing '], raw`(?:[-•]|\d\)) Installing ${NAME} \(${VERSION}\)`),
  line(
    'package',
    ['Installing ', '\nUsing ', 'Installed '],
    raw`${START}(?:Installing|Using|(?:- )?Installed) ${NAME} \(?${VERSION}(?:\)?$| with native| from http| \(sign)`,
  ),
  line('package', ['::'], raw`/[\w-]{1,20}::(?<name>[\w.-]{1,80})-(?<version>\d[\w.]{0,30})-\w{1,40}$`),
  // A crate of the project has its path after the version.
  line(
    'package',
    ['  Compiling ', '  Checking ', '  Downloaded '],
    raw`${START}(?:Compiling|Checking|Downloaded) ${NAME} v${VERSION}$`,
  ),
  line('package', ['go: downloading'], raw`go: downloading ${NAME} ${VERSION}$`),
  // Maven's libraries, where a snapshot's file has the time of its build; then its plugins.
  line('package', ['.jar ('], raw`/(?<name>[\w.-]{1,80})/\d[\w.-]{0,60}/\k<name>-${VERSION}\.jar \(`),
  line('package', ['] --- '], raw`INFO\] --- ${NAME}:${VERSION}:`),
  line('system', ['Setting up '], raw`Setting up ${NAME}(?::\w+)? \((?<version>\d[\w.:+~-]{0,60})\) \.\.\.`),
]

export const VERSION_LINES: readonly VersionLine[] = [...RUNNER, ...TOOLS, ...PACKAGES]

/** Lines that name the project itself. Its version follows the commit, and is no drift. */
export const OWN_PROJECT = {
  keywords: ['Syncing repository: ', 'Building editable for ', 'setup.py develop for '],
  pattern: new RegExp(`(?:Syncing repository:|Building editable for|setup\\.py develop for) ${NAME}`),
}
