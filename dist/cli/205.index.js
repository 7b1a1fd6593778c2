"use strict";
exports.id = 205;
exports.ids = [205];
exports.modules = {

/***/ 6884:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bs: function() { return /* binding */ statusLine; },
/* harmony export */   Ls: function() { return /* binding */ digestTokens; },
/* harmony export */   oo: function() { return /* binding */ countRuns; },
/* harmony export */   r: function() { return /* binding */ readOnLines; },
/* harmony export */   rc: function() { return /* binding */ remarksOn; }
/* harmony export */ });
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(716);
/* harmony import */ var _paging_fit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9252);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1797);
/**
 * The lines below the digest of workflow runs, and their share of the budget:
 *
 *     [#7 at 3f2a91c, 3 workflows: 2 failed, 1 passed]
 *     FAIL 1 in full: logwich show 9a1b77c0d2e4 --failure 1
 */



const READ_ON_SHARE = 0.12;
const LEAST_READ_ON_TOKENS = 30;
const STATUS_TOKENS = 30;
/** What a FAIL line and a marker need, however long the closing lines are. */
const LEAST_DIGEST_TOKENS = 40;
const LISTED = 3;
const WORDS = {
    failure: 'failed',
    startup_failure: 'failed',
    timed_out: 'failed',
    success: 'passed',
    action_required: 'awaiting approval',
};
function readOnTokens(maxTokens) {
    return maxTokens && Math.max(LEAST_READ_ON_TOKENS, Math.floor(maxTokens * READ_ON_SHARE));
}
/** What the closing lines leave of the budget. Zero stays zero, which lifts it. */
function digestTokens(maxTokens) {
    return maxTokens && Math.max(LEAST_DIGEST_TOKENS, maxTokens - STATUS_TOKENS - readOnTokens(maxTokens));
}
/** Such as `3 workflows: 2 failed, 1 still running`. */
function countRuns(runs) {
    const counts = new Map();
    for (const { conclusion } of runs) {
        const word = conclusion === null ? 'still running' : (WORDS[conclusion] ?? conclusion);
        counts.set(word, (counts.get(word) ?? 0) + 1);
    }
    const parts = [...counts].map(([word, count]) => `${count} ${word}`);
    return (0,_report_text_js__WEBPACK_IMPORTED_MODULE_1__/* .joinPresent */ .uE)(': ', [(0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(runs.length, 'workflow'), parts.join(', ')]);
}
function statusLine({ pullRequest, commit, runs }) {
    return `[${pullRequest === null ? '' : `#${pullRequest} at `}${commit.slice(0, 7)}, ${countRuns(runs)}]`;
}
/** A line for each FAIL line, while there is room. `command` words the way to read one. */
function readOnLines({ failures, failuresShown }, maxTokens, command) {
    const lines = failures.slice(0, failuresShown).flatMap(({ stored }, index) => {
        const what = stored?.failure === null ? `Log of FAIL ${index + 1}` : `FAIL ${index + 1} in full`;
        return stored ? [`${what}: ${command(stored)}`] : [];
    });
    while (lines.length > 1 && !(0,_paging_fit_js__WEBPACK_IMPORTED_MODULE_0__/* .fitsBudget */ .Q)(lines.join('\n'), readOnTokens(maxTokens)))
        lines.pop();
    return lines.join('\n');
}
/** What the digest does not say: why a log or a mark is missing, and which workflows have no result yet. */
function remarksOn({ sources, notices, runs }) {
    const unread = new Map();
    for (const { name, unreadable } of sources) {
        if (unreadable !== null)
            unread.set(unreadable, [...(unread.get(unreadable) ?? []), name]);
    }
    const running = runs.filter(({ conclusion }) => conclusion === null).map(({ name }) => name);
    return [
        ...[...unread].map(([reason, names]) => `No log of ${(0,_report_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listSome */ .XT)(names, LISTED, String)}: ${reason}.`),
        ...(running.length > 0 ? [`Still running: ${(0,_report_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listSome */ .XT)(running, LISTED, String)}.`] : []),
        ...notices,
    ];
}


/***/ }),

/***/ 205:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: function() { return /* binding */ digestRun; }
});

// EXTERNAL MODULE: ./build/js/checkout/checkout.js + 1 modules
var checkout_checkout = __webpack_require__(8351);
// EXTERNAL MODULE: ./build/js/errors.js
var js_errors = __webpack_require__(2027);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./node_modules/p-retry/index.js + 1 modules
var p_retry = __webpack_require__(4995);
;// CONCATENATED MODULE: ./build/js/github/problems.js
/** Tells apart the ways in which a request to GitHub fails, and words each with its remedy. */

/** What GitHub's documentation asks for after a rate limit whose reply names no time. */
const UNSTATED_WAIT_MS = 60_000;
class DeadlineError extends Error {
    constructor() {
        super('GitHub did not answer in time');
    }
}
class BrokenReplyError extends Error {
    constructor(message = "GitHub's reply broke off or was not JSON") {
        super(message);
    }
}
class NeedsGitHubError extends Error {
    constructor() {
        super('Reading workflow runs needs GitHub, and this server has the API of Gitea');
    }
}
function statusOf(error) {
    return error.status;
}
function headersOf(error) {
    const { response, headers } = error;
    return response?.headers ?? headers ?? {};
}
function hasGraphqlError(error, type) {
    return error.errors?.some((item) => type.test(item.type ?? '')) ?? false;
}
function isRateLimit(error) {
    const headers = headersOf(error);
    const saysSo = headers['retry-after'] !== undefined ||
        headers['x-ratelimit-remaining'] === '0' ||
        /rate limit/i.test((0,js_errors/* messageOf */.bD)(error));
    const status = statusOf(error);
    return status === 429 || (status === 403 && saysSo) || hasGraphqlError(error, /^RATE_LIMIT/);
}
/** GitHub answers 404 as well as 403 for what a token may not see. */
function isRefusal(error) {
    const isDenied = statusOf(error) === 403 || statusOf(error) === 404 || hasGraphqlError(error, /^FORBIDDEN/);
    return isDenied && !isRateLimit(error);
}
function isWorthRetrying(error) {
    return error instanceof BrokenReplyError || isRateLimit(error) || (statusOf(error) ?? 0) >= 500;
}
/** How long GitHub asks us to wait before the next request. */
function requestedWaitMs(error) {
    const headers = headersOf(error);
    const spent = headers['x-ratelimit-remaining'] === '0';
    const untilReset = spent ? Number(headers['x-ratelimit-reset']) - Date.now() / 1000 : NaN;
    const seconds = Number(headers['retry-after'] ?? untilReset);
    if (seconds >= 0)
        return seconds * 1000;
    return isRateLimit(error) ? UNSTATED_WAIT_MS : 0;
}
/** One short line, though storage answers in XML and a proxy may answer with a whole HTML page. */
function describeError(error) {
    const { errors, response } = error;
    const body = response?.data instanceof ArrayBuffer ? Buffer.from(response.data).toString() : '';
    const text = errors?.[0]?.message ?? (body || (0,js_errors/* messageOf */.bD)(error));
    const message = /<Message>([^<]{1,200})/.exec(text)?.[1] ?? text;
    const [line = ''] = message.trim().split(/[\r\n]| - https:\/\/docs\./, 1);
    const status = response?.status ? `HTTP ${response.status} ` : '';
    return `${status}${line.slice(0, 200)}`.replace(/[. ]$/, '');
}
/** What went wrong and what to do. `permission` is the one that the request needed. */
function explainError(error, permission, remedies) {
    if (error instanceof NeedsGitHubError)
        return `${error.message}.`;
    return `${describeError(error)}. ${remedyFor(error, permission, remedies)}`;
}
function remedyFor(error, permission, remedies) {
    if (isRateLimit(error))
        return remedies.rateLimit;
    if (statusOf(error) === 401)
        return remedies.badToken;
    if (!isRefusal(error))
        return remedies.other;
    // GitHub refuses a fine-grained token with "Resource not accessible by personal access token".
    return permission.startsWith('checks:') && (0,js_errors/* messageOf */.bD)(error).includes('by personal access token')
        ? "A fine-grained token cannot be given access to checks: use a classic token, an app's or a workflow's."
        : remedies.refused(permission);
}

;// CONCATENATED MODULE: ./build/js/github/client.js



/** GitHub itself ends a request after ten seconds. */
const SILENCE_MS = 10_000;
const DEADLINE_MS = 30_000;
const LONGEST_WAIT_MS = 10_000;
/** Such as `/repos/{owner}/{repo}/actions/runs`. A list's URL comes with the names filled in. */
const ACTIONS_API = /\/repos\/[^/]+\/[^/]+\/actions\//;
function repositoryName({ repository }) {
    return `${repository.owner}/${repository.repo}`;
}
/** Gitea and its fork Forgejo imitate GitHub's API under `/api/v1`. An Enterprise Server has `/api/v3`. */
function isGitea({ apiUrl }) {
    return apiUrl.endsWith('/api/v1');
}
/**
 * Does one piece of work with the API, within a deadline. After a 5xx, a broken reply or a short rate limit
 * the whole work starts again, so a write that failed only in its reply is seen before it is repeated.
 */
async function withApi(client, work, mayRetry = isWorthRetrying) {
    if (!client.token)
        throw Object.assign(new Error('There is no token'), { status: 401 });
    // Loaded on first use: many runs need no request at all.
    const { getOctokit } = await Promise.all(/* import() */[__webpack_require__.e(119), __webpack_require__.e(413)]).then(__webpack_require__.bind(__webpack_require__, 2413));
    const { fetchWithProxy: fetch } = await Promise.all(/* import() */[__webpack_require__.e(119), __webpack_require__.e(487)]).then(__webpack_require__.bind(__webpack_require__, 1487));
    const api = getOctokit(client.token, { baseUrl: client.apiUrl, userAgent: 'logwich', request: { fetch } });
    const deadline = Date.now() + DEADLINE_MS;
    api.hook.wrap('request', async (request, options) => {
        // Gitea has no attempts of runs, and its 404 would be taken for a missing permission.
        if (isGitea(client) && ACTIONS_API.test(options.url))
            throw new NeedsGitHubError();
        // The address of a list's next page comes from the reply, and the token would follow it anywhere.
        const { origin } = new URL(options.url, client.apiUrl);
        if (origin !== new URL(client.apiUrl).origin)
            throw new Error(`The API pointed to another host, ${origin}`);
        // A download brings its own signal, since it may take any time while it makes progress.
        const signal = options.request.signal ?? AbortSignal.timeout(Math.max(0, Math.min(SILENCE_MS, deadline - Date.now())));
        options.request = {
            ...options.request,
            signal: client.signal ? AbortSignal.any([signal, client.signal]) : signal,
        };
        const [result] = await Promise.allSettled([request(options)]);
        if (signal.aborted)
            throw new DeadlineError();
        if (result.status === 'rejected')
            throw result.reason;
        // Octokit hands over a body that broke off, or is not JSON, as text or bytes, and lists take it for empty.
        const data = result.value.data;
        const isParsed = typeof data === 'object' && data !== null && !(data instanceof ArrayBuffer);
        if (!isParsed && result.value.status !== 204)
            throw new BrokenReplyError();
        return result.value;
    });
    return (0,p_retry/* default */.Ay)(() => work(api), {
        signal: client.signal,
        retries: 2,
        minTimeout: 1000,
        shouldRetry: async ({ error }) => {
            const wait = requestedWaitMs(error);
            if (!mayRetry(error) || wait > Math.min(LONGEST_WAIT_MS, deadline - Date.now()))
                return false;
            await (0,promises_.setTimeout)(wait, undefined, { signal: client.signal });
            return true;
        },
    });
}

