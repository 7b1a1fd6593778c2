"use strict";

exports.id = 139;

exports.ids = [ 139 ];

exports.modules = {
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
 }
};

