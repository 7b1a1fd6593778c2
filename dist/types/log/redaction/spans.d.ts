/** Start and end offsets in a text. */
export type Span = [start: number, end: number];
export declare const MASK = "***";
/** The text from `from` to `to`, with each of the ordered spans replaced. */
export declare function masked(text: string, spans: readonly Span[], from?: number, to?: number): string;
/** Sorts spans, and makes one of those that touch. */
export declare function mergeSpans(spans: Span[]): Span[];
/** A text's UTF-8 bytes, one character each. Redaction works on these, so that invalid UTF-8 survives it. */
export declare function toByteString(text: string): string;
export declare function fromByteString(bytes: string): string;
