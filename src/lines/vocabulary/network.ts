/** Faults of the network or of a service. `claims/worth-a-rerun.ts` decides by the host whether one is an excuse. */
import { Term } from '../term.js'

const STATUS_LEADS = [
  /http(?:\/[\d.]+| error)?|status(?: ?code| of)?|response(?: code)?/,
  /returned (?:error|a|code)|responded with|does not indicate success/, // curl, Yarn, Playwright, actions, .NET
  /code e|err_pnpm_fetch_/, // npm, pnpm
  /failed(?::| with| request)|(?<=\), )got/, // Deno, scripts, actions, Cargo
]
const STATUS_LEAD = STATUS_LEADS.map(({ source }) => source).join('|')

/** A number counts as an HTTP status only after words that say it is one. */
const status = ({ source }: RegExp): RegExp => new RegExp(`(?:${STATUS_LEAD})[:= (]{0,3}(?:${source})`)

/** A bare error code may be a name in the source, so it needs the call that failed, or a label. */
const errno = ({ source }: RegExp): RegExp =>
  new RegExp(
    `(?:(?:connect|read|write|getaddrinfo|code|errno|error:|request:|\\S{1,300}\\.tgz:) |errno::)(?:${source})`,
  )

/** A download that arrived broken. */
export const DAMAGED_DOWNLOAD = new Term({
  words: [
    /hash sum mismatch|file has unexpected size|clearsigned file isn't valid, got/, // apt
    /error on zipfile unknown archive|preparing sdk package .{1,200} not a zip archive/, // Android's SDK manager
    /premature end of content-length|incompleteread(?=\()|transfer closed with/, // Maven, Python, curl
    /fatal: early eof|unexpected disconnect while reading|rpc failed; curl (?:18|56|92)/, // git
  ],
  yes: [
    'E: Failed to fetch http://127.0.0.1:9010/hash/./Packages  Hash Sum mismatch',
    'E: Failed to fetch http://127.0.0.1:9010/size/./Packages  File has unexpected size (5 != 9).',
    "Clearsigned file isn't valid, got 'NOSPLIT' (does the network require authentication?)",
    'Warning: An error occurred while preparing SDK package Shop Tools: Error on ZipFile unknown archive.',
    'Warning: An error occurred while preparing SDK package Shop Tools: Archive is not a ZIP archive.',
    'Premature end of Content-Length delimited message body (expected: 5000; received: 3)',
    'http.client.IncompleteRead: IncompleteRead(3 bytes read, 4997 more expected)',
    'fatal: early EOF',
    'fetch-pack: unexpected disconnect while reading sideband packet',
    'error: RPC failed; curl 18 transfer closed with 8975 bytes remaining to read',
    'error: RPC failed; curl 56 Recv failure: Connection reset by peer',
    'error: RPC failed; curl 92 HTTP/2 stream 1 was not closed cleanly: CANCEL (err 8)',
  ],
  no: [
    'error: RPC failed; HTTP 403 curl 22 The requested URL returned error: 403',
    'java.util.zip.ZipException: Archive is not a ZIP archive',
    'Error: early eof',
  ],
})

/** An answer that asks to be tried later, such as `502 Bad Gateway`. The job's own server may give it too. */
export const SERVICE_BUSY = new Term({
  words: [
    status(/408|50[234]/),
    /(?:error|post):? 50[234](?= on | - |$)|https?:\/\/\S{1,300} (?:- )?\(?50[234](?=\)?$)/,
    /503 unavailable|upstream connect error/, // Google, Envoy
    /service (?:temporarily )?unavailable|bad gateway|gateway time-?out|408:? request time-?out/,
    /too many requests|too many 5\d\d error responses|rate limit exceeded/,
  ],
  yes: [
    'curl: (22) The requested URL returned error: 408',
    'npm error code E503',
    'Failed request: (502)',
    'ERROR: Error 503 on https://scan.acme.io/api/settings',
    'There was an error fetching the storage URL during POST: 502 - ',
    'Error: 504',
    'error: GET https://mirror.acme.io/ms/-/ms-2.1.3.tgz - 502',
    'Error: could not load https://mirror.acme.io/data.json (503)',
    "google.genai.errors.ServerError: 503 UNAVAILABLE. {'error': {'code': 503}}",
    'upstream connect error or disconnect/reset before headers. reset reason: connection termination',
    "Error: Download failed: server returned code 502 body ''. URL: https://mirror.acme.io/ffmpeg-linux.zip",
    'ERR_PNPM_FETCH_502  GET http://127.0.0.1:8080/ms-2.1.3.tgz: Bad Gateway - 502',
    'HTTP/1.1 503 Service Unavailable',
    '<head><title>503 Service Temporarily Unavailable</title></head>',
    '<head><title>504 Gateway Time-out</title></head>',
    '2026-12-30 11:53:49 ERROR 408: Request Timeout.',
    'Failed to load resource: the server responded with a status of 503 ()',
    'Failed to restore: Cache service responded with 503',
    'Response status code does not indicate success: 503 (Service Unavailable).',
    'java.io.IOException: Server returned HTTP response code: 503 for URL: http://127.0.0.1:9005/503',
    "error: Import 'https://mirror.acme.io/std/path.ts' failed: 502 Bad Gateway",
    'Error: GET https://mirror.acme.io/data.json failed with 502',
    'failed to get successful HTTP response from `http://mirror.acme.io/config.json` (203.0.113.7), got 502',
    "(Caused by ResponseError('too many 503 error responses'))",
    'urllib.error.HTTPError: HTTP Error 429: Too Many Requests',
    'API rate limit exceeded for installation ID 5.',
  ],
  no: [
    'src/api.ts    120    503  ok',
    'Error: expected status 503.5',
    'Error: 502 files differ',
    'Downloading https://mirror.acme.io/shop.whl (503 kB)',
    'curl: (22) The requested URL returned error: 501',
  ],
})

/** A fault in words that only a hosted service uses, or a lock that another writer holds. It needs no host. */
export const SERVICE_FAULT = new Term({
  words: [
    status(/429|52[0-4]/), // a rate limit, Cloudflare
    /too many 429 error responses/,
    /api rate limit exceeded for|exceeded a secondary rate limit|no server is currently available/, // GitHub
    /failed to resolve action download info|remote: (?:internal server error|fatal error in commit_refs)|httperror\]?: server error/,
    /went wrong while executing your query|deployment failed, try again later|reached github rate limit/,
    /temporary error \(try again later/, // apk
    /model is (?:currently )?(?:overloaded|experiencing high demand)|overloaded_error/, // language models' APIs
    /artifact download failed after|upload progress stalled/, // GitHub's artifacts
    /failed to make request after \d+ attempts|failed to \w+artifact: unable to make request/,
    /toomanyrequests(?=: )|received unexpected http status: 50[0234]/, // Docker
    /error writing layer blob(?!.{0,300}(?:denied|unauthorized|forbidden))/,
    /failed to receive status: rpc error: code = unavailable/, // BuildKit
    /services aren't available right now|keyserver receive failed(?!: no data)/, // Azure, GnuPG
    /cannot lock ref \S+ is at \w+ but expected|could not get lock \/var\/lib\/\S+/, // git, apt
  ],
  yes: [
    'urllib.error.HTTPError: HTTP Error 429: Too Many Requests',
    'error Error: http://127.0.0.1:40499/left-pad: Request "http://127.0.0.1:40499/left-pad" returned a 429',
    'curl: (22) The requested URL returned error: 522',
    "(Caused by ResponseError('too many 429 error responses'))",
    'API rate limit exceeded for installation ID 5.',
    'You have exceeded a secondary rate limit.',
    'HttpError: No server is currently available to service your request.',
    'Failed to resolve action download info.',
    'remote: Internal Server Error',
    'remote: fatal error in commit_refs',
    'HttpError: Server Error',
    "ServerError: 503 UNAVAILABLE. {'error': {'message': 'The model is overloaded. Please try again later.'}}",
    'This model is currently experiencing high demand.',
    'Error: 529 {"type":"error","error":{"type":"overloaded_error"}}',
    'GraphQL: Something went wrong while executing your query.',
    'Deployment failed, try again later.',
    'Commit creating failed: {"detail":"Tokenless has reached GitHub rate limit."}',
    'WARNING: fetching https://mirror.acme.io/alpine/v3.20/main: temporary error (try again later)',
    'Artifact download failed after 5 retries.',
    'Upload progress stalled.',
    'Failed to ListArtifacts: Failed to make request after 5 attempts: Request timeout: /twirp',
    'Failed to CreateArtifact: Unable to make request: ECONNRESET',
    'toomanyrequests: You have reached your pull rate limit.',
    'Error response from daemon: received unexpected HTTP status: 500 Internal Server Error',
    'ERROR: failed to solve: error writing layer blob: failed to reserve cache',
    'ERROR: failed to receive status: rpc error: code = Unavailable desc = error reading from server: EOF',
    "<h2>Our services aren't available right now</h2>",
    'gpg: keyserver receive failed: End of file',
    "error: cannot lock ref 'refs/heads/main': is at 1a2b3c4 but expected 5d6e7f8",
    'E: Could not get lock /var/lib/dpkg/lock-frontend. It is held by process 41 (apt-get)',
  ],
  no: [
    'ValueError: rate limit exceeded for user 7',
    'gpg: keyserver receive failed: No data',
    'error writing layer blob: denied: permission_denied',
  ],
})

/** A connection stalls or breaks off. */
export const CONNECTION_DROPPED = new Term({
  words: [
    errno(/econnreset|e(?:socket)?timedout|enetunreach|ehostunreach/),
    /(?:connect(?:ion)?|read|handshake) (?:operation )?timed out|(?:connection|connect|handshake|network) timeout/,
    /connection (?:(?:was )?reset|aborted|closed by)|network is unreachable|no route to host/,
    /connection was forcibly closed|connected party did not properly respond/, // Windows
    /socket hang up|other side closed|network socket disconnected|err_socket_timeout/, // Node
    /aborted due to timeout|httpclient\.timeout of/, // fetch, .NET
    /request timeout(?=: \/)|connection failed \[ip|remote end hung up/, // actions, apt, git
    /i\/o timeout|client\.timeout exceeded|stream error: stream id \d+; internal_error/, // Go
    /timeout was reached|operation timed out after|empty reply from server|failure when receiving data/, // curl
    /curl: \((?:18|28)(?=\))|operation too slow|unexpected eof while reading/,
    /connectionclosed downloading|got socket error/, // Bun, Dart
    /http\/2 stream \d+ was not closed cleanly|error in the http2 framing layer/,
    /ssl_error_syscall|tls connection was non-properly terminated|gnutls recv error|error in the pull function/,
    /remote end closed connection|eof occurred in violation|condahttperror: http 000/, // Python
    /remote host terminated the handshake|failed to respond/, // Java
    /too many connection resets|net::(?:read|open)timeout/, // Ruby
    /connection closed (?:before message completed|at byte)|error reading a body from connection/, // Rust, wget
  ],
  yes: [
    'Error: read ECONNRESET',
    'Error: write ECONNRESET',
    'Unable to make request: ECONNRESET',
    'error An unexpected error occurred: "https://mirror.acme.io/a.tgz: ESOCKETTIMEDOUT".',
    'java.net.SocketTimeoutException: Connect timed out',
    'curl: (35) Recv failure: Connection was reset',
    'DOMException [TimeoutError]: The operation was aborted due to timeout',
    'The request was canceled due to the configured HttpClient.Timeout of 100 seconds elapsing.',
    'npm error code ECONNRESET',
    'npm error errno ECONNRESET',
    'error An unexpected error occurred: "http://127.0.0.1:9003/a.tgz: ETIMEDOUT".',
    'Error: ETIMEDOUT: connection timed out, read',
    'Error: connect ENETUNREACH 192.0.2.1:443',
    'Error: connect EHOSTUNREACH 192.0.2.1:443',
    'java.net.SocketTimeoutException: Read timed out',
    'urllib.error.URLError: <urlopen error _ssl.c:989: The handshake operation timed out>',
    'curl: (28) SSL connection timeout',
    'ConnectTimeoutError: Connect Timeout Error (attempted address: 127.0.0.1:9003, timeout: 10000ms)',
    'net/http: TLS handshake timeout',
    'npm error network timeout at: http://127.0.0.1:9003/a',
    'curl: (56) Recv failure: Connection reset by peer',
    "('Connection aborted.', RemoteDisconnected('Remote end closed connection without response'))",
    'Connection closed by 127.0.0.1 port 9001',
    'OSError: [Errno 101] Network is unreachable',
    'OSError: [Errno 113] No route to host',
    'ConnectionResetError: [WinError 10054] An existing connection was forcibly closed by the remote host',
    'A connection attempt failed because the connected party did not properly respond after a period of time',
    'Error: socket hang up',
    'SocketError: other side closed',
    'Error: Client network socket disconnected before secure TLS connection was established',
    'npm ERR! code ERR_SOCKET_TIMEOUT',
    'Error: Request timeout: /shop/tool.tgz',
    'W: Failed to fetch http://127.0.0.1:9001/x/./InRelease  Connection failed [IP: 127.0.0.1 9001]',
    'fatal: the remote end hung up unexpectedly',
    'dial tcp 192.0.2.1:443: i/o timeout',
    'context deadline exceeded (Client.Timeout exceeded while awaiting headers)',
    'stream error: stream ID 3; INTERNAL_ERROR',
    'curl: (28) Failed to connect to 192.0.2.1 port 443 after 1001 ms: Timeout was reached',
    'curl: (28) Operation timed out after 1001 milliseconds with 0 bytes received',
    'status: [56;"Failure when receiving data from the peer"]',
    'curl: (52) Empty reply from server',
    'curl: (18) end of response with 4997 bytes missing',
    'curl: (28) Resolving timed out after 10000 milliseconds',
    'Operation too slow. Less than 1 bytes/sec transferred the last 10 seconds',
    'curl: (56) OpenSSL SSL_read: error:0A000126:SSL routines::unexpected eof while reading, errno 0',
    'error: ConnectionClosed downloading tarball ms@2.1.3',
    'Got socket error trying to find package http at https://mirror.acme.io.',
    'curl: (92) HTTP/2 stream 1 was not closed cleanly: INTERNAL_ERROR (err 2)',
    'curl: (16) Error in the HTTP2 framing layer',
    'curl: (35) OpenSSL SSL_connect: SSL_ERROR_SYSCALL in connection to 127.0.0.1:9001',
    'GnuTLS recv error (-110): The TLS connection was non-properly terminated.',
    'gnutls_handshake() failed: Error in the pull function.',
    '<urlopen error [SSL: UNEXPECTED_EOF_WHILE_READING] EOF occurred in violation of protocol (_ssl.c:1006)>',
    'CondaHTTPError: HTTP 000 CONNECTION FAILED for url <https://mirror.acme.io/repodata.json>',
    'javax.net.ssl.SSLHandshakeException: Remote host terminated the handshake',
    'org.apache.http.NoHttpResponseException: mirror.acme.io:443 failed to respond',
    'due to underlying error <too many connection resets (http://mirror.acme.io/specs.4.8.gz)>',
    'Net::ReadTimeout with #<TCPSocket:(closed)> (Net::ReadTimeout)',
    'Failed to open TCP connection to 192.0.2.1:80 (execution expired) (Net::OpenTimeout)',
    '    0: error reading a body from connection',
    '  cause: connection closed before message completed',
    '2026-12-31 06:18:55 (316 KB/s) - Connection closed at byte 3. Giving up.',
  ],
  no: ["error TS2304: Cannot find name 'ECONNRESET'."],
})

/** An answer such as HTTP 500, which the project's own server may give too. */
export const SERVER_ERROR = new Term({
  words: [status(/500/), /internal server error/, /^(?:typeerror: )?fetch failed$|^unexpected eof$/],
  yes: [
    'Unexpected HTTP response: 500',
    'Failed to load cart: Request failed with status code 500',
    'INFO:     127.0.0.1:52482 - "GET /users/1 HTTP/1.1" 500 Internal Server Error',
    'TypeError: fetch failed',
    'unexpected EOF',
  ],
  no: ['$ c8 mocha --timeout 500'],
})

/** Such as `connection refused`, which is also common from a server that the job itself should have started. */
export const HOST_UNREACHABLE = new Term({
  words: [
    errno(/econnrefused|enotfound|eai_again/),
    /connection refused|(?:failed to|could not|couldn't|unable to) connect to/,
    /failed to (?:establish a new|open tcp) connection|error sending request for url/, // Python, Ruby, Rust
    /could(?: not|n't) resolve host|temporary failure (?:in name resolution|resolving)|name or service not known/,
    /no such host|server misbehaving|(?:java\.net\.)?unknownhostexception/, // Go, Java
    /net::err_(?:connection_\w+|timed_out|name_not_resolved)/, // Chromium
  ],
  yes: [
    'Errno::ECONNREFUSED: Failed to open TCP connection to 127.0.0.1:46519',
    'Error: getaddrinfo ENOTFOUND mirror.acme.io',
    'Error: getaddrinfo EAI_AGAIN mirror.acme.io',
    'Failed to establish a new connection: [Errno 111] Connection refused',
    "curl: (7) Failed to connect to 127.0.0.1 port 1 after 0 ms: Couldn't connect to server",
    'Could not connect to mirror.acme.io:80 (192.0.2.1), connection timed out',
    'Unable to connect to mirror.acme.io:http:',
    'Caused by: error sending request for url (https://mirror.acme.io/simple/shop/)',
    'curl: (6) Could not resolve host: mirror.acme.io',
    "[6] Couldn't resolve host name",
    'socket.gaierror: [Errno -3] Temporary failure in name resolution',
    "Temporary failure resolving 'mirror.acme.io'",
    'socket.gaierror: [Errno -2] Name or service not known',
    'dial tcp: lookup mirror.acme.io: no such host',
    'dial tcp: lookup mirror.acme.io on 127.0.0.53:53: server misbehaving',
    'java.net.UnknownHostException: mirror.acme.io',
    'Error: page.goto: net::ERR_CONNECTION_REFUSED at http://127.0.0.1:3000/',
    'Error: page.goto: net::ERR_TIMED_OUT at https://shop.acme.io/',
    'Error: page.goto: net::ERR_NAME_NOT_RESOLVED at https://shop.acme.io/',
  ],
  no: ["Could not resolve './cart' from src/main.js"],
})

/** Any of the kinds above. */
export const NETWORK_FAULT = new Term({
  includes: [
    DAMAGED_DOWNLOAD,
    SERVICE_BUSY,
    SERVICE_FAULT,
    CONNECTION_DROPPED,
    SERVER_ERROR,
    HOST_UNREACHABLE,
  ],
  yes: ['Error: socket hang up'],
  no: ['TimeoutError: timed out'],
})

/** Vague words, such as a bare timeout, that tests and parsers use too. They count only beside a public host. */
export const NO_ANSWER = new Term({
  words: [/timed out|deadline exceeded|unexpected eof|(?<=": )eof/],
  yes: [
    'TimeoutError: timed out',
    'context deadline exceeded',
    'Get "https://mirror.acme.io/v2/": unexpected EOF',
    'Get "https://mirror.acme.io/v2/": EOF',
  ],
  no: ['cat <<EOF'],
})
