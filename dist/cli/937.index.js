"use strict";

exports.id = 937;

exports.ids = [ 937 ];

exports.modules = {
 3937: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.d(__webpack_exports__, {
   analyseCommand: function() {
    return analyseCommand;
   }
  });
  var errors = __webpack_require__(2027);
  var input = __webpack_require__(6267);
  var log_redactor = __webpack_require__(3820);
  var spool = __webpack_require__(8828);
  var step_marks = __webpack_require__(4154);
  var timeline = __webpack_require__(5402);
  var timeout_lines = __webpack_require__(1698);
  var advice = __webpack_require__(8841);
  var external_node_crypto_ = __webpack_require__(7598);
  var external_node_diagnostics_channel_ = __webpack_require__(3053);
  var external_node_path_ = __webpack_require__(6760);
  var exec = __webpack_require__(1955);
  var io = __webpack_require__(8701);
  async function windowsProgram(program) {
   const file = await (0, io.K7)(program.file) || program.file;
   return /\.(cmd|bat)$/i.test(file) ? throughCmd(file, program.args) : {
    ...program,
    file: file
   };
  }
  function throughCmd(file, args) {
   if (args.some(arg => /[\r\n]/.test(arg))) {
    throw new errors.dz(`An argument of the batch file ${file} holds a line break, which cmd cannot pass on.`);
   }
   const line = [ file.replaceAll("/", "\\"), ...args ].map(quoted).join(" ");
   return {
    file: process.env.ComSpec ?? "cmd.exe",
    args: [ "/D", "/E:ON", "/V:OFF", "/S", "/C", `"${line}"` ],
    verbatim: true
   };
  }
  function quoted(word) {
   if (/^[\w\-./\\:@]+$/.test(word)) return word;
   const escaped = word.replace(/(?<!\\)\\+(?="|$)/g, "$&$&").replaceAll('"', '""').replaceAll("%", "%%cd:~,%");
   return `"${escaped}"`;
  }
  function openFifos(load) {
   const fs = load("fs");
   const env = {
    PATH: `${process.env.PATH}:/usr/bin:/bin`
   };
   for (const parent of [ load("os").tmpdir(), "/tmp", "/dev/shm" ]) {
    let folder;
    try {
     folder = fs.mkdtempSync(`${parent}/logwich-`);
     const files = [ `${folder}/stdout`, `${folder}/stderr` ];
     load("child_process").execFileSync("mkfifo", files, {
      env: env,
      stdio: "ignore"
     });
     return files.map(file => ({
      read: fs.openSync(file, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK),
      write: fs.openSync(file, "w")
     }));
    } catch {} finally {
     if (folder) fs.rmSync(folder, {
      recursive: true,
      force: true
     });
    }
   }
   return null;
  }
  function mergeLines(emit) {
   const [LF, CR] = [ 10, 13 ];
   const MAX_HELD_BYTES = 4 * 1024 * 1024;
   const held = [ 0, 1 ].map(() => ({
    chunks: [],
    bytes: 0
   }));
   let unfinished = null;
   function hold(stream, chunk) {
    if (chunk.length > 0) held[stream].chunks.push(chunk);
    held[stream].bytes += chunk.length;
   }
   function flush(stream) {
    const {chunks: chunks} = held[stream];
    if (chunks.length === 0) return;
    held[stream] = {
     chunks: [],
     bytes: 0
    };
    if (unfinished !== null && unfinished !== stream) emit(Buffer.of(LF));
    unfinished = chunks.at(-1).at(-1) === LF ? null : stream;
    emit(chunks.length === 1 ? chunks[0] : Buffer.concat(chunks));
   }
   function write(stream, chunk) {
    const end = Math.max(chunk.lastIndexOf(LF), chunk.subarray(0, -1).lastIndexOf(CR)) + 1;
    if (end > 0 || held[stream].chunks.at(-1)?.at(-1) === CR) {
     hold(stream, chunk.subarray(0, end));
     flush(stream);
    }
    hold(stream, chunk.subarray(end));
    if (held[stream].bytes > MAX_HELD_BYTES) flush(stream);
   }
   return {
    write: write,
    flush: flush
   };
  }
  function relay(load, parts, order) {
   const BACKLOG_BYTES = 4 * 1024 * 1024;
   const LINGER = {
    silenceMs: 1e3,
    totalMs: 5e3,
    bytes: 64 * 1024 * 1024
   };
   const fs = load("fs");
   const {stdout: stdout} = process;
   let outputBytes = 0;
   const merger = parts.mergeLines(bytes => {
    outputBytes += bytes.length;
    stdout.write(bytes);
   });
   const open = new Map;
   let silence;
   let lateBytes = 0;
   let isFinished = false;
   function listen(pipe, stream) {
    open.set(stream, pipe);
    pipe.on("data", chunk => {
     merger.write(stream, chunk);
     if (silence && (lateBytes += chunk.length) < LINGER.bytes) silence.refresh();
     if (stdout.writableLength > (silence ? 4 : 1) * BACKLOG_BYTES) pipe.pause();
    });
    pipe.on("error", () => {});
    pipe.on("close", () => {
     open.delete(stream);
     if (silence && open.size === 0) finish();
    });
   }
   function resume() {
    for (const pipe of open.values()) pipe.resume();
   }
   function onEvent(event) {
    fs.writeSync(2, `${JSON.stringify(event)}\n`);
    if (event.type === "started" && order.timeoutMs > 0) setTimeout(() => setImmediate(timeOut), order.timeoutMs);
    if (event.type === "started" || event.type === "timed-out") return;
    if (event.type === "refused") {
     const missing = fs.existsSync(order.cwd) ? "command not found" : `the working directory ${order.cwd} does not exist`;
     const reason = {
      ENOENT: missing,
      EACCES: "Permission denied"
     }[event.code ?? ""];
     merger.write(1, Buffer.from(`${order.file}: ${reason ?? event.message}\n`));
    }
    silence = setTimeout(() => setImmediate(finish), LINGER.silenceMs);
    setTimeout(() => setImmediate(finish), LINGER.totalMs);
    resume();
    if (open.size === 0) finish();
   }
   function timeOut() {
    if (silence) return;
    for (const stream of [ 0, 1 ]) merger.flush(stream);
    onEvent({
     type: "timed-out",
     outputBytes: outputBytes
    });
   }
   function discardRest(pipe) {
    load("child_process").spawn(process.execPath, [ "-e", 'process.title = "logwich"; process.stdin.resume()' ], {
     stdio: [ pipe, "ignore", "ignore" ],
     env: {
      LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH
     },
     detached: true,
     windowsHide: true
    }).on("error", () => {});
    pipe.destroy();
   }
   function finish() {
    if (isFinished) return;
    isFinished = true;
    for (const pipe of open.values()) discardRest(pipe);
    for (const stream of [ 0, 1 ]) merger.flush(stream);
    stdout.write("", () => process.exit());
   }
   if (order.platform !== "win32") process.title = "logwich";
   for (const signal of [ "SIGINT", "SIGTERM", "SIGHUP" ]) process.on(signal, () => {});
   stdout.on("drain", resume).on("error", () => process.exit());
   const fifos = order.platform === "linux" ? parts.openFifos(load) : null;
   if (fifos === null) {
    const child = parts.spawnAndWait(load, order, null, onEvent);
    if (child) [ child.stdout, child.stderr ].forEach(listen);
    return;
   }
   fifos.map(({read: read}) => new (load("net").Socket)({
    fd: read,
    writable: false
   })).forEach(listen);
   const descriptors = fifos.map(({write: write}) => write);
   const inThread = `const { parentPort, workerData } = require('worker_threads')\n    void (${parts.spawnAndWait.toString()})(require, ...workerData, (event) => parentPort.postMessage(event))`;
   new (load("worker_threads").Worker)(inThread, {
    eval: true,
    workerData: [ order, descriptors ]
   }).once("message", () => descriptors.forEach(descriptor => fs.closeSync(descriptor))).on("message", onEvent);
  }
  function spawnAndWait(load, {file: file, args: args, verbatim: verbatim, cwd: cwd, env: env, platform: platform}, descriptors, report) {
   const refuse = ({code: code, message: message}) => report({
    type: "refused",
    code: code,
    message: message
   });
   function waitForFatalSignal(pid) {
    const EXIT_STATUS_FIELD = 49;
    const never = new Int32Array(new SharedArrayBuffer(4));
    try {
     for (let pauseMs = 1; ;pauseMs = Math.min(pauseMs * 1.1, 50)) {
      const stat = load("fs").readFileSync(`/proc/${pid}/stat`, "latin1");
      const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
      if (Number(fields[1]) !== process.pid) return 0;
      if (fields[0] === "Z") return Number(fields[EXIT_STATUS_FIELD]) & 127;
      Atomics.wait(never, 0, 0, pauseMs);
     }
    } catch {
     return 0;
    }
   }
   const startedAt = performance.now();
   let child;
   try {
    child = load("child_process").spawn(file, args, {
     cwd: cwd,
     env: env,
     stdio: [ "ignore", ...descriptors ?? [ "pipe", "pipe" ] ],
     detached: platform !== "win32",
     windowsVerbatimArguments: verbatim,
     argv0: verbatim ? `"${file}"` : file
    });
   } catch (error) {
    refuse(error);
    return undefined;
   }
   child.on("error", refuse);
   if (child.pid === undefined) return undefined;
   report({
    type: "started",
    pid: child.pid
   });
   const fatalSignal = descriptors ? waitForFatalSignal(child.pid) : 0;
   return child.on("exit", (code, name) => {
    const signal = name ? load("os").constants.signals[name] : fatalSignal;
    const durationMs = Math.round(performance.now() - startedAt);
    report({
     type: "exited",
     exitCode: signal ? 128 + signal : code,
     durationMs: durationMs
    });
   });
  }
  function relaySource(order) {
   const parts = Object.entries({
    openFifos: openFifos,
    mergeLines: mergeLines,
    spawnAndWait: spawnAndWait
   }).map(([name, part]) => `${name}: ${part.toString()}`);
   return `(${relay.toString()})(require, { ${parts.join(", ")} }, JSON.parse(${JSON.stringify(JSON.stringify(order))}))`;
  }
  const HANDOVER_MS = 10;
  const LONGEST_TIMER_MS = 2 ** 31 - 1;
  const EXIT_CODES = {
   notRunnable: 126,
   notFound: 127,
   killed: 137
  };
  async function launch({cwd: cwd, env: env, onLaunch: onLaunch, ...given}) {
   const {platform: platform} = process;
   const {file: file, args: args, verbatim: verbatim = false} = platform === "win32" ? await windowsProgram(given) : given;
   const timeoutMs = Math.min(given.timeoutMs ?? 0, LONGEST_TIMER_MS);
   const source = relaySource({
    file: file,
    args: args,
    verbatim: verbatim,
    cwd: external_node_path_.resolve(cwd),
    env: env,
    platform: platform,
    timeoutMs: timeoutMs
   });
   let onStart;
   let onExit;
   let onTimeout;
   const timedOut = new Promise(resolve => onTimeout = resolve);
   const started = new Promise(resolve => onStart = resolve);
   const exited = new Promise(resolve => onExit = resolve);
   const relay = await execRelay(source, event => {
    if (event.type === "started") onStart(event.pid); else if (event.type === "timed-out") onTimeout(event.outputBytes); else if (event.type === "exited") onExit({
     exitCode: event.exitCode,
     durationMs: event.durationMs
    }); else onExit({
     exitCode: event.code === "ENOENT" ? EXIT_CODES.notFound : EXIT_CODES.notRunnable
    });
   });
   relay.stderr.once("close", () => onExit({
    exitCode: EXIT_CODES.killed
   }));
   if (onLaunch) setTimeout(onLaunch, HANDOVER_MS);
   const pid = await Promise.race([ started, exited.then(() => null) ]);
   return {
    output: relay.stdout,
    pid: pid,
    exited: exited,
    timedOut: timedOut,
    abandon: () => void relay.kill("SIGKILL")
   };
  }
  function execRelay(source, onEvent) {
   const id = (0, external_node_crypto_.randomUUID)();
   let onProcess;
   return new Promise((resolve, reject) => {
    onProcess = message => {
     const child = message.process;
     child.once("spawn", () => {
      if (!child.spawnargs.includes(id)) return;
      child.stdin.on("error", () => {});
      child.stdout.removeAllListeners("data").on("readable", () => {});
      resolve(child);
     });
    };
    external_node_diagnostics_channel_.subscribe("child_process", onProcess);
    (0, exec.m)(`"${process.execPath}"`, [ "-", id ], {
     cwd: external_node_path_.parse(process.execPath).root,
     env: {
      ...process.env,
      NODE_OPTIONS: "",
      NODE_EXTRA_CA_CERTS: ""
     },
     input: Buffer.from(source),
     silent: true,
     ignoreReturnCode: true,
     listeners: {
      stderr(data) {
       for (const line of data.toString().match(/^\{"type".*\}$/gm) ?? []) onEvent(JSON.parse(line));
      }
     }
    }).then(() => reject(new Error("Could not attach to the command's output.")), reject);
   }).finally(() => external_node_diagnostics_channel_.unsubscribe("child_process", onProcess));
  }
  var external_node_child_process_ = __webpack_require__(1421);
  var promises_ = __webpack_require__(8500);
  var external_node_fs_ = __webpack_require__(3024);
  const LIST_TIMEOUT_MS = 2500;
  const WINDOWS_QUERY = "Get-CimInstance Win32_Process | % { $_.ProcessId, 'R', $_.ParentProcessId, $_.ProcessId, $_.CommandLine -join ' ' }";
  function livingProcesses() {
   if (process.platform === "linux") return fromProc();
   if (process.platform === "win32") return fromProgram("powershell", [ "-NoProfile", "-Command", WINDOWS_QUERY ]);
   const columns = [ "pid=", "stat=", "ppid=", "pgid=", "args=" ].flatMap(column => [ "-o", column ]);
   return fromProgram("ps", [ "-A", "-ww", ...columns ]);
  }
  function readProc(pid, name) {
   try {
    return external_node_fs_.readFileSync(`/proc/${pid}/${name}`, "utf8");
   } catch {
    return "";
   }
  }
  function fromProc() {
   const names = external_node_fs_.existsSync("/proc") ? external_node_fs_.readdirSync("/proc") : [];
   const pids = names.filter(name => /^\d+$/.test(name)).map(Number);
   return pids.flatMap(pid => {
    const stat = readProc(pid, "stat");
    const [state, parent, group, session] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    if (!state || state === "Z") return [];
    const words = () => readProc(pid, "cmdline").replace(/\0+$/, "").split("\0");
    return {
     pid: pid,
     parent: Number(parent),
     group: Number(group),
     session: Number(session),
     words: words
    };
   });
  }
  function fromProgram(file, args) {
   const options = {
    encoding: "utf8",
    timeout: LIST_TIMEOUT_MS,
    maxBuffer: Infinity
   };
   const {stdout: stdout, error: error} = (0, external_node_child_process_.spawnSync)(file, args, options);
   return (error ? [] : stdout.split("\n")).flatMap(row => {
    const [pid, state, parent, group, ...words] = row.trim().split(/ +/);
    if (!state || state.startsWith("Z")) return [];
    const ids = {
     pid: Number(pid),
     parent: Number(parent),
     group: Number(group),
     session: Number(group)
    };
    return {
     ...ids,
     words: () => words
    };
   });
  }
  const GRACE_MS = 2e3;
  const POLL_MS = 50;
  class ProcessTree {
   root;
   members;
   constructor(root) {
    this.root = root;
    this.members = new Set([ root ]);
   }
   living() {
    const {members: members, root: root} = this;
    const table = livingProcesses();
    for (let known = 0; known !== members.size; ) {
     known = members.size;
     for (const {pid: pid, parent: parent, session: session} of table) {
      if (session === root || members.has(parent)) members.add(pid);
     }
    }
    return table.filter(({pid: pid}) => members.has(pid));
   }
   async waitForEnd(deadline, isAwaited = () => true) {
    do {
     await (0, promises_.setTimeout)(POLL_MS);
    } while (performance.now() < deadline && this.living().some(isAwaited));
   }
   async stop(signal) {
    if (process.platform === "win32") {
     (0, external_node_child_process_.spawnSync)("taskkill", [ "/PID", String(this.root), "/T", "/F" ], {
      stdio: "ignore",
      timeout: 2 * GRACE_MS
     });
     return;
    }
    this.signalAll(signal, "SIGCONT");
    await this.waitForEnd(performance.now() + GRACE_MS);
    this.signalAll("SIGKILL");
   }
   signalAll(...signals) {
    const strays = this.living().filter(({group: group}) => group !== this.root);
    for (const signal of signals) for (const pid of [ -this.root, ...strays.map(stray => stray.pid) ]) trySignal(pid, signal);
   }
  }
  function trySignal(pid, signal) {
   try {
    process.kill(pid, signal);
   } catch {}
  }
  var external_node_util_ = __webpack_require__(7975);
  const RESULT_LINE = /\b(?:PASS|FAIL) | \(\d+ tests?[ )]/;
  const TOTALS = /\bTest (?:Suites:|Files) +\d/;
  const RESULT_WORDS = /PASS|FAIL|\d test|Test [SF]/;
  const MAX_LINE_LENGTH = 1e3;
  const MAX_RESULTS = 1e5;
  class FinishedFiles {
   words=new Set;
   decoder=new TextDecoder;
   unfinishedLine="";
   isOver=false;
   add(chunk) {
    const text = this.unfinishedLine + this.decoder.decode(chunk, {
     stream: true
    });
    const end = text.lastIndexOf("\n") + 1;
    this.unfinishedLine = text.slice(end, end + MAX_LINE_LENGTH);
    if (this.words.size > MAX_RESULTS || !RESULT_WORDS.test(text)) return;
    for (const line of text.slice(0, end).split("\n")) {
     const plain = RESULT_WORDS.test(line) ? (0, external_node_util_.stripVTControlCharacters)(line.slice(0, MAX_LINE_LENGTH)) : "";
     this.isOver ||= TOTALS.test(plain);
     if (!RESULT_LINE.test(plain)) continue;
     this.isOver = false;
     for (const word of plain.split(/\s+/)) if (/\.\w+$/.test(word)) this.words.add(external_node_path_.posix.normalize(word));
    }
   }
   get isEmpty() {
    return this.words.size === 0;
   }
   has(file) {
    return [ ...file.matchAll(/[/ ]/g) ].some(({index: index}) => this.words.has(file.slice(index + 1)));
   }
  }
  var external_node_os_ = __webpack_require__(8161);
  const MEMORY_CHUNK_BYTES = 8 * 1024 * 1024;
  const OVERLAP_BYTES = 1024;
  const HEAP_REGION = /^([\da-f]+)-([\da-f]+) rw-p 0+ 00:00 0 /gm;
  function linkOf(pid, name) {
   try {
    return external_node_fs_.readlinkSync(`/proc/${pid}/${name}`);
   } catch {
    return "";
   }
  }
  const programOf = pid => external_node_path_.basename(linkOf(pid, "exe"));
  const isBusy = pid => /^State:\s+R/m.test(readProc(pid, "status"));
  const catches = (pid, signal) => isIn(pid, "SigCgt", signal);
  const isExposedTo = (pid, signal) => ![ "SigCgt", "SigIgn", "SigBlk" ].some(field => isIn(pid, field, signal));
  function isIn(pid, field, signal) {
   const bit = BigInt(external_node_os_.constants.signals[signal] - 1);
   return (signalsIn(readProc(pid, "status"), field) >> bit & 1n) === 1n;
  }
  function hasThreadThatBlocksSignals(pid) {
   const threads = external_node_fs_.readdirSync(`/proc/${pid}/task`);
   return threads.some(thread => signalsIn(readProc(pid, `task/${thread}/status`), "SigBlk") !== 0n);
  }
  function signalsIn(status, field) {
   return BigInt(`0x${new RegExp(`^${field}:\\s+(\\w+)`, "m").exec(status)?.[1] ?? "0"}`);
  }
  function* heapOf(pid, deadline) {
   const regions = [ ...readProc(pid, "maps").matchAll(HEAP_REGION) ];
   if (regions.length === 0) return;
   const memory = external_node_fs_.openSync(`/proc/${pid}/mem`, "r");
   const chunk = Buffer.alloc(MEMORY_CHUNK_BYTES);
   try {
    for (const [, start, end] of regions) {
     const [first, last] = [ parseInt(start, 16), parseInt(end, 16) ];
     for (let at = first; at < last && performance.now() < deadline; at += chunk.length - OVERLAP_BYTES) yield readAt(memory, at, chunk.subarray(0, last - at));
    }
   } finally {
    external_node_fs_.closeSync(memory);
   }
  }
  function readAt(memory, address, into) {
   try {
    return into.subarray(0, external_node_fs_.readSync(memory, into, 0, into.length, address));
   } catch {
    return Buffer.alloc(0);
   }
  }
  var external_node_net_ = __webpack_require__(7030);
  const WRITE_ONLY = 192;
  class OutgoingPipes {
   paths=new Map;
   readers;
   constructor(pid) {
    for (const descriptor of external_node_fs_.readdirSync(`/proc/${pid}/fd`).map(Number)) {
     const [name, path] = [ linkOf(pid, `fd/${descriptor}`), `/proc/${pid}/fd/${descriptor}` ];
     const mode = external_node_fs_.lstatSync(path, {
      throwIfNoEntry: false
     })?.mode ?? 0;
     if (name.startsWith("pipe:") && (mode & 511) === WRITE_ONLY) this.paths.set(name, path);
    }
    const open = path => external_node_fs_.openSync(path, external_node_fs_.constants.O_RDONLY | external_node_fs_.constants.O_NONBLOCK);
    this.readers = [ ...this.paths.values() ].map(path => new external_node_net_.Socket({
     fd: open(path),
     writable: false
    }));
   }
   has(name) {
    return this.paths.has(name);
   }
   async readDuring(work) {
    const texts = this.readers.map(() => "");
    for (const [index, reader] of this.readers.entries()) reader.setEncoding("utf8").on("data", text => texts[index] += text).on("error", () => {});
    await work;
    await (0, promises_.setImmediate)();
    for (const reader of this.readers) reader.destroy();
    return texts;
   }
  }
  const FAULTHANDLER_SIGNALS = [ "SIGABRT", "SIGSEGV", "SIGFPE", "SIGBUS", "SIGILL" ];
  const DUMP = /(?:SIGQUIT: quit|Fatal Python error: Aborted)\n[^]*/;
  async function dumpStacks(tree, newestFirst, deadline) {
   const byPid = new Map(newestFirst.map(entry => [ entry.pid, entry ]));
   const ancestorsOf = ({parent: parent}) => byPid.has(parent) ? [ parent, ...ancestorsOf(byPid.get(parent)) ] : [];
   const isFork = ({parent: parent, words: words}) => byPid.get(parent)?.words().join() === words().join();
   const dumps = [];
   for (const entry of newestFirst) {
    const signal = performance.now() > deadline || isFork(entry) ? undefined : dumpSignalOf(entry);
    if (!signal || !forbidCoreFile(entry.pid)) continue;
    const pipes = new OutgoingPipes(entry.pid);
    const readers = [ ...byPid.keys() ].filter(pid => pipes.has(linkOf(pid, "fd/0")));
    for (const pid of [ ...ancestorsOf(entry), ...readers ]) trySignal(pid, "SIGSTOP");
    for (const name of [ signal, "SIGCONT" ]) trySignal(entry.pid, name);
    const texts = await pipes.readDuring(tree.waitForEnd(deadline, ({pid: pid}) => pid === entry.pid));
    dumps.push(...texts.flatMap(text => DUMP.exec(text)?.[0] ?? []));
   }
   return dumps.flatMap(dump => dump.trimEnd().split("\n"));
  }
  function dumpSignalOf({pid: pid, words: words}) {
   const program = programOf(pid);
   if (/^(?:python|pypy)[\d.t]*$/.test(program)) {
    const hasFaulthandler = FAULTHANDLER_SIGNALS.every(signal => catches(pid, signal));
    return hasFaulthandler && isExposedTo(pid, "SIGTERM") ? "SIGABRT" : undefined;
   }
   const isGoTest = program.endsWith(".test") && words().some(word => word.startsWith("-test."));
   return isGoTest && catches(pid, "SIGQUIT") && !hasThreadThatBlocksSignals(pid) ? "SIGQUIT" : undefined;
  }
  function forbidCoreFile(pid) {
   const isSet = (0, external_node_child_process_.spawnSync)("prlimit", [ `--pid=${pid}`, "--core=1:1" ], {
    stdio: "ignore"
   }).status === 0;
   return isSet || /^Max core file size +0 /m.test(readProc(pid, "limits"));
  }
  const FOREIGN_FRAME = /^\tat (?!java\.|jdk\.|sun\.|com\.sun\.)/m;
  async function jvmThreads(pid, deadline) {
   const java = linkOf(pid, "exe");
   if (external_node_path_.basename(java) !== "java" || !catches(pid, "SIGQUIT")) return [];
   const jstack = [ "../jstack", "../../../bin/jstack" ].map(it => external_node_path_.join(java, it)).find(external_node_fs_.existsSync);
   if (jstack === undefined) return [];
   const timeout = Math.max(1, Math.round(deadline - performance.now()));
   const options = {
    timeout: timeout,
    killSignal: "SIGKILL",
    env: {},
    maxBuffer: 16 * 1024 * 1024
   };
   const {stdout: stdout} = await (0, external_node_util_.promisify)(external_node_child_process_.execFile)(jstack, [ String(pid) ], options);
   const threads = stdout.split(/\n\n/).filter(thread => thread.startsWith('"') && FOREIGN_FRAME.test(thread));
   return threads.flatMap(thread => thread.split("\n"));
  }
  const SNAPSHOTS = "/__snapshots__/";
  const MAX_PATH_BYTES = 500;
  const SKIPS_TESTS = /\.(?:skip|todo)\b|\bx(?:describe|it|test)\(/;
  const SELECTS_TESTS = /^(?:-t|--testNamePattern)(?:=|$)/;
  function runningTestFiles(processes, finished, deadline) {
   if (finished.isOver) return [];
   const selectsTests = processes.some(({words: words}) => words().some(word => SELECTS_TESTS.test(word)));
   const mayBeSkipped = file => selectsTests || SKIPS_TESTS.test(external_node_fs_.readFileSync(file, "utf8"));
   const running = new Map;
   const withoutResult = new Set;
   const nodes = processes.filter(({pid: pid}) => /^node(?:js)?$/.test(programOf(pid)));
   for (const {pid: pid, words: words} of nodes) {
    const program = /\b(?:jest|vitest)\b/.exec(words().slice(0, 2).join(" "))?.[0] ?? "node";
    const begun = begunFiles(pid, program, deadline);
    const unfinished = begun.filter(file => !finished.has(file));
    const surelyRunning = unfinished.filter(file => !mayBeSkipped(file));
    for (const file of surelyRunning) withoutResult.add(file);
    const [file, another] = surelyRunning.length === 0 && isBusy(pid) ? unfinished : surelyRunning;
    if (file !== undefined && another === undefined && !running.has(file)) running.set(file, {
     program: program,
     file: file,
     folder: linkOf(pid, "cwd")
    });
   }
   return finished.isEmpty && withoutResult.size > 1 ? [] : [ ...running.values() ];
  }
  function begunFiles(pid, program, deadline) {
   const snapshots = textsBefore(".snap", pid, deadline);
   const files = filesAtEndOf(snapshots.flatMap(it => it.includes(SNAPSHOTS) ? it.replace(SNAPSHOTS, "/") : []));
   const hasSnapshot = file => external_node_fs_.existsSync(`${external_node_path_.dirname(file)}${SNAPSHOTS}${external_node_path_.basename(file)}.snap`);
   const doubtful = program === "vitest" ? [] : files.filter(hasSnapshot);
   if (doubtful.length === 0) return files;
   const loaded = new Set;
   for (const extension of new Set(doubtful.map(file => external_node_path_.extname(file)))) {
    const keys = textsBefore(`${extension}_`, pid, deadline);
    for (const file of filesAtEndOf(keys.map(key => key + extension))) loaded.add(file);
   }
   return files.filter(file => !doubtful.includes(file) || loaded.has(file));
  }
  function textsBefore(ending, pid, deadline) {
   const texts = new Set;
   for (const chunk of heapOf(pid, deadline)) {
    for (let end = chunk.indexOf(ending); end >= 0; end = chunk.indexOf(ending, end + 1)) {
     let start = end;
     while (start > 0 && end - start < MAX_PATH_BYTES && chunk[start - 1] >= 32) start--;
     texts.add(chunk.toString("latin1", start, end));
    }
   }
   return [ ...texts ];
  }
  function filesAtEndOf(texts) {
   const files = texts.flatMap(text => {
    const endings = [ ...text.matchAll(/\//g) ].map(({index: index}) => text.slice(index));
    return endings.find(ending => external_node_fs_.existsSync(ending) && external_node_fs_.statSync(ending).isFile()) ?? [];
   });
   return [ ...new Set(files) ];
  }
  const TIME_LIMIT_MS = 2500;
  const MAX_PROCESSES = 8;
  const FILTER = /^(?:tee|cat|grep|sed|awk|head|tail|ts|conhost\.exe)$/;
  const INTERPRETER = /^(?:node|python|ruby|perl|php)(?=[\d.]*$)/;
  const TAKES_VALUE = /^(?:-[rIWXd]|--(?:require|import|(?:experimental-)?loader|env-file))$/;
  const RUNS_NO_FILE = /^(?:-[mcep]|--eval|--print)$/;
  async function findWhereabouts(tree, finished) {
   const deadline = performance.now() + TIME_LIMIT_MS;
   const processes = tree.living().sort((a, b) => b.pid - a.pid);
   const innermost = innermostOf(processes);
   const commands = innermost.slice(0, MAX_PROCESSES).map(({words: words}) => words());
   const scripts = innermost.length === 1 ? scriptOf(innermost[0]) : [];
   const jvms = processes.filter(({pid: pid}) => programOf(pid) === "java").slice(0, MAX_PROCESSES);
   const threads = Promise.all(jvms.map(({pid: pid}) => jvmThreads(pid, deadline).catch(() => [])));
   const dumps = await dumpStacks(tree, processes, deadline).catch(() => []);
   const files = await Promise.resolve().then(() => runningTestFiles(processes, finished, deadline)).catch(() => []);
   return {
    commands: commands,
    files: files.length > 0 ? files : scripts,
    stackLines: [ ...dumps, ...(await threads).flat() ]
   };
  }
  function innermostOf(processes) {
   const isFilter = ({pid: pid, words: words}) => FILTER.test(external_node_path_.basename(words()[0] ?? "")) && /^(?:pipe:|$)/.test(linkOf(pid, "fd/0"));
   const childless = processes.filter(({pid: pid}) => !processes.some(({parent: parent}) => parent === pid));
   return childless.every(isFilter) ? childless : childless.filter(entry => !isFilter(entry));
  }
  function scriptOf({pid: pid, words: words}) {
   const program = INTERPRETER.exec(programOf(pid))?.[0];
   const args = words().slice(1);
   const index = args.findIndex((word, at) => !word.startsWith("-") && !TAKES_VALUE.test(args[at - 1] ?? ""));
   if (!program || index < 0 || RUNS_NO_FILE.test(args[index - 1] ?? "")) return [];
   const folder = linkOf(pid, "cwd");
   const file = external_node_path_.resolve(folder, args[index]);
   return external_node_path_.extname(file) !== "" && external_node_fs_.existsSync(file) ? [ {
    program: program,
    file: file,
    folder: folder
   } ] : [];
  }
  const STOPS = {
   "timed-out": {
    signal: "SIGTERM",
    exitCode: 124
   },
   cancelled: {
    signal: "SIGINT",
    exitCode: 130
   }
  };
  const CANCELLED = {
   outcome: "cancelled",
   exitCode: STOPS.cancelled.exitCode
  };
  const ABANDON_AFTER_MS = 1e3;
  function startCommand(command) {
   const launched = launch(command);
   const finishedFiles = new FinishedFiles;
   let timedOut;
   const ended = launched.then(running => supervise(running, command, (tree, outputBytes) => {
    timedOut = {
     at: Date.now(),
     outputBytes: outputBytes,
     whereabouts: findWhereabouts(tree, finishedFiles)
    };
    return timedOut.whereabouts;
   }));
   ended.catch(() => {});
   const chunks = launched.then(({output: output}) => output[Symbol.asyncIterator]());
   chunks.catch(() => {});
   let firstReply;
   async function* output() {
    let bytes = 0;
    for await (const chunk of unread(await chunks)) {
     const inTime = chunk.subarray(0, Math.max(0, (timedOut?.outputBytes ?? Infinity) - bytes));
     bytes += inTime.length;
     if (command.timeoutMs) finishedFiles.add(inTime);
     if (inTime.length > 0) yield inTime;
     if (inTime.length < chunk.length) return void (firstReply = chunk.subarray(inTime.length));
    }
   }
   async function* replies() {
    if (firstReply) yield firstReply;
    yield* unread(await chunks);
   }
   const timeout = () => timedOut && {
    ...timedOut,
    replies: replies()
   };
   return {
    output: output(),
    timeout: timeout,
    ended: ended
   };
  }
  function unread(chunks) {
   return {
    [Symbol.asyncIterator]: () => ({
     next: () => chunks.next()
    })
   };
  }
  async function supervise(launched, command, onTimeout) {
   const startedAt = performance.now();
   const result = await exitOrStop(launched, command.signal);
   const durationMs = Math.round(performance.now() - startedAt);
   if (typeof result !== "string") {
    return {
     outcome: result.exitCode === 0 ? "success" : "failure",
     durationMs: durationMs,
     ...result
    };
   }
   if (launched.pid !== null) {
    const tree = new ProcessTree(launched.pid);
    if (result === "timed-out") await onTimeout(tree, await launched.timedOut);
    await tree.stop(STOPS[result].signal);
   }
   const abandon = setTimeout(() => launched.abandon(), ABANDON_AFTER_MS);
   await launched.exited;
   clearTimeout(abandon);
   return {
    outcome: result,
    exitCode: STOPS[result].exitCode,
    durationMs: durationMs
   };
  }
  async function exitOrStop({exited: exited, timedOut: timedOut}, signal) {
   if (signal?.aborted) return "cancelled";
   let stop;
   const stopped = new Promise(resolve => stop = resolve);
   const cancel = () => stop("cancelled");
   void timedOut.then(() => stop("timed-out"));
   signal?.addEventListener("abort", cancel);
   try {
    return await Promise.race([ exited, stopped ]);
   } finally {
    signal?.removeEventListener("abort", cancel);
   }
  }
  var analyse = __webpack_require__(1398);
  var conclude = __webpack_require__(6692);
  const FIRST_SECONDS = 2;
  const GROWTH = 2;
  const MOST_SECONDS = 60;
  function secondsAfter(attempt) {
   return Math.min(FIRST_SECONDS * GROWTH ** (attempt - 1), MOST_SECONDS);
  }
  function pauseNotice(seconds) {
   return `logwich: waiting ${seconds} seconds before the next attempt`;
  }
  function pause(seconds, signal) {
   if (signal?.aborted) return Promise.resolve("cancelled");
   return new Promise(resolve => {
    const end = () => {
     clearTimeout(timer);
     signal?.removeEventListener("abort", end);
     resolve(signal?.aborted ? "cancelled" : "waited");
    };
    const timer = setTimeout(end, seconds * 1e3);
    signal?.addEventListener("abort", end);
   });
  }
  var random_tokens = __webpack_require__(9761);
  var regex = __webpack_require__(7020);
  var defuse = __webpack_require__(7607);
  const LIKE_A_PASSWORD = new RegExp((0, regex.E)(/(?<= -[pP] )(?!\d+(?: |$)|\S*[:/])\S+/, /(?<=[ =:])(?=[^\s=:]{0,60}\d)(?=[^\s=:]{0,60}[a-z])(?=[^\s=:]{0,60}[A-Z])[^\s=:/.-]{8,60}(?= |$)/), "g");
  function timeoutReport({commands: commands, files: files, stackLines: stackLines}, secrets) {
   const redactor = new log_redactor.p(secrets);
   const strict = new log_redactor.p(secrets, [ {
    spansIn: random_tokens.Z
   } ]);
   const lines = [ ...stackLines.map(line => withoutSecretWords(line, redactor)), ...files.map(({program: program, file: file, folder: folder}) => withoutSecretWords((0, 
   timeout_lines.op)(program, file, folder), redactor)), ...commands.map(words => timeout_lines.rN + withoutSecretWords(words.join(" "), strict).replace(LIKE_A_PASSWORD, "***")), timeout_lines.U4 ];
   return (0, defuse.p)(lines.map(line => line.replace(/[\0-\x08\n-\x1f]/g, " ")).join("\n"));
  }
  function withoutSecretWords(text, redactor) {
   return redactor.redact(text).replace(/\S+/g, word => word.includes("***") ? "***" : word);
  }
  const LF = 10;
  const NO_ROOM = "The command was not run again, because there was no disk space to keep its output.";
  async function analyseCommand(prepare, options) {
   await (0, input.$$)("", options.encoding).next();
   const {onExplain: onExplain} = options.settings;
   const mostAttempts = options.retries + 1;
   const earlier = new spool.Q;
   const earlierFailures = [];
   let lastByte = LF;
   let firstLine = 1;
   const onNewLine = text => Buffer.from(`${lastByte === LF ? "" : "\n"}${text}\n`);
   async function* logOf(running, attempt) {
    if (attempt > 1) yield Buffer.from(`${(0, step_marks.YT)(attempt, mostAttempts)}\n`);
    yield* (0, input.$$)(running.output, options.encoding);
    const timeout = running.timeout();
    if (!timeout) return;
    yield onNewLine(timeout_lines.r6);
    yield* (0, input.$$)(timeout.replies, options.encoding);
    yield onNewLine(timeoutReport(await timeout.whereabouts, secretsIn(options)));
   }
   async function* live(running, attempt) {
    for await (const chunk of logOf(running, attempt)) {
     await (options.onOutput?.(chunk));
     if (attempt < mostAttempts) earlier.write(chunk);
     lastByte = chunk.at(-1) ?? lastByte;
     yield chunk;
    }
   }
   try {
    for (let attempt = 1; ;attempt++) {
     const command = await prepare();
     const since = Date.now();
     const running = startCommand(command);
     const testReports = options.testReports && {
      ...options.testReports,
      since: since,
      until: () => running.timeout()?.at
     };
     const explanations = [];
     const settings = {
      ...options.settings,
      onExplain: onExplain && (text => explanations.push(text))
     };
     const analysis = await follow(earlier.replay(), live(running, attempt), running.ended, {
      ...options,
      settings: settings,
      firstLine: firstLine,
      testReports: testReports
     });
     const {log: log, redactor: redactor} = analysis;
     if (attempt < mostAttempts && !command.signal?.aborted && deservesRetry(log, options.retryOn)) {
      const seconds = secondsAfter(attempt);
      const notice = onNewLine(pauseNotice(seconds));
      earlier.write(notice);
      if (earlier.isWhole) {
       await (options.onOutput?.(notice));
       if (await pause(seconds, command.signal) === "waited") {
        const {failures: failures, failedSteps: failedSteps, testReports: testReports} = log;
        earlierFailures.push(...failures.map(it => ({
         ...it,
         attempt: {
          failures: failures,
          failedSteps: failedSteps,
          testReports: testReports
         }
        })));
        firstLine = log.source.before.lines + 3;
        continue;
       }
       Object.assign(log.source, CANCELLED);
      } else analysis.warnings.push(NO_ROOM);
     }
     for (const text of explanations) onExplain?.(text);
     log.source.attempts = attempt;
     addRecovered(log, earlierFailures, redactor);
     return analysis;
    }
   } finally {
    earlier.close();
   }
  }
  function addRecovered(log, earlier, redactor) {
   const recovered = earlier.flatMap(failure => {
    (0, conclude.ET)(failure, redactor);
    const files = failure.trace.map(({file: file}) => file);
    const hasPassed = test => log.testReports?.hasPassed(test, files) ?? log.source.outcome === "success";
    const tests = failure.tests.filter(hasPassed).map(test => redactor.redact(test));
    return tests.length > 0 ? {
     ...failure,
     tests: tests
    } : [];
   });
   log.source.flakyTests = [ ...new Set([ ...recovered.flatMap(({tests: tests}) => tests), ...log.source.flakyTests ]) ];
   log.recovered = [ ...recovered, ...log.recovered ?? [] ];
  }
  function secretsIn({secrets: secrets = [], masker: masker}) {
   return [ ...secrets, ...masker?.masks.values ?? [] ];
  }
  function deservesRetry({source: source, failures: failures, failuresOmitted: failuresOmitted}, retryOn) {
   if (source.outcome === "success" || source.unreadable !== null) return false;
   return retryOn === "any" || (0, advice.iB)(failures, failuresOmitted > 0) === "rerun";
  }
  async function follow(earlier, live, ended, options) {
   async function* wholeLog() {
    yield* earlier;
    for (let next = await live.next(); !next.done; next = await live.next()) yield next.value;
   }
   const facts = async () => ({
    ...options.facts,
    ...await ended
   });
   try {
    return await (0, analyse.s)(wholeLog(), facts, {
     ...options,
     encoding: undefined,
     sniff: false
    });
   } catch (error) {
    while (!(await live.next()).done) ;
    const redactor = new log_redactor.p(secretsIn(options));
    const known = {
     ...await facts(),
     name: redactor.redact(options.facts.name)
    };
    return {
     log: (0, conclude.u4)(known, "a fault in logwich; see the warning"),
     warnings: [ `Could not read the command's output: ${(0, errors.bD)(error)}. Please report this as a bug in logwich.` ],
     redactor: redactor,
     fullLogSaved: false,
     timeline: new timeline.K
    };
   }
  }
 }
};

