/** Keeps redacted logs in the user's cache folder, under the ids that `show` takes. */
import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { InputError, messageOf } from '../errors.js'
import { checkAmount } from '../numbers.js'
import type { KnownOfLog } from '../pipeline/earlier-run.js'
import type { LineRange } from '../report/report.js'
import { userCacheFolder } from './cache-folder.js'
import { CONTENT_ID, contentId, fileChunks } from './content.js'
import type { StoreOptions } from './store-options.js'
import { hasUnstoredSince, markUnstored } from './unstored.js'

export interface StoredLog {
  id: string
  file: string
}

/** Where a failure is reported. A report on several logs gives the `id` if that is in another one. */
export type StoredFailure = LineRange & { id?: string }

/** What was known of a stored log when it was digested. It is kept beside the log, as `ID.json`. */
export interface StoredFacts extends KnownOfLog {
  version: 1
  /** The `failures` of the latest report on it, which begin with one for each FAIL line. */
  failures: (StoredFailure | null)[]
}

/** In place of an id, this stands for the log that was stored last. */
const NEWEST = 'last'
const DEFAULT_MEGABYTES = 512
const MAX_ENTRIES = 1000
const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1000
const ENTRY = /^[0-9a-f]{12}\.log$/
const DRAFT = /^[0-9a-f-]{36}\.draft$/

/** `v1` is the layout's version. It also keeps us from changing or emptying a folder of the user's. */
function entriesFolder({ storeDir }: StoreOptions): string {
  return path.resolve(storeDir ?? path.join(userCacheFolder(), 'logwich'), 'v1')
}

const factsFileOf = (log: string): string => log.replace(/log$/, 'json')

/** The stored logs, the newest first. Parallel runs may remove some meanwhile. */
function listEntries(folder: string, pattern = ENTRY): { file: string; size: number; mtimeMs: number }[] {
  const names = fs.existsSync(folder) ? fs.readdirSync(folder).filter((name) => pattern.test(name)) : []
  const entries = names.flatMap((name) => {
    const file = path.join(folder, name)
    const stats = fs.statSync(file, { throwIfNoEntry: false })
    return stats ? [{ file, size: stats.size, mtimeMs: stats.mtimeMs }] : []
  })
  return entries.sort((a, b) => b.mtimeMs - a.mtimeMs)
}

/** The log that an id or `last` names. Undefined for any other name, and for that of an existing file. */
export function findStored(name: string, options: StoreOptions): StoredLog | undefined {
  if ((name !== NEWEST && !CONTENT_ID.test(name)) || fs.existsSync(name)) return undefined
  const folder = entriesFolder(options)
  const file = name === NEWEST ? newestIn(folder) : path.join(folder, `${name}.log`)
  if (fs.existsSync(file)) return { id: path.parse(file).name, file }
  throw new InputError(
    `No log ${name} is stored in ${path.dirname(folder)}. It was removed as one of the oldest, kept under another \`storeDir\`, or never stored.`,
  )
}

function newestIn(folder: string): string {
  const [newest] = listEntries(folder)
  if (!newest) throw new InputError(`No log is stored in ${path.dirname(folder)} yet.`)
  if (!hasUnstoredSince(folder, newest.mtimeMs)) return newest.file
  throw new InputError(
    `The last log could not be stored in ${path.dirname(folder)}. The one before it is ${path.parse(newest.file).name}.`,
  )
}

/** Undefined for a log that was stored without a digest, or by release 0.1.0. */
export function readFacts({ file }: StoredLog): StoredFacts | undefined {
  try {
    const facts = JSON.parse(fs.readFileSync(factsFileOf(file), 'utf8')) as StoredFacts
    return facts.version === 1 ? facts : undefined
  } catch {
    return undefined
  }
}

/** The same, with an unknown verdict for a log that has none. */
export function factsOf(stored: StoredLog): StoredFacts {
  const unknown = { version: 1, name: stored.id, outcome: 'unknown', exitCode: null, firstLine: 1 } as const
  return readFacts(stored) ?? { ...unknown, failures: [] }
}

/** Returns a warning if they could not be written. */
export function writeFacts({ file }: StoredLog, facts: StoredFacts): string[] {
  const draft = draftIn(path.dirname(file))
  try {
    fs.writeFileSync(draft, JSON.stringify(facts), { mode: 0o600 })
    fs.renameSync(draft, factsFileOf(file))
    return []
  } catch (error) {
    return [`Could not store the log's exit code and failures (${messageOf(error)}).`]
  }
}

function draftIn(folder: string): string {
  return path.join(folder, `${randomUUID()}.draft`)
}

/** Node's own `recursive` never returns where a folder exists and refuses children, as `/proc` does. */
function makeFolder(folder: string): void {
  if (fs.existsSync(folder)) return
  if (path.dirname(folder) !== folder) makeFolder(path.dirname(folder))
  try {
    fs.mkdirSync(folder, 0o700)
  } catch (error) {
    // A parallel run may have made it.
    if (!fs.existsSync(folder)) throw error
  }
}

