"use strict";

exports.id = 505;

exports.ids = [ 505 ];

exports.modules = {
 9505: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.d(__webpack_exports__, {
   W: function() {
    return show;
   }
  });
  var settings = __webpack_require__(2444);
  var errors = __webpack_require__(2027);
  var value = __webpack_require__(9884);
  var time_limit = __webpack_require__(7892);
  var numbers = __webpack_require__(716);
  var defuse = __webpack_require__(7607);
  var content = __webpack_require__(6766);
  var paging_cursor = __webpack_require__(1477);
  var external_node_stream_ = __webpack_require__(7075);
  var file = __webpack_require__(5801);
  var conclude = __webpack_require__(6692);
  var digest_all = __webpack_require__(4784);
  var setup = __webpack_require__(6908);
  async function digest(input, options = {}) {
   return reportOn([ {
    input: input,
    facts: {
     ...verdictIn(options),
     name: options.name ?? "log"
    }
   } ], options);
  }
  async function digestFiles(files, options = {}) {
   checkStrings("The files", files);
   if (files.length === 0 && !options.testReports?.length) throw new InputError("Name at least one log file.");
   const verdict = verdictIn(options);
   const logs = files.map(file => ({
    input: openLogFile(file),
    facts: {
     ...verdict,
     name: file,
     file: file
    }
   }));
   return reportOn(logs.length > 0 ? logs : [ noLog(verdict) ], options);
  }
  function verdictIn({exitCode: exitCode}) {
   (0, numbers.BV)("`exitCode`", exitCode, -Infinity);
   return (0, conclude.Vj)(exitCode);
  }
  async function reportOn(logs, options) {
   const {report: report, warnings: warnings} = await (0, digest_all.aU)(logs, (0, 
   setup.N)(options));
   for (const warning of warnings) options.onWarning?.(warning);
   return report;
  }
  var store = __webpack_require__(1787);
  function storedFailure(target, number, options) {
   const stored = typeof target === "string" ? (0, store.FC)(target, options) : undefined;
   const failures = stored && (0, store.MH)(stored)?.failures;
   return failures && nth(failures, number);
  }
  async function linesOfFailure(opened, number, {env: env}) {
   const {failures: failures, sources: sources} = await digest(external_node_stream_.Readable.from(opened.chunks()), {
    env: env
   });
   const ranges = failures.map(({logRange: logRange}) => sources[0]?.testCounts ? null : logRange);
   return nth(ranges, number);
  }
  function nth(failures, number) {
   const failure = failures[number - 1];
   if (failure) return failure;
   const reason = failure === null ? "that failure has no lines here" : `this log has ${(0, 
   numbers.LS)(failures.length, "failure")}`;
   throw new errors.dz(`\`failure\` ${number}: ${reason}. Read it with \`lines\` or \`grep\`.`);
  }
  var clean = __webpack_require__(8429);
  var clip = __webpack_require__(5929);
  const DEFAULT_CONTEXT = 2;
  const MATCH_WINDOW = 1e3;
  const BATCH_CHARACTERS = 2e5;
  function* linePieces(chunks, firstLine, raw) {
   let offset = 0;
   for (const {line: line, bytes: bytes, endsLine: endsLine} of (0, content.JF)(chunks, firstLine)) {
    const written = bytes.toString();
    const isWhole = endsLine && offset === 0;
    const text = raw ? written : isWhole ? (0, clean.O)(written) : written.replace(clean.k, "").replaceAll("\r", " ");
    yield {
     number: line,
     offset: offset,
     text: text,
     continues: !endsLine
    };
    offset = endsLine ? 0 : offset + text.length;
   }
  }
  function compileGrep({grep: grep = "", ignoreCase: ignoreCase}) {
   try {
    return new RegExp(grep, ignoreCase ? "i" : "");
   } catch (error) {
    throw new errors.dz(`\`grep\`: ${(0, errors.bD)(error)}. Put \\ before characters such as ( and [.`);
   }
  }
  function windowAt({text: text, offset: offset, continues: continues}, index) {
   const from = Math.max(0, Math.min(index - MATCH_WINDOW / 4, text.length - MATCH_WINDOW));
   const to = from + MATCH_WINDOW;
   const middle = (0, clip.MB)(text.slice(from, to));
   return `${offset + from > 0 ? "…" : ""}${middle}${continues || to < text.length ? "…" : ""}`;
  }
  function* batches(pieces) {
   let batch = [];
   let characters = 0;
   let overlap = "";
   for (const piece of pieces) {
    batch.push(overlap ? {
     ...piece,
     text: overlap + piece.text
    } : piece);
    overlap = piece.continues ? piece.text.slice(-MATCH_WINDOW) : "";
    if ((characters += piece.text.length + 10) < BATCH_CHARACTERS) continue;
    yield batch;
    batch = [];
    characters = 0;
   }
   yield batch;
  }
  function* matches(pieces, pattern, onStuck) {
   const limit = new time_limit.h;
   for (const batch of batches(pieces)) {
    const indexes = limit.map(batch.map(({text: text}) => text), text => text.search(pattern));
    for (const [position, index] of indexes.entries()) yield [ batch[position], index ];
    if (limit.isSpent) return onStuck((batch[indexes.length] ?? batch.at(-1)).number);
   }
  }
  function* wholeLines(found) {
   let line;
   for (const [piece, index] of found) {
    if (!line || line.isContext && index >= 0) {
     line = {
      number: piece.number,
      offset: 0,
      text: windowAt(piece, index),
      continues: false,
      isContext: index < 0
     };
    }
    if (piece.continues) continue;
    yield line;
    line = undefined;
   }
  }
  function* withContext(lines, context) {
   const before = [];
   let shownUpTo = 0;
   for (const line of lines) {
    if (!line.isContext) {
     yield* before.splice(0);
     shownUpTo = line.number + context;
    }
    if (line.number <= shownUpTo) yield line; else if (before.push(line) > context) before.shift();
   }
  }
  function linesFor(chunks, {ranges: ranges, query: query}, onStuck) {
   const {grep: grep, context: context = DEFAULT_CONTEXT, raw: raw = false} = query;
   const first = ranges[0].from;
   if (grep === undefined) return linePieces(chunks, first, raw);
   const pieces = linePieces(chunks, first - context, raw);
   return withContext(wholeLines(matches(pieces, compileGrep(query), onStuck)), context);
  }
  var paging_options = __webpack_require__(9201);
  var digest_tokens = __webpack_require__(5333);
  var fit = __webpack_require__(9252);
  var paging_ranges = __webpack_require__(5517);
  const MAX_PAGE_CHARACTERS = 4e6;
  const MAX_PAGE_PIECES = 5e4;
  function isPartial(piece) {
   return piece.offset > 0 || piece.continues;
  }
  function* unread(pieces, {ranges: ranges, offset: offset}) {
   for (const piece of pieces) {
    if (piece.number > ranges.at(-1).to) return;
    if (!ranges.some(({from: from, to: to}) => from <= piece.number && piece.number <= to)) continue;
    const given = piece.number === ranges[0].from ? offset - piece.offset : 0;
    if (given <= 0) yield piece; else if (given < piece.text.length || !piece.continues) yield {
     ...piece,
     offset: offset,
     text: piece.text.slice(given)
    };
   }
  }
  function gather(pieces, maxTokens, maxRows) {
   const taken = [];
   let [tokens, characters] = [ 0, 0 ];
   for (const piece of pieces) {
    const isFull = taken.length >= maxRows || characters > MAX_PAGE_CHARACTERS || tokens > 2 * maxTokens;
    if (taken[0] && (isFull || isPartial(taken[0]) || isPartial(piece))) return {
     taken: taken,
     next: piece
    };
    taken.push(piece);
    characters += piece.text.length;
    if (maxTokens > 0) tokens += (0, digest_tokens.b)(piece.text) + 1;
   }
   return {
    taken: taken
   };
  }
  async function fillPage(pieces, cursor, maxTokens, render) {
   const maxRows = Math.min(cursor.query.maxRows ?? Infinity, MAX_PAGE_PIECES);
   const {taken: taken, next: next} = gather(unread(pieces, cursor), maxTokens, maxRows);
   const fits = page => (0, fit.Q)(render(page), maxTokens);
   const cursorAt = at => at ? (0, paging_cursor.v)({
    ...cursor,
    ranges: (0, paging_ranges.DO)(cursor.ranges, at.number),
    offset: at.offset
   }) : null;
   const pageOf = count => ({
    pieces: taken.slice(0, count),
    nextCursor: cursorAt(taken[count] ?? next)
   });
   const count = await (0, fit.o)(taken.length, count => fits(pageOf(count)));
   const [first] = taken;
   if (count > 0 || !first) return pageOf(count);
   const partOf = length => {
    const text = first.text.slice(0, length).replace(/[\ud800-\udbff]$/, "");
    const nextCursor = cursorAt({
     number: first.number,
     offset: first.offset + text.length
    });
    return {
     pieces: [ {
      ...first,
      text: text,
      continues: true
     } ],
     nextCursor: nextCursor
    };
   };
   const longest = Math.max(0, Math.min(first.text.length - 1, maxTokens * 50));
   const page = partOf(await (0, fit.o)(longest, length => fits(partOf(length))));
   if (page.pieces[0].text !== "") return page;
   const needed = (0, digest_tokens.b)(render(page)) + 20;
   throw new errors.dz(`\`maxTokens\` ${maxTokens} leaves no room beside the cursor. Give at least ${needed}.`);
  }
  var list = __webpack_require__(2757);
  var envelope = __webpack_require__(2139);
  function extentOf({pieces: pieces, nextCursor: nextCursor, stuckAt: stuckAt}, {id: id}, totalRows) {
   const returnedRows = pieces.filter(piece => !piece.continues).length;
   return {
    truncated: nextCursor !== null || stuckAt !== undefined,
    totalRows: totalRows,
    returnedRows: returnedRows,
    nextCursor: nextCursor,
    observationId: id
   };
  }
  function numbered(piece) {
   return `${piece.number}${piece.offset > 0 ? "+" : piece.isContext ? "-" : ":"} ${piece.text}`;
  }
  function scope({pieces: pieces, stuckAt: stuckAt}, {unit: unit, query: query, ranges: ranges}, total) {
   const [first, last] = [ pieces[0], pieces.at(-1) ];
   if (!first || !last) {
    if (stuckAt !== undefined) return "no match so far";
    const isAll = ranges[0].from === 1 && ranges[0].to >= total;
    const where = isAll ? (0, numbers.LS)(total, unit) : `${unit}s ${(0, paging_ranges.Gk)(ranges)} of ${(0, 
    numbers.rX)(total)}`;
    return `${query.grep === undefined ? "nothing" : "no match"} in ${where}`;
   }
   const span = first === last ? `${unit} ${first.number}` : `${unit}s ${first.number}-${last.number}`;
   const order = query.sort === undefined ? "" : `, sorted by ${query.sort}`;
   return `${span} of ${(0, numbers.rX)(total)}${order}${last.continues ? ", continued" : ""}`;
  }
  function pageAsText(page, cursor, total) {
   const {nextCursor: nextCursor, stuckAt: stuckAt} = page;
   const end = stuckAt === undefined ? "end" : `the search stopped at line ${stuckAt}`;
   const onward = nextCursor === null ? end : `next page: --cursor ${nextCursor}`;
   return [ ...page.pieces.map(numbered), `[${scope(page, cursor, total)}] ${onward}`, "" ].join("\n");
  }
  function partFields(piece) {
   return isPartial(piece) ? {
    offset: piece.offset,
    continues: piece.continues
   } : {};
  }
  function pageAsJson(page, cursor, total) {
   const extent = extentOf(page, cursor, total);
   const {pieces: pieces} = page;
   if (cursor.unit === "line") {
    const data = pieces.map(piece => (0, value.Xy)({
     line: piece.number,
     text: piece.text,
     context: piece.isContext || undefined,
     ...partFields(piece)
    }));
    return (0, envelope.R)(extent, {
     data: list.B.of(data)
    });
   }
   const part = pieces.find(isPartial);
   return (0, envelope.R)(extent, {
    sortedBy: cursor.query.sort,
    data: list.B.of(part ? [] : pieces.map(({text: text}) => new value.kB(text))),
    part: part && (0, value.Xy)({
     row: part.number,
     text: part.text,
     ...partFields(part)
    })
   });
  }
  var external_node_fs_ = __webpack_require__(3024);
  var external_node_path_ = __webpack_require__(6760);
  var log_read = __webpack_require__(2861);
  var secrets = __webpack_require__(8702);
  var recognise = __webpack_require__(877);
  var scratch = __webpack_require__(4397);
  const UNWATCHED = {
   keywords: [],
   visit() {},
   end() {}
  };
  function logInFolder(folder) {
   const names = external_node_fs_.readdirSync(folder, {
    recursive: true,
    encoding: "utf8"
   }).sort();
   if (names.includes("full.log")) return external_node_path_.join(folder, "full.log");
   const logs = names.filter(name => /\.log(?:\.gz)?$/i.test(name)).map(name => external_node_path_.join(folder, name));
   if (logs.length === 1) return logs[0];
   const choice = logs.length > 0 ? `Name one of its logs, such as ${logs.slice(0, 3).join(" or ")}.` : "Name a file.";
   throw new errors.dz(`${folder} is a folder with no full.log. ${choice}`);
  }
  function locate(target, options) {
   if (typeof target !== "string") return target;
   const stored = (0, store.FC)(target, options);
   if (stored) return {
    input: (0, file.J)(stored.file),
    stored: stored
   };
   const isFolder = external_node_fs_.existsSync(target) && external_node_fs_.statSync(target).isDirectory();
   return {
    input: (0, file.J)(isFolder ? logInFolder(target) : target)
   };
  }
  async function withTarget(target, options, use) {
   const {input: input, stored: stored} = locate(target, options);
   const recognised = await (0, recognise.G)(input, stored ? {
    ...options,
    encoding: undefined
   } : options);
   const opened = (chunks, warnings = []) => ({
    id: stored?.id ?? (0, content.fm)(chunks()),
    chunks: chunks,
    recognised: recognised,
    warnings: warnings
   });
   if ("json" in recognised) {
    const bytes = Buffer.from(recognised.json);
    return use(opened(() => [ bytes ]));
   }
   if (stored && !options.redact?.length) return use(opened(() => (0, content.T9)(stored.file)));
   return (0, scratch.x)(async fullLog => {
    const {text: text, encoding: encoding} = recognised;
    const read = await (0, log_read.x)(text, () => UNWATCHED, {
     secrets: (0, secrets.$)(options),
     encoding: encoding,
     fullLog: fullLog,
     sniff: !stored
    });
    if (read.binary !== null) {
     const remedy = read.binary.includes("application/zip") ? " Unzip it, and show the folder." : "";
     throw new errors.dz(`The input is not text: ${read.binary}.${remedy}`);
    }
    if (fullLog && read.fullLogSaved) return use(opened(() => (0, content.T9)(fullLog), read.warnings));
    throw new errors.dz("Could not write a redacted copy to read from. Point TMPDIR at a folder with room.");
   });
  }
  const MAX_CONTEXT = 1e3;
  function newRequest(options) {
   const {lines: lines, rows: rows, grep: grep, ignoreCase: ignoreCase, context: context, raw: raw, select: select, sort: sort, maxRows: maxRows} = options;
   const wantsRows = rows !== undefined || sort !== undefined || Boolean(select?.length);
   if (wantsRows && (lines !== undefined || grep !== undefined)) {
    throw new errors.dz("`lines` and `grep` read lines; `rows`, `select` and `sort` read rows. Use one kind.");
   }
   if (options.failure !== undefined && (wantsRows || lines !== undefined)) {
    throw new errors.dz("`failure` chooses the lines itself. Leave out `lines`, `rows`, `select` and `sort`.");
   }
   const ranges = rows ?? lines;
   const byRow = wantsRows || maxRows !== undefined && (lines ?? grep ?? options.failure) === undefined;
   const query = byRow ? {
    select: select,
    sort: sort,
    maxRows: maxRows
   } : {
    grep: grep,
    ignoreCase: ignoreCase,
    context: context,
    raw: raw,
    maxRows: maxRows
   };
   if (grep !== undefined) compileGrep(query);
   return {
    unit: byRow ? "row" : "line",
    ranges: ranges === undefined ? paging_ranges.Qz : (0, paging_ranges.Kn)(ranges, byRow ? "rows" : "lines"),
    offset: 0,
    query: query
   };
  }
  function continuedRequest(text, options) {
   const cursor = (0, paging_cursor.L)(text);
   const refuse = option => {
    throw new errors.dz(`\`cursor\` carries its own query, with a different \`${option}\`. Leave out one of the two.`);
   };
   for (const name of [ "grep", "context", "select", "sort", "raw" ]) {
    if (options[name] !== undefined && String(options[name]) !== String(cursor.query[name])) refuse(name);
   }
   for (const unit of [ "line", "row" ]) {
    const given = options[`${unit}s`];
    const end = given === undefined ? undefined : (0, paging_ranges.Kn)(given, `${unit}s`).at(-1).to;
    if (end !== undefined && (unit !== cursor.unit || end !== cursor.ranges.at(-1).to)) refuse(`${unit}s`);
   }
   return {
    ...cursor,
    query: {
     ...cursor.query,
     maxRows: options.maxRows ?? cursor.query.maxRows
    }
   };
  }
  function* rowPieces(rows, first) {
   for (let number = first; number <= rows.length; number++) {
    yield {
     number: number,
     offset: 0,
     text: (0, value.As)(rows.at(number - 1)),
     continues: false
    };
   }
  }
  async function show_list(opened, cursor) {
   if (cursor.unit === "line") {
    const listing = {
     pieces: linesFor(opened.chunks(), cursor, line => {
      if (line > cursor.ranges.at(-1).to) return;
      listing.stuckAt = line;
      listing.warnings.push(`\`grep\` ${cursor.query.grep} took too long at line ${line}, so the search stopped there. ${time_limit.L}`);
     }),
     total: (0, content.lt)(opened.chunks()),
     warnings: []
    };
    return listing;
   }
   const {recognised: recognised} = opened;
   if (!("json" in recognised)) throw new errors.dz(`${recognised.reason} Read it with \`lines\` or \`grep\`.`);
   const {readTable: readTable} = await Promise.all([ __webpack_require__.e(393), __webpack_require__.e(139) ]).then(__webpack_require__.bind(__webpack_require__, 3139));
   const {select: select = [], sort: sort, maxRows: maxRows} = cursor.query;
   const {rows: rows, warnings: warnings} = readTable(recognised.json, {
    select: select,
    sort: sort,
    maxRows: maxRows
   });
   return {
    pieces: rowPieces(rows, cursor.ranges[0].from),
    total: rows.length,
    warnings: warnings
   };
  }
  async function show(target, options = {}) {
   const {maxTokens: maxTokens = settings.a$.maxTokens, context: context, maxRows: maxRows, failure: failure} = options;
   (0, numbers.BV)("`failure`", failure, 1);
   (0, paging_options.t)({
    maxTokens: maxTokens,
    maxRows: maxRows
   });
   (0, errors.$w)("`select`", options.select ?? []);
   (0, numbers.BV)("`context`", context, 0, MAX_CONTEXT);
   const request = options.cursor === undefined ? newRequest(options) : continuedRequest(options.cursor, options);
   const named = target ?? request.id;
   if (named === undefined) throw new errors.dz("Name a file, an artifact folder or a stored id; - is standard input.");
   const known = failure === undefined || target === null ? undefined : storedFailure(target, failure, options);
   const where = known?.id ?? named;
   const moved = known?.id ? [ `FAIL ${failure} is in another log, so these are lines of ${known.id}.` ] : [];
   return withTarget(where, options, async opened => {
    if (request.id !== undefined && request.id !== opened.id) {
     const name = typeof where === "string" ? where : "the input";
     throw new errors.dz(`\`cursor\` is for other content: it belongs to ${request.id}, and ${name} is ${opened.id}. If that changed, start again without \`cursor\`.`);
    }
    const cursor = {
     ...request,
     id: opened.id
    };
    if (failure !== undefined && options.cursor === undefined) cursor.ranges = [ known ?? await linesOfFailure(opened, failure, options) ];
    const listing = await show_list(opened, cursor);
    const {total: total} = listing;
    if (cursor.ranges[0].from > Math.max(1, total)) {
     const {unit: unit, ranges: ranges} = cursor;
     throw new errors.dz(`\`${unit}s\` ${(0, paging_ranges.Gk)(ranges)} lies past the end: the last ${unit} is ${total}.`);
    }
    const render = filled => {
     const page = {
      ...filled,
      stuckAt: listing.stuckAt
     };
     if (options.format === "json") return pageAsJson(page, cursor, total);
     const text = pageAsText(page, cursor, total);
     return options.defuse ? (0, defuse.p)(text) : text;
    };
    const page = await fillPage(listing.pieces, cursor, maxTokens, render);
    return {
     output: render(page),
     ...extentOf({
      ...page,
      stuckAt: listing.stuckAt
     }, cursor, total),
     warnings: [ ...moved, ...opened.warnings, ...listing.warnings ]
    };
   });
  }
 }
};

