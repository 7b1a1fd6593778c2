/**
 * Compiling the CLI takes a quarter of its time on a usual log, so V8's compiled code is kept for the next run.
 * Node's own compile cache needs Node 22, and leaves out the functions that were compiled when first called.
 */
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import vm from 'node:vm'
import { userCacheFolder } from '../paging/cache-folder.js'

const CHECKSUM_BYTES = 32

export interface LoadedBundle {
  exports: unknown
  /** Saves what has been compiled so far, unless the cache holds this bundle already. */
  saveCode(): void
}

/** Runs a CommonJS file. A cache that is missing, stale, damaged or cannot be written only costs time. */
export function loadWithCodeCache(file: string, require: NodeJS.Require): LoadedBundle {
  const source = fs.readFileSync(file)
  const cachedData = ifCacheWorks(() => readCode(source))
  const wrapped = `(function (module, require, __dirname) {${source.toString()}\n})`
  const script = new vm.Script(wrapped, { filename: file, cachedData })
  const module = { exports: {} }
  const run = script.runInThisContext() as (...args: unknown[]) => void
  run(module, require, path.dirname(file))
  return {
    exports: module.exports,
    saveCode() {
      if (!cachedData || script.cachedDataRejected) ifCacheWorks(() => writeCode(source, script))
    },
  }
}

function cacheFile(): string {
  return path.join(userCacheFolder(), 'logwich-code', `node-${process.version}-${process.arch}`)
}

/** Whoever can write to the folder chooses the code that is run. Under sudo, the home folder may be another user's. */
function isPrivate(folder: string): boolean {
  const { uid, mode } = fs.lstatSync(folder)
  return process.getuid === undefined || (uid === process.getuid() && (mode & 0o022) === 0)
}

function readCode(source: Buffer): Buffer | undefined {
  const file = cacheFile()
  if (!isPrivate(path.dirname(file))) return undefined
  const saved = fs.readFileSync(file)
  const code = saved.subarray(CHECKSUM_BYTES)
  return checksumOf(source, code).equals(saved.subarray(0, CHECKSUM_BYTES)) ? code : undefined
}

function writeCode(source: Buffer, script: vm.Script): void {
  const file = cacheFile()
  fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 })
  if (!isPrivate(path.dirname(file))) return
  const code = script.createCachedData()
  fs.writeFileSync(file, Buffer.concat([checksumOf(source, code), code]), { mode: 0o600 })
}

/** V8 compares only the length of the source, and crashes on damaged code, as two runs writing at once may leave. */
function checksumOf(source: Buffer, code: Buffer): Buffer {
  return createHash('sha256').update(source).update(code).digest()
}

function ifCacheWorks<T>(work: () => T): T | undefined {
  if (process.env.NODE_DISABLE_COMPILE_CACHE) return undefined
  try {
    return work()
  } catch {
    return undefined
  }
}
