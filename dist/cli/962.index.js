"use strict";
exports.id = 962;
exports.ids = [962,286,139];
exports.modules = {

/***/ 6962:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  compactJson: function() { return /* binding */ compactJson; }
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./build/js/digest/tokens.js
var tokens = __webpack_require__(5333);
// EXTERNAL MODULE: ./build/js/errors.js
var errors = __webpack_require__(2027);
;// CONCATENATED MODULE: ./build/js/json/limits.js
const STRING_LENGTH = 1000;
const SHORTEST_STRING = 60;
const KEYS = 200;
const STANDOUTS = 10;
const STEP = 0.8;
const FEW_KEYS = 12;
const SHALLOW = 12;
function endsCut(head, tail, wholeUpTo = head + tail + 1) {
    return { wholeUpTo, head, tail, standouts: STANDOUTS };
}
function firstCut(count) {
    return { wholeUpTo: 0, head: count, tail: 0, standouts: 0 };
}
function fullLimits(rows, arrayKeep) {
    const arrays = endsCut(arrayKeep, arrayKeep);
    return { rows, arrays, stringLength: STRING_LENGTH, keys: Math.max(KEYS, 2 * arrayKeep), depth: Infinity };
}
function scaleCut({ head, tail, standouts }, scale) {
    return {
        wholeUpTo: 0,
        head: Math.ceil(head * scale),
        tail: Math.ceil(tail * scale),
        standouts: Math.ceil(standouts * scale),
    };
}
/** An item that stands out is worth more than the last one. */
function withoutTail(cut) {
    return { ...cut, head: Math.min(cut.head, 1), tail: 0 };
}
/** `full`, then ever tighter limits: fewer items, shorter strings and fewer keys, and at last less depth. */
function* tighten(full) {
    let limits = full;
    yield limits;
    for (let scale = STEP; limits.keys > FEW_KEYS || limits.rows.head > 1 || limits.rows.tail > 1; scale *= STEP) {
        limits = {
            rows: scaleCut(full.rows, scale),
            arrays: scaleCut(full.arrays, scale),
            stringLength: Math.max(SHORTEST_STRING, Math.ceil(full.stringLength * scale)),
            keys: Math.max(FEW_KEYS, Math.ceil(full.keys * scale)),
            depth: full.depth,
        };
        yield limits;
    }
    limits = { ...limits, rows: withoutTail(limits.rows), arrays: withoutTail(limits.arrays) };
    for (let depth = SHALLOW; depth > 3; depth--)
        yield { ...limits, depth };
    for (let depth = 3; depth > 0; depth--) {
        for (const keys of [FEW_KEYS, 6, 3, 2, 1])
            yield { ...limits, depth, keys };
    }
    yield { ...limits, depth: 0 };
}

// EXTERNAL MODULE: ./build/js/json/rows.js + 3 modules
var json_rows = __webpack_require__(3139);
// EXTERNAL MODULE: ./build/js/log/binary.js
var binary = __webpack_require__(6286);
// EXTERNAL MODULE: ./build/js/log/clip.js
var clip = __webpack_require__(5929);
// EXTERNAL MODULE: ./build/js/numbers.js
var numbers = __webpack_require__(716);
;// CONCATENATED MODULE: ./build/js/json/base64.js
// Shorter strings are ids and digests, and no longer than their description would be.
const MIN_LENGTH = 256;
const DATA_URL = /^data:[\w.+/;=-]{0,100};base64,/;
const WRAPPED = /^[^\r\n]{60,76}\r?\n/;
/** The bytes that a long base64 string or data URL holds. Undefined for any other string. */
function decodeBlob(text) {
    if (text.length < MIN_LENGTH)
        return undefined;
    const payload = text.replace(DATA_URL, '');
    const encoded = WRAPPED.test(payload) ? payload.replace(/\r?\n/g, '') : payload.trimEnd();
    if (/[^\w+/=-]/.test(encoded))
        return undefined;
    // Hex and runs of one letter decode too, but are not base64.
    const mixesCase = /[a-z]/.test(encoded) && /[A-Z]/.test(encoded);
    if (!mixesCase && !encoded.endsWith('=') && payload === text)
        return undefined;
    const bytes = Buffer.from(encoded, 'base64');
    return bytes.toString('base64') === encoded || bytes.toString('base64url') === encoded ? bytes : undefined;
}

// EXTERNAL MODULE: ./build/js/json/list.js
var list = __webpack_require__(2757);
// EXTERNAL MODULE: ./build/js/lines/normalise.js
var normalise = __webpack_require__(6620);
// EXTERNAL MODULE: ./build/js/json/severity.js
var severity = __webpack_require__(1386);
// EXTERNAL MODULE: ./build/js/json/value.js
var json_value = __webpack_require__(9884);
;// CONCATENATED MODULE: ./build/js/json/standouts.js
/** Finds the items of a long list that are worth keeping: errors, and those of a rare shape. */




const RARE_SHARE = 0.05;
const COMPARED_LENGTH = 500;
function typeOf(value) {
    if (value instanceof json_value/* JsonNumber */.WP)
        return 'number';
    return value === null ? 'null' : value instanceof list/* List */.B ? 'array' : typeof value;
}
function shapeOf(item) {
    if (!(item instanceof json_value/* JsonObject */.Y5))
        return typeOf(item);
    const members = item.keys.map((key, index) => `${key}:${typeOf(item.values.at(index))}`);
    return `{${[...members].sort().join()}}`;
}
/** A number for each text, the same for equal texts, and how often each number occurs. */
function tally(texts) {
    const known = new Map();
    const kinds = new Uint32Array(texts.length);
    const counts = [];
    for (let index = 0; index < texts.length; index++) {
        const text = texts.at(index);
        if (!known.has(text))
            known.set(text, counts.push(0) - 1);
        counts[(kinds[index] = known.get(text))]++;
    }
    return { kinds, counts };
}
/** Moves the first of each kind to the front, so that a thousand copies never crowd out a different one. */
function distinctFirst(indexes, kinds) {
    const seen = new Set();
    const [firsts, repeats] = [[], []];
    for (const index of indexes) {
        const list = seen.has(kinds[index]) ? repeats : firsts;
        list.push(index);
        seen.add(kinds[index]);
    }
    return firsts.concat(repeats);
}
/** The indexes of the texts that few others equal, the rarest first. None if most are rare. */
function rarities(texts) {
    const { kinds, counts } = tally(texts);
    const countAt = new list/* List */.B(texts.length, (index) => counts[kinds[index]]);
    const rare = countAt.indexesWhere((count) => count <= Math.max(1, texts.length * RARE_SHARE));
    if (rare.length > texts.length / 2)
        return [];
    rare.sort((a, b) => countAt.at(a) - countAt.at(b));
    return distinctFirst(rare, kinds);
}
function standouts_errors(items) {
    const severities = new Uint8Array(items.length);
    const worstFirst = items
        .indexesWhere((item, index) => (severities[index] = (0,severity/* severityOf */.xJ)(item)) >= severity/* ERROR_SEVERITY */.Ne)
        .sort((a, b) => severities[b] - severities[a]);
    const texts = items
        .pick(worstFirst)
        .map((item) => (0,normalise/* withoutNumbers */.B1)((0,json_value/* stringify */.As)(item).slice(0, COMPARED_LENGTH)));
    // Where errors are the rule, only one that is unlike the many stands out.
    const areTheRule = worstFirst.length > items.length / 2;
    const chosen = areTheRule ? rarities(texts) : distinctFirst([...worstFirst.keys()], tally(texts).kinds);
    return chosen.map((position) => worstFirst[position]);
}
/** Indexes of the items with an error level and of those with a rare shape, in turns, the most notable first. */
function standouts(items) {
    const lists = [standouts_errors(items), rarities(items.map(shapeOf))];
    const merged = new Set();
    for (let rank = 0; lists.some((list) => rank < list.length); rank++) {
        for (const list of lists)
            if (rank < list.length)
                merged.add(list[rank]);
    }
    return [...merged];
}

;// CONCATENATED MODULE: ./build/js/json/shrink.js







const IMPORTANT_KEY = /^(?:level|severity|status|errors?|message|msg)$/i;
function omission(count, noun, note = '') {
    return `[… ${(0,numbers/* plural */.LS)(count, noun)} omitted${note} …]`;
}
/** No longer than it would be with a marker in it. */
function isTiny(items) {
    return items.length <= 3 && !items.some(json_value/* isContainer */.u_) && (0,json_value/* lengthOf */.FI)(items) <= 24;
}
/** Keeps both ends: an error's cause is as often last as first. */
function cutString(text, length) {
    const start = (0,clip/* wholeCharacters */.MB)(text.slice(0, Math.ceil(length * 0.7)));
    const end = (0,clip/* wholeCharacters */.MB)(text.slice(-Math.floor(length * 0.3)));
    const cut = start + omission(text.length - start.length - end.length, 'character') + end;
    return cut.length < text.length ? cut : text;
}
/** Shrinks one table, under as many different limits as it takes to meet a budget. */
class Shrinker {
    table;
    rowsNote;
    /** By the array's path. */
    standouts = new Map();
    blobs = new Map();
    shownRows = [];
    truncated = false;
    /** `rowsNote` is added to the markers between rows; null leaves those markers out. */
    constructor(table, rowsNote) {
        this.table = table;
        this.rowsNote = rowsNote;
    }
    async shrink(limits) {
        this.shownRows = this.table.rowsPath === null && limits.depth > 0 ? [0] : [];
        this.truncated = false;
        const { root, rows, isLines } = this.table;
        const records = isLines ? await this.items(rows, limits, []) : [await this.value(root, limits, [])];
        return { records, shownRows: this.shownRows, truncated: this.truncated };
    }
    async value(value, limits, path) {
        if (value instanceof list/* List */.B)
            return `[${(await this.items(value, limits, path)).join()}]`;
        if (value instanceof json_value/* JsonObject */.Y5)
            return `{${(await this.members(value, limits, path)).join()}}`;
        const text = value instanceof json_value/* JsonText */.kB ? value.text : value;
        if (typeof text !== 'string')
            return (0,json_value/* stringify */.As)(value);
        const short = (await this.describeBlob(text)) ?? this.string(text, limits);
        this.truncated ||= short !== text;
        return (0,json_value/* stringify */.As)(short === text ? value : short);
    }
    string(text, { stringLength }) {
        const short = text.length > stringLength ? cutString(text, stringLength) : text;
        this.truncated ||= short !== text;
        return short;
    }
    async describeBlob(text) {
        if (!this.blobs.has(text)) {
            const bytes = decodeBlob(text);
            if (!bytes)
                return undefined;
            this.blobs.set(text, `[base64: ${await (0,binary.describeBinary)(bytes)}]`);
        }
        return this.blobs.get(text);
    }
    async members({ keys, values }, limits, path) {
        const kept = [];
        for (const index of this.chooseKeys(keys, path.length < limits.depth ? limits.keys : 0, path.length)) {
            const key = (0,json_value/* stringify */.As)(this.string(keys.at(index), limits));
            kept.push(`${key}:${await this.value(values.at(index), limits, [...path, index])}`);
        }
        if (kept.length < keys.length) {
            kept.push(`"…":"${omission(keys.length - kept.length, 'key')}"`);
            this.truncated = true;
        }
        return kept;
    }
    chooseKeys(keys, count, depth) {
        const first = [...Array(Math.min(count, keys.length)).keys()];
        if (keys.length <= count)
            return first;
        const towardsRows = keys.indexesWhere((key) => key === this.table.rowsPath?.[depth]);
        const important = keys.indexesWhere((key) => IMPORTANT_KEY.test(key));
        return [...new Set([...towardsRows, ...important, ...first])].slice(0, count).sort((a, b) => a - b);
    }
    async items(items, limits, path) {
        const isRows = items === this.table.rows;
        if (!isRows && isTiny(items))
            return [...items.map(json_value/* stringify */.As)];
        // At the depth limit an item would be nothing but a marker.
        const depth = path.length;
        const isTooDeep = depth >= limits.depth || (depth + 1 === limits.depth && items.some(json_value/* isContainer */.u_));
        const shown = isTooDeep ? [] : this.chooseItems(items, isRows ? limits.rows : limits.arrays, path.join());
        if (isRows)
            this.shownRows = shown;
        this.truncated ||= shown.length < items.length;
        const note = isRows ? this.rowsNote : '';
        const kept = [];
        let next = 0;
        for (const index of [...shown, items.length]) {
            if (index > next && note !== null)
                kept.push((0,json_value/* stringify */.As)(omission(index - next, 'item', note)));
            if (index < items.length)
                kept.push(await this.value(items.at(index), limits, [...path, index]));
            next = index + 1;
        }
        return kept;
    }
    chooseItems(items, cut, path) {
        if (items.length <= Math.max(cut.wholeUpTo, cut.head + cut.tail))
            return [...Array(items.length).keys()];
        const tailStart = items.length - cut.tail;
        if (cut.standouts > 0 && !this.standouts.has(path))
            this.standouts.set(path, standouts(items));
        const middle = (this.standouts.get(path) ?? [])
            .filter((index) => index >= cut.head && index < tailStart)
            .slice(0, cut.standouts);
        return [
            ...Array(cut.head).keys(),
            ...middle.sort((a, b) => a - b),
            ...Array.from({ length: cut.tail }, (_, offset) => tailStart + offset),
        ];
    }
}

// EXTERNAL MODULE: ./build/js/paging/content.js
var content = __webpack_require__(6766);
// EXTERNAL MODULE: ./build/js/paging/cursor.js
var paging_cursor = __webpack_require__(1477);
// EXTERNAL MODULE: ./build/js/paging/envelope.js
var envelope = __webpack_require__(2139);
// EXTERNAL MODULE: ./build/js/paging/fit.js
var fit = __webpack_require__(9252);
// EXTERNAL MODULE: ./build/js/paging/hint.js
var hint = __webpack_require__(8386);
// EXTERNAL MODULE: ./build/js/paging/ranges.js
var paging_ranges = __webpack_require__(5517);
// EXTERNAL MODULE: ./build/js/paging/store.js + 2 modules
var store = __webpack_require__(1787);
;// CONCATENATED MODULE: ./build/js/compact/json.js














const DEFAULT_ARRAY_KEEP = 5;
async function json_store(json, options) {
    if (!options.store)
        return { stored: null, warnings: [] };
    const { result, stored, warnings } = await (0,store/* keepLog */.Ob)(options, (file) => {
        try {
            if (file)
                external_node_fs_.writeFileSync(file, json);
            return { fullLogSaved: true, warnings: [] };
        }
        catch (error) {
            return {
                fullLogSaved: false,
                warnings: [`The input was not stored (${(0,errors/* messageOf */.bD)(error)}). Free some disk space.`],
            };
        }
    });
    return { stored, warnings: [...result.warnings, ...warnings] };
}
function jsonPathOf(keys) {
    return `$${keys.map((key) => (/^[a-z_]\w*$/i.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`)).join('')}`;
}
function view({ table, id, isStored, inEnvelope }, shrunk, options) {
    const { select, sort, maxRows } = options;
    const { records, shownRows, truncated } = shrunk;
    const ranges = (0,paging_ranges/* gapsBetween */.O6)(shownRows, table.rows.length);
    const nextCursor = ranges[0]
        ? (0,paging_cursor/* encodeCursor */.v)({ id, unit: 'row', ranges, offset: 0, query: { select, sort, maxRows } })
        : null;
    const extent = {
        truncated,
        totalRows: table.rows.length,
        returnedRows: shownRows.length,
        nextCursor,
        observationId: id,
    };
    if (inEnvelope) {
        const rowsPath = table.rowsPath?.length ? jsonPathOf(table.rowsPath) : undefined;
        const readOn = isStored ? (0,hint/* showCommandLine */.R)(id, options) : undefined;
        const data = new json_value/* JsonText */.kB(table.isLines ? `[${records.join()}]` : records[0]);
        return { ...extent, output: (0,envelope/* envelope */.R)(extent, { sortedBy: sort, rowsPath, readOn, data }) };
    }
    const cursor = nextCursor ? ['--cursor', nextCursor] : [];
    const readOn = isStored ? [(0,json_value/* stringify */.As)(`Read on: ${(0,hint/* showCommandLine */.R)(id, options, ...cursor)}`)] : [];
    return { ...extent, output: [...records, ...readOn].map((record) => `${record}\n`).join('') };
}
/** The records of JSON Lines are lines too, so the line options count where they are given. */
function rowEnds(table, keep, { head, tail, maxLines }) {
    if (!table.isLines)
        return endsCut(keep, keep);
    const ends = endsCut(head ?? keep, tail ?? keep);
    return maxLines === undefined ? ends : { ...ends, wholeUpTo: maxLines || Infinity };
}
/** As `estimateTokens`, without holding a list of all the lines. */
function tokensIn(json) {
    let cost = 0;
    for (let start = 0, end; start < json.length; start = end + 1) {
        end = json.indexOf('\n', start);
        if (end < 0)
            end = json.length;
        cost += (0,tokens/* lineCost */.S)(json.slice(start, end));
    }
    return Math.ceil(cost / 100);
}
async function compactJson({ json, bytes }, options) {
    const { select = [], sort, maxRows, arrayKeep = DEFAULT_ARRAY_KEEP, maxTokens = 0 } = options;
    const table = (0,json_rows.readTable)(json, { select, sort, maxRows });
    const { stored, warnings } = await json_store(json, options);
    // One JSON value has no room for a closing line, so there the envelope says how to read on.
    const inEnvelope = options.format === 'json' || (Boolean(options.store) && !table.isLines);
    const original = { table, id: (0,content/* contentId */.fm)((0,content/* textChunks */.w7)(json)), isStored: stored !== null, inEnvelope };
    const isRanked = sort !== undefined || maxRows !== undefined;
    const rowsNote = isRanked && inEnvelope ? null : sort === undefined ? '' : ` (sorted by ${sort})`;
    const shrinker = new Shrinker(table, rowsNote);
    const viewOf = async (limits) => view(original, await shrinker.shrink(limits), options);
    let rows = rowEnds(table, arrayKeep, options);
    if (isRanked) {
        // Leave out whole rows before cutting inside them, since the cursor can fetch those rows.
        const most = Math.min(table.rows.length, maxRows ?? Math.max(1, 2 * arrayKeep));
        const fits = async (count) => maxTokens === 0 || (0,fit/* fitsBudget */.Q)((await viewOf(fullLimits(firstCut(count), arrayKeep))).output, maxTokens);
        rows = firstCut(Math.max(1, await (0,fit/* largestFitting */.o)(most, fits)));
    }
    let result;
    for (const limits of tighten(fullLimits(rows, arrayKeep))) {
        result = await viewOf(limits);
        if ((0,fit/* fitsBudget */.Q)(result.output, maxTokens))
            break;
    }
    return {
        ...result,
        kind: table.isLines ? 'json-lines' : 'json',
        storedFile: stored?.file ?? null,
        before: { lines: (0,content/* countLines */.lt)([json]), bytes, tokens: tokensIn(json) },
        warnings: [...table.warnings, ...warnings],
    };
}


/***/ }),

/***/ 3139:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readTable: function() { return /* binding */ readTable; }
});

// EXTERNAL MODULE: ./build/js/json/list.js
var json_list = __webpack_require__(2757);
// EXTERNAL MODULE: ./build/js/json/scan.js
var scan = __webpack_require__(7328);
// EXTERNAL MODULE: ./build/js/json/value.js
var json_value = __webpack_require__(9884);
;// CONCATENATED MODULE: ./build/js/json/parse.js
/**
 * Parses JSON into an index of four bytes for each key and value, and reads values from the text on demand.
 * As objects, a document would take ten to twenty times its size.
 *
 * A node is a number. A string or a literal is its offset in the text. A container is `~position`, where
 * `index[position]` is its number of children, negated by `~` for an object, and the children follow.
 * An object's children are its keys and values in turn.
 */



const KEYWORDS = { t: true, f: false, n: null };
const NUMBER = /[\d.eE+-]+/y;
function stringAt(text, start) {
    const plain = text.slice(start + 1, text.indexOf('"', start + 1));
    if (!plain.includes('\\'))
        return plain;
    let end = start + 1;
    while (text[end] !== '"')
        end += text[end] === '\\' ? 2 : 1;
    return JSON.parse(text.slice(start, end + 1));
}
function scalarAt(text, start) {
    if (text[start] === '"')
        return stringAt(text, start);
    NUMBER.lastIndex = start;
    return NUMBER.test(text) ? new json_value/* JsonNumber */.WP(text.slice(start, NUMBER.lastIndex)) : KEYWORDS[text[start]];
}
function parseJson(text) {
    // Both have room for the densest text. Pages that are never written take no memory.
    const index = new Int32Array(text.length + 2);
    const pending = new Int32Array(text.length);
    let [indexLength, pendingLength] = [0, 0];
    const open = [];
    /** Moves a container's children from `pending` into the index, and returns its node. */
    function close(firstChild, isObject) {
        const position = indexLength;
        const count = pendingLength - firstChild;
        index[indexLength++] = isObject ? ~count : count;
        for (let child = firstChild; child < pendingLength; child++)
            index[indexLength++] = pending[child];
        pendingLength = firstChild;
        return ~position;
    }
    function valueOf(node) {
        if (node >= 0)
            return scalarAt(text, node);
        const count = index[~node];
        const child = (offset) => valueOf(index[~node + 1 + offset]);
        if (count >= 0)
            return new json_list/* List */.B(count, child);
        return new json_value/* JsonObject */.Y5(new json_list/* List */.B(~count / 2, (member) => child(2 * member)), new json_list/* List */.B(~count / 2, (member) => child(2 * member + 1)));
    }
    const addScalar = (_, start) => void (pending[pendingLength++] = start);
    const records = (0,scan/* scanJson */.Ey)(text, {
        open: (bracket) => void open.push({ firstChild: pendingLength, isObject: bracket === '{' }),
        close() {
            const { firstChild, isObject } = open.pop();
            const node = close(firstChild, isObject);
            pending[pendingLength++] = node;
        },
        key: addScalar,
        string: addScalar,
        literal: addScalar,
    });
    const isLines = records > 1;
    return { root: valueOf(isLines ? close(0, false) : pending[0]), isLines };
}

// EXTERNAL MODULE: ./node_modules/json-p3/dist/json-p3.cjs.js
var json_p3_cjs = __webpack_require__(393);
// EXTERNAL MODULE: ./build/js/errors.js
var errors = __webpack_require__(2027);
// EXTERNAL MODULE: ./build/js/log/time-limit.js + 1 modules
var time_limit = __webpack_require__(7892);
;// CONCATENATED MODULE: ./build/js/json/select.js






const jsonPath = new json_p3_cjs/* JSONPathEnvironment */.Dd({ maxRecursionDepth: scan/* MAX_JSON_DEPTH */.KX + 3 });
const STARTS_WITH_NAME = /^\$(?:\.[^.*]|\[\s*['"])/;
/** Keeps what the RFC 9535 paths match, in its place in the document. */
function selectFields(text, document, paths) {
    const { root, isLines } = document;
    const selection = { root, wholeItems: new WeakMap(), warnings: [] };
    if (paths.length === 0)
        return selection;
    const plain = isLines
        ? [...root.map((record) => JSON.parse((0,json_value/* stringify */.As)(record)))]
        : JSON.parse(text);
    const wanted = { root: {} };
    for (const path of paths) {
        let hasMatch = false;
        // A filter can hold a regex.
        const finished = new time_limit/* TimeLimit */.h().run(text.length, () => {
            for (const { location } of query(path, plain)) {
                markWanted(wanted, location);
                hasMatch = true;
            }
        });
        if (!finished)
            selection.warnings.push(`\`select\` ${path} took too long, so matches may be missing.`);
        else if (!hasMatch)
            selection.warnings.push(`\`select\` ${path} matched nothing.`);
    }
    return { ...selection, root: project(root, wanted.root, selection.wholeItems) };
}
function* query(path, plain) {
    try {
        const compiled = jsonPath.compile(path);
        // A name matches nothing in a list, so there it means that name in each row.
        const perRow = Array.isArray(plain) && STARTS_WITH_NAME.test(path);
        yield* (perRow ? jsonPath.compile(`$[*]${path.slice(1)}`) : compiled).lazyQuery(plain);
    }
    catch (error) {
        if (!(error instanceof json_p3_cjs/* JSONPathError */.s_))
            throw error;
        throw new errors/* InputError */.dz(`\`select\` ${path} is not a JSONPath such as $.items[*].name: ${error.message}`);
    }
}
function markWanted(wanted, location) {
    let parent = wanted;
    let step = 'root';
    for (const next of location) {
        const node = (parent[step] ??= {});
        if (node === true)
            return;
        parent = node;
        step = typeof next === 'string' ? `.${next}` : next;
    }
    parent[step] = true;
}
function project(value, wanted, wholeItems) {
    if (wanted === true)
        return value;
    if (value instanceof json_list/* List */.B) {
        const indexes = Object.keys(wanted).map(Number);
        const whole = value.pick(indexes);
        const items = whole.map((item, at) => project(item, wanted[indexes[at]], wholeItems));
        wholeItems.set(items, whole);
        return items;
    }
    if (!(value instanceof json_value/* JsonObject */.Y5))
        return null;
    const { keys, values } = value;
    // Of a key that is there twice, the path saw the last value.
    const kept = new Map(keys.indexesWhere((key) => `.${key}` in wanted).map((at) => [keys.at(at), at]));
    const keptKeys = json_list/* List */.B.of([...kept.keys()]);
    const keptValues = keptKeys.map((key) => project(values.at(kept.get(key)), wanted[`.${key}`], wholeItems));
    return new json_value/* JsonObject */.Y5(keptKeys, keptValues);
}

