/**
 * The lines in which runners, installers and tools state a version. npm, Yarn and Gradle print few or none of the
 * versions that they install, so most changes in their packages cannot be seen.
 */
import type { KeywordSet } from '../log/keywords.js'

/** The pattern has the groups `version`, `name` unless that is fixed, and perhaps `digest`. Every match counts. */
type Row = [keywords: KeywordSet, pattern: string, fixedName?: string]

const raw = String.raw
const NAME = raw`(?<name>[@A-Za-z][\w@./+-]{0,150})`
const VERSION = raw`(?<version>v?\d+\.\d[\w.+~-]{0,60}(?<![.-]))`
const DIGEST = raw`(?<digest>[\da-f]{7})[\da-f]*`
const IMAGE = raw`${NAME}:(?<version>[\w.-]{1,60})`
const ACTION = raw`'${NAME}@(?<version>[^']{1,60})'`
/** The start of a line, or of its text within a Docker build. */
const START = raw`^(?:#\d+ [\d.]+ +)?`
/** pip, gem and pytest list many packages after these words. */
const LIST_START = raw`Successfully installed\b|^plugins:|^platform \w+ -- Python`

const TOOLS: Row[] = [
  // What a setup action has put on the path.
  [['hostedtoolcache'], raw`hostedtoolcache[\\/](?:windows[\\/])?(?<name>[\w-]{1,60})[\\/]${VERSION}[\\/]`],
  [['\nnode: v', '\nnpm: ', '\nyarn: '], raw`^(?<name>node|npm|yarn): v?${VERSION}$`],
  [
    [' version 0', ' version "0', ' version go0'],
    raw`${START}(?<name>git|go|cmake|openjdk|java|Docker|MSBuild|Swift|Bundler) version (?:"|go)?${VERSION}`,
  ],
  [
    ['rustc 0', 'Python 0', 'ruby 0', 'PHP 0', 'PHPUnit 0', 'Maven 0', 'to Gradle 0', 'Xcode 00'],
    raw`${START}(?:Apache |Welcome to )?(?<name>rustc|Python|ruby|PHP|PHPUnit|Maven|Gradle|Xcode) ${VERSION}`,
  ],
  [[' -- Python 0'], raw`^platform \w+ -- (?<name>Python) ${VERSION}`],
  [['compiler identification'], raw`compiler identification is (?<name>\w{1,20}) ${VERSION}`],
  [[' RUN  v0'], raw`^RUN  v${VERSION}`, 'vitest'],
]

const IMAGES: Row[] = [
  [['\nImage: '], raw`^Image: (?<version>\S{1,40}\nVersion: [\d.]{1,30})$`, 'runner image'],
  [['] FROM '], raw`\] FROM ${IMAGE}@sha256:${DIGEST}`],
  [['\nDigest: sha000'], raw`^Digest: sha256:${DIGEST}\nStatus: [\w ]{1,30} for ${IMAGE}$`],
]

const ACTIONS: Row[] = [
  [['Download action repo'], raw`repository ${ACTION} \(SHA:${DIGEST}`],
  [['Download immutable'], raw`package ${ACTION}\n.*\n.*\nSource commit SHA: ${DIGEST}`],
]

const PACKAGES: Row[] = [
  // Each `numpy-2.0.0` that has the start of a list before it.
  [
    ['Successfully installed', 'plugins: ', ', pytest-'],
    raw` ${NAME}-${VERSION}(?=[ ,]|$)(?<=(?:${LIST_START}) .*)`,
  ],
  [['already satisfied'], raw`${START}Requirement already satisfied: ${NAME}[ <>=!~\[].* \(${VERSION}\)$`],
  [
    ['.whl (', '.tar.gz ('],
    raw`(?:Downloading|Using cached) (?<name>[\w.-]{1,80}?)-(?<version>\d[\w.+]{0,40})(?:-\S+\.whl|\.tar\.gz) \(`,
  ],
  // uv and pip freeze. The project itself has its path after the version.
  [['==0'], raw`${START}(?:\+ )?${NAME}==${VERSION}$`],
  // pnpm, Bun, mamba and pub, but not what `set -x` echoes.
  [['\n+ ', '\n  + '], raw`^\+ (?!sleep |echo )${NAME}(?:@| +)${VERSION}(?:$| +\(| +\w+_\d+ )`],
  // npm.
  [['will be installed: ', 'warn deprecated '], raw`(?:be installed:|deprecated) ${NAME}@${VERSION}(?::|$)`],
  // Poetry, Composer and apk; then Bundler, CocoaPods, NuGet and Terraform; then conda.
  [['Installing '], raw`(?:[-•]|\d\)) Installing ${NAME} \(${VERSION}\)`],
  [
    ['Installing ', '\nUsing ', 'Installed '],
    raw`${START}(?:Installing|Using|(?:- )?Installed) ${NAME} \(?${VERSION}(?:\)?$| with native| from http| \(sign)`,
  ],
  [['::'], raw`/[\w-]{1,20}::(?<name>[\w.-]{1,80})-(?<version>\d[\w.]{0,30})-\w{1,40}$`],
  // A crate of the project has its path after the version.
  [
    ['  Compiling ', '  Checking ', '  Downloaded '],
    raw`${START}(?:Compiling|Checking|Downloaded) ${NAME} v${VERSION}$`,
  ],
  [['go: downloading'], raw`go: downloading ${NAME} ${VERSION}$`],
  // Maven's libraries, where a snapshot's file has the time of its build; then its plugins.
  [['.jar ('], raw`/(?<name>[\w.-]{1,80})/\d[\w.-]{0,60}/\k<name>-${VERSION}\.jar \(`],
  [['] --- '], raw`INFO\] --- ${NAME}:${VERSION}:`],
]

const SYSTEM_PACKAGES: Row[] = [
  [['Setting up '], raw`Setting up ${NAME}(?::\w+)? \((?<version>\d[\w.:+~-]{0,60})\) \.\.\.`],
]

/** `kind` is the number of a row's table. A change in a tool is the likeliest to matter, so tools come first. */
export const VERSION_LINES = [TOOLS, IMAGES, PACKAGES, ACTIONS, SYSTEM_PACKAGES].flatMap((rows, kind) =>
  rows.map(([keywords, source, fixedName]) => {
    const lineCount = source.split(raw`\n`).length
    return { kind, keywords, fixedName, lineCount, pattern: new RegExp(source, 'g') }
  }),
)

/** Lines that name the project itself. Its version follows the commit, and is no drift. */
export const OWN_PROJECT = {
  keywords: ['Syncing repository: ', 'Building editable for ', 'setup.py develop for '],
  pattern: new RegExp(`(?:Syncing repository:|Building editable for|setup\\.py develop for) ${NAME}`),
}
