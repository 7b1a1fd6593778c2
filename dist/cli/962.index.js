"use strict";

exports.id = 962;

exports.ids = [ 962, 286, 139 ];

exports.modules = {
 6962: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.r(__webpack_exports__);
  __webpack_require__.d(__webpack_exports__, {
   compactJson: function() {
    return compactJson;
   }
  });
  var external_node_fs_ = __webpack_require__(3024);
  var tokens = __webpack_require__(5333);
  var errors = __webpack_require__(2027);
  const STRING_LENGTH = 1e3;
  const SHORTEST_STRING = 60;
  const KEYS = 200;
  const STANDOUTS = 10;
  const STEP = .8;
  const FEW_KEYS = 12;
  const SHALLOW = 12;
  function endsCut(head, tail, wholeUpTo = head + tail + 1) {
   return {
    wholeUpTo: wholeUpTo,
    head: head,
    tail: tail,
    standouts: STANDOUTS
   };
  }
  function firstCut(count) {
   return {
    wholeUpTo: 0,
    head: count,
    tail: 0,
    standouts: 0
   };
  }
  function fullLimits(rows, arrayKeep) {
   const arrays = endsCut(arrayKeep, arrayKeep);
   return {
    rows: rows,
    arrays: arrays,
    stringLength: STRING_LENGTH,
    keys: Math.max(KEYS, 2 * arrayKeep),
    depth: Infinity
   };
  }
  function scaleCut({head: head, tail: tail, standouts: standouts}, scale) {
   return {
    wholeUpTo: 0,
    head: Math.ceil(head * scale),
    tail: Math.ceil(tail * scale),
    standouts: Math.ceil(standouts * scale)
   };
  }
  function withoutTail(cut) {
   return {
    ...cut,
    head: Math.min(cut.head, 1),
    tail: 0
   };
  }
  function* tighten(full) {
   let limits = full;
   yield limits;
   for (let scale = STEP; limits.keys > FEW_KEYS || limits.rows.head > 1 || limits.rows.tail > 1; scale *= STEP) {
    limits = {
     rows: scaleCut(full.rows, scale),
     arrays: scaleCut(full.arrays, scale),
     stringLength: Math.max(SHORTEST_STRING, Math.ceil(full.stringLength * scale)),
     keys: Math.max(FEW_KEYS, Math.ceil(full.keys * scale)),
     depth: full.depth
    };
    yield limits;
   }
   limits = {
    ...limits,
    rows: withoutTail(limits.rows),
    arrays: withoutTail(limits.arrays)
   };
   for (let depth = SHALLOW; depth > 3; depth--) yield {
    ...limits,
    depth: depth
   };
   for (let depth = 3; depth > 0; depth--) {
    for (const keys of [ FEW_KEYS, 6, 3, 2, 1 ]) yield {
     ...limits,
     depth: depth,
     keys: keys
    };
   }
   yield {
    ...limits,
    depth: 0
   };
  }
  var json_rows = __webpack_require__(3139);
  var binary = __webpack_require__(6286);
  var clip = __webpack_require__(5929);
  var numbers = __webpack_require__(716);
  const MIN_LENGTH = 256;
  const DATA_URL = /^data:[\w.+/;=-]{0,100};base64,/;
  const WRAPPED = /^[^\r\n]{60,76}\r?\n/;
  function decodeBlob(text) {
   if (text.length < MIN_LENGTH) return undefined;
   const payload = text.replace(DATA_URL, "");
   const encoded = WRAPPED.test(payload) ? payload.replace(/\r?\n/g, "") : payload.trimEnd();
   if (/[^\w+/=-]/.test(encoded)) return undefined;
   const mixesCase = /[a-z]/.test(encoded) && /[A-Z]/.test(encoded);
   if (!mixesCase && !encoded.endsWith("=") && payload === text) return undefined;
   const bytes = Buffer.from(encoded, "base64");
   return bytes.toString("base64") === encoded || bytes.toString("base64url") === encoded ? bytes : undefined;
  }
  var list = __webpack_require__(2757);
  var normalise = __webpack_require__(6620);
  var severity = __webpack_require__(1386);
  var json_value = __webpack_require__(9884);
  const RARE_SHARE = .05;
  const COMPARED_LENGTH = 500;
  function typeOf(value) {
   if (value instanceof json_value.WP) return "number";
   return value === null ? "null" : value instanceof list.B ? "array" : typeof value;
  }
  function shapeOf(item) {
   if (!(item instanceof json_value.Y5)) return typeOf(item);
   const members = item.keys.map((key, index) => `${key}:${typeOf(item.values.at(index))}`);
   return `{${[ ...members ].sort().join()}}`;
  }
  function tally(texts) {
   const known = new Map;
   const kinds = new Uint32Array(texts.length);
   const counts = [];
   for (let index = 0; index < texts.length; index++) {
    const text = texts.at(index);
    if (!known.has(text)) known.set(text, counts.push(0) - 1);
    counts[kinds[index] = known.get(text)]++;
   }
   return {
    kinds: kinds,
    counts: counts
   };
  }
  function distinctFirst(indexes, kinds) {
   const seen = new Set;
   const [firsts, repeats] = [ [], [] ];
   for (const index of indexes) {
    const list = seen.has(kinds[index]) ? repeats : firsts;
    list.push(index);
    seen.add(kinds[index]);
   }
   return firsts.concat(repeats);
  }
  function rarities(texts) {
   const {kinds: kinds, counts: counts} = tally(texts);
   const countAt = new list.B(texts.length, index => counts[kinds[index]]);
   const rare = countAt.indexesWhere(count => count <= Math.max(1, texts.length * RARE_SHARE));
   if (rare.length > texts.length / 2) return [];
   rare.sort((a, b) => countAt.at(a) - countAt.at(b));
   return distinctFirst(rare, kinds);
  }
  function standouts_errors(items) {
   const severities = new Uint8Array(items.length);
   const worstFirst = items.indexesWhere((item, index) => (severities[index] = (0, 
   severity.xJ)(item)) >= severity.Ne).sort((a, b) => severities[b] - severities[a]);
   const texts = items.pick(worstFirst).map(item => (0, normalise.B1)((0, json_value.As)(item).slice(0, COMPARED_LENGTH)));
   const areTheRule = worstFirst.length > items.length / 2;
   const chosen = areTheRule ? rarities(texts) : distinctFirst([ ...worstFirst.keys() ], tally(texts).kinds);
   return chosen.map(position => worstFirst[position]);
  }
  function standouts(items) {
   const lists = [ standouts_errors(items), rarities(items.map(shapeOf)) ];
   const merged = new Set;
   for (let rank = 0; lists.some(list => rank < list.length); rank++) {
    for (const list of lists) if (rank < list.length) merged.add(list[rank]);
   }
   return [ ...merged ];
  }
  const IMPORTANT_KEY = /^(?:level|severity|status|errors?|message|msg)$/i;
  function omission(count, noun, note = "") {
   return `[… ${(0, numbers.LS)(count, noun)} omitted${note} …]`;
  }
  function isTiny(items) {
   return items.length <= 3 && !items.some(json_value.u_) && (0, json_value.FI)(items) <= 24;
  }
  function cutString(text, length) {
   const start = (0, clip.MB)(text.slice(0, Math.ceil(length * .7)));
   const end = (0, clip.MB)(text.slice(-Math.floor(length * .3)));
   const cut = start + omission(text.length - start.length - end.length, "character") + end;
   return cut.length < text.length ? cut : text;
  }
  class Shrinker {
   table;
   rowsNote;
   standouts=new Map;
   blobs=new Map;
   shownRows=[];
   truncated=false;
   constructor(table, rowsNote) {
    this.table = table;
    this.rowsNote = rowsNote;
   }
   async shrink(limits) {
    this.shownRows = this.table.rowsPath === null && limits.depth > 0 ? [ 0 ] : [];
    this.truncated = false;
    const {root: root, rows: rows, isLines: isLines} = this.table;
    const records = isLines ? await this.items(rows, limits, []) : [ await this.value(root, limits, []) ];
    return {
     records: records,
     shownRows: this.shownRows,
     truncated: this.truncated
    };
   }
   async value(value, limits, path) {
    if (value instanceof list.B) return `[${(await this.items(value, limits, path)).join()}]`;
    if (value instanceof json_value.Y5) return `{${(await this.members(value, limits, path)).join()}}`;
    const text = value instanceof json_value.kB ? value.text : value;
    if (typeof text !== "string") return (0, json_value.As)(value);
    const short = await this.describeBlob(text) ?? this.string(text, limits);
    this.truncated ||= short !== text;
    return (0, json_value.As)(short === text ? value : short);
   }
   string(text, {stringLength: stringLength}) {
    const short = text.length > stringLength ? cutString(text, stringLength) : text;
    this.truncated ||= short !== text;
    return short;
   }
   async describeBlob(text) {
    if (!this.blobs.has(text)) {
     const bytes = decodeBlob(text);
     if (!bytes) return undefined;
     this.blobs.set(text, `[base64: ${await (0, binary.describeBinary)(bytes)}]`);
    }
    return this.blobs.get(text);
   }
   async members({keys: keys, values: values}, limits, path) {
    const kept = [];
    for (const index of this.chooseKeys(keys, path.length < limits.depth ? limits.keys : 0, path.length)) {
     const key = (0, json_value.As)(this.string(keys.at(index), limits));
     kept.push(`${key}:${await this.value(values.at(index), limits, [ ...path, index ])}`);
    }
    if (kept.length < keys.length) {
     kept.push(`"…":"${omission(keys.length - kept.length, "key")}"`);
     this.truncated = true;
    }
    return kept;
   }
   chooseKeys(keys, count, depth) {
    const first = [ ...Array(Math.min(count, keys.length)).keys() ];
    if (keys.length <= count) return first;
    const towardsRows = keys.indexesWhere(key => key === this.table.rowsPath?.[depth]);
    const important = keys.indexesWhere(key => IMPORTANT_KEY.test(key));
    return [ ...new Set([ ...towardsRows, ...important, ...first ]) ].slice(0, count).sort((a, b) => a - b);
   }
   async items(items, limits, path) {
    const isRows = items === this.table.rows;
    if (!isRows && isTiny(items)) return [ ...items.map(json_value.As) ];
    const depth = path.length;
    const isTooDeep = depth >= limits.depth || depth + 1 === limits.depth && items.some(json_value.u_);
    const shown = isTooDeep ? [] : this.chooseItems(items, isRows ? limits.rows : limits.arrays, path.join());
    if (isRows) this.shownRows = shown;
    this.truncated ||= shown.length < items.length;
    const note = isRows ? this.rowsNote : "";
    const kept = [];
    let next = 0;
    for (const index of [ ...shown, items.length ]) {
     if (index > next && note !== null) kept.push((0, json_value.As)(omission(index - next, "item", note)));
     if (index < items.length) kept.push(await this.value(items.at(index), limits, [ ...path, index ]));
     next = index + 1;
    }
    return kept;
   }
   chooseItems(items, cut, path) {
    if (items.length <= Math.max(cut.wholeUpTo, cut.head + cut.tail)) return [ ...Array(items.length).keys() ];
    const tailStart = items.length - cut.tail;
    if (cut.standouts > 0 && !this.standouts.has(path)) this.standouts.set(path, standouts(items));
    const middle = (this.standouts.get(path) ?? []).filter(index => index >= cut.head && index < tailStart).slice(0, cut.standouts);
    return [ ...Array(cut.head).keys(), ...middle.sort((a, b) => a - b), ...Array.from({
     length: cut.tail
    }, (_, offset) => tailStart + offset) ];
   }
  }
  var content = __webpack_require__(6766);
  var paging_cursor = __webpack_require__(1477);
  var envelope = __webpack_require__(2139);
  var fit = __webpack_require__(9252);
  var hint = __webpack_require__(8386);
  var paging_ranges = __webpack_require__(5517);
  var store = __webpack_require__(1787);
  const DEFAULT_ARRAY_KEEP = 5;
  async function json_store(json, options) {
   if (!options.store) return {
    stored: null,
    warnings: []
   };
   const {result: result, stored: stored, warnings: warnings} = await (0, store.Ob)(options, file => {
    try {
     if (file) external_node_fs_.writeFileSync(file, json);
     return {
      fullLogSaved: true,
      warnings: []
     };
    } catch (error) {
     return {
      fullLogSaved: false,
      warnings: [ `The input was not stored (${(0, errors.bD)(error)}). Free some disk space.` ]
     };
    }
   });
   return {
    stored: stored,
    warnings: [ ...result.warnings, ...warnings ]
   };
  }
  function jsonPathOf(keys) {
   return `$${keys.map(key => /^[a-z_]\w*$/i.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`).join("")}`;
  }
  function view({table: table, id: id, isStored: isStored, inEnvelope: inEnvelope}, shrunk, options) {
   const {select: select, sort: sort, maxRows: maxRows} = options;
   const {records: records, shownRows: shownRows, truncated: truncated} = shrunk;
   const ranges = (0, paging_ranges.O6)(shownRows, table.rows.length);
   const nextCursor = ranges[0] ? (0, paging_cursor.v)({
    id: id,
    unit: "row",
    ranges: ranges,
    offset: 0,
    query: {
     select: select,
     sort: sort,
     maxRows: maxRows
    }
   }) : null;
   const extent = {
    truncated: truncated,
    totalRows: table.rows.length,
    returnedRows: shownRows.length,
    nextCursor: nextCursor,
    observationId: id
   };
   if (inEnvelope) {
    const rowsPath = table.rowsPath?.length ? jsonPathOf(table.rowsPath) : undefined;
    const readOn = isStored ? (0, hint.R)(id, options) : undefined;
    const data = new json_value.kB(table.isLines ? `[${records.join()}]` : records[0]);
    return {
     ...extent,
     output: (0, envelope.R)(extent, {
      sortedBy: sort,
      rowsPath: rowsPath,
      readOn: readOn,
      data: data
     })
    };
   }
   const cursor = nextCursor ? [ "--cursor", nextCursor ] : [];
   const readOn = isStored ? [ (0, json_value.As)(`Read on: ${(0, hint.R)(id, options, ...cursor)}`) ] : [];
   return {
    ...extent,
    output: [ ...records, ...readOn ].map(record => `${record}\n`).join("")
   };
  }
  function rowEnds(table, keep, {head: head, tail: tail, maxLines: maxLines}) {
   if (!table.isLines) return endsCut(keep, keep);
   const ends = endsCut(head ?? keep, tail ?? keep);
   return maxLines === undefined ? ends : {
    ...ends,
    wholeUpTo: maxLines || Infinity
   };
  }
  function tokensIn(json) {
   let cost = 0;
   for (let start = 0, end; start < json.length; start = end + 1) {
    end = json.indexOf("\n", start);
    if (end < 0) end = json.length;
    cost += (0, tokens.S)(json.slice(start, end));
   }
   return Math.ceil(cost / 100);
  }
  async function compactJson({json: json, bytes: bytes}, options) {
   const {select: select = [], sort: sort, maxRows: maxRows, arrayKeep: arrayKeep = DEFAULT_ARRAY_KEEP, maxTokens: maxTokens = 0} = options;
   const table = (0, json_rows.readTable)(json, {
    select: select,
    sort: sort,
    maxRows: maxRows
   });
   const {stored: stored, warnings: warnings} = await json_store(json, options);
   const inEnvelope = options.format === "json" || Boolean(options.store) && !table.isLines;
   const original = {
    table: table,
    id: (0, content.fm)((0, content.w7)(json)),
    isStored: stored !== null,
    inEnvelope: inEnvelope
   };
   const isRanked = sort !== undefined || maxRows !== undefined;
   const rowsNote = isRanked && inEnvelope ? null : sort === undefined ? "" : ` (sorted by ${sort})`;
   const shrinker = new Shrinker(table, rowsNote);
   const viewOf = async limits => view(original, await shrinker.shrink(limits), options);
   let rows = rowEnds(table, arrayKeep, options);
   if (isRanked) {
    const most = Math.min(table.rows.length, maxRows ?? Math.max(1, 2 * arrayKeep));
    const fits = async count => maxTokens === 0 || (0, fit.Q)((await viewOf(fullLimits(firstCut(count), arrayKeep))).output, maxTokens);
    rows = firstCut(Math.max(1, await (0, fit.o)(most, fits)));
   }
   let result;
   for (const limits of tighten(fullLimits(rows, arrayKeep))) {
    result = await viewOf(limits);
    if ((0, fit.Q)(result.output, maxTokens)) break;
   }
   return {
    ...result,
    kind: table.isLines ? "json-lines" : "json",
    storedFile: stored?.file ?? null,
    before: {
     lines: (0, content.lt)([ json ]),
     bytes: bytes,
     tokens: tokensIn(json)
    },
    warnings: [ ...table.warnings, ...warnings ]
   };
  }
 },
 3139: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.d(__webpack_exports__, {
   readTable: function() {
    return readTable;
   }
  });
  var json_list = __webpack_require__(2757);
  var scan = __webpack_require__(7328);
  var json_value = __webpack_require__(9884);
  const KEYWORDS = {
   t: true,
   f: false,
   n: null
  };
  const NUMBER = /[\d.eE+-]+/y;
  function stringAt(text, start) {
   const plain = text.slice(start + 1, text.indexOf('"', start + 1));
   if (!plain.includes("\\")) return plain;
   let end = start + 1;
   while (text[end] !== '"') end += text[end] === "\\" ? 2 : 1;
   return JSON.parse(text.slice(start, end + 1));
  }
  function scalarAt(text, start) {
   if (text[start] === '"') return stringAt(text, start);
   NUMBER.lastIndex = start;
   return NUMBER.test(text) ? new json_value.WP(text.slice(start, NUMBER.lastIndex)) : KEYWORDS[text[start]];
  }
  function parseJson(text) {
   const index = new Int32Array(text.length + 2);
   const pending = new Int32Array(text.length);
   let [indexLength, pendingLength] = [ 0, 0 ];
   const open = [];
   function close(firstChild, isObject) {
    const position = indexLength;
    const count = pendingLength - firstChild;
    index[indexLength++] = isObject ? ~count : count;
    for (let child = firstChild; child < pendingLength; child++) index[indexLength++] = pending[child];
    pendingLength = firstChild;
    return ~position;
   }
   function valueOf(node) {
    if (node >= 0) return scalarAt(text, node);
    const count = index[~node];
    const child = offset => valueOf(index[~node + 1 + offset]);
    if (count >= 0) return new json_list.B(count, child);
    return new json_value.Y5(new json_list.B(~count / 2, member => child(2 * member)), new json_list.B(~count / 2, member => child(2 * member + 1)));
   }
   const addScalar = (_, start) => void (pending[pendingLength++] = start);
   const records = (0, scan.Ey)(text, {
    open: bracket => void open.push({
     firstChild: pendingLength,
     isObject: bracket === "{"
    }),
    close() {
     const {firstChild: firstChild, isObject: isObject} = open.pop();
     const node = close(firstChild, isObject);
     pending[pendingLength++] = node;
    },
    key: addScalar,
    string: addScalar,
    literal: addScalar
   });
   const isLines = records > 1;
   return {
    root: valueOf(isLines ? close(0, false) : pending[0]),
    isLines: isLines
   };
  }
  var json_p3_cjs = __webpack_require__(393);
  var errors = __webpack_require__(2027);
  var time_limit = __webpack_require__(7892);
  const jsonPath = new json_p3_cjs.Dd({
   maxRecursionDepth: scan.KX + 3
  });
  const STARTS_WITH_NAME = /^\$(?:\.[^.*]|\[\s*['"])/;
  function selectFields(text, document, paths) {
   const {root: root, isLines: isLines} = document;
   const selection = {
    root: root,
    wholeItems: new WeakMap,
    warnings: []
   };
   if (paths.length === 0) return selection;
   const plain = isLines ? [ ...root.map(record => JSON.parse((0, json_value.As)(record))) ] : JSON.parse(text);
   const wanted = {
    root: {}
   };
   for (const path of paths) {
    let hasMatch = false;
    const finished = (new time_limit.h).run(text.length, () => {
     for (const {location: location} of query(path, plain)) {
      markWanted(wanted, location);
      hasMatch = true;
     }
    });
    if (!finished) selection.warnings.push(`\`select\` ${path} took too long, so matches may be missing.`); else if (!hasMatch) selection.warnings.push(`\`select\` ${path} matched nothing.`);
   }
   return {
    ...selection,
    root: project(root, wanted.root, selection.wholeItems)
   };
  }
  function* query(path, plain) {
   try {
    const compiled = jsonPath.compile(path);
    const perRow = Array.isArray(plain) && STARTS_WITH_NAME.test(path);
    yield* (perRow ? jsonPath.compile(`$[*]${path.slice(1)}`) : compiled).lazyQuery(plain);
   } catch (error) {
    if (!(error instanceof json_p3_cjs.s_)) throw error;
    throw new errors.dz(`\`select\` ${path} is not a JSONPath such as $.items[*].name: ${error.message}`);
   }
  }
  function markWanted(wanted, location) {
   let parent = wanted;
   let step = "root";
   for (const next of location) {
    const node = parent[step] ??= {};
    if (node === true) return;
    parent = node;
    step = typeof next === "string" ? `.${next}` : next;
   }
   parent[step] = true;
  }
  function project(value, wanted, wholeItems) {
   if (wanted === true) return value;
   if (value instanceof json_list.B) {
    const indexes = Object.keys(wanted).map(Number);
    const whole = value.pick(indexes);
    const items = whole.map((item, at) => project(item, wanted[indexes[at]], wholeItems));
    wholeItems.set(items, whole);
    return items;
   }
   if (!(value instanceof json_value.Y5)) return null;
   const {keys: keys, values: values} = value;
   const kept = new Map(keys.indexesWhere(key => `.${key}` in wanted).map(at => [ keys.at(at), at ]));
   const keptKeys = json_list.B.of([ ...kept.keys() ]);
   const keptValues = keptKeys.map(key => project(values.at(kept.get(key)), wanted[`.${key}`], wholeItems));
   return new json_value.Y5(keptKeys, keptValues);
  }
  var severity = __webpack_require__(1386);
  function numberKey(text) {
   return /^-?\d{16,100}$/.test(text) ? BigInt(text) : Number(text);
  }
  function fieldKey(value) {
   if (value === undefined || value === null || value === "" || (0, json_value.u_)(value)) return undefined;
   if (value instanceof json_value.kB) return numberKey(value.text);
   if (typeof value === "boolean") return Number(value);
   return /^-?\d+(?:\.\d+)?$/.test(value) ? numberKey(value) : (0, severity._U)(value) ?? value;
  }
  function compare(a, b, direction) {
   const kind = key => key === undefined ? 2 : typeof key === "string" ? 1 : 0;
   if (a === undefined || b === undefined || kind(a) !== kind(b)) return kind(a) - kind(b);
   return a < b ? -direction : a > b ? direction : 0;
  }
  function sortOrder(rows, sort) {
   const field = sort.replace(/:(?:asc|desc)$/, "").replace(/^\$\./, "");
   const direction = sort.endsWith(":asc") ? 1 : -1;
   const bySeverity = field === "severity";
   const keyOf = bySeverity ? severity.zp : row => fieldKey((0, json_value._F)(row, field));
   if (rows.length > 0 && !rows.some(row => keyOf(row) !== undefined)) {
    const wanted = bySeverity ? "a known level, severity or status" : `a value for "${field}"`;
    throw new errors.dz(`\`sort\` ${sort}: no row has ${wanted}. Name one of the rows' fields.`);
   }
   const keys = [ ...rows.map(bySeverity ? severity.xJ : keyOf) ];
   const times = bySeverity ? [ ...rows.map(severity.nR) ] : [];
   return [ ...keys.keys() ].sort((a, b) => compare(keys[a], keys[b], direction) || compare(times[a], times[b], direction));
  }
  const WRAPPER_LENGTH = 1e3;
  const LEAST_SHARE = 1 / 20;
  function* listsIn(value, path = []) {
   if (value instanceof json_list.B) yield {
    rows: value,
    path: path
   };
   if (!(value instanceof json_value.Y5)) return;
   for (let index = 0; index < value.keys.length; index++) {
    yield* listsIn(value.values.at(index), [ ...path, {
     key: value.keys.at(index),
     index: index
    } ]);
   }
  }
  function mainList(root) {
   const [first, second] = listsIn(root);
   if (!first || !second && first.path.length <= 1) return first;
   let largest = {
    list: first,
    length: 0
   };
   let allLists = 0;
   for (const list of listsIn(root)) {
    const length = (0, json_value.FI)(list.rows);
    if (length > largest.length) largest = {
     list: list,
     length: length
    };
    allLists += length;
   }
   const rivals = largest.list.path.length > 1 ? (0, json_value.FI)(root) - WRAPPER_LENGTH : allLists;
   return largest.length >= rivals * LEAST_SHARE ? largest.list : undefined;
  }
  function withListAt(value, [step, ...below], rows) {
   if (!step) return rows;
   const {keys: keys, values: values} = value;
   const member = withListAt(values.at(step.index), below, rows);
   return new json_value.Y5(keys, new json_list.B(keys.length, at => at === step.index ? member : values.at(at)));
  }
  function readTable(text, {select: select, sort: sort, maxRows: maxRows}) {
   const document = parseJson(text);
   const {root: root, wholeItems: wholeItems, warnings: warnings} = selectFields(text, document, select);
   const list = mainList(root);
   let rows = list?.rows ?? json_list.B.of([ root ]);
   if (sort !== undefined) {
    rows = rows.pick(sortOrder(list ? wholeItems.get(rows) ?? rows : json_list.B.of([ document.root ]), sort));
   }
   if (!list && maxRows !== undefined) warnings.push("`maxRows` found no list: the whole document is one row.");
   return {
    root: list ? withListAt(root, list.path, rows) : root,
    isLines: document.isLines,
    rows: rows,
    rowsPath: list?.path.map(({key: key}) => key) ?? null,
    warnings: warnings
   };
  }
 },
 1386: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.d(__webpack_exports__, {
   Ne: function() {
    return ERROR_SEVERITY;
   },
   _U: function() {
    return parseDate;
   },
   nR: function() {
    return timeOf;
   },
   xJ: function() {
    return severityOf;
   },
   zp: function() {
    return statedSeverity;
   }
  });
  var _list_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2757);
  var _value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9884);
  const LEVEL_WORDS = [ "trace verbose", "debug", "info information informational note low ok pass passed success", "notice", "warn warning medium moderate", "error err high severe fail failed failure timed_out", "critical crit fatal panic", "alert", "emergency emerg" ];
  const RANKS = new Map(LEVEL_WORDS.flatMap((words, rank) => words.split(" ").map(word => [ word, rank ])));
  const INFO = RANKS.get("info");
  const ERROR_SEVERITY = RANKS.get("error");
  const SYSLOG_LEVELS = [ "emerg", "alert", "crit", "error", "warn", "notice", "info", "debug" ];
  const PINO_LEVELS = [ "trace", "debug", "info", "warn", "error", "fatal" ];
  const ESLINT_SEVERITIES = [ "info", "warn", "error" ];
  const LEVEL_FIELD = /^@?(?:(?:log[._]?)?level(?:_?name)?|lvl|l|severity(?:_?text)?|priority)$/i;
  const RESULT_FIELD = /^(?:status(?:_?code)?|state|conclusion|outcome|result|action|type)$/i;
  const TIME_NAMES = /time(?:_?stamp|UnixNano)?|ts|t|date(?:_?time)?|asctime|created|(?:cre|upd)ated_?at/;
  const TIME_FIELD = new RegExp(`^(?:@|_+|__realtime_)?(?:${TIME_NAMES.source})$`, "i");
  const DAY = /(?<day>\d{4}-\d\d-\d\d)/;
  const CLOCK = /(?<clock>\d\d:\d\d(?::\d\d)?)(?:[.,](?<fraction>\d+))?/;
  const ZONE = /(?<zone>Z|UTC|[+-]\d\d:?\d\d)/;
  const ISO_DATE = new RegExp(`^${DAY.source}(?:[T ]${CLOCK.source} ?${ZONE.source}?)?$`);
  function fieldsNamed(row, name) {
   if (!(row instanceof _value_js__WEBPACK_IMPORTED_MODULE_1__.Y5)) return [];
   return row.keys.indexesWhere(key => name.test(key)).map(at => [ row.keys.at(at), row.values.at(at) ]);
  }
  function numericLevel(key, level) {
   if (level >= 10) return PINO_LEVELS[Math.floor(level / 10) - 1];
   return (key === "severity" ? ESLINT_SEVERITIES : SYSLOG_LEVELS)[level];
  }
  function httpLevel(_key, status) {
   if (!(status >= 100 && status < 600)) return undefined;
   return status >= 500 ? "error" : status >= 400 ? "warn" : "info";
  }
  function worst(fields, nameNumber) {
   let worstRank;
   for (const [key, value] of fields) {
    const word = value instanceof _value_js__WEBPACK_IMPORTED_MODULE_1__.WP ? value.text : value;
    if (typeof word !== "string") continue;
    const rank = RANKS.get(/^\d+$/.test(word) ? nameNumber(key, Number(word)) ?? "" : word.trim().toLowerCase());
    if (rank !== undefined) worstRank = Math.max(rank, worstRank ?? 0);
   }
   return worstRank;
  }
  function statedSeverity(row) {
   if (typeof row === "string") return /\b(?:ERROR|FATAL|CRITICAL|FAILED)\b/.test(row) ? ERROR_SEVERITY : undefined;
   return worst(fieldsNamed(row, LEVEL_FIELD), numericLevel) ?? worst(fieldsNamed((0, 
   _value_js__WEBPACK_IMPORTED_MODULE_1__._F)(row, "log") ?? null, LEVEL_FIELD), numericLevel) ?? worst(fieldsNamed(row, RESULT_FIELD), httpLevel) ?? worst(levelsOfFindings(row), numericLevel);
  }
  function* levelsOfFindings(row) {
   for (const value of row instanceof _value_js__WEBPACK_IMPORTED_MODULE_1__.Y5 ? row.values : []) {
    for (const finding of value instanceof _list_js__WEBPACK_IMPORTED_MODULE_0__.B ? value : []) yield* fieldsNamed(finding, LEVEL_FIELD);
   }
  }
  function severityOf(row) {
   return statedSeverity(row) ?? INFO;
  }
  function parseDate(text) {
   const parts = ISO_DATE.exec(text)?.groups;
   if (!parts) return undefined;
   const {day: day, clock: clock = "00:00", fraction: fraction = "0", zone: zone = "Z"} = parts;
   const time = Date.parse(`${day}T${clock}${zone.replace("UTC", "Z")}`) + Number(`0.${fraction}`) * 1e3;
   return Number.isNaN(time) ? undefined : time;
  }
  function timeOf(row) {
   for (const [, value] of fieldsNamed(row, TIME_FIELD)) {
    const text = value instanceof _value_js__WEBPACK_IMPORTED_MODULE_1__.WP ? value.text : value;
    if (typeof text !== "string" || text === "") continue;
    const time = parseDate(text) ?? epochMilliseconds(Number(text));
    if (!Number.isNaN(time)) return time;
   }
   return undefined;
  }
  function epochMilliseconds(epoch) {
   if (epoch < 1e11) return epoch * 1e3;
   return epoch < 1e14 ? epoch : epoch < 1e17 ? epoch / 1e3 : epoch / 1e6;
  }
 },
 6286: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.d(__webpack_exports__, {
   describeBinary: function() {
    return describeBinary;
   }
  });
  var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
  var magic_bytes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8959);
  var _numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(716);
  var _sniff_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9903);
  async function describeBinary(data) {
   const hash = (0, node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256");
   let size = 0;
   let type;
   for await (const chunk of data instanceof Uint8Array ? [ data ] : data) {
    if (size === 0) type = (0, magic_bytes_js__WEBPACK_IMPORTED_MODULE_1__.filetypemime)(chunk.subarray(0, _sniff_js__WEBPACK_IMPORTED_MODULE_2__.m))[0];
    size += chunk.length;
    hash.update(chunk);
   }
   const kind = type ?? "application/octet-stream";
   return `${(0, _numbers_js__WEBPACK_IMPORTED_MODULE_3__.rX)(size)} bytes, sha256 ${hash.digest("hex")}, ${kind}`;
  }
 }
};