// EXTERNAL MODULE: ./build/js/json/severity.js
var severity = __webpack_require__(1386);
;// CONCATENATED MODULE: ./build/js/json/sort.js



function numberKey(text) {
    return /^-?\d{16,100}$/.test(text) ? BigInt(text) : Number(text);
}
function fieldKey(value) {
    if (value === undefined || value === null || value === '' || (0,json_value/* isContainer */.u_)(value))
        return undefined;
    if (value instanceof json_value/* JsonText */.kB)
        return numberKey(value.text);
    if (typeof value === 'boolean')
        return Number(value);
    return /^-?\d+(?:\.\d+)?$/.test(value) ? numberKey(value) : ((0,severity/* parseDate */._U)(value) ?? value);
}
/** Rows without the key come last, and text after numbers, in either direction. */
function compare(a, b, direction) {
    const kind = (key) => (key === undefined ? 2 : typeof key === 'string' ? 1 : 0);
    if (a === undefined || b === undefined || kind(a) !== kind(b))
        return kind(a) - kind(b);
    return a < b ? -direction : a > b ? direction : 0;
}
/**
 * The rows' indexes in the order of `sort`: `severity` (worst, then newest) or a field (highest first),
 * either with `:asc` or `:desc`. Ties keep their order.
 */
function sortOrder(rows, sort) {
    const field = sort.replace(/:(?:asc|desc)$/, '').replace(/^\$\./, '');
    const direction = sort.endsWith(':asc') ? 1 : -1;
    const bySeverity = field === 'severity';
    const keyOf = bySeverity ? severity/* statedSeverity */.zp : (row) => fieldKey((0,json_value/* fieldOf */._F)(row, field));
    if (rows.length > 0 && !rows.some((row) => keyOf(row) !== undefined)) {
        const wanted = bySeverity ? 'a known level, severity or status' : `a value for "${field}"`;
        throw new errors/* InputError */.dz(`\`sort\` ${sort}: no row has ${wanted}. Name one of the rows' fields.`);
    }
    const keys = [...rows.map(bySeverity ? severity/* severityOf */.xJ : keyOf)];
    const times = bySeverity ? [...rows.map(severity/* timeOf */.nR)] : [];
    return [...keys.keys()].sort((a, b) => compare(keys[a], keys[b], direction) || compare(times[a], times[b], direction));
}

