import { PrivateKeyTracker } from './private-key.js';
import { type Span } from './secret-shapes.js';
/** Replaces known values, in all their forms, and well-known secret shapes with `***`. */
export declare class Redactor {
    /** A line needs a closer look only if it holds one of these, or a URL and an `@`. */
    readonly keywords: readonly string[];
    /** Forms as strings of bytes, by their first two. */
    private readonly forms;
    constructor(secrets?: readonly string[]);
    redact(text: string): string;
    /**
     * Where the secrets are in one line, in order and apart. The line is a string of bytes (Latin-1), so that
     * the rest of it can be stored exactly as it was printed. Colour codes inside a secret do not hide it.
     */
    spansIn(line: string, keys: PrivateKeyTracker, mayHoldToken?: boolean): Span[];
    private knownValues;
}
/** The text from `from` to `to` with each span replaced. */
export declare function masked(text: string, spans: readonly Span[], from?: number, to?: number): string;
