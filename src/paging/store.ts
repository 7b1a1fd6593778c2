import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { InputError, messageOf } from '../errors.js'
import { contentId, fileChunks } from './content.js'

export interface StoreOptions {
  /** Default: `logwich` in the user's cache folder. */
  storeDir?: string
  /** The oldest logs go once the store holds more than this. Default: 512. */
  storeMegabytes?: number
}

export interface StoredLog {
  id: string
  file: string
}

const DEFAULT_MEGABYTES = 512
const MAX_ENTRIES = 1000
const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1000
const ENTRY = /^[0-9a-f]{12}\.log$/
const DRAFT = /^[0-9a-f-]{36}\.draft$/

function cacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env
  if (XDG_CACHE_HOME && path.isAbsolute(XDG_CACHE_HOME)) return XDG_CACHE_HOME
  if (process.platform === 'win32' && LOCALAPPDATA) return LOCALAPPDATA
  return path.join(os.homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache')
}

/** `v1` is the layout's version. It also keeps us from changing or emptying a folder of the user's. */
function entriesFolder({ storeDir }: StoreOptions): string {
  return path.resolve(storeDir ?? path.join(cacheFolder(), 'logwich'), 'v1')
}

export function findStored(id: string, options: StoreOptions): string {
  const folder = entriesFolder(options)
  const file = path.join(folder, `${id}.log`)
  if (fs.existsSync(file)) return file
  throw new InputError(
    `No log ${id} is stored in ${path.dirname(folder)}. It was removed as one of the oldest, kept under another --store-dir, or read without --store.`,
  )
}

function createDraft(options: StoreOptions): string {
  const folder = entriesFolder(options)
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 })
  // Also fails on a folder that another user put there.
  fs.chmodSync(folder, 0o700)
  const draft = path.join(folder, `${randomUUID()}.draft`)
  fs.writeFileSync(draft, '', { mode: 0o600, flag: 'wx' })
  return draft
}

/** A rename is atomic, so a parallel run sees a whole log or none. */
function publish(draft: string): StoredLog {
  const id = contentId(fileChunks(draft))
  const file = path.join(path.dirname(draft), `${id}.log`)
  fs.chmodSync(draft, 0o600)
  fs.renameSync(draft, file)
  return { id, file }
}

/** The newest log stays even if it is over the limit alone. Parallel runs may remove the same files. */
function evict(newest: string, megabytes: number): void {
  const folder = path.dirname(newest)
  const entries: { file: string; size: number; age: number }[] = []
  for (const name of fs.readdirSync(folder)) {
    const file = path.join(folder, name)
    const stats = fs.statSync(file, { throwIfNoEntry: false })
    if (!stats) continue
    const age = Date.now() - stats.mtimeMs
    if (ENTRY.test(name)) entries.push({ file, size: stats.size, age: file === newest ? -Infinity : age })
    else if (DRAFT.test(name) && age > ABANDONED_AFTER_MS) fs.rmSync(file, { force: true })
  }
  let bytes = 0
  for (const [rank, { file, size }] of entries.sort((a, b) => a.age - b.age).entries()) {
    bytes += size
    if (rank >= MAX_ENTRIES || (rank > 0 && bytes > megabytes * 2 ** 20)) fs.rmSync(file, { force: true })
  }
}

/**
 * Gives `read` a path to write the redacted log to, and keeps that file. If the store cannot be used, `read`
 * still runs, and the trouble is a warning.
 */
export async function keepLog<T extends { fullLogSaved: boolean }>(
  options: StoreOptions,
  read: (fullLog: string | undefined) => Promise<T> | T,
): Promise<{ result: T; stored: StoredLog | null; warnings: string[] }> {
  const warnings: string[] = []
  function attempt<R>(what: string, action: () => R): R | undefined {
    try {
      return action()
    } catch (error) {
      warnings.push(`Could not ${what} (${messageOf(error)}). Choose another folder with --store-dir.`)
      return undefined
    }
  }

  const draft = attempt('store the full log', () => createDraft(options))
  try {
    const result = await read(draft)
    const stored =
      draft && result.fullLogSaved ? attempt('store the full log', () => publish(draft)) : undefined
    const megabytes = options.storeMegabytes ?? DEFAULT_MEGABYTES
    if (stored) attempt('remove old logs', () => evict(stored.file, megabytes))
    return { result, stored: stored ?? null, warnings }
  } finally {
    if (draft) attempt('remove an unfinished log', () => fs.rmSync(draft, { force: true }))
  }
}
