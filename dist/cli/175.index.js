"use strict";

exports.id = 175;

exports.ids = [ 175 ];

exports.modules = {
 6175: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.d(__webpack_exports__, {
   renderBrief: function() {
    return renderBrief;
   }
  });
  var _log_clip_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5929);
  var _report_causes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(662);
  var _report_defaults_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5835);
  var _report_defuse_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7607);
  var _pipeline_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2444);
  var _fit_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9252);
  var _ranges_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5517);
  const LISTED_TESTS = 3;
  const LISTED_PULLS = 5;
  const MAX_TEST_LENGTH = 120;
  const MAX_ALTERNATIVE_LENGTH = 200;
  function withoutEmpty(_key, value) {
   return value === null || value === false || Array.isArray(value) && value.length === 0 ? undefined : value;
  }
  function detailsOf(cause, above, hasSeveralLogs) {
   const [{tests: tests, logRange: logRange, sources: sources, step: step, task: task, onBase: onBase, transient: transient, flaky: flaky, changed: changed}] = cause;
   const {alternative: alternative, differsFromBase: differsFromBase, baseDifference: baseDifference, flakedOn: flakedOn, knownFlake: knownFlake} = cause[0];
   const unlessSaid = field => above.some(([other]) => other[field] === cause[0][field]) ? null : cause[0][field];
   return {
    count: (0, _report_causes_js__WEBPACK_IMPORTED_MODULE_1__.T5)(cause) > 1 && (0, 
    _report_causes_js__WEBPACK_IMPORTED_MODULE_1__.T5)(cause),
    places: (0, _report_causes_js__WEBPACK_IMPORTED_MODULE_1__.wH)(cause) > 1 && (0, 
    _report_causes_js__WEBPACK_IMPORTED_MODULE_1__.wH)(cause),
    testCount: (0, _report_causes_js__WEBPACK_IMPORTED_MODULE_1__.tu)(cause) || null,
    tests: tests.slice(0, LISTED_TESTS).map(test => (0, _log_clip_js__WEBPACK_IMPORTED_MODULE_0__.DX)(test, MAX_TEST_LENGTH)),
    source: hasSeveralLogs && sources[0],
    logLines: logRange && (0, _ranges_js__WEBPACK_IMPORTED_MODULE_4__.Gk)([ logRange ]),
    alternative: alternative && {
     ...alternative,
     message: (0, _log_clip_js__WEBPACK_IMPORTED_MODULE_0__.DX)(alternative.message, MAX_ALTERNATIVE_LENGTH)
    },
    flakedOn: flakedOn.slice(0, LISTED_PULLS),
    ...{
     step: step,
     task: task,
     onBase: onBase,
     differsFromBase: differsFromBase,
     baseDifference: baseDifference,
     transient: transient,
     flaky: flaky,
     knownFlake: knownFlake,
     changed: changed
    },
    reproduce: unlessSaid("reproduce"),
    remedy: unlessSaid("remedy")
   };
  }
  function render(report, causes, room) {
   const {outcome: outcome, exitCode: exitCode, advice: advice, sources: sources, progress: progress, readOn: readOn} = report;
   let evidenceLeft = room.evidenceLines;
   const failures = causes.slice(0, room.causes).map((cause, index) => {
    const [{file: file, line: line, type: type, message: message, confidence: confidence}] = cause;
    const evidence = cause[0].evidence.slice(0, evidenceLeft);
    evidenceLeft -= evidence.length;
    const details = index < room.details ? detailsOf(cause, causes.slice(0, index), sources.length > 1) : {};
    const isGuess = confidence === "guess";
    return {
     file: file,
     line: line,
     type: type,
     message: (0, _log_clip_js__WEBPACK_IMPORTED_MODULE_0__.DX)(message, room.messageLength),
     isGuess: isGuess,
     ...details,
     evidence: evidence
    };
   });
   const counts = progress && Object.entries(progress).map(([kind, items]) => [ kind, items.length ]);
   const head = {
    outcome: outcome,
    exitCode: exitCode,
    advice: advice,
    totals: sources.length === 1 && room.details > 0 && sources[0].totals
   };
   const tail = {
    moreFailures: causes.length - failures.length + report.failuresOmitted,
    progress: counts && Object.fromEntries(counts),
    readOn: readOn
   };
   const json = JSON.stringify({
    ...head,
    failures: failures,
    ...tail
   }, (key, value) => key === "failures" ? value : withoutEmpty(key, value));
   return `${(0, _report_defuse_js__WEBPACK_IMPORTED_MODULE_5__.f)(json)}\n`;
  }
  async function renderBrief(saved, maxTokens = _pipeline_settings_js__WEBPACK_IMPORTED_MODULE_2__.a$.maxTokens) {
   const report = (0, _report_defaults_js__WEBPACK_IMPORTED_MODULE_6__.rO)(saved);
   const causes = (0, _report_causes_js__WEBPACK_IMPORTED_MODULE_1__.wn)(report.failures);
   const room = {
    causes: 1,
    details: 0,
    evidenceLines: 0,
    messageLength: Infinity
   };
   async function grow(part, most, budget = maxTokens) {
    const fits = count => (0, _fit_js__WEBPACK_IMPORTED_MODULE_3__.Q)(render(report, causes, {
     ...room,
     [part]: count
    }), budget);
    room[part] = Math.max(part === "causes" || part === "messageLength" ? 1 : 0, await (0, 
    _fit_js__WEBPACK_IMPORTED_MODULE_3__.o)(most, fits));
   }
   await grow("messageLength", Math.max(0, ...causes.map(([{message: message}]) => message.length)));
   await grow("causes", causes.length, maxTokens / 2);
   await grow("details", room.causes);
   await grow("evidenceLines", causes.slice(0, room.causes).flatMap(([{evidence: evidence}]) => evidence).length);
   await grow("causes", causes.length);
   return render(report, causes, room);
  }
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

