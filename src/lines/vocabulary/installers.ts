/** What package managers, git and other programs that download say of their work. */
import { Term } from '../term.js'

/** A package manager or git says that it failed, with or without the reason. */
export const INSTALLER_FAILED = new Term({
  words: [
    /^npm (?:error|err!) (?:code e(?!lifecycle)\w+|network)|err_pnpm_\w*fetch\w*/,
    /could not install packages due to|from versions: none|condahttperror|libmamba/, // pip, conda
    /could not transfer (?:artifact|metadata)|dependencies could not be resolved|non-resolvable \w+ pom/, // Maven
    /could not resolve (?:all|dependencies for)|could not (?:get|head)(?= ')/, // Gradle, Maven
    /^go: \S+: (?:get|reading)|failed to get `\S+` as a dependency/, // Go, Cargo
    /could not find a valid gem|unable to download data/,
    /^[ew]: (?:failed to fetch|unable to (?:fetch|locate package))|has no installation candidate/, // apt
    /unable to access(?= ')|could not read from remote repository|failed to push some refs|cannot lock ref/,
    /unable to load the service index|unable to select packages/, // NuGet, apk
  ],
  yes: [
    'npm error code E503',
    'npm ERR! network timeout at: http://127.0.0.1:9003/a',
    'ERR_PNPM_FETCH_502  GET http://127.0.0.1:8080/ms-2.1.3.tgz: Bad Gateway - 502',
    "ERROR: Could not install packages due to an OSError: HTTPConnectionPool(host='127.0.0.1', port=44305)",
    'ERROR: Could not find a version that satisfies the requirement leftpad (from versions: none)',
    'CondaHTTPError: HTTP 000 CONNECTION FAILED for url <https://mirror.acme.io/repodata.json>',
    'error    libmamba Could not solve for environment specs',
    '[FATAL] Non-resolvable parent POM for shop:a:1: Could not transfer artifact shop:parent:pom:1 from/to m',
    'Could not transfer metadata shop:a/maven-metadata.xml from/to m (http://127.0.0.1:9001)',
    '[ERROR] Plugin shop:a:1 or one of its dependencies could not be resolved',
    'Could not resolve dependencies for project shop:a:jar:1',
    "Could not resolve all files for configuration ':compileClasspath'.",
    "> Could not GET 'http://127.0.0.1:44305/a/b/1/b-1.pom'. Received status code 503 from server",
    "> Could not HEAD 'http://127.0.0.1:44305/a/b/1/b-1.pom'.",
    'go: golang.org/x/text@v0.3.0: Get "http://127.0.0.1:46519/golang.org/x/text/@v/v0.3.0.mod": dial tcp',
    'go: acme.io/a@v1.0.0: reading http://127.0.0.1:9005/acme.io/a/@v/v1.0.0.mod: 503 Service Unavailable',
    'error: failed to get `itoa` as a dependency of package `a v0.1.0 (/home/runner/work/app/app)`',
    "ERROR:  Could not find a valid gem 'rake' (>= 0), here is why:",
    'Unable to download data from http://127.0.0.1:46519/ - Errno::ECONNREFUSED',
    'W: Failed to fetch http://127.0.0.1:9001/x/./InRelease  Connection failed [IP: 127.0.0.1 9001]',
    'E: Unable to fetch some archives, maybe run apt-get update or try with --fix-missing?',
    'E: Unable to locate package cowsay',
    "E: Package 'cowsay' has no installation candidate",
    "fatal: unable to access 'http://127.0.0.1:40499/a/b.git/': The requested URL returned error: 429",
    'fatal: Could not read from remote repository.',
    "error: failed to push some refs to '/home/runner/work/app/origin.git'",
    "error: cannot lock ref 'refs/heads/main': is at 1a2b3c4 but expected 5d6e7f8",
    'error NU1301: Unable to load the service index for source https://mirror.acme.io/index.json.',
    'ERROR: unable to select packages:',
  ],
  no: ['npm error code ELIFECYCLE'],
})

/** A download or upload failed, as in `failed to download`. The reason may stand on another line. */
export const TRANSFER_FAILED = new Term({
  words: [
    /(?:failed to|could not|unable to) (?:download|fetch|clone|pull|upload)/,
    /(?:download|fetch|pull|upload) failed|error (?:downloading|fetching|cloning|pulling)/,
    /^(?:gzip|xz|tar)(?=: )|max retries exceeded|^giving up/,
  ],
  includes: [INSTALLER_FAILED],
  yes: [
    'failed to download from `http://127.0.0.1:41631/config.json`',
    'error: could not fetch origin',
    'Unable to download data from http://127.0.0.1:46519/',
    "Failed to clone 'lib/cart' a second time, aborting",
    'failed to pull image "shop:1"',
    'Failed to upload release asset shop.zip. received status code 502',
    'error pulling image configuration: download failed after attempts=6',
    'TypeError: fetch failed',
    'Docker pull failed with exit code 1',
    'Upload failed after 3 attempts',
    'Error downloading object: logo.png (1a2b3c4)',
    "ERROR: Error fetching remote repo 'origin'",
    "ERROR: Error cloning remote repo 'origin'",
    'gzip: stdin: unexpected end of file',
    'xz: (stdin): Unexpected end of input',
    'tar: Child returned status 1',
    "HTTPConnectionPool(host='127.0.0.1', port=1): Max retries exceeded with url: /",
    'Giving up.',
  ],
  no: ['error: cannot pull with rebase: You have unstaged changes.'],
})

/** pip's warning of its last retry. If that fails too, pip does not repeat the fault, so this line states it. */
export const LAST_RETRY = new Term({
  patterns: [/Retry\(total=0/],
  yes: ['WARNING: Retrying (Retry(total=0, connect=None, read=None, redirect=None, status=None))'],
  no: ['WARNING: Retrying (Retry(total=4, connect=None, read=None, redirect=None, status=None))'],
})

/** An installer's closing line, such as `Successfully installed`. It has recovered from any fault above. */
export const INSTALLED = new Term({
  patterns: [/^(?:added|Installed) \d+ packages|^Successfully installed /],
  yes: ['added 2 packages in 3s', 'Installed 2 packages in 20ms', 'Successfully installed geomath-2.1.0'],
  no: ['Installing dependencies from lock file'],
})