;// CONCATENATED MODULE: ./build/js/github/pull-request.js

function pullRequestOf({ number, head, base }) {
    return { number, headSha: head.sha, headBranch: head.ref, baseBranch: base.ref };
}
async function getPullRequest(client, number) {
    const { data } = await withApi(client, (api) => api.rest.pulls.get({ ...client.repository, pull_number: number }));
    return pullRequestOf(data);
}
/** The open pull request from a branch of this repository, to which `commit` was pushed. */
async function findPullRequestOfPush(client, branch, commit) {
    const pulls = await listOpenPulls(client, client.repository.owner, branch);
    const pull = pulls.find(({ head, base }) => head.repo?.full_name === base.repo.full_name);
    return pull ? { ...pullRequestOf(pull), headSha: commit } : null;
}
/** The open pull request from a branch of `owner`'s copy of the repository. */
async function findPullRequestOfBranch(client, owner, branch) {
    const [pull] = await listOpenPulls(client, owner, branch);
    return pull ? pullRequestOf(pull) : null;
}
/** The open pull request whose head is the run's repository, branch and commit. */
async function findPullRequestOfRun(client, run) {
    const { head_repository: repository, head_branch: branch, head_sha: sha } = run;
    const isOfRun = (pull) => isIntoRepository(client, pull) && pull.head.ref === branch && pull.head.sha === sha;
    const listed = run.pull_requests?.find(isOfRun);
    if (listed)
        return pullRequestOf(listed);
    if (!repository || !branch)
        return null;
    // The run of a fork's pull request lists none.
    const pulls = await listOpenPulls(client, repository.full_name.split('/')[0], branch);
    const pull = pulls.find((pull) => isOfRun(pull) && pull.head.repo?.full_name === repository.full_name);
    return pull ? pullRequestOf(pull) : null;
}
async function listOpenPulls(client, owner, branch) {
    const query = { ...client.repository, state: 'open', head: `${owner}:${branch}`, per_page: 100 };
    const pulls = await withApi(client, (api) => api.paginate(api.rest.pulls.list, query));
    // Gitea ignores `head`, and lists them all.
    return pulls.filter(({ head }) => head.ref === branch);
}
/** A run also lists pull requests from this repository into others, whose numbers mean nothing here. */
function isIntoRepository(client, pull) {
    return pull.base.repo?.url?.toLowerCase().endsWith(`/repos/${repositoryName(client).toLowerCase()}`) ?? true;
}

;// CONCATENATED MODULE: ./build/js/github/workflow-runs.js

/** Other events can name the base branch, yet run the code of a pull request. */
const BRANCH_EVENTS = ['push', 'schedule', 'workflow_dispatch'];
/** By default the run's latest attempt. */
async function getWorkflowRun(client, id, attempt) {
    const run = { ...client.repository, run_id: id };
    const { data } = await withApi(client, ({ rest: { actions } }) => attempt === undefined
        ? actions.getWorkflowRun(run)
        : actions.getWorkflowRunAttempt({ ...run, attempt_number: attempt }));
    return data;
}
/** The attempt that a job ran in. */
async function getRunOfJob(client, jobId) {
    const { data: job } = await withApi(client, (api) => api.rest.actions.getJobForWorkflowRun({ ...client.repository, job_id: jobId }));
    return getWorkflowRun(client, job.run_id, job.run_attempt);
}
/** The base of a run that has no pull request. */
async function getDefaultBranch(client) {
    return (await withApi(client, (api) => api.rest.repos.get(client.repository))).data.default_branch;
}
/** The recent runs of the same workflow that tested `branch` itself and were not cut short, newest first. */
async function listBaseRuns(client, run, branch) {
    const { data } = await withApi(client, (api) => api.rest.actions.listWorkflowRuns({
        ...client.repository,
        workflow_id: run.workflow_id,
        branch,
        status: 'completed',
        exclude_pull_requests: true,
        per_page: 50,
    }));
    const isOfBranch = (other) => other.head_branch === branch &&
        other.head_repository?.full_name.toLowerCase() === repositoryName(client).toLowerCase() &&
        BRANCH_EVENTS.includes(other.event);
    // A run of the base branch itself is compared with those before it.
    const before = isOfBranch(run) ? run.id : Infinity;
    return data.workflow_runs
        .filter((other) => other.id < before && isOfBranch(other))
        .filter(({ conclusion }) => conclusion !== 'cancelled' && conclusion !== 'skipped')
        .sort((a, b) => b.id - a.id);
}

// EXTERNAL MODULE: ./build/js/log/redactor.js + 11 modules
var log_redactor = __webpack_require__(3820);
// EXTERNAL MODULE: ./build/js/numbers.js
var numbers = __webpack_require__(716);
// EXTERNAL MODULE: ./build/js/paging/hint.js
var hint = __webpack_require__(8386);
// EXTERNAL MODULE: ./build/js/paging/store.js + 2 modules
var store = __webpack_require__(1787);
// EXTERNAL MODULE: ./build/js/pipeline/setup.js + 1 modules
var pipeline_setup = __webpack_require__(6475);
// EXTERNAL MODULE: ./build/js/marks/faults.js + 1 modules
var faults = __webpack_require__(2367);
;// CONCATENATED MODULE: ./build/js/github/jobs.js


const STATES = {
    success: 'success',
    failure: 'failure',
    timed_out: 'timed-out',
    cancelled: 'cancelled',
};
/** `timeout-minutes` is a whole number. */
const SHORTEST_TIMEOUT_MS = 60_000;
const MAX_LOOKUPS = 64;
/** The jobs of the attempt that `run` describes. */
async function listJobs(client, run) {
    const jobs = await withApi(client, (api) => api.paginate(api.rest.actions.listJobsForWorkflowRunAttempt, {
        ...client.repository,
        run_id: run.id,
        attempt_number: run.run_attempt ?? 1,
        per_page: 100,
    }));
    return jobs.filter((job) => !isFailedCheck(job)).map((job) => workflowJobOf(job, run));
}
/**
 * GitHub lists a check run that a step posted, such as a test report, among the jobs of some run of the commit.
 * A job that failed before its first step differs from that by the labels of its `runs-on`, or by its runner.
 */
function isFailedCheck({ conclusion, steps = [], labels = [], runner_id }) {
    return (conclusion === 'failure' && steps.length === 0 && labels.length === 0 && typeof runner_id !== 'number');
}
function hasJobFailed({ state }) {
    return state === 'failure' || state === 'timed-out';
}
/**
 * GitHub concludes a job that ran into its `timeout-minutes` as cancelled, and says why only in an
 * annotation. Corrects the state of such jobs.
 */
async function markTimeouts(client, jobs) {
    const longestFirst = jobs
        .filter((job) => job.state === 'cancelled' && (job.durationMs ?? 0) >= SHORTEST_TIMEOUT_MS)
        .sort((a, b) => (b.durationMs ?? 0) - (a.durationMs ?? 0));
    for (const job of longestFirst.slice(0, MAX_LOOKUPS)) {
        const messages = await listAnnotations(client, job);
        if (messages.some((text) => text.includes('exceeded the maximum execution time')))
            job.state = 'timed-out';
    }
}
/** A job whose runner was lost fails without a failed step, and GitHub says why only in an annotation. */
async function markLostRunners(client, jobs) {
    const unexplained = jobs.filter(({ state, failedSteps }) => state === 'failure' && failedSteps.length === 0);
    for (const job of unexplained.slice(0, MAX_LOOKUPS)) {
        job.lostRunner = (await listAnnotations(client, job)).find((text) => (0,faults/* faultIn */._)(text) === 'runner');
    }
}
async function listAnnotations(client, { id }) {
    const { data } = await withApi(client, (api) => api.rest.checks.listAnnotations({ ...client.repository, check_run_id: id, per_page: 100 }));
    return data.map(({ message }) => message ?? '');
}
function workflowJobOf(job, run) {
    const failedSteps = (job.steps ?? []).filter(({ conclusion }) => conclusion === 'failure' || conclusion === 'cancelled');
    return {
        id: job.id,
        name: job.name,
        url: job.html_url,
        run,
        state: job.conclusion === null ? 'unfinished' : (STATES[job.conclusion] ?? 'skipped'),
        failedSteps: failedSteps.map(({ name, started_at, completed_at }) => ({
            name,
            startedAt: started_at ? Date.parse(started_at) : null,
            completedAt: completed_at ? Date.parse(completed_at) : null,
        })),
        startedAt: Date.parse(job.started_at),
        durationMs: job.completed_at ? Date.parse(job.completed_at) - Date.parse(job.started_at) : null,
    };
}

// EXTERNAL MODULE: ./build/js/report/build.js + 2 modules
var report_build = __webpack_require__(4580);
// EXTERNAL MODULE: ./build/js/report/text.js + 1 modules
var report_text = __webpack_require__(1797);
// EXTERNAL MODULE: ./build/js/report/advice.js
var advice = __webpack_require__(8841);
;// CONCATENATED MODULE: ./build/js/pipeline/base-comparison.js
// Decides whether a failure is new or also fails on the base branch. The second is an excuse, so it needs
// the same words in the same file from every one of the failure's tests.


