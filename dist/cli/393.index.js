"use strict";

exports.id = 393;

exports.ids = [ 393 ];

exports.modules = {
 393: function(__unused_webpack_module, exports) {
  var __webpack_unused_export__;
  /*
 * json-p3 version 2.3.1
 * https://github.com/jg-rp/json-p3
 * 
 * MIT License
 * 
 * Copyright (c) 2025 James Prior
 * 
 * Permission is hereby granted, free of charge, to any person obtaining a copy
 * of this software and associated documentation files (the "Software"), to deal
 * in the Software without restriction, including without limitation the rights
 * to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
 * copies of the Software, and to permit persons to whom the Software is
 * furnished to do so, subject to the following conditions:
 * 
 * The above copyright notice and this permission notice shall be included in all
 * copies or substantial portions of the Software.
 * 
 * THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
 * IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
 * FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
 * AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
 * LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
 * OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
 * SOFTWARE.
 * 
 */  class JSONPathError extends Error {
   constructor(message, token) {
    super(message);
    this.message = message;
    this.token = token;
    Object.setPrototypeOf(this, new.target.prototype);
    this.name = "JSONPathError";
    this.message = withErrorContext(message, token);
   }
  }
  function withErrorContext(message, token) {
   if (token.input.length <= 9) {
    return `${message} ('${token.input}':${token.index})`;
   }
   if (token.index > token.input.length - 5) {
    return `${message} ('${token.input.slice(token.input.length - 9)}':${token.index})`;
   }
   if (token.index - 4 < 0) {
    return `${message} ('${token.input.slice(0, 9)}':${token.index})`;
   }
   return `${message} ('${token.input.slice(token.index - 4, token.index + 5)}':${token.index})`;
  }
  class JSONPathLexerError extends JSONPathError {
   constructor(message, token) {
    super(message, token);
    this.message = message;
    this.token = token;
    Object.setPrototypeOf(this, new.target.prototype);
    this.name = "JSONPathLexerError";
    this.message = withErrorContext(message, token);
   }
  }
  class JSONPathTypeError extends JSONPathError {
   constructor(message, token) {
    super(message, token);
    this.message = message;
    this.token = token;
    Object.setPrototypeOf(this, new.target.prototype);
    this.name = "JSONPathTypeError";
    this.message = withErrorContext(message, token);
   }
  }
  class JSONPathIndexError extends JSONPathError {
   constructor(message, token) {
    super(message, token);
    this.message = message;
    this.token = token;
    Object.setPrototypeOf(this, new.target.prototype);
    this.name = "JSONPathIndexError";
    this.message = withErrorContext(message, token);
   }
  }
  class UndefinedFilterFunctionError extends JSONPathError {
   constructor(message, token) {
    super(message, token);
    this.message = message;
    this.token = token;
    Object.setPrototypeOf(this, new.target.prototype);
    this.name = "UndefinedFilterFunctionError";
    this.message = withErrorContext(message, token);
   }
  }
  class JSONPathSyntaxError extends JSONPathError {
   constructor(message, token) {
    super(message, token);
    this.message = message;
    this.token = token;
    Object.setPrototypeOf(this, new.target.prototype);
    this.name = "JSONPathSyntaxError";
    this.message = withErrorContext(message, token);
   }
  }
  class JSONPathRecursionLimitError extends JSONPathError {
   constructor(message, token) {
    super(message, token);
    this.message = message;
    this.token = token;
    Object.setPrototypeOf(this, new.target.prototype);
    this.name = "JSONPathRecursionLimitError";
    this.message = withErrorContext(message, token);
   }
  }
  class IRegexpError extends Error {
   constructor(message) {
    super(message);
    this.message = message;
    Object.setPrototypeOf(this, new.target.prototype);
    this.name = "IRegexpError";
   }
  }
  function isArray(value) {
   return Array.isArray(value);
  }
  function isObject(value) {
   const _type = typeof value;
   return value !== null && _type === "object" || _type === "function" ? true : false;
  }
  function isString(value) {
   return typeof value === "string";
  }
  function isNumber(value) {
   return typeof value === "number";
  }
  function deepEquals(a, b) {
   if (a === b) {
    return true;
   }
   if (Array.isArray(a)) {
    if (Array.isArray(b)) {
     if (a.length !== b.length) {
      return false;
     }
     for (let i = 0; i < a.length; i++) {
      if (!deepEquals(a[i], b[i])) {
       return false;
      }
     }
     return true;
    }
    return false;
   } else if (isObject(a) && isObject(b)) {
    const keysA = Object.keys(a);
    const keysB = Object.keys(b);
    if (keysA.length !== keysB.length) {
     return false;
    }
    for (const key of keysA) {
     if (!deepEquals(a[key], b[key])) {
      return false;
     }
    }
    return true;
   }
   return false;
  }
  let FunctionExpressionType = function(FunctionExpressionType) {
   FunctionExpressionType["ValueType"] = "ValueType";
   FunctionExpressionType["LogicalType"] = "LogicalType";
   FunctionExpressionType["NodesType"] = "NodesType";
   return FunctionExpressionType;
  }({});
  class JSONPointerError extends Error {
   constructor(message) {
    super(message);
    this.message = message;
    Object.setPrototypeOf(this, new.target.prototype);
    this.name = "JSONPointerError";
   }
  }
  class JSONPointerResolutionError extends JSONPointerError {
   constructor(message) {
    super(message);
    this.message = message;
    Object.setPrototypeOf(this, new.target.prototype);
    this.name = "JSONPointerResolutionError";
   }
  }
  class JSONPointerIndexError extends JSONPointerResolutionError {
   constructor(message) {
    super(message);
    this.message = message;
    Object.setPrototypeOf(this, new.target.prototype);
    this.name = "JSONPointerIndexError";
   }
  }
  class JSONPointerKeyError extends JSONPointerResolutionError {
   constructor(message) {
    super(message);
    this.message = message;
    Object.setPrototypeOf(this, new.target.prototype);
    this.name = "JSONPointerKeyError";
   }
  }
  class JSONPointerSyntaxError extends JSONPointerError {
   constructor(message) {
    super(message);
    this.message = message;
    Object.setPrototypeOf(this, new.target.prototype);
    this.name = "JSONPointerSyntaxError";
   }
  }
  class JSONPointerTypeError extends JSONPointerResolutionError {
   constructor(message) {
    super(message);
    this.message = message;
    Object.setPrototypeOf(this, new.target.prototype);
    this.name = "JSONPointerTypeError";
   }
  }
  const UNDEFINED = Symbol.for("jsonpointer.undefined");
  class JSONPointer {
   #pointer;
   constructor(pointer) {
    this.tokens = this.parse(pointer);
    this.#pointer = JSONPointer.encode(this.tokens);
   }
   static encode(tokens) {
    if (!tokens.length) return "";
    return "/" + tokens.map(token => token.replaceAll("~", "~0").replaceAll("/", "~1")).join("/");
   }
   resolve(value, fallback = UNDEFINED) {
    try {
     return this.tokens.reduce(this.getItem.bind(this), value);
    } catch (error) {
     if (error instanceof JSONPointerResolutionError && fallback !== UNDEFINED) {
      return fallback;
     }
     throw error;
    }
   }
   resolveWithParent(value) {
    if (!this.tokens.length) return [ UNDEFINED, this.resolve(value) ];
    const parent = this.tokens.slice(0, this.tokens.length - 1).reduce(this.getItem.bind(this), value);
    try {
     return [ parent, this.getItem(parent, this.tokens[this.tokens.length - 1], this.tokens.length - 1) ];
    } catch (error) {
     if (error instanceof JSONPointerIndexError || error instanceof JSONPointerKeyError) {
      return [ parent, UNDEFINED ];
     }
     throw error;
    }
   }
   toString() {
    return this.#pointer;
   }
   isRelativeTo(pointer) {
    return pointer.tokens.length < this.tokens.length && this.tokens.slice(0, pointer.tokens.length).every((t, i) => t === pointer.tokens[i]);
   }
   parse(pointer) {
    if (pointer.length && !pointer.startsWith("/")) {
     throw new JSONPointerSyntaxError(`"${pointer}" pointers must start with a slash or be the empty string`);
    }
    return pointer.split("/").map(token => token.replaceAll("~1", "/").replaceAll("~0", "~")).slice(1);
   }
   getItem(val, token, idx) {
    if (isArray(val)) {
     if (token !== "length" && Object.hasOwn(val, token)) {
      return val[Number(token)];
     } else if (token.startsWith("#")) {
      const maybeIndex = token.slice(1);
      if (RE_INT.test(maybeIndex) && Object.hasOwn(val, maybeIndex)) {
       return Number(maybeIndex);
      } else {
       throw new JSONPointerIndexError(`index out of range '${JSONPointer.encode(this.tokens.slice(0, idx + 1))}'`);
      }
     } else {
      throw new JSONPointerIndexError(`index out of range '${JSONPointer.encode(this.tokens.slice(0, idx + 1))}'`);
     }
    } else if (isObject(val)) {
     if (Object.hasOwn(val, token)) {
      return val[token];
     } else if (token.startsWith("#") && Object.hasOwn(val, token.slice(1))) {
      return token.slice(1);
     } else {
      throw new JSONPointerKeyError(`no such property '${JSONPointer.encode(this.tokens.slice(0, idx + 1))}'`);
     }
    }
    throw new JSONPointerTypeError(`found primitive value, expected an object '${JSONPointer.encode(this.tokens.slice(0, idx + 1))}'`);
   }
   _join(pointer) {
    if (!isString(pointer)) {
     throw new JSONPointerTypeError(`join() requires string arguments, found ${typeof pointer}`);
    }
    if (pointer.startsWith("/")) {
     return new JSONPointer(pointer);
    }
    const tokens = this.tokens.concat(pointer.split("/").map(token => token.replaceAll("~1", "/").replaceAll("~0", "~")));
    return new JSONPointer(JSONPointer.encode(tokens));
   }
   join(...tokens) {
    if (!tokens.length) {
     return this;
    }
    let pointer = this;
    for (const tok of tokens) {
     pointer = pointer._join(tok);
    }
    return pointer;
   }
   exists(value) {
    try {
     this.resolve(value);
    } catch (error) {
     if (error instanceof JSONPointerResolutionError) {
      return false;
     }
     throw error;
    }
    return true;
   }
   parent() {
    if (!this.tokens.length) {
     return this;
    }
    return new JSONPointer(JSONPointer.encode(this.tokens.slice(0, this.tokens.length - 1)));
   }
   to(rel) {
    const relativePointer = isString(rel) ? new RelativeJSONPointer(rel) : rel;
    return relativePointer.to(this);
   }
  }
  const RE_RELATIVE_POINTER = /(?<ORIGIN>\d+)(?<INDEX_G>(?<SIGN>[+-])(?<INDEX>\d))?(?<POINTER>.*)/s;
  const RE_INT = /(0|[1-9]\d*)/;
  class RelativeJSONPointer {
   constructor(rel) {
    [this.origin, this.index, this.pointer] = this.parse(rel);
   }
   toString() {
    const sign = this.index > 0 ? "+" : "";
    const index = this.index === 0 ? "" : `${sign}${this.index}`;
    return `${this.origin}${index}${this.pointer}`;
   }
   to(pointer) {
    const p = isString(pointer) ? new JSONPointer(pointer) : pointer;
    if (this.origin > p.tokens.length) {
     throw new JSONPointerIndexError(`origin (${this.origin}) exceeds root (${p.tokens.length})`);
    }
    const tokens = this.origin < 1 ? p.tokens.slice() : p.tokens.slice(0, -this.origin);
    if (this.index && tokens.length && this.isIntLike(tokens.at(-1))) {
     const newIndex = Number(tokens.at(-1)) + this.index;
     if (newIndex < 0) {
      throw new JSONPointerIndexError(`index offset out of range (${newIndex})`);
     }
     tokens[tokens.length - 1] = String(newIndex);
    }
    if (this.pointer instanceof JSONPointer) {
     tokens.push(...this.pointer.tokens);
    } else {
     tokens[tokens.length - 1] = `#${tokens[tokens.length - 1]}`;
    }
    return new JSONPointer(JSONPointer.encode(tokens));
   }
   parse(rel) {
    const match = RE_RELATIVE_POINTER.exec(rel);
    if (!match || !match.groups) {
     throw new JSONPointerSyntaxError("failed to parse relative pointer");
    }
    const origin = this.parseInt(match.groups.ORIGIN);
    let index = 0;
    if (match.groups["INDEX_G"]) {
     index = this.parseInt(match.groups.INDEX);
     if (index === 0) {
      throw new JSONPointerSyntaxError("index offset can't be zero");
     }
     if (match.groups.SIGN === "-") {
      index = -index;
     }
    }
    if (match.groups.POINTER === "#") {
     return [ origin, index, "#" ];
    }
    return [ origin, index, new JSONPointer(match.groups.POINTER) ];
   }
   parseInt(s) {
    if (s.startsWith("0") && s.length > 1) {
     throw new JSONPointerSyntaxError("unexpected leading zero");
    }
    if (RE_INT.test(s)) {
     return Number(s);
    }
    throw new JSONPointerSyntaxError(`expected an integer, found '${s}'`);
   }
   isIntLike(value) {
    if (value === undefined || isNumber(value)) {
     return true;
    } else {
     return RE_INT.test(value);
    }
   }
  }
  function resolve(pointer, value, fallback = UNDEFINED) {
   return new JSONPointer(pointer).resolve(value, fallback);
  }
  var index$3 = Object.freeze({
   __proto__: null,
   JSONPointer: JSONPointer,
   JSONPointerError: JSONPointerError,
   JSONPointerIndexError: JSONPointerIndexError,
   JSONPointerKeyError: JSONPointerKeyError,
   JSONPointerResolutionError: JSONPointerResolutionError,
   JSONPointerSyntaxError: JSONPointerSyntaxError,
   JSONPointerTypeError: JSONPointerTypeError,
   RelativeJSONPointer: RelativeJSONPointer,
   UNDEFINED: UNDEFINED,
   resolve: resolve
  });
  const SHORTHAND_COMPATIBLE_IDENTIFIER = /^[\p{ID_Start}_]\p{ID_Continue}*$/u;
  function toQuoted(name) {
   return name.includes("'") && !name.includes('"') ? JSON.stringify(name) : toCanonical(name);
  }
  function toCanonical(name) {
   return `'${JSON.stringify(name).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;
  }
  function toShorthand(name) {
   return SHORTHAND_COMPATIBLE_IDENTIFIER.test(name) ? name : null;
  }
  const Nothing = Symbol.for("jsonpath.nothing");
  function hasStringKey(value, key) {
   return isObject(value) && Object.hasOwn(value, key);
  }
  const KEY_MARK = "";
  const defaultSerializationOptions = {
   form: "pretty"
  };
  class JSONPathNode {
   constructor(value, location, root) {
    this.value = value;
    this.location = location;
    this.root = root;
   }
   get path() {
    return this.getPath({
     form: "canonical"
    });
   }
   getPath(options) {
    const opts = {
     ...defaultSerializationOptions,
     ...options
    };
    return "$" + this.location.map(s => isString(s) ? this.decodeNameLocation(s, opts) : `[${s}]`).join("");
   }
   toPointer() {
    if (!this.location.length) {
     return new JSONPointer("");
    }
    return new JSONPointer(JSONPointer.encode(this.location.map(String)));
   }
   decodeNameLocation(name, options) {
    const normalized = options.form === "canonical";
    const serialize = normalized ? toCanonical : toQuoted;
    const hasKeyMark = name.startsWith(KEY_MARK);
    if (hasKeyMark) name = name.slice(1);
    const shorthand = toShorthand(name);
    if (hasKeyMark) {
     return normalized || shorthand == null ? `[~${serialize(name)}]` : `.~${shorthand}`;
    }
    return normalized || shorthand == null ? `[${serialize(name)}]` : `.${shorthand}`;
   }
  }
  class JSONPathNodeList {
   constructor(nodes) {
    this.nodes = nodes;
   }
   [Symbol.iterator]() {
    return this.nodes[Symbol.iterator]();
   }
   empty() {
    return this.nodes.length === 0;
   }
   values() {
    return this.nodes.map(node => node.value);
   }
   valuesOrSingular() {
    if (this.nodes.length === 1) return this.nodes[0].value;
    return this.nodes.map(node => node.value);
   }
   locations() {
    return this.nodes.map(node => node.location);
   }
   paths(options) {
    return this.nodes.map(node => node.getPath(options));
   }
   pointers() {
    return this.nodes.map(node => node.toPointer());
   }
   get length() {
    return this.nodes.length;
   }
  }
  class FilterExpression {
   constructor(token) {
    this.token = token;
   }
  }
  class FilterExpressionLiteral extends FilterExpression {}
  class NullLiteral extends FilterExpressionLiteral {
   evaluate() {
    return null;
   }
   toString() {
    return "null";
   }
  }
  class BooleanLiteral extends FilterExpressionLiteral {
   constructor(token, value) {
    super(token);
    this.token = token;
    this.value = value;
   }
   evaluate() {
    return this.value;
   }
   toString() {
    return String(this.value);
   }
  }
  class StringLiteral extends FilterExpressionLiteral {
   constructor(token, value) {
    super(token);
    this.token = token;
    this.value = value;
   }
   evaluate() {
    return this.value;
   }
   toString() {
    return toCanonical(this.value);
   }
  }
  class NumberLiteral extends FilterExpressionLiteral {
   constructor(token, value) {
    super(token);
    this.token = token;
    this.value = value;
   }
   evaluate() {
    return this.value;
   }
   toString() {
    return String(this.value);
   }
  }
  class PrefixExpression extends FilterExpression {
   constructor(token, operator, right) {
    super(token);
    this.token = token;
    this.operator = operator;
    this.right = right;
   }
   evaluate(context) {
    if (this.operator === "!") {
     const value = this.right.evaluate(context);
     if (value instanceof JSONPathNodeList) return value.nodes.length === 0;
     return !isTruthy(value);
    }
    throw new JSONPathTypeError(`unknown operator '${this.operator}'`, this.token);
   }
   toString(options) {
    return `${this.operator}${this.right.toString(options)}`;
   }
  }
  const PRECEDENCE_LOGICAL_OR$1 = 4;
  const PRECEDENCE_LOGICAL_AND$1 = 5;
  const PRECEDENCE_PREFIX$1 = 7;
  class InfixExpression extends FilterExpression {
   constructor(token, left, operator, right) {
    super(token);
    this.token = token;
    this.left = left;
    this.operator = operator;
    this.right = right;
    this.logical = operator === "&&" || operator === "||";
   }
   evaluate(context) {
    let left = this.left.evaluate(context);
    if (!this.logical && left instanceof JSONPathNodeList && left.nodes.length === 1) left = left.nodes[0].value;
    let right = this.right.evaluate(context);
    if (!this.logical && right instanceof JSONPathNodeList && right.nodes.length === 1) right = right.nodes[0].value;
    if (this.operator === "&&") {
     return isTruthy(left) && isTruthy(right);
    }
    if (this.operator === "||") {
     return isTruthy(left) || isTruthy(right);
    }
    return compare(left, this.operator, right);
   }
   toString(options) {
    if (this.logical) {
     return `(${this.left.toString(options)} ${this.operator} ${this.right.toString(options)})`;
    }
    return `${this.left.toString(options)} ${this.operator} ${this.right.toString(options)}`;
   }
  }
  class LogicalExpression extends FilterExpression {
   constructor(token, expression) {
    super(token);
    this.token = token;
    this.expression = expression;
   }
   evaluate(context) {
    const value = this.expression.evaluate(context);
    if (value instanceof JSONPathNodeList) return value.nodes.length > 0;
    return isTruthy(value);
   }
   toString(options) {
    function _toString(expression, parentPrecedence) {
     if (expression instanceof InfixExpression) {
      let precedence;
      let op;
      let left;
      let right;
      if (expression.operator === "&&") {
       precedence = PRECEDENCE_LOGICAL_AND$1;
       op = "&&";
       left = _toString(expression.left, precedence);
       right = _toString(expression.right, precedence);
      } else if (expression.operator === "||") {
       precedence = PRECEDENCE_LOGICAL_OR$1;
       op = "||";
       left = _toString(expression.left, precedence);
       right = _toString(expression.right, precedence);
      } else {
       return expression.toString(options);
      }
      const expr = `${left} ${op} ${right}`;
      return precedence < parentPrecedence ? `(${expr})` : expr;
     }
     if (expression instanceof PrefixExpression) {
      const operand = _toString(expression.right, PRECEDENCE_PREFIX$1);
      const expr = `!${operand}`;
      return parentPrecedence > PRECEDENCE_PREFIX$1 ? `(${expr})` : expr;
     }
     return expression.toString(options);
    }
    return _toString(this.expression, 0);
   }
  }
  class FilterQuery extends FilterExpression {
   constructor(token, path) {
    super(token);
    this.token = token;
    this.path = path;
   }
  }
  class RelativeQuery extends FilterQuery {
   evaluate(context) {
    return context.lazy ? new JSONPathNodeList(Array.from(this.path.lazyQuery(context.currentValue))) : this.path.query(context.currentValue);
   }
   toString(options) {
    return `@${this.path.toString(options).slice(1)}`;
   }
  }
  class RootQuery extends FilterQuery {
   evaluate(context) {
    return context.lazy ? new JSONPathNodeList(Array.from(this.path.lazyQuery(context.rootValue))) : this.path.query(context.rootValue);
   }
   toString(options) {
    return this.path.toString(options);
   }
  }
  class FunctionExtension extends FilterExpression {
   constructor(token, name, args) {
    super(token);
    this.token = token;
    this.name = name;
    this.args = args;
   }
   evaluate(context) {
    const func = context.environment.functionRegister.get(this.name);
    if (!func) {
     throw new UndefinedFilterFunctionError(`filter function '${this.name}' is undefined`, this.token);
    }
    const args = this.args.map(arg => arg.evaluate(context)).map((arg, idx) => func.argTypes[idx] !== FunctionExpressionType.NodesType && arg instanceof JSONPathNodeList ? this.unpack_node_list(arg) : arg);
    return func.call(...args);
   }
   toString(options) {
    return `${this.name}(${this.args.map(e => e.toString(options)).join(", ")})`;
   }
   unpack_node_list(arg) {
    switch (arg.length) {
    case 0:
     return Nothing;

    case 1:
     return arg.nodes[0].value;

    default:
     return arg;
    }
   }
  }
  function isTruthy(value) {
   if (value instanceof JSONPathNodeList && value.empty()) return false;
   return !(typeof value === "boolean" && value === false);
  }
  function compare(left, operator, right) {
   switch (operator) {
   case "==":
    return eq(left, right);

   case "!=":
    return !eq(left, right);

   case "<":
    return lt(left, right);

   case ">":
    return lt(right, left);

   case ">=":
    return lt(right, left) || eq(left, right);

   case "<=":
    return lt(left, right) || eq(left, right);

   default:
    return false;
   }
  }
  function eq(left, right) {
   if (right instanceof JSONPathNodeList) [left, right] = [ right, left ];
   if (left instanceof JSONPathNodeList) {
    if (right instanceof JSONPathNodeList) {
     if (left.empty() && right.empty()) return true;
     if (left.nodes.length === 1 && right.nodes.length === 1) return deepEquals(left.nodes[0].value, right.nodes[0].value);
    }
    if (left.empty()) return right === Nothing;
    if (left.nodes.length === 1) return deepEquals(left.nodes[0].value, right);
    return false;
   }
   if (left === Nothing && right === Nothing) return true;
   return deepEquals(left, right);
  }
  function lt(left, right) {
   if (isString(left) && isString(right) || isNumber(left) && isNumber(right)) return left < right;
   return false;
  }
  var expression = Object.freeze({
   __proto__: null,
   BooleanLiteral: BooleanLiteral,
   FilterExpression: FilterExpression,
   FilterExpressionLiteral: FilterExpressionLiteral,
   FilterQuery: FilterQuery,
   FunctionExtension: FunctionExtension,
   InfixExpression: InfixExpression,
   LogicalExpression: LogicalExpression,
   NullLiteral: NullLiteral,
   NumberLiteral: NumberLiteral,
   PrefixExpression: PrefixExpression,
   RelativeQuery: RelativeQuery,
   RootQuery: RootQuery,
   StringLiteral: StringLiteral,
   compare: compare
  });
  class Count {
   argTypes=[ FunctionExpressionType.NodesType ];
   returnType=FunctionExpressionType.ValueType;
   call(nodes) {
    return nodes.length;
   }
  }
  class Length {
   argTypes=[ FunctionExpressionType.ValueType ];
   returnType=FunctionExpressionType.ValueType;
   call(value) {
    if (isArray(value) || isString(value)) return value.length;
    if (isObject(value)) return Object.keys(value).length;
    return Nothing;
   }
  }
  class LRUCache extends Map {
   constructor(maxSize = 128, entries) {
    if (entries !== undefined) {
     super(entries);
    } else {
     super();
    }
    this.maxSize = maxSize;
   }
   get(key) {
    const val = super.get(key);
    if (this.has(key)) {
     this.delete(key);
     this.set(key, val);
    }
    return val;
   }
   set(key, value) {
    if (this.has(key)) {
     this.delete(key);
    } else if (this.size >= this.maxSize) {
     const first = this.first();
     if (first !== undefined) {
      this.delete(first);
     }
    }
    return super.set(key, value);
   }
   first() {
    return this.keys().next().value;
   }
  }
  function mapRegexp(pattern) {
   let escaped = false;
   let charClass = false;
   const parts = [];
   for (const ch of pattern) {
    if (escaped) {
     parts.push(ch);
     escaped = false;
     continue;
    }
    switch (ch) {
    case ".":
     if (!charClass) {
      parts.push("(?:(?![\r\n])\\P{Cs}|\\p{Cs}\\p{Cs})");
     } else {
      parts.push(ch);
     }
     break;

    case "\\":
     escaped = true;
     parts.push(ch);
     break;

    case "[":
     charClass = true;
     parts.push(ch);
     break;

    case "]":
     charClass = false;
     parts.push(ch);
     break;

    default:
     parts.push(ch);
     break;
    }
   }
   return parts.join("");
  }
  function fullMatch(pattern) {
   const parts = [];
   const explicitCaret = pattern.startsWith("^");
   const explicitDollar = pattern.endsWith("$");
   if (!explicitCaret && !explicitDollar) parts.push("^(?:");
   parts.push(mapRegexp(pattern));
   if (!explicitCaret && !explicitDollar) parts.push(")$");
   return parts.join("");
  }
  /*
 * iregexp-check version 0.1.2
 * https://github.com/jg-rp/js-iregexp
 * 
 * MIT License
 * 
 * Copyright (c) 2024 James Prior
 * 
 * Permission is hereby granted, free of charge, to any person obtaining a copy
 * of this software and associated documentation files (the "Software"), to deal
 * in the Software without restriction, including without limitation the rights
 * to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
 * copies of the Software, and to permit persons to whom the Software is
 * furnished to do so, subject to the following conditions:
 * 
 * The above copyright notice and this permission notice shall be included in all
 * copies or substantial portions of the Software.
 * 
 * THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
 * IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
 * FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
 * AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
 * LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
 * OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
 * SOFTWARE.
 * 
 */  function isNormalChar(c) {
   return c < "'" || c === "," || c === "-" || c >= "/" && c <= ">" || c >= "@" && c <= "Z" || c >= "^" && c <= "z" || c >= "~" && c <= "퟿" || c >= "";
  }
  function isCCChar(c) {
   return c < "," || c >= "." && c <= "Z" || c >= "^" && c <= "퟿" || c >= "";
  }
  function peg$subclass(child, parent) {
   function C() {
    this.constructor = child;
   }
   C.prototype = parent.prototype;
   child.prototype = new C;
  }
  function peg$SyntaxError(message, expected, found, location) {
   var self = Error.call(this, message);
   if (Object.setPrototypeOf) {
    Object.setPrototypeOf(self, peg$SyntaxError.prototype);
   }
   self.expected = expected;
   self.found = found;
   self.location = location;
   self.name = "SyntaxError";
   return self;
  }
  peg$subclass(peg$SyntaxError, Error);
  function peg$padEnd(str, targetLength, padString) {
   padString = padString || " ";
   if (str.length > targetLength) {
    return str;
   }
   targetLength -= str.length;
   padString += padString.repeat(targetLength);
   return str + padString.slice(0, targetLength);
  }
  peg$SyntaxError.prototype.format = function(sources) {
   var str = "Error: " + this.message;
   if (this.location) {
    var src = null;
    var k;
    for (k = 0; k < sources.length; k++) {
     if (sources[k].source === this.location.source) {
      src = sources[k].text.split(/\r\n|\n|\r/g);
      break;
     }
    }
    var s = this.location.start;
    var offset_s = this.location.source && typeof this.location.source.offset === "function" ? this.location.source.offset(s) : s;
    var loc = this.location.source + ":" + offset_s.line + ":" + offset_s.column;
    if (src) {
     var e = this.location.end;
     var filler = peg$padEnd("", offset_s.line.toString().length, " ");
     var line = src[s.line - 1];
     var last = s.line === e.line ? e.column : line.length + 1;
     var hatLen = last - s.column || 1;
     str += "\n --\x3e " + loc + "\n" + filler + " |\n" + offset_s.line + " | " + line + "\n" + filler + " | " + peg$padEnd("", s.column - 1, " ") + peg$padEnd("", hatLen, "^");
    } else {
     str += "\n at " + loc;
    }
   }
   return str;
  };
  peg$SyntaxError.buildMessage = function(expected, found) {
   var DESCRIBE_EXPECTATION_FNS = {
    literal: function(expectation) {
     return '"' + literalEscape(expectation.text) + '"';
    },
    class: function(expectation) {
     var escapedParts = expectation.parts.map(function(part) {
      return Array.isArray(part) ? classEscape(part[0]) + "-" + classEscape(part[1]) : classEscape(part);
     });
     return "[" + (expectation.inverted ? "^" : "") + escapedParts.join("") + "]";
    },
    any: function() {
     return "any character";
    },
    end: function() {
     return "end of input";
    },
    other: function(expectation) {
     return expectation.description;
    }
   };
   function hex(ch) {
    return ch.charCodeAt(0).toString(16).toUpperCase();
   }
   function literalEscape(s) {
    return s.replace(/\\/g, "\\\\").replace(/"/g, '\\"').replace(/\0/g, "\\0").replace(/\t/g, "\\t").replace(/\n/g, "\\n").replace(/\r/g, "\\r").replace(/[\x00-\x0F]/g, function(ch) {
     return "\\x0" + hex(ch);
    }).replace(/[\x10-\x1F\x7F-\x9F]/g, function(ch) {
     return "\\x" + hex(ch);
    });
   }
   function classEscape(s) {
    return s.replace(/\\/g, "\\\\").replace(/\]/g, "\\]").replace(/\^/g, "\\^").replace(/-/g, "\\-").replace(/\0/g, "\\0").replace(/\t/g, "\\t").replace(/\n/g, "\\n").replace(/\r/g, "\\r").replace(/[\x00-\x0F]/g, function(ch) {
     return "\\x0" + hex(ch);
    }).replace(/[\x10-\x1F\x7F-\x9F]/g, function(ch) {
     return "\\x" + hex(ch);
    });
   }
   function describeExpectation(expectation) {
    return DESCRIBE_EXPECTATION_FNS[expectation.type](expectation);
   }
   function describeExpected(expected) {
    var descriptions = expected.map(describeExpectation);
    var i, j;
    descriptions.sort();
    if (descriptions.length > 0) {
     for (i = 1, j = 1; i < descriptions.length; i++) {
      if (descriptions[i - 1] !== descriptions[i]) {
       descriptions[j] = descriptions[i];
       j++;
      }
     }
     descriptions.length = j;
    }
    switch (descriptions.length) {
    case 1:
     return descriptions[0];

    case 2:
     return descriptions[0] + " or " + descriptions[1];

    default:
     return descriptions.slice(0, -1).join(", ") + ", or " + descriptions[descriptions.length - 1];
    }
   }
   function describeFound(found) {
    return found ? '"' + literalEscape(found) + '"' : "end of input";
   }
   return "Expected " + describeExpected(expected) + " but " + describeFound(found) + " found.";
  };
  function peg$parse(input, options) {
   options = options !== undefined ? options : {};
   var peg$FAILED = {};
   var peg$source = options.grammarSource;
   var peg$startRuleFunctions = {
    start: peg$parsestart
   };
   var peg$startRuleFunction = peg$parsestart;
   var peg$c0 = "|";
   var peg$c1 = "{";
   var peg$c2 = ",";
   var peg$c3 = "}";
   var peg$c4 = "(";
   var peg$c5 = ")";
   var peg$c6 = ".";
   var peg$c7 = "\\";
   var peg$c8 = "[";
   var peg$c9 = "^";
   var peg$c10 = "-";
   var peg$c11 = "]";
   var peg$c12 = "\\p{";
   var peg$c13 = "\\P{";
   var peg$c14 = "L";
   var peg$c15 = "M";
   var peg$c16 = "N";
   var peg$c17 = "P";
   var peg$c18 = "Z";
   var peg$c19 = "S";
   var peg$c20 = "C";
   var peg$r0 = /^[*-+?]/;
   var peg$r1 = /^[0-9]/;
   var peg$r2 = /^[(-+\--.?[-\^nrt{-}]/;
   var peg$r3 = /^[l-mot-u]/;
   var peg$r4 = /^[cen]/;
   var peg$r5 = /^[dlo]/;
   var peg$r6 = /^[c-fios]/;
   var peg$r7 = /^[lps]/;
   var peg$r8 = /^[ckmo]/;
   var peg$r9 = /^[cfn-o]/;
   var peg$e0 = peg$literalExpectation("|", false);
   var peg$e1 = peg$classExpectation([ [ "*", "+" ], "?" ], false, false);
   var peg$e2 = peg$literalExpectation("{", false);
   var peg$e3 = peg$classExpectation([ [ "0", "9" ] ], false, false);
   var peg$e4 = peg$literalExpectation(",", false);
   var peg$e5 = peg$literalExpectation("}", false);
   var peg$e6 = peg$literalExpectation("(", false);
   var peg$e7 = peg$literalExpectation(")", false);
   var peg$e8 = peg$anyExpectation();
   var peg$e9 = peg$literalExpectation(".", false);
   var peg$e10 = peg$literalExpectation("\\", false);
   var peg$e11 = peg$classExpectation([ [ "(", "+" ], [ "-", "." ], "?", [ "[", "^" ], "n", "r", "t", [ "{", "}" ] ], false, false);
   var peg$e12 = peg$literalExpectation("[", false);
   var peg$e13 = peg$literalExpectation("^", false);
   var peg$e14 = peg$literalExpectation("-", false);
   var peg$e15 = peg$literalExpectation("]", false);
   var peg$e16 = peg$literalExpectation("\\p{", false);
   var peg$e17 = peg$literalExpectation("\\P{", false);
   var peg$e18 = peg$literalExpectation("L", false);
   var peg$e19 = peg$classExpectation([ [ "l", "m" ], "o", [ "t", "u" ] ], false, false);
   var peg$e20 = peg$literalExpectation("M", false);
   var peg$e21 = peg$classExpectation([ "c", "e", "n" ], false, false);
   var peg$e22 = peg$literalExpectation("N", false);
   var peg$e23 = peg$classExpectation([ "d", "l", "o" ], false, false);
   var peg$e24 = peg$literalExpectation("P", false);
   var peg$e25 = peg$classExpectation([ [ "c", "f" ], "i", "o", "s" ], false, false);
   var peg$e26 = peg$literalExpectation("Z", false);
   var peg$e27 = peg$classExpectation([ "l", "p", "s" ], false, false);
   var peg$e28 = peg$literalExpectation("S", false);
   var peg$e29 = peg$classExpectation([ "c", "k", "m", "o" ], false, false);
   var peg$e30 = peg$literalExpectation("C", false);
   var peg$e31 = peg$classExpectation([ "c", "f", [ "n", "o" ] ], false, false);
   var peg$f0 = function(c) {
    return isNormalChar(c);
   };
   var peg$f1 = function(c) {
    return isCCChar(c);
   };
   var peg$currPos = options.peg$currPos | 0;
   var peg$posDetailsCache = [ {
    line: 1,
    column: 1
   } ];
   var peg$maxFailPos = peg$currPos;
   var peg$maxFailExpected = options.peg$maxFailExpected || [];
   var peg$silentFails = options.peg$silentFails | 0;
   var peg$result;
   if (options.startRule) {
    if (!(options.startRule in peg$startRuleFunctions)) {
     throw new Error("Can't start parsing from rule \"" + options.startRule + '".');
    }
    peg$startRuleFunction = peg$startRuleFunctions[options.startRule];
   }
   function peg$literalExpectation(text, ignoreCase) {
    return {
     type: "literal",
     text: text,
     ignoreCase: ignoreCase
    };
   }
   function peg$classExpectation(parts, inverted, ignoreCase) {
    return {
     type: "class",
     parts: parts,
     inverted: inverted,
     ignoreCase: ignoreCase
    };
   }
   function peg$anyExpectation() {
    return {
     type: "any"
    };
   }
   function peg$endExpectation() {
    return {
     type: "end"
    };
   }
   function peg$computePosDetails(pos) {
    var details = peg$posDetailsCache[pos];
    var p;
    if (details) {
     return details;
    } else {
     if (pos >= peg$posDetailsCache.length) {
      p = peg$posDetailsCache.length - 1;
     } else {
      p = pos;
      while (!peg$posDetailsCache[--p]) {}
     }
     details = peg$posDetailsCache[p];
     details = {
      line: details.line,
      column: details.column
     };
     while (p < pos) {
      if (input.charCodeAt(p) === 10) {
       details.line++;
       details.column = 1;
      } else {
       details.column++;
      }
      p++;
     }
     peg$posDetailsCache[pos] = details;
     return details;
    }
   }
   function peg$computeLocation(startPos, endPos, offset) {
    var startPosDetails = peg$computePosDetails(startPos);
    var endPosDetails = peg$computePosDetails(endPos);
    var res = {
     source: peg$source,
     start: {
      offset: startPos,
      line: startPosDetails.line,
      column: startPosDetails.column
     },
     end: {
      offset: endPos,
      line: endPosDetails.line,
      column: endPosDetails.column
     }
    };
    return res;
   }
   function peg$fail(expected) {
    if (peg$currPos < peg$maxFailPos) {
     return;
    }
    if (peg$currPos > peg$maxFailPos) {
     peg$maxFailPos = peg$currPos;
     peg$maxFailExpected = [];
    }
    peg$maxFailExpected.push(expected);
   }
   function peg$buildStructuredError(expected, found, location) {
    return new peg$SyntaxError(peg$SyntaxError.buildMessage(expected, found), expected, found, location);
   }
   function peg$parsestart() {
    var s0;
    s0 = peg$parseiregexp();
    return s0;
   }
   function peg$parseiregexp() {
    var s0, s1, s2, s3, s4, s5;
    s0 = peg$currPos;
    s1 = peg$parsebranch();
    s2 = [];
    s3 = peg$currPos;
    if (input.charCodeAt(peg$currPos) === 124) {
     s4 = peg$c0;
     peg$currPos++;
    } else {
     s4 = peg$FAILED;
     if (peg$silentFails === 0) {
      peg$fail(peg$e0);
     }
    }
    if (s4 !== peg$FAILED) {
     s5 = peg$parsebranch();
     s4 = [ s4, s5 ];
     s3 = s4;
    } else {
     peg$currPos = s3;
     s3 = peg$FAILED;
    }
    while (s3 !== peg$FAILED) {
     s2.push(s3);
     s3 = peg$currPos;
     if (input.charCodeAt(peg$currPos) === 124) {
      s4 = peg$c0;
      peg$currPos++;
     } else {
      s4 = peg$FAILED;
      if (peg$silentFails === 0) {
       peg$fail(peg$e0);
      }
     }
     if (s4 !== peg$FAILED) {
      s5 = peg$parsebranch();
      s4 = [ s4, s5 ];
      s3 = s4;
     } else {
      peg$currPos = s3;
      s3 = peg$FAILED;
     }
    }
    s1 = [ s1, s2 ];
    s0 = s1;
    return s0;
   }
   function peg$parsebranch() {
    var s0, s1;
    s0 = [];
    s1 = peg$parsepiece();
    while (s1 !== peg$FAILED) {
     s0.push(s1);
     s1 = peg$parsepiece();
    }
    return s0;
   }
   function peg$parsepiece() {
    var s0, s1, s2;
    s0 = peg$currPos;
    s1 = peg$parseatom();
    if (s1 !== peg$FAILED) {
     s2 = peg$parsequantifier();
     if (s2 === peg$FAILED) {
      s2 = null;
     }
     s1 = [ s1, s2 ];
     s0 = s1;
    } else {
     peg$currPos = s0;
     s0 = peg$FAILED;
    }
    return s0;
   }
   function peg$parsequantifier() {
    var s0;
    s0 = input.charAt(peg$currPos);
    if (peg$r0.test(s0)) {
     peg$currPos++;
    } else {
     s0 = peg$FAILED;
     if (peg$silentFails === 0) {
      peg$fail(peg$e1);
     }
    }
    if (s0 === peg$FAILED) {
     s0 = peg$parserange_quantifier();
    }
    return s0;
   }
   function peg$parserange_quantifier() {
    var s0, s1, s2, s3, s4, s5, s6;
    s0 = peg$currPos;
    if (input.charCodeAt(peg$currPos) === 123) {
     s1 = peg$c1;
     peg$currPos++;
    } else {
     s1 = peg$FAILED;
     if (peg$silentFails === 0) {
      peg$fail(peg$e2);
     }
    }
    if (s1 !== peg$FAILED) {
     s2 = [];
     s3 = input.charAt(peg$currPos);
     if (peg$r1.test(s3)) {
      peg$currPos++;
     } else {
      s3 = peg$FAILED;
      if (peg$silentFails === 0) {
       peg$fail(peg$e3);
      }
     }
     if (s3 !== peg$FAILED) {
      while (s3 !== peg$FAILED) {
       s2.push(s3);
       s3 = input.charAt(peg$currPos);
       if (peg$r1.test(s3)) {
        peg$currPos++;
       } else {
        s3 = peg$FAILED;
        if (peg$silentFails === 0) {
         peg$fail(peg$e3);
        }
       }
      }
     } else {
      s2 = peg$FAILED;
     }
     if (s2 !== peg$FAILED) {
      s3 = peg$currPos;
      if (input.charCodeAt(peg$currPos) === 44) {
       s4 = peg$c2;
       peg$currPos++;
      } else {
       s4 = peg$FAILED;
       if (peg$silentFails === 0) {
        peg$fail(peg$e4);
       }
      }
      if (s4 !== peg$FAILED) {
       s5 = [];
       s6 = input.charAt(peg$currPos);
       if (peg$r1.test(s6)) {
        peg$currPos++;
       } else {
        s6 = peg$FAILED;
        if (peg$silentFails === 0) {
         peg$fail(peg$e3);
        }
       }
       while (s6 !== peg$FAILED) {
        s5.push(s6);
        s6 = input.charAt(peg$currPos);
        if (peg$r1.test(s6)) {
         peg$currPos++;
        } else {
         s6 = peg$FAILED;
         if (peg$silentFails === 0) {
          peg$fail(peg$e3);
         }
        }
       }
       s4 = [ s4, s5 ];
       s3 = s4;
      } else {
       peg$currPos = s3;
       s3 = peg$FAILED;
      }
      if (s3 === peg$FAILED) {
       s3 = null;
      }
      if (input.charCodeAt(peg$currPos) === 125) {
       s4 = peg$c3;
       peg$currPos++;
      } else {
       s4 = peg$FAILED;
       if (peg$silentFails === 0) {
        peg$fail(peg$e5);
       }
      }
      if (s4 !== peg$FAILED) {
       s1 = [ s1, s2, s3, s4 ];
       s0 = s1;
      } else {
       peg$currPos = s0;
       s0 = peg$FAILED;
      }
     } else {
      peg$currPos = s0;
      s0 = peg$FAILED;
     }
    } else {
     peg$currPos = s0;
     s0 = peg$FAILED;
    }
    return s0;
   }
   function peg$parseatom() {
    var s0, s1, s2, s3;
    s0 = peg$parsenormal_char();
    if (s0 === peg$FAILED) {
     s0 = peg$parsechar_class();
     if (s0 === peg$FAILED) {
      s0 = peg$currPos;
      if (input.charCodeAt(peg$currPos) === 40) {
       s1 = peg$c4;
       peg$currPos++;
      } else {
       s1 = peg$FAILED;
       if (peg$silentFails === 0) {
        peg$fail(peg$e6);
       }
      }
      if (s1 !== peg$FAILED) {
       s2 = peg$parseiregexp();
       if (s2 !== peg$FAILED) {
        if (input.charCodeAt(peg$currPos) === 41) {
         s3 = peg$c5;
         peg$currPos++;
        } else {
         s3 = peg$FAILED;
         if (peg$silentFails === 0) {
          peg$fail(peg$e7);
         }
        }
        if (s3 !== peg$FAILED) {
         s1 = [ s1, s2, s3 ];
         s0 = s1;
        } else {
         peg$currPos = s0;
         s0 = peg$FAILED;
        }
       } else {
        peg$currPos = s0;
        s0 = peg$FAILED;
       }
      } else {
       peg$currPos = s0;
       s0 = peg$FAILED;
      }
     }
    }
    return s0;
   }
   function peg$parsenormal_char() {
    var s0, s1, s2;
    s0 = peg$currPos;
    if (input.length > peg$currPos) {
     s1 = input.charAt(peg$currPos);
     peg$currPos++;
    } else {
     s1 = peg$FAILED;
     if (peg$silentFails === 0) {
      peg$fail(peg$e8);
     }
    }
    if (s1 !== peg$FAILED) {
     s2 = peg$f0(s1);
     if (s2) {
      s2 = undefined;
     } else {
      s2 = peg$FAILED;
     }
     if (s2 !== peg$FAILED) {
      s0 = s1;
     } else {
      peg$currPos = s0;
      s0 = peg$FAILED;
     }
    } else {
     peg$currPos = s0;
     s0 = peg$FAILED;
    }
    return s0;
   }
   function peg$parsechar_class() {
    var s0;
    if (input.charCodeAt(peg$currPos) === 46) {
     s0 = peg$c6;
     peg$currPos++;
    } else {
     s0 = peg$FAILED;
     if (peg$silentFails === 0) {
      peg$fail(peg$e9);
     }
    }
    if (s0 === peg$FAILED) {
     s0 = peg$parsesingle_char_esc();
     if (s0 === peg$FAILED) {
      s0 = peg$parsechar_class_esc();
      if (s0 === peg$FAILED) {
       s0 = peg$parsechar_class_expr();
      }
     }
    }
    return s0;
   }
   function peg$parsesingle_char_esc() {
    var s0, s1, s2;
    s0 = peg$currPos;
    if (input.charCodeAt(peg$currPos) === 92) {
     s1 = peg$c7;
     peg$currPos++;
    } else {
     s1 = peg$FAILED;
     if (peg$silentFails === 0) {
      peg$fail(peg$e10);
     }
    }
    if (s1 !== peg$FAILED) {
     s2 = input.charAt(peg$currPos);
     if (peg$r2.test(s2)) {
      peg$currPos++;
     } else {
      s2 = peg$FAILED;
      if (peg$silentFails === 0) {
       peg$fail(peg$e11);
      }
     }
     if (s2 !== peg$FAILED) {
      s1 = [ s1, s2 ];
      s0 = s1;
     } else {
      peg$currPos = s0;
      s0 = peg$FAILED;
     }
    } else {
     peg$currPos = s0;
     s0 = peg$FAILED;
    }
    return s0;
   }
   function peg$parsechar_class_esc() {
    var s0;
    s0 = peg$parsecat_esc();
    if (s0 === peg$FAILED) {
     s0 = peg$parsecompl_esc();
    }
    return s0;
   }
   function peg$parsechar_class_expr() {
    var s0, s1, s2, s3, s4, s5, s6;
    s0 = peg$currPos;
    if (input.charCodeAt(peg$currPos) === 91) {
     s1 = peg$c8;
     peg$currPos++;
    } else {
     s1 = peg$FAILED;
     if (peg$silentFails === 0) {
      peg$fail(peg$e12);
     }
    }
    if (s1 !== peg$FAILED) {
     if (input.charCodeAt(peg$currPos) === 94) {
      s2 = peg$c9;
      peg$currPos++;
     } else {
      s2 = peg$FAILED;
      if (peg$silentFails === 0) {
       peg$fail(peg$e13);
      }
     }
     if (s2 === peg$FAILED) {
      s2 = null;
     }
     if (input.charCodeAt(peg$currPos) === 45) {
      s3 = peg$c10;
      peg$currPos++;
     } else {
      s3 = peg$FAILED;
      if (peg$silentFails === 0) {
       peg$fail(peg$e14);
      }
     }
     if (s3 === peg$FAILED) {
      s3 = peg$parsecce1();
     }
     if (s3 !== peg$FAILED) {
      s4 = [];
      s5 = peg$parsecce1();
      while (s5 !== peg$FAILED) {
       s4.push(s5);
       s5 = peg$parsecce1();
      }
      if (input.charCodeAt(peg$currPos) === 45) {
       s5 = peg$c10;
       peg$currPos++;
      } else {
       s5 = peg$FAILED;
       if (peg$silentFails === 0) {
        peg$fail(peg$e14);
       }
      }
      if (s5 === peg$FAILED) {
       s5 = null;
      }
      if (input.charCodeAt(peg$currPos) === 93) {
       s6 = peg$c11;
       peg$currPos++;
      } else {
       s6 = peg$FAILED;
       if (peg$silentFails === 0) {
        peg$fail(peg$e15);
       }
      }
      if (s6 !== peg$FAILED) {
       s1 = [ s1, s2, s3, s4, s5, s6 ];
       s0 = s1;
      } else {
       peg$currPos = s0;
       s0 = peg$FAILED;
      }
     } else {
      peg$currPos = s0;
      s0 = peg$FAILED;
     }
    } else {
     peg$currPos = s0;
     s0 = peg$FAILED;
    }
    return s0;
   }
   function peg$parsecce1() {
    var s0, s1, s2, s3, s4;
    s0 = peg$currPos;
    s1 = peg$parsecc_char();
    if (s1 !== peg$FAILED) {
     s2 = peg$currPos;
     if (input.charCodeAt(peg$currPos) === 45) {
      s3 = peg$c10;
      peg$currPos++;
     } else {
      s3 = peg$FAILED;
      if (peg$silentFails === 0) {
       peg$fail(peg$e14);
      }
     }
     if (s3 !== peg$FAILED) {
      s4 = peg$parsecc_char();
      if (s4 !== peg$FAILED) {
       s3 = [ s3, s4 ];
       s2 = s3;
      } else {
       peg$currPos = s2;
       s2 = peg$FAILED;
      }
     } else {
      peg$currPos = s2;
      s2 = peg$FAILED;
     }
     if (s2 === peg$FAILED) {
      s2 = null;
     }
     s1 = [ s1, s2 ];
     s0 = s1;
    } else {
     peg$currPos = s0;
     s0 = peg$FAILED;
    }
    if (s0 === peg$FAILED) {
     s0 = peg$parsechar_class_esc();
    }
    return s0;
   }
   function peg$parsecc_char() {
    var s0, s1, s2;
    s0 = peg$currPos;
    if (input.length > peg$currPos) {
     s1 = input.charAt(peg$currPos);
     peg$currPos++;
    } else {
     s1 = peg$FAILED;
     if (peg$silentFails === 0) {
      peg$fail(peg$e8);
     }
    }
    if (s1 !== peg$FAILED) {
     s2 = peg$f1(s1);
     if (s2) {
      s2 = undefined;
     } else {
      s2 = peg$FAILED;
     }
     if (s2 !== peg$FAILED) {
      s0 = s1;
     } else {
      peg$currPos = s0;
      s0 = peg$FAILED;
     }
    } else {
     peg$currPos = s0;
     s0 = peg$FAILED;
    }
    if (s0 === peg$FAILED) {
     s0 = peg$parsesingle_char_esc();
    }
    return s0;
   }
   function peg$parsecat_esc() {
    var s0, s1, s2, s3;
    s0 = peg$currPos;
    if (input.substr(peg$currPos, 3) === peg$c12) {
     s1 = peg$c12;
     peg$currPos += 3;
    } else {
     s1 = peg$FAILED;
     if (peg$silentFails === 0) {
      peg$fail(peg$e16);
     }
    }
    if (s1 !== peg$FAILED) {
     s2 = peg$parseis_category();
     if (s2 !== peg$FAILED) {
      if (input.charCodeAt(peg$currPos) === 125) {
       s3 = peg$c3;
       peg$currPos++;
      } else {
       s3 = peg$FAILED;
       if (peg$silentFails === 0) {
        peg$fail(peg$e5);
       }
      }
      if (s3 !== peg$FAILED) {
       s1 = [ s1, s2, s3 ];
       s0 = s1;
      } else {
       peg$currPos = s0;
       s0 = peg$FAILED;
      }
     } else {
      peg$currPos = s0;
      s0 = peg$FAILED;
     }
    } else {
     peg$currPos = s0;
     s0 = peg$FAILED;
    }
    return s0;
   }
   function peg$parsecompl_esc() {
    var s0, s1, s2, s3;
    s0 = peg$currPos;
    if (input.substr(peg$currPos, 3) === peg$c13) {
     s1 = peg$c13;
     peg$currPos += 3;
    } else {
     s1 = peg$FAILED;
     if (peg$silentFails === 0) {
      peg$fail(peg$e17);
     }
    }
    if (s1 !== peg$FAILED) {
     s2 = peg$parseis_category();
     if (s2 !== peg$FAILED) {
      if (input.charCodeAt(peg$currPos) === 125) {
       s3 = peg$c3;
       peg$currPos++;
      } else {
       s3 = peg$FAILED;
       if (peg$silentFails === 0) {
        peg$fail(peg$e5);
       }
      }
      if (s3 !== peg$FAILED) {
       s1 = [ s1, s2, s3 ];
       s0 = s1;
      } else {
       peg$currPos = s0;
       s0 = peg$FAILED;
      }
     } else {
      peg$currPos = s0;
      s0 = peg$FAILED;
     }
    } else {
     peg$currPos = s0;
     s0 = peg$FAILED;
    }
    return s0;
   }
   function peg$parseis_category() {
    var s0;
    s0 = peg$parseletters();
    if (s0 === peg$FAILED) {
     s0 = peg$parsemarks();
     if (s0 === peg$FAILED) {
      s0 = peg$parsenumbers();
      if (s0 === peg$FAILED) {
       s0 = peg$parsepunctuation();
       if (s0 === peg$FAILED) {
        s0 = peg$parseseparators();
        if (s0 === peg$FAILED) {
         s0 = peg$parsesymbols();
         if (s0 === peg$FAILED) {
          s0 = peg$parseothers();
         }
        }
       }
      }
     }
    }
    return s0;
   }
   function peg$parseletters() {
    var s0, s1, s2;
    s0 = peg$currPos;
    if (input.charCodeAt(peg$currPos) === 76) {
     s1 = peg$c14;
     peg$currPos++;
    } else {
     s1 = peg$FAILED;
     if (peg$silentFails === 0) {
      peg$fail(peg$e18);
     }
    }
    if (s1 !== peg$FAILED) {
     s2 = input.charAt(peg$currPos);
     if (peg$r3.test(s2)) {
      peg$currPos++;
     } else {
      s2 = peg$FAILED;
      if (peg$silentFails === 0) {
       peg$fail(peg$e19);
      }
     }
     if (s2 === peg$FAILED) {
      s2 = null;
     }
     s1 = [ s1, s2 ];
     s0 = s1;
    } else {
     peg$currPos = s0;
     s0 = peg$FAILED;
    }
    return s0;
   }
   function peg$parsemarks() {
    var s0, s1, s2;
    s0 = peg$currPos;
    if (input.charCodeAt(peg$currPos) === 77) {
     s1 = peg$c15;
     peg$currPos++;
    } else {
     s1 = peg$FAILED;
     if (peg$silentFails === 0) {
      peg$fail(peg$e20);
     }
    }
    if (s1 !== peg$FAILED) {
     s2 = input.charAt(peg$currPos);
     if (peg$r4.test(s2)) {
      peg$currPos++;
     } else {
      s2 = peg$FAILED;
      if (peg$silentFails === 0) {
       peg$fail(peg$e21);
      }
     }
     if (s2 === peg$FAILED) {
      s2 = null;
     }
     s1 = [ s1, s2 ];
     s0 = s1;
    } else {
     peg$currPos = s0;
     s0 = peg$FAILED;
    }
    return s0;
   }
   function peg$parsenumbers() {
    var s0, s1, s2;
    s0 = peg$currPos;
    if (input.charCodeAt(peg$currPos) === 78) {
     s1 = peg$c16;
     peg$currPos++;
    } else {
     s1 = peg$FAILED;
     if (peg$silentFails === 0) {
      peg$fail(peg$e22);
     }
    }
    if (s1 !== peg$FAILED) {
     s2 = input.charAt(peg$currPos);
     if (peg$r5.test(s2)) {
      peg$currPos++;
     } else {
      s2 = peg$FAILED;
      if (peg$silentFails === 0) {
       peg$fail(peg$e23);
      }
     }
     if (s2 === peg$FAILED) {
      s2 = null;
     }
     s1 = [ s1, s2 ];
     s0 = s1;
    } else {
     peg$currPos = s0;
     s0 = peg$FAILED;
    }
    return s0;
   }
   function peg$parsepunctuation() {
    var s0, s1, s2;
    s0 = peg$currPos;
    if (input.charCodeAt(peg$currPos) === 80) {
     s1 = peg$c17;
     peg$currPos++;
    } else {
     s1 = peg$FAILED;
     if (peg$silentFails === 0) {
      peg$fail(peg$e24);
     }
    }
    if (s1 !== peg$FAILED) {
     s2 = input.charAt(peg$currPos);
     if (peg$r6.test(s2)) {
      peg$currPos++;
     } else {
      s2 = peg$FAILED;
      if (peg$silentFails === 0) {
       peg$fail(peg$e25);
      }
     }
     if (s2 === peg$FAILED) {
      s2 = null;
     }
     s1 = [ s1, s2 ];
     s0 = s1;
    } else {
     peg$currPos = s0;
     s0 = peg$FAILED;
    }
    return s0;
   }
   function peg$parseseparators() {
    var s0, s1, s2;
    s0 = peg$currPos;
    if (input.charCodeAt(peg$currPos) === 90) {
     s1 = peg$c18;
     peg$currPos++;
    } else {
     s1 = peg$FAILED;
     if (peg$silentFails === 0) {
      peg$fail(peg$e26);
     }
    }
    if (s1 !== peg$FAILED) {
     s2 = input.charAt(peg$currPos);
     if (peg$r7.test(s2)) {
      peg$currPos++;
     } else {
      s2 = peg$FAILED;
      if (peg$silentFails === 0) {
       peg$fail(peg$e27);
      }
     }
     if (s2 === peg$FAILED) {
      s2 = null;
     }
     s1 = [ s1, s2 ];
     s0 = s1;
    } else {
     peg$currPos = s0;
     s0 = peg$FAILED;
    }
    return s0;
   }
   function peg$parsesymbols() {
    var s0, s1, s2;
    s0 = peg$currPos;
    if (input.charCodeAt(peg$currPos) === 83) {
     s1 = peg$c19;
     peg$currPos++;
    } else {
     s1 = peg$FAILED;
     if (peg$silentFails === 0) {
      peg$fail(peg$e28);
     }
    }
    if (s1 !== peg$FAILED) {
     s2 = input.charAt(peg$currPos);
     if (peg$r8.test(s2)) {
      peg$currPos++;
     } else {
      s2 = peg$FAILED;
      if (peg$silentFails === 0) {
       peg$fail(peg$e29);
      }
     }
     if (s2 === peg$FAILED) {
      s2 = null;
     }
     s1 = [ s1, s2 ];
     s0 = s1;
    } else {
     peg$currPos = s0;
     s0 = peg$FAILED;
    }
    return s0;
   }
   function peg$parseothers() {
    var s0, s1, s2;
    s0 = peg$currPos;
    if (input.charCodeAt(peg$currPos) === 67) {
     s1 = peg$c20;
     peg$currPos++;
    } else {
     s1 = peg$FAILED;
     if (peg$silentFails === 0) {
      peg$fail(peg$e30);
     }
    }
    if (s1 !== peg$FAILED) {
     s2 = input.charAt(peg$currPos);
     if (peg$r9.test(s2)) {
      peg$currPos++;
     } else {
      s2 = peg$FAILED;
      if (peg$silentFails === 0) {
       peg$fail(peg$e31);
      }
     }
     if (s2 === peg$FAILED) {
      s2 = null;
     }
     s1 = [ s1, s2 ];
     s0 = s1;
    } else {
     peg$currPos = s0;
     s0 = peg$FAILED;
    }
    return s0;
   }
   peg$result = peg$startRuleFunction();
   if (options.peg$library) {
    return {
     peg$result: peg$result,
     peg$currPos: peg$currPos,
     peg$FAILED: peg$FAILED,
     peg$maxFailExpected: peg$maxFailExpected,
     peg$maxFailPos: peg$maxFailPos
    };
   }
   if (peg$result !== peg$FAILED && peg$currPos === input.length) {
    return peg$result;
   } else {
    if (peg$result !== peg$FAILED && peg$currPos < input.length) {
     peg$fail(peg$endExpectation());
    }
    throw peg$buildStructuredError(peg$maxFailExpected, peg$maxFailPos < input.length ? input.charAt(peg$maxFailPos) : null, peg$maxFailPos < input.length ? peg$computeLocation(peg$maxFailPos, peg$maxFailPos + 1) : peg$computeLocation(peg$maxFailPos, peg$maxFailPos));
   }
  }
  var iregexp$1 = {
   StartRules: [ "start" ],
   SyntaxError: peg$SyntaxError,
   parse: peg$parse
  };
  const iregexp = iregexp$1;
  function check(pattern) {
   try {
    iregexp.parse(pattern, {});
   } catch (error) {
    if (error instanceof iregexp.SyntaxError) {
     return false;
    }
    throw error;
   }
   return true;
  }
  var check_1 = {
   check: check
  };
  var check$1 = check_1.check;
  class Match {
   argTypes=[ FunctionExpressionType.ValueType, FunctionExpressionType.ValueType ];
   returnType=FunctionExpressionType.LogicalType;
   #cache;
   constructor(options = {}) {
    this.options = options;
    this.cacheSize = options.cacheSize ?? 10;
    this.throwErrors = options.throwErrors ?? false;
    this.iRegexpCheck = options.iRegexpCheck ?? true;
    this.#cache = new LRUCache(this.cacheSize);
   }
   call(s, pattern) {
    if (this.cacheSize > 0) {
     const re = this.#cache.get(pattern);
     if (re) {
      try {
       return re.test(s);
      } catch (error) {
       if (this.throwErrors) throw error;
       return false;
      }
     }
    }
    if (!isString(pattern)) {
     if (this.throwErrors) {
      throw new IRegexpError(`match() expected a string pattern, found ${pattern}`);
     }
     return false;
    }
    if (this.iRegexpCheck && !check$1(pattern)) {
     if (this.throwErrors) {
      throw new IRegexpError(`pattern ${pattern} is not a valid I-Regexp pattern`);
     }
     return false;
    }
    try {
     const re = new RegExp(fullMatch(pattern), "u");
     if (this.cacheSize > 0) this.#cache.set(pattern, re);
     return re.test(s);
    } catch (error) {
     if (this.throwErrors) throw error;
     return false;
    }
   }
  }
  class Search {
   argTypes=[ FunctionExpressionType.ValueType, FunctionExpressionType.ValueType ];
   returnType=FunctionExpressionType.LogicalType;
   #cache;
   constructor(options = {}) {
    this.options = options;
    this.cacheSize = options.cacheSize ?? 10;
    this.throwErrors = options.throwErrors ?? false;
    this.iRegexpCheck = options.iRegexpCheck ?? true;
    this.#cache = new LRUCache(this.cacheSize);
   }
   call(s, pattern) {
    if (this.cacheSize > 0) {
     const re = this.#cache.get(pattern);
     if (re) {
      try {
       return !!s.match(re);
      } catch (error) {
       if (this.throwErrors) throw error;
       return false;
      }
     }
    }
    if (!isString(pattern)) {
     if (this.throwErrors) {
      throw new IRegexpError(`match() expected a string pattern, found ${pattern}`);
     }
     return false;
    }
    if (this.iRegexpCheck && !check$1(pattern)) {
     if (this.throwErrors) {
      throw new IRegexpError(`pattern ${pattern} is not a valid I-Regexp pattern`);
     }
     return false;
    }
    try {
     const re = new RegExp(mapRegexp(pattern), "u");
     if (this.cacheSize > 0) this.#cache.set(pattern, re);
     return !!s.match(re);
    } catch (error) {
     if (this.throwErrors) throw error;
     return false;
    }
   }
  }
  class Value {
   argTypes=[ FunctionExpressionType.NodesType ];
   returnType=FunctionExpressionType.ValueType;
   call(nodes) {
    if (nodes.length === 1) return nodes.nodes[0].value;
    return Nothing;
   }
  }
  let TokenKind = function(TokenKind) {
   TokenKind["AND"] = "TOKEN_AND";
   TokenKind["COLON"] = "TOKEN_COLON";
   TokenKind["COMMA"] = "TOKEN_COMMA";
   TokenKind["CURRENT"] = "TOKEN_CURRENT_VALUE";
   TokenKind["CURRENT_KEY"] = "TOKEN_CURRENT_KEY";
   TokenKind["DDOT"] = "TOKEN_DDOT";
   TokenKind["DOT"] = "TOKEN_DOT";
   TokenKind["DOUBLE_QUOTE_STRING"] = "TOKEN_DOUBLE_QUOTE_STRING";
   TokenKind["EOF"] = "TOKEN_EOF";
   TokenKind["EQ"] = "TOKEN_EQ";
   TokenKind["ERROR"] = "TOKEN_ERROR";
   TokenKind["FALSE"] = "TOKEN_FALSE";
   TokenKind["FILTER"] = "TOKEN_FILTER_START";
   TokenKind["FUNCTION"] = "TOKEN_FUNCTION";
   TokenKind["GE"] = "TOKEN_GE";
   TokenKind["GT"] = "TOKEN_GT";
   TokenKind["INDEX"] = "TOKEN_INDEX";
   TokenKind["KEY"] = "TOKEN_KEY";
   TokenKind["KEY_DOUBLE_QUOTE_STRING"] = "TOKEN_KEY_DOUBLE_QUOTE_STRING";
   TokenKind["KEY_SINGLE_QUOTE_STRING"] = "TOKEN_KEY_SINGLE_QUOTE_STRING";
   TokenKind["KEYS"] = "TOKEN_KEYS";
   TokenKind["KEYS_FILTER"] = "TOKEN_KEYS_FILTER";
   TokenKind["LBRACKET"] = "TOKEN_LBRACKET";
   TokenKind["LE"] = "TOKEN_LE";
   TokenKind["LG"] = "TOKEN_LG";
   TokenKind["LPAREN"] = "TOKEN_LPAREN";
   TokenKind["LT"] = "TOKEN_LT";
   TokenKind["NAME"] = "TOKEN_NAME";
   TokenKind["NE"] = "TOKEN_NE";
   TokenKind["NOT"] = "TOKEN_NOT";
   TokenKind["NULL"] = "TOKEN_NULL";
   TokenKind["NUMBER"] = "NUMBER";
   TokenKind["OR"] = "TOKEN_OR";
   TokenKind["RBRACKET"] = "TOKEN_RBRACKET";
   TokenKind["ROOT"] = "TOKEN_ROOT";
   TokenKind["RPAREN"] = "TOKEN_RPAREN";
   TokenKind["SINGLE_QUOTE_STRING"] = "TOKEN_SINGLE_QUOTE_STRING";
   TokenKind["TRUE"] = "TOKEN_TRUE";
   TokenKind["WILD"] = "TOKEN_WILD";
   return TokenKind;
  }({});
  class Token {
   constructor(kind, value, index, input) {
    this.kind = kind;
    this.value = value;
    this.index = index;
    this.input = input;
   }
  }
  new Token(TokenKind.EOF, "", -1, "");
  class TokenStream {
   #pos=0;
   constructor(tokens) {
    this.tokens = tokens;
   }
   get current() {
    return this.tokens[this.#pos];
   }
   get peek() {
    if (this.#pos >= this.tokens.length - 1) return this.tokens[this.tokens.length - 1];
    return this.tokens[this.#pos + 1];
   }
   next() {
    const current = this.current;
    this.#pos += 1;
    return current;
   }
   backup() {
    if (this.#pos > 0) this.#pos -= 1;
   }
   expect(kind) {
    if (this.current.kind !== kind) {
     throw new JSONPathSyntaxError(`expected token '${kind}', found '${this.current.kind}'`, this.current);
    }
   }
   expectPeek(kind) {
    const peeked = this.peek;
    if (peeked.kind !== kind) {
     throw new JSONPathSyntaxError(`expected token '${kind}', found '${peeked.kind}'`, peeked);
    }
   }
   expectPeekNot(kind, message) {
    const peeked = this.peek;
    if (peeked.kind === kind) {
     throw new JSONPathSyntaxError(message, peeked);
    }
   }
  }
  const exponentPattern = /[eE][+-]?\d+/y;
  const functionNamePattern = /[a-z][a-z_0-9]*/y;
  const indexPattern = /-?\d+/y;
  const intPattern = /-?\d+/y;
  const namePattern = /[\u0080-\uFFFFa-zA-Z_][\u0080-\uFFFFa-zA-Z0-9_-]*/y;
  const whitespace = new Set([ " ", "\n", "\t", "\r" ]);
  const nameFirstPattern = /[\u0080-\uFFFFa-zA-Z_]/;
  class Lexer {
   filterLevel=0;
   funcCallStack=[];
   bracketStack=[];
   tokens=[];
   #start=0;
   #pos=0;
   constructor(environment, path) {
    this.environment = environment;
    this.path = path;
   }
   get pos() {
    return this.#pos;
   }
   get start() {
    return this.#start;
   }
   run() {
    let state = lexRoot;
    while (state) {
     state = state(this);
    }
   }
   emit(t) {
    this.tokens.push(new Token(t, this.path.slice(this.#start, this.#pos), this.#start, this.path));
    this.#start = this.#pos;
   }
   next() {
    if (this.#pos >= this.path.length) return "";
    const s = this.path[this.#pos];
    this.#pos += 1;
    return s;
   }
   ignore() {
    this.#start = this.#pos;
   }
   backup() {
    if (this.#pos <= this.#start) {
     const msg = "can't backup beyond start";
     throw new JSONPathLexerError(msg, new Token(TokenKind.ERROR, msg, this.#pos, this.path));
    }
    this.#pos -= 1;
   }
   peek() {
    const ch = this.next();
    if (ch) this.backup();
    return ch;
   }
   peekMatch(pattern) {
    const ch = this.next();
    if (ch) this.backup();
    return pattern.test(ch);
   }
   accept(valid) {
    const ch = this.next();
    if (valid.has(ch)) return true;
    if (ch) this.backup();
    return false;
   }
   acceptMatch(pattern) {
    const ch = this.next();
    if (pattern.test(ch)) return true;
    if (ch) this.backup();
    return false;
   }
   acceptRun(valid) {
    let found = false;
    let ch = this.next();
    while (valid.has(ch)) {
     ch = this.next();
     found = true;
    }
    if (ch) this.backup();
    return found;
   }
   acceptMatchRun(pattern) {
    pattern.lastIndex = this.#pos;
    const match = pattern.exec(this.path);
    pattern.lastIndex = 0;
    if (match) {
     this.#pos += match[0].length;
     return true;
    }
    return false;
   }
   ignoreWhitespace() {
    if (this.#pos !== this.#start) {
     const msg = `must emit or ignore before consuming whitespace ('${this.path.slice(this.#start, this.#pos)}':${this.pos})`;
     throw new JSONPathLexerError(msg, new Token(TokenKind.ERROR, msg, this.pos, this.path));
    }
    if (this.acceptRun(whitespace)) {
     this.ignore();
     return true;
    }
    return false;
   }
   error(msg) {
    this.tokens.push(new Token(TokenKind.ERROR, msg, this.#pos, this.path));
   }
  }
  function lex(environment, path) {
   const lexer = new Lexer(environment, path);
   return [ lexer, lexer.tokens ];
  }
  function tokenize(environment, path) {
   const [lexer, tokens] = lex(environment, path);
   lexer.run();
   if (tokens.length && tokens[tokens.length - 1].kind === TokenKind.ERROR) {
    throw new JSONPathSyntaxError(tokens[tokens.length - 1].value, tokens[tokens.length - 1]);
   }
   if (lexer.bracketStack.length !== 0) {
    const [ch, index] = lexer.bracketStack[lexer.bracketStack.length - 1];
    const msg = "unbalanced brackets";
    throw new JSONPathSyntaxError(msg, new Token(TokenKind.ERROR, ch, index, path));
   }
   return tokens;
  }
  function lexRoot(l) {
   const ch = l.next();
   if (ch !== "$") {
    l.backup();
    l.error(`expected '$', found '${ch}'`);
    return null;
   }
   l.emit(TokenKind.ROOT);
   return lexSegment;
  }
  function lexSegment(l) {
   if (l.ignoreWhitespace() && !l.peek()) {
    l.error("trailing whitespace");
   }
   const ch = l.next();
   switch (ch) {
   case "":
    l.emit(TokenKind.EOF);
    return null;

   case ".":
    if (l.peek() === ".") {
     l.next();
     l.emit(TokenKind.DDOT);
     return lexDescendantSelection;
    }
    return lexDotSelector;

   case "[":
    l.bracketStack.push([ "[", l.start ]);
    l.emit(TokenKind.LBRACKET);
    return lexInsideBracketedSelection;

   default:
    l.backup();
    if (l.filterLevel) return lexInsideFilter;
    l.error(`expected '.', '..' or a bracketed selection, found '${ch}'`);
    return null;
   }
  }
  function lexDescendantSelection(l) {
   if (l.acceptMatchRun(namePattern)) {
    l.emit(TokenKind.NAME);
    return lexSegment;
   }
   if (!l.environment.strict) {
    if (l.environment.keysPattern.source === "~" && l.peek() === "~") {
     l.next();
     if (l.peekMatch(nameFirstPattern)) {
      l.ignore();
      l.acceptMatchRun(namePattern);
      l.emit(TokenKind.KEY);
      return lexSegment;
     } else {
      l.emit(TokenKind.KEYS);
      return lexSegment;
     }
    } else if (l.acceptMatchRun(l.environment.keysPattern)) {
     l.emit(TokenKind.KEYS);
     return lexSegment;
    }
   }
   const ch = l.next();
   switch (ch) {
   case "":
    l.error("bald descendant segment");
    return null;

   case "*":
    l.emit(TokenKind.WILD);
    return lexSegment;

   case "[":
    l.bracketStack.push([ "[", l.start ]);
    l.emit(TokenKind.LBRACKET);
    return lexInsideBracketedSelection;

   default:
    l.backup();
    l.error(`unexpected descendent selection token '${ch}'`);
    return null;
   }
  }
  function lexDotSelector(l) {
   l.ignore();
   if (l.ignoreWhitespace()) {
    l.error("unexpected whitespace after dot");
    return null;
   }
   if (!l.environment.strict) {
    if (l.environment.keysPattern.source === "~" && l.peek() === "~") {
     l.next();
     if (l.peekMatch(nameFirstPattern)) {
      l.ignore();
      l.acceptMatchRun(namePattern);
      l.emit(TokenKind.KEY);
      return lexSegment;
     } else {
      l.emit(TokenKind.KEYS);
      return lexSegment;
     }
    } else if (l.acceptMatchRun(l.environment.keysPattern)) {
     l.emit(TokenKind.KEYS);
     return lexSegment;
    }
   }
   if (l.acceptMatchRun(namePattern)) {
    l.emit(TokenKind.NAME);
    return lexSegment;
   }
   const ch = l.next();
   if (ch === "*") {
    l.emit(TokenKind.WILD);
    return lexSegment;
   }
   l.backup();
   l.error(`unexpected shorthand selector '${ch}'`);
   return null;
  }
  function lexInsideBracketedSelection(l) {
   for (;;) {
    l.ignoreWhitespace();
    if (l.acceptMatchRun(indexPattern)) {
     l.emit(TokenKind.INDEX);
     continue;
    }
    if (!l.environment.strict && l.acceptMatchRun(l.environment.keysPattern)) {
     switch (l.peek()) {
     case "'":
      l.ignore();
      l.next();
      return lexSingleQuoteKeyString(l);

     case '"':
      l.ignore();
      l.next();
      return lexDoubleQuoteKeyString(l);

     case "?":
      l.next();
      l.emit(TokenKind.KEYS_FILTER);
      l.filterLevel += 1;
      return lexInsideFilter;

     default:
      l.emit(TokenKind.KEYS);
      continue;
     }
    }
    const ch = l.next();
    switch (ch) {
    case "]":
     if (l.bracketStack.length === 0 || l.bracketStack[l.bracketStack.length - 1][0] !== "[") {
      l.backup();
      l.error("unbalanced brackets");
      return null;
     }
     l.bracketStack.pop();
     l.emit(TokenKind.RBRACKET);
     return lexSegment;

    case "":
     l.error("unclosed bracketed selection");
     return null;

    case "*":
     l.emit(TokenKind.WILD);
     continue;

    case "?":
     l.emit(TokenKind.FILTER);
     l.filterLevel += 1;
     return lexInsideFilter;

    case ",":
     l.emit(TokenKind.COMMA);
     continue;

    case ":":
     l.emit(TokenKind.COLON);
     continue;

    case "'":
     return lexSingleQuoteStringInsideBracketSelection;

    case '"':
     return lexDoubleQuoteStringInsideBracketSelection;

    default:
     l.backup();
     l.error(`unexpected token '${ch}' in bracketed selection`);
     return null;
    }
   }
  }
  function lexInsideFilter(l) {
   for (;;) {
    l.ignoreWhitespace();
    const ch = l.next();
    switch (ch) {
    case "":
     l.error("unclosed bracketed selection");
     return null;

    case "]":
     l.filterLevel -= 1;
     l.backup();
     return lexInsideBracketedSelection;

    case ",":
     l.emit(TokenKind.COMMA);
     if (l.funcCallStack.length) continue;
     l.filterLevel -= 1;
     return lexInsideBracketedSelection;

    case "'":
     return lexSingleQuoteStringInsideFilterExpression;

    case '"':
     return lexDoubleQuoteStringInsideFilterExpression;

    case "(":
     l.bracketStack.push([ "(", l.start ]);
     l.emit(TokenKind.LPAREN);
     if (l.funcCallStack.length) l.funcCallStack[l.funcCallStack.length - 1] += 1;
     continue;

    case ")":
     if (l.bracketStack.length === 0 || l.bracketStack[l.bracketStack.length - 1][0] !== "(") {
      l.backup();
      l.error("unbalanced brackets");
      return null;
     }
     l.bracketStack.pop();
     l.emit(TokenKind.RPAREN);
     if (l.funcCallStack.length) {
      if (l.funcCallStack[l.funcCallStack.length - 1] === 1) {
       l.funcCallStack.pop();
      } else {
       l.funcCallStack[l.funcCallStack.length - 1] -= 1;
      }
     }
     continue;

    case "$":
     l.emit(TokenKind.ROOT);
     return lexSegment;

    case "@":
     l.emit(TokenKind.CURRENT);
     return lexSegment;

    case "#":
     if (l.environment.strict) {
      l.backup();
      l.error(`unexpected filter selector token '${ch}'`);
      return null;
     }
     l.emit(TokenKind.CURRENT_KEY);
     return lexSegment;

    case ".":
     l.backup();
     return lexSegment;

    case "!":
     if (l.peek() === "=") {
      l.next();
      l.emit(TokenKind.NE);
     } else {
      l.emit(TokenKind.NOT);
     }
     continue;

    case "=":
     if (l.peek() === "=") {
      l.next();
      l.emit(TokenKind.EQ);
      continue;
     } else {
      l.backup();
      l.error(`unexpected filter selector token '${ch}'`);
      return null;
     }

    case "<":
     if (l.peek() === "=") {
      l.next();
      l.emit(TokenKind.LE);
     } else {
      l.emit(TokenKind.LT);
     }
     continue;

    case ">":
     if (l.peek() === "=") {
      l.next();
      l.emit(TokenKind.GE);
     } else {
      l.emit(TokenKind.GT);
     }
     continue;

    default:
     l.backup();
     if (l.acceptMatchRun(intPattern)) {
      if (l.peek() === ".") {
       l.next();
       if (!l.acceptMatchRun(intPattern)) {
        l.error("a fractional digit is required after a decimal point");
        return null;
       }
      }
      l.acceptMatchRun(exponentPattern);
      l.emit(TokenKind.NUMBER);
      continue;
     }
     if (l.acceptMatchRun(/&&/y)) {
      l.emit(TokenKind.AND);
      continue;
     }
     if (l.acceptMatchRun(/\|\|/y)) {
      l.emit(TokenKind.OR);
      continue;
     }
     if (l.acceptMatchRun(/true/y)) {
      l.emit(TokenKind.TRUE);
      continue;
     }
     if (l.acceptMatchRun(/false/y)) {
      l.emit(TokenKind.FALSE);
      continue;
     }
     if (l.acceptMatchRun(/null/y)) {
      l.emit(TokenKind.NULL);
      continue;
     }
     if (l.acceptMatchRun(functionNamePattern) && l.peek() === "(") {
      l.funcCallStack.push(1);
      l.emit(TokenKind.FUNCTION);
      l.bracketStack.push([ "(", l.start ]);
      l.next();
      l.ignore();
      continue;
     }
    }
    l.error(`unexpected filter selector token '${ch}'`);
    return null;
   }
  }
  function makeLexString(quote, state, token_kind) {
   function _lexString(l) {
    l.ignore();
    if (l.peek() === quote) {
     l.emit(quote === "'" ? TokenKind.SINGLE_QUOTE_STRING : TokenKind.DOUBLE_QUOTE_STRING);
     l.next();
     l.ignore();
     return state;
    }
    for (;;) {
     const la = l.path.slice(l.pos, l.pos + 2);
     const ch = l.next();
     if (la === "\\\\" || la === `\\${quote}`) {
      l.next();
      continue;
     } else if (ch === "\\" && !la.match(/\\[bfnrtu/]/)) {
      l.error(`invalid escape`);
      return null;
     }
     if (!ch) {
      l.error(`unclosed string starting at index ${l.start}`);
      return null;
     }
     if (ch === quote) {
      l.backup();
      l.emit(token_kind);
      l.next();
      l.ignore();
      return state;
     }
    }
   }
   return _lexString;
  }
  const lexSingleQuoteStringInsideBracketSelection = makeLexString("'", lexInsideBracketedSelection, TokenKind.SINGLE_QUOTE_STRING);
  const lexDoubleQuoteStringInsideBracketSelection = makeLexString('"', lexInsideBracketedSelection, TokenKind.DOUBLE_QUOTE_STRING);
  const lexSingleQuoteStringInsideFilterExpression = makeLexString("'", lexInsideFilter, TokenKind.SINGLE_QUOTE_STRING);
  const lexDoubleQuoteStringInsideFilterExpression = makeLexString('"', lexInsideFilter, TokenKind.DOUBLE_QUOTE_STRING);
  const lexSingleQuoteKeyString = makeLexString("'", lexInsideBracketedSelection, TokenKind.KEY_SINGLE_QUOTE_STRING);
  const lexDoubleQuoteKeyString = makeLexString('"', lexInsideBracketedSelection, TokenKind.KEY_DOUBLE_QUOTE_STRING);
  class JSONPathSelector {
   constructor(environment, token) {
    this.environment = environment;
    this.token = token;
   }
  }
  class NameSelector extends JSONPathSelector {
   constructor(environment, token, name) {
    super(environment, token);
    this.environment = environment;
    this.token = token;
    this.name = name;
   }
   resolve(node) {
    const rv = [];
    if (!isArray(node.value) && hasStringKey(node.value, this.name)) {
     rv.push(new JSONPathNode(node.value[this.name], node.location.concat(this.name), node.root));
    }
    return rv;
   }
   * lazyResolve(node) {
    if (!isArray(node.value) && hasStringKey(node.value, this.name)) {
     yield new JSONPathNode(node.value[this.name], node.location.concat(this.name), node.root);
    }
   }
   toString(options) {
    const {form: form} = {
     ...defaultSerializationOptions,
     ...options
    };
    return form === "canonical" ? toCanonical(this.name) : toQuoted(this.name);
   }
   shorthand() {
    return toShorthand(this.name);
   }
  }
  class IndexSelector extends JSONPathSelector {
   constructor(environment, token, index) {
    super(environment, token);
    this.environment = environment;
    this.token = token;
    this.index = index;
    if (index < this.environment.minIntIndex || index > this.environment.maxIntIndex) {
     throw new JSONPathIndexError("index out of range", this.token);
    }
   }
   resolve(node) {
    const rv = [];
    if (isArray(node.value)) {
     const normIndex = this.normalizedIndex(node.value.length);
     if (normIndex in node.value) {
      rv.push(new JSONPathNode(node.value[normIndex], node.location.concat(normIndex), node.root));
     }
    }
    return rv;
   }
   * lazyResolve(node) {
    if (isArray(node.value)) {
     const normIndex = this.normalizedIndex(node.value.length);
     if (normIndex in node.value) {
      yield new JSONPathNode(node.value[normIndex], node.location.concat(normIndex), node.root);
     }
    }
   }
   toString() {
    return String(this.index);
   }
   normalizedIndex(length) {
    if (this.index < 0 && length >= Math.abs(this.index)) return length + this.index;
    return this.index;
   }
  }
  class SliceSelector extends JSONPathSelector {
   constructor(environment, token, start, stop, step) {
    super(environment, token);
    this.environment = environment;
    this.token = token;
    this.start = start;
    this.stop = stop;
    this.step = step;
    this.checkRange(start, stop, step);
   }
   resolve(node) {
    const rv = [];
    if (!isArray(node.value)) return rv;
    for (const [i, value] of this.slice(node.value, this.start, this.stop, this.step)) {
     rv.push(new JSONPathNode(value, node.location.concat(i), node.root));
    }
    return rv;
   }
   * lazyResolve(node) {
    if (isArray(node.value)) {
     for (const [i, value] of this.lazySlice(node.value, this.start, this.stop, this.step)) {
      yield new JSONPathNode(value, node.location.concat(i), node.root);
     }
    }
   }
   toString() {
    const start = this.start ? this.start : "";
    const stop = this.stop ? this.stop : "";
    const step = this.step ? this.step : "1";
    return `${start}:${stop}:${step}`;
   }
   checkRange(...indices) {
    for (const index of indices) {
     if (index !== undefined && (index < this.environment.minIntIndex || index > this.environment.maxIntIndex)) {
      throw new JSONPathIndexError("index out of range", this.token);
     }
    }
   }
   slice(arr, start, stop, step) {
    const len = arr.length;
    step = step ?? 1;
    if (step === 0 || !len) return [];
    const result = [];
    let i;
    if (step > 0) {
     i = this.normalizeIndex(start, 0, len, step);
     const stop_ = this.normalizeIndex(stop, len, len, step);
     for (;i < stop_; i += step) {
      result.push([ i, arr[i] ]);
     }
    } else {
     i = this.normalizeIndex(start, len - 1, len, step);
     const stop_ = this.normalizeIndex(stop, -1, len, step);
     for (;i > stop_; i += step) {
      result.push([ i, arr[i] ]);
     }
    }
    return result;
   }
   * lazySlice(arr, start, stop, step) {
    const len = arr.length;
    step = step ?? 1;
    if (step === 0 || !len) return [];
    let i;
    if (step > 0) {
     i = this.normalizeIndex(start, 0, len, step);
     const stop_ = this.normalizeIndex(stop, len, len, step);
     for (;i < stop_; i += step) {
      yield [ i, arr[i] ];
     }
    } else {
     i = this.normalizeIndex(start, len - 1, len, step);
     const stop_ = this.normalizeIndex(stop, -1, len, step);
     for (;i > stop_; i += step) {
      yield [ i, arr[i] ];
     }
    }
   }
   normalizeIndex(n, defaultValue, len, step) {
    if (n === undefined) return defaultValue;
    if (n < 0) return step < 0 ? Math.max(n + len, -1) : Math.max(n + len, 0);
    return step < 0 ? Math.min(n, len - 1) : Math.min(n, len);
   }
  }
  class WildcardSelector extends JSONPathSelector {
   constructor(environment, token) {
    super(environment, token);
    this.environment = environment;
    this.token = token;
   }
   resolve(node) {
    const rv = [];
    if (node.value instanceof String) return rv;
    if (isArray(node.value)) {
     for (let i = 0; i < node.value.length; i++) {
      rv.push(new JSONPathNode(node.value[i], node.location.concat(i), node.root));
     }
    } else if (isObject(node.value)) {
     for (const [key, value] of this.environment.entries(node.value)) {
      rv.push(new JSONPathNode(value, node.location.concat(key), node.root));
     }
    }
    return rv;
   }
   * lazyResolve(node) {
    if (isArray(node.value)) {
     for (let i = 0; i < node.value.length; i++) {
      yield new JSONPathNode(node.value[i], node.location.concat(i), node.root);
     }
    } else if (isObject(node.value) && !isString(node.value)) {
     for (const [key, value] of this.environment.entries(node.value)) {
      yield new JSONPathNode(value, node.location.concat(key), node.root);
     }
    }
   }
   toString() {
    return "*";
   }
  }
  class FilterSelector extends JSONPathSelector {
   constructor(environment, token, expression) {
    super(environment, token);
    this.environment = environment;
    this.token = token;
    this.expression = expression;
   }
   resolve(node) {
    const rv = [];
    if (node.value instanceof String) return rv;
    if (isArray(node.value)) {
     for (let i = 0; i < node.value.length; i++) {
      const value = node.value[i];
      const filterContext = {
       environment: this.environment,
       currentValue: value,
       rootValue: node.root,
       currentKey: i
      };
      if (this.expression.evaluate(filterContext)) {
       rv.push(new JSONPathNode(value, node.location.concat(i), node.root));
      }
     }
    } else if (isObject(node.value)) {
     for (const [key, value] of this.environment.entries(node.value)) {
      const filterContext = {
       environment: this.environment,
       currentValue: value,
       rootValue: node.root,
       currentKey: key
      };
      if (this.expression.evaluate(filterContext)) {
       rv.push(new JSONPathNode(value, node.location.concat(key), node.root));
      }
     }
    }
    return rv;
   }
   * lazyResolve(node) {
    if (isArray(node.value)) {
     for (let i = 0; i < node.value.length; i++) {
      const value = node.value[i];
      const filterContext = {
       environment: this.environment,
       currentValue: value,
       rootValue: node.root,
       lazy: true,
       currentKey: i
      };
      if (this.expression.evaluate(filterContext)) {
       yield new JSONPathNode(value, node.location.concat(i), node.root);
      }
     }
    } else if (isObject(node.value) && !isString(node.value)) {
     for (const [key, value] of this.environment.entries(node.value)) {
      const filterContext = {
       environment: this.environment,
       currentValue: value,
       rootValue: node.root,
       lazy: true,
       currentKey: key
      };
      if (this.expression.evaluate(filterContext)) {
       yield new JSONPathNode(value, node.location.concat(key), node.root);
      }
     }
    }
   }
   toString(options) {
    return `?${this.expression.toString(options)}`;
   }
  }
  var selectors = Object.freeze({
   __proto__: null,
   FilterSelector: FilterSelector,
   IndexSelector: IndexSelector,
   JSONPathSelector: JSONPathSelector,
   NameSelector: NameSelector,
   SliceSelector: SliceSelector,
   WildcardSelector: WildcardSelector
  });
  class JSONPathSegment {
   constructor(environment, token, selectors) {
    this.environment = environment;
    this.token = token;
    this.selectors = selectors;
   }
  }
  class ChildSegment extends JSONPathSegment {
   resolve(nodes) {
    const rv = [];
    for (const node of nodes) {
     for (const selector of this.selectors) {
      rv.push(...selector.resolve(node));
     }
    }
    return rv;
   }
   * lazyResolve(nodes) {
    for (const node of nodes) {
     for (const selector of this.selectors) {
      yield* selector.resolve(node);
     }
    }
   }
   toString(options) {
    const {form: form} = {
     ...defaultSerializationOptions,
     ...options
    };
    if (form === "pretty" && this.selectors.length === 1 && this.selectors[0] instanceof NameSelector) {
     const shorthand = this.selectors[0].shorthand();
     if (shorthand != null) return `.${shorthand}`;
    }
    return `[${this.selectors.map(s => s.toString(options)).join(", ")}]`;
   }
  }
  class DescendantSegment extends JSONPathSegment {
   resolve(nodes) {
    const rv = [];
    const visitor = (this.environment.nondeterministic ? this.nondeterministicVisit : this.visit).bind(this);
    for (const node of nodes) {
     for (const _node of visitor(node)) {
      for (const selector of this.selectors) {
       rv.push(...selector.resolve(_node));
      }
     }
    }
    return rv;
   }
   * lazyResolve(nodes) {
    for (const node of nodes) {
     for (const _node of this.visit(node)) {
      for (const selector of this.selectors) {
       yield* selector.resolve(_node);
      }
     }
    }
   }
   toString(options) {
    return `..[${this.selectors.map(s => s.toString(options)).join(", ")}]`;
   }
   * visit(node, depth = 1) {
    if (depth >= this.environment.maxRecursionDepth) {
     throw new JSONPathRecursionLimitError("recursion limit reached", this.token);
    }
    yield node;
    if (isArray(node.value)) {
     for (let i = 0; i < node.value.length; i++) {
      const _node = new JSONPathNode(node.value[i], node.location.concat(i), node.root);
      yield* this.visit(_node, depth + 1);
     }
    } else if (isObject(node.value)) {
     for (const [key, value] of this.environment.entries(node.value)) {
      const _node = new JSONPathNode(value, node.location.concat(key), node.root);
      yield* this.visit(_node, depth + 1);
     }
    }
   }
   * nondeterministicVisit(root, depth = 1) {
    let queue = Array.from(this.nondeterministicChildren(root)).map(node => [ node, depth ]);
    yield root;
    while (queue.length) {
     const [node, _depth] = queue.shift();
     yield node;
     if (_depth >= this.environment.maxRecursionDepth) {
      throw new JSONPathRecursionLimitError("recursion limit reached", this.token);
     }
     const visitChildren = Math.random() < .5;
     for (const child of this.nondeterministicChildren(node)) {
      if (visitChildren) {
       yield child;
       const grandchildren = Array.from(this.nondeterministicChildren(child)).map(n => [ n, _depth + 2 ]);
       queue = interleave(queue, grandchildren);
      } else {
       queue.push([ child, _depth + 1 ]);
      }
     }
    }
   }
   * nondeterministicChildren(node) {
    if (isString(node.value)) return;
    if (isArray(node.value)) {
     for (let i = 0; i < node.value.length; i++) {
      yield new JSONPathNode(node.value[i], node.location.concat(i), node.root);
     }
    } else if (isObject(node.value)) {
     for (const [key, value] of this.environment.entries(node.value)) {
      yield new JSONPathNode(value, node.location.concat(key), node.root);
     }
    }
   }
  }
  function interleave(arrayA, arrayB) {
   if (arrayA.length === 0) {
    return arrayB;
   }
   if (arrayB.length === 0) {
    return arrayA;
   }
   const iterators = [];
   const itA = arrayA[Symbol.iterator]();
   const itB = arrayB[Symbol.iterator]();
   for (let i = 0; i < arrayA.length; i++) {
    iterators.push(itA);
   }
   for (let i = 0; i < arrayB.length; i++) {
    iterators.push(itB);
   }
   shuffle(iterators);
   return iterators.map(it => it.next().value);
  }
  function shuffle(entries) {
   for (let i = entries.length - 1; i > 0; i--) {
    const j = Math.floor(Math.random() * (i + 1));
    [entries[i], entries[j]] = [ entries[j], entries[i] ];
   }
   return entries;
  }
  class JSONPathQuery {
   constructor(environment, segments) {
    this.environment = environment;
    this.segments = segments;
   }
   query(value) {
    let nodes = [ new JSONPathNode(value, [], value) ];
    for (const segment of this.segments) {
     nodes = segment.resolve(nodes);
    }
    return new JSONPathNodeList(nodes);
   }
   lazyQuery(value) {
    let nodes = [ new JSONPathNode(value, [], value) ][Symbol.iterator]();
    for (const segment of this.segments) {
     nodes = segment.lazyResolve(nodes);
    }
    return nodes;
   }
   match(value) {
    const it = this.lazyQuery(value);
    const rv = it.next();
    if (rv.done) return undefined;
    return rv.value;
   }
   toString(options) {
    return `$${this.segments.map(s => s.toString(options)).join("")}`;
   }
   singularQuery() {
    for (const segment of this.segments) {
     if (segment instanceof DescendantSegment) return false;
     if (segment.selectors.length === 1 && (segment.selectors[0] instanceof NameSelector || segment.selectors[0] instanceof IndexSelector)) {
      continue;
     }
     return false;
    }
    return true;
   }
  }
  class CurrentKey extends FilterExpression {
   evaluate(context) {
    return context.currentKey ?? Nothing;
   }
   toString() {
    return "#";
   }
  }
  class KeySelector extends JSONPathSelector {
   constructor(environment, token, key) {
    super(environment, token);
    this.environment = environment;
    this.token = token;
    this.key = key;
   }
   resolve(node) {
    const rv = [];
    if (node.value instanceof String || isArray(node.value)) return rv;
    if (isObject(node.value) && hasStringKey(node.value, this.key)) {
     rv.push(new JSONPathNode(this.key, node.location.concat(`${KEY_MARK}${this.key}`), node.root));
    }
    return rv;
   }
   * lazyResolve(node) {
    if (!isString(node.value) && isObject(node.value) && hasStringKey(node.value, this.key)) {
     yield new JSONPathNode(this.key, node.location.concat(`${KEY_MARK}${this.key}`), node.root);
    }
   }
   toString(options) {
    const {form: form} = {
     ...defaultSerializationOptions,
     ...options
    };
    const serialize = form === "canonical" ? toCanonical : toQuoted;
    return `~${serialize(this.key)}`;
   }
  }
  class KeysSelector extends JSONPathSelector {
   constructor(environment, token) {
    super(environment, token);
    this.environment = environment;
    this.token = token;
   }
   resolve(node) {
    const rv = [];
    if (node.value instanceof String || isArray(node.value)) return rv;
    if (isObject(node.value)) {
     for (const [key, _] of this.environment.entries(node.value)) {
      rv.push(new JSONPathNode(key, node.location.concat(`${KEY_MARK}${key}`), node.root));
     }
    }
    return rv;
   }
   * lazyResolve(node) {
    if (isObject(node.value) && !isString(node.value) && !isArray(node.value)) {
     for (const [key, _] of this.environment.entries(node.value)) {
      yield new JSONPathNode(key, node.location.concat(`${KEY_MARK}${key}`), node.root);
     }
    }
   }
   toString() {
    return "~";
   }
  }
  class KeysFilterSelector extends JSONPathSelector {
   constructor(environment, token, expression) {
    super(environment, token);
    this.environment = environment;
    this.token = token;
    this.expression = expression;
   }
   resolve(node) {
    const rv = [];
    if (node.value instanceof String || isArray(node.value)) return rv;
    if (isObject(node.value)) {
     for (const [key, value] of this.environment.entries(node.value)) {
      const filterContext = {
       environment: this.environment,
       currentValue: value,
       rootValue: node.root,
       currentKey: key
      };
      if (this.expression.evaluate(filterContext)) {
       rv.push(new JSONPathNode(key, node.location.concat(`${KEY_MARK}${key}`), node.root));
      }
     }
    }
    return rv;
   }
   * lazyResolve(node) {
    if (node.value instanceof String || isArray(node.value)) return;
    if (isObject(node.value)) {
     for (const [key, value] of this.environment.entries(node.value)) {
      const filterContext = {
       environment: this.environment,
       currentValue: value,
       rootValue: node.root,
       lazy: true,
       currentKey: key
      };
      if (this.expression.evaluate(filterContext)) {
       yield new JSONPathNode(key, node.location.concat(`${KEY_MARK}${key}`), node.root);
      }
     }
    }
   }
   toString(options) {
    return `~?${this.expression.toString(options)}`;
   }
  }
  const PRECEDENCE_LOWEST = 1;
  const PRECEDENCE_LOGICAL_OR = 4;
  const PRECEDENCE_LOGICAL_AND = 5;
  const PRECEDENCE_COMPARISON = 6;
  const PRECEDENCE_PREFIX = 7;
  const PRECEDENCES = new Map([ [ TokenKind.AND, PRECEDENCE_LOGICAL_AND ], [ TokenKind.EQ, PRECEDENCE_COMPARISON ], [ TokenKind.GE, PRECEDENCE_COMPARISON ], [ TokenKind.GT, PRECEDENCE_COMPARISON ], [ TokenKind.LE, PRECEDENCE_COMPARISON ], [ TokenKind.LT, PRECEDENCE_COMPARISON ], [ TokenKind.NE, PRECEDENCE_COMPARISON ], [ TokenKind.NOT, PRECEDENCE_PREFIX ], [ TokenKind.OR, PRECEDENCE_LOGICAL_OR ], [ TokenKind.RPAREN, PRECEDENCE_LOWEST ] ]);
  const BINARY_OPERATORS = new Map([ [ TokenKind.AND, "&&" ], [ TokenKind.EQ, "==" ], [ TokenKind.GE, ">=" ], [ TokenKind.GT, ">" ], [ TokenKind.LE, "<=" ], [ TokenKind.LT, "<" ], [ TokenKind.NE, "!=" ], [ TokenKind.OR, "||" ] ]);
  const COMPARISON_OPERATORS = new Set([ "==", ">=", ">", "<=", "<", "!=" ]);
  class Parser {
   constructor(environment) {
    this.environment = environment;
    this.tokenMap = new Map([ [ TokenKind.FALSE, this.parseBoolean ], [ TokenKind.NUMBER, this.parseNumber ], [ TokenKind.LPAREN, this.parseGroupedExpression ], [ TokenKind.NOT, this.parsePrefixExpression ], [ TokenKind.NULL, this.parseNull ], [ TokenKind.ROOT, this.parseRootQuery ], [ TokenKind.CURRENT, this.parseRelativeQuery ], [ TokenKind.SINGLE_QUOTE_STRING, this.parseString ], [ TokenKind.DOUBLE_QUOTE_STRING, this.parseString ], [ TokenKind.TRUE, this.parseBoolean ], [ TokenKind.FUNCTION, this.parseFunction ], [ TokenKind.CURRENT_KEY, this.parseCurrentKey ] ]);
   }
   parse(stream) {
    if (stream.current.kind === TokenKind.ROOT) stream.next();
    const segments = this.parseQuery(stream);
    if (stream.current.kind !== TokenKind.EOF) {
     throw new JSONPathSyntaxError(`unexpected token '${stream.current.kind}'`, stream.current);
    }
    return segments;
   }
   parseQuery(stream, inFilter = false) {
    const segments = [];
    loop: for (;;) {
     switch (stream.current.kind) {
     case TokenKind.DDOT:
      {
       const token = stream.next();
       const selectors = this.parseSelectors(stream);
       segments.push(new DescendantSegment(this.environment, token, selectors));
       break;
      }

     case TokenKind.LBRACKET:
     case TokenKind.KEY:
     case TokenKind.KEYS:
     case TokenKind.NAME:
     case TokenKind.WILD:
      {
       const token = stream.current;
       const selectors = this.parseSelectors(stream);
       segments.push(new ChildSegment(this.environment, token, selectors));
       break;
      }

     default:
      {
       if (inFilter) stream.backup();
       break loop;
      }
     }
     stream.next();
    }
    return segments;
   }
   parseSelectors(stream) {
    switch (stream.current.kind) {
    case TokenKind.NAME:
     return [ new NameSelector(this.environment, stream.current, stream.current.value) ];

    case TokenKind.WILD:
     return [ new WildcardSelector(this.environment, stream.current) ];

    case TokenKind.KEY:
     return [ new KeySelector(this.environment, stream.current, stream.current.value) ];

    case TokenKind.KEYS:
     return [ new KeysSelector(this.environment, stream.current) ];

    case TokenKind.LBRACKET:
     return this.parseBracketedSelection(stream);

    default:
     return [];
    }
   }
   parseIndex(stream) {
    if (stream.current.value.length > 1 && stream.current.value.startsWith("0") || stream.current.value.startsWith("-0")) {
     throw new JSONPathSyntaxError("leading zero in index selector", stream.current);
    }
    return new IndexSelector(this.environment, stream.current, Number(stream.current.value));
   }
   parseSlice(stream) {
    const tok = stream.current;
    const indices = [];
    function maybeIndex(token) {
     if (token.kind === TokenKind.INDEX) {
      if (token.value.length > 1 && token.value.startsWith("0") || token.value.startsWith("-0")) {
       throw new JSONPathSyntaxError("leading zero in index selector", token);
      }
      return true;
     }
     return false;
    }
    if (maybeIndex(stream.current)) {
     indices.push(Number(stream.current.value));
     stream.next();
     stream.expect(TokenKind.COLON);
     stream.next();
    } else {
     indices.push(undefined);
     stream.expect(TokenKind.COLON);
     stream.next();
    }
    if (maybeIndex(stream.current)) {
     indices.push(Number(stream.current.value));
     stream.next();
     if (stream.current.kind === TokenKind.COLON) {
      stream.next();
     }
    } else if (stream.current.kind === TokenKind.COLON) {
     indices.push(undefined);
     stream.expect(TokenKind.COLON);
     stream.next();
    }
    if (maybeIndex(stream.current)) {
     indices.push(Number(stream.current.value));
     stream.next();
    }
    stream.backup();
    return new SliceSelector(this.environment, tok, ...indices);
   }
   parseBracketedSelection(stream) {
    const token = stream.next();
    const selectors = [];
    while (stream.current.kind !== TokenKind.RBRACKET) {
     switch (stream.current.kind) {
     case TokenKind.SINGLE_QUOTE_STRING:
     case TokenKind.DOUBLE_QUOTE_STRING:
      selectors.push(new NameSelector(this.environment, stream.current, this.decodeString(stream.current)));
      break;

     case TokenKind.FILTER:
      selectors.push(this.parseFilter(stream));
      break;

     case TokenKind.INDEX:
      if (stream.peek.kind === TokenKind.COLON) {
       selectors.push(this.parseSlice(stream));
      } else {
       selectors.push(this.parseIndex(stream));
      }
      break;

     case TokenKind.COLON:
      selectors.push(this.parseSlice(stream));
      break;

     case TokenKind.WILD:
      selectors.push(new WildcardSelector(this.environment, stream.current));
      break;

     case TokenKind.KEY_SINGLE_QUOTE_STRING:
     case TokenKind.KEY_DOUBLE_QUOTE_STRING:
      selectors.push(new KeySelector(this.environment, stream.current, this.decodeString(stream.current)));
      break;

     case TokenKind.KEYS_FILTER:
      selectors.push(this.parseFilter(stream, true));
      break;

     case TokenKind.KEYS:
      selectors.push(new KeysSelector(this.environment, stream.current));
      break;

     case TokenKind.EOF:
      throw new JSONPathSyntaxError("unexpected end of query", stream.current);

     default:
      throw new JSONPathSyntaxError(`unexpected token in bracketed selection '${stream.current.kind}'`, stream.current);
     }
     if (stream.peek.kind !== TokenKind.RBRACKET) {
      stream.expectPeek(TokenKind.COMMA);
      stream.next();
      stream.expectPeekNot(TokenKind.RBRACKET, "unexpected trailing comma");
     }
     stream.next();
    }
    if (!selectors.length) {
     throw new JSONPathSyntaxError("empty bracketed segment", token);
    }
    return selectors;
   }
   parseFilter(stream, keys = false) {
    const tok = stream.next();
    const expr = this.parseFilterExpression(stream);
    if (expr instanceof FunctionExtension) {
     const func = this.environment.functionRegister.get(expr.name);
     if (func && func.returnType === FunctionExpressionType.ValueType) {
      throw new JSONPathTypeError(`result of ${expr.name}()  must be compared`, expr.token);
     }
    }
    this.throwForLiteral(expr);
    return keys ? new KeysFilterSelector(this.environment, tok, new LogicalExpression(tok, expr)) : new FilterSelector(this.environment, tok, new LogicalExpression(tok, expr));
   }
   parseBoolean(stream) {
    if (stream.current.kind === TokenKind.FALSE) return new BooleanLiteral(stream.current, false);
    return new BooleanLiteral(stream.current, true);
   }
   parseNull(stream) {
    return new NullLiteral(stream.current);
   }
   parseString(stream) {
    return new StringLiteral(stream.current, this.decodeString(stream.current));
   }
   parseNumber(stream) {
    const value = stream.current.value;
    if (value.startsWith("0") && value.length > 1) {
     throw new JSONPathSyntaxError(`invalid number literal '${value}'`, stream.current);
    }
    const num = Number(stream.current.value);
    if (isNaN(num)) {
     throw new JSONPathSyntaxError(`invalid number literal '${value}'`, stream.current);
    }
    return new NumberLiteral(stream.current, num);
   }
   parsePrefixExpression(stream) {
    stream.expect(TokenKind.NOT);
    stream.next();
    return new PrefixExpression(stream.current, "!", this.parseFilterExpression(stream, PRECEDENCE_PREFIX));
   }
   parseInfixExpression(stream, left) {
    const tok = stream.next();
    const precedence = PRECEDENCES.get(tok.kind) || PRECEDENCE_LOWEST;
    const right = this.parseFilterExpression(stream, precedence);
    const operator = BINARY_OPERATORS.get(tok.kind);
    if (!operator) {
     throw new JSONPathSyntaxError(`unknown operator '${tok.kind}'`, tok);
    }
    if (COMPARISON_OPERATORS.has(operator)) {
     this.throwForNonComparable(left);
     this.throwForNonComparable(right);
    } else {
     this.throwForLiteral(left);
     this.throwForLiteral(right);
    }
    return new InfixExpression(tok, left, operator, right);
   }
   parseGroupedExpression(stream) {
    if (stream.peek.kind === TokenKind.RPAREN) {
     throw new JSONPathSyntaxError(`empty paren expression`, stream.current);
    }
    stream.next();
    let expr = this.parseFilterExpression(stream);
    stream.next();
    while (stream.current.kind !== TokenKind.RPAREN) {
     if (stream.current.kind === TokenKind.EOF) {
      throw new JSONPathSyntaxError("unbalanced parentheses", stream.current);
     }
     if (!BINARY_OPERATORS.has(stream.current.kind)) {
      throw new JSONPathSyntaxError(`expected an expression, found '${stream.current.value}'`, stream.current);
     }
     expr = this.parseInfixExpression(stream, expr);
    }
    stream.expect(TokenKind.RPAREN);
    return expr;
   }
   parseRootQuery(stream) {
    const tok = stream.next();
    return new RootQuery(tok, new JSONPathQuery(this.environment, this.parseQuery(stream, true)));
   }
   parseRelativeQuery(stream) {
    const tok = stream.next();
    return new RelativeQuery(tok, new JSONPathQuery(this.environment, this.parseQuery(stream, true)));
   }
   parseCurrentKey(stream) {
    return new CurrentKey(stream.current);
   }
   parseFunction(stream) {
    const args = [];
    const tok = stream.next();
    while (stream.current.kind !== TokenKind.RPAREN) {
     const func = this.tokenMap.get(stream.current.kind);
     if (!func) {
      throw new JSONPathSyntaxError(`unexpected '${stream.current.value}'`, stream.current);
     }
     let expr = func.bind(this)(stream);
     let peekKind = stream.peek.kind;
     while (BINARY_OPERATORS.has(peekKind)) {
      stream.next();
      expr = this.parseInfixExpression(stream, expr);
      peekKind = stream.peek.kind;
     }
     args.push(expr);
     if (stream.peek.kind !== TokenKind.RPAREN) {
      if (stream.peek.kind === TokenKind.RBRACKET) break;
      stream.expectPeek(TokenKind.COMMA);
      stream.next();
     }
     stream.next();
    }
    stream.expect(TokenKind.RPAREN);
    return new FunctionExtension(tok, tok.value, this.environment.checkWellTypedness(tok, args));
   }
   parseFilterExpression(stream, precedence = PRECEDENCE_LOWEST) {
    const func = this.tokenMap.get(stream.current.kind);
    if (!func) {
     let msg;
     switch (stream.current.kind) {
     case TokenKind.EOF:
     case TokenKind.RBRACKET:
      msg = "end of expression";
      break;

     default:
      msg = `'${stream.current.value}'`;
     }
     throw new JSONPathSyntaxError(`unexpected ${msg}`, stream.current);
    }
    let left = func.bind(this)(stream);
    for (;;) {
     const peekKind = stream.peek.kind;
     if (peekKind === TokenKind.EOF || peekKind === TokenKind.RBRACKET || (PRECEDENCES.get(peekKind) || PRECEDENCE_LOWEST) < precedence) {
      break;
     }
     if (!BINARY_OPERATORS.has(peekKind)) return left;
     stream.next();
     left = this.parseInfixExpression(stream, left);
    }
    return left;
   }
   decodeString(token) {
    return this.unescapeString(token.kind === TokenKind.SINGLE_QUOTE_STRING ? token.value.replaceAll('"', '\\"').replaceAll("\\'", "'") : token.value, token);
   }
   unescapeString(value, token) {
    const rv = [];
    const length = value.length;
    let index = 0;
    let codepoint;
    while (index < length) {
     const ch = value[index];
     if (ch === "\\") {
      index += 1;
      switch (value[index]) {
      case '"':
       rv.push('"');
       break;

      case "\\":
       rv.push("\\");
       break;

      case "/":
       rv.push("/");
       break;

      case "b":
       rv.push("\b");
       break;

      case "f":
       rv.push("\f");
       break;

      case "n":
       rv.push("\n");
       break;

      case "r":
       rv.push("\r");
       break;

      case "t":
       rv.push("\t");
       break;

      case "u":
       [codepoint, index] = this.decodeHexChar(value, index, token);
       rv.push(this.stringFromCodePoint(codepoint, token));
       break;

      default:
       throw new JSONPathSyntaxError(`unknown escape sequence at index ${token.index + index - 1}`, token);
      }
     } else {
      this.stringFromCodePoint(ch.codePointAt(0), token);
      rv.push(ch);
     }
     index += 1;
    }
    return rv.join("");
   }
   decodeHexChar(value, index, token) {
    const length = value.length;
    if (index + 4 >= length) {
     throw new JSONPathSyntaxError(`incomplete escape sequence at index ${token.index + index - 1}`, token);
    }
    index += 1;
    let codepoint = this.parseHexDigits(value.slice(index, index + 4), token);
    if (isLowSurrogate(codepoint)) {
     throw new JSONPathSyntaxError(`unexpected low surrogate codepoint at index ${token.index + index - 2}`, token);
    }
    if (isHighSurrogate(codepoint)) {
     if (!(index + 9 < length && value[index + 4] === "\\" && value[index + 5] === "u")) {
      throw new JSONPathSyntaxError(`incomplete escape sequence at index ${token.index + index - 2}`, token);
     }
     const lowSurrogate = this.parseHexDigits(value.slice(index + 6, index + 10), token);
     if (!isLowSurrogate(lowSurrogate)) {
      throw new JSONPathSyntaxError(`unexpected codepoint at index ${token.index + index + 4}`, token);
     }
     codepoint = 65536 + ((codepoint & 1023) << 10 | lowSurrogate & 1023);
     return [ codepoint, index + 9 ];
    }
    return [ codepoint, index + 3 ];
   }
   parseHexDigits(digits, token) {
    const encoder = new TextEncoder;
    let codepoint = 0;
    for (const digit of encoder.encode(digits)) {
     codepoint <<= 4;
     switch (digit) {
     case 48:
     case 49:
     case 50:
     case 51:
     case 52:
     case 53:
     case 54:
     case 55:
     case 56:
     case 57:
      codepoint |= digit - 48;
      break;

     case 97:
     case 98:
     case 99:
     case 100:
     case 101:
     case 102:
      codepoint |= digit - 97 + 10;
      break;

     case 65:
     case 66:
     case 67:
     case 68:
     case 69:
     case 70:
      codepoint |= digit - 65 + 10;
      break;

     default:
      throw new JSONPathSyntaxError("invalid \\uXXXX escape sequence", token);
     }
    }
    return codepoint;
   }
   stringFromCodePoint(codepoint, token) {
    if (codepoint === undefined || codepoint <= 31) {
     throw new JSONPathSyntaxError(`invalid character`, token);
    }
    try {
     return String.fromCodePoint(codepoint);
    } catch {
     throw new JSONPathSyntaxError("invalid escape sequence", token);
    }
   }
   throwForNonComparable(expr) {
    if ((expr instanceof RootQuery || expr instanceof RelativeQuery) && !expr.path.singularQuery()) {
     throw new JSONPathTypeError("non-singular query is not comparable", expr.token);
    }
    if (expr instanceof FunctionExtension) {
     const func = this.environment.functionRegister.get(expr.name);
     if (func && func.returnType !== FunctionExpressionType.ValueType) {
      throw new JSONPathTypeError(`result of ${expr.name}() is not comparable`, expr.token);
     }
    }
   }
   throwForLiteral(expr) {
    if (expr instanceof FilterExpressionLiteral) {
     throw new JSONPathSyntaxError(`filter expression literals (${expr.toString()}) must be compared`, expr.token);
    }
   }
  }
  function isHighSurrogate(codepoint) {
   return codepoint >= 55296 && codepoint <= 56319;
  }
  function isLowSurrogate(codepoint) {
   return codepoint >= 56320 && codepoint <= 57343;
  }
  class JSONPathEnvironment {
   functionRegister=new Map;
   constructor(options = {}) {
    this.strict = options.strict ?? true;
    this.maxIntIndex = options.maxIntIndex ?? Math.pow(2, 53) - 1;
    this.minIntIndex = options.maxIntIndex ?? -Math.pow(2, 53) + 1;
    this.maxRecursionDepth = options.maxRecursionDepth ?? 50;
    this.nondeterministic = options.nondeterministic ?? false;
    this.keysPattern = options.keysPattern ?? /~/y;
    this.parser = new Parser(this);
    this.setupFilterFunctions();
   }
   compile(path) {
    return new JSONPathQuery(this, this.parser.parse(new TokenStream(tokenize(this, path))));
   }
   query(path, value) {
    return this.compile(path).query(value);
   }
   lazyQuery(path, value) {
    return this.compile(path).lazyQuery(value);
   }
   match(path, value) {
    return this.compile(path).match(value);
   }
   setupFilterFunctions() {
    this.functionRegister.set("count", new Count);
    this.functionRegister.set("length", new Length);
    this.functionRegister.set("search", new Search);
    this.functionRegister.set("match", new Match);
    this.functionRegister.set("value", new Value);
   }
   checkWellTypedness(token, args) {
    const func = this.functionRegister.get(token.value);
    if (!func) {
     throw new UndefinedFilterFunctionError(`no such function '${token.value}'`, token);
    }
    if (args.length !== func.argTypes.length) {
     throw new JSONPathTypeError(`${token.value}() takes ${func.argTypes.length} argument${func.argTypes.length === 1 ? "" : "s"}, ${args.length} given`, token);
    }
    for (const [typ, arg, idx] of func.argTypes.map((t, i) => [ t, args[i], i ])) {
     switch (typ) {
     case FunctionExpressionType.ValueType:
      if (!(arg instanceof FilterExpressionLiteral || arg instanceof CurrentKey || arg instanceof FilterQuery && arg.path.singularQuery() || arg instanceof FunctionExtension && this.functionRegister.get(arg.name)?.returnType === FunctionExpressionType.ValueType)) {
       throw new JSONPathTypeError(`${token.value}() argument ${idx} must be of ValueType`, arg.token);
      }
      break;

     case FunctionExpressionType.LogicalType:
      if (!(arg instanceof FilterQuery || arg instanceof InfixExpression)) {
       throw new JSONPathTypeError(`${token.value}() argument ${idx} must be of LogicalType`, arg.token);
      }
      break;

     case FunctionExpressionType.NodesType:
      if (!(arg instanceof FilterQuery || arg instanceof FunctionExtension && this.functionRegister.get(arg.name)?.returnType === FunctionExpressionType.NodesType)) {
       throw new JSONPathTypeError(`${token.value}() argument ${idx} must be of NodesType`, arg.token);
      }
     }
    }
    return args;
   }
   entries(obj) {
    function shuffle(entries) {
     for (let i = entries.length - 1; i > 0; i--) {
      const j = Math.floor(Math.random() * (i + 1));
      [entries[i], entries[j]] = [ entries[j], entries[i] ];
     }
     return entries;
    }
    if (this.nondeterministic) {
     return shuffle(Object.entries(obj));
    }
    return Object.entries(obj);
   }
  }
  class Has {
   argTypes=[ FunctionExpressionType.ValueType, FunctionExpressionType.ValueType ];
   returnType=FunctionExpressionType.LogicalType;
   #cache;
   constructor(options = {}) {
    this.options = options;
    this.cacheSize = options.cacheSize ?? 10;
    this.throwErrors = options.throwErrors ?? false;
    this.iRegexpCheck = options.iRegexpCheck ?? true;
    this.search = options.search ?? true;
    this.#cache = new LRUCache(this.cacheSize);
   }
   call(value, pattern) {
    if (this.cacheSize > 0) {
     const re = this.#cache.get(pattern);
     if (re) {
      try {
       if (isObject(value)) {
        return Object.keys(value).some(k => !!k.match(re));
       }
       return false;
      } catch (error) {
       if (this.throwErrors) throw error;
       return false;
      }
     }
    }
    if (!isString(pattern)) {
     if (this.throwErrors) {
      throw new IRegexpError(`match() expected a string pattern, found ${pattern}`);
     }
     return false;
    }
    if (this.iRegexpCheck && !check$1(pattern)) {
     if (this.throwErrors) {
      throw new IRegexpError(`pattern ${pattern} is not a valid I-Regexp pattern`);
     }
     return false;
    }
    try {
     const re = this.search ? new RegExp(mapRegexp(pattern), "u") : new RegExp(mapRegexp(fullMatch(pattern)), "u");
     if (this.cacheSize > 0) this.#cache.set(pattern, re);
     if (isObject(value)) {
      return Object.keys(value).some(k => !!k.match(re));
     }
     return false;
    } catch (error) {
     if (this.throwErrors) throw error;
     return false;
    }
   }
  }
  var index$2 = Object.freeze({
   __proto__: null,
   Count: Count,
   FunctionExpressionType: FunctionExpressionType,
   Has: Has,
   Length: Length,
   Match: Match,
   Search: Search,
   Value: Value
  });
  const DEFAULT_ENVIRONMENT = new JSONPathEnvironment;
  function query(path, value) {
   return DEFAULT_ENVIRONMENT.query(path, value);
  }
  function lazyQuery(path, value) {
   return DEFAULT_ENVIRONMENT.lazyQuery(path, value);
  }
  function compile(path) {
   return DEFAULT_ENVIRONMENT.compile(path);
  }
  function match(path, value) {
   return DEFAULT_ENVIRONMENT.match(path, value);
  }
  var index$1 = Object.freeze({
   __proto__: null,
   DEFAULT_ENVIRONMENT: DEFAULT_ENVIRONMENT,
   FunctionExpressionType: FunctionExpressionType,
   JSONPathEnvironment: JSONPathEnvironment,
   JSONPathError: JSONPathError,
   JSONPathIndexError: JSONPathIndexError,
   JSONPathLexerError: JSONPathLexerError,
   JSONPathNode: JSONPathNode,
   JSONPathNodeList: JSONPathNodeList,
   JSONPathQuery: JSONPathQuery,
   JSONPathRecursionLimitError: JSONPathRecursionLimitError,
   JSONPathSegment: JSONPathSegment,
   JSONPathSelector: JSONPathSelector,
   JSONPathSyntaxError: JSONPathSyntaxError,
   JSONPathTypeError: JSONPathTypeError,
   KEY_MARK: KEY_MARK,
   Nothing: Nothing,
   Token: Token,
   TokenKind: TokenKind,
   compile: compile,
   expressions: expression,
   functions: index$2,
   lazyQuery: lazyQuery,
   match: match,
   query: query,
   selectors: selectors
  });
  class JSONPatchError extends Error {
   constructor(message) {
    super(message);
    this.message = message;
    Object.setPrototypeOf(this, new.target.prototype);
    this.name = "JSONPatchError";
   }
  }
  class JSONPatchTestFailure extends JSONPatchError {
   constructor(message) {
    super(message);
    this.message = message;
    Object.setPrototypeOf(this, new.target.prototype);
    this.name = "JSONPatchTestFailure";
   }
  }
  class OpAdd {
   name="add";
   constructor(path, value) {
    this.path = path;
    this.value = value;
   }
   apply(value, index) {
    return add(value, this.path, this.value, this.name, index);
   }
   toObject() {
    return {
     op: this.name,
     path: this.path.toString(),
     value: this.value
    };
   }
  }
  class OpRemove {
   name="remove";
   constructor(path) {
    this.path = path;
   }
   apply(value, index) {
    remove(value, this.path, this.name, index);
    return value;
   }
   toObject() {
    return {
     op: this.name,
     path: this.path.toString()
    };
   }
  }
  class OpReplace {
   name="replace";
   constructor(path, value) {
    this.path = path;
    this.value = value;
   }
   apply(value, index) {
    const [parent, obj] = this.path.resolveWithParent(value);
    if (parent === UNDEFINED) {
     return this.value;
    }
    const target = this.path.tokens.at(-1);
    if (target === undefined) {
     throw new JSONPatchError(`unexpected operation on 'undefined' (${this.name}:${index})`);
    }
    if (isArray(parent)) {
     if (obj === UNDEFINED) {
      throw new JSONPatchError(`can't replace nonexistent item (${this.name}:${index})`);
     }
     parent.splice(Number(target), 1, this.value);
     return value;
    }
    if (isObject(parent)) {
     if (obj === UNDEFINED) {
      throw new JSONPatchError(`can't replace nonexistent property (${this.name}:${index})`);
     }
     parent[target] = this.value;
     return value;
    }
    throw new JSONPatchError(`unexpected operation on '${typeof parent}' (${this.name}:${index})`);
   }
   toObject() {
    return {
     op: this.name,
     path: this.path.toString(),
     value: this.value
    };
   }
  }
  class OpMove {
   name="move";
   constructor(from, path) {
    this.from = from;
    this.path = path;
   }
   apply(value, index) {
    if (this.path.isRelativeTo(this.from)) {
     throw new JSONPatchError(`can't move object to one of its own children (${this.name}:${index})`);
    }
    const obj = remove(value, this.from, this.name, index);
    return add(value, this.path, obj, this.name, index);
   }
   toObject() {
    return {
     op: this.name,
     from: this.from.toString(),
     path: this.path.toString()
    };
   }
  }
  class OpCopy {
   name="copy";
   constructor(from, path) {
    this.from = from;
    this.path = path;
   }
   apply(value, index) {
    const [_, sourceObj] = this.from.resolveWithParent(value);
    if (sourceObj === UNDEFINED) {
     throw new JSONPatchError(`source object does not exist (${this.name}:${index})`);
    }
    return add(value, this.path, sourceObj, this.name, index);
   }
   toObject() {
    return {
     op: this.name,
     from: this.from.toString(),
     path: this.path.toString()
    };
   }
   deepCopy(value) {
    return JSON.parse(JSON.stringify(value));
   }
  }
  class OpTest {
   name="test";
   constructor(path, value) {
    this.path = path;
    this.value = value;
   }
   apply(value, index) {
    const [_, obj] = this.path.resolveWithParent(value);
    if (!deepEquals(obj, this.value)) {
     throw new JSONPatchTestFailure(`test failed (${this.name}:${index})`);
    }
    return value;
   }
   toObject() {
    return {
     op: this.name,
     path: this.path.toString(),
     value: this.value
    };
   }
  }
  function add(data, path, value, opLabel, opIndex) {
   const [parent, obj] = path.resolveWithParent(data);
   if (parent === UNDEFINED) {
    return value;
   }
   const target = path.tokens.at(-1);
   if (target === undefined) {
    throw new JSONPatchError(`unexpected operation on 'undefined' (${opLabel}:${opIndex})`);
   }
   if (isArray(parent)) {
    if (obj === UNDEFINED) {
     if (!(target === "-" || Number(target) === parent.length)) {
      throw new JSONPatchError(`index out of range (${opLabel}:${opIndex})`);
     }
     parent.push(value);
     return data;
    }
    parent.splice(Number(target), 0, value);
    return data;
   }
   if (isObject(parent)) {
    parent[target] = value;
    return data;
   }
   throw new JSONPatchError(`unexpected operation on '${typeof parent}' (${opLabel}:${opIndex})`);
  }
  function remove(data, path, opLabel, opIndex) {
   const [parent, obj] = path.resolveWithParent(data);
   if (parent === UNDEFINED) {
    throw new JSONPatchError(`can't remove root (${opLabel}:${opIndex})`);
   }
   const target = path.tokens.at(-1);
   if (target === undefined) {
    throw new JSONPatchError(`unexpected operation on 'undefined' (${opLabel}:${opIndex})`);
   }
   if (isArray(parent)) {
    if (obj === UNDEFINED) {
     throw new JSONPatchError(`can't ${opLabel} nonexistent item (${opLabel}:${opIndex})`);
    }
    parent.splice(Number(target), 1);
    return obj;
   }
   if (isObject(parent)) {
    if (obj === UNDEFINED) {
     throw new JSONPatchError(`can't ${opLabel} nonexistent property (${opLabel}:${opIndex})`);
    }
    delete parent[target];
    return obj;
   }
   throw new JSONPatchError(`unexpected operation on '${typeof parent}' (${opLabel}:${opIndex})`);
  }
  class JSONPatch {
   ops=[];
   constructor(ops) {
    if (ops) {
     this.build(ops);
    }
   }
   * [Symbol.iterator]() {
    for (const op of this.ops) {
     yield op.toObject();
    }
   }
   add(path, value) {
    this.ops.push(new OpAdd(this.ensurePointer(path, "add", this.ops.length), value));
    return this;
   }
   remove(path) {
    this.ops.push(new OpRemove(this.ensurePointer(path, "remove", this.ops.length)));
    return this;
   }
   replace(path, value) {
    this.ops.push(new OpReplace(this.ensurePointer(path, "replace", this.ops.length), value));
    return this;
   }
   move(from, path) {
    this.ops.push(new OpMove(this.ensurePointer(from, "move", this.ops.length), this.ensurePointer(path, "move", this.ops.length)));
    return this;
   }
   copy(from, path) {
    this.ops.push(new OpCopy(this.ensurePointer(from, "copy", this.ops.length), this.ensurePointer(path, "copy", this.ops.length)));
    return this;
   }
   test(path, value) {
    this.ops.push(new OpTest(this.ensurePointer(path, "test", this.ops.length), value));
    return this;
   }
   apply(value) {
    let _value = value;
    for (let i = 0; i < this.ops.length; i++) {
     const op = this.ops[i];
     try {
      _value = op.apply(_value, i);
     } catch (error) {
      if (error instanceof JSONPointerResolutionError) {
       throw new JSONPatchError(`${error.message} (${op.name}:${i})`);
      }
      throw error;
     }
    }
    return _value;
   }
   toArray() {
    return this.ops.map(op => op.toObject());
   }
   build(ops) {
    for (let i = 0; i < ops.length; i++) {
     const operation = ops[i];
     switch (operation.op) {
     case "add":
      this.add(this.opPointer(operation, "path", "add", i), this.opValue(operation, "value", "add", i));
      break;

     case "remove":
      this.remove(this.opPointer(operation, "path", "remove", i));
      break;

     case "replace":
      this.replace(this.opPointer(operation, "path", "replace", i), this.opValue(operation, "value", "replace", i));
      break;

     case "move":
      this.move(this.opPointer(operation, "from", "move", i), this.opPointer(operation, "path", "move", i));
      break;

     case "copy":
      this.copy(this.opPointer(operation, "from", "copy", i), this.opPointer(operation, "path", "copy", i));
      break;

     case "test":
      this.test(this.opPointer(operation, "path", "test", i), this.opValue(operation, "value", "test", i));
      break;

     default:
      throw new JSONPatchError(`expected 'op' to be one of 'add', 'remove', 'replace', 'move', 'copy' or 'test' (${operation.op}:${i})`);
     }
    }
   }
   opPointer(opObj, key, op, index) {
    if (!Object.hasOwn(opObj, key)) {
     throw new JSONPatchError(`missing property '${key}' (${op}:${index})`);
    }
    const p = opObj[key];
    if (!isString(p)) {
     throw new JSONPatchError(`expected a JSON Pointer string for '${key}', found ${typeof p} (${op}:${index})`);
    }
    try {
     return new JSONPointer(p);
    } catch (error) {
     if (error instanceof JSONPointerError) {
      throw new JSONPatchError(`${error.message} (${op}:${index})`);
     }
     throw error;
    }
   }
   opValue(opObj, key, op, index) {
    if (!Object.hasOwn(opObj, key)) {
     throw new JSONPatchError(`missing property '${key}' (${op}:${index})`);
    }
    return opObj[key];
   }
   ensurePointer(p, op, index) {
    if (p instanceof JSONPointer) {
     return p;
    }
    if (!isString(p)) {
     throw new JSONPatchError(`expected a JSON Pointer string, found ${typeof p} (${op}:${index})`);
    }
    try {
     return new JSONPointer(p);
    } catch (error) {
     if (error instanceof JSONPointerError) {
      throw new JSONPatchError(`${error.message} (${op}:${index})`);
     }
     throw error;
    }
   }
  }
  function apply(ops, value) {
   return new JSONPatch(ops).apply(value);
  }
  var index = Object.freeze({
   __proto__: null,
   JSONPatch: JSONPatch,
   JSONPatchError: JSONPatchError,
   JSONPatchTestFailure: JSONPatchTestFailure,
   apply: apply
  });
  const version = "2.3.1";
  __webpack_unused_export__ = DEFAULT_ENVIRONMENT;
  __webpack_unused_export__ = FunctionExpressionType;
  __webpack_unused_export__ = JSONPatch;
  __webpack_unused_export__ = JSONPatchError;
  __webpack_unused_export__ = JSONPatchTestFailure;
  exports.Dd = JSONPathEnvironment;
  exports.s_ = JSONPathError;
  __webpack_unused_export__ = JSONPathIndexError;
  __webpack_unused_export__ = JSONPathLexerError;
  __webpack_unused_export__ = JSONPathNode;
  __webpack_unused_export__ = JSONPathNodeList;
  __webpack_unused_export__ = JSONPathQuery;
  __webpack_unused_export__ = JSONPathRecursionLimitError;
  __webpack_unused_export__ = JSONPathSyntaxError;
  __webpack_unused_export__ = JSONPathTypeError;
  __webpack_unused_export__ = JSONPointer;
  __webpack_unused_export__ = Nothing;
  __webpack_unused_export__ = RelativeJSONPointer;
  __webpack_unused_export__ = Token;
  __webpack_unused_export__ = TokenKind;
  __webpack_unused_export__ = UNDEFINED;
  __webpack_unused_export__ = apply;
  __webpack_unused_export__ = compile;
  __webpack_unused_export__ = index;
  __webpack_unused_export__ = index$1;
  __webpack_unused_export__ = index$3;
  __webpack_unused_export__ = lazyQuery;
  __webpack_unused_export__ = query;
  __webpack_unused_export__ = resolve;
  __webpack_unused_export__ = version;
 }
};

