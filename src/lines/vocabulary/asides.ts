/** Lines near an error that are not its cause: hints, harmless notices, progress and clean-up. */
import { Term } from '../term.js'
import { STATED_ERROR } from './errors.js'

/** Any of the words at the start of a line, after a bullet or symbol. */
const opening = ({ source }: RegExp): RegExp => new RegExp(`^\\W{0,6}(?:${source})`)

/** Advice on what to do about an error, such as `Try --help`. */
export const HINT = new Term({
  words: [
    opening(/please|try|(?:re-?)?run|use|see|to \w+|visit|fix/),
    opening(/hint|note|help|tip|usage|documentation|docs/),
    opening(/for (?:more|further|details)|(?:read|learn) more/),
    opening(/make sure|ensure|consider|check (?:the|that|your)/),
    opening(/you (?:can|may|might|should)|if|did you/),
    opening(/this (?:usually|may|might|can|could|is (?:likely|probably|not))/),
  ],
  unless: [STATED_ERROR],
  yes: [
    '*** Please tell me who you are.',
    "Try 'grep --help' for more information.",
    "Run 'cmake --help' for all supported options.",
    '  (use "git merge --abort" to abort the merge)',
    'See the pkg-config man page for more details.',
    'to update your configuration file to the new format:',
    '  Visit https://yarnpkg.com/en/docs/cli/ to learn more about Yarn.',
    'fix available via `npm audit fix --force`',
    'hint: Use -f if you really want to add them.',
    '  = note: `-D dead-code` implied by `-D warnings`',
    'help: consider changing this to be mutable',
    "  tip: a similar argument exists: '--release'",
    'Usage: cargo build --release',
    'Documentation: https://python-poetry.org/docs/cli/',
    '  docs: https://docs.deno.com/lint/rules/no-debugger',
    "For more information, try '--help'.",
    'For further information visit https://errors.pydantic.dev/2.14/v/missing',
    'for details.',
    'Read more about it in the',
    'Learn more: https://webpack.js.org/configuration/mode/',
    'Make sure that the config is correct',
    'ensure this value is less than',
    'Consider adjusting the PKG_CONFIG_PATH environment variable if you',
    'Check the render method of `form`.',
    'check that your PATH environment variable is',
    '> Check your code and dependencies to fix the compilation error(s)',
    'You can learn about all of the compiler options at https://aka.ms/tsc',
    'You may now begin working with Terraform.',
    'You might need to increase max_worker_processes.',
    'You should explicitly select one to install.',
    "If you are sure you want to delete it, run 'git branch -D b'.",
    'Did you mean:',
    'This usually happens when composer files are incorrectly merged',
    'This may adversely affect ARPACK convergence',
    'This might cause false positive tests.',
    'this can result in poorly optimized code',
    'this could be indicative of a few possible errors:',
    'This is likely to break cargo build or cargo test',
    'This is probably not what you want!',
    'This is not a well-defined condition',
  ],
  no: [
    'The run was cancelled',
    '= note: rust-lld: error: unable to find library -lz',
    'docs/index.md:3: broken link',
    'Usage Error: Couldn\'t find a script named "typecheck".',
  ],
})

/** A line that says where to read more or to report a bug. */
export const POINTS_ELSEWHERE = new Term({
  words: [
    /for (?:more|further|full) (?:info\w*|details)|(?:complete|full) log/,
    /report (?:this|it)|(?:can be found|available|written|saved) (?:at|in|to)/,
    /https?(?=:\S+$)/,
  ],
  yes: [
    "For more information, try '--help'.",
    'For further information visit https://errors.pydantic.dev/2.14/v/missing',
    'for full details.',
    'npm error A complete log of this run can be found in:',
    'A full log can be found at',
    'report this as a bug in Node.js',
    'Internal error, please report it to SciPy developers.',
    '[Incubating] Problems report is available at:',
    'Report written to evals/out/report.html',
    'Report saved to bench/report.md',
  ],
  no: [
    'GET https://example.com/a returned 503',
    'Package libtax is not available',
    'The report has 3 failures',
  ],
})

