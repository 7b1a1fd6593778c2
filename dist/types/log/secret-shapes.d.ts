/** Start and end offsets in a text. */
export type Span = [start: number, end: number];
/** A line with none of these holds no token of a known shape. */
export declare const TOKEN_KEYWORDS: string[];
/** A line with none of these, and not both `://` and `@`, holds no secret that we know by its shape. */
export declare const SHAPE_KEYWORDS: string[];
export declare function shapedSecrets(text: string, mayHoldToken?: boolean): Span[];
