"use strict";
exports.id = 260;
exports.ids = [260];
exports.modules = {

/***/ 9260:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  jobsInDownload: function() { return /* binding */ jobsInDownload; }
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/js/errors.js
var errors = __webpack_require__(2027);
// EXTERNAL MODULE: ./build/js/failures/locating/paths.js
var paths = __webpack_require__(5096);
// EXTERNAL MODULE: ./build/js/log/input.js
var input = __webpack_require__(6267);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./build/js/checkout/checkout.js + 1 modules
var checkout = __webpack_require__(8351);
// EXTERNAL MODULE: ./build/js/log/file.js
var file = __webpack_require__(5801);
;// CONCATENATED MODULE: ./build/js/pipeline/saved-run/archive.js
/** The files of a folder or of a zip, alike. */





/** A run has up to 256 jobs for each matrix, and a file for each of their steps. */
const MAX_ZIP_ENTRIES = 50_000;
/** What git and macOS keep for themselves. `._a.log` holds the attributes of `a.log`. */
const isMetadata = (name) => /^(?:\.git|\.DS_Store|__MACOSX|\._.*)$/.test(name);
const DEPENDENCIES = 'node_modules';
async function openFolder(folder) {
    const files = [];
    const root = external_node_fs_.realpathSync(folder.path);
    function keep(parts, unreadable) {
        const onDisk = external_node_path_.join(folder.path, ...parts);
        files.push({ path: parts.join('/'), onDisk, unreadable, open: () => new file/* LogFile */.$(onDisk, folder.limits) });
    }
    function follow(parts) {
        const onDisk = external_node_path_.join(folder.path, ...parts);
        const target = external_node_fs_.existsSync(onDisk) ? external_node_fs_.realpathSync(onDisk) : undefined;
        // One message, so that a link does not tell what exists outside the allowed folders.
        if (!target || folder.limits.allows?.(target) === false)
            return keep(parts, 'its link cannot be followed');
        const stats = external_node_fs_.statSync(target);
        if (stats.isFile())
            keep(parts);
        else if (!stats.isDirectory())
            keep(parts, 'it is not a regular file');
        // A linked folder that lies inside is listed under its own name.
        else if (!(0,checkout/* isInside */.FK)(target, root))
            keep([...parts, ''], 'it links to a folder elsewhere');
    }
    async function list(parts) {
        await folder.throwIfCancelled();
        const entries = await external_node_fs_.promises
            .readdir(external_node_path_.join(folder.path, ...parts), { withFileTypes: true })
            .catch((error) => {
            if (parts.length === 0)
                throw new errors/* InputError */.dz(`Cannot read ${folder.path}: ${(0,errors/* messageOf */.bD)(error)}.`);
            keep([...parts, ''], `it cannot be listed (${error.code})`);
            return [];
        });
        for (const entry of entries) {
            if (isMetadata(entry.name))
                continue;
            const inner = [...parts, entry.name];
            if (entry.name === DEPENDENCIES)
                keep(inner, 'it holds dependencies');
            else if (entry.isDirectory())
                await list(inner);
            else if (entry.isFile())
                keep(inner);
            else
                follow(inner);
        }
    }
    await list([]);
    return { files, close() { } };
}
/** Nothing is written to disk: each file is unpacked as it is read. */
async function openZip({ path: file, limits }) {
    const { default: yauzl } = await __webpack_require__.e(/* import() */ 663).then(__webpack_require__.t.bind(__webpack_require__, 663, 19));
    const unreadable = (error) => new errors/* InputError */.dz(`Cannot read ${file} as a zip (${(0,errors/* messageOf */.bD)(error)}). Download it again, or unzip it.`);
    const zip = await yauzl.openPromise(file, { autoClose: false }).catch((error) => {
        throw unreadable(error);
    });
    const files = [];
    try {
        if (zip.entryCount > MAX_ZIP_ENTRIES)
            throw new errors/* InputError */.dz(`${file} holds over 50,000 files. Unzip it.`);
        for await (const entry of zip.eachEntry()) {
            async function* open() {
                try {
                    for await (const chunk of await zip.openReadStreamPromise(entry)) {
                        limits.signal?.throwIfAborted();
                        yield chunk;
                    }
                }
                catch (error) {
                    throw unreadable(error);
                }
            }
            // Some packers write `./a.log`.
            const name = external_node_path_.posix.normalize(entry.fileName);
            if (!name.endsWith('/') && !name.split('/').some(isMetadata))
                files.push({ path: name, onDisk: null, open });
        }
    }
    catch (error) {
        zip.close();
        throw error instanceof errors/* InputError */.dz ? error : unreadable(error);
    }
    return { files, close: () => zip.close() };
}

// EXTERNAL MODULE: ./build/js/pipeline/saved-run/job-times.js
var job_times = __webpack_require__(3617);
// EXTERNAL MODULE: ./build/js/log/saved.js
var saved = __webpack_require__(3360);
// EXTERNAL MODULE: ./build/js/log/sniff.js
var sniff = __webpack_require__(9903);
;// CONCATENATED MODULE: ./build/js/pipeline/saved-run/plain-logs.js
/** Finds the logs among files that are not a workflow run's, such as those of an artifact. */




const NOT_TEXT = 'it is not text';
/** `a.log`, `A.LOG`, and rotated as `a.log.1` or `a.log-2026-01-21.gz`. */
const LOG = /\.log(?:[._-]\d[\d._-]{0,30})?(?:\.gz)?$/i;
/** `a.txt`, `nohup.out`, `stderr`, `build-log`, or Jenkins's `consoleText`. */
const POSSIBLE_LOG = /(?:^|[._-])(?:txt|log|out|err|stdout|stderr|output|consoleText)(?:\.gz)?$/i;
const PACKED = /\.(?:zip|tar|tgz|tar\.gz|xz|bz2|zst|7z)$/i;
/** As in `logs_123.zip` or `a.log.xz`, but not in `catalog.zip`. */
const WORD_LOG = /(?<![a-z])(?:test)?logs?(?![a-z])/i;
/** Folders such as `.venv` and `node_modules` have text files by the hundred. */
const IN_TOOL_FOLDER = /(?:^|\/)(?:\.[^/]*|node_modules)\//;
function sortByName(files) {
    const sorted = { logs: [], possibleLogs: [], others: [] };
    const paths = new Set(files.map((file) => file.path));
    for (const file of files.toSorted((a, b) => (a.path < b.path ? -1 : 1))) {
        const { dir, base: name } = external_node_path_.posix.parse(file.path);
        // In the Action's artifact, these two only repeat `full.log`.
        if (/^(?:digest\.txt|report\.json)$/.test(name) && paths.has(external_node_path_.posix.join(dir, 'full.log')))
            continue;
        const unreadable = file.unreadable ?? (PACKED.test(name) ? 'it is packed, so unpack it first' : undefined);
        const mayHoldLogs = file.path.endsWith('/') || (unreadable && WORD_LOG.test(name));
        if (LOG.test(name) || mayHoldLogs)
            sorted.logs.push({ ...file, unreadable });
        else if (POSSIBLE_LOG.test(name) && !IN_TOOL_FOLDER.test(file.path))
            sorted.possibleLogs.push(file);
        else
            sorted.others.push(file);
    }
    return sorted;
}
/** The file, marked unreadable if it is binary data. Throws if it cannot be opened or decoded. */
async function sniffed(file, encoding) {
    if (file.unreadable)
        return file;
    const chunks = (0,saved/* savedBytesOf */.S)(file.open(), encoding);
    try {
        const { start } = await (0,input/* peek */.se)(chunks, sniff/* SNIFF_LENGTH */.m);
        return (0,sniff/* isBinary */.G)(start) ? { ...file, unreadable: NOT_TEXT } : file;
    }
    catch (error) {
        throw error instanceof input/* UnreadableInput */._N ? new input/* UnreadableInput */._N(`${file.path}: ${error.message}`) : error;
    }
    finally {
        await chunks.return(undefined);
    }
}

;// CONCATENATED MODULE: ./build/js/pipeline/saved-run/download.js
/**
 * Finds the jobs in a run's downloaded logs. GitHub may pack a job twice:
 *
 *     0_build.txt               the whole job
 *     build/1_Set up job.txt    and each of its steps
 */







const NUMBERED_LOG = /^(?:(?<folder>.+)\/)?(?<number>-?\d+)_(?<name>[^/]+)\.txt$/;
const FIRST_STEP = 'Set up job';
/** Beside a job's steps: how it waited for a runner. */
const RUNNER_REQUEST = 'system.txt';
const MAX_JOBS = 1000;
const LF = 10;
/** Every file is in a job, or is told to `onSkipped`, or repeats one that is read. */
async function* jobsInDownload(download, encoding, onSkipped) {
    const kind = download.isFolder ? 'folder' : 'zip';
    const archive = await (kind === 'zip' ? openZip : openFolder)(download);
    try {
        const folders = await foldersOfRun(archive.files);
        const ofRun = jobsOfRun(folders, external_node_path_.parse(external_node_path_.resolve(download.path)).name);
        const taken = new Set([...folders.values()].flatMap((logs) => logs.map(({ file }) => file)));
        const isOfRun = (file) => taken.has(file) || (taken.size > 0 && external_node_path_.posix.basename(file.path) === RUNNER_REQUEST);
        const { logs, possibleLogs, others } = sortByName(archive.files.filter((file) => !isOfRun(file)));
        const certain = ofRun.length + logs.length;
        if ((certain || possibleLogs.length) > MAX_JOBS) {
            throw new errors/* InputError */.dz(`${download.path} holds over 1,000 logs. Name those to read.`);
        }
        yield* ofRun;
        for (const file of logs)
            yield plainJobOf(await sniffed(file, encoding));
        let jobs = certain;
        for (const named of possibleLogs) {
            const file = await sniffed(named, encoding).catch((error) => {
                if (certain === 0)
                    throw error;
                return { ...named, unreadable: (0,errors/* messageOf */.bD)(error).replace(/\.$/, '') };
            });
            await download.throwIfCancelled();
            // Such as the program `a.out`.
            if (file.unreadable === NOT_TEXT)
                others.push(file);
            else {
                jobs++;
                yield { ...plainJobOf(file), mayBeNoLog: certain > 0 };
            }
        }
        if (jobs === 0)
            throw new errors/* InputError */.dz(`${download.path} is a ${kind} with no .log or .txt file in it.`);
        if (others.length > 0)
            onSkipped(others.map((file) => file.path));
    }
    finally {
        archive.close();
    }
}
/** The numbered logs of each folder, in order. A name such as `20260121_env.txt` is not enough to be one. */
async function foldersOfRun(files) {
    const folders = new Map();
    for (const file of files) {
        const { folder = '', number, name } = NUMBERED_LOG.exec(file.path)?.groups ?? {};
        if (name === undefined || file.unreadable)
            continue;
        if (!folders.has(folder))
            folders.set(folder, []);
        folders.get(folder).push({ folder, number: Number(number), name, file });
    }
    for (const [folder, logs] of folders) {
        logs.sort((a, b) => a.number - b.number);
        if (!(await hasRunnerTimestamps(logs)))
            folders.delete(folder);
    }
    return folders;
}
async function hasRunnerTimestamps(logs) {
    for (const { file } of logs)
        if (await startTimeOf(file))
            return true;
    return false;
}
function jobsOfRun(folders, ownName) {
    const holdsSteps = ([folder, logs]) => logs.some(({ name }) => name === FIRST_STEP) ||
        // The one folder that unzipping makes holds jobs, if it looks like it.
        (folder !== '' && (folders.has((0,paths/* parentOf */.gN)(folder)) || !looksLikeRun(folder, folders)));
    const stepFolders = [...folders].filter(holdsSteps);
    const stepsOfJob = new Map(stepFolders.map(([folder, logs]) => [keyOf(folder), logs]));
    const jobLogs = [...folders].filter((entry) => !holdsSteps(entry)).flatMap(([, logs]) => logs);
    const keyOfJob = ({ folder, name }) => keyOf(external_node_path_.posix.join(folder, name));
    const withOwnFile = new Set(jobLogs.map(keyOfJob));
    const withOrdinal = new Set(jobLogs.filter(({ number }) => number >= 0).map(keyOfJob));
    return [
        ...jobLogs
            // A negative number marks the copy from GitHub's older service.
            .filter((log) => log.number >= 0 || !withOrdinal.has(keyOfJob(log)))
            .map((log) => savedJobOf(log.name, log.file, stepsOfJob.get(keyOfJob(log)) ?? [])),
        ...stepFolders
            .filter(([folder]) => !withOwnFile.has(keyOf(folder)))
            .map(([, steps]) => savedJobOf(external_node_path_.posix.basename(steps[0].folder) || ownName, undefined, steps)),
    ];
}
/** Jobs are numbered from zero and steps from one, and only a run has folders in it. */
function looksLikeRun(folder, folders) {
    return (folders.get(folder)[0].number <= 0 || [...folders.keys()].some((other) => (0,paths/* parentOf */.gN)(other) === folder));
}
/** GitHub drops or replaces characters such as `/` in a job's name, and not alike for its file and its folder. */
function keyOf(jobPath) {
    return jobPath.replace(/[\s_:]+/g, '');
}
function savedJobOf(name, whole, steps) {
    let starts;
    return {
        name,
        input: whole?.open() ?? oneAfterAnother(steps),
        file: whole?.onDisk ?? null,
        isFromRunner: true,
        startedAt: () => startTimeOf(whole ?? steps[0].file),
        async stepNameAt(_, time) {
            if (time === undefined)
                return undefined;
            const times = await (starts ??= Promise.all(steps.map(({ file }) => startTimeOf(file))));
            const stepName = steps[times.findLastIndex((start) => start < time)]?.name;
            // A step without a name of its own is `Run …`, which the log has with its punctuation intact.
            return stepName?.startsWith('Run ') ? undefined : stepName;
        },
    };
}
async function* oneAfterAnother(steps) {
    for (const { file } of steps) {
        let lastByte = LF;
        for await (const chunk of (0,input/* bytesOf */.$$)(file.open())) {
            lastByte = chunk.at(-1) ?? lastByte;
            yield chunk;
        }
        if (lastByte !== LF)
            yield Uint8Array.of(LF);
    }
}
async function startTimeOf(file) {
    const chunks = (0,input/* bytesOf */.$$)(file.open());
    const { start } = await (0,input/* peek */.se)(chunks, job_times/* START_LENGTH */.g9);
    await chunks.return(undefined);
    return (0,job_times/* timeOfFirstLine */.Pe)(start);
}
function plainJobOf(file) {
    return { ...savedJobOf(file.path, file, []), isFromRunner: false, unreadable: file.unreadable };
}


/***/ })

};
;