;// CONCATENATED MODULE: ./build/js/json/rows.js
/** Finds the main list of a JSON document. Its items are the rows that are sorted, cut and paged. */





/** What may stand around even an empty list of rows. */
const WRAPPER_LENGTH = 1000;
/** A list is the document's own if it is at least this share of what it competes with. */
const LEAST_SHARE = 1 / 20;
function* listsIn(value, path = []) {
    if (value instanceof json_list/* List */.B)
        yield { rows: value, path };
    if (!(value instanceof json_value/* JsonObject */.Y5))
        return;
    for (let index = 0; index < value.keys.length; index++) {
        yield* listsIn(value.values.at(index), [...path, { key: value.keys.at(index), index }]);
    }
}
/** APIs wrap their rows, as in `{"total": 3, "items": […]}`: the largest list outside any other is it. */
function mainList(root) {
    const [first, second] = listsIn(root);
    if (!first || (!second && first.path.length <= 1))
        return first;
    let largest = { list: first, length: 0 };
    let allLists = 0;
    for (const list of listsIn(root)) {
        const length = (0,json_value/* lengthOf */.FI)(list.rows);
        if (length > largest.length)
            largest = { list, length };
        allLists += length;
    }
    // In a map of many records, such as a lock file, one record's list is not the document's.
    const rivals = largest.list.path.length > 1 ? (0,json_value/* lengthOf */.FI)(root) - WRAPPER_LENGTH : allLists;
    return largest.length >= rivals * LEAST_SHARE ? largest.list : undefined;
}
function withListAt(value, [step, ...below], rows) {
    if (!step)
        return rows;
    const { keys, values } = value;
    const member = withListAt(values.at(step.index), below, rows);
    return new json_value/* JsonObject */.Y5(keys, new json_list/* List */.B(keys.length, (at) => (at === step.index ? member : values.at(at))));
}
function readTable(text, { select, sort, maxRows }) {
    const document = parseJson(text);
    const { root, wholeItems, warnings } = selectFields(text, document, select);
    const list = mainList(root);
    let rows = list?.rows ?? json_list/* List */.B.of([root]);
    if (sort !== undefined) {
        rows = rows.pick(sortOrder(list ? (wholeItems.get(rows) ?? rows) : json_list/* List */.B.of([document.root]), sort));
    }
    if (!list && maxRows !== undefined)
        warnings.push('`maxRows` found no list: the whole document is one row.');
    return {
        root: list ? withListAt(root, list.path, rows) : root,
        isLines: document.isLines,
        rows,
        rowsPath: list?.path.map(({ key }) => key) ?? null,
        warnings,
    };
}