/** Sets `onBase` on the failures where the base gives a certain answer. False if it is silent on a job. */
function compareWithBase(here, base) {
    const onBase = byFingerprint(base.logs);
    const known = namesOfKnownJobs(base);
    for (const [fingerprint, jobs] of byFingerprint(here)) {
        const baseJobs = onBase.get(fingerprint) ?? new Map();
        for (const [name, failures] of jobs) {
            for (const failure of failures) {
                // Words with neither a test nor a file are too common to match those of another job.
                const isSpecific = failure.file !== null || failure.tests.length > 0;
                // What fails on Windows may work on Linux, so other jobs count only if this one has no result on the base.
                const inBaseJobs = isSpecific && !known.has(name) ? [...baseJobs.values()] : [baseJobs.get(name) ?? []];
                if (!(0,advice/* isCertain */.te)(failure)) {
                    // Its words may stand for anything, so only a job that passed tells something.
                    failure.onBase = known.get(name) === 'passed' ? 'new' : null;
                }
                else if (failsAlike(failure, failures, inBaseJobs)) {
                    failure.onBase = 'also-fails';
                }
                else {
                    failure.onBase = known.has(name) ? 'new' : null;
                }
            }
        }
    }
    return here.every(({ job, log }) => known.has(job.name) || log.failures.every(({ onBase }) => onBase !== null));
}
/**
 * Takes back the excuses of each job that has nothing else to fix, but unexplained errors which the base lacks.
 * Returns the names of those jobs.
 */
function withdrawExcuses(here, base) {
    const onBase = new Set(base.flatMap(({ log }) => log.unexplainedErrors?.accountedFor ?? []));
    const doubtful = here.filter(({ log: { failures, unexplainedErrors } }) => failures.some((failure) => (0,advice/* adviceFor */.cp)(failure) === 'unrelated') &&
        failures.every((failure) => (0,advice/* adviceFor */.cp)(failure) !== 'fix') &&
        unexplainedErrors?.signs.some((sign) => !onBase.has(sign)));
    for (const failure of doubtful.flatMap(({ log }) => log.failures)) {
        if (failure.onBase === 'also-fails')
            failure.onBase = null;
    }
    return doubtful.map(({ job }) => job.name);
}
/** `inJob` and each list of `inBaseJobs` are the failures of one job that have this failure's fingerprint. */
function failsAlike(failure, inJob, inBaseJobs) {
    // The fingerprint knows only the file's base name.
    const inSameFile = (failures) => failures.filter((other) => (0,advice/* isCertain */.te)(other) && (!other.file || !failure.file || other.file === failure.file));
    const onBase = inBaseJobs.map(inSameFile);
    // Several tests may have one name, so each name must fail as often on the base.
    const timesHere = timesFailed(inSameFile(inJob));
    const timesOnBase = onBase.map(timesFailed);
    const isOld = (test) => timesOnBase.some((times) => (times.get(test) ?? 0) >= (timesHere.get(test) ?? 1));
    if (!failure.tests.every(isOld))
        return false;
    // Where names do not tell the occurrences apart, more of them than on the base means that one is new.
    const total = (failures) => failures.reduce((sum, { count }) => sum + count, 0);
    return (failure.tests.length >= failure.count ||
        onBase.some((failures) => total(failures) >= total(inSameFile(inJob))));
}
function timesFailed(failures) {
    const times = new Map();
    for (const test of failures.flatMap(({ tests }) => tests))
        times.set(test, (times.get(test) ?? 0) + 1);
    return times;
}
/** Fingerprint → job name → its failures. */
function byFingerprint(logs) {
    const index = new Map();
    for (const { job, log } of logs) {
        for (const failure of log.failures) {
            const jobs = index.get(failure.fingerprint) ?? new Map();
            index.set(failure.fingerprint, jobs.set(job.name, [...(jobs.get(job.name) ?? []), failure]));
        }
    }
    return index;
}
/** The base jobs of which every failure is known. Several jobs can have one name. */
function namesOfKnownJobs({ jobs, logs }) {
    const read = new Set(logs
        .filter(({ log }) => log.source.unreadable === null && log.failuresOmitted === 0)
        .map(({ job }) => job));
    const known = new Map();
    for (const { name } of jobs) {
        const named = jobs.filter((job) => job.name === name);
        if (named.every((job) => job.state === 'success' || read.has(job))) {
            known.set(name, named.some(hasJobFailed) ? 'read' : 'passed');
        }
    }
    return known;
}

;// CONCATENATED MODULE: ./build/js/pipeline/base-branch.js




/** The runs of one workflow on the base branch. Each list is requested once. */
class BaseBranch {
    client;
    run;
    branch;
    runs;
    jobs = new Map();
    constructor(client, run, branch) {
        this.client = client;
        this.run = run;
        this.branch = branch;
    }
    /** Sets `onBase` on the failures, from those failed jobs of the branch's latest run that `includeJob` accepts. */
    async compare(here, reader, includeJob = () => true) {
        const [latest] = await this.listRuns();
        const branch = `\`${this.branch}\``;
        if (!latest) {
            return {
                hasRun: false,
                notices: [`Not compared with ${branch}: this workflow has no finished run there.`],
            };
        }
        const jobs = await this.listJobs(latest);
        const logs = await reader.readFailures(jobs.filter(hasJobFailed).filter(includeJob));
        const notices = compareWithBase(here, { jobs, logs })
            ? []
            : [
                `Not every cause was compared with ${branch}: in its latest run, the same job has no result or no whole log.`,
            ];
        const doubtful = (0,report_text/* listSome */.XT)(withdrawExcuses(here, logs), 3, (name) => `\`${name}\``);
        if (doubtful) {
            notices.push(`The causes in ${doubtful} fail on ${branch} too, but here the log also has a crash, another error or more failed tests. Read the full log.`);
        }
        return { hasRun: true, notices };
    }
    /** The job of this name in the latest run if it passed there, else in the last run that passed. */
    async findPassedJob(name) {
        // If the runs cannot be listed, `compare` says so.
        const runs = await this.listRuns().catch(() => []);
        for (const run of [runs[0], runs.find(({ conclusion }) => conclusion === 'success')]) {
            const job = run && (await this.listJobs(run)).find((job) => job.name === name && job.state === 'success');
            if (job)
                return job;
        }
        return undefined;
    }
    listRuns() {
        return (this.runs ??= listBaseRuns(this.client, this.run, this.branch));
    }
    listJobs(run) {
        const jobs = this.jobs.get(run) ?? listJobs(this.client, run);
        this.jobs.set(run, jobs);
        return jobs;
    }
}

;// CONCATENATED MODULE: ./build/js/github/changed-lines.js

const HUNK_START = /^@@ -[\d,]+ \+(\d+)/;
/** What the pull request changed, in the line numbers of its head. GitHub lists at most 3,000 files. */
async function changedInHead(client, { number }) {
    const query = { ...client.repository, pull_number: number, per_page: 100 };
    return new Map(await withApi(client, (api) => api.paginate(api.rest.pulls.listFiles, query, ({ data }) => data.map(linesOf))));
}
/**
 * The same in the line numbers of a test merge, which differ where the base changed the file too.
 * Null if the commit is no merge of the head. GitHub lists its first 300 files.
 */
async function changedInMerge(client, { headSha }, commit) {
    const { data } = await withApi(client, (api) => api.rest.repos.getCommit({ ...client.repository, ref: commit }));
    return data.parents[1]?.sha === headSha ? new Map(data.files?.map(linesOf)) : null;
}
function linesOf({ filename, status, patch = '' }) {
    if (status === 'added')
        return [filename, [{ from: 1, to: Infinity }]];
    const ranges = [];
    let line = 0;
    for (const text of patch.split('\n')) {
        const start = HUNK_START.exec(text)?.[1];
        if (start !== undefined) {
            line = Number(start);
        }
        else if (text.startsWith('+')) {
            const last = ranges.at(-1);
            if (last?.to === line - 1)
                last.to = line;
            else
                ranges.push({ from: line, to: line });
            line++;
        }
        else if (text.startsWith(' ')) {
            line++;
        }
    }
    return [filename, ranges];
}

;// CONCATENATED MODULE: ./build/js/pipeline/changed-places.js


/** Sets `changed` on the failures. Returns a notice if the pull request's changes could not be read. */
async function markChangedPlaces(client, pull, logs) {
    const places = logs.flatMap(({ failures }) => failures.flatMap(placesOf));
    if (places.length === 0)
        return [];
    try {
        const inHead = await changedInHead(client, pull);
        if (!places.some(({ file }) => inHead.has(file)))
            return [];
        // The jobs of a run test one merge. Without `contents: read`, the head's line numbers have to do.
        const merge = logs.map(({ source }) => source.commit).find((commit) => commit && commit !== pull.headSha);
        const inMerge = merge ? await changedInMerge(client, pull, merge).catch(() => null) : null;
        for (const { source, failures } of logs) {
            const isChanged = ({ file, line }) => {
                const ranges = (source.commit === merge ? inMerge?.get(file) : undefined) ?? inHead.get(file) ?? [];
                return ranges.some(({ from, to }) => from <= line && line <= to);
            };
            for (const failure of failures)
                failure.changed = placesOf(failure).filter(isChanged);
        }
        return [];
    }
    catch (error) {
        return [
            `Could not read the changed lines: ${explainError(error, 'pull-requests: read', client.remedies)}`,
        ];
    }
}
/** A failure's own place and its trace, each place once. */
function placesOf({ file, line, trace }) {
    const places = file !== null && line !== null ? [{ file, line }, ...trace] : trace;
    return [...new Map(places.map((place) => [`${place.file}:${place.line}`, place])).values()];
}

// EXTERNAL MODULE: ./build/js/pipeline/conclude.js + 9 modules
var conclude = __webpack_require__(6692);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./node_modules/p-map/index.js
var p_map = __webpack_require__(606);
;// CONCATENATED MODULE: ./build/js/github/checked-out-commit.js
/** A checkout comes early in a job. */
const SEARCHED_BYTES = 2_000_000;
// What actions/checkout prints: first the repository, last its own `git log -1` and the answer.
const CHECKOUT_LINES = /Z Syncing repository: (\S{1,200})|log -1 --format='?%H'?\r?\n\S{1,40} '?([0-9a-f]{40})\b/g;
/**
 * Learns from a job's log which commit it checked out. The API knows only a pull request's head, while
 * the line numbers in the log are usually those of a test merge.
 */
