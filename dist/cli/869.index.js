"use strict";

exports.id = 869;

exports.ids = [ 869 ];

exports.modules = {
 6884: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.d(__webpack_exports__, {
   Bs: function() {
    return statusLine;
   },
   Ls: function() {
    return digestTokens;
   },
   oo: function() {
    return countRuns;
   },
   r: function() {
    return readOnLines;
   },
   rc: function() {
    return remarksOn;
   }
  });
  var _numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(716);
  var _paging_fit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9252);
  var _report_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1797);
  const READ_ON_SHARE = .12;
  const LEAST_READ_ON_TOKENS = 30;
  const STATUS_TOKENS = 30;
  const LEAST_DIGEST_TOKENS = 40;
  const LISTED = 3;
  const WORDS = {
   failure: "failed",
   startup_failure: "failed",
   timed_out: "failed",
   success: "passed",
   action_required: "awaiting approval"
  };
  function readOnTokens(maxTokens) {
   return maxTokens && Math.max(LEAST_READ_ON_TOKENS, Math.floor(maxTokens * READ_ON_SHARE));
  }
  function digestTokens(maxTokens) {
   return maxTokens && Math.max(LEAST_DIGEST_TOKENS, maxTokens - STATUS_TOKENS - readOnTokens(maxTokens));
  }
  function countRuns(runs) {
   const counts = new Map;
   for (const {conclusion: conclusion} of runs) {
    const word = conclusion === null ? "still running" : WORDS[conclusion] ?? conclusion;
    counts.set(word, (counts.get(word) ?? 0) + 1);
   }
   const parts = [ ...counts ].map(([word, count]) => `${count} ${word}`);
   return (0, _report_text_js__WEBPACK_IMPORTED_MODULE_1__.uE)(": ", [ (0, _numbers_js__WEBPACK_IMPORTED_MODULE_2__.LS)(runs.length, "workflow"), parts.join(", ") ]);
  }
  function statusLine({pullRequest: pullRequest, commit: commit, runs: runs}) {
   return `[${pullRequest === null ? "" : `#${pullRequest} at `}${commit.slice(0, 7)}, ${countRuns(runs)}]`;
  }
  function readOnLines({failures: failures, failuresShown: failuresShown}, maxTokens, command) {
   const hints = new Map;
   const shown = failures.slice(0, failuresShown);
   const last = shown.findLastIndex(({stored: stored}) => stored?.failure) + 1;
   for (const [index, {stored: stored}] of shown.entries()) {
    if (!stored) continue;
    const others = index + 1 < last ? ` (likewise up to ${last})` : "";
    const what = stored.failure === null ? `Log of FAIL ${index + 1}` : `FAIL ${index + 1} in full${others}`;
    const key = stored.failure === null ? stored.id : "in full";
    if (!hints.has(key)) hints.set(key, `${what}: ${command(stored)}`);
   }
   const lines = [ ...hints.values() ];
   while (lines.length > 1 && !(0, _paging_fit_js__WEBPACK_IMPORTED_MODULE_0__.Q)(lines.join("\n"), readOnTokens(maxTokens))) lines.pop();
   return lines.join("\n");
  }
  function remarksOn({sources: sources, notices: notices, runs: runs}) {
   const unread = new Map;
   for (const {name: name, unreadable: unreadable} of sources) {
    if (unreadable !== null) unread.set(unreadable, [ ...unread.get(unreadable) ?? [], name ]);
   }
   const running = runs.filter(({conclusion: conclusion}) => conclusion === null).map(({name: name}) => name);
   return [ ...[ ...unread ].map(([reason, names]) => `No log of ${(0, _report_text_js__WEBPACK_IMPORTED_MODULE_1__.XT)(names, LISTED, String)}: ${reason}.`), ...running.length > 0 ? [ `Still running: ${(0, 
   _report_text_js__WEBPACK_IMPORTED_MODULE_1__.XT)(running, LISTED, String)}.` ] : [], ...notices ];
  }
 },
 2869: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.d(__webpack_exports__, {
   U: function() {
    return digestRun;
   }
  });
  var checkout_checkout = __webpack_require__(8351);
  var js_errors = __webpack_require__(2027);
  var promises_ = __webpack_require__(8500);
  var p_retry = __webpack_require__(4995);
  const UNSTATED_WAIT_MS = 6e4;
  class DeadlineError extends Error {
   constructor() {
    super("GitHub did not answer in time");
   }
  }
  class BrokenReplyError extends Error {
   constructor(message = "GitHub's reply broke off or was not JSON") {
    super(message);
   }
  }
  class NeedsGitHubError extends Error {
   constructor() {
    super("Reading workflow runs needs GitHub, and this server has the API of Gitea");
   }
  }
  function statusOf(error) {
   return error.status;
  }
  function headersOf(error) {
   const {response: response, headers: headers} = error;
   return response?.headers ?? headers ?? {};
  }
  function hasGraphqlError(error, type) {
   return error.errors?.some(item => type.test(item.type ?? "")) ?? false;
  }
  function isRateLimit(error) {
   const headers = headersOf(error);
   const saysSo = headers["retry-after"] !== undefined || headers["x-ratelimit-remaining"] === "0" || /rate limit/i.test((0, 
   js_errors.bD)(error));
   const status = statusOf(error);
   return status === 429 || status === 403 && saysSo || hasGraphqlError(error, /^RATE_LIMIT/);
  }
  function isRefusal(error) {
   const isDenied = statusOf(error) === 403 || statusOf(error) === 404 || hasGraphqlError(error, /^FORBIDDEN/);
   return isDenied && !isRateLimit(error);
  }
  function isWorthRetrying(error) {
   return error instanceof BrokenReplyError || isRateLimit(error) || (statusOf(error) ?? 0) >= 500;
  }
  function requestedWaitMs(error) {
   const headers = headersOf(error);
   const spent = headers["x-ratelimit-remaining"] === "0";
   const untilReset = spent ? Number(headers["x-ratelimit-reset"]) - Date.now() / 1e3 : NaN;
   const seconds = Number(headers["retry-after"] ?? untilReset);
   if (seconds >= 0) return seconds * 1e3;
   return isRateLimit(error) ? UNSTATED_WAIT_MS : 0;
  }
  function describeError(error) {
   const {errors: errors, response: response} = error;
   const body = response?.data instanceof ArrayBuffer ? Buffer.from(response.data).toString() : "";
   const text = errors?.[0]?.message ?? (body || (0, js_errors.bD)(error));
   const message = /<Message>([^<]{1,200})/.exec(text)?.[1] ?? text;
   const [line = ""] = message.trim().split(/[\r\n]| - https:\/\/docs\./, 1);
   const status = response?.status ? `HTTP ${response.status} ` : "";
   return `${status}${line.slice(0, 200)}`.replace(/[. ]$/, "");
  }
  function explainError(error, permission, remedies) {
   if (error instanceof NeedsGitHubError) return `${error.message}.`;
   return `${describeError(error)}. ${remedyFor(error, permission, remedies)}`;
  }
  function remedyFor(error, permission, remedies) {
   if (isRateLimit(error)) return remedies.rateLimit;
   if (statusOf(error) === 401) return remedies.badToken;
   if (!isRefusal(error)) return remedies.other;
   return permission.startsWith("checks:") && (0, js_errors.bD)(error).includes("by personal access token") ? "A fine-grained token cannot be given access to checks: use a classic token, an app's or a workflow's." : remedies.refused(permission);
  }
  const SILENCE_MS = 1e4;
  const DEADLINE_MS = 3e4;
  const LONGEST_WAIT_MS = 1e4;
  const ACTIONS_API = /\/repos\/[^/]+\/[^/]+\/actions\//;
  function repositoryName({repository: repository}) {
   return `${repository.owner}/${repository.repo}`;
  }
  function isGitea({apiUrl: apiUrl}) {
   return apiUrl.endsWith("/api/v1");
  }
  async function withApi(client, work, mayRetry = isWorthRetrying) {
   if (!client.token) throw Object.assign(new Error("There is no token"), {
    status: 401
   });
   const {getOctokit: getOctokit} = await Promise.all([ __webpack_require__.e(119), __webpack_require__.e(413) ]).then(__webpack_require__.bind(__webpack_require__, 2413));
   const {fetchWithProxy: fetch} = await Promise.all([ __webpack_require__.e(119), __webpack_require__.e(487) ]).then(__webpack_require__.bind(__webpack_require__, 1487));
   const api = getOctokit(client.token, {
    baseUrl: client.apiUrl,
    userAgent: "logwich",
    request: {
     fetch: fetch
    }
   });
   const deadline = Date.now() + DEADLINE_MS;
   api.hook.wrap("request", async (request, options) => {
    if (isGitea(client) && ACTIONS_API.test(options.url)) throw new NeedsGitHubError;
    const {origin: origin} = new URL(options.url, client.apiUrl);
    if (origin !== new URL(client.apiUrl).origin) throw new Error(`The API pointed to another host, ${origin}`);
    const signal = options.request.signal ?? AbortSignal.timeout(Math.max(0, Math.min(SILENCE_MS, deadline - Date.now())));
    options.request = {
     ...options.request,
     signal: client.signal ? AbortSignal.any([ signal, client.signal ]) : signal
    };
    const [result] = await Promise.allSettled([ request(options) ]);
    if (signal.aborted) throw new DeadlineError;
    if (result.status === "rejected") throw result.reason;
    const data = result.value.data;
    const isParsed = typeof data === "object" && data !== null && !(data instanceof ArrayBuffer);
    if (!isParsed && result.value.status !== 204) throw new BrokenReplyError;
    return result.value;
   });
   return (0, p_retry.Ay)(() => work(api), {
    signal: client.signal,
    retries: 2,
    minTimeout: 1e3,
    shouldRetry: async ({error: error}) => {
     const wait = requestedWaitMs(error);
     if (!mayRetry(error) || wait > Math.min(LONGEST_WAIT_MS, deadline - Date.now())) return false;
     await (0, promises_.setTimeout)(wait, undefined, {
      signal: client.signal
     });
     return true;
    }
   });
  }
  function pullRequestOf({number: number, head: head, base: base}) {
   return {
    number: number,
    headSha: head.sha,
    headBranch: head.ref,
    baseBranch: base.ref
   };
  }
  async function getPullRequest(client, number) {
   const {data: data} = await withApi(client, api => api.rest.pulls.get({
    ...client.repository,
    pull_number: number
   }));
   return pullRequestOf(data);
  }
  async function findPullRequestOfPush(client, branch, commit) {
   const pulls = await listOpenPulls(client, client.repository.owner, branch);
   const pull = pulls.find(({head: head, base: base}) => head.repo?.full_name === base.repo.full_name);
   return pull ? {
    ...pullRequestOf(pull),
    headSha: commit
   } : null;
  }
  async function findPullRequestOfBranch(client, owner, branch) {
   const [pull] = await listOpenPulls(client, owner, branch);
   return pull ? pullRequestOf(pull) : null;
  }
  async function findPullRequestOfRun(client, run) {
   const {head_repository: repository, head_branch: branch, head_sha: sha} = run;
   const isOfRun = pull => isIntoRepository(client, pull) && pull.head.ref === branch && pull.head.sha === sha;
   const listed = run.pull_requests?.find(isOfRun);
   if (listed) return pullRequestOf(listed);
   if (!repository || !branch) return null;
   const pulls = await listOpenPulls(client, repository.full_name.split("/")[0], branch);
   const pull = pulls.find(pull => isOfRun(pull) && pull.head.repo?.full_name === repository.full_name);
   return pull ? pullRequestOf(pull) : null;
  }
  async function listOpenPulls(client, owner, branch) {
   const query = {
    ...client.repository,
    state: "open",
    head: `${owner}:${branch}`,
    per_page: 100
   };
   const pulls = await withApi(client, api => api.paginate(api.rest.pulls.list, query));
   return pulls.filter(({head: head}) => head.ref === branch);
  }
  function isIntoRepository(client, pull) {
   return pull.base.repo?.url?.toLowerCase().endsWith(`/repos/${repositoryName(client).toLowerCase()}`) ?? true;
  }
  const BRANCH_EVENTS = [ "push", "schedule", "workflow_dispatch" ];
  async function getWorkflowRun(client, id, attempt) {
   const run = {
    ...client.repository,
    run_id: id
   };
   const {data: data} = await withApi(client, ({rest: {actions: actions}}) => attempt === undefined ? actions.getWorkflowRun(run) : actions.getWorkflowRunAttempt({
    ...run,
    attempt_number: attempt
   }));
   return data;
  }
  async function getRunOfJob(client, jobId) {
   const {data: job} = await withApi(client, api => api.rest.actions.getJobForWorkflowRun({
    ...client.repository,
    job_id: jobId
   }));
   return getWorkflowRun(client, job.run_id, job.run_attempt);
  }
  async function getDefaultBranch(client) {
   return (await withApi(client, api => api.rest.repos.get(client.repository))).data.default_branch;
  }
  async function listBaseRuns(client, run, branch) {
   const runs = await listRunsOfBranch(client, {
    workflow_id: run.workflow_id,
    branch: branch,
    status: "completed"
   });
   const before = isOfBranch(client, run, branch) ? run.id : Infinity;
   return runs.filter(({id: id, conclusion: conclusion}) => id < before && conclusion !== "cancelled" && conclusion !== "skipped");
  }
  function listRunsLike(client, run, status) {
   const {workflow_id: workflow_id, head_branch: head_branch, event: event} = run;
   return listRunsOfBranch(client, {
    workflow_id: workflow_id,
    branch: head_branch ?? "",
    event: event,
    status: status
   });
  }
  function isOfBranch(client, run, branch) {
   return run.head_branch === branch && run.head_repository?.full_name.toLowerCase() === repositoryName(client).toLowerCase() && BRANCH_EVENTS.includes(run.event);
  }
  async function listRunsOfBranch(client, filter) {
   const query = {
    ...client.repository,
    ...filter,
    exclude_pull_requests: true,
    per_page: 50
   };
   const {data: data} = await withApi(client, api => api.rest.actions.listWorkflowRuns(query));
   return data.workflow_runs.filter(run => isOfBranch(client, run, filter.branch)).sort((a, b) => b.id - a.id);
  }
  var log_redactor = __webpack_require__(3820);
  var numbers = __webpack_require__(716);
  var hint = __webpack_require__(8386);
  var store = __webpack_require__(1787);
  var pipeline_setup = __webpack_require__(6908);
  var runner = __webpack_require__(2341);
  const STATES = {
   success: "success",
   failure: "failure",
   timed_out: "timed-out",
   cancelled: "cancelled"
  };
  const SHORTEST_TIMEOUT_MS = 6e4;
  const MAX_LOOKUPS = 64;
  async function listJobs(client, run) {
   const jobs = await withApi(client, api => api.paginate(api.rest.actions.listJobsForWorkflowRunAttempt, {
    ...client.repository,
    run_id: run.id,
    attempt_number: run.run_attempt ?? 1,
    per_page: 100
   }));
   return jobs.filter(job => !isFailedCheck(job)).map(job => workflowJobOf(job, run));
  }
  function isFailedCheck({conclusion: conclusion, steps: steps = [], labels: labels = [], runner_id: runner_id}) {
   return conclusion === "failure" && steps.length === 0 && labels.length === 0 && typeof runner_id !== "number";
  }
  function hasJobFailed({state: state}) {
   return state === "failure" || state === "timed-out";
  }
  async function markTimeouts(client, jobs) {
   const longestFirst = jobs.filter(job => job.state === "cancelled" && (job.durationMs ?? 0) >= SHORTEST_TIMEOUT_MS).sort((a, b) => (b.durationMs ?? 0) - (a.durationMs ?? 0));
   for (const job of longestFirst.slice(0, MAX_LOOKUPS)) {
    const messages = await listAnnotations(client, job);
    if (messages.some(text => text.includes("exceeded the maximum execution time"))) job.state = "timed-out";
   }
  }
  async function markLostRunners(client, jobs) {
   const unexplained = jobs.filter(({state: state, failedSteps: failedSteps}) => state === "failure" && failedSteps.length === 0);
   for (const job of unexplained.slice(0, MAX_LOOKUPS)) {
    job.lostRunner = (await listAnnotations(client, job)).find(text => runner.I.test(text));
   }
  }
  async function listAnnotations(client, {id: id}) {
   const {data: data} = await withApi(client, api => api.rest.checks.listAnnotations({
    ...client.repository,
    check_run_id: id,
    per_page: 100
   }));
   return data.map(({message: message}) => message ?? "");
  }
  function workflowJobOf(job, run) {
   const failedSteps = (job.steps ?? []).filter(({conclusion: conclusion}) => conclusion === "failure" || conclusion === "cancelled");
   const namesOf = wanted => (job.steps ?? []).filter(({conclusion: conclusion}) => conclusion === wanted).map(({name: name}) => name);
   const passedSteps = new Set(namesOf("success"));
   return {
    id: job.id,
    name: job.name,
    url: job.html_url,
    run: run,
    state: job.conclusion === null ? "unfinished" : STATES[job.conclusion] ?? "skipped",
    failedSteps: failedSteps.map(({name: name, started_at: started_at, completed_at: completed_at}) => ({
     name: name,
     startedAt: started_at ? Date.parse(started_at) : null,
     completedAt: completed_at ? Date.parse(completed_at) : null
    })),
    steps: (job.steps ?? []).map(({name: name, conclusion: conclusion, started_at: started_at}) => ({
     name: name,
     conclusion: conclusion,
     startedAt: started_at ? Date.parse(started_at) : null
    })),
    skippedSteps: namesOf("skipped").filter(name => !passedSteps.has(name)),
    startedAt: Date.parse(job.started_at),
    durationMs: job.completed_at ? Date.parse(job.completed_at) - Date.parse(job.started_at) : null
   };
  }
  var report_build = __webpack_require__(4580);
  var claims_proof = __webpack_require__(3800);
  var workspace = __webpack_require__(9278);
  const MAX_FILES = 300;
  const HUNK_START = /^@@ \S+ \+(?<start>\d+)(?<isEmpty>,0)?/;
  const NO_CHANGE = {
   files: [],
   isAhead: true
  };
  async function compareLines(client, base, head) {
   try {
    const toHead = await diffOf(client, base, head);
    const toBase = toHead.isAhead ? NO_CHANGE : await diffOf(client, head, base);
    const [fromBase, fromHead] = [ followingBack(toBase), followingBack(toHead) ];
    return (path, onBase, here) => {
     const [theirs, ours] = [ fromBase(path, onBase), fromHead(path, here) ];
     return theirs && ours?.some(line => theirs.includes(line));
    };
   } catch {
    return () => undefined;
   }
  }
  async function diffOf(client, from, to) {
   const query = {
    ...client.repository,
    basehead: `${from}...${to}`,
    per_page: 1
   };
   const {data: data} = await withApi(client, api => api.rest.repos.compareCommitsWithBasehead(query));
   return {
    files: data.files ?? [],
    isAhead: data.behind_by === 0
   };
  }
  function followingBack(diff) {
   const known = new Map;
   return (path, line) => {
    const key = `${path}:${line}`;
    if (!known.has(key)) known.set(key, linesInAncestor(diff, path, line));
    return known.get(key);
   };
  }
  function linesInAncestor({files: files}, path, line) {
   const logged = `/${(0, workspace.m)(path).replaceAll("\\", "/").replace(/^[./]+/, "")}`;
   const changed = files.filter(({filename: filename}) => logged.endsWith(`/${filename}`) || `/${filename}`.endsWith(logged));
   if (changed.length === 0) return files.length < MAX_FILES ? [ line ] : undefined;
   if (changed.some(({patch: patch}) => patch === undefined)) return undefined;
   const ifUnchanged = changed.some(({filename: filename}) => `/${filename}` === logged) ? [] : [ line ];
   return [ ...ifUnchanged, ...changed.flatMap(({patch: patch}) => lineBefore(patch, line) ?? []) ];
  }
  function lineBefore(patch, wanted) {
   let line = 1;
   let added = 0;
   for (const text of patch.split("\n")) {
    const hunk = HUNK_START.exec(text)?.groups;
    if (hunk) line = Number(hunk.start) + (hunk.isEmpty ? 1 : 0);
    if (line > wanted) break;
    if (text.startsWith("-")) added--;
    if (text.startsWith("+")) added++;
    if (/^[+ ]/.test(text) && line++ === wanted && text.startsWith("+")) return undefined;
   }
   return wanted - added;
  }
  var report_text = __webpack_require__(1797);
  var base_likeness = __webpack_require__(1664);
  var exit_codes = __webpack_require__(6745);
  var places = __webpack_require__(3756);
  var normalise = __webpack_require__(6620);
  var library = __webpack_require__(9208);
  var uneventful = __webpack_require__(8051);
  var clip = __webpack_require__(5929);
  var line_keys = __webpack_require__(3031);
  var line_kinds = __webpack_require__(6276);
  var multiset = __webpack_require__(4659);
  var other_lines = __webpack_require__(2478);
  var tally = __webpack_require__(5764);
  const QUOTED_LENGTH = 100;
  function nothingElseFails(here, base, isSameLine) {
   const hasSameReports = here.reports.length === base.reports.length;
   const areCodesComparable = hasSameReports && here.exitCode !== null && base.exitCode !== null;
   if (here.exitCode !== base.exitCode && (areCodesComparable || (0, exit_codes.Pr)(here.exitCode) !== undefined)) return (0, 
   claims_proof.gP)(`Only this step ended with exit code ${here.exitCode}.`);
   const cut = here.output.find(({text: text}) => uneventful.Vz.test(text));
   if (cut) return (0, claims_proof.gP)(`A tool left some failures out: ${quoted(cut)}.`);
   const ours = (0, other_lines.O)(here);
   const added = firstUnmatched(ours, here, base) ?? higherTally(here, base) ?? frameAtOtherCode(ours, base, isSameLine);
   if (added) return (0, claims_proof.gP)(`The base has no match for line ${added.number}, ${quoted(added)}.`);
   const theirs = hasSameReports ? (0, other_lines.O)(base).filter(({match: match}) => match === "both-ways") : [];
   const lost = firstUnmatched(theirs, base, here);
   if (lost) return (0, claims_proof.gP)(`This step has no match for the base's ${quoted(lost)}.`);
   return (0, claims_proof.H3)("Each of its other lines is on the base too, or tells of no failure.");
  }
  const quoted = ({text: text}) => `\`${(0, clip.DX)(text.trim().replaceAll("`", "'"), QUOTED_LENGTH)}\``;
  function firstUnmatched(lines, step, other) {
   const otherKeys = other.output.map(line_keys.hX);
   const unpaired = new multiset.O(otherKeys);
   const reported = new Set(step.reports.flatMap(report => report.lines.map(({number: number}) => number)));
   for (const line of step.output) if (reported.has(line.number)) unpaired.take((0, 
   line_keys.hX)(line));
   let looseKeys;
   return lines.find(({line: line, match: match}) => {
    const key = (0, line_keys.hX)(line);
    if (!/[\p{L}\d]/u.test(key) || (0, line_kinds.qt)(line.text) && (0, library.VK)(line.text)) return false;
    if (match !== "loosely") return !unpaired.take(key);
    return !unpaired.had(key) && !(looseKeys ??= new Set(otherKeys.map(loosened))).has(loosened(key));
   })?.line;
  }
  const loosened = key => (0, normalise.B1)(key).replace(/\w+/g, word => /\d/.test(word) ? "0" : word);
  function frameAtOtherCode(lines, base, isSameLine) {
   const lineIn = ({text: text}) => (0, places.yN)(text)[0]?.line ?? 0;
   const linesOnBase = new Map;
   for (const frame of base.output.filter(({text: text}) => (0, line_kinds.qt)(text))) linesOnBase.set((0, 
   line_keys.hX)(frame), (linesOnBase.get((0, line_keys.hX)(frame)) ?? new Set).add(lineIn(frame)));
   return lines.find(({line: line, match: match}) => {
    const [place] = match === "both-ways" && (0, line_kinds.qt)(line.text) && !(0, library.VK)(line.text) ? (0, 
    places.yN)(line.text) : [];
    const onBase = [ ...linesOnBase.get((0, line_keys.hX)(line)) ?? [] ];
    return place && onBase.every(number => isSameLine(place.path, number, lineIn(line)) === false);
   })?.line;
  }
  function higherTally(here, base) {
   const countIn = ({output: output}) => output.reduce((sum, {text: text}) => sum + (0, 
   tally.tz)(text), 0);
   return countIn(here) > countIn(base) ? here.output.findLast(({text: text}) => (0, 
   tally.tz)(text) > 0) : undefined;
  }
  var read_step = __webpack_require__(3839);
  var same_report = __webpack_require__(8206);
  function compareSteps(here, base, isSameLine) {
   const [ours, theirs] = [ (0, read_step.j)(here), (0, read_step.j)(base) ];
   if (!ours || !theirs) {
    const gap = (0, base_likeness.L5)(`${ours ? "The base's step" : "The step"} printed too much to be compared.`);
    return {
     reports: new Map(here.reports.map(report => [ report, gap ])),
     nothingElseFails: () => gap
    };
   }
   const reports = (0, same_report.ll)(ours.reports, theirs.reports, isSameLine);
   const firstOther = [ ...reports.values() ].find(({holds: holds}) => !holds);
   return {
    reports: reports,
    nothingElseFails: () => firstOther ?? nothingElseFails(ours, theirs, isSameLine)
   };
  }
  var to_failures = __webpack_require__(4755);
  const NO_RESULT = (0, base_likeness.L5)("In its latest run, the same job has no result or no whole log.");
  function pairSteps(here, base) {
   const namesakes = base.jobs.filter(({name: name}) => name === here.job.name);
   if (namesakes.some(({state: state}) => state === "success")) {
    if (namesakes.every(({state: state}) => state === "success")) return (0, base_likeness.Ge)("The same job passed on the base.");
    return namesakes.some(hasJobFailed) ? (0, base_likeness.L5)("Several jobs have its name, and some passed.") : NO_RESULT;
   }
   const readable = base.logs.filter(({log: log}) => log.source.unreadable === null);
   const ofJob = readable.filter(({job: job}) => namesakes.includes(job));
   const {failedSteps: failedSteps} = here.log;
   if (!failedSteps || ofJob.some(({log: log}) => !log.failedSteps)) {
    const whose = failedSteps ? "The base's" : "This";
    return (0, base_likeness.L5)(`${whose} log has too many failures or failed steps to compare them all.`);
   }
   const isSameJob = ofJob.length > 0 && ofJob.length === namesakes.length;
   const baseJobs = isSameJob ? ofJob : readable;
   const unpaired = new Set(baseJobs.flatMap(({log: log}) => log.failedSteps ?? []));
   const pairs = failedSteps.map(step => {
    const ending = isSameJob && ofJob.length === 1 ? endingOnBase(step, here, ofJob[0].job) : undefined;
    const other = ending ? undefined : mostAlike(step, unpaired);
    if (other) unpaired.delete(other);
    return {
     step: step,
     onBase: other ?? ending ?? (0, base_likeness.Ge)("Fewer steps fail on the base.")
    };
   });
   const failsMoreSteps = countFailedSteps(here) > Math.max(1, ...baseJobs.map(countFailedSteps));
   return {
    pairs: pairs,
    isSameJob: isSameJob,
    failsMoreSteps: failsMoreSteps
   };
  }
  function countFailedSteps({job: job}) {
   return job.steps.filter(({conclusion: conclusion}) => conclusion === "failure").length;
  }
  function endingOnBase({name: name}, {job: job, ownStep: ownStep}, baseJob) {
   const failed = job.steps.filter(it => it.name === name && it.conclusion === "failure");
   const step = ownStep ?? (failed.length === 1 ? failed[0] : undefined);
   const ours = job.steps.filter(it => it.name === step?.name);
   const theirs = baseJob.steps.filter(it => it.name === step?.name);
   const conclusion = step && ours.length === theirs.length && theirs[ours.indexOf(step)].conclusion;
   if (conclusion === "skipped") return (0, base_likeness.L5)("The same step did not run there.");
   return conclusion === "success" ? (0, base_likeness.Ge)("The same step passed on the base.") : undefined;
  }
  function mostAlike(step, others) {
   const scored = [ ...others ].map(other => ({
    other: other,
    score: 2 * countSharedReports(step, other) + Number(other.name === step.name)
   }));
   return scored.sort((a, b) => b.score - a.score)[0]?.other;
  }
  function countSharedReports(step, other) {
   const theirs = new Set(other.reports.map(({testKey: testKey, fingerprint: fingerprint}) => testKey ?? fingerprint));
   return step.reports.filter(({testKey: testKey, fingerprint: fingerprint}) => theirs.has(testKey ?? fingerprint)).length;
  }
  const NO_REPORT = (0, base_likeness.L5)("No tool reported it in full, so there is nothing to compare.");
  const MORE_STEPS_FAIL = (0, claims_proof.gP)("More steps fail here.");
  const LEAST_ALIKE_FIRST = [ "differs", "absent", "unknown", "same" ];
  const ON_BASE = {
   same: "also-fails",
   differs: "new",
   absent: "new",
   unknown: null
  };
  async function compareWithBase(here, base, diff) {
   const {failures: failures} = here.log;
   const paired = pairSteps(here, base);
   const likenesses = "pairs" in paired ? await likenessesOf(failures, paired, diff) : failures.map(() => paired);
   return failures.map((failure, index) => {
    const likeness = likenesses[index];
    failure.onBase = ON_BASE[likeness.onBase];
    failure.differsFromBase = likeness.onBase === "differs";
    failure.baseDifference = likeness.difference ?? null;
    return {
     failure: failure,
     proof: likeness,
     isGap: likeness.onBase === "unknown" && likeness !== NO_REPORT
    };
   });
  }
  async function likenessesOf(failures, {pairs: pairs, isSameJob: isSameJob, failsMoreSteps: failsMoreSteps}, diff) {
   const ofReports = new Map;
   const restOfSteps = failsMoreSteps ? [ () => MORE_STEPS_FAIL ] : [];
   for (const {step: step, onBase: onBase} of pairs) {
    if ("holds" in onBase) {
     for (const report of step.reports) ofReports.set(report, onBase);
     restOfSteps.push(() => MORE_STEPS_FAIL);
     continue;
    }
    const isSameLine = countSharedReports(step, onBase) > 0 ? await diff() : () => undefined;
    const {reports: reports, nothingElseFails: nothingElseFails} = compareSteps(step, onBase, isSameLine);
    for (const [report, likeness] of reports) ofReports.set(report, likeness);
    restOfSteps.push(nothingElseFails);
   }
   const reports = [ ...ofReports.keys() ];
   const likenesses = failures.map(failure => {
    const own = reportsOf(failure, reports).map(report => ofReports.get(report));
    const likeness = LEAST_ALIKE_FIRST.flatMap(kind => own.find(({onBase: onBase}) => onBase === kind) ?? [])[0];
    if (likeness?.holds && !isWhollyInLog(failure, reports)) return NO_REPORT;
    if (isSameJob) return likeness ?? NO_REPORT;
    return likeness?.holds && (failure.file !== null || failure.tests.length > 0) ? likeness : NO_RESULT;
   });
   if (likenesses.length === 0 || !likenesses.every(({holds: holds}) => holds)) return likenesses;
   const proofs = restOfSteps.map(prove => prove());
   const rest = proofs.find(({holds: holds}) => !holds) ?? proofs[0];
   return likenesses.map(likeness => rest.holds ? {
    ...likeness,
    reason: `${likeness.reason} ${rest.reason}`
   } : (0, base_likeness.L5)(`They fail there too, but more may have failed here. ${rest.reason} Read the full log.`));
  }
  function isWhollyInLog({tests: tests}, reports) {
   const titles = new Set(reports.map(({test: test}) => test && (0, clip.ml)(test, to_failures.R7)));
   return tests.every(test => titles.has(test));
  }
  function reportsOf(failure, all) {
   if (failure.confidence !== "reported") return [];
   const alike = all.filter(({fingerprint: fingerprint}) => fingerprint === failure.fingerprint);
   const tests = new Set(failure.tests);
   const own = alike.filter(({file: file, line: line, test: test}) => file === failure.file && line === failure.line && (test === null || tests.has((0, 
   clip.ml)(test, to_failures.R7))));
   return own.length >= failure.count ? own : alike;
  }
  const MAX_NOTICES = 3;
  class BaseBranch {
   client;
   run;
   branch;
   runs;
   jobs=new Map;
   diffs=new Map;
   constructor(client, run, branch) {
    this.client = client;
    this.run = run;
    this.branch = branch;
   }
   async compare(here, reader, includeJob = () => true) {
    const [latest] = await this.listRuns();
    const branch = `\`${this.branch}\``;
    if (!latest) {
     return {
      hasRun: false,
      notices: [ `Not compared with ${branch}: this workflow has no finished run there.` ]
     };
    }
    const jobs = await this.listJobs(latest);
    const logs = await reader.readFailures(jobs.filter(hasJobFailed).filter(includeJob));
    const gaps = new Map;
    for (const {job: job, log: log, ownStep: ownStep} of here) {
     const marks = await compareWithBase({
      job: job,
      log: log,
      ownStep: ownStep
     }, {
      jobs: jobs,
      logs: logs
     }, () => this.diffTo(latest, log));
     const proofs = marks.map(({failure: failure, proof: proof}) => ({
      subject: (0, claims_proof.et)(failure),
      proof: proof
     }));
     reader.onExplain?.(reader.redact((0, claims_proof.D_)(`Already on ${this.branch}?`, log.source.name, proofs)));
     const gap = marks.find(({isGap: isGap}) => isGap)?.proof.reason;
     if (gap !== undefined) gaps.set(gap, [ ...gaps.get(gap) ?? [], job.name ]);
    }
    const notices = [ ...gaps ].slice(0, MAX_NOTICES).map(([gap, names]) => {
     const inJobs = (0, report_text.XT)(names, MAX_NOTICES, name => `\`${name}\``);
     return `Cannot tell whether the failures in ${inJobs} are already on ${branch}. ${gap}`;
    });
    return {
     hasRun: true,
     notices: notices
    };
   }
   async findPassedJob(name) {
    const runs = await this.listRuns().catch(() => []);
    for (const run of [ runs[0], runs.find(({conclusion: conclusion}) => conclusion === "success") ]) {
     const job = run && (await this.listJobs(run)).find(job => job.name === name && job.state === "success");
     if (job) return job;
    }
    return undefined;
   }
   diffTo(baseRun, {source: source}) {
    const commit = source.commit ?? this.run.head_sha;
    const diff = this.diffs.get(commit) ?? compareLines(this.client, baseRun.head_sha, commit);
    this.diffs.set(commit, diff);
    return diff;
   }
   listRuns() {
    return this.runs ??= listBaseRuns(this.client, this.run, this.branch);
   }
   listJobs(run) {
    const jobs = this.jobs.get(run) ?? listJobs(this.client, run);
    this.jobs.set(run, jobs);
    return jobs;
   }
  }
  const MAX_LISTED_FILES = 3e3;
  const changed_lines_HUNK_START = /^@@ -[\d,]+ \+(\d+)/;
  async function changedInHead(client, {number: number}) {
   const query = {
    ...client.repository,
    pull_number: number,
    per_page: 100
   };
   const listed = await withApi(client, api => api.paginate(api.rest.pulls.listFiles, query, ({data: data}) => data.map(file => ({
    lines: linesOf(file),
    names: [ file.filename, file.previous_filename ?? [] ].flat()
   }))));
   return {
    lines: new Map(listed.map(({lines: lines}) => lines)),
    files: listed.length < MAX_LISTED_FILES ? listed.flatMap(({names: names}) => names) : null
   };
  }
  async function changedInMerge(client, {headSha: headSha}, commit) {
   const {data: data} = await withApi(client, api => api.rest.repos.getCommit({
    ...client.repository,
    ref: commit
   }));
   return data.parents[1]?.sha === headSha ? new Map(data.files?.map(linesOf)) : null;
  }
  function linesOf({filename: filename, status: status, patch: patch = ""}) {
   if (status === "added") return [ filename, [ {
    from: 1,
    to: Infinity
   } ] ];
   const ranges = [];
   let line = 0;
   for (const text of patch.split("\n")) {
    const start = changed_lines_HUNK_START.exec(text)?.[1];
    if (start !== undefined) {
     line = Number(start);
    } else if (text.startsWith("+")) {
     const last = ranges.at(-1);
     if (last?.to === line - 1) last.to = line; else ranges.push({
      from: line,
      to: line
     });
     line++;
    } else if (text.startsWith(" ")) {
     line++;
    }
   }
   return [ filename, ranges ];
  }
  async function markChangedPlaces(client, pull, logs) {
   const all = logs.flatMap(({failures: failures}) => failures);
   const places = all.flatMap(placesOf);
   const hasTestFile = all.some(({tests: tests, file: file}) => tests.length > 0 && file !== null);
   if (places.length === 0 && !hasTestFile) return {
    changedFiles: null,
    notices: []
   };
   try {
    const {lines: inHead, files: changedFiles} = await changedInHead(client, pull);
    if (!places.some(({file: file}) => inHead.has(file))) return {
     changedFiles: changedFiles,
     notices: []
    };
    const merge = logs.map(({source: source}) => source.commit).find(commit => commit && commit !== pull.headSha);
    const inMerge = merge ? await changedInMerge(client, pull, merge).catch(() => null) : null;
    for (const {source: source, failures: failures} of logs) {
     const isChanged = ({file: file, line: line}) => {
      const ranges = (source.commit === merge ? inMerge?.get(file) : undefined) ?? inHead.get(file) ?? [];
      return ranges.some(({from: from, to: to}) => from <= line && line <= to);
     };
     for (const failure of failures) failure.changed = placesOf(failure).filter(isChanged);
    }
    return {
     changedFiles: changedFiles,
     notices: []
    };
   } catch (error) {
    const problem = explainError(error, "pull-requests: read", client.remedies);
    return {
     changedFiles: null,
     notices: [ `Could not read the changed lines: ${problem}` ]
    };
   }
  }
  function placesOf({file: file, line: line, trace: trace}) {
   const places = file !== null && line !== null ? [ {
    file: file,
    line: line
   }, ...trace ] : trace;
   return [ ...new Map(places.map(place => [ `${place.file}:${place.line}`, place ])).values() ];
  }
  var conclude = __webpack_require__(6692);
  var external_node_fs_ = __webpack_require__(3024);
  var p_map = __webpack_require__(606);
  const SEARCHED_BYTES = 2e6;
  const CHECKOUT_LINES = /Z Syncing repository: (\S{1,200})|log -1 --format='?%H'?\r?\n\S{1,40} '?([0-9a-f]{40})\b/g;
  class CheckedOutCommit {
   start=[];
   bytes=0;
   async* watch(log) {
    for await (const chunk of log) {
     if (this.bytes < SEARCHED_BYTES) this.start.push(chunk);
     this.bytes += chunk.length;
     yield chunk;
    }
   }
   async readStart(log) {
    const chunks = this.watch(log);
    while (this.bytes < SEARCHED_BYTES && !(await chunks.next()).done) ;
    await chunks.return(undefined);
   }
   of(repositories) {
    const wanted = repositories.map(name => name.toLowerCase());
    let current = "";
    for (const [, repository, commit] of Buffer.concat(this.start).toString("latin1").matchAll(CHECKOUT_LINES)) {
     if (repository) current = repository.toLowerCase(); else if (commit && wanted.includes(current)) return commit;
    }
    return null;
   }
  }
  function downloadJobLog(client, jobId, {deadline: deadline, retryIfMissing: retryIfMissing}, read) {
   const mayRetry = error => isWorthRetrying(error) || error instanceof DeadlineError && Date.now() < deadline || retryIfMissing && statusOf(error) === 404;
   return withApi(client, async api => {
    const download = new AbortController;
    const silence = setTimeout(() => download.abort(), SILENCE_MS);
    async function* watched(body) {
     try {
      for await (const chunk of body) {
       if (Date.now() > deadline) download.abort();
       yield chunk;
       silence.refresh();
      }
     } catch {
      throw download.signal.aborted ? new DeadlineError : new BrokenReplyError("The download broke off");
     }
    }
    try {
     const {data: data} = await api.rest.actions.downloadJobLogsForWorkflowRun({
      ...client.repository,
      job_id: jobId,
      request: {
       signal: download.signal,
       parseSuccessResponseBody: false
      }
     });
     return await read(watched(data));
    } catch (error) {
     if (!isRefusedByStorage(client, error)) throw error;
     throw new BrokenReplyError(`GitHub's log storage answered ${describeError(error)}`);
    } finally {
     clearTimeout(silence);
     download.abort();
    }
   }, mayRetry);
  }
  async function downloadCutLog(client, jobId, reason, deadline, read) {
   async function* withReason(log) {
    yield* log;
    yield Buffer.from(`\n##[error]${reason}\n`);
   }
   try {
    return await downloadJobLog(client, jobId, {
     deadline: deadline,
     retryIfMissing: false
    }, log => read(withReason(log)));
   } catch (error) {
    if (statusOf(error) !== 404 && statusOf(error) !== 410) throw error;
    return read(withReason([]));
   }
  }
  function isRefusedByStorage({apiUrl: apiUrl}, error) {
   const url = error.response?.url;
   return statusOf(error) === 403 && url !== undefined && new URL(url).origin !== new URL(apiUrl).origin;
  }
  var log_file = __webpack_require__(5801);
  var analyse = __webpack_require__(1398);
  var baseline = __webpack_require__(4470);
  const MAX_BASELINES = 10;
  class JobBaselines {
   logs;
   byCause=new Map;
   byJob=new Map;
   lastTurn=Promise.resolve();
   constructor(logs) {
    this.logs = logs;
   }
   async withBaseline(job, analyse) {
    const previousTurn = this.lastTurn;
    let endTurn = () => {};
    const turn = new Promise(resolve => endTurn = resolve);
    this.lastTurn = previousTurn.then(() => turn);
    try {
     return await analyse(async failures => {
      await previousTurn;
      if (!this.byJob.has(job)) await this.choose(job, failures()[0]).finally(endTurn);
      return this.byJob.get(job)?.baseline;
     });
    } finally {
     endTurn();
    }
   }
   isBorrowed(job) {
    return this.byJob.get(job)?.isOwn === false;
   }
   async choose(job, first) {
    const cause = JSON.stringify([ job.run.id, job.failedSteps[0]?.name, first?.fingerprint ]);
    const borrowed = this.byCause.get(cause);
    if (borrowed) {
     this.byJob.set(job, {
      baseline: borrowed,
      isOwn: false
     });
    } else if (this.byCause.size < MAX_BASELINES) {
     const passed = await this.logs.find(job);
     if (!passed) return;
     const baseline = this.logs.read(passed);
     this.byCause.set(cause, baseline);
     this.byJob.set(job, {
      baseline: baseline,
      isOwn: true
     });
    }
   }
  }
  class DroppedLines {
   lines;
   wasAskedFor=false;
   constructor(lines) {
    this.lines = lines;
   }
   cut() {
    this.wasAskedFor = true;
    return {
     text: "",
     omitted: this.lines > 0 ? [ {
      from: 1,
      to: this.lines
     } ] : [],
     truncated: true
    };
   }
   mostUsefulOf() {}
  }
  function withoutLines({sandwich: sandwich, ...rest}) {
   return {
    ...structuredClone(rest),
    sandwich: sandwich && new DroppedLines(rest.source.before.lines)
   };
  }
  function missesLines({sandwich: sandwich}) {
   return sandwich instanceof DroppedLines && sandwich.wasAskedFor;
  }
  const AT_ONCE = 4;
  const MAX_LOGS_WITH_LINES = 16;
  const job_reader_DEADLINE_MS = 10 * 6e4;
  const MAX_FAILURES_IN_A_ROW = 4;
  const MAX_WAITS_FOR_MISSING = 4;
  class JobReader {
   client;
   options;
   problem=null;
   warnings=new Set;
   failuresInARow=0;
   missing=0;
   deadline;
   redactor;
   baselines;
   constructor(client, options) {
    this.client = client;
    this.options = options;
    this.deadline = Date.now() + (options.deadlineMs ?? job_reader_DEADLINE_MS);
    this.redactor = new log_redactor.p(options.secrets);
    this.baselines = new JobBaselines({
     find: async job => options.findPassedJob?.(job),
     read: passed => this.readBaseline(passed)
    });
   }
   readAll(jobs) {
    return this.readEach(jobs, async job => {
     const fullLog = this.options.logFile?.(job, this.nameOf(job));
     const more = {
      fullLog: fullLog,
      isToBeCompared: this.options.isToBeCompared
     };
     const log = await this.withBaseline(job, baseline => this.read(job, {
      ...more,
      baseline: baseline
     }));
     if (this.baselines.isBorrowed(job)) log.source.drift = [];
     log.times = timesOf(job);
     return jobs.length > MAX_LOGS_WITH_LINES ? withoutLines(log) : log;
    });
   }
   readFailures(jobs) {
    const baseline = () => Promise.resolve(undefined);
    const settings = {
     ...this.options.settings,
     onExplain: undefined
    };
    return this.readEach(jobs, async job => withoutLines(await this.read(job, {
     baseline: baseline,
     settings: settings,
     isToBeCompared: true
    })));
   }
   async readAgain({job: job, log: log}) {
    const {file: file, commit: commit} = log.source;
    const facts = {
     ...this.factsOf(job),
     file: file,
     commit: commit
    };
    const analyse = input => this.withBaseline(job, baseline => this.analyse(input, facts, {
     baseline: baseline
    }));
    try {
     return await (file ? analyse((0, log_file.J)(file)) : this.download(job, analyse));
    } catch (error) {
     this.noteFailure(error);
     return null;
    }
   }
   redact(text) {
    return this.redactor.redact(text);
   }
   get onExplain() {
    return this.options.settings.onExplain;
   }
   nameOf({name: name, run: run}) {
    return this.redactor.redact(this.options.namesWorkflow && run.name ? `${run.name} / ${name}` : name);
   }
   allWarnings() {
    if (!this.problem) return [ ...this.warnings ];
    const problem = explainError(this.problem, "actions: read", this.client.remedies);
    return [ ...this.warnings, `Could not read every job's log: ${problem}` ];
   }
   readEach(jobs, read) {
    return (0, p_map.Ay)(jobs, async job => ({
     job: job,
     log: await read(job)
    }), {
     concurrency: AT_ONCE
    });
   }
   withBaseline(job, analyse) {
    const {baseline: baseline} = this.options;
    return baseline ? analyse(baseline) : this.baselines.withBaseline(job, analyse);
   }
   async readBaseline(passed) {
    try {
     return await this.download(passed, bytes => (0, baseline.mF)(bytes, {
      secrets: this.options.secrets
     }));
    } catch (error) {
     throw new Error(`It is a passing job's log on the base branch: ${whyUnreadable(error)}.`, {
      cause: error
     });
    }
   }
   async read(job, more) {
    const {ownRun: ownRun} = this.options;
    const {run: run} = job;
    const facts = this.factsOf(job);
    try {
     return await this.download(job, bytes => {
      const checkedOut = new CheckedOutCommit;
      const commit = () => checkedOut.of([ repositoryName(this.client), run.head_repository?.full_name ?? "" ]) ?? (run.id === ownRun?.id ? ownRun.commit : run.head_sha);
      return this.analyse(checkedOut.watch(bytes), () => ({
       ...facts,
       commit: commit()
      }), more);
     });
    } catch (error) {
     if (more.fullLog) external_node_fs_.rmSync(more.fullLog, {
      force: true
     });
     this.noteFailure(error);
     return (0, conclude.u4)(facts, this.redactor.redact(whyUnreadable(error)));
    }
   }
   factsOf(job) {
    const failedSteps = job.failedSteps.map(step => ({
     ...step,
     name: this.redactor.redact(step.name)
    }));
    return {
     name: this.nameOf(job),
     outcome: job.state === "timed-out" ? job.state : "failure",
     exitCode: null,
     url: job.url,
     step: failedSteps[0]?.name ?? null,
     failedSteps: failedSteps,
     durationMs: job.durationMs
    };
   }
   async analyse(input, facts, more) {
    const {settings: settings, secrets: secrets, rules: rules, checkout: checkout = checkout_checkout.xV} = this.options;
    const {log: log, warnings: warnings} = await (0, analyse.s)(input, facts, {
     settings: settings,
     secrets: secrets,
     rules: rules,
     checkout: checkout,
     sniff: false,
     ...more
    });
    for (const text of warnings) this.warnings.add(text);
    return log;
   }
   async download(job, read) {
    if (this.failuresInARow >= MAX_FAILURES_IN_A_ROW) throw this.problem;
    if (Date.now() > this.deadline) throw new DeadlineError;
    const options = {
     deadline: this.deadline,
     retryIfMissing: this.missing < MAX_WAITS_FOR_MISSING
    };
    const result = await (job.lostRunner === undefined ? downloadJobLog(this.client, job.id, options, read) : downloadCutLog(this.client, job.id, job.lostRunner, this.deadline, read));
    this.failuresInARow = 0;
    return result;
   }
   noteFailure(error) {
    if (statusOf(error) === 404) {
     this.missing++;
    } else if (statusOf(error) !== 410) {
     this.problem = error;
     this.failuresInARow++;
    }
   }
  }
  function timesOf({startedAt: startedAt, durationMs: durationMs, run: run}) {
   return durationMs === null ? undefined : {
    startedAt: startedAt,
    failedAt: startedAt + durationMs,
    run: run.id
   };
  }
  function whyUnreadable(error) {
   if (statusOf(error) === 410) return "the log has expired";
   return statusOf(error) === 404 ? "GitHub has no log for this job" : describeError(error);
  }
  var pull_list = __webpack_require__(7091);
  var known_flake_way = __webpack_require__(8543);
  const PULLS_NEEDED = 2;
  function flakedOn(failure, sightings) {
   const files = (0, known_flake_way.R8)(failure);
   return pullsOf(sightings.filter(({test: test, file: file, outerFile: outerFile = file}) => failure.tests.includes(test) && (0, 
   known_flake_way.wP)(test) && (outerFile === undefined || files.length === 0 || files.some(it => isSameFile(it, outerFile)))));
  }
  function proveKnownFlake(failure, log, sightings, changedFiles) {
   const {outcome: outcome, exitCode: exitCode} = log.source;
   if (outcome === "timed-out" || outcome === "cancelled" || (0, exit_codes.Pr)(exitCode) !== undefined) return (0, 
   claims_proof.gP)("Its step was stopped or crashed, which a flaky test does not explain.");
   const gap = (0, known_flake_way.mW)(failure);
   if (gap) return (0, claims_proof.gP)(gap);
   let pulls = [];
   for (const test of failure.tests) {
    const way = (0, known_flake_way.VO)(failure, test, log);
    if (!way) return (0, claims_proof.gP)("Its whole report is not known: a value is cut or masked, or the log lacks it.");
    const alike = sightings.filter(other => other.test === test && isSameFile(failure.file, other.file) && (0, 
    known_flake_way.SV)(way, other.way));
    pulls = pullsOf(alike);
    if (pulls.length < PULLS_NEEDED) {
     const where = pulls.length === 0 ? "on no other pull request" : `only on ${(0, pull_list.M)(pulls)}`;
     return (0, claims_proof.gP)(`\`${test}\` is known to have flaked in this way ${where}.`);
    }
    if (!(0, known_flake_way.Eb)(way, alike.map(other => other.way))) return (0, claims_proof.gP)(`Its step did not end as on ${(0, 
    pull_list.M)(pulls)}, so something else may have failed too.`);
   }
   if (changedFiles === null) return (0, claims_proof.gP)("Not all the files that a pull request changed are known.");
   const changed = [ ...(0, known_flake_way.R8)(failure), ...(0, known_flake_way.VI)(failure) ].find(file => changedFiles.some(path => endsIn(path, file)));
   return changed ? (0, claims_proof.gP)(`This pull request changed ${changed}.`) : (0, 
   claims_proof.H3)(`It flaked in the same way on ${(0, pull_list.M)(pulls)}, ` + "and this pull request changed no file of its trace.");
  }
  const endsIn = (path, logged) => `/${path}`.endsWith(`/${logged}`);
  function isSameFile(file, remembered) {
   return typeof remembered === "string" && (endsIn(file, remembered) || endsIn(remembered, file));
  }
  function pullsOf(sightings) {
   return [ ...new Set(sightings.map(({pull: pull}) => pull)) ];
  }
  async function findTokenOwner(api, client, {anyBotInOutage: anyBotInOutage = false} = {}) {
   const own = isGitea(client) ? (await api.rest.users.getAuthenticated()).data.login : await ownLogin(api, anyBotInOutage);
   return {
    login: own,
    isOwn: ({login: login, type: type}) => own === null ? type === "Bot" : login === own
   };
  }
  async function ownLogin(api, anyBotInOutage) {
   try {
    const {login: login} = (await api.graphql("{ viewer { login } }")).viewer;
    return !login.endsWith("[bot]") && (await askRest(api)).isApp ? `${login}[bot]` : login;
   } catch (error) {
    const {person: person, isApp: isApp} = await askRest(api);
    if (person !== null || isRefusal(error) || isApp && anyBotInOutage) return person;
    throw error;
   }
  }
  async function askRest(api) {
   try {
    return {
     person: (await api.rest.users.getAuthenticated()).data.login,
     isApp: false
    };
   } catch (error) {
    return {
     person: null,
     isApp: (0, js_errors.bD)(error).includes("by integration")
    };
   }
  }
  const MARKER = /^<!-- logwich v\d+ ([^>\n]{1,1000})-->/;
  function writeMarker(marker) {
   const {key: key, failed: failed, passed: passed, commit: commit, runId: runId, event: event, attempt: attempt, script: script, shared: shared} = marker;
   const state = failed ? "failed" : "ok";
   const step = `attempt=${attempt} script=${script}${passed ? " passed=1" : ""}${shared ? " shared=1" : ""}`;
   return `\x3c!-- logwich v1 key=${key} state=${state} commit=${commit} run=${runId} event=${event} ${step} --\x3e`;
  }
  function readMarker(body) {
   const text = MARKER.exec(body)?.[1];
   if (text === undefined) return null;
   const fields = new URLSearchParams(text.replaceAll(" ", "&"));
   return {
    key: fields.get("key") ?? "",
    failed: fields.get("state") === "failed",
    passed: fields.has("passed"),
    commit: /^[0-9a-f]*/.exec(fields.get("commit") ?? "")?.[0] ?? "",
    runId: Number(fields.get("run")),
    event: fields.get("event") ?? "",
    attempt: Number(fields.get("attempt") ?? 1),
    script: fields.get("script") ?? "",
    shared: fields.has("shared")
   };
  }
  function markAsShared(body) {
   return body.replace(MARKER, marker => marker.replace(/-->$/, "shared=1 --\x3e"));
  }
  function isSameAttempt(a, b) {
   return a.runId === b.runId && a.attempt === b.attempt;
  }
  var external_node_zlib_ = __webpack_require__(8522);
  const MAX_JSON_BYTES = 2e5;
  const MEMORY_LINE = /^[^\n]*\n<!-- logwich-tests ([\w-]+) -->/;
  function writeMemory(memory) {
   return `\x3c!-- logwich-tests ${deflateRawSync(JSON.stringify(memory)).toString("base64url")} --\x3e\n`;
  }
  function readMemory(body) {
   try {
    const packed = Buffer.from(MEMORY_LINE.exec(body)?.[1] ?? "", "base64url");
    const json = (0, external_node_zlib_.inflateRawSync)(packed, {
     maxOutputLength: MAX_JSON_BYTES
    }).toString();
    return wellFormed(JSON.parse(json));
   } catch {
    return wellFormed({});
   }
  }
  function wellFormed({failed: failed = [], flaky: flaky = [], failedJobs: failedJobs = [], passes: passes = [], hasTwin: hasTwin}) {
   const isTest = entry => hasAttempt(entry) && areTexts(entry.test, entry.source);
   return {
    failed: failed.filter(isTest),
    flaky: flaky.filter(isTest),
    failedJobs: failedJobs.filter(entry => hasAttempt(entry) && areTexts(entry.name, entry.event)),
    passes: passes.filter(hasAttempt),
    hasTwin: hasTwin === true
   };
  }
  function hasAttempt({runId: runId, attempt: attempt, steps: steps = []}) {
   return Number.isInteger(runId) && Number.isInteger(attempt) && Array.isArray(steps);
  }
  function areTexts(...values) {
   return values.every(value => typeof value === "string");
  }
  function attemptUrl(repositoryUrl, {runId: runId, attempt: attempt}) {
   return `${repositoryUrl}/actions/runs/${runId}/attempts/${attempt}`;
  }
  function distinct(items, keyOf) {
   const byKey = new Map;
   for (const item of items) {
    const key = JSON.stringify(keyOf(item));
    if (!byKey.has(key)) byKey.set(key, item);
   }
   return [ ...byKey.values() ];
  }
  const MAX_PAGES = 5;
  const MAX_AGE_MS = 30 * 24 * 60 * 60 * 1e3;
  const WORKFLOW_LOGIN = "github-actions[bot]";
  function listRecentFlakes(client, ownPull) {
   const since = new Date(Date.now() - MAX_AGE_MS).toISOString().replace(/\.\d+/, "");
   const query = {
    ...client.repository,
    sort: "updated",
    direction: "desc",
    since: since,
    per_page: 100
   };
   return withApi(client, async api => {
    const found = [];
    let pages = 0;
    let owner = null;
    let problem;
    try {
     for await (const {data: data} of api.paginate.iterator(api.rest.issues.listCommentsForRepo, query)) {
      for (const {issue_url: url, user: user, body: body = ""} of data) {
       const pull = Number(/\d+$/.exec(url)?.[0]);
       if (!user || !pull || pull === ownPull || !readMarker(body)) continue;
       for (const test of readMemory(body).flaky) found.push({
        login: user.login,
        sighting: {
         ...test,
         pull: pull
        }
       });
      }
      if (++pages === MAX_PAGES) break;
     }
    } catch (error) {
     if (pages === 0) throw error;
     problem = error;
    }
    try {
     if (found.some(({login: login}) => login !== WORKFLOW_LOGIN)) owner = (await findTokenOwner(api, client)).login;
    } catch (error) {
     problem ??= error;
    }
    const own = found.filter(({login: login}) => login === WORKFLOW_LOGIN || login === owner);
    return {
     sightings: own.map(({sighting: sighting}) => sighting),
     problem: problem
    };
   });
  }
  const isOfTest = ({tests: tests}) => tests.length > 0;
  async function markKnownFlakes(client, logs, pull, changedFiles, {onExplain: onExplain}) {
   const withTests = logs.filter(({source: source, failures: failures}) => source.outcome !== "success" && failures.some(isOfTest));
   if (withTests.length === 0 || isGitea(client)) return [];
   const explained = error => explainError(error, "pull-requests: read", client.remedies);
   try {
    const {sightings: sightings, problem: problem} = await listRecentFlakes(client, pull?.number);
    for (const log of withTests) {
     const proofs = log.failures.filter(isOfTest).map(failure => {
      const proof = proveKnownFlake(failure, log, sightings, changedFiles);
      failure.flakedOn = flakedOn(failure, sightings);
      failure.knownFlake = proof.holds;
      return {
       subject: (0, claims_proof.et)(failure),
       proof: proof
      };
     });
     onExplain?.((0, claims_proof.D_)("A known flake?", log.source.name, proofs));
    }
    return problem ? [ `Some known flakes may be missed: ${explained(problem)}` ] : [];
   } catch (error) {
    return [ `Could not look for known flakes: ${explained(error)}` ];
   }
  }
  function outcomeOfRun(run, jobs, isOwnRun) {
   const states = jobs.map(({state: state}) => state);
   if (run.conclusion === "success") return "success";
   if (jobs.some(hasJobFailed) || run.conclusion === "failure" || run.conclusion === "startup_failure") return "failure";
   if (run.conclusion === "timed_out") return "timed-out";
   if (run.conclusion === "cancelled" || states.includes("cancelled")) return "cancelled";
   return isOwnRun && !hasOtherUnfinishedJobs(jobs) && states.includes("success") ? "success" : "unknown";
  }
  function hasOtherUnfinishedJobs(jobsOfOwnRun) {
   return jobsOfOwnRun.filter(({state: state}) => state === "unfinished").length > 1;
  }
  const STILL_RUNNING = "Other jobs are still running, so the run does not count as passed. Add them to this job's `needs`.";
  async function reportOnWorkflowRuns(client, runs, options) {
   const {maxTokens: maxTokens} = options.settings;
   const listed = (await Promise.all(runs.map(run => listJobs(client, run)))).flat();
   const jobs = listed.filter(job => options.includeJob?.(job) ?? true).filter(job => job.run.conclusion !== "success" || job.state === "success");
   const notices = [ ...await findTimeouts(client, jobs, options), ...await findLostRunners(client, jobs) ];
   const outcomes = [];
   const unexplained = [];
   for (const run of runs) {
    const ofRun = listed.filter(job => job.run === run);
    const isOwnRun = run.id === options.ownRun?.id;
    const outcome = outcomeOfRun(run, ofRun, isOwnRun);
    outcomes.push(outcome);
    if (outcome === "unknown" && isOwnRun && hasOtherUnfinishedJobs(ofRun)) options.onWarning(STILL_RUNNING);
    if ((outcome === "failure" || outcome === "timed-out") && !ofRun.some(hasJobFailed) && !options.includeJob) {
     unexplained.push(logOfFailedRun(run, outcome, new log_redactor.p(options.secrets)));
    }
   }
   const onRead = async analysed => options.onRead?.(readRuns(runs, outcomes, listed, analysed, new log_redactor.p(options.secrets)));
   if (jobs.some(hasJobFailed)) return reportOnJobs(client, runs, jobs, {
    unexplained: unexplained,
    notices: notices,
    onRead: onRead
   }, options);
   await onRead([]);
   if (unexplained.length > 0) return (0, report_build.F)(unexplained, maxTokens);
   const empty = (0, report_build.F)([], maxTokens);
   if (outcomes.every(outcome => outcome === "success")) return empty;
   return {
    ...empty,
    outcome: outcomes.includes("cancelled") ? "cancelled" : "unknown"
   };
  }
  async function reportOnJobs(client, runs, jobs, {unexplained: unexplained, notices: notices, onRead: onRead}, options) {
   const pull = await (options.pullRequest?.());
   const branch = options.compareBase ? pull?.baseBranch ?? options.defaultBranch : undefined;
   const bases = new Map(branch ? runs.map(run => [ run, new BaseBranch(client, run, branch) ]) : []);
   const reader = new JobReader(client, {
    ...options,
    namesWorkflow: runs.length > 1,
    isToBeCompared: bases.size > 0 || Boolean(pull),
    findPassedJob: async ({run: run, name: name}) => bases.get(run)?.findPassedJob(name)
   });
   const analysed = await reader.readAll(jobs.filter(hasJobFailed));
   const logs = analysed.map(({log: log}) => log);
   const compared = await compareWithBases(client, bases, analysed, reader, options);
   const changes = pull ? await markChangedPlaces(client, pull, logs) : {
    changedFiles: null,
    notices: []
   };
   await (options.addMarks?.(logs));
   const flakes = pull === undefined ? [] : await markKnownFlakes(client, logs, pull, changes.changedFiles, options.settings);
   await onRead(analysed);
   const redactor = new log_redactor.p(options.secrets);
   const build = () => (0, report_build.F)([ ...logs, ...unexplained ], options.settings.maxTokens, {
    baseBranch: branch && compared.hasRun ? redactor.redact(branch) : null,
    notices: [ ...new Set([ ...notices, ...compared.notices, ...changes.notices, ...flakes ]) ].map(notice => redactor.redact(notice))
   });
   const report = build();
   const quoted = analysed.filter(({log: log}) => missesLines(log));
   for (const job of quoted) job.log.sandwich = (await reader.readAgain(job))?.sandwich ?? null;
   for (const message of reader.allWarnings()) options.onWarning(message);
   return quoted.length > 0 ? build() : report;
  }
  async function compareWithBases(client, bases, analysed, reader, {onWarning: onWarning}) {
   const all = {
    hasRun: false,
    notices: []
   };
   try {
    for (const [run, base] of bases) {
     const ofRun = analysed.filter(({job: job, log: log}) => job.run === run && log.failures.length > 0);
     if (ofRun.length === 0) continue;
     const {hasRun: hasRun, notices: notices} = await base.compare(ofRun, reader);
     all.hasRun ||= hasRun;
     all.notices.push(...notices.map(text => bases.size > 1 && run.name ? `${run.name}: ${text}` : text));
    }
   } catch (error) {
    const message = `Could not compare with the base branch: ${explainError(error, "actions: read", client.remedies)}`;
    onWarning(message);
    all.notices.push(message);
   }
   return all;
  }
  async function findTimeouts(client, jobs, {onWarning: onWarning}) {
   try {
    await markTimeouts(client, jobs);
   } catch (error) {
    const problem = explainError(error, "checks: read", client.remedies);
    const message = `Could not tell whether the cancelled jobs timed out: ${problem}`;
    if (isRefusal(error) && jobs.some(hasJobFailed)) return [ message ];
    onWarning(message);
   }
   return [];
  }
  async function findLostRunners(client, jobs) {
   try {
    await markLostRunners(client, jobs);
    return [];
   } catch (error) {
    return [ `Could not tell whether a runner was lost: ${explainError(error, "checks: read", client.remedies)}` ];
   }
  }
  function readRuns(runs, outcomes, jobs, analysed, redactor) {
   const logs = new Map(analysed.map(({job: job, log: log}) => [ job, log ]));
   return runs.map((run, index) => {
    const prefix = runs.length > 1 && run.name ? `${run.name} / ` : "";
    return {
     run: run,
     name: redactor.redact(run.name ?? `run ${run.id}`),
     outcome: outcomes[index],
     jobs: jobs.filter(job => job.run === run).map(job => ({
      job: job,
      name: redactor.redact(prefix + job.name),
      log: logs.get(job)
     }))
    };
   });
  }
  function logOfFailedRun(run, outcome, redactor) {
   const name = redactor.redact(run.name ?? `run ${run.id}`);
   const facts = {
    name: name,
    outcome: outcome,
    exitCode: null,
    url: run.html_url
   };
   return (0, conclude.u4)(facts, "no job failed, so the cause is on the page of the run");
  }
  var closing = __webpack_require__(6884);
  var external_node_child_process_ = __webpack_require__(1421);
  var external_node_util_ = __webpack_require__(7975);
  var external_node_path_ = __webpack_require__(6760);
  const HOST_KEY = /^["']?(\w[\w.-]*(?::\d+)?)["']?:(?!\S)/gm;
  function hostsOfGhLogins(env) {
   const folder = configFolderOfGh(env);
   try {
    const text = folder ? external_node_fs_.readFileSync(external_node_path_.join(folder, "hosts.yml"), "utf8") : "";
    return [ ...text.matchAll(HOST_KEY) ].map(([, host]) => host.toLowerCase());
   } catch {
    return [];
   }
  }
  function configFolderOfGh(env) {
   if (env.GH_CONFIG_DIR) return env.GH_CONFIG_DIR;
   if (env.XDG_CONFIG_HOME) return external_node_path_.join(env.XDG_CONFIG_HOME, "gh");
   if (process.platform === "win32" && env.APPDATA) return external_node_path_.join(env.APPDATA, "GitHub CLI");
   return env.HOME && external_node_path_.join(env.HOME, ".config/gh");
  }
  const GITHUB_COM = "github.com";
  const CLOUD_VARIABLES = [ "GH_TOKEN", "GITHUB_TOKEN" ];
  const ENTERPRISE_VARIABLES = [ "GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN" ];
  const SUBDOMAIN_OF_GITHUB = /\.(?:github\.com|github\.localhost|[^.]+\.ghe\.com)$/;
  const GH_TIMEOUT_MS = 1e4;
  const isCloud = host => host === GITHUB_COM || host.endsWith(".ghe.com");
  const hostOfGh = env => env.GH_HOST?.trim().toLowerCase() || undefined;
  function preferredHost(env) {
   const named = hostOfGh(env) ?? configuredServer(env)?.host;
   if (named) return serverOf(named, env).host;
   const logins = hostsOfGhLogins(env);
   return logins.length === 1 ? logins[0] : undefined;
  }
  function knownHosts(env) {
   const hosts = [ GITHUB_COM, preferredHost(env) ?? GITHUB_COM, ...hostsOfGhLogins(env) ];
   return hosts.map(host => serverOf(host, env).host);
  }
  function serverOf(name, env) {
   const configured = configuredServer(env);
   const host = name ?? preferredHost(env) ?? GITHUB_COM;
   const isConfigured = configured && [ configured.host, new URL(configured.serverUrl).host ].includes(host);
   return isConfigured ? configured : serverByConvention(host);
  }
  function serverByConvention(host, serverUrl = `https://${host}`) {
   return {
    host: host,
    serverUrl: serverUrl,
    apiUrl: isCloud(host) ? `https://api.${host}` : `${serverUrl}/api/v3`
   };
  }
  function configuredServer(env) {
   const [server, api] = [ urlIn(env, "GITHUB_SERVER_URL"), urlIn(env, "GITHUB_API_URL") ];
   if (!api) return server && serverByConvention(server.host, server.origin);
   return {
    host: server?.host ?? api.host.replace(/^api\./, ""),
    serverUrl: server?.origin ?? `https://${GITHUB_COM}`,
    apiUrl: api.href.replace(/\/$/, "")
   };
  }
  function urlIn(env, variable) {
   const text = env[variable]?.trim();
   if (!text) return undefined;
   if (/^https?:\/\//.test(text) && URL.canParse(text)) return new URL(text);
   throw new js_errors.dz(`${variable} must be a URL that begins with https://.`);
  }
  function variablesFor(host, env) {
   const configured = configuredServer(env)?.host;
   const named = hostOfGh(env);
   const cloudHost = configured ?? (named && isCloud(named) ? named : GITHUB_COM);
   const enterpriseHost = [ named, configured ].find(other => other && !isCloud(other));
   return [ ...host === enterpriseHost ? ENTERPRISE_VARIABLES : [], ...host === cloudHost ? CLOUD_VARIABLES : [] ];
  }
  async function findToken({host: host}, env) {
   for (const variable of variablesFor(host, env)) {
    const token = env[variable]?.trim();
    if (token) return {
     token: token,
     origin: variable
    };
   }
   const token = await tokenOfGh(host, env);
   return token ? {
    token: token,
    origin: "gh"
   } : undefined;
  }
  async function tokenOfGh(host, env) {
   if (SUBDOMAIN_OF_GITHUB.test(host)) return "";
   const hidden = [ ...CLOUD_VARIABLES, ...ENTERPRISE_VARIABLES ];
   const others = Object.entries(env).filter(([name]) => !hidden.includes(name.toUpperCase()));
   const options = {
    env: Object.fromEntries(others),
    timeout: GH_TIMEOUT_MS
   };
   try {
    return (await (0, external_node_util_.promisify)(external_node_child_process_.execFile)("gh", [ "auth", "token", "--hostname", host ], options)).stdout.trim();
   } catch {
    return "";
   }
  }
  function noTokenError({host: host}, env) {
   const variables = variablesFor(host, env).filter(name => name.startsWith("GH_"));
   const logIn = `run: gh auth login --hostname ${host}`;
   if (variables.length > 0) {
    return new js_errors.dz(`There is no token for ${host}, and logs cannot be read without one. Set ${variables.join(" or ")}, or ${logIn}`);
   }
   return new js_errors.dz(`There is no token for ${host}, so nothing was sent to it. If it is your GitHub server, ${logIn}`);
  }
  const NAME = /^(?!\.\.?$)[\w.-]{1,100}$/;
  const HOST = /^\w[\w.-]{0,250}(?::\d{1,5})?$/;
  const PULL_NUMBER = /^(?:(?<repository>[^#]+)#|#)?(?<number>\d{1,15})$/;
  const JOB_PAGE = /^(?:actions\/runs\/\d+\/job|runs)\/(?<id>\d{1,15})(?:\/|$)/;
  const RUN_PAGE = /^actions\/runs\/(?<id>\d{1,15})(?:\/attempts\/(?<attempt>\d{1,5}))?(?:\/|$)/;
  const PULL_PAGE = /^pull\/(?<number>\d{1,15})(?:\/|$)/;
  const COMMIT_PAGE = /^commit\/(?<sha>[0-9a-f]{40})(?:\/|$)/;
  function parseTarget(target) {
   const text = String(target ?? "").trim();
   if (text === "") return {
    wanted: {
     kind: "current-branch"
    }
   };
   const parsed = parsePage(text) ?? parsePullNumber(text);
   if (parsed) return parsed;
   throw new js_errors.dz("Name a pull request by its number, or give the URL of a pull request, run, job or commit.");
  }
  function parseRepository(text) {
   const asUrl = text.includes("://") ? text : text.replace(/^[^/@]+@([^/:]+):|^([^/:]+):(?!\d+\/)/, "ssh://$1$2/");
   const url = asUrl.includes("://") && URL.canParse(asUrl) ? new URL(asUrl) : undefined;
   const parts = (url?.pathname ?? text).split("/").filter(Boolean);
   const [owner = "", repo = ""] = parts.splice(-2);
   const host = url ? url.protocol.startsWith("http") ? url.host : url.hostname : parts.pop();
   return parts.length > 0 ? undefined : addressOf(host, owner, repo.replace(/\.git$/, ""));
  }
  function addressOf(host, owner, repo) {
   if (!NAME.test(owner) || !NAME.test(repo) || host !== undefined && !HOST.test(host)) return undefined;
   return {
    host: host?.toLowerCase().replace(/^(?:www|ssh)\.(?=github\.com$)/, ""),
    owner: owner,
    repo: repo
   };
  }
  function parsePullNumber(text) {
   const {repository: name, number: number} = PULL_NUMBER.exec(text)?.groups ?? {};
   const repository = name === undefined ? undefined : parseRepository(name);
   if (number === undefined || name !== undefined && !repository) return undefined;
   return {
    repository: repository,
    wanted: {
     kind: "pull",
     number: Number(number)
    }
   };
  }
  function parsePage(text) {
   const address = /^https?:\/\//i.test(text) ? text : `https://${text}`;
   if (!URL.canParse(address)) return undefined;
   const {host: host, pathname: pathname, searchParams: searchParams} = new URL(address);
   const [, owner = "", repo = "", ...page] = pathname.split("/");
   const repository = addressOf(host, owner, repo);
   const check = searchParams.get("check_run_id");
   const wanted = wantedOnPage(check ? `runs/${check}` : page.join("/"));
   return repository && wanted && {
    repository: repository,
    wanted: wanted
   };
  }
  function wantedOnPage(page) {
   const job = JOB_PAGE.exec(page)?.groups;
   if (job) return {
    kind: "job",
    id: Number(job.id)
   };
   const run = RUN_PAGE.exec(page)?.groups;
   if (run) return {
    kind: "run",
    id: Number(run.id),
    attempt: Number(run.attempt) || undefined
   };
   const pull = PULL_PAGE.exec(page)?.groups;
   if (pull) return {
    kind: "pull",
    number: Number(pull.number)
   };
   const sha = COMMIT_PAGE.exec(page)?.groups?.sha;
   return sha === undefined ? undefined : {
    kind: "commit",
    sha: sha
   };
  }
  const PREFERRED_REMOTES = [ "origin", "github", "upstream" ];
  function ask({root: root}, ...args) {
   return root && (0, checkout_checkout.$Y)(root, ...args)?.toString().trim() || undefined;
  }
  function listRemotes(checkout) {
   const settings = ask(checkout, "config", "--get-regexp", "^remote\\..*\\.gh-resolved$") ?? "";
   const resolved = new Map([ ...settings.matchAll(/^remote\.(\S+)\.gh-resolved (.+)/gm) ].map(([, name, value]) => [ name, value ]));
   const remotes = new Map;
   for (const [, name = "", url = ""] of (ask(checkout, "remote", "-v") ?? "").matchAll(/^(\S+)\t(\S+) \(/gm)) {
    const address = parseRepository(url);
    if (remotes.has(name) || !address?.host || !url.includes(":")) continue;
    const isSsh = !url.includes("://") || /^(?:git\+)?ssh:/.test(url);
    remotes.set(name, {
     ...address,
     host: address.host,
     name: name,
     isSsh: isSsh,
     ghResolved: resolved.get(name)
    });
   }
   const rank = ({name: name}) => PREFERRED_REMOTES.indexOf(name.toLowerCase());
   return [ ...remotes.values() ].sort((a, b) => rank(b) - rank(a));
  }
  function currentBranch(checkout) {
   const name = ask(checkout, "branch", "--show-current");
   if (name === undefined) return undefined;
   const setting = key => ask(checkout, "config", "--get", key);
   return {
    name: name,
    remote: setting(`branch.${name}.pushRemote`) ?? setting("remote.pushDefault") ?? setting(`branch.${name}.remote`),
    tracks: setting(`branch.${name}.merge`)
   };
  }
  function pushedHead(checkout) {
   return ask(checkout, "for-each-ref", "--count=1", "--points-at=HEAD", "--format=%(objectname)", "refs/remotes");
  }
  const SSH_TIMEOUT_MS = 1e4;
  async function defaultRepository(checkout, env) {
   if (env.GH_REPO) {
    const repository = parseRepository(env.GH_REPO.trim());
    if (!repository) throw new js_errors.dz("GH_REPO must be OWNER/REPO or HOST/OWNER/REPO.");
    return repository;
   }
   const known = knownHosts(env);
   const isKnown = ({host: host}) => known.includes(serverOf(host, env).host);
   const remotes = await Promise.all(listRemotes(checkout).map(async remote => {
    const aliased = remote.isSsh && !isKnown(remote) && await withoutSshAlias(remote, env);
    return aliased && isKnown(aliased) ? aliased : remote;
   }));
   const preferred = preferredHost(env);
   const onPreferred = remotes.filter(({host: host}) => serverOf(host, env).host === preferred);
   if (hostOfGh(env) && remotes.length > 0 && onPreferred.length === 0) {
    throw new js_errors.dz(`No git remote here is on ${preferred}, which GH_HOST names. Give a URL, set GH_REPO, or unset GH_HOST.`);
   }
   const eligible = onPreferred.length > 0 ? onPreferred : remotes.filter(isKnown);
   const chosen = eligible.find(({ghResolved: ghResolved}) => ghResolved) ?? eligible[0];
   if (chosen) return repositoryOf(chosen);
   const repository = parseRepository(env.GITHUB_REPOSITORY ?? "") ?? remotes[0];
   if (repository) return repository;
   throw new js_errors.dz("No git remote here names a repository on GitHub. Give a URL, or set GH_REPO to OWNER/REPO.");
  }
  function repositoryOf(remote) {
   if (!remote.ghResolved || remote.ghResolved === "base") return remote;
   const named = parseRepository(remote.ghResolved);
   if (named) return {
    ...named,
    host: remote.host
   };
   throw new js_errors.dz(`remote.${remote.name}.gh-resolved is not OWNER/REPO. Run: gh repo set-default`);
  }
  async function withoutSshAlias(remote, env) {
   try {
    const {stdout: stdout} = await (0, external_node_util_.promisify)(external_node_child_process_.execFile)("ssh", [ "-G", remote.host ], {
     env: env,
     timeout: SSH_TIMEOUT_MS
    });
    const name = /^hostname (\S+)/m.exec(stdout)?.[1];
    const host = name && parseRepository(`${name}/${remote.owner}/${remote.repo}`)?.host;
    return host ? {
     ...remote,
     host: host
    } : undefined;
   } catch {
    return undefined;
   }
  }
  async function connect(named, checkout, env) {
   const {host: host, owner: owner, repo: repo} = named ?? await defaultRepository(checkout, env);
   const server = serverOf(host, env);
   const found = await findToken(server, env);
   if (!found) throw noTokenError(server, env);
   const remedies = remediesFor(server.host, found.origin);
   const client = {
    token: found.token,
    apiUrl: server.apiUrl,
    repository: {
     owner: owner,
     repo: repo
    },
    remedies: remedies
   };
   return {
    client: client,
    repositoryUrl: `${server.serverUrl}/${owner}/${repo}`
   };
  }
  function remediesFor(host, tokenOrigin) {
   const token = `the token from ${tokenOrigin}`;
   return {
    refused: permission => `Check that it exists, and that ${token} has "${permission}" on the repository.`,
    badToken: `Renew ${token}, which ${host} does not accept.`,
    rateLimit: "Try again when the rate limit has reset.",
    other: `Check your connection to ${host}, and try again.`
   };
  }
  const EVENTS_WITHOUT_COMMIT = [ "workflow_run", "issue_comment", "issues", "discussion", "discussion_comment" ];
  const commit_runs_NO_RESULT = [ "skipped", "neutral", "stale" ];
  const isOfItsCommit = ({event: event}) => !EVENTS_WITHOUT_COMMIT.includes(event);
  function listRunsOfCommit(client, commit) {
   return withApi(client, api => api.paginate(api.rest.actions.listWorkflowRunsForRepo, {
    ...client.repository,
    head_sha: commit,
    per_page: 100
   }));
  }
  function latestRuns(runs, branch = null) {
   const withResult = runs.filter(run => isOfItsCommit(run) && (branch === null || run.head_branch === branch)).filter(({conclusion: conclusion}) => !commit_runs_NO_RESULT.includes(conclusion ?? ""));
   const isReplaced = run => withResult.some(later => later.id > run.id && later.workflow_id === run.workflow_id && (later.event === run.event || run.conclusion === "cancelled"));
   return withResult.filter(run => !isReplaced(run)).sort((a, b) => a.id - b.id);
  }
  async function findTestedCommit(client, branch) {
   const {data: data} = await withApi(client, api => api.rest.actions.listWorkflowRunsForRepo({
    ...client.repository,
    branch: branch,
    per_page: 100
   }));
   const repository = repositoryName(client).toLowerCase();
   return data.workflow_runs.filter(run => isOfItsCommit(run) && run.head_repository?.full_name.toLowerCase() === repository).sort((a, b) => b.id - a.id)[0]?.head_sha;
  }
  async function findRuns(client, wanted, checkout) {
   switch (wanted.kind) {
   case "pull":
    return ofPullRequest(client, await getPullRequest(client, wanted.number));

   case "run":
    return ofRun(await getWorkflowRun(client, wanted.id, wanted.attempt));

   case "job":
    return ofRun(await getRunOfJob(client, wanted.id));

   case "commit":
    return ofCommit(client, wanted.sha, null);

   case "current-branch":
    return ofCurrentBranch(client, checkout);
   }
  }
  function describeWanted(wanted) {
   if (wanted.kind === "pull") return `pull request #${wanted.number}`;
   if (wanted.kind === "commit") return `commit ${wanted.sha.slice(0, 7)}`;
   return wanted.kind === "current-branch" ? "the current branch" : `${wanted.kind} ${wanted.id}`;
  }
  function ofRun(run) {
   return {
    commit: run.head_sha,
    runs: [ run ]
   };
  }
  async function ofCommit(client, commit, branch) {
   return {
    commit: commit,
    runs: latestRuns(await listRunsOfCommit(client, commit), branch)
   };
  }
  async function ofPullRequest(client, pull) {
   return {
    ...await ofCommit(client, pull.headSha, pull.headBranch),
    pull: pull
   };
  }
  async function ofCurrentBranch(client, checkout) {
   const branch = currentBranch(checkout);
   const pull = branch && await pullRequestOfBranch(client, branch, checkout);
   if (pull) return ofPullRequest(client, pull);
   const tested = branch && await findTestedCommit(client, branch.name);
   if (tested) return ofCommit(client, tested, branch.name);
   const head = checkout.commit();
   if (head) return ofCommit(client, head, null);
   throw new js_errors.dz(`There is no current branch here. Name a pull request of ${repositoryName(client)}.`);
  }
  async function pullRequestOfBranch(client, {name: name, remote: remote = "", tracks: tracks = ""}, checkout) {
   const number = /^refs\/pull\/(\d+)\/head$/.exec(tracks)?.[1];
   if (number) return getPullRequest(client, Number(number));
   const fork = remote.includes(":") ? parseRepository(remote) : undefined;
   if (fork) return findPullRequestOfBranch(client, fork.owner, tracks.replace(/^refs\/heads\//, "") || name);
   const remotes = listRemotes(checkout);
   const likeliestFirst = [ ...remotes.filter(other => other.name === remote), ...remotes, client.repository ];
   for (const owner of new Set(likeliestFirst.map(({owner: owner}) => owner))) {
    const pull = await findPullRequestOfBranch(client, owner, name);
    if (pull) return pull;
   }
   return null;
  }
  const LISTED_JOBS = 10;
  class JobChoice {
   jobId;
   chosen=[];
   others=[];
   patterns;
   constructor(globs, jobId) {
    this.jobId = jobId;
    this.patterns = globs.map(patternOf);
   }
   includes=job => {
    const names = [ job.name, job.name.split(" (")[0] ].flatMap(name => [ name, `${job.run.name} / ${name}` ]);
    const isNamed = this.patterns.some(pattern => names.some(name => pattern.test(name)));
    const isChosen = (this.jobId ?? job.id) === job.id && (isNamed || this.patterns.length === 0);
    (isChosen ? this.chosen : this.others).push(job);
    return isChosen;
   };
   outcomeWithoutFailure(redact) {
    const states = this.chosen.map(({state: state}) => state);
    if (states.length === 0) {
     const names = (0, report_text.XT)(this.others, LISTED_JOBS, ({name: name}) => redact(name));
     throw new js_errors.dz(`\`job\` matches no job. ${names ? `There are: ${names}.` : "None has started."}`);
    }
    if (states.includes("unfinished")) return "unknown";
    return states.includes("cancelled") ? "cancelled" : "success";
   }
  }
  function patternOf(glob) {
   const escaped = glob.replace(/[\\^$.+()[\]{}|]/g, "\\$&");
   return new RegExp(`^${escaped.replaceAll("?", ".").replace(/\*+/g, ".*")}$`, "is");
  }
  var store_logs = __webpack_require__(5564);
  const FIRST_PAUSE_MS = 1e3;
  const LONGEST_PAUSE_MS = 15e3;
  const FIRST_RUN_WITHIN_MS = 6e4;
  async function waitForRuns(look, {expectedCommit: expectedCommit, onWaiting: onWaiting, signal: signal}) {
   const started = Date.now();
   for (let pause = FIRST_PAUSE_MS; ;pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    const found = await look();
    const hasBegun = found.runs.length > 0 && found.commit === (expectedCommit ?? found.commit);
    const mayBegin = !hasBegun && Date.now() - started < FIRST_RUN_WITHIN_MS;
    if (!mayBegin && found.runs.every(({conclusion: conclusion}) => conclusion !== null)) return found;
    onWaiting(mayBegin ? {
     ...found,
     runs: []
    } : found);
    await (0, promises_.setTimeout)(pause, undefined, {
     signal: signal
    });
   }
  }
  async function digestRun(target, options = {}) {
   const {repository: repository, wanted: wanted} = parseTarget(target);
   const setup = (0, pipeline_setup.N)(options);
   const {client: client, repositoryUrl: repositoryUrl} = await connect(repository, setup.checkout, options.env ?? process.env);
   client.signal = options.signal;
   setup.secrets.push(client.token);
   const redactor = new log_redactor.p(setup.secrets);
   const redact = text => redactor.redact(text);
   const warn = message => options.onWarning?.(redact(message));
   const reading = {
    client: client,
    wanted: wanted,
    setup: setup,
    options: options,
    redact: redact,
    warn: warn
   };
   const found = await findOrWait(reading);
   const drafts = new store.$l(options);
   try {
    const {report: report, logs: logs, pull: pull} = await digest_run_readRuns(reading, found, drafts);
    client.signal?.throwIfAborted();
    const stored = {
     ...report,
     ...(0, store_logs.N)(report, logs, drafts, {
      folder: ""
     })
    };
    drafts.warnings.forEach(warn);
    const readOn = (0, closing.r)(stored, setup.settings.maxTokens, ({id: id, failure: failure}) => (0, 
    hint.R)(id, options, ...failure === null ? [] : [ "--failure", String(failure) ]));
    const runs = statusesOf(found, redact);
    const subject = {
     repositoryUrl: repositoryUrl,
     pullRequest: pull?.number ?? null,
     commit: found.commit,
     runs: runs
    };
    return {
     ...stored,
     ...subject,
     readOn: readOn || null
    };
   } finally {
    drafts.removeUnkept();
   }
  }
  async function findOrWait(reading) {
   const {client: client, wanted: wanted, setup: setup, options: options, redact: redact, warn: warn} = reading;
   const look = () => findRuns(client, wanted, setup.checkout).catch(refusal(reading));
   const onWaiting = found => options.onWaiting?.(statusesOf(found, redact));
   const isOwnBranch = wanted.kind === "current-branch";
   const expectedCommit = options.wait && isOwnBranch ? pushedHead(setup.checkout) : undefined;
   const found = await (options.wait ? waitForRuns(look, {
    expectedCommit: expectedCommit,
    onWaiting: onWaiting,
    signal: options.signal
   }) : look());
   const tested = found.commit.slice(0, 7);
   if (found.runs.length === 0) {
    const advice = options.wait ? "" : " Push it, or if you just did, try again in a moment.";
    throw new js_errors.dz(`No workflow has run for ${tested} in ${repositoryName(client)}.${advice}`);
   }
   const head = isOwnBranch ? setup.checkout.commit() : null;
   if (head && head !== found.commit) warn(`This is about ${tested}; your HEAD is ${head.slice(0, 7)}.`);
   return found;
  }
  async function digest_run_readRuns(reading, found, drafts) {
   const {client: client, wanted: wanted, setup: setup, options: options, redact: redact, warn: warn} = reading;
   const globs = [ options.job ?? [] ].flat();
   const jobId = wanted.kind === "job" ? wanted.id : undefined;
   const choice = globs.length > 0 || jobId !== undefined ? new JobChoice(globs, jobId) : undefined;
   const {compareBase: compareBase = true} = options;
   const isCheckedOut = setup.checkout.commit() === found.commit;
   let pull = found.pull ?? null;
   let logs = [];
   const report = await reportOnWorkflowRuns(client, found.runs, {
    settings: {
     ...setup.settings,
     maxTokens: (0, closing.Ls)(setup.settings.maxTokens)
    },
    secrets: setup.secrets,
    checkout: isCheckedOut ? setup.checkout : checkout_checkout.xV,
    includeJob: choice?.includes,
    logFile: () => drafts.create(),
    pullRequest: async () => pull ??= await pullRequestOfRuns(reading, found),
    compareBase: compareBase,
    defaultBranch: compareBase && !pull ? await getDefaultBranch(client).catch(() => undefined) : undefined,
    addMarks: analysed => {
     logs = analysed;
     for (const {failures: failures} of logs.filter(({source: source}) => source.commit !== found.commit)) {
      for (const failure of failures) failure.snippet = null;
     }
     return Promise.resolve();
    },
    onWarning: warn
   }).catch(refusal(reading));
   if (choice && logs.length === 0) report.outcome = choice.outcomeWithoutFailure(redact);
   return {
    report: report,
    logs: logs,
    pull: pull
   };
  }
  function pullRequestOfRuns({client: client, warn: warn}, {runs: runs}) {
   return findPullRequestOfRun(client, runs[0]).catch(error => {
    warn(`Could not find the pull request: ${explainError(error, "pull-requests: read", client.remedies)}`);
    return null;
   });
  }
  function refusal({client: client, wanted: wanted, redact: redact}) {
   return error => {
    client.signal?.throwIfAborted();
    if (error instanceof js_errors.dz) throw error;
    const url = error.request?.url ?? "";
    const permission = url.includes("/actions/") ? "actions: read" : "pull-requests: read";
    const minutes = Math.ceil(requestedWaitMs(error) / 6e4);
    const rateLimit = minutes > 0 ? `Try again in ${(0, numbers.LS)(minutes, "minute")}.` : client.remedies.rateLimit;
    const problem = explainError(error, permission, {
     ...client.remedies,
     rateLimit: rateLimit
    });
    throw new js_errors.dz(redact(`Could not read ${describeWanted(wanted)} of ${repositoryName(client)}: ${problem}`));
   };
  }
  function statusesOf({runs: runs}, redact) {
   return runs.map(({id: id, name: name, html_url: url, conclusion: conclusion}) => ({
    name: redact(name ?? `run ${id}`),
    url: url,
    conclusion: conclusion
   }));
  }
 },
 5564: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.d(__webpack_exports__, {
   N: function() {
    return storeLogs;
   }
  });
  var _paging_numbering_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2804);
  var _paging_store_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1787);
  function storeLogs(report, logs, drafts, forNextRun) {
   const draftOfSource = new Map(report.sources.map(({name: name, file: file}) => [ name, file ]));
   const names = [ ...report.failures.map(({sources: sources}) => sources[0]), ...draftOfSource.keys() ];
   const files = [ ...new Set(names.flatMap(name => draftOfSource.get(name) ?? [])) ];
   const kept = drafts.keep(files);
   const entries = new Map;
   for (const [index, stored] of kept.entries()) if (stored) entries.set(files[index], stored);
   for (const log of logs) {
    const {file: file, name: name, outcome: outcome, exitCode: exitCode} = log.source;
    const stored = entries.get(file);
    if (!stored) continue;
    const failures = (0, _paging_numbering_js__WEBPACK_IMPORTED_MODULE_0__.e8)(report, entries, stored, log.failures);
    const warnings = (0, _paging_store_js__WEBPACK_IMPORTED_MODULE_1__.Rz)(stored, {
     version: 1,
     name: name,
     outcome: outcome,
     exitCode: exitCode,
     firstLine: 1,
     failures: failures,
     ...forNextRun
    });
    for (const warning of warnings) drafts.warnings.add(warning);
   }
   return {
    observationId: kept.find(Boolean)?.id ?? null,
    sources: report.sources.map(source => {
     const entry = entries.get(source.file);
     return {
      ...source,
      file: entry?.file ?? null,
      observationId: entry?.id ?? null
     };
    }),
    failures: report.failures.map((failure, index) => {
     const id = (0, _paging_numbering_js__WEBPACK_IMPORTED_MODULE_0__.Kj)(failure, report, entries)?.id;
     return {
      ...failure,
      stored: id ? {
       id: id,
       failure: failure.logRange ? index + 1 : null
      } : null
     };
    })
   };
  }
 },
 8386: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.d(__webpack_exports__, {
   R: function() {
    return showCommandLine;
   },
   o: function() {
    return readOnLine;
   }
  });
  var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
  var _ranges_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5517);
  function shellWord(word) {
   if (/^[\w./:@+-]+$/.test(word)) return word;
   return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
  }
  function showCommandLine(id, {storeDir: storeDir}, ...flags) {
   const folder = storeDir === undefined ? [] : [ "--store-dir", shellWord(node_path__WEBPACK_IMPORTED_MODULE_0__.resolve(storeDir)) ];
   return [ "logwich show", id, ...folder, ...flags ].join(" ");
  }
  function readOnLine(id, options, gap) {
   const lines = gap ? [ "--lines", (0, _ranges_js__WEBPACK_IMPORTED_MODULE_1__.Gk)([ gap ]) ] : [];
   return `Read on with --lines or --grep: ${showCommandLine(id, options, ...lines)}`;
  }
 }
};