/***/ }),

/***/ 1386:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ne: function() { return /* binding */ ERROR_SEVERITY; },
/* harmony export */   _U: function() { return /* binding */ parseDate; },
/* harmony export */   nR: function() { return /* binding */ timeOf; },
/* harmony export */   xJ: function() { return /* binding */ severityOf; },
/* harmony export */   zp: function() { return /* binding */ statedSeverity; }
/* harmony export */ });
/* harmony import */ var _list_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2757);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9884);
/** Reads the level and the time of a JSON row, however its logger names them. */


const LEVEL_WORDS = [
    'trace verbose',
    'debug',
    'info information informational note low ok pass passed success',
    'notice',
    'warn warning medium moderate',
    'error err high severe fail failed failure timed_out',
    'critical crit fatal panic',
    'alert',
    'emergency emerg',
];
const RANKS = new Map(LEVEL_WORDS.flatMap((words, rank) => words.split(' ').map((word) => [word, rank])));
const INFO = RANKS.get('info');
const ERROR_SEVERITY = RANKS.get('error');
const SYSLOG_LEVELS = ['emerg', 'alert', 'crit', 'error', 'warn', 'notice', 'info', 'debug'];
const PINO_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal'];
const ESLINT_SEVERITIES = ['info', 'warn', 'error'];
const LEVEL_FIELD = /^@?(?:(?:log[._]?)?level(?:_?name)?|lvl|l|severity(?:_?text)?|priority)$/i;
const RESULT_FIELD = /^(?:status(?:_?code)?|state|conclusion|outcome|result|action|type)$/i;
const TIME_NAMES = /time(?:_?stamp|UnixNano)?|ts|t|date(?:_?time)?|asctime|created|(?:cre|upd)ated_?at/;
// Logstash writes `@timestamp`, Splunk `_time` and journald `__REALTIME_TIMESTAMP`.
const TIME_FIELD = new RegExp(`^(?:@|_+|__realtime_)?(?:${TIME_NAMES.source})$`, 'i');
const DAY = /(?<day>\d{4}-\d\d-\d\d)/;
const CLOCK = /(?<clock>\d\d:\d\d(?::\d\d)?)(?:[.,](?<fraction>\d+))?/;
const ZONE = /(?<zone>Z|UTC|[+-]\d\d:?\d\d)/;
const ISO_DATE = new RegExp(`^${DAY.source}(?:[T ]${CLOCK.source} ?${ZONE.source}?)?$`);
function fieldsNamed(row, name) {
    if (!(row instanceof _value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonObject */ .Y5))
        return [];
    return row.keys.indexesWhere((key) => name.test(key)).map((at) => [row.keys.at(at), row.values.at(at)]);
}
function numericLevel(key, level) {
    if (level >= 10)
        return PINO_LEVELS[Math.floor(level / 10) - 1];
    return (key === 'severity' ? ESLINT_SEVERITIES : SYSLOG_LEVELS)[level];
}
function httpLevel(_key, status) {
    if (!(status >= 100 && status < 600))
        return undefined;
    return status >= 500 ? 'error' : status >= 400 ? 'warn' : 'info';
}
function worst(fields, nameNumber) {
    let worstRank;
    for (const [key, value] of fields) {
        const word = value instanceof _value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonNumber */ .WP ? value.text : value;
        if (typeof word !== 'string')
            continue;
        const rank = RANKS.get(/^\d+$/.test(word) ? (nameNumber(key, Number(word)) ?? '') : word.trim().toLowerCase());
        if (rank !== undefined)
            worstRank = Math.max(rank, worstRank ?? 0);
    }
    return worstRank;
}
/** The level a row states, higher for worse; else what its status says; else its worst finding's. */
function statedSeverity(row) {
    if (typeof row === 'string')
        return /\b(?:ERROR|FATAL|CRITICAL|FAILED)\b/.test(row) ? ERROR_SEVERITY : undefined;
    return (worst(fieldsNamed(row, LEVEL_FIELD), numericLevel) ??
        worst(fieldsNamed((0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldOf */ ._F)(row, 'log') ?? null, LEVEL_FIELD), numericLevel) ??
        worst(fieldsNamed(row, RESULT_FIELD), httpLevel) ??
        worst(levelsOfFindings(row), numericLevel));
}
/** A linter's row is a file, and the levels are in its list of messages. */
function* levelsOfFindings(row) {
    for (const value of row instanceof _value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonObject */ .Y5 ? row.values : []) {
        for (const finding of value instanceof _list_js__WEBPACK_IMPORTED_MODULE_0__/* .List */ .B ? value : [])
            yield* fieldsNamed(finding, LEVEL_FIELD);
    }
}
function severityOf(row) {
    return statedSeverity(row) ?? INFO;
}
/** Milliseconds since 1970 for an ISO 8601 date. One with no zone is UTC, so results are the same anywhere. */
function parseDate(text) {
    const parts = ISO_DATE.exec(text)?.groups;
    if (!parts)
        return undefined;
    const { day, clock = '00:00', fraction = '0', zone = 'Z' } = parts;
    const time = Date.parse(`${day}T${clock}${zone.replace('UTC', 'Z')}`) + Number(`0.${fraction}`) * 1000;
    return Number.isNaN(time) ? undefined : time;
}
/** When a row was written, in milliseconds since 1970. */
function timeOf(row) {
    for (const [, value] of fieldsNamed(row, TIME_FIELD)) {
        const text = value instanceof _value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonNumber */ .WP ? value.text : value;
        if (typeof text !== 'string' || text === '')
            continue;
        const time = parseDate(text) ?? epochMilliseconds(Number(text));
        if (!Number.isNaN(time))
            return time;
    }
    return undefined;
}
/** Seconds, milliseconds, microseconds and nanoseconds are told apart by their size. */
function epochMilliseconds(epoch) {
    if (epoch < 1e11)
        return epoch * 1000;
    return epoch < 1e14 ? epoch : epoch < 1e17 ? epoch / 1e3 : epoch / 1e6;
}


/***/ }),

/***/ 6286:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   describeBinary: function() { return /* binding */ describeBinary; }
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var magic_bytes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8959);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(716);
/* harmony import */ var _sniff_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9903);




/** Size, SHA-256 and type, to stand for bytes that are no use as text. */
async function describeBinary(data) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    let size = 0;
    let type;
    for await (const chunk of data instanceof Uint8Array ? [data] : data) {
        if (size === 0)
            type = (0,magic_bytes_js__WEBPACK_IMPORTED_MODULE_1__.filetypemime)(chunk.subarray(0, _sniff_js__WEBPACK_IMPORTED_MODULE_2__/* .SNIFF_LENGTH */ .m))[0];
        size += chunk.length;
        hash.update(chunk);
    }
    const kind = type ?? 'application/octet-stream';
    return `${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .withCommas */ .rX)(size)} bytes, sha256 ${hash.digest('hex')}, ${kind}`;
}


/***/ })

};
;