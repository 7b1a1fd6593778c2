/** Part 2 of the proof: the host that failed is not the job's own. */
import { DOWNLOAD_FAILED, DOWNLOADING, INSTALLER_FAILED } from '../../lines/vocabulary/installers.js'
import { USES_TLS } from '../../lines/vocabulary/peers.js'
import { type FailureContext, says } from './context.js'
import { isVague } from './faults.js'
import { type Host, hostIn } from './hosts.js'
import { NEARBY_LINES, type OutputLine } from './output.js'
import { curlRequestFor, mayHideRequest } from './script.js'

/** A line about a request, and one that names a host only in a frame or a link to documentation. */
const REQUEST =
  /download|fetch|clon|connect|request|urlopen|indexes|\b(?:get|post|url|curl|wget|host|remoteAddress)\b/i
const LINK = /^at |\b(?:see|visit|docs?|issues)\b/i
const GITHUB_API = /\/\/(?:api|uploads)\.github\.com\/|^gh: /
const LOCAL_SITE = /https?:\/\/(?:localhost|127\.0\.0\.1)\b/
const URLLIB_ERROR = /HTTPError: HTTP Error \d/

/** What is lacking, if anything. */
export function doubtAboutHost(line: OutputLine, context: FailureContext): string | undefined {
  const host = hostOf(line, context)
  if (host === 'own') {
    // A mirror on this machine passes on its upstream's faults. If nothing listens, the job has failed to start it.
    const isMirror = line.fault !== 'unreachable' && !context.isTest && says(INSTALLER_FAILED, context)
    return isMirror ? undefined : "the host is the job's own"
  }
  // Vague words may be the project's own, so a host nearby is not their host.
  if (host === 'public' && (!isVague(line) || hostIn(line.text))) {
    const mayBeBug = line.fault === 'serverError' && !usesService(line, context)
    return mayBeBug ? "outside a download, that may be a bug in the project's own site" : undefined
  }
  return spokeToService(line, host, context) ? undefined : "nothing shows that the host is not the job's own"
}

/** With no public host named, what the program was doing must show that it spoke to a service. */
function spokeToService(line: OutputLine, host: Host | undefined, context: FailureContext): boolean {
  const { failure, output, script, isTest, isAction } = context
  const isBusy = line.fault === 'busy' || line.fault === 'service'
  if (isTest) return isBusy && !isVague(line) && isDownloadInReport(context)
  if (says(DOWNLOAD_FAILED, context)) return true
  if (isVague(line)) return false
  const printed = output.lines(output.first).map(({ text }) => text)
  // An action such as Cypress's or Lighthouse's starts the project's server, and asks that.
  if (isAction && line.fault !== 'service' && line.fault !== 'damage')
    return isDownloadInReport(context) || !printed.some((text) => LOCAL_SITE.test(text))
  if (usesService(line, context)) return true
  if (host || [script, ...printed].some((text) => hostIn(text) === 'own')) return false
  // The servers that a job starts for itself speak plain HTTP.
  if (line.fault === 'dropped') return says(USES_TLS, context)
  // A request from the project's own code, or from a script that cannot be seen, may go anywhere.
  return isBusy && failure.line === null && !mayHideRequest(script)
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
