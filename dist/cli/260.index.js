"use strict";

exports.id = 260;

exports.ids = [ 260 ];

exports.modules = {
 9260: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.d(__webpack_exports__, {
   jobsInDownload: function() {
    return jobsInDownload;
   }
  });
  var external_node_path_ = __webpack_require__(6760);
  var errors = __webpack_require__(2027);
  var paths = __webpack_require__(5096);
  var input = __webpack_require__(6267);
  var external_node_fs_ = __webpack_require__(3024);
  var checkout = __webpack_require__(8351);
  var file = __webpack_require__(5801);
  const MAX_ZIP_ENTRIES = 5e4;
  const isMetadata = name => /^(?:\.git|\.DS_Store|__MACOSX|\._.*)$/.test(name);
  const DEPENDENCIES = "node_modules";
  async function openFolder(folder) {
   const files = [];
   const root = external_node_fs_.realpathSync(folder.path);
   function keep(parts, unreadable) {
    const onDisk = external_node_path_.join(folder.path, ...parts);
    files.push({
     path: parts.join("/"),
     onDisk: onDisk,
     unreadable: unreadable,
     open: () => new file.$(onDisk, folder.limits)
    });
   }
   function follow(parts) {
    const onDisk = external_node_path_.join(folder.path, ...parts);
    const target = external_node_fs_.existsSync(onDisk) ? external_node_fs_.realpathSync(onDisk) : undefined;
    if (!target || folder.limits.allows?.(target) === false) return keep(parts, "its link cannot be followed");
    const stats = external_node_fs_.statSync(target);
    if (stats.isFile()) keep(parts); else if (!stats.isDirectory()) keep(parts, "it is not a regular file"); else if (!(0, 
    checkout.FK)(target, root)) keep([ ...parts, "" ], "it links to a folder elsewhere");
   }
   async function list(parts) {
    await folder.throwIfCancelled();
    const entries = await external_node_fs_.promises.readdir(external_node_path_.join(folder.path, ...parts), {
     withFileTypes: true
    }).catch(error => {
     if (parts.length === 0) throw new errors.dz(`Cannot read ${folder.path}: ${(0, errors.bD)(error)}.`);
     keep([ ...parts, "" ], `it cannot be listed (${error.code})`);
     return [];
    });
    for (const entry of entries) {
     if (isMetadata(entry.name)) continue;
     const inner = [ ...parts, entry.name ];
     if (entry.name === DEPENDENCIES) keep(inner, "it holds dependencies"); else if (entry.isDirectory()) await list(inner); else if (entry.isFile()) keep(inner); else follow(inner);
    }
   }
   await list([]);
   return {
    files: files,
    close() {}
   };
  }
  async function openZip({path: file, limits: limits}) {
   const {default: yauzl} = await __webpack_require__.e(663).then(__webpack_require__.t.bind(__webpack_require__, 663, 19));
   const unreadable = error => new errors.dz(`Cannot read ${file} as a zip (${(0, errors.bD)(error)}). Download it again, or unzip it.`);
   const zip = await yauzl.openPromise(file, {
    autoClose: false
   }).catch(error => {
    throw unreadable(error);
   });
   const files = [];
   try {
    if (zip.entryCount > MAX_ZIP_ENTRIES) throw new errors.dz(`${file} holds over 50,000 files. Unzip it.`);
    for await (const entry of zip.eachEntry()) {
     async function* open() {
      try {
       for await (const chunk of await zip.openReadStreamPromise(entry)) {
        limits.signal?.throwIfAborted();
        yield chunk;
       }
      } catch (error) {
       throw unreadable(error);
      }
     }
     const name = external_node_path_.posix.normalize(entry.fileName);
     if (!name.endsWith("/") && !name.split("/").some(isMetadata)) files.push({
      path: name,
      onDisk: null,
      open: open
     });
    }
   } catch (error) {
    zip.close();
    throw error instanceof errors.dz ? error : unreadable(error);
   }
   return {
    files: files,
    close: () => zip.close()
   };
  }
  var job_times = __webpack_require__(3617);
  var saved = __webpack_require__(3360);
  var sniff = __webpack_require__(9903);
  const NOT_TEXT = "it is not text";
  const LOG = /\.log(?:[._-]\d[\d._-]{0,30})?(?:\.gz)?$/i;
  const POSSIBLE_LOG = /(?:^|[._-])(?:txt|log|out|err|stdout|stderr|output|consoleText)(?:\.gz)?$/i;
  const PACKED = /\.(?:zip|tar|tgz|tar\.gz|xz|bz2|zst|7z)$/i;
  const WORD_LOG = /(?<![a-z])(?:test)?logs?(?![a-z])/i;
  const IN_TOOL_FOLDER = /(?:^|\/)(?:\.[^/]*|node_modules)\//;
  function sortByName(files) {
   const sorted = {
    logs: [],
    possibleLogs: [],
    others: []
   };
   const paths = new Set(files.map(file => file.path));
   for (const file of files.toSorted((a, b) => a.path < b.path ? -1 : 1)) {
    const {dir: dir, base: name} = external_node_path_.posix.parse(file.path);
    if (/^(?:digest\.txt|report\.json)$/.test(name) && paths.has(external_node_path_.posix.join(dir, "full.log"))) continue;
    const unreadable = file.unreadable ?? (PACKED.test(name) ? "it is packed, so unpack it first" : undefined);
    const mayHoldLogs = file.path.endsWith("/") || unreadable && WORD_LOG.test(name);
    if (LOG.test(name) || mayHoldLogs) sorted.logs.push({
     ...file,
     unreadable: unreadable
    }); else if (POSSIBLE_LOG.test(name) && !IN_TOOL_FOLDER.test(file.path)) sorted.possibleLogs.push(file); else sorted.others.push(file);
   }
   return sorted;
  }
  async function sniffed(file, encoding) {
   if (file.unreadable) return file;
   const chunks = (0, saved.S)(file.open(), encoding);
   try {
    const {start: start} = await (0, input.se)(chunks, sniff.m);
    return (0, sniff.G)(start) ? {
     ...file,
     unreadable: NOT_TEXT
    } : file;
   } catch (error) {
    throw error instanceof input._N ? new input._N(`${file.path}: ${error.message}`) : error;
   } finally {
    await chunks.return(undefined);
   }
  }
  const NUMBERED_LOG = /^(?:(?<folder>.+)\/)?(?<number>-?\d+)_(?<name>[^/]+)\.txt$/;
  const FIRST_STEP = "Set up job";
  const RUNNER_REQUEST = "system.txt";
  const MAX_JOBS = 1e3;
  const LF = 10;
  async function* jobsInDownload(download, encoding, onSkipped) {
   const kind = download.isFolder ? "folder" : "zip";
   const archive = await (kind === "zip" ? openZip : openFolder)(download);
   try {
    const folders = await foldersOfRun(archive.files);
    const ofRun = jobsOfRun(folders, external_node_path_.parse(external_node_path_.resolve(download.path)).name);
    const taken = new Set([ ...folders.values() ].flatMap(logs => logs.map(({file: file}) => file)));
    const isOfRun = file => taken.has(file) || taken.size > 0 && external_node_path_.posix.basename(file.path) === RUNNER_REQUEST;
    const {logs: logs, possibleLogs: possibleLogs, others: others} = sortByName(archive.files.filter(file => !isOfRun(file)));
    const certain = ofRun.length + logs.length;
    if ((certain || possibleLogs.length) > MAX_JOBS) {
     throw new errors.dz(`${download.path} holds over 1,000 logs. Name those to read.`);
    }
    yield* ofRun;
    for (const file of logs) yield plainJobOf(await sniffed(file, encoding));
    let jobs = certain;
    for (const named of possibleLogs) {
     const file = await sniffed(named, encoding).catch(error => {
      if (certain === 0) throw error;
      return {
       ...named,
       unreadable: (0, errors.bD)(error).replace(/\.$/, "")
      };
     });
     await download.throwIfCancelled();
     if (file.unreadable === NOT_TEXT) others.push(file); else {
      jobs++;
      yield {
       ...plainJobOf(file),
       mayBeNoLog: certain > 0
      };
     }
    }
    if (jobs === 0) throw new errors.dz(`${download.path} is a ${kind} with no .log or .txt file in it.`);
    if (others.length > 0) onSkipped(others.map(file => file.path));
   } finally {
    archive.close();
   }
  }
  async function foldersOfRun(files) {
   const folders = new Map;
   for (const file of files) {
    const {folder: folder = "", number: number, name: name} = NUMBERED_LOG.exec(file.path)?.groups ?? {};
    if (name === undefined || file.unreadable) continue;
    if (!folders.has(folder)) folders.set(folder, []);
    folders.get(folder).push({
     folder: folder,
     number: Number(number),
     name: name,
     file: file
    });
   }
   for (const [folder, logs] of folders) {
    logs.sort((a, b) => a.number - b.number);
    if (!await hasRunnerTimestamps(logs)) folders.delete(folder);
   }
   return folders;
  }
  async function hasRunnerTimestamps(logs) {
   for (const {file: file} of logs) if (await startTimeOf(file)) return true;
   return false;
  }
  function jobsOfRun(folders, ownName) {
   const holdsSteps = ([folder, logs]) => logs.some(({name: name}) => name === FIRST_STEP) || folder !== "" && (folders.has((0, 
   paths.gN)(folder)) || !looksLikeRun(folder, folders));
   const stepFolders = [ ...folders ].filter(holdsSteps);
   const stepsOfJob = new Map(stepFolders.map(([folder, logs]) => [ keyOf(folder), logs ]));
   const jobLogs = [ ...folders ].filter(entry => !holdsSteps(entry)).flatMap(([, logs]) => logs);
   const keyOfJob = ({folder: folder, name: name}) => keyOf(external_node_path_.posix.join(folder, name));
   const withOwnFile = new Set(jobLogs.map(keyOfJob));
   const withOrdinal = new Set(jobLogs.filter(({number: number}) => number >= 0).map(keyOfJob));
   return [ ...jobLogs.filter(log => log.number >= 0 || !withOrdinal.has(keyOfJob(log))).map(log => savedJobOf(log.name, log.file, stepsOfJob.get(keyOfJob(log)) ?? [])), ...stepFolders.filter(([folder]) => !withOwnFile.has(keyOf(folder))).map(([, steps]) => savedJobOf(external_node_path_.posix.basename(steps[0].folder) || ownName, undefined, steps)) ];
  }
  function looksLikeRun(folder, folders) {
   return folders.get(folder)[0].number <= 0 || [ ...folders.keys() ].some(other => (0, 
   paths.gN)(other) === folder);
  }
  function keyOf(jobPath) {
   return jobPath.replace(/[\s_:]+/g, "");
  }
  function savedJobOf(name, whole, steps) {
   let starts;
   return {
    name: name,
    input: whole?.open() ?? oneAfterAnother(steps),
    file: whole?.onDisk ?? null,
    isFromRunner: true,
    startedAt: () => startTimeOf(whole ?? steps[0].file),
    async stepNameAt(_, time) {
     if (time === undefined) return undefined;
     const times = await (starts ??= Promise.all(steps.map(({file: file}) => startTimeOf(file))));
     const stepName = steps[times.findLastIndex(start => start < time)]?.name;
     return stepName?.startsWith("Run ") ? undefined : stepName;
    }
   };
  }
  async function* oneAfterAnother(steps) {
   for (const {file: file} of steps) {
    let lastByte = LF;
    for await (const chunk of (0, input.$$)(file.open())) {
     lastByte = chunk.at(-1) ?? lastByte;
     yield chunk;
    }
    if (lastByte !== LF) yield Uint8Array.of(LF);
   }
  }
  async function startTimeOf(file) {
   const chunks = (0, input.$$)(file.open());
   const {start: start} = await (0, input.se)(chunks, job_times.g9);
   await chunks.return(undefined);
   return (0, job_times.Pe)(start);
  }
  function plainJobOf(file) {
   return {
    ...savedJobOf(file.path, file, []),
    isFromRunner: false,
    unreadable: file.unreadable
   };
  }
 }
};

