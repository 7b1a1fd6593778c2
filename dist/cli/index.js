#!/usr/bin/env node
import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
/******/ var __webpack_modules__ = ({

/***/ 2613:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("assert");

/***/ }),

/***/ 5317:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("child_process");

/***/ }),

/***/ 4434:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("events");

/***/ }),

/***/ 9896:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("fs");

/***/ }),

/***/ 1421:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:child_process");

/***/ }),

/***/ 7598:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:crypto");

/***/ }),

/***/ 3053:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:diagnostics_channel");

/***/ }),

/***/ 3024:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs");

/***/ }),

/***/ 7030:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:net");

/***/ }),

/***/ 8161:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:os");

/***/ }),

/***/ 6760:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:path");

/***/ }),

/***/ 8500:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:timers/promises");

/***/ }),

/***/ 7975:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util");

/***/ }),

/***/ 857:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("os");

/***/ }),

/***/ 6928:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("path");

/***/ }),

/***/ 3193:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("string_decoder");

/***/ }),

/***/ 3557:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("timers");

/***/ }),

/***/ 9684:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $e: () => (/* binding */ askModel),
/* harmony export */   Zc: () => (/* binding */ completionsUrl),
/* harmony export */   _N: () => (/* binding */ REPLY_TOKENS)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(2027);

const REPLY_TOKENS = 800;
const DEFAULT_TIMEOUT_MS = 20_000;
const MAX_REPLY_BYTES = 256 * 1024;
function completionsUrl(base) {
    const url = URL.canParse(base) ? new URL(base) : undefined;
    if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .d('--ai-url must be an http or https URL with no credentials, like https://host/v1.');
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
function messageIn(body) {
    try {
        const { choices } = JSON.parse(body);
        const { content } = choices[0].message;
        if (typeof content === 'string')
            return content;
    }
    catch {
        // Any other shape is reported below.
    }
    throw new Error('the reply is not a chat completion; check --ai-url');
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
    const response = await fetch(url, { ...init, body: JSON.stringify(request) });
    const body = await readBody(response);
    if (response.ok)
        return messageIn(body);
    const amended = response.status === 400 ? withoutRefused(request, body) : undefined;
    if (amended)
        return exchange(amended, url, init);
    // The body is not repeated: servers echo the key in it.
    const check = response.status === 401 || response.status === 403 ? 'the key' : '--ai-url and --ai-model';
    const remedy = response.status === 429 || response.status >= 500 ? 'try again later' : `check ${check}`;
    throw new Error(`the endpoint answered HTTP ${response.status}; ${remedy}`);
}
/** The model's answer. Throws an Error that says in a few words what went wrong. */
async function askModel(system, user, options) {
    const { model, apiKey, timeoutMs = DEFAULT_TIMEOUT_MS } = options;
    const deadline = AbortSignal.timeout(Math.ceil(timeoutMs));
    const messages = [
        { role: 'system', content: system },
        { role: 'user', content: user },
    ];
    const request = { model, messages, max_tokens: REPLY_TOKENS, response_format: { type: 'json_object' } };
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
            ? `no answer within ${timeoutMs / 1000} s; raise --ai-timeout`
            : (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error.cause ?? error) || 'no connection; check --ai-url';
        throw new Error(reason, { cause: error });
    }
}


/***/ }),

/***/ 2353:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  Ep: () => (/* binding */ conclude),
  Vj: () => (/* binding */ verdictOf)
});

// UNUSED EXPORTS: unreadableLog

// EXTERNAL MODULE: ./build/js/log/watcher.js
var watcher = __nccwpck_require__(4567);
// EXTERNAL MODULE: ./build/js/digest/fold.js
var fold = __nccwpck_require__(860);
// EXTERNAL MODULE: ./build/js/digest/tokens.js
var tokens = __nccwpck_require__(5333);
;// CONCATENATED MODULE: ./build/js/digest/choose.js


/** Worth for each unit of cost below which a row is left out even if there is room. */
const MIN_PRICE = 0.0001;
/** What a gap costs the reader beyond its marker: a share of the budget, up to 20 tokens. */
const GAP_PENALTY = { share: 1 / 30, most: 2000 };
const SEARCH_STEPS = 12;
/** Room that is left is filled from the best offers, up to this many budgets of them. */
const RESERVE = 2;
const MAX_TOP_UPS = 20;
const MAX_ADDITION = 6;
/**
 * Picks the offers that are worth most within a budget, markers for the gaps included. At a given price
 * for a token the best choice is a shortest path through shown and hidden; the price is found by bisection.
 * A gap costs more than its marker, so the choice comes in whole blocks. Required offers must fit.
 */
function choose(offers, lineCount, budget) {
    const penalty = Math.min(GAP_PENALTY.most, budget * GAP_PENALTY.share);
    let [cheap, dear] = [MIN_PRICE, 100];
    // What is refused at one price is refused at every higher one, so the field narrows as the search goes.
    let field = new Chooser(offers, lineCount, penalty).at(cheap);
    if (costOf(field, lineCount) <= budget)
        return field;
    let best = offers.filter((offer) => offer.required);
    let reserve = field;
    for (let step = 0; step < SEARCH_STEPS; step++) {
        const price = Math.sqrt(cheap * dear);
        const chosen = new Chooser(field, lineCount, penalty).at(price);
        if (costOf(chosen, lineCount) <= budget)
            [best, dear] = [chosen, price];
        else
            [field, cheap] = [chosen, price];
        if (costOf(field, lineCount) > budget * RESERVE)
            reserve = field;
    }
    return new Chooser(reserve, lineCount, penalty).toppedUp(new Set(best), budget);
}
/** What the given offers cost on their own, with the markers between them. */
function costOf(offers, lineCount) {
    return new Chooser(offers, lineCount, 0).costOf(new Uint8Array(offers.length).fill(1));
}
class Chooser {
    offers;
    gapPenalty;
    /** No marker of this log costs more. */
    marker;
    /** Whether each offer starts where the one before it ends. The extra last entry is the log's end. */
    adjoins;
    constructor(offers, lineCount, gapPenalty) {
        this.offers = offers;
        this.gapPenalty = gapPenalty;
        this.marker = (0,tokens/* lineCost */.S)((0,fold/* gapMarker */.ft)({ from: lineCount + 1, to: 2 * lineCount + 1 }));
        this.adjoins = new Uint8Array(offers.length + 1).map((_, index) => Number((offers[index - 1]?.to ?? 0) + 1 === (offers[index]?.from ?? lineCount + 1)));
    }
    costOf(chosen) {
        let cost = 0;
        for (let index = 0; index <= chosen.length; index++) {
            if (chosen[index] === 0)
                continue;
            cost += this.offers[index]?.cost ?? 0;
            if (!this.adjoins[index] || chosen[index - 1] === 0)
                cost += this.marker;
        }
        return cost;
    }
    at(price) {
        const { offers, adjoins } = this;
        const gap = price * (this.marker + this.gapPenalty);
        // For each offer, whether the best way to show it, and to hide it, shows the one before.
        const shownAfterShown = new Uint8Array(offers.length + 1);
        const hiddenAfterShown = new Uint8Array(offers.length + 1);
        let shown = 0;
        let hidden = -Infinity;
        for (let index = 0; index <= offers.length; index++) {
            const offer = offers[index];
            const continued = adjoins[index] ? shown : shown - gap;
            const resumed = hidden - gap;
            shownAfterShown[index] = continued >= resumed ? 1 : 0;
            hiddenAfterShown[index] = shown >= hidden ? 1 : 0;
            if (offer === undefined)
                break;
            hidden = offer.required ? -Infinity : Math.max(shown, hidden);
            shown = Math.max(continued, resumed) + offer.worth - price * offer.cost;
        }
        const chosen = new Uint8Array(offers.length);
        for (let index = offers.length, state = 1; index > 0; index--) {
            chosen[index - 1] = state = (state ? shownAfterShown : hiddenAfterShown)[index];
        }
        return offers.filter((_, index) => chosen[index]);
    }
    /** A block too big for the room that is left is refused whole at any price; this takes part of it. */
    toppedUp(taken, budget) {
        const chosen = Uint8Array.from(this.offers, (offer) => Number(taken.has(offer)));
        let room = budget - this.costOf(chosen);
        for (let round = 0; round < MAX_TOP_UPS; round++) {
            const best = this.bestAddition(chosen, room);
            if (best === undefined)
                break;
            chosen.fill(1, best.first, best.last + 1);
            room -= best.cost;
        }
        return this.offers.filter((_, index) => chosen[index]);
    }
    /** The few adjacent offers that add most for their cost. */
    bestAddition(chosen, room) {
        const { offers, adjoins } = this;
        let best;
        let bestRate = MIN_PRICE;
        for (let first = 0; first < offers.length; first++) {
            const joinsAbove = chosen[first - 1] === 0 ? 0 : adjoins[first];
            let rowsCost = 0;
            let worth = 0;
            for (let last = first; last < first + MAX_ADDITION && chosen[last] === 0; last++) {
                if (last > first && !adjoins[last])
                    break;
                rowsCost += offers[last].cost;
                worth += offers[last].worth;
                const gaps = 1 - joinsAbove - (chosen[last + 1] === 0 ? 0 : adjoins[last + 1]);
                const cost = rowsCost + gaps * this.marker;
                const burden = cost + gaps * this.gapPenalty;
                const rate = burden <= 0 ? Infinity : worth / burden;
                if (cost <= room && rate > bestRate)
                    [best, bestRate] = [{ first, last, cost }, rate];
            }
        }
        return best;
    }
}

// EXTERNAL MODULE: ./build/js/log/clip.js
var clip = __nccwpck_require__(5929);
// EXTERNAL MODULE: ./build/js/digest/signals.js
var signals = __nccwpck_require__(3430);
;// CONCATENATED MODULE: ./build/js/digest/rows.js



/** Errors that differ only in their numbers are at different places, so the first few stay apart. */
const UNFOLDED_ALARMS = 3;
const MIN_SIMILAR = 4;
function rowOf({ line, shape, seenBefore }, text) {
    return { from: line, to: line, text, equal: true, alarm: 'none', shape, seenBefore, worth: 0 };
}
function printed(row, maxLength) {
    return (0,fold/* foldedLine */.x6)((0,clip/* clipLine */.DX)(row.text, maxLength), row.to - row.from + 1, row.equal);
}
/** Rows with adjacent equal lines folded, and similar ones too where `mayFoldSimilar` allows. */
function foldedRows(lines, tidy, mayFoldSimilar) {
    const rows = [];
    for (const kept of lines) {
        const previous = rows.at(-1);
        if (previous && kept.line <= previous.to)
            continue;
        const text = tidy(kept.text);
        if (previous?.to === kept.line - 1 && previous.text === text && text !== '')
            previous.to = kept.last;
        else
            rows.push({ ...rowOf(kept, text), to: kept.last, alarm: (0,signals/* alarmOf */.pR)(text) });
    }
    return runsOfSimilar(rows, mayFoldSimilar).flatMap(foldSimilar);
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
            (0,fold/* similarityKey */.hW)(previous.text) === (0,fold/* similarityKey */.hW)(row.text);
        if (continues)
            runs.at(-1).push(row);
        else
            runs.push([row]);
    }
    return runs;
}
function foldSimilar(run) {
    const apart = run[0].alarm === 'none' ? 0 : UNFOLDED_ALARMS - 1;
    if (run.length - apart < MIN_SIMILAR)
        return run;
    return [...run.slice(0, apart), { ...run[apart], to: run.at(-1).to, equal: false }];
}

;// CONCATENATED MODULE: ./build/js/digest/repeats.js

/** For each row, how many before it in its step are of the same kind. */
function kindsSeen(rows, steps) {
    return timesSeen(rows, steps, ({ text }) => (0,signals/* kindOf */.I)(text));
}
/** Rows that tell nothing new: a line's third copy, a passage's second, and the title above a repeated error. */
function staleRows(rows, steps) {
    const written = rows.filter(({ text }) => text !== '');
    const copies = timesSeen(written, steps, ({ text }) => text);
    const startsRepeat = (from) => [0, 1, 2].every((next) => (copies[from + next] ?? 0) > 0);
    const isStale = (index) => copies[index] > 1 || [index - 2, index - 1, index].some(startsRepeat);
    const isTitle = (index) => {
        const [row, below] = [written[index], written[index + 1]];
        const heads = row.alarm === 'stated' && below?.alarm === 'stated' && (0,signals/* depthOf */.d1)(below.text) > (0,signals/* depthOf */.d1)(row.text);
        return heads && isStale(index + 1);
    };
    const stale = new Set(written.filter((_, index) => isStale(index) || isTitle(index)));
    return rows.map((row) => stale.has(row));
}
function timesSeen(rows, steps, keyOf) {
    const counts = new Map();
    return rows.map((row) => {
        if (steps.some((step) => step.start === row.from))
            counts.clear();
        const key = keyOf(row);
        const seen = counts.get(key) ?? 0;
        counts.set(key, seen + 1);
        return seen;
    });
}

;// CONCATENATED MODULE: ./build/js/digest/worth.js


/** What each signal adds to a row. docs/digest.md explains them, and docs/benchmarks.md how they were set. */
const WORTH = {
    reported: 30,
    closingTotals: 30,
    command: 4,
    stated: 4,
    mentioned: 1.3,
    totals: 2,
    location: 1,
    closing: 2,
    tail: 0.6,
    head: 0.5,
};
/** What is left of a row's worth. */
const SHARE = { warning: 0.4, routine: 0.2, rule: 0.1, otherStep: 0.1 };
/** How much of a row's worth its neighbour gets, and each further row of what the one before got. */
const AFTER = { direction: 1, share: 0.9, decay: 0.87, nestedDecay: 0.97 };
const BEFORE = { direction: -1, share: 0.5, decay: 0.5, nestedDecay: 0.5 };
/** Parsers have picked the telling lines of a report already, so its neighbours get less. */
const REPORTED_SPREAD = 0.3;
/** Powers of the number of earlier repeats that a row is divided by. Context is judged more leniently. */
const FADING = { shape: 0.5, kind: 0.5, contextShape: 0.25, contextKind: 0.1, reportKind: 0.2, rank: 0.9 };
/** A step's last rows count for being last; its errors count up to three times for being near the end. */
const CLOSING_ROWS = 7;
const NEAR_END = { rows: 80, bonus: 2 };
const MAX_ROWS_IN_GAP = 20;
const MAX_REPORTS = 50;
const overlaps = (row, range) => row.from <= range.to && row.to >= range.from;
const faded = (repeats, power) => (1 + repeats) ** -power;
/** Sets what each row is worth to someone who wants to know why the command failed. */
function appraise(rows, { steps, head, tail, blocks }) {
    const shapes = rows.map((row) => (row.text === '' ? 0 : row.seenBefore));
    const kinds = kindsSeen(rows, steps);
    const stale = staleRows(rows, steps);
    const own = rows.map((row, index) => stale[index]
        ? 0
        : ownWorth(row) * faded(shapes[index], FADING.shape) * faded(kinds[index], FADING.kind));
    const reported = reportedWorth(rows, blocks);
    const sources = own.map((worth, index) => worth + reported[index] * REPORTED_SPREAD);
    const [after, before] = [spread(rows, sources, AFTER), spread(rows, sources, BEFORE)];
    let stepIndex = steps.length;
    let rowsToEnd = 0;
    for (let index = rows.length - 1; index >= 0; index--) {
        const row = rows[index];
        for (; stepIndex > 0 && row.from <= steps[stepIndex - 1].end; stepIndex--)
            rowsToEnd = 0;
        const step = steps[stepIndex];
        const inStep = step !== undefined && row.to >= step.start;
        const closes = inStep && step.end - row.to <= tail.to - tail.from;
        const received = stale[index] ? 0 : after[index] + before[index];
        const context = (received + (closes ? WORTH.closing * Math.exp(-rowsToEnd / CLOSING_ROWS) : 0)) *
            faded(shapes[index], FADING.contextShape) *
            faded(kinds[index], FADING.contextKind);
        let worth = (own[index] + context) * (1 + NEAR_END.bonus * Math.exp(-rowsToEnd / NEAR_END.rows));
        worth += reported[index] * faded(kinds[index], FADING.reportKind);
        if ((0,signals/* isRoutine */.r8)(row.text))
            worth *= SHARE.routine;
        if (!inStep)
            worth *= SHARE.otherStep;
        if (overlaps(row, tail))
            worth += row.alarm !== 'none' && (0,signals/* isTotals */.wS)(row.text) ? WORTH.closingTotals : WORTH.tail;
        if (head.some((range) => overlaps(row, range)))
            worth += WORTH.head;
        if (step?.name && row.from === step.start)
            worth += WORTH.command;
        if ((0,signals/* isBlank */.z3)(row.text))
            worth *= row.text === '' ? 0 : SHARE.rule;
        else
            rowsToEnd += Math.min(1 + MAX_ROWS_IN_GAP, row.from - (rows[index - 1]?.to ?? 0));
        row.worth = worth;
    }
}
function ownWorth({ text, alarm }) {
    const location = (0,signals/* hasLocation */.em)(text) ? WORTH.location : 0;
    if (alarm === 'none')
        return location;
    const worth = WORTH[alarm] + location + ((0,signals/* isTotals */.wS)(text) ? WORTH.totals : 0);
    return (0,signals/* isWarning */.Vv)(text) ? worth * SHARE.warning : worth;
}
/** An error is explained by the lines after it, above all those indented under it, and introduced by a few before. */
function spread(rows, sources, way) {
    const received = rows.map(() => 0);
    let carried = 0;
    let sourceDepth = 0;
    for (let index = way.direction > 0 ? 0 : rows.length - 1; rows[index]; index += way.direction) {
        const upper = way.direction > 0 ? index - 1 : index;
        if (rows[upper]?.to !== (rows[upper + 1]?.from ?? 0) - 1)
            carried = 0;
        received[index] = carried;
        const depth = (0,signals/* depthOf */.d1)(rows[index].text);
        carried *= depth > sourceDepth ? way.nestedDecay : way.decay;
        if (sources[index] * way.share > carried)
            [carried, sourceDepth] = [sources[index] * way.share, depth];
    }
    return received;
}
function reportedWorth(rows, blocks) {
    const worth = rows.map(() => 0);
    for (const [rank, ranges] of blocks.slice(0, MAX_REPORTS).entries()) {
        for (const { from, to } of ranges) {
            for (let index = firstRowReaching(rows, from); rows[index] && rows[index].from <= to; index++) {
                worth[index] = Math.max(worth[index], WORTH.reported * faded(rank, FADING.rank));
            }
        }
    }
    return worth;
}
function firstRowReaching(rows, line) {
    let [low, high] = [0, rows.length];
    while (low < high) {
        const middle = (low + high) >> 1;
        if (rows[middle].to < line)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

;// CONCATENATED MODULE: ./build/js/digest/sandwich.js






/** Head and tail stay whole if they take no more than this share of the room. */
const BREAD_SHARE = 0.75;
/** A job's step opens and closes with more of the runner's words and fewer of the tool's. */
const STEP_BREAD_SHARE = 0.4;
const ECHOED_LINES = 6;
/** A log's lines, appraised and ready to be cut to any budget. */
class Sandwich {
    lineCount;
    bread;
    breadShare;
    tailStart;
    whole;
    rows;
    isPlain;
    constructor({ lineCount, lines, failedSteps }, recipe) {
        const { evidence, blocks, tidy } = recipe;
        const isShort = lineCount <= recipe.head + recipe.tail;
        const isJob = evidence && !isShort && failedSteps.length > 0;
        const steps = isJob ? failedSteps : [{ name: '', start: 1, outputStart: 1, end: lineCount }];
        const { head, tail } = breadOf(steps[0], recipe);
        const unfolded = () => lines.map((kept) => rowOf(kept, tidy(kept.text)));
        this.lineCount = lineCount;
        this.bread = [...head, tail].filter(({ from, to }) => from <= to);
        this.breadShare = isJob ? STEP_BREAD_SHARE : BREAD_SHARE;
        this.tailStart = tail.from;
        this.whole = isShort ? unfolded() : undefined;
        this.isPlain = !evidence;
        if (evidence) {
            this.rows = foldedRows(lines, tidy, (row) => !this.isBread(row));
            appraise(this.rows, { steps, head, tail, blocks });
        }
        else {
            this.rows = unfolded().filter((row) => this.isBread(row));
        }
    }
    /** `maxTokens` may be infinite. */
    cut(maxTokens) {
        const budget = maxTokens * 100;
        if (this.whole && this.cost(this.whole, Infinity) <= budget)
            return this.excerpt(this.whole, Infinity);
        const maxLength = Math.min(watcher/* MAX_LINE_LENGTH */.l, Math.round(Math.min(maxTokens * 1.5, 200 + maxTokens / 15)));
        const rows = this.isPlain ? this.plainRows(maxLength, budget) : this.bestRows(maxLength, budget);
        return this.excerpt(rows, maxLength);
    }
    bestRows(maxLength, budget) {
        const bread = this.rows.filter((row) => this.isBread(row));
        const keepsBread = this.cost(bread, maxLength) <= budget * this.breadShare;
        const offers = this.rows.map((row) => offerOf(row, maxLength, keepsBread && this.isBread(row)));
        return choose(offers, this.lineCount, budget).map(({ row }) => row);
    }
    /** Widens the one gap until the rest fits: first into the head, then into the tail. */
    plainRows(maxLength, budget) {
        const offers = this.rows.map((row) => offerOf(row, maxLength, false));
        let from = this.rows.filter((row) => row.from < this.tailStart).length;
        let to = from;
        let cost = offers.reduce((sum, offer) => sum + offer.cost, costOf([], this.lineCount));
        while (cost > budget && (from > 0 || to < offers.length))
            cost -= offers[from > 0 ? --from : to++].cost;
        return this.rows.toSpliced(from, to - from);
    }
    isBread(row) {
        return this.bread.some((range) => overlaps(row, range));
    }
    cost(rows, maxLength) {
        return costOf(rows.map((row) => offerOf(row, maxLength, false)), this.lineCount);
    }
    excerpt(rows, maxLength) {
        const omitted = [];
        let text = '';
        let next = 1;
        const omitBefore = (line) => {
            if (line === next)
                return;
            omitted.push({ from: next, to: line - 1 });
            text += `${(0,fold/* gapMarker */.ft)(omitted.at(-1))}\n`;
        };
        for (const row of rows) {
            omitBefore(row.from);
            text += `${printed(row, maxLength)}\n`;
            next = row.to + 1;
        }
        omitBefore(this.lineCount + 1);
        const isCut = rows.some((row) => row.to > row.from || row.text.length > maxLength);
        return { text, omitted, truncated: omitted.length > 0 || isCut };
    }
}
function offerOf(row, maxLength, required) {
    const { from, to, worth } = row;
    return { from, to, cost: (0,tokens/* lineCost */.S)(printed(row, maxLength)), worth, required, row };
}
/** A step's head is the start of its script and then of its output, without the environment between. */
function breadOf({ start, outputStart, end }, bread) {
    const echoed = Math.min(outputStart - start, ECHOED_LINES, bread.head);
    const head = [
        { from: start, to: start + echoed - 1 },
        { from: outputStart, to: Math.min(end, outputStart + bread.head - echoed - 1) },
    ];
    return { head, tail: { from: Math.max(outputStart, end - bread.tail + 1), to: end } };
}

// EXTERNAL MODULE: ./build/js/log/clean.js
var clean = __nccwpck_require__(8274);
// EXTERNAL MODULE: ./build/js/log/workspace.js
var workspace = __nccwpck_require__(9278);
;// CONCATENATED MODULE: ./build/js/analysis/conclude.js





const FAILURES_WITH_SNIPPETS = 5;
const SNIPPET_MARGIN = 2;
const MAX_SNIPPET_WIDTH = 160;
const PLACES_OF_A_MESSAGE = 2;
const TOKEN_SAMPLE = 300;
function verdictOf(exitCode) {
    if (exitCode === undefined)
        return { outcome: 'unknown', exitCode: null };
    return { outcome: exitCode === 0 ? 'success' : 'failure', exitCode };
}
/** Judges a scanned log: locates its failures in the checkout and appraises its lines. */
function conclude(scan, facts, checkout) {
    const { failures, failuresOmitted, blocks, totals } = scan.watcher.finder.findings(facts, checkout);
    const kept = scan.watcher.keeper.kept();
    // A job can pass in spite of an error annotation, or of a step that was allowed to fail.
    if (facts.outcome === 'success')
        kept.failedSteps = [];
    const tidy = (text) => (0,workspace/* stripWorkspace */.m)(text, checkout.root);
    const step = facts.step ?? kept.failedSteps[0]?.name;
    for (const failure of failures.slice(0, FAILURES_WITH_SNIPPETS)) {
        failure.snippet = snippetOf(failure, checkout, scan.redactor);
    }
    const sandwich = new Sandwich(kept, { ...scan.settings, blocks: firstPlaces(failures, blocks), tidy });
    return {
        source: {
            ...describe(facts),
            name: scan.redactor.redact(facts.name),
            step: step === undefined ? null : (0,clip/* clipLine */.DX)(scan.redactor.redact(step), 200),
            totals,
            before: { lines: scan.lines, bytes: scan.bytes, tokens: tokensIn(kept, scan.bytes) },
        },
        failures,
        failuresOmitted,
        sandwich: scan.binary === null
            ? sandwich
            : { cut: (maxTokens) => ({ ...sandwich.cut(maxTokens), truncated: true }) },
    };
}
/** One message at fifty places is one cause, and the reports of its first places stand for all. */
function firstPlaces(failures, blocks) {
    const places = new Map();
    return blocks.filter((_, index) => {
        const { message } = failures[index];
        places.set(message, (places.get(message) ?? 0) + 1);
        return places.get(message) <= PLACES_OF_A_MESSAGE;
    });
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
    };
}
/** Most lines were never decoded, so the rate of a sample of the kept ones stands for all. */
function tokensIn({ lines }, bytes) {
    const stride = Math.ceil(lines.length / TOKEN_SAMPLE);
    const sample = lines.filter((_, index) => index % stride === 0).map(({ text }) => text);
    const cost = sample.reduce((sum, text) => sum + (0,tokens/* lineCost */.S)(text), 0);
    return Math.ceil((cost * bytes) / 100 / (Buffer.byteLength(sample.join('\n')) + 1));
}
function snippetOf({ file, line }, checkout, redactor) {
    const text = file === null || line === null ? undefined : checkout.read(file);
    if (text === undefined || line === null || text.includes('\0'))
        return null;
    const firstLine = Math.max(1, line - SNIPPET_MARGIN);
    // From the top of the file, since a private key may have begun above the snippet.
    const top = text.replace(/\n$/, '').split('\n', line + SNIPPET_MARGIN);
    if (top.length < line)
        return null;
    const lines = redactor.redact(top.join('\n')).split('\n');
    return {
        firstLine,
        lines: lines.slice(firstLine - 1).map((raw) => (0,clip/* clipLine */.DX)((0,clean/* cleanLine */.O)(raw), MAX_SNIPPET_WIDTH)),
    };
}


/***/ }),

/***/ 6735:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  a: () => (/* binding */ digestAll),
  Z: () => (/* binding */ jobOf)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(6760);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __nccwpck_require__(1421);
;// CONCATENATED MODULE: ./build/js/checkout/checkout.js



const NO_CHECKOUT = {
    root: undefined,
    cwd: '',
    files: () => [],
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
    const files = () => (tracked ??= git(root, 'ls-files', '-z').split('\0').filter(Boolean));
    return {
        root,
        cwd: isInside(folder, root) ? external_node_path_.relative(root, folder).replaceAll(external_node_path_.sep, '/') : '',
        files,
        commit: () => git(root, 'rev-parse', '--verify', '--quiet', 'HEAD').trim() || null,
        read: (file) => (files().includes(file) ? readRegular(external_node_path_.join(root, file)) : undefined),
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
/** Empty where there is no git or no repository: locations then come from the log alone. */
function git(root, ...args) {
    // In a job container the checkout belongs to another user. Its hooks stay off.
    const config = ['-c', `safe.directory=${root}`, '-c', 'core.fsmonitor=false'];
    try {
        return (0,external_node_child_process_.execFileSync)('git', [...config, ...args], {
            cwd: root,
            encoding: 'utf8',
            maxBuffer: Infinity,
            stdio: ['ignore', 'pipe', 'ignore'],
        });
    }
    catch {
        return '';
    }
}

// EXTERNAL MODULE: ./build/js/errors.js
var errors = __nccwpck_require__(2027);
// EXTERNAL MODULE: ./build/js/failures/patterns.js
var patterns = __nccwpck_require__(3525);
// EXTERNAL MODULE: ./build/js/log/secrets.js
var secrets = __nccwpck_require__(8702);
// EXTERNAL MODULE: ./build/js/log/sniff.js
var sniff = __nccwpck_require__(9903);
// EXTERNAL MODULE: ./build/js/report/build.js + 2 modules
var build = __nccwpck_require__(682);
// EXTERNAL MODULE: ./build/js/analysis/conclude.js + 5 modules
var conclude = __nccwpck_require__(2353);
// EXTERNAL MODULE: ./build/js/analysis/scan.js + 78 modules
var analysis_scan = __nccwpck_require__(9365);
// EXTERNAL MODULE: ./build/js/analysis/settings.js
var analysis_settings = __nccwpck_require__(2564);
;// CONCATENATED MODULE: ./build/js/analysis/job.js









const NOT_TEXT = 'The input is not text, so no failures were looked for. If it is packed, unpack it first.';
function jobOf(options) {
    const { cwd = process.cwd(), env = process.env, encoding, patterns = [] } = options;
    const { head = analysis_settings/* DEFAULT_SETTINGS */.a$.head, tail = analysis_settings/* DEFAULT_SETTINGS */.a$.tail } = options;
    const { maxTokens = analysis_settings/* DEFAULT_SETTINGS */.a$.maxTokens, evidence = analysis_settings/* DEFAULT_SETTINGS */.a$.evidence } = options;
    const settings = (0,analysis_settings/* checkSettings */.EW)({ head, tail, maxTokens, evidence, patterns: patterns.flatMap(compiled) }, { head: 'head', tail: 'tail', maxTokens: 'maxTokens' });
    return { settings, secrets: (0,secrets/* secretsFor */.$J)(options), encoding, checkout: findCheckout(cwd, env) };
}
/** One report on all the logs, merged by cause under one budget. */
async function digestAll(logs, job) {
    const analysed = [];
    const warnings = [];
    for (const { input, facts } of logs) {
        const named = (message) => (logs.length > 1 ? `${facts.name}: ${message}` : message);
        const scan = await (0,analysis_scan/* scanLog */.O)(input, job.settings, job).catch((error) => {
            throw error instanceof sniff/* WrongEncoding */.Pc ? new errors/* InputError */.d(named(error.message)) : error;
        });
        warnings.push(...[...scan.warnings, ...(scan.binary === null ? [] : [NOT_TEXT])].map(named));
        analysed.push((0,conclude/* conclude */.Ep)(scan, facts, job.checkout));
    }
    return { report: (0,build/* buildReport */.F)(analysed, job.settings.maxTokens), warnings };
}
/** A global or sticky regex would carry its position from one line to the next. */
function compiled(pattern) {
    return typeof pattern === 'string'
        ? (0,patterns/* compilePatterns */.x)([pattern])
        : [new RegExp(pattern.source, pattern.flags.replace(/[gy]/g, ''))];
}


/***/ }),

/***/ 9365:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  O: () => (/* binding */ scanLog)
});

;// CONCATENATED MODULE: ./build/js/log/steps.js
const STEP_KEYWORDS = [
    '##[group]Run ',
    '##[endgroup]',
    '##[error]',
    '\n$ ',
    'The command "',
    '" exited with 0',
    '" failed and exited with',
    'Post job cleanup',
    'Cleaning up orphan',
    'Done. Your build',
    'No output has been received',
    'exceeded the maximum',
];
const STEP_FAILED = /^##\[error\]Process completed with exit code (-?\d+)/;
const STEP_STOPPED = /^(?:##\[error\](?:The operation was canceled|The action .{0,300}has timed out)|No output has been received in the last|The job exceeded the maximum)/;
// Travis quotes the whole command, so this may be the last of several lines.
const COMMAND_ENDED = /" (?:failed and )?exited with (\d+)(?:\.| during \w*\.?)$/;
function stepMarkOf(text) {
    if (text.startsWith('##[group]Run '))
        return { kind: 'start', name: text.slice(9), echoes: true };
    if (text.startsWith('$ '))
        return { kind: 'start', name: text.slice(2), echoes: false };
    if (text.startsWith('##[endgroup]'))
        return { kind: 'echo-end' };
    const code = (STEP_FAILED.exec(text) ?? COMMAND_ENDED.exec(text))?.[1];
    if (code !== undefined)
        return { kind: 'end', failed: code !== '0', exitCode: Number(code) };
    if (STEP_STOPPED.test(text))
        return { kind: 'end', failed: true, exitCode: null };
    if (text.startsWith('##[error]'))
        return { kind: 'error' };
    if (/^(?:Post job cleanup\.|Cleaning up orphan processes|Done\. Your build exited)/.test(text)) {
        return { kind: 'clean-up' };
    }
    return undefined;
}

// EXTERNAL MODULE: ./build/js/log/watcher.js
var watcher = __nccwpck_require__(4567);
;// CONCATENATED MODULE: ./build/js/digest/pool.js
/** Who stays when the pool is full, from first out to last out. */
const Claim = { context: 0, early: 1, failure: 2, step: 3, bread: 4 };
const MAX_LINES = 8000;
const MAX_CHARACTERS = 3_000_000;
/** The lines that might be shown, bounded however long the log is. */
class LinePool {
    lines = new Map();
    characters = 0;
    get(line) {
        return this.lines.get(line);
    }
    keep(line, claim, seenBefore, log) {
        const kept = this.lines.get(line);
        if (kept !== undefined) {
            if (claim > kept.claim)
                kept.claim = claim;
            return;
        }
        const text = log.text(line);
        if (text === undefined)
            return;
        this.lines.set(line, { line, last: line, text, shape: log.shape(line), seenBefore, claim });
        if (claim !== Claim.bread)
            this.characters += text.length;
        if (this.lines.size > MAX_LINES || this.characters > MAX_CHARACTERS)
            this.prune();
    }
    inOrder() {
        return [...this.lines.values()].sort((a, b) => a.line - b.line);
    }
    /** Halves the pool, keeping the strongest claims and, among equals, the latest lines. */
    prune() {
        const byClaim = Object.values(Claim).map(() => []);
        for (const kept of this.lines.values())
            byClaim[kept.claim].push(kept);
        this.lines = new Map(byClaim.pop().map((kept) => [kept.line, kept]));
        this.characters = 0;
        const staying = [];
        for (const equals of byClaim.reverse()) {
            // No one claim takes all the room, so that a run of failed steps leaves some for the first errors.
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

// EXTERNAL MODULE: ./build/js/digest/signals.js
var signals = __nccwpck_require__(3430);
;// CONCATENATED MODULE: ./build/js/digest/step-tracker.js

const RECENT_STARTS = 50;
/** Steps that fail after this many have nothing to add to the first. */
const MAX_FAILED = 8;
/** Finds the steps that failed in a whole-job log. A single command's log has none. */
class StepTracker {
    starts = [];
    echoes = false;
    exited = [];
    /** An action has no exit code to show; its step ends in a reported error. */
    reported;
    get failed() {
        return this.exited.length > 0 || !this.reported ? this.exited : [this.reported];
    }
    get isFull() {
        return this.exited.length === MAX_FAILED;
    }
    get recent() {
        return this.starts.slice(-3);
    }
    /** Returns the step, if this line says that it failed. */
    note(line, text) {
        const mark = stepMarkOf(text);
        const current = this.starts.at(-1);
        // Under a runner that echoes scripts, `$ …` is only some tool's output.
        if (mark?.kind === 'start' && (mark.echoes || !this.echoes)) {
            this.echoes = mark.echoes;
            this.starts = mark.echoes ? [] : this.starts.slice(1 - RECENT_STARTS);
            this.starts.push({ name: mark.name, start: line, outputStart: line, end: line });
        }
        if (current === undefined)
            return undefined;
        if (mark?.kind === 'echo-end' && current.outputStart === current.start)
            current.outputStart = line + 1;
        if (mark?.kind === 'error' && this.echoes)
            return (this.reported = { ...current, end: line });
        if (mark?.kind === 'clean-up')
            this.starts = [];
        if (mark?.kind !== 'end')
            return undefined;
        const named = this.starts.findLast(({ name }) => text.includes(`"${name}`) || text.includes(`${name} "`));
        const step = { ...(named ?? current), end: line };
        this.starts = [];
        if (!mark.failed)
            return undefined;
        this.exited.push(step);
        return step;
    }
}

;// CONCATENATED MODULE: ./build/js/digest/keeper.js





const [STEP_HIT, ALARM_HIT] = [1, 2];
const BEFORE_ALARM = 4;
const AFTER_ALARM = 16;
/** The lines before a failing step's end are kept whatever they say. */
const LEAD_UP = 250;
const MAX_BLOCK = 200;
/** Further lines of one shape add nothing, so a thousand copies of an error cost as much as three. */
const ALARMS_OF_A_SHAPE = 3;
const EARLY_ALARMS = 50;
/** In a log with this many alarms, a line that only mentions failure would never be shown. */
const ALARMS_WITH_MENTIONS = 2000;
/** Copies that differ in a name have many shapes, so the first error of each wording outlasts them. */
const KINDS = { most: 100, withinAlarms: 10_000 };
const AFTER_NEW_KIND = 4;
const SHAPE_SLOTS = 1 << 14;
const RECENT_SLOTS = 4096;
/** Watches a log go by and keeps the lines that a digest might show. */
class LineKeeper {
    bread;
    keywords = [STEP_KEYWORDS, signals/* ALARM_KEYWORDS */.Lo];
    pool = new LinePool();
    steps = new StepTracker();
    /** Pairs of shape and count. A new shape takes the old one's slot: a repeat may pass for new, never the reverse. */
    shapes = new Int32Array(2 * SHAPE_SLOTS);
    seenBefore = new Uint32Array(RECENT_SLOTS);
    kinds = new Set();
    lineCount = 0;
    previousShape = 0;
    run;
    alarms = 0;
    contextUpTo = 0;
    leadUpTo = 0;
    constructor(bread) {
        this.bread = bread;
    }
    visit(line, hits, log) {
        const shape = log.shape(line);
        const seenBefore = this.countShape(shape);
        this.lineCount = line;
        this.seenBefore[line % RECENT_SLOTS] = seenBefore;
        // A step's head would be out of the window by the time the step fails.
        if (line % (watcher/* WINDOW */.j / 2) === 0)
            for (const step of this.steps.recent)
                this.keepHead(step, log);
        if (shape === this.previousShape && this.extendsRun(line, log)) {
            if (line > this.bread.head)
                return;
        }
        else {
            this.run = undefined;
        }
        this.previousShape = shape;
        if (line <= this.bread.head)
            this.keep(line, line, Claim.bread, log);
        if (hits & STEP_HIT && !this.steps.isFull)
            this.noteStep(line, log);
        if (hits & ALARM_HIT && seenBefore < ALARMS_OF_A_SHAPE && this.isAlarm(log.text(line))) {
            this.alarms++;
            this.keep(Math.max(line - BEFORE_ALARM, this.contextUpTo + 1), line, this.contextClaim(), log);
            if (this.isNewKind(log.text(line)))
                this.keep(line, line + AFTER_NEW_KIND, Claim.early, log);
            this.contextUpTo = line + AFTER_ALARM;
        }
        if (line <= this.contextUpTo)
            this.keep(line, line, this.contextClaim(), log);
    }
    end(lastLine, log) {
        this.keep(lastLine - this.bread.tail + 1, lastLine, Claim.bread, log);
        if (this.steps.failed.length === 0)
            this.keep(lastLine - LEAD_UP, lastLine, Claim.step, log);
    }
    keepBlock({ from, to }, log) {
        this.keep(from - 2, Math.min(to + 2, from + MAX_BLOCK), Claim.failure, log);
    }
    kept() {
        return { lineCount: this.lineCount, lines: this.pool.inOrder(), failedSteps: this.steps.failed };
    }
    countShape(shape) {
        const { shapes } = this;
        const slot = 2 * ((shape ^ (shape >>> 16)) & (SHAPE_SLOTS - 1));
        if (shapes[slot] !== shape)
            shapes[slot + 1] = 0;
        shapes[slot] = shape;
        return shapes[slot + 1]++;
    }
    /** A kept line stands for all the equal lines after it, however many. */
    extendsRun(line, log) {
        const run = this.run ?? this.pool.get(line - 1);
        if (run === undefined || run.text === '' || run.text !== log.text(line))
            return false;
        run.last = line;
        this.run = run;
        return true;
    }
    isAlarm(text) {
        return this.alarms < ALARMS_WITH_MENTIONS ? (0,signals/* alarmOf */.pR)(text) !== 'none' : (0,signals/* statesFailure */.N1)(text);
    }
    isNewKind(text) {
        const { size } = this.kinds;
        if (size === KINDS.most || this.alarms > KINDS.withinAlarms || !(0,signals/* statesFailure */.N1)(text))
            return false;
        return this.kinds.add((0,signals/* kindOf */.I)(text)).size > size;
    }
    contextClaim() {
        return this.alarms <= EARLY_ALARMS ? Claim.early : Claim.context;
    }
    noteStep(line, log) {
        const failed = this.steps.note(line, log.text(line));
        if (failed === undefined)
            return;
        const from = line - Math.max(LEAD_UP, this.bread.tail);
        this.keepHead(failed, log);
        this.keep(Math.max(from, this.leadUpTo + 1), line, Claim.step, log);
        this.leadUpTo = line;
    }
    keepHead({ start, outputStart }, log) {
        if (start < this.lineCount - watcher/* WINDOW */.j)
            return;
        this.keep(start, start + this.bread.head, Claim.step, log);
        this.keep(outputStart, outputStart + this.bread.head, Claim.step, log);
    }
    keep(from, to, claim, log) {
        for (let line = Math.max(1, from); line <= to; line++) {
            const seenBefore = line > this.lineCount ? 0 : this.seenBefore[line % RECENT_SLOTS];
            this.pool.keep(line, claim, seenBefore, log);
        }
    }
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(6760);
// EXTERNAL MODULE: ./build/js/log/workspace.js
var workspace = __nccwpck_require__(9278);
;// CONCATENATED MODULE: ./build/js/failures/locating/paths.js


const DEPENDENCY = new RegExp([
    /^(?:<|node:|internal\/(?:modules|process|timers)|ext:|bun:|https?:|native$|_testmain\.go|\[)/,
    /(?:^|\/)(?:node_modules|site-packages|dist-packages|vendor|\.?venv|\.tox|\.yarn|_deps|_temp)\//,
    /\/(?:\.cargo|\.rustup|\.m2|\.gradle|\.nuget|\.pyenv|\.rvm|\.rbenv|\.nvm|\.travis|hostedtoolcache|tool_cache)\//,
    // act keeps its workspaces in the user's cache. Projects have folders named `_actions` too.
    /\/\.cache\/(?!act\/)|\/act\/actions\/|(?:\/_?work|\/__w|:\/a)\/_(?:actions|tool)\//,
    /\/(?:pkg\/mod|gems|lib\/(?:python|pypy)[\d.]*|lib\/ruby|libsanitizer|compiler-rt|sysdeps|csu)\//,
    /\/go[\d.-]{0,10}\/src\/(?![\w-]{1,40}\.)|^(?:library\/|(?:src\/)?lib)(?:core|std|alloc)\//,
    /^\/(?:rustc|usr\/(?:local\/)?(?:lib|lib64|include|share|bin)|lib|Library|Applications|nix\/store|opt\/homebrew)\//,
    /^[A-Z]:\/Program Files|@v\d+\.\d+\.\d[\w.+-]{0,60}\//,
]
    .map(({ source }) => source)
    .join('|'));
/** Whether a path lies in a dependency, a runtime or the runner's own files. */
function isDependency(path) {
    return DEPENDENCY.test(path.replaceAll('\\', '/'));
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
/** Spells a path from a log with `/`, less URL scheme and workspace. */
function normalizePath(logged, root) {
    const plain = decoded(logged.replace(/^(?:file:\/\/|webpack(?:-internal)?:\/\/[^/]*\/)/, ''))
        .replaceAll('\\', '/')
        .replace(/^\/(?=[A-Za-z]:\/)/, '');
    const path = external_node_path_.posix.normalize(plain);
    if (!isAbsolute(path))
        return { path, rooted: false };
    const checkout = `${root?.replaceAll('\\', '/') ?? ''}/`;
    const inside = checkout !== '/' && path.startsWith(checkout) ? path.slice(checkout.length) : (0,workspace/* stripWorkspace */.m)(path);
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
/** A project under test may be installed, as tox does; its modules then lie among its dependencies. */
function installedModule(path) {
    return /\/site-packages\/((?!_pytest|pluggy)\w+\/.+)/.exec(path.replaceAll('\\', '/'))?.[1];
}

;// CONCATENATED MODULE: ./build/js/failures/reading/wording.js
const MAX_VALUE = 100;
const EXPECTED = /^((?:expected|want(?:ed)?|right)(?: [a-z]+){0,6}|snapshot) *:\s*(.*)$/i;
const RECEIVED = /^((?:received|actual|got|but was|obtained|left)(?: [a-z]+){0,3}) *:\s*(.*)$/i;
const LEGEND = /^([-+]{1,3}) ?(expected|received|actual|snapshot)\b(?! *[:=])/i;
const ERROR_WORDS = /(?<![\w./=-])(?:errors?|fatal|fail(?:ed|ure|s|ing)?|panic|exception|cannot|can't|couldn't|could not|unable to|not found|no such|no tests (?:were )?found|denied|refused|invalid|missing|unexpected|undefined|unknown|timed out|abort(?:ed|ing)|violat\w+|mismatch|exceed\w+|forbidden|unauthorized|not (?:set|met|allowed|defined|formatted|sorted)|does not|must|out of date|but (?:was|got|found))(?![\w/-]|\.\w)/i;
const ALL_WELL = /\b(?:0|no|without) (?:errors?|fail\w*)|\b(?:errors?|fail\w*)\s?[:=]\s?0\b|\b(?:warn(?:ing)?|deprecat\w+|retrying|will retry|falling back|continuing|ignor(?:ed|ing)|skipping)\b|^[\w ]+: 0$|^(?:[✓✔√+$]|⚠(?!.{0,200}\b(?:error|fail))|ok\b|PASS|SKIP|-- |[cC]hecking |\[?(?:INFO|DEBUG))|(?:\bok|PASSED|✔)$/i;
/** Whether a line speaks of a failure, and not of its absence. */
function soundsBad(text) {
    return ERROR_WORDS.test(text) && !ALL_WELL.test(text);
}
function shorten(text, length) {
    return text.length > length ? `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;
}
function joined(lines) {
    return lines
        .map(({ text }) => text)
        .filter(Boolean)
        .join(' ');
}
/** Says what an assertion's labelled values or its diff come to: `expected 200, received 500`. */
function comparisonIn(lines) {
    return labelledValues(lines) ?? diff(lines);
}
function labelledValues(lines) {
    const expected = wording_valueOf(lines, EXPECTED);
    const received = wording_valueOf(lines, RECEIVED);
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
function wording_valueOf(lines, label) {
    const index = lines.findIndex(({ text }) => label.test(text));
    const line = lines[index];
    if (!line)
        return undefined;
    const [, words = '', value = ''] = label.exec(line.text) ?? [];
    if (value !== '' && value !== '|-')
        return { label: words, value, lines: [line] };
    const below = lines.slice(index + 1, index + 6);
    const end = below.findIndex(({ text, indent }) => text === '' || indent <= line.indent);
    const own = end < 0 ? below : below.slice(0, end);
    return own.length > 0 ? { label: words, value: joined(own), lines: [line, ...own] } : undefined;
}
function diff(lines) {
    const legend = lines.map(({ text }) => LEGEND.exec(text)).find(Boolean);
    if (!legend)
        return undefined;
    const plusIsExpected = legend[1]?.startsWith('+') === /expected|snapshot/i.test(legend[2] ?? '');
    const changed = lines.filter(({ text }) => /^[-+]/.test(text) && !LEGEND.test(text));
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
    let same = 0;
    while (same < a.length && a[same] === b[same])
        same++;
    const from = Math.max(a.length, b.length) > MAX_VALUE && same > MAX_VALUE / 2 ? same - 20 : 0;
    const cut = (value) => shorten(from > 0 ? `…${value.slice(from)}` : value, MAX_VALUE);
    return [cut(a), cut(b)];
}

;// CONCATENATED MODULE: ./build/js/failures/collecting/entry.js


const MAX_MESSAGE = 400;
const MAX_NAME = 200;
const MAX_PLACES = 8;
const MAX_DOUBTFUL_PLACES = 20;
const EVIDENCE_LINES = 5;
const BLOCK_LINES = 24;
function entryOf(finding, { tool, line, through, scope }) {
    const lines = (finding.telling ?? []).filter(({ text }) => text !== '');
    const telling = [...new Map((lines.length > 0 ? lines : [line]).map((it) => [it.number, it])).values()];
    const blocks = rangesOf(telling.slice(0, BLOCK_LINES));
    const type = finding.type ? shorten(finding.type, 80) : null;
    const message = shorten(finding.message
        .slice(0, 2 * MAX_MESSAGE)
        .replace(/\s+/g, ' ')
        .trim(), MAX_MESSAGE);
    const isTypeOnly = message === '' || message === type;
    return {
        rank: finding.rank ?? 'certain',
        tool: finding.tool ?? tool,
        type: isTypeOnly ? null : type,
        message: isTypeOnly ? (type ?? shorten(line.text, MAX_MESSAGE)) : message,
        places: ownPlaces(finding.places ?? []),
        scope,
        count: 1,
        tests: new Set(finding.test ? [testName(finding.test)] : []),
        logLine: telling[0]?.number ?? line.number,
        span: { from: Math.min(line.number, blocks[0]?.from ?? Infinity), to: Math.max(through, line.number) },
        blocks,
        evidence: telling.slice(0, EVIDENCE_LINES).sort((a, b) => a.number - b.number),
    };
}
function testName(name) {
    return shorten(name, MAX_NAME);
}
function ownPlaces(places) {
    const own = [];
    let doubtful = 0;
    for (const logged of places) {
        const module = installedModule(logged.path);
        const place = module === undefined ? logged : { ...logged, path: module, doubtful: true };
        if (own.length - doubtful === MAX_PLACES)
            break;
        if (place.path === '' || (place.doubtful && doubtful === MAX_DOUBTFUL_PLACES))
            continue;
        if (isDependency(place.path))
            continue;
        if (place.doubtful)
            doubtful++;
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

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __nccwpck_require__(7598);
;// CONCATENATED MODULE: ./build/js/failures/fingerprint.js



/** What changes from run to run, and what stands for it. Other numbers tell causes apart, so they stay. */
const VOLATILE = [
    // Where a program was when it was stopped.
    [/(?<=^Timed out|\(exit code \d{1,10}\)|canceled|minutes)\. Last output: .*/, ''],
    [/\\+/g, '/'],
    [/(?<![\w.-])(?:[A-Za-z]:)?(?:\/[\w.~-]+){0,5}\/(?:te?mp|_temp|var\/folders)\/[^\s'"`:,)]*/gi, '<temp>'],
    [
        /(?<![\w.:/@~+-])(?:[A-Za-z]:|file:\/\/)?(?:\/[\w.@~+-]+)+\/(?=[\w@-]+\.\w)|(?<![\w.:/@-])(?:[\w.@-]+\/)+(?=[\w@-]+\.\w)/g,
        '',
    ],
    [/\b\d{4}-\d\d-\d\d[T ]\d\d:\d\d[\d:.,]*Z?|\b\d\d:\d\d:\d\d(?:\.\d+)?/g, '<time>'],
    [
        /\b0x[\da-f]{5,}\b|@[\da-f]{6,8}\b|\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b|\b[\da-f]{12,}\b/gi,
        '<id>',
    ],
    [
        /(?<![\w.])(?:\d+[hm])*\d+(?:\.\d+)? ?(?:[nµum]?s|secs?|(?:milli)?seconds?|min(?:utes?)?)\b/g,
        '<duration>',
    ],
    [/(localhost|127\.0\.0\.1|\[::1\]):\d{5}\b/g, '$1'],
    [/(\.[A-Za-z]\w{0,5})(?::\d+(?::\d+)?|\(\d+,\d+\))/g, '$1'],
    [/\b(line|column|pid|process|goroutine|thread)[ =:#]{1,2}\d+/gi, '$1'],
    [/\s+/g, ' '],
];
/** The words of a failure, less what changes from run to run. */
function causeOf(text) {
    const plain = VOLATILE.reduce((words, [part, mark]) => words.replace(part, mark), (0,workspace/* stripWorkspace */.m)(text));
    return plain.slice(0, 200);
}
/** Takes the base name, as that is the same with and without a checkout. */
function fingerprintOf(path, cause) {
    const hash = (0,external_node_crypto_.createHash)('sha256').update(`${baseName(path ?? '')}\n${cause}`);
    return hash.digest('hex').slice(0, 16);
}
function wordsOf({ type, message }) {
    return type === null ? message : `${type}: ${message}`;
}

;// CONCATENATED MODULE: ./build/js/failures/collecting/ledger.js

const MAX_FAILURES = 1000;
const MAX_NAMES = 20_000;
const WITH_EVIDENCE = 200;
/** Distinct entries, bounded. Further places of a known message never take the room of a new message. */
class Ledger {
    /** Occurrences that found no room. */
    omitted = 0;
    entries = new Map();
    messages = new Set();
    byTest = new Map();
    names = 0;
    get size() {
        return this.entries.size;
    }
    all() {
        return [...this.entries.values()];
    }
    /** Returns whether the entry is a new one. A tool's recap is not counted again. */
    add(entry, isRecap = false) {
        const words = wordsOf(entry);
        const key = keyOf(entry);
        const known = this.entries.get(key);
        if (known) {
            if (!isRecap)
                this.repeat(known, entry);
            return false;
        }
        const isNewMessage = !this.messages.has(words) && this.messages.size < MAX_FAILURES;
        if (this.entries.size >= MAX_FAILURES && !isNewMessage) {
            if (!isRecap)
                this.omitted++;
            return false;
        }
        if (isNewMessage)
            this.messages.add(words);
        if (this.entries.size >= WITH_EVIDENCE && (!isNewMessage || this.messages.size > WITH_EVIDENCE))
            entry.evidence = [];
        this.entries.set(key, entry);
        for (const test of entry.tests)
            this.name(entry, test);
        return true;
    }
    remove(isGone) {
        for (const [key, entry] of this.entries)
            if (isGone(entry))
                this.entries.delete(key);
        if (this.entries.size > 0)
            return;
        this.omitted = 0;
        this.messages.clear();
    }
    /** Forgets the failures of a test that passed on a retry. */
    forgive(test) {
        for (const entry of this.byTest.get(test) ?? []) {
            if (entry.tests.delete(test) && --entry.count === 0)
                this.entries.delete(keyOf(entry));
        }
        this.byTest.delete(test);
    }
    repeat(known, { tests: [test] }) {
        if (test !== undefined && known.tests.has(test))
            return;
        known.count++;
        if (test !== undefined)
            this.name(known, test);
    }
    name(entry, test) {
        if (++this.names > MAX_NAMES)
            return;
        entry.tests.add(test);
        const entries = this.byTest.get(test);
        if (entries)
            entries.push(entry);
        else
            this.byTest.set(test, [entry]);
    }
}
function keyOf(entry) {
    const place = entry.places.find(({ doubtful }) => !doubtful) ?? entry.places[0];
    // A relative path may mean another file in another package.
    const scope = place === undefined || place.path.startsWith('/') ? '' : entry.scope.id;
    return `${scope}\n${place?.spaced ?? place?.path ?? ''}\n${place?.line ?? ''}\n${wordsOf(entry)}`;
}

;// CONCATENATED MODULE: ./build/js/failures/locating/file-index.js
/** Tracked files, by how their paths end. */
class FileIndex {
    all;
    root;
    constructor(files) {
        this.all = new Set(files);
        this.root = { files };
    }
    has(file) {
        return this.all.has(file);
    }
    match(segments) {
        let ending = this.root;
        let length = 0;
        let matched = 0;
        for (const segment of segments.toReversed()) {
            const next = (ending.longer ??= split(ending.files, length)).get(segment);
            if (!next)
                break;
            ending = next;
            length += segment.length + 1;
            matched++;
        }
        return { files: matched === 0 ? [] : ending.files, segments: matched };
    }
}
function split(files, endingLength) {
    const groups = new Map();
    for (const file of files) {
        const end = file.length - endingLength;
        if (end <= 0)
            continue;
        const segment = file.slice(file.lastIndexOf('/', end - 1) + 1, end);
        const group = groups.get(segment);
        if (group)
            group.files.push(file);
        else
            groups.set(segment, { files: [file] });
    }
    return groups;
}

;// CONCATENATED MODULE: ./build/js/failures/locating/locator.js



/** For paths that are already relative to the repository's root. */
const REPOSITORY = { id: -1, folders: [], isTask: false };
/** Turns the places of a log into files of the repository. */
class Locator {
    tree;
    index;
    named = new Map();
    constructor(tree) {
        this.tree = tree;
    }
    /** The innermost tracked place; the place itself if several files could be meant. */
    tracked(places, scope) {
        for (const loosely of [false, true]) {
            for (const place of places) {
                let files = loosely ? this.byBaseName(place) : this.withSpaces(place, scope);
                if (files.length > 1)
                    files = this.besideOthers(place, places, scope) ?? files;
                if (files.length > 1 && place.doubtful)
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
        const { path, rooted } = normalizePath(place.path, this.tree.root);
        const file = place.partial ? baseName(path) : rooted ? path : this.inFolder(path, scope);
        return isPlainRelative(file) ? { file, line: place.line } : undefined;
    }
    get files() {
        return (this.index ??= new FileIndex(this.tree.files()));
    }
    inFolder(path, scope) {
        if (isAbsolute(path))
            return path;
        const folder = this.folders(scope).find((known) => !isAbsolute(known));
        // A checkout that lacks the file is not where the log was made, so its folder says nothing.
        return external_node_path_.posix.join(folder ?? '', path);
    }
    folders(scope) {
        return scope.folders.map((folder) => {
            const { path, rooted } = normalizePath(`${folder}/_`, this.tree.root);
            return external_node_path_.posix.dirname(rooted || isAbsolute(path) ? path : external_node_path_.posix.join(this.tree.cwd, path));
        });
    }
    withSpaces(place, scope) {
        const whole = place.spaced === undefined ? [] : this.candidates({ ...place, path: place.spaced }, scope);
        return whole.length > 0 ? whole : this.candidates(place, scope);
    }
    candidates(place, scope) {
        const { path, rooted } = normalizePath(place.path, this.tree.root);
        if (scope === REPOSITORY)
            return [path];
        if (rooted && this.files.has(path))
            return [path];
        const folders = this.folders(scope);
        // The repository may be checked out in a folder of the workspace.
        if (rooted)
            return this.byEnding(path, [''], 2).filter((file) => path.endsWith(`/${file}`));
        if (isAbsolute(path))
            return this.foreign(path, folders, scope);
        if (place.partial && scope.importPath !== undefined) {
            return this.foreign(`${scope.importPath}/${path}`, folders, scope, 1);
        }
        for (const folder of place.partial ? [] : folders) {
            const joined = external_node_path_.posix.join(folder, path);
            const found = isAbsolute(joined) ? this.byEnding(joined, [''], path.split('/').length) : [joined];
            if (found[0] !== undefined && this.files.has(found[0]))
                return found;
        }
        const segments = path.split('/').filter((segment) => segment !== '..');
        const match = this.files.match(segments);
        const isVendored = match.files.length === 1 && /(?:vendor|third.?party)\//.test(match.files[0] ?? '');
        const files = match.segments === segments.length && !(place.doubtful && isVendored) ? match.files : [];
        // With -trimpath, Go's paths start with the module's name.
        if (files.length === 0 && path.endsWith('.go'))
            return this.foreign(path, folders, scope, 1);
        const hinted = this.narrowed(files, folders, scope);
        if (scope.isTask && hinted.length === 1)
            return hinted;
        const exact = [external_node_path_.posix.join(this.tree.cwd, path), path].find((file) => this.files.has(file));
        return exact !== undefined && !place.partial ? [exact] : hinted;
    }
    /** A path whose start is not the repository's: in a container, on another machine, or an import path. */
    foreign(path, folders, scope, least = 2) {
        const exact = this.byEnding(path, [...folders, this.tree.cwd, ''], 1);
        const match = this.files.match(path.split('/'));
        const exactLength = exact[0]?.split('/').length ?? 0;
        if (exactLength > 1 || (exactLength === 1 && (least === 2 || match.segments < 2)))
            return exact;
        return match.segments >= least ? this.narrowed(match.files, folders, scope) : [];
    }
    /** The longest ending of a path that is a tracked file in one of the folders. */
    byEnding(path, folders, least) {
        const segments = path.split('/').slice(-30);
        for (let from = 0; from <= segments.length - least; from++) {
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
        const name = scope.packageName === undefined ? [] : [baseName(scope.packageName)];
        const known = this.named.get(files) ?? new Map();
        this.named.set(files, known);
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
        const own = normalizePath(place.path, this.tree.root).path;
        for (const other of places) {
            const [file, second] = this.candidates(other, scope);
            if (file === undefined || second !== undefined)
                continue;
            for (let folder = external_node_path_.posix.dirname(file); folder !== '.' && folder !== '/'; folder = external_node_path_.posix.dirname(folder)) {
                const siblings = [folder, folder.replace('src/test/', 'src/main/')].map((it) => external_node_path_.posix.join(it, own));
                const sibling = siblings.find((it) => this.files.has(it));
                if (sibling !== undefined)
                    return [sibling];
            }
        }
        return undefined;
    }
    /** A class's folder need not spell its package, nor a Helm chart's folder its name. */
    byBaseName(place) {
        if (place.doubtful)
            return [];
        if (place.partial)
            return this.files.match(place.path.split('/')).files;
        const segments = /^[\w-]+\/(templates\/.+\.(?:ya?ml|tpl))$/.exec(place.path)?.[1]?.split('/') ?? [];
        const match = this.files.match(segments);
        return match.segments === segments.length ? match.files : [];
    }
}

;// CONCATENATED MODULE: ./build/js/failures/reading/prefix.js
const LEVEL = /^(?:error|err|fatal|fail(?:ed|ure)?|warn(?:ing)?|info|note|debug|trace|success|ok|pass)$/i;
const SCRIPT = '(?:test|build|lint|check|typecheck|compile|e2e)';
const PREFIX = new RegExp('^(?:' +
    [
        /(#\d+) \d+\.\d+/.source, // BuildKit
        /(\d{1,4}):/.source, // ctest --verbose
        /([a-z][\w.-]{0,60}) {1,40}\|/.source, // docker compose
        /(?:➤ YN0000: )?\[([\w@][\w@/:. -]{0,60})\]:?/.source, // concurrently, yarn
        / {1,8}\[(javac|junit|java|exec)\]/.source, // Ant
        /((?:@[\w.-]{1,60}\/)?[a-z/][\w/-]{0,60}[:#][a-z][\w:-]{0,40}):/.source, // turbo
        /((?:[\w@.-]{1,60}(?:\/[\w@.-]{1,60}){1,6}|\.) [a-z][\w:-]{0,40}):/.source, // pnpm
        `([a-z][\\w-]{2,60} ${SCRIPT}(?::[\\w-]{1,30})?):`, // pnpm, in a top-level folder
        /(@[\w.-]{1,60}\/[\w.-]{1,60}):/.source, // nx, lerna
    ].join('|') +
    ')(?: |$)');
/** Prefixes that name no task: gulp's clock, the number of an MSBuild node, pytest's own crash. */
const STAMP = /^(?:\[\d\d:\d\d:\d\d(?:\.\d+)?\] | {0,6}\d{1,3}>(?=[/\w])|INTERNALERROR> )/;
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
        const task = match.slice(1).join('');
        const lastWord = task.slice(Math.max(task.lastIndexOf(':'), task.lastIndexOf(' ')) + 1);
        // A linter's own numbering, as in `[1] api.yaml:8:11 at #/paths`, names no task.
        const rest = text.slice(match[0].length);
        if (!LEVEL.test(lastWord) && !/:\d/.test(task) && !/^\S+ at #\//.test(rest))
            return { task, text: rest };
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

;// CONCATENATED MODULE: ./build/js/failures/reading/cursor.js


const SLOTS = 4096;
const MAX_PACKAGES = 1000;
const MAX_FOREIGN_RUN = 500;
// Looking around is paid for by lines gone by, so no log makes parsers read more than a multiple of it.
const READS_PER_LINE = 8;
const READS_PER_TRIGGER = 40;
const MAX_CREDIT = 200_000;
function lineOf(number, text) {
    const start = text.trimStart();
    return { number, text: start.trimEnd(), indent: text.length - start.length };
}
/** Takes a tool's own margin, such as TAP's `# `, off some lines. */
function withoutMargin(lines, margin) {
    return lines.map((line) => margin.test(line.text) ? lineOf(line.number, line.text.replace(margin, '')) : line);
}
/** The log's window as lines of tasks, each decoded once. */
class TaskLines {
    log = { text: () => undefined, shape: () => 0 };
    slots = new Array(SLOTS);
    packages = new Set();
    credit = MAX_CREDIT;
    centre = 0;
    learnPackage(name) {
        if (this.packages.size < MAX_PACKAGES)
            this.packages.add(name);
    }
    /** Gives the line that parsers are about to be woken on, and renews their allowance. */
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
        if (kept?.number === number)
            return kept;
        const raw = this.log.text(number);
        if (raw === undefined)
            return undefined;
        const flagged = raw.startsWith('##[error]');
        // `.` stops at these, which would make `(.*)$` backtrack.
        const whole = (flagged ? raw.slice('##[error]'.length) : raw).replace(/[\r\u2028\u2029]/g, ' ');
        const { task, text: rest, inOuter } = splitPrefix(whole, this.packages);
        const { text, indent } = lineOf(number, rest);
        return (this.slots[number % SLOTS] = { number, text, indent, task, flagged, whole, inOuter });
    }
}
/** Reads around one line, within its task and its step. */
class Cursor {
    lines;
    line;
    section;
    constructor(lines, line, 
    /** What the last `section` note of this task said. */
    section) {
        this.lines = lines;
        this.line = line;
        this.section = section;
    }
    /** Up to `limit` following lines, ending before the first that `stop` accepts. */
    after(limit, stop) {
        return this.walk(1, limit, stop);
    }
    /** Likewise for preceding lines, nearest first. */
    before(limit, stop) {
        return this.walk(-1, limit, stop);
    }
    /** The following lines that are blank or indented further than this one. */
    indented(limit) {
        return this.after(limit, ({ text, indent }) => text !== '' && indent <= this.line.indent);
    }
    /** The nearest of `limit` lines that `accept` accepts. A negative limit looks back. */
    find(limit, accept) {
        let found;
        this.walk(Math.sign(limit), Math.abs(limit), (line) => {
            if (accept(line))
                found = line;
            return found !== undefined;
        });
        return found;
    }
    /** A cursor on another line of the same task. */
    at(line) {
        return new Cursor(this.lines, { ...this.line, ...line }, this.section);
    }
    walk(step, limit, stop) {
        const { task } = this.line;
        const found = [];
        let foreign = 0;
        for (let number = this.line.number + step; found.length < limit; number += step) {
            const read = this.lines.read(number);
            if (!read || isStepBorder(read))
                break;
            if (task !== '' && read.task !== task && !read.task.startsWith(`${task}\n`)) {
                if (++foreign > MAX_FOREIGN_RUN)
                    break;
                continue;
            }
            foreign = 0;
            // What looks like a further prefix, amid lines that have none, is the tool's own text.
            const line = read.task === task ? read : lineOf(number, task === '' ? read.whole : (read.inOuter ?? ''));
            if (stop?.(line))
                break;
            found.push(line);
        }
        return found;
    }
}
function isStepBorder({ whole }) {
    return /^(?:##\[group\]Run |Process completed with exit code|--- logwich: FAIL|::stop-commands::|The command ")/.test(whole);
}

// EXTERNAL MODULE: ./build/js/failures/reading/places.js
var reading_places = __nccwpck_require__(559);
;// CONCATENATED MODULE: ./build/js/failures/reading/frames.js


const MAX_FRAME_LENGTH = 1000;
const JVM = /^(?:at )?(?:[\w.@-]*\/{1,2})?([\w$.]+)\.[^.()]+\(([\w$-]+\.[a-z]+):(\d{1,7})\)/;
const JVM_RUNTIME = /^(?:javax?|jdk|sun|com\.sun|kotlinx?|scala|groovy|clojure)\./;
const JVM_LIBRARY = /^(?:junit|org\.(?:junit|opentest4j|assertj|hamcrest|mockito|testng|scalatest|spockframework|gradle|apache|springframework|hibernate|codehaus|eclipse)|com\.(?:google|fasterxml)|io\.(?:netty|kotest)|worker\.org)\./;
/** Each gives a path and a line. */
const FRAMES = [
    /^File "([^"]+)", line (\d+)/, // Python
    /^#\d+ {1,2}(?:0x[\da-f]+ in )?(?:.*\)(?: const)?|[^\s(]+) ([^\s():][^():]*):(\d+)(?::\d+)?(?: \([^()]*\))*$/, // sanitizers
    /^([^\s:]+\.s[ac]ss) (\d+):\d+ /, // Sass
    /^at (?:(?! in ).)+ in (.+):line (\d+)$/, // .NET
    /^at [^[]*\[0x[\da-f]+\] in (.+):(\d+)$/, // Mono
    /^at [^\s,]+, (.+): line (\d+)$/, // PowerShell
    /^(?:# |from )?([^\s:][^:]*|[A-Z]:[^:]+):(\d+):in [`']/, // Ruby
    /^#\d+ ([^\s(][^(]*)\((\d+)\): /, // PHP
    /^(\S[^:]*\.(?:go|s)|[A-Z]:[^:]+\.go):(\d+)(?: \+0x[\da-f]+.*)?$/, // Go
    /^(?:\([^)]+\) )?([^\s:]+):(\d+): (?:\(\w+\)$|in (?:function|main|method|upvalue|local|field)|[\w.:]+[?!]?\/\d+$|anonymous fn)/, // Elixir, Lua
];
const FRAME_START = /^(?:at |❯ |› |#\d+ +0x|(?:by|at) 0x|@ |\.\.\. \d+ (?:more|lines|common))/;
/** The place that a line of a stack trace names, in any language. */
function frameOf(text) {
    if (text.length > MAX_FRAME_LENGTH || !/\d/.test(text))
        return undefined;
    const jvm = JVM.exec(text);
    if (jvm)
        return jvmPlace(jvm);
    for (const frame of FRAMES) {
        const match = frame.exec(text);
        if (match)
            return (0,reading_places/* placeAt */.BW)(match[1], match[2]);
    }
    return scriptFrame(text) ?? (FRAME_START.test(text) ? (0,reading_places/* placesIn */.yN)(text).at(-1) : undefined);
}
/** Also true of frames that name no file. */
function isFrame(text) {
    return FRAME_START.test(text) || frameOf(text) !== undefined;
}
function isOwnFrame(text) {
    return isOwn(frameOf(text));
}
function isOwn(place) {
    return place !== undefined && !place.doubtful && !isDependency(place.path);
}
function jvmPlace([, owner = '', file = '', line]) {
    if (JVM_RUNTIME.test(owner))
        return (0,reading_places/* placeAt */.BW)('<runtime>');
    const path = owner.slice(0, owner.lastIndexOf('.') + 1).replaceAll('.', '/') + file;
    return { path, line: Number(line), partial: true, doubtful: JVM_LIBRARY.test(owner) };
}
/** `at f (path:1:2)`, `f (path:1:2)`, `at path:1:2`, `❯ f path:1:2` and a bare `path:1`. */
function scriptFrame(text) {
    const end = /:(\d{1,7})(:\d{1,7})?(\))?(?: \{|,)?$/.exec(text);
    if (!end)
        return undefined;
    const marked = FRAME_START.test(text);
    let path = text.slice(0, end.index).replace(/^(?:at (?:async )?|[❯›#] )/, '');
    if (end[3]) {
        const open = path.indexOf(' (');
        if (open < 0 || !(marked || end[2]))
            return undefined;
        path = path.slice(open + 2);
    }
    else if (/^(?:❯|#\d|@)/.test(text) && !/^[^ ]*\//.test(path)) {
        path = path.slice(path.lastIndexOf(' ') + 1);
    }
    else if (!marked && (!(0,reading_places/* isOnePath */._g)(path) || path.includes(': ')))
        return undefined;
    const file = path.replace(/\?[^?/]*$/, '');
    const isPath = (0,reading_places/* isFileName */.oV)(file) || file.startsWith('node:') || (marked && file.includes('/'));
    return isPath ? (0,reading_places/* placeAt */.BW)(file, end[1]) : undefined;
}

;// CONCATENATED MODULE: ./build/js/failures/reading/error-block.js




const TYPED = /^([A-Za-z_][\w.$\\]*(?:::\w+)*)(?: \[(\w+)\]| \(\w+\))? ?(?::(?: +(.*))?)?$/;
const ERROR_NAME = /(?:Error|Exception|Failure|Failed|Throwable|Exit|Interrupt|Warning|Rejection)\w{0,12}$|Errno::/;
const CAUSE = /^(?:Caused by:?|\[cause\]:|Cause:|-{3,4}>|--- Caused by: ---)(?: +|$)/i;
const CODE_FRAME = /^(?:(?:> {0,6})?(?:\d+ {0,6})?[|│┃]|-*[\^~]+$)/;
const MATCHER = /^(?:expect\(.{0,80}?\)|assert(?=\.\w+\(received))\.([\w.]+)\(/;
/** Heads that say an assertion failed but not how. */
const BARE_HEAD = /[:{[]$|^$|^assert\w*(?:\.\w+\(\))? fail|^expect\.\w+\(\d*\)$|^assertion .* failed|^\w+ assertion failed$|^\d+ validation errors? for \w+$|^Regex pattern did not match|^Failed asserting that two|\{ …|…\(\d+\)/i;
const MAX_HEAD_LINES = 60;
/** Splits `TypeError: x`. A qualified type loses its package. */
function typed(text) {
    const [, name = '', , message = ''] = TYPED.exec(text) ?? [];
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
    const links = [[]];
    for (const line of lines) {
        if (CAUSE.test(line.text))
            links.push(withoutMargin([line], CAUSE));
        else
            links.at(-1)?.push(line);
    }
    const outer = readLink(links[0] ?? []);
    return links.length === 1 ? outer : causedBy(readLink(links.at(-1) ?? []), outer);
}
/** The root of a cause chain, with what it led to if that says more. */
function causedBy(root, outer) {
    if (root.message === '')
        return outer;
    const addsNothing = outer.message === outer.type || outer.message.includes(root.message);
    return {
        type: root.type,
        message: addsNothing || outer.message === '' ? root.message : `${root.message} (causing: ${outer.message})`,
        places: [...root.places, ...outer.places],
        telling: [...root.telling, ...outer.telling.slice(0, 3)],
    };
}
function readLink(lines) {
    const quoted = lines.findIndex(({ text }) => text.startsWith('SyntaxError: '));
    const start = quoted >= 0 ? quoted : lines.findIndex(({ text }) => text !== '' && !isFrame(text));
    const rest = start < 0 ? [] : lines.slice(start, start + MAX_HEAD_LINES);
    const end = rest.findIndex(({ text }) => isFrame(text));
    const prose = (end < 0 ? rest : rest.slice(0, end)).filter(({ text }) => !CODE_FRAME.test(text));
    const said = say(prose);
    const faulty = lines.filter(({ text }) => /^> *\d+ *\|/.test(text)).slice(0, 1);
    // Python's frames have the innermost last.
    const inward = lines.some(({ text }) => /^File "[^"]+", line \d+:$/.test(text)) ? lines.toReversed() : lines;
    const frames = inward.map(({ text }) => frameOf(text));
    const own = inward.filter((_, index) => isOwn(frames[index])).slice(0, 4);
    const more = prose.filter(({ text }) => text !== '').slice(0, 12);
    return {
        ...said,
        places: [...said.places, ...frames.filter((place) => place !== undefined), ...inQuoted(said, faulty[0])],
        telling: [...said.telling.slice(0, 5), ...faulty, ...own.slice(0, 1), ...more, ...own],
    };
}
/** A compiler may name the file before its message, and mark the line only in the source that it quotes. */
function inQuoted({ message }, marked) {
    const [, path] = /^((?:[A-Z]:)?[^:]+\.\w+): /.exec(message) ?? [];
    return marked && path ? [{ ...(0,reading_places/* placeAt */.BW)(path, /\d+/.exec(marked.text)?.[0]), doubtful: true }] : [];
}
/** Words the prose of an error as one line. */
function say(prose) {
    const isMatcher = MATCHER.test(prose[0]?.text ?? '');
    const index = isMatcher
        ? 0
        : Math.max(0, prose.findIndex(({ text }) => typed(text) !== undefined));
    const head = prose[index];
    if (!head)
        return { message: '', places: [], telling: [] };
    const { type, message } = typed(head.text) ?? { type: undefined, message: head.text };
    const details = prose.slice(index + 1);
    const filled = details.filter(({ text }) => text !== '');
    const comparison = comparisonIn(message === '' || type === undefined ? [head, ...details] : details);
    const described = (text, used, kind = type) => ({
        type: kind,
        ...inSource(text.replace(/ \/\/ Object\.is equality$|^thrown: "(?=[^"]*$)/, '') || (kind ?? '')),
        telling: [head, ...used],
    });
    const matcher = MATCHER.exec(message)?.[1];
    if (matcher !== undefined) {
        const used = comparison?.lines ?? filled.slice(0, 3);
        const text = comparison ? capital(comparison.sentence) : `${matcher} failed: ${joined(used)}`;
        return described(text.replace(/: $/, ''), used, 'AssertionError');
    }
    const where = (0,reading_places/* leadingPlace */.U$)(message);
    if (where?.rest === '' && type !== undefined && filled[0])
        return { ...described(filled[0].text, [filled[0]]), places: [where.place] };
    if (comparison?.lines.includes(head))
        return described(comparison.text, comparison.lines);
    if (!BARE_HEAD.test(message))
        return described(message, comparison?.lines ?? []);
    const paragraph = firstParagraph(details).slice(0, 4);
    const isValues = paragraph.some((line) => /^[-+]/.test(line.text) || comparison?.lines.includes(line));
    const compared = isValues || !message.endsWith(':') ? comparison : undefined;
    const used = compared?.lines ?? paragraph;
    const detail = compared?.text ?? joined(used);
    const lead = message.replace(/[:.]$/, '');
    return described(lead !== '' && detail !== '' ? `${lead}: ${detail}` : lead + detail, used);
}
/** Babel and its like put the location of a syntax error in the message: `path: text (4:2)`. */
function inSource(message) {
    const [, path, text, line] = /^((?:[A-Z]:)?[^:]+\.\w+): (.+) \((\d+):\d+\)$/.exec(message) ?? [];
    if (text !== undefined)
        return { message: text, places: [(0,reading_places/* placeAt */.BW)(path, line)] };
    const located = (0,reading_places/* leadingPlace */.U$)(message.replace(/^\w+ failed with \d+ errors?: /, ''));
    return located?.hasColumn && located.rest !== ''
        ? { message: located.rest.replace(/^ERROR: | Plugin: .*/g, ''), places: [located.place] }
        : { message, places: [] };
}
function firstParagraph(lines) {
    const start = Math.max(0, lines.findIndex(({ text }) => text !== ''));
    const end = lines.findIndex(({ text }, index) => index > start && text === '');
    return lines.slice(start, end < 0 ? undefined : end);
}
function capital(text) {
    return text.charAt(0).toUpperCase() + text.slice(1);
}
/** What a parser returns for one failed test whose report is `header` and then `body`. */
function failedTest(test, header, error, declared = []) {
    return {
        ...error,
        message: error.message || `${test} failed`,
        test,
        places: [...error.places, ...declared],
        telling: [...error.telling.slice(0, 5), header, ...error.telling.slice(5)],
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

;// CONCATENATED MODULE: ./build/js/failures/closing-block.js







/** These two lines enclose the FAIL lines that close the log of a logwich step. */
const CLOSING_BLOCK_START = '--- logwich: FAIL lines (v1) ---';
const CLOSING_BLOCK_END = '--- logwich: end ---';
const FAIL_LINE = /^🚨 \[FAIL(?:: (.{1,300}?)(?::(\d{1,9}))?)?\] (.+?)(?: \[×(\d{1,9})\])?$/;
const MORE = /^… and ([\d,]{1,15}) more$/;
/**
 * Replaces what was found in a step by the FAIL lines that logwich itself closed it with, since
 * those were located with a checkout. Returns the block's last line, or nothing if it is no such block.
 */
function readClosingBlock(at, step, collector) {
    const body = at.after(MAX_FAILURES + 1, ({ text }) => !FAIL_LINE.test(text) && !MORE.test(text));
    const end = at.at(body.at(-1) ?? at.line).after(1)[0];
    if (end?.text !== CLOSING_BLOCK_END || !FAIL_LINE.test(body[0]?.text ?? ''))
        return undefined;
    collector.close(step, at.line.number - 1);
    const originals = new Originals([
        ...step.certain.all(),
        ...step.listed.all(),
        ...step.hints,
        ...step.wrappers,
    ]);
    step.restart(end.number);
    step.isReported = true;
    for (const line of body) {
        if (FAIL_LINE.test(line.text))
            step.add(restated(line, originals));
        else
            step.certain.omitted += Number(MORE.exec(line.text)?.[1]?.replaceAll(',', ''));
    }
    return end;
}
function restated(line, originals) {
    const [, file = '', number, words = '', count = '1'] = FAIL_LINE.exec(line.text) ?? [];
    const places = isPlainRelative(file) ? [(0,reading_places/* placeAt */.BW)(file, number)] : [];
    const origin = { tool: 'logwich', line, through: line.number, scope: REPOSITORY };
    const entry = entryOf({ message: words, ...typed(words), places }, origin);
    const original = originals.find(words, file);
    const isCut = words.endsWith('…');
    const type = original?.type && words.startsWith(`${original.type}: `) ? original.type : null;
    const said = isCut || !original ? {} : { type, message: words.slice(type === null ? 0 : type.length + 2) };
    return {
        ...(original ?? entry),
        ...said,
        rank: 'certain',
        places,
        scope: REPOSITORY,
        count: Math.max(1, Number(count)),
        span: entry.span,
        original: original?.original ?? original,
    };
}
/** The findings that FAIL lines were made from, by their words less paths and timings. */
class Originals {
    byStart = new Map();
    constructor(entries) {
        for (const entry of entries) {
            const cause = causeOf(wordsOf(entry));
            const alike = this.byStart.get(cause.slice(0, 8)) ?? [];
            this.byStart.set(cause.slice(0, 8), alike);
            alike.push({ cause, entry });
        }
    }
    find(words, file) {
        const isCut = words.endsWith('…');
        // The cut may have split a path or a timing.
        const said = isCut ? causeOf(words).slice(0, -30) : causeOf(words.replace(/ \(at [^()]+\)$/, ''));
        const alike = (this.byStart.get(said.slice(0, 8)) ?? [])
            .filter(({ cause }) => (isCut ? cause.startsWith(said) : cause === said))
            .map(({ entry }) => entry);
        return (alike.find(({ places }) => places.some(({ path }) => baseName(path) === baseName(file))) ?? alike[0]);
    }
}

;// CONCATENATED MODULE: ./build/js/failures/parser.js
/** The section in which a tool repeats its failures, so that they are not counted again. */
const RECAP = 'recap';

;// CONCATENATED MODULE: ./build/js/failures/parsers/annotation.js


const unescaped = (text) => text.replace(/%(?:0A|0D|25|3A|2C)/gi, decodeURIComponent);
/** `::error file=…,line=…::message`. Reporters print it besides their usual report, which says more. */
const annotation = {
    name: 'annotation',
    keywords: ['::error'],
    trigger: /^::error(?: (.*?))?::(.*)/,
    parse([, properties = '', data = '']) {
        const property = (key) => {
            const found = properties.split(',').find((pair) => pair.trim().startsWith(`${key}=`));
            return found === undefined ? undefined : unescaped(found.trim().slice(key.length + 1));
        };
        const said = unescaped(data)
            .split('\n')
            .map((text) => text.trim());
        const first = said.find((text) => typed(text)) ?? said.find(Boolean) ?? property('title') ?? '';
        const message = (0,reading_places/* leadingPlace */.U$)(first)?.rest ?? first;
        const [, code, coded] = /^([A-Z]+\d{3,4}):? (.+)/.exec(message) ?? [];
        const file = property('file');
        const places = file === undefined ? [] : [(0,reading_places/* placeAt */.BW)(file, property('line'))];
        return {
            findings: [
                {
                    type: code,
                    message: coded ?? message,
                    ...typed(message),
                    places,
                    rank: file === undefined ? 'crash' : 'listed',
                },
            ],
        };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/parsers/any-diff.js

const HEADER = /^(?:---|\+\+\+) ([^\t]+?)(?:\.orig)?(?:\t| \(|$)/;
const HUNK = /^@@ -(\d{1,7})/;
/** A check that prints what it would change, as `git diff --exit-code` and most formatters do. */
const anyDiff = {
    name: 'diff',
    keywords: [],
    trigger: /^--- \S/,
    parse(_, at) {
        const [added, hunk] = at.after(2);
        const start = HUNK.exec(hunk?.text ?? '')?.[1];
        if (!added?.text.startsWith('+++ ') || !hunk || start === undefined)
            return undefined;
        const [before = '', after = ''] = [at.line, added].map(({ text }) => HEADER.exec(text)?.[1]);
        const paths = pathsOf(before, after).filter(reading_places/* isFileName */.oV);
        const body = at.at(hunk).after(1500, ({ text, indent }) => {
            return indent <= hunk.indent && (text.startsWith('--- ') || !/^(?:[-+\\]|@@|$)/.test(text));
        });
        const changed = body.filter(({ text, indent }) => indent === hunk.indent && /^[-+]/.test(text));
        const [first] = changed;
        if (!first || paths.length === 0)
            return undefined;
        const line = Math.max(1, Number(start) + body.indexOf(first));
        const shown = changed.slice(0, 4).map(({ text }) => text);
        const finding = {
            message: `Differs: ${shown.join(' ')}`,
            places: paths.map((path) => ({ path, line, doubtful: true })),
            telling: [first, at.line, ...changed.slice(1, 8)],
        };
        return { findings: [{ ...finding, rank: 'diff' }], through: body.at(-1) };
    },
};
/** The two sides of one file are told apart by a first folder, such as `a/` and `b/`. */
function pathsOf(before, after) {
    const inner = (path) => path.slice(path.indexOf('/') + 1);
    const isOneFile = before !== after && inner(before) === inner(after);
    return [before, after, ...(isOneFile || after === '/dev/null' ? [inner(before)] : [])];
}

;// CONCATENATED MODULE: ./build/js/failures/reading/loose.js





/** A level below error, and not a path that starts like one. */
const MILD = /^\W{0,2}(?:warn(?:ing)?|note|notice(?=[:\]])|info|hint|style|convention)\b(?![\w-]{0,60}[./\\]\w)|^\w*Warning\b/i;
const BOX = /^[│┃╷╵┐┴|](?: |$)/;
const LIST_ITEM = /^(?:[-*•]|\d{1,4}[.)]) /;
const RULE = /^[-=─━_~.*⎯]+$/;
const ERROR_LINE = /^(?:[\w./+-]{1,60}(?: ?\(\d+\))?: )?(?:\[?(?:(?:\w+ ){0,2}error|fatal|critical|panic|err)\]?(?:\[\w+\])?(?:[:!]| -|(?<=\]))|error [\w@]{1,30}[/-][\w/-]{1,60}:|E:|\*\*(?= \()) +\S/i;
const SHOUTED_ERROR = /^(?:\S+ ){0,3}(?:\[ {0,4})?(?:ERROR|FATAL|CRITICAL)\]?:? +\S/;
const loose_LEGEND = /^(?:actual expected|expected actual)$/;
/** Whether a line calls itself an error. */
function isStated(text) {
    return (ERROR_LINE.test(text) || SHOUTED_ERROR.test(text) || Boolean(typed(text)?.message && !MILD.test(text)));
}
function namesPlace({ text }) {
    return (0,reading_places/* placesIn */.yN)(text).length > 0;
}
/** The lines below one, less the box or rules drawn around them. */
function reportBelow(at, ends) {
    const lines = at.after(40, (line) => ends(withoutMargin([line], BOX)[0] ?? line));
    return withoutMargin(lines, BOX).filter(({ text }) => !RULE.test(text));
}
function isComplaint(text) {
    return soundsBad(text) || /expect|assert/i.test(text) || /^\w+ \w+ \w/.test((0,reading_places/* leadingPlace */.U$)(text)?.rest ?? '');
}
/** What a report of unknown shape says: from its first line that speaks of a failure, or else from its start. */
function described(report) {
    const body = report.filter(({ text }) => !/^(?:=> )?\d+[:\t]/.test(text));
    const start = body.findIndex(({ text }) => !isFrame(text) && !loose_LEGEND.test(text) && isComplaint(text));
    const error = readError(start > 0 && !body.some(({ text }) => typed(text)) ? body.slice(start) : body);
    const located = (0,reading_places/* leadingPlace */.U$)(error.message);
    if (!located)
        return error;
    const rest = located.rest || joined(error.telling.slice(1, 3));
    return { ...error, message: rest, places: [located.place, ...error.places] };
}

;// CONCATENATED MODULE: ./build/js/failures/reading/around.js




const LINE_ALONE = /\bline[ :=]{1,2}(\d{1,7})\b/i;
const NUMBERED_SOURCE = /^(>)? ?(\d{1,7}) ?[|│]/;
const CARET = /^[|│] *[\^~]/;
/** Some tools say where they were, and then what went wrong. */
function placesAbove(at) {
    const paragraph = at.before(4, ({ text }) => text === '' || isStated(text) || MILD.test(text));
    const leads = paragraph.filter(({ text }) => !isFrame(text) && !(0,reading_places/* leadingPlace */.U$)(text) && !/warn/i.test(text));
    return leads.flatMap(({ text }) => (0,reading_places/* placesIn */.yN)(text)).map((place) => ({ ...place, doubtful: true }));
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
/** A file that an error or a complaint beside it names, at a line that may be given apart from it. */
function placesApart(at) {
    const reach = (0,reading_places/* filesIn */.nG)(at.line.text).length > 0 ? 0 : 8;
    const above = at.before(reach, ({ text }) => isFrame(text) || MILD.test(text));
    const below = at.after(6, ({ text }) => isFrame(text) || isStated(text) || MILD.test(text));
    const details = below.filter(({ indent }, index) => index < 2 && indent > at.line.indent);
    const complaints = above.filter(({ text }) => soundsBad(text) || LINE_ALONE.test(text));
    const naming = [at.line, ...details, ...complaints].filter((line) => !NUMBERED_SOURCE.test(line.text) && (0,reading_places/* placesIn */.yN)(line.text).length === 0);
    const number = [...naming, ...below.slice(0, 2)].map(({ text }) => LINE_ALONE.exec(text)?.[1]).find(Boolean) ??
        markedLine([...above.toReversed(), at.line, ...below]);
    const files = naming.flatMap(({ text }) => (0,reading_places/* filesIn */.nG)(text));
    // Of several files, there is no telling which the line is in.
    const isOne = new Set(files.map(({ path }) => path)).size === 1;
    const nearby = files.length > 0 ? at.before(8).flatMap(({ text }) => (0,reading_places/* placesIn */.yN)(text)) : [];
    return [
        ...nearby.filter(({ path }) => number === undefined && files.some((file) => file.path === path)),
        ...files.map(({ path }) => (0,reading_places/* placeAt */.BW)(path, isOne ? number : undefined)),
    ].map((place) => ({ ...place, doubtful: true }));
}

;// CONCATENATED MODULE: ./build/js/failures/reading/substance.js





const MAX_HEADING = 80;
const VERDICT_WORDS = /\b(?:tests?|specs?|build|run|check|suite|results?|summary|total|time|one|or|more|some|execute|passed|ignored|skipped|errors?|fail\w*|\d[\d.]{0,20}m?s?)\b/gi;
/** The words that tools put around a place, and those that say only what kind of thing went wrong. */
const FILLER = /^(?:the|but|may|line|char|col(?:umn)?|file|near|from|here|called|raised|thrown|appears|occurred|location|assert\w*|execution|syntax|pars(?:e|ing)|runtime|compiling|toml|yaml|json|fatal|\w*exception)$/i;
const MARGIN = /^\[[^\]]{1,12}\]/;
const STACK_HEADING = /^(?:\w+: )?(?:call ?stack|(?:stack ?)?(?:trace ?back|back ?trace|trace)|called from)\b[^:]{0,40}:?$/i;
/** Counts and usage notes come with failures, but say nothing of why. */
const NO_CAUSE = /^(?:\S+ )?usage: |^(?:use|try|(?:re-?)?run(?: with)?) ["'`]?--\w|due to (?:\w+ )?warnings|ERROR SUMMARY|Backtrace:$|\(failures=|(?:^|[ (])\d{1,9} (?:tests? |specs? )?(?:failed|failures?|errors?|violations?|problems?)\b(?! ?:)/i;
/** Whether a line says that something failed, and nothing else. */
function isVerdict(text) {
    return !/[a-z]{3}| != /i.test(text.replace(VERDICT_WORDS, ''));
}
/** Whether a message says little but where and that something failed. Paths and qualified names are no words. */
function isThin(message) {
    const words = message.split(/[\s()[\],]+/, 40).filter((word) => !/[\w'"][./\\:][\w/\\]|\w\/:?$/.test(word));
    return (words.every((word) => isVerdict(word) || FILLER.test(word.replace(/[.:!]$/, ''))) &&
        !/[=<>]/.test(message));
}
/** Such as `called at t.c:8`, which locates an error that another line states. */
function isOnlyPlace(text) {
    return isThin(text) && (0,reading_places/* placesIn */.yN)(text).length > 0;
}
/** Fills out a thin message from its paragraph: what a stack trace is of, the values compared, or the next words. */
function completed(error, at) {
    if (!isThin(error.message))
        return error;
    const [heading, raised] = at.before(2);
    if (heading && raised?.text && STACK_HEADING.test(heading.text))
        return { ...error, message: raised.text, telling: [...error.telling, raised] };
    const below = paragraphBelow(at);
    const prose = below.filter(({ text }, index) => !isThin(text) && !NO_CAUSE.test(text) && !isSource(text, below[index + 1]?.text));
    const said = prose.find(({ text }) => isStated(text)) ?? prose.find(({ text }) => soundsBad(text)) ?? prose[0];
    const sentence = said ? prose.slice(prose.indexOf(said)).slice(0, said.text.endsWith(':') ? 2 : 1) : [];
    const { text, lines } = comparisonIn(below) ?? { text: joined(sentence), lines: sentence };
    if (text === '')
        return error;
    const lead = error.message.replace(/[.:!]$|(?:^| )-{4}.*/, '');
    const message = lead === '' ? text : `${lead}: ${text}`;
    return { ...error, message, telling: [...error.telling, ...lines] };
}
/** Adds what is indented or listed below a message, which may be only a heading. */
function withDetails(error, at) {
    if (LIST_ITEM.test(at.line.text))
        return error;
    if (error.message.length > MAX_HEADING || !/[.!→]$|fail(?:ed|ure)$/i.test(error.message))
        return error;
    const isDetail = ({ text, indent }) => (indent > at.line.indent || LIST_ITEM.test(text)) && !isFrame(text) && (0,reading_places/* placesIn */.yN)(text).length === 0;
    const [gap, item] = at.after(2);
    const start = gap?.text === '' && LIST_ITEM.test(item?.text ?? '') ? at.at(gap) : at;
    const below = start.after(8, (line) => line.text === '' || !isDetail(line));
    const details = below.filter(({ text }, index) => /\w/.test(text) && !isSource(text, below[index + 1]?.text) && !STACK_HEADING.test(text));
    const [first] = details;
    if (!first || error.message.includes(first.text))
        return error;
    const used = details.slice(0, 3);
    const message = `${error.message.replace(/[.!]$|(?<=\w)$/, ':')} ${joined(used)}`;
    return { ...error, message, telling: [...error.telling, ...used] };
}
/** Quoted source is numbered, or has a caret below it. */
function isSource(text, next = '') {
    return /^(?:> ?)?\d+ *[|│]/.test(text) || /^-*[\^~][\^~-]*$/.test(next);
}
/** Up to the next place, and less any tag, such as `[test]`, that each line starts with. */
function paragraphBelow(at) {
    const margin = MARGIN.exec(at.line.text)?.[0] ?? '';
    const ends = ({ text, indent }) => !(text.startsWith(margin) || indent > at.line.indent) || isFrame(text) || (0,reading_places/* placesIn */.yN)(text).length > 0;
    return at.after(8, ends).map(({ number, text }) => lineOf(number, text.replace(margin, '')));
}

;// CONCATENATED MODULE: ./build/js/failures/reading/traceback.js



const CHAIN = /^(?:The above exception was the direct cause|During handling of the above exception)/;
const RAISED = /^([A-Za-z_][\w.<>]*)(?::(?: (.*))?)?$/;
/**
 * Reads Python's chain of exceptions, each with `readOne`. A direct cause is the root cause;
 * an exception raised while handling another is a fault of its own.
 */
function readChain(lines, readOne) {
    const links = [{ direct: false, lines: [] }];
    for (const line of lines) {
        if (CHAIN.test(line.text))
            links.push({ direct: line.text.startsWith('The'), lines: [] });
        else
            links.at(-1)?.lines.push(line);
    }
    const outer = readOne(links.at(-1)?.lines ?? []);
    const root = links.findLast(({ direct }) => !direct);
    return !root || root === links.at(-1) ? outer : causedBy(readOne(root.lines), outer);
}
/** Reads one traceback: frames with the innermost last, then the exception. */
function readTraceback(lines) {
    const frames = lines.filter(({ text }) => text.startsWith('File "'));
    const last = frames.at(-1);
    const below = last ? lines.slice(lines.indexOf(last) + 1) : lines;
    const start = below.findIndex(({ text, indent }) => text !== '' && indent < (last?.indent ?? Infinity));
    const raised = sayRaised(start < 0 ? [] : below.slice(start));
    const own = frames.filter(({ text }) => !isDependency(frameOf(text)?.path ?? '<')).reverse();
    const withSource = own.slice(0, 3).flatMap((frame) => {
        const source = lines[lines.indexOf(frame) + 1];
        return source && source.indent > frame.indent ? [frame, source] : [frame];
    });
    return {
        ...raised,
        places: frames.toReversed().flatMap(({ text }) => frameOf(text) ?? []),
        telling: [...raised.telling.slice(0, 3), ...withSource, ...raised.telling],
    };
}
/** Python's exceptions may have any name. */
function sayRaised(lines) {
    const [head, ...details] = lines.slice(0, 40);
    if (!head)
        return say([]);
    const [, name, message = ''] = RAISED.exec(head.text) ?? [];
    if (name === undefined)
        return { message: head.text, places: [], telling: [head] };
    const said = say([{ ...head, text: `Error: ${message}`.trim() }, ...details]);
    const type = shortType(name);
    return {
        ...said,
        type,
        message: said.message === 'Error' ? type : said.message,
        telling: [head, ...said.telling.slice(1)],
    };
}

;// CONCATENATED MODULE: ./build/js/failures/parsers/python.js





const START = /^(?:\+ Exception Group )?Traceback \(most recent call last\):$/;
const GROUP_MARGIN = /^(?:\| ?|\+-.*)/;
const python = {
    name: 'python',
    keywords: ['Traceback (most', 'File "'],
    // A syntax error in the script itself has no header.
    trigger: new RegExp(`${START.source}|^File "[^"]+", line \\d+$`),
    parse({ input }, at) {
        const isGroup = input.startsWith('+');
        const lines = [
            at.line,
            ...(isGroup ? at.after(600, ({ text }) => !/^[|+]/.test(text)) : tracebackBelow(at)),
        ];
        const error = readChain(isGroup ? withoutMargin(lines, GROUP_MARGIN) : lines, readTraceback);
        if (error.type === undefined)
            return undefined;
        // A script that only passes on the exit code of a program it ran.
        const rank = error.type === 'CalledProcessError' ? 'error' : rankBelow(at.before(1)[0]?.text ?? '');
        return { findings: [{ ...error, rank }], through: lines.at(-1) };
    },
};
function tracebackBelow(at) {
    const margin = at.line.text.startsWith('File') ? Math.max(0, at.line.indent - 2) : at.line.indent;
    let sinceRaised = -1;
    const lines = at.after(1500, ({ text, indent }) => {
        if (CHAIN.test(text))
            sinceRaised = -2;
        else if (START.test(text))
            return sinceRaised++ !== -2;
        else if (sinceRaised >= 0)
            return ++sinceRaised > 8 || text.startsWith('File "');
        else if (text !== '' && indent <= margin)
            sinceRaised = 0;
        return false;
    });
    const raised = lines.length - 1 - Math.max(0, Math.min(sinceRaised, 8));
    const first = lines.findLastIndex(({ text }) => text.startsWith('File "'));
    const end = lines.findIndex(({ text, indent }, i) => i > first && text !== '' && indent <= margin);
    const head = end < 0 ? raised : end;
    return lines.slice(0, head + (lines[head]?.text.endsWith(':') ? 3 : 1));
}
const unittest = {
    name: 'unittest',
    keywords: ['FAIL: ', 'ERROR: '],
    trigger: /^(?:FAIL|ERROR): (\S.*)/,
    parse([, test = ''], at) {
        if (!/^={20,}$/.test(at.before(1)[0]?.text ?? ''))
            return undefined;
        const rule = at.find(3, ({ text }) => /^-{20,}$/.test(text));
        if (!rule)
            return undefined;
        const body = at.at(rule).after(1500, ({ text }) => /^(?:={70}|-{70})$/.test(text));
        const output = body.findIndex(({ text }) => /^Std(?:out|err):$/.test(text));
        const error = readChain(output < 0 ? body : body.slice(0, output), readTraceback);
        return { findings: [failedTest(test, at.line, error)], through: body.at(-1) };
    },
};
/** faulthandler lists the crashed thread's frames, innermost first. */
const pythonFatal = {
    name: 'python',
    keywords: ['Fatal Python error'],
    trigger: /Fatal Python error: (.+)/,
    parse([, message = ''], at) {
        const thread = at.find(500, ({ text }) => /^(?:Current thread|Stack \(most)/.test(text));
        const frames = thread ? at.at(thread).indented(200) : [];
        const places = frames.flatMap(({ text }) => frameOf(text) ?? []);
        const test = frames.map(({ text }) => / in (test_\w+)$/.exec(text)?.[1]).find(Boolean);
        const finding = {
            type: 'Fatal Python error',
            test,
            message: test === undefined ? message : `${message} in ${test}`,
            places,
            telling: [at.line, ...frames.slice(0, 6)],
        };
        return { findings: [finding], through: frames.at(-1) };
    },
};
/** The line above a traceback tells whether a test failed of it, or a program logged it and went on. */
function rankBelow(heading) {
    if (/^\[(?:FAIL|ERROR)\]$|^\*\*\* Error compiling /.test(heading))
        return 'block';
    return /\b(?:ERROR|WARNING|INFO|DEBUG)\b|^Exception (?:ignored|in thread)/.test(heading)
        ? 'mention'
        : 'traceback';
}
/** What `logging.exception` prints below its message says more than the message. */
function loggedTraceback(at) {
    const start = at.find(1, ({ text }) => START.test(text));
    if (!start)
        return undefined;
    const lines = [start, ...tracebackBelow(at.at(start))];
    return {
        findings: [{ ...readChain(lines, readTraceback), tool: 'python', rank: 'located' }],
        through: lines.at(-1),
    };
}
const doctest = {
    name: 'doctest',
    keywords: ['Failed example:'],
    trigger: /^Failed example:$/,
    parse(_, at) {
        const [header] = at.before(1);
        const place = frameOf(header?.text ?? '');
        if (!header || !place)
            return undefined;
        const body = at.after(200, ({ text }) => text.startsWith('*****'));
        const raised = readTraceback(body);
        const said = raised.places.length > 0 ? raised : { message: comparisonIn(body)?.text ?? joined(body.slice(0, 6)) };
        const telling = [header, ...body.slice(0, 10)];
        return { findings: [{ ...said, places: [...raised.places, place], telling }], through: body.at(-1) };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/parsers/any-error.js









const LABEL = /^(?:\[ *error *\]|error)(?:[:!]| -+)? +(?!in )/i;
const LEVEL_OF_FRAME = /^\[\w+\](?=\s+at )/;
const TIMESTAMP = /^\[?\d[\d/-]{7,9}[ T][\d:.,]+Z?\]? +/;
const PERL_DIES = / at \S+ line \d+(?:\.$|, )/;
const CROSS = /^\[?[✖✗✘❌]\ufe0f?\]? +/;
/** It only counts or sums up what other lines say. */
const SUMMARY = /^(?:(?:\d+ (?:\S+ ){1,3}|(?:\w+ ){0,2}(?:issues|problems|errors|violations) )(?:w(?:as|ere) )?(?:found|detected)|found \d+(?: [\w()]+){1,3})[.!]?$/i;
/** Quoted source, a caret's label, and what make has put up with. */
const ASIDE = /^(?:> *)?\d+ *[|│]|-\^$|^\^-|\(ignored\)$/;
const MAX_MENTION_LENGTH = 500;
/** A line that says `error:`, or has words of failure, with any place named in it or below it. */
const anyError = {
    name: 'log',
    keywords: [],
    trigger: /[A-Za-z]{3}/,
    parse({ input }, at) {
        const text = input.replace(BOX, '').replace(TIMESTAMP, '');
        const stated = isStated(text) || at.line.flagged || isUnderErrors(at);
        const isCrossed = CROSS.test(text) && at.section !== 'expected';
        const isMention = !stated && text.length < MAX_MENTION_LENGTH && (isCrossed || soundsBad(text) || PERL_DIES.test(text));
        if (!(stated || isMention) || isFrame(text) || ASIDE.test(text))
            return undefined;
        if (isVerdict(text) || LEVEL_OF_FRAME.test(text))
            return undefined;
        const own = (0,reading_places/* placesIn */.yN)(text);
        if (/^BEGIN failed|^Compilation failed in require/.test(text) ||
            (own.length === 0 && NO_CAUSE.test(text)))
            return undefined;
        const logged = stated ? loggedTraceback(at) : undefined;
        if (logged)
            return logged;
        const body = detailsOf(at, stated);
        const bare = typed(text) ? text : text.replace(CROSS, '').replace(LABEL, '');
        const read = readError([{ ...at.line, text: bare }, ...body.filter((line) => !typed(line.text))]);
        const error = own.length > 0 ? completed(read, at) : withDetails(read, at);
        const where = own.length > 0
            ? undefined
            : (body.find((line) => frameOf(line.text)) ?? body.slice(0, 12).find(namesPlace));
        const named = where && !frameOf(where.text) ? (0,reading_places/* placesIn */.yN)(where.text) : [];
        const places = [...own, ...error.places, ...named];
        const isSummary = SUMMARY.test(error.message);
        if (isSummary && isCrossed && !stated)
            return undefined;
        const unplaced = isSummary && stated ? 'summary' : stated ? 'error' : isCrossed ? 'crossed' : 'mention';
        const rank = places.length > 0 && !isPerlWarning(at) ? 'located' : unplaced;
        const telling = [at.line, ...(where ? [where] : []), ...error.telling.slice(1, 6)];
        const likely = [...(rank === 'error' ? placesAbove(at) : []), ...placesApart(at), ...(0,reading_places/* filesIn */.nG)(text)];
        return { findings: [{ ...error, rank, places: [...places, ...likely], telling }], through: where };
    },
};
function isUnderErrors(at) {
    return /^errors?:$/i.test(at.before(1)[0]?.text ?? '');
}
/** `warn` and `die` print alike, but only the compiler goes on after an error. */
function isPerlWarning(at) {
    if (!/ at \S+ line \d+\.$/.test(at.line.text))
        return false;
    const later = at.after(50);
    return (later.some(({ text }) => PERL_DIES.test(text)) && !later.some(({ text }) => /compilation/i.test(text)));
}
/** A warning counts if its place follows it, or the tool goes on to make an issue of its warnings. */
const anyWarning = {
    name: 'log',
    keywords: [],
    trigger: /^\[?warn(?:ing)?\]?:? +(?:- +)?(\S.*)/i,
    parse([, message = ''], at) {
        const isCount = ({ text }) => /\b[1-9]\d{0,6} warnings?\b(?! (?:generated|emitted))|due to (?:\w+ )?warnings/.test(text);
        const where = at.indented(3).find(({ text }) => !isFrame(text) && isOnlyPlace(text));
        if (isCount(at.line) || !(where ?? at.find(15, isCount)))
            return undefined;
        const places = [...(0,reading_places/* placesIn */.yN)(where?.text ?? message), ...(0,reading_places/* filesIn */.nG)(message)];
        return { findings: [{ message, places, rank: 'warning' }], through: where };
    },
};
/** A location and the name of a function, not a diagnostic of its own. */
function isCaller(text) {
    const rest = (0,reading_places/* leadingPlace */.U$)(text)?.rest;
    return rest !== undefined && rest.split(' ').length <= 2 && !soundsBad(rest);
}
/** The lines below an error that belong to it. */
function detailsOf(at, stated) {
    const isHeading = at.line.text.endsWith(':');
    const leadsOn = stated || isHeading || (at.after(1)[0]?.indent ?? 0) > at.line.indent;
    const hasFrames = isHeading && at.find(12, ({ text }) => isFrame(text)) !== undefined;
    const ends = ({ text, indent }) => {
        if (isFrame(text) || STACK_HEADING.test(text))
            return false;
        if (isOnlyPlace(text) && (stated || !soundsBad(text)))
            return false;
        if (stated && !isHeading && indent > at.line.indent && isCaller(text))
            return false;
        const isPeer = indent <= at.line.indent && !isHeading && soundsBad(text) && !/^\d/.test(text);
        const isNextError = isPeer || isStated(text) || (0,reading_places/* leadingPlace */.U$)(text)?.rest.includes(' ') === true;
        return !leadsOn || isNextError || (!stated && text === '' && !hasFrames);
    };
    return withoutMargin(reportBelow(at, ends).slice(0, 25), LEVEL_OF_FRAME);
}

;// CONCATENATED MODULE: ./build/js/failures/parsers/any-json.js



const FILE = ['filePath', 'filename', 'file_name', 'file', 'path'];
const LINE = ['line', 'line_start', 'row', 'lineNumber', 'line_number'];
const WHERE = ['location', 'spans', 'start'];
const MAX_DEPTH = 8;
/** A JSON report or log record: any object with a stack, or with a message and a line. */
const anyJson = {
    name: 'log',
    keywords: [],
    trigger: /^\[?\{"|^[[{]$/,
    parse({ input }, at) {
        const below = input.length > 1 ? [] : at.indented(1900);
        const closing = input.length > 1 ? [] : at.at(below.at(-1) ?? at.line).after(1);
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
            return { ...finding, telling: [said ?? at.line] };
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
    const message = first([fields], ['message', 'msg', 'text']);
    const level = first([fields], ['level', 'severity']) ?? '';
    const isMild = /^(?:warn|note|help|info|debug|1$)/i.test(level);
    const [trace] = [fields.stack ?? fields.failureMessages].flat();
    if (typeof trace === 'string' && !isMild) {
        const stack = trace.split('\n', 100).map((text) => lineOf(line.number, text));
        return [{ ...readError(stack), rank: 'located' }];
    }
    if (message !== undefined && file !== undefined && number !== undefined) {
        const type = first([fields], ['ruleId', 'code', 'symbol']);
        return [{ type, message, places: [(0,reading_places/* placeAt */.BW)(file, number)], rank: isMild ? 'warning' : 'located' }];
    }
    if (message !== undefined && /^(?:error|fatal)/i.test(level))
        return [{ message, places: [(0,reading_places/* placeAt */.BW)(file)], rank: file === undefined ? 'error' : 'located' }];
    return Object.values(fields).flatMap((inner) => findingsIn(inner, file, line, depth + 1));
}
function first(sources, keys) {
    const values = sources.flatMap((fields) => keys.map((key) => fields?.[key]));
    return values.find((value) => typeof value === 'string' || typeof value === 'number')?.toString();
}

;// CONCATENATED MODULE: ./build/js/failures/parsers/any-place.js






const PROGRAM = /^(?:[\w./+-]+:|\[[\w -]{1,12}\]|\*\* \(\w+\)|[-*•✖×❌]|In |At ) {0,12}/;
const THROWN_AT = /^[\w.]{0,80}(?:Error|Exception)@/;
const AFTER_WORDS = /^(?:\S{1,40} ){0,3}([^\s:]+) \(?line (\d{1,7})\)?: (.+)/;
const LINE_LAST = /^([^\s:]+): (.{1,300}? (?:at|on|near) line (\d{1,7})\b.*)/;
const MARKED_ROW = /^(?:[✖×]|ERROR:) +\d+:\d/;
/** An interpreter carries on after its own warnings. */
const RUNTIME_WARNING = /\.rb:\d+: warning: |\.py:\d+: \w+Warning: /;
const CALLER = /^[\w.$]+$/;
/** Notes on another diagnostic, and compilers' warnings, which under -Werror are printed as errors. */
const any_place_ASIDE = /^(?:note|In |required from|\.\.\.|\[0x)|(?:declared|defined|definition(?: is)?) here$|\[-W[\w=+-]+\]$|\(ignored\)$/;
/** A line that starts with a location, perhaps after the name of a program or a label. */
const anyLocated = {
    name: 'log',
    keywords: [],
    trigger: /[:(] ?\[?\d|[ (]line \d/,
    parse({ input }, at) {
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
            return {};
        if (!/\w/.test(message))
            return undefined;
        const frames = at.after(20, ({ text }) => !isFrame(text) && !/^(?:stack traceback|\[C\])/.test(text));
        const error = {
            ...(typed(message) ?? {
                type: apart?.type,
                message: message.replace(/^\W?(?:warning|error)\]?:? /i, ''),
            }),
            places: [located.place, ...frames.flatMap(({ text }) => frameOf(text) ?? [])],
            telling: [at.line, ...(apart?.telling ?? at.indented(3))],
        };
        const isMild = [message, input, located.rest, apart?.level ?? ''].some((text) => MILD.test(text));
        const finding = { ...completed(error, at), rank: isMild ? 'warning' : 'located' };
        const said = apart?.telling[0];
        return { findings: [finding], through: said && said.number > at.line.number ? said : frames.at(-1) };
    },
};
function placeAndRest(text) {
    const [named] = text.startsWith('At line ') ? (0,reading_places/* placesIn */.yN)(text) : [];
    if (named)
        return { place: named, rest: '' };
    const leading = (0,reading_places/* leadingPlace */.U$)(text) ?? (0,reading_places/* leadingPlace */.U$)(text.replace(PROGRAM, ''));
    if (leading)
        return leading;
    const [, path = '', number, said = ''] = AFTER_WORDS.exec(text) ?? [];
    if ((0,reading_places/* isFileName */.oV)(path))
        return { place: (0,reading_places/* placeAt */.BW)(path, number), rest: said };
    if ((0,reading_places/* placesIn */.yN)(text).length > 0)
        return undefined;
    const [, file = '', rest = '', line] = LINE_LAST.exec(text) ?? [];
    return (0,reading_places/* isFileName */.oV)(file) ? { place: (0,reading_places/* placeAt */.BW)(file, line), rest } : undefined;
}
/** A traceback with no heading: a location and a function on each line, the innermost last, then the error. */
function raisedBelow(at) {
    const frames = [at.line, ...at.after(100, ({ text }) => !CALLER.test((0,reading_places/* leadingPlace */.U$)(text)?.rest ?? ''))];
    const [error] = at.at(frames.at(-1) ?? at.line).after(1);
    if (!error || !isStated(error.text))
        return undefined;
    const places = frames.reverse().flatMap(({ text }) => (0,reading_places/* leadingPlace */.U$)(text)?.place ?? []);
    return {
        findings: [{ ...say([error]), places, rank: 'block', telling: [error, ...frames] }],
        through: error,
    };
}
/** A location that is all but alone on its line has its message below it, or heading its paragraph. */
function messageApart(rest, at) {
    if (/^(?:at|in) \S+$/.test(rest) && at.after(1)[0]?.text === '') {
        const report = reportBelow(at, ({ text }) => placeAndRest(text) !== undefined);
        const level = report.find(({ text }) => /^(?:Error|Warning)\b/.test(text))?.text;
        return { ...say(report.filter(({ text }) => text !== '').slice(0, 1)), level };
    }
    const isAlone = rest === '' || /^characters [\d-]+:$/.test(rest);
    if (!isAlone && !rest.endsWith(':') && !/^[A-Za-z]+$/.test(rest))
        return undefined;
    const body = reportBelow(at, ({ text }) => placeAndRest(text) !== undefined || MARKED_ROW.test(text));
    if (!isAlone)
        return say([{ ...at.line, text: rest.replace(/:?$/, ':') }, ...body]);
    const isLabelled = /^(?:Location|File|Source|Where|Path): /i.test(at.line.text);
    if (isLabelled) {
        const paragraph = at.before(10, ({ text }) => text === '' || RULE.test(text));
        const head = paragraph.find(({ indent }) => indent < at.line.indent) ?? paragraph.at(-1);
        if (head)
            return say([{ ...head, text: head.text.replace(/^\W+ /, '') }]);
    }
    const indented = at.after(3, ({ text, indent }) => text === '' || indent <= at.line.indent || isFrame(text));
    if (isStated(at.line.text) && indented.length > 0)
        return { ...say(indented), message: joined(indented) };
    const start = body.slice(0, 12).findIndex(isTelling);
    return start < 0 ? say([]) : described(body.slice(start));
}
function isTelling({ text }) {
    return (isStated(text) || MILD.test(text) || soundsBad(text)) && !NO_CAUSE.test(text);
}

;// CONCATENATED MODULE: ./build/js/failures/parsers/any-list.js




const ROW = /^(?:(?:[CWEFR]: *|(?:[✖×]|ERROR:|WARNING:|[A-Z]{1,3}\d{3,4}) +)?(\d+): *\d+(?:-\d+:\d+)?:?|L: *(\d+) \| P: *\d+ \||(?:[Ll]ine |[✖✗] #)(\d+)(?:-\d+)?(?::\d*)?|(\d+) \| (?=ERROR|WARNING)|L(\d+) \||(\d+) {2}) *([^\s\d].*)/;
/** A row that starts with a line number, below a heading that names the file. */
const anyRow = {
    name: 'log',
    keywords: [],
    trigger: ROW,
    parse(match, at) {
        // The row may quote the source, and leave the message to a caret.
        const caret = at.find(1, ({ text }) => /^\^+ \w/.test(text));
        const message = caret?.text.replace(/^\^+ /, '') ?? match[7] ?? '';
        const heading = at.find(-200, ({ text, indent }) => {
            const isContinued = indent > at.line.indent || /^(?:\||FOUND )/.test(text);
            return text !== '' && !ROW.test(text) && !RULE.test(text.replaceAll(' ', '')) && !isContinued;
        });
        const [file, other] = (0,reading_places/* filesIn */.nG)(heading?.text ?? '');
        // A bare number starts a line of quoted source too.
        const isRow = match[6] === undefined || heading?.text.startsWith('Line ') === true;
        if (!heading || !file || other || !isRow || heading.text.length > file.path.length + 16)
            return undefined;
        const places = [(0,reading_places/* placeAt */.BW)(file.path, match.slice(1, 7).join(''))];
        const rank = MILD.test(message) ? 'warning' : 'located';
        return {
            findings: [{ message, places, rank, telling: [caret ?? at.line, at.line, heading] }],
            through: caret,
        };
    },
};
/** A formatter's check may print nothing but the files that it would change. */
const anyFile = {
    name: 'log',
    keywords: [],
    trigger: /^[\w./@-]+$/,
    parse({ input }, at) {
        if (!(0,reading_places/* isFileName */.oV)(input))
            return undefined;
        const next = at.after(1)[0]?.text ?? '';
        if (ROW.test(next) || /(?:→|->)$/.test(at.before(1)[0]?.text ?? ''))
            return undefined;
        const heading = at.find(-50, ({ text }) => text !== '' && !(anyFile.trigger.test(text) && (0,reading_places/* isFileName */.oV)(text)));
        const isHeading = heading !== undefined && (heading.text.endsWith(':') || soundsBad(heading.text));
        const verdict = isHeading
            ? heading
            : at.find(3, ({ text }) => soundsBad(text) && !/exit (?:code|status)/.test(text));
        const details = at.after(3, ({ indent }) => indent <= at.line.indent);
        const said = verdict?.text.replace(/:$/, '') ?? 'Listed by the command as it failed';
        const message = details.length > 0 ? `${said}: ${joined(details)}` : said;
        const places = [(0,reading_places/* placeAt */.BW)(input)];
        return {
            findings: [{ message, places, rank: 'file', telling: isHeading ? [heading, at.line] : [at.line] }],
            through: !isHeading && next === '' && at.after(2)[1]?.text.includes(' ') ? verdict : undefined,
        };
    },
};
/** A row of a table whose last column is a location, below a heading that says what is wrong with each. */
const anyItem = {
    name: 'log',
    keywords: [],
    trigger: / {2}(\S+:\d+)$/,
    parse({ input, index, 1: column = '' }, at) {
        const located = (0,reading_places/* leadingPlace */.U$)(column);
        if (!located || isFrame(input))
            return undefined;
        const heading = at.find(-200, ({ text }) => !anyItem.trigger.test(text));
        const message = [heading?.text.replace(/(?: \(\d+\)|:)$/, ''), input.slice(0, index)]
            .filter(Boolean)
            .join(': ');
        const telling = heading ? [at.line, heading] : [at.line];
        return { findings: [{ message, places: [located.place], rank: 'warning', telling }] };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/parsers/any-test.js



const FAILED_TEST = /^(?:[✖✗✘×✕❌●⨯]|\(fail\)|\[-\]|\[ *FAIL(?:ED)? *\]:?|FAIL(?:ED|URE)?(?::| )|Fail(?:ure|ed)(?::| ->| in )|Error ->|(?:── )?(?:Failure|Error) \([^()]{1,200}:\d{1,7}'?\):|Test Failed|\d+\) ) *(["'.[/]?[^\W\d].*)|^(\w.{0,300}?) ?\.\.\. ?(?:FAIL(?:ED)?|\*failed\*)$/;
/** With no place to bear it out, only a mark that is used for little but tests will do. */
const SURELY_A_TEST = /^(?:[✗✘✕] |\(fail\)|\[ *FAIL(?:ED)? *\]|FAIL(?:ED)?:? |Test Failed)(?! *\d|[A-Z ]*$)/;
const NEXT = /^(?:[✓✔√]|ok |PASS|Finished|Time:|Executed \d|Failed: \d|test at \S|══ |\[ FAIL \d)/;
/** A failed test's title, with a report below it that names a place. */
const anyFailedTest = {
    name: 'log',
    keywords: [],
    trigger: FAILED_TEST,
    parse([, marked, beforeVerdict], at) {
        const test = (marked ?? beforeVerdict ?? '').split(' ──')[0];
        if (at.section === 'expected' ||
            /^\w+: 0$/.test(test) ||
            ((0,reading_places/* isFileName */.oV)(test) && /^[✖✗]/.test(at.line.text)))
            return undefined;
        const body = reportBelow(at, ({ text }) => FAILED_TEST.test(text) || NEXT.test(text));
        const mentioned = [...body, at.line].flatMap(({ text }) => (0,reading_places/* placesIn */.yN)(text));
        const isOuterTitle = body.length === 0 && (at.after(1)[0]?.indent ?? 0) > at.line.indent;
        if (isOuterTitle)
            return undefined;
        if (mentioned.length === 0)
            return SURELY_A_TEST.test(at.line.text) ? titled(test, at) : undefined;
        const error = described(body.filter(({ text }) => text !== test));
        const finding = failedTest(test, at.line, { ...error, places: [...error.places, ...mentioned] });
        return { findings: [{ ...finding, rank: 'block' }], through: body.findLast(namesPlace) };
    },
};
function titled(test, at) {
    const body = at.indented(10).filter(({ text }) => text !== '');
    const { message, telling } = described(body);
    const words = message === '' ? at.line.text : `${test}: ${message}`;
    return {
        findings: [{ message: words, test, rank: 'title', telling: [at.line, ...telling] }],
        through: body.at(-1),
    };
}

;// CONCATENATED MODULE: ./build/js/failures/parsers/ava.js



/** The reports that follow AVA's list of results: a title, a place, source, and what went wrong. */
const ava = {
    name: 'ava',
    keywords: ['Difference (- actual', 'thrown in test', 'returned by test', 'Value is not ', 'Value must '],
    trigger: /^(?:Difference \(- actual, \+ expected\)|Error thrown in test|Rejected promise returned by test\. Reason|Value (?:is not|must) [\w `]+):$/,
    parse({ input }, at) {
        const above = at.before(12, ({ text }) => /^(?:─$|› |at )/.test(text)).filter(({ text }) => text !== '');
        const title = above.at(-1);
        const below = at.after(200, ({ text, indent }) => text === '─' || (text !== '' && indent < at.line.indent));
        const last = below.findIndex(({ text }, i) => text === '' && frameOf(below[i - 1]?.text ?? '') !== undefined);
        const body = last < 0 ? below : below.slice(0, last);
        const error = readError(body);
        const legend = { ...at.line, text: '- actual' };
        const values = comparisonIn([legend, ...body])?.text ?? joined(body.slice(0, 3));
        const said = /^(?:Difference|Value)/.test(input)
            ? { type: undefined, message: `${input.replace(' (- actual, + expected)', '')} ${values}` }
            : {};
        const declared = above.flatMap(({ text }) => frameOf(text) ?? []);
        return (title && {
            findings: [failedTest(title.text, title, { ...error, ...said }, declared)],
            through: body.at(-1),
        });
    },
};

;// CONCATENATED MODULE: ./build/js/failures/parsers/biome.js

const biome = {
    name: 'biome',
    keywords: [' ━━━'],
    trigger: /^(\S[^:]*):(\d+):\d+ ([\w/]+) +(?:FIXABLE +)?━+$/,
    parse([, file, line, type], at) {
        const body = at.indented(60);
        const said = body.find(({ text }) => text !== '');
        if (!said)
            return undefined;
        const telling = [at.line, said, ...body.filter(({ text }) => text.startsWith('> ')).slice(0, 2)];
        const rank = /^[×✖]/.test(said.text) ? 'certain' : 'warning';
        return {
            findings: [{ type, message: said.text.slice(2), places: [(0,reading_places/* placeAt */.BW)(file, line)], telling, rank }],
            through: body.at(-1),
        };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/parsers/bun.js


/** Bun prints the error first, and the name of the test that failed below it. */
const bunTest = {
    name: 'bun test',
    keywords: ['(fail) '],
    trigger: /^\(fail\) (.+?)(?: \[[\d.]+m?s\])?$/,
    parse([, test = ''], at) {
        const above = at.before(200, ({ text }) => /^\((?:pass|fail|skip|todo)\) |^\^$/.test(text)).reverse();
        const start = above.findIndex(({ text }) => /^(?:error|\w*Error): /.test(text));
        if (start < 0)
            return { findings: [{ message: `${test} failed`, test, rank: 'listed' }] };
        return { findings: [failedTest(test, at.line, readError(withoutMargin(above.slice(start), /^error: /)))] };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/parsers/bundlers.js


const esbuild = {
    name: 'esbuild',
    keywords: ['✘ [ERROR]', 'X [ERROR]'],
    trigger: /^[✘X] \[ERROR\] (.+)/,
    parse([, message = ''], at) {
        const body = at.indented(30);
        const places = body.slice(0, 3).flatMap(({ text }) => (0,reading_places/* leadingPlace */.U$)(text)?.place ?? []);
        return { findings: [{ message, places, telling: [at.line, ...body.slice(0, 5)] }], through: body.at(-1) };
    },
};
const vite = {
    name: 'vite',
    keywords: ['error during build', '[!] '],
    trigger: /^error during build:$|^\[!\] (?:\(plugin [^)]+\) )?(\w*Error: .+)/,
    parse([, rollup], at) {
        const below = at.after(100, ({ text }) => text.startsWith('at '));
        const body = rollup === undefined ? below : [{ ...at.line, text: rollup }, ...below];
        // Errors that esbuild and rolldown located are left to the parsers of their shapes.
        if (body.some(({ text }) => /^╭─\[|:\d+: ERROR: /.test(text)))
            return {};
        const error = readError(body);
        const [, file, line, message] = /^([^\s(]+) \((\d+):\d+\): (.+)/.exec(error.message) ?? [];
        const config = at.before(1).filter(({ text }) => text.startsWith('failed to load config'));
        const named = [...body.slice(0, 4), ...config].flatMap(({ text }) => [
            ...(0,reading_places/* placesIn */.yN)(text),
            ...(0,reading_places/* filesIn */.nG)(text).reverse(),
        ]);
        const places = [...(file ? [(0,reading_places/* placeAt */.BW)(file, line)] : []), ...named.sort((a, b) => +!a.line - +!b.line)];
        return { findings: [{ ...error, message: message ?? error.message, places }], through: below.at(-1) };
    },
};
const webpack = {
    name: 'webpack',
    keywords: ['ERROR in ', 'ERROR[ERR_'],
    trigger: /^ERROR(?:\[\w+\])? in (\S.*?)(?: (\d+):[\d:-]+|:(\d+):\d+|\((\d+),\d+\))?$/,
    parse([, module = '', ...numbers], at) {
        // ts-loader's own heading, within a report that has been read. It looks like a task's prefix.
        if (at.line.whole.includes('[tsl] ERROR'))
            return {};
        const body = at.after(200, ({ text }) => /^(?:ERROR|WARNING)\b|^webpack .*compiled/.test(text));
        const said = body.filter(({ text }) => text !== '' && !/^(?:Module build failed|\[tsl\] ERROR|\S+ \d+:[\d:-]+$)/.test(text));
        const error = readError(said.slice(0, 40));
        const file = module.replace(/ \(.*/, '');
        const inLoader = [
            ...body.slice(0, 12).flatMap(({ text }) => (0,reading_places/* placesIn */.yN)(text.replace(/^(\S+) (\d+:\d+) /, '$1:$2 '))),
        ];
        const line = numbers.find(Boolean) ?? /\((\d+):\d+\)$/.exec(error.message)?.[1];
        const own = (0,reading_places/* placeAt */.BW)(file, line);
        const [, code, coded = ''] = /^(TS\d+): (.+)/.exec(error.message) ?? [];
        const finding = {
            ...error,
            ...typed(error.message),
            message: error.message.replace('not found: Error: ', 'not found: '),
            ...(code !== undefined && { type: code, message: coded }),
            places: line === undefined ? [...error.places.slice(0, 1), ...inLoader, own] : [own],
            telling: [at.line, ...error.telling.slice(0, 5)],
        };
        const end = body.findIndex(({ text }, i) => text === '' && body[i - 1]?.text.startsWith('@ '));
        return { findings: [finding], through: end < 0 ? said.slice(0, 3).at(-1) : body[end] };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/parsers/cmake.js


const cmake = {
    name: 'cmake',
    keywords: ['CMake Error'],
    trigger: /^CMake Error(?: at (.+):(\d+)(?: \(\w+\))?| in (.+))?:(?: (.+))?$/,
    parse([, file, line, wholeFile, inline], at) {
        const body = at.indented(60).filter(({ text }) => text !== '');
        const stack = at.at(body.at(-1) ?? at.line).find(3, ({ text }) => text.startsWith('Call Stack'));
        const callers = stack ? at.at(stack).indented(20) : [];
        const message = inline ?? joined(body.slice(0, 3));
        const places = [(0,reading_places/* placeAt */.BW)(file ?? wholeFile, line), ...callers.flatMap(({ text }) => (0,reading_places/* placesIn */.yN)(text))];
        // It follows from the error that named the missing source.
        const rank = message.startsWith('No SOURCES given') ? 'error' : 'certain';
        return {
            findings: [{ message, places, rank, telling: [at.line, ...body.slice(0, 6)] }],
            through: body.at(-1),
        };
    },
};
const RESULT = /^(?:\d+\/\d+ )?Test +#\d+: (\S+) \.* *(.*)/;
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
    parse([, test = '', result = ''], at) {
        if (result.includes('(Disabled)'))
            return {};
        const output = at.after(300, ({ text }) => RESULT.test(text) || /^(?:Start +\d+: |\d+% tests passed)/.test(text));
        const again = RESULT.exec(at.at(output.at(-1) ?? at.line).find(2, ({ text }) => RESULT.test(text))?.text ?? '');
        if (again?.[1] === test)
            return { through: output.at(-1) };
        const said = output.filter(({ text }) => text !== '');
        // Output that names a place is left to the parser of its format.
        const verbose = at.before(200, ({ text }) => text !== '' && !/^\d+:/.test(text));
        const isExplained = [...said, ...verbose].some(({ text }) => (0,reading_places/* placesIn */.yN)(text).length > 0);
        const words = IN_WORDS.find(([sign]) => sign.test(result))?.[1] ?? 'failed';
        const message = `Test ${test} ${words}${said.length > 0 ? `: ${said.at(-1)?.text ?? ''}` : ''}`;
        const telling = [at.line, ...said.slice(-4)];
        return { findings: [{ message, test, telling, rank: isExplained ? 'error' : 'certain' }] };
    },
};
const gtest = {
    name: 'gtest',
    keywords: [': Failure'],
    trigger: /^(?:(\S.*):(\d+)|unknown file): Failure$/,
    parse([, file, line], at) {
        const body = at.after(60, ({ text }) => gtest.trigger.test(text) || /^\[ +[A-Z]+ +\]/.test(text));
        const run = at.find(-300, ({ text }) => text.includes('[ RUN      ] '));
        const message = joined(body.slice(0, 8))
            .replace(/(?<=\S) Which is: (\S+)/g, ' ($1)')
            .replace(/^Failed (?=\S)/, '');
        const finding = {
            message,
            test: run?.text.slice(run.text.indexOf('] ') + 2),
            places: file === undefined ? [] : [(0,reading_places/* placeAt */.BW)(file, line)],
            telling: [at.line, ...body.slice(0, 10), ...(run ? [run] : [])],
        };
        return { findings: [finding], through: body.at(-1) };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/parsers/deno.js



const TITLE = /^(.+) => (\S+):(\d+):\d+$/;
const denoTest = {
    name: 'deno test',
    keywords: [' => ./'],
    trigger: TITLE,
    parse([, test = '', file, line], at) {
        const body = at.after(400, ({ text }) => TITLE.test(text) || text === 'FAILURES');
        if (!body[0]?.text.startsWith('error: '))
            return {};
        const error = readError(withoutMargin(body, /^error: /));
        return { findings: [failedTest(test, at.line, error, [(0,reading_places/* placeAt */.BW)(file, line)])], through: body.at(-1) };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/parsers/diagnostic.js



/** Build tools put a level before the diagnostics they pass on. */
const diagnostic_LEVEL = /^(?:\[(?:ERROR|error)\](?: {1,9})|e: |ERROR:? |error: |Error: |vet: |(?::[\w-]+)+(?=\/))/;
const SEVERITY = /^(?:(?:fatal|syntax|parse|runtime) )?error(?: ?\[([^\]]+)\]| ([A-Za-z]+ ?\d+))?(?::|$| -) ?(.*)/i;
const diagnostic_RULE = /^(?:error )?([A-Z]{1,5}\d{3,4}(?:\/[\w/-]+)?|[CWEFR](?=: )):? (?:\[(?:\*|Correctable)\] )?(.+)/;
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
        ...[
            ': error',
            '- error',
            ' error:',
            '0 error',
            '[ERROR] ',
            'e: file:',
            'e: /',
            'ERROR: /',
            '.go:0',
            '.rb:0',
        ],
        ...['.py:0', '.pyi:0', '.md:0', ': line 0', '[SC0000]'],
    ],
    trigger: /[:([] ?\d|: line \d/,
    parse({ input }, at) {
        const level = diagnostic_LEVEL.exec(input)?.[0] ?? '';
        const located = (0,reading_places/* leadingPlace */.U$)(input.slice(level.length));
        const words = located && diagnostic_wordsOf(unwrapped(located, at), level !== '');
        if (!located || !words)
            return undefined;
        const context = at.after(6, ({ text, indent }) => isNext(text) || (indent <= at.line.indent && !diagnostic_isSource(text)));
        const finding = {
            tool: toolOf(located.place.path, words.type),
            ...words,
            message: diagnostic_completed(words.message, context, at),
            places: [located.place, ...(isDependency(located.place.path) ? includers(at) : [])],
            telling: [at.line, ...context],
        };
        const isTestOutput = finding.tool === 'go' && isInUnfailedGoTest(at);
        return { findings: [isTestOutput ? { ...finding, rank: 'located' } : finding] };
    },
};
function diagnostic_wordsOf({ place, hasColumn, rest }, isError) {
    const isGo = place.path.endsWith('.go');
    // A Go test's log lines start with a file and line too, but no column.
    if (isGo)
        return hasColumn && rest !== '' ? { message: rest } : undefined;
    // shellcheck fails on warnings and notes too.
    const [, advice, check] = /^\w+: (.+) \[(SC\d+)\]$/.exec(rest) ?? [];
    if (advice !== undefined)
        return { type: check, message: advice };
    const [, bracketed, code, said] = SEVERITY.exec(rest) ?? [];
    if (said !== undefined) {
        const [, message = said, rule] = /^(.*\S) {2}\[([\w-]+)\]$/.exec(said) ?? [];
        const kind = /^(?:syntax|parse) error/i.exec(rest)?.[0];
        const project = message.search(/ \[[^[\]]+proj(?:::[^[\]]+)?\]$/);
        return {
            type: bracketed ?? code ?? rule ?? kind,
            message: project < 0 ? message : message.slice(0, project),
        };
    }
    const [, rule, message] = diagnostic_RULE.exec(rest) ?? [];
    if (message !== undefined && (hasColumn || rule?.startsWith('MD'))) {
        return { type: rule?.length === 1 ? undefined : rule, message };
    }
    const [, bare] = /^(?:\[error\]|error) (?!in |while |when )(.+)/i.exec(hasColumn ? rest : '') ?? [];
    if (bare !== undefined)
        return { message: bare.replace(/^- /, '') };
    const isPath = hasColumn || /[\\/]/.test(place.path);
    return isError && isPath && rest !== '' && !/^(?:warning|note|in )/i.test(rest)
        ? { message: rest }
        : undefined;
}
/** A running test may print a diagnostic, as a linter's tests do. */
function isInUnfailedGoTest(at) {
    const marker = at.find(-10, ({ text }) => /^(?:=== |--- |# |ok\s|FAIL|PASS)/.test(text));
    if (!marker?.text.startsWith('=== RUN'))
        return false;
    const result = at.find(100, ({ text }) => /^--- (?:PASS|SKIP|FAIL): /.test(text));
    return !result?.text.startsWith('--- FAIL');
}
/** `mypy --pretty` wraps a message, which ends with its code in brackets. */
function unwrapped(located, at) {
    if (!/^error: .*[^\]]$/.test(located.rest) || !/\.pyi?$/.test(located.place.path))
        return located;
    const below = at.after(6, ({ text, indent }) => indent > at.line.indent || isNext(text));
    const end = below.findIndex(({ text }) => /\[[a-z-]+\]$/.test(text));
    const rest = `${located.rest} ${joined(below.slice(0, end + 1))}`.replace(/ {1,2}(\[[a-z-]+\])$/, '  $1');
    return end < 0 ? located : { ...located, rest };
}
/** Some compilers put the substance on the lines below. */
function diagnostic_completed(message, context, at) {
    if (message === 'cannot find symbol') {
        const symbol = at.find(3, ({ text }) => /^(?:\[ERROR\] +)?symbol: /.test(text))?.text;
        return symbol === undefined ? message : `${message}: ${symbol.slice(symbol.indexOf(':') + 1).trim()}`;
    }
    if (message !== '' && !/:$|mismatch;$|^\[[^\]]+\]$/.test(message))
        return message;
    return `${message} ${joined(context.filter(({ text }) => !diagnostic_isSource(text)).slice(0, 3))}`.trim();
}
/** For an error in a system header: the project's line that included or instantiated it. */
function includers(at) {
    const leads = ({ text }) => /required from|requested here|^(?:In file included )?from /.test(text);
    const around = [...at.before(30).filter(leads), ...at.after(40).filter(leads)];
    const isInclude = ({ text }) => Number(/^(?:In file included )?from /.test(text));
    return around.sort((a, b) => isInclude(a) - isInclude(b)).flatMap(({ text }) => (0,reading_places/* placesIn */.yN)(text).slice(0, 1));
}
const diagnostic_isSource = (text) => /^(?:\d* *\||\d+ {2,}|[\^~ ]+$)/.test(text);
const isNext = (text) => (0,reading_places/* leadingPlace */.U$)(text) !== undefined;
function toolOf(path, type) {
    if (/\.pyi?$/.test(path))
        return /^[A-Z]+\d/.test(type ?? '') ? 'ruff' : 'mypy';
    return TOOLS.find(([extension]) => extension.test(path))?.[1] ?? 'diagnostic';
}
/** An error of the compiler or build as a whole: `error TS5023: …`, `App.csproj : error NU1101: …`. */
const codedError = {
    name: 'diagnostic',
    keywords: ['error TS0', ' : error '],
    trigger: /^(?:(\S[^:]*|[A-Z]:[^:]+) : )?(?:fatal )?error ([A-Z]{2,6}\d{3,5}): (.+?)(?: \[[^[\]]+(?:proj|sln)\])?$/,
    parse: ([, path = '', type = '', message = '']) => ({
        findings: [
            {
                type,
                message,
                tool: type.startsWith('TS') ? 'tsc' : 'dotnet',
                places: [{ path, line: null, doubtful: true }],
            },
        ],
    }),
};

;// CONCATENATED MODULE: ./build/js/failures/parsers/docker.js



/** BuildKit closes with the failed instruction's last output, its place in the Dockerfile, and a verdict. */
const dockerRecap = {
    name: 'docker',
    keywords: ['\n > ['],
    trigger: /^> \[[^\]]+\] \S.*:$/,
    parse(_, at) {
        if (at.before(1)[0]?.text !== '------')
            return undefined;
        return { through: at.after(40, ({ text }) => text === '------').at(-1) };
    },
};
const docker = {
    name: 'docker',
    keywords: ['failed to solve: ', 'Error: building at STEP'],
    trigger: /^(?:ERROR: )?(?:(?:failed to build|target \S+): )?failed to solve: (.+)|^Error: (building at STEP .+)/,
    parse([, solve, step], at) {
        const above = at.before(60);
        const where = above.find(({ text }) => /^\S*(?:Docker|Container)file\S*:\d+$/i.test(text));
        const start = above.findIndex(({ text }) => dockerRecap.trigger.test(text));
        const output = withoutMargin(above.slice(0, Math.max(0, start)).filter(({ text }) => /^\d+\.\d+ /.test(text)), /^\d+\.\d+ /);
        const real = output.find(({ text }) => soundsBad(text));
        const [, file, line] = /^(.+):(\d+)$/.exec(where?.text ?? '') ?? [];
        const instruction = above.find(({ text }) => text.includes('| >>> '));
        const finding = {
            message: real?.text ?? solve ?? step ?? '',
            places: [
                ...(0,reading_places/* placesIn */.yN)(real?.text ?? '').map((place) => ({ ...place, doubtful: true })),
                ...(where ? [(0,reading_places/* placeAt */.BW)(file, line)] : []),
            ],
            telling: [real, where, instruction, at.line].flatMap((it) => it ?? []),
        };
        return { findings: [{ ...finding, rank: 'crash' }] };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/parsers/trace.js




const UNCAUGHT = /^(?:Exception in thread "main"|Unhandled [eE]xception[.:]|Exception during run:|error: Uncaught(?: \(in promise\))?) /;
const HEAD = /(?<![\w.$])[\w.$]*(?:Error|Exception)(?: \[\w+\]| \(\w+\))?(?::|$)/;
const PART_OF_TRACE = /^(?:Caused by|Suppressed:|\[cause\]|--->|--- End of|\}$)/;
const MAX_MESSAGE_LINES = 12;
/**
 * An error with `at` frames below it, as JavaScript, the JVM and .NET print one. Passing runs log
 * thousands, so only an uncaught one wakes this parser; others are looked for where a program failed.
 */
const trace = {
    name: 'trace',
    keywords: ['Exception in thread "main"', 'Unhandled exception', 'Exception during run', 'error: Uncaught'],
    trigger: new RegExp(`${UNCAUGHT.source}|${HEAD.source}`),
    parse({ input, index }, at) {
        const body = traceBelow(at);
        if (body.length === 0)
            return undefined;
        const uncaught = UNCAUGHT.exec(input);
        const head = { ...at.line, text: input.slice(uncaught?.[0].length ?? index) };
        // Node quotes the faulty source above a syntax error: its place, the line, a caret.
        const above = head.text.startsWith('SyntaxError') ? at.before(4).reverse() : [];
        const quoted = /^\^+$/.test(above[2]?.text ?? '') ? above : [];
        const error = readError([...quoted, head, ...body]);
        const isLogged = /\b(?:warn|info|debug)/i.test(input.slice(0, index));
        const rank = uncaught ? 'certain' : isLogged ? 'mention' : 'trace';
        // A compiler's frames are its own; the file at fault is in its message.
        const places = [
            ...error.places,
            ...(0,reading_places/* placesIn */.yN)(error.message).map((place) => ({ ...place, doubtful: true })),
            ...(error.places.some(isOwn) ? [] : placesApart(at)),
        ];
        return { findings: [{ ...error, places, rank, tool: runtimeOf(body) }], through: body.at(-1) };
    },
};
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
            (inFrames || (HEAD.test(text) && !/:\d+$/.test(at.line.text)));
        return isOutside || ++sinceFrame > MAX_MESSAGE_LINES;
    });
    return lines.slice(0, lines.some(({ text }) => isFrame(text))
        ? lines.findLastIndex(({ text }) => text === '}' || isFrame(text)) + 1
        : 0);
}
function runtimeOf(body) {
    if (body.some(({ text }) => /\.(?:java|kt|scala|groovy):\d+\)/.test(text)))
        return 'jvm';
    return body.some(({ text }) => text.includes(':line ')) ? 'dotnet' : 'node';
}
/** The first line of the trace that a frame belongs to. */
function headOfTrace(frame) {
    return frame.find(-600, ({ text }) => HEAD.test(text) && !isFrame(text) && !PART_OF_TRACE.test(text));
}

;// CONCATENATED MODULE: ./build/js/failures/parsers/dotnet-test.js


const dotnetTest = {
    name: 'dotnet test',
    keywords: ['  Failed ', 'failed '],
    trigger: /^(?:Failed|failed) (\S.*) [[(][<\d][^[(]{0,20}s[\])]$/,
    parse([, test = ''], at) {
        const isLabelled = at.after(1)[0]?.text === 'Error Message:';
        const body = isLabelled
            ? at.after(400, ({ text }) => /^(?:Failed|Passed|Skipped)[ !]|^Standard Output|^Test Run|^\[xUnit/.test(text))
            : traceBelow(at);
        if (body.length === 0)
            return undefined;
        const error = readError(body.filter(({ text }) => !/^(?:Error Message|Stack Trace):$|^Test method .* threw exception:$/.test(text)));
        return { findings: [failedTest(test, at.line, error)], through: body.at(-1) };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/reading/numbered.js
/** With what precedes the number, since versions and progress counts end in `0) ` too. */
const keywords = ['0', '00', '000', '0000'].flatMap((number) => [...' \t\n'].map((before) => `${before}${number}) `));
/** Keywords and trigger of a report's `1) title`, which many test runners share. */
const NUMBERED = { keywords, inSection: true, trigger: /^\d{1,5}\) (\S.*)/ };
/** The lines of a numbered report: up to the next one, or to a line that `ends` the list. */
function numberedBody(at, ends) {
    const width = at.line.indent + at.line.text.indexOf(')');
    const isNext = ({ text, indent }) => NUMBERED.trigger.test(text) && (indent <= at.line.indent || indent + text.indexOf(')') === width);
    return at.after(1000, (line) => isNext(line) || (line.text !== '' && ends(line)));
}

;// CONCATENATED MODULE: ./build/js/failures/parsers/exunit.js




const exunit = {
    name: 'exunit',
    keywords: [') test ', ') doctest ', ') property '],
    trigger: NUMBERED.trigger,
    parse([, title = ''], at) {
        if (!/^(?:test|doctest|property) .* \([\w.]+\)$/.test(title))
            return undefined;
        const [declared, ...body] = numberedBody(at, ({ indent }) => indent <= at.line.indent);
        const report = body.map((line) => ({ ...line, text: line.text.replace(/^\*\* \(([\w.]+)\)/, '$1:') }));
        const error = readError(withoutMargin(report, /^stacktrace:$/));
        return {
            findings: [failedTest(title, at.line, error, (0,reading_places/* placesIn */.yN)(declared?.text ?? ''))],
            through: body.at(-1),
        };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/parsers/folders.js
/** Lines that say where the paths of later failures start. */
const folders = {
    name: 'folders',
    keywords: ['ing directory ', ' RUN  v0', 'rootdir: ', 'Directory: /'],
    trigger: /^\S+: (?:Entering directory [`'](.+)'|(Leaving) directory .*)$|^RUN {2}v\d\S* (.+)$|^rootdir: ([^,]+)|^Directory: (.+)/,
    parse([, entered, left, vitest, pytest, yarn], at) {
        if (yarn !== undefined)
            return at.before(1)[0]?.text.startsWith('Arguments: ') ? { ranIn: yarn } : undefined;
        if (left !== undefined)
            return { leave: true };
        return entered === undefined
            ? { runsIn: vitest ?? pytest, section: '', testsStart: true }
            : { enter: entered };
    },
};
/** Lines that name the package or module whose output follows. */
const folders_packages = {
    name: 'packages',
    keywords: [
        '\n> @',
        ': > ',
        '.0 test',
        '.0 build',
        '.0 lint',
        '.0 type',
        '.0 check',
        '> nx run ',
        '> Task :',
        ') @ ',
    ],
    trigger: /^(?:([\w.-]+): )?> (@?[\w./-]+)@\d\S* [\w:-]+(?: (\/.+))?$|^> nx run ([@\w./-]+):|^> Task :([\w:-]+):\w+|^\[INFO\] --- .*\) @ (\S+) ---$/,
    parse: ([, prefix, npm, folder, nx, gradle, maven]) => ({
        packageName: npm ?? nx ?? maven ?? gradle?.split(':').at(-1),
        prefix: prefix ?? nx,
        runsIn: folder,
    }),
};
const testsStart = {
    name: 'tests',
    keywords: ['\nrunning 0', ' T E S T S', '==] Running ', 'TAP version', 'Test project ', 'by Sebastian'],
    trigger: /^running \d+ tests?$|^(?:\[INFO\] +)?T E S T S$|^\[=+\] Running \d|^TAP version|^Test project |^PHPUnit \d/,
    parse: () => ({ testsStart: true }),
};

;// CONCATENATED MODULE: ./build/js/failures/parsers/formatters.js

const UNFORMATTED = [
    ['black', /^would reformat (.+)$/],
    ['ruff', /^Would reformat: (.+)$/],
    ['isort', /^ERROR: (.+) Imports are incorrectly sorted/],
    ['rustfmt', /^Diff in (.+?)(?: at line |:)(\d+):$/],
    ['biome', /^(\S+) format ━/],
];
const formatters = {
    name: 'formatter',
    keywords: ['would reformat', 'incorrectly sorted', 'Diff in ', ' format ━'],
    trigger: new RegExp(UNFORMATTED.map(([, line]) => line.source).join('|')),
    parse({ input }) {
        const [tool = '', pattern] = UNFORMATTED.find(([, line]) => line.test(input)) ?? [];
        const [, file, line] = pattern?.exec(input) ?? [];
        const message = tool === 'isort' ? 'Imports are incorrectly sorted' : `Not formatted: ${tool} would reformat it`;
        return { findings: [{ tool, message, places: [(0,reading_places/* placeAt */.BW)(file, line)] }] };
    },
};
const blackSyntax = {
    name: 'black',
    keywords: ['cannot format '],
    trigger: /^error: cannot format (.{1,400}?): (Cannot parse[^:]{0,60}): (\d+):\d+: *(.*)/,
    parse: ([, file, said = '', line, source = '']) => ({
        findings: [{ message: `${said}: ${source}`, places: [(0,reading_places/* placeAt */.BW)(file, line)] }],
    }),
};
/** `--check` fails with nothing but `[warn]` lines, so only its closing line makes them failures. */
const prettier = {
    name: 'prettier',
    keywords: ['Code style issues', 'when checking code style'],
    trigger: /^(?:\[warn\] Code style issues found|Error occurred when checking code style)/,
    parse(_, at) {
        const files = at.before(1900, ({ text }) => !/^\[(?:warn|error)\]/.test(text)).reverse();
        const findings = files
            .filter(({ text }) => text.startsWith('[warn] ') && (0,reading_places/* isFileName */.oV)(text))
            .map((line) => ({
            message: 'Code style issues found. Run Prettier with --write to fix.',
            places: [(0,reading_places/* placeAt */.BW)(line.text.slice('[warn] '.length))],
            telling: [line, at.line],
        }));
        return { findings };
    },
};
const prettierSyntax = {
    name: 'prettier',
    keywords: ['[error] '],
    trigger: /^\[error\] ([^:]+): (\w*Error): (.+) \((\d+):\d+\)$/,
    parse: ([, file, type, message = '', line]) => ({
        findings: [{ type, message, places: [(0,reading_places/* placeAt */.BW)(file, line)] }],
    }),
};

;// CONCATENATED MODULE: ./build/js/failures/parsers/go-test.js



const go_test_RESULT = /^(?:--- |=== )(FAIL|PASS|SKIP): (?:\S+ (?=[A-Z]))?(\S+)/;
const SWITCH = /^=== (?:RUN|CONT|NAME|PAUSE) +(\S+)/;
const MESSAGE = /^([\w.-]+\.go):(\d+):(?: (.*))?$/;
const PACKAGE_END = /^(?:ok|FAIL) *\t|^(?:PASS|FAIL)$/;
const COMPLAINT = /\b(?:want|expect|unexpected|should|mismatch|wrong)|!=|^$/i;
const TROUBLE = /\b(?:fail|err|invalid|missing|not?\b|can't|cannot|could|unable|refused|denied|time(?:d )?out|exceeded|got\b)/i;
const goTest = {
    name: 'go test',
    keywords: ['- FAIL: ', '= FAIL: '],
    trigger: /^(?:---|===) FAIL: (?:(\S+) (?=[A-Z]))?(\S+) (?:\(re-run \d+\) )?\([\d.]+s\)$/,
    parse([, importPath, name = ''], at) {
        const below = at.after(1900, ({ text, indent }) => text !== '' && indent <= at.line.indent);
        const results = [at.line, ...below].filter(({ text }) => go_test_RESULT.exec(text)?.[1] === 'FAIL');
        const above = below.some(({ text }) => MESSAGE.test(text)) ? [] : sinceItsStart(at, name);
        const all = [...above, at.line, ...below];
        const outputs = outputByTest(all);
        const failed = all.flatMap(({ text }) => go_test_RESULT.exec(text)?.[1] === 'FAIL' ? (go_test_RESULT.exec(text)?.[2] ?? []) : []);
        const parents = new Set(failed.map((test) => test.slice(0, Math.max(0, test.lastIndexOf('/')))));
        const findings = results.flatMap((result) => {
            const test = go_test_RESULT.exec(result.text)?.[2] ?? name;
            return complaints(test, result, outputs.get(test) ?? [], parents.has(test));
        });
        if (findings.length > 0 || parents.has(name))
            return { findings, importPath, through: below.at(-1) };
        // An example prints what it got and what it wanted below its result.
        const example = name.startsWith('Example')
            ? at.after(12, ({ text }) => /^(?:FAIL|---|===)/.test(text))
            : [];
        const message = example.length > 0 ? `${name}: ${joined(example)}` : `${name} failed`;
        return {
            findings: [
                {
                    message,
                    test: name,
                    rank: example.length > 0 ? 'certain' : 'listed',
                    telling: [at.line, ...example],
                },
            ],
        };
    },
};
/** With `-v`, a test's messages come before its result. */
function sinceItsStart(at, name) {
    let started = false;
    const lines = at.before(1900, ({ text }) => {
        if (started || PACKAGE_END.test(text))
            return true;
        started = text.startsWith('=== RUN') && text.endsWith(` ${name}`);
        return false;
    });
    return lines.reverse();
}
function outputByTest(lines) {
    const outputs = new Map();
    let output = [];
    let message = [];
    for (const line of lines) {
        const test = SWITCH.exec(line.text)?.[1] ?? go_test_RESULT.exec(line.text)?.[2];
        if (test !== undefined) {
            output = outputs.get(test) ?? [];
            outputs.set(test, output);
            message = [];
        }
        else if (MESSAGE.test(line.text))
            output.push((message = [line]));
        else if (line.indent > (message[0]?.indent ?? Infinity))
            message.push(line);
    }
    return outputs;
}
/** `t.Log` and `t.Error` print alike, so the wording decides; failing that, the last message. */
function complaints(test, result, output, hasFailedChild) {
    const own = output.filter(([head]) => !head?.text.startsWith('testing.go:'));
    const says = (words, [head]) => words.test(MESSAGE.exec(head?.text ?? '')?.[3] ?? '');
    const isExplained = hasFailedChild || own.some((message) => says(COMPLAINT, message));
    // Tests log the errors that they put up with, but a fatal one is their last message.
    const mayBeFatal = (message) => !isExplained || (!hasFailedChild && message === own.at(-1));
    const worded = own.filter((it) => says(COMPLAINT, it) || (says(TROUBLE, it) && mayBeFatal(it)));
    const chosen = worded.length > 0 || hasFailedChild ? worded : own.slice(-1);
    return chosen.flatMap(([head, ...details]) => {
        if (!head)
            return [];
        const [, file, line, text = ''] = MESSAGE.exec(head.text) ?? [];
        const message = testify(details) ?? say([{ ...head, text: `Error: ${text}`.trim() }, ...details]).message;
        const places = [{ ...(0,reading_places/* placeAt */.BW)(file, line), partial: true }];
        return failedTest(test, result, { message, places, telling: [head, ...details.slice(0, 12)] });
    });
}
function testify(details) {
    const start = details.findIndex(({ text }) => /^Error: {2}/.test(text));
    if (start < 0)
        return undefined;
    const end = details.findIndex(({ text }, i) => i > start && /^(?:Test|Diff):/.test(text));
    const said = details.slice(start, end < 0 ? start + 4 : end);
    const comparison = comparisonIn(said);
    const words = comparison ? `${said[0]?.text ?? ''} ${comparison.text}` : joined(said);
    const note = details.find(({ text }) => text.startsWith('Messages:'))?.text.slice('Messages:'.length);
    return words.slice('Error:'.length).trim() + (note === undefined ? '' : ` (${note.trim()})`);
}
const goPackage = {
    name: 'go test',
    keywords: ['FAIL\t', 'FAIL\\t', 'ok  \t', 'ok  \\t'],
    trigger: /^(ok|FAIL) *\t(\S+)/,
    parse: ([, result, importPath]) => ({ importPath, totals: { text: null, failed: result === 'FAIL' } }),
};

;// CONCATENATED MODULE: ./build/js/failures/parsers/go.js

const goPanic = {
    name: 'go',
    keywords: ['panic: ', 'fatal error: '],
    trigger: /^(panic|fatal error): (.+)/,
    parse([, type, said = ''], at) {
        if (!at.find(30, ({ text }) => /^(?:goroutine \d+ .*\]|runtime stack):$/.test(text)))
            return undefined;
        const message = said.replace(/ \[recovered.*/, '');
        const body = at.after(1900, ({ text }) => /^(?:exit status \d|FAIL\b|ok {2}|=== |--- )/.test(text));
        const test = /^--- FAIL: (\S+)/.exec(at.before(1)[0]?.text ?? '')?.[1];
        return { findings: [{ type, message, test, ...ownFrames(at, body) }], through: lastFrame(body) };
    },
};
const goRace = {
    name: 'go',
    keywords: ['WARNING: DATA RACE'],
    trigger: /^WARNING: DATA RACE$/,
    parse(_, at) {
        const body = at.after(400, ({ text }) => text.startsWith('====='));
        const accesses = body.flatMap(({ text }) => /^((?:previous )?(?:read|write)) at 0x/i.exec(text)?.[1] ?? []);
        const message = `race detected between a ${accesses.join(' and a ').toLowerCase()}`;
        return { findings: [{ type: 'DATA RACE', message, ...ownFrames(at, body) }], through: body.at(-1) };
    },
};
function ownFrames(at, body) {
    const own = body.flatMap((line, i) => {
        const caller = body[i - 1];
        // These are the runtime's wherever Go is installed.
        const isStandard = /^(?:created by )?(?:runtime|testing|sync|reflect)[./]|^panic\(/.test(caller?.text ?? '');
        return caller && !isStandard && isOwnFrame(line.text) ? [[caller, line]] : [];
    });
    return {
        places: own.flatMap(([, line]) => frameOf(line?.text ?? '') ?? []),
        telling: [at.line, ...own.slice(0, 4).flat()],
    };
}
function lastFrame(body) {
    return body.findLast(({ text }) => /\.(?:go|s):\d+(?: \+0x.*)?$/.test(text));
}

;// CONCATENATED MODULE: ./build/js/failures/parsers/installs.js



const NPM = /^npm (?:error|ERR!)(?: |$)/;
const FIELD = /^(?:code|errno|syscall|path|workspace|location|file|signal|A complete log|$)/;
/** npm's own errors have a code in letters; a script's exit code only wraps what the script printed. */
const npm = {
    name: 'npm',
    keywords: ['npm error', 'npm ERR!'],
    trigger: NPM,
    parse(_, at) {
        const lines = withoutMargin([at.line, ...at.after(300, ({ text }) => !NPM.test(text))], NPM);
        const value = (key) => lines.find(({ text }) => text.startsWith(`${key} `))?.text.slice(key.length + 1);
        const code = value('code');
        const said = lines.filter(({ text }) => !FIELD.test(text));
        const isOwn = /^E(?!LIFECYCLE)/.test(code ?? '') || said[0]?.text.startsWith('Missing script') === true;
        const through = lines.at(-1);
        if (!isOwn) {
            const command = lines
                .findLast(({ text }) => text.startsWith('command '))
                ?.text.replace(/^command (?:sh -c )?/, '');
            const message = command === undefined ? joined(said.slice(0, 1)) : `npm script failed: ${command}`;
            const folder = value('location') ?? value('path');
            // An install script's output is quoted within these lines, and nowhere else.
            const rank = folder?.includes('node_modules') ? 'error' : 'wrapper';
            return { findings: [{ message, rank, telling: said.slice(0, 5) }], through, ranIn: folder };
        }
        const reason = said
            .filter(({ text }) => /^(?:Missing:|Invalid:|peer |Could not resolve dep|notsup (?:Required|Actual)|404 +(?:The req|'))/.test(text))
            .slice(0, 2);
        const words = withoutMargin(code === 'E404' && reason[0]
            ? reason
            : [...said.slice(0, /\b(?:or|and|the|with)$/.test(said[0]?.text ?? '') ? 2 : 1), ...reason], /^(?:ERESOLVE|notarget|engine|notsup|enoent|network|JSON\.parse|\d{3}) /);
        const places = code === 'EJSONPARSE' ? [{ ...(0,reading_places/* placeAt */.BW)(value('path') ?? 'package.json'), doubtful: true }] : [];
        return {
            findings: [{ type: code, message: joined(words), places, telling: [...words, ...said.slice(0, 8)] }],
            through,
        };
    },
};
const pnpm = {
    name: 'pnpm',
    keywords: ['ERR_PNPM_'],
    trigger: /^\[?(ERR_PNPM_\w+)\]?\s+(\S.*)/,
    parse: ([, type = '', message = '']) => ({
        findings: [{ type, message, rank: type.includes('RECURSIVE') ? 'wrapper' : 'certain' }],
    }),
};
const pip = {
    name: 'pip',
    keywords: ['ERROR: '],
    trigger: /^ERROR: ((?:Could not (?:find a version|install packages|open requirements)|Cannot install |Invalid requirement|Failed (?:building|to build)|Package '\S+' requires|THESE PACKAGES DO NOT).*)/,
    parse([, said = ''], at) {
        const next = at.after(1, ({ text }) => !text.startsWith('ERROR: No matching'));
        const [, line, file] = /\((?:from )?line (\d+) of (\S+)\)/.exec(`${said} ${joined(at.indented(3))}`) ?? [];
        const message = `${said.replace(/ \(from versions: .*/, '')}${next[0] ? `. ${next[0].text.slice('ERROR: '.length)}` : ''}`;
        const places = file === undefined ? [] : [(0,reading_places/* placeAt */.BW)(file, line)];
        return { findings: [{ message, places, rank: 'crash', telling: [at.line, ...next] }], through: next[0] };
    },
};
/** pip quotes the output of a package's build, which ends with the reason it failed. */
const pipBuild = {
    name: 'pip',
    keywords: ['[end of output]'],
    trigger: /^\[end of output\]$/,
    parse({ input }, at) {
        const reason = at.find(-10, ({ text }) => text !== '');
        const findings = [{ message: input, rank: 'wrapper' }];
        if (reason)
            findings.push({ message: reason.text, rank: 'crash', telling: [reason] });
        return { findings };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/parsers/jasmine.js


const jasmine = {
    name: 'jasmine',
    ...NUMBERED,
    parse([, test = ''], at) {
        if (at.after(1)[0]?.text !== 'Message:')
            return undefined;
        const body = numberedBody(at, ({ indent }) => indent <= at.line.indent);
        const findings = eachError(body, ({ text }) => text === 'Message:').map((lines) => failedTest(test, at.line, readError(lines.filter(({ text }) => !/^(?:Message|Stack):$/.test(text)))));
        return { findings, through: body.at(-1) };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/parsers/jest.js



const NOT_A_TEST = /^(?:Console$|Deprecation Warning|Validation Warning|Cannot log after tests|[A-Z]+[a-z]*WRAP$)/;
const SUITE = /^(?:FAIL|PASS) +(?:\S+ +(?=\S+\/))?(\S.*?\.\w+)(?: \(.*\))?$/;
const jest = {
    name: 'jest',
    keywords: ['● '],
    trigger: /^● +(\S.*)/,
    parse([, title = ''], at) {
        if (title.startsWith('Validation Error')) {
            const body = at.after(6);
            return { findings: [readError(body)], through: body.at(-1) };
        }
        const body = at.indented(1500);
        const through = body.at(-1);
        if (NOT_A_TEST.test(title))
            return { through };
        // Other tools use the bullet too, but do not follow it with a blank line and a report.
        if (body[0]?.text !== '' || body.length < 2)
            return undefined;
        const error = readError(title.startsWith('process.exit') ? [{ ...at.line, text: title }, ...body] : body);
        const suite = SUITE.exec(at.find(-300, ({ text }) => /^(?:FAIL|PASS) /.test(text))?.text ?? '')?.[1];
        const declared = suite === undefined ? [] : [(0,reading_places/* placeAt */.BW)(suite)];
        if (title !== 'Test suite failed to run') {
            return { findings: [failedTest(title, at.line, error, declared)], through };
        }
        const typeErrors = body.flatMap(typeError);
        const finding = { ...failedTest(title, at.line, error, declared), test: suite };
        return { findings: typeErrors.length > 0 ? typeErrors : [finding], through };
    },
};
/** ts-jest reports a suite's type errors in tsc's words. */
function typeError(line) {
    const located = (0,reading_places/* leadingPlace */.U$)(line.text);
    const [, type, message] = /^error (TS\d+): (.*)/.exec(located?.rest ?? '') ?? [];
    return located && message !== undefined ? { type, message, places: [located.place], telling: [line] } : [];
}
const jestRecap = {
    name: 'jest',
    keywords: ['Summary of all failing tests'],
    trigger: /^Summary of all failing tests$/,
    parse: () => ({ section: RECAP }),
};
/** What a test logged, which jest indents below the name of the method. */
const jestConsole = {
    name: 'jest',
    keywords: ['  console.log', '  console.error', '  console.warn', '  console.info'],
    trigger: /^console\.(?:log|error|warn|info)$/,
    parse: (_, at) => ({ through: at.indented(1500).at(-1) }),
};

;// CONCATENATED MODULE: ./build/js/failures/parsers/jvm.js





const surefire = {
    name: 'maven',
    keywords: ['<<< FAILURE', '<<< ERROR'],
    trigger: /^(?:\[ERROR\] )?(?!Tests run)([^\s[].*?)(?: --|  ?)?Time elapsed: [^<]{1,30}<<< (?:FAILURE|ERROR)!$/,
    parse([, title = ''], at) {
        const body = at.after(1000, ({ text }) => /^\[(?:INFO|ERROR|WARNING)\]|<<< (?:FAILURE|ERROR)!|^(?:Running|Results) /.test(text));
        return { findings: [failedTest(surefireName(title), at.line, readError(body))], through: body.at(-1) };
    },
};
/** `m(a.B)`, `a.B.m` and `a.B.m(int)[1]` are all `B.m`, which is how the list of flakes can be matched. */
function surefireName(title) {
    const plain = title.replace(/ --$/, '').trim();
    const [, method, owner] = /^([\w[\]]+)\(([\w.$]+\.[\w$]+)\)$/.exec(plain) ?? [];
    return owner === undefined
        ? plain.replace(/^(?:[a-z_\d]+\.)+(?=[A-Z])/, '')
        : `${shortType(owner)}.${method ?? ''}`;
}
const surefireFlakes = {
    name: 'maven',
    keywords: ['Flakes:', 'Flaked tests:'],
    trigger: /^(?:\[WARNING\] )?(?:Flakes|Flaked tests):$/,
    parse(_, at) {
        const list = withoutMargin(at.after(1000, ({ text }) => text.includes('Tests run: ')), /^\[\w+\] ?/);
        const names = list.filter(({ text }) => !text.startsWith('Run '));
        return {
            passed: names.flatMap(({ text }) => [surefireName(text), surefireName(text.replace(/\(.*/, ''))]),
        };
    },
};
const mavenGoal = {
    name: 'maven',
    keywords: ['Failed to execute goal'],
    trigger: /^\[ERROR\] Failed to execute goal (?:\S+ \S+ )?on project \S+ (.+)/,
    parse([, said = '']) {
        const message = said.replace(/ -> \[Help \d\]$/, '');
        const rank = /test failures|Compilation failure/i.test(message) ? 'wrapper' : 'crash';
        return { section: RECAP, findings: [{ message, rank }] };
    },
};
const junitConsole = {
    name: 'junit',
    keywords: [' => org.', ' => java', ' => com.', ' => io.', ' => net.', ' => kotlin.'],
    trigger: /^=> (\w+\.[\w.$]+(?::.*)?)$/,
    parse([, head = ''], at) {
        const source = at.find(-2, ({ text }) => /^\w+Source \[/.test(text));
        const title = source && at.at(source).before(1)[0];
        if (!title)
            return undefined;
        const body = at.after(400, ({ text }) => /^JUnit \w+:|^Test run finished|^\w+Source \[/.test(text));
        const error = readError([{ ...at.line, text: head }, ...body]);
        return {
            findings: [failedTest(title.text.replace(/^JUnit \w+:/, ''), title, error)],
            through: body.at(-1),
        };
    },
};
const gradleTest = {
    name: 'gradle',
    keywords: [' FAILED'],
    trigger: /^(\w\S* > .+) FAILED$/,
    parse([, test = ''], at) {
        const body = at.after(400, ({ text, indent }) => text !== '' && indent <= at.line.indent);
        // By default Gradle prints no message, only `Type at File.java:9` for each link of the chain.
        const short = body.flatMap(({ text }) => {
            const [, type, file, line] = /^(?:Caused by: )?([\w.$]+)(?: at ([\w$-]+\.\w+):(\d+))?$/.exec(text) ?? [];
            const folder = test.slice(0, test.indexOf(' ')).split('.').slice(0, -1);
            const places = file === undefined ? [] : [{ ...(0,reading_places/* placeAt */.BW)([...folder, file].join('/'), line), partial: true }];
            return type === undefined ? [] : { type: shortType(type), places };
        });
        const error = short.length === body.filter(({ text }) => text !== '').length
            ? {
                type: short.at(-1)?.type,
                message: '',
                places: short.reverse().flatMap(({ places }) => places),
                telling: body,
            }
            : readError(body);
        return { findings: [failedTest(test, at.line, error)], through: body.at(-1) };
    },
};
const gradleBuild = {
    name: 'gradle',
    keywords: ['* What went wrong'],
    trigger: /^\* What went wrong:$/,
    parse(_, at) {
        const body = at.after(60, ({ text }) => /^\* (?:Try|Exception is):/.test(text));
        const causes = body.filter(({ text }) => text.startsWith('> '));
        const said = causes.length > 0 ? causes.slice(0, 3) : body.slice(0, 2);
        const message = joined(withoutMargin(said, /^> /));
        const places = at.before(3).flatMap(({ text }) => (0,reading_places/* placesIn */.yN)(text));
        const rank = /failing tests|Compilation (?:failed|error)/.test(message) ? 'wrapper' : 'crash';
        return { section: RECAP, findings: [{ message, places, rank, telling: [...said, ...body.slice(0, 5)] }] };
    },
};
const mavenProject = {
    name: 'maven',
    keywords: ['  The project '],
    trigger: /^\[ERROR\] +The project [^\s(]* ?\((.+)\) has \d+ errors?$/,
    parse([, file], at) {
        const problems = at.after(50, ({ text }) => !/^\[ERROR\] {5}\S/.test(text));
        const findings = withoutMargin(problems, /^\[ERROR\]/).map((line) => ({
            message: line.text.replace(/ @ .{0,300}$/, ''),
            places: [(0,reading_places/* placeAt */.BW)(file, /@ line (\d+)/.exec(line.text)?.[1])],
            telling: [line, at.line],
        }));
        return { findings, through: problems.at(-1) };
    },
};
const scalaTest = {
    name: 'scalatest',
    keywords: ['*** FAILED ***'],
    trigger: /^(?:\[info\] )?- (.+) \*\*\* FAILED \*\*\*/,
    parse([, test = ''], at) {
        const below = at.after(100, ({ text, indent }) => indent <= at.line.indent && !text.startsWith('[info]   '));
        const body = withoutMargin(below, /^\[info\]/);
        const error = readError(body);
        const [, message = error.message, file, line] = /^(.*) \((\w+\.scala):(\d+)\)$/.exec(error.message) ?? [];
        const declared = file === undefined ? [] : [{ ...(0,reading_places/* placeAt */.BW)(file, line), partial: true }];
        const places = [...declared, ...error.places];
        return { findings: [failedTest(test, at.line, { ...error, message, places })], through: below.at(-1) };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/parsers/minitest.js


const minitest_HEADER = /^(?:\d+\) )?(?:Failure|Error):$/;
const END = /^(?:\d+ (?:runs|tests), |(?:\d+\) )?Skipped:$|(?:bin\/)?rails test |Finished in )/;
const minitest = {
    name: 'minitest',
    keywords: ['#test_'],
    trigger: /^([^#]+#test_[^[]*?)(?: \[(.+):(\d+)\]:?|:)$/,
    parse([, test = '', file, line], at) {
        if (!minitest_HEADER.test(at.before(1)[0]?.text ?? ''))
            return undefined;
        const body = at.after(300, ({ text }) => minitest_HEADER.test(text) || END.test(text));
        const declared = file === undefined ? [] : [(0,reading_places/* placeAt */.BW)(file, line)];
        return { findings: [failedTest(test, at.line, readError(body), declared)], through: body.at(-1) };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/parsers/mocha.js




const mocha = {
    name: 'mocha',
    ...NUMBERED,
    parse(_, at) {
        if (at.section !== 'mocha')
            return undefined;
        const body = numberedBody(at, ({ text, indent }) => indent < at.line.indent && /^[>\w]+ /.test(text));
        const report = [at.line, ...body];
        // The title takes a line for each suite, and ends in a colon.
        const titleEnd = report.slice(0, 12).findIndex(({ text }) => text.endsWith(':') && !typed(text)) + 1;
        if (titleEnd === 0)
            return undefined;
        const test = joined(report.slice(0, titleEnd)).replace(/^\d+\) |:$/g, '');
        const error = readError(report.slice(titleEnd));
        const [, message, file] = /^(Timeout of \d+ms exceeded)\. For async.{0,150}resolves\. \((.+)\)$/.exec(error.message) ?? [];
        const finding = message === undefined
            ? failedTest(test, at.line, error)
            : failedTest(test, at.line, { ...error, message }, [(0,reading_places/* placeAt */.BW)(file)]);
        return { findings: [finding], through: body.at(-1) };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/parsers/native.js



const linker = {
    name: 'ld',
    keywords: [
        'undefined reference',
        'multiple definition',
        'undefined symbol',
        'duplicate symbol',
        'cannot find -l',
        'ld: cannot find ',
        '", referenced from',
    ],
    trigger: /: ((?:undefined reference to|multiple definition of) [^;]+|cannot find -l.*|(?<=\bld: )cannot find .+)|error: ((?:undefined|duplicate) symbol: .+)|^"(.+)", referenced from:$/,
    parse({ input, index, 1: gnu, 2: lld, 3: apple }, at) {
        const below = at.after(3, ({ text }) => !text.startsWith('>>>'));
        const where = input.slice(0, index).replace(/^(?:\S*ld(?:\.\w+)?: )?(?:[^\s:]+\.o\)?:)?/, '');
        const [, file, line] = /^([^:(]+\.\w+):(\d+)?/.exec(where) ?? [];
        // Without debug information the linker knows only the source's base name.
        const own = file === undefined ? [] : [{ ...(0,reading_places/* placeAt */.BW)(file, line), partial: !file.includes('/') }];
        const places = [...own, ...below.flatMap(({ text }) => (0,reading_places/* placesIn */.yN)(text).reverse())];
        const message = gnu ?? lld ?? `undefined symbol ${apple ?? ''}`;
        return { findings: [{ message, places, telling: [at.line, ...below] }], through: below.at(-1) };
    },
};
const sanitizer = {
    name: 'sanitizer',
    keywords: ['Sanitizer: '],
    trigger: /^(?:=? ?==\d+== ?)?(?:ERROR|WARNING): (\w+Sanitizer): (.+)/,
    parse([, type, said = ''], at) {
        const body = at.after(400, ({ text }) => text.startsWith('SUMMARY: '));
        const own = body.filter(({ text }) => isOwnFrame(text.replace(/ \([^()]*\+0x.*/, '')));
        const kind = said.replace(/ (?:on (?:unknown )?(?:address|0x)|\(pid=|\(pc |in thread).*/, '');
        const access = body.map(({ text }) => /^(?:READ|WRITE) of size \d+/i.exec(text)?.[0]).find(Boolean);
        const message = (kind === 'SEGV' ? 'SEGV (segmentation fault)' : kind) + (access ? `: ${access}` : '');
        const places = own.flatMap(({ text }) => frameOf(text) ?? (0,reading_places/* placesIn */.yN)(text));
        return {
            findings: [{ type, message, places, telling: [at.line, ...own.slice(0, 5)] }],
            through: body.at(-1),
        };
    },
};
const cAssert = {
    name: 'assert',
    keywords: [': Assertion ', 'Assertion failed: '],
    trigger: /^[^\s:]+: ([^:]+):(\d+): .{0,300}?(Assertion [`'].*' failed)\.$|^(Assertion failed: .+), file (\S+), line (\d+)/,
    parse: ([, file, line, glibc, bsd, bsdFile, bsdLine]) => ({
        findings: [{ message: glibc ?? bsd ?? '', places: [(0,reading_places/* placeAt */.BW)(file ?? bsdFile, line ?? bsdLine)] }],
    }),
};
const cppException = {
    name: 'c++',
    keywords: ['terminate called after'],
    trigger: /^terminate called after throwing an instance of '(.+)'$/,
    parse([, type], at) {
        const what = at.after(1, ({ text }) => !text.startsWith('what():'));
        const message = joined(what).replace(/^what\(\): +/, '') || 'uncaught exception';
        return { findings: [{ type, message, telling: [at.line, ...what] }] };
    },
};
const valgrind = {
    name: 'valgrind',
    keywords: [
        '== Invalid ',
        '== Conditional jump',
        '== Use of uninit',
        'are definitely lost',
        '== Mismatched free',
    ],
    trigger: /^==\d+== (Invalid .*|Conditional jump.*|Use of uninit.*|Mismatched free.*|.* are definitely lost)/,
    parse([, message = ''], at) {
        const frames = at.after(30, ({ text }) => !/^==\d+== +(?:at|by) 0x/.test(text));
        const own = frames.filter(({ text }) => !text.includes('(vg_replace'));
        const places = own.flatMap(({ text }) => (0,reading_places/* placesIn */.yN)(text)).map((place) => ({ ...place, partial: true }));
        // valgrind fails a run only when asked to.
        return {
            findings: [{ message, places, rank: 'block', telling: [at.line, ...own] }],
            through: frames.at(-1),
        };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/parsers/node-test.js


/** The `spec` reporter's closing list of failing tests. */
const nodeTest = {
    name: 'node:test',
    keywords: ['test at '],
    trigger: /^test at (.+):(\d+):\d+$/,
    parse([, file, line], at) {
        const title = at.after(1)[0];
        if (!title || !/^[✖⚠] /.test(title.text))
            return undefined;
        let isTraced = false;
        const body = at.at(title).after(1000, ({ text, indent }) => {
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
        if (title.text.startsWith('⚠') ||
            /\) # /.test(title.text) ||
            /^'test did not finish before/.test(error.message)) {
            return { through };
        }
        const test = title.text.slice(2).replace(/ \([\d.]+ms\)$/, '');
        const message = error.message.replace(/^'(.*)'$/, '$1');
        const finding = failedTest(test, title, { ...error, message }, [(0,reading_places/* placeAt */.BW)(file, line)]);
        const crashed = error.message === "'test failed'";
        return { findings: [crashed ? { ...finding, places: [(0,reading_places/* placeAt */.BW)(file)], rank: 'block' } : finding], through };
    },
};
/** An error thrown after its test has ended fails the file, and is reported only in a note. */
const nodeTestLateError = {
    name: 'node:test',
    keywords: ['asynchronous activity'],
    trigger: /^[#ℹ] Error: Test "(.{1,300}?)" at (\S+):(\d+):\d+ generated asynchronous activity/,
    parse({ input, 1: test, 2: file, 3: line }) {
        const [, error] = / created the error "(.{1,1000})" and would have/.exec(input) ?? [];
        if (error === undefined)
            return undefined;
        const { type, message } = typed(error) ?? { message: error };
        return {
            findings: [{ type, message: `${message} (after the test ended)`, test, places: [(0,reading_places/* placeAt */.BW)(file, line)] }],
        };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/parsers/node.js




/** An uncaught error: the place it was thrown, that line of source, a caret, the error, Node's version. */
const nodeCrash = {
    name: 'node',
    keywords: ['Node.js v0'],
    trigger: /^(?:# )?Node\.js v\d+\.\d+\.\d+$/,
    parse(_, at) {
        const above = at.before(300, ({ text }) => nodeCrash.trigger.test(text));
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
        const importer = (0,reading_places/* filesIn */.nG)(/ imported from (.+)/.exec(error.message)?.[1] ?? '');
        // A syntax error's frames show who loaded the file, not where the fault is.
        const isInSource = error.type === 'SyntaxError' &&
            !error.places.some(({ path, line }) => path === thrownAt?.path && line === thrownAt.line);
        const places = isInSource ? [...place, ...error.places] : [...error.places, ...place, ...importer];
        const telling = [...error.telling.slice(0, 2), ...lines.slice(caret - 2, caret), ...error.telling];
        return { findings: [{ ...error, places, telling }] };
    },
};
function isOrigin(text = '') {
    return /^(?!at )[^\s].*[^\d:]\d*:\d+$/.test(text.slice(-300)) && !/:\d+:\d+$/.test(text);
}
const nodeOutOfMemory = {
    name: 'node',
    keywords: ['heap out of memory'],
    trigger: /^FATAL ERROR: .*JavaScript heap out of memory/,
    parse: () => ({ findings: [{ message: 'Out of memory: JavaScript heap out of memory' }] }),
};

;// CONCATENATED MODULE: ./build/js/failures/parsers/perl.js



/** Test::More's diagnostics, which `prove` shows without the `not ok` line above them. */
const perlTest = {
    name: 'prove',
    keywords: ['# Failed test', '#   Failed test'],
    trigger: /^# +Failed test(?: '(.*)')?(?: at .*)?$/,
    parse([, test], at) {
        const below = at.after(30, ({ text }) => !text.startsWith('#') || /^# +(?:Failed|Looks like)/.test(text));
        const body = withoutMargin([at.line, ...below], /^#/);
        const details = body.slice(1).filter(({ text }) => !text.startsWith('at '));
        const said = comparisonIn(details)?.text ?? joined(details.slice(0, 4));
        if (/^No tests run for subtest/.test(said))
            return undefined;
        const message = [test === undefined ? 'Failed test' : `Failed test '${test}'`, said]
            .filter(Boolean)
            .join(': ');
        const places = body.slice(0, 2).flatMap(({ text }) => (0,reading_places/* placesIn */.yN)(text));
        return { findings: [{ message, test, places, telling: body }], through: below.at(-1) };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/parsers/phpunit.js



const phpunit_END = /^(?:--$|FAILURES!|ERRORS!|OK\b|There w(?:as|ere) \d|Tests(?: run)?: \d)/;
/** JUnit 4's console runner prints the same shape. */
const phpunit = {
    name: 'phpunit',
    ...NUMBERED,
    parse([, test = ''], at) {
        if (!at.section.startsWith('xunit'))
            return undefined;
        const body = numberedBody(at, ({ text }) => phpunit_END.test(text));
        const tool = /^\w+(?:\[.*\])?\([\w.$]+\)$/.test(test) ? 'junit' : 'phpunit';
        const rank = at.section === 'xunit' ? 'certain' : 'warning';
        return { findings: [{ ...failedTest(test, at.line, readError(body)), tool, rank }], through: body.at(-1) };
    },
};
const testdox = {
    name: 'phpunit',
    keywords: ['✘ '],
    trigger: /^✘ (.+)/,
    parse([, test = ''], at) {
        const body = at.after(300, ({ text }) => !/^[│┐├╵┴]/.test(text));
        if (!body.some(({ text }) => text.includes('.php:')))
            return undefined;
        return {
            findings: [failedTest(test, at.line, readError(withoutMargin(body, /^./)))],
            through: body.at(-1),
        };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/parsers/playwright.js



const playwright_TITLE = /^(?:\[[^\]]+\] › )?([^›]+?):(\d+):\d+ › /;
const nameOf = (title) => title.replace(/ ─.*/, '');
const playwright = {
    name: 'playwright',
    keywords: [':0 › ', ':00 › '],
    trigger: NUMBERED.trigger,
    parse([, title = ''], at) {
        const [, file, line] = playwright_TITLE.exec(title) ?? [];
        if (file === undefined)
            return undefined;
        const body = numberedBody(at, ({ text }) => /^(?:\d+ (?:failed|flaky|passed)\b|[✓✘] +\d|::)/.test(text));
        const retry = body.findIndex(({ text }) => /^(?:Retry #\d|attachment #\d|Error Context:)/.test(text));
        const errors = eachError(retry < 0 ? body : body.slice(0, retry), ({ text }) => typed(text) !== undefined);
        const findings = errors.map((lines) => failedTest(nameOf(title), at.line, readError(lines), [(0,reading_places/* placeAt */.BW)(file, line)]));
        return { findings, through: body.at(-1) };
    },
};
const playwrightFlaky = {
    name: 'playwright',
    keywords: ['0 flaky'],
    trigger: /^\d+ flaky$/,
    parse(_, at) {
        const tests = at.indented(1000);
        return { passed: tests.map(({ text }) => nameOf(text)), through: tests.at(-1) };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/parsers/pointer.js

const POINTER = /^(?:--> |[╭┌,][─-]+(?:\[ ?|▸ | ))(\S.*?):(\d+)(?::\d+)?:?(?: ?\][─-]*)?$/;
const ERROR = /^(?:(?:\w*[eE]rror|ERROR)(?:\[([^\]]+)\])?:|[×x✖]|\[([A-Z_]+)\](?: Error:)?|([A-Z]{1,5}\d{3,4}|[a-z]+(?:-[a-z]+)+:|unformatted:)(?: \[\*\])?) (.+)/;
const WARNING = /^(?:[wW]arning(?:\[([^\]]+)\])?:|[⚠!])()() (.+)/;
/** A message with an arrow to its location below it: rustc, clippy, ruff, oxlint, rolldown and others. */
function pointer(keywords, head, rank) {
    return {
        name: 'rustc',
        keywords,
        trigger: POINTER,
        parse([, file = '', line], at) {
            const isHead = (text) => ERROR.test(text) || WARNING.test(text);
            const above = at.find(-4, ({ text }) => isHead(text) || /^(?:note|help|info)\b|^\d* *[|│]/.test(text));
            const match = head.exec(above?.text ?? '');
            if (!above || !match)
                return undefined;
            const snippet = at.after(12, ({ text }) => !/^(?:\d* *[|│·:]|\.\.\.)/.test(text));
            const [, ...parts] = match;
            const message = parts.pop() ?? '';
            // A short headline gives only the kind of error, and leaves the rest to the caret's label.
            const worthSaying = message.split(' ').length <= 2 ? /\^ (\w.*)/ : /\^ (expected .*, found .*)/;
            const label = snippet.map(({ text }) => worthSaying.exec(text)?.[1]).find(Boolean);
            const finding = {
                type: parts.find(Boolean)?.replace(/:$/, ''),
                message: label === undefined ? message : `${message}: ${label}`,
                places: [(0,reading_places/* placeAt */.BW)(file, line)],
                telling: [above, at.line, ...snippet.filter(({ text }) => text.length > 1)],
                tool: file.endsWith('.rs') ? 'rustc' : /\.(?:pyi?|ipynb)$/.test(file) ? 'ruff' : 'diagnostic',
                rank,
            };
            return { findings: [finding], through: snippet.at(-1) };
        },
    };
}
const pointedError = pointer([' --> ', '╭─', '┌─', ',-['], ERROR, 'certain');
const pointedWarning = pointer([], WARNING, 'warning');

;// CONCATENATED MODULE: ./build/js/failures/parsers/pytest.js







const pytest_HEADER = /^_+ (?!_ )(\S.*?) _+$/;
const HEADING = /^={3,} .* =+$|^-{3,} (?:generated|coverage)|^!{3,} /;
const FRAME = /^(\S[^:]*|[A-Z]:[^:]+):(\d+):(?: in \S+| (\w+))?$|^file (\S.*), line (\d+)$/;
const ERROR_MARGIN = /^E(?: {1,3}|$)/;
const ONLY_AN_EXIT_CODE = /\b(?:return(?:ed)?|exit(?:ed)?)[ _]?(?:with )?(?:non-zero )?(?:exit )?(?:code|status)/i;
const pytest = {
    name: 'pytest',
    keywords: ['__ ', '_ test', '_ ERROR', 'while loading conftest'],
    trigger: new RegExp(`${pytest_HEADER.source}|^ImportError while loading (conftest)`),
    parse([, title, conftest], at) {
        const body = at.after(1900, ({ text }) => pytest_HEADER.test(text) || HEADING.test(text));
        const through = body.at(-1);
        if (at.section === 'expected')
            return { through };
        const captured = body.findIndex(({ text }) => /^-+ Captured /.test(text));
        const report = captured < 0 ? body : body.slice(0, captured);
        const isReport = report.some(({ text }) => ERROR_MARGIN.test(text) || FRAME.test(text));
        if (!isReport && (at.section !== 'failures' || /^coverage|^summary$/.test(title ?? '')))
            return undefined;
        const error = withRealError(readChain(report, readException), captured < 0 ? [] : body.slice(captured));
        const test = (title ?? conftest ?? '').replace(/^ERROR (?:collecting|at \w+ of) /, '');
        const named = title?.startsWith('ERROR collecting') ? test : error.places.length > 0 ? '' : idOf(test, at);
        return { findings: [failedTest(test, at.line, error, (0,reading_places/* filesIn */.nG)(named))], through };
    },
};
/** A report with no traceback, such as a strict xfail's, has its file only in the closing summary. */
function idOf(test, at) {
    const ending = `::${test.replace('.', '::')}`;
    return at.find(1900, ({ text }) => text.startsWith('FAILED ') && text.includes(ending))?.text ?? '';
}
function readException(lines) {
    const marked = withoutMargin(lines.filter(({ text }) => ERROR_MARGIN.test(text)), ERROR_MARGIN);
    if (marked.length === 0 && lines.some(({ text }) => /^(?:\| +)?File "/.test(text))) {
        return readTraceback(withoutMargin(lines, /^\| /));
    }
    const margin = Math.min(...lines.filter(({ text }) => text !== '').map(({ indent }) => indent));
    const frames = lines.filter(({ text, indent }) => indent === margin && FRAME.test(text)).reverse();
    const own = frames.filter((frame) => !isDependency(placeOf(frame).path));
    // A syntax error quotes its source first, and the exception after.
    const inSource = marked[0]?.text.startsWith('File "') ? frameOf(marked[0].text) : undefined;
    const said = inSource ? readTraceback(marked) : marked.length > 0 ? sayRaised(marked) : unmarked(lines);
    const isAssertion = said.message.startsWith('assert ');
    const source = lines.filter(({ text }) => text.startsWith('> ')).slice(-1);
    return {
        type: said.type ?? (isAssertion ? 'AssertionError' : FRAME.exec(frames[0]?.text ?? '')?.[3]),
        message: said.message,
        places: [...said.places, ...frames.map(placeOf)],
        telling: [
            ...said.telling.slice(0, 1),
            ...source,
            ...own.slice(0, 1),
            ...marked.slice(0, 15),
            ...said.telling,
            ...own.slice(0, 4),
        ],
    };
}
/** Doctests and strict xfails have no `E` lines. */
function unmarked(lines) {
    const comparison = comparisonIn(lines);
    if (comparison)
        return { message: comparison.text, places: [], telling: comparison.lines };
    const filled = lines.filter(({ text }) => text !== '' && !/^\[gw\d+\]/.test(text));
    const said = filled.find(({ text }) => /^(?:UNEXPECTED EXCEPTION|Expected|Differences)/.test(text)) ?? filled[0];
    return { message: said?.text ?? '', places: [], telling: said ? [said] : [] };
}
function placeOf({ text }) {
    const match = FRAME.exec(text);
    return (0,reading_places/* placeAt */.BW)(match?.[1] ?? match?.[4], match?.[2] ?? match?.[5]);
}
/** A helper that only checks a program's exit code leaves the real error in the output. */
function withRealError(error, captured) {
    const isError = ({ text }) => /^(?:E +)?(?:error|fatal)\b[^:]{0,40}: /i.test(text) || Boolean(typed(text)?.message);
    const real = captured.findLast(isError);
    if (!real)
        return error;
    const isVague = ONLY_AN_EXIT_CODE.test(error.message) || error.telling.some(({ text }) => ONLY_AN_EXIT_CODE.test(text));
    return {
        ...error,
        message: isVague ? `${error.message}; its output: ${withoutMiddle(real.text)}` : error.message,
        telling: error.telling.toSpliced(isVague ? 1 : 4, 0, real),
    };
}
/** A long error starts with what failed and ends with why. */
function withoutMiddle(text) {
    const characters = Array.from(text);
    return characters.length > 160 ? characters.toSpliced(80, characters.length - 160, '…').join('') : text;
}
/** `--tb=line` prints one located line for each failure. */
const pytestLines = {
    name: 'pytest',
    keywords: ['.py:0'],
    trigger: /^(?:\/|[A-Z]:\\)[^:]+\.py:\d+: (?!in )/,
    parse({ input }, at) {
        const located = at.section === 'failures' ? (0,reading_places/* leadingPlace */.U$)(input) : undefined;
        if (!located || /^\w*Warning: /.test(located.rest))
            return undefined;
        return { findings: [{ message: located.rest, ...typed(located.rest), places: [located.place] }] };
    },
};
const pytestSummary = {
    name: 'pytest',
    keywords: ['FAILED ', '\nERROR ', '.py - '],
    trigger: /^(?:FAILED|ERROR) (([^\s:]+\.\w+)(?:::\S.*?)?)(?: - (.+))?$/,
    parse([, test = '', file = '', said]) {
        if (!test.includes('::') && !file.endsWith('.py'))
            return undefined;
        const words = said === undefined ? { message: `${test} failed` } : (typed(said) ?? { message: said });
        const finding = { ...words, test, places: [(0,reading_places/* placeAt */.BW)(file)], rank: 'listed' };
        return { findings: [finding] };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/parsers/rspec.js




const rspec = {
    name: 'rspec',
    ...NUMBERED,
    parse([, test = ''], at) {
        if (!at.find(3, ({ text }) => /^(?:Failure\/Error:|Got \d+ failure)/.test(text)))
            return undefined;
        const body = numberedBody(at, ({ text }) => /^(?:Finished in |Failures:$|Top \d+ slowest)/.test(text));
        const errors = at.section === 'expected' ? [] : eachError(body, ({ text }) => /^\d+\.\d+\) /.test(text));
        const findings = errors
            .filter((lines) => lines.some(rspec_isSource))
            .map((lines) => failedTest(test, at.line, readExample(lines)));
        return { findings, through: body.at(-1) };
    },
};
const rspecLoadError = {
    name: 'rspec',
    keywords: ['An error occurred ', 'While loading '],
    trigger: /^An error occurred (?:while loading|in an? `)|^While loading \S+ a `raise SyntaxError/,
    parse(_, at) {
        const body = at.after(200, ({ text }) => /^(?:Finished in |No examples found|An error occurred )/.test(text));
        const error = readExample(body);
        return {
            findings: [{ ...error, places: [...(0,reading_places/* placesIn */.yN)(error.message), ...error.places] }],
            through: body.at(-1),
        };
    },
};
function readExample(body) {
    const start = body.findIndex(rspec_isSource);
    const source = body[start];
    // Source of several lines stands below the label, up to a blank line.
    const end = source?.text.endsWith('Error:') ? body.findIndex(({ text }, i) => i > start && !text) : start;
    const report = withoutMargin(body.slice(end + 1), /^# (?=--- Caused|[A-Z][\w:]*:$| )/);
    const error = readError(report);
    return { ...error, telling: [...error.telling.slice(0, 3), ...(source ? [source] : []), ...error.telling] };
}
function rspec_isSource({ text }) {
    return text.includes('Failure/Error:');
}

;// CONCATENATED MODULE: ./build/js/failures/parsers/rust-test.js




const PANIC = /^thread '([^']*)'(?: \(\d+\))? panicked at (?:'(.*)', )?(\S.*?):(\d+):\d+:?$/;
const OUTPUT = /^---- (.+) stdout ----$/;
const LIST = /^(?:failures|successes):$/;
/** A test may expect its panic, so one outside `main` counts only once its test is listed as failed. */
const rustPanic = {
    name: 'cargo test',
    keywords: ['panicked at'],
    trigger: PANIC,
    parse([, thread], at) {
        const { error, last } = readPanic(at);
        // `main` only passes on the panic of a thread that it joined.
        if (/value: (?:Any \{|PoisonError)/.test(error.message))
            return { findings: [{ ...error, rank: 'error' }], through: last };
        const finding = thread === 'main' ? { ...error, tool: 'rust' } : { ...error, test: thread, rank: 'block' };
        return { findings: [finding], through: last };
    },
};
const rustTestOutput = {
    name: 'cargo test',
    keywords: [' stdout ----'],
    trigger: OUTPUT,
    parse([, test = ''], at) {
        const body = at.after(1900, ({ text }) => OUTPUT.test(text) || LIST.test(text));
        const through = body.at(-1);
        if (at.section === 'expected')
            return { through };
        const panic = body.find(({ text }) => PANIC.test(text));
        if (!panic && body.some(({ text }) => /^--> |:\d+: error: /.test(text)))
            return {};
        const error = panic ? readPanic(at.at(panic)).error : withoutPanic(body);
        // A doctest panics at a line of its own wrapper, so its title gives the better place.
        const [, file, line] = /^(\S+) - .*\(line (\d+)\)$/.exec(test) ?? [];
        const places = file === undefined ? error.places : [(0,reading_places/* placeAt */.BW)(file, line)];
        const compiled = body.filter(({ text }) => /^error(?:\[\w+\])?: /.test(text)).slice(0, 2);
        const telling = [...error.telling, ...compiled];
        return { findings: [failedTest(test, at.line, { ...error, places, telling })], through };
    },
};
const rustFailedTests = {
    name: 'cargo test',
    keywords: ['failures:', 'FAIL ['],
    trigger: /^failures:$|^(?:TRY \d+ )?FAIL \[[^\]]+\] (?:\([^)]+\) )?\S+ (\S+)$/,
    parse([, nextest], at) {
        const listed = (test, line) => ({
            message: `${test} failed`,
            test,
            rank: 'listed',
            telling: [line],
        });
        if (nextest !== undefined)
            return { findings: [listed(nextest, at.line)] };
        const names = at.after(1900, ({ text, indent }) => text === '' || indent <= at.line.indent);
        return { section: 'failures', findings: names.map((line) => listed(line.text, line)) };
    },
};
function readPanic(at) {
    const [, , inline, file, line] = PANIC.exec(at.line.text) ?? [];
    const prose = at.after(30, ({ text }) => /^(?:note: run|stack backtrace|FAILED$|ok$|test |failures:|---- |$)/.test(text));
    const rest = at.at(prose.at(-1) ?? at.line);
    const isTraced = rest.after(1)[0]?.text === 'stack backtrace:';
    const trace = isTraced ? rest.after(400, ({ text }) => !/^(?:\d+: |at |stack backtrace)/.test(text)) : [];
    const said = say(prose);
    const own = trace.filter(({ text }) => isOwnFrame(text));
    const error = {
        type: 'panic',
        message: inline ?? (said.type === undefined ? said.message : `${said.type}: ${said.message}`),
        places: [(0,reading_places/* placeAt */.BW)(file, line), ...own.flatMap(({ text }) => frameOf(text) ?? [])],
        telling: [at.line, ...prose.slice(0, 8), ...own.slice(0, 2)],
    };
    return { error, last: trace.at(-1) ?? prose.at(-1) };
}
/** A test that returned an error, or did not panic as it should. */
function withoutPanic(body) {
    const filled = body.filter(({ text }) => text !== '');
    const line = filled.findLast(({ text }) => /^(?:Error|note): /.test(text)) ??
        filled.find(({ text }) => soundsBad(text));
    const telling = line ? [line] : filled.slice(-2);
    const message = joined(telling).replace(/^(?:note|Error): /, '');
    return { message, places: (0,reading_places/* placesIn */.yN)(message), telling };
}
/** trybuild quotes the compiler errors that it expected and got; the failure is that they differ. */
const trybuild = {
    name: 'trybuild',
    keywords: ['... mismatch'],
    trigger: /^test (\S+) (?:\[[^\]]+\] )?\.\.\. mismatch$/,
    parse([, file], at) {
        const body = at.after(1900, ({ text }) => /^test \S+ .*\.\.\. |^thread '/.test(text));
        const message = "The compiler's output does not match the expected .stderr file";
        const telling = [
            at.line,
            ...body.filter(({ text }) => /^(?:EXPECTED|ACTUAL OUTPUT|error\[|note: If the actual)/.test(text)),
        ];
        return { findings: [{ message, places: [(0,reading_places/* placeAt */.BW)(file)], telling }], through: body.at(-1) };
    },
};
const rustOverflow = {
    name: 'rust',
    keywords: ['has overflowed its stack'],
    trigger: /^thread '.+ has overflowed its stack$/,
    parse: ({ input }) => ({ findings: [{ type: 'Stack overflow', message: input.replace(/ \(\d+\)/, '') }] }),
};

;// CONCATENATED MODULE: ./build/js/failures/parsers/scripting.js



const ruby = {
    name: 'ruby',
    keywords: [':in `', ":in '"],
    trigger: /^(?!from |# )(\S[^:]*|<internal:\S+>):(\d+):in [`'][^']*': (.+)/,
    parse([, file, line, said = ''], at) {
        const body = at.after(200, ({ text, indent }) => text !== '' && indent <= at.line.indent && !/^(?:Did you mean|[>\d])/.test(text));
        const [, message = said, type] = /^(.*) \(([A-Z][\w:]*)\)$/.exec(said) ?? [];
        if (type === undefined && !body.some(({ text }) => text.startsWith('from ')))
            return undefined;
        const frames = body.filter(({ text }) => text.startsWith('from '));
        const places = [
            ...(0,reading_places/* placesIn */.yN)(type === 'SyntaxError' ? message : ''),
            (0,reading_places/* placeAt */.BW)(file, line),
            ...frames.flatMap(({ text }) => frameOf(text) ?? []),
        ];
        const telling = [at.line, ...body.slice(0, 6)];
        return { findings: [{ type, message, places, telling, rank: 'trace' }], through: body.at(-1) };
    },
};
const php = {
    name: 'php',
    keywords: ['Fatal error: ', 'Parse error: '],
    trigger: /^(?:PHP )?(Fatal|Parse) error: +(\S.*) in ((?:[A-Z]:)?[^\s:][^:]{0,300}?)(?::| on line )(\d+)$/,
    parse([, kind = '', said = '', file, line], at) {
        const body = at.after(200, ({ text }) => !/^(?:Stack trace:|#\d+ |thrown in |Next |$)/.test(text));
        const [, thrown, message = said] = /^Uncaught ([\w\\]+): (.*)/.exec(said) ?? [];
        const finding = {
            type: thrown === undefined ? `${kind} error` : shortType(thrown),
            message,
            places: [(0,reading_places/* placeAt */.BW)(file, line), ...body.flatMap(({ text }) => frameOf(text) ?? [])],
            telling: [at.line, ...body.slice(0, 4)],
        };
        // With display_errors, the same error goes to both streams.
        const echo = at.at(body.at(-1) ?? at.line).find(2, ({ text }) => text.endsWith(at.line.text.slice(-40)));
        return { findings: [finding], through: echo ?? body.at(-1) };
    },
};
const rake = {
    name: 'rake',
    keywords: ['rake aborted', 'rails aborted'],
    trigger: /^(?:rake|(?:bin\/)?rails) aborted!$/,
    parse(_, at) {
        const body = at.after(200, ({ text }) => /^(?:Tasks: |\(See full trace)/.test(text));
        const error = readError(body);
        const rank = error.message.startsWith('Command failed with status') ? 'wrapper' : 'certain';
        return { findings: [{ ...error, rank }], through: body.at(-1) };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/parsers/sections.js

/** Headings that decide what the reports below them mean. */
const SECTIONS = [
    [/^There w(?:as|ere) \d+ (?:failure|error)s?:$/, 'xunit'],
    [/^There w(?:as|ere) \d+ (?:risky test|warning)s?:$/, 'xunit warnings'],
    [/^Failures:$|^failures:$|^=+ (?:FAILURES|ERRORS) =+$/, 'failures'],
    [
        /^There w(?:as|ere) \d+ [\w ]+:$|^Pending:|^successes:$|^=+ X?(?:PASSES|FAILURES) =+$|^=+ rerun test summary/,
        'expected',
    ],
    [/^Build FAILED\.$/, RECAP],
];
const sections = {
    name: 'sections',
    keywords: [
        ...['There was 0', 'There were 0', 'Failures:', 'FAILURES =', '= ERRORS =', 'Pending:', 'successes:'],
        ...['PASSES =', '= rerun test', 'Build FAILED.'],
    ],
    trigger: new RegExp(SECTIONS.map(([heading]) => heading.source).join('|')),
    parse: ({ input }) => ({ section: SECTIONS.find(([heading]) => heading.test(input))?.[1] ?? '' }),
};

;// CONCATENATED MODULE: ./build/js/failures/parsers/shell.js

const SIGNAL = /^(?:\d+ +)?(Segmentation fault|Killed|Aborted|Bus error|Illegal instruction|Floating point exception)(?: +\(core dumped\))?(?: +(\S.*))?$/;
const COMPILER_OUTPUT = /^(?=[^\s:]*[./]|cc1|collect2|clang)[^\s:]+:|^compilation terminated|errors? generated\.$/;
const shell = {
    name: 'shell',
    keywords: [': line 0', 'not found', 'sh: 0'],
    trigger: /^([^\s:][^:]{0,200}): (?:line )?(\d+): (.+)|^(?:\S*\/)?(?:ba|z|da)?sh: (.+not found.*)/,
    parse([, script = '', line, said, bare], at) {
        const text = said ?? bare ?? '';
        // A syntax error is followed by a quotation of its line.
        if (text.startsWith('`') || text.startsWith('warning: '))
            return {};
        const isShell = /^(?:\S*\/)?(?:ba|z|da)?sh$/.test(script) || script === '';
        if (!isShell && !/[./]/.test(script))
            return undefined;
        const places = isShell ? [] : [(0,reading_places/* placeAt */.BW)(script, line)];
        const finding = crash(text) ?? {
            message: text.replace(/: not found$/, ': not found (no such command)'),
            rank: 'shell',
        };
        return { findings: [{ ...finding, places, telling: [at.line] }] };
    },
};
const signal = {
    name: 'shell',
    keywords: ['Segmentation fault', 'Killed', 'core dumped'],
    trigger: /^(?:Killed|Segmentation fault(?:: 11)?|[\w ]{1,30} \(core dumped\))$/,
    parse({ input }) {
        const finding = crash(input.replace(': 11', ''));
        return finding && { findings: [finding] };
    },
};
function crash(text) {
    const [, what, command] = SIGNAL.exec(text) ?? [];
    if (what === undefined)
        return undefined;
    const words = what === 'Killed' ? 'Killed, most likely out of memory' : what;
    return { message: command === undefined ? words : `${words}: ${command}`, rank: 'crash' };
}
const shellcheck = {
    name: 'shellcheck',
    keywords: ['^ SC0000', '- SC0000'],
    trigger: /^\^-*\^? (SC\d+)(?: \(\w+\))?: (.+)/,
    parse([, type, message = ''], at) {
        const header = at.find(-20, ({ text }) => text.startsWith('In '));
        const [, file, line] = /^In (.+) line (\d+):$/.exec(header?.text ?? '') ?? [];
        if (!header || file === undefined)
            return undefined;
        const telling = [header, ...at.at(header).after(1), at.line];
        return { findings: [{ type, message, places: [(0,reading_places/* placeAt */.BW)(file, line)], telling }] };
    },
};
/** A recipe that starts with `-` may fail. Its diagnostics are those just above make's note. */
const makeIgnored = {
    name: 'make',
    keywords: [' (ignored)'],
    trigger: /^g?make(?:\[\d+\])?: \[[^\]]+\] Error \d+ \(ignored\)$/,
    parse(_, at) {
        const isDiagnostic = ({ text, indent }) => indent > at.line.indent || COMPILER_OUTPUT.test(text);
        const first = at.before(200, (line) => !isDiagnostic(line)).at(-1) ?? at.line;
        return { ignoredBelow: first.number - 1, through: at.line };
    },
};
const make = {
    name: 'make',
    keywords: [': *** '],
    trigger: /^(?:g?make(?:\[\d+\])?|(\S+):(\d+)): \*\*\* (.+)/,
    parse([, file, line, said = ''], at) {
        const [, makefile, recipe, result] = /^\[(?:([^:\]]+):(\d+): )?[^\]]*\] (.+)/.exec(said) ?? [];
        if (result === undefined) {
            const message = said.replace(/\. {2}Stop\.$/, '');
            const rank = message.startsWith('Waiting for') ? 'wrapper' : 'certain';
            return { findings: [{ message, rank, places: file === undefined ? [] : [(0,reading_places/* placeAt */.BW)(file, line)] }] };
        }
        const places = makefile === undefined ? [] : [{ ...(0,reading_places/* placeAt */.BW)(makefile, recipe), doubtful: true }];
        const missing = result === 'Error 127'
            ? at.find(-1, ({ text }) => text.endsWith('No such file or directory'))
            : undefined;
        const cause = missing
            ? { message: `${missing.text} (no such command)`, telling: [missing, at.line] }
            : crash(result);
        return {
            findings: [
                { message: at.line.text, rank: 'wrapper', places, ...cause, ...(missing && { rank: 'shell' }) },
            ],
        };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/parsers/stylish.js

const stylish_ROW = /^(\d+):\d+ +(error|warning|✖|⚠|×|‼) +(\S.*)/;
/** A file's name above its rows, as ESLint, stylelint and yamllint print. */
function rows(keywords, trigger) {
    return {
        name: 'eslint',
        keywords,
        trigger,
        parse(_, at) {
            const header = at.find(-1500, ({ text, indent }) => !stylish_ROW.test(text) && text !== '' && indent <= at.line.indent);
            if (!header || !(0,reading_places/* isFileName */.oV)(header.text))
                return undefined;
            const lines = [at.line, ...at.after(1500, ({ text }) => !stylish_ROW.test(text))];
            const findings = lines.flatMap((line) => {
                if (!trigger.test(line.text))
                    return [];
                const [, number, severity = '', rest = ''] = stylish_ROW.exec(line.text) ?? [];
                const gap = rest.lastIndexOf('  ');
                return {
                    type: gap < 0 ? undefined : rest.slice(gap).replace(/[ ()]/g, ''),
                    message: gap < 0 ? rest : rest.slice(0, gap),
                    places: [(0,reading_places/* placeAt */.BW)(header.text, number)],
                    telling: [line, header],
                    rank: /error|✖|×/.test(severity) ? 'certain' : 'warning',
                    tool: /\.ya?ml$/.test(header.text) ? 'yamllint' : severity.length === 1 ? 'stylelint' : 'eslint',
                };
            });
            return { findings, through: lines.at(-1) };
        },
    };
}
const stylish = rows(['  error  ', '  ✖  ', '  ×  '], /^\d+:\d+ +(?:error|✖|×) /);
const stylishWarnings = rows([], /^\d+:\d+ +(?:warning|⚠|‼) /);

;// CONCATENATED MODULE: ./build/js/failures/parsers/tap.js





const tap_NEXT = /^(?:(?:not )?ok\b|\d+\.\.\d+|# (?:Subtest|tests \d))/;
const tap = {
    name: 'tap',
    keywords: ['not ok '],
    trigger: /^not ok \d+(?: -)? ?(.*)/,
    parse([, title = ''], at) {
        const isYaml = at.after(1)[0]?.text === '---';
        const body = at.after(1000, ({ text, indent }) => {
            if (isYaml)
                return text !== '' && indent <= at.line.indent;
            return tap_NEXT.test(text) || (text !== '' && indent <= at.line.indent && !text.startsWith('#'));
        });
        const through = body.at(-1);
        const failedBy = (type) => body.some(({ text }) => text === `failureType: '${type}'`);
        if (/# (?:TODO|SKIP)/i.test(title) || failedBy('subtestsFailed'))
            return { through };
        const test = title.replace(/ # time=.*/, '');
        const error = isYaml ? readYaml(body, test) : readComments(body);
        const finding = failedTest(test, at.line, error);
        // A cancelled test, a file that crashed, or a suite that only sums up its tests.
        const isBare = failedBy('cancelledByParent') ||
            error.message === '' ||
            error.message === 'test failed' ||
            (title.includes(' # time=') && error.type === undefined);
        return { findings: [isBare ? { ...finding, rank: 'block' } : finding], through };
    },
};
/** The value of a key of the YAML block: on its line, or indented below it. */
function field(body, key) {
    const index = body.findIndex(({ text, indent }) => indent === body[1]?.indent && text.startsWith(`${key}:`));
    const line = body[index];
    if (!line)
        return [];
    const value = line.text.slice(key.length + 1).trim();
    if (!/^(?:[|>][-+]?)?$/.test(value))
        return [{ ...line, text: value.replace(/^(['"`])(.*)\1$/, '$2') }];
    const below = body.slice(index + 1);
    const end = below.findIndex(({ text, indent }) => text !== '' && indent <= line.indent);
    return end < 0 ? below : below.slice(0, end);
}
function readYaml(body, test) {
    const text = (key) => field(body, key)[0]?.text;
    const stack = field(body, 'stack');
    // vitest nests the name and message under `error`.
    const error = field(body, 'error');
    const nested = error[0]?.text.startsWith('name: ') ? [error[0], ...error] : body;
    const said = say([...(nested === body ? error : []), ...field(nested, 'message')]);
    // Only some reporters put the values in the message.
    const comparison = error.length === 0 ? comparisonIn(body) : undefined;
    const at = field(body, 'at').map((line) => line.text);
    const [, file, line] = /fileName: (\S+) lineNumber: (\d+)/.exec(at.join(' ')) ?? [];
    const isCrash = text('exitCode') !== undefined;
    return {
        type: said.type ??
            field(nested, 'name')[0]?.text ??
            (/Error$/.test(text('type') ?? '') ? text('type') : undefined),
        message: comparison
            ? `${said.message || test}: ${comparison.text}`
            : said.message || (stack.length > 0 ? test : ''),
        places: [
            ...stack.flatMap(({ text }) => frameOf(text) ?? []),
            ...(file === undefined ? at.flatMap(reading_places/* placesIn */.yN) : [(0,reading_places/* placeAt */.BW)(file, line)]),
            ...(0,reading_places/* placesIn */.yN)(text('location') ?? '').map((place) => (isCrash ? { ...place, line: null } : place)),
        ],
        telling: [...said.telling, ...(comparison?.lines ?? []), ...stack.slice(0, 2)],
    };
}
/** mocha indents the error; bats and Perl put it in comments. */
function readComments(body) {
    const lines = withoutMargin(body, /^#/);
    const isWhere = ({ text }) => /^(?:\(?(?:in|from) (?:test file|function)|at \S+ line \d)/.test(text);
    const error = readError(lines.filter((line) => !isWhere(line)));
    const where = lines.filter(isWhere);
    return {
        ...error,
        places: [...error.places, ...where.flatMap(({ text }) => (0,reading_places/* placesIn */.yN)(text))],
        telling: [...error.telling, ...where],
    };
}

;// CONCATENATED MODULE: ./build/js/failures/parsers/totals.js
const TOTALS = new RegExp([
    /^Tests:? +\d+ (?:failed|passed|skipped|todo)/, // jest, vitest
    /^(?:=+ )?\d+ (?:failed|passed|errors?)\b.* in [\d.]+ ?s/, // pytest
    /^test result: |^Summary \[[^\]]+\] [\d/]+ tests? run: /, // cargo, nextest
    /^\d+ (?:examples?|specs?|tests?|runs), (?:\d+ assertions, )?\d+ failures?/, // RSpec, Jasmine, ExUnit, minitest
    /^(?:\[\w+\] )?Tests(?: run)?: \d+, +(?:Assertions|Failures)(?!.*Time elapsed)/, // Maven, PHPUnit
    /^OK \(\d+ tests?/, // PHPUnit, JUnit
    /^(?:Failed|Passed)! +- Failed: /, // dotnet
    /^\d+ tests? completed, \d+ failed/, // Gradle
    /^\d+% tests passed, /, // ctest
    /^Found \d+ errors?\b/, // tsc, mypy, ruff
    /^[✖⚠] \d+ problems? \(/, // ESLint
    /^\d+ (?:passing|failing|passed|failed)(?: \(.*\))?$/, // mocha, Playwright
    /^[#ℹ] fail +\d+$/, // node:test, tape
    /^Ran \d+ tests? in /, // unittest
    /^\[ {2}PASSED {2}\] \d+ tests?/, // gtest
    /\b\d{1,9} (?:tests )?passed[,;|] \d+ failed/,
]
    .map(({ source }) => source)
    .join('|'));
const totals = {
    name: 'totals',
    keywords: [
        ...[
            '0 passed',
            '0 failed',
            '0 passing',
            '0 failing',
            '0 failure',
            '0 error',
            '0 problem',
            ' tests failed',
        ],
        ...[
            'Failures: 0',
            'Assertions: 0',
            'OK (',
            '! - Failed',
            '!  - Failed',
            '# fail ',
            'ℹ fail ',
            'PASSED  ]',
            'Ran 0',
        ],
    ],
    trigger: TOTALS,
    parse({ input }, at) {
        const text = withNeighbours(input, at);
        if (text === undefined)
            return undefined;
        const section = /^\d+ failing$/.test(input) ? 'mocha' : '';
        return { totals: { ...counted(text.trim()), partial: input.startsWith('test result') }, section };
    },
};
/** Some runners spread their totals over several lines. */
function withNeighbours(text, at) {
    const near = (limit, pattern) => at.find(limit, (line) => pattern.test(line.text))?.text ?? '';
    // nextest quotes the totals of each single test.
    if (text.startsWith('test result') && at.line.indent === 4)
        return undefined;
    if (text.startsWith('Ran ')) {
        const result = near(2, /^(?:OK|PASSED|FAILED)\b/);
        return result === '' ? undefined : `${text} ${result.replace(/expected ?failures=\d+/i, '')}`;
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
        const [failed = 0, cancelled = 0] = [text, near(1, /^[#ℹ] cancelled/)].map((it) => Number(it.replace(/\D/g, '')));
        return `# fail ${failed + cancelled} ${near(-3, /^[#ℹ] pass/)}`;
    }
    if (text.startsWith('[  PASSED'))
        return `${/\d+/.exec(text)?.[0] ?? ''} passed ${near(3, /^\[ {2}FAILED {2}\] \d/).replace(/\D+/g, '')} failed`;
    return text;
}
function counted(text) {
    const count = (after, before) => {
        const match = new RegExp(`(?:${before})(?:[:=] *| +(?=\\d+(?: ?[#ℹ]|$| tests? in)))(\\d+)`, 'i').exec(text);
        const found = match ?? new RegExp(`(?<![\\d.])(\\d+) (?:tests? )?(?:${after})`).exec(text);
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
/** A program says that all went well, so nothing it printed explains a later failure. */
const successes = {
    name: 'totals',
    keywords: [
        'BUILD SUCCESS',
        'Build succeeded',
        'compiled successfully',
        'checks passed',
        '✓ built in',
        'Successfully installed',
        'no issues found',
        'tests successful',
        '# ok',
    ],
    trigger: /^(?:\[INFO\] )?BUILD SUCCESS|^Build succeeded|[cC]ompiled successfully|^All (?:checks passed|tests successful)|^✓ built in|^Successfully installed |^Success: no issues|^# ok$/,
    parse: () => ({ totals: { text: null, failed: false } }),
};

;// CONCATENATED MODULE: ./build/js/failures/parsers/verdicts.js
/** Lines that only say that something inside failed. */
const wrappers = {
    name: 'wrapper',
    keywords: [
        ...[
            'BUILD FAIL',
            'error: could not compile',
            'error: aborting',
            'failed, to rerun',
            'exit status 0',
            'ELIFECYCLE',
        ],
        ...[
            'Command failed with',
            'ninja: build stopped',
            'Errors while running CTest',
            'too many warnings',
            'exited with code',
        ],
        ...[
            'did not complete successfully',
            'exited (0',
            'returned a non-zero code',
            'Werror specified',
            'run failed',
            ': Failed',
            'recipe for target',
        ],
    ],
    trigger: new RegExp([
        /^(?:\[\w+\] )?BUILD FAIL(?:ED|URE)\b/,
        /^error: (?:could not compile|aborting due to|\w+ failed, to rerun|warnings found and -Werror)/,
        /^(?:exit status [1-9]\d*$|\[?ELIFECYCLE|error Command failed with|ninja: build stopped|Errors while running CTest)/,
        /^[^\s:]+:\d+: recipe for target |^Failed$|^collect2: error: ld returned|^ESLint found too many warnings/,
        /^#\d+ ERROR: process |^The command '.*' returned a non-zero code/,
        /^ERROR:? +(?:run failed|command finished with error)| exited with code [1-9]\d*$/,
    ]
        .map(({ source }) => source)
        .join('|')),
    parse({ input }, at) {
        const ignored = at.find(1, ({ text }) => text.endsWith('(ignored)'));
        return ignored ? { through: ignored } : { findings: [{ message: input, rank: 'wrapper' }] };
    },
};
/** Runs that fail with every test passing. */
const gates = {
    name: 'coverage',
    keywords: [
        'threshold',
        'Required test coverage',
        'Coverage failure',
        'No tests found',
        'No test files found',
    ],
    trigger: /^(?:Jest: |ERROR: |FAIL )((?:".+" coverage threshold|Coverage for .+ (?:does not meet|not met)|Required test coverage).*)|^(Coverage failure: .+|No test(?:s| files) found, exiting with code 1)/,
    parse: ([, prefixed, bare]) => ({
        findings: [{ message: prefixed ?? bare ?? '', rank: 'listed' }],
    }),
};
/** Runners that rerun failed tests and say so when one then passes. */
const retries = {
    name: 'retries',
    keywords: ['(re-run 0', 'FLAKY 0'],
    trigger: /^(?:=== )?PASS:? \S*?[. ]((?:Test|Example)\S*) \(re-run \d+\)|^FLAKY \d+\/\d+ \[[^\]]+\] (?:\([^)]+\) )?\S+ (\S+)$/,
    parse: ([, gotestsum, nextest]) => ({ passed: [gotestsum ?? nextest ?? ''] }),
};

;// CONCATENATED MODULE: ./build/js/failures/parsers/vitest.js


const vitest_HEADER = /^FAIL {2}(?:\|[^|]+\| | \S+ {2})?(\S.{0,300}?\.\w{1,12})(?::\d+)?(?: > (.+)| \[ .{1,300} \])$/;
const vitest_RULE = /^⎯{3}/;
const vitest = {
    name: 'vitest',
    keywords: ['FAIL  '],
    trigger: vitest_HEADER,
    parse(_, at) {
        // Tests that failed alike share one report, below all their headers.
        const headers = [at.line, ...at.after(1000, ({ text }) => !vitest_HEADER.test(text))];
        const body = at
            .at(headers.at(-1) ?? at.line)
            .after(900, ({ text }) => vitest_RULE.test(text) || vitest_HEADER.test(text));
        const error = readError(body);
        // A transform error gives its location, and its substance, below the message.
        const inSource = body.slice(0, 6).flatMap(({ text }) => {
            const place = text.startsWith('File: ') ? (0,reading_places/* placesIn */.yN)(text)[0] : (0,reading_places/* leadingPlace */.U$)(text)?.place;
            return place ?? [];
        });
        const findings = headers.map((header) => {
            const [, file = '', title] = vitest_HEADER.exec(header.text) ?? [];
            const located = { ...error, places: [...inSource, ...error.places] };
            return failedTest(title === undefined ? file : `${file} > ${title}`, header, located, [(0,reading_places/* placeAt */.BW)(file)]);
        });
        return { findings, through: body.at(-1) ?? headers.at(-1) };
    },
};
const vitestUnhandled = {
    name: 'vitest',
    keywords: ['⎯ Un', '⎯ Startup'],
    trigger: /^⎯+ (?:Unhandled Rejection|Uncaught Exception|Unhandled Error|Startup Error) ⎯/,
    parse(_, at) {
        const body = at.after(300, ({ text }) => vitest_RULE.test(text));
        const error = readError(body);
        // A config's frames are those of a temporary bundle.
        const config = at.find(-2, ({ text }) => text.startsWith('failed to load config from '));
        const places = [...error.places, ...(0,reading_places/* filesIn */.nG)(config?.text ?? '')];
        return { findings: [{ ...error, places }], through: body.at(-1) };
    },
};

;// CONCATENATED MODULE: ./build/js/failures/parsers/index.js















































/**
 * The first parser to read a line has it, so the particular comes before the general.
 * The parsers of a row share a keyword group; there may be 23 rows.
 */
const PARSER_GROUPS = [
    [annotation, retries, gates],
    [jest, jestConsole, jestRecap, playwright, exunit, vitest, vitestUnhandled, bunTest, denoTest, ava],
    [rspec, jasmine, mocha, phpunit],
    [tap, perlTest, nodeTest, nodeTestLateError, nodeCrash, nodeOutOfMemory, playwrightFlaky, rspecLoadError],
    [pytest, pytestLines],
    [unittest, pytestSummary, pip, minitest],
    [python, pythonFatal, doctest],
    [goTest, goPackage, goPanic, goRace],
    [rustTestOutput, rustPanic, rustOverflow, rustFailedTests, trybuild],
    [surefire, surefireFlakes, mavenGoal, mavenProject, gradleBuild],
    [junitConsole, scalaTest],
    [gradleTest, dotnetTest],
    [sections, folders, folders_packages, testsStart],
    [stylish, biome, formatters, blackSyntax, prettier, prettierSyntax, shellcheck],
    [testdox, esbuild, vite, webpack, pointedError],
    [linker, sanitizer, valgrind, cAssert, cppException, cmake, ctest, gtest],
    [npm, pnpm, pipBuild, docker, dockerRecap, make, makeIgnored],
    [ruby, rake, php],
    [diagnostic, codedError],
    [wrappers],
    [totals, successes],
    [shell, signal],
    [trace],
];
/** These have no keywords. They see every line before a failure that no other parser explained. */
const FALLBACKS = [
    anyJson,
    anyDiff,
    trace,
    stylishWarnings,
    pointedWarning,
    anyRow,
    anyFailedTest,
    anyLocated,
    anyFile,
    anyError,
    anyWarning,
    anyItem,
];
/** Those that find lists of failures, which may begin long before the end. */
const LIST_FALLBACKS = FALLBACKS.filter((parser) => ![trace, anyError, anyWarning, anyItem].includes(parser));

;// CONCATENATED MODULE: ./build/js/failures/collecting/hints.js
const hints_KINDS = {
    crash: { weight: 7, reach: Infinity },
    block: { weight: 6.5, reach: Infinity, listGap: Infinity },
    shell: { weight: 5.5, reach: 30, outlived: 1 },
    // Python writes out its buffered standard output after the traceback.
    traceback: { weight: 5, reach: Infinity },
    trace: { weight: 5, reach: 30, outlived: 3 },
    located: { weight: 4.5, reach: 500, listGap: 60 },
    ignored: { weight: 4.5, reach: 500, outlived: 1, listGap: 60 },
    error: { weight: 4, reach: 200 },
    diff: { weight: 4, reach: 10, listGap: 5 },
    title: { weight: 3.9, reach: Infinity, listGap: 200 },
    crossed: { weight: 3.2, reach: 60, listGap: 20 },
    file: { weight: 3, reach: 2, listGap: 2 },
    warning: { weight: 2.5, reach: 15, listGap: 60 },
    mention: { weight: 2.5, reach: 30, outlived: 1 },
    summary: { weight: 1.5, reach: 200 },
};
const TRACKED_BONUS = 1;
const MAX_COMPARED = 100;
/** The hints that best explain a step's failure: the most telling kind, nearest to where it gave up. */
function bestHints(step, inCheckout) {
    // With no checkout to ask, the log's word is taken.
    const isTracked = step.hints.some(inCheckout)
        ? inCheckout
        : ({ places }) => places.some(({ doubtful }) => !doubtful);
    const ends = [...step.wrappers.map(({ span }) => span.from), step.lastWords[0]?.number ?? Infinity];
    const hints = step.hints.toSorted((a, b) => a.span.from - b.span.from);
    let best;
    let bestScore = 0;
    const lastStated = hints.findLast(({ rank }) => rank !== 'summary')?.span.from ?? 0;
    for (const hint of hints) {
        const { weight, reach, outlived = Infinity } = hints_KINDS[hint.rank];
        const distance = Math.max(0, (ends.find((line) => line >= hint.span.from) ?? 0) - hint.span.to);
        if (distance > reach || lastStated - hint.span.to > outlived)
            continue;
        const score = weight + (isTracked(hint) ? TRACKED_BONUS : 0) - Math.log10(1 + distance);
        if (score >= bestScore)
            [best, bestScore] = [hint, score];
    }
    if (!best)
        return [];
    const { rank } = best;
    const { listGap } = hints_KINDS[rank];
    const alike = hints.filter((hint) => hint.rank === rank);
    // Of errors on end, the first is the cause and the rest follow from it.
    if (listGap === undefined)
        return rank.startsWith('trace') ? [best] : runAround(alike, best, rank === 'error' ? 2 : 1).slice(0, 1);
    const tracked = isTracked(best);
    const list = runAround(alike, best, listGap).filter((hint) => !tracked || isTracked(hint));
    return list.length > MAX_COMPARED ? list : list.filter((hint) => !list.some((it) => restates(it, hint)));
}
/** A tool may name a failure as it goes, and again at the end with more said. */
function restates(later, earlier) {
    const [a, b] = [later.places[0], earlier.places[0]];
    const saysMore = later.message.startsWith(`${earlier.message} `);
    return saysMore && a !== undefined && a.path === b?.path && a.line === b.line;
}
function runAround(hints, member, maxGap) {
    const isNear = (index) => (hints[index + 1]?.span.from ?? NaN) - (hints[index]?.span.to ?? NaN) <= maxGap;
    let first = hints.indexOf(member);
    let last = first;
    while (isNear(first - 1))
        first--;
    while (isNear(last))
        last++;
    return hints.slice(first, last + 1);
}

;// CONCATENATED MODULE: ./build/js/failures/collecting/collector.js









const MAX_BLOCKS = { sure: 300, hint: 60, closing: 100 };
const MAX_WRAPPER_SWEEPS = 20;
const MAX_LAST_WORDS = 200;
const MAX_FULL_SWEEPS = 3;
/** Further from a failure than this, only lists of failures count. */
const NEAR = 200;
const CARRIES_ON = /(?<!not |before )\b(?:continuing|falling back)\b|\(ignored\)$/i;
const NOT_WORDS = /^(?:##\[(?:end)?group\]|travis_(?:time|fold)|::(?:(?:end)?group|stop-commands)::|[-=_*~ ]*$)/;
/** Runs parsers on lines, and files what they return under a step. */
class Collector {
    lines;
    onBlock;
    blocks = { ...MAX_BLOCKS };
    fullSweeps = MAX_FULL_SWEEPS;
    wrapperSweeps = MAX_WRAPPER_SWEEPS;
    constructor(lines, onBlock) {
        this.lines = lines;
        this.onBlock = onBlock;
    }
    /** Offers a line to parsers until one reads it. */
    offer(step, line, parsers) {
        const task = step.tasks.of(line.task);
        if (line.number <= task.through)
            return;
        const parsed = this.parse(step, line, parsers);
        if (!parsed)
            return;
        task.through = parsed.through?.number ?? line.number;
        task.note(parsed);
        if (parsed.section !== undefined)
            step.tasks.noteSection();
        // Read, and found to be no failure.
        if (parsed.passed ?? (parsed.through && !parsed.findings?.length))
            step.swept = Math.max(step.swept, task.through);
        if (parsed.prefix !== undefined)
            this.lines.learnPackage(parsed.prefix);
        for (const test of parsed.passed ?? [])
            step.forgive(test);
        if (parsed.totals?.failed === false && task.testsFrom !== undefined)
            step.acquit(task.scope, task.testsFrom);
        if (parsed.ignoredBelow !== undefined)
            step.doubt(task.scope, parsed.ignoredBelow);
        if (parsed.testsStart || parsed.totals || parsed.findings?.[0]?.rank === 'wrapper')
            task.testsFrom = parsed.testsStart ? line.number : undefined;
        if (parsed.totals)
            step.count(parsed.totals, line.number);
        if (parsed.totals?.failed) {
            this.record(step, [{ message: parsed.totals.text ?? line.text, rank: 'wrapper' }], 'log', line);
        }
    }
    record(step, findings, tool, line, through = line) {
        const task = step.tasks.of(line.task);
        const origin = { tool, line, through: through.number, scope: task.scope };
        const entries = findings.map((finding) => entryOf(finding, origin));
        if (entries[0]?.rank === 'listed' && tool === 'cargo test')
            step.confirmTests(entries);
        for (const entry of entries) {
            if (entry.rank === 'wrapper' && tool !== 'log')
                this.noteWrapper(step, entry, line);
            const isNew = step.add(entry, task.section === RECAP);
            if (entry.rank === 'wrapper' && step.certain.size === 0 && this.wrapperSweeps-- > 0) {
                this.sweep(step, line.number - NEAR, line.number - 1);
                step.swept = Math.max(step.swept, through.number);
            }
            if (isNew && entry.tool !== 'log')
                this.show(entry, entry.rank === 'certain' ? 'sure' : 'hint');
        }
    }
    /** Looks for the cause of a step's failure among its last lines, if no parser has found one. */
    close(step, lastLine) {
        step.lastWords = this.lastWords(step, lastLine);
        this.readLastTrace(step, step.lastWords.slice(0, 2));
        step.dying = step.dyingAt(step.lastWords.slice(0, 2).at(-1)?.number ?? lastLine);
        if (step.certain.size > 0)
            return;
        this.sweep(step, lastLine - (this.fullSweeps-- > 0 ? watcher/* WINDOW */.j - 10 : NEAR), lastLine);
        const likely = bestHints(step, () => false);
        for (const entry of new Set([...likely.slice(0, 20), ...step.wrappers.slice(0, 1)]))
            this.show(entry, 'closing');
    }
    /** What comes just before a wrapper is the program's last words, and if a trace, what it died of. */
    noteWrapper(step, entry, wrapper) {
        const before = new Cursor(this.lines, wrapper, '').before(3);
        const last = before.find(({ text }) => !NOT_WORDS.test(text));
        if (last) {
            entry.message = `${entry.message.replace(/\.$/, '')}. Last output: ${shorten(last.text, MAX_LAST_WORDS)}`;
            entry.evidence.unshift(last);
        }
        this.readLastTrace(step, before);
        const since = before.at(-1)?.number ?? wrapper.number;
        const dying = step.dyingAt(since, wrapper.task === '' ? undefined : step.tasks.of(wrapper.task).scope);
        if (dying && (dying.rank !== 'shell' || dying.span.to >= (last?.number ?? 0) - 1))
            step.confirm(dying);
    }
    /** Reads the trace that some last lines belong to, unless a parser has. */
    readLastTrace(step, last) {
        const frame = last.map(({ number }) => this.lines.read(number)).find((line) => line && isFrame(line.text));
        const head = frame && headOfTrace(new Cursor(this.lines, frame, ''));
        const line = head && this.lines.read(head.number);
        if (line)
            this.offer(step, line, [trace]);
    }
    parse(step, line, parsers) {
        for (const parser of parsers) {
            const match = parser.trigger.exec(line.text);
            const parsed = match && parser.parse(match, new Cursor(this.lines, line, step.tasks.of(line.task).section));
            if (!parsed)
                continue;
            if (parsed.findings && !this.isPutUpWith(parsed, line))
                this.record(step, parsed.findings, parser.name, line, parsed.through);
            return parsed;
        }
        return undefined;
    }
    /** A program that prints an error may say on the next line that it carries on. */
    isPutUpWith({ findings = [], through }, line) {
        if (!/^(?:shell|trace|traceback|error|mention)$/.test(findings[0]?.rank ?? ''))
            return false;
        const end = new Cursor(this.lines, line, '').at(through ?? line);
        return end.find(1, ({ text }) => CARRIES_ON.test(text)) !== undefined;
    }
    sweep(step, from, to) {
        const first = Math.max(from, step.swept + 1);
        const taken = new Set();
        for (const { span } of [...step.hints, ...step.wrappers]) {
            for (let number = Math.max(first, span.from); number <= span.to; number++)
                taken.add(number);
        }
        const through = new Map();
        for (let number = first; number <= to; number++) {
            const line = taken.has(number) ? undefined : this.lines.trigger(number);
            if (!line || number <= (through.get(line.task) ?? 0) || NOT_WORDS.test(line.text))
                continue;
            through.set(line.task, this.parse(step, line, number < to - NEAR ? LIST_FALLBACKS : FALLBACKS)?.through?.number ?? 0);
        }
        step.swept = Math.max(step.swept, to);
    }
    /** The last line first. */
    lastWords(step, lastLine) {
        const words = [];
        for (let number = lastLine; number >= Math.max(step.from, lastLine - 100) && words.length < 5; number--) {
            const line = this.lines.trigger(number);
            if (line && !NOT_WORDS.test(line.text))
                words.push(line);
        }
        return words;
    }
    show({ blocks }, kind) {
        if (this.blocks[kind]-- > 0)
            blocks.forEach((block) => this.onBlock(block));
    }
}

;// CONCATENATED MODULE: ./build/js/failures/collecting/tasks.js

const MAX_TASKS = 500;
const tasks_MAX_DEPTH = 20;
/** What the output of one task has said so far about how to read the rest. */
class Task {
    prefix;
    nextId;
    section = '';
    /** Parsers have read up to here. */
    through = 0;
    /** Where the test run that has not yet given its totals began. */
    testsFrom;
    entered = [];
    runsIn;
    packageName;
    current;
    constructor(prefix, nextId) {
        this.prefix = prefix;
        this.nextId = nextId;
    }
    get scope() {
        if (this.current)
            return this.current;
        // pnpm's prefix is a folder and a script; the others start with the package's name.
        const [name = '', script] = this.prefix.slice(this.prefix.indexOf('\n') + 1).split(' ');
        const isFolder = script !== undefined && name !== 'go';
        const named = /^[#\d]|^go$|^$/.test(name) ? undefined : name.replace(/[:#].*|[-_]\d+$/, '');
        return (this.current = {
            id: this.nextId(),
            folders: [this.runsIn, ...this.entered, isFolder ? name : undefined].flatMap((it) => it ?? []),
            packageName: this.packageName ?? named,
            isTask: named !== undefined,
        });
    }
    note({ section, enter, leave, runsIn, packageName, ranIn, importPath }) {
        this.section = section ?? this.section;
        if (ranIn !== undefined)
            this.current?.folders.unshift(ranIn);
        if (importPath !== undefined && this.current)
            this.current.importPath = importPath;
        if ((enter ?? leave ?? runsIn ?? packageName ?? ranIn ?? importPath) === undefined)
            return;
        if (enter !== undefined)
            this.entered = [enter, ...this.entered.slice(0, tasks_MAX_DEPTH)];
        if (leave)
            this.entered = this.entered.slice(1);
        if (runsIn === undefined || packageName !== undefined)
            this.packageName = packageName;
        this.runsIn = runsIn;
        this.current = undefined;
    }
}
class Tasks {
    /** Whether any task's output is within a section. */
    inSection = false;
    byPrefix = new Map();
    scopes = 0;
    noteSection() {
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

;// CONCATENATED MODULE: ./build/js/failures/collecting/step.js



const MAX_HINTS = 2000;
const MAX_FORGIVEN = 1000;
const MAX_WRAPPERS = 20;
/** What was found in one step of a job, or in a whole log that has no steps. */
class Step {
    from;
    isCleanUp;
    certain = new Ledger();
    listed = new Ledger();
    hints = [];
    wrappers = [];
    tasks = new Tasks();
    /** The trace or shell error with which the step ends. */
    dying;
    lastWords = [];
    totals;
    exitCode = null;
    /** The runner's words, if it stopped the step. */
    stopped;
    /** The last line that the runner marked as an error. */
    flagged = 0;
    /** logwich ran in this step and closed it with its own FAIL lines. */
    isReported = false;
    /** No line up to here can explain a later failure, or it has been looked at. */
    swept;
    forgiven = new Set();
    lastCertain = new WeakMap();
    constructor(from, isCleanUp = false) {
        this.from = from;
        this.isCleanUp = isCleanUp;
        this.swept = from - 1;
    }
    /** Returns whether the entry was kept as a new one. */
    add(entry, isRecap = false) {
        // A runner's summary may repeat the failed first try.
        if (this.forgiven.size > 0 && [...entry.tests].some((test) => this.forgiven.has(test)))
            return false;
        if (entry.rank === 'certain') {
            this.lastCertain.set(entry.scope, entry.span.to);
            return this.certain.add(entry, isRecap);
        }
        if (entry.rank === 'listed')
            return this.listed.add(entry);
        if (entry.rank === 'wrapper') {
            return this.wrappers.length < MAX_WRAPPERS && this.wrappers.push(entry) > 0;
        }
        if (this.hints.push(entry) > 2 * MAX_HINTS)
            this.hints = this.hints.slice(-MAX_HINTS);
        return true;
    }
    /** A hint that names a test is a failure once that test is listed as failed. */
    confirmTests(listed) {
        const names = new Set(listed.flatMap(({ tests }) => [...tests]));
        const [named, others] = [[], []];
        for (const hint of this.hints) {
            const [test] = hint.tests;
            (test !== undefined && hint.tool === listed[0]?.tool && names.has(test) ? named : others).push(hint);
        }
        this.hints = others;
        for (const hint of named)
            this.add({ ...hint, rank: 'certain' });
    }
    /** The trace or shell error that reaches a line, unless a tool has reported it in full. */
    dyingAt(line, scope) {
        const isFatal = ({ rank }) => rank.startsWith('trace') || rank === 'shell';
        const hint = this.hints.slice(-20).findLast((it) => isFatal(it) && it.scope === (scope ?? it.scope));
        const isNew = hint !== undefined && hint.span.from > (this.lastCertain.get(hint.scope) ?? 0);
        return isNew && hint.span.to >= line ? hint : undefined;
    }
    /** Forgets the errors printed within a test run that passed. */
    acquit(scope, from) {
        if ((this.lastCertain.get(scope) ?? 0) < from)
            return;
        // vitest fails for an unhandled error even when every test passes.
        this.certain.remove((entry) => entry.scope === scope && entry.span.from > from && !/^(?:vitest|pattern)$/.test(entry.tool));
    }
    /** Makes hints of errors that a build seems to have put up with. A parallel job may have printed them. */
    doubt(scope, from) {
        if ((this.lastCertain.get(scope) ?? 0) < from)
            return;
        this.certain.remove((entry) => {
            const isMeant = entry.scope === scope && entry.span.from > from && entry.tool !== 'pattern';
            return isMeant && this.add({ ...entry, rank: 'ignored' });
        });
    }
    forgive(test) {
        const name = testName(test);
        if (this.forgiven.size < MAX_FORGIVEN)
            this.forgiven.add(name);
        this.certain.forgive(name);
        this.listed.forgive(name);
    }
    count(totals, line) {
        if (!totals.failed) {
            // What a passing run printed explains nothing, but an earlier program may have failed.
            const failedAt = this.wrappers.at(-1)?.span.from ?? 0;
            const since = this.hints.splice(this.hints.findLastIndex(({ span }) => span.from <= failedAt) + 1);
            // A runner may be told to fail on its warnings about tests.
            const isAboutTest = ({ rank, tests, span }) => rank === 'warning' && tests.size > 0 && span.from > this.swept;
            this.hints.push(...since.filter(isAboutTest));
            this.swept = line;
        }
        if (totals.text === null)
            return;
        if (totals.partial && this.totals?.partial)
            this.totals = added(this.totals, totals);
        else if (totals.failed || !this.totals?.failed)
            this.totals = totals;
    }
    /** Forgets what was found before a line. */
    restart(line) {
        const since = ({ span }) => span.to >= line;
        for (const ledger of [this.certain, this.listed])
            ledger.remove((entry) => !since(entry));
        this.hints = this.hints.filter(since);
        this.wrappers = this.wrappers.filter(since);
        this.from = line;
        this.swept = Math.max(this.swept, line - 1);
    }
    confirm(hint) {
        this.hints.splice(this.hints.lastIndexOf(hint), 1);
        this.add({ ...hint, rank: 'certain' });
    }
}
function added(a, b) {
    const sum = (word) => [a, b].reduce((total, { text }) => total + Number(new RegExp(`(\\d+) ${word}`).exec(text ?? '')?.[1] ?? 0), 0);
    const parts = ['failed', 'passed'].filter((word) => sum(word) > 0).map((word) => `${sum(word)} ${word}`);
    return { text: parts.join(', '), failed: a.failed || b.failed, partial: true };
}

;// CONCATENATED MODULE: ./build/js/failures/collecting/job.js

const MAX_FAILED_STEPS = 10;
const MAX_SUSPECT_STEPS = 10;
const MAX_COMMANDS = 200;
/** An action that fails ends with the runner's error, give or take a line of its own. */
const LINES_AFTER_ERROR = 2;
/** Cuts a whole-job log into steps, and keeps those that may hold the failure. */
class Job {
    lines;
    collector;
    step = new Step(1);
    failed = [];
    /** The likeliest of the other steps, for a job that failed with no mark saying where. */
    suspect;
    /** The log ends in this step, so nothing says how it went. */
    open;
    echoesUntil = 0;
    suspects = MAX_SUSPECT_STEPS;
    commands = new Map();
    constructor(lines, collector) {
        this.lines = lines;
        this.collector = collector;
    }
    /** Whether a line is part of the script that the runner echoes before running it. */
    isEcho(line) {
        return line <= this.echoesUntil;
    }
    mark(mark, line) {
        const { number } = line;
        if (mark.kind === 'error')
            this.step.flagged = number;
        else if (mark.kind === 'echo-end')
            this.endEcho(number);
        else if (mark.kind === 'clean-up')
            this.next(number, this.endedInError(number), true);
        else if (mark.kind === 'end')
            this.end(mark, line);
        else if (mark.echoes) {
            this.next(number, this.endedInError(number));
            this.echoesUntil = number + 1000;
        }
        else {
            // Travis says which command this was only at its end; yarn prints the same `$ `.
            if (this.commands.size >= MAX_COMMANDS)
                this.commands.clear();
            this.commands.set(mark.name.slice(0, 40).trim(), number);
        }
    }
    finish(lastLine) {
        const { step } = this;
        const failed = this.endedInError(lastLine + 1) || step.exitCode !== null;
        if (step.isCleanUp && !failed)
            return;
        this.collector.close(step, lastLine);
        if (failed)
            this.failed.push(step);
        else
            this.open = step;
    }
    endEcho(line) {
        if (!this.isEcho(line))
            return;
        this.echoesUntil = line;
        this.step.restart(line + 1);
    }
    end({ failed, exitCode }, line) {
        if (this.isEcho(line.number))
            return;
        const command = /^The command "(.*?)(?:" (?:failed and )?exited with|$)/.exec(line.text)?.[1];
        const start = this.commands.get(command?.slice(0, 40).trim() ?? '');
        if (start !== undefined && this.failed.length < MAX_FAILED_STEPS)
            this.step.restart(start + 1);
        this.commands.clear();
        if (failed)
            this.step.exitCode = exitCode;
        if (failed && exitCode === null)
            this.step.stopped = line;
        this.next(line.number, failed);
    }
    endedInError(line) {
        const { flagged, isReported } = this.step;
        return (isReported || (flagged > 0 && line - flagged <= LINES_AFTER_ERROR + this.errorLength(flagged, line)));
    }
    /** The runner's error may run over several lines, such as a stack trace. */
    errorLength(flagged, end) {
        let length = 0;
        while (length < 40 && flagged + length + 1 < end && this.lines.read(flagged + length + 1)?.indent)
            length++;
        return length;
    }
    next(line, failed, isCleanUp = false) {
        // Past this many, the rest of the log is taken as one step.
        if (this.failed.length >= MAX_FAILED_STEPS)
            return;
        const { step } = this;
        const isSuspect = step.flagged > 0 || step.certain.size > 0 || (isCleanUp && !step.isCleanUp && !this.suspect);
        if (failed) {
            this.collector.close(step, line - 1);
            this.failed.push(step);
        }
        else if (isSuspect && this.failed.length === 0) {
            if (this.suspects-- > 0)
                this.collector.close(step, line - 1);
            this.suspect = step;
        }
        this.step = new Step(line + 1, isCleanUp);
    }
}

;// CONCATENATED MODULE: ./build/js/failures/explain.js






const EXIT_CODES = new Map([
    [124, 'Timed out'],
    [126, 'Command not executable'],
    [127, 'Command not found'],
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
/** Chooses, for each step that failed, the entries that say why. */
function explain(job, verdict, isTracked) {
    const { outcome } = verdict;
    if (outcome === 'success')
        return [];
    const steps = stepsInQuestion(job, verdict);
    const explained = steps.map((step) => {
        if (outcome === 'cancelled')
            return { step, entries: reported(step, false) };
        const exitCode = step.exitCode ?? verdict.exitCode;
        const hasFailed = outcome !== 'unknown' || job.failed.includes(step) || step.wrappers.length > 0;
        if (!hasFailed)
            return { step, entries: judged(step, isTracked) };
        const stopped = step.stopped?.text ?? (outcome === 'timed-out' && step === steps.at(-1) ? 'Timed out' : undefined);
        if (stopped !== undefined && !step.isReported) {
            return { step, entries: [inWords(step, stopped.replace(/\.$/, '')), ...reported(step, false)] };
        }
        return { step, entries: causes(step, exitCode, isTracked) };
    });
    // A later step that fails with nothing to say is a consequence, such as an upload with no files.
    return explained.filter(({ step, entries }, index) => index === 0 || step.certain.size > 0 || entries[0]?.rank !== 'wrapper');
}
function stepsInQuestion({ failed, open, suspect, step }, { outcome }) {
    const isTelling = open !== undefined && open.certain.size + open.listed.size > 0;
    if (failed.length > 0)
        return isTelling ? [...failed, open] : failed;
    if (outcome === 'unknown')
        return open ? [open] : [];
    return [(isTelling || (outcome === 'timed-out' && open) ? open : (suspect ?? open)) ?? step];
}
/** What tools reported as failures in so many words. */
function reported(step, withDying = true) {
    const certain = step.certain.all();
    const tools = new Set(certain.map(({ tool }) => tool));
    const places = new Set(certain.flatMap(({ places }) => places.map(({ path, line }) => `${baseName(path)}:${line}`)));
    const listed = step.listed.all().filter(({ tool, places: [place] }) => {
        if (place === undefined)
            return certain.length === 0 || tool === 'coverage';
        return !tools.has(tool) && !places.has(`${baseName(place.path)}:${place.line}`);
    });
    const dying = withDying && !step.isReported ? step.dying : undefined;
    // A tool that has reported its errors may end by throwing from its own code.
    const isGivingUp = certain.length > 0 && dying?.rank === 'trace' && dying.places.length === 0;
    return [...certain, ...(dying && !isGivingUp ? [dying] : []), ...listed];
}
function causes(step, exitCode, isTracked) {
    const found = reported(step);
    if (found.length > 0)
        return found;
    const hints = bestHints(step, isTracked);
    const meaning = exitCode === null ? undefined : EXIT_CODES.get(exitCode >>> 0);
    // A program that is killed says nothing, so what it printed before is not the cause.
    const wasKilled = meaning !== undefined && exitCode !== 126 && exitCode !== 127;
    if (hints.length > 0 && (!wasKilled || hints[0]?.rank === 'crash'))
        return hints;
    if (meaning !== undefined)
        return [inWords(step, `${meaning} (exit code ${exitCode})`)];
    return step.wrappers[0]
        ? [step.wrappers[0]]
        : [inWords(step, exitCode === null ? 'Failed' : `Exit code ${exitCode}`)];
}
/** With no exit status, a hint counts only if it is plainly an error and the log ends with it. */
function judged(step, isTracked) {
    const found = reported(step, step.dying !== undefined && step.dying.span.to >= (step.lastWords[0]?.number ?? 0));
    if (found.length > 0)
        return found;
    const hints = bestHints(step, isTracked);
    const last = hints.at(-1);
    const distance = (step.lastWords[0]?.number ?? 0) - (last?.span.to ?? 0);
    if (last?.rank === 'block' || last?.rank === 'crash')
        return distance <= 20 ? hints : [];
    const isSummedUp = step.hints.some(({ rank, span }) => rank === 'summary' && (step.lastWords[0]?.number ?? 0) - span.to <= 2);
    if (isSummedUp)
        return hints;
    const isError = last?.rank === 'error' || (last?.rank === 'located' && soundsBad(last.evidence[0]?.text ?? ''));
    return isError && distance <= 2 ? hints : [];
}
/** The last item of a list means little without the heading. */
function closingList(lastWords) {
    const heading = lastWords.findIndex(({ text }) => !LIST_ITEM.test(text));
    return heading > 0 ? joined(lastWords.slice(0, heading + 1).reverse()) : undefined;
}
function inWords(step, words) {
    const last = step.lastWords.find(({ text }) => /[^\s)\]},;^~]/.test(text));
    const message = last
        ? `${words}. Last output: ${closingList(step.lastWords) ?? last.text}`
        : `${words}, with no output`;
    const line = last ?? { number: 0, text: '', indent: 0 };
    const origin = { tool: 'exit status', line, through: line.number, scope: REPOSITORY };
    const entry = entryOf({ message, rank: 'wrapper', telling: step.lastWords }, origin);
    return last ? entry : { ...entry, blocks: [], evidence: [] };
}

// EXTERNAL MODULE: ./build/js/log/clip.js
var clip = __nccwpck_require__(5929);
;// CONCATENATED MODULE: ./build/js/failures/group.js




const group_WITH_EVIDENCE = 10;
const MAX_EVIDENCE_LENGTH = 200;
/** What keeps code from loading makes other things fail. */
const CANNOT_LOAD = /^(?:SyntaxError|IndentationError|ImportError|ModuleNotFoundError|LoadError|ParseError)\b|^(?:Error: )?Cannot find (?:module|package)/;
const COMPILER = /^(?:cc|tsc|javac|go|rustc|dotnet|ruff|diagnostic)$/;
/** A parser that has lost its way may complain again of the rest of the line. */
const CANNOT_PARSE = /^(?:[^:]{1,30}: )?expected [^\d]|expected\.?$|syntax error|invalid-syntax/i;
/** Locates entries, makes one failure of those with the same place and words, and orders them. */
function group(explained, locator, root) {
    const groups = new Map();
    const holdsFiles = explained.some(({ entries }) => entries.some((it) => locator.tracked(it.places, it.scope)));
    for (const [step, { entries }] of explained.entries()) {
        for (const entry of entries) {
            const failure = failureOf(entry, locator, holdsFiles, root);
            const cause = causeOf(wordsOf(failure));
            const key = JSON.stringify([failure.file, failure.line, cause, failure.file ?? entry.places[0]]);
            const known = groups.get(key);
            if (!known)
                groups.set(key, { failure, entry, cause, step });
            // A later step that reports the same failure, as logwich does with `log-file`, adds nothing.
            else if (known.step === step && !isSameTest(known.entry, entry)) {
                known.failure.count += failure.count;
                for (const test of entry.tests)
                    known.entry.tests.add(test);
            }
        }
    }
    const ordered = inOrder(withoutFollowOns([...groups.values()]));
    const kept = ordered.slice(0, MAX_FAILURES);
    return {
        failures: kept.map(({ failure, entry }, index) => ({
            ...failure,
            tests: [...entry.tests],
            evidence: index < group_WITH_EVIDENCE ? evidenceOf(entry.evidence, root) : [],
        })),
        failuresOmitted: explained.reduce((sum, { step }) => sum + step.certain.omitted, ordered.length - kept.length),
        blocks: kept.map(({ entry }) => entry.blocks),
    };
}
function failureOf(entry, locator, holdsFiles, root) {
    const logged = entry.places.find(({ doubtful }) => !doubtful);
    // A base name that the checkout lacks is some library's.
    const isUsable = logged !== undefined && !(holdsFiles && logged.partial);
    const found = locator.tracked(entry.places, entry.scope) ??
        (isUsable ? (locator.untracked(logged, entry.scope) ?? logged) : undefined);
    const location = found && 'file' in found ? found : undefined;
    // A place that cannot be tied to one file of the repository is still worth reading.
    const aside = found && 'path' in found ? ` (at ${found.path}${found.line === null ? '' : `:${found.line}`})` : '';
    const original = entry.original ?? entry;
    return {
        file: location?.file ?? null,
        line: location?.line ?? null,
        type: entry.type,
        message: (0,workspace/* stripWorkspace */.m)(entry.message + aside, root),
        count: entry.count,
        tool: entry.tool,
        tests: [],
        logLine: entry.logLine || null,
        fingerprint: fingerprintOf(original.places.find(({ doubtful }) => !doubtful)?.path, causeOf(wordsOf(original))),
        sources: [],
        evidence: [],
        snippet: null,
        onBase: null,
    };
}
function withoutFollowOns(groups) {
    const unparsed = new Set();
    return groups.filter(({ failure: { file, line, tool, type, message } }) => {
        if (line === null || !COMPILER.test(tool))
            return true;
        const place = `${tool} ${file}:${line}`;
        if (unparsed.has(place))
            return false;
        const isSyntax = [message, type ?? ''].some((text) => CANNOT_PARSE.test(text));
        if (isSyntax && !message.startsWith('mismatched types'))
            unparsed.add(place);
        return true;
    });
}
/** Each message once, likeliest root cause first; then further places of each, in turns. */
function inOrder(groups) {
    const seen = new Map();
    const ranked = groups.map((member) => {
        const { cause, entry, step, failure } = member;
        const turn = seen.get(cause) ?? 0;
        seen.set(cause, turn + 1);
        const isWidespread = entry.tests.size > 2;
        // The order that logwich gave, and a stopped step's reason, stand.
        const isFixed = entry.rank === 'wrapper' || entry.scope.id < 0;
        const tier = isFixed ? 0 : entry.rank === 'listed' ? 3 : CANNOT_LOAD.test(cause) ? 1 : 2;
        return { member, order: [turn, step, tier, isWidespread && !isFixed ? -failure.count : 0] };
    });
    ranked.sort((a, b) => a.order.reduce((found, value, i) => found || value - (b.order[i] ?? 0), 0));
    return ranked.map(({ member }) => member);
}
function evidenceOf(lines, root) {
    const margin = Math.min(...lines.map(({ indent }) => indent));
    return lines.map(({ text, indent }) => (0,clip/* clipLine */.DX)(' '.repeat(Math.min(indent - margin, 16)) + (0,workspace/* stripWorkspace */.m)(text, root), MAX_EVIDENCE_LENGTH));
}
function isSameTest(known, { tests }) {
    return tests.size > 0 && [...tests].every((test) => known.tests.has(test));
}

// EXTERNAL MODULE: ./build/js/failures/patterns.js
var patterns = __nccwpck_require__(3525);
;// CONCATENATED MODULE: ./build/js/failures/finder.js










const MARKS = 1;
const ONLY_IN_SECTION = PARSER_GROUPS.reduce((bits, parsers, index) => (parsers.every(({ inSection }) => inSection) ? bits | (2 << index) : bits), 0);
/** Finds the failures in a log. It uses 24 keyword groups at most. */
class FailureFinder {
    options;
    keywords = [
        [...STEP_KEYWORDS, CLOSING_BLOCK_START],
        ...PARSER_GROUPS.map((parsers) => parsers.flatMap(({ keywords }) => keywords)),
    ];
    lines = new TaskLines();
    collector = new Collector(this.lines, (block) => this.options.onBlock(block, this.lines.log));
    job = new Job(this.lines, this.collector);
    woken = new Map();
    blockEnd = 0;
    constructor(options) {
        this.options = options;
    }
    visit(number, found, log) {
        const hits = found === 0 || this.job.step.tasks.inSection ? found : found & ~ONLY_IN_SECTION;
        if (hits === 0 && this.options.patterns.length === 0)
            return;
        this.lines.log = log;
        const line = number > this.blockEnd ? this.lines.trigger(number) : undefined;
        if (!line || (hits & MARKS && this.isMark(line)) || this.job.isEcho(number))
            return;
        const { step } = this.job;
        // The runner echoes logwich's annotations.
        if (step.isReported && line.flagged)
            return;
        const own = (0,patterns/* matchPatterns */.B)(this.options.patterns, line);
        if (own)
            this.collector.record(step, [own], 'pattern', line);
        else if (hits > MARKS)
            this.collector.offer(step, line, this.parsersFor(hits));
    }
    end(lastLine, log) {
        this.lines.log = log;
        this.lines.trigger(lastLine);
        this.job.finish(lastLine);
    }
    findings(verdict, tree) {
        const locator = new Locator(tree);
        const explained = explain(this.job, verdict, ({ places, scope }) => locator.tracked(places, scope) !== undefined);
        const totals = (explained[0]?.step ?? this.job.open)?.totals?.text ?? null;
        return { ...group(explained, locator, tree.root), totals };
    }
    /** Follows the runner's marks and logwich's own. An error mark has text for parsers too. */
    isMark(line) {
        if (line.text === CLOSING_BLOCK_START && !this.job.isEcho(line.number)) {
            this.blockEnd =
                readClosingBlock(new Cursor(this.lines, line, ''), this.job.step, this.collector)?.number ?? 0;
            return true;
        }
        const mark = stepMarkOf(this.lines.log.text(line.number) ?? '');
        if (mark)
            this.job.mark(mark, line);
        return mark !== undefined && mark.kind !== 'error';
    }
    parsersFor(hits) {
        let parsers = this.woken.get(hits);
        if (parsers)
            return parsers;
        parsers = PARSER_GROUPS.filter((_, index) => hits & (2 << index)).flat();
        if (this.woken.size < 10_000)
            this.woken.set(hits, parsers);
        return parsers;
    }
}

// EXTERNAL MODULE: ./build/js/log/read.js + 7 modules
var read = __nccwpck_require__(3734);
;// CONCATENATED MODULE: ./build/js/analysis/scan.js



async function scanLog(input, settings, options = {}) {
    const log = await (0,read/* readLog */.x)(input, () => new Watchers(settings), options);
    if (log.binary === null)
        return { ...log, settings };
    // Binary data is described instead of read, and the description stands as the log's one line.
    const { watcher } = await (0,read/* readLog */.x)(`[binary data: ${log.binary}]\n`, () => new Watchers(settings));
    return { ...log, watcher, settings };
}
/** Lets the finder and the keeper share one pass. */
class Watchers {
    keeper;
    finder;
    keywords;
    keeperGroups;
    constructor(settings) {
        this.keeper = new LineKeeper(settings);
        this.finder = new FailureFinder({
            patterns: settings.patterns,
            onBlock: (block, log) => this.keeper.keepBlock(block, log),
        });
        this.keywords = [...this.keeper.keywords, ...this.finder.keywords];
        this.keeperGroups = this.keeper.keywords.length;
    }
    visit(line, hits, log) {
        this.keeper.visit(line, hits, log);
        this.finder.visit(line, hits >> this.keeperGroups, log);
    }
    end(lastLine, log) {
        this.finder.end(lastLine, log);
        this.keeper.end(lastLine, log);
    }
}


/***/ }),

/***/ 2564:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   EW: () => (/* binding */ checkSettings),
/* harmony export */   a$: () => (/* binding */ DEFAULT_SETTINGS),
/* harmony export */   e_: () => (/* binding */ MAX_BREAD_LINES)
/* harmony export */ });
/* unused harmony export MIN_TOKENS */
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(2027);

const DEFAULT_SETTINGS = {
    head: 20,
    tail: 40,
    maxTokens: 2000,
    evidence: true,
    patterns: [],
};
const MAX_BREAD_LINES = 1000;
const MIN_TOKENS = 100;
/** Refuses a setting that is out of range, under the name that the caller's users know it by. */
function checkSettings(settings, names) {
    for (const key of ['head', 'tail']) {
        const lines = settings[key];
        if (!Number.isInteger(lines) || lines < 0 || lines > MAX_BREAD_LINES) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .d(`${names[key]} must be a whole number from 0 to ${MAX_BREAD_LINES}, not ${lines}.`);
        }
    }
    const { maxTokens } = settings;
    if (!Number.isInteger(maxTokens) || (maxTokens !== 0 && maxTokens < MIN_TOKENS)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .d(`${names.maxTokens} must be at least ${MIN_TOKENS}, or 0 for no limit, not ${maxTokens}.`);
    }
    return settings;
}


/***/ }),

/***/ 8021:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Hg: () => (/* binding */ modelSummaryOf),
/* harmony export */   Hv: () => (/* binding */ modelOptionsOf),
/* harmony export */   VF: () => (/* binding */ AI_FLAGS)
/* harmony export */ });
/* harmony import */ var _ai_endpoint_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(9684);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(2027);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8580);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(7867);




const AI_FLAGS = {
    'ai-url': { type: 'string' },
    'ai-model': { type: 'string' },
    'ai-timeout': { type: 'string' },
};
/** Undefined unless a summary was asked for. No other variable is read: its key is for another host. */
function modelOptionsOf(values) {
    const { 'ai-url': url, 'ai-model': model, 'ai-timeout': timeout } = values;
    if ((url ?? model ?? timeout) === undefined)
        return undefined;
    if (!url || !model)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .d('A model summary needs both --ai-url and --ai-model.');
    (0,_ai_endpoint_js__WEBPACK_IMPORTED_MODULE_3__/* .completionsUrl */ .Zc)(url);
    const apiKey = process.env.LOGWICH_AI_KEY?.trim();
    return { url, model, apiKey, timeoutMs: (0,_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .milliseconds */ .Rz)('--ai-timeout', timeout) };
}
async function modelSummaryOf(report, options) {
    const { summary, warning } = await (await __nccwpck_require__.e(/* import() */ 764).then(__nccwpck_require__.bind(__nccwpck_require__, 8764))).summarize(report, options);
    if (warning !== null)
        (0,_output_js__WEBPACK_IMPORTED_MODULE_1__/* .note */ .N4)(warning);
    return summary;
}


/***/ }),

/***/ 7907:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3024);
/* harmony import */ var _analysis_conclude_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(2353);
/* harmony import */ var _analysis_job_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(6735);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_9__ = __nccwpck_require__(2027);
/* harmony import */ var _log_file_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(5801);
/* harmony import */ var _ai_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(8021);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(8580);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(7867);
/* harmony import */ var _present_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(6092);
/* harmony import */ var _store_flags_js__WEBPACK_IMPORTED_MODULE_8__ = __nccwpck_require__(6144);










const FLAGS = {
    ..._flags_js__WEBPACK_IMPORTED_MODULE_5__/* .DIGEST_FLAGS */ .z$,
    ..._store_flags_js__WEBPACK_IMPORTED_MODULE_8__/* .STORE_FLAGS */ .W,
    ..._ai_js__WEBPACK_IMPORTED_MODULE_4__/* .AI_FLAGS */ .VF,
    'exit-code': { type: 'string' },
    check: { type: 'boolean' },
    store: { type: 'boolean' },
};
async function storeOne([log, ...others], job) {
    if (!log || others.length > 0)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_9__/* .InputError */ .d('--store takes one log. logwich show reads files as they are.');
    return (await __nccwpck_require__.e(/* import() */ 905).then(__nccwpck_require__.bind(__nccwpck_require__, 7905))).digestAndStore(log.input, log.facts, job);
}
/** Windows reports a crash as a negative number, and Python a signal. */
function exitCodeOf(value) {
    return value !== undefined && /^-\d{1,15}$/.test(value) ? Number(value) : (0,_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .wholeNumber */ .rD)('--exit-code', value);
}
async function main(args) {
    const { values, positionals } = (0,_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .parseFlags */ .bQ)(args, FLAGS);
    const flags = (0,_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .digestFlagsOf */ .lE)(values);
    const model = (0,_ai_js__WEBPACK_IMPORTED_MODULE_4__/* .modelOptionsOf */ .Hv)(values);
    const verdict = (0,_analysis_conclude_js__WEBPACK_IMPORTED_MODULE_1__/* .verdictOf */ .Vj)(exitCodeOf(values['exit-code']));
    if (positionals.length === 0 && process.stdin.isTTY) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_9__/* .InputError */ .d('Name a log file, or pipe one in. See logwich --help.');
    }
    const [first = ''] = positionals;
    if (/^[a-z]+$/.test(first) && !node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(first)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_9__/* .InputError */ .d(`There is no file "${first}". A command (run, show or compact) comes first, before any flag. See logwich --help.`);
    }
    const logs = (positionals.length > 0 ? positionals : ['-']).map((name) => name === '-'
        ? { input: process.stdin, facts: { ...verdict, name: 'stdin' } }
        : { input: (0,_log_file_js__WEBPACK_IMPORTED_MODULE_3__/* .openLogFile */ .J)(name), facts: { ...verdict, name, file: name } });
    const job = { ...(0,_analysis_job_js__WEBPACK_IMPORTED_MODULE_2__/* .jobOf */ .Z)(flags.options), ...(0,_store_flags_js__WEBPACK_IMPORTED_MODULE_8__/* .storeOptionsOf */ .f)(values) };
    const digestLogs = values.store ? storeOne : _analysis_job_js__WEBPACK_IMPORTED_MODULE_2__/* .digestAll */ .a;
    const { report, warnings, closingLine } = await digestLogs(logs, job);
    warnings.forEach(_output_js__WEBPACK_IMPORTED_MODULE_6__/* .note */ .N4);
    await (0,_present_js__WEBPACK_IMPORTED_MODULE_7__/* .present */ .E)(report, flags, { model, closingLine });
    return values.check && report.failures.length > 0 ? 1 : 0;
}


/***/ }),

/***/ 8580:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Rz: () => (/* binding */ milliseconds),
/* harmony export */   Xm: () => (/* binding */ AboutRequest),
/* harmony export */   bQ: () => (/* binding */ parseFlags),
/* harmony export */   lE: () => (/* binding */ digestFlagsOf),
/* harmony export */   pr: () => (/* binding */ namedSecrets),
/* harmony export */   rD: () => (/* binding */ wholeNumber),
/* harmony export */   yL: () => (/* binding */ oneOf),
/* harmony export */   z$: () => (/* binding */ DIGEST_FLAGS)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7975);
/* harmony import */ var _analysis_settings_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(2564);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(2027);



const FORMATS = ['text', 'failures', 'markdown', 'json'];
const DIGEST_FLAGS = {
    head: { type: 'string' },
    tail: { type: 'string' },
    'max-tokens': { type: 'string' },
    'no-evidence': { type: 'boolean' },
    encoding: { type: 'string' },
    pattern: { type: 'string', multiple: true },
    'redact-env': { type: 'string', multiple: true },
    format: { type: 'string' },
    quiet: { type: 'boolean', short: 'q' },
};
/** Thrown by `--help` and `--version`, which every command takes in place of doing its job. */
class AboutRequest extends Error {
    topic;
    constructor(topic) {
        super(topic);
        this.topic = topic;
    }
}
const ABOUT_FLAGS = { help: { type: 'boolean', short: 'h' }, version: { type: 'boolean' } };
/**
 * As in grep, a flag's value may begin with a dash: `--grep '--- FAIL'`. With `wrapsCommand`, all that follows
 * the first word belongs to that command, as it does for `time` or `env`.
 */
function parseFlags(args, options, { wrapsCommand = false } = {}) {
    const { tokens } = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.parseArgs)({ args, options: { ...options, ...ABOUT_FLAGS }, strict: false, tokens: true });
    const flags = [];
    const words = [];
    for (const token of tokens) {
        if (token.kind === 'option') {
            const { name, rawName, value, inlineValue } = token;
            if (name === 'help' || name === 'version')
                throw new AboutRequest(name);
            if (value &&
                !inlineValue &&
                (value === '--' || (value.startsWith('--') && value.slice(2) in options))) {
                throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .d(`${rawName} needs a value before ${value}. See logwich --help.`);
            }
            flags.push(value === undefined ? rawName : `--${name}=${value}`);
        }
        else if (token.kind === 'positional') {
            words.push(...(wrapsCommand ? args.slice(token.index) : [token.value]));
            if (wrapsCommand)
                break;
        }
    }
    try {
        return { ...(0,node_util__WEBPACK_IMPORTED_MODULE_0__.parseArgs)({ args: flags, options, allowPositionals: true }), positionals: words };
    }
    catch (error) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .d(`${(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error).split(/\.\s|\n/)[0]}. See logwich --help.`);
    }
}
function digestFlagsOf(values) {
    const settings = (0,_analysis_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .checkSettings */ .EW)({
        ..._analysis_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_SETTINGS */ .a$,
        head: wholeNumber('--head', values.head) ?? _analysis_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_SETTINGS */ .a$.head,
        tail: wholeNumber('--tail', values.tail) ?? _analysis_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_SETTINGS */ .a$.tail,
        maxTokens: wholeNumber('--max-tokens', values['max-tokens']) ?? _analysis_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_SETTINGS */ .a$.maxTokens,
        evidence: !values['no-evidence'],
    }, { head: '--head', tail: '--tail', maxTokens: '--max-tokens' });
    const { pattern: patterns, encoding } = values;
    return {
        options: { ...settings, patterns, encoding, redact: namedSecrets(values['redact-env']) },
        format: oneOf('--format', values.format ?? 'text', FORMATS),
        quiet: values.quiet ?? false,
    };
}
function wholeNumber(flag, value) {
    if (value === undefined)
        return undefined;
    if (!/^\d{1,15}$/.test(value))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .d(`${flag} takes a whole number, not "${value}".`);
    return Number(value);
}
/** Reads seconds, or a number with `ms`, `s`, `m` or `h`. */
function milliseconds(flag, value) {
    if (value === undefined)
        return undefined;
    const [, amount, unit = 's'] = /^(\d{0,6}\.?\d{1,6})(ms|s|m|h)?$/.exec(value) ?? [];
    const duration = Number(amount) * { ms: 1, s: 1000, m: 60_000, h: 3_600_000 }[unit];
    if (duration > 0)
        return duration;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .d(`${flag} takes a duration such as 90 (seconds), 10m or 1.5h; not "${value}".`);
}
function oneOf(flag, value, choices) {
    const choice = choices.find((candidate) => candidate === value);
    if (choice === undefined)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .d(`${flag} takes one of ${choices.join(', ')}; not "${value}".`);
    return choice;
}
/** The values of the variables that `--redact-env` names. */
function namedSecrets(names = []) {
    return names.map((name) => {
        const value = process.env[name];
        // The name is not echoed: a user may have passed the secret itself by mistake.
        if (value === undefined)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .d('--redact-env takes the name of a variable that is set.');
        return value;
    });
}


/***/ }),

/***/ 2420:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ HELP),
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
const VERSION = '0.1.0';
const HELP = `logwich: the failure in a log, in under 2,000 tokens

Usage
  logwich [FILE…]          Digest logs; standard input without FILE
  logwich run -- CMD…      Run a command, store its log, print the digest, exit with its code
  logwich show FILE|ID     Read what was omitted, a page at a time
  logwich compact [FILE]   Shrink any output, text or JSON, without looking for failures

Digest flags (run takes all but --exit-code, --check and --store)
  --exit-code N            The command's exit code; without it the log is judged on its text
  --format FORMAT          text (default), failures, markdown or json
  --max-tokens N           Budget of the text form (2000; at least 100; 0 lifts it)
  --head N, --tail N       At most this many first and last lines (20, 40)
  --no-evidence            The plain sandwich: head, one marker, tail
  --pattern REGEX          A format of your own, with named groups file, line, type, message (repeatable)
  --redact-env NAME        Also redact this variable's value (repeatable)
  --encoding NAME          The input's encoding (utf-8)
  --check                  Exit 1 if there is a FAIL line
  -q, --quiet              No size line on standard error
  --store                  Keep the redacted log, and say how to read on
  --timeout DURATION       run: stop the command after 90 (seconds), 10m or 1.5h; exit code 124
  --ai-url URL             Add a summary by a model at this OpenAI-compatible endpoint (key: LOGWICH_AI_KEY)
  --ai-model NAME          The model to ask
  --ai-timeout DURATION    How long to wait for it (20)

show flags
  --lines A-B              Also 7, 300- or 21-40,90-95
  --grep REGEX             Matching lines; -i ignores case, -C N sets the context (2)
  --rows A-B               Rows of JSON
  --cursor CURSOR          The next page; the cursor carries its query
  --raw                    Keep colour codes, runner timestamps and progress frames

compact flags
  --near                   Also fold lines that differ only in numbers, timestamps or ids
  --max-lines N            Omit the middle of a longer text (200)
  --head N, --tail N       Lines kept around it (40, 40)
  --array-keep N           Items kept at each end of a long JSON array (5)
  --store                  Keep the redacted original, and say how to read on

show and compact (also --encoding, --redact-env and --quiet)
  --max-tokens N           Budget (show: 2000; compact: none)
  --format json            An envelope with truncated, totalRows, returnedRows, nextCursor, observationId
  --select JSONPATH        Keep only these fields (repeatable)
  --sort KEY               severity (worst, then newest), FIELD (highest first) or FIELD:asc
  --max-rows N             At most this many rows
  --text                   Take JSON as text

Every command
  --store-dir DIR          Where logs are kept (logwich in your cache folder)
  --store-mb N             The oldest go once the store is larger (512)
  -h, --help               This text
  --version                The version
`;


/***/ }),

/***/ 2922:
/***/ ((__webpack_module__, __unused_webpack___webpack_exports__, __nccwpck_require__) => {

__nccwpck_require__.a(__webpack_module__, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(2027);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7907);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8580);
/* harmony import */ var _help_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(2420);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(7867);





/** Loaded on demand, so that a plain digest starts quickly. */
const COMMANDS = new Map([
    ['run', () => __nccwpck_require__.e(/* import() */ 701).then(__nccwpck_require__.bind(__nccwpck_require__, 4701))],
    ['show', () => Promise.all(/* import() */[__nccwpck_require__.e(455), __nccwpck_require__.e(558)]).then(__nccwpck_require__.bind(__nccwpck_require__, 4558))],
    ['compact', () => Promise.all(/* import() */[__nccwpck_require__.e(455), __nccwpck_require__.e(361)]).then(__nccwpck_require__.bind(__nccwpck_require__, 5361))],
]);
const args = process.argv.slice(2);
// A reader that has seen enough, such as `head`, closes the pipe.
for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error) => {
        if (error.code === 'EPIPE' || stream === process.stderr)
            return;
        (0,_output_js__WEBPACK_IMPORTED_MODULE_2__/* .note */ .N4)(`The result could not be written: ${error.message}`);
        // `run` owes its caller the command's exit code, whatever became of the report.
        if (args[0] !== 'run')
            process.exit(2);
    });
}
try {
    const load = COMMANDS.get(args[0] ?? '');
    process.exitCode = await (load ? (await load()).main(args.slice(1)) : (0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .main */ .i)(args));
}
catch (error) {
    if (error instanceof _flags_js__WEBPACK_IMPORTED_MODULE_1__/* .AboutRequest */ .Xm)
        (0,_output_js__WEBPACK_IMPORTED_MODULE_2__/* .print */ .yy)(error.topic === 'help' ? _help_js__WEBPACK_IMPORTED_MODULE_3__/* .HELP */ ._ : `${_help_js__WEBPACK_IMPORTED_MODULE_3__/* .VERSION */ .x}\n`);
    else if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .d) {
        (0,_output_js__WEBPACK_IMPORTED_MODULE_2__/* .note */ .N4)(error.message);
        process.exitCode = 2;
    }
    else
        throw error;
}

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 7867:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  jt: () => (/* binding */ describeSize),
  N4: () => (/* binding */ note),
  pG: () => (/* binding */ noteSizes),
  yy: () => (/* binding */ print),
  Y_: () => (/* binding */ printReport),
  ru: () => (/* binding */ underRunner)
});

// EXTERNAL MODULE: ./build/js/digest/tokens.js
var digest_tokens = __nccwpck_require__(5333);
// EXTERNAL MODULE: ./build/js/report/defuse.js
var defuse = __nccwpck_require__(7607);
// EXTERNAL MODULE: ./build/js/digest/fold.js
var fold = __nccwpck_require__(860);
// EXTERNAL MODULE: ./build/js/log/clip.js
var clip = __nccwpck_require__(5929);
// EXTERNAL MODULE: ./build/js/report/markdown/syntax.js
var syntax = __nccwpck_require__(3152);
;// CONCATENATED MODULE: ./build/js/report/markdown/evidence.js


const LINE_LENGTH = 300;
/** The fault's line in a tool's own code frame, such as `> 4 | text`. */
const CODE_FRAME = /^[\s>]*(\d+) ?\|/;
const CARETS = /^[\s|~-]*\^/;
const STACK_FRAME = /^\s*at /;
/** One block: the source around the fault, then what the log says of it. */
function evidence(failure, withSource) {
    // With a line of carets below it, the tool's own code frame says more than the source.
    const hasCarets = failure.evidence.some((line) => CARETS.test(line));
    const snippet = withSource && !hasCarets ? failure.snippet : null;
    const text = (0,syntax/* join */.fj)('\n\n', [snippet && source(snippet, failure.line), news(failure, snippet)]);
    return text && (0,syntax/* fence */.EU)(text);
}
function source({ firstLine, lines }, fault) {
    const width = String(firstLine + lines.length - 1).length;
    const numbered = lines.map((text, index) => {
        const at = firstLine + index;
        return `${at === fault ? '>' : ' '} ${String(at).padStart(width)} | ${(0,clip/* clipLine */.DX)(text, LINE_LENGTH)}`.trimEnd();
    });
    const isWorthShowing = (text, index) => text.trim() !== '' || firstLine + index === fault;
    return numbered.slice(lines.findIndex(isWorthShowing), lines.findLastIndex(isWorthShowing) + 1).join('\n');
}
/** The failure's lines of the log, less what the FAIL line, the test's name and the source say already. */
function news(failure, snippet) {
    const { tests, message, file, line: fault } = failure;
    const faultyCode = snippet?.lines[(fault ?? 0) - snippet.firstLine]?.trim();
    const hasCallers = failure.evidence.filter((line) => STACK_FRAME.test(line)).length > 1;
    const isKnown = (line) => `: ${line}`.endsWith(`: ${message}`) ||
        message.endsWith(`: ${line}`) ||
        tests.includes(line.replace(/^\W+/, '')) ||
        line === `${file}:${fault}` ||
        line === faultyCode ||
        (snippet !== null && Number(CODE_FRAME.exec(line)?.[1]) === fault) ||
        (!hasCallers && STACK_FRAME.test(line) && line.includes(`${file}:${fault}:`));
    const lines = failure.evidence.filter((line) => !isKnown(line.trim()));
    const said = lines.filter((line) => line.trim() !== '');
    if (said.length <= 1 && (said[0] ?? message).trimEnd().endsWith(message))
        return '';
    const indent = Math.min(...said.map((line) => line.search(/\S/)));
    return lines.map((line) => (0,clip/* clipLine */.DX)(line.slice(indent), LINE_LENGTH)).join('\n');
}

;// CONCATENATED MODULE: ./build/js/report/markdown/frame.js


const VERDICTS = {
    success: ['✅', 'passed'],
    failure: ['❌', 'failed'],
    'timed-out': ['⏱️', 'timed out'],
    cancelled: ['🚫', 'was cancelled'],
    unknown: ['📄', ''],
};
function heading({ report, options, only, noun, causes }) {
    const [icon, verdict] = VERDICTS[report.outcome];
    const title = options.title ?? only?.name;
    const unnamed = options.wholeRun ? 'The run' : 'Logs';
    const line = (0,syntax/* join */.fj)(' ', ['###', icon, title ? (0,syntax/* code */.aY)(title) : unnamed, verdict]);
    if (only)
        return (0,syntax/* join */.fj)('\n\n', [line, facts(only, options.job)]);
    if (causes.length === 0)
        return line;
    const more = report.failuresOmitted > 0 ? 'over ' : '';
    return `${line}: ${more}${(0,syntax/* count */.U9)(causes.length, 'cause')} in ${(0,syntax/* count */.U9)(report.sources.length, noun)}`;
}
function facts({ exitCode, durationMs, step, totals }, job) {
    return (0,syntax/* join */.fj)(' · ', [
        exitCode !== null && `Exit code ${exitCode}`,
        durationMs !== null && duration(durationMs),
        totals && (/^\d[a-z\d, ]{0,100}[a-z]$/i.test(totals) ? `**${totals}**` : (0,syntax/* code */.aY)(totals)),
        job && `job ${(0,syntax/* code */.aY)(job)}`,
        step && `step ${(0,syntax/* code */.aY)(step)}`,
    ]);
}
function duration(ms) {
    if (ms < 100)
        return `${Math.round(ms)} ms`;
    if (ms < 9950)
        return `${(ms / 1000).toFixed(1)} s`;
    const seconds = Math.round(ms / 1000);
    if (seconds < 60)
        return `${seconds} s`;
    const minutes = Math.floor(seconds / 60);
    return minutes < 60
        ? `${minutes} min ${seconds % 60} s`
        : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
/** Names the logs that could not be read, one paragraph for each reason. */
function unreadable({ report }, limit) {
    const byReason = new Map();
    for (const source of report.sources) {
        if (source.unreadable === null)
            continue;
        byReason.set(source.unreadable, [...(byReason.get(source.unreadable) ?? []), source]);
    }
    const paragraphs = [...byReason].map(([reason, sources]) => `⚠️ Could not read the ${sources.length === 1 ? 'log' : 'logs'} of ` +
        `${(0,syntax/* list */.p_)(sources, limit, sourceLink)}: ${(0,syntax/* code */.aY)(reason)}`);
    const rest = [...byReason.values()].slice(limit).flat().length;
    return (0,syntax/* join */.fj)('\n\n', [...paragraphs.slice(0, limit), rest > 0 && `⚠️ ${(0,syntax/* count */.U9)(rest, 'more log')} not read.`]);
}
function sourceLink({ name, url }) {
    return (0,syntax/* link */.nf)((0,syntax/* code */.aY)(name), url);
}
function linesKept(sources) {
    const sum = (size) => sources.reduce((n, source) => n + source[size].lines, 0);
    return `${(0,fold/* withCommas */.rX)(sum('after'))} of ${(0,syntax/* count */.U9)(sum('before'), 'line')}`;
}
function footer({ report, options, only }, shortened) {
    const saved = report.sources.some(({ file }) => file !== null);
    const text = (0,syntax/* join */.fj)(' · ', [
        report.sources.some(({ before }) => before.lines > 0) && linesKept(report.sources),
        shortened && 'shortened to fit',
        options.artifactUrl && (0,syntax/* link */.nf)(saved ? `Full log${only ? '' : 's'}` : 'Artifact', options.artifactUrl),
        options.runUrl && (0,syntax/* link */.nf)('Workflow run', options.runUrl),
    ]);
    return text && `<sub>${text}</sub>`;
}

;// CONCATENATED MODULE: ./build/js/report/markdown/spread.js


/** How GitHub names a matrix leg: `test (ubuntu-latest, 20)`. */
const LEG = /^([^(]+) \((.+)\)$/;
const STEPS = 3;
/** Whether the cause is new and which jobs it hit. They are listed only if nothing shorter describes them. */
function spread({ report, noun }, cause, limit) {
    const names = new Set(cause.flatMap((failure) => failure.sources));
    const hit = report.sources.filter(({ name }) => names.has(name));
    const steps = [...new Set(hit.flatMap(({ step }) => step ?? []))];
    const kind = noun === 'job' ? 'failed job' : noun;
    const brief = inBrief(hit, report.sources, kind);
    const { onBase } = cause[0];
    const facts = (0,syntax/* join */.fj)(' · ', [
        onBase === 'new' && '🆕 **new**',
        onBase === 'also-fails' && `**also fails on ${report.baseBranch ? (0,syntax/* code */.aY)(report.baseBranch) : 'base'}**`,
        `in ${brief ?? `${hit.length} of ${(0,syntax/* count */.U9)(report.sources.length, kind)}`}`,
        steps.length > 0 && `step ${(0,syntax/* list */.p_)(steps, Math.min(limit, STEPS), syntax/* code */.aY)}`,
    ]);
    return brief ? [facts] : [facts, `${noun === 'job' ? 'Jobs' : 'Logs'}: ${(0,syntax/* list */.p_)(hit, limit, sourceLink)}`];
}
function inBrief(hit, all, kind) {
    const [first] = hit;
    if (!first)
        return null;
    if (hit.length === 1)
        return sourceLink(first);
    if (hit.length === all.length) {
        if (all.length === 2)
            return hit.map(sourceLink).join(' and ');
        return `all ${(0,syntax/* count */.U9)(all.length, kind)}, such as ${sourceLink(first)}`;
    }
    const share = `${hit.length} of ${(0,syntax/* count */.U9)(all.length, kind)}`;
    if (hit.length === all.filter(({ unreadable }) => unreadable === null).length) {
        return `${share} (all that could be read), such as ${sourceLink(first)}`;
    }
    const pattern = legPattern(hit, all);
    return pattern && `${share}, only ${(0,syntax/* link */.nf)((0,syntax/* code */.aY)(pattern), first.url)}`;
}
/** Such as `test (windows-latest, *)`, if that fits the jobs that were hit and none of the others. */
function legPattern(hit, all) {
    const legs = hit.map(partsOf);
    const pattern = legs[0].map((part, index) => (legs.every((leg) => leg[index] === part) ? part : '*'));
    const fits = (leg) => leg.length === pattern.length && pattern.every((part, index) => part === '*' || part === leg[index]);
    const [job, ...values] = pattern;
    if (job === '*' || !legs.every(fits) || all.map(partsOf).filter(fits).length > hit.length)
        return null;
    return `${job} (${values.join(', ')})`;
}
function partsOf({ name }) {
    const [, job, values] = LEG.exec(name) ?? [];
    return job && values ? [job, ...values.split(', ')] : [name];
}

;// CONCATENATED MODULE: ./build/js/report/markdown/causes.js




const TEST_NAMES = 2;
function causes(page, detail) {
    const shown = page.causes.slice(0, detail.causes);
    const rest = page.causes.slice(shown.length).flat().length + page.report.failuresOmitted;
    const sections = shown.map((cause, index) => {
        const [first] = cause;
        const explained = index < detail.explained;
        const lines = [
            ...(page.only ? [] : spread(page, cause, detail.names)),
            otherPlaces(page, cause, detail.names),
            explained && testNames(cause),
        ];
        const body = (0,syntax/* join */.fj)('\n\n', [
            // Two spaces break the line in a summary and a file too, not only in a comment.
            (0,syntax/* join */.fj)('  \n', lines),
            explained && evidence(first, detail.snippets),
        ]);
        return (0,syntax/* join */.fj)('\n', [failLine(page, first), body && (0,syntax/* quote */.hD)(body)]);
    });
    return (0,syntax/* join */.fj)('\n\n', [...sections, rest > 0 && shown.length > 0 && `… and ${(0,fold/* withCommas */.rX)(rest)} more`]);
}
function failLine(page, failure) {
    const marker = failure.file === null ? '[FAIL]' : `[FAIL: ${place(failure)}]`;
    return (0,syntax/* join */.fj)(' ', [
        (0,syntax/* link */.nf)((0,syntax/* code */.aY)(`🚨 ${marker}`), permalink(page, failure)),
        `**${(0,syntax/* code */.aY)((0,syntax/* join */.fj)(': ', [failure.type, failure.message]))}**`,
        failure.count > 1 && `×${(0,fold/* withCommas */.rX)(failure.count)}`,
    ]);
}
function place({ file, line }) {
    return (0,syntax/* join */.fj)(':', [file, line !== null && String(line)]);
}
function permalink({ report, options }, { file, line, sources }) {
    const commit = report.sources.find(({ name }) => name === sources[0])?.commit;
    if (!options.repositoryUrl || !commit || file === null)
        return null;
    // A browser would resolve `..` to a page outside the repository.
    if (/^\/|^[a-z]:|(^|\/)\.\.(\/|$)/i.test(file))
        return null;
    const path = `${commit}/${file}`.replace(/[^\w\-./]+/g, syntax/* percentEncode */.a);
    // Without `plain`, GitHub shows a document rendered, and has no line to jump to.
    const plain = /\.(md|mdx|markdown|rst|adoc)$/i.test(file) ? '?plain=1' : '';
    return `${options.repositoryUrl}/blob/${path}${line === null ? '' : `${plain}#L${line}`}`;
}
function otherPlaces(page, [, ...others], limit) {
    const places = others.filter(({ file }) => file !== null);
    if (places.length === 0)
        return '';
    const links = (0,syntax/* list */.p_)(places, limit, (failure) => (0,syntax/* link */.nf)((0,syntax/* code */.aY)(place(failure)), permalink(page, failure)));
    return `Also at ${places.length > limit ? `${(0,syntax/* count */.U9)(places.length, 'other place')}: ` : ''}${links}`;
}
function testNames(cause) {
    const names = [...new Set(cause.flatMap((failure) => failure.tests))];
    if (names.length === 0)
        return '';
    return `${names.length === 1 ? 'Test' : 'Tests'}: ${(0,syntax/* list */.p_)(names, TEST_NAMES, syntax/* code */.aY)}`;
}

;// CONCATENATED MODULE: ./build/js/report/markdown/digests.js



/** A digest cut below this many bytes says too little to keep. */
const LEAST_ROOM = 400;
const digests_LINE_LENGTH = 300;
const bytes = (text) => Buffer.byteLength(text);
function digestsOf({ report, only }) {
    if (only)
        return report.digest.trim() ? [{ summary: 'Log digest', text: report.digest.trimEnd() }] : [];
    return report.sources
        .filter(({ excerpt }) => excerpt.trim() !== '')
        .map((source) => ({
        summary: `Digest of ${(0,syntax/* htmlCode */.h8)(source.name)} · ${linesKept([source])}`,
        text: source.excerpt.trimEnd(),
    }));
}
function render({ options }, { summary, text }) {
    return (0,syntax/* details */.zH)(summary, (0,syntax/* fence */.EU)(text), options.open ?? false);
}
function wholeDigests(page) {
    return (0,syntax/* join */.fj)('\n\n', digestsOf(page).map((digest) => render(page, digest)));
}
/** Shares `room` bytes evenly; what a short digest leaves over goes to the longer ones. */
function shortenedDigests(page, room) {
    const digests = digestsOf(page).slice(0, Math.max(0, Math.floor(room / LEAST_ROOM)));
    const fitted = new Map();
    for (const digest of digests.toSorted((a, b) => a.text.length - b.text.length)) {
        const block = fit(page, digest, Math.floor(room / (digests.length - fitted.size)) - '\n\n'.length);
        fitted.set(digest, block);
        room -= bytes(block) + '\n\n'.length;
    }
    return (0,syntax/* join */.fj)('\n\n', digests.map((digest) => fitted.get(digest)));
}
function fit(page, digest, room) {
    const whole = render(page, digest);
    if (bytes(whole) <= room)
        return whole;
    const wrapping = Math.max(0, bytes(whole) - bytes(digest.text));
    const block = render(page, { ...digest, text: keepEnds(digest.text, room - wrapping) });
    return bytes(block) <= room ? block : '';
}
/** Cuts out the middle, leaving twice as much of the end as of the start. */
function keepEnds(text, room) {
    const lines = text.split('\n').map((line) => (0,clip/* clipLine */.DX)(line, digests_LINE_LENGTH));
    const marker = (cut) => `[… ${(0,syntax/* count */.U9)(cut, 'line')} of this digest cut to fit …]`;
    let left = room - bytes(marker(lines.length));
    const take = (candidates, reserve) => {
        const taken = [];
        for (const line of candidates) {
            if (left - bytes(line) - 1 < reserve)
                break;
            left -= bytes(line) + 1;
            taken.push(line);
        }
        return taken;
    };
    const head = take(lines, (left * 2) / 3);
    const tail = take(lines.slice(head.length).reverse(), 0).reverse();
    const cut = lines.length - head.length - tail.length;
    return [...head, ...(cut > 0 ? [marker(cut)] : []), ...tail].join('\n');
}

;// CONCATENATED MODULE: ./build/js/report/markdown/page.js
function arrange(report, options) {
    const causes = new Map();
    let causesShown = 0;
    for (const [index, failure] of report.failures.entries()) {
        // A new place of an old message is news, so it is not merged into the old cause.
        const key = JSON.stringify([failure.type, failure.message, failure.onBase]);
        const cause = causes.get(key);
        if (cause)
            cause.push(failure);
        else
            causes.set(key, [failure]);
        if (index < report.failuresShown)
            causesShown = causes.size;
    }
    return {
        report,
        options,
        only: report.sources.length === 1 && !options.wholeRun ? (report.sources[0] ?? null) : null,
        noun: options.wholeRun ? 'job' : 'log',
        causes: [...causes.values()],
        causesShown,
    };
}

;// CONCATENATED MODULE: ./build/js/report/markdown/render.js





/** The report as GitHub-flavoured Markdown, for a comment, a job summary or a file. */
function renderMarkdown(report, options = {}) {
    const maxBytes = options.maxBytes ?? Infinity;
    for (const version of versions(arrange(report, options), maxBytes)) {
        if (Buffer.byteLength(version) <= maxBytes)
            return version;
    }
    return '';
}
/** Ever shorter renderings. Each is whole, so none ends inside a fence or an element. */
function* versions(page, maxBytes) {
    const assemble = (detail, digests, shortened = true) => (0,syntax/* join */.fj)('\n\n', [
        heading(page),
        causes(page, detail),
        unreadable(page, detail.names),
        digests,
        footer(page, shortened),
    ]) + '\n';
    const full = { causes: page.causesShown, explained: 3, snippets: true, names: 12 };
    yield assemble(full, wholeDigests(page), false);
    yield assemble(full, shortenedDigests(page, maxBytes - Buffer.byteLength(assemble(full, ''))));
    yield assemble({ ...full, snippets: false, names: 3 }, '');
    const brief = { ...full, snippets: false, names: 1 };
    yield assemble({ ...brief, explained: 1 }, '');
    for (let shown = page.causesShown; shown >= 0; shown--) {
        yield assemble({ ...brief, explained: 0, causes: shown }, '');
    }
    yield `${heading(page)}\n`;
}

// EXTERNAL MODULE: ./build/js/report/text.js
var report_text = __nccwpck_require__(6650);
;// CONCATENATED MODULE: ./build/js/cli/output.js





/** In a workflow, the runner obeys commands in whatever a step prints. */
const underRunner = () => process.env.GITHUB_ACTIONS === 'true';
function print(text) {
    process.stdout.write(underRunner() ? (0,defuse/* defuseCommands */.p)(text) : text);
}
/** Inside a JSON string, an escape defuses a command and changes nothing. */
function printJson(json) {
    process.stdout.write(`${underRunner() ? json.replaceAll('##[', '##\\u005b') : json}\n`);
}
/** For stats, warnings and errors. */
function note(text) {
    process.stderr.write(`logwich: ${(0,defuse/* defuseCommands */.p)(text)}\n`);
}
function printReport(report, format) {
    if (format === 'json')
        printJson(JSON.stringify(report, null, 2));
    else if (format === 'markdown')
        print(renderMarkdown(report));
    else if (format === 'failures')
        print(report.failures.map((failure) => `${(0,report_text/* failLine */.jE)(failure)}\n`).join(''));
    else
        print(report.digest);
}
function describeSize(rows, noun, tokens) {
    return `${(0,syntax/* count */.U9)(rows, noun)}, ~${(0,syntax/* count */.U9)(tokens, 'token')}`;
}
function noteSizes({ sources, digest }) {
    const total = (pick) => sources.reduce((sum, source) => sum + pick(source), 0);
    const [lines, tokens] = [total(({ before }) => before.lines), total(({ before }) => before.tokens)];
    const shown = total(({ after }) => after.lines);
    note(`${describeSize(lines, 'line', tokens)} → ${describeSize(shown, 'line', (0,digest_tokens/* estimateTokens */.b)(digest))}`);
}


/***/ }),

/***/ 6092:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ present)
/* harmony export */ });
/* harmony import */ var _report_markdown_syntax_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(3152);
/* harmony import */ var _ai_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8021);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(7867);



/** Prints a report, then the model's summary and the closing line. JSON holds those in fields. */
async function present(report, { format, quiet }, { model, closingLine }) {
    if (format === 'json') {
        const summarised = { ...report, modelSummary: model && (await (0,_ai_js__WEBPACK_IMPORTED_MODULE_0__/* .modelSummaryOf */ .Hg)(report, model)) };
        (0,_output_js__WEBPACK_IMPORTED_MODULE_1__/* .printReport */ .Y_)(summarised, format);
    }
    else {
        const append = (text) => (0,_output_js__WEBPACK_IMPORTED_MODULE_1__/* .print */ .yy)(format === 'markdown' ? `\n${(0,_report_markdown_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .fence */ .EU)(text)}\n` : `${text}\n`);
        // The digest does not wait for the model.
        (0,_output_js__WEBPACK_IMPORTED_MODULE_1__/* .printReport */ .Y_)(report, format);
        const summary = model && (await (0,_ai_js__WEBPACK_IMPORTED_MODULE_0__/* .modelSummaryOf */ .Hg)(report, model));
        if (summary)
            append(format === 'markdown' ? summary.text : `\n${summary.text}`);
        if (closingLine)
            (format === 'failures' ? _output_js__WEBPACK_IMPORTED_MODULE_1__/* .note */ .N4 : append)(closingLine);
    }
    if (!quiet)
        (0,_output_js__WEBPACK_IMPORTED_MODULE_1__/* .noteSizes */ .pG)(report);
}


/***/ }),

/***/ 6144:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ STORE_FLAGS),
/* harmony export */   f: () => (/* binding */ storeOptionsOf)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(2027);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8580);


const STORE_FLAGS = { 'store-dir': { type: 'string' }, 'store-mb': { type: 'string' } };
function storeOptionsOf(values) {
    if (values['store-dir'] === '')
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .d('--store-dir takes a folder.');
    return { storeDir: values['store-dir'], storeMegabytes: (0,_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .wholeNumber */ .rD)('--store-mb', values['store-mb']) };
}


/***/ }),

/***/ 860:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   ft: () => (/* binding */ gapMarker),
/* harmony export */   hW: () => (/* binding */ similarityKey),
/* harmony export */   rX: () => (/* binding */ withCommas),
/* harmony export */   x6: () => (/* binding */ foldedLine)
/* harmony export */ });
// UUIDs and hex ids with a digit in them, then any other number.
const VARYING = /\b(?=[a-f-]{0,40}\d)[\da-f-]{6,64}\b|0x[\da-f]+|\d+(?:[.,:]\d+)*/gi;
/** The same for lines that differ only in numbers, timestamps, ids or the padding around them. */
function similarityKey(text) {
    return text.replace(VARYING, '0').replace(/[ \t]+/g, ' ');
}
/** One line standing for `count` adjacent lines, itself included. */
function foldedLine(text, count, equal) {
    if (count === 1)
        return text;
    return equal ? `${text} [×${count}]` : `${text} [+${count - 1} similar]`;
}
function gapMarker({ from, to }) {
    const count = to - from + 1;
    return `[… ${withCommas(count)} ${count === 1 ? 'line' : 'lines'} omitted (${from}-${to}) …]`;
}
/** `toLocaleString` would load ICU data, which costs a tenth of a short run. */
function withCommas(count) {
    return String(count).replace(/\B(?=(?:\d{3})+$)/g, ',');
}


/***/ }),

/***/ 3430:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   Lo: () => (/* binding */ ALARM_KEYWORDS),
/* harmony export */   N1: () => (/* binding */ statesFailure),
/* harmony export */   Vv: () => (/* binding */ isWarning),
/* harmony export */   d1: () => (/* binding */ depthOf),
/* harmony export */   em: () => (/* binding */ hasLocation),
/* harmony export */   pR: () => (/* binding */ alarmOf),
/* harmony export */   r8: () => (/* binding */ isRoutine),
/* harmony export */   wS: () => (/* binding */ isTotals),
/* harmony export */   z3: () => (/* binding */ isBlank)
/* harmony export */ });
/** A line that `alarmOf` rates above zero nearly always holds one of these. */
const ALARM_KEYWORDS = [
    ...'error|err!|fail|fatal|panic|exception|traceback|assert|expected|not ok|not found|no such|undefined'.split('|'),
    ...'cannot|could not|unable to|denied|refused|timed out|segmentation|aborted|killed|crash'.split('|'),
    ...'invalid|mismatch|missing|violation|✗|✘|✕|✖|×|❌|●|[-] |\ndiff |\n@@ |\nE  '.split('|'),
];
/** Keeps `error.go`, `-Werror` and `on_failure` from counting as words. */
const word = (alternatives, flags = '') => new RegExp(`(?<![\\w/.\\\\-])(?:${alternatives})(?![\\w/=-]|\\.\\w)`, flags);
const STATED = new RegExp([
    /\b(?:[Ee]rror|[Ff]atal|panic|Failure|Failed)(?: ?[A-Z]{0,3}\d+|\[\w+\])?:|\[(?:error|fail)\]/.source,
    /[a-z](?:Error|Exception)(?::|$| \()|^Traceback|^\s*not ok |^E {2,}\S|panicked at|^\s*(?:[Ee]xpected|Actual|Received) *:|[✗✘✕✖❌●]|^\s*\[-\] |\.\.\. ?[Ff]ailed$/
        .source,
    word('ERROR|FAIL|FAILED|FAILURES?|FATAL|Segmentation fault').source,
].join('|'));
const MENTIONED = word('errors?|errored|err!|fail(?:ed|s|ures?|ing)?|fatal|exception|panic|assert\\w*|(?:un)?expected|not found|' +
    'no such|undefined|cannot|could not|unable to|denied|refused|timed out|aborted|killed|crashed|' +
    'invalid|mismatch|missing|violations?', 'i');
const DIFF = /^(?:diff |@@ |--- |\+\+\+ )/;
const NO_FAILURES = /\b(?:0|no) (?:errors?|fail\w*)|\b(?:errors?|fail\w*)[:=] ?0\b/gi;
const PASSING = /^\s*(?:[✓✔√]|\[\+\] |ok\b|(?:PASS|XFAIL)\b|--- (?:PASS|SKIP)|=== (?:RUN|PAUSE|CONT)|\[ *(?:OK|RUN|PASSED|SKIPPED) *\])|(?:\.\.\. ?|\s)(?:ok|OK|PASS(?:ED)?|SKIP(?:PED)?|XFAIL)(?:$|\s+[[(])|\bpassed \(|\bskipped: |[✓✔] [Pp]assed| \(ignored\)$| XFAIL /;
const PROGRESS = /^\s*(?:\[INFO\] |go: |-- )?(?:Looking for|Performing Test|Download(?:ing|ed)|Compiling|Installing|Fetching|Collecting|Unpacking|Preparing|Selecting|Setting up|Get:\d|Requirement already|Using|Resolving|Receiving|checking)\b/;
/** A configure script's probes, and the commands that `set -x` echoes. */
const PROBE_OR_ECHO = /^(?:checking |-- (?:Looking for|Performing Test) |\+{1,4} ?(?:echo|local|export|test|grep|trap|'\['|\[\[|:) )/;
const WARNING = /\bwarn(?:ing)?\b|deprecat/i;
const FRAME = /^(?:\[\w+\])?\s+at \S/;
const LIBRARY_FRAME = /^\s*(?:at |File "|from |# |\d+: ).{0,200}(?:node_modules|node:|\(internal\/|site-packages|\/lib\/python|\/gems\/|\/rustc\/)|^\s*at (?:java|jdk|sun|org\.(?:junit|gradle|apache\.maven)|System)\./;
const TOTALS = /\b\d+ (?:\w+ )?(?:failed|failing|failures?|errors?|problems?|offenses?)\b|\b(?:Failures|Failed|Errors): +[1-9]/i;
const LOCATION = /\w\.[A-Za-z]\w{0,5}(?::\d|\(\d)|\bline \d/;
/** Whether a line states a failure, only uses one of its words, or does neither. */
function alarmOf(text) {
    if (PASSING.test(text) || FRAME.test(text) || PROBE_OR_ECHO.test(text))
        return 'none';
    if (STATED.test(text))
        return MENTIONED.test(text) && !mentionsFailure(text) ? 'none' : 'stated';
    return DIFF.test(text) || mentionsFailure(text) ? 'mentioned' : 'none';
}
/** Quicker than `alarmOf` on lines that do not. */
function statesFailure(text) {
    return STATED.test(text) && alarmOf(text) === 'stated';
}
function mentionsFailure(text) {
    return MENTIONED.test(text) && MENTIONED.test(text.replace(NO_FAILURES, ''));
}
/** Passing tests, progress and library frames: what a reader skips. */
function isRoutine(text) {
    return PASSING.test(text) || PROGRESS.test(text) || LIBRARY_FRAME.test(text);
}
function isWarning(text) {
    return WARNING.test(text);
}
function isTotals(text) {
    return TOTALS.test(text);
}
function hasLocation(text) {
    return LOCATION.test(text);
}
/** Empty, or only a rule or an underline. */
function isBlank(text) {
    return !/[^\s=*_#~^|-]/.test(text);
}
/** Indentation, seen through a margin such as `[info]` or pytest's `E`. */
function depthOf(text) {
    return /^(?:\[\w+\]|[=#E>|](?= ))?\s*/.exec(text)[0].replaceAll('\t', '    ').length;
}
// Quoted text, and any word with a digit, a slash or an inner dot in it.
const PARTICULARS = /"[^"]*"|'[^']*'|`[^`]*`|[^\s"'`]+/g;
const KIND_LENGTH = 200;
/** A line less its names, paths and numbers: the same for lines that say the same of different things. */
function kindOf(text) {
    return text
        .slice(0, KIND_LENGTH)
        .trim()
        .replace(PARTICULARS, (part) => (/["'`\d/\\_]|\.[\w.]/.test(part) ? '*' : part));
}


/***/ }),

/***/ 5333:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ lineCost),
/* harmony export */   b: () => (/* binding */ estimateTokens)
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
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ messageOf),
/* harmony export */   d: () => (/* binding */ InputError)
/* harmony export */ });
/** A wrong option or an unusable input. The message names the cause and the remedy, so no stack is shown. */
class InputError extends Error {
    name = 'InputError';
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}


/***/ }),

/***/ 3525:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ matchPatterns),
/* harmony export */   x: () => (/* binding */ compilePatterns)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(2027);
/* harmony import */ var _reading_places_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(559);


const GROUPS = ['file', 'line', 'column', 'type', 'message'];
const MAX_SEEN = 2000;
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
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .d(`The pattern ${source} cannot be used. ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error)}`);
    }
    if (pattern.test('')) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .d(`The pattern ${source} matches an empty line. Make some part of it required.`);
    }
    const groups = Object.keys(new RegExp(`|${pattern.source}`).exec('')?.groups ?? {});
    const unknown = groups.find((group) => !GROUPS.includes(group));
    if (unknown !== undefined && !groups.some((group) => GROUPS.includes(group))) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .d(`The pattern ${source} has the group "${unknown}". Name the groups file, line, type and message.`);
    }
    return pattern;
}
/** What the first of users' patterns to match finds in a line, with or without its task prefix. */
function matchPatterns(patterns, { whole, text }) {
    for (const pattern of patterns) {
        const match = execute(pattern, text) ?? (whole === text ? null : execute(pattern, whole));
        if (!match)
            continue;
        const { file, line, type, message } = match.groups ?? {};
        return { type, message: message ?? text, places: file ? [(0,_reading_places_js__WEBPACK_IMPORTED_MODULE_0__/* .placeAt */ .BW)(file.trim(), line)] : [] };
    }
    return undefined;
}
function execute(pattern, text) {
    pattern.lastIndex = 0;
    return pattern.exec(text.slice(0, MAX_SEEN));
}


/***/ }),

/***/ 559:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   BW: () => (/* binding */ placeAt),
/* harmony export */   U$: () => (/* binding */ leadingPlace),
/* harmony export */   _g: () => (/* binding */ isOnePath),
/* harmony export */   nG: () => (/* binding */ filesIn),
/* harmony export */   oV: () => (/* binding */ isFileName),
/* harmony export */   yN: () => (/* binding */ placesIn)
/* harmony export */ });
const NAMED_FILE = /(?:(?<!\.)\.(?:[a-z][a-z\d+_]{0,11}|[A-Z]\d{0,2}|Rmd)|(?:Make|Docker|Container|Rake|Gem|Jenkins|[jJ]ust)file|BUILD)$/;
const HOST = /\/\/|@[\w.-]+$|\.(?:com|org|net|io|dev|local|internal|invalid|test|example)$/;
const PATH_CHARACTER = String.raw `[\w./\\@~+%\u00c0-\u1fff\u3040-\ud7ff-]`;
const MENTION = new RegExp(String.raw `(?<!${PATH_CHARACTER})(?:file://)?((?:/?[A-Za-z]:(?=[\\/]))?${PATH_CHARACTER}+)` +
    String.raw `(?::\[?|: (?=\d{1,7}: )| \((?=\d{1,7}:\d{1,7}\))|\(|['"\x60]?[,:]? ?\(?(?:on |at |near )?[lL]ine:? )(\d{1,7})(?!\d)`, 'g');
const LINE_FIRST = /\bline:? (\d{1,7})(?:,? col(?:umn)? \d+)? (?:(?:of|in) )?(?:file )?['"`]?([^\s'"`,:)]+)/i;
const QUOTED = /^(?:File )?"([^"]+)", lines? (\d+)(?:-\d+)?[,:]/;
const LEADING = /^(?:file:\/\/)?((?:\/?[A-Za-z]:[\\/])?[^\s:"'`<>|=*][^:"`<>|=*]{0,300}?)(?::(\d{1,7})(?:[:.](\d+)(?:[-:.]\d+){0,2})?(?=[:\s,]|$)|\((\d{1,7})(?:, ?(\d+)(?:[,-]\d+){0,2})?\)(?=[:\s])|: ?[[(](\d{1,7}), ?(\d+)[\])]|: line (\d{1,7}), col (\d+))/;
const SPACED_NAME = /^(?:[^ /\\[\]]+ ){1,5}([^ /\\]+)$/;
const SEVERITY_OR_CODE = /^(?:(?:fatal )?error|warning|[A-Z]{1,5}\d{3,4})\b/;
function placeAt(path, line) {
    return { path: path ?? '', line: /^\d{1,9}$/.test(line ?? '') ? Number(line) || null : null };
}
function isFileName(path) {
    return path.length < 400 && NAMED_FILE.test(path.slice(-16)) && (path.includes('/') || !HOST.test(path));
}
/** Reads a line that starts with a location: `f:5:14:`, `f(5,14):`, `f:[5,20]`, `f: line 5, col 3,`. */
function leadingPlace(text) {
    const match = LEADING.exec(text.replace(QUOTED, '$1:$2:'));
    const path = match?.[1];
    if (!match || path === undefined || !isFileName(path))
        return undefined;
    const place = placeAt(path, match[2] ?? match[4] ?? match[6] ?? match[8]);
    const hasColumn = (match[3] ?? match[5] ?? match[7] ?? match[9]) !== undefined;
    const rest = match.input.slice(match[0].length).replace(/^[:,]?\s*(?:- )?/, '');
    if (isOnePath(path))
        return { place, hasColumn, rest };
    const lastWord = SPACED_NAME.exec(path)?.[1];
    if (lastWord === undefined || !SEVERITY_OR_CODE.test(rest))
        return undefined;
    return { place: { ...place, path: lastWord, spaced: path }, hasColumn, rest };
}
/** Tells a path with spaces from words before a path. */
function isOnePath(path) {
    const words = path.split(' ');
    if (words.length === 1)
        return !/^[[(]\w+[\])][^/]|^[^/(]*\([^)]*$/.test(path);
    const isProse = /^(?:[aA]t|[fF]rom|[iI]n|[sS]ee|[A-Z]+|[([].*|\W|[\d/.-]+)$/.test(words[0] ?? '');
    return words.length <= 4 && !isProse && /[\\/]/.test(path) && !/ [ ./(-]|, | (?:at|in) [^ ]*$/.test(path);
}
/** Every `file:line` in a line, however it is spelled. */
function placesIn(text) {
    const places = [];
    for (const { 1: path = '', 2: line, index } of text.matchAll(MENTION)) {
        // A host and its port look like a file and its line.
        if (path.startsWith('//') || (!path.includes('/') && text.includes(`://${path}`)))
            continue;
        const spaced = index < 60 && text[index - 1] === ' ' ? { spaced: text.slice(0, index) + path } : {};
        if (isFileName(path))
            places.push({ ...placeAt(path, line), ...spaced });
        else if (/[a-z]\/[a-z]/i.test(path))
            places.push({ ...placeAt(path, line), doubtful: true });
        if (places.length === 5)
            break;
    }
    const [, line, named = ''] = LINE_FIRST.exec(text) ?? [];
    const path = named.replace(/\.$/, '');
    return isFileName(path) ? [...places, placeAt(path, line)] : places;
}
/** Files that a line names with no line number; they count only if tracked. */
function filesIn(text) {
    return text
        .split(/[\s'"`‘’“”(),:;=[\]<>]+/, 60)
        .map((word) => word.replace(/\.$/, ''))
        .filter(isFileName)
        .slice(0, 3)
        .map((path) => ({ path, line: null, doubtful: true }));
}


/***/ }),

/***/ 8274:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ cleanLine),
/* harmony export */   k: () => (/* binding */ INVISIBLE)
/* harmony export */ });
/**
 * What a terminal does not show: escape sequences (also spelled `^[`, as saved job logs have them) and
 * control characters. ASCII only, because redaction applies it to raw bytes to see what cleaning will join.
 * `^[[:space:]]` is a regex, and stays.
 */
const INVISIBLE = /\x1b\[[0-?]*[ -/]{0,2}[@-~]|\^\[\[(?!:)[0-?]*[A-Za-z]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|(?:\x1b|\^\[)\(B|\x1b[=>78M]|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g;
const RUNNER_STAMP = /^\ufeff?\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{7}Z(?: |$)/;
// `gh run view --log` puts the job and the step before the runner's timestamp.
const COLUMNS_AND_STAMP = new RegExp(`^(?:[^\\t]{1,300}\\t[^\\t]{1,300}\\t)?${RUNNER_STAMP.source.slice(1)}`);
const TRAVIS_MARK = /^travis_(?:fold|time):/;
const ERROR_WORD = /error|fatal|panic/i;
const STATED_ERROR = /\b(?:error|fatal|panic)[:[]|Error:/i;
/** A line as a person would read it, less colour, runner timestamps and overwritten progress frames. */
function cleanLine(raw) {
    const line = raw.trimEnd();
    const text = line.includes('\r') ? tellingFrame(line) : visible(line);
    return TRAVIS_MARK.test(text) ? '' : text;
}
function visible(frame) {
    let text = frame.replace(INVISIBLE, '');
    if (text.charCodeAt(0) === 0xfeff)
        text = text.slice(1);
    return text.trimEnd().replace(text.includes('\t') ? COLUMNS_AND_STAMP : RUNNER_STAMP, '');
}
/** The last frame that shows anything, unless a progress bar drew over an error. */
function tellingFrame(line) {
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
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   DX: () => (/* binding */ clipLine),
/* harmony export */   MB: () => (/* binding */ wholeCharacters),
/* harmony export */   QY: () => (/* binding */ tellingIndex)
/* harmony export */ });
const TELLING = /\b(?:error|fail|fatal|panic|assert|expected)|Error\b|Exception\b|ERROR|FAIL|FATAL/;
/** Where the first word of failure stands in a text, or -1. */
function tellingIndex(text) {
    return text.search(TELLING);
}
/** Cuts a line to its start, its end, and the first word of failure if that lies between them. */
function clipLine(text, maxLength) {
    if (text.length <= maxLength)
        return text;
    const room = Math.max(0, maxLength - 2);
    const edge = Math.floor(room / 5);
    const end = wholeCharacters(text.slice(text.length - edge));
    const telling = tellingIndex(text);
    if (telling < room / 2)
        return `${wholeCharacters(text.slice(0, room - edge))}…${end}`;
    const start = wholeCharacters(text.slice(0, edge));
    const from = Math.max(edge, telling - Math.floor(edge / 2));
    if (text.length - from <= room - edge)
        return `${start}…${wholeCharacters(text.slice(edge - room))}`;
    return `${start}…${wholeCharacters(text.slice(from, from + room - 2 * edge))}…${end}`;
}
/** Drops half a surrogate pair from either end of a slice. */
function wholeCharacters(slice) {
    return slice.replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '');
}


/***/ }),

/***/ 5801:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ LogFile),
/* harmony export */   J: () => (/* binding */ openLogFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3024);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(2027);


const REASONS = {
    ENOENT: 'there is no such file',
    EISDIR: 'it is a folder',
    EACCES: 'permission was denied',
};
/** A log on disk, opened when it is read. */
class LogFile {
    path;
    constructor(path) {
        this.path = path;
    }
    /** A regular file can be read a second time; a pipe cannot. */
    get isRereadable() {
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync(this.path).isFile();
    }
    async *[Symbol.asyncIterator]() {
        try {
            yield* node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream(this.path, { highWaterMark: 512 * 1024 });
        }
        catch (error) {
            const reason = REASONS[error.code ?? ''] ?? (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error);
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .d(`Cannot read ${this.path}: ${reason}.`);
        }
    }
}
function openLogFile(path) {
    return new LogFile(path);
}


/***/ }),

/***/ 6267:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ bytesOf),
/* harmony export */   s: () => (/* binding */ peek)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(2027);

/** The input as UTF-8 bytes. */
async function* bytesOf(input, encoding) {
    const decoder = encoding === undefined ? undefined : decoderFor(encoding);
    const isWhole = typeof input === 'string' || ArrayBuffer.isView(input);
    if (!isWhole && !(Symbol.asyncIterator in Object(input))) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .d('The input must be a string, bytes or a stream. Pass a value through JSON.stringify.');
    }
    for await (const chunk of isWhole ? [input] : input) {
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
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .d(`Unknown encoding "${encoding}". Try utf-8, utf-16le, utf-16be or windows-1252.`);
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
        yield start;
        yield* chunks;
    }
    return { start, all: all() };
}


/***/ }),

/***/ 8546:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ PrivateKeyTracker)
/* harmony export */ });
const BOUNDARY = /-----(BEGIN|END) [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----/g;
const BASE64_RUN = /[A-Za-z0-9+/=]{2,}/g;
const FULL_ROW = 32;
/** Other output may come between a key's rows, and its end may never come. */
const PATIENCE = 8;
/** Follows PEM private keys from line to line, leaving what prefixes each row readable. */
class PrivateKeyTracker {
    linesLeft = 0;
    afterFullRow = false;
    get isInsideKey() {
        return this.linesLeft > 0;
    }
    spansIn(line) {
        if (!this.isInsideKey && !line.includes('PRIVATE KEY'))
            return [];
        const spans = [];
        let from = 0;
        for (const { 0: boundary, 1: kind, index } of line.matchAll(BOUNDARY)) {
            if (kind === 'END' && from > 0 && this.isInsideKey)
                spans.push([from, index]);
            else if (this.isInsideKey)
                this.addRows(line.slice(0, index), from, spans);
            this.linesLeft = kind === 'BEGIN' ? PATIENCE : 0;
            this.afterFullRow = false;
            from = index + boundary.length;
        }
        if (this.isInsideKey)
            this.addRows(line, from, spans);
        return spans;
    }
    addRows(line, from, spans) {
        const runs = [
            ...line
                .slice(from)
                .replace(/\\[rn]/g, '  ')
                .matchAll(BASE64_RUN),
        ].map(({ 0: run, index }) => [from + index, from + index + run.length]);
        const rows = runs.filter(([start, end]) => end - start >= FULL_ROW);
        const last = runs.at(-1);
        const endsShort = this.afterFullRow && rows.length === 0 && last && (last[1] - last[0]) % 4 === 0;
        for (const row of endsShort ? [last] : rows)
            spans.push(row);
        this.afterFullRow = rows.length > 0;
        this.linesLeft = rows.length > 0 ? PATIENCE : this.linesLeft - 1;
    }
}


/***/ }),

/***/ 3734:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  x: () => (/* binding */ readLog)
});

// EXTERNAL MODULE: ./build/js/log/file.js
var file = __nccwpck_require__(5801);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(3024);
// EXTERNAL MODULE: ./build/js/errors.js
var errors = __nccwpck_require__(2027);
;// CONCATENATED MODULE: ./build/js/log/full-log.js


/** The redacted log on disk. Failing to write it must not stop the reading, so errors are only noted. */
class FullLog {
    path;
    error;
    descriptor;
    constructor(path) {
        this.path = path;
        this.attempt(() => (this.descriptor = external_node_fs_.openSync(path, 'w', 0o600)));
    }
    write(bytes) {
        const { descriptor } = this;
        if (descriptor !== undefined)
            this.attempt(() => external_node_fs_.writeFileSync(descriptor, bytes));
    }
    close() {
        if (this.descriptor !== undefined)
            external_node_fs_.closeSync(this.descriptor);
        this.descriptor = undefined;
    }
    /** Part of a log would pass for all of it, and on a full disk the summary needs the room. */
    discard(reason) {
        const wasOpened = this.descriptor !== undefined;
        this.error = reason;
        this.close();
        if (wasOpened && external_node_fs_.lstatSync(this.path, { throwIfNoEntry: false })?.isFile())
            external_node_fs_.rmSync(this.path);
    }
    attempt(action) {
        try {
            action();
        }
        catch (error) {
            this.discard((0,errors/* messageOf */.b)(error));
        }
    }
}

// EXTERNAL MODULE: ./build/js/log/input.js
var log_input = __nccwpck_require__(6267);
// EXTERNAL MODULE: ./build/js/log/clean.js
var clean = __nccwpck_require__(8274);
// EXTERNAL MODULE: ./build/js/log/clip.js
var clip = __nccwpck_require__(5929);
;// CONCATENATED MODULE: ./build/js/log/huge-line.js

const PART = 1200;
/** What is worth keeping of a line that arrives in pieces: its ends and its first word of failure. */
class HugeLine {
    start;
    telling = '';
    end = '';
    /** `piece` is a string of bytes. */
    add(piece) {
        const rest = this.start === undefined ? piece.slice(PART) : piece;
        this.start ??= piece.slice(0, PART);
        const index = this.telling === '' ? (0,clip/* tellingIndex */.QY)(rest) : -1;
        if (index >= 0)
            this.telling = rest.slice(Math.max(0, index - 100), index + PART - 100);
        this.end = (this.end + piece.slice(-PART)).slice(-PART);
    }
    text() {
        const parts = [this.start ?? '', this.end.includes(this.telling) ? '' : this.telling, this.end];
        return parts
            .filter((part) => part !== '')
            .map((part) => Buffer.from(part, 'latin1')
            .toString()
            .replace(/^\ufffd+|\ufffd$/g, ''))
            .join('…');
    }
}

// EXTERNAL MODULE: ./build/js/log/private-key.js
var private_key = __nccwpck_require__(8546);
// EXTERNAL MODULE: ./build/js/log/redactor.js
var log_redactor = __nccwpck_require__(2811);
;// CONCATENATED MODULE: ./build/js/log/scanner.js
const LF = 10;
const ESC = 27;
const COLON = 58;
const CARET = 94;
const BRACKET = 91;
// The low byte of a byte's entry is its column in the automaton; the rest is its weight in the shape.
const OTHER = 1;
const SPECIAL = 255;
const EVERY_GROUP = 0x7fffffff;
/**
 * The one cheap test that every line gets: an Aho-Corasick automaton that finds all keywords in one pass
 * over raw bytes, so that a line holding none is never decoded. Hits may be spurious, but none is missed.
 */
class KeywordScanner {
    /** Of the line last scanned: a bit for each group with a keyword in it. */
    hits = 0;
    /** Of the line last scanned: a hash that leaves out spacing, digits and hex letters. */
    shape = 0;
    state = 0;
    entries = new Int32Array(256);
    /**
     * A row for each state: the groups that end there, then the next state's offset for each column,
     * inverted if any group ends in that state.
     */
    table;
    lineStart;
    caretColumn;
    constructor(groups) {
        const keywords = groups.flatMap((group, index) => group.flatMap(spellings).map((word) => ({ bytes: Buffer.from(word), bit: 1 << index })));
        const columns = new Uint8Array(256).fill(OTHER);
        let width = OTHER + 1;
        for (const { bytes } of [{ bytes: [LF] }, ...keywords]) {
            for (const byte of bytes)
                if (columns[folded(byte)] === OTHER)
                    columns[folded(byte)] = width++;
        }
        const columnOf = (byte) => columns[folded(byte)];
        for (let byte = 0; byte < 256; byte++) {
            const special = (byte < 32 && byte !== 9 && byte !== 13) || byte === 127 || byte === CARET;
            this.entries[byte] = special ? SPECIAL : (weightOf(byte) << 8) | columnOf(byte);
        }
        this.table = automaton(keywords, columnOf, width);
        this.lineStart = this.table[columnOf(LF)];
        this.caretColumn = columnOf(CARET);
    }
    /** Scans from `start` to the next LF, which must exist, and returns its index. */
    scanLine(bytes, start) {
        this.hits = this.shape = 0;
        this.enter(this.lineStart);
        for (let at = start;; at++) {
            at = this.scanPlain(bytes, at);
            const byte = bytes[at];
            if (byte === LF)
                return at;
            if (byte === ESC || (byte === CARET && bytes[at + 1] === BRACKET)) {
                const end = colourEnd(bytes, byte === ESC ? at + 1 : at + 2);
                // Rarer escape sequences are left to the slow path.
                if (end < 0)
                    this.hits = EVERY_GROUP;
                else
                    at = end;
            }
            else if (byte === CARET) {
                this.enter(this.table[this.state + this.caretColumn]);
            }
        }
    }
    /** Scans up to the next special byte. A run spends more time here than anywhere; `| 0` spares overflow checks. */
    scanPlain(bytes, start) {
        const { entries, table } = this;
        let { state, shape } = this;
        let at = start;
        for (let entry; (entry = entries[bytes[at]]) !== SPECIAL; at = (at + 1) | 0) {
            state = table[(state + (entry & 255)) | 0];
            shape = (shape + (entry >> 8)) | 0;
            if (state < 0)
                this.hits |= table[(state = ~state)];
        }
        this.state = state;
        this.shape = shape;
        return at;
    }
    enter(edge) {
        this.state = edge < 0 ? ~edge : edge;
        this.hits |= this.table[this.state];
    }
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
function automaton(keywords, columnOf, width) {
    const table = new Int32Array(width * keywords.reduce((sum, { bytes }) => sum + bytes.length, 1));
    const children = [[]];
    for (const { bytes, bit } of keywords) {
        let state = 0;
        for (let index = 0; index < bytes.length; index++) {
            const column = columnOf(bytes[index]);
            if (table[state + column] === 0) {
                table[state + column] = children.length * width;
                children[state / width].push(column, children.length * width);
                children.push([]);
            }
            state = table[state + column];
        }
        table[state] |= bit;
    }
    // Breadth first, each state takes the row of its longest proper suffix, then its own edges.
    const queue = [0, 0];
    for (let next = 0; next < queue.length; next += 2) {
        const state = queue[next];
        const suffix = queue[next + 1];
        table[state] |= table[suffix];
        table.copyWithin(state + 1, suffix + 1, suffix + width);
        const edges = children[state / width];
        for (let edge = 0; edge < edges.length; edge += 2) {
            const child = edges[edge + 1];
            const inherited = state === 0 ? 0 : table[suffix + edges[edge]];
            queue.push(child, inherited < 0 ? ~inherited : inherited);
            table[state + edges[edge]] = inherited < 0 || table[child] !== 0 ? ~child : child;
        }
    }
    return table;
}

// EXTERNAL MODULE: ./build/js/log/secret-shapes.js
var secret_shapes = __nccwpck_require__(6206);
;// CONCATENATED MODULE: ./build/js/log/splitter.js
const splitter_LF = 10;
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
        const first = slice.indexOf(splitter_LF);
        if (first < 0)
            return this.hold(slice);
        this.hold(slice.subarray(0, first));
        this.endLine(false);
        const last = slice.lastIndexOf(splitter_LF);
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
const MAX_PINNED_BYTES = 8 * 1024 * 1024;
/** The latest lines, held undecoded, with the watcher trailing far enough behind to read ahead. */
class SlidingWindow {
    watcher;
    lastLine = 0;
    buffers = new Array(SLOTS).fill(undefined);
    texts = new Array(SLOTS).fill(undefined);
    starts = new Int32Array(SLOTS);
    ends = new Int32Array(SLOTS);
    hits = new Int32Array(SLOTS);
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
            this.texts[slot] = (0,clean/* cleanLine */.O)(buffer.toString('utf8', this.starts[slot], this.ends[slot]));
            this.buffers[slot] = undefined;
        }
        return this.texts[slot];
    }
    shape(line) {
        return this.holds(line) ? this.shapes[line & SLOT_MASK] : 0;
    }
    holds(line) {
        return line >= 1 && line <= this.lastLine && line > this.lastLine - SLOTS;
    }
}

;// CONCATENATED MODULE: ./build/js/log/pass.js










const WATCHER_GROUPS = 27;
const WATCHER_BITS = (1 << WATCHER_GROUPS) - 1;
const SUSPECT = 1 << WATCHER_GROUPS;
const URL_AND_AT = 6 << WATCHER_GROUPS;
const TOKEN = 8 << WATCHER_GROUPS;
const pass_NEWLINE = Buffer.from('\n');
const ADD_MASK = /(?:(?:^|\s)::add-mask::|##\[add-mask\])(.+)/i;
/** One trip through a log: splits it, redacts it, hands it to `store` and shows it to the watcher. */
class Pass {
    redactor;
    store;
    /** Values that the log asked to have masked. This pass has hidden only the requests themselves. */
    masks = new Set();
    splitter = new LineSplitter(this);
    keys = new private_key/* PrivateKeyTracker */.P();
    scanner;
    window;
    hugeLine = new HugeLine();
    constructor(watcher, redactor, store) {
        this.redactor = redactor;
        this.store = store;
        const groups = Array.from({ length: WATCHER_GROUPS }, (_, index) => watcher.keywords[index] ?? []);
        this.scanner = new KeywordScanner([...groups, redactor.keywords, ['://'], ['@'], secret_shapes/* TOKEN_KEYWORDS */.pZ]);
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
        let stored = 0;
        for (let start = 0, end; start < bytes.length; start = end + 1) {
            end = scanner.scanLine(bytes, start);
            const redacted = this.isSuspect() ? this.redact(bytes.toString('latin1', start, end)) : undefined;
            if (redacted !== undefined) {
                this.store(Buffer.concat([bytes.subarray(stored, start), redacted]));
                stored = end;
                this.show(redacted.toString());
            }
            else if (end - start > watcher/* MAX_LINE_LENGTH */.l) {
                this.show(bytes.toString('utf8', start, end));
            }
            else {
                window.push(bytes, start, end, scanner.hits & WATCHER_BITS, scanner.shape);
            }
        }
        this.store(bytes.subarray(stored, bytes.length - Number(unterminated)));
        window.notePassed(bytes.length);
    }
    piece(bytes, from, to) {
        this.scanner.scanLine(Buffer.concat([bytes, pass_NEWLINE]), 0);
        const text = bytes.toString('latin1');
        const spans = this.isSuspect() ? this.secretsIn(text) : [];
        const redacted = (0,log_redactor/* masked */.I)(text, spans, from, to);
        this.store(spans.length > 0 ? Buffer.from(redacted, 'latin1') : bytes.subarray(from, to));
        this.hugeLine.add(redacted);
        this.window.notePassed(to - from);
    }
    hugeLineEnded(unterminated) {
        if (!unterminated)
            this.store(pass_NEWLINE);
        this.show(this.hugeLine.text());
        this.hugeLine = new HugeLine();
    }
    isSuspect() {
        const { hits } = this.scanner;
        return (hits & SUSPECT) !== 0 || (hits & URL_AND_AT) === URL_AND_AT || this.keys.isInsideKey;
    }
    redact(line) {
        const spans = this.secretsIn(line);
        return spans.length > 0 ? Buffer.from((0,log_redactor/* masked */.I)(line, spans), 'latin1') : undefined;
    }
    secretsIn(line) {
        if (/add-mask/i.test(line))
            this.noteMasks(Buffer.from(line, 'latin1').toString());
        return this.redactor.spansIn(line, this.keys, (this.scanner.hits & TOKEN) !== 0);
    }
    noteMasks(line) {
        for (const frame of line.split('\r')) {
            const value = ADD_MASK.exec((0,clean/* cleanLine */.O)(frame))?.[1]?.trim();
            // Job logs show a mask that was applied already, and the script that asks for one.
            if (value === undefined || /^(?:\*+|\$\{?[A-Z_]+\}?)$/.test(value))
                continue;
            this.masks.add(value).add(value.replace(/%(?:0A|0D|25)/g, decodeURIComponent));
        }
    }
    /** Shows a line that differs from its bytes in the input. */
    show(text) {
        const short = text.length > watcher/* MAX_LINE_LENGTH */.l ? (0,clip/* clipLine */.DX)((0,clean/* cleanLine */.O)(text), watcher/* MAX_LINE_LENGTH */.l) : text;
        const bytes = Buffer.from(`${short}\n`);
        const end = this.scanner.scanLine(bytes, 0);
        this.window.push(bytes, 0, end, this.scanner.hits & WATCHER_BITS, this.scanner.shape);
    }
}

// EXTERNAL MODULE: ./build/js/log/sniff.js
var log_sniff = __nccwpck_require__(9903);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __nccwpck_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(6760);
;// CONCATENATED MODULE: ./build/js/log/spool.js



const IN_MEMORY = 4 * 1024 * 1024;
const READ_SIZE = 256 * 1024;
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
                external_node_fs_.writeFileSync(this.descriptor, bytes);
        }
        catch {
            this.isWhole = false;
            this.close();
        }
        this.held = [];
        this.heldBytes = 0;
    }
    *replay() {
        for (let position = 0; this.descriptor !== undefined;) {
            const chunk = Buffer.allocUnsafe(READ_SIZE);
            const length = external_node_fs_.readSync(this.descriptor, chunk, 0, READ_SIZE, position);
            if (length === 0)
                break;
            position += length;
            yield chunk.subarray(0, length);
        }
        yield* this.held;
    }
    close() {
        if (this.descriptor !== undefined)
            external_node_fs_.closeSync(this.descriptor);
        this.descriptor = undefined;
    }
}
/** Unlinked at once, so that unredacted bytes never outlive the process, however it ends. */
function openNameless() {
    const file = external_node_path_.join(external_node_os_.tmpdir(), `logwich-${crypto.randomUUID()}`);
    const descriptor = external_node_fs_.openSync(file, 'wx+', 0o600);
    external_node_fs_.unlinkSync(file);
    return descriptor;
}

;// CONCATENATED MODULE: ./build/js/log/read.js







const WITHHELD = 'logwich withheld this log: the disk was too full to apply its add-mask commands.\n';
const CR_ONLY = 'The log has carriage returns but no line feed, so it counts as one line of progress frames. ' +
    "If CR ends its lines, convert it first: tr '\\r' '\\n'.";
/**
 * Streams a log past a watcher. A mask covers the lines before it too, so a log that holds one is read
 * again, with a new watcher.
 */
async function readLog(input, createWatcher, options = {}) {
    const { secrets = [], encoding, fullLog, sniff = true } = options;
    const { start, all } = await (0,log_input/* peek */.s)((0,log_input/* bytesOf */.$)(input, encoding), sniff ? log_sniff/* SNIFF_LENGTH */.me : 0);
    if (sniff && (0,log_sniff/* isBinary */.Go)(start)) {
        const { describeBinary } = await Promise.all(/* import() */[__nccwpck_require__.e(959), __nccwpck_require__.e(286)]).then(__nccwpck_require__.bind(__nccwpck_require__, 6286));
        const binary = await describeBinary(all);
        return { ...(await readOnce([], createWatcher(), secrets)).result, binary };
    }
    const spool = input instanceof file/* LogFile */.$ && input.isRereadable ? undefined : new Spool();
    try {
        const first = await readOnce(all, createWatcher(), secrets, fullLog, spool);
        if (first.result.lines === 1 && hasOnlyCr(start))
            first.result.warnings.push(CR_ONLY);
        if (first.masks.size === 0)
            return first.result;
        const again = spool ? (spool.isWhole ? spool.replay() : (0,log_input/* bytesOf */.$)(WITHHELD)) : (0,log_input/* bytesOf */.$)(input, encoding);
        return (await readOnce(again, createWatcher(), [...secrets, ...first.masks], fullLog)).result;
    }
    finally {
        spool?.close();
    }
}
async function readOnce(chunks, watcher, secrets, fullLogPath, spool) {
    const redactor = new log_redactor/* Redactor */.p(secrets);
    const fullLog = fullLogPath === undefined ? undefined : new FullLog(fullLogPath);
    const pass = new Pass(watcher, redactor, (redacted) => fullLog?.write(redacted));
    let bytes = 0;
    let lines;
    try {
        for await (const chunk of chunks) {
            bytes += chunk.length;
            spool?.write(chunk);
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
    const fullLogSaved = fullLog !== undefined && fullLog.error === undefined;
    return {
        result: { watcher, lines, bytes, binary: null, redactor, fullLogSaved, warnings },
        masks: pass.masks,
    };
}
function hasOnlyCr(start) {
    return !start.includes(10) && start.indexOf(13) < start.lastIndexOf(13);
}


/***/ }),

/***/ 2811:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ masked),
/* harmony export */   p: () => (/* binding */ Redactor)
/* harmony export */ });
/* harmony import */ var _clean_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8274);
/* harmony import */ var _private_key_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(8546);
/* harmony import */ var _secret_shapes_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6206);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8702);




const MASK = '***';
const KEYWORD_LENGTH = 8;
const PIECE_LENGTH = 128;
/** With more forms than this, an automaton for them would cost more than checking every line. */
const MAX_KEYWORDS = 2000;
/** Replaces known values, in all their forms, and well-known secret shapes with `***`. */
class Redactor {
    /** A line needs a closer look only if it holds one of these, or a URL and an `@`. */
    keywords;
    /** Forms as strings of bytes, by their first two. */
    forms = new Map();
    constructor(secrets = []) {
        const forms = [
            ...new Set(secrets.flatMap(_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .formsOf */ .XP).flatMap((form) => piecesOf(form.replace(_clean_js__WEBPACK_IMPORTED_MODULE_0__/* .INVISIBLE */ .k, '')))),
        ];
        for (const form of forms.map(toByteString)) {
            const known = this.forms.get(pairAt(form, 0));
            if (known)
                known.push(form);
            else
                this.forms.set(pairAt(form, 0), [form]);
        }
        const starts = forms.map((form) => Array.from(form).slice(0, KEYWORD_LENGTH).join(''));
        this.keywords = forms.length > MAX_KEYWORDS ? ['\n'] : [..._secret_shapes_js__WEBPACK_IMPORTED_MODULE_1__/* .SHAPE_KEYWORDS */ .RR, ...starts];
    }
    redact(text) {
        const keys = new _private_key_js__WEBPACK_IMPORTED_MODULE_3__/* .PrivateKeyTracker */ .P();
        return text.replace(/[^\n]+/g, (line) => {
            const bytes = toByteString(line);
            const spans = this.spansIn(bytes, keys);
            return spans.length === 0 ? line : Buffer.from(masked(bytes, spans), 'latin1').toString();
        });
    }
    /**
     * Where the secrets are in one line, in order and apart. The line is a string of bytes (Latin-1), so that
     * the rest of it can be stored exactly as it was printed. Colour codes inside a secret do not hide it.
     */
    spansIn(line, keys, mayHoldToken = true) {
        const visible = line.replace(_clean_js__WEBPACK_IMPORTED_MODULE_0__/* .INVISIBLE */ .k, '');
        const spans = [
            ...this.knownValues(visible),
            ...(0,_secret_shapes_js__WEBPACK_IMPORTED_MODULE_1__/* .shapedSecrets */ .fq)(visible, mayHoldToken),
            ...keys.spansIn(visible),
        ];
        if (visible.length === line.length)
            return joined(spans);
        // An escape sequence can itself hold a secret, as a hyperlink's address does.
        const hidden = line.includes('\x1b]') ? (0,_secret_shapes_js__WEBPACK_IMPORTED_MODULE_1__/* .shapedSecrets */ .fq)(line.replace(/[\x07\x1b]/g, ' ')) : [];
        return joined([...widened(joined(spans), line), ...this.knownValues(line), ...hidden]);
    }
    knownValues(text) {
        const spans = [];
        for (let at = 0; this.forms.size > 0 && at < text.length - 1; at++) {
            const forms = this.forms.get(pairAt(text, at));
            if (forms === undefined)
                continue;
            for (const form of forms)
                if (text.startsWith(form, at))
                    spans.push([at, at + form.length]);
        }
        return spans;
    }
}
/** The text from `from` to `to` with each span replaced. */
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
/** A long value is sought in pieces, which keeps the search linear and finds it in a clipped line too. */
function piecesOf(form) {
    const characters = Array.from(form);
    return Array.from({ length: Math.ceil(characters.length / PIECE_LENGTH) }, (_, index) => {
        const end = Math.min(characters.length, (index + 1) * PIECE_LENGTH);
        return characters.slice(Math.max(0, end - PIECE_LENGTH), end).join('');
    });
}
function toByteString(text) {
    return Buffer.from(text).toString('latin1');
}
function pairAt(text, index) {
    return (text.charCodeAt(index) << 8) | text.charCodeAt(index + 1);
}
function joined(spans) {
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
/** Turns ordered spans of the visible text into spans of the line with its escape sequences. */
function widened(spans, line) {
    if (spans.length === 0)
        return spans;
    const sequences = line.matchAll(_clean_js__WEBPACK_IMPORTED_MODULE_0__/* .INVISIBLE */ .k);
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

/***/ 6206:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   RR: () => (/* binding */ SHAPE_KEYWORDS),
/* harmony export */   fq: () => (/* binding */ shapedSecrets),
/* harmony export */   pZ: () => (/* binding */ TOKEN_KEYWORDS)
/* harmony export */ });
/* harmony import */ var _secret_values_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4474);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8702);


/** Each token shape, after the keywords that wake it. */
const TOKENS = [
    ['ghp_ gho_ ghu_ ghs_ ghr_', /gh[pousr]_[A-Za-z0-9][\w-]{19,}(?:\.[\w-]{10,})*/],
    ['github_pat_', /github_pat_\w{22,}/],
    ['glpat- glrt- gldt-', /gl(?:pat|rt|dt)-[\w-]{20,}/],
    ['npm_', /npm_[A-Za-z0-9]{36,}/],
    ['pypi-Ag', /pypi-Ag[\w-]{40,}/],
    ['rubygems_', /rubygems_[0-9a-f]{48}/],
    ['dckr_pat_', /dckr_pat_[\w-]{20,}/],
    ['xox xapp-', /(?:xox[abeprs]|xapp)-[\w-]{10,}/],
    ['slack.com/services/ /api/webhooks/', /(?<=hooks\.slack\.com\/services\/|\/api\/webhooks\/)[\w/-]{20,}/],
    ['AKIA ASIA', /(?:AKIA|ASIA)[A-Z0-9]{16}(?![A-Z0-9])/],
    ['AIza', /AIza[\w-]{35}/],
    ['ya00. GOCSPX-', /(?:ya29\.|GOCSPX-)[\w.-]{20,}/],
    ['sk-', /\bsk-(?:(?:ant|proj|svcacct|admin|or)-[\w-]{20,}|[A-Za-z0-9]{32,})/],
    ['k_live_ k_test_ whsec_', /(?:[sr]k_(?:live|test)|whsec)_[A-Za-z0-9]{16,}/],
    ['hf_', /\bhf_[A-Za-z0-9]{30,}/],
    ['hvs.', /\bhvs\.[\w-]{24,}/],
    ['SG.', /\bSG\.[\w-]{22}\.[\w-]{43}/],
    ['shpat_ dop_v0_', /(?:shpat|dop_v1)_[0-9a-f]{32,}/],
    ['AGE-SECRET-KEY-', /AGE-SECRET-KEY-1[A-Z0-9]{50,}/],
    ['eyJ', /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/],
];
const TOKEN = new RegExp(TOKENS.map(([, shape]) => shape.source).join('|'), 'g');
const SECRET_NAME = /pass(?:w(?:or)?d|phrase)|_pass|pwd|secret|token|(?:api|access|secret|private|account)[_-]?key|key_base|_auth|(?<=")auth(?=["\\])/;
const ASSIGNS = /\\?["']?(?: {0,30}=>? {0,3}|(?: (?=: ["']))?: {0,30})/;
// Only quotes show that punctuation belongs to a value.
const VALUE = /\\?["']?((?<=["'])[^\s"'`\\<{]{6,}|[^\s"'`\\,;&<>(){}[\]]{6,}\(?)/;
const HASH = /[\da-f]{40}/;
const ARGUMENTS = /(?: {1,9}(?:"[^"\n]{0,200}"|'[^'\n]{0,200}'|[^\s|;&"']){1,100}){0,10}?/;
const ARGUMENT = /["']?((?<=')(?! )[^'\r\n]+|(?<=")(?! )[^"\r\n]+|[^\s"'-][^\s"']*)/;
/** The client, not a folder, container or build tag of that name. Starting with the name keeps the search fast. */
const MYSQL = /\b(?:mysql(?:dump|admin)?|mariadb)(?<!(?:(?<!bin)\/|[=:.-]|-name |-tags )\w+)/;
const NETRC = /\b(?:machine[ \t]\S{1,200}|default)[ \t]{1,9}login[ \t][^\s:]{1,100}[ \t]{1,9}password[ \t]/;
/** A password typed after these parts of a command. */
function typed(...parts) {
    return new RegExp([...parts, ARGUMENT].map(({ source }) => source).join(''), 'g');
}
/** Secrets known by the label before them. The last group is the secret, and ends the match. */
const INTRODUCED = [
    // A port before a query, or an image's tag before its digest, is no password.
    [/:(?:\/\/|\\\/\\\/)[^\s/:?"'<>]{0,200}:(?!\d+[?#\\])([^\s/"'<>]{1,500})(?=@(?!sha256:))/g, _secret_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isLiteral */ .c$],
    // A database client prints its URL just when an unescaped slash has broken it.
    [
        /(?:sql|postgres|mongodb|srv|rediss?|amqps?):\/\/[^\s/:@]{0,200}:(?!\d+\/)([^\s"'<>@]{1,200})(?=@)/g,
        _secret_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isLiteral */ .c$,
    ],
    [/:\/\/([\w-]{20,200})(?=(?::x-oauth-basic|:)?@)/g, _secret_values_js__WEBPACK_IMPORTED_MODULE_0__/* .looksRandom */ .EZ],
    [/\bcurl [^\n]{0,300}?(?<= )(?:-u|--user) ["']?[^\s:"']{1,100}:([^\s"']+)/g, _secret_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isLiteral */ .c$],
    [typed(/\bsshpass(?: {1,9}-v)? {1,9}-p {0,9}/), _secret_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isTypedPassword */ .a9],
    [typed(/\b(?:docker|podman) login/, ARGUMENTS, / {1,9}(?:-p|--password)[ =]{0,9}/), _secret_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isTypedPassword */ .a9],
    [typed(MYSQL, ARGUMENTS, / {1,9}-p/), _secret_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isTypedPassword */ .a9],
    [typed(NETRC), _secret_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isTypedPassword */ .a9],
    [/\bmachine \S{1,200} password (\S+)(?= login )/g, _secret_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isTypedPassword */ .a9],
    [
        /authorization["']?[:=] ?["']?(?:bearer|basic|token) ([\w+/=.~-]{8,})/gi,
        (value) => (0,_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .couldBeSecret */ .Vx)(value) && !/^(?:auth|credential)[a-z]*\.?$/i.test(value),
    ],
    [/authorization["']?: ?["']?([\w+/=.~-]{20,})/gi, _secret_values_js__WEBPACK_IMPORTED_MODULE_0__/* .looksGenerated */ .At],
    [/\bbearer ([\w+/=.~-]{16,})/gi, _secret_values_js__WEBPACK_IMPORTED_MODULE_0__/* .looksRandom */ .EZ],
    [/cookie["']?: ?["']?[\w.-]{1,60}=([^\r\n"']{8,})/gi, (value) => /[\w%+/-]{16}/.test(value)],
    [/[?&](?:sig|(?:x-amz-|x-goog-)?signature)=([\w%+/=-]{16,})/gi, _secret_values_js__WEBPACK_IMPORTED_MODULE_0__/* .looksRandom */ .EZ],
    [
        /[?&;]key=([\w%-]{20,})/g,
        (value) => /[^\W_]{12}/.test(value) && (0,_secret_values_js__WEBPACK_IMPORTED_MODULE_0__/* .looksGenerated */ .At)(value) && !HASH.test(value),
    ],
    [new RegExp(`(?:${SECRET_NAME.source})${ASSIGNS.source}${VALUE.source}`, 'gi'), _secret_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isAssignedSecret */ .pQ],
    [/\b[A-Z][A-Z\d_]{0,60}_KEY(?:=|: )["']?([\w+/=-]{16,})/g, _secret_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isKeyVariable */ .KS],
    [/--(?:[a-z][a-z-]{0,30}-)?(?:password|token|secret|api-key) ["']?([^\s"'-][^\s"']{7,})/g, _secret_values_js__WEBPACK_IMPORTED_MODULE_0__/* .looksGenerated */ .At],
    [/<password>([^\s<]{6,})/gi, _secret_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isLiteral */ .c$],
    [/add-mask(?:::|\])([^\r\n]+)/gi, _secret_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isLiteral */ .c$],
];
/** A line with none of these holds no token of a known shape. */
const TOKEN_KEYWORDS = TOKENS.flatMap(([keywords]) => keywords.split(' '));
/** A line with none of these, and not both `://` and `@`, holds no secret that we know by its shape. */
const SHAPE_KEYWORDS = [
    ...TOKEN_KEYWORDS,
    ...['authorization', 'bearer ', 'sig=', 'signature=', 'add-mask', 'PRIVATE KEY', ':\\/\\/', 'key_base'],
    ...[' -u ', '--user ', '-password ', '-token ', '-secret ', 'api-key ', '<password>', '"auth"', '"auth\\'],
    ...['sshpass ', 'login ', 'login\t', 'mysql ', 'mysqldump ', 'mysqladmin ', 'mariadb '],
    ...[
        'password',
        'passwd',
        'passphrase',
        '_pass',
        'pwd',
        '_auth',
        'secret',
        'token',
        'key',
        'cookie',
    ].flatMap((name) => ['=', ' =', '  ', ' :', ':', '"', "'", '\\'].map((after) => name + after)),
];
function shapedSecrets(text, mayHoldToken = true) {
    const spans = [];
    for (let match; mayHoldToken && (match = TOKEN.exec(text));)
        spans.push([match.index, TOKEN.lastIndex]);
    for (const [shape, isSecret] of INTRODUCED) {
        for (let match; (match = shape.exec(text));) {
            const value = match[1];
            if (isSecret(value, match[0].slice(0, -value.length)))
                spans.push([shape.lastIndex - value.length, shape.lastIndex]);
        }
    }
    return spans;
}


/***/ }),

/***/ 4474:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   At: () => (/* binding */ looksGenerated),
/* harmony export */   EZ: () => (/* binding */ looksRandom),
/* harmony export */   KS: () => (/* binding */ isKeyVariable),
/* harmony export */   a9: () => (/* binding */ isTypedPassword),
/* harmony export */   c$: () => (/* binding */ isLiteral),
/* harmony export */   pQ: () => (/* binding */ isAssignedSecret),
/* harmony export */   xv: () => (/* binding */ VERSION)
/* harmony export */ });
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8702);

/** A package can be called `js-tokens`. */
const VERSION = /^(?:[~^]|[<>]=? ?)?v?\d{1,4}(?:\.(?:\d{1,4}|x)){1,2}(?:$|[-+ ])/;
/** A call, a concatenation, a path, a place in a file, or a date. */
const NOT_A_VALUE = /^[\w.]+\($|^[./~:,)]|^\+\w+[+.(]|\.\w{1,4}:\d+|^\d{4}-\d\d-\d\d(?:$|T)/;
const WORD = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g;
const RUN = /[A-Z]?[a-z]+|[A-Z]+|\d+/g;
const UNSPEAKABLE = /[^aeiouy]{5}|^[^aeiouy]{4}$|.{15}/i;
/** Not a variable's name, nor masked already. */
function isLiteral(value) {
    return !/^(?:\$[{(A-Z_]|%\w+%|\*+$|\{\{|\[secure\])/.test(value);
}
/** Not a usage text's `<password>`, nor a container's ports. */
function isTypedPassword(value) {
    return isLiteral(value) && (0,_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .couldBeSecret */ .Vx)(value) && !/^[<[]|^[\d.]+:[\d:]+(?:\/\w+)?$/.test(value);
}
/** Its letters form no words: case changes and digits come every few characters. */
function isJumbled(value) {
    return /^[A-Za-z\d+/=]{12,}$/.test(value) && value.length < (value.match(RUN)?.length ?? 0) * 3.3;
}
function looksRandom(value) {
    return /[a-z]/i.test(value) && (/\d/.test(value) || isJumbled(value));
}
/** Made of words and at most one number, as `Uint8Array`, `self.oauth2_token` and `tls-cert-v2` are. */
function readsAsName(value) {
    if (value.length > 60 || !/^[a-z][a-z_./:-]*\d{0,5}(?:[a-z_./:-]+|$)$/i.test(value))
        return false;
    if (/^[a-z]+\d+[a-z]+$/.test(value))
        return false;
    const words = value.match(WORD);
    return (value.replace(/\d+/, '').length >= words.length * 3.5 && !words.some((word) => UNSPEAKABLE.test(word)));
}
/** Base64 may begin as a path or a concatenation does. */
function couldBeValue(value) {
    return isLiteral(value) && (0,_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .couldBeSecret */ .Vx)(value) && (!NOT_A_VALUE.test(value) || isJumbled(value));
}
/** Random, where a name or a word could stand as well. */
function looksGenerated(value) {
    return value.length >= 8 && couldBeValue(value) && looksRandom(value) && !readsAsName(value);
}
/**
 * Judges what follows a label such as `token: ` or `DB_PASSWORD="`. Source code, parser errors and test names
 * have such labels too, and stay readable. People choose passwords, so words count for those.
 */
function isAssignedSecret(value, label) {
    if (!couldBeValue(value))
        return false;
    const isPassword = /^pass|^pwd=/i.test(label);
    const isQuoted = /["']$/.test(label);
    const isVariable = /^[A-Z_]+(?:=|: )/.test(label);
    if (!isPassword && VERSION.test(value))
        return false;
    // `group:artifact:version`
    if (label.endsWith(':') && value.includes(':'))
        return false;
    if (!isVariable && !isPassword && !isQuoted)
        return looksGenerated(value);
    if (!isVariable && /^\D*passw\D*$/i.test(value))
        return false;
    const isSetting = /^(?:[A-Z][A-Z_]{4,}|password)=/.test(label) || (/^passw/i.test(label) && isQuoted);
    return (isSetting && !/^[a-z_.]+$/.test(value)) || (value.length >= 8 && looksRandom(value));
}
/** `STRIPE_KEY=…` in a dump of the environment, but not `CACHE_KEY=…`. */
function isKeyVariable(value, label) {
    return (0,_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .isSecretName */ .eh)(label.replace(/\W+$/, '')) && looksGenerated(value);
}


/***/ }),

/***/ 8702:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $J: () => (/* binding */ secretsFor),
/* harmony export */   Vx: () => (/* binding */ couldBeSecret),
/* harmony export */   XP: () => (/* binding */ formsOf),
/* harmony export */   eh: () => (/* binding */ isSecretName)
/* harmony export */ });
/* unused harmony export secretsInEnvironment */
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(2027);

const SECRET_NAME = /TOKEN|SECRET|PASSW(?:OR)?D|PASSPHRASE|CREDENTIAL|APIKEY|CONNECTION_?STRING|(?:^|[_-])(?:KEY|PASS|PAT|AUTH|DSN|WEBHOOK|COOKIE)(?:$|[_-])|_PWD$/i;
// These say where a secret is or how it is used, and `CACHE_KEY` or `PUBLIC_KEY` are none.
const ABOUT_A_SECRET = /[_-](?:FILE|PATH|DIR|SOCK|NAME|USER|USERNAME|TYPE|MODE|METHOD|PROVIDER|HOST|SOURCE|HELPER|PARALLELISM)$|(?<!WEBHOOK)_UR[LI]$|(?:CACHE|PUBLIC|SORT|PRIMARY|PARTITION|PROJECT)_KEY/i;
// What test services are set up with. Masking these would blot out ordinary words.
const STOCK_VALUE = /^(?:postgres(?:ql)?|mariadb|mongodb|password|secret|example|changeme|default|testing|enabled|disabled|required|optional|localhost|undefined|placeholder|\d{1,7})$/i;
const MIN_LENGTH = 6;
const MIN_PART_LENGTH = 8;
/** The values that a caller names, and those of its secret-named variables. */
function secretsFor(options) {
    const { redact = [], env = process.env } = options;
    // A lone string would be taken letter by letter, and nothing would be redacted.
    if (typeof redact === 'string' || redact.some((value) => typeof value !== 'string')) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .d('redact must be a list of strings.');
    }
    return [...redact, ...secretsInEnvironment(env)];
}
/** The values of variables whose names say that they are secret. */
function secretsInEnvironment(env) {
    return Object.entries(env).flatMap(([name, value = '']) => isSecretName(name) && couldBeSecret(value.trim()) ? [value] : []);
}
function isSecretName(name) {
    return SECRET_NAME.test(name) && !ABOUT_A_SECRET.test(name);
}
function couldBeSecret(value) {
    return value.length >= MIN_LENGTH && !STOCK_VALUE.test(value);
}
/** The single-line texts that give a secret away: its lines, and its base64, URL, JSON and XML forms. */
function formsOf(secret) {
    const value = secret.trim();
    const lines = value.split(/[\r\n]+/).map((line) => line.trim());
    // A lone brace of a JSON key file tells nothing, and would be masked everywhere.
    const plain = lines.length === 1 ? lines : lines.filter((line) => line.length > 2 && /[\p{L}\d]/u.test(line));
    const encoded = [...escapedForms(value), ...base64Forms(value), ...base64Forms(`${value}\n`)];
    return [...plain, ...encoded.filter((form) => !/[\r\n]/.test(form))].filter((form) => form.length > 1);
}
function escapedForms(value) {
    const json = JSON.stringify(value).slice(1, -1);
    const form = new URLSearchParams({ v: value }).toString().slice(2);
    const url = encodeURIComponent(Buffer.from(value).toString());
    const strictUrl = url.replace(/[!'()*]/g, (char) => `%${hex(char, 2).toUpperCase()}`);
    const unicode = (char) => `\\u${hex(char, 4)}`;
    const entities = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
    return [
        json,
        json.replace(/[^\0-\x7f]/g, unicode),
        json.replace(/[<>&]/g, unicode),
        json.replaceAll('/', '\\/'),
        JSON.stringify(json).slice(1, -1),
        url,
        url.replace(/%../g, (escape) => escape.toLowerCase()),
        strictUrl,
        strictUrl.replaceAll('%2F', '/'),
        form,
        value.replace(/[&<>"]/g, (char) => entities[char]),
    ];
}
function hex(char, digits) {
    return char.charCodeAt(0).toString(16).padStart(digits, '0');
}
/** Alone, wrapped as `base64` and `openssl` wrap it, and at each offset inside a longer text. */
function base64Forms(value) {
    const bytes = Buffer.from(value);
    const whole = bytes.toString('base64');
    const wrapped = [/.{1,76}/g, /.{1,64}/g].flatMap((row) => whole.match(row) ?? []);
    const embedded = [0, 1, 2].map((offset) => {
        const text = Buffer.concat([Buffer.alloc(offset), bytes]).toString('base64');
        return text.slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3));
    });
    return [whole, ...wrapped, ...embedded]
        .filter((form) => form.length >= MIN_PART_LENGTH)
        .flatMap((form) => [form, form.replaceAll('+', '-').replaceAll('/', '_')]);
}


/***/ }),

/***/ 9903:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Go: () => (/* binding */ isBinary),
/* harmony export */   Pc: () => (/* binding */ WrongEncoding),
/* harmony export */   me: () => (/* binding */ SNIFF_LENGTH)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(2027);

const SNIFF_LENGTH = 4096;
class WrongEncoding extends _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .d {
}
/** Whether the first bytes of an input are binary data. Throws if they are UTF-16. */
function isBinary(start) {
    const sample = start.subarray(0, SNIFF_LENGTH);
    const utf16 = utf16Order(sample);
    if (utf16)
        throw new WrongEncoding(`The input is UTF-16: pass --encoding ${utf16}, or save it as UTF-8.`);
    // NUL, bell, backspace, escape and white space all turn up in real logs.
    const controls = sample.filter((byte) => byte > 0 && byte < 32 && (byte < 7 || byte > 13) && byte !== 27);
    const notAscii = sample.filter((byte) => byte === 0 || byte > 127);
    return controls.length > sample.length * (notAscii.length > sample.length / 4 ? 0.01 : 0.1) + 1;
}
function utf16Order(sample) {
    const isMostlyNul = (parity) => sample.filter((byte, index) => index % 2 === parity && byte === 0 && sample[index ^ 1] >= 9).length >
        sample.length * 0.4 + 1;
    if ((sample[0] === 0xff && sample[1] === 0xfe) || isMostlyNul(1))
        return 'utf-16le';
    if ((sample[0] === 0xfe && sample[1] === 0xff) || isMostlyNul(0))
        return 'utf-16be';
    return undefined;
}


/***/ }),

/***/ 4567:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ WINDOW),
/* harmony export */   l: () => (/* binding */ MAX_LINE_LENGTH)
/* harmony export */ });
/** How far before and after the visited line a watcher can count on reading. */
const WINDOW = 2000;
/** A longer line is cut around its telling part before any watcher sees it. */
const MAX_LINE_LENGTH = 4000;


/***/ }),

/***/ 9278:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ stripWorkspace)
/* harmony export */ });
/** Where hosted runners, job containers, Travis and self-hosted runners keep their checkouts. */
const WORK_FOLDER = /\/(?:home|Users)\/(?:runner\/work|travis\/build)|\/__w|(?<![\w./-])(?:\/[\w.-]{1,64}){1,6}\/_work/.source;
// The runner's own folders lie beside the checkouts.
const NOT_ITS_OWN = /(?!_(?:temp|actions|tool)[\\/])/.source;
const WORKSPACES = [
    String.raw `(?:${WORK_FOLDER})/${NOT_ITS_OWN}[^/\s]{1,100}/[^/\s]{1,100}/`,
    String.raw `(?<![\w.~-])/github/workspace/`,
    String.raw `\b[A-Za-z]:[\\/]a[\\/]${NOT_ITS_OWN}[^\\/\s]{1,100}[\\/][^\\/\s]{1,100}[\\/]`,
];
// Of the workspace alone nothing would be left, as in `cd  && make`.
const NOT_ALONE = /(?![\s'"])/.source;
const RUNNER_WORKSPACE = new RegExp(`(?:file:///?)?(?:${WORKSPACES.join('|')})${NOT_ALONE}`, 'g');
/** Makes paths under the checkout, or under a CI runner's usual workspace, relative to it. */
function stripWorkspace(text, root) {
    const stripped = text.replace(RUNNER_WORKSPACE, '');
    if (root === undefined || root.length < 2 || !stripped.includes(root))
        return stripped;
    const literal = root.replace(/[^\w/]/g, '\\$&');
    return stripped.replace(new RegExp(`(?:file://|(?<![\\w./-]))${literal}[\\\\/]${NOT_ALONE}`, 'g'), '');
}


/***/ }),

/***/ 682:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  F: () => (/* binding */ buildReport)
});

// EXTERNAL MODULE: ./build/js/digest/tokens.js
var tokens = __nccwpck_require__(5333);
// EXTERNAL MODULE: ./build/js/log/clip.js
var clip = __nccwpck_require__(5929);
;// CONCATENATED MODULE: ./build/js/report/excerpts.js


/** With less than this, an excerpt is little more than its heading and markers. */
const MIN_SHARE = 100;
const MAX_NAME = 80;
/** Cuts one excerpt for each cause within a shared budget. `excerpts` has an entry for every log. */
function shareExcerpts(logs, shown, budget) {
    if (logs.length === 1 && logs[0].sandwich) {
        const excerpt = logs[0].sandwich.cut(budget);
        return { text: excerpt.text, excerpts: [excerpt] };
    }
    const room = budget - (0,tokens/* estimateTokens */.b)(closing(logs, []));
    const fits = (log) => (0,tokens/* estimateTokens */.b)(heading(log)) <= MIN_SHARE * 0.7;
    const chosen = representatives(logs, shown)
        .filter(fits)
        .slice(0, Math.max(0, Math.floor(room / MIN_SHARE)));
    const cuts = cutFairly(chosen, room);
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
function cutFairly(logs, budget) {
    const cuts = new Map();
    let left = budget;
    for (const log of logs.toSorted((a, b) => a.source.before.tokens - b.source.before.tokens)) {
        const frame = (0,tokens/* estimateTokens */.b)(`${heading(log)}\n`);
        const excerpt = log.sandwich.cut(Math.floor(left / (logs.length - cuts.size)) - frame);
        cuts.set(log, excerpt);
        left -= frame + (0,tokens/* estimateTokens */.b)(excerpt.text);
    }
    return cuts;
}
function heading({ source }) {
    return `==> ${(0,clip/* clipLine */.DX)(source.name.replace(/\s+/g, ' '), MAX_NAME)} <==\n`;
}
function closing(logs, chosen) {
    const unreadable = logs.filter((log) => log.sandwich === null).length;
    const others = logs.length - chosen.length - unreadable;
    const count = (n) => `${n} ${n === 1 ? 'log' : 'logs'}`;
    const parts = [
        others > 0 && `${count(others)} not shown`,
        unreadable > 0 && `${count(unreadable)} unreadable`,
    ];
    return others + unreadable === 0 ? '' : `[… ${parts.filter(Boolean).join(', ')} …]\n`;
}
function nothingOf({ source }) {
    const { lines } = source.before;
    return { text: '', omitted: lines > 0 ? [{ from: 1, to: lines }] : [], truncated: lines > 0 };
}

;// CONCATENATED MODULE: ./build/js/report/merge.js
const MAX_FAILURES = 1000;
const MAX_TESTS = 20;
/** One list for many logs: each failure once, with the logs it is in, and each log's first before any second. */
function mergeFailures(logs) {
    const merged = new Map();
    for (const { name, failures } of logs) {
        for (const [rank, failure] of failures.entries()) {
            const key = JSON.stringify([failure.fingerprint, failure.file, failure.line]);
            const known = merged.get(key);
            if (known === undefined) {
                merged.set(key, { failure: { ...failure, sources: [name] }, rank });
                continue;
            }
            const same = known.failure;
            same.count =
                same.sources.at(-1) === name ? same.count + failure.count : Math.max(same.count, failure.count);
            if (same.sources.at(-1) !== name)
                same.sources.push(name);
            same.tests = [...new Set([...same.tests, ...failure.tests])].slice(0, Math.max(MAX_TESTS, same.tests.length));
            known.rank = Math.min(known.rank, rank);
        }
    }
    const ordered = [...merged.values()]
        .sort((a, b) => a.rank - b.rank || b.failure.sources.length - a.failure.sources.length)
        .map(({ failure }) => failure);
    // What the logs left out cannot be compared, and matrix legs mostly leave out the same.
    const leftOut = Math.max(0, ...logs.map((log) => log.failuresOmitted));
    return {
        failures: ordered.slice(0, MAX_FAILURES),
        failuresOmitted: leftOut + Math.max(0, ordered.length - MAX_FAILURES),
    };
}

// EXTERNAL MODULE: ./build/js/report/text.js
var report_text = __nccwpck_require__(6650);
;// CONCATENATED MODULE: ./build/js/report/build.js




const MAX_SHOWN = 10;
/** The marker for a whole log, and a line about the logs not shown, must always fit. */
const MIN_EXCERPT_TOKENS = 30;
const WORST_FIRST = ['failure', 'timed-out', 'cancelled', 'unknown', 'success'];
/** `maxTokens` bounds the whole text form; zero lifts the bound. */
function buildReport(analysed, maxTokens) {
    const budget = maxTokens === 0 ? Infinity : maxTokens;
    const logs = withUniqueNames(analysed);
    const merged = mergeFailures(logs.map((log) => ({ ...log, name: log.source.name })));
    const { failuresShown, opening } = openingWithin(merged, budget);
    const shown = merged.failures.slice(0, failuresShown);
    const { text, excerpts } = shareExcerpts(logs, shown, budget - (0,tokens/* estimateTokens */.b)(opening));
    const outcome = WORST_FIRST.find((worst) => logs.some((log) => log.source.outcome === worst)) ?? 'success';
    const exitCodes = new Set(logs.map(({ source }) => source.exitCode));
    return {
        schemaVersion: 1,
        outcome,
        exitCode: exitCodes.size === 1 ? logs[0].source.exitCode : null,
        ...merged,
        failuresShown,
        digest: text === '' ? opening.slice(0, -1) : opening + text,
        truncated: excerpts.some((excerpt) => excerpt.truncated),
        baseBranch: null,
        sources: logs.map(({ source }, index) => sourceOf(source, excerpts[index])),
    };
}
/** At most ten FAIL lines within a third of the budget, but always one, and a blank line. */
function openingWithin(merged, budget) {
    if (merged.failures.length === 0)
        return { failuresShown: 0, opening: '' };
    let failuresShown = Math.min(MAX_SHOWN, merged.failures.length);
    let maxLength = report_text/* MAX_FAIL_LINE */.x0;
    const opening = () => `${(0,report_text/* failLines */.wP)({ ...merged, failuresShown }, maxLength)}\n\n`;
    while (failuresShown > 1 && (0,tokens/* estimateTokens */.b)(opening()) > budget / 3)
        failuresShown--;
    while (maxLength > 30 && (0,tokens/* estimateTokens */.b)(opening()) > budget - MIN_EXCERPT_TOKENS)
        maxLength -= 10;
    return { failuresShown, opening: opening() };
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
    const after = { lines, bytes: Buffer.byteLength(text), tokens: (0,tokens/* estimateTokens */.b)(text) };
    return { ...source, excerpt: text, omitted, after };
}


/***/ }),

/***/ 7607:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ defuseCommands)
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


/***/ }),

/***/ 3152:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   EU: () => (/* binding */ fence),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   a: () => (/* binding */ percentEncode),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   fj: () => (/* binding */ join),
/* harmony export */   h8: () => (/* binding */ htmlCode),
/* harmony export */   hD: () => (/* binding */ quote),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   zH: () => (/* binding */ details)
/* harmony export */ });
/* harmony import */ var _digest_fold_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(860);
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
/** `label` is Markdown. Without a web address it stands alone. */
function link(label, url) {
    if (!url || !/^https?:\/\//.test(url))
        return label;
    return `[${label}](${url.replace(/[^\w\-.~:/?#=&%+]+/g, percentEncode)})`;
}
function percentEncode(text) {
    return Buffer.from(text).toString('hex').toUpperCase().replace(/../g, '%$&');
}
function count(value, noun) {
    return `${(0,_digest_fold_js__WEBPACK_IMPORTED_MODULE_1__/* .withCommas */ .rX)(value)} ${noun}${value === 1 ? '' : 's'}`;
}
/** The first `limit` items, then how many are left. */
function list(items, limit, render) {
    const shown = items.slice(0, limit).map(render).join(', ');
    return items.length > limit ? `${shown} and ${(0,_digest_fold_js__WEBPACK_IMPORTED_MODULE_1__/* .withCommas */ .rX)(items.length - limit)} more` : shown;
}
/** Joins the parts that are present. */
function join(separator, parts) {
    return parts.filter(Boolean).join(separator);
}


/***/ }),

/***/ 6650:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   jE: () => (/* binding */ failLine),
/* harmony export */   wP: () => (/* binding */ failLines),
/* harmony export */   x0: () => (/* binding */ MAX_FAIL_LINE)
/* harmony export */ });
/* harmony import */ var _digest_fold_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(860);
/* harmony import */ var _log_clip_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5929);


const MAX_FAIL_LINE = 300;
const MIN_MESSAGE = 20;
/** `🚨 [FAIL: file:line] Type: message [×N]` */
function failLine(failure, maxLength = MAX_FAIL_LINE) {
    const { file, line, type, message, count } = failure;
    const repeats = count > 1 ? ` [×${count}]` : '';
    const located = file === null ? '' : `🚨 [FAIL: ${file}${line === null ? '' : `:${line}`}] `;
    // Part of a path would be a wrong path.
    const start = located && located.length + MIN_MESSAGE + repeats.length <= maxLength ? located : '🚨 [FAIL] ';
    const text = (start + (type === null ? message : `${type}: ${message}`)).replace(/[\n\r\u2028\u2029]+/g, ' ');
    const room = maxLength - repeats.length;
    return (text.length > room ? `${(0,_log_clip_js__WEBPACK_IMPORTED_MODULE_0__/* .wholeCharacters */ .MB)(text.slice(0, room - 1))}…` : text) + repeats;
}
/** The FAIL lines that the digest shows, and a count of the rest. */
function failLines(report, maxLength = MAX_FAIL_LINE) {
    const lines = report.failures.slice(0, report.failuresShown).map((failure) => failLine(failure, maxLength));
    const more = report.failures.length - lines.length + report.failuresOmitted;
    return [...lines, ...(more > 0 ? [`… and ${(0,_digest_fold_js__WEBPACK_IMPORTED_MODULE_1__/* .withCommas */ .rX)(more)} more`] : [])].join('\n');
}


/***/ })

/******/ });
/************************************************************************/
/******/ // The module cache
/******/ var __webpack_module_cache__ = {};
/******/ 
/******/ // The require function
/******/ function __nccwpck_require__(moduleId) {
/******/ 	// Check if module is in cache
/******/ 	var cachedModule = __webpack_module_cache__[moduleId];
/******/ 	if (cachedModule !== undefined) {
/******/ 		return cachedModule.exports;
/******/ 	}
/******/ 	// Create a new module (and put it into the cache)
/******/ 	var module = __webpack_module_cache__[moduleId] = {
/******/ 		// no module.id needed
/******/ 		// no module.loaded needed
/******/ 		exports: {}
/******/ 	};
/******/ 
/******/ 	// Execute the module function
/******/ 	var threw = true;
/******/ 	try {
/******/ 		__webpack_modules__[moduleId](module, module.exports, __nccwpck_require__);
/******/ 		threw = false;
/******/ 	} finally {
/******/ 		if(threw) delete __webpack_module_cache__[moduleId];
/******/ 	}
/******/ 
/******/ 	// Return the exports of the module
/******/ 	return module.exports;
/******/ }
/******/ 
/******/ // expose the modules object (__webpack_modules__)
/******/ __nccwpck_require__.m = __webpack_modules__;
/******/ 
/************************************************************************/
/******/ /* webpack/runtime/asset-relocator-loader */
/******/ if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = decodeURIComponent(new URL('.', import.meta.url).pathname).slice(import.meta.url.match(/^file:\/\/\/\w:/) ? 1 : 0, -1) + "/";
/******/ 
/******/ /* webpack/runtime/async module */
/******/ (() => {
/******/ 	var webpackQueues = typeof Symbol === "function" ? Symbol("webpack queues") : "__webpack_queues__";
/******/ 	var webpackExports = typeof Symbol === "function" ? Symbol("webpack exports") : "__webpack_exports__";
/******/ 	var webpackError = typeof Symbol === "function" ? Symbol("webpack error") : "__webpack_error__";
/******/ 	var resolveQueue = (queue) => {
/******/ 		if(queue && queue.d < 1) {
/******/ 			queue.d = 1;
/******/ 			queue.forEach((fn) => (fn.r--));
/******/ 			queue.forEach((fn) => (fn.r-- ? fn.r++ : fn()));
/******/ 		}
/******/ 	}
/******/ 	var wrapDeps = (deps) => (deps.map((dep) => {
/******/ 		if(dep !== null && typeof dep === "object") {
/******/ 			if(dep[webpackQueues]) return dep;
/******/ 			if(dep.then) {
/******/ 				var queue = [];
/******/ 				queue.d = 0;
/******/ 				dep.then((r) => {
/******/ 					obj[webpackExports] = r;
/******/ 					resolveQueue(queue);
/******/ 				}, (e) => {
/******/ 					obj[webpackError] = e;
/******/ 					resolveQueue(queue);
/******/ 				});
/******/ 				var obj = {};
/******/ 				obj[webpackQueues] = (fn) => (fn(queue));
/******/ 				return obj;
/******/ 			}
/******/ 		}
/******/ 		var ret = {};
/******/ 		ret[webpackQueues] = x => {};
/******/ 		ret[webpackExports] = dep;
/******/ 		return ret;
/******/ 	}));
/******/ 	__nccwpck_require__.a = (module, body, hasAwait) => {
/******/ 		var queue;
/******/ 		hasAwait && ((queue = []).d = -1);
/******/ 		var depQueues = new Set();
/******/ 		var exports = module.exports;
/******/ 		var currentDeps;
/******/ 		var outerResolve;
/******/ 		var reject;
/******/ 		var promise = new Promise((resolve, rej) => {
/******/ 			reject = rej;
/******/ 			outerResolve = resolve;
/******/ 		});
/******/ 		promise[webpackExports] = exports;
/******/ 		promise[webpackQueues] = (fn) => (queue && fn(queue), depQueues.forEach(fn), promise["catch"](x => {}));
/******/ 		module.exports = promise;
/******/ 		body((deps) => {
/******/ 			currentDeps = wrapDeps(deps);
/******/ 			var fn;
/******/ 			var getResult = () => (currentDeps.map((d) => {
/******/ 				if(d[webpackError]) throw d[webpackError];
/******/ 				return d[webpackExports];
/******/ 			}))
/******/ 			var promise = new Promise((resolve) => {
/******/ 				fn = () => (resolve(getResult));
/******/ 				fn.r = 0;
/******/ 				var fnQueue = (q) => (q !== queue && !depQueues.has(q) && (depQueues.add(q), q && !q.d && (fn.r++, q.push(fn))));
/******/ 				currentDeps.map((dep) => (dep[webpackQueues](fnQueue)));
/******/ 			});
/******/ 			return fn.r ? promise : getResult();
/******/ 		}, (err) => ((err ? reject(promise[webpackError] = err) : outerResolve(exports)), resolveQueue(queue)));
/******/ 		queue && queue.d < 0 && (queue.d = 0);
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/define property getters */
/******/ (() => {
/******/ 	// define getter functions for harmony exports
/******/ 	__nccwpck_require__.d = (exports, definition) => {
/******/ 		for(var key in definition) {
/******/ 			if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 				Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 			}
/******/ 		}
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/ensure chunk */
/******/ (() => {
/******/ 	__nccwpck_require__.f = {};
/******/ 	// This file contains only the entry chunk.
/******/ 	// The chunk loading function for additional chunks
/******/ 	__nccwpck_require__.e = (chunkId) => {
/******/ 		return Promise.all(Object.keys(__nccwpck_require__.f).reduce((promises, key) => {
/******/ 			__nccwpck_require__.f[key](chunkId, promises);
/******/ 			return promises;
/******/ 		}, []));
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/get javascript chunk filename */
/******/ (() => {
/******/ 	// This function allow to reference async chunks
/******/ 	__nccwpck_require__.u = (chunkId) => {
/******/ 		// return url for filenames based on template
/******/ 		return "" + chunkId + ".index.js";
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/hasOwnProperty shorthand */
/******/ (() => {
/******/ 	__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ })();
/******/ 
/******/ /* webpack/runtime/make namespace object */
/******/ (() => {
/******/ 	// define __esModule on exports
/******/ 	__nccwpck_require__.r = (exports) => {
/******/ 		if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 			Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 		}
/******/ 		Object.defineProperty(exports, '__esModule', { value: true });
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/import chunk loading */
/******/ (() => {
/******/ 	// no baseURI
/******/ 	
/******/ 	// object to store loaded and loading chunks
/******/ 	// undefined = chunk not loaded, null = chunk preloaded/prefetched
/******/ 	// [resolve, Promise] = chunk loading, 0 = chunk loaded
/******/ 	var installedChunks = {
/******/ 		792: 0
/******/ 	};
/******/ 	
/******/ 	var installChunk = (data) => {
/******/ 		var {ids, modules, runtime} = data;
/******/ 		// add "modules" to the modules object,
/******/ 		// then flag all "ids" as loaded and fire callback
/******/ 		var moduleId, chunkId, i = 0;
/******/ 		for(moduleId in modules) {
/******/ 			if(__nccwpck_require__.o(modules, moduleId)) {
/******/ 				__nccwpck_require__.m[moduleId] = modules[moduleId];
/******/ 			}
/******/ 		}
/******/ 		if(runtime) runtime(__nccwpck_require__);
/******/ 		for(;i < ids.length; i++) {
/******/ 			chunkId = ids[i];
/******/ 			if(__nccwpck_require__.o(installedChunks, chunkId) && installedChunks[chunkId]) {
/******/ 				installedChunks[chunkId][0]();
/******/ 			}
/******/ 			installedChunks[ids[i]] = 0;
/******/ 		}
/******/ 	
/******/ 	}
/******/ 	
/******/ 	__nccwpck_require__.f.j = (chunkId, promises) => {
/******/ 			// import() chunk loading for javascript
/******/ 			var installedChunkData = __nccwpck_require__.o(installedChunks, chunkId) ? installedChunks[chunkId] : undefined;
/******/ 			if(installedChunkData !== 0) { // 0 means "already installed".
/******/ 	
/******/ 				// a Promise means "currently loading".
/******/ 				if(installedChunkData) {
/******/ 					promises.push(installedChunkData[1]);
/******/ 				} else {
/******/ 					if(true) { // all chunks have JS
/******/ 						// setup Promise in chunk cache
/******/ 						var promise = import("./" + __nccwpck_require__.u(chunkId)).then(installChunk, (e) => {
/******/ 							if(installedChunks[chunkId] !== 0) installedChunks[chunkId] = undefined;
/******/ 							throw e;
/******/ 						});
/******/ 						var promise = Promise.race([promise, new Promise((resolve) => (installedChunkData = installedChunks[chunkId] = [resolve]))])
/******/ 						promises.push(installedChunkData[1] = promise);
/******/ 					}
/******/ 				}
/******/ 			}
/******/ 	};
/******/ 	
/******/ 	// no prefetching
/******/ 	
/******/ 	// no preloaded
/******/ 	
/******/ 	// no external install chunk
/******/ 	
/******/ 	// no on chunks loaded
/******/ })();
/******/ 
/************************************************************************/
/******/ 
/******/ // startup
/******/ // Load entry module and return exports
/******/ // This entry module used 'module' so it can't be inlined
/******/ var __webpack_exports__ = __nccwpck_require__(2922);
/******/ __webpack_exports__ = await __webpack_exports__;
/******/ 
