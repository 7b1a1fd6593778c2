interface Ending {
  files: readonly string[]
  /** By the segment before this ending. Built on first use. */
  longer?: Map<string, { files: string[] }>
}

export interface Match {
  /** The tracked files that share the longest ending with the path. */
  files: readonly string[]
  segments: number
}

/** Tracked files, by how their paths end. */
export class FileIndex {
  private readonly all: Set<string>
  private readonly root: Ending

  constructor(files: readonly string[]) {
    this.all = new Set(files)
    this.root = { files }
  }

  has(file: string): boolean {
    return this.all.has(file)
  }

  match(segments: readonly string[]): Match {
    let ending = this.root
    let length = 0
    let matched = 0
    for (const segment of segments.toReversed()) {
      const next = (ending.longer ??= split(ending.files, length)).get(segment)
      if (!next) break
      ending = next
      length += segment.length + 1
      matched++
    }
    return { files: matched === 0 ? [] : ending.files, segments: matched }
  }
}

function split(files: readonly string[], endingLength: number): Map<string, { files: string[] }> {
  const groups = new Map<string, { files: string[] }>()
  for (const file of files) {
    const end = file.length - endingLength
    if (end <= 0) continue
    const segment = file.slice(file.lastIndexOf('/', end - 1) + 1, end)
    const group = groups.get(segment)
    if (group) group.files.push(file)
    else groups.set(segment, { files: [file] })
  }
  return groups
}
