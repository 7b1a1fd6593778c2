/**
 * The words in which tools report a fault outside the project's code.
 *
 *     faultIn('curl: (22) The requested URL returned error: 503') // 'busy'
 */
import { anyWording } from '../log/regex.js'

const STATUS_LEAD = anyWording(
  /\bHTTP(?:\/[\d.]+| error| status| code| response)?/,
  /\b(?:status|response|error|return)[ _]?code(?: of| is| does not indicate success)?/,
  /\b(?:status(?: of)?|response|returned(?: error| an error| code| a)?|responded(?: with)?)/,
  /\bHTTP response from \S{1,300} \S{1,50} got/,
  /\b(?:npm (?:error|ERR!) code E|ERR_PNPM_FETCH_)/,
)

/** An HTTP status counts only after words that say it is one. */
function status(codes: string): RegExp {
  return new RegExp(`(?:${STATUS_LEAD.source})[:= (]{0,3}(?:${codes})\\b(?!\\.\\d)`)
}

/** A bare error code may be a name in the source, so it needs the call that failed, or a label. */
function errno(codes: string): RegExp {
  return new RegExp(
    `(?:\\b(?:connect|read|write|getaddrinfo|code|errno) |Errno::|Error: |\\.tgz: |^)(?:${codes})\\b`,
  )
}

