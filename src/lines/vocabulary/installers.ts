/** What package managers, git and other programs that download say of their work. */
import { Term } from '../term.js'

/** pip and apt say the same of a package that does not exist as of one whose index they could not read. */
export const NO_SUCH_PACKAGE = new Term({
  words: [/from versions: none|e: unable to locate package|has no installation candidate/],
  yes: [
    'ERROR: Could not find a version that satisfies the requirement leftpad (from versions: none)',
    'E: Unable to locate package cowsay',
    "E: Package 'cowsay' has no installation candidate",
  ],
  no: ['ERROR: Could not find a version that satisfies the requirement leftpad==9 (from versions: 1.0)'],
})

/** A package manager or git says that it failed, with or without the reason. */
export const INSTALLER_FAILED = new Term({
  words: [
    /^npm (?:error|err!) (?:code e(?!lifecycle)\w+|network)|err_pnpm_\w*fetch\w*|yn0035/,
    /could not install packages due to|condahttperror|libmamba/, // pip, conda
    /could not transfer (?:artifact|metadata)|dependencies could not be resolved|non-resolvable \w+ pom/, // Maven
    /could not (?:resolve (?:all|dependencies for)|collect dependencies)|could not (?:get|head)(?= ')/, // Gradle, Maven
    /^go: \S+: (?:get|reading)|failed to get `\S+` as a dependency/, // Go, Cargo
    /could not find a valid gem|unable to download data/,
    /^[ew]: (?:failed to fetch|unable to fetch)/, // apt
    /unable to access(?= ')|could not read from remote repository|failed to push some refs|cannot lock ref/,
    /unable to load the service index|unable to select packages|fetching \S+ temporary error/, // NuGet, apk
  ],
  includes: [NO_SUCH_PACKAGE],
  yes: [
    'npm error code E503',
    '➤ YN0035: │ ms@npm:2.1.3: The remote server failed to provide the requested resource',
    'npm ERR! network timeout at: http://127.0.0.1:9003/a',
    'ERR_PNPM_FETCH_502  GET http://127.0.0.1:8080/ms-2.1.3.tgz: Bad Gateway - 502',
    "ERROR: Could not install packages due to an OSError: HTTPConnectionPool(host='127.0.0.1', port=44305)",
    'CondaHTTPError: HTTP 000 CONNECTION FAILED for url <https://mirror.acme.io/repodata.json>',
    'error    libmamba Could not solve for environment specs',
    '[FATAL] Non-resolvable parent POM for shop:a:1: Could not transfer artifact shop:parent:pom:1 from/to m',
    'Could not transfer metadata shop:a/maven-metadata.xml from/to m (http://127.0.0.1:9001)',
    '[ERROR] Plugin shop:a:1 or one of its dependencies could not be resolved',
    'Could not resolve dependencies for project shop:a:jar:1',
    'Could not collect dependencies for project shop:a:jar:1',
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
    "fatal: unable to access 'http://127.0.0.1:40499/a/b.git/': The requested URL returned error: 429",
    'fatal: Could not read from remote repository.',
    "error: failed to push some refs to '/home/runner/work/app/origin.git'",
    "error: cannot lock ref 'refs/heads/main': is at 1a2b3c4 but expected 5d6e7f8",
    'error NU1301: Unable to load the service index for source https://mirror.acme.io/index.json.',
    'ERROR: unable to select packages:',
    'WARNING: fetching https://mirror.acme.io/alpine/v3.20/main: temporary error (try again later)',
  ],
  no: ['npm error code ELIFECYCLE'],
})

/** A download failed, as in `failed to clone`. The reason may stand on another line. */
export const DOWNLOAD_FAILED = new Term({
  words: [
    /(?:failed to|could not|unable to|cannot) download|(?:download|pull) failed|download failure|error (?:downloading|cloning|pulling)/,
    /failed to (?:clone|pull)|clone of \S+ into|error fetching remote|invalid index-pack output/, // git, Docker
    /fatal: expected (?:flush|'packfile)|rsync: connection unexpectedly closed/, // what a broken connection leads to
    /(?:failed to|could not) fetch:? (?:specs from )?\W?https?|import '\S+' failed/, // Helm, uv, Bundler, Deno
    /failed to (?:query available provider|install provider)|could not retrieve the list/, // Terraform
    /build step for \S+ failed|file download hash mismatch/, // CMake's FetchContent and file()
    /^(?:gzip|xz|tar)(?=: )/, // the other end of a pipe from curl
  ],
  includes: [INSTALLER_FAILED],
  yes: [
    'failed to download from `http://127.0.0.1:41631/config.json`',
    'Could not download module "vpc" (main.tf:1) source code from',
    'Unable to download data from http://127.0.0.1:46519/',
    'Error: Cannot download https://mirror.acme.io/bin.tgz: 502 Bad Gateway',
    'error pulling image configuration: download failed after attempts=6',
    'Error: Download failure, code=1',
    'Docker pull failed with exit code 1',
    'Error downloading object: logo.png (1a2b3c4)',
    "ERROR: Error cloning remote repo 'origin'",
    "Failed to clone 'lib/cart' a second time, aborting",
    'failed to pull image "shop:1"',
    "fatal: clone of 'https://mirror.acme.io/lib.git' into submodule path 'lib' failed",
    "ERROR: Error fetching remote repo 'origin'",
    'fatal: fetch-pack: invalid index-pack output',
    'fatal: expected flush after ref listing',
    "fatal: expected 'packfile'",
    'rsync: connection unexpectedly closed (0 bytes received so far) [sender]',
    '  cause: Failed to fetch: `http://mirror.acme.io/simple/leftpad/`',
    'Could not fetch specs from http://mirror.acme.io/ due to underlying error <bad',
    "error: Import 'https://mirror.acme.io/std/path.ts' failed: 502 Bad Gateway",
    'Error: Failed to query available provider packages',
    'Error: Failed to install provider',
    'Could not retrieve the list of available versions for provider',
    'Build step for fmt failed: 2',
    'file DOWNLOAD HASH mismatch',
    'gzip: stdin: unexpected end of file',
    'xz: (stdin): Unexpected end of input',
    'tar: Child returned status 1',
  ],
  no: ['error: cannot pull with rebase: You have unstaged changes.', 'Error: Failed to fetch user 7'],
})

/** A program downloads something, whether or not that works. */
export const DOWNLOADING = new Term({
  words: [
    /downloading|installing|cloning|^download(?= )|http request sent/,
    /(?:resolving|fetching) packages/,
  ],
  patterns: [
    /:\/\/\S{1,300}\.(?:t?gz|zip)\b/, // an archive's address
    /\/@v\/|\/(?:manifests|blobs)\/|corepack|yarn\/lib\/cli/, // a Go module, an image, a package manager
    /^path \S{1,300}node_modules|Updating \S{1,100} index/, // a dependency's install script under npm, Cargo
    /in _?download|urlretrieve/, // a frame of Python's
    /\bcurl .{0,300}-[oO] /, // a command that make or Docker echoes
  ],
  includes: [DOWNLOAD_FAILED],
  yes: [
    'Downloading https://mirror.acme.io/modules/vpc.zip for vpc...',
    'Installing shop-cli 2.0',
    '[1/4] Resolving packages...',
    '[2/4] Fetching packages...',
    'path /home/runner/work/app/app/node_modules/viewer',
    'Updating crates.io index',
    "Cloning into 'lib'...",
    'Download https://mirror.acme.io/std/path.ts',
    'HTTP request sent, awaiting response... 502 Bad Gateway',
    'curl -fsSL https://mirror.acme.io/tool.tgz',
    'curl -fsSL -m 1 -o tool https://mirror.acme.io/tool',
    'acme.io/cart: module acme.io/cart: reading https://mirror.acme.io/acme.io/cart/@v/list: 502 Bad Gateway',
    'GET "https://mirror.acme.io/v2/charts/redis/manifests/1.0.0": response status code 502: Bad Gateway',
    'GET "https://mirror.acme.io/v2/charts/redis/blobs/sha256:1a2b": response status code 502: Bad Gateway',
    '    at params.callback [as _callback] (/home/runner/work/app/app/node_modules/yarn/lib/cli.js:66689:18)',
    '/usr/lib/node_modules/corepack/dist/lib/corepack.cjs:22096',
    '  File "/home/runner/work/app/app/data.py", line 4, in download_words',
    '  File "/opt/python/3.11.7/lib/python3.11/urllib/request.py", line 241, in urlretrieve',
  ],
  no: ['GET https://mirror.acme.io/users'],
})

/** A line that says only what could not be done, such as `Unable to install tool 1.9`, and not why. */
export const ATTEMPT_FAILED = new Term({
  words: [
    /(?:failed to|could not|unable to) (?:fetch|upload|install|acquire)[^:]{0,200}$/,
    /no matching distribution found|couldn't find any package by|this error happened while/, // pip, apt, pnpm
    /configuring incomplete|failed \d times/, // CMake, Travis
    /failed to read artifact descriptor|(?<=^\[error\] )dependency(?=: )/, // Maven
  ],
  patterns: [
    /^FAILED: (?:\[code=\d+\] )?\S+-download /, // Ninja, for CMake's FetchContent
    /^FAIL(?:$|\s+\S+ \[setup failed\])|^\S+: FAIL code \d/, // Go, tox
  ],
  includes: [DOWNLOAD_FAILED],
  yes: [
    'error: could not fetch origin',
    'The command "eval git fetch origin" failed 3 times.',
    '[ERROR] Failed to read artifact descriptor for shop:lib:jar:1',
    '[ERROR] dependency: shop:lib:jar:1 (compile)',
    'E: Unable to acquire the dpkg frontend lock (/var/lib/dpkg/lock-frontend), is another process using it?',
    'FAIL\tacme.io/shop [setup failed]',
    'FAIL',
    'py: FAIL code 1 (9.5 seconds)',
    'Failed to upload release asset shop.zip',
    'Error: Unable to install tool 1.9',
    'ERROR: No matching distribution found for leftpad',
    "E: Couldn't find any package by glob 'libshop-1.0'",
    'This error happened while installing a direct dependency of /home/runner/work/app/app',
    'FAILED: [code=1] fmt-populate-prefix/src/fmt-populate-stamp/fmt-populate-download /shop/build/_deps',
    '-- Configuring incomplete, errors occurred!',
  ],
  no: ['Failed to install the plugin: it needs version 3'],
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
