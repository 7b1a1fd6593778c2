"use strict";

exports.id = 543;

exports.ids = [ 543 ];

exports.modules = {
 1664: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.d(__webpack_exports__, {
   Ag: function() {
    return differs;
   },
   FB: function() {
    return same;
   },
   Ge: function() {
    return absent;
   },
   L5: function() {
    return unknown;
   }
  });
  var _proof_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3800);
  const same = reason => ({
   ...(0, _proof_js__WEBPACK_IMPORTED_MODULE_0__.H3)(reason),
   onBase: "same"
  });
  const unknown = reason => ({
   ...(0, _proof_js__WEBPACK_IMPORTED_MODULE_0__.gP)(reason),
   onBase: "unknown"
  });
  const absent = reason => ({
   ...(0, _proof_js__WEBPACK_IMPORTED_MODULE_0__.gP)(reason),
   onBase: "absent"
  });
  const differs = (reason, difference) => ({
   ...(0, _proof_js__WEBPACK_IMPORTED_MODULE_0__.gP)(reason),
   onBase: "differs",
   difference: difference
  });
 },
 3031: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.d(__webpack_exports__, {
   _V: function() {
    return keysOfReport;
   },
   hX: function() {
    return keyOfLine;
   },
   xH: function() {
    return vagueKeyOf;
   }
  });
  var _lines_run_noise_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7848);
  var _line_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6276);
  const OPENING_CLOCK = /^\W{0,20}(?:[A-Z]{1,8}\W{1,9})?[\d/-]{10}[T ]\d\d:\d\d:\d\d\S{0,20}/;
  const CLOSING_PLACE = /(?=[: ])(?<=\w\.\w{1,9})(?::| line )(?<line>\d+)(?::\d+)?[).]?$/;
  const FILLING = /([-=_*~─━⎯.])\1{2,}/g;
  function keysOfReport(lines, report) {
   const {test: test, places: places} = report;
   const kinds = (0, _line_kinds_js__WEBPACK_IMPORTED_MODULE_1__.hH)(lines.map(({text: text}) => text), report);
   const firstOwnFrame = lines.findIndex(({text: text}, index) => kinds[index] !== "library-frame" && (0, 
   _line_kinds_js__WEBPACK_IMPORTED_MODULE_1__.qt)(text));
   const withoutOwnPlace = text => text.replace(CLOSING_PLACE, (place, line) => places.some(it => it.line === Number(line)) ? "" : place);
   const keyOf = (text, index) => {
    const kind = kinds[index];
    if (kind === "library-frame") return firstOwnFrame >= 0 && index > firstOwnFrame ? "" : plain(text, "message");
    if (kind === "message" && test !== null) return plain(text, "test-message");
    if (kind === "code" || kind === "context") return withoutGutter(text);
    if (kind !== "value") return plain(text, kind);
    if ((0, _line_kinds_js__WEBPACK_IMPORTED_MODULE_1__._x)(text)) return (0, _lines_run_noise_js__WEBPACK_IMPORTED_MODULE_0__.sG)(text, "value");
    const isFurtherLine = test !== null && kinds[index - 1] === "value" && !_line_kinds_js__WEBPACK_IMPORTED_MODULE_1__.To.test(text);
    return isFurtherLine ? `=${(0, _lines_run_noise_js__WEBPACK_IMPORTED_MODULE_0__.sG)(withoutOwnPlace(text), "value")}` : keepingValues(withoutOwnPlace(text));
   };
   return lines.map((line, index) => ({
    ...line,
    kind: kinds[index],
    key: withTask(line, keyOf(line.text, index))
   }));
  }
  const knownKeys = new WeakMap;
  function keyOfLine(line) {
   if (!knownKeys.has(line)) {
    const {text: text} = line;
    const isValue = !_line_kinds_js__WEBPACK_IMPORTED_MODULE_1__.bo.test(text) && !_line_kinds_js__WEBPACK_IMPORTED_MODULE_1__.SF.test(text) && (0, 
    _line_kinds_js__WEBPACK_IMPORTED_MODULE_1__.Tk)(text);
    knownKeys.set(line, withTask(line, isValue ? keepingValues(text) : plain(withoutGutter(text), "other")));
   }
   return knownKeys.get(line);
  }
  const vagueKeyOf = ({text: text, key: key}) => key && plain(text.replace(/['"]/g, ""), "title");
  function withTask({task: task}, key) {
   return task === "" || key === "" ? key : `${task.replace(/^(?:#|gw)\d+/, "#")}: ${key}`;
  }
  const withoutGutter = text => text.replace(_line_kinds_js__WEBPACK_IMPORTED_MODULE_1__.SF, "$<mark>|");
  function plain(text, role) {
   return (0, _lines_run_noise_js__WEBPACK_IMPORTED_MODULE_0__.sG)(text, role).replace(FILLING, "$1").replace(/\s+/g, " ").trim();
  }
  function keepingValues(text) {
   const opening = (_line_kinds_js__WEBPACK_IMPORTED_MODULE_1__.To.exec(text) ?? OPENING_CLOCK.exec(text))?.[0] ?? "";
   return plain(opening, "message") + (0, _lines_run_noise_js__WEBPACK_IMPORTED_MODULE_0__.sG)(text.slice(opening.length), "value");
  }
 },
 6276: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.d(__webpack_exports__, {
   SF: function() {
    return GUTTER;
   },
   Tk: function() {
    return givesValues;
   },
   To: function() {
    return OPENING_PLACE;
   },
   _x: function() {
    return isDiff;
   },
   bo: function() {
    return TEST_RESULT;
   },
   hH: function() {
    return kindsOfReport;
   },
   qt: function() {
    return isFrame;
   }
  });
  var _failures_text_spellings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6549);
  var _lines_vocabulary_library_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9208);
  var _log_regex_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7020);
  const MARGIN = /^\s*(?:(?:E|[|│┃╵#]|\[\w{1,8}\])(?:\s+|$))?/;
  const DIFF_LINE = /^(?:[+-](?![+-])|\? )/;
  const COMPARISON = (0, _log_regex_js__WEBPACK_IMPORTED_MODULE_1__.D)(/\b(?:expect|assert(?!ion\w*$)|want|got\b|received|actual|but was|should|(?:left|right) *:)/, /\S (?:[!=]==?|[<>]=|(?:did |does |is )?not equal|equals?|contains?) /);
  const GUTTER = (0, _log_regex_js__WEBPACK_IMPORTED_MODULE_1__.E)(/^\s*(?<mark>>?) {0,9}\d+ ?[|│┃]/, /^\s+\d+:(?= |$)/, /^\s*[|│┃](?= *[\^~])/);
  const NUMBERED_CODE = /^\s*\d+ ?[|│┃:]/;
  const TEST_RESULT = (0, _log_regex_js__WEBPACK_IMPORTED_MODULE_1__.E)(/^\s*(?:[✓✔√×✕✖✘✗●]|\d+\) |(?:not )?ok \d)/, /^\s*(?:--- |=== )(?:FAIL|PASS|SKIP)|^\s*FAIL\b|^\(fail\) /);
  const OTHER_FRAME = (0, _log_regex_js__WEBPACK_IMPORTED_MODULE_1__.E)(/^(?:[❯›] |at: |location: )/, /^(?:async )?[\w.$/<>]{1,300} ?\(\S{1,300}:\d+\)$/, /^\S{1,300}\.\w{1,9}:\d+(?::\d+|: \(test\)| \+0x\w+)?$/);
  const LINE_IN_FILE = /[./][A-Za-z_][\w+-]{0,60}"?(?::|,? line |:line )\d/;
  const OPENING_PLACE = (0, _failures_text_spellings_js__WEBPACK_IMPORTED_MODULE_2__.dp)(/^\s*(?:\[\w{1,8}\]\s+|[\w-]{1,40}: (?=\S{1,200}: ))?/, /[^\s'"]{0,200}?\w\.[A-Za-z]\w{0,60}[:(]\d+\S{0,12}|\d+:\d+(?= {2})/, /\s|$/);
  const HEADING = /^-{4,} \w/;
  function kindsOfReport(texts, {test: test, places: places}) {
   const isCode = test === null ? texts.map(text => GUTTER.test(text)) : inFrameOfPlace(texts, places);
   const isContext = contextIn(texts);
   let valuesIndent;
   return texts.map((text, index) => {
    if (isCode[index] || endsValues(text, valuesIndent ?? 0)) valuesIndent = undefined;
    if (valuesIndent !== undefined) return "value";
    if ((isCode[index] || !GUTTER.test(text)) && isContext(index)) return "context";
    if (isCode[index]) return "code";
    if ((0, _lines_vocabulary_library_js__WEBPACK_IMPORTED_MODULE_0__.VK)(text)) return "library-frame";
    const isTitle = test !== null && (index === 0 || TEST_RESULT.test(text));
    if (!givesValues(isTitle ? withoutNames(text, test) : text)) return isTitle ? "title" : "message";
    if (test !== null) valuesIndent = text.search(/\S/);
    return "value";
   });
  }
  function inFrameOfPlace(texts, places) {
   const isAtPlace = text => places.some(({line: line}) => `${line}` === /\d+/.exec(text)?.[0]);
   const inFrame = texts.map(() => false);
   for (let start = 0, end = 0; start < texts.length; start = ++end) {
    while (GUTTER.test(texts[end] ?? "")) end++;
    const above = texts[start - 1] ?? "";
    if ((above.trim() === "" || isFrame(above)) && texts.slice(start, end).some(isAtPlace)) inFrame.fill(true, start, end);
   }
   return inFrame;
  }
  function contextIn(texts) {
   const lastMarked = texts.findLastIndex(text => text.startsWith(">   "));
   const hasCarets = texts.some(text => /^\s*[|│┃] *[\^~]/.test(text));
   const isLabelled = index => /^\s*[|│┃] *\S/.test(texts[index + 1] ?? "");
   return index => index < lastMarked && texts[index].startsWith("    ") || hasCarets && NUMBERED_CODE.test(texts[index]) && !isLabelled(index);
  }
  function endsValues(text, valuesIndent) {
   const isOutside = text.search(/\S/) <= valuesIndent && !isDiff(text);
   return isFrame(text) || isOutside && [ TEST_RESULT, OPENING_PLACE, HEADING ].some(it => it.test(text));
  }
  function givesValues(text) {
   return isDiff(text) || !isFrame(text) && COMPARISON.test(text.replace(OPENING_PLACE, ""));
  }
  const isDiff = text => DIFF_LINE.test(text.replace(MARGIN, ""));
  function isFrame(text) {
   const rest = text.replace(MARGIN, "");
   const hasLineNumber = LINE_IN_FILE.test(rest);
   return hasLineNumber && !isDiff(text) && (_lines_vocabulary_library_js__WEBPACK_IMPORTED_MODULE_0__.ft.test(text) || _lines_vocabulary_library_js__WEBPACK_IMPORTED_MODULE_0__.ft.test(rest) || OTHER_FRAME.test(rest));
  }
  function withoutNames(text, test) {
   return test.split(/ [›>] |::/).reduce((rest, name) => rest.replace(name, ""), text);
  }
 },
 4659: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.d(__webpack_exports__, {
   O: function() {
    return Multiset;
   }
  });
  class Multiset {
   counts=new Map;
   constructor(texts) {
    for (const text of texts) this.counts.set(text, (this.counts.get(text) ?? 0) + 1);
   }
   take(text) {
    const count = this.counts.get(text);
    if (count) this.counts.set(text, count - 1);
    return Boolean(count);
   }
   had(text) {
    return this.counts.has(text);
   }
  }
 },
 2478: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.d(__webpack_exports__, {
   O: function() {
    return linesToMatch;
   }
  });
  var _lines_vocabulary_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(452);
  var _lines_vocabulary_faults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9470);
  var _lines_vocabulary_success_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3480);
  var _lines_vocabulary_uneventful_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8051);
  var _lines_vocabulary_wrappers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3407);
  var _log_watcher_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4567);
  var _line_kinds_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6276);
  var _tally_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5764);
  const END_OF_PACKAGE = /^(?:ok {2}|\? {3})\t/;
  const CHECK_WITH_VERDICT = /^\s*(?:Checking|Linting|Running) .{1,300}(?:: |\.\.\. ?)\w/;
  function linesToMatch({output: output, reports: reports}) {
   const reported = new Map(reports.flatMap(({found: found, lines: lines}) => lines.map(({number: number}) => [ number, found.test === null ? "check" : "test" ])));
   const landmarks = output.map(({number: number, text: text}) => reported.get(number) ?? landmarkIn(text));
   const below = [ ...landmarks ];
   for (let index = output.length - 2; index >= 0; index--) {
    if (landmarks[index + 1] === "passed" && isSuiteAbove(output[index].text, output[index + 1].text)) landmarks[index] ??= "passed";
    below[index] = landmarks[index] ?? below[index + 1];
   }
   let above;
   return output.flatMap((line, index) => {
    above = landmarks[index] ?? above;
    const match = landmarks[index] ? undefined : matchFor(line.text.slice(0, _log_watcher_js__WEBPACK_IMPORTED_MODULE_7__.l), above, below[index]);
    return match ? {
     line: line,
     match: match
    } : [];
   });
  }
  function landmarkIn(text) {
   if (text.length > _log_watcher_js__WEBPACK_IMPORTED_MODULE_7__.l) return undefined;
   if ((0, _tally_js__WEBPACK_IMPORTED_MODULE_6__.Xr)(text) || END_OF_PACKAGE.test(text) || _lines_vocabulary_success_js__WEBPACK_IMPORTED_MODULE_2__.vz.test(text)) return "end";
   return _lines_vocabulary_uneventful_js__WEBPACK_IMPORTED_MODULE_3__.zJ.test(text) ? "passed" : undefined;
  }
  function isSuiteAbove(text, next) {
   const indent = text.search(/\S/);
   return indent > 0 && indent < next.search(/\S/) && !(0, _line_kinds_js__WEBPACK_IMPORTED_MODULE_5__._x)(text) || text.startsWith("# ") && next.startsWith("ok ");
  }
  function matchFor(text, above, below) {
   const isTrouble = _lines_vocabulary_errors_js__WEBPACK_IMPORTED_MODULE_0__.$.test(text) || _lines_vocabulary_faults_js__WEBPACK_IMPORTED_MODULE_1__.$S.test(text) || (0, 
   _line_kinds_js__WEBPACK_IMPORTED_MODULE_5__._x)(text);
   if (_lines_vocabulary_wrappers_js__WEBPACK_IMPORTED_MODULE_4__.Lv.test(text)) return "exactly";
   if (_lines_vocabulary_uneventful_js__WEBPACK_IMPORTED_MODULE_3__.DT.test(text) && !isTrouble && !CHECK_WITH_VERDICT.test(text)) return undefined;
   if (above === "passed" && (below === "passed" || below === "end")) return isTrouble ? "loosely" : undefined;
   return above === "test" || above === "check" || below === "test" ? "both-ways" : "exactly";
  }
 },
 3839: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.d(__webpack_exports__, {
   X: function() {
    return comparedLines;
   },
   j: function() {
    return readStep;
   }
  });
  var uneventful = __webpack_require__(8051);
  var external_node_zlib_ = __webpack_require__(8522);
  var prefix = __webpack_require__(8672);
  var step_marks = __webpack_require__(4154);
  const DEBUG_ONLY = [ "debug", "set-output", "save-state", "set-env" ];
  const NAMES = new Set([ ...DEBUG_ONLY, ...[ "add-mask", "add-path", "add-matcher", "remove-matcher", "echo", "stop-commands" ], ...[ "error", "warning", "notice", "group", "endgroup" ] ]);
  const CURRENT = {
   opening: /^[\s\x85]*::/,
   closing: "::",
   propertyEscapes: /%(?:0D|0A|3A|2C|25)/g,
   dataEscapes: /%(?:0D|0A|25)/g
  };
  const OLDER = {
   opening: /##\[/,
   closing: "]",
   propertyEscapes: /%(?:0D|0A|3B|5D|25)/g,
   dataEscapes: /%(?:0D|0A|3B|5D|25)/g
  };
  function workflowCommandIn(line) {
   return parse(line, CURRENT) ?? parse(line, OLDER);
  }
  function parse(line, syntax) {
   const opening = syntax.opening.exec(line);
   if (opening === null) return undefined;
   const start = opening.index + opening[0].length;
   const end = line.indexOf(syntax.closing, start);
   if (end < 0) return undefined;
   const name = line.slice(start, end).split(" ", 1)[0].toLowerCase();
   if (!NAMES.has(name)) return undefined;
   const dataStart = end + syntax.closing.length;
   return {
    name: name,
    before: line.slice(0, opening.index),
    properties: line.slice(start + name.length, end).replace(syntax.propertyEscapes, decodeURIComponent),
    data: line.slice(dataStart).replace(syntax.dataEscapes, decodeURIComponent),
    dataStart: dataStart
   };
  }
  function isDebugOnly({name: name}) {
   return DEBUG_ONLY.includes(name);
  }
  const DEBUG_ONLY_DATA = {
   keywords: DEBUG_ONLY.flatMap(name => [ `::${name}`, `##[${name}` ]),
   spansIn: line => [ ...line.matchAll(/[^\r]+/g) ].flatMap(({0: frame, index: index}) => {
    const command = workflowCommandIn(frame);
    return command && isDebugOnly(command) ? [ [ index + command.dataStart, index + frame.length ] ] : [];
   })
  };
  var workspace = __webpack_require__(9278);
  const SHOWN_COMMANDS = [ "error", "warning", "notice", "group" ];
  const RUNNER_TAG = /^##\[(?<name>\w+)\]/;
  const NO_PACKAGES = new Set;
  function commandOutputOf({output: output, firstLine: firstLine, root: root}) {
   if (output === null) return undefined;
   const logged = (0, external_node_zlib_.inflateRawSync)(output).toString().split("\n");
   return logged.flatMap((line, index) => asShown(line).map(shown => {
    const {task: task, text: text} = (0, prefix.vy)(shown, NO_PACKAGES);
    return {
     number: firstLine + index,
     task: task,
     text: (0, workspace.k)(text, root)
    };
   }));
  }
  function asShown(line) {
   if ((0, step_marks.rU)(line)) return [];
   const tag = RUNNER_TAG.exec(line);
   if (tag) return [ "debug", "endgroup" ].includes(tag.groups.name) ? [] : [ line.slice(tag[0].length) ];
   const command = workflowCommandIn(line);
   if (!command) return [ line ];
   return SHOWN_COMMANDS.includes(command.name) ? command.data.split(/\r?\n/).map(it => it.trimEnd()) : [];
  }
  var line_keys = __webpack_require__(3031);
  var line_kinds = __webpack_require__(6276);
  const GOES_ON = /^\s*(?:[+-] |@@ |E )/;
  function readStep(step) {
   const output = commandOutputOf(step);
   if (!output) return undefined;
   const starts = new Set(step.reports.map(({span: span}) => span.from));
   const reports = step.reports.flatMap(found => {
    const lines = (0, line_keys._V)(linesOfReport(found, output, starts), found);
    if (lines.length === 0) return [];
    const key = JSON.stringify([ found.testKey, found.file, found.ranIn, comparedLines(lines).map(({key: key}) => key) ]);
    const next = output[indexOfLine(output, lines[0].number + 1)]?.text ?? "";
    const isLastLine = next === "" || uneventful.zJ.test(next) || line_kinds.bo.test(next);
    return {
     found: found,
     lines: lines,
     key: key,
     isOnlyTitle: lines.length === 1 && lines[0].kind === "title" && found.places.length === 0 && isLastLine
    };
   });
   return {
    exitCode: step.exitCode,
    output: output,
    reports: reports
   };
  }
  const comparedLines = lines => lines.filter(({key: key, kind: kind}) => key !== "" && kind !== "context");
  function linesOfReport({span: span}, output, starts) {
   const first = indexOfLine(output, span.from);
   const {task: task = ""} = output[first] ?? {};
   const lines = [];
   let margin = Infinity;
   for (let index = first; index < output.length; index++) {
    const line = output[index];
    const indent = line.text.search(/\S/);
    if (line.number > span.to) {
     const goesOn = indent < 0 || indent > margin || GOES_ON.test(line.text);
     const isNextReport = starts.has(line.number) || line_kinds.bo.test(line.text);
     if (!goesOn || isNextReport || line.task !== task) break;
    } else if (task !== "" && line.task !== task) continue; else if (indent >= 0) margin = Math.min(margin, indent);
    lines.push(line);
   }
   return lines.slice(0, lines.findLastIndex(({text: text}) => text.trim() !== "") + 1);
  }
  function indexOfLine(output, number) {
   let [low, high] = [ 0, output.length ];
   while (low < high) {
    const middle = low + high >> 1;
    if (output[middle].number < number) low = middle + 1; else high = middle;
   }
   return low;
  }
 },
 8206: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.d(__webpack_exports__, {
   ll: function() {
    return compareReports;
   },
   p9: function() {
    return gapInLines;
   },
   $z: function() {
    return groupBy;
   }
  });
  var uneventful = __webpack_require__(8051);
  var clip = __webpack_require__(5929);
  var multiset = __webpack_require__(4659);
  const MAX_LINES = 4;
  const MAX_LENGTH = 160;
  const CONTEXT = 40;
  function differenceOf(base, here) {
   let sides = [ onlyIn(base, here), onlyIn(here, base) ];
   if (sides[0].length + sides[1].length === 0) {
    const first = Math.max(0, here.findIndex(({key: key}, index) => key !== base[index]?.key));
    sides = [ base.slice(first), here.slice(first) ];
   }
   const [left, right] = sides.map(lines => lines.slice(0, MAX_LINES).map(({text: text}) => text.trim()));
   const fromDifference = (text, other = "") => {
    const start = text.length > MAX_LENGTH ? (0, clip.wJ)(text, other) - CONTEXT : 0;
    return (0, clip.ml)(start > 0 ? `…${(0, clip.MB)(text.slice(start))}` : text, MAX_LENGTH);
   };
   return {
    base: left.map((text, index) => fromDifference(text, right[index])),
    here: right.map((text, index) => fromDifference(text, left[index]))
   };
  }
  function onlyIn(lines, others) {
   const unpaired = new multiset.O(others.map(({key: key}) => key));
   return lines.filter(({key: key}) => !unpaired.take(key));
  }
  var likeness = __webpack_require__(1664);
  var line_keys = __webpack_require__(3031);
  var line_kinds = __webpack_require__(6276);
  var read_step = __webpack_require__(3839);
  var paths = __webpack_require__(5096);
  const PLACE = /(?<![^\s("'[])(?<path>[^\s("'[]{1,300}\.[A-Za-z]\w{0,6})(?::\[?|\(|"?,? line )(?<line>\d+)(?:[:,](?<column>\d+))?/g;
  const BARE_ASSERTION = /\b(?:true|false|null|truthy|falsy)\b/i;
  const MAX_BARE_LINES = 6;
  function likenessOfCode(report, equals, isSameLine) {
   const isSame = ([here, base]) => isSameLine(here.file ?? here.path, base.line, here.line) && here.column === base.column;
   const isOther = pair => isSame(pair) === false;
   const equal = equals.find(other => !pairPlaces(report, other).some(isOther));
   if (!equal) {
    const [here, base] = pairPlaces(report, equals[0]).find(isOther);
    if (textOf(here) === textOf(base)) return (0, likeness.L5)("The diff has other code at its line than the base had there.");
    return (0, likeness.Ag)("It fails at other code on the base.", {
     base: [ textOf(base) ],
     here: [ textOf(here) ]
    });
   }
   const pairs = pairPlaces(report, equal);
   return report.found.places.length > 0 && pairs.every(isSame) ? (0, likeness.FB)("The base's step has the same report, at the same code.") : likenessWithoutDiff(report, equal, pairs.filter(pair => !isSame(pair)));
  }
  function likenessWithoutDiff(report, equal, unchecked) {
   const {found: found, lines: lines} = report;
   const gap = what => (0, likeness.L5)(`${what} differs, and the commits' diff could not be read.`);
   if (contextOf(report) !== contextOf(equal)) return gap("The code around it");
   const moved = unchecked.filter(([here, base]) => textOf(here) !== textOf({
    ...base,
    path: here.path
   }));
   if (moved.length === 0) return (0, likeness.FB)("The base's step has the same report.");
   const ownFiles = new Set(found.places.map(({path: path}) => (0, paths.Fl)(path)));
   const mayBeValue = moved.some(([{path: path, mayBeValue: mayBeValue}]) => mayBeValue && !ownFiles.has((0, 
   paths.Fl)(path)));
   const showsCode = lines.some(({kind: kind, text: text}) => kind === "code" || text.startsWith("> "));
   const values = lines.filter(({kind: kind, text: text}) => kind === "value" && text.trim() !== "");
   const isBare = values.length <= MAX_BARE_LINES && values.some(({text: text}) => BARE_ASSERTION.test(text));
   return found.test !== null && (mayBeValue || isBare && !showsCode) ? gap("A line number") : (0, 
   likeness.FB)("The base's step has the same report, but for line numbers, which no diff could check.");
  }
  const knownPlaces = new WeakMap;
  function placesOf(report) {
   const {found: found, lines: lines} = report;
   if (!knownPlaces.has(report)) {
    const inLines = (0, read_step.X)(lines).flatMap(({kind: kind, text: text}, index, all) => {
     const mayBeValue = kind === "value" || all[index - 1]?.kind === "value";
     return kind === "library-frame" || kind === "code" ? [] : placesIn(text).map(place => ({
      ...place,
      mayBeValue: mayBeValue
     }));
    });
    const located = path => (0, paths.Fl)(found.file ?? "") === (0, paths.Fl)(path) ? found.file : path;
    knownPlaces.set(report, [ ...found.places, ...inLines ].map(place => ({
     ...place,
     file: located(place.path)
    })));
   }
   return knownPlaces.get(report);
  }
  function placesIn(text) {
   return [ ...text.matchAll(PLACE) ].map(({groups: groups}) => ({
    path: groups.path,
    line: Number(groups.line),
    column: groups.column
   })).filter(({path: path}) => !(0, paths.yg)(path));
  }
  function pairPlaces(report, other) {
   return placesOf(report).map((place, index) => [ place, placesOf(other)[index] ?? place ]);
  }
  const textOf = ({path: path, line: line, column: column}) => `at ${path}:${line}${column ? `:${column}` : ""}`;
  function contextOf({lines: lines}) {
   return lines.flatMap(({kind: kind, key: key}) => kind === "context" ? key : []).join("\n");
  }
  const MASKED = /(?<!\*|FAILED )\*{3}(?!\*| FAILED)/;
  const ELISION = /[^\s.<[]\.\.\.[^\s.>\]]|…|\[\d+ chars\]/;
  const ORIGIN_OF_VALUE = /^E\s+\+\s+(?:where|and) /;
  function compareReports(here, base, isSameLine) {
   const [ours, theirs] = [ groupBy(here, ({key: key}) => key), groupBy(base, ({key: key}) => key) ];
   const [oursBySubject, theirsBySubject] = [ groupBy(here, subjectOf), groupBy(base, subjectOf) ];
   const likenessOf = report => {
    const equals = theirs.get(report.key) ?? [];
    const namesakes = theirsBySubject.get(subjectOf(report)) ?? [];
    if (equals.length === 0) return likenessOfOther(report, namesakes.find(({key: key}) => !ours.has(key)));
    const hasNewNamesake = report.found.test !== null && oursBySubject.get(subjectOf(report)).length > namesakes.length;
    if (hasNewNamesake || ours.get(report.key).length > equals.length) return (0, likeness.Ge)("It is reported more often than on the base.");
    return gapIn(report) ?? likenessOfCode(report, equals, isSameLine);
   };
   return new Map(here.map(report => [ report.found, likenessOf(report) ]));
  }
  function subjectOf({found: {testKey: testKey, testFile: testFile, file: file, ranIn: ranIn, wording: wording}}) {
   return JSON.stringify(testKey === null ? [ ranIn, file, wording ] : [ ranIn, testFile, testKey ]);
  }
  function likenessOfOther(report, namesake) {
   if (!namesake) return (0, likeness.Ge)("The base's step has no report of it.");
   const [ours, theirs] = [ (0, read_step.X)(report.lines), (0, read_step.X)(namesake.lines) ];
   const mayBeNoise = (line, other) => line.key === other.key || (0, line_keys.xH)(line) === (0, 
   line_keys.xH)(other) && (0, line_keys.xH)(line).includes("#");
   const isOwn = ({kind: kind}) => kind !== "library-frame";
   const [ownHere, ownOnBase] = [ ours.filter(isOwn), theirs.filter(isOwn) ];
   const hasOnlyNoise = ownHere.length === ownOnBase.length && ownHere.every((line, index) => mayBeNoise(line, ownOnBase[index]));
   return hasOnlyNoise ? (0, likeness.L5)("It differs only in what may be noise or a value, such as a timing or an address.") : (0, 
   likeness.Ag)("The base's report of it differs.", differenceOf(theirs, ours));
  }
  function gapIn({lines: lines, isOnlyTitle: isOnlyTitle}) {
   return isOnlyTitle ? (0, likeness.L5)("The tool does not say how the test failed.") : gapInLines(lines);
  }
  function gapInLines(lines) {
   const values = lines.flatMap(({kind: kind, text: text}) => kind === "value" && !ORIGIN_OF_VALUE.test(text) ? text : []);
   if (values.some(text => MASKED.test(text))) return (0, likeness.L5)("A compared value is masked.");
   const isElided = values.some(text => ELISION.test(text)) && !values.some(line_kinds._x);
   return isElided || lines.some(({text: text}) => uneventful.Vz.test(text)) ? (0, 
   likeness.L5)("The tool cut its report short.") : undefined;
  }
  function groupBy(reports, keyOf) {
   const groups = new Map;
   for (const report of reports) {
    const key = keyOf(report);
    if (!groups.get(key)?.push(report)) groups.set(key, [ report ]);
   }
   return groups;
  }
 },
 5764: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.d(__webpack_exports__, {
   Xr: function() {
    return isTally;
   },
   tz: function() {
    return failuresCountedIn;
   }
  });
  var _log_regex_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7020);
  const TALLY_WORDS = new Set([ "tests subtests suites files items examples specs assertions snapshots runs workers", "pass passed passing ok fail failed failing failures errors problems warnings", "cancelled skips skipped pending todo ignored deselected xfailed filtered out measured total already formatted would be reformatted", "ran running collecting collected selected found checked source result finished looks like you", "time estimated ms s in of from using info no fixes applied" ].flatMap(words => words.split(" ")));
  const MAX_LENGTH = 200;
  const FAILURES_COUNTED = new RegExp((0, _log_regex_js__WEBPACK_IMPORTED_MODULE_0__.D)(/\b(\d+) (?:\w+ )?(?:fail|error|problem|warning)/, /(?:fail(?:ed|ures)?|errors|cancelled)[:= (]+(\d+)\b(?! (?!test)[a-z])/), "gi");
  function isTally(text) {
   const words = text.length <= MAX_LENGTH && /\d/.test(text) && text.toLowerCase().match(/[^\P{L}ℹ]+/gu);
   return Boolean(words && words.every(word => TALLY_WORDS.has(word) || TALLY_WORDS.has(`${word}s`)));
  }
  function failuresCountedIn(text) {
   const counts = isTally(text) ? [ ...text.matchAll(FAILURES_COUNTED) ] : [];
   return counts.reduce((sum, [, before, after]) => sum + Number(before ?? after), 0);
  }
 },
 8543: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.d(__webpack_exports__, {
   Eb: function() {
    return endsLikeOne;
   },
   R8: function() {
    return filesOf;
   },
   mW: function() {
    return gapIn;
   },
   SV: function() {
    return isSameWay;
   },
   wP: function() {
    return isWhole;
   },
   VI: function() {
    return namedFiles;
   },
   VO: function() {
    return wayOf;
   }
  });
  var fingerprint = __webpack_require__(6892);
  var paths = __webpack_require__(5096);
  var to_failures = __webpack_require__(4755);
  var run_noise = __webpack_require__(7848);
  var spans = __webpack_require__(5700);
  var causes = __webpack_require__(662);
  var read_step = __webpack_require__(3839);
  var same_report = __webpack_require__(8206);
  var errors = __webpack_require__(452);
  var uneventful = __webpack_require__(8051);
  var line_keys = __webpack_require__(3031);
  var line_kinds = __webpack_require__(6276);
  var other_lines = __webpack_require__(2478);
  var tally = __webpack_require__(5764);
  const PYTEST_ERROR = /^\s*E {2,}\S/;
  const NESTED_ORIGIN = /^\s*E +\+ {4,}(?:where|and) /;
  const hashOf = (...parts) => (0, fingerprint.a)(undefined, JSON.stringify(parts)).slice(0, 12);
  function hashOfReports(reports) {
   if (reports.length === 0 || reports.some(same_report.p9)) return undefined;
   return hashOf(...new Set(reports.map(lines => wordsIn(lines).join("\n"))));
  }
  function keysOfError(texts) {
   const lines = [ "", ...texts ].map((text, number) => ({
    number: number,
    task: "",
    text: text.replace(/^ {4}/, "")
   }));
   return (0, line_keys._V)(lines, {
    test: "",
    places: []
   });
  }
  function wordsIn(lines) {
   const errors = lines.filter(({text: text}) => PYTEST_ERROR.test(text) && !NESTED_ORIGIN.test(text));
   return (errors.length > 0 ? errors : lines.filter(isWords)).map(({kind: kind, key: key}) => kind === "value" ? (0, 
   run_noise.zv)(key) : (0, run_noise.sG)((0, run_noise.zv)(key), "other"));
  }
  function isWords({kind: kind, key: key, text: text}) {
   const isSource = line_kinds.SF.test(text) && text.includes("|");
   if (isSource || (0, line_kinds.qt)(text) || uneventful.zJ.test(text)) return false;
   return (kind === "value" || kind === "message") && ((0, line_kinds._x)(text) || /[\p{L}\d]/u.test(key));
  }
  const RUN_START = /^ RUN +v\d|^TAP version|^=+ (?:test session starts|FAILURES) =/;
  const FAILED_PACKAGE = /^FAIL(?:\t|$)/;
  const MAVEN_LINE = /^\[(?:INFO|ERROR)\]/;
  const testsCountedIn = text => (0, tally.tz)(text.replace(/\d+ (?:warning|problem)/g, ""));
  const isComplaint = text => !/^\s\s/.test(text) && (errors.y5.test(text) || (0, 
  line_kinds._x)(text));
  function endingOf(step, failedTests) {
   const counted = step.output.reduce((most, {text: text}) => Math.max(most, testsCountedIn(text)), 0);
   const unread = Math.max(0, counted - failedTests);
   const exitCode = step.exitCode === failedTests ? 1 : step.exitCode;
   const lines = linesOutsideRun(step);
   return {
    hash: hashOf(unread, lines.map(line => (0, line_keys.hX)(line).replace(/\b\w*\d\w*|#/g, "0")).sort()),
    exitCode: exitCode,
    isPlain: (exitCode ?? 1) === 1 && unread === 0 && !lines.some(({text: text}) => isComplaint(text) && !MAVEN_LINE.test(text))
   };
  }
  function linesOutsideRun(step) {
   const {output: output, reports: reports} = step;
   const reported = reports.flatMap(({lines: lines}) => lines);
   const testFiles = [ ...new Set(reports.flatMap(({found: found}) => found.testFile || [])) ];
   const opening = output.find(({text: text}) => RUN_START.test(text) || uneventful.zJ.test(text) || testFiles.some(it => text.includes(it)));
   const start = reported.reduce((first, {number: number}) => Math.min(first, number), opening?.number ?? Infinity);
   const totals = output.find(({text: text}) => testsCountedIn(text) > 0 || FAILED_PACKAGE.test(text));
   const end = totals?.number ?? reported.reduce((last, {number: number}) => Math.max(last, number), 0);
   const bare = text => text.trim().replace(/^(?:Caused by: )+/, "");
   const isInRun = ({number: number}) => number >= start && number <= end;
   const repeats = new Set([ ...reported, ...output.filter(isInRun) ].map(({text: text}) => bare(text)));
   return (0, other_lines.O)(step).flatMap(({line: line, match: match}) => {
    const {number: number, text: text} = line;
    if (FAILED_PACKAGE.test(text)) return line;
    if (match === "loosely" || isInRun(line)) return [];
    if (repeats.has(bare(text)) || (0, line_kinds.qt)(text) || !/\p{L}/u.test(text)) return [];
    return totals && number > end || isComplaint(text) ? line : [];
   });
  }
  const MAX_NAME = 200;
  const FAILED_STATEMENT = /^\s*>(?: *\d+ \|| {3}) *(\S.*)/;
  const TEST_FILE = /[^\s'"]+\.(?:[cm]?[jt]sx?|py|rb|php)\b/g;
  function isWhole(name) {
   return name.length < MAX_NAME - 1 && !name.includes(spans.v5);
  }
  function filesOf({file: file, trace: trace}) {
   return [ ...file === null ? [] : [ file ], ...trace.map(frame => frame.file) ];
  }
  function namedFiles({tests: tests, reproduce: reproduce, reproduceIsBroad: reproduceIsBroad}) {
   return [ ...tests, reproduceIsBroad ? "" : reproduce ].join(" ").match(TEST_FILE) ?? [];
  }
  function fileNames(failure) {
   return [ ...new Set([ ...filesOf(failure), ...namedFiles(failure) ].map(paths.Fl)) ].sort();
  }
  function gapIn(failure) {
   const {confidence: confidence, file: file, line: line, message: message, tests: tests, trace: trace} = failure;
   if (confidence !== "reported") return "No tool reported it in full.";
   if (file === null) return "Its file is not known.";
   if (line === null && (0, causes.gP)(failure)) return "The line of its assertion is not known.";
   if (![ ...tests, ...filesOf(failure) ].every(isWhole)) return "The name of a test or file is cut or masked.";
   if (message.includes(spans.v5)) return "Its message is masked.";
   if (trace.length >= to_failures.LS || line !== null && trace.length === 0) return "Its trace is not whole.";
   if (tests.length > 1 && fileNames(failure).length > 1) return "Several tests fail in shared code, and only the trace of the first is kept.";
   return undefined;
  }
  function wayOf(failure, test, log) {
   if (gapIn(failure)) return undefined;
   const {failures: failures, failedSteps: failedSteps, testReports: testReports} = failure.attempt ?? log;
   const step = failedSteps?.find(({name: name}) => name === failure.step) ?? failedSteps?.[0];
   const hasFailedStep = failure.attempt !== undefined || failures.includes(failure);
   const read = hasFailedStep && step ? hashesOf(step, failures) : undefined;
   const inLog = read?.reports.get(test);
   const inTestReport = hashOfReports(testReports?.errorsOf(test).map(keysOfError) ?? []);
   if ((inLog ?? inTestReport) === undefined) return undefined;
   if (hasFailedStep && !read && !testReports?.isAlone) return undefined;
   const words = failure.message.includes("…") ? "" : (0, run_noise.zv)((0, fingerprint.Z)(failure));
   const message = hashOf((0, run_noise.sG)(words, (0, causes.gP)(failure) ? "value" : "other"), fileNames(failure));
   return {
    message: message,
    inLog: inLog,
    inTestReport: inTestReport,
    ...signsOfAssertion(failure),
    ending: read?.ending
   };
  }
  function signsOfAssertion(failure) {
   if (!(0, causes.gP)(failure)) return {
    lines: ""
   };
   const {file: file, line: line, trace: trace, snippet: snippet, evidence: evidence} = failure;
   const frames = trace.map(frame => (0, paths.Fl)(frame.file) === (0, paths.Fl)(file) ? frame.line - line : frame.line);
   const statement = evidence.map(text => FAILED_STATEMENT.exec(text)?.[1]).find(Boolean);
   const hash = sign => sign === undefined ? undefined : hashOf(sign, frames);
   return {
    source: hash(snippet?.lines),
    statement: hash(statement),
    lines: hash(line)
   };
  }
  const knownSteps = new WeakMap;
  function hashesOf(step, failures) {
   if (knownSteps.has(step)) return knownSteps.get(step);
   const read = (0, read_step.j)(step);
   const failedTests = failures.reduce((sum, {tests: tests}) => sum + tests.length, 0);
   const byTest = [ ...(0, same_report.$z)(read?.reports ?? [], ({found: found}) => found.test ?? "") ];
   const reports = new Map(byTest.map(([test, all]) => [ test, hashOfReports(all.map(({lines: lines}) => lines)) ]));
   return knownSteps.set(step, read && {
    reports: reports,
    ending: endingOf(read, failedTests)
   }).get(step);
  }
  function isSameWay(one, other) {
   const shared = (...fields) => fields.filter(field => one[field] !== undefined && other?.[field] !== undefined);
   const reports = shared("inLog", "inTestReport");
   const [sign] = shared("source", "statement", "lines");
   if (reports.length === 0 || sign === undefined) return false;
   return [ "message", sign, ...reports ].every(field => one[field] === other?.[field]);
  }
  function endsLikeOne({ending: ending}, others) {
   const endings = others.flatMap(other => other?.ending ?? []);
   if (!ending || endings.length === 0) return ending?.isPlain ?? true;
   return endings.some(({hash: hash, exitCode: exitCode}) => hash === ending.hash && [ null, exitCode ?? ending.exitCode ].includes(ending.exitCode));
  }
 },
 7848: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.d(__webpack_exports__, {
   sG: function() {
    return withoutRunNoise;
   },
   zv: function() {
    return withoutChosenNumbers;
   }
  });
  var _log_regex_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7020);
  const LINE_ROLES = [ "value", "test-message", "message", "title", "other" ];
  const after = (before, noise) => new RegExp(`(?<=${before.source})(?:${noise.source})`);
  const bracketed = ({source: source}) => new RegExp(`[([] {0,8}(?:${source})[)\\]]`);
  const DURATION = /(?:\d{1,3}(?:h|m|min) ?){0,2}\d[\d.,:]{0,15} ?(?:[nµμum]?s|secs?|(?:milli)?seconds?|m|min)\b/;
  const MEASURED = /\d{1,6}[.,]\d{1,9} ?(?:[nµμum]?s|secs?|seconds?)\b|\d{1,9} ?[nµμum]s\b/;
  const MOMENT = new RegExp([ /(?:\d{4}[-/]\d\d[-/]\d\d[T _])?/, /\d\d?[:_]\d\d[:_]\d\d(?:[.,:_]\d{1,9})?/, /(?:Z| ?[+-]\d\d:?\d\d| [AP]M| UTC)?/ ].map(({source: source}) => source).join(""));
  const FILE_NAME = (0, _log_regex_js__WEBPACK_IMPORTED_MODULE_0__.E)(/\w\.[a-zA-Z][a-z+\d]{0,6}|Makefile|Dockerfile|Rakefile/, /node:[\w/]{1,80}|<\w{1,20}>/, /Tests?\.\w{1,200}/);
  const afterFileName = noise => new RegExp(`(?=[:(])${after(FILE_NAME, noise).source}`);
  const TEMP_FOLDER = /[\\/](?:tmp|Temp|_temp|T)[\\/]/;
  const RUN_NOISE = [ {
   from: "value",
   patterns: [ [ /(?<= at 0x)[\da-fA-F]{8,16}(?=[>;,])/, "<Cart object at 0x7f12049a3c10>" ], [ /(?<= id=')\d{9,20}(?='>)/, "<MagicMock id='140231880912'>" ], [ /(?<=^-test\.shuffle )\d+/, "-test.shuffle 1798698998493593367" ], [ after(/_logs[\\/]/, MOMENT), ".npm/_logs/2026-01-31T09_05_21_123Z-debug.log" ] ]
  }, {
   from: "test-message",
   patterns: [ [ afterFileName(/:\d+(?:[:-]\d+){0,3}/), "at total (src/cart.js:12:5)" ], [ afterFileName(/\(\d+(?:, ?\d+){0,3}\)(?= ?:)/), "src/a.ts(3,14): error" ], [ afterFileName(/:\[\d+,\d+\]/), "Cart.java:[5,20] cannot find symbol" ], [ /(?<=\.\w{1,7}"?(?:,? |:)line )\d+/, 'File "a.py", line 7' ], [ after(/\belapsed: |\btime=/, MEASURED), "Time elapsed: 0.06 s" ], [ /(?<=\bduration_ms:? )[\d.]+/, "duration_ms: 1.25" ], [ after(/^\W{0,20}(?:[A-Z]{1,8}\W{1,9}|time\W{1,3})?/, MOMENT), "ERROR [2026-01-31 09:05:21,123] no user" ], [ after(/(?:localhost|127\.0\.0\.1|0\.0\.0\.0|::1\]?):|\bport[ :=]{1,2}/, /\d{5}\b/), "connect ECONNREFUSED localhost:41233" ], [ after(TEMP_FOLDER, /[\w.-]{1,100}(?=[\\/])/), "/tmp/go-build1804/app.test" ], [ after(TEMP_FOLDER, /\.?tmp[\w.]{6,100}|cc\w{6}(?=\.)|[\w-]{0,60}[\d-][\w-]{5,60}/), "/tmp/cc4Xk1Zq.o" ], [ /(?<=[\\/](?:pytest-|popen-gw))\d+/, "/tmp/pytest-of-runner/pytest-3/popen-gw1/out" ], [ /(?<=\b0x)[\da-f]{9,16}\b|(?<=\w@)[\da-f]{6,8}\b/, "shop.Cart@1b6d3586 at 0x7ffe44daf500" ], [ /(?<= \+0x)[\da-f]+|(?<=(?:[({]|, )0x)[\da-f]{6,8}(?=\??[,)}])/, "panic({0x55a7a0?, 0x6cadd0?}) +0x1d" ], [ /(?<!['"])\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/, "request 3f2a91c0-7b1e-4c55-9d20-5e6f7a8b9c01" ], [ /(?<=\b(?:pid|PID|[Pp]rocess|goroutine|[Tt]hread)[ =:#-]{1,2})\d+/, "goroutine 17 [running]:" ], [ /(?<=\(node:|^==|^thread '[^']{1,300}' \()\d+/, "thread 'main' (62) panicked" ] ]
  }, {
   from: "message",
   patterns: [ [ /(?<=\b(?:[Ll]ine|[Cc]ol(?:umn)?):? )\d+/, "unexpected end at line 7, column 3" ], [ /(?<=^\s{0,20})\d+:\d+(?= )/, "  3:10  error  Unexpected var" ], [ bracketed(MEASURED), "Restoring failed (151 ms)" ], [ after(/\b(?:in|after|took|[Dd]uration:?|[Tt]ime:) {1,20}/, MEASURED), "Failed to connect after 12 ms" ] ]
  }, {
   from: "title",
   patterns: [ [ /(?<=^\s{0,20})\d+(?=\) )/, "  2) cart adds" ], [ /(?<=^\s{0,20}not ok )\d+/, "not ok 7 - adds" ], [ /(?<=^\s{0,9})\d+\/\d+(?= )|(?<=\bTest {1,4}#)\d+/, "2/9 Test #2: cart" ], [ bracketed(/\d+\/\d+|\d+%/), "⎯⎯[1/2]⎯" ], [ bracketed(DURATION), "✘ cart adds (3s)" ], [ new RegExp(`${after(/\s/, MEASURED).source}$`), "× cart adds 9ms" ] ]
  }, {
   from: "other",
   patterns: [ [ after(/\b(?:in|after|took|[Tt]ime:?) {1,20}/, DURATION), "BUILD FAILED in 2s" ], [ after(/^|[^\w.]/, MEASURED), "Duration  1.20s (transform 99ms)" ], [ after(/^|[^\d:]/, MOMENT), "Start at  08:10:50" ], [ /(?<![\w/.-])(?=\d{0,63}[a-f])[\da-f]{7,64}(?![\w/-]|\.\w)/, "cache miss, executing 0a5f583db916d132" ], [ /(?<=\bcoverage: )[\d.]+(?=% of statements)/, "coverage: 50.0% of statements" ], [ /(?<=^\s{1,9})\d+(?= - \S+ \()/, "\t  2 - cart (Failed)" ], [ /(?<=\(FAILED - )\d+/, "raises (FAILED - 2)" ], [ /(?<=^Files=)\d.*/, "Files=1, Tests=2,  0 wallclock secs" ], [ /(?<=\b(?:[Ss]eed[ :=]{1,12}))-?\d+/, "Randomized with seed 4711" ], [ /(?<=\b(?:Tests(?: run)?|Skipped): )\d+(?! failed)/, "Tests run: 3, Failures: some" ], [ /(?<!(?:failed|FAILED)\W{1,5})\b\d+(?= (?:tests?|passed|skipped)\b)/, "❯ cart.test.ts (10 tests)" ] ]
  } ];
  const ADDRESS = (0, _log_regex_js__WEBPACK_IMPORTED_MODULE_0__.E)(/localhost|\d\.\d{1,3}\.\d{1,3}\.\d{1,3}|::1?|:[\da-f]{0,4}\]/, /\/\/[\w.-]{1,100}/);
  const CHOSEN_NUMBER = new RegExp((0, _log_regex_js__WEBPACK_IMPORTED_MODULE_0__.E)(after(new RegExp(`(?:${ADDRESS.source})(?::|', )|\\bport[ :=]{1,2}`), /[3-6]\d{4}\b/), /\b\d{1,6}\.\d{6,20}(?= ?(?:m?s|secs?|seconds?)\b)/), "g");
  function withoutChosenNumbers(text) {
   return text.replace(CHOSEN_NUMBER, "#");
  }
  const noiseByRole = new Map;
  function withoutRunNoise(text, role) {
   if (!/[\d\\/@]/.test(text)) return text;
   if (!noiseByRole.has(role)) {
    const kinds = RUN_NOISE.filter(({from: from}) => LINE_ROLES.indexOf(from) <= LINE_ROLES.indexOf(role));
    noiseByRole.set(role, new RegExp((0, _log_regex_js__WEBPACK_IMPORTED_MODULE_0__.E)(...kinds.flatMap(({patterns: patterns}) => patterns.map(([it]) => it))), "g"));
   }
   return text.replace(noiseByRole.get(role), "#");
  }
 },
 8051: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.d(__webpack_exports__, {
   DT: function() {
    return UNEVENTFUL;
   },
   Vz: function() {
    return OUTPUT_CUT;
   },
   zJ: function() {
    return TEST_WENT_WELL;
   }
  });
  var _term_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3502);
  var _routine_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(519);
  const TEST_WENT_WELL = new _term_js__WEBPACK_IMPORTED_MODULE_0__.x({
   patterns: [ /^\s*(?:[✓✔√↓○] |ok \d|PASS )/, /^\s*(?:--- (?:PASS|SKIP):|=== (?:RUN|PAUSE|CONT) )/, /^\[ *(?:OK|RUN|SKIPPED) *\] /, /^ +Start +\d+: |\.\.\. +Passed +[\d.]+ sec$/, / \.{2,100} (?:ok|ignored|skipped '.*')$/, /::.{1,500} (?:PASSED|SKIPPED|XFAIL)\b|^(?:\[ *\d+%\] )?PASSED \S+::|^\S+\.py::\S+$/ ],
   yes: [ " ✓ src/cart.test.ts > cart handles errors 0ms", "ok 3 prints error for missing dir", "PASS src/cart.test.js (5.162 s)", "--- PASS: TestErrors (0.00s)", "--- SKIP: TestDB (0.00s)", "=== RUN   TestErrors", "=== PAUSE TestErrors", "=== CONT  TestErrors", "[       OK ] Ring.Overflow (0 ms)", "[ RUN      ] Ring.Overflow", "[  SKIPPED ] Ring.Later (0 ms)", "    Start 1: cart", "1/2 Test #1: cart .............................   Passed    0.00 sec", "test rejects - should panic ... ok", "test slow ... ignored", "test_slow (test_shop.ShopTest.test_slow) ... skipped 'too slow'", "test_shop.py::test_empty PASSED                                          [ 25%]", "test_shop.py::test_slow SKIPPED (too slow)                               [ 50%]", "tests/test_billing.py::test_refund XFAIL (refunds not done)", "test_shop.py::test_empty", "[ 25%] PASSED test_shop.py::test_empty" ],
   no: [ "not ok 1 - adds", "/health gave 404 Not Found instead of 200 OK", "size: NOT OK", "PASSWORD is not set" ]
  });
  const UNEVENTFUL = new _term_js__WEBPACK_IMPORTED_MODULE_0__.x({
   patterns: [ /^(?:\S+\.py )?[.FEsxS·°]+(?: +\[ *\d+%\])?$/, /^\s*(?:1\.\.\d+$|# Subtest: )/, /^(?:\[\w+\] (?:Running|Download\w+|Compiling|Recompiling) |plugins: )/, /^\W?\d{4}-\d\d-\d\d[T ]\S{8,30} {1,3}\W?(?:INFO|DEBUG)\b/, /^[\d.]{1,9}s (?:call|setup|teardown) /, /^[^|]{1,200}(?:\| *[\d.]+ *){4}\||^\S+(?: +\d+){2,4} +\d+%/, /^[\d .kM]{20,60} [\d:-]{7,8} +[\d:-]{7,8} +[\d:-]{7,8} +\d/ ],
   includes: [ _routine_js__WEBPACK_IMPORTED_MODULE_1__.Gd ],
   yes: [ "test_shop.py ..FFF                                                       [100%]", "F.F.", "0.02s call     test_a.py::test_ok", "0.01s setup    test_a.py::test_ok", "0.00s teardown test_a.py::test_ok", "1..5", "# Subtest: adds tax", "[INFO] Running shop.ShopTest", "[INFO] Downloaded from mirror: http://127.0.0.1:8080/junit/junit/4.13/junit-4.13.pom (25 kB at 1 MB/s)", "[INFO] Compiling 1 source file with javac [debug release 17] to target/classes", "[INFO] Recompiling the module because of changed source code.", "plugins: xdist-3.8.0, cov-7.0.0", "2026-01-31T09:05:21.496Z INFO started", "2026-01-31 09:05:21,496 DEBUG reading the settings", " shop.cjs |     100 |      100 |     100 |     100 |", "shop.py       8      0   100%", "100 21399  100 21399    0     0   147k      0 --:--:-- --:--:-- --:--:--  146k" ],
   no: [ "2026-01-31 09:05:21,496 ERROR no licence", "[INFO] the bundle has 120 kB", "src/cart.js" ]
  });
  const OUTPUT_CUT = new _term_js__WEBPACK_IMPORTED_MODULE_0__.x({
   patterns: [ /^Diff is \d+ characters long|\.\.\.Full output truncated/, /\[mocha\] output truncated|\.\.\. \d+ more characters|, and \d+ more\.$/, /^\d+ of \d+ errors shown|^Diagnostics not shown: /, /: too many errors(?:$| emitted)|^only showing the first \d+ errors|due to -fmax-errors/ ],
   yes: [ "Diff is 1213 characters long. Set self.maxDiff to None to see it.", "E         ...Full output truncated (12 lines hidden), use '-vv' to show", '      [mocha] output truncated to 8192 characters, see "maxDiffSize" reporter-option', "+ 'aaaa'... 3380 more characters", "a.ts(2,7): error TS2740: Type '{}' is missing the following properties from type 'Cart': a, b, c, d, and 3 more.", "6 of 7 errors shown (disable the message limit with --log-limit=0)", "Diagnostics not shown: 3.", "./shop.go:13:2: too many errors", "fatal error: too many errors emitted, stopping now [-ferror-limit=]", "only showing the first 100 errors, of 120 total; use -Xmaxerrs if you would like to see more", "compilation terminated due to -fmax-errors=1." ],
   no: [ "✓ stops after too many errors" ]
  });
 }
};

