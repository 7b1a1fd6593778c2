/** Notes the versions of packages, tools, actions and images that a log states as it goes by. */
import type { KeywordHits } from '../log/keywords.js'
import type { LogWindow, Watcher } from '../log/watcher.js'
import { OWN_PROJECT, VERSION_LINES } from './version-lines.js'

export interface Versioned {
  name: string
  /** Tells a tool from a package or an image of the same name. */
  kind: number
  /** Cargo and npm can install several versions of one package. */
  versions: Set<string>
}

const MAX_NAMES = 20_000
const MAX_VERSIONS = 20
/** A version made from a commit, as in `1.2.dev3+g1a2b3c4`, is the project's own. */
const FROM_A_COMMIT = /\.dev\d+\+|[+-]g[\da-f]{7}/

export class VersionWatcher implements Watcher {
  readonly keywords = [OWN_PROJECT, ...VERSION_LINES].map(({ keywords }) => keywords)
  /** By kind and name. */
  readonly found = new Map<string, Versioned>()
  private readonly ownNames = new Set<string>()

  visit(line: number, hits: KeywordHits, log: LogWindow): void {
    if (hits.sets.size === 0) return
    if (hits.has(OWN_PROJECT.keywords) && this.ownNames.size < MAX_NAMES) {
      const name = OWN_PROJECT.pattern.exec(log.text(line) ?? '')?.groups?.name
      if (name !== undefined) this.ownNames.add(plainName(name))
    }
    for (const format of VERSION_LINES) if (hits.has(format.keywords)) this.read(format, line, log)
  }

  end(): void {
    for (const [key, { name }] of this.found) if (this.ownNames.has(plainName(name))) this.found.delete(key)
  }

  private read(format: (typeof VERSION_LINES)[number], line: number, log: LogWindow): void {
    const lines = Array.from({ length: format.lineCount }, (_, index) => log.text(line + index)?.trim())
    for (const { groups = {} } of lines.join('\n').matchAll(format.pattern)) {
      const { name = format.fixedName, version, digest } = groups
      if (name === undefined || version === undefined || FROM_A_COMMIT.test(version)) continue
      this.add(name, format.kind, withDigest(version.replace('\nVersion:', ''), digest))
    }
  }

  private add(name: string, kind: number, version: string): void {
    const key = `${kind} ${plainName(name)}`
    if (!this.found.has(key) && this.found.size < MAX_NAMES) {
      this.found.set(key, { name, kind, versions: new Set() })
    }
    const versions = this.found.get(key)?.versions
    if (versions && versions.size < MAX_VERSIONS) versions.add(version)
  }
}

/** A tag such as `v4` moves, so the commit or image behind it is part of the version. */
function withDigest(version: string, digest: string | undefined): string {
  if (digest === undefined) return version
  return version.startsWith(digest) ? digest : `${version} (${digest})`
}

/** Python and Rust spell one name with `-`, `_` or `.`, and in either case. */
export function plainName(name: string): string {
  return name.toLowerCase().replace(/[_.]/g, '-')
}
