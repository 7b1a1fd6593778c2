export const id = 455;
export const ids = [455];
export const modules = {

/***/ 7049:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ie: () => (/* binding */ observationOptionsOf),
/* harmony export */   kY: () => (/* binding */ printObservation),
/* harmony export */   lS: () => (/* binding */ OBSERVATION_FLAGS)
/* harmony export */ });
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8580);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7867);
/* harmony import */ var _store_flags_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6144);



/** The flags of both `compact` and `show`. */
const OBSERVATION_FLAGS = {
    ..._store_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .STORE_FLAGS */ .W,
    select: { type: 'string', multiple: true },
    sort: { type: 'string' },
    'max-rows': { type: 'string' },
    'max-tokens': { type: 'string' },
    format: { type: 'string' },
    text: { type: 'boolean' },
    encoding: { type: 'string' },
    'redact-env': { type: 'string', multiple: true },
    quiet: { type: 'boolean', short: 'q' },
};
function observationOptionsOf(values) {
    return {
        ...(0,_store_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .storeOptionsOf */ .f)(values),
        select: values.select,
        sort: values.sort,
        maxRows: (0,_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .wholeNumber */ .rD)('--max-rows', values['max-rows']),
        maxTokens: (0,_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .wholeNumber */ .rD)('--max-tokens', values['max-tokens']),
        format: (0,_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)('--format', values.format ?? 'text', ['text', 'json']),
        text: values.text,
        encoding: values.encoding,
        redact: (0,_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .namedSecrets */ .pr)(values['redact-env']),
        defuse: (0,_output_js__WEBPACK_IMPORTED_MODULE_1__/* .underRunner */ .ru)(),
    };
}
function printObservation({ output, warnings }) {
    process.stdout.write(output);
    warnings.forEach(_output_js__WEBPACK_IMPORTED_MODULE_1__/* .note */ .N4);
}


/***/ }),

