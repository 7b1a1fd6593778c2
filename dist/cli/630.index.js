"use strict";
exports.id = 630;
exports.ids = [630];
exports.modules = {

/***/ 8107:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ciCommand: function() { return /* binding */ ciCommand; }
/* harmony export */ });
/* harmony import */ var _ci_closing_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6884);
/* harmony import */ var _ci_digest_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2869);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1797);
/* harmony import */ var _ai_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8021);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8580);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(330);
/* harmony import */ var _present_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6092);
/* harmony import */ var _shared_flags_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2308);








const FLAGS = {
    job: (0,_flags_js__WEBPACK_IMPORTED_MODULE_4__/* .repeatable */ .EQ)('GLOB', 'Only jobs with this name; * and ? are wildcards'),
    wait: (0,_flags_js__WEBPACK_IMPORTED_MODULE_4__/* .toggle */ .L$)('Wait until every workflow has ended'),
    check: (0,_flags_js__WEBPACK_IMPORTED_MODULE_4__/* .toggle */ .L$)('Exit 1 if a workflow failed or was cancelled, 8 if one has no result yet'),
    noCompareBase: (0,_flags_js__WEBPACK_IMPORTED_MODULE_4__/* .toggle */ .L$)("Do not read the base branch's logs"),
    ..._shared_flags_js__WEBPACK_IMPORTED_MODULE_7__/* .DIGEST_FLAGS */ .z$,
    ..._shared_flags_js__WEBPACK_IMPORTED_MODULE_7__/* .STORE_FLAGS */ .Wv,
    ..._ai_js__WEBPACK_IMPORTED_MODULE_3__/* .AI_FLAGS */ .VF,
};
/** 8 is what `gh pr checks` exits with while checks are pending. */
const EXIT_CODES = {
    success: 0,
    failure: 1,
    'timed-out': 1,
    cancelled: 1,
    unknown: 8,
};
const CLEAR_LINE = '\r\x1b[K';
/** One line on a terminal, which each call replaces. */
function showProgress(text) {
    if (process.stderr.isTTY)
        process.stderr.write(CLEAR_LINE + text.slice(0, (process.stderr.columns || 80) - 1));
}
const ciCommand = {
    usage: 'ci [URL|NUMBER]',
    summary: "Say why a pull request, run or job failed on GitHub; by default the current branch's",
    flags: FLAGS,
    async main(values, [target, ...others]) {
        if (others.length > 0)
            throw (0,_flags_js__WEBPACK_IMPORTED_MODULE_4__/* .usageError */ .Wp)('Name one pull request, run or job.');
        const model = (0,_ai_js__WEBPACK_IMPORTED_MODULE_3__/* .modelOptionsOf */ .Hv)(values);
        const started = Date.now();
        const elapsed = () => new Date(Date.now() - started).toISOString().slice(11, 19);
        const warnings = [];
        const report = await (0,_ci_digest_run_js__WEBPACK_IMPORTED_MODULE_1__/* .digestRun */ .U)(target, {
            ...(0,_shared_flags_js__WEBPACK_IMPORTED_MODULE_7__/* .digestOptionsOf */ .sn)(values),
            compareBase: !values.noCompareBase,
            onWaiting: (runs) => showProgress(`logwich: waiting ${elapsed()} for ${runs.length > 0 ? (0,_ci_closing_js__WEBPACK_IMPORTED_MODULE_0__/* .countRuns */ .oo)(runs) : 'a run to begin'}`),
            onWarning: (message) => warnings.push(message),
        }).finally(() => values.wait && showProgress(''));
        for (const message of new Set([...warnings, ...(0,_ci_closing_js__WEBPACK_IMPORTED_MODULE_0__/* .remarksOn */ .rc)(report)]))
            (0,_output_js__WEBPACK_IMPORTED_MODULE_5__/* .note */ .N4)(message);
        const { repositoryUrl, commit, runs } = report;
        const page = { title: runs.length === 1 ? runs[0].name : 'CI', wholeRun: true, repositoryUrl, commit };
        const closingLine = (0,_report_text_js__WEBPACK_IMPORTED_MODULE_2__/* .joinPresent */ .uE)('\n', [(0,_ci_closing_js__WEBPACK_IMPORTED_MODULE_0__/* .statusLine */ .Bs)(report), report.readOn]);
        const hasNoLog = report.sources.every(({ unreadable }) => unreadable !== null);
        await (0,_present_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .E)(report, { ...values, quiet: values.quiet || hasNoLog || undefined }, { model, closingLine, page });
        return values.check ? EXIT_CODES[report.outcome] : 0;
    },
};


/***/ }),

/***/ 9252:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: function() { return /* binding */ fitsBudget; },
/* harmony export */   o: function() { return /* binding */ largestFitting; }
/* harmony export */ });
/* harmony import */ var _digest_tokens_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5333);
/** Finds how much of something fits a budget of tokens. */

/** A budget of 0 is no budget. */
function fitsBudget(text, maxTokens) {
    return maxTokens === 0 || (0,_digest_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .estimateTokens */ .b)(text) <= maxTokens;
}
/** The largest count up to `most` that was seen to fit, or 0. */
async function largestFitting(most, fits) {
    if (most === 0 || (await fits(most)))
        return most;
    let [fitting, tooMany] = [0, most];
    while (tooMany - fitting > 1) {
        const middle = Math.floor((fitting + tooMany) / 2);
        if (await fits(middle))
            fitting = middle;
        else
            tooMany = middle;
    }
    return fitting;
}


/***/ }),

/***/ 5517:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DO: function() { return /* binding */ rangesFrom; },
/* harmony export */   Gk: function() { return /* binding */ formatRanges; },
/* harmony export */   Kn: function() { return /* binding */ parseRanges; },
/* harmony export */   O6: function() { return /* binding */ gapsBetween; },
/* harmony export */   Qz: function() { return /* binding */ EVERYTHING; }
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2027);

const EVERYTHING = [{ from: 1, to: Infinity }];
/** Reads `21-1422`, `7`, `300-` or several of them with commas between. Sorts them and joins overlaps. */
function parseRanges(text, option) {
    const ranges = text.split(',').map((part) => {
        const [, first, dash, last] = /^\(?(\d{1,15})(?:([-–:])(\d{0,15}))?\)?$/.exec(part.trim()) ?? [];
        const from = Number(first);
        const to = dash === undefined ? from : last ? Number(last) : Infinity;
        if (from >= 1 && to >= from)
            return { from, to };
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`\`${option}\` ${text}: expected a range counted from 1, such as 21-1422, 7 or 300-.`);
    });
    const joined = [];
    for (const range of ranges.sort((a, b) => a.from - b.from)) {
        const previous = joined.at(-1);
        if (previous && range.from <= previous.to + 1)
            previous.to = Math.max(previous.to, range.to);
        else
            joined.push(range);
    }
    return joined;
}
function formatRanges(ranges) {
    return ranges.map(({ from, to }) => (from === to ? from : `${from}-${to === Infinity ? '' : to}`)).join();
}
function rangesFrom(ranges, first) {
    return ranges.filter(({ to }) => to >= first).map(({ from, to }) => ({ from: Math.max(from, first), to }));
}
/** What lies between rising indexes counted from 0, as ranges counted from 1. */
function gapsBetween(indexes, total) {
    return [...indexes, total]
        .map((index, position) => ({ from: (indexes[position - 1] ?? -1) + 2, to: index }))
        .filter(({ from, to }) => from <= to);
}


/***/ })

};
;