const WORDING = {
  disk: anyWording(
    /no space left on device|not enough space on the disk|disk quota exceeded/,
    /running out of disk space|don't have enough free space in/,
  ),
  runner: anyWording(
    /runner has received a shutdown signal|lost communication with the server/,
    /hosted runner encountered an error|job was not acquired by runner/,
    /we stopped hearing from agent|job failed \(system failure\)/,
    /timeout waiting for emulator to boot|hdiutil: \w+ failed - resource busy/,
    /agent went offline during the build|hudson\.remoting\.ChannelClosedException/,
  ),
  /** A download that arrived broken. */
  damage: anyWording(
    /hash sum mismatch|file has unexpected size|mirror sync in progress/,
    /error on zipfile unknown archive|archive is not a zip archive/,
    /premature end of content-length|IncompleteRead\(|transfer closed with \S+ (?:bytes|read)/,
    /early EOF|unexpected disconnect while reading|RPC failed; curl (?:18|56|92)/,
    /clearsigned file isn't valid, got/,
  ),
  /** A service asks to be tried later. */
  busy: anyWording(
    status('429|503'),
    /service (?:temporarily |is )?unavailable|too many requests|toomanyrequests/,
    /too many (?:429|5\d\d) error responses|services aren't available right now/,
    /(?:server|service|registry|site) is (?:temporarily|currently) (?:unavailable|overloaded|down)/,
    /timestamp service is not available|no server is currently available|no healthy upstream/,
    /rate[ -]limit (?:has been |was )?(?:exceeded|reached)|exceeded a secondary rate limit/,
    /reached your (?:unauthenticated )?pull rate limit|(?:been|being|was) rate[ -]limited/,
  ),
  /** A service fails in itself, or two writers meet in it. */
  service: anyWording(
    status('408|502|504|52[0-4]'),
    /bad gateway|gateway time-?out|\b50[24] server error/,
    /received unexpected HTTP status: 500|failed to push \S+ unknown blob|unexpected \(temporary\) at/,
    /failed to resolve action download info|artifact download failed after \d+ retries/,
    /upload progress stalled|error from intermediary with HTTP status/,
    /remote: internal server error|\b408:? request time-?out/,
    /HttpError: (?:internal )?server error|upstream connect error|keyserver receive failed/,
    /failed to make request after \d+ attempts|failed to \w+Artifact: unable to make request/,
    /error writing layer blob: (?!.{0,300}(?:denied|unauthorized|forbidden))/,
    /cannot lock ref \S+ is at \w+ but expected|could not get lock \/var\/lib\/(?:dpkg|apt)/,
  ),
  /** A connection stalls or breaks off. */
  dropped: anyWording(
    errno('ECONNRESET|ETIMEDOUT|ESOCKETTIMEDOUT|ENETUNREACH|EHOSTUNREACH'),
    /\b(?:ERR_SOCKET_TIMEOUT|UND_ERR_(?:CONNECT|HEADERS)_TIMEOUT|ConnectTimeout(?:Error|Exception))\b/,
    /connection was forcibly closed|other side closed|connected party did not properly respond/,
    /\b(?:connection|connect|read|handshake|socket) (?:operation )?(?:timed out|timeout(?= |$|:))/,
    /i\/o timeout|timeout was reached|operation timed out after \d|port \d+.{0,30}: operation timed out/,
    /client\.timeout exceeded|request timeout: \/|request to \S+ timed out|network timeout/,
    /connection (?:was )?reset|connection (?:aborted|closed by|failed \[IP)|socket hang up/,
    /empty reply from server|remote end (?:hung up|closed connection)|failed to respond/,
    /network is unreachable|no route to host|network socket disconnected/,
    /TLS connection was non-properly terminated|SSL_ERROR_SYSCALL|EOF occurred in violation/,
    /remote host (?:terminated the|closed connection during) handshake/,
    /stream error: stream ID \d+; INTERNAL_ERROR|HTTP\/2 stream \d+ was not closed cleanly/,
    /\bCondaHTTPError: HTTP 000|error in the (?:HTTP2 framing layer|pull function)/,
    /temporary error \(try again later\)|DNS: transient error|GnuTLS recv error/,
    /failed to receive status: rpc error: code = Unavailable/,
  ),
  /** The project's own server may fail like this, so something must show that a service was in use. */
  dependsOnStep: anyWording(
    status('500'),
    /internal server error|server error \(500\)|^(?:TypeError: )?fetch failed$|^unexpected EOF$/,
  ),
  /** The job's own servers fail like this all the time, so the host decides whose fault it is. */
  dependsOnHost: anyWording(
    errno('ECONNREFUSED|ENOTFOUND|EAI_AGAIN'),
    /connection refused|(?:failed to|could not|couldn't|unable to) connect to/,
    /failed to (?:establish a new|open TCP) connection/,
    /(?:could not|couldn't|unable to) resolve host|temporary failure (?:in name resolution|resolving)/,
    /name or service not known|no such host|server misbehaving|UnknownHostException/,
    /timed out|deadline exceeded|(?:unexpected |": )EOF|error sending request for url/,
    /net::ERR_(?:CONNECTION_|TIMED_OUT|NAME_NOT_RESOLVED)/,
  ),
}

/** A package manager or git says that it failed, with or without the reason. */
export const INSTALLER_FAILED = anyWording(
  /^npm (?:error|ERR!) (?:code E(?!LIFECYCLE)|network)|ERR_PNPM_\w*FETCH|^go: \S+: (?:Get|reading) /,
  /could not install packages due to|\(from versions: none\)|CondaHTTPError|libmamba/,
  /could not transfer (?:artifact|metadata)|dependencies could not be resolved/,
  /could not resolve (?:all |dependencies for)|could not (?:GET|HEAD) '|non-resolvable \w+ POM/,
  /failed to get `\S+` as a dependency|could not find a valid gem|unable to download data/,
  /^[EW]: (?:failed to fetch|unable to (?:fetch|locate package))|has no installation candidate/,
  /unable to access '|could not read from remote repository|failed to push some refs|cannot lock ref/,
  /unable to load the service index|unable to select packages/,
)

export type Fault = keyof typeof WORDING

/** Words that a compiler or linter quotes from the source. Python's `Error('…')`, JSON and CMake's status are not. */
const QUOTED_WORDS = /(?<![\w\\]|Error\(|\d, |": ?|status_string: )(['"`])[A-Za-z_][\w .]{0,40}\1/g

export function faultIn(line: string): Fault | undefined {
  const said = line.replace(QUOTED_WORDS, '""')
  return (Object.keys(WORDING) as Fault[]).find((fault) => WORDING[fault].test(said))
}
