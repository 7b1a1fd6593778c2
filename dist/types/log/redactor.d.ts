import type { RedactionRule } from './redaction/rule.js';
import { type Span } from './redaction/spans.js';
/** What the lines so far have begun, in one text: a private key, a list of a header's values, or a manifest. */
export declare class MultilineSecrets {
    private readonly keys;
    private readonly lists;
    private readonly manifests;
    /** If so, the next line needs a closer look whatever it holds. */
    get isOpen(): boolean;
    spansIn(line: string): Span[];
}
/** Replaces known values, in all their forms, and well-known secret shapes with `***`. */
export declare class Redactor {
    private readonly rules;
    /** A line needs a closer look only if it holds one of these, or a URL and an `@`. */
    readonly keywords: readonly string[];
    /** A line with no keyword needs a closer look too, if one of these finds something in it. */
    readonly rulesForEveryLine: readonly RedactionRule[];
    private readonly known;
    constructor(secrets?: readonly string[], rules?: readonly RedactionRule[]);
    redact(text: string): string;
    /**
     * Where the secrets are in one line, in order and apart. The line is a string of bytes (Latin-1), so that
     * the rest of it can be stored exactly as it was printed. Colour codes inside a secret do not hide it.
     */
    spansIn(line: string, multiline: MultilineSecrets): Span[];
}