/***/ 7328:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ey: () => (/* binding */ scanJson),
/* harmony export */   H6: () => (/* binding */ MAX_JSON_VALUES),
/* harmony export */   KX: () => (/* binding */ MAX_JSON_DEPTH),
/* harmony export */   d4: () => (/* binding */ beginsAsJson),
/* harmony export */   rL: () => (/* binding */ JsonFault)
/* harmony export */ });
// A scanner of our own, because redacting in place needs each token's position, and because the parsers
// that keep big numbers take seconds and a gigabyte over one large base64 string.
const MAX_JSON_DEPTH = 500;
const MAX_JSON_VALUES = 3_000_000;
class JsonFault extends Error {
    kind;
    offset;
    constructor(kind, offset) {
        super(`JSON ${kind} fault at offset ${offset}`);
        this.kind = kind;
        this.offset = offset;
    }
}
const LITERAL = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;
const PLAIN_CHARACTERS = /[^"\\\x00-\x1f]*/y;
/**
 * Visits one JSON value, or several objects and arrays that each begin on a new line, and returns their
 * number. Throws a JsonFault at anything else.
 */
function scanJson(text, visitor) {
    let at = 0;
    let values = 0;
    function peek() {
        let next = text[at];
        while (next === ' ' || next === '\n' || next === '\r' || next === '\t')
            next = text[++at];
        return next;
    }
    function skip(expected) {
        if (peek() !== expected)
            return false;
        at++;
        return true;
    }
    function fail() {
        throw new JsonFault('syntax', at);
    }
    function string(role) {
        if (peek() !== '"')
            fail();
        const start = at++;
        let escaped = false;
        for (;;) {
            PLAIN_CHARACTERS.lastIndex = at;
            if (PLAIN_CHARACTERS.test(text))
                at = PLAIN_CHARACTERS.lastIndex;
            if (text[at] !== '\\')
                break;
            escaped = true;
            at += 2;
        }
        if (text[at] !== '"')
            fail();
        at++;
        const value = escaped ? unescape(start) : text.slice(start + 1, at - 1);
        visitor[role]?.(value, start, at);
    }
    function unescape(start) {
        try {
            return JSON.parse(text.slice(start, at));
        }
        catch {
            return fail();
        }
    }
    function container(bracket, depth) {
        if (depth > MAX_JSON_DEPTH)
            throw new JsonFault('depth', at);
        const closing = bracket === '{' ? '}' : ']';
        at++;
        visitor.open?.(bracket);
        if (!skip(closing)) {
            do {
                if (bracket === '{') {
                    string('key');
                    if (!skip(':'))
                        fail();
                }
                value(depth);
            } while (skip(','));
            if (!skip(closing))
                fail();
        }
        visitor.close?.();
    }
    function value(depth) {
        if (++values > MAX_JSON_VALUES)
            throw new JsonFault('values', at);
        const first = peek();
        if (first === '{' || first === '[')
            return container(first, depth + 1);
        if (first === '"')
            return string('string');
        const start = (LITERAL.lastIndex = at);
        if (!LITERAL.test(text))
            fail();
        at = LITERAL.lastIndex;
        visitor.literal?.(text.slice(start, at), start, at);
    }
    const atRecord = () => peek() === '{' || peek() === '[';
    const mayRepeat = atRecord();
    for (let count = 1;; count++) {
        value(0);
        const end = at;
        if (peek() === undefined)
            return count;
        if (!mayRepeat || !atRecord() || !/[\r\n]/.test(text.slice(end, at)))
            fail();
    }
}
const LONGEST_UNFINISHED_LITERAL = 'fals'.length;
/** Whether the start of an input reads as JSON so far. */
function beginsAsJson(start) {
    if (!/^\s*[[{"]/.test(start))
        return false;
    try {
        scanJson(start, {});
        return true;
    }
    catch (error) {
        if (!(error instanceof JsonFault))
            throw error;
        return error.kind === 'depth' || error.offset >= start.length - LONGEST_UNFINISHED_LITERAL;
    }
}


/***/ }),

/***/ 9884:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   As: () => (/* binding */ stringify),
/* harmony export */   WP: () => (/* binding */ JsonNumber),
/* harmony export */   Xy: () => (/* binding */ objectOf),
/* harmony export */   Y5: () => (/* binding */ JsonObject),
/* harmony export */   _F: () => (/* binding */ fieldOf),
/* harmony export */   u_: () => (/* binding */ isContainer)
/* harmony export */ });
/** A number as it was written, so that `12345678901234567890` and `1.10` come out the same. */
class JsonNumber {
    text;
    constructor(text) {
        this.text = text;
    }
}
/** Members in their written order. Any key is allowed, also twice. */
class JsonObject {
    members;
    constructor(members) {
        this.members = members;
    }
    get(key) {
        return this.members.findLast((member) => member[0] === key)?.[1];
    }
}
function isContainer(value) {
    return value instanceof JsonObject || Array.isArray(value);
}
/** Escaping the bracket keeps a CI runner from finding a `##[command]`, and changes no value. */
function quote(text) {
    return JSON.stringify(text).replaceAll('##[', '##\\u005b');
}
function stringify(value) {
    if (value instanceof JsonNumber)
        return value.text;
    if (Array.isArray(value))
        return `[${value.map(stringify).join(',')}]`;
    if (!(value instanceof JsonObject))
        return typeof value === 'string' ? quote(value) : String(value);
    return `{${value.members.map(([key, member]) => `${quote(key)}:${stringify(member)}`).join(',')}}`;
}
/** A member by its name, or else by a dotted path such as `metadata.name`. */
function fieldOf(value, path) {
    if (!(value instanceof JsonObject))
        return undefined;
    const member = value.get(path);
    const dot = path.indexOf('.');
    if (member !== undefined || dot < 0)
        return member;
    return fieldOf(value.get(path.slice(0, dot)), path.slice(dot + 1));
}
/** An object of our own making. Undefined fields are left out. */
function objectOf(fields) {
    return new JsonObject(Object.entries(fields).flatMap(([key, value]) => value === undefined ? [] : [[key, typeof value === 'number' ? new JsonNumber(String(value)) : value]]));
}


/***/ }),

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

/***/ 1477:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ decodeCursor),
/* harmony export */   v: () => (/* binding */ encodeCursor)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2027);
/* harmony import */ var _ranges_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5517);


