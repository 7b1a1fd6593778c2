"use strict";

exports.id = 630;

exports.ids = [ 630 ];

exports.modules = {
 8107: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.r(__webpack_exports__);
  __webpack_require__.d(__webpack_exports__, {
   ciCommand: function() {
    return ciCommand;
   }
  });
  var _ci_closing_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6884);
  var _ci_digest_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2869);
  var _report_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1797);
  var _ai_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8021);
  var _flags_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8580);
  var _output_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(330);
  var _present_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6092);
  var _shared_flags_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2308);
  const FLAGS = {
   job: (0, _flags_js__WEBPACK_IMPORTED_MODULE_4__.EQ)("GLOB", "Only jobs with this name; * and ? are wildcards"),
   wait: (0, _flags_js__WEBPACK_IMPORTED_MODULE_4__.L$)("Wait until every workflow has ended"),
   check: (0, _flags_js__WEBPACK_IMPORTED_MODULE_4__.L$)("Exit 1 if a workflow failed or was cancelled, 8 if one has no result yet"),
   noCompareBase: (0, _flags_js__WEBPACK_IMPORTED_MODULE_4__.L$)("Do not read the base branch's logs"),
   ..._shared_flags_js__WEBPACK_IMPORTED_MODULE_7__.z$,
   ..._shared_flags_js__WEBPACK_IMPORTED_MODULE_7__.Wv,
   ..._ai_js__WEBPACK_IMPORTED_MODULE_3__.VF
  };
  const EXIT_CODES = {
   success: 0,
   failure: 1,
   "timed-out": 1,
   cancelled: 1,
   unknown: 8
  };
  const CLEAR_LINE = "\r[K";
  function showProgress(text) {
   if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + text.slice(0, (process.stderr.columns || 80) - 1));
  }
  const ciCommand = {
   usage: "ci [URL|NUMBER]",
   summary: "Say why a pull request, run or job failed on GitHub; by default the current branch's",
   flags: FLAGS,
   async main(values, [target, ...others]) {
    if (others.length > 0) throw (0, _flags_js__WEBPACK_IMPORTED_MODULE_4__.Wp)("Name one pull request, run or job.");
    const model = (0, _ai_js__WEBPACK_IMPORTED_MODULE_3__.Hv)(values);
    const started = Date.now();
    const elapsed = () => new Date(Date.now() - started).toISOString().slice(11, 19);
    const warnings = [];
    const report = await (0, _ci_digest_run_js__WEBPACK_IMPORTED_MODULE_1__.U)(target, {
     ...(0, _shared_flags_js__WEBPACK_IMPORTED_MODULE_7__.sn)(values),
     compareBase: !values.noCompareBase,
     onWaiting: runs => showProgress(`logwich: waiting ${elapsed()} for ${runs.length > 0 ? (0, 
     _ci_closing_js__WEBPACK_IMPORTED_MODULE_0__.oo)(runs) : "a run to begin"}`),
     onWarning: message => warnings.push(message)
    }).finally(() => values.wait && showProgress(""));
    for (const message of new Set([ ...warnings, ...(0, _ci_closing_js__WEBPACK_IMPORTED_MODULE_0__.rc)(report) ])) (0, 
    _output_js__WEBPACK_IMPORTED_MODULE_5__.N4)(message);
    const {repositoryUrl: repositoryUrl, commit: commit, runs: runs} = report;
    const page = {
     title: runs.length === 1 ? runs[0].name : "CI",
     wholeRun: true,
     repositoryUrl: repositoryUrl,
     commit: commit
    };
    const closingLine = (0, _report_text_js__WEBPACK_IMPORTED_MODULE_2__.uE)("\n", [ (0, 
    _ci_closing_js__WEBPACK_IMPORTED_MODULE_0__.Bs)(report), report.readOn ]);
    const hasNoLog = report.sources.every(({unreadable: unreadable}) => unreadable !== null);
    await (0, _present_js__WEBPACK_IMPORTED_MODULE_6__.E)(report, {
     ...values,
     quiet: values.quiet || hasNoLog || undefined
    }, {
     model: model,
     closingLine: closingLine,
     page: page
    });
    return values.check ? EXIT_CODES[report.outcome] : 0;
   }
  };
 },
 9252: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.d(__webpack_exports__, {
   Q: function() {
    return fitsBudget;
   },
   o: function() {
    return largestFitting;
   }
  });
  var _digest_tokens_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5333);
  function fitsBudget(text, maxTokens) {
   return maxTokens === 0 || (0, _digest_tokens_js__WEBPACK_IMPORTED_MODULE_0__.b)(text) <= maxTokens;
  }
  async function largestFitting(most, fits) {
   if (most === 0 || await fits(most)) return most;
   let [fitting, tooMany] = [ 0, most ];
   while (tooMany - fitting > 1) {
    const middle = Math.floor((fitting + tooMany) / 2);
    if (await fits(middle)) fitting = middle; else tooMany = middle;
   }
   return fitting;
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
 }
};

