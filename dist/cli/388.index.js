"use strict";
exports.id = 388;
exports.ids = [388];
exports.modules = {

/***/ 7388:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  compactCommand: function() { return /* binding */ compactCommand; }
});

// EXTERNAL MODULE: ./build/js/digest/tokens.js
var tokens = __webpack_require__(5333);
// EXTERNAL MODULE: ./build/js/errors.js
var errors = __webpack_require__(2027);
// EXTERNAL MODULE: ./build/js/paging/content.js
var content = __webpack_require__(6766);
// EXTERNAL MODULE: ./build/js/paging/options.js
var paging_options = __webpack_require__(9201);
// EXTERNAL MODULE: ./build/js/paging/recognise.js + 1 modules
var recognise = __webpack_require__(877);
// EXTERNAL MODULE: ./build/js/digest/excerpt.js + 1 modules
var excerpt = __webpack_require__(6174);
// EXTERNAL MODULE: ./build/js/log/clip.js
var clip = __webpack_require__(5929);
// EXTERNAL MODULE: ./build/js/log/read.js + 7 modules
var read = __webpack_require__(2861);
// EXTERNAL MODULE: ./build/js/log/secrets.js
var secrets = __webpack_require__(8702);
// EXTERNAL MODULE: ./build/js/paging/cursor.js
var cursor = __webpack_require__(1477);
// EXTERNAL MODULE: ./build/js/paging/envelope.js
var envelope = __webpack_require__(2139);
// EXTERNAL MODULE: ./build/js/paging/fit.js
var fit = __webpack_require__(9252);
// EXTERNAL MODULE: ./build/js/paging/hint.js
var hint = __webpack_require__(8386);
// EXTERNAL MODULE: ./build/js/paging/scratch.js
var scratch = __webpack_require__(4397);
// EXTERNAL MODULE: ./build/js/paging/store.js + 2 modules
var store = __webpack_require__(1787);
// EXTERNAL MODULE: ./build/js/report/defuse.js
var defuse = __webpack_require__(7607);
// EXTERNAL MODULE: ./build/js/lines/normalise.js
var normalise = __webpack_require__(6620);
;// CONCATENATED MODULE: ./build/js/compact/folding.js


const ALL_SAMPLED_UP_TO = 1000;
const SAMPLE_STRIDE = 31;
/** Folds a text as it goes by, and holds only its first and last lines. */
class LineFolder {
    near;
    keep;
    keywords = [];
    count = 0;
    sample = { cost: 0, bytes: 0 };
    first = [];
    last = [];
    current;
    currentKey = '';
    constructor(near, keep) {
        this.near = near;
        this.keep = keep;
    }
    visit(line, _hits, log) {
        const text = log.text(line) ?? '';
        if (line <= ALL_SAMPLED_UP_TO || line % SAMPLE_STRIDE === 0) {
            this.sample.cost += (0,tokens/* lineCost */.S)(text);
            this.sample.bytes += Buffer.byteLength(text) + 1;
        }
        const equal = text === this.current?.text;
        const key = equal ? this.currentKey : this.near ? (0,normalise/* withoutNumbers */.B1)(text) : text;
        if (this.current && key === this.currentKey) {
            this.current.to = line;
            this.current.equal &&= equal;
            return;
        }
        this.current = { from: line, to: line, text, equal: true };
        this.currentKey = key;
        if (this.count++ < this.keep)
            this.first.push(this.current);
        else if (this.last.push(this.current) > 2 * this.keep)
            this.last = this.last.slice(this.keep);
    }
    end() { }
    /** An estimate from a sample of the lines. */
    tokensIn(bytes) {
        return Math.ceil((this.sample.cost * bytes) / 100 / (this.sample.bytes || 1));
    }
    /** Each count is at most `keep`. */
    ends(head, tail) {
        return [this.first.slice(0, head), tail > 0 ? [...this.first, ...this.last].slice(-tail) : []];
    }
}

;// CONCATENATED MODULE: ./build/js/compact/text.js













