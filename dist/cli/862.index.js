"use strict";

exports.id = 862;

exports.ids = [ 862 ];

exports.modules = {
 2862: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.r(__webpack_exports__);
  __webpack_require__.d(__webpack_exports__, {
   showCommand: function() {
    return showCommand;
   }
  });
  var _paging_show_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9505);
  var _flags_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8580);
  var _output_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(330);
  var _shared_flags_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2308);
  const FLAGS = {
   lines: (0, _flags_js__WEBPACK_IMPORTED_MODULE_1__.EQ)("A-B", "These lines; also 7, 300- or 21-40,90-95"),
   failure: (0, _flags_js__WEBPACK_IMPORTED_MODULE_1__.U9)("The whole output of the Nth FAIL line", 1),
   grep: (0, _flags_js__WEBPACK_IMPORTED_MODULE_1__.Vm)("REGEX", "Matching lines"),
   ignoreCase: {
    ...(0, _flags_js__WEBPACK_IMPORTED_MODULE_1__.L$)("Ignore case in --grep"),
    short: "i"
   },
   context: {
    ...(0, _flags_js__WEBPACK_IMPORTED_MODULE_1__.U9)("Lines around each match (2)"),
    short: "C"
   },
   rows: (0, _flags_js__WEBPACK_IMPORTED_MODULE_1__.EQ)("A-B", "These rows of JSON"),
   cursor: (0, _flags_js__WEBPACK_IMPORTED_MODULE_1__.Vm)("CURSOR", "The next page; the cursor carries its query"),
   raw: (0, _flags_js__WEBPACK_IMPORTED_MODULE_1__.L$)("Keep colour codes, runner timestamps and progress frames"),
   ..._shared_flags_js__WEBPACK_IMPORTED_MODULE_3__.lS
  };
  const showCommand = {
   usage: "show FILE|ID",
   summary: "Read what was omitted, a page at a time",
   flags: FLAGS,
   async main(values, [target = null, ...others]) {
    if (others.length > 0) throw (0, _flags_js__WEBPACK_IMPORTED_MODULE_1__.Wp)("Name one file or id to show.");
    const options = {
     ...values,
     lines: values.lines?.join(),
     rows: values.rows?.join(),
     defuse: (0, _output_js__WEBPACK_IMPORTED_MODULE_2__.ru)()
    };
    (0, _output_js__WEBPACK_IMPORTED_MODULE_2__.kY)(await (0, _paging_show_js__WEBPACK_IMPORTED_MODULE_0__.W)(target === "-" ? {
     input: process.stdin
    } : target, options));
    return 0;
   }
  };
 }
};