class CheckedOutCommit {
    start = [];
    bytes = 0;
    async *watch(log) {
        for await (const chunk of log) {
            if (this.bytes < SEARCHED_BYTES)
                this.start.push(chunk);
            this.bytes += chunk.length;
            yield chunk;
        }
    }
    /** The first checkout of one of these repositories: a job may check out others too. */
    of(repositories) {
        const wanted = repositories.map((name) => name.toLowerCase());
        let current = '';
        for (const [, repository, commit] of Buffer.concat(this.start)
            .toString('latin1')
            .matchAll(CHECKOUT_LINES)) {
            if (repository)
                current = repository.toLowerCase();
            else if (commit && wanted.includes(current))
                return commit;
        }
        return null;
    }
}

;// CONCATENATED MODULE: ./build/js/github/job-log.js


/** Streams a job's log into `read`, which is called afresh if the download stalls or breaks off and is repeated. */
function downloadJobLog(client, jobId, { deadline, retryIfMissing }, read) {
    const mayRetry = (error) => isWorthRetrying(error) ||
        (error instanceof DeadlineError && Date.now() < deadline) ||
        (retryIfMissing && statusOf(error) === 404);
    return withApi(client, async (api) => {
        const download = new AbortController();
        const silence = setTimeout(() => download.abort(), SILENCE_MS);
        async function* watched(body) {
            try {
                for await (const chunk of body) {
                    if (Date.now() > deadline)
                        download.abort();
                    yield chunk;
                    silence.refresh();
                }
            }
            catch {
                throw download.signal.aborted ? new DeadlineError() : new BrokenReplyError('The download broke off');
            }
        }
        try {
            // The reply redirects to a storage host. Fetch drops our token when it leaves the API's origin.
            const { data } = await api.rest.actions.downloadJobLogsForWorkflowRun({
                ...client.repository,
                job_id: jobId,
                request: { signal: download.signal, parseSuccessResponseBody: false },
            });
            return await read(watched(data));
        }
        catch (error) {
            // No permission of the token would help, but a new link may.
            if (!isRefusedByStorage(client, error))
                throw error;
            throw new BrokenReplyError(`GitHub's log storage answered ${describeError(error)}`);
        }
        finally {
            clearTimeout(silence);
            download.abort();
        }
    }, mayRetry);
}
/** A lost runner leaves a part of its log, or none. `reason` is added as the error that it could not write. */
async function downloadCutLog(client, jobId, reason, deadline, read) {
    async function* withReason(log) {
        yield* log;
        yield Buffer.from(`\n##[error]${reason}\n`);
    }
    try {
        return await downloadJobLog(client, jobId, { deadline, retryIfMissing: false }, (log) => read(withReason(log)));
    }
    catch (error) {
        if (statusOf(error) !== 404 && statusOf(error) !== 410)
            throw error;
        return read(withReason([]));
    }
}
function isRefusedByStorage({ apiUrl }, error) {
    const url = error.response?.url;
    return statusOf(error) === 403 && url !== undefined && new URL(url).origin !== new URL(apiUrl).origin;
}

// EXTERNAL MODULE: ./build/js/log/file.js
var log_file = __webpack_require__(5801);
// EXTERNAL MODULE: ./build/js/pipeline/analyse.js + 125 modules
var analyse = __webpack_require__(8113);
// EXTERNAL MODULE: ./build/js/pipeline/baseline.js + 1 modules
var baseline = __webpack_require__(4470);
;// CONCATENATED MODULE: ./build/js/pipeline/job-baselines.js
/** As many as a report shows causes. Each costs a request. */
const MAX_BASELINES = 10;
/** Gives failed jobs a passing log as baseline: one for each cause, that of the first job that has the cause. */
class JobBaselines {
    logs;
    byCause = new Map();
    byJob = new Map();
    lastTurn = Promise.resolve();
    constructor(logs) {
        this.logs = logs;
    }
    /**
     * Runs the analysis of one job. Jobs choose their baselines in the order of these calls, so that the
     * report does not depend on which download ends first.
     */
    async withBaseline(job, analyse) {
        const previousTurn = this.lastTurn;
        let endTurn = () => { };
        const turn = new Promise((resolve) => (endTurn = resolve));
        this.lastTurn = previousTurn.then(() => turn);
        try {
            return await analyse(async (failures) => {
                await previousTurn;
                if (!this.byJob.has(job))
                    await this.choose(job, failures()[0]).finally(endTurn);
                return this.byJob.get(job)?.baseline;
            });
        }
        finally {
            endTurn();
        }
    }
    /** Whether the job's baseline is the log of another job, which may have other versions by design. */
    isBorrowed(job) {
        return this.byJob.get(job)?.isOwn === false;
    }
    async choose(job, first) {
        const cause = JSON.stringify([job.run.id, job.failedSteps[0]?.name, first?.fingerprint]);
        const borrowed = this.byCause.get(cause);
        if (borrowed) {
            this.byJob.set(job, { baseline: borrowed, isOwn: false });
        }
        else if (this.byCause.size < MAX_BASELINES) {
            const passed = await this.logs.find(job);
            if (!passed)
                return;
            const baseline = this.logs.read(passed);
            this.byCause.set(cause, baseline);
            this.byJob.set(job, { baseline, isOwn: true });
        }
    }
}

;// CONCATENATED MODULE: ./build/js/pipeline/late-excerpts.js
class DroppedLines {
    lines;
    wasAskedFor = false;
    constructor(lines) {
        this.lines = lines;
    }
    cut() {
        this.wasAskedFor = true;
        return { text: '', omitted: this.lines > 0 ? [{ from: 1, to: this.lines }] : [], truncated: true };
    }
    mostUsefulOf() { }
}
function withoutLines({ sandwich, ...rest }) {
    // A copy, since a string that was cut from a larger one keeps all of that alive.
    return { ...structuredClone(rest), sandwich: sandwich && new DroppedLines(rest.source.before.lines) };
}
/** Whether a report was built that would have quoted this log, had it kept its lines. */
function missesLines({ sandwich }) {
    return sandwich instanceof DroppedLines && sandwich.wasAskedFor;
}

;// CONCATENATED MODULE: ./build/js/pipeline/job-reader.js














const AT_ONCE = 4;
const MAX_LOGS_WITH_LINES = 16;
const job_reader_DEADLINE_MS = 10 * 60_000;
/** After this many failed downloads in a row, the rest would only spend time and the rate limit. */
const MAX_FAILURES_IN_A_ROW = 4;
/** After this many logs have stayed missing, the next one is not waited for. */
const MAX_WAITS_FOR_MISSING = 4;
/** Downloads and analyses the logs of jobs. One reader serves a run and its base, so that they share limits. */
class JobReader {
    client;
    options;
    /** Why the latest download failed, unless the log was simply gone. */
    problem = null;
    warnings = new Set();
    failuresInARow = 0;
    missing = 0;
    deadline;
    redactor;
    baselines;
    constructor(client, options) {
        this.client = client;
        this.options = options;
        this.deadline = Date.now() + (options.deadlineMs ?? job_reader_DEADLINE_MS);
        this.redactor = new log_redactor/* Redactor */.p(options.secrets);
        this.baselines = new JobBaselines({
            find: async (job) => options.findPassedJob?.(job),
            read: (passed) => this.readBaseline(passed),
        });
    }
    /** Reads and saves the logs. One that cannot be read says why in `source.unreadable`. */
    readAll(jobs) {
        return this.readEach(jobs, async (job) => {
            const fullLog = this.options.logFile?.(job, this.nameOf(job));
            const log = await this.withBaseline(job, (baseline) => this.read(job, { fullLog, baseline }));
            if (this.baselines.isBorrowed(job))
                log.source.drift = [];
            log.times = timesOf(job);
            return jobs.length > MAX_LOGS_WITH_LINES ? withoutLines(log) : log;
        });
    }
    /** The same for logs that are only compared: they are not saved, and keep no lines. */
    readFailures(jobs) {
        // A log that may get a baseline is searched for more errors, and both sides must be searched alike.
        const baseline = () => Promise.resolve(undefined);
        return this.readEach(jobs, async (job) => withoutLines(await this.read(job, { baseline })));
    }
    /** Analyses a log once more, from its saved copy if it has one. Null if that fails. */
    async readAgain({ job, log }) {
        const { file, commit } = log.source;
        const facts = { ...this.factsOf(job), file, commit };
        const analyse = (input) => this.withBaseline(job, (baseline) => this.analyse(input, facts, { baseline }));
        try {
            return await (file ? analyse((0,log_file/* openLogFile */.J)(file)) : this.download(job, analyse));
        }
        catch (error) {
            this.noteFailure(error);
            return null;
        }
    }
    /** The name of the job's source, redacted. */
    nameOf({ name, run }) {
        return this.redactor.redact(this.options.namesWorkflow && run.name ? `${run.name} / ${name}` : name);
    }
    /** Many jobs with one problem give one warning. */
    allWarnings() {
        if (!this.problem)
            return [...this.warnings];
        const problem = explainError(this.problem, 'actions: read', this.client.remedies);
        return [...this.warnings, `Could not read every job's log: ${problem}`];
    }
    readEach(jobs, read) {
        return (0,p_map/* default */.Ay)(jobs, async (job) => ({ job, log: await read(job) }), { concurrency: AT_ONCE });
    }
    withBaseline(job, analyse) {
        const { baseline } = this.options;
        return baseline ? analyse(baseline) : this.baselines.withBaseline(job, analyse);
    }
    async readBaseline(passed) {
        try {
            return await this.download(passed, (bytes) => (0,baseline/* readBaseline */.mF)(bytes, { secrets: this.options.secrets }));
        }
        catch (error) {
            throw new Error(`It is a passing job's log on the base branch: ${whyUnreadable(error)}.`, {
                cause: error,
            });
        }
    }
    async read(job, more) {
        const { ownRun } = this.options;
        const { run } = job;
        const facts = this.factsOf(job);
        try {
            return await this.download(job, (bytes) => {
                const checkedOut = new CheckedOutCommit();
                const commit = () => checkedOut.of([repositoryName(this.client), run.head_repository?.full_name ?? '']) ??
                    (run.id === ownRun?.id ? ownRun.commit : run.head_sha);
                return this.analyse(checkedOut.watch(bytes), () => ({ ...facts, commit: commit() }), more);
            });
        }
        catch (error) {
            if (more.fullLog)
                external_node_fs_.rmSync(more.fullLog, { force: true });
            this.noteFailure(error);
            return (0,conclude/* unreadableLog */.u4)(facts, this.redactor.redact(whyUnreadable(error)));
        }
    }
    factsOf(job) {
        const failedSteps = job.failedSteps.map((step) => ({ ...step, name: this.redactor.redact(step.name) }));
        return {
            name: this.nameOf(job),
            outcome: job.state === 'timed-out' ? job.state : 'failure',
            exitCode: null,
            url: job.url,
            step: failedSteps[0]?.name ?? null,
            failedSteps,
            durationMs: job.durationMs,
        };
    }
    async analyse(input, facts, more) {
        const { settings, secrets, rules, checkout = checkout_checkout/* NO_CHECKOUT */.xV } = this.options;
        const { log, warnings } = await (0,analyse/* analyseLog */.s)(input, facts, {
            settings,
            secrets,
            rules,
            checkout,
            sniff: false,
            ...more,
        });
        for (const text of warnings)
            this.warnings.add(text);
        return log;
    }
    async download(job, read) {
        if (this.failuresInARow >= MAX_FAILURES_IN_A_ROW)
            throw this.problem;
        if (Date.now() > this.deadline)
            throw new DeadlineError();
        const options = { deadline: this.deadline, retryIfMissing: this.missing < MAX_WAITS_FOR_MISSING };
        const result = await (job.lostRunner === undefined
            ? downloadJobLog(this.client, job.id, options, read)
            : downloadCutLog(this.client, job.id, job.lostRunner, this.deadline, read));
        this.failuresInARow = 0;
        return result;
    }
    noteFailure(error) {
        if (statusOf(error) === 404) {
            this.missing++;
        }
        else if (statusOf(error) !== 410) {
            this.problem = error;
            this.failuresInARow++;
        }
    }
}
function timesOf({ startedAt, durationMs, run }) {
    return durationMs === null ? undefined : { startedAt, failedAt: startedAt + durationMs, run: run.id };
}
function whyUnreadable(error) {
    if (statusOf(error) === 410)
        return 'the log has expired';
    return statusOf(error) === 404 ? 'GitHub has no log for this job' : describeError(error);
}

