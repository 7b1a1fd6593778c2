/** Opens what `show` was pointed at: a stored id, a file, a folder or a stream. */
import fs from 'node:fs'
import path from 'node:path'
import { InputError } from '../errors.js'
import { openLogFile } from '../log/file.js'
import type { LogInput } from '../log/input.js'
import { readLog } from '../log/read.js'
import { secretsFor } from '../log/secrets.js'
import type { Watcher } from '../log/watcher.js'
import { contentId, fileChunks } from './content.js'
import type { ObservationOptions, ShowTarget } from './options.js'
import { type JsonInput, recognise, type TextInput } from './recognise.js'
import { withScratchFile } from './scratch.js'
import { findStored, type StoredLog } from './store.js'

/** Redacted content that can be read more than once. */
export interface OpenedTarget {
  id: string
  chunks(): Iterable<Buffer>
  recognised: JsonInput | TextInput
  warnings: string[]
}

const UNWATCHED: Watcher = { keywords: [], visit() {}, end() {} }

function logInFolder(folder: string): string {
  const names = fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort()
  if (names.includes('full.log')) return path.join(folder, 'full.log')
  // `gh run download` gives each artifact a folder of its own.
  const logs = names.filter((name) => /\.log(?:\.gz)?$/i.test(name)).map((name) => path.join(folder, name))
  if (logs.length === 1) return logs[0]!
  const choice =
    logs.length > 0 ? `Name one of its logs, such as ${logs.slice(0, 3).join(' or ')}.` : 'Name a file.'
  throw new InputError(`${folder} is a folder with no full.log. ${choice}`)
}

function locate(target: ShowTarget, options: ObservationOptions): { input: LogInput; stored?: StoredLog } {
  if (typeof target !== 'string') return target
  const stored = findStored(target, options)
  if (stored) return { input: openLogFile(stored.file), stored }
  const isFolder = fs.existsSync(target) && fs.statSync(target).isDirectory()
  return { input: openLogFile(isFolder ? logInFolder(target) : target) }
}

export async function withTarget<T>(
  target: ShowTarget,
  options: ObservationOptions,
  use: (opened: OpenedTarget) => Promise<T>,
): Promise<T> {
  const { input, stored } = locate(target, options)
  const recognised = await recognise(input, stored ? { ...options, encoding: undefined } : options)
  const opened = (chunks: OpenedTarget['chunks'], warnings: string[] = []): OpenedTarget => ({
    id: stored?.id ?? contentId(chunks()),
    chunks,
    recognised,
    warnings,
  })
  if ('json' in recognised) {
    const bytes = Buffer.from(recognised.json)
    return use(opened(() => [bytes]))
  }
  // A stored log was redacted on its way in, so only values given now call for another pass.
  if (stored && !options.redact?.length) return use(opened(() => fileChunks(stored.file)))

  return withScratchFile(async (fullLog) => {
    const { text, encoding } = recognised
    const read = await readLog(text, () => UNWATCHED, {
      secrets: secretsFor(options),
      encoding,
      fullLog,
      sniff: !stored,
    })
    if (read.binary !== null) {
      const remedy = read.binary.includes('application/zip') ? ' Unzip it, and show the folder.' : ''
      throw new InputError(`The input is not text: ${read.binary}.${remedy}`)
    }
    if (fullLog && read.fullLogSaved) return use(opened(() => fileChunks(fullLog), read.warnings))
    throw new InputError('Could not write a redacted copy to read from. Point TMPDIR at a folder with room.')
  })
}
