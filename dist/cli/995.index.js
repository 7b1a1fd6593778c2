"use strict";

exports.id = 995;

exports.ids = [ 995 ];

exports.modules = {
 995: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.d(__webpack_exports__, {
   serve: function() {
    return serve;
   }
  });
  var mcp_BsZdsxbD = __webpack_require__(4264);
  var src_Bhyim4Xz = __webpack_require__(6055);
  var stdio = __webpack_require__(1403);
  var schemas = __webpack_require__(8343);
  var errors = __webpack_require__(2027);
  var clip = __webpack_require__(5929);
  var settings = __webpack_require__(2444);
  var report_text = __webpack_require__(1797);
  var external_node_fs_ = __webpack_require__(3024);
  var external_node_path_ = __webpack_require__(6760);
  var external_node_url_ = __webpack_require__(3136);
  var checkout = __webpack_require__(8351);
  class AllowedFolders {
   base;
   folders;
   constructor(rootUris) {
    const started = external_node_fs_.realpathSync(process.cwd());
    this.folders = rootUris.length > 0 ? rootUris.flatMap(folderOfRoot) : [ started ];
    this.base = this.allows(started) ? started : this.folders[0] ?? started;
   }
   resolve(name, kind) {
    const given = external_node_path_.resolve(this.base, name);
    const real = realPathOf(given);
    if (!this.allows(real)) {
     throw new errors.dz(`That path is outside the allowed folders: ${this.folders.join(", ")}.`);
    }
    const stats = external_node_fs_.existsSync(real) ? external_node_fs_.statSync(real) : undefined;
    if (stats?.isDirectory() || kind !== "folder" && stats?.isFile()) return real;
    throw new errors.dz(`There is no ${kind} at ${given}.`);
   }
   allows(file) {
    return this.folders.some(folder => (0, checkout.FK)(file, folder));
   }
  }
  function realPathOf(file) {
   if (external_node_fs_.existsSync(file)) return external_node_fs_.realpathSync(file);
   const folder = external_node_path_.dirname(file);
   return folder === file ? file : external_node_path_.join(realPathOf(folder), external_node_path_.basename(file));
  }
  function folderOfRoot(uri) {
   try {
    return [ external_node_fs_.realpathSync((0, external_node_url_.fileURLToPath)(uri)) ];
   } catch {
    return [];
   }
  }
  const INTERVAL_SECONDS = 2;
  async function withProgress({mcpReq: mcpReq}, work) {
   const progressToken = mcpReq._meta?.progressToken;
   if (progressToken === undefined) return work();
   let seconds = 0;
   const timer = setInterval(() => {
    if (mcpReq.signal.aborted) return;
    seconds += INTERVAL_SECONDS;
    const params = {
     progressToken: progressToken,
     progress: seconds,
     message: `Still working after ${seconds} s`
    };
    mcpReq.notify({
     method: "notifications/progress",
     params: params
    }).catch(() => {});
   }, INTERVAL_SECONDS * 1e3);
   try {
    return await work();
   } finally {
    clearInterval(timer);
   }
  }
  var mcp_reply = __webpack_require__(1029);
  var schemas_BYQFHtSy = __webpack_require__(164);
  const PATIENCE_MS = 3e3;
  class ClientRoots {
   mcp;
   uris=[];
   request;
   constructor(mcp) {
    this.mcp = mcp;
   }
   async forCall({mcpReq: mcpReq}) {
    const answer = (0, src_Bhyim4Xz.I)(mcpReq.inputResponses, "roots");
    if (answer.kind === "roots") return this.endRequest(answer.roots);
    const envelope = mcpReq.envelope;
    const inRequest = envelope?.[schemas_BYQFHtSy.or];
    if (!(inRequest ?? this.mcp.server.getClientCapabilities())?.roots) return [];
    if (!this.request) {
     this.startRequest();
     if (inRequest) return "ask";
     this.mcp.server.listRoots().then(({roots: roots}) => this.endRequest(roots), () => this.endRequest());
    }
    await (this.request?.over);
    return this.uris;
   }
   startRequest() {
    let end;
    const over = new Promise(resolve => end = resolve);
    setTimeout(end, PATIENCE_MS).unref();
    this.request = {
     over: over,
     end: end
    };
   }
   endRequest(roots) {
    if (roots) this.uris = roots.map(({uri: uri}) => uri);
    this.request?.end();
    this.request = undefined;
    return this.uris;
   }
  }
  var closing = __webpack_require__(6884);
  var digest_run = __webpack_require__(2869);
  var log_file = __webpack_require__(5801);
  var run = __webpack_require__(5998);
  var show = __webpack_require__(9505);
  var store = __webpack_require__(1787);
  var stored_input = __webpack_require__(2397);
  var store_logs = __webpack_require__(5564);
  var conclude = __webpack_require__(6692);
  var digest_all = __webpack_require__(4784);
  var progress = __webpack_require__(2959);
  var pipeline_setup = __webpack_require__(6908);
  async function digestPath(file, options) {
   const setup = (0, pipeline_setup.N)(options);
   const drafts = new store.$l(options);
   try {
    const facts = {
     ...(0, conclude.Vj)(options.exitCode),
     name: external_node_path_.basename(file.path)
    };
    const logFile = () => drafts.create();
    const earlier = await setup.history();
    const reading = {
     logFile: logFile,
     watchesTests: earlier !== undefined
    };
    const {logs: logs, warnings: warnings} = await (0, digest_all.F0)([ {
     input: file,
     facts: facts
    } ], {
     ...setup,
     ...reading
    });
    await file.throwIfCancelled();
    const first = logs.find(({failures: failures}) => failures.length > 0) ?? logs.find(({source: source}) => source.file);
    for (const log of logs) if (log !== first && log.failures.length === 0) log.source.file = null;
    const {maxTokens: maxTokens} = setup.settings;
    const {report: report, history: history} = (0, progress.b)(earlier, logs, {
     maxTokens: logs.length > 1 ? (0, closing.Ls)(maxTokens) : maxTokens
    }, setup.checkout);
    const stored = {
     ...report,
     exitCode: report.exitCode ?? facts.exitCode,
     ...(0, store_logs.N)(report, logs, drafts, {
      history: history
     })
    };
    return {
     report: stored,
     warnings: [ ...warnings, ...drafts.warnings ]
    };
   } finally {
    drafts.removeUnkept();
   }
  }
  const DEFAULT_TIMEOUT_SECONDS = 600;
  const MAX_PATH_LENGTH = 4096;
  const BASELINE = schemas.YjP().optional().describe('The id of an earlier log, or "last". If it failed, the reply says which of its failures remain or are fixed');
  const defineTool = tool => tool;
  const ciFailures = defineTool({
   name: "ci_failures",
   description: "Why GitHub Actions failed: each cause with its file and line, whether it is new or also fails on the base " + "branch, and the log lines that matter. Use it in place of fetching job logs.",
   annotations: {
    readOnlyHint: true,
    openWorldHint: true
   },
   needsFolders: true,
   input: {
    target: schemas.KCZ([ schemas.YjP(), schemas.Whr() ]).optional().describe("The URL of a pull request, run or job, or a pull request's number. Default: the current branch"),
    job: schemas.YjP().max(200).optional().describe("Only jobs with this name; * and ? are wildcards")
   },
   async call({target: target, job: job}, {options: options, folders: folders, signal: signal}) {
    const warnings = [];
    const onWarning = message => void warnings.push(message);
    const report = await (0, digest_run.U)(target, {
     ...options,
     cwd: folders.base,
     job: job || undefined,
     signal: signal,
     onWarning: onWarning
    });
    const readOn = (0, closing.r)(report, options.maxTokens, stored => (0, mcp_reply.Vy)({
     ...stored
    }));
    return {
     untrusted: report.digest,
     remarks: [ ...(0, closing.rc)(report), ...warnings ],
     closing: (0, report_text.uE)("\n", [ (0, closing.Bs)(report), readOn ]),
     storedId: report.sources.length > 0 ? report.observationId : undefined
    };
   }
  });
  const digestLog = defineTool({
   name: "digest_log",
   description: "The failures in a log file of any size, and the lines that matter. Use it in place of reading the file.",
   annotations: {
    readOnlyHint: true,
    openWorldHint: false
   },
   needsFolders: true,
   input: {
    path: schemas.YjP().max(MAX_PATH_LENGTH).describe("A file in the project, or a zip or folder of logs"),
    exit_code: schemas.Whr().optional().describe("Of the command that wrote the log, if known"),
    baseline: BASELINE
   },
   async call({path: name, exit_code: exitCode, baseline: baseline}, call) {
    const {options: options, folders: folders, signal: signal} = call;
    const limits = {
     signal: signal,
     allows: realPath => folders.allows(realPath)
    };
    const file = new log_file.$(folders.resolve(name, "file or folder"), limits);
    const {report: report, warnings: warnings} = await digestPath(file, {
     ...options,
     cwd: folders.base,
     exitCode: exitCode,
     baseline: baselineOf(baseline, call)
    });
    const ofEachFailure = (0, closing.r)(report, options.maxTokens, stored => (0, mcp_reply.Vy)({
     ...stored
    }));
    const reply = replyToStored({
     report: report,
     warnings: warnings
    });
    return report.sources.length > 1 && ofEachFailure ? {
     ...reply,
     closing: ofEachFailure
    } : reply;
   }
  });
  const readLog = defineTool({
   name: "read_log",
   description: "A page of a log that another tool of this server named by its id: one failure whole, a range of lines, or " + "the lines that match.",
   annotations: {
    readOnlyHint: true,
    openWorldHint: false
   },
   needsFolders: false,
   input: {
    id: schemas.YjP().describe('From an earlier reply; or "last"'),
    failure: schemas.Whr().min(1).optional().describe("The whole output of the Nth FAIL line"),
    lines: schemas.YjP().optional().describe("Such as 21-140, 300- or 21-40,90-95"),
    grep: schemas.YjP().optional().describe("A JavaScript regular expression"),
    ignore_case: schemas.zMY().optional(),
    context: schemas.Whr().min(0).optional().describe("Lines around each match. Default: 2"),
    cursor: schemas.YjP().optional().describe("From the page before; it carries its query")
   },
   async call({id: name, ignore_case: ignoreCase, ...query}, call) {
    const {options: options} = call;
    const id = storedIdOf(name, "id", call);
    const page = await (0, show.W)(id, {
     ...options,
     ...query,
     ignoreCase: ignoreCase,
     text: true
    });
    const lines = page.output.trimEnd().split("\n");
    const closing = lines.pop().replace(/--cursor .*/, () => (0, mcp_reply.Vy)({
     id: page.observationId,
     cursor: page.nextCursor
    }));
    return {
     untrusted: lines.join("\n"),
     remarks: page.warnings,
     closing: closing
    };
   }
  });
  const READING_TOOLS = [ ciFailures, digestLog, readLog ];
  const RUN_COMMAND = defineTool({
   name: "run_command",
   description: "Runs a program, such as tests or a build, with no shell and no input. Replies with its exit code, its " + "failures and the lines that matter, and keeps the whole output for read_log.",
   annotations: {
    readOnlyHint: false,
    destructiveHint: true,
    openWorldHint: true
   },
   needsFolders: true,
   input: {
    command: schemas.YOg(schemas.YjP()).min(1).describe('The program and its arguments, such as ["npm", "test"]'),
    cwd: schemas.YjP().max(MAX_PATH_LENGTH).optional().describe("A folder in the project"),
    timeout_seconds: schemas.aig().positive().optional().describe(`Default: ${DEFAULT_TIMEOUT_SECONDS}`),
    baseline: BASELINE
   },
   async call({command: command, cwd: cwd = ".", timeout_seconds: seconds = DEFAULT_TIMEOUT_SECONDS, baseline: baseline}, call) {
    const {options: options, folders: folders, signal: signal} = call;
    const where = {
     cwd: folders.resolve(cwd, "folder"),
     timeoutMs: seconds * 1e3,
     signal: signal
    };
    return replyToStored(await (0, run.U)(command, {
     ...options,
     ...where,
     baseline: baselineOf(baseline, call)
    }, "discard"));
   }
  });
  function storedIdOf(name, argument, {options: options, lastId: lastId}) {
   if (name === "last" && lastId === null) throw new errors.dz("The last log could not be stored.");
   const id = (0, store.FC)((name === "last" ? lastId : name) ?? "", options)?.id;
   if (id === undefined) throw new errors.dz(`\`${argument}\` must be the id of a log, from an earlier reply.`);
   return id;
  }
  function baselineOf(name, call) {
   return name ? (0, stored_input.E)(storedIdOf(name, "baseline", call), call.options) : undefined;
  }
  function replyToStored(result) {
   const {digest: digest, outcome: outcome, exitCode: exitCode, failures: failures, sources: sources, observationId: id} = result.report;
   const verdict = exitCode === null ? "" : `[${outcome}, exit code ${exitCode}]`;
   const start = failures[0]?.logRange ? {
    failure: 1
   } : {
    lines: `${sources[0]?.omitted[0]?.from ?? 1}-`
   };
   const readOn = id && `Read on with failure, lines or grep: ${(0, mcp_reply.Vy)({
    id: id,
    ...start
   })}`;
   const closing = (0, report_text.uE)(" ", [ verdict, readOn ]);
   return {
    untrusted: digest,
    remarks: result.warnings,
    closing: closing,
    storedId: id
   };
  }
  const MAX_ERROR_LENGTH = 500;
  const STOP_SIGNALS = [ "SIGINT", "SIGTERM", "SIGHUP" ];
  function serve(version, options) {
   const connection = (0, stdio.L)(() => createServer(version, options));
   for (const signal of STOP_SIGNALS) process.once(signal, () => void connection.close());
  }
  function createServer(version, {allowRun: allowRun, ...options}) {
   const server = new mcp_BsZdsxbD.t({
    name: "logwich",
    version: version
   });
   const budget = schemas.Whr().min(mcp_reply.pX).max(mcp_reply.jR).default(options.maxTokens ?? settings.a$.maxTokens).describe("The size of the reply");
   const clientRoots = new ClientRoots(server);
   let lastId;
   for (const tool of allowRun ? [ ...READING_TOOLS, RUN_COMMAND ] : READING_TOOLS) {
    const {name: name, description: description, annotations: annotations} = tool;
    const inputSchema = schemas.rej({
     ...tool.input,
     max_tokens: budget
    });
    server.registerTool(name, {
     description: description,
     annotations: annotations,
     inputSchema: inputSchema
    }, async (input, context) => {
     const roots = tool.needsFolders ? await clientRoots.forCall(context) : [];
     if (roots === "ask") return (0, src_Bhyim4Xz.F)({
      inputRequests: {
       roots: src_Bhyim4Xz.F.listRoots()
      }
     });
     const {max_tokens: maxTokens, ...args} = input;
     try {
      const {signal: signal} = context.mcpReq;
      signal.throwIfAborted();
      const call = {
       options: {
        ...options,
        maxTokens: (0, mcp_reply.kV)(maxTokens)
       },
       folders: new AllowedFolders(roots),
       signal: signal,
       lastId: lastId
      };
      const reply = await withProgress(context, () => tool.call(args, call));
      if (reply.storedId !== undefined) lastId = reply.storedId;
      return textResult((0, mcp_reply.cL)(reply, maxTokens));
     } catch (error) {
      const message = (0, report_text.pF)((0, errors.bD)(error)).replaceAll("`maxTokens`", "`max_tokens`");
      return {
       ...textResult((0, clip.DX)(message, MAX_ERROR_LENGTH)),
       isError: true
      };
     }
    });
   }
   return server;
  }
  function textResult(text) {
   return {
    content: [ {
     type: "text",
     text: text
    } ]
   };
  }
 },
 5998: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.d(__webpack_exports__, {
   U: function() {
    return runAndStore;
   },
   e: function() {
    return run;
   }
  });
  var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
  var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
  var _claims_fixed_command_id_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3162);
  var _errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2027);
  var _log_redactor_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3820);
  var _marks_reproduce_shell_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4797);
  var _numbers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(716);
  var _pipeline_retry_options_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(728);
  var _pipeline_setup_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6908);
  var _stored_digest_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7905);
  function run(command, options = {}) {
   return runAndStore(command, options, "report");
  }
  async function runAndStore(command, options, ifCancelled) {
   (0, _errors_js__WEBPACK_IMPORTED_MODULE_6__.$w)("The command, such as ['npm', 'test'],", command);
   const [file, ...args] = command;
   if (!file) throw new _errors_js__WEBPACK_IMPORTED_MODULE_6__.dz("Name the command to run, as in: logwich run -- npm test");
   const {cwd: cwd = process.cwd(), env: env = process.env, timeoutMs: timeoutMs, signal: signal, storeDir: storeDir, storeMegabytes: storeMegabytes} = options;
   const {retries: retries = 0, retryOn: retryOn = "transient"} = options;
   if (typeof cwd !== "string") throw new _errors_js__WEBPACK_IMPORTED_MODULE_6__.dz("`cwd` must be a string.");
   (0, _numbers_js__WEBPACK_IMPORTED_MODULE_7__.H8)("`timeoutMs`", timeoutMs);
   (0, _numbers_js__WEBPACK_IMPORTED_MODULE_7__.BV)("`retries`", retries, 0, _pipeline_retry_options_js__WEBPACK_IMPORTED_MODULE_8__.k);
   if (!_pipeline_retry_options_js__WEBPACK_IMPORTED_MODULE_8__.T.includes(retryOn)) {
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_6__.dz(`\`retryOn\` must be ${_pipeline_retry_options_js__WEBPACK_IMPORTED_MODULE_8__.T.join(" or ")}, not ${JSON.stringify(retryOn)}.`);
   }
   const setup = {
    ...(0, _pipeline_setup_js__WEBPACK_IMPORTED_MODULE_4__.N)(options),
    storeDir: storeDir,
    storeMegabytes: storeMegabytes
   };
   const prepare = () => ({
    file: file,
    args: args,
    cwd: cwd,
    env: {
     ...env
    },
    timeoutMs: timeoutMs,
    signal: signal
   });
   const text = command.map(_marks_reproduce_shell_js__WEBPACK_IMPORTED_MODULE_9__.TL).join(" ");
   const facts = {
    name: node_path__WEBPACK_IMPORTED_MODULE_1__.basename(file),
    command: {
     text: text,
     folder: node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(cwd)
    }
   };
   const realFolder = node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(cwd) ? node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync(cwd) : node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(cwd);
   const {checkout: checkout, secrets: secrets} = setup;
   const inCheckout = checkout.root === undefined ? null : new _log_redactor_js__WEBPACK_IMPORTED_MODULE_3__.p(secrets).redact(checkout.cwd);
   const {analyseCommand: analyseCommand} = await Promise.all([ __webpack_require__.e(955), __webpack_require__.e(937) ]).then(__webpack_require__.bind(__webpack_require__, 3937));
   const digest = await (0, _stored_digest_js__WEBPACK_IMPORTED_MODULE_5__.storeAnalysis)(async reading => {
    const analysis = await analyseCommand(prepare, {
     ...setup,
     ...reading,
     facts: facts,
     retries: retries,
     retryOn: retryOn
    });
    if (ifCancelled === "discard") signal?.throwIfAborted();
    return analysis;
   }, setup, {
    briefIfPassed: true,
    command: (0, _claims_fixed_command_id_js__WEBPACK_IMPORTED_MODULE_2__.Yw)(command, env, realFolder, inCheckout)
   });
   return {
    ...digest,
    exitCode: digest.report.exitCode
   };
  }
 },
 7905: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.r(__webpack_exports__);
  __webpack_require__.d(__webpack_exports__, {
   digestAndStore: function() {
    return digestAndStore;
   },
   storeAnalysis: function() {
    return storeAnalysis;
   }
  });
  var _digest_tokens_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5333);
  var _pipeline_digest_all_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4784);
  var _pipeline_progress_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2959);
  var _hint_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8386);
  var _store_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1787);
  const LEAST_DIGEST_TOKENS = 60;
  const PASSING_RUN = {
   tokens: 240,
   share: .12
  };
  const ENDINGS = {
   "timed-out": "timed out, ",
   cancelled: "cancelled, ",
   success: "",
   failure: "",
   unknown: ""
  };
  function digestAndStore(log, setup) {
   return storeAnalysis(reading => (0, _pipeline_digest_all_js__WEBPACK_IMPORTED_MODULE_1__.sU)(log, {
    ...setup,
    ...reading
   }), setup, {
    command: (0, _pipeline_digest_all_js__WEBPACK_IMPORTED_MODULE_1__.Nl)(log)
   });
  }
  async function storeAnalysis(analyse, setup, {briefIfPassed: briefIfPassed = false, command: command}) {
   const earlier = await setup.history();
   let draft;
   const {result: result, stored: stored, warnings: warnings} = await (0, _store_js__WEBPACK_IMPORTED_MODULE_4__.Ob)(setup, fullLog => analyse({
    fullLog: draft = fullLog,
    watchesTests: earlier !== undefined || setup.testReports !== undefined
   }));
   const {log: log} = result;
   if (log.source.file === draft) log.source.file = stored?.file ?? null;
   const {name: name, outcome: outcome, exitCode: exitCode, before: before, attempts: attempts} = log.source;
   const attempt = attempts > 1 ? ` on attempt ${attempts}` : "";
   const verdict = exitCode === null ? "" : `[${ENDINGS[outcome]}exit code ${exitCode}${attempt}] `;
   const isBrief = briefIfPassed && outcome === "success";
   const totals = isBrief && log.source.totals ? `${log.source.totals}. ` : "";
   const longestHint = stored ? (0, _hint_js__WEBPACK_IMPORTED_MODULE_3__.o)(stored.id, setup, {
    from: before.lines,
    to: before.lines + 1
   }) : "";
   const maxTokens = isBrief ? passingRunTokens(setup.settings.maxTokens) : setup.settings.maxTokens;
   const budget = maxTokens && Math.max(LEAST_DIGEST_TOKENS, maxTokens - (0, _digest_tokens_js__WEBPACK_IMPORTED_MODULE_0__.b)(verdict + totals + longestHint));
   const {report: report, history: history} = (0, _pipeline_progress_js__WEBPACK_IMPORTED_MODULE_2__.b)(earlier, [ log ], {
    ...setup.settings,
    maxTokens: budget
   }, setup.checkout, command);
   if (stored) {
    const failures = report.failures.map(({logRange: logRange}) => logRange);
    const firstLine = result.firstLine ?? 1;
    const forNextRun = {
     folder: result.redactor.redact(setup.checkout.cwd),
     command: command,
     history: history ?? (0, _pipeline_progress_js__WEBPACK_IMPORTED_MODULE_2__.V)(log, command)
    };
    warnings.push(...(0, _store_js__WEBPACK_IMPORTED_MODULE_4__.Rz)(stored, {
     version: 1,
     name: name,
     outcome: outcome,
     exitCode: exitCode,
     firstLine: firstLine,
     failures: failures,
     ...forNextRun
    }));
   }
   const readOn = stored && (0, _hint_js__WEBPACK_IMPORTED_MODULE_3__.o)(stored.id, setup, log.sandwich?.mostUsefulOf(report.sources[0].omitted));
   return {
    report: {
     ...report,
     observationId: stored?.id ?? null,
     readOn: readOn
    },
    closingLine: `${verdict}${totals}${report.truncated && readOn || ""}`.trim(),
    warnings: [ ...result.warnings, ...warnings ]
   };
  }
  function passingRunTokens(maxTokens) {
   return Math.min(maxTokens, Math.max(PASSING_RUN.tokens, Math.floor(maxTokens * PASSING_RUN.share)));
  }
 },
 728: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.d(__webpack_exports__, {
   T: function() {
    return RETRY_ON;
   },
   k: function() {
    return MAX_RETRIES;
   }
  });
  const RETRY_ON = [ "transient", "any" ];
  const MAX_RETRIES = 100;
 }
};

