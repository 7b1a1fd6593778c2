/**
 * Finds the jobs in a run's downloaded logs. GitHub may pack a job twice:
 *
 *     0_build.txt               the whole job
 *     build/1_Set up job.txt    and each of its steps
 */
import path from 'node:path'
import { InputError, messageOf } from '../../errors.js'
import { parentOf } from '../../failures/locating/paths.js'
import type { LogFile } from '../../log/file.js'
import { bytesOf, peek } from '../../log/input.js'
import { type ArchivedFile, openFolder, openZip } from './archive.js'
import { START_LENGTH, timeOfFirstLine } from './job-times.js'
import { NOT_TEXT, sortByName, sniffed } from './plain-logs.js'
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
/** Beside a job's steps: how it waited for a runner. */
const RUNNER_REQUEST = 'system.txt'
const MAX_JOBS = 1000
const LF = 10

/** Every file is in a job, or is told to `onSkipped`, or repeats one that is read. */
export async function* jobsInDownload(
  download: LogFile,
  encoding: string | undefined,
  onSkipped: (paths: string[]) => void,
): AsyncGenerator<SavedJob> {
  const kind = download.isFolder ? 'folder' : 'zip'
  const archive = await (kind === 'zip' ? openZip : openFolder)(download)
  try {
    const folders = await foldersOfRun(archive.files)
    const ofRun = jobsOfRun(folders, path.parse(path.resolve(download.path)).name)
    const taken = new Set([...folders.values()].flatMap((logs) => logs.map(({ file }) => file)))
    const isOfRun = (file: ArchivedFile): boolean =>
      taken.has(file) || (taken.size > 0 && path.posix.basename(file.path) === RUNNER_REQUEST)
    const { logs, possibleLogs, others } = sortByName(archive.files.filter((file) => !isOfRun(file)))
    const certain = ofRun.length + logs.length
    if ((certain || possibleLogs.length) > MAX_JOBS) {
      throw new InputError(`${download.path} holds over 1,000 logs. Name those to read.`)
    }
    yield* ofRun
    for (const file of logs) yield plainJobOf(await sniffed(file, encoding))
    let jobs = certain
    for (const named of possibleLogs) {
      const file = await sniffed(named, encoding).catch((error: unknown) => {
        if (certain === 0) throw error
        return { ...named, unreadable: messageOf(error).replace(/\.$/, '') }
      })
      await download.throwIfCancelled()
      // Such as the program `a.out`.
      if (file.unreadable === NOT_TEXT) others.push(file)
      else {
        jobs++
        yield { ...plainJobOf(file), mayBeNoLog: certain > 0 }
      }
    }
    if (jobs === 0) throw new InputError(`${download.path} is a ${kind} with no .log or .txt file in it.`)
    if (others.length > 0) onSkipped(others.map((file) => file.path))
  } finally {
    archive.close()
  }
}

/** The numbered logs of each folder, in order. A name such as `20260121_env.txt` is not enough to be one. */
async function foldersOfRun(files: ArchivedFile[]): Promise<Map<string, NumberedLog[]>> {
  const folders = new Map<string, NumberedLog[]>()
  for (const file of files) {
    const { folder = '', number, name } = NUMBERED_LOG.exec(file.path)?.groups ?? {}
    if (name === undefined || file.unreadable) continue
    if (!folders.has(folder)) folders.set(folder, [])
    folders.get(folder)!.push({ folder, number: Number(number), name, file })
  }
  for (const [folder, logs] of folders) {
    logs.sort((a, b) => a.number - b.number)
    if (!(await hasRunnerTimestamps(logs))) folders.delete(folder)
  }
  return folders
}

async function hasRunnerTimestamps(logs: NumberedLog[]): Promise<boolean> {
  for (const { file } of logs) if (await startTimeOf(file)) return true
  return false
}

function jobsOfRun(folders: Map<string, NumberedLog[]>, ownName: string): SavedJob[] {
  const holdsSteps = ([folder, logs]: [string, NumberedLog[]]): boolean =>
    logs.some(({ name }) => name === FIRST_STEP) ||
    // The one folder that unzipping makes holds jobs, if it looks like it.
    (folder !== '' && (folders.has(parentOf(folder)) || !looksLikeRun(folder, folders)))

  const stepFolders = [...folders].filter(holdsSteps)
  const stepsOfJob = new Map(stepFolders.map(([folder, logs]) => [keyOf(folder), logs]))
  const jobLogs = [...folders].filter((entry) => !holdsSteps(entry)).flatMap(([, logs]) => logs)
  const keyOfJob = ({ folder, name }: NumberedLog): string => keyOf(path.posix.join(folder, name))
  const withOwnFile = new Set(jobLogs.map(keyOfJob))
  const withOrdinal = new Set(jobLogs.filter(({ number }) => number >= 0).map(keyOfJob))
  return [
    ...jobLogs
      // A negative number marks the copy from GitHub's older service.
      .filter((log) => log.number >= 0 || !withOrdinal.has(keyOfJob(log)))
      .map((log) => savedJobOf(log.name, log.file, stepsOfJob.get(keyOfJob(log)) ?? [])),
    ...stepFolders
      .filter(([folder]) => !withOwnFile.has(keyOf(folder)))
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
    startedAt: () => startTimeOf(whole ?? steps[0]!.file),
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
  const { start } = await peek(chunks, START_LENGTH)
  await chunks.return(undefined)
  return timeOfFirstLine(start)
}

function plainJobOf(file: ArchivedFile): SavedJob {
  return { ...savedJobOf(file.path, file, []), isFromRunner: false, unreadable: file.unreadable }
}