const isString = (value) => typeof value === 'string';
const isCount = (value) => Number.isSafeInteger(value) && value >= 0;
const isTrue = (value) => value === true;
// Cursors are kept by users, so these letters and the layout below are fixed for version 1.
const FIELDS = [
    ['grep', 'g', isString],
    ['ignoreCase', 'i', isTrue],
    ['context', 'c', isCount],
    ['raw', 'r', isTrue],
    ['select', 's', (value) => Array.isArray(value) && value.every(isString)],
    ['sort', 'o', isString],
    ['maxRows', 'n', isCount],
];
const LAYOUT = /^v1\.([0-9a-f]{12})\.([LR])([\d_-]+)\.(\d{1,15})(?:\.([\w-]+))?\.([a-z])$/;
/** A last letter that depends on the rest, so that a cursor copied in part is refused, not misread. */
function checkLetter(body) {
    let sum = 0;
    for (const character of body)
        sum = (sum * 7 + character.charCodeAt(0)) % 23;
    return String.fromCharCode(97 + sum);
}
/** Short, because it counts towards the page's budget, and one word in any shell. */
function encodeCursor({ id, unit, ranges, offset, query }) {
    const given = FIELDS.filter(([name, , valid]) => valid(query[name]) && JSON.stringify(query[name]) !== '[]');
    const packed = JSON.stringify(Object.fromEntries(given.map(([name, letter]) => [letter, query[name]])));
    const parts = ['v1', id, (unit === 'line' ? 'L' : 'R') + (0,_ranges_js__WEBPACK_IMPORTED_MODULE_0__/* .formatRanges */ .Gk)(ranges).replaceAll(',', '_'), offset];
    if (given.length > 0)
        parts.push(Buffer.from(packed).toString('base64url'));
    const body = parts.join('.');
    return `${body}.${checkLetter(body)}`;
}
function unpackQuery(packed) {
    if (packed === undefined)
        return {};
    const values = JSON.parse(Buffer.from(packed, 'base64url').toString());
    const given = FIELDS.filter(([, letter, valid]) => valid(values[letter]));
    return Object.fromEntries(given.map(([name, letter]) => [name, values[letter]]));
}
function decodeCursor(text) {
    if (/^v(?!1\.)\d+\./.test(text)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .d(`--cursor ${text} comes from a newer logwich. Upgrade, or start without --cursor.`);
    }
    const damaged = new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .d(`--cursor ${text} is not a cursor. Copy it whole from the end of a page.`);
    const [, id = '', unit, ranges = '', offset, packed, check] = LAYOUT.exec(text) ?? [];
    if (check !== checkLetter(text.slice(0, -2)))
        throw damaged;
    try {
        return {
            id,
            unit: unit === 'L' ? 'line' : 'row',
            ranges: (0,_ranges_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRanges */ .Kn)(ranges.replaceAll('_', ','), '--cursor'),
            offset: Number(offset),
            query: unpackQuery(packed),
        };
    }
    catch {
        throw damaged;
    }
}


/***/ }),

/***/ 2139:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ envelope)
/* harmony export */ });
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9884);

/** The `--format json` form of an observation. */
function envelope(extent, fields) {
    const { truncated, totalRows, returnedRows, nextCursor, observationId } = extent;
    return `${(0,_json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .As)((0,_json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .objectOf */ .Xy)({ truncated, totalRows, returnedRows, nextCursor, observationId, ...fields }))}\n`;
}


/***/ }),

/***/ 9252:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ fitsBudget),
/* harmony export */   o: () => (/* binding */ largestFitting)
/* harmony export */ });
/* harmony import */ var _digest_tokens_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5333);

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

/***/ 9201:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ requireCounts)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2027);

/** Refuses, by its name, an option that is given and is not a whole number of at least `least`. */
function requireCounts(least, options) {
    for (const [name, value] of Object.entries(options)) {
        if (value === undefined || (Number.isSafeInteger(value) && value >= least))
            continue;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .d(`${name} must be a whole number of at least ${least}, not ${value}.`);
    }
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

/***/ 877:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ recognise)
});