function createDraft(options: StoreOptions): string {
  const folder = entriesFolder(options)
  makeFolder(folder)
  // Also fails on a folder that another user put there.
  fs.chmodSync(folder, 0o700)
  const draft = draftIn(folder)
  fs.writeFileSync(draft, '', { mode: 0o600, flag: 'wx' })
  return draft
}

/** A rename is atomic, so a parallel run sees a whole log or none. */
function publish(draft: string, time: Date): StoredLog {
  const id = contentId(fileChunks(draft))
  const file = path.join(path.dirname(draft), `${id}.log`)
  fs.chmodSync(draft, 0o600)
  // The command may have been silent for long, and the log's time decides which is the newest.
  fs.utimesSync(draft, time, time)
  fs.renameSync(draft, file)
  return { id, file }
}

/** The newest log stays even if it is over the limit alone. Parallel runs may remove the same files. */
function evict(newest: string, megabytes: number): void {
  const folder = path.dirname(newest)
  for (const { file, mtimeMs } of listEntries(folder, DRAFT)) {
    if (Date.now() - mtimeMs > ABANDONED_AFTER_MS) fs.rmSync(file, { force: true })
  }
  const older = listEntries(folder).filter(({ file }) => file !== newest)
  let bytes = fs.statSync(newest, { throwIfNoEntry: false })?.size ?? 0
  for (const [index, { file, size }] of older.entries()) {
    // With a history of many failures, its facts can be as large as the log.
    bytes += size + (fs.statSync(factsFileOf(file), { throwIfNoEntry: false })?.size ?? 0)
    if (index + 1 < MAX_ENTRIES && bytes <= megabytes * 2 ** 20) continue
    for (const part of [file, factsFileOf(file)]) fs.rmSync(part, { force: true })
  }
}

/** Logs on their way into the store. If the store cannot be used, the trouble is a warning. */
export class Drafts {
  readonly warnings = new Set<string>()
  private readonly files: string[] = []
  private hasLog = false

  constructor(private readonly options: StoreOptions) {
    // With NaN, every older log would count as too large and be removed.
    checkAmount('`storeMegabytes`', options.storeMegabytes)
  }

  /** A path to write a redacted log to. */
  create(): string | undefined {
    this.hasLog = true
    const draft = this.attempt('store the full log', () => createDraft(this.options))
    if (draft) this.files.push(draft)
    return draft
  }

  /**
   * Stores these drafts. The first counts as the newest, so it is `last` and is removed last. Undefined stands for
   * one that could not be stored, or that the store has no room for.
   */
  keep(drafts: readonly string[]): (StoredLog | undefined)[] {
    const now = Date.now()
    // From the oldest, since two drafts of the same text become one file, with the time that was set last.
    const stored = [...drafts.entries()]
      .reverse()
      .map(([index, draft]) =>
        this.attempt('store the full log', () => publish(draft, new Date(now - index))),
      )
      .reverse()
    const newest = stored.find(Boolean)
    if (!newest) {
      this.attempt('store the full log', () => this.retireLast())
      return stored
    }
    const megabytes = this.options.storeMegabytes ?? DEFAULT_MEGABYTES
    this.attempt('remove old logs', () => evict(newest.file, megabytes))
    const evicted = stored.filter((log) => log && !fs.existsSync(log.file))
    if (evicted.length > 0) {
      this.warnings.add(
        `The store has no room for ${evicted.length} of the ${drafts.length} logs. Raise \`storeMegabytes\` to read them all.`,
      )
    }
    return stored.map((log) => (evicted.includes(log) ? undefined : log))
  }

  /** Makes `last` an error after a log could not be stored, since it would give the log before. */
  private retireLast(): void {
    const folder = entriesFolder(this.options)
    if (this.hasLog && listEntries(folder).length > 0) markUnstored(folder)
  }

  removeUnkept(): void {
    for (const file of this.files)
      this.attempt('remove an unfinished log', () => fs.rmSync(file, { force: true }))
  }

  private attempt<R>(what: string, action: () => R): R | undefined {
    try {
      return action()
    } catch (error) {
      this.warnings.add(`Could not ${what} (${messageOf(error)}). Choose another folder with \`storeDir\`.`)
      return undefined
    }
  }
}

/** Gives `read` a path to write the redacted log to, and keeps that file. `read` runs even without a store. */
export async function keepLog<T extends { fullLogSaved: boolean }>(
  options: StoreOptions,
  read: (fullLog: string | undefined) => Promise<T> | T,
): Promise<{ result: T; stored: StoredLog | null; warnings: string[] }> {
  const drafts = new Drafts(options)
  const draft = drafts.create()
  try {
    const result = await read(draft)
    const [stored = null] = drafts.keep(draft && result.fullLogSaved ? [draft] : [])
    return { result, stored, warnings: [...drafts.warnings] }
  } finally {
    drafts.removeUnkept()
  }
}
