export const id = 545;

export const ids = [ 545 ];

export const modules = {
 11346: (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {
  __webpack_require__.d(__webpack_exports__, {
   T: () => idOf
  });
  var _failures_to_failures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34755);
  const SOURCE_FILE = /^\S+\.(?:[cm]?[jt]sx?|vue|svelte)$/;
  const PACKAGE = /^(?:[a-z_\d]+\.)+(?=[A-Z])/;
  function idOf(test) {
   const runner = test.suite.runner ?? "test report";
   const {title: title, file: file = test.file || test.suite.file || undefined, names: names = [ test.name ]} = partsOf(test);
   const isSelectable = runner !== "jest" || test.name === test.className;
   return {
    runner: runner,
    title: title.length > _failures_to_failures_js__WEBPACK_IMPORTED_MODULE_0__.R7 ? test.name : title,
    file: file,
    names: isSelectable ? names : []
   };
  }
  function partsOf({name: name, className: className, suite: suite}) {
   if (suite.runner === "pytest") return pytestParts(className, name);
   if (suite.runner === "go test" || suite.runner === "rspec" || name === "") return {
    title: name
   };
   if (suite.runner === "node:test") return {
    title: [ ...suite.names, name ].join(" › "),
    names: [ ...suite.names, name ]
   };
   if (SOURCE_FILE.test(className)) {
    if (name === className) return {
     title: name,
     file: name,
     names: []
    };
    return {
     title: `${className} > ${name}`,
     file: className,
     names: name.split(/ [›>] /)
    };
   }
   const owner = className || (suite.runner ? "" : suite.names.at(-1) ?? "");
   if (owner === "" || ` ${name} `.includes(` ${owner} `) || name.startsWith(`${owner}.`)) return {
    title: name
   };
   return {
    title: owner.replace(PACKAGE, "") + separatorOf(owner, name) + name,
    names: [ owner, name ]
   };
  }
  function separatorOf(owner, name) {
   if (/[\s/]/.test(owner + name) && !PACKAGE.test(owner)) return " › ";
   return /\\|::/.test(owner + name) ? "::" : ".";
  }
  function pytestParts(className, name) {
   const parts = (className || name).split(".");
   const moduleEnd = parts.findLastIndex(part => !/^[A-Z]/.test(part)) + 1 || 1;
   const file = `${parts.slice(0, moduleEnd).join("/")}.py`;
   if (className === "") return {
    title: name,
    file: file,
    names: []
   };
   const names = [ ...parts.slice(moduleEnd), name ];
   return {
    title: [ file, ...names ].join("::"),
    file: file,
    names: names
   };
  }
 },
 26843: (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {
  __webpack_require__.d(__webpack_exports__, {
   G: () => titleOf,
   Q: () => transcriptOf
  });
  var _failures_text_thin_message_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16713);
  var _report_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1797);
  var _titles_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11346);
  const MAX_FLAKY = 100;
  const MARGIN = "    ";
  const SPELLED_ESCAPE = /(?:&?#x1b;?|&(?:amp)?#27;|\ufffd)(?=\[[\d;]{0,40}[mK])/gi;
  function transcriptOf(tests, counts, maskRequests) {
   const lines = maskRequests.map(withEscapes);
   const entries = [];
   const append = text => {
    const from = lines.length + 1;
    for (const line of withEscapes(text).split(/\r?\n/)) lines.push(line && MARGIN + line);
    return {
     from: from,
     to: lines.length
    };
   };
   let flakyLeft = MAX_FLAKY;
   for (const test of tests) {
    const isListed = test.result === "failed" ? test.errors : test.result === "flaky" && flakyLeft-- > 0;
    if (!isListed) continue;
    const from = lines.push(`${test.result === "failed" ? "FAILED" : "Passed on a rerun:"} ${titleOf(test)}`);
    const texts = new Set(test.errors?.toSorted((a, b) => Number(b.isFailure) - Number(a.isFailure)).map(error => textOf(error, test.output)));
    entries.push({
     test: test,
     errors: [ ...texts ].map(append),
     from: from,
     to: lines.length
    });
    lines.push("");
   }
   lines.push((0, _report_text_js__WEBPACK_IMPORTED_MODULE_1__.WN)(counts));
   return {
    lines: lines,
    entries: entries
   };
  }
  function titleOf(test) {
   return (0, _titles_js__WEBPACK_IMPORTED_MODULE_2__.T)(test).title || test.suite.names.join(" › ") || "A test";
  }
  function textOf({type: type, message: message, text: text, file: file, line: line}, output = "") {
   const stated = /(?:Error|Exception)$/.test(type) && !message.includes(type) ? `${type}: ${message}` : message;
   const firstLine = message.trim().split("\n", 1)[0].trim();
   const isBland = (0, _failures_text_thin_message_js__WEBPACK_IMPORTED_MODULE_0__._f)(firstLine);
   const lacksReason = /^\s*(?:at |$)/.test(text) || !text.trim().includes("\n") && !isBland && !text.toLowerCase().includes(firstLine.toLowerCase());
   const reason = !lacksReason ? "" : isBland && output.trim() !== "" ? output : stated;
   const place = file && `at ${file}${line && `:${line}`}`;
   return [ reason, text, place ].filter(part => part.trim() !== "").map(part => part.replace(/^\s*\n/, "").trimEnd()).join("\n");
  }
  function withEscapes(text) {
   return text.replace(SPELLED_ESCAPE, "");
  }
 },
 4545: (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {
  __webpack_require__.r(__webpack_exports__);
  __webpack_require__.d(__webpack_exports__, {
   readTestReports: () => readTestReports
  });
  var external_node_path_ = __webpack_require__(76760);
  var errors = __webpack_require__(12027);
  const ALLOWS_NAMESAKES = [ "jest", "vitest", "mocha", "node:test", "rspec" ];
  const SCRIPT = /\.(?:[cm]?[jt]sx?|rb)(?::\d|$)/;
  const INVOCATION = /^(?:\[\d+\]|repetition \d)/;
  function withRerunsFolded(cases) {
   const suites = new Map;
   for (const test of cases) if (!suites.get(test.suite)?.push(test)) suites.set(test.suite, [ test ]);
   return [ ...suites ].flatMap(([suite, own]) => {
    const hasUncountedTries = suite.runner === "pytest" && own.length > suite.statedCount;
    const classes = new Map;
    return own.filter(test => {
     const key = `${test.file}\n${test.className}`;
     const byName = classes.get(key) ?? classes.set(key, new Map).get(key);
     const earlier = byName.get(test.name);
     const isRepeat = earlier && !mayHaveNamesakes(earlier) && !mayHaveNamesakes(test);
     if (isRepeat && (earlier.result !== "passed" || test.result !== "passed" || hasUncountedTries)) {
      addTry(earlier, test);
      return false;
     }
     byName.set(test.name, test);
     return true;
    });
   });
  }
  function mayHaveNamesakes({name: name, className: className, suite: suite, result: result, errors: errors}) {
   if (name === "") return true;
   if (suite.runner) return ALLOWS_NAMESAKES.includes(suite.runner);
   if (name === className || INVOCATION.test(name) || SCRIPT.test(className)) return true;
   return result === "failed" && (errors?.some(({text: text}) => SCRIPT.test(text)) ?? true);
  }
  function addTry(test, next) {
   if (next.result === "skipped") return;
   if (next.result === "passed") test.result = test.result === "skipped" ? "passed" : "flaky"; else if (test.result === "failed" && next.result === "failed") test.errors?.push(...next.errors ?? []); else Object.assign(test, next);
  }
  var paths = __webpack_require__(45096);
  var titles = __webpack_require__(11346);
  const SEPARATOR = /\s[›>]\s|::|:\d+:\d+|[\s./\\#$()]/;
  const MAX_WORDS = 60;
  const MAX_NAMESAKES = 200;
  const wordsOf = text => text.split(SEPARATOR).filter(Boolean);
  class TestIndex {
   byName=new Map;
   constructor(tests) {
    for (const test of tests) {
     const name = wordsOf(test.name).join(" ");
     if (name !== "" && !this.byName.get(name)?.push(test)) this.byName.set(name, [ test ]);
    }
   }
   named(title) {
    const words = wordsOf(title);
    const found = new Set;
    for (let cut = 0; cut < Math.min(words.length, MAX_WORDS); cut++) {
     const [start, end] = [ words.slice(0, cut), words.slice(cut) ];
     for (const [name, others] of [ [ end, start ], [ start, end ] ]) {
      const namesakes = this.byName.get(name.join(" ")) ?? [];
      if (namesakes.length > MAX_NAMESAKES) return [];
      for (const test of namesakes) if (isWithin(others, test)) found.add(test);
     }
    }
    return [ ...found ];
   }
  }
  function isWithin(words, test) {
   const {name: name, className: className, suite: suite} = test;
   const around = wordsOf([ name, className, (0, titles.T)(test).file, ...suite.names, `[${suite.host}]` ].join(" "));
   return words.every(word => around.includes(word));
  }
  var transcript = __webpack_require__(26843);
  const SLOWEST = 10;
  const LEAST_SLOW_SECONDS = .001;
  class TestReports {
   tests;
   counts={
    passed: 0,
    failed: 0,
    skipped: 0
   };
   slowest;
   transcript;
   unread;
   index;
   constructor(tests, maskRequests) {
    this.tests = tests;
    for (const {result: result, isOfSuite: isOfSuite} of tests) if (!isOfSuite) this.counts[result === "flaky" ? "passed" : result]++;
    this.unread = tests.filter(({result: result, errors: errors}) => result === "failed" && !errors);
    this.slowest = tests.filter(({seconds: seconds, result: result}) => seconds >= LEAST_SLOW_SECONDS && seconds < Infinity && result !== "skipped").sort((a, b) => b.seconds - a.seconds).slice(0, SLOWEST);
    this.transcript = (0, transcript.Q)(tests, this.counts, maskRequests);
   }
   get hasFailure() {
    return this.tests.some(({result: result}) => result === "failed");
   }
   named(title) {
    const index = this.index ??= new TestIndex(this.tests);
    const tests = index.named(title);
    return tests.length > 0 ? tests : index.named(title.replace(/ [([].*/, "")).filter(({suite: suite}) => suite.runner === "pytest");
   }
   hasPassed(title, files) {
    const isInFiles = file => !file || files.length === 0 || files.map(paths.Fl).includes((0, 
    paths.Fl)(file));
    const tests = this.named(title).filter(test => isInFiles((0, titles.T)(test).file));
    return tests[0] && tests.every(({result: result}) => result === "passed" || result === "flaky");
   }
  }
  var sax = __webpack_require__(42560);
  var log_input = __webpack_require__(56267);
  const MAX_TEXT = 256e3;
  const FRAMES = /(?:^[ \t]*at .*(?:\r?\n|$)){2,}/gm;
  function keptText(text, className) {
   const start = text.length <= MAX_TEXT ? text : text.slice(0, text.lastIndexOf("\n", MAX_TEXT) + 1);
   return copyOf(className.includes(".") ? start.replace(FRAMES, frames => upToTest(frames, className)) : start);
  }
  function upToTest(frames, className) {
   const own = frames.lastIndexOf(`at ${className}.`);
   return own < 0 ? frames : frames.slice(0, frames.indexOf("\n", own) + 1 || undefined);
  }
  function copyOf(text) {
   return Buffer.from(text).toString();
  }
  class NotATestReport extends log_input._N {}
  class TextAfterEnd extends Error {}
  const fullRoom = () => ({
   failed: {
    tests: 1e3,
    characters: 4e6
   },
   flaky: {
    tests: 100,
    characters: 4e5
   }
  });
  const MAX_ERRORS_OF_A_TEST = 10;
  const MAX_ATTRIBUTE = 2e6;
  const MAX_REST = 2e7;
  const MAX_DEPTH = 100;
  const MAX_MASK_REQUESTS = 2e4;
  const RUNNERS = new Map([ [ "pytest", "pytest" ], [ "pytest tests", "pytest" ], [ "jest tests", "jest" ], [ "vitest tests", "vitest" ], [ "Mocha Tests", "mocha" ], [ "rspec", "rspec" ] ]);
  const NOT_RUN = /^(?:skipped|disabled|notrun|suppressed)$/i;
  Object.assign(sax, {
   MAX_BUFFER_LENGTH: MAX_ATTRIBUTE
  });
  async function readReportFile(text, room) {
   const reader = new CaseReader(room);
   const parser = sax.parser(true);
   parser.onopentag = ({name: name, attributes: attributes}) => reader.open(name, attributes);
   parser.onclosetag = name => reader.close(name);
   parser.ontext = parser.oncdata = part => reader.addText(part);
   parser.onerror = ({message: message}) => {
    if (message.startsWith("Invalid character entity")) return void parser.resume();
    if (reader.hasRoot && message.startsWith("Text data outside of root node")) throw new TextAfterEnd;
    const reason = /^[^:.\n]*/.exec(message)[0].toLowerCase();
    throw new log_input._N(`is cut short or malformed at line ${parser.line + 1} (${reason})`);
   };
   const {file: file} = reader;
   for await (const part of text) {
    const start = parser.position;
    try {
     if (file.rest === "") parser.write(part); else file.rest += part;
    } catch (error) {
     if (!(error instanceof TextAfterEnd)) throw error;
     file.rest = part.slice(parser.position - start - 1);
    }
    if (file.rest.length > MAX_REST) throw new log_input._N("has too much other text after its end");
   }
   if (file.rest === "") parser.close();
   if (!reader.hasRoot) throw new log_input._N("is empty");
   return file;
  }
  class CaseReader {
   room;
   file={
    cases: [],
    maskRequests: [],
    rest: ""
   };
   hasRoot=false;
   path=[];
   suites=[];
   testCase;
   sink;
   output={
    text: ""
   };
   constructor(room) {
    this.room = room;
   }
   open(tag, attributes) {
    const parent = this.path.at(-1);
    if (parent === undefined && !isSuite(tag)) throw new NotATestReport("is no JUnit XML report");
    if (this.path.push(tag) > MAX_DEPTH) throw new log_input._N(`nests deeper than ${MAX_DEPTH} elements`);
    this.hasRoot = true;
    const suite = this.suites.at(-1);
    if (isSuite(tag)) this.suites.push(suiteOf(tag, attributes, suite)); else if (tag === "property" && attributes.name === "go.version") suite.runner = "go test"; else if (tag === "testcase") this.openCase(attributes); else if (parent === "testcase") this.openResult(tag, attributes); else if (isSuite(parent) && isError(tag)) {
     this.openCase({});
     this.testCase.isOfSuite = true;
     this.openResult(tag, attributes);
    }
   }
   close(tag) {
    this.path.pop();
    const parent = this.path.at(-1);
    if (isSuite(tag)) this.suites.pop(); else if (tag === "testcase" || isSuite(parent) && isError(tag)) this.closeCase(); else if (parent === "testcase") this.sink = undefined;
   }
   addText(written) {
    const text = written.replace(/\r\n?/g, "\n");
    const {maskRequests: maskRequests} = this.file;
    if (text.includes("add-mask") && maskRequests.length < MAX_MASK_REQUESTS) for (const line of text.split("\n")) if (line.includes("add-mask")) maskRequests.push(line);
    const isNestedOutput = isOutput(this.path.at(-1)) && this.path.at(-2) !== "testcase";
    if (this.sink && this.sink.text.length <= MAX_TEXT && !isNestedOutput) this.sink.text += text;
   }
   openCase(attributes) {
    this.closeCase();
    const {name: name = "", classname: classname = "", file: file = "", line: line = "", time: time, status: status = "", result: result = ""} = attributes;
    const suite = this.suites.at(-1);
    const previous = this.file.cases.at(-1);
    if (classname === "test") suite.runner ??= "node:test";
    this.testCase = {
     name: compact(name),
     className: compact(attributes.class ?? classname, previous?.className),
     file: compact(file, previous?.file),
     line: line,
     seconds: Number(time?.replace(/,(?=.*\.)/g, "").replace(",", ".")) || 0,
     suite: suite,
     result: NOT_RUN.test(status) || NOT_RUN.test(result) ? "skipped" : "passed"
    };
   }
   openResult(tag, {type: type = "", message: message = "", file: file = "", line: line = ""}) {
    const {testCase: testCase} = this;
    if (!testCase) return;
    if (isOutput(tag)) this.sink = this.output;
    if (tag === "skipped" && testCase.result !== "failed") testCase.result = "skipped";
    const isFlaky = /^flaky(?:Failure|Error)$/.test(tag) && testCase.result !== "failed";
    if (!isFlaky && !isError(tag)) return;
    const result = isFlaky ? "flaky" : "failed";
    const errors = testCase.result === result ? testCase.errors : [];
    const error = {
     type: type,
     message: message,
     text: "",
     file: file,
     line: line,
     isFailure: tag === "failure"
    };
    if (errors.length < MAX_ERRORS_OF_A_TEST) errors.push(error);
    Object.assign(testCase, {
     result: result,
     errors: errors
    });
    this.sink = error;
   }
   closeCase() {
    const {testCase: testCase, output: output} = this;
    Object.assign(this, {
     testCase: undefined,
     sink: undefined,
     output: {
      text: ""
     }
    });
    if (!testCase) return;
    this.file.cases.push(testCase);
    if (!testCase.errors) return;
    const room = this.room[testCase.result === "flaky" ? "flaky" : "failed"];
    if (room.tests-- <= 0 || room.characters <= 0) return void (testCase.errors = undefined);
    const kept = text => {
     const lines = keptText(text, testCase.className);
     room.characters -= lines.length;
     return lines;
    };
    for (const error of testCase.errors) Object.assign(error, {
     message: kept(error.message),
     text: kept(error.text)
    });
    if (testCase.errors.every(({text: text}) => !text.trim().includes("\n"))) testCase.output = kept(output.text);
   }
  }
  const isSuite = tag => tag === "testsuite" || tag === "testsuites";
  const isError = tag => tag === "failure" || tag === "error";
  const isOutput = tag => tag === "system-out" || tag === "system-err";
  function suiteOf(tag, attributes, outer) {
   const {name: name = "", hostname: hostname = "", file: file = "", tests: tests} = attributes;
   const isSurefire = /surefire|failsafe/.test(attributes["xsi:noNamespaceSchemaLocation"] ?? "");
   return {
    names: tag === "testsuite" ? [ ...outer?.names ?? [], compact(name) ] : [],
    host: hostname,
    file: file || (outer?.file ?? ""),
    runner: outer?.runner ?? (isSurefire ? "maven" : RUNNERS.get(name)),
    statedCount: Number(tests)
   };
  }
  function compact(value, previous = "") {
   return value === previous ? previous : copyOf(value.replace(/[\r\n]+/g, " ").trim());
  }
  var log_file = __webpack_require__(75801);
  var saved = __webpack_require__(53360);
  var external_node_fs_ = __webpack_require__(73024);
  var dist = __webpack_require__(73382);
  async function findReports(paths) {
   const files = new Set;
   const warnings = [];
   const exclusions = paths.patterns.filter(pattern => pattern.startsWith("!"));
   const excluded = new Set((await Promise.all(exclusions.map(it => filesMatching(it.slice(1), paths.folder)))).flat());
   for (const pattern of paths.patterns.filter(it => !exclusions.includes(it))) {
    const matched = (await filesMatching(pattern, paths.folder)).filter(file => !excluded.has(file));
    const fresh = matched.filter(file => isFresh(file, paths.since));
    if (matched.length === 0) warnings.push(`No test report matches ${pattern}.`); else if (fresh.length === 0) warnings.push(`Only files older than the command match ${pattern}, so they were ignored.`);
    for (const file of fresh.filter(it => !isFresh(it, paths.until?.() ?? Infinity))) files.add(external_node_fs_.realpathSync(file));
   }
   return {
    files: [ ...files ],
    warnings: warnings
   };
  }
  async function filesMatching(pattern, folder) {
   const plain = external_node_path_.resolve(folder, pattern);
   const stats = external_node_fs_.existsSync(plain) ? external_node_fs_.statSync(plain) : undefined;
   if (stats?.isFile()) return [ plain ];
   const withSlashes = pattern.replaceAll(external_node_path_.sep, "/").replace(/\/$/, "");
   const [wanted, cwd] = stats ? [ [ "**/*.xml" ], plain ] : [ [ withSlashes, `${withSlashes}/**/*.xml` ], folder ];
   const ignore = [ "node_modules", ".git" ].filter(name => !withSlashes.split("/").includes(name)).map(name => `**/${name}/**`);
   const files = await (0, dist.TI)(wanted, {
    cwd: cwd,
    ignore: ignore,
    dot: true,
    absolute: true,
    expandDirectories: false
   });
   return files.map(file => external_node_path_.resolve(file)).sort();
  }
  function isFresh(file, since = -Infinity) {
   const modified = external_node_fs_.statSync(file, {
    throwIfNoEntry: false
   })?.mtimeMs;
   if (modified === undefined) return false;
   return modified >= (modified % 1e3 === 0 ? Math.floor(since / 1e3) * 1e3 : since);
  }
  const PIECE_BYTES = 16 * 1024;
  const DECLARED_CODE_PAGE = /^<\?xml[^>]*encoding=["']((?:iso-8859|windows)-\d+)/i;
  async function readTestReports(paths, given) {
   const {files: files, warnings: warnings} = paths ? await findReports(paths) : {
    files: [],
    warnings: []
   };
   const found = files.map(file => ({
    name: external_node_path_.relative(paths.folder, file),
    input: (0, log_file.J)(file)
   }));
   const read = [];
   const problems = [];
   const room = fullRoom();
   for (const report of given ? [ given, ...found ] : found) {
    try {
     const file = await readReportFile(textOf(report), room);
     if (file.rest !== "" && report !== given) throw new log_input._N("has other text after its end");
     read.push(file);
    } catch (error) {
     if (!(error instanceof errors.dz)) throw error;
     const isNamed = !(error instanceof log_input._N);
     const problem = isNamed ? error.message : `${report.name} ${(0, errors.bD)(error).replace(/^The input |\.$/g, "")}.`;
     (error instanceof NotATestReport ? warnings : problems).push(problem);
    }
   }
   const tests = read.flatMap(({cases: cases}) => withRerunsFolded(cases));
   const reports = read.length === 0 ? undefined : new TestReports(tests, read.flatMap(({maskRequests: maskRequests}) => maskRequests));
   return {
    reports: reports,
    problems: problems,
    warnings: warnings,
    rest: read[0]?.rest ?? ""
   };
  }
  async function* textOf({input: input, encoding: encoding}) {
   const {start: start, all: all} = await (0, log_input.se)((0, saved.S)(input, encoding), 200);
   const declared = encoding ? undefined : DECLARED_CODE_PAGE.exec(Buffer.from(start.subarray(0, 200)).toString())?.[1];
   const decoder = new TextDecoder;
   for await (const chunk of declared ? (0, saved.S)(all, declared) : all) {
    for (let from = 0; from < chunk.length; from += PIECE_BYTES) yield decoder.decode(chunk.subarray(from, from + PIECE_BYTES), {
     stream: true
    });
   }
  }
 }
};