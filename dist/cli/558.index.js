export const id = 558;
export const ids = [558];
export const modules = {

/***/ 4558:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./build/js/errors.js
var errors = __webpack_require__(2027);
// EXTERNAL MODULE: ./build/js/analysis/settings.js
var settings = __webpack_require__(2564);
// EXTERNAL MODULE: ./build/js/json/value.js
var value = __webpack_require__(9884);
// EXTERNAL MODULE: ./build/js/report/defuse.js
var defuse = __webpack_require__(7607);
// EXTERNAL MODULE: ./build/js/paging/content.js
var content = __webpack_require__(6766);
// EXTERNAL MODULE: ./build/js/paging/cursor.js
var paging_cursor = __webpack_require__(1477);
// EXTERNAL MODULE: ./build/js/log/clean.js
var clean = __webpack_require__(8274);
// EXTERNAL MODULE: ./build/js/log/clip.js
var clip = __webpack_require__(5929);
;// CONCATENATED MODULE: ./build/js/paging/lines.js




const DEFAULT_CONTEXT = 2;
/** A longer line is shown around its match, which could otherwise lie hundreds of pages on. */
const MATCH_WINDOW = 1000;
function* linePieces(chunks, firstLine, raw) {
    let offset = 0;
    for (const { line, bytes, endsLine } of (0,content/* segments */.JF)(chunks, firstLine)) {
        const written = bytes.toString();
        const isWhole = endsLine && offset === 0;
        const text = raw
            ? written
            : isWhole
                ? (0,clean/* cleanLine */.O)(written)
                : written.replace(clean/* INVISIBLE */.k, '').replaceAll('\r', ' ');
        yield { number: line, offset, text, continues: !endsLine };
        offset = endsLine ? 0 : offset + text.length;
    }
}
function compileGrep({ grep = '', ignoreCase }) {
    try {
        return new RegExp(grep, ignoreCase ? 'i' : '');
    }
    catch (error) {
        throw new errors/* InputError */.d(`--grep: ${(0,errors/* messageOf */.b)(error)}. Put \\ before characters such as ( and [.`);
    }
}
function windowAt({ text, offset, continues }, index) {
    const from = Math.max(0, Math.min(index - MATCH_WINDOW / 4, text.length - MATCH_WINDOW));
    const to = from + MATCH_WINDOW;
    const middle = (0,clip/* wholeCharacters */.MB)(text.slice(from, to));
    return `${offset + from > 0 ? '…' : ''}${middle}${continues || to < text.length ? '…' : ''}`;
}
/** One piece a line, marked as context unless it matches. */
function* searched(pieces, pattern) {
    let line;
    let overlap = '';
    for (const piece of pieces) {
        const stretch = overlap ? { ...piece, text: overlap + piece.text } : piece;
        const index = stretch.text.search(pattern);
        if (!line || (line.isContext && index >= 0)) {
            line = {
                number: piece.number,
                offset: 0,
                text: windowAt(stretch, index),
                continues: false,
                isContext: index < 0,
            };
        }
        overlap = piece.continues ? piece.text.slice(-MATCH_WINDOW) : '';
        if (piece.continues)
            continue;
        yield line;
        line = undefined;
    }
}
function* withContext(lines, context) {
    const before = [];
    let shownUpTo = 0;
    for (const line of lines) {
        if (!line.isContext) {
            yield* before.splice(0);
            shownUpTo = line.number + context;
        }
        if (line.number <= shownUpTo)
            yield line;
        else if (before.push(line) > context)
            before.shift();
    }
}
/** The lines that a cursor asks for, and perhaps others between and after its ranges. */
function linesFor(chunks, { ranges, query }) {
    const { grep, context = DEFAULT_CONTEXT, raw = false } = query;
    const first = ranges[0].from;
    if (grep === undefined)
        return linePieces(chunks, first, raw);
    // A match just before the page still owes it context.
    return withContext(searched(linePieces(chunks, first - context, raw), compileGrep(query)), context);
}

// EXTERNAL MODULE: ./build/js/paging/options.js
var paging_options = __webpack_require__(9201);
// EXTERNAL MODULE: ./build/js/digest/tokens.js
var digest_tokens = __webpack_require__(5333);
// EXTERNAL MODULE: ./build/js/paging/fit.js
var fit = __webpack_require__(9252);
// EXTERNAL MODULE: ./build/js/paging/ranges.js
var paging_ranges = __webpack_require__(5517);
;// CONCATENATED MODULE: ./build/js/paging/page.js





/** Holds with no budget too, so that memory stays bounded. */
const MAX_PAGE_CHARACTERS = 4_000_000;
const MAX_PAGE_PIECES = 50_000;
function isPart(piece) {
    return piece.offset > 0 || piece.continues;
}
function* unread(pieces, { ranges, offset }) {
    for (const piece of pieces) {
        if (piece.number > ranges.at(-1).to)
            return;
        if (!ranges.some(({ from, to }) => from <= piece.number && piece.number <= to))
            continue;
        const given = piece.number === ranges[0].from ? offset - piece.offset : 0;
        if (given <= 0)
            yield piece;
        else if (given < piece.text.length || !piece.continues)
            yield { ...piece, offset, text: piece.text.slice(given) };
    }
}
/** As many pieces as could fit, and the one after them. A part of a line has a page to itself. */
function gather(pieces, maxTokens, maxRows) {
    const taken = [];
    let [tokens, characters] = [0, 0];
    for (const piece of pieces) {
        // Rounding up each piece can double the estimate.
        const isFull = taken.length >= maxRows || characters > MAX_PAGE_CHARACTERS || tokens > 2 * maxTokens;
        if (taken[0] && (isFull || isPart(taken[0]) || isPart(piece)))
            return { taken, next: piece };
        taken.push(piece);
        characters += piece.text.length;
        if (maxTokens > 0)
            tokens += (0,digest_tokens/* estimateTokens */.b)(piece.text) + 1;
    }
    return { taken };
}
/** The first page of what a cursor leaves to be read, such that its rendering fits the budget. */
async function fillPage(pieces, cursor, maxTokens, render) {
    const maxRows = Math.min(cursor.query.maxRows ?? Infinity, MAX_PAGE_PIECES);
    const { taken, next } = gather(unread(pieces, cursor), maxTokens, maxRows);
    const fits = (page) => (0,fit/* fitsBudget */.Q)(render(page), maxTokens);
    const cursorAt = (at) => at ? (0,paging_cursor/* encodeCursor */.v)({ ...cursor, ranges: (0,paging_ranges/* rangesFrom */.DO)(cursor.ranges, at.number), offset: at.offset }) : null;
    const pageOf = (count) => ({
        pieces: taken.slice(0, count),
        nextCursor: cursorAt(taken[count] ?? next),
    });
    const count = await (0,fit/* largestFitting */.o)(taken.length, (count) => fits(pageOf(count)));
    const [first] = taken;
    if (count > 0 || !first)
        return pageOf(count);
    const partOf = (length) => {
        const text = first.text.slice(0, length).replace(/[\ud800-\udbff]$/, '');
        const nextCursor = cursorAt({ number: first.number, offset: first.offset + text.length });
        return { pieces: [{ ...first, text, continues: true }], nextCursor };
    };
    const longest = Math.max(0, Math.min(first.text.length - 1, maxTokens * 50));
    const page = partOf(await (0,fit/* largestFitting */.o)(longest, (length) => fits(partOf(length))));
    if (page.pieces[0].text !== '')
        return page;
    const needed = (0,digest_tokens/* estimateTokens */.b)(render(page)) + 20;
    throw new errors/* InputError */.d(`--max-tokens ${maxTokens} leaves no room beside the cursor. Give at least ${needed}.`);
}

// EXTERNAL MODULE: ./build/js/digest/fold.js
var fold = __webpack_require__(860);
// EXTERNAL MODULE: ./build/js/json/parse.js
var parse = __webpack_require__(290);
// EXTERNAL MODULE: ./build/js/report/markdown/syntax.js
var syntax = __webpack_require__(3152);
// EXTERNAL MODULE: ./build/js/paging/envelope.js
var envelope = __webpack_require__(2139);
;// CONCATENATED MODULE: ./build/js/paging/render.js







/** A line or row given in parts counts with its last, so the pages' counts add up to the total. */
function extentOf({ pieces, nextCursor }, { id }, totalRows) {
    const returnedRows = pieces.filter((piece) => !piece.continues).length;
    return { truncated: nextCursor !== null, totalRows, returnedRows, nextCursor, observationId: id };
}
function numbered(piece) {
    return `${piece.number}${piece.offset > 0 ? '+' : piece.isContext ? '-' : ':'} ${piece.text}`;
}
function scope({ pieces }, { unit, query, ranges }, total) {
    const [first, last] = [pieces[0], pieces.at(-1)];
    if (!first || !last) {
        const isAll = ranges[0].from === 1 && ranges[0].to >= total;
        const where = isAll ? (0,syntax/* count */.U9)(total, unit) : `${unit}s ${(0,paging_ranges/* formatRanges */.Gk)(ranges)} of ${(0,fold/* withCommas */.rX)(total)}`;
        return `${query.grep === undefined ? 'nothing' : 'no match'} in ${where}`;
    }
    const span = first === last ? `${unit} ${first.number}` : `${unit}s ${first.number}-${last.number}`;
    const order = query.sort === undefined ? '' : `, sorted by ${query.sort}`;
    return `${span} of ${(0,fold/* withCommas */.rX)(total)}${order}${last.continues ? ', continued' : ''}`;
}
function pageAsText(page, cursor, total) {
    const onward = page.nextCursor === null ? 'end' : `next page: --cursor ${page.nextCursor}`;
    return [...page.pieces.map(numbered), `[${scope(page, cursor, total)}] ${onward}`, ''].join('\n');
}
function partFields(piece) {
    return isPart(piece) ? { offset: piece.offset, continues: piece.continues } : {};
}
function pageAsJson(page, cursor, total) {
    const extent = extentOf(page, cursor, total);
    const { pieces } = page;
    if (cursor.unit === 'line') {
        const data = pieces.map((piece) => (0,value/* objectOf */.Xy)({
            line: piece.number,
            text: piece.text,
            context: piece.isContext || undefined,
            ...partFields(piece),
        }));
        return (0,envelope/* envelope */.R)(extent, { data });
    }
    const part = pieces.find(isPart);
    return (0,envelope/* envelope */.R)(extent, {
        sortedBy: cursor.query.sort,
        data: part ? [] : pieces.map(({ text }) => (0,parse/* parseJson */.q)(text).root),
        part: part && (0,value/* objectOf */.Xy)({ row: part.number, text: part.text, ...partFields(part) }),
    });
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/js/log/file.js
var file = __webpack_require__(5801);
// EXTERNAL MODULE: ./build/js/log/read.js + 7 modules
var log_read = __webpack_require__(3734);
// EXTERNAL MODULE: ./build/js/log/secrets.js
var secrets = __webpack_require__(8702);
// EXTERNAL MODULE: ./build/js/paging/recognise.js + 1 modules
var recognise = __webpack_require__(877);
// EXTERNAL MODULE: ./build/js/paging/scratch.js
var scratch = __webpack_require__(4397);
// EXTERNAL MODULE: ./build/js/paging/store.js
var store = __webpack_require__(4282);
;// CONCATENATED MODULE: ./build/js/paging/source.js










const UNWATCHED = { keywords: [], visit() { }, end() { } };
function logInFolder(folder) {
    const names = external_node_fs_.readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
    if (names.includes('full.log'))
        return external_node_path_.join(folder, 'full.log');
    // `gh run download` gives each artifact a folder of its own.
    const logs = names.filter((name) => name.endsWith('.log')).map((name) => external_node_path_.join(folder, name));
    if (logs.length === 1)
        return logs[0];
    const choice = logs.length > 0 ? `Name one of its logs, such as ${logs.slice(0, 3).join(' or ')}.` : 'Name a file.';
    throw new errors/* InputError */.d(`${folder} is a folder with no full.log. ${choice}`);
}
function locate(target, options) {
    if (typeof target !== 'string')
        return target;
    const isThere = external_node_fs_.existsSync(target);
    if (!isThere && content/* CONTENT_ID */.o.test(target)) {
        const storedFile = (0,store/* findStored */.F)(target, options);
        return { input: (0,file/* openLogFile */.J)(storedFile), storedFile };
    }
    return { input: (0,file/* openLogFile */.J)(isThere && external_node_fs_.statSync(target).isDirectory() ? logInFolder(target) : target) };
}
async function withSource(target, options, use) {
    const { input, storedFile } = locate(target, options);
    const recognised = await (0,recognise/* recognise */.G)(input, storedFile ? { ...options, encoding: undefined } : options);
    const source = (chunks, warnings = []) => ({
        id: storedFile ? external_node_path_.parse(storedFile).name : (0,content/* contentId */.fm)(chunks()),
        chunks,
        recognised,
        warnings,
    });
    if ('json' in recognised) {
        const bytes = Buffer.from(recognised.json);
        return use(source(() => [bytes]));
    }
    // A stored log was redacted on its way in, so only values given now call for another pass.
    if (storedFile && !options.redact?.length)
        return use(source(() => (0,content/* fileChunks */.T9)(storedFile)));
    return (0,scratch/* withScratchFile */.x)(async (fullLog) => {
        const { text, encoding } = recognised;
        const read = await (0,log_read/* readLog */.x)(text, () => UNWATCHED, {
            secrets: (0,secrets/* secretsFor */.$J)(options),
            encoding,
            fullLog,
            sniff: !storedFile,
        });
        if (read.binary !== null) {
            const remedy = read.binary.includes('application/zip') ? ' Unzip it, and show the folder.' : '';
            throw new errors/* InputError */.d(`The input is not text: ${read.binary}.${remedy}`);
        }
        if (fullLog && read.fullLogSaved)
            return use(source(() => (0,content/* fileChunks */.T9)(fullLog), read.warnings));
        throw new errors/* InputError */.d('Could not write a redacted copy to read from. Point TMPDIR at a folder with room.');
    });
}

;// CONCATENATED MODULE: ./build/js/paging/show.js












function newRequest(options) {
    const { lines, rows, grep, ignoreCase, context, raw, select, sort, maxRows } = options;
    const wantsRows = rows !== undefined || sort !== undefined || Boolean(select?.length);
    if (wantsRows && (lines !== undefined || grep !== undefined)) {
        throw new errors/* InputError */.d('--lines and --grep read lines; --rows, --select and --sort read rows. Use one kind.');
    }
    const ranges = rows ?? lines;
    const byRow = wantsRows || (maxRows !== undefined && lines === undefined && grep === undefined);
    const query = byRow ? { select, sort, maxRows } : { grep, ignoreCase, context, raw, maxRows };
    if (grep !== undefined)
        compileGrep(query);
    return {
        unit: byRow ? 'row' : 'line',
        ranges: ranges === undefined ? paging_ranges/* EVERYTHING */.Qz : (0,paging_ranges/* parseRanges */.Kn)(ranges, byRow ? '--rows' : '--lines'),
        offset: 0,
        query,
    };
}
/** Adding `--cursor` to the earlier command is fine; asking something else beside it is not. */
function continuedRequest(text, options) {
    const cursor = (0,paging_cursor/* decodeCursor */.L)(text);
    const refuse = (flag) => {
        throw new errors/* InputError */.d(`--cursor carries its own query, with a different ${flag}. Leave out one of the two.`);
    };
    for (const name of ['grep', 'context', 'select', 'sort', 'raw']) {
        if (options[name] !== undefined && String(options[name]) !== String(cursor.query[name]))
            refuse(`--${name}`);
    }
    for (const unit of ['line', 'row']) {
        const given = options[`${unit}s`];
        const end = given === undefined ? undefined : (0,paging_ranges/* parseRanges */.Kn)(given, `--${unit}s`).at(-1).to;
        if (end !== undefined && (unit !== cursor.unit || end !== cursor.ranges.at(-1).to))
            refuse(`--${unit}s`);
    }
    return { ...cursor, query: { ...cursor.query, maxRows: options.maxRows ?? cursor.query.maxRows } };
}
function* rowPieces(rows, first) {
    for (let number = first; number <= rows.length; number++) {
        yield { number, offset: 0, text: (0,value/* stringify */.As)(rows[number - 1]), continues: false };
    }
}
async function list(source, cursor) {
    if (cursor.unit === 'line') {
        return { pieces: linesFor(source.chunks(), cursor), total: (0,content/* countLines */.lt)(source.chunks()), warnings: [] };
    }
    const { recognised } = source;
    if (!('json' in recognised))
        throw new errors/* InputError */.d(`${recognised.reason} Read it with --lines or --grep.`);
    const { readTable } = await Promise.all(/* import() */[__webpack_require__.e(393), __webpack_require__.e(408)]).then(__webpack_require__.bind(__webpack_require__, 5408));
    const { select = [], sort, maxRows } = cursor.query;
    const { rows, warnings } = readTable(recognised.json, { select, sort, maxRows });
    return { pieces: rowPieces(rows, cursor.ranges[0].from), total: rows.length, warnings };
}
/** One page of a log or of JSON rows, redacted. With a cursor for a stored log, `target` may be null. */
async function show(target, options = {}) {
    const { maxTokens = settings/* DEFAULT_SETTINGS */.a$.maxTokens, context, maxRows } = options;
    (0,paging_options/* requireCounts */.g)(0, { '--max-tokens': maxTokens, '--context': context });
    (0,paging_options/* requireCounts */.g)(1, { '--max-rows': maxRows });
    if ((context ?? 0) > settings/* MAX_BREAD_LINES */.e_)
        throw new errors/* InputError */.d(`--context must be at most ${settings/* MAX_BREAD_LINES */.e_}.`);
    const request = options.cursor === undefined ? newRequest(options) : continuedRequest(options.cursor, options);
    const where = target ?? request.id;
    if (where === undefined)
        throw new errors/* InputError */.d('Name a file, an artifact folder or a stored id; - is standard input.');
    return withSource(where, options, async (source) => {
        if (request.id !== undefined && request.id !== source.id) {
            const name = typeof where === 'string' ? where : 'the input';
            throw new errors/* InputError */.d(`--cursor is for other content: it belongs to ${request.id}, and ${name} is ${source.id}. If that changed, start again without --cursor.`);
        }
        const cursor = { ...request, id: source.id };
        const { pieces, total, warnings } = await list(source, cursor);
        if (cursor.ranges[0].from > Math.max(1, total)) {
            const { unit, ranges } = cursor;
            throw new errors/* InputError */.d(`--${unit}s ${(0,paging_ranges/* formatRanges */.Gk)(ranges)} lies past the end: the last ${unit} is ${total}.`);
        }
        const render = (page) => {
            if (options.format === 'json')
                return pageAsJson(page, cursor, total);
            return options.defuse
                ? (0,defuse/* defuseCommands */.p)(pageAsText(page, cursor, total))
                : pageAsText(page, cursor, total);
        };
        const page = await fillPage(pieces, cursor, maxTokens, render);
        return {
            output: render(page),
            ...extentOf(page, cursor, total),
            warnings: [...source.warnings, ...warnings],
        };
    });
}

// EXTERNAL MODULE: ./build/js/cli/flags.js
var flags = __webpack_require__(8580);
// EXTERNAL MODULE: ./build/js/cli/observation.js
var observation = __webpack_require__(7049);
;// CONCATENATED MODULE: ./build/js/cli/show.js




const FLAGS = {
    ...observation/* OBSERVATION_FLAGS */.lS,
    lines: { type: 'string', multiple: true },
    rows: { type: 'string', multiple: true },
    grep: { type: 'string' },
    'ignore-case': { type: 'boolean', short: 'i' },
    context: { type: 'string', short: 'C' },
    raw: { type: 'boolean' },
    cursor: { type: 'string' },
};
async function main(args) {
    const { values, positionals } = (0,flags/* parseFlags */.bQ)(args, FLAGS);
    const [target = null, ...others] = positionals;
    if (others.length > 0)
        throw new errors/* InputError */.d('Name one file or id to show. See logwich --help.');
    const page = await show(target === '-' ? { input: process.stdin } : target, {
        ...(0,observation/* observationOptionsOf */.ie)(values),
        lines: values.lines?.join(),
        rows: values.rows?.join(),
        grep: values.grep,
        ignoreCase: values['ignore-case'],
        context: (0,flags/* wholeNumber */.rD)('--context', values.context),
        raw: values.raw,
        cursor: values.cursor,
    });
    (0,observation/* printObservation */.kY)(page);
    return 0;
}


/***/ }),

/***/ 290:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var _scan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7328);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9884);


const KEYWORDS = new Map([
    ['true', true],
    ['false', false],
    ['null', null],
]);
function parseJson(text) {
    const records = [];
    const parents = [];
    let key = '';
    function add(value) {
        const parent = parents.at(-1) ?? records;
        if (parent instanceof _value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonObject */ .Y5)
            parent.members.push([key, value]);
        else
            parent.push(value);
    }
    const count = (0,_scan_js__WEBPACK_IMPORTED_MODULE_0__/* .scanJson */ .Ey)(text, {
        open(bracket) {
            const container = bracket === '{' ? new _value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonObject */ .Y5([]) : [];
            add(container);
            parents.push(container);
        },
        close: () => void parents.pop(),
        key: (name) => void (key = name),
        string: add,
        literal: (word) => add(KEYWORDS.has(word) ? KEYWORDS.get(word) : new _value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonNumber */ .WP(word)),
    });
    return count > 1 ? { root: records, isLines: true } : { root: records[0], isLines: false };
}


/***/ })

};
