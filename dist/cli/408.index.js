export const id = 408;
export const ids = [408];
export const modules = {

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


/***/ })

};
