"use strict";
exports.id = 505;
exports.ids = [505];
exports.modules = {

/***/ 9505:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: function() { return /* binding */ show; }
});

// EXTERNAL MODULE: ./build/js/pipeline/settings.js
var settings = __webpack_require__(2444);
// EXTERNAL MODULE: ./build/js/errors.js
var errors = __webpack_require__(2027);
// EXTERNAL MODULE: ./build/js/json/value.js
var value = __webpack_require__(9884);
// EXTERNAL MODULE: ./build/js/log/time-limit.js + 1 modules
var time_limit = __webpack_require__(7892);
// EXTERNAL MODULE: ./build/js/numbers.js
var numbers = __webpack_require__(716);
// EXTERNAL MODULE: ./build/js/report/defuse.js
var defuse = __webpack_require__(7607);
// EXTERNAL MODULE: ./build/js/paging/content.js
var content = __webpack_require__(6766);
// EXTERNAL MODULE: ./build/js/paging/cursor.js
var paging_cursor = __webpack_require__(1477);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(7075);
// EXTERNAL MODULE: ./build/js/log/file.js
var file = __webpack_require__(5801);
// EXTERNAL MODULE: ./build/js/pipeline/conclude.js + 9 modules
var conclude = __webpack_require__(6692);
// EXTERNAL MODULE: ./build/js/pipeline/digest-all.js + 3 modules
var digest_all = __webpack_require__(4784);
// EXTERNAL MODULE: ./build/js/pipeline/setup.js + 2 modules
var setup = __webpack_require__(6908);
;// CONCATENATED MODULE: ./build/js/pipeline/digest.js
/** The library's `digest` and `digestFiles`. */






/** Digests one log: its text, its bytes, or a stream. */
async function digest(input, options = {}) {
    return reportOn([{ input, facts: { ...verdictIn(options), name: options.name ?? 'log' } }], options);
}
/** Digests log files into one report, merged by cause under one budget. */
async function digestFiles(files, options = {}) {
    checkStrings('The files', files);
    if (files.length === 0 && !options.testReports?.length)
        throw new InputError('Name at least one log file.');
    const verdict = verdictIn(options);
    const logs = files.map((file) => ({ input: openLogFile(file), facts: { ...verdict, name: file, file } }));
    return reportOn(logs.length > 0 ? logs : [noLog(verdict)], options);
}
function verdictIn({ exitCode }) {
    (0,numbers/* checkWholeNumber */.BV)('`exitCode`', exitCode, -Infinity);
    return (0,conclude/* verdictOf */.Vj)(exitCode);
}
async function reportOn(logs, options) {
    const { report, warnings } = await (0,digest_all/* digestAll */.aU)(logs, (0,setup/* setupOf */.N)(options));
    for (const warning of warnings)
        options.onWarning?.(warning);
    return report;
}

// EXTERNAL MODULE: ./build/js/paging/store.js + 2 modules
var store = __webpack_require__(1787);
;// CONCATENATED MODULE: ./build/js/paging/failure-lines.js
/** What `--failure N` means: the Nth of a report's `failures`, and so its Nth FAIL line. */





/** Undefined unless the target is a stored log that was digested. */
function storedFailure(target, number, options) {
    const stored = typeof target === 'string' ? (0,store/* findStored */.FC)(target, options) : undefined;
    const failures = stored && (0,store/* readFacts */.MH)(stored)?.failures;
    return failures && nth(failures, number);
}
/** Any other log is digested now, on its text alone. */
async function linesOfFailure(opened, number, { env }) {
    const { failures, sources } = await digest(external_node_stream_.Readable.from(opened.chunks()), { env });
    // The lines of a JUnit XML file are not those of its transcript.
    const ranges = failures.map(({ logRange }) => (sources[0]?.testCounts ? null : logRange));
    return nth(ranges, number);
}
function nth(failures, number) {
    const failure = failures[number - 1];
    if (failure)
        return failure;
    const reason = failure === null ? 'that failure has no lines here' : `this log has ${(0,numbers/* plural */.LS)(failures.length, 'failure')}`;
    throw new errors/* InputError */.dz(`\`failure\` ${number}: ${reason}. Read it with \`lines\` or \`grep\`.`);
}

