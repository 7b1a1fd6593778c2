"use strict";
exports.id = 172;
exports.ids = [172];
exports.modules = {

/***/ 3172:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  jobsInDownload: () => (/* binding */ jobsInDownload)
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
// EXTERNAL MODULE: ./build/js/log/file.js
var file = __webpack_require__(5801);
;// CONCATENATED MODULE: ./build/js/pipeline/saved-run/archive.js
/** The files of a folder or of a zip, alike. */




/** A run has up to 256 jobs for each matrix, and a file for each of their steps. */
const MAX_FILES = 50_000;
/** A run's folder, a job's, and a step's file. */
const MAX_DEPTH = 3;
const isClutter = (name) => /^(?:\..*|__MACOSX|node_modules)$/.test(name);
function tooManyFiles(name) {
    return new errors/* InputError */.d(`${name} holds over 50,000 files. Name the logs to read.`);
}
function openFolder(folder) {
    const files = [];
    function list(names) {
        for (const entry of external_node_fs_.readdirSync(external_node_path_.join(folder, ...names), { withFileTypes: true })) {
            if (isClutter(entry.name))
                continue;
            const parts = [...names, entry.name];
            const onDisk = external_node_path_.join(folder, ...parts);
            if (!entry.isDirectory())
                files.push({ path: parts.join('/'), onDisk, open: () => (0,file/* openLogFile */.J)(onDisk) });
            else if (parts.length < MAX_DEPTH)
                list(parts);
            if (files.length > MAX_FILES)
                throw tooManyFiles(folder);
        }
    }
    try {
        list([]);
    }
    catch (error) {
        throw error instanceof errors/* InputError */.d ? error : new errors/* InputError */.d(`Cannot read ${folder}: ${(0,errors/* messageOf */.b)(error)}.`);
    }
    return { files, close() { } };
}
/** Nothing is written to disk: each file is unpacked as it is read. */
async function openZip(file) {
    const { default: yauzl } = await __webpack_require__.e(/* import() */ 663).then(__webpack_require__.t.bind(__webpack_require__, 663, 19));
    const unreadable = (error) => new errors/* InputError */.d(`Cannot read ${file} as a zip (${(0,errors/* messageOf */.b)(error)}). Download it again, or unzip it.`);
    const zip = await yauzl.openPromise(file, { autoClose: false }).catch((error) => {
        throw unreadable(error);
    });
    const files = [];
    try {
        if (zip.entryCount > MAX_FILES)
            throw tooManyFiles(file);
        for await (const entry of zip.eachEntry()) {
            async function* open() {
                try {
                    yield* await zip.openReadStreamPromise(entry);
                }
                catch (error) {
                    throw unreadable(error);
                }
            }
            const isWanted = !entry.fileName.endsWith('/') && !entry.fileName.split('/').some(isClutter);
            if (isWanted)
                files.push({ path: entry.fileName, onDisk: null, open });
        }
    }
    catch (error) {
        zip.close();
        throw error instanceof errors/* InputError */.d ? error : unreadable(error);
    }
    return { files, close: () => zip.close() };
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
const MAX_JOBS = 1000;
const TIMESTAMP = /\d{4}-\d\d-\d\dT[\d:.]{8,16}Z/;
const LF = 10;
async function* jobsInDownload(download, kind) {
    const archive = kind === 'zip' ? await openZip(download) : openFolder(download);
    try {
        const ofRun = jobsOfRun(archive.files, external_node_path_.parse(external_node_path_.resolve(download)).name);
        const jobs = ofRun.length > 0 ? ofRun : plainLogs(archive.files);
        if (jobs.length === 0)
            throw new errors/* InputError */.d(`${download} is a ${kind} with no .log or .txt file in it.`);
        if (jobs.length > MAX_JOBS)
            throw new errors/* InputError */.d(`${download} holds over 1,000 logs. Name those to read.`);
        yield* jobs;
    }
    finally {
        archive.close();
    }
}
function jobsOfRun(files, ownName) {
    const folders = new Map();
    for (const file of files) {
        const { folder = '', number, name } = NUMBERED_LOG.exec(file.path)?.groups ?? {};
        if (name === undefined)
            continue;
        if (!folders.has(folder))
            folders.set(folder, []);
        folders.get(folder).push({ folder, number: Number(number), name, file });
    }
    for (const logs of folders.values())
        logs.sort((a, b) => a.number - b.number);
    const holdsSteps = ([folder, logs]) => logs.some(({ name }) => name === FIRST_STEP) ||
        // The one folder that unzipping makes holds jobs, if it looks like it.
        (folder !== '' &&
            (folders.has((0,paths/* parentOf */.gN)(folder)) || folder.includes('/') || !looksLikeRun(folder, folders)));
    const stepsOfJob = new Map([...folders].filter(holdsSteps).map(([folder, logs]) => [keyOf(folder), logs]));
    const jobLogs = [...folders].filter((entry) => !holdsSteps(entry)).flatMap(([, logs]) => logs);
    const keyOfJob = ({ folder, name }) => keyOf(external_node_path_.posix.join(folder, name));
    const withOwnFile = new Set(jobLogs.map(keyOfJob));
    const withOrdinal = new Set(jobLogs.filter(({ number }) => number >= 0).map(keyOfJob));
    return [
        ...jobLogs
            // A negative number marks the copy from GitHub's older service.
            .filter((log) => log.number >= 0 || !withOrdinal.has(keyOfJob(log)))
            .map((log) => savedJobOf(log.name, log.file, stepsOfJob.get(keyOfJob(log)) ?? [])),
        ...[...stepsOfJob]
            .filter(([key]) => !withOwnFile.has(key))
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
    const { start } = await (0,input/* peek */.se)(chunks, 40);
    await chunks.return(undefined);
    return Date.parse(TIMESTAMP.exec(Buffer.from(start.subarray(0, 40)).toString())?.[0] ?? '');
}
/** Any other folder or zip, such as an artifact. */
function plainLogs(files) {
    const logs = files.filter((file) => /\.log(?:\.gz)?$/.test(file.path));
    return (logs.length > 0 ? logs : files.filter((file) => /\.txt(?:\.gz)?$/.test(file.path)))
        .sort((a, b) => (a.path < b.path ? -1 : 1))
        .map((file) => ({ ...savedJobOf(file.path, file, []), isFromRunner: false }));
}


/***/ })

};
;