const DEFAULT_END_LINES = 40;
const DEFAULT_MAX_LINES = 200;
const LINE_LENGTH = 1000;
const SHORTER_LINE_LENGTHS = [300, 100, 40];
/** Divides `count` between the ends in the ratio of `head` to `tail`. The tail gets the odd one. */
function share(count, head, tail) {
    const forHead = Math.floor((count * head) / (head + tail || 1));
    return { head: forHead, tail: count - forHead };
}
async function text_read({ text, encoding }, keep, options) {
    const collect = (fullLog) => (0,read/* readLog */.x)(text, () => new LineFolder(options.near ?? false, keep), {
        secrets: (0,secrets/* secretsFor */.$)(options),
        encoding,
        fullLog,
    });
    if (options.store) {
        const { result, stored, warnings } = await (0,store/* keepLog */.Ob)(options, collect);
        return { ...result, id: stored?.id ?? null, stored, warnings: [...result.warnings, ...warnings] };
    }
    if (options.format !== 'json')
        return { ...(await collect()), id: null, stored: null };
    return (0,scratch/* withScratchFile */.x)(async (file) => {
        const result = await collect(file);
        return { ...result, id: file && result.fullLogSaved ? (0,content/* contentId */.fm)((0,content/* fileChunks */.T9)(file)) : null, stored: null };
    });
}
function view({ watcher, lines, binary, id, stored, warnings }, cut, options) {
    const [head, tail] = watcher.ends(cut.head, cut.tail);
    const gap = { from: (head.at(-1)?.to ?? 0) + 1, to: (tail[0]?.from ?? lines + 1) - 1 };
    const gaps = gap.from <= gap.to ? [gap] : [];
    const print = ({ text, from, to, equal }) => (0,excerpt/* foldedLine */.x6)((0,clip/* clipLine */.DX)(text || (to > from ? '(blank)' : ''), cut.lineLength), to - from + 1, equal);
    const shown = binary === null
        ? [...head.map(print), ...gaps.map(excerpt/* gapMarker */.ft), ...tail.map(print)]
        : [`[binary: ${binary}]`];
    const isLossy = ({ equal, text }) => !equal || text.length > cut.lineLength;
    const extent = {
        truncated: binary !== null || gaps.length > 0 || [...head, ...tail].some(isLossy),
        totalRows: lines,
        returnedRows: lines - (gap.to - gap.from + 1),
        nextCursor: id && gaps[0] ? (0,cursor/* encodeCursor */.v)({ id, unit: 'line', ranges: gaps, offset: 0, query: {} }) : null,
        observationId: id,
    };
    const kind = binary === null ? 'text' : 'binary';
    const result = { ...extent, kind, storedFile: stored?.file ?? null, warnings };
    if (options.format === 'json') {
        const readOn = stored ? (0,hint/* showCommandLine */.R)(stored.id, options) : undefined;
        return { ...result, output: (0,envelope/* envelope */.R)(extent, { readOn, data: shown.join('\n') }) };
    }
    if (stored)
        shown.push((0,hint/* readOnLine */.o)(stored.id, options, gaps[0]));
    const output = shown.map((line) => `${line}\n`).join('');
    return { ...result, output: options.defuse ? (0,defuse/* defuseCommands */.p)(output) : output };
}
async function compactText(input, options) {
    const { head = DEFAULT_END_LINES, tail = DEFAULT_END_LINES, maxTokens = 0 } = options;
    // A `head` and `tail` that were given win over the default of `maxLines`.
    const endsLimit = options.maxLines || Infinity;
    const maxLines = options.maxLines === undefined ? Math.max(DEFAULT_MAX_LINES, head + tail) : endsLimit;
    const text = await text_read(input, Math.min(maxLines, maxTokens * 5 || Infinity), options);
    const before = { lines: text.lines, bytes: text.bytes, tokens: text.watcher.tokensIn(text.bytes) };
    const total = text.watcher.count;
    const most = total <= maxLines ? total : head + tail > endsLimit ? endsLimit - 1 : head + tail;
    const viewOf = (count, lineLength) => view(text, { ...share(count, head, tail), lineLength }, options);
    const fitting = (lineLength) => (0,fit/* largestFitting */.o)(Math.min(most, maxTokens * 5 || Infinity), (count) => (0,fit/* fitsBudget */.Q)(viewOf(count, lineLength).output, maxTokens));
    let lineLength = LINE_LENGTH;
    let count = await fitting(lineLength);
    // Prefer many shortened lines to a few whole ones. Go below 300 characters only if hardly any line fits.
    for (const shorter of SHORTER_LINE_LENGTHS) {
        if (count >= (lineLength === LINE_LENGTH ? most : Math.min(most, 2)))
            break;
        count = await fitting((lineLength = shorter));
    }
    return { ...viewOf(count, lineLength), before };
}