;// CONCATENATED MODULE: ./build/js/pipeline/run-outcome.js

/** How a run ended, or stands. `isOwnRun` says that one of its unfinished jobs is the caller. */
function outcomeOfRun(run, jobs, isOwnRun) {
    const states = jobs.map(({ state }) => state);
    // A job that failed in a run that passed was allowed to, by `continue-on-error`.
    if (run.conclusion === 'success')
        return 'success';
    if (jobs.some(hasJobFailed) || run.conclusion === 'failure' || run.conclusion === 'startup_failure')
        return 'failure';
    if (run.conclusion === 'timed_out')
        return 'timed-out';
    if (run.conclusion === 'cancelled' || states.includes('cancelled'))
        return 'cancelled';
    return isOwnRun && !hasOtherUnfinishedJobs(jobs) && states.includes('success') ? 'success' : 'unknown';
}
function hasOtherUnfinishedJobs(jobsOfOwnRun) {
    return jobsOfOwnRun.filter(({ state }) => state === 'unfinished').length > 1;
}

;// CONCATENATED MODULE: ./build/js/pipeline/workflow-run.js










const STILL_RUNNING = "Other jobs are still running, so the run does not count as passed. Add them to this job's `needs`.";
/**
 * One report on the runs, which should be of one commit. With several, a source's name begins with its
 * workflow's. Throws only if the jobs cannot be listed; any later problem is a warning or a notice.
 */
async function reportOnWorkflowRuns(client, runs, options) {
    const { maxTokens } = options.settings;
    const listed = (await Promise.all(runs.map((run) => listJobs(client, run)))).flat();
    const jobs = listed
        .filter((job) => options.includeJob?.(job) ?? true)
        .filter((job) => job.run.conclusion !== 'success' || job.state === 'success');
    const notices = [...(await findTimeouts(client, jobs, options)), ...(await findLostRunners(client, jobs))];
    const outcomes = [];
    const unexplained = [];
    for (const run of runs) {
        const ofRun = listed.filter((job) => job.run === run);
        const isOwnRun = run.id === options.ownRun?.id;
        const outcome = outcomeOfRun(run, ofRun, isOwnRun);
        outcomes.push(outcome);
        if (outcome === 'unknown' && isOwnRun && hasOtherUnfinishedJobs(ofRun))
            options.onWarning(STILL_RUNNING);
        if ((outcome === 'failure' || outcome === 'timed-out') &&
            !ofRun.some(hasJobFailed) &&
            !options.includeJob) {
            unexplained.push(logOfFailedRun(run, outcome, new log_redactor/* Redactor */.p(options.secrets)));
        }
    }
    if (jobs.some(hasJobFailed))
        return reportOnJobs(client, runs, jobs, { unexplained, notices }, options);
    if (unexplained.length > 0)
        return (0,report_build/* buildReport */.F)(unexplained, maxTokens);
    const empty = (0,report_build/* buildReport */.F)([], maxTokens);
    if (outcomes.every((outcome) => outcome === 'success'))
        return empty;
    // A failure here is that of a job which was left out, and says nothing of the others.
    return { ...empty, outcome: outcomes.includes('cancelled') ? 'cancelled' : 'unknown' };
}
async function reportOnJobs(client, runs, jobs, { unexplained, notices }, options) {
    const pull = await options.pullRequest?.();
    const branch = options.compareBase ? (pull?.baseBranch ?? options.defaultBranch) : undefined;
    const bases = new Map(branch ? runs.map((run) => [run, new BaseBranch(client, run, branch)]) : []);
    const reader = new JobReader(client, {
        ...options,
        namesWorkflow: runs.length > 1,
        findPassedJob: async ({ run, name }) => bases.get(run)?.findPassedJob(name),
    });
    options.onPassedJobs?.(jobs.filter(({ state }) => state === 'success').map((job) => reader.nameOf(job)));
    const analysed = await reader.readAll(jobs.filter(hasJobFailed));
    const logs = analysed.map(({ log }) => log);
    const compared = await compareWithBases(client, bases, analysed, reader, options);
    const changes = pull ? await markChangedPlaces(client, pull, logs) : [];
    await options.addMarks?.(logs);
    const redactor = new log_redactor/* Redactor */.p(options.secrets);
    const build = () => (0,report_build/* buildReport */.F)([...logs, ...unexplained], options.settings.maxTokens, {
        baseBranch: branch && compared.hasRun ? redactor.redact(branch) : null,
        notices: [...new Set([...notices, ...compared.notices, ...changes])].map((notice) => redactor.redact(notice)),
    });
    const report = build();
    const quoted = analysed.filter(({ log }) => missesLines(log));
    for (const job of quoted)
        job.log.sandwich = (await reader.readAgain(job))?.sandwich ?? null;
    for (const message of reader.allWarnings())
        options.onWarning(message);
    return quoted.length > 0 ? build() : report;
}
async function compareWithBases(client, bases, analysed, reader, { onWarning }) {
    const all = { hasRun: false, notices: [] };
    try {
        for (const [run, base] of bases) {
            const ofRun = analysed.filter(({ job, log }) => job.run === run && log.failures.length > 0);
            if (ofRun.length === 0)
                continue;
            const { hasRun, notices } = await base.compare(ofRun, reader);
            all.hasRun ||= hasRun;
            all.notices.push(...notices.map((text) => (bases.size > 1 && run.name ? `${run.name}: ${text}` : text)));
        }
    }
    catch (error) {
        const message = `Could not compare with the base branch: ${explainError(error, 'actions: read', client.remedies)}`;
        onWarning(message);
        all.notices.push(message);
    }
    return all;
}
/** Returns a notice if it could not look, and that is not worth a warning. */
async function findTimeouts(client, jobs, { onWarning }) {
    try {
        await markTimeouts(client, jobs);
    }
    catch (error) {
        const problem = explainError(error, 'checks: read', client.remedies);
        const message = `Could not tell whether the cancelled jobs timed out: ${problem}`;
        // Beside a failed job, fail-fast is the likely reason, and not worth a warning on every red run.
        if (isRefusal(error) && jobs.some(hasJobFailed))
            return [message];
        onWarning(message);
    }
    return [];
}
/** Returns a notice if it could not look. */
async function findLostRunners(client, jobs) {
    try {
        await markLostRunners(client, jobs);
        return [];
    }
    catch (error) {
        return [
            `Could not tell whether a runner was lost: ${explainError(error, 'checks: read', client.remedies)}`,
        ];
    }
}
function logOfFailedRun(run, outcome, redactor) {
    const name = redactor.redact(run.name ?? `run ${run.id}`);
    const facts = { name, outcome, exitCode: null, url: run.html_url };
    return (0,conclude/* unreadableLog */.u4)(facts, 'no job failed, so the cause is on the page of the run');
}

// EXTERNAL MODULE: ./build/js/ci/closing.js
var closing = __webpack_require__(6884);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./build/js/ci/gh-logins.js


