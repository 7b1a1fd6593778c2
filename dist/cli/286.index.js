"use strict";
exports.id = 286;
exports.ids = [286];
exports.modules = {

/***/ 6286:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   describeBinary: function() { return /* binding */ describeBinary; }
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var magic_bytes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8959);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(716);
/* harmony import */ var _sniff_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9903);




/** Size, SHA-256 and type, to stand for bytes that are no use as text. */
async function describeBinary(data) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    let size = 0;
    let type;
    for await (const chunk of data instanceof Uint8Array ? [data] : data) {
        if (size === 0)
            type = (0,magic_bytes_js__WEBPACK_IMPORTED_MODULE_1__.filetypemime)(chunk.subarray(0, _sniff_js__WEBPACK_IMPORTED_MODULE_2__/* .SNIFF_LENGTH */ .m))[0];
        size += chunk.length;
        hash.update(chunk);
    }
    const kind = type ?? 'application/octet-stream';
    return `${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .withCommas */ .rX)(size)} bytes, sha256 ${hash.digest('hex')}, ${kind}`;
}


/***/ })

};
;