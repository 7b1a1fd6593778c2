/**
 * CI systems put a prefix before every line of a saved log. Tools print timestamps too, so a prefix that
 * could be a tool's own is recognised from the start of the whole log, and never from one line.
 */
import { anyOf } from './regex.js'

/** How much of a log's start is needed. */
export const PREFIX_SAMPLE_LENGTH = 64 * 1024

/** Sticky, for strings of bytes. */
export type LinePrefix = RegExp

const DATE_AND_TIME = String.raw`\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d`
/** After the time come a stream's number, O or E, and `+` if the line goes on from that stream's last. */
export const GITLAB_STAMP = String.raw`${DATE_AND_TIME}\.\d{6}Z (?<stream>[\da-f]{2}[OE])`
/** `gh run view --log` names the job and the step. */
const JOB_COLUMNS = String.raw`(?<job>[^\t\n]{1,500})\t(?<step>[^\t\n]{1,500})\t`
export const MAX_COLUMNS_LENGTH = 1100

/** A byte-order mark, or what PowerShell made of one when it read it in another code page. */
const STRAY_MARK = String.raw`[\x80-\xff]{0,9}`
const BYTE_ORDER_MARK = String.raw`(?:\xef\xbb\xbf)?`
const SPACE_OR_END = String.raw`(?: |(?=\r?\n|$))`

const prefix = (source: string): LinePrefix => new RegExp(BYTE_ORDER_MARK + source, 'y')

export const GITLAB = prefix(String.raw`${GITLAB_STAMP}(?:\+|${SPACE_OR_END})`)
export const GH_RUN_VIEW = prefix(`${JOB_COLUMNS}(?:${STRAY_MARK}(?=${DATE_AND_TIME}))?`)
const STAMPED_BY_GITHUB = new RegExp(String.raw`^${JOB_COLUMNS}${STRAY_MARK}${DATE_AND_TIME}\.\d{7}Z`)
const BUILDKITE = prefix(String.raw`\x1b_bk;t=\d{1,16}\x07`)
const JENKINS_DATE = prefix(String.raw`\[${DATE_AND_TIME}\.\d{3}Z\]${SPACE_OR_END}`)
/** Copied from a pipeline's console page: the clock, or the time since the start. */
const JENKINS_CLOCK = prefix(String.raw`\d\d:\d\d:\d\d(?:\.\d{3})?(?:  | ?(?=\r?\n|$))`)
const JENKINS_FREESTYLE_CLOCK = prefix(String.raw`\d\d:\d\d:\d\d(?:\.\d{3})?${SPACE_OR_END}`)
const JENKINS_OWN_LINE =
  /^.{0,30}?(?:\[Pipeline\] \S|Started by \S|Running as SYSTEM|Finished: (?:FAILURE|SUCCESS))/

/** Spares most logs a look at each line. */
const ANY_PREFIX = anyOf(
  /\t[\x80-\xff]{0,9}\d{4}-/, // gh run view
  /\.\d{6}Z |\x1b_bk;/, // GitLab, Buildkite
  /\.\d{3}Z\]|(?:^|\n|\xbf)\d\d:\d\d:/, // Jenkins
  /\[Pipeline\] |Started by |Running as SYSTEM|Finished: /,
)

export function prefixLength(prefix: LinePrefix, bytes: string, at = 0): number {
  prefix.lastIndex = at
  return prefix.test(bytes) ? prefix.lastIndex - at : 0
}

/** The prefix of the log that starts with these bytes. GitHub's and Azure's own are left to `cleanLine`. */
export function linePrefixOf(start: Uint8Array): LinePrefix | undefined {
  const text = Buffer.from(start.subarray(0, PREFIX_SAMPLE_LENGTH)).toString('latin1')
  if (!ANY_PREFIX.test(text)) return undefined
  const sample = text.split('\n')
  // The sample's last line may be cut inside its prefix.
  if (start.length >= PREFIX_SAMPLE_LENGTH && sample.length > 1) sample.pop()
  const lines = sample.filter((line) => line.trim() !== '')
  if (lines.length === 0) return undefined
  const share = (prefix: LinePrefix): number =>
    lines.filter((line) => prefixLength(prefix, line) > 0).length / lines.length

  if (lines.slice(0, 20).some((line) => STAMPED_BY_GITHUB.test(line)) && share(GH_RUN_VIEW) > 0.5)
    return GH_RUN_VIEW
  // No tool prints these two.
  const unmistakable = [GITLAB, BUILDKITE].find((prefix) => share(prefix) > 0)
  if (unmistakable) return unmistakable
  if (!lines.some((line) => JENKINS_OWN_LINE.test(line))) {
    return [JENKINS_DATE, JENKINS_CLOCK].find((prefix) => share(prefix) === 1)
  }
  // Jenkins stamps only what a `timestamps` block prints, which may begin after the sample.
  const withClock = share(JENKINS_FREESTYLE_CLOCK)
  if (share(JENKINS_CLOCK) > 0.9 * withClock) return JENKINS_CLOCK
  return withClock > 0.5 ? JENKINS_FREESTYLE_CLOCK : JENKINS_DATE
}
