/**
 * Finds the jobs in a run's downloaded logs. GitHub may pack a job twice:
 *
 *     0_build.txt               the whole job
 *     build/1_Set up job.txt    and each of its steps
 */
import path from 'node:path'
import { InputError } from '../../errors.js'
import { parentOf } from '../../failures/locating/paths.js'
import { bytesOf, peek } from '../../log/input.js'
import { type ArchivedFile, openFolder, openZip } from './archive.js'
import type { SavedJob } from './saved-job.js'

/** The log of a job or of a step. */
interface NumberedLog {
  /** Empty at the top. */
  folder: string
  number: number
  name: string
  file: ArchivedFile
}

const NUMBERED_LOG = /^(?:(?<folder>.+)\/)?(?<number>-?\d+)_(?<name>[^/]+)\.txt$/
const FIRST_STEP = 'Set up job'
const MAX_JOBS = 1000
const TIMESTAMP = /\d{4}-\d\d-\d\dT[\d:.]{8,16}Z/
const LF = 10

export async function* jobsInDownload(download: string, kind: 'folder' | 'zip'): AsyncGenerator<SavedJob> {
  const archive = kind === 'zip' ? await openZip(download) : openFolder(download)
  try {
    const ofRun = jobsOfRun(archive.files, path.parse(path.resolve(download)).name)
    const jobs = ofRun.length > 0 ? ofRun : plainLogs(archive.files)
    if (jobs.length === 0) throw new InputError(`${download} is a ${kind} with no .log or .txt file in it.`)
    if (jobs.length > MAX_JOBS) throw new InputError(`${download} holds over 1,000 logs. Name those to read.`)
    yield* jobs
  } finally {
    archive.close()
  }
}

function jobsOfRun(files: ArchivedFile[], ownName: string): SavedJob[] {
  const folders = new Map<string, NumberedLog[]>()
  for (const file of files) {
    const { folder = '', number, name } = NUMBERED_LOG.exec(file.path)?.groups ?? {}
    if (name === undefined) continue
    if (!folders.has(folder)) folders.set(folder, [])
    folders.get(folder)!.push({ folder, number: Number(number), name, file })
  }
  for (const logs of folders.values()) logs.sort((a, b) => a.number - b.number)
  const holdsSteps = ([folder, logs]: [string, NumberedLog[]]): boolean =>
    logs.some(({ name }) => name === FIRST_STEP) ||
    // The one folder that unzipping makes holds jobs, if it looks like it.
    (folder !== '' &&
      (folders.has(parentOf(folder)) || folder.includes('/') || !looksLikeRun(folder, folders)))

  const stepsOfJob = new Map([...folders].filter(holdsSteps).map(([folder, logs]) => [keyOf(folder), logs]))
  const jobLogs = [...folders].filter((entry) => !holdsSteps(entry)).flatMap(([, logs]) => logs)
  const keyOfJob = ({ folder, name }: NumberedLog): string => keyOf(path.posix.join(folder, name))
  const withOwnFile = new Set(jobLogs.map(keyOfJob))
  const withOrdinal = new Set(jobLogs.filter(({ number }) => number >= 0).map(keyOfJob))
  return [
    ...jobLogs
      // A negative number marks the copy from GitHub's older service.
      .filter((log) => log.number >= 0 || !withOrdinal.has(keyOfJob(log)))
      .map((log) => savedJobOf(log.name, log.file, stepsOfJob.get(keyOfJob(log)) ?? [])),
    ...[...stepsOfJob]
      .filter(([key]) => !withOwnFile.has(key))
      .map(([, steps]) => savedJobOf(path.posix.basename(steps[0]!.folder) || ownName, undefined, steps)),
  ]
}

/** Jobs are numbered from zero and steps from one, and only a run has folders in it. */
function looksLikeRun(folder: string, folders: Map<string, NumberedLog[]>): boolean {
  return (
    folders.get(folder)![0]!.number <= 0 || [...folders.keys()].some((other) => parentOf(other) === folder)
  )
}

/** GitHub drops or replaces characters such as `/` in a job's name, and not alike for its file and its folder. */
function keyOf(jobPath: string): string {
  return jobPath.replace(/[\s_:]+/g, '')
}

function savedJobOf(name: string, whole: ArchivedFile | undefined, steps: NumberedLog[]): SavedJob {
  let starts: Promise<number[]> | undefined
  return {
    name,
    input: whole?.open() ?? oneAfterAnother(steps),
    file: whole?.onDisk ?? null,
    isFromRunner: true,
    async stepNameAt(_, time) {
      if (time === undefined) return undefined
      const times = await (starts ??= Promise.all(steps.map(({ file }) => startTimeOf(file))))
      const stepName = steps[times.findLastIndex((start) => start < time)]?.name
      // A step without a name of its own is `Run …`, which the log has with its punctuation intact.
      return stepName?.startsWith('Run ') ? undefined : stepName
    },
  }
}

async function* oneAfterAnother(steps: NumberedLog[]): AsyncGenerator<Uint8Array> {
  for (const { file } of steps) {
    let lastByte = LF
    for await (const chunk of bytesOf(file.open())) {
      lastByte = chunk.at(-1) ?? lastByte
      yield chunk
    }
    if (lastByte !== LF) yield Uint8Array.of(LF)
  }
}

async function startTimeOf(file: ArchivedFile): Promise<number> {
  const chunks = bytesOf(file.open())
  const { start } = await peek(chunks, 40)
  await chunks.return(undefined)
  return Date.parse(TIMESTAMP.exec(Buffer.from(start.subarray(0, 40)).toString())?.[0] ?? '')
}

/** Any other folder or zip, such as an artifact. */
function plainLogs(files: ArchivedFile[]): SavedJob[] {
  const logs = files.filter((file) => /\.log(?:\.gz)?$/.test(file.path))
  return (logs.length > 0 ? logs : files.filter((file) => /\.txt(?:\.gz)?$/.test(file.path)))
    .sort((a, b) => (a.path < b.path ? -1 : 1))
    .map((file) => ({ ...savedJobOf(file.path, file, []), isFromRunner: false }))
}