// EXTERNAL MODULE: ./build/js/digest/fold.js
var fold = __webpack_require__(860);
// EXTERNAL MODULE: ./build/js/log/secret-values.js
var secret_values = __webpack_require__(4474);
// EXTERNAL MODULE: ./build/js/json/scan.js
var scan = __webpack_require__(7328);
;// CONCATENATED MODULE: ./build/js/json/redact.js


const MASK = '***';
const SECRET_NAME = /(?:pass(?:word|wd|phrase)|secret|token|credential|cookie|authorization|(?:api|access|private|secret|signing|encryption)key)s?$/;
// Paging handles and token counts are named like credentials, and a bot needs them.
const HARMLESS_NAME = /(?:next|page|continuation|pagination|sync)token$|pullsecrets$/;
const NUMERIC_SECRET_NAME = /(?:password|passwd|secret|apikey)$/;
function plainName(name) {
    return name
        .slice(-40)
        .toLowerCase()
        .replace(/[^a-z]/g, '');
}
function isSecretField(name, value) {
    if (value === '' || !SECRET_NAME.test(name) || HARMLESS_NAME.test(name))
        return false;
    return !secret_values/* VERSION */.xv.test(value) || /pass(?:word|wd|phrase)$/.test(name);
}
/**
 * Redacts keys and values in place, after unescaping, and masks what secret-named fields hold. The result
 * is valid JSON with the same lines. Throws a JsonFault if the text is not JSON.
 */
function redactJson(text, redact) {
    const pieces = [];
    let copied = 0;
    const frames = [];
    let frame = { isObject: false, name: '', label: '', maskedKeys: 0 };
    function replace(value, start, end) {
        pieces.push(text.slice(copied, start), JSON.stringify(value));
        copied = end;
    }
    (0,scan/* scanJson */.Ey)(text, {
        open(bracket) {
            frames.push(frame);
            frame = { isObject: bracket === '{', name: frame.name, label: frame.name, maskedKeys: 0 };
        },
        close: () => void (frame = frames.pop()),
        key(key, start, end) {
            const name = plainName(key);
            frame.name = name === 'value' ? frame.label : name;
            const safe = redact(key);
            // Numbered, or a reader would keep only the last of two masked keys.
            if (safe !== key)
                replace(++frame.maskedKeys > 1 ? `${safe} (${frame.maskedKeys})` : safe, start, end);
        },
        string(value, start, end) {
            const { name } = frame;
            if (frame.isObject && (name === 'name' || name === 'key'))
                frame.label = plainName(value);
            const safe = isSecretField(name, value) ? MASK : redact(value);
            if (safe !== value)
                replace(safe, start, end);
        },
        literal(word, start, end) {
            if (!/\d/.test(word))
                return;
            if (NUMERIC_SECRET_NAME.test(frame.name) || redact(word) !== word)
                replace(MASK, start, end);
        },
    });
    return pieces.join('') + text.slice(copied);
}

// EXTERNAL MODULE: ./build/js/log/clean.js
var clean = __webpack_require__(8274);
// EXTERNAL MODULE: ./build/js/log/file.js
var file = __webpack_require__(5801);
// EXTERNAL MODULE: ./build/js/log/input.js
var log_input = __webpack_require__(6267);
// EXTERNAL MODULE: ./build/js/log/redactor.js
var redactor = __webpack_require__(2811);
// EXTERNAL MODULE: ./build/js/log/secrets.js
var secrets = __webpack_require__(8702);
;// CONCATENATED MODULE: ./build/js/paging/recognise.js








