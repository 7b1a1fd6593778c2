export const id = 905;
export const ids = [905];
export const modules = {

/***/ 6766:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JF: () => (/* binding */ segments),
/* harmony export */   T9: () => (/* binding */ fileChunks),
/* harmony export */   fm: () => (/* binding */ contentId),
/* harmony export */   lt: () => (/* binding */ countLines),
/* harmony export */   o: () => (/* binding */ CONTENT_ID)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);


const CHUNK_BYTES = 1 << 20;
const SEGMENT_BYTES = 1 << 20;
const LF = 10;
const CONTENT_ID = /^[0-9a-f]{12}$/;
function* fileChunks(file) {
    const descriptor = node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync(file, 'r');
    try {
        for (;;) {
            const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
            const length = node_fs__WEBPACK_IMPORTED_MODULE_1__.readSync(descriptor, chunk);
            if (length === 0)
                return;
            yield chunk.subarray(0, length);
        }
    }
    finally {
        node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync(descriptor);
    }
}
/** The id that redacted content is stored under, and that ties a cursor to it. */
function contentId(chunks) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    for (const chunk of chunks)
        hash.update(chunk);
    return hash.digest('hex').slice(0, 12);
}
function countLines(chunks) {
    let lines = 0;
    let lastByte = LF;
    for (const chunk of chunks) {
        for (let at = chunk.indexOf(LF); at >= 0; at = chunk.indexOf(LF, at + 1))
            lines++;
        lastByte = chunk.at(-1) ?? lastByte;
    }
    return lastByte === LF ? lines : lines + 1;
}
function characterStart(bytes, at) {
    let start = at;
    while (start > at - 3 && (bytes[start] & 0xc0) === 0x80)
        start--;
    return start;
}
/** The lines from `firstLine` on. Where a long one is split does not depend on the chunks. */
function* segments(chunks, firstLine) {
    let line = 1;
    let rest = Buffer.alloc(0);
    for (const chunk of chunks) {
        const bytes = rest.length > 0 ? Buffer.concat([rest, chunk]) : chunk;
        let start = 0;
        for (;;) {
            const newline = bytes.indexOf(LF, start);
            const endsLine = (newline < 0 ? bytes.length : newline) - start <= SEGMENT_BYTES;
            if (endsLine && newline < 0)
                break;
            const end = endsLine ? newline : characterStart(bytes, start + SEGMENT_BYTES);
            if (line >= firstLine)
                yield { line, bytes: bytes.subarray(start, end), endsLine };
            start = endsLine ? end + 1 : end;
            if (endsLine)
                line++;
        }
        rest = bytes.subarray(start);
    }
    if (rest.length > 0 && line >= firstLine)
        yield { line, bytes: rest, endsLine: true };
}


/***/ }),

/***/ 8386:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ showCommand),
/* harmony export */   o: () => (/* binding */ readOnLine)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _ranges_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5517);


function shellWord(word) {
    if (/^[\w./:@+-]+$/.test(word))
        return word;
    return process.platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}
/** A command that reads a stored log as it stands, from any folder. */
function showCommand(id, { storeDir }, ...flags) {
    const folder = storeDir === undefined ? [] : ['--store-dir', shellWord(node_path__WEBPACK_IMPORTED_MODULE_0__.resolve(storeDir))];
    return ['logwich show', id, ...folder, ...flags].join(' ');
}
function readOnLine(id, options, gap) {
    const lines = gap ? ['--lines', (0,_ranges_js__WEBPACK_IMPORTED_MODULE_1__/* .formatRanges */ .Gk)([gap])] : [];
    return `Read on with --lines or --grep: ${showCommand(id, options, ...lines)}`;
}


/***/ }),

/***/ 5517:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DO: () => (/* binding */ rangesFrom),
/* harmony export */   Gk: () => (/* binding */ formatRanges),
/* harmony export */   Kn: () => (/* binding */ parseRanges),
/* harmony export */   O6: () => (/* binding */ gapsBetween),
/* harmony export */   Qz: () => (/* binding */ EVERYTHING)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2027);