/** A program says what it is doing, as in `Building the site`. */
export const ACTIVITY = new Term({
  words: [
    opening(/(?!missing|warning|nothing|something)\w{2,20}ing/),
    opening(/downloaded|installed|added|found \d+/),
  ],
  yes: [
    'Building wheels for collected packages: legacy',
    'Downloaded v.json',
    'Installed 2 packages in 20ms',
    'added 59 packages, and audited 60 packages in 9s',
    'Found 0 warnings and 0 errors.',
  ],
  no: ['Missing script: "lint"', 'Nothing to commit', 'Something went wrong', 'Found incompatible module.'],
})

/** A program says what it does about a problem, as in `OpenMP not found, building single-threaded`. */
export const WORKAROUND = new Term({
  words: [
    /(?<=[.;,:-] )(?:creating|adding|installing|downloading|building|generating)/,
    /(?<=[.;,:-] )(?:using|waiting(?! for other)|assuming|trying|defaulting)/,
  ],
  yes: [
    '[INFO] first deployment, creating branch',
    'Not a fallthrough. Adding',
    "configure.ac:30: installing 'config/missing'",
    'Failed, downloading gem',
    'OpenMP not found, building single-threaded',
    '-- Generating done',
    'No config file found; using defaults',
    "- waiting for getByRole('link', { name: 'Pricing' })",
    'ERROR tz database missing, assuming UTC',
    'WARNING: Trying next encoding "iso-8859-1"',
    'warning: no edition set: defaulting to the 2015 edition while the latest is 2024',
  ],
  no: [
    'Error creating the release',
    'Build failed, waiting for other jobs to finish...',
    'Failed while installing left-pad',
  ],
})

/** A notice that sounds like a fault, though passing runs print it, such as `cache miss`. */
export const HARMLESS_NOTICE = new Term({
  words: [
    /^(?:checking|looking|searching|scanning) (?:for|if|whether)/,
    /^(?:skip|skipped(?=:)|xfail)|delaying|left unchanged/,
    /from scratch|cache (?:miss|(?:is )?not found)|must be built because|find image \S+ locally/,
    /no (?:\w+ ){1,3}(?:to do|to process|needs? to)|nothing to do|^found 0(?= )/,
    /^\d+ (?:\w+ severity )?vulnerabilit(?:y|ies)(?=$| \(\d)/, // npm's count after an install
    /send(?:ing)? (?:telemetry|analytics)/,
  ],
  yes: [
    'checking if gcc static flag -static works... yes',
    'checking whether strerror_r is declared... yes',
    'looking for now-outdated files... none found',
    'Searching for included using directives...',
    'Scanning for projects...',
    'skip: checking if file',
    'Skipped:            0',
    'XFAIL tests/test_billing.py::test_refund - refunds not done',
    'delaying package configuration, since apt-utils is not installed',
    '2 files would be left unchanged.',
    'regenerating yarn.lock from scratch.',
    'cache miss, executing cd2719741261e1c4',
    'Cache not found.',
    'must be built because it never has been before or the last one failed',
    "Unable to find image 'shop:latest' locally",
    'ninja: no work to do.',
    'No newer files to process.',
    'There are no patches that need to be removed',
    'Your functions.config() is empty. Nothing to do.',
    'Found 0 warnings and 0 errors.',
    '1 high severity vulnerability',
    '2 vulnerabilities (1 low, 1 high)',
    'Sending telemetry data on issues and performance to Sentry.',
    'Sending Analytics for event',
  ],
  no: [
    'No matching distribution found for left-pad',
    'Found 10 errors',
    '3 vulnerabilities require a fix',
    'Error while checking for updates',
  ],
})

/** A program starts to clean up, which it does after a failure too. */
export const CLEAN_UP = new Term({
  words: [opening(/clean(?:ing)? ?up|tear(?:ing)? ?down/)],
  yes: ['Cleaning up orphan processes', 'tearing down stream'],
  no: ['The working tree is not clean', 'Error during cleanup', 'cleanup.sh: line 3: rm: command not found'],
})
