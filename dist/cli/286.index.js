"use strict";

exports.id = 286;

exports.ids = [ 286 ];

exports.modules = {
 6286: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.d(__webpack_exports__, {
   describeBinary: function() {
    return describeBinary;
   }
  });
  var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
  var magic_bytes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8959);
  var _numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(716);
  var _sniff_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9903);
  async function describeBinary(data) {
   const hash = (0, node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256");
   let size = 0;
   let type;
   for await (const chunk of data instanceof Uint8Array ? [ data ] : data) {
    if (size === 0) type = (0, magic_bytes_js__WEBPACK_IMPORTED_MODULE_1__.filetypemime)(chunk.subarray(0, _sniff_js__WEBPACK_IMPORTED_MODULE_2__.m))[0];
    size += chunk.length;
    hash.update(chunk);
   }
   const kind = type ?? "application/octet-stream";
   return `${(0, _numbers_js__WEBPACK_IMPORTED_MODULE_3__.rX)(size)} bytes, sha256 ${hash.digest("hex")}, ${kind}`;
  }
 }
};