const EVERYTHING = [{ from: 1, to: Infinity }];
/** Reads `21-1422`, `7`, `300-` or several of them with commas between. Sorts them and joins overlaps. */
function parseRanges(text, flag) {
    const ranges = text.split(',').map((part) => {
        const [, first, dash, last] = /^\(?(\d{1,15})(?:([-–:])(\d{0,15}))?\)?$/.exec(part.trim()) ?? [];
        const from = Number(first);
        const to = dash === undefined ? from : last ? Number(last) : Infinity;
        if (from >= 1 && to >= from)
            return { from, to };
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .d(`${flag} ${text}: expected a range counted from 1, such as 21-1422, 7 or 300-.`);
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


/***/ }),

/***/ 4282:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ findStored),
/* harmony export */   O: () => (/* binding */ keepLog)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2027);
/* harmony import */ var _content_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6766);






const DEFAULT_MEGABYTES = 512;
const MAX_ENTRIES = 1000;
const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1000;
const ENTRY = /^[0-9a-f]{12}\.log$/;
const DRAFT = /^[0-9a-f-]{36}\.draft$/;
function cacheFolder() {
    const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
    if (XDG_CACHE_HOME && node_path__WEBPACK_IMPORTED_MODULE_3__.isAbsolute(XDG_CACHE_HOME))
        return XDG_CACHE_HOME;
    if (process.platform === 'win32' && LOCALAPPDATA)
        return LOCALAPPDATA;
    return node_path__WEBPACK_IMPORTED_MODULE_3__.join(node_os__WEBPACK_IMPORTED_MODULE_2__.homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
}
/** `v1` is the layout's version. It also keeps us from changing or emptying a folder of the user's. */
function entriesFolder({ storeDir }) {
    return node_path__WEBPACK_IMPORTED_MODULE_3__.resolve(storeDir ?? node_path__WEBPACK_IMPORTED_MODULE_3__.join(cacheFolder(), 'logwich'), 'v1');
}
function findStored(id, options) {
    const folder = entriesFolder(options);
    const file = node_path__WEBPACK_IMPORTED_MODULE_3__.join(folder, `${id}.log`);
    if (node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync(file))
        return file;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .d(`No log ${id} is stored in ${node_path__WEBPACK_IMPORTED_MODULE_3__.dirname(folder)}. It was removed as one of the oldest, kept under another --store-dir, or read without --store.`);
}
function createDraft(options) {
    const folder = entriesFolder(options);
    node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync(folder, { recursive: true, mode: 0o700 });
    // Also fails on a folder that another user put there.
    node_fs__WEBPACK_IMPORTED_MODULE_1__.chmodSync(folder, 0o700);
    const draft = node_path__WEBPACK_IMPORTED_MODULE_3__.join(folder, `${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.draft`);
    node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(draft, '', { mode: 0o600, flag: 'wx' });
    return draft;
}
/** A rename is atomic, so a parallel run sees a whole log or none. */
function publish(draft) {
    const id = (0,_content_js__WEBPACK_IMPORTED_MODULE_4__/* .contentId */ .fm)((0,_content_js__WEBPACK_IMPORTED_MODULE_4__/* .fileChunks */ .T9)(draft));
    const file = node_path__WEBPACK_IMPORTED_MODULE_3__.join(node_path__WEBPACK_IMPORTED_MODULE_3__.dirname(draft), `${id}.log`);
    node_fs__WEBPACK_IMPORTED_MODULE_1__.chmodSync(draft, 0o600);
    node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync(draft, file);
    return { id, file };
}
/** The newest log stays even if it is over the limit alone. Parallel runs may remove the same files. */
function evict(newest, megabytes) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_3__.dirname(newest);
    const entries = [];
    for (const name of node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync(folder)) {
        const file = node_path__WEBPACK_IMPORTED_MODULE_3__.join(folder, name);
        const stats = node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync(file, { throwIfNoEntry: false });
        if (!stats)
            continue;
        const age = Date.now() - stats.mtimeMs;
        if (ENTRY.test(name))
            entries.push({ file, size: stats.size, age: file === newest ? -Infinity : age });
        else if (DRAFT.test(name) && age > ABANDONED_AFTER_MS)
            node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync(file, { force: true });
    }
    let bytes = 0;
    for (const [rank, { file, size }] of entries.sort((a, b) => a.age - b.age).entries()) {
        bytes += size;
        if (rank >= MAX_ENTRIES || (rank > 0 && bytes > megabytes * 2 ** 20))
            node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync(file, { force: true });
    }
}
/**
 * Gives `read` a path to write the redacted log to, and keeps that file. If the store cannot be used, `read`
 * still runs, and the trouble is a warning.
 */
