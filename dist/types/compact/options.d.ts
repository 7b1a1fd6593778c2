import type { Observation, ObservationOptions } from '../paging/options.js';
import type { Size } from '../report/report.js';
export interface CompactOptions extends ObservationOptions {
    /** Also fold lines that differ only in numbers, timestamps or ids. */
    near?: boolean;
    /** Lines kept before and after the omitted middle. Default: 40 each. */
    head?: number;
    tail?: number;
    /** A text of up to this many lines, once folded, stays whole; 0 lifts the limit. Default: 200. */
    maxLines?: number;
    /** Items kept at each end of a long array. Default: 5. */
    arrayKeep?: number;
    /** Keep the redacted original for `show`, and say in the output how to read on. */
    store?: boolean;
}
/** For a text, `observationId` and `nextCursor` are null unless `store` or `format: 'json'` is given. */
export interface Compacted extends Observation {
    kind: 'text' | 'json' | 'json-lines' | 'binary';
    /** The file that holds the redacted original, with `store`. */
    storedFile: string | null;
    before: Size;
    after: Size;
}
