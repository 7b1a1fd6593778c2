export const id = 962;
export const ids = [962,286,408];
export const modules = {

/***/ 6962:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  compactJson: () => (/* binding */ compactJson)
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

// EXTERNAL MODULE: ./build/js/json/rows.js + 2 modules
var json_rows = __webpack_require__(5408);
// EXTERNAL MODULE: ./build/js/digest/fold.js
var fold = __webpack_require__(860);
// EXTERNAL MODULE: ./build/js/log/binary.js
var binary = __webpack_require__(6286);
// EXTERNAL MODULE: ./build/js/log/clip.js
var clip = __webpack_require__(5929);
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

// EXTERNAL MODULE: ./build/js/json/severity.js
var severity = __webpack_require__(1386);
// EXTERNAL MODULE: ./build/js/json/value.js
var json_value = __webpack_require__(9884);
;// CONCATENATED MODULE: ./build/js/json/standouts.js



const RARE_SHARE = 0.05;
const COMPARED_LENGTH = 500;
function typeOf(value) {
    if (value instanceof json_value/* JsonNumber */.WP)
        return 'number';
    return value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;
}
function shapeOf(item) {
    if (!(item instanceof json_value/* JsonObject */.Y5))
        return typeOf(item);
    const members = item.members.map(([key, value]) => `${key}:${typeOf(value)}`);
    return `{${members.sort().join()}}`;
}
/** Moves the first of each kind to the front, so that a thousand copies never crowd out a different one. */
function distinctFirst(indexes, kindOf) {
    const seen = new Set();
    const firsts = new Set(indexes.filter((index) => seen.size < seen.add(kindOf(index)).size));
    return [...firsts, ...indexes.filter((index) => !firsts.has(index))];
}
function standouts_errors(items) {
    const severities = items.map(severity/* severityOf */.xJ);
    const worstFirst = [...items.keys()]
        .filter((index) => severities[index] >= severity/* ERROR */.ff)
        .sort((a, b) => severities[b] - severities[a]);
    const kindOf = (index) => (0,fold/* similarityKey */.hW)((0,json_value/* stringify */.As)(items[index]).slice(0, COMPARED_LENGTH));
    if (worstFirst.length <= items.length / 2)
        return distinctFirst(worstFirst, kindOf);
    // Where errors are the rule, only one that is unlike the many stands out.
    return rarities(worstFirst, kindOf);
}
function rarities(indexes, kindOf) {
    const kinds = new Map(indexes.map((index) => [index, kindOf(index)]));
    const counts = new Map();
    for (const kind of kinds.values())
        counts.set(kind, (counts.get(kind) ?? 0) + 1);
    const countOf = (index) => counts.get(kinds.get(index));
    const rare = indexes.filter((index) => countOf(index) <= Math.max(1, indexes.length * RARE_SHARE));
    if (rare.length > indexes.length / 2)
        return [];
    rare.sort((a, b) => countOf(a) - countOf(b));
    return distinctFirst(rare, (index) => kinds.get(index));
}
/** Indexes of the items with an error level and of those with a rare shape, in turns, the most telling first. */
function standouts(items) {
    const lists = [standouts_errors(items), rarities([...items.keys()], (index) => shapeOf(items[index]))];
    const merged = new Set();
    for (let rank = 0; lists.some((list) => rank < list.length); rank++) {
        for (const list of lists)
            if (rank < list.length)
                merged.add(list[rank]);
    }
    return [...merged];
}

;// CONCATENATED MODULE: ./build/js/json/shrink.js






const TELLING_KEY = /^(?:level|severity|status|errors?|message|msg)$/i;
function omission(count, noun, note = '') {
    return `[… ${(0,fold/* withCommas */.rX)(count)} ${noun}${count === 1 ? '' : 's'} omitted${note} …]`;
}
/** No longer than it would be with a marker in it. */
function isTiny(items) {
    return items.length <= 3 && !items.some(json_value/* isContainer */.u_) && (0,json_value/* stringify */.As)(items).length <= 24;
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
        const value = await this.value(this.table.root, limits, 0);
        return { value, shownRows: this.shownRows, truncated: this.truncated };
    }
    async value(value, limits, depth) {
        if (Array.isArray(value))
            return this.array(value, limits, depth);
        if (value instanceof json_value/* JsonObject */.Y5)
            return this.object(value, limits, depth);
        const text = value instanceof json_value/* JsonNumber */.WP ? value.text : value;
        if (typeof text !== 'string')
            return value;
        const short = (await this.describeBlob(text)) ?? this.string(text, limits);
        this.truncated ||= short !== text;
        return short === text ? value : short;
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
    async object({ members }, limits, depth) {
        const count = depth < limits.depth ? limits.keys : 0;
        const kept = [];
        for (const [key, member] of this.chooseMembers(members, count, depth)) {
            kept.push([this.string(key, limits), await this.value(member, limits, depth + 1)]);
        }
        if (kept.length < members.length) {
            kept.push(['…', omission(members.length - kept.length, 'key')]);
            this.truncated = true;
        }
        return new json_value/* JsonObject */.Y5(kept);
    }
    chooseMembers(members, count, depth) {
        if (members.length <= count)
            return members;
        const towardsRows = members.filter(([key]) => key === this.table.rowsPath?.[depth]);
        const telling = members.filter(([key]) => TELLING_KEY.test(key));
        const chosen = new Set([...new Set([...towardsRows, ...telling, ...members.slice(0, count)])].slice(0, count));
        return members.filter((member) => chosen.has(member));
    }
    async array(items, limits, depth) {
        const isRows = items === this.table.rows;
        if (!isRows && isTiny(items))
            return items;
        // At the depth limit an item would be nothing but a marker.
        const hollow = depth >= limits.depth || (depth + 1 === limits.depth && items.some(json_value/* isContainer */.u_));
        const shown = hollow ? [] : this.chooseItems(items, isRows ? limits.rows : limits.arrays);
        if (isRows)
            this.shownRows = shown;
        this.truncated ||= shown.length < items.length;
        const note = isRows ? this.rowsNote : '';
        const kept = [];
        let next = 0;
        for (const index of [...shown, items.length]) {
            if (index > next && note !== null)
                kept.push(omission(index - next, 'item', note));
            if (index < items.length)
                kept.push(await this.value(items[index], limits, depth + 1));
            next = index + 1;
        }
        return kept;
    }
    chooseItems(items, cut) {
        if (items.length <= Math.max(cut.wholeUpTo, cut.head + cut.tail))
            return [...items.keys()];
        const tailStart = items.length - cut.tail;
        if (cut.standouts > 0 && !this.standouts.has(items))
            this.standouts.set(items, standouts(items));
        const middle = (this.standouts.get(items) ?? [])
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
var cursor = __webpack_require__(1477);
// EXTERNAL MODULE: ./build/js/paging/envelope.js
var envelope = __webpack_require__(2139);
// EXTERNAL MODULE: ./build/js/paging/fit.js
var fit = __webpack_require__(9252);
// EXTERNAL MODULE: ./build/js/paging/hint.js
var hint = __webpack_require__(8386);
// EXTERNAL MODULE: ./build/js/paging/ranges.js
var paging_ranges = __webpack_require__(5517);
// EXTERNAL MODULE: ./build/js/paging/store.js
var store = __webpack_require__(4282);
;// CONCATENATED MODULE: ./build/js/compact/json.js














const DEFAULT_ARRAY_KEEP = 5;
async function json_store(json, options) {
    if (!options.store)
        return { stored: null, warnings: [] };
    const { result, stored, warnings } = await (0,store/* keepLog */.O)(options, (file) => {
        try {
            if (file)
                external_node_fs_.writeFileSync(file, json);
            return { fullLogSaved: true, warnings: [] };
        }
        catch (error) {
            return {
                fullLogSaved: false,
                warnings: [`The input was not stored (${(0,errors/* messageOf */.b)(error)}). Free some disk space.`],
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
    const { value, shownRows, truncated } = shrunk;
    const ranges = (0,paging_ranges/* gapsBetween */.O6)(shownRows, table.rows.length);
    const nextCursor = ranges[0]
        ? (0,cursor/* encodeCursor */.v)({ id, unit: 'row', ranges, offset: 0, query: { select, sort, maxRows } })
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
        const readOn = isStored ? (0,hint/* showCommand */.T)(id, options) : undefined;
        return { ...extent, output: (0,envelope/* envelope */.R)(extent, { sortedBy: sort, rowsPath, readOn, data: value }) };
    }
    const records = table.isLines && Array.isArray(value) ? [...value] : [value];
    if (isStored)
        records.push(`Read on: ${(0,hint/* showCommand */.T)(id, options, ...(nextCursor ? ['--cursor', nextCursor] : []))}`);
    return { ...extent, output: records.map((record) => `${(0,json_value/* stringify */.As)(record)}\n`).join('') };
}
/** The records of JSON Lines are lines too, so the line options count where they are given. */
function rowEnds(table, keep, { head, tail, maxLines }) {
    if (!table.isLines)
        return endsCut(keep, keep);
    const ends = endsCut(head ?? keep, tail ?? keep);
    return maxLines === undefined ? ends : { ...ends, wholeUpTo: maxLines || Infinity };
}
async function compactJson({ json, bytes }, options) {
    const { select = [], sort, maxRows, arrayKeep = DEFAULT_ARRAY_KEEP, maxTokens = 0 } = options;
    const table = (0,json_rows.readTable)(json, { select, sort, maxRows });
    const { stored, warnings } = await json_store(json, options);
    // One JSON value has no room for a closing line, so there the envelope says how to read on.
    const inEnvelope = options.format === 'json' || (Boolean(options.store) && !table.isLines);
    const original = { table, id: (0,content/* contentId */.fm)([json]), isStored: stored !== null, inEnvelope };
    const isRanked = sort !== undefined || maxRows !== undefined;
    const rowsNote = isRanked && inEnvelope ? null : sort === undefined ? '' : ` (sorted by ${sort})`;
    const shrinker = new Shrinker(table, rowsNote);
    const viewOf = async (limits) => view(original, await shrinker.shrink(limits), options);
    let rows = rowEnds(table, arrayKeep, options);
    if (isRanked) {
        // The cursor gives the rows that do not fit, so rows go before their content does.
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
        before: { lines: (0,content/* countLines */.lt)([Buffer.from(json)]), bytes, tokens: (0,tokens/* estimateTokens */.b)(json) },
        warnings: [...table.warnings, ...warnings],
    };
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


/***/ }),

/***/ 5408:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readTable: () => (/* binding */ readTable)
});

// EXTERNAL MODULE: ./build/js/json/parse.js
var parse = __webpack_require__(290);
// EXTERNAL MODULE: ./node_modules/json-p3/dist/json-p3.cjs.js
var json_p3_cjs = __webpack_require__(393);
// EXTERNAL MODULE: ./build/js/errors.js
var errors = __webpack_require__(2027);
// EXTERNAL MODULE: ./build/js/json/scan.js
var scan = __webpack_require__(7328);
// EXTERNAL MODULE: ./build/js/json/value.js
var json_value = __webpack_require__(9884);
;// CONCATENATED MODULE: ./build/js/json/select.js




const jsonPath = new json_p3_cjs/* JSONPathEnvironment */.Dd({ maxRecursionDepth: scan/* MAX_JSON_DEPTH */.KX + 3 });
const STARTS_WITH_NAME = /^\$(?:\.[^.*]|\[\s*['"])/;
/** Keeps what the RFC 9535 paths match, in its place in the document. */
function selectFields(root, paths) {
    const originals = new Map();
    if (paths.length === 0)
        return { root, originals, unmatched: [] };
    const plain = JSON.parse((0,json_value/* stringify */.As)(root));
    const wanted = { whole: false, children: new Map() };
    const unmatched = paths.filter((path) => markMatches(path, plain, wanted) === 0);
    return { root: project(root, wanted, originals), originals, unmatched };
}
function markMatches(path, plain, wanted) {
    let matches = 0;
    try {
        const query = jsonPath.compile(path);
        // A name matches nothing in a list, so there it means that name in each row.
        const perRow = Array.isArray(plain) && STARTS_WITH_NAME.test(path);
        for (const { location } of (perRow ? jsonPath.compile(`$[*]${path.slice(1)}`) : query).lazyQuery(plain)) {
            let node = wanted;
            for (const step of location) {
                if (!node.children.has(step))
                    node.children.set(step, { whole: false, children: new Map() });
                node = node.children.get(step);
            }
            node.whole = true;
            matches++;
        }
    }
    catch (error) {
        if (!(error instanceof json_p3_cjs/* JSONPathError */.s_))
            throw error;
        throw new errors/* InputError */.d(`--select ${path} is not a JSONPath such as $.items[*].name: ${error.message}`);
    }
    return matches;
}
function project(value, wanted, originals) {
    if (wanted.whole)
        return value;
    if (!(0,json_value/* isContainer */.u_)(value))
        return null;
    const keep = (step, child) => {
        const below = wanted.children.get(step);
        return below ? [project(child, below, originals)] : [];
    };
    const kept = Array.isArray(value)
        ? value.flatMap((item, index) => keep(index, item))
        : new json_value/* JsonObject */.Y5([...new Map(value.members)].flatMap(([key, member]) => keep(key, member).map((child) => [key, child])));
    originals.set(kept, value);
    return kept;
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
    if (value instanceof json_value/* JsonNumber */.WP)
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
    if (rows.length > 0 && rows.every((row) => keyOf(row) === undefined)) {
        const wanted = bySeverity ? 'a known level, severity or status' : `a value for "${field}"`;
        throw new errors/* InputError */.d(`--sort ${sort}: no row has ${wanted}. Name one of the rows' fields.`);
    }
    const keys = rows.map(bySeverity ? severity/* severityOf */.xJ : keyOf);
    const times = bySeverity ? rows.map(severity/* timeOf */.nR) : [];
    return [...rows.keys()].sort((a, b) => compare(keys[a], keys[b], direction) || compare(times[a], times[b], direction));
}

;// CONCATENATED MODULE: ./build/js/json/rows.js




/** What may stand around even an empty list of rows. */
const WRAPPER_LENGTH = 1000;
function* listsIn(value, path) {
    if (Array.isArray(value))
        yield { rows: value, path };
    else if (value instanceof json_value/* JsonObject */.Y5) {
        for (const [key, member] of value.members)
            yield* listsIn(member, [...path, key]);
    }
}
/** APIs wrap their rows, as in `{"total": 3, "items": […]}`: the largest list outside any other is it. */
function mainList(root) {
    const lists = [...listsIn(root, [])];
    if (lists.length < 2 && !lists[0]?.path[1])
        return lists[0];
    const sizes = lists.map((list) => (0,json_value/* stringify */.As)(list.rows).length);
    const size = sizes.reduce((a, b) => Math.max(a, b));
    const largest = lists[sizes.indexOf(size)];
    // In a map of many records, such as a lock file, one record's list is not the document's.
    const rivals = largest.path.length > 1 ? (0,json_value/* stringify */.As)(root).length - WRAPPER_LENGTH : sizes.reduce((a, b) => a + b);
    return size * 20 >= rivals ? largest : undefined;
}
function readTable(text, { select, sort, maxRows }) {
    const document = (0,parse/* parseJson */.q)(text);
    const { root, originals, unmatched } = selectFields(document.root, select);
    const list = mainList(root);
    const rows = list?.rows ?? [root];
    if (sort !== undefined) {
        const unsorted = [...rows];
        const complete = rows.map((row) => originals.get(row) ?? row);
        sortOrder(complete, sort).forEach((from, to) => (rows[to] = unsorted[from]));
    }
    const warnings = unmatched.map((path) => `--select ${path} matched nothing.`);
    if (!list && maxRows !== undefined)
        warnings.push('--max-rows found no list: the whole document is one row.');
    return { root, isLines: document.isLines, rows, rowsPath: list?.path ?? null, warnings };
}


/***/ }),

/***/ 1386:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _U: () => (/* binding */ parseDate),
/* harmony export */   ff: () => (/* binding */ ERROR),
/* harmony export */   nR: () => (/* binding */ timeOf),
/* harmony export */   xJ: () => (/* binding */ severityOf),
/* harmony export */   zp: () => (/* binding */ statedSeverity)
/* harmony export */ });
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9884);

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
const ERROR = RANKS.get('error');
const SYSLOG_LEVELS = ['emerg', 'alert', 'crit', 'error', 'warn', 'notice', 'info', 'debug'];
const PINO_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal'];
const ESLINT_SEVERITIES = ['info', 'warn', 'error'];
const LEVEL_FIELD = /^@?(?:(?:log[._]?)?level(?:_?name)?|lvl|l|severity(?:_?text)?|priority)$/i;
const RESULT_FIELD = /^(?:status(?:_?code)?|state|conclusion|outcome|result|action|type)$/i;
const TIME_FIELD = /^(?:@|_+|__realtime_)?(?:time(?:_?stamp|UnixNano)?|ts|t|date(?:_?time)?|asctime|created|(?:cre|upd)ated_?at)$/i;
function fieldsNamed(row, name) {
    return row instanceof _value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonObject */ .Y5 ? row.members.filter(([key]) => name.test(key)) : [];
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
        const word = value instanceof _value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonNumber */ .WP ? value.text : value;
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
        return /\b(?:ERROR|FATAL|CRITICAL|FAILED)\b/.test(row) ? ERROR : undefined;
    return (worst(fieldsNamed(row, LEVEL_FIELD), numericLevel) ??
        worst(fieldsNamed((0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldOf */ ._F)(row, 'log') ?? null, LEVEL_FIELD), numericLevel) ??
        worst(fieldsNamed(row, RESULT_FIELD), httpLevel) ??
        worst(levelsOfFindings(row), numericLevel));
}
/** A linter's row is a file, and the levels are in its list of messages. */
function levelsOfFindings(row) {
    const findings = row instanceof _value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonObject */ .Y5 ? row.members.flatMap(([, value]) => (Array.isArray(value) ? value : [])) : [];
    return findings.flatMap((finding) => fieldsNamed(finding, LEVEL_FIELD));
}
function severityOf(row) {
    return statedSeverity(row) ?? INFO;
}
/** Milliseconds since 1970 for an ISO 8601 date. One with no zone is UTC, so results are the same anywhere. */
function parseDate(text) {
    const parts = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d)?)(?:[.,](\d+))? ?(Z|UTC|[+-]\d\d:?\d\d)?)?$/.exec(text);
    if (!parts)
        return undefined;
    const [, day, clock = '00:00', fraction = '0', zone = 'Z'] = parts;
    const time = Date.parse(`${day}T${clock}${zone.replace('UTC', 'Z')}`) + Number(`0.${fraction}`) * 1000;
    return Number.isNaN(time) ? undefined : time;
}
/** When a row was written, in milliseconds since 1970. */
function timeOf(row) {
    for (const [, value] of fieldsNamed(row, TIME_FIELD)) {
        const text = value instanceof _value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonNumber */ .WP ? value.text : value;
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
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   describeBinary: () => (/* binding */ describeBinary)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var magic_bytes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8959);
/* harmony import */ var _sniff_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9903);



/** Size, SHA-256 and type, to stand for bytes that are no use as text. */
async function describeBinary(data) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    let size = 0;
    let type;
    for await (const chunk of data instanceof Uint8Array ? [data] : data) {
        if (size === 0)
            type = (0,magic_bytes_js__WEBPACK_IMPORTED_MODULE_1__.filetypemime)(chunk.subarray(0, _sniff_js__WEBPACK_IMPORTED_MODULE_2__/* .SNIFF_LENGTH */ .me))[0];
        size += chunk.length;
        hash.update(chunk);
    }
    const kind = type ?? 'application/octet-stream';
    return `${size.toLocaleString('en-US')} bytes, sha256 ${hash.digest('hex')}, ${kind}`;
}


/***/ })

};
