"use strict";

exports.id = 834;

exports.ids = [ 834 ];

exports.modules = {
 834: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.r(__webpack_exports__);
  __webpack_require__.d(__webpack_exports__, {
   renderMarkdown: function() {
    return renderMarkdown;
   }
  });
  var report_text = __webpack_require__(1797);
  var clip = __webpack_require__(5929);
  var numbers = __webpack_require__(716);
  var causes = __webpack_require__(662);
  var report_advice = __webpack_require__(8841);
  var difference = __webpack_require__(9274);
  var guess = __webpack_require__(3868);
  var kinds = __webpack_require__(798);
  var pull_list = __webpack_require__(7091);
  var carets = __webpack_require__(2764);
  var report = __webpack_require__(3519);
  const STACK_FRAME = /^\s*(?:at |❯ |File ".*", line \d)|\([^\s(]+:\d+(?::\d+)?\)$/;
  const LIBRARY_PATH = /node_modules|site-packages|[( ]node:|\/rustc\/|\(<anonymous>\)/;
  const DIFF_LINE = /^\s*[+-](?!-[->]|\+\+| expected\b| received\b)/i;
  const FRAMING_WORDS = new Set([ ..."fail failed failure error warn warning fatal line in at file a b".split(" "), ..."expect expected actual received tobe toequal object is equality deep".split(" ") ]);
  const STATED_VALUE = /^\s*(?:expected|actual|received)\b/i;
  const MESSAGE_START = 40;
  const SHORT_MESSAGE = 12;
  const HEADING_WORDS = 8;
  const LONG_MESSAGE_WORDS = 8;
  function linesThatAdd(failure, snippet) {
   const lines = failure.evidence.filter(line => line.trim() !== "" && line !== report.r);
   const adds = lines.map(noveltyTest(failure, snippet));
   const hasDiff = lines.some((line, index) => adds[index] && DIFF_LINE.test(line));
   return lines.filter((line, index) => adds[index] || hasDiff && DIFF_LINE.test(line) || carets.Fg.test(lines[index + 1] ?? ""));
  }
  function noveltyTest(failure, snippet) {
   const {type: type, message: message, file: file, line: fault, tests: tests, evidence: evidence} = failure;
   const known = new Set(wordsIn((0, report_text.uE)(" ", [ type, message, file, tests[0] ])));
   const faultyCode = snippet?.lines[(fault ?? 0) - snippet.firstLine]?.trim();
   const testName = tests[0]?.split(/ [›>] |::|\./).at(-1);
   const namesFault = line => file !== null && line.includes(file.split("/").at(-1)) && new RegExp(`(?::|line )${fault}\\b`).test(line);
   const isOwnFrame = line => STACK_FRAME.test(line) && !LIBRARY_PATH.test(line);
   const hasCallers = evidence.some(line => isOwnFrame(line) && !namesFault(line));
   const holdsMessage = line => message.length < SHORT_MESSAGE ? `: ${line.trim()}`.endsWith(`: ${message}`) : line.includes(message.slice(0, MESSAGE_START)) || hasEveryWord(line, message);
   return (line, index) => {
    if (carets.Fg.test(line)) return true;
    if (holdsMessage(line) || line.replace(/^[\s>]+/, "").trimEnd() === faultyCode) return false;
    if (carets.U8.test(line)) return snippet === null;
    if (STACK_FRAME.test(line)) return hasCallers && isOwnFrame(line);
    const words = wordsIn(line.replace(/(?<!\S)\S*…\S*|^\s*(?:\w+\.)+(?=\w+:)/g, ""));
    const fresh = words.filter(word => !known.has(word) && !FRAMING_WORDS.has(word) && (!/^\d/.test(word) || STATED_VALUE.test(line) || DIFF_LINE.test(line)));
    const isHeading = index === 0 && (namesFault(line) || testName !== undefined && line.includes(testName));
    return fresh.length >= (isHeading ? HEADING_WORDS : 1);
   };
  }
  function wordsIn(text) {
   return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  }
  function hasEveryWord(line, message) {
   const [inLine, wanted] = [ new Set(wordsIn(line)), wordsIn(message) ];
   return wanted.length >= LONG_MESSAGE_WORDS && wanted.every(word => inLine.has(word));
  }
  var syntax = __webpack_require__(3152);
  const LINE_LENGTH = 300;
  function evidence(failure, withSource) {
   const hasCarets = failure.evidence.some(line => carets.Fg.test(line));
   const snippet = withSource && !hasCarets ? failure.snippet : null;
   const text = (0, report_text.uE)("\n\n", [ snippet && sourceLines(snippet, failure.line), (0, 
   difference.l$)(failure.message).join("\n"), !failure.message.includes(difference.ev) && logLines(failure, snippet) ]);
   return text && (0, syntax.EU)(text);
  }
  function sourceLines({firstLine: firstLine, lines: lines}, fault) {
   const width = String(firstLine + lines.length - 1).length;
   const numbered = lines.map((text, index) => {
    const at = firstLine + index;
    return `${at === fault ? ">" : " "} ${String(at).padStart(width)} | ${(0, clip.DX)(text, LINE_LENGTH)}`.trimEnd();
   });
   const isWorthShowing = (text, index) => text.trim() !== "" || firstLine + index === fault;
   return numbered.slice(lines.findIndex(isWorthShowing), lines.findLastIndex(isWorthShowing) + 1).join("\n");
  }
  function logLines(failure, snippet) {
   const lines = linesThatAdd(failure, snippet);
   const indent = Math.min(...lines.map(line => line.search(/\S/)));
   const isCut = lines.length > 0 && failure.evidence.at(-1) === report.r;
   return (0, report_text.uE)("\n", [ ...lines.map(line => (0, clip.DX)(line.slice(indent), LINE_LENGTH)), isCut && report.r ]);
  }
  var defaults = __webpack_require__(5835);
  function arrange(saved, options) {
   const report = (0, defaults.rO)(saved);
   const groups = new Map;
   for (const cause of (0, causes.wn)(report.failures)) {
    const advice = (0, report_advice.cp)(cause[0]);
    groups.set(advice, [ ...groups.get(advice) ?? [], cause ]);
   }
   const onlyLog = report.sources.length === 1 && !options.wholeRun ? report.sources[0] : null;
   return {
    report: report,
    options: options,
    onlyLog: onlyLog,
    groups: groups
   };
  }
  function baseBranchName({report: report}) {
   return report.baseBranch ? (0, syntax.aY)(report.baseBranch) : "the base branch";
  }
  var spans = __webpack_require__(5700);
  function sourceLink({name: name, url: url}) {
   return (0, syntax.nf)((0, syntax.aY)(name), url);
  }
  function pullLink({options: options}, pull) {
   const repository = options.repositoryUrl?.replace("https://github.com/", "https://redirect.github.com/");
   return repository ? (0, syntax.nf)(`#${pull}`, `${repository}/pull/${pull}`) : (0, 
   syntax.aY)(`#${pull}`);
  }
  function placeLink(layout, failure, place = failure) {
   return (0, syntax.nf)((0, syntax.aY)((0, report_text.$t)(place)), permalink(layout, failure, place));
  }
  function permalink({report: report, options: options}, {sources: sources}, {file: file, line: line}) {
   const commit = report.sources.find(({name: name}) => name === sources[0])?.commit;
   if (!options.repositoryUrl || !commit || file === null) return null;
   if (file.includes(spans.v5)) return null;
   if (/^\/|^[a-z]:|(^|\/)\.\.(\/|$)/i.test(file)) return null;
   const path = `${commit}/${file}`.replace(/[^\w\-./]+/g, syntax.a);
   const plain = /\.(md|mdx|markdown|rst|adoc)$/i.test(file) ? "?plain=1" : "";
   return `${options.repositoryUrl}/blob/${path}${line === null ? "" : `${plain}#L${line}`}`;
  }
  const PLACES_NAMED = 3;
  const LONG_MESSAGE = 160;
  function causeBlock(layout, cause, detail, {explanation: explanation, guessMark: guessMark, neighbours: neighbours}) {
   const [first] = cause;
   const limit = Math.min(PLACES_NAMED, detail.names);
   const facts = (0, report_text.uE)(" · ", [ guessMark && `**${guessMark}**`, ...marks(layout, first), tests(cause), changedLines(layout, first, limit) ]);
   const explained = explanation !== "none" && (0, report_text.uE)("\n\n", [ evidence(first, detail.snippets), whereItDiffers(layout, first), whatToDo(cause, neighbours), runnerUp(layout, first) ]);
   const body = (0, report_text.uE)("\n\n", [ (0, report_text.uE)(syntax.Fb, [ facts.replace(/^[a-z]/, letter => letter.toUpperCase()), ...otherPlaces(layout, cause, limit) ]), explained && explanation === "folded" ? (0, 
   syntax.zH)("Details", explained, false) : explained ]);
   return (0, report_text.uE)("\n", [ failLine(layout, cause), body && (0, syntax.hD)(body) ]);
  }
  function failLine(layout, cause) {
   const [first] = cause;
   const marker = first.file === null ? "[FAIL]" : `[FAIL: ${(0, report_text.$t)(first)}]`;
   const count = (0, causes.T5)(cause);
   return (0, report_text.uE)(" ", [ (0, syntax.nf)((0, syntax.aY)(`🚨 ${marker}`), permalink(layout, first, first)), `**${(0, 
   syntax.aY)((0, report_text.uE)(": ", [ first.type, shortMessage(first) ]))}**`, count > 1 && `×${(0, 
   numbers.rX)(count)}` ]);
  }
  function shortMessage({message: message}) {
   return message.length > LONG_MESSAGE ? (0, difference.s2)(message) : message;
  }
  function marks(layout, failure) {
   const {onBase: onBase, differsFromBase: differsFromBase, transient: transient, flaky: flaky, flakedBefore: flakedBefore, knownFlake: knownFlake} = failure;
   const isNew = onBase === "new" && (0, report_advice.cp)(failure) === "fix" && !(0, 
   report_advice.Ui)(layout.groups.get("fix"));
   return [ differsFromBase ? `${knownFlake ? "" : "🆕 "}**Also fails on ${baseBranchName(layout)}, but differently**` : isNew && "🆕 **new**", transient && "a fault of the network, a service or the runner", flaky && "🎲 **flaky**: it also passed on this commit", !flaky && flakedBefore !== null && `🎲 ${(0, 
   syntax.nf)("flaked before", flakedBefore)}, so a re-run may pass`, flakedElsewhere(layout, failure) ];
  }
  function flakedElsewhere(layout, failure) {
   if (failure.flakedOn.length === 0) return "";
   const where = `flaked on ${(0, pull_list.M)(failure.flakedOn, pull => pullLink(layout, pull))}`;
   if (failure.knownFlake) return `🎲 **Known flake:** it ${where}, and this PR changed no file of its trace`;
   return `🎲 ${where}${(0, report_advice.cp)(failure) === "fix" ? ", but this failure may be real" : ""}`;
  }
  function tests(cause) {
   const count = (0, causes.tu)(cause);
   const name = cause.flatMap(failure => failure.tests)[0];
   if (name === undefined) return "";
   if (count === 1) return `test ${(0, syntax.aY)(name)}`;
   const places = (0, causes.wH)(cause);
   return `${(0, numbers.LS)(count, "test")}${places > 1 ? ` at ${(0, numbers.LS)(places, "place")}` : ""}, such as ${(0, 
   syntax.aY)(name)}`;
  }
  function changedLines(layout, failure, limit) {
   const {changed: changed} = failure;
   if (changed.length === 0) return "";
   if (changed.map(report_text.$t).includes((0, report_text.$t)(failure))) return "**this PR changed this line**";
   const places = (0, report_text.XT)(changed, limit, place => placeLink(layout, failure, place));
   return `**this PR changed** ${places}, which ${changed.length === 1 ? "is" : "are"} in the trace`;
  }
  function otherPlaces(layout, [first, ...others], limit) {
   const located = others.filter(other => other.file !== null && (0, report_text.$t)(other) !== (0, 
   report_text.$t)(first));
   if (first.tests.length > 0 || located.length === 0) return [];
   if (located.every(({message: message}) => message === first.message)) {
    return [ `Also at ${(0, report_text.XT)(located, limit, other => placeLink(layout, other))}` ];
   }
   const lines = located.slice(0, limit).map(other => `Also at ${placeLink(layout, other)}: ${(0, 
   syntax.aY)(other.message)}`);
   return located.length > limit ? [ ...lines, `and at ${(0, numbers.LS)(located.length - limit, "more place")}` ] : lines;
  }
  function whereItDiffers(layout, {baseDifference: baseDifference}) {
   if (baseDifference === null) return "";
   const side = (lead, lines) => lines.length > 0 && `${lead}\n\n${(0, syntax.EU)(lines.join("\n"))}`;
   return (0, report_text.uE)("\n\n", [ side(`On ${baseBranchName(layout)}:`, baseDifference.base), side("Here:", baseDifference.here) ]);
  }
  function runnerUp(layout, failure) {
   const {alternative: alternative} = failure;
   if (alternative === null) return "";
   const where = alternative.file === null ? (0, guess.QW)(alternative) : placeLink(layout, failure, alternative);
   return `Or the cause is${where && ` at ${where}`}: ${(0, syntax.aY)(alternative.message)}`;
  }
  function whatToDo(cause, neighbours) {
   const [{reproduce: reproduce, remedy: remedy}] = cause;
   const fixed = (0, kinds.Q2)(cause, neighbours, "remedy");
   const reproduced = (0, kinds.Q2)(cause, neighbours, "reproduce");
   const isSentence = /^[A-Z].*\.$/.test(remedy ?? "");
   return (0, report_text.uE)(syntax.Fb, [ fixed > 0 && `Usual fix${fixed > 1 ? ` for this and ${fixed - 1} more` : ""}:` + (isSentence ? ` ${(0, 
   syntax.em)(remedy)}` : (0, syntax.kh)(remedy)), reproduced > 0 && `Reproduce${reproduced > 1 ? ` this and ${reproduced - 1} more` : ""}:${(0, 
   syntax.kh)(reproduce)}` ]).trimEnd();
  }
  const ROW_LENGTH = 200;
  function allFailures({report: report, groups: groups}, detail) {
   const isAllNamed = [ ...groups.values() ].every(causes => causes.length <= detail.causes + detail.folded && causes.every(isFullyNamed));
   if (isAllNamed || detail.rows === 0) return "";
   const rows = [ ...rowsByFile(report.failures) ].flatMap(([file, inFile]) => inFile.map(({line: line, text: text}, index) => {
    const row = `${String(line ?? "").padStart(6)}  ${(0, clip.DX)((0, report_text.pF)(text), ROW_LENGTH)}`;
    return index === 0 ? `${(0, report_text.pF)(file)}\n${row}` : row;
   }));
   const listed = rows.slice(0, detail.rows);
   const text = [ ...listed, ...(0, report_text.g0)(rows.length - listed.length) ].join("\n");
   return (0, syntax.zH)(`${title(report, rows.length)}, by file`, (0, syntax.EU)(text), false);
  }
  function isFullyNamed(cause) {
   const tests = (0, causes.tu)(cause);
   return tests > 0 ? tests === 1 : cause.length <= PLACES_NAMED + 1 && cause.slice(1).every(({file: file}) => file !== null);
  }
  function rowsByFile(failures) {
   const byFile = new Map;
   const seen = new Set;
   for (const {file: file, line: line, type: type, message: message, tests: tests} of failures) {
    const name = file ?? "(no file)";
    const rows = byFile.get(name) ?? [];
    if (tests.length === 0) rows.push({
     line: line,
     text: (0, report_text.uE)(": ", [ type, message ])
    });
    for (const test of tests) {
     if (!seen.has(`${file}\n${test}`)) rows.push({
      line: line,
      text: test
     });
     seen.add(`${file}\n${test}`);
    }
    byFile.set(name, rows);
   }
   for (const rows of byFile.values()) rows.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
   return byFile;
  }
  function title({failures: failures, failuresOmitted: failuresOmitted, sources: sources}, rows) {
   const tests = (0, causes.tu)(failures);
   const counted = Math.max(0, ...sources.map(({totals: totals}) => Number(/(\d+) fail/.exec(totals ?? "")?.[1] ?? 0)));
   const isAll = failuresOmitted === 0 && counted <= rows;
   const others = rows - tests;
   if (tests > 0 && others > 0) return `${(0, numbers.LS)(tests, "failed test")} and ${(0, 
   numbers.LS)(others, "other failure")}`;
   const noun = tests > 0 ? "failed tests" : "failures";
   return isAll ? `All ${(0, numbers.rX)(rows)} ${noun}` : `${(0, numbers.rX)(rows)} of the ${noun}`;
  }
  function footer({report: report, options: options, onlyLog: onlyLog}, isShortened) {
   const isSaved = report.sources.some(({file: file}) => file !== null);
   const text = (0, report_text.uE)(" · ", [ report.sources.some(({before: before}) => before.lines > 0) && linesKept(report.sources), isShortened && "shortened to fit", options.artifactUrl && (0, 
   syntax.nf)(isSaved ? `Full log${onlyLog ? "" : "s"}` : "Artifact", options.artifactUrl), options.runUrl && (0, 
   syntax.nf)("Workflow run", options.runUrl) ]);
   return text && `<sub>${text}</sub>`;
  }
  function linesKept(sources) {
   const sum = size => sources.reduce((n, source) => n + source[size].lines, 0);
   return `${(0, numbers.rX)(sum("after"))} of ${(0, numbers.LS)(sum("before"), "line")}`;
  }
  const LEAST_ROOM = 400;
  const FOLD_BYTES = 80;
  const digests_LINE_LENGTH = 300;
  const bytes = text => Buffer.byteLength(text);
  function digestsOf({report: report, onlyLog: onlyLog}) {
   if (onlyLog) return report.digest.trim() ? [ {
    title: "",
    text: report.digest.trimEnd()
   } ] : [];
   return report.sources.filter(({excerpt: excerpt}) => excerpt.trim() !== "").map(source => ({
    title: `${sourceLink(source)} · ${linesKept([ source ])}`,
    text: source.excerpt.trimEnd()
   }));
  }
  function render({title: title, text: text}) {
   return (0, report_text.uE)("\n\n", [ title, (0, syntax.EU)(text) ]);
  }
  function fold({options: options}, blocks) {
   const count = blocks.filter(Boolean).length;
   const summary = count > 1 ? `Log digests (${count})` : "Log digest";
   return count === 0 ? "" : (0, syntax.zH)(summary, (0, report_text.uE)("\n\n", blocks), options.open ?? false);
  }
  function wholeDigests(layout) {
   return fold(layout, digestsOf(layout).map(render));
  }
  function shortenedDigests(layout, room) {
   room -= FOLD_BYTES;
   const digests = digestsOf(layout).slice(0, Math.max(0, Math.floor(room / LEAST_ROOM)));
   const fitted = new Map;
   for (const digest of digests.toSorted((a, b) => a.text.length - b.text.length)) {
    const block = fit(digest, Math.floor(room / (digests.length - fitted.size)) - "\n\n".length);
    fitted.set(digest, block);
    room -= bytes(block) + "\n\n".length;
   }
   return fold(layout, digests.map(digest => fitted.get(digest)));
  }
  function fit(digest, room) {
   const whole = render(digest);
   if (bytes(whole) <= room) return whole;
   const wrapping = Math.max(0, bytes(whole) - bytes(digest.text));
   const block = render({
    ...digest,
    text: keepEnds(digest.text, room - wrapping)
   });
   return bytes(block) <= room ? block : "";
  }
  function keepEnds(text, room) {
   const lines = text.split("\n").map(line => (0, clip.DX)(line, digests_LINE_LENGTH));
   const marker = cut => `[… ${(0, numbers.LS)(cut, "line")} of this digest cut to fit …]`;
   let left = room - bytes(marker(lines.length));
   const take = (candidates, reserve) => {
    const taken = [];
    for (const line of candidates) {
     if (left - bytes(line) - 1 < reserve) break;
     left -= bytes(line) + 1;
     taken.push(line);
    }
    return taken;
   };
   const head = take(lines, left * 2 / 3);
   const tail = take(lines.slice(head.length).reverse(), 0).reverse();
   const cut = lines.length - head.length - tail.length;
   return [ ...head, ...cut > 0 ? [ marker(cut) ] : [], ...tail ].join("\n");
  }
  const LEG = /^([^(]+) \((.+)\)$/;
  function jobsLine({report: report, options: options}, hit, step, limit) {
   const [first] = hit;
   if (!first) return "";
   const all = report.sources;
   const name = hit.length === 1 ? first.name : legPattern(hit, all);
   const isEveryJob = hit.length === all.filter(({unreadable: unreadable}) => unreadable === null).length;
   const total = (0, numbers.LS)(all.length, options.wholeRun ? "failed job" : "log");
   const share = hit.length === all.length ? `all ${total}` : `${hit.length} of ${total}`;
   const needsList = name === null && (!isEveryJob || hit.length <= 3);
   const line = (0, report_text.uE)(" · ", [ name !== null && `**${(0, syntax.aY)(name)}**`, hit.length > 1 && (name === null ? `**In ${share}**` : share), needsList && limit === 0 && "as listed above", step && `step ${(0, 
   syntax.aY)(step)}`, first.url && (0, syntax.nf)("job log", first.url) ]);
   return (0, report_text.uE)(syntax.Fb, [ line, needsList && limit > 0 && (0, report_text.XT)(hit, limit, sourceLink) ]);
  }
  function legPattern(hit, all) {
   const legs = hit.map(partsOf);
   const pattern = legs[0].map((part, index) => legs.every(leg => leg[index] === part) ? part : "*");
   const fits = leg => leg.length === pattern.length && pattern.every((part, index) => part === "*" || part === leg[index]);
   const [job, ...values] = pattern;
   if (job === "*" || !legs.every(fits) || all.map(partsOf).filter(fits).length > hit.length) return null;
   return values.every(value => value === "*") ? job : `${job} (${values.join(", ")})`;
  }
  function partsOf({name: name}) {
   const [, job, values] = LEG.exec(name) ?? [];
   return job && values ? [ job, ...values.split(", ") ] : [ name ];
  }
  const SUMMARY_LENGTH = 80;
  function causeGroups(layout, detail) {
   const listedJobs = new Set;
   const open = [];
   const folded = [];
   for (const [advice, causes] of layout.groups) {
    const body = groupBody(layout, causes, detail, listedJobs);
    if (advice === "fix") open.push((0, report_text.uE)("\n\n", [ open.length > 0 && "**Also to look at:**", body ])); else if (open.length === 0) open.push(`${excuse(layout, advice)}\n\n${body}`); else folded.push((0, 
    syntax.zH)(foldSummary(layout, advice, causes), body, false));
   }
   return {
    open: (0, report_text.uE)("\n\n", open),
    folded: (0, report_text.uE)("\n\n", folded)
   };
  }
  function excuse(layout, advice) {
   const {report: report} = layout;
   if (advice === "rerun") return report.advice === "rerun" ? "🔁 **Run it again.**" : "**Worth a re-run:**";
   const base = baseBranchName(layout);
   return report.advice === "unrelated" ? `**Nothing new fails here.** The same already fails on ${base}. Whatever it kept from running is untested.` : `**Already failing on ${base}:**`;
  }
  function foldSummary({report: report}, advice, causes) {
   const base = report.baseBranch ? (0, syntax.h8)(report.baseBranch) : "the base branch";
   const [{tests: tests, message: message, flaky: flaky, knownFlake: knownFlake}] = causes[0];
   const example = (0, syntax.h8)((0, clip.DX)((flaky || knownFlake) && tests[0] || message, SUMMARY_LENGTH));
   const title = advice === "rerun" ? "Worth a re-run" : `Already failing on ${base}`;
   return `${title} (${causes.length}): ${example}${causes.length > 1 ? ", …" : ""}`;
  }
  function groupBody(layout, causes, detail, listedJobs) {
   const shown = causes.slice(0, detail.causes);
   const further = causes.slice(shown.length, shown.length + detail.folded);
   const rest = causes.length - shown.length;
   const open = (0, kinds.Jw)(shown).slice(0, detail.explained);
   const tasks = new Set(causes.map(([{task: task}]) => task).filter(Boolean));
   const list = (some, explained) => sectionsOf(layout, some).flatMap(section => [ sectionTitle(layout, section, detail, listedJobs), ...sectionBody(layout, section.causes, detail, {
    open: explained,
    namesTasks: tasks.size > 1
   }) ]);
   const blocks = list(shown, open);
   const folded = [ ...list(further, further), ...(0, report_text.g0)(rest - further.length) ];
   const body = (0, report_text.uE)("\n\n", folded);
   return (0, report_text.uE)("\n\n", [ ...blocks, further.length > 0 ? (0, syntax.zH)((0, 
   numbers.LS)(rest, "more cause"), body, false) : body ]);
  }
  function sectionTitle(layout, {jobs: jobs, step: step}, detail, listedJobs) {
   if (layout.onlyLog) return step !== null && step !== layout.onlyLog.step ? `**Step ${(0, 
   syntax.aY)(step)}**` : "";
   const key = JSON.stringify(jobs.map(({name: name}) => name));
   const limit = listedJobs.has(key) ? 0 : detail.names;
   listedJobs.add(key);
   return jobsLine(layout, jobs, step, limit);
  }
  function sectionBody(layout, causes, detail, {open: open, namesTasks: namesTasks}) {
   const byTask = groupBy(causes, ([{task: task}]) => namesTasks ? task : null);
   const otherwise = detail.folded > 0 ? "folded" : "none";
   const neighbours = [ ...causes.filter(cause => open.includes(cause)), ...causes.filter(cause => !open.includes(cause) && otherwise === "folded") ];
   return [ ...byTask ].flatMap(([task, ofTask]) => {
    const members = [ ...groupBy(ofTask, ([{tool: tool}]) => tool).values() ].flat();
    const marks = (0, guess.CI)(members);
    const blocks = members.map((cause, index) => causeBlock(layout, cause, detail, {
     explanation: open.includes(cause) ? "open" : otherwise,
     guessMark: marks[index],
     neighbours: neighbours
    }));
    return [ task !== null ? `**Task ${(0, syntax.aY)(task)}**` : byTask.size > 1 ? "**Other output**" : "", ...blocks ];
   });
  }
  function groupBy(causes, keyOf) {
   const groups = new Map;
   for (const cause of causes) groups.set(keyOf(cause), [ ...groups.get(keyOf(cause)) ?? [], cause ]);
   return groups;
  }
  function sectionsOf({report: report}, causes) {
   const sections = new Map;
   for (const cause of causes) {
    const names = new Set(cause.flatMap(({sources: sources}) => sources));
    const jobs = report.sources.filter(({name: name}) => names.has(name));
    const step = cause[0].step ?? jobs[0]?.step ?? null;
    const key = JSON.stringify([ step, jobs.map(({name: name}) => name) ]);
    const section = sections.get(key) ?? {
     jobs: jobs,
     step: step,
     causes: []
    };
    sections.set(key, section);
    section.causes.push(cause);
   }
   return [ ...sections.values() ];
  }
  const VERDICTS = {
   success: [ "✅", "passed" ],
   failure: [ "❌", "failed" ],
   "timed-out": [ "⏱️", "timed out" ],
   cancelled: [ "🚫", "was cancelled" ],
   unknown: [ "📄", "" ]
  };
  function heading(layout) {
   const {report: report, options: options, onlyLog: onlyLog} = layout;
   const [icon, verdict] = VERDICTS[report.outcome];
   const title = options.title ?? onlyLog?.name;
   const unnamed = options.wholeRun ? "The run" : "Logs";
   const start = (0, report_text.uE)(" ", [ "###", icon, title ? (0, syntax.aY)(title) : unnamed, verdict, atCommit(layout) ]);
   return (0, report_text.uE)("\n\n", [ (0, report_text.uE)(": ", [ start, counts(layout) ]), options.lead, onlyLog && facts(onlyLog, options.job) ]);
  }
  function atCommit({report: report, options: options}) {
   const commit = options.commit ?? report.sources[0]?.commit;
   if (!commit || !/^[\da-f]{7,64}$/.test(commit)) return "";
   const url = options.repositoryUrl && `${options.repositoryUrl}/commit/${commit}`;
   return `at ${(0, syntax.nf)((0, syntax.aY)(commit.slice(0, 7)), url)}`;
  }
  function counts(layout) {
   const {report: report, groups: groups, onlyLog: onlyLog} = layout;
   const toFix = groups.get("fix") ?? [];
   const fresh = toFix.filter(([first]) => first.onBase === "new").length;
   const unmarked = toFix.length - fresh;
   const isAlone = groups.size === 1 && fresh === 0;
   if (onlyLog && isAlone && unmarked === 1 && report.failuresOmitted === 0) return "";
   const counted = (value, words) => value ? `${(0, numbers.rX)(value)} ${words}` : "";
   return (0, report_text.uE)(" · ", [ counted(fresh, "new"), unmarked > 0 && (isAlone ? (0, 
   numbers.LS)(unmarked, "cause") : counted(unmarked, fresh > 0 ? "more to fix" : "to fix")), counted(groups.get("unrelated")?.length, `already on ${baseBranchName(layout)}`), counted(groups.get("rerun")?.length, "worth a re-run"), report.failuresOmitted > 0 && `${(0, 
   numbers.LS)(report.failuresOmitted, "more failure")} not kept` ]);
  }
  function facts({exitCode: exitCode, durationMs: durationMs, attempts: attempts, step: step, totals: totals, url: url}, job) {
   return (0, report_text.uE)(" · ", [ exitCode !== null && `Exit code ${exitCode}`, attempts > 1 && `on attempt ${attempts}`, durationMs !== null && duration(durationMs), totals && toolTotals(totals), job && `job ${(0, 
   syntax.aY)(job)}`, step && `step ${(0, syntax.aY)(step)}`, url && (0, syntax.nf)("job log", url) ]);
  }
  function toolTotals(totals) {
   return /^\d[a-z\d, ]{0,100}[a-z]$/i.test(totals) ? `**${totals}**` : (0, syntax.aY)(totals);
  }
  function duration(ms) {
   if (ms < 100) return `${Math.round(ms)} ms`;
   if (ms < 9950) return `${(ms / 1e3).toFixed(1)} s`;
   const seconds = Math.round(ms / 1e3);
   if (seconds < 60) return `${seconds} s`;
   const minutes = Math.floor(seconds / 60);
   return minutes < 60 ? `${minutes} min ${seconds % 60} s` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  }
  var external_node_zlib_ = __webpack_require__(8522);
  const OPEN_LINES = 30;
  const SHOWN_LINES = 200;
  const SHOWN_BYTES = 1e4;
  const patch_LINE_LENGTH = 300;
  const MAX_PACKED_LENGTH = 16e3;
  const LISTED_FILES = 5;
  const APPLY = 'git -C "$(git rev-parse --show-toplevel)" apply --whitespace=nowarn';
  function patchOffer(options, inFull) {
   const {patch: patch} = options;
   if (!patch) return "";
   const lines = Buffer.from(patch.diff).toString().split("\n").slice(0, -1);
   const files = (0, numbers.LS)(lines.filter(line => line.startsWith("diff --git ")).length, "file");
   const isPartial = patch.leftOut.length > 0 || patch.leavesFailures;
   const saved = patch.artifact ? `${(0, syntax.aY)("fix.patch")} in ${(0, syntax.nf)("the artifact", options.artifactUrl)}` : `the ${(0, 
   syntax.aY)("patch-file")} output`;
   const download = downloadCommand(patch, options.repositoryUrl);
   const command = inFull ? packedCommand(patch) ?? download : download ?? packedCommand(patch);
   const diff = inFull && shownDiff(lines, saved);
   return (0, report_text.uE)("\n\n", [ (0, report_text.uE)(" ", [ `🩹 **${isPartial ? "A partial patch" : "A patch"} for ${files}.**`, patch.leftOut.length > 0 && `It leaves out ${(0, 
   report_text.XT)(patch.leftOut, LISTED_FILES, syntax.aY)}.`, patch.leavesFailures && "It does not address the other failures.", whereItApplies(patch) ]), diff && (lines.length > OPEN_LINES ? (0, 
   syntax.zH)("The diff", diff, false) : diff), command ? `Apply it from any folder of your clone:\n\n${fenceOf("sh", command)}` : `It is too long for here. See ${saved}.` ]);
  }
  function whereItApplies({head: head, commit: commit}) {
   if (head?.applies) return "It applies to the head of this pull request.";
   if (!head) return `It was made on ${(0, syntax.aY)(commit.slice(0, 7))}.`;
   return head.mergedBase === undefined ? `It was made on ${(0, syntax.aY)(commit.slice(0, 7))}, and may not apply to the head of this pull request.` : `It was made on the test merge and may not apply to the head, so **merge ${(0, 
   syntax.aY)(head.mergedBase)} first**.`;
  }
  function shownDiff(lines, saved) {
   let room = SHOWN_BYTES;
   const shown = lines.slice(0, SHOWN_LINES).map(line => (0, clip.ml)(line.replace(/\r$/, "").replace(/[\0-\x08\n-\x1f\x7f]/g, "�"), patch_LINE_LENGTH)).filter(line => (room -= Buffer.byteLength(line) + 1) >= 0);
   const cut = lines.length - shown.length;
   return (0, report_text.uE)("\n\n", [ fenceOf("diff", shown.join("\n")), cut > 0 && `${(0, 
   numbers.LS)(cut, "more line")} in ${saved}.` ]);
  }
  function packedCommand({diff: diff}) {
   const packed = (0, external_node_zlib_.gzipSync)(diff).toString("base64");
   return packed.length > MAX_PACKED_LENGTH ? undefined : `echo ${packed} |\n  base64 --decode | gzip -d | ${APPLY}`;
  }
  function downloadCommand({artifact: artifact}, repositoryUrl) {
   if (!artifact || !repositoryUrl) return undefined;
   const download = `gh run download ${artifact.runId} -R ${repositoryUrl} -n ${artifact.name} -D "$d"`;
   return `(d=$(mktemp -d) && trap 'rm -r "$d"' EXIT &&\n  ${download} &&\n  ${APPLY} "$d/fix.patch")`;
  }
  function fenceOf(language, text) {
   return (0, syntax.EU)(text).replace("text\n", `${language}\n`);
  }
  var merge = __webpack_require__(6725);
  const VERSIONS_IN_SUMMARY = 2;
  const MAX_VERSIONS = 10;
  const MAX_SLOW_TESTS = 10;
  function authorsNote({report: report, options: options}) {
   const note = options.note?.trim();
   const hasFailed = report.failures.length > 0 || report.outcome === "failure" || report.outcome === "timed-out";
   return note && hasFailed ? (0, syntax.hD)(note.startsWith("[!") ? note : `[!NOTE]\n${note}`) : "";
  }
  function flakyTests({report: report}, limit) {
   const names = (0, merge.TX)(report.sources);
   return names.length === 0 ? "" : `🎲 **Flaky:** ${(0, report_text.XT)(names, limit, syntax.aY)} failed, then passed on this commit.`;
  }
  function versionDrift({report: report}) {
   const changes = (0, merge.eh)(report.sources).slice(0, MAX_VERSIONS);
   if (changes.length === 0 || report.failures.length === 0) return "";
   const lead = "Since the last passing run:";
   if (changes.length <= VERSIONS_IN_SUMMARY) return `${lead} ${changes.map(change => (0, 
   syntax.aY)((0, report_text.KA)(change))).join(", ")}`;
   const summary = (0, report_text.XT)(changes, VERSIONS_IN_SUMMARY, change => (0, 
   syntax.h8)((0, report_text.KA)(change)));
   return (0, syntax.zH)(`${lead} ${summary}`, changes.map(change => `- ${(0, syntax.aY)((0, 
   report_text.KA)(change))}`).join("\n"), false);
  }
  function slowestTests({report: report}) {
   const tests = report.sources.flatMap(source => source.slowestTests).sort((a, b) => b.durationMs - a.durationMs).slice(0, MAX_SLOW_TESTS);
   const rows = tests.map(({name: name, durationMs: durationMs}) => `- ${duration(durationMs)} ${(0, 
   syntax.aY)(name)}`);
   return rows.length === 0 ? "" : (0, syntax.zH)("Slowest tests", rows.join("\n"), report.failures.length === 0);
  }
  function notices({report: report}) {
   return report.notices.map(notice => `<sub>ℹ️ ${(0, syntax.em)(notice)}</sub>`).join(syntax.Fb);
  }
  function unreadableLogs({report: report}, limit) {
   const byReason = new Map;
   for (const source of report.sources) {
    if (source.unreadable === null) continue;
    byReason.set(source.unreadable, [ ...byReason.get(source.unreadable) ?? [], source ]);
   }
   const paragraphs = [ ...byReason ].map(([reason, sources]) => `⚠️ Could not read the ${sources.length === 1 ? "log" : "logs"} of ` + `${(0, 
   report_text.XT)(sources, limit, sourceLink)}: ${(0, syntax.aY)(reason)}`);
   const rest = [ ...byReason.values() ].slice(limit).flat().length;
   return (0, report_text.uE)("\n\n", [ ...paragraphs.slice(0, limit), rest > 0 && `⚠️ ${(0, 
   numbers.LS)(rest, "more log")} not read.` ]);
  }
  const FULL = {
   causes: report_text.aH,
   explained: report_text.aH,
   folded: 50,
   snippets: true,
   names: 12,
   rows: 1e3,
   extras: true
  };
  function renderMarkdown(report, options = {}) {
   const maxBytes = options.maxBytes ?? Infinity;
   for (const version of versions(arrange(report, options), maxBytes)) {
    if (Buffer.byteLength(version) <= maxBytes) return version;
   }
   return "";
  }
  function* versions(layout, maxBytes) {
   const digests = wholeDigests(layout);
   yield assemble(layout, FULL, digests);
   yield assemble(layout, {
    ...FULL,
    rows: 300
   }, digests);
   const fewerRows = {
    ...FULL,
    rows: 100,
    folded: 20
   };
   const room = maxBytes - Buffer.byteLength(assemble(layout, fewerRows, ""));
   yield assemble(layout, fewerRows, shortenedDigests(layout, room));
   yield assemble(layout, {
    ...fewerRows,
    folded: 0
   }, "");
   const brief = {
    ...FULL,
    snippets: false,
    names: 1,
    rows: 0,
    folded: 0
   };
   yield assemble(layout, {
    ...brief,
    names: 3
   }, "");
   yield assemble(layout, {
    ...brief,
    explained: 1,
    extras: false
   }, "");
   for (let causes = FULL.causes; causes >= 0; causes--) {
    yield assemble(layout, {
     ...brief,
     explained: 0,
     extras: false,
     causes: causes
    }, "");
   }
   yield `${heading(layout)}\n`;
  }
  function assemble(layout, detail, digests) {
   const {open: open, folded: folded} = causeGroups(layout, detail);
   const {extras: extras, names: names} = detail;
   const parts = [ heading(layout), open, extras && patchOffer(layout.options, detail.snippets), unreadableLogs(layout, names), extras && authorsNote(layout), extras && flakyTests(layout, names), allFailures(layout, detail), folded, extras && versionDrift(layout), extras && slowestTests(layout), digests, extras && notices(layout), footer(layout, detail !== FULL) ];
   return `${(0, report_text.uE)("\n\n", parts)}\n`;
  }
 }
};

