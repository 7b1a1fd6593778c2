"use strict";

exports.id = 388;

exports.ids = [ 388 ];

exports.modules = {
 7388: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.r(__webpack_exports__);
  __webpack_require__.d(__webpack_exports__, {
   compactCommand: function() {
    return compactCommand;
   }
  });
  var tokens = __webpack_require__(5333);
  var errors = __webpack_require__(2027);
  var content = __webpack_require__(6766);
  var paging_options = __webpack_require__(9201);
  var recognise = __webpack_require__(877);
  var excerpt = __webpack_require__(6174);
  var clip = __webpack_require__(5929);
  var read = __webpack_require__(2861);
  var secrets = __webpack_require__(8702);
  var cursor = __webpack_require__(1477);
  var envelope = __webpack_require__(2139);
  var fit = __webpack_require__(9252);
  var hint = __webpack_require__(8386);
  var scratch = __webpack_require__(4397);
  var store = __webpack_require__(1787);
  var defuse = __webpack_require__(7607);
  var normalise = __webpack_require__(6620);
  const ALL_SAMPLED_UP_TO = 1e3;
  const SAMPLE_STRIDE = 31;
  class LineFolder {
   near;
   keep;
   keywords=[];
   count=0;
   sample={
    cost: 0,
    bytes: 0
   };
   first=[];
   last=[];
   current;
   currentKey="";
   constructor(near, keep) {
    this.near = near;
    this.keep = keep;
   }
   visit(line, _hits, log) {
    const text = log.text(line) ?? "";
    if (line <= ALL_SAMPLED_UP_TO || line % SAMPLE_STRIDE === 0) {
     this.sample.cost += (0, tokens.S)(text);
     this.sample.bytes += Buffer.byteLength(text) + 1;
    }
    const equal = text === this.current?.text;
    const key = equal ? this.currentKey : this.near ? (0, normalise.B1)(text) : text;
    if (this.current && key === this.currentKey) {
     this.current.to = line;
     this.current.equal &&= equal;
     return;
    }
    this.current = {
     from: line,
     to: line,
     text: text,
     equal: true
    };
    this.currentKey = key;
    if (this.count++ < this.keep) this.first.push(this.current); else if (this.last.push(this.current) > 2 * this.keep) this.last = this.last.slice(this.keep);
   }
   end() {}
   tokensIn(bytes) {
    return Math.ceil(this.sample.cost * bytes / 100 / (this.sample.bytes || 1));
   }
   ends(head, tail) {
    return [ this.first.slice(0, head), tail > 0 ? [ ...this.first, ...this.last ].slice(-tail) : [] ];
   }
  }
  const DEFAULT_END_LINES = 40;
  const DEFAULT_MAX_LINES = 200;
  const LINE_LENGTH = 1e3;
  const SHORTER_LINE_LENGTHS = [ 300, 100, 40 ];
  function share(count, head, tail) {
   const forHead = Math.floor(count * head / (head + tail || 1));
   return {
    head: forHead,
    tail: count - forHead
   };
  }
  async function text_read({text: text, encoding: encoding}, keep, options) {
   const collect = fullLog => (0, read.x)(text, () => new LineFolder(options.near ?? false, keep), {
    secrets: (0, secrets.$)(options),
    encoding: encoding,
    fullLog: fullLog
   });
   if (options.store) {
    const {result: result, stored: stored, warnings: warnings} = await (0, store.Ob)(options, collect);
    return {
     ...result,
     id: stored?.id ?? null,
     stored: stored,
     warnings: [ ...result.warnings, ...warnings ]
    };
   }
   if (options.format !== "json") return {
    ...await collect(),
    id: null,
    stored: null
   };
   return (0, scratch.x)(async file => {
    const result = await collect(file);
    return {
     ...result,
     id: file && result.fullLogSaved ? (0, content.fm)((0, content.T9)(file)) : null,
     stored: null
    };
   });
  }
  function view({watcher: watcher, lines: lines, binary: binary, id: id, stored: stored, warnings: warnings}, cut, options) {
   const [head, tail] = watcher.ends(cut.head, cut.tail);
   const gap = {
    from: (head.at(-1)?.to ?? 0) + 1,
    to: (tail[0]?.from ?? lines + 1) - 1
   };
   const gaps = gap.from <= gap.to ? [ gap ] : [];
   const print = ({text: text, from: from, to: to, equal: equal}) => (0, excerpt.x6)((0, 
   clip.DX)(text || (to > from ? "(blank)" : ""), cut.lineLength), to - from + 1, equal);
   const shown = binary === null ? [ ...head.map(print), ...gaps.map(excerpt.ft), ...tail.map(print) ] : [ `[binary: ${binary}]` ];
   const isLossy = ({equal: equal, text: text}) => !equal || text.length > cut.lineLength;
   const extent = {
    truncated: binary !== null || gaps.length > 0 || [ ...head, ...tail ].some(isLossy),
    totalRows: lines,
    returnedRows: lines - (gap.to - gap.from + 1),
    nextCursor: id && gaps[0] ? (0, cursor.v)({
     id: id,
     unit: "line",
     ranges: gaps,
     offset: 0,
     query: {}
    }) : null,
    observationId: id
   };
   const kind = binary === null ? "text" : "binary";
   const result = {
    ...extent,
    kind: kind,
    storedFile: stored?.file ?? null,
    warnings: warnings
   };
   if (options.format === "json") {
    const readOn = stored ? (0, hint.R)(stored.id, options) : undefined;
    return {
     ...result,
     output: (0, envelope.R)(extent, {
      readOn: readOn,
      data: shown.join("\n")
     })
    };
   }
   if (stored) shown.push((0, hint.o)(stored.id, options, gaps[0]));
   const output = shown.map(line => `${line}\n`).join("");
   return {
    ...result,
    output: options.defuse ? (0, defuse.p)(output) : output
   };
  }
  async function compactText(input, options) {
   const {head: head = DEFAULT_END_LINES, tail: tail = DEFAULT_END_LINES, maxTokens: maxTokens = 0} = options;
   const endsLimit = options.maxLines || Infinity;
   const maxLines = options.maxLines === undefined ? Math.max(DEFAULT_MAX_LINES, head + tail) : endsLimit;
   const text = await text_read(input, Math.min(maxLines, maxTokens * 5 || Infinity), options);
   const before = {
    lines: text.lines,
    bytes: text.bytes,
    tokens: text.watcher.tokensIn(text.bytes)
   };
   const total = text.watcher.count;
   const most = total <= maxLines ? total : head + tail > endsLimit ? endsLimit - 1 : head + tail;
   const viewOf = (count, lineLength) => view(text, {
    ...share(count, head, tail),
    lineLength: lineLength
   }, options);
   const fitting = lineLength => (0, fit.o)(Math.min(most, maxTokens * 5 || Infinity), count => (0, 
   fit.Q)(viewOf(count, lineLength).output, maxTokens));
   let lineLength = LINE_LENGTH;
   let count = await fitting(lineLength);
   for (const shorter of SHORTER_LINE_LENGTHS) {
    if (count >= (lineLength === LINE_LENGTH ? most : Math.min(most, 2))) break;
    count = await fitting(lineLength = shorter);
   }
   return {
    ...viewOf(count, lineLength),
    before: before
   };
  }
  async function dispatch(input, options) {
   const {select: select, sort: sort, maxRows: maxRows} = options;
   const recognised = await (0, recognise.G)(input, options);
   if ("json" in recognised) return (await Promise.all([ __webpack_require__.e(393), __webpack_require__.e(959), __webpack_require__.e(962) ]).then(__webpack_require__.bind(__webpack_require__, 6962))).compactJson(recognised, options);
   const {verdict: verdict, reason: reason} = recognised;
   if (verdict === "over-limit") {
    throw new errors.dz(`${reason} Narrow it at its source, or pass \`text\` to cut it by lines.`);
   }
   if (select?.length || sort !== undefined || maxRows !== undefined) {
    throw new errors.dz(`${reason} \`select\`, \`sort\` and \`maxRows\` need JSON or JSON Lines.`);
   }
   const result = await compactText(recognised, options);
   if (verdict === "broken") result.warnings.push(`${reason} It was compacted as text.`);
   return result;
  }
  async function compact(input, options = {}) {
   const {head: head, tail: tail, maxLines: maxLines, arrayKeep: arrayKeep, maxTokens: maxTokens = 0, maxRows: maxRows} = options;
   (0, paging_options.t)({
    head: head,
    tail: tail,
    maxLines: maxLines,
    arrayKeep: arrayKeep,
    maxTokens: maxTokens,
    maxRows: maxRows
   });
   (0, errors.$w)("`select`", options.select ?? []);
   const result = await dispatch(input, options);
   const printed = Buffer.from(result.output);
   const after = {
    lines: (0, content.lt)([ printed ]),
    bytes: printed.length,
    tokens: (0, tokens.b)(result.output)
   };
   if (maxTokens > 0 && after.tokens > maxTokens) {
    result.warnings.push(`Even the shortest result takes ${after.tokens} tokens, over \`maxTokens\` ${maxTokens}.`);
   }
   return {
    ...result,
    after: after
   };
  }
  var log_file = __webpack_require__(5801);
  var flags = __webpack_require__(8580);
  var output = __webpack_require__(330);
  var shared_flags = __webpack_require__(2308);
  const FLAGS = {
   near: (0, flags.L$)("Also fold lines that differ only in numbers, timestamps or ids"),
   maxLines: (0, flags.U9)("Omit the middle of a longer text (200)"),
   head: (0, flags.U9)("Lines kept before that middle (40)"),
   tail: (0, flags.U9)("Lines kept after it (40)"),
   arrayKeep: (0, flags.U9)("Items kept at each end of a long JSON array (5)"),
   store: shared_flags.pe,
   ...shared_flags.lS
  };
  function sizeLine({kind: kind, before: before, after: after, totalRows: totalRows, returnedRows: returnedRows}, sort) {
   const isJson = kind === "json" || kind === "json-lines";
   const size = ({lines: lines, tokens: tokens}, rows) => isJson ? (0, output.jt)(rows, "row", tokens) : (0, 
   output.jt)(lines, "line", tokens);
   return `${size(before, totalRows)} → ${size(after, returnedRows)}${sort ? `, sorted by ${sort}` : ""}`;
  }
  const compactCommand = {
   usage: "compact [FILE]",
   summary: "Shrink any output, text or JSON, without looking for failures",
   flags: FLAGS,
   async main(values, files) {
    if (files.length > 1 || files.length === 0 && process.stdin.isTTY) {
     throw (0, flags.Wp)("Name one file to compact, or pipe the output in.");
    }
    const [file = "-"] = files;
    const input = file === "-" ? process.stdin : (0, log_file.J)(file);
    const result = await compact(input, {
     ...values,
     defuse: (0, output.ru)()
    });
    (0, output.kY)(result);
    if (!values.quiet) (0, output.N4)(sizeLine(result, values.sort));
    return 0;
   }
  };
 },
 8386: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.d(__webpack_exports__, {
   R: function() {
    return showCommandLine;
   },
   o: function() {
    return readOnLine;
   }
  });
  var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
  var _ranges_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5517);
  function shellWord(word) {
   if (/^[\w./:@+-]+$/.test(word)) return word;
   return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
  }
  function showCommandLine(id, {storeDir: storeDir}, ...flags) {
   const folder = storeDir === undefined ? [] : [ "--store-dir", shellWord(node_path__WEBPACK_IMPORTED_MODULE_0__.resolve(storeDir)) ];
   return [ "logwich show", id, ...folder, ...flags ].join(" ");
  }
  function readOnLine(id, options, gap) {
   const lines = gap ? [ "--lines", (0, _ranges_js__WEBPACK_IMPORTED_MODULE_1__.Gk)([ gap ]) ] : [];
   return `Read on with --lines or --grep: ${showCommandLine(id, options, ...lines)}`;
  }
 }
};

