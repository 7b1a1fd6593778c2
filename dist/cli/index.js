#!/usr/bin/env node
/******/ (function() { // webpackBootstrap
/******/ 	"use strict";
/******/ 	var __webpack_modules__ = ({

/***/ 2613:
/***/ (function(module) {

module.exports = require("assert");

/***/ }),

/***/ 5317:
/***/ (function(module) {

module.exports = require("child_process");

/***/ }),

/***/ 4434:
/***/ (function(module) {

module.exports = require("events");

/***/ }),

/***/ 9896:
/***/ (function(module) {

module.exports = require("fs");

/***/ }),

/***/ 8611:
/***/ (function(module) {

module.exports = require("http");

/***/ }),

/***/ 5692:
/***/ (function(module) {

module.exports = require("https");

/***/ }),

/***/ 6897:
/***/ (function(module) {

module.exports = require("net");

/***/ }),

/***/ 4589:
/***/ (function(module) {

module.exports = require("node:assert");

/***/ }),

/***/ 6698:
/***/ (function(module) {

module.exports = require("node:async_hooks");

/***/ }),

/***/ 4573:
/***/ (function(module) {

module.exports = require("node:buffer");

/***/ }),

/***/ 1421:
/***/ (function(module) {

module.exports = require("node:child_process");

/***/ }),

/***/ 7540:
/***/ (function(module) {

module.exports = require("node:console");

/***/ }),

/***/ 7598:
/***/ (function(module) {

module.exports = require("node:crypto");

/***/ }),

/***/ 3053:
/***/ (function(module) {

module.exports = require("node:diagnostics_channel");

/***/ }),

/***/ 610:
/***/ (function(module) {

module.exports = require("node:dns");

/***/ }),

/***/ 8474:
/***/ (function(module) {

module.exports = require("node:events");

/***/ }),

/***/ 3024:
/***/ (function(module) {

module.exports = require("node:fs");

/***/ }),

/***/ 7067:
/***/ (function(module) {

module.exports = require("node:http");

/***/ }),

/***/ 2467:
/***/ (function(module) {

module.exports = require("node:http2");

/***/ }),

/***/ 7030:
/***/ (function(module) {

module.exports = require("node:net");

/***/ }),

/***/ 8161:
/***/ (function(module) {

module.exports = require("node:os");

/***/ }),

/***/ 6760:
/***/ (function(module) {

module.exports = require("node:path");

/***/ }),

/***/ 643:
/***/ (function(module) {

module.exports = require("node:perf_hooks");

/***/ }),

/***/ 1708:
/***/ (function(module) {

module.exports = require("node:process");

/***/ }),

/***/ 1792:
/***/ (function(module) {

module.exports = require("node:querystring");

/***/ }),

/***/ 7075:
/***/ (function(module) {

module.exports = require("node:stream");

/***/ }),

/***/ 8500:
/***/ (function(module) {

module.exports = require("node:timers/promises");

/***/ }),

/***/ 1692:
/***/ (function(module) {

module.exports = require("node:tls");

/***/ }),

/***/ 3136:
/***/ (function(module) {

module.exports = require("node:url");

/***/ }),

/***/ 7975:
/***/ (function(module) {

module.exports = require("node:util");

/***/ }),

/***/ 3429:
/***/ (function(module) {

module.exports = require("node:util/types");

/***/ }),

/***/ 5919:
/***/ (function(module) {

module.exports = require("node:worker_threads");

/***/ }),

/***/ 8522:
/***/ (function(module) {

module.exports = require("node:zlib");

/***/ }),

/***/ 857:
/***/ (function(module) {

module.exports = require("os");

/***/ }),

/***/ 6928:
/***/ (function(module) {

module.exports = require("path");

/***/ }),

/***/ 2203:
/***/ (function(module) {

module.exports = require("stream");

/***/ }),

/***/ 3193:
/***/ (function(module) {

module.exports = require("string_decoder");

/***/ }),

/***/ 3557:
/***/ (function(module) {

module.exports = require("timers");

/***/ }),

/***/ 4756:
/***/ (function(module) {

module.exports = require("tls");

/***/ }),

/***/ 9023:
/***/ (function(module) {

module.exports = require("util");

/***/ }),

/***/ 3106:
/***/ (function(module) {

module.exports = require("zlib");

/***/ }),

/***/ 9684:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $e: function() { return /* binding */ askModel; },
/* harmony export */   Zc: function() { return /* binding */ completionsUrl; },
/* harmony export */   iV: function() { return /* binding */ SUMMARY_TOKENS; }
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(2027);

const SUMMARY_TOKENS = 800;
const DEFAULT_TIMEOUT_MS = 20_000;
const MAX_REPLY_BYTES = 256 * 1024;
function completionsUrl(base) {
    const url = URL.canParse(base) ? new URL(base) : undefined;
    if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz('`url` must be an http or https URL with no credentials, like https://host/v1.');
    }
    const path = url.pathname.replace(/\/$/, '');
    url.pathname = path.endsWith('/chat/completions') ? path : `${path}/chat/completions`;
    return url;
}
async function readBody(response) {
    const chunks = [];
    let bytes = 0;
    for await (const chunk of (response.body ?? [])) {
        if ((bytes += chunk.length) > MAX_REPLY_BYTES)
            throw new Error('the reply is over 256 KiB');
        chunks.push(chunk);
    }
    return Buffer.concat(chunks).toString();
}
function firstChoice(body) {
    try {
        return JSON.parse(body).choices[0];
    }
    catch {
        return undefined;
    }
}
function answerIn(body) {
    const { message, finish_reason: finishReason } = firstChoice(body) ?? {};
    if (!message)
        throw new Error('the reply is not a chat completion; check `url`');
    const answer = typeof message.content === 'string' ? message.content : undefined;
    if (finishReason === 'length' && !answer?.trimEnd().endsWith('}')) {
        throw new Error('the model ran out of tokens before it had answered, as a reasoning model can; raise `replyTokens`');
    }
    if (answer !== undefined)
        return answer;
    const refused = message.refusal || finishReason === 'content_filter';
    throw new Error(refused ? 'the model refused to answer' : 'the model answered with no text');
}
/** Compatible servers disagree on two parameters, and name the one they refuse. */
function withoutRefused(request, complaint) {
    const { max_tokens: limit, response_format: format } = request;
    if (limit && complaint.includes('max_completion_tokens')) {
        return { ...request, max_tokens: undefined, max_completion_tokens: limit };
    }
    if (format && complaint.includes('response_format'))
        return { ...request, response_format: undefined };
    return undefined;
}
async function exchange(request, url, init) {
    const { fetchWithProxy } = await Promise.all(/* import() */[__nccwpck_require__.e(119), __nccwpck_require__.e(487)]).then(__nccwpck_require__.bind(__nccwpck_require__, 1487));
    const response = await fetchWithProxy(url, { ...init, body: JSON.stringify(request) });
    const body = await readBody(response);
    if (response.ok)
        return answerIn(body);
    const amended = response.status === 400 ? withoutRefused(request, body) : undefined;
    if (amended)
        return exchange(amended, url, init);
    // The body is not repeated: servers echo the key in it.
    const check = response.status === 401 || response.status === 403 ? 'the key' : '`url` and `model`';
    const remedy = response.status === 429 || response.status >= 500 ? 'try again later' : `check ${check}`;
    throw new Error(`the endpoint answered HTTP ${response.status}; ${remedy}`);
}
/** The model's answer. Throws an Error that says in a few words what went wrong. */
async function askModel(system, user, options) {
    const { model, apiKey, timeoutMs = DEFAULT_TIMEOUT_MS, replyTokens = SUMMARY_TOKENS } = options;
    const deadline = AbortSignal.timeout(Math.ceil(timeoutMs));
    const messages = [
        { role: 'system', content: system },
        { role: 'user', content: user },
    ];
    const request = { model, messages, max_tokens: replyTokens, response_format: { type: 'json_object' } };
    try {
        return await exchange(request, completionsUrl(options.url), {
            method: 'POST',
            headers: { 'content-type': 'application/json', ...(apiKey && { authorization: `Bearer ${apiKey}` }) },
            // The digest and the key go to the address given and no other.
            redirect: 'manual',
            signal: options.signal ? AbortSignal.any([deadline, options.signal]) : deadline,
        });
    }
    catch (error) {
        const reason = deadline.aborted
            ? `no answer within ${timeoutMs / 1000} s; raise \`timeoutMs\``
            : (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error.cause ?? error) || 'no connection; check `url`';
        throw new Error(reason, { cause: error });
    }
}


/***/ }),

/***/ 8351:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  xV: function() { return /* binding */ NO_CHECKOUT; },
  I8: function() { return /* binding */ findCheckout; },
  $Y: function() { return /* binding */ git; },
  FK: function() { return /* binding */ isInside; }
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(6760);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __nccwpck_require__(1421);
;// CONCATENATED MODULE: ./build/js/failures/locating/file-index.js
/** Finds the files that git tracks by how their paths end. */
const SEPARATOR = 0;
/**
 * A repository can hold a million files, so they stay the bytes that git
 * listed. Sorted by their last byte first, all paths with one ending stand together.
 */
class FileIndex {
    listing;
    /** Where each path ends in the listing, in that order. */
    ends;
    byEnding = new Map();
    /** `listing` is what `git ls-files -z` prints: each path followed by a NUL. */
    constructor(listing) {
        this.listing = listing;
        const ends = [];
        for (let end = listing.indexOf(SEPARATOR); end >= 0; end = listing.indexOf(SEPARATOR, end + 1)) {
            ends.push(end);
        }
        const byteAt = (offset) => (offset < 0 ? SEPARATOR : listing[offset]);
        ends.sort((a, b) => {
            let back = 1;
            while (byteAt(a - back) === byteAt(b - back) && byteAt(a - back) !== SEPARATOR)
                back++;
            return byteAt(a - back) - byteAt(b - back);
        });
        this.ends = Uint32Array.from(ends);
    }
    static of(files) {
        return new FileIndex(Buffer.from(files.map((file) => `${file}\0`).join('')));
    }
    get isEmpty() {
        return this.ends.length === 0;
    }
    has(file) {
        return this.endingWith(`\0${file}`).length > 0;
    }
    match(segments) {
        let best = { ending: '', segments: 0, ends: [] };
        for (let count = 1; count <= segments.length; count++) {
            const ending = segments.slice(-count).join('/');
            const ends = [this.endingWith(`\0${ending}`), this.endingWith(`/${ending}`)];
            if (ends.every(({ length }) => length === 0))
                break;
            best = { ending, segments: count, ends };
        }
        let files = this.byEnding.get(best.ending);
        if (!files) {
            const inListedOrder = best.ends.flatMap((ends) => [...ends]).sort((a, b) => a - b);
            this.byEnding.set(best.ending, (files = inListedOrder.map((end) => this.pathBefore(end))));
        }
        return { files, segments: best.segments };
    }
    pathBefore(end) {
        return this.listing.toString('utf8', this.listing.lastIndexOf(SEPARATOR, end - 1) + 1, end);
    }
    /** Those of `ends` whose path has this ending, in which a NUL stands for the start of the path. */
    endingWith(ending) {
        // No path holds a NUL, and comparing past one would read the path before.
        if (ending.includes('\0', 1))
            return new Uint32Array();
        const wanted = Buffer.from(ending);
        const compare = (end) => {
            for (let back = 1; back <= wanted.length; back++) {
                const difference = (this.listing[end - back] ?? SEPARATOR) - wanted[wanted.length - back];
                if (difference !== 0)
                    return difference;
            }
            return 0;
        };
        const firstAbove = (limit) => {
            let [low, high] = [0, this.ends.length];
            while (low < high) {
                const middle = (low + high) >>> 1;
                if (compare(this.ends[middle]) > limit)
                    high = middle;
                else
                    low = middle + 1;
            }
            return low;
        };
        return this.ends.subarray(firstAbove(-1), firstAbove(0));
    }
}

;// CONCATENATED MODULE: ./build/js/checkout/checkout.js




const NO_CHECKOUT = {
    root: undefined,
    cwd: '',
    files: () => FileIndex.of([]),
    commit: () => null,
    read: () => undefined,
};
const MAX_SOURCE_BYTES = 1024 * 1024;
/** `GITHUB_WORKSPACE`, else the git root above the command's folder. */
function findCheckout(cwd, env) {
    const folder = realPath(cwd);
    const workspace = env.GITHUB_WORKSPACE ? realPath(env.GITHUB_WORKSPACE) : undefined;
    const gitRoot = gitRootOf(folder);
    // A repository may be checked out into a folder of the workspace.
    const isNested = workspace && gitRoot && isInside(gitRoot, workspace) && gitRootOf(workspace) !== workspace;
    const root = isNested ? gitRoot : (workspace ?? gitRoot);
    if (root === undefined)
        return NO_CHECKOUT;
    let tracked;
    const files = () => (tracked ??= new FileIndex(git(root, 'ls-files', '-z') ?? Buffer.alloc(0)));
    // `act` runs a workflow on the developer's own tree.
    const isWorkflow = env.GITHUB_ACTIONS === 'true' && !env.ACT;
    return {
        root,
        cwd: isInside(folder, root) ? external_node_path_.relative(root, folder).replaceAll(external_node_path_.sep, '/') : '',
        files,
        commit: () => git(root, 'rev-parse', '--verify', '--quiet', 'HEAD')?.toString().trim() ?? null,
        read(file) {
            const onDisk = files().has(file) ? readRegular(external_node_path_.join(root, file)) : undefined;
            if (onDisk === undefined || !isWorkflow)
                return onDisk;
            return git(root, 'cat-file', 'blob', `HEAD:./${file}`)?.toString() ?? onDisk;
        },
    };
}
function gitRootOf(folder) {
    if (external_node_fs_.existsSync(external_node_path_.join(folder, '.git')))
        return folder;
    const parent = external_node_path_.dirname(folder);
    return parent === folder ? undefined : gitRootOf(parent);
}
function isInside(folder, root) {
    const relative = external_node_path_.relative(root, folder);
    return relative.split(external_node_path_.sep)[0] !== '..' && !external_node_path_.isAbsolute(relative);
}
function realPath(file) {
    return external_node_fs_.existsSync(file) ? external_node_fs_.realpathSync(file) : external_node_path_.resolve(file);
}
function readRegular(file) {
    try {
        // A link anywhere along the path could lead out of the checkout.
        const stats = external_node_fs_.realpathSync(file) === file ? external_node_fs_.statSync(file) : undefined;
        return stats?.isFile() && stats.size <= MAX_SOURCE_BYTES ? external_node_fs_.readFileSync(file, 'utf8') : undefined;
    }
    catch {
        return undefined;
    }
}
/** Undefined if git fails. With no git or no repository, locations come from the log alone. */
function git(root, ...args) {
    // In a job container the checkout belongs to another user. Its hooks stay off.
    const config = ['-c', `safe.directory=${root}`, '-c', 'core.fsmonitor=false'];
    try {
        return (0,external_node_child_process_.execFileSync)('git', [...config, ...args], {
            cwd: root,
            maxBuffer: Infinity,
            stdio: ['ignore', 'pipe', 'ignore'],
        });
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 8021:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Hg: function() { return /* binding */ modelSummaryOf; },
/* harmony export */   Hv: function() { return /* binding */ modelOptionsOf; },
/* harmony export */   VF: function() { return /* binding */ AI_FLAGS; }
/* harmony export */ });
/* harmony import */ var _ai_endpoint_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(9684);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(2027);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8580);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(330);




const AI_FLAGS = {
    url: {
        ...(0,_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .word */ .Vm)('URL', 'Add a summary by a model at this OpenAI-compatible endpoint (key: LOGWICH_AI_KEY)'),
        name: 'ai-url',
    },
    model: { ...(0,_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .word */ .Vm)('NAME', 'The model to ask'), name: 'ai-model' },
    aiTimeout: (0,_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)('How long to wait for it (20)'),
    replyTokens: { ...(0,_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)('What it may spend on thought and answer together (800)', 1), name: 'ai-tokens' },
};
/** Undefined unless a summary was asked for. No other variable is read: its key is for another host. */
function modelOptionsOf(values) {
    const { url, model, aiTimeout: timeoutMs, replyTokens } = values;
    if ((url ?? model ?? timeoutMs ?? replyTokens) === undefined)
        return undefined;
    if (!url || !model)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz('A model summary needs both --ai-url and --ai-model.');
    (0,_ai_endpoint_js__WEBPACK_IMPORTED_MODULE_3__/* .completionsUrl */ .Zc)(url);
    return { url, model, apiKey: process.env.LOGWICH_AI_KEY?.trim(), timeoutMs, replyTokens };
}
async function modelSummaryOf(report, options) {
    const { summary, warning } = await (await __nccwpck_require__.e(/* import() */ 764).then(__nccwpck_require__.bind(__nccwpck_require__, 8764))).summarize(report, options);
    // `run` has a `timeoutMs` of its own.
    if (warning !== null)
        (0,_output_js__WEBPACK_IMPORTED_MODULE_1__/* .note */ .N4)(warning.replace('`timeoutMs`', '--ai-timeout'));
    return summary;
}


/***/ }),

/***/ 8580:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   EQ: function() { return /* binding */ repeatable; },
/* harmony export */   J0: function() { return /* binding */ single; },
/* harmony export */   L$: function() { return /* binding */ toggle; },
/* harmony export */   U9: function() { return /* binding */ count; },
/* harmony export */   Vm: function() { return /* binding */ word; },
/* harmony export */   Wp: function() { return /* binding */ usageError; },
/* harmony export */   bQ: function() { return /* binding */ parseFlags; },
/* harmony export */   c_: function() { return /* binding */ flagsByName; },
/* harmony export */   p0: function() { return /* binding */ duration; },
/* harmony export */   ux: function() { return /* binding */ ABOUT_FLAGS; },
/* harmony export */   yL: function() { return /* binding */ oneOf; }
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7975);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(2027);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(716);
/**
 * A command declares its flags in a table, keyed by the library's option: `maxTokens: count('Budget')` gives
 * `--max-tokens N`. Parsing, the types of the values and the help all come from that table.
 */



const toggle = (help) => ({ help, read: () => true });
/** Given twice, the last one counts. */
function single(value, help, parse) {
    return { value, help, read: (texts, flag) => parse(texts.at(-1), flag) };
}
function repeatable(value, help, parse = (text) => text) {
    return { value, help: `${help} (repeatable)`, read: (texts) => texts.map((text) => parse(text)) };
}
const word = (value, help) => single(value, help, (text) => text);
function count(help, least = 0) {
    return single('N', help, (text, flag) => (0,_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .parseWholeNumber */ .oA)(flag, text, least));
}
function oneOf(value, help, choices) {
    return single(value, help, (text, flag) => {
        if (choices.includes(text))
            return text;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz(`${flag} takes one of ${choices.join(', ')}; not "${text}".`);
    });
}
const MILLISECONDS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
/** Reads seconds, or a number with `ms`, `s`, `m` or `h`, as milliseconds. */
function duration(help) {
    return single('DURATION', help, (text, flag) => {
        const [, amount, unit = 's'] = /^(\d{0,6}\.?\d{1,6})(ms|s|m|h)?$/.exec(text) ?? [];
        const milliseconds = Number(amount) * MILLISECONDS[unit];
        if (milliseconds > 0)
            return milliseconds;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz(`${flag} takes a duration such as 90 (seconds), 10m or 1.5h; not "${text}".`);
    });
}
/** Each flag of a table with its key, by its name. */
function flagsByName(flags) {
    const kebab = (key) => key.replace(/[A-Z]/g, '-$&').toLowerCase();
    return new Map(Object.entries(flags).map(([key, flag]) => [flag.name ?? kebab(key), { ...flag, key }]));
}
/** Every command takes these in place of doing its job. */
const ABOUT_FLAGS = {
    help: { ...toggle('This text; after a command, only its flags'), short: 'h' },
    version: toggle('The version'),
};
/** As in grep, a flag's value may begin with a dash: `--grep '--- FAIL'`. */
function parseFlags(args, command) {
    const flags = flagsByName({ ...command.flags, ...ABOUT_FLAGS });
    const options = Object.fromEntries([...flags].map(([name, { value, short }]) => [
        name,
        { type: value ? 'string' : 'boolean', ...(short && { short }) },
    ]));
    const given = new Map();
    const words = [];
    for (const token of (0,node_util__WEBPACK_IMPORTED_MODULE_0__.parseArgs)({ args, options, strict: false, tokens: true }).tokens) {
        if (token.kind === 'positional') {
            words.push(...(command.wrapsCommand ? args.slice(token.index) : [token.value]));
            if (command.wrapsCommand)
                break;
        }
        else if (token.kind === 'option') {
            const { name, rawName, value, inlineValue } = token;
            if (name in ABOUT_FLAGS && flags.has(name))
                return { values: { [name]: true }, words: [] };
            const flag = flags.get(name);
            if (!flag)
                throw usageError(`Unknown flag ${rawName}.`);
            if (!flag.value && value !== undefined)
                throw usageError(`${rawName} takes no value.`);
            if (flag.value && value === undefined)
                throw usageError(`${rawName} needs a value.`);
            if (!inlineValue && value?.startsWith('--') && (value === '--' || flags.has(value.slice(2)))) {
                throw usageError(`${rawName} needs a value before ${value}.`);
            }
            given.set(name, [...(given.get(name) ?? []), value ?? '']);
        }
    }
    const values = [...given].map(([name, texts]) => {
        const { key, read } = flags.get(name);
        return [key, read(texts, `--${name}`)];
    });
    return { values: Object.fromEntries(values), words };
}
function usageError(message) {
    return new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz(`${message} See logwich --help.`);
}


/***/ }),

/***/ 2420:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   V: function() { return /* binding */ helpFor; },
/* harmony export */   j: function() { return /* binding */ LOGWICH_VERSION; }
/* harmony export */ });
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8580);

const LOGWICH_VERSION = '0.1.0';
const TITLE = 'logwich: the failure in a log, in under 2,000 tokens';
const WIDTH = 110;
const row = (left, right) => `  ${left.padEnd(24)}  ${right}\n`;
const wrapped = (text) => text.replace(new RegExp(`(.{1,${WIDTH}})(?: |$)`, 'g'), '  $1\n');
/** A flag that several commands share is explained under the first, and only named under the others. */
function helpFor(commands) {
    const explained = new Set();
    function section(heading, flags) {
        let rows = '';
        const shared = [];
        for (const [name, { short, value, help }] of (0,_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .flagsByName */ .c_)(flags)) {
            const line = row(`${short ? `-${short}, ` : ''}--${name} ${value ?? ''}`, help);
            if (explained.has(line))
                shared.push(`--${name}`);
            else
                rows += line;
            explained.add(line);
        }
        return `${heading}\n${rows}${shared.length > 0 ? wrapped(`As above: ${shared.join(', ')}`) : ''}`;
    }
    return [
        `${TITLE}\n`,
        `Usage\n${commands.map(({ usage, summary }) => row(`logwich ${usage}`, summary)).join('')}`,
        ...commands.map(({ usage, flags }) => section(`Flags of logwich ${usage}`, flags)),
        section('Every command', _flags_js__WEBPACK_IMPORTED_MODULE_0__/* .ABOUT_FLAGS */ .ux),
    ].join('\n');
}


/***/ }),

/***/ 330:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   FB: function() { return /* binding */ nameOptionsAsFlags; },
/* harmony export */   N4: function() { return /* binding */ note; },
/* harmony export */   Y_: function() { return /* binding */ printReport; },
/* harmony export */   jt: function() { return /* binding */ describeSize; },
/* harmony export */   kY: function() { return /* binding */ printObservation; },
/* harmony export */   pG: function() { return /* binding */ noteSizes; },
/* harmony export */   ru: function() { return /* binding */ underRunner; },
/* harmony export */   yy: function() { return /* binding */ print; }
/* harmony export */ });
/* harmony import */ var _digest_tokens_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5333);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(716);
/* harmony import */ var _report_defuse_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(7607);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(1797);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8580);





/** In a workflow, the runner obeys commands in whatever a step prints. */
const underRunner = () => process.env.GITHUB_ACTIONS === 'true';
function print(text) {
    process.stdout.write(underRunner() ? (0,_report_defuse_js__WEBPACK_IMPORTED_MODULE_3__/* .defuseCommands */ .p)(text) : text);
}
function printJson(json) {
    process.stdout.write(`${underRunner() ? (0,_report_defuse_js__WEBPACK_IMPORTED_MODULE_3__/* .defuseJson */ .f)(json) : json}\n`);
}
let flagOfOption = new Map();
/** From now on, `note` prints `--max-tokens` where the library wrote `maxTokens`. */
function nameOptionsAsFlags(flags) {
    flagOfOption = new Map([...(0,_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .flagsByName */ .c_)(flags)].map(([name, { key }]) => [`\`${key}\``, `--${name}`]));
}
/** For sizes, warnings and errors. */
function note(text) {
    const withFlags = text.replace(/`\w+`/g, (option) => flagOfOption.get(option) ?? option);
    process.stderr.write(`logwich: ${(0,_report_defuse_js__WEBPACK_IMPORTED_MODULE_3__/* .defuseCommands */ .p)(withFlags)}\n`);
}
function printObservation({ output, warnings }) {
    process.stdout.write(output);
    warnings.forEach(note);
}
async function printReport(report, format, page) {
    if (format === 'json')
        printJson(JSON.stringify(report, null, 2));
    else if (format === 'markdown')
        print((await __nccwpck_require__.e(/* import() */ 536).then(__nccwpck_require__.bind(__nccwpck_require__, 4536))).renderMarkdown(report, page));
    else if (format === 'failures')
        print(report.failures.map((failure) => `${(0,_report_text_js__WEBPACK_IMPORTED_MODULE_1__/* .failLine */ .jE)(failure)}\n`).join(''));
    else
        print(report.digest);
}
function describeSize(rows, noun, tokens) {
    return `${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(rows, noun)}, ~${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(tokens, 'token')}`;
}
function noteSizes({ sources, digest }) {
    const total = (pick) => sources.reduce((sum, source) => sum + pick(source), 0);
    const [lines, tokens] = [total(({ before }) => before.lines), total(({ before }) => before.tokens)];
    const shown = total(({ after }) => after.lines);
    note(`${describeSize(lines, 'line', tokens)} → ${describeSize(shown, 'line', (0,_digest_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .estimateTokens */ .b)(digest))}`);
}


/***/ }),

/***/ 6092:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   E: function() { return /* binding */ present; }
/* harmony export */ });
/* harmony import */ var _report_markdown_syntax_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3152);
/* harmony import */ var _ai_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8021);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(330);



/** Prints a report, then the model's summary and the closing line. JSON holds those in fields. */
async function present(report, { format = 'text', quiet, maxTokens }, { model, closingLine, page }) {
    if (format === 'json') {
        const summarised = { ...report, modelSummary: model && (await (0,_ai_js__WEBPACK_IMPORTED_MODULE_1__/* .modelSummaryOf */ .Hg)(report, model)) };
        await (0,_output_js__WEBPACK_IMPORTED_MODULE_2__/* .printReport */ .Y_)(summarised, format);
    }
    else if (format === 'brief') {
        const { renderBrief } = await __nccwpck_require__.e(/* import() */ 175).then(__nccwpck_require__.bind(__nccwpck_require__, 6175));
        const brief = await renderBrief(report, maxTokens);
        const summary = model && (await (0,_ai_js__WEBPACK_IMPORTED_MODULE_1__/* .modelSummaryOf */ .Hg)(report, model));
        (0,_output_js__WEBPACK_IMPORTED_MODULE_2__/* .print */ .yy)(summary ? brief.replace(/\}\n$/, () => `,"modelSummary":${JSON.stringify(summary.text)}}\n`) : brief);
    }
    else {
        const append = (text) => (0,_output_js__WEBPACK_IMPORTED_MODULE_2__/* .print */ .yy)(format === 'markdown' ? `\n${(0,_report_markdown_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .fence */ .EU)(text)}\n` : `${text}\n`);
        // The digest does not wait for the model.
        await (0,_output_js__WEBPACK_IMPORTED_MODULE_2__/* .printReport */ .Y_)(report, format, page);
        const summary = model && (await (0,_ai_js__WEBPACK_IMPORTED_MODULE_1__/* .modelSummaryOf */ .Hg)(report, model));
        if (summary)
            append(format === 'markdown' ? summary.text : `\n${summary.text}`);
        if (closingLine)
            (format === 'failures' ? _output_js__WEBPACK_IMPORTED_MODULE_2__/* .note */ .N4 : append)(closingLine);
    }
    if (!quiet)
        (0,_output_js__WEBPACK_IMPORTED_MODULE_2__/* .noteSizes */ .pG)(report);
}


/***/ }),

/***/ 2308:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Bv: function() { return /* binding */ baselineOf; },
/* harmony export */   Mg: function() { return /* binding */ BASELINE_FLAGS; },
/* harmony export */   Wv: function() { return /* binding */ STORE_FLAGS; },
/* harmony export */   lS: function() { return /* binding */ OBSERVATION_FLAGS; },
/* harmony export */   pe: function() { return /* binding */ STORE_FLAG; },
/* harmony export */   sn: function() { return /* binding */ digestOptionsOf; },
/* harmony export */   w0: function() { return /* binding */ logNamed; },
/* harmony export */   z$: function() { return /* binding */ DIGEST_FLAGS; }
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(2027);
/* harmony import */ var _log_file_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5801);
/* harmony import */ var _paging_store_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(1787);
/* harmony import */ var _report_defuse_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(7607);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8580);





function variableValue(name) {
    const value = process.env[name];
    // The name is not echoed: a user may have passed the secret itself by mistake.
    if (value === undefined)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz('--redact-env takes the name of a variable that is set.');
    return value;
}
/** For every command that reads a log. */
const INPUT_FLAGS = {
    redact: { ...(0,_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .repeatable */ .EQ)('NAME', "Also redact this variable's value", variableValue), name: 'redact-env' },
    encoding: (0,_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .word */ .Vm)('NAME', "The input's encoding (utf-8)"),
    quiet: { ...(0,_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .toggle */ .L$)('No size line on standard error'), short: 'q' },
};
const STORE_FLAGS = {
    storeDir: (0,_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .single */ .J0)('DIR', 'Where logs are kept (logwich in your cache folder)', (folder, flag) => {
        if (folder === '')
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz(`${flag} takes a folder.`);
        return folder;
    }),
    storeMegabytes: { ...(0,_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)('The oldest logs go once the store is larger (512)'), name: 'store-mb' },
};
const STORE_FLAG = (0,_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .toggle */ .L$)('Keep the redacted input, and say how to read on');
/** For every command that prints a report. */
const DIGEST_FLAGS = {
    format: (0,_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .oneOf */ .yL)('FORMAT', 'text (default), failures, markdown, json, or brief: JSON within the budget', [
        'text',
        'failures',
        'markdown',
        'json',
        'brief',
    ]),
    maxTokens: (0,_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)('Budget of text and brief (2000; at least 100; 0 lifts it)'),
    head: (0,_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)('At most this many first lines (20)'),
    tail: (0,_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)('At most this many last lines (40)'),
    noEvidence: (0,_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .toggle */ .L$)('The plain sandwich: head, one marker, tail'),
    patterns: {
        ...(0,_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .repeatable */ .EQ)('REGEX', 'A format of your own, with named groups file, line, type, message'),
        name: 'pattern',
    },
    explain: (0,_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .toggle */ .L$)('Say on standard error why each candidate line was shown or not'),
    ...INPUT_FLAGS,
};
/** For the commands that digest one command's output. */
const BASELINE_FLAGS = {
    baseline: (0,_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .word */ .Vm)('FILE|ID', 'An earlier log: if it passed, demote its lines; if not, say what is fixed'),
    baselineExitCode: (0,_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)('Its exit code; a stored log brings its own', -Infinity),
};
/** The log that a word on the command line names: a file, a stored id, or `last`. */
function logNamed(name, options) {
    return (0,_paging_store_js__WEBPACK_IMPORTED_MODULE_1__/* .findStored */ .FC)(name, options) ? (0,_paging_store_js__WEBPACK_IMPORTED_MODULE_1__/* .storedLog */ .E1)(name, options) : (0,_log_file_js__WEBPACK_IMPORTED_MODULE_0__/* .openLogFile */ .J)(name);
}
function baselineOf({ baseline, storeDir, }) {
    return baseline === undefined ? undefined : logNamed(baseline, { storeDir });
}
function digestOptionsOf(values) {
    const onExplain = (text) => void process.stderr.write(`${(0,_report_defuse_js__WEBPACK_IMPORTED_MODULE_4__/* .defuseCommands */ .p)(text)}\n`);
    return { ...values, evidence: !values.noEvidence, ...(values.explain && { onExplain }) };
}
/** For `compact` and `show`. */
const OBSERVATION_FLAGS = {
    maxTokens: (0,_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)('Budget (show: 2000; compact: none; 0 lifts it)'),
    format: (0,_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .oneOf */ .yL)('json', 'An envelope with truncated, totalRows, returnedRows, nextCursor, observationId', [
        'text',
        'json',
    ]),
    select: (0,_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .repeatable */ .EQ)('JSONPATH', 'Keep only these fields'),
    sort: (0,_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .word */ .Vm)('KEY', 'severity (worst, then newest), FIELD (highest first) or FIELD:asc'),
    maxRows: (0,_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)('At most this many rows', 1),
    text: (0,_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .toggle */ .L$)('Take JSON as text'),
    ...INPUT_FLAGS,
    ...STORE_FLAGS,
};


/***/ }),

/***/ 6174:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  zU: function() { return /* binding */ excerptOf; },
  x6: function() { return /* binding */ foldedLine; },
  ft: function() { return /* binding */ gapMarker; },
  _q: function() { return /* binding */ printRow; }
});

// EXTERNAL MODULE: ./build/js/numbers.js
var numbers = __nccwpck_require__(716);
// EXTERNAL MODULE: ./build/js/log/clip.js
var clip = __nccwpck_require__(5929);
;// CONCATENATED MODULE: ./build/js/digest/pairs.js
/** Long expected and actual values often differ only in the part that a plain cut would drop. */

/** `Expected: `, `  left: `, `E   - `: what stands before a value. */
const MARGIN = /^(?:E |\[\w+\]|#)?\s*/;
const NAMED = /(?:expected|received|actual|but was|left|right|want|got)[\w ]{0,12}[:=]\s*/;
const LABEL = new RegExp(`${MARGIN.source}(?:${NAMED.source}|[-+] ?)`, 'i');
/** The two values may have a blank line or a line of carets between them. */
const MAX_DISTANCE = 2;
/** The row's text within `maxLength`. Where it is one of a pair of values, the cut keeps their first difference. */
function clipRow(rows, index, maxLength) {
    const { text } = rows[index];
    const difference = text.length > maxLength ? firstDifference(rows, index) : undefined;
    if (difference === undefined)
        return (0,clip/* clipLine */.DX)(text, maxLength);
    const edge = Math.floor(maxLength / 5);
    const from = difference.at - edge;
    // Both lines are cut at the same places in their values, so that they can be compared.
    const start = difference.valueStart + 2 * edge;
    const rest = from <= start ? text : `${(0,clip/* wholeCharacters */.MB)(text.slice(0, start))}…${(0,clip/* wholeCharacters */.MB)(text.slice(from))}`;
    return (0,clip/* shorten */.ml)(rest, maxLength);
}
function firstDifference(rows, index) {
    const { text, from } = rows[index];
    const label = LABEL.exec(text)?.[0];
    if (label === undefined)
        return undefined;
    let longestShared = -1;
    for (const other of rows.slice(Math.max(0, index - MAX_DISTANCE), index + MAX_DISTANCE + 1)) {
        const otherLabel = LABEL.exec(other.text)?.[0] ?? label;
        if (otherLabel === label || Math.abs(other.from - from) > MAX_DISTANCE)
            continue;
        const shared = (0,clip/* sharedLength */.wJ)(text.slice(label.length), other.text.slice(otherLabel.length));
        longestShared = Math.max(longestShared, shared);
    }
    return longestShared < 0 ? undefined : { valueStart: label.length, at: label.length + longestShared };
}

// EXTERNAL MODULE: ./build/js/digest/tokens.js
var tokens = __nccwpck_require__(5333);
;// CONCATENATED MODULE: ./build/js/digest/excerpt.js



function printRow(rows, index, maxLength) {
    const { from, to, equal, text: whole } = rows[index];
    const text = foldedLine(clipRow(rows, index, maxLength), to - from + 1, equal);
    return { from, to, text, cost: (0,tokens/* lineCost */.S)(text), isShortened: text !== whole };
}
/** One line standing for `count` adjacent lines, itself included. */
function foldedLine(text, count, equal) {
    if (count === 1)
        return text;
    return equal ? `${text} [×${count}]` : `${text} [+${count - 1} similar]`;
}
function gapMarker({ from, to }) {
    return `[… ${(0,numbers/* plural */.LS)(to - from + 1, 'line')} omitted (${from}-${to}) …]`;
}
/** The rows, with a marker for each gap between them and the ends of the log. */
function excerptOf(rows, lineCount) {
    const omitted = [];
    let text = '';
    let next = 1;
    const omitBefore = (line) => {
        if (line === next)
            return;
        omitted.push({ from: next, to: line - 1 });
        text += `${gapMarker(omitted.at(-1))}\n`;
    };
    for (const row of rows) {
        omitBefore(row.from);
        text += `${row.text}\n`;
        next = row.to + 1;
    }
    omitBefore(lineCount + 1);
    return { text, omitted, truncated: omitted.length > 0 || rows.some((row) => row.isShortened) };
}


/***/ }),

/***/ 5298:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   I$: function() { return /* binding */ mentionsError; },
/* harmony export */   d1: function() { return /* binding */ depthOf; },
/* harmony export */   em: function() { return /* binding */ hasLocation; },
/* harmony export */   kp: function() { return /* binding */ roleOf; },
/* harmony export */   nB: function() { return /* binding */ JOB_TITLE; }
/* harmony export */ });
/* harmony import */ var _lines_vocabulary_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(452);
/* harmony import */ var _lines_vocabulary_library_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(9208);
/* harmony import */ var _lines_vocabulary_routine_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(519);
/* harmony import */ var _lines_vocabulary_success_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(3480);
/**
 * What a line is to someone who wants to know why a command failed. Each kept line gets one role:
 *
 *     error    src/a.c:3:1: error: unknown type name
 *     mention  retrying after the failed request
 *     routine  ✓ adds two numbers
 *     frame        at total (src/cart.js:12:3)
 *     script   ##[group]Run npm test
 */




/** What a tool puts before each of its lines: `[INFO] `, `npm error `, BuildKit's `#7 1.23 `. */
const MARGIN = /^(?:\[\w+\]|npm (?:ERR!|error)|#\d+ \d+\.\d+)(?: |$)/;
function roleOf(text) {
    const words = text.replace(MARGIN, '');
    if (!/[^\s=*_#~^|-]/.test(words))
        return 'blank';
    if (_lines_vocabulary_success_js__WEBPACK_IMPORTED_MODULE_3__/* .PASSED_TEST */ .w4.test(words) || _lines_vocabulary_routine_js__WEBPACK_IMPORTED_MODULE_2__/* .STOCK_ADVICE */ .u3.test(words))
        return 'routine';
    if ((0,_lines_vocabulary_library_js__WEBPACK_IMPORTED_MODULE_1__/* .isLibraryFrame */ .VK)(words))
        return 'library-frame';
    if (_lines_vocabulary_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .STATED_ERROR */ .N7.test(text))
        return 'error';
    if (mentionsError(text))
        return 'mention';
    if (_lines_vocabulary_library_js__WEBPACK_IMPORTED_MODULE_1__/* .STACK_FRAME */ .ft.test(words))
        return 'frame';
    return _lines_vocabulary_routine_js__WEBPACK_IMPORTED_MODULE_2__/* .PROGRESS */ .Gd.test(words) ? 'routine' : 'plain';
}
const mentionsError = (text) => _lines_vocabulary_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ERROR_WORDS */ .$.test(text) || _lines_vocabulary_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ASSERTION */ .V9.test(text);
/** Indentation, seen through a margin, or through pytest's `E` and the like. */
function depthOf(text) {
    return /^(?:[=#E>|│](?= ))?\s*/.exec(text.replace(MARGIN, ''))[0].replaceAll('\t', '    ').length;
}
/** How GitHub's runner names the job, before its first step. */
const JOB_TITLE = 'Complete job name: ';
/** Such as `src/a.c:3`, `A.cs(3,7)` or `line 3`, but not `example.com:443`. */
const hasLocation = (text) => /\w\.(?!com:|org:|net:|io:)[A-Za-z]\w{0,5}(?::\[?\d|\(\d)|\bline \d/.test(text);


/***/ }),

/***/ 5333:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   S: function() { return /* binding */ lineCost; },
/* harmony export */   b: function() { return /* binding */ estimateTokens; }
/* harmony export */ });
/**
 * Hundredths of a token, fitted by least squares to o200k_base on CI log lines. Logs are full of paths,
 * numbers and hashes, which cost about twice what prose does for each character.
 */
const COST = {
    line: 87,
    word: 88,
    /** A single mark joins the word after it, as in `/src` or `.js`. */
    wordAfterMark: 46,
    letter: 3,
    /** Past a word's sixth letter. */
    lateLetter: 11,
    capital: 14,
    /** A capital after one or two small letters, the sign of base64. */
    flip: 100,
    /** From the third consonant in a row, the sign of a hash or an abbreviation. */
    cluster: 33,
    threeDigits: 114,
    spaceBeforeDigit: 83,
    mark: 90,
    furtherMark: 33,
    repeatedMark: 3,
    indent: 111,
    /** Accented Latin, Greek, Cyrillic, Hebrew and Arabic. */
    alphabetic: 50,
    /** The few characters that rules are commonly drawn with, after the first. */
    repeatedRule: 15,
    /** Arrows, boxes and dingbats. */
    symbol: 170,
    /** Technical signs and Braille, which spinners and some rules use. */
    rareSymbol: 300,
    otherNonAscii: 119,
};
const RULES = '—…─━═█';
const [SPACE, LOWER, UPPER, DIGIT, MARK, NON_ASCII] = [0, 1, 2, 3, 4, 5];
const KINDS = Uint8Array.from({ length: 128 }, (_, code) => {
    if (code <= 32)
        return SPACE;
    if (code >= 97 && code <= 122)
        return LOWER;
    if (code >= 65 && code <= 90)
        return UPPER;
    return code >= 48 && code <= 57 ? DIGIT : MARK;
});
/** A bit for each of a, e, i, o, u and y, by its place in the alphabet. */
const VOWELS = 0x2208222;
function estimateTokens(text) {
    if (text === '')
        return 0;
    const lines = (text.endsWith('\n') ? text.slice(0, -1) : text).split('\n');
    return Math.ceil(lines.reduce((sum, line) => sum + lineCost(line), 0) / 100);
}
/** The cost of one line with its line feed, in hundredths of a token. Costs add up exactly. */
function lineCost(line) {
    let cost = line === '' ? COST.line >> 2 : COST.line;
    let previous = SPACE;
    let run = 0;
    let consonants = 0;
    for (let index = 0; index < line.length; index++) {
        const code = line.charCodeAt(index);
        const kind = code < 128 ? KINDS[code] : NON_ASCII;
        if (kind === LOWER || kind === UPPER) {
            if (previous === UPPER || (previous === LOWER && kind === LOWER)) {
                run++;
                cost += kind === UPPER ? COST.capital : run > 6 ? COST.lateLetter : COST.letter;
            }
            else {
                cost += previous === MARK && run === 1 ? COST.wordAfterMark : COST.word;
                if (previous === LOWER && run <= 2)
                    cost += COST.flip;
                run = 1;
                consonants = 0;
            }
            consonants = (VOWELS >> (code & 31)) & 1 ? 0 : consonants + 1;
            if (consonants >= 3)
                cost += COST.cluster;
        }
        else {
            run = kind === previous ? run + 1 : 1;
            const repeats = run > 1 && code === line.charCodeAt(index - 1);
            if (kind === DIGIT) {
                if (run % 3 === 1)
                    cost += COST.threeDigits;
                if (previous === SPACE && index > 0)
                    cost += COST.spaceBeforeDigit;
            }
            else if (kind === MARK)
                cost += run === 1 ? COST.mark : repeats ? COST.repeatedMark : COST.furtherMark;
            else if (kind === NON_ASCII)
                cost += nonAsciiCost(code, repeats);
            else if (run % 64 === 2)
                cost += COST.indent;
        }
        previous = kind;
    }
    return cost;
}
function nonAsciiCost(code, repeats) {
    if (repeats && RULES.includes(String.fromCharCode(code)))
        return COST.repeatedRule;
    if (code >= 0xc0 && code < 0x700)
        return COST.alphabetic;
    if (code < 0x2100 || code >= 0x3000)
        return COST.otherNonAscii;
    return code >> 8 === 0x23 || code >> 8 === 0x28 ? COST.rareSymbol : COST.symbol;
}


/***/ }),

/***/ 2027:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $w: function() { return /* binding */ checkStrings; },
/* harmony export */   bD: function() { return /* binding */ messageOf; },
/* harmony export */   dz: function() { return /* binding */ InputError; }
/* harmony export */ });
/**
 * A wrong option or an unusable input. The message names the cause and the remedy, so no stack is shown.
 * Messages and warnings name an option in backticks, as in `maxTokens`; the CLI prints its flag instead.
 */
class InputError extends Error {
    name = 'InputError';
}
/**
 * Plain JavaScript can pass `'hunter2'` for `['hunter2']`, which would be taken letter by letter.
 * The value is not echoed, since it may be a secret.
 */
function checkStrings(name, value) {
    if (Array.isArray(value) && value.every((item) => typeof item === 'string'))
        return;
    throw new InputError(`${name} must be a list of strings.`);
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}


/***/ }),

/***/ 6745:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Pr: function() { return /* binding */ meaningOf; },
/* harmony export */   T8: function() { return /* binding */ wasKilled; },
/* harmony export */   Zs: function() { return /* binding */ exitCodeImpliedBy; }
/* harmony export */ });
const CANNOT_START = new Map([
    [126, 'Command not executable'],
    [127, 'Command not found'],
]);
const KILLED = new Map([
    [124, 'Timed out'],
    [130, 'Interrupted by SIGINT'],
    [132, 'Illegal instruction'],
    [134, 'Aborted by SIGABRT'],
    [135, 'Bus error'],
    [136, 'Floating point exception'],
    [137, 'Killed by SIGKILL, most likely out of memory'],
    [139, 'Segmentation fault'],
    [141, 'Broken pipe'],
    [143, 'Terminated by SIGTERM'],
    [0xc0000005, 'Access violation (segmentation fault)'],
    [0xc00000fd, 'Stack overflow'],
]);
/** Windows reports a crash as a negative number. */
function meaningOf(exitCode) {
    return exitCode === null ? undefined : (KILLED.get(exitCode >>> 0) ?? CANNOT_START.get(exitCode));
}
function wasKilled(exitCode) {
    return exitCode !== null && KILLED.has(exitCode >>> 0);
}
/** The exit code with which a shell, git or curl ends after printing this line. */
function exitCodeImpliedBy(text) {
    if (/sh: .{1,300}: (?:command )?not found$/.test(text))
        return 127;
    if (text.startsWith('fatal: '))
        return 128;
    const curl = /^curl: \((\d+)\)/.exec(text)?.[1];
    return curl === undefined ? undefined : Number(curl);
}


/***/ }),

/***/ 6892:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Z: function() { return /* binding */ wordsOf; },
/* harmony export */   a: function() { return /* binding */ fingerprintOf; }
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7598);
/* harmony import */ var _locating_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5096);
/** Recognises one failure across runs, machines and shifted lines. */


/** Uses only the file's base name, which is the same with and without a checkout. */
function fingerprintOf(path, cause) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(`${(0,_locating_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .baseName */ .Fl)(path ?? '')}\n${cause}`);
    return hash.digest('hex').slice(0, 16);
}
function wordsOf({ type, message }) {
    return type === null ? message : `${type}: ${message}`;
}


/***/ }),

/***/ 5096:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Fd: function() { return /* binding */ normalizePath; },
/* harmony export */   Fl: function() { return /* binding */ baseName; },
/* harmony export */   NL: function() { return /* binding */ isPlainRelative; },
/* harmony export */   Ze: function() { return /* binding */ installedModule; },
/* harmony export */   gN: function() { return /* binding */ parentOf; },
/* harmony export */   mH: function() { return /* binding */ withInstalledProject; },
/* harmony export */   oP: function() { return /* binding */ isAbsolute; },
/* harmony export */   yg: function() { return /* binding */ isDependency; }
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6760);
/* harmony import */ var _lines_vocabulary_library_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(9208);
/* harmony import */ var _log_workspace_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(9278);
/** Spells the paths of a log in one way, and tells which of them lie outside the project. */



/** Whether a path lies in a dependency, a runtime or the runner's own files. */
function isDependency(path) {
    return _lines_vocabulary_library_js__WEBPACK_IMPORTED_MODULE_1__/* .LIBRARY_PATH */ .mT.test(path.replaceAll('\\', '/'));
}
function isAbsolute(path) {
    return /^(?:\/|[A-Za-z]:\/)/.test(path);
}
function baseName(path) {
    return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}
/** A path inside the repository: not absolute, with no `..` and nothing that is not text. */
function isPlainRelative(path) {
    return path !== '' && !/^[/~]|^[A-Za-z][\w+]*:|:\/|[\\\x00-\x1f]|(?:^|\/)\.\.?(?:\/|$)/.test(path);
}
/** Spells a path from a log with `/`, and without URL scheme and workspace. */
function normalizePath(logged, root) {
    const plain = decoded(logged.replace(/^(?:file:\/\/|webpack(?:-internal)?:\/\/[^/]*\/)/, ''))
        .replaceAll('\\', '/')
        .replace(/^\/(?=[A-Za-z]:\/)/, '');
    const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(plain);
    if (!isAbsolute(path))
        return { path, rooted: false };
    const checkout = `${root?.replaceAll('\\', '/') ?? ''}/`;
    const inside = checkout !== '/' && path.startsWith(checkout) ? path.slice(checkout.length) : (0,_log_workspace_js__WEBPACK_IMPORTED_MODULE_2__/* .stripWorkspace */ .m)(path);
    return path.endsWith(inside) && !isAbsolute(inside)
        ? { path: inside, rooted: true }
        : { path, rooted: false };
}
function decoded(path) {
    try {
        return decodeURIComponent(path);
    }
    catch {
        return path;
    }
}
/** `shop/cart.py` for `…/site-packages/shop/cart.py`. It may be the project's, which tox installs there. */
function installedModule(path) {
    return /\/site-packages\/(?:[^/]+\.egg\/)?((?!_pytest|pluggy)\w+\/.+)/.exec(path.replaceAll('\\', '/'))?.[1];
}
function parentOf(path) {
    return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}
/** Tells which of Python's frames are the project's, where their folders do not. The innermost comes first. */
function withInstalledProject(places, isDoctest = false) {
    // Where the tests themselves run from `site-packages`, as under `--pyargs`, their package is the project.
    const modules = places.flatMap(({ path }) => installedModule(path) ?? []);
    const test = modules.findLast((path) => isDoctest || /\/test_[^/]+$|_test\.py$/.test(path));
    return places.map((place) => {
        // Cython's frames are relative to where their package was built, as in `pandas/_libs/index.pyx`.
        if (/\.px[id]$|\.pyx$/.test(place.path))
            return { ...place, onlyIfTracked: true };
        const path = installedModule(place.path);
        return test !== undefined && path?.startsWith(`${test.split('/')[0]}/`) ? { ...place, path } : place;
    });
}


/***/ }),

/***/ 310:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Y: function() { return /* binding */ WEIGHTS; }
/* harmony export */ });
// Written by bench/ranker/fit.js. words.ts, position.ts and reports.ts say what each name means.
const WEIGHTS = {
    'shape:crash': 4.3,
    'shape:hang': 2.5,
    'shape:test-report': 5.4,
    'shape:shell-error': 3.8,
    'shape:traceback': 4.6,
    'shape:trace': 4.8,
    'shape:located-error': 2.9,
    'shape:error': 1.6,
    'shape:diff': 3.9,
    'shape:test-title': 3.8,
    'shape:crossed': 2.7,
    'shape:file': 1.3,
    'shape:warning': 3,
    'shape:mention': 0.9,
    'shape:summary': 0.8,
    'shape:line': -1.4,
    'shape:tool-message': 5.9,
    'shape:report': 3.9,
    report: 21.7,
    'report:only-listed': -2,
    'report:outlived': -16.2,
    'report:after-error': -16,
    'report:before-another': -3.1,
    'report:full-disk': 5,
    'report:cannot-load': 1.7,
    'report:most-tests': 0.7,
    'report:in-baseline': -25,
    'doubt:wrapper': -0.1,
    'doubt:ignored-by-make': -3,
    'doubt:later-exit-code': -2,
    'names-a-fault': 2.2,
    'http-status': 1.3,
    'error-words': -0.1,
    negation: 1.1,
    'lists-failures': 2,
    hint: -2.1,
    'wrong-exit-code': -2.5,
    'before-being-killed': -12,
    'carried-on': -8,
    'outlived-trace': -7.6,
    'asked-again': -5,
    'before-success': -8.2,
    'stated-as-error': 0.9,
    'runner-error': 2.4,
    'error-code': 0.8,
    'few-words': -0.5,
    wrapper: -3.6,
    vague: -2,
    success: -1.6,
    harmless: -5.1,
    tolerated: -1.4,
    'works-around': -2.5,
    'warning-level': -1.5,
    'debug-level': -1.8,
    tracked: 1.2,
    'in-baseline': -7.7,
    'hundreds-to-program-end': -1.6,
    'last-line': 0.6,
    'outlived-error': -5.1,
    'outlived-warning': -4.9,
    'work-went-on': -1.6,
    'in-clean-up': -2,
    'just-after-error': -0.5,
    'just-before-wrapper': 1.2,
    'first-error': 1.3,
    'last-fault': 0.4,
    'many-alike': -1.1,
};


/***/ }),

/***/ 6620:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   B1: function() { return /* binding */ withoutNumbers; },
/* harmony export */   O3: function() { return /* binding */ wordingOf; },
/* harmony export */   ws: function() { return /* binding */ stableWordsOf; }
/* harmony export */ });
/* harmony import */ var _log_regex_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(7020);
/* harmony import */ var _log_workspace_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(9278);
/**
 * Three ways to make lines comparable. Each drops more than the one before:
 *
 *     the line        Error: got 3 rows from "users" in 12 ms
 *     stableWordsOf   Error: got 3 rows from "users" in <duration>   the same failure, in any run
 *     withoutNumbers  Error: got 0 rows from "users" in 0 ms         the same event, with other counts or ids
 *     wordingOf       Error: got * rows from * in * ms               the same sentence, about other things
 */


const ABSOLUTE_FOLDERS = /(?<![\w.:/@~+-])(?:[A-Za-z]:|file:\/\/)?(?:\/[\w.@~+-]+)+\/(?=[\w@-]+\.\w)/;
const RELATIVE_FOLDERS = /(?<![\w.:/@-])(?:[\w.@-]+\/)+(?=[\w@-]+\.\w)/;
/** What changes from run to run, and what stands for it. Other numbers tell causes apart, so they stay. */
const VOLATILE = [
    // Where a program was when it was stopped.
    [/(?<=^Timed out|\(exit code \d{1,10}\)|canceled|minutes)\. Last output: .*/, ''],
    // The name of a check is known only in a whole-job log.
    [/^(?:A check|`[^`]{1,80}`) found a change:/, 'Differs:'],
    [/\\+/g, '/'],
    [/(?<![\w.-])(?:[A-Za-z]:)?(?:\/[\w.~-]+){0,5}\/(?:te?mp|_temp|var\/folders)\/[^\s'"`:,)]*/gi, '<temp>'],
    [new RegExp((0,_log_regex_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .E)(ABSOLUTE_FOLDERS, RELATIVE_FOLDERS), 'g'), ''],
    [/\b\d{4}-\d\d-\d\d[T ]\d\d:\d\d[\d:.,]*Z?|\b\d\d:\d\d:\d\d(?:\.\d+)?/g, '<time>'],
    [
        /\b0x[\da-f]{5,}\b|@[\da-f]{6,8}\b|\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b|\b[\da-f]{12,}\b/gi,
        '<id>',
    ],
    [
        /(?<![\w.])(?:\d+[hm])*\d+(?:\.\d+)? ?(?:[nµum]?s|secs?|(?:milli)?seconds?|min(?:utes?)?)\b/g,
        '<duration>',
    ],
    // A port that the system chose, a position in a file, and the numbers of lines and processes.
    [/(localhost|127\.0\.0\.1|\[::1\]):\d{5}\b/g, '$1'],
    [/(\.[A-Za-z]\w{0,5})(?::\d+(?::\d+)?|\(\d+,\d+\))/g, '$1'],
    [/\b(line|column|pid|process|goroutine|thread)[ =:#]{1,2}\d+/gi, '$1'],
    [/\s+/g, ' '],
];
/** A failure's words without what changes from run to run. Stored fingerprints depend on every detail of it. */
function stableWordsOf(text) {
    const plain = VOLATILE.reduce((words, [part, mark]) => words.replace(part, mark), (0,_log_workspace_js__WEBPACK_IMPORTED_MODULE_0__/* .stripWorkspace */ .m)(text));
    return plain.slice(0, 200);
}
/** `0 failed` must not pass for `3 failed`, nor `exit code 0` for `exit code 1`. */
const ZERO_COUNT = /\b0\b(?:(?= fail| error)|(?<=(?:failed|failures|errors|code|status)[:=]? ?0))/gi;
/** Nor must `status 200` pass for `status 503`. */
const ERROR_STATUS = /\b[45]\d\d\b(?<=(?:status|code|HTTP\S{0,4}|returned):? \d{3})/gi;
const NUMBER = new RegExp((0,_log_regex_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .E)(/\b(?=[a-f-]{0,40}\d)[\da-f-]{6,64}\b|0x[\da-f]+/, // a UUID, a hash or an address
/\d+(?:[.,:]\d+)*/), 'gi');
/** The same for lines that differ only in numbers, times, ids or the padding around them. */
function withoutNumbers(text) {
    return text
        .replace(ZERO_COUNT, 'no')
        .replace(ERROR_STATUS, 'error')
        .replace(NUMBER, '0')
        .replace(/\s+/g, ' ');
}
const QUOTE_OR_WORD = /"[^"]*"|'[^']*'|`[^`]*`|[^\s"'`]+/g;
/** A quote, a digit, or the punctuation of a path or an identifier. */
const NAME_OR_VALUE = /["'`\d/\\_]|\.[\w.]/;
const WORDING_LENGTH = 200;
/** A line without its names, paths and numbers: the same for lines that say the same of different things. */
function wordingOf(text) {
    return text
        .slice(0, WORDING_LENGTH)
        .trim()
        .replace(QUOTE_OR_WORD, (part) => (NAME_OR_VALUE.test(part) ? '*' : part));
}


/***/ }),

/***/ 3502:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   x: function() { return /* binding */ Term; }
/* harmony export */ });
/* unused harmony export asWords */
/* harmony import */ var _log_regex_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7020);
/**
 * A term is one kind of line, such as a stated error or a passed test, defined by its phrases. The finder,
 * the digest and the marks all ask the terms in `vocabulary/`, and each answer for a line is worked out once.
 *
 *     PASSED_TEST.test('✓ throws an error on bad input') // true
 */

/** These keep `error.go`, `-Werror`, `fail-fast` and `on_failure` from counting as words. */
const WORD_START = /(?<![\w/.\\-])/;
const WORD_END = /(?![\w/-]|\.\w)/;
const MAX_REMEMBERED_LINES = 4096;
/** For each recent line, the answers so far, by the term's number. */
const answers = new Map();
let termCount = 0;
class Term {
    definition;
    number = termCount++;
    /** These are built when they are first needed, since most runs need few terms. */
    words;
    patterns;
    constructor(definition) {
        this.definition = definition;
    }
    test(line) {
        let known = answers.get(line);
        if (!known) {
            if (answers.size === MAX_REMEMBERED_LINES)
                answers.clear();
            answers.set(line, (known = []));
        }
        return (known[this.number] ??= this.matches(line));
    }
    matches(line) {
        const { words, patterns, includes = [], unless = [] } = this.definition;
        const hasPhrase = (patterns && (this.patterns ??= (0,_log_regex_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .E)(...patterns)).test(line)) ||
            (words && (this.words ??= asWords(words)).test(line.toLowerCase())) ||
            includes.some((it) => it.test(line));
        return hasPhrase && !unless.some((it) => it.test(line));
    }
}
function asWords(phrases) {
    return new RegExp(`${WORD_START.source}(?:${(0,_log_regex_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .E)(...phrases).source})${WORD_END.source}`);
}


/***/ }),

/***/ 7914:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   AZ: function() { return /* binding */ COMPARISON; },
/* harmony export */   Pu: function() { return /* binding */ BROKEN_RULE; },
/* harmony export */   dX: function() { return /* binding */ FAILED_CHECK; },
/* harmony export */   jh: function() { return /* binding */ FAILURE_COUNT; }
/* harmony export */ });
/* harmony import */ var _term_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3502);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(452);
/** What tests and checks say when they fail. `expected 200, got 503` is a failed test, and no outage. */


/** An expected value against the actual one. */
const COMPARISON = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    words: [/expect\w*|want|should|assert(?= )/],
    patterns: [/ [!=]= |['"] (?:not )?(?:found )?in /],
    yes: [
        'Expected: 200',
        'cart_test.go:6: total: got 1, want 2',
        'Each child in a list should have a unique "key" prop.',
        'assert 503 == 200',
        "AssertionError: 'ok' not found in 'Service Unavailable'",
    ],
    no: ['AssertionError: Could not install packages'],
});
/** Any failed assertion, also by a qualified name such as `java.lang.AssertionError`. */
const FAILED_CHECK = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    words: [/want|should/],
    patterns: [/[Aa]ssert|\b[Ee]xpect|ComparisonFailure/],
    includes: [_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ASSERTION */ .V9],
    yes: [
        'cart_test.go:6: total: got 1, want 2',
        'Each child in a list should have a unique "key" prop.',
        'java.lang.AssertionError',
        'at Object.expectOk (a.test.js:3:1)',
        'org.junit.ComparisonFailure: expected:<[a]> but was:<[b]>',
    ],
    no: ['Unexpected HTTP response: 503'],
});
/** Words such as `must` or `already exists`, which give a reason that is no network fault. */
const BROKEN_RULE = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    words: [/does not match|ha(?:s|ve) no|already exists|must|wanted/],
    yes: [
        'error: src refspec main does not match any',
        "AttributeError: module 'os' has no attribute 'x'",
        "This comparison appears to be unintentional because the types 'number' and 'string' have no overlap.",
        "fatal: tag 'v1.2.0' already exists",
        'fatal: You must specify a repository to clone.',
        'Deployed version is 1.1.9, wanted 1.2.0',
    ],
    no: ['error: failed to download `itoa`'],
});
/** A runner's or linter's totals of failures. */
const FAILURE_COUNT = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    patterns: [
        /\b\d+ (?:\w+ )?(?:failed|failing|failures?|errors?|problems?|offenses?)\b/,
        /\b(?:[Ff]ailures|[Ff]ailed|[Ee]rrors)[:=] *[1-9]/,
    ],
    yes: [
        'Tests:       1 failed, 4 passed, 5 total',
        '  1 failing',
        '1 example, 1 failure',
        'Found 2 errors.',
        '✖ 1 problem (1 error, 0 warnings)',
        '1 file inspected, 1 offense detected',
        'Tests run: 2, Failures: 1, Errors: 1, Skipped: 0',
        'Failed!  - Failed:     1, Passed:     4, Skipped:     0, Total:     5',
    ],
    no: ['Failed: 0'],
});


/***/ }),

/***/ 1886:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   BS: function() { return /* binding */ DISK_KEYWORDS; },
/* harmony export */   qC: function() { return /* binding */ WRITE_FAILED; },
/* harmony export */   wl: function() { return /* binding */ DISK_FULL; }
/* harmony export */ });
/* harmony import */ var _term_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3502);

const DISK_KEYWORDS = [
    'no space left',
    'enospc',
    'disk quota',
    'enough space',
    'enough free',
    'disk space',
];
/** Linux also reports a lack of file watchers as `ENOSPC`, which is no full disk. */
const DISK_FULL = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    words: [
        /no space left on device|disk quota exceeded|not enough space on the disk/, // Unix, Windows
        /running out of disk space|don't have enough free space in/, // GitHub's runner, apt
        /enospc(?=: (?!system limit))|code enospc/, // Node, npm
    ],
    yes: [
        "cp: error writing '/dev/full': No space left on device",
        "cp: error writing 'build/shop.tar': Disk quota exceeded",
        'java.io.IOException: There is not enough space on the disk',
        'You are running out of disk space. The runner will stop working when the machine runs out of disk space.',
        "E: You don't have enough free space in /var/cache/apt/archives/.",
        'Error: ENOSPC: no space left on device, write',
        'npm error code ENOSPC',
    ],
    no: [
        'Error: ENOSPC: System limit for number of file watchers reached',
        'a.c:3:9: error: ‘ENOSPC’ undeclared',
    ],
});
/** Errors such as `could not create` that a full disk causes, though they do not name it. */
const WRITE_FAILED = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    words: [
        /error (?:while )?(?:writing|copying|creating)|no such file or directory/,
        /(?:could not|cannot|unable to|failed to) (?:create|write|copy|extract)/,
    ],
    yes: [
        "cp: error writing 'build/shop.tar'",
        "install: error copying 'shop' to '/usr/bin/shop'",
        'Failed to create assembly: Error creating assembly archive shop',
        'cat: build/shop.tar: No such file or directory',
        "fatal: could not create work tree dir 'shop'",
        'tar: shop.tar: Cannot write',
        'error: unable to write file src/cart.js',
        "fatal: failed to copy file to 'shop/.git/objects/pack/a.pack'",
        'Failed to extract archive: shop-1.0-py3-none-any.whl',
    ],
    no: ['error: could not compile `shop`'],
});


/***/ }),

/***/ 452:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $: function() { return /* binding */ ERROR_WORDS; },
/* harmony export */   Mx: function() { return /* binding */ ERROR_LABEL; },
/* harmony export */   N7: function() { return /* binding */ STATED_ERROR; },
/* harmony export */   SP: function() { return /* binding */ ERROR_KEYWORDS; },
/* harmony export */   V9: function() { return /* binding */ ASSERTION; },
/* harmony export */   tt: function() { return /* binding */ errorWordIndex; },
/* harmony export */   y5: function() { return /* binding */ COMPLAINT; }
/* harmony export */ });
/* harmony import */ var _term_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3502);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(1886);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(9470);
/* harmony import */ var _routine_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(519);
/* harmony import */ var _success_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(3480);
/* harmony import */ var _tolerated_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(9727);
/**
 * Lines that sound like an error, whatever tool printed them. Each term includes the one before:
 *
 *     ERROR_LABEL   error: unknown type name
 *     STATED_ERROR  src/a.c:3:1: error: unknown type name
 *     ERROR_WORDS   retrying the failed request
 */






/** A line with `ERROR_WORDS` or an `ASSERTION` nearly always holds one of these, so others need not be decoded. */
const ERROR_KEYWORDS = [
    ..._disk_js__WEBPACK_IMPORTED_MODULE_1__/* .DISK_KEYWORDS */ .BS,
    ...['error', 'err!', 'fail', 'fatal', 'panic', 'exception', 'traceback', 'assert', 'expected', 'not ok'],
    ...['not found', 'no such', 'undefined', 'cannot', 'could not', 'unable to', 'denied', 'refused'],
    ...['timed out', 'segmentation', 'aborted', 'killed', 'crash', 'invalid', 'mismatch', 'missing'],
    ...['violation', '✗', '✘', '✕', '✖', '×', '❌', '●', '\ndiff ', '\n@@ ', '\nE  '],
];
/** The name of a program may stand before a label, as in `gcc: error:`. A space follows it, except in Chinese. */
const PROGRAM = /^(?:[\w./+-]{1,60}(?: ?\(\d+\))?: )?/;
const label = ({ source }) => new RegExp(`${PROGRAM.source}(?:${source})(?= +\\S|(?<=：)\\S)`);
/** A line that opens with a label, so that the rest of it is a message. */
const ERROR_LABEL = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    words: [
        label(/\[?(?:(?:\w+ ){0,2}error|fatal|critical|panic|err)\]?(?:\[\w+\])?(?:[:!]| -|(?<=\]))/),
        label(/error [\w@]{1,30}[/-][\w/-]{1,60}:/), // with the name of a rule
        label(/\[\w{1,60}error\]/), // Astro
        label(/e:/), // apt, Kotlin
        label(/\[?(?:erro|errore|erreur|fehler|błąd|hata|lỗi|ошибка|помилка|错误|錯誤|エラー|오류)(?:\s?[:!：]|\])(?! *0$)/), // `error` in other languages
    ],
    patterns: [
        /^\*\* \(/, // Elixir
        /^(?:\S+ ){0,3}(?:\[ {0,4})?(?:ERROR|FATAL|CRITICAL)\]?:? +\S/, // a logger's level
        /^[\w.$\\:]{0,200}(?:Error|Exception|Failure|Failed|Errno::)\w{0,12}(?: \[\w+\])? ?: +(?!0$)\S/, // a type
    ],
    yes: [
        'fatal: refusing to merge unrelated histories',
        'fatal error - scanner input buffer overflow',
        '[CRITICAL] WORKER TIMEOUT (pid:21151)',
        'panic: no flag given [recovered, repanicked]',
        'ERR! lint failed',
        'error no-circular: src/a.js →',
        '[InvalidContentEntryDataError] blog → hello data does not match collection schema.',
        'E: Unable to locate package cowsay',
        "ERRO: linha 3: código IBGE inválido '33045'",
        "errore: l'ampiezza dell'istruzione deve essere positiva",
        'erreur\u00a0: option inconnue «\u00a0nope\u00a0»',
        "Fehler: Unbekannte Option: `nope'",
        'Błąd: podwójne spacje nie są dopuszczalne.',
        "hata: bilinmeyen seçenek 'nope'",
        'lỗi: chiều dài chỉ dẫn phải là dương',
        'ошибка: удаляемый префикс должен быть неотрицательным',
        "помилка: не вдалося об'єднати нотатки",
        "錯誤: 未知選項 `nope'",
        "错误：未知选项 `nope'",
        '[错误] 账号 1 签到失败：Cookie 已过期，请重新登录',
        'エラー: 命令幅は正の数値でなければいけません',
        '오류: 다음 파일의 로컬 변경 사항을 병합 때문에 덮어 쓰게 됩니다.',
        '** (RuntimeError) no quota',
        'FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory',
        'AssertionError [ERR_ASSERTION]: Expected values to be strictly deep-equal:',
        'System.InvalidOperationException: queue is closed',
        'Failure: test_a(ATest)',
        'Failed: DID NOT RAISE ValueError',
        'Errno::ENOENT: No such file or directory @ rb_sysopen - a.yml',
    ],
    no: [
        'Fehler: 0',
        'DeprecationWarning: use b instead',
        'Errors: 0',
        'error:',
        'src/a.c:3:1: error: unknown type name',
    ],
});
/** A line with a label, an exception, a crash or a failed test anywhere in it. */
const STATED_ERROR = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    patterns: [
        /\b(?:[Ee]rror|[Ff]atal|panic|Failure|Failed)(?: ?[A-Z]{0,3}\d+|\[\w+\])?:(?! *0\b)|\[(?:error|fail)\]/, // a label
        /[a-z](?:Error|Exception)(?::|$)|^Traceback|panicked at|Segmentation fault/, // an exception or a crash
        /^\s*not ok |^E {2,}\S|[✗✘✕✖❌●]|\.\.\. ?[Ff]ailed$/, // a failed test
        /^\s*(?:[Ee]xpected|Actual|Received) *:/, // its values
        /(?<![\w/.\\-]|\b0 )(?:ERROR|FAIL(?:ED|URES?)?|FATAL)(?![\w/=-]|\.\w|: *0\b)/, // a word in capitals
    ],
    includes: [ERROR_LABEL],
    unless: [_success_js__WEBPACK_IMPORTED_MODULE_4__/* .PASSED_TEST */ .w4, _routine_js__WEBPACK_IMPORTED_MODULE_3__/* .INCIDENTAL */ .U4],
    yes: [
        "src/cart.ts(1,20): error TS2304: Cannot find name 'total'.",
        'error[E0382]: borrow of moved value: `entries`',
        'lint_test.go:13: fatal: no database configured',
        'panic: no flag given [recovered, repanicked]',
        '  2) Failure:',
        'E       Failed: DID NOT RAISE ValueError',
        '[error] src/broken.ts: SyntaxError: Expression expected. (2:12)',
        '  ✘ [fail]: admin needs a login',
        'java.lang.IllegalStateException: account is frozen',
        'toolz/tests/test_curried.py:11: AssertionError',
        'Traceback (most recent call last):',
        "thread 'main' (62) panicked at build.rs:2:57:",
        'Fatal Python error: Segmentation fault',
        'not ok 2 - test/len.test.js > pair # time=15.36ms',
        'gofmt....................................................................Failed',
        'Expected: (9) < (4), actual: 9 vs 4',
        '  Actual: 2',
        'Received: undefined',
        'ERROR failed to read chapter `plugins.md`',
        'FAILED test_a.py::test_a - LookupError: no id in row',
        '[INFO] BUILD FAILURE',
        'FATAL:  role "root" does not exist',
    ],
    no: [
        '✓ throws a TypeError: on bad input',
        'Failed: 0',
        'Tests: 12 PASSED, 0 FAILED',
        'ON_ERROR=stop LOG_LEVEL=warn make',
        '    at createTSError (src/index.ts:859:12)',
    ],
});
/** A line with any word of failure, such as `failed` or `cannot`. */
const ERROR_WORDS = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    words: [
        /(?<!\b(?:0|no|without) )(?:errors?|errored|err!|fail(?:ed|s|ures?|ing)?)(?!=|: *0\b)/, // but not a count of none
        /fatal|exception|panic/,
        /abort(?:ed|ing)|killed|crashed/,
        /cannot|can't|could(?: not|n't)|unable to/,
        /does not|must/,
    ],
    includes: [STATED_ERROR, _faults_js__WEBPACK_IMPORTED_MODULE_2__/* .PLAIN_FAULT */ .Cm],
    unless: [_success_js__WEBPACK_IMPORTED_MODULE_4__/* .PASSED_TEST */ .w4, _routine_js__WEBPACK_IMPORTED_MODULE_3__/* .INCIDENTAL */ .U4],
    yes: [
        'Errored scenarios:',
        'npm error gyp ERR! node-gyp -v v11.5.0',
        'Summary: 2 fails, 0 passes',
        'error: gpg failed to sign the data',
        '1 items had failures:',
        'Failing test case: test_n(',
        'fatal runtime error: stack overflow, aborting',
        'Exception in thread "main" java.lang.AssertionError',
        'panic: no flag given [recovered, repanicked]',
        'Execution of a.pl aborted due to compilation errors.',
        'killed by signal 6 SIGABRT',
        'replacing crashed worker gw0',
        'Cannot connect to proxy.',
        "Module not found: Can't resolve './basket'",
        'npm error Could not resolve dependency:',
        "ESLint couldn't find an eslint.config.(js|mjs|cjs) file.",
        'Unable to establish SSL connection.',
        'tar: This does not look like a tar archive',
        'operator right argument type must be specified',
    ],
    no: [
        'Found 0 errors',
        'compiling error.go with -Werror',
        'Finished without errors',
        'ok=3 changed=1 failed=0',
        '✓ fails on bad input',
        'checking for a missing header... no',
    ],
});
/** A line with words of failure that is not a warning, debug output, an echoed command or a tolerated error. */
const COMPLAINT = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    includes: [ERROR_WORDS],
    unless: [_tolerated_js__WEBPACK_IMPORTED_MODULE_5__/* .WARNING */ .Nz, _tolerated_js__WEBPACK_IMPORTED_MODULE_5__/* .DEBUG_OUTPUT */ .AJ, _tolerated_js__WEBPACK_IMPORTED_MODULE_5__/* .TOLERATED */ .P0, _routine_js__WEBPACK_IMPORTED_MODULE_3__/* .ECHOED_COMMAND */ .FL],
    yes: ['error: gpg failed to sign the data'],
    no: [
        'warning: could not remove the lock',
        'The upload failed, retrying',
        '+ ./report --on error',
        'DEBUG the first lookup failed',
    ],
});
/** A line with `assert` or `expect`. The check that it tells of may have passed. */
const ASSERTION = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    words: [/assert\w*|expect\w*/],
    unless: [_success_js__WEBPACK_IMPORTED_MODULE_4__/* .PASSED_TEST */ .w4, _routine_js__WEBPACK_IMPORTED_MODULE_3__/* .INCIDENTAL */ .U4],
    yes: ['AssertionError: Lists differ: [1, 2] != [1, 3]', "Failure/Error: expect('x').to match(/y/)"],
    no: ['✓ returns the expected total', 'Unexpected token <', 'Compiling src/assert.c'],
});
/** Where the first strong word of failure stands in a text, or -1. A long line is cut around it. */
function errorWordIndex(text) {
    return text.search(/\b(?:error|fail|fatal|panic|assert|expected)|Error\b|Exception\b|ERROR|FAIL|FATAL/);
}


/***/ }),

/***/ 9470:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $S: function() { return /* binding */ FAULT; },
/* harmony export */   Cm: function() { return /* binding */ PLAIN_FAULT; },
/* harmony export */   mc: function() { return /* binding */ HTTP_ERROR; }
/* harmony export */ });
/* harmony import */ var _term_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3502);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(1886);
/* harmony import */ var _network_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8361);
/** Words that say what is wrong, where `error` or `failed` says only that something is. */



/** A fault in words that passing runs seldom use, such as `not found` or `denied`. */
const PLAIN_FAULT = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    words: [
        /not found|no such|missing|undefined|unknown(?! error| file:)|no tests (?:were )?found/,
        /denied|refused|forbidden|unauthori[sz]ed|timed out|exceed\w+/,
        /invalid|unexpected|violat\w+/,
        /mismatch\w*|out of date|but (?:was|got|found)/,
        /not (?:set|met|allowed|defined|formatted|sorted)/,
    ],
    includes: [_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .DISK_FULL */ .wl],
    yes: [
        "Error in fit() : object 'weights2' not found",
        'Parse error near line 1: no such table: t',
        'npm error Missing: zod@3.23.8 from lock file',
        'ld.lld: error: undefined symbol: net::dial(int)',
        "src/cart.c:5:1: error: unknown type name 'money'",
        'No tests were found!!!',
        "Error: EACCES: permission denied, mkdir 'dist'",
        'ssh: connect to host 127.0.0.1 port 2222: Connection refused',
        'Use of debugger statements is forbidden',
        'npm error 401 Unauthorized',
        'Error: Timed out waiting 3000ms from config.webServer.',
        'RangeError: Maximum call stack size exceeded',
        'SyntaxError: invalid syntax',
        'Parsing error: Unexpected token <',
        'signal SIGSEGV: segmentation violation',
        'Error: Snapshot `banner 1` mismatched',
        'targets for 2 source files that are out of date',
        'java.lang.AssertionError: expected:<4> but was:<3>',
        'error TS2554: Expected 2 arguments, but got 1.',
        'java.lang.AssertionError: expected [4] but found [3]',
        'The error code on the class is not set.',
        'configure: error: Package requirements (libfyaml >= 0.9) were not met:',
        '`debugger` statement is not allowed',
        'ReferenceError: localStorage is not defined',
        'Found 2 not formatted files. Run dprint fmt to fix.',
        '1 file was not sorted.',
    ],
    no: ['Compiling missing.c', 'Unknown error', 'cc -Wl,--no-undefined a.o', 'Copying pages/not-found.html'],
});
/** What is needed is not there, or cannot be reached. */
const MISSING = [
    /(?:cannot|can't|could not|couldn't|unable to|failed to) (?:find|locate|resolve|open|load|read|stat|lock|connect)/,
    /not be found|do(?:es)?(?: not|n't) exist|enoent|did not match any/,
    /(?:not|\w+n't) (?:present|installed|available|recognized|defined|set|provided|supplied|specified|configured|enabled|in)/,
    /(?:was|were) not (?:produced|created|built|written)/,
    /must be (?:set|provided|specified|defined)|set the \w+ environment variable/,
    /no (?:\S+ ){1,6}(?:found|available|specified|provided)|no (?:matching|module named|rule to)/,
    /(?<=^|: )no (?!errors?|issues|problems|changes|need|vuln)\w+/,
    /unresolved|undeclared|never defined|unrecognized|unmatched/,
    /timeout (?:of|after|exceeded|waiting)|unreachable|connection closed|establish (?:\w+ ){1,3}connection/,
];
/** A permission, a version or a limit stands in the way. */
const REFUSED = [
    /not (?:accessible|permitted|authori[sz]ed|logged in)|disallowed|eacces|eperm/,
    /authentication|certificate|handshake|expired|revoked|insufficient|permissions? to/,
    /rejected|refusing|declined|blocked|rate.?limit\w*/,
    /not (?:supported|compatible|satisfied)|unsupported|incompatible|does not support/,
    /(?:was|been) (?:replaced|removed|renamed)|require[sd]|too (?:old|new)|no longer/,
    /out of (?:memory|bounds|range)|quota|overflow/,
    /too (?:large|big|long|low|high)|over (?:the )?limit|below/,
    /already (?:exists?|published|in use)|conflict\w*|duplicated?|circular|cycle/,
];
/** Something is there, but not as it should be. */
const WRONG = [
    /regress\w+|(?:not|\w+n't) match|differs?|expected/,
    /different (?:from|than|\w+ were)|(?:is|are) different/,
    /obsolete|out.of.(?:date|sync)|not (?:up.to.date|clean)|outdated|stale/,
    /uncommitted|unstaged|dirty|style issues|(?:was|were|been|be) (?:changed|modified|reformatted|updated)/,
    /malformed|illegal|syntax|not (?:a )?valid|bad|corrupt\w*|wrong|incorrect\w*/,
    /empty|unused|(?:not|never) used|broken|(?<!\d )dead links?|unchecked/,
    /(?:can|could|should|needs? to) be (?!found|used|ignored|removed in)\w+ed|would \w+/,
    /vulnerab\w+|cve-[\d-]+|advisory/,
    /segmentation|segfault|panic\w*|core dumped|fatal|crash\w*|trap/,
];
/** An HTTP status from 400 to 599, beside a word that says it is one. */
const HTTP_ERROR = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    words: [
        /(?:http\S{0,9}|status|code|error|returned|response)\W{1,4}[45]\d\d/,
        /[45]\d\d\W{1,3}(?:https?|not found|forbidden|unauthorized|bad|too many|internal|service|gateway)/,
    ],
    yes: [
        'urllib.error.HTTPError: HTTP Error 429: Too Many Requests',
        'ERROR    HTTPError: 403 Forbidden from http://127.0.0.1:8080/legacy/',
        '[404] http://127.0.0.1:8080/wiki/Old-Page | Rejected status code: 404 Not Found',
        '[✖] docs/gone.md → Status: 400',
        'HTTP request sent, awaiting response... 503 Service Unavailable',
        'npm error 401 Unauthorized',
        'GET http://127.0.0.1:8080/owners [400 Bad Request, 154B, 19ms]',
        '"GET /users/1 HTTP/1.1" 500 Internal Server Error',
        '<head><title>504 Gateway Time-out</title></head>',
        'Local symbol server returned 404',
    ],
    no: ['Transformed 404 modules', 'HTTP/1.1 200 OK', 'exit code 4040', 'Wrote site/404.html'],
});
/** Any fault. Passing runs use many of these words too, so they count only where a program has failed. */
const FAULT = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    words: [...MISSING, ...REFUSED, ...WRONG],
    includes: [PLAIN_FAULT, HTTP_ERROR, _network_js__WEBPACK_IMPORTED_MODULE_2__/* .NETWORK_FAULT */ .Kd],
    yes: [
        // Missing
        "error[E0463]: can't find crate for `std`",
        "fatal: couldn't find remote ref gh-pages",
        'failed to locate @import file gone.styl',
        'npm error ERESOLVE unable to resolve dependency tree',
        'cannot open rows.csv: No such file or directory at lib/Feed.pm line 2.',
        'Error: could not load user settings, using defaults',
        'ERROR failed to read chapter `plugins.md`',
        'tar: nope: Cannot stat: No such file or directory',
        "fatal: cannot lock ref 'refs/heads/b/c': 'refs/heads/b' exists",
        'Cannot connect to proxy.',
        "Header 'sys/event.h' could not be found",
        'error: database "notes_test" does not exist',
        "npm error notarget a package version that doesn't exist.",
        "Error: ENOENT: no such file or directory, open 'openapi.yaml'",
        "error: pathspec 'release' did not match any file(s) known to git",
        '- Required package "acme/tax" is not present in the lock file.',
        'a.py:1: error: Library stubs not installed for "yaml"',
        'ERROR:  extension "vector" is not available',
        "The term 'Invoke-ScriptAnalyzer' is not recognized as a name of a",
        'ReferenceError: localStorage is not defined',
        'The error code on the class is not set.',
        'requires a subcommand but one was not provided',
        'Input required and not supplied: region',
        'A dynamic import callback was not specified.',
        "configured exclusion wasn't configured",
        'Experimental subroutine signatures not enabled',
        'gzip: stdin: not in gzip format',
        'dist/index.html was not produced by the build',
        'The environment was not created with async mode enabled.',
        'The required _crypt module was not built as part of CPython',
        'Log files were not written due to an error writing to the directory',
        "Either 'InlineCode' or 'CodeUri' must be set.",
        'Either `size` or `footprint` must be provided.',
        'operator right argument type must be specified',
        'inc/cfg.h:2:2: error: #error "PAGE must be defined"',
        'gh: To use GitHub CLI in a GitHub Actions workflow, set the GH_TOKEN environment variable.',
        'ERROR: No matching distribution found for leftpad',
        'No fix available',
        'SemanticReleaseError: No npm token specified.',
        'remove-symbol-file: no symbol file provided',
        "ModuleNotFoundError: No module named 'imp'",
        "make: *** No rule to make target 'gen.h', needed by 'all'.  Stop.",
        'error: unresolved link to `Settings`',
        'Error: Reference to undeclared input variable',
        "a.c:1:30: warning: 'f' used but never defined",
        'pytest: error: unrecognized arguments: --no-such-flag',
        'grep: Unmatched ( or \\(',
        'Test timeout of 500ms exceeded.',
        'Connection timeout after',
        'Timeout exceeded.',
        'Timeout waiting for ECDH_REPLY reply',
        'B.java:1: error: unreachable statement',
        'Proxy CONNECT connection closed',
        'Unable to establish SSL connection.',
        // Refused
        'Resource not accessible by integration',
        "Error: EPERM: operation not permitted, chown 'g'",
        'certificate not authorized',
        "npm error need auth not logged in to http://127.0.0.1:39412/, so can't log out!",
        'SyntaxError: let is disallowed as a lexically bound name',
        "Error: EACCES: permission denied, mkdir 'dist'",
        'Authentication failed (keyboard-interactive)',
        'SSL handshake failed on verifying the certificate',
        'error 10 at 0 depth lookup: certificate has expired',
        'WARNING: This key has been revoked by its owner!',
        'insufficient bit-depth in requested output type',
        'remote: Permission to acme/app.git denied to github-actions[bot].',
        ' ! [remote rejected] HEAD -> main (pre-receive hook declined)',
        'fatal: refusing to merge unrelated histories',
        "Process's LWPs are blocked",
        'GraphQL Rate Limit Exceeded',
        'error: rustc 1.95.0 is not supported by the following package:',
        'npm error engine Not compatible with your version of node/npm: app@1.0.0',
        'a.cc:1:45: note: constraints not satisfied',
        'npm error engine Unsupported engine',
        'error Found incompatible module.',
        'This configuration does not support OpenTofu version 1.11.5.',
        'fatal: --preserve-merges was replaced by --rebase-merges',
        'Compilation.moduleTemplates.asset has been removed',
        'componentWillMount has been renamed',
        'libgcrypt is too old',
        '"cmakeMinimumRequired" version too new',
        'Rimraf versions prior to v4 are no longer supported',
        'Allocation failed - JavaScript heap out of memory',
        'index out of bounds: the len is 1 but the index is 1',
        'IndexError: list index out of range',
        'Cannot exceed quota for CertificatesPerUser: 2',
        'fatal runtime error: stack overflow, aborting',
        "a.c:1:5: error: size of array 'a' is too large",
        'OverflowError: int too big to convert',
        'E501 line too long (77 > 72 characters)',
        'Warning: precision for PSLQ may be too low',
        'bash: warning: shell level (2001) too high, resetting to 1',
        'src/dashboard.ts                731    500  OVER LIMIT',
        'cdf() not defined when sigma at or below zero',
        "fatal: tag 'v2.4.0' already exists",
        'Schema already published',
        'Error: listen EADDRINUSE: address already in use 127.0.0.1:33921',
        'CONFLICT (content): Merge conflict in CHANGELOG.md',
        "eslint(no-dupe-keys): Duplicate key 'sum'",
        '✖ Found 1 circular dependency!',
        'imports ex/a from b.go: import cycle not allowed',
        // Wrong
        '| parse_large | 40.0 | 58.4 | +46.0% | REGRESSED |',
        "specifiers in the lockfile don't match specifiers in package.json:",
        'File content differs from formatting output',
        'hardlink different from source',
        'is different than the directory',
        'Different tests were collected between gw0 and gw1.',
        'replaceable operator flags are different',
        'Error: Obsolete snapshots found when no snapshot update is expected.',
        'targets for 2 source files that are out of date',
        "Cache is out of sync, can't x-ref a package file",
        'pnpm-lock.yaml is not up to date with package.json.',
        'npm error Git working directory not clean.',
        'Generated sources are outdated. Please regenerate.',
        'Unable to check or remove stale UNIX socket',
        'error: cannot rebase: Your index contains uncommitted changes.',
        'error: cannot pull with rebase: You have unstaged changes.',
        'Dirty index: cannot apply patches',
        '[warn] Code style issues found in 2 files. Run Prettier with --write to fix.',
        'npm warn publish "repository" was changed from a string to an object',
        '- files were modified by this hook',
        'The lockfile would have been modified by this install, which is explicitly forbidden.',
        '1 file would be reformatted, 1 file already formatted',
        'error: The lockfile at `uv.lock` needs to be updated, but `--locked` was provided.',
        'Malformed extended header: missing equal sign',
        "Illegal character '\\n' (at line 2, column 15)",
        'SyntaxError: invalid syntax',
        'Hint: = is not a valid operator. Did you mean == ?',
        'Load key "key": bad permissions',
        'xz: a.xz: Compressed data is corrupt',
        'fmt.Sprintf format %d has arg r.GetName() of wrong type string',
        'npm error to accept an incorrect (and potentially broken) dependency resolution.',
        '✖   subject may not be empty [subject-empty]',
        'app/main.py:1:8: F401 `os` imported but unused',
        'Manually-specified variables were not used by the project:',
        'error: function `legacy_parse` is never used',
        '(!) Found dead link ./guide/install in file index.md',
        'Note: A.java uses unchecked or unsafe operations.',
        'warning: this `if` statement can be collapsed',
        'No directory name could be guessed.',
        'Class name should be UpperCamelCased.',
        'error: 1 vulnerability found!',
        'CVE-2024-27980: Unsafe Windows batch file execution',
        'advisory object already loaded',
        'Fatal Python error: Segmentation fault',
        '1 - crash (SEGFAULT)',
        "thread 'main' (62) panicked at build.rs:2:57:",
        '(core dumped)',
        'bash: line 1:  9661 Trace/breakpoint trap',
    ],
    no: [
        'No errors',
        'audit: no vulns',
        'Checked 40 pages, 0 dead links',
        'The log can be found in build.log',
        'Compiling src/syntax/empty.rs',
    ],
});


/***/ }),

/***/ 9208:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   VK: function() { return /* binding */ isLibraryFrame; },
/* harmony export */   fW: function() { return /* binding */ LIBRARY_CLASS; },
/* harmony export */   ft: function() { return /* binding */ STACK_FRAME; },
/* harmony export */   mT: function() { return /* binding */ LIBRARY_PATH; },
/* harmony export */   yg: function() { return /* binding */ RUNTIME_CLASS; }
/* harmony export */ });
/* harmony import */ var _term_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3502);
/** Code that is not the project's: a dependency, a runtime, or the runner's own files. */

/** A path in a dependency or a runtime, such as `node_modules/a/b.js`. Test a path with `/`, not a whole line. */
const LIBRARY_PATH = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    patterns: [
        // Not a file at all.
        /^(?:<|\[|(?:node|ext|bun|dart|https?):|internal\/(?:modules|process|timers)|native$|_testmain\.go)/,
        // Installed or built within the project.
        /(?:^|\/)(?:node_modules|site-packages|dist-packages|vendor|\.?venv|\.tox|\.yarn|_deps|_temp)\//,
        /(?:^|\/)\.(?:terraform|next)\//,
        // Installed for the user. act and Bazel keep their workspaces in the cache.
        /\/\.(?:cargo|rustup|m2|gradle|nuget|pyenv|rvm|rbenv|nvm|travis|pub-cache)\//,
        /\/\.cache\/(?!act\/|bazel\/)|(?:\/execroot\/[\w-]+|\/[\da-f]{32})\/external\//,
        // The runner's. Projects have folders named `_actions` too.
        /\/(?:hostedtoolcache|tool_cache|act\/actions)\/|(?:\/_?work|\/__w|:\/a)\/_(?:actions|tool)\//,
        // Runtimes and their packages.
        /\/(?:pkg\/mod|gems|lib\/(?:python|pypy)[\d.]*|lib\/ruby|libsanitizer|compiler-rt|sysdeps|csu)\//,
        /\/go[\d.-]{0,10}\/src\/(?![\w-]{1,40}\.)|@v\d+\.\d+\.\d[\w.+-]{0,60}\//,
        /^\/rustc\/|^(?:library\/|(?:src\/)?lib)(?:core|std|alloc)\//,
        // The system's.
        /^\/(?:usr\/(?:local\/)?(?:lib|lib64|include|share|bin|bundle)|lib|nix\/store|opt\/homebrew)\//,
        /^\/(?:Library|Applications)\/|^[A-Z]:\/Program Files/,
    ],
    yes: [
        '<frozen os>',
        '[eval]',
        'node:internal/url',
        'ext:core/01_core.js',
        'bun:main',
        'dart:async/zone.dart',
        'https://deno.land/std/assert/mod.ts',
        'internal/modules/cjs/loader.js',
        'internal/process/task_queues.js',
        'internal/timers.js',
        'native',
        '_testmain.go',
        'node_modules/emittery/index.js',
        '/opt/hostedtoolcache/py/lib/python3.12/site-packages/_pytest/main.py',
        '/usr/lib/python3/dist-packages/yaml/parser.py',
        'vendor/phpunit/phpunit/phpunit',
        '.venv/bin/pytest',
        '.tox/py311/bin/pytest',
        '.yarn/releases/yarn-4.1.0.cjs',
        'build/_deps/googletest-src/googletest/src/gtest.cc',
        '/home/runner/work/_temp/1a2b.sh',
        '.terraform/modules/vpc/main.tf',
        '.next/server/webpack-runtime.js',
        '/home/runner/.cargo/registry/src/index/itoa-1.0.11/src/lib.rs',
        '/home/runner/.rustup/toolchains/stable/lib/rustlib/src/rust/library/alloc/src/vec/mod.rs',
        '/home/runner/.m2/repository/shop/parent/1/parent-1.pom',
        '/home/runner/.gradle/init.d/scan.gradle',
        '/home/runner/.nuget/packages/xunit.core/2.4.2/build/xunit.core.targets',
        '/home/runner/.pyenv/versions/3.11.7/bin/python3',
        '/home/travis/.rvm/rubies/ruby-3.1.2/bin/rake',
        '/home/runner/.rbenv/versions/3.1.2/bin/rake',
        '/home/runner/.nvm/nvm.sh',
        '/home/travis/.travis/functions',
        '/home/runner/.pub-cache/hosted/pub.dev/test-1.25.0/lib/test.dart',
        '/home/runner/.cache/ms-playwright/webkit-2413/pw_run.sh',
        '/tmp/bazel/execroot/_main/external/googletest/src/gtest.cc',
        '/home/runner/.cache/bazel/_bazel_runner/0123456789abcdef0123456789abcdef/external/rules_go/go/def.bzl',
        '/opt/tool_cache/node/20.1.0/x64/bin/npm',
        '/var/run/act/actions/actions-checkout@v4/dist/index.js',
        '/home/runner/work/_actions/actions/checkout/v4/dist/index.js',
        '/__w/_tool/Python/3.12.1/x64/bin/python',
        'D:/a/_actions/actions/checkout/v4/dist/index.js',
        '/home/runner/go/pkg/mod/golang.org/x/text@v0.3.0/unicode/norm/iter.go',
        '/usr/share/rubygems-integration/all/gems/jekyll-4.3.1/lib/jekyll/site.rb',
        '/opt/pypy/lib/pypy3.10/unittest/case.py',
        '/usr/lib/ruby/3.1.0/timeout.rb',
        '../../../../src/libsanitizer/asan/asan_malloc_linux.cpp',
        '/src/llvm/compiler-rt/lib/asan/asan_malloc_linux.cpp',
        '../sysdeps/nptl/libc_start_call_main.h',
        '../csu/libc-start.c',
        '/usr/local/go/src/runtime/panic.go',
        '/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/result.rs',
        'library/std/src/panicking.rs',
        'src/libcore/result.rs',
        'library/alloc/src/raw_vec.rs',
        '/usr/lib64/libc.so.6',
        '/usr/include/c++/12/memory',
        '/usr/bin/rake',
        '/usr/local/bundle/bin/rspec',
        '/lib/x86_64-linux-gnu/libc.so.6',
        '/nix/store/1a2b-stdenv-linux/setup',
        '/opt/homebrew/include/zlib.h',
        '/Library/Developer/CommandLineTools/usr/include/c++/v1/vector',
        '/Applications/Xcode.app/Contents/Developer/usr/bin/make',
        'C:/Program Files/dotnet/sdk/8.0.100/NuGet.targets',
    ],
    no: ['src/vendors/list.ts', 'app/_actions/save.ts'],
});
/** A class of the JVM's or .NET's own library. Test its qualified name, as a frame gives it. */
const RUNTIME_CLASS = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    patterns: [/^(?:javax?|jdk|sun|kotlinx?|scala|groovy|clojure)\./],
    yes: [
        'java.util.ArrayList',
        'jdk.internal.reflect.NativeMethodAccessorImpl',
        'sun.reflect.NativeMethodAccessorImpl',
        'kotlin.coroutines.jvm.internal.BaseContinuationImpl',
        'scala.collection.immutable.List',
        'groovy.lang.Closure',
        'clojure.lang.AFn',
    ],
    no: ['javadoc.Main'],
});
/** A class of a well-known library, such as JUnit. In that library's own repository, it is the project's. */
const LIBRARY_CLASS = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    patterns: [
        /^(?:junit|io\.kotest|org\.(?:junit|opentest4j|testng|scalatest|spockframework))\./, // test runners
        /^org\.(?:assertj|hamcrest|mockito)\./, // assertions and mocks
        /^(?:worker\.org|org\.(?:gradle|apache|springframework|hibernate|codehaus|eclipse))\./,
        /^(?:com\.(?:sun|google|fasterxml)|io\.netty)\./,
        /^(?:Microsoft|System|Xunit|NUnit)\./,
    ],
    includes: [RUNTIME_CLASS],
    yes: [
        'junit.framework.TestCase',
        'io.kotest.matchers.ShouldKt',
        'org.junit.Assert',
        'org.opentest4j.AssertionFailedError',
        'org.testng.Assert',
        'org.scalatest.Assertions',
        'org.spockframework.runtime.SpockRuntime',
        'org.assertj.core.api.AbstractAssert',
        'org.hamcrest.MatcherAssert',
        'org.mockito.Mockito',
        'worker.org.gradle.process.internal.worker.GradleWorkerMain',
        'org.gradle.launcher.Main',
        'org.apache.maven.cli.MavenCli',
        'org.springframework.boot.SpringApplication',
        'org.hibernate.internal.SessionImpl',
        'org.codehaus.plexus.classworlds.launcher.Launcher',
        'org.eclipse.aether.internal.impl.DefaultArtifactResolver',
        'com.sun.tools.javac.main.Main',
        'com.google.common.base.Preconditions',
        'com.fasterxml.jackson.databind.ObjectMapper',
        'io.netty.channel.nio.NioEventLoop',
        'Microsoft.Extensions.Hosting.Internal.Host',
        'System.Int32',
        'Xunit.Assert',
        'NUnit.Framework.Assert',
    ],
    no: ['shop.CartTest'],
});
/** A line of a stack trace, in any language. */
const STACK_FRAME = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    patterns: [
        /^\s*File "|^\S+(?: \S+>)?:\d+: in /, // Python, pytest
        /^\s*(?:at \S|from \S+:\d|# \S+:\d|\d+: +\S|#\d+ )/, // most runtimes, Ruby, RSpec, Rust, sanitizers
    ],
    yes: [
        '  File "shop/a.py", line 2',
        'geo.py:2: in ratio',
        '    at sync (node_modules/gensync/index.js:89:14)',
        "\tfrom bin/a.rb:1:in `<main>'",
        "     # ./lib/slug.rb:7:in `make'",
        '   2: shop::flaky',
        '    #3  0x55c1fdfcb1f5 in a',
    ],
    no: ['from shop import cart'],
});
/** A frame's path stands in Python's quotes, or before its line number. */
const FRAME_PATH = /(?<=File ")[^"]+|(?<![^\s(])[^\s(]+(?=:\d|\(\d)/;
/** Whether a line is a stack frame in code that is not the project's. */
function isLibraryFrame(line) {
    if (!STACK_FRAME.test(line))
        return false;
    const path = FRAME_PATH.exec(line)?.[0] ?? '';
    return LIBRARY_CLASS.test(line.replace(/^\s*at /, '')) || LIBRARY_PATH.test(path.replaceAll('\\', '/'));
}


/***/ }),

/***/ 8361:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Dn: function() { return /* binding */ NO_ANSWER; },
/* harmony export */   EU: function() { return /* binding */ HOST_UNREACHABLE; },
/* harmony export */   En: function() { return /* binding */ SERVICE_BUSY; },
/* harmony export */   Kd: function() { return /* binding */ NETWORK_FAULT; },
/* harmony export */   L_: function() { return /* binding */ SERVICE_FAULT; },
/* harmony export */   _i: function() { return /* binding */ CONNECTION_DROPPED; },
/* harmony export */   fO: function() { return /* binding */ SERVER_ERROR; },
/* harmony export */   lU: function() { return /* binding */ DAMAGED_DOWNLOAD; },
/* harmony export */   pM: function() { return /* binding */ URLLIB_GATEWAY_ERROR; },
/* harmony export */   rx: function() { return /* binding */ OPTIONAL_SERVICE; }
/* harmony export */ });
/* harmony import */ var _term_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3502);
/** Faults of the network or of a service. `marks/transient.ts` decides by the host whether one is an excuse. */

const STATUS_LEADS = [
    /http(?:\/[\d.]+| error)?|status(?: ?code| of)?|response(?: code)?/,
    /returned (?:error|a)|responded with|does not indicate success/, // curl, Yarn, actions, .NET
    /code e|err_pnpm_fetch_/, // npm, pnpm
];
const STATUS_LEAD = STATUS_LEADS.map(({ source }) => source).join('|');
/** A number counts as an HTTP status only after words that say it is one. */
const status = ({ source }) => new RegExp(`(?:${STATUS_LEAD})[:= (]{0,3}(?:${source})`);
/** A bare error code may be a name in the source, so it needs the call that failed, or a label. */
const errno = ({ source }) => new RegExp(`(?:(?:connect|read|write|getaddrinfo|code|errno|error:|\\S{1,300}\\.tgz:) |errno::)(?:${source})`);
/** A download that arrived broken. */
const DAMAGED_DOWNLOAD = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    words: [
        /hash sum mismatch|file has unexpected size|clearsigned file isn't valid, got/, // apt
        /error on zipfile unknown archive|archive is not a zip archive/, // Android's SDK manager
        /premature end of content-length|incompleteread(?=\()|transfer closed with/, // Maven, Python, curl
        /early eof|unexpected disconnect while reading|rpc failed; curl (?:18|56|92)/, // git
    ],
    yes: [
        'E: Failed to fetch http://127.0.0.1:9010/hash/./Packages  Hash Sum mismatch',
        'E: Failed to fetch http://127.0.0.1:9010/size/./Packages  File has unexpected size (5 != 9).',
        "Clearsigned file isn't valid, got 'NOSPLIT' (does the network require authentication?)",
        'Warning: An error occurred while preparing SDK package Shop Tools: Error on ZipFile unknown archive.',
        'java.util.zip.ZipException: Archive is not a ZIP archive',
        'Premature end of Content-Length delimited message body (expected: 5000; received: 3)',
        'http.client.IncompleteRead: IncompleteRead(3 bytes read, 4997 more expected)',
        'fatal: early EOF',
        'fetch-pack: unexpected disconnect while reading sideband packet',
        'error: RPC failed; curl 18 transfer closed with 8975 bytes remaining to read',
        'error: RPC failed; curl 56 Recv failure: Connection reset by peer',
        'error: RPC failed; curl 92 HTTP/2 stream 1 was not closed cleanly: CANCEL (err 8)',
    ],
    no: ['error: RPC failed; HTTP 403 curl 22 The requested URL returned error: 403'],
});
/** A service asks to be tried later. */
const SERVICE_BUSY = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    words: [
        status(/429|503/),
        /service (?:temporarily )?unavailable|too many requests|too many (?:429|5\d\d) error responses/,
        /rate limit exceeded|exceeded a secondary rate limit|no server is currently available/, // GitHub
        /toomanyrequests|services aren't available right now/, // Docker Hub, Azure
    ],
    yes: [
        'urllib.error.HTTPError: HTTP Error 429: Too Many Requests',
        'error Error: http://127.0.0.1:40499/left-pad: Request "http://127.0.0.1:40499/left-pad" returned a 429',
        'npm error code E503',
        'HTTP/1.1 503 Service Unavailable',
        '<head><title>503 Service Temporarily Unavailable</title></head>',
        'Failed to load resource: the server responded with a status of 503 ()',
        'Failed to restore: Cache service responded with 503',
        'Response status code does not indicate success: 503 (Service Unavailable).',
        'java.io.IOException: Server returned HTTP response code: 503 for URL: http://127.0.0.1:9005/503',
        "(Caused by ResponseError('too many 503 error responses'))",
        "(Caused by ResponseError('too many 429 error responses'))",
        'API rate limit exceeded for installation ID 5.',
        'You have exceeded a secondary rate limit.',
        'HttpError: No server is currently available to service your request.',
        'toomanyrequests: You have reached your pull rate limit.',
        "<h2>Our services aren't available right now</h2>",
    ],
    no: ['src/api.ts    120    503  ok', 'Error: expected status 503.5'],
});
/** A fault of a remote service, such as `502 Bad Gateway`, or a lock that another writer holds. */
const SERVICE_FAULT = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    words: [
        status(/408|50[24]|52[0-4]/),
        /bad gateway|gateway time-?out|408:? request time-?out/,
        /failed to resolve action download info|remote: internal server error|httperror: server error/, // GitHub
        /artifact download failed after|upload progress stalled/, // GitHub's artifacts
        /failed to make request after \d+ attempts|failed to \w+artifact: unable to make request/,
        /received unexpected http status: 500/, // Docker
        /error writing layer blob(?!.{0,300}(?:denied|unauthorized|forbidden))/,
        /keyserver receive failed/, // GnuPG
        /cannot lock ref \S+ is at \w+ but expected|could not get lock \/var\/lib\/\S+/, // git, apt
    ],
    yes: [
        'curl: (22) The requested URL returned error: 408',
        'curl: (22) The requested URL returned error: 522',
        'ERR_PNPM_FETCH_502  GET http://127.0.0.1:8080/ms-2.1.3.tgz: Bad Gateway - 502',
        '<head><title>504 Gateway Time-out</title></head>',
        '2026-12-30 11:53:49 ERROR 408: Request Timeout.',
        'Failed to resolve action download info.',
        'remote: Internal Server Error',
        'HttpError: Server Error',
        'Artifact download failed after 5 retries.',
        'Upload progress stalled.',
        'Failed to ListArtifacts: Failed to make request after 5 attempts: Request timeout: /twirp',
        'Failed to CreateArtifact: Unable to make request: ECONNRESET',
        'Error response from daemon: received unexpected HTTP status: 500 Internal Server Error',
        'ERROR: failed to solve: error writing layer blob: failed to reserve cache',
        'gpg: keyserver receive failed: End of file',
        "error: cannot lock ref 'refs/heads/main': is at 1a2b3c4 but expected 5d6e7f8",
        'E: Could not get lock /var/lib/dpkg/lock-frontend. It is held by process 41 (apt-get)',
    ],
    no: [
        'curl: (22) The requested URL returned error: 501',
        'error writing layer blob: denied: permission_denied',
    ],
});
/** A connection stalls or breaks off. */
const CONNECTION_DROPPED = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    words: [
        errno(/econnreset|etimedout|enetunreach|ehostunreach/),
        /(?:connection|read|handshake) (?:operation )?timed out|(?:connection|connect|handshake|network) timeout/,
        /connection (?:reset|aborted|closed by)|network is unreachable|no route to host/,
        /connection was forcibly closed|connected party did not properly respond/, // Windows
        /socket hang up|other side closed|network socket disconnected|err_socket_timeout/, // Node
        /request timeout(?=: \/)|connection failed \[ip|remote end hung up/, // actions, apt, git
        /i\/o timeout|client\.timeout exceeded|stream error: stream id \d+; internal_error/, // Go
        /timeout was reached|operation timed out after|empty reply from server/, // curl
        /http\/2 stream \d+ was not closed cleanly|error in the http2 framing layer/,
        /ssl_error_syscall|tls connection was non-properly terminated|gnutls recv error|error in the pull function/,
        /remote end closed connection|eof occurred in violation|condahttperror: http 000/, // Python
        /remote host terminated the handshake|failed to respond/, // Java
        /failed to receive status: rpc error: code = unavailable/, // BuildKit
    ],
    yes: [
        'Error: read ECONNRESET',
        'Error: write ECONNRESET',
        'npm error code ECONNRESET',
        'npm error errno ECONNRESET',
        'error An unexpected error occurred: "http://127.0.0.1:9003/a.tgz: ETIMEDOUT".',
        'Error: ETIMEDOUT: connection timed out, read',
        'Error: connect ENETUNREACH 192.0.2.1:443',
        'Error: connect EHOSTUNREACH 192.0.2.1:443',
        'java.net.SocketTimeoutException: Read timed out',
        'urllib.error.URLError: <urlopen error _ssl.c:989: The handshake operation timed out>',
        'curl: (28) SSL connection timeout',
        'ConnectTimeoutError: Connect Timeout Error (attempted address: 127.0.0.1:9003, timeout: 10000ms)',
        'net/http: TLS handshake timeout',
        'npm error network timeout at: http://127.0.0.1:9003/a',
        'curl: (56) Recv failure: Connection reset by peer',
        "('Connection aborted.', RemoteDisconnected('Remote end closed connection without response'))",
        'Connection closed by 127.0.0.1 port 9001',
        'OSError: [Errno 101] Network is unreachable',
        'OSError: [Errno 113] No route to host',
        'ConnectionResetError: [WinError 10054] An existing connection was forcibly closed by the remote host',
        'A connection attempt failed because the connected party did not properly respond after a period of time',
        'Error: socket hang up',
        'SocketError: other side closed',
        'Error: Client network socket disconnected before secure TLS connection was established',
        'npm ERR! code ERR_SOCKET_TIMEOUT',
        'Error: Request timeout: /shop/tool.tgz',
        'W: Failed to fetch http://127.0.0.1:9001/x/./InRelease  Connection failed [IP: 127.0.0.1 9001]',
        'fatal: the remote end hung up unexpectedly',
        'dial tcp 192.0.2.1:443: i/o timeout',
        'context deadline exceeded (Client.Timeout exceeded while awaiting headers)',
        'stream error: stream ID 3; INTERNAL_ERROR',
        'curl: (28) Failed to connect to 192.0.2.1 port 443 after 1001 ms: Timeout was reached',
        'curl: (28) Operation timed out after 1001 milliseconds with 0 bytes received',
        'curl: (52) Empty reply from server',
        'curl: (92) HTTP/2 stream 1 was not closed cleanly: INTERNAL_ERROR (err 2)',
        'curl: (16) Error in the HTTP2 framing layer',
        'curl: (35) OpenSSL SSL_connect: SSL_ERROR_SYSCALL in connection to 127.0.0.1:9001',
        'GnuTLS recv error (-110): The TLS connection was non-properly terminated.',
        'gnutls_handshake() failed: Error in the pull function.',
        '<urlopen error [SSL: UNEXPECTED_EOF_WHILE_READING] EOF occurred in violation of protocol (_ssl.c:1006)>',
        'CondaHTTPError: HTTP 000 CONNECTION FAILED for url <https://mirror.acme.io/repodata.json>',
        'javax.net.ssl.SSLHandshakeException: Remote host terminated the handshake',
        'org.apache.http.NoHttpResponseException: mirror.acme.io:443 failed to respond',
        'ERROR: failed to receive status: rpc error: code = Unavailable desc = error reading from server: EOF',
    ],
    no: ["error TS2304: Cannot find name 'ECONNRESET'."],
});
/** An answer such as HTTP 500, which the project's own server may give too. */
const SERVER_ERROR = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    words: [status(/500/), /internal server error/, /^(?:typeerror: )?fetch failed$|^unexpected eof$/],
    yes: [
        'Unexpected HTTP response: 500',
        'Failed to load cart: Request failed with status code 500',
        'INFO:     127.0.0.1:52482 - "GET /users/1 HTTP/1.1" 500 Internal Server Error',
        'TypeError: fetch failed',
        'unexpected EOF',
    ],
    no: ['$ c8 mocha --timeout 500'],
});
/** Such as `connection refused`, which is also common from a server that the job itself should have started. */
const HOST_UNREACHABLE = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    words: [
        errno(/econnrefused|enotfound|eai_again/),
        /connection refused|(?:failed to|could not|couldn't|unable to) connect to/,
        /failed to (?:establish a new|open tcp) connection|error sending request for url/, // Python, Ruby, Rust
        /could(?: not|n't) resolve host|temporary failure (?:in name resolution|resolving)|name or service not known/,
        /no such host|server misbehaving|(?:java\.net\.)?unknownhostexception/, // Go, Java
        /net::err_(?:connection_\w+|timed_out|name_not_resolved)/, // Chromium
    ],
    yes: [
        'Errno::ECONNREFUSED: Failed to open TCP connection to 127.0.0.1:46519',
        'Error: getaddrinfo ENOTFOUND mirror.acme.io',
        'Error: getaddrinfo EAI_AGAIN mirror.acme.io',
        'Failed to establish a new connection: [Errno 111] Connection refused',
        "curl: (7) Failed to connect to 127.0.0.1 port 1 after 0 ms: Couldn't connect to server",
        'Could not connect to mirror.acme.io:80 (192.0.2.1), connection timed out',
        'Unable to connect to mirror.acme.io:http:',
        'Caused by: error sending request for url (https://mirror.acme.io/simple/shop/)',
        'curl: (6) Could not resolve host: mirror.acme.io',
        "[6] Couldn't resolve host name",
        'socket.gaierror: [Errno -3] Temporary failure in name resolution',
        "Temporary failure resolving 'mirror.acme.io'",
        'socket.gaierror: [Errno -2] Name or service not known',
        'dial tcp: lookup mirror.acme.io: no such host',
        'dial tcp: lookup mirror.acme.io on 127.0.0.53:53: server misbehaving',
        'java.net.UnknownHostException: mirror.acme.io',
        'Error: page.goto: net::ERR_CONNECTION_REFUSED at http://127.0.0.1:3000/',
        'Error: page.goto: net::ERR_TIMED_OUT at https://shop.acme.io/',
        'Error: page.goto: net::ERR_NAME_NOT_RESOLVED at https://shop.acme.io/',
    ],
    no: ["Could not resolve './cart' from src/main.js"],
});
/** Any of the kinds above. */
const NETWORK_FAULT = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    includes: [
        DAMAGED_DOWNLOAD,
        SERVICE_BUSY,
        SERVICE_FAULT,
        CONNECTION_DROPPED,
        SERVER_ERROR,
        HOST_UNREACHABLE,
    ],
    yes: ['Error: socket hang up'],
    no: ['TimeoutError: timed out'],
});
/** Vague words, such as a bare timeout, that tests and parsers use too. They count only beside a public host. */
const NO_ANSWER = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    words: [/timed out|deadline exceeded|unexpected eof|(?<=": )eof/],
    yes: [
        'TimeoutError: timed out',
        'context deadline exceeded',
        'Get "https://mirror.acme.io/v2/": unexpected EOF',
        'Get "https://mirror.acme.io/v2/": EOF',
    ],
    no: ['cat <<EOF'],
});
/** A gateway's error from Python's urllib. It names no host, but a test's own server seldom answers so. */
const URLLIB_GATEWAY_ERROR = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    patterns: [/HTTPError: HTTP Error (?:429|50[234]):/],
    yes: [
        'urllib.error.HTTPError: HTTP Error 429: Too Many Requests',
        'urllib.error.HTTPError: HTTP Error 503: Service Unavailable',
    ],
    no: ['urllib.error.HTTPError: HTTP Error 500: Internal Server Error'],
});
/** A line about a cache or telemetry. A job goes on without those, so their faults explain no failure. */
const OPTIONAL_SERVICE = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    words: [/failed to (?:restore|save)(?: cache|(?=:))|telemetry/],
    yes: [
        'Failed to restore: Cache service responded with 503',
        'Failed to save cache: Request timeout: /cache',
        'Attention: Next.js now collects completely anonymous telemetry regarding usage.',
    ],
    no: ['Failed to restore the database'],
});


/***/ }),

/***/ 519:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   FL: function() { return /* binding */ ECHOED_COMMAND; },
/* harmony export */   Gd: function() { return /* binding */ PROGRESS; },
/* harmony export */   Jn: function() { return /* binding */ QUOTED_STATEMENT; },
/* harmony export */   Mh: function() { return /* binding */ CONDITIONAL_ADVICE; },
/* harmony export */   P_: function() { return /* binding */ QUOTED_SOURCE; },
/* harmony export */   U4: function() { return /* binding */ INCIDENTAL; },
/* harmony export */   u3: function() { return /* binding */ STOCK_ADVICE; }
/* harmony export */ });
/* harmony import */ var _term_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3502);
/** What tools print on every run, or after every failure. */

/** A command as the shell's `set -x`, npm or the runner echoes it. */
const ECHOED_COMMAND = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    patterns: [/^(?:\++ |\$ |> |\[command\])/],
    yes: ['+ git describe --tags', '$ run-s clean bundle', '> eslint .', '[command]/usr/bin/node -v'],
    no: ['+0.5% coverage'],
});
/** A line whose words of failure are routine, such as `-- Looking for a.h - not found`. */
const INCIDENTAL = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    patterns: [
        /^(?:\[\w+\])?\s+at \S/, // a stack frame
        /^(?:checking |-- (?:Looking for|Performing Test) )/, // a configure script's probe
        /^\+{1,4} ?(?:echo|local|export|test|grep|trap|'\['|\[\[|:) /, // a builtin that `set -x` echoes
    ],
    yes: [
        '    at new URL (node:internal/url:806:29)',
        'checking for gawk... no',
        '-- Looking for nope.h - not found',
        '-- Performing Test HAS_TS - Failed',
        "+ echo 'error: none'",
        '+ local failed=0',
        '+ export ON_ERROR=stop',
        '+ test -f error.log',
        '+ grep -q error build.log',
        "+ trap 'echo failed' ERR",
        "+ '[' -f error.log ']'",
        '+ [[ -f error.log ]]',
        '+ : fail later',
    ],
    no: ['error: checking the lock file failed'],
});
/** A line of source code, as a tool quotes it beside an error. */
const QUOTED_SOURCE = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    patterns: [/^\s*(?:> *)?\d+ *[|│]/],
    yes: [
        '5 |   const status = 503;',
        "> 6 |     try { throw new Error('upload failed: quota exceeded'); } catch (e) { console.error(e); }",
    ],
    no: ['12:5  error  Unexpected var'],
});
/** The advice that a tool prints after every failure. */
const STOCK_ADVICE = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    patterns: [
        /[Rr]e-run Maven|\[Help \d\]|Please refer to /,
        /^> Run with --|^> Get more help/, // Gradle
        /^Deprecated Gradle features|^You can use '--warning-mode|^For more on this, please/,
        /For more information about|A complete log of this run/, // rustc, npm
    ],
    yes: [
        '[ERROR] Re-run Maven using the -X switch to enable full debug logging.',
        '[ERROR] -> [Help 1]',
        '[ERROR] Please refer to target/surefire-reports for the individual test results.',
        '> Run with --stacktrace option to get the stack trace.',
        '> Get more help at https://help.gradle.org.',
        'Deprecated Gradle features were used in this build, making it incompatible with Gradle 10.',
        "You can use '--warning-mode all' to show the individual deprecation warnings",
        'For more on this, please refer to the Gradle documentation.',
        'For more information about this error, try `rustc --explain E0277`.',
        'npm error A complete log of this run can be found in: /home/runner/.npm/_logs/debug-0.log',
    ],
    no: ['Run the migrations first'],
});
/** Advice that may name a fault which did not occur, as in `If it timed out, try again`. */
const CONDITIONAL_ADVICE = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    patterns: [/^\s*(?:npm \S+ )?(?:If|You can) /],
    yes: [
        'If you do not want to install the current project use --no-root.',
        'You can learn about all of the compiler options at https://aka.ms/tsc',
    ],
    no: ['if [ -f VERSION ]; then'],
});
/** Source that a traceback quotes with no line number before it. */
const QUOTED_STATEMENT = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    patterns: [/^\s*(?:raise|throw|assert|expect)\b/],
    yes: [
        '    raise HTTPError(req.full_url, code, msg, hdrs, fp)',
        '  throw err;',
        '    assert total == 2',
        '    expect(total).toBe(2)',
    ],
    no: ['expected 200, got 503'],
});
/** What tools put before a verb: `==> `, `-- `, `go: `, `[ 42%] `, `[3/90] `. */
const BULLET = /^\s*(?:==> |-- |go: |\[[\d %/]+\] )?/;
const verbs = ({ source }) => new RegExp(`${BULLET.source}(?:${source}) `);
/** A tool says what it works on, or has done. An error may open with the same words. */
const PROGRESS = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    patterns: [
        verbs(/[Dd]ownloading|Downloaded|Fetching|Collecting|Resolving|Receiving|Extracting|Requirement already/),
        verbs(/Installing|Unpacking|Preparing|Selecting|Setting up|Using|Running|[Cc]opying|creating/),
        verbs(/Compiling|Building|Built target|Linking|Generating|[Cc]hecking|Linting|Looking for|Performing Test/),
        /Failures: 0, Errors: 0, .*Time elapsed|(?:^| )[.s]+ +\[ *\d+%\]$/, // a suite that passed: Surefire, pytest
        /^(?:Get|Hit|Ign):\d|[#=█]{5}[\]| ]{1,4}[\d.]{1,5}%/, // apt, curl's bar
        /^##\[(?:endgroup|debug)\]|^##\[group\](?!Run )|^\[command\]/, // GitHub's runner
        /^ > git .* # timeout=\d/, // Jenkins
        /^remote: (?:Counting|Compressing|Enumerating)|^ (?:create|delete) mode \d|^ \* \[new (?:tag|branch)\]/, // git
        /^#\d+ (?:CACHED$|DONE |.* done$|sha256:)/, // BuildKit
        /^> Task \S+(?: UP-TO-DATE| NO-SOURCE| FROM-CACHE)?$|^\d+ actionable tasks?: /, // Gradle
        /^--- \S+ \(\S+\) @ |^Progress \(|\. (?:SUCCESS \[[\w .:]{1,20}\]|SKIPPED)$|^(?:Total time|Finished at): /, // Maven
        /^\s*(?:CC|CXX|CCLD|CXXLD|AR|GEN) +\S+$|^g?make(?:\[\d+\])?: Leaving directory/, // make
    ],
    yes: [
        'go: downloading golang.org/x/text v0.3.0',
        '  Downloaded itoa v1.0.11',
        '[2/4] Fetching packages...',
        'Collecting a==1',
        'Resolving dependencies',
        'Receiving objects: 100% (5/5), done.',
        'Extracting basic cmake information',
        'Requirement already satisfied: pip in /opt/hostedtoolcache/Python/3.12/x64/lib/python3.12/site-packages',
        'Installing dependencies from lock file',
        'Unpacking cowsay (3.03) ...',
        "Preparing metadata (pyproject.toml): finished with status 'done'",
        'Selecting previously unselected package cowsay.',
        'Setting up cowsay (3.03) ...',
        'Using rake 13.0.6',
        'Running "build" task',
        'copying files to fastcrc-0.4.0...',
        'creating build/lib',
        '[1/2] Compiling C object t.p/t.c.o',
        'Building dependency tree...',
        '[100%] Built target e',
        '[2/2] Linking target t',
        '-- Generating done',
        'checking for ar... ar',
        '==> Linting charts/api',
        '-- Looking for nope.h',
        '-- Performing Test HAS_TS',
        'Tests run: 1, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: 0.233 s - in OrdersTest',
        'tests/api/test_api.py .                                                  [ 33%]',
        '........s...                                                             [ 50%]',
        'Get:1 http://127.0.0.1:8080/ppa ./ Packages',
        'Hit:1 http://127.0.0.1:8080/ppa ./ InRelease',
        'Ign:4 http://127.0.0.1:8080/ppa ./ Release',
        '######################################## 100.0%',
        '##[endgroup]',
        "##[debug]Evaluating condition for step: 'Test'",
        '##[group]Fetching the repository',
        '[command]/usr/bin/node -v',
        ' > git init /builds/shop # timeout=10',
        'remote: Counting objects: 100% (5/5), done.',
        'remote: Compressing objects: 100% (2/2), done.',
        'remote: Enumerating objects: 5, done.',
        ' create mode 100644 index.js',
        ' delete mode 100644 index.js',
        ' * [new tag]         v2.4.1 -> v2.4.1',
        ' * [new branch]      gh-pages -> gh-pages',
        '#5 CACHED',
        '#5 DONE 0.3s',
        '#5 transferring context: 41B done',
        '#5 sha256:1a2b3c4d 2.1MB / 3.4MB 0.2s',
        '> Task :classes UP-TO-DATE',
        '> Task :processResources NO-SOURCE',
        '> Task :compileJava FROM-CACHE',
        '3 actionable tasks: 3 executed',
        '--- maven-compiler-plugin:3.1:compile (default-compile) @ shop ---',
        'Progress (1): 4.1/12 kB',
        'shop ............................................... SUCCESS [  0.004 s]',
        'cart ............................................... SKIPPED',
        'Total time: 2 seconds',
        'Finished at: 2026-12-25T17:32:23Z',
        '  CC       cart.o',
        '  CXX      till.o',
        '  CCLD     shop',
        '  CXXLD    till',
        '  AR       libcart.a',
        '  GEN      version.h',
        "make[2]: Leaving directory '/home/runner/work/app/app'",
    ],
    no: ['> Task :test FAILED', '##[group]Run make'],
});


/***/ }),

/***/ 3480:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Sn: function() { return /* binding */ SUCCESSFUL_RUN_KEYWORDS; },
/* harmony export */   qO: function() { return /* binding */ SUCCESS; },
/* harmony export */   vz: function() { return /* binding */ SUCCESSFUL_RUN; },
/* harmony export */   w4: function() { return /* binding */ PASSED_TEST; }
/* harmony export */ });
/* harmony import */ var _term_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3502);
/** Lines that say that something went well. */

/** A test that passed, was skipped or is only starting. Its name may hold any words of failure. */
const PASSED_TEST = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    patterns: [
        /^\s*(?:[✓✔√]|ok\b|(?:PASS|XFAIL)\b)/, // a mark or a word before the name
        /^\s*(?:--- (?:PASS|SKIP)|=== (?:RUN|PAUSE|CONT))/, // Go
        /^\s*\[ *(?:OK|RUN|PASSED|SKIPPED) *\]/, // GoogleTest
        /(?:\.\.\. ?|\s)(?:ok|OK|PASS(?:ED)?|SKIP(?:PED)?|XFAIL)(?:$|\s+[[(])/, // a word after the name
        /\bpassed \(|\bskipped: | XFAIL /, // a word within the line
    ],
    yes: [
        ' ✓ src/cart.test.ts > cart handles errors 0ms',
        'ok 3 prints error for missing dir',
        'PASS src/cart.test.js (5.162 s)',
        'XFAIL tests/test_billing.py::test_refund - refunds not done',
        '--- PASS: TestSubrouterErrorHandling (0.00s)',
        '--- SKIP: TestDB (0.00s)',
        '=== RUN   TestNoMatchMethodErrorHandler',
        '=== PAUSE TestMethodsSubrouterStrictSlash',
        '=== CONT  TestMethodsSubrouterStrictSlash',
        '[       OK ] Ring.Overflow (0 ms)',
        '[ RUN      ] Ring.Overflow',
        '[  PASSED  ] 1 test(s).',
        '[  SKIPPED ] Ring.Later (0 ms)',
        '* checking R files for syntax errors ... OK',
        'test rejects - should panic ... ok',
        ' Test Files  1 passed (1)',
        '  TRY 2 PASS [   0.077s] (1/2) shop flaky',
        't/svn.t .. skipped: svn not found',
        '  py38: SKIP (1.09 seconds)',
        'tests/test_billing.py::test_refund XFAIL (refunds not done)',
    ],
    no: ['not ok 1 - adds', '--- FAIL: TestDB (0.00s)', 'test adds ... FAILED', 'PASSWORD is not set'],
});
const SUCCESSFUL_RUN_KEYWORDS = [
    ...['BUILD SUCCESS', 'Build succeeded', 'compiled successfully', '✓ built in'],
    ...['checks passed', 'no issues found', 'Successfully installed', 'tests successful', '# ok'],
];
/** A closing line such as `BUILD SUCCESS`. What its tool printed is unlikely to explain a later failure. */
const SUCCESSFUL_RUN = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    patterns: [
        /^(?:\[INFO\] )?BUILD SUCCESS|^Build succeeded/, // Maven, Gradle, dotnet
        /[cC]ompiled successfully|^✓ built in/, // webpack, Vite
        /^All checks passed|^Success: no issues|^Successfully installed /, // ruff, mypy, pip
        /^All tests successful|^# ok$/, // prove, tape
    ],
    yes: [
        '[INFO] BUILD SUCCESS',
        'Build succeeded.',
        ' ✓ Compiled successfully in 41s',
        '✓ built in 235ms',
        'All checks passed!',
        'Success: no issues found in 2 source files',
        'Successfully installed legacy-1.0',
        'All tests successful.',
        '# ok',
    ],
    no: [
        'BUILD FAILED in 2s',
        'webpack compiled with 1 error',
        '# ok 3',
        'Successfully uninstalled legacy-1.0',
    ],
});
/** A line with any word of success, such as `done` or `0 errors`, whatever else it says. */
const SUCCESS = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    words: [
        /success\w*|succeeded|passed/,
        /done|completed?|ok|finished/,
        /(?:0|no) (?:errors?|issues|problems|fail\w+)/,
        /(?<!not )up.to.date/,
    ],
    yes: [
        'Terraform has been successfully initialized!',
        'Build succeeded.',
        'All checks passed!',
        '-- Generating done',
        'Destruction complete',
        'ok 3 prints error for missing dir',
        'Finished in 0.2 seconds (0.00s async, 0.2s sync)',
        'compiled with 0 errors',
        'Success: no issues found in 2 source files',
        'found 0 problems, 0 warnings',
        '0 steps passed, 0 failed, 1 error, 0 skipped',
        "Your branch is up to date with 'origin/main'.",
    ],
    no: [
        'The lock file is not up to date',
        'Found 10 errors',
        'The upload is incomplete',
        'Copying success.html',
    ],
});


/***/ }),

/***/ 9727:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   AJ: function() { return /* binding */ DEBUG_OUTPUT; },
/* harmony export */   Nz: function() { return /* binding */ WARNING; },
/* harmony export */   OY: function() { return /* binding */ CARRIES_ON; },
/* harmony export */   P0: function() { return /* binding */ TOLERATED; },
/* harmony export */   Yc: function() { return /* binding */ MILD_LABEL; },
/* harmony export */   xx: function() { return /* binding */ GIVES_UP; },
/* harmony export */   yc: function() { return /* binding */ WILL_RETRY; }
/* harmony export */ });
/* harmony import */ var _term_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3502);
/** Lines that sound like trouble, but after which a program goes on. */

/** A line that opens with a level below error. */
const MILD_LABEL = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    words: [/^\W{0,2}(?:warn(?:ing)?|note|notice(?=[:\]])|info|hint|style)/, /^\w*warning/],
    yes: [
        'WARNING: Skipping app as it is not installed.',
        'Note: A.java uses unchecked or unsafe operations.',
        'notice: No default references',
        'info No lockfile found.',
        'hint: Use -f if you really want to add them.',
        'style: Unused variable: x [unusedVariable]',
    ],
    no: [
        'style/main.css:3:1: error: unknown word',
        'Notice that the build failed',
        'error: 3 warnings emitted',
        'info.plist: no such file',
    ],
});
/** A line that warns or tells of a deprecation, anywhere in it. */
const WARNING = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    words: [/warn(?:ing)?|deprecat\w+/, /^w(?=: )/],
    patterns: [/^⚠(?!.{0,200}\b(?:[Ee]rror|[Ff]ail))/],
    yes: [
        'npm warn deprecated inflight@1.0.6: This module is not supported, and leaks memory.',
        'W: Some index files failed to download. They have been ignored, or old ones used instead.',
        '⚠     Unrecognized key(s) in object: \'appDir\' at "experimental"',
    ],
    no: [
        'error: warnings found and -Werror specified',
        '⚠ Failed to load the config',
        'cc -Wno-deprecated a.c',
    ],
});
/** A logger's line at the level of information or debugging. */
const DEBUG_OUTPUT = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    words: [/^.{0,60}?\[(?:debug|info|notice)(?=\])/, /^debug(?=:)/],
    patterns: [/^.{0,60}?(?:\b(?:DEBUG|TRACE|INFO|NOTICE)\b|level=(?:info|debug))/, /^(?:info|note)\b/],
    yes: [
        '[DEBUG] Created new class realm maven.api',
        '[INFO] Scanning for projects...',
        '##[notice]3 files changed',
        'Debug: Falling back to dumb transport.',
        '2026-12-31T02:49:49.084Z [TRACE] Stdin is not a terminal',
        'psql:db/001.sql:2: NOTICE:  relation "users" already exists, skipping',
        'level=info msg="[lintersdb] Active 5 linters: [errcheck govet ineffassign staticcheck unused]"',
        'level=debug msg="[exec] Started tracking time"',
        'info No lockfile found.',
        'note: test did not panic as expected at src/lib.rs:3:4',
    ],
    no: [
        'Run with --info to get more output',
        'debug.go:3:60: fmt.Sprintf format %d has arg of wrong type string',
        'level=error msg="no such file"',
        'DEBUG_LEVEL is not set',
    ],
});
/** A program says that it goes on in spite of an error, which stands on this line or just above. */
const CARRIES_ON = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    words: [
        /(?<!not |before )(?:continuing|falling back)/,
        /(?<=[,;(] ?)using (?:the |a )?(?:local|default)/,
        /^\W{0,4}(?:[\w-]{1,30} ){1,3}is (?:up|ready)\W{0,3}$/, // the end of a loop that waits
    ],
    patterns: [
        /\(ignored\)$/, // make
        /^\++ true$/, // `|| true`, as `set -x` echoes it
    ],
    yes: [
        'WARNING  command finished with error, but continuing...',
        'Could not find nope.h, falling back',
        'ERROR:root:ignored, using the default',
        ', using a default (open) rules configuration.',
        'Registry lookup failed, using local version',
        'Service is up',
        'Cypress is ready',
        'make: [Makefile:2: a] Error 1 (ignored)',
        '+ true',
    ],
    no: [
        'Fix these before continuing',
        'Not continuing without a token',
        'Failed to log in using the default profile',
        'Waiting until the database is ready, attempt 3',
    ],
});
/** A loop of retries ends without success. It may have announced a retry after its last attempt too. */
const GIVES_UP = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    words: [
        /(?:giving|gave) up/,
        /all (?:\d+ )?(?:\w+ )?attempts (?:have )?failed|too many retries/,
        /(?:fail|could not).{0,100} after \d+ (?:attempts|retries|tries)\W{0,3}$/,
    ],
    yes: [
        'Giving up.',
        'Neither worked, so we gave up. You must fully qualify the ref.',
        'all previous attempts failed',
        'too many retries',
        'Failed to create a unique Cloud Storage bucket name after 5 attempts.',
        'failed to copy after 5 retries',
        'Could not generate a random unique tenantId after 10 tries',
    ],
    no: [
        'Connected after 3 attempts',
        'Account locks after five tries',
        'Failed after 3 attempts, using the mirror',
    ],
});
/** A program says that it will try once more. */
const WILL_RETRY = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    words: [/retrying|will (?:retry|try again)|trying again/, /retry(?: in| #?\d+)|tr(?:y|ies) remaining/],
    unless: [GIVES_UP],
    yes: [
        'request failed, retrying Error: read ECONNRESET',
        'Warning: Problem : HTTP error. Will retry in 1 seconds. 1 retries left.',
        'was not empty, will try again later',
        'Waiting 1 seconds before trying again',
        'e2e/login.spec.js:5:1 › greets (retry #1) (18ms)',
        'warning: spurious network error (1 try remaining)',
        'warning: spurious network error (2 tries remaining)',
    ],
    no: ['Please try again later', 'Not retrying, giving up', 'curl --retry 3 "$URL"'],
});
/** A program ignores an error, skips what failed, goes on or tries again. */
const TOLERATED = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    words: [/ignor(?:ed(?! by)|ing)|skipping/, /non-fatal|using cached/],
    includes: [CARRIES_ON, WILL_RETRY],
    yes: [
        'This private key will be ignored.',
        'warning: ignoring old recipe for target',
        'WARNING: Skipping app as it is not installed.',
        'non-fatal or transient error',
        'Using cached git data because of network errors:',
    ],
    no: [
        'The following paths are ignored by one of your .gitignore files:',
        'npm ci --ignore-scripts',
        'fatal: not a git repository',
    ],
});


/***/ }),

/***/ 3407:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   DO: function() { return /* binding */ TOOL_GAVE_UP; },
/* harmony export */   Lv: function() { return /* binding */ PROGRAM_FAILED; },
/* harmony export */   _I: function() { return /* binding */ TOOL_GAVE_UP_KEYWORDS; },
/* harmony export */   aF: function() { return /* binding */ VAGUE_ERROR; },
/* harmony export */   si: function() { return /* binding */ isWrapperLine; }
/* harmony export */ });
/* harmony import */ var _term_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3502);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(452);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(9470);
/* harmony import */ var _tolerated_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(9727);
/** Lines that say that something failed, and leave the reason to other lines. */




const TOOL_GAVE_UP_KEYWORDS = [
    ...['BUILD FAIL', 'error: could not compile', 'error: aborting', 'failed, to rerun', 'Werror specified'],
    ...['exit status 0', 'ELIFECYCLE', 'Command failed with', 'too many warnings', 'exited with code'],
    ...['ninja: build stopped', 'Errors while running CTest', 'collect2: error', 'ERROR: process '],
    ...['did not complete successfully', 'returned a non-zero code', 'run failed', 'rsync error: '],
];
/** The line with which a known tool ends after a failure within it. */
const TOOL_GAVE_UP = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    patterns: [
        /^(?:\[\w+\] )?BUILD FAIL(?:ED|URE)\b/, // Maven, Gradle, Ant
        /^error: (?:could not compile|aborting due to|\w+ failed, to rerun)/, // cargo, rustc
        /^error: warnings found and -Werror/, // javac
        /^exit status [1-9]\d*$/, // Go
        /^(?:\[?ELIFECYCLE|error Command failed with)/, // pnpm, Yarn
        /^ESLint found too many warnings/,
        /^(?:ninja: build stopped|Errors while running CTest)/,
        /^collect2: error: ld returned/, // gcc
        /^#\d+ ERROR: process |^The command '.*' returned a non-zero code/, // docker build
        /^ERROR:? +run failed/, // turbo
        /^rsync error: (?!timeout)/,
        / exited with code [1-9]\d*$/,
    ],
    yes: [
        'BUILD FAILED in 1m 6s',
        '[INFO] BUILD FAILURE',
        'error: could not compile `app` (lib) due to 1 previous error',
        'error: aborting due to 1 previous error',
        'error: test failed, to rerun pass `--test api`',
        'error: warnings found and -Werror specified',
        'exit status 2',
        'ELIFECYCLE\u2009 Command failed with exit code 2.',
        'error Command failed with exit code 1.',
        'ESLint found too many warnings (maximum: 0).',
        'ninja: build stopped: subcommand failed.',
        'Errors while running CTest',
        'collect2: error: ld returned 1 exit status',
        '#5 ERROR: process "/bin/sh -c make" did not complete successfully: exit code: 2',
        "The command '/bin/sh -c make' returned a non-zero code: 2",
        'ERROR  run failed: command  exited (1)',
        'rsync error: error in file IO (code 11) at main.c(808) [Receiver=3.5.0]',
        '[js] node jobs/seed.js 2>&1 | ./slow.sh; exit 1 exited with code 1',
    ],
    no: [
        'api exited with code 0',
        'exit status 0',
        'rsync error: timeout in data send/receive (code 30)',
        'error: could not find `Cargo.toml`',
    ],
});
/** A line that says that a command, script or task failed, such as `exited with code 1`. */
const PROGRAM_FAILED = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    words: [
        /exit(?:ed)? (?:with )?(?:error |exit |status )?(?:code|status)|exit(?:ed with)? \d+|non-?zero/,
        /returned (?:with )?(?:an? )?(?:error |exit |status )+code|child returned status/,
        /failed with \w+:? 1?\d\d?$|(?<=\] )error \d{1,3}$/,
        /(?:command|process|script|task|job|hook|build|execution) failed|failed (?:command|tasks?)/,
        /(?<!by the )(?:command|process|script|task|target) .{1,200} failed(?=\W*$| to| with)/,
        /failed to (?:execute|run) (?:command|script|task|custom build)|subprocess-exited-with-error/,
        /(?:did not|didn't) (?:complete|run|exit) successfully/,
        /failed to push some refs|automatic merge failed/, // git
    ],
    yes: [
        'pkg-config exited with status code 1',
        'Editor Subprocess exited with exit code',
        'ERROR: "type-check" exited with 2.',
        "subprocess.CalledProcessError: Command 'false' returned non-zero exit status 1.",
        'Script phpunit --testdox tests handling the test event returned with error code 1',
        'tar: Child returned status 1',
        "#   `nope' failed with status 127",
        'make: *** [Makefile:3: a] Error 1',
        'Error: Command failed: git tag -a v1 -m v1',
        'process failed with exit code',
        'Loading script failed.',
        'remove task failed',
        'Host localhost job failed:',
        "'prepare-commit-msg' hook failed",
        'FAILURE: Build failed with an exception.',
        "Execution failed for task ':core:compileJava'.",
        'execute_process failed command indexes:',
        'Failed tasks:',
        'nox > Command coverage run -m unittest discover -s tests -v failed with exit code 1',
        'Process record: failed to record execution log.',
        'npm error Lifecycle script `test` failed with error:',
        '> Task :core:compileJava FAILED',
        'NX   Running target build for 2 projects failed',
        'timeout: failed to run command ‘nope’: No such file or directory',
        "Failed to execute script 'shop' due to unhandled exception!",
        'task: Failed to run task "test": exit status 1',
        'error: failed to run custom build command for `app v0.1.0',
        'error: subprocess-exited-with-error',
        '× Preparing metadata (pyproject.toml) did not run successfully.',
        'apply did not complete successfully',
        "process didn't exit successfully:",
        "error: failed to push some refs to '../h'",
        'Automatic merge failed; fix conflicts and then commit the result.',
    ],
    no: [
        'Failed to parse the manifest',
        'Upload failed with status 503',
        'Error 404',
        'The task "lint" failed because no file matched',
    ],
});
/** A wrapper may go on to quote the program's own error, as in `git failed: stderr: fatal: bad object`. */
const QUOTED_REASON = /(?:: (?:fatal|error|stderr):|last (?:log )?line was:|with 1 error:) (?<reason>.*)/i;
/** Whether a line says that a program failed, and does not go on to say why. */
function isWrapperLine(line) {
    if (!PROGRAM_FAILED.test(line))
        return false;
    const { 0: quoted = '', index, groups } = QUOTED_REASON.exec(line) ?? {};
    const givesReason = groups && (_faults_js__WEBPACK_IMPORTED_MODULE_2__/* .FAULT */ .$S.test(quoted) || _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ERROR_WORDS */ .$.test(groups.reason));
    return !(givesReason && PROGRAM_FAILED.test(line.slice(0, index)) && !PROGRAM_FAILED.test(quoted));
}
/** A line that says only that there were errors, such as `Some checks failed` or `See above`. */
const VAGUE_ERROR = new _term_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x({
    words: [
        /(?:one or more|some|an|unknown|following|previous|above|multiple|with|contains?|had|has) (?:\w+ )?(?:errors?|failures?|issues|problems)(?!:? \w+ \w+ \w)/,
        /encountered (?:\S+ ){1,3}errors?(?!: )|some errors were|errors? (?:during|while) [^:]{1,80}$/,
        /(?:one or more|some) \w+ failed|there (?:are|were) \w+ failures/,
        /did not succeed|went wrong|not recoverable/,
        /too many errors|aborting|exiting/,
        /(?:see|check) (?:the )?(?:above|below|logs?|output)/,
        /fail(?:ed|ure)\W*$|failed in \d+\w*|failure running|failed to (?:compile|build)/,
    ],
    includes: [_tolerated_js__WEBPACK_IMPORTED_MODULE_3__/* .GIVES_UP */ .xx],
    yes: [
        'One or more errors occurred.',
        'System check identified some issues:',
        'npm error An unknown git error occurred',
        'gave the following error.',
        'tar: Exiting with failure status due to previous errors',
        'Please resolve the above error',
        'Multiple failures --- write error might be permanent.',
        'build finished with problems, 1 warning.',
        'configuration file "shop.conf" contains errors',
        '1 items had failures:',
        'has 1 error',
        'Export encountered an error on /login/page: /login, exiting the build.',
        '× Some errors were emitted while running checks.',
        'Vitest caught 1 unhandled error during the test run.',
        'Error: Network error while loading cart',
        'One or more tests failed',
        'Some checks failed',
        'There are test failures.',
        'There were 4 failures:',
        'final optimization did not succeed',
        'Oops! Something went wrong! :(',
        'tar: Error is not recoverable: exiting now',
        'Processing was halted because there were too many errors.',
        'dh_install: error: missing files, aborting',
        'hint: See above for details.',
        'See below for details.',
        'See logs for details.',
        '[ERROR] Error occurred in starting fork, check output in log',
        '[INFO] BUILD FAILURE',
        '✗ Build failed in 794ms',
        'Failure running script',
        'Failed to compile 1 file with swc.',
        "shop.drv' failed to build",
    ],
    no: [
        'Failed to open a.txt: Permission denied',
        'Error while reading a.txt: no such file',
        'An error occurred in the billing module',
    ],
});


/***/ }),

/***/ 8429:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  k: function() { return /* binding */ INVISIBLE; },
  O: function() { return /* binding */ cleanLine; }
});

// EXTERNAL MODULE: ./build/js/log/line-prefix.js
var line_prefix = __nccwpck_require__(1514);
;// CONCATENATED MODULE: ./build/js/log/question-line.js
/**
 * To learn what the runner masks in a text, the Action prints a folded group with this title. The text follows as one
 * line, with the separator before each of its own lines: `␞const key = 1␞return key`.
 */
const QUESTION_TITLE = 'logwich: asking the runner what it masks';
const QUESTION_SEPARATOR = '␞';
/** In a job's log, such a line is no output of the step's command. */
function isQuestionLine(text) {
    return text.startsWith(QUESTION_SEPARATOR) || text === `##[group]${QUESTION_TITLE}`;
}

// EXTERNAL MODULE: ./build/js/log/regex.js
var regex = __nccwpck_require__(7020);
;// CONCATENATED MODULE: ./build/js/log/clean.js



const AFTER_ESCAPE = (0,regex/* anyOf */.E)(
// Jenkins hides its notes on a line between two colour codes.
/\[8mha:[\w+/=]*\x1b\[0m/, 
// Colour and cursor movement.
/\[[0-?]*[ -/]{0,2}[@-~]/, 
// Hyperlinks, window titles and Buildkite's timestamps.
/[\]_][^\x07\x1b\n]*(?:\x07|\x1b\\)/, /\(B|[=>78M]/);
/**
 * What a terminal does not show. ASCII only, because redaction applies it to raw bytes to see what cleaning
 * will join. Each choice is tried at every character, so there are only three.
 */
const INVISIBLE = new RegExp((0,regex/* anyOf */.E)(new RegExp(`\\x1b(?:${AFTER_ESCAPE.source})`), 
// Colour as saved job logs spell it. `^[[:space:]]` is a regex, and stays.
/\^\[(?:\[(?!:)[0-?]*[A-Za-z]|\(B)/, /[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/), 'g');
const GITHUB_STAMP = String.raw `\ufeff?\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{7}Z(?: |$)`;
const RUNNER_STAMP = new RegExp(`^(?:${GITHUB_STAMP}|${line_prefix/* GITLAB_STAMP */.q3}(?:[ +]|$))`);
// `gh run view --log` puts the job and the step before the runner's timestamp.
const COLUMNS_AND_STAMP = new RegExp(String.raw `^[^\t]{1,300}\t[^\t]{1,300}\t${GITHUB_STAMP}|${RUNNER_STAMP.source}`);
const TRAVIS_MARK = /^travis_(?:fold|time):/;
const GITLAB_SECTION = /section_(?:start|end):\d{1,12}:[\w.-]{1,200}(?:\[[\w=,]{1,100}\])?(?:\r|$)/g;
const ERROR_WORD = /error|fatal|panic/i;
const STATED_ERROR = /\b(?:error|fatal|panic)[:[]|Error:/i;
/** A line as a person would read it: without colour, a runner's timestamp and marks, and overwritten progress frames. */
function cleanLine(raw) {
    const line = (raw.includes('section_') ? raw.replace(GITLAB_SECTION, '') : raw).trimEnd();
    const text = line.includes('\r') ? frameToShow(line) : visible(line);
    return TRAVIS_MARK.test(text) || isQuestionLine(text) ? '' : text;
}
function visible(frame) {
    let text = frame.replace(INVISIBLE, '');
    if (text.charCodeAt(0) === 0xfeff)
        text = text.slice(1);
    return text.trimEnd().replace(text.includes('\t') ? COLUMNS_AND_STAMP : RUNNER_STAMP, '');
}
/** The last frame that shows anything, unless a progress bar drew over an error. */
function frameToShow(line) {
    if (ERROR_WORD.test(line)) {
        const error = line
            .split('\r')
            .findLast((frame) => ERROR_WORD.test(frame) && STATED_ERROR.test(visible(frame)));
        if (error !== undefined)
            return visible(error);
    }
    for (let end = line.length, start; end > 0; end = start - 1) {
        start = line.lastIndexOf('\r', end - 1) + 1;
        const text = visible(line.slice(start, end));
        if (text !== '')
            return text;
    }
    return '';
}


/***/ }),

/***/ 5929:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   DX: function() { return /* binding */ clipLine; },
/* harmony export */   MB: function() { return /* binding */ wholeCharacters; },
/* harmony export */   ml: function() { return /* binding */ shorten; },
/* harmony export */   wJ: function() { return /* binding */ sharedLength; }
/* harmony export */ });
/* harmony import */ var _lines_vocabulary_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(452);
/** Cuts a line to its start, its end, and the first word of failure if that lies between them. */

function clipLine(text, maxLength) {
    if (text.length <= maxLength)
        return text;
    const room = Math.max(0, maxLength - 2);
    const edge = Math.floor(room / 5);
    const end = wholeCharacters(text.slice(text.length - edge));
    const errorAt = (0,_lines_vocabulary_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .errorWordIndex */ .tt)(text);
    if (errorAt < room / 2)
        return `${wholeCharacters(text.slice(0, room - edge))}…${end}`;
    const start = wholeCharacters(text.slice(0, edge));
    const from = Math.max(edge, errorAt - Math.floor(edge / 2));
    if (text.length - from <= room - edge)
        return `${start}…${wholeCharacters(text.slice(edge - room))}`;
    return `${start}…${wholeCharacters(text.slice(from, from + room - 2 * edge))}…${end}`;
}
/** Drops half a surrogate pair from either end of a slice. */
function wholeCharacters(slice) {
    return slice.replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '');
}
/** Cuts the end off a text that is longer than `length`. */
function shorten(text, length) {
    return text.length > length ? `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;
}
/** How many characters two texts begin with alike. */
function sharedLength(a, b) {
    let length = 0;
    while (length < a.length && a[length] === b[length])
        length++;
    return length;
}


/***/ }),

/***/ 5801:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $: function() { return /* binding */ LogFile; },
/* harmony export */   J: function() { return /* binding */ openLogFile; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3024);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8500);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(2027);



const CHUNK_BYTES = 512 * 1024;
const REASONS = {
    ENOENT: 'there is no such file',
    EISDIR: 'it is a folder',
    EACCES: 'permission was denied',
};
/** A log on disk, opened when it is read. */
class LogFile {
    path;
    limits;
    constructor(path, limits = {}) {
        this.path = path;
        this.limits = limits;
    }
    /** Small files are read without a turn of the event loop, and a cancel can arrive only in one. */
    async throwIfCancelled() {
        if (this.limits.signal)
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setImmediate)(undefined, { signal: this.limits.signal });
    }
    get isFolder() {
        try {
            return node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync(this.path).isDirectory();
        }
        catch {
            // Reading it will say what is wrong.
            return false;
        }
    }
    /** A regular file can be read a second time; a pipe cannot. */
    get isRereadable() {
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync(this.path).isFile();
    }
    async *[Symbol.asyncIterator]() {
        await this.throwIfCancelled();
        try {
            const options = { highWaterMark: CHUNK_BYTES, signal: this.limits.signal };
            const stats = node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync(this.path);
            // Starting a stream takes longer than reading a usual log.
            if (stats.isFile() && stats.size <= CHUNK_BYTES)
                yield node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(this.path);
            else
                yield* node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream(this.path, options);
        }
        catch (error) {
            const reason = REASONS[error.code ?? ''] ?? (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error);
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz(`Cannot read ${this.path}: ${reason}.`);
        }
    }
}
function openLogFile(path) {
    return new LogFile(path);
}


/***/ }),

/***/ 6267:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $$: function() { return /* binding */ bytesOf; },
/* harmony export */   U_: function() { return /* binding */ chunksOf; },
/* harmony export */   _N: function() { return /* binding */ UnreadableInput; },
/* harmony export */   se: function() { return /* binding */ peek; }
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(2027);

/** The input's bytes cannot be made into text. The message does not say which input. */
class UnreadableInput extends _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz {
}
function chunksOf(input) {
    if (typeof input === 'string' || ArrayBuffer.isView(input))
        return [input];
    if (Symbol.asyncIterator in Object(input))
        return input;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz('The input must be a string, bytes or a stream. Pass a value through JSON.stringify.');
}
/** The input as UTF-8 bytes. */
async function* bytesOf(input, encoding) {
    const decoder = encoding === undefined ? undefined : decoderFor(encoding);
    for await (const chunk of chunksOf(input)) {
        if (typeof chunk === 'string')
            yield Buffer.from(chunk);
        else
            yield decoder ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk;
    }
    if (decoder)
        yield Buffer.from(decoder.decode());
}
function decoderFor(encoding) {
    try {
        return new TextDecoder(encoding);
    }
    catch {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`Unknown encoding "${encoding}". Try utf-8, utf-16le, utf-16be or windows-1252.`);
    }
}
/** The first `length` bytes or more, and a stream that still yields everything. */
async function peek(chunks, length) {
    const taken = [];
    for (let size = 0; size < length;) {
        const next = await chunks.next();
        if (next.done)
            break;
        taken.push(next.value);
        size += next.value.length;
    }
    const start = taken.length === 1 ? taken[0] : Buffer.concat(taken);
    async function* all() {
        try {
            yield start;
            yield* chunks;
        }
        finally {
            await chunks.return(undefined);
        }
    }
    return { start, all: all() };
}


/***/ }),

/***/ 1514:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   BK: function() { return /* binding */ prefixLength; },
/* harmony export */   Ym: function() { return /* binding */ linePrefixOf; },
/* harmony export */   eF: function() { return /* binding */ GITLAB; },
/* harmony export */   fh: function() { return /* binding */ PREFIX_SAMPLE_LENGTH; },
/* harmony export */   ip: function() { return /* binding */ MAX_COLUMNS_LENGTH; },
/* harmony export */   mA: function() { return /* binding */ GH_RUN_VIEW; },
/* harmony export */   q3: function() { return /* binding */ GITLAB_STAMP; }
/* harmony export */ });
/* harmony import */ var _regex_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7020);
/**
 * CI systems put a prefix before every line of a saved log. Tools print timestamps too, so a prefix that
 * could be a tool's own is recognised from the start of the whole log, and never from one line.
 */

/** How much of a log's start is needed. */
const PREFIX_SAMPLE_LENGTH = 64 * 1024;
const DATE_AND_TIME = String.raw `\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d`;
/** After the time come a stream's number, O or E, and `+` if the line goes on from that stream's last. */
const GITLAB_STAMP = String.raw `${DATE_AND_TIME}\.\d{6}Z (?<stream>[\da-f]{2}[OE])`;
/** `gh run view --log` names the job and the step. */
const JOB_COLUMNS = String.raw `(?<job>[^\t\n]{1,500})\t(?<step>[^\t\n]{1,500})\t`;
const MAX_COLUMNS_LENGTH = 1100;
/** A byte-order mark, or what PowerShell made of one when it read it in another code page. */
const STRAY_MARK = String.raw `[\x80-\xff]{0,9}`;
const BYTE_ORDER_MARK = String.raw `(?:\xef\xbb\xbf)?`;
const SPACE_OR_END = String.raw `(?: |(?=\r?\n|$))`;
const prefix = (source) => new RegExp(BYTE_ORDER_MARK + source, 'y');
const GITLAB = prefix(String.raw `${GITLAB_STAMP}(?:\+|${SPACE_OR_END})`);
const GH_RUN_VIEW = prefix(`${JOB_COLUMNS}(?:${STRAY_MARK}(?=${DATE_AND_TIME}))?`);
const STAMPED_BY_GITHUB = new RegExp(String.raw `^${JOB_COLUMNS}${STRAY_MARK}${DATE_AND_TIME}\.\d{7}Z`);
const BUILDKITE = prefix(String.raw `\x1b_bk;t=\d{1,16}\x07`);
const JENKINS_DATE = prefix(String.raw `\[${DATE_AND_TIME}\.\d{3}Z\]${SPACE_OR_END}`);
/** Copied from a pipeline's console page: the clock, or the time since the start. */
const JENKINS_CLOCK = prefix(String.raw `\d\d:\d\d:\d\d(?:\.\d{3})?(?:  | ?(?=\r?\n|$))`);
const JENKINS_FREESTYLE_CLOCK = prefix(String.raw `\d\d:\d\d:\d\d(?:\.\d{3})?${SPACE_OR_END}`);
const JENKINS_OWN_LINE = /^.{0,30}?(?:\[Pipeline\] \S|Started by \S|Running as SYSTEM|Finished: (?:FAILURE|SUCCESS))/;
/** Spares most logs a look at each line. */
const ANY_PREFIX = (0,_regex_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .E)(/\t[\x80-\xff]{0,9}\d{4}-/, // gh run view
/\.\d{6}Z |\x1b_bk;/, // GitLab, Buildkite
/\.\d{3}Z\]|(?:^|\n|\xbf)\d\d:\d\d:/, // Jenkins
/\[Pipeline\] |Started by |Running as SYSTEM|Finished: /);
function prefixLength(prefix, bytes, at = 0) {
    prefix.lastIndex = at;
    return prefix.test(bytes) ? prefix.lastIndex - at : 0;
}
/** The prefix of the log that starts with these bytes. GitHub's and Azure's own are left to `cleanLine`. */
function linePrefixOf(start) {
    const text = Buffer.from(start.subarray(0, PREFIX_SAMPLE_LENGTH)).toString('latin1');
    if (!ANY_PREFIX.test(text))
        return undefined;
    const sample = text.split('\n');
    // The sample's last line may be cut inside its prefix.
    if (start.length >= PREFIX_SAMPLE_LENGTH && sample.length > 1)
        sample.pop();
    const lines = sample.filter((line) => line.trim() !== '');
    if (lines.length === 0)
        return undefined;
    const share = (prefix) => lines.filter((line) => prefixLength(prefix, line) > 0).length / lines.length;
    if (lines.slice(0, 20).some((line) => STAMPED_BY_GITHUB.test(line)) && share(GH_RUN_VIEW) > 0.5)
        return GH_RUN_VIEW;
    // No tool prints these two.
    const unmistakable = [GITLAB, BUILDKITE].find((prefix) => share(prefix) > 0);
    if (unmistakable)
        return unmistakable;
    if (!lines.some((line) => JENKINS_OWN_LINE.test(line))) {
        return [JENKINS_DATE, JENKINS_CLOCK].find((prefix) => share(prefix) === 1);
    }
    // Jenkins stamps only what a `timestamps` block prints, which may begin after the sample.
    const withClock = share(JENKINS_FREESTYLE_CLOCK);
    if (share(JENKINS_CLOCK) > 0.9 * withClock)
        return JENKINS_CLOCK;
    return withClock > 0.5 ? JENKINS_FREESTYLE_CLOCK : JENKINS_DATE;
}


/***/ }),

/***/ 2861:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  w: function() { return /* binding */ LogReader; },
  x: function() { return /* binding */ readLog; }
});

// EXTERNAL MODULE: ./build/js/log/file.js
var file = __nccwpck_require__(5801);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(6760);
// EXTERNAL MODULE: ./build/js/errors.js
var errors = __nccwpck_require__(2027);
;// CONCATENATED MODULE: ./build/js/log/full-log.js



const COPY_BYTES = 1024 * 1024;
/** The redacted log on disk. Failing to write it must not stop the reading, so errors are only noted. */
class FullLog {
    file;
    error;
    descriptor;
    constructor(file) {
        this.file = file;
        this.attempt(() => (this.descriptor = external_node_fs_.openSync(file, 'w+', 0o600)));
    }
    write(bytes) {
        const { descriptor } = this;
        if (descriptor !== undefined)
            this.attempt(() => external_node_fs_.writeFileSync(descriptor, bytes));
    }
    close() {
        const { descriptor } = this;
        if (descriptor !== undefined && !external_node_fs_.existsSync(this.file))
            this.attempt(() => this.restore(descriptor));
        this.release();
    }
    release() {
        if (this.descriptor !== undefined)
            external_node_fs_.closeSync(this.descriptor);
        this.descriptor = undefined;
    }
    /** Part of a log would pass for all of it, and on a full disk the summary needs the room. */
    discard(reason) {
        const wasOpened = this.descriptor !== undefined;
        this.error = reason;
        this.release();
        if (wasOpened && external_node_fs_.lstatSync(this.file, { throwIfNoEntry: false })?.isFile())
            external_node_fs_.rmSync(this.file);
    }
    /** The command that printed the log has emptied our folder, but the open descriptor still has the bytes. */
    restore(descriptor) {
        external_node_fs_.mkdirSync(external_node_path_.dirname(this.file), { recursive: true, mode: 0o700 });
        const chunk = Buffer.allocUnsafe(COPY_BYTES);
        for (let position = 0, length = -1; length !== 0; position += length) {
            length = external_node_fs_.readSync(descriptor, chunk, 0, COPY_BYTES, position);
            external_node_fs_.appendFileSync(this.file, chunk.subarray(0, length), { mode: 0o600 });
        }
    }
    attempt(action) {
        try {
            action();
        }
        catch (error) {
            this.discard((0,errors/* messageOf */.bD)(error));
        }
    }
}

// EXTERNAL MODULE: ./build/js/log/line-prefix.js
var line_prefix = __nccwpck_require__(1514);
;// CONCATENATED MODULE: ./build/js/log/gitlab-continuations.js

const LINE_START = new RegExp(String.raw `(?:^|\n)${line_prefix/* GITLAB_STAMP */.q3}(?<goesOn>\+)?`, 'g');
const STAMP_LENGTH = '\n2026-01-01T00:00:00.000000Z 01O+'.length;
/**
 * GitLab's runner breaks a line after 8 KB, or after a carriage return, and marks the rest with `+`.
 * Joining the parts again gives the lines that GitLab shows, and lets a secret be seen whole.
 */
async function* joinContinuations(chunks) {
    let lastStream;
    const join = (text) => {
        const joined = text.replace(LINE_START, (start, stream, goesOn) => {
            const isRest = goesOn !== undefined && stream === lastStream;
            lastStream = stream;
            return isRest ? '' : start;
        });
        return Buffer.from(joined, 'latin1');
    };
    let held = '';
    for await (const chunk of chunks) {
        const text = held + Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length).toString('latin1');
        // A stamp may be cut by the end of the chunk.
        const lastLine = Math.max(0, text.lastIndexOf('\n'));
        const cut = text.length - lastLine < STAMP_LENGTH ? lastLine : text.length;
        held = text.slice(cut);
        yield join(text.slice(0, cut));
    }
    yield join(held);
}

// EXTERNAL MODULE: ./build/js/log/input.js
var input = __nccwpck_require__(6267);
// EXTERNAL MODULE: ./build/js/log/clean.js + 1 modules
var clean = __nccwpck_require__(8429);
// EXTERNAL MODULE: ./build/js/log/clip.js
var clip = __nccwpck_require__(5929);
// EXTERNAL MODULE: ./build/js/lines/vocabulary/errors.js
var vocabulary_errors = __nccwpck_require__(452);
;// CONCATENATED MODULE: ./build/js/log/huge-line.js
const PART = 1200;
/** What is worth keeping of a line that arrives in pieces: its ends and its first word of failure. */

class HugeLine {
    start;
    aroundError = '';
    end = '';
    /** `piece` is a string of bytes. */
    add(piece) {
        const rest = this.start === undefined ? piece.slice(PART) : piece;
        this.start ??= piece.slice(0, PART);
        const index = this.aroundError === '' ? (0,vocabulary_errors/* errorWordIndex */.tt)(rest) : -1;
        if (index >= 0)
            this.aroundError = rest.slice(Math.max(0, index - 100), index + PART - 100);
        this.end = (this.end + piece.slice(-PART)).slice(-PART);
    }
    text() {
        const parts = [this.start ?? '', this.end.includes(this.aroundError) ? '' : this.aroundError, this.end];
        return parts
            .filter((part) => part !== '')
            .map((part) => Buffer.from(part, 'latin1')
            .toString()
            .replace(/^\ufffd+|\ufffd$/g, ''))
            .join('…');
    }
}

// EXTERNAL MODULE: ./build/js/log/redaction/requested-masks.js
var requested_masks = __nccwpck_require__(7457);
// EXTERNAL MODULE: ./build/js/log/redaction/spans.js
var redaction_spans = __nccwpck_require__(5700);
// EXTERNAL MODULE: ./build/js/log/redactor.js + 11 modules
var log_redactor = __nccwpck_require__(3820);
// EXTERNAL MODULE: ./build/js/log/scanner.js + 2 modules
var scanner = __nccwpck_require__(6184);
;// CONCATENATED MODULE: ./build/js/log/splitter.js
const LF = 10;
const NEWLINE = Buffer.from('\n');
/** Input is taken in slices shorter than a piece, so that a line's fate never depends on how it arrived. */
const SLICE = 128 * 1024;
const PIECE = 256 * 1024;
/** How much of its surroundings comes with a piece: the longest secret that is seen whole across a cut. */
const CONTEXT = 16 * 1024;
/** Cuts a stream into runs of whole lines, and a line too big to hold into pieces. */
class LineSplitter {
    sink;
    pending = [];
    pendingLength = 0;
    /** How much of what is pending has been handed over already; not zero inside a huge line. */
    context = 0;
    constructor(sink) {
        this.sink = sink;
    }
    write(chunk) {
        const bytes = Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length);
        for (let at = 0; at < bytes.length; at += SLICE)
            this.writeSlice(bytes.subarray(at, at + SLICE));
    }
    end() {
        if (this.pendingLength > 0)
            this.endLine(true);
    }
    writeSlice(slice) {
        const first = slice.indexOf(LF);
        if (first < 0)
            return this.hold(slice);
        this.hold(slice.subarray(0, first));
        this.endLine(false);
        const last = slice.lastIndexOf(LF);
        if (last > first)
            this.sink.lines(slice.subarray(first + 1, last + 1), false);
        this.hold(slice.subarray(last + 1));
    }
    hold(bytes) {
        this.pending.push(bytes);
        this.pendingLength += bytes.length;
        const cut = this.context + PIECE;
        if (this.pendingLength < cut + CONTEXT)
            return;
        const held = Buffer.concat(this.pending);
        this.sink.piece(held.subarray(0, cut + CONTEXT), this.context, cut);
        this.pending = [held.subarray(cut - CONTEXT)];
        this.pendingLength = held.length - cut + CONTEXT;
        this.context = CONTEXT;
    }
    endLine(unterminated) {
        if (this.context === 0) {
            this.sink.lines(Buffer.concat([...this.pending, NEWLINE]), unterminated);
        }
        else {
            this.sink.piece(Buffer.concat(this.pending), this.context, this.pendingLength);
            this.sink.hugeLineEnded(unterminated);
        }
        this.pending = [];
        this.pendingLength = this.context = 0;
    }
}

// EXTERNAL MODULE: ./build/js/log/watcher.js
var watcher = __nccwpck_require__(4567);
;// CONCATENATED MODULE: ./build/js/log/window.js


const SLOTS = 4096;
const SLOT_MASK = SLOTS - 1;
const RUNNER_TIME = /\d{4}-\d\d-\d\dT[\d:.]{8,16}Z(?= ##\[)/;
const MAX_PINNED_BYTES = 8 * 1024 * 1024;
/** The latest lines, held undecoded, with the watcher trailing far enough behind to read ahead. */
class SlidingWindow {
    watcher;
    lastLine = 0;
    buffers = new Array(SLOTS).fill(undefined);
    texts = new Array(SLOTS).fill(undefined);
    starts = new Int32Array(SLOTS);
    ends = new Int32Array(SLOTS);
    hits = new Array(SLOTS).fill(undefined);
    times = new Float64Array(SLOTS);
    shapes = new Int32Array(SLOTS);
    bytesSinceRelease = 0;
    releasedUpTo = 0;
    constructor(watcher) {
        this.watcher = watcher;
    }
    push(buffer, start, end, hits, shape) {
        const slot = ++this.lastLine & SLOT_MASK;
        this.buffers[slot] = buffer;
        this.texts[slot] = undefined;
        this.starts[slot] = start;
        this.ends[slot] = end;
        this.hits[slot] = hits;
        this.shapes[slot] = shape;
        const due = this.lastLine - watcher/* WINDOW */.j;
        if (due > 0)
            this.watcher.visit(due, this.hits[due & SLOT_MASK], this);
    }
    /** Short lines between huge ones would pin all the input they came with, so they get decoded instead. */
    notePassed(bytes) {
        this.bytesSinceRelease += bytes;
        if (this.bytesSinceRelease < MAX_PINNED_BYTES)
            return;
        if (this.lastLine - this.releasedUpTo < SLOTS) {
            for (let line = this.releasedUpTo + 1; line <= this.lastLine; line++)
                this.text(line);
        }
        this.releasedUpTo = this.lastLine;
        this.bytesSinceRelease = 0;
    }
    end() {
        for (let line = Math.max(1, this.lastLine - watcher/* WINDOW */.j + 1); line <= this.lastLine; line++) {
            this.watcher.visit(line, this.hits[line & SLOT_MASK], this);
        }
        this.watcher.end(this.lastLine, this);
    }
    text(line) {
        if (!this.holds(line))
            return undefined;
        const slot = line & SLOT_MASK;
        const buffer = this.buffers[slot];
        if (buffer !== undefined) {
            const raw = buffer.toString('utf8', this.starts[slot], this.ends[slot]);
            const text = (this.texts[slot] = (0,clean/* cleanLine */.O)(raw));
            this.times[slot] = text.startsWith('##[') ? Date.parse(RUNNER_TIME.exec(raw)?.[0] ?? '') : NaN;
            this.buffers[slot] = undefined;
        }
        return this.texts[slot];
    }
    time(line) {
        return this.text(line) === undefined ? undefined : this.times[line & SLOT_MASK] || undefined;
    }
    shape(line) {
        return this.holds(line) ? this.shapes[line & SLOT_MASK] : 0;
    }
    holds(line) {
        return line >= 1 && line <= this.lastLine && line > this.lastLine - SLOTS;
    }
}

;// CONCATENATED MODULE: ./build/js/log/pass.js











const URL_SCHEME = ['://'];
const AT_SIGN = ['@'];
const pass_NEWLINE = Buffer.from('\n');
/** One trip through a log: splits it, redacts it, hands it to `store` and shows it to the watcher. */
class Pass {
    redactor;
    store;
    prefix;
    requests;
    splitter = new LineSplitter(this);
    multiline = new log_redactor/* MultilineSecrets */.f();
    scanner;
    window;
    hugeLine = new HugeLine();
    constructor(watcher, redactor, 
    /** Gets the values that the log asks to have masked. This pass hides only the requests themselves. */
    masks, store, 
    /** It is stored, but the watcher does not see it. */
    prefix) {
        this.redactor = redactor;
        this.store = store;
        this.prefix = prefix;
        this.requests = new requested_masks/* RequestedMasks */.q(masks);
        this.scanner = (0,scanner/* scannerFor */.M)([...watcher.keywords, redactor.keywords, URL_SCHEME, AT_SIGN]);
        this.window = new SlidingWindow(watcher);
    }
    write(chunk) {
        this.splitter.write(chunk);
    }
    /** Returns the number of lines. */
    end() {
        this.splitter.end();
        this.window.end();
        return this.window.lastLine;
    }
    lines(bytes, unterminated) {
        const { scanner, window } = this;
        const text = this.prefix ? bytes.toString('latin1') : '';
        let stored = 0;
        for (let start = 0, end; start < bytes.length; start = end + 1) {
            end = scanner.scanLine(bytes, start);
            const redacted = this.isSuspect(bytes, start, end)
                ? this.redact(bytes.toString('latin1', start, end))
                : undefined;
            if (redacted !== undefined) {
                this.store(Buffer.concat([bytes.subarray(stored, start), redacted]));
                stored = end;
                this.show(redacted.toString('utf8', this.prefixEnd(redacted.toString('latin1'))));
                continue;
            }
            const from = this.prefixEnd(text, start);
            if (end - from > watcher/* MAX_LINE_LENGTH */.l) {
                this.show(bytes.toString('utf8', from, end));
            }
            else {
                if (from > start)
                    scanner.scanLine(bytes, from);
                window.push(bytes, from, end, scanner.hits, scanner.shape);
            }
        }
        this.store(bytes.subarray(stored, bytes.length - Number(unterminated)));
        window.notePassed(bytes.length);
    }
    piece(bytes, from, to) {
        this.scanner.scanLine(Buffer.concat([bytes, pass_NEWLINE]), 0);
        const text = bytes.toString('latin1');
        const spans = this.isSuspect(bytes, 0, bytes.length) ? this.secretsIn(text) : [];
        const redacted = (0,redaction_spans/* masked */.Iv)(text, spans, from, to);
        this.store(spans.length > 0 ? Buffer.from(redacted, 'latin1') : bytes.subarray(from, to));
        this.hugeLine.add(from === 0 ? redacted.slice(this.prefixEnd(redacted)) : redacted);
        this.window.notePassed(to - from);
    }
    hugeLineEnded(unterminated) {
        if (!unterminated)
            this.store(pass_NEWLINE);
        this.show(this.hugeLine.text());
        this.hugeLine = new HugeLine();
    }
    prefixEnd(bytes, lineStart = 0) {
        return lineStart + (this.prefix ? (0,line_prefix/* prefixLength */.BK)(this.prefix, bytes, lineStart) : 0);
    }
    /** Of the line last scanned. */
    isSuspect(bytes, start, end) {
        const { hits } = this.scanner;
        const { keywords, rulesForEveryLine } = this.redactor;
        if (hits.has(keywords) || (hits.has(URL_SCHEME) && hits.has(AT_SIGN)) || this.multiline.isOpen)
            return true;
        if (rulesForEveryLine.length === 0)
            return false;
        const visible = bytes.toString('latin1', start, end).replace(clean/* INVISIBLE */.k, '');
        return rulesForEveryLine.some((rule) => rule.spansIn(visible).length > 0);
    }
    redact(line) {
        const spans = this.secretsIn(line);
        return spans.length > 0 ? Buffer.from((0,redaction_spans/* masked */.Iv)(line, spans), 'latin1') : undefined;
    }
    secretsIn(line) {
        this.requests.read(line.slice(this.prefixEnd(line)), this.window.lastLine + 1);
        return this.redactor.spansIn(line, this.multiline);
    }
    /** Shows a line that differs from its bytes in the input. */
    show(text) {
        const short = text.length > watcher/* MAX_LINE_LENGTH */.l ? (0,clip/* clipLine */.DX)((0,clean/* cleanLine */.O)(text), watcher/* MAX_LINE_LENGTH */.l) : text;
        const bytes = Buffer.from(`${short}\n`);
        const end = this.scanner.scanLine(bytes, 0);
        this.window.push(bytes, 0, end, this.scanner.hits, this.scanner.shape);
    }
}

;// CONCATENATED MODULE: ./build/js/log/redaction/mask-set.js
const MAX_MASKS = 25_000;
const MAX_MASK_CHARACTERS = 1_200_000;
const MASK_LIMITS = '25,000 values or 1.2 million characters';
/** Values that turned out to be secret while a log was read. Their number is limited, to bound memory. */
class MaskSet {
    values = new Set();
    characters = 0;
    /** If so, `values` is incomplete. */
    get isOverLimit() {
        return this.values.size > MAX_MASKS || this.characters > MAX_MASK_CHARACTERS;
    }
    add(value) {
        if (this.isOverLimit || this.values.has(value))
            return;
        // A copy, since V8 would keep the whole text that the value was cut from.
        this.values.add(Buffer.from(value).toString());
        this.characters += value.length;
    }
}

// EXTERNAL MODULE: ./build/js/log/saved.js
var saved = __nccwpck_require__(3360);
// EXTERNAL MODULE: ./build/js/log/sniff.js
var log_sniff = __nccwpck_require__(9903);
// EXTERNAL MODULE: ./build/js/log/spool.js
var spool = __nccwpck_require__(8828);
;// CONCATENATED MODULE: ./build/js/log/read.js











const DISK_FULL = 'logwich withheld this log: the disk was too full to mask its secrets.';
const TOO_MANY_MASKS = `logwich withheld this log: its secrets pass the limit of ${MASK_LIMITS}.`;
const CR_ONLY = 'The log has carriage returns but no line feed, so it counts as one line of progress frames. ' +
    "If CR ends its lines, convert it first: tr '\\r' '\\n'.";
/** Streams a log past a watcher. */
async function readLog(input, createWatcher, options = {}) {
    const reader = new LogReader(input, options);
    return reader.read(createWatcher).finally(() => reader.close());
}
/** Reads one log as often as needed: a secret that turns up late is masked in the lines before it too. */
class LogReader {
    input;
    options;
    learned;
    /** The first bytes. Undefined until the first reading. */
    start;
    prefix;
    binary = null;
    /** Keeps the raw bytes of an input that may not give the same again. */
    spool;
    constructor(input, options = {}) {
        this.input = input;
        this.options = options;
        this.learned = options.masker ?? { masks: new MaskSet(), rules: options.rules ?? [] };
    }
    /** Streams the log past a new watcher, with all that is known to be secret by now masked. */
    async read(createWatcher) {
        const { masks } = this.learned;
        if (this.start === undefined) {
            const known = masks.values.size;
            const first = await this.readOnce(await this.openFirst(), createWatcher(), true);
            if (masks.values.size === known && !masks.isOverLimit)
                return first;
        }
        const text = this.unredacted();
        if (text && !masks.isOverLimit)
            return this.readOnce(text(), createWatcher());
        const reason = masks.isOverLimit ? TOO_MANY_MASKS : DISK_FULL;
        const withheld = await this.readOnce([Buffer.from(`${reason}\n`)], createWatcher());
        return { ...withheld, warnings: [reason, ...withheld.warnings] };
    }
    /** After a reading: a way to get the log's text as it came. Null if the disk refused to keep it. */
    unredacted() {
        const { spool } = this;
        if (spool)
            return spool.isWhole ? () => spool.replay() : null;
        return () => (this.binary === null ? this.joined(this.open()) : []);
    }
    close() {
        this.spool?.close();
    }
    open() {
        const { sniff = true, encoding } = this.options;
        return (sniff ? saved/* savedBytesOf */.S : input/* bytesOf */.$$)(this.input, encoding);
    }
    async openFirst() {
        const { sniff = true, masker } = this.options;
        const { start, all } = await (0,input/* peek */.se)(this.open(), sniff ? line_prefix/* PREFIX_SAMPLE_LENGTH */.fh : 0);
        this.start = start;
        if (sniff && (0,log_sniff/* isBinary */.G)(start)) {
            const { describeBinary } = await Promise.all(/* import() */[__nccwpck_require__.e(959), __nccwpck_require__.e(286)]).then(__nccwpck_require__.bind(__nccwpck_require__, 6286));
            this.binary = await describeBinary(all);
            return [];
        }
        this.prefix = (0,line_prefix/* linePrefixOf */.Ym)(start);
        // A masker vouches for the lines that it was shown, and a file may grow, as a server's log does.
        if (masker || !(this.input instanceof file/* LogFile */.$ && this.input.isRereadable))
            this.spool = new spool/* Spool */.Q();
        return this.joined(all);
    }
    joined(chunks) {
        return this.prefix === line_prefix/* GITLAB */.eF ? joinContinuations(chunks) : chunks;
    }
    async readOnce(chunks, watcher, isFirst = false) {
        const { binary, prefix } = this;
        const { masks, rules } = this.learned;
        const { secrets = [], fullLog: file } = this.options;
        const redactor = new log_redactor/* Redactor */.p(masks.isOverLimit ? secrets : [...secrets, ...masks.values], rules);
        const fullLog = file === undefined || binary !== null ? undefined : new FullLog(file);
        const pass = new Pass(watcher, redactor, masks, (redacted) => fullLog?.write(redacted), prefix);
        let bytes = 0;
        let lines;
        try {
            for await (const chunk of chunks) {
                bytes += chunk.length;
                // The log will be withheld, but a command that prints it must not be kept waiting.
                if (isFirst && masks.isOverLimit)
                    continue;
                if (isFirst)
                    this.spool?.write(chunk);
                pass.write(chunk);
            }
            lines = pass.end();
            fullLog?.close();
        }
        catch (error) {
            // Masks seen so far have not been applied to what was written.
            fullLog?.discard('the log could not be read to its end');
            throw error;
        }
        const warnings = fullLog?.error
            ? [`The full log was not saved (${fullLog.error}). Free some disk space.`]
            : [];
        if (lines === 1 && hasOnlyCr(this.start))
            warnings.push(CR_ONLY);
        const fullLogSaved = fullLog !== undefined && fullLog.error === undefined;
        return { watcher, lines, bytes, binary, redactor, fullLogSaved, warnings };
    }
}
function hasOnlyCr(start) {
    return !start.includes(10) && start.indexOf(13) < start.lastIndexOf(13);
}


/***/ }),

/***/ 1211:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   E: function() { return /* binding */ READS_PASSWORD; },
/* harmony export */   N: function() { return /* binding */ COMMAND_SHAPES; }
/* harmony export */ });
/* harmony import */ var _regex_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(7020);
/* harmony import */ var _guesses_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4896);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(7126);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(7224);
/** Passwords typed into a command line or a `.netrc` entry. */




const OTHER_ARGUMENTS = /(?: {1,9}(?:"[^"\n]{0,200}"|'[^'\n]{0,200}'|[^\s|;&"']){1,100}){0,10}?/;
const QUOTE = /["']?/;
const SINGLE_QUOTED = /(?<=')(?! )(?:[^'\r\n]|'\\'')+/;
const DOUBLE_QUOTED = /(?<=")(?! )[^"\r\n]+/;
const ARGUMENT = [QUOTE, (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .secretValue */ .a)(SINGLE_QUOTED, DOUBLE_QUOTED, /[^\s"'-][^\s"']*/)];
const LONG_ARGUMENT = [QUOTE, (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .secretValue */ .a)(/[^\s"'-][^\s"']{7,}/)];
/** The client, not a folder, container or build tag of that name. Starting with the name keeps the search fast. */
const MYSQL = /\b(?:mysql(?:dump|admin)?|mariadb)(?<!(?:(?<!bin)\/|[=:.-]|-name |-tags )\w+)/;
const NETRC = /\b(?:machine[ \t]\S{1,200}|default)[ \t]{1,9}login[ \t][^\s:]{1,100}[ \t]{1,9}password[ \t]/;
/** Up to one of its flags. */
const CURL = /\bcurl\b(?:(?! && )[^\n|]){0,300}?(?<=[ "'])/;
/** Up to the user's name. The flag may end a cluster such as `-su`, or stand in a printed list of arguments. */
const CURL_USER = [CURL, /-[#46fgGiIkLnNOqsSv]{0,8}[uU]|--(?:proxy-)?user(?!-)/, /["'], ?|[ =]{0,9}/, QUOTE];
const USER_NAME = /[^\s:"']{0,200}:(?!\/\/)/;
/** What follows `user:`, to the closing quote if there is one. */
const USERS_PASSWORD = (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .secretValue */ .a)(/(?<='[^\s:"']{0,100}:)[^'\r\n]+|(?<="[^\s:"']{0,100}:)[^"\r\n]+/, /[^\s"']+/);
/** HTTPie, or xh which copies it, up to the credentials. Its names are also the end of `--http`, `git+https` and `./http`. */
const HTTPIE_AUTH = [
    /\b(?:https?|xhs?)(?<![+=:.-]\w+|\.\/\w+)/,
    OTHER_ARGUMENTS,
    / {1,9}(?:-a |--auth[ =]) {0,9}/,
];
/** Commands that take a token as a plain argument. In that place, others take a host or a user's name. */
const TOKEN_LOGINS = ['cargo login', 'vault login', 'bao login', 'wandb login', 'snyk auth', 'add-authtoken'];
const LOGIN_SETTING = /--?(?:registry|host|address|method|namespace|path|format) /.source;
/** Each is a setting with its value, or a flag that stands alone. */
const LOGIN_FLAGS = new RegExp(String.raw `(?: {1,9}(?:${LOGIN_SETTING}|(?!${LOGIN_SETTING})-)\S{1,200}){0,10}`);
/** Programs whose password follows a flag that means something else to others. */
const PASSWORD_FLAGS = [
    ['redis-cli', '-a'],
    ['mongosh', '-p'],
    ['sqlcmd', '-P'],
    ['twine upload', '-p'],
    ['nuget push', '-k'],
];
const SECRET_FLAG = (0,_regex_js__WEBPACK_IMPORTED_MODULE_3__/* .anyOf */ .E)(/--(?:[a-z][a-z-]{0,30}-)?(?:password|passphrase|token|secret|(?:api|access|secret)-key) /, 
// keytool and openssl
/ -(?:store|key)pass | -pass(?:in|out)? pass:/);
const READS_PASSWORD = /--password-stdin|--with-token/;
const INTO_LOGIN = new RegExp(String.raw `(?=["']? {0,9}\|[^|\n]{0,300}(?:${READS_PASSWORD.source}))`);
const PIPED_VALUE = (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .secretValue */ .a)(/(?<=')[^'\r\n]{1,4000}|(?<=")[^"\r\n]{1,4000}|[^\s"'|]{1,4000}/);
const COMMAND_SHAPES = [
    {
        words: ['curl ', 'curl.exe', "curl'", 'curl"'],
        pattern: (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .inRow */ .q)([...CURL_USER, USER_NAME, USERS_PASSWORD]),
        isSecret: _guesses_js__WEBPACK_IMPORTED_MODULE_0__/* .isLiteral */ .c$,
    },
    {
        // Many APIs take their key as the user's name, with no password or a fixed one.
        words: ['curl ', 'curl.exe', "curl'", 'curl"'],
        pattern: (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .inRow */ .q)([
            ...CURL_USER,
            (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .secretValue */ .a)(/[^\s:"']{8,200}/),
            /(?=:(?:[xX]|x-oauth-basic|api_token)?(?![^\s"']))/,
        ]),
        isSecret: (value) => (0,_guesses_js__WEBPACK_IMPORTED_MODULE_0__/* .looksGenerated */ .At)(value) || ((0,_guesses_js__WEBPACK_IMPORTED_MODULE_0__/* .isLiteral */ .c$)(value) && /^[\w-]{16,}$/.test(value)),
    },
    {
        words: ['curl '],
        pattern: (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .inRow */ .q)([CURL, /-b|--cookie/, / {1,9}/, QUOTE, /[\w.-]{1,60}=/, ...ARGUMENT]),
        isSecret: (value) => /[\w%+/-]{16}/.test(value),
    },
    {
        words: [' -a ', ' --auth'],
        pattern: (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .inRow */ .q)([...HTTPIE_AUTH, QUOTE, USER_NAME, USERS_PASSWORD]),
        // A server's `-a` is its address and port.
        isSecret: (value) => (0,_guesses_js__WEBPACK_IMPORTED_MODULE_0__/* .isLiteral */ .c$)(value) && !/^\d{1,5}$/.test(value),
    },
    {
        // With `--auth-type bearer`, the token stands alone.
        words: [' -a ', ' --auth'],
        pattern: (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .inRow */ .q)([...HTTPIE_AUTH, QUOTE, (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .secretValue */ .a)(/[^\s:"']{8,}(?![^\s"'])/)]),
        isSecret: _guesses_js__WEBPACK_IMPORTED_MODULE_0__/* .looksGenerated */ .At,
    },
    {
        words: TOKEN_LOGINS,
        pattern: (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .inRow */ .q)([
            new RegExp(TOKEN_LOGINS.join('|')),
            LOGIN_FLAGS,
            / {1,9}/,
            QUOTE,
            // A whole word, so not Vault's `role=name`, a URL or a path
            (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .secretValue */ .a)(/\w[\w.-]{7,}(?![\w.=:/-])/),
        ]),
        isSecret: _guesses_js__WEBPACK_IMPORTED_MODULE_0__/* .looksGenerated */ .At,
    },
    ...PASSWORD_FLAGS.map(([program, flag]) => ({
        words: [`${program} `],
        pattern: (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .inRow */ .q)([
            new RegExp(String.raw `\b${program}`),
            OTHER_ARGUMENTS,
            new RegExp(` {1,9}${flag} {1,9}`),
            ...ARGUMENT,
        ]),
        isSecret: _guesses_js__WEBPACK_IMPORTED_MODULE_0__/* .isTypedPassword */ .a9,
    })),
    {
        words: ['sshpass '],
        pattern: (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .inRow */ .q)([/\bsshpass(?: {1,9}-v)? {1,9}-p {0,9}/, ...ARGUMENT]),
        isSecret: _guesses_js__WEBPACK_IMPORTED_MODULE_0__/* .isTypedPassword */ .a9,
    },
    {
        words: [' login '],
        pattern: (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .inRow */ .q)([
            /\b(?:docker|podman|buildah|skopeo|oras|registry|az|acr) login/,
            OTHER_ARGUMENTS,
            / {1,9}(?:-p|--password)[ =]{0,9}/,
            ...ARGUMENT,
        ]),
        isSecret: _guesses_js__WEBPACK_IMPORTED_MODULE_0__/* .isTypedPassword */ .a9,
    },
    {
        words: ['--password-stdin', '--with-token'],
        pattern: (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .inRow */ .q)([
            /\b(?:echo(?: -n)?|printf(?: ["']?%s(?:\\n)?["']?)?) {1,9}/,
            QUOTE,
            PIPED_VALUE,
            INTO_LOGIN,
        ]),
        isSecret: _guesses_js__WEBPACK_IMPORTED_MODULE_0__/* .isTypedPassword */ .a9,
    },
    {
        words: ['--password-stdin', '--with-token'],
        pattern: (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .inRow */ .q)([READS_PASSWORD, /[^|<\n]{0,200}<<< {0,9}/, ...ARGUMENT]),
        isSecret: _guesses_js__WEBPACK_IMPORTED_MODULE_0__/* .isTypedPassword */ .a9,
    },
    {
        words: ['mysql ', 'mysqldump ', 'mysqladmin ', 'mariadb '],
        pattern: (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .inRow */ .q)([MYSQL, OTHER_ARGUMENTS, / {1,9}-p/, ...ARGUMENT]),
        isSecret: _guesses_js__WEBPACK_IMPORTED_MODULE_0__/* .isTypedPassword */ .a9,
    },
    { words: ['login ', 'login\t'], pattern: (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .inRow */ .q)([NETRC, ...ARGUMENT]), isSecret: _guesses_js__WEBPACK_IMPORTED_MODULE_0__/* .isTypedPassword */ .a9 },
    {
        words: [' login '],
        pattern: /\bmachine \S{1,200} password (?<value>\S+)(?= login )/g,
        isSecret: _guesses_js__WEBPACK_IMPORTED_MODULE_0__/* .isTypedPassword */ .a9,
    },
    {
        words: ['-password ', '-passphrase ', '-token ', '-secret ', '-key ', 'storepass ', 'keypass ', ' pass:'],
        pattern: (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .inRow */ .q)([SECRET_FLAG, ...LONG_ARGUMENT]),
        // Docker's `--secret id=name,src=path` only says where one is.
        isSecret: (value) => (0,_guesses_js__WEBPACK_IMPORTED_MODULE_0__/* .looksGenerated */ .At)(value) && !/^(?:id|type)=/.test(value),
    },
    {
        // `aws configure set aws_secret_access_key …`, `npm config set _authToken …`
        words: ['configure set ', 'config set '],
        pattern: (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .inRow */ .q)([/\bconfig(?:ure)? set (?:--profile \S{1,100} )?\S{0,100}?/, _labels_js__WEBPACK_IMPORTED_MODULE_1__/* .LABEL */ .d_, /["']? {1,9}/, ...ARGUMENT], 'i'),
        isSecret: _guesses_js__WEBPACK_IMPORTED_MODULE_0__/* .isTypedPassword */ .a9,
    },
];


/***/ }),

/***/ 8208:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  C: function() { return /* binding */ partsOf; },
  _: function() { return /* binding */ passwordsInUrls; }
});

// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __nccwpck_require__(1792);
// EXTERNAL MODULE: ./build/js/log/regex.js
var regex = __nccwpck_require__(7020);
// EXTERNAL MODULE: ./build/js/log/redaction/forms.js
var redaction_forms = __nccwpck_require__(274);
// EXTERNAL MODULE: ./build/js/log/redaction/guesses.js
var guesses = __nccwpck_require__(4896);
// EXTERNAL MODULE: ./build/js/log/redaction/names.js
var names = __nccwpck_require__(1589);
// EXTERNAL MODULE: ./build/js/log/redaction/randomness.js
var randomness = __nccwpck_require__(3873);
// EXTERNAL MODULE: ./build/js/log/redaction/spans.js
var redaction_spans = __nccwpck_require__(5700);
;// CONCATENATED MODULE: ./build/js/log/redaction/random-tokens.js
/** Finds generated secrets that have no known shape or label, and leaves commits, digests, paths and names alone. */



const MIN_LENGTH = 12;
/** A placeholder such as `XXXX-XXXX-XXXX` has fewer. */
const MIN_DIFFERENT_CHARACTERS = 8;
/** The randomness, in bits, from which a text is masked. Abbreviations joined by signs reach more than a word does. */
const MIN_RANDOMNESS = { unbroken: 14, joined: 18, password: 12, passwordWithoutDigits: 22 };
/** A word of the line gets a closer look if some stretch of it costs this much more than `USUAL_BITS` a character. */
const NOTABLE_BITS = 14;
const USUAL_BITS = 5.5;
/** By character code: 1 for what hex and UUIDs are made of. */
const IN_HEX = Uint8Array.from({ length: 128 }, (_, code) => Number(/[\da-f-]/i.test(String.fromCharCode(code))));
const NO_SECRET = new RegExp((0,regex/* anyOf */.E)(
// A digest behind its algorithm: `sha256:…`, npm's `sha512-…`, go.sum's `h1:…`.
/\b(?:(?:sha|SHA)(?:1|224|256|384|512)|md5|MD5|h1)[:=-][\w+/]{20,}=*/, 
// Mangled symbols of C++ and Rust, of Swift, and of MSVC.
/\b_{1,2}(?:Z(?:[NLTSGZ]|\d)|R[NIC])[A-Za-z\d]?[\w$.]{0,30}?\d[a-z_A-Z][a-z_]{2}[\w$.]*/, /\$s(?:\d{1,2}[A-Za-z]{3}|\w{20})\w+|\?[\w?$]{3,99}@[\w@?$]{0,200}@@[\w@?$]+/, 
// An address in memory, and a time such as `20260102T030405Z`.
/\b0[xX][\da-fA-F]{1,16}\b|\b20\d\d-?[01]\d-?[0-3]\dT\d[\d:.-]*Z?/, 
// The hash of a Rust symbol or crate, and Go's pseudo-version.
/(?<=::h|[a-z\d]-)[\da-f]{16}\b(?!-)|\b\d{14}-[\da-f]{12}\b/, 
// The build of a conda package, and the revision of a Debian one.
/\b(?:np\d{1,3})?(?:py|pl|r)\d{2,4}h[\da-f]{7}_|\bdeb\d{1,2}u\d\w*/, 
// Where a tool cut a text short, and a regex's `[a-zA-Z]`.
/\.{3}|a-zA-Z|A-Za-z/, 
// The id of a security advisory.
/\bGHSA(?:-\w{4}){3}/, 
// An escaped character, as in `\u001b` and `%2F`, would make the word after it look random.
/\\(?:u[\da-fA-F]{4}|x[\da-fA-F]{2}|\d{3})|%[\dA-F]{2}(?=[a-z]{3}|%[\dA-F]{2})/), 'g');
/** A URL is matched whole, so that its path is not taken for a file's. */
const URL_OR_PATH = /(?<url>(?<!file):\/\/[^\s"'<>]*)|(?:\b[A-Za-z]:(?=[\\/]))?[\w.~@+\\/-]+(?::\d+){0,2}/g;
const FILE_PATH = (0,regex/* anyOf */.E)(
// It starts at a usual root, or has a folder that tools fill with generated names.
/^(?:\.{1,2}|~)\/[\w.-]+(?:\/|$)|^[A-Za-z]:[\\/]+[\w.~-]+[\\/]/, /(?:^|\/)(?:te?mp|_temp|home|Users|var|usr|opt|nix|run|mnt|build|target|dist|node_modules|\.[a-z]{3,12})\/./, 
// It ends in a file's extension, with or without a line number.
/\w\w\.(?:[a-z]{1,9}|[a-z]{1,3}\d{1,2})(?:\.|(?::\d+){0,2})$/, 
// Windows' folders.
/\\[A-Za-z][a-z]{2,20}\\|[a-z]{3}-[\d.]{1,20}\\\w/);
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/;
const HEX = new RegExp(`(?<![a-z\\d])(?:${UUID.source}|(?:0x)?[\\da-f]{7,})(?![a-z\\d])`, 'gi');
/** Of SHA-1 and SHA-256. Up to 12 characters are a short commit. */
const DIGEST_LENGTHS = [40, 64];
/** What shows hex or a UUID to be no key, at the end of the text before it. */
const HARMLESS_LABEL = /(?:md5|sha\d{0,3}|sum|hash|digest|etag|commit|revision|fingerprint|(?:request|trace|span|correlation|build|run|job|worker)[ _-]?id)\W{1,6}$/i;
const LABEL_REACH = 24;
const BASE64_TEXT = /[\w+/-]{12,}={0,2}/g;
const PIECE = /[A-Za-z\d]+/g;
const WORDS = /^[A-Z]?[a-z]{2,}(?:[A-Z][a-z]+)*\d{0,4}$|^[A-Z]+\d{0,4}$/;
/** A licence key or a recovery code: `X7K2P-9Q4ZM-B8W3N`. */
const EQUAL_GROUPS = /^[A-Za-z\d]{4}(?:-[A-Za-z\d]{4}){3,}$|^[A-Za-z\d]{5}(?:-[A-Za-z\d]{5}){2,}$/;
/** What ties a token to the text beside it: a sign that is rare around values, or a dot amid capitals. */
const JOINS_A_PASSWORD = /[!#$%*@^~|;{}]|[A-Z]\w{0,9}\.\w{0,9}[A-Z]/;
/** What stands around a value: quotes, brackets, the signs of a sentence, and a name too short to be told for a word. */
const BEFORE_VALUE = /^(?:[?&]?[a-z]{1,3}=|[A-Z_]{2,30}=|["'`([{<,.:;=\\/_-])*/;
const AFTER_VALUE = '"\'`)]}>([{,.:;\\/_-&';
/** Where a line, as a string of bytes without colour codes, holds random-looking tokens. In order and apart. */
function randomTokensIn(line) {
    const spans = [];
    for (const [start, end] of notableWordsIn(line)) {
        const word = line.slice(start, end).replace(NO_SECRET, blank).replace(URL_OR_PATH, blankFilePath);
        const rest = word.replace(HEX, (hex, at) => {
            const before = line.slice(Math.max(0, start + at - LABEL_REACH), start + at);
            if (isHexKey(hex) && !HARMLESS_LABEL.test(before))
                spans.push([start + at, start + at + hex.length]);
            return blank(hex);
        });
        for (const [from, to] of generatedTextsIn(rest))
            spans.push([start + from, start + to]);
    }
    return (0,redaction_spans/* mergeSpans */.q4)(spans);
}
/** Whether a value, printed alone, would be masked for the most part. */
function isRandomToken(value) {
    return randomTokensIn(value).reduce((sum, [start, end]) => sum + end - start, 0) > value.length / 2;
}
/** The one pass over every character. Returns the runs of printable ASCII with a dear stretch or long hex. */
function notableWordsIn(line) {
    const pairs = (0,randomness/* bitsOfPairs */.l)();
    const words = [];
    for (let start = 0, at = 0; start + MIN_LENGTH <= line.length; start = ++at) {
        let excess = 0;
        let hexRun = 0;
        let isNotable = false;
        for (let before = 32; at < line.length; at++) {
            const code = line.charCodeAt(at);
            if (code <= 32 || code >= 127)
                break;
            excess += pairs[before * 128 + code] - USUAL_BITS;
            // As `Math.max(0, excess)`, but with no branch to mispredict.
            excess = (excess + Math.abs(excess)) / 2;
            hexRun = (hexRun + 1) * IN_HEX[code];
            if (excess >= NOTABLE_BITS || hexRun > MIN_LENGTH)
                isNotable = true;
            before = code;
        }
        if (isNotable && at - start >= MIN_LENGTH && !isRunnerStamp(line, start, at))
            words.push([start, at]);
    }
    return words;
}
/** Every line of a job log has one. */
function isRunnerStamp(line, start, end) {
    return end - start === 28 && line[start + 10] === 'T' && line[start + 13] === ':' && line[end - 1] === 'Z';
}
function blank(text) {
    return ' '.repeat(text.length);
}
function blankFilePath(text, url) {
    return url === undefined && text.length > 5 && FILE_PATH.test(text) ? blank(text) : text;
}
function isHexKey(hex) {
    const digits = hex.replace(/^0x/, '');
    // A number, a padded address and the nil UUID are not drawn at random.
    if (digits.length <= MIN_LENGTH || !/[a-f]/i.test(digits) || /(.)\1{5}|^0000/.test(digits))
        return false;
    return !DIGEST_LENGTHS.includes(digits.length);
}
function generatedTextsIn(word) {
    const spans = [];
    for (const [start, end] of stretchesBetweenWords(word)) {
        const stretch = word.slice(start, end);
        const tokens = [...stretch.matchAll(BASE64_TEXT)].flatMap(({ 0: text, index }) => tokensIn(text, start + index));
        const [from, to] = withoutSurroundings(stretch);
        const value = stretch.slice(from, to);
        const hasSigns = tokens.length > 0 ? JOINS_A_PASSWORD.test(value) : /[^\w+/-]/.test(value);
        if (hasSigns && isPassword(value))
            spans.push([start + from, start + to]);
        for (const token of tokens)
            spans.push(token);
    }
    return spans;
}
/** Cuts at blanks and at real words, so that `test_login[…]` keeps its name. */
function stretchesBetweenWords(word) {
    const stretches = [];
    let start = 0;
    for (const { 0: piece, index } of `${word} `.matchAll(/[A-Za-z\d]{4,}| +/g)) {
        if (piece[0] !== ' ' && !isName(piece))
            continue;
        if (index - start >= MIN_LENGTH)
            stretches.push([start, index]);
        start = index + piece.length;
    }
    return stretches;
}
/** A word, or camel case with a word among its abbreviations, as `CsvToXmlTest` is. */
function isName(piece) {
    if (!WORDS.test(piece))
        return false;
    const words = /[a-z][A-Z]/.test(piece) ? (piece.match(/[A-Z][a-z]{3,}|^[a-z]{4,}/g) ?? []) : [];
    return [piece, ...words].some((word) => (0,randomness/* randomnessOf */.I)(word.toLowerCase()) < 0);
}
/** In a text of base64's characters: all of it if it has both cases or equal groups, or else its long pieces. */
function tokensIn(text, offset) {
    const [from, to] = withoutSurroundings(text);
    const value = text.slice(from, to);
    const isOneToken = hasBothCases(value) || EQUAL_GROUPS.test(value);
    const needed = /[+/_-]/.test(value) ? MIN_RANDOMNESS.joined : MIN_RANDOMNESS.unbroken;
    if (isOneToken && isGenerated(value.replace(/=+$/, ''), needed))
        return [[offset + from, offset + to]];
    return [...text.matchAll(PIECE)]
        .filter(([piece]) => isGenerated(piece, MIN_RANDOMNESS.unbroken))
        .map(({ 0: piece, index }) => [offset + index, offset + index + piece.length]);
}
function withoutSurroundings(text) {
    const from = BEFORE_VALUE.exec(text)[0].length;
    let to = text.length;
    while (to > from && AFTER_VALUE.includes(text[to - 1]))
        to--;
    return [from, to];
}
function isPassword(text) {
    const { password, passwordWithoutDigits } = MIN_RANDOMNESS;
    return hasBothCases(text) && isGenerated(text, /\d/.test(text) ? password : passwordWithoutDigits);
}
function hasBothCases(text) {
    return /[a-z]/.test(text) && /[A-Z]/.test(text);
}
function isGenerated(text, neededBits) {
    return (text.length >= MIN_LENGTH &&
        (0,randomness/* randomnessOf */.I)(text) >= neededBits &&
        new Set(text.slice(0, 1000)).size >= MIN_DIFFERENT_CHARACTERS);
}

;// CONCATENATED MODULE: ./build/js/log/redaction/credential-parts.js
/** The secrets inside a known value, which a program may print alone: a DSN's password, or a field of a key file. */






/** Enough for base64 of a Docker config, whose `auth` is base64 of `user:password`. */
const MAX_DEPTH = 3;
const USER_AND_PASSWORD = new RegExp((0,regex/* anyOf */.E)(
// In a URL. A password that nobody escaped may hold `@` or `/`, so it runs to the `@` before the host.
/:\/\/[^\s:/"']{0,200}:(?!\d{1,5}[/?])([^\s"]{1,500}?)@(?![^\s"/?,;@]{0,500}@)/, 
// With no scheme, as in Go's `user:password@tcp(db)/shop` and Oracle's `user/password@db`.
/^(?:jdbc:oracle:\w{1,10}:)?[\w.-]{1,200}[:/](?!\/\/)(\S{1,500})@/), 'gm');
/** With the sign after it: `"name": `, `name=`, XML's `name>` or .netrc's `password `. */
const FIELD_NAME = /(?<![\w.-])(?<name>[\w.-]{1,80})(?:["']? {0,30}[:=] {0,30}|>|(?<= password) )/g;
const FIELD_VALUE = new RegExp((0,regex/* anyOf */.E)(/"((?:[^"\\\n]|\\.){0,20000})"/, /'((?:[^'\n]|''){0,20000})'/, 
// ODBC's braces, and the first line of a YAML block.
/(?<==)\{([^}\n]{0,500})\}/, /[|>][-+]?\r?\n +(.+)/, 
// Up to the next field, a comment, a closing tag or the end of the line.
/(?!(?:true|false|null)\b)([^\s{[].*?)(?=[;&] ?[A-Za-z][\w .-]{0,30}=|,? [a-z_]{1,30}=|, ?["']| #|<\/|[;,]?$)/), 'my');
/** Names that mean a secret only inside a credential: ODBC's password, and a signed URL's signature. */
const SECRET_FIELD = /^(?:pwd|sig|(?:x-\w+-)?signature)$/i;
function partsOf(value, depth = 1) {
    const found = [...passwordsInUrls(value), ...secretFieldsOf(value), ...tokensOf(value)];
    const decoded = (0,redaction_forms/* textOfBase64 */.iy)(value);
    // Each line of a known value is masked, and most lines of a decoded file are harmless.
    if (decoded !== undefined && !decoded.includes('\n'))
        found.push(decoded, /^[\w.@-]+:(\S+)$/.exec(decoded)?.[1] ?? '');
    const parts = found.filter((part) => part !== value && (0,guesses/* couldBeSecret */.Vx)(part) && (0,guesses/* isLiteral */.c$)(part));
    if (depth > MAX_DEPTH)
        return parts;
    const inner = new Set([...parts, decoded ?? value, value.replace(/\\(["\\])/g, '$1')]);
    inner.delete(value);
    return parts.concat([...inner].flatMap((text) => partsOf(text, depth + 1)));
}
/** As written and with their escapes read. One that repeats the user's or the database's name is left out. */
function passwordsInUrls(value) {
    if (!value.includes('@'))
        return [];
    return [...value.matchAll(USER_AND_PASSWORD)].flatMap((match) => {
        const password = capturedBy(match);
        const around = match[0].slice(0, -password.length - 1) + value.slice(match.index + match[0].length - 1).slice(0, 200);
        return around.split(/[^\w-]/).includes(password) ? [] : [password, (0,external_node_querystring_.unescape)(password)];
    });
}
/** Of JSON, YAML, XML, an INI or dotenv file, a connection string or a URL's query. */
function secretFieldsOf(value) {
    const fields = [];
    for (let match; (match = FIELD_NAME.exec(value));) {
        const name = match.groups.name.replace(SECRET_FIELD, 'password').replaceAll('.', '_');
        if (!(0,names/* isSecretName */.eh)(name))
            continue;
        FIELD_VALUE.lastIndex = FIELD_NAME.lastIndex;
        const field = FIELD_VALUE.exec(value);
        if (!field)
            continue;
        FIELD_NAME.lastIndex = FIELD_VALUE.lastIndex;
        const text = capturedBy(field).trim();
        if ((0,names/* holdsSecret */.hK)(name, text))
            fields.push(text, field[1] === undefined ? (0,external_node_querystring_.unescape)(text) : unquoted(text));
    }
    return fields;
}
/** What follows a header's scheme or a user's name, and the generated parts of a URL such as a webhook's. */
function tokensOf(value) {
    const afterScheme = /^(?:[\w-]+: )?(?:Bearer|Basic|Token|Bot) (\S+)$/i.exec(value)?.[1];
    if (afterScheme !== undefined)
        return [afterScheme];
    const afterUser = /^[\w.@-]+:([^\s:/]+)$/.exec(value)?.[1];
    if (afterUser !== undefined)
        return [afterUser].filter(guesses/* looksGenerated */.At);
    if (!/^https?:\/\/\S+$/.test(value))
        return [];
    const user = /\/\/([^:/@]+)(?::[^/@]*)?@/.exec(value)?.[1] ?? '';
    const path = value.replace(/\/\/[^/]*/, '//');
    const generated = randomTokensIn(path).flatMap((span) => path.slice(...span).split('/'));
    return [user, ...generated].filter((part) => part.length >= 16 && (0,guesses/* looksGenerated */.At)(part));
}
/** The one group that took part. */
function capturedBy(match) {
    return match.slice(1).find((group) => group !== undefined);
}
/** YAML's double quotes allow escapes that JSON's do not. */
function unquoted(text) {
    try {
        return JSON.parse(`"${text}"`);
    }
    catch {
        return text;
    }
}


/***/ }),

/***/ 274:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $c: function() { return /* binding */ asShellsAlterIt; },
/* harmony export */   Dx: function() { return /* binding */ linesOf; },
/* harmony export */   XP: function() { return /* binding */ formsOf; },
/* harmony export */   iy: function() { return /* binding */ textOfBase64; }
/* harmony export */ });
/* harmony import */ var _guesses_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4896);
/** The ways in which programs encode a value that they print. Shell quoting is in quoting.ts. */

/** A shorter piece of base64 would turn up by chance. */
const MIN_BASE64_LENGTH = 8;
const XML_ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
/** What a workflow command escapes: in its data, in its properties, and in the older `##[name]` syntax. */
const COMMAND_ESCAPES = [/%/g, /[%:,]/g, /[%;\]]/g];
const APOSTROPHES = ["'", '&apos;', '&#39;', '&#039;', '&#x27;'];
const ECHO_ESCAPES = { '\\': '\\', n: '\n', r: '\r', t: '\t' };
/** The lines of a value that are worth masking one by one. */
function linesOf(value) {
    const lines = value.split(/[\r\n]+/).map((line) => line.trim());
    // A lone brace of a JSON key file tells nothing, and would be masked everywhere.
    return lines.length === 1 ? lines : lines.filter((line) => line.length > 2 && /[\p{L}\d]/u.test(line));
}
/**
 * What a shell makes of a value that it does not print as it is: without quotes its white space collapses, and the
 * `echo` of dash and zsh reads its backslashes as escapes.
 */
function asShellsAlterIt(value) {
    if (!/[\s\\]/.test(value))
        return [];
    const echoed = value.replace(/\\([\\nrt])/g, (_, letter) => ECHO_ESCAPES[letter]);
    return [value.replace(/\s+/g, ' '), ...(echoed === value ? [] : linesOf(echoed))].filter(_guesses_js__WEBPACK_IMPORTED_MODULE_0__/* .couldBeSecret */ .Vx);
}
/** The single-line texts that give a value away: its lines, and its base64, URL, JSON and XML forms. */
function formsOf(value) {
    const forms = [
        ...linesOf(value),
        ...asShellsAlterIt(value),
        // Bash traces the right side of `[[ a == "$b" ]]` with a backslash before every character.
        ...linesOf(value).map((line) => ['', ...line].join('\\')),
        ...(/^[\w.-]*$/.test(value) ? [] : escapedForms(value)),
        ...base64Forms(value),
    ];
    return new Set(forms.filter((form) => !/[\r\n]/.test(form)));
}
function escapedForms(value) {
    const json = JSON.stringify(value).slice(1, -1);
    const form = new URLSearchParams({ v: value }).toString().slice(2);
    const url = encodeURIComponent(Buffer.from(value).toString());
    const strictUrl = url.replace(/[!'()*]/g, (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`);
    const xml = value.replace(/[&<>"]/g, (char) => XML_ENTITIES[char]);
    return [
        json,
        url,
        url.replace(/%../g, (escape) => escape.toLowerCase()),
        strictUrl,
        strictUrl.replaceAll('%2F', '/'),
        form,
        ...APOSTROPHES.map((apostrophe) => xml.replaceAll("'", apostrophe)),
        ...COMMAND_ESCAPES.flatMap((signs) => linesOf(value).map((line) => line.replace(signs, encodeURIComponent))),
    ];
}
/** Alone, and wrapped as `base64` and `openssl` wrap it. */
function wholeBase64(value) {
    const whole = Buffer.from(value).toString('base64');
    return whole.length <= 64 ? [whole] : [whole, ...whole.match(/.{1,76}/g), ...whole.match(/.{1,64}/g)];
}
/** At each offset inside a longer text. The characters at either end hold bits of that text, and are left out. */
function embeddedBase64(value) {
    const padded = Buffer.from(`\0\0${value}`);
    const length = padded.length - 2;
    return [0, 1, 2].map((offset) => padded
        .toString('base64', 2 - offset)
        .slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + length) * 4) / 3)));
}
/** `echo` adds a line feed to what it encodes. Each form also comes in the alphabet for URLs. */
function base64Forms(value) {
    return [...wholeBase64(value), ...wholeBase64(`${value}\n`), ...embeddedBase64(value)]
        .filter((form) => form.length >= MIN_BASE64_LENGTH)
        .flatMap((form) => (/[+/]/.test(form) ? [form, form.replaceAll('+', '-').replaceAll('/', '_')] : form));
}
/** What a value says, if it is base64 of a text and not of other bytes. */
function textOfBase64(value) {
    if (!/^[\w+/\r\n-]{6,}={0,2}$/.test(value))
        return undefined;
    const text = Buffer.from(value, 'base64').toString();
    return /[\0-\x08\x0e-\x1f\x7f\ufffd]/.test(text) ? undefined : text.trim();
}


/***/ }),

/***/ 4896:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   At: function() { return /* binding */ looksGenerated; },
/* harmony export */   EZ: function() { return /* binding */ looksRandom; },
/* harmony export */   S6: function() { return /* binding */ isJumbled; },
/* harmony export */   Vx: function() { return /* binding */ couldBeSecret; },
/* harmony export */   a9: function() { return /* binding */ isTypedPassword; },
/* harmony export */   ai: function() { return /* binding */ couldBeValue; },
/* harmony export */   c$: function() { return /* binding */ isLiteral; },
/* harmony export */   gI: function() { return /* binding */ PATH; },
/* harmony export */   xv: function() { return /* binding */ VERSION; },
/* harmony export */   z8: function() { return /* binding */ readsAsWords; }
/* harmony export */ });
/** Whether a text that nobody named as a secret looks like one, or like a word, a name or a path. */
/** A package can be called `js-tokens`, so what follows such a label may be its version. */
const VERSION = /^(?:[~^]|[<>]=? ?)?v?\d{1,4}(?:\.(?:\d{1,4}|x)){1,2}(?:$|[-+ ])/;
/** The start of a path, such as `/home/`, `./keys/` or `C:\`. */
const PATH = /^(?:[~.]{0,2}\/[\w.-]?[a-z_.-]{2,20}\/|[A-Za-z]:[\\/])/;
/** What test services are set up with. Masking these would blot out ordinary words. */
const STOCK_VALUES = new Set([
    ...['postgres', 'postgresql', 'mariadb', 'mongodb', 'rabbitmq', 'elastic', 'minioadmin', 'localhost'],
    ...['password', 'secret', 'example', 'changeme', 'default', 'testing', 'undefined', 'placeholder'],
    ...['enabled', 'disabled', 'required', 'optional', 'production', 'development', 'staging'],
]);
const MIN_LENGTH = 6;
/** A call, a concatenation, a path, a place in a file, or a date. */
const NOT_A_VALUE = /^[\w.]+\($|^[./~:,)]|^\+\w+[+.(]|\.\w{1,4}:\d+|^\d{4}-\d\d-\d\d(?:$|T)/;
const WORD = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g;
const WORD_OR_NUMBER = /[A-Z]?[a-z]+|[A-Z]+|\d+/g;
const UNSPEAKABLE = /[^aeiouy]{5}|^[^aeiouy]{4}$|.{15}/i;
function couldBeSecret(value) {
    return value.length >= MIN_LENGTH && !STOCK_VALUES.has(value.toLowerCase()) && !/^\d{1,7}$/.test(value);
}
/** Not a variable's name, nor masked already. */
function isLiteral(value) {
    return !/^(?:\$[{(A-Z_]|%\w+%|\*+$|\{\{|\[(?:secure|MASKED|REDACTED)\])/.test(value);
}
/** Not a usage text's `<password>`, nor a container's ports. */
function isTypedPassword(value) {
    return isLiteral(value) && couldBeSecret(value) && !/^[<[]|^[\d.]+:[\d:]+(?:\/\w+)?$/.test(value);
}
/** Its letters form no words: case changes and digits come every few characters. */
function isJumbled(value) {
    return /^[A-Za-z\d+/=]{12,}$/.test(value) && value.length < (value.match(WORD_OR_NUMBER)?.length ?? 0) * 3.3;
}
function looksRandom(value) {
    return /[a-z]/i.test(value) && (/\d/.test(value) || isJumbled(value));
}
/** Made of words and at most one number, as `Uint8Array`, `self.oauth2_token` and `tls-cert-v2` are. */
function readsAsWords(value) {
    if (value.length > 60 || !/^[a-z][a-z_./:-]*\d{0,5}(?:[a-z_./:-]+|$)$/i.test(value))
        return false;
    if (/^[a-z]+\d+[a-z]+$/.test(value))
        return false;
    const words = value.match(WORD);
    return (value.replace(/\d+/, '').length >= words.length * 3.5 && !words.some((word) => UNSPEAKABLE.test(word)));
}
/** Not source code, a path or a date. Base64 may begin as those do. */
function couldBeValue(value) {
    return isLiteral(value) && couldBeSecret(value) && (!NOT_A_VALUE.test(value) || isJumbled(value));
}
/** Random enough to be masked where a name or a word could stand as well. */
function looksGenerated(value) {
    return value.length >= 8 && couldBeValue(value) && looksRandom(value) && !readsAsWords(value);
}


/***/ }),

/***/ 7126:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   EJ: function() { return /* binding */ ASSIGNMENT; },
/* harmony export */   d_: function() { return /* binding */ LABEL; },
/* harmony export */   oR: function() { return /* binding */ LABEL_SHAPES; }
/* harmony export */ });
/* harmony import */ var _regex_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(7020);
/* harmony import */ var _guesses_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4896);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(1589);
/* harmony import */ var _randomness_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(3873);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(7224);
/**
 * Values after a label such as `token: ` or `DB_PASSWORD="`. Source code, parser errors and test names have
 * such labels too and must stay readable, so each value is judged.
 */





const LABEL = (0,_regex_js__WEBPACK_IMPORTED_MODULE_3__/* .anyOf */ .E)(/pass(?:w(?:or)?d|phrase)|_pass|pwd|secret|_auth|_pat/, 
// V8 searches three times as fast if no choice starts with a look around.
/auth(?<="auth)(?=["\\])/, 
// .NET names an assembly by its `PublicKeyToken`.
/token(?<!public_?key_?token)/, 
// A signed URL's `X-Amz-Credential` only names the key.
/credentials?(?<!amz-credential|goog-credential)|creds/, /(?:api|access|secret|private|account|encryption|signing|master)[_-]?key|key_base/, /(?:app|application|auth|client|functions|hmac|jwt|license|session|subscription)[_-]?key/);
const STAGE_IF_ANY = new RegExp(`(?:${_names_js__WEBPACK_IMPORTED_MODULE_1__/* .STAGE */ .Ld.source})?`);
/** What stands between a name and its value, as languages print maps, pairs and lists of headers. */
const ASSIGNMENT = (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .inRow */ .q)([
    /\\?["']?\]?/,
    (0,_regex_js__WEBPACK_IMPORTED_MODULE_3__/* .anyOf */ .E)(/ {0,30}=>? {0,3}/, /(?: (?=: ["']))?: {0,30}/, 
    // A pair, `("name", "value")`; an XML setting; PHP's `serialize`.
    /(?<=["']), ?(?=b?\\?["'])/, /(?<=") value=/, /(?<=");(?:a:\d+:\{i:0;)?s:\d+:/),
    // The start of a list: Go's `[]string{` and `:[`, or a bracket before a quote.
    /(?:\[\]string\{|(?<=:)\[|\[ ?(?=\\?["']))?/,
    /(?:(?:b(?=["']))?\\?["'])?/,
]);
// Only quotes show that punctuation belongs to a value.
const QUOTED_VALUE = /(?<=["'])[^\s"'`\\<{]{6,}/;
// `&` and `;` belong to it too, unless they lead to the next parameter or command.
const BARE_VALUE = /(?:[^\s"'`\\,;&<>(){}[\]]|[&;](?![\s&"']|$|amp;|[a-z][\w.-]{0,30}(?: \w{1,20})?=)){6,}\(?/;
/** In a dump of the environment, a password runs to its closing quote or to the next space. */
const PASSWORD_VARIABLE = /PASS(?:W(?:OR)?D|PHRASE)|_PASS|_PWD/;
const WHOLE_PASSWORD = (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .secretValue */ .a)(/(?<==")(?! )(?:[^"\\\r\n]|\\.){6,200}(?=")/, /(?<==')(?! )(?:[^'\r\n]|'\\''|'"'"'){6,200}(?=')/, /(?<!["'])(?:[^\s"'`\\,;&]|[,;&](?![\s&"']|$|[A-Za-z_ ]{3,40}=)){6,200}(?<![)\]}])/);
/** Every label holds one of these words, followed by one of these signs. */
const NAME_WORDS = [
    'password',
    'passwd',
    'passphrase',
    '_pass',
    'pwd',
    'secret',
    'token',
    'key',
    '_pat',
    'auth',
    'credential',
    'credentials',
    'creds',
];
const AFTER_A_NAME = ['=', ' =', '  ', ' :', ':', '"', "'", '\\', ']', '_', '-', '>'];
/** People choose passwords, so a word counts as one where the label is plainly a setting. */
function isLabelledSecret(value, label) {
    if (!(0,_guesses_js__WEBPACK_IMPORTED_MODULE_0__/* .couldBeValue */ .ai)(value))
        return false;
    const isPassword = /^pass|^pwd=/i.test(label);
    const isQuoted = /["']$/.test(label);
    const isVariable = /^[A-Z\d_]+(?:=|: )/.test(label);
    if (!isPassword && _guesses_js__WEBPACK_IMPORTED_MODULE_0__/* .VERSION */ .xv.test(value))
        return false;
    // `group:artifact:version`
    if (label.endsWith(':') && value.includes(':'))
        return false;
    // Two strings in a row are as often a list of names.
    if (label.includes(','))
        return (0,_guesses_js__WEBPACK_IMPORTED_MODULE_0__/* .looksGenerated */ .At)(value);
    if (!isVariable && !isPassword && !isQuoted)
        return (0,_guesses_js__WEBPACK_IMPORTED_MODULE_0__/* .looksGenerated */ .At)(value);
    if (!isVariable && /^\D*passw\D*$/i.test(value))
        return false;
    const isSetting = /^(?:[A-Z][A-Z\d_]{4,}|password)=/.test(label) || (/^passw/i.test(label) && isQuoted);
    return (isSetting && !/^[a-z_.]+$/.test(value)) || (value.length >= 8 && (0,_guesses_js__WEBPACK_IMPORTED_MODULE_0__/* .looksRandom */ .EZ)(value));
}
function isWholePassword(value) {
    const isCodeOrProse = /^[\w.]{3,}[([]|^[<[{%]|^[a-z_.]+$|^\D*passw\D*$/.test(value) || /passw\w* /i.test(value);
    return (0,_guesses_js__WEBPACK_IMPORTED_MODULE_0__/* .couldBeValue */ .ai)(value) && !isCodeOrProse && (value.includes(' ') || /[^\w\s.]/.test(value));
}
/** `STRIPE_KEY=…` or `TOKEN_FOR_DEPLOY=…`, but not `CACHE_KEY=…`. */
function isSecretVariable(value, label) {
    const name = /^\w+/.exec(label)[0];
    if (!(0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isSecretName */ .eh)(name) || _guesses_js__WEBPACK_IMPORTED_MODULE_0__/* .VERSION */ .xv.test(value))
        return false;
    if (PASSWORD_VARIABLE.test(name) && label.includes('='))
        return (0,_guesses_js__WEBPACK_IMPORTED_MODULE_0__/* .couldBeValue */ .ai)(value) && (0,_guesses_js__WEBPACK_IMPORTED_MODULE_0__/* .looksRandom */ .EZ)(value);
    return value.length >= 16 && /^[\w+/=-]+$/.test(value) && (0,_guesses_js__WEBPACK_IMPORTED_MODULE_0__/* .looksGenerated */ .At)(value);
}
const LABEL_SHAPES = [
    {
        words: NAME_WORDS,
        keywords: NAME_WORDS.flatMap((word) => AFTER_A_NAME.map((after) => word + after)),
        pattern: (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .inRow */ .q)([LABEL, STAGE_IF_ANY, ASSIGNMENT, (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .secretValue */ .a)(QUOTED_VALUE, BARE_VALUE)], 'i'),
        isSecret: isLabelledSecret,
    },
    {
        words: NAME_WORDS,
        keywords: [],
        pattern: (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .inRow */ .q)([
            // The first letter of a name that holds one of these words. Matching it before looking around is faster.
            /[A-Z](?<=\b(?=[A-Z\d_]{0,60}(?:PASS|SECRET|TOKEN|KEY|PAT|CREDENTIAL)).)/,
            /[A-Z\d_]{3,90}/,
            ASSIGNMENT,
            (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .secretValue */ .a)(QUOTED_VALUE, BARE_VALUE),
        ]),
        isSecret: isSecretVariable,
    },
    {
        words: ['pass', '_pwd'],
        keywords: [],
        pattern: (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .inRow */ .q)([PASSWORD_VARIABLE, STAGE_IF_ANY, /=["']?|: /, WHOLE_PASSWORD]),
        isSecret: isWholePassword,
    },
    {
        // `SSHPASS=…` and `DB_PW=…`
        words: ['pass=', 'pw='],
        pattern: (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .inRow */ .q)([/\b[A-Z][A-Z\d_]{1,60}(?:PASS|PW)=["']?/, (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .secretValue */ .a)(QUOTED_VALUE, BARE_VALUE)]),
        isSecret: (value, label) => (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isSecretName */ .eh)(label.replace(/\W+$/, '')) && (0,_guesses_js__WEBPACK_IMPORTED_MODULE_0__/* .looksGenerated */ .At)(value),
    },
    {
        // The fields of a Kubernetes Secret and of a kubeconfig that hold a key, wherever they are printed.
        words: ['tls.key', '.dockerc', 'ssh-privatekey', 'client-key-data'],
        pattern: (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .inRow */ .q)([
            /tls\.key|\.dockerc(?:onfigjson|fg)|ssh-privatekey|client-key-data/,
            ASSIGNMENT,
            (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .secretValue */ .a)(/[A-Za-z\d+/]{16,}={0,2}/),
        ]),
        isSecret: (value) => (0,_randomness_js__WEBPACK_IMPORTED_MODULE_2__/* .randomnessOf */ .I)(value) > 0,
    },
    {
        // Too short a word to look for in any other place.
        words: ['pat=', 'pat_'],
        pattern: /\bPAT(?:_[A-Z\d_]{1,60})?=["']?(?<value>[\w+/=-]{16,})/g,
        isSecret: _guesses_js__WEBPACK_IMPORTED_MODULE_0__/* .looksGenerated */ .At,
    },
    {
        // SonarQube takes a token in place of the user's name.
        words: ['sonar.login', 'sonar_login'],
        pattern: (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .inRow */ .q)([/sonar[._]login/, ASSIGNMENT, (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .secretValue */ .a)(/[\w-]{16,}/)], 'i'),
        isSecret: _guesses_js__WEBPACK_IMPORTED_MODULE_0__/* .looksGenerated */ .At,
    },
    { words: ['<password>'], pattern: /<password>(?<value>[^\s<]{6,})/gi, isSecret: _guesses_js__WEBPACK_IMPORTED_MODULE_0__/* .isLiteral */ .c$ },
    {
        // Any other XML element with a secret's name, such as `<SecretAccessKey>`.
        words: ['</'],
        keywords: [],
        pattern: (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .inRow */ .q)([/<[\w:.-]{0,40}?/, LABEL, />/, (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .secretValue */ .a)(/[^\s<]{6,}/), /(?=<\/)/], 'i'),
        isSecret: (value, label) => (/pass/i.test(label) ? (0,_guesses_js__WEBPACK_IMPORTED_MODULE_0__/* .couldBeValue */ .ai)(value) : (0,_guesses_js__WEBPACK_IMPORTED_MODULE_0__/* .looksGenerated */ .At)(value)),
    },
];


/***/ }),

/***/ 1589:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   FI: function() { return /* binding */ STAGE_AT_END; },
/* harmony export */   Ld: function() { return /* binding */ STAGE; },
/* harmony export */   eh: function() { return /* binding */ isSecretName; },
/* harmony export */   hK: function() { return /* binding */ holdsSecret; }
/* harmony export */ });
/* harmony import */ var _regex_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(7020);
/* harmony import */ var _guesses_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4896);
/** What the name of a variable says about its value. */


const STRONG_WORD = /TOKEN|SECRET|PASSW(?:OR)?D|PASS(?:PHRASE|CODE)|CREDENTIAL|APIKEY|CONN(?:ECTION)?_?STR/i;
/** These count only as whole words, since they are also in `MONKEY`, `PATH` and `AUTHOR`. */
const SHORT_WORD = /(?:^|[_-])(?:KEY|PASS|PW|PAT|CREDS?|AUTH|AUTHORI[SZ]ATION|DSN|WEB_?HOOK|COOKIE)(?:$|[_-])/i;
/** These count at the end of a name, also run together with the word before, as in `SSHPASS` and `PRIVATEKEY`. */
const LAST_WORD = /(?:KEY|(?:API|ACCESS|PRIVATE|SIGNING|ENCRYPTION)_?KEYS|PASS|PWD?|CREDS|AUTH|DSN|WEBHOOK|COOKIE|JWT|BEARER|PSK|MNEMONIC)$/i;
const ENDS_ALIKE = (0,_regex_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .E)(/(?:MON|DON|TUR|HOC|JOC|WHIS|HOT|TURN|PUB|HOST)KEY$/, 
// `GIT_ASKPASS` names a program.
/(?:BY|COM|SUR|OVER|UNDER|TRES|LOW|HIGH|BAND|MULTI|RENDER|ASK)PASS$/, /^(?:OLD)?PWD$|OAUTH$/);
/** A file of keys. The variable holds either its path or its content. */
const KEY_FILE = /KEY_?STORE|KUBE_?CONFIG|DOCKER_?CONFIG|SERVICE_?ACCOUNT|(?:^|[_-])(?:P_?12|PFX|JKS|NETRC|NPMRC|ID_(?:RSA|ED_?25519))(?:$|[_-])/i;
/** Several lines, JSON, or base64 that is no path. */
const FILE_CONTENT = /\n|^\{|^(?!\/\w+\/)[A-Za-z\d+/]{40,}={0,2}$/;
const WHERE_IT_IS = /[_-](?:FILE|PATH|DIR|SOCK|HOST|SOURCE)$|(?<!WEB_?HOOK)_UR[LI]$/i;
const HOW_IT_IS_USED = /[_-](?:NAME|USER|USERNAME|TYPE|MODE|METHOD|PROVIDER|HELPER|PARALLELISM)$/i;
/** The password of such a key is still a secret. */
const OTHER_KIND_OF_KEY = /(?:CACHE|PUBLIC|SORT|PRIMARY|PARTITION|PROJECT)_?KEY(?!_?(?:PASS|SECRET|TOKEN))/i;
/** An ending that tells one secret from its siblings, as in `DB_PASSWORD_PROD`. */
const STAGE = /[_-](?:PROD(?:UCTION)?|DEV|STAG(?:E|ING)|TEST|QA|LIVE|OLD|NEW|B(?:ASE)?64|\d)/;
const STAGE_AT_END = new RegExp(`${STAGE.source}$`, 'i');
const ENCODING_AT_END = /[_-](?:B(?:ASE)?_?64|DATA|CONTENTS?|JSON|PEM|HEX|VALUE)$/i;
const SETTING_AT_END = /[_-](?:ENV|ENVIRONMENT|PREFIX|SUFFIX|HEADER|DOMAIN|REGION|SCOPES?|BACKEND|DRIVER|STORE|FORMAT|POLICY|ISSUER)$/i;
/** In `AUTH_REALM` or `KEY_VAULT` the first word is only the topic. */
const TOPIC_AT_START = /^(?:AUTH|AUTHORI[SZ]ATION|KEY|PW|CRED|COOKIE|WEB_?HOOK|TOKEN)[_-]/i;
const CAMEL_CASE_JOINT = (0,_regex_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .E)(
// `stripeKey`, `key2`
/(?<=[a-z])(?=[A-Z\d])/, 
// `SSHKey` and `s3Key`, but not `OAuth`
/(?<=[A-Z]{2}|\d)(?=[A-Z][a-z])/);
/** Gradle's prefix says nothing of a property, and would make `keyPassword` a `PROJECT_KEY`. */
const GRADLE_PREFIX = /^ORG_GRADLE_PROJECT_/;
/** `signingKey` becomes `signing_Key`, so that it is judged as `SIGNING_KEY` is. */
function withWordsApart(name) {
    return name.replace(GRADLE_PREFIX, '').split(CAMEL_CASE_JOINT).join('_');
}
function endsInSecretWord(name) {
    const stem = name.replace(STAGE_AT_END, '').replace(ENCODING_AT_END, '').toUpperCase();
    return LAST_WORD.test(stem) && !ENDS_ALIKE.test(stem);
}
/** A value is masked all over the log, so an ordinary word must not be taken for a secret lightly. */
function holdsSecret(name, value) {
    if (KEY_FILE.test(withWordsApart(name)) && FILE_CONTENT.test(value))
        return true;
    if (!isSecretName(name) || !(0,_guesses_js__WEBPACK_IMPORTED_MODULE_0__/* .couldBeSecret */ .Vx)(value) || isWordOfName(value, name))
        return false;
    // `HOSTPWD=$PWD` holds a folder, where `DBPWD` holds a password.
    if (/PWD$/i.test(name) && _guesses_js__WEBPACK_IMPORTED_MODULE_0__/* .PATH */ .gI.test(value) && !(0,_guesses_js__WEBPACK_IMPORTED_MODULE_0__/* .isJumbled */ .S6)(value))
        return false;
    return !(namesASetting(name) && (0,_guesses_js__WEBPACK_IMPORTED_MODULE_0__/* .readsAsWords */ .z8)(value));
}
function isSecretName(variable) {
    const name = withWordsApart(variable);
    return ((STRONG_WORD.test(name) || SHORT_WORD.test(name) || endsInSecretWord(name)) &&
        ![WHERE_IT_IS, HOW_IT_IS_USED, OTHER_KIND_OF_KEY].some((harmless) => harmless.test(name)));
}
/** Whether a secret-looking name more likely belongs to a setting, as `AUTH_ENV` and `KEY_PREFIX` do. */
function namesASetting(variable) {
    const name = withWordsApart(variable);
    if (SETTING_AT_END.test(name))
        return true;
    const withoutStage = name.replace(STAGE_AT_END, '');
    return TOPIC_AT_START.test(withoutStage) && !isSecretName(withoutStage.replace(TOPIC_AT_START, ''));
}
/** Whether the name gives the value away, as in `RABBITMQ_DEFAULT_PASS=rabbitmq`. */
function isWordOfName(value, name) {
    return `${name}_${withWordsApart(name)}`.toLowerCase().split(/[_-]/).includes(value.toLowerCase());
}


/***/ }),

/***/ 3873:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   I: function() { return /* binding */ randomnessOf; },
/* harmony export */   l: function() { return /* binding */ bitsOfPairs; }
/* harmony export */ });
/**
 * Tells generated text from words and names. Each character of ordinary text costs some bits, given the one before it:
 * `th` is cheap, `qZ` and `k3` are dear. A generator spends the same on all, so text that costs more is generated.
 */
/** The bits, in hex, for each of a to z and for the word's end to follow a letter. From scripts/letter-pairs.js. */
const LETTER_PAIRS = [
    '5544875c5a6353c5a3435678695', // a
    '3657488846b26b46b4453bb85b4', // b
    '395a39a459447c27c553598a7a4', // c
    '5886297c3c859759c65857cc791', // d
    '5743666889955395733587858c2', // e
    '4b87337b2bb4683bb5654bbb6b3', // f
    '5b7b375549b68457b458589b771', // g
    '37b82bbb3bb68b37b4646bbb7b3', // h
    '6545555ccc8452369543a6c6c66', // i
    '386528886868683888283688884', // j
    '6aa6266a3aa6a67aaa356a6a6a2', // k
    '4975289c3ac3a737c855579c4c3', // l
    '3687289b39765943b95669bb9b3', // m
    '4944463948677657a843668a7a3', // n
    '5645766a67644255a35545588a5', // o
    '3977389759837834c3545cc85c3', // p
    '588888888884888888881888883', // q
    '3766276c4c675538c554579c5c3', // r
    '695937954c7777559843588a6c2', // s
    '4c5728a439c68847c4466c895c2', // t
    '5456575b4bb45274b333b8b9bb6', // u
    '3a76177a2aaa776aaa7a5aaa7a4', // v
    '3a673aa43a67a43aa3477a6aaa3', // w
    '594736973999799399739995792', // x
    '6768588a5aa55464a845aa77881', // y
    '588818883888885888888888583', // z
    '4534455647745554843456598ac', // the start of a word
];
const WORD_EDGE = 26;
function letterBits(before, letter) {
    return parseInt(LETTER_PAIRS[before][letter], 16);
}
function signBits(sign) {
    if (/[ _./-]/.test(sign))
        return 3;
    return /[:=,()[\]"'\\]/.test(sign) ? 5.5 : /[;<>{}]/.test(sign) ? 7.5 : 10;
}
const CHARACTERS = Array.from({ length: 128 }, (_, code) => {
    const char = String.fromCharCode(code);
    const kind = /[a-z]/.test(char)
        ? 'lower'
        : /[A-Z]/.test(char)
            ? 'upper'
            : /\d/.test(char)
                ? 'digit'
                : 'sign';
    const letter = /[a-z]/i.test(char) ? (code & 31) - 1 : WORD_EDGE;
    return { kind, letter, bits: kind === 'sign' ? signBits(char) : 0 };
});
function bitsOf(before, next) {
    const endOfWord = before.letter === WORD_EDGE ? 0 : letterBits(before.letter, WORD_EDGE);
    if (next.kind === 'sign')
        return endOfWord + next.bits;
    if (next.kind === 'digit')
        return endOfWord + { digit: 4, sign: 5, lower: 7, upper: 7 }[before.kind];
    const startOfWord = letterBits(WORD_EDGE, next.letter);
    if (before.kind === 'sign')
        return startOfWord + (next.kind === 'upper' ? 2 : 1);
    if (before.kind === 'digit')
        return startOfWord + 3.5;
    if (before.kind === 'lower' && next.kind === 'upper')
        return endOfWord + startOfWord + 2;
    return letterBits(before.letter, next.letter) + (before.kind === 'upper' ? 0.7 : 0);
}
let pairBits;
/** The bits for each pair of ASCII characters, at `before * 128 + next`. */
function bitsOfPairs() {
    return (pairBits ??= Float32Array.from(CHARACTERS.flatMap((before) => CHARACTERS.map((next) => bitsOf(before, next)))));
}
const ALPHABETS = [
    [/[a-z]/, 26],
    [/[A-Z]/, 26],
    [/\d/, 10],
    // Base64's two signs, and all others.
    [/[+/_-]/, 2],
    [/[^\w+/-]/, 28],
];
/** How many bits more an ASCII text costs as ordinary text than as a draw from its alphabets. Below 0 for words. */
function randomnessOf(text) {
    const pairs = bitsOfPairs();
    let bits = 0;
    for (let at = 0, before = 32; at < text.length; before = text.charCodeAt(at++)) {
        bits += pairs[before * 128 + text.charCodeAt(at)];
    }
    const size = ALPHABETS.reduce((sum, [members, count]) => sum + (members.test(text) ? count : 0), 0);
    return bits - text.length * Math.log2(Math.max(size, 32));
}


/***/ }),

/***/ 7457:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   q: function() { return /* binding */ RequestedMasks; }
/* harmony export */ });
/* harmony import */ var _clean_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8429);
/* harmony import */ var _commands_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(1211);
/* harmony import */ var _guesses_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(4896);
/* harmony import */ var _spans_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(5700);




const ADD_MASK = /(?:(?:^|\s)::add-mask::|##\[add-mask\])(?<value>.+)/i;
/** Job logs show a mask that was applied already, and the script that asks for one. */
const NO_VALUE = /^(?:\*+|\$\{?[A-Z_]+\}?)$/;
const TRACED_ECHO = /^\++ (?:echo(?: -n)?|printf '?%s(?:\\n)?'?) (?:'(?<quoted>\S+)'|(?<bare>[^\s']+))$/;
/** Collects the values that a log itself shows to be secret, for a second reading to mask everywhere. */
class RequestedMasks {
    masks;
    static keywords = ['add-mask', '+ echo ', '+ printf '];
    lastEcho = { lineNumber: -Infinity, value: '' };
    lastLogin = -Infinity;
    constructor(masks) {
        this.masks = masks;
    }
    /** `line` is a string of bytes. */
    read(line, lineNumber) {
        if (/add-mask/i.test(line))
            for (const frame of (0,_spans_js__WEBPACK_IMPORTED_MODULE_3__/* .fromByteString */ .qL)(line).split('\r'))
                this.readCommand(frame);
        if (line.includes('+ '))
            this.readTrace((0,_clean_js__WEBPACK_IMPORTED_MODULE_0__/* .cleanLine */ .O)((0,_spans_js__WEBPACK_IMPORTED_MODULE_3__/* .fromByteString */ .qL)(line)), lineNumber);
    }
    readCommand(frame) {
        const value = ADD_MASK.exec((0,_clean_js__WEBPACK_IMPORTED_MODULE_0__/* .cleanLine */ .O)(frame))?.groups.value.trim();
        if (value === undefined || NO_VALUE.test(value))
            return;
        this.masks.add(value);
        this.masks.add(value.replace(/%(?:0A|0D|25)/g, decodeURIComponent));
    }
    /** `set -x` prints the two sides of `echo … | docker login --password-stdin` on a line each, in either order. */
    readTrace(text, lineNumber) {
        const echoed = TRACED_ECHO.exec(text)?.groups;
        const value = echoed?.quoted ?? echoed?.bare;
        if (value !== undefined && (0,_guesses_js__WEBPACK_IMPORTED_MODULE_2__/* .isTypedPassword */ .a9)(value) && !/^[A-Za-z][a-z]+[.!:]*$/.test(value)) {
            this.lastEcho = { lineNumber, value };
        }
        else if (text.startsWith('+') && _commands_js__WEBPACK_IMPORTED_MODULE_1__/* .READS_PASSWORD */ .E.test(text))
            this.lastLogin = lineNumber;
        if (Math.abs(this.lastEcho.lineNumber - this.lastLogin) === 1)
            this.masks.add(this.lastEcho.value);
    }
}


/***/ }),

/***/ 7224:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   a: function() { return /* binding */ secretValue; },
/* harmony export */   q: function() { return /* binding */ inRow; }
/* harmony export */ });
/* harmony import */ var _regex_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7020);

/** One global pattern made of parts in a row. */
function inRow(parts, flags = '') {
    return new RegExp(parts.map(({ source }) => `(?:${source})`).join(''), `g${flags}`);
}
/** Marks the part of a pattern that is the secret. */
function secretValue(...choices) {
    return new RegExp(`(?<value>${(0,_regex_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .E)(...choices).source})`);
}


/***/ }),

/***/ 5700:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Iv: function() { return /* binding */ masked; },
/* harmony export */   pv: function() { return /* binding */ toByteString; },
/* harmony export */   q4: function() { return /* binding */ mergeSpans; },
/* harmony export */   qL: function() { return /* binding */ fromByteString; },
/* harmony export */   v5: function() { return /* binding */ MASK; }
/* harmony export */ });
const MASK = '***';
/** The text from `from` to `to`, with each of the ordered spans replaced. */
function masked(text, spans, from = 0, to = text.length) {
    let result = '';
    let at = from;
    for (const [start, end] of spans) {
        if (end <= from || start >= to)
            continue;
        result += text.slice(at, Math.max(at, start)) + MASK;
        at = Math.min(end, to);
    }
    return result + text.slice(at, to);
}
/** Sorts spans, and makes one of those that touch. */
function mergeSpans(spans) {
    const result = [];
    for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
        const last = result.at(-1);
        if (last && start <= last[1])
            last[1] = Math.max(last[1], end);
        else if (end > start)
            result.push([start, end]);
    }
    return result;
}
/** A text's UTF-8 bytes, one character each. Redaction works on these, so that invalid UTF-8 survives it. */
function toByteString(text) {
    return /^[\0-\x7f]*$/.test(text) ? text : Buffer.from(text).toString('latin1');
}
function fromByteString(bytes) {
    return Buffer.from(bytes, 'latin1').toString();
}


/***/ }),

/***/ 3820:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  f: function() { return /* binding */ MultilineSecrets; },
  p: function() { return /* binding */ Redactor; }
});

// EXTERNAL MODULE: ./build/js/errors.js
var errors = __nccwpck_require__(2027);
// EXTERNAL MODULE: ./build/js/log/clean.js + 1 modules
var clean = __nccwpck_require__(8429);
// EXTERNAL MODULE: ./build/js/log/redaction/credential-parts.js + 1 modules
var credential_parts = __nccwpck_require__(8208);
// EXTERNAL MODULE: ./build/js/log/regex.js
var regex = __nccwpck_require__(7020);
// EXTERNAL MODULE: ./build/js/log/redaction/guesses.js
var guesses = __nccwpck_require__(4896);
// EXTERNAL MODULE: ./build/js/log/redaction/randomness.js
var randomness = __nccwpck_require__(3873);
;// CONCATENATED MODULE: ./build/js/log/redaction/text-set.js
const FILTER_BITS = 23;
const ANY_LENGTH = 0;
/**
 * Finds any of many short texts in a line. The time for each character depends on how many lengths the
 * texts have, and not on their number, even if they all begin alike.
 */
class TextSet {
    texts = new Set();
    /** Longest first. */
    lengths = [];
    /** Spares most look-ups: a bit for how each text starts, and one for that start with its length. */
    filter;
    /** `text` is a string of two bytes or more. */
    add(text) {
        this.texts.add(text);
        this.filter ??= new Int32Array(1 << (FILTER_BITS - 5));
        for (const length of [ANY_LENGTH, text.length]) {
            const bit = bitFor(startOf(text, 0, text.length), length);
            this.filter[bit >>> 5] |= 1 << bit;
        }
        if (this.lengths.includes(text.length))
            return;
        this.lengths.push(text.length);
        this.lengths.sort((a, b) => b - a);
    }
    /** The longest text that starts at each place where any does. */
    spansIn(line) {
        const spans = [];
        for (let at = 0; this.filter && at < line.length - 1; at++) {
            if (!this.mayHave(startOf(line, at, 4), ANY_LENGTH) && !this.mayHave(startOf(line, at, 2), ANY_LENGTH))
                continue;
            const length = this.lengths.find((length) => at + length <= line.length &&
                this.mayHave(startOf(line, at, length), length) &&
                this.texts.has(line.slice(at, at + length)));
            if (length !== undefined)
                spans.push([at, at + length]);
        }
        return spans;
    }
    mayHave(start, length) {
        const bit = bitFor(start, length);
        return (this.filter[bit >>> 5] & (1 << bit)) !== 0;
    }
}
/** The first four bytes of a text of this length, or the first two of a shorter one, as a number. */
function startOf(line, at, length) {
    const two = (line.charCodeAt(at) << 8) | line.charCodeAt(at + 1);
    if (length < 4 || at + 4 > line.length)
        return two;
    return (two << 16) | (line.charCodeAt(at + 2) << 8) | line.charCodeAt(at + 3);
}
function bitFor(start, length) {
    return Math.imul(start ^ Math.imul(length, 0x85ebca6b), 0x9e3779b1) >>> (32 - FILTER_BITS);
}

;// CONCATENATED MODULE: ./build/js/log/redaction/cut-values.js
/** Pieces of known values: what is left when a table wraps one, or pytest prints `'Zk3vQ9xLm2Rt...s6AeU1oXi0KqT'`. */




/** A piece is found by an anchor: so many bytes from the value's start, its end, or a regular step between them. */
const ANCHOR_LENGTH = 6;
const MIN_VALUE_LENGTH = 10;
/** Each anchor costs a keyword and memory, so they lie further apart in a long value, and once there are very many. */
const WIDE_STEP = 24;
const LONG_VALUE = 256;
/** Beyond so many, only tokens get anchors. That keeps memory bounded for a log with thousands of masks. */
const MANY_ANCHORS = 20_000;
const TOKEN = /^[\w+/=.-]+$/;
/** How long a random piece must be with no mark of a cut beside it. Any piece of 11 bytes holds an anchor. */
const MIN_PIECE_LENGTH = { inside: 11, atEdge: 8 };
/** Words before `...` may be prose that only begins as the value does. */
const MIN_WORDS_LENGTH = 12;
/** What the other side of a mark must have in common with the value. */
const MIN_OTHER_SIDE = 3;
const MAX_OTHER_SIDE = 200;
/** `...`, the bytes of `…`, unittest's `[40 chars]`, npm's `[...]`, and the stars of a half-hidden key. */
const MARK = String.raw `["']?(?:\[?\.{2,3}\]?|\xe2\x80\xa6|\[\d{1,7} chars\]|\*{3,200})`;
const MARK_AHEAD = new RegExp(MARK, 'y');
const MARK_BEHIND = new RegExp(`(?<=(${MARK}))`, 'y');
/** A URL, a connection string or a document has harmless parts, which may be printed alone. */
const HAS_PARTS = /[\s"]{2}|":|:\/\/|[;\s]\w+=|@tcp\(|\n/;
const WORDS = (0,regex/* anyOf */.E)(/^[a-z]{2,}(?:[_.-][a-z]{2,}\d{0,2})*[_.-]?$/, // `tok_live_`
/^[a-z_.-]{2,}\/[a-z\d_./:-]*$/);
/** Values and lines are strings of bytes. */
class CutValues {
    anchors = new TextSet();
    origins = new Map();
    /** Returns the value's anchors. */
    add(value) {
        // `GOOGLE_APPLICATION_CREDENTIALS` holds a path, which begins as most paths in the log do.
        if (value.length < MIN_VALUE_LENGTH || guesses/* PATH */.gI.test(value))
            return [];
        const isCrowded = this.origins.size > MANY_ANCHORS;
        if (isCrowded && !TOKEN.test(value))
            return [];
        const last = value.length - ANCHOR_LENGTH;
        const isCostly = value.length > LONG_VALUE || isCrowded;
        const step = HAS_PARTS.test(value) ? last : isCostly ? WIDE_STEP : ANCHOR_LENGTH;
        return Array.from({ length: Math.ceil(last / step) + 1 }, (_, index) => {
            const offset = Math.min(index * step, last);
            const anchor = value.slice(offset, offset + ANCHOR_LENGTH);
            this.anchors.add(anchor);
            this.origins.set(anchor, { value, offset });
            return anchor;
        });
    }
    spansIn(line) {
        const spans = [];
        let seen = 0;
        for (const [at, anchorEnd] of this.anchors.spansIn(line)) {
            if (anchorEnd <= seen)
                continue;
            const { value, offset } = this.origins.get(line.slice(at, anchorEnd));
            const shift = offset - at;
            let [start, end] = [at, anchorEnd];
            while (start > Math.max(0, seen - ANCHOR_LENGTH) && line[start - 1] === value[start - 1 + shift])
                start--;
            while (end < line.length && line[end] === value[end + shift])
                end++;
            seen = end;
            // The space in `Bearer …` is the line's own.
            if (line[start] === ' ')
                start++;
            // The whole value is found as one of its forms.
            if (end - start < value.length)
                spans.push(...pieceAndOtherSide(line, [start, end], value, start + shift));
        }
        return spans;
    }
}
/** Nothing, if the line may agree with the value by chance. `offset` is where the piece lies in the value. */
function pieceAndOtherSide(line, [start, end], value, offset) {
    const piece = line.slice(start, end);
    const [isHead, isTail] = [offset === 0, offset + piece.length === value.length];
    MARK_AHEAD.lastIndex = end;
    MARK_BEHIND.lastIndex = start;
    const markAfter = isTail ? undefined : MARK_AHEAD.exec(line)?.[0];
    const markBefore = isHead ? undefined : MARK_BEHIND.exec(line)?.[1];
    const otherSides = [
        ...(markBefore ? headEndingAt(line, start - markBefore.length, value) : []),
        ...(markAfter ? pieceStartingAt(line, end + markAfter.length, value.slice(offset + piece.length)) : []),
    ];
    const isCut = Boolean((markAfter && (isHead || markBefore)) || (markBefore && isTail));
    const isLong = piece.length >= (isHead || isTail ? MIN_PIECE_LENGTH.atEdge : MIN_PIECE_LENGTH.inside);
    const counts = isCut
        ? otherSides.length > 0 || piece.length >= MIN_WORDS_LENGTH || isRandom(piece, value)
        : isLong && isRandom(piece, value) && !HAS_PARTS.test(value.slice(0, LONG_VALUE));
    return counts ? [[start, end], ...otherSides] : [];
}
/** Not the words before a token, such as `tok_live_`, nor a date in a value that is no hex key. */
function isRandom(piece, value) {
    if (/[^ -~]/.test(piece) || new Set(piece.slice(0, 100)).size < 4)
        return false;
    const end = piece.slice(-MIN_PIECE_LENGTH.inside);
    if (/^[\da-f-]+$/i.test(end) && /^[\da-f-]{16}/i.test(value.slice(-16)))
        return true;
    return Math.max((0,randomness/* randomnessOf */.I)(piece), (0,randomness/* randomnessOf */.I)(end)) > 0 && !WORDS.test(piece.slice(0, 100));
}
function headEndingAt(line, end, value) {
    for (let length = Math.min(end, value.length, MAX_OTHER_SIDE); length >= MIN_OTHER_SIDE; length--) {
        if (line[end - length] === value[0] && line.startsWith(value.slice(0, length), end - length))
            return [[end - length, end]];
    }
    return [];
}
/** The tail may be cut once more, as in pytest's summary. */
function pieceStartingAt(line, start, restOfValue) {
    const tail = restOfValue.slice(-MAX_OTHER_SIDE);
    let end = start;
    while (end < line.length && tail.includes(line.slice(start, end + 1)))
        end++;
    return end - start >= MIN_OTHER_SIDE ? [[start, end]] : [];
}

// EXTERNAL MODULE: ./build/js/log/redaction/forms.js
var redaction_forms = __nccwpck_require__(274);
;// CONCATENATED MODULE: ./build/js/log/redaction/hex.js
/** Fewer bytes would turn up in hashes by chance. */
const MIN_HEX_BYTES = 6;
const HEX_RUN = new RegExp(String.raw `(?<![\da-f])(?:[\da-f]{2} {0,2}){${MIN_HEX_BYTES},65536}`, 'gi');
/** How the start of a string of bytes looks in each layout. `xxd` groups bytes in twos, from either of the first two. */
function hexKeywords(bytes) {
    const hex = Buffer.from(bytes.slice(0, MIN_HEX_BYTES), 'latin1').toString('hex');
    const grouped = (from, group) => hex
        .slice(from, from + 8)
        .match(group)
        .join(' ');
    return [hex, grouped(0, /../g), grouped(0, /..../g), grouped(2, /..../g)];
}
/** Decodes each run of hex in a line, and returns the places of what `search` finds in its bytes. */
function spansInHex(line, search) {
    return [...line.matchAll(HEX_RUN)].flatMap(({ 0: run, index }) => {
        const bytes = Buffer.from(run.replaceAll(' ', ''), 'hex').toString('latin1');
        const found = search(bytes).filter(([start, end]) => end - start >= MIN_HEX_BYTES);
        const places = found.length > 0 ? [...run.matchAll(/\w\w/g)].map((pair) => index + pair.index) : [];
        return found.map(([start, end]) => [places[start], places[end - 1] + 2]);
    });
}

// EXTERNAL MODULE: ./build/js/log/redaction/spans.js
var redaction_spans = __nccwpck_require__(5700);
;// CONCATENATED MODULE: ./build/js/log/redaction/quoting.js
/**
 * Shells and languages quote a value in too many ways to list, and they nest: `it's` may be printed as
 * `it\'s`, `'it'\''s'` or `"'it'\"'\"'s'"`. So a value and a line are compared without their quoting.
 */

const ESCAPES = [
    /(?<octal>[0-3][0-7]{2})/,
    /x(?<hex>[\da-fA-F]{2})/,
    /u(?<highSurrogate>[dD][89abAB][\da-fA-F]{2})\\{1,16}u(?<lowSurrogate>[\da-fA-F]{4})/,
    /u(?<unit>[\da-fA-F]{4})/,
    // zsh writes a byte above 127 as a key pressed with Meta, and perhaps with Control.
    /M-(?:\\C-\\?(?<metaControl>.)|\\(?<metaSpace>[tn])|\\?(?<meta>.))/,
    /[tnr]/,
];
const QUOTING_CHARACTER = /[\\'"`$\t\r\n]/;
const QUOTING = new RegExp(String.raw `\\{1,16}(?:${ESCAPES.map(({ source }) => source).join('|')})|${QUOTING_CHARACTER.source}`, 'g');
const MAX_EDGE_LENGTH = 16;
/** A string of bytes with its escapes decoded and its quoting dropped. */
class Unquoted {
    original;
    text;
    /** For each character of `text`, where it starts and ends in the original. */
    starts = [];
    ends = [];
    constructor(original) {
        this.original = original;
        let copied = 0;
        const copyUpTo = (end) => {
            for (; copied < end; copied++)
                this.map(copied, copied + 1);
        };
        let text = '';
        for (const { 0: quoting, index, groups } of original.matchAll(QUOTING)) {
            const bytes = decodeEscape(groups);
            const kept = QUOTING_CHARACTER.test(bytes) ? '' : bytes;
            text += original.slice(copied, index) + kept;
            copyUpTo(index);
            copied += quoting.length;
            for (let count = 0; count < kept.length; count++)
                this.map(index, copied);
        }
        this.text = text + original.slice(copied);
        copyUpTo(original.length);
    }
    /** Where a span of `text` came from. If `value` begins or ends with quoting, that on the same side is included. */
    originalSpan([start, end], value) {
        let from = this.starts[start];
        let to = this.ends[end - 1];
        if (QUOTING_CHARACTER.test(value.slice(0, 1)))
            from = Math.max(this.ends[start - 1] ?? 0, from - MAX_EDGE_LENGTH);
        if (QUOTING_CHARACTER.test(value.slice(-1))) {
            to = Math.min(this.starts[end] ?? this.original.length, to + MAX_EDGE_LENGTH);
        }
        return [from, to];
    }
    map(start, end) {
        this.starts.push(start);
        this.ends.push(end);
    }
}
function decodeEscape(groups) {
    const { octal, hex, unit, highSurrogate, lowSurrogate, meta, metaControl, metaSpace } = groups;
    const fromHex = (digits) => String.fromCharCode(parseInt(digits, 16));
    if (octal)
        return String.fromCharCode(parseInt(octal, 8));
    if (hex)
        return fromHex(hex);
    if (unit)
        return (0,redaction_spans/* toByteString */.pv)(fromHex(unit));
    if (highSurrogate && lowSurrogate)
        return (0,redaction_spans/* toByteString */.pv)(fromHex(highSurrogate) + fromHex(lowSurrogate));
    if (meta)
        return String.fromCharCode(meta.charCodeAt(0) | 128);
    if (metaControl)
        return String.fromCharCode(metaControl.charCodeAt(0) ^ 192);
    if (metaSpace)
        return metaSpace === 't' ? '\x89' : '\x8a';
    return '';
}

;// CONCATENATED MODULE: ./build/js/log/redaction/known-values.js








/** A long form is sought in pieces, which keeps the search linear and finds it in a clipped line too. */
const PIECE_LENGTH = 128;
const KEYWORD_LENGTH = 8;
/** The rows of a hex dump are sought for so many of a value's anchors, which cover a usual token. */
const MAX_HEX_ANCHORS = 20;
/** With more keywords than this, an automaton for them would cost more than checking every line. */
const MAX_KEYWORDS = 2000;
/** Finds the values that we were told about, however they were encoded, quoted or cut. */
class KnownValues {
    keywordSet = new Set();
    forms = new TextSet();
    unquotedForms = new TextSet();
    cutValues = new CutValues();
    /** The value that each unquoted form was made from; empty for a piece of a long one. */
    valueOfUnquoted = new Map();
    constructor(secrets) {
        const values = secrets.map((secret) => secret.trim().replace(clean/* INVISIBLE */.k, ''));
        for (const value of new Set([...values, ...values.flatMap((value) => (0,credential_parts/* partsOf */.C)(value))])) {
            if (value.length < 2)
                continue;
            for (const form of (0,redaction_forms/* formsOf */.XP)(value)) {
                for (const piece of piecesOf(form, PIECE_LENGTH)) {
                    this.forms.add((0,redaction_spans/* toByteString */.pv)(piece));
                    this.addKeyword(piece);
                }
            }
            if (/[^\0-\x7f]/.test(value)) {
                // In the C locale, bash's trace has a backslash before every byte, which is no longer UTF-8.
                const traced = (0,redaction_spans/* toByteString */.pv)(value).replace(/./g, '\\$&');
                for (const piece of piecesOf(traced, PIECE_LENGTH))
                    this.forms.add(piece);
                this.addKeyword('\\');
            }
            if (/[^\w.-]/.test(value)) {
                for (const text of new Set([value, ...(0,redaction_forms/* linesOf */.Dx)(value), ...(0,redaction_forms/* asShellsAlterIt */.$c)(value)]))
                    this.addUnquoted((0,redaction_spans/* toByteString */.pv)(text));
            }
            this.addPieces((0,redaction_spans/* toByteString */.pv)(value));
        }
    }
    /** A line with none of these holds no known value. */
    get keywords() {
        return this.keywordSet.size > MAX_KEYWORDS ? ['\n'] : [...this.keywordSet];
    }
    /** `line` is a string of bytes. */
    spansIn(line) {
        if (this.keywordSet.size === 0)
            return [];
        const plainIn = (text) => [...this.forms.spansIn(text), ...this.cutValues.spansIn(text)];
        return [...plainIn(line), ...this.quotedIn(line), ...spansInHex(line, plainIn)];
    }
    addKeyword(text) {
        if (this.keywordSet.size > MAX_KEYWORDS)
            return;
        this.keywordSet.add([...text.slice(0, 2 * KEYWORD_LENGTH)].slice(0, KEYWORD_LENGTH).join(''));
    }
    addUnquoted(value) {
        const { text } = new Unquoted(value);
        if (text.length < 2)
            return;
        for (const piece of piecesOf(text, PIECE_LENGTH)) {
            this.unquotedForms.add(piece);
            this.valueOfUnquoted.set(piece, piece === text ? value : '');
            // No quoting comes between letters and digits, unless it did in the value.
            const words = piece === text ? value.replace(/\\\w*/g, ' ').match(/\w+/g) : null;
            const longest = words?.reduce((best, word) => (word.length > best.length ? word : best));
            for (const keyword of longest ? [longest] : ['\\', "'"])
                this.addKeyword(keyword);
        }
    }
    addPieces(bytes) {
        const anchors = this.cutValues.add(bytes);
        if (this.keywordSet.size > MAX_KEYWORDS || bytes.length < MIN_HEX_BYTES)
            return;
        // To the scanner all digits are one, so digits alone would match every timestamp.
        for (const anchor of anchors)
            if (/^[ -~]*$/.test(anchor) && /\D/.test(anchor))
                this.addKeyword(anchor);
        for (const keyword of [bytes, ...anchors.slice(0, MAX_HEX_ANCHORS)].flatMap(hexKeywords))
            this.keywordSet.add(keyword.replace(/\d/g, '0'));
    }
    quotedIn(line) {
        if (this.valueOfUnquoted.size === 0 || !/[\\']/.test(line))
            return [];
        const unquoted = new Unquoted(line);
        return this.unquotedForms.spansIn(unquoted.text).flatMap((found) => {
            const value = this.valueOfUnquoted.get(unquoted.text.slice(...found));
            const span = unquoted.originalSpan(found, value);
            if (value === '')
                return [span];
            // Quoting only adds characters. A span of the value's own length is found as a plain form.
            return span[1] - span[0] > value.length && !line.slice(...span).includes(value) ? [span] : [];
        });
    }
}
/** Pieces of `length` characters. The last overlaps the one before, so that none is short. */
function piecesOf(text, length) {
    if (text.length <= length)
        return [text];
    // A surrogate pair must stay whole.
    const characters = /[\ud800-\udfff]/.test(text) ? Array.from(text) : text;
    return Array.from({ length: Math.ceil(characters.length / length) }, (_, index) => {
        const end = Math.min(characters.length, (index + 1) * length);
        const piece = characters.slice(Math.max(0, end - length), end);
        return typeof piece === 'string' ? piece : piece.join('');
    });
}

;// CONCATENATED MODULE: ./build/js/log/redaction/kubernetes.js
/** The values of a Kubernetes Secret, in YAML and JSON. Their names stay, and so does a ConfigMap. */


const BASE64 = /^[A-Za-z\d+/]+={0,2}$/;
/** A line that is just `apiVersion: v1`, a kind or the start of `stringData`, after any prefix. */
const OPENING = /(?<![\w."])"?(?:apiVersion"?: ["']?v1["']?,?|kind"?: ["']?(?:Secret|ConfigMap)["']?,?|stringData"?:(?: \{)?)$/;
/** The start of `data` in a diff, whose hunk may show neither line above. Git names it in the hunk's header. */
const DATA_IN_DIFF = /(?:^|Z )[ +-]data:$|(?<header>@@ -\d[\d,]* \+[\d,]+ @@) data:$/;
const MAX_OPENING_LENGTH = 60;
const FIELD = /^(?<indent> *)["']?(?<name>[\w./-]+)["']?:(?: +|$)/;
/** Starts a value on the lines below, or is none: `|-`, `null`, `""`, and the `*** (before)` of `kubectl diff`. */
const NO_VALUE = /^(?:[|>][-+\d]{0,2}|null|\{\}?|\*{3}.*|)$/;
/** One of these a second time starts the next manifest. */
const ONCE_EACH = ['apiVersion', 'kind', 'metadata', 'data'];
/** Another program's lines may come between those of a manifest. */
const MAX_FOREIGN_LINES = 2;
/** `data` on one line, as JSON (also inside a string), Python and Go print it. */
const INLINE_KIND = /\bkind\\{0,7}["']?: ?\\{0,7}["']?Secret\b/;
const INLINE_DATA = /\b(?:data|stringData)\\{0,7}["']?: ?(?:\{|map\[)/g;
const INLINE_ENTRY = /[, ]{0,2}\\{0,7}["']?[\w.-]{1,253}\\{0,7}["']?: ?(?:(?<quote>\\{0,7}["'])(?<quoted>.*?)(?:(?<!\\)\k<quote>|$)|(?<bare>[^\s,\]}]+))/dy;
/** Follows manifests from line to line. */
class KubernetesSecretTracker {
    static keywords = [
        ...['apiVersion', 'kind', 'stringData'].flatMap((name) => [
            `${name}:`,
            `${name}"`,
            `${name}'`,
            `${name}\\`,
        ]),
        ...[' ', '+', '-'].map((sign) => `${sign}data:`),
    ];
    manifest;
    get isOpen() {
        return this.manifest !== undefined;
    }
    spansIn(line) {
        if (!this.isOpen && !/apiVersion|kind|[dD]ata/.test(line))
            return [];
        const text = line.trimEnd();
        const isSecret = this.manifest?.kind === 'Secret' || INLINE_KIND.test(text);
        const inline = isSecret ? inlineValuesIn(text) : [];
        const spans = this.manifest ? this.follow(this.manifest, text) : [];
        if (spans.length === 0)
            this.open(text);
        return spans.concat(inline);
    }
    /** Starts on another manifest, if the line opens one. */
    open(text) {
        const from = Math.max(0, text.length - MAX_OPENING_LENGTH);
        const end = text.slice(from);
        const opening = OPENING.exec(end);
        const diff = opening ? null : DATA_IN_DIFF.exec(end);
        if (!opening && !diff)
            return;
        const header = diff?.groups.header;
        const column = opening
            ? from + opening.index
            : header
                ? from + diff.index + 1
                : text.length - 'data:'.length;
        const margin = marginOf(text.slice(0, column).replace(/@$/, ' '));
        if (margin === this.manifest?.margin)
            return;
        // A manifest's own fields may name others, as `ownerReferences` do.
        if (this.manifest?.field === 'metadata' && column > this.manifest.margin.length)
            return;
        this.manifest = { margin, field: header && 'data', seen: [], foreignLines: 0 };
        if (!header)
            this.follow(this.manifest, text);
    }
    follow(manifest, text) {
        const column = manifest.margin.length;
        const rest = text.slice(column);
        if (rest === '' || /^#|^[}\]],?$/.test(rest))
            return [];
        const field = FIELD.exec(rest);
        const indent = rest.length - rest.trimStart().length;
        const isListItem = rest.startsWith('- ');
        if (marginOf(text.slice(0, column)) !== manifest.margin || (indent === 0 && !field && !isListItem)) {
            manifest.entryIndent = undefined;
            if (manifest.field === 'metadata')
                manifest.field = undefined;
            if (++manifest.foreignLines > MAX_FOREIGN_LINES || text.endsWith('---'))
                this.manifest = undefined;
            return [];
        }
        manifest.foreignLines = 0;
        if (indent > 0)
            return valuesIn(manifest, rest, indent, field).map(([start, end]) => [column + start, column + end]);
        if (field)
            readTopLevelField(manifest, field.groups.name, rest.slice(field[0].length));
        return [];
    }
}
/** The same for every line of one manifest: times differ in their digits, and a diff's lines in their sign. */
function marginOf(prefix) {
    return prefix.replace(/\d/g, '0').replace(/[-+<>~]/g, ' ');
}
function readTopLevelField(manifest, name, value) {
    // A diff may show a field twice in a row.
    if (manifest.seen.includes(name) && name !== manifest.field)
        Object.assign(manifest, { kind: undefined, seen: [] });
    if (ONCE_EACH.includes(name) && !manifest.seen.includes(name))
        manifest.seen.push(name);
    if (name === 'kind')
        manifest.kind = value.replace(/["',]/g, '');
    manifest.field = name;
    manifest.entryIndent = undefined;
}
/** In an indented line, which `entry` matches if it has a name. */
function valuesIn(manifest, line, indent, entry) {
    const { field, kind, entryIndent = Infinity } = manifest;
    if (field !== 'stringData' && !(field === 'data' && (kind ?? 'Secret') === 'Secret'))
        return [];
    const goesOn = indent > entryIndent;
    if (!goesOn && !entry)
        return [];
    if (!goesOn)
        manifest.entryIndent = indent;
    const [start, end] = goesOn ? [indent, line.length] : withoutQuotes(line, entry[0].length);
    const value = line.slice(start, end);
    if (NO_VALUE.test(value))
        return [];
    // kubectl prints `data` before `kind`. All of a Secret's values are base64, so any other shows a ConfigMap.
    if (field === 'data' && kind === undefined) {
        if (!BASE64.test(value) || value.length % 4 !== 0)
            manifest.field = undefined;
        if (manifest.field === undefined || !isEncoded(value))
            return [];
    }
    return [[start, end]];
}
/** A ConfigMap's `fast` or a commit is valid base64 too. */
function isEncoded(value) {
    const hasBothCases = /[a-z]/.test(value) && /[A-Z]/.test(value);
    return value.endsWith('=') || (0,redaction_forms/* textOfBase64 */.iy)(value) !== undefined || (hasBothCases && (0,randomness/* randomnessOf */.I)(value) > 0);
}
function withoutQuotes(line, start) {
    const closing = /^["']/.test(line.slice(start)) ? line.lastIndexOf(line[start]) : start;
    return closing > start ? [start + 1, closing] : [start, line.length];
}
function inlineValuesIn(line) {
    const spans = [];
    while (INLINE_DATA.test(line)) {
        INLINE_ENTRY.lastIndex = INLINE_DATA.lastIndex;
        for (let entry; (entry = INLINE_ENTRY.exec(line));) {
            const { quoted, bare } = entry.indices.groups;
            spans.push((quoted ?? bare));
            INLINE_DATA.lastIndex = INLINE_ENTRY.lastIndex;
        }
    }
    return spans;
}

// EXTERNAL MODULE: ./build/js/log/redaction/labels.js
var labels = __nccwpck_require__(7126);
// EXTERNAL MODULE: ./build/js/log/scanner.js + 2 modules
var scanner = __nccwpck_require__(6184);
// EXTERNAL MODULE: ./build/js/log/redaction/commands.js
var commands = __nccwpck_require__(1211);
// EXTERNAL MODULE: ./build/js/log/redaction/shape.js
var shape = __nccwpck_require__(7224);
;// CONCATENATED MODULE: ./build/js/log/redaction/http.js
/** Credentials in URLs and in HTTP headers. */



const USER_IN_URL = [
    /:\/\/|:\\\/\\\//,
    // A drive letter is no user: `file://D:\a\node_modules\@scope`.
    /(?![A-Za-z]:\\)[^\s/:?"'<>]{0,200}:/,
    // A port before a query is no password.
    /(?!\d+[?#\\])/,
];
const DATABASE_USER = /(?:sql|postgres|mongodb|srv|rediss?|amqps?):\/\/[^\s/:@]{0,200}:(?!\d+\/)/;
/** A list of headers may have it as `{ name: 'Authorization', value: '…' }`. */
const AUTHORIZATION = [/authorization/, /(?:["'], ?["']?value)?/, labels/* ASSIGNMENT */.EJ];
const KNOWN_SCHEME = /(?:bearer|basic|token|api-?key|key|bot|oauth|negotiate|ntlm) $/i;
const CREDENTIALS = /[\w+/=.~:|%-]{8,}/;
/** As the schemes Digest, OAuth 1 and AWS4 have them: `a="b", c=d`. */
const PARAMETERS = /(?:[\w-]{1,40}=(?:\\?"[^"\s][^"\r\n]{0,500}"|[\w+/;%.~-]+=*)(?:, ?(?=[\w-]{1,40}=))?)+/;
const COOKIE_TEXT = String.raw `(?:[^\r\n"'\]\\]|\\/|(?<==)\\?"[\w%+/=.|:-]{1,4000}\\?")+`;
const NEXT_ITEM = /\\?["'](?:,? ?|;i:\d+;s:\d+:)\\?["']/;
/** In a printed list, the cookies after the first are masked along with it. */
const COOKIES = new RegExp(String.raw `${COOKIE_TEXT}(?:${NEXT_ITEM.source}[\w.-]{1,60}=${COOKIE_TEXT})*`);
/** Not the next word of a sentence such as "Authorization: Basic authentication failed". */
function followsScheme(value, label) {
    if (value.includes('=') && /[\w+/%-]{16}/.test(value) && (0,guesses/* looksRandom */.EZ)(value))
        return true;
    if (!KNOWN_SCHEME.test(label))
        return value.length >= 16 && (0,guesses/* looksGenerated */.At)(value);
    return value.length >= 8 && (0,guesses/* couldBeSecret */.Vx)(value) && !/^(?:auth|credential)[a-z]*[.:]?$/i.test(value);
}
const HTTP_SHAPES = [
    // For the shapes without keywords, the reader of a log looks for lines with both `://` and `@`.
    {
        words: ['@'],
        keywords: [':\\/\\/'],
        // An image's tag before its digest is no password.
        pattern: (0,shape/* inRow */.q)([...USER_IN_URL, (0,shape/* secretValue */.a)(/[^\s/"'<>]{1,500}/), /(?=@(?!sha256:))/]),
        isSecret: guesses/* isLiteral */.c$,
    },
    {
        // A database client prints its URL just when an unescaped slash has broken it.
        words: ['@'],
        keywords: [],
        pattern: (0,shape/* inRow */.q)([DATABASE_USER, (0,shape/* secretValue */.a)(/[^\s"'<>@]{1,200}/), /(?=@)/]),
        isSecret: guesses/* isLiteral */.c$,
    },
    {
        words: ['@'],
        keywords: [],
        pattern: /:\/\/(?<value>[\w-]{20,200})(?=(?::x-oauth-basic|:)?@)/g,
        isSecret: guesses/* looksRandom */.EZ,
    },
    {
        // Go's MySQL driver has no scheme: `user:password@tcp(host)/db`.
        words: ['@tcp(', '@tcp4(', '@tcp6(', '@unix('],
        pattern: /(?<![\w.-])[\w.-]{1,100}:(?!\/\/)(?<value>[^\s"']{1,200})(?=@(?:tcp[46]?|unix)\()/g,
        isSecret: guesses/* isLiteral */.c$,
    },
    {
        words: ['sig=', 'signature='],
        pattern: /[?&](?:sig|(?:x-amz-|x-goog-)?signature)=(?<value>[\w%+/=-]{16,})/gi,
        isSecret: guesses/* looksRandom */.EZ,
    },
    {
        words: ['key='],
        pattern: /[?&;]key=(?<value>[\w%-]{20,})/g,
        // A cache's key is made of words or a commit's hash.
        isSecret: (value) => /[^\W_]{12}/.test(value) && (0,guesses/* looksGenerated */.At)(value) && !/[\da-f]{40}/.test(value),
    },
    {
        words: ['authorization'],
        pattern: (0,shape/* inRow */.q)([...AUTHORIZATION, /[a-z][\w-]{1,30} /, (0,shape/* secretValue */.a)(PARAMETERS, CREDENTIALS)], 'i'),
        isSecret: followsScheme,
    },
    {
        words: ['authorization'],
        pattern: (0,shape/* inRow */.q)([...AUTHORIZATION, (0,shape/* secretValue */.a)(/[\w+/=.~-]{20,}/)], 'i'),
        isSecret: guesses/* looksGenerated */.At,
    },
    { words: ['bearer '], pattern: /\bbearer (?<value>[\w+/=.~-]{16,})/gi, isSecret: guesses/* looksRandom */.EZ },
    {
        words: ['cookie'],
        pattern: (0,shape/* inRow */.q)([/cookie/, labels/* ASSIGNMENT */.EJ, /[\w.-]{1,60}=/, (0,shape/* secretValue */.a)(COOKIES)], 'i'),
        isSecret: (value) => /[\w%+/-]{16}/.test(value),
    },
];

;// CONCATENATED MODULE: ./build/js/log/redaction/tokens.js
const TOKENS = [
    ['ghp_ gho_ ghu_ ghs_ ghr_', /gh[pousr]_[A-Za-z0-9][\w-]{19,}(?:\.[\w-]{10,})*/g],
    ['github_pat_', /github_pat_\w{22,}/g],
    ['glpat- glrt- gldt-', /gl(?:pat|rt|dt)-[\w-]{20,}/g],
    ['npm_', /npm_[A-Za-z0-9]{36,}/g],
    ['pypi-ag', /pypi-Ag[\w-]{40,}/g],
    ['rubygems_', /rubygems_[0-9a-f]{48}/g],
    ['dckr_pat_', /dckr_pat_[\w-]{20,}/g],
    ['xox xapp-', /(?:xox[abeprs]|xapp)-[\w-]{10,}/g],
    ['slack.com/services/', /hooks\.slack\.com\/services\/(?<value>[\w/-]{20,})/g],
    // Discord's. The numeric id tells it from a route's source file.
    ['/webhooks/', /\/api(?:\/v\d+)?\/webhooks\/(?<value>\d{6,}\/[\w-]{20,})/g],
    ['akia asia', /(?:AKIA|ASIA)[A-Z0-9]{16}(?![A-Z0-9])/g],
    ['aiza', /AIza[\w-]{35}/g],
    ['ya29. gocspx-', /(?:ya29\.|GOCSPX-)[\w.-]{20,}/g],
    ['sk-', /\bsk-(?:(?:ant|proj|svcacct|admin|or)-[\w-]{20,}|[A-Za-z0-9]{32,})/g],
    ['k_live_ k_test_ whsec_', /(?:[sr]k_(?:live|test)|whsec)_[A-Za-z0-9]{16,}/g],
    ['hf_', /\bhf_[A-Za-z0-9]{30,}/g],
    ['hvs.', /\bhvs\.[\w-]{24,}/g],
    ['sg.', /\bSG\.[\w-]{22}\.[\w-]{43}/g],
    ['shpat_ dop_v1_', /(?:shpat|dop_v1)_[0-9a-f]{32,}/g],
    ['age-secret-key-', /AGE-SECRET-KEY-1[A-Z0-9]{50,}/g],
    ['eyj', /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g],
];
/** Tokens that their issuers made recognisable. */
const TOKEN_SHAPES = TOKENS.map(([words, pattern]) => ({
    words: words.split(' '),
    pattern,
}));

;// CONCATENATED MODULE: ./build/js/log/redaction/shapes.js






const SHAPES = [
    ...TOKEN_SHAPES,
    ...HTTP_SHAPES,
    ...commands/* COMMAND_SHAPES */.N,
    ...labels/* LABEL_SHAPES */.oR,
    { words: ['add-mask'], pattern: /add-mask(?:::|\])(?<value>[^\r\n]+)/gi, isSecret: guesses/* isLiteral */.c$ },
];
/** A line with none of these, and not both `://` and `@`, holds no secret that we know by its shape. */
const SHAPE_KEYWORDS = SHAPES.flatMap(({ words, keywords }) => keywords ?? words);
let wordScanner;
/** Where a line, as a string of bytes, holds secrets that nobody told us about. */
function shapedSecrets(line) {
    const spans = [];
    wordScanner ??= new scanner/* KeywordScanner */.g(SHAPES.map(({ words }) => words));
    wordScanner.scanLine(Buffer.from(`${line}\n`, 'latin1'), 0);
    const { hits } = wordScanner;
    for (const { words, pattern, isSecret } of SHAPES) {
        if (!hits.has(words))
            continue;
        for (let match; (match = pattern.exec(line));) {
            const value = match.groups?.value ?? match[0];
            const end = pattern.lastIndex;
            if (isSecret?.(value, match[0].slice(0, -value.length)) ?? true)
                spans.push([end - value.length, end]);
        }
    }
    return spans;
}

;// CONCATENATED MODULE: ./build/js/log/redaction/printed-list.js


/** A secret's name ends the line, as in `'set-cookie': [`, `[Authorization] => Array` or `["password"]=>`. */
const printed_list_OPENING = new RegExp(String.raw `(?<name>authorization|cookie|${labels/* LABEL */.d_.source})(?:["']?\]?(?:: \[| ?=> ?(?:Array|\[)?)|["'],)\s{0,2}$`, 'i');
const printed_list_MAX_OPENING_LENGTH = 40;
/** Where the value starts in `[0] => value`, `string(5) "value"` or `'value',`. */
const ITEM = /\[\d+\] => |(?=["'])/;
const END_OF_LIST = /[\])}],?\s{0,2}$/;
/** The next field of the map around the list. */
const NEXT_FIELD = /[a-z]["']?\]? ?(?:=>|: )\s{0,2}(?:["'[{]|$)/i;
/** PHP's `var_dump` takes three lines to get from a name to its first value. */
const MAX_LINES_TO_A_VALUE = 3;
/** Follows a header or field whose values are printed on the lines after its name. */
class PrintedListTracker {
    /** The name, as it would stand before a value on one line. */
    label = '';
    linesLeft = 0;
    get isOpen() {
        return this.linesLeft > 0;
    }
    spansIn(line) {
        const spans = this.isOpen ? this.valuesIn(line) : [];
        const end = line.trimEnd().slice(-printed_list_MAX_OPENING_LENGTH);
        const name = /(?:[[,>]|Array)$/.test(end) ? printed_list_OPENING.exec(end)?.groups.name : undefined;
        if (name !== undefined) {
            this.label = end.endsWith(',') ? `${name}", ` : `${name}": `;
            this.linesLeft = MAX_LINES_TO_A_VALUE;
        }
        return spans;
    }
    valuesIn(line) {
        const item = ITEM.exec(line);
        const isOver = NEXT_FIELD.test(line) || (item === null && END_OF_LIST.test(line));
        if (isOver || item === null) {
            this.linesLeft = isOver ? 0 : this.linesLeft - 1;
            return [];
        }
        const start = item.index + item[0].length;
        const label = item[0] === '' ? this.label : `${this.label}"`;
        const shift = start - label.length;
        const spans = shapedSecrets(label + line.slice(start));
        this.linesLeft = /cookie/i.test(this.label) && line.includes('=', start) ? MAX_LINES_TO_A_VALUE : 0;
        return spans.map(([from, to]) => [Math.max(start, from + shift), to + shift]);
    }
}

;// CONCATENATED MODULE: ./build/js/log/redaction/private-key.js
const BOUNDARY = /-----(?<kind>BEGIN|END) [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----/g;
const BASE64_RUN = /[A-Za-z0-9+/=]{2,}/g;
const MIN_ROW_LENGTH = 32;
/** The widths at which OpenSSL, OpenSSH and MIME wrap. */
const USUAL_ROW_LENGTHS = [64, 70, 76];
/** Other output may come between a key's rows, and its end may never come. */
const MAX_LINES_BETWEEN_ROWS = 8;
/** Follows PEM private keys from line to line, leaving what prefixes each row readable. */
class PrivateKeyTracker {
    linesLeft = 0;
    afterFullRow = false;
    get isOpen() {
        return this.linesLeft > 0;
    }
    spansIn(line) {
        if (!this.isOpen && !line.includes('PRIVATE KEY'))
            return [];
        const spans = [];
        let from = 0;
        for (const { 0: boundary, groups, index } of line.matchAll(BOUNDARY)) {
            const isEnd = groups.kind === 'END';
            if (this.isOpen && isEnd && from > 0) {
                // Both boundaries are on this line. A message that only names them has words between them.
                const between = line.slice(from, index);
                if (/^[\w+/=\\]{8,}$/.test(between.trim()) || this.rowsIn(between, 0).length > 0)
                    spans.push([from, index]);
            }
            else if (this.isOpen) {
                for (const row of this.rowsIn(line.slice(0, index), from))
                    spans.push(row);
            }
            this.linesLeft = isEnd ? 0 : MAX_LINES_BETWEEN_ROWS;
            this.afterFullRow = false;
            from = index + boundary.length;
        }
        return this.isOpen ? spans.concat(this.rowsIn(line, from)) : spans;
    }
    rowsIn(line, from) {
        const text = line.slice(from).replace(/\\[rn]/g, '  ');
        const runs = [...text.matchAll(BASE64_RUN)];
        const rows = runs.filter(({ 0: run, index }) => isRow(run, text[index + run.length]));
        const last = runs.at(-1);
        const endsShort = this.afterFullRow && rows.length === 0 && last && last[0].length % 4 === 0;
        this.afterFullRow = rows.length > 0;
        this.linesLeft = rows.length > 0 ? MAX_LINES_BETWEEN_ROWS : this.linesLeft - 1;
        return (endsShort ? [last] : rows).map(({ 0: run, index }) => [from + index, from + index + run.length]);
    }
}
/** Paths, long names and hashes are made of base64's characters too, and follow a message that names a key. */
function isRow(run, next = ' ') {
    if (run.length < MIN_ROW_LENGTH || /^[\da-f]+$/.test(run))
        return false;
    if (USUAL_ROW_LENGTHS.includes(run.length) && !/[.:(_-]/.test(next))
        return true;
    // Two in five characters of base64 are lower-case letters or slashes.
    return run.replace(/[^a-z/]/g, '').length < run.length * 0.7;
}

// EXTERNAL MODULE: ./build/js/log/redaction/requested-masks.js
var requested_masks = __nccwpck_require__(7457);
;// CONCATENATED MODULE: ./build/js/log/redactor.js









/** What the lines so far have begun, in one text: a private key, a list of a header's values, or a manifest. */
class MultilineSecrets {
    keys = new PrivateKeyTracker();
    lists = new PrintedListTracker();
    manifests = new KubernetesSecretTracker();
    /** If so, the next line needs a closer look whatever it holds. */
    get isOpen() {
        return this.keys.isOpen || this.lists.isOpen || this.manifests.isOpen;
    }
    spansIn(line) {
        return [...this.keys.spansIn(line), ...this.lists.spansIn(line), ...this.manifests.spansIn(line)];
    }
}
/** Redactors with equal keywords share one list, so that they can share a scanner. */
let lastKeywords = [];
/** Replaces known values, in all their forms, and well-known secret shapes with `***`. */
class Redactor {
    rules;
    /** A line needs a closer look only if it holds one of these, or a URL and an `@`. */
    keywords;
    /** A line with no keyword needs a closer look too, if one of these finds something in it. */
    rulesForEveryLine;
    known;
    constructor(secrets = [], rules = []) {
        this.rules = rules;
        (0,errors/* checkStrings */.$w)('The values to redact', secrets);
        this.rulesForEveryLine = rules.filter(({ keywords }) => keywords === undefined);
        this.known = new KnownValues(secrets);
        const keywords = [
            ...SHAPE_KEYWORDS,
            'PRIVATE KEY',
            ...KubernetesSecretTracker.keywords,
            ...requested_masks/* RequestedMasks */.q.keywords,
            ...this.known.keywords,
            ...rules.flatMap((rule) => rule.keywords ?? []),
        ];
        if (keywords.join('\0') !== lastKeywords.join('\0'))
            lastKeywords = keywords;
        this.keywords = lastKeywords;
    }
    redact(text) {
        const multiline = new MultilineSecrets();
        return text.replace(/[^\n]+/g, (line) => {
            const bytes = (0,redaction_spans/* toByteString */.pv)(line);
            const spans = this.spansIn(bytes, multiline);
            return spans.length === 0 ? line : (0,redaction_spans/* fromByteString */.qL)((0,redaction_spans/* masked */.Iv)(bytes, spans));
        });
    }
    /**
     * Where the secrets are in one line, in order and apart. The line is a string of bytes (Latin-1), so that
     * the rest of it can be stored exactly as it was printed. Colour codes inside a secret do not hide it.
     */
    spansIn(line, multiline) {
        const visible = line.replace(clean/* INVISIBLE */.k, '');
        const spans = (0,redaction_spans/* mergeSpans */.q4)([
            ...this.known.spansIn(visible),
            ...shapedSecrets(visible),
            ...multiline.spansIn(visible),
            ...this.rules.flatMap((rule) => rule.spansIn(visible)),
        ]);
        if (visible.length === line.length)
            return spans;
        // An escape sequence can itself hold a secret, as a hyperlink's address does.
        const hidden = line.includes('\x1b]') ? shapedSecrets(line.replace(/[\x07\x1b]/g, ' ')) : [];
        return (0,redaction_spans/* mergeSpans */.q4)([...withEscapeSequences(spans, line), ...this.known.spansIn(line), ...hidden]);
    }
}
/** Turns ordered spans of the visible text into spans of the line with its escape sequences. */
function withEscapeSequences(spans, line) {
    if (spans.length === 0)
        return spans;
    const sequences = line.matchAll(clean/* INVISIBLE */.k);
    let next = sequences.next().value;
    let skipped = 0;
    const rawIndex = (visibleIndex) => {
        for (; next && next.index <= visibleIndex + skipped; next = sequences.next().value) {
            skipped += next[0].length;
        }
        return visibleIndex + skipped;
    };
    return spans.map(([start, end]) => [rawIndex(start), rawIndex(end - 1) + 1]);
}


/***/ }),

/***/ 7020:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   D: function() { return /* binding */ anyWording; },
/* harmony export */   E: function() { return /* binding */ anyOf; }
/* harmony export */ });
/** One regex that matches what any of the parts does, so that each part can be named or explained. */
function anyOf(...parts) {
    return new RegExp(parts.map((part) => part.source).join('|'));
}
/** The same, in upper or lower case. */
function anyWording(...parts) {
    return new RegExp(anyOf(...parts), 'i');
}


/***/ }),

/***/ 3360:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   S: function() { return /* binding */ savedBytesOf; }
/* harmony export */ });
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7075);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(2027);
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5801);
/* harmony import */ var _input_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(6267);
/** Opens a log as people save it: perhaps packed with gzip, perhaps in UTF-16. */




/** The input as UTF-8 bytes. `encoding` overrules a byte-order mark. */
async function* savedBytesOf(input, encoding) {
    let isDecoded = false;
    async function* noteStrings() {
        for await (const chunk of (0,_input_js__WEBPACK_IMPORTED_MODULE_2__/* .chunksOf */ .U_)(input)) {
            isDecoded ||= typeof chunk === 'string';
            yield chunk;
        }
    }
    const saved = await (0,_input_js__WEBPACK_IMPORTED_MODULE_2__/* .peek */ .se)((0,_input_js__WEBPACK_IMPORTED_MODULE_2__/* .bytesOf */ .$$)(noteStrings()), 2);
    const signal = input instanceof _file_js__WEBPACK_IMPORTED_MODULE_1__/* .LogFile */ .$ ? input.limits.signal : undefined;
    const { start, all } = startsWith(saved.start, 0x1f, 0x8b)
        ? await (0,_input_js__WEBPACK_IMPORTED_MODULE_2__/* .peek */ .se)(gunzip(saved.all, signal), 2)
        : saved;
    // An unknown encoding is refused even where strings leave nothing to decode.
    if (isDecoded)
        await (0,_input_js__WEBPACK_IMPORTED_MODULE_2__/* .bytesOf */ .$$)('', encoding).next();
    yield* isDecoded ? all : (0,_input_js__WEBPACK_IMPORTED_MODULE_2__/* .bytesOf */ .$$)(all, encoding ?? encodingNamedBy(start));
}
function startsWith(bytes, first, second) {
    return bytes[0] === first && bytes[1] === second;
}
function encodingNamedBy(mark) {
    if (startsWith(mark, 0xff, 0xfe))
        return 'utf-16le';
    return startsWith(mark, 0xfe, 0xff) ? 'utf-16be' : undefined;
}
/** One chunk may unpack to a thousand times its size, so stopping the file is not soon enough. */
async function* gunzip(packed, signal) {
    const { createGunzip } = await Promise.resolve(/* import() */).then(__nccwpck_require__.t.bind(__nccwpck_require__, 8522, 19));
    try {
        const unpacked = createGunzip({ chunkSize: 256 * 1024 });
        if (signal)
            (0,node_stream__WEBPACK_IMPORTED_MODULE_0__.addAbortSignal)(signal, unpacked);
        // An error of either stream comes out of the iteration, so the callback has nothing to do.
        yield* (0,node_stream__WEBPACK_IMPORTED_MODULE_0__.pipeline)(packed, unpacked, () => { });
    }
    catch (error) {
        if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz)
            throw error;
        throw new _input_js__WEBPACK_IMPORTED_MODULE_2__/* .UnreadableInput */ ._N(`The input is gzip, but cut short or damaged (${(0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}). Save it again.`);
    }
}


/***/ }),

/***/ 6184:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  g: function() { return /* binding */ KeywordScanner; },
  M: function() { return /* binding */ scannerFor; }
});

;// CONCATENATED MODULE: ./build/js/log/automaton.js
/** All keywords grow by one byte a round, so the states that a log visits most lie together at the start. */
function automatonOf(keywords, columns, combinations) {
    const width = Math.max(...columns) + 1;
    const table = new Int32Array(width * keywords.reduce((sum, { bytes }) => sum + bytes.length, 1));
    /** For each state, the one for its longest proper suffix. */
    const suffixes = [0];
    let depth = 0;
    let firstOfRound = 1;
    function grow(keyword) {
        const edge = keyword.state + columns[keyword.bytes.charCodeAt(depth)];
        let next = Math.max(table[edge], ~table[edge]);
        // An edge to an older state is inherited, and leads to the suffix of the state that is missing here.
        if (next < firstOfRound * width) {
            const suffix = next;
            next = (suffixes.push(suffix) - 1) * width;
            table[next] = table[suffix];
        }
        const isWhole = depth === keyword.bytes.length - 1;
        if (isWhole)
            table[next] = combinations.union(table[next], keyword.combination);
        table[edge] = table[next] === 0 ? next : ~next;
        keyword.state = next;
        return !isWhole;
    }
    function inheritEdges(suffix, index) {
        table.copyWithin((firstOfRound + index) * width + 1, suffix + 1, suffix + width);
    }
    for (let growing = keywords; growing.length > 0; depth++) {
        growing = growing.filter(grow);
        suffixes.slice(firstOfRound).forEach(inheritEdges);
        firstOfRound = suffixes.length;
    }
    return table;
}

;// CONCATENATED MODULE: ./build/js/log/keywords.js
/**
 * Keywords let a watcher skip lines without decoding them. A watcher lists its sets of keywords, and is
 * told for each line which sets have a word in it:
 *
 *     const PANICS: KeywordSet = ['panicked at', '\npanic: ']
 *     if (hits.has(PANICS)) read(log.text(line))
 */
class Hits {
    sets;
    constructor(sets) {
        this.sets = sets;
    }
    has(set) {
        // Nine lines in ten have no keyword.
        return this.sets.size > 0 && this.sets.has(set);
    }
}
/** Real logs have a few hundred combinations. Past this many, a new one counts as every set. */
const MAX_COMBINATIONS = 10_000;
/** Numbers each combination of sets, so that the scanner can hold a line's hits in one integer. */
class Combinations {
    sets;
    static NONE = 0;
    every;
    hits = [];
    members = [];
    unions = [];
    byMembers = new Map();
    constructor(sets) {
        this.sets = sets;
        this.of([]);
        this.every = this.of([...sets.keys()]);
    }
    /** The number of the combination of the sets at these ascending indexes. */
    of(members) {
        const key = members.join();
        const known = this.byMembers.get(key);
        if (known !== undefined)
            return known;
        if (this.hits.length >= MAX_COMBINATIONS)
            return this.every;
        const sets = new Set(members.map((index) => this.sets[index]));
        this.byMembers.set(key, this.hits.length);
        this.members.push(members);
        this.unions.push(new Map());
        return this.hits.push(new Hits(sets)) - 1;
    }
    union(a, b) {
        if (a === Combinations.NONE || a === b)
            return b;
        if (b === Combinations.NONE)
            return a;
        let union = this.unions[a].get(b);
        if (union === undefined) {
            union = this.of([...new Set([...this.members[a], ...this.members[b]])].sort((x, y) => x - y));
            this.unions[a].set(b, union);
        }
        return union;
    }
    hitsOf(combination) {
        return this.hits[combination];
    }
}

// EXTERNAL MODULE: ./build/js/log/redaction/spans.js
var spans = __nccwpck_require__(5700);
;// CONCATENATED MODULE: ./build/js/log/scanner.js



const LF = 10;
const ESC = 27;
const COLON = 58;
const CARET = 94;
const BRACKET = 91;
// The low byte of a byte's entry is its column in the automaton; the rest is its weight in the shape.
const OTHER = 1;
const SPECIAL = 255;
/**
 * The one cheap test that every line gets: an Aho-Corasick automaton that finds all keywords in one pass
 * over raw bytes, so that a line holding none is never decoded. Hits may be spurious, but none is missed.
 */
class KeywordScanner {
    /** Of the line last scanned: a hash that leaves out spacing, digits and hex letters. */
    shape = 0;
    state = 0;
    combination = Combinations.NONE;
    combinations;
    entries = new Int32Array(256);
    table;
    lineStart;
    caretColumn;
    constructor(sets) {
        this.combinations = new Combinations(sets);
        const keywords = sets.flatMap((set, index) => {
            const combination = this.combinations.of([index]);
            return set.flatMap(spellings).map((word) => ({ bytes: (0,spans/* toByteString */.pv)(word), combination, state: 0 }));
        });
        const columns = columnsFor(`\n${keywords.map(({ bytes }) => bytes).join('')}`);
        for (let byte = 0; byte < 256; byte++) {
            const special = (byte < 32 && byte !== 9 && byte !== 13) || byte === 127 || byte === CARET;
            this.entries[byte] = special ? SPECIAL : (weightOf(byte) << 8) | columns[byte];
        }
        this.table = automatonOf(keywords, columns, this.combinations);
        this.lineStart = this.table[columns[LF]];
        this.caretColumn = columns[CARET];
    }
    /** Of the line last scanned. */
    get hits() {
        return this.combinations.hitsOf(this.combination);
    }
    /** Scans from `start` to the next LF, which must exist, and returns its index. */
    scanLine(bytes, start) {
        this.combination = Combinations.NONE;
        this.shape = 0;
        this.enter(this.lineStart);
        for (let at = start;; at++) {
            for (at = this.scanPlain(bytes, at); this.state < 0; at = this.scanPlain(bytes, at))
                this.enter(this.state);
            const byte = bytes[at];
            if (byte === LF)
                return at;
            if (byte === ESC || (byte === CARET && bytes[at + 1] === BRACKET)) {
                const end = colourEnd(bytes, byte === ESC ? at + 1 : at + 2);
                // Rarer escape sequences are left to the slow path.
                if (end < 0)
                    this.combination = this.combinations.every;
                else
                    at = end;
            }
            else if (byte === CARET) {
                this.enter(this.table[this.state + this.caretColumn]);
            }
        }
    }
    /**
     * Scans up to the next special byte, or past the end of a keyword. A run spends more time here than anywhere.
     * A call in the loop would nearly halve its speed, and `| 0` spares overflow checks.
     */
    scanPlain(bytes, start) {
        const { entries, table } = this;
        let state = this.state | 0;
        let shape = this.shape | 0;
        let at = start | 0;
        for (;;) {
            const entry = entries[bytes[at]];
            if (entry === SPECIAL)
                break;
            state = table[(state + (entry & 255)) | 0];
            shape = (shape + (entry >> 8)) | 0;
            at = (at + 1) | 0;
            if (state < 0)
                break;
        }
        this.state = state;
        this.shape = shape;
        return at;
    }
    enter(edge) {
        this.state = edge < 0 ? ~edge : edge;
        this.combination = this.combinations.union(this.combination, this.table[this.state]);
    }
}
const recent = [];
const MAX_RECENT = 3;
/** Building a scanner takes longer than scanning a usual log, so the logs of one process share theirs. */
function scannerFor(sets) {
    const known = recent.find((other) => other.sets.length === sets.length && other.sets.every((set, index) => set === sets[index]));
    if (known)
        return known.scanner;
    const scanner = new KeywordScanner(sets);
    if (recent.unshift({ sets, scanner }) > MAX_RECENT)
        recent.pop();
    return scanner;
}
/** The index of the letter that ends `[1;31m` or `(B`, or -1 if no such sequence starts here. */
function colourEnd(bytes, start) {
    if (bytes[start] === 40 && bytes[start + 1] === 66)
        return start + 1;
    if (bytes[start] !== BRACKET || bytes[start + 1] === COLON)
        return -1;
    let at = start + 1;
    while (bytes[at] >= 48 && bytes[at] <= 63)
        at++;
    const letter = bytes[at] | 32;
    return letter >= 97 && letter <= 122 ? at : -1;
}
/** A line also starts after the `…0Z ` of a runner's timestamp, and after a byte-order mark. */
function spellings(keyword) {
    const rest = keyword.slice(1);
    return keyword.startsWith('\n') ? [keyword, `0z ${rest}`, `\ufeff${rest}`] : [keyword];
}
/** The automaton's column for each byte. Bytes that fold alike share one, and so do all that no keyword uses. */
function columnsFor(usedBytes) {
    const columns = new Uint8Array(256).fill(OTHER);
    let width = OTHER + 1;
    for (const char of new Set(usedBytes)) {
        const byte = folded(char.charCodeAt(0));
        if (columns[byte] === OTHER)
            columns[byte] = width++;
    }
    return columns.map((_, byte) => columns[folded(byte)]);
}
function folded(byte) {
    if (byte >= 65 && byte <= 90)
        return byte + 32;
    if (byte >= 48 && byte <= 57)
        return 48;
    return byte === 13 ? LF : byte;
}
function weightOf(byte) {
    const char = folded(byte);
    if (char <= 32 || char === 48 || (char >= 97 && char <= 102))
        return 0;
    const mixed = Math.imul(char, 0x9e3779b1);
    return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 9;
}


/***/ }),

/***/ 8702:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $: function() { return /* binding */ secretsFor; }
/* harmony export */ });
/* unused harmony export secretsInEnvironment */
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(2027);
/* harmony import */ var _redaction_credential_parts_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8208);
/* harmony import */ var _redaction_guesses_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(4896);
/* harmony import */ var _redaction_names_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(1589);




/** The values that a caller names, and those of its secret-named variables. */
function secretsFor(options) {
    const { redact = [], env = process.env } = options;
    (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .checkStrings */ .$w)('`redact`', redact);
    if (typeof env !== 'object')
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz('`env` must be an object.');
    return [...redact, ...secretsInEnvironment(env)];
}
/** The values of variables whose names say that they are secret, and the passwords in others, such as `DATABASE_URL`. */
function secretsInEnvironment(env) {
    return Object.entries(env).flatMap(([name, value = '']) => {
        if (typeof value !== 'string')
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz(`The variable ${name} in \`env\` must be a string.`);
        if ((0,_redaction_names_js__WEBPACK_IMPORTED_MODULE_2__/* .holdsSecret */ .hK)(name, value.trim()))
            return [value];
        return value.includes('://') ? (0,_redaction_credential_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .passwordsInUrls */ ._)(value).filter(_redaction_guesses_js__WEBPACK_IMPORTED_MODULE_1__/* .looksGenerated */ .At) : [];
    });
}


/***/ }),

/***/ 9903:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   G: function() { return /* binding */ isBinary; },
/* harmony export */   m: function() { return /* binding */ SNIFF_LENGTH; }
/* harmony export */ });
/* harmony import */ var _input_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6267);

const SNIFF_LENGTH = 4096;
const NUL_OR_CONTROL = /[\x00-\x06\x0e-\x1a\x1c-\x1f]/;
/** Whether the first bytes of an input are binary data. Throws if they are UTF-16 that no byte-order mark announced. */
function isBinary(start) {
    const sample = start.subarray(0, SNIFF_LENGTH);
    if (!NUL_OR_CONTROL.test(Buffer.from(sample).toString('latin1')))
        return false;
    const utf16 = utf16Order(sample);
    if (utf16)
        throw new _input_js__WEBPACK_IMPORTED_MODULE_0__/* .UnreadableInput */ ._N(`The input is UTF-16: pass \`encoding\` ${utf16}, or save it as UTF-8.`);
    // NUL, bell, backspace, escape and white space all turn up in real logs.
    const controls = sample.filter((byte) => byte > 0 && byte < 32 && (byte < 7 || byte > 13) && byte !== 27);
    const notAscii = sample.filter((byte) => byte === 0 || byte > 127);
    return controls.length > sample.length * (notAscii.length > sample.length / 4 ? 0.01 : 0.1) + 1;
}
function utf16Order(sample) {
    const isMostlyNul = (parity) => sample.filter((byte, index) => index % 2 === parity && byte === 0 && sample[index ^ 1] >= 9).length >
        sample.length * 0.4 + 1;
    if (isMostlyNul(1))
        return 'utf-16le';
    if (isMostlyNul(0))
        return 'utf-16be';
    return undefined;
}


/***/ }),

/***/ 8828:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Q: function() { return /* binding */ Spool; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(6760);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(7975);




const IN_MEMORY = 4 * 1024 * 1024;
const READ_SIZE = 64 * 1024;
const read = (0,node_util__WEBPACK_IMPORTED_MODULE_3__.promisify)(node_fs__WEBPACK_IMPORTED_MODULE_0__.read);
/** Keeps a stream's raw bytes for a second reading: in memory at first, then in a file with no name. */
class Spool {
    /** False once the disk has refused some of it. */
    isWhole = true;
    held = [];
    heldBytes = 0;
    descriptor;
    write(chunk) {
        if (!this.isWhole)
            return;
        this.held.push(chunk);
        this.heldBytes += chunk.length;
        if (this.heldBytes < IN_MEMORY)
            return;
        try {
            this.descriptor ??= openNameless();
            for (const bytes of this.held)
                node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync(this.descriptor, bytes);
        }
        catch {
            this.isWhole = false;
            this.close();
        }
        this.held = [];
        this.heldBytes = 0;
    }
    /** Asynchronous, so that timers keep running: one of them follows the runner's pages. */
    async *replay() {
        for (let position = 0; this.descriptor !== undefined;) {
            const chunk = Buffer.allocUnsafe(READ_SIZE);
            const { bytesRead: length } = await read(this.descriptor, chunk, 0, READ_SIZE, position);
            if (length === 0)
                break;
            position += length;
            yield chunk.subarray(0, length);
        }
        yield* this.held;
    }
    close() {
        if (this.descriptor !== undefined)
            node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync(this.descriptor);
        this.descriptor = undefined;
    }
}
/** Unlinked at once, so that unredacted bytes never outlive the process, however it ends. */
function openNameless() {
    // TMPDIR may name a folder that the command has yet to make, or has removed.
    const folder = node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir()) ? node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir() : '/tmp';
    const file = node_path__WEBPACK_IMPORTED_MODULE_2__.join(folder, `logwich-${crypto.randomUUID()}`);
    const descriptor = node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync(file, 'wx+', 0o600);
    node_fs__WEBPACK_IMPORTED_MODULE_0__.unlinkSync(file);
    return descriptor;
}


/***/ }),

/***/ 4154:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   L6: function() { return /* binding */ stepMarkOf; },
/* harmony export */   UY: function() { return /* binding */ STEP_BORDER; },
/* harmony export */   YT: function() { return /* binding */ attemptHeading; },
/* harmony export */   qk: function() { return /* binding */ isSetUpStep; },
/* harmony export */   rU: function() { return /* binding */ isBookkeeping; },
/* harmony export */   ss: function() { return /* binding */ ECHOED_SETTING; },
/* harmony export */   wV: function() { return /* binding */ STEP_KEYWORDS; }
/* harmony export */ });
/* harmony import */ var _regex_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7020);

const STEP_KEYWORDS = [
    '##[group]Run ',
    '##[endgroup]',
    '##[error]',
    '##[start-action ',
    '##[end-action ',
    'background step(s).',
    '/docker run --name ',
    '##[section]Starting: ',
    '\n$ ',
    '" exited with 0',
    '" failed and exited with',
    '] $ ',
    'marked build as failure',
    'Running as SYSTEM',
    'Finished: FAILURE',
    'Recording test results',
    'Archiving artifacts',
    'Executing "step_script"',
    'Running after_script',
    'Uploading artifacts for ',
    'Cleaning up project directory',
    'Post job cleanup',
    'Cleaning up orphan',
    'Done. Your build',
    'No output has been received',
    'exceeded the maximum',
    'logwich: attempt ',
];
/** The line above each attempt of a command but the first. */
const attemptHeading = (attempt, most) => `logwich: attempt ${attempt} of ${most}`;
const ATTEMPT_HEADING = /^logwich: attempt \d+ of \d+$/;
/** What GitHub's runner prints below a step's script, or below the name of an action. */
const ECHOED_SETTING = /^(?:shell: |with:$|env:$)/;
const GITHUB_START = '##[group]Run ';
const AZURE_START = '##[section]Starting: ';
const EXIT = /^##\[error\](?:Process completed with exit code |[\w.]+ exited with code ')(-?\d+)/;
// Travis quotes the whole command, so this may be the last of several lines.
const TRAVIS_EXIT = /" (?:failed and )?exited with (\d+)(?:\.| during \w*\.?)$/;
const TRAVIS_COMMAND = /^The command "(.*?)" (?:failed and )?exited with/;
const CONTAINER = /^##\[command\]\S{0,100}\/docker run --name /;
const INNER_START = /^##\[start-action display=[^;]*;id=(?<id>[^;\]]*)/;
const INNER_END = /^##\[end-action id=(?<id>[^;]*);outcome=(?<outcome>\w+);conclusion=(?<conclusion>\w+)/;
const BACKGROUND_END = /^Finished (?:waiting for|cancelling) (?<all>all )?background step\(s\)\.$/;
const BOOKKEEPING = (0,_regex_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .E)(/^##\[(?:start|end)-action /, /^(?:Waiting for (?:all )?|Cancelling )background step\(s\)/, /^No background steps remaining to wait for\.$/);
const CANCELLED = '##[error]The operation was canceled';
const STOPPED = (0,_regex_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .E)(/^##\[error\]The operation was canceled/, /^##\[error\]The (?:action|background step) .{0,300}has timed out/, /^##\[error\]The runner has received a shutdown signal/, /^##\[error\]The (?:self-)?hosted runner.{0,200} lost communication with the server/);
const TRAVIS_STOPPED = /^(?:No output has been received in the last|The job exceeded the maximum)/;
// Jenkins runs a temporary script. Task runners put `[name] $` before other commands too.
const JENKINS_START = /^\[[^\]]{1,100}\] \$ (.{1,300}(?:jenkins|hudson)\d+\.\w+|\S{0,300}\/mvn .*)$/;
const JENKINS_FAILED = /^Build step '.*' marked build as failure$/;
const JENKINS_PUBLISHES = /^(?:Recording test results|Archiving artifacts)$/;
const GITLAB_START = 'Executing "step_script" stage of the job script';
/** Lines that no tool's report runs across. */
const STEP_BORDER = (0,_regex_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .E)(/^(?:##\[group\]Run |Process completed with exit code)/, // GitHub
/^Finished (?:waiting for|cancelling) (?:all )?background step/, /^(?:Post job cleanup\.|Cleaning up orphan processes)/, /^The command "/, // Travis
/^Build step '.*' marked build as failure/, // Jenkins
/^(?:--- logwich: FAIL|::stop-commands::)/);
const CLEAN_UP = (0,_regex_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .E)(/^(?:Post job cleanup\.|Cleaning up orphan processes)/, // GitHub
/^Done\. Your build exited/, // Travis
/^Finished: FAILURE$/, // Jenkins
/^(?:Running after_script|Uploading artifacts for \w+ job|Cleaning up project directory)/);
function stepMarkOf(text) {
    if (text.startsWith(GITHUB_START))
        return { kind: 'start', name: text.slice('##[group]'.length), echoes: true };
    if (text.startsWith(AZURE_START))
        return { kind: 'start', name: text.slice(AZURE_START.length), echoes: false };
    if (isBookkeeping(text))
        return innerMarkOf(text);
    const name = text === GITLAB_START ? 'script' : JENKINS_START.exec(text)?.[1];
    if (name !== undefined)
        return { kind: 'start', name, echoes: false };
    if (JENKINS_FAILED.test(text))
        return { kind: 'job-failed' };
    if (text === 'Running as SYSTEM')
        return { kind: 'freestyle-job' };
    if (JENKINS_PUBLISHES.test(text))
        return { kind: 'publishing' };
    if (ATTEMPT_HEADING.test(text))
        return { kind: 'retry' };
    if (CONTAINER.test(text))
        return { kind: 'container' };
    if (text.startsWith('$ '))
        return { kind: 'prompt', command: text.slice(2) };
    if (text.startsWith('##[endgroup]'))
        return { kind: 'echo-end' };
    // One of our own FAIL lines may quote a mark.
    if (text.startsWith('🚨'))
        return undefined;
    const code = (EXIT.exec(text) ?? TRAVIS_EXIT.exec(text))?.[1];
    if (code !== undefined)
        return { kind: 'exit', exitCode: Number(code), command: TRAVIS_COMMAND.exec(text)?.[1] };
    if (STOPPED.test(text) || TRAVIS_STOPPED.test(text))
        return { kind: 'stopped', isCancelled: text.startsWith(CANCELLED) };
    if (text.startsWith('##[error]'))
        return { kind: 'error' };
    const waited = BACKGROUND_END.exec(text)?.groups;
    if (waited)
        return { kind: 'background-end', isAll: waited.all !== undefined };
    return CLEAN_UP.test(text) ? { kind: 'clean-up' } : undefined;
}
function innerMarkOf(text) {
    const { id, outcome, conclusion } = (INNER_START.exec(text) ?? INNER_END.exec(text))?.groups ?? {};
    if (id === undefined)
        return undefined;
    if (outcome === undefined)
        return { kind: 'inner-start', id };
    if (conclusion === 'failure')
        return { kind: 'inner-end', id, result: 'failed' };
    return { kind: 'inner-end', id, result: outcome === 'failure' ? 'tolerated' : 'passed' };
}
/** Whether the runner wrote the line only to keep track of steps. It may quote a script, and is never evidence. */
const isBookkeeping = (text) => BOOKKEEPING.test(text);
/** Whether a step of this name checks out the code or installs a tool. */
function isSetUpStep(name) {
    return /^Run (?:actions\/checkout|[\w-]+\/setup-[\w-]+)@/.test(name ?? '');
}


/***/ }),

/***/ 1349:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   W: function() { return /* binding */ hasFailed; }
/* harmony export */ });
const hasFailed = ({ result }) => result === 'failed' || result === 'stopped';


/***/ }),

/***/ 7892:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  L: function() { return /* binding */ SLOW_REGEX_ADVICE; },
  h: function() { return /* binding */ TimeLimit; }
});

;// CONCATENATED MODULE: external "node:vm"
var external_node_vm_namespaceObject = require("node:vm");
;// CONCATENATED MODULE: ./build/js/log/time-limit.js
/**
 * Time limits for users' regexes, one of which can backtrack for years on a single line. Only a `vm` timeout
 * can interrupt that, and setting one costs as much as matching hundreds of lines, so lines come in batches.
 */

const SPARE_MS = 2000;
/** Enough for an unanchored pattern that takes quadratic time on a line of ordinary length. */
const MS_PER_CHARACTER = 0.002;
const SLOW_REGEX_ADVICE = 'Avoid a repeat inside a repeat, such as (\\w+\\s?)+, and begin with ^ or a fixed word.';
let sandbox;
function finishesWithin(milliseconds, work) {
    const { context, script } = (sandbox ??= { context: external_node_vm_namespaceObject.createContext(), script: new external_node_vm_namespaceObject.Script('work()') });
    context.work = work;
    try {
        script.runInContext(context, { timeout: Math.ceil(milliseconds) });
        return true;
    }
    catch (error) {
        if (error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT')
            return false;
        throw error;
    }
    finally {
        context.work = undefined;
    }
}
/** Processor time: two seconds to spare, and more for each character read. A busy machine uses up none. */
class TimeLimit {
    leftMs = SPARE_MS;
    isSpent = false;
    /** False if time ran out. `work` may be interrupted and called again, so it must be able to resume. */
    run(characters, work) {
        this.leftMs = Math.min(this.leftMs, SPARE_MS) + characters * MS_PER_CHARACTER;
        while (!this.isSpent) {
            const before = process.cpuUsage();
            const finished = finishesWithin(Math.max(1, this.leftMs), work);
            const { user, system } = process.cpuUsage(before);
            this.leftMs -= (user + system) / 1000;
            if (finished)
                return true;
            this.isSpent = this.leftMs < SPARE_MS / 10;
        }
        return false;
    }
    /** The results for the texts, or for those before the one on which time ran out. */
    map(texts, match) {
        const results = [];
        const characters = texts.reduce((sum, text) => sum + text.length + 1, 0);
        this.run(characters, () => {
            while (results.length < texts.length)
                results.push(match(texts[results.length]));
        });
        return results;
    }
}


/***/ }),

/***/ 5402:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  j: function() { return /* binding */ MAX_FAILED_STEPS; },
  K: function() { return /* binding */ Timeline; }
});

// EXTERNAL MODULE: ./build/js/lines/vocabulary/errors.js
var errors = __nccwpck_require__(452);
// EXTERNAL MODULE: ./build/js/lines/vocabulary/wrappers.js
var wrappers = __nccwpck_require__(3407);
;// CONCATENATED MODULE: ./build/js/log/background-steps.js
const MAX_RESULTS = 200;
const RESULT = /^ {2}(?<name>.+): (?<result>Succeeded\w*|Failed|Canceled|Skipped|Abandoned|Unknown)$/;
/** Reads the list below a `Finished waiting` line. */
function readResults(heading, log) {
    const failedNames = [];
    let lastLine = heading;
    for (; lastLine < heading + MAX_RESULTS; lastLine++) {
        const { name, result } = RESULT.exec(log.text(lastLine + 1) ?? '')?.groups ?? {};
        if (name === undefined)
            break;
        if (result === 'Failed')
            failedNames.push(name);
    }
    return { failedNames, lastLine };
}
/**
 * The timeline cuts a log at each title, so a background step's exit code lands in whichever step started last.
 * Gives those steps the name and the lines of the ones that really failed. The last of `steps` has just ended.
 */
function assignFailures(failedNames, steps) {
    const starts = failedNames.map((failed) => steps.findLastIndex(({ name }) => name === failed));
    const isStartKnown = !starts.includes(-1);
    // The next step's title follows a background step's at once, so none began before the first title with no output below it.
    const firstSilent = Math.max(0, steps.findIndex(({ name, outputStart, outputEnd }) => name !== null && outputEnd < outputStart));
    const stretch = steps.slice(isStartKnown ? Math.min(...starts) : 0);
    const last = stretch.at(-1);
    const failed = stretch.filter(({ result, background }) => result !== 'passed' && !background);
    // An action fails with an error and no exit code, so amid other steps' lines it ends none.
    if (failed.length < failedNames.length && last.result === 'passed') {
        last.result = 'failed';
        last.failedAt = stretch.findLast(({ lastErrorLine }) => lastErrorLine > 0)?.failedAt;
        failed.push(last);
    }
    for (const step of failed.slice(-failedNames.length)) {
        // Nothing says which of several failures is whose.
        step.name = failed.length === 1 && failedNames.length === 1 ? failedNames[0] : null;
        const sharedWith = (isStartKnown ? stretch : stretch.slice(firstSilent)).filter(({ result, start }) => result === 'passed' && start < step.start);
        step.background = { sharedWith, isStartKnown };
    }
}

// EXTERNAL MODULE: ./build/js/log/step.js
var log_step = __nccwpck_require__(1349);
// EXTERNAL MODULE: ./build/js/log/step-marks.js
var step_marks = __nccwpck_require__(4154);
;// CONCATENATED MODULE: ./build/js/log/timeline.js
/**
 * Cuts a whole-job log into its steps as it goes by. The finder and the digest both follow this one
 * account, so they cannot disagree. The log of a single command is one step without a name.
 */





const MAX_FAILED_STEPS = 20;
const MAX_ECHO_LINES = 1000;
const MAX_PROMPTS = 200;
const MAX_INNER_STEPS = 200;
/** How many steps back a background step's lines are looked for. */
const MAX_SHARED_STEPS = 30;
/** Travis may wrap or cut a long command, so commands are compared by their starts. */
const COMMAND_KEY_LENGTH = 40;
/** An action that fails ends with the runner's error, give or take a line of its own. */
const LINES_AFTER_ERROR = 2;
const MAX_ERROR_LINES = 40;
class Timeline {
    keywords = [step_marks/* STEP_KEYWORDS */.wV];
    current = stepAt(1);
    failed = [];
    /** The line of each `$ command` in the current step. One may turn out to be where the step began. */
    prompts = new Map();
    lastPrompt = 0;
    listeners = [];
    /** The first line of each step of a composite action that has not ended, by its id. */
    innerStarts = new Map();
    /** The latest steps, back to where the job last waited for all its background steps. */
    recent = [];
    lastMark = 0;
    echoEnd = 0;
    containerStep;
    isFreestyleJob = false;
    isKnownToFail = false;
    /** The current step is a `run:` step, whose failure the runner always reports with an exit code. */
    isScript = false;
    /** The listener is called as each step ends, the last one too, while the window still holds its end. */
    onStepEnd(listener) {
        this.listeners.push(listener);
    }
    /** Whether the visited line is the runner's own: a mark, or its echo of the script. */
    isRunnerLine(line) {
        return line === this.lastMark || line <= this.echoEnd;
    }
    /** For a watcher that sees the step fail where the runner will not say so. */
    failCurrentStep() {
        this.isKnownToFail = true;
    }
    visit(line, hits, log) {
        const mark = hits.has(step_marks/* STEP_KEYWORDS */.wV) && !this.isFull ? (0,step_marks/* stepMarkOf */.L6)(log.text(line) ?? '') : undefined;
        if (!mark)
            return;
        if (mark.kind === 'start' && mark.echoes && this.isOwnGroup(mark.name, line, log))
            return;
        if (mark.kind !== 'error')
            this.lastMark = line;
        this.follow(mark, line, log);
    }
    end(lastLine, log) {
        const step = this.current;
        step.end = step.outputEnd = lastLine;
        if (step.exitCode !== null || this.endsInError(lastLine, log))
            step.result = 'failed';
        this.announce(step, log);
    }
    follow(mark, line, log) {
        const step = this.current;
        const isEcho = line <= this.echoEnd;
        switch (mark.kind) {
            case 'start':
                this.endBefore(line, { ...stepAt(line), name: mark.name, outputStart: line + 1 }, log);
                if (mark.echoes)
                    this.echoEnd = line + MAX_ECHO_LINES;
                break;
            case 'inner-start':
                if (this.innerStarts.size < MAX_INNER_STEPS)
                    this.innerStarts.set(mark.id, line);
                break;
            case 'inner-end':
                this.endInnerStep(mark, line, log);
                break;
            case 'background-end':
                this.endBackgroundSteps(mark.isAll, line, log);
                break;
            case 'freestyle-job':
                this.isFreestyleJob = true;
                break;
            case 'publishing':
                // An older Jenkins is known only by its steps, which have names and no echo.
                if (this.isFreestyleJob || (step.name !== null && this.echoEnd === 0))
                    this.follow({ kind: 'clean-up' }, line, log);
                break;
            case 'clean-up':
                this.endBefore(line, { ...stepAt(line), outputStart: line + 1, isCleanUp: true }, log);
                break;
            case 'retry':
                if (!isEcho)
                    this.startAgain(line, log);
                break;
            case 'echo-end':
                if (isEcho)
                    this.endEcho(line, log);
                break;
            case 'prompt':
                if (this.prompts.size >= MAX_PROMPTS)
                    this.prompts.clear();
                this.prompts.set(keyOf(mark.command), (this.lastPrompt = line));
                break;
            case 'container':
                this.containerStep = step;
                break;
            case 'error':
                step.lastErrorLine = line;
                step.failedAt = log.time(line);
                break;
            case 'job-failed':
                if (!isEcho)
                    this.endAt(line, 'failed', log, true);
                break;
            case 'stopped':
                if (isEcho)
                    break;
                step.isCancelled = mark.isCancelled;
                this.endAt(line, 'stopped', log);
                break;
            case 'exit':
                if (isEcho)
                    break;
                if (mark.command !== undefined)
                    this.startAtPrompt(mark.command);
                if (mark.exitCode !== 0)
                    step.exitCode = mark.exitCode;
                this.endAt(line, mark.exitCode === 0 ? 'passed' : 'failed', log);
        }
    }
    /** A step may fold its output under a title such as `Run tests`. Only the runner follows that with an echo. */
    isOwnGroup(title, line, log) {
        const first = log.text(line + 1)?.trim();
        if (this.current.name === null || title === `Run ${first}` || first === '##[endgroup]')
            return false;
        for (let next = line + 1; next <= line + MAX_ECHO_LINES; next++) {
            const text = log.text(next);
            if (text === undefined || text.startsWith('##['))
                break;
            if (step_marks/* ECHOED_SETTING */.ss.test(text))
                return false;
        }
        return true;
    }
    endEcho(line, log) {
        this.echoEnd = line;
        this.current.outputStart = line + 1;
        for (let echoed = line - 1; echoed > this.current.start && !this.isScript; echoed--) {
            this.isScript = log.text(echoed)?.startsWith('shell: ') ?? false;
        }
    }
    /** The mark's verdict also holds for the steps within, if this one is itself a composite action. */
    endInnerStep({ id, result }, line, log) {
        const step = this.current;
        const start = this.innerStarts.get(id) ?? step.start - 1;
        this.innerStarts.delete(id);
        const failedWithin = this.failed.filter(({ end }) => end >= start);
        if (result === 'tolerated') {
            for (const within of failedWithin)
                within.result = 'passed';
            this.failed = this.failed.filter(log_step/* hasFailed */.W);
        }
        const hasOnlyThisVerdict = result === 'failed' && failedWithin.length === 0;
        this.endAt(line, hasOnlyThisVerdict ? 'failed' : 'passed', log, step.isCleanUp);
    }
    endBackgroundSteps(isAll, line, log) {
        const { failedNames, lastLine } = readResults(line, log);
        this.closeBefore(line, log);
        if (failedNames.length > 0)
            assignFailures(failedNames, [...this.recent, this.current]);
        this.moveOn({ ...stepAt(line), outputStart: lastLine + 1 }, log);
        this.echoEnd = lastLine;
        if (isAll)
            this.recent = [];
    }
    /** So many steps have failed that the rest of the log is passed over, as clean-up is. */
    get isFull() {
        return this.failed.length >= MAX_FAILED_STEPS;
    }
    /** Travis says which command a step ran only at its end. */
    startAtPrompt(command) {
        const start = this.prompts.get(keyOf(command));
        this.current.name = command;
        if (start !== undefined)
            Object.assign(this.current, { start, outputStart: start + 1 });
    }
    /** Ends the step with the runner's verdict on this line. */
    endAt(line, result, log, isCleanUp = false) {
        Object.assign(this.current, { outputEnd: line - 1, end: line, result, failedAt: log.time(line) });
        this.moveOn({ ...stepAt(line + 1), isCleanUp }, log);
    }
    /** Ends the step without a verdict, since another starts on this line. */
    endBefore(line, next, log) {
        this.closeBefore(line, log);
        this.moveOn(next, log);
    }
    closeBefore(line, log) {
        const result = this.endsInError(line - 1, log) ? 'failed' : 'passed';
        Object.assign(this.current, { outputEnd: line - 1, end: line - 1, result });
    }
    /** Only the last attempt counts, so an earlier one ends like a step that passed. */
    startAgain(line, log) {
        const { current, isScript } = this;
        Object.assign(current, { outputEnd: line - 1, end: line - 1, result: 'passed' });
        this.moveOn({ ...stepAt(line), name: current.name, outputStart: line + 1 }, log);
        this.isScript = isScript;
    }
    moveOn(following, log) {
        const isLast = (0,log_step/* hasFailed */.W)(this.current) && this.failed.length + 1 === MAX_FAILED_STEPS;
        const next = isLast ? { ...stepAt(following.start), isCleanUp: true } : following;
        this.current.followedAt = log.time(next.start) ?? log.time(this.current.end);
        this.announce(this.current, log, next);
        if (this.recent.push(this.current) > MAX_SHARED_STEPS)
            this.recent.shift();
        this.current = next;
        this.prompts.clear();
        this.isKnownToFail = this.isScript = false;
    }
    announce(step, log, next) {
        if ((0,log_step/* hasFailed */.W)(step))
            this.failed.push(step);
        for (const listener of this.listeners)
            listener(step, log, next);
    }
    endsInError(lastLine, log) {
        if (this.current === this.containerStep && errors/* STATED_ERROR */.N7.test(log.text(lastLine) ?? ''))
            return true;
        const { lastErrorLine } = this.current;
        if (this.isKnownToFail || this.isScript || lastErrorLine === 0)
            return this.isKnownToFail;
        // An action may tidy up at length after `The process '/usr/bin/sh' failed with exit code 2`.
        if ((0,wrappers/* isWrapperLine */.si)(log.text(lastErrorLine) ?? ''))
            return true;
        // The runner's error may go on over indented lines, such as a stack trace.
        let errorEnd = lastErrorLine;
        const limit = Math.min(lastLine, lastErrorLine + MAX_ERROR_LINES);
        while (errorEnd < limit && /^\s/.test(log.text(errorEnd + 1) ?? ''))
            errorEnd++;
        return lastLine - errorEnd < LINES_AFTER_ERROR;
    }
}
function stepAt(line) {
    return {
        name: null,
        start: line,
        outputStart: line,
        outputEnd: line,
        end: line,
        result: 'open',
        isCancelled: false,
        exitCode: null,
        failedAt: undefined,
        followedAt: undefined,
        background: undefined,
        lastErrorLine: 0,
        isCleanUp: false,
    };
}
function keyOf(command) {
    return command.slice(0, COMMAND_KEY_LENGTH).trim();
}


/***/ }),

/***/ 4567:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   j: function() { return /* binding */ WINDOW; },
/* harmony export */   l: function() { return /* binding */ MAX_LINE_LENGTH; }
/* harmony export */ });
/** How far before and after the visited line a watcher can count on reading. */
const WINDOW = 2000;
/** A longer line is cut around its first word of failure before any watcher sees it. */
const MAX_LINE_LENGTH = 4000;


/***/ }),

/***/ 9278:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   m: function() { return /* binding */ stripWorkspace; }
/* harmony export */ });
/* harmony import */ var _regex_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7020);
/** Knows where CI services check a repository out, so that paths can be made relative to it. */

/** Folders that hold the checkout, in `NAME/NAME/` or, on Azure, `1/s/`. */
const WORK_FOLDER = (0,_regex_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .E)(/\/(?:home|Users)\/(?:runner\/work|vsts\/work|travis\/build)/, // hosted runners, Azure, Travis
/\/__w/, // job containers
/\b[A-Za-z]:[\\/]a|(?<![\w./-])\/[a-z]\/a/, // hosted Windows runners, and Git Bash on them
/(?:\b[A-Za-z]:|(?<![\w./\\-]))(?:[\\/][\w.-]{1,64}){0,6}[\\/]_work/).source;
/** The runner's own folders lie beside the checkouts. */
const CHECKOUT = /[\\/](?!_(?:temp|actions|tool)[\\/])(?:[^\\/\s]{1,100}[\\/]){2}/.source;
const OTHER_ROOT = (0,_regex_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .E)(/(?<![\w.~-])\/github\/workspace\//, // container actions
/(?<![\w./-])(?:\/[\w.-]{1,64}){1,12}\/execroot\/[\w-]{1,64}\/(?!external\/)/).source;
/** The workspace alone is kept, since `cd  && make` would say nothing. */
const NOT_ALONE = /(?![\s'"])/.source;
const RUNNER_WORKSPACE = new RegExp(`(?:file:///?)?(?:(?:${WORK_FOLDER})${CHECKOUT}|${OTHER_ROOT})${NOT_ALONE}`, 'g');
/** Makes paths under the checkout, or under a CI runner's usual workspace, relative to it. */
function stripWorkspace(text, root) {
    const stripped = text.replace(RUNNER_WORKSPACE, '');
    if (root === undefined || root.length < 2 || !stripped.includes(root))
        return stripped;
    const literal = root.replace(/[^\w/]/g, '\\$&');
    return stripped.replace(new RegExp(`(?:file://|(?<![\\w./-]))${literal}[\\\\/]${NOT_ALONE}`, 'g'), '');
}


/***/ }),

/***/ 2367:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  _: function() { return /* binding */ faultIn; }
});

// EXTERNAL MODULE: ./build/js/lines/vocabulary/disk.js
var disk = __nccwpck_require__(1886);
// EXTERNAL MODULE: ./build/js/lines/vocabulary/network.js
var network = __nccwpck_require__(8361);
// EXTERNAL MODULE: ./build/js/lines/term.js
var term = __nccwpck_require__(3502);
;// CONCATENATED MODULE: ./build/js/lines/vocabulary/runner.js

/** A fault of the machine that runs the job, such as `The runner has received a shutdown signal`. */
const RUNNER_FAULT = new term/* Term */.x({
    words: [
        /runner has received a shutdown signal|lost communication with the server/, // GitHub
        /hosted runner encountered an error|job was not acquired by runner/,
        /timeout waiting for emulator to boot/, // Android
    ],
    yes: [
        'The runner has received a shutdown signal.',
        'The self-hosted runner: shop-1 lost communication with the server.',
        'The hosted runner encountered an error while running your job.',
        'The job was not acquired by Runner of type hosted even after multiple attempts',
        'Timeout waiting for emulator to boot.',
    ],
    no: ['ERROR: Job failed: exit code 1'],
});

;// CONCATENATED MODULE: ./build/js/marks/faults.js
/**
 * The kind of fault outside the project's code that a line reports.
 *
 *     faultIn('curl: (22) The requested URL returned error: 503') // 'busy'
 */



/** The first kind that fits counts. */
const KINDS = {
    disk: disk/* DISK_FULL */.wl,
    runner: RUNNER_FAULT,
    damage: network/* DAMAGED_DOWNLOAD */.lU,
    busy: network/* SERVICE_BUSY */.En,
    service: network/* SERVICE_FAULT */.L_,
    dropped: network/* CONNECTION_DROPPED */._i,
    serverError: network/* SERVER_ERROR */.fO,
    unreachable: network/* HOST_UNREACHABLE */.EU,
    noAnswer: network/* NO_ANSWER */.Dn,
};
/** Words that a compiler or linter quotes from the source. Python's `Error('…')`, JSON and CMake's status are not. */
const QUOTED_WORDS = /(?<![\w\\]|Error\(|\d, |": ?|status_string: )(['"`])[A-Za-z_][\w .]{0,40}\1/g;
function faultIn(line) {
    const said = line.replace(QUOTED_WORDS, '""');
    return Object.keys(KINDS).find((fault) => KINDS[fault].test(said));
}


/***/ }),

/***/ 7594:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   a: function() { return /* binding */ findUnexplainedErrors; },
/* harmony export */   m: function() { return /* binding */ countUnreadTests; }
/* harmony export */ });
/* harmony import */ var _failures_fingerprint_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6892);
/* harmony import */ var _failures_exit_codes_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6745);
/* harmony import */ var _lines_normalise_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(6620);



const ERROR_SHAPES = new Set([
    'crash',
    'tool-message',
    'test-report',
    'shell-error',
    'traceback',
    'trace',
    'located-error',
    'error',
]);
/** How many more tests failed, by the runner's totals, than the failures hold. */
function countUnreadTests({ failures, totals }) {
    const failed = Number(/(\d+) failed/.exec(totals ?? '')?.[1] ?? 0);
    const found = failures.reduce((sum, { count, tests }) => sum + Math.max(count, tests.length), 0);
    return Math.max(0, failed - found);
}
function findUnexplainedErrors(findings, stated) {
    const unread = countUnreadTests(findings);
    const signs = unread > 0 ? [`${unread} unread tests`] : [];
    const errorsAbove = [];
    const listedTests = [];
    for (const { exitCode, record, shown } of findings.choices) {
        const crash = (0,_failures_exit_codes_js__WEBPACK_IMPORTED_MODULE_1__/* .meaningOf */ .Pr)(exitCode);
        if (crash !== undefined)
            signs.push(crash);
        for (const { tool, tests } of record.listed.all) {
            // A failure that names no test may be that of any test which its runner lists.
            const isUnnamed = shown.some((it) => it.tool === tool && it.tests.size === 0);
            const list = isUnnamed ? signs : listedTests;
            for (const title of tests.keys())
                list.push(title);
        }
        const lastLine = Math.max(0, ...shown.map((it) => (it.original ?? it).span.to));
        for (const guess of record.guesses.filter(({ shape }) => ERROR_SHAPES.has(shape))) {
            const isBelow = guess.span.from > lastLine && guess.span.from < (record.ownReport?.from ?? Infinity);
            const list = isBelow ? signs : errorsAbove;
            list.push(comparable((0,_failures_fingerprint_js__WEBPACK_IMPORTED_MODULE_0__/* .wordsOf */ .Z)(guess)));
        }
        for (const { text } of outsideReports(stated, record))
            signs.push(comparable(text));
    }
    const allStated = stated.map(({ text }) => comparable(text));
    return { signs, accountedFor: [...signs, ...errorsAbove, ...listedTests, ...allStated] };
}
/** The errors of a step that are no part of a tool's report, or of a test run that passed. */
function outsideReports(stated, record) {
    const { step, ownReport, reported, listed, wrappers, harmless } = record;
    const explained = [
        ...[...reported.all, ...listed.all, ...wrappers].map(({ span }) => span),
        ...record.successes.map(({ line, testsFrom = line }) => ({ from: testsFrom, to: line })),
        ...harmless,
    ];
    const end = Math.min(step.outputEnd, ownReport?.from ?? Infinity);
    return stated
        .filter(({ line }) => line >= step.outputStart && line <= end)
        .filter(({ line }) => !explained.some(({ from, to }) => from <= line && line <= to));
}
/** Every word with a digit is dropped: counts change with each new test, and `db-x7k2p` with each run. */
const comparable = (words) => (0,_lines_normalise_js__WEBPACK_IMPORTED_MODULE_2__/* .stableWordsOf */ .ws)(words).replace(/\b\w*\d\w*/g, '0');


/***/ }),

/***/ 4637:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  P: function() { return /* binding */ VersionWatcher; },
  M: function() { return /* binding */ plainName; }
});

;// CONCATENATED MODULE: ./build/js/marks/version-lines.js
const raw = String.raw;
const NAME = raw `(?<name>[@A-Za-z][\w@./+-]{0,150})`;
const VERSION = raw `(?<version>v?\d+\.\d[\w.+~-]{0,60}(?<![.-]))`;
const DIGEST = raw `(?<digest>[\da-f]{7})[\da-f]*`;
const IMAGE = raw `${NAME}:(?<version>[\w.-]{1,60})`;
const ACTION = raw `'${NAME}@(?<version>[^']{1,60})'`;
/** The start of a line, or of its text within a Docker build. */
const START = raw `^(?:#\d+ [\d.]+ +)?`;
/** pip, gem and pytest list many packages after these words. */
const LIST_START = raw `Successfully installed\b|^plugins:|^platform \w+ -- Python`;
const TOOLS = [
    // What a setup action has put on the path.
    [['hostedtoolcache'], raw `hostedtoolcache[\\/](?:windows[\\/])?(?<name>[\w-]{1,60})[\\/]${VERSION}[\\/]`],
    [['\nnode: v', '\nnpm: ', '\nyarn: '], raw `^(?<name>node|npm|yarn): v?${VERSION}$`],
    [
        [' version 0', ' version "0', ' version go0'],
        raw `${START}(?<name>git|go|cmake|openjdk|java|Docker|MSBuild|Swift|Bundler) version (?:"|go)?${VERSION}`,
    ],
    [
        ['rustc 0', 'Python 0', 'ruby 0', 'PHP 0', 'PHPUnit 0', 'Maven 0', 'to Gradle 0', 'Xcode 00'],
        raw `${START}(?:Apache |Welcome to )?(?<name>rustc|Python|ruby|PHP|PHPUnit|Maven|Gradle|Xcode) ${VERSION}`,
    ],
    [[' -- Python 0'], raw `^platform \w+ -- (?<name>Python) ${VERSION}`],
    [['compiler identification'], raw `compiler identification is (?<name>\w{1,20}) ${VERSION}`],
    [[' RUN  v0'], raw `^RUN  v${VERSION}`, 'vitest'],
];
const IMAGES = [
    [['\nImage: '], raw `^Image: (?<version>\S{1,40}\nVersion: [\d.]{1,30})$`, 'runner image'],
    [['] FROM '], raw `\] FROM ${IMAGE}@sha256:${DIGEST}`],
    [['\nDigest: sha000'], raw `^Digest: sha256:${DIGEST}\nStatus: [\w ]{1,30} for ${IMAGE}$`],
];
const ACTIONS = [
    [['Download action repo'], raw `repository ${ACTION} \(SHA:${DIGEST}`],
    [['Download immutable'], raw `package ${ACTION}\n.*\n.*\nSource commit SHA: ${DIGEST}`],
];
const PACKAGES = [
    // Each `numpy-2.0.0` that has the start of a list before it.
    [
        ['Successfully installed', 'plugins: ', ', pytest-'],
        raw ` ${NAME}-${VERSION}(?=[ ,]|$)(?<=(?:${LIST_START}) .*)`,
    ],
    [['already satisfied'], raw `${START}Requirement already satisfied: ${NAME}[ <>=!~\[].* \(${VERSION}\)$`],
    [
        ['.whl (', '.tar.gz ('],
        raw `(?:Downloading|Using cached) (?<name>[\w.-]{1,80}?)-(?<version>\d[\w.+]{0,40})(?:-\S+\.whl|\.tar\.gz) \(`,
    ],
    // uv and pip freeze. The project itself has its path after the version.
    [['==0'], raw `${START}(?:\+ )?${NAME}==${VERSION}$`],
    // pnpm, Bun, mamba and pub, but not what `set -x` echoes.
    [['\n+ ', '\n  + '], raw `^\+ (?!sleep |echo )${NAME}(?:@| +)${VERSION}(?:$| +\(| +\w+_\d+ )`],
    // npm.
    [['will be installed: ', 'warn deprecated '], raw `(?:be installed:|deprecated) ${NAME}@${VERSION}(?::|$)`],
    // Poetry, Composer and apk; then Bundler, CocoaPods, NuGet and Terraform; then conda.
    [['Installing '], raw `(?:[-•]|\d\)) Installing ${NAME} \(${VERSION}\)`],
    [
        ['Installing ', '\nUsing ', 'Installed '],
        raw `${START}(?:Installing|Using|(?:- )?Installed) ${NAME} \(?${VERSION}(?:\)?$| with native| from http| \(sign)`,
    ],
    [['::'], raw `/[\w-]{1,20}::(?<name>[\w.-]{1,80})-(?<version>\d[\w.]{0,30})-\w{1,40}$`],
    // A crate of the project has its path after the version.
    [
        ['  Compiling ', '  Checking ', '  Downloaded '],
        raw `${START}(?:Compiling|Checking|Downloaded) ${NAME} v${VERSION}$`,
    ],
    [['go: downloading'], raw `go: downloading ${NAME} ${VERSION}$`],
    // Maven's libraries, where a snapshot's file has the time of its build; then its plugins.
    [['.jar ('], raw `/(?<name>[\w.-]{1,80})/\d[\w.-]{0,60}/\k<name>-${VERSION}\.jar \(`],
    [['] --- '], raw `INFO\] --- ${NAME}:${VERSION}:`],
];
const SYSTEM_PACKAGES = [
    [['Setting up '], raw `Setting up ${NAME}(?::\w+)? \((?<version>\d[\w.:+~-]{0,60})\) \.\.\.`],
];
/** `kind` is the number of a row's table. A change in a tool is the likeliest to matter, so tools come first. */
const VERSION_LINES = [TOOLS, IMAGES, PACKAGES, ACTIONS, SYSTEM_PACKAGES].flatMap((rows, kind) => rows.map(([keywords, source, fixedName]) => {
    const lineCount = source.split(raw `\n`).length;
    return { kind, keywords, fixedName, lineCount, pattern: new RegExp(source, 'g') };
}));
/** Lines that name the project itself. Its version follows the commit, and is no drift. */
const OWN_PROJECT = {
    keywords: ['Syncing repository: ', 'Building editable for ', 'setup.py develop for '],
    pattern: new RegExp(`(?:Syncing repository:|Building editable for|setup\\.py develop for) ${NAME}`),
};

;// CONCATENATED MODULE: ./build/js/marks/versions.js

const MAX_NAMES = 20_000;
const MAX_VERSIONS = 20;
/** A version made from a commit, as in `1.2.dev3+g1a2b3c4`, is the project's own. */
const FROM_A_COMMIT = /\.dev\d+\+|[+-]g[\da-f]{7}/;
class VersionWatcher {
    keywords = [OWN_PROJECT, ...VERSION_LINES].map(({ keywords }) => keywords);
    /** By kind and name. */
    found = new Map();
    ownNames = new Set();
    visit(line, hits, log) {
        if (hits.sets.size === 0)
            return;
        if (hits.has(OWN_PROJECT.keywords) && this.ownNames.size < MAX_NAMES) {
            const name = OWN_PROJECT.pattern.exec(log.text(line) ?? '')?.groups?.name;
            if (name !== undefined)
                this.ownNames.add(plainName(name));
        }
        for (const format of VERSION_LINES)
            if (hits.has(format.keywords))
                this.read(format, line, log);
    }
    end() {
        for (const [key, { name }] of this.found)
            if (this.ownNames.has(plainName(name)))
                this.found.delete(key);
    }
    read(format, line, log) {
        const lines = Array.from({ length: format.lineCount }, (_, index) => log.text(line + index)?.trim());
        for (const { groups = {} } of lines.join('\n').matchAll(format.pattern)) {
            const { name = format.fixedName, version, digest } = groups;
            if (name === undefined || version === undefined || FROM_A_COMMIT.test(version))
                continue;
            this.add(name, format.kind, withDigest(version.replace('\nVersion:', ''), digest));
        }
    }
    add(name, kind, version) {
        const key = `${kind} ${plainName(name)}`;
        if (!this.found.has(key) && this.found.size < MAX_NAMES) {
            this.found.set(key, { name, kind, versions: new Set() });
        }
        const versions = this.found.get(key)?.versions;
        if (versions && versions.size < MAX_VERSIONS)
            versions.add(version);
    }
}
/** A tag such as `v4` moves, so the commit or image behind it is part of the version. */
function withDigest(version, digest) {
    if (digest === undefined)
        return version;
    return version.startsWith(digest) ? digest : `${version} (${digest})`;
}
/** Python and Rust spell one name with `-`, `_` or `.`, and in either case. */
function plainName(name) {
    return name.toLowerCase().replace(/[_.]/g, '-');
}


/***/ }),

/***/ 716:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   BV: function() { return /* binding */ checkWholeNumber; },
/* harmony export */   LS: function() { return /* binding */ plural; },
/* harmony export */   oA: function() { return /* binding */ parseWholeNumber; },
/* harmony export */   rX: function() { return /* binding */ withCommas; },
/* harmony export */   w6: function() { return /* binding */ indexReaching; }
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(2027);
/** Checks the numbers that users give, and writes those that they read. */

/** Throws an InputError that begins with `name`, unless the value is left out or is a whole number in range. */
function checkWholeNumber(name, value, least = 0, most = Infinity) {
    if (value === undefined)
        return;
    if (typeof value === 'number' && Number.isSafeInteger(value) && value >= least && value <= most)
        return;
    const range = most < Infinity ? ` from ${least} to ${most}` : least > 0 ? ` of at least ${least}` : '';
    const kind = least === 0 && !range ? 'a whole number, 0 or more' : `a whole number${range}`;
    const given = typeof value === 'number' ? value : JSON.stringify(value);
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`${name} must be ${kind}, not ${given}.`);
}
/** As `checkWholeNumber`, for a flag or an input. */
function parseWholeNumber(name, text, least = 0, most = Infinity) {
    const value = /^-?\d{1,15}$/.test(text) ? Number(text) : text;
    checkWholeNumber(name, value, least, most);
    return value;
}
/** `toLocaleString` would load ICU data, which costs a tenth of a short run. */
function withCommas(count) {
    return String(count).replace(/\B(?=(?:\d{3})+$)/g, ',');
}
function plural(value, noun) {
    return `${withCommas(value)} ${noun}${value === 1 ? '' : 's'}`;
}
/** The index of the first item that has reached some point, or their count if none has. The items are in order. */
function indexReaching(items, hasReached) {
    let [low, high] = [0, items.length];
    while (low < high) {
        const middle = (low + high) >> 1;
        if (hasReached(items[middle]))
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}


/***/ }),

/***/ 6766:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   JF: function() { return /* binding */ segments; },
/* harmony export */   T9: function() { return /* binding */ fileChunks; },
/* harmony export */   fm: function() { return /* binding */ contentId; },
/* harmony export */   lt: function() { return /* binding */ countLines; },
/* harmony export */   o: function() { return /* binding */ CONTENT_ID; },
/* harmony export */   w7: function() { return /* binding */ textChunks; }
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3024);
/** Reads redacted content in chunks and lines, and gives it its id. */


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
/** A long text as UTF-8, without a second copy of it. The next chunk overwrites each one. */
function* textChunks(text) {
    const chunk = new Uint8Array(CHUNK_BYTES);
    for (let start = 0; start < text.length;) {
        const { read, written } = new TextEncoder().encodeInto(text.slice(start, start + CHUNK_BYTES + 1), chunk);
        start += read;
        yield chunk.subarray(0, written);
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
    let endsOpen = false;
    for (const chunk of chunks) {
        const next = (from) => typeof chunk === 'string' ? chunk.indexOf('\n', from) : chunk.indexOf(LF, from);
        for (let at = next(0); at >= 0; at = next(at + 1))
            lines++;
        if (chunk.length > 0)
            endsOpen = next(chunk.length - 1) < 0;
    }
    return endsOpen ? lines + 1 : lines;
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

/***/ 2804:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Kj: function() { return /* binding */ logOfFailure; },
/* harmony export */   Z4: function() { return /* binding */ renumber; },
/* harmony export */   e8: function() { return /* binding */ failuresToStore; }
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7975);
/* harmony import */ var _report_merge_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6725);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(1787);
/** Stores a report's order of failures with its logs, so that `--failure N` is its Nth FAIL line. */



/** The stored log that holds a failure's `logRange`. */
function logOfFailure(failure, { sources }, logs) {
    return logs.get(sources.find(({ name }) => name === failure.sources[0])?.file);
}
/** The report's failures as they are kept with one of its logs. For those in `own`, its own lines are used. */
function failuresToStore(report, logs, { id }, own = []) {
    const ownLines = new Map(own.map((failure) => [(0,_report_merge_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeKey */ .ub)(failure), failure.logRange]));
    return report.failures.map((failure) => {
        const home = logOfFailure(failure, report, logs)?.id;
        if (home === id)
            return failure.logRange;
        const elsewhere = home && failure.logRange ? { ...failure.logRange, id: home } : null;
        return ownLines.get((0,_report_merge_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeKey */ .ub)(failure)) ?? elsewhere;
    });
}
/** For logs that were digested again, perhaps alone or with other options. Returns warnings. */
function renumber(report, logs) {
    const byFile = new Map(logs.map((log) => [log.file, log]));
    return logs.flatMap((log) => {
        const failures = failuresToStore(report, byFile, log);
        const isCurrent = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(failures, (0,_store_js__WEBPACK_IMPORTED_MODULE_2__/* .readFacts */ .MH)(log)?.failures);
        return isCurrent ? [] : (0,_store_js__WEBPACK_IMPORTED_MODULE_2__/* .writeFacts */ .Rz)(log, { ...(0,_store_js__WEBPACK_IMPORTED_MODULE_2__/* .factsOf */ .xS)(log), failures });
    });
}


/***/ }),

/***/ 1787:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  $l: function() { return /* binding */ Drafts; },
  xS: function() { return /* binding */ factsOf; },
  FC: function() { return /* binding */ findStored; },
  Ob: function() { return /* binding */ keepLog; },
  MH: function() { return /* binding */ readFacts; },
  E1: function() { return /* binding */ storedLog; },
  Rz: function() { return /* binding */ writeFacts; }
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __nccwpck_require__(7598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(6760);
// EXTERNAL MODULE: ./build/js/errors.js
var errors = __nccwpck_require__(2027);
// EXTERNAL MODULE: ./build/js/pipeline/earlier-run.js
var earlier_run = __nccwpck_require__(3413);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __nccwpck_require__(8161);
;// CONCATENATED MODULE: ./build/js/paging/cache-folder.js


/** Where the system wants programs to keep this user's caches. */
function userCacheFolder() {
    const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
    if (XDG_CACHE_HOME && external_node_path_.isAbsolute(XDG_CACHE_HOME))
        return XDG_CACHE_HOME;
    if (process.platform === 'win32' && LOCALAPPDATA)
        return LOCALAPPDATA;
    return external_node_path_.join(external_node_os_.homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
}

// EXTERNAL MODULE: ./build/js/paging/content.js
var content = __nccwpck_require__(6766);
;// CONCATENATED MODULE: ./build/js/paging/unstored.js
/** Remembers that a log could not be stored, so that `last` does not stand for the one before it. */




/**
 * Empty files whose time is that of the failure. A full disk has room for one in the store. A sandbox that makes
 * the store read-only usually leaves the temporary folder writable.
 */
function marksOf(folder) {
    const ofThisStore = `logwich-unstored-${(0,content/* contentId */.fm)([Buffer.from(folder)])}`;
    return [external_node_path_.join(folder, 'unstored'), external_node_path_.join(external_node_os_.tmpdir(), ofThisStore)];
}
function markUnstored(folder) {
    for (const mark of marksOf(folder)) {
        try {
            // A new file, so that no link in a shared folder is followed.
            external_node_fs_.rmSync(mark, { force: true });
            external_node_fs_.writeFileSync(mark, '', { mode: 0o600, flag: 'wx' });
            external_node_fs_.lutimesSync(mark, new Date(), new Date());
            return;
        }
        catch {
            // The caller has already warned that the log was not stored.
        }
    }
}
function hasUnstoredSince(folder, timeMs) {
    return marksOf(folder).some((mark) => external_node_fs_.existsSync(mark) && external_node_fs_.lstatSync(mark).mtimeMs > timeMs);
}

;// CONCATENATED MODULE: ./build/js/paging/store.js
/** Keeps redacted logs in the user's cache folder, under the ids that `show` takes. */








/** In place of an id, this stands for the log that was stored last. */
const NEWEST = 'last';
const DEFAULT_MEGABYTES = 512;
const MAX_ENTRIES = 1000;
const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1000;
const ENTRY = /^[0-9a-f]{12}\.log$/;
const DRAFT = /^[0-9a-f-]{36}\.draft$/;
/** `v1` is the layout's version. It also keeps us from changing or emptying a folder of the user's. */
function entriesFolder({ storeDir }) {
    return external_node_path_.resolve(storeDir ?? external_node_path_.join(userCacheFolder(), 'logwich'), 'v1');
}
const factsFileOf = (log) => log.replace(/log$/, 'json');
/** The stored logs, the newest first. Parallel runs may remove some meanwhile. */
function listEntries(folder, pattern = ENTRY) {
    const names = external_node_fs_.existsSync(folder) ? external_node_fs_.readdirSync(folder).filter((name) => pattern.test(name)) : [];
    const entries = names.flatMap((name) => {
        const file = external_node_path_.join(folder, name);
        const stats = external_node_fs_.statSync(file, { throwIfNoEntry: false });
        return stats ? [{ file, size: stats.size, mtimeMs: stats.mtimeMs }] : [];
    });
    return entries.sort((a, b) => b.mtimeMs - a.mtimeMs);
}
/** The log that an id or `last` names. Undefined for any other name, and for that of an existing file. */
function findStored(name, options) {
    if ((name !== NEWEST && !content/* CONTENT_ID */.o.test(name)) || external_node_fs_.existsSync(name))
        return undefined;
    const folder = entriesFolder(options);
    const file = name === NEWEST ? newestIn(folder) : external_node_path_.join(folder, `${name}.log`);
    if (external_node_fs_.existsSync(file))
        return { id: external_node_path_.parse(file).name, file };
    throw new errors/* InputError */.dz(`No log ${name} is stored in ${external_node_path_.dirname(folder)}. It was removed as one of the oldest, kept under another \`storeDir\`, or never stored.`);
}
function newestIn(folder) {
    const [newest] = listEntries(folder);
    if (!newest)
        throw new errors/* InputError */.dz(`No log is stored in ${external_node_path_.dirname(folder)} yet.`);
    if (!hasUnstoredSince(folder, newest.mtimeMs))
        return newest.file;
    throw new errors/* InputError */.dz(`The last log could not be stored in ${external_node_path_.dirname(folder)}. The one before it is ${external_node_path_.parse(newest.file).name}.`);
}
/** Undefined for a log that was stored without a digest, or by release 0.1.0. */
function readFacts({ file }) {
    try {
        const facts = JSON.parse(external_node_fs_.readFileSync(factsFileOf(file), 'utf8'));
        return facts.version === 1 ? facts : undefined;
    }
    catch {
        return undefined;
    }
}
/** The same, with an unknown verdict for a log that has none. */
function factsOf(stored) {
    const unknown = { version: 1, name: stored.id, outcome: 'unknown', exitCode: null, firstLine: 1 };
    return readFacts(stored) ?? { ...unknown, failures: [] };
}
/** A stored log, by its id or as `last`, to digest again or to use as a baseline. It brings its exit code. */
function storedLog(id, options = {}) {
    const stored = findStored(id, options);
    if (!stored)
        throw new errors/* InputError */.dz(`${id} is not the id of a stored log.`);
    return new earlier_run/* JudgedLog */.A(stored.file, factsOf(stored));
}
/** Returns a warning if they could not be written. */
function writeFacts({ file }, facts) {
    const draft = draftIn(external_node_path_.dirname(file));
    try {
        external_node_fs_.writeFileSync(draft, JSON.stringify(facts), { mode: 0o600 });
        external_node_fs_.renameSync(draft, factsFileOf(file));
        return [];
    }
    catch (error) {
        return [`Could not store the log's exit code and failures (${(0,errors/* messageOf */.bD)(error)}).`];
    }
}
function draftIn(folder) {
    return external_node_path_.join(folder, `${(0,external_node_crypto_.randomUUID)()}.draft`);
}
/** Node's own `recursive` never returns where a folder exists and refuses children, as `/proc` does. */
function makeFolder(folder) {
    if (external_node_fs_.existsSync(folder))
        return;
    if (external_node_path_.dirname(folder) !== folder)
        makeFolder(external_node_path_.dirname(folder));
    try {
        external_node_fs_.mkdirSync(folder, 0o700);
    }
    catch (error) {
        // A parallel run may have made it.
        if (!external_node_fs_.existsSync(folder))
            throw error;
    }
}
function createDraft(options) {
    const folder = entriesFolder(options);
    makeFolder(folder);
    // Also fails on a folder that another user put there.
    external_node_fs_.chmodSync(folder, 0o700);
    const draft = draftIn(folder);
    external_node_fs_.writeFileSync(draft, '', { mode: 0o600, flag: 'wx' });
    return draft;
}
/** A rename is atomic, so a parallel run sees a whole log or none. */
function publish(draft, time) {
    const id = (0,content/* contentId */.fm)((0,content/* fileChunks */.T9)(draft));
    const file = external_node_path_.join(external_node_path_.dirname(draft), `${id}.log`);
    external_node_fs_.chmodSync(draft, 0o600);
    // The command may have been silent for long, and the log's time decides which is the newest.
    external_node_fs_.utimesSync(draft, time, time);
    external_node_fs_.renameSync(draft, file);
    return { id, file };
}
/** The newest log stays even if it is over the limit alone. Parallel runs may remove the same files. */
function evict(newest, megabytes) {
    const folder = external_node_path_.dirname(newest);
    for (const { file, mtimeMs } of listEntries(folder, DRAFT)) {
        if (Date.now() - mtimeMs > ABANDONED_AFTER_MS)
            external_node_fs_.rmSync(file, { force: true });
    }
    const older = listEntries(folder).filter(({ file }) => file !== newest);
    let bytes = external_node_fs_.statSync(newest, { throwIfNoEntry: false })?.size ?? 0;
    for (const [index, { file, size }] of older.entries()) {
        bytes += size;
        if (index + 1 < MAX_ENTRIES && bytes <= megabytes * 2 ** 20)
            continue;
        for (const part of [file, factsFileOf(file)])
            external_node_fs_.rmSync(part, { force: true });
    }
}
/** Logs on their way into the store. If the store cannot be used, the trouble is a warning. */
class Drafts {
    options;
    warnings = new Set();
    files = [];
    hasLog = false;
    constructor(options) {
        this.options = options;
    }
    /** A path to write a redacted log to. */
    create() {
        this.hasLog = true;
        const draft = this.attempt('store the full log', () => createDraft(this.options));
        if (draft)
            this.files.push(draft);
        return draft;
    }
    /**
     * Stores these drafts. The first counts as the newest, so it is `last` and is removed last. Undefined stands for
     * one that could not be stored, or that the store has no room for.
     */
    keep(drafts) {
        const now = Date.now();
        // From the oldest, since two drafts of the same text become one file, with the time that was set last.
        const stored = [...drafts.entries()]
            .reverse()
            .map(([index, draft]) => this.attempt('store the full log', () => publish(draft, new Date(now - index))))
            .reverse();
        const newest = stored.find(Boolean);
        if (!newest) {
            this.attempt('store the full log', () => this.retireLast());
            return stored;
        }
        const megabytes = this.options.storeMegabytes ?? DEFAULT_MEGABYTES;
        this.attempt('remove old logs', () => evict(newest.file, megabytes));
        const evicted = stored.filter((log) => log && !external_node_fs_.existsSync(log.file));
        if (evicted.length > 0) {
            this.warnings.add(`The store has no room for ${evicted.length} of the ${drafts.length} logs. Raise \`storeMegabytes\` to read them all.`);
        }
        return stored.map((log) => (evicted.includes(log) ? undefined : log));
    }
    /** Makes `last` an error after a log could not be stored, since it would give the log before. */
    retireLast() {
        const folder = entriesFolder(this.options);
        if (this.hasLog && listEntries(folder).length > 0)
            markUnstored(folder);
    }
    removeUnkept() {
        for (const file of this.files)
            this.attempt('remove an unfinished log', () => external_node_fs_.rmSync(file, { force: true }));
    }
    attempt(what, action) {
        try {
            return action();
        }
        catch (error) {
            this.warnings.add(`Could not ${what} (${(0,errors/* messageOf */.bD)(error)}). Choose another folder with \`storeDir\`.`);
            return undefined;
        }
    }
}
/** Gives `read` a path to write the redacted log to, and keeps that file. `read` runs even without a store. */
async function keepLog(options, read) {
    const drafts = new Drafts(options);
    const draft = drafts.create();
    try {
        const result = await read(draft);
        const [stored = null] = drafts.keep(draft && result.fullLogSaved ? [draft] : []);
        return { result, stored, warnings: [...drafts.warnings] };
    }
    finally {
        drafts.removeUnkept();
    }
}


/***/ }),

/***/ 8113:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  s: function() { return /* binding */ analyseLog; }
});

// NAMESPACE OBJECT: ./build/js/failures/formats/all.js
var all_namespaceObject = {};
__nccwpck_require__.r(all_namespaceObject);
__nccwpck_require__.d(all_namespaceObject, {
  annotation: function() { return annotation; },
  anyTrace: function() { return anyTrace; },
  asides: function() { return asides; },
  auditBoxes: function() { return auditBoxes; },
  auditTable: function() { return auditTable; },
  ava: function() { return ava; },
  bunTest: function() { return bunTest; },
  cargoAudit: function() { return cargoAudit; },
  cmake: function() { return cmake; },
  condaSolver: function() { return condaSolver; },
  ctest: function() { return ctest; },
  dartAnalyze: function() { return dartAnalyze; },
  dartTest: function() { return dartTest; },
  dependabot: function() { return dependabot; },
  diagnostic: function() { return diagnostic; },
  docker: function() { return docker; },
  doctest: function() { return doctest; },
  esbuild: function() { return esbuild; },
  folders: function() { return folders; },
  gherkin: function() { return gherkin; },
  ginkgo: function() { return ginkgo; },
  gitConflict: function() { return gitConflict; },
  gitPush: function() { return gitPush; },
  goPackage: function() { return goPackage; },
  goPanic: function() { return goPanic; },
  goRace: function() { return goRace; },
  goTest: function() { return goTest; },
  govulncheck: function() { return govulncheck; },
  gradleBuild: function() { return gradleBuild; },
  gradleTest: function() { return gradleTest; },
  gtest: function() { return gtest; },
  jest: function() { return jest; },
  lineRows: function() { return lineRows; },
  linker: function() { return linker; },
  loggedTraceback: function() { return loggedTraceback; },
  make: function() { return make; },
  makeIgnored: function() { return makeIgnored; },
  mavenGoal: function() { return mavenGoal; },
  mavenProject: function() { return mavenProject; },
  mkdocs: function() { return mkdocs; },
  mocha: function() { return mocha; },
  nextPrerender: function() { return nextPrerender; },
  nodeCrash: function() { return nodeCrash; },
  nodeTest: function() { return nodeTest; },
  npm: function() { return npm; },
  npmAudit: function() { return npmAudit; },
  packages: function() { return folders_packages; },
  perlTest: function() { return perlTest; },
  php: function() { return php; },
  pip: function() { return pip; },
  pipBuild: function() { return pipBuild; },
  playwright: function() { return playwright; },
  playwrightFlaky: function() { return playwrightFlaky; },
  pointedError: function() { return pointedError; },
  pointedWarning: function() { return pointedWarning; },
  preCommit: function() { return preCommit; },
  prettier: function() { return prettier; },
  pytest: function() { return pytest; },
  pytestLines: function() { return pytestLines; },
  pytestRerun: function() { return pytestRerun; },
  pytestSummary: function() { return pytestSummary; },
  python: function() { return python; },
  pythonFatal: function() { return pythonFatal; },
  reportRows: function() { return reportRows; },
  retries: function() { return retries; },
  rspec: function() { return rspec; },
  ruby: function() { return ruby; },
  rustFailedTests: function() { return rustFailedTests; },
  rustPanic: function() { return rustPanic; },
  rustTestOutput: function() { return rustTestOutput; },
  sanitizer: function() { return sanitizer; },
  sections: function() { return sections; },
  selectableName: function() { return selectableName; },
  shell: function() { return shell; },
  signal: function() { return signal; },
  stylish: function() { return stylish; },
  stylishWarnings: function() { return stylishWarnings; },
  successes: function() { return successes; },
  suitesAbove: function() { return suitesAbove; },
  surefire: function() { return surefire; },
  surefireFlakes: function() { return surefireFlakes; },
  tap: function() { return tap; },
  terraform: function() { return terraform; },
  testsStart: function() { return testsStart; },
  totals: function() { return totals; },
  uncaughtTrace: function() { return uncaughtTrace; },
  unittest: function() { return unittest; },
  uvCauses: function() { return uvCauses; },
  vite: function() { return vite; },
  vitest: function() { return vitest; },
  webpack: function() { return webpack; },
  wrappers: function() { return wrappers; }
});

// EXTERNAL MODULE: ./build/js/errors.js
var errors = __nccwpck_require__(2027);
// EXTERNAL MODULE: ./build/js/log/time-limit.js + 1 modules
var time_limit = __nccwpck_require__(7892);
// EXTERNAL MODULE: ./build/js/log/regex.js
var regex = __nccwpck_require__(7020);
;// CONCATENATED MODULE: ./build/js/failures/text/spellings.js
/** Builds long regexes from short parts, each of which can be explained. */
/** One regex that matches the parts one after the other. */
function inSequence(...parts) {
    return new RegExp(parts.map(({ source }) => `(?:${source})`).join(''));
}
/** The named groups of the first regex that matches. Several may use the same names. */
function partsOf(text, ...patterns) {
    const match = firstMatch(text, patterns);
    return match ? (match.groups ?? {}) : undefined;
}
/** The keywords and trigger of a format with several spellings. Its `read` gets the first that matches. */
function spellings(...all) {
    const patterns = all.map(([pattern]) => pattern);
    return {
        keywords: all.flatMap(([, ...keywords]) => keywords),
        trigger: { exec: (text) => firstMatch(text, patterns), test: (text) => !!firstMatch(text, patterns) },
    };
}
/** One regex for any of some patterns, without their groups' names, which it could not repeat. */
function triggerFor(patterns) {
    return new RegExp(patterns.map(({ source }) => source.replace(/\(\?<\w+>/g, '(?:')).join('|'));
}
function firstMatch(text, patterns) {
    return patterns.find((pattern) => pattern.test(text))?.exec(text) ?? null;
}

;// CONCATENATED MODULE: ./build/js/failures/text/places.js
/** Finds file names and `file:line` places in a line of text, however a tool spells them. */


const FILE_ENDING = (0,regex/* anyOf */.E)(/(?<!\.)\.(?:[a-z][a-z\d+_]{0,11}|[A-Z]\d{0,2}|Rmd)$/, /(?:(?:Make|Docker|Container|Rake|Gem|Jenkins|[jJ]ust)file|BUILD)$/);
/** Host names, which look like file names. */
const HOST = /\/\/|@[\w.-]+$|\.(?:com|org|net|io|dev|local|internal|invalid|test|example)$/;
/** With `*`, since part of a path may have been redacted. */
const PATH_CHARACTER = String.raw `[\w./\\@~+%*\u00c0-\u1fff\u3040-\ud7ff-]`;
/** What stands between a path and its line. */
const BEFORE_LINE = (0,regex/* anyOf */.E)(/:(?:\[(?:lines? )?)?|\(/, // f:5, f:[5,20], f:[line 5], f(5,14)
/: (?=\d{1,7}: )/, // f: 5:
/ \((?=\d{1,7}:\d{1,7}\))/, // f (5:14)
/['"`]?[,:]? ?\(?(?:on |at |near )?[lL]ine:? /);
const PLACE_ANYWHERE = new RegExp(String.raw `(?<!${PATH_CHARACTER})(?:file://)?(?<path>(?:/?[A-Za-z]:(?=[\\/]))?${PATH_CHARACTER}+)` +
    String.raw `(?:${BEFORE_LINE.source})(?<line>\d{1,7})(?!\d)`, 'g');
const LINE_THEN_FILE = inSequence(/\b(?:[lL]ine|LINE):? (?<line>\d{1,7})(?:,? col(?:umn)? \d+)? /, /(?:(?:of|in) )?(?:file )?['"`]?(?<path>[^\s'"`,:)]+)/);
const QUOTED = /^(?:File )?"([^"]+)", lines? (\d+)(?:-\d+)?[,:]/;
const LEADING_PATH = /^(?:file:\/\/)?(?<path>(?:\/?[A-Za-z]:[\\/])?(?!\*+ )[^\s:"'`<>|=][^:"`<>|=]{0,300}?)/;
const POSITIONS = [
    /:(?<line>\d{1,7})(?:[:.](?<column>\d+)(?:[-:.]\d+){0,2})?(?=[:\s,]|$)/, // f:5:14
    /\((?<line>\d{1,7})(?:, ?(?<column>\d+)(?:[,-]\d+){0,2})?\)(?=[:\s])/, // f(5,14)
    /: ?[[(](?<line>\d{1,7}), ?(?<column>\d+)[\])]/, // f:[5,20]
    /: line (?<line>\d{1,7}), col (?<column>\d+)/,
];
const LEADING_PLACE = new RegExp(`${LEADING_PATH.source}(?<position>${triggerFor(POSITIONS).source})`);
/** `my file.c` or `compiling x.c`: only git can tell whether the first words are part of the name. */
const SPACED_NAME = /^(?:[^ /\\[\]]+ ){1,5}([^ /\\]+)$/;
const SEVERITY_OR_CODE = /^(?:(?:fatal )?error|warning|[A-Z]{1,5}\d{3,4})\b/;
/** Without a path, it gives a place that is dropped later, so a format need not check. */
function placeAt(path, line) {
    return { path: path ?? '', line: /^\d{1,9}$/.test(line ?? '') ? Number(line) || null : null };
}
/** The same places, as guesses that count only if git tracks their files. */
function ifTracked(...places) {
    return places.map((place) => ({ ...place, onlyIfTracked: true }));
}
function isFileName(path) {
    const isGlob = path.replaceAll('***', '').includes('*');
    if (isGlob || path.length >= 400 || !FILE_ENDING.test(path.slice(-16)))
        return false;
    return path.includes('/') || !HOST.test(path);
}
/** Reads a line that starts with a location: `f:5:14:`, `f(5,14):`, `f:[5,20]`, `f: line 5, col 3,`. */
function leadingPlace(text) {
    const match = LEADING_PLACE.exec(text.replace(QUOTED, '$1:$2:'));
    const { path, position } = match?.groups ?? {};
    if (!match || path === undefined || !isFileName(path))
        return undefined;
    const { line, column } = partsOf(`${position} `, ...POSITIONS) ?? {};
    const place = placeAt(path, line);
    const hasColumn = column !== undefined;
    const rest = match.input.slice(match[0].length).replace(/^[:,]?\s*(?:- )?/, '');
    if (isOnePath(path))
        return { place, hasColumn, rest };
    const lastWord = SPACED_NAME.exec(path)?.[1];
    if (lastWord === undefined || !SEVERITY_OR_CODE.test(rest))
        return undefined;
    return { place: { ...place, path: lastWord, withLeadingWords: path }, hasColumn, rest };
}
/** Tells a path with spaces from words before a path. */
function isOnePath(path) {
    const words = path.split(' ');
    if (words.length === 1)
        return !/^[[(]\w+[\])][^/]|^[^/(]*\([^)]*$/.test(path);
    // The first word is a preposition, a level, a bracket, a bullet or a date.
    const isProse = /^(?:[aA]t|[fF]rom|[iI]n|[sS]ee|[A-Z]+|[([].*|\W|[\d/.-]+)$/.test(words[0] ?? '');
    return words.length <= 4 && !isProse && /[\\/]/.test(path) && !/ [ ./(-]|, | (?:at|in) [^ ]*$/.test(path);
}
/** Every `file:line` in a line, however it is spelled. */
function placesIn(text) {
    const places = [];
    for (const { groups: { path = '', line } = {}, index } of text.matchAll(PLACE_ANYWHERE)) {
        // A host and its port look like a file and its line.
        if (path.startsWith('//') || (!path.includes('/') && text.includes(`://${path}`)))
            continue;
        const withLeadingWords = index < 60 && text[index - 1] === ' ' ? { withLeadingWords: text.slice(0, index) + path } : {};
        if (isFileName(path))
            places.push({ ...placeAt(path, line), ...withLeadingWords });
        else if (/[a-z]\/[a-z]/i.test(path))
            places.push({ ...placeAt(path, line), onlyIfTracked: true });
        if (places.length === 5)
            break;
    }
    const { line, path: named = '' } = partsOf(text, LINE_THEN_FILE) ?? {};
    const path = named.replace(/\.$/, '');
    return isFileName(path) ? [...places, placeAt(path, line)] : places;
}
function placesOn(lines) {
    return lines.flatMap(({ text }) => placesIn(text));
}
/** Files that a line names with no line number; they count only if tracked. */
function filesIn(text) {
    const words = text.split(/[\s'"`‘’“”(),:;=[\]<>]+/, 60).map((word) => word.replace(/\.$/, ''));
    const files = words.filter(isFileName).slice(0, 3);
    return ifTracked(...files.map((path) => placeAt(path)));
}
/** The file whose name is all of a line. */
function loneFile(text) {
    return isFileName(text) && !text.includes(' ') ? [placeAt(text)] : [];
}

;// CONCATENATED MODULE: ./build/js/failures/pattern-matcher.js
/** Applies users' patterns under a time limit. Starting a limit is slow, so lines are matched in batches. */


const BATCH_LINES = 1000;
const MAX_SEEN = 2000;
/** A pattern that got stuck on one job's log is not tried on the hundred others. */
const limits = new WeakMap();
function limitOf(pattern) {
    if (!limits.has(pattern))
        limits.set(pattern, new time_limit/* TimeLimit */.h());
    return limits.get(pattern);
}
function slowPatternWarnings(patterns) {
    return patterns
        .filter((pattern) => limitOf(pattern).isSpent)
        .map(({ source }) => `The pattern ${source} took too long, so later lines were read without it. ${time_limit/* SLOW_REGEX_ADVICE */.L}`);
}
class PatternMatcher {
    patterns;
    lines;
    batch = { from: 0, to: -1, packages: 0, found: [] };
    constructor(patterns, lines) {
        this.patterns = patterns;
        this.lines = lines;
    }
    /** What the first pattern to match finds in a line, with or without its task prefix. */
    findingAt(number) {
        // A newly learnt package changes what counts as a prefix.
        if (number > this.batch.to || this.batch.packages !== this.lines.packageCount)
            this.matchFrom(number);
        return this.batch.found[number - this.batch.from];
    }
    matchFrom(from) {
        const lines = [];
        for (let line; lines.length < BATCH_LINES && (line = this.lines.peek(from + lines.length));)
            lines.push(line);
        const found = new Array(lines.length);
        const characters = lines.reduce((sum, { whole }) => sum + Math.min(whole.length, MAX_SEEN) + 1, 0);
        for (const pattern of this.patterns) {
            let next = 0;
            limitOf(pattern).run(characters, () => {
                for (; next < lines.length; next++)
                    found[next] ??= findingOf(pattern, lines[next]);
            });
        }
        this.batch = { from, to: from + lines.length - 1, packages: this.lines.packageCount, found };
    }
}
function findingOf(pattern, { whole, text }) {
    const match = pattern.exec(text.slice(0, MAX_SEEN)) ?? (whole === text ? null : pattern.exec(whole.slice(0, MAX_SEEN)));
    if (!match)
        return undefined;
    const { file, line, type, message } = match.groups ?? {};
    return { type, message: message ?? text, places: file ? [placeAt(file.trim(), line)] : [] };
}

// EXTERNAL MODULE: ./build/js/log/read.js + 7 modules
var log_read = __nccwpck_require__(2861);
// EXTERNAL MODULE: ./build/js/log/timeline.js + 1 modules
var timeline = __nccwpck_require__(5402);
// EXTERNAL MODULE: ./build/js/report/build.js + 2 modules
var build = __nccwpck_require__(4580);
// EXTERNAL MODULE: ./build/js/pipeline/conclude.js + 9 modules
var conclude = __nccwpck_require__(6692);
// EXTERNAL MODULE: ./build/js/log/clean.js + 1 modules
var clean = __nccwpck_require__(8429);
// EXTERNAL MODULE: ./build/js/log/redactor.js + 11 modules
var log_redactor = __nccwpck_require__(3820);
// EXTERNAL MODULE: ./build/js/log/redaction/spans.js
var spans = __nccwpck_require__(5700);
;// CONCATENATED MODULE: ./build/js/log/redaction/split-line.js



/** Splits the lines of one text, which must be given in order. */
function lineSplitter(redactor) {
    const multiline = new log_redactor/* MultilineSecrets */.f();
    return (line) => {
        // A hyperlink's address is invisible too, but it can hold a secret.
        const bytes = (0,spans/* toByteString */.pv)(line.replaceAll('\r', ' ')).replace(clean/* INVISIBLE */.k, (code) => code.startsWith('\x1b]') ? ` ${code.slice(2)} ` : '');
        const visible = bytes.replace(clean/* INVISIBLE */.k, '');
        const cuts = [0, ...redactor.spansIn(visible, multiline).flat(), visible.length];
        return cuts.slice(1).map((end, index) => (0,spans/* fromByteString */.qL)(visible.slice(cuts[index], end)));
    };
}

// EXTERNAL MODULE: ./build/js/pipeline/snippet.js
var snippet = __nccwpck_require__(8464);
;// CONCATENATED MODULE: ./build/js/pipeline/masker.js


/** These repeat other fields, in a clipped or escaped form in which the runner would miss a secret, or are our own. */
const FIELDS_NOT_ASKED = new Set([
    ...['digest', 'snippet', 'reproduce'],
    ...['fingerprint', 'cause', 'outcome', 'advice', 'confidence', 'tool', 'url', 'commit'],
]);
/**
 * All that a report says, with its source lines uncut. Some of it was never in the log as it stands here: a path from
 * the checkout, or a value that a colour code had split.
 */
function linesOfReport(report, checkout, redactor) {
    const lines = [];
    JSON.stringify(report, (field, value) => {
        if (FIELDS_NOT_ASKED.has(field))
            return undefined;
        if (typeof value === 'string')
            for (const line of value.split(/[\r\n]/))
                lines.push([line.trim()]);
        return value;
    });
    for (const failure of report.failures.filter(({ snippet }) => snippet !== null)) {
        const source = (0,snippet/* sourceUpToSnippetEnd */.Y)(failure, checkout) ?? [];
        lines.push(...source.map(lineSplitter(redactor)).slice(failure.snippet.firstLine - 1));
    }
    return lines;
}

// EXTERNAL MODULE: ./build/js/lines/normalise.js
var normalise = __nccwpck_require__(6620);
// EXTERNAL MODULE: ./build/js/lines/vocabulary/errors.js
var vocabulary_errors = __nccwpck_require__(452);
// EXTERNAL MODULE: ./build/js/log/step.js
var log_step = __nccwpck_require__(1349);
// EXTERNAL MODULE: ./build/js/log/watcher.js
var watcher = __nccwpck_require__(4567);
;// CONCATENATED MODULE: ./build/js/digest/pool.js
/** Which lines stay when the pool is full: the lowest priority goes first. */
const Priority = { context: 0, early: 1, failure: 2, step: 3, headOrTail: 4 };
const MAX_LINES = 8000;
const MAX_CHARACTERS = 3_000_000;
/** The lines that might be shown, bounded however long the log is. */
class LinePool {
    lines = new Map();
    characters = 0;
    get(line) {
        return this.lines.get(line);
    }
    keep(line, priority, log) {
        const kept = this.lines.get(line);
        if (kept !== undefined) {
            if (priority > kept.priority)
                kept.priority = priority;
            return;
        }
        const text = log.text(line);
        if (text === undefined)
            return;
        this.lines.set(line, { line, last: line, text, shape: log.shape(line), priority });
        if (priority !== Priority.headOrTail)
            this.characters += text.length;
        if (this.lines.size > MAX_LINES || this.characters > MAX_CHARACTERS)
            this.prune();
    }
    inOrder() {
        return [...this.lines.values()].sort((a, b) => a.line - b.line);
    }
    /** Halves the pool, keeping the highest priorities and, among equals, the latest lines. */
    prune() {
        const byPriority = Object.values(Priority).map(() => []);
        for (const kept of this.lines.values())
            byPriority[kept.priority].push(kept);
        this.lines = new Map(byPriority.pop().map((kept) => [kept.line, kept]));
        this.characters = 0;
        const staying = [];
        for (const equals of byPriority.reverse()) {
            // No one priority takes all the room, so that a run of failed steps leaves some for the first errors.
            for (const kept of equals.slice(-MAX_LINES / 4).reverse()) {
                if (staying.length >= MAX_LINES / 2 || this.characters > MAX_CHARACTERS / 2)
                    break;
                staying.push(kept);
                this.characters += kept.text.length;
            }
        }
        for (const kept of staying.reverse())
            this.lines.set(kept.line, kept);
    }
}

// EXTERNAL MODULE: ./build/js/digest/roles.js
var roles = __nccwpck_require__(5298);
;// CONCATENATED MODULE: ./build/js/digest/keeper.js
/**
 * Watches a log go by and keeps the few lines that a digest might show. It works a stretch behind the
 * reader, so that when a step reports a failure, the steps just before it need not be decoded.
 */







const BEFORE_ERROR = 4;
const AFTER_ERROR = 20;
/** The lines before a failing step's end are kept whatever they say. */
const LEAD_UP = 100;
const MAX_BLOCK = 200;
const SCRIPT_LINES = 20;
/** Lines of one shape differ only in numbers. Only the first three of each are decoded to look for errors. */
const ERRORS_OF_A_SHAPE = 3;
const EARLY_ERRORS = 50;
/** In a log with this many errors, a line that only mentions failure would never be shown. */
const ERRORS_WITH_MENTIONS = 2000;
/** Thousands of `no route to <name>` would fill the pool, so the first error of each wording gets a higher priority. */
const WORDINGS = { most: 100, withinErrors: 10_000, linesAfter: 4 };
const SHAPE_SLOTS = 1 << 14;
/** How far the keeper may fall behind. The lines before an error must still be in the window. */
const STRETCH = watcher/* WINDOW */.j - 2 * BEFORE_ERROR;
const RECENT_SLOTS = 4096;
const RECENT_PROMPTS = 3;
/** How Jenkins, Travis CI and GitLab open a log. */
const RUNNER_BANNER = /^(?:Started by |Worker information|Using worker: |Running with gitlab-runner)/;
const JOB_KEYWORDS = [`\n${roles/* JOB_TITLE */.nB}`];
class LineKeeper {
    size;
    timeline;
    keywords = [vocabulary_errors/* ERROR_KEYWORDS */.SP, JOB_KEYWORDS];
    pool = new LinePool();
    /** Pairs of shape and count. A collision resets a count, so at worst a repeated line is read as new. */
    shapes = new Int32Array(2 * SHAPE_SLOTS);
    /** For each recent line, whether it has a keyword and is among the first of its shape. */
    mayBeError = new Uint8Array(RECENT_SLOTS);
    wordings = new Set();
    hasBanner = false;
    firstLine = 1;
    lineCount = 0;
    lastReportedLine = 0;
    cleanUpStart = Infinity;
    siftedUpTo = 0;
    contextUpTo = 0;
    /** The kept line that the last sifted line is a copy of. */
    run;
    errors = 0;
    constructor(size, timeline) {
        this.size = size;
        this.timeline = timeline;
        timeline.onStepEnd((step, log, next) => {
            if (next?.isCleanUp && !step.isCleanUp)
                this.cleanUpStart = next.start;
            else if (next && !next.isCleanUp)
                this.cleanUpStart = Infinity;
            if ((0,log_step/* hasFailed */.W)(step))
                this.keepFailedStep(step, log);
            // Without a failed step, the job's last one is taken to have failed.
            else if (timeline.failed.length === 0 && next?.isCleanUp && !step.isCleanUp)
                this.keepLeadUp(step, log);
        });
    }
    visit(line, hits, log) {
        if (this.lineCount === 0)
            this.begin(line, log);
        this.lineCount = line;
        const mayBeError = hits.has(vocabulary_errors/* ERROR_KEYWORDS */.SP) &&
            !this.timeline.isFull &&
            this.countShape(log.shape(line)) < ERRORS_OF_A_SHAPE;
        this.mayBeError[line % RECENT_SLOTS] = mayBeError ? 1 : 0;
        if (line <= this.size.head)
            this.keep(line, line, Priority.headOrTail, log);
        if (hits.has(JOB_KEYWORDS))
            this.keep(line, line, Priority.step, log);
        if (line - this.siftedUpTo < STRETCH)
            return;
        // A step's head would be out of the window by the time the step fails.
        this.keepHead(this.timeline.current, log);
        for (const start of [...this.timeline.prompts.values()].slice(-RECENT_PROMPTS)) {
            this.keepHead({ start, outputStart: start + 1 }, log);
        }
        this.sift(line, log);
    }
    end(lastLine, log) {
        this.keep(lastLine - this.size.tail + 1, lastLine, Priority.headOrTail, log);
        const { current } = this.timeline;
        if (!current.isCleanUp)
            this.keepLeadUp(current, log);
        this.sift(Math.min(lastLine, this.cleanUpStart - 1), log);
    }
    /** Keeps the lines that the finder read a failure from. */
    keepBlock({ from, to }, log, isReported) {
        if (isReported)
            this.lastReportedLine = from;
        this.keep(from - 2, Math.min(to + 2, from + MAX_BLOCK), Priority.failure, log);
    }
    kept() {
        return {
            lineCount: this.lineCount,
            lines: this.pool.inOrder(),
            cleanUpStart: this.cleanUpStart,
            isFromRunner: this.hasBanner || this.timeline.current.start > 1,
        };
    }
    /** The first line that is visited need not be line 1, since the output of earlier attempts is skipped. */
    begin(line, log) {
        this.firstLine = line;
        this.siftedUpTo = line - 1;
        this.hasBanner = RUNNER_BANNER.test(log.text(line));
    }
    countShape(shape) {
        const { shapes } = this;
        const slot = 2 * ((shape ^ (shape >>> 16)) & (SHAPE_SLOTS - 1));
        if (shapes[slot] !== shape)
            shapes[slot + 1] = 0;
        shapes[slot] = shape;
        return shapes[slot + 1]++;
    }
    keepLeadUp({ outputStart, end }, log) {
        this.keep(Math.max(outputStart, end - Math.max(LEAD_UP, this.size.tail)), end, Priority.step, log);
    }
    keepFailedStep(step, log) {
        this.keepHead(step, log);
        this.keepLeadUp(step, log);
        if (this.lastReportedLine >= step.start)
            this.siftedUpTo = Math.max(this.siftedUpTo, step.outputStart - 1);
        this.sift(step.end, log);
        this.contextUpTo = step.end;
    }
    keepHead({ start, outputStart }, log) {
        if (start > this.siftedUpTo)
            this.keep(start, Math.min(outputStart, start + SCRIPT_LINES), Priority.step, log);
        if (outputStart > this.siftedUpTo)
            this.keep(outputStart, outputStart + this.size.head, Priority.step, log);
    }
    /** Goes through the lines not yet looked at, and keeps each error with the lines around it. */
    sift(upTo, log) {
        let previousShape = log.shape(this.siftedUpTo);
        for (let line = this.siftedUpTo + 1; line <= upTo; line++) {
            const shape = log.shape(line);
            if (shape === previousShape && this.extendsRun(line, log))
                continue;
            previousShape = shape;
            this.run = undefined;
            if (this.mayBeError[line % RECENT_SLOTS])
                this.keepIfError(line, log);
            if (line <= this.contextUpTo)
                this.keep(line, line, this.contextPriority(), log);
        }
        this.siftedUpTo = Math.max(this.siftedUpTo, upTo);
    }
    /** A kept line stands for all the equal lines after it, however many. */
    extendsRun(line, log) {
        const run = this.run ?? this.pool.get(line - 1);
        if (run === undefined || run.last !== line - 1 || run.text === '' || run.text !== log.text(line))
            return false;
        run.last = line;
        this.run = run;
        return true;
    }
    keepIfError(line, log) {
        const text = log.text(line);
        if (this.errors < ERRORS_WITH_MENTIONS ? !(0,roles/* mentionsError */.I$)(text) : !vocabulary_errors/* STATED_ERROR */.N7.test(text))
            return;
        this.errors++;
        this.keep(Math.max(line - BEFORE_ERROR, this.contextUpTo + 1), line, this.contextPriority(), log);
        if (this.isNewWording(text))
            this.keep(line, line + WORDINGS.linesAfter, Priority.early, log);
        this.contextUpTo = line + AFTER_ERROR;
    }
    isNewWording(text) {
        const { size } = this.wordings;
        if (size === WORDINGS.most || this.errors > WORDINGS.withinErrors || !vocabulary_errors/* STATED_ERROR */.N7.test(text))
            return false;
        return this.wordings.add((0,normalise/* wordingOf */.O3)(text)).size > size;
    }
    contextPriority() {
        return this.errors <= EARLY_ERRORS ? Priority.early : Priority.context;
    }
    keep(from, to, priority, log) {
        for (let line = Math.max(this.firstLine, from); line <= to; line++)
            this.pool.keep(line, priority, log);
    }
}

// EXTERNAL MODULE: ./build/js/lines/vocabulary/disk.js
var disk = __nccwpck_require__(1886);
// EXTERNAL MODULE: ./build/js/log/clip.js
var clip = __nccwpck_require__(5929);
// EXTERNAL MODULE: ./build/js/failures/fingerprint.js
var fingerprint = __nccwpck_require__(6892);
// EXTERNAL MODULE: ./build/js/failures/locating/paths.js
var paths = __nccwpck_require__(5096);
;// CONCATENATED MODULE: ./build/js/failures/text/message.js
/** Shortens a long message so that its reason, which comes last, stays. */

/** A FAIL line has no room for a message of this length. */
const LONG_CHAIN = { length: 280, start: 120, end: 120 };
/** A chain such as `cannot save: cannot open x: disk full` ends with its cause, so a long one loses its middle. */
function withoutMiddleOfChain(message) {
    const isChain = message.split(': ', 5).length > 3 && !message.includes(' (causing: ');
    if (message.length <= LONG_CHAIN.length || !isChain)
        return message;
    const start = (0,clip/* shorten */.ml)(message, LONG_CHAIN.start).replace(/ \S{1,20}…$/, ' …');
    const end = message.slice(-LONG_CHAIN.end).replace(/^\S{0,100} |^[\udc00-\udfff]/, ' ');
    return start + end;
}
const LONG_MESSAGE = 240;
const QUOTED_COMMAND = /(?<=\b(?:running|command|process) )(["'`])((?:(?!\1).){60})(?:(?!\1).){20,2000}\1/i;
/** A command line that a long message quotes would push the reason for its failure out of the FAIL line. */
function withShortCommand(message) {
    return message.length > LONG_MESSAGE ? message.replace(QUOTED_COMMAND, '$1$2…$1') : message;
}

;// CONCATENATED MODULE: ./build/js/failures/candidate.js
/** A candidate is a possible failure: a format's finding, cut to size, tied to its step, with a count of repeats. */




const MAX_MESSAGE = 400;
const MAX_TYPE = 80;
const MAX_TITLE = 1000;
const MAX_PLACES = 8;
const MAX_UNSURE_PLACES = 20;
const EVIDENCE_LINES = 5;
const BLOCK_LINES = 24;
function candidateOf(finding, { format, step, scope, trigger, through = trigger }) {
    const filled = (finding.evidence ?? []).filter(({ text }) => text !== '');
    const lines = [...new Map((filled.length > 0 ? filled : [trigger]).map((it) => [it.number, it])).values()];
    const blocks = rangesOf(lines.slice(0, BLOCK_LINES));
    const tool = finding.tool ?? format.tool ?? format.name;
    const said = typeAndMessage(finding, trigger);
    return {
        format: format.name,
        tool,
        confidence: finding.guess ? 'guess' : (finding.confidence ?? 'reported'),
        shape: finding.guess,
        ...said,
        words: (0,fingerprint/* wordsOf */.Z)(said),
        places: projectPlaces(finding.places ?? []),
        tests: testsOf(finding, tool),
        count: 1,
        step,
        scope,
        line: lines[0]?.number ?? trigger.number,
        trigger,
        printed: [],
        span: {
            from: Math.min(trigger.number, blocks[0]?.from ?? Infinity),
            to: Math.max(through.number, trigger.number),
        },
        blocks,
        evidence: lines.slice(0, EVIDENCE_LINES).sort((a, b) => a.number - b.number),
        isEvidenceCut: lines.length > EVIDENCE_LINES,
        failsRun: finding.failsRun ?? false,
        isFromCompiler: finding.isFromCompiler ?? false,
        isCarriedOn: false,
    };
}
/** The innermost place that counts without a checkout, that is, one that is not `onlyIfTracked`. */
function surePlace({ places }) {
    return places.find(({ onlyIfTracked }) => !onlyIfTracked);
}
function keptTitle(title) {
    return (0,clip/* shorten */.ml)(title, MAX_TITLE);
}
function typeAndMessage(finding, trigger) {
    const type = finding.type ? (0,clip/* shorten */.ml)(finding.type, MAX_TYPE) : null;
    const oneLine = withoutMiddleOfChain(withShortCommand(finding.message))
        .slice(0, 2 * MAX_MESSAGE)
        .replace(/\s+/g, ' ');
    const message = (0,clip/* shorten */.ml)(oneLine.trim(), MAX_MESSAGE);
    if (message !== '' && message !== type)
        return { type, message };
    return { type: null, message: type ?? (0,clip/* shorten */.ml)(trigger.text, MAX_MESSAGE) };
}
function testsOf({ test, testPath }, runner) {
    if (!test)
        return new Map();
    const title = keptTitle(test);
    return new Map([
        [title, { runner, title, file: testPath?.file, names: (testPath?.names ?? [test]).map(keptTitle) }],
    ]);
}
function projectPlaces(places) {
    const own = [];
    let unsure = 0;
    for (const logged of places) {
        if (own.length - unsure === MAX_PLACES)
            break;
        const module = (0,paths/* installedModule */.Ze)(logged.path);
        const place = module === undefined ? logged : { ...logged, path: module, onlyIfTracked: true };
        if (place.path === '' || (0,paths/* isDependency */.yg)(place.path))
            continue;
        if (place.onlyIfTracked && unsure === MAX_UNSURE_PLACES)
            continue;
        if (place.onlyIfTracked)
            unsure++;
        own.push(place);
    }
    return own;
}
/** Lines with one between them are joined, as a gap's marker would be longer than that line. */
function rangesOf(lines) {
    const ranges = [];
    for (const number of lines.map((line) => line.number).sort((a, b) => a - b)) {
        const last = ranges.at(-1);
        if (last && number <= last.to + 2)
            last.to = number;
        else
            ranges.push({ from: number, to: number });
    }
    return ranges;
}

;// CONCATENATED MODULE: ./build/js/failures/collect/candidate-list.js

const MAX_FAILURES = 1000;
const MAX_TEST_NAMES = 20_000;
const WITH_EVIDENCE = 200;
/**
 * A bounded list of candidates in which a repeat only raises a count. Further places of a known message
 * never take the room of a new message.
 */
class CandidateList {
    all = [];
    /** Occurrences that found no room. */
    omitted = 0;
    latest = new Map();
    messages = new Set();
    testNames = 0;
    get isFull() {
        return this.all.length >= MAX_FAILURES;
    }
    /**
     * Returns whether the candidate was kept as a new one. It is folded only into one that ends below
     * `foldBelow`, since those above may be dropped later, as after a retry. A repeat in a recap is not counted.
     */
    add(candidate, foldBelow, isRecap) {
        const key = keyOf(candidate);
        const known = this.latest.get(key);
        if (known && isRecap)
            return false;
        if (known && known.span.to > foldBelow) {
            this.fold(known, candidate);
            return false;
        }
        const { words } = candidate;
        const isNewMessage = !this.messages.has(words) && this.messages.size < MAX_FAILURES;
        if (this.isFull && !isNewMessage) {
            if (known)
                this.fold(known, candidate);
            else if (!isRecap)
                this.omitted++;
            return false;
        }
        if (isNewMessage)
            this.messages.add(words);
        const keepsEvidence = this.all.length < WITH_EVIDENCE || (isNewMessage && this.messages.size <= WITH_EVIDENCE);
        if (!keepsEvidence)
            candidate.evidence = [];
        this.latest.set(key, candidate);
        this.all.push(candidate);
        return true;
    }
    /** Makes room by forgetting some candidates. */
    forget(isGone) {
        this.all = this.all.filter((candidate) => !isGone(candidate));
        for (const [key, candidate] of this.latest)
            if (isGone(candidate))
                this.latest.delete(key);
        if (this.all.length > 0)
            return;
        this.omitted = 0;
        this.messages.clear();
    }
    fold(known, repeat) {
        const [test] = repeat.tests.values();
        if (test && known.tests.has(test.title))
            return;
        known.count++;
        if (test && ++this.testNames <= MAX_TEST_NAMES)
            known.tests.set(test.title, test);
    }
}
function keyOf(candidate) {
    const place = surePlace(candidate) ?? candidate.places[0];
    // A relative path may mean another file in another package.
    const scope = place === undefined || place.path.startsWith('/') ? '' : candidate.scope.id;
    return [scope, place?.withLeadingWords ?? place?.path, place?.line, candidate.words].join('\n');
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(6760);
;// CONCATENATED MODULE: ./build/js/failures/locating/locator.js
/** Decides which file of the repository a path in a log means. */


/** For paths that are already relative to the repository's root. */
const REPOSITORY = { id: -1, folders: [], isTask: false };
/** Turns the places of a log into files of the repository. */
class Locator {
    tree;
    filesByHint = new Map();
    foldersByScope = new Map();
    constructor(tree) {
        this.tree = tree;
    }
    /** The location of the innermost place that git tracks. If several files could be meant, the place as logged. */
    tracked(places, scope) {
        if (places.length === 0 || (scope !== REPOSITORY && this.files.isEmpty))
            return undefined;
        for (const loosely of [false, true]) {
            for (const place of places) {
                let files = loosely ? this.byBaseName(place) : this.withLeadingWords(place, scope);
                if (files.length > 1)
                    files = this.besideOthers(place, places, scope) ?? files;
                if (files.length > 1 && place.onlyIfTracked)
                    continue;
                if (files.length > 1)
                    return place;
                if (files[0] !== undefined)
                    return { file: files[0], line: place.line };
            }
        }
        return undefined;
    }
    /** A place as the log alone gives it, unless it lies outside the repository. */
    untracked(place, scope) {
        const { path, rooted } = (0,paths/* normalizePath */.Fd)(place.path, this.tree.root);
        const file = place.isSuffix ? (0,paths/* baseName */.Fl)(path) : rooted ? path : this.inFolder(path, scope);
        return (0,paths/* isPlainRelative */.NL)(file) ? { file, line: place.line } : undefined;
    }
    get files() {
        return this.tree.files();
    }
    inFolder(path, scope) {
        if ((0,paths/* isAbsolute */.oP)(path))
            return path;
        const folder = this.folders(scope).find((known) => !(0,paths/* isAbsolute */.oP)(known));
        // The checkout lacks the file, so the log comes from elsewhere. Only folders that it names are trusted.
        return external_node_path_.posix.join(folder ?? '', path);
    }
    folders(scope) {
        const folders = this.foldersByScope.get(scope) ??
            scope.folders.map((folder) => {
                const { path, rooted } = (0,paths/* normalizePath */.Fd)(`${folder}/_`, this.tree.root);
                return external_node_path_.posix.dirname(rooted || (0,paths/* isAbsolute */.oP)(path) ? path : external_node_path_.posix.join(this.tree.cwd, path));
            });
        this.foldersByScope.set(scope, folders);
        return folders;
    }
    withLeadingWords(place, scope) {
        const path = place.withLeadingWords;
        const whole = path === undefined ? [] : this.matchesOf({ ...place, path }, scope);
        return whole.length > 0 ? whole : this.matchesOf(place, scope);
    }
    matchesOf(place, scope) {
        const { path, rooted } = (0,paths/* normalizePath */.Fd)(place.path, this.tree.root);
        if (scope === REPOSITORY)
            return [path];
        if (rooted && this.files.has(path))
            return [path];
        const folders = this.folders(scope);
        // The repository may be checked out in a folder of the workspace.
        if (rooted)
            return this.byEnding(path, [''], 2).filter((file) => path.endsWith(`/${file}`));
        if ((0,paths/* isAbsolute */.oP)(path))
            return this.underOtherRoot(path, folders, scope);
        if (place.isSuffix && scope.importPath !== undefined) {
            return this.underOtherRoot(`${scope.importPath}/${path}`, folders, scope, 1);
        }
        for (const folder of place.isSuffix ? [] : folders) {
            const joined = external_node_path_.posix.join(folder, path);
            const found = (0,paths/* isAbsolute */.oP)(joined) ? this.byEnding(joined, [''], path.split('/').length) : [joined];
            if (found[0] !== undefined && this.files.has(found[0]))
                return found;
        }
        const segments = path.split('/').filter((segment) => segment !== '..');
        const match = this.files.match(segments);
        const isVendored = match.files.length === 1 && /(?:vendor|third.?party)\//.test(match.files[0] ?? '');
        const files = match.segments === segments.length && !(place.onlyIfTracked && isVendored) ? match.files : [];
        // With -trimpath, Go's paths start with the module's name.
        if (files.length === 0 && path.endsWith('.go'))
            return this.underOtherRoot(path, folders, scope, 1);
        const hinted = this.narrowed(files, folders, scope);
        if (scope.isTask && hinted.length === 1)
            return hinted;
        const exact = [external_node_path_.posix.join(this.tree.cwd, path), path].find((file) => this.files.has(file));
        return exact !== undefined && !place.isSuffix ? [exact] : hinted;
    }
    /** A path whose start is not the repository's: a container's `/app/src/a.js`, or Go's `example.com/m/a.go`. */
    underOtherRoot(path, folders, scope, minSegments = 2) {
        const exact = this.byEnding(path, [...folders, this.tree.cwd, ''], 1);
        const match = this.files.match(path.split('/'));
        const exactLength = exact[0]?.split('/').length ?? 0;
        if (exactLength > 1 || (exactLength === 1 && (minSegments === 2 || match.segments < 2)))
            return exact;
        return match.segments >= minSegments ? this.narrowed(match.files, folders, scope) : [];
    }
    /** The longest ending of a path that is a tracked file in one of the folders. */
    byEnding(path, folders, minSegments) {
        const segments = path.split('/').slice(-30);
        for (let from = 0; from <= segments.length - minSegments; from++) {
            const ending = segments.slice(from).join('/');
            const file = folders.map((folder) => external_node_path_.posix.join(folder, ending)).find((it) => this.files.has(it));
            if (file !== undefined)
                return [file];
        }
        return [];
    }
    /** Keeps the files in the scope's folder or package, if it has any. */
    narrowed(files, folders, scope) {
        if (files.length < 2)
            return files;
        const name = scope.packageName === undefined ? [] : [(0,paths/* baseName */.Fl)(scope.packageName)];
        const known = this.filesByHint.get(files) ?? new Map();
        this.filesByHint.set(files, known);
        for (const hint of [...folders, ...name, this.tree.cwd]) {
            const inside = known.get(hint) ?? files.filter((file) => `/${file}`.includes(`/${hint}/`));
            known.set(hint, inside);
            if (inside.length > 0)
                return inside;
        }
        return files;
    }
    /** Another frame of the same trace may show which package the paths are relative to. */
    besideOthers(place, places, scope) {
        const own = (0,paths/* normalizePath */.Fd)(place.path, this.tree.root).path;
        for (const other of places) {
            const [file, second] = this.matchesOf(other, scope);
            if (file === undefined || second !== undefined)
                continue;
            for (let folder = (0,paths/* parentOf */.gN)(file); folder !== ''; folder = (0,paths/* parentOf */.gN)(folder)) {
                const siblings = [folder, folder.replace('src/test/', 'src/main/')].map((it) => external_node_path_.posix.join(it, own));
                const sibling = siblings.find((it) => this.files.has(it));
                if (sibling !== undefined)
                    return [sibling];
            }
        }
        return undefined;
    }
    /** The last resort, for a class whose folder is not its package, and a Helm chart whose folder is not its name. */
    byBaseName(place) {
        if (place.onlyIfTracked)
            return [];
        if (place.isSuffix)
            return this.files.match(place.path.split('/')).files;
        const segments = /^[\w-]+\/(templates\/.+\.(?:ya?ml|tpl))$/.exec(place.path)?.[1]?.split('/') ?? [];
        const match = this.files.match(segments);
        return match.segments === segments.length ? match.files : [];
    }
}

;// CONCATENATED MODULE: ./build/js/failures/choice.js
class Choice {
    record;
    known;
    /** In the order of the log. */
    decisions;
    /** In the order of the FAIL lines. */
    shown = [];
    constructor(record, known) {
        this.record = record;
        this.known = known;
        this.decisions = record.candidates.sort((a, b) => a.span.to - b.span.to).map(undecided);
    }
    /** Whether anything says that the step failed. If not, it is judged on its text. */
    get hasFailed() {
        const { result } = this.record.step;
        const hasVerdict = this.known.verdict.outcome !== 'unknown' || result === 'failed' || result === 'stopped';
        return hasVerdict || this.record.wrappers.some(({ line }) => line >= this.record.step.start);
    }
    get exitCode() {
        return this.record.step.exitCode ?? this.known.verdict.exitCode;
    }
    /** Why the step did not run to its end, if it did not. What it printed last is then no cause. */
    get stopMessage() {
        const { outcome } = this.known.verdict;
        if (outcome === 'cancelled')
            return 'Cancelled';
        return this.record.stopMessage ?? (outcome === 'timed-out' && this.known.isLast ? 'Timed out' : undefined);
    }
    /** The candidates that are neither shown nor dropped yet: all, or those of some kinds. */
    open(...kinds) {
        return this.decisions.filter(({ result, confidence }) => result === 'open' && (kinds.length === 0 || kinds.includes(confidence)));
    }
    /** Adds a candidate that no format found. */
    add(candidate) {
        this.decisions.push(undecided(candidate));
        return this.decisions.at(-1);
    }
    show(decisions, reason) {
        for (const decision of decisions)
            decide(decision, 'shown', reason);
        this.shown.push(...decisions);
    }
    drop(decisions, reason) {
        for (const decision of decisions)
            decide(decision, 'dropped', reason);
        this.shown = this.shown.filter(({ result }) => result === 'shown');
    }
}
/** Zero, the score of the bare exit code, for a candidate that was not ranked. */
function scoreOf({ ranking }) {
    return ranking?.score ?? 0;
}
function undecided(candidate) {
    return { ...candidate, result: 'open', reasons: [], ranking: undefined };
}
function decide(decision, result, reason) {
    decision.result = result;
    decision.reasons.push(reason);
}

// EXTERNAL MODULE: ./build/js/failures/exit-codes.js
var exit_codes = __nccwpck_require__(6745);
// EXTERNAL MODULE: ./build/js/log/step-marks.js
var step_marks = __nccwpck_require__(4154);
;// CONCATENATED MODULE: ./build/js/failures/text/prefix.js
/** Task runners put a task's name before each line of its output. This takes it off, and says what it means. */


/** Words that stand where a task's name would, as in `[info] `, but are a logger's level. */
const LEVEL = /^(?:error|err|fatal|fail(?:ed|ure)?|warn(?:ing)?|info|note|debug|trace|success|ok|pass|\w+(?:error|exception))$/i;
/** The one group of each is the task's name. */
const TASK = (0,regex/* anyOf */.E)(/(#\d+) \d+\.\d+/, // BuildKit
/(\d{1,4}):/, // ctest --verbose
/([a-z][\w.-]{0,60}) {1,40}\|/, // docker compose
/(?:➤ YN0000: )?\[([\w@][\w@/:. -]{0,60})\]:?/, // concurrently, yarn
/ {1,8}\[(javac|junit|java|exec|testng)\]/, // Ant
/((?:@[\w.-]{1,60}\/)?[a-z/][\w/-]{0,60}[:#][a-z][\w:-]{0,40}):/, // turbo
/((?:[\w@.-]{1,60}(?:\/[\w@.-]{1,60}){1,6}|\.) [a-z][\w:-]{0,40}):/, // pnpm
/([a-z][\w-]{2,60} (?:test|build|lint|check|typecheck|compile|e2e)(?::[\w-]{1,30})?):/, // pnpm, in a top-level folder
/(@[\w.-]{1,60}\/[\w.-]{1,60}):/, // nx, lerna
/([a-z][\w.+-]{2,60})>/, // nix build -L
/ {7}(>)/);
const PREFIX = inSequence(/^/, TASK, / |$/);
/** Prefixes that name no task. */
const STAMP = (0,regex/* anyOf */.E)(/^\[\d\d:\d\d:\d\d(?:\.\d+)?\](?:: ▸|:)? /, // the clocks of gulp and fastlane
/^ {0,6}\d{1,3}>(?=[/\w])/, // the number of an MSBuild node
/^INTERNALERROR> /);
/** Takes off what a task runner put before a line. `packages` are names that a bare `name: ` may be. */
function splitPrefix(line, packages) {
    const outer = splitOnce(line.replace(STAMP, ''), packages);
    if (outer.task === '' || outer.task.startsWith('go '))
        return outer;
    // One task runner inside another, or inside a container.
    const inner = splitOnce(outer.text, packages);
    return inner.task === ''
        ? outer
        : { task: `${outer.task}\n${inner.task}`, text: inner.text, inOuter: outer.text };
}
function splitOnce(text, packages) {
    if (text.startsWith('{"') && text.includes('"Action":"'))
        return goEvent(text) ?? { task: '', text };
    const match = PREFIX.exec(text);
    if (match) {
        // A runner may pad its labels to one width.
        const task = match.slice(1).join('').trimEnd();
        const lastWord = task.slice(Math.max(task.lastIndexOf(':'), task.lastIndexOf(' ')) + 1);
        // A linter's own numbering, as in `[1] api.yaml:8:11 at #/paths`, names no task.
        const rest = text.slice(match[0].length);
        if (!LEVEL.test(lastWord) && !/:\d/.test(task) && !/^\S+ at #\//.test(rest)) {
            // Only pnpm's two words are a folder and a script. A label in brackets is one name.
            return { task: match[0].includes('[') ? task.replaceAll(' ', '_') : task, text: rest };
        }
    }
    const colon = packages.size > 0 ? text.indexOf(':') : -1;
    if (colon > 0 && (text[colon + 1] ?? ' ') === ' ' && packages.has(text.slice(0, colon))) {
        return { task: text.slice(0, colon), text: text.slice(colon + 2) };
    }
    return { task: '', text };
}
/** `go test -json` wraps each line of each package's output in an event. */
function goEvent(line) {
    try {
        const { Package, ImportPath, Output } = JSON.parse(line);
        const task = Package ?? ImportPath;
        if (typeof Output !== 'string' || typeof task !== 'string')
            return { task: 'go', text: '' };
        return { task: `go ${task}`, text: Output.replaceAll('\n', ' ') };
    }
    catch {
        return undefined;
    }
}
/** What a task's prefix says of where it runs. pnpm's is a folder and a script; others start with a package. */
function originOfTask(task) {
    const [name = '', script] = task.slice(task.indexOf('\n') + 1).split(' ');
    const isAnonymous = /^[#>\d]|^go$|^$/.test(name);
    return {
        folder: script !== undefined && name !== 'go' ? name : undefined,
        packageName: isAnonymous ? undefined : name.replace(/[:#].*|[-_]\d+$/, ''),
    };
}

;// CONCATENATED MODULE: ./build/js/failures/text/runner-tags.js


const ERROR_TAG = '##[error]';
const TAG_KEYWORDS = [ERROR_TAG, '##[warning]', '##[notice]'];
const MILD_TAG = /^##\[(?:warning|notice)\]/;
const MATCHED_LINE = (0,regex/* anyOf */.E)(/^\s*\d+:\d+ /, // a row under a file's name
/\b(?:[Ww]arning|WARN(?:ING)?)\b/);
/** The line as the tool printed it. `##[warning]Failed to save the cache` stays, as only its tag says that it is no error. */
function withoutTag(line) {
    if (line.startsWith(ERROR_TAG))
        return line.slice(ERROR_TAG.length);
    const text = line.replace(MILD_TAG, '');
    return text !== line && (MATCHED_LINE.test(text) || placesIn(text).length > 0) ? text : line;
}

;// CONCATENATED MODULE: ./build/js/failures/text/lines.js
/** The lines that formats read: without task prefixes, and with a cursor to look around one. */





/** The most lines that a format reads in one direction. It fits within the window that is kept of the log. */
const MAX_REACH = watcher/* WINDOW */.j - 100;
const SLOTS = 4096;
const MAX_PACKAGES = 1000;
/** How many lines of other tasks in a row end the search for this task's next. */
const MAX_FOREIGN_RUN = 500;
// Looking around is limited to a multiple of the lines read so far, to keep time linear.
const READS_PER_LINE = 8;
const READS_PER_TRIGGER = 40;
const MAX_CREDIT = 200_000;
function lineOf(number, text) {
    const start = text.trimStart();
    return { number, text: start.trimEnd(), indent: text.length - start.length };
}
function accepts(test, line) {
    return typeof test === 'function' ? test(line) : test.test(line.text);
}
/** The lines that are not blank. */
function filled(lines) {
    return lines.filter(({ text }) => text !== '');
}
function joinLines(lines) {
    return filled(lines)
        .map(({ text }) => text)
        .join(' ');
}
/** Whether a line only folds or rules off other lines. */
function isDecoration(text) {
    return /^(?:##\[(?:end)?group\]|travis_(?:time|fold)|::(?:(?:end)?group|stop-commands)::|[-=_*~ ]*$)/.test(text);
}
/** The lines before the first that `ends` accepts, or all of them. */
function upTo(lines, ends) {
    const end = lines.findIndex((line) => accepts(ends, line));
    return end < 0 ? lines : lines.slice(0, end);
}
/** The named groups of the first line that matches. */
function partsIn(lines, pattern) {
    return partsOf(lines.find(({ text }) => pattern.test(text))?.text ?? '', pattern) ?? {};
}
/** Takes a tool's own margin, such as TAP's `# `, off some lines. */
function withoutMargin(lines, margin) {
    return lines.map((line) => {
        const text = line.text.replace(margin, '');
        return text === line.text ? line : lineOf(line.number, text);
    });
}
/** The log's window as lines of tasks, each decoded once. */
class TaskLines {
    log = { text: () => undefined, time: () => undefined, shape: () => 0 };
    slots = new Array(SLOTS);
    packages = new Set();
    credit = MAX_CREDIT;
    centre = 0;
    get packageCount() {
        return this.packages.size;
    }
    learnPackage(name) {
        if (this.packages.size < MAX_PACKAGES)
            this.packages.add(name);
    }
    /** Reads the line that formats are given next, and adds to their credit for reading the lines around it. */
    trigger(number) {
        const earned = Math.max(0, number - this.centre) * READS_PER_LINE;
        this.credit = Math.min(MAX_CREDIT, Math.max(READS_PER_TRIGGER, this.credit + earned));
        this.centre = Math.max(this.centre, number);
        return this.read(number);
    }
    read(number) {
        if (number < 1 || Math.abs(number - this.centre) > watcher/* WINDOW */.j || this.credit-- <= 0)
            return undefined;
        const kept = this.slots[number % SLOTS];
        return kept?.number === number ? kept : (this.slots[number % SLOTS] = this.peek(number));
    }
    /** Reads a line without keeping it, and without using up the formats' credit. */
    peek(number) {
        const raw = this.log.text(number);
        if (raw === undefined)
            return undefined;
        const isRunnerError = raw.startsWith(ERROR_TAG);
        // In a regex, `.` does not match these line breaks, so `(.*)$` would backtrack.
        const whole = ((0,step_marks/* isBookkeeping */.rU)(raw) ? '' : withoutTag(raw)).replace(/[\r\u2028\u2029]/g, ' ');
        const { task, text: rest, inOuter } = splitPrefix(whole, this.packages);
        const { text, indent } = lineOf(number, rest);
        return { number, text, indent, task, isRunnerError, whole, inOuter };
    }
}
/** Reads around one line, within its task and its step. */
class LineCursor {
    lines;
    line;
    section;
    step;
    constructor(lines, line, 
    /** What the last `section` signal of this task said. */
    section = '', 
    /** The name of the step, in a whole-job log. */
    step = null) {
        this.lines = lines;
        this.line = line;
        this.section = section;
        this.step = step;
    }
    /** The text of the line above, or `''`. */
    get previous() {
        return this.before(1)[0]?.text ?? '';
    }
    /** The text of the line below, or `''`. */
    get next() {
        return this.after(1)[0]?.text ?? '';
    }
    /** Up to `limit` following lines, ending before the first that `stop` accepts. */
    after(limit, stop) {
        return this.walk(limit, stop);
    }
    /** Likewise for preceding lines, nearest first. */
    before(limit, stop) {
        return this.walk(-limit, stop);
    }
    /** The adjoining lines that all match, nearest first. A negative limit looks back. */
    matching(limit, pattern) {
        return this.walk(limit, ({ text }) => !pattern.test(text));
    }
    /** The following lines that are blank or indented further than this one, or that match `continues`. */
    indented(limit, continues) {
        return this.after(limit, (it) => it.text !== '' && it.indent <= this.line.indent && !continues?.test(it.text));
    }
    /** The nearest of `limit` lines that `wanted` accepts. A negative limit looks back. */
    find(limit, wanted) {
        let found;
        this.walk(limit, (line) => {
            if (accepts(wanted, line))
                found = line;
            return found !== undefined;
        });
        return found;
    }
    /** A cursor on the last of some lines, or on this one if there are none. */
    atEndOf(lines) {
        return this.at(lines.at(-1) ?? this.line);
    }
    /** A cursor on another line of the same task. */
    at(line) {
        return new LineCursor(this.lines, { ...this.line, ...line }, this.section, this.step);
    }
    walk(limit, stop) {
        const step = Math.sign(limit);
        const { task } = this.line;
        const found = [];
        let foreign = 0;
        for (let number = this.line.number + step; found.length < Math.abs(limit); number += step) {
            const read = this.lines.read(number);
            if (!read || step_marks/* STEP_BORDER */.UY.test(read.whole))
                break;
            if (task !== '' && read.task !== task && !read.task.startsWith(`${task}\n`)) {
                if (++foreign > MAX_FOREIGN_RUN)
                    break;
                continue;
            }
            foreign = 0;
            // Among lines with no further prefix, one such as `[info] ` is the tool's own text, so it stays.
            const line = read.task === task ? read : lineOf(number, task === '' ? read.whole : (read.inOuter ?? ''));
            if (stop && accepts(stop, line))
                break;
            found.push(line);
        }
        return found;
    }
}

;// CONCATENATED MODULE: ./build/js/failures/facts/confirmed.js
/** Promotes a guess to a report where the log confirms it, as when a program ends with its traceback. */



const CAN_END_A_PROGRAM = ['trace', 'traceback', 'shell-error'];
/** Confirms a guess whose test is listed as failed. Rust prints the same panic for a `#[should_panic]` test. */
function confirmListedTests(choice) {
    const keysOf = ({ tool, tests }) => [...tests.keys()].map((title) => `${tool} ${title}`);
    const failed = new Set(choice.open('listed').flatMap(keysOf));
    for (const guess of choice.open('guess')) {
        if (keysOf(guess).some((key) => failed.has(key)))
            confirmed_confirm(guess, 'listed-as-failed');
    }
}
/** Confirms a trace or shell error right before a wrapper or the step's end. Elsewhere it may be only logged. */
function confirmLastErrors(choice) {
    const isLoggedTrace = ({ shape, type, span }) => shape === 'mention' && type !== null && span.to > span.from + 1;
    const errors = choice
        .open('guess')
        .filter((guess) => CAN_END_A_PROGRAM.includes(guess.shape) || (choice.hasFailed && isLoggedTrace(guess)));
    for (const { line, lastLines, scope, reportedUpTo } of choice.record.programEnds) {
        const error = errors.findLast((it) => it.span.from < line && it.scope === (scope ?? it.scope));
        if (error?.confidence !== 'guess' || error.span.from <= reportedUpTo)
            continue;
        const lastWords = lastLines.find(({ text }) => !isDecoration(text))?.number ?? 0;
        const mustReach = Math.max(lastLines.at(-1)?.number ?? line, error.shape === 'shell-error' ? lastWords - 1 : 0);
        if (error.span.to >= mustReach)
            confirmed_confirm(error, 'last-error');
    }
    const last = errors.findLast(({ confidence }) => confidence === 'guess');
    if (last && endsStep(last, choice))
        confirmed_confirm(last, 'last-error');
}
/** Confirms `No space left on device` beside other reports, such as a compiler's on a file that was cut short. */
function confirmFullDisk(choice) {
    const reports = choice.open('reported');
    // A test may fill a disk on purpose.
    if (reports.length === 0 || reports.some(({ tests }) => tests.size > 0))
        return;
    const isFull = (it) => disk/* DISK_FULL */.wl.test(it.message) && !choice.known.isInBaseline(it);
    const full = reports.find(isFull) ?? choice.open('guess').find(isFull);
    if (!full)
        return;
    confirmed_confirm(full, 'full-disk');
    const followsFromIt = (it) => it.shape !== undefined || disk/* WRITE_FAILED */.qC.test(it.message);
    choice.drop(reports.filter((it) => it !== full && followsFromIt(it)), 'full-disk');
}
function endsStep({ shape, span, places, trigger }, choice) {
    const { lastWords, lastLine, reportedUpTo, ownReport } = choice.record;
    if (span.from <= reportedUpTo || ownReport || choice.stopMessage !== undefined)
        return false;
    // A trace with no frame in the project, below a tool's reports, is only that tool giving up.
    if (shape === 'trace' && places.length === 0 && choice.open('reported').length > 0)
        return false;
    if (span.to >= lastLine)
        return true;
    // One more line may follow the error, unless the exit code is another's: `command not found` needs 127.
    const hasItsExitCode = ((0,exit_codes/* exitCodeImpliedBy */.Zs)(trigger.text) ?? choice.exitCode) === choice.exitCode;
    return choice.hasFailed && hasItsExitCode && span.to >= (lastWords[1]?.number ?? Infinity);
}
function confirmed_confirm(guess, reason) {
    guess.confidence = 'reported';
    guess.reasons.push(reason);
}

;// CONCATENATED MODULE: ./build/js/failures/facts/duplicates.js
/** Drops candidates that repeat, or follow from, another candidate. */


const CANNOT_PARSE = /^(?:[^:]{1,30}: )?expected [^\d]|expected\.?$|syntax error|invalid-syntax/i;
function dropRestatedByLogwich(choice) {
    const { ownReport } = choice.record;
    if (!ownReport)
        return;
    const keyOf = ({ line, message }) => `${line} ${message}`;
    const restated = new Set(choice.open().flatMap(({ original }) => (original ? keyOf(original) : [])));
    // The block lists only the first failures. The others are still to be found above it.
    const isUnlisted = (candidate) => ownReport.hasMore && candidate.confidence === 'reported' && !restated.has(keyOf(candidate));
    const above = choice.open().filter(({ span }) => span.to < ownReport.from);
    choice.drop(above.filter((candidate) => !isUnlisted(candidate)), 'restated-by-logwich');
}
/** Drops a guess with another candidate's line and words, such as a traceback's last line that pip quotes. */
function dropReadTwice(choice) {
    const seen = new Set();
    for (const it of [...choice.open('reported'), ...choice.open('guess')]) {
        const key = `${it.line} ${it.words}`;
        if (it.confidence === 'guess' && it.places.length === 0 && seen.has(key))
            choice.drop([it], 'read-twice');
        seen.add(key);
    }
}
function dropAfterSyntaxError(choice) {
    const unparsed = new Set();
    for (const report of choice.open('reported')) {
        const place = surePlace(report);
        if (!report.isFromCompiler || !place?.line)
            continue;
        const key = `${report.tool} ${report.scope.id} ${place.path}:${place.line}`;
        if (unparsed.has(key))
            choice.drop([report], 'after-syntax-error');
        else if (isSyntaxError(report))
            unparsed.add(key);
    }
}
function isSyntaxError({ type, message }) {
    // rustc says `expected` of types too.
    if (message.startsWith('mismatched types'))
        return false;
    return CANNOT_PARSE.test(message) || CANNOT_PARSE.test(type ?? '');
}
/** A runner closes with a list of the tests whose reports it has printed, such as pytest's `FAILED a.py::b`. */
function dropReportedInFull(choice) {
    const reports = choice.open('reported');
    if (reports.length === 0)
        return;
    const keyOf = ({ path, line }) => `${(0,paths/* baseName */.Fl)(path)}:${line}`;
    const tools = new Set(reports.map(({ tool }) => tool));
    const places = new Set(reports.flatMap((report) => report.places.map(keyOf)));
    const isReported = ({ tool, failsRun, places: [place] }) => place ? tools.has(tool) || places.has(keyOf(place)) : !failsRun;
    choice.drop(choice.open('listed').filter(isReported), 'reported-in-full');
}

// EXTERNAL MODULE: ./build/js/lines/term.js
var term = __nccwpck_require__(3502);
;// CONCATENATED MODULE: ./build/js/lines/vocabulary/asides.js
/** Lines near an error that are not its cause: hints, harmless notices, progress and clean-up. */


/** Any of the words at the start of a line, after a bullet or symbol. */
const opening = ({ source }) => new RegExp(`^\\W{0,6}(?:${source})`);
/** Advice on what to do about an error, such as `Try --help`. */
const HINT = new term/* Term */.x({
    words: [
        opening(/please|try|(?:re-?)?run|use|see|to \w+|visit|fix/),
        opening(/hint|note|help|tip|usage|documentation|docs/),
        opening(/for (?:more|further|details)|(?:read|learn) more/),
        opening(/make sure|ensure|consider|check (?:the|that|your)/),
        opening(/you (?:can|may|might|should)|if|did you/),
        opening(/this (?:usually|may|might|can|could|is (?:likely|probably|not))/),
    ],
    unless: [vocabulary_errors/* STATED_ERROR */.N7],
    yes: [
        '*** Please tell me who you are.',
        "Try 'grep --help' for more information.",
        "Run 'cmake --help' for all supported options.",
        '  (use "git merge --abort" to abort the merge)',
        'See the pkg-config man page for more details.',
        'to update your configuration file to the new format:',
        '  Visit https://yarnpkg.com/en/docs/cli/ to learn more about Yarn.',
        'fix available via `npm audit fix --force`',
        'hint: Use -f if you really want to add them.',
        '  = note: `-D dead-code` implied by `-D warnings`',
        'help: consider changing this to be mutable',
        "  tip: a similar argument exists: '--release'",
        'Usage: cargo build --release',
        'Documentation: https://python-poetry.org/docs/cli/',
        '  docs: https://docs.deno.com/lint/rules/no-debugger',
        "For more information, try '--help'.",
        'For further information visit https://errors.pydantic.dev/2.14/v/missing',
        'for details.',
        'Read more about it in the',
        'Learn more: https://webpack.js.org/configuration/mode/',
        'Make sure that the config is correct',
        'ensure this value is less than',
        'Consider adjusting the PKG_CONFIG_PATH environment variable if you',
        'Check the render method of `form`.',
        'check that your PATH environment variable is',
        '> Check your code and dependencies to fix the compilation error(s)',
        'You can learn about all of the compiler options at https://aka.ms/tsc',
        'You may now begin working with Terraform.',
        'You might need to increase max_worker_processes.',
        'You should explicitly select one to install.',
        "If you are sure you want to delete it, run 'git branch -D b'.",
        'Did you mean:',
        'This usually happens when composer files are incorrectly merged',
        'This may adversely affect ARPACK convergence',
        'This might cause false positive tests.',
        'this can result in poorly optimized code',
        'this could be indicative of a few possible errors:',
        'This is likely to break cargo build or cargo test',
        'This is probably not what you want!',
        'This is not a well-defined condition',
    ],
    no: [
        'The run was cancelled',
        '= note: rust-lld: error: unable to find library -lz',
        'docs/index.md:3: broken link',
        'Usage Error: Couldn\'t find a script named "typecheck".',
    ],
});
/** A line that says where to read more or to report a bug. */
const POINTS_ELSEWHERE = new term/* Term */.x({
    words: [
        /for (?:more|further|full) (?:info\w*|details)|(?:complete|full) log/,
        /report (?:this|it)|(?:can be found|available|written|saved) (?:at|in|to)/,
        /https?(?=:\S+$)/,
    ],
    yes: [
        "For more information, try '--help'.",
        'For further information visit https://errors.pydantic.dev/2.14/v/missing',
        'for full details.',
        'npm error A complete log of this run can be found in:',
        'A full log can be found at',
        'report this as a bug in Node.js',
        'Internal error, please report it to SciPy developers.',
        '[Incubating] Problems report is available at:',
        'Report written to evals/out/report.html',
        'Report saved to bench/report.md',
    ],
    no: [
        'GET https://example.com/a returned 503',
        'Package libtax is not available',
        'The report has 3 failures',
    ],
});
/** A program says what it is doing, as in `Building the site`. */
const ACTIVITY = new term/* Term */.x({
    words: [
        opening(/(?!missing|warning|nothing|something)\w{2,20}ing/),
        opening(/downloaded|installed|added|found \d+/),
    ],
    yes: [
        'Building wheels for collected packages: legacy',
        'Downloaded v.json',
        'Installed 2 packages in 20ms',
        'added 59 packages, and audited 60 packages in 9s',
        'Found 0 warnings and 0 errors.',
    ],
    no: ['Missing script: "lint"', 'Nothing to commit', 'Something went wrong', 'Found incompatible module.'],
});
/** A program says what it does about a problem, as in `OpenMP not found, building single-threaded`. */
const WORKAROUND = new term/* Term */.x({
    words: [
        /(?<=[.;,:-] )(?:creating|adding|installing|downloading|building|generating)/,
        /(?<=[.;,:-] )(?:using|waiting(?! for other)|assuming|trying|defaulting)/,
    ],
    yes: [
        '[INFO] first deployment, creating branch',
        'Not a fallthrough. Adding',
        "configure.ac:30: installing 'config/missing'",
        'Failed, downloading gem',
        'OpenMP not found, building single-threaded',
        '-- Generating done',
        'No config file found; using defaults',
        "- waiting for getByRole('link', { name: 'Pricing' })",
        'ERROR tz database missing, assuming UTC',
        'WARNING: Trying next encoding "iso-8859-1"',
        'warning: no edition set: defaulting to the 2015 edition while the latest is 2024',
    ],
    no: [
        'Error creating the release',
        'Build failed, waiting for other jobs to finish...',
        'Failed while installing left-pad',
    ],
});
/** A notice that sounds like a fault, though passing runs print it, such as `cache miss`. */
const HARMLESS_NOTICE = new term/* Term */.x({
    words: [
        /^(?:checking|looking|searching|scanning) (?:for|if|whether)/,
        /^(?:skip|skipped(?=:)|xfail)|delaying|left unchanged/,
        /from scratch|cache (?:miss|(?:is )?not found)|must be built because|find image \S+ locally/,
        /no (?:\w+ ){1,3}(?:to do|to process|needs? to)|nothing to do|^found 0(?= )/,
        /^\d+ (?:\w+ severity )?vulnerabilit(?:y|ies)(?=$| \(\d)/, // npm's count after an install
        /send(?:ing)? (?:telemetry|analytics)/,
    ],
    yes: [
        'checking if gcc static flag -static works... yes',
        'checking whether strerror_r is declared... yes',
        'looking for now-outdated files... none found',
        'Searching for included using directives...',
        'Scanning for projects...',
        'skip: checking if file',
        'Skipped:            0',
        'XFAIL tests/test_billing.py::test_refund - refunds not done',
        'delaying package configuration, since apt-utils is not installed',
        '2 files would be left unchanged.',
        'regenerating yarn.lock from scratch.',
        'cache miss, executing cd2719741261e1c4',
        'Cache not found.',
        'must be built because it never has been before or the last one failed',
        "Unable to find image 'shop:latest' locally",
        'ninja: no work to do.',
        'No newer files to process.',
        'There are no patches that need to be removed',
        'Your functions.config() is empty. Nothing to do.',
        'Found 0 warnings and 0 errors.',
        '1 high severity vulnerability',
        '2 vulnerabilities (1 low, 1 high)',
        'Sending telemetry data on issues and performance to Sentry.',
        'Sending Analytics for event',
    ],
    no: [
        'No matching distribution found for left-pad',
        'Found 10 errors',
        '3 vulnerabilities require a fix',
        'Error while checking for updates',
    ],
});
/** A program starts to clean up, which it does after a failure too. */
const CLEAN_UP = new term/* Term */.x({
    words: [opening(/clean(?:ing)? ?up|tear(?:ing)? ?down/)],
    yes: ['Cleaning up orphan processes', 'tearing down stream'],
    no: ['The working tree is not clean', 'Error during cleanup', 'cleanup.sh: line 3: rm: command not found'],
});

// EXTERNAL MODULE: ./build/js/lines/vocabulary/faults.js
var faults = __nccwpck_require__(9470);
// EXTERNAL MODULE: ./build/js/lines/vocabulary/success.js
var success = __nccwpck_require__(3480);
;// CONCATENATED MODULE: ./build/js/failures/text/comparison.js
/** Reads the expected and received values of a failed assertion, from their labels or from a diff. */


const MAX_VALUE = 100;
const EXPECTED = /^((?:expected|want(?:ed)?|right)(?: [a-z]+){0,6}|snapshot) *:\s*(.*)$/i;
const RECEIVED = /^((?:received|actual|got|but was|obtained|left)(?: [a-z]+){0,3}) *:\s*(.*)$/i;
const LEGEND = /^([-+]{1,3}) ?(expected|received|actual|snapshot)\b(?! *[:=])/i;
const isChange = ({ text }) => /^[-+]/.test(text) && !LEGEND.test(text);
/** Says what an assertion's labelled values or its diff come to: `expected 200, received 500`. */
function comparisonIn(lines) {
    return labelledValues(lines) ?? diffedValues(lines);
}
function labelledValues(lines) {
    const expected = comparison_valueOf(lines, EXPECTED);
    const received = comparison_valueOf(lines, RECEIVED);
    if (!expected || !received)
        return undefined;
    const [want, got] = aroundDifference(expected.value, received.value);
    const parts = [`${expected.label}: ${want}`, `${received.label}: ${got}`];
    const isSwapped = (received.lines[0]?.number ?? 0) < (expected.lines[0]?.number ?? 0);
    return {
        text: (isSwapped ? parts.reverse() : parts).join(', '),
        sentence: `${expected.label.toLowerCase()} ${want}, ${received.label.toLowerCase()} ${got}`,
        lines: [...expected.lines, ...received.lines],
    };
}
/** The value beside a label, or indented below it. */
function comparison_valueOf(lines, label) {
    const index = lines.findIndex(({ text }) => label.test(text));
    const line = lines[index];
    if (!line)
        return undefined;
    const [, words = '', value = ''] = label.exec(line.text) ?? [];
    if (value !== '' && value !== '|-')
        return { label: words, value, lines: [line] };
    const own = upTo(lines.slice(index + 1, index + 6), ({ text, indent }) => !text || indent <= line.indent);
    return own.length > 0 ? { label: words, value: joinLines(own), lines: [line, ...own] } : undefined;
}
function diffedValues(report) {
    const legend = report.map(({ text }) => LEGEND.exec(text)).find(Boolean);
    if (!legend)
        return undefined;
    // A runner may follow the error's own diff with another of the same values.
    const start = report.findIndex(isChange);
    const end = report.findIndex(({ text }, index) => index > start && LEGEND.test(text));
    const hasSecondDiff = end >= 0 && report.slice(0, start).some(({ text }) => LEGEND.test(text));
    const plusIsExpected = legend[1]?.startsWith('+') === /expected|snapshot/i.test(legend[2] ?? '');
    const changed = (hasSecondDiff ? report.slice(0, end) : report).filter(isChange);
    const side = (plus) => changed
        .filter(({ text }) => text.startsWith('+') === plus)
        .slice(0, 6)
        .map(({ text }) => text.slice(1).trim())
        .join(' ')
        .replace(/,$/, '');
    const [want, got] = aroundDifference(side(plusIsExpected), side(!plusIsExpected));
    if (want === '' && got === '')
        return undefined;
    const both = `expected ${want}, received ${got}`;
    const text = want === '' ? `received an extra ${got}` : got === '' ? `expected ${want}, which is missing` : both;
    return { text, sentence: text, lines: changed.slice(0, 8) };
}
/** Long values are cut so that the first place where they differ stays. */
function aroundDifference(a, b) {
    const same = (0,clip/* sharedLength */.wJ)(a, b);
    const from = Math.max(a.length, b.length) > MAX_VALUE && same > MAX_VALUE / 2 ? same - 20 : 0;
    const cut = (value) => (0,clip/* shorten */.ml)(from > 0 ? `…${value.slice(from)}` : value, MAX_VALUE);
    return [cut(a), cut(b)];
}

;// CONCATENATED MODULE: external "node:module"
var external_node_module_namespaceObject = require("node:module");
// EXTERNAL MODULE: ./build/js/lines/vocabulary/library.js
var library = __nccwpck_require__(9208);
;// CONCATENATED MODULE: ./build/js/failures/text/frames.js
/** Reads the lines of a stack trace, in any language, and tells the project's frames from others. */






const MAX_FRAME_LENGTH = 1000;
const JVM_FRAME = inSequence(/^(?:at )?(?:[\w.@-]*\/{1,2})?/, // a module or class loader
/(?<owner>[\w$.]+)\.[^.()]+/, // the class and method
/\((?<file>[\w$-]+\.[a-z]+):(?<line>\d{1,7})\)/);
const FRAMES = [
    /^File "(?<file>[^"]+)", line (?<line>\d+)/, // Python
    // Sanitizers: `#1 0x4f in f(int) a.cc:3:5 (a.out+0x4f)`
    inSequence(/^#\d+ {1,2}(?:0x[\da-f]+ in )?(?:.*\)(?: const)?|[^\s(]+) /, /(?<file>[^\s():][^():]*):(?<line>\d+)(?::\d+)?(?: \([^()]*\))*$/),
    /^(?<file>[^\s:]+\.(?:s[ac]ss|dart)) (?<line>\d+):\d+ /, // Sass, Dart's tests
    /^at (?:(?! in ).)+(?: in (?=.+:line )|\) in )(?<file>.+):(?:line )?(?<line>\d+)$/, // .NET
    /^at [^[]*\[0x[\da-f]+\] in (?<file>.+):(?<line>\d+)$/, // Mono
    /^at [^\s,]+, (?<file>.+): line (?<line>\d+)$/, // PowerShell
    /^at line: (?<line>\d+) in (?<file>.+)$/, // Pester 4
    /^at .+, (?<file>(?:[A-Z]:)?[^,:]+\.psm?1):(?<line>\d+)$/, // Pester 5
    /^(?:# |from )?(?<file>[^\s:][^:]*|[A-Z]:[^:]+):(?<line>\d+):in [`']/, // Ruby
    /^#\d+ (?<file>[^\s(][^(]*)\((?<line>\d+)\): /, // PHP
    /^(?<file>\S[^:]*\.(?:go|s)|[A-Z]:[^:]+\.go):(?<line>\d+)(?: \+0x[\da-f]+.*)?$/, // Go
    /^(?<file>[^\s:]+):(?<line>\d+): in (?:function|main|method|upvalue|local|field)/, // Lua
    /^(?<file>[^\s:]+\.zig):(?<line>\d+):\d+: 0x/, // Zig
    // Elixir: `(app 1.0) lib/a.ex:3: A.f/1`
    /^(?:\([^)]+\) )?(?<file>[^\s:]+):(?<line>\d+): (?:\(\w+\)$|[\w.:]+[?!]?\/\d+$|anonymous fn)/,
];
/** Blade and Twig compile a template into a file that is named by a hash. */
const COMPILED_TEMPLATE = /\b[\da-f]{32,64}\.php$/;
const FRAME_START = /^(?:at |❯ |› |(?:#\d+|\d+:) +0x|(?:by|at) 0x|@ |\.\.\. \d+ (?:more|lines|common))/;
const STACK_HEADING = /^(?:\w+: )?(?:call ?stack|(?:stack ?)?(?:trace ?back|back ?trace|trace)|called from)\b[^:]{0,40}:?$/i;
const TEST_FILE = (0,regex/* anyOf */.E)(/[._-](?:test|spec|cy)\.\w+$|(?:^|[\\/])test_[^\\/]+$/, // a.test.ts, a_test.go, test_a.py
/\w(?:Tests?|IT|Spec|Suite)\.\w+$/);
const TEST_SUPPORT = /(?:^|[\\/_])(?:test(?:s|ing)?|specs?|e2e)[\\/_]|helper|test_?util|conftest|assert/i;
/** The place that a line of a stack trace names. */
function frameOf(text) {
    // Code that `eval` ran is in no file, though its frames name the line that called `eval`.
    if (text.length > MAX_FRAME_LENGTH || !/\d/.test(text) || text.includes('(eval at '))
        return undefined;
    const { owner, file, line } = partsOf(text, JVM_FRAME, ...FRAMES) ?? {};
    if (owner !== undefined)
        return jvmPlace(owner, file, line);
    const place = file === undefined
        ? (scriptFrame(text) ?? (FRAME_START.test(text) ? placesIn(text).at(-1) : undefined))
        : placeAt(file, line);
    // Dart names a file of any package, the project's too, by its path below `lib/`.
    if (place?.path.startsWith('package:'))
        return { ...place, path: place.path.replace(/^[^/]*/, 'lib'), onlyIfTracked: true };
    const isForeign = library/* LIBRARY_CLASS */.fW.test(text.replace(/^at /, '')) || COMPILED_TEMPLATE.test(place?.path ?? '');
    return place && isForeign ? { ...place, onlyIfTracked: true } : place;
}
function framesIn(lines) {
    return lines.flatMap(({ text }) => frameOf(text) ?? []);
}
/** Also true of frames that name no file. */
function isFrame(text) {
    return FRAME_START.test(text) || frameOf(text) !== undefined;
}
function isOwnFrame(text) {
    return isOwn(frameOf(text));
}
/** Whether a place is in the project, going by the log alone. */
function isOwn(place) {
    return place !== undefined && !place.onlyIfTracked && !(0,paths/* isDependency */.yg)(place.path);
}
/** On the JVM, a test's package tells the project's classes from those of libraries. */
function withTestedPackage(frames) {
    const test = frames.findLast(({ path, isSuffix }) => isSuffix && TEST_FILE.test(path) && path.includes('/'));
    if (!test)
        return frames;
    // A project that shares its prefix with libraries, as `org.apache.x` does, differs only further down.
    const folders = test.path.split('/').slice(0, -1);
    const root = folders.slice(0, test.onlyIfTracked ? 4 : 2).join('/');
    return frames.map((frame) => {
        const isProjects = frame.path.startsWith(`${root}/`) && (test.onlyIfTracked || !frame.onlyIfTracked);
        return frame.isSuffix ? { ...frame, onlyIfTracked: !isProjects } : frame;
    });
}
/** An assertion in a helper that many tests share is put down to the test's line that called it. */
function withTestFirst(frames) {
    const index = frames.findIndex((frame) => isOwn(frame) && TEST_FILE.test(frame.path));
    const inner = frames.slice(0, Math.max(0, index));
    // A JVM frame has no `test/` folder to go by, but a class that calls JUnit must be test code.
    const callsLibrary = inner[0]?.isSuffix === true && inner[0].onlyIfTracked === true;
    const [helper] = inner.filter(isOwn);
    if (!helper || !(callsLibrary || TEST_SUPPORT.test(helper.path)))
        return frames;
    return [frames[index], ...frames.toSpliced(index, 1)];
}
function jvmPlace(owner, file = '', line = '') {
    if (library/* RUNTIME_CLASS */.yg.test(owner))
        return placeAt('<runtime>');
    const path = owner.slice(0, owner.lastIndexOf('.') + 1).replaceAll('.', '/') + file;
    return { path, line: Number(line), isSuffix: true, onlyIfTracked: library/* LIBRARY_CLASS */.fW.test(owner) };
}
/** `at f (path:1:2)`, `f (path:1:2)`, `at path:1:2`, `❯ f path:1:2` and a bare `path:1`. */
function scriptFrame(text) {
    const end = /:(?<line>\d{1,7})(?<column>:\d{1,7})?(?<bracket>\))?(?: \{|,)?$/.exec(text);
    if (!end?.groups)
        return undefined;
    const { line, column, bracket } = end.groups;
    const marked = FRAME_START.test(text);
    let path = text.slice(0, end.index).replace(/^(?:at (?:async )?|[❯›#] )/, '');
    if (bracket) {
        const open = path.indexOf(' (');
        if (open < 0 || !(marked || column || path.endsWith('.dart')))
            return undefined;
        path = path.slice(open + 2);
    }
    else if (/^(?:❯|#\d|@)/.test(text) && !/^[^ ]*\//.test(path)) {
        path = path.slice(path.lastIndexOf(' ') + 1);
    }
    else if (!marked && (!isOnePath(path) || path.includes(': ')))
        return undefined;
    const file = path.replace(/\?[^?/]*$/, '');
    const isPath = isFileName(file) || file.startsWith('node:') || (marked && file.includes('/'));
    // Before version 15, Node wrote `timers.js` for `node:timers`.
    const mayBeNodes = file.endsWith('.js') && !file.includes('/') && (0,external_node_module_namespaceObject.isBuiltin)(file.slice(0, -3));
    return isPath ? { ...placeAt(file, line), ...(mayBeNodes && { onlyIfTracked: true }) } : undefined;
}

;// CONCATENATED MODULE: ./build/js/failures/text/error-block.js
/** Reads the block of lines in which a runtime or test runner prints an error, and words it as one line. */






const TYPED = inSequence(/^(?<name>[A-Za-z_][\w.$\\]*(?:::\w+)*)/, /(?: \[\w+\]| \(\w+\))? ?/, // a code, as in `Error [ERR_X]`
/(?::(?: +(?<message>.*))?)?$/);
const ERROR_NAME = (0,regex/* anyOf */.E)(/(?:Error|Exception|Failure|Failed|Throwable|Exit|Interrupt|Warning|Rejection)\w{0,12}$/, /Errno::/, // Ruby
/\.exceptions?\.(?:\w+\.)?[A-Z]\w+$/);
const CAUSE = /^(?:Caused by:?|\[cause\]:|Cause:|-{3,4}>|--- Caused by: ---)(?: +|$)/i;
const NUMBERED_CAUSE = /^\d: +/;
/** Lines within a message that are no part of it. */
const NOT_PROSE = (0,regex/* anyOf */.E)(/^(?:(?:> {0,6})?(?:\d+ {0,6})?[|│┃]|-*[\^~]+$)/, // quoted source and its carets
/^-> at /);
const MATCHER = /^(?:expect\(.{0,80}?\)|assert(?=\.\w+\(received))\.([\w.]+)\(/;
/** First lines, such as `assertion failed`, whose details stand on the lines below. */
const HEADING_ONLY = (0,regex/* anyWording */.D)(/[:{[]$|^$/, /^assert\w*(?:\.\w+\(\))? fail|^assertion .* failed|^\w+ assertion failed$/, /^expect\.\w+\(\d*\)$/, // jest's `expect.assertions(2)`
/^\d+ validation errors? for \w+$/, // pydantic
/^Regex pattern did not match|^Failed asserting that two/, // pytest, PHPUnit
/\{ …|…\(\d+\)/);
const JEST_LITTER = / \/\/ Object\.is equality$|^thrown: "(?=[^"]*$)/;
const MAX_HEAD_LINES = 60;
/** Splits `TypeError: x`. A qualified type loses its package. */
function splitType(text) {
    const { name = '', message = '' } = partsOf(text, TYPED) ?? {};
    if (name.length > 200 || !ERROR_NAME.test(name))
        return undefined;
    return { type: shortType(name), message };
}
function shortType(name) {
    return name.slice(Math.max(name.lastIndexOf('.'), name.lastIndexOf('\\')) + 1);
}
/**
 * Reads an error as most runtimes and test runners print it: a message, perhaps values or a diff,
 * frames with the innermost first, then its causes.
 */
function readError(lines) {
    const chain = [[]];
    for (const line of lines) {
        const last = chain.at(-1);
        // Rust's anyhow numbers the causes below one `Caused by:`, and eyre below a bare `Error:`.
        const isInList = last.length === 1 && (chain.length > 1 || last[0]?.text === 'Error:');
        const isNumbered = isInList && NUMBERED_CAUSE.test(line.text);
        if (CAUSE.test(line.text) || isNumbered)
            chain.push(withoutMargin([line], isNumbered ? NUMBERED_CAUSE : CAUSE));
        else
            last.push(line);
    }
    const outer = readOneError(chain[0] ?? []);
    const error = chain.length === 1 ? outer : causedBy(readOneError(chain.at(-1) ?? []), outer);
    return { ...error, places: withTestedPackage(error.places) };
}
/** The root of a cause chain, with what it led to if that says more. */
function causedBy(root, outer) {
    if (root.message === '')
        return outer;
    const addsNothing = ['', outer.type].includes(outer.message) || outer.message.includes(root.message);
    return {
        type: root.type === root.message ? undefined : root.type,
        message: addsNothing ? root.message : `${root.message} (causing: ${outer.message})`,
        places: [...root.places, ...outer.places],
        evidence: [...root.evidence, ...outer.evidence.slice(0, 3)],
    };
}
function readOneError(lines) {
    const quoted = lines.findIndex(({ text }) => text.startsWith('SyntaxError: '));
    const start = quoted >= 0 ? quoted : lines.findIndex(({ text }) => text !== '' && !isFrame(text));
    const rest = start < 0 ? [] : lines.slice(start, start + MAX_HEAD_LINES);
    const words = upTo(rest, ({ text }) => isFrame(text) || text === 'Call log:');
    const prose = words.filter(({ text }) => !NOT_PROSE.test(text));
    const said = readProse(prose);
    const faulty = lines.filter(({ text }) => /^> *\d+ *[|│]/.test(text)).slice(0, 1);
    // Python's frames have the innermost last.
    const inward = lines.some(({ text }) => /^File "[^"]+", line \d+:$/.test(text)) ? lines.toReversed() : lines;
    const own = inward.filter(({ text }) => isOwnFrame(text)).slice(0, 4);
    const more = filled(prose).slice(0, 12);
    return {
        ...said,
        places: [...said.places, ...framesIn(inward), ...placeInQuotedSource(said, faulty[0])],
        evidence: [...said.evidence.slice(0, 5), ...faulty, ...own.slice(0, 1), ...more, ...own],
    };
}
/** A compiler may name the file before its message, and mark the line only in the source that it quotes. */
function placeInQuotedSource({ message }, marked) {
    const [, path] = /^((?:[A-Z]:)?[^:]+\.\w+): /.exec(message) ?? [];
    return marked && path ? ifTracked(placeAt(path, /\d+/.exec(marked.text)?.[0])) : [];
}
/** Words the prose of an error as one line. */
function readProse(prose) {
    const typed = prose.findIndex(({ text }) => splitType(text) !== undefined);
    const index = MATCHER.test(prose[0]?.text ?? '') || typed < 0 ? 0 : typed;
    const head = prose[index];
    if (!head)
        return { message: '', places: [], evidence: [] };
    const { type, message } = splitType(head.text) ?? { type: undefined, message: head.text };
    const details = prose.slice(index + 1);
    const below = filled(details);
    const comparison = comparisonIn(message === '' || type === undefined ? [head, ...details] : details);
    const described = (text, used, kind = type) => ({
        type: kind,
        ...withPlaceInMessage(text.replace(JEST_LITTER, '') || (kind ?? '')),
        evidence: [head, ...used],
    });
    const matcher = MATCHER.exec(message)?.[1];
    if (matcher !== undefined) {
        const used = comparison?.lines ?? below.filter(({ text }) => !/^Timeout: +\d+ms$/.test(text)).slice(0, 3);
        const text = comparison ? capital(comparison.sentence) : `${matcher} failed: ${joinLines(used)}`;
        return described(text.replace(/: $/, ''), used, 'AssertionError');
    }
    const where = leadingPlace(message);
    if (where?.rest === '' && type !== undefined && below[0])
        return { ...described(below[0].text, [below[0]]), places: [where.place] };
    if (comparison?.lines.includes(head))
        return described(comparison.text, comparison.lines);
    if (!HEADING_ONLY.test(message))
        return described(message, comparison?.lines ?? []);
    // Node's loose comparisons put each value in a paragraph of its own.
    const isSpread = below.some(({ text }) => /^should (?:not )?loosely/.test(text));
    const paragraph = isSpread ? below : firstParagraph(details).slice(0, 4);
    const isValues = paragraph.some((line) => /^[-+]/.test(line.text) || comparison?.lines.includes(line));
    const compared = isValues || !message.endsWith(':') ? comparison : undefined;
    const used = compared?.lines ?? paragraph;
    const detail = compared?.text ?? joinLines(used);
    const lead = message.replace(/[:.]$/, '');
    return described(lead !== '' && detail !== '' ? `${lead}: ${detail}` : lead + detail, used);
}
/** Babel and its like put the location of a syntax error in the message: `path: text (4:2)`. */
function withPlaceInMessage(message) {
    const [, path, text, line] = /^((?:[A-Z]:)?[^:]+\.\w+): (.+) \((\d+):\d+\)$/.exec(message) ?? [];
    if (text !== undefined)
        return { message: text, places: [placeAt(path, line)] };
    const located = leadingPlace(message.replace(/^\w+ failed with \d+ errors?: /, ''));
    return located?.hasColumn && located.rest !== ''
        ? { message: located.rest.replace(/^ERROR: | Plugin: .*/g, ''), places: [located.place] }
        : { message, places: [] };
}
function firstParagraph(lines) {
    const start = lines.findIndex(({ text }) => text !== '');
    return upTo(lines.slice(Math.max(0, start)), /^$/);
}
function capital(text) {
    return text.charAt(0).toUpperCase() + text.slice(1);
}
/** The finding for one failed test. `declared` is where the test is, for an error that has no frames. */
function failedTest(test, header, error, declared = []) {
    const isAssertion = error.type === undefined || /Assert|Comparison|Expectation/.test(error.type);
    return {
        ...error,
        message: error.message || `${test} failed`,
        test,
        places: [...(isAssertion ? withTestFirst(error.places) : error.places), ...declared],
        evidence: [...error.evidence.slice(0, 5), header, ...error.evidence.slice(5)],
    };
}
/** Cuts the report of a test with several errors before each one that `starts` accepts. */
function eachError(lines, starts) {
    const errors = [[]];
    let hasFrames = false;
    for (const line of lines) {
        if (hasFrames && starts(line))
            errors.push([]);
        hasFrames = isFrame(line.text) || (hasFrames && !starts(line));
        errors.at(-1)?.push(line);
    }
    return errors;
}

;// CONCATENATED MODULE: ./build/js/failures/text/unknown-report.js
/** Reads the report of a tool that has no format: its labels, its extent, and the line that says what is wrong. */





const BOX = /^[│┃╷╵┐┴|](?: |$)/;
const LIST_ITEM = /^(?:[-*•]|\d{1,4}[.)]) /;
const HORIZONTAL_RULE = /^[-=─━_~.*⎯]+$/;
const unknown_report_LEGEND = /^(?:actual expected|expected actual)$/;
function namesPlace({ text }) {
    return placesIn(text).length > 0;
}
/** The lines below one, without the box or the lines drawn around them. */
function reportBelow(at, ends) {
    const lines = at.after(40, (line) => ends(withoutMargin([line], BOX)[0] ?? line));
    return withoutMargin(lines, BOX).filter(({ text }) => !HORIZONTAL_RULE.test(text));
}
function isComplaint(text) {
    return (vocabulary_errors/* COMPLAINT */.y5.test(text) ||
        /expect|assert|\bnot\b/i.test(text) ||
        /^\w+ \w+ \w/.test(leadingPlace(text)?.rest ?? ''));
}
/** What a report of unknown shape says: from its first line that speaks of a failure, or else from its start. */
function readUnknownReport(report) {
    const body = report.filter(({ text }) => !/^(?:=> )?\d+[:\t]/.test(text));
    const start = body.findIndex(({ text }) => !isFrame(text) && !unknown_report_LEGEND.test(text) && isComplaint(text));
    const error = readError(start > 0 && !body.some(({ text }) => splitType(text)) ? body.slice(start) : body);
    const located = leadingPlace(error.message);
    if (!located)
        return error;
    const rest = located.rest || joinLines(error.evidence.slice(1, 3));
    return { ...error, message: rest, places: [located.place, ...error.places] };
}
const TIMESTAMP = /^\[?\d[\d/-]{7,9}[ T][\d:.,]+Z?\]? +/;
const LOG_LABELS = [
    /^##\[(?:warning|debug|notice)\]/,
    TIMESTAMP,
    /^\d\d:\d\d:\d\d(?:\.\d+)? +/, // A time without a date.
    /^npm (?:error|ERR!) /, // The margin at which npm quotes an install script.
    /^[EF]\d{4} [\d:.]{8,20} +\d+ \S+\] /, // glog's header, whose place is the logger's.
    /^[EF], \[[^\]]{1,50}\] +/, // Ruby's Logger, before its level.
    /(?<=^[A-Z]{5}) -- (?=:)/, // The same, after it.
    /^(?:ERROR|FATAL) <[\w-]{1,40}> /, // A level and an id.
    /^[-*•] (?=\w)/, // A bullet.
    /^={3,} | ={3,}$/g, // The rules around a heading.
];
/** Takes off what a logger or a list put before a message. */
function withoutLogLabels(text) {
    return LOG_LABELS.reduce((rest, label) => rest.replace(label, ''), text.replace(BOX, ''));
}

;// CONCATENATED MODULE: ./build/js/failures/facts/last-output.js
/** The FAIL line of a step in which nothing says why it failed: how it ended, and what it printed last. */









/** Such as `Exit code 3. Last output: verifying`. */
function exitStatusOf({ step, lastWords }, exitCode) {
    const meaning = (0,exit_codes/* meaningOf */.Pr)(exitCode);
    if (meaning !== undefined)
        return withLastOutput(`${meaning} (exit code ${exitCode})`, step, lastWords);
    const last = lastWords.findIndex(({ text }) => success/* PASSED_TEST */.w4.test(text) || !isFooter(text));
    const ending = exitCode === null ? 'Failed' : `Exit code ${exitCode}`;
    return withLastOutput(ending, step, lastWords.slice(Math.max(0, last)));
}
/** `lastWords` has the last line first. */
function withLastOutput(ending, step, lastWords) {
    const last = lastWords.find(({ text }) => /[^\s)\]},;^~]/.test(text));
    const trigger = last ?? { number: 0, text: '', indent: 0 };
    const saying = (message, evidence = []) => candidateOf({ message, evidence, confidence: 'wrapper' }, { format: { name: 'exit status' }, step, scope: REPOSITORY, trigger });
    if (!last)
        return { ...saying(`${ending}, with no output`), blocks: [], evidence: [] };
    // Quoting a line such as `✓ adds` would blame a test that passed.
    if (success/* PASSED_TEST */.w4.test(last.text))
        return saying(`${ending}, after the last test that it printed had passed`);
    return saying(`${ending}. Last output: ${closingList(lastWords) ?? last.text}`, lastWords);
}
/** Such as `Done in 2s` or `See https://…`, which close a program's output whatever happened in it. */
function isFooter(text) {
    const tellsOfFailure = vocabulary_errors/* ERROR_WORDS */.$.test(text) || faults/* FAULT */.$S.test(text);
    return !tellsOfFailure && [HINT, POINTS_ELSEWHERE, success/* SUCCESS */.qO].some((term) => term.test(text));
}
/** If the output ends with a list, its heading and items as one line. The last item alone means little. */
function closingList(lastWords) {
    const heading = lastWords.findIndex(({ text }) => !LIST_ITEM.test(text));
    return heading > 0 ? joinLines(lastWords.slice(0, heading + 1).reverse()) : undefined;
}

;// CONCATENATED MODULE: ./build/js/failures/facts/step-ending.js
/** Decisions that depend on how the step ended: it was stopped, it failed in silence, or nothing says how. */



/** With no exit code, how many lines above the log's end a guessed report, and a guessed error, may end. */
const WITHIN = { report: 20, error: 2 };
const REPORT_SHAPES = ['test-report', 'tool-message', 'crash'];
/** A step that was stopped did not end of its own errors, so only what tools had reported by then counts. */
function dropGuessesIfStopped(choice) {
    if (choice.stopMessage !== undefined)
        choice.drop(choice.open('guess', 'wrapper'), 'stopped');
}
/** With no exit code, guesses stay only if the log ends with one, or with a count such as `Found 2 problems`. */
function dropGuessesWithoutVerdict(choice) {
    const guesses = choice.shown.filter(({ confidence }) => confidence === 'guess');
    const last = guesses.at(-1);
    if (choice.hasFailed || !last)
        return;
    const isAtEnd = ({ span }, within) => choice.record.lastLine - span.to <= within;
    const { shape, evidence } = last;
    const isError = shape === 'error' || (shape === 'located-error' && vocabulary_errors/* COMPLAINT */.y5.test(evidence[0]?.text ?? ''));
    const isSummedUp = choice.decisions.some((it) => it.shape === 'summary' && isAtEnd(it, WITHIN.error));
    const stands = REPORT_SHAPES.includes(shape)
        ? isAtEnd(last, WITHIN.report)
        : isSummedUp || (isError && isAtEnd(last, WITHIN.error));
    if (!stands)
        choice.drop(guesses, 'no-verdict');
}
/** Says that the step was stopped, or gives its exit status if it failed and nothing else is shown. */
function showEnding(choice) {
    const { stopMessage, exitCode, record, known } = choice;
    if (stopMessage === undefined && choice.shown.length === 0 && choice.hasFailed) {
        const wrapper = (0,exit_codes/* meaningOf */.Pr)(exitCode) === undefined ? choice.open('wrapper')[0] : undefined;
        choice.show([wrapper ?? choice.add(exitStatusOf(record, exitCode))], 'exit-status');
    }
    else if (stopMessage !== undefined && known.verdict.outcome !== 'cancelled' && !record.ownReport) {
        const stop = withLastOutput(stopMessage.replace(/\.$/, ''), record.step, record.lastWords);
        choice.show([choice.add(stop)], 'stopped');
        // `Timed out` comes first, unless totals such as `3 failed` show that the step would have failed anyway.
        if (!record.totals?.failed)
            choice.shown.unshift(choice.shown.pop());
    }
    if (!known.isFirst && choice.shown.every(({ confidence }) => confidence === 'wrapper'))
        choice.drop(choice.shown, 'follow-on-step');
}

;// CONCATENATED MODULE: ./build/js/failures/facts/taken-back.js
/** Candidates that the log itself shows to be no failure. */

const LINES_AFTER_TOTALS = 6;
/** Travis says only at a step's end which command it ran, so the step's record may hold earlier ones' lines. */
function dropEarlierCommands(choice) {
    const isEarlier = ({ span, step }) => step === choice.record.step && span.to < step.outputStart;
    choice.drop(choice.open().filter(isEarlier), 'earlier-command');
}
function dropPassedOnRetry(choice) {
    const passed = new Set(choice.record.retried.flat().map(keptTitle));
    if (passed.size === 0)
        return;
    for (const decision of choice.open()) {
        const tests = new Map([...decision.tests].filter(([title]) => !passed.has(title)));
        const count = decision.count - (decision.tests.size - tests.size);
        if (count === 0)
            choice.drop([decision], 'passed-on-retry');
        else
            Object.assign(decision, { tests, count });
    }
}
/** Drops errors printed within a test run that passed, such as those that a compiler's own tests provoke. */
function dropWithinPassingTests(choice) {
    const ends = [...choice.open('wrapper').map(({ span }) => span.from), choice.record.lastLine];
    // Totals may leave out a suite that could not load or whose hook failed. The runner then fails right after them.
    const failsAfter = (line) => choice.hasFailed && ends.some((end) => end >= line && end <= line + LINES_AFTER_TOTALS);
    const isWithinRun = ({ scope, span, tests, failsRun, confidence }) => !failsRun &&
        choice.record.successes.some((run) => (run.scope === scope || confidence === 'guess') &&
            span.from > (run.testsFrom ?? Infinity) &&
            span.from < run.line &&
            !(tests.size > 0 && failsAfter(run.line)));
    choice.drop(choice.open('reported', 'guess').filter(isWithinRun), 'in-passing-tests');
}

// EXTERNAL MODULE: ./build/js/lines/vocabulary/routine.js
var routine = __nccwpck_require__(519);
// EXTERNAL MODULE: ./build/js/lines/vocabulary/tolerated.js
var tolerated = __nccwpck_require__(9727);
// EXTERNAL MODULE: ./build/js/lines/vocabulary/wrappers.js
var vocabulary_wrappers = __nccwpck_require__(3407);
;// CONCATENATED MODULE: ./build/js/failures/rank/kinds.js
/** Classifies candidates as errors, wrappers, hints and so on, by the vocabulary and by their shapes and tests. */








const MILD_SHAPES = ['line', 'warning', 'summary', 'file', 'mention'];
/** Such as `Command failed with exit code 1`, unless a test or a diff quotes that. */
function isWrapper({ tests, words, shape }) {
    return tests.size === 0 && shape !== 'diff' && (0,vocabulary_wrappers/* isWrapperLine */.si)(words);
}
/** Advice such as `Try --help`. Stock advice beside a fault is none: Maven ends real errors with `-> [Help 1]`. */
function isHint(it) {
    const { words } = it;
    // A linter's row may be worded as advice: `a.js:3: Use isNaN to compare`.
    return (HINT.test(words) && !surePlace(it)) || (routine/* STOCK_ADVICE */.u3.test(words) && !faults/* FAULT */.$S.test(words));
}
function isWarning({ shape, trigger }) {
    return shape === 'warning' || (shape !== undefined && tolerated/* WARNING */.Nz.test(trigger.text.slice(0, 100)));
}
/** Such as `GET /a returned 404`. One with a test or a place is left out, since it is a failure of its own. */
function isHttpError(guess) {
    return guess.tests.size === 0 && !surePlace(guess) && faults/* HTTP_ERROR */.mc.test(guess.words);
}
/** A wrapper, a hint or `Some checks failed`: it is printed because of an error above it. */
function isFollowUp(it) {
    if (it.tests.size > 0 || it.shape === 'diff')
        return false;
    const isGuessedHint = it.shape !== undefined && isHint(it);
    return isWrapper(it) || isGuessedHint || (vocabulary_wrappers/* VAGUE_ERROR */.aF.test(it.words) && !faults/* FAULT */.$S.test(it.words));
}
/** Such as `error: no token` or `cannot open a.txt`, but no warning and no plain line. */
function isError(it) {
    const isMild = MILD_SHAPES.includes(it.shape) && !(it.shape === 'mention' && faults/* FAULT */.$S.test(it.words));
    return !isMild && !isFollowUp(it) && !isWarning(it);
}
/** An error or a warning, but no wrapper, hint, count or plain line. */
function kinds_isComplaint(it) {
    const { shape, words } = it;
    return (!isFollowUp(it) && (shape === 'mention' ? faults/* FAULT */.$S.test(words) : shape !== 'line' && shape !== 'summary'));
}
/** An error, or a plain line that names a fault, such as `the cache is stale`. */
function isFault(it) {
    const isMild = isWarning(it) || HARMLESS_NOTICE.test(it.words) || /\bwarnings\b/i.test(it.words);
    return (kinds_isComplaint(it) || (faults/* FAULT */.$S.test(it.words) && !isFollowUp(it))) && !isMild;
}
/** Such as `Building the site` or `Done`. But a script says `Uploading logs` because it has failed. */
function isProgress({ shape, words }) {
    if (shape !== 'line' || /\b(?:logs?|diagnostics)\b/i.test(words))
        return false;
    return (ACTIVITY.test(words) || success/* SUCCESS */.qO.test(words)) && !faults/* FAULT */.$S.test(words) && !vocabulary_errors/* ERROR_WORDS */.$.test(words);
}
/** Such as `no seed yet, creating one`, which takes back the error above it. */
function isWorkaround(it) {
    const { words } = it;
    return (WORKAROUND.test(words) || tolerated/* TOLERATED */.P0.test(words)) && !vocabulary_wrappers/* VAGUE_ERROR */.aF.test(words) && !isWrapper(it);
}

;// CONCATENATED MODULE: ./build/js/failures/rank/survey.js
/** Goes over the candidates of a step once, to note what each one's features need to know of the others. */




/** A script's exit trap announces itself within so many lines of the error, and of the step's end. */
const EXIT_TRAP = { afterError: 3, beforeEnd: 20 };
const OPENING_LENGTH = 12;
/** `all` are in the order of the log. */
function surveyOf(all, choice) {
    const { record, known } = choice;
    const guesses = all.filter(({ shape }) => shape !== undefined);
    const linesOf = (some) => some.map(({ span }) => span.from);
    const notInBaseline = all.filter((it) => !known.isInBaseline(it));
    const wrappers = linesOf(choice.open('wrapper'));
    const givingUp = linesOf(guesses.filter(({ trigger }) => tolerated/* GIVES_UP */.xx.test(trigger.text)));
    const workarounds = linesOf(guesses.filter(isWorkaround)).filter((line) => !givingUp.includes(line + 1));
    const errors = notInBaseline.filter((it) => isError(it) && !workarounds.includes(it.span.to + 1));
    const cleanUp = startOfCleanUp(guesses, linesOf(errors), record.lastLine);
    const firstSeen = withoutRepeats(notInBaseline).filter((it) => it.span.from < cleanUp);
    const tests = all.filter((it) => it.tests.size > 0 && it.confidence === 'reported');
    const openings = new Map();
    for (const guess of guesses)
        openings.set(openingOf(guess), (openings.get(openingOf(guess)) ?? 0) + 1);
    return {
        choice,
        hasCheckout: guesses.some(known.isTracked),
        failedTests: all.reduce((sum, { tests }) => sum + tests.size, 0),
        testsRanPrograms: tests.length > 0 && tests.every(({ words }) => (0,vocabulary_wrappers/* isWrapperLine */.si)(words)),
        reports: all.filter((it) => it.confidence === 'reported' && !it.shape && !(0,vocabulary_wrappers/* isWrapperLine */.si)(it.words)),
        wrapperLines: [...wrappers, ...givingUp, ...linesOf(all.filter(isWrapper))].sort((a, b) => a - b),
        errorLines: linesOf(errors),
        lastErrors: errors.filter((it) => record.lastLine - it.span.to <= 2 && firstSeen.includes(it)),
        progress: linesOf(guesses.filter(isProgress)),
        lastNonPlain: Math.max(0, ...wrappers, ...linesOf(all.filter(({ shape }) => shape !== 'line'))),
        lastComplaint: firstSeen.findLast(kinds_isComplaint)?.span.from ?? 0,
        lastFault: firstSeen.findLast(isFault)?.span.from ?? 0,
        cleanUp,
        testReports: linesOf(guesses.filter((it) => it.shape === 'test-report' && it.confidence === 'guess')),
        openings,
        carriedOn: new Map(all.filter((it) => it.isCarriedOn).map(({ message, span }) => [message, span.from])),
        lastHttpErrors: new Map(guesses.filter(isHttpError).map((it) => [requestOf(it), it.message])),
    };
}
/** A message's first characters, without numbers. A series such as `Downloading …` shares them. */
function openingOf({ message }) {
    return message.slice(0, OPENING_LENGTH).replace(/\d+/g, '0');
}
/** An HTTP error without its status, so that `GET /a: 503` and `GET /a: 404` are tries of one request. */
function requestOf({ message }) {
    return message.replace(/\b[45]\d\d\b/, '');
}
function startOfCleanUp(guesses, errors, lastLine) {
    const start = guesses.find(({ shape, words, line }) => shape === 'line' &&
        lastLine - line <= EXIT_TRAP.beforeEnd &&
        errors.some((error) => error < line && line <= error + EXIT_TRAP.afterError) &&
        CLEAN_UP.test(words));
    return start?.line ?? Infinity;
}
function withoutRepeats(all) {
    const said = new Set();
    return all.filter(({ message }) => !said.has(message) && said.add(message));
}

;// CONCATENATED MODULE: ./build/js/failures/rank/alternative.js



/** The runner-up scores at most this much below the winner, and at least this much in all. */
const MAX_GAP = 4;
const MIN_SCORE = -1;
const COMPARED_LENGTH = 80;
function addAlternative(choice) {
    const [first] = choice.shown;
    if (first?.confidence !== 'guess' && first?.confidence !== 'wrapper')
        return;
    const guesses = choice.shown.filter(({ confidence }) => confidence === first.confidence);
    const least = Math.max(MIN_SCORE, Math.max(...guesses.map(scoreOf)) - MAX_GAP);
    const isRival = (it) => scoreOf(it) > least &&
        !isWrapper(it) &&
        !isProgress(it) &&
        !guesses.some((shown) => saysTheSame(shown, it));
    first.alternative = choice
        .open('guess')
        .toSorted((a, b) => scoreOf(b) - scoreOf(a))
        .find(isRival);
}
/** Whether one quotes the other, or both begin with the same words, such as `Downloading `. */
function saysTheSame(shown, other) {
    const holds = (a, b) => a.words.includes(b.message.slice(0, COMPARED_LENGTH));
    return holds(shown, other) || holds(other, shown) || openingOf(shown) === openingOf(other);
}

// EXTERNAL MODULE: ./build/js/numbers.js
var numbers = __nccwpck_require__(716);
;// CONCATENATED MODULE: ./build/js/failures/rank/position.js
/** The features that a candidate has by where it stands in its step. */







const NEAR = 2;
/** The exit code of SIGABRT. Unlike a program that is killed, one that aborts may say why on its last line. */
const ABORTED = 134;
/** A program that fails says so, or ends, within this many lines of its error. */
const FAR_LINES = 200;
const SAYS_WHY_IT_DIED = ['crash', 'hang', 'tool-message'];
function positionFeatures(candidate, survey) {
    const { span, trigger, shape, message } = candidate;
    const { errorLines, wrapperLines, progress, lastComplaint, lastFault } = survey;
    const { record, known, exitCode } = survey.choice;
    const programEnd = programEndOf(candidate, survey);
    const linesAfter = Math.max(0, programEnd - span.to);
    const isStated = vocabulary_errors/* STATED_ERROR */.N7.test(trigger.text);
    // `the cache is stale` below `error: no token` is too weak to show that the program got past that error.
    const lastTrouble = isStated ? Math.min(lastFault, lastComplaint) : lastFault;
    const firstBelow = (lines) => lines[(0,numbers/* indexReaching */.w6)(lines, (line) => line > span.to)] ?? Infinity;
    const ownExitCode = (0,exit_codes/* exitCodeImpliedBy */.Zs)(trigger.text);
    // A wrapper sets an exit code of its own, and so does a loop that gives up.
    const isLastProgram = exitCode !== null && firstBelow(wrapperLines) === Infinity;
    const hasWrongExitCode = isLastProgram && (ownExitCode ?? exitCode) !== exitCode;
    const errorIndex = (0,numbers/* indexReaching */.w6)(errorLines, (line) => line >= span.from);
    const earlierError = errorLines[errorIndex - 1] ?? -Infinity;
    const isLastLine = span.to >= record.lastLine;
    const saysWhyItDied = SAYS_WHY_IT_DIED.includes(shape) || (exitCode === ABORTED && isLastLine);
    const success = record.successes.find(({ line }) => line > span.from && line <= programEnd);
    return {
        // Whether it names a file of the project, and whether a passing run printed it too.
        tracked: survey.hasCheckout ? known.isTracked(candidate) : surePlace(candidate) !== undefined,
        'in-baseline': known.isInBaseline(candidate),
        // Some errors come with an exit code of their own, as `command not found` does with 127.
        'wrong-exit-code': hasWrongExitCode,
        'before-being-killed': (0,exit_codes/* wasKilled */.T8)(exitCode) && !saysWhyItDied,
        // How much was printed after it, as a logarithm: 0.3 for 100 lines, 1 for 900.
        'hundreds-to-program-end': Math.log10(1 + linesAfter / 100),
        'last-line': isLastLine,
        // The program went on after it: to complain of something else, to work, or for long.
        'outlived-error': (shape === 'shell-error' || shape === undefined) &&
            lastComplaint > span.to + (hasWrongExitCode ? 0 : 1),
        'outlived-warning': isWarning(candidate) && lastFault > span.to,
        'carried-on': span.from <= (survey.carriedOn.get(message) ?? 0) || tolerated/* CARRIES_ON */.OY.test(message),
        // An uncaught exception ends its program, so a trace far above that end was only logged.
        'outlived-trace': (shape === 'trace' || shape === 'traceback') && linesAfter > FAR_LINES,
        'asked-again': isHttpError(candidate) && (survey.lastHttpErrors.get(requestOf(candidate)) ?? message) !== message,
        'work-went-on': firstBelow(progress) < lastTrouble,
        'before-success': success !== undefined && survey.lastNonPlain > success.line,
        // It follows from an earlier error.
        'in-clean-up': span.from > survey.cleanUp,
        'just-after-error': span.from - earlierError <= NEAR,
        // Its place among the errors, and how many others begin with the same words.
        'just-before-wrapper': firstBelow(wrapperLines) <= span.to + NEAR,
        'first-error': errorLines[errorIndex] === span.from && earlierError < lastSuccessAbove(candidate, survey),
        'last-fault': lastFault === span.from,
        'many-alike': Math.log10(survey.openings.get(openingOf(candidate)) ?? 1),
    };
}
/** The line on which the program that printed a candidate ends: the next wrapper, or the step's last line. */
function programEndOf({ span }, { choice: { record } }) {
    return record.wrappers.find((it) => it.span.from >= span.from)?.span.from ?? record.lastLine;
}
/** The nearest line such as `BUILD SUCCESS` above a candidate, or zero. Errors above it are another program's. */
function lastSuccessAbove({ span }, { choice }) {
    return choice.record.successes.findLast(({ line }) => line < span.from)?.line ?? 0;
}

;// CONCATENATED MODULE: ./build/js/failures/rank/words.js
/** The features that a candidate has by what it says. */








const FEW_WORDS = /^[^\s/]+(?: [^\s/]+)?$/;
/** Such as `Failed checks: lint, docs`. */
const LIST_OF_FAILURES = /^\W{0,6}(?:fail(?:ed|ing) \w+s|failures|errors|issues|the following [^:]{1,80}): \D/i;
function wordFeatures(candidate) {
    const { type, words, trigger, tests, places } = candidate;
    return {
        // What is wrong.
        'names-a-fault': faults/* FAULT */.$S.test(words),
        'http-status': faults/* HTTP_ERROR */.mc.test(words),
        'error-words': vocabulary_errors/* ERROR_WORDS */.$.test(words),
        'stated-as-error': vocabulary_errors/* STATED_ERROR */.N7.test(trigger.text),
        'runner-error': trigger.isRunnerError === true,
        negation: /\b(?:not|no|never)\b|n't\b/i.test(words),
        'lists-failures': LIST_OF_FAILURES.test(words),
        // How specific it is.
        'error-code': /\b(?:[A-Z]{1,5}\d{3,5}|ERR_\w+|[A-Z][a-z]\w{0,40}(?:Error|Exception))\b/.test(words),
        'few-words': type === null && FEW_WORDS.test(words),
        // It leaves the reason to another line.
        wrapper: isWrapper(candidate),
        vague: tests.size === 0 && places.length === 0 && vocabulary_wrappers/* VAGUE_ERROR */.aF.test(words),
        // It is no failure.
        hint: isHint(candidate),
        success: success/* SUCCESS */.qO.test(words),
        harmless: HARMLESS_NOTICE.test(words) || (routine/* INCIDENTAL */.U4.test(words) && faults/* FAULT */.$S.test(words)),
        tolerated: tolerated/* TOLERATED */.P0.test(words),
        'works-around': WORKAROUND.test(words),
        'warning-level': isWarning(candidate),
        'debug-level': tolerated/* DEBUG_OUTPUT */.AJ.test(trigger.text),
    };
}

;// CONCATENATED MODULE: ./build/js/failures/rank/reports.js
/** The features of a tool's own report: whether there is reason to doubt it, and which of several comes first. */








const CANNOT_LOAD = (0,regex/* anyOf */.E)(/^(?:Syntax|Indentation|Import|ModuleNotFound|Load|Parse)Error\b/, /^(?:Error: )?Cannot find (?:module|package)/);
const MANY_TESTS = 3;
/** With more lines than this between them, two errors are taken to come from two commands. */
const SAME_COMMAND = 4;
const SAME_TEST_RUN = 100;
/** Reasons to doubt a report. With any of them it competes as a guess, and is shown only if it wins. */
function doubtsAbout(report, survey) {
    const { span, scope, words } = report;
    const { record, exitCode, hasFailed } = survey.choice;
    if (report.tests.size > 0 || report.failsRun || disk/* DISK_FULL */.wl.test(words))
        return {};
    const isLone = isUnplaced(report) && report.count === 1;
    return {
        'doubt:wrapper': isWrapper(report),
        'doubt:says-little': isUnplaced(report) && (vocabulary_wrappers/* VAGUE_ERROR */.aF.test(words) || FEW_WORDS.test(words)),
        'doubt:ignored-by-make': record.ignored.some((it) => it.scope === scope && span.from >= it.from && span.from <= it.to),
        'doubt:carried-on': isLone && report.isCarriedOn,
        'doubt:ran-on': isLone && hasFailed && !survey.testsRanPrograms && programEndOf(report, survey) - span.to > FAR_LINES,
        'doubt:later-exit-code': isLone && span.to < record.lastLine && (0,exit_codes/* exitCodeImpliedBy */.Zs)(record.lastWords[0]?.text ?? '') === exitCode,
    };
}
/** The features of an undoubted report. Few look at its words, so a compiler's errors keep the log's order. */
function reportFeatures(report, survey) {
    const { confidence, tests, words } = report;
    if (tests.size === 0 && disk/* DISK_FULL */.wl.test(words))
        return { report: true, 'report:full-disk': true };
    const isListed = confidence === 'listed';
    const isOutlived = tests.size === 0 && stepEndsInOtherError(report, survey);
    return {
        report: true,
        // The next three bring a report down to where a good guess beats it. It is then shown second.
        'report:in-baseline': survey.choice.known.isInBaseline(report),
        'report:outlived': isOutlived,
        'report:after-error': tests.size === 0 && !isOutlived && followsOtherError(report, survey),
        // The rest only order reports among themselves.
        'report:only-listed': isListed,
        'report:before-another': isUnplaced(report) && survey.reports.some((it) => isOfLaterCommand(it, report)),
        'report:cannot-load': !isListed && CANNOT_LOAD.test(words),
        'report:most-tests': tests.size >= Math.max(MANY_TESTS, survey.failedTests / 3),
    };
}
/** It names no test or place. Scripts often put up with such a failure, as in `npm whoami || true`. */
function isUnplaced(report) {
    return report.tests.size === 0 && !report.failsRun && !surePlace(report);
}
/** As after `cc probe.c || true`: no wrapper follows the report, and a later command fails in a way of its own. */
function stepEndsInOtherError(report, { wrapperLines, lastErrors, progress }) {
    const { span, step, format, failsRun } = report;
    const nextWrapper = wrapperLines.find((line) => line >= span.from) ?? Infinity;
    const isApart = (start) => start > span.to + SAME_COMMAND || progress.some((line) => line > span.to && line < start);
    const rivals = lastErrors.filter((it) => it.step === step && it.format !== format && (isUnplaced(report) || it.confidence === 'guess'));
    return !failsRun && rivals.some(({ span: { from } }) => from < nextWrapper && isApart(from));
}
/** As `make: No rule to make target` follows a failed download, or a script's exception follows a failed test. */
function followsOtherError(report, { errorLines, testReports, choice }) {
    const { span, trigger, shape } = report;
    if ((0,exit_codes/* exitCodeImpliedBy */.Zs)(trigger.text) === choice.exitCode)
        return false;
    const isAbove = (line, within) => line < span.from && span.from - line <= within;
    return ((isUnplaced(report) && errorLines.some((line) => isAbove(line, SAME_COMMAND))) ||
        (shape !== undefined && testReports.some((line) => isAbove(line, SAME_TEST_RUN))));
}
/** Whether one script printed both, some lines apart. The order of two parallel tasks' failures means nothing. */
function isOfLaterCommand(later, earlier) {
    const isSameScript = later.scope === earlier.scope || (!earlier.scope.isTask && later.tool === earlier.tool);
    return isSameScript && later.span.from > earlier.span.to + SAME_COMMAND;
}

// EXTERNAL MODULE: ./build/js/failures/rank/weights.js
var weights = __nccwpck_require__(310);
;// CONCATENATED MODULE: ./build/js/failures/rank/score.js




/** Sets a candidate's ranking. A report that is in doubt becomes a guess. */
function score(decision, survey) {
    const doubts = decision.confidence === 'reported' ? doubtsAbout(decision, survey) : {};
    const isDoubted = Object.values(doubts).includes(true);
    if (isDoubted)
        decision.confidence = 'guess';
    const features = decision.confidence === 'guess'
        ? { ...doubts, ...guessFeatures(decision, survey) }
        : reportFeatures(decision, survey);
    const present = Object.entries(features).filter(([, value]) => value);
    const values = present.map(([name, value]) => [name, Number(value)]);
    const score = values.reduce((sum, [name, value]) => sum + value * (weights/* WEIGHTS */.Y[name] ?? 0), 0);
    decision.ranking = { score, features: values };
}
function guessFeatures(guess, survey) {
    return {
        [`shape:${guess.shape ?? 'report'}`]: true,
        // The words of a diff are the file's, not the check's.
        ...(guess.shape !== 'diff' && wordFeatures(guess)),
        ...positionFeatures(guess, survey),
    };
}

;// CONCATENATED MODULE: ./build/js/failures/rank/show-best.js
/** Scores a step's reports and guesses together, and shows the best. */






/** Shapes that come in lists, such as a linter's rows, and the most lines that may lie between two items. */
const LIST_GAPS = {
    'test-report': Infinity,
    'test-title': 200,
    'located-error': 60,
    warning: 60,
    crossed: 20,
    diff: 5,
    file: 2,
};
/** A guess that scores this much below the best, or less still, is left out of its list. */
const LIST_MARGIN = 5.5;
const MAX_COMPARED = 100;
function showBest(choice) {
    const all = choice.open('reported', 'listed', 'guess').sort((a, b) => a.span.from - b.span.from);
    const survey = surveyOf(all, choice);
    for (const decision of all)
        score(decision, survey);
    // Equal scores keep the order of the log.
    const ranked = all.toSorted((a, b) => scoreOf(b) - scoreOf(a));
    const [best] = ranked;
    if (best?.confidence === 'guess' && scoreOf(best) > 0)
        choice.show(listAround(best, all, survey), 'best-guess');
    choice.show(ranked.filter(({ confidence }) => confidence !== 'guess'), 'reported-by-tool');
}
/** The best guess with the others of its list, such as a linter's rows, in the order of the log. */
function listAround(best, all, survey) {
    const { choice } = survey;
    const maxGap = best.shape ? LIST_GAPS[best.shape] : LIST_GAPS['located-error'];
    if (maxGap === undefined)
        return [best];
    // What a build says after `BUILD FAILED` is not in one list with the warnings above that.
    const verdict = choice.open('wrapper').findLast(({ span }) => span.from < best.span.from);
    const from = Math.max(lastSuccessAbove(best, survey), best.shape === 'warning' ? (verdict?.span.from ?? 0) : 0);
    const isPeer = (it) => it.confidence === 'guess' &&
        it.shape === best.shape &&
        it.span.from >= from &&
        scoreOf(it) > scoreOf(best) - LIST_MARGIN &&
        !isWrapper(it);
    const peers = all.filter((it) => it === best || isPeer(it));
    const isNear = (index) => (peers[index + 1]?.span.from ?? NaN) - (peers[index]?.span.to ?? NaN) <= maxGap;
    let first = peers.indexOf(best);
    let last = first;
    while (isNear(first - 1))
        first--;
    while (isNear(last))
        last++;
    const { isTracked } = choice.known;
    const isPlaced = isTracked(best) ? isTracked : surePlace(best) ? surePlace : () => true;
    const list = peers.slice(first, last + 1).filter((guess) => isPlaced(guess));
    return list.length > MAX_COMPARED ? list : list.filter((guess) => !list.some((it) => restates(it, guess)));
}
/** Whether `later` has the same place and a longer form of the message, as in a tool's closing summary. */
function restates(later, earlier) {
    const [a, b] = [later.places[0], earlier.places[0]];
    // Node's `execSync` quotes its program's error, which then gets a place from the frames below.
    if (later.message === earlier.message && surePlace(later) && !surePlace(earlier))
        return true;
    const saysMore = later.message.startsWith(`${earlier.message} `);
    return saysMore && a !== undefined && a.path === b?.path && a.line === b.line;
}

;// CONCATENATED MODULE: ./build/js/failures/judge.js
/** Judges one step: the facts that its log proves come first, and the ranker then scores all that is left. */







/** For judging a step before the verdict is known: it is taken to have failed, with no checkout or baseline. */
const PRESUMED_FAILED = {
    verdict: { outcome: 'failure', exitCode: null },
    isFirst: true,
    isLast: true,
    isTracked: () => false,
    isInBaseline: () => false,
};
function judge(record, known = PRESUMED_FAILED) {
    const choice = new Choice(record, known);
    dropEarlierCommands(choice);
    dropRestatedByLogwich(choice);
    dropPassedOnRetry(choice);
    confirmListedTests(choice);
    confirmLastErrors(choice);
    dropWithinPassingTests(choice);
    confirmFullDisk(choice);
    dropAfterSyntaxError(choice);
    dropReadTwice(choice);
    dropReportedInFull(choice);
    dropGuessesIfStopped(choice);
    showBest(choice);
    dropGuessesWithoutVerdict(choice);
    showEnding(choice);
    addAlternative(choice);
    choice.drop(choice.open(), 'outscored');
    return choice;
}
/** Makes room in a full record by forgetting the reports that the log has already taken back. */
function makeRoom(record) {
    const choice = new Choice(record, PRESUMED_FAILED);
    dropPassedOnRetry(choice);
    dropWithinPassingTests(choice);
    const dropped = choice.decisions.filter((it) => it.result === 'dropped' && it.confidence === 'reported');
    // A decision is a copy of its candidate, with which it shares its span.
    const spans = new Set(dropped.map(({ span }) => span));
    record.reported.forget(({ span }) => spans.has(span));
    for (const { reasons } of dropped)
        record.countForgotten(reasons[0], 1);
}

;// CONCATENATED MODULE: ./build/js/failures/closing-block.js
/** logwich closes the log of its step with its FAIL lines. A later report on the whole run reads them back. */








const CLOSING_BLOCK_START = '--- logwich: FAIL lines (v1) ---';
const CLOSING_BLOCK_END = '--- logwich: end ---';
const FAIL_LINE = /^🚨 \[FAIL(?:: (.{1,300}?)(?::(\d{1,9}))?)?\] (.+?)(?: \[×(\d{1,9})\])?$/;
const MORE = /^… and ([\d,]{1,15}) more$/;
const FORMAT = { name: 'closing-block', tool: 'logwich' };
/** A long FAIL line ends in `…`, perhaps within a path or timing. So many characters before that are not compared. */
const CUT_MARGIN = 30;
/** Candidates are looked up by this many characters at the start of their words. */
const KEY_LENGTH = 8;
/**
 * Adds a candidate for each FAIL line, with the evidence of the candidate that it was made from.
 * `readAbove` is called first, to find those. Returns false if this is no such block.
 */
function readClosingBlock(at, record, readAbove) {
    const body = at.after(MAX_FAILURES + 1, ({ text }) => !FAIL_LINE.test(text) && !MORE.test(text));
    const end = at.atEndOf(body).after(1)[0];
    if (end?.text !== CLOSING_BLOCK_END || !FAIL_LINE.test(body[0]?.text ?? ''))
        return false;
    readAbove();
    const { shown } = judge(record);
    const originals = new Originals([...shown, ...record.candidates]);
    const failLines = body.filter(({ text }) => FAIL_LINE.test(text));
    const more = Number(MORE.exec(body.at(-1).text)?.[1]?.replaceAll(',', '') ?? 0);
    const hasMore = more > 0 && !record.reported.isFull;
    record.ownReport = { from: at.line.number, to: end.number, hasMore };
    record.clearedAt = at.line.number;
    record.guessedUpTo = end.number;
    if (record.reported.isFull) {
        record.countForgotten('restated-by-logwich', record.reported.all.length);
        record.reported.forget(() => true);
    }
    // `… and 5 more` counts as omitted only those that were not found again above the block.
    const foundAbove = hasMore ? shown.filter(({ confidence }) => confidence === 'reported').length : 0;
    record.reported.omitted += Math.max(0, more - Math.max(0, foundAbove - failLines.length));
    for (const line of failLines)
        record.add(restated(line, record, originals));
    return true;
}
/** A FAIL line as a candidate. It keeps the evidence and fingerprint of the failure above that it repeats. */
function restated(line, { step }, originals) {
    const [, file = '', number, words = '', count = '1'] = FAIL_LINE.exec(line.text) ?? [];
    const places = (0,paths/* isPlainRelative */.NL)(file) ? [placeAt(file, number)] : [];
    const origin = { format: FORMAT, step, scope: REPOSITORY, trigger: line };
    const candidate = candidateOf({ message: words, ...splitType(words), places }, origin);
    const original = originals.find(words, file, Number(number));
    const type = original?.type && words.startsWith(`${original.type}: `) ? original.type : null;
    const isWhole = original !== undefined && !words.endsWith('…');
    return {
        ...(original ?? candidate),
        ...(isWhole && { type, words, message: words.slice(type === null ? 0 : type.length + 2) }),
        format: FORMAT.name,
        confidence: 'reported',
        shape: undefined,
        failsRun: true,
        isFromCompiler: false,
        places,
        scope: REPOSITORY,
        count: Math.max(1, Number(count)),
        span: candidate.span,
        original: original?.original ?? original,
    };
}
/** The candidates that FAIL lines were made from, by their words without paths and timings. */
class Originals {
    byStart = new Map();
    constructor(candidates) {
        for (const candidate of candidates) {
            const words = (0,normalise/* stableWordsOf */.ws)(candidate.words);
            const alike = this.byStart.get(words.slice(0, KEY_LENGTH)) ?? [];
            this.byStart.set(words.slice(0, KEY_LENGTH), alike);
            alike.push({ words, candidate });
        }
    }
    find(printed, file, line) {
        const isCut = printed.endsWith('…');
        const wanted = isCut
            ? (0,normalise/* stableWordsOf */.ws)(printed).slice(0, -CUT_MARGIN)
            : (0,normalise/* stableWordsOf */.ws)(printed.replace(/ \(at [^()]+\)$/, ''));
        const alike = (this.byStart.get(wanted.slice(0, KEY_LENGTH)) ?? [])
            .filter(({ words }) => (isCut ? words.startsWith(wanted) : words === wanted))
            .map(({ candidate }) => candidate);
        const isInFile = ({ path }) => (0,paths/* baseName */.Fl)(path) === (0,paths/* baseName */.Fl)(file);
        return (alike.find(({ places }) => places.some((place) => isInFile(place) && place.line === line)) ??
            alike.find(({ places }) => places.some(isInFile)) ??
            alike[0]);
    }
}

;// CONCATENATED MODULE: ./build/js/failures/format.js
/** The section in which a tool repeats its failures. They are not counted again. */
const RECAP = 'recap';

;// CONCATENATED MODULE: ./build/js/failures/formats/pointer.js



const POINTER = inSequence(/^(?:--> |[╭┌,][─-]+(?:\[ ?|▸ | )|╭▸ )/, /(?<file>\S.*?):(?<line>\d+)(?::\d+){0,2}:?(?: ?\][─-]*)?$/);
const ERRORS = [
    /^(?:(?:\w*[eE]rror|ERROR)(?:\[(?<type>[^\]]+)\])?:|[×x✖]) (?<message>.+)/,
    /^\[(?<type>[A-Z_]+)\](?: Error:)? (?<message>.+)/, // rolldown
    /^(?<type>[A-Z]{1,5}\d{3,4}|[a-z]+(?:-[a-z]+)+:|unformatted:)(?: \[\*\])? (?<message>.+)/, // ruff
];
const WARNINGS = [/^(?:[wW]arning(?:\[(?<type>[^\]]+)\])?:|[⚠!]) (?<message>.+)/];
const TYPE_MISMATCH = /\^ (?<label>expected .*, found .*)/;
function pointer(name, heads, guess) {
    return {
        name,
        trigger: POINTER,
        read({ groups: { file = '', line } = {} }, at) {
            const isHead = (text) => partsOf(text, ...ERRORS, ...WARNINGS) !== undefined;
            const above = at.find(-4, ({ text }) => isHead(text) || /^(?:note|help|info)\b|^\d* *[|│]/.test(text));
            const { type, message } = partsOf(above?.text ?? '', ...heads) ?? {};
            if (!above || message === undefined)
                return undefined;
            const snippet = at.matching(12, /^(?:\d* *[|│·:]|\.\.\.)/);
            // A short headline gives only the kind of error, and leaves the rest to the caret's label.
            const worthSaying = message.split(' ').length <= 2 ? /\^ (?<label>\w.*)/ : TYPE_MISMATCH;
            const label = partsIn(snippet, worthSaying).label ?? crateBelow(file, at);
            const finding = {
                type: type?.replace(/:$/, ''),
                message: label === undefined ? message : `${message}: ${label}`,
                places: [placeAt(file, line)],
                evidence: [above, at.line, ...snippet.filter(({ text }) => text.length > 1)],
                tool: file.endsWith('.rs') ? 'rustc' : /\.(?:pyi?|ipynb)$/.test(file) ? 'ruff' : 'diagnostic',
                guess,
                isFromCompiler: true,
            };
            return { findings: [finding], through: snippet.at(-1) };
        },
    };
}
/** cargo-deny names the crate last, as the root of a tree. */
function crateBelow(file, at) {
    if (!/Cargo\.(?:lock|toml)$/.test(file))
        return undefined;
    return partsIn(at.after(80, /^(?:error|warning)\b/), /^[├=] (?<crate>[\w-]+ v\d\S*)/).crate;
}
const pointedError = {
    ...pointer('pointed-error', ERRORS, undefined),
    keywords: ['--> ', '╭─', '╭▸', '┌─', '╭-', '┌-', ',─', ',-'],
};
const pointedWarning = pointer('pointed-warning', WARNINGS, 'warning');

;// CONCATENATED MODULE: ./build/js/failures/formats/stylish.js

const ROW = /^(?<number>\d+):\d+ +(?<severity>error|warning|Error:|Warning:|[✖⚠×‼]) +(?<rest>\S.*)/;
function rows(name, trigger) {
    return {
        name,
        trigger,
        read(_, at) {
            const header = at.find(-1500, (it) => it.text !== '' && it.indent <= at.line.indent && !ROW.test(it.text));
            if (!header || !isFileName(header.text))
                return undefined;
            const lines = [at.line, ...at.matching(1500, ROW)];
            const findings = lines.flatMap((line) => {
                if (!trigger.test(line.text))
                    return [];
                const { number, severity = '', rest = '' } = ROW.exec(line.text)?.groups ?? {};
                const gap = rest.lastIndexOf('  ');
                return {
                    type: gap < 0 ? undefined : rest.slice(gap).replace(/[ ()]/g, ''),
                    message: gap < 0 ? rest : rest.slice(0, gap),
                    places: [placeAt(header.text, number)],
                    evidence: [line, header],
                    guess: /[eE]rror|✖|×/.test(severity) ? undefined : 'warning',
                    tool: /\.ya?ml$/.test(header.text) ? 'yamllint' : severity.length === 1 ? 'stylelint' : 'eslint',
                };
            });
            return { findings, through: lines.at(-1) };
        },
    };
}
const stylish = {
    ...rows('stylish', /^\d+:\d+ {2,}(?:(?:error|✖|×) {2}|Error: )/),
    keywords: ['  error  ', '0  Error: ', '  ✖  ', '  ×  '],
};
const stylishWarnings = rows('stylish-warnings', /^\d+:\d+ +(?:warning|Warning:|⚠|‼) /);

;// CONCATENATED MODULE: ./build/js/failures/text/nearby-places.js
/** Guesses the place of an error that names none from the lines around it. A guess counts only if git tracks the file. */




const LINE_ALONE = /\bline[ :=]{1,2}(\d{1,7})\b/i;
const NUMBERED_SOURCE = /^(>)? ?(\d{1,7}) ?[|│]/;
const CARET = /^[|│] *[\^~]/;
/** Places in the lines that lead up to an error, as in `Reading a.conf:3` above `error: bad key`. */
function placesAbove(at) {
    const paragraph = at.before(4, ({ text }) => text === '' || vocabulary_errors/* ERROR_LABEL */.Mx.test(text) || tolerated/* MILD_LABEL */.Yc.test(text));
    const leads = paragraph.filter(({ text }) => !isFrame(text) && !leadingPlace(text) && !tolerated/* WARNING */.Nz.test(text));
    return ifTracked(...placesOn(leads));
}
/** The file whose name is all of the line above, or heads the paragraph with a colon. */
function fileInHeading(at) {
    const paragraph = at.before(10, /^$/);
    const heading = paragraph.at(-1)?.text ?? '';
    if (paragraph.length === 1 && heading.includes('/') && !heading.endsWith(':'))
        return loneFile(heading);
    return /^\S+:$/.test(heading) ? filesIn(heading) : [];
}
/** The line that quoted source marks, with an arrow beside it or a caret below it. */
function markedLine(lines) {
    return lines
        .map(({ text }, index) => {
        const [, arrow, number] = NUMBERED_SOURCE.exec(text) ?? [];
        return arrow !== undefined || CARET.test(lines[index + 1]?.text ?? '') ? number : undefined;
    })
        .find(Boolean);
}
/** Puts a place together from a file that one line near the error names, and a line number that another gives. */
function placesFromContext(at) {
    const reach = filesIn(at.line.text).length > 0 ? 0 : 8;
    const above = at.before(reach, ({ text }) => isFrame(text) || tolerated/* MILD_LABEL */.Yc.test(text));
    const below = at.after(6, ({ text }) => isFrame(text) || vocabulary_errors/* ERROR_LABEL */.Mx.test(text) || tolerated/* MILD_LABEL */.Yc.test(text));
    const details = below.filter(({ indent }, index) => index < 2 && indent > at.line.indent);
    const complaints = above.filter(({ text }) => vocabulary_errors/* COMPLAINT */.y5.test(text) || LINE_ALONE.test(text));
    const naming = [at.line, ...details, ...complaints].filter((line) => !NUMBERED_SOURCE.test(line.text) && placesIn(line.text).length === 0);
    const number = [...naming, ...below.slice(0, 2)].map(({ text }) => LINE_ALONE.exec(text)?.[1]).find(Boolean) ??
        markedLine([...above.toReversed(), at.line, ...below]);
    const files = naming.flatMap(({ text }) => filesIn(text));
    // Of several files, there is no evidence which the line is in.
    const isOne = new Set(files.map(({ path }) => path)).size === 1;
    const nearby = files.length > 0 ? placesOn(at.before(8)) : [];
    return ifTracked(...nearby.filter(({ path }) => number === undefined && files.some((file) => file.path === path)), ...files.map(({ path }) => placeAt(path, isOne ? number : undefined)));
}

;// CONCATENATED MODULE: ./build/js/failures/text/trace.js
/** The extent of an error with `at` frames below it, as JavaScript, the JVM and .NET print one. */

const TRACE_HEAD = /(?<![\w.$])[\w.$]*(?:Error|Exception)(?: \[\w+\]| \(\w+\))?(?::|$)/;
const PART_OF_TRACE = /^(?:Caused(?: by|:)|Also: |Suppressed:|\[cause\]|--->|--- End of|\}$)/;
const MAX_MESSAGE_LINES = 12;
/** The rest of a message, its frames and its causes; nothing if no frame follows. */
function traceBelow(at) {
    let sinceFrame = 0;
    let inFrames = false;
    const lines = at.after(600, ({ text, indent }) => {
        if (isFrame(text) || PART_OF_TRACE.test(text)) {
            inFrames = text === '}' || isFrame(text);
            sinceFrame = 0;
            return false;
        }
        const isOutside = indent <= at.line.indent &&
            text !== '' &&
            (inFrames || (TRACE_HEAD.test(text) && !/:\d+$/.test(at.line.text)));
        return isOutside || ++sinceFrame > MAX_MESSAGE_LINES;
    });
    if (!lines.some(({ text }) => isFrame(text)))
        return [];
    return lines.slice(0, lines.findLastIndex(({ text }) => text === '}' || isFrame(text)) + 1);
}

;// CONCATENATED MODULE: ./build/js/failures/formats/trace.js
/** Errors with `at` frames below them. */







/** A stack trace that the runtime says was not caught. */
const uncaughtTrace = {
    name: 'uncaught-trace',
    ...spellings([/^Exception in thread "main" /, 'Exception in thread "main"'], // the JVM
    [/^Unhandled [eE]xception[.:] /, 'Unhandled exception'], // .NET
    [/^Exception during run: /, 'Exception during run'], // mocha
    [/^error: Uncaught(?: \(in promise\))? /, 'error: Uncaught']),
    read: ([lead], at) => readTrace(at, lead.length, undefined),
};
/** Any other stack trace. Passing runs log thousands, so these are looked for only where a program failed. */
const anyTrace = {
    name: 'any-trace',
    trigger: TRACE_HEAD,
    read({ input, index }, at) {
        const lead = input.slice(0, index);
        return readTrace(at, index, tolerated/* WARNING */.Nz.test(lead) || tolerated/* DEBUG_OUTPUT */.AJ.test(lead) ? 'mention' : 'trace');
    },
};
function readTrace(at, start, guess) {
    const body = traceBelow(at);
    if (body.length === 0)
        return undefined;
    const head = { ...at.line, text: at.line.text.slice(start) };
    // Node quotes the faulty source above a syntax error: its place, the line, a caret.
    const above = head.text.startsWith('SyntaxError') ? at.before(4).reverse() : [];
    const quoted = /^\^+$/.test(above[2]?.text ?? '') ? above : [];
    const error = readError([...quoted, head, ...body]);
    // When Babel or Sass throws, the frames are the compiler's, and only the message names the faulty file.
    const places = [
        ...error.places,
        ...ifTracked(...placesIn(error.message)),
        ...(error.places.some(isOwn) ? [] : placesFromContext(at)),
    ];
    return { findings: [{ ...error, places, guess, tool: runtimeOf(body) }], through: body.at(-1) };
}
function runtimeOf(body) {
    if (body.some(({ text }) => /\.(?:java|kt|scala|groovy):\d+\)/.test(text)))
        return 'jvm';
    return body.some(({ text }) => text.includes(':line ')) ? 'dotnet' : 'node';
}

;// CONCATENATED MODULE: ./build/js/failures/fallbacks/any-diff.js

const HEADER = /^(?:---|\+\+\+) ([^\t]+?)(?:\.orig)?(?:\t| \(|$)/;
const HUNK = /^@@ -(\d{1,7})/;
const any_diff_MAX_LINES = 1500;
const QUOTED_LINES = 4;
/** A check that prints what it would change, as `git diff --exit-code` and most formatters do. */
const anyDiff = {
    name: 'any-diff',
    tool: 'diff',
    trigger: /^--- \S/,
    read(_, at) {
        const [added, hunk] = at.after(2);
        const start = HUNK.exec(hunk?.text ?? '')?.[1];
        if (!added?.text.startsWith('+++ ') || !hunk || start === undefined)
            return undefined;
        const [before = '', after = ''] = [at.line, added].map(({ text }) => HEADER.exec(text)?.[1]);
        const body = at.at(hunk).after(any_diff_MAX_LINES, ({ text, indent }) => {
            return indent <= hunk.indent && (text.startsWith('--- ') || !/^(?:[-+\\]|@@|$)/.test(text));
        });
        const changed = body.filter(({ text, indent }) => indent === hunk.indent && /^[-+]/.test(text));
        const [first] = changed;
        const line = Math.max(1, Number(start) + body.indexOf(first));
        const isFromGit = at.find(-4, ({ text }) => text.startsWith('diff --git ')) !== undefined;
        const places = placesOf(before, after, line, isFromGit);
        if (!first || places.length === 0)
            return undefined;
        const quoted = changed.slice(0, QUOTED_LINES).map(({ text }) => text);
        const finding = {
            message: `${checkOf(at.step, isFromGit)} found a change: ${quoted.join(' ')}`,
            places,
            evidence: [first, at.line, ...changed.slice(1, 8)],
        };
        return { findings: [{ ...finding, guess: 'diff' }], through: body.at(-1) };
    },
};
/** The two sides of one file are told apart by a first folder, such as `a/` and `b/`. */
function placesOf(before, after, line, isFromGit) {
    const inner = (path) => path.slice(path.indexOf('/') + 1);
    if (isFromGit)
        return [{ path: inner(before === '/dev/null' ? after : before), line }];
    const isOneFile = (before !== after && inner(before) === inner(after)) || after === '/dev/null';
    const paths = [before, after, ...(isOneFile ? [inner(before)] : [])].filter(isFileName);
    // `a.go.orig` against `a.go`, or `a/x` against `b/x`, is the project's. Otherwise either may be a scratch copy.
    return paths.map((path) => ({
        path,
        line,
        onlyIfTracked: before !== after && !(isOneFile && path === inner(before)),
    }));
}
/** The check is named by its step's program and subcommand. Further words could be secrets. */
function checkOf(stepName, isFromGit) {
    const command = /^(?:Run )?((?:\.\/)?[a-z][\w./-]{1,40}(?: run)?(?: [a-z][a-z:-]{1,30})?)(?![^\s@])/.exec(stepName ?? '')?.[1];
    const isShellWord = /^(?:if|for|set|cd|echo|export)\b/.test(command ?? 'if');
    return isShellWord ? (isFromGit ? '`git diff`' : 'A check') : `\`${command}\``;
}

;// CONCATENATED MODULE: ./build/js/failures/text/thin-message.js
/** Fills out a message that says too little, such as `Error at a.lua:3`, from the lines around it. */








const MAX_HEADING = 80;
const VERDICT_WORDS = new RegExp((0,regex/* anyOf */.E)(/\b(?:tests?|specs?|build|run|check|suite|execute)\b/, // what ran
/\b(?:passed|ignored|skipped|errors?|fail\w*)\b/, // how it went
/\b(?:results?|summary|total|time|one|or|more|some|\d[\d.]{0,20}m?s?)\b/), 'gi');
const FILLER = (0,regex/* anyWording */.D)(
// What tools put around a place.
/^(?:the|but|may|line|char|col(?:umn)?|file|near|from|here|location)$/, /^(?:called|raised|thrown|appears|occurred)$/, 
// What says only which kind of thing went wrong.
/^(?:assert\w*|execution|syntax|pars(?:e|ing)|runtime|compiling|toml|yaml|json|fatal|\w*exception)$/);
const REASON = /^"?(?:reason|cause|details?|message|response|stderr)"?: +(?=[^\s[{]|..)/i;
const MAX_OBJECT_LINES = 12;
const MARGIN = /^\[[^\]]{1,12}\]/;
/** Lines such as `3 tests failed` or `usage: …`, which come with a failure but do not say why. */
const NO_CAUSE = (0,regex/* anyWording */.D)(/^(?:\S+ )?usage: |^(?:use|try|(?:re-?)?run(?: with)?) ["'`]?--\w/, // how to call it
/due to (?:\w+ )?warnings|ERROR SUMMARY|Backtrace:$|\(failures=/, // headings and verdicts
/(?:^|[ (])\d{1,9} (?:tests? |specs? )?(?:failed|failures?|errors?|violations?|problems?)\b(?! ?:)/);
/** Whether a line says that something failed, and nothing else. */
function isVerdict(text) {
    return !/[a-z]{3}| != /i.test(text.replace(VERDICT_WORDS, ''));
}
/** Whether a message says little but where and that something failed. Paths and qualified names do not count as words. */
function isThin(message) {
    const words = message.split(/[\s()[\],]+/, 40).filter((word) => !/[\w'"][./\\:][\w/\\]|\w\/:?$/.test(word));
    return (words.every((word) => isVerdict(word) || FILLER.test(word.replace(/[.:!]$/, ''))) &&
        !/[=<>]/.test(message));
}
/** Such as `called at t.c:8`, which locates an error that another line states. */
function isOnlyPlace(text) {
    return isThin(text) && placesIn(text).length > 0;
}
/** Fills out a thin message from its paragraph: what a stack trace is of, the values compared, or the next words. */
function withFullerMessage(error, at) {
    if (!isThin(error.message))
        return error;
    const [heading, raised] = at.before(2);
    if (heading && raised?.text && STACK_HEADING.test(heading.text))
        return { ...error, message: raised.text, evidence: [...error.evidence, raised] };
    const below = paragraphBelow(at);
    const prose = below.filter(({ text }) => !isThin(text) && !NO_CAUSE.test(text) && !routine/* QUOTED_SOURCE */.P_.test(text));
    const said = prose.find(({ text }) => vocabulary_errors/* ERROR_LABEL */.Mx.test(text)) ??
        prose.find(({ text }) => vocabulary_errors/* COMPLAINT */.y5.test(text)) ??
        prose[0];
    const sentence = said ? prose.slice(prose.indexOf(said)).slice(0, said.text.endsWith(':') ? 2 : 1) : [];
    const { text, lines } = comparisonIn(below) ?? { text: joinLines(sentence), lines: sentence };
    if (text === '')
        return error;
    const lead = error.message.replace(/[.:!]$|(?:^| )-{4}.*/, '');
    const message = lead === '' ? text : `${lead}: ${text}`;
    return { ...error, message, evidence: [...error.evidence, ...lines] };
}
/** Adds what is indented or listed below a message, which may be only a heading. */
function withDetails(error, at) {
    if (LIST_ITEM.test(at.line.text))
        return error;
    const reason = reasonBelow(at);
    if (reason && !error.message.includes(reason.words) && !error.message.includes(' (causing: ')) {
        const message = `${error.message.replace(/[.:!]?$/, ':')} ${reason.words}`;
        return { ...error, message, evidence: [...error.evidence, reason.line] };
    }
    if (error.message.length > MAX_HEADING || !/[.!→]$|fail(?:ed|ure)$/i.test(error.message))
        return error;
    const isDetail = ({ text, indent }) => (indent > at.line.indent || LIST_ITEM.test(text)) && !isFrame(text) && placesIn(text).length === 0;
    const [gap, item] = at.after(2);
    const start = gap?.text === '' && LIST_ITEM.test(item?.text ?? '') ? at.at(gap) : at;
    const below = start.after(8, (line) => line.text === '' || !isDetail(line));
    const details = below.filter(({ text }) => /\w/.test(text) && !routine/* QUOTED_SOURCE */.P_.test(text) && !STACK_HEADING.test(text));
    const [first] = details;
    if (!first || error.message.includes(first.text))
        return error;
    const used = details.slice(0, 3);
    const message = `${error.message.replace(/[.!]$|(?<=\w)$/, ':')} ${joinLines(used)}`;
    return { ...error, message, evidence: [...error.evidence, ...used] };
}
/** The reason that the next line gives, or an object printed from there on, such as a server's reply. */
function reasonBelow(at) {
    const isObject = /^[[{]$/.test(at.after(1)[0]?.text ?? '');
    const line = at.find(isObject ? MAX_OBJECT_LINES : 1, ({ text }) => REASON.test(text));
    return line && { line, words: line.text.replace(REASON, '').replace(/^(["'])(.*)\1,?$/, '$2') };
}
/** The lines up to the next place, without any tag, such as `[test]`, that each line starts with. */
function paragraphBelow(at) {
    const margin = MARGIN.exec(at.line.text)?.[0] ?? '';
    const ends = ({ text, indent }) => !(text.startsWith(margin) || indent > at.line.indent) || isFrame(text) || placesIn(text).length > 0;
    return at.after(8, ends).map(({ number, text }) => lineOf(number, text.replace(margin, '')));
}

;// CONCATENATED MODULE: ./build/js/failures/text/traceback.js
/** Reads Python's tracebacks, for the formats of the interpreter, pytest and unittest. */




/** The line between two exceptions of a chain. */
const CHAIN = /^(?:The above exception was the direct cause|During handling of the above exception)/;
/** Exceptions may have any name. */
const RAISED = /^(?<name>[A-Za-z_][\w.<>]*)(?::(?: (?<message>.*))?)?$/;
/**
 * Reads a chain of exceptions, each with `readOne`. After `raise … from`, the first is the root cause. An exception
 * raised while handling another replaces it, unless none of its frames is the project's.
 */
function readChain(lines, readOne) {
    const faults = [[[]]];
    for (const line of lines) {
        if (!CHAIN.test(line.text))
            faults.at(-1)?.at(-1)?.push(line);
        else if (line.text.startsWith('The'))
            faults.at(-1)?.push([]);
        else
            faults.push([[]]);
    }
    const readFault = ([root = [], ...effects]) => effects.length === 0 ? readOne(root) : causedBy(readOne(root), readOne(effects.at(-1)));
    const isProjects = ([root = []]) => readOne(root).places.some(isOwn);
    const fault = faults.length > 1 ? faults.slice(-5).findLast(isProjects) : undefined;
    return readFault(fault ?? faults.at(-1));
}
/** Reads one traceback: frames with the innermost last, then the exception. */
function readTraceback(lines) {
    const frames = lines.filter(({ text }) => text.startsWith('File "'));
    const last = frames.at(-1);
    const below = last ? lines.slice(lines.indexOf(last) + 1) : lines;
    const start = below.findIndex(({ text, indent }) => text !== '' && indent < (last?.indent ?? Infinity));
    const raised = readRaised(start < 0 ? [] : below.slice(start));
    const own = frames.filter(({ text }) => !(0,paths/* isDependency */.yg)(frameOf(text)?.path ?? '<')).reverse();
    const withSource = own.slice(0, 3).flatMap((frame) => {
        const source = lines[lines.indexOf(frame) + 1];
        return source && source.indent > frame.indent ? [frame, source] : [frame];
    });
    const isBareAssert = raised.message === 'AssertionError' && below[0]?.text.startsWith('assert ');
    return {
        ...raised,
        message: isBareAssert ? below[0].text : raised.message,
        places: (0,paths/* withInstalledProject */.mH)(framesIn(frames).reverse()),
        evidence: [...raised.evidence.slice(0, 3), ...withSource, ...raised.evidence],
    };
}
/** Reads an exception and its message. If that quotes another process's traceback, the fault is there. */
function readRaised(lines) {
    const quoted = lines.findLastIndex(({ text }) => text.endsWith('Traceback (most recent call last):'));
    const inner = quoted < 0 ? undefined : readChain(lines.slice(quoted + 1), readTraceback);
    if (inner?.type !== undefined && inner.places.length > 0)
        return inner;
    const [head, ...details] = lines.slice(0, 40);
    if (!head)
        return readProse([]);
    const { name, message = '' } = partsOf(head.text, RAISED) ?? {};
    if (name === undefined)
        return { message: head.text, places: [], evidence: [head] };
    const said = readProse([{ ...head, text: `Error: ${message}`.trim() }, ...details]);
    const type = shortType(name);
    const words = said.message === 'Error' ? type : said.message;
    return { ...said, type, message: words, evidence: [head, ...said.evidence.slice(1)] };
}

;// CONCATENATED MODULE: ./build/js/failures/formats/python.js






const START = /^(?:\+ Exception Group )?Traceback \(most recent call last\):$/;
const GROUP_MARGIN = /^(?:\| ?|\+-.*)/;
/** The levels of Python's `logging`. */
const LOG_LEVEL = /\b(?:DEBUG|INFO|WARN(?:ING)?|ERROR)\b/;
const MAX_INTERLEAVED = 60;
const python_MAX_MESSAGE_LINES = 8;
const python = {
    name: 'python',
    keywords: ['Traceback (most', 'File "'],
    // A syntax error in the script itself has no header.
    trigger: new RegExp(`${START.source}|^File "[^"]+", line \\d+$`),
    read({ input }, at) {
        const isGroup = input.startsWith('+');
        const lines = [at.line, ...(isGroup ? at.matching(600, /^[|+]/) : tracebackBelow(at))];
        const error = readChain(isGroup ? withoutMargin(lines, GROUP_MARGIN) : lines, readTraceback);
        if (error.type === undefined)
            return undefined;
        const guess = shapeBelow(at.previous);
        return { findings: [{ ...error, guess }], through: lines.at(-1) };
    },
};
/** The lines of a traceback and those chained to it, without what the program's other stream put among them. */
function tracebackBelow(at) {
    const margin = at.line.text.startsWith('File') ? Math.max(0, at.line.indent - 2) : at.line.indent;
    const lines = [];
    let expects = 'frames';
    let strays = [];
    at.after(1500, (line) => {
        const { text, indent } = line;
        if (expects === 'chain' ? CHAIN.test(text) : expects === 'heading' && START.test(text)) {
            lines.push(...(expects === 'chain' ? strays : []), line);
            expects = expects === 'chain' ? 'heading' : 'frames';
        }
        else if (START.test(text) || (expects !== 'frames' && text.startsWith('File "')))
            return true;
        else if (expects === 'frames' && (indent > margin || isRaised(text))) {
            lines.push(line);
            if (indent <= margin)
                expects = 'chain';
        }
        else
            return strays.push(line) > (expects === 'frames' ? MAX_INTERLEAVED : python_MAX_MESSAGE_LINES);
        strays = [];
        return false;
    });
    // A message that ends with a colon goes on below.
    return lines.at(-1)?.text.endsWith(':') ? [...lines, ...strays.slice(0, 2)] : lines;
}
function isRaised(text) {
    return RAISED.test(text) && text.search(LOG_LEVEL) !== 0;
}
const unittest = {
    name: 'unittest',
    keywords: ['FAIL: ', 'ERROR: '],
    trigger: /^(?:FAIL|ERROR): (\S.*)/,
    read([, test = ''], at) {
        if (!/^={20,}$/.test(at.previous))
            return undefined;
        const rule = at.find(3, /^-{20,}$/);
        if (!rule)
            return undefined;
        const body = at.at(rule).after(1500, /^(?:={70}|-{70})$/);
        const error = readChain(upTo(body, /^Std(?:out|err):$/), readTraceback);
        return { findings: [failedTest(test, at.line, error)], through: body.at(-1) };
    },
};
/** faulthandler lists the crashed thread's frames, innermost first. */
const pythonFatal = {
    name: 'python-fatal',
    tool: 'python',
    keywords: ['Fatal Python error'],
    trigger: /(Fatal Python error): (.+)/,
    read([, type, signal = ''], at) {
        const thread = at.find(500, /^(?:Current thread|Stack \(most)/);
        const frames = thread ? at.at(thread).indented(200) : [];
        const places = (0,paths/* withInstalledProject */.mH)(framesIn(frames));
        const { test } = partsIn(frames, / in (?<test>test_\w+)$/);
        const message = test === undefined ? signal : `${signal} in ${test}`;
        const evidence = [at.line, ...frames.slice(0, 6)];
        return { findings: [{ type, test, message, places, evidence }], through: frames.at(-1) };
    },
};
/** The line above a traceback tells whether a test failed of it, or a program logged it and went on. */
function shapeBelow(heading) {
    if (/^\[(?:FAIL|ERROR)\]$|^\*\*\* Error compiling /.test(heading))
        return 'test-report';
    const isLogged = LOG_LEVEL.test(heading) || /^Exception (?:ignored|in thread)/.test(heading);
    return isLogged ? 'mention' : 'traceback';
}
/** What `logging.exception` prints below its message says more than the message. */
function loggedTraceback(at) {
    const start = at.find(1, START);
    if (!start)
        return undefined;
    const lines = [start, ...tracebackBelow(at.at(start))];
    const error = readChain(lines, readTraceback);
    return { findings: [{ ...error, tool: 'python', guess: 'located-error' }], through: lines.at(-1) };
}
const doctest = {
    name: 'doctest',
    keywords: ['Failed example:'],
    trigger: /^Failed example:$/,
    read(_, at) {
        const [header] = at.before(1);
        const place = frameOf(header?.text ?? '');
        if (!header || !place)
            return undefined;
        const body = at.after(200, /^\*\*\*\*\*/);
        const raised = readTraceback(body);
        const said = raised.places.length > 0 ? raised : { message: comparisonIn(body)?.text ?? joinLines(body.slice(0, 6)) };
        const evidence = [header, ...body.slice(0, 10)];
        const test = /, in (\S+)$/.exec(header.text)?.[1];
        const places = [...raised.places, place];
        return { findings: [{ ...said, test, places, evidence }], through: body.at(-1) };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/fallbacks/any-error.js
/** Errors and warnings of programs that have no format of their own. */













const LABEL = /^(?:\[ *error *\]|error)(?:[:!]| -+)? +(?!in |during |while |when |\d{3}:)/i;
const LEVEL_OF_FRAME = /^\[\w+\](?=\s+at )/;
const PERL_DIES = / at \S+ line \d+(?:\.$|, )/;
const CROSS = /^\[?[✖✗✘❌]\ufe0f?\]? +/;
/** A line that only counts or sums up the errors on other lines. */
const SUMMARY = (0,regex/* anyWording */.D)(/^\d+ (?:\S+ ){1,3}(?:w(?:as|ere) )?(?:found|detected)[.!]?$/, // 2 broken links found
/^(?:\w+ ){0,2}(?:issues|problems|errors|violations) (?:w(?:as|ere) )?(?:found|detected)[.!]?$/, /^found \d+(?: [\w()]+){1,3}[.!]?$/);
const ASIDE = (0,regex/* anyOf */.E)(/^BEGIN failed|^Compilation failed in require/, // Perl's notes on the error above
/-\^$|^\^-/, // a caret's label
/^Error reference:$/, // the heading of a link
/^✖ \w+ing .*\.\.\.$/);
const COUNT_OF_WARNINGS = /\b[1-9]\d{0,6} warnings?\b(?! (?:generated|emitted))|due to (?:\w+ )?warnings/;
const MAX_MENTION_LENGTH = 500;
/** A line that says `error:`, or has words of failure, with any place named in it or below it. */
const anyError = {
    name: 'any-error',
    trigger: /\p{L}{3}/u,
    read({ input }, at) {
        const text = withoutLogLabels(input);
        const stated = vocabulary_errors/* ERROR_LABEL */.Mx.test(text) ||
            vocabulary_errors/* ERROR_LABEL */.Mx.test(input.replace(TIMESTAMP, '')) ||
            at.line.isRunnerError ||
            /^errors?:$/i.test(at.previous);
        const isCrossed = CROSS.test(text) && at.section !== 'expected';
        const isMention = !stated &&
            text.length < MAX_MENTION_LENGTH &&
            (isCrossed || vocabulary_errors/* COMPLAINT */.y5.test(text) || PERL_DIES.test(text));
        if (!(stated || isMention) || isFrame(text) || isVerdict(text))
            return undefined;
        if ([ASIDE, routine/* QUOTED_SOURCE */.P_, LEVEL_OF_FRAME].some((it) => it.test(text)))
            return undefined;
        const own = placesIn(text);
        if (own.length === 0 && NO_CAUSE.test(text))
            return undefined;
        const logged = stated ? loggedTraceback(at) : undefined;
        // A script's exception for a failed command says less than that command's error above it.
        if (logged && !(0,vocabulary_wrappers/* isWrapperLine */.si)(logged.findings?.[0]?.message ?? ''))
            return logged;
        const body = detailsOf(at, stated);
        const bare = splitType(text) ? text : text.replace(CROSS, '').replace(LABEL, '');
        const read = readError([{ ...at.line, text: bare }, ...body.filter((line) => !splitType(line.text))]);
        const error = own.length > 0 ? withFullerMessage(read, at) : withDetails(read, at);
        const where = own.length > 0
            ? undefined
            : (body.find((line) => frameOf(line.text)) ?? body.slice(0, 12).find(namesPlace));
        const named = where && !frameOf(where.text) ? placesIn(where.text) : [];
        const places = [...own, ...error.places, ...named];
        const isSummary = SUMMARY.test(error.message);
        if (isSummary && isCrossed && !stated)
            return undefined;
        const unplaced = isSummary && stated ? 'summary' : stated ? 'error' : isCrossed ? 'crossed' : 'mention';
        const guess = places.length > 0 && !isPerlWarning(at) ? 'located-error' : unplaced;
        const evidence = [at.line, ...(where ? [where] : []), ...error.evidence.slice(1, 6)];
        const above = guess === 'error' ? placesAbove(at) : [];
        const likely = [...above, ...placesFromContext(at), ...filesIn(text), ...fileInHeading(at)];
        return { findings: [{ ...error, guess, places: [...places, ...likely], evidence }], through: where };
    },
};
/** Perl's `warn` and `die` both end in `at a.pl line 3.` If another follows, it was `warn` or a compile error. */
function isPerlWarning(at) {
    if (!/ at \S+ line \d+\.$/.test(at.line.text))
        return false;
    return at.find(50, PERL_DIES) !== undefined && !at.find(50, /compilation/i);
}
/** A warning is a candidate if its place follows it, or a count such as `3 warnings` does. */
const anyWarning = {
    name: 'any-warning',
    trigger: /^\[?warn(?:ing)?\]?:? +(?:- +)?(\S.*)/i,
    read([, message = ''], at) {
        const where = at.indented(3).find(({ text }) => isCaller(text) || (!isFrame(text) && isOnlyPlace(text)));
        if (COUNT_OF_WARNINGS.test(at.line.text) || !(where ?? at.find(15, COUNT_OF_WARNINGS)))
            return undefined;
        const places = [...placesIn(where?.text ?? message), ...filesIn(message)];
        return { findings: [{ message, places, guess: 'warning' }], through: where };
    },
};
/** A location and the name of a function, not a diagnostic of its own. */
function isCaller(text) {
    const rest = leadingPlace(text)?.rest;
    return rest !== undefined && rest.split(' ').length <= 2 && !vocabulary_errors/* COMPLAINT */.y5.test(rest);
}
/** The lines below an error that belong to it. */
function detailsOf(at, stated) {
    const isHeading = at.line.text.endsWith(':');
    const leadsOn = stated || isHeading || (at.after(1)[0]?.indent ?? 0) > at.line.indent;
    const hasFrames = isHeading && at.find(12, ({ text }) => isFrame(text)) !== undefined;
    const ends = ({ text, indent }) => {
        if (isFrame(text) || STACK_HEADING.test(text))
            return false;
        if (isOnlyPlace(text) && (stated || !vocabulary_errors/* COMPLAINT */.y5.test(text)))
            return false;
        if (stated && !isHeading && indent > at.line.indent && isCaller(text))
            return false;
        const isPeer = indent <= at.line.indent && !isHeading && vocabulary_errors/* COMPLAINT */.y5.test(text) && !/^(?:\d|Caused by)/.test(text);
        const isNextError = isPeer || vocabulary_errors/* ERROR_LABEL */.Mx.test(text) || leadingPlace(text)?.rest.includes(' ') === true;
        const isNextTask = !isHeading && indent <= at.line.indent && ACTIVITY.test(text) && !vocabulary_errors/* COMPLAINT */.y5.test(text);
        return !leadsOn || isNextError || isNextTask || (!stated && text === '' && !hasFrames);
    };
    return withoutMargin(reportBelow(at, ends).slice(0, 25), LEVEL_OF_FRAME);
}

;// CONCATENATED MODULE: ./build/js/failures/fallbacks/any-json.js



const FILE = ['filePath', 'filename', 'file_name', 'file', 'path'];
const LINE = ['line', 'line_start', 'row', 'lineNumber', 'line_number'];
const WHERE = ['location', 'spans', 'start'];
/** pino and Bunyan number their levels. */
const SEVERE = /^(?:err|fatal|crit|panic|[56]0$)/i;
const MAX_DEPTH = 8;
/** A JSON report or log record: any object with a stack, or with a message and a line. */
const anyJson = {
    name: 'any-json',
    trigger: /^\[?\{"|^[[{]$/,
    read({ input }, at) {
        const below = input.length > 1 ? [] : at.indented(MAX_REACH);
        const closing = input.length > 1 ? [] : at.atEndOf(below).after(1);
        let value;
        try {
            value = JSON.parse([at.line, ...below, ...closing].map(({ text }) => text).join(''));
        }
        catch {
            return undefined;
        }
        const findings = findingsIn(value, undefined, at.line, 0).map((finding) => {
            const start = JSON.stringify(finding.message.slice(0, 20)).slice(1, -1);
            const said = below.length < 200 ? below.find(({ text }) => text.includes(start)) : undefined;
            return { ...finding, evidence: [said ?? at.line] };
        });
        return { findings, through: closing[0] };
    },
};
function findingsIn(value, outerFile, line, depth) {
    if (typeof value !== 'object' || value === null || depth > MAX_DEPTH)
        return [];
    const fields = value;
    const sources = [fields, ...WHERE.map((key) => [fields[key]].flat()[0])];
    const file = first(sources, FILE) ?? outerFile;
    const number = first(sources, LINE);
    const message = first([fields], ['message', 'msg', 'text', 'event']);
    const level = first([fields], ['level', 'severity', 'levelname']) ?? '';
    const isMild = /^(?:warn|note|help|info|debug|1$)/i.test(level);
    const [trace] = [fields.stack ?? fields.failureMessages].flat();
    if (typeof trace === 'string' && !isMild) {
        const stack = trace.split('\n', 100).map((text) => lineOf(line.number, text));
        return [{ ...readError(stack), guess: 'located-error' }];
    }
    if (message !== undefined && file !== undefined && number !== undefined) {
        const type = first([fields], ['ruleId', 'code', 'symbol']);
        return [{ type, message, places: [placeAt(file, number)], guess: isMild ? 'warning' : 'located-error' }];
    }
    if (message !== undefined && SEVERE.test(level)) {
        const reason = first([fields], ['error', 'err', 'exception', 'exc', 'reason']);
        const guess = file === undefined ? 'error' : 'located-error';
        return [{ message: reason ? `${message}: ${reason}` : message, places: [placeAt(file)], guess }];
    }
    return Object.values(fields).flatMap((inner) => findingsIn(inner, file, line, depth + 1));
}
function first(sources, keys) {
    const values = sources.flatMap((fields) => keys.map((key) => fields?.[key]));
    return values.find((value) => typeof value === 'string' || typeof value === 'number')?.toString();
}

;// CONCATENATED MODULE: ./build/js/failures/fallbacks/any-line.js






/** Any other line with words in it. A program need not say `error` to say what is wrong. */
const anyLine = {
    name: 'any-line',
    trigger: /\p{L}{3}/u,
    read({ input }, at) {
        if (isFrame(input) || success/* PASSED_TEST */.w4.test(input))
            return undefined;
        const text = withoutLogLabels(input);
        const isList = !LIST_ITEM.test(input) && LIST_ITEM.test(at.next);
        const ends = (next) => isList
            ? !LIST_ITEM.test(next.text)
            : isFrame(next.text) || tolerated/* MILD_LABEL */.Yc.test(next.text) || isWarningAtPlace(next);
        const below = isList || text.endsWith(':') ? at.after(4, ends) : [];
        const head = { ...at.line, text: isList ? text.replace(/[.:]?$/, ':') : text };
        const { type, message, evidence } = readProse([head, ...below]);
        return {
            findings: [{ type, message, evidence, places: [...placesIn(text), ...filesIn(text)], guess: 'line' }],
        };
    },
};
function isWarningAtPlace({ text }) {
    return tolerated/* MILD_LABEL */.Yc.test(leadingPlace(text)?.rest ?? '');
}

;// CONCATENATED MODULE: ./build/js/failures/fallbacks/any-place.js
/** Lines of unknown tools that start with a place, with the message beside, below or above it. */










/** What may stand before a place: the name of a program, a label or a bullet. */
const PROGRAM = /^(?:[\w./+-]+:|\[[\w -]{1,12}\]|\*\* \(\w+\)|[-*•✖×❌]|In |At ) {0,12}/;
const THROWN_AT = /^[\w.]{0,80}(?:Error|Exception)@/;
/** `bad input a.txt line 3: message` */
const AFTER_WORDS = /^(?:\S{1,40} ){0,3}(?<path>[^\s:]+) \(?line (?<line>\d{1,7})\)?: (?<rest>.+)/;
/** `a.txt: message at line 3` */
const LINE_LAST = /^(?<path>[^\s:]+): (?<rest>.{1,300}? (?:at|on|near) line (?<line>\d{1,7})\b.*)/;
const MARKED_ROW = /^(?:[✖×]|ERROR:) +\d+:\d/;
/** Ruby's and Python's own warnings, such as `a.rb:3: warning: …`. The program goes on after them. */
const RUNTIME_WARNING = /\.rb:\d+: warning: |\.py:\d+: \w{1,60}(?:Warning|Deprecated\w{0,20}): /;
/** The name of a function, where a message would be. */
const CALLER = /^[\w.$]+$/;
/** Notes on another diagnostic, and compilers' warnings, which under -Werror are printed as errors. */
const any_place_ASIDE = (0,regex/* anyOf */.E)(/^(?:note|In |required from|\.\.\.|\[0x)/, /(?:declared|defined|definition(?: is)?) here$/, /\[-W[\w=+-]+\]$/);
/** A line that starts with a location, perhaps after the name of a program or a label. */
const anyLocated = {
    name: 'any-located',
    trigger: /[:(] ?\[?\d|[ (]line \d/,
    read({ input }, at) {
        const located = placeAndRest(input.replace(THROWN_AT, ''));
        if (!located || (isFrame(input) && !input.startsWith('File') && located.rest !== ''))
            return undefined;
        if (RUNTIME_WARNING.test(input))
            return {};
        const raised = CALLER.test(located.rest) ? raisedBelow(at) : undefined;
        if (raised)
            return raised;
        const apart = messageApart(located.rest, at);
        const message = apart?.message ?? located.rest;
        if (any_place_ASIDE.test(message))
            return { through: at.matching(6, /^\d* *\|/).at(-1) };
        if (!/\w/.test(message))
            return undefined;
        const frames = at.after(20, ({ text }) => !isFrame(text) && !/^(?:stack traceback|\[C\])/.test(text));
        const error = {
            ...(splitType(message) ?? {
                type: apart?.type,
                message: message.replace(/^\W?(?:warning|error)\]?:? /i, ''),
            }),
            places: [located.place, ...framesIn(frames)],
            evidence: [at.line, ...(apart?.evidence ?? at.indented(3))],
        };
        const isMild = [message, input, located.rest, apart?.level ?? ''].some((text) => tolerated/* MILD_LABEL */.Yc.test(text));
        const finding = {
            ...withFullerMessage(error, at),
            guess: isMild ? 'warning' : located.rest.startsWith('FAILED:') ? 'test-report' : 'located-error',
        };
        const said = apart?.evidence[0];
        if (said && said.number > at.line.number)
            return { findings: [finding], through: said };
        // The lines indented below a warning are taken with it, so that none of them is guessed to be an error.
        const details = isMild ? at.after(8, (next) => next.indent <= at.line.indent || namesPlace(next)) : [];
        return { findings: [finding], through: frames.at(-1) ?? details.at(-1) };
    },
};
function placeAndRest(text) {
    const [named] = text.startsWith('At line ') ? placesIn(text) : [];
    if (named)
        return { place: named, rest: '' };
    const leading = leadingPlace(text) ?? leadingPlace(text.replace(PROGRAM, ''));
    if (leading)
        return leading;
    const spelledAs = (spelling) => {
        const { path = '', line, rest = '' } = partsOf(text, spelling) ?? {};
        return isFileName(path) ? { place: placeAt(path, line), rest } : undefined;
    };
    return spelledAs(AFTER_WORDS) ?? (placesIn(text).length > 0 ? undefined : spelledAs(LINE_LAST));
}
/** A traceback with no heading: a location and a function on each line, the innermost last, then the error. */
function raisedBelow(at) {
    const frames = [at.line, ...at.after(100, ({ text }) => !CALLER.test(leadingPlace(text)?.rest ?? ''))];
    const [error] = at.atEndOf(frames).after(1);
    if (!error || !vocabulary_errors/* ERROR_LABEL */.Mx.test(error.text))
        return undefined;
    const places = frames.reverse().flatMap(({ text }) => leadingPlace(text)?.place ?? []);
    return {
        findings: [{ ...readProse([error]), places, guess: 'test-report', evidence: [error, ...frames] }],
        through: error,
    };
}
/** The message for a line that is little more than `a.ml:3:`. It stands below, or heads the paragraph. */
function messageApart(rest, at) {
    if (/^(?:at|in) \S+$/.test(rest) && at.after(1)[0]?.text === '') {
        const report = reportBelow(at, ({ text }) => placeAndRest(text) !== undefined);
        const level = report.find(({ text }) => /^(?:Error|Warning)\b/.test(text))?.text;
        return { ...readProse(filled(report).slice(0, 1)), level };
    }
    const isAlone = rest === '' || /^characters [\d-]+:$/.test(rest);
    if (!isAlone && !rest.endsWith(':') && !/^[A-Za-z]+$/.test(rest))
        return undefined;
    const body = reportBelow(at, ({ text }) => placeAndRest(text) !== undefined || MARKED_ROW.test(text));
    if (!isAlone)
        return readProse([{ ...at.line, text: rest.replace(/:?$/, ':') }, ...body]);
    const isLabelled = /^(?:Location|File|Source|Where|Path): /i.test(at.line.text);
    if (isLabelled) {
        const paragraph = at.before(10, ({ text }) => text === '' || HORIZONTAL_RULE.test(text));
        const head = paragraph.find(({ indent }) => indent < at.line.indent) ?? paragraph.at(-1);
        if (head)
            return readProse([{ ...head, text: head.text.replace(/^\W+ /, '') }]);
    }
    const indented = at.after(3, ({ text, indent }) => text === '' || indent <= at.line.indent || isFrame(text));
    if (vocabulary_errors/* ERROR_LABEL */.Mx.test(at.line.text) && indented.length > 0)
        return { ...readProse(indented), message: joinLines(indented) };
    // Past a blank line, what is indented less than the place belongs to something else.
    const end = body.findIndex(({ text, indent }, index) => text !== '' && indent < at.line.indent - 2 && body[index - 1]?.text === '');
    const start = body.slice(0, end < 0 ? 12 : Math.min(end, 12)).findIndex(speaksOfFailure);
    return start < 0 ? readProse([]) : readUnknownReport(body.slice(start));
}
function speaksOfFailure({ text }) {
    return (vocabulary_errors/* ERROR_LABEL */.Mx.test(text) || tolerated/* MILD_LABEL */.Yc.test(text) || vocabulary_errors/* COMPLAINT */.y5.test(text)) && !NO_CAUSE.test(text);
}

;// CONCATENATED MODULE: ./build/js/failures/fallbacks/any-list.js
/** Lists from unknown tools: rows below the name of a file, names of files, and rows that end in a place. */







const LEVEL_OR_CODE = /(?:[CWEFR]: *|(?:[✖×]|ERROR:|WARNING:|[A-Z]{1,3}\d{3,4}) +)?/;
/** How a row gives its line. The message follows. */
const ROWS = [
    inSequence(LEVEL_OR_CODE, /(?<line>\d+): *\d+(?:-\d+:\d+)?:?/), // 12:5
    /L: *(?<line>\d+) \| P: *\d+ \|/, // L: 12 | P: 5 |
    /(?:[Ll]ine |[✖✗] #)(?<line>\d+)(?:-\d+)?(?::\d*)?/, // Line 12:
    /(?<line>\d+) \| (?=ERROR|WARNING)/, // 12 | ERROR
    /L(?<line>\d+) \|/, // L12 |
    /(?<line>\d+)(?<bare> {2})/, // the number alone
].map((position) => inSequence(/^/, position, / *(?<said>[^\s\d].*)/));
const any_list_ROW = triggerFor(ROWS);
const ONE_PATH = /^[\w./@-]+$/;
/** A row that starts with a line number, below a heading that names the file. */
const anyRow = {
    name: 'any-row',
    trigger: any_list_ROW,
    read({ input }, at) {
        const { line, bare, said = '' } = partsOf(input, ...ROWS) ?? {};
        // The row may quote the source, and leave the message to a caret.
        const caret = at.find(1, /^\^+ \w/);
        const message = caret?.text.replace(/^\^+ /, '') ?? said;
        const heading = at.find(-200, ({ text, indent }) => {
            const isContinued = indent > at.line.indent || /^(?:\||FOUND )/.test(text);
            return text !== '' && !any_list_ROW.test(text) && !HORIZONTAL_RULE.test(text.replaceAll(' ', '')) && !isContinued;
        });
        const [file, other] = filesIn(heading?.text ?? '');
        // A bare number starts a line of quoted source too.
        const isRow = bare === undefined || heading?.text.startsWith('Line ') === true;
        if (!heading || !file || other || !isRow || heading.text.length > file.path.length + 16)
            return undefined;
        const places = [placeAt(file.path, line)];
        const guess = tolerated/* MILD_LABEL */.Yc.test(message) ? 'warning' : 'located-error';
        return {
            findings: [{ message, places, guess, evidence: [caret ?? at.line, at.line, heading] }],
            through: caret,
        };
    },
};
/** A formatter's check may print nothing but the files that it would change. */
const anyFile = {
    name: 'any-file',
    trigger: ONE_PATH,
    read({ input }, at) {
        if (!isFileName(input))
            return undefined;
        const headsRows = any_list_ROW.test(at.next) || leadingPlace(at.next)?.place.path.endsWith(input);
        if (headsRows || /(?:→|->)$/.test(at.previous))
            return undefined;
        const heading = at.find(-50, ({ text }) => text !== '' && !(ONE_PATH.test(text) && isFileName(text)));
        const isHeading = heading !== undefined && (heading.text.endsWith(':') || vocabulary_errors/* COMPLAINT */.y5.test(heading.text));
        const verdict = isHeading
            ? heading
            : at.find(3, ({ text }) => vocabulary_errors/* COMPLAINT */.y5.test(text) && !/exit (?:code|status)/.test(text));
        const details = at.after(3, ({ indent }) => indent <= at.line.indent);
        const said = verdict?.text.replace(/:$/, '') ?? 'Listed by the command as it failed';
        const rest = details.filter(({ number }) => number !== verdict?.number);
        const message = rest.length > 0 ? `${said}: ${joinLines(rest)}` : said;
        const places = [placeAt(input)];
        return {
            findings: [{ message, places, guess: 'file', evidence: isHeading ? [heading, at.line] : [at.line] }],
            through: !isHeading && at.next === '' && at.after(2)[1]?.text.includes(' ') ? verdict : undefined,
        };
    },
};
/** A row of a table whose last column is a location, below a heading that says what is wrong with each. */
const anyItem = {
    name: 'any-item',
    trigger: / {2}(\S+:\d+)$/,
    read({ input, index, 1: column = '' }, at) {
        const located = leadingPlace(column);
        if (!located || isFrame(input))
            return undefined;
        const heading = at.find(-200, ({ text }) => !anyItem.trigger.test(text));
        const message = [heading?.text.replace(/(?: \(\d+\)|:)$/, ''), input.slice(0, index)]
            .filter(Boolean)
            .join(': ');
        const evidence = heading ? [at.line, heading] : [at.line];
        return { findings: [{ message, places: [located.place], guess: 'warning', evidence }] };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/fallbacks/any-test.js
/** Failed tests of runners that have no format of their own. */






const FAILURE_MARK = (0,regex/* anyOf */.E)(/[✖✗✘×✕❌●⨯]|\(fail\)|\[-\]/, /\[ *FAIL(?:ED)? *\]:?|FAIL(?:ED|URE)?(?::| )/, /Fail(?:ure|ed)(?::| ->| in )|Error ->|Test Failed/, /(?:── )?(?:Failure|Error) \([^()]{1,200}:\d{1,7}'?\):/, // with the test's place
/\d+\) /);
const FAILED_TEST = (0,regex/* anyOf */.E)(inSequence(/^/, FAILURE_MARK, / *(?<afterMark>["'.[/]?[^\W\d].*)/), /^(?<beforeVerdict>\w.{0,300}?) ?\.{3,200} ?(?:FAIL(?:ED)?|\*failed\*)$/);
/** Marks that are enough for a title with no `file:line` below it, since little but tests use them. */
const SURELY_A_TEST = (0,regex/* anyOf */.E)(/^(?:[✗✘✕] |\(fail\)|\[ *FAIL(?:ED)? *\]|FAIL(?:ED)?:? |Test Failed)(?! *\d|[A-Z ]*$)/, /\.\.\. ?FAIL(?:ED)?$/);
/** A rule that fills the line, or how long the test took. */
const AFTER_TITLE = / ──.*| \([\d.]{1,20} ?m?s\)$/;
const NOT_A_TEST = (0,regex/* anyOf */.E)(/^(?:[Bb]uild|BUILD|[Tt]ask) |did not run successfully/, // a wrapper
/^\w+ing .*\.\.\.$|^\w+: 0$/);
const AFTER_REPORT = (0,regex/* anyOf */.E)(/^(?:[✓✔√]|ok |PASS|SKIP|test at \S)/, // another test
/^(?:Finished|Time:|Executed \d|Failed: \d|══ |\[ FAIL \d)/);
/** A failed test's title, with a report below it that names a place. */
const anyFailedTest = {
    name: 'any-failed-test',
    trigger: FAILED_TEST,
    read({ groups: { afterMark, beforeVerdict } = {} }, at) {
        const test = (afterMark ?? beforeVerdict ?? '').replace(AFTER_TITLE, '');
        const isCrossedFile = isFileName(test) && /^[✖✗]/.test(at.line.text);
        if (at.section === 'expected' || isCrossedFile || NOT_A_TEST.test(test))
            return undefined;
        const body = reportBelow(at, ({ text }) => FAILED_TEST.test(text) || AFTER_REPORT.test(text));
        const mentioned = placesOn([...body, at.line]);
        const isOuterTitle = body.length === 0 && (at.after(1)[0]?.indent ?? 0) > at.line.indent;
        if (isOuterTitle)
            return undefined;
        if (mentioned.length === 0)
            return SURELY_A_TEST.test(at.line.text) ? withoutPlace(test, at) : undefined;
        const error = readUnknownReport(body.filter(({ text }) => text !== test));
        const finding = failedTest(test, at.line, { ...error, places: [...error.places, ...mentioned] });
        return { findings: [{ ...finding, guess: 'test-report' }], through: body.findLast(namesPlace) };
    },
};
function withoutPlace(test, at) {
    const body = filled(at.indented(10));
    const { message, evidence } = readUnknownReport(body);
    const words = message === '' ? at.line.text : `${test}: ${message}`;
    return {
        findings: [{ message: words, test, guess: 'test-title', evidence: [at.line, ...evidence] }],
        through: body.at(-1),
    };
}
const BULLET = /^[-*•] (?=\S)/;
/** The bullets below a heading such as `Failures:` or `The following checks failed:`. */
const anyFailureList = {
    name: 'any-failure-list',
    trigger: /^\W{0,4}(?<heading>failures|fail(?:ed|ing)(?: \w+)?|the following \w+ failed):$/i,
    read({ groups: { heading = '' } = {} }, at) {
        const items = at.matching(50, BULLET);
        const findings = items.map((item) => {
            const name = item.text.replace(BULLET, '');
            const places = [...placesIn(name), ...filesIn(name)];
            return { message: `${heading}: ${name}`, places, guess: 'test-title', evidence: [item, at.line] };
        });
        return items.length > 0 ? { findings, through: items.at(-1) } : undefined;
    },
};

;// CONCATENATED MODULE: ./build/js/failures/fallbacks/index.js










/** A line is offered to these in order, until one reads it. */
const FALLBACKS = [
    anyJson,
    anyDiff,
    anyTrace,
    stylishWarnings,
    pointedWarning,
    anyRow,
    anyFailureList,
    anyFailedTest,
    anyLocated,
    anyFile,
    anyError,
    anyWarning,
    anyItem,
].map((format) => ({ tool: 'log', ...format }));
/** Reads a line that none of those takes. */
const PLAIN_LINE = { tool: 'log', ...anyLine };

;// CONCATENATED MODULE: ./build/js/failures/collect/guess-reader.js
/**
 * Offers the lines that no tool's format has read to the fallback formats. Most steps pass and need no guesses,
 * so it waits: until the step has failed, or until lines are about to leave the log's window.
 */






/** What is noted of a line as it goes by. */
var Note;
(function (Note) {
    /** A tool's format has read it. */
    Note[Note["taken"] = 1] = "taken";
    Note[Note["hasErrorKeyword"] = 2] = "hasErrorKeyword";
    /** It is among the last lines of a program that failed, any of which may say why. */
    Note[Note["closesProgram"] = 4] = "closesProgram";
    Note[Note["hasDiskKeyword"] = 8] = "hasDiskKeyword";
})(Note || (Note = {}));
/** Lines that are read even above a report: a full disk, or a program's last trace, may count as reported too. */
const MAY_BE_CONFIRMED = Note.hasDiskKeyword | Note.closesProgram;
const CLOSING_LINES = 50;
/** Further above the step's end, a plain line that only names a fault scores too low to be shown. */
const PLAIN_FAULT_LINES = 300;
/** Lines are read this many at a time, once they are this far behind. */
const BATCH = { lines: 100, behind: watcher/* WINDOW */.j - 100 };
/**
 * A flood of errors must not slow the log down. Of each kind of line, this many are read far from the step's end,
 * and one more for each hundred batches that go by.
 */
const ALLOWANCE = { most: 200, perBatch: 0.01 };
const guess_reader_SLOTS = 8192;
const MAX_SHAPES = 10_000;
class GuessReader {
    lines;
    read;
    /** For each recent line, its number times 16 plus its notes. */
    notes = new Float64Array(guess_reader_SLOTS);
    allowance = { closing: ALLOWANCE.most, stated: ALLOWANCE.most, mentioned: ALLOWANCE.most };
    constructor(lines, read) {
        this.lines = lines;
        this.read = read;
    }
    note({ from, to }, note) {
        for (let line = Math.max(1, from); line <= to; line++)
            this.notes[line % guess_reader_SLOTS] = line * 16 + (this.notesOn(line) | note);
    }
    noteProgramEnd(line) {
        this.note({ from: line - CLOSING_LINES, to: line }, Note.closesProgram);
    }
    /** Reads those lines about to leave the window that may hold an error. */
    keepUpWith(record, line) {
        if (line - record.guessedUpTo < BATCH.behind || record.step.isCleanUp)
            return;
        for (const kind of ['closing', 'stated', 'mentioned'])
            this.allowance[kind] = Math.min(ALLOWANCE.most, this.allowance[kind] + ALLOWANCE.perBatch);
        this.readUpTo(record, record.guessedUpTo + BATCH.lines, (number) => this.mayHoldError(record, number));
    }
    /** Reads all that the window still holds of a step. */
    finish(record, lastLine) {
        this.noteProgramEnd(lastLine);
        record.guessedUpTo = Math.max(record.guessedUpTo, lastLine - watcher/* WINDOW */.j);
        this.readUpTo(record, lastLine, () => true);
    }
    readUpTo(record, last, isWanted) {
        const readUpTo = new Map();
        // A report of a test or a place beats any guess above it and any plain line below, so those are not read.
        const explainedAbove = record.lastSpecificReport > record.clearedAt ? record.lastSpecificReport : 0;
        for (let number = Math.max(record.guessedUpTo + 1, record.step.outputStart); number <= last; number++) {
            // A line such as `BUILD SUCCESS` ends a program's output, and so any passage that a fallback has taken.
            if (readUpTo.size > 0 && record.successes.some(({ line }) => line === number))
                readUpTo.clear();
            const notes = this.notesOn(number);
            const isRead = (number > explainedAbove || notes & MAY_BE_CONFIRMED) && isWanted(number);
            const line = isRead && !(notes & Note.taken) ? this.lines.trigger(number) : undefined;
            if (!line || isDecoration(line.text))
                continue;
            if (number <= (readUpTo.get(line.task) ?? 0))
                continue;
            const reading = this.read(record, line, FALLBACKS) ?? (explainedAbove > 0 ? undefined : this.readPlain(record, line));
            // `Command failed: git describe` may have that command's own error between itself and its frames.
            const mayQuoteCause = (0,vocabulary_wrappers/* isWrapperLine */.si)(reading?.findings?.[0]?.message ?? '');
            readUpTo.set(line.task, mayQuoteCause ? 0 : (reading?.through?.number ?? 0));
        }
        record.guessedUpTo = Math.max(record.guessedUpTo, last, ...readUpTo.values());
    }
    readPlain(record, line) {
        const isNearEnd = record.lastWords.length > 0 && record.lastLine - line.number < PLAIN_FAULT_LINES;
        const mayBeCause = this.notesOn(line.number) & Note.closesProgram || (isNearEnd && faults/* FAULT */.$S.test(line.text));
        return mayBeCause ? this.read(record, line, [PLAIN_LINE]) : undefined;
    }
    mayHoldError({ shapes }, line) {
        const { allowance, lines } = this;
        const notes = this.notesOn(line);
        if (notes & Note.closesProgram && allowance.closing >= 1)
            return allowance.closing-- > 0;
        if (!(notes & Note.hasErrorKeyword) || Math.max(allowance.stated, allowance.mentioned) < 1)
            return false;
        // Lines that differ only in their numbers are read once.
        const shape = lines.log.shape(line);
        if (shapes.has(shape))
            return false;
        if (shapes.size < MAX_SHAPES)
            shapes.add(shape);
        const { text = '', isRunnerError } = lines.peek(line) ?? {};
        const kind = isRunnerError || vocabulary_errors/* STATED_ERROR */.N7.test(text) ? 'stated' : 'mentioned';
        return allowance[kind] >= 1 && (kind === 'stated' || vocabulary_errors/* COMPLAINT */.y5.test(text)) && allowance[kind]-- > 0;
    }
    notesOn(line) {
        const notes = this.notes[line % guess_reader_SLOTS] - line * 16;
        return notes >= 0 && notes < 16 ? notes : 0;
    }
}

;// CONCATENATED MODULE: ./build/js/failures/collect/tasks.js
/** A task runner interleaves the output of several tasks. Each has its own folder, package and section. */


const MAX_TASKS = 500;
const MAX_FOLDER_DEPTH = 20;
/** What the output of one task has said so far about how to read the rest. */
class Task {
    prefix;
    nextId;
    section = '';
    /** Formats have read up to this line. */
    readUpTo = 0;
    /** The last line of the latest report by a tool. */
    reportedUpTo = 0;
    /** Where the test run that has not yet given its totals began. */
    testsFrom;
    entered = [];
    folder;
    packageName;
    current;
    constructor(prefix, nextId) {
        this.prefix = prefix;
        this.nextId = nextId;
    }
    get scope() {
        if (this.current)
            return this.current;
        const origin = originOfTask(this.prefix);
        return (this.current = {
            id: this.nextId(),
            folders: [this.folder, ...this.entered, origin.folder].flatMap((it) => it ?? []),
            packageName: this.packageName ?? origin.packageName,
            isTask: origin.packageName !== undefined,
        });
    }
    /** Follows the signals that say where the task runs. */
    move(signal) {
        switch (signal.kind) {
            case 'enter-folder':
                this.entered = [signal.folder, ...this.entered.slice(0, MAX_FOLDER_DEPTH)];
                return this.beginScope();
            case 'leave-folder':
                this.entered = this.entered.slice(1);
                return this.beginScope();
            case 'tool-start':
                return this.beginScope(signal.folder, signal.packageName ?? this.packageName);
            case 'ran-in':
                // Earlier candidates hold the same scope object, so they get the folder too.
                if (signal.folder !== undefined)
                    this.current?.folders.unshift(signal.folder);
                if (signal.importPath !== undefined && this.current)
                    this.current.importPath = signal.importPath;
                if (signal.folder ?? signal.importPath)
                    this.beginScope();
        }
    }
    beginScope(folder, packageName) {
        this.folder = folder;
        this.packageName = packageName;
        this.current = undefined;
    }
}
/** The tasks whose lines are interleaved in one step, by their prefixes. */
class Tasks {
    /** Whether any task's output is within a section. */
    inSection = false;
    byPrefix = new Map();
    scopes = 0;
    setSection(task, name) {
        task.section = name;
        this.inSection = [...this.byPrefix.values()].some(({ section }) => section !== '' && section !== RECAP);
    }
    of(prefix) {
        let task = this.byPrefix.get(prefix);
        if (task)
            return task;
        if (this.byPrefix.size >= MAX_TASKS) {
            for (const known of this.byPrefix.keys())
                if (known !== '')
                    this.byPrefix.delete(known);
        }
        task = new Task(prefix, () => this.scopes++);
        this.byPrefix.set(prefix, task);
        return task;
    }
}

;// CONCATENATED MODULE: ./build/js/failures/collect/step-record.js


const MAX_GUESSES = 2000;
const MAX_WRAPPERS = 200;
const MAX_EVENTS = 2000;
/** All that was collected in one step. It is bounded, and counts what it had no room for. */
class StepRecord {
    step;
    reported = new CandidateList();
    listed = new CandidateList();
    guesses = [];
    wrappers = [];
    /** For each reason, how many candidates were forgotten to save memory. */
    forgotten = new Map();
    tasks = new Tasks();
    totals;
    /** The step's last lines, without blanks, rules and fold marks. The last comes first. */
    lastWords = [];
    /** The runner's words, if it stopped the step. */
    stopMessage;
    /** The FAIL lines with which logwich closed the step, if it ran in it. */
    ownReport;
    /** The last line of the latest report by a tool. */
    reportedUpTo = 0;
    /** The first line of the latest report that names a test or a place, and is no wrapper. */
    lastSpecificReport = 0;
    /** The latest line that may cancel candidates above it: a pass on a retry, passing totals, make's `(ignored)`. */
    clearedAt = 0;
    /** A repeat is not folded into a candidate above this line, which may belong to an earlier command. */
    foldBelow = 0;
    /** The latest lines that a format read and found to be no failure. */
    harmless = [];
    /** Fallback formats have read up to here, or need not. */
    guessedUpTo;
    /** The shapes (text without numbers) of the lines offered to fallback formats far from the step's end. */
    shapes = new Set();
    /** For a failed background step: the steps that ran beside it, and whose candidates were added to its own. */
    adoptedFrom = [];
    /** Where a program said that all went well. If it ran tests, they began at `testsFrom`. */
    successes = [];
    programEnds = [];
    /** Lines whose errors make said that it ignored. */
    ignored = [];
    /** The spellings of each test that passed when its runner tried it again. */
    retried = [];
    constructor(step) {
        this.step = step;
        this.guessedUpTo = step.start - 1;
    }
    /** The last line that is no blank, rule or fold mark. */
    get lastLine() {
        return this.lastWords[0]?.number ?? this.step.outputEnd;
    }
    get candidates() {
        return [...this.reported.all, ...this.listed.all, ...this.guesses, ...this.wrappers];
    }
    /** Whether a tool has reported a failure, and nothing since has taken it back. */
    get hasStandingReport() {
        return this.reportedUpTo > Math.max(this.clearedAt, this.step.start);
    }
    /** Returns whether the candidate was kept as a new one. */
    add(candidate, isRecap = false) {
        const foldBelow = Math.max(this.foldBelow, this.clearedAt);
        switch (candidate.confidence) {
            case 'reported':
                this.reportedUpTo = candidate.span.to;
                return this.reported.add(candidate, foldBelow, isRecap);
            case 'listed':
                return this.listed.add(candidate, foldBelow, false);
            case 'wrapper':
                if (this.wrappers.length === MAX_WRAPPERS)
                    this.countForgotten('too many wrappers', 1);
                return this.wrappers.length < MAX_WRAPPERS && this.wrappers.push(candidate) > 0;
            case 'guess':
                if (this.guesses.push(candidate) < 2 * MAX_GUESSES)
                    return true;
                this.guesses = this.guesses.slice(MAX_GUESSES);
                this.countForgotten('too many later guesses', MAX_GUESSES);
                return true;
        }
    }
    /** A format may give several spellings of one test. Those that a failure was reported under are preferred. */
    passedOnRetry() {
        if (this.retried.length === 0)
            return [];
        const failed = new Set(this.candidates.flatMap(({ tests }) => [...tests.keys()]));
        return this.retried.flatMap((all) => all.some((it) => failed.has(it)) ? all.filter((it) => failed.has(it)) : all);
    }
    countForgotten(reason, count) {
        this.forgotten.set(reason, (this.forgotten.get(reason) ?? 0) + count);
    }
    addTotals(totals) {
        if (totals.text === null)
            return;
        if (totals.isPartial && this.totals?.isPartial)
            this.totals = sumOf(this.totals, totals);
        else if (totals.failed || !this.totals?.failed)
            this.totals = totals;
    }
}
/** Appends to a list that forgets its older half when it is full. */
function remember(list, item) {
    if (list.push(item) === 2 * MAX_EVENTS)
        list.splice(0, MAX_EVENTS);
}
function sumOf(a, b) {
    const countIn = ({ text }, word) => Number(new RegExp(`(\\d+) ${word}`).exec(text ?? '')?.[1] ?? 0);
    const parts = ['failed', 'passed'].flatMap((word) => {
        const sum = countIn(a, word) + countIn(b, word);
        return sum > 0 ? `${sum} ${word}` : [];
    });
    return { text: parts.join(', '), failed: a.failed || b.failed, isPartial: true };
}

;// CONCATENATED MODULE: ./build/js/failures/collect/collector.js
/** Offers lines to formats, and files their findings and signals in a step's record. It decides nothing. */









const LAST_WORDS = { count: 5, within: 100, length: 200 };
const TOTALS_FORMAT = { name: 'totals', tool: 'log' };
class Collector {
    lines;
    onFound;
    hasBaseline;
    guesses;
    /** `onFound` is told of each new candidate of a tool's format. */
    constructor(lines, onFound, 
    /** With a baseline, any report may turn out to be usual and lose to a guess, so all guesses are read. */
    hasBaseline) {
        this.lines = lines;
        this.onFound = onFound;
        this.hasBaseline = hasBaseline;
        this.guesses = new GuessReader(lines, (record, line, formats) => {
            const { format, reading = {} } = this.read(record, line, formats) ?? {};
            if (format)
                this.file(record, reading.findings ?? [], { format, trigger: line, through: reading.through });
            return format && reading;
        });
    }
    /** Offers a line to tools' formats until one reads it. */
    offer(record, line, formats) {
        const found = line.number > record.tasks.of(line.task).readUpTo && this.read(record, line, formats);
        if (found)
            this.take(record, line, found.format, found.reading);
    }
    /** Files what a tool's format, or a user's pattern, has read. */
    take(record, trigger, format, reading) {
        const { findings = [], signals = [], through } = reading;
        const task = record.tasks.of(trigger.task);
        task.readUpTo = through?.number ?? trigger.number;
        for (const candidate of this.file(record, findings, { format, trigger, through }))
            this.onFound(candidate);
        if (through && findings.length === 0)
            this.noteHarmless(record, trigger.number, through.number);
        if (findings[0]?.confidence === 'wrapper')
            task.testsFrom = undefined;
        for (const signal of signals)
            this.follow(record, signal, trigger);
    }
    /** Keeps the last lines of a step that may have failed, and reads its remaining guesses. */
    finish(record, lastLine) {
        record.lastWords = [];
        const first = Math.max(record.step.outputStart, lastLine - LAST_WORDS.within);
        for (let number = lastLine; number >= first && record.lastWords.length < LAST_WORDS.count; number--) {
            const line = this.lines.trigger(number);
            if (line && !isDecoration(line.text))
                record.lastWords.push(line);
        }
        this.guesses.finish(record, lastLine);
    }
    read(record, line, formats) {
        const at = new LineCursor(this.lines, line, record.tasks.of(line.task).section, record.step.name);
        for (const format of formats) {
            const match = format.trigger.exec(line.text);
            const reading = match && format.read(match, at);
            if (reading)
                return { format, reading };
        }
        return undefined;
    }
    /** Returns the candidates that are new. */
    file(record, findings, found) {
        const { format, trigger, through = trigger } = found;
        const task = record.tasks.of(trigger.task);
        const at = new LineCursor(this.lines, trigger);
        return findings.flatMap((finding) => {
            const candidate = candidateOf(finding, { ...found, step: record.step, scope: task.scope });
            const { confidence, line, span } = candidate;
            candidate.printed = [...new Set([trigger.number, line])].map((it) => this.lines.log.text(it) ?? '');
            if (confidence === 'reported')
                task.reportedUpTo = span.to;
            if (confidence === 'wrapper' && format !== TOTALS_FORMAT)
                this.noteProgramEnd(record, candidate, at);
            const isSpecific = confidence === 'reported' && (finding.test ?? surePlace(candidate));
            if (confidence === 'wrapper')
                this.guesses.noteProgramEnd(trigger.number);
            // Look two lines down for a report, since its tool may print a footer before the script says `continuing`.
            else if (!isSpecific)
                candidate.isCarriedOn = !!at.at(through).find(finding.guess ? 1 : 2, tolerated/* CARRIES_ON */.OY);
            // A report such as `Command failed: make` may quote the real error, so guesses may still read its other lines.
            const mayQuoteCause = finding.guess !== 'traceback' && (0,vocabulary_wrappers/* isWrapperLine */.si)(candidate.message);
            if ('keywords' in format || format === TOTALS_FORMAT || finding.failsRun)
                this.guesses.note(mayQuoteCause ? { from: line, to: line } : span, Note.taken);
            if (isSpecific && !mayQuoteCause && !this.hasBaseline)
                record.lastSpecificReport = span.from;
            return record.add(candidate, task.section === RECAP) ? candidate : [];
        });
    }
    follow(record, signal, line) {
        const task = record.tasks.of(line.task);
        switch (signal.kind) {
            case 'section':
                return record.tasks.setSection(task, signal.name);
            case 'prefix':
                return this.lines.learnPackage(signal.name);
            case 'tests-start':
                task.testsFrom = line.number;
                return;
            case 'totals':
                return this.followTotals(record, signal, line);
            case 'passed-on-retry':
                record.clearedAt = line.number;
                record.guessedUpTo = Math.max(record.guessedUpTo, task.readUpTo);
                return remember(record.retried, signal.tests);
            case 'errors-ignored':
                record.clearedAt = line.number;
                return remember(record.ignored, { from: signal.from, to: line.number - 1, scope: task.scope });
            default:
                return task.move(signal);
        }
    }
    followTotals(record, { totals }, line) {
        const task = record.tasks.of(line.task);
        const { testsFrom } = task;
        task.testsFrom = undefined;
        record.addTotals(totals);
        if (totals.failed) {
            const wrapper = { message: totals.text ?? line.text, confidence: 'wrapper' };
            this.file(record, [wrapper], { format: TOTALS_FORMAT, trigger: line });
            return;
        }
        const holdsReports = testsFrom !== undefined && task.reportedUpTo > testsFrom;
        if (holdsReports)
            record.clearedAt = line.number;
        remember(record.successes, { line: line.number, scope: task.scope, testsFrom });
        this.noteHarmless(record, line.number, line.number);
    }
    noteHarmless(record, from, to) {
        remember(record.harmless, { from, to });
        this.guesses.note({ from, to }, Note.taken);
    }
    /** A wrapper such as `make: *** Error 2` ends a failed program. Adds that program's last line to its message. */
    noteProgramEnd(record, wrapper, at) {
        const { line } = at;
        const lastLines = at.before(3);
        const last = lastLines.find(({ text }) => !isDecoration(text));
        if (last) {
            wrapper.message = `${wrapper.message.replace(/\.$/, '')}. Last output: ${(0,clip/* shorten */.ml)(last.text, LAST_WORDS.length)}`;
            wrapper.words = (0,fingerprint/* wordsOf */.Z)(wrapper);
            wrapper.evidence.unshift(last);
        }
        const task = line.task === '' ? undefined : record.tasks.of(line.task);
        const { reportedUpTo } = task ?? record;
        remember(record.programEnds, { line: line.number, lastLines, scope: task?.scope, reportedUpTo });
    }
}

;// CONCATENATED MODULE: ./build/js/failures/formats/annotation.js


const unescaped = (text) => text.replace(/%(?:0A|0D|25|3A|2C)/gi, decodeURIComponent);
/** `::error file=…,line=…::message`. Reporters print it besides their usual report, which says more. */
const annotation = {
    name: 'annotation',
    keywords: ['::error'],
    trigger: /^::error(?: (.*?))?::(.*)/,
    read([, properties = '', data = '']) {
        const property = (key) => {
            const found = properties.split(',').find((pair) => pair.trim().startsWith(`${key}=`));
            return found === undefined ? undefined : unescaped(found.trim().slice(key.length + 1));
        };
        const said = data.split(/%0A/i).map((text) => unescaped(text).trim());
        const first = said.find((text) => splitType(text)) ?? said.find(Boolean) ?? property('title') ?? '';
        const message = leadingPlace(first)?.rest ?? first;
        const [, code, coded] = /^([A-Z]+\d{3,4}):? (.+)/.exec(message) ?? [];
        const file = property('file');
        const words = splitType(message) ?? { type: code, message: coded ?? message };
        if (file === undefined)
            return { findings: [{ ...words, guess: 'tool-message' }] };
        return { findings: [{ ...words, places: [placeAt(file, property('line'))], confidence: 'listed' }] };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/formats/asides.js
/** Passages that look like errors but only repeat, quote or advise. Once read here, nothing is guessed from them. */


/** A passage's first line, and the first line after it. With no `ends`, it takes the lines indented below. */
const ASIDES = [
    [/^console\.(?:log|error|warn|info)$/], // what a jest test logged
    [/^Call Stack \(most recent call first\):$/], // CMake
    [/^> \[[^\]]+\] \S.*:$/, /^(?!\d+\.\d+ )/], // BuildKit's repeat of an instruction's last output
    [/^\[ERROR\] (?:To see the full stack trace of|Re-run Maven using)/, /^(?!\[ERROR\])/],
    [/^\* Exception is:$/, /^(?:BUILD FAILED|={20}|\* )/], // Gradle's own trace, under --stacktrace
];
const asides = {
    name: 'asides',
    keywords: ['  console.', 'Call Stack (', '\n > [', 'see the full stack', 'Re-run Maven', '* Exception is'],
    trigger: (0,regex/* anyOf */.E)(...ASIDES.map(([starts]) => starts)),
    read({ input }, at) {
        const ends = ASIDES.find(([starts]) => starts.test(input))?.[1];
        const lines = ends ? at.after(MAX_REACH, ends) : at.indented(MAX_REACH);
        return { through: lines.at(-1) ?? at.line };
    },
};
/** Gherkin's scenarios and steps are titles, even if they read `Then an error is shown`. */
const gherkin = {
    name: 'gherkin',
    keywords: ['Scenario: ', 'Scenario Outline: ', '  Given ', '  When ', '  Then ', '  And ', '  But '],
    trigger: /^(?:Scenario(?: Outline)?:|Given|When|Then|And|But) /,
    read: ({ input }, at) => input.startsWith('Scenario') || at.find(-40, /^Scenario/) ? { through: at.line } : undefined,
};

;// CONCATENATED MODULE: ./build/js/failures/formats/audits.js


const SEVERITIES = ['critical', 'high', 'moderate', 'medium', 'low'];
const SEVERITY = /(?:^|[│|:] *| {2})(critical|high|moderate|medium|low)(?=$| *[│|]| {2}|\))/i;
const ADVISORY_ID = /\b(?:CVE|PYSEC|RUSTSEC|GO)-\d{4}-\d+|\bGHSA(?:-\w{4}){3}/;
const OTHERS_NAMED = 4;
function reportOf(advisories, through) {
    const rated = advisories.map((advisory) => {
        const severity = advisory.lines.map(({ text }) => SEVERITY.exec(text)?.[1]?.toLowerCase()).find(Boolean);
        return { ...advisory, severity, rank: severity ? SEVERITIES.indexOf(severity) : SEVERITIES.length };
    });
    const [worst, ...rest] = rated.sort((a, b) => a.rank - b.rank);
    if (!worst)
        return undefined;
    const { packageName, title, severity, lines } = worst;
    const facts = [severity, ADVISORY_ID.exec(joinLines(lines))?.[0]].filter(Boolean).join(', ');
    const others = [...new Set(rest.map((it) => it.packageName))].filter((name) => name !== packageName);
    const more = others.length > OTHERS_NAMED ? ` and ${others.length - OTHERS_NAMED} more` : '';
    const message = [
        `Vulnerability in ${packageName}`,
        facts && ` (${facts})`,
        title && `: ${title}`,
        others.length > 0 ? `; also in ${others.slice(0, OTHERS_NAMED).join(', ')}${more}` : '',
    ].join('');
    const places = placesOn(lines.filter(({ text }) => /^#\d+: /.test(text)));
    return { findings: [{ message, places, evidence: lines, guess: 'tool-message' }], through };
}
/** Cuts a report before each line that starts an entry. */
function entriesOf(lines, starts) {
    const entries = [];
    for (const line of lines) {
        if (starts(line))
            entries.push([]);
        if (line.text !== '')
            entries.at(-1)?.push(line);
    }
    return entries;
}
const cellsOf = (text) => text.split(/[│|]/).map((cell) => cell.trim());
const npmAudit = {
    name: 'npm-audit',
    tool: 'npm audit',
    keywords: ['# npm audit report'],
    trigger: /^# npm audit report$/,
    read(_, at) {
        const body = at.after(MAX_REACH, /^\d+ (?:\w+ severity )?vulnerabilit/);
        const isHeading = (it) => it.indent === at.line.indent && /^\S+ {2}\S/.test(it.text);
        const advisories = entriesOf(body, isHeading).flatMap((lines) => {
            const title = lines.find(({ text }) => text.includes(' - http'))?.text.replace(/ - http\S*$/, '');
            return title === undefined ? [] : { packageName: lines[0]?.text.split(' ')[0] ?? '', title, lines };
        });
        return reportOf(advisories, body.at(-1));
    },
};
/** A box for each advisory, with a `Package` row: pnpm, Yarn 1 and Composer. */
const auditBoxes = {
    name: 'audit-boxes',
    tool: 'audit',
    keywords: ['│ Package  ', '| Package  '],
    trigger: /^[│|] Package +[│|] \S+ +[│|]$/,
    read(_, at) {
        const box = /^[│|┌├└+]/;
        const body = [...at.matching(-8, box).reverse(), at.line, ...at.matching(MAX_REACH, box)];
        // Composer's boxes have no corners, but start with the package.
        const top = body[0]?.text.startsWith('┌') ? /^┌/ : auditBoxes.trigger;
        const advisories = entriesOf(body, ({ text }) => top.test(text)).flatMap((entry) => {
            const lines = entry.filter(({ text }) => /\w/.test(text));
            const rows = lines.map(({ text }) => cellsOf(text));
            const packageName = rows.find(([, key]) => key === 'Package')?.[2];
            const start = rows.findIndex(([, key = '']) => key === 'Title' || SEVERITIES.includes(key));
            const end = rows.findIndex(([, key], index) => index > start && key !== '');
            const title = rows.slice(start, end).map(([, , value]) => value);
            return packageName && start >= 0 ? { packageName, title: title.join(' '), lines } : [];
        });
        return reportOf(advisories, body.at(-1));
    },
};
/** A table with a row for each advisory and the package first: Trivy, pip-audit and Grype. */
const auditTable = {
    name: 'audit-table',
    tool: 'audit',
    keywords: ['Fixed Version', 'Fix Versions', 'FIXED-IN', 'FIXED IN'],
    trigger: /^(?:│ +Library +│ +Vulnerability |Name +Version +ID +Fix Versions|NAME +INSTALLED +FIXED)/,
    read({ input }, at) {
        const body = at.after(MAX_REACH, ({ text }) => !/^[│├└-]/.test(text) && !ADVISORY_ID.test(text));
        const titleColumn = cellsOf(input).indexOf('Title');
        let packageName = '';
        const advisories = body.flatMap((line) => {
            if (!ADVISORY_ID.test(line.text) || line.text.includes('│ https://'))
                return [];
            const cells = cellsOf(line.text);
            // Trivy leaves out a package that is the same as in the row above.
            packageName = (cells.length > 1 ? cells[1] : line.text.split(/ +/, 2).join(' ')) || packageName;
            return { packageName, title: cells[titleColumn], lines: [line] };
        });
        return reportOf(advisories, body.at(-1));
    },
};
const cargoAudit = {
    name: 'cargo-audit',
    tool: 'cargo audit',
    keywords: ['Crate:  '],
    trigger: /^Crate: {2,}\S+$/,
    read(_, at) {
        const body = [at.line, ...at.after(MAX_REACH, /^(?:error|warning): \d/)];
        const entries = entriesOf(body, ({ text }) => cargoAudit.trigger.test(text));
        const vulnerable = entries.filter((lines) => audits_valueOf(lines, 'Warning') === undefined);
        const isDenied = at.atEndOf(body).next.startsWith('error');
        const advisories = (vulnerable.length === 0 && isDenied ? entries : vulnerable).map((lines) => ({
            packageName: `${audits_valueOf(lines, 'Crate')} ${audits_valueOf(lines, 'Version')}`,
            title: audits_valueOf(lines, 'Title') ?? audits_valueOf(lines, 'Warning'),
            lines,
        }));
        return reportOf(advisories, body.at(-1)) ?? { through: body.at(-1) };
    },
};
const govulncheck = {
    name: 'govulncheck',
    keywords: ['Vulnerability #0'],
    trigger: /^Vulnerability #\d+: GO-/,
    read(_, at) {
        const body = [at.line, ...at.after(MAX_REACH, /^(?:Your code is affected|=== )/)];
        const advisories = entriesOf(body, ({ text }) => govulncheck.trigger.test(text)).map((lines) => ({
            packageName: audits_valueOf(lines, 'Found in') ?? 'a module',
            title: joinLines(lines.slice(1)).split(' More info')[0],
            lines,
        }));
        return reportOf(advisories, body.at(-1));
    },
};
function audits_valueOf(lines, key) {
    return partsIn(lines, new RegExp(`^${key}: +(?<value>\\S.*)`)).value;
}

;// CONCATENATED MODULE: ./build/js/failures/formats/ava.js
/** The reports that follow AVA's list of results: a title, a place, source, and what went wrong. */





const ava = {
    name: 'ava',
    keywords: ['Difference (- actual', 'thrown in test', 'returned by test', 'Value is not ', 'Value must '],
    trigger: (0,regex/* anyOf */.E)(/^(?:Difference \(- actual, \+ expected\)|Value (?:is not|must) [\w `]+):$/, /^(?:Error thrown in test|Rejected promise returned by test\. Reason):$/),
    read({ input }, at) {
        const above = filled(at.before(12, /^(?:─$|› |at )/));
        const title = above.at(-1);
        if (!title)
            return undefined;
        const below = at.after(200, (it) => it.text === '─' || (it.text !== '' && it.indent < at.line.indent));
        // The report ends at the blank line below its frames.
        const last = below.findIndex(({ text }, i) => text === '' && frameOf(below[i - 1]?.text ?? ''));
        const body = last < 0 ? below : below.slice(0, last);
        const legend = { ...at.line, text: '- actual' };
        const values = comparisonIn([legend, ...body])?.text ?? joinLines(body.slice(0, 3));
        const said = /^(?:Difference|Value)/.test(input)
            ? { type: undefined, message: `${input.replace(' (- actual, + expected)', '')} ${values}` }
            : {};
        const error = { ...readError(body), ...said };
        return { findings: [failedTest(title.text, title, error, framesIn(above))], through: body.at(-1) };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/formats/bun.js


/** Bun prints the error first, and the name of the test that failed below it. Only a timeout comes after the name. */
const bunTest = {
    name: 'bun-test',
    tool: 'bun test',
    keywords: ['(fail) '],
    trigger: /^\(fail\) (.+?)(?: \[[\d.]+m?s\])?$/,
    read([, test = ''], at) {
        const above = at.before(200, /^\((?:pass|fail|skip|todo)\) |^\^$/).reverse();
        const start = above.findIndex(({ text }) => /^(?:error|\w*Error): /.test(text));
        const report = start < 0 ? at.matching(1, /^\^ /) : above.slice(start);
        const finding = failedTest(test, at.line, readError(withoutMargin(report, /^(?:error:|\^) /)));
        return { findings: [{ ...finding, confidence: report.length > 0 ? 'reported' : 'listed' }] };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/formats/bundlers.js





const esbuild = {
    name: 'esbuild',
    keywords: ['✘ [ERROR]', 'X [ERROR]'],
    trigger: /^[✘X] \[ERROR\] (.+)/,
    read([, message = ''], at) {
        const body = at.indented(30);
        const named = body.slice(0, 3).flatMap(({ text }) => leadingPlace(text)?.place ?? []);
        // An error that a plugin or a script threw names no place, but has frames.
        const places = [...named, ...framesIn(body)];
        // Tools built on esbuild borrow its style, and give their reason below the heading.
        const words = places.length > 0 ? message : `${message} ${filled(body)[0]?.text ?? ''}`;
        const evidence = [at.line, ...body.slice(0, 5)];
        return { findings: [{ message: words, places, evidence }], through: body.at(-1) };
    },
};
const vite = {
    name: 'vite',
    keywords: ['error during build', '[!] '],
    trigger: /^error during build:$|^\[!\] (?:\(plugin [^)]+\) )?(\w*Error: .+)/,
    read([, rollup], at) {
        const below = at.after(100, /^at /);
        const body = rollup === undefined ? below : [{ ...at.line, text: rollup }, ...below];
        // Errors with a place (`╭─[a.js:3:1]`, `a.js:3:1: ERROR:`) are left to the formats that read those lines.
        if (body.some(({ text }) => /^╭─\[|:\d+: ERROR: /.test(text)))
            return {};
        const error = readError(body);
        const [, file, line, message] = /^([^\s(]+) \((\d+):\d+\): (.+)/.exec(error.message) ?? [];
        const top = [...body.slice(0, 4), ...at.matching(-1, /^failed to load config/)];
        const named = top.flatMap(({ text }) => [...placesIn(text), ...filesIn(text).reverse()]);
        const labelled = loneFile(partsIn(body, /^file: (?<path>\S+?)(?::undefined:NaN)?$/).path ?? '');
        // Places with a line number come first.
        const places = [placeAt(file, line), ...labelled, ...named].sort((a, b) => +!a.line - +!b.line);
        return { findings: [{ ...error, message: message ?? error.message, places }], through: below.at(-1) };
    },
};
const webpack = {
    name: 'webpack',
    keywords: ['ERROR in ', 'ERROR[ERR_'],
    trigger: /^ERROR(?:\[\w+\])? in (?<module>\S.*?)(?<position> \d+:[\d:-]+|:\d+:\d+|\(\d+,\d+\))?$/,
    read({ groups: { module = '', position = '' } = {} }, at) {
        // ts-loader's own heading, within a report that has been read. It looks like a task's prefix.
        if (at.line.whole.includes('[tsl] ERROR'))
            return {};
        const body = at.after(200, /^(?:ERROR|WARNING)\b|^webpack .*compiled/);
        const heading = /^(?:Module build failed|\[tsl\] ERROR|\S+ \d+:[\d:-]+$)/;
        const said = filled(body).filter(({ text }) => !heading.test(text));
        const error = readError(said.slice(0, 40));
        const inLoader = body
            .slice(0, 12)
            .flatMap(({ text }) => placesIn(text.replace(/^(\S+) (\d+:\d+) /, '$1:$2 ')));
        const line = /\d+/.exec(position)?.[0] ?? /\((\d+):\d+\)$/.exec(error.message)?.[1];
        const own = placeAt(module.replace(/ \(.*/, ''), line);
        const finding = {
            type: splitType(error.message)?.type ?? error.type,
            message: error.message.replace('not found: Error: ', 'not found: '),
            ...partsOf(error.message, /^(?<type>TS\d+): (?<message>.+)/),
            places: line === undefined ? [...error.places.slice(0, 1), ...inLoader, own] : [own],
            evidence: [at.line, ...error.evidence.slice(0, 5)],
        };
        const end = body.findIndex(({ text }, i) => text === '' && body[i - 1]?.text.startsWith('@ '));
        return { findings: [finding], through: end < 0 ? said.slice(0, 3).at(-1) : body[end] };
    },
};
/** Next.js gives the reason on a crossed line above this one, or as an error below it. */
const nextPrerender = {
    name: 'next-prerender',
    tool: 'next',
    keywords: ['Error occurred prerendering'],
    trigger: /^Error occurred prerendering page (?<page>"[^"]*")/,
    read({ groups: { page } = {} }, at) {
        const below = at.after(40, /^(?:Error occurred pre|Export enc|Generating static)/);
        const crossed = at.find(-20, /^⨯ /);
        const isBelow = below.slice(0, 3).some(({ text }) => splitType(text));
        const error = readError(isBelow ? below : withoutMargin(crossed ? [crossed] : [], /^⨯ /));
        const reason = error.message.replace(/ Read more: \S+$/, '') || 'failed';
        const message = `Prerendering page ${page}: ${reason}`;
        // The frames are those of the built server.
        return { findings: [{ ...error, message, places: [] }], through: isBelow ? below.at(-1) : undefined };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/formats/cmake.js


const cmake = {
    name: 'cmake',
    keywords: ['CMake Error'],
    trigger: /^CMake Error(?: at (.+):(\d+)(?: \(\w+\))?| in (.+))?:(?: (.+))?$/,
    read([, file, line, wholeFile, inline], at) {
        const body = filled(at.indented(60));
        const stack = at.atEndOf(body).find(3, /^Call Stack/);
        const callers = stack ? at.at(stack).indented(20) : [];
        const message = inline ?? joinLines(body.slice(0, 3));
        const places = [placeAt(file ?? wholeFile, line), ...placesOn(callers)];
        // `No SOURCES given` follows from `Cannot find source file` above it, so it is only a guess.
        const guess = message.startsWith('No SOURCES given') ? 'error' : undefined;
        const evidence = [at.line, ...body.slice(0, 6)];
        return { findings: [{ message, places, guess, evidence }], through: body.at(-1) };
    },
};
const RESULT = /^(?:\d+\/\d+ )?Test +#\d+: (\S.{0,300}?) \.*(\*{3}.*| {1,9}Passed.*|(?<=\.)[A-Z].*)/;
const IN_WORDS = [
    [/SegFault/i, 'crashed with a segmentation fault'],
    [/Timeout/, 'timed out'],
    [/aborted/, 'aborted'],
    [/Not Run/, 'could not be run'],
];
const ctest = {
    name: 'ctest',
    keywords: ['***Failed', '***Exception', '***Timeout', '***Not Run'],
    trigger: RESULT,
    read([, test = '', result = ''], at) {
        if (!/\*{3}(?:Failed|Exception|Timeout|Not Run)/.test(result))
            return undefined;
        if (result.includes('(Disabled)'))
            return {};
        const output = upTo(at.after(300, RESULT), /^(?:Start +\d+: |\d+% tests passed)/);
        // With `--repeat`, the next result is the same test's.
        const again = RESULT.exec(at.atEndOf(output).find(2, RESULT)?.text ?? '');
        if (again?.[1] === test) {
            const tests = again[2]?.includes('Passed') ? [test] : [];
            return { signals: [{ kind: 'passed-on-retry', tests }], through: output.at(-1) };
        }
        const said = filled(output);
        // Output that names a place is left to its own format.
        const verbose = at.matching(-200, /^\d+:|^$/);
        const isExplained = placesOn([...said, ...verbose]).length > 0;
        const words = IN_WORDS.find(([sign]) => sign.test(result))?.[1] ?? 'failed';
        const message = `Test ${test} ${words}${said.length > 0 ? `: ${said.at(-1)?.text ?? ''}` : ''}`;
        const evidence = [at.line, ...said.slice(-4)];
        return { findings: [{ message, test, evidence, guess: isExplained ? 'error' : undefined }] };
    },
};
const gtest = {
    name: 'gtest',
    keywords: [': Failure'],
    trigger: /^(?:(\S.*):(\d+)|unknown file): Failure$/,
    read([, file, line], at) {
        const body = at.after(60, ({ text }) => gtest.trigger.test(text) || /^\[ +[A-Z]+ +\]/.test(text));
        const run = at.find(-300, ({ text }) => text.includes('[ RUN      ] '));
        const message = joinLines(body.slice(0, 8))
            .replace(/(?<=\S) Which is: (\S+)/g, ' ($1)')
            .replace(/^Failed (?=\S)/, '');
        const test = run?.text.slice(run.text.indexOf('] ') + 2);
        const evidence = [at.line, ...body.slice(0, 10), ...(run ? [run] : [])];
        return { findings: [{ message, test, places: [placeAt(file, line)], evidence }], through: body.at(-1) };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/formats/dart.js





const dart_LEVEL = /^(?<level>error|warning|info)/;
const DART = inSequence(dart_LEVEL, / - (?<file>\S+):(?<line>\d+):\d+/, / - (?<message>.+) - (?<type>\w+)$/);
const FLUTTER = inSequence(dart_LEVEL, / • (?<message>[^•]+) • /, /(?<file>\S+):(?<line>\d+):\d+ • (?<type>\w+)$/);
/** Warnings and hints are guesses, since the analyzer's flags decide whether they fail a run. */
const UNSURE = { warning: 'located-error', info: 'warning' };
const dartAnalyze = {
    name: 'dart-analyze',
    tool: 'dart analyze',
    ...spellings([DART, 'error - ', 'warning - ', 'info - '], [FLUTTER, 'error • ', 'warning • ', 'info • ']),
    read({ groups: { level = '', file, line, message = '', type } = {} }) {
        const places = [placeAt(file, line)];
        return { findings: [{ type, message: message.replace(/ Try .*/, ''), places, guess: UNSURE[level] }] };
    },
};
const PROGRESS = /^\d+:\d\d \+\d+(?: [~-]\d+){0,2}: /;
const dartTest = {
    name: 'dart-test',
    tool: 'dart test',
    ...spellings([inSequence(PROGRESS, /(.+) \[E\]$/), ' [E]'], [/^(?:::group::|##\[group\])❌ (.+) \(failed\)$/, ' (failed)']),
    read([, title = ''], at) {
        const below = at.after(500, ({ text }) => PROGRESS.test(text) || /^(?:::|##\[)endgroup/.test(text));
        // Flutter prints its own report, in some reporters above the result.
        const above = at.before(500, ({ text }) => PROGRESS.test(text) || /^(?:::|##\[)/.test(text));
        const around = [...above.reverse(), ...below];
        const start = around.findIndex(({ text }) => /^The following .{1,100} was thrown/.test(text));
        const report = start < 0 ? below : around.slice(start + 1);
        const prose = upTo(report, /^When the exception was thrown/);
        const error = readError([...prose, ...report.slice(prose.length).filter(({ text }) => isFrame(text))]);
        const test = title.replace(/^\S+\.dart: /, '');
        return { findings: [failedTest(test, at.line, error)], through: below.at(-1) };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/formats/dependabot.js

const LOGGED_ERROR = / ERROR <job_\d+> (?!Error processing |\S+:\d+:in )/;
const dependabot = {
    name: 'dependabot',
    keywords: ["Dependabot encountered '"],
    trigger: /^Dependabot encountered '\d+' error/,
    read(_, at) {
        const table = at.matching(200, /^[+|]/);
        // The table may have a title above its column headings.
        const rows = table.filter(({ text }) => text.startsWith('|'));
        const start = rows.findIndex(({ text }) => /\| [a-z]+(?:_[a-z]+)+ +\|/.test(text));
        if (start < 0)
            return undefined;
        const first = [rows[start], ...upTo(rows.slice(start + 1), /^\|(?! {2})/)];
        const logged = at.find(-MAX_REACH, LOGGED_ERROR);
        const cells = first.flatMap(({ text }) => text.split('|').map((cell) => cell.trim()));
        const type = cells.filter((cell) => cell !== '' && cell !== 'null').join(' ');
        const said = [type, logged?.text.split(LOGGED_ERROR)[1]];
        const evidence = [...first, ...(logged ? [logged] : [])];
        return { findings: [{ message: said.filter(Boolean).join(': '), evidence }], through: table.at(-1) };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/formats/diagnostic.js
/** The one-line diagnostics of compilers and linters. */





/** What build tools put before the diagnostics that they pass on. */
const diagnostic_LEVEL = (0,regex/* anyOf */.E)(/^(?:\[(?:ERROR|error)\] {1,9}|ERROR:? |error: |Error: |vet: )/, /^e: (?=file:|\/)/, // Kotlin
/^(?::[\w-]+)+(?=\/)/, // the task of an old Gradle
/^❌\ufe0f? +(?=\S+:\d+:\d+: )/, // xcpretty, xcbeautify
/^[\w.]+-\w+-\d+:\/(?=[\w-]+\/)/);
const diagnostic_SEVERITY = inSequence(/^(?:(?:[fF]atal|FATAL|[sS]yntax|[pP]arse|[rR]untime) )?(?:[eE]rror|ERROR)/, /(?: ?\[(?<label>[^\]]+)\]| (?<code>[A-Za-z]+ ?\d+|[A-Z]{4,}))?/, /(?::|$| -) ?(?<said>.*)/);
const RULE = inSequence(/^(?:error )?(?<rule>[A-Z]{1,5}\d{3,4}(?:\/[\w/-]+)?|[CWEFR](?=: )):? /, /(?:\[(?:\*|Correctable)\] )?(?<message>.+)/);
/** ktlint gives no severity, and the rule last. */
const KTLINT = /^(?<message>.+) \((?<rule>standard:[\w-]+)\)$/;
/** Files whose linters print a rule's code and no severity. */
const LINTED = /\.(?:pyi?|rb|md|kts?)$/;
const TOOLS = [
    [/\.[cm]?tsx?$/, 'tsc'],
    [/\.go$/, 'go'],
    [/\.java$/, 'javac'],
    [/\.(?:cs|fs|vb|csproj)$/, 'dotnet'],
    [/\.(?:c|cc|cpp|cxx|h|hpp|m|mm)$/, 'cc'],
    [/\.rs$/, 'rustc'],
    [/\.sh$/, 'shellcheck'],
];
/** `file:line: error: message` in its many spellings, and linters' `file:line:column: CODE message`. */
const diagnostic = {
    name: 'diagnostic',
    keywords: [
        ...['error', 'e: file:', 'e: /', '❌ ', '❌\ufe0f'], // a severity
        ...['.go:0', '.rb:0', '.py:0', '.pyi:0', '.md:0', '(standard:', ': line 0', '[SC0000]'], // linters with none
    ],
    trigger: /[:([] ?\d|: line \d/,
    read({ input }, at) {
        const level = diagnostic_LEVEL.exec(input)?.[0] ?? '';
        const located = leadingPlace(input.slice(level.length));
        if (!located)
            return undefined;
        const wrapped = wrappedLines(located, at);
        const words = diagnostic_typeAndMessage(joined(located, wrapped), level !== '');
        if (!words)
            return undefined;
        const context = at
            .atEndOf(wrapped)
            .after(6, ({ text, indent }) => isNext(text) || (indent <= at.line.indent && !isSource(text)));
        const finding = {
            tool: toolOf(located.place.path, words),
            ...words,
            message: withLinesBelow(words.message, context, at),
            places: [located.place, ...((0,paths/* isDependency */.yg)(located.place.path) ? includers(at) : [])],
            evidence: [at.line, ...context],
            isFromCompiler: true,
        };
        // A running test may print a diagnostic, as the tests of a linter or a code generator do.
        const isTestOutput = finding.tool === 'go' ? isInUnfailedGoTest(at) : at.section === 'surefire';
        return { findings: [isTestOutput ? { ...finding, guess: 'located-error' } : finding] };
    },
};
function diagnostic_typeAndMessage({ place, hasColumn, rest }, isError) {
    // A Go test's log lines start with a file and line too, but no column.
    if (place.path.endsWith('.go'))
        return hasColumn && rest !== '' ? { message: rest } : undefined;
    // shellcheck fails on warnings and notes too.
    const [, advice, check] = /^\w+: (.+) \[(SC\d+)\]$/.exec(rest) ?? [];
    if (advice !== undefined)
        return { type: check, message: advice };
    const { label, code, said } = partsOf(rest, diagnostic_SEVERITY) ?? {};
    if (said !== undefined) {
        const [, message = said, rule] = /^(.*\S) {2}\[([\w-]+)\]$/.exec(said) ?? [];
        const kind = /^(?:syntax|parse) error/i.exec(rest)?.[0];
        // MSBuild appends the project in brackets.
        const bare = message.replace(/ \[[^[\]]+proj(?:::[^[\]]+)?\]$/, '');
        return { type: label ?? code ?? rule ?? kind, message: bare };
    }
    const { rule, message } = partsOf(rest, RULE, KTLINT) ?? {};
    if (message !== undefined && LINTED.test(place.path) && (hasColumn || rule?.startsWith('MD'))) {
        return { type: rule?.length === 1 ? undefined : rule, message };
    }
    const isPath = hasColumn || /[\\/]/.test(place.path);
    return isError && isPath && rest !== '' && !/^(?:warning|note|in )/i.test(rest)
        ? { message: rest }
        : undefined;
}
function isInUnfailedGoTest(at) {
    const marker = at.find(-10, /^(?:=== |--- |# |ok\s|FAIL|PASS)/);
    if (!marker?.text.startsWith('=== RUN'))
        return false;
    const result = at.find(100, /^--- (?:PASS|SKIP|FAIL): /);
    return !result?.text.startsWith('--- FAIL');
}
/** `mypy --pretty` wraps a message, which ends with its code in brackets. The source is indented further. */
function wrappedLines({ place, rest }, at) {
    if (!/^error:.*(?<! {2}\[[a-z-]{1,40}\])$/.test(rest) || !/\.pyi?$/.test(place.path))
        return [];
    const below = at.after(6, ({ text, indent }) => indent > at.line.indent + 1 || isNext(text));
    return below.slice(0, below.findIndex(({ text }) => /(?:^| )\[[a-z-]+\]$/.test(text)) + 1);
}
function joined(located, wrapped) {
    if (wrapped.length === 0)
        return located;
    return { ...located, rest: `${located.rest} ${joinLines(wrapped)}`.replace(/ {1,2}(\[[a-z-]+\])$/, '  $1') };
}
/** Adds the lines below a message that needs them, such as javac's `symbol:` below `cannot find symbol`. */
function withLinesBelow(message, context, at) {
    if (/^cannot (?:access |find symbol$)/.test(message)) {
        const { reason } = partsIn(at.after(3), /(?:\bsymbol: +|(?=class file (?:has wrong|for )))(?<reason>.+)/);
        if (reason !== undefined)
            return `${message}: ${reason}`;
    }
    if (message !== '' && !/:$|mismatch;$|^\[[^\]]+\]$/.test(message))
        return message;
    return `${message} ${joinLines(context.filter(({ text }) => !isSource(text)).slice(0, 3))}`.trim();
}
/** For an error in a system header: the project's line that included or instantiated it. */
function includers(at) {
    const around = [...at.before(30), ...at.after(40)];
    return [/required from|requested here/, /^(?:In file included )?from /]
        .flatMap((lead) => around.filter(({ text }) => lead.test(text)))
        .flatMap(({ text }) => placesIn(text).slice(0, 1));
}
const isSource = (text) => /^(?:\d* *\||\d+ {2,}|[\^~ ]+$)/.test(text);
const isNext = (text) => leadingPlace(text) !== undefined;
function toolOf(path, { type = '', message }) {
    if (/\(report\w+\)$/.test(message))
        return 'pyright';
    if (/\.pyi?$/.test(path))
        return /^[A-Z]+\d/.test(type) ? 'ruff' : 'mypy';
    return TOOLS.find(([extension]) => extension.test(path))?.[1] ?? 'diagnostic';
}

;// CONCATENATED MODULE: ./build/js/failures/formats/docker.js
/** Image builds. An instruction's own output has a task prefix, and is read by its tool's format. */




const SECONDS = /^\d+\.\d+ /;
/** BuildKit closes with the failed instruction's last output, its place in the Dockerfile, and a verdict. */
const docker = {
    name: 'docker',
    ...spellings([/^(?:ERROR: )?(?:(?:failed to build|target \S+): )?failed to solve: (.+)/, 'failed to solve: '], [/^Error: (building at STEP .+)/, 'Error: building at STEP']),
    read([, verdict = ''], at) {
        const above = at.before(60);
        const start = above.findIndex(({ text }) => /^> \[[^\]]+\] \S.*:$/.test(text));
        const output = above.slice(0, Math.max(0, start)).filter(({ text }) => SECONDS.test(text));
        const complaint = withoutMargin(output, SECONDS).find(({ text }) => vocabulary_errors/* COMPLAINT */.y5.test(text));
        const where = above.find(({ text }) => /^\S+:\d+$/.test(text) && /(?:Docker|Container)file/i.test(text));
        const [, file, line] = /^(.+):(\d+)$/.exec(where?.text ?? '') ?? [];
        const instruction = above.find(({ text }) => text.includes('| >>> '));
        const places = [...ifTracked(...placesIn(complaint?.text ?? '')), placeAt(file, line)];
        const evidence = [complaint, where, instruction, at.line].flatMap((it) => it ?? []);
        return { findings: [{ message: complaint?.text ?? verdict, places, evidence, guess: 'tool-message' }] };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/formats/fatal-warnings.js


const prettier = {
    name: 'prettier',
    keywords: ['Code style issues', 'when checking code style'],
    trigger: /^(?:\[warn\] Code style issues found|Error occurred when checking code style)/,
    read(_, at) {
        const findings = at
            .matching(-MAX_REACH, /^\[(?:warn|error)\]/)
            .filter(({ text }) => text.startsWith('[warn] ') && isFileName(text))
            .map((line) => ({
            message: 'Code style issues found. Run Prettier with --write to fix.',
            places: [placeAt(line.text.slice('[warn] '.length))],
            evidence: [line, at.line],
        }));
        return { findings: findings.reverse() };
    },
};
const mkdocs = {
    name: 'mkdocs',
    keywords: ['in strict mode!'],
    trigger: /^Aborted with (?<count>\d+) (?:configuration )?warnings in '?strict'? mode!$/,
    read({ groups: { count } = {} }, at) {
        const warnings = at.before(MAX_REACH).filter(({ text }) => /^WARNING +- /.test(text));
        const findings = warnings.slice(0, Number(count)).map((line) => {
            const message = line.text.replace(/^WARNING +- +/, '');
            const [, file] = /^Doc(?:umentation)? file '([^']+)'/.exec(message) ?? [];
            return { message, places: ifTracked(placeAt(file)), evidence: [line, at.line] };
        });
        return { findings: findings.reverse() };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/formats/folders.js

const TESTS_START = [{ kind: 'section', name: '' }, { kind: 'tests-start' }];
const folders = {
    name: 'folders',
    ...spellings([/^\S+: (?:Entering directory [`'](?<entered>.+)'|Leaving directory .*)$/, 'ing directory '], // make, ninja
    [/^RUN {2}v\d\S* (?<testRoot>.+)$/, ' RUN  v0'], // vitest
    [/^rootdir: (?<testRoot>[^,]+)/, 'rootdir: '], // pytest
    [/^Directory: (?<yarn>.+)/, 'Directory: /']),
    read({ groups: { entered, testRoot, yarn } = {} }, at) {
        if (entered)
            return { signals: [{ kind: 'enter-folder', folder: entered }] };
        if (testRoot)
            return { signals: [{ kind: 'tool-start', folder: testRoot }, ...TESTS_START] };
        if (!yarn)
            return { signals: [{ kind: 'leave-folder' }] };
        return at.previous.startsWith('Arguments: ') ? { signals: [{ kind: 'ran-in', folder: yarn }] } : undefined;
    },
};
/** Lines that name the package or module whose output follows. */
const folders_packages = {
    name: 'packages',
    ...spellings([/^(?:(?<prefix>[\w.-]+): )?> (?<name>@?[\w./-]+)@\d\S* [\w:-]+(?: (?<folder>\/.+))?$/, '@0'], // npm, pnpm
    [/^> nx run (?<prefix>(?<name>[@\w./-]+)):/, '> nx run '], [/^> Task :(?:[\w-]+:)*(?<name>[\w-]+):\w+/, '> Task :'], // Gradle
    [/^\[INFO\] --- .*\) @ (?<name>\S+) ---$/, ') @ ']),
    read({ groups: { prefix, name: packageName, folder } = {} }) {
        // An install script runs in a dependency's folder, which says nothing of what follows it.
        if (folder?.includes('/node_modules/'))
            return {};
        const signals = [{ kind: 'tool-start', folder, packageName }];
        return { signals: prefix === undefined ? signals : [...signals, { kind: 'prefix', name: prefix }] };
    },
};
const testsStart = {
    name: 'tests-start',
    ...spellings([/^running \d+ tests?$/, 'running 0'], // cargo
    [/^(?:\[INFO\] +)?T E S T S$/, ' T E S T S'], // Maven
    [/^\[=+\] Running \d|^Test project /, '==] Running ', 'Test project '], // GoogleTest, ctest
    [/^TAP version|^PHPUnit \d/, 'TAP version', 'PHPUnit 0']),
    read({ input }) {
        const section = input.endsWith('T E S T S') ? [{ kind: 'section', name: 'surefire' }] : [];
        return { signals: [{ kind: 'tests-start' }, ...section] };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/formats/git.js


const git_HINT = /^hint: ?/;
const PUSHED = /^(?:\+ )?[\da-f]{7,40}\.{2,3}[\da-f]{7,40} +\S+ -> (?!origin\/)/;
const COMMITTED = /^\[\S+ (?:HEAD )?[\da-f]{7,40}\] |^Successfully rebased/;
/** A push or commit that works within this many lines shows that the script got past the failure. */
const LINES_TO_RECOVER = 30;
/** A refused push says why in a hint below it, or in what the remote said above it. */
const gitPush = {
    name: 'git-push',
    tool: 'git',
    keywords: ['rejected] '],
    trigger: /^! (?<refusal>\[(?:remote )?rejected\] .+)/,
    read({ groups: { refusal = '' } = {} }, at) {
        const refused = at.find(10, /^error: failed to push/);
        if (!refused)
            return undefined;
        const pushed = at.find(LINES_TO_RECOVER, PUSHED);
        const hints = at.at(refused).matching(10, git_HINT);
        const through = hints.at(-1) ?? refused;
        if (pushed && pushed.number > refused.number)
            return { through };
        const remote = at.matching(-20, /^(?:remote:|To |! )/);
        const said = remote.findLast(({ text }) => /^remote: (?:error|fatal)\b/i.test(text));
        const [hint = ''] = joinLines(withoutMargin(hints, git_HINT)).split('. ');
        const reason = said?.text.replace(/^remote: \w+:? */, '') ?? hint;
        const message = reason === '' ? refusal : `${refusal}: ${reason}`;
        const evidence = [at.line, ...(said ? [said] : hints)];
        return { findings: [{ message, guess: 'error', evidence }], through };
    },
};
const gitConflict = {
    name: 'git-conflict',
    tool: 'git',
    keywords: ['CONFLICT ('],
    trigger: /^CONFLICT \([\w/ ]+\): (?<message>Merge conflict in (?<file>.+)|.+)/,
    read({ groups: { message = '', file } = {} }, at) {
        if (at.find(LINES_TO_RECOVER, COMMITTED))
            return { through: at.line };
        return { findings: [{ message, places: [placeAt(file)], guess: 'located-error' }] };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/formats/go.js



const TEST_NAMES = [
    /^--- FAIL: (?<test>\S+)/,
    /^(?<test>Test\S*) \([\dhms.]+\)$/, // still running at a timeout
    /^[^\s(]+\.(?<test>Test\w*)[.(]/, // in a frame
];
/** Calls in Go's own packages. Go may be installed anywhere, so their paths do not identify them. */
const RUNTIME_CALL = /^(?:created by )?(?:runtime|testing|sync|reflect)[./]|^panic\(/;
const goPanic = {
    name: 'go-panic',
    tool: 'go',
    keywords: ['panic: ', 'fatal error: '],
    trigger: /^(panic|fatal error): (.+)/,
    read([, type, said = ''], at) {
        if (!at.find(30, /^(?:goroutine \d+ .*\]|runtime stack):$/))
            return undefined;
        const message = said.replace(/ \[recovered.*/, '');
        const body = at.after(MAX_REACH, /^(?:exit status \d|FAIL\b|ok {2}|=== |--- )/);
        const test = [...at.before(1), ...body]
            .map(({ text }) => partsOf(text, ...TEST_NAMES)?.test)
            .find(Boolean);
        const through = body.findLast(({ text }) => /\.(?:go|s):\d+(?: \+0x.*)?$/.test(text));
        return { findings: [{ type, message, test, ...ownFrames(at, body) }], through };
    },
};
const goRace = {
    name: 'go-race',
    tool: 'go',
    keywords: ['WARNING: DATA RACE'],
    trigger: /^WARNING: DATA RACE$/,
    read(_, at) {
        const body = at.after(400, /^=====/);
        const accesses = body.flatMap(({ text }) => /^(?:previous )?(?:read|write)(?= at 0x)/i.exec(text) ?? []);
        const message = `race detected between a ${accesses.join(' and a ').toLowerCase()}`;
        return { findings: [{ type: 'DATA RACE', message, ...ownFrames(at, body) }], through: body.at(-1) };
    },
};
/** A frame takes two lines: the function, then its place. */
function ownFrames(at, body) {
    const own = body.flatMap((line, i) => {
        const call = body[i - 1];
        return call && !RUNTIME_CALL.test(call.text) && isOwnFrame(line.text) ? [call, line] : [];
    });
    return { places: framesIn(own), evidence: [at.line, ...own.slice(0, 8)] };
}

// EXTERNAL MODULE: ./build/js/lines/vocabulary/checks.js
var checks = __nccwpck_require__(7914);
;// CONCATENATED MODULE: ./build/js/failures/formats/go-test.js
/** `go test`: the messages of failed tests, also from testify, gotestsum and Ginkgo, and each package's result. */








const go_test_RESULT = /^(?:--- |=== )(?<result>FAIL|PASS|SKIP): (?:\S+ (?=[A-Z]))?(?<test>\S+)/;
const SWITCH = /^=== (?:RUN|CONT|NAME|PAUSE) +(?<test>\S+)/;
const MESSAGE = /^(?<file>[\w.-]+\.go):(?<line>\d+):(?: (?<text>.*))?$/;
const PACKAGE_END = /^(?:ok|FAIL) *\t|^(?:PASS|FAIL)$/;
/** A message that says that a check failed. One with no words has them on the lines below. */
const isFailedCheck = (text) => checks/* COMPARISON */.AZ.test(text) || /mismatch|wrong|unexpected|^$/i.test(text);
/** A message with words of failure, which the test may only have logged. */
const isTrouble = (text) => vocabulary_errors/* ERROR_WORDS */.$.test(text) || faults/* FAULT */.$S.test(text) || /\b(?:err|not?|got)\b/.test(text);
/** `Expected: 3` with no actual value is a log line. A failed check gives both values. */
const ONLY_EXPECTATION = /^ *(?:expected|want(?:ed)?)(?: \w+)?: (?!.*\b(?:got|but|actual|received|have)\b)/i;
const goTest = {
    name: 'go-test',
    tool: 'go test',
    keywords: ['- FAIL: ', '= FAIL: '],
    trigger: /^(?:---|===) FAIL: (?:(\S+) (?=[A-Z]))?(\S+) (?:\(re-run \d+\) )?\([\d.]+s\)$/,
    read([, importPath, name = ''], at) {
        const below = at.indented(MAX_REACH);
        const results = [at.line, ...below].filter(isFailedResult);
        const above = below.some(({ text }) => MESSAGE.test(text)) ? [] : sinceItsStart(at, name);
        const all = [...above, at.line, ...below];
        const outputs = outputByTest(all);
        const failed = all.filter(isFailedResult).map(testOf);
        const parents = new Set(failed.map((test) => test.slice(0, Math.max(0, test.lastIndexOf('/')))));
        const findings = results.flatMap((result) => {
            const test = testOf(result);
            return complaints(test, result, outputs.get(test) ?? [], parents.has(test));
        });
        const silent = findings.length > 0 ? [] : results.filter((result) => !parents.has(testOf(result)));
        return {
            findings: [...findings, ...silent.map((result) => withoutMessage(at.at(result)))],
            signals: [{ kind: 'ran-in', importPath }],
            through: findings.length > 0 || parents.has(name) ? below.at(-1) : undefined,
        };
    },
};
/** A test that logged nothing has only its name. An example prints what it got and wanted below its result. */
function withoutMessage(at) {
    const test = testOf(at.line);
    const output = test.startsWith('Example') ? at.after(12, /^(?:FAIL|---|===|panic: )/) : [];
    if (output.length === 0)
        return { message: `${test} failed`, test, confidence: 'listed', evidence: [at.line] };
    return { message: `${test}: ${joinLines(output)}`, test, evidence: [at.line, ...output] };
}
const testOf = ({ text }) => partsOf(text, go_test_RESULT)?.test ?? '';
const isFailedResult = ({ text }) => partsOf(text, go_test_RESULT)?.result === 'FAIL';
/** With `-v`, a test's messages come before its result. */
function sinceItsStart(at, name) {
    let hasStarted = false;
    const lines = at.before(MAX_REACH, ({ text }) => {
        if (hasStarted || PACKAGE_END.test(text))
            return true;
        hasStarted = text.startsWith('=== RUN') && text.endsWith(` ${name}`);
        return false;
    });
    return lines.reverse();
}
function outputByTest(lines) {
    const outputs = new Map();
    let output = [];
    let message;
    for (const line of lines) {
        const test = partsOf(line.text, SWITCH, go_test_RESULT)?.test;
        if (test !== undefined) {
            output = outputs.get(test) ?? [];
            outputs.set(test, output);
            message = undefined;
        }
        else if (MESSAGE.test(line.text))
            output.push((message = [line]));
        else if (message && line.indent > message[0].indent)
            message.push(line);
    }
    return outputs;
}
/** `t.Log` and `t.Error` print alike, so the wording decides; failing that, the last message. */
function complaints(test, result, output, hasFailedChild) {
    const own = output.filter(([head]) => !head.text.startsWith('testing.go:'));
    const says = (isWorded, [head, ...details]) => {
        const text = partsOf(head.text, MESSAGE)?.text ?? '';
        return isWorded(text) && (details.length > 0 || !ONLY_EXPECTATION.test(text));
    };
    const isExplained = hasFailedChild || own.some((message) => says(isFailedCheck, message));
    // Tests log the errors that they tolerate, but a fatal one is their last message.
    const mayBeFatal = (message) => !isExplained || (!hasFailedChild && message === own.at(-1));
    const worded = own.filter((it) => says(isFailedCheck, it) || (says(isTrouble, it) && mayBeFatal(it)));
    const chosen = worded.length > 0 || hasFailedChild ? worded : own.slice(-1);
    return chosen.map(([head, ...details]) => {
        const { file = '', line, text = '' } = partsOf(head.text, MESSAGE) ?? {};
        const message = testifyMessage(details) ?? readProse([{ ...head, text: `Error: ${text}`.trim() }, ...details]).message;
        // Assertion libraries list the callers, among which is the test's own line if this is a helper's.
        const callers = file.endsWith('_test.go') ? [] : placesOn(details);
        const inTest = callers.filter(({ path }) => path.endsWith('_test.go')).slice(0, 1);
        const places = [...inTest, { ...placeAt(file, line), isSuffix: true }];
        return failedTest(test, result, { message, places, evidence: [head, ...details.slice(0, 12)] });
    });
}
function testifyMessage(details) {
    const start = details.findIndex(({ text }) => /^Error: {2}/.test(text));
    if (start < 0)
        return undefined;
    const end = details.findIndex(({ text }, i) => i > start && /^(?:Test|Diff):/.test(text));
    const said = details.slice(start, end < 0 ? start + 4 : end);
    const comparison = comparisonIn(said);
    const words = comparison ? `${said[0]?.text ?? ''} ${comparison.text}` : joinLines(said);
    const { note } = partsIn(details, /^Messages:\s*(?<note>.*)/);
    return words.slice('Error:'.length).trim() + (note === undefined ? '' : ` (${note})`);
}
const goPackage = {
    name: 'go-package',
    keywords: ['FAIL\t', 'FAIL\\t', 'ok  \t', 'ok  \\t'],
    trigger: /^(ok|FAIL) *\t(\S+)/,
    read: ([, result, importPath]) => ({
        signals: [
            { kind: 'ran-in', importPath },
            { kind: 'totals', totals: { text: null, failed: result === 'FAIL' } },
        ],
    }),
};
/** Ginkgo closes each failure with its place. The spec's title heads the report. */
const ginkgo = {
    name: 'ginkgo',
    keywords: ['] at: '],
    trigger: /^In \[\w+\] at: (?<file>\S+\.go):(?<line>\d+)/,
    read({ groups: { file, line } = {} }, at) {
        const above = at.before(MAX_REACH, /^------/).reverse();
        const start = above.findLastIndex(({ text }) => /^\[(?:FAILED|PANICKED|TIMEDOUT)\] /.test(text));
        if (start < 0)
            return undefined;
        const said = filled(withoutMargin(above.slice(start), /^\[[A-Z]+\] /));
        const title = above.find(({ text }) => text.includes('[It] '));
        const message = joinLines(said.slice(0, 8));
        const error = { message, places: [placeAt(file, line)], evidence: [...said, at.line] };
        return { findings: [title ? failedTest(title.text.replace('[It] ', ''), title, error) : error] };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/formats/jvm.js
/** What Maven and Gradle have in common. */


/** Maven's and Gradle's messages that only sum up what a compiler or test runner has reported above. */
const ONLY_SUMS_UP = (0,regex/* anyOf */.E)(/failing tests|[tT]est failures|Compilation (?:fail|error)/, /Checkstyle rule violations|finished with non-zero exit value/);
/** A build tool's closing error. What follows it repeats the failures above. */
function closingError(finding) {
    const isWrapper = ONLY_SUMS_UP.test(finding.message);
    return {
        findings: [isWrapper ? { ...finding, confidence: 'wrapper' } : { ...finding, guess: 'tool-message' }],
        signals: [{ kind: 'section', name: RECAP }],
    };
}

;// CONCATENATED MODULE: ./build/js/failures/formats/gradle.js





/** By default Gradle prints no message, only `Type at File.java:9` for each exception of a chain. */
const SHORT_FORM = /^(?:Caused by: )?(?<type>[\w.$]+)(?: at (?<file>[\w$-]+\.\w+):(?<line>\d+))?$/;
const gradleTest = {
    name: 'gradle-test',
    tool: 'gradle',
    keywords: [' FAILED'],
    // TestNG's titles start with the names that Gradle gives its suite, or are only `package.Class.method`.
    trigger: /^(?:Gradle suite > Gradle test > )?(?<test>\w[^>]* > .+|\w+\.[\w.$]+(?:[[(].*)?) FAILED$/,
    read({ groups: { test = '' } = {} }, at) {
        const body = at.indented(400);
        const said = filled(body);
        if (said.length === 0 && !/^\S+ > /.test(test))
            return undefined;
        const error = said.every(({ text }) => SHORT_FORM.test(text))
            ? readShortForm(said, test)
            : readError(body);
        return { findings: [failedTest(test, at.line, error)], through: body.at(-1) };
    },
};
function readShortForm(lines, test) {
    const folder = /^(?:[a-z_\d]+\.)*/.exec(test)?.[0].replaceAll('.', '/') ?? '';
    const chain = lines.map(({ text }) => partsOf(text, SHORT_FORM) ?? {}).reverse();
    const places = chain.flatMap(({ file, line }) => file ? { ...placeAt(folder + file, line), isSuffix: true } : []);
    return { type: shortType(chain[0]?.type ?? ''), message: '', places, evidence: lines };
}
const gradleBuild = {
    name: 'gradle-build',
    tool: 'gradle',
    keywords: ['* What went wrong'],
    trigger: /^\* What went wrong:$/,
    read(_, at) {
        const body = at.after(60, /^\* (?:Try|Exception is):/);
        const causes = body.filter(({ text }) => /^> (?!A failure occurred while executing)/.test(text));
        // Each cause is indented below its effect, so the first chain ends with the root.
        const next = causes.findIndex(({ indent }, index) => indent <= (causes[index - 1]?.indent ?? -1));
        const chain = next < 0 ? causes : causes.slice(0, next);
        const opening = causes.length > 0 ? causes.slice(0, 3) : body.slice(0, 2);
        const said = chain.length > 3 ? [chain[1], chain.at(-1)] : opening;
        const last = said.at(-1);
        const rest = causes.length > 0 && last ? body.slice(body.indexOf(last) + 1) : [];
        // A cause such as `2 issues were found:` or `Android resource linking failed` only heads its reasons.
        const reasons = /(?::|failed)$/.test(last?.text ?? '') ? firstParagraph(rest) : [];
        const detail = reasons.slice(0, reasons[0]?.text.startsWith('1. ') ? 2 : 1);
        const message = joinLines(withoutMargin([...said, ...detail], /^> |^1\. /));
        const places = [
            ...placesOn(at.before(3)),
            ...loneFile(detail[0]?.text ?? ''),
            ...loneFile(/`([^`]+)` file\b/.exec(rest[0]?.text ?? '')?.[1] ?? ''),
            ...filesIn(message),
        ];
        return closingError({ message, places, evidence: [...said, ...detail, ...body.slice(0, 5)] });
    },
};

;// CONCATENATED MODULE: ./build/js/failures/formats/installs.js
/** Package managers other than npm, when they cannot resolve, verify or build a dependency. */







const PIP_ERROR = (0,regex/* anyOf */.E)(/Could not (?:find a version|install packages|open requirements)|Cannot install /, /Invalid requirement|Failed (?:building|to build)|Package '\S+' requires|THESE PACKAGES DO NOT/);
const pip = {
    name: 'pip',
    keywords: ['ERROR: '],
    trigger: inSequence(/^ERROR: /, PIP_ERROR),
    read(_, at) {
        const evidence = [at.line, ...at.matching(1, /^ERROR: No matching/)];
        const said = evidence.map(({ text }) => text.replace(/^ERROR: | \(from versions: .*/g, ''));
        const where = /\((?:from )?line (?<line>\d+) of (?<file>\S+)\)/;
        const { file, line } = partsIn([at.line, ...at.indented(3)], where);
        return {
            findings: [
                { message: said.join('. '), places: [placeAt(file, line)], guess: 'tool-message', evidence },
            ],
            through: evidence[1],
        };
    },
};
/** pip quotes the output of a package's build, which ends with the reason it failed. */
const pipBuild = {
    name: 'pip-build',
    tool: 'pip',
    keywords: ['[end of output]'],
    trigger: /^\[end of output\]$/,
    read({ input }, at) {
        const output = filled(at.before(200, /^╰─>/));
        const end = { message: input, confidence: 'wrapper' };
        // Advice may follow the error.
        const afterFrames = upTo(output.slice(0, 30), /^File "/);
        const reason = afterFrames.find(({ text }) => vocabulary_errors/* ERROR_LABEL */.Mx.test(text)) ?? output[0];
        if (!reason)
            return { findings: [end] };
        const isRaised = splitType(reason.text) && output[afterFrames.length]?.text.startsWith('File "');
        const error = isRaised ? readTraceback(output.toReversed()) : { message: reason.text, evidence: [reason] };
        return { findings: [end, { ...error, guess: 'tool-message' }] };
    },
};
/** uv draws its chain of causes as a tree, and wraps their lines. The last branch is the root cause. */
const uvCauses = {
    name: 'uv-causes',
    tool: 'uv',
    keywords: ['╰─▶ '],
    trigger: /^╰─▶ (?<cause>.+)/,
    read({ groups: { cause = '' } = {} }, at) {
        const head = at.find(-10, /^× /);
        if (!head)
            return undefined;
        const below = at.indented(300);
        const wrapped = at.after(8, ({ text, indent }) => text === '' || indent <= at.line.indent);
        // A failed build is followed by its output, which ends with the reason.
        const reason = below.slice(wrapped.length).findLast(({ text }) => vocabulary_errors/* ERROR_LABEL */.Mx.test(text));
        const message = `${head.text.slice(2).replace(/:$/, '')}: ${reason?.text ?? `${cause} ${joinLines(wrapped)}`}`;
        const evidence = [reason ?? at.line, head, at.line, ...wrapped];
        return { findings: [{ message, evidence, guess: 'tool-message' }] };
    },
};
/** conda and mamba draw a tree, whose outer branches are the packages that were asked for. */
const condaSolver = {
    name: 'conda-solver',
    tool: 'conda',
    keywords: ['The following package'],
    trigger: /^The following packages? (?:are incompatible|could not be installed)$/,
    read({ input }, at) {
        const tree = at.matching(100, /^[├└│]/);
        const asked = tree.filter(({ text, indent }) => indent === at.line.indent && /^[├└]─ /.test(text));
        if (asked.length === 0)
            return undefined;
        const packages = asked.map(({ text }) => text.slice(3).replace(/ is installable.*| =\* \*|;$/g, ''));
        const message = `Could not solve for environment specs. ${input}: ${packages.join('; ')}`;
        return {
            findings: [{ message, guess: 'tool-message', evidence: [at.line, ...tree] }],
            through: tree.at(-1),
        };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/formats/jest.js




const jest_NOT_A_TEST = /^(?:Console$|Deprecation Warning|Validation Warning|Cannot log after tests|[A-Z]+[a-z]*WRAP$)/;
const MAX_TITLE_LINES = 20;
const jest_AFTER_REPORT = /^(?:●|FAIL |PASS |Test Suites: )/;
const SUITE = /^(?:FAIL|PASS) +(?:\S+ +(?=\S+\/))?(\S.*?\.\w+)(?: \(.*\))?$/;
const jest = {
    name: 'jest',
    keywords: ['● '],
    trigger: /^●(?: +(\S.*))?$/,
    read([, title = ''], at) {
        if (title.startsWith('Validation Error')) {
            const body = at.after(6);
            return { findings: [readError(body)], through: body.at(-1) };
        }
        const rest = jest_NOT_A_TEST.test(title) ? [] : restOfTitle(at);
        const body = at.at({ ...(rest.at(-1) ?? at.line), indent: at.line.indent }).indented(1500);
        const through = body.at(-1);
        title = joinLines([{ ...at.line, text: title }, ...rest]);
        if (at.section === 'open-handles' && /^[A-Z]\w+$/.test(title)) {
            const message = `An open handle keeps Jest from exiting: ${title}`;
            return { findings: [{ ...readError(body), type: undefined, message, guess: 'hang' }], through };
        }
        if (jest_NOT_A_TEST.test(title))
            return { through };
        // Other tools use the bullet too, but do not follow it with a blank line and a report.
        if (body[0]?.text !== '' || body.length < 2 || title === '')
            return undefined;
        const error = readError(title.startsWith('process.exit') ? [{ ...at.line, text: title }, ...body] : body);
        const suite = SUITE.exec(at.find(-300, /^(?:FAIL|PASS) /)?.text ?? '')?.[1];
        const failed = failedTest(title, at.line, error, [placeAt(suite)]);
        if (title !== 'Test suite failed to run') {
            // `reproduce` needs the exact name, with its leading spaces. A name of several lines cannot be recovered.
            const name = at.line.text.slice('● '.length);
            const isSelectable = rest.length === 0 && !title.startsWith('process.exit');
            const testPath = { file: suite, names: isSelectable ? name.split(' › ') : [] };
            return { findings: [{ ...failed, testPath }], through };
        }
        const typeErrors = body.flatMap(typeError);
        const finding = { ...failed, test: suite, testPath: { file: suite, names: [] } };
        return { findings: typeErrors.length > 0 ? typeErrors : [finding], through };
    },
};
/** The further lines of a name that has several. They end at the blank line above the indented report. */
function restOfTitle(at) {
    const margin = at.line.indent + 2;
    const startsReport = (gap, next) => gap?.text === '' && (next?.indent ?? 0) >= margin;
    if (startsReport(...at.after(2)))
        return [];
    const below = at.after(MAX_TITLE_LINES, jest_AFTER_REPORT);
    const end = below.findIndex((line, index) => startsReport(line, below[index + 1]));
    if (end < 0)
        return [];
    // Other tools' bullets have text below them too, but no stack trace.
    const report = at.at({ ...below[end], indent: at.line.indent }).indented(1500);
    return report.some(({ text }) => isFrame(text)) ? below.slice(0, end) : [];
}
/** ts-jest reports a suite's type errors in tsc's words. */
function typeError(line) {
    const located = leadingPlace(line.text);
    const [, type, message] = /^error (TS\d+): (.*)/.exec(located?.rest ?? '') ?? [];
    return located && message !== undefined ? { type, message, places: [located.place], evidence: [line] } : [];
}

;// CONCATENATED MODULE: ./build/js/failures/formats/row.js




const MAX_REPORT_LINES = 400;
function lineFormat(name, row) {
    return formatOf(name, row, (finding, parts, at) => ({
        findings: [{ ...finding, message: filledIn(row.says, parts) ?? parts.message ?? at.line.text }],
        through: finding.evidence.findLast(({ number }) => number > at.line.number),
    }));
}
function reportFormat(name, row) {
    const { trigger, ends, continues, margin = /^$/ } = row;
    return formatOf(name, row, (finding, parts, at) => {
        const body = ends
            ? at.after(MAX_REPORT_LINES, ({ text }) => ends.test(text) || trigger.test(text))
            : at.indented(MAX_REPORT_LINES, continues);
        const head = parts.message === undefined ? [] : [{ ...at.line, text: parts.message }];
        const report = withoutMargin(body, margin);
        const error = readError([...head, ...report]);
        const message = filledIn(row.says, { ...parts, report: joinLines(report) }) ?? error.message;
        if (message === '')
            return undefined;
        const said = parts.test
            ? failedTest(parts.test, at.line, error, finding.places)
            : {
                places: [...finding.places, ...error.places],
                evidence: error.evidence.toSpliced(1, 0, ...finding.evidence),
            };
        const type = finding.type ?? (row.says ? undefined : error.type);
        return { findings: [{ ...finding, ...said, type, message }], through: body.at(-1) };
    });
}
/** A format that finds a row's nearby lines, and gives `finish` what they and the trigger say together. */
function formatOf(name, row, finish) {
    const { nearby = [], optional = [], section, place, type, guess, confidence, failsRun } = row;
    const tool = name.replace(/\/.*/, '');
    const read = ({ groups }, at) => {
        if (section !== undefined && at.section !== section)
            return undefined;
        const parts = { tool, ...groups };
        const evidence = [at.line];
        for (const [index, [within, pattern]] of [...nearby, ...optional].entries()) {
            const line = at.find(within, pattern);
            if (!line && index < nearby.length)
                return undefined;
            if (!line)
                continue;
            const more = partsOf(line.text, pattern);
            Object.assign(parts, more);
            // The first line of evidence is given as the failure's line in the log.
            evidence.splice(more?.message === undefined ? evidence.length : 0, 0, line);
        }
        const places = parts.file === undefined ? [] : [{ ...placeAt(parts.file, parts.line), ...place }];
        const finding = { type: parts.type ?? type, test: parts.test, places, evidence };
        return finish({ ...finding, guess, confidence, failsRun }, parts, at);
    };
    return { ...row, name, tool, read };
}
function filledIn(template, parts) {
    return template?.replace(/\{(\w+)\}/g, (_, name) => parts[name] ?? '');
}

;// CONCATENATED MODULE: ./build/js/failures/formats/line-rows.js
/** Errors that one line states, perhaps with its place or reason on a line nearby. `row.ts` has the fields. */


/** The line with which a formatter names a file that it would change. */
function unformatted(keyword, trigger, example) {
    return { keywords: [keyword], trigger, says: 'Not formatted: {tool} would reformat it', example };
}
const line_rows_ROWS = {
    // Formatters
    black: unformatted('would reformat', /^would reformat (?<file>.+)$/, 'would reformat cart.py'),
    ruff: unformatted('Would reformat', /^Would reformat: (?<file>.+)$/, 'Would reformat: cart.py'),
    'biome/format': unformatted(' format ━', /^(?<file>\S+) format ━/, 'src/cart.ts format ━━━'),
    rustfmt: unformatted('Diff in ', /^Diff in (?<file>.+?)(?: at line |:)(?<line>\d+):$/, 'Diff in a.rs:3:'),
    'dart format': {
        ...unformatted('Changed ', /^Changed (?<file>\S+\.dart)$/, 'Changed lib/cart.dart'),
        guess: 'located-error', // It prints the same when it is not asked to fail.
    },
    pint: {
        ...unformatted('⨯ ', /^⨯ (?<file>\S+\.php) +(?<rules>[a-z].*)/, '⨯ app/Cart.php  single_quote'),
        says: 'Not formatted: pint would reformat it ({rules})',
    },
    isort: {
        keywords: ['incorrectly sorted'],
        trigger: /^ERROR: (?<file>.+) (?<message>Imports are incorrectly sorted)/,
        example: 'ERROR: cart.py Imports are incorrectly sorted and/or formatted.',
    },
    'black/syntax': {
        keywords: ['cannot format '],
        trigger: /^error: cannot format (?<file>.{1,400}?): (?<what>Cannot parse[^:]{0,60}): (?<line>\d+):\d+: *(?<source>.*)/,
        says: '{what}: {source}',
        example: 'error: cannot format cart.py: Cannot parse: 2:19: for row in rows',
    },
    'prettier/syntax': {
        keywords: ['[error] '],
        trigger: /^\[error\] (?<file>[^:]+): (?<type>\w*Error): (?<message>.+) \((?<line>\d+):\d+\)$/,
        example: '[error] src/cart.ts: SyntaxError: Expression expected. (2:9)',
    },
    // Linters and other checks
    shellcheck: {
        keywords: ['^ SC0000', '- SC0000'],
        trigger: /^\^-*\^? (?<type>SC\d+)(?: \(\w+\))?: (?<message>.+)/,
        nearby: [[-20, /^In (?<file>.+) line (?<line>\d+):$/]],
        example: 'In ci.sh line 3:\nrm $dir\n   ^--^ SC2086 (info): Double quote to prevent globbing.',
    },
    'eslint/gives-up': {
        keywords: ['Oops! Something went wrong'],
        trigger: /^Oops! Something went wrong/,
        // An exception is left to the formats that read its trace.
        nearby: [[4, /^(?!ESLint: |\w*Error\b)(?<message>.+)/]],
        guess: 'tool-message',
        example: "Oops! Something went wrong! :(\n\nESLint: 9.0.0\n\nESLint couldn't find a config file.",
    },
    // The lines above the rule may hold the secret, so they must not become evidence.
    gitleaks: {
        keywords: ['RuleID: '],
        trigger: /^RuleID: +(?<rule>\S+)$/,
        nearby: [
            [4, /^File: +(?<file>\S.*)/],
            [4, /^Line: +(?<line>\d+)/],
        ],
        says: 'Possible secret ({rule})',
        guess: 'tool-message',
        example: 'RuleID:      generic-api-key\nFile:        config.py\nLine:        12',
    },
    coverage: {
        keywords: ['threshold', 'Required test coverage'],
        trigger: inSequence(/^(?:Jest: |ERROR: |FAIL )/, /(?<message>(?:".+" coverage threshold|Coverage for .+ not mee?t|Required test coverage).*)/),
        confidence: 'listed',
        failsRun: true,
        example: 'FAIL Required test coverage of 90% not reached. Total coverage: 61.22%',
    },
    // Builds
    tsc: {
        keywords: ['error TS0'],
        trigger: /^error (?<type>TS\d{3,5}): (?<message>.+)/,
        example: "error TS5023: Unknown compiler option 'strictest'.",
    },
    dotnet: {
        keywords: [' : error ', ' : fatal error '],
        trigger: inSequence(/^(?<file>\S[^:]*|[A-Z]:[^:]+) : (?:fatal )?error (?<type>[A-Z]{2,6}\d{3,5}): /, /(?<message>.+?)(?: \[[^[\]]+(?:proj|sln)\])?$/),
        place: { onlyIfTracked: true },
        example: 'App.csproj : error NU1101: Unable to find package Tax.',
    },
    'diagnostic/next': {
        keywords: ['Type error: ', 'Module not found: '],
        trigger: /^(?:Type error: |(?=Module not found: ))(?<message>.+)/,
        nearby: [[-1, /^(?<file>\.\/[^\s:]+)(?::(?<line>\d+):\d+)?$/]],
        example: "./app/page.tsx:2:9\nType error: Cannot find name 'total'.",
    },
    'diagnostic/svelte-check': {
        keywords: ['.svelte:0'],
        trigger: /^(?<file>[^\s:]+\.svelte):(?<line>\d+):\d+$/,
        nearby: [[1, /^Error: (?<message>.+)/]],
        example: "src/Cart.svelte:2:9\nError: Cannot find name 'total'. (ts)",
    },
    turbopack: {
        keywords: ['Ecmascript file had an error', 'source code failed'],
        trigger: /^(?:Ecmascript file had an error|Parsing \w+ source code failed)$/,
        // The reason follows the quoted source.
        nearby: [
            [-1, /^(?<file>[^:]+):(?<line>\d+):\d+$/],
            [20, /^(?![> \d]*\|)(?<message>.+)/],
        ],
        example: './app/page.tsx:2:9\nEcmascript file had an error\n> 2 | useState()\n\nIt needs a client.',
    },
    'gradle/android-manifest': {
        keywords: ['.xml Error:'],
        trigger: /^(?<file>\S+\.xml) Error:$/,
        nearby: [[1, /^(?!Validation failed)(?<message>.+)/]],
        example: 'app/src/main/AndroidManifest.xml Error:\n\tThe activity needs `android:exported`.',
    },
    'ld/apple': {
        keywords: ['ld: '],
        trigger: /^ld: (?!warning|symbol\(s\) not found)(?<message>.+)/,
        nearby: [[3, /: linker command failed/]],
        example: "ld: framework 'Prices' not found\nclang: error: linker command failed with exit code 1",
    },
    // The line above names the package that could not be built. Other packages may pass after it.
    'go/command': {
        keywords: ['go: no such tool', 'does not match go tool'],
        trigger: /^(?:go: no such tool |compile: version .* does not match go tool)/,
        nearby: [[-1, /^# /]],
        example: '# shop/cart\ngo: no such tool "covdata"',
    },
    // Tests
    'coverage/no-tests': {
        keywords: ['No tests found', 'No test files found'],
        trigger: /^(?<message>No test(?:s| files) found, exiting with code 1)/,
        confidence: 'listed',
        failsRun: true,
        example: 'No test files found, exiting with code 1',
    },
    'pytest/deselected': {
        keywords: ['0 deselected'],
        trigger: /^(?:=+ )?(?<count>\d+) deselected(?:, \d+ warnings?)? in [\d.]+s/,
        says: 'No tests ran: {count} deselected',
        guess: 'summary',
        example: '===== 26 deselected in 0.10s =====',
    },
    'node:test/late-error': {
        keywords: ['asynchronous activity'],
        trigger: inSequence(/^[#ℹ] Error: Test "(?<test>.{1,300}?)" at (?<file>\S+):(?<line>\d+):\d+ generated asynchronous/, /[^"]+ created the error "(?:(?<type>\w*Error)(?: \[\w+\])?: )?(?<error>.{1,1000})" and would have/),
        says: '{error} (after the test ended)',
        example: '# Error: Test "sends" at a.js:2:1 generated asynchronous activity. It created the error "no" and would have',
    },
    behave: {
        keywords: ['ASSERT FAILED: ', 'Assertion Failed: '],
        trigger: /^(?:ASSERT FAILED|Assertion Failed): (?<message>.+)/,
        nearby: [[-1, /^(?:Given|When|Then|And|But) .* # (?<file>\S+):(?<line>\d+)$/]],
        example: 'Then the total is 15 # features/steps/cart.py:4\n  ASSERT FAILED: total is 8',
    },
    'swift test/testing': {
        keywords: ['recorded an issue'],
        trigger: inSequence(/^\S{1,2} {1,2}Test (?<test>.{1,300}?) recorded an issue(?: with .{1,300}?)?/, / at (?<file>[^\s:]+):(?<line>\d+):\d+: (?<message>.+)/),
        place: { isSuffix: true },
        example: '✘ Test sums() recorded an issue at CartTests.swift:9:5: Expectation failed: 2 == 3',
    },
    'swift test/xctest': {
        keywords: [': error: '],
        trigger: inSequence(/^(?<file>[^:]+\.(?:swift|mm?)):(?<line>\d+): error: /, /(?<test>-\[[\w.]+ \w+\]|\w+\.\w+) : (?<message>.+?)(?: -)?$/),
        example: 'Tests/CartTests.swift:9: error: CartTests.testSum : XCTAssertTrue failed -',
    },
    // Crashes
    'node/out-of-memory': {
        keywords: ['heap out of memory'],
        trigger: /^FATAL ERROR: .*JavaScript heap out of memory/,
        says: 'Out of memory: JavaScript heap out of memory',
        example: 'FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory',
    },
    rust: {
        keywords: ['has overflowed its stack'],
        trigger: /^thread (?<thread>'.+')(?: \(\d+\))? has overflowed its stack$/,
        type: 'Stack overflow',
        says: 'thread {thread} has overflowed its stack',
        example: "thread 'main' (4711) has overflowed its stack",
    },
    assert: {
        keywords: [': Assertion '],
        trigger: /^[^\s:]+: (?<file>[^:]+):(?<line>\d+): .{0,300}?(?<message>Assertion [`'].*' failed)\.$/,
        example: "cart: cart.c:2: main: Assertion `total > 0' failed.",
    },
    'c++': {
        keywords: ['terminate called after'],
        trigger: /^terminate called after throwing an instance of '(?<type>.+)'$/,
        nearby: [[1, /^what\(\): +(?<message>\S.*)/]],
        example: "terminate called after throwing an instance of 'std::range_error'\n  what():  no price",
    },
    // Installs. A script may try another way after some of these, so those are guesses.
    bundler: {
        keywords: ['Your Ruby version', 'Your bundle only', 'Could not find gem'],
        trigger: /^(?<start>(?:Your Ruby version is|Your bundle only supports|Could not find gem) .*)/,
        optional: [[1, /^(?<wrapped>[a-z]+ .*)/]],
        says: '{start} {wrapped}',
        guess: 'tool-message',
        example: "Could not find gem 'tax' in locally\ninstalled gems.",
    },
    composer: {
        keywords: ['the lock file'],
        trigger: /^- (?<message>Required (?:\(in require-dev\) )?package ".+ the lock file.*)/,
        guess: 'tool-message',
        example: '- Required package "shop/tax" is not present in the lock file.',
    },
    // Composer lists each step from a requirement to the one that cannot be met.
    'composer/problem': {
        keywords: ['  Problem 0'],
        trigger: /^Problem \d+$/,
        nearby: [[100, /^- (?=.*(?:does not|conflict|could not|missing|but ))(?<message>.+)/]],
        example: '  Problem 1\n    - shop/tax 2.0 requires ext-gd * -> it is missing from your system.',
    },
    poetry: {
        keywords: ['changed significantly', 'version solving failed'],
        trigger: /^pyproject\.toml changed significantly|, version solving failed\.$/,
        guess: 'tool-message',
        example: 'Because shop depends on tax (9.0) which does not exist, version solving failed.',
    },
    yarn: {
        keywords: ['lockfile needs', 'lockfile would'],
        trigger: /^(?:error|➤ YN0028: (?:│ )?) ?(?<message>(?:Your|The) lockfile (?:needs|would have).*)/,
        guess: 'tool-message',
        example: 'error Your lockfile needs to be updated, but yarn was run with `--frozen-lockfile`.',
    },
    go: {
        keywords: ['checksum mismatch', 'requires go >=', 'updates to go.mod'],
        trigger: /^verifying \S+ checksum mismatch|^go: .*(?:requires go >=|updates to go\.mod)/,
        guess: 'tool-message',
        example: 'go: go.mod requires go >= 1.30 (running go 1.22.0)',
    },
    'dotnet/missing': {
        keywords: ['install or update .NET', '.NET SDK was not found'],
        trigger: /(?<message>You must install or update \.NET to run this application|A compatible \.NET SDK was not found)/,
        guess: 'tool-message',
        example: 'Testhost process exited with error: You must install or update .NET to run this application.',
    },
    pnpm: {
        keywords: ['ERR_PNPM_'],
        trigger: /^\[?(?<type>ERR_PNPM_(?!RECURSIVE)\w+)\]?\s+(?<message>\S.*)/,
        example: 'ERR_PNPM_OUTDATED_LOCKFILE  Cannot install with "frozen-lockfile"',
    },
    'pnpm/recursive': {
        keywords: ['ERR_PNPM_RECURSIVE'],
        trigger: /^\[?(?<type>ERR_PNPM_RECURSIVE\w+)\]?\s+(?<message>\S.*)/,
        confidence: 'wrapper',
        example: 'ERR_PNPM_RECURSIVE_RUN_FIRST_FAIL  shop@1.0.0 test: `vitest`',
    },
    // The package comes first, and what it could not satisfy in the next paragraph.
    cargo: {
        keywords: ['failed to select a version'],
        trigger: /^error: (?<what>failed to select a version for `[^`]+`)\.$/,
        nearby: [[30, /^(?<reason>(?:(?:the )?package `|all possible versions).*)/]],
        says: '{what}: {reason}',
        guess: 'tool-message',
        example: 'error: failed to select a version for `tax`.\n\nall possible versions conflict',
    },
    nix: {
        keywords: ['hash mismatch in '],
        trigger: /^error: (?<what>hash mismatch in [\w -]+) '(?:\/nix\/store\/\w+-)?(?<name>[^']+)':$/,
        nearby: [
            [3, /^(?<wanted>(?:specified|wanted): .+)/],
            [3, /^(?<got>got: .+)/],
        ],
        says: '{what} {name}: {wanted} {got}',
        example: "error: hash mismatch in fixed-output derivation 'a.drv':\n specified: sha256-A\n got: sha256-B",
    },
    'git/identity': {
        keywords: [' identity unknown'],
        trigger: /^(?<who>Author|Committer) identity unknown$/,
        nearby: [[14, /^fatal: (?<reason>.+)/]],
        says: '{who} identity unknown: {reason}',
        guess: 'tool-message',
        example: 'Author identity unknown\n\n*** Please tell me who you are.\n\nfatal: empty ident name',
    },
};
const lineRows = Object.entries(line_rows_ROWS).map(([name, row]) => lineFormat(name, row));

;// CONCATENATED MODULE: ./build/js/failures/formats/maven.js





const maven_LEVEL = /^\[\w+\] */;
const HELP_LINK = / -> \[Help \d\]$/;
const surefire = {
    name: 'surefire',
    tool: 'maven',
    keywords: ['<<< FAILURE', '<<< ERROR'],
    trigger: inSequence(/^(?:\[ERROR\] )?(?!Tests run)(?<title>[^\s[].*?)(?: --|  ?)?/, /Time elapsed: [^<]{1,30}<<< (?:FAILURE|ERROR)!$/),
    read({ groups: { title = '' } = {} }, at) {
        const ends = /^(?:\[\S+\] )?\[(?:INFO|ERROR|WARNING)\]|<<< (?:FAILURE|ERROR)!|^(?:Running|Results) /;
        // mvnd puts the module's name before the title, but not before the error.
        const inTask = at.after(1000, ends);
        const outer = { ...at.line, task: at.line.task.replace(/\n?[^\n]*$/, '') };
        const body = inTask.length > 0 ? inTask : at.at(outer).after(1000, ends);
        return { findings: [failedTest(surefireName(title), at.line, readError(body))], through: body.at(-1) };
    },
};
/** `m(a.B)`, `a.B.m` and `a.B.m(int)[1]` are all `B.m`, which is how the list of flakes can be matched. */
function surefireName(title) {
    const plain = title.replace(/ --$/, '').trim();
    const [, method, owner] = /^(?!\w+\.)(.+)\(([\w.$]+\.[\w$]+)\)$/.exec(plain) ?? [];
    return owner === undefined
        ? plain.replace(/^(?:[a-z_\d]+\.)+(?=[A-Z])/, '')
        : `${shortType(owner)}.${method ?? ''}`;
}
const surefireFlakes = {
    name: 'surefire-flakes',
    keywords: ['Flakes:', 'Flaked tests:'],
    trigger: /^(?:\[WARNING\] )?(?:Flakes|Flaked tests):$/,
    read(_, at) {
        const list = withoutMargin(at.after(1000, /Tests run: /), maven_LEVEL);
        const names = list.filter(({ text }) => !text.startsWith('Run '));
        const tests = names.flatMap(({ text }) => [surefireName(text), surefireName(text.replace(/\(.*/, ''))]);
        return { signals: [{ kind: 'passed-on-retry', tests }] };
    },
};
const mavenGoal = {
    name: 'maven-goal',
    tool: 'maven',
    keywords: ['Failed to execute goal'],
    trigger: /^\[ERROR\] Failed to execute goal (?:\S+ \S+ )?on project \S+(?: (?<said>.+))?$/,
    read({ groups: { said = '' } = {} }, at) {
        const details = withoutMargin(maven_detailsOf(said, at), maven_LEVEL);
        const located = leadingPlace(details[0]?.text ?? '');
        const message = `${said.replace(HELP_LINK, '')} ${located?.rest ?? joinLines(details).replace(HELP_LINK, '')}`;
        const places = located ? [located.place] : loneFile(details[0]?.text ?? '');
        return closingError({ message, places, evidence: [at.line, ...details] });
    },
};
/** The rest of a message, up to its help link. For `You have 3 Checkstyle violations`, the first of those above. */
function maven_detailsOf(said, at) {
    const isPlaced = ({ text }) => leadingPlace(text.replace(maven_LEVEL, '')) !== undefined;
    const endsList = (line) => !isPlaced(line) || !maven_LEVEL.test(line.text);
    const last = /have \d+ \w+ violation/.test(said) ? at.find(-60, isPlaced) : undefined;
    if (last)
        return [at.at(last).before(1000, endsList).at(-1) ?? last];
    if (HELP_LINK.test(said) || ONLY_SUMS_UP.test(said))
        return [];
    return at.matching(3, /^\[ERROR\] +(?!-> \[Help)\S/);
}
const mavenProject = {
    name: 'maven-project',
    tool: 'maven',
    keywords: ['  The project '],
    trigger: /^\[ERROR\] +The project [^\s(]* ?\((.+)\) has \d+ errors?$/,
    read([, file], at) {
        const problems = at.matching(50, /^\[ERROR\] {5}\S/);
        const findings = withoutMargin(problems, /^\[ERROR\]/).map((line) => ({
            message: line.text.replace(/ @ .{0,300}$/, ''),
            places: [placeAt(file, /@ line (\d+)/.exec(line.text)?.[1])],
            evidence: [line, at.line],
        }));
        return { findings, through: problems.at(-1) };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/text/numbered.js
/** A space must precede the number, or `(v1.2) ` and `(3/10) ` would match. */
const keywords = ['0', '00', '000', '0000'].flatMap((number) => [...' \t\n'].map((before) => `${before}${number}) `));
/** Keywords and trigger of a report's `1) title`, which many test runners share. */
const NUMBERED = { keywords, needsSection: true, trigger: /^\d{1,5}\) +(?<test>\S.*)/ };
/** The lines of a numbered report: up to the next one, or to a line that `ends` the list. */
function numberedBody(at, ends) {
    const width = at.line.indent + at.line.text.indexOf(')');
    const isNext = ({ text, indent }) => NUMBERED.trigger.test(text) && (indent <= at.line.indent || indent + text.indexOf(')') === width);
    return at.after(1000, (line) => isNext(line) || (line.text !== '' && ends(line)));
}

;// CONCATENATED MODULE: ./build/js/failures/formats/mocha.js



/** Advice follows a timeout, and then the test's file. */
const TIMEOUT = /^(Timeout of \d+ms exceeded)\. For async.{0,150}resolves\.(?: \((.+)\))?$/;
const mocha = {
    name: 'mocha',
    ...NUMBERED,
    read(_, at) {
        if (at.section !== 'mocha')
            return undefined;
        const body = numberedBody(at, ({ text, indent }) => indent < at.line.indent && /^[>\w]+ /.test(text));
        const report = [at.line, ...body];
        // The title takes a line for each suite, and ends in a colon.
        const titleEnd = report.slice(0, 12).findIndex(({ text }) => text.endsWith(':') && !splitType(text)) + 1;
        if (titleEnd === 0)
            return undefined;
        const title = report.slice(0, titleEnd).map(({ text }) => text);
        const names = title
            .join('\n')
            .replace(/^\d+\) |:$/g, '')
            .split('\n');
        const error = readError(report.slice(titleEnd));
        const [, message = error.message, file] = TIMEOUT.exec(error.message) ?? [];
        const test = names.filter(Boolean).join(' ');
        const finding = failedTest(test, at.line, { ...error, message }, [placeAt(file)]);
        return { findings: [{ ...finding, testPath: { names } }], through: body.at(-1) };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/formats/native.js




const linker = {
    name: 'linker',
    tool: 'ld',
    ...spellings([/: (?<said>undefined reference to [^;]+)/, 'undefined reference'], // GNU
    [/: (?<said>multiple definition of [^;]+)/, 'multiple definition'], [/: (?<said>cannot find -l.*|(?<=\bld: )cannot find .+)/, 'cannot find -l', 'ld: cannot find '], [/error: (?<said>(?:undefined|duplicate) symbol: .+)/, 'undefined symbol', 'duplicate symbol'], // lld
    [/^"(?<symbol>.+)", referenced from:$/, '", referenced from']),
    read({ input, index, groups: { said, symbol } = {} }, at) {
        // A linker's line starts with its name or an object's. `Caught: undefined reference` only quotes one.
        if (/^(?!ld$)[A-Za-z ]+$/.test(input.slice(0, index)))
            return undefined;
        const below = at.matching(3, /^>>>/);
        const where = input.slice(0, index).replace(/^(?:\S*ld(?:\.\w+)?: )?(?:[^\s:]+\.o\)?:)?/, '');
        // CMake names an object after its source: `CMakeFiles/shop.dir/cart.c.o`.
        const [, file, line] = /^([^:(]+\.\w+):(\d+)?/.exec(where) ?? /\.dir\/([^\s:]{1,300})\.o:/.exec(input) ?? [];
        // Without debug information the linker knows only the source's base name.
        const own = file === undefined ? [] : [{ ...placeAt(file, line), isSuffix: !file.includes('/') }];
        const places = [...own, ...below.flatMap(({ text }) => placesIn(text).reverse())];
        const message = said ?? `undefined symbol ${symbol}`;
        return { findings: [{ message, places, evidence: [at.line, ...below] }], through: below.at(-1) };
    },
};
const sanitizer = {
    name: 'sanitizer',
    keywords: ['Sanitizer: '],
    trigger: /^(?:=? ?==\d+== ?)?(?:ERROR|WARNING): (\w+Sanitizer): (.+)/,
    read([, type, said = ''], at) {
        const body = at.after(400, /^SUMMARY: /);
        const own = body.filter(({ text }) => isOwnFrame(text.replace(/ \([^()]*\+0x.*/, '')));
        const kind = said.replace(/ (?:on (?:unknown )?(?:address|0x)|\(pid=|\(pc |in thread).*/, '');
        const { access } = partsIn(body, /^(?<access>(?:READ|WRITE) of size \d+)/i);
        const message = (kind === 'SEGV' ? 'SEGV (segmentation fault)' : kind) + (access ? `: ${access}` : '');
        const evidence = [at.line, ...own.slice(0, 5)];
        return { findings: [{ type, message, places: framesIn(own), evidence }], through: body.at(-1) };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/formats/node.js




/** An uncaught error: the place it was thrown, that line of source, a caret, the error, Node's version. */
const nodeCrash = {
    name: 'node-crash',
    tool: 'node',
    keywords: ['Node.js v0'],
    trigger: /^(?:# )?Node\.js v\d+\.\d+\.\d+$/,
    read(_, at) {
        const above = at.before(300, nodeCrash.trigger);
        const lines = withoutMargin(above.reverse(), /^#(?: |$)/);
        const caret = lines.findLastIndex(({ text }, i) => /^\^*$/.test(text) && isOrigin(lines[i - 2]?.text));
        const origin = lines[caret - 2];
        if (!origin)
            return undefined;
        // esbuild's errors are diagnostics, and have been read as such.
        if (lines.slice(caret).some(({ text }) => /:\d+: ERROR: /.test(text)))
            return {};
        const error = readError(lines.slice(caret + 1));
        const thrownAt = frameOf(origin.text);
        const place = thrownAt ? [thrownAt] : [];
        const importer = filesIn(/ imported from (.+)/.exec(error.message)?.[1] ?? '');
        // node:test runs each file in a process of its own, and names it after the crash.
        const testFile = loneFile(/^# Subtest: (.+)/.exec(at.next)?.[1] ?? '');
        // A syntax error's frames show who loaded the file, not where the fault is.
        const isInSource = error.type === 'SyntaxError' &&
            !error.places.some(({ path, line }) => path === thrownAt?.path && line === thrownAt.line);
        const frames = isInSource ? [...place, ...error.places] : [...error.places, ...place];
        const places = [...frames, ...importer, ...testFile];
        const evidence = [...error.evidence.slice(0, 2), ...lines.slice(caret - 2, caret), ...error.evidence];
        return { findings: [{ ...error, places, evidence }] };
    },
};
function isOrigin(text = '') {
    return /^(?!at )[^\s].*[^\d:]\d*:\d+$/.test(text.slice(-300)) && !/:\d+:\d+$/.test(text);
}

;// CONCATENATED MODULE: ./build/js/failures/formats/node-test.js



const node_test_MAX_TITLE_LINES = 20;
/** The `spec` reporter's closing list of failing tests. */
const nodeTest = {
    name: 'node-test',
    tool: 'node:test',
    keywords: ['test at '],
    trigger: /^test at (.+):(\d+):\d+$/,
    read([, file, line], at) {
        const title = at.after(1)[0];
        if (!title || !/^[✖⚠] /.test(title.text))
            return undefined;
        const titleLines = linesOfTitle(at);
        const whole = joinLines(titleLines);
        let isTraced = false;
        const body = at.atEndOf(titleLines).after(1000, ({ text, indent }) => {
            // The last report is followed by whatever runs next.
            if (text === '' ? isTraced && indent === 0 : indent < title.indent + 2)
                return true;
            if (isTraced && indent === title.indent + 2 && text !== '}')
                return true;
            isTraced ||= text.startsWith('at ');
            return false;
        });
        const through = body.at(-1);
        const error = readError(body);
        const isToDo = title.text.startsWith('⚠') || /\) # /.test(whole);
        if (isToDo || error.message.startsWith("'test did not finish before"))
            return { through };
        const test = whole.slice(2).replace(/ \([\d.]+ms\)$/, '');
        const message = error.message.replace(/^'([^']*)'$/, '$1');
        const crashed = error.message === "'test failed'";
        // The list leaves out the suites. The tree above has the same line, with the same duration, below them.
        const inTree = at.find(-MAX_REACH, ({ text }) => text === title.text);
        const suites = inTree ? suitesAbove(at.at(inTree), '▶ ', title.indent) : [];
        const names = crashed || titleLines.length > 1 ? [] : selectableName(test, inTree?.indent !== 0, body);
        const finding = {
            ...failedTest(test, title, { ...error, message }, [placeAt(file, line)]),
            test: [...suites, test].join(' › '),
            testPath: { file, names },
            ...(crashed && { places: [placeAt(file)], guess: 'test-report' }),
        };
        return { findings: [finding], through };
    },
};
/** A name may have several lines. The duration follows the last, unless the test never ran. */
function linesOfTitle(at) {
    const lines = at.after(node_test_MAX_TITLE_LINES, /^(?:test at |'test did not finish)/);
    const last = lines.findIndex(({ text }) => /\([\d.]+ms\)(?:$| # )/.test(text));
    return lines.slice(0, Math.max(0, last) + 1);
}
/** The suites around a test, from the outermost. Each has a heading that is indented less than what it holds. */
function suitesAbove(test, heading, margin = 0) {
    const suites = [];
    let depth = test.line.indent;
    if (depth <= margin)
        return suites;
    test.find(-MAX_REACH, ({ text, indent }) => {
        if (indent < depth && text.startsWith(heading)) {
            suites.unshift(text.slice(heading.length));
            depth = indent;
        }
        return depth <= margin || text.startsWith('TAP version ');
    });
    return suites;
}
/** A name selects a test at the top or within suites. A subtest runs only if its parent does. */
function selectableName(test, isNested, report) {
    const isInSuite = report.some(({ text }) => /\b(?:Suite\.\w+|SafePromise) \(node:/.test(text));
    return !isNested || isInSuite ? [test] : [];
}

;// CONCATENATED MODULE: ./build/js/failures/formats/npm.js


const NPM = /^npm (?:error|ERR!)(?: |$)/;
const OWN_CODE = /^code E(?!LIFECYCLE)/;
const FIELD = /^(?:code|errno|syscall|path|workspace|location|file|signal|A complete log|$)/;
/** A topic, such as `ERESOLVE`, that npm repeats before each line of a message. */
const TOPIC = /^(?:ERESOLVE|notarget|engine|notsup|enoent|network|need auth|JSON\.parse|\d{3}) /;
const npm_REASON = /^(?:Missing:|Invalid:|peer |notsup (?:Required|Actual)|404 +(?:The req|'))/;
/** npm's own errors have a code in letters; a script's exit code only wraps what the script printed. */
const npm = {
    name: 'npm',
    keywords: ['npm error', 'npm ERR!'],
    trigger: NPM,
    read(_, at) {
        const lines = withoutMargin([at.line, ...at.matching(300, NPM)], NPM);
        const end = lines.findIndex(({ text }) => text.startsWith('A complete log'));
        // In `npm ci || npm install`, the second run's errors follow the first's, and only they count.
        if (end >= 0 && OWN_CODE.test(lines[end + 1]?.text ?? ''))
            return { through: lines[end] };
        const field = (key) => partsIn(lines, new RegExp(`^${key} (?<value>.+)`)).value;
        const code = field('code');
        const said = lines.filter(({ text }) => !FIELD.test(text));
        const isOwn = /^E(?!LIFECYCLE)/.test(code ?? '') || said[0]?.text.startsWith('Missing script') === true;
        const through = lines.at(-1);
        if (said[1]?.text.startsWith('command git ') && said[2]) {
            return { findings: [{ message: said[2].text, evidence: [said[2], ...said] }], through };
        }
        if (!isOwn) {
            const { command } = partsIn(lines.toReversed(), /^command (?:sh -c )?(?<command>.+)/);
            const message = command === undefined ? joinLines(said.slice(0, 1)) : `npm script failed: ${command}`;
            const folder = field('location') ?? field('path');
            // An install script's output is quoted within these lines, and nowhere else.
            const guess = folder?.includes('node_modules') ? 'error' : undefined;
            const finding = { message, confidence: 'wrapper', guess, evidence: said.slice(0, 5) };
            return { findings: [finding], signals: [{ kind: 'ran-in', folder }], through };
        }
        // In a conflict, the peers above this heading are those that agree.
        const conflict = said.findIndex(({ text }) => text.startsWith('Could not resolve dep'));
        const reason = conflict < 0
            ? said.filter(({ text }) => npm_REASON.test(text)).slice(0, 2)
            : said.slice(conflict, conflict + 2);
        const opening = said.slice(0, /\b(?:or|and|the|with)$/.test(said[0]?.text ?? '') ? 2 : 1);
        // These openings only repeat the reason: `404 Not Found - GET …` and `ERESOLVE could not resolve`.
        const isRepeated = reason.length > 0 && /^404 (?!.* - PUT )|^ERESOLVE could not/.test(said[0].text);
        const words = withoutMargin(isRepeated ? reason : [...opening, ...reason], TOPIC);
        const places = code === 'EJSONPARSE' ? ifTracked(placeAt(field('path') ?? 'package.json')) : [];
        const message = joinLines(words).replace(/^E[A-Z]+: /, '');
        // A script that asks `npm view` whether its version is published expects this error.
        const guess = said[0]?.text.startsWith('404 No match found for version') ? 'error' : undefined;
        const evidence = [...words, ...said.slice(0, 8)];
        return { findings: [{ type: code, message, places, evidence, guess }], through };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/formats/perl.js



/** Test::More's diagnostics, which `prove` shows without the `not ok` line above them. */
const perlTest = {
    name: 'perl-test',
    tool: 'prove',
    keywords: ['# Failed test', '#   Failed test'],
    trigger: /^# +Failed test(?: '(.*)')?(?: at .*)?$/,
    read([, test], at) {
        const below = at.matching(30, /^#(?! +(?:Failed|Looks like))/);
        const body = withoutMargin([at.line, ...below], /^#/);
        const details = body.slice(1).filter(({ text }) => !text.startsWith('at '));
        const said = comparisonIn(details)?.text ?? joinLines(details.slice(0, 4));
        if (/^No tests run for subtest/.test(said))
            return undefined;
        const title = test === undefined ? 'Failed test' : `Failed test '${test}'`;
        const message = said === '' ? title : `${title}: ${said}`;
        const places = placesOn(body.slice(0, 2));
        return { findings: [{ message, test, places, evidence: body }], through: below.at(-1) };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/formats/playwright.js




const TITLE = /^(?:\[[^\]]+\] › )?([^›]+?):(\d+):\d+ › /;
const nameOf = (title) => title.replace(/ ─.*/, '');
const playwright = {
    name: 'playwright',
    keywords: [':0 › ', ':00 › '],
    trigger: NUMBERED.trigger,
    read([, title = ''], at) {
        const [, file, line] = TITLE.exec(title) ?? [];
        if (file === undefined)
            return undefined;
        const body = numberedBody(at, ({ text }) => /^(?:\d+ (?:failed|flaky|passed)\b|[✓✘] +\d|::)/.test(text));
        const attempt = upTo(body, /^(?:Retry #\d|attachment #\d|Error Context:)/);
        // `at ../pages/cart.ts:5` is relative to the tests' folder. The first frame repeats it in full.
        const report = attempt.filter(({ text }) => !/^at [^\s:]+:\d+$/.test(text));
        const errors = eachError(report, ({ text }) => splitType(text) !== undefined);
        const testPath = { file, names: nameOf(title).replace(TITLE, '').split(' › ') };
        const findings = errors.map((lines) => ({
            ...failedTest(nameOf(title), at.line, readError(lines), [placeAt(file, line)]),
            testPath,
        }));
        return { findings, through: body.at(-1) };
    },
};
const playwrightFlaky = {
    name: 'playwright-flaky',
    keywords: ['0 flaky'],
    trigger: /^\d+ flaky$/,
    read(_, at) {
        const tests = at.indented(1000);
        const flaky = tests.map(({ text }) => nameOf(text));
        // A report's title goes on with the step that failed.
        const withSteps = at
            .before(MAX_REACH)
            .flatMap(({ text }) => NUMBERED.trigger.exec(text)?.[1] ?? [])
            .filter((title) => flaky.some((name) => title.startsWith(`${name} › `)));
        const titles = [...flaky, ...withSteps.map(nameOf)];
        return { signals: [{ kind: 'passed-on-retry', tests: titles }], through: tests.at(-1) };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/formats/pre-commit.js
/** pre-commit and prek: a row for each hook, and below a failed one its id and output. */



const NEXT_HOOK = /\.(?:Passed|Failed)$|\)Skipped$|^pre-commit hook\(s\) made changes|^All changes made by/;
const FACT = /^- (?:hook id|exit code|duration|description): |^- files were modified/;
const preCommit = {
    name: 'pre-commit',
    keywords: ['..Failed'],
    trigger: /^(?<name>[^.].{0,200}?)\.{2,200}Failed$/,
    read({ groups: { name = '' } = {} }, at) {
        const body = at.after(MAX_REACH, NEXT_HOOK);
        if (!body[0]?.text.startsWith('- hook id: '))
            return undefined;
        const id = body[0].text.slice('- hook id: '.length);
        const hook = id === name ? `Hook ${id}` : `Hook ${id} (${name})`;
        const facts = body.slice(0, 5).filter(({ text }) => FACT.test(text));
        const output = filled(body.slice(facts.length));
        const evidence = [at.line, ...facts, ...output.slice(0, 4)];
        // The output is left to other formats, since a hook may run any tool.
        const finding = facts.some(({ text }) => text.includes('files were modified'))
            ? rewrote(hook, output, at)
            : complained(hook, output);
        return { findings: [{ ...finding, evidence }] };
    },
};
function rewrote(hook, output, at) {
    const named = output.slice(0, 50).flatMap(({ text }) => filesIn(text));
    const changed = changesBelow(at);
    // The diff covers all hooks, so a file that another hook's output names is put down to that hook.
    const others = [...at.before(200), ...at.after(200, /^diff --git/)];
    const isUnclaimed = ({ path }) => !others.some(({ text }) => text.includes(path));
    const place = named[0]
        ? (changed.find(({ path }) => path === named[0]?.path) ?? placeAt(named[0].path))
        : (changed.find(isUnclaimed) ?? changed[0]);
    const message = `${hook} failed: files were modified by this hook`;
    // `listed` puts it behind any error that a hook reports, which says more.
    return { message, places: place ? [place] : [], confidence: 'listed', failsRun: true };
}
/** Where `--show-diff-on-failure` first shows each file changed. */
function changesBelow(at) {
    const heading = at.find(MAX_REACH, /^All changes made by/);
    const diff = heading ? at.at(heading).after(1000) : [];
    return diff.flatMap(({ text, indent }, index) => {
        const start = /^@@ -(\d{1,7})/.exec(diff[index + 2]?.text ?? '')?.[1];
        if (!text.startsWith('--- a/') || start === undefined)
            return [];
        const hunk = diff.slice(index + 3, index + 13);
        const context = hunk.findIndex((line) => line.indent === indent && /^[-+]/.test(line.text));
        return { path: text.slice('--- a/'.length), line: Number(start) + Math.max(0, context) || 1 };
    });
}
function complained(hook, output) {
    const said = output.find(({ text }) => leadingPlace(text)?.rest) ??
        output.find(({ text }) => vocabulary_errors/* COMPLAINT */.y5.test(text)) ??
        output[0];
    const { place, rest = said?.text } = leadingPlace(said?.text ?? '') ?? {};
    return {
        message: rest === undefined ? `${hook} failed` : `${hook} failed: ${rest}`,
        places: place ? [place] : filesIn(rest ?? ''),
        guess: 'tool-message',
    };
}

;// CONCATENATED MODULE: ./build/js/failures/formats/pytest.js
/** pytest's reports in every `--tb` style, and its closing summary. */











const pytest_HEADER = /^_+ (?!_ )(\S.*?) _+$/;
const HEADING = /^={3,} .* =+$|^-{3,} (?:generated|coverage)|^!{3,} /;
const pytest_FRAMES = [
    /^(?<file>\S[^:]*|[A-Z]:[^:]+):(?<line>\d+):(?: in \S+| (?<type>\w+))?$/,
    /^file (?<file>\S.*), line (?<line>\d+)$/, // where a fixture was asked for
];
const pytest_isFrame = (text) => pytest_FRAMES.some((frame) => frame.test(text));
const AFTER_SUMMARY_ROW = /^(?:FAILED|ERROR|={3,}|!{3,}) |^\d+ (?:failed|errors?)\b/;
const ONE_LINE_REPORT = /^(?:\/|[A-Z]:\\)[^:]+\.py:\d+: (?!in )/;
const FAILURES_HEADING = /^=+ FAILURES =+$/;
const SUMMARY_HEADING = /^=+ short test summary info =+$/;
const TOTALS = /^(?:=+ )?\d+ failed\b/;
const TEST_NAME = (0,regex/* anyOf */.E)(/[^\s[]+\[.*?\]/, // with parameters, which may hold ` - `
/\S.*?/);
const SUMMARY_ROW = inSequence(/^(?:FAILED|ERROR) (?<file>[^\s:]+\.\w+)/, new RegExp(`(?:::(?<name>${TEST_NAME.source}))?`), /(?: - (?<said>.+))?$/);
const ERROR_MARGIN = /^E(?: {1,3}|$)/;
const MAX_BEFORE_OUTPUT = 100;
const pytest = {
    name: 'pytest',
    keywords: ['__ ', '_ test', '_ ERROR', 'while loading conftest'],
    trigger: new RegExp(`${pytest_HEADER.source}|^ImportError while loading (conftest)`),
    read([, title, conftest], at) {
        const body = at.after(MAX_REACH, ({ text }) => pytest_HEADER.test(text) || HEADING.test(text));
        const through = body.at(-1);
        if (at.section === 'expected')
            return { through };
        const report = upTo(body, /^-+ Captured /);
        const isReport = report.some(({ text }) => ERROR_MARGIN.test(text) || pytest_isFrame(text));
        if (!isReport && (at.section !== 'failures' || /^coverage|^summary$/.test(title ?? '')))
            return undefined;
        const error = withErrorInOutput(readChain(report, readException), body.slice(report.length));
        const test = (title ?? conftest ?? '').replace(/^ERROR (?:collecting|at \w+ of) /, '');
        const isFile = title?.startsWith('ERROR collecting');
        const testPath = isFile ? { file: test, names: [] } : { names: namesIn(test, '.') };
        const [named] = filesIn(isFile ? test : error.places.length > 0 ? '' : idOf(test, at));
        return { findings: [{ ...failedTest(test, at.line, error, [placeAt(named?.path)]), testPath }], through };
    },
};
/** A test's classes and its name. Its parameters may hold the separator too. */
function namesIn(test, separator) {
    const path = test.replace(/\[.*/, '');
    const names = path.split(separator);
    return names.with(-1, `${names.at(-1)}${test.slice(path.length)}`);
}
/** A report with no traceback, such as a strict xfail's, has its file only in the closing summary. */
function idOf(test, at) {
    const ending = `::${test.replace('.', '::')}`;
    return at.find(MAX_REACH, ({ text }) => text.startsWith('FAILED ') && text.includes(ending))?.text ?? '';
}
function readException(lines) {
    const withMarks = lines.filter(({ text }) => ERROR_MARGIN.test(text));
    const marked = withoutMargin(withMarks, ERROR_MARGIN);
    const margin = Math.min(...filled(lines).map(({ indent }) => indent));
    const frames = lines.filter(({ text, indent }) => indent === margin && pytest_isFrame(text)).reverse();
    // `--tb=native`, exception groups and doctests have Python's own traceback. A doctest's place follows it.
    if (marked.length === 0 && lines.some(({ text }) => /^(?:\| +)?File "/.test(text))) {
        const error = readTraceback(withoutMargin(lines, /^\| /));
        return { ...error, places: [...error.places, ...(0,paths/* withInstalledProject */.mH)(frames.map(placeOf), true)] };
    }
    const own = frames.filter((frame) => !(0,paths/* isDependency */.yg)(placeOf(frame).path));
    // A syntax error quotes its source first, and the exception after.
    const readMarked = marked[0]?.text.startsWith('File "') ? readTraceback : readRaised;
    const said = marked.length > 0 ? readMarked(marked) : readWithoutMarks(lines);
    const isAssertion = said.message.startsWith('assert ');
    const source = lines.filter(({ text }) => text.startsWith('> ')).slice(-1);
    const telling = [...said.evidence.slice(0, 1), ...source, ...own.slice(0, 1)];
    return {
        type: said.type ?? (isAssertion ? 'AssertionError' : partsOf(frames[0]?.text ?? '', ...pytest_FRAMES)?.type),
        message: said.message,
        places: (0,paths/* withInstalledProject */.mH)([...said.places, ...frames.map(placeOf)], marked.length === 0),
        evidence: [...telling, ...marked.slice(0, 15), ...said.evidence, ...own.slice(0, 4)],
    };
}
/** Doctests and strict xfails have no `E` lines. */
function readWithoutMarks(lines) {
    const comparison = comparisonIn(lines);
    if (comparison)
        return { message: comparison.text, places: [], evidence: comparison.lines };
    const prose = filled(lines).filter(({ text }) => !/^\[gw\d+\]/.test(text));
    const labelled = prose.findIndex(({ text }) => /^(?:UNEXPECTED EXCEPTION|Expected|Differences)/.test(text));
    const rest = prose.slice(Math.max(0, labelled));
    const sentence = rest.slice(0, rest[0]?.text.endsWith(':') ? 4 : 1);
    return { message: joinLines(sentence), places: [], evidence: sentence };
}
function placeOf({ text }) {
    const { file, line } = partsOf(text, ...pytest_FRAMES) ?? {};
    return placeAt(file, line);
}
/** A helper that only checks a program's exit code leaves the real error in the output. */
function withErrorInOutput(error, captured) {
    const logged = captured.findLast(({ text }) => vocabulary_errors/* ERROR_LABEL */.Mx.test(text.replace(/^(?:E +|│ )/, '')));
    if (!logged)
        return error;
    const said = [error.message, ...error.evidence.map(({ text }) => text)];
    if (!said.some((text) => vocabulary_wrappers/* PROGRAM_FAILED */.Lv.test(text) || /\breturn(?:ed)?[ _]?code/i.test(text)))
        return { ...error, evidence: error.evidence.toSpliced(4, 0, logged) };
    const message = `${(0,clip/* shorten */.ml)(error.message, MAX_BEFORE_OUTPUT)}; its output: ${logged.text}`;
    return { ...error, message, evidence: error.evidence.toSpliced(1, 0, logged) };
}
/** `--tb=line` prints one located line for each failure. */
const pytestLines = {
    name: 'pytest-lines',
    tool: 'pytest',
    keywords: ['.py:0'],
    trigger: ONE_LINE_REPORT,
    read({ input }, at) {
        const located = at.section === 'failures' && isOneLineReport(at.line) ? leadingPlace(input) : undefined;
        if (!located)
            return undefined;
        const { test, testPath } = rowFor(located.rest, at) ?? {};
        const words = splitType(located.rest) ?? { message: located.rest };
        return { findings: [{ ...words, test, testPath, places: [located.place] }] };
    },
};
function isOneLineReport({ text }) {
    return ONE_LINE_REPORT.test(text) && !/^\w*Warning: /.test(leadingPlace(text)?.rest ?? '');
}
/** A one-line report has no test's name. The summary's rows have, and are in the same order if there are as many. */
function rowFor(message, at) {
    const summary = at.find(MAX_REACH, ({ text }) => SUMMARY_HEADING.test(text) || TOTALS.test(text));
    if (!summary || !SUMMARY_HEADING.test(summary.text))
        return undefined;
    const above = at.at(summary).before(MAX_REACH, FAILURES_HEADING);
    const reports = above.filter(isOneLineReport).reverse();
    const below = at.at(summary).after(MAX_REACH, TOTALS);
    const rows = below.flatMap(({ text }) => (text.startsWith('FAILED ') ? (rowOf(text) ?? []) : []));
    if (rows.length !== reports.length)
        return undefined;
    const row = rows[reports.findIndex(({ number }) => number === at.line.number)];
    // A row's message is cut to the terminal's width, or left out.
    return message.startsWith(row?.said?.replace(/\.{3}$/, '') ?? '') ? row : undefined;
}
function rowOf(text) {
    const { file, name, said } = SUMMARY_ROW.exec(text)?.groups ?? {};
    if (file === undefined || (name === undefined && !file.endsWith('.py')))
        return undefined;
    return name === undefined
        ? { test: file, testPath: { file, names: [] }, said }
        : { test: `${file}::${name}`, testPath: { file, names: namesIn(name, '::') }, said };
}
const pytestSummary = {
    name: 'pytest-summary',
    tool: 'pytest',
    keywords: ['FAILED ', '\nERROR ', '.py - '],
    trigger: SUMMARY_ROW,
    read({ input }, at) {
        const row = rowOf(input);
        if (!row)
            return undefined;
        const { test, testPath, said } = row;
        const words = said === undefined ? { message: `${test} failed` } : (splitType(said) ?? { message: said });
        const places = [placeAt(testPath.file)];
        const finding = { ...words, test, testPath, places, confidence: 'listed' };
        // In CI the summary has every line of a message, which may quote a traceback or a compiler.
        const next = said === undefined ? undefined : at.find(200, AFTER_SUMMARY_ROW);
        return { findings: [finding], through: next && at.at(next).before(1)[0] };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/formats/report-rows.js
/** Reports that are a heading with an error, and perhaps its frames, below it. `row.ts` has the fields. */


const ANT = { keywords: ['Testcase: '], ends: /^(?:Testcase: |Testsuite: |Test \S+ FAILED$)/ };
const XUNIT = {
    ...NUMBERED,
    section: 'xunit',
    ends: /^(?:--$|FAILURES!|ERRORS!|OK\b|There w(?:as|ere) \d|Tests(?: run)?: \d)/,
};
const BIOME = {
    keywords: [' ━━━'],
    trigger: /^(?<file>\S[^:]*):(?<line>\d+):\d+ (?<type>[\w/]+) +(?:FIXABLE +)?━+$/,
    margin: /^[×✖⚠!ℹi] /,
};
const RAKE = {
    keywords: ['rake aborted', 'rails aborted'],
    trigger: /^(?:rake|(?:bin\/)?rails) aborted!$/,
    ends: /^(?:Tasks: |\(See full trace)/,
};
const report_rows_ROWS = {
    // Tests
    'deno test': {
        keywords: [' => ./'],
        trigger: /^(?<test>.+) => (?<file>\S+):(?<line>\d+):\d+$/,
        nearby: [[1, /^error: /]],
        ends: /^FAILURES$/,
        margin: /^error: /,
    },
    exunit: {
        keywords: [') test ', ') doctest ', ') property '],
        trigger: /^\d{1,5}\) +(?<test>(?:test|doctest|property) .* \([\w.]+\))$/,
        optional: [[2, /^\*\* \((?:\w+\.)*(?<type>\w+)\)/]],
        nearby: [[1, /^(?<file>\S+):(?<line>\d+)$/]],
        margin: /^stacktrace:$|^\S+:\d+$|^\*\* \([\w.]+\) /,
    },
    'rspec/cannot-load': {
        keywords: ['An error occurred ', 'While loading '],
        trigger: /^An error occurred (?:while loading|in an? `)|^While loading \S+ a `raise SyntaxError/,
        optional: [[8, /^(?<file>\S+\.rb):(?<line>\d+): syntax error/]],
        ends: /^(?:Finished in |No examples found)/,
        margin: /^Failure\/Error:.*/,
    },
    jasmine: {
        ...NUMBERED,
        nearby: [[1, /^Message:$/]],
        margin: /^(?:Message|Stack):$/,
    },
    minitest: {
        keywords: ['#test_'],
        trigger: /^(?<test>[^#]+#test_[^[]*?)(?: \[(?<file>.+):(?<line>\d+)\]:?|:)$/,
        nearby: [[-1, /^(?:\d+\) )?(?:Failure|Error):$/]],
        ends: /^(?:\d+\) )?(?:Failure|Error|Skipped):$|^(?:\d+ (?:runs|tests), |(?:bin\/)?rails test |Finished in )/,
    },
    'vitest/unhandled': {
        keywords: ['⎯ Un', '⎯ Startup'],
        trigger: /^⎯+ (?:Unhandled Rejection|Uncaught Exception|Unhandled Error|Startup Error) ⎯/,
        optional: [[-2, /^failed to load config from (?<file>.+)/]], // Its frames are in a temporary bundle.
        place: { onlyIfTracked: true },
        ends: /^⎯{3}/,
        failsRun: true,
    },
    junit: { ...XUNIT, trigger: /^\d{1,5}\) +(?<test>\w+(?:\[.*\])?\([\w.$]+\))$/ },
    phpunit: XUNIT,
    'phpunit/warning': { ...XUNIT, section: 'xunit warnings', guess: 'warning' },
    'phpunit/testdox': {
        keywords: ['✘ '],
        trigger: /^✘ (?<test>.+)/,
        nearby: [[100, /^[│├╵].*\.php:/]],
        ends: /^(?![│┐├╵┴])/,
        margin: /^./,
    },
    // Also `artisan test`. The error's type stands beside the title, and the frames are numbered.
    pest: {
        keywords: ['FAILED  '],
        trigger: /^FAILED {2}(?<test>[\w\\]+(?:…| > \S(?:.{0,300}?\S)?)?)(?: {2,}(?<type>[A-Z]\w*))?$/,
        nearby: [[600, /^(?:at|\d+) +\S+\.php:\d+$/]],
        ends: /^(?:FAILED {2}|Tests: |───)/,
        // A quoted PHP trace ends in the test's request, but Pest's own frame is the assertion that failed.
        margin: /^\d+ +(?=\S+\.php:\d+$)|^#\d+ \S+Test\.php\(.*/,
    },
    'junit/console': {
        keywords: [' => org.', ' => java', ' => com.', ' => io.', ' => net.', ' => kotlin.'],
        trigger: /^=> (?<message>\w+\.[\w.$]+(?::.*)?)$/,
        nearby: [[-3, /^JUnit \w+:(?<test>.+)/]],
        ends: /^JUnit \w+:|^Test run finished/,
    },
    pester: {
        keywords: ['[-] '],
        trigger: /^\[-\] (?<test>\S.{0,500}?) [\d.,]{1,9}m?s(?: \([^()]*\))?$/,
    },
    testthat: {
        keywords: ['Failure (', 'Error ('],
        trigger: /^(?:── )?(?:Failure|Error) \('?(?<file>[^:]+\.[Rr]):(?<line>\d+)(?::\d+)?'?\): (?<test>[^─]*[^─ ])/,
        place: { isSuffix: true },
        ends: /^(?:Backtrace:|\[ FAIL |══|──|$)/,
    },
    'ant/brief': { ...ANT, trigger: /^Testcase: (?<test>\S.{0,300}?):\s(?:FAILED|Caused an ERROR)$/ },
    'ant/plain': {
        ...ANT,
        trigger: /^Testcase: (?<test>\S.{0,300}?) took [\d.,]+ sec$/,
        nearby: [[1, /^(?:FAILED|Caused an ERROR)$/]],
    },
    'dotnet test/vstest': {
        keywords: ['  Failed '],
        trigger: /^Failed (?<test>\S.*) \[[<\d][^[(]{0,20}s\]$/,
        nearby: [[1, /^Error Message:$/]],
        ends: /^(?:Failed|Passed|Skipped)[ !]|^Standard Output|^Test Run|^\[xUnit/,
        margin: /^(?:Error Message|Stack Trace):$|^Test method .* threw exception:$/,
    },
    'dotnet test/testing-platform': {
        keywords: ['failed '],
        trigger: /^failed (?<test>\S.*) \([<\d][^[(]{0,20}s\)$/,
        nearby: [[12, /^at /]],
    },
    // `zig build test` heads a failure with the test's name, and `zig test` with its number too.
    'zig test': {
        keywords: ["' failed: ", '.test.'],
        trigger: /^(?:error: '|\d+\/\d+ )(?<test>[\w.]{0,200}test\..{1,300}?)(?:' failed: |\.{3})(?!OK|SKIP)(?<message>.+)/,
        ends: /^(?:error: |\d+\/\d+ |\d+ passed; )/,
    },
    scalatest: {
        keywords: ['*** FAILED ***'],
        trigger: /^(?:\[info\] )?- (?<test>.+) \*\*\* FAILED \*\*\*/,
        optional: [[1, / \((?<file>\w+\.scala):(?<line>\d+)\)$/]],
        place: { isSuffix: true },
        continues: /^\[info\] {3}/, // as sbt indents it
        margin: /^\[info\]| \(\w+\.scala:\d+\)$/g,
    },
    // trybuild quotes the compiler errors that it expected and got, which are no failures themselves.
    trybuild: {
        keywords: ['... mismatch'],
        trigger: /^test (?<file>\S+) (?:\[[^\]]+\] )?\.\.\. mismatch$/,
        ends: /^test \S+ .*\.\.\. |^thread '/,
        margin: /^(?!EXPECTED|ACTUAL OUTPUT|error\[|note: If the actual).*/,
        says: "The compiler's output does not match the expected .stderr file",
    },
    // Builds, linters and scripts
    biome: { ...BIOME, nearby: [[2, /^[×✖] /]] },
    'biome/warning': { ...BIOME, guess: 'warning' },
    'rake/command': { ...RAKE, nearby: [[1, /^Command failed with status/]], confidence: 'wrapper' },
    'rake/error': RAKE,
    // The message is wrapped behind bars, below the source and a squiggle. A script may carry on after it.
    powershell: {
        keywords: ['Line |'],
        trigger: /^Line \|$/,
        nearby: [[-1, /^(?:(?<type>\S*(?:Error|Exception))|\S+): (?<file>.+):(?<line>\d+)$/]],
        optional: [[1, /^\d+ \|/]],
        ends: /^(?!(?:\d+ )?\|)/,
        margin: /^\d+ \|.*|^\|(?: *~.*)?/,
        says: '{report}',
        guess: 'trace',
    },
    // Scala 3 puts the message behind bars, below the numbered source and its carets.
    scalac: {
        keywords: ['Error: '],
        trigger: /^(?:\[error\] )?-- (?:\[E\d+\] )?[\w ]{0,40}Error: (?<file>\S+):(?<line>\d+):\d+/,
        ends: /^(?!(?:\[error\] +)?(?:\d+ )?\|)/,
        margin: /^(?:\[error\] +)?(?:\d+ \|.*|\|(?: *\^+$)?)/,
    },
    // The Ruby trace that follows has only Jekyll's own frames.
    jekyll: {
        keywords: ['Liquid Exception: '],
        trigger: /^Liquid Exception: (?<message>(?:[\w ]{1,40} \(line (?<line>\d+)\))?.+) in (?:\/(?=_))?(?<file>\S+)$/,
        ends: /^(?!.{1,500}:\d+:in [`'])/,
        margin: /.+/,
    },
    // valgrind fails a run only when asked to.
    valgrind: {
        keywords: ['== Invalid ', '== Conditional', '== Use of uninit', 'definitely lost', '== Mismatched'],
        trigger: /^==\d+== (?<message>(?:Invalid |Conditional jump|Use of uninit|Mismatched free).*|.* are definitely lost)/,
        ends: /^(?!==\d+== +(?:at|by) 0x)/,
        margin: /^==\d+== +(?:.*\(vg_replace.*)?/,
        guess: 'test-report',
    },
};
const reportRows = Object.entries(report_rows_ROWS).map(([name, row]) => reportFormat(name, row));

;// CONCATENATED MODULE: ./build/js/failures/formats/retries.js

const retries = {
    name: 'retries',
    ...spellings([/^(?:=== )?PASS:? (?:\S*?[. ])?((?:Test|Example)\S*) \(re-run \d+\)/, '(re-run 0'], // gotestsum
    [/^FLAKY \d+\/\d+ \[[^\]]+\] (?:\([^)]+\) )?\S+ (\S+)$/, 'FLAKY 0'], // nextest
    [/^✓ (\S.{0,1000}?)(?: \d+ms)? \(retry x\d+\)/, '(retry x0']),
    read: ([, test = '']) => ({ signals: [{ kind: 'passed-on-retry', tests: [test] }] }),
};
/** pytest-rerunfailures with `-v`, which xdist prints with the result first. */
const pytestRerun = {
    name: 'pytest-rerun',
    keywords: [' RERUN'],
    trigger: /^(?:\[gw\d+\] \[ *\d+%\] RERUN (?<after>\S+::.+)|(?<before>[^\s:]+::.{1,1000}?) RERUN\b)/,
    read({ groups }, at) {
        const test = groups.after ?? groups.before;
        const passes = ({ text }) => text.startsWith(`${test} PASSED`) || text.endsWith(`] PASSED ${test}`);
        return at.find(20, passes) && { signals: [{ kind: 'passed-on-retry', tests: [test] }] };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/formats/rspec.js



const rspec_MAX_MESSAGE = 200;
const rspec_LABEL = 'Failure/Error:';
const rspec_isSource = ({ text }) => text.includes(rspec_LABEL);
const rspec = {
    name: 'rspec',
    ...NUMBERED,
    read([, test = ''], at) {
        if (!at.find(3, /^(?:Failure\/Error:|Got \d+ failure)/))
            return undefined;
        const body = numberedBody(at, ({ text }) => /^(?:Finished in |Failures:$|Top \d+ slowest)/.test(text));
        const errors = at.section === 'expected' ? [] : eachError(body, ({ text }) => /^\d+\.\d+\) /.test(text));
        const findings = errors
            .filter((lines) => lines.some(rspec_isSource))
            .map((lines) => failedTest(test, at.line, readExample(lines)));
        return { findings, through: body.at(-1) };
    },
};
function readExample(body) {
    const start = body.findIndex(rspec_isSource);
    const source = body[start];
    // Source of several lines stands below the label, up to a blank line.
    const end = source.text.endsWith('Error:') ? body.findIndex(({ text }, i) => i > start && !text) : start;
    const error = readError(withoutMargin(body.slice(end + 1), /^# (?=--- Caused|[A-Z][\w:]*:$| )/));
    // An object's whole state would crowd out what was expected of it.
    const brief = error.message.replace(/^(expected `?#<[\w:]{1,100}).*>/, '$1 …>');
    const isCut = brief !== error.message && error.message.length > rspec_MAX_MESSAGE;
    const message = isCut ? `${source.text.split(rspec_LABEL)[1]}: ${brief}` : error.message;
    return { ...error, message, evidence: error.evidence.toSpliced(3, 0, source) };
}

;// CONCATENATED MODULE: ./build/js/failures/formats/rust-test.js
/** Rust's panics, and failed tests of cargo test and nextest. */






const PANIC = inSequence(/^thread '(?<thread>[^']*)'(?: \(\d+\))? panicked at /, /(?:'(?<inline>.*)', )?/, // before Rust 1.73, the message stood here
/(?<file>\S.*?):(?<line>\d+):\d+:?$/);
const AFTER_PANIC = /^(?:note: run|stack backtrace|FAILED$|ok$|test |failures:|---- )/;
const OUTPUT = /^---- (.+) stdout ----$/;
const LIST = /^(?:failures|successes):$/;
/** A test may expect its panic, so one outside `main` counts only once its test is listed as failed. */
const rustPanic = {
    name: 'rust-panic',
    tool: 'cargo test',
    keywords: ['panicked at'],
    trigger: PANIC,
    read({ groups: { thread } = {} }, at) {
        const { error, last } = readPanic(at);
        // `main` only passes on the panic of a thread that it joined.
        if (/value: (?:Any \{|PoisonError)/.test(error.message))
            return { findings: [{ ...error, guess: 'error' }], through: last };
        const finding = thread === 'main' ? { ...error, tool: 'rust' } : { ...error, test: thread, guess: 'test-report' };
        return { findings: [finding], through: last };
    },
};
const rustTestOutput = {
    name: 'rust-test-output',
    tool: 'cargo test',
    keywords: [' stdout ----'],
    trigger: OUTPUT,
    read([, test = ''], at) {
        const body = at.after(MAX_REACH, ({ text }) => OUTPUT.test(text) || LIST.test(text));
        const through = body.at(-1);
        if (at.section === 'expected')
            return { through };
        const panic = body.find(({ text }) => PANIC.test(text));
        if (!panic && body.some(({ text }) => /^--> |:\d+: error: /.test(text)))
            return {};
        const error = panic ? readPanic(at.at(panic)).error : withoutPanic(body);
        // A doctest panics at a line of its own wrapper, so its title gives the better place.
        const [, file, line] = /^(\S+) - .*\(line (\d+)\)$/.exec(test) ?? [];
        const places = file === undefined ? error.places : [placeAt(file, line)];
        const compiled = body.filter(({ text }) => /^error(?:\[\w+\])?: /.test(text)).slice(0, 2);
        const evidence = [...error.evidence, ...compiled];
        return { findings: [failedTest(test, at.line, { ...error, places, evidence })], through };
    },
};
const rustFailedTests = {
    name: 'rust-failed-tests',
    tool: 'cargo test',
    keywords: ['failures:', 'FAIL ['],
    trigger: /^failures:$|^(?:TRY \d+ )?FAIL \[[^\]]+\] (?:\([^)]+\) )?\S+ (\S+)$/,
    read([, nextest], at) {
        if (nextest !== undefined)
            return { findings: [listed(nextest, at.line)] };
        const findings = upTo(at.indented(MAX_REACH), /^$/).map((line) => listed(line.text, line));
        return { findings, signals: [{ kind: 'section', name: 'failures' }] };
    },
};
function listed(test, line) {
    return { message: `${test} failed`, test, confidence: 'listed', evidence: [line] };
}
function readPanic(at) {
    const { inline, file, line } = partsOf(at.line.text, PANIC) ?? {};
    // A message that starts with a blank line has paragraphs, as those of build scripts do.
    const hasParagraphs = inline === undefined && at.next === '';
    const prose = at.after(30, ({ text }) => AFTER_PANIC.test(text) || (text === '' && !hasParagraphs));
    const rest = at.atEndOf(prose);
    const trace = rest.next === 'stack backtrace:' ? rest.matching(400, /^(?:\d+: |at |stack backtrace)/) : [];
    const complaint = hasParagraphs ? prose.find(({ text }) => vocabulary_errors/* COMPLAINT */.y5.test(text)) : undefined;
    const said = readProse(complaint ? [complaint] : prose);
    const own = trace.filter(({ text }) => isOwnFrame(text));
    const error = {
        type: 'panic',
        message: inline ?? (said.type === undefined ? said.message : `${said.type}: ${said.message}`),
        places: [placeAt(file, line), ...framesIn(own)],
        evidence: [at.line, ...prose.slice(0, 8), ...own.slice(0, 2)],
    };
    return { error, last: trace.at(-1) ?? prose.at(-1) };
}
/** A test that returned an error, or did not panic as it should. */
function withoutPanic(body) {
    const line = body.findLast(({ text }) => /^(?:Error|note): /.test(text)) ??
        body.find(({ text }) => vocabulary_errors/* COMPLAINT */.y5.test(text));
    const evidence = line ? [line] : filled(body).slice(-2);
    const message = joinLines(evidence).replace(/^(?:note|Error): /, '');
    return { message, places: placesIn(message), evidence };
}

;// CONCATENATED MODULE: ./build/js/failures/formats/scripting.js




const ruby = {
    name: 'ruby',
    keywords: [':in `', ":in '"],
    trigger: /^(?!from |# )(\S[^:]*|<internal:\S+>):(\d+):in [`'][^']*': (.+)/,
    read([, file, line, said = ''], at) {
        const body = at.indented(200, /^(?:Did you mean|[>\d])/);
        const frames = framesIn(body.filter(({ text }) => text.startsWith('from ')));
        const [, message = said, type] = /^(.*) \(([A-Z][\w:]*)\)$/.exec(said) ?? [];
        if (type === undefined && frames.length === 0)
            return undefined;
        const places = [...placesIn(type === 'SyntaxError' ? message : ''), placeAt(file, line), ...frames];
        const evidence = [at.line, ...body.slice(0, 6)];
        return { findings: [{ type, message, places, evidence, guess: 'trace' }], through: body.at(-1) };
    },
};
const php = {
    name: 'php',
    keywords: ['Fatal error: ', 'Parse error: '],
    trigger: inSequence(/^(?:PHP )?(?<kind>Fatal|Parse) error: +(?<said>\S.*)/, / in (?<file>(?:[A-Z]:)?[^\s:][^:]{0,300}?)(?::| on line )(?<line>\d+)$/),
    read({ groups: { kind = '', said = '', file, line } = {} }, at) {
        const body = at.matching(200, /^(?:Stack trace:|#\d+ |thrown in |Next |$)/);
        const [, thrown, message = said] = /^Uncaught ([\w\\]+): (.*)/.exec(said) ?? [];
        const finding = {
            type: thrown === undefined ? `${kind} error` : shortType(thrown),
            message,
            places: [placeAt(file, line), ...framesIn(body)],
            evidence: [at.line, ...body.slice(0, 4)],
        };
        // With display_errors, the same error goes to both streams.
        const echo = at.atEndOf(body).find(2, ({ text }) => text.endsWith(at.line.text.slice(-40)));
        return { findings: [finding], through: echo ?? body.at(-1) };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/formats/sections.js
/** Headings that decide what the reports below them mean. */


/** A section's name, then its heading. `expected` holds tests that were skipped, passed, or were meant to fail. */
const SECTIONS = [
    ['xunit', /^There w(?:as|ere) \d+ (?:failure|error)s?:$/, 'There was 0', 'There were 0'],
    ['xunit warnings', /^There w(?:as|ere) \d+ (?:risky test|warning)s?:$/],
    ['failures', /^[Ff]ailures:$|^=+ (?:FAILURES|ERRORS) =+$/, 'Failures:', 'FAILURES =', '= ERRORS ='],
    ['expected', /^There w(?:as|ere) \d+ [\w ]+:$|^Pending:|^successes:$/, 'Pending:', 'successes:'],
    ['expected', /^=+ X?(?:PASSES|FAILURES) =+$|^=+ rerun test summary/, 'PASSES =', '= rerun test'],
    [RECAP, /^Build FAILED\.$|^Summary of all failing tests$/, 'Build FAILED.', 'Summary of all failing'],
    ['open-handles', /^Jest has detected the following \d+ open handle/, 'keeping Jest from exiting'],
];
const sections = {
    name: 'sections',
    ...spellings(...SECTIONS.map(([, ...heading]) => heading)),
    read: ({ input }) => ({
        signals: [{ kind: 'section', name: SECTIONS.find(([, heading]) => heading.test(input))[0] }],
    }),
};

;// CONCATENATED MODULE: ./build/js/failures/formats/shell.js


const SIGNAL = inSequence(/^(?:\d+ +)?/, // the process id
/(?<what>Segmentation fault|Killed|Aborted|Bus error|Illegal instruction|Floating point exception)/, /(?: +\(core dumped\))?(?: +(?<command>\S.*))?$/);
const COMPILER_OUTPUT = /^(?=[^\s:]*[./]|cc1|collect2|clang)[^\s:]+:|^compilation terminated|errors? generated\.$/;
const shell = {
    name: 'shell',
    ...spellings([/^(?<script>[^\s:][^:]{0,200}): (?:line )?(?<line>\d+): +(?<text>\S.*)/, ': line 0', 'sh: 0'], [/^(?:\S*\/)?(?:ba|z|da)?sh: (?<text>.+not found.*)/, 'not found']),
    read({ input, groups: { script = '', line, text = '' } = {} }, at) {
        // A syntax error is followed by a quotation of its line.
        if (text.startsWith('`') || text.startsWith('warning: '))
            return {};
        // A script's clean-up stops a server that has died already.
        if (/^kill: .*No such process$/.test(text))
            return { through: at.line };
        const isShell = /^(?:\S*\/)?(?:ba|z|da)?sh$/.test(script) || script === '';
        // dash leaves out the word `line`, which makes its errors look like any other program's.
        const isFromShell = input.includes(': line ') || script.endsWith('sh') || text.includes('not found');
        if (!isFromShell || (!isShell && !/[./]/.test(script)))
            return undefined;
        const places = isShell ? [] : [placeAt(script, line)];
        const finding = signalIn(text) ?? {
            message: text.replace(/: not found$/, ': not found (no such command)'),
            guess: 'shell-error',
        };
        return { findings: [{ ...finding, places }] };
    },
};
const signal = {
    name: 'signal',
    tool: 'shell',
    keywords: ['Segmentation fault', 'Killed', 'core dumped'],
    trigger: /^(?:Killed|Segmentation fault(?:: 11)?|[\w ]{1,30} \(core dumped\))$/,
    read({ input }) {
        const finding = signalIn(input.replace(': 11', ''));
        return finding && { findings: [finding] };
    },
};
function signalIn(text) {
    const { what, command } = partsOf(text, SIGNAL) ?? {};
    if (what === undefined)
        return undefined;
    const words = what === 'Killed' ? 'Killed, most likely out of memory' : what;
    return { message: command === undefined ? words : `${words}: ${command}`, guess: 'crash' };
}
/** A recipe that starts with `-` may fail. Its diagnostics are those just above make's note. */
const makeIgnored = {
    name: 'make-ignored',
    keywords: [' (ignored)'],
    trigger: /^g?make(?:\[\d+\])?: \[[^\]]+\] Error \d+ \(ignored\)$/,
    read(_, at) {
        const above = at.before(200, (it) => it.indent <= at.line.indent && !COMPILER_OUTPUT.test(it.text));
        return { signals: [{ kind: 'errors-ignored', from: at.atEndOf(above).line.number }], through: at.line };
    },
};
const make = {
    name: 'make',
    keywords: [': *** '],
    trigger: /^(?:g?make(?:\[\d+\])?|(\S+):(\d+)): \*\*\* (.+)/,
    read([, file, line, said = ''], at) {
        const [, makefile, recipe, result] = /^\[(?:([^:\]]+):(\d+): )?[^\]]*\] (.+)/.exec(said) ?? [];
        if (result === undefined) {
            const message = said.replace(/\. {2}Stop\.$/, '');
            const confidence = message.startsWith('Waiting for') ? 'wrapper' : 'reported';
            return { findings: [{ message, confidence, places: [placeAt(file, line)] }] };
        }
        const place = placeAt(makefile, recipe);
        const missing = result === 'Error 127' && at.find(-1, /No such file or directory$/);
        if (missing) {
            const message = `${missing.text} (no such command)`;
            return { findings: [{ message, places: [place], evidence: [missing, at.line], guess: 'shell-error' }] };
        }
        // The Makefile may be a generated one.
        const wrapper = { message: at.line.text, confidence: 'wrapper', places: ifTracked(place) };
        return { findings: [{ ...wrapper, ...signalIn(result) }] };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/formats/tap.js






const NEXT = /^(?:(?:not )?ok\b|\d+\.\.\d+|# (?:Subtest|tests \d))/;
const tap = {
    name: 'tap',
    keywords: ['not ok '],
    trigger: /^not ok \d+(?: -)? ?(.*)/,
    read([, title = ''], at) {
        const isYaml = at.next === '---';
        const body = isYaml ? at.indented(1000) : upTo(at.indented(1000, /^#(?! Subtest| tests \d)/), NEXT);
        const through = body.at(-1);
        const failedBy = (type) => body.some(({ text }) => text === `failureType: '${type}'`);
        if (/# (?:TODO|SKIP)/i.test(title) || failedBy('subtestsFailed'))
            return { through };
        const test = title.replace(/ # time=.*/, '');
        const error = isYaml ? readYaml(body, test) : readComments(body);
        const finding = {
            ...failedTest(test, at.line, error),
            test: [...suitesAbove(at, '# Subtest: '), test].join(' › '),
            testPath: nodeTestPath(test, at.line, body),
        };
        // A cancelled test, a file that crashed, or a suite that only sums up its tests.
        const isBare = failedBy('cancelledByParent') ||
            error.message === '' ||
            error.message === 'test failed' ||
            (title.includes(' # time=') && error.type === undefined);
        return { findings: [isBare ? { ...finding, guess: 'test-report' } : finding], through };
    },
};
/** Only Node's own runner gives a `failureType`. It escapes `\` and `#` in names. */
function nodeTestPath(test, header, body) {
    const file = placesIn(field(body, 'location')[0]?.text ?? '')[0]?.path;
    if (file === undefined || field(body, 'failureType').length === 0)
        return undefined;
    const hasCrashed = field(body, 'exitCode').length > 0;
    // A line break or a tab in a name reads the same as a backslash and a letter.
    const isUnsure = /\\[bfnrtv]/.test(test);
    if (hasCrashed || isUnsure)
        return { file, names: [] };
    return { file, names: selectableName(test.replace(/\\([\\#])/g, '$1'), header.indent > 0, body) };
}
/** The value of a key of the YAML block: on its line, or indented below it. */
function field(body, key) {
    const index = body.findIndex(({ text, indent }) => indent === body[1]?.indent && text.startsWith(`${key}:`));
    const line = body[index];
    if (!line)
        return [];
    const value = line.text.slice(key.length + 1).trim();
    if (!/^(?:[|>][-+]?)?$/.test(value))
        return [{ ...line, text: value.replace(/^(['"`])(.*)\1$/, '$2') }];
    return upTo(body.slice(index + 1), ({ text, indent }) => text !== '' && indent <= line.indent);
}
function readYaml(body, test) {
    const text = (key) => field(body, key)[0]?.text;
    const stack = field(body, 'stack');
    // vitest nests the name and message under `error`.
    const error = field(body, 'error');
    const isOnlyStack = ['error', 'message', 'operator', 'at'].every((key) => text(key) === undefined);
    if (isOnlyStack && stack.length > 0)
        return readError(stack);
    const nested = error[0]?.text.startsWith('name: ') ? [error[0], ...error] : body;
    const said = readProse([...(nested === body ? error : []), ...field(nested, 'message')]);
    // Only some reporters put the values in the message.
    const comparison = error.length === 0 ? comparisonIn(body) : undefined;
    const at = field(body, 'at').map((line) => line.text);
    const [, file, line] = /fileName: (\S+) lineNumber: (\d+)/.exec(at.join(' ')) ?? [];
    const isCrash = text('exitCode') !== undefined;
    return {
        type: said.type ?? field(nested, 'name')[0]?.text ?? /^.*Error$/.exec(text('type') ?? '')?.[0],
        message: comparison
            ? `${said.message || test}: ${comparison.text}`
            : said.message || (stack.length > 0 ? test : ''),
        places: [
            ...framesIn(stack),
            ...(file === undefined ? at.flatMap(placesIn) : [placeAt(file, line)]),
            ...placesIn(text('location') ?? '').map((place) => (isCrash ? { ...place, line: null } : place)),
        ],
        evidence: [...said.evidence, ...(comparison?.lines ?? []), ...stack.slice(0, 2)],
    };
}
/** mocha indents the error; bats and Perl put it in comments. */
function readComments(body) {
    const lines = withoutMargin(body, /^#/);
    const isWhere = ({ text }) => /^(?:\(?(?:in|from) (?:test file|function)|at \S+ line \d)/.test(text);
    const error = readError(lines.filter((line) => !isWhere(line)));
    const where = lines.filter(isWhere);
    const places = [...error.places, ...placesOn(where)];
    return { ...error, places, evidence: [...error.evidence, ...where] };
}

;// CONCATENATED MODULE: ./build/js/failures/formats/terraform.js


/** A summary this long, such as a provider's, is the whole message. */
const LONG_SUMMARY = 100;
const terraform = {
    name: 'terraform',
    keywords: ['│ Error: '],
    trigger: /^│ Error: (?<summary>.+)/,
    read({ groups: { summary = '' } = {} }, at) {
        if (at.previous !== '╷')
            return undefined;
        const box = at.matching(100, /^│/);
        const body = withoutMargin(box, /^│ ?/);
        const where = body.filter(({ text, indent }) => indent > 0 && /^on \S+ line \d/.test(text));
        const details = body.filter(({ text, indent }) => indent === 0 && text !== '').slice(0, 3);
        const isHeading = details.length > 0 && summary.length < LONG_SUMMARY;
        const message = isHeading ? `${summary.replace(/[.:]$/, '')}: ${joinLines(details)}` : summary;
        const evidence = [at.line, ...details, ...body];
        return { findings: [{ type: 'Error', message, places: placesOn(where), evidence }], through: box.at(-1) };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/formats/totals.js
/** The counts with which runners and checkers close, and lines that say that all went well. */


/** The keywords of most spellings. */
const COUNTS = ['0 passed', '0 failed', '0 error', '0 failure'];
const totals = {
    name: 'totals',
    ...spellings([/^Tests:? +\d+ (?:failed|passed|skipped|todo)/, ...COUNTS], // jest, vitest
    [/^(?:=+ )?\d+ (?:failed|passed|errors?)\b.* in [\d.]+ ?s/], // pytest
    [/^test result: |^Summary \[[^\]]+\] [\d/]+ tests? run: /], // cargo, nextest
    [/^\d+ (?:examples?|specs?|tests?|runs), (?:\d+ assertions, )?\d+ failures?/], // RSpec, Jasmine, ExUnit, minitest
    [/^(?:\[\w+\] )?Tests(?: run)?: \d+, +Failures(?!.*Time elapsed)/, 'Failures: 0'], // Maven, JUnit
    [/^Tests: \d+, +Assertions|^OK \(\d+ tests?/, 'Assertions: 0', 'OK ('], // PHPUnit
    [/^(?:Failed|Passed)! +- Failed: /, '! - Failed', '!  - Failed'], // dotnet
    [/^\d+ tests? completed, \d+ failed/], // Gradle
    [/^\d+% tests passed, /, ' tests failed'], // ctest
    [/^(?:Found|svelte-check found) \d+ errors?\b/], // also tsc, mypy, ruff
    [/^[✖⚠] \d+ problems? \(/, '0 problem'], // ESLint
    [/^\d+ (?:passing|failing|passed|failed)(?: \(.*\))?$/, '0 passing', '0 failing'], // mocha, Playwright
    [/^[#ℹ] fail +\d+$/, '# fail ', 'ℹ fail '], // node:test, tape
    [/^Ran \d+ tests? in /, 'Ran 0'], // unittest
    [/^\[ {2}PASSED {2}\] \d+ tests?/, 'PASSED  ]'], // GoogleTest
    [/\b\d{1,9} (?:tests )?passed[,;|] \d+ failed/]),
    read({ input }, at) {
        const text = withNeighbours(input, at);
        if (text === undefined)
            return undefined;
        const section = /^\d+ failing$/.test(input) ? 'mocha' : '';
        const totals = { ...totalsIn(text.trim()), isPartial: input.startsWith('test result') };
        return {
            signals: [
                { kind: 'section', name: section },
                { kind: 'totals', totals },
            ],
        };
    },
};
/** Some runners spread their totals over several lines. */
function withNeighbours(text, at) {
    const near = (limit, pattern) => at.find(limit, pattern)?.text ?? '';
    const numberIn = (line) => Number(/\d+/.exec(line)?.[0] ?? 0);
    // nextest quotes the totals of each single test.
    if (text.startsWith('test result') && at.line.indent === 4)
        return undefined;
    if (text.startsWith('Ran ')) {
        const result = near(2, /^(?:OK|PASSED|FAILED)\b/);
        return result === '' ? undefined : `${text} ${result.replace(/expected ?failures=\d+/i, '')}`;
    }
    if (/^Tests:? +\d+ (?!failed)/.test(text)) {
        // A file that cannot load, or whose hook fails, has no failed test. It counts as an error, as in pytest.
        const files = /\b\d{1,9}(?= failed)/.exec(near(-1, /^Test (?:Files|Suites:) /))?.[0];
        return files === undefined ? text : `${text} ${files} errors`;
    }
    if (text.includes(' (0 errors') && near(3, /too many warnings|^Max warnings exceeded/) !== '')
        return undefined;
    if (/^\d+ passing/.test(text))
        return `${text} ${near(2, /^\d+ failing$/)}`;
    if (/^\d+ failing/.test(text))
        return `${text} ${near(-2, /^\d+ passing/)}`;
    if (/^\d+ passed(?: \(.*\))?$/.test(text))
        return `${text} ${near(-200, /^\d+ failed$/)}`;
    if (/^[#ℹ] fail/.test(text)) {
        // node:test counts a test as cancelled if it timed out or its suite's hook failed.
        const failed = numberIn(text) + numberIn(near(1, /^[#ℹ] cancelled/));
        return `# fail ${failed} ${near(-3, /^[#ℹ] pass/)}`;
    }
    if (text.startsWith('[  PASSED'))
        return `${numberIn(text)} passed ${numberIn(near(3, /^\[ {2}FAILED {2}\] \d/))} failed`;
    return text;
}
function totalsIn(text) {
    /** The number in `3 failed`, or in `Failures: 3`. */
    const count = (wordAfter, label) => {
        const labelled = new RegExp(`(?:${label})(?:[:=] *| +(?=\\d+(?: ?[#ℹ]|$| tests? in)))(\\d+)`, 'i');
        const found = labelled.exec(text) ?? new RegExp(`(?<![\\d.])(\\d+) (?:tests? )?(?:${wordAfter})`).exec(text);
        return found ? Number(found[1]) : undefined;
    };
    const failures = count('fail', 'failures|failed|fail');
    const errors = count('error', 'errors');
    const run = count('examples?|specs?|runs|tests?,|completed|out of', 'Tests run|^Tests|^Ran') ??
        Number(/out of (\d+)|^OK \((\d+)/.exec(text)?.slice(1).join('') ?? NaN);
    const others = (failures ?? 0) + (errors ?? 0) + (count('pending|skip', 'skipped') ?? 0);
    const passed = count('pass', 'passed|pass') ?? (Number.isNaN(run) ? 0 : Math.max(0, run - others));
    const parts = [
        failures ? `${failures} failed` : '',
        errors ? `${errors} ${errors === 1 ? 'error' : 'errors'}` : '',
        passed ? `${passed} passed` : '',
    ];
    return { text: parts.filter(Boolean).join(', ') || null, failed: Boolean(failures) || Boolean(errors) };
}
/** Lines such as `BUILD SUCCESS`. What that program printed above one is unlikely to explain a later failure. */
const successes = {
    name: 'successes',
    keywords: success/* SUCCESSFUL_RUN_KEYWORDS */.Sn,
    trigger: /./,
    read: ({ input }) => success/* SUCCESSFUL_RUN */.vz.test(input)
        ? { signals: [{ kind: 'totals', totals: { text: null, failed: false } }] }
        : undefined,
};

;// CONCATENATED MODULE: ./build/js/failures/formats/vitest.js




const vitest_HEADER = inSequence(/^FAIL {2}(?:\|[^|]+\| | \S+ {2})?/, // with the project's name
/(?<file>\S.{0,300}?\.\w{1,12})(?::\d+)?/, /(?: > (?<title>.+)| \[ .{1,300} \])$/);
const vitest = {
    name: 'vitest',
    keywords: ['FAIL  '],
    trigger: vitest_HEADER,
    read(_, at) {
        // Tests that failed alike share one report, below all their headers.
        const headers = [at.line, ...at.matching(1000, vitest_HEADER)];
        const body = at.atEndOf(headers).after(900, ({ text }) => text.startsWith('⎯⎯⎯') || vitest_HEADER.test(text));
        const error = readError(body);
        // A transform error gives its location, and its substance, below the message.
        const top = withoutMargin(body.slice(0, 6), /^File: /);
        const inSource = top.flatMap(({ text }) => leadingPlace(text)?.place ?? []);
        // A test that fails at one snapshot never reaches its later ones, which then count as obsolete.
        const confidence = error.message.startsWith('Obsolete snapshots') ? 'listed' : undefined;
        const findings = headers.map((header) => {
            const { file = '', title } = partsOf(header.text, vitest_HEADER) ?? {};
            const located = { ...error, places: [...inSource, ...error.places] };
            const test = title === undefined ? file : `${file} > ${title}`;
            const testPath = { file, names: title?.split(' > ') ?? [] };
            return { ...failedTest(test, header, located, [placeAt(file)]), testPath, confidence };
        });
        return { findings, through: body.at(-1) ?? headers.at(-1) };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/formats/wrappers.js
/** Lines with which a tool only says that something inside it failed, such as `BUILD FAILURE`. */

const wrappers = {
    name: 'wrappers',
    tool: 'wrapper',
    keywords: vocabulary_wrappers/* TOOL_GAVE_UP_KEYWORDS */._I,
    trigger: /./,
    read: ({ input }) => vocabulary_wrappers/* TOOL_GAVE_UP */.DO.test(input) ? { findings: [{ message: input, confidence: 'wrapper' }] } : undefined,
};

;// CONCATENATED MODULE: ./build/js/failures/formats/all.js
/** Every file that exports a format, or a list of them. */















































;// CONCATENATED MODULE: ./build/js/failures/formats/index.js

/** These also accept lines of other formats, so they come last, in this order. The rest go by name. */
const GENERAL = ['mocha', 'sections', 'diagnostic', 'wrappers', 'totals', 'successes', 'shell'];
/** Only formats have `keywords`. The files export helpers and fallback formats too. */
const FORMATS = Object.values(all_namespaceObject)
    .flat()
    .filter((it) => 'keywords' in it)
    .sort((a, b) => GENERAL.indexOf(a.name) - GENERAL.indexOf(b.name) || (a.name < b.name ? -1 : 1));

;// CONCATENATED MODULE: ./build/js/failures/steps-in-question.js
/** Keeps the records of the steps that may hold a job's failure, and says which of them are to be judged. */




const MAX_SUSPECTS = 10;
/** How many candidates of other steps `--explain` can list. */
const SAMPLE = { ofEachStep: 3, inAll: 30 };
/** The API gives times in whole seconds. */
const CLOCK_SLACK_MS = 1000;
class StepsInQuestion {
    failed = [];
    /** The steps that passed, while the timeline remembers them: a background step may have written their lines. */
    passed = new WeakMap();
    /** The passed steps that ran beside a failed background step. */
    shared = new WeakMap();
    /** The likeliest of the other steps, for a job that failed with no mark saying where. */
    suspect;
    suspects = 0;
    /** The step in which the log ends, with no line that says how it went. */
    open;
    /** The start of the last set-up step that passed. A failure above it was tolerated, since the job went on. */
    lastSetUp = 0;
    last;
    passedOver = [];
    /** Takes the record of a step that has ended. Returns whether its end is worth reading. */
    add(record, isBeforeCleanUp) {
        const { result, isCleanUp, lastErrorLine } = record.step;
        this.last = record;
        for (const tolerated of this.failed.filter(({ step }) => !(0,log_step/* hasFailed */.W)(step)))
            this.passOver(tolerated, 'tolerated-step');
        this.failed = this.failed.filter(({ step }) => (0,log_step/* hasFailed */.W)(step));
        if (result === 'passed')
            this.passed.set(record.step, record);
        if (result === 'passed' && (0,step_marks/* isSetUpStep */.qk)(record.step.name))
            this.lastSetUp = record.step.start;
        if (result === 'failed' || result === 'stopped')
            return this.failed.push(record) > 0;
        // A command may itself print the words with which a runner begins its clean-up.
        const isOwnStep = !isCleanUp || (record.hasStandingReport && this.failed.length === 0 && !this.suspect?.hasStandingReport);
        if (result === 'open' && isOwnStep)
            return Boolean((this.open = record));
        this.passOver(record, 'passing-step');
        const isLastOwnStep = isBeforeCleanUp && !isCleanUp && !this.suspect;
        const isSuspect = lastErrorLine > 0 || record.hasStandingReport || isLastOwnStep;
        if (result === 'open' || !isSuspect || this.failed.length > 0)
            return false;
        this.suspect = record;
        return ++this.suspects <= MAX_SUSPECTS;
    }
    /** The steps whose ends have become worth reading, since a failed background step ran beside them. */
    newlyShared() {
        const steps = this.failed.flatMap(({ step }) => step.background?.sharedWith ?? []);
        return steps.flatMap((step) => {
            const record = this.passed.get(step);
            if (!record)
                return [];
            this.passed.delete(step);
            this.shared.set(step, record);
            return record;
        });
    }
    /** The totals to give if no step is in question. */
    get lastTotals() {
        return this.open?.totals?.text ?? null;
    }
    choose(verdict, known = []) {
        const all = this.inQuestion(verdict);
        const named = all.filter(({ step }) => knownStepOf(step, known));
        const sinceSetUp = all.filter(({ step }) => step.start > this.lastSetUp || step.background);
        const records = [named, sinceSetUp].find((some) => some.length > 0) ?? all;
        for (const record of records)
            this.adoptSharedLines(record, known);
        const tolerated = all
            .filter((it) => !records.includes(it))
            .flatMap((it) => sampleOf(it, 'tolerated-step'));
        const others = this.passedOver.filter(({ step }) => !records.some((it) => [it.step, ...it.adoptedFrom].includes(step)));
        return { records, passedOver: [...others, ...tolerated] };
    }
    adoptSharedLines(record, known) {
        const { background } = record.step;
        const startedAt = knownStepOf(record.step, known)?.startedAt;
        for (const step of background?.sharedWith.toReversed() ?? []) {
            const hadStarted = startedAt
                ? (step.followedAt ?? Infinity) >= startedAt
                : // With no word on when it started, the search ends at the nearest report.
                    background?.isStartKnown ||
                        !judge(record).shown.some(({ confidence, shape }) => confidence === 'reported' && !shape);
            if (!hadStarted)
                return;
            const other = this.shared.get(step);
            this.shared.delete(step);
            if (other)
                adopt(record, other);
        }
    }
    passOver(record, reason) {
        if (this.passedOver.length < SAMPLE.inAll)
            this.passedOver.push(...sampleOf(record, reason));
    }
    inQuestion({ outcome }) {
        const { failed, open, suspect, last } = this;
        if (outcome === 'success')
            return [];
        const reports = open && (open.hasStandingReport || open.listed.all.length > 0) ? [open] : [];
        if (failed.length > 0)
            return [...failed, ...reports];
        if (outcome === 'unknown')
            return open ? [open] : [];
        const likeliest = reports[0] ?? (outcome === 'timed-out' ? (open ?? suspect) : (suspect ?? open)) ?? last;
        return likeliest ? [likeliest] : [];
    }
}
/** Adds the likely failures in `from`, a step that passed, to a failed background step that may have printed them. */
function adopt(record, from) {
    const likely = judge(from).shown.filter(({ confidence }) => confidence !== 'wrapper');
    if (likely.length === 0)
        return;
    const { reportedUpTo } = record;
    for (const candidate of likely)
        record.add({ ...candidate, alternative: undefined });
    record.reportedUpTo = Math.max(reportedUpTo, record.reportedUpTo);
    // Its failures are reported under the failed step's name, which the API may give by the time.
    const { name, failedAt, background } = record.step;
    record.adoptedFrom.push(Object.assign(from.step, { name, failedAt, background }));
}
/** The API's step for a step of the log. One with a `name:` is logged as `Run …`, so times are compared. */
function knownStepOf(step, known) {
    const { name, failedAt, background } = step;
    const ranThen = ({ startedAt, completedAt }) => failedAt !== undefined &&
        failedAt >= (startedAt ?? Infinity) &&
        failedAt < (completedAt ?? 0) + CLOCK_SLACK_MS;
    // Two steps may run the same command, so a name counts only where a time cannot.
    const isUntimed = ({ startedAt }) => failedAt === undefined || startedAt === null;
    const running = known.filter(ranThen);
    // Several may have run side by side. The step that waits for them fails too, but ends no sooner.
    const sideBySide = running.find((it) => it.name === name) ?? running.toSorted((a, b) => a.completedAt - b.completedAt)[0];
    return (background ? sideBySide : running.at(-1)) ?? known.find((it) => it.name === name && isUntimed(it));
}
function sampleOf(record, reason) {
    const candidates = record.candidates.slice(0, SAMPLE.ofEachStep);
    return candidates.map((candidate) => ({ ...undecided(candidate), result: 'dropped', reasons: [reason] }));
}

// EXTERNAL MODULE: ./build/js/log/workspace.js
var workspace = __nccwpck_require__(9278);
// EXTERNAL MODULE: ./build/js/report/defaults.js
var defaults = __nccwpck_require__(5835);
// EXTERNAL MODULE: ./build/js/report/report.js
var report = __nccwpck_require__(3519);
;// CONCATENATED MODULE: ./build/js/failures/to-failures.js
/** Turns the candidates that are shown into the report's failures: located, one for each place and message. */








const MAX_EVIDENCE_LENGTH = 200;
const MAX_INDENT = 16;
const MAX_TEST_TITLE = 200;
const MAX_TRACE = 8;
class FailureBuilder {
    shown;
    locator;
    root;
    /** Whether the checkout holds any file that the log names. If not, the log is taken for another project's. */
    holdsFiles;
    constructor(shown, locator, root) {
        this.shown = shown;
        this.locator = locator;
        this.root = root;
        // Places that were read back from logwich's own FAIL lines count as tracked, so they prove no checkout.
        this.holdsFiles = shown.some((it) => it.scope !== REPOSITORY && locator.tracked(it.places, it.scope));
    }
    /** Merges duplicates. Messages take turns (A, B, A, A), so that a list which is cut short still shows each. */
    distinct() {
        const byKey = new Map();
        for (const candidate of this.shown) {
            const located = this.locate({ ...candidate, tests: new Map(candidate.tests) });
            const key = JSON.stringify([located.location ?? candidate.places[0], located.stableWords]);
            const known = byKey.get(key)?.candidate;
            if (!known)
                byKey.set(key, located);
            // A later step that reports the same failure, as logwich does with `log-file`, adds nothing.
            else if (known.step === candidate.step && !hasTestsOf(known, candidate)) {
                known.count += candidate.count;
                for (const [title, test] of candidate.tests)
                    known.tests.set(title, test);
            }
        }
        const turns = new Map();
        const withTurns = [...byKey.values()].map((located) => {
            const turn = turns.get(located.stableWords) ?? 0;
            turns.set(located.stableWords, turn + 1);
            return { located, turn };
        });
        return withTurns.sort((a, b) => a.turn - b.turn).map(({ located }) => located);
    }
    /** Evidence and a trace are given only to the failures that may be shown in full. */
    failureOf({ candidate, location, message }, inFull) {
        const original = candidate.original ?? candidate;
        return {
            file: location?.file ?? null,
            line: location?.line ?? null,
            type: candidate.type,
            message,
            count: candidate.count,
            tool: candidate.tool,
            tests: [...candidate.tests.keys()].map((title) => (0,clip/* shorten */.ml)(title, MAX_TEST_TITLE)),
            logLine: candidate.line || null,
            fingerprint: (0,fingerprint/* fingerprintOf */.a)(surePlace(original)?.path, (0,normalise/* stableWordsOf */.ws)((0,fingerprint/* wordsOf */.Z)(original))),
            sources: [],
            evidence: inFull
                ? [...this.evidenceOf(candidate.evidence), ...(candidate.isEvidenceCut ? [report/* EVIDENCE_CUT */.r] : [])]
                : [],
            snippet: null,
            ...(0,defaults/* failureDefaults */.Jz)(),
            logRange: candidate.line ? original.span : null,
            step: candidate.step.name,
            confidence: candidate.confidence === 'reported' ? original.confidence : candidate.confidence,
            alternative: candidate.alternative ? this.alternativeOf(candidate.alternative) : null,
            trace: inFull ? this.traceOf(original) : [],
        };
    }
    alternativeOf(candidate) {
        const { location, message } = this.locate(candidate);
        return {
            message: (0,fingerprint/* wordsOf */.Z)({ type: candidate.type, message }),
            file: location?.file ?? null,
            line: location?.line ?? null,
            logLine: candidate.line,
        };
    }
    locate(candidate) {
        const { places, scope, type } = candidate;
        const logged = surePlace(candidate);
        // A frame such as `Pool.java:3` that the project's checkout lacks is in a library.
        const isUsable = logged !== undefined && !(this.holdsFiles && logged.isSuffix);
        const found = this.locator.tracked(places, scope) ??
            (isUsable ? (this.locator.untracked(logged, scope) ?? logged) : undefined);
        // A place that cannot be tied to one file of the repository is added to the message, as `(at a.c:3)`.
        const aside = found && 'path' in found ? ` (at ${found.path}${found.line === null ? '' : `:${found.line}`})` : '';
        const message = (0,workspace/* stripWorkspace */.m)(candidate.message + aside, this.root);
        const location = found && 'file' in found ? found : undefined;
        return { candidate, location, message, stableWords: (0,normalise/* stableWordsOf */.ws)((0,fingerprint/* wordsOf */.Z)({ type, message })) };
    }
    traceOf({ places, scope }) {
        const frames = new Map();
        for (const place of places) {
            const trustsLog = !this.holdsFiles && !place.onlyIfTracked;
            const found = this.locator.tracked([place], scope) ?? (trustsLog ? this.locator.untracked(place, scope) : undefined);
            if (found?.line && 'file' in found)
                frames.set(`${found.file}:${found.line}`, { file: found.file, line: found.line });
        }
        return [...frames.values()].slice(0, MAX_TRACE);
    }
    evidenceOf(lines) {
        const margin = Math.min(...lines.map(({ indent }) => indent));
        return lines.map(({ text, indent }) => {
            const spaces = ' '.repeat(Math.min(indent - margin, MAX_INDENT));
            return (0,clip/* clipLine */.DX)(spaces + (0,workspace/* stripWorkspace */.m)(text, this.root), MAX_EVIDENCE_LENGTH);
        });
    }
}
function hasTestsOf(known, { tests }) {
    return tests.size > 0 && [...tests.keys()].every((title) => known.tests.has(title));
}

;// CONCATENATED MODULE: ./build/js/failures/finder.js
/**
 * Finds the failures in a log. While it goes by, each line is offered to the formats whose keywords it holds, and
 * their candidates are kept by step. When the verdict is known, `findings` judges the steps that may have failed.
 */















const CLOSING_KEYWORDS = [CLOSING_BLOCK_START];
const PATTERN_FORMAT = { name: 'pattern' };
/** How many candidates of each kind have their lines kept for the digest. */
const MAX_BLOCKS = { reported: 300, other: 60, likely: 100 };
const MAX_TIMES_ROOM_IS_MADE = 20;
/** Reading a closing block judges its whole step, so a log full of them would take quadratic time. */
const MAX_CLOSING_BLOCKS = 20;
const FAILURES_IN_FULL = 200;
class FailureFinder {
    options;
    keywords = [
        CLOSING_KEYWORDS,
        disk/* DISK_KEYWORDS */.BS,
        vocabulary_errors/* ERROR_KEYWORDS */.SP,
        TAG_KEYWORDS,
        ...FORMATS.map(({ keywords }) => keywords),
    ];
    lines = new TaskLines();
    collector;
    steps = new StepsInQuestion();
    passedOnRetry = new Set();
    formatsByHits = new Map();
    blocksLeft = { ...MAX_BLOCKS };
    closingBlocksLeft = MAX_CLOSING_BLOCKS;
    roomMade = { times: 0, line: 0 };
    patterns;
    record;
    /** Reads the guesses of the log's last step. It is put off until the verdict, since a passing run needs none. */
    readEndOfLog;
    constructor(options) {
        this.options = options;
        const onFound = (it) => this.keepLines(it, it.confidence === 'reported' ? 'reported' : 'other');
        this.collector = new Collector(this.lines, onFound, options.hasBaseline);
        this.patterns = new PatternMatcher(options.patterns, this.lines);
        this.record = new StepRecord(options.timeline.current);
        options.timeline.onStepEnd((step, log, next) => this.endStep(step, log, next));
    }
    visit(number, hits, log) {
        const { timeline, patterns } = this.options;
        const { record } = this;
        const { guesses } = this.collector;
        this.lines.log = log;
        guesses.keepUpWith(record, number);
        if (hits.sets.size === 0 && patterns.length === 0)
            return;
        if (hits.has(vocabulary_errors/* ERROR_KEYWORDS */.SP))
            guesses.note({ from: number, to: number }, Note.hasErrorKeyword);
        if (hits.has(disk/* DISK_KEYWORDS */.BS))
            guesses.note({ from: number, to: number }, Note.hasDiskKeyword);
        // A shell prompt may start the command that failed, so repeats are not folded into candidates above it.
        if (timeline.lastPrompt === number)
            record.foldBelow = number;
        if (timeline.isRunnerLine(number) || number <= (record.ownReport?.to ?? 0))
            return;
        const formats = this.formatsFor(hits)[record.tasks.inSection ? 'inSection' : 'anywhere'];
        const found = patterns.length > 0 && this.patterns.findingAt(number);
        if (formats.length === 0 && !found && !hits.has(CLOSING_KEYWORDS))
            return;
        const line = this.lines.trigger(number);
        // The runner echoes the annotations that logwich made of its own FAIL lines.
        if (!line || (record.ownReport && line.isRunnerError))
            return;
        if (line.text === CLOSING_BLOCK_START)
            return this.readOwnReport(line);
        this.makeRoomIfFull(number);
        if (found)
            this.collector.take(record, line, PATTERN_FORMAT, { findings: [{ ...found, failsRun: true }] });
        else
            this.collector.offer(record, line, formats);
    }
    findings(known, tree) {
        if (known.outcome !== 'success')
            this.readEndOfLog?.();
        this.readEndOfLog = undefined;
        const locator = new Locator(tree);
        const { records, passedOver } = this.steps.choose(known, known.failedSteps);
        const isTracked = ({ places, scope }) => locator.tracked(places, scope) !== undefined;
        const isInBaseline = ({ printed }) => printed.length > 0 && printed.every((text) => known.baseline?.printed(text));
        const choices = records.map((record, index) => {
            const place = { isFirst: index === 0, isLast: index === records.length - 1 };
            return judge(record, { verdict: known, isTracked, isInBaseline, ...place });
        });
        const shown = choices.flatMap((choice) => choice.shown);
        // A step may be allowed to fail, so what a passing run printed too comes after all that is new.
        shown.sort((a, b) => Number(isInBaseline(a)) - Number(isInBaseline(b)));
        const builder = new FailureBuilder(shown, locator, tree.root);
        const ordered = builder.distinct();
        const kept = ordered.slice(0, MAX_FAILURES);
        return {
            failures: kept.map((located, index) => ({
                ...builder.failureOf(located, index < FAILURES_IN_FULL),
                step: (knownStepOf(located.candidate.step, known.failedSteps ?? []) ?? located.candidate.step).name,
            })),
            candidates: kept.map(({ candidate }) => candidate),
            failuresOmitted: records.reduce((sum, { reported }) => sum + reported.omitted, ordered.length - kept.length),
            steps: records.flatMap(({ step, adoptedFrom }) => [step, ...adoptedFrom]),
            totals: records[0] ? (records[0].totals?.text ?? null) : this.steps.lastTotals,
            passedOnRetry: [...this.passedOnRetry],
            choices,
            passedOver,
        };
    }
    formatsFor(hits) {
        let formats = this.formatsByHits.get(hits);
        if (formats)
            return formats;
        // A tag such as `##[error]` hides a keyword that must start its line, so such formats are all tried.
        const isHidden = (keyword) => hits.has(TAG_KEYWORDS) && keyword.startsWith('\n');
        const inSection = FORMATS.filter(({ keywords }) => hits.has(keywords) || keywords.some(isHidden));
        formats = { inSection, anywhere: inSection.filter(({ needsSection }) => !needsSection) };
        this.formatsByHits.set(hits, formats);
        return formats;
    }
    endStep(step, log, next) {
        const { record } = this;
        if (next)
            this.record = new StepRecord(next);
        for (const test of record.passedOnRetry()) {
            if (this.passedOnRetry.size < MAX_FAILURES)
                this.passedOnRetry.add(test);
        }
        const isWorthReading = this.steps.add(record, next?.isCleanUp ?? false);
        this.lines.log = log;
        for (const shared of this.steps.newlyShared())
            this.readEnd(shared, shared.step.outputEnd);
        if (!isWorthReading)
            return;
        if (step.result === 'stopped')
            record.stopMessage = this.lines.trigger(step.end)?.text;
        const readEnd = () => this.readEnd(record, step.outputEnd);
        if (step.result === 'open')
            this.readEndOfLog = readEnd;
        else
            readEnd();
    }
    readEnd(record, lastLine) {
        this.collector.finish(record, lastLine);
        // The digest must be told of a guess's lines now, while the window holds them.
        const likely = judge(record).shown.filter(({ shape, confidence }) => shape ?? confidence !== 'reported');
        for (const candidate of likely.slice(0, 20))
            this.keepLines(candidate, 'likely');
    }
    readOwnReport(start) {
        const { record } = this;
        const readAbove = () => this.readEnd(record, start.number - 1);
        if (this.closingBlocksLeft === 0)
            return;
        if (!readClosingBlock(new LineCursor(this.lines, start), record, readAbove))
            return;
        this.closingBlocksLeft--;
        this.options.timeline.failCurrentStep();
    }
    makeRoomIfFull(line) {
        const { record, roomMade } = this;
        const mayGainRoom = record.clearedAt >= roomMade.line && roomMade.times < MAX_TIMES_ROOM_IS_MADE;
        if (!record.reported.isFull || !mayGainRoom)
            return;
        this.roomMade = { times: roomMade.times + 1, line };
        makeRoom(record);
    }
    keepLines({ blocks }, kind) {
        if (this.blocksLeft[kind]-- > 0)
            for (const block of blocks)
                this.options.onBlock(block, this.lines.log, kind === 'reported');
    }
}

// EXTERNAL MODULE: ./build/js/marks/versions.js + 1 modules
var marks_versions = __nccwpck_require__(4637);
;// CONCATENATED MODULE: ./build/js/marks/drift.js

const MAX_CHANGES = 10;
const FAILURES_READ = 20;
/** A frame in `site-packages/numpy/core.py` counts as naming numpy. */
const INSTALLED_PACKAGE = /(?:site-packages|node_modules|gems)[\\/](?<name>(?:@[\w.-]+\/)?[\w.-]+)[\\/.]/g;
/** Those named in a failure come first, then by kind, then the largest jumps: 1.0 to 2.0 before 1.0 to 1.1. */
function findDrift(baseline, current, failures, endings) {
    const named = drift_namesIn(failures, endings);
    const changes = [...current].flatMap(([key, { name, kind, versions }]) => {
        const isNamed = [name, name.slice(name.lastIndexOf('/') + 1)].some((it) => named.has((0,marks_versions/* plainName */.M)(it)));
        const changed = pairs(baseline.get(key)?.versions ?? new Set(), versions);
        return changed.map(([before, after]) => ({ name, before, after, kind, isNamed }));
    });
    const shared = ({ before, after }) => sharedParts(before, after);
    changes.sort((a, b) => Number(b.isNamed) - Number(a.isNamed) || a.kind - b.kind || shared(a) - shared(b));
    return changes.slice(0, MAX_CHANGES).map(({ name, before, after }) => ({ name, before, after }));
}
/**
 * A version that only one log states is no change: the other may have had it cached, or stopped earlier.
 * Where several came and went, only those of one major version are known to belong together.
 */
function pairs(before, after) {
    const gone = [...before].filter((version) => !after.has(version));
    const added = [...after].filter((version) => !before.has(version));
    if (gone.length === 1 && added.length === 1)
        return [[gone[0], added[0]]];
    return added.flatMap((version) => {
        const isRelated = (other) => sharedParts(other, version) > 0;
        const related = gone.filter(isRelated);
        return related.length === 1 && added.filter(isRelated).length === 1 ? [[related[0], version]] : [];
    });
}
/** How many leading parts agree. Below 1.0 the second part is the major version. */
function sharedParts(a, b) {
    const [ours = [], theirs = []] = [a, b].map((version) => version.replace(/^v?0\./, '0_').split('.'));
    const index = ours.findIndex((part, at) => part !== theirs[at]);
    return index < 0 ? ours.length : index;
}
function drift_namesIn(failures, endings) {
    const text = failures
        .slice(0, FAILURES_READ)
        .flatMap(({ tool, type, message, evidence }) => [tool, type, message, ...evidence])
        .join(' ');
    const frames = endings.flatMap(({ lines }) => lines.filter((line) => !line.includes('already satisfied')));
    const traced = [...frames.join('\n').matchAll(INSTALLED_PACKAGE)].map(({ groups }) => groups.name);
    const words = [/[\w@./-]+/g, /\w[\w-]*/g].flatMap((word) => text.match(word) ?? []);
    return new Set([...words, ...traced].map(marks_versions/* plainName */.M));
}

// EXTERNAL MODULE: ./build/js/marks/unexplained-errors.js
var unexplained_errors = __nccwpck_require__(7594);
;// CONCATENATED MODULE: ./build/js/marks/reproduce/checks.js
const FORMATTERS = {
    prettier: { check: 'npx prettier --check', fix: 'npx prettier --write' },
    biome: { check: 'npx @biomejs/biome format', fix: 'npx @biomejs/biome format --write' },
    black: { check: 'black --check', fix: 'black' },
    ruff: { check: 'ruff format --check', fix: 'ruff format' },
    isort: { check: 'isort --check', fix: 'isort' },
};
const LINTERS = {
    eslint: { check: 'npx eslint', files: /\.(?:[cm]?[jt]sx?|vue|svelte|astro)$/ },
};
const NOT_FORMATTED = /^(?:Not formatted|Code style issues found|Imports are incorrectly sorted)/;
function fileCheckOf({ tool, message, file }) {
    const checks = NOT_FORMATTED.test(message) ? FORMATTERS : LINTERS;
    const check = Object.hasOwn(checks, tool) ? checks[tool] : undefined;
    return file !== null && check?.files?.test(file) !== false ? check : undefined;
}
/** What a tool says, and the command that sets it right. */
const FIXING_COMMANDS = [
    [/can only install packages when your package\.json and package-lock/, 'npm install'],
    [/ERR_PNPM_OUTDATED_LOCKFILE|pnpm-lock\.yaml is not up to date/, 'pnpm install --no-frozen-lockfile'],
    [/Your lockfile needs to be updated|lockfile would have been modified by this install/, 'yarn install'],
    [/lockfile had changes, but lockfile is frozen/, 'bun install'],
    [/(?:Cargo\.lock needs to be updated but|Cargo\.lock because) --locked/, 'cargo update --workspace'],
    [/lockfile at `uv\.lock` needs to be updated/, 'uv lock'],
    [/changed significantly since poetry\.lock was last generated/, 'poetry lock'],
    [/missing go\.sum entry|updates to go\.mod needed/, 'go mod tidy'],
    [/can't be updated because frozen mode is set|in deployment mode after changing/, 'bundle install'],
    [/lock file is not up to date with the latest changes|is not present in the lock file/, 'composer update'],
    [/rustfmt would reformat/, 'cargo fmt --all'],
];
const SNAPSHOT_MISMATCH = /\bto(?:Match\w*Snapshot|HaveScreenshot)\b|^Snapshot "|Snapshot (?:name: |`.{0,300}` mismatched)/m;
/** The runners that rewrite their snapshots when given `-u`. */
const SNAPSHOT_RUNNERS = new Set(['jest', 'vitest', 'playwright']);

;// CONCATENATED MODULE: ./build/js/marks/reproduce/shell.js
/** Builds a command that is safe to paste, from names that a hostile log chose. */
const MAX_LENGTH = 500;
const PLAIN_WORD = /^[\w.:-][\w%+=:./-]*$/;
/** Signs that a name was redacted, cut or wrongly decoded, and so no longer selects its test. */
const DAMAGED = /\*{3}|\\\*\\\*\\\*|…|\ufffd/;
/** Characters that cannot be seen, and those that end a quotation in PowerShell or fish. */
const UNSAFE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}‘-‛]|\\'|\\$/u;
/** The words as one line for a POSIX shell, to be run from the root. Null if that cannot be done safely. */
function commandLine({ folder, words }) {
    if ([folder, ...words].some((word) => DAMAGED.test(word) || UNSAFE.test(word)))
        return null;
    const command = words.map(quoted).join(' ');
    const line = folder === '' ? command : `(cd ${quoted(pathWord(folder))} && ${command})`;
    return line.length <= MAX_LENGTH ? line : null;
}
/** A relative path that no tool can take for an option, or for a file of arguments. */
function pathWord(path) {
    return /^[\w.]/.test(path) ? path : `./${path}`;
}
/** A regex that matches just this text. Any character stands for a quote, which shells disagree about. */
function literalPattern(text) {
    return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/['‘-‛]/g, '.');
}
function quoted(word) {
    if (PLAIN_WORD.test(word))
        return word;
    const [, option = '', value = ''] = /^(--?[A-Za-z][\w.-]*=)?(.*)/.exec(word) ?? [];
    return `${option}'${value.replaceAll("'", `'"'"'`)}'`;
}

;// CONCATENATED MODULE: ./build/js/marks/reproduce/failure-site.js
/** What a command that reproduces a failure is made from: the repository's files, and the runner's notes. */



/** Where one failure ran. The paths that it returns are from the repository's root, which is ''. */
class FailureSite {
    candidate;
    notes;
    tree;
    locator;
    /** The folder that the log says the tool ran in, or else the command's. */
    folder;
    constructor(candidate, notes, tree, locator) {
        this.candidate = candidate;
        this.notes = notes;
        this.tree = tree;
        this.locator = locator;
        const folders = candidate.scope.folders.map((logged) => this.folderAt(logged));
        this.folder = folders.find((folder) => folder !== undefined) ?? tree.cwd;
    }
    has(folder, name) {
        return this.tree.files().has(external_node_path_.posix.join(folder, name));
    }
    /** The nearest folder, from this one upwards, that holds one of these files. */
    nearest(folder, ...names) {
        if (names.some((name) => this.has(folder, name)))
            return folder;
        return folder === '' ? undefined : this.nearest((0,paths/* parentOf */.gN)(folder), ...names);
    }
    folderAt(logged) {
        const { path, rooted } = (0,paths/* normalizePath */.Fd)(`${logged}/_`, this.tree.root);
        const inside = rooted || !(0,paths/* isPlainRelative */.NL)(path) ? path : external_node_path_.posix.join(this.tree.cwd, path);
        return (0,paths/* isPlainRelative */.NL)(inside) ? (0,paths/* parentOf */.gN)(inside) : undefined;
    }
    /** Undefined if the place lies outside the repository, or could be one of several files. */
    fileAt(logged) {
        if (logged === undefined)
            return undefined;
        const place = typeof logged === 'string' ? { path: logged, line: null } : logged;
        const { scope } = this.candidate;
        const found = this.locator.tracked([place], scope);
        if (found)
            return 'file' in found ? found.file : undefined;
        return place.isSuffix || place.onlyIfTracked ? undefined : this.locator.untracked(place, scope)?.file;
    }
    /** The outermost frame of the trace in a file with such a name. A test's helpers lie further in. */
    fileInTrace(name) {
        return this.fileAt(this.candidate.places.findLast(({ path }) => name.test(path)));
    }
    /** The step's last note of this kind up to the failure. */
    noteAbove(kind) {
        return this.notes.last(kind, { from: this.candidate.step.start, to: this.candidate.line });
    }
    /** The step's notes of this kind from the failure on. */
    notesBelow(kind, from = this.candidate.line) {
        return this.notes.within(kind, { from, to: this.candidate.step.end });
    }
}
/** A file as an argument of a command that runs in the folder. */
function pathFrom(folder, file) {
    return pathWord(external_node_path_.posix.relative(`/${folder}`, `/${file}`));
}
/** The folder that a runner's relative path starts from: `api`, for `api/a.py` logged as `a.py`. */
function startOf(logged, file) {
    const ending = `/${logged.replaceAll('\\', '/').replace(/^\.\//, '')}`;
    return `/${file}`.endsWith(ending) ? file.slice(0, Math.max(0, file.length - ending.length)) : undefined;
}

;// CONCATENATED MODULE: ./build/js/marks/reproduce/compiled.js



const IMPORT_PATH = /^(?!command-line-arguments$)\w[\w./~-]*$/;
const JVM_SOURCE = /\.(?:java|kt|scala|groovy)$/;
const JVM_CLASS = /^[A-Za-z_][\w.$]*$/;
/** `m`, `a.B.m`, `m(a.B)`, `m{int}[1]` or `m[1](a.B)`, as the versions of Surefire and JUnit differ. */
const SUREFIRE_METHOD = /^(?:[\w$]+\.)*(?<method>[a-z_][\w$]*)(?:(?<parameters>\[)|[({]|$)/;
/** A method with its parameter types, or JUnit 4's bare name. Kotlin's may hold spaces. */
const GRADLE_METHOD = /^(?<method>\w[^.()*[\]]*)\([\w, .[\]]*\)$|^(?<bare>[a-z_]\w*)(?:\[.*\])?$/;
const CARGO_TARGET = /^(?:-p \w[\w-]* )?--(?:lib|doc|(?:test|bin|example|bench) \w[\w-]*)$/;
const COMPILED_RUNNERS = { 'go test': compiled_goTest, go: compiled_goTest, 'cargo test': cargoTest, maven, gradle };
function compiled_goTest(test, site) {
    if (!/^(?:Test|Example|Fuzz)/.test(test.title))
        return undefined;
    const pattern = test.title.split('/').map((name) => `^${literalPattern(name)}$`);
    const run = (folder, target) => ({
        folder,
        words: ['go', 'test', target, '-run', pattern.join('/')],
    });
    const file = site.fileInTrace(/_test\.go$/);
    if (file === undefined) {
        const { importPath = '' } = site.candidate.scope;
        return run(site.folder, IMPORT_PATH.test(importPath) ? importPath : './...');
    }
    // Without a checkout the module's folder is unknown, and the package's own will do.
    const folder = site.nearest((0,paths/* parentOf */.gN)(file), 'go.mod') ?? (0,paths/* parentOf */.gN)(file);
    return run(folder, `./${(0,paths/* parentOf */.gN)(pathFrom(folder, file))}`);
}
function cargoTest(test, site) {
    const logged = site.notesBelow('cargoTarget')[0]?.value ?? '';
    const target = CARGO_TARGET.test(logged) ? logged.split(' ') : ['--workspace'];
    const run = (...filter) => ({
        folder: site.folder,
        words: ['cargo', 'test', ...target, ...filter],
    });
    if (/^\w+(?:::\w+)*$/.test(test.title))
        return run('--', '--exact', test.title);
    // rustdoc splits a filter at spaces, so a doctest is selected by its item.
    const item = / - (?<item>\w[\w:<>]*) \(line \d+\)/.exec(test.title)?.groups?.item;
    return item && target.includes('--doc') ? run(item) : undefined;
}
function maven(test, site) {
    const { folder } = site;
    const { method, parameters } = SUREFIRE_METHOD.exec(test.title)?.groups ?? {};
    const testClass = surefireClass(test, method, site);
    if (testClass === undefined || !JVM_CLASS.test(testClass))
        return undefined;
    const selector = method === undefined ? testClass : `${testClass}#${method}${parameters ? '[*]' : ''}`;
    const [phase, option, plugin] = /^IT[A-Z]|IT(?:Case)?$/.test(testClass)
        ? ['verify', 'it.test', 'failsafe']
        : ['test', 'test', 'surefire'];
    const file = site.fileInTrace(JVM_SOURCE);
    const module = file === undefined ? undefined : site.nearest((0,paths/* parentOf */.gN)(file), 'pom.xml');
    // The modules that it depends on are built too, and have no such test.
    const inModule = module === undefined || module === folder ? [] : ['-pl', pathFrom(folder, module), '-am'];
    const elsewhere = module === folder ? [] : [`-D${plugin}.failIfNoSpecifiedTests=false`];
    const program = site.has(folder, 'mvnw') ? './mvnw' : 'mvn';
    return { folder, words: [program, phase, ...inModule, `-D${option}=${selector}`, ...elsewhere] };
}
/** Older versions leave the class out of the title, and name only the outer one in the heading. */
function surefireClass(test, method, site) {
    const inTitle = /(?:^|\.)(?<name>[A-Z][\w$]*)\.\w/.exec(test.title)?.groups?.name;
    if (inTitle !== undefined)
        return inTitle;
    const outer = site.noteAbove('surefireClass')?.value;
    const frames = site.candidate.evidence.map(({ text }) => /^at (?<owner>[\w.$]+)\.(?<name>[\w$]+)\(/.exec(text)?.groups);
    const nested = frames.find((frame) => frame?.name === method && frame?.owner?.startsWith(`${outer}$`));
    return (nested?.owner ?? outer)?.split('.').at(-1);
}
function gradle(test, site) {
    const [testClass = '', ...inner] = test.title.split(' > ');
    if (!JVM_CLASS.test(testClass))
        return undefined;
    const index = inner.findIndex((name) => !/^[A-Z]\w*$/.test(name));
    const { method, bare } = GRADLE_METHOD.exec(inner[index] ?? '')?.groups ?? {};
    const name = method ?? bare;
    // A display name cannot be selected, so its whole class is.
    const selector = name === undefined ? testClass : `${[testClass, ...inner.slice(0, index)].join('$')}.${name}`;
    const tasks = site.notesBelow('gradleTask').map(({ value }) => value);
    const task = tasks.filter((it) => /test[^:]*$/i.test(it) && !/:compile[^:]*$/.test(it));
    const ofModule = task.find((it) => it.includes(`:${site.candidate.scope.packageName}:`));
    const program = site.has(site.folder, 'gradlew') ? './gradlew' : 'gradle';
    return { folder: site.folder, words: [program, ofModule ?? task[0] ?? 'test', '--tests', selector] };
}
/** CTest runs programs that report in their own formats, so any failure in a test's output is that test's. */
function compiled_ctest(site) {
    const start = site.noteAbove('ctestFolder');
    const end = start && site.notesBelow('ctestEnd', start.line)[0];
    if (!start || !end || end.line < site.candidate.line)
        return undefined;
    // Verbose output comes before its test's result.
    const isVerbose = site.noteAbove('ctestVerbose') !== undefined;
    const result = isVerbose ? site.notesBelow('ctestFailure')[0] : site.noteAbove('ctestFailure');
    const build = site.folderAt(start.value);
    if (!result || result.line < start.line || build === undefined)
        return undefined;
    const filter = ['-R', `^${literalPattern(result.value)}$`];
    const words = ['ctest', '--test-dir', pathWord(build || '.'), ...filter, '--output-on-failure'];
    return { folder: '', words };
}

;// CONCATENATED MODULE: ./build/js/marks/reproduce/javascript.js
/** The commands that run one test with JavaScript's runners. */



const javascript_TEST_FILE = /(?:^|[\\/._-])(?:tests?|specs?|__tests__)[\\/.]/;
const NAMED_AS_TEST = /(?:^|[\\/._-])(?:test|spec)\.[cm]?[jt]sx?$/;
/** What `node --test` also runs by default, and may be a test or a helper. */
const FOUND_BY_NODE = /^(?!\.\.\/)(?=(?:.*\/)?test[/-]).*\.[cm]?js$/;
/** What stands between two names in a pattern. A name may hold the runner's separator, or spaces at its ends. */
const BETWEEN = { jest: '[ ›]+', vitest: '[ >]+', mocha: ' +' };
const MOCHA_HOOK = /^"(?:before|after) (?:each|all)" hook/;
const JAVASCRIPT_RUNNERS = { jest: javascript_jest, vitest: javascript_vitest, mocha: javascript_mocha, playwright: javascript_playwright, 'node:test': javascript_nodeTest, tap: javascript_nodeTest };
function javascript_jest(test, site) {
    const file = site.fileAt(test.file);
    const folder = packageFolder(test, file, site);
    const path = file === undefined ? [] : [pathFrom(folder, file)];
    // Jest takes a path as a regex unless told otherwise.
    const literally = path.some((it) => /[^\w./-]/.test(it)) ? ['--runTestsByPath'] : [];
    const filter = test.names.length > 0 ? ['-t', wholeName(test.names, BETWEEN.jest)] : [];
    if (path.length + filter.length === 0)
        return undefined;
    return { folder, words: ['npx', 'jest', ...literally, ...path, ...filter] };
}
function javascript_vitest(test, site) {
    const file = site.fileAt(test.file);
    if (file === undefined)
        return undefined;
    const folder = packageFolder(test, file, site);
    const isSuite = site.noteAbove('vitestHeading')?.value === 'Suites';
    const filter = test.names.length === 0 ? [] : ['-t', (isSuite ? within : wholeName)(test.names, BETWEEN.vitest)];
    return { folder, words: ['npx', 'vitest', 'run', pathFrom(folder, file), ...filter] };
}
function javascript_mocha(test, site) {
    const file = site.fileInTrace(javascript_TEST_FILE);
    const suites = test.names.slice(0, -1);
    const hook = MOCHA_HOOK.exec(test.names.at(-1) ?? '');
    // A hook's test may lie in a nested suite that the title leaves out.
    if (hook && suites.length === 0)
        return undefined;
    const path = file === undefined ? [] : [pathFrom(site.folder, file)];
    const pattern = hook ? within(suites, BETWEEN.mocha) : wholeName(test.names, BETWEEN.mocha);
    // mocha indents its titles, which hides a space at the start of one.
    return { folder: site.folder, words: ['npx', 'mocha', ...path, '--grep', pattern.replace('^', '^ *')] };
}
function javascript_nodeTest(test, site) {
    const { folder } = site;
    const file = site.fileAt(test.file);
    if (file === undefined)
        return undefined;
    const command = ['node', '--test', ...test.names.map((name) => `--test-name-pattern=${wholeName([name])}`)];
    // Node gives the file that declares the test. If that is a helper, running it alone runs no test.
    const isWholeFile = external_node_path_.posix.basename(test.title.replaceAll('\\', '/')) === external_node_path_.posix.basename(file);
    const own = isWholeFile || NAMED_AS_TEST.test(file) ? file : site.fileInTrace(NAMED_AS_TEST);
    if (own !== undefined)
        return { folder, words: [...command, pathFrom(folder, own)] };
    // Without a path, Node runs such a file and the tests beside it.
    return FOUND_BY_NODE.test(pathFrom(folder, file)) ? { folder, words: command } : undefined;
}
function javascript_playwright(test, site) {
    const file = site.fileAt(test.file);
    const { project, line } = /^(?:\[(?<project>[^\]]+)\] › )?[^›]+?:(?<line>\d+):\d+ › /.exec(test.title)?.groups ?? {};
    if (file === undefined || line === undefined)
        return undefined;
    const folder = packageFolder(test, file, site);
    const path = pathFrom(folder, file);
    // The path is a regex. The line alone selects the test, unless a loop declares several there.
    const place = `${/[^\w./-]/.test(path) ? literalPattern(path) : path}:${line}`;
    const options = project === undefined ? [] : [`--project=${project}`];
    // A report's title goes on to the step that failed. The closing list has the test's alone.
    const listed = site
        .notesBelow('playwrightFailure')
        .find(({ value }) => `${test.title} › `.startsWith(`${value} › `));
    if (listed) {
        const name = listed.value.split(' › ').at(-1).replace(/ @.*/, '');
        options.push(`--grep=${literalPattern(name)}( @|$)`);
    }
    return { folder, words: ['npx', 'playwright', 'test', place, ...options] };
}
/** These runners print a file's path from where they ran, or from a folder within that package. */
function packageFolder(test, file, site) {
    const start = file === undefined ? undefined : startOf(test.file ?? '', file);
    return start === undefined ? site.folder : (site.nearest(start, 'package.json') ?? start);
}
/** A pattern for a test's whole name. It allows spaces at the end, which the log's line has lost. */
function wholeName(names, between = '') {
    return `^${names.map(literalPattern).join(between)} *$`;
}
function within(suites, between) {
    return `^${suites.map(literalPattern).join(between)} `;
}

;// CONCATENATED MODULE: ./build/js/marks/reproduce/scripting.js
/** The commands that run one test of Python, Ruby and PHP. */




const PYTEST_FILE = /(?:^|[\\/])(?:test_\w*|\w*_test|tests)\.py$/;
const UNITTEST_TITLE = /^(?<method>test\w*|(?:setUp|tearDown)Class) \((?<owner>\w+(?:\.\w+)+)\)/;
const PHPUNIT_TITLE = /^(?<method>\w[\w\\]*::\w+)(?: with data set (?<dataSet>#\d+|".*?"(?= \(|$)))?/;
const SCRIPTING_RUNNERS = { pytest: scripting_pytest, unittest: scripting_unittest, rspec: scripting_rspec, phpunit };
function scripting_pytest(test, site) {
    const logged = test.file ?? pytestFileInSummary(test, site);
    const file = logged === undefined ? site.fileInTrace(PYTEST_FILE) : site.fileAt(logged);
    if (file === undefined)
        return undefined;
    const folder = startOf(logged ?? '', file) ?? site.folder;
    return { folder, words: ['python', '-m', 'pytest', [pathFrom(folder, file), ...test.names].join('::')] };
}
/** An inherited test's trace never enters its own file. Several files may have a test of one name. */
function pytestFileInSummary(test, site) {
    const name = `.py::${test.names.join('::')}`;
    const files = site
        .notesBelow('pytestFailure')
        .filter(({ value }) => value.endsWith(name) || value.includes(`${name} - `))
        .map(({ value }) => value.slice(0, value.indexOf('::')));
    return files.find((file) => site.candidate.places.some(({ path }) => path.endsWith(file))) ?? files[0];
}
function scripting_unittest(test, site) {
    const { folder } = site;
    // unittest calls whatever a dotted name leads to, so only the name of a test is passed on.
    const { method, owner } = UNITTEST_TITLE.exec(test.title)?.groups ?? {};
    if (method === undefined || owner === undefined || owner.startsWith('unittest.'))
        return undefined;
    const testClass = owner.endsWith(`.${method}`) ? owner.slice(0, -method.length - 1) : owner;
    if (!/test/i.test(testClass))
        return undefined;
    const name = method.startsWith('test') ? `${testClass}.${method}` : testClass;
    if (site.has(folder, 'manage.py'))
        return { folder, words: ['python', 'manage.py', 'test', name] };
    // Discovery names modules from the folder that it started in.
    const module = `/${(0,paths/* parentOf */.gN)(testClass.replaceAll('.', '/'))}.py`;
    const place = site.candidate.places.find(({ path }) => `/${path.replaceAll('\\', '/')}`.endsWith(module));
    const file = site.fileAt(place);
    const start = file === undefined ? '' : external_node_path_.posix.relative(`/${folder}`, `/${file}`.slice(0, -module.length) || '/');
    const path = start === '' ? [] : ['env', `PYTHONPATH=${start}`];
    return { folder, words: [...path, 'python', '-m', 'unittest', name] };
}
function scripting_rspec(test, site) {
    const listed = site.notesBelow('rspecFailure').find(({ value }) => value.endsWith(` # ${test.title}`));
    const { path, example } = /^'?\.\/(?<path>.+?\.rb)(?<example>:\d+|\[[\d:]+\])/.exec(listed?.value ?? '')?.groups ?? {};
    const file = site.fileAt(path);
    if (file === undefined)
        return undefined;
    const root = startOf(path, file) ?? site.folder;
    const bundler = site.nearest(root, 'Gemfile') === undefined ? [] : ['bundle', 'exec'];
    return { folder: root, words: [...bundler, 'rspec', `${pathFrom(root, file)}${example}`] };
}
function phpunit(test, site) {
    const { method, dataSet } = PHPUNIT_TITLE.exec(test.title)?.groups ?? {};
    if (method === undefined)
        return undefined;
    const file = site.fileInTrace(/Test\.php$/);
    const configs = ['phpunit.xml', 'phpunit.xml.dist', 'phpunit.dist.xml'];
    const folder = (file === undefined ? undefined : site.nearest((0,paths/* parentOf */.gN)(file), ...configs)) ?? site.folder;
    const ending = dataSet === undefined ? '\\b' : `${literalPattern(` with data set ${dataSet}`)}$`;
    const filter = `/^${(literalPattern(method) + ending).replaceAll('/', '\\/')}/`;
    const program = site.has(folder, 'composer.json') ? 'vendor/bin/phpunit' : 'phpunit';
    const path = file === undefined ? [] : [pathFrom(folder, file)];
    return { folder, words: [program, '--filter', filter, ...path] };
}

;// CONCATENATED MODULE: ./build/js/marks/reproduce/reproduce.js







/** By the name that a test's format gives its runner. */
const RUNNERS = new Map(Object.entries({ ...JAVASCRIPT_RUNNERS, ...SCRIPTING_RUNNERS, ...COMPILED_RUNNERS }));
/** Past this many files, a formatter is run on the whole folder. */
const MAX_FILES_TO_FIX = 5;
/** Sets `reproduce` and `remedy` on each failure, from the candidate with the same index. */
function markReproduce(failures, candidates, notes, tree) {
    const locator = new Locator(tree);
    for (const [index, failure] of failures.entries()) {
        const site = new FailureSite(candidates[index].original ?? candidates[index], notes, tree, locator);
        const [test] = site.candidate.tests.values();
        const ofTest = test && RUNNERS.get(test.runner)?.(test, site);
        const invocation = ofTest ?? checkInvocation(failure, site.folder) ?? compiled_ctest(site);
        failure.reproduce = invocation ? commandLine(invocation) : null;
        failure.remedy = remedyFor(failure, failures, site.folder);
    }
}
function checkInvocation(failure, folder) {
    const command = fileCheckOf(failure)?.check.split(' ');
    return command && { folder, words: [...command, pathFrom(folder, failure.file)] };
}
function remedyFor(failure, failures, folder) {
    const check = fileCheckOf(failure);
    if (check?.fix !== undefined) {
        const files = failures.filter((other) => fileCheckOf(other) === check).map(({ file }) => file);
        const paths = files.length > MAX_FILES_TO_FIX ? ['.'] : files.map((file) => pathFrom(folder, file));
        return commandLine({ folder, words: [...check.fix.split(' '), ...paths] });
    }
    const report = [failure.type, failure.message, ...failure.evidence].join('\n');
    if (failure.tests.length > 0) {
        const isSnapshot = SNAPSHOT_RUNNERS.has(failure.tool) && SNAPSHOT_MISMATCH.test(report);
        return isSnapshot
            ? 'If the change is intended, run the test with `-u` and commit the new snapshot.'
            : null;
    }
    const fix = FIXING_COMMANDS.find(([words]) => words.test(report))?.[1];
    return fix === undefined ? null : commandLine({ folder, words: fix.split(' ') });
}

;// CONCATENATED MODULE: ./build/js/marks/reproduce/runner-notes.js
/**
 * Runners say how to select a test far from its report: in a closing list, or in a heading above. This
 * keeps those lines, so that a command can be put together when the failures are known.
 */

/** Each kind has its keywords, and a pattern whose group `value` is what is kept. */
const NOTES = {
    pytestFailure: [
        ['\nFAILED ', '\nERROR ', ': FAILED ', ']FAILED ', 'error]ERROR '],
        /(?:^|: )(?:FAILED|ERROR) (?<value>[^\s:]+\.py::.+)/,
    ],
    rspecFailure: [['rspec ./', "rspec './"], /(?:^|: )rspec (?<value>'?\.\/.+)/],
    vitestHeading: [['⎯ Failed '], /⎯ Failed (?<value>Suites|Tests) \d/],
    playwrightFailure: [[':0 › ', ':00 › '], /^(?<value>(?:\[[^\]]+\] › )?[^\s›]+:\d+:\d+ › .*?)(?: ─.*)?$/],
    cargoTarget: [['to rerun pass'], /to rerun pass [`'](?<value>[\w -]{1,200})[`']/],
    surefireClass: [['- in '], /<<< (?:FAILURE|ERROR)! --? in (?<value>[\w.$]+)$/],
    gradleTask: [['for task '], /Execution failed for task '(?<value>:[\w:.-]{1,200})'/],
    ctestFolder: [['Test project '], /Test project (?<value>.+)/],
    ctestVerbose: [['dependency graph end'], /Checking test dependency graph (?<value>end)/],
    ctestFailure: [
        ['***Failed', '***Exception', '***Timeout'],
        /Test +#\d+: (?<value>.{1,300}?) \.*\*{3}[A-Z]/,
    ],
    ctestEnd: [['following tests FAILED'], /The following tests (?<value>FAILED)/],
};
const KINDS = Object.keys(NOTES);
const ANY_NOTE = KINDS.flatMap((kind) => NOTES[kind][0]);
const MAX_OF_A_KIND = 1000;
class RunnerNotes {
    keywords = [ANY_NOTE, ...KINDS.map((kind) => NOTES[kind][0])];
    notes = new Map(KINDS.map((kind) => [kind, []]));
    visit(line, hits, log) {
        if (!hits.has(ANY_NOTE))
            return;
        for (const [kind, notes] of this.notes) {
            const [keywords, pattern] = NOTES[kind];
            if (!hits.has(keywords) || notes.length === MAX_OF_A_KIND)
                continue;
            const value = pattern.exec(withoutTag(log.text(line) ?? '').trim())?.groups?.value;
            if (value !== undefined)
                notes.push({ line, value });
        }
    }
    within(kind, { from, to }) {
        return this.notes.get(kind).filter(({ line }) => from <= line && line <= to);
    }
    /** Undefined too if the list filled up within the range, since a later note may have been left out. */
    last(kind, range) {
        const fullAt = this.notes.get(kind)[MAX_OF_A_KIND - 1]?.line ?? Infinity;
        return fullAt < range.to ? undefined : this.within(kind, range).at(-1);
    }
}

;// CONCATENATED MODULE: ./build/js/marks/stated-errors.js
/** Keeps the lines that open with `error:` or `fatal:`. A check that no format knows may print nothing else. */





const KEYWORDS = ['error', 'fatal'];
const MAX_ERRORS = 5000;
const stated_errors_MAX_LENGTH = 400;
/** A build may repeat `-Werror` on millions of lines. */
const MAX_LINES_READ = 50_000;
const NO_PACKAGES = new Set();
class StatedErrors {
    keywords = [KEYWORDS];
    byText = new Map();
    linesLeft = MAX_LINES_READ;
    get all() {
        return [...this.byText.values()];
    }
    visit(line, hits, log) {
        if (!hits.has(KEYWORDS) || this.byText.size === MAX_ERRORS || this.linesLeft-- <= 0)
            return;
        const { text } = splitPrefix(withoutTag(log.text(line) ?? ''), NO_PACKAGES);
        // An indented line is part of some report. One with a time is from a logger, whose program goes on.
        if (/^\s/.test(text) || TIMESTAMP.test(text) || !vocabulary_errors/* ERROR_LABEL */.Mx.test(text))
            return;
        if (tolerated/* CARRIES_ON */.OY.test(text) || tolerated/* CARRIES_ON */.OY.test(log.text(line + 1) ?? ''))
            return;
        const start = text.slice(0, stated_errors_MAX_LENGTH);
        this.byText.set(start, { line, text: start });
    }
}

;// CONCATENATED MODULE: ./build/js/marks/step-endings.js


/** Enough for a build tool's stack trace and closing advice below the error. */
const ENDING_LINES = 300;
const MAX_ENDINGS = 20;
/** Returns a list that grows by the ending of each step that may have failed. */
function keepStepEndings(timeline) {
    const endings = [];
    timeline.onStepEnd((step, log, next) => {
        const { isCleanUp, outputStart, end } = step;
        const previous = endings.at(-1);
        // A runner that shuts down may say so only after the exit code of the step that it killed.
        if (step.result === 'stopped' && end === step.start && previous?.step.end === end - 1)
            previous.lines.push(log.text(end) ?? '');
        // Some runners do not say that the job's last step failed.
        const isLast = !isCleanUp && next?.isCleanUp !== false;
        if ((!(0,log_step/* hasFailed */.W)(step) && !isLast) || endings.length === MAX_ENDINGS)
            return;
        const firstLine = Math.max(outputStart, end - ENDING_LINES + 1);
        const lines = Array.from({ length: end - firstLine + 1 }, (_, index) => log.text(firstLine + index) ?? '');
        endings.push({ step, firstLine, lines });
    });
    return endings;
}
function endingWith(line, endings) {
    return endings.find(({ firstLine, lines }) => line >= firstLine && line < firstLine + lines.length);
}

;// CONCATENATED MODULE: ./build/js/lines/vocabulary/installers.js
/** What package managers, git and other programs that download say of their work. */

/** A package manager or git says that it failed, with or without the reason. */
const INSTALLER_FAILED = new term/* Term */.x({
    words: [
        /^npm (?:error|err!) (?:code e(?!lifecycle)\w+|network)|err_pnpm_\w*fetch\w*/,
        /could not install packages due to|from versions: none|condahttperror|libmamba/, // pip, conda
        /could not transfer (?:artifact|metadata)|dependencies could not be resolved|non-resolvable \w+ pom/, // Maven
        /could not resolve (?:all|dependencies for)|could not (?:get|head)(?= ')/, // Gradle, Maven
        /^go: \S+: (?:get|reading)|failed to get `\S+` as a dependency/, // Go, Cargo
        /could not find a valid gem|unable to download data/,
        /^[ew]: (?:failed to fetch|unable to (?:fetch|locate package))|has no installation candidate/, // apt
        /unable to access(?= ')|could not read from remote repository|failed to push some refs|cannot lock ref/,
        /unable to load the service index|unable to select packages/, // NuGet, apk
    ],
    yes: [
        'npm error code E503',
        'npm ERR! network timeout at: http://127.0.0.1:9003/a',
        'ERR_PNPM_FETCH_502  GET http://127.0.0.1:8080/ms-2.1.3.tgz: Bad Gateway - 502',
        "ERROR: Could not install packages due to an OSError: HTTPConnectionPool(host='127.0.0.1', port=44305)",
        'ERROR: Could not find a version that satisfies the requirement leftpad (from versions: none)',
        'CondaHTTPError: HTTP 000 CONNECTION FAILED for url <https://mirror.acme.io/repodata.json>',
        'error    libmamba Could not solve for environment specs',
        '[FATAL] Non-resolvable parent POM for shop:a:1: Could not transfer artifact shop:parent:pom:1 from/to m',
        'Could not transfer metadata shop:a/maven-metadata.xml from/to m (http://127.0.0.1:9001)',
        '[ERROR] Plugin shop:a:1 or one of its dependencies could not be resolved',
        'Could not resolve dependencies for project shop:a:jar:1',
        "Could not resolve all files for configuration ':compileClasspath'.",
        "> Could not GET 'http://127.0.0.1:44305/a/b/1/b-1.pom'. Received status code 503 from server",
        "> Could not HEAD 'http://127.0.0.1:44305/a/b/1/b-1.pom'.",
        'go: golang.org/x/text@v0.3.0: Get "http://127.0.0.1:46519/golang.org/x/text/@v/v0.3.0.mod": dial tcp',
        'go: acme.io/a@v1.0.0: reading http://127.0.0.1:9005/acme.io/a/@v/v1.0.0.mod: 503 Service Unavailable',
        'error: failed to get `itoa` as a dependency of package `a v0.1.0 (/home/runner/work/app/app)`',
        "ERROR:  Could not find a valid gem 'rake' (>= 0), here is why:",
        'Unable to download data from http://127.0.0.1:46519/ - Errno::ECONNREFUSED',
        'W: Failed to fetch http://127.0.0.1:9001/x/./InRelease  Connection failed [IP: 127.0.0.1 9001]',
        'E: Unable to fetch some archives, maybe run apt-get update or try with --fix-missing?',
        'E: Unable to locate package cowsay',
        "E: Package 'cowsay' has no installation candidate",
        "fatal: unable to access 'http://127.0.0.1:40499/a/b.git/': The requested URL returned error: 429",
        'fatal: Could not read from remote repository.',
        "error: failed to push some refs to '/home/runner/work/app/origin.git'",
        "error: cannot lock ref 'refs/heads/main': is at 1a2b3c4 but expected 5d6e7f8",
        'error NU1301: Unable to load the service index for source https://mirror.acme.io/index.json.',
        'ERROR: unable to select packages:',
    ],
    no: ['npm error code ELIFECYCLE'],
});
/** A download or upload failed, as in `failed to download`. The reason may stand on another line. */
const TRANSFER_FAILED = new term/* Term */.x({
    words: [
        /(?:failed to|could not|unable to) (?:download|fetch|clone|pull|upload)/,
        /(?:download|fetch|pull|upload) failed|error (?:downloading|fetching|cloning|pulling)/,
        /^(?:gzip|xz|tar)(?=: )|max retries exceeded|^giving up/,
    ],
    includes: [INSTALLER_FAILED],
    yes: [
        'failed to download from `http://127.0.0.1:41631/config.json`',
        'error: could not fetch origin',
        'Unable to download data from http://127.0.0.1:46519/',
        "Failed to clone 'lib/cart' a second time, aborting",
        'failed to pull image "shop:1"',
        'Failed to upload release asset shop.zip. received status code 502',
        'error pulling image configuration: download failed after attempts=6',
        'TypeError: fetch failed',
        'Docker pull failed with exit code 1',
        'Upload failed after 3 attempts',
        'Error downloading object: logo.png (1a2b3c4)',
        "ERROR: Error fetching remote repo 'origin'",
        "ERROR: Error cloning remote repo 'origin'",
        'gzip: stdin: unexpected end of file',
        'xz: (stdin): Unexpected end of input',
        'tar: Child returned status 1',
        "HTTPConnectionPool(host='127.0.0.1', port=1): Max retries exceeded with url: /",
        'Giving up.',
    ],
    no: ['error: cannot pull with rebase: You have unstaged changes.'],
});
/** pip's warning of its last retry. If that fails too, pip does not repeat the fault, so this line states it. */
const LAST_RETRY = new term/* Term */.x({
    patterns: [/Retry\(total=0/],
    yes: ['WARNING: Retrying (Retry(total=0, connect=None, read=None, redirect=None, status=None))'],
    no: ['WARNING: Retrying (Retry(total=4, connect=None, read=None, redirect=None, status=None))'],
});
/** An installer's closing line, such as `Successfully installed`. It has recovered from any fault above. */
const INSTALLED = new term/* Term */.x({
    patterns: [/^(?:added|Installed) \d+ packages|^Successfully installed /],
    yes: ['added 2 packages in 3s', 'Installed 2 packages in 20ms', 'Successfully installed geomath-2.1.0'],
    no: ['Installing dependencies from lock file'],
});

// EXTERNAL MODULE: ./build/js/lines/vocabulary/network.js
var network = __nccwpck_require__(8361);
// EXTERNAL MODULE: ./build/js/report/advice.js
var advice = __nccwpck_require__(8841);
// EXTERNAL MODULE: ./build/js/marks/faults.js + 1 modules
var marks_faults = __nccwpck_require__(2367);
;// CONCATENATED MODULE: ./build/js/marks/hosts.js

const LOOPBACK = /\blocalhost\b|\b127\.\d+\.\d+\.\d+|\b0\.0\.0\.0\b|(?<![\w:])::1\b|\.sock\b/i;
const HOST_LEAD = (0,regex/* anyOf */.E)(/:\/\/(?:[^\s/@]{1,100}@)?/, /\b(?:connect(?:ing|ion)? to (?:host )?|connect E[A-Z]+ )(?=[\w-]{1,63}\.\w)/, /\bhost(?:name)?(?:=|: | address | )['‘"]?(?=[\w-]{1,63}\.\w)/, /\b(?:lookup|ENOTFOUND|EAI_AGAIN|resolve host:|UnknownHostException:|resolving) ['‘"]?/, /(?<![\w.-])(?=[\w.-]{1,100}(?::| port )(?:443|80|22)\b)/, /(?<![\w.-])(?=\d{1,3}(?:\.\d{1,3}){3}:\d)/);
const hosts_HOST = new RegExp(`(?:${HOST_LEAD.source})(?<host>[\\w-][\\w.-]{0,100})`, 'gi');
/** A name without a dot is a container's. The rest are kept for private networks, tests and examples. */
const NOT_PUBLIC = (0,regex/* anyOf */.E)(/^[^.]*\.?$/, /\.(?:test|invalid|example|local|internal|svc)\.?$|(?:^|\.)example\.(?:com|org|net)\.?$/, /^(?:10|192\.168|172\.(?:1[6-9]|2\d|3[01])|169\.254|192\.0\.2)\.\d/);
/** Whether a line speaks of a host on the internet, or of one that the job itself would have to start. */
function hostIn(line) {
    // Linux's own resolver listens on loopback, and Go names it in every failed look-up.
    const text = line.replace(/\b127\.0\.0\.\d+:53\b/g, '');
    if (LOOPBACK.test(text))
        return 'own';
    const hosts = [...text.matchAll(hosts_HOST)].map(({ groups }) => groups.host);
    if (hosts.length === 0)
        return 'unnamed';
    return hosts.every((host) => NOT_PUBLIC.test(host.toLowerCase())) ? 'own' : 'public';
}

;// CONCATENATED MODULE: ./build/js/marks/nearby-lines.js
/** The lines around a failure, in which its reason may stand, and whether the step recovered from each. */


const LINES_BEFORE = 12;
const LINES_AFTER = 20;
/** `retrying` stands on the line of its fault, or within this many lines below it. */
const LINES_TO_RETRY = 2;
/** `continuing` or `giving up` stands within this many lines below its fault. */
const LINES_TO_OUTCOME = 3;
function announcesRetry(line) {
    return tolerated/* WILL_RETRY */.yc.test(line) && !LAST_RETRY.test(line);
}
function linesAround(line, { firstLine, lines }) {
    const installed = lines.findLastIndex((text) => INSTALLED.test(text));
    const from = Math.max(0, line - firstLine - LINES_BEFORE);
    return lines.slice(from, line - firstLine + LINES_AFTER + 1).map((text, offset) => ({
        number: firstLine + from + offset,
        text: text.trim(),
        recovered: from + offset < installed || recovered(from + offset, lines),
    }));
}
/** Whether `continuing without it` follows the line, or `retrying` in a loop that did not give up. */
function recovered(index, lines) {
    const below = (line) => lines.slice(line + 1, line + 1 + LINES_TO_OUTCOME).map((text) => text.trim());
    if (below(index).some((text) => tolerated/* CARRIES_ON */.OY.test(text)))
        return true;
    if (!lines.slice(index, index + LINES_TO_RETRY + 1).some(announcesRetry))
        return false;
    const lastTry = lines.lastIndexOf(lines[index]);
    return !below(lastTry).some((text) => tolerated/* GIVES_UP */.xx.test(text));
}

;// CONCATENATED MODULE: ./build/js/marks/test-faults.js
/**
 * The fault that made a test fail, if any. Tests provoke faults and talk to their own servers, so it takes a
 * full disk, a public host or a gateway's error.
 */








const CAUSE_LINE = /^\s*(?:Caused by:|\[cause\]:|Cause:|E {2})/;
const TEST_DOUBLE = /\bmock|\bnock\b|\bstub|\bfake|\bsimulated|\binjected|raise effect$/i;
/** A test with a name such as `retries after a 503` provokes its fault on purpose. */
const NAMED_FOR_A_FAULT = (0,regex/* anyOf */.E)(/retr(?:y|ie)|time.?out|offline|unreachable|unavailable|refused|rate.?limit|throttl/, /fall(?:s|ing)?.?back|outage|recover/, /error|fail|invalid|disk|\bspace|\b(?:429|50\d)\b/);
function faultOfTest(failure, endings) {
    const words = (0,fingerprint/* wordsOf */.Z)(failure);
    if (failure.tests.some((test) => NAMED_FOR_A_FAULT.test(test.toLowerCase())))
        return undefined;
    const above = (failure.logLine ?? 0) - 1;
    const ending = endingWith(above, endings);
    const raisedBy = ending?.lines[above - ending.firstLine] ?? '';
    if ([words, raisedBy, ...failure.evidence].some((line) => TEST_DOUBLE.test(line)))
        return undefined;
    // A helper that runs an installer may raise an AssertionError that only quotes its output.
    const quotesInstaller = INSTALLER_FAILED.test(words) && !checks/* COMPARISON */.AZ.test(words);
    if (checks/* FAILED_CHECK */.dX.test(words) && !quotesInstaller)
        return undefined;
    if ((quotesInstaller || network/* URLLIB_GATEWAY_ERROR */.pM.test(words)) && hostIn(words) !== 'own') {
        const fault = (0,marks_faults/* faultIn */._)(words);
        if (fault === 'busy' || fault === 'service')
            return fault;
    }
    for (const line of [words, ...failure.evidence.filter((it) => CAUSE_LINE.test(it))]) {
        const fault = (0,marks_faults/* faultIn */._)(line);
        if (fault === 'disk' || (fault !== undefined && hostIn(line) === 'public'))
            return fault;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./build/js/marks/transient.js
/**
 * Decides which failures come from the network, a service, the runner or its disk. A wrong excuse can get a
 * regression merged, so each needs a line that states the fault, and in doubt a failure is the author's.
 */















/** Whatever an installer connects to is a service, even a mirror on this machine. */
const INSTALLERS = new Set(['npm', 'pnpm', 'pip']);
/** Refusals such as 403, which a re-run would get too. A network fault nearby does not excuse them. */
const LASTING_REFUSAL = /\b40[134]\b|unauthorized|forbidden|denied|could not find artifact/i;
/** The step is an action, or talks to a registry of images. */
const USES_A_SERVICE = /^Run (?:[\w.-]+\/[\w./-]+@|docker (?:pull|push|login) )/;
const HEALTH_CHECK = /\/(?:health|ready|readiness|live|ping)/i;
/** The end of `error writing to a.s: No space left on device`. It takes no quoted text, which is the project's. */
const LAST_CLAUSE = /[:(] ?([\w ]{1,50})\W?$/;
/** Sets `transient` on the failures of one log. */
function markTransient(failures, endings) {
    const faults = failures.map((failure) => failure.tests.length > 0 ? faultOfTest(failure, endings) : faultOfCommand(failure, endings));
    const isDiskFull = faults.includes('disk') || (!failures.every(advice/* isCertain */.te) && endings.some(reportsFullDisk));
    for (const [index, failure] of failures.entries()) {
        const mayLackSpace = !(0,advice/* isCertain */.te)(failure) || disk/* WRITE_FAILED */.qC.test(failure.message);
        const lackedSpace = isDiskFull && failure.tests.length === 0 && mayLackSpace;
        failure.transient = faults[index] !== undefined || lackedSpace;
    }
}
function faultOfCommand(failure, endings) {
    const { confidence, evidence, logLine, tool } = failure;
    const words = (0,fingerprint/* wordsOf */.Z)(failure);
    const ending = endingWith(logLine ?? 0, endings);
    // A guess far above the step's end may be a fault that the step recovered from.
    if (!ending && confidence === 'guess')
        return undefined;
    const around = ending ? linesAround(logLine ?? 0, ending) : [];
    const own = around.find(({ number }) => number === logLine);
    const report = [words, own?.text ?? '', ...withoutAdvice(evidence)].map((line) => line.trim());
    const isInstaller = (confidence === 'reported' && INSTALLERS.has(tool)) || report.some((line) => INSTALLER_FAILED.test(line));
    const lacksReason = isVague(failure) || report.some((line) => TRANSFER_FAILED.test(line));
    // `expected 200, got 503` is a failed test, even from a runner that no format knows.
    if (!isInstaller && confidence !== 'wrapper' && (0,marks_faults/* faultIn */._)(words) !== 'damage' && checks/* FAILED_CHECK */.dX.test(words))
        return undefined;
    const isAboutTransfer = report.some((line) => TRANSFER_FAILED.test(line) || isPublicFailure(line));
    if (tool === 'diff' || (isDiagnostic(failure) && !isInstaller && !isAboutTransfer))
        return (0,marks_faults/* faultIn */._)(LAST_CLAUSE.exec(words)?.[1] ?? '') === 'disk' ? 'disk' : undefined;
    const command = {
        isInstaller,
        stepHost: hostIn(failure.step ?? ''),
        isHealthCheck: [words, failure.step ?? ''].some((text) => HEALTH_CHECK.test(text)),
        usesService: (USES_A_SERVICE.test(ending?.step.name ?? '') || around.some(({ text }) => isPublicFailure(text))) &&
            !around.some(({ text }) => hostIn(text) === 'own'),
    };
    // A wrapper only quotes the step's last lines, and a guess may be a fault that the step recovered from.
    const isOwnReport = !own || (confidence !== 'wrapper' && !(confidence === 'guess' && own.recovered));
    const isRefused = [words, confidence === 'guess' ? (own?.text ?? '') : ''].some((it) => LASTING_REFUSAL.test(it));
    const nearby = lacksReason && !isRefused ? around.filter((it) => !it.recovered) : [];
    for (const line of [...(isOwnReport ? report : []), ...nearby.map(({ text }) => text)]) {
        const fault = (0,marks_faults/* faultIn */._)(line);
        if (fault !== undefined && isOutsideTheProject(fault, line, command))
            return fault;
    }
    return undefined;
}
function withoutAdvice(evidence) {
    const start = evidence.findIndex((line) => routine/* CONDITIONAL_ADVICE */.Mh.test(line));
    return start < 0 ? evidence : evidence.slice(0, start);
}
/** A compiler's or linter's finding, whose words may be the project's own strings. */
function isDiagnostic({ tool, line, type }) {
    return line !== null && tool !== 'docker' && !/Error|Exception|panic/.test(type ?? '');
}
/** Such as `error: could not reach https://pypi.org`, or `Downloading https://pypi.org/a.whl`. */
function isPublicFailure(line) {
    return hostIn(line) === 'public' && (vocabulary_errors/* ERROR_WORDS */.$.test(line) || /download|request/i.test(line));
}
/** No tool reported it as the cause, it points to no line of the project, and it gives no reason. */
function isVague({ confidence, line, message }) {
    return confidence === 'wrapper' || (confidence === 'guess' && line === null && !checks/* BROKEN_RULE */.Pu.test(message));
}
/** A full disk stays full, so it explains a guess or a wrapper any number of lines below it. */
function reportsFullDisk({ lines }) {
    return lines.some((line) => disk/* DISK_FULL */.wl.test(line) && vocabulary_errors/* COMPLAINT */.y5.test(line) && !isOnlyMentioned(line) && (0,marks_faults/* faultIn */._)(line) === 'disk');
}
function isOutsideTheProject(fault, line, command) {
    const { isInstaller, stepHost, isHealthCheck, usesService } = command;
    if (isOnlyMentioned(line) || announcesRetry(line))
        return false;
    const goesOn = (tolerated/* TOLERATED */.P0.test(line) && !LAST_RETRY.test(line)) || network/* OPTIONAL_SERVICE */.rx.test(line);
    if (goesOn && !INSTALLER_FAILED.test(line))
        return false;
    if (fault === 'disk' || fault === 'runner' || fault === 'damage' || isInstaller)
        return true;
    if (tolerated/* MILD_LABEL */.Yc.test(line) || tolerated/* WARNING */.Nz.test(line) || checks/* FAILED_CHECK */.dX.test(line))
        return false;
    // curl does not repeat the address that the step's command gave it.
    const host = hostIn(line) === 'unnamed' ? stepHost : hostIn(line);
    if (host === 'public')
        return true;
    if (fault === 'busy')
        return !isHealthCheck;
    if (host === 'own')
        return false;
    // With no host named, a 500, a refused connection or a timeout may come from the project's own server.
    return fault === 'serverError' ? usesService : fault !== 'unreachable' && fault !== 'noAnswer';
}
/** The words stand in quoted source, or in the name of a test that passed. */
function isOnlyMentioned(line) {
    return routine/* QUOTED_SOURCE */.P_.test(line) || routine/* QUOTED_STATEMENT */.Jn.test(line) || success/* PASSED_TEST */.w4.test(line);
}

;// CONCATENATED MODULE: ./build/js/marks/marks.js










/** Keeps what the marks need of a log as it goes by. */
class MarksWatcher {
    keywords;
    statedErrors = new StatedErrors();
    endings;
    notes = new RunnerNotes();
    versions;
    constructor(timeline, readsVersions) {
        this.endings = keepStepEndings(timeline);
        this.versions = readsVersions ? new marks_versions/* VersionWatcher */.P() : undefined;
        this.keywords = [
            ...this.notes.keywords,
            ...this.statedErrors.keywords,
            ...(this.versions?.keywords ?? []),
        ];
    }
    visit(line, hits, log) {
        if (hits.sets.size === 0)
            return;
        this.notes.visit(line, hits, log);
        this.statedErrors.visit(line, hits, log);
        this.versions?.visit(line, hits, log);
    }
    end() {
        this.versions?.end();
    }
    /** Sets the marks of each failure, and returns those of the log. */
    mark(findings, tree, baseline) {
        const { failures, candidates, passedOnRetry, steps } = findings;
        const endings = this.endings.filter(({ step }) => steps.includes(step));
        markTransient(failures, endings);
        markReproduce(failures, candidates, this.notes, tree);
        const flakyTests = new Set(passedOnRetry.map((title) => (0,clip/* shorten */.ml)(title, MAX_TEST_TITLE)));
        for (const failure of failures) {
            failure.flaky = failure.tests.length > 0 && failure.tests.every((test) => flakyTests.has(test));
        }
        // The totals count tests that no format read. Those may be real failures, so no test is excused.
        if ((0,unexplained_errors/* countUnreadTests */.m)(findings) > 0 && findings.failuresOmitted === 0) {
            for (const failure of failures.filter(({ tests }) => tests.length > 0))
                failure.transient = false;
        }
        const drift = baseline && this.versions ? findDrift(baseline.found, this.versions.found, failures, endings) : [];
        return { flakyTests: [...flakyTests], drift };
    }
}

;// CONCATENATED MODULE: ./build/js/pipeline/scan.js
/** Reads a log once, past the timeline, the digest, the finder and the marks. */





async function scanLog(reader, settings, options = {}) {
    const log = await reader.read(() => new Watchers(settings, options));
    if (log.binary === null)
        return { ...log, settings };
    // Binary data is described instead of read, and the description stands as the log's one line.
    const { watcher } = await (0,log_read/* readLog */.x)(`[binary data: ${log.binary}]\n`, () => new Watchers(settings, {}));
    return { ...log, watcher, settings };
}
/** Lets all who watch a log share one pass. */
class Watchers {
    timeline = new timeline/* Timeline */.K();
    marks;
    firstLine;
    keeper;
    finder;
    keywords;
    constructor(settings, { firstLine = 1, baseline } = {}) {
        this.firstLine = firstLine;
        this.marks = new MarksWatcher(this.timeline, baseline !== undefined);
        this.keeper = new LineKeeper(settings, this.timeline);
        this.finder = new FailureFinder({
            timeline: this.timeline,
            patterns: settings.patterns,
            hasBaseline: baseline !== undefined,
            onBlock: (block, log, isReported) => this.keeper.keepBlock(block, log, isReported),
        });
        this.keywords = [this.timeline, this.keeper, this.finder, this.marks].flatMap(({ keywords }) => keywords);
    }
    visit(line, hits, log) {
        if (line < this.firstLine)
            return;
        log = startingAt(this.firstLine, log);
        this.timeline.visit(line, hits, log);
        this.keeper.visit(line, hits, log);
        if (this.timeline.isFull)
            return;
        this.finder.visit(line, hits, log);
        this.marks.visit(line, hits, log);
    }
    end(lastLine, log) {
        log = startingAt(this.firstLine, log);
        this.timeline.end(lastLine, log);
        this.keeper.end(lastLine, log);
        this.marks.end();
    }
}
/** Hides the lines before `firstLine` from a watcher that looks back. */
function startingAt(firstLine, log) {
    if (firstLine === 1)
        return log;
    return {
        text: (line) => (line < firstLine ? undefined : log.text(line)),
        time: (line) => log.time(line),
        shape: (line) => log.shape(line),
    };
}

;// CONCATENATED MODULE: ./build/js/pipeline/analyse.js








const TOO_MANY_STEPS = `No failures were looked for after the first ${timeline/* MAX_FAILED_STEPS */.j} failed steps. If this is several logs joined, pass them one by one.`;
const NOT_TEXT = 'The input is not text, so no failures were looked for. If it is packed, unpack it first.';
/**
 * Facts that are known only once the log has ended, such as an exit code, can be given as a function.
 * The source's `file` is `options.fullLog` if that was saved, unless the facts name another.
 */
async function analyseLog(input, facts, options) {
    const { masker, settings, checkout } = options;
    const reader = new log_read/* LogReader */.w(input, options);
    // Only the last reading is explained, since an earlier one may show a secret.
    let explanation;
    const onExplain = settings.onExplain && ((text) => void (explanation = text));
    const read = () => scanLog(reader, { ...settings, onExplain }, options);
    try {
        let scan = await read();
        const known = typeof facts === 'function' ? await facts() : facts;
        if (masker && (await learnsMore(masker, () => showLog(masker, reader, scan, options))))
            scan = await read();
        for (;;) {
            const analysis = await analyse_judge(scan, known, options);
            const lines = () => linesOfReport((0,build/* buildReport */.F)([analysis.log], settings.maxTokens), checkout, scan.redactor);
            if (!masker || !(await learnsMore(masker, () => masker.learnFromLines(lines())))) {
                if (explanation !== undefined)
                    settings.onExplain?.(explanation);
                return analysis;
            }
            scan = await read();
        }
    }
    finally {
        reader.close();
    }
}
function showLog(masker, reader, scan, { wasPrinted }) {
    return wasPrinted
        ? masker.learnFromOutput(reader.unredacted(), scan.redactor)
        : masker.learnFromFile(reader.unredacted(), scan.bytes, scan.redactor);
}
async function learnsMore({ masks, rules }, learn) {
    const before = masks.values.size + rules.length;
    await learn();
    return masks.values.size + rules.length > before;
}
async function analyse_judge(scan, known, options) {
    const file = known.file ?? (scan.fullLogSaved ? options.fullLog : null);
    const warnings = [...scan.warnings, ...(scan.binary === null ? [] : [NOT_TEXT])];
    if (scan.watcher.timeline.isFull)
        warnings.push(TOO_MANY_STEPS);
    warnings.push(...slowPatternWarnings(options.settings.patterns).map((text) => scan.redactor.redact(text)));
    const failures = () => scan.watcher.finder.findings(known, options.checkout).failures;
    const baseline = await (known.outcome === 'success' ? undefined : options.baseline)?.(failures).catch((error) => {
        warnings.push(scan.redactor.redact(`The baseline was not used. ${(0,errors/* messageOf */.bD)(error)}`));
        return undefined;
    });
    return {
        log: (0,conclude/* conclude */.Ep)(scan, { ...known, file, baseline }, options.checkout),
        warnings,
        redactor: scan.redactor,
        fullLogSaved: scan.fullLogSaved,
        firstLine: options.firstLine,
        timeline: scan.watcher.timeline,
    };
}


/***/ }),

/***/ 4470:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  mF: function() { return /* binding */ readBaseline; }
});

// UNUSED EXPORTS: BaselineLog, baselineFrom

// EXTERNAL MODULE: ./build/js/lines/normalise.js
var normalise = __nccwpck_require__(6620);
;// CONCATENATED MODULE: ./build/js/log/baseline.js
/**
 * What a passing run printed. A line that it printed too is seldom the cause of a failure, and is not
 * worth tokens. Lines are compared without their numbers, ids and spacing, and kept only as hashes.
 */

/** Further distinct lines count as not printed. */
const MAX_LINES = 500_000;
const COMPARED_LENGTH = 500;
class Baseline {
    keywords = [];
    hashes = new Set();
    printed(text) {
        return this.hashes.has(hashOf(text));
    }
    visit(line, _hits, log) {
        if (this.hashes.size < MAX_LINES)
            this.hashes.add(hashOf(log.text(line) ?? ''));
    }
    end() { }
}
/** FNV-1a. */
function hashOf(text) {
    const words = (0,normalise/* withoutNumbers */.B1)(text.slice(0, COMPARED_LENGTH)).replaceAll(' ', '');
    let hash = 0x811c9dc5;
    for (let index = 0; index < words.length; index++)
        hash = Math.imul(hash ^ words.charCodeAt(index), 0x01000193);
    return hash;
}

// EXTERNAL MODULE: ./build/js/log/read.js + 7 modules
var read = __nccwpck_require__(2861);
// EXTERNAL MODULE: ./build/js/errors.js
var errors = __nccwpck_require__(2027);
// EXTERNAL MODULE: ./build/js/marks/versions.js + 1 modules
var versions = __nccwpck_require__(4637);
;// CONCATENATED MODULE: ./build/js/pipeline/baseline.js
/** Reads the passing log that a failed one is compared with. */




/** What is kept of a passing log: the lines it printed, and the versions it stated. */
class BaselineLog {
    lines = new Baseline();
    versions = new versions/* VersionWatcher */.P();
    keywords = this.versions.keywords;
    printed(text) {
        return this.lines.printed(text);
    }
    visit(line, hits, log) {
        this.lines.visit(line, hits, log);
        this.versions.visit(line, hits, log);
    }
    end() {
        this.versions.end();
    }
}
async function readBaseline(input, { secrets, encoding }) {
    // It is redacted as the other log is, or lines with a secret would never be equal.
    const { watcher, binary, lines } = await (0,read/* readLog */.x)(input, () => new BaselineLog(), { secrets, encoding });
    if (binary !== null || lines === 0)
        throw new errors/* InputError */.dz(binary === null ? 'It is empty.' : 'It is not text.');
    return watcher;
}
/** One log as the baseline of any number of others. It is read at most once. */
function baselineFrom(input, options) {
    let baseline;
    return input === undefined ? undefined : () => (baseline ??= readBaseline(input, options));
}


/***/ }),

/***/ 6692:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  Ep: function() { return /* binding */ conclude; },
  u4: function() { return /* binding */ unreadableLog; },
  Vj: function() { return /* binding */ verdictOf; }
});

// EXTERNAL MODULE: ./build/js/log/step-marks.js
var step_marks = __nccwpck_require__(4154);
// EXTERNAL MODULE: ./build/js/log/step.js
var log_step = __nccwpck_require__(1349);
// EXTERNAL MODULE: ./build/js/log/watcher.js
var watcher = __nccwpck_require__(4567);
// EXTERNAL MODULE: ./build/js/digest/excerpt.js + 1 modules
var excerpt = __nccwpck_require__(6174);
// EXTERNAL MODULE: ./build/js/digest/tokens.js
var tokens = __nccwpck_require__(5333);
;// CONCATENATED MODULE: ./build/js/digest/choose.js


/**
 * The worth that a token must bring. It rises with the digest's length, from `least` to `full` at the whole
 * budget, so the digest stops once what is left is worth little.
 */
const PRICE = { least: 0.01, full: 0.3, power: 4.5, most: 10_000 };
/** 2,000 tokens. Under a smaller budget, the price rises no faster than under this one. */
const AMPLE_BUDGET = 2000 * 100;
/** What a gap costs the reader beyond its marker: 20 tokens, but at most this share of the budget. */
const GAP_PENALTY = { most: 20 * 100, share: 0.02 };
const SEARCH_STEPS = 12;
/** Trimming is slow, so it is not tried on a choice that is over this many times the budget. */
const MAX_TRIMMED_BUDGETS = 4;
/**
 * Picks the offers that are worth most within a budget, markers for the gaps included. At a given price
 * for a token the best choice is a shortest path through shown and hidden; the price is found by bisection.
 * A gap costs more than its marker, so the choice comes in whole blocks. Required offers must fit.
 * `spent` is what stands above the excerpt, such as FAIL lines. It raises the price, but takes none of `budget`.
 */
function choose(offers, lineCount, budget, spent) {
    const gapCost = markerCost(lineCount) + Math.min(GAP_PENALTY.most, budget * GAP_PENALTY.share);
    let best = offers.filter((offer) => offer.required);
    const leastRoom = costOf(best, lineCount);
    const roomAt = (price) => {
        const length = Math.max(budget, AMPLE_BUDGET) * (price / PRICE.full) ** (1 / PRICE.power);
        return Math.min(budget, Math.max(leastRoom, length - spent));
    };
    let [cheap, dear] = [PRICE.least, PRICE.most];
    // An offer refused at one price is refused at any higher one, so each round searches fewer offers.
    let remaining = bestAt(cheap, offers, lineCount, gapCost);
    if (costOf(remaining, lineCount) <= roomAt(cheap))
        return remaining;
    for (let step = 0; step < SEARCH_STEPS; step++) {
        const price = Math.sqrt(cheap * dear);
        const chosen = bestAt(price, remaining, lineCount, gapCost);
        if (costOf(chosen, lineCount) <= roomAt(price))
            [best, dear] = [chosen, price];
        else
            [remaining, cheap] = [chosen, price];
    }
    if (costOf(remaining, lineCount) > budget * MAX_TRIMMED_BUDGETS)
        return best;
    return trimmed(remaining, lineCount, roomAt(dear)) ?? best;
}
/** What the given offers cost on their own, with the markers between them. */
function costOf(offers, lineCount) {
    const marker = markerCost(lineCount);
    let [cost, next] = [0, 1];
    for (const offer of offers) {
        cost += offer.cost + (offer.from === next ? 0 : marker);
        next = offer.to + 1;
    }
    return cost + (next > lineCount ? 0 : marker);
}
/** The most that a gap's marker can cost in a log of this length. */
function markerCost(lineCount) {
    return (0,tokens/* lineCost */.S)((0,excerpt/* gapMarker */.ft)({ from: lineCount + 1, to: 2 * lineCount + 1 }));
}
/** The offers whose worth exceeds their cost by most, with `gapCost` for each gap between them. */
function bestAt(price, offers, lineCount, gapCost) {
    const perCost = price / 100;
    const gap = perCost * gapCost;
    // For each offer and the log's end: whether the best way to show it, and to hide it, shows the offer before.
    const shownAfterShown = new Uint8Array(offers.length + 1);
    const hiddenAfterShown = new Uint8Array(offers.length + 1);
    let [shown, hidden, nextLine] = [0, -Infinity, 1];
    for (let index = 0; index <= offers.length; index++) {
        const offer = offers[index];
        const continued = (offer?.from ?? lineCount + 1) === nextLine ? shown : shown - gap;
        const resumed = hidden - gap;
        shownAfterShown[index] = continued >= resumed ? 1 : 0;
        hiddenAfterShown[index] = shown >= hidden ? 1 : 0;
        if (offer === undefined)
            break;
        hidden = offer.required ? -Infinity : Math.max(shown, hidden);
        shown = Math.max(continued, resumed) + offer.worth - perCost * offer.cost;
        nextLine = offer.to + 1;
    }
    const chosen = new Uint8Array(offers.length);
    for (let index = offers.length, state = 1; index > 0; index--) {
        chosen[index - 1] = state = (state ? shownAfterShown : hiddenAfterShown)[index];
    }
    return offers.filter((_, index) => chosen[index]);
}
/** `bestAt` takes or refuses whole blocks. This drops a block's least useful end rows until the rest fits. */
function trimmed(chosen, lineCount, room) {
    while (costOf(chosen, lineCount) > room) {
        const isEnd = ({ from, to }, index) => chosen[index - 1]?.to !== from - 1 || chosen[index + 1]?.from !== to + 1;
        const ends = chosen.filter((offer, index) => !offer.required && isEnd(offer, index));
        if (ends.length === 0)
            return undefined;
        const poorest = ends.reduce((a, b) => (a.worth / a.cost < b.worth / b.cost ? a : b));
        chosen.splice(chosen.indexOf(poorest), 1);
    }
    return chosen;
}

;// CONCATENATED MODULE: ./build/js/digest/layout.js

/** `jobSteps` are those that the finder looked at, or null for a command's log. */
function layoutOf(lineCount, jobSteps, size) {
    const wholeLog = { start: 1, outputStart: 1, end: jobSteps?.at(-1)?.end ?? lineCount };
    const steps = jobSteps?.some(log_step/* hasFailed */.W) ? jobSteps : [wholeLog];
    const { outputStart, end } = steps[0];
    return {
        isJob: jobSteps !== null,
        steps,
        head: { from: outputStart, to: Math.min(end, outputStart + size.head - 1) },
        tail: { from: Math.max(outputStart, end - size.tail + 1), to: end },
    };
}
const overlaps = (a, b) => Math.max(a.from, b.from) <= Math.min(a.to, b.to);
const isHeadOrTail = (row, { head, tail }) => overlaps(row, head) || overlaps(row, tail);
/** The index of the step that holds a line, or -1. */
const stepIndexOf = (line, { steps }) => steps.findIndex(({ start, end }) => start <= line && line <= end);

// EXTERNAL MODULE: ./build/js/lines/normalise.js
var normalise = __nccwpck_require__(6620);
// EXTERNAL MODULE: ./build/js/lines/vocabulary/checks.js
var checks = __nccwpck_require__(7914);
// EXTERNAL MODULE: ./build/js/lines/vocabulary/tolerated.js
var tolerated = __nccwpck_require__(9727);
// EXTERNAL MODULE: ./build/js/numbers.js
var numbers = __nccwpck_require__(716);
// EXTERNAL MODULE: ./build/js/digest/roles.js
var roles = __nccwpck_require__(5298);
;// CONCATENATED MODULE: ./build/js/digest/rows.js







/** Errors that differ only in their numbers are at different places, so the first few stay apart. */
const UNFOLDED_ERRORS = 8;
const MIN_SIMILAR = 4;
/** This many copied rows, one after another, are a repeated passage. */
const PASSAGE_ROWS = 3;
/** The first frames in a library say which call failed. The rest are the same in every trace. */
const LIBRARY_FRAMES = 6;
const isErrorOrMention = (role) => role === 'error' || role === 'mention';
const isRoutine = ({ role }) => role === 'routine' || role === 'library-frame';
/** Rows with adjacent equal lines folded, and similar ones too, except in a command's head and tail. */
function ratedRows(lines, layout, { tidy, isUsual }) {
    const unfolded = [];
    for (const kept of lines) {
        const previous = unfolded.at(-1);
        if (previous && kept.line <= previous.to)
            continue;
        const above = previous?.to === kept.line - 1 ? previous : undefined;
        const text = tidy(kept.text);
        if (above?.text === text && text !== '')
            above.to = kept.last;
        else
            unfolded.push(rated(kept, text, isUsual(kept.text)));
    }
    markSuiteTitles(unfolded);
    markWarningPlaces(unfolded);
    markEchoes(unfolded, layout);
    const mayFold = (row) => layout.isJob || !isHeadOrTail(row, layout);
    const rows = runsOfSimilar(unfolded, mayFold).flatMap(foldSimilar);
    markRepeats(rows.filter(({ role }) => role !== 'blank' && role !== 'script'));
    return rows;
}
/** The index of the first row that ends at or after a line. */
function firstRowReaching(rows, line) {
    return (0,numbers/* indexReaching */.w6)(rows, ({ to }) => to >= line);
}
function rated({ line, last, shape }, text, isStale) {
    const role = (0,roles/* roleOf */.kp)(text);
    return {
        from: line,
        to: last,
        text,
        equal: true,
        role,
        depth: (0,roles/* depthOf */.d1)(text),
        hasLocation: role !== 'routine' && role !== 'library-frame' && (0,roles/* hasLocation */.em)(text),
        isWarning: role !== 'routine' && tolerated/* WARNING */.Nz.test(text),
        isTotals: isErrorOrMention(role) && checks/* FAILURE_COUNT */.jh.test(text),
        shape,
        alike: 0,
        isStale,
    };
}
/** Before a step's output the runner prints its title, its script and then its settings. */
function markEchoes(rows, layout) {
    let isSetting = false;
    for (const [index, row] of rows.entries()) {
        const step = layout.steps[stepIndexOf(row.from, layout)];
        if (step && row.from >= step.outputStart)
            continue;
        const isUnderSetting = isSetting && rows[index - 1].to === row.from - 1;
        isSetting = step_marks/* ECHOED_SETTING */.ss.test(row.text) || (isUnderSetting && !row.text.startsWith('##['));
        if (isSetting || step)
            Object.assign(row, { role: isSetting ? 'routine' : 'script', hasLocation: false });
    }
}
/** The indented title over a passing test is as routine as the test, even if it reads `error handling`. */
function markSuiteTitles(rows) {
    for (let index = rows.length - 2; index >= 0; index--) {
        const [row, below] = [rows[index], rows[index + 1]];
        const isTitle = row.to + 1 === below.from && row.text.startsWith(' ') && row.depth < below.depth;
        if (isTitle && below.role === 'routine' && row.role !== 'error')
            row.role = 'routine';
    }
}
/** Sets `alike` and `isStale` by comparing each row with those before it. */
function markRepeats(rows) {
    const [wordings, texts] = [new Map(), new Map()];
    let [copiedRows, libraryFrames] = [0, 0];
    for (const [index, row] of rows.entries()) {
        row.alike = count(wordings, (0,normalise/* wordingOf */.O3)(row.text));
        const copies = count(texts, row.text.trim());
        copiedRows = copies > 0 ? copiedRows + 1 : 0;
        libraryFrames = row.role === 'library-frame' ? libraryFrames + 1 : 0;
        row.isStale ||= copies > 1 || libraryFrames > LIBRARY_FRAMES;
        if (copiedRows < PASSAGE_ROWS)
            continue;
        for (const copied of rows.slice(index + 1 - PASSAGE_ROWS, index + 1))
            copied.isStale = true;
        // The title of a further test with the same error is as stale as that error.
        const [title, first] = [rows[index - copiedRows], rows[index - copiedRows + 1]];
        if (title.role === 'error' && first.role === 'error' && first.depth > title.depth)
            title.isStale = true;
    }
}
/** Adds one to the key's count, and returns what it was before. */
function count(counts, key) {
    const before = counts.get(key) ?? 0;
    counts.set(key, before + 1);
    return before;
}
/** An indented place in the paragraph of a warning belongs to that warning. */
function markWarningPlaces(rows) {
    let isInWarning = false;
    for (const [index, row] of rows.entries()) {
        if (row.role !== 'plain' || rows[index - 1]?.to !== row.from - 1)
            isInWarning = false;
        if (row.isWarning)
            isInWarning = true;
        else if (isInWarning && row.hasLocation && row.depth > 0)
            row.isWarning = true;
    }
}
function runsOfSimilar(rows, mayFold) {
    const runs = [];
    for (const [index, row] of rows.entries()) {
        const previous = rows[index - 1];
        const continues = previous?.to === row.from - 1 &&
            previous.shape === row.shape &&
            row.text !== '' &&
            mayFold(previous) &&
            mayFold(row) &&
            (0,normalise/* withoutNumbers */.B1)(previous.text) === (0,normalise/* withoutNumbers */.B1)(row.text);
        if (continues)
            runs.at(-1).push(row);
        else
            runs.push([row]);
    }
    return runs;
}
function foldSimilar(run) {
    const apart = isErrorOrMention(run[0].role) ? UNFOLDED_ERRORS : 0;
    if (run.length - apart < MIN_SIMILAR)
        return run;
    return [...run.slice(0, apart), { ...run[apart], to: run.at(-1).to, equal: false }];
}

;// CONCATENATED MODULE: ./build/js/digest/read-on.js

/** If a gap's best line lies further in than this, reading starts `LEAD_IN` lines above that line. */
const MAX_LINES_TO_SKIP = 50;
const LEAD_IN = 10;
/** Where to read on: the gap that hides most worth or, if none hides any, the longest. */
function mostUsefulGap(gaps, rows, worth) {
    let best = gaps.toSorted((a, b) => b.to - b.from - (a.to - a.from))[0];
    let bestTotal = 0;
    for (const { from, to } of gaps) {
        const first = firstRowReaching(rows, from);
        const hidden = rows
            .slice(first, firstRowReaching(rows, to + 1))
            .map((row, index) => (isRoutine(row) ? 0 : worth[first + index]));
        const total = hidden.reduce((sum, value) => sum + value, 0);
        if (total <= bestTotal)
            continue;
        const bestLine = rows[first + hidden.indexOf(Math.max(...hidden))].from;
        best = { from: bestLine - from > MAX_LINES_TO_SKIP ? bestLine - LEAD_IN : from, to };
        bestTotal = total;
    }
    return best;
}

;// CONCATENATED MODULE: ./build/js/digest/context.js
/** The share of its worth that a row hands to its neighbour in each direction. */
const AFTER = { step: 1, share: 0.6 };
const BEFORE = { step: -1, share: 0.2 };
/** What is left after passing a row of each kind. `related` is a frame, a deeper line or an item of the same list. */
const DECAY = { related: 0.98, blank: 0.9, plain: 0.8, routine: 0.6 };
/** A number or a bullet. The lines of a diff count too. */
const LIST_ITEM = /^\s*(?:\d+[.)+-]|[-*•+])\s/;
/** What each row gets from the rows around it, given what those are worth. */
function contextWorth(rows, worth) {
    const received = rows.map(() => 0);
    for (const { step, share } of [AFTER, BEFORE]) {
        let carried = 0;
        let source;
        for (let index = step > 0 ? 0 : rows.length - 1; index >= 0 && index < rows.length; index += step) {
            const [row, previous] = [rows[index], rows[index - step]];
            const adjoins = previous?.to === row.from - 1 || previous?.from === row.to + 1;
            carried = adjoins && source ? carried * decayAt(row, source) : 0;
            received[index] += carried;
            if (worth[index] * share > carried)
                [carried, source] = [worth[index] * share, row];
        }
    }
    return received;
}
function decayAt(row, source) {
    // A step's script starts a new step, whose rows are no context for an error of the one before.
    if (row.role === 'script')
        return 0;
    if (row.role === 'blank')
        return DECAY.blank;
    // The project's own frame may come after any number of a library's.
    if (row.role === 'library-frame')
        return DECAY.related;
    if (row.role === 'routine' || row.isStale)
        return DECAY.routine;
    const isInSameList = LIST_ITEM.test(row.text) && LIST_ITEM.test(source.text);
    return row.role === 'frame' || row.depth > source.depth || isInSameList ? DECAY.related : DECAY.plain;
}

;// CONCATENATED MODULE: ./build/js/digest/worth.js




/** Weights for a log whose first failure is a guess: any error or the last lines may hold the cause. */
const UNEXPLAINED = { cause: 14, error: 34, location: 12, mention: 2.5, closing: 8, script: 1 };
/** Weights for a log whose first failure a tool reported: the rest of the log adds little. */
const EXPLAINED = { cause: 4.5, error: 0.4, location: 0.4, mention: 0.06, closing: 0.05, script: 0 };
/** Weights for a step that went on long after its last report: something else may have ended it. */
const WENT_ON = { ...EXPLAINED, error: 3.2, location: 3.2, mention: 0.5 };
const WENT_ON_LINES = 300;
/** Rows that are worth the same in any log. A routine row is shown only if a marker would cost more. */
const WORTH = { jobTitle: 0.5, stepTitle: 1, totals: 12, routine: -0.2 };
/** The share of its worth that a warning keeps, that a row of another step keeps, and that a cause hands on. */
const SHARE = { warning: 0.2, otherStep: 0.02, causeToContext: 0.5 };
/** Later ones count less: the nth row of one wording, cause, place of a cause, or error is divided by n to this power. */
const FADING = { alike: 0.3, cause: 1, place: 1.5, error: 0.1 };
/** Over about this many rows before a step's end, a row loses its worth as one of the closing rows. */
const CLOSING_ROWS = 12;
const faded = (earlier, power) => (1 + earlier) ** -power;
const isExplained = (failures) => failures[0]?.isCertain ?? false;
function weightsFor(failures, layout) {
    if (!isExplained(failures))
        return UNEXPLAINED;
    const reportsEnd = failures.flatMap(({ blocks }) => blocks).reduce((last, { to }) => Math.max(last, to), 0);
    const stepEnd = layout.steps[stepIndexOf(reportsEnd, layout)]?.end ?? reportsEnd;
    return stepEnd - reportsEnd > WENT_ON_LINES ? WENT_ON : EXPLAINED;
}
function appraise(rows, layout, failures) {
    const weights = weightsFor(failures, layout);
    const asCause = causeWorth(rows, failures, weights.cause);
    const asError = errorWorth(rows, weights);
    const handedOn = asError.map((worth, index) => worth + asCause[index] * SHARE.causeToContext);
    const asContext = contextWorth(rows, handedOn);
    const lastRows = layout.steps.map(({ end }) => firstRowReaching(rows, end));
    return rows.map((row, index) => {
        if (row.role === 'routine')
            return WORTH.routine;
        if (row.role === 'blank')
            return row.text === '' ? 0 : asCause[index] || WORTH.routine;
        if (row.isStale && row.role !== 'script')
            return 0;
        const evidence = asError[index] + asContext[index];
        const stepIndex = stepIndexOf(row.from, layout);
        const step = layout.steps[stepIndex];
        if (step === undefined)
            return row.text.startsWith(roles/* JOB_TITLE */.nB) ? WORTH.jobTitle : asCause[index] + evidence * SHARE.otherStep;
        if (row.role === 'script') {
            if (row.from === step.start)
                return WORTH.stepTitle;
            // The less a step printed, the more its script says.
            return weights.script * Math.exp((step.outputStart - step.end) / CLOSING_ROWS);
        }
        const closing = weights.closing * Math.exp((index - lastRows[stepIndex]) / CLOSING_ROWS);
        const totals = row.isTotals ? WORTH.totals * faded(row.alike, 1) : 0;
        return asCause[index] + evidence + closing + totals;
    });
}
/** What rows are worth for their own words of failure, and for naming a place. */
function errorWorth(rows, weights) {
    let errors = 0;
    return rows.map(({ role, hasLocation, isWarning, isStale, alike }) => {
        if (isStale)
            return 0;
        const tone = role === 'error' || role === 'mention' ? weights[role] : 0;
        const fading = faded(alike, FADING.alike) * faded(role === 'error' ? errors++ : errors, FADING.error);
        return (tone + (hasLocation ? weights.location : 0)) * fading * (isWarning ? SHARE.warning : 1);
    });
}
/** What rows are worth as part of a failure's report: most for the first cause, and for a cause's first place. */
function causeWorth(rows, failures, most) {
    const asCause = rows.map(() => 0);
    const causes = new Map();
    for (const { cause, blocks } of failures) {
        const seen = causes.get(cause) ?? { rank: causes.size, places: 0 };
        causes.set(cause, seen);
        const worth = most * faded(seen.rank, FADING.cause) * faded(seen.places++, FADING.place);
        for (const { from, to } of blocks) {
            for (let index = firstRowReaching(rows, from); rows[index] && rows[index].from <= to; index++) {
                if (rows[index].role !== 'routine' && !rows[index].isStale)
                    asCause[index] ||= worth;
            }
        }
    }
    return asCause;
}

;// CONCATENATED MODULE: ./build/js/digest/sandwich.js









/** A command's head and tail stay whole if they take no more than this share of the room. */
const HEAD_AND_TAIL_SHARE = 0.75;
/**
 * The line that reports a cause says little more than its FAIL line. After the main causes, such lines may
 * fill only this share of the room, so that they do not crowd out what explains the first.
 */
const CAUSE_LINES_SHARE = 0.4;
const MAIN_CAUSES = 3;
/** In a short log, fewer routine lines in a row than this are not worth a marker. */
const LONG_RUN = 8;
class Sandwich {
    log;
    options;
    layout;
    appraisal;
    constructor(log, options) {
        this.log = log;
        this.options = options;
        const { evidence, hasPassed, steps } = options;
        const isJob = evidence && !hasPassed && (steps.some(log_step/* hasFailed */.W) || log.isFromRunner);
        this.layout = layoutOf(log.lineCount, isJob ? steps : null, options);
    }
    /** `maxTokens` may be infinite. */
    cut(maxTokens, preamble = { fingerprints: [], tokens: 0 }) {
        const budget = maxTokens * 100;
        const maxLength = Math.min(watcher/* MAX_LINE_LENGTH */.l, Math.round(Math.min(maxTokens * 1.5, 200 + maxTokens / 15)));
        const rows = this.wholeLog(budget) ??
            (this.options.evidence ? this.bestRows(budget, maxLength, preamble) : this.plainRows(budget, maxLength));
        return (0,excerpt/* excerptOf */.zU)(rows, this.log.lineCount);
    }
    /** Of an excerpt's gaps, the lines to read next. */
    mostUsefulOf(gaps) {
        const { rows, worth } = this.appraised();
        return mostUsefulGap(gaps, rows, worth);
    }
    /** A command's short log passes through as it is, unless it has a long run of routine lines. */
    wholeLog(budget) {
        const { head, tail, evidence } = this.options;
        if (this.layout.isJob || this.log.lineCount > head + tail)
            return undefined;
        if (evidence && longestRoutineRun(this.appraised().rows) >= LONG_RUN)
            return undefined;
        const rows = this.unfoldedRows(Infinity);
        return costOf(rows, this.log.lineCount) <= budget ? rows : undefined;
    }
    /** Widens the one gap until the rest fits: first into the head, then into the tail. */
    plainRows(budget, maxLength) {
        const rows = this.unfoldedRows(maxLength);
        let from = rows.filter((row) => row.from < this.layout.tail.from).length;
        let to = from;
        let cost = rows.reduce((sum, row) => sum + row.cost, costOf([], this.log.lineCount));
        while (cost > budget && (from > 0 || to < rows.length))
            cost -= rows[from > 0 ? --from : to++].cost;
        return rows.toSpliced(from, to - from);
    }
    unfoldedRows(maxLength) {
        return this.log.lines
            .map(({ line, text }) => ({ from: line, to: line, text, equal: true }))
            .filter((row) => isHeadOrTail(row, this.layout))
            .map((row) => (0,excerpt/* printRow */._q)([{ ...row, text: this.options.tidy(row.text) }], 0, maxLength));
    }
    bestRows(budget, maxLength, preamble) {
        const { rows, worth } = this.appraised();
        const { lineCount } = this.log;
        const offers = worth.map((worth, index) => ({ ...(0,excerpt/* printRow */._q)(rows, index, maxLength), worth }));
        const requireIfFits = (some, room) => {
            const wanted = new Set(some);
            const required = offers.filter((offer) => offer.required || wanted.has(offer));
            const fits = costOf(required, lineCount) <= room;
            if (fits)
                for (const offer of some)
                    offer.required = true;
            return fits;
        };
        for (const [rank, fingerprint] of preamble.fingerprints.entries()) {
            const line = this.options.failures.find((failure) => failure.fingerprint === fingerprint)?.line ?? 0;
            const offer = offers[firstRowReaching(rows, line)];
            const room = rank < MAIN_CAUSES ? budget : budget * CAUSE_LINES_SHARE;
            if (offer && offer.from <= line)
                requireIfFits([offer], room);
        }
        let spent = preamble.tokens * 100;
        if (!this.layout.isJob) {
            const ends = offers.filter((_, index) => isKeptAtEnd(rows[index], this.layout));
            // The user asked for head and tail, so their length must not raise the price of the evidence.
            if (requireIfFits(ends, budget * HEAD_AND_TAIL_SHARE))
                spent -= costOf(ends, lineCount);
        }
        return choose(offers, lineCount, budget, spent);
    }
    /** Done on first use, since most logs of a matrix are never shown. */
    appraised() {
        if (this.appraisal)
            return this.appraisal;
        const lines = this.log.lines.filter((kept) => this.mayBeShown(kept) && !(0,step_marks/* isBookkeeping */.rU)(kept.text));
        const rows = ratedRows(lines, this.layout, this.options);
        return (this.appraisal = { rows, worth: appraise(rows, this.layout, this.options.failures) });
    }
    /** Other steps are looked at only if the failing ones leave the cause in doubt. */
    mayBeShown({ line, last }) {
        const { layout, log, options } = this;
        if (options.hasPassed)
            return isHeadOrTail({ from: line, to: last }, layout);
        return stepIndexOf(line, layout) >= 0 || (!isExplained(options.failures) && line < log.cleanUpStart);
    }
}
/** A row of a command's head or tail is kept whatever its worth, unless it says nothing new. */
function isKeptAtEnd(row, layout) {
    return isHeadOrTail(row, layout) && !isRoutine(row) && row.role !== 'blank' && !row.isStale;
}
function longestRoutineRun(rows) {
    let [longest, run] = [0, 0];
    for (const row of rows) {
        if (row.role !== 'blank')
            run = isRoutine(row) ? run + 1 : 0;
        longest = Math.max(longest, run);
    }
    return longest;
}

// EXTERNAL MODULE: ./build/js/log/clip.js
var clip = __nccwpck_require__(5929);
// EXTERNAL MODULE: ./build/js/failures/rank/weights.js
var weights = __nccwpck_require__(310);
;// CONCATENATED MODULE: ./build/js/failures/reasons.js
/** Why a candidate is shown, dropped or confirmed, as `--explain` prints it. */
const REASONS = {
    'passing-step': 'Its step passed.',
    'tolerated-step': 'Its action says that its step may fail, or the job names others or set up more tools.',
    'earlier-command': 'It was printed before the command that failed.',
    'passed-on-retry': 'The test passed when its runner tried it again.',
    'in-passing-tests': 'It was printed within a test run that passed.',
    'restated-by-logwich': 'logwich ran in this step, with the checkout, and its FAIL lines stand for it.',
    'after-syntax-error': 'The compiler had already failed to parse this line.',
    'reported-in-full': 'It is only listed here, and was reported in full elsewhere.',
    'read-twice': 'Another format read the same words on the same line.',
    'listed-as-failed': 'Its test may have expected this, but the runner lists that test as failed.',
    'last-error': 'It is a trace or a shell error with which a failed program ends, so it counts as reported.',
    'full-disk': 'A full disk counts as reported, and failed writes and stack traces follow from it.',
    stopped: 'The step was stopped before it ended.',
    'no-verdict': 'Nothing says that the run failed, and the log does not end with this error.',
    'exit-status': 'Nothing says why the step failed, so the exit code or the innermost wrapper stands.',
    'follow-on-step': 'A later step that fails in silence is a consequence, such as an upload with no files.',
    'reported-by-tool': 'A tool reported it as a failure, and nothing took that back.',
    'best-guess': 'It scores highest and above zero, or it is in one list with the guess that does.',
    outscored: 'Another candidate explains the failure better.',
};

;// CONCATENATED MODULE: ./build/js/failures/explain.js
/** Words the decisions on a log as the text of `--explain`. docs/choosing.md shows how to read it. */



/** Why the first FAIL line comes before the second. */
const AHEAD_BY = {
    urgency: 'most-urgent-cause: Its cause needs a fix where another has an excuse, or fails more tests than its equals.',
    step: 'earlier-step: Its step failed first, or a passing run printed the next one too.',
    score: 'score: It scores higher.',
    stop: 'stopped: The reason why a step was stopped comes first, unless a tool had summed up its failures.',
    order: 'log-order: It comes first in the log.',
};
const MAX_ROWS = { shown: 30, dropped: 25 };
const SCORES_IN_DETAIL = 3;
const MAX_TEXT = 100;
const HEADINGS = ['line', 'format', 'kind', 'score', 'result', 'rule', 'text'];
/** `first` is the failure that the report puts first, which may not be the finder's. */
function explain(logName, findings, first) {
    const { choices, passedOver } = findings;
    const sections = choices.map(({ record, decisions: all }) => {
        const listed = worthListing(all);
        const unlisted = all.length - listed.length;
        const forgotten = [...record.forgotten, ['too many failures', record.reported.omitted]];
        const notes = [
            ...bestScores(all),
            ...(unlisted > 0 ? [`${unlisted} more are not listed.`] : []),
            ...forgotten.flatMap(([reason, count]) => (count > 0 ? `${count} were not kept: ${reason}.` : [])),
        ];
        return { heading: headingOf(record.step), listed, notes };
    });
    if (passedOver.length > 0)
        sections.push({ heading: 'Other steps (a sample)', listed: passedOver, notes: [] });
    const reasons = new Set(sections.flatMap(({ listed }) => listed.flatMap((it) => it.reasons)));
    const paragraphs = [
        [`Why these failures in ${logName}`],
        ...sections.map(({ heading, listed, notes }) => [heading, ...indented([...tableOf(listed), ...notes])]),
        ...(reasons.size > 0
            ? [['Rules', ...indented([...reasons].map((name) => `${name}: ${REASONS[name]}`))]]
            : []),
        [first ? whyFirst(first, findings) : 'No failure is shown.'],
    ];
    return `${paragraphs.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}
function whyFirst(first, { failures, candidates, choices }) {
    const opening = `The first FAIL line is from line ${first.logLine ?? 0}`;
    const next = failures.find((failure) => failure !== first);
    if (!next)
        return `${opening}, the only one shown.`;
    const shown = choices.flatMap((choice) => choice.shown);
    const [a, b] = candidates.slice(0, 2).map(({ span }) => shown.find((it) => it.span === span));
    const why = first === failures[0] ? aheadBy(a, b) : AHEAD_BY.urgency;
    return `${opening}, ahead of line ${next.logLine ?? 0} by ${why}`;
}
function aheadBy(a, b) {
    if (a.step !== b.step)
        return AHEAD_BY.step;
    if (!a.ranking || !b.ranking)
        return AHEAD_BY.stop;
    const isOneList = a.confidence === 'guess' && b.confidence === 'guess';
    return isOneList || a.ranking.score === b.ranking.score ? AHEAD_BY.order : AHEAD_BY.score;
}
function headingOf({ name, start, end, result, exitCode }) {
    const ending = result === 'open' ? '' : `, ${result}${exitCode === null ? '' : ` with exit code ${exitCode}`}`;
    return `${name === null ? 'Lines' : `Step "${(0,clip/* shorten */.ml)(name, MAX_TEXT)}", lines`} ${start}-${end}${ending}`;
}
/** The rows to list: the first shown candidates, and of the dropped ones reports first, then the best guesses. */
function worthListing(decisions) {
    const interest = ({ confidence, ranking }) => confidence === 'guess' ? (ranking?.score ?? -1000) : 1000;
    const dropped = decisions
        .filter(({ result }) => result !== 'shown')
        .sort((a, b) => interest(a) - interest(b));
    const shown = decisions.filter(({ result }) => result === 'shown');
    return [...shown.slice(0, MAX_ROWS.shown), ...dropped.slice(-MAX_ROWS.dropped)].sort((a, b) => a.line - b.line);
}
/** The features behind the best scores, the weightiest first. */
function bestScores(decisions) {
    const ranked = decisions.flatMap(({ line, ranking }) => (ranking ? { line, ...ranking } : []));
    return ranked
        .sort((a, b) => b.score - a.score)
        .slice(0, SCORES_IN_DETAIL)
        .map(({ line, score, features }) => {
        const listed = features
            .map(([name, value]) => [name, value * (weights/* WEIGHTS */.Y[name] ?? 0)])
            .filter(([, part]) => Math.abs(part) >= 0.05)
            .sort(([, a], [, b]) => Math.abs(b) - Math.abs(a))
            .map(([name, part]) => `${name} ${part > 0 ? '+' : ''}${part.toFixed(1)}`);
        return `Line ${line} scores ${score.toFixed(1)}: ${listed.join(', ')}`;
    });
}
function tableOf(decisions) {
    if (decisions.length === 0)
        return ['No candidates.'];
    const rows = [HEADINGS, ...decisions.map(cellsOf)];
    const widths = HEADINGS.map((_, column) => Math.max(...rows.map((cells) => cells[column].length)));
    return rows.map((cells) => cells
        .map((cell, column) => cell.padEnd(widths[column]))
        .join('  ')
        .trimEnd());
}
function cellsOf(decision) {
    const { line, format, confidence, shape, count, result, reasons, ranking } = decision;
    return [
        String(line),
        format,
        confidence === 'guess' ? `guess:${shape ?? 'report'}` : confidence,
        ranking?.score.toFixed(1) ?? '-',
        result,
        reasons.join(' > '),
        `${(0,clip/* shorten */.ml)(decision.words, MAX_TEXT)}${count > 1 ? ` [×${count}]` : ''}`,
    ];
}
function indented(lines) {
    return lines.map((line) => `  ${line}`);
}

// EXTERNAL MODULE: ./build/js/log/workspace.js
var workspace = __nccwpck_require__(9278);
// EXTERNAL MODULE: ./build/js/marks/unexplained-errors.js
var unexplained_errors = __nccwpck_require__(7594);
// EXTERNAL MODULE: ./build/js/report/advice.js
var advice = __nccwpck_require__(8841);
// EXTERNAL MODULE: ./build/js/report/defaults.js
var defaults = __nccwpck_require__(5835);
// EXTERNAL MODULE: ./build/js/report/order.js
var order = __nccwpck_require__(5981);
// EXTERNAL MODULE: ./build/js/pipeline/snippet.js
var snippet = __nccwpck_require__(8464);
;// CONCATENATED MODULE: ./build/js/pipeline/conclude.js











const FAILURES_WITH_SNIPPETS = 5;
const FAILURES_WITH_EVIDENCE = 10;
const TOKEN_SAMPLE = 300;
function verdictOf(exitCode) {
    if (exitCode === undefined)
        return { outcome: 'unknown', exitCode: null };
    return { outcome: exitCode === 0 ? 'success' : 'failure', exitCode };
}
/** Judges a scanned log: locates its failures in the checkout and appraises its lines. */
function conclude(scan, facts, checkout) {
    const findings = scan.watcher.finder.findings(facts, checkout);
    const { failures, failuresOmitted, candidates, steps, totals } = findings;
    const kept = scan.watcher.keeper.kept();
    const hasPassed = facts.outcome === 'success';
    const tidy = (text) => (0,workspace/* stripWorkspace */.m)(text, checkout.root);
    const step = facts.step ?? steps.find(log_step/* hasFailed */.W)?.name ?? undefined;
    for (const failure of failures)
        failure.step &&= (0,clip/* clipLine */.DX)(scan.redactor.redact(failure.step), 200);
    const marks = scan.watcher.marks.mark(findings, checkout, facts.baseline?.versions);
    // The baseline was read without the masks that this log asked for.
    for (const change of marks.drift)
        change.before = scan.redactor.redact(change.before);
    const ordered = (0,order/* orderByCause */.z)(failures);
    for (const failure of ordered.slice(0, FAILURES_WITH_SNIPPETS)) {
        failure.snippet = (0,snippet/* snippetOf */.V)(failure, checkout, scan.redactor);
    }
    for (const failure of failures)
        redactPaths(failure, scan.redactor);
    scan.settings.onExplain?.(explain(scan.redactor.redact(facts.name), findings, ordered[0]));
    for (const failure of ordered.slice(FAILURES_WITH_EVIDENCE))
        failure.evidence = [];
    const failureLines = ordered.map((failure) => failureLinesOf(failure, candidates[failures.indexOf(failure)].blocks));
    const isUsual = (text) => facts.baseline?.printed(text) ?? false;
    const sandwich = new Sandwich(kept, {
        ...scan.settings,
        hasPassed,
        steps,
        failures: failureLines,
        isUsual,
        tidy,
    });
    return {
        source: {
            ...describe(facts),
            name: scan.redactor.redact(facts.name),
            step: step === undefined ? null : (0,clip/* clipLine */.DX)(scan.redactor.redact(step), 200),
            totals,
            ...marks,
            before: { lines: scan.lines, bytes: scan.bytes, tokens: tokensIn(kept, scan.bytes) },
        },
        failures,
        failuresOmitted,
        unexplainedErrors: (0,unexplained_errors/* findUnexplainedErrors */.a)(findings, scan.watcher.marks.statedErrors.all),
        sandwich: scan.binary === null
            ? sandwich
            : {
                cut: (maxTokens) => ({ ...sandwich.cut(maxTokens), truncated: true }),
                mostUsefulOf: () => undefined,
            },
    };
}
function failureLinesOf(failure, blocks) {
    const { fingerprint, cause, logLine } = failure;
    return {
        fingerprint,
        cause,
        isCertain: (0,advice/* isCertain */.te)(failure),
        line: logLine,
        blocks,
    };
}
function unreadableLog(facts, reason) {
    return {
        source: { ...describe(facts), unreadable: reason },
        failures: [],
        failuresOmitted: 0,
        sandwich: null,
    };
}
function describe(facts) {
    const { name, outcome, exitCode, file = null, url = null, commit = null, durationMs = null, step = null, } = facts;
    const before = { lines: 0, bytes: 0, tokens: 0 };
    return {
        name,
        file,
        url,
        commit,
        outcome,
        exitCode,
        durationMs,
        step,
        totals: null,
        before,
        unreadable: null,
        ...(0,defaults/* sourceDefaults */.gG)(),
    };
}
/** Most lines were never decoded, so the rate of a sample of the kept ones stands for all. */
function tokensIn({ lines }, bytes) {
    const stride = Math.ceil(lines.length / TOKEN_SAMPLE);
    const sample = lines.filter((_, index) => index % stride === 0).map(({ text }) => text);
    const cost = sample.reduce((sum, text) => sum + (0,tokens/* lineCost */.S)(text), 0);
    return Math.ceil((cost * bytes) / 100 / (Buffer.byteLength(sample.join('\n')) + 1));
}
/** A path from the checkout was not in the log, so it has yet to be masked: the log's `Cart.java` is in `com/acme`. */
function redactPaths(failure, redactor) {
    failure.file &&= redactor.redact(failure.file);
    if (failure.alternative)
        failure.alternative.file &&= redactor.redact(failure.alternative.file);
    for (const frame of failure.trace)
        frame.file = redactor.redact(frame.file);
    // With `***` in it, a command would not run, or a shell would take the stars for a glob.
    for (const field of ['reproduce', 'remedy']) {
        const command = failure[field];
        if (command !== null && redactor.redact(command) !== command)
            failure[field] = null;
    }
}


/***/ }),

/***/ 4784:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  F0: function() { return /* binding */ analyseAll; },
  sU: function() { return /* binding */ analyseInput; },
  aU: function() { return /* binding */ digestAll; }
});

// EXTERNAL MODULE: ./build/js/errors.js
var errors = __nccwpck_require__(2027);
// EXTERNAL MODULE: ./build/js/log/input.js
var log_input = __nccwpck_require__(6267);
// EXTERNAL MODULE: ./build/js/report/progress.js
var progress = __nccwpck_require__(9990);
// EXTERNAL MODULE: ./build/js/pipeline/analyse.js + 125 modules
var analyse = __nccwpck_require__(8113);
// EXTERNAL MODULE: ./build/js/pipeline/earlier-run.js
var earlier_run = __nccwpck_require__(3413);
// EXTERNAL MODULE: ./build/js/log/file.js
var log_file = __nccwpck_require__(5801);
// EXTERNAL MODULE: ./build/js/log/line-prefix.js
var line_prefix = __nccwpck_require__(1514);
// EXTERNAL MODULE: ./build/js/log/saved.js
var saved = __nccwpck_require__(3360);
// EXTERNAL MODULE: ./build/js/log/redaction/spans.js
var spans = __nccwpck_require__(5700);
// EXTERNAL MODULE: ./build/js/pipeline/saved-run/job-times.js
var job_times = __nccwpck_require__(3617);
;// CONCATENATED MODULE: ./build/js/pipeline/saved-run/gh-output.js
/** Splits what `gh run view --log` prints, `job<TAB>step<TAB>line`, into its jobs. It prints them one by one. */



/** What `gh` prints where GitHub kept only the whole job's log. */
const NO_STEP_NAME = 'UNKNOWN STEP';
const LINES_SAMPLED = 20;
const MAX_STEPS = 10_000;
/** What `cat -n`, `nl` and `grep -n` put before a line: `  42<TAB>`, `42:`, or `42-` around a match. */
const LINE_NUMBER = /^ {0,9}\d{1,9}[\t:-]/gm;
const NUMBERED_COLUMNS = new RegExp(String.raw ` {0,9}\d{1,9}[\t:-]${line_prefix/* GH_RUN_VIEW */.mA.source}`, 'y');
/** What stands before each line, if these bytes start gh's output or a numbered excerpt of it. */
function ghColumnsOf(start) {
    const sample = Buffer.from(start.subarray(0, line_prefix/* PREFIX_SAMPLE_LENGTH */.fh)).toString('latin1');
    if (hasLineNumbers(sample) &&
        (0,line_prefix/* linePrefixOf */.Ym)(Buffer.from(sample.replace(LINE_NUMBER, ''), 'latin1')) === line_prefix/* GH_RUN_VIEW */.mA)
        return NUMBERED_COLUMNS;
    return (0,line_prefix/* linePrefixOf */.Ym)(start) === line_prefix/* GH_RUN_VIEW */.mA ? line_prefix/* GH_RUN_VIEW */.mA : undefined;
}
/** A job's name may begin with a number too, as `1-build` does, but that number stays from one line to the next. */
function hasLineNumbers(sample) {
    const numbers = sample.split('\n', LINES_SAMPLED).flatMap((line) => line.match(LINE_NUMBER) ?? []);
    return numbers.length > 1 && numbers.every((number, index) => number !== numbers[index - 1]);
}
async function* jobsInGhOutput(chunks, prefix, file) {
    const segments = segmentsOf(chunks, prefix);
    let next = await segments.next();
    for (let isFirst = true; !next.done; isFirst = false) {
        const { job } = next.value;
        const startedAt = (0,job_times/* firstTimeIn */.h9)(next.value.text);
        const steps = [];
        async function* lines() {
            for (let line = 1; !next.done && next.value.job === job; next = await segments.next()) {
                const { step, text, lineFeeds } = next.value;
                if (steps.at(-1)?.name !== step && steps.length < MAX_STEPS)
                    steps.push({ name: step, firstLine: line });
                line += lineFeeds;
                yield Buffer.from(text, 'latin1');
            }
        }
        yield {
            name: (0,spans/* fromByteString */.qL)(job),
            input: lines(),
            file: isFirst ? file : null,
            isFromRunner: true,
            startedAt: () => startedAt,
            stepNameAt(line) {
                const name = steps.findLast(({ firstLine }) => firstLine <= line)?.name;
                return name === undefined || name === NO_STEP_NAME ? undefined : (0,spans/* fromByteString */.qL)(name);
            },
        };
    }
}
async function* segmentsOf(chunks, prefix) {
    let segment = { job: '', step: NO_STEP_NAME, text: '', lineFeeds: 0 };
    let isInsideLine = false;
    function* flush() {
        if (segment.text !== '')
            yield segment;
        segment = { ...segment, text: '', lineFeeds: 0 };
    }
    /** A line without columns stays with the one before it. */
    function* cut(text) {
        for (let start = 0, end; start < text.length; start = end) {
            end = text.indexOf('\n', start) + 1 || text.length;
            prefix.lastIndex = start;
            const columns = isInsideLine ? null : prefix.exec(text);
            const { job, step } = columns?.groups ?? {};
            if (job && step && (job !== segment.job || step !== segment.step)) {
                // Lines before the first job, such as a warning of gh's own, go with that job.
                if (segment.job !== '')
                    yield* flush();
                Object.assign(segment, { job, step });
            }
            isInsideLine = text[end - 1] !== '\n';
            segment.text += text.slice(start + (columns?.[0].length ?? 0), end);
            if (!isInsideLine)
                segment.lineFeeds++;
        }
        yield* flush();
    }
    let held = '';
    for await (const chunk of chunks) {
        const text = held + Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length).toString('latin1');
        // The columns may be cut by the end of the chunk.
        const lastLine = text.lastIndexOf('\n') + 1;
        held = text.length - lastLine < line_prefix/* MAX_COLUMNS_LENGTH */.ip ? text.slice(lastLine) : '';
        yield* cut(text.slice(0, text.length - held.length));
    }
    yield* cut(held);
}

// EXTERNAL MODULE: ./build/js/log/redactor.js + 11 modules
var log_redactor = __nccwpck_require__(3820);
// EXTERNAL MODULE: ./build/js/report/text.js + 1 modules
var report_text = __nccwpck_require__(1797);
// EXTERNAL MODULE: ./build/js/pipeline/conclude.js + 9 modules
var conclude = __nccwpck_require__(6692);
;// CONCATENATED MODULE: ./build/js/pipeline/saved-run/jobs.js
/** Analyses the jobs of a saved run, and blames only those that failed. */







const LISTED_FILES = 10;
function listFiles(names, { secrets }) {
    const redactor = new log_redactor/* Redactor */.p(secrets);
    return (0,report_text/* listSome */.XT)(names, LISTED_FILES, (name) => redactor.redact(name));
}
/** `facts` holds the caller's verdict, which is on the whole run. */
async function analyseJobs(jobs, facts, options, onWarning) {
    const judged = [];
    const leftOut = [];
    for await (const job of jobs) {
        const result = await analyseJob(job, facts, options, onWarning).catch((error) => {
            if (!(error instanceof log_input/* UnreadableInput */._N))
                throw error;
            throw new errors/* InputError */.dz(`${listFiles([job.name], options)}: ${error.message}`);
        });
        const { failures, source } = result.log;
        if (job.mayBeNoLog && failures.length === 0 && source.unreadable === null)
            leftOut.push(job.name);
        else
            judged.push(result);
    }
    if (leftOut.length > 0)
        onWarning(`Read, and left out for showing no failure: ${listFiles(leftOut, options)}.`);
    if (judged.length === 1 || facts.outcome === 'success')
        return judged.map(({ log }) => log);
    const failedLogs = judged.filter(({ ending }) => ending === 'failed').map(({ log }) => log);
    const hasCause = failedLogs.length > 0 || judged.some(({ ending }) => ending === 'cancelled');
    return judged.map(({ log, ending }) => {
        if (ending === 'failed')
            return { ...log, source: { ...log.source, outcome: 'failure' } };
        if (ending === 'cancelled' && failedLogs.some((failed) => mayHaveCancelled(failed, log)))
            return blameless(log, 'cancelled');
        if (ending === 'passed' && (hasCause || facts.outcome === 'unknown'))
            return blameless(log, 'success');
        return ending === 'no-failure' && hasCause ? blameless(log, 'success') : log;
    });
}
/**
 * When one job of a matrix fails, the runner cancels the others. A job that ran out of time reads as cancelled too,
 * and a gate that started after it and failed is not why.
 */
function mayHaveCancelled(failed, cancelled) {
    return !failed.times || !cancelled.times || failed.times.startedAt <= cancelled.times.failedAt;
}
async function analyseJob(job, facts, options, onWarning) {
    // That the run failed says nothing of a file that may be no log of it.
    const ownFacts = facts.outcome === 'success' ? facts : { ...facts, ...(0,conclude/* verdictOf */.Vj)(undefined) };
    function unread(problem) {
        const redactor = new log_redactor/* Redactor */.p(options.secrets);
        const [name, reason] = [redactor.redact(job.name), redactor.redact(problem)];
        onWarning(`${name} was not read: ${reason}.`);
        return { log: (0,conclude/* unreadableLog */.u4)({ ...ownFacts, name, file: null }, reason), ending: 'not-a-job' };
    }
    if (job.unreadable)
        return unread(job.unreadable);
    const { log, warnings, redactor, timeline } = await (0,analyse/* analyseLog */.s)(job.input, { ...(job.mayBeNoLog ? ownFacts : facts), name: job.name, file: options.logFile ? null : job.file }, { ...options, fullLog: options.logFile?.() });
    for (const warning of warnings)
        onWarning(`${log.source.name}: ${warning}`);
    async function stepNameAt(line) {
        const step = timeline.failed.find(({ start, end }) => start <= line && line <= end);
        const name = await job.stepNameAt(line, step?.failedAt);
        return name && redactor.redact(name);
    }
    for (const failure of log.failures) {
        failure.step = (await stepNameAt(failure.logLine ?? timeline.failed[0]?.end ?? 1)) ?? failure.step;
    }
    if (timeline.failed[0])
        log.source.step = (await stepNameAt(timeline.failed[0].end)) ?? log.source.step;
    log.source.step ??= log.failures[0]?.step ?? null;
    if (timeline.failed[0])
        log.times = (0,job_times/* timesOf */.Qv)(await job.startedAt(), timeline);
    return { log, ending: endingOf(timeline, job) };
}
function endingOf({ failed, current }, job) {
    if (failed.length > 0)
        return failed.every((step) => step.isCancelled) ? 'cancelled' : 'failed';
    if (current.isCleanUp)
        return 'passed';
    return job.isFromRunner ? 'no-failure' : 'not-a-job';
}
function blameless(log, outcome) {
    return {
        ...log,
        source: { ...log.source, outcome, exitCode: null, step: null },
        times: undefined,
        failures: [],
        failuresOmitted: 0,
    };
}

;// CONCATENATED MODULE: ./build/js/pipeline/saved-run/analyse-saved.js








const ZIP_SIGNATURE = /^PK(?:\x03\x04|\x05\x06)/;
/**
 * Analyses what someone saved. That is one log, or a run with a log for each job: the output of
 * `gh run view --log`, a downloaded zip, or a folder.
 */
async function analyseSaved(input, facts, options, onWarning) {
    async function analyseDownload(download) {
        const { jobsInDownload } = await __nccwpck_require__.e(/* import() */ 260).then(__nccwpck_require__.bind(__nccwpck_require__, 9260));
        const onSkipped = (paths) => onWarning(`Not taken for logs: ${listFiles(paths, options)}. Name a file to have it read.`);
        return analyseJobs(jobsInDownload(download, options.encoding, onSkipped), facts, options, onWarning);
    }
    if (input instanceof log_file/* LogFile */.$ && input.isFolder)
        return analyseDownload(input);
    const chunks = (0,saved/* savedBytesOf */.S)(input, options.encoding);
    const { start, all } = await (0,log_input/* peek */.se)(chunks, line_prefix/* PREFIX_SAMPLE_LENGTH */.fh);
    const decoded = { ...options, encoding: undefined };
    const columns = ghColumnsOf(start);
    if (columns) {
        return analyseJobs(jobsInGhOutput(all, columns, facts.file ?? null), facts, decoded, onWarning);
    }
    const startedAt = (0,job_times/* timeOfFirstLine */.Pe)(start);
    // Opening a file again spares the reader a copy of it.
    const file = input instanceof log_file/* LogFile */.$ && input.isRereadable ? input : undefined;
    if (file)
        await chunks.return(undefined);
    if (file && ZIP_SIGNATURE.test(String.fromCharCode(...start.subarray(0, 4)))) {
        return analyseDownload(file);
    }
    const { log, warnings, timeline } = await (0,analyse/* analyseLog */.s)(file ?? all, facts, {
        ...(file ? options : decoded),
        fullLog: options.logFile?.(),
    });
    warnings.forEach(onWarning);
    return [{ ...log, times: (0,job_times/* timesOf */.Qv)(startedAt, timeline) }];
}

;// CONCATENATED MODULE: ./build/js/pipeline/digest-all.js
/** Digests the logs that the CLI, the library or the MCP server was given. */






/** A stored log brings its own verdict, for a caller that has none. */
function analyseInput({ input, facts }, setup) {
    if (!(input instanceof earlier_run/* JudgedLog */.A))
        return (0,analyse/* analyseLog */.s)(input, facts, setup);
    const { outcome, exitCode, firstLine } = input.facts;
    const known = { ...facts, ...(facts.outcome === 'unknown' && { outcome, exitCode }), file: input.file };
    return (0,analyse/* analyseLog */.s)(input, known, { ...setup, encoding: undefined, sniff: false, firstLine });
}
/** One report on all the logs, merged by cause under one budget. */
async function digestAll(logs, setup) {
    const { logs: analysed, warnings } = await analyseAll(logs, setup);
    const report = (0,progress/* buildReportSince */.z)(await setup.earlierFailures(), analysed, setup.settings.maxTokens);
    // The exit code given for a saved run is the whole run's, though some of its jobs passed.
    if (logs.length === 1)
        report.exitCode ??= logs[0].facts.exitCode;
    return { report, warnings };
}
/** A saved run, a zip or a folder gives several logs. */
async function analyseAll(logs, setup) {
    const analysed = [];
    const warnings = [];
    for (const { input, facts } of logs) {
        const named = (message) => (logs.length > 1 ? `${facts.name}: ${message}` : message);
        const warn = (message) => void warnings.push(named(message));
        try {
            if (input instanceof earlier_run/* JudgedLog */.A) {
                const analysis = await analyseInput({ input, facts }, setup);
                analysis.warnings.forEach(warn);
                analysed.push(analysis.log);
            }
            else
                analysed.push(...(await analyseSaved(input, facts, setup, warn)));
        }
        catch (error) {
            throw error instanceof log_input/* UnreadableInput */._N ? new errors/* InputError */.dz(named(error.message)) : error;
        }
    }
    return { logs: analysed, warnings };
}


/***/ }),

/***/ 3413:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   A: function() { return /* binding */ JudgedLog; },
/* harmony export */   S: function() { return /* binding */ readEarlierRun; }
/* harmony export */ });
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7075);
/* harmony import */ var _log_file_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5801);
/* harmony import */ var _log_input_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(6267);
/* harmony import */ var _log_spool_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8828);
/* harmony import */ var _report_advice_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(8841);
/* harmony import */ var _analyse_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(8113);
/* harmony import */ var _baseline_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(4470);
/**
 * The `baseline` of the CLI and the library may have passed or failed. What a passing one printed is demoted.
 * A failing one demotes nothing, since its failures are still to be fixed: it is compared with instead.
 */







/** A UTF-8 log that comes with what was known of it when it was stored. */
class JudgedLog extends _log_file_js__WEBPACK_IMPORTED_MODULE_1__/* .LogFile */ .$ {
    file;
    facts;
    constructor(file, facts) {
        super(file);
        this.file = file;
        this.facts = facts;
    }
}
/** A linter's count or make's complaint may follow the last diagnostic. */
const CLOSING_LINES = 10;
/** With no exit code. An error that a run outlived, such as a logged exception, is not enough. */
function showsFailure({ source, failures }) {
    // In a whole job's log, the steps' results decide.
    if (source.step !== null || failures.some(({ step }) => step !== null))
        return source.step !== null;
    if (/[1-9]\d* (?:fail|error)/.test(source.totals ?? ''))
        return true;
    if (source.totals?.includes('passed'))
        return false;
    return failures.some((failure) => {
        const isDiagnostic = (0,_report_advice_js__WEBPACK_IMPORTED_MODULE_5__/* .isCertain */ .te)(failure) && !/(?:Error|Exception)$/.test(failure.type ?? '');
        const linesAfter = source.before.lines - (failure.logRange?.to ?? 0);
        return failure.tests.length > 0 || linesAfter <= (isDiagnostic ? CLOSING_LINES : 0);
    });
}
/** `verdict` is what the caller knows of it. */
async function readEarlierRun(input, verdict, options) {
    const judged = input instanceof JudgedLog ? input.facts : undefined;
    const { outcome, exitCode } = verdict.outcome === 'unknown' ? (judged ?? verdict) : verdict;
    const chunks = (0,_log_input_js__WEBPACK_IMPORTED_MODULE_6__/* .bytesOf */ .$$)(input, judged ? undefined : options.encoding);
    const { secrets } = options;
    if (outcome === 'success')
        return { passed: await (0,_baseline_js__WEBPACK_IMPORTED_MODULE_4__/* .readBaseline */ .mF)(chunks, { secrets }) };
    // A stream can be read only once.
    const copy = new _log_spool_js__WEBPACK_IMPORTED_MODULE_2__/* .Spool */ .Q();
    async function* copied() {
        for await (const chunk of chunks) {
            copy.write(chunk);
            yield chunk;
        }
    }
    try {
        const facts = { name: 'baseline', outcome, exitCode };
        const settings = { ...options.settings, onExplain: undefined };
        const { checkout } = options;
        const { log } = await (0,_analyse_js__WEBPACK_IMPORTED_MODULE_3__/* .analyseLog */ .s)(copied(), facts, {
            settings,
            checkout,
            secrets,
            firstLine: judged?.firstLine,
        });
        if (outcome !== 'unknown' || showsFailure(log))
            return { failures: log.failures };
        return { passed: await (0,_baseline_js__WEBPACK_IMPORTED_MODULE_4__/* .readBaseline */ .mF)(node_stream__WEBPACK_IMPORTED_MODULE_0__.Readable.from(copy.replay()), { secrets }) };
    }
    finally {
        copy.close();
    }
}


/***/ }),

/***/ 3617:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Pe: function() { return /* binding */ timeOfFirstLine; },
/* harmony export */   Qv: function() { return /* binding */ timesOf; },
/* harmony export */   g9: function() { return /* binding */ START_LENGTH; },
/* harmony export */   h9: function() { return /* binding */ firstTimeIn; }
/* harmony export */ });
/** Holds the first line's timestamp, after a byte-order mark. */
const START_LENGTH = 40;
const TIMESTAMP = /\d{4}-\d\d-\d\dT[\d:.]{8,16}Z/;
/** In milliseconds since 1970, or NaN. */
function firstTimeIn(text) {
    return Date.parse(TIMESTAMP.exec(text)?.[0] ?? '');
}
function timeOfFirstLine(start) {
    return firstTimeIn(Buffer.from(start.subarray(0, START_LENGTH)).toString());
}
function timesOf(startedAt, { failed }) {
    // The runner marks no line when a Docker action fails.
    const failedAt = failed[0]?.failedAt ?? failed[0]?.followedAt;
    return failedAt === undefined || Number.isNaN(startedAt) ? undefined : { startedAt, failedAt };
}


/***/ }),

/***/ 2444:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   EW: function() { return /* binding */ checkSettings; },
/* harmony export */   a$: function() { return /* binding */ DEFAULT_SETTINGS; }
/* harmony export */ });
/* unused harmony exports MAX_END_LINES, MIN_TOKENS */
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(716);

const DEFAULT_SETTINGS = {
    head: 20,
    tail: 40,
    maxTokens: 2000,
    evidence: true,
    patterns: [],
};
/** The most that `head` or `tail` may be. */
const MAX_END_LINES = 1000;
const MIN_TOKENS = 100;
function checkSettings(settings) {
    (0,_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .checkWholeNumber */ .BV)('`head`', settings.head, 0, MAX_END_LINES);
    (0,_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .checkWholeNumber */ .BV)('`tail`', settings.tail, 0, MAX_END_LINES);
    if (settings.maxTokens !== 0)
        (0,_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .checkWholeNumber */ .BV)('`maxTokens`, unless 0,', settings.maxTokens, MIN_TOKENS);
    return settings;
}


/***/ }),

/***/ 6475:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  N: function() { return /* binding */ setupOf; }
});

// EXTERNAL MODULE: ./build/js/checkout/checkout.js + 1 modules
var checkout = __nccwpck_require__(8351);
// EXTERNAL MODULE: ./build/js/errors.js
var errors = __nccwpck_require__(2027);
;// CONCATENATED MODULE: ./build/js/failures/patterns.js

const GROUPS = ['file', 'line', 'column', 'type', 'message'];
/** Compiles users' regexes for in-house tools. Blank ones are skipped. */
function compilePatterns(sources) {
    return sources.filter((source) => source.trim() !== '').map(compile);
}
function compile(source) {
    let pattern;
    try {
        // Python and Go spell a named group (?P<name>…).
        pattern = new RegExp(source.replace(/\r$/, '').replace(/(?<!\\)\(\?P</g, '(?<'));
    }
    catch (error) {
        throw new errors/* InputError */.dz(`The pattern ${source} cannot be used. ${(0,errors/* messageOf */.bD)(error)}`);
    }
    if (pattern.test('')) {
        throw new errors/* InputError */.dz(`The pattern ${source} matches an empty line. Make some part of it required.`);
    }
    const groups = Object.keys(new RegExp(`|${pattern.source}`).exec('')?.groups ?? {});
    const unknown = groups.find((group) => !GROUPS.includes(group));
    if (unknown !== undefined && !groups.some((group) => GROUPS.includes(group))) {
        throw new errors/* InputError */.dz(`The pattern ${source} has the group "${unknown}". Name the groups file, line, type and message.`);
    }
    return pattern;
}

// EXTERNAL MODULE: ./build/js/log/secrets.js
var secrets = __nccwpck_require__(8702);
// EXTERNAL MODULE: ./build/js/numbers.js
var numbers = __nccwpck_require__(716);
// EXTERNAL MODULE: ./build/js/pipeline/conclude.js + 9 modules
var conclude = __nccwpck_require__(6692);
// EXTERNAL MODULE: ./build/js/pipeline/earlier-run.js
var earlier_run = __nccwpck_require__(3413);
// EXTERNAL MODULE: ./build/js/pipeline/settings.js
var pipeline_settings = __nccwpck_require__(2444);
;// CONCATENATED MODULE: ./build/js/pipeline/setup.js
/** Turns a caller's options into what every analysis needs: settings, secrets, the checkout and a baseline. */







function setupOf(options) {
    const { cwd = process.cwd(), env = process.env, encoding, patterns = [] } = options;
    const { head = pipeline_settings/* DEFAULT_SETTINGS */.a$.head, tail = pipeline_settings/* DEFAULT_SETTINGS */.a$.tail } = options;
    const { maxTokens = pipeline_settings/* DEFAULT_SETTINGS */.a$.maxTokens, evidence = pipeline_settings/* DEFAULT_SETTINGS */.a$.evidence } = options;
    const settings = (0,pipeline_settings/* checkSettings */.EW)({
        head,
        tail,
        maxTokens,
        evidence,
        patterns: patterns.flatMap(compiled),
        onExplain: options.onExplain,
    });
    const setup = { secrets: (0,secrets/* secretsFor */.$)(options), encoding, settings, checkout: (0,checkout/* findCheckout */.I8)(cwd, env) };
    const { baseline, baselineExitCode } = options;
    (0,numbers/* checkWholeNumber */.BV)('`baselineExitCode`', baselineExitCode, -Infinity);
    let earlierRun;
    const earlier = async () => baseline === undefined
        ? {}
        : (earlierRun ??= (0,earlier_run/* readEarlierRun */.S)(baseline, (0,conclude/* verdictOf */.Vj)(baselineExitCode), setup));
    return {
        ...setup,
        baseline: baseline === undefined ? undefined : async () => (await earlier()).passed,
        // Where an unreadable baseline matters, `baseline` has warned of it.
        earlierFailures: async () => (await earlier().catch(() => ({}))).failures,
    };
}
/** A global or sticky regex would carry its position from one line to the next. */
function compiled(pattern) {
    return typeof pattern === 'string'
        ? compilePatterns([pattern])
        : [new RegExp(pattern.source, pattern.flags.replace(/[gy]/g, ''))];
}


/***/ }),

/***/ 8464:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   V: function() { return /* binding */ snippetOf; },
/* harmony export */   Y: function() { return /* binding */ sourceUpToSnippetEnd; }
/* harmony export */ });
/* harmony import */ var _log_clean_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8429);
/* harmony import */ var _log_clip_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5929);


const MARGIN = 2;
const MAX_WIDTH = 160;
function snippetOf(failure, checkout, redactor) {
    const source = sourceUpToSnippetEnd(failure, checkout);
    if (source === null)
        return null;
    const firstLine = Math.max(1, failure.line - MARGIN);
    const lines = redactor.redact(source.join('\n')).split('\n');
    return { firstLine, lines: lines.slice(firstLine - 1).map((raw) => (0,_log_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .clipLine */ .DX)((0,_log_clean_js__WEBPACK_IMPORTED_MODULE_0__/* .cleanLine */ .O)(raw), MAX_WIDTH)) };
}
/** From the top of the file, since a private key may have begun above the snippet. */
function sourceUpToSnippetEnd({ file, line }, checkout) {
    const text = file === null || line === null ? undefined : checkout.read(file);
    if (text === undefined || line === null || text.includes('\0'))
        return null;
    const lines = text.replace(/\n$/, '').split('\n', line + MARGIN);
    return lines.length < line ? null : lines;
}


/***/ }),

/***/ 8841:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   cp: function() { return /* binding */ adviceFor; },
/* harmony export */   iB: function() { return /* binding */ overallAdvice; },
/* harmony export */   te: function() { return /* binding */ isCertain; }
/* harmony export */ });
/** What one failure asks of the author. In doubt it is theirs to fix. */
function adviceFor(failure) {
    if (failure.transient || failure.flaky)
        return 'rerun';
    // The words of a wrapper or a guess can match the base branch's for quite another reason.
    return failure.onBase === 'also-fails' && isCertain(failure) ? 'unrelated' : 'fix';
}
function isCertain({ confidence }) {
    return confidence === 'reported' || confidence === 'listed';
}
const MOST_URGENT_FIRST = ['fix', 'rerun', 'unrelated'];
/** `hasUnknowns`: some failures were not kept or a log was not read, and those have no excuse. */
function overallAdvice(failures, hasUnknowns) {
    if (hasUnknowns)
        return 'fix';
    const given = new Set(failures.map(adviceFor));
    return MOST_URGENT_FIRST.find((advice) => given.has(advice)) ?? null;
}


/***/ }),

/***/ 4580:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  F: function() { return /* binding */ buildReport; }
});

// EXTERNAL MODULE: ./build/js/digest/tokens.js
var digest_tokens = __nccwpck_require__(5333);
// EXTERNAL MODULE: ./build/js/report/advice.js
var report_advice = __nccwpck_require__(8841);
// EXTERNAL MODULE: ./build/js/log/clip.js
var clip = __nccwpck_require__(5929);
// EXTERNAL MODULE: ./build/js/numbers.js
var numbers = __nccwpck_require__(716);
;// CONCATENATED MODULE: ./build/js/report/excerpts.js



/** With less than this, an excerpt is little more than its heading and markers. */
const MIN_SHARE = 100;
const MAX_NAME = 80;
/** Cuts one excerpt for each cause, within what the opening leaves of the budget. `excerpts` has an entry for every log. */
function shareExcerpts(logs, shown, opening, maxTokens) {
    const preamble = {
        fingerprints: shown.map(({ fingerprint }) => fingerprint),
        tokens: (0,digest_tokens/* estimateTokens */.b)(opening),
    };
    const budget = maxTokens - preamble.tokens;
    if (logs.length === 1 && logs[0].sandwich) {
        const excerpt = logs[0].sandwich.cut(budget, preamble);
        return { text: excerpt.text, excerpts: [excerpt] };
    }
    const room = budget - (0,digest_tokens/* estimateTokens */.b)(closing(logs, []));
    const fits = (log) => (0,digest_tokens/* estimateTokens */.b)(heading(log)) <= MIN_SHARE * 0.7;
    const chosen = representatives(logs, shown)
        .filter(fits)
        .slice(0, Math.max(0, Math.floor(room / MIN_SHARE)));
    const cuts = cutFairly(chosen, preamble, room);
    const sections = chosen.map((log) => `${heading(log)}${cuts.get(log).text}\n`);
    return {
        text: (sections.join('') + closing(logs, chosen)).replace(/\n\n$/, '\n'),
        excerpts: logs.map((log) => cuts.get(log) ?? nothingOf(log)),
    };
}
/** A log for each failure that no log before it shows; where nothing failed, every log. */
function representatives(logs, shown) {
    const names = [];
    for (const { sources } of shown)
        if (!sources.some((name) => names.includes(name)))
            names.push(sources[0]);
    const readable = logs.filter((log) => log.sandwich !== null);
    return shown.length === 0
        ? readable
        : names.flatMap((name) => readable.filter((log) => log.source.name === name));
}
/** Equal shares, smallest log first, so that what one leaves unused goes to the others. */
function cutFairly(logs, preamble, budget) {
    const cuts = new Map();
    let used = 0;
    for (const log of logs.toSorted((a, b) => a.source.before.tokens - b.source.before.tokens)) {
        const frame = (0,digest_tokens/* estimateTokens */.b)(`${heading(log)}\n`);
        const excerpt = log.sandwich.cut(Math.floor((budget - used) / (logs.length - cuts.size)) - frame, {
            ...preamble,
            tokens: preamble.tokens + used,
        });
        cuts.set(log, excerpt);
        used += frame + (0,digest_tokens/* estimateTokens */.b)(excerpt.text);
    }
    return cuts;
}
function heading({ source }) {
    return `==> ${(0,clip/* clipLine */.DX)(source.name.replace(/\s+/g, ' '), MAX_NAME)} <==\n`;
}
function closing(logs, chosen) {
    const unreadable = logs.filter((log) => log.sandwich === null).length;
    const others = logs.length - chosen.length - unreadable;
    const parts = [
        others > 0 && `${(0,numbers/* plural */.LS)(others, 'log')} not shown`,
        unreadable > 0 && `${(0,numbers/* plural */.LS)(unreadable, 'log')} unreadable`,
    ];
    return others + unreadable === 0 ? '' : `[… ${parts.filter(Boolean).join(', ')} …]\n`;
}
function nothingOf({ source }) {
    const { lines } = source.before;
    return { text: '', omitted: lines > 0 ? [{ from: 1, to: lines }] : [], truncated: lines > 0 };
}

// EXTERNAL MODULE: ./build/js/report/merge.js
var merge = __nccwpck_require__(6725);
// EXTERNAL MODULE: ./build/js/report/causes.js + 1 modules
var report_causes = __nccwpck_require__(662);
// EXTERNAL MODULE: ./build/js/report/guess.js
var guess = __nccwpck_require__(3868);
// EXTERNAL MODULE: ./build/js/report/text.js + 1 modules
var report_text = __nccwpck_require__(1797);
;// CONCATENATED MODULE: ./build/js/report/opening.js
// The start of the text form: a FAIL line for each cause, and what is known of it as far as the budget allows.







/** The marker for a whole log, and a line about the logs not shown, must always fit. */
const MIN_EXCERPT_TOKENS = 30;
/** This many causes may take half of the budget. More must fit in a third. */
const MAIN_CAUSES = 3;
/** The share of the budget that the opening may reach by adding marks, and by adding anything else. */
const MARKS_SHARE = 0.6;
const DETAILS_SHARE = 0.4;
const LISTED = 3;
/** The text ends in a blank line, unless it is empty. */
function writeOpening(facts, budget) {
    const causes = (0,report_causes/* groupByCause */.wn)(facts.failures);
    let causesShown = Math.min(report_text/* MAX_FAIL_LINES */.aH, causes.length);
    let maxLength = report_text/* MAX_FAIL_LINE */.x0;
    const details = causes.map(() => []);
    const closing = [];
    const text = () => {
        const shown = causes.slice(0, causesShown);
        // No budget drops this mark, or a guess would pass for a tool's report.
        const guesses = (0,guess/* guessMarks */.CI)(shown).map((mark) => (mark ? [`   ${mark}`] : []));
        const lines = [
            ...shown.flatMap((cause, index) => [
                (0,report_text/* causeLine */.mB)(cause, maxLength),
                ...guesses[index],
                ...details[index],
            ]),
            ...(0,report_text/* moreLine */.g0)(causes.length - causesShown + facts.failuresOmitted),
            ...closing,
        ];
        return lines.length === 0 ? '' : `${lines.join('\n')}\n\n`;
    };
    const exceeds = (tokens) => (0,digest_tokens/* estimateTokens */.b)(text()) > tokens;
    while (causesShown > 1 && exceeds(budget / (causesShown > MAIN_CAUSES ? 3 : 2)))
        causesShown--;
    while (maxLength > 30 && exceeds(budget - MIN_EXCERPT_TOKENS))
        maxLength -= 10;
    // The rest is added in the order of its use, while there is room. A line is whole or absent.
    const add = (lines, line, share) => {
        if (line.trim() === '')
            return;
        lines.push((0,report_text/* singleLine */.pF)(line));
        if (exceeds(budget * share))
            lines.pop();
    };
    const shown = causes.slice(0, causesShown);
    const addToEach = (some, write, share) => some.forEach((cause, index) => add(details[index], `   ${write(cause)}`, share));
    add(closing, adviceLine(facts), MARKS_SHARE);
    addToEach(shown, (cause) => marks(cause, facts.baseBranch), MARKS_SHARE);
    addToEach(shown.slice(0, MAIN_CAUSES), ([{ alternative }]) => (alternative ? (0,guess/* alternativeLine */.sE)(alternative) : ''), DETAILS_SHARE);
    addToEach(shown.slice(0, MAIN_CAUSES), otherPlaces, DETAILS_SHARE);
    addToEach(shown.slice(0, MAIN_CAUSES), ([{ remedy }]) => (remedy ? `usual fix: ${remedy}` : ''), DETAILS_SHARE);
    addToEach(shown.slice(0, 1), ([{ reproduce }]) => (reproduce ? `reproduce: ${reproduce}` : ''), DETAILS_SHARE);
    add(closing, flakyLine(facts), DETAILS_SHARE);
    add(closing, driftLine(facts), DETAILS_SHARE);
    return { causesShown, text: text() };
}
/** `fix` goes without saying. */
function adviceLine({ advice }) {
    return advice === 'rerun' || advice === 'unrelated' ? `advice: ${advice}` : '';
}
function marks([first], baseBranch) {
    return (0,report_text/* joinPresent */.uE)('; ', [
        first.onBase === 'new' && (0,report_advice/* adviceFor */.cp)(first) === 'fix' && 'new',
        (0,report_advice/* adviceFor */.cp)(first) === 'unrelated' && `also fails on ${(0,clip/* clipLine */.DX)(baseBranch ?? 'the base branch', 60)}`,
        first.transient && 'transient',
        first.flaky ? 'flaky' : first.flakedBefore !== null && 'flaked before',
        first.changed.length > 0 && `changed: ${(0,report_text/* listSome */.XT)(first.changed, LISTED, report_text/* placeOf */.$t)}`,
    ]);
}
/** Only where no test names the failure: each such place is one to edit. */
function otherPlaces([first, ...others]) {
    const places = new Set(others.filter(({ file }) => file !== null).map(report_text/* placeOf */.$t));
    places.delete((0,report_text/* placeOf */.$t)(first));
    return first.tests.length === 0 && places.size > 0 ? `also at ${(0,report_text/* listSome */.XT)([...places], LISTED, String)}` : '';
}
function flakyLine({ sources }) {
    const names = (0,merge/* mergeFlakyTests */.TX)(sources);
    return names.length === 0
        ? ''
        : `failed, then passed: ${(0,report_text/* listSome */.XT)(names, LISTED, (name) => (0,clip/* clipLine */.DX)(name, 100))}`;
}
function driftLine({ sources, failures }) {
    const drift = (0,merge/* mergeDrift */.eh)(sources);
    if (drift.length === 0 || failures.length === 0)
        return '';
    return `since the last pass: ${(0,report_text/* listSome */.XT)(drift, LISTED, report_text/* versionText */.KA)}`;
}

;// CONCATENATED MODULE: ./build/js/report/build.js





const WORST_FIRST = ['failure', 'timed-out', 'cancelled', 'unknown', 'success'];
/**
 * `maxTokens` bounds the whole text form; zero lifts the bound. The logs are left unchanged, so a
 * caller that learns more can set marks on their failures and build the report again.
 */
function buildReport(analysed, maxTokens, { baseBranch = null, notices = [] } = {}) {
    const budget = maxTokens === 0 ? Infinity : maxTokens;
    const logs = withUniqueNames(analysed);
    const merged = (0,merge/* mergeFailures */.ee)(logs.map((log) => ({ ...log, name: log.source.name })));
    const unread = logs.filter(({ source }) => source.unreadable !== null);
    const hasFailed = merged.failures.length > 0 ||
        unread.some(({ source }) => source.outcome === 'failure' || source.outcome === 'timed-out');
    const hasUnknowns = merged.failuresOmitted > 0 || (hasFailed && unread.length > 0);
    const advice = (0,report_advice/* overallAdvice */.iB)(merged.failures, hasUnknowns);
    const sources = logs.map(({ source }) => source);
    const { causesShown: failuresShown, text: opening } = writeOpening({ ...merged, advice, baseBranch, sources }, budget);
    const shown = merged.failures.slice(0, failuresShown);
    const { text, excerpts } = shareExcerpts(logs, shown, opening, budget);
    const outcome = WORST_FIRST.find((worst) => logs.some((log) => log.source.outcome === worst)) ?? 'success';
    const exitCodes = new Set(logs.map(({ source }) => source.exitCode));
    return {
        schemaVersion: 1,
        outcome,
        exitCode: exitCodes.size === 1 ? logs[0].source.exitCode : null,
        advice,
        ...merged,
        failuresShown,
        digest: text === '' ? opening.slice(0, -1) : opening + text,
        truncated: excerpts.some((excerpt) => excerpt.truncated),
        baseBranch,
        notices,
        sources: logs.map(({ source }, index) => sourceOf(source, excerpts[index])),
    };
}
function withUniqueNames(logs) {
    const taken = new Set();
    return logs.map((log) => {
        let { name } = log.source;
        for (let copy = 2; taken.has(name); copy++)
            name = `${log.source.name} (${copy})`;
        taken.add(name);
        return { ...log, source: { ...log.source, name } };
    });
}
function sourceOf(source, { text, omitted }) {
    const lines = text === '' || source.before.lines === 0 ? 0 : text.split('\n').length - 1 - omitted.length;
    const after = { lines, bytes: Buffer.byteLength(text), tokens: (0,digest_tokens/* estimateTokens */.b)(text) };
    return { ...source, excerpt: text, omitted, after };
}


/***/ }),

/***/ 662:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  e$: function() { return /* binding */ causeIds; },
  wH: function() { return /* binding */ countPlaces; },
  tu: function() { return /* binding */ countTests; },
  wn: function() { return /* binding */ groupByCause; },
  gP: function() { return /* binding */ isComparison; },
  T5: function() { return /* binding */ occurrences; }
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __nccwpck_require__(7598);
// EXTERNAL MODULE: ./build/js/report/advice.js
var advice = __nccwpck_require__(8841);
// EXTERNAL MODULE: ./build/js/report/message-shape.js
var message_shape = __nccwpck_require__(6242);
;// CONCATENATED MODULE: ./build/js/report/clues.js
// What a failed assertion shows of the bug behind it, so that tests in different files can be seen to share one.

/** pytest explains the values of an assertion below it: `+  where 1 = <Result …>.exit_code`. */
const EXPLANATION = /^(?:E\s)?\s*\+\s+where /;
/** An exception as Python prints it inside a value. */
const QUOTED_EXCEPTION = /\b(?<type>[A-Z]\w{0,60}(?:Error|Exception))\((?<quote>["'])(?<message>.{1,300}?)\k<quote>\)/;
/** Fewer words than this nearly match in many places. */
const NEAR_MATCH_WORDS = 4;
function explanationOf({ evidence }) {
    return evidence.filter((line) => EXPLANATION.test(line)).join(' ');
}
/** The exception that the code under test raised and the test caught, as in `assert not OSError('disk is gone')`. */
function caughtException(assertion) {
    const found = QUOTED_EXCEPTION.exec(`${assertion.message} ${explanationOf(assertion)}`)?.groups;
    return found ? { type: found.type, message: found.message } : null;
}
function comparedTexts(assertion) {
    // pytest cuts long values in the middle, which leaves their quotes unpaired.
    const sides = /^assert (\[?['"].{0,300}?) == (.{1,300})/.exec(assertion.message)?.slice(1);
    const values = [assertion.message, explanationOf(assertion)].flatMap((text) => (0,message_shape/* shapeOf */.F5)(text, false).values);
    return sides ?? values.filter((value) => /["'`]/.test(value)).slice(0, 2);
}
/** Where a longer text has all but one of the words that were looked for in it. Otherwise zero. */
function nearMatchIn(text, wanted) {
    if (wanted.length < NEAR_MATCH_WORDS)
        return 0;
    const isNearMatch = (start) => wanted.filter((word, index) => word !== text[start + index]).length === 1;
    return Math.max(0, text.findIndex((_, start) => isNearMatch(start)));
}
/** For `'usage: cli FILE' == 'Usage: cli FILE'` it is `['Usage', 'usage']`. Null unless the text goes on alike. */
function swappedWords(assertion) {
    const [left = [], whole = []] = comparedTexts(assertion).map((text) => text.match(/[\p{L}\d_]+/gu) ?? []);
    const right = whole.slice(nearMatchIn(whole, left));
    const at = left.findIndex((word, index) => word !== right[index]);
    const goesOnAlike = at >= 0 && at + 1 < left.length && left[at + 1] === right[at + 1];
    if (!goesOnAlike)
        return null;
    const words = [left[at], right[at]].sort();
    return words.every((word) => !/\d/.test(word) && (0,message_shape/* distinctiveWords */.WB)(word) > 0) ? words : null;
}

;// CONCATENATED MODULE: ./build/js/report/causes.js
// Groups failures into causes. Each failure gets some keys, and failures that share a key are one
// cause: `expected 1, got 2` and `expected 3, got 6` in one file share the key of that file and template.




const COMPARISON = /^assert|\b(?:expected|want|got|received|actual)\b|\bnot equal| [!=]= /i;
/** The place that ends a message if it lies outside the repository. */
const OUTSIDE_PLACE = / \(at [^()]+\)$/;
/** One check that names this many different things is one cause. Fewer are each worth a line. */
const MANY_NAMES = 4;
/** Names that a tool does not quote: a dotted one, or the one that ends `undefined: lookup`. */
const BARE_NAME = /\b\w+(?:\.\w+)+|(?<=: (?:\w+ )?)\w+(?=$| \(\w+\)$)/g;
/** Tests that all received a sentence of this many distinctive words met the same error. */
const SENTENCE_WORDS = 4;
/** Whether a test found one value where it expected another. */
function isComparison({ type, message, tests }) {
    return /assert/i.test(type ?? '') || (tests.length > 0 && COMPARISON.test(message));
}
/** The id of each failure's cause, by index. */
function causeIds(failures) {
    // Each failure points to an earlier one of its cause, or to itself.
    const earlier = failures.map((_, index) => index);
    const firstOf = (index) => earlier[index] === index ? index : (earlier[index] = firstOf(earlier[index]));
    const holders = new Map();
    for (const [index, keys] of keysOfAll(failures).entries()) {
        for (const key of keys) {
            const [one, other] = [firstOf(holders.get(key) ?? index), firstOf(index)];
            earlier[Math.max(one, other)] = Math.min(one, other);
            holders.set(key, index);
        }
    }
    return failures.map((_, index) => idOf(failures[firstOf(index)]));
}
/**
 * Two bugs may fail the same kind of assertion in one file. So an assertion whose clue is found in another file
 * too goes by that clue, and not by its likeness to its neighbours, which would chain the two bugs together.
 */
function keysOfAll(failures) {
    const namesByCheck = countNames(failures);
    const keyed = failures.map((failure) => {
        // Failures with different advice are never one cause, or a new one could hide behind an excused one.
        const asText = (keys) => keys.map((key) => JSON.stringify([(0,advice/* adviceFor */.cp)(failure), key]));
        const isAssertion = isComparison(failure);
        return {
            file: failure.file,
            own: asText(ownKeys(failure)),
            clues: asText(isAssertion ? clueKeys(failure) : errorKeys(failure)),
            likenesses: asText(isAssertion ? assertionKeys(failure) : []),
            check: asText(isAssertion ? [] : checkKeys(failure, namesByCheck)),
        };
    });
    const filesByClue = new Map();
    for (const { file, clues } of keyed) {
        for (const clue of clues)
            filesByClue.set(clue, (filesByClue.get(clue) ?? new Set()).add(file));
    }
    return keyed.map(({ own, clues, likenesses, check }) => {
        const isExplained = clues.some((clue) => filesByClue.get(clue).size > 1);
        return [...own, ...clues, ...check, ...(isExplained ? [] : likenesses)];
    });
}
function ownKeys(failure) {
    const { type, file, line, fingerprint } = failure;
    const words = messageWithoutPlace(failure);
    const keys = [['same fingerprint', type, file, fingerprint]];
    // One `raise` may print a list, a tuple or a single value, so their brackets and commas do not count.
    const wording = isComparison(failure) ? (0,message_shape/* shapeOf */.F5)(words, false).template : (0,message_shape/* withoutValues */.lO)(words);
    if (line !== null)
        keys.push(['same place', type, file, line, wording]);
    if ((0,message_shape/* distinctiveWords */.WB)(words) > 0)
        keys.push(['distinctive words', type, words]);
    return keys;
}
/** For an error that was thrown, or that an assertion shows to have been thrown. */
function errorKeys(error) {
    const words = messageWithoutPlace(error);
    const withNames = (0,message_shape/* shapeOf */.F5)(words, true).template;
    const keys = [];
    if ((0,message_shape/* distinctiveWords */.WB)(words) > 0)
        keys.push(['distinctive words', error.type, words]);
    if ((0,message_shape/* distinctiveWords */.WB)(withNames) >= 2)
        keys.push(['same names', error.type, withNames]);
    // Another test may have received this error as text.
    if (error.tests.length > 0 && (0,message_shape/* distinctiveWords */.WB)(words) >= SENTENCE_WORDS)
        keys.push(['same sentence', words]);
    return keys;
}
function clueKeys(assertion) {
    const caught = caughtException(assertion);
    const swapped = swappedWords(assertion);
    const keys = caught
        ? errorKeys({ ...assertion, ...caught })
        : swapped
            ? [['same difference', swapped]]
            : [];
    const outcome = (0,message_shape/* shapeOf */.F5)(messageWithoutPlace(assertion), false).values.at(-1) ?? '';
    if (/^["']/.test(outcome) && (0,message_shape/* distinctiveWords */.WB)(outcome) >= SENTENCE_WORDS)
        keys.push(['same sentence', outcome.slice(1, -1)]);
    // Most failures have lost their evidence by the time that logs are merged, so what it showed is kept this way.
    if (assertion.cause !== '')
        keys.push(['same cause in its log', assertion.cause]);
    return keys;
}
function assertionKeys(assertion) {
    const { type, file } = assertion;
    const { template, values } = (0,message_shape/* shapeOf */.F5)(messageWithoutPlace(assertion), false);
    const keys = file === null ? [] : [['same file', type, file, template]];
    if ((0,message_shape/* distinctiveWords */.WB)(template) < 2)
        return keys;
    return [...keys, ...values.map((value, position) => ['shared value', type, template, position, value])];
}
function checkKeys(failure, namesByCheck) {
    const check = checkOf(failure);
    return check !== null && namesByCheck.get(check).size >= MANY_NAMES ? [['same check', check]] : [];
}
function messageWithoutPlace({ message }) {
    return message.replace(OUTSIDE_PLACE, '');
}
/** The check of a compiler or linter that a failure comes from, known by its wording. */
function checkOf(failure) {
    if (failure.tests.length > 0 || /(?:Error|Exception)$/.test(failure.type ?? ''))
        return null;
    const { template } = (0,message_shape/* shapeOf */.F5)(messageWithoutPlace(failure), false);
    if (COMPARISON.test(template) && (0,message_shape/* distinctiveWords */.WB)(template) === 0)
        return null;
    return JSON.stringify([failure.type, template.replace(BARE_NAME, '<name>')]);
}
function countNames(failures) {
    const names = new Map();
    for (const failure of failures) {
        const check = checkOf(failure);
        if (check !== null)
            names.set(check, (names.get(check) ?? new Set()).add(messageWithoutPlace(failure)));
    }
    return names;
}
/** Failures that agree in these values share the `same fingerprint` key, so no two causes get one id. */
function idOf(first) {
    const identity = [(0,advice/* adviceFor */.cp)(first), first.type, first.file, first.fingerprint];
    return (0,external_node_crypto_.createHash)('sha256').update(JSON.stringify(identity)).digest('hex').slice(0, 12);
}
/** The causes, in the order of their first failures. A failure without an id stands alone. */
function groupByCause(failures) {
    const causes = new Map();
    for (const failure of failures) {
        const key = failure.cause || failure;
        const cause = causes.get(key);
        if (cause)
            cause.push(failure);
        else
            causes.set(key, [failure]);
    }
    return [...causes.values()];
}
/** How often a cause occurred, in the log that has it most. */
function occurrences(cause) {
    const bySource = new Map();
    for (const { sources, count } of cause) {
        for (const name of sources)
            bySource.set(name, (bySource.get(name) ?? 0) + count);
    }
    return Math.max(cause[0].count, ...bySource.values());
}
/** A name counts once in each file, since two files may each have a test of that name. */
function countTests(failures) {
    return new Set(failures.flatMap(({ file, tests }) => tests.map((name) => `${file}\n${name}`))).size;
}
/** One place can have several messages, and so several failures. */
function countPlaces(failures) {
    return new Set(failures.map(({ file, line }) => `${file}:${line}`)).size;
}


/***/ }),

/***/ 5835:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Jz: function() { return /* binding */ failureDefaults; },
/* harmony export */   gG: function() { return /* binding */ sourceDefaults; },
/* harmony export */   rO: function() { return /* binding */ withDefaults; }
/* harmony export */ });
/** The fields of a failure that claim nothing until something sets them. */
function failureDefaults() {
    return {
        onBase: null,
        logRange: null,
        cause: '',
        step: null,
        confidence: 'reported',
        alternative: null,
        trace: [],
        changed: [],
        transient: false,
        flaky: false,
        flakedBefore: null,
        reproduce: null,
        remedy: null,
    };
}
function sourceDefaults() {
    return { attempts: 1, flakyTests: [], drift: [] };
}
/** A report of an earlier release has no causes. There, failures with one message count as one. */
function withDefaults(saved) {
    const failures = saved.failures.map((failure) => ({
        ...failureDefaults(),
        ...failure,
        cause: failure.cause || JSON.stringify([failure.type, failure.message, failure.onBase]),
    }));
    const sources = saved.sources.map((source) => ({ ...sourceDefaults(), ...source }));
    return { advice: null, notices: [], ...saved, failures, sources };
}


/***/ }),

/***/ 7607:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   f: function() { return /* binding */ defuseJson; },
/* harmony export */   p: function() { return /* binding */ defuseCommands; }
/* harmony export */ });
const ZERO_WIDTH_SPACE = '\u200b';
/**
 * Breaks `::command::` and `##[command]` invisibly, so that a runner reads them as text.
 * The runner trims a line first, and to .NET U+0085 is white space too.
 */
function defuseCommands(text) {
    return text
        .replace(/^((?:[^\S\r\n]|\x85)*:):/gm, `$1${ZERO_WIDTH_SPACE}:`)
        .replaceAll('##[', `##${ZERO_WIDTH_SPACE}[`);
}
/** The same for JSON, where an escape does it and changes no value. */
function defuseJson(json) {
    return json.replaceAll('##[', '##\\u005b');
}


/***/ }),

/***/ 9274:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   l: function() { return /* binding */ differenceRows; },
/* harmony export */   s: function() { return /* binding */ withoutSharedStart; }
/* harmony export */ });
/* harmony import */ var _log_clip_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5929);
// Finds where the two values of a comparison part, when they begin alike for so long that it is hard to see.

const BETWEEN_VALUES = new RegExp([
    ',? (?:but )?(?:got|received|was|want|actual|right):? ',
    ' (?:to (?:be|(?:deeply |strictly )?equal)|is identical to|did not equal|[!=]==?) ',
].join('|'), 'gi');
const MIN_SHARED = 16;
/** What is kept of the shared start, to show where in the value the difference lies. */
const CONTEXT = 12;
const ROW_LENGTH = 80;
function findDifference(message) {
    for (const { 0: between, index: leftEnd } of message.slice(0, 1000).matchAll(BETWEEN_VALUES)) {
        const rightStart = leftEnd + between.length;
        const right = message.slice(rightStart);
        const leftStart = message.slice(0, leftEnd).indexOf(right.slice(0, MIN_SHARED));
        if (leftStart < 0 || right.length < MIN_SHARED)
            continue;
        const left = message.slice(leftStart, leftEnd);
        const shared = (0,_log_clip_js__WEBPACK_IMPORTED_MODULE_0__/* .sharedLength */ .wJ)(left, right);
        // Values that were cut before they part show no difference.
        const isCut = [left, right].some((value) => /^(?:…|\.\.\.)/.test(value.slice(shared)));
        if (!isCut && left !== right)
            return { leftStart, leftEnd, rightStart, shared };
    }
    return null;
}
/** The message without most of what its two values share, so that cutting its end keeps their difference. */
function withoutSharedStart(message) {
    const found = findDifference(message);
    if (!found || found.shared < 3 * CONTEXT)
        return message;
    const shorten = (start, end) => `${(0,_log_clip_js__WEBPACK_IMPORTED_MODULE_0__/* .wholeCharacters */ .MB)(message.slice(start, start + CONTEXT))}…` +
        (0,_log_clip_js__WEBPACK_IMPORTED_MODULE_0__/* .wholeCharacters */ .MB)(message.slice(start + found.shared - CONTEXT, end));
    const { leftStart, rightStart } = found;
    return message.slice(0, leftStart) + shorten(leftStart, rightStart) + shorten(rightStart);
}
/** The two values one above the other, and a caret under the first character that differs. */
function differenceRows(message) {
    const found = findDifference(message);
    if (!found)
        return [];
    const skipped = Math.max(0, found.shared - ROW_LENGTH / 2);
    const row = (value) => (skipped > 0 ? '…' : '') +
        (0,_log_clip_js__WEBPACK_IMPORTED_MODULE_0__/* .wholeCharacters */ .MB)(value.slice(skipped, skipped + ROW_LENGTH)) +
        (value.length > skipped + ROW_LENGTH ? '…' : '');
    const left = message.slice(found.leftStart, found.leftEnd);
    const column = [...row(left.slice(0, found.shared))].length;
    return [row(left), row(message.slice(found.rightStart)), `${' '.repeat(column)}^ first difference`];
}


/***/ }),

/***/ 3868:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   CI: function() { return /* binding */ guessMarks; },
/* harmony export */   QW: function() { return /* binding */ logLineOf; },
/* harmony export */   sE: function() { return /* binding */ alternativeLine; }
/* harmony export */ });
/* unused harmony export BEST_GUESS */
/* harmony import */ var _log_clip_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5929);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(1797);
// How every rendering says that a failure is only a guess.


const BEST_GUESS = 'Best guess';
const MAX_ALTERNATIVE = 200;
/**
 * The mark of each cause, or ''. Guesses in a row share one mark, so that a long list does not repeat it: the
 * first of four gets `Best guess, as are the next 3`.
 */
function guessMarks(causes) {
    const isGuess = (index) => causes[index]?.[0].confidence === 'guess';
    return causes.map((_, index) => {
        if (!isGuess(index) || isGuess(index - 1))
            return '';
        let following = 0;
        while (isGuess(index + following + 1))
            following++;
        if (following === 0)
            return BEST_GUESS;
        return `${BEST_GUESS}, as ${following === 1 ? 'is the next' : `are the next ${following}`}`;
    });
}
/** Such as `log line 88`, or '' if it is not known. */
function logLineOf({ logLine }) {
    return logLine === null ? '' : `log line ${logLine}`;
}
/** Such as `Or (src/a.js:3): no such key`. Without a file it names the line of the log. */
function alternativeLine(alternative) {
    const where = alternative.file === null ? logLineOf(alternative) : (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .placeOf */ .$t)(alternative);
    return `Or${where && ` (${where})`}: ${(0,_log_clip_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)((0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .singleLine */ .pF)(alternative.message), MAX_ALTERNATIVE)}`;
}


/***/ }),

/***/ 3152:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   EU: function() { return /* binding */ fence; },
/* harmony export */   Fb: function() { return /* binding */ LINE_BREAK; },
/* harmony export */   a: function() { return /* binding */ percentEncode; },
/* harmony export */   aY: function() { return /* binding */ code; },
/* harmony export */   em: function() { return /* binding */ sentence; },
/* harmony export */   h8: function() { return /* binding */ htmlCode; },
/* harmony export */   hD: function() { return /* binding */ quote; },
/* harmony export */   kh: function() { return /* binding */ copyable; },
/* harmony export */   nf: function() { return /* binding */ link; },
/* harmony export */   zH: function() { return /* binding */ details; }
/* harmony export */ });
/* harmony import */ var _log_clip_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5929);

// Text we did not write goes only into code spans, fences and <code>: backslash escapes would
// not stop GitHub from turning `@name` and `#12` into a mention and a link.
// GitHub's parser gives up on long delimiters, so a long run of backticks could not be fenced in.
const LONG_RUN = /(`{32})`+/g;
/** The text, and a run of backticks that nothing in it can close. */
function delimit(raw, least) {
    const text = raw.replace(LONG_RUN, '$1…');
    let length = least;
    for (const [run] of text.matchAll(/`+/g))
        length = Math.max(length, run.length + 1);
    return [text, '`'.repeat(length)];
}
function oneLine(text) {
    return (0,_log_clip_js__WEBPACK_IMPORTED_MODULE_0__/* .clipLine */ .DX)(text.replace(/[\0-\x1f\x7f\u2028\u2029]+/g, ' ').trim(), 300) || ' ';
}
function code(raw) {
    const [text, delimiter] = delimit(oneLine(raw), 1);
    const padding = delimiter.length > 1 ? ' ' : '';
    return delimiter + padding + text + padding + delimiter;
}
/** Words that neither Markdown nor GitHub's automatic links act on. */
const PLAIN_WORD = /^["(]?(?!GH-\d)[a-z\d]+(?:['-][a-z\d]+)*[")]?[.,:;]?$/i;
/** A sentence that may quote a log. What it has in backticks is code, and so is any word that is not plain. */
function sentence(text) {
    const words = text.match(/`[^`]+`[.,:;]?(?!\S)|\S+/g) ?? [];
    return words
        .map((word) => {
        const [, quoted, stop] = /^`([^`]+)`([.,:;]?)$/.exec(word) ?? [];
        return quoted ? code(quoted) + stop : PLAIN_WORD.test(word) ? word : code(word);
    })
        .join(' ');
}
/** A command is copied, so it is never cut or joined into one line. */
function copyable(text) {
    return text === oneLine(text) ? ` ${code(text)}` : `\n\n${fence(text)}\n`;
}
/** For use inside an HTML element, where code spans are not parsed. */
function htmlCode(text) {
    return `<code>${oneLine(text).replace(/[&<>`]/g, (char) => `&#${char.charCodeAt(0)};`)}</code>`;
}
function fence(raw) {
    const [text, delimiter] = delimit(raw, 3);
    return `${delimiter}text\n${text}\n${delimiter}`;
}
/** A lone carriage return ends a line too, and would end the quote and any fence in it. */
function quote(markdown) {
    return markdown
        .split(/\r\n?|\n/)
        .map((line) => (line ? `> ${line}` : '>'))
        .join('\n');
}
function details(summary, body, open) {
    return `<details${open ? ' open' : ''}><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}
/** Two spaces break the line in a summary and a file too, not only in a comment. */
const LINE_BREAK = '  \n';
/** `label` is Markdown. Without a web address it stands alone. */
function link(label, url) {
    if (!url || !/^https?:\/\//.test(url))
        return label;
    return `[${label}](${url.replace(/[^\w\-.~:/?#=&%+]+/g, percentEncode)})`;
}
function percentEncode(text) {
    return Buffer.from(text).toString('hex').toUpperCase().replace(/../g, '%$&');
}


/***/ }),

/***/ 6725:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   TX: function() { return /* binding */ mergeFlakyTests; },
/* harmony export */   ee: function() { return /* binding */ mergeFailures; },
/* harmony export */   eh: function() { return /* binding */ mergeDrift; },
/* harmony export */   ub: function() { return /* binding */ mergeKey; }
/* harmony export */ });
/* harmony import */ var _advice_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8841);
/* harmony import */ var _order_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5981);


const MAX_FAILURES = 1000;
const MAX_TESTS = 1000;
/** Failures with one key are the same failure, whichever log they are in. */
function mergeKey({ fingerprint, file, line }) {
    return JSON.stringify([fingerprint, file, line]);
}
/** One list for many logs: each failure once, with its cause and the logs it is in. */
function mergeFailures(logs) {
    const merged = new Map();
    const allTimes = logs.flatMap(({ times }) => times ?? []);
    for (const { name, failures, times } of logs) {
        const isLate = startedAfterAFailure(times, allTimes);
        const failedAt = times?.failedAt ?? Number.MAX_SAFE_INTEGER;
        for (const [rank, failure] of failures.entries()) {
            const key = mergeKey(failure);
            const known = merged.get(key);
            if (known === undefined) {
                merged.set(key, { failure: { ...failure, sources: [name] }, rank, isLate, failedAt });
                continue;
            }
            const same = known.failure;
            same.count =
                same.sources.at(-1) === name ? same.count + failure.count : Math.max(same.count, failure.count);
            if (same.sources.at(-1) !== name)
                same.sources.push(name);
            same.tests = [...new Set([...same.tests, ...failure.tests])].slice(0, Math.max(MAX_TESTS, same.tests.length));
            mergeMarks(same, failure);
            known.rank = Math.min(known.rank, rank);
            known.isLate &&= isLate;
            known.failedAt = Math.min(known.failedAt, failedAt);
        }
    }
    const ordered = [...merged.values()].sort(likeliestFirst).map(({ failure }) => failure);
    const consequences = new Set([...merged.values()].filter(isConsequence).map(({ failure }) => failure));
    // What the logs left out cannot be compared, and matrix legs mostly leave out the same.
    const leftOut = Math.max(0, ...logs.map((log) => log.failuresOmitted));
    return {
        failures: (0,_order_js__WEBPACK_IMPORTED_MODULE_0__/* .orderByCause */ .z)(ordered.slice(0, MAX_FAILURES), consequences),
        failuresOmitted: leftOut + Math.max(0, ordered.length - MAX_FAILURES),
    };
}
/** Neither the API nor a log says which jobs a job `needs`, but it can start only after they have ended. */
function startedAfterAFailure(job, all) {
    return all.some(({ run, failedAt }) => job !== undefined && run === job.run && failedAt < job.startedAt);
}
/** Each log's first failure comes before any log's second. The other terms decide between the logs. */
function likeliestFirst(a, b) {
    return (a.rank - b.rank ||
        Number(a.isLate) - Number(b.isLate) ||
        Number((0,_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .isCertain */ .te)(b.failure)) - Number((0,_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .isCertain */ .te)(a.failure)) ||
        b.failure.sources.length - a.failure.sources.length ||
        a.failedAt - b.failedAt);
}
/**
 * A gate says `Some jobs failed`, and a publisher `No files were found`. A job that was merely queued starts late
 * too, so a tool's report of a test or of a place in the code does not count.
 */
function isConsequence({ failure, isLate }) {
    return isLate && !((0,_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .isCertain */ .te)(failure) && (failure.tests.length > 0 || failure.file !== null));
}
/** An excuse holds only if it holds in every log. */
function mergeMarks(merged, other) {
    if (merged.onBase !== other.onBase)
        merged.onBase = [merged.onBase, other.onBase].includes('new') ? 'new' : null;
    merged.transient &&= other.transient;
    merged.flaky &&= other.flaky;
    merged.flakedBefore ??= other.flakedBefore;
    if (merged.changed.length === 0)
        merged.changed = other.changed;
}
function mergeFlakyTests(sources) {
    return [...new Set(sources.flatMap(({ flakyTests }) => flakyTests))];
}
/** Each change once; every log's first, which is the likeliest to matter, before any log's second. */
function mergeDrift(sources) {
    const changes = sources
        .flatMap(({ drift }) => drift.map((change, turn) => ({ change, turn })))
        .sort((a, b) => a.turn - b.turn);
    return [...new Map(changes.map(({ change }) => [JSON.stringify(change), change])).values()];
}


/***/ }),

/***/ 6242:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   F5: function() { return /* binding */ shapeOf; },
/* harmony export */   WB: function() { return /* binding */ distinctiveWords; },
/* harmony export */   lO: function() { return /* binding */ withoutValues; }
/* harmony export */ });
/* harmony import */ var _log_regex_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7020);
// Splits a message into its wording and its values, so that messages can be compared without them.
// `expected [1, 2] response body, got {}` has the template `expected <data> response body, got <data>`.

const QUOTED = (0,_log_regex_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .E)(/"(?:\\.|[^"\\])*"/, /'(?:\\.|[^'\\])*'/, /`[^`']*[`']/, /‘[^‘’]*’/, /“[^“”]*”/);
/** A value that was cut short has lost its closing quote. */
const CUT_QUOTE = /["'][^"']*…$/;
const TOKEN = new RegExp((0,_log_regex_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .E)(new RegExp(`(?<![\\w\\\\])(?<text>${QUOTED.source}|${CUT_QUOTE.source})`), 
// These are wording: `[no-unused-vars]` names a rule, and `status 404` a kind of failure.
/\[[A-Za-z-][\w.,=-]{3,}\]/, /(?:status|code|errno|signal|HTTP):? \d+(?!\d|,? (?:but|got))/, /(?<open>[[{])/, /(?<close>[\]}])/, /(?<![\w.:@~+/\\-])(?<path>[\w.:@~+-]*[/\\][\w.:@~+%=?&/\\-]*\w)/, /(?<number>-?\d[\w.]*|(?=[a-f]*\d)[\da-f]{7,}\b)/, 
// Any other word or character.
/[A-Za-z_]\w*|[^]/), 'g');
/** After a quoted name, these make it the subject of a comparison, as in `"Content-Type" of` or `"id": 1`. */
const AFTER_SUBJECT = /^(?::| of | matching )/;
const NAME = /^.[A-Za-z_][\w-]*.$/;
/** Messages are short; this bounds the work on one that is not. */
const MAX_LENGTH = 500;
/** With `keepQuoted`, quoted text counts as wording, since outside a comparison it is mostly a name. */
function shapeOf(whole, keepQuoted) {
    const message = whole.slice(0, MAX_LENGTH);
    const values = [];
    let template = '';
    let depth = 0;
    for (const { 0: token, index, groups = {} } of message.matchAll(TOKEN)) {
        if (depth > 0) {
            values[values.length - 1] += token;
            depth += groups.open ? 1 : groups.close ? -1 : 0;
            continue;
        }
        const isSubject = NAME.test(token) && AFTER_SUBJECT.test(message.slice(index + token.length));
        const isText = groups.text !== undefined && !keepQuoted && !isSubject;
        const kind = isText ? 'text' : groups.open ? 'data' : groups.path ? 'path' : groups.number && 'number';
        if (groups.open)
            depth = 1;
        if (kind)
            values.push(token);
        template += kind ? `<${kind}>` : token;
    }
    return { template, values };
}
/** `no option ('-f',)` and `no option ['a', 'b']` both give `no option`. */
function withoutValues(message) {
    return shapeOf(message, false)
        .template.replace(/(?:<(?:text|data|path|number)>|[(),\s])+/g, ' ')
        .trim();
}
/** Words that any failed check may use, and that so tell nothing about which bug it is. */
const BLAND_WORDS = new Set([
    'assert asserting assertion expect expected expecting actual received got want wanted left right',
    'should must was were but and not the that these this which did does have has for with out',
    'equal equals equality deep deeply strict strictly identical same match matches contain contains',
    'greater less than called calls times number length len size count status code missing',
    'true false truthy falsy null nil none undefined defined empty object array list string int',
    'value values result res output test tests fail failed failure error exception panic explicit',
    'throw throws thrown raise raised function expression evaluated mock spy been once actually',
    'index range bounds pointer text data path',
].flatMap((words) => words.split(' ')));
/** How many words of a text could tell one bug from another. */
function distinctiveWords(text) {
    // `toBeTruthy` is three bland words. In Chinese and Japanese, each character counts as a word.
    const spaced = text.replace(/\b\w+(?:Error|Exception)\b/g, '').replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
    const words = new Set(spaced.toLowerCase().match(/[\u3040-\u9fff]|\p{L}{3,}/gu));
    return [...words].filter((word) => !BLAND_WORDS.has(word)).length;
}


/***/ }),

/***/ 5981:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   z: function() { return /* binding */ orderByCause; }
/* harmony export */ });
/* harmony import */ var _advice_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8841);
/* harmony import */ var _causes_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(662);
/** Orders the causes of a report by what they ask of the author. Those of one log come ranked from failures/rank/. */


/** Fewer tests than this are no reason to leave the order of the log. */
const MANY_TESTS = 3;
/** The share of all failed tests that a cause needs to go before the first in the log. */
const LEADING_SHARE = 1 / 3;
/**
 * Sets `cause` on every failure. Returns the first failure of each cause, the most urgent cause
 * first; then the second of each, and so on. `consequences` are failures that probably follow from another job's.
 */
function orderByCause(failures, consequences = new Set()) {
    for (const [index, id] of (0,_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .causeIds */ .e$)(failures).entries())
        failures[index].cause = id;
    const causes = byUrgency(mostTestsFirst((0,_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .groupByCause */ .wn)(failures).map(changedFirst)), consequences);
    return causes
        .flatMap((cause) => cause.map((failure, turn) => ({ failure, turn })))
        .sort((a, b) => a.turn - b.turn)
        .map(({ failure }) => failure);
}
/** A failure whose trace holds a changed line shows the cause best. */
function changedFirst(cause) {
    const first = cause.find(({ changed }) => changed.length > 0) ?? cause[0];
    return [first, ...cause.filter((failure) => failure !== first)];
}
/**
 * The finder puts the root cause first, but between failed tests of one kind it has only the
 * order of the log to go by. Those trade places, so that the one behind most tests leads.
 */
function mostTestsFirst(causes) {
    const kinds = causes.map(([first], index) => first.tests.length === 0
        ? index
        : JSON.stringify([
            first.sources,
            first.step,
            first.tool,
            first.confidence,
            (0,_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .isComparison */ .gP)(first) || first.type,
        ]));
    const waiting = new Map();
    for (const [index, cause] of causes.entries()) {
        const equals = waiting.get(kinds[index]) ?? [];
        waiting.set(kinds[index], equals);
        const tests = (0,_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .countTests */ .tu)(cause);
        equals.push({ cause, tests: tests < MANY_TESTS ? 0 : tests });
    }
    const failedTests = (0,_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .countTests */ .tu)(causes.flat());
    for (const equals of waiting.values()) {
        const earliest = equals[0];
        equals.sort((a, b) => b.tests - a.tests);
        // Where failures are scattered over many causes, the first is the likeliest to have set off the others.
        if (equals[0].tests < failedTests * LEADING_SHARE)
            equals.unshift(...equals.splice(equals.indexOf(earliest), 1));
    }
    return kinds.map((kind) => waiting.get(kind).shift().cause);
}
function byUrgency(causes, consequences) {
    const isConsequence = (cause) => cause.every((failure) => consequences.has(failure));
    // A guess or a wrapper after a network fault is mostly its consequence, and must not hide it.
    const hasCertainFix = causes.some((cause) => (0,_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .adviceFor */ .cp)(cause[0]) === 'fix' && (0,_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .isCertain */ .te)(cause[0]) && !isConsequence(cause));
    const urgency = (cause) => {
        const [first] = cause;
        // What passes on the base branch cannot follow from a failure that the base branch has too.
        if (isConsequence(cause))
            return first.onBase === 'new' ? 3 : 5;
        const advice = (0,_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .adviceFor */ .cp)(first);
        if (advice === 'fix')
            return first.changed.length > 0 ? 0 : 1;
        if (advice === 'rerun')
            return hasCertainFix ? 2 : 1;
        return 4;
    };
    return causes.toSorted((a, b) => urgency(a) - urgency(b));
}


/***/ }),

/***/ 9990:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   z: function() { return /* binding */ buildReportSince; }
/* harmony export */ });
/* harmony import */ var _digest_tokens_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5333);
/* harmony import */ var _log_clip_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5929);
/* harmony import */ var _build_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(4580);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(1797);
/** Compares a run with an earlier, failing one of the same command: what is fixed, what remains, what is new. */




/** What makes two occurrences the same, the strictest first. A test may fail in new words, and lines shift. */
const IDENTITIES = [
    ({ test, file, line, fingerprint }) => [test, file, line, fingerprint],
    ({ test, file, fingerprint }) => [test ?? fingerprint, file],
    ({ test, file, fingerprint }) => test ?? [fingerprint, file],
];
const KINDS = ['new', 'fixed', 'remaining', 'unchecked'];
const SHARE_OF_BUDGET = 1 / 4;
const MAX_LISTED = 10;
const MAX_ITEM_LENGTH = 160;
function occurrencesOf(failures) {
    const testsOf = ({ tests }) => (tests.length > 0 ? tests : [null]);
    return new Set(failures.flatMap((failure) => testsOf(failure).map((test) => ({ ...failure, test }))));
}
function progressSince(earlier, report) {
    const [gone, added] = [occurrencesOf(earlier), occurrencesOf(report.failures)];
    const current = [...added];
    for (const identityOf of IDENTITIES) {
        const keyOf = (occurrence) => JSON.stringify(identityOf(occurrence));
        const unpaired = new Map();
        for (const old of gone)
            unpaired.set(keyOf(old), [...(unpaired.get(keyOf(old)) ?? []), old]);
        for (const occurrence of added) {
            const old = unpaired.get(keyOf(occurrence))?.shift();
            if (old && gone.delete(old))
                added.delete(occurrence);
        }
    }
    const items = (occurrences) => occurrences.map(({ file, line, type, message, test }) => ({ file, line, type, message, test }));
    return {
        fixed: items([...gone].filter((old) => wasChecked(old, report))),
        remaining: items(current.filter((occurrence) => !added.has(occurrence))),
        new: items([...added]),
        unchecked: items([...gone].filter((old) => !wasChecked(old, report))),
    };
}
/** A test that no longer fails is not fixed if the run ended, say at a syntax error, before it got there. */
function wasChecked({ test }, { outcome, failures, failuresOmitted }) {
    if (outcome === 'timed-out' || outcome === 'cancelled' || failuresOmitted > 0)
        return false;
    return test === null || failures.length === 0 || failures.some(({ tests }) => tests.length > 0);
}
/** The counts, then items of each kind in turn while there is room. */
function progressText(progress, budget) {
    const { fixed, remaining, unchecked } = progress;
    const counts = (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .joinPresent */ .uE)(', ', [
        `${fixed.length} fixed, ${remaining.length} remaining, ${progress.new.length} new`,
        unchecked.length > 0 && `${unchecked.length} unchecked`,
    ]);
    const listed = KINDS.map(() => []);
    const text = () => `\nSince the baseline: ${counts}\n${listed.flat().join('')}`;
    for (let turn = 0; turn < MAX_LISTED; turn++) {
        for (const [index, kind] of KINDS.entries()) {
            const item = progress[kind][turn];
            if (!item)
                continue;
            const words = (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .singleLine */ .pF)((0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .joinPresent */ .uE)(' ', [(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .placeOf */ .$t)(item), item.test ?? item.message]));
            listed[index].push(`   ${kind}: ${(0,_log_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .clipLine */ .DX)(words, MAX_ITEM_LENGTH)}\n`);
            if ((0,_digest_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .estimateTokens */ .b)(text()) > budget)
                listed[index].pop();
        }
    }
    return text();
}
/** As `buildReport`. Given an earlier run's failures, the digest ends with the progress since, within its budget. */
function buildReportSince(earlier, logs, maxTokens) {
    const whole = (0,_build_js__WEBPACK_IMPORTED_MODULE_2__/* .buildReport */ .F)(logs, maxTokens);
    if (!earlier)
        return whole;
    const progress = progressSince(earlier, whole);
    const text = progressText(progress, (maxTokens || Infinity) * SHARE_OF_BUDGET);
    const report = maxTokens === 0 ? whole : (0,_build_js__WEBPACK_IMPORTED_MODULE_2__/* .buildReport */ .F)(logs, maxTokens - (0,_digest_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .estimateTokens */ .b)(text));
    return { ...report, digest: report.digest + text, progress };
}


/***/ }),

/***/ 3519:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   r: function() { return /* binding */ EVIDENCE_CUT; }
/* harmony export */ });
/** The last entry of `evidence`, if the tool's report had more lines. */
const EVIDENCE_CUT = '…';


/***/ }),

/***/ 1797:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  x0: function() { return /* binding */ MAX_FAIL_LINE; },
  aH: function() { return /* binding */ MAX_FAIL_LINES; },
  mB: function() { return /* binding */ causeLine; },
  jE: function() { return /* binding */ failLine; },
  uE: function() { return /* binding */ joinPresent; },
  XT: function() { return /* binding */ listSome; },
  g0: function() { return /* binding */ moreLine; },
  $t: function() { return /* binding */ placeOf; },
  pF: function() { return /* binding */ singleLine; },
  KA: function() { return /* binding */ versionText; }
});

// UNUSED EXPORTS: failLines, failLinesByPlace

// EXTERNAL MODULE: ./build/js/log/clip.js
var clip = __nccwpck_require__(5929);
// EXTERNAL MODULE: ./build/js/numbers.js
var numbers = __nccwpck_require__(716);
// EXTERNAL MODULE: ./build/js/report/causes.js + 1 modules
var causes = __nccwpck_require__(662);
// EXTERNAL MODULE: ./build/js/report/difference.js
var difference = __nccwpck_require__(9274);
// EXTERNAL MODULE: ./build/js/report/message-shape.js
var message_shape = __nccwpck_require__(6242);
;// CONCATENATED MODULE: ./build/js/report/test-name.js
// `expected true, got false` could come from any test, so a FAIL line with such a message names its test.



const MAX_NAME = 80;
/** A message with this many distinctive words explains itself. */
const ENOUGH_WORDS = 4;
/** A longer message is mostly data, and may be cut before it makes its point. */
const LONG_MESSAGE = 200;
/** What runners put between a test's file, its suites and its name. */
const SEPARATOR = /( [›>] |(?<=\.\w+)::)/;
const PATH = /^(?:[^\s/]*\/)+[\w.-]+\.[a-z]{1,4}$/;
const FILE_OR_PROJECT = /^\S+\.[a-z]{1,4}(?::\d+){0,2}$|^\[[^\]]+\]$/;
/** The name of a failure's first test, if its message neither explains itself nor names that test. */
function testToName(failure) {
    const { file, message, tests } = failure;
    if (tests[0] === undefined)
        return null;
    const isBland = (0,causes/* isComparison */.gP)(failure) || /time(?:d )?out/i.test(message) || (0,message_shape/* distinctiveWords */.WB)(message) < ENOUGH_WORDS;
    if (file !== null && !isBland && message.length < LONG_MESSAGE)
        return null;
    const parts = tests[0].split(SEPARATOR);
    let name = parts.pop() ?? '';
    if (message.includes(name) || name === file || PATH.test(name))
        return null;
    // The suites around it are added from the innermost, while there is room.
    while (parts.length > 0) {
        const [suite = '', separator = ''] = parts.splice(-2);
        if (FILE_OR_PROJECT.test(suite) || (suite + separator + name).length > MAX_NAME)
            break;
        name = suite + separator + name;
    }
    if (name.length <= MAX_NAME)
        return name;
    // A title in words ends with the test's own name. One in code ends with its arguments.
    return /^\S+[[(]/.test(name)
        ? (0,clip/* shorten */.ml)(name, MAX_NAME)
        : `…${Array.from(name)
            .slice(1 - MAX_NAME)
            .join('')}`;
}

;// CONCATENATED MODULE: ./build/js/report/text.js





const MAX_FAIL_LINE = 300;
const MAX_FAIL_LINES = 10;
const MIN_MESSAGE = 20;
/** A test is named only in a line that leaves this much room for the rest. */
const MIN_BESIDE_TEST = 200;
/** `🚨 [FAIL: file:line] Type: message (test: name) [×N]` */
function failLine(failure, maxLength = MAX_FAIL_LINE) {
    const { file, type, message, count, tests = [] } = failure;
    const name = testToName({ file, type, message, tests });
    const test = name === null || maxLength - name.length < MIN_BESIDE_TEST ? '' : ` (test: ${singleLine(name)})`;
    const ending = test + (count > 1 ? ` [×${count}]` : '');
    const located = file === null ? '' : `🚨 [FAIL: ${placeOf(failure)}] `;
    // Part of a path would be a wrong path.
    const start = located && located.length + MIN_MESSAGE + ending.length <= maxLength ? located : '🚨 [FAIL] ';
    const lead = type === null ? start : `${start}${type}: `;
    const room = maxLength - ending.length;
    const text = singleLine(lead + (lead.length + message.length > room ? (0,difference/* withoutSharedStart */.s)(message) : message));
    return (0,clip/* shorten */.ml)(text, room) + ending;
}
/** The FAIL line of a cause's first failure, with the count of all. */
function causeLine(cause, maxLength = MAX_FAIL_LINE) {
    return failLine({ ...cause[0], count: (0,causes/* occurrences */.T5)(cause) }, maxLength);
}
/** The FAIL lines that the digest shows, one for each cause, and a count of the other causes. */
function failLines(report, maxLength = MAX_FAIL_LINE) {
    const causes = groupByCause(report.failures);
    const lines = causes.slice(0, report.failuresShown).map((cause) => causeLine(cause, maxLength));
    return [...lines, ...moreLine(causes.length - lines.length + report.failuresOmitted)].join('\n');
}
/**
 * The FAIL lines of the first failures, each with its own place and count, and a count of the rest.
 * A later report reads their messages back, so they name no test.
 */
function failLinesByPlace({ failures, failuresOmitted }) {
    const lines = failures.slice(0, MAX_FAIL_LINES).map((failure) => failLine({ ...failure, tests: [] }));
    return [...lines, ...moreLine(failures.length - lines.length + failuresOmitted)].join('\n');
}
function moreLine(more) {
    return more > 0 ? [`… and ${(0,numbers/* withCommas */.rX)(more)} more`] : [];
}
/** `file:line`, or as much of it as is known. */
function placeOf({ file, line }) {
    return line === null ? (file ?? '') : `${file}:${line}`;
}
function versionText({ name, before, after }) {
    return `${name} ${before} → ${after}`;
}
function singleLine(text) {
    return text.replace(/[\n\r\u2028\u2029]+/g, ' ');
}
/** The first `limit` items, then how many are left. */
function listSome(items, limit, render) {
    const shown = items.slice(0, limit).map(render).join(', ');
    return items.length > limit ? `${shown} and ${(0,numbers/* withCommas */.rX)(items.length - limit)} more` : shown;
}
/** Joins the parts that are present. */
function joinPresent(separator, parts) {
    return parts.filter(Boolean).join(separator);
}


/***/ })

/******/ 	});
/************************************************************************/
/******/ 	// The module cache
/******/ 	var __webpack_module_cache__ = {};
/******/ 	
/******/ 	// The require function
/******/ 	function __nccwpck_require__(moduleId) {
/******/ 		// Check if module is in cache
/******/ 		var cachedModule = __webpack_module_cache__[moduleId];
/******/ 		if (cachedModule !== undefined) {
/******/ 			return cachedModule.exports;
/******/ 		}
/******/ 		// Create a new module (and put it into the cache)
/******/ 		var module = __webpack_module_cache__[moduleId] = {
/******/ 			// no module.id needed
/******/ 			// no module.loaded needed
/******/ 			exports: {}
/******/ 		};
/******/ 	
/******/ 		// Execute the module function
/******/ 		var threw = true;
/******/ 		try {
/******/ 			__webpack_modules__[moduleId].call(module.exports, module, module.exports, __nccwpck_require__);
/******/ 			threw = false;
/******/ 		} finally {
/******/ 			if(threw) delete __webpack_module_cache__[moduleId];
/******/ 		}
/******/ 	
/******/ 		// Return the exports of the module
/******/ 		return module.exports;
/******/ 	}
/******/ 	
/******/ 	// expose the modules object (__webpack_modules__)
/******/ 	__nccwpck_require__.m = __webpack_modules__;
/******/ 	
/************************************************************************/
/******/ 	/* webpack/runtime/asset-relocator-loader */
/******/ 	if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = __dirname + "/";
/******/ 	
/******/ 	/* webpack/runtime/create fake namespace object */
/******/ 	!function() {
/******/ 		var getProto = Object.getPrototypeOf ? function(obj) { return Object.getPrototypeOf(obj); } : function(obj) { return obj.__proto__; };
/******/ 		var leafPrototypes;
/******/ 		// create a fake namespace object
/******/ 		// mode & 1: value is a module id, require it
/******/ 		// mode & 2: merge all properties of value into the ns
/******/ 		// mode & 4: return value when already ns object
/******/ 		// mode & 16: return value when it's Promise-like
/******/ 		// mode & 8|1: behave like require
/******/ 		__nccwpck_require__.t = function(value, mode) {
/******/ 			if(mode & 1) value = this(value);
/******/ 			if(mode & 8) return value;
/******/ 			if(typeof value === 'object' && value) {
/******/ 				if((mode & 4) && value.__esModule) return value;
/******/ 				if((mode & 16) && typeof value.then === 'function') return value;
/******/ 			}
/******/ 			var ns = Object.create(null);
/******/ 			__nccwpck_require__.r(ns);
/******/ 			var def = {};
/******/ 			leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 			for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 				Object.getOwnPropertyNames(current).forEach(function(key) { def[key] = function() { return value[key]; }; });
/******/ 			}
/******/ 			def['default'] = function() { return value; };
/******/ 			__nccwpck_require__.d(ns, def);
/******/ 			return ns;
/******/ 		};
/******/ 	}();
/******/ 	
/******/ 	/* webpack/runtime/define property getters */
/******/ 	!function() {
/******/ 		// define getter functions for harmony exports
/******/ 		__nccwpck_require__.d = function(exports, definition) {
/******/ 			for(var key in definition) {
/******/ 				if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 					Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 				}
/******/ 			}
/******/ 		};
/******/ 	}();
/******/ 	
/******/ 	/* webpack/runtime/ensure chunk */
/******/ 	!function() {
/******/ 		__nccwpck_require__.f = {};
/******/ 		// This file contains only the entry chunk.
/******/ 		// The chunk loading function for additional chunks
/******/ 		__nccwpck_require__.e = function(chunkId) {
/******/ 			return Promise.all(Object.keys(__nccwpck_require__.f).reduce(function(promises, key) {
/******/ 				__nccwpck_require__.f[key](chunkId, promises);
/******/ 				return promises;
/******/ 			}, []));
/******/ 		};
/******/ 	}();
/******/ 	
/******/ 	/* webpack/runtime/get javascript chunk filename */
/******/ 	!function() {
/******/ 		// This function allow to reference async chunks
/******/ 		__nccwpck_require__.u = function(chunkId) {
/******/ 			// return url for filenames based on template
/******/ 			return "" + chunkId + ".index.js";
/******/ 		};
/******/ 	}();
/******/ 	
/******/ 	/* webpack/runtime/hasOwnProperty shorthand */
/******/ 	!function() {
/******/ 		__nccwpck_require__.o = function(obj, prop) { return Object.prototype.hasOwnProperty.call(obj, prop); }
/******/ 	}();
/******/ 	
/******/ 	/* webpack/runtime/make namespace object */
/******/ 	!function() {
/******/ 		// define __esModule on exports
/******/ 		__nccwpck_require__.r = function(exports) {
/******/ 			if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 				Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 			}
/******/ 			Object.defineProperty(exports, '__esModule', { value: true });
/******/ 		};
/******/ 	}();
/******/ 	
/******/ 	/* webpack/runtime/require chunk loading */
/******/ 	!function() {
/******/ 		// no baseURI
/******/ 		
/******/ 		// object to store loaded chunks
/******/ 		// "1" means "loaded", otherwise not loaded yet
/******/ 		var installedChunks = {
/******/ 			792: 1
/******/ 		};
/******/ 		
/******/ 		// no on chunks loaded
/******/ 		
/******/ 		var installChunk = function(chunk) {
/******/ 			var moreModules = chunk.modules, chunkIds = chunk.ids, runtime = chunk.runtime;
/******/ 			for(var moduleId in moreModules) {
/******/ 				if(__nccwpck_require__.o(moreModules, moduleId)) {
/******/ 					__nccwpck_require__.m[moduleId] = moreModules[moduleId];
/******/ 				}
/******/ 			}
/******/ 			if(runtime) runtime(__nccwpck_require__);
/******/ 			for(var i = 0; i < chunkIds.length; i++)
/******/ 				installedChunks[chunkIds[i]] = 1;
/******/ 		
/******/ 		};
/******/ 		
/******/ 		// require() chunk loading for javascript
/******/ 		__nccwpck_require__.f.require = function(chunkId, promises) {
/******/ 			// "1" is the signal for "already loaded"
/******/ 			if(!installedChunks[chunkId]) {
/******/ 				if(true) { // all chunks have JS
/******/ 					installChunk(require("./" + __nccwpck_require__.u(chunkId)));
/******/ 				} else installedChunks[chunkId] = 1;
/******/ 			}
/******/ 		};
/******/ 		
/******/ 		// no external install chunk
/******/ 		
/******/ 		// no HMR
/******/ 		
/******/ 		// no HMR manifest
/******/ 	}();
/******/ 	
/************************************************************************/
var __webpack_exports__ = {};

// EXTERNAL MODULE: ./build/js/errors.js
var errors = __nccwpck_require__(2027);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(3024);
// EXTERNAL MODULE: ./build/js/paging/numbering.js
var numbering = __nccwpck_require__(2804);
// EXTERNAL MODULE: ./build/js/paging/store.js + 2 modules
var store = __nccwpck_require__(1787);
// EXTERNAL MODULE: ./build/js/pipeline/conclude.js + 9 modules
var conclude = __nccwpck_require__(6692);
// EXTERNAL MODULE: ./build/js/pipeline/digest-all.js + 3 modules
var digest_all = __nccwpck_require__(4784);
// EXTERNAL MODULE: ./build/js/pipeline/setup.js + 1 modules
var pipeline_setup = __nccwpck_require__(6475);
// EXTERNAL MODULE: ./build/js/cli/ai.js
var ai = __nccwpck_require__(8021);
// EXTERNAL MODULE: ./build/js/cli/flags.js
var flags = __nccwpck_require__(8580);
// EXTERNAL MODULE: ./build/js/cli/output.js
var output = __nccwpck_require__(330);
// EXTERNAL MODULE: ./build/js/cli/present.js
var present = __nccwpck_require__(6092);
// EXTERNAL MODULE: ./build/js/cli/shared-flags.js
var shared_flags = __nccwpck_require__(2308);
;// CONCATENATED MODULE: ./build/js/cli/digest.js












const FLAGS = {
    // Windows reports a crash as a negative number, and Python a signal.
    exitCode: (0,flags/* count */.U9)("The command's exit code; without it the log is judged on its text", -Infinity),
    check: (0,flags/* toggle */.L$)('Exit 1 if there is a FAIL line; else 2 if a log was not read'),
    ...shared_flags/* DIGEST_FLAGS */.z$,
    ...shared_flags/* BASELINE_FLAGS */.Mg,
    store: shared_flags/* STORE_FLAG */.pe,
    ...shared_flags/* STORE_FLAGS */.Wv,
    ...ai/* AI_FLAGS */.VF,
};
async function storeOne([log, ...others], setup) {
    if (!log || others.length > 0)
        throw new errors/* InputError */.dz('--store takes one log. logwich show reads files as they are.');
    return (await __nccwpck_require__.e(/* import() */ 905).then(__nccwpck_require__.bind(__nccwpck_require__, 7905))).digestAndStore(log, setup);
}
const digestCommand = {
    usage: '[FILE|ID…]',
    summary: 'Digest logs, or standard input. As an ID, last is the newest stored log',
    flags: FLAGS,
    async main(values, names) {
        const setup = {
            ...(0,pipeline_setup/* setupOf */.N)({ ...(0,shared_flags/* digestOptionsOf */.sn)(values), baseline: (0,shared_flags/* baselineOf */.Bv)(values) }),
            storeDir: values.storeDir,
            storeMegabytes: values.storeMegabytes,
        };
        const model = (0,ai/* modelOptionsOf */.Hv)(values);
        if (names.length === 0 && process.stdin.isTTY)
            throw (0,flags/* usageError */.Wp)('Name a log file, or pipe one in.');
        const [first = ''] = names;
        if (/^[a-z]+$/.test(first) && !external_node_fs_.existsSync(first) && !(0,store/* findStored */.FC)(first, values)) {
            throw (0,flags/* usageError */.Wp)(`There is no file "${first}". A command, such as run or show, comes first, before any flag.`);
        }
        const verdict = (0,conclude/* verdictOf */.Vj)(values.exitCode);
        const logs = (names.length > 0 ? names : ['-']).map((name) => name === '-'
            ? { input: process.stdin, facts: { ...verdict, name: 'stdin' } }
            : { input: (0,shared_flags/* logNamed */.w0)(name, values), facts: { ...verdict, name, file: name } });
        const stored = values.store ? [] : names.flatMap((name) => (0,store/* findStored */.FC)(name, values) ?? []);
        const digestLogs = values.store ? storeOne : digest_all/* digestAll */.aU;
        const { report, warnings, closingLine } = await digestLogs(logs, setup);
        warnings.push(...(0,numbering/* renumber */.Z4)(report, stored));
        warnings.forEach(output/* note */.N4);
        await (0,present/* present */.E)(report, values, { model, closingLine });
        if (!values.check)
            return 0;
        if (report.failures.length > 0)
            return 1;
        return report.sources.some(({ unreadable }) => unreadable !== null) ? 2 : 0;
    },
};

// EXTERNAL MODULE: ./build/js/cli/help.js
var help = __nccwpck_require__(2420);
;// CONCATENATED MODULE: ./build/js/cli/main.js





/** Loaded on demand, so that a plain digest starts quickly. */
const COMMANDS = new Map([
    ['run', async () => (await __nccwpck_require__.e(/* import() */ 98).then(__nccwpck_require__.bind(__nccwpck_require__, 98))).runCommand],
    ['ci', async () => (await Promise.all(/* import() */[__nccwpck_require__.e(102), __nccwpck_require__.e(205), __nccwpck_require__.e(630)]).then(__nccwpck_require__.bind(__nccwpck_require__, 8107))).ciCommand],
    ['show', async () => (await Promise.all(/* import() */[__nccwpck_require__.e(266), __nccwpck_require__.e(505), __nccwpck_require__.e(862)]).then(__nccwpck_require__.bind(__nccwpck_require__, 2862))).showCommand],
    ['compact', async () => (await Promise.all(/* import() */[__nccwpck_require__.e(266), __nccwpck_require__.e(388)]).then(__nccwpck_require__.bind(__nccwpck_require__, 7388))).compactCommand],
    ['mcp', async () => (await __nccwpck_require__.e(/* import() */ 551).then(__nccwpck_require__.bind(__nccwpck_require__, 2551))).mcpCommand],
]);
async function main(args) {
    const load = COMMANDS.get(args[0] ?? '');
    const command = load ? await load() : digestCommand;
    (0,output/* nameOptionsAsFlags */.FB)(command.flags);
    const { values, words } = (0,flags/* parseFlags */.bQ)(load ? args.slice(1) : args, command);
    if (values.version) {
        (0,output/* print */.yy)(`${help/* LOGWICH_VERSION */.j}\n`);
    }
    else if (values.help) {
        const others = load ? [] : await Promise.all([...COMMANDS.values()].map((loadOther) => loadOther()));
        (0,output/* print */.yy)((0,help/* helpFor */.V)([command, ...others]));
    }
    else {
        return command.main(values, words);
    }
    return 0;
}
const args = process.argv.slice(2);
// A reader that has seen enough, such as `head`, closes the pipe.
for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error) => {
        if (error.code === 'EPIPE' || stream === process.stderr)
            return;
        (0,output/* note */.N4)(`The result could not be written: ${error.message}`);
        // `run` must exit with the command's code, even if the report is lost.
        if (args[0] !== 'run')
            process.exit(2);
    });
}
// Should the work never settle, Node must not end with success.
process.exitCode = 1;
main(args).then((exitCode) => (process.exitCode = exitCode), (error) => {
    if (!(error instanceof errors/* InputError */.dz))
        throw error;
    (0,output/* note */.N4)(error.message);
    process.exitCode = 2;
});

module.exports = __webpack_exports__;
/******/ })()
;