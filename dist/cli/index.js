#!/usr/bin/env node
/******/ (() => { // webpackBootstrap
/******/ 	"use strict";
var __webpack_exports__ = {};

;// CONCATENATED MODULE: external "node:crypto"
const external_node_crypto_namespaceObject = require("node:crypto");
;// CONCATENATED MODULE: external "node:fs"
const external_node_fs_namespaceObject = require("node:fs");
;// CONCATENATED MODULE: external "node:path"
const external_node_path_namespaceObject = require("node:path");
;// CONCATENATED MODULE: external "node:vm"
const external_node_vm_namespaceObject = require("node:vm");
;// CONCATENATED MODULE: external "node:os"
const external_node_os_namespaceObject = require("node:os");
;// CONCATENATED MODULE: ./build/js/paging/cache-folder.js


/** Where the system wants programs to keep this user's caches. */
function userCacheFolder() {
    const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
    if (XDG_CACHE_HOME && external_node_path_namespaceObject.isAbsolute(XDG_CACHE_HOME))
        return XDG_CACHE_HOME;
    if (process.platform === 'win32' && LOCALAPPDATA)
        return LOCALAPPDATA;
    return external_node_path_namespaceObject.join(external_node_os_namespaceObject.homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
}

;// CONCATENATED MODULE: ./build/js/cli/code-cache.js
/**
 * Compiling the CLI takes a quarter of its time on a usual log, so V8's compiled code is kept for the next run.
 * Node's own compile cache needs Node 22, and leaves out the functions that were compiled when first called.
 */





const CHECKSUM_BYTES = 32;
/** Runs a CommonJS file. A cache that is missing, stale, damaged or cannot be written only costs time. */
function loadWithCodeCache(file, require) {
    const source = external_node_fs_namespaceObject.readFileSync(file);
    const cachedData = ifCacheWorks(() => readCode(source));
    const wrapped = `(function (module, require, __dirname) {${source.toString()}\n})`;
    const script = new external_node_vm_namespaceObject.Script(wrapped, { filename: file, cachedData });
    const module = { exports: {} };
    const run = script.runInThisContext();
    run(module, require, external_node_path_namespaceObject.dirname(file));
    return {
        exports: module.exports,
        saveCode() {
            if (!cachedData || script.cachedDataRejected)
                ifCacheWorks(() => writeCode(source, script));
        },
    };
}
function cacheFile() {
    return external_node_path_namespaceObject.join(userCacheFolder(), 'logwich-code', `node-${process.version}-${process.arch}`);
}
/** Whoever can write to the folder chooses the code that is run. Under sudo, the home folder may be another user's. */
function isPrivate(folder) {
    const { uid, mode } = external_node_fs_namespaceObject.lstatSync(folder);
    return process.getuid === undefined || (uid === process.getuid() && (mode & 0o022) === 0);
}
function readCode(source) {
    const file = cacheFile();
    if (!isPrivate(external_node_path_namespaceObject.dirname(file)))
        return undefined;
    const saved = external_node_fs_namespaceObject.readFileSync(file);
    const code = saved.subarray(CHECKSUM_BYTES);
    return checksumOf(source, code).equals(saved.subarray(0, CHECKSUM_BYTES)) ? code : undefined;
}
function writeCode(source, script) {
    const file = cacheFile();
    external_node_fs_namespaceObject.mkdirSync(external_node_path_namespaceObject.dirname(file), { recursive: true, mode: 0o700 });
    if (!isPrivate(external_node_path_namespaceObject.dirname(file)))
        return;
    const code = script.createCachedData();
    external_node_fs_namespaceObject.writeFileSync(file, Buffer.concat([checksumOf(source, code), code]), { mode: 0o600 });
}
/** V8 compares only the length of the source, and crashes on damaged code, as two runs writing at once may leave. */
function checksumOf(source, code) {
    return (0,external_node_crypto_namespaceObject.createHash)('sha256').update(source).update(code).digest();
}
function ifCacheWorks(work) {
    if (process.env.NODE_DISABLE_COMPILE_CACHE)
        return undefined;
    try {
        return work();
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./build/js/cli/launch.js
// The CLI's entry in dist/, where the bundle of main.ts lies beside it as a CommonJS file.

const bundle = loadWithCodeCache(require.resolve('./main.js'), require);
process.on('exit', () => {
    // V8 compiles a function when it is first called, so after `--version` there would be little to save.
    if (bundle.exports.hasDigested)
        bundle.saveCode();
});

module.exports = __webpack_exports__;
/******/ })()
;