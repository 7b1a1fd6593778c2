import type { Observation, ObservationOptions } from '../paging/options.js';
import type { Size } from '../report/report.js';
export interface CompactOptions extends ObservationOptions {
    /** Also fold lines that differ only in numbers, timestamps or ids. */
    near?: boolean;
    /** Lines kept before the omitted middle. Default: 40, and for JSON Lines `arrayKeep`. */
    head?: number;
    /** Lines kept after it, with the same default. */
    tail?: number;
    /** A text of up to this many lines, once folded, stays whole; 0 lifts the limit. Default: 200. */
    maxLines?: number;
    /** Items kept at each end of a long array. With `sort` and no `maxRows`, twice as many rows are kept. Default: 5. */
    arrayKeep?: number;
    /**
     * Keep the redacted original for `show`, and say in the output how to read on. One JSON value has no room for that,
     * so it then comes in the envelope of `format: 'json'`.
     */
    store?: boolean;
}
/** For a text, `observationId` and `nextCursor` are null unless `store` or `format: 'json'` is given. */
export interface Compacted extends Observation {
    /** What the input was taken for. Of `binary`, the output gives only the size, SHA-256 and type. */
    kind: 'text' | 'json' | 'json-lines' | 'binary';
    /** The file that holds the redacted original, with `store`. */
    storedFile: string | null;
    /** Of the input. */
    before: Size;
    /** Of `output`. */
    after: Size;
}
