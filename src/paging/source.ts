import fs from 'node:fs'
import path from 'node:path'
import { InputError } from '../errors.js'
import { openLogFile } from '../log/file.js'
import { type LogInput, readLog } from '../log/read.js'
import { secretsFor } from '../log/secrets.js'
import type { Watcher } from '../log/watcher.js'
import { CONTENT_ID, contentId, fileChunks } from './content.js'
import type { ObservationOptions, ShowTarget } from './options.js'
import { type JsonInput, recognise, type TextInput } from './recognise.js'
import { withScratchFile } from './scratch.js'
import { findStored } from './store.js'

/** Redacted content that can be read more than once. */
export interface Source {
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
  const logs = names.filter((name) => name.endsWith('.log')).map((name) => path.join(folder, name))
  if (logs.length === 1) return logs[0]!
  const choice =
    logs.length > 0 ? `Name one of its logs, such as ${logs.slice(0, 3).join(' or ')}.` : 'Name a file.'
  throw new InputError(`${folder} is a folder with no full.log. ${choice}`)
}

function locate(target: ShowTarget, options: ObservationOptions): { input: LogInput; storedFile?: string } {
  if (typeof target !== 'string') return target
  const isThere = fs.existsSync(target)
  if (!isThere && CONTENT_ID.test(target)) {
    const storedFile = findStored(target, options)
    return { input: openLogFile(storedFile), storedFile }
  }
  return { input: openLogFile(isThere && fs.statSync(target).isDirectory() ? logInFolder(target) : target) }
}

export async function withSource<T>(
  target: ShowTarget,
  options: ObservationOptions,
  use: (source: Source) => Promise<T>,
): Promise<T> {
  const { input, storedFile } = locate(target, options)
  const recognised = await recognise(input, storedFile ? { ...options, encoding: undefined } : options)
  const source = (chunks: Source['chunks'], warnings: string[] = []): Source => ({
    id: storedFile ? path.parse(storedFile).name : contentId(chunks()),
    chunks,
    recognised,
    warnings,
  })
  if ('json' in recognised) {
    const bytes = Buffer.from(recognised.json)
    return use(source(() => [bytes]))
  }
  // A stored log was redacted on its way in, so only values given now call for another pass.
  if (storedFile && !options.redact?.length) return use(source(() => fileChunks(storedFile)))

  return withScratchFile(async (fullLog) => {
    const { text, encoding } = recognised
    const read = await readLog(text, () => UNWATCHED, {
      secrets: secretsFor(options),
      encoding,
      fullLog,
      sniff: !storedFile,
    })
    if (read.binary !== null) {
      const remedy = read.binary.includes('application/zip') ? ' Unzip it, and show the folder.' : ''
      throw new InputError(`The input is not text: ${read.binary}.${remedy}`)
    }
    if (fullLog && read.fullLogSaved) return use(source(() => fileChunks(fullLog), read.warnings))
    throw new InputError('Could not write a redacted copy to read from. Point TMPDIR at a folder with room.')
  })
}
