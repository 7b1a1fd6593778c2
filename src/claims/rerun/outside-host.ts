/** Part 2 of the proof: the host that failed is not the job's own. */
import { DOWNLOAD_FAILED, DOWNLOADING, INSTALLER_FAILED } from '../../lines/vocabulary/installers.js'
import { type FailureContext, says } from './context.js'
import { type Host, hostIn } from './hosts.js'
import { NEARBY_LINES, type OutputLine } from './output.js'
import { curlRequestFor, mayHideRequest } from './script.js'

/** A line about a request, and one that names a host only in a frame or a link to documentation. */
const REQUEST =
  /download|fetch|clon|connect|request|urlopen|indexes|\b(?:get|post|url|curl|wget|host|remoteAddress)\b/i
const LINK = /^at |\b(?:see|visit|docs?|issues)\b/i
const GITHUB_API = /\/\/(?:api|uploads)\.github\.com\/|^gh: /
const STATUS = /(?<!\d)(?:408|429|5\d\d)(?!\d)/
const URLLIB_ERROR = /HTTPError: HTTP Error \d/

/** What is lacking, if anything. */
export function doubtAboutHost(line: OutputLine, context: FailureContext): string | undefined {
  const { fault } = line
  const isBusy = fault === 'busy' || fault === 'service'
  const host = hostOf(line, context)
  if (host === 'own') {
    // A mirror on this machine passes on its upstream's faults. If nothing listens, the job has failed to start it.
    const isMirror = fault !== 'unreachable' && !context.isTest && says(INSTALLER_FAILED, context)
    return isMirror ? undefined : "the host is the job's own"
  }
  // A bare `timed out` or `rate limit exceeded` may be the project's own words, so a host nearby is not its host.
  const isVague =
    fault === 'unreachable' || fault === 'noAnswer' || (fault === 'busy' && !STATUS.test(line.text))
  if (host === 'public' && (!isVague || hostIn(line.text))) {
    const mayBeBug = fault === 'serverError' && !usesService(line, context)
    return mayBeBug ? "outside a download, that may be a bug in the project's own site" : undefined
  }
  // With no public host named, what the program was doing must show that it spoke to a service.
  const isService = context.isTest
    ? isBusy && !isVague && isDownloadInReport(context)
    : says(DOWNLOAD_FAILED, context) ||
      (!isVague && (usesService(line, context) || (isBusy && !host && hasNoServer(context))))
  return isService ? undefined : "nothing shows that the host is not the job's own"
}

/** Neither the script nor the output speaks of a server of the job's, and the script hides no request. */
function hasNoServer({ script, output, failure }: FailureContext): boolean {
  // A request from the project's own code may go anywhere.
  return (
    failure.line === null &&
    !mayHideRequest(script) &&
    ![script, ...output.lines(output.first).map(({ text }) => text)].some((text) => hostIn(text) === 'own')
  )
}

/** The host that the fault's line names, or else the report, the script or the lines above. */
export function hostOf(line: OutputLine, context: FailureContext): Host | undefined {
  const { report, output, script, isTest } = context
  const named = hostIn(line.text) ?? curlRequestFor(line.text, script)?.host ?? hostOfRequests(report)
  if (named) return named
  if (hostIn(script) === 'own' && !says(INSTALLER_FAILED, context)) return 'own'
  return isTest ? undefined : hostOfRequests(output.leadingUpTo(line.number))
}

/** Whether the fault came in a download, in an action, or in the words of a hosted service. */
export function usesService(line: OutputLine, context: FailureContext): boolean {
  const { output, script, isAction } = context
  if (isAction || line.fault === 'service' || line.fault === 'damage' || GITHUB_API.test(line.text))
    return true
  return (
    isDownloadInReport(context) ||
    curlRequestFor(line.text, script)?.isDownload === true ||
    [line, ...output.leadingUpTo(line.number)].some(({ text }) => DOWNLOADING.test(text)) ||
    output.lines(line.number, line.number + NEARBY_LINES).some(({ text }) => DOWNLOAD_FAILED.test(text))
  )
}

/** Python's urllib names no host. A request that a library makes with it is for data, as in `read_csv(url)`. */
function isDownloadInReport(context: FailureContext): boolean {
  const isByLibrary = context.report.some(({ text }) => text.includes('site-packages'))
  return says(DOWNLOADING, context) || (isByLibrary && URLLIB_ERROR.test(context.words.text))
}

function hostOfRequests(lines: OutputLine[]): Host | undefined {
  const requests = lines.filter(({ text, fault }) => fault ?? (REQUEST.test(text) && !LINK.test(text)))
  return hostIn(requests.map(({ text }) => text).join('\n'))
}
