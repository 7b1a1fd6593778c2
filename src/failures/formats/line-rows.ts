/** Errors that one line states, perhaps with its place or reason on a line nearby. `row.ts` has the fields. */
import { inSequence } from '../text/spellings.js'
import { lineFormat, type LineRow } from './row.js'

/** The line with which a formatter names a file that it would change. */
function unformatted(keyword: string, trigger: RegExp, example: string): LineRow {
  return { keywords: [keyword], trigger, says: 'Not formatted: {tool} would reformat it', example }
}

const ROWS: Record<string, LineRow> = {
  // Formatters
  black: unformatted('would reformat', /^would reformat (?<file>.+)$/, 'would reformat cart.py'),
  ruff: unformatted('Would reformat', /^Would reformat: (?<file>.+)$/, 'Would reformat: cart.py'),
  'biome/format': unformatted(' format ━', /^(?<file>\S+) format ━/, 'src/cart.ts format ━━━'),
  rustfmt: unformatted('Diff in ', /^Diff in (?<file>.+?)(?: at line |:)(?<line>\d+):$/, 'Diff in a.rs:3:'),
  'dart format': {
    ...unformatted('Changed ', /^Changed (?<file>\S+\.dart)$/, 'Changed lib/cart.dart'),
    guess: 'located-error', // It prints the same when it is not asked to fail.
  },
  pint: {
    ...unformatted('⨯ ', /^⨯ (?<file>\S+\.php) +(?<rules>[a-z].*)/, '⨯ app/Cart.php  single_quote'),
    says: 'Not formatted: pint would reformat it ({rules})',
  },
  isort: {
    keywords: ['incorrectly sorted'],
    trigger: /^ERROR: (?<file>.+) (?<message>Imports are incorrectly sorted)/,
    example: 'ERROR: cart.py Imports are incorrectly sorted and/or formatted.',
  },
  'black/syntax': {
    keywords: ['cannot format '],
    trigger:
      /^error: cannot format (?<file>.{1,400}?): (?<what>Cannot parse[^:]{0,60}): (?<line>\d+):\d+: *(?<source>.*)/,
    says: '{what}: {source}',
    example: 'error: cannot format cart.py: Cannot parse: 2:19: for row in rows',
  },
  'prettier/syntax': {
    keywords: ['[error] '],
    trigger: /^\[error\] (?<file>[^:]+): (?<type>\w*Error): (?<message>.+) \((?<line>\d+):\d+\)$/,
    example: '[error] src/cart.ts: SyntaxError: Expression expected. (2:9)',
  },

  // Linters and other checks
  shellcheck: {
    keywords: ['^ SC0000', '- SC0000'],
    trigger: /^\^-*\^? (?<type>SC\d+)(?: \(\w+\))?: (?<message>.+)/,
    nearby: [[-20, /^In (?<file>.+) line (?<line>\d+):$/]],
    example: 'In ci.sh line 3:\nrm $dir\n   ^--^ SC2086 (info): Double quote to prevent globbing.',
  },
  'eslint/gives-up': {
    keywords: ['Oops! Something went wrong'],
    trigger: /^Oops! Something went wrong/,
    // An exception is left to the formats that read its trace.
    nearby: [[4, /^(?!ESLint: |\w*Error\b)(?<message>.+)/]],
    guess: 'tool-message',
    example: "Oops! Something went wrong! :(\n\nESLint: 9.0.0\n\nESLint couldn't find a config file.",
  },
  // The lines above the rule may hold the secret, so they must not become evidence.
  gitleaks: {
    keywords: ['RuleID: '],
    trigger: /^RuleID: +(?<rule>\S+)$/,
    nearby: [
      [4, /^File: +(?<file>\S.*)/],
      [4, /^Line: +(?<line>\d+)/],
    ],
    says: 'Possible secret ({rule})',
    guess: 'tool-message',
    example: 'RuleID:      generic-api-key\nFile:        config.py\nLine:        12',
  },
  coverage: {
    keywords: ['threshold', 'Required test coverage'],
    trigger: inSequence(
      /^(?:Jest: |ERROR: |FAIL )/,
      /(?<message>(?:".+" coverage threshold|Coverage for .+ not mee?t|Required test coverage).*)/,
    ),
    confidence: 'listed',
    failsRun: true,
    example: 'FAIL Required test coverage of 90% not reached. Total coverage: 61.22%',
  },

  // Builds
  tsc: {
    keywords: ['error TS0'],
    trigger: /^error (?<type>TS\d{3,5}): (?<message>.+)/,
    example: "error TS5023: Unknown compiler option 'strictest'.",
  },
  dotnet: {
    keywords: [' : error ', ' : fatal error '],
    trigger: inSequence(
      /^(?<file>\S[^:]*|[A-Z]:[^:]+) : (?:fatal )?error (?<type>[A-Z]{2,6}\d{3,5}): /,
      /(?<message>.+?)(?: \[[^[\]]+(?:proj|sln)\])?$/, // without the project that MSBuild appends
    ),
    place: { onlyIfTracked: true },
    example: 'App.csproj : error NU1101: Unable to find package Tax.',
  },
  'diagnostic/next': {
    keywords: ['Type error: ', 'Module not found: '],
    trigger: /^(?:Type error: |(?=Module not found: ))(?<message>.+)/,
    nearby: [[-1, /^(?<file>\.\/[^\s:]+)(?::(?<line>\d+):\d+)?$/]],
    example: "./app/page.tsx:2:9\nType error: Cannot find name 'total'.",
  },
  'diagnostic/svelte-check': {
    keywords: ['.svelte:0'],
    trigger: /^(?<file>[^\s:]+\.svelte):(?<line>\d+):\d+$/,
    nearby: [[1, /^Error: (?<message>.+)/]],
    example: "src/Cart.svelte:2:9\nError: Cannot find name 'total'. (ts)",
  },
  turbopack: {
    keywords: ['Ecmascript file had an error', 'source code failed'],
    trigger: /^(?:Ecmascript file had an error|Parsing \w+ source code failed)$/,
    // The reason follows the quoted source.
    nearby: [
      [-1, /^(?<file>[^:]+):(?<line>\d+):\d+$/],
      [20, /^(?![> \d]*\|)(?<message>.+)/],
    ],
    example: './app/page.tsx:2:9\nEcmascript file had an error\n> 2 | useState()\n\nIt needs a client.',
  },
  'gradle/android-manifest': {
    keywords: ['.xml Error:'],
    trigger: /^(?<file>\S+\.xml) Error:$/,
    nearby: [[1, /^(?!Validation failed)(?<message>.+)/]],
    example: 'app/src/main/AndroidManifest.xml Error:\n\tThe activity needs `android:exported`.',
  },
  'ld/apple': {
    keywords: ['ld: '],
    trigger: /^ld: (?!warning|symbol\(s\) not found)(?<message>.+)/,
    nearby: [[3, /: linker command failed/]],
    example: "ld: framework 'Prices' not found\nclang: error: linker command failed with exit code 1",
  },
  // The line above names the package that could not be built. Other packages may pass after it.
  'go/command': {
    keywords: ['go: no such tool', 'does not match go tool'],
    trigger: /^(?:go: no such tool |compile: version .* does not match go tool)/,
    nearby: [[-1, /^# /]],
    example: '# shop/cart\ngo: no such tool "covdata"',
  },

  // Tests
  'coverage/no-tests': {
    keywords: ['No tests found', 'No test files found'],
    trigger: /^(?<message>No test(?:s| files) found, exiting with code 1)/,
    confidence: 'listed',
    failsRun: true,
    example: 'No test files found, exiting with code 1',
  },
  'pytest/deselected': {
    keywords: ['0 deselected'],
    trigger: /^(?:=+ )?(?<count>\d+) deselected(?:, \d+ warnings?)? in [\d.]+s/,
    says: 'No tests ran: {count} deselected',
    guess: 'summary',
    example: '===== 26 deselected in 0.10s =====',
  },
  'node:test/late-error': {
    keywords: ['asynchronous activity'],
    trigger: inSequence(
      /^[#ℹ] Error: Test "(?<test>.{1,300}?)" at (?<file>\S+):(?<line>\d+):\d+ generated asynchronous/,
      /[^"]+ created the error "(?:(?<type>\w*Error)(?: \[\w+\])?: )?(?<error>.{1,1000})" and would have/,
    ),
    says: '{error} (after the test ended)',
    example:
      '# Error: Test "sends" at a.js:2:1 generated asynchronous activity. It created the error "no" and would have',
  },
  behave: {
    keywords: ['ASSERT FAILED: ', 'Assertion Failed: '],
    trigger: /^(?:ASSERT FAILED|Assertion Failed): (?<message>.+)/,
    nearby: [[-1, /^(?:Given|When|Then|And|But) .* # (?<file>\S+):(?<line>\d+)$/]],
    example: 'Then the total is 15 # features/steps/cart.py:4\n  ASSERT FAILED: total is 8',
  },
  'swift test/testing': {
    keywords: ['recorded an issue'],
    trigger: inSequence(
      /^\S{1,2} {1,2}Test (?<test>.{1,300}?) recorded an issue(?: with .{1,300}?)?/,
      / at (?<file>[^\s:]+):(?<line>\d+):\d+: (?<message>.+)/,
    ),
    place: { isSuffix: true },
    example: '✘ Test sums() recorded an issue at CartTests.swift:9:5: Expectation failed: 2 == 3',
  },
  'swift test/xctest': {
    keywords: [': error: '],
    trigger: inSequence(
      /^(?<file>[^:]+\.(?:swift|mm?)):(?<line>\d+): error: /,
      /(?<test>-\[[\w.]+ \w+\]|\w+\.\w+) : (?<message>.+?)(?: -)?$/, // as macOS or Linux names a test
    ),
    example: 'Tests/CartTests.swift:9: error: CartTests.testSum : XCTAssertTrue failed -',
  },

  // Crashes
  'node/out-of-memory': {
    keywords: ['heap out of memory'],
    trigger: /^FATAL ERROR: .*JavaScript heap out of memory/,
    says: 'Out of memory: JavaScript heap out of memory',
    example: 'FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory',
  },
  rust: {
    keywords: ['has overflowed its stack'],
    trigger: /^thread (?<thread>'.+')(?: \(\d+\))? has overflowed its stack$/,
    type: 'Stack overflow',
    says: 'thread {thread} has overflowed its stack',
    example: "thread 'main' (4711) has overflowed its stack",
  },
  assert: {
    keywords: [': Assertion '],
    trigger: /^[^\s:]+: (?<file>[^:]+):(?<line>\d+): .{0,300}?(?<message>Assertion [`'].*' failed)\.$/,
    example: "cart: cart.c:2: main: Assertion `total > 0' failed.",
  },
  'c++': {
    keywords: ['terminate called after'],
    trigger: /^terminate called after throwing an instance of '(?<type>.+)'$/,
    nearby: [[1, /^what\(\): +(?<message>\S.*)/]],
    example: "terminate called after throwing an instance of 'std::range_error'\n  what():  no price",
  },

  // Installs. A script may try another way after some of these, so those are guesses.
  bundler: {
    keywords: ['Your Ruby version', 'Your bundle only', 'Could not find gem'],
    trigger: /^(?<start>(?:Your Ruby version is|Your bundle only supports|Could not find gem) .*)/,
    optional: [[1, /^(?<wrapped>[a-z]+ .*)/]],
    says: '{start} {wrapped}',
    guess: 'tool-message',
    example: "Could not find gem 'tax' in locally\ninstalled gems.",
  },
  composer: {
    keywords: ['the lock file'],
    trigger: /^- (?<message>Required (?:\(in require-dev\) )?package ".+ the lock file.*)/,
    guess: 'tool-message',
    example: '- Required package "shop/tax" is not present in the lock file.',
  },
  // Composer lists each step from a requirement to the one that cannot be met.
  'composer/problem': {
    keywords: ['  Problem 0'],
    trigger: /^Problem \d+$/,
    nearby: [[100, /^- (?=.*(?:does not|conflict|could not|missing|but ))(?<message>.+)/]],
    example: '  Problem 1\n    - shop/tax 2.0 requires ext-gd * -> it is missing from your system.',
  },
  poetry: {
    keywords: ['changed significantly', 'version solving failed'],
    trigger: /^pyproject\.toml changed significantly|, version solving failed\.$/,
    guess: 'tool-message',
    example: 'Because shop depends on tax (9.0) which does not exist, version solving failed.',
  },
  yarn: {
    keywords: ['lockfile needs', 'lockfile would'],
    trigger: /^(?:error|➤ YN0028: (?:│ )?) ?(?<message>(?:Your|The) lockfile (?:needs|would have).*)/,
    guess: 'tool-message',
    example: 'error Your lockfile needs to be updated, but yarn was run with `--frozen-lockfile`.',
  },
  go: {
    keywords: ['checksum mismatch', 'requires go >=', 'updates to go.mod'],
    trigger: /^verifying \S+ checksum mismatch|^go: .*(?:requires go >=|updates to go\.mod)/,
    guess: 'tool-message',
    example: 'go: go.mod requires go >= 1.30 (running go 1.22.0)',
  },
  'dotnet/missing': {
    keywords: ['install or update .NET', '.NET SDK was not found'],
    trigger:
      /(?<message>You must install or update \.NET to run this application|A compatible \.NET SDK was not found)/,
    guess: 'tool-message',
    example: 'Testhost process exited with error: You must install or update .NET to run this application.',
  },
  pnpm: {
    keywords: ['ERR_PNPM_'],
    trigger: /^\[?(?<type>ERR_PNPM_(?!RECURSIVE)\w+)\]?\s+(?<message>\S.*)/,
    example: 'ERR_PNPM_OUTDATED_LOCKFILE  Cannot install with "frozen-lockfile"',
  },
  'pnpm/recursive': {
    keywords: ['ERR_PNPM_RECURSIVE'],
    trigger: /^\[?(?<type>ERR_PNPM_RECURSIVE\w+)\]?\s+(?<message>\S.*)/,
    confidence: 'wrapper',
    example: 'ERR_PNPM_RECURSIVE_RUN_FIRST_FAIL  shop@1.0.0 test: `vitest`',
  },
  // The package comes first, and what it could not satisfy in the next paragraph.
  cargo: {
    keywords: ['failed to select a version'],
    trigger: /^error: (?<what>failed to select a version for `[^`]+`)\.$/,
    nearby: [[30, /^(?<reason>(?:(?:the )?package `|all possible versions).*)/]],
    says: '{what}: {reason}',
    guess: 'tool-message',
    example: 'error: failed to select a version for `tax`.\n\nall possible versions conflict',
  },
  nix: {
    keywords: ['hash mismatch in '],
    trigger: /^error: (?<what>hash mismatch in [\w -]+) '(?:\/nix\/store\/\w+-)?(?<name>[^']+)':$/,
    nearby: [
      [3, /^(?<wanted>(?:specified|wanted): .+)/],
      [3, /^(?<got>got: .+)/],
    ],
    says: '{what} {name}: {wanted} {got}',
    example: "error: hash mismatch in fixed-output derivation 'a.drv':\n specified: sha256-A\n got: sha256-B",
  },
  'git/identity': {
    keywords: [' identity unknown'],
    trigger: /^(?<who>Author|Committer) identity unknown$/,
    nearby: [[14, /^fatal: (?<reason>.+)/]],
    says: '{who} identity unknown: {reason}',
    guess: 'tool-message',
    example: 'Author identity unknown\n\n*** Please tell me who you are.\n\nfatal: empty ident name',
  },
}

export const lineRows = Object.entries(ROWS).map(([name, row]) => lineFormat(name, row))
