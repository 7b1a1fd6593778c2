export const id = 52;

export const ids = [ 52 ];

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
 36052: (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {
  __webpack_require__.d(__webpack_exports__, {
   MaskedReports: () => MaskedReports
  });
  var titles = __webpack_require__(11346);
  var test_key = __webpack_require__(31237);
  function resultsInReports({tests: tests, counts: counts}) {
   const results = {
    passes: new Map,
    notPassed: new Set,
    failedIn: new Map,
    totals: counts
   };
   for (const test of tests) {
    const {file: file, name: name} = (0, test_key.v2)((0, titles.T)(test).title);
    const group = test.suite.runner === "go test" ? test.className : file ?? "";
    const key = (0, test_key.S8)(group, name);
    if (test.result === "passed" || test.result === "flaky") results.passes.set(key, (results.passes.get(key) ?? 0) + 1); else results.notPassed.add(key);
    if (test.result === "failed" && test.errors && group !== "" && !results.failedIn.get(name)?.push(group)) results.failedIn.set(name, [ group ]);
   }
   return results;
  }
  function withReported(inLog, reported) {
   const passes = new Map(inLog.passes);
   for (const [key, count] of reported.passes) passes.set(key, Math.max(count, passes.get(key) ?? 0));
   return {
    ...inLog,
    passes: passes,
    notPassed: new Set([ ...inLog.notPassed, ...reported.notPassed ]),
    failedIn: new Map([ ...reported.failedIn, ...inLog.failedIn ]),
    totals: inLog.totals ?? reported.totals
   };
  }
  var way = __webpack_require__(48543);
  var locating_locator = __webpack_require__(36202);
  var to_failures = __webpack_require__(34755);
  var failures_candidate = __webpack_require__(30256);
  var error_block = __webpack_require__(71200);
  var text_lines = __webpack_require__(14789);
  var text_places = __webpack_require__(3756);
  var numbers = __webpack_require__(10716);
  var go_test = __webpack_require__(42042);
  var go = __webpack_require__(35201);
  var jest = __webpack_require__(59097);
  var pytest = __webpack_require__(17084);
  var rspec = __webpack_require__(10018);
  var rust_test = __webpack_require__(42282);
  var text_frames = __webpack_require__(14150);
  var traceback = __webpack_require__(82612);
  var unknown_report = __webpack_require__(32075);
  const FORMATS = [ go.q, go.e, go_test.bk, rust_test.Gf, jest.F ];
  const MAX_TRIES = 5;
  const MAX_SEARCHED_LINES = 100;
  const AFTER_FIRST_TRY = /^(?:Retry #\d|attachment #\d|Error Context:)/;
  const WRAPPED_BY_NODE = /^cause: /;
  function readTestErrors(texts, {from: from, to: to}, name) {
   const lines = texts.slice(from - 1, to).map((text, index) => (0, text_lines.cA)(from + index, text));
   const findings = readByFormat(texts, lines) ?? [ readText(lines, name) ];
   return findings.map(({type: type, message: message, places: places = [], evidence: evidence = []}) => {
    const mentioned = places.some(text_frames.NP) ? [] : (0, text_places.SQ)(lines.slice(0, MAX_SEARCHED_LINES));
    return {
     type: type,
     message: message,
     evidence: evidence,
     places: [ ...places, ...mentioned ]
    };
   });
  }
  function readByFormat(texts, lines) {
   const own = new text_lines.V5;
   const isWithin = number => number >= lines[0].number && number <= lines.at(-1).number;
   own.log = {
    ...own.log,
    text: number => isWithin(number) ? texts[number - 1] : undefined
   };
   for (const format of FORMATS) {
    for (const {number: number, text: text} of lines.filter(it => format.trigger.test(it.text)).slice(0, MAX_TRIES)) {
     const match = format.trigger.exec(text);
     const line = match && own.trigger(number);
     const findings = (line && format.read(match, new text_lines.fx(own, line))?.findings) ?? [];
     if (findings[0]) return findings[0].confidence === "listed" ? [ {
      message: ""
     } ] : findings;
    }
   }
   return undefined;
  }
  function readText(lines, name) {
   const has = pattern => lines.some(({text: text}) => pattern.test(text));
   if (has(pytest.kF)) return (0, traceback.UM)(lines, pytest.cy);
   if (has(/^Traceback \(most recent call last\):$/)) return (0, traceback.UM)(lines, traceback.N);
   if (lines.some(rspec.__)) return (0, rspec.$1)(lines);
   const wrapped = has(/^Error \[ERR_TEST_FAILURE\]/) ? lines.findIndex(({text: text}) => WRAPPED_BY_NODE.test(text)) : -1;
   const body = (0, text_lines.jB)(lines.slice(Math.max(0, wrapped)), AFTER_FIRST_TRY);
   const [first, second] = (0, text_lines.Bq)(body);
   if (!first) return {
    message: "",
    places: [],
    evidence: []
   };
   const isTitle = second !== undefined && name !== "" && first.text.replace(/ ─+$/, "").endsWith(name);
   const head = isTitle ? [] : [ {
    ...first,
    text: first.text.replace(WRAPPED_BY_NODE, "")
   } ];
   return (0, unknown_report.nu)([ ...head, ...body.slice(body.indexOf(first) + 1) ]);
  }
  var junit_transcript = __webpack_require__(26843);
  const FORMAT_NAME = "test-report";
  const QUOTED_ERRORS = 3;
  function reportedTestsOf(entries, texts, redactor, step) {
   const scopes = new Map;
   const tests = entries.map(entry => {
    const {test: test, errors: errors, from: from, to: to} = entry;
    const hide = text => redactor.redact(text);
    const id = (0, titles.T)(test);
    const title = hide((0, junit_transcript.G)(test));
    const file = id.file && hide(id.file);
    const heading = (0, text_lines.cA)(from, texts[from - 1] ?? "");
    const [error = {
     message: "",
     places: [],
     evidence: []
    }, ...further] = errors.flatMap(lines => readTestErrors(texts, lines, hide(test.name)));
    const declared = (0, text_places.BW)(file, test.line);
    const finding = (0, error_block.sf)(title, heading, error, id.runner === "pytest" ? (0, 
    text_places.or)(declared) : [ declared ]);
    const importPath = id.runner === "go test" ? hide(test.className || (test.suite.names.at(-1) ?? "")) : undefined;
    const scope = scopes.get(importPath ?? "") ?? {
     id: -2 - scopes.size,
     folders: [],
     isTask: false,
     ...importPath && {
      importPath: importPath
     }
    };
    scopes.set(importPath ?? "", scope);
    const candidate = (0, failures_candidate.RH)({
     ...finding,
     test: test.isOfSuite ? undefined : title,
     testPath: {
      file: file,
      names: id.names.map(hide)
     },
     confidence: error.message === "" ? "listed" : "reported"
    }, {
     format: {
      name: FORMAT_NAME,
      tool: id.runner
     },
     step: step,
     scope: scope,
     trigger: heading,
     through: (0, text_lines.cA)(to, "")
    });
    addErrors(candidate, further.flatMap(({message: message, evidence: evidence}) => message === error.message ? [] : evidence.slice(0, 1)));
    return {
     entry: entry,
     candidate: candidate
    };
   });
   return withParentsFolded(tests);
  }
  function addErrors(candidate, further) {
   if (further.length === 0) return;
   const more = ` (and ${(0, numbers.LS)(further.length, "more error")})`;
   Object.assign(candidate, {
    message: candidate.message + more,
    words: candidate.words + more,
    evidence: [ ...candidate.evidence, ...further.slice(0, QUOTED_ERRORS) ]
   });
  }
  function withParentsFolded(tests) {
   const keyOf = ({entry: {test: test}}, name = test.name) => `${test.result} ${test.className} ${name}`;
   const silent = new Map(tests.filter(({candidate: candidate}) => candidate.confidence === "listed").map(test => [ keyOf(test), test ]));
   const folded = new Set;
   for (const test of tests.filter(({candidate: candidate}) => candidate.confidence === "reported")) {
    const {name: name} = test.entry.test;
    for (const {index: index} of name.matchAll(/\//g)) {
     const parent = silent.get(keyOf(test, name.slice(0, index)));
     if (!parent || folded.has(parent)) continue;
     folded.add(parent);
     for (const [title, id] of parent.candidate.tests) test.candidate.tests.set(title, id);
    }
   }
   return tests.filter(test => !folded.has(test));
  }
  var exit_codes = __webpack_require__(26745);
  var step_ending = __webpack_require__(74884);
  var paths = __webpack_require__(45096);
  function matchTests(logged, reports, reported) {
   const byCase = new Map(reported.map(test => [ test.entry.test, test ]));
   const matches = logged.flatMap(decision => {
    if (decision.tests.size === 0) return [ {
     decision: decision,
     title: undefined,
     tests: []
    } ];
    return [ ...decision.tests.keys() ].flatMap(title => {
     const named = reports.named(title);
     const tests = named.flatMap(test => byCase.get(test) ?? []).filter(({candidate: candidate}) => mayBeOne(candidate, decision));
     return tests.length > 0 || named.length === 0 ? {
      decision: decision,
      title: title,
      tests: tests
     } : [];
    });
   });
   for (const keyOf of [ placeKey, wordsKey ]) {
    const taken = new Set(matches.flatMap(({tests: tests}) => tests));
    const left = new Map;
    for (const test of reported.filter(it => !taken.has(it))) {
     const key = keyOf(test.candidate);
     if (key !== undefined && !left.get(key)?.push(test)) left.set(key, [ test ]);
    }
    for (const match of matches.filter(({tests: tests}) => tests.length === 0)) {
     const alike = left.get(keyOf(match.decision)) ?? [];
     const own = alike.filter(({candidate: candidate}) => isInOnePackage(candidate, match.decision));
     match.tests = own.slice(0, match.title === undefined ? match.decision.count : 1);
     for (const test of match.tests) alike.splice(alike.indexOf(test), 1);
    }
   }
   return matches.filter(({tests: tests}) => tests.length > 0);
  }
  function mayBeOne(reported, logged) {
   const files = new Set(reported.places.map(fileOf));
   const sharesFile = files.size === 0 || logged.places.length === 0 || logged.places.some(place => files.has(fileOf(place)));
   return sharesFile && isInOnePackage(reported, logged);
  }
  function isInOnePackage({scope: reported}, {scope: logged}) {
   if (!reported.importPath || !logged.importPath || logged.importPath === ".") return true;
   return `/${reported.importPath}`.endsWith(`/${logged.importPath}`);
  }
  function placeKey(candidate) {
   const place = (0, failures_candidate.NB)(candidate);
   return place?.line ? `${fileOf(place)}:${place.line}` : undefined;
  }
  const wordsKey = ({message: message}) => message.replace(failures_candidate.s0, "");
  const fileOf = ({path: path}) => (0, paths.Fl)(path.replaceAll("\\", "/"));
  const ERROR_SHAPES = [ "tool-message", "shell-error", "traceback", "trace", "located-error", "error" ];
  const hasFailed = ({entry: entry}) => entry.test.result === "failed";
  function showOnlyReported(choices, reported) {
   for (const choice of choices) choice.drop(choice.shown, "restated-by-report");
   const choice = choices[0];
   const candidates = reported.filter(hasFailed).map(({candidate: candidate}) => candidate);
   show(choice, candidates);
   (0, step_ending.rA)(choice);
  }
  function addToLog(choices, reports, reported, texts) {
   const logged = choices.flatMap(({shown: shown}) => shown);
   const matches = matchTests(logged, reports, reported);
   const ofFailed = matches.map(match => ({
    ...match,
    tests: match.tests.filter(hasFailed)
   })).filter(({tests: tests}) => tests.length > 0);
   const ofFlaky = matches.filter(({tests: tests}) => !tests.some(hasFailed));
   const inFull = ofFailed.filter(isFullReport);
   const inPart = ofFailed.filter(match => !isFullReport(match));
   const hasOtherCause = reports.hasFailure || logged.some(it => !ofFlaky.some(({decision: decision}) => decision === it));
   if (hasOtherCause || !choices[0].hasFailed) forget(choices, ofFlaky, "passed-on-retry");
   forget(choices, inPart, "restated-by-report");
   forget(choices, joinErrorsOfOneTest(inFull), "same-test");
   const unnamed = inFull.filter(({title: title}) => title === undefined);
   for (const {decision: decision, tests: tests} of unnamed) decision.tests = new Map(tests.flatMap(({candidate: candidate}) => [ ...candidate.tests ]));
   if (reports.hasFailure) dropExplained(choices, new Set(texts.map(text => text.trim())));
   const inLog = new Set(inFull.flatMap(({tests: tests}) => tests));
   const added = reported.filter(test => hasFailed(test) && !inLog.has(test));
   const candidates = added.map(test => {
    const mention = inPart.find(({tests: tests}) => tests.includes(test))?.decision;
    return {
     ...test.candidate,
     line: mention?.line ?? 0,
     span: {
      from: 0,
      to: 0,
      ...mention?.span
     },
     blocks: mention?.blocks ?? []
    };
   });
   show(choices.find(({decisions: decisions}) => decisions.some(it => it === matches[0]?.decision)) ?? choices[0], candidates);
   return [ ...added, ...unnamed.flatMap(({tests: tests}) => tests) ];
  }
  function isFullReport({decision: decision, title: title, tests: tests}) {
   const hasLine = ({places: places}) => places.some(({line: line}) => line !== null);
   const lacksLine = !hasLine(decision) && tests.some(({candidate: candidate}) => hasLine(candidate));
   return decision.confidence === "reported" && !lacksLine && decision.message !== `${title} failed`;
  }
  function joinErrorsOfOneTest(matches) {
   const byTest = new Map;
   for (const match of matches.filter(({tests: tests}) => tests.length === 1)) byTest.set(match.tests[0], [ ...byTest.get(match.tests[0]) ?? [], match ]);
   const further = [ ...byTest ].flatMap(([{candidate: candidate}, errors]) => {
    const decisions = errors.map(({decision: decision}) => decision);
    const main = decisions.find(it => placeKey(it) !== undefined && placeKey(it) === placeKey(candidate)) ?? decisions.toSorted((a, b) => a.tests.size - b.tests.size)[0];
    return errors.filter(({decision: decision}) => decision !== main).map(match => ({
     main: main,
     match: match
    }));
   });
   for (const main of new Set(further.map(it => it.main))) {
    const others = further.filter(it => it.main === main).map(({match: match}) => match.decision);
    const words = new Set(others.map(other => other.words).filter(text => text !== main.words));
    addErrors(main, [ ...words ].map(text => (0, text_lines.cA)(main.line, text)));
   }
   return further.map(({match: match}) => match);
  }
  function forget(choices, matches, reason) {
   for (const {decision: decision, title: title} of matches) {
    if (decision.tests.size <= 1) choices.find(({decisions: decisions}) => decisions.includes(decision)).drop([ decision ], reason); else {
     decision.tests = new Map([ ...decision.tests ].filter(([other]) => other !== title));
     decision.count--;
    }
   }
  }
  function dropExplained(choices, transcript) {
   for (const choice of choices) choice.drop(choice.shown.filter(it => !isCauseOfItsOwn(it, choice, transcript)), "restated-by-report");
  }
  function isCauseOfItsOwn(decision, choice, transcript) {
   const {confidence: confidence, shape: shape, span: span, trigger: trigger, tests: tests, places: places} = decision;
   if (confidence === "wrapper") return choice.stopMessage !== undefined || (0, exit_codes.Pr)(choice.exitCode) !== undefined;
   const isQuoted = transcript.has(trigger.text);
   if (confidence !== "guess") return !isQuoted || tests.size > 0 || places.length > 0;
   const endsLog = span.to >= (choice.record.lastWords.at(-1)?.number ?? Infinity);
   return !isQuoted && (shape === "crash" || ERROR_SHAPES.includes(shape) && endsLog);
  }
  function show(choice, candidates) {
   const {step: step} = choice.record;
   const byKey = new Map;
   for (const candidate of candidates) {
    const key = JSON.stringify([ ...candidate.tests.keys(), candidate.words, candidate.places[0], candidate.scope.id ]);
    const known = byKey.get(key);
    if (known) known.count++; else byKey.set(key, choice.add({
     ...candidate,
     step: step
    }));
   }
   choice.show([ ...byKey.values() ], "in-test-report");
   choice.shown.sort((a, b) => Number(a.confidence === "guess") - Number(b.confidence === "guess"));
  }
  var clip = __webpack_require__(85929);
  var read = __webpack_require__(33660);
  var timeline = __webpack_require__(5402);
  var report_text = __webpack_require__(1797);
  var conclude = __webpack_require__(75508);
  const LISTED = 3;
  class MaskedReports {
   reports;
   texts;
   redactor;
   isAlone;
   reported;
   shown=[];
   flakyFiles=[];
   constructor(reports, texts, redactor, isAlone) {
    this.reports = reports;
    this.texts = texts;
    this.redactor = redactor;
    this.isAlone = isAlone;
    this.reported = reportedTestsOf(reports.transcript.entries, texts, redactor, (new timeline.K).current);
   }
   static async of(reports, learned, {secrets: secrets, isAlone: isAlone = false}) {
    const {lines: lines} = reports.transcript;
    const collect = () => {
     const texts = [];
     return {
      texts: texts,
      keywords: [],
      visit: (line, _, log) => texts.push(log.text(line) ?? ""),
      end() {}
     };
    };
    const options = {
     secrets: secrets,
     masker: learned,
     sniff: false
    };
    const {watcher: watcher, redactor: redactor} = await (0, read.x)(`${lines.join("\n")}\n`, collect, options);
    return learned.masks.isOverLimit ? undefined : new MaskedReports(reports, watcher.texts, redactor, isAlone);
   }
   amend=choices => {
    if (this.isAlone) showOnlyReported(choices, this.reported); else this.shown = addToLog(choices, this.reports, this.reported, this.texts);
   };
   get sourceLines() {
    const {transcript: transcript, slowest: slowest} = this.reports;
    const quoted = this.isAlone ? [] : [ ...this.shown, ...this.flaky ];
    const named = [ ...slowest, ...this.firstFailed ];
    return [ ...quoted.flatMap(({entry: entry}) => transcript.lines.slice(entry.from - 1, entry.to)), ...named.map(junit_transcript.G), ...this.flakyFiles ];
   }
   addTo(log, checkout, isComplete) {
    const {reports: reports} = this;
    const {source: source} = log;
    source.testCounts = reports.counts;
    const logCountsMore = !this.isAlone && reports.counts.failed === 0 && /fail|error/.test(source.totals ?? "");
    if (isComplete && !logCountsMore) source.totals = (0, report_text.WN)(reports.counts);
    source.slowestTests = reports.slowest.map(test => ({
     name: this.nameOf(test),
     durationMs: Math.round(test.seconds * 1e3)
    }));
    this.addFlakyTests(log, checkout);
    log.testReports = {
     hasPassed: (title, files) => !log.failures.some(({tests: tests}) => tests.includes(title)) && reports.hasPassed(title, files),
     results: () => resultsInReports(reports),
     errorsOf: title => this.errorsOf(title),
     isAlone: this.isAlone
    };
    if (source.outcome !== "success") {
     log.failuresOmitted = Math.max(log.failuresOmitted, this.countUnread(log));
     return [];
    }
    if (!reports.hasFailure) return [];
    const failed = (0, numbers.LS)(Math.max(1, reports.counts.failed), "failed test");
    const names = (0, report_text.XT)(this.firstFailed, LISTED, test => this.nameOf(test));
    return [ `The command passed, but its test reports have ${failed}, such as ${names}. Check that its exit code is not lost.` ];
   }
   countUnread({failures: failures}) {
    const {reports: reports} = this;
    if (this.isAlone || reports.unread.length === 0) return reports.unread.length;
    const inLog = new Set(failures.flatMap(({tests: tests}) => tests.flatMap(title => reports.named(title))));
    return reports.unread.filter(test => !inLog.has(test)).length;
   }
   errorsOf(title) {
    const tests = this.reports.named(title);
    const errors = this.reported.flatMap(({entry: entry}) => tests.includes(entry.test) ? entry.errors : []);
    return errors.map(({from: from, to: to}) => this.texts.slice(from - 1, to));
   }
   get firstFailed() {
    return this.reports.tests.filter(({result: result}) => result === "failed").slice(0, LISTED);
   }
   get flaky() {
    return this.reported.filter(({entry: entry}) => entry.test.result === "flaky");
   }
   addFlakyTests(log, checkout) {
    const logged = this.isAlone ? [] : log.source.flakyTests;
    const titles = new Map(logged.flatMap(title => this.reports.named(title).map(test => [ test, title ])));
    const nameOf = ({entry: {test: test}}) => titles.get(test) ?? this.nameOf(test);
    log.source.flakyTests = [ ...new Set([ ...logged, ...this.flaky.map(nameOf) ]) ];
    const locator = new locating_locator.h(checkout);
    log.recovered = this.flaky.flatMap(test => {
     if (test.candidate.confidence !== "reported") return [];
     const builder = new to_failures.En([ test.candidate ], locator, checkout.root);
     const failure = {
      ...builder.failureOf(builder.distinct()[0], true),
      tests: [ nameOf(test) ]
     };
     (0, conclude.ET)(failure, this.redactor);
     return [ failure ];
    });
    this.flakyFiles = log.recovered.flatMap(way.R8);
   }
   nameOf(test) {
    return (0, clip.ml)(this.redactor.redact((0, junit_transcript.G)(test)), to_failures.R7);
   }
  }
 }
};