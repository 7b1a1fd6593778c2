/** What tools print on every run, or after every failure. */
import { Term } from '../term.js'

/** A command as the shell's `set -x`, npm or the runner echoes it. */
export const ECHOED_COMMAND = new Term({
  patterns: [/^(?:\++ |\$ |> |\[command\])/],
  yes: ['+ git describe --tags', '$ run-s clean bundle', '> eslint .', '[command]/usr/bin/node -v'],
  no: ['+0.5% coverage'],
})

/** A line whose words of failure are routine, such as `-- Looking for a.h - not found`. */
export const INCIDENTAL = new Term({
  patterns: [
    /^(?:\[\w+\])?\s+at \S/, // a stack frame
    /^(?:checking |-- (?:Looking for|Performing Test) )/, // a configure script's probe
    /^\+{1,4} ?(?:echo|local|export|test|grep|trap|'\['|\[\[|:) /, // a builtin that `set -x` echoes
  ],
  yes: [
    '    at new URL (node:internal/url:806:29)',
    'checking for gawk... no',
    '-- Looking for nope.h - not found',
    '-- Performing Test HAS_TS - Failed',
    "+ echo 'error: none'",
    '+ local failed=0',
    '+ export ON_ERROR=stop',
    '+ test -f error.log',
    '+ grep -q error build.log',
    "+ trap 'echo failed' ERR",
    "+ '[' -f error.log ']'",
    '+ [[ -f error.log ]]',
    '+ : fail later',
  ],
  no: ['error: checking the lock file failed'],
})

/** A line of source code, as a tool quotes it beside an error. */
export const QUOTED_SOURCE = new Term({
  patterns: [/^\s*(?:> *)?\d+ *[|│]/],
  yes: [
    '5 |   const status = 503;',
    "> 6 |     try { throw new Error('upload failed: quota exceeded'); } catch (e) { console.error(e); }",
  ],
  no: ['12:5  error  Unexpected var'],
})

/** The advice that a tool prints after every failure. */
export const STOCK_ADVICE = new Term({
  patterns: [
    /[Rr]e-run Maven|\[Help \d\]|Please refer to /,
    /^> Run with --|^> Get more help/, // Gradle
    /^Deprecated Gradle features|^You can use '--warning-mode|^For more on this, please/,
    /For more information about|A complete log of this run/, // rustc, npm
  ],
  yes: [
    '[ERROR] Re-run Maven using the -X switch to enable full debug logging.',
    '[ERROR] -> [Help 1]',
    '[ERROR] Please refer to target/surefire-reports for the individual test results.',
    '> Run with --stacktrace option to get the stack trace.',
    '> Get more help at https://help.gradle.org.',
    'Deprecated Gradle features were used in this build, making it incompatible with Gradle 10.',
    "You can use '--warning-mode all' to show the individual deprecation warnings",
    'For more on this, please refer to the Gradle documentation.',
    'For more information about this error, try `rustc --explain E0277`.',
    'npm error A complete log of this run can be found in: /home/runner/.npm/_logs/debug-0.log',
  ],
  no: ['Run the migrations first'],
})

/** Source that a traceback quotes with no line number before it. */
export const QUOTED_STATEMENT = new Term({
  patterns: [/^\s*(?:raise|throw|assert|expect)\b/],
  yes: [
    '    raise HTTPError(req.full_url, code, msg, hdrs, fp)',
    '  throw err;',
    '    assert total == 2',
    '    expect(total).toBe(2)',
  ],
  no: ['expected 200, got 503'],
})

/** What tools put before a verb: `==> `, `-- `, `go: `, `[ 42%] `, `[3/90] `. */
const BULLET = /^\s*(?:==> |-- |go: |\[[\d %/]+\] )?/
const verbs = ({ source }: RegExp): RegExp => new RegExp(`${BULLET.source}(?:${source}) `)

/** A tool says what it works on, or has done. An error may open with the same words. */
export const PROGRESS = new Term({
  patterns: [
    verbs(/[Dd]ownloading|Downloaded|Fetching|Collecting|Resolving|Receiving|Extracting|Requirement already/),
    verbs(/Installing|Unpacking|Preparing|Selecting|Setting up|Using|Running|[Cc]opying|creating/),
    verbs(
      /Compiling|Building|Built target|Linking|Generating|[Cc]hecking|Linting|Looking for|Performing Test/,
    ),
    /Failures: 0, Errors: 0, .*Time elapsed|(?:^| )[.s]+ +\[ *\d+%\]$/, // a suite that passed: Surefire, pytest
    /^(?:Get|Hit|Ign):\d|[#=█]{5}[\]| ]{1,4}[\d.]{1,5}%/, // apt, curl's bar
    /^##\[(?:endgroup|debug)\]|^##\[group\](?!Run )|^\[command\]/, // GitHub's runner
    /^ > git .* # timeout=\d/, // Jenkins
    /^remote: (?:Counting|Compressing|Enumerating)|^ (?:create|delete) mode \d|^ \* \[new (?:tag|branch)\]/, // git
    /^#\d+ (?:CACHED$|DONE |.* done$|sha256:)/, // BuildKit
    /^> Task \S+(?: UP-TO-DATE| NO-SOURCE| FROM-CACHE)?$|^\d+ actionable tasks?: /, // Gradle
    /^--- \S+ \(\S+\) @ |^Progress \(|\. (?:SUCCESS \[[\w .:]{1,20}\]|SKIPPED)$|^(?:Total time|Finished at): /, // Maven
    /^\s*(?:CC|CXX|CCLD|CXXLD|AR|GEN) +\S+$|^g?make(?:\[\d+\])?: Leaving directory/, // make
  ],
  yes: [
    'go: downloading golang.org/x/text v0.3.0',
    '  Downloaded itoa v1.0.11',
    '[2/4] Fetching packages...',
    'Collecting a==1',
    'Resolving dependencies',
    'Receiving objects: 100% (5/5), done.',
    'Extracting basic cmake information',
    'Requirement already satisfied: pip in /opt/hostedtoolcache/Python/3.12/x64/lib/python3.12/site-packages',
    'Installing dependencies from lock file',
    'Unpacking cowsay (3.03) ...',
    "Preparing metadata (pyproject.toml): finished with status 'done'",
    'Selecting previously unselected package cowsay.',
    'Setting up cowsay (3.03) ...',
    'Using rake 13.0.6',
    'Running "build" task',
    'copying files to fastcrc-0.4.0...',
    'creating build/lib',
    '[1/2] Compiling C object t.p/t.c.o',
    'Building dependency tree...',
    '[100%] Built target e',
    '[2/2] Linking target t',
    '-- Generating done',
    'checking for ar... ar',
    '==> Linting charts/api',
    '-- Looking for nope.h',
    '-- Performing Test HAS_TS',
    'Tests run: 1, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: 0.233 s - in OrdersTest',
    'tests/api/test_api.py .                                                  [ 33%]',
    '........s...                                                             [ 50%]',
    'Get:1 http://127.0.0.1:8080/ppa ./ Packages',
    'Hit:1 http://127.0.0.1:8080/ppa ./ InRelease',
    'Ign:4 http://127.0.0.1:8080/ppa ./ Release',
    '######################################## 100.0%',
    '##[endgroup]',
    "##[debug]Evaluating condition for step: 'Test'",
    '##[group]Fetching the repository',
    '[command]/usr/bin/node -v',
    ' > git init /builds/shop # timeout=10',
    'remote: Counting objects: 100% (5/5), done.',
    'remote: Compressing objects: 100% (2/2), done.',
    'remote: Enumerating objects: 5, done.',
    ' create mode 100644 index.js',
    ' delete mode 100644 index.js',
    ' * [new tag]         v2.4.1 -> v2.4.1',
    ' * [new branch]      gh-pages -> gh-pages',
    '#5 CACHED',
    '#5 DONE 0.3s',
    '#5 transferring context: 41B done',
    '#5 sha256:1a2b3c4d 2.1MB / 3.4MB 0.2s',
    '> Task :classes UP-TO-DATE',
    '> Task :processResources NO-SOURCE',
    '> Task :compileJava FROM-CACHE',
    '3 actionable tasks: 3 executed',
    '--- maven-compiler-plugin:3.1:compile (default-compile) @ shop ---',
    'Progress (1): 4.1/12 kB',
    'shop ............................................... SUCCESS [  0.004 s]',
    'cart ............................................... SKIPPED',
    'Total time: 2 seconds',
    'Finished at: 2026-12-25T17:32:23Z',
    '  CC       cart.o',
    '  CXX      till.o',
    '  CCLD     shop',
    '  CXXLD    till',
    '  AR       libcart.a',
    '  GEN      version.h',
    "make[2]: Leaving directory '/home/runner/work/app/app'",
  ],
  no: ['> Task :test FAILED', '##[group]Run make'],
})
