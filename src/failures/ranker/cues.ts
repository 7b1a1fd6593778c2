/** General wording that makes a line more or less likely to be a cause. `weights.ts` says how much. */
import { anyOf, anyWording, Wording } from '../../log/regex.js'

/** Any of the phrases, as whole words in any case. Each phrase is a piece of a regex. */
function phrases(list: string): Wording {
  return new Wording(`\\b(?:${list.trim().split(/,\s+/).join('|')})\\b`)
}

/** The same at the start of a line, after any bullet or symbol. */
function opening(list: string): Wording {
  return new Wording(`^\\W{0,6}${phrases(list).source}`)
}

/** Some program or task failed. */
const WRAPPER_WORDS = phrases(String.raw`
  exit(?:ed)? (?:with )?(?:error |exit |status )?(?:code|status), exit \d+, error \(code \d+(?=\)), child returned status, exited with \d+, non-?zero,
  returned (?:with )?(?:an? )?(?:error |exit |status )+code, (?:command|process|script|task|job|hook|build|execution) failed,
  (?<!by the )(?:command|process|script|task|target) .{1,200} failed(?=\W*$| to| with), failed to (?:execute|run) (?:command|script|task),
  (?:did not|didn't) (?:complete|run|exit) successfully, failed to run custom build, subprocess-exited-with-error, failed (?:command|tasks?),
  failed to push some refs, automatic merge failed, failed with error:? \d{1,3}$, (?<=\] )error \d{1,3}$`)

/** What went wrong. */
export const FAULT_CUES = {
  'not-found': phrases(String.raw`
    not (?:be )?found, no such, (?:cannot|can't|could not|couldn't|unable to|failed to) (?:find|locate|resolve|open|load|read|stat),
    do(?:es)?(?: not|n't) exist, (?:not|n't) (?:present|installed|available|recognized|defined|set|provided|supplied|specified|configured|enabled|in),
    missing, (?:was|were) not (?:produced|created|generated|built|written), must be (?:set|provided|specified|defined), set the \w+ (?:environment variable|secret|input), no (?:\S+ ){1,6}(?:found|available|specified|provided), no (?:matching|module named|rule to), did not match any, ENOENT,
    undefined \w+, unresolved, undeclared, never defined, unknown (?!error), unrecognized`),
  absent: phrases(String.raw`(?<=^|: )no (?!such|errors?|issues|problems|changes|need|vuln)\w+`),
  refused: phrases(String.raw`
    denied, unauthori[sz]ed, forbidden, not (?:accessible|permitted|allowed|authori[sz]ed|logged in), disallowed, bad credentials,
    authentication, rejected, refus(?:ed|ing), declined, EACCES, EPERM, expired, revoked, blocked, insufficient, permissions? to`),
  network: phrases(String.raw`
    ECONN\w+, ETIMEDOUT, ENOTFOUND, EAI_AGAIN, timed out, timeout (?:of|after|was|exceeded|waiting), deadline exceeded, resolve host,
    connection (?:reset|closed|refused), establish (?:\w+ ){1,3}connection, (?:to|not|cannot|n't) connect, rate.?limit\w*, toomanyrequests, certificate, handshake, unreachable, hang up, unexpected EOF`),
  'http-status': phrases(String.raw`
    (?:HTTP\S{0,9}|status|code|error|returned|response)\W{1,4}[45]\d\d, [45]\d\d\W{1,3}(?:https?|not found|forbidden|unauthorized|bad|too many|internal|service|gateway)`),
  'out-of-room': phrases(
    String.raw`no space, out of (?:memory|disk|bounds|range), ENOSPC, quota, too (?:large|big|long|low|high), exceed(?:s|ed), over (?:the )?(?:limit|budget), overflow, below`,
  ),
  unsupported: phrases(
    String.raw`not (?:supported|compatible|satisfied|met), unsupported, (?:was|been) (?:replaced|removed|renamed), incompatible, require[sd], too (?:old|new), no longer, does not support`,
  ),
  mismatch: phrases(String.raw`
    mismatch\w*, regress(?:ed|ion), (?:not|n't) match, differs?, different(?= from| than| \w+ (?:were|was|between)), (?:is|are) different, obsolete, out.of.(?:date|sync), not (?:up.to.date|in sync|formatted|sorted|clean), outdated, stale,
    expected, but (?:got|was|found), uncommitted, dirty, style (?:issues|violations), (?:was|were|been|be) (?:changed|modified|reformatted|updated)`),
  invalid: phrases(
    String.raw`invalid, malformed, illegal, syntax, unexpected, not (?:a )?valid, bad, corrupt\w*, wrong, incorrect\w*, empty, unused, (?:not|never) used, broken, (?<!\d )dead links?, unchecked`,
  ),
  fixable: phrases(
    String.raw`(?:can|could|would|should|needs? to) be (?!found|used|ignored|removed in)\w+ed, would \w+, needs? (?:formatting|updating)`,
  ),
  conflict: phrases(
    String.raw`already (?:exists?|published|in use), conflict\w*, duplicated?, cannot lock, circular, cycle`,
  ),
  vulnerable: phrases(String.raw`vulnerab\w+, CVE-\d+, GHSA-\w+, advisory`),
  crash: phrases(String.raw`segmentation, segfault, panic\w*, core dumped, fatal, crash\w*, trap`),
}

