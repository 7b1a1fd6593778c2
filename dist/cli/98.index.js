"use strict";

exports.id = 98;

exports.ids = [ 98, 905 ];

exports.modules = {
 98: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.r(__webpack_exports__);
  __webpack_require__.d(__webpack_exports__, {
   runCommand: function() {
    return runCommand;
   }
  });
  var _paging_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5998);
  var _pipeline_retry_options_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(728);
  var _ai_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8021);
  var _flags_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8580);
  var _output_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(330);
  var _present_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6092);
  var _shared_flags_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2308);
  const FLAGS = {
   timeoutMs: {
    ...(0, _flags_js__WEBPACK_IMPORTED_MODULE_2__.p0)("Stop an attempt after 90 (seconds), 10m or 1.5h; exit code 124"),
    name: "timeout"
   },
   retries: (0, _flags_js__WEBPACK_IMPORTED_MODULE_2__.U9)("Run a failed command again, up to this often (0)"),
   retryOn: (0, _flags_js__WEBPACK_IMPORTED_MODULE_2__.yL)("WHEN", "transient (default): only for a fault of the network or machine; or any", _pipeline_retry_options_js__WEBPACK_IMPORTED_MODULE_6__.T),
   ..._shared_flags_js__WEBPACK_IMPORTED_MODULE_5__.z$,
   ..._shared_flags_js__WEBPACK_IMPORTED_MODULE_5__.Kr,
   ..._shared_flags_js__WEBPACK_IMPORTED_MODULE_5__.Wv,
   ..._ai_js__WEBPACK_IMPORTED_MODULE_1__.VF
  };
  const STOP_SIGNALS = [ "SIGINT", "SIGTERM", "SIGHUP" ];
  const NOT_FOUND = 127;
  const runCommand = {
   usage: "run -- CMD…",
   summary: "Run a command, store its log, print the digest, exit with its code",
   flags: FLAGS,
   wrapsCommand: true,
   async main(values, words) {
    const model = (0, _ai_js__WEBPACK_IMPORTED_MODULE_1__.Hv)(values);
    if (process.platform !== "win32") process.title = "logwich";
    const stop = new AbortController;
    for (const signal of STOP_SIGNALS) process.on(signal, () => stop.abort());
    const {report: report, exitCode: exitCode, closingLine: closingLine, warnings: warnings} = await (0, 
    _paging_run_js__WEBPACK_IMPORTED_MODULE_0__.e)(words, {
     ...(0, _shared_flags_js__WEBPACK_IMPORTED_MODULE_5__.sn)(values),
     baseline: (0, _shared_flags_js__WEBPACK_IMPORTED_MODULE_5__.Bv)(values),
     signal: stop.signal
    });
    warnings.forEach(_output_js__WEBPACK_IMPORTED_MODULE_3__.N4);
    if (exitCode === NOT_FOUND && /[\s=]/.test(words[0])) {
     (0, _output_js__WEBPACK_IMPORTED_MODULE_3__.N4)("The command runs without a shell. For a quoted line or NAME=value, use: logwich run -- sh -c '…'");
    }
    await (0, _present_js__WEBPACK_IMPORTED_MODULE_4__.E)(report, values, {
     model: model && {
      ...model,
      signal: stop.signal
     },
     closingLine: closingLine
    });
    return exitCode;
   }
  };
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
 },
 5517: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.d(__webpack_exports__, {
   DO: function() {
    return rangesFrom;
   },
   Gk: function() {
    return formatRanges;
   },
   Kn: function() {
    return parseRanges;
   },
   O6: function() {
    return gapsBetween;
   },
   Qz: function() {
    return EVERYTHING;
   }
  });
  var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2027);
  const EVERYTHING = [ {
   from: 1,
   to: Infinity
  } ];
  function parseRanges(text, option) {
   const ranges = text.split(",").map(part => {
    const [, first, dash, last] = /^\(?(\d{1,15})(?:([-–:])(\d{0,15}))?\)?$/.exec(part.trim()) ?? [];
    const from = Number(first);
    const to = dash === undefined ? from : last ? Number(last) : Infinity;
    if (from >= 1 && to >= from) return {
     from: from,
     to: to
    };
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__.dz(`\`${option}\` ${text}: expected a range counted from 1, such as 21-1422, 7 or 300-.`);
   });
   const joined = [];
   for (const range of ranges.sort((a, b) => a.from - b.from)) {
    const previous = joined.at(-1);
    if (previous && range.from <= previous.to + 1) previous.to = Math.max(previous.to, range.to); else joined.push(range);
   }
   return joined;
  }
  function formatRanges(ranges) {
   return ranges.map(({from: from, to: to}) => from === to ? from : `${from}-${to === Infinity ? "" : to}`).join();
  }
  function rangesFrom(ranges, first) {
   return ranges.filter(({to: to}) => to >= first).map(({from: from, to: to}) => ({
    from: Math.max(from, first),
    to: to
   }));
  }
  function gapsBetween(indexes, total) {
   return [ ...indexes, total ].map((index, position) => ({
    from: (indexes[position - 1] ?? -1) + 2,
    to: index
   })).filter(({from: from, to: to}) => from <= to);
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

