"use strict";

exports.id = 905;

exports.ids = [ 905 ];

exports.modules = {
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
 }
};