// EXTERNAL MODULE: ./build/js/log/clean.js + 1 modules
var clean = __webpack_require__(8429);
// EXTERNAL MODULE: ./build/js/log/clip.js
var clip = __webpack_require__(5929);
;// CONCATENATED MODULE: ./build/js/paging/lines.js
/** Picks the lines for a page: a range, or the matches of a regex with their context. */





const DEFAULT_CONTEXT = 2;
/** A longer line is shown around its match, which could otherwise lie hundreds of pages on. */
const MATCH_WINDOW = 1000;
const BATCH_CHARACTERS = 200_000;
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
        throw new errors/* InputError */.dz(`\`grep\`: ${(0,errors/* messageOf */.bD)(error)}. Put \\ before characters such as ( and [.`);
    }
}
function windowAt({ text, offset, continues }, index) {
    const from = Math.max(0, Math.min(index - MATCH_WINDOW / 4, text.length - MATCH_WINDOW));
    const to = from + MATCH_WINDOW;
    const middle = (0,clip/* wholeCharacters */.MB)(text.slice(from, to));
    return `${offset + from > 0 ? '…' : ''}${middle}${continues || to < text.length ? '…' : ''}`;
}
/** A line in several pieces is searched with the end of the piece before, where a match may begin. */
function* batches(pieces) {
    let batch = [];
    let characters = 0;
    let overlap = '';
    for (const piece of pieces) {
        batch.push(overlap ? { ...piece, text: overlap + piece.text } : piece);
        overlap = piece.continues ? piece.text.slice(-MATCH_WINDOW) : '';
        if ((characters += piece.text.length + 10) < BATCH_CHARACTERS)
            continue;
        yield batch;
        batch = [];
        characters = 0;
    }
    yield batch;
}
/** Each piece with the index of its match, or -1. It ends early at a line on which the pattern gets stuck. */
function* matches(pieces, pattern, onStuck) {
    const limit = new time_limit/* TimeLimit */.h();
    for (const batch of batches(pieces)) {
        const indexes = limit.map(batch.map(({ text }) => text), (text) => text.search(pattern));
        for (const [position, index] of indexes.entries())
            yield [batch[position], index];
        if (limit.isSpent)
            return onStuck((batch[indexes.length] ?? batch.at(-1)).number);
    }
}
/** One piece a line, marked as context unless it matches. */
function* wholeLines(found) {
    let line;
    for (const [piece, index] of found) {
        if (!line || (line.isContext && index >= 0)) {
            line = {
                number: piece.number,
                offset: 0,
                text: windowAt(piece, index),
                continues: false,
                isContext: index < 0,
            };
        }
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
function linesFor(chunks, { ranges, query }, onStuck) {
    const { grep, context = DEFAULT_CONTEXT, raw = false } = query;
    const first = ranges[0].from;
    if (grep === undefined)
        return linePieces(chunks, first, raw);
    // Start early: the page may begin with the context of a match just before it.
    const pieces = linePieces(chunks, first - context, raw);
    return withContext(wholeLines(matches(pieces, compileGrep(query), onStuck)), context);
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
/** Fills one page up to its budget, and makes the cursor for the next. */





/** Holds with no budget too, so that memory stays bounded. */
const MAX_PAGE_CHARACTERS = 4_000_000;
const MAX_PAGE_PIECES = 50_000;
function isPartial(piece) {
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
        if (taken[0] && (isFull || isPartial(taken[0]) || isPartial(piece)))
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
    throw new errors/* InputError */.dz(`\`maxTokens\` ${maxTokens} leaves no room beside the cursor. Give at least ${needed}.`);
}

// EXTERNAL MODULE: ./build/js/json/list.js
var list = __webpack_require__(2757);
// EXTERNAL MODULE: ./build/js/paging/envelope.js
var envelope = __webpack_require__(2139);
;// CONCATENATED MODULE: ./build/js/paging/render.js






/** A line or row given in parts counts with its last, so the pages' counts add up to the total. */
function extentOf({ pieces, nextCursor, stuckAt }, { id }, totalRows) {
    const returnedRows = pieces.filter((piece) => !piece.continues).length;
    return {
        truncated: nextCursor !== null || stuckAt !== undefined,
        totalRows,
        returnedRows,
        nextCursor,
        observationId: id,
    };
}
function numbered(piece) {
    return `${piece.number}${piece.offset > 0 ? '+' : piece.isContext ? '-' : ':'} ${piece.text}`;
}
function scope({ pieces, stuckAt }, { unit, query, ranges }, total) {
    const [first, last] = [pieces[0], pieces.at(-1)];
    if (!first || !last) {
        if (stuckAt !== undefined)
            return 'no match so far';
        const isAll = ranges[0].from === 1 && ranges[0].to >= total;
        const where = isAll ? (0,numbers/* plural */.LS)(total, unit) : `${unit}s ${(0,paging_ranges/* formatRanges */.Gk)(ranges)} of ${(0,numbers/* withCommas */.rX)(total)}`;
        return `${query.grep === undefined ? 'nothing' : 'no match'} in ${where}`;
    }
    const span = first === last ? `${unit} ${first.number}` : `${unit}s ${first.number}-${last.number}`;
    const order = query.sort === undefined ? '' : `, sorted by ${query.sort}`;
    return `${span} of ${(0,numbers/* withCommas */.rX)(total)}${order}${last.continues ? ', continued' : ''}`;
}
function pageAsText(page, cursor, total) {
    const { nextCursor, stuckAt } = page;
    const end = stuckAt === undefined ? 'end' : `the search stopped at line ${stuckAt}`;
    const onward = nextCursor === null ? end : `next page: --cursor ${nextCursor}`;
    return [...page.pieces.map(numbered), `[${scope(page, cursor, total)}] ${onward}`, ''].join('\n');
}
function partFields(piece) {
    return isPartial(piece) ? { offset: piece.offset, continues: piece.continues } : {};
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
        return (0,envelope/* envelope */.R)(extent, { data: list/* List */.B.of(data) });
    }
    const part = pieces.find(isPartial);
    return (0,envelope/* envelope */.R)(extent, {
        sortedBy: cursor.query.sort,
        data: list/* List */.B.of(part ? [] : pieces.map(({ text }) => new value/* JsonText */.kB(text))),
        part: part && (0,value/* objectOf */.Xy)({ row: part.number, text: part.text, ...partFields(part) }),
    });
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/js/log/read.js + 7 modules
var log_read = __webpack_require__(2861);
// EXTERNAL MODULE: ./build/js/log/secrets.js
var secrets = __webpack_require__(8702);
// EXTERNAL MODULE: ./build/js/paging/recognise.js + 1 modules
var recognise = __webpack_require__(877);
// EXTERNAL MODULE: ./build/js/paging/scratch.js
var scratch = __webpack_require__(4397);
;// CONCATENATED MODULE: ./build/js/paging/target.js
/** Opens what `show` was pointed at: a stored id, a file, a folder or a stream. */










const UNWATCHED = { keywords: [], visit() { }, end() { } };
function logInFolder(folder) {
    const names = external_node_fs_.readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
    if (names.includes('full.log'))
        return external_node_path_.join(folder, 'full.log');
    // `gh run download` gives each artifact a folder of its own.
    const logs = names.filter((name) => /\.log(?:\.gz)?$/i.test(name)).map((name) => external_node_path_.join(folder, name));
    if (logs.length === 1)
        return logs[0];
    const choice = logs.length > 0 ? `Name one of its logs, such as ${logs.slice(0, 3).join(' or ')}.` : 'Name a file.';
    throw new errors/* InputError */.dz(`${folder} is a folder with no full.log. ${choice}`);
}
function locate(target, options) {
    if (typeof target !== 'string')
        return target;
    const stored = (0,store/* findStored */.FC)(target, options);
    if (stored)
        return { input: (0,file/* openLogFile */.J)(stored.file), stored };
    const isFolder = external_node_fs_.existsSync(target) && external_node_fs_.statSync(target).isDirectory();
    return { input: (0,file/* openLogFile */.J)(isFolder ? logInFolder(target) : target) };
}
async function withTarget(target, options, use) {
    const { input, stored } = locate(target, options);
    const recognised = await (0,recognise/* recognise */.G)(input, stored ? { ...options, encoding: undefined } : options);
    const opened = (chunks, warnings = []) => ({
        id: stored?.id ?? (0,content/* contentId */.fm)(chunks()),
        chunks,
        recognised,
        warnings,
    });
    if ('json' in recognised) {
        const bytes = Buffer.from(recognised.json);
        return use(opened(() => [bytes]));
    }
    // A stored log was redacted on its way in, so only values given now call for another pass.
    if (stored && !options.redact?.length)
        return use(opened(() => (0,content/* fileChunks */.T9)(stored.file)));
    return (0,scratch/* withScratchFile */.x)(async (fullLog) => {
        const { text, encoding } = recognised;
        const read = await (0,log_read/* readLog */.x)(text, () => UNWATCHED, {
            secrets: (0,secrets/* secretsFor */.$)(options),
            encoding,
            fullLog,
            sniff: !stored,
        });
        if (read.binary !== null) {
            const remedy = read.binary.includes('application/zip') ? ' Unzip it, and show the folder.' : '';
            throw new errors/* InputError */.dz(`The input is not text: ${read.binary}.${remedy}`);
        }
        if (fullLog && read.fullLogSaved)
            return use(opened(() => (0,content/* fileChunks */.T9)(fullLog), read.warnings));
        throw new errors/* InputError */.dz('Could not write a redacted copy to read from. Point TMPDIR at a folder with room.');
    });
}

;// CONCATENATED MODULE: ./build/js/paging/show.js















const MAX_CONTEXT = 1000;
function newRequest(options) {
    const { lines, rows, grep, ignoreCase, context, raw, select, sort, maxRows } = options;
    const wantsRows = rows !== undefined || sort !== undefined || Boolean(select?.length);
    if (wantsRows && (lines !== undefined || grep !== undefined)) {
        throw new errors/* InputError */.dz('`lines` and `grep` read lines; `rows`, `select` and `sort` read rows. Use one kind.');
    }
    if (options.failure !== undefined && (wantsRows || lines !== undefined)) {
        throw new errors/* InputError */.dz('`failure` chooses the lines itself. Leave out `lines`, `rows`, `select` and `sort`.');
    }
    const ranges = rows ?? lines;
    const byRow = wantsRows || (maxRows !== undefined && (lines ?? grep ?? options.failure) === undefined);
    const query = byRow ? { select, sort, maxRows } : { grep, ignoreCase, context, raw, maxRows };
    if (grep !== undefined)
        compileGrep(query);
    return {
        unit: byRow ? 'row' : 'line',
        ranges: ranges === undefined ? paging_ranges/* EVERYTHING */.Qz : (0,paging_ranges/* parseRanges */.Kn)(ranges, byRow ? 'rows' : 'lines'),
        offset: 0,
        query,
    };
}
/** Adding a cursor to the earlier request is fine; asking something else beside it is not. */
function continuedRequest(text, options) {
    const cursor = (0,paging_cursor/* decodeCursor */.L)(text);
    const refuse = (option) => {
        throw new errors/* InputError */.dz(`\`cursor\` carries its own query, with a different \`${option}\`. Leave out one of the two.`);
    };
    for (const name of ['grep', 'context', 'select', 'sort', 'raw']) {
        if (options[name] !== undefined && String(options[name]) !== String(cursor.query[name]))
            refuse(name);
    }
    for (const unit of ['line', 'row']) {
        const given = options[`${unit}s`];
        const end = given === undefined ? undefined : (0,paging_ranges/* parseRanges */.Kn)(given, `${unit}s`).at(-1).to;
        if (end !== undefined && (unit !== cursor.unit || end !== cursor.ranges.at(-1).to))
            refuse(`${unit}s`);
    }
    return { ...cursor, query: { ...cursor.query, maxRows: options.maxRows ?? cursor.query.maxRows } };
}
function* rowPieces(rows, first) {
    for (let number = first; number <= rows.length; number++) {
        yield { number, offset: 0, text: (0,value/* stringify */.As)(rows.at(number - 1)), continues: false };
    }
}
async function show_list(opened, cursor) {
    if (cursor.unit === 'line') {
        const listing = {
            pieces: linesFor(opened.chunks(), cursor, (line) => {
                if (line > cursor.ranges.at(-1).to)
                    return;
                listing.stuckAt = line;
                listing.warnings.push(`\`grep\` ${cursor.query.grep} took too long at line ${line}, so the search stopped there. ${time_limit/* SLOW_REGEX_ADVICE */.L}`);
            }),
            total: (0,content/* countLines */.lt)(opened.chunks()),
            warnings: [],
        };
        return listing;
    }
    const { recognised } = opened;
    if (!('json' in recognised))
        throw new errors/* InputError */.dz(`${recognised.reason} Read it with \`lines\` or \`grep\`.`);
    const { readTable } = await Promise.all(/* import() */[__webpack_require__.e(393), __webpack_require__.e(139)]).then(__webpack_require__.bind(__webpack_require__, 3139));
    const { select = [], sort, maxRows } = cursor.query;
    const { rows, warnings } = readTable(recognised.json, { select, sort, maxRows });
    return { pieces: rowPieces(rows, cursor.ranges[0].from), total: rows.length, warnings };
}
/** One page of a log or of JSON rows, redacted. With a cursor for a stored log, `target` may be null. */
async function show(target, options = {}) {
    const { maxTokens = settings/* DEFAULT_SETTINGS */.a$.maxTokens, context, maxRows, failure } = options;
    (0,numbers/* checkWholeNumber */.BV)('`failure`', failure, 1);
    (0,paging_options/* checkCounts */.t)({ maxTokens, maxRows });
    (0,errors/* checkStrings */.$w)('`select`', options.select ?? []);
    (0,numbers/* checkWholeNumber */.BV)('`context`', context, 0, MAX_CONTEXT);
    const request = options.cursor === undefined ? newRequest(options) : continuedRequest(options.cursor, options);
    const named = target ?? request.id;
    if (named === undefined)
        throw new errors/* InputError */.dz('Name a file, an artifact folder or a stored id; - is standard input.');
    const known = failure === undefined || target === null ? undefined : storedFailure(target, failure, options);
    const where = known?.id ?? named;
    const moved = known?.id ? [`FAIL ${failure} is in another log, so these are lines of ${known.id}.`] : [];
    return withTarget(where, options, async (opened) => {
        if (request.id !== undefined && request.id !== opened.id) {
            const name = typeof where === 'string' ? where : 'the input';
            throw new errors/* InputError */.dz(`\`cursor\` is for other content: it belongs to ${request.id}, and ${name} is ${opened.id}. If that changed, start again without \`cursor\`.`);
        }
        const cursor = { ...request, id: opened.id };
        if (failure !== undefined && options.cursor === undefined)
            cursor.ranges = [known ?? (await linesOfFailure(opened, failure, options))];
        const listing = await show_list(opened, cursor);
        const { total } = listing;
        if (cursor.ranges[0].from > Math.max(1, total)) {
            const { unit, ranges } = cursor;
            throw new errors/* InputError */.dz(`\`${unit}s\` ${(0,paging_ranges/* formatRanges */.Gk)(ranges)} lies past the end: the last ${unit} is ${total}.`);
        }
        const render = (filled) => {
            const page = { ...filled, stuckAt: listing.stuckAt };
            if (options.format === 'json')
                return pageAsJson(page, cursor, total);
            const text = pageAsText(page, cursor, total);
            return options.defuse ? (0,defuse/* defuseCommands */.p)(text) : text;
        };
        const page = await fillPage(listing.pieces, cursor, maxTokens, render);
        return {
            output: render(page),
            ...extentOf({ ...page, stuckAt: listing.stuckAt }, cursor, total),
            warnings: [...moved, ...opened.warnings, ...listing.warnings],
        };
    });
}


/***/ })

};
;