"use strict";

exports.id = 266;

exports.ids = [ 266 ];

exports.modules = {
 2757: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.d(__webpack_exports__, {
   B: function() {
    return List;
   }
  });
  class List {
   length;
   at;
   constructor(length, at) {
    this.length = length;
    this.at = at;
   }
   static of(items) {
    return new List(items.length, index => items[index]);
   }
   * [Symbol.iterator]() {
    for (let index = 0; index < this.length; index++) yield this.at(index);
   }
   map(change) {
    return new List(this.length, index => change(this.at(index), index));
   }
   pick(indexes) {
    return new List(indexes.length, index => this.at(indexes[index]));
   }
   indexesWhere(test) {
    const indexes = [];
    for (let index = 0; index < this.length; index++) if (test(this.at(index), index)) indexes.push(index);
    return indexes;
   }
   some(test) {
    for (const item of this) if (test(item)) return true;
    return false;
   }
  }
 },
 7328: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.d(__webpack_exports__, {
   Ey: function() {
    return scanJson;
   },
   H6: function() {
    return MAX_JSON_VALUES;
   },
   KX: function() {
    return MAX_JSON_DEPTH;
   },
   d4: function() {
    return beginsAsJson;
   },
   rL: function() {
    return JsonFault;
   }
  });
  const MAX_JSON_DEPTH = 500;
  const MAX_JSON_VALUES = 3e6;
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
  function scanJson(text, visitor) {
   let at = 0;
   let values = 0;
   function peek() {
    let next = text[at];
    while (next === " " || next === "\n" || next === "\r" || next === "\t") next = text[++at];
    return next;
   }
   function skip(expected) {
    if (peek() !== expected) return false;
    at++;
    return true;
   }
   function fail() {
    throw new JsonFault("syntax", at);
   }
   function string(role) {
    if (peek() !== '"') fail();
    const start = at++;
    let escaped = false;
    for (;;) {
     PLAIN_CHARACTERS.lastIndex = at;
     if (PLAIN_CHARACTERS.test(text)) at = PLAIN_CHARACTERS.lastIndex;
     if (text[at] !== "\\") break;
     escaped = true;
     at += 2;
    }
    if (text[at] !== '"') fail();
    at++;
    const value = escaped ? unescape(start) : text.slice(start + 1, at - 1);
    visitor[role]?.(value, start, at);
   }
   function unescape(start) {
    try {
     return JSON.parse(text.slice(start, at));
    } catch {
     return fail();
    }
   }
   function container(bracket, depth) {
    if (depth > MAX_JSON_DEPTH) throw new JsonFault("depth", at);
    const closing = bracket === "{" ? "}" : "]";
    at++;
    visitor.open?.(bracket);
    if (!skip(closing)) {
     do {
      if (bracket === "{") {
       string("key");
       if (!skip(":")) fail();
      }
      value(depth);
     } while (skip(","));
     if (!skip(closing)) fail();
    }
    visitor.close?.();
   }
   function value(depth) {
    if (++values > MAX_JSON_VALUES) throw new JsonFault("values", at);
    const first = peek();
    if (first === "{" || first === "[") return container(first, depth + 1);
    if (first === '"') return string("string");
    const start = LITERAL.lastIndex = at;
    if (!LITERAL.test(text)) fail();
    at = LITERAL.lastIndex;
    visitor.literal?.(text.slice(start, at), start, at);
   }
   const atRecord = () => peek() === "{" || peek() === "[";
   const mayRepeat = atRecord();
   for (let count = 1; ;count++) {
    value(0);
    const end = at;
    if (peek() === undefined) return count;
    if (!mayRepeat || !atRecord() || !/[\r\n]/.test(text.slice(end, at))) fail();
   }
  }
  const LONGEST_UNFINISHED_LITERAL = "fals".length;
  function beginsAsJson(start) {
   if (!/^\s*[[{"]/.test(start)) return false;
   try {
    scanJson(start, {});
    return true;
   } catch (error) {
    if (!(error instanceof JsonFault)) throw error;
    return error.kind === "depth" || error.offset >= start.length - LONGEST_UNFINISHED_LITERAL;
   }
  }
 },
 9884: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.d(__webpack_exports__, {
   As: function() {
    return stringify;
   },
   FI: function() {
    return lengthOf;
   },
   WP: function() {
    return JsonNumber;
   },
   Xy: function() {
    return objectOf;
   },
   Y5: function() {
    return JsonObject;
   },
   _F: function() {
    return fieldOf;
   },
   kB: function() {
    return JsonText;
   },
   u_: function() {
    return isContainer;
   }
  });
  var _report_defuse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7607);
  var _list_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2757);
  class JsonText {
   text;
   constructor(text) {
    this.text = text;
   }
  }
  class JsonNumber extends JsonText {}
  class JsonObject {
   keys;
   values;
   constructor(keys, values) {
    this.keys = keys;
    this.values = values;
   }
   get(key) {
    const index = this.keys.indexesWhere(candidate => candidate === key).at(-1);
    return index === undefined ? undefined : this.values.at(index);
   }
  }
  function isContainer(value) {
   return value instanceof JsonObject || value instanceof _list_js__WEBPACK_IMPORTED_MODULE_0__.B;
  }
  function stringify(value) {
   if (value instanceof JsonText) return value.text;
   if (value instanceof _list_js__WEBPACK_IMPORTED_MODULE_0__.B) return `[${[ ...value.map(stringify) ].join()}]`;
   if (!(value instanceof JsonObject)) return (0, _report_defuse_js__WEBPACK_IMPORTED_MODULE_1__.f)(JSON.stringify(value));
   const members = value.keys.map((key, index) => `${stringify(key)}:${stringify(value.values.at(index))}`);
   return `{${[ ...members ].join()}}`;
  }
  function lengthOf(value) {
   if (!isContainer(value)) return stringify(value).length;
   let length = 1;
   for (const parts of value instanceof _list_js__WEBPACK_IMPORTED_MODULE_0__.B ? [ value ] : [ value.keys, value.values ]) {
    for (const part of parts) length += lengthOf(part) + 1;
   }
   return Math.max(2, length);
  }
  function fieldOf(value, path) {
   if (!(value instanceof JsonObject)) return undefined;
   const member = value.get(path);
   const dot = path.indexOf(".");
   if (member !== undefined || dot < 0) return member;
   return fieldOf(value.get(path.slice(0, dot)), path.slice(dot + 1));
  }
  function objectOf(fields) {
   const keys = _list_js__WEBPACK_IMPORTED_MODULE_0__.B.of(Object.keys(fields).filter(key => fields[key] !== undefined));
   const values = keys.map(key => fields[key]);
   return new JsonObject(keys, values.map(value => typeof value === "number" ? new JsonNumber(String(value)) : value));
  }
 },
 1477: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.d(__webpack_exports__, {
   L: function() {
    return decodeCursor;
   },
   v: function() {
    return encodeCursor;
   }
  });
  var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2027);
  var _ranges_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5517);
  const isString = value => typeof value === "string";
  const isCount = value => Number.isSafeInteger(value) && value >= 0;
  const isTrue = value => value === true;
  const FIELDS = [ [ "grep", "g", isString ], [ "ignoreCase", "i", isTrue ], [ "context", "c", isCount ], [ "raw", "r", isTrue ], [ "select", "s", value => Array.isArray(value) && value.every(isString) ], [ "sort", "o", isString ], [ "maxRows", "n", isCount ] ];
  const LAYOUT = /^v1\.([0-9a-f]{12})\.([LR])([\d_-]+)\.(\d{1,15})(?:\.([\w-]+))?\.([a-z])$/;
  function checkLetter(body) {
   let sum = 0;
   for (const character of body) sum = (sum * 7 + character.charCodeAt(0)) % 23;
   return String.fromCharCode(97 + sum);
  }
  function encodeCursor({id: id, unit: unit, ranges: ranges, offset: offset, query: query}) {
   const given = FIELDS.filter(([name, , valid]) => valid(query[name]) && JSON.stringify(query[name]) !== "[]");
   const packed = JSON.stringify(Object.fromEntries(given.map(([name, letter]) => [ letter, query[name] ])));
   const parts = [ "v1", id, (unit === "line" ? "L" : "R") + (0, _ranges_js__WEBPACK_IMPORTED_MODULE_0__.Gk)(ranges).replaceAll(",", "_"), offset ];
   if (given.length > 0) parts.push(Buffer.from(packed).toString("base64url"));
   const body = parts.join(".");
   return `${body}.${checkLetter(body)}`;
  }
  function unpackQuery(packed) {
   if (packed === undefined) return {};
   const values = JSON.parse(Buffer.from(packed, "base64url").toString());
   const given = FIELDS.filter(([, letter, valid]) => valid(values[letter]));
   return Object.fromEntries(given.map(([name, letter]) => [ name, values[letter] ]));
  }
  function decodeCursor(text) {
   if (/^v(?!1\.)\d+\./.test(text)) {
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__.dz(`\`cursor\` ${text} comes from a newer logwich. Upgrade, or start without \`cursor\`.`);
   }
   const damaged = new _errors_js__WEBPACK_IMPORTED_MODULE_1__.dz(`\`cursor\` ${text} is not a cursor. Copy it whole from the end of a page.`);
   const [, id = "", unit, ranges = "", offset, packed, check] = LAYOUT.exec(text) ?? [];
   if (check !== checkLetter(text.slice(0, -2))) throw damaged;
   try {
    return {
     id: id,
     unit: unit === "L" ? "line" : "row",
     ranges: (0, _ranges_js__WEBPACK_IMPORTED_MODULE_0__.Kn)(ranges.replaceAll("_", ","), "cursor"),
     offset: Number(offset),
     query: unpackQuery(packed)
    };
   } catch {
    throw damaged;
   }
  }
 },
 2139: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.d(__webpack_exports__, {
   R: function() {
    return envelope;
   }
  });
  var _json_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9884);
  function envelope(extent, fields) {
   const {truncated: truncated, totalRows: totalRows, returnedRows: returnedRows, nextCursor: nextCursor, observationId: observationId} = extent;
   return `${(0, _json_value_js__WEBPACK_IMPORTED_MODULE_0__.As)((0, _json_value_js__WEBPACK_IMPORTED_MODULE_0__.Xy)({
    truncated: truncated,
    totalRows: totalRows,
    returnedRows: returnedRows,
    nextCursor: nextCursor,
    observationId: observationId,
    ...fields
   }))}\n`;
  }
 },
 9252: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.d(__webpack_exports__, {
   Q: function() {
    return fitsBudget;
   },
   o: function() {
    return largestFitting;
   }
  });
  var _digest_tokens_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5333);
  function fitsBudget(text, maxTokens) {
   return maxTokens === 0 || (0, _digest_tokens_js__WEBPACK_IMPORTED_MODULE_0__.b)(text) <= maxTokens;
  }
  async function largestFitting(most, fits) {
   if (most === 0 || await fits(most)) return most;
   let [fitting, tooMany] = [ 0, most ];
   while (tooMany - fitting > 1) {
    const middle = Math.floor((fitting + tooMany) / 2);
    if (await fits(middle)) fitting = middle; else tooMany = middle;
   }
   return fitting;
  }
 },
 9201: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.d(__webpack_exports__, {
   t: function() {
    return checkCounts;
   }
  });
  var _numbers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(716);
  function checkCounts({maxRows: maxRows, ...counts}) {
   (0, _numbers_js__WEBPACK_IMPORTED_MODULE_0__.BV)("`maxRows`", maxRows, 1);
   for (const [option, value] of Object.entries(counts)) (0, _numbers_js__WEBPACK_IMPORTED_MODULE_0__.BV)(`\`${option}\``, value);
  }
 },
 5517: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.d(__webpack_exports__, {
   DO: function() {
    return rangesFrom;
   },
   Gk: function() {
    return formatRanges;
   },
   Kn: function() {
    return parseRanges;
   },
   O6: function() {
    return gapsBetween;
   },
   Qz: function() {
    return EVERYTHING;
   }
  });
  var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2027);
  const EVERYTHING = [ {
   from: 1,
   to: Infinity
  } ];
  function parseRanges(text, option) {
   const ranges = text.split(",").map(part => {
    const [, first, dash, last] = /^\(?(\d{1,15})(?:([-–:])(\d{0,15}))?\)?$/.exec(part.trim()) ?? [];
    const from = Number(first);
    const to = dash === undefined ? from : last ? Number(last) : Infinity;
    if (from >= 1 && to >= from) return {
     from: from,
     to: to
    };
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__.dz(`\`${option}\` ${text}: expected a range counted from 1, such as 21-1422, 7 or 300-.`);
   });
   const joined = [];
   for (const range of ranges.sort((a, b) => a.from - b.from)) {
    const previous = joined.at(-1);
    if (previous && range.from <= previous.to + 1) previous.to = Math.max(previous.to, range.to); else joined.push(range);
   }
   return joined;
  }
  function formatRanges(ranges) {
   return ranges.map(({from: from, to: to}) => from === to ? from : `${from}-${to === Infinity ? "" : to}`).join();
  }
  function rangesFrom(ranges, first) {
   return ranges.filter(({to: to}) => to >= first).map(({from: from, to: to}) => ({
    from: Math.max(from, first),
    to: to
   }));
  }
  function gapsBetween(indexes, total) {
   return [ ...indexes, total ].map((index, position) => ({
    from: (indexes[position - 1] ?? -1) + 2,
    to: index
   })).filter(({from: from, to: to}) => from <= to);
  }
 },
 877: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.d(__webpack_exports__, {
   G: function() {
    return recognise;
   }
  });
  var guesses = __webpack_require__(4896);
  var names = __webpack_require__(1589);
  var spans = __webpack_require__(5700);
  var regex = __webpack_require__(7020);
  var scan = __webpack_require__(7328);
  const SECRET_NAME = (0, regex.E)(/(?:pass(?:word|wd|phrase)|secret|token|credential|cookie|authorization)s?$/, /(?:api|access|private|secret|signing|encryption|master)keys?$/);
  const SECRET_HEADER = /^(?:(?:proxy-)?authorization|(?:set-)?cookie|x-api-key)$/i;
  const HARMLESS_NAME = /(?:next|page|continuation|pagination|sync|publickey)token$|pullsecrets$/;
  const NUMERIC_SECRET_NAME = /(?:password|passwd|secret|apikey)$/;
  function plainName(name) {
   return name.slice(-40).replace(names.FI, "").toLowerCase().replace(/[^a-z]/g, "");
  }
  function isSecretField(name, value) {
   if (value === "" || !SECRET_NAME.test(name) || HARMLESS_NAME.test(name)) return false;
   return !guesses.xv.test(value) || /pass(?:word|wd|phrase)$/.test(name);
  }
  function redactJson(text, redact) {
   const pieces = [];
   let copied = 0;
   const frames = [];
   let frame = {
    isObject: false,
    name: "",
    label: "",
    maskedKeys: 0
   };
   function replace(value, start, end) {
    pieces.push(text.slice(copied, start), JSON.stringify(value));
    copied = end;
   }
   (0, scan.Ey)(text, {
    open(bracket) {
     frames.push(frame);
     frame = {
      isObject: bracket === "{",
      name: frame.name,
      label: frame.name,
      maskedKeys: 0
     };
    },
    close() {
     const isSecret = frame.kind === "Secret" || frames.at(-2)?.kind === "SecretList";
     if (isSecret) for (const index of frame.dataPieces ?? []) pieces[index] = `"${spans.v5}"`;
     frame = frames.pop();
    },
    key(key, start, end) {
     const name = plainName(key);
     frame.name = name === "value" ? frame.label : name;
     const safe = redact(key);
     if (safe !== key) replace(++frame.maskedKeys > 1 ? `${safe} (${frame.maskedKeys})` : safe, start, end);
    },
    string(value, start, end) {
     const {name: name} = frame;
     if (frame.isObject && (name === "name" || name === "key")) frame.label = plainName(value);
     const isHeaderValue = frame.afterHeader && /[\d =]/.test(value);
     frame.afterHeader = !frame.isObject && SECRET_HEADER.test(value);
     const safe = isHeaderValue || isSecretField(name, value) ? spans.v5 : redact(value);
     if (name === "kind") frame.kind = value;
     const owner = frames.at(-1);
     const isData = owner?.name === "data" || owner?.name === "stringdata";
     if (safe !== value) replace(safe, start, end); else if (isData) pieces.push(text.slice(copied, start), text.slice(start, copied = end));
     if (isData) (owner.dataPieces ??= []).push(pieces.length - 1);
    },
    literal(word, start, end) {
     if (!/\d/.test(word)) return;
     if (NUMERIC_SECRET_NAME.test(frame.name) || redact(word) !== word) replace(spans.v5, start, end);
    }
   });
   return pieces.join("") + text.slice(copied);
  }
  var clean = __webpack_require__(8429);
  var file = __webpack_require__(5801);
  var log_input = __webpack_require__(6267);
  var redactor = __webpack_require__(3820);
  var saved = __webpack_require__(3360);
  var secrets = __webpack_require__(8702);
  var numbers = __webpack_require__(716);
  const MAX_JSON_MEBIBYTES = 32;
  const MAX_JSON_BYTES = MAX_JSON_MEBIBYTES * 2 ** 20;
  const SNIFF_BYTES = 64 * 1024;
  const MAX_BANNER_LINES = 10;
  const RECORD_START = /^\s*(?:\[\s*)?\{\s*"/;
  const decode = bytes => (new TextDecoder).decode(bytes);
  const beginsAsRecords = text => RECORD_START.test(text) && (0, scan.d4)(text);
  function explain(fault, text) {
   if (fault.kind === "values") {
    return {
     verdict: "over-limit",
     reason: `The input is JSON of over ${(0, numbers.rX)(scan.H6)} values.`
    };
   }
   if (fault.kind === "depth" && /[\]}]$/.test(text.trimEnd())) {
    return {
     verdict: "over-limit",
     reason: `The input is JSON nested over ${scan.KX} levels deep.`
    };
   }
   const lines = text.slice(0, fault.offset).split("\n");
   const place = fault.offset >= text.length ? "it ends early" : `see line ${lines.length}, column ${lines.at(-1).length + 1}`;
   return {
    verdict: RECORD_START.test(text) ? "broken" : "text",
    reason: `The input is not valid JSON: ${place}.`
   };
  }
  function explainText(text) {
   if (text.trim() === "") return {
    verdict: "text",
    reason: "The input is empty."
   };
   const lines = text.replace(/\n```\s*$/, "").split("\n");
   const cleaned = lines.map(clean.O).join("\n");
   if (beginsAsRecords(cleaned)) {
    return {
     verdict: "broken",
     reason: "The input is JSON only without its colour codes or runner timestamps."
    };
   }
   const first = lines.slice(0, MAX_BANNER_LINES + 1).findIndex(line => /^[[{]/.test(line));
   const rest = first > 0 ? lines.slice(first).join("\n") : "";
   return beginsAsRecords(rest) ? {
    verdict: "broken",
    reason: `The input is not JSON until line ${first + 1}: leave out the lines before.`
   } : {
    verdict: "text",
    reason: "The input is not JSON."
   };
  }
  function remembering(redactor) {
   const known = new Map;
   return text => {
    const safe = known.get(text) ?? redactor.redact(text);
    if (text.length < 100 && known.size < 1e4) known.set(text, safe);
    return safe;
   };
  }
  async function recognise(input, options) {
   if (options.text) return {
    text: input,
    encoding: options.encoding,
    verdict: "text",
    reason: "`text` was given."
   };
   const chunks = (0, saved.S)(input, options.encoding);
   const sniffed = await (0, log_input.se)(chunks, SNIFF_BYTES);
   const isCandidate = (0, scan.d4)(decode(sniffed.start.subarray(0, SNIFF_BYTES)));
   const {start: start, all: all} = isCandidate ? await (0, log_input.se)(sniffed.all, MAX_JSON_BYTES + 1) : sniffed;
   async function asText(why) {
    if (!(input instanceof file.$ && input.isRereadable)) return {
     text: all,
     encoding: undefined,
     ...why
    };
    await chunks.return(undefined);
    return {
     text: input,
     encoding: options.encoding,
     ...why
    };
   }
   if (isCandidate && start.length > MAX_JSON_BYTES) {
    return asText({
     verdict: "over-limit",
     reason: `The input is JSON of over ${MAX_JSON_MEBIBYTES} MiB.`
    });
   }
   const text = decode(isCandidate ? start : start.subarray(0, SNIFF_BYTES));
   if (!/^\s*[[{"]/.test(text)) return asText(explainText(text));
   try {
    return {
     json: redactJson(text, remembering(new redactor.p((0, secrets.$)(options)))),
     bytes: start.length
    };
   } catch (error) {
    if (!(error instanceof scan.rL)) throw error;
    return asText(explain(error, text));
   }
  }
 },
 4397: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.d(__webpack_exports__, {
   x: function() {
    return withScratchFile;
   }
  });
  var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
  var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
  var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
  async function withScratchFile(use) {
   let folder;
   try {
    folder = node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir(), "logwich-"));
   } catch {
    return use(undefined);
   }
   try {
    return await use(node_path__WEBPACK_IMPORTED_MODULE_2__.join(folder, "redacted.log"));
   } finally {
    node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync(folder, {
     recursive: true,
     force: true
    });
   }
  }
 }
};

