/** Lines that tell whom a failed request went to, and whether asking again could help. */
import { Term } from '../term.js'

/** A frame or a message that shows a connection to be encrypted. */
export const USES_TLS = new Term({
  patterns: [/\bTLS(?:Wrap|Socket)?\b|SSL_|in https_open|sun\.security\.ssl/],
  yes: [
    '    at TLSWrap.onStreamRead (node:internal/stream_base_commons:218:20)',
    '    at TLSSocket.socketOnEnd (node:_http_client:528:25)',
    'net/http: TLS handshake timeout',
    'curl: (35) OpenSSL SSL_connect: Connection reset by peer',
    '  File "/opt/python/3.11.7/lib/python3.11/urllib/request.py", line 1391, in https_open',
    '\tat java.base/sun.security.ssl.SSLSocketInputRecord.read(SSLSocketInputRecord.java:484)',
  ],
  no: ['    at TCP.onStreamRead (node:internal/stream_base_commons:218:20)'],
})

/** A server's own log of its clients, as the job's database or a service container prints it. */
export const SERVER_LOG = new Term({
  words: [/(?:from|to) client|client connection/],
  patterns: [/\b(?:LOG|FATAL): {2}\S/], // Postgres
  yes: [
    '2026-12-31 06:30:02.118 UTC [4411] LOG:  could not receive data from client: Connection reset by peer',
    '2026-12-31 06:30:02.118 UTC [4411] FATAL:  connection to client lost',
    '2026-12-31 06:30:02.118 UTC [4411] LOG:  unexpected EOF on client connection with an open transaction',
  ],
  no: ['Error: Client network socket disconnected before secure TLS connection was established'],
})

/** A service that programs do without, such as a remote cache. Its fault is seldom why a step failed. */
export const OPTIONAL_SERVICE = new Term({
  words: [/remote (?:build )?cache|cache importer|telemetry|update check/],
  patterns: [/\bscans-in\.gradle\.com|\.posthog\.com/],
  yes: [
    'Could not load entry 1a2b from remote build cache: response status 503: Service Unavailable',
    '#4 ERROR: failed to configure registry cache importer: 503 Service Unavailable',
    'Error: could not send telemetry: connect ETIMEDOUT stats.acme.io:443',
    'level=error msg="Update check failed" error="dial tcp 203.0.113.7:443: i/o timeout"',
    'Publishing failed due to network error: Read timed out from https://scans-in.gradle.com',
    'Error while flushing: connect ETIMEDOUT app.posthog.com:443',
  ],
  no: ['go: go.opentelemetry.io/otel@v1.0.0: Get "https://mirror.acme.io/otel/@v/v1.0.0.mod": i/o timeout'],
})

/** An HTTP 429 that no pause will end, since the account has no credit left. */
export const QUOTA_SPENT = new Term({
  words: [/insufficient_quota|check your plan and billing/],
  yes: [
    "openai.RateLimitError: Error code: 429 - {'error': {'type': 'insufficient_quota'}}",
    'You exceeded your current quota, please check your plan and billing details.',
  ],
  no: ['HTTP Error 429: Too Many Requests'],
})

/** An answer that a re-run would get too, such as `404 Not Found` or a bad certificate. */
export const LASTING_REFUSAL = new Term({
  words: [
    /(?<!\S:|line )40[0134]|not found|could not find artifact|no such file/,
    /unauthorized|forbidden|denied|x509|certificate verify failed/,
  ],
  yes: [
    'E: Failed to fetch http://127.0.0.1:43851/debian/Packages  404  Not Found [IP: 127.0.0.1 43851]',
    'Could not find artifact org.apache.maven.plugins:maven-resources-plugin:jar:2.6 in m',
    'tar: tool.tgz: Cannot open: No such file or directory',
    'npm error 401 Unauthorized',
    'ERROR    HTTPError: 403 Forbidden from http://127.0.0.1:8080/legacy/',
    'git@mirror.acme.io: Permission denied (publickey).',
    'tls: failed to verify certificate: x509: certificate signed by unknown authority',
    '[SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: unable to get local issuer certificate',
  ],
  no: ['File "client.py", line 403, in begin', 'src/cart.js:404:7'],
})
