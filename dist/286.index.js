export const id = 286;

export const ids = [ 286 ];

export const modules = {
 78959: (__unused_webpack_module, exports, __webpack_require__) => {
  Object.defineProperty(exports, "__esModule", {
   value: true
  });
  exports.register = exports.filetypeextension = exports.filetypemime = exports.filetypename = exports.filetypeinfo = void 0;
  const pattern_tree_1 = __webpack_require__(44064);
  const toHex_1 = __webpack_require__(5543);
  const patternTree = pattern_tree_1.createTree();
  const filetypeinfo = bytes => {
   const tree = patternTree;
   const found = [];
   for (const k of Object.keys(tree.offset)) {
    const offset = toHex_1.fromHex(k);
    const offsetExceedsFile = offset >= bytes.length;
    if (offsetExceedsFile) {
     continue;
    }
    const node = tree.offset[k];
    found.push(...walkTree(offset, bytes, node));
   }
   if (tree.noOffset !== null) {
    found.push(...walkTree(0, bytes, tree.noOffset));
   }
   return unique(found);
  };
  exports.filetypeinfo = filetypeinfo;
  const unique = found => {
   const seen = new Set;
   const result = [];
   for (const guess of found) {
    const key = JSON.stringify([ guess.typename, guess.mime, guess.extension ]);
    if (seen.has(key)) {
     continue;
    }
    seen.add(key);
    result.push({
     ...guess
    });
   }
   return result;
  };
  const walkTree = (index, bytes, node) => {
   let step = node;
   let guessFile = [];
   while (true) {
    if (index >= bytes.length) {
     return guessFile;
    }
    const currentByte = toHex_1.toHex(bytes[index]);
    if (step.bytes["?"] && !step.bytes[currentByte]) {
     step = step.bytes["?"];
    } else {
     step = step.bytes[currentByte];
    }
    if (!step) {
     return guessFile;
    }
    if (step && step.matches) {
     guessFile = step.matches.slice(0);
    }
    index += 1;
   }
  };
  exports["default"] = exports.filetypeinfo;
  const filetypename = bytes => exports.filetypeinfo(bytes).map(e => e.typename);
  exports.filetypename = filetypename;
  const filetypemime = bytes => exports.filetypeinfo(bytes).map(e => e.mime ? e.mime : null).filter(x => x !== null);
  exports.filetypemime = filetypemime;
  const filetypeextension = bytes => exports.filetypeinfo(bytes).map(e => e.extension ? e.extension : null).filter(x => x !== null);
  exports.filetypeextension = filetypeextension;
  const register = (typename, signature, additionalInfo, offset) => {
   pattern_tree_1.add(typename, signature, additionalInfo, offset);
  };
  exports.register = register;
 },
 44064: (__unused_webpack_module, exports, __webpack_require__) => {
  Object.defineProperty(exports, "__esModule", {
   value: true
  });
  exports.createTree = exports.add = void 0;
  const toHex_1 = __webpack_require__(5543);
  const tree_1 = __webpack_require__(45753);
  let tree = {
   noOffset: null,
   offset: {}
  };
  const add = (typename, signature, additionalInfo, offset) => {
   if (offset) {
    const existing = tree.offset[toHex_1.toHex(offset)];
    if (!existing) {
     tree.offset[toHex_1.toHex(offset)] = tree_1.createComplexNode(typename, signature.map(e => e.toLowerCase()), additionalInfo);
    } else {
     const merged = tree_1.merge(tree_1.createNode(typename, signature.map(e => e.toLowerCase()), additionalInfo), {
      ...existing
     });
     tree.offset[toHex_1.toHex(offset)] = merged;
    }
   } else {
    if (tree.noOffset === null) {
     tree.noOffset = tree_1.createComplexNode(typename, signature.map(e => e.toLowerCase()), additionalInfo);
    } else {
     tree.noOffset = tree_1.merge(tree_1.createNode(typename, signature.map(e => e.toLowerCase()), additionalInfo), tree.noOffset);
    }
   }
  };
  exports.add = add;
  exports.add("gif", [ "0x47", "0x49", "0x46", "0x38", "0x37", "0x61" ], {
   mime: "image/gif",
   extension: "gif"
  });
  exports.add("gif", [ "0x47", "0x49", "0x46", "0x38", "0x39", "0x61" ], {
   mime: "image/gif",
   extension: "gif"
  });
  exports.add("jpg", [ "0xFF", "0xD8", "0xFF" ], {
   mime: "image/jpeg",
   extension: "jpeg"
  });
  exports.add("webp", [ "0x52", "0x49", "0x46", "0x46", "?", "?", "?", "?", "0x57", "0x45", "0x42", "0x50" ], {
   mime: "image/webp",
   extension: "webp"
  });
  exports.add("heif", [ "0x66", "0x74", "0x79", "0x70", "0x6D", "0x69", "0x66", "0x31" ], {
   mime: "image/heif",
   extension: "heif"
  }, 4);
  exports.add("heif", [ "0x66", "0x74", "0x79", "0x70", "0x68", "0x65", "0x69", "0x63" ], {
   mime: "image/heif",
   extension: "heic"
  }, 4);
  exports.add("rpm", [ "0xed", "0xab", "0xee", "0xdb" ]);
  exports.add("bin", [ "0x53", "0x50", "0x30", "0x31" ], {
   mime: "application/octet-stream",
   extension: "bin"
  });
  exports.add("pic", [ "0x00" ]);
  exports.add("pif", [ "0x00" ]);
  exports.add("sea", [ "0x00" ]);
  exports.add("ytr", [ "0x00" ]);
  exports.add("mp4", [ "0x66", "0x74", "0x79", "0x70" ], {
   mime: "video/mp4",
   extension: "mp4"
  }, 4);
  exports.add("ttf", [ "0x00", "0x01", "0x00", "0x00", "0x00" ], {
   mime: "font/ttf",
   extension: "ttf"
  });
  exports.add("otf", [ "0x4F", "0x54", "0x54", "0x4F" ], {
   mime: "font/otf",
   extension: "otf"
  });
  exports.add("eot", [ "0x50", "0x4C" ], {
   mime: "application/vnd.ms-fontobject",
   extension: "eot"
  });
  exports.add("woff", [ "0x77", "0x4F", "0x46", "0x46" ], {
   mime: "font/woff",
   extension: "woff"
  });
  exports.add("woff2", [ "0x77", "0x4F", "0x46", "0x32" ], {
   mime: "font/woff2",
   extension: "woff2"
  });
  exports.add("pdb", [ "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00" ]);
  exports.add("dba", [ "0xBE", "0xBA", "0xFE", "0xCA" ]);
  exports.add("dba2", [ "0x00", "0x01", "0x42", "0x44" ]);
  exports.add("tda", [ "0x00", "0x01", "0x44", "0x54" ]);
  exports.add("tda2", [ "0x00", "0x01", "0x00", "0x00" ]);
  exports.add("ico", [ "0x00", "0x00", "0x01", "0x00" ], {
   mime: "image/x-icon",
   extension: "ico"
  });
  exports.add("3gp", [ "0x66", "0x74", "0x79", "0x70", "0x33", "0x67" ]);
  exports.add("z", [ "0x1F", "0x9D" ]);
  exports.add("tar.z", [ "0x1F", "0xA0" ]);
  exports.add("bac", [ "0x42", "0x41", "0x43", "0x4B", "0x4D", "0x49", "0x4B", "0x45", "0x44", "0x49", "0x53", "0x4B" ]);
  exports.add("bz2", [ "0x42", "0x5A", "0x68" ], {
   mime: "application/x-bzip2",
   extension: "bz2"
  });
  exports.add("tif", [ "0x49", "0x49", "0x2A", "0x00" ], {
   mime: "image/tiff",
   extension: "tif"
  });
  exports.add("tiff", [ "0x4D", "0x4D", "0x00", "0x2A" ], {
   mime: "image/tiff",
   extension: "tiff"
  });
  exports.add("cr2", [ "0x49", "0x49", "0x2A", "0x00", "0x10", "0x00", "0x00", "0x00", "0x43", "0x52" ]);
  exports.add("cin", [ "0x80", "0x2A", "0x5F", "0xD7" ]);
  exports.add("cin1", [ "0x52", "0x4E", "0x43", "0x01" ]);
  exports.add("cin2", [ "0x52", "0x4E", "0x43", "0x02" ]);
  exports.add("dpx", [ "0x53", "0x44", "0x50", "0x58" ]);
  exports.add("dpx2", [ "0x58", "0x50", "0x44", "0x53" ]);
  exports.add("exr", [ "0x76", "0x2F", "0x31", "0x01" ]);
  exports.add("bpg", [ "0x42", "0x50", "0x47", "0xFB" ]);
  exports.add("ilbm", [ "0x46", "0x4F", "0x52", "0x4D", "?", "?", "?", "?", "0x49", "0x4C", "0x42", "0x4D" ]);
  exports.add("8svx", [ "0x46", "0x4F", "0x52", "0x4D", "?", "?", "?", "?", "0x38", "0x53", "0x56", "0x58" ]);
  exports.add("acbm", [ "0x46", "0x4F", "0x52", "0x4D", "?", "?", "?", "?", "0x41", "0x43", "0x42", "0x4D" ]);
  exports.add("anbm", [ "0x46", "0x4F", "0x52", "0x4D", "?", "?", "?", "?", "0x41", "0x4E", "0x42", "0x4D" ]);
  exports.add("anim", [ "0x46", "0x4F", "0x52", "0x4D", "?", "?", "?", "?", "0x41", "0x4E", "0x49", "0x4D" ]);
  exports.add("faxx", [ "0x46", "0x4F", "0x52", "0x4D", "?", "?", "?", "?", "0x46", "0x41", "0x58", "0x58" ]);
  exports.add("ftxt", [ "0x46", "0x4F", "0x52", "0x4D", "?", "?", "?", "?", "0x46", "0x54", "0x58", "0x54" ]);
  exports.add("smus", [ "0x46", "0x4F", "0x52", "0x4D", "?", "?", "?", "?", "0x53", "0x4D", "0x55", "0x53" ]);
  exports.add("cmus", [ "0x46", "0x4F", "0x52", "0x4D", "?", "?", "?", "?", "0x43", "0x4D", "0x55", "0x53" ]);
  exports.add("yuvn", [ "0x46", "0x4F", "0x52", "0x4D", "?", "?", "?", "?", "0x59", "0x55", "0x56", "0x4E" ]);
  exports.add("iff", [ "0x46", "0x4F", "0x52", "0x4D", "?", "?", "?", "?", "0x46", "0x41", "0x4E", "0x54" ]);
  exports.add("aiff", [ "0x46", "0x4F", "0x52", "0x4D", "?", "?", "?", "?", "0x41", "0x49", "0x46", "0x46" ], {
   mime: "audio/x-aiff",
   extension: "aiff"
  });
  exports.add("idx", [ "0x49", "0x4E", "0x44", "0x58" ]);
  exports.add("lz", [ "0x4C", "0x5A", "0x49", "0x50" ]);
  exports.add("exe", [ "0x4D", "0x5A" ]);
  exports.add("zip", [ "0x50", "0x4B", "0x03", "0x04" ], {
   mime: "application/zip",
   extension: "zip"
  });
  exports.add("zip", [ "0x50", "0x4B", "0x05", "0x06" ], {
   mime: "application/zip",
   extension: "zip"
  });
  exports.add("zip", [ "0x50", "0x4B", "0x07", "0x08" ], {
   mime: "application/zip",
   extension: "zip"
  });
  exports.add("jar", [ "0x50", "0x4B", "0x03", "0x04" ], {
   mime: "application/java-archive",
   extension: "jar"
  });
  exports.add("jar", [ "0x50", "0x4B", "0x05", "0x06" ], {
   mime: "application/java-archive",
   extension: "jar"
  });
  exports.add("jar", [ "0x50", "0x4B", "0x07", "0x08" ], {
   mime: "application/java-archive",
   extension: "jar"
  });
  exports.add("odt", [ "0x50", "0x4B", "0x03", "0x04" ], {
   mime: "application/vnd.oasis.opendocument.text",
   extension: "odt"
  });
  exports.add("odt", [ "0x50", "0x4B", "0x05", "0x06" ], {
   mime: "application/vnd.oasis.opendocument.text",
   extension: "odt"
  });
  exports.add("odt", [ "0x50", "0x4B", "0x07", "0x08" ], {
   mime: "application/vnd.oasis.opendocument.text",
   extension: "odt"
  });
  exports.add("ods", [ "0x50", "0x4B", "0x03", "0x04" ], {
   mime: "application/vnd.oasis.opendocument.spreadsheet",
   extension: "ods"
  });
  exports.add("ods", [ "0x50", "0x4B", "0x05", "0x06" ], {
   mime: "application/vnd.oasis.opendocument.spreadsheet",
   extension: "ods"
  });
  exports.add("ods", [ "0x50", "0x4B", "0x07", "0x08" ], {
   mime: "application/vnd.oasis.opendocument.spreadsheet",
   extension: "ods"
  });
  exports.add("odp", [ "0x50", "0x4B", "0x03", "0x04" ], {
   mime: "application/vnd.oasis.opendocument.presentation",
   extension: "odp"
  });
  exports.add("odp", [ "0x50", "0x4B", "0x05", "0x06" ], {
   mime: "application/vnd.oasis.opendocument.presentation",
   extension: "odp"
  });
  exports.add("odp", [ "0x50", "0x4B", "0x07", "0x08" ], {
   mime: "application/vnd.oasis.opendocument.presentation",
   extension: "odp"
  });
  exports.add("docx", [ "0x50", "0x4B", "0x03", "0x04" ], {
   mime: "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
   extension: "docx"
  });
  exports.add("docx", [ "0x50", "0x4B", "0x05", "0x06" ], {
   mime: "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
   extension: "docx"
  });
  exports.add("docx", [ "0x50", "0x4B", "0x07", "0x08" ], {
   mime: "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
   extension: "docx"
  });
  exports.add("xlsx", [ "0x50", "0x4B", "0x03", "0x04" ], {
   mime: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
   extension: "xlsx"
  });
  exports.add("xlsx", [ "0x50", "0x4B", "0x05", "0x06" ], {
   mime: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
   extension: "xlsx"
  });
  exports.add("xlsx", [ "0x50", "0x4B", "0x07", "0x08" ], {
   mime: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
   extension: "xlsx"
  });
  exports.add("pptx", [ "0x50", "0x4B", "0x03", "0x04" ], {
   mime: "application/vnd.openxmlformats-officedocument.presentationml.presentation",
   extension: "pptx"
  });
  exports.add("pptx", [ "0x50", "0x4B", "0x05", "0x06" ], {
   mime: "application/vnd.openxmlformats-officedocument.presentationml.presentation",
   extension: "pptx"
  });
  exports.add("pptx", [ "0x50", "0x4B", "0x07", "0x08" ], {
   mime: "application/vnd.openxmlformats-officedocument.presentationml.presentation",
   extension: "pptx"
  });
  exports.add("vsdx", [ "0x50", "0x4B", "0x03", "0x04" ], {
   mime: "application/vnd.ms-visio.drawing",
   extension: "vsdx"
  });
  exports.add("vsdx", [ "0x50", "0x4B", "0x05", "0x06" ], {
   mime: "application/vnd.ms-visio.drawing",
   extension: "vsdx"
  });
  exports.add("vsdx", [ "0x50", "0x4B", "0x07", "0x08" ], {
   mime: "application/vnd.ms-visio.drawing",
   extension: "vsdx"
  });
  exports.add("apk", [ "0x50", "0x4B", "0x03", "0x04" ], {
   mime: "application/vnd.android.package-archive",
   extension: "apk"
  });
  exports.add("apk", [ "0x50", "0x4B", "0x05", "0x06" ], {
   mime: "application/vnd.android.package-archive",
   extension: "apk"
  });
  exports.add("apk", [ "0x50", "0x4B", "0x07", "0x08" ], {
   mime: "application/vnd.android.package-archive",
   extension: "apk"
  });
  exports.add("aar", [ "0x50", "0x4B", "0x03", "0x04" ], {
   mime: "application/vnd.android.package-archive",
   extension: "aar"
  });
  exports.add("aar", [ "0x50", "0x4B", "0x05", "0x06" ], {
   mime: "application/vnd.android.package-archive",
   extension: "aar"
  });
  exports.add("aar", [ "0x50", "0x4B", "0x07", "0x08" ], {
   mime: "application/vnd.android.package-archive",
   extension: "aar"
  });
  exports.add("rar", [ "0x52", "0x61", "0x72", "0x21", "0x1A", "0x07", "0x00" ], {
   mime: "application/vnd.rar",
   extension: "rar"
  });
  exports.add("rar", [ "0x52", "0x61", "0x72", "0x21", "0x1A", "0x07", "0x01", "0x00" ], {
   mime: "application/vnd.rar",
   extension: "rar"
  });
  exports.add("png", [ "0x89", "0x50", "0x4E", "0x47", "0x0D", "0x0A", "0x1A", "0x0A" ], {
   mime: "image/png",
   extension: "png"
  });
  exports.add("apng", [ "0x89", "0x50", "0x4E", "0x47", "0x0D", "0x0A", "0x1A", "0x0A" ], {
   mime: "image/apng",
   extension: "apng"
  });
  exports.add("class", [ "0xCA", "0xFE", "0xBA", "0xBE" ]);
  exports.add("class", [ "0xEF", "0xBB", "0xBF" ]);
  exports.add("class", [ "0xFE", "0xed", "0xFA", "0xCE" ], undefined, 4096);
  exports.add("class", [ "0xFE", "0xed", "0xFA", "0xCF" ], undefined, 4096);
  exports.add("class", [ "0xCE", "0xFA", "0xed", "0xFE" ]);
  exports.add("class", [ "0xCF", "0xFA", "0xed", "0xFE" ]);
  exports.add("class", [ "0xFF", "0xFE" ]);
  exports.add("class", [ "0xFF", "0xFE" ]);
  exports.add("class", [ "0xFF", "0xFE", "0x00", "0x00" ]);
  exports.add("ps", [ "0x25", "0x21", "0x50", "0x53" ], {
   mime: "application/postscript",
   extension: ".ps"
  });
  exports.add("pdf", [ "0x25", "0x50", "0x44", "0x46" ], {
   mime: "application/pdf",
   extension: "pdf"
  });
  exports.add("pdf", [ "0xEF", "0xBB", "0xBF", "0x25", "0x50", "0x44", "0x46" ], {
   mime: "application/pdf",
   extension: "pdf"
  });
  exports.add("asf", [ "0x30", "0x26", "0xB2", "0x75", "0x8E", "0x66", "0xCF", "0x11", "0xA6", "0xD9", "0x00", "0xAA", "0x00", "0x62", "0xCE", "0x6C" ]);
  exports.add("wma", [ "0x30", "0x26", "0xB2", "0x75", "0x8E", "0x66", "0xCF", "0x11", "0xA6", "0xD9", "0x00", "0xAA", "0x00", "0x62", "0xCE", "0x6C" ]);
  exports.add("wmv", [ "0x30", "0x26", "0xB2", "0x75", "0x8E", "0x66", "0xCF", "0x11", "0xA6", "0xD9", "0x00", "0xAA", "0x00", "0x62", "0xCE", "0x6C" ]);
  exports.add("deploymentimage", [ "0x24", "0x53", "0x44", "0x49", "0x30", "0x30", "0x30", "0x31" ]);
  exports.add("ogv", [ "0x4F", "0x67", "0x67", "0x53", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "0x80", "0x74", "0x68", "0x65", "0x6F", "0x72", "0x61" ], {
   mime: "video/ogg",
   extension: "ogv"
  });
  exports.add("ogm", [ "0x4F", "0x67", "0x67", "0x53", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "0x01", "0x76", "0x69", "0x64", "0x65", "0x6F", "0x00" ], {
   mime: "video/ogg",
   extension: "ogm"
  });
  exports.add("oga", [ "0x4F", "0x67", "0x67", "0x53", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "0x7F", "0x46", "0x4C", "0x41", "0x43" ], {
   mime: "audio/ogg",
   extension: "oga"
  });
  exports.add("spx", [ "0x4F", "0x67", "0x67", "0x53", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "0x53", "0x70", "0x65", "0x65", "0x78", "0x20", "0x20" ], {
   mime: "audio/ogg",
   extension: "spx"
  });
  exports.add("ogg", [ "0x4F", "0x67", "0x67", "0x53", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "0x01", "0x76", "0x6F", "0x72", "0x62", "0x69", "0x73" ], {
   mime: "audio/ogg",
   extension: "ogg"
  });
  exports.add("ogx", [ "0x4F", "0x67", "0x67", "0x53" ], {
   mime: "application/ogg",
   extension: "ogx"
  });
  exports.add("psd", [ "0x38", "0x42", "0x50", "0x53" ], {
   mime: "application/x-photoshop",
   extension: "psd"
  });
  exports.add("clip", [ "0x43", "0x53", "0x46", "0x43", "0x48", "0x55", "0x4e", "0x4b" ]);
  exports.add("wav", [ "0x52", "0x49", "0x46", "0x46", "?", "?", "?", "?", "0x57", "0x41", "0x56", "0x45" ], {
   mime: "audio/x-wav",
   extension: "wav"
  });
  exports.add("avi", [ "0x52", "0x49", "0x46", "0x46", "?", "?", "?", "?", "0x41", "0x56", "0x49", "0x20" ], {
   mime: "video/x-msvideo",
   extension: "avi"
  });
  exports.add("mp3", [ "0xFF", "0xFB" ], {
   mime: "audio/mpeg",
   extension: "mp3"
  });
  exports.add("mp3", [ "0xFF", "0xF3" ], {
   mime: "audio/mpeg",
   extension: "mp3"
  });
  exports.add("mp3", [ "0xFF", "0xF2" ], {
   mime: "audio/mpeg",
   extension: "mp3"
  });
  exports.add("mp3", [ "0x49", "0x44", "0x33" ], {
   mime: "audio/mpeg",
   extension: "mp3"
  });
  exports.add("aac", [ "0xFF", "0xF1" ], {
   mime: "audio/aac",
   extension: "aac"
  });
  exports.add("aac", [ "0xFF", "0xF9" ], {
   mime: "audio/aac",
   extension: "aac"
  });
  exports.add("bmp", [ "0x42", "0x4D" ], {
   mime: "image/bmp",
   extension: "bmp"
  });
  exports.add("iso", [ "0x43", "0x44", "0x30", "0x30", "0x31" ]);
  exports.add("flac", [ "0x66", "0x4C", "0x61", "0x43" ], {
   mime: "audio/flac",
   extension: "flac"
  });
  exports.add("mid", [ "0x4D", "0x54", "0x68", "0x64" ], {
   mime: "audio/midi",
   extension: "mid"
  });
  exports.add("midi", [ "0x4D", "0x54", "0x68", "0x64" ], {
   mime: "audio/midi",
   extension: "midi"
  });
  exports.add("doc", [ "0xD0", "0xCF", "0x11", "0xE0", "0xA1", "0xB1", "0x1A", "0xE1" ], {
   mime: "application/msword",
   extension: "doc"
  });
  exports.add("xls", [ "0xD0", "0xCF", "0x11", "0xE0", "0xA1", "0xB1", "0x1A", "0xE1" ], {
   mime: "application/vnd.ms-excel",
   extension: "xls"
  });
  exports.add("ppt", [ "0xD0", "0xCF", "0x11", "0xE0", "0xA1", "0xB1", "0x1A", "0xE1" ], {
   mime: "application/vnd.ms-powerpoint",
   extension: "ppt"
  });
  exports.add("msg", [ "0xD0", "0xCF", "0x11", "0xE0", "0xA1", "0xB1", "0x1A", "0xE1" ]);
  exports.add("dex", [ "0x64", "0x65", "0x78", "0x0A", "0x30", "0x33", "0x35", "0x00" ]);
  exports.add("vmdk", [ "0x4B", "0x44", "0x4D" ]);
  exports.add("crx", [ "0x43", "0x72", "0x32", "0x34" ]);
  exports.add("fh8", [ "0x41", "0x47", "0x44", "0x33" ]);
  exports.add("cwk", [ "0x05", "0x07", "0x00", "0x00", "0x42", "0x4F", "0x42", "0x4F", "0x05", "0x07", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x01" ]);
  exports.add("cwk", [ "0x06", "0x07", "0xE1", "0x00", "0x42", "0x4F", "0x42", "0x4F", "0x06", "0x07", "0xE1", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x01" ]);
  exports.add("toast", [ "0x45", "0x52", "0x02", "0x00", "0x00", "0x00" ]);
  exports.add("toast", [ "0x8B", "0x45", "0x52", "0x02", "0x00", "0x00", "0x00" ]);
  exports.add("dmg", [ "0x78", "0x01", "0x73", "0x0D", "0x62", "0x62", "0x60" ]);
  exports.add("xar", [ "0x78", "0x61", "0x72", "0x21" ]);
  exports.add("dat", [ "0x50", "0x4D", "0x4F", "0x43", "0x43", "0x4D", "0x4F", "0x43" ]);
  exports.add("nes", [ "0x4E", "0x45", "0x53", "0x1A" ]);
  exports.add("tar", [ "0x75", "0x73", "0x74", "0x61", "0x72", "0x00", "0x30", "0x30" ], {
   mime: "application/x-tar",
   extension: "tar"
  }, 257);
  exports.add("tar", [ "0x75", "0x73", "0x74", "0x61", "0x72", "0x20", "0x20", "0x00" ], {
   mime: "application/x-tar",
   extension: "tar"
  }, 257);
  exports.add("tox", [ "0x74", "0x6F", "0x78", "0x33" ]);
  exports.add("mlv", [ "0x4D", "0x4C", "0x56", "0x49" ]);
  exports.add("windowsupdate", [ "0x44", "0x43", "0x4D", "0x01", "0x50", "0x41", "0x33", "0x30" ]);
  exports.add("7z", [ "0x37", "0x7A", "0xBC", "0xAF", "0x27", "0x1C" ], {
   mime: "application/x-7z-compressed",
   extension: "7z"
  });
  exports.add("gz", [ "0x1F", "0x8B" ], {
   mime: "application/gzip",
   extension: "gz"
  });
  exports.add("tar.gz", [ "0x1F", "0x8B" ], {
   mime: "application/gzip",
   extension: "tar.gz"
  });
  exports.add("xz", [ "0xFD", "0x37", "0x7A", "0x58", "0x5A", "0x00", "0x00" ], {
   mime: "application/gzip",
   extension: "xz"
  });
  exports.add("tar.xz", [ "0xFD", "0x37", "0x7A", "0x58", "0x5A", "0x00", "0x00" ], {
   mime: "application/gzip",
   extension: "tar.xz"
  });
  exports.add("lz2", [ "0x04", "0x22", "0x4D", "0x18" ]);
  exports.add("cab", [ "0x4D", "0x53", "0x43", "0x46" ]);
  exports.add("mkv", [ "0x1A", "0x45", "0xDF", "0xA3" ], {
   mime: "video/x-matroska",
   extension: "mkv"
  });
  exports.add("mka", [ "0x1A", "0x45", "0xDF", "0xA3" ], {
   mime: "audio/x-matroska",
   extension: "mka"
  });
  exports.add("mks", [ "0x1A", "0x45", "0xDF", "0xA3" ], {
   mime: "video/x-matroska",
   extension: "mks"
  });
  exports.add("mk3d", [ "0x1A", "0x45", "0xDF", "0xA3" ]);
  exports.add("webm", [ "0x1A", "0x45", "0xDF", "0xA3" ], {
   mime: "audio/webm",
   extension: "webm"
  });
  exports.add("dcm", [ "0x44", "0x49", "0x43", "0x4D" ], undefined, 128);
  exports.add("xml", [ "0x3C", "0x3f", "0x78", "0x6d", "0x6C", "0x20" ], {
   mime: "application/xml",
   extension: "xml"
  });
  exports.add("wasm", [ "0x00", "0x61", "0x73", "0x6d" ], {
   mime: "application/wasm",
   extension: "wasm"
  });
  exports.add("lep", [ "0xCF", "0x84", "0x01" ]);
  exports.add("swf", [ "0x43", "0x57", "0x53" ], {
   mime: "application/x-shockwave-flash",
   extension: "swf"
  });
  exports.add("swf", [ "0x46", "0x57", "0x53" ], {
   mime: "application/x-shockwave-flash",
   extension: "swf"
  });
  exports.add("deb", [ "0x21", "0x3C", "0x61", "0x72", "0x63", "0x68", "0x3E" ]);
  exports.add("rtf", [ "0x7B", "0x5C", "0x72", "0x74", "0x66", "0x31" ], {
   mime: "application/rtf",
   extension: "rtf"
  });
  exports.add("m2p", [ "0x00", "0x00", "0x01", "0xBA" ]);
  exports.add("vob", [ "0x00", "0x00", "0x01", "0xBA" ]);
  exports.add("mpg", [ "0x00", "0x00", "0x01", "0xBA" ], {
   mime: "video/mpeg",
   extension: "mpg"
  });
  exports.add("mpeg", [ "0x00", "0x00", "0x01", "0xBA" ], {
   mime: "video/mpeg",
   extension: "mpeg"
  });
  exports.add("mpeg", [ "0x47" ], {
   mime: "video/mpeg",
   extension: "mpeg"
  });
  exports.add("mpeg", [ "0x00", "0x00", "0x01", "0xB3" ], {
   mime: "video/mpeg",
   extension: "mpeg"
  });
  exports.add("mov", [ "0x66", "0x72", "0x65", "0x65" ], {
   mime: "video/quicktime",
   extension: "mov"
  }, 4);
  exports.add("mov", [ "0x6D", "0x64", "0x61", "0x74" ], {
   mime: "video/quicktime",
   extension: "mov"
  }, 4);
  exports.add("mov", [ "0x6D", "0x6F", "0x6F", "0x76" ], {
   mime: "video/quicktime",
   extension: "mov"
  }, 4);
  exports.add("mov", [ "0x77", "0x69", "0x64", "0x65" ], {
   mime: "video/quicktime",
   extension: "mov"
  }, 4);
  exports.add("mov", [ "0x66", "0x74", "0x79", "0x70", "0x71", "0x74" ], {
   mime: "video/quicktime",
   extension: "mov"
  }, 4);
  exports.add("hl2demo", [ "0x48", "0x4C", "0x32", "0x44", "0x45", "0x4D", "0x4F" ]);
  exports.add("txt", [ "0xEF", "0xBB", "0xBF" ], {
   mime: "text/plain; charset=UTF-8",
   extension: "txt"
  });
  exports.add("txt", [ "0xFF", "0xFE" ], {
   mime: "text/plain; charset=UTF-16LE",
   extension: "txt"
  });
  exports.add("txt", [ "0xFE", "0xFF" ], {
   mime: "text/plain; charset=UTF-16BE",
   extension: "txt"
  });
  exports.add("txt", [ "0xFF", "0xFE", "0x00", "0x00" ], {
   mime: "text/plain; charset=UTF-32LE",
   extension: "txt"
  });
  exports.add("txt", [ "0x00", "0x00", "0xFE", "0xFF" ], {
   mime: "text/plain; charset=UTF-32BE",
   extension: "txt"
  });
  exports.add("SubRip", [ "0x31", "0x0D", "0x0A", "0x30", "0x30", "0x3A" ], {
   mime: "application/x-subrip",
   extension: "srt"
  });
  exports.add("WebVTT", [ "0xEF", "0xBB", "0xBF", "0x57", "0x45", "0x42", "0x56", "0x54", "0x54", "0x0A" ], {
   mime: "text/vtt",
   extension: "vtt"
  });
  exports.add("WebVTT", [ "0xEF", "0xBB", "0xBF", "0x57", "0x45", "0x42", "0x56", "0x54", "0x54", "0x0D" ], {
   mime: "text/vtt",
   extension: "vtt"
  });
  exports.add("WebVTT", [ "0xEF", "0xBB", "0xBF", "0x57", "0x45", "0x42", "0x56", "0x54", "0x54", "0x20" ], {
   mime: "text/vtt",
   extension: "vtt"
  });
  exports.add("WebVTT", [ "0xEF", "0xBB", "0xBF", "0x57", "0x45", "0x42", "0x56", "0x54", "0x54", "0x09" ], {
   mime: "text/vtt",
   extension: "vtt"
  });
  exports.add("WebVTT", [ "0x57", "0x45", "0x42", "0x56", "0x54", "0x54", "0x0A" ], {
   mime: "text/vtt",
   extension: "vtt"
  });
  exports.add("WebVTT", [ "0x57", "0x45", "0x42", "0x56", "0x54", "0x54", "0x0D" ], {
   mime: "text/vtt",
   extension: "vtt"
  });
  exports.add("WebVTT", [ "0x57", "0x45", "0x42", "0x56", "0x54", "0x54", "0x20" ], {
   mime: "text/vtt",
   extension: "vtt"
  });
  exports.add("WebVTT", [ "0x57", "0x45", "0x42", "0x56", "0x54", "0x54", "0x09" ], {
   mime: "text/vtt",
   extension: "vtt"
  });
  exports.add("Json", [ "0x7B" ], {
   mime: "application/json",
   extension: ".json"
  });
  exports.add("Json", [ "0x5B" ], {
   mime: "application/json",
   extension: ".json"
  });
  exports.add("ELF", [ "0x7F", "0x45", "0x4C", "0x46" ], {
   mime: "application/x-executable",
   extension: ".elf"
  });
  exports.add("Mach-O", [ "0xFE", "0xED", "0xFA", "0xC" ], {
   mime: "application/x-mach-binary",
   extension: ".o"
  });
  exports.add("Mach-O", [ "0xFE", "0xED", "0xFA", "0xCF" ], {
   mime: "application/x-executable",
   extension: "elf"
  });
  exports.add("sqlite", [ "0x53", "0x51", "0x4C", "0x69", "0x74", "0x65", "0x20", "0x66", "0x6F", "0x72", "0x6D", "0x61", "0x74", "0x20", "0x33", "0x00" ], {
   mime: "application/vnd.sqlite3",
   extension: ".sqlite"
  });
  exports.add("sqlite", [ "0x53", "0x51", "0x4C", "0x69", "0x74", "0x65", "0x20", "0x66", "0x6F", "0x72", "0x6D", "0x61", "0x74", "0x20", "0x33", "0x00" ], {
   mime: "application/vnd.sqlite3",
   extension: ".sqlite3"
  });
  exports.add("EML", [ "0x52", "0x65", "0x63", "0x65", "0x69", "0x76", "0x65", "0x64", "0x3A" ], {
   mime: "message/rfc822",
   extension: ".eml"
  });
  exports.add("SVG", [ "0x3c", "0x73", "0x76", "0x67" ], {
   mime: "image/svg+xml",
   extension: "svg"
  });
  exports.add("avif", [ "0x66", "0x74", "0x79", "0x70", "0x61", "0x76", "0x69", "0x66" ], {
   mime: "image/avif",
   extension: "avif"
  }, 4);
  const createTree = () => tree;
  exports.createTree = createTree;
  exports["default"] = () => tree;
 },
 5543: (__unused_webpack_module, exports) => {
  Object.defineProperty(exports, "__esModule", {
   value: true
  });
  exports.fromHex = exports.toHex = void 0;
  const hex = num => new Number(num).toString(16).toLowerCase();
  const toHex = num => `0x${hex(num).length === 1 ? "0" + hex(num) : hex(num)}`;
  exports.toHex = toHex;
  const fromHex = hex => new Number(hex);
  exports.fromHex = fromHex;
 },
 45753: (__unused_webpack_module, exports) => {
  Object.defineProperty(exports, "__esModule", {
   value: true
  });
  exports.createComplexNode = exports.createNode = exports.merge = void 0;
  const createMatch = leaf => ({
   typename: leaf.typename,
   mime: leaf.info.mime,
   extension: leaf.info.extension
  });
  const isLeafNode = (tree, path) => tree && path.length === 0;
  const merge = (node, tree) => {
   if (node.bytes.length === 0) return tree;
   const [currentByte, ...path] = node.bytes;
   const currentTree = tree.bytes[currentByte];
   if (isLeafNode(currentTree, path)) {
    const matchingNode = tree.bytes[currentByte];
    tree.bytes[currentByte] = {
     ...matchingNode,
     matches: [ ...matchingNode.matches ?? [], createMatch(node) ]
    };
    return tree;
   }
   if (tree.bytes[currentByte]) {
    tree.bytes[currentByte] = exports.merge(exports.createNode(node.typename, path, node.info), tree.bytes[currentByte]);
   } else {
    tree.bytes[currentByte] = exports.createComplexNode(node.typename, path, node.info);
   }
   return tree;
  };
  exports.merge = merge;
  const createNode = (typename, bytes, info) => ({
   typename: typename,
   bytes: bytes,
   info: info ? info : {}
  });
  exports.createNode = createNode;
  const createComplexNode = (typename, bytes, info) => {
   let obj = {
    bytes: {},
    matches: undefined
   };
   const [currentKey, ...path] = bytes;
   if (bytes.length === 0) {
    return {
     matches: [ createMatch({
      typename: typename,
      info: info ? {
       extension: info.extension,
       mime: info.mime
      } : {}
     }) ],
     bytes: {}
    };
   }
   obj.bytes[currentKey] = exports.createComplexNode(typename, path, info);
   return obj;
  };
  exports.createComplexNode = createComplexNode;
 },
 36286: (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {
  __webpack_require__.d(__webpack_exports__, {
   describeBinary: () => describeBinary
  });
  var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
  var magic_bytes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78959);
  var _numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10716);
  var _sniff_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89903);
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