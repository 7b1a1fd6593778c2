import { type Observation, type ObservationOptions, type ShowTarget } from './options.js';
export interface ShowOptions extends ObservationOptions {
    /** Such as `21-1422`, `7`, `300-` or `21-40,90-95`, numbered as in the digest's markers. Default: all. */
    lines?: string;
    /**
     * The lines of the Nth FAIL line, which is the Nth of the report's `failures`, counted from 1. A stored log has the
     * numbers of the latest report on it, so the page may come from another log of that report, with a warning. Any
     * other log is judged on its text.
     */
    failure?: number;
    /** Only the lines that match this JavaScript regex. A long line is cut to 1,000 characters around its match. */
    grep?: string;
    /** Whether `grep` ignores letter case. */
    ignoreCase?: boolean;
    /** Lines around each match. Default: 2. */
    context?: number;
    /** Keep colour codes, runner timestamps and progress frames. */
    raw?: boolean;
    /** Ranges of rows, written as `lines` are. JSON only. */
    rows?: string;
    /**
     * The `nextCursor` of an earlier page or of `compact`. It carries its query, but not `maxTokens` or `format`. It is
     * refused for other content, such as a file that has since grown.
     */
    cursor?: string;
}
/** One page of a log or of JSON rows, redacted. With a cursor for a stored log, `target` may be null. */
export declare function show(target: ShowTarget | null, options?: ShowOptions): Promise<Observation>;
