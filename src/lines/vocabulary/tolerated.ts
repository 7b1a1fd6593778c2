/** Lines that sound like trouble, but after which a program goes on. */
import { Term } from '../term.js'

/** A line that opens with a level below error. */
export const MILD_LABEL = new Term({
  words: [/^\W{0,2}(?:warn(?:ing)?|note|notice(?=[:\]])|info|hint|style)/, /^\w*warning/],
  yes: [
    'WARNING: Skipping app as it is not installed.',
    'Note: A.java uses unchecked or unsafe operations.',
    'notice: No default references',
    'info No lockfile found.',
    'hint: Use -f if you really want to add them.',
    'style: Unused variable: x [unusedVariable]',
  ],
  no: [
    'style/main.css:3:1: error: unknown word',
    'Notice that the build failed',
    'error: 3 warnings emitted',
    'info.plist: no such file',
  ],
})

/** A line that warns or tells of a deprecation, anywhere in it. */
export const WARNING = new Term({
  words: [/warn(?:ing)?|deprecat\w+/, /^w(?=: )/],
  patterns: [/^⚠(?!.{0,200}\b(?:[Ee]rror|[Ff]ail))/],
  yes: [
    'npm warn deprecated inflight@1.0.6: This module is not supported, and leaks memory.',
    'W: Some index files failed to download. They have been ignored, or old ones used instead.',
    '⚠     Unrecognized key(s) in object: \'appDir\' at "experimental"',
  ],
  no: [
    'error: warnings found and -Werror specified',
    '⚠ Failed to load the config',
    'cc -Wno-deprecated a.c',
  ],
})

/** A logger's line at the level of information or debugging. */
export const DEBUG_OUTPUT = new Term({
  words: [/^.{0,60}?\[(?:debug|info|notice)(?=\])/, /^debug(?=:)/],
  patterns: [/^.{0,60}?(?:\b(?:DEBUG|TRACE|INFO|NOTICE)\b|level=(?:info|debug))/, /^(?:info|note)\b/],
  yes: [
    '[DEBUG] Created new class realm maven.api',
    '[INFO] Scanning for projects...',
    '##[notice]3 files changed',
    'Debug: Falling back to dumb transport.',
    '2026-12-31T02:49:49.084Z [TRACE] Stdin is not a terminal',
    'psql:db/001.sql:2: NOTICE:  relation "users" already exists, skipping',
    'level=info msg="[lintersdb] Active 5 linters: [errcheck govet ineffassign staticcheck unused]"',
    'level=debug msg="[exec] Started tracking time"',
    'info No lockfile found.',
    'note: test did not panic as expected at src/lib.rs:3:4',
  ],
  no: [
    'Run with --info to get more output',
    'debug.go:3:60: fmt.Sprintf format %d has arg of wrong type string',
    'level=error msg="no such file"',
    'DEBUG_LEVEL is not set',
  ],
})

/** A program says that it goes on in spite of an error, which stands on this line or just above. */
export const CARRIES_ON = new Term({
  words: [
    /(?<!not |before )(?:continuing|falling back)/,
    /(?<=[,;(] ?)using (?:the |a )?(?:local|default)/,
    /^\W{0,4}(?:[\w-]{1,30} ){1,3}is (?:up|ready)\W{0,3}$/, // the end of a loop that waits
  ],
  patterns: [
    /\(ignored\)$/, // make
    /^\++ true$/, // `|| true`, as `set -x` echoes it
  ],
  yes: [
    'WARNING  command finished with error, but continuing...',
    'Could not find nope.h, falling back',
    'ERROR:root:ignored, using the default',
    ', using a default (open) rules configuration.',
    'Registry lookup failed, using local version',
    'Service is up',
    'Cypress is ready',
    'make: [Makefile:2: a] Error 1 (ignored)',
    '+ true',
  ],
  no: [
    'Fix these before continuing',
    'Not continuing without a token',
    'Failed to log in using the default profile',
    'Waiting until the database is ready, attempt 3',
  ],
})

/** A loop of retries ends without success. It may have announced a retry after its last attempt too. */
export const GIVES_UP = new Term({
  words: [
    /(?:giving|gave) up/,
    /all (?:\d+ )?(?:\w+ )?attempts (?:have )?failed|too many retries/,
    /(?:fail|could not).{0,100} after \d+ (?:attempts|retries|tries)\W{0,3}$/,
  ],
  yes: [
    'Giving up.',
    'Neither worked, so we gave up. You must fully qualify the ref.',
    'all previous attempts failed',
    'too many retries',
    'Failed to create a unique Cloud Storage bucket name after 5 attempts.',
    'failed to copy after 5 retries',
    'Could not generate a random unique tenantId after 10 tries',
  ],
  no: [
    'Connected after 3 attempts',
    'Account locks after five tries',
    'Failed after 3 attempts, using the mirror',
  ],
})

/** A program says that it will try once more. */
export const WILL_RETRY = new Term({
  words: [/retrying|will (?:retry|try again)|trying again/, /retry(?: in| #?\d+)|tr(?:y|ies) remaining/],
  unless: [GIVES_UP],
  yes: [
    'request failed, retrying Error: read ECONNRESET',
    'Warning: Problem : HTTP error. Will retry in 1 seconds. 1 retries left.',
    'was not empty, will try again later',
    'Waiting 1 seconds before trying again',
    'e2e/login.spec.js:5:1 › greets (retry #1) (18ms)',
    'warning: spurious network error (1 try remaining)',
    'warning: spurious network error (2 tries remaining)',
  ],
  no: ['Please try again later', 'Not retrying, giving up', 'curl --retry 3 "$URL"'],
})

/** A program ignores an error, skips what failed, goes on or tries again. */
export const TOLERATED = new Term({
  words: [/ignor(?:ed(?! by)|ing)|skipping/, /non-fatal|using cached/],
  includes: [CARRIES_ON, WILL_RETRY],
  yes: [
    'This private key will be ignored.',
    'warning: ignoring old recipe for target',
    'WARNING: Skipping app as it is not installed.',
    'non-fatal or transient error',
    'Using cached git data because of network errors:',
  ],
  no: [
    'The following paths are ignored by one of your .gitignore files:',
    'npm ci --ignore-scripts',
    'fatal: not a git repository',
  ],
})
