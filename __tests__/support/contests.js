// Made-up logs in which a cause competes with something else. They are tests, and the ranker is fitted to them.
import { chatter, step, typeError } from './made-up-logs.js'

export const REFUSED_PUSH = [
  ' ! [rejected]  main -> main (fetch first)',
  "error: failed to push some refs to 'origin'",
]

/** What the cause must win over, the log, and the cause as its FAIL line gives it. */
export const CONTESTS = [
  [
    "an action's closing error",
    step(
      ['acme/tool@v1'],
      ['The folder "site" does not exist.', "##[error]The process '/bin/tool' failed with exit code 1"],
    ),
    'The folder "site" does not exist.',
  ],
  [
    "a script's exception for a command that failed",
    [
      'Error: Command failed: git describe',
      'fatal: No names found, cannot describe anything.',
      '',
      '    at run (node:child_process:891:11)',
    ],
    'fatal: No names found, cannot describe anything.',
  ],
  [
    "a build tool's located wrapper",
    [
      'ERROR: /src/pkg/BUILD:5:11: Checking pkg failed: (Exit 1): vet failed',
      '',
      'pkg/tls.go:47: unchecked error',
    ],
    'unchecked error',
  ],
  [
    'advice below it',
    [
      'Python 3.7 is not supported by this tool!',
      'Please upgrade.',
      'Documentation: https://example.com/install',
    ],
    'Python 3.7 is not supported by this tool!',
  ],
  [
    'giving up after retries',
    step(
      ['acme/release@v1'],
      ['Upload failed with status: 403', 'retrying...', '##[error]Too many retries.'],
    ),
    'Upload failed with status: 403',
  ],
  [
    'a debug line and a warning',
    [
      'error: the tag v2 already exists',
      'DEBUG cache: entry not found',
      'warning: could not remove the lock',
    ],
    'the tag v2 already exists',
  ],
  [
    'the success of another package',
    ['go: no such tool "covdata"', 'PASS', 'ok  \texample.com/shop/types\t0.012s'],
    'go: no such tool "covdata"',
  ],
  [
    'an unplaced report that the step outlived',
    ["caught: undefined reference to `probe'", chatter(300), 'error: the manifest is missing'],
    'the manifest is missing',
  ],
  [
    'a probe that the script worked around',
    ['ls: no such file: seed.db', 'no seed yet, creating one', 'The seed has an invalid header'],
    'The seed has an invalid header',
  ],
  [
    'the error of a command that another followed',
    ['+ git describe', 'fatal: no tag can describe this', '+ ./release', 'error: the token has expired'],
    'the token has expired',
  ],
  [
    'a missing command, if the exit code is not 127',
    ['/bin/sh: 1: ccache: not found', 'Error: the manifest is invalid'],
    'Error: the manifest is invalid',
  ],
  [
    'a warning that names a place',
    ['##[warning]src/A.cs(3,1): warning CS1591: Missing XML comment', 'Release failed with status: 403'],
    'Release failed with status: 403',
  ],
  [
    'a skipped test and an all-clear',
    ['the sitemap is out of date', 'SKIP fonts: not available', 'No newer files to process.'],
    'the sitemap is out of date',
  ],
  [
    'the unplaced report of an earlier command',
    ["conftest.c: undefined reference to `strlcpy'", chatter(5), typeError('a.ts', 1, 'No overload')],
    'TS2304: No overload',
  ],
  [
    'stopping a server that had died',
    ['ERROR: the variable REDIS_URL is not set', './smoke.sh: line 1: kill: (4711) - No such process'],
    'the variable REDIS_URL is not set',
  ],
  [
    "an install's count of vulnerabilities",
    ['2 moderate severity vulnerabilities', 'Option "grep" was replaced by "filter".'],
    'Option "grep" was replaced by "filter".',
  ],
  [
    'a push that worked at the second try',
    [REFUSED_PUSH, '   1a2b3c4..5d6e7f8  main -> main', 'Error: the release already exists'],
    'Error: the release already exists',
  ],
  [
    'a warning, though it found version 0',
    ['warning: the cache is stale', 'ERROR: need ninja 1.10, found 0.9.1'],
    'need ninja 1.10, found 0.9.1',
  ],
  [
    'what a script says as it goes on to upload its logs',
    ['Error: version mismatch: expected 1.2, found 1.1', 'Uploading logs', 'No files were found to upload'],
    'Error: version mismatch: expected 1.2, found 1.1',
  ],
  [
    "the outer npm's account of a nested install",
    ['code EUSAGE', 'There is no lock file', 'A complete log: a.log', 'code 1', 'command sh -c npm ci'].map(
      (line) => `npm error ${line}`,
    ),
    'EUSAGE: There is no lock file',
  ],
  [
    'the lines around it in another language',
    ['AVISO: campo vazio', 'ERRO: código desconhecido', 'Validação concluída'],
    'ERRO: código desconhecido',
  ],
  ...[
    [400, 'curl: (56) Recv failure: Connection reset by peer'],
    [20_000, 'Error: read ECONNRESET'],
  ].map(([count, error]) => [
    `"${error}", ${count} lines above`,
    [error, chatter(count), 'The changelog has no entry for version 1.2.0, which is required'],
    'The changelog has no entry for version 1.2.0, which is required',
  ]),
  [
    'the count that sha256sum closes with',
    ['shop.tar: FAILED', 'sha256sum: WARNING: 1 computed checksum did NOT match'],
    'shop.tar: FAILED',
  ],
  // The plainer a line is, the nearer to the end it must stand.
  ...[
    [55, 'The sitemap is stale'],
    [100, 'The sitemap is missing'],
    [205, 'Could not sign the bundle: no such key'],
    [205, 'upload failed for the release token'],
    [3000, 'error: the release token has expired'],
  ].map(([count, cause]) => [
    `${count} lines below "${cause}"`,
    [chatter(5), cause, chatter(count, 5)],
    cause.replace('error: ', ''),
  ]),
  [
    'a compiler error that the script went on from',
    [
      'probe.c:1:10: fatal error: zlib.h: No such file or directory',
      chatter(30),
      'error: the release token has expired',
    ],
    'the release token has expired',
  ],
  [
    'an install that the script went on from',
    [
      ['code E404', '404 Not Found - GET https://example.com/a', 'A complete log: a.log'].map(
        (line) => `npm error ${line}`,
      ),
      '',
      'Version bump complete',
      "Error: ENOENT: no such file or directory, open 'a.json'",
    ],
    "Error: ENOENT: no such file or directory, open 'a.json'",
  ],
  [
    'the error of a build that had nothing to work on',
    [
      'tar (child): zstd: Cannot exec: No such file or directory',
      'tar: Child returned status 2',
      "make: *** No rule to make target 'dist'.  Stop.",
    ],
    'tar (child): zstd: Cannot exec: No such file or directory',
  ],
  [
    'the files that a script lists around its error',
    step(
      ['./check-docs'],
      [
        'Changed:',
        '  src/a.ts',
        '  src/b.ts',
        '##[error]The sources changed without the manual.',
        '  src/c.ts',
        '  src/d.ts',
      ],
      1,
    ),
    'The sources changed without the manual: src/c.ts src/d.ts',
  ],
  ...[
    'debconf: delaying package configuration, since apt-utils is not installed',
    "Unable to find image 'alpine:3' locally",
    'Checking for missing translations',
    'No cache found, building from scratch',
  ].map((notice) => [
    `a routine notice: ${notice}`,
    [notice, 'Building', 'de.json: 3 keys untranslated'],
    'de.json: 3 keys untranslated',
  ]),
]

