// What a person names on the command line: `7`, `owner/repo#7`, or the address of a page on GitHub.
import { InputError } from '../errors.js'

export interface RepositoryAddress {
  /** Such as `github.com`, with its port if it has one. Absent where only `OWNER/REPO` was given. */
  host?: string | undefined
  owner: string
  repo: string
}

export type Wanted =
  | { kind: 'pull'; number: number }
  | { kind: 'run'; id: number; attempt: number | undefined }
  | { kind: 'job'; id: number }
  | { kind: 'commit'; sha: string }
  | { kind: 'current-branch' }

export interface CiTarget {
  repository?: RepositoryAddress | undefined
  wanted: Wanted
}

const NAME = /^(?!\.\.?$)[\w.-]{1,100}$/
const HOST = /^\w[\w.-]{0,250}(?::\d{1,5})?$/
const PULL_NUMBER = /^(?:(?<repository>[^#]+)#|#)?(?<number>\d{1,15})$/
const JOB_PAGE = /^(?:actions\/runs\/\d+\/job|runs)\/(?<id>\d{1,15})(?:\/|$)/
const RUN_PAGE = /^actions\/runs\/(?<id>\d{1,15})(?:\/attempts\/(?<attempt>\d{1,5}))?(?:\/|$)/
const PULL_PAGE = /^pull\/(?<number>\d{1,15})(?:\/|$)/
const COMMIT_PAGE = /^commit\/(?<sha>[0-9a-f]{40})(?:\/|$)/

export function parseTarget(target: string | number | null | undefined): CiTarget {
  const text = String(target ?? '').trim()
  if (text === '') return { wanted: { kind: 'current-branch' } }
  const parsed = parsePage(text) ?? parsePullNumber(text)
  if (parsed) return parsed
  // The target is not echoed: an address may hold a password.
  throw new InputError(
    'Name a pull request by its number, or give the URL of a pull request, run, job or commit.',
  )
}

/** Reads `[HOST/]OWNER/REPO`, or a git remote such as `git@host:owner/repo.git`. */
export function parseRepository(text: string): RepositoryAddress | undefined {
  const asUrl = text.includes('://')
    ? text
    : text.replace(/^[^/@]+@([^/:]+):|^([^/:]+):(?!\d+\/)/, 'ssh://$1$2/')
  const url = asUrl.includes('://') && URL.canParse(asUrl) ? new URL(asUrl) : undefined
  const parts = (url?.pathname ?? text).split('/').filter(Boolean)
  const [owner = '', repo = ''] = parts.splice(-2)
  // The port of SSH says nothing of the web server's.
  const host = url ? (url.protocol.startsWith('http') ? url.host : url.hostname) : parts.pop()
  return parts.length > 0 ? undefined : addressOf(host, owner, repo.replace(/\.git$/, ''))
}

function addressOf(host: string | undefined, owner: string, repo: string): RepositoryAddress | undefined {
  if (!NAME.test(owner) || !NAME.test(repo) || (host !== undefined && !HOST.test(host))) return undefined
  return { host: host?.toLowerCase().replace(/^(?:www|ssh)\.(?=github\.com$)/, ''), owner, repo }
}

function parsePullNumber(text: string): CiTarget | undefined {
  const { repository: name, number } = PULL_NUMBER.exec(text)?.groups ?? {}
  const repository = name === undefined ? undefined : parseRepository(name)
  if (number === undefined || (name !== undefined && !repository)) return undefined
  return { repository, wanted: { kind: 'pull', number: Number(number) } }
}

function parsePage(text: string): CiTarget | undefined {
  const address = /^https?:\/\//i.test(text) ? text : `https://${text}`
  if (!URL.canParse(address)) return undefined
  const { host, pathname, searchParams } = new URL(address)
  const [, owner = '', repo = '', ...page] = pathname.split('/')
  const repository = addressOf(host, owner, repo)
  // The Checks tab of a pull request names the job that it shows.
  const check = searchParams.get('check_run_id')
  const wanted = wantedOnPage(check ? `runs/${check}` : page.join('/'))
  return repository && wanted && { repository, wanted }
}

function wantedOnPage(page: string): Wanted | undefined {
  const job = JOB_PAGE.exec(page)?.groups
  if (job) return { kind: 'job', id: Number(job.id) }
  const run = RUN_PAGE.exec(page)?.groups
  if (run) return { kind: 'run', id: Number(run.id), attempt: Number(run.attempt) || undefined }
  const pull = PULL_PAGE.exec(page)?.groups
  if (pull) return { kind: 'pull', number: Number(pull.number) }
  const sha = COMMIT_PAGE.exec(page)?.groups?.sha
  return sha === undefined ? undefined : { kind: 'commit', sha }
}