const MAX_JSON_MEBIBYTES = 32;
const MAX_JSON_BYTES = MAX_JSON_MEBIBYTES * 2 ** 20;
const SNIFF_BYTES = 64 * 1024;
const MAX_BANNER_LINES = 10;
const RECORD_START = /^\s*(?:\[\s*)?\{\s*"/;
const decode = (bytes) => new TextDecoder().decode(bytes);
const beginsAsRecords = (text) => RECORD_START.test(text) && (0,scan/* beginsAsJson */.d4)(text);
function explain(fault, text) {
    if (fault.kind === 'values') {
        return {
            verdict: 'over-limit',
            reason: `The input is JSON of over ${(0,fold/* withCommas */.rX)(scan/* MAX_JSON_VALUES */.H6)} values.`,
        };
    }
    if (fault.kind === 'depth' && /[\]}]$/.test(text.trimEnd())) {
        return { verdict: 'over-limit', reason: `The input is JSON nested over ${scan/* MAX_JSON_DEPTH */.KX} levels deep.` };
    }
    const lines = text.slice(0, fault.offset).split('\n');
    const place = fault.offset >= text.length
        ? 'it ends early'
        : `see line ${lines.length}, column ${lines.at(-1).length + 1}`;
    return {
        verdict: RECORD_START.test(text) ? 'broken' : 'text',
        reason: `The input is not valid JSON: ${place}.`,
    };
}
/** JSON is often printed in colour, or after a banner, a comment or a code fence. */
function explainText(text) {
    if (text.trim() === '')
        return { verdict: 'text', reason: 'The input is empty.' };
    const lines = text.replace(/\n```\s*$/, '').split('\n');
    const cleaned = lines.map(clean/* cleanLine */.O).join('\n');
    if (beginsAsRecords(cleaned)) {
        return {
            verdict: 'broken',
            reason: 'The input is JSON only without its colour codes or runner timestamps.',
        };
    }
    const first = lines.slice(0, MAX_BANNER_LINES + 1).findIndex((line) => /^[[{]/.test(line));
    const rest = first > 0 ? lines.slice(first).join('\n') : '';
    return beginsAsRecords(rest)
        ? {
            verdict: 'broken',
            reason: `The input is not JSON until line ${first + 1}: leave out the lines before.`,
        }
        : { verdict: 'text', reason: 'The input is not JSON.' };
}
/** Keys and short values repeat from row to row. */
function remembering(redactor) {
    const known = new Map();
    return (text) => {
        const safe = known.get(text) ?? redactor.redact(text);
        if (text.length < 100 && known.size < 10_000)
            known.set(text, safe);
        return safe;
    };
}
/** Tells JSON and JSON Lines from text. Of a text, only the start is held in memory. */
async function recognise(input, options) {
    if (options.text)
        return { text: input, encoding: options.encoding, verdict: 'text', reason: '--text was given.' };
    const chunks = (0,log_input/* bytesOf */.$)(input, options.encoding);
    const sniffed = await (0,log_input/* peek */.s)(chunks, SNIFF_BYTES);
    const isCandidate = (0,scan/* beginsAsJson */.d4)(decode(sniffed.start.subarray(0, SNIFF_BYTES)));
    const { start, all } = isCandidate ? await (0,log_input/* peek */.s)(sniffed.all, MAX_JSON_BYTES + 1) : sniffed;
    async function asText(why) {
        if (!(input instanceof file/* LogFile */.$ && input.isRereadable))
            return { text: all, encoding: undefined, ...why };
        // Opening a file again spares the reader a copy of it.
        await chunks.return(undefined);
        return { text: input, encoding: options.encoding, ...why };
    }
    if (isCandidate && start.length > MAX_JSON_BYTES) {
        return asText({ verdict: 'over-limit', reason: `The input is JSON of over ${MAX_JSON_MEBIBYTES} MiB.` });
    }
    const text = decode(isCandidate ? start : start.subarray(0, SNIFF_BYTES));
    if (!/^\s*[[{"]/.test(text))
        return asText(explainText(text));
    try {
        return { json: redactJson(text, remembering(new redactor/* Redactor */.p((0,secrets/* secretsFor */.$J)(options)))), bytes: start.length };
    }
    catch (error) {
        if (!(error instanceof scan/* JsonFault */.rL))
            throw error;
        return asText(explain(error, text));
    }
}


/***/ }),

/***/ 4397:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ withScratchFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);



/** Lends `use` a private path, or undefined if there is no temporary folder to write in. */
async function withScratchFile(use) {
    let folder;
    try {
        folder = node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir(), 'logwich-'));
    }
    catch {
        return use(undefined);
    }
    try {
        return await use(node_path__WEBPACK_IMPORTED_MODULE_2__.join(folder, 'redacted.log'));
    }
    finally {
        node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync(folder, { recursive: true, force: true });
    }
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


/***/ })

};