/** Logs in marks/fixtures/scripts, each with its exit code, words of its cause, and the advice. */
export const SCRIPTS = [
  ['npm-503-then-continuing', 1, 'CHANGELOG.md has no entry', 'fix'],
  ['npm-503-then-local-version', 2, 'CHANGELOG.md: No such file', 'fix'],
  ['npm-view-then-publish', 1, 'cannot publish over', 'fix'],
  ['npm-view-then-git-tag', 128, "tag 'v1.2.0' already exists", 'fix'],
  ['npm-view-then-annotation', 1, 'NPM_TOKEN secret is not set', 'fix'],
  ['curl-503-then-401', 22, 'returned error: 401', 'fix'],
  ['loop-503-then-401', 1, 'returned error: 401', 'fix'],
  ['loop-all-404', 1, 'returned error: 404', 'fix'],
  ['loop-all-503', 1, 'returned error: 503', 'rerun'],
  ['loop-gives-up', 1, 'returned error: 503', 'rerun'],
  ['loop-passes-then-check', 1, 'does not match tag', 'fix'],
  ['wait-then-check', 1, 'Deployed version is 1.1.9', 'fix'],
  ['xtrace-or-true', 1, 'test 1.1.9 = 1.2.0', 'fix'],
  ['node-runs-git', 1, "tag 'v1' already exists", 'fix'],
]