;// CONCATENATED MODULE: ./build/js/compact/compact.js






async function dispatch(input, options) {
    const { select, sort, maxRows } = options;
    const recognised = await (0,recognise/* recognise */.G)(input, options);
    if ('json' in recognised)
        return (await Promise.all(/* import() */[__webpack_require__.e(393), __webpack_require__.e(959), __webpack_require__.e(962)]).then(__webpack_require__.bind(__webpack_require__, 6962))).compactJson(recognised, options);
    const { verdict, reason } = recognised;
    if (verdict === 'over-limit') {
        throw new errors/* InputError */.dz(`${reason} Narrow it at its source, or pass \`text\` to cut it by lines.`);
    }
    if (select?.length || sort !== undefined || maxRows !== undefined) {
        throw new errors/* InputError */.dz(`${reason} \`select\`, \`sort\` and \`maxRows\` need JSON or JSON Lines.`);
    }
    const result = await compactText(recognised, options);
    if (verdict === 'broken')
        result.warnings.push(`${reason} It was compacted as text.`);
    return result;
}
/** Shrinks any tool output, text or JSON, after redacting it. The same input gives the same bytes. */
async function compact(input, options = {}) {
    const { head, tail, maxLines, arrayKeep, maxTokens = 0, maxRows } = options;
    (0,paging_options/* checkCounts */.t)({ head, tail, maxLines, arrayKeep, maxTokens, maxRows });
    (0,errors/* checkStrings */.$w)('`select`', options.select ?? []);
    const result = await dispatch(input, options);
    const printed = Buffer.from(result.output);
    const after = { lines: (0,content/* countLines */.lt)([printed]), bytes: printed.length, tokens: (0,tokens/* estimateTokens */.b)(result.output) };
    if (maxTokens > 0 && after.tokens > maxTokens) {
        result.warnings.push(`Even the shortest result takes ${after.tokens} tokens, over \`maxTokens\` ${maxTokens}.`);
    }
    return { ...result, after };
}

// EXTERNAL MODULE: ./build/js/log/file.js
var log_file = __webpack_require__(5801);
// EXTERNAL MODULE: ./build/js/cli/flags.js
var flags = __webpack_require__(8580);
// EXTERNAL MODULE: ./build/js/cli/output.js
var output = __webpack_require__(330);
// EXTERNAL MODULE: ./build/js/cli/shared-flags.js
var shared_flags = __webpack_require__(2308);
;// CONCATENATED MODULE: ./build/js/cli/compact.js





const FLAGS = {
    near: (0,flags/* toggle */.L$)('Also fold lines that differ only in numbers, timestamps or ids'),
    maxLines: (0,flags/* count */.U9)('Omit the middle of a longer text (200)'),
    head: (0,flags/* count */.U9)('Lines kept before that middle (40)'),
    tail: (0,flags/* count */.U9)('Lines kept after it (40)'),
    arrayKeep: (0,flags/* count */.U9)('Items kept at each end of a long JSON array (5)'),
    store: shared_flags/* STORE_FLAG */.pe,
    ...shared_flags/* OBSERVATION_FLAGS */.lS,
};
function sizeLine({ kind, before, after, totalRows, returnedRows }, sort) {
    const isJson = kind === 'json' || kind === 'json-lines';
    const size = ({ lines, tokens }, rows) => isJson ? (0,output/* describeSize */.jt)(rows, 'row', tokens) : (0,output/* describeSize */.jt)(lines, 'line', tokens);
    return `${size(before, totalRows)} → ${size(after, returnedRows)}${sort ? `, sorted by ${sort}` : ''}`;
}
const compactCommand = {
    usage: 'compact [FILE]',
    summary: 'Shrink any output, text or JSON, without looking for failures',
    flags: FLAGS,
    async main(values, files) {
        if (files.length > 1 || (files.length === 0 && process.stdin.isTTY)) {
            throw (0,flags/* usageError */.Wp)('Name one file to compact, or pipe the output in.');
        }
        const [file = '-'] = files;
        const input = file === '-' ? process.stdin : (0,log_file/* openLogFile */.J)(file);
        const result = await compact(input, { ...values, defuse: (0,output/* underRunner */.ru)() });
        (0,output/* printObservation */.kY)(result);
        if (!values.quiet)
            (0,output/* note */.N4)(sizeLine(result, values.sort));
        return 0;
    },
};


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