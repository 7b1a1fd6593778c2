"use strict";
exports.id = 592;
exports.ids = [592];
exports.modules = {

/***/ 3592:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  analyseCommand: function() { return /* binding */ analyseCommand; }
});

// EXTERNAL MODULE: ./build/js/errors.js
var errors = __webpack_require__(2027);
// EXTERNAL MODULE: ./build/js/log/input.js
var input = __webpack_require__(6267);
// EXTERNAL MODULE: ./build/js/log/redactor.js + 11 modules
var log_redactor = __webpack_require__(3820);
// EXTERNAL MODULE: ./build/js/log/spool.js
var spool = __webpack_require__(8828);
// EXTERNAL MODULE: ./build/js/log/step-marks.js
var step_marks = __webpack_require__(4154);
// EXTERNAL MODULE: ./build/js/log/timeline.js + 2 modules
var timeline = __webpack_require__(9222);
// EXTERNAL MODULE: ./build/js/report/advice.js
var advice = __webpack_require__(8841);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:diagnostics_channel"
var external_node_diagnostics_channel_ = __webpack_require__(3053);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/@actions/exec/lib/exec.js + 1 modules
var exec = __webpack_require__(1955);
// EXTERNAL MODULE: ./node_modules/@actions/io/lib/io.js
var io = __webpack_require__(8701);
;// CONCATENATED MODULE: ./build/js/run/batch-file.js


