import { type Observation, type ObservationOptions, type ShowTarget } from './options.js';
export interface ShowOptions extends ObservationOptions {
    /** Such as `21-1422`, `7`, `300-` or `21-40,90-95`. */
    lines?: string;
    /** The lines of the Nth FAIL line, which is the Nth of the report's `failures`, counted from 1. */
    failure?: number;
    /** A regular expression. */
    grep?: string;
    ignoreCase?: boolean;
    /** Lines around each match. Default: 2. */
    context?: number;
    /** Keep colour codes, runner timestamps and progress frames. */
    raw?: boolean;
    /** Ranges of rows, written as `lines` are. JSON only. */
    rows?: string;
    /** The `nextCursor` of an earlier page or of `compact`. It carries its query. */
    cursor?: string;
}
/** One page of a log or of JSON rows, redacted. With a cursor for a stored log, `target` may be null. */
export declare function show(target: ShowTarget | null, options?: ShowOptions): Promise<Observation>;