async function keepLog(options, read) {
    const warnings = [];
    function attempt(what, action) {
        try {
            return action();
        }
        catch (error) {
            warnings.push(`Could not ${what} (${(0,_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .b)(error)}). Choose another folder with --store-dir.`);
            return undefined;
        }
    }
    const draft = attempt('store the full log', () => createDraft(options));
    try {
        const result = await read(draft);
        const stored = draft && result.fullLogSaved ? attempt('store the full log', () => publish(draft)) : undefined;
        const megabytes = options.storeMegabytes ?? DEFAULT_MEGABYTES;
        if (stored)
            attempt('remove old logs', () => evict(stored.file, megabytes));
        return { result, stored: stored ?? null, warnings };
    }
    finally {
        if (draft)
            attempt('remove an unfinished log', () => node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync(draft, { force: true }));
    }
}


/***/ }),

/***/ 7905:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   digestAndStore: () => (/* binding */ digestAndStore)
/* harmony export */ });
/* harmony import */ var _analysis_conclude_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2353);
/* harmony import */ var _analysis_scan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9365);
/* harmony import */ var _digest_tokens_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5333);
/* harmony import */ var _report_build_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(682);
/* harmony import */ var _hint_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8386);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4282);






/** What a FAIL line and a marker need, however long the closing line is. */
const LEAST_DIGEST_TOKENS = 60;
const ENDINGS = {
    'timed-out': 'timed out, ',
    cancelled: 'cancelled, ',
    success: '',
    failure: '',
    unknown: '',
};
/** Digests a log and stores it. `facts` is awaited once the log has ended. */
async function digestAndStore(input, facts, job) {
    const { result: scan, stored, warnings, } = await (0,_store_js__WEBPACK_IMPORTED_MODULE_5__/* .keepLog */ .O)(job, (fullLog) => (0,_analysis_scan_js__WEBPACK_IMPORTED_MODULE_1__/* .scanLog */ .O)(input, job.settings, { ...job, fullLog }));
    const known = await facts;
    const log = (0,_analysis_conclude_js__WEBPACK_IMPORTED_MODULE_0__/* .conclude */ .Ep)(scan, { ...known, file: known.file ?? stored?.file }, job.checkout);
    const verdict = known.exitCode === null ? '' : `[${ENDINGS[known.outcome]}exit code ${known.exitCode}] `;
    const longestLine = verdict + (stored ? (0,_hint_js__WEBPACK_IMPORTED_MODULE_4__/* .readOnLine */ .o)(stored.id, job, { from: scan.lines, to: scan.lines + 1 }) : '');
    const { maxTokens } = job.settings;
    const report = (0,_report_build_js__WEBPACK_IMPORTED_MODULE_3__/* .buildReport */ .F)([log], maxTokens && Math.max(LEAST_DIGEST_TOKENS, maxTokens - (0,_digest_tokens_js__WEBPACK_IMPORTED_MODULE_2__/* .estimateTokens */ .b)(longestLine)));
    const readOn = stored && (0,_hint_js__WEBPACK_IMPORTED_MODULE_4__/* .readOnLine */ .o)(stored.id, job, report.sources[0]?.omitted[0]);
    return {
        report: { ...report, observationId: stored?.id ?? null, readOn },
        closingLine: `${verdict}${readOn ?? ''}`.trim(),
        warnings: [...scan.warnings, ...warnings],
    };
}


/***/ })

};
