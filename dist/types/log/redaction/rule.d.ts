import type { Span } from './spans.js';
/** A kind of text to hide that only some callers ask for, such as every random-looking token. */
export interface RedactionRule {
    /** The rule finds nothing in a line without one of these. Without any, it is run on every line. */
    keywords?: readonly string[];
    /** `line` is a string of bytes, without colour codes. */
    spansIn(line: string): Span[];
}
