/** Words the `logwich show` command with which to read on. */
import path from 'node:path'
import type { LineRange } from '../log/range.js'
import { formatRanges } from './ranges.js'
import type { StoreOptions } from './store-options.js'

function shellWord(word: string): string {
  if (/^[\w./:@+-]+$/.test(word)) return word
  return process.platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`
}

/** A command that reads a stored log as it stands, from any folder. */
export function showCommandLine(id: string, { storeDir }: StoreOptions, ...flags: string[]): string {
  const folder = storeDir === undefined ? [] : ['--store-dir', shellWord(path.resolve(storeDir))]
  return ['logwich show', id, ...folder, ...flags].join(' ')
}

export function readOnLine(id: string, options: StoreOptions, gap: LineRange | undefined): string {
  const lines = gap ? ['--lines', formatRanges([gap])] : []
  return `Read on with --lines or --grep: ${showCommandLine(id, options, ...lines)}`
}