/** A key at the top of gh's `hosts.yml`, such as `github.com:`. What is known of the login is indented below it. */
const HOST_KEY = /^["']?(\w[\w.-]*(?::\d+)?)["']?:(?!\S)/gm;
/** The hosts that gh is logged in to. `gh auth status` lists them too, but sends a request to each. */
function hostsOfGhLogins(env) {
    const folder = configFolderOfGh(env);
    try {
        const text = folder ? external_node_fs_.readFileSync(external_node_path_.join(folder, 'hosts.yml'), 'utf8') : '';
        return [...text.matchAll(HOST_KEY)].map(([, host]) => host.toLowerCase());
    }
    catch {
        return [];
    }
}
/** As `gh help environment` describes it. */
function configFolderOfGh(env) {
    if (env.GH_CONFIG_DIR)
        return env.GH_CONFIG_DIR;
    if (env.XDG_CONFIG_HOME)
        return external_node_path_.join(env.XDG_CONFIG_HOME, 'gh');
    if (process.platform === 'win32' && env.APPDATA)
        return external_node_path_.join(env.APPDATA, 'GitHub CLI');
    return env.HOME && external_node_path_.join(env.HOME, '.config/gh');
}

;// CONCATENATED MODULE: ./build/js/ci/hosts.js
/**
 * Which server a host name stands for, and which token is meant for it. Each variable's token belongs to one
 * host, so a host that merely appears in a URL or a git remote gets none.
 */




const GITHUB_COM = 'github.com';
const CLOUD_VARIABLES = ['GH_TOKEN', 'GITHUB_TOKEN'];
const ENTERPRISE_VARIABLES = ['GH_ENTERPRISE_TOKEN', 'GITHUB_ENTERPRISE_TOKEN'];
const SUBDOMAIN_OF_GITHUB = /\.(?:github\.com|github\.localhost|[^.]+\.ghe\.com)$/;
const GH_TIMEOUT_MS = 10_000;
const isCloud = (host) => host === GITHUB_COM || host.endsWith('.ghe.com');
const hostOfGh = (env) => env.GH_HOST?.trim().toLowerCase() || undefined;
/** `GH_HOST`, else the workflow's server, else the host of gh's login if it has only one. */
function preferredHost(env) {
    const named = hostOfGh(env) ?? configuredServer(env)?.host;
    if (named)
        return serverOf(named, env).host;
    const logins = hostsOfGhLogins(env);
    return logins.length === 1 ? logins[0] : undefined;
}
/** The hosts that are known to be GitHub. A remote on any other may be GitLab's, or a mirror. */
function knownHosts(env) {
    const hosts = [GITHUB_COM, preferredHost(env) ?? GITHUB_COM, ...hostsOfGhLogins(env)];
    return hosts.map((host) => serverOf(host, env).host);
}
/** Without a name, the preferred host, else github.com. */
function serverOf(name, env) {
    const configured = configuredServer(env);
    const host = name ?? preferredHost(env) ?? GITHUB_COM;
    const isConfigured = configured && [configured.host, new URL(configured.serverUrl).host].includes(host);
    return isConfigured ? configured : serverByConvention(host);
}
function serverByConvention(host, serverUrl = `https://${host}`) {
    return { host, serverUrl, apiUrl: isCloud(host) ? `https://api.${host}` : `${serverUrl}/api/v3` };
}
/** The server of `GITHUB_SERVER_URL` and `GITHUB_API_URL`, as a workflow has them. */
function configuredServer(env) {
    const [server, api] = [urlIn(env, 'GITHUB_SERVER_URL'), urlIn(env, 'GITHUB_API_URL')];
    if (!api)
        return server && serverByConvention(server.host, server.origin);
    return {
        host: server?.host ?? api.host.replace(/^api\./, ''),
        serverUrl: server?.origin ?? `https://${GITHUB_COM}`,
        apiUrl: api.href.replace(/\/$/, ''),
    };
}
function urlIn(env, variable) {
    const text = env[variable]?.trim();
    if (!text)
        return undefined;
    if (/^https?:\/\//.test(text) && URL.canParse(text))
        return new URL(text);
    throw new js_errors/* InputError */.dz(`${variable} must be a URL that begins with https://.`);
}
/** The variables whose token is meant for `host`, in the order of their precedence. */
function variablesFor(host, env) {
    const configured = configuredServer(env)?.host;
    const named = hostOfGh(env);
    const cloudHost = configured ?? (named && isCloud(named) ? named : GITHUB_COM);
    const enterpriseHost = [named, configured].find((other) => other && !isCloud(other));
    return [
        ...(host === enterpriseHost ? ENTERPRISE_VARIABLES : []),
        ...(host === cloudHost ? CLOUD_VARIABLES : []),
    ];
}
async function findToken({ host }, env) {
    for (const variable of variablesFor(host, env)) {
        const token = env[variable]?.trim();
        if (token)
            return { token, origin: variable };
    }
    const token = await tokenOfGh(host, env);
    return token ? { token, origin: 'gh' } : undefined;
}
/** Empty if gh is not installed, or not logged in there. */
async function tokenOfGh(host, env) {
    // gh would answer for a subdomain with the login of its parent.
    if (SUBDOMAIN_OF_GITHUB.test(host))
        return '';
    // It would also answer with these variables for any host that it is asked about.
    const hidden = [...CLOUD_VARIABLES, ...ENTERPRISE_VARIABLES];
    const others = Object.entries(env).filter(([name]) => !hidden.includes(name.toUpperCase()));
    const options = { env: Object.fromEntries(others), timeout: GH_TIMEOUT_MS };
    try {
        return (await (0,external_node_util_.promisify)(external_node_child_process_.execFile)('gh', ['auth', 'token', '--hostname', host], options)).stdout.trim();
    }
    catch {
        return '';
    }
}
function noTokenError({ host }, env) {
    const variables = variablesFor(host, env).filter((name) => name.startsWith('GH_'));
    const logIn = `run: gh auth login --hostname ${host}`;
    if (variables.length > 0) {
        return new js_errors/* InputError */.dz(`There is no token for ${host}, and logs cannot be read without one. Set ${variables.join(' or ')}, or ${logIn}`);
    }
    return new js_errors/* InputError */.dz(`There is no token for ${host}, so nothing was sent to it. If it is your GitHub server, ${logIn}`);
}

;// CONCATENATED MODULE: ./build/js/ci/target.js
// What a person names on the command line: `7`, `owner/repo#7`, or the address of a page on GitHub.

const NAME = /^(?!\.\.?$)[\w.-]{1,100}$/;
const HOST = /^\w[\w.-]{0,250}(?::\d{1,5})?$/;
const PULL_NUMBER = /^(?:(?<repository>[^#]+)#|#)?(?<number>\d{1,15})$/;
const JOB_PAGE = /^(?:actions\/runs\/\d+\/job|runs)\/(?<id>\d{1,15})(?:\/|$)/;
const RUN_PAGE = /^actions\/runs\/(?<id>\d{1,15})(?:\/attempts\/(?<attempt>\d{1,5}))?(?:\/|$)/;
const PULL_PAGE = /^pull\/(?<number>\d{1,15})(?:\/|$)/;
const COMMIT_PAGE = /^commit\/(?<sha>[0-9a-f]{40})(?:\/|$)/;
function parseTarget(target) {
    const text = String(target ?? '').trim();
    if (text === '')
        return { wanted: { kind: 'current-branch' } };
    const parsed = parsePage(text) ?? parsePullNumber(text);
    if (parsed)
        return parsed;
    // The target is not echoed: an address may hold a password.
    throw new js_errors/* InputError */.dz('Name a pull request by its number, or give the URL of a pull request, run, job or commit.');
}
/** Reads `[HOST/]OWNER/REPO`, or a git remote such as `git@host:owner/repo.git`. */
function parseRepository(text) {
    const asUrl = text.includes('://')
        ? text
        : text.replace(/^[^/@]+@([^/:]+):|^([^/:]+):(?!\d+\/)/, 'ssh://$1$2/');
    const url = asUrl.includes('://') && URL.canParse(asUrl) ? new URL(asUrl) : undefined;
    const parts = (url?.pathname ?? text).split('/').filter(Boolean);
    const [owner = '', repo = ''] = parts.splice(-2);
    // The port of SSH says nothing of the web server's.
    const host = url ? (url.protocol.startsWith('http') ? url.host : url.hostname) : parts.pop();
    return parts.length > 0 ? undefined : addressOf(host, owner, repo.replace(/\.git$/, ''));
}
function addressOf(host, owner, repo) {
    if (!NAME.test(owner) || !NAME.test(repo) || (host !== undefined && !HOST.test(host)))
        return undefined;
    return { host: host?.toLowerCase().replace(/^(?:www|ssh)\.(?=github\.com$)/, ''), owner, repo };
}
function parsePullNumber(text) {
    const { repository: name, number } = PULL_NUMBER.exec(text)?.groups ?? {};
    const repository = name === undefined ? undefined : parseRepository(name);
    if (number === undefined || (name !== undefined && !repository))
        return undefined;
    return { repository, wanted: { kind: 'pull', number: Number(number) } };
}
function parsePage(text) {
    const address = /^https?:\/\//i.test(text) ? text : `https://${text}`;
    if (!URL.canParse(address))
        return undefined;
    const { host, pathname, searchParams } = new URL(address);
    const [, owner = '', repo = '', ...page] = pathname.split('/');
    const repository = addressOf(host, owner, repo);
    // The Checks tab of a pull request names the job that it shows.
    const check = searchParams.get('check_run_id');
    const wanted = wantedOnPage(check ? `runs/${check}` : page.join('/'));
    return repository && wanted && { repository, wanted };
}
function wantedOnPage(page) {
    const job = JOB_PAGE.exec(page)?.groups;
    if (job)
        return { kind: 'job', id: Number(job.id) };
    const run = RUN_PAGE.exec(page)?.groups;
    if (run)
        return { kind: 'run', id: Number(run.id), attempt: Number(run.attempt) || undefined };
    const pull = PULL_PAGE.exec(page)?.groups;
    if (pull)
        return { kind: 'pull', number: Number(pull.number) };
    const sha = COMMIT_PAGE.exec(page)?.groups?.sha;
    return sha === undefined ? undefined : { kind: 'commit', sha };
}

;// CONCATENATED MODULE: ./build/js/ci/local-git.js
// What the working copy says of its repository on GitHub and of the current branch.


/** gh's order, the most preferred last. In a fork, pull requests are in `upstream`. */
const PREFERRED_REMOTES = ['origin', 'github', 'upstream'];
function ask({ root }, ...args) {
    return ((root &&
        (0,checkout_checkout/* git */.$Y)(root, ...args)
            ?.toString()
            .trim()) ||
        undefined);
}
/** The likeliest home of pull requests comes first. A remote's push URL counts if it fetches from no repository. */
function listRemotes(checkout) {
    const settings = ask(checkout, 'config', '--get-regexp', '^remote\\..*\\.gh-resolved$') ?? '';
    const resolved = new Map([...settings.matchAll(/^remote\.(\S+)\.gh-resolved (.+)/gm)].map(([, name, value]) => [name, value]));
    const remotes = new Map();
    for (const [, name = '', url = ''] of (ask(checkout, 'remote', '-v') ?? '').matchAll(/^(\S+)\t(\S+) \(/gm)) {
        const address = parseRepository(url);
        // A remote without a host is a folder.
        if (remotes.has(name) || !address?.host || !url.includes(':'))
            continue;
        const isSsh = !url.includes('://') || /^(?:git\+)?ssh:/.test(url);
        remotes.set(name, { ...address, host: address.host, name, isSsh, ghResolved: resolved.get(name) });
    }
    const rank = ({ name }) => PREFERRED_REMOTES.indexOf(name.toLowerCase());
    return [...remotes.values()].sort((a, b) => rank(b) - rank(a));
}
/** Undefined with a detached HEAD, or outside a repository. */
function currentBranch(checkout) {
    const name = ask(checkout, 'branch', '--show-current');
    if (name === undefined)
        return undefined;
    const setting = (key) => ask(checkout, 'config', '--get', key);
    return {
        name,
        remote: setting(`branch.${name}.pushRemote`) ??
            setting('remote.pushDefault') ??
            setting(`branch.${name}.remote`),
        tracks: setting(`branch.${name}.merge`),
    };
}
/** `HEAD`, if it is the tip of a branch on a remote. */
function pushedHead(checkout) {
    return ask(checkout, 'for-each-ref', '--count=1', '--points-at=HEAD', '--format=%(objectname)', 'refs/remotes');
}

;// CONCATENATED MODULE: ./build/js/ci/default-repository.js
// The repository that is meant when the target names none. The choice is gh's, so both report on the same one.






const SSH_TIMEOUT_MS = 10_000;
async function defaultRepository(checkout, env) {
    if (env.GH_REPO) {
        const repository = parseRepository(env.GH_REPO.trim());
        if (!repository)
            throw new js_errors/* InputError */.dz('GH_REPO must be OWNER/REPO or HOST/OWNER/REPO.');
        return repository;
    }
    const known = knownHosts(env);
    const isKnown = ({ host }) => known.includes(serverOf(host, env).host);
    const remotes = await Promise.all(listRemotes(checkout).map(async (remote) => {
        const aliased = remote.isSsh && !isKnown(remote) && (await withoutSshAlias(remote, env));
        return aliased && isKnown(aliased) ? aliased : remote;
    }));
    const preferred = preferredHost(env);
    const onPreferred = remotes.filter(({ host }) => serverOf(host, env).host === preferred);
    if (hostOfGh(env) && remotes.length > 0 && onPreferred.length === 0) {
        throw new js_errors/* InputError */.dz(`No git remote here is on ${preferred}, which GH_HOST names. Give a URL, set GH_REPO, or unset GH_HOST.`);
    }
    const eligible = onPreferred.length > 0 ? onPreferred : remotes.filter(isKnown);
    const chosen = eligible.find(({ ghResolved }) => ghResolved) ?? eligible[0];
    if (chosen)
        return repositoryOf(chosen);
    // A remote on an unknown host has no token, and the message for that says how to log in to it.
    const repository = parseRepository(env.GITHUB_REPOSITORY ?? '') ?? remotes[0];
    if (repository)
        return repository;
    throw new js_errors/* InputError */.dz('No git remote here names a repository on GitHub. Give a URL, or set GH_REPO to OWNER/REPO.');
}
/** `gh repo set-default` may choose a repository that has no remote, such as the parent of a fork. */
function repositoryOf(remote) {
    if (!remote.ghResolved || remote.ghResolved === 'base')
        return remote;
    const named = parseRepository(remote.ghResolved);
    if (named)
        return { ...named, host: remote.host };
    throw new js_errors/* InputError */.dz(`remote.${remote.name}.gh-resolved is not OWNER/REPO. Run: gh repo set-default`);
}
/** `git@work:a/b` may stand for github.com in `~/.ssh/config`. `ssh -G` prints its settings without connecting. */
async function withoutSshAlias(remote, env) {
    try {
        const { stdout } = await (0,external_node_util_.promisify)(external_node_child_process_.execFile)('ssh', ['-G', remote.host], { env, timeout: SSH_TIMEOUT_MS });
        const name = /^hostname (\S+)/m.exec(stdout)?.[1];
        const host = name && parseRepository(`${name}/${remote.owner}/${remote.repo}`)?.host;
        return host ? { ...remote, host } : undefined;
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./build/js/ci/connect.js


/** A client for the named repository, or else for the user's default one. Makes no request. */
async function connect(named, checkout, env) {
    const { host, owner, repo } = named ?? (await defaultRepository(checkout, env));
    const server = serverOf(host, env);
    const found = await findToken(server, env);
    if (!found)
        throw noTokenError(server, env);
    const remedies = remediesFor(server.host, found.origin);
    const client = { token: found.token, apiUrl: server.apiUrl, repository: { owner, repo }, remedies };
    return { client, repositoryUrl: `${server.serverUrl}/${owner}/${repo}` };
}
function remediesFor(host, tokenOrigin) {
    const token = `the token from ${tokenOrigin}`;
    return {
        refused: (permission) => `Check that it exists, and that ${token} has "${permission}" on the repository.`,
        // Messages are redacted, and a host after `GH_TOKEN:` would be taken for its value.
        badToken: `Renew ${token}, which ${host} does not accept.`,
        rateLimit: 'Try again when the rate limit has reset.',
        other: `Check your connection to ${host}, and try again.`,
    };
}

;// CONCATENATED MODULE: ./build/js/github/commit-runs.js
// The workflow runs that decide whether a commit is green.

/** GitHub files these runs under the tip of the default branch, whatever they work on. */
const EVENTS_WITHOUT_COMMIT = ['workflow_run', 'issue_comment', 'issues', 'discussion', 'discussion_comment'];
const NO_RESULT = ['skipped', 'neutral', 'stale'];
const isOfItsCommit = ({ event }) => !EVENTS_WITHOUT_COMMIT.includes(event);
function listRunsOfCommit(client, commit) {
    return withApi(client, (api) => api.paginate(api.rest.actions.listWorkflowRunsForRepo, {
        ...client.repository,
        head_sha: commit,
        per_page: 100,
    }));
}
/**
 * Each workflow's latest run, the oldest first. A workflow that ran for two events counts twice, since
 * `push` tests the branch and `pull_request` its merge. With `branch`, runs of the same commit on other branches
 * are left out.
 */
function latestRuns(runs, branch = null) {
    const withResult = runs
        .filter((run) => isOfItsCommit(run) && (branch === null || run.head_branch === branch))
        .filter(({ conclusion }) => !NO_RESULT.includes(conclusion ?? ''));
    // A `concurrency` group cancels a run in favour of a later one, also of another event.
    const isReplaced = (run) => withResult.some((later) => later.id > run.id &&
        later.workflow_id === run.workflow_id &&
        (later.event === run.event || run.conclusion === 'cancelled'));
    return withResult.filter((run) => !isReplaced(run)).sort((a, b) => a.id - b.id);
}
/** The commit that was last tested on a branch of this repository. A fork's branch may have the same name. */
async function findTestedCommit(client, branch) {
    const { data } = await withApi(client, (api) => api.rest.actions.listWorkflowRunsForRepo({ ...client.repository, branch, per_page: 100 }));
    const repository = repositoryName(client).toLowerCase();
    return data.workflow_runs
        .filter((run) => isOfItsCommit(run) && run.head_repository?.full_name.toLowerCase() === repository)
        .sort((a, b) => b.id - a.id)[0]?.head_sha;
}

;// CONCATENATED MODULE: ./build/js/ci/find-runs.js







/** The runs that a target stands for at this moment. A commit that was just pushed may have none. */
async function findRuns(client, wanted, checkout) {
    switch (wanted.kind) {
        case 'pull':
            return ofPullRequest(client, await getPullRequest(client, wanted.number));
        case 'run':
            return ofRun(await getWorkflowRun(client, wanted.id, wanted.attempt));
        case 'job':
            return ofRun(await getRunOfJob(client, wanted.id));
        case 'commit':
            return ofCommit(client, wanted.sha, null);
        case 'current-branch':
            return ofCurrentBranch(client, checkout);
    }
}
function describeWanted(wanted) {
    if (wanted.kind === 'pull')
        return `pull request #${wanted.number}`;
    if (wanted.kind === 'commit')
        return `commit ${wanted.sha.slice(0, 7)}`;
    return wanted.kind === 'current-branch' ? 'the current branch' : `${wanted.kind} ${wanted.id}`;
}
function ofRun(run) {
    return { commit: run.head_sha, runs: [run] };
}
async function ofCommit(client, commit, branch) {
    return { commit, runs: latestRuns(await listRunsOfCommit(client, commit), branch) };
}
async function ofPullRequest(client, pull) {
    return { ...(await ofCommit(client, pull.headSha, pull.headBranch)), pull };
}
/** The branch's pull request; without one, its latest tested commit. */
async function ofCurrentBranch(client, checkout) {
    const branch = currentBranch(checkout);
    const pull = branch && (await pullRequestOfBranch(client, branch, checkout));
    if (pull)
        return ofPullRequest(client, pull);
    const tested = branch && (await findTestedCommit(client, branch.name));
    if (tested)
        return ofCommit(client, tested, branch.name);
    const head = checkout.commit();
    if (head)
        return ofCommit(client, head, null);
    throw new js_errors/* InputError */.dz(`There is no current branch here. Name a pull request of ${repositoryName(client)}.`);
}
async function pullRequestOfBranch(client, { name, remote = '', tracks = '' }, checkout) {
    // `gh pr checkout` leaves either the number, or the fork's URL and its name for the branch.
    const number = /^refs\/pull\/(\d+)\/head$/.exec(tracks)?.[1];
    if (number)
        return getPullRequest(client, Number(number));
    const fork = remote.includes(':') ? parseRepository(remote) : undefined;
    if (fork)
        return findPullRequestOfBranch(client, fork.owner, tracks.replace(/^refs\/heads\//, '') || name);
    // A branch may track `upstream/main` and yet be pushed to another remote.
    const remotes = listRemotes(checkout);
    const likeliestFirst = [...remotes.filter((other) => other.name === remote), ...remotes, client.repository];
    for (const owner of new Set(likeliestFirst.map(({ owner }) => owner))) {
        const pull = await findPullRequestOfBranch(client, owner, name);
        if (pull)
            return pull;
    }
    return null;
}

;// CONCATENATED MODULE: ./build/js/ci/job-choice.js


const LISTED_JOBS = 10;
/** Narrows a report to some jobs, and remembers what it was asked about. */
class JobChoice {
    jobId;
    chosen = [];
    others = [];
    patterns;
    constructor(globs, jobId) {
        this.jobId = jobId;
        this.patterns = globs.map(patternOf);
    }
    includes = (job) => {
        // `test` also stands for the legs of its matrix, such as `test (20, UTC)`.
        const names = [job.name, job.name.split(' (')[0]].flatMap((name) => [name, `${job.run.name} / ${name}`]);
        const isNamed = this.patterns.some((pattern) => names.some((name) => pattern.test(name)));
        const isChosen = (this.jobId ?? job.id) === job.id && (isNamed || this.patterns.length === 0);
        (isChosen ? this.chosen : this.others).push(job);
        return isChosen;
    };
    /** How the chosen jobs stand, given that none of them failed. Throws if there is no such job. */
    outcomeWithoutFailure(redact) {
        const states = this.chosen.map(({ state }) => state);
        if (states.length === 0) {
            const names = (0,report_text/* listSome */.XT)(this.others, LISTED_JOBS, ({ name }) => redact(name));
            throw new js_errors/* InputError */.dz(`\`job\` matches no job. ${names ? `There are: ${names}.` : 'None has started.'}`);
        }
        if (states.includes('unfinished'))
            return 'unknown';
        return states.includes('cancelled') ? 'cancelled' : 'success';
    }
}
/** Only `*` and `?` are special, because the names of jobs are full of brackets and slashes. */
function patternOf(glob) {
    const escaped = glob.replace(/[\\^$.+()[\]{}|]/g, '\\$&');
    return new RegExp(`^${escaped.replaceAll('?', '.').replace(/\*+/g, '.*')}$`, 'is');
}

// EXTERNAL MODULE: ./build/js/ci/store-logs.js
var store_logs = __webpack_require__(5564);
;// CONCATENATED MODULE: ./build/js/ci/wait.js

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 15_000;
/** The runs of a commit appear some seconds after it was pushed. */
const FIRST_RUN_WITHIN_MS = 60_000;
/** Looks again and again, less and less often, until every run has ended. */
async function waitForRuns(look, { expectedCommit, onWaiting, signal }) {
    const started = Date.now();
    for (let pause = FIRST_PAUSE_MS;; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
        const found = await look();
        const hasBegun = found.runs.length > 0 && found.commit === (expectedCommit ?? found.commit);
        const mayBegin = !hasBegun && Date.now() - started < FIRST_RUN_WITHIN_MS;
        if (!mayBegin && found.runs.every(({ conclusion }) => conclusion !== null))
            return found;
        onWaiting(mayBegin ? { ...found, runs: [] } : found);
        await (0,promises_.setTimeout)(pause, undefined, { signal });
    }
}

;// CONCATENATED MODULE: ./build/js/ci/digest-run.js
// `logwich ci` and the library's `digestRun`: from a target to its runs, then through the Action's pipeline.




















/**
 * Reports on the failed jobs of a pull request, run, job or commit, and stores their logs. `target` is a URL or
 * a pull request's number; by default it is the current branch.
 */
async function digestRun(target, options = {}) {
    const { repository, wanted } = parseTarget(target);
    const setup = (0,pipeline_setup/* setupOf */.N)(options);
    const { client, repositoryUrl } = await connect(repository, setup.checkout, options.env ?? process.env);
    client.signal = options.signal;
    setup.secrets.push(client.token);
    const redactor = new log_redactor/* Redactor */.p(setup.secrets);
    const redact = (text) => redactor.redact(text);
    const warn = (message) => options.onWarning?.(redact(message));
    const reading = { client, wanted, setup, options, redact, warn };
    const found = await findOrWait(reading);
    const drafts = new store/* Drafts */.$l(options);
    try {
        const { report, logs, pull } = await readRuns(reading, found, drafts);
        // A download that was aborted has only left its log unreadable.
        client.signal?.throwIfAborted();
        const stored = { ...report, ...(0,store_logs/* storeLogs */.N)(report, logs, drafts) };
        drafts.warnings.forEach(warn);
        const readOn = (0,closing/* readOnLines */.r)(stored, setup.settings.maxTokens, ({ id, failure }) => (0,hint/* showCommandLine */.R)(id, options, ...(failure === null ? [] : ['--failure', String(failure)])));
        const runs = statusesOf(found, redact);
        const subject = { repositoryUrl, pullRequest: pull?.number ?? null, commit: found.commit, runs };
        return { ...stored, ...subject, readOn: readOn || null };
    }
    finally {
        drafts.removeUnkept();
    }
}
async function findOrWait(reading) {
    const { client, wanted, setup, options, redact, warn } = reading;
    const look = () => findRuns(client, wanted, setup.checkout).catch(refusal(reading));
    const onWaiting = (found) => options.onWaiting?.(statusesOf(found, redact));
    const isOwnBranch = wanted.kind === 'current-branch';
    const expectedCommit = options.wait && isOwnBranch ? pushedHead(setup.checkout) : undefined;
    const found = await (options.wait
        ? waitForRuns(look, { expectedCommit, onWaiting, signal: options.signal })
        : look());
    const tested = found.commit.slice(0, 7);
    if (found.runs.length === 0) {
        const advice = options.wait ? '' : ' Push it, or if you just did, try again in a moment.';
        throw new js_errors/* InputError */.dz(`No workflow has run for ${tested} in ${repositoryName(client)}.${advice}`);
    }
    const head = isOwnBranch ? setup.checkout.commit() : null;
    if (head && head !== found.commit)
        warn(`This is about ${tested}; your HEAD is ${head.slice(0, 7)}.`);
    return found;
}
async function readRuns(reading, found, drafts) {
    const { client, wanted, setup, options, redact, warn } = reading;
    const globs = [options.job ?? []].flat();
    const jobId = wanted.kind === 'job' ? wanted.id : undefined;
    const choice = globs.length > 0 || jobId !== undefined ? new JobChoice(globs, jobId) : undefined;
    const { compareBase = true } = options;
    const isCheckedOut = setup.checkout.commit() === found.commit;
    let pull = found.pull ?? null;
    let logs = [];
    const report = await reportOnWorkflowRuns(client, found.runs, {
        settings: { ...setup.settings, maxTokens: (0,closing/* digestTokens */.Ls)(setup.settings.maxTokens) },
        secrets: setup.secrets,
        checkout: isCheckedOut ? setup.checkout : checkout_checkout/* NO_CHECKOUT */.xV,
        includeJob: choice?.includes,
        logFile: () => drafts.create(),
        pullRequest: async () => (pull ??= await pullRequestOfRuns(reading, found)),
        compareBase,
        // Failures are still worth reporting without a base.
        defaultBranch: compareBase && !pull ? await getDefaultBranch(client).catch(() => undefined) : undefined,
        addMarks: (analysed) => {
            logs = analysed;
            // The lines of a test merge need not be those of the files here.
            for (const { failures } of logs.filter(({ source }) => source.commit !== found.commit)) {
                for (const failure of failures)
                    failure.snippet = null;
            }
            return Promise.resolve();
        },
        onWarning: warn,
    }).catch(refusal(reading));
    if (choice && logs.length === 0)
        report.outcome = choice.outcomeWithoutFailure(redact);
    return { report, logs, pull };
}
function pullRequestOfRuns({ client, warn }, { runs }) {
    return findPullRequestOfRun(client, runs[0]).catch((error) => {
        warn(`Could not find the pull request: ${explainError(error, 'pull-requests: read', client.remedies)}`);
        return null;
    });
}
/** Throws a failed request again as a plain message. */
function refusal({ client, wanted, redact }) {
    return (error) => {
        client.signal?.throwIfAborted();
        if (error instanceof js_errors/* InputError */.dz)
            throw error;
        const url = error.request?.url ?? '';
        const permission = url.includes('/actions/') ? 'actions: read' : 'pull-requests: read';
        const minutes = Math.ceil(requestedWaitMs(error) / 60_000);
        const rateLimit = minutes > 0 ? `Try again in ${(0,numbers/* plural */.LS)(minutes, 'minute')}.` : client.remedies.rateLimit;
        const problem = explainError(error, permission, { ...client.remedies, rateLimit });
        throw new js_errors/* InputError */.dz(redact(`Could not read ${describeWanted(wanted)} of ${repositoryName(client)}: ${problem}`));
    };
}
function statusesOf({ runs }, redact) {
    return runs.map(({ id, name, html_url: url, conclusion }) => ({
        name: redact(name ?? `run ${id}`),
        url,
        conclusion,
    }));
}


/***/ }),

/***/ 5564:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: function() { return /* binding */ storeLogs; }
/* harmony export */ });
/* harmony import */ var _paging_numbering_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2804);
/* harmony import */ var _paging_store_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1787);


/** Moves the jobs' logs into the store, and notes on each source and failure where it is to be read. */
function storeLogs(report, logs, drafts) {
    const draftOfSource = new Map(report.sources.map(({ name, file }) => [name, file]));
    const names = [...report.failures.map(({ sources }) => sources[0]), ...draftOfSource.keys()];
    const files = [...new Set(names.flatMap((name) => draftOfSource.get(name) ?? []))];
    const kept = drafts.keep(files);
    const entries = new Map();
    for (const [index, stored] of kept.entries())
        if (stored)
            entries.set(files[index], stored);
    for (const log of logs) {
        const { file, name, outcome, exitCode } = log.source;
        const stored = entries.get(file);
        if (!stored)
            continue;
        const failures = (0,_paging_numbering_js__WEBPACK_IMPORTED_MODULE_0__/* .failuresToStore */ .e8)(report, entries, stored, log.failures);
        const warnings = (0,_paging_store_js__WEBPACK_IMPORTED_MODULE_1__/* .writeFacts */ .Rz)(stored, { version: 1, name, outcome, exitCode, firstLine: 1, failures });
        for (const warning of warnings)
            drafts.warnings.add(warning);
    }
    return {
        observationId: kept.find(Boolean)?.id ?? null,
        sources: report.sources.map((source) => {
            const entry = entries.get(source.file);
            return { ...source, file: entry?.file ?? null, observationId: entry?.id ?? null };
        }),
        failures: report.failures.map((failure, index) => {
            const id = (0,_paging_numbering_js__WEBPACK_IMPORTED_MODULE_0__/* .logOfFailure */ .Kj)(failure, report, entries)?.id;
            return { ...failure, stored: id ? { id, failure: failure.logRange ? index + 1 : null } : null };
        }),
    };
}


/***/ }),

/***/ 8386:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: function() { return /* binding */ showCommandLine; },
/* harmony export */   o: function() { return /* binding */ readOnLine; }
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _ranges_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5517);
/** Words the `logwich show` command with which to read on. */


function shellWord(word) {
    if (/^[\w./:@+-]+$/.test(word))
        return word;
    return process.platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}
/** A command that reads a stored log as it stands, from any folder. */
function showCommandLine(id, { storeDir }, ...flags) {
    const folder = storeDir === undefined ? [] : ['--store-dir', shellWord(node_path__WEBPACK_IMPORTED_MODULE_0__.resolve(storeDir))];
    return ['logwich show', id, ...folder, ...flags].join(' ');
}
function readOnLine(id, options, gap) {
    const lines = gap ? ['--lines', (0,_ranges_js__WEBPACK_IMPORTED_MODULE_1__/* .formatRanges */ .Gk)([gap])] : [];
    return `Read on with --lines or --grep: ${showCommandLine(id, options, ...lines)}`;
}


/***/ })

};
;