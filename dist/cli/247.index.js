exports.id = 247;

exports.ids = [ 247 ];

exports.modules = {
 4006: function(module, __unused_webpack_exports, __webpack_require__) {
  "use strict";
  const pico = __webpack_require__(8016);
  const utils = __webpack_require__(4059);
  function picomatch(glob, options, returnState = false) {
   if (options && (options.windows === null || options.windows === undefined)) {
    options = {
     ...options,
     windows: utils.isWindows()
    };
   }
   return pico(glob, options, returnState);
  }
  Object.assign(picomatch, pico);
  module.exports = picomatch;
 },
 5595: function(module) {
  "use strict";
  const WIN_SLASH = "\\\\/";
  const WIN_NO_SLASH = `[^${WIN_SLASH}]`;
  const DEFAULT_MAX_EXTGLOB_RECURSION = 0;
  const DOT_LITERAL = "\\.";
  const PLUS_LITERAL = "\\+";
  const QMARK_LITERAL = "\\?";
  const SLASH_LITERAL = "\\/";
  const ONE_CHAR = "(?=.)";
  const QMARK = "[^/]";
  const END_ANCHOR = `(?:${SLASH_LITERAL}|$)`;
  const START_ANCHOR = `(?:^|${SLASH_LITERAL})`;
  const DOTS_SLASH = `${DOT_LITERAL}{1,2}${END_ANCHOR}`;
  const NO_DOT = `(?!${DOT_LITERAL})`;
  const NO_DOTS = `(?!${START_ANCHOR}${DOTS_SLASH})`;
  const NO_DOT_SLASH = `(?!${DOT_LITERAL}{0,1}${END_ANCHOR})`;
  const NO_DOTS_SLASH = `(?!${DOTS_SLASH})`;
  const QMARK_NO_DOT = `[^.${SLASH_LITERAL}]`;
  const STAR = `${QMARK}*?`;
  const SEP = "/";
  const POSIX_CHARS = {
   DOT_LITERAL: DOT_LITERAL,
   PLUS_LITERAL: PLUS_LITERAL,
   QMARK_LITERAL: QMARK_LITERAL,
   SLASH_LITERAL: SLASH_LITERAL,
   ONE_CHAR: ONE_CHAR,
   QMARK: QMARK,
   END_ANCHOR: END_ANCHOR,
   DOTS_SLASH: DOTS_SLASH,
   NO_DOT: NO_DOT,
   NO_DOTS: NO_DOTS,
   NO_DOT_SLASH: NO_DOT_SLASH,
   NO_DOTS_SLASH: NO_DOTS_SLASH,
   QMARK_NO_DOT: QMARK_NO_DOT,
   STAR: STAR,
   START_ANCHOR: START_ANCHOR,
   SEP: SEP
  };
  const WINDOWS_CHARS = {
   ...POSIX_CHARS,
   SLASH_LITERAL: `[${WIN_SLASH}]`,
   QMARK: WIN_NO_SLASH,
   STAR: `${WIN_NO_SLASH}*?`,
   DOTS_SLASH: `${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$)`,
   NO_DOT: `(?!${DOT_LITERAL})`,
   NO_DOTS: `(?!(?:^|[${WIN_SLASH}])${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
   NO_DOT_SLASH: `(?!${DOT_LITERAL}{0,1}(?:[${WIN_SLASH}]|$))`,
   NO_DOTS_SLASH: `(?!${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
   QMARK_NO_DOT: `[^.${WIN_SLASH}]`,
   START_ANCHOR: `(?:^|[${WIN_SLASH}])`,
   END_ANCHOR: `(?:[${WIN_SLASH}]|$)`,
   SEP: "\\"
  };
  const POSIX_REGEX_SOURCE = {
   __proto__: null,
   alnum: "a-zA-Z0-9",
   alpha: "a-zA-Z",
   ascii: "\\x00-\\x7F",
   blank: " \\t",
   cntrl: "\\x00-\\x1F\\x7F",
   digit: "0-9",
   graph: "\\x21-\\x7E",
   lower: "a-z",
   print: "\\x20-\\x7E ",
   punct: "\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",
   space: " \\t\\r\\n\\v\\f",
   upper: "A-Z",
   word: "A-Za-z0-9_",
   xdigit: "A-Fa-f0-9"
  };
  module.exports = {
   DEFAULT_MAX_EXTGLOB_RECURSION: DEFAULT_MAX_EXTGLOB_RECURSION,
   MAX_LENGTH: 1024 * 64,
   POSIX_REGEX_SOURCE: POSIX_REGEX_SOURCE,
   REGEX_BACKSLASH: /\\(?![*+?^${}(|)[\]])/g,
   REGEX_NON_SPECIAL_CHARS: /^[^@![\].,$*+?^{}()|\\/]+/,
   REGEX_SPECIAL_CHARS: /[-*+?.^${}(|)[\]]/,
   REGEX_SPECIAL_CHARS_BACKREF: /(\\?)((\W)(\3*))/g,
   REGEX_SPECIAL_CHARS_GLOBAL: /([-*+?.^${}(|)[\]])/g,
   REGEX_REMOVE_BACKSLASH: /(?:\[.*?[^\\]\]|\\(?=.))/g,
   REPLACEMENTS: {
    __proto__: null,
    "***": "*",
    "**/**": "**",
    "**/**/**": "**"
   },
   CHAR_0: 48,
   CHAR_9: 57,
   CHAR_UPPERCASE_A: 65,
   CHAR_LOWERCASE_A: 97,
   CHAR_UPPERCASE_Z: 90,
   CHAR_LOWERCASE_Z: 122,
   CHAR_LEFT_PARENTHESES: 40,
   CHAR_RIGHT_PARENTHESES: 41,
   CHAR_ASTERISK: 42,
   CHAR_AMPERSAND: 38,
   CHAR_AT: 64,
   CHAR_BACKWARD_SLASH: 92,
   CHAR_CARRIAGE_RETURN: 13,
   CHAR_CIRCUMFLEX_ACCENT: 94,
   CHAR_COLON: 58,
   CHAR_COMMA: 44,
   CHAR_DOT: 46,
   CHAR_DOUBLE_QUOTE: 34,
   CHAR_EQUAL: 61,
   CHAR_EXCLAMATION_MARK: 33,
   CHAR_FORM_FEED: 12,
   CHAR_FORWARD_SLASH: 47,
   CHAR_GRAVE_ACCENT: 96,
   CHAR_HASH: 35,
   CHAR_HYPHEN_MINUS: 45,
   CHAR_LEFT_ANGLE_BRACKET: 60,
   CHAR_LEFT_CURLY_BRACE: 123,
   CHAR_LEFT_SQUARE_BRACKET: 91,
   CHAR_LINE_FEED: 10,
   CHAR_NO_BREAK_SPACE: 160,
   CHAR_PERCENT: 37,
   CHAR_PLUS: 43,
   CHAR_QUESTION_MARK: 63,
   CHAR_RIGHT_ANGLE_BRACKET: 62,
   CHAR_RIGHT_CURLY_BRACE: 125,
   CHAR_RIGHT_SQUARE_BRACKET: 93,
   CHAR_SEMICOLON: 59,
   CHAR_SINGLE_QUOTE: 39,
   CHAR_SPACE: 32,
   CHAR_TAB: 9,
   CHAR_UNDERSCORE: 95,
   CHAR_VERTICAL_LINE: 124,
   CHAR_ZERO_WIDTH_NOBREAK_SPACE: 65279,
   extglobChars(chars) {
    return {
     "!": {
      type: "negate",
      open: "(?:(?!(?:",
      close: `))${chars.STAR})`
     },
     "?": {
      type: "qmark",
      open: "(?:",
      close: ")?"
     },
     "+": {
      type: "plus",
      open: "(?:",
      close: ")+"
     },
     "*": {
      type: "star",
      open: "(?:",
      close: ")*"
     },
     "@": {
      type: "at",
      open: "(?:",
      close: ")"
     }
    };
   },
   globChars(win32) {
    return win32 === true ? WINDOWS_CHARS : POSIX_CHARS;
   }
  };
 },
 8265: function(module, __unused_webpack_exports, __webpack_require__) {
  "use strict";
  const constants = __webpack_require__(5595);
  const utils = __webpack_require__(4059);
  const {MAX_LENGTH: MAX_LENGTH, POSIX_REGEX_SOURCE: POSIX_REGEX_SOURCE, REGEX_NON_SPECIAL_CHARS: REGEX_NON_SPECIAL_CHARS, REGEX_SPECIAL_CHARS_BACKREF: REGEX_SPECIAL_CHARS_BACKREF, REPLACEMENTS: REPLACEMENTS} = constants;
  const expandRange = (args, options) => {
   if (typeof options.expandRange === "function") {
    return options.expandRange(...args, options);
   }
   args.sort();
   const value = `[${args.join("-")}]`;
   try {
    new RegExp(value);
   } catch (ex) {
    return args.map(v => utils.escapeRegex(v)).join("..");
   }
   return value;
  };
  const syntaxError = (type, char) => `Missing ${type}: "${char}" - use "\\\\${char}" to match literal characters`;
  const splitTopLevel = input => {
   const parts = [];
   let bracket = 0;
   let paren = 0;
   let quote = 0;
   let value = "";
   let escaped = false;
   for (const ch of input) {
    if (escaped === true) {
     value += ch;
     escaped = false;
     continue;
    }
    if (ch === "\\") {
     value += ch;
     escaped = true;
     continue;
    }
    if (ch === '"') {
     quote = quote === 1 ? 0 : 1;
     value += ch;
     continue;
    }
    if (quote === 0) {
     if (ch === "[") {
      bracket++;
     } else if (ch === "]" && bracket > 0) {
      bracket--;
     } else if (bracket === 0) {
      if (ch === "(") {
       paren++;
      } else if (ch === ")" && paren > 0) {
       paren--;
      } else if (ch === "|" && paren === 0) {
       parts.push(value);
       value = "";
       continue;
      }
     }
    }
    value += ch;
   }
   parts.push(value);
   return parts;
  };
  const isPlainBranch = branch => {
   let escaped = false;
   for (const ch of branch) {
    if (escaped === true) {
     escaped = false;
     continue;
    }
    if (ch === "\\") {
     escaped = true;
     continue;
    }
    if (/[?*+@!()[\]{}]/.test(ch)) {
     return false;
    }
   }
   return true;
  };
  const normalizeSimpleBranch = branch => {
   let value = branch.trim();
   let changed = true;
   while (changed === true) {
    changed = false;
    if (/^@\([^\\()[\]{}|]+\)$/.test(value)) {
     value = value.slice(2, -1);
     changed = true;
    }
   }
   if (!isPlainBranch(value)) {
    return;
   }
   return value.replace(/\\(.)/g, "$1");
  };
  const hasRepeatedCharPrefixOverlap = branches => {
   const values = branches.map(normalizeSimpleBranch).filter(Boolean);
   for (let i = 0; i < values.length; i++) {
    for (let j = i + 1; j < values.length; j++) {
     const a = values[i];
     const b = values[j];
     const char = a[0];
     if (!char || a !== char.repeat(a.length) || b !== char.repeat(b.length)) {
      continue;
     }
     if (a === b || a.startsWith(b) || b.startsWith(a)) {
      return true;
     }
    }
   }
   return false;
  };
  const parseRepeatedExtglob = (pattern, requireEnd = true) => {
   if (pattern[0] !== "+" && pattern[0] !== "*" || pattern[1] !== "(") {
    return;
   }
   let bracket = 0;
   let paren = 0;
   let quote = 0;
   let escaped = false;
   for (let i = 1; i < pattern.length; i++) {
    const ch = pattern[i];
    if (escaped === true) {
     escaped = false;
     continue;
    }
    if (ch === "\\") {
     escaped = true;
     continue;
    }
    if (ch === '"') {
     quote = quote === 1 ? 0 : 1;
     continue;
    }
    if (quote === 1) {
     continue;
    }
    if (ch === "[") {
     bracket++;
     continue;
    }
    if (ch === "]" && bracket > 0) {
     bracket--;
     continue;
    }
    if (bracket > 0) {
     continue;
    }
    if (ch === "(") {
     paren++;
     continue;
    }
    if (ch === ")") {
     paren--;
     if (paren === 0) {
      if (requireEnd === true && i !== pattern.length - 1) {
       return;
      }
      return {
       type: pattern[0],
       body: pattern.slice(2, i),
       end: i
      };
     }
    }
   }
  };
  const buildCharClassStar = chars => {
   const source = chars.length === 1 ? utils.escapeRegex(chars[0]) : `[${chars.map(ch => utils.escapeRegex(ch)).join("")}]`;
   return `${source}*`;
  };
  const getStarExtglobSequenceChars = pattern => {
   let index = 0;
   const chars = [];
   while (index < pattern.length) {
    const match = parseRepeatedExtglob(pattern.slice(index), false);
    if (!match || match.type !== "*") {
     return;
    }
    const branches = splitTopLevel(match.body).map(branch => branch.trim());
    if (branches.length !== 1) {
     return;
    }
    const branch = normalizeSimpleBranch(branches[0]);
    if (!branch || branch.length !== 1) {
     return;
    }
    chars.push(branch);
    index += match.end + 1;
   }
   if (chars.length < 1) {
    return;
   }
   return chars;
  };
  const repeatedExtglobRecursion = pattern => {
   let depth = 0;
   let value = pattern.trim();
   let match = parseRepeatedExtglob(value);
   while (match) {
    depth++;
    value = match.body.trim();
    match = parseRepeatedExtglob(value);
   }
   return depth;
  };
  const analyzeRepeatedExtglob = (body, options) => {
   if (options.maxExtglobRecursion === false) {
    return {
     risky: false
    };
   }
   const max = typeof options.maxExtglobRecursion === "number" ? options.maxExtglobRecursion : constants.DEFAULT_MAX_EXTGLOB_RECURSION;
   const branches = splitTopLevel(body).map(branch => branch.trim());
   if (branches.length > 1) {
    if (branches.some(branch => branch === "") || branches.some(branch => /^[*?]+$/.test(branch)) || hasRepeatedCharPrefixOverlap(branches)) {
     return {
      risky: true
     };
    }
   }
   const safeChars = [];
   let sawStarSequence = false;
   let combinable = true;
   for (const branch of branches) {
    const chars = getStarExtglobSequenceChars(branch);
    if (chars) {
     sawStarSequence = true;
     safeChars.push(...chars);
     continue;
    }
    const literal = normalizeSimpleBranch(branch);
    if (literal && literal.length === 1) {
     safeChars.push(literal);
     continue;
    }
    combinable = false;
    if (repeatedExtglobRecursion(branch) > max) {
     return {
      risky: true
     };
    }
   }
   if (sawStarSequence) {
    return combinable ? {
     risky: true,
     safeOutput: buildCharClassStar([ ...new Set(safeChars) ])
    } : {
     risky: true
    };
   }
   return {
    risky: false
   };
  };
  const parse = (input, options) => {
   if (typeof input !== "string") {
    throw new TypeError("Expected a string");
   }
   input = REPLACEMENTS[input] || input;
   const opts = {
    ...options
   };
   const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
   let len = input.length;
   if (len > max) {
    throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
   }
   const bos = {
    type: "bos",
    value: "",
    output: opts.prepend || ""
   };
   const tokens = [ bos ];
   const capture = opts.capture ? "" : "?:";
   const PLATFORM_CHARS = constants.globChars(opts.windows);
   const EXTGLOB_CHARS = constants.extglobChars(PLATFORM_CHARS);
   const {DOT_LITERAL: DOT_LITERAL, PLUS_LITERAL: PLUS_LITERAL, SLASH_LITERAL: SLASH_LITERAL, ONE_CHAR: ONE_CHAR, DOTS_SLASH: DOTS_SLASH, NO_DOT: NO_DOT, NO_DOT_SLASH: NO_DOT_SLASH, NO_DOTS_SLASH: NO_DOTS_SLASH, QMARK: QMARK, QMARK_NO_DOT: QMARK_NO_DOT, STAR: STAR, START_ANCHOR: START_ANCHOR} = PLATFORM_CHARS;
   const globstar = opts => `(${capture}(?:(?!${START_ANCHOR}${opts.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
   const nodot = opts.dot ? "" : NO_DOT;
   const qmarkNoDot = opts.dot ? QMARK : QMARK_NO_DOT;
   let star = opts.bash === true ? globstar(opts) : STAR;
   if (opts.capture) {
    star = `(${star})`;
   }
   if (typeof opts.noext === "boolean") {
    opts.noextglob = opts.noext;
   }
   const state = {
    input: input,
    index: -1,
    start: 0,
    dot: opts.dot === true,
    consumed: "",
    output: "",
    prefix: "",
    backtrack: false,
    negated: false,
    brackets: 0,
    braces: 0,
    parens: 0,
    quotes: 0,
    globstar: false,
    tokens: tokens
   };
   input = utils.removePrefix(input, state);
   len = input.length;
   const extglobs = [];
   const braces = [];
   const stack = [];
   let prev = bos;
   let value;
   const eos = () => state.index === len - 1;
   const peek = state.peek = (n = 1) => input[state.index + n];
   const advance = state.advance = () => input[++state.index] || "";
   const remaining = () => input.slice(state.index + 1);
   const consume = (value = "", num = 0) => {
    state.consumed += value;
    state.index += num;
   };
   const append = token => {
    state.output += token.output != null ? token.output : token.value;
    consume(token.value);
   };
   const negate = () => {
    let count = 1;
    while (peek() === "!" && (peek(2) !== "(" || peek(3) === "?")) {
     advance();
     state.start++;
     count++;
    }
    if (count % 2 === 0) {
     return false;
    }
    state.negated = true;
    state.start++;
    return true;
   };
   const increment = type => {
    state[type]++;
    stack.push(type);
   };
   const decrement = type => {
    state[type]--;
    stack.pop();
   };
   const push = tok => {
    if (prev.type === "globstar") {
     const isBrace = state.braces > 0 && (tok.type === "comma" || tok.type === "brace");
     const isExtglob = tok.extglob === true || extglobs.length && (tok.type === "pipe" || tok.type === "paren");
     if (tok.type !== "slash" && tok.type !== "paren" && !isBrace && !isExtglob) {
      state.output = state.output.slice(0, -prev.output.length);
      prev.type = "star";
      prev.value = "*";
      prev.output = star;
      state.output += prev.output;
     }
    }
    if (extglobs.length && tok.type !== "paren") {
     extglobs[extglobs.length - 1].inner += tok.value;
    }
    if (tok.value || tok.output) append(tok);
    if (prev && prev.type === "text" && tok.type === "text") {
     prev.output = (prev.output || prev.value) + tok.value;
     prev.value += tok.value;
     return;
    }
    tok.prev = prev;
    tokens.push(tok);
    prev = tok;
   };
   const extglobOpen = (type, value) => {
    const token = {
     ...EXTGLOB_CHARS[value],
     conditions: 1,
     inner: ""
    };
    token.prev = prev;
    token.parens = state.parens;
    token.output = state.output;
    token.startIndex = state.index;
    token.tokensIndex = tokens.length;
    const output = (opts.capture ? "(" : "") + token.open;
    increment("parens");
    push({
     type: type,
     value: value,
     output: state.output ? "" : ONE_CHAR
    });
    push({
     type: "paren",
     extglob: true,
     value: advance(),
     output: output
    });
    extglobs.push(token);
   };
   const extglobClose = token => {
    const literal = input.slice(token.startIndex, state.index + 1);
    const body = input.slice(token.startIndex + 2, state.index);
    const analysis = analyzeRepeatedExtglob(body, opts);
    if ((token.type === "plus" || token.type === "star") && analysis.risky) {
     const safeOutput = analysis.safeOutput ? (token.output ? "" : ONE_CHAR) + (opts.capture ? `(${analysis.safeOutput})` : analysis.safeOutput) : undefined;
     const open = tokens[token.tokensIndex];
     open.type = "text";
     open.value = literal;
     open.output = safeOutput || utils.escapeRegex(literal);
     for (let i = token.tokensIndex + 1; i < tokens.length; i++) {
      tokens[i].value = "";
      tokens[i].output = "";
      delete tokens[i].suffix;
     }
     state.output = token.output + open.output;
     state.backtrack = true;
     push({
      type: "paren",
      extglob: true,
      value: value,
      output: ""
     });
     decrement("parens");
     return;
    }
    let output = token.close + (opts.capture ? ")" : "");
    let rest;
    if (token.type === "negate") {
     let extglobStar = star;
     if (token.inner && token.inner.length > 1 && token.inner.includes("/")) {
      extglobStar = globstar(opts);
     }
     if (extglobStar !== star || eos() || /^\)+$/.test(remaining())) {
      output = token.close = `)$))${extglobStar}`;
     }
     if (token.inner.includes("*") && (rest = remaining()) && /^\.[^\\/.]+$/.test(rest)) {
      const expression = parse(rest, {
       ...options,
       fastpaths: false
      }).output;
      output = token.close = `)${expression})${extglobStar})`;
     }
     if (token.prev.type === "bos") {
      state.negatedExtglob = true;
     }
    }
    push({
     type: "paren",
     extglob: true,
     value: value,
     output: output
    });
    decrement("parens");
   };
   if (opts.fastpaths !== false && !/(^[*!]|[/()[\]{}"])/.test(input)) {
    let backslashes = false;
    let output = input.replace(REGEX_SPECIAL_CHARS_BACKREF, (m, esc, chars, first, rest, index) => {
     if (first === "\\") {
      backslashes = true;
      return m;
     }
     if (first === "?") {
      if (esc) {
       return esc + first + (rest ? QMARK.repeat(rest.length) : "");
      }
      if (index === 0) {
       return qmarkNoDot + (rest ? QMARK.repeat(rest.length) : "");
      }
      return QMARK.repeat(chars.length);
     }
     if (first === ".") {
      return DOT_LITERAL.repeat(chars.length);
     }
     if (first === "*") {
      if (esc) {
       return esc + first + (rest ? star : "");
      }
      return star;
     }
     return esc ? m : `\\${m}`;
    });
    if (backslashes === true) {
     if (opts.unescape === true) {
      output = output.replace(/\\/g, "");
     } else {
      output = output.replace(/\\+/g, m => m.length % 2 === 0 ? "\\\\" : m ? "\\" : "");
     }
    }
    if (output === input && opts.contains === true) {
     state.output = input;
     return state;
    }
    state.output = utils.wrapOutput(output, state, options);
    return state;
   }
   while (!eos()) {
    value = advance();
    if (value === "\0") {
     continue;
    }
    if (value === "\\") {
     const next = peek();
     if (next === "/" && opts.bash !== true) {
      continue;
     }
     if (next === "." || next === ";") {
      continue;
     }
     if (!next) {
      value += "\\";
      push({
       type: "text",
       value: value
      });
      continue;
     }
     const match = /^\\+/.exec(remaining());
     let slashes = 0;
     if (match && match[0].length > 2) {
      slashes = match[0].length;
      state.index += slashes;
      if (slashes % 2 !== 0) {
       value += "\\";
      }
     }
     if (opts.unescape === true) {
      value = advance();
     } else {
      value += advance();
     }
     if (state.brackets === 0) {
      push({
       type: "text",
       value: value
      });
      continue;
     }
    }
    if (state.brackets > 0 && (value !== "]" || prev.value === "[" || prev.value === "[^")) {
     if (opts.posix !== false && value === ":") {
      const inner = prev.value.slice(1);
      if (inner.includes("[")) {
       prev.posix = true;
       if (inner.includes(":")) {
        const idx = prev.value.lastIndexOf("[");
        const pre = prev.value.slice(0, idx);
        const rest = prev.value.slice(idx + 2);
        const posix = POSIX_REGEX_SOURCE[rest];
        if (posix) {
         prev.value = pre + posix;
         state.backtrack = true;
         advance();
         if (!bos.output && tokens.indexOf(prev) === 1) {
          bos.output = ONE_CHAR;
         }
         continue;
        }
       }
      }
     }
     if (value === "[" && peek() !== ":" || value === "-" && peek() === "]") {
      value = `\\${value}`;
     }
     if (value === "]" && (prev.value === "[" || prev.value === "[^")) {
      value = `\\${value}`;
     }
     if (opts.posix === true && value === "!" && prev.value === "[") {
      value = "^";
     }
     prev.value += value;
     append({
      value: value
     });
     continue;
    }
    if (state.quotes === 1 && value !== '"') {
     value = utils.escapeRegex(value);
     prev.value += value;
     append({
      value: value
     });
     continue;
    }
    if (value === '"') {
     state.quotes = state.quotes === 1 ? 0 : 1;
     if (opts.keepQuotes === true) {
      push({
       type: "text",
       value: value
      });
     }
     continue;
    }
    if (value === "(") {
     increment("parens");
     push({
      type: "paren",
      value: value
     });
     continue;
    }
    if (value === ")") {
     if (state.parens === 0 && opts.strictBrackets === true) {
      throw new SyntaxError(syntaxError("opening", "("));
     }
     const extglob = extglobs[extglobs.length - 1];
     if (extglob && state.parens === extglob.parens + 1) {
      extglobClose(extglobs.pop());
      continue;
     }
     push({
      type: "paren",
      value: value,
      output: state.parens ? ")" : "\\)"
     });
     decrement("parens");
     continue;
    }
    if (value === "[") {
     if (opts.nobracket === true || !remaining().includes("]")) {
      if (opts.nobracket !== true && opts.strictBrackets === true) {
       throw new SyntaxError(syntaxError("closing", "]"));
      }
      value = `\\${value}`;
     } else {
      increment("brackets");
     }
     push({
      type: "bracket",
      value: value
     });
     continue;
    }
    if (value === "]") {
     if (opts.nobracket === true || prev && prev.type === "bracket" && prev.value.length === 1) {
      push({
       type: "text",
       value: value,
       output: `\\${value}`
      });
      continue;
     }
     if (state.brackets === 0) {
      if (opts.strictBrackets === true) {
       throw new SyntaxError(syntaxError("opening", "["));
      }
      push({
       type: "text",
       value: value,
       output: `\\${value}`
      });
      continue;
     }
     decrement("brackets");
     const prevValue = prev.value.slice(1);
     if (prev.posix !== true && prevValue[0] === "^" && !prevValue.includes("/")) {
      value = `/${value}`;
     }
     prev.value += value;
     append({
      value: value
     });
     if (opts.literalBrackets === false || utils.hasRegexChars(prevValue)) {
      continue;
     }
     const escaped = utils.escapeRegex(prev.value);
     state.output = state.output.slice(0, -prev.value.length);
     if (opts.literalBrackets === true) {
      state.output += escaped;
      prev.value = escaped;
      continue;
     }
     prev.value = `(${capture}${escaped}|${prev.value})`;
     state.output += prev.value;
     continue;
    }
    if (value === "{" && opts.nobrace !== true) {
     increment("braces");
     const open = {
      type: "brace",
      value: value,
      output: "(",
      outputIndex: state.output.length,
      tokensIndex: state.tokens.length
     };
     braces.push(open);
     push(open);
     continue;
    }
    if (value === "}") {
     const brace = braces[braces.length - 1];
     if (opts.nobrace === true || !brace) {
      push({
       type: "text",
       value: value,
       output: value
      });
      continue;
     }
     let output = ")";
     if (brace.dots === true) {
      const arr = tokens.slice();
      const range = [];
      for (let i = arr.length - 1; i >= 0; i--) {
       tokens.pop();
       if (arr[i].type === "brace") {
        break;
       }
       if (arr[i].type !== "dots") {
        range.unshift(arr[i].value);
       }
      }
      output = expandRange(range, opts);
      state.backtrack = true;
     }
     if (brace.comma !== true && brace.dots !== true) {
      const out = state.output.slice(0, brace.outputIndex);
      const toks = state.tokens.slice(brace.tokensIndex);
      brace.value = brace.output = "\\{";
      value = output = "\\}";
      state.output = out;
      for (const t of toks) {
       state.output += t.output || t.value;
      }
     }
     push({
      type: "brace",
      value: value,
      output: output
     });
     decrement("braces");
     braces.pop();
     continue;
    }
    if (value === "|") {
     if (extglobs.length > 0) {
      extglobs[extglobs.length - 1].conditions++;
     }
     push({
      type: "text",
      value: value
     });
     continue;
    }
    if (value === ",") {
     let output = value;
     const brace = braces[braces.length - 1];
     if (brace && stack[stack.length - 1] === "braces") {
      brace.comma = true;
      output = "|";
     }
     push({
      type: "comma",
      value: value,
      output: output
     });
     continue;
    }
    if (value === "/") {
     if (prev.type === "dot" && state.index === state.start + 1) {
      state.start = state.index + 1;
      state.consumed = "";
      state.output = "";
      tokens.pop();
      prev = bos;
      continue;
     }
     push({
      type: "slash",
      value: value,
      output: SLASH_LITERAL
     });
     continue;
    }
    if (value === ".") {
     if (state.braces > 0 && prev.type === "dot") {
      if (prev.value === ".") prev.output = DOT_LITERAL;
      const brace = braces[braces.length - 1];
      prev.type = "dots";
      prev.output += value;
      prev.value += value;
      brace.dots = true;
      continue;
     }
     if (state.braces + state.parens === 0 && prev.type !== "bos" && prev.type !== "slash") {
      push({
       type: "text",
       value: value,
       output: DOT_LITERAL
      });
      continue;
     }
     push({
      type: "dot",
      value: value,
      output: DOT_LITERAL
     });
     continue;
    }
    if (value === "?") {
     const isGroup = prev && prev.value === "(";
     if (!isGroup && opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
      extglobOpen("qmark", value);
      continue;
     }
     if (prev && prev.type === "paren") {
      const next = peek();
      let output = value;
      if (prev.value === "(" && !/[!=<:]/.test(next) || next === "<" && !/<([!=]|\w+>)/.test(remaining())) {
       output = `\\${value}`;
      }
      push({
       type: "text",
       value: value,
       output: output
      });
      continue;
     }
     if (opts.dot !== true && (prev.type === "slash" || prev.type === "bos")) {
      push({
       type: "qmark",
       value: value,
       output: QMARK_NO_DOT
      });
      continue;
     }
     push({
      type: "qmark",
      value: value,
      output: QMARK
     });
     continue;
    }
    if (value === "!") {
     if (opts.noextglob !== true && peek() === "(") {
      if (peek(2) !== "?" || !/[!=<:]/.test(peek(3))) {
       extglobOpen("negate", value);
       continue;
      }
     }
     if (opts.nonegate !== true && state.index === 0) {
      negate();
      continue;
     }
    }
    if (value === "+") {
     if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
      extglobOpen("plus", value);
      continue;
     }
     if (prev && prev.value === "(" || opts.regex === false) {
      push({
       type: "plus",
       value: value,
       output: PLUS_LITERAL
      });
      continue;
     }
     if (prev && (prev.type === "bracket" || prev.type === "paren" || prev.type === "brace") || state.parens > 0) {
      push({
       type: "plus",
       value: value
      });
      continue;
     }
     push({
      type: "plus",
      value: PLUS_LITERAL
     });
     continue;
    }
    if (value === "@") {
     if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
      push({
       type: "at",
       extglob: true,
       value: value,
       output: ""
      });
      continue;
     }
     push({
      type: "text",
      value: value
     });
     continue;
    }
    if (value !== "*") {
     if (value === "$" || value === "^") {
      value = `\\${value}`;
     }
     const match = REGEX_NON_SPECIAL_CHARS.exec(remaining());
     if (match) {
      value += match[0];
      state.index += match[0].length;
     }
     push({
      type: "text",
      value: value
     });
     continue;
    }
    if (prev && (prev.type === "globstar" || prev.star === true)) {
     prev.type = "star";
     prev.star = true;
     prev.value += value;
     prev.output = star;
     state.backtrack = true;
     state.globstar = true;
     consume(value);
     continue;
    }
    let rest = remaining();
    if (opts.noextglob !== true && /^\([^?]/.test(rest)) {
     extglobOpen("star", value);
     continue;
    }
    if (prev.type === "star") {
     if (opts.noglobstar === true) {
      consume(value);
      continue;
     }
     const prior = prev.prev;
     const before = prior.prev;
     const isStart = prior.type === "slash" || prior.type === "bos";
     const afterStar = before && (before.type === "star" || before.type === "globstar");
     if (opts.bash === true && (!isStart || rest[0] && rest[0] !== "/")) {
      push({
       type: "star",
       value: value,
       output: ""
      });
      continue;
     }
     const isBrace = state.braces > 0 && (prior.type === "comma" || prior.type === "brace");
     const isExtglob = extglobs.length && (prior.type === "pipe" || prior.type === "paren");
     if (!isStart && prior.type !== "paren" && !isBrace && !isExtglob) {
      push({
       type: "star",
       value: value,
       output: ""
      });
      continue;
     }
     while (rest.slice(0, 3) === "/**") {
      const after = input[state.index + 4];
      if (after && after !== "/") {
       break;
      }
      rest = rest.slice(3);
      consume("/**", 3);
     }
     const isEnd = eos() || state.parens > 0 && rest === ")".repeat(state.parens) && !extglobs.some(extglob => extglob.type === "negate");
     if (prior.type === "bos" && eos()) {
      prev.type = "globstar";
      prev.value += value;
      prev.output = globstar(opts);
      state.output = prev.output;
      state.globstar = true;
      consume(value);
      continue;
     }
     if (prior.type === "slash" && prior.prev.type !== "bos" && !afterStar && isEnd) {
      state.output = state.output.slice(0, -(prior.output + prev.output).length);
      prior.output = `(?:${prior.output}`;
      prev.type = "globstar";
      prev.output = globstar(opts) + (opts.strictSlashes ? ")" : "|$)");
      prev.value += value;
      state.globstar = true;
      state.output += prior.output + prev.output;
      consume(value);
      continue;
     }
     if (prior.type === "slash" && prior.prev.type !== "bos" && rest[0] === "/") {
      const end = rest[1] !== void 0 ? "|$" : "";
      state.output = state.output.slice(0, -(prior.output + prev.output).length);
      prior.output = `(?:${prior.output}`;
      prev.type = "globstar";
      prev.output = `${globstar(opts)}${SLASH_LITERAL}|${SLASH_LITERAL}${end})`;
      prev.value += value;
      state.output += prior.output + prev.output;
      state.globstar = true;
      consume(value + advance());
      push({
       type: "slash",
       value: "/",
       output: ""
      });
      continue;
     }
     if (prior.type === "bos" && rest[0] === "/") {
      prev.type = "globstar";
      prev.value += value;
      prev.output = `(?:^|${SLASH_LITERAL}|${globstar(opts)}${SLASH_LITERAL})`;
      state.output = prev.output;
      state.globstar = true;
      consume(value + advance());
      push({
       type: "slash",
       value: "/",
       output: ""
      });
      continue;
     }
     state.output = state.output.slice(0, -prev.output.length);
     prev.type = "globstar";
     prev.output = globstar(opts);
     prev.value += value;
     state.output += prev.output;
     state.globstar = true;
     consume(value);
     continue;
    }
    const token = {
     type: "star",
     value: value,
     output: star
    };
    if (opts.bash === true) {
     token.output = ".*?";
     if (prev.type === "bos" || prev.type === "slash") {
      token.output = nodot + token.output;
     }
     push(token);
     continue;
    }
    if (prev && (prev.type === "bracket" || prev.type === "paren") && opts.regex === true) {
     token.output = value;
     push(token);
     continue;
    }
    if (state.index === state.start || prev.type === "slash" || prev.type === "dot") {
     if (prev.type === "dot") {
      state.output += NO_DOT_SLASH;
      prev.output += NO_DOT_SLASH;
     } else if (opts.dot === true) {
      state.output += NO_DOTS_SLASH;
      prev.output += NO_DOTS_SLASH;
     } else {
      state.output += nodot;
      prev.output += nodot;
     }
     if (peek() !== "*") {
      state.output += ONE_CHAR;
      prev.output += ONE_CHAR;
     }
    }
    push(token);
   }
   while (state.brackets > 0) {
    if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "]"));
    state.output = utils.escapeLast(state.output, "[");
    decrement("brackets");
   }
   while (state.parens > 0) {
    if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", ")"));
    state.output = utils.escapeLast(state.output, "(");
    decrement("parens");
   }
   while (state.braces > 0) {
    if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "}"));
    state.output = utils.escapeLast(state.output, "{");
    decrement("braces");
   }
   if (opts.strictSlashes !== true && (prev.type === "star" || prev.type === "bracket")) {
    push({
     type: "maybe_slash",
     value: "",
     output: `${SLASH_LITERAL}?`
    });
   }
   if (state.backtrack === true) {
    state.output = "";
    for (const token of state.tokens) {
     state.output += token.output != null ? token.output : token.value;
     if (token.suffix) {
      state.output += token.suffix;
     }
    }
   }
   return state;
  };
  parse.fastpaths = (input, options) => {
   const opts = {
    ...options
   };
   const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
   const len = input.length;
   if (len > max) {
    throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
   }
   input = REPLACEMENTS[input] || input;
   const {DOT_LITERAL: DOT_LITERAL, SLASH_LITERAL: SLASH_LITERAL, ONE_CHAR: ONE_CHAR, DOTS_SLASH: DOTS_SLASH, NO_DOT: NO_DOT, NO_DOTS: NO_DOTS, NO_DOTS_SLASH: NO_DOTS_SLASH, STAR: STAR, START_ANCHOR: START_ANCHOR} = constants.globChars(opts.windows);
   const nodot = opts.dot ? NO_DOTS : NO_DOT;
   const slashDot = opts.dot ? NO_DOTS_SLASH : NO_DOT;
   const capture = opts.capture ? "" : "?:";
   const state = {
    negated: false,
    prefix: ""
   };
   let star = opts.bash === true ? ".*?" : STAR;
   if (opts.capture) {
    star = `(${star})`;
   }
   const globstar = opts => {
    if (opts.noglobstar === true) return star;
    return `(${capture}(?:(?!${START_ANCHOR}${opts.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
   };
   const create = str => {
    switch (str) {
    case "*":
     return `${nodot}${ONE_CHAR}${star}`;

    case ".*":
     return `${DOT_LITERAL}${ONE_CHAR}${star}`;

    case "*.*":
     return `${nodot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;

    case "*/*":
     return `${nodot}${star}${SLASH_LITERAL}${ONE_CHAR}${slashDot}${star}`;

    case "**":
     return nodot + globstar(opts);

    case "**/*":
     return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${ONE_CHAR}${star}`;

    case "**/*.*":
     return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;

    case "**/.*":
     return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${DOT_LITERAL}${ONE_CHAR}${star}`;

    default:
     {
      const match = /^(.*?)\.(\w+)$/.exec(str);
      if (!match) return;
      const source = create(match[1]);
      if (!source) return;
      return source + DOT_LITERAL + match[2];
     }
    }
   };
   const output = utils.removePrefix(input, state);
   let source = create(output);
   if (source && opts.strictSlashes !== true) {
    source += `${SLASH_LITERAL}?`;
   }
   return source;
  };
  module.exports = parse;
 },
 8016: function(module, __unused_webpack_exports, __webpack_require__) {
  "use strict";
  const scan = __webpack_require__(1781);
  const parse = __webpack_require__(8265);
  const utils = __webpack_require__(4059);
  const constants = __webpack_require__(5595);
  const isObject = val => val && typeof val === "object" && !Array.isArray(val);
  const picomatch = (glob, options, returnState = false) => {
   if (Array.isArray(glob)) {
    const fns = glob.map(input => picomatch(input, options, returnState));
    const arrayMatcher = str => {
     for (const isMatch of fns) {
      const state = isMatch(str);
      if (state) return state;
     }
     return false;
    };
    return arrayMatcher;
   }
   const isState = isObject(glob) && glob.tokens && glob.input;
   if (glob === "" || typeof glob !== "string" && !isState) {
    throw new TypeError("Expected pattern to be a non-empty string");
   }
   const opts = options || {};
   const posix = opts.windows;
   const regex = isState ? picomatch.compileRe(glob, options) : picomatch.makeRe(glob, options, false, true);
   const state = regex.state;
   delete regex.state;
   let isIgnored = () => false;
   if (opts.ignore) {
    const ignoreOpts = {
     ...options,
     ignore: null,
     onMatch: null,
     onResult: null
    };
    isIgnored = picomatch(opts.ignore, ignoreOpts, returnState);
   }
   const matcher = (input, returnObject = false) => {
    const {isMatch: isMatch, match: match, output: output} = picomatch.test(input, regex, options, {
     glob: glob,
     posix: posix
    });
    const result = {
     glob: glob,
     state: state,
     regex: regex,
     posix: posix,
     input: input,
     output: output,
     match: match,
     isMatch: isMatch
    };
    if (typeof opts.onResult === "function") {
     opts.onResult(result);
    }
    if (isMatch === false) {
     result.isMatch = false;
     return returnObject ? result : false;
    }
    if (isIgnored(input)) {
     if (typeof opts.onIgnore === "function") {
      opts.onIgnore(result);
     }
     result.isMatch = false;
     return returnObject ? result : false;
    }
    if (typeof opts.onMatch === "function") {
     opts.onMatch(result);
    }
    return returnObject ? result : true;
   };
   if (returnState) {
    matcher.state = state;
   }
   return matcher;
  };
  picomatch.test = (input, regex, options, {glob: glob, posix: posix} = {}) => {
   if (typeof input !== "string") {
    throw new TypeError("Expected input to be a string");
   }
   if (input === "") {
    return {
     isMatch: false,
     output: ""
    };
   }
   const opts = options || {};
   const format = opts.format || (posix ? utils.toPosixSlashes : null);
   let match = input === glob;
   let output = match && format ? format(input) : input;
   if (match === false) {
    output = format ? format(input) : input;
    match = output === glob;
   }
   if (match === false || opts.capture === true) {
    if (opts.matchBase === true || opts.basename === true) {
     match = picomatch.matchBase(input, regex, options, posix);
    } else {
     match = regex.exec(output);
    }
   }
   return {
    isMatch: Boolean(match),
    match: match,
    output: output
   };
  };
  picomatch.matchBase = (input, glob, options, posix = options && options.windows) => {
   const regex = glob instanceof RegExp ? glob : picomatch.makeRe(glob, options);
   return regex.test(utils.basename(input, {
    windows: posix
   }));
  };
  picomatch.isMatch = (str, patterns, options) => picomatch(patterns, options)(str);
  picomatch.parse = (pattern, options) => {
   if (Array.isArray(pattern)) return pattern.map(p => picomatch.parse(p, options));
   return parse(pattern, {
    ...options,
    fastpaths: false
   });
  };
  picomatch.scan = (input, options) => scan(input, options);
  picomatch.compileRe = (state, options, returnOutput = false, returnState = false) => {
   if (returnOutput === true) {
    return state.output;
   }
   const opts = options || {};
   const prepend = opts.contains ? "" : "^";
   const append = opts.contains ? "" : "$";
   let source = `${prepend}(?:${state.output})${append}`;
   if (state && state.negated === true) {
    source = `^(?!${source}).*$`;
   }
   const regex = picomatch.toRegex(source, options);
   if (returnState === true) {
    regex.state = state;
   }
   return regex;
  };
  picomatch.makeRe = (input, options = {}, returnOutput = false, returnState = false) => {
   if (!input || typeof input !== "string") {
    throw new TypeError("Expected a non-empty string");
   }
   let parsed = {
    negated: false,
    fastpaths: true
   };
   if (options.fastpaths !== false && (input[0] === "." || input[0] === "*")) {
    parsed.output = parse.fastpaths(input, options);
   }
   if (!parsed.output) {
    parsed = parse(input, options);
   }
   return picomatch.compileRe(parsed, options, returnOutput, returnState);
  };
  picomatch.toRegex = (source, options) => {
   try {
    const opts = options || {};
    return new RegExp(source, opts.flags || (opts.nocase ? "i" : ""));
   } catch (err) {
    if (options && options.debug === true) throw err;
    return /$^/;
   }
  };
  picomatch.constants = constants;
  module.exports = picomatch;
 },
 1781: function(module, __unused_webpack_exports, __webpack_require__) {
  "use strict";
  const utils = __webpack_require__(4059);
  const {CHAR_ASTERISK: CHAR_ASTERISK, CHAR_AT: CHAR_AT, CHAR_BACKWARD_SLASH: CHAR_BACKWARD_SLASH, CHAR_COMMA: CHAR_COMMA, CHAR_DOT: CHAR_DOT, CHAR_EXCLAMATION_MARK: CHAR_EXCLAMATION_MARK, CHAR_FORWARD_SLASH: CHAR_FORWARD_SLASH, CHAR_LEFT_CURLY_BRACE: CHAR_LEFT_CURLY_BRACE, CHAR_LEFT_PARENTHESES: CHAR_LEFT_PARENTHESES, CHAR_LEFT_SQUARE_BRACKET: CHAR_LEFT_SQUARE_BRACKET, CHAR_PLUS: CHAR_PLUS, CHAR_QUESTION_MARK: CHAR_QUESTION_MARK, CHAR_RIGHT_CURLY_BRACE: CHAR_RIGHT_CURLY_BRACE, CHAR_RIGHT_PARENTHESES: CHAR_RIGHT_PARENTHESES, CHAR_RIGHT_SQUARE_BRACKET: CHAR_RIGHT_SQUARE_BRACKET} = __webpack_require__(5595);
  const isPathSeparator = code => code === CHAR_FORWARD_SLASH || code === CHAR_BACKWARD_SLASH;
  const depth = token => {
   if (token.isPrefix !== true) {
    token.depth = token.isGlobstar ? Infinity : 1;
   }
  };
  const scan = (input, options) => {
   const opts = options || {};
   const length = input.length - 1;
   const scanToEnd = opts.parts === true || opts.tokens === true || opts.scanToEnd === true;
   const slashes = [];
   const tokens = [];
   const parts = [];
   let str = input;
   let index = -1;
   let start = 0;
   let lastIndex = 0;
   let isBrace = false;
   let isBracket = false;
   let isGlob = false;
   let isExtglob = false;
   let isGlobstar = false;
   let braceEscaped = false;
   let backslashes = false;
   let negated = false;
   let negatedExtglob = false;
   let finished = false;
   let braces = 0;
   let prev;
   let code;
   let token = {
    value: "",
    depth: 0,
    isGlob: false
   };
   const eos = () => index >= length;
   const peek = () => str.charCodeAt(index + 1);
   const advance = () => {
    prev = code;
    return str.charCodeAt(++index);
   };
   while (index < length) {
    code = advance();
    let next;
    if (code === CHAR_BACKWARD_SLASH) {
     backslashes = token.backslashes = true;
     code = advance();
     if (code === CHAR_LEFT_CURLY_BRACE) {
      braceEscaped = true;
     }
     continue;
    }
    if (braceEscaped === true || code === CHAR_LEFT_CURLY_BRACE) {
     braces++;
     while (eos() !== true && (code = advance())) {
      if (code === CHAR_BACKWARD_SLASH) {
       backslashes = token.backslashes = true;
       advance();
       continue;
      }
      if (code === CHAR_LEFT_CURLY_BRACE) {
       braces++;
       continue;
      }
      if (braceEscaped !== true && code === CHAR_DOT && (code = advance()) === CHAR_DOT) {
       isBrace = token.isBrace = true;
       isGlob = token.isGlob = true;
       finished = true;
       if (scanToEnd === true) {
        continue;
       }
       break;
      }
      if (braceEscaped !== true && code === CHAR_COMMA) {
       isBrace = token.isBrace = true;
       isGlob = token.isGlob = true;
       finished = true;
       if (scanToEnd === true) {
        continue;
       }
       break;
      }
      if (code === CHAR_RIGHT_CURLY_BRACE) {
       braces--;
       if (braces === 0) {
        braceEscaped = false;
        isBrace = token.isBrace = true;
        finished = true;
        break;
       }
      }
     }
     if (scanToEnd === true) {
      continue;
     }
     break;
    }
    if (code === CHAR_FORWARD_SLASH) {
     slashes.push(index);
     tokens.push(token);
     token = {
      value: "",
      depth: 0,
      isGlob: false
     };
     if (finished === true) continue;
     if (prev === CHAR_DOT && index === start + 1) {
      start += 2;
      continue;
     }
     lastIndex = index + 1;
     continue;
    }
    if (opts.noext !== true) {
     const isExtglobChar = code === CHAR_PLUS || code === CHAR_AT || code === CHAR_ASTERISK || code === CHAR_QUESTION_MARK || code === CHAR_EXCLAMATION_MARK;
     if (isExtglobChar === true && peek() === CHAR_LEFT_PARENTHESES) {
      isGlob = token.isGlob = true;
      isExtglob = token.isExtglob = true;
      finished = true;
      if (code === CHAR_EXCLAMATION_MARK && index === start) {
       negatedExtglob = true;
      }
      if (scanToEnd === true) {
       let parens = 0;
       while (eos() !== true && (code = advance())) {
        if (code === CHAR_BACKWARD_SLASH) {
         backslashes = token.backslashes = true;
         advance();
         continue;
        }
        if (code === CHAR_LEFT_PARENTHESES) {
         parens++;
         continue;
        }
        if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
         finished = true;
         break;
        }
       }
       continue;
      }
      break;
     }
    }
    if (code === CHAR_ASTERISK) {
     if (prev === CHAR_ASTERISK) isGlobstar = token.isGlobstar = true;
     isGlob = token.isGlob = true;
     finished = true;
     if (scanToEnd === true) {
      continue;
     }
     break;
    }
    if (code === CHAR_QUESTION_MARK) {
     isGlob = token.isGlob = true;
     finished = true;
     if (scanToEnd === true) {
      continue;
     }
     break;
    }
    if (code === CHAR_LEFT_SQUARE_BRACKET) {
     while (eos() !== true && (next = advance())) {
      if (next === CHAR_BACKWARD_SLASH) {
       backslashes = token.backslashes = true;
       advance();
       continue;
      }
      if (next === CHAR_RIGHT_SQUARE_BRACKET) {
       isBracket = token.isBracket = true;
       isGlob = token.isGlob = true;
       finished = true;
       break;
      }
     }
     if (scanToEnd === true) {
      continue;
     }
     break;
    }
    if (opts.nonegate !== true && code === CHAR_EXCLAMATION_MARK && index === start) {
     negated = token.negated = true;
     start++;
     continue;
    }
    if (opts.noparen !== true && code === CHAR_LEFT_PARENTHESES) {
     isGlob = token.isGlob = true;
     if (scanToEnd === true) {
      let parens = 1;
      while (eos() !== true && (code = advance())) {
       if (code === CHAR_BACKWARD_SLASH) {
        backslashes = token.backslashes = true;
        advance();
        continue;
       }
       if (code === CHAR_LEFT_PARENTHESES) {
        parens++;
        continue;
       }
       if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
        finished = true;
        break;
       }
      }
      continue;
     }
     break;
    }
    if (isGlob === true) {
     finished = true;
     if (scanToEnd === true) {
      continue;
     }
     break;
    }
   }
   if (opts.noext === true) {
    isExtglob = false;
    isGlob = false;
   }
   let base = str;
   let prefix = "";
   let glob = "";
   if (start > 0) {
    prefix = str.slice(0, start);
    str = str.slice(start);
    lastIndex -= start;
   }
   if (base && isGlob === true && lastIndex > 0) {
    base = str.slice(0, lastIndex);
    glob = str.slice(lastIndex);
   } else if (isGlob === true) {
    base = "";
    glob = str;
   } else {
    base = str;
   }
   if (base && base !== "" && base !== "/" && base !== str) {
    if (isPathSeparator(base.charCodeAt(base.length - 1))) {
     base = base.slice(0, -1);
    }
   }
   if (opts.unescape === true) {
    if (glob) glob = utils.removeBackslashes(glob);
    if (base && backslashes === true) {
     base = utils.removeBackslashes(base);
    }
   }
   const state = {
    prefix: prefix,
    input: input,
    start: start,
    base: base,
    glob: glob,
    isBrace: isBrace,
    isBracket: isBracket,
    isGlob: isGlob,
    isExtglob: isExtglob,
    isGlobstar: isGlobstar,
    negated: negated,
    negatedExtglob: negatedExtglob
   };
   if (opts.tokens === true) {
    state.maxDepth = 0;
    if (!isPathSeparator(code)) {
     tokens.push(token);
    }
    state.tokens = tokens;
   }
   if (opts.parts === true || opts.tokens === true) {
    let prevIndex;
    for (let idx = 0; idx < slashes.length; idx++) {
     const n = prevIndex !== undefined ? prevIndex + 1 : start;
     const i = slashes[idx];
     const value = input.slice(n, i);
     if (opts.tokens) {
      if (idx === 0 && start !== 0) {
       tokens[idx].isPrefix = true;
       tokens[idx].value = prefix;
      } else {
       tokens[idx].value = value;
      }
      depth(tokens[idx]);
      state.maxDepth += tokens[idx].depth;
     }
     if (i >= start) {
      parts.push(value);
      prevIndex = i;
     }
    }
    const n = prevIndex !== undefined ? prevIndex + 1 : start;
    const value = input.slice(n);
    parts.push(value);
    if (opts.tokens && prevIndex && prevIndex + 1 < input.length) {
     tokens[tokens.length - 1].value = value;
     depth(tokens[tokens.length - 1]);
     state.maxDepth += tokens[tokens.length - 1].depth;
    }
    state.slashes = slashes;
    state.parts = parts;
   }
   return state;
  };
  module.exports = scan;
 },
 4059: function(__unused_webpack_module, exports, __webpack_require__) {
  "use strict";
  const {REGEX_BACKSLASH: REGEX_BACKSLASH, REGEX_REMOVE_BACKSLASH: REGEX_REMOVE_BACKSLASH, REGEX_SPECIAL_CHARS: REGEX_SPECIAL_CHARS, REGEX_SPECIAL_CHARS_GLOBAL: REGEX_SPECIAL_CHARS_GLOBAL} = __webpack_require__(5595);
  exports.isObject = val => val !== null && typeof val === "object" && !Array.isArray(val);
  exports.hasRegexChars = str => REGEX_SPECIAL_CHARS.test(str);
  exports.isRegexChar = str => str.length === 1 && exports.hasRegexChars(str);
  exports.escapeRegex = str => str.replace(REGEX_SPECIAL_CHARS_GLOBAL, "\\$1");
  exports.toPosixSlashes = str => str.replace(REGEX_BACKSLASH, "/");
  exports.isWindows = () => {
   if (typeof navigator !== "undefined" && navigator.platform) {
    const platform = navigator.platform.toLowerCase();
    return platform === "win32" || platform === "windows";
   }
   if (typeof process !== "undefined" && process.platform) {
    return process.platform === "win32";
   }
   return false;
  };
  exports.removeBackslashes = str => str.replace(REGEX_REMOVE_BACKSLASH, match => match === "\\" ? "" : match);
  exports.escapeLast = (input, char, lastIdx) => {
   const idx = input.lastIndexOf(char, lastIdx);
   if (idx === -1) return input;
   if (input[idx - 1] === "\\") return exports.escapeLast(input, char, idx - 1);
   return `${input.slice(0, idx)}\\${input.slice(idx)}`;
  };
  exports.removePrefix = (input, state = {}) => {
   let output = input;
   if (output.startsWith("./")) {
    output = output.slice(2);
    state.prefix = "./";
   }
   return output;
  };
  exports.wrapOutput = (input, state = {}, options = {}) => {
   const prepend = options.contains ? "" : "^";
   const append = options.contains ? "" : "$";
   let output = `${prepend}(?:${input})${append}`;
   if (state.negated === true) {
    output = `(?:^(?!${output}).*$)`;
   }
   return output;
  };
  exports.basename = (path, {windows: windows} = {}) => {
   const segs = path.split(windows ? /[\\/]/ : "/");
   const last = segs[segs.length - 1];
   if (last === "") {
    return segs[segs.length - 2];
   }
   return last;
  };
 },
 2560: function(__unused_webpack_module, exports, __webpack_require__) {
  (function(sax) {
   sax.parser = function(strict, opt) {
    return new SAXParser(strict, opt);
   };
   sax.SAXParser = SAXParser;
   sax.SAXStream = SAXStream;
   sax.createStream = createStream;
   sax.MAX_BUFFER_LENGTH = 64 * 1024;
   var buffers = [ "comment", "sgmlDecl", "textNode", "tagName", "doctype", "procInstName", "procInstBody", "entity", "attribName", "attribValue", "cdata", "script" ];
   sax.EVENTS = [ "text", "processinginstruction", "sgmldeclaration", "doctype", "comment", "opentagstart", "attribute", "opentag", "closetag", "opencdata", "cdata", "closecdata", "error", "end", "ready", "script", "opennamespace", "closenamespace" ];
   function SAXParser(strict, opt) {
    if (!(this instanceof SAXParser)) {
     return new SAXParser(strict, opt);
    }
    var parser = this;
    clearBuffers(parser);
    parser.q = parser.c = "";
    parser.received = 0;
    parser.bufferCheckPosition = sax.MAX_BUFFER_LENGTH;
    parser.encoding = null;
    parser.opt = opt || {};
    parser.opt.lowercase = parser.opt.lowercase || parser.opt.lowercasetags;
    parser.looseCase = parser.opt.lowercase ? "toLowerCase" : "toUpperCase";
    parser.opt.maxEntityCount = parser.opt.maxEntityCount || 512;
    parser.opt.maxEntityDepth = parser.opt.maxEntityDepth || 4;
    parser.entityCount = parser.entityDepth = 0;
    parser.tags = [];
    parser.openTagCounts = Object.create(null);
    parser.closed = parser.closedRoot = parser.sawRoot = false;
    parser.tag = parser.error = null;
    parser.strict = !!strict;
    parser.noscript = !!(strict || parser.opt.noscript);
    parser.state = S.BEGIN;
    parser.strictEntities = parser.opt.strictEntities;
    parser.ENTITIES = parser.strictEntities ? Object.create(sax.XML_ENTITIES) : Object.create(sax.ENTITIES);
    parser.attribList = [];
    if (parser.opt.xmlns) {
     parser.ns = Object.create(rootNS);
    }
    if (parser.opt.unquotedAttributeValues === undefined) {
     parser.opt.unquotedAttributeValues = !strict;
    }
    parser.trackPosition = parser.opt.position !== false;
    if (parser.trackPosition) {
     parser.position = parser.line = parser.column = 0;
    }
    emit(parser, "onready");
   }
   if (!Object.create) {
    Object.create = function(o) {
     function F() {}
     F.prototype = o;
     var newf = new F;
     return newf;
    };
   }
   if (!Object.keys) {
    Object.keys = function(o) {
     var a = [];
     for (var i in o) if (o.hasOwnProperty(i)) a.push(i);
     return a;
    };
   }
   function checkBufferLength(parser) {
    var maxAllowed = Math.max(sax.MAX_BUFFER_LENGTH, 10);
    var maxActual = 0;
    for (var i = 0, l = buffers.length; i < l; i++) {
     var len = parser[buffers[i]].length || 0;
     if (len > maxAllowed) {
      switch (buffers[i]) {
      case "textNode":
       closeText(parser);
       break;

      case "cdata":
       emitNode(parser, "oncdata", parser.cdata);
       parser.cdata = "";
       break;

      case "script":
       emitNode(parser, "onscript", parser.script);
       parser.script = "";
       break;

      default:
       error(parser, "Max buffer length exceeded: " + buffers[i]);
      }
     }
     maxActual = Math.max(maxActual, len);
    }
    var m = sax.MAX_BUFFER_LENGTH - maxActual;
    parser.bufferCheckPosition = m + parser.received;
   }
   function clearBuffers(parser) {
    for (var i = 0, l = buffers.length; i < l; i++) {
     parser[buffers[i]] = "";
    }
   }
   function flushBuffers(parser) {
    closeText(parser);
    if (parser.cdata !== "") {
     emitNode(parser, "oncdata", parser.cdata);
     parser.cdata = "";
    }
    if (parser.script !== "") {
     emitNode(parser, "onscript", parser.script);
     parser.script = "";
    }
   }
   SAXParser.prototype = {
    end: function() {
     end(this);
    },
    write: write,
    resume: function() {
     this.error = null;
     return this;
    },
    close: function() {
     return this.write(null);
    },
    flush: function() {
     flushBuffers(this);
    }
   };
   var Stream;
   try {
    Stream = __webpack_require__(2203).Stream;
   } catch (ex) {
    Stream = function() {};
   }
   if (!Stream) Stream = function() {};
   var streamWraps = sax.EVENTS.filter(function(ev) {
    return ev !== "error" && ev !== "end";
   });
   function createStream(strict, opt) {
    return new SAXStream(strict, opt);
   }
   function determineBufferEncoding(data, isEnd) {
    if (data.length >= 2) {
     if (data[0] === 255 && data[1] === 254) {
      return "utf-16le";
     }
     if (data[0] === 254 && data[1] === 255) {
      return "utf-16be";
     }
    }
    if (data.length >= 3 && data[0] === 239 && data[1] === 187 && data[2] === 191) {
     return "utf8";
    }
    if (data.length >= 4) {
     if (data[0] === 60 && data[1] === 0 && data[2] === 63 && data[3] === 0) {
      return "utf-16le";
     }
     if (data[0] === 0 && data[1] === 60 && data[2] === 0 && data[3] === 63) {
      return "utf-16be";
     }
     return "utf8";
    }
    return isEnd ? "utf8" : null;
   }
   function SAXStream(strict, opt) {
    if (!(this instanceof SAXStream)) {
     return new SAXStream(strict, opt);
    }
    Stream.apply(this);
    this._parser = new SAXParser(strict, opt);
    this.writable = true;
    this.readable = true;
    var me = this;
    this._parser.onend = function() {
     me.emit("end");
    };
    this._parser.onerror = function(er) {
     me.emit("error", er);
     me._parser.error = null;
    };
    this._decoder = null;
    this._decoderBuffer = null;
    streamWraps.forEach(function(ev) {
     Object.defineProperty(me, "on" + ev, {
      get: function() {
       return me._parser["on" + ev];
      },
      set: function(h) {
       if (!h) {
        me.removeAllListeners(ev);
        me._parser["on" + ev] = h;
        return h;
       }
       me.on(ev, h);
      },
      enumerable: true,
      configurable: false
     });
    });
   }
   SAXStream.prototype = Object.create(Stream.prototype, {
    constructor: {
     value: SAXStream
    }
   });
   SAXStream.prototype._decodeBuffer = function(data, isEnd) {
    if (this._decoderBuffer) {
     data = Buffer.concat([ this._decoderBuffer, data ]);
     this._decoderBuffer = null;
    }
    if (!this._decoder) {
     var encoding = determineBufferEncoding(data, isEnd);
     if (!encoding) {
      this._decoderBuffer = data;
      return "";
     }
     this._parser.encoding = encoding;
     this._decoder = new TextDecoder(encoding);
    }
    return this._decoder.decode(data, {
     stream: !isEnd
    });
   };
   SAXStream.prototype.write = function(data) {
    if (typeof Buffer === "function" && typeof Buffer.isBuffer === "function" && Buffer.isBuffer(data)) {
     data = this._decodeBuffer(data, false);
    } else if (this._decoderBuffer) {
     var remaining = this._decodeBuffer(Buffer.alloc(0), true);
     if (remaining) {
      this._parser.write(remaining);
      this.emit("data", remaining);
     }
    }
    this._parser.write(data.toString());
    this.emit("data", data);
    return true;
   };
   SAXStream.prototype.end = function(chunk) {
    if (chunk && chunk.length) {
     this.write(chunk);
    }
    if (this._decoderBuffer) {
     var finalChunk = this._decodeBuffer(Buffer.alloc(0), true);
     if (finalChunk) {
      this._parser.write(finalChunk);
      this.emit("data", finalChunk);
     }
    } else if (this._decoder) {
     var remaining = this._decoder.decode();
     if (remaining) {
      this._parser.write(remaining);
      this.emit("data", remaining);
     }
    }
    this._parser.end();
    return true;
   };
   SAXStream.prototype.on = function(ev, handler) {
    var me = this;
    if (!me._parser["on" + ev] && streamWraps.indexOf(ev) !== -1) {
     me._parser["on" + ev] = function() {
      var args = arguments.length === 1 ? [ arguments[0] ] : Array.apply(null, arguments);
      args.splice(0, 0, ev);
      me.emit.apply(me, args);
     };
    }
    return Stream.prototype.on.call(me, ev, handler);
   };
   var CDATAre = /^\[CDATA\[$/i;
   var DOCTYPEre = /^DOCTYPE$/i;
   var XML_NAMESPACE = "http://www.w3.org/XML/1998/namespace";
   var XMLNS_NAMESPACE = "http://www.w3.org/2000/xmlns/";
   var rootNS = {
    xml: XML_NAMESPACE,
    xmlns: XMLNS_NAMESPACE
   };
   var nameStart = /[:_A-Za-z\u00C0-\u00D6\u00D8-\u00F6\u00F8-\u02FF\u0370-\u037D\u037F-\u1FFF\u200C-\u200D\u2070-\u218F\u2C00-\u2FEF\u3001-\uD7FF\uF900-\uFDCF\uFDF0-\uFFFD]/;
   var nameBody = /[:_A-Za-z\u00C0-\u00D6\u00D8-\u00F6\u00F8-\u02FF\u0370-\u037D\u037F-\u1FFF\u200C-\u200D\u2070-\u218F\u2C00-\u2FEF\u3001-\uD7FF\uF900-\uFDCF\uFDF0-\uFFFD\u00B7\u0300-\u036F\u203F-\u2040.\d-]/;
   var entityStart = /[#:_A-Za-z\u00C0-\u00D6\u00D8-\u00F6\u00F8-\u02FF\u0370-\u037D\u037F-\u1FFF\u200C-\u200D\u2070-\u218F\u2C00-\u2FEF\u3001-\uD7FF\uF900-\uFDCF\uFDF0-\uFFFD]/;
   var entityBody = /[#:_A-Za-z\u00C0-\u00D6\u00D8-\u00F6\u00F8-\u02FF\u0370-\u037D\u037F-\u1FFF\u200C-\u200D\u2070-\u218F\u2C00-\u2FEF\u3001-\uD7FF\uF900-\uFDCF\uFDF0-\uFFFD\u00B7\u0300-\u036F\u203F-\u2040.\d-]/;
   function isWhitespace(c) {
    return c === " " || c === "\n" || c === "\r" || c === "\t";
   }
   function isQuote(c) {
    return c === '"' || c === "'";
   }
   function isAttribEnd(c) {
    return c === ">" || isWhitespace(c);
   }
   function isMatch(regex, c) {
    return regex.test(c);
   }
   function notMatch(regex, c) {
    return !isMatch(regex, c);
   }
   var S = 0;
   sax.STATE = {
    BEGIN: S++,
    BEGIN_WHITESPACE: S++,
    TEXT: S++,
    TEXT_ENTITY: S++,
    OPEN_WAKA: S++,
    SGML_DECL: S++,
    SGML_DECL_QUOTED: S++,
    DOCTYPE: S++,
    DOCTYPE_QUOTED: S++,
    DOCTYPE_DTD: S++,
    DOCTYPE_DTD_QUOTED: S++,
    COMMENT_STARTING: S++,
    COMMENT: S++,
    COMMENT_ENDING: S++,
    COMMENT_ENDED: S++,
    CDATA: S++,
    CDATA_ENDING: S++,
    CDATA_ENDING_2: S++,
    PROC_INST: S++,
    PROC_INST_BODY: S++,
    PROC_INST_ENDING: S++,
    OPEN_TAG: S++,
    OPEN_TAG_SLASH: S++,
    ATTRIB: S++,
    ATTRIB_NAME: S++,
    ATTRIB_NAME_SAW_WHITE: S++,
    ATTRIB_VALUE: S++,
    ATTRIB_VALUE_QUOTED: S++,
    ATTRIB_VALUE_CLOSED: S++,
    ATTRIB_VALUE_UNQUOTED: S++,
    ATTRIB_VALUE_ENTITY_Q: S++,
    ATTRIB_VALUE_ENTITY_U: S++,
    CLOSE_TAG: S++,
    CLOSE_TAG_SAW_WHITE: S++,
    SCRIPT: S++,
    SCRIPT_ENDING: S++
   };
   sax.XML_ENTITIES = Object.assign(Object.create(null), {
    amp: "&",
    gt: ">",
    lt: "<",
    quot: '"',
    apos: "'"
   });
   sax.ENTITIES = Object.assign(Object.create(null), {
    amp: "&",
    gt: ">",
    lt: "<",
    quot: '"',
    apos: "'",
    AElig: 198,
    Aacute: 193,
    Acirc: 194,
    Agrave: 192,
    Aring: 197,
    Atilde: 195,
    Auml: 196,
    Ccedil: 199,
    ETH: 208,
    Eacute: 201,
    Ecirc: 202,
    Egrave: 200,
    Euml: 203,
    Iacute: 205,
    Icirc: 206,
    Igrave: 204,
    Iuml: 207,
    Ntilde: 209,
    Oacute: 211,
    Ocirc: 212,
    Ograve: 210,
    Oslash: 216,
    Otilde: 213,
    Ouml: 214,
    THORN: 222,
    Uacute: 218,
    Ucirc: 219,
    Ugrave: 217,
    Uuml: 220,
    Yacute: 221,
    aacute: 225,
    acirc: 226,
    aelig: 230,
    agrave: 224,
    aring: 229,
    atilde: 227,
    auml: 228,
    ccedil: 231,
    eacute: 233,
    ecirc: 234,
    egrave: 232,
    eth: 240,
    euml: 235,
    iacute: 237,
    icirc: 238,
    igrave: 236,
    iuml: 239,
    ntilde: 241,
    oacute: 243,
    ocirc: 244,
    ograve: 242,
    oslash: 248,
    otilde: 245,
    ouml: 246,
    szlig: 223,
    thorn: 254,
    uacute: 250,
    ucirc: 251,
    ugrave: 249,
    uuml: 252,
    yacute: 253,
    yuml: 255,
    copy: 169,
    reg: 174,
    nbsp: 160,
    iexcl: 161,
    cent: 162,
    pound: 163,
    curren: 164,
    yen: 165,
    brvbar: 166,
    sect: 167,
    uml: 168,
    ordf: 170,
    laquo: 171,
    not: 172,
    shy: 173,
    macr: 175,
    deg: 176,
    plusmn: 177,
    sup1: 185,
    sup2: 178,
    sup3: 179,
    acute: 180,
    micro: 181,
    para: 182,
    middot: 183,
    cedil: 184,
    ordm: 186,
    raquo: 187,
    frac14: 188,
    frac12: 189,
    frac34: 190,
    iquest: 191,
    times: 215,
    divide: 247,
    OElig: 338,
    oelig: 339,
    Scaron: 352,
    scaron: 353,
    Yuml: 376,
    fnof: 402,
    circ: 710,
    tilde: 732,
    Alpha: 913,
    Beta: 914,
    Gamma: 915,
    Delta: 916,
    Epsilon: 917,
    Zeta: 918,
    Eta: 919,
    Theta: 920,
    Iota: 921,
    Kappa: 922,
    Lambda: 923,
    Mu: 924,
    Nu: 925,
    Xi: 926,
    Omicron: 927,
    Pi: 928,
    Rho: 929,
    Sigma: 931,
    Tau: 932,
    Upsilon: 933,
    Phi: 934,
    Chi: 935,
    Psi: 936,
    Omega: 937,
    alpha: 945,
    beta: 946,
    gamma: 947,
    delta: 948,
    epsilon: 949,
    zeta: 950,
    eta: 951,
    theta: 952,
    iota: 953,
    kappa: 954,
    lambda: 955,
    mu: 956,
    nu: 957,
    xi: 958,
    omicron: 959,
    pi: 960,
    rho: 961,
    sigmaf: 962,
    sigma: 963,
    tau: 964,
    upsilon: 965,
    phi: 966,
    chi: 967,
    psi: 968,
    omega: 969,
    thetasym: 977,
    upsih: 978,
    piv: 982,
    ensp: 8194,
    emsp: 8195,
    thinsp: 8201,
    zwnj: 8204,
    zwj: 8205,
    lrm: 8206,
    rlm: 8207,
    ndash: 8211,
    mdash: 8212,
    lsquo: 8216,
    rsquo: 8217,
    sbquo: 8218,
    ldquo: 8220,
    rdquo: 8221,
    bdquo: 8222,
    dagger: 8224,
    Dagger: 8225,
    bull: 8226,
    hellip: 8230,
    permil: 8240,
    prime: 8242,
    Prime: 8243,
    lsaquo: 8249,
    rsaquo: 8250,
    oline: 8254,
    frasl: 8260,
    euro: 8364,
    image: 8465,
    weierp: 8472,
    real: 8476,
    trade: 8482,
    alefsym: 8501,
    larr: 8592,
    uarr: 8593,
    rarr: 8594,
    darr: 8595,
    harr: 8596,
    crarr: 8629,
    lArr: 8656,
    uArr: 8657,
    rArr: 8658,
    dArr: 8659,
    hArr: 8660,
    forall: 8704,
    part: 8706,
    exist: 8707,
    empty: 8709,
    nabla: 8711,
    isin: 8712,
    notin: 8713,
    ni: 8715,
    prod: 8719,
    sum: 8721,
    minus: 8722,
    lowast: 8727,
    radic: 8730,
    prop: 8733,
    infin: 8734,
    ang: 8736,
    and: 8743,
    or: 8744,
    cap: 8745,
    cup: 8746,
    int: 8747,
    there4: 8756,
    sim: 8764,
    cong: 8773,
    asymp: 8776,
    ne: 8800,
    equiv: 8801,
    le: 8804,
    ge: 8805,
    sub: 8834,
    sup: 8835,
    nsub: 8836,
    sube: 8838,
    supe: 8839,
    oplus: 8853,
    otimes: 8855,
    perp: 8869,
    sdot: 8901,
    lceil: 8968,
    rceil: 8969,
    lfloor: 8970,
    rfloor: 8971,
    lang: 9001,
    rang: 9002,
    loz: 9674,
    spades: 9824,
    clubs: 9827,
    hearts: 9829,
    diams: 9830
   });
   Object.keys(sax.ENTITIES).forEach(function(key) {
    var e = sax.ENTITIES[key];
    var s = typeof e === "number" ? String.fromCharCode(e) : e;
    sax.ENTITIES[key] = s;
   });
   for (var s in sax.STATE) {
    sax.STATE[sax.STATE[s]] = s;
   }
   S = sax.STATE;
   function emit(parser, event, data) {
    parser[event] && parser[event](data);
   }
   function getDeclaredEncoding(body) {
    var match = body && body.match(/(?:^|\s)encoding\s*=\s*(['"])([^'"]+)\1/i);
    return match ? match[2] : null;
   }
   function normalizeEncodingName(encoding) {
    if (!encoding) {
     return null;
    }
    return encoding.toLowerCase().replace(/[^a-z0-9]/g, "");
   }
   function encodingsMatch(detectedEncoding, declaredEncoding) {
    const detected = normalizeEncodingName(detectedEncoding);
    const declared = normalizeEncodingName(declaredEncoding);
    if (!detected || !declared) {
     return true;
    }
    if (declared === "utf16") {
     return detected === "utf16le" || detected === "utf16be";
    }
    return detected === declared;
   }
   function validateXmlDeclarationEncoding(parser, data) {
    if (!parser.strict || !parser.encoding || !data || data.name !== "xml") {
     return;
    }
    var declaredEncoding = getDeclaredEncoding(data.body);
    if (declaredEncoding && !encodingsMatch(parser.encoding, declaredEncoding)) {
     strictFail(parser, "XML declaration encoding " + declaredEncoding + " does not match detected stream encoding " + parser.encoding.toUpperCase());
    }
   }
   function emitNode(parser, nodeType, data) {
    if (parser.textNode) closeText(parser);
    emit(parser, nodeType, data);
   }
   function closeText(parser) {
    parser.textNode = textopts(parser.opt, parser.textNode);
    if (parser.textNode) emit(parser, "ontext", parser.textNode);
    parser.textNode = "";
   }
   function textopts(opt, text) {
    if (opt.trim) text = text.trim();
    if (opt.normalize) text = text.replace(/\s+/g, " ");
    return text;
   }
   function error(parser, er) {
    closeText(parser);
    if (parser.trackPosition) {
     er += "\nLine: " + parser.line + "\nColumn: " + parser.column + "\nChar: " + parser.c;
    }
    er = new Error(er);
    parser.error = er;
    emit(parser, "onerror", er);
    return parser;
   }
   function fatalError(parser, message) {
    error(parser, message);
    parser.error = parser.error || new Error(message);
    throw parser.error;
   }
   function end(parser) {
    if (parser.sawRoot && !parser.closedRoot) strictFail(parser, "Unclosed root tag");
    if (parser.state !== S.BEGIN && parser.state !== S.BEGIN_WHITESPACE && parser.state !== S.TEXT) {
     error(parser, "Unexpected end");
    }
    closeText(parser);
    parser.c = "";
    parser.closed = true;
    emit(parser, "onend");
    SAXParser.call(parser, parser.strict, parser.opt);
    return parser;
   }
   function strictFail(parser, message) {
    if (typeof parser !== "object" || !(parser instanceof SAXParser)) {
     throw new Error("bad call to strictFail");
    }
    if (parser.strict) {
     error(parser, message);
    }
   }
   function newTag(parser) {
    if (!parser.strict) parser.tagName = parser.tagName[parser.looseCase]();
    var parent = parser.tags[parser.tags.length - 1] || parser;
    var tag = parser.tag = {
     name: parser.tagName,
     attributes: {}
    };
    if (parser.opt.xmlns) {
     tag.ns = parent.ns;
    }
    parser.attribList.length = 0;
    emitNode(parser, "onopentagstart", tag);
   }
   function qname(name, attribute) {
    var i = name.indexOf(":");
    var qualName = i < 0 ? [ "", name ] : name.split(":");
    var prefix = qualName[0];
    var local = qualName[1];
    if (attribute && name === "xmlns") {
     prefix = "xmlns";
     local = "";
    }
    return {
     prefix: prefix,
     local: local
    };
   }
   function setAttribute(tag, name, value) {
    if (name === "__proto__") {
     Object.defineProperty(tag.attributes, name, {
      value: value,
      enumerable: true,
      configurable: true,
      writable: true
     });
    } else {
     tag.attributes[name] = value;
    }
   }
   function attrib(parser) {
    if (!parser.strict) {
     parser.attribName = parser.attribName[parser.looseCase]();
    }
    if (Object.prototype.hasOwnProperty.call(parser.tag.attributes, parser.attribName)) {
     parser.attribName = parser.attribValue = "";
     return;
    }
    if (parser.opt.xmlns) {
     var qn = qname(parser.attribName, true);
     var prefix = qn.prefix;
     var local = qn.local;
     if (prefix === "xmlns") {
      if (local === "xml" && parser.attribValue !== XML_NAMESPACE) {
       strictFail(parser, "xml: prefix must be bound to " + XML_NAMESPACE + "\n" + "Actual: " + parser.attribValue);
      } else if (local === "xmlns" && parser.attribValue !== XMLNS_NAMESPACE) {
       strictFail(parser, "xmlns: prefix must be bound to " + XMLNS_NAMESPACE + "\n" + "Actual: " + parser.attribValue);
      } else {
       var tag = parser.tag;
       var parent = parser.tags[parser.tags.length - 1] || parser;
       if (tag.ns === parent.ns) {
        tag.ns = Object.create(parent.ns);
       }
       tag.ns[local] = parser.attribValue;
      }
     }
     parser.attribList.push([ parser.attribName, parser.attribValue ]);
     setAttribute(parser.tag, parser.attribName, parser.attribValue);
    } else {
     setAttribute(parser.tag, parser.attribName, parser.attribValue);
     emitNode(parser, "onattribute", {
      name: parser.attribName,
      value: parser.attribValue
     });
    }
    parser.attribName = parser.attribValue = "";
   }
   function openTag(parser, selfClosing) {
    if (parser.opt.xmlns) {
     var tag = parser.tag;
     var qn = qname(parser.tagName);
     tag.prefix = qn.prefix;
     tag.local = qn.local;
     tag.uri = tag.ns[qn.prefix] || "";
     if (tag.prefix && !tag.uri) {
      strictFail(parser, "Unbound namespace prefix: " + JSON.stringify(parser.tagName));
      tag.uri = qn.prefix;
     }
     var parent = parser.tags[parser.tags.length - 1] || parser;
     if (tag.ns && parent.ns !== tag.ns) {
      Object.keys(tag.ns).forEach(function(p) {
       emitNode(parser, "onopennamespace", {
        prefix: p,
        uri: tag.ns[p]
       });
      });
     }
     for (var i = 0, l = parser.attribList.length; i < l; i++) {
      var nv = parser.attribList[i];
      var name = nv[0];
      var value = nv[1];
      var qualName = qname(name, true);
      var prefix = qualName.prefix;
      var local = qualName.local;
      var uri = prefix === "" ? "" : tag.ns[prefix] || "";
      var a = {
       name: name,
       value: value,
       prefix: prefix,
       local: local,
       uri: uri
      };
      if (prefix && prefix !== "xmlns" && !uri) {
       strictFail(parser, "Unbound namespace prefix: " + JSON.stringify(prefix));
       a.uri = prefix;
      }
      setAttribute(parser.tag, name, a);
      emitNode(parser, "onattribute", a);
     }
     parser.attribList.length = 0;
    }
    parser.tag.isSelfClosing = !!selfClosing;
    parser.sawRoot = true;
    if (parser.opt.maxTagDepth && parser.tags.length >= parser.opt.maxTagDepth) {
     fatalError(parser, "Max tag depth exceeded");
    }
    parser.tags.push(parser.tag);
    parser.openTagCounts[parser.tag.name] = (parser.openTagCounts[parser.tag.name] || 0) + 1;
    emitNode(parser, "onopentag", parser.tag);
    if (!selfClosing) {
     if (!parser.noscript && parser.tagName.toLowerCase() === "script") {
      parser.state = S.SCRIPT;
     } else {
      parser.state = S.TEXT;
     }
     parser.tag = null;
     parser.tagName = "";
    }
    parser.attribName = parser.attribValue = "";
    parser.attribList.length = 0;
   }
   function closeTag(parser) {
    if (!parser.tagName) {
     strictFail(parser, "Weird empty close tag.");
     parser.textNode += "</>";
     parser.state = S.TEXT;
     return;
    }
    if (parser.script) {
     if (parser.tagName !== "script") {
      parser.script += "</" + parser.tagName + ">";
      parser.tagName = "";
      parser.state = S.SCRIPT;
      return;
     }
     emitNode(parser, "onscript", parser.script);
     parser.script = "";
    }
    var t = parser.tags.length;
    var tagName = parser.tagName;
    if (!parser.strict) {
     tagName = tagName[parser.looseCase]();
    }
    var closeTo = tagName;
    if (!parser.openTagCounts[closeTo]) {
     if (t > 0) strictFail(parser, "Unexpected close tag");
     t = 0;
    }
    while (t--) {
     var close = parser.tags[t];
     if (close.name !== closeTo) {
      strictFail(parser, "Unexpected close tag");
     } else {
      break;
     }
    }
    if (t < 0) {
     strictFail(parser, "Unmatched closing tag: " + parser.tagName);
     parser.textNode += "</" + parser.tagName + ">";
     parser.state = S.TEXT;
     return;
    }
    parser.tagName = tagName;
    var s = parser.tags.length;
    while (s-- > t) {
     var tag = parser.tag = parser.tags.pop();
     parser.tagName = parser.tag.name;
     parser.openTagCounts[parser.tagName]--;
     emitNode(parser, "onclosetag", parser.tagName);
     var parent = parser.tags[parser.tags.length - 1] || parser;
     if (parser.opt.xmlns && tag.ns !== parent.ns) {
      Object.keys(tag.ns).forEach(function(p) {
       var n = tag.ns[p];
       emitNode(parser, "onclosenamespace", {
        prefix: p,
        uri: n
       });
      });
     }
    }
    if (t === 0) parser.closedRoot = true;
    parser.tagName = parser.attribValue = parser.attribName = "";
    parser.attribList.length = 0;
    parser.state = S.TEXT;
   }
   function parseEntity(parser) {
    var entity = parser.entity;
    var entityLC = entity.toLowerCase();
    var num;
    var numStr = "";
    if (parser.ENTITIES[entity]) {
     return parser.ENTITIES[entity];
    }
    if (parser.ENTITIES[entityLC]) {
     return parser.ENTITIES[entityLC];
    }
    entity = entityLC;
    if (entity.charAt(0) === "#") {
     if (entity.charAt(1) === "x") {
      entity = entity.slice(2);
      num = parseInt(entity, 16);
      numStr = num.toString(16);
     } else {
      entity = entity.slice(1);
      num = parseInt(entity, 10);
      numStr = num.toString(10);
     }
    }
    entity = entity.replace(/^0+/, "");
    if (isNaN(num) || numStr.toLowerCase() !== entity || num < 0 || num > 1114111 || !isXmlChar(num)) {
     strictFail(parser, "Invalid character entity");
     return "&" + parser.entity + ";";
    }
    return String.fromCodePoint(num);
   }
   function isXmlChar(num) {
    return num === 9 || num === 10 || num === 13 || num >= 32 && num <= 55295 || num >= 57344 && num <= 65533 || num >= 65536 && num <= 1114111;
   }
   function beginWhiteSpace(parser, c) {
    if (c === "<") {
     parser.state = S.OPEN_WAKA;
     parser.startTagPosition = parser.position;
    } else if (!isWhitespace(c)) {
     strictFail(parser, "Non-whitespace before first tag.");
     parser.textNode = c;
     parser.state = S.TEXT;
    }
   }
   function charAt(chunk, i) {
    var result = "";
    if (i < chunk.length) {
     result = chunk.charAt(i);
    }
    return result;
   }
   function write(chunk) {
    var parser = this;
    if (this.error) {
     throw this.error;
    }
    if (parser.closed) {
     return error(parser, "Cannot write after close. Assign an onready handler.");
    }
    if (chunk === null) {
     return end(parser);
    }
    if (typeof chunk === "object") {
     chunk = chunk.toString();
    }
    var i = 0;
    var c = "";
    var reprocess = false;
    while (true) {
     c = charAt(chunk, i++);
     parser.c = c;
     if (!c) {
      break;
     }
     if (parser.trackPosition && !reprocess) {
      parser.position++;
      if (c === "\n") {
       parser.line++;
       parser.column = 0;
      } else {
       parser.column++;
      }
     }
     reprocess = false;
     switch (parser.state) {
     case S.BEGIN:
      parser.state = S.BEGIN_WHITESPACE;
      if (c === "\ufeff") {
       continue;
      }
      beginWhiteSpace(parser, c);
      continue;

     case S.BEGIN_WHITESPACE:
      beginWhiteSpace(parser, c);
      continue;

     case S.TEXT:
      if (parser.sawRoot && !parser.closedRoot) {
       var starti = i - 1;
       while (c && c !== "<" && c !== "&") {
        c = charAt(chunk, i++);
        if (c && parser.trackPosition) {
         parser.position++;
         if (c === "\n") {
          parser.line++;
          parser.column = 0;
         } else {
          parser.column++;
         }
        }
       }
       parser.textNode += chunk.substring(starti, i - 1);
      }
      if (c === "<" && !(parser.sawRoot && parser.closedRoot && !parser.strict)) {
       parser.state = S.OPEN_WAKA;
       parser.startTagPosition = parser.position;
      } else {
       if (!isWhitespace(c) && (!parser.sawRoot || parser.closedRoot)) {
        strictFail(parser, "Text data outside of root node.");
       }
       if (c === "&") {
        parser.state = S.TEXT_ENTITY;
       } else {
        parser.textNode += c;
       }
      }
      continue;

     case S.SCRIPT:
      if (c === "<") {
       parser.state = S.SCRIPT_ENDING;
      } else {
       parser.script += c;
      }
      continue;

     case S.SCRIPT_ENDING:
      if (c === "/") {
       parser.state = S.CLOSE_TAG;
      } else {
       parser.script += "<" + c;
       parser.state = S.SCRIPT;
      }
      continue;

     case S.OPEN_WAKA:
      if (c === "!") {
       parser.state = S.SGML_DECL;
       parser.sgmlDecl = "";
      } else if (isWhitespace(c)) {} else if (isMatch(nameStart, c)) {
       parser.state = S.OPEN_TAG;
       parser.tagName = c;
      } else if (c === "/") {
       parser.state = S.CLOSE_TAG;
       parser.tagName = "";
      } else if (c === "?") {
       parser.state = S.PROC_INST;
       parser.procInstName = parser.procInstBody = "";
      } else {
       strictFail(parser, "Unencoded <");
       if (parser.startTagPosition + 1 < parser.position) {
        var pad = parser.position - parser.startTagPosition;
        c = new Array(pad).join(" ") + c;
       }
       parser.textNode += "<" + c;
       parser.state = S.TEXT;
      }
      continue;

     case S.SGML_DECL:
      if (parser.sgmlDecl + c === "--") {
       parser.state = S.COMMENT;
       parser.comment = "";
       parser.sgmlDecl = "";
       continue;
      }
      if (parser.doctype && parser.doctype !== true && parser.sgmlDecl) {
       parser.state = S.DOCTYPE_DTD;
       parser.doctype += "<!" + parser.sgmlDecl + c;
       parser.sgmlDecl = "";
      } else if (parser.sgmlDecl.length < 7 && CDATAre.test(parser.sgmlDecl + c)) {
       if (!parser.sawRoot || parser.closedRoot) {
        strictFail(parser, "CDATA section outside of root node.");
       }
       emitNode(parser, "onopencdata");
       parser.state = S.CDATA;
       parser.sgmlDecl = "";
       parser.cdata = "";
      } else if (parser.sgmlDecl.length < 7 && DOCTYPEre.test(parser.sgmlDecl + c)) {
       parser.state = S.DOCTYPE;
       if (parser.doctype || parser.sawRoot) {
        strictFail(parser, "Inappropriately located doctype declaration");
       }
       parser.doctype = "";
       parser.sgmlDecl = "";
      } else if (c === ">") {
       emitNode(parser, "onsgmldeclaration", parser.sgmlDecl);
       parser.sgmlDecl = "";
       parser.state = S.TEXT;
      } else if (isQuote(c)) {
       parser.state = S.SGML_DECL_QUOTED;
       parser.q = c;
       parser.sgmlDecl += c;
      } else {
       parser.sgmlDecl += c;
      }
      continue;

     case S.SGML_DECL_QUOTED:
      if (c === parser.q) {
       parser.state = S.SGML_DECL;
       parser.q = "";
      }
      parser.sgmlDecl += c;
      continue;

     case S.DOCTYPE:
      if (c === ">") {
       parser.state = S.TEXT;
       emitNode(parser, "ondoctype", parser.doctype);
       parser.doctype = true;
      } else {
       parser.doctype += c;
       if (c === "[") {
        parser.state = S.DOCTYPE_DTD;
       } else if (isQuote(c)) {
        parser.state = S.DOCTYPE_QUOTED;
        parser.q = c;
       }
      }
      continue;

     case S.DOCTYPE_QUOTED:
      parser.doctype += c;
      if (c === parser.q) {
       parser.q = "";
       parser.state = S.DOCTYPE;
      }
      continue;

     case S.DOCTYPE_DTD:
      if (c === "]") {
       parser.doctype += c;
       parser.state = S.DOCTYPE;
      } else if (c === "<") {
       parser.state = S.OPEN_WAKA;
       parser.startTagPosition = parser.position;
      } else if (isQuote(c)) {
       parser.doctype += c;
       parser.state = S.DOCTYPE_DTD_QUOTED;
       parser.q = c;
      } else {
       parser.doctype += c;
      }
      continue;

     case S.DOCTYPE_DTD_QUOTED:
      parser.doctype += c;
      if (c === parser.q) {
       parser.state = S.DOCTYPE_DTD;
       parser.q = "";
      }
      continue;

     case S.COMMENT:
      if (c === "-") {
       parser.state = S.COMMENT_ENDING;
      } else {
       parser.comment += c;
      }
      continue;

     case S.COMMENT_ENDING:
      if (c === "-") {
       parser.state = S.COMMENT_ENDED;
       parser.comment = textopts(parser.opt, parser.comment);
       if (parser.comment) {
        emitNode(parser, "oncomment", parser.comment);
       }
       parser.comment = "";
      } else {
       parser.comment += "-" + c;
       parser.state = S.COMMENT;
      }
      continue;

     case S.COMMENT_ENDED:
      if (c !== ">") {
       strictFail(parser, "Malformed comment");
       parser.comment += "--" + c;
       parser.state = S.COMMENT;
      } else if (parser.doctype && parser.doctype !== true) {
       parser.state = S.DOCTYPE_DTD;
      } else {
       parser.state = S.TEXT;
      }
      continue;

     case S.CDATA:
      var starti = i - 1;
      while (c && c !== "]") {
       c = charAt(chunk, i++);
       if (c && parser.trackPosition) {
        parser.position++;
        if (c === "\n") {
         parser.line++;
         parser.column = 0;
        } else {
         parser.column++;
        }
       }
      }
      parser.cdata += chunk.substring(starti, i - 1);
      if (c === "]") {
       parser.state = S.CDATA_ENDING;
      }
      continue;

     case S.CDATA_ENDING:
      if (c === "]") {
       parser.state = S.CDATA_ENDING_2;
      } else {
       parser.cdata += "]" + c;
       parser.state = S.CDATA;
      }
      continue;

     case S.CDATA_ENDING_2:
      if (c === ">") {
       if (parser.cdata) {
        emitNode(parser, "oncdata", parser.cdata);
       }
       emitNode(parser, "onclosecdata");
       parser.cdata = "";
       parser.state = S.TEXT;
      } else if (c === "]") {
       parser.cdata += "]";
      } else {
       parser.cdata += "]]" + c;
       parser.state = S.CDATA;
      }
      continue;

     case S.PROC_INST:
      if (c === "?") {
       parser.state = S.PROC_INST_ENDING;
      } else if (isWhitespace(c)) {
       parser.state = S.PROC_INST_BODY;
      } else {
       parser.procInstName += c;
      }
      continue;

     case S.PROC_INST_BODY:
      if (!parser.procInstBody && isWhitespace(c)) {
       continue;
      } else if (c === "?") {
       parser.state = S.PROC_INST_ENDING;
      } else {
       parser.procInstBody += c;
      }
      continue;

     case S.PROC_INST_ENDING:
      if (c === ">") {
       const procInstEndData = {
        name: parser.procInstName,
        body: parser.procInstBody
       };
       validateXmlDeclarationEncoding(parser, procInstEndData);
       emitNode(parser, "onprocessinginstruction", procInstEndData);
       parser.procInstName = parser.procInstBody = "";
       if (parser.doctype && parser.doctype !== true) {
        parser.state = S.DOCTYPE_DTD;
       } else {
        parser.state = S.TEXT;
       }
      } else if (c === "?") {
       parser.procInstBody += "?";
      } else {
       parser.procInstBody += "?" + c;
       parser.state = S.PROC_INST_BODY;
      }
      continue;

     case S.OPEN_TAG:
      if (isMatch(nameBody, c)) {
       parser.tagName += c;
      } else {
       newTag(parser);
       if (c === ">") {
        openTag(parser);
       } else if (c === "/") {
        parser.state = S.OPEN_TAG_SLASH;
       } else {
        if (!isWhitespace(c)) {
         strictFail(parser, "Invalid character in tag name");
        }
        parser.state = S.ATTRIB;
       }
      }
      continue;

     case S.OPEN_TAG_SLASH:
      if (c === ">") {
       openTag(parser, true);
       closeTag(parser);
      } else {
       strictFail(parser, "Forward-slash in opening tag not followed by >");
       parser.state = S.ATTRIB;
      }
      continue;

     case S.ATTRIB:
      if (isWhitespace(c)) {
       continue;
      } else if (c === ">") {
       openTag(parser);
      } else if (c === "/") {
       parser.state = S.OPEN_TAG_SLASH;
      } else if (isMatch(nameStart, c)) {
       parser.attribName = c;
       parser.attribValue = "";
       parser.state = S.ATTRIB_NAME;
      } else {
       strictFail(parser, "Invalid attribute name");
      }
      continue;

     case S.ATTRIB_NAME:
      if (c === "=") {
       parser.state = S.ATTRIB_VALUE;
      } else if (c === ">") {
       strictFail(parser, "Attribute without value");
       parser.attribValue = parser.attribName;
       attrib(parser);
       openTag(parser);
      } else if (isWhitespace(c)) {
       parser.state = S.ATTRIB_NAME_SAW_WHITE;
      } else if (isMatch(nameBody, c)) {
       parser.attribName += c;
      } else {
       strictFail(parser, "Invalid attribute name");
      }
      continue;

     case S.ATTRIB_NAME_SAW_WHITE:
      if (c === "=") {
       parser.state = S.ATTRIB_VALUE;
      } else if (isWhitespace(c)) {
       continue;
      } else {
       strictFail(parser, "Attribute without value");
       setAttribute(parser.tag, parser.attribName, "");
       parser.attribValue = "";
       emitNode(parser, "onattribute", {
        name: parser.attribName,
        value: ""
       });
       parser.attribName = "";
       if (c === ">") {
        openTag(parser);
       } else if (isMatch(nameStart, c)) {
        parser.attribName = c;
        parser.state = S.ATTRIB_NAME;
       } else {
        strictFail(parser, "Invalid attribute name");
        parser.state = S.ATTRIB;
       }
      }
      continue;

     case S.ATTRIB_VALUE:
      if (isWhitespace(c)) {
       continue;
      } else if (isQuote(c)) {
       parser.q = c;
       parser.state = S.ATTRIB_VALUE_QUOTED;
      } else {
       if (!parser.opt.unquotedAttributeValues) {
        error(parser, "Unquoted attribute value");
       }
       parser.state = S.ATTRIB_VALUE_UNQUOTED;
       parser.attribValue = c;
      }
      continue;

     case S.ATTRIB_VALUE_QUOTED:
      if (c !== parser.q) {
       if (c === "&") {
        parser.state = S.ATTRIB_VALUE_ENTITY_Q;
       } else {
        parser.attribValue += c;
       }
       continue;
      }
      attrib(parser);
      parser.q = "";
      parser.state = S.ATTRIB_VALUE_CLOSED;
      continue;

     case S.ATTRIB_VALUE_CLOSED:
      if (isWhitespace(c)) {
       parser.state = S.ATTRIB;
      } else if (c === ">") {
       openTag(parser);
      } else if (c === "/") {
       parser.state = S.OPEN_TAG_SLASH;
      } else if (isMatch(nameStart, c)) {
       strictFail(parser, "No whitespace between attributes");
       parser.attribName = c;
       parser.attribValue = "";
       parser.state = S.ATTRIB_NAME;
      } else {
       strictFail(parser, "Invalid attribute name");
      }
      continue;

     case S.ATTRIB_VALUE_UNQUOTED:
      if (!isAttribEnd(c)) {
       if (c === "&") {
        parser.state = S.ATTRIB_VALUE_ENTITY_U;
       } else {
        parser.attribValue += c;
       }
       continue;
      }
      attrib(parser);
      if (c === ">") {
       openTag(parser);
      } else {
       parser.state = S.ATTRIB;
      }
      continue;

     case S.CLOSE_TAG:
      if (!parser.tagName) {
       if (isWhitespace(c)) {
        continue;
       } else if (notMatch(nameStart, c)) {
        if (parser.script) {
         parser.script += "</" + c;
         parser.state = S.SCRIPT;
        } else {
         strictFail(parser, "Invalid tagname in closing tag.");
        }
       } else {
        parser.tagName = c;
       }
      } else if (c === ">") {
       closeTag(parser);
      } else if (isMatch(nameBody, c)) {
       parser.tagName += c;
      } else if (parser.script) {
       parser.script += "</" + parser.tagName + c;
       parser.tagName = "";
       parser.state = S.SCRIPT;
      } else {
       if (!isWhitespace(c)) {
        strictFail(parser, "Invalid tagname in closing tag");
       }
       parser.state = S.CLOSE_TAG_SAW_WHITE;
      }
      continue;

     case S.CLOSE_TAG_SAW_WHITE:
      if (isWhitespace(c)) {
       continue;
      }
      if (c === ">") {
       closeTag(parser);
      } else {
       strictFail(parser, "Invalid characters in closing tag");
      }
      continue;

     case S.TEXT_ENTITY:
     case S.ATTRIB_VALUE_ENTITY_Q:
     case S.ATTRIB_VALUE_ENTITY_U:
      var returnState;
      var buffer;
      switch (parser.state) {
      case S.TEXT_ENTITY:
       returnState = S.TEXT;
       buffer = "textNode";
       break;

      case S.ATTRIB_VALUE_ENTITY_Q:
       returnState = S.ATTRIB_VALUE_QUOTED;
       buffer = "attribValue";
       break;

      case S.ATTRIB_VALUE_ENTITY_U:
       returnState = S.ATTRIB_VALUE_UNQUOTED;
       buffer = "attribValue";
       break;
      }
      if (c === ";") {
       var parsedEntity = parseEntity(parser);
       var isNumericEntity = parser.entity.charAt(0) === "#";
       if (parser.opt.unparsedEntities && !isNumericEntity && parsedEntity !== "&" + parser.entity + ";" && !Object.values(sax.XML_ENTITIES).includes(parsedEntity)) {
        parser.entity = "";
        parser.state = returnState;
        if ((parser.entityCount += 1) > parser.opt.maxEntityCount) {
         fatalError(parser, "Parsed entity count exceeds max entity count");
        }
        if (parser.entityDepth >= parser.opt.maxEntityDepth) {
         fatalError(parser, "Parsed entity depth exceeds max entity depth");
        }
        parser.entityDepth += 1;
        try {
         parser.write(parsedEntity);
        } finally {
         parser.entityDepth -= 1;
        }
       } else {
        parser[buffer] += parsedEntity;
        parser.entity = "";
        parser.state = returnState;
       }
      } else if (isMatch(parser.entity.length ? entityBody : entityStart, c)) {
       parser.entity += c;
      } else {
       strictFail(parser, "Invalid character in entity name");
       parser[buffer] += "&" + parser.entity;
       if (parser.strict) {
        parser[buffer] += c;
       } else {
        i--;
        reprocess = true;
       }
       parser.entity = "";
       parser.state = returnState;
      }
      continue;

     default:
      {
       throw new Error(parser, "Unknown state: " + parser.state);
      }
     }
    }
    parser.received += chunk.length;
    if (parser.received >= parser.bufferCheckPosition) {
     checkBufferLength(parser);
    }
    return parser;
   }
   /*! http://mths.be/fromcodepoint v0.1.0 by @mathias */   if (!String.fromCodePoint) {
    (function() {
     var stringFromCharCode = String.fromCharCode;
     var floor = Math.floor;
     var fromCodePoint = function() {
      var MAX_SIZE = 16384;
      var codeUnits = [];
      var highSurrogate;
      var lowSurrogate;
      var index = -1;
      var length = arguments.length;
      if (!length) {
       return "";
      }
      var result = "";
      while (++index < length) {
       var codePoint = Number(arguments[index]);
       if (!isFinite(codePoint) || codePoint < 0 || codePoint > 1114111 || floor(codePoint) !== codePoint) {
        throw RangeError("Invalid code point: " + codePoint);
       }
       if (codePoint <= 65535) {
        codeUnits.push(codePoint);
       } else {
        codePoint -= 65536;
        highSurrogate = (codePoint >> 10) + 55296;
        lowSurrogate = codePoint % 1024 + 56320;
        codeUnits.push(highSurrogate, lowSurrogate);
       }
       if (index + 1 === length || codeUnits.length > MAX_SIZE) {
        result += stringFromCharCode.apply(null, codeUnits);
        codeUnits.length = 0;
       }
      }
      return result;
     };
     if (Object.defineProperty) {
      Object.defineProperty(String, "fromCodePoint", {
       value: fromCodePoint,
       configurable: true,
       writable: true
      });
     } else {
      String.fromCodePoint = fromCodePoint;
     }
    })();
   }
  })(false ? 0 : exports);
 },
 3382: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  "use strict";
  __webpack_require__.d(__webpack_exports__, {
   TI: function() {
    return glob;
   }
  });
  var external_fs_ = __webpack_require__(9896);
  var external_fs_namespaceObject = __webpack_require__.t(external_fs_, 2);
  var external_path_ = __webpack_require__(6928);
  var external_url_ = __webpack_require__(7016);
  var external_module_ = __webpack_require__(3339);
  var __require = (0, external_module_.createRequire)(require("url").pathToFileURL(__filename).href);
  function cleanPath(path) {
   let normalized = (0, external_path_.normalize)(path);
   if (normalized.length > 1 && normalized[normalized.length - 1] === external_path_.sep) normalized = normalized.substring(0, normalized.length - 1);
   return normalized;
  }
  const SLASHES_REGEX = /[\\/]/g;
  function convertSlashes(path, separator) {
   return path.replace(SLASHES_REGEX, separator);
  }
  const WINDOWS_ROOT_DIR_REGEX = /^[a-z]:[\\/]$/i;
  function isRootDirectory(path) {
   return path === "/" || WINDOWS_ROOT_DIR_REGEX.test(path);
  }
  function normalizePath(path, options) {
   const {resolvePaths: resolvePaths, normalizePath: normalizePath$1, pathSeparator: pathSeparator} = options;
   const pathNeedsCleaning = process.platform === "win32" && path.includes("/") || path.startsWith(".");
   if (resolvePaths) path = (0, external_path_.resolve)(path);
   if (normalizePath$1 || pathNeedsCleaning) path = cleanPath(path);
   if (path === ".") return "";
   const needsSeperator = path[path.length - 1] !== pathSeparator;
   return convertSlashes(needsSeperator ? path + pathSeparator : path, pathSeparator);
  }
  function joinPathWithBasePath(filename, directoryPath) {
   return directoryPath + filename;
  }
  function joinPathWithRelativePath(root, options) {
   return function(filename, directoryPath) {
    const sameRoot = directoryPath.startsWith(root);
    if (sameRoot) return directoryPath.slice(root.length) + filename; else return convertSlashes((0, 
    external_path_.relative)(root, directoryPath), options.pathSeparator) + options.pathSeparator + filename;
   };
  }
  function joinPath(filename) {
   return filename;
  }
  function joinDirectoryPath(filename, directoryPath, separator) {
   return directoryPath + filename + separator;
  }
  function build$7(root, options) {
   const {relativePaths: relativePaths, includeBasePath: includeBasePath} = options;
   return relativePaths && root ? joinPathWithRelativePath(root, options) : includeBasePath ? joinPathWithBasePath : joinPath;
  }
  function pushDirectoryWithRelativePath(root) {
   return function(directoryPath, paths) {
    paths.push(directoryPath.substring(root.length) || ".");
   };
  }
  function pushDirectoryFilterWithRelativePath(root) {
   return function(directoryPath, paths, filters) {
    const relativePath = directoryPath.substring(root.length) || ".";
    if (filters.every(filter => filter(relativePath, true))) paths.push(relativePath);
   };
  }
  const pushDirectory = (directoryPath, paths) => {
   paths.push(directoryPath || ".");
  };
  const pushDirectoryFilter = (directoryPath, paths, filters) => {
   const path = directoryPath || ".";
   if (filters.every(filter => filter(path, true))) paths.push(path);
  };
  const empty$2 = () => {};
  function build$6(root, options) {
   const {includeDirs: includeDirs, filters: filters, relativePaths: relativePaths} = options;
   if (!includeDirs) return empty$2;
   if (relativePaths) return filters && filters.length ? pushDirectoryFilterWithRelativePath(root) : pushDirectoryWithRelativePath(root);
   return filters && filters.length ? pushDirectoryFilter : pushDirectory;
  }
  const pushFileFilterAndCount = (filename, _paths, counts, filters) => {
   if (filters.every(filter => filter(filename, false))) counts.files++;
  };
  const pushFileFilter = (filename, paths, _counts, filters) => {
   if (filters.every(filter => filter(filename, false))) paths.push(filename);
  };
  const pushFileCount = (_filename, _paths, counts, _filters) => {
   counts.files++;
  };
  const pushFile = (filename, paths) => {
   paths.push(filename);
  };
  const empty$1 = () => {};
  function build$5(options) {
   const {excludeFiles: excludeFiles, filters: filters, onlyCounts: onlyCounts} = options;
   if (excludeFiles) return empty$1;
   if (filters && filters.length) return onlyCounts ? pushFileFilterAndCount : pushFileFilter; else if (onlyCounts) return pushFileCount; else return pushFile;
  }
  const getArray = paths => paths;
  const getArrayGroup = () => [ "" ].slice(0, 0);
  function build$4(options) {
   return options.group ? getArrayGroup : getArray;
  }
  const groupFiles = (groups, directory, files) => {
   groups.push({
    directory: directory,
    files: files,
    dir: directory
   });
  };
  const empty = () => {};
  function build$3(options) {
   return options.group ? groupFiles : empty;
  }
  const resolveSymlinksAsync = function(path, state, callback$1) {
   const {queue: queue, fs: fs, options: {suppressErrors: suppressErrors}} = state;
   queue.enqueue();
   fs.realpath(path, (error, resolvedPath) => {
    if (error) return queue.dequeue(suppressErrors ? null : error, state);
    fs.stat(resolvedPath, (error$1, stat) => {
     if (error$1) return queue.dequeue(suppressErrors ? null : error$1, state);
     if (stat.isDirectory() && isRecursive(path, resolvedPath, state)) return queue.dequeue(null, state);
     callback$1(stat, resolvedPath);
     queue.dequeue(null, state);
    });
   });
  };
  const resolveSymlinks = function(path, state, callback$1) {
   const {queue: queue, fs: fs, options: {suppressErrors: suppressErrors}} = state;
   queue.enqueue();
   try {
    const resolvedPath = fs.realpathSync(path);
    const stat = fs.statSync(resolvedPath);
    if (stat.isDirectory() && isRecursive(path, resolvedPath, state)) return;
    callback$1(stat, resolvedPath);
   } catch (e) {
    if (!suppressErrors) throw e;
   }
  };
  function build$2(options, isSynchronous) {
   if (!options.resolveSymlinks || options.excludeSymlinks) return null;
   return isSynchronous ? resolveSymlinks : resolveSymlinksAsync;
  }
  function isRecursive(path, resolved, state) {
   if (state.options.useRealPaths) return isRecursiveUsingRealPaths(resolved, state);
   let parent = (0, external_path_.dirname)(path);
   let depth = 1;
   while (parent !== state.root && depth < 2) {
    const resolvedPath = state.symlinks.get(parent);
    const isSameRoot = !!resolvedPath && (resolvedPath === resolved || resolvedPath.startsWith(resolved) || resolved.startsWith(resolvedPath));
    if (isSameRoot) depth++; else parent = (0, external_path_.dirname)(parent);
   }
   state.symlinks.set(path, resolved);
   return depth > 1;
  }
  function isRecursiveUsingRealPaths(resolved, state) {
   return state.visited.includes(resolved + state.options.pathSeparator);
  }
  const onlyCountsSync = state => state.counts;
  const groupsSync = state => state.groups;
  const defaultSync = state => state.paths;
  const limitFilesSync = state => state.paths.slice(0, state.options.maxFiles);
  const onlyCountsAsync = (state, error, callback$1) => {
   report(error, callback$1, state.counts, state.options.suppressErrors);
   return null;
  };
  const defaultAsync = (state, error, callback$1) => {
   report(error, callback$1, state.paths, state.options.suppressErrors);
   return null;
  };
  const limitFilesAsync = (state, error, callback$1) => {
   report(error, callback$1, state.paths.slice(0, state.options.maxFiles), state.options.suppressErrors);
   return null;
  };
  const groupsAsync = (state, error, callback$1) => {
   report(error, callback$1, state.groups, state.options.suppressErrors);
   return null;
  };
  function report(error, callback$1, output, suppressErrors) {
   if (error && !suppressErrors) callback$1(error, output); else callback$1(null, output);
  }
  function build$1(options, isSynchronous) {
   const {onlyCounts: onlyCounts, group: group, maxFiles: maxFiles} = options;
   if (onlyCounts) return isSynchronous ? onlyCountsSync : onlyCountsAsync; else if (group) return isSynchronous ? groupsSync : groupsAsync; else if (maxFiles) return isSynchronous ? limitFilesSync : limitFilesAsync; else return isSynchronous ? defaultSync : defaultAsync;
  }
  const readdirOpts = {
   withFileTypes: true
  };
  const walkAsync = (state, crawlPath, directoryPath, currentDepth, callback$1) => {
   state.queue.enqueue();
   if (currentDepth < 0) return state.queue.dequeue(null, state);
   const {fs: fs} = state;
   state.visited.push(crawlPath);
   state.counts.directories++;
   fs.readdir(crawlPath || ".", readdirOpts, (error, entries = []) => {
    callback$1(entries, directoryPath, currentDepth);
    state.queue.dequeue(state.options.suppressErrors ? null : error, state);
   });
  };
  const walkSync = (state, crawlPath, directoryPath, currentDepth, callback$1) => {
   const {fs: fs} = state;
   if (currentDepth < 0) return;
   state.visited.push(crawlPath);
   state.counts.directories++;
   let entries = [];
   try {
    entries = fs.readdirSync(crawlPath || ".", readdirOpts);
   } catch (e) {
    if (!state.options.suppressErrors) throw e;
   }
   callback$1(entries, directoryPath, currentDepth);
  };
  function build(isSynchronous) {
   return isSynchronous ? walkSync : walkAsync;
  }
  var Queue = class {
   count=0;
   constructor(onQueueEmpty) {
    this.onQueueEmpty = onQueueEmpty;
   }
   enqueue() {
    this.count++;
    return this.count;
   }
   dequeue(error, output) {
    if (this.onQueueEmpty && (--this.count <= 0 || error)) {
     this.onQueueEmpty(error, output);
     if (error) {
      output.controller.abort();
      this.onQueueEmpty = void 0;
     }
    }
   }
  };
  var Counter = class {
   _files=0;
   _directories=0;
   set files(num) {
    this._files = num;
   }
   get files() {
    return this._files;
   }
   set directories(num) {
    this._directories = num;
   }
   get directories() {
    return this._directories;
   }
   get dirs() {
    return this._directories;
   }
  };
  var Aborter = class {
   aborted=false;
   abort() {
    this.aborted = true;
   }
  };
  var Walker = class {
   root;
   isSynchronous;
   state;
   joinPath;
   pushDirectory;
   pushFile;
   getArray;
   groupFiles;
   resolveSymlink;
   walkDirectory;
   callbackInvoker;
   constructor(root, options, callback$1) {
    this.isSynchronous = !callback$1;
    this.callbackInvoker = build$1(options, this.isSynchronous);
    this.root = normalizePath(root, options);
    this.state = {
     root: isRootDirectory(this.root) ? this.root : this.root.slice(0, -1),
     paths: [ "" ].slice(0, 0),
     groups: [],
     counts: new Counter,
     options: options,
     queue: new Queue((error, state) => this.callbackInvoker(state, error, callback$1)),
     symlinks: new Map,
     visited: [ "" ].slice(0, 0),
     controller: new Aborter,
     fs: options.fs || external_fs_namespaceObject
    };
    this.joinPath = build$7(this.root, options);
    this.pushDirectory = build$6(this.root, options);
    this.pushFile = build$5(options);
    this.getArray = build$4(options);
    this.groupFiles = build$3(options);
    this.resolveSymlink = build$2(options, this.isSynchronous);
    this.walkDirectory = build(this.isSynchronous);
   }
   start() {
    this.pushDirectory(this.root, this.state.paths, this.state.options.filters);
    this.walkDirectory(this.state, this.root, this.root, this.state.options.maxDepth, this.walk);
    return this.isSynchronous ? this.callbackInvoker(this.state, null) : null;
   }
   walk=(entries, directoryPath, depth) => {
    const {paths: paths, options: {filters: filters, resolveSymlinks: resolveSymlinks$1, excludeSymlinks: excludeSymlinks, exclude: exclude, maxFiles: maxFiles, signal: signal, useRealPaths: useRealPaths, pathSeparator: pathSeparator}, controller: controller} = this.state;
    if (controller.aborted || signal && signal.aborted || maxFiles && paths.length > maxFiles) return;
    const files = this.getArray(this.state.paths);
    for (let i = 0; i < entries.length; ++i) {
     const entry = entries[i];
     if (entry.isFile() || entry.isSymbolicLink() && !resolveSymlinks$1 && !excludeSymlinks) {
      const filename = this.joinPath(entry.name, directoryPath);
      this.pushFile(filename, files, this.state.counts, filters);
     } else if (entry.isDirectory()) {
      let path = joinDirectoryPath(entry.name, directoryPath, this.state.options.pathSeparator);
      if (exclude && exclude(entry.name, path)) continue;
      this.pushDirectory(path, paths, filters);
      this.walkDirectory(this.state, path, path, depth - 1, this.walk);
     } else if (this.resolveSymlink && entry.isSymbolicLink()) {
      let path = joinPathWithBasePath(entry.name, directoryPath);
      this.resolveSymlink(path, this.state, (stat, resolvedPath) => {
       if (stat.isDirectory()) {
        resolvedPath = normalizePath(resolvedPath, this.state.options);
        if (exclude && exclude(entry.name, useRealPaths ? resolvedPath : path + pathSeparator)) return;
        this.walkDirectory(this.state, resolvedPath, useRealPaths ? resolvedPath : path + pathSeparator, depth - 1, this.walk);
       } else {
        resolvedPath = useRealPaths ? resolvedPath : path;
        const filename = (0, external_path_.basename)(resolvedPath);
        const directoryPath$1 = normalizePath((0, external_path_.dirname)(resolvedPath), this.state.options);
        resolvedPath = this.joinPath(filename, directoryPath$1);
        this.pushFile(resolvedPath, files, this.state.counts, filters);
       }
      });
     }
    }
    this.groupFiles(this.state.groups, directoryPath, files);
   };
  };
  function promise(root, options) {
   return new Promise((resolve$1, reject) => {
    callback(root, options, (err, output) => {
     if (err) return reject(err);
     resolve$1(output);
    });
   });
  }
  function callback(root, options, callback$1) {
   let walker = new Walker(root, options, callback$1);
   walker.start();
  }
  function sync(root, options) {
   const walker = new Walker(root, options);
   return walker.start();
  }
  var APIBuilder = class {
   constructor(root, options) {
    this.root = root;
    this.options = options;
   }
   withPromise() {
    return promise(this.root, this.options);
   }
   withCallback(cb) {
    callback(this.root, this.options, cb);
   }
   sync() {
    return sync(this.root, this.options);
   }
  };
  let pm = null;
  try {
   __require.resolve("picomatch");
   pm = __require("picomatch");
  } catch {}
  var Builder = class {
   globCache={};
   options={
    maxDepth: Infinity,
    suppressErrors: true,
    pathSeparator: external_path_.sep,
    filters: []
   };
   globFunction;
   constructor(options) {
    this.options = {
     ...this.options,
     ...options
    };
    this.globFunction = this.options.globFunction;
   }
   group() {
    this.options.group = true;
    return this;
   }
   withPathSeparator(separator) {
    this.options.pathSeparator = separator;
    return this;
   }
   withBasePath() {
    this.options.includeBasePath = true;
    return this;
   }
   withRelativePaths() {
    this.options.relativePaths = true;
    return this;
   }
   withDirs() {
    this.options.includeDirs = true;
    return this;
   }
   withMaxDepth(depth) {
    this.options.maxDepth = depth;
    return this;
   }
   withMaxFiles(limit) {
    this.options.maxFiles = limit;
    return this;
   }
   withFullPaths() {
    this.options.resolvePaths = true;
    this.options.includeBasePath = true;
    return this;
   }
   withErrors() {
    this.options.suppressErrors = false;
    return this;
   }
   withSymlinks({resolvePaths: resolvePaths = true} = {}) {
    this.options.resolveSymlinks = true;
    this.options.useRealPaths = resolvePaths;
    return this.withFullPaths();
   }
   withAbortSignal(signal) {
    this.options.signal = signal;
    return this;
   }
   normalize() {
    this.options.normalizePath = true;
    return this;
   }
   filter(predicate) {
    this.options.filters.push(predicate);
    return this;
   }
   onlyDirs() {
    this.options.excludeFiles = true;
    this.options.includeDirs = true;
    return this;
   }
   exclude(predicate) {
    this.options.exclude = predicate;
    return this;
   }
   onlyCounts() {
    this.options.onlyCounts = true;
    return this;
   }
   crawl(root) {
    return new APIBuilder(root || ".", this.options);
   }
   withGlobFunction(fn) {
    this.globFunction = fn;
    return this;
   }
   crawlWithOptions(root, options) {
    this.options = {
     ...this.options,
     ...options
    };
    return new APIBuilder(root || ".", this.options);
   }
   glob(...patterns) {
    if (this.globFunction) return this.globWithOptions(patterns);
    return this.globWithOptions(patterns, ...[ {
     dot: true
    } ]);
   }
   globWithOptions(patterns, ...options) {
    const globFn = this.globFunction || pm;
    if (!globFn) throw new Error("Please specify a glob function to use glob matching.");
    var isMatch = this.globCache[patterns.join("\0")];
    if (!isMatch) {
     isMatch = globFn(patterns, ...options);
     this.globCache[patterns.join("\0")] = isMatch;
    }
    this.options.filters.push(path => isMatch(path));
    return this;
   }
  };
  var picomatch = __webpack_require__(4006);
  const isReadonlyArray = Array.isArray;
  const BACKSLASHES = /\\/g;
  const DRIVE_RELATIVE_PATH = /^[A-Za-z]:$/;
  const isWin = process.platform === "win32";
  const ONLY_PARENT_DIRECTORIES = /^(\/?\.\.)+$/;
  function getPartialMatcher(patterns, options = {}) {
   const patternsCount = patterns.length;
   const patternsParts = Array(patternsCount);
   const matchers = Array(patternsCount);
   let i, j;
   for (i = 0; i < patternsCount; i++) {
    const parts = splitPattern(patterns[i]);
    patternsParts[i] = parts;
    const partsCount = parts.length;
    const partMatchers = Array(partsCount);
    for (j = 0; j < partsCount; j++) partMatchers[j] = picomatch(parts[j], options);
    matchers[i] = partMatchers;
   }
   return input => {
    const inputParts = input.split("/");
    if (inputParts[0] === ".." && ONLY_PARENT_DIRECTORIES.test(input)) return true;
    for (i = 0; i < patternsCount; i++) {
     const patternParts = patternsParts[i];
     const matcher = matchers[i];
     const inputPatternCount = inputParts.length;
     const minParts = Math.min(inputPatternCount, patternParts.length);
     j = 0;
     while (j < minParts) {
      const part = patternParts[j];
      if (part.includes("/")) return true;
      if (!matcher[j](inputParts[j])) break;
      if (!options.noglobstar && part === "**") return true;
      j++;
     }
     if (j === inputPatternCount) return true;
    }
    return false;
   };
  }
  const WIN32_ROOT_DIR = /^[A-Z]:\/$/i;
  const isRoot = isWin ? p => WIN32_ROOT_DIR.test(p) : p => p === "/";
  function buildFormat(cwd, root, absolute) {
   if (cwd === root || root.startsWith(`${cwd}/`)) {
    if (absolute) {
     const start = cwd.length + +!isRoot(cwd);
     return (p, isDir) => p.slice(start, isDir ? -1 : void 0) || ".";
    }
    const prefix = root.slice(cwd.length + 1);
    if (prefix) return (p, isDir) => {
     if (p === ".") return prefix;
     const result = `${prefix}/${p}`;
     return isDir ? result.slice(0, -1) : result;
    };
    return (p, isDir) => isDir && p !== "." ? p.slice(0, -1) : p;
   }
   if (absolute) return p => external_path_.posix.relative(cwd, p) || ".";
   return p => external_path_.posix.relative(cwd, `${root}/${p}`) || ".";
  }
  function buildRelative(cwd, root) {
   if (root.startsWith(`${cwd}/`)) {
    const prefix = root.slice(cwd.length + 1);
    return p => `${prefix}/${p}`;
   }
   return p => {
    const result = external_path_.posix.relative(cwd, `${root}/${p}`);
    return p[p.length - 1] === "/" && result !== "" ? `${result}/` : result || ".";
   };
  }
  function ensureNonDriveRelativePath(path) {
   return path.replace(DRIVE_RELATIVE_PATH, match => `${match}/`);
  }
  const splitPatternOptions = {
   parts: true
  };
  function splitPattern(path) {
   var _result$parts;
   const result = picomatch.scan(path, splitPatternOptions);
   return ((_result$parts = result.parts) === null || _result$parts === void 0 ? void 0 : _result$parts.length) ? result.parts : [ path ];
  }
  const ESCAPED_WIN32_BACKSLASHES = /\\(?![()[\]{}!+@])/g;
  function convertPosixPathToPattern(path) {
   return escapePosixPath(path);
  }
  function convertWin32PathToPattern(path) {
   return escapeWin32Path(path).replace(ESCAPED_WIN32_BACKSLASHES, "/");
  }
  const convertPathToPattern = null && (isWin ? convertWin32PathToPattern : convertPosixPathToPattern);
  const POSIX_UNESCAPED_GLOB_SYMBOLS = /(?<!\\)([()[\]{}*?|]|^!|[!+@](?=\()|\\(?![()[\]{}!*+?@|]))/g;
  const WIN32_UNESCAPED_GLOB_SYMBOLS = /(?<!\\)([()[\]{}]|^!|[!+@](?=\())/g;
  const escapePosixPath = path => path.replace(POSIX_UNESCAPED_GLOB_SYMBOLS, "\\$&");
  const escapeWin32Path = path => path.replace(WIN32_UNESCAPED_GLOB_SYMBOLS, "\\$&");
  const escapePath = isWin ? escapeWin32Path : escapePosixPath;
  function isDynamicPattern(pattern, options) {
   if ((options === null || options === void 0 ? void 0 : options.caseSensitiveMatch) === false) return true;
   const scan = picomatch.scan(pattern);
   return scan.isGlob || scan.negated;
  }
  function log(...tasks) {
   console.log(`[tinyglobby ${(new Date).toLocaleTimeString("es")}]`, ...tasks);
  }
  function ensureStringArray(value) {
   return typeof value === "string" ? [ value ] : value !== null && value !== void 0 ? value : [];
  }
  const PARENT_DIRECTORY = /^(\/?\.\.)+/;
  const ESCAPING_BACKSLASHES = /\\(?=[()[\]{}!*+?@|])/g;
  function normalizePattern(pattern, opts, props, isIgnore) {
   var _PARENT_DIRECTORY$exe;
   const cwd = opts.cwd;
   let result = pattern;
   if (pattern[pattern.length - 1] === "/") result = pattern.slice(0, -1);
   if (result[result.length - 1] !== "*" && opts.expandDirectories) result += "/**";
   const escapedCwd = escapePath(cwd);
   result = (0, external_path_.isAbsolute)(result.replace(ESCAPING_BACKSLASHES, "")) ? external_path_.posix.relative(escapedCwd, result) : external_path_.posix.normalize(result);
   const parentDir = (_PARENT_DIRECTORY$exe = PARENT_DIRECTORY.exec(result)) === null || _PARENT_DIRECTORY$exe === void 0 ? void 0 : _PARENT_DIRECTORY$exe[0];
   const parts = splitPattern(result);
   if (parentDir) {
    const n = (parentDir.length + 1) / 3;
    let i = 0;
    const cwdParts = escapedCwd.split("/");
    while (i < n && parts[i + n] === cwdParts[cwdParts.length + i - n]) {
     result = result.slice(0, (n - i - 1) * 3) + result.slice((n - i) * 3 + parts[i + n].length + 1) || ".";
     i++;
    }
    const potentialRoot = external_path_.posix.join(cwd, parentDir.slice(i * 3));
    if (potentialRoot[0] !== "." && props.root.length > potentialRoot.length) {
     props.root = ensureNonDriveRelativePath(potentialRoot);
     props.depthOffset = -n + i;
    }
   }
   if (!isIgnore && props.depthOffset >= 0) {
    var _props$commonPath;
    (_props$commonPath = props.commonPath) !== null && _props$commonPath !== void 0 || (props.commonPath = parts);
    const newCommonPath = [];
    const length = Math.min(props.commonPath.length, parts.length);
    for (let i = 0; i < length; i++) {
     const part = parts[i];
     if (part === "**" && !parts[i + 1]) {
      newCommonPath.pop();
      break;
     }
     if (i === parts.length - 1 || part !== props.commonPath[i] || isDynamicPattern(part)) break;
     newCommonPath.push(part);
    }
    props.depthOffset = newCommonPath.length;
    props.commonPath = newCommonPath;
    props.root = ensureNonDriveRelativePath(newCommonPath.length > 0 ? external_path_.posix.join(cwd, ...newCommonPath) : cwd);
   }
   return result;
  }
  function processPatterns(options, patterns, props) {
   const matchPatterns = [];
   const ignorePatterns = [];
   for (const pattern of options.ignore) {
    if (!pattern) continue;
    if (pattern[0] !== "!" || pattern[1] === "(") ignorePatterns.push(normalizePattern(pattern, options, props, true));
   }
   for (const pattern of patterns) {
    if (!pattern) continue;
    if (pattern[0] !== "!" || pattern[1] === "(") matchPatterns.push(normalizePattern(pattern, options, props, false)); else if (pattern[1] !== "!" || pattern[2] === "(") ignorePatterns.push(normalizePattern(pattern.slice(1), options, props, true));
   }
   return {
    match: matchPatterns,
    ignore: ignorePatterns
   };
  }
  function buildCrawler(options, patterns) {
   const cwd = options.cwd;
   const props = {
    root: cwd,
    depthOffset: 0
   };
   const processed = processPatterns(options, patterns, props);
   if (options.debug) log("internal processing patterns:", processed);
   const {absolute: absolute, caseSensitiveMatch: caseSensitiveMatch, debug: debug, dot: dot, followSymbolicLinks: followSymbolicLinks, onlyDirectories: onlyDirectories} = options;
   const root = props.root.replace(BACKSLASHES, "");
   const matchOptions = {
    dot: dot,
    nobrace: options.braceExpansion === false,
    nocase: !caseSensitiveMatch,
    noextglob: options.extglob === false,
    noglobstar: options.globstar === false,
    posix: true
   };
   const matcher = picomatch(processed.match, matchOptions);
   const ignore = picomatch(processed.ignore, matchOptions);
   const partialMatcher = getPartialMatcher(processed.match, matchOptions);
   const format = buildFormat(cwd, root, absolute);
   const excludeFormatter = absolute ? format : buildFormat(cwd, root, true);
   const excludePredicate = (_, p) => {
    const relativePath = excludeFormatter(p, true);
    return relativePath !== "." && !partialMatcher(relativePath) || ignore(relativePath);
   };
   let maxDepth;
   if (options.deep !== void 0) maxDepth = Math.round(options.deep - props.depthOffset);
   const crawler = new Builder({
    filters: [ debug ? (p, isDirectory) => {
     const path = format(p, isDirectory);
     const matches = matcher(path) && !ignore(path);
     if (matches) log(`matched ${path}`);
     return matches;
    } : (p, isDirectory) => {
     const path = format(p, isDirectory);
     return matcher(path) && !ignore(path);
    } ],
    exclude: debug ? (_, p) => {
     const skipped = excludePredicate(_, p);
     log(`${skipped ? "skipped" : "crawling"} ${p}`);
     return skipped;
    } : excludePredicate,
    fs: options.fs,
    pathSeparator: "/",
    relativePaths: !absolute,
    resolvePaths: absolute,
    includeBasePath: absolute,
    resolveSymlinks: followSymbolicLinks,
    excludeSymlinks: !followSymbolicLinks,
    excludeFiles: onlyDirectories,
    includeDirs: onlyDirectories || !options.onlyFiles,
    maxDepth: maxDepth,
    signal: options.signal
   }).crawl(root);
   if (options.debug) log("internal properties:", {
    ...props,
    root: root
   });
   return [ crawler, cwd !== root && !absolute && buildRelative(cwd, root) ];
  }
  function formatPaths(paths, mapper) {
   if (mapper) for (let i = paths.length - 1; i >= 0; i--) paths[i] = mapper(paths[i]);
   return paths;
  }
  const defaultOptions = {
   caseSensitiveMatch: true,
   debug: !!process.env.TINYGLOBBY_DEBUG,
   expandDirectories: true,
   followSymbolicLinks: true,
   onlyFiles: true
  };
  function getOptions(options) {
   const opts = Object.assign({}, options);
   for (const key in defaultOptions) if (opts[key] === void 0) Object.assign(opts, {
    [key]: defaultOptions[key]
   });
   opts.cwd = (opts.cwd instanceof URL ? (0, external_url_.fileURLToPath)(opts.cwd) : (0, 
   external_path_.resolve)(opts.cwd || process.cwd())).replace(BACKSLASHES, "/");
   opts.ignore = ensureStringArray(opts.ignore);
   opts.fs && (opts.fs = {
    readdir: opts.fs.readdir || external_fs_.readdir,
    readdirSync: opts.fs.readdirSync || external_fs_.readdirSync,
    realpath: opts.fs.realpath || external_fs_.realpath,
    realpathSync: opts.fs.realpathSync || external_fs_.realpathSync,
    stat: opts.fs.stat || external_fs_.stat,
    statSync: opts.fs.statSync || external_fs_.statSync
   });
   if (opts.debug) log("globbing with options:", opts);
   return opts;
  }
  function getCrawler(globInput, inputOptions = {}) {
   var _ref;
   if (globInput && (inputOptions === null || inputOptions === void 0 ? void 0 : inputOptions.patterns)) throw new Error("Cannot pass patterns as both an argument and an option");
   const isModern = isReadonlyArray(globInput) || typeof globInput === "string";
   const patterns = ensureStringArray((_ref = isModern ? globInput : globInput.patterns) !== null && _ref !== void 0 ? _ref : "**/*");
   const options = getOptions(isModern ? inputOptions : globInput);
   return patterns.length > 0 ? buildCrawler(options, patterns) : [];
  }
  async function glob(globInput, options) {
   const [crawler, relative] = getCrawler(globInput, options);
   return crawler ? formatPaths(await crawler.withPromise(), relative) : [];
  }
  function globSync(globInput, options) {
   const [crawler, relative] = getCrawler(globInput, options);
   return crawler ? formatPaths(crawler.sync(), relative) : [];
  }
 }
};