/** Windows starts only programs by itself; a batch file such as `npm.cmd` needs cmd. */
async function windowsProgram(program) {
    const file = (await (0,io/* which */.K7)(program.file)) || program.file;
    return /\.(cmd|bat)$/i.test(file) ? throughCmd(file, program.args) : { ...program, file };
}
function throughCmd(file, args) {
    if (args.some((arg) => /[\r\n]/.test(arg))) {
        throw new errors/* InputError */.dz(`An argument of the batch file ${file} holds a line break, which cmd cannot pass on.`);
    }
    const line = [file.replaceAll('/', '\\'), ...args].map(quoted).join(' ');
    return {
        file: process.env.ComSpec ?? 'cmd.exe',
        args: ['/D', '/E:ON', '/V:OFF', '/S', '/C', `"${line}"`],
        verbatim: true,
    };
}
function quoted(word) {
    if (/^[\w\-./\\:@]+$/.test(word))
        return word;
    const escaped = word
        // The program that the batch file starts would take backslashes before a quote as escapes.
        .replace(/(?<!\\)\\+(?="|$)/g, '$&$&')
        .replaceAll('"', '""')
        // cmd has no escape for `%`. An empty slice of a variable after it keeps it from beginning a name.
        .replaceAll('%', '%%cd:~,%');
    return `"${escaped}"`;
}

;// CONCATENATED MODULE: ./build/js/run/relay/fifos.js
/**
 * Opens two real pipes, or returns null if it cannot. Node's own pipes are sockets, on which Linux refuses
 * `> /dev/stderr`. Not for macOS, where a large write to a FIFO never wakes a reader that uses kqueue.
 */
function openFifos(load) {
    const fs = load('fs');
    const env = { PATH: `${process.env.PATH}:/usr/bin:/bin` };
    // TMPDIR may name a folder that the command has yet to make.
    for (const parent of [load('os').tmpdir(), '/tmp', '/dev/shm']) {
        let folder;
        try {
            folder = fs.mkdtempSync(`${parent}/logwich-`);
            const files = [`${folder}/stdout`, `${folder}/stderr`];
            load('child_process').execFileSync('mkfifo', files, { env, stdio: 'ignore' });
            return files.map((file) => ({
                read: fs.openSync(file, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK),
                write: fs.openSync(file, 'w'),
            }));
        }
        catch {
            // Try the next folder.
        }
        finally {
            if (folder)
                fs.rmSync(folder, { recursive: true, force: true });
        }
    }
    return null;
}

;// CONCATENATED MODULE: ./build/js/run/relay/merge-lines.js
/** Merges two streams by whole lines, as the runner does, so that neither can tear a line of the other. */
function mergeLines(emit) {
    const [LF, CR] = [0x0a, 0x0d];
    /** A longer line is passed on in pieces, to bound memory. */
    const MAX_HELD_BYTES = 4 * 1024 * 1024;
    const held = [0, 1].map(() => ({ chunks: [], bytes: 0 }));
    /** The stream whose last bytes did not end with a line feed. */
    let unfinished = null;
    function hold(stream, chunk) {
        if (chunk.length > 0)
            held[stream].chunks.push(chunk);
        held[stream].bytes += chunk.length;
    }
    function flush(stream) {
        const { chunks } = held[stream];
        if (chunks.length === 0)
            return;
        held[stream] = { chunks: [], bytes: 0 };
        if (unfinished !== null && unfinished !== stream)
            emit(Buffer.of(LF));
        unfinished = chunks.at(-1).at(-1) === LF ? null : stream;
        emit(chunks.length === 1 ? chunks[0] : Buffer.concat(chunks));
    }
    function write(stream, chunk) {
        // A carriage return ends a progress frame, unless a line feed may be about to follow it.
        const end = Math.max(chunk.lastIndexOf(LF), chunk.subarray(0, -1).lastIndexOf(CR)) + 1;
        if (end > 0 || held[stream].chunks.at(-1)?.at(-1) === CR) {
            hold(stream, chunk.subarray(0, end));
            flush(stream);
        }
        hold(stream, chunk.subarray(end));
        if (held[stream].bytes > MAX_HELD_BYTES)
            flush(stream);
    }
    return { write, flush };
}

;// CONCATENATED MODULE: ./build/js/run/relay/relay.js
/**
 * Runs the command with a pipe for each output, as the runner does, and writes their lines to its own standard output.
 * It does nothing else, so it reads the two in the order they were written even while logwich is busy.
 */
function relay(load, parts, order) {
    /** The command is held back while this much waits to be read. */
    const BACKLOG_BYTES = 4 * 1024 * 1024;
    /** After the command has ended, background processes are heard until they fall silent, within these limits. */
    const LINGER = { silenceMs: 1000, totalMs: 5000, bytes: 64 * 1024 * 1024 };
    const fs = load('fs');
    const { stdout } = process;
    const merger = parts.mergeLines((bytes) => stdout.write(bytes));
    const open = new Map();
    /** Set once the command has ended. */
    let silence;
    let lateBytes = 0;
    let isFinished = false;
    function listen(pipe, stream) {
        open.set(stream, pipe);
        pipe.on('data', (chunk) => {
            merger.write(stream, chunk);
            if (silence && (lateBytes += chunk.length) < LINGER.bytes)
                silence.refresh();
            // The larger backlog has room for all that the ended command left in its pipes.
            if (stdout.writableLength > (silence ? 4 : 1) * BACKLOG_BYTES)
                pipe.pause();
        });
        pipe.on('error', () => { });
        pipe.on('close', () => {
            open.delete(stream);
            if (silence && open.size === 0)
                finish();
        });
    }
    function resume() {
        for (const pipe of open.values())
            pipe.resume();
    }
    function onEvent(event) {
        fs.writeSync(2, `${JSON.stringify(event)}\n`);
        if (event.type === 'started')
            return;
        if (event.type === 'refused') {
            const missing = fs.existsSync(order.cwd)
                ? 'command not found'
                : `the working directory ${order.cwd} does not exist`;
            const reason = { ENOENT: missing, EACCES: 'Permission denied' }[event.code ?? ''];
            merger.write(1, Buffer.from(`${order.file}: ${reason ?? event.message}\n`));
        }
        // After a timer, let the event loop read the pipes once more.
        silence = setTimeout(() => setImmediate(finish), LINGER.silenceMs);
        setTimeout(() => setImmediate(finish), LINGER.totalMs);
        resume();
        if (open.size === 0)
            finish();
    }
    /** A process dies when it writes to a pipe that nobody reads, so leave a reader that ends with the last writer. */
    function discardRest(pipe) {
        load('child_process')
            .spawn(process.execPath, ['-e', 'process.title = "logwich"; process.stdin.resume()'], {
            stdio: [pipe, 'ignore', 'ignore'],
            env: { LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH },
            detached: true,
            windowsHide: true,
        })
            .on('error', () => { });
        pipe.destroy();
    }
    function finish() {
        if (isFinished)
            return;
        isFinished = true;
        for (const pipe of open.values())
            discardRest(pipe);
        for (const stream of [0, 1])
            merger.flush(stream);
        stdout.write('', () => process.exit());
    }
    // Neither a script's `killall node` nor a terminal's signal to its foreground group is meant for the relay.
    if (order.platform !== 'win32')
        process.title = 'logwich';
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
        process.on(signal, () => { });
    stdout.on('drain', resume).on('error', () => process.exit());
    const fifos = order.platform === 'linux' ? parts.openFifos(load) : null;
    if (fifos === null) {
        const child = parts.spawnAndWait(load, order, null, onEvent);
        if (child)
            [child.stdout, child.stderr].forEach(listen);
        return;
    }
    fifos.map(({ read }) => new (load('net').Socket)({ fd: read, writable: false })).forEach(listen);
    const descriptors = fifos.map(({ write }) => write);
    const inThread = `const { parentPort, workerData } = require('worker_threads')
    void (${parts.spawnAndWait.toString()})(require, ...workerData, (event) => parentPort.postMessage(event))`;
    new (load('worker_threads').Worker)(inThread, { eval: true, workerData: [order, descriptors] })
        .once('message', () => descriptors.forEach((descriptor) => fs.closeSync(descriptor)))
        .on('message', onEvent);
}

;// CONCATENATED MODULE: ./build/js/run/relay/spawn-and-wait.js
/**
 * Starts the command in a process group of its own, and reports its start and its end. Given descriptors for its
 * outputs, which happens only on Linux, this blocks the thread until the command ends.
 */
function spawnAndWait(load, { file, args, verbatim, cwd, env, platform }, descriptors, report) {
    const refuse = ({ code, message }) => report({ type: 'refused', code, message });
    /** Node takes death by a real-time signal for exit code 0, so read the status before Node collects it. */
    function waitForFatalSignal(pid) {
        const EXIT_STATUS_FIELD = 49;
        const never = new Int32Array(new SharedArrayBuffer(4));
        try {
            for (let pauseMs = 1;; pauseMs = Math.min(pauseMs * 1.1, 50)) {
                const stat = load('fs').readFileSync(`/proc/${pid}/stat`, 'latin1');
                const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
                if (Number(fields[1]) !== process.pid)
                    return 0;
                if (fields[0] === 'Z')
                    return Number(fields[EXIT_STATUS_FIELD]) & 0x7f;
                Atomics.wait(never, 0, 0, pauseMs);
            }
        }
        catch {
            return 0;
        }
    }
    const startedAt = performance.now();
    let child;
    try {
        child = load('child_process').spawn(file, args, {
            cwd,
            env,
            stdio: ['ignore', ...(descriptors ?? ['pipe', 'pipe'])],
            detached: platform !== 'win32',
            windowsVerbatimArguments: verbatim,
            argv0: verbatim ? `"${file}"` : file,
        });
    }
    catch (error) {
        refuse(error);
        return undefined;
    }
    child.on('error', refuse);
    if (child.pid === undefined)
        return undefined;
    report({ type: 'started', pid: child.pid });
    const fatalSignal = descriptors ? waitForFatalSignal(child.pid) : 0;
    return child.on('exit', (code, name) => {
        const signal = name ? load('os').constants.signals[name] : fatalSignal;
        const durationMs = Math.round(performance.now() - startedAt);
        report({ type: 'exited', exitCode: signal ? 128 + signal : code, durationMs });
    });
}

;// CONCATENATED MODULE: ./build/js/run/relay/source.js
// The relay is a small Node program between @actions/exec and the command. It is sent to `node` as text, so that it
// needs no file beside the bundle. The functions in this folder therefore import only types, and use nothing declared
// outside their own bodies.




function relaySource(order) {
    const parts = Object.entries({ openFifos: openFifos, mergeLines: mergeLines, spawnAndWait: spawnAndWait }).map(([name, part]) => `${name}: ${part.toString()}`);
    return `(${relay.toString()})(require, { ${parts.join(', ')} }, JSON.parse(${JSON.stringify(JSON.stringify(order))}))`;
}

;// CONCATENATED MODULE: ./build/js/run/launch.js






/** A few turns of the event loop, in which the relay is handed its source. */
const HANDOVER_MS = 10;
const EXIT_CODES = { notRunnable: 126, notFound: 127, killed: 137 };
/** Starts the relay, which starts the command. */
async function launch({ cwd, env, onLaunch, ...given }) {
    const { platform } = process;
    const { file, args, verbatim = false } = platform === 'win32' ? await windowsProgram(given) : given;
    const source = relaySource({ file, args, verbatim, cwd: external_node_path_.resolve(cwd), env, platform });
    let onStart;
    let onExit;
    const started = new Promise((resolve) => (onStart = resolve));
    const exited = new Promise((resolve) => (onExit = resolve));
    const relay = await execRelay(source, (event) => {
        if (event.type === 'started')
            onStart(event.pid);
        else if (event.type === 'exited')
            onExit({ exitCode: event.exitCode, durationMs: event.durationMs });
        else
            onExit({ exitCode: event.code === 'ENOENT' ? EXIT_CODES.notFound : EXIT_CODES.notRunnable });
    });
    // With no word of an exit by now, the relay itself was killed.
    relay.stderr.once('close', () => onExit({ exitCode: EXIT_CODES.killed }));
    if (onLaunch)
        setTimeout(onLaunch, HANDOVER_MS);
    const pid = await Promise.race([started, exited.then(() => null)]);
    return { output: relay.stdout, pid, exited, abandon: () => void relay.kill('SIGKILL') };
}
/**
 * Runs the source with @actions/exec, and takes the process's output away from it: exec cannot pause a stream, and
 * takes quadratic time on a long line. It offers no handle on the process, but Node announces each new one.
 */
function execRelay(source, onEvent) {
    const id = (0,external_node_crypto_.randomUUID)();
    let onProcess;
    return new Promise((resolve, reject) => {
        onProcess = (message) => {
            const child = message.process;
            // By `spawn`, exec has added its listener and no output has been read yet.
            child.once('spawn', () => {
                if (!child.spawnargs.includes(id))
                    return;
                child.stdin.on('error', () => { });
                // Node discards the unread output of an ended process, unless `readable` is listened to.
                child.stdout.removeAllListeners('data').on('readable', () => { });
                resolve(child);
            });
        };
        external_node_diagnostics_channel_.subscribe('child_process', onProcess);
        (0,exec/* exec */.m)(`"${process.execPath}"`, ['-', id], {
            // The command may remove any other folder, and on Windows our being in it would prevent that.
            cwd: external_node_path_.parse(process.execPath).root,
            // These are for the command, which gets them in its order. Extra certificates delay Node's start by 0.1 s.
            env: { ...process.env, NODE_OPTIONS: '', NODE_EXTRA_CA_CERTS: '' },
            input: Buffer.from(source),
            silent: true,
            ignoreReturnCode: true,
            listeners: {
                stderr(data) {
                    // Node may print warnings of its own here.
                    for (const line of data.toString().match(/^\{"type".*\}$/gm) ?? [])
                        onEvent(JSON.parse(line));
                },
            },
        }).then(() => reject(new Error("Could not attach to the command's output.")), reject);
    }).finally(() => external_node_diagnostics_channel_.unsubscribe('child_process', onProcess));
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
;// CONCATENATED MODULE: ./build/js/run/process-tree.js



/** Short enough to leave time for a report: the runner kills a cancelled step after 10 s. */
const GRACE_MS = 2000;
const POLL_MS = 50;
/** Asks `root` and all it started to stop, then kills what is left. Never throws. */
async function stopTree(root, signal) {
    if (process.platform === 'win32') {
        (0,external_node_child_process_.spawnSync)('taskkill', ['/PID', String(root), '/T', '/F'], { stdio: 'ignore', timeout: 2 * GRACE_MS });
        return;
    }
    // Remembered between looks, since a process loses its place in the tree when its parent dies.
    const members = new Set([root]);
    const signalAll = (name) => {
        const strays = survivors(root, members).filter(({ group }) => group !== root);
        for (const pid of [-root, ...strays.map((stray) => stray.pid)])
            trySignal(pid, name);
    };
    signalAll(signal);
    const deadline = performance.now() + GRACE_MS;
    do
        await (0,promises_.setTimeout)(POLL_MS);
    while (performance.now() < deadline && survivors(root, members).length > 0);
    signalAll('SIGKILL');
}
function trySignal(pid, signal) {
    try {
        process.kill(pid, signal);
    }
    catch {
        // It has ended, or it runs under sudo and is not ours to stop.
    }
}
function survivors(root, members) {
    const table = process.platform === 'linux' ? fromProc() : fromPs();
    for (let known = 0; known !== members.size;) {
        known = members.size;
        for (const { pid, parent, session } of table) {
            if (session === root || members.has(parent))
                members.add(pid);
        }
    }
    return table.filter(({ pid }) => members.has(pid));
}
/** Containers often have no `ps`. */
function fromProc() {
    const pids = external_node_fs_.existsSync('/proc') ? external_node_fs_.readdirSync('/proc').filter((name) => /^\d+$/.test(name)) : [];
    return pids.flatMap((pid) => {
        try {
            const stat = external_node_fs_.readFileSync(`/proc/${pid}/stat`, 'latin1');
            return living(`${pid}${stat.slice(stat.lastIndexOf(')') + 1)}`);
        }
        catch {
            return [];
        }
    });
}
function fromPs() {
    const columns = ['pid=', 'stat=', 'ppid=', 'pgid='].flatMap((column) => ['-o', column]);
    const { stdout, error } = (0,external_node_child_process_.spawnSync)('ps', ['-A', ...columns], { encoding: 'utf8' });
    return error ? [] : stdout.trim().split('\n').flatMap(living);
}
/** Reads `pid state parent group [session]`, leaving out zombies. */
function living(row) {
    const [pid, state, parent, group, session = group] = row.trim().split(/ +/);
    if (state?.startsWith('Z'))
        return [];
    return [{ pid: Number(pid), parent: Number(parent), group: Number(group), session: Number(session) }];
}

;// CONCATENATED MODULE: ./build/js/run/command.js


const STOPS = {
    'timed-out': { signal: 'SIGTERM', exitCode: 124 },
    cancelled: { signal: 'SIGINT', exitCode: 130 },
};
/** The verdict after a cancel, also one that comes between two attempts. */
const CANCELLED = { outcome: 'cancelled', exitCode: STOPS.cancelled.exitCode };
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** How long a killed command may take to go. One that runs under sudo never does. */
const ABANDON_AFTER_MS = 1000;
function startCommand(command) {
    const launched = launch(command);
    const ended = launched.then((running) => supervise(running, command));
    // A caller that learns of a failed launch from `output` need not look here too.
    ended.catch(() => { });
    async function* output() {
        yield* (await launched).output;
    }
    return { output: output(), ended };
}
async function supervise(launched, command) {
    const startedAt = performance.now();
    const result = await exitOrStop(launched.exited, command);
    const durationMs = Math.round(performance.now() - startedAt);
    if (typeof result !== 'string') {
        return { outcome: result.exitCode === 0 ? 'success' : 'failure', durationMs, ...result };
    }
    if (launched.pid !== null)
        await stopTree(launched.pid, STOPS[result].signal);
    const abandon = setTimeout(() => launched.abandon(), ABANDON_AFTER_MS);
    await launched.exited;
    clearTimeout(abandon);
    return { outcome: result, exitCode: STOPS[result].exitCode, durationMs };
}
async function exitOrStop(exited, command) {
    const { timeoutMs, signal } = command;
    if (signal?.aborted)
        return 'cancelled';
    let stop;
    const stopped = new Promise((resolve) => (stop = resolve));
    const cancel = () => stop('cancelled');
    const timer = timeoutMs
        ? setTimeout(() => stop('timed-out'), Math.min(timeoutMs, LONGEST_TIMER_MS))
        : undefined;
    signal?.addEventListener('abort', cancel);
    try {
        return await Promise.race([exited, stopped]);
    }
    finally {
        clearTimeout(timer);
        signal?.removeEventListener('abort', cancel);
    }
}

// EXTERNAL MODULE: ./build/js/pipeline/analyse.js + 106 modules
var analyse = __webpack_require__(6980);
// EXTERNAL MODULE: ./build/js/pipeline/conclude.js + 9 modules
var conclude = __webpack_require__(6692);
;// CONCATENATED MODULE: ./build/js/pipeline/retry-pause.js
/** The pause between two attempts of a command. A service that has just failed is seldom back at once. */
const FIRST_SECONDS = 2;
const GROWTH = 2;
const MOST_SECONDS = 60;
/** How long to wait after this attempt, counted from 1: 2, 4, 8, 16, 32, and then 60 seconds each time. */
function secondsAfter(attempt) {
    return Math.min(FIRST_SECONDS * GROWTH ** (attempt - 1), MOST_SECONDS);
}
/** The line that tells whoever watches the log why nothing happens. */
function pauseNotice(seconds) {
    return `logwich: waiting ${seconds} seconds before the next attempt`;
}
/** Ends early if the signal aborts. */
function pause(seconds, signal) {
    if (signal?.aborted)
        return Promise.resolve('cancelled');
    return new Promise((resolve) => {
        const end = () => {
            clearTimeout(timer);
            signal?.removeEventListener('abort', end);
            resolve(signal?.aborted ? 'cancelled' : 'waited');
        };
        const timer = setTimeout(end, seconds * 1000);
        signal?.addEventListener('abort', end);
    });
}

;// CONCATENATED MODULE: ./build/js/pipeline/command.js
/**
 * Runs a command and analyses its output, for the Action, the CLI and the library alike. A failed command may be run
 * again after a pause: the log then holds every attempt, and the last one gives the verdict and the failures.
 */











const LF = 0x0a;
const NO_ROOM = 'The command was not run again, because there was no disk space to keep its output.';
/** `prepare` is called before each attempt. */
async function analyseCommand(prepare, options) {
    // Refuses an unknown encoding before the command starts.
    await (0,input/* bytesOf */.$$)('', options.encoding).next();
    const { onExplain } = options.settings;
    const mostAttempts = options.retries + 1;
    // Kept unredacted and read again with each attempt, so that a mask from any attempt covers them all.
    const earlier = new spool/* Spool */.Q();
    const earlierFailures = [];
    let lastByte = LF;
    let firstLine = 1;
    async function* live(output, attempt) {
        const heading = `${(0,step_marks/* attemptHeading */.YT)(attempt, mostAttempts)}\n`;
        for (const part of [attempt > 1 ? [Buffer.from(heading)] : [], (0,input/* bytesOf */.$$)(output, options.encoding)]) {
            for await (const chunk of part) {
                await options.onOutput?.(chunk);
                if (attempt < mostAttempts)
                    earlier.write(chunk);
                lastByte = chunk.at(-1) ?? lastByte;
                yield chunk;
            }
        }
    }
    try {
        for (let attempt = 1;; attempt++) {
            const command = await prepare();
            const testReports = options.testReports && { ...options.testReports, since: Date.now() };
            const { output, ended } = startCommand(command);
            // Only the last attempt is explained, since it may mask a value that an earlier one printed.
            const explanations = [];
            const settings = {
                ...options.settings,
                onExplain: onExplain && ((text) => explanations.push(text)),
            };
            const analysis = await follow(earlier.replay(), live(output, attempt), ended, {
                ...options,
                settings,
                firstLine,
                testReports,
            });
            const { log, redactor } = analysis;
            if (attempt < mostAttempts && !command.signal?.aborted && deservesRetry(log, options.retryOn)) {
                const seconds = secondsAfter(attempt);
                const notice = Buffer.from(`${lastByte === LF ? '' : '\n'}${pauseNotice(seconds)}\n`);
                earlier.write(notice);
                if (earlier.isWhole) {
                    await options.onOutput?.(notice);
                    if ((await pause(seconds, command.signal)) === 'waited') {
                        const { failures, failedSteps, testReports } = log;
                        earlierFailures.push(...failures.map((it) => ({ ...it, attempt: { failures, failedSteps, testReports } })));
                        // The next two lines are the notice and the attempt's heading.
                        firstLine = log.source.before.lines + 3;
                        continue;
                    }
                    Object.assign(log.source, CANCELLED);
                }
                else
                    analysis.warnings.push(NO_ROOM);
            }
            for (const text of explanations)
                onExplain?.(text);
            log.source.attempts = attempt;
            addRecovered(log, earlierFailures, redactor);
            return analysis;
        }
    }
    finally {
        earlier.close();
    }
}
/** A test that failed in an earlier attempt is flaky if the last one's test report has it as passed, or else all passed. */
function addRecovered(log, earlier, redactor) {
    const recovered = earlier.flatMap((failure) => {
        // The last attempt may have masked more.
        (0,conclude/* redactPaths */.ET)(failure, redactor);
        const files = failure.trace.map(({ file }) => file);
        const hasPassed = (test) => log.testReports?.hasPassed(test, files) ?? log.source.outcome === 'success';
        const tests = failure.tests.filter(hasPassed).map((test) => redactor.redact(test));
        return tests.length > 0 ? { ...failure, tests } : [];
    });
    log.source.flakyTests = [...new Set([...recovered.flatMap(({ tests }) => tests), ...log.source.flakyTests])];
    log.recovered = [...recovered, ...(log.recovered ?? [])];
}
function deservesRetry({ source, failures, failuresOmitted }, retryOn) {
    if (source.outcome === 'success' || source.unreadable !== null)
        return false;
    return retryOn === 'any' || (0,advice/* overallAdvice */.iB)(failures, failuresOmitted > 0) === 'rerun';
}
/** Follows one attempt to its end. A fault in the analysis costs neither the live output nor the verdict. */
async function follow(earlier, live, ended, options) {
    async function* wholeLog() {
        yield* earlier;
        // Not `yield*`, which would close the live output if the analysis gave up.
        for (let next = await live.next(); !next.done; next = await live.next())
            yield next.value;
    }
    const facts = async () => ({ ...options.facts, ...(await ended) });
    try {
        return await (0,analyse/* analyseLog */.s)(wholeLog(), facts, { ...options, encoding: undefined, sniff: false });
    }
    catch (error) {
        while (!(await live.next()).done)
            ;
        const redactor = new log_redactor/* Redactor */.p([...(options.secrets ?? []), ...(options.masker?.masks.values ?? [])]);
        const known = { ...(await facts()), name: redactor.redact(options.facts.name) };
        return {
            log: (0,conclude/* unreadableLog */.u4)(known, 'a fault in logwich; see the warning'),
            warnings: [
                `Could not read the command's output: ${(0,errors/* messageOf */.bD)(error)}. Please report this as a bug in logwich.`,
            ],
            redactor,
            fullLogSaved: false,
            timeline: new timeline/* Timeline */.K(),
        };
    }
}


/***/ })

};
;