/** Whether a message says that a program failed, and does not go on to say why. */
export function onlyPassesOn(words: string): boolean {
  const start = WRAPPER_WORDS.indexIn(words)
  if (start < 0) return false
  const reason = /(?:: (?:fatal|error|stderr)|last (?:log )?line was): .*/i.exec(words.slice(start))?.[0]
  return !(reason && [CUES.inability, ...Object.values(FAULT_CUES)].some((cue) => cue.test(reason)))
}

export const CUES = {
  ...FAULT_CUES,
  // That something went wrong, without saying what.
  demand: phrases(String.raw`must, should, needs?, ha(?:s|ve) to`),
  inability: phrases(String.raw`cannot, can't, could(?: not|n't), unable to, failed to`),
  negation: phrases(String.raw`not, no, never, \w+n't`),
  failure: phrases(String.raw`fail(?:ed|s|ure|ing)?, errors?`),
  'lists-failures': opening(
    String.raw`fail(?:ed|ing) \w+s(?=: \S), (?:failures|errors|issues|problems)(?=: \D), the following [^:]{1,80}(?=: \S)`,
  ),
  // How particular it is.
  'quotes-a-name': /(?<!\w)['"`‘“][^\s'"`’”][^'"`’”]{0,80}['"`’”]/,
  'names-a-path': /\w\/[\w.]|\w\w\.[a-z]{1,5}\b/,
  'gives-a-reason': /\b(?:fail\w{0,3}|unable|not|cannot|error)\b[^:]{2,150}: \S{1,60} \S/i,
  'error-code': /\b(?:[A-Z]{1,5}\d{3,5}|ERR_\w+|[A-Z][a-z]\w{0,40}(?:Error|Exception))\b/,
  // It only passes a failure on.
  wrapper: { test: onlyPassesOn },
  vague: phrases(String.raw`
    (?:one or more|some|an|unknown|following|previous|above|multiple|with|contains?|had|has) (?:\w+ )?(?:errors?|failures?|issues|problems)(?!:? \w+ \w+ \w),
    encountered (?:\S+ ){1,3}errors?(?!: ), some errors were, did not succeed, went wrong, unexplained, not recoverable, errors? (?:during|while) [^:]{1,80}$, (?:one or more|some) \w+ failed, there (?:are|were) \w+ failures, too many (?:retries|errors), giving up, aborting, exiting, (?:see|check) (?:the )?(?:above|below|logs?|output),
    failed\W*$, failed in \d+, failure\W*$, failure running, failed to (?:compile|build)`),
  'gives-no-reason': /^(?:Error: )?(?:Unable|Failed) to \w+(?: [^\s:]+){1,3}$/,
  count: phrases(
    String.raw`\d+ (?:\w+ )?(?:errors?|warnings?|failed|passed|failures?|problems?|issues?|files?|tests?|tasks?), \d+ (?:[\w()]+ ){1,3}(?:found|detected), total, summary`,
  ),
  // It is no failure.
  advice: opening(String.raw`
    please, try, (?:re-?)?run, use, see, to \w+, hint, note, help, tip, for (?:more|further|details), (?:read|learn) more, make sure, ensure, consider,
    you (?:can|may|might|should|could), if, did you, this (?:usually|may|might|can|could|is (?:likely|probably|not)), check (?:the|that|your), visit, fix, usage, documentation, docs`),
  'points-elsewhere': phrases(
    String.raw`for (?:more|further|full) (?:info\w*|details), (?:complete|full) log, report (?:this|the|it), (?:can be found|available|written|saved) (?:at|in|to), https?(?=:\S+$)`,
  ),
  success: phrases(
    String.raw`success\w*, succeeded, passed, done, completed?, ok, finished, (?:0|no) (?:errors?|issues|problems|fail\w+), up.to.date(?<!not up.to.date)`,
  ),
  progress: opening(
    String.raw`(?!missing|warning|nothing|something)\w{2,20}ing, downloaded, installed, added, found \d+`,
  ),
  command: /^(?:\++ |\$ |> |\[command\])/,
  harmless: phrases(String.raw`
    ^(?:checking|looking|searching|scanning) (?:for|if|whether), ^(?:skip|skipped(?=:)|xfail), delaying, from scratch, no cache found, cache (?:miss|(?:is )?not found),
    (?:did not|didn't) detect any, no (?:\w+ ){1,3}(?:to do|to process|needs? to), nothing to do, left unchanged, ^found 0(?= ), must be built because,
    ^\d+ (?:\w+ severity )?vulnerabilit(?:y|ies)(?=$| \(\d),
    find image \S+ locally, (?:send|report|upload)(?:ing)? (?:telemetry|analytics), (?:retry|timeout) is (?:enabled|set)`),
  tolerated: phrases(
    String.raw`retry(?:ing)?, ignor(?:ed(?! by)|ing), skip(?:ped|ping), falling back, continuing, optional, non-fatal, deprecat\w+, will be`,
  ),
  'works-around': phrases(
    String.raw`(?<=[.;,:-] )(?:creating|adding|using|waiting(?! for other)|installing|downloading|building|generating|assuming|trying|defaulting)`,
  ),
  'clean-up': phrases(
    String.raw`clean(?:ed|ing)? ?up, teardown, artifacts?, test (?:report|result)s?, cache, kill, terminat(?:e|ing), stopping, removing, telemetry`,
  ),
  'source-code': anyOf(
    /^(?!.*\w: \{ ?").*[{};,(]$/, // but not a message that quotes JSON
    /^(?:> ?)?\d+ *[|│]/, // with its line number
    /^"[\w-]+": |^[\w.-]+ ?= ?[^\s=]/, // a field or an assignment
    /^(?:if|return|raise|throw|const|let|def|echo|await) /,
  ),
  'few-words': /^[^\s/]+(?: [^\s/]+)?$/,
  'very-long': /^.{300}/,
}

/** Names of errors, which say in one word what a sentence would. */
const ERROR_NAME = new RegExp(
  anyOf(
    /\b[A-Z]\w{2,60}(?:Error|Exception)\b/, // FileNotFoundError
    /(?<=\()(?:[A-Z][a-z]{1,15}){2,6}(?=\))/, // (AccessDenied)
    /\bERR(?:_[A-Z]{2,20}){1,6}\b/, // ERR_MODULE_NOT_FOUND
  ),
  'g',
)

/** Spells out the names of errors, so that the cues for faults see their words. */
export function withErrorNamesSpelledOut(words: string): string {
  return words.replace(ERROR_NAME, (name) => name.replace(/_|(?<=[a-z])(?=[A-Z])/g, ' '))
}

export const STARTS_CLEAN_UP = opening(String.raw`clean(?:ing)? ?up, tear(?:ing)? ?down`)

/** Whether a line closes a program's output without saying what happened in it. */
export function isFooter(text: string): boolean {
  const isNews = CUES.failure.test(text) || Object.values(FAULT_CUES).some((cue) => cue.test(text))
  return !isNews && [CUES.advice, CUES['points-elsewhere'], CUES.success].some((cue) => cue.test(text))
}

/** Of the whole line, with the level that the message has lost. */
export const LEVEL_CUES = {
  'warning-level': anyWording(
    /^.{0,60}?(?:\bwarn(?:ing)?\b|⚠)/,
    /\d\)?(?::| -) warning\b/, // after a long path
    /^w: /, // apt, Kotlin
  ),
  'debug-level': anyOf(
    /^.{0,60}?(?:\b(?:DEBUG|TRACE|INFO|NOTICE)\b|\[(?:debug|info|notice)\]|level=(?:info|debug))/,
    /^(?:info|debug|note)\b/,
  ),
}
