import type { LogInput } from '../log/input.js';
import type { Report } from '../report/report.js';
import type { StoreOptions } from './store-options.js';
/** A stored log's id, a file, the folder of an unzipped artifact, or the content itself. */
export type ShowTarget = string | {
    input: LogInput;
};
/** What `compact` and `show` have in common. */
export interface ObservationOptions extends StoreOptions {
    /** RFC 9535 JSONPaths; only what they match is kept. JSON only. */
    select?: readonly string[];
    /** `severity` (worst, then newest) or a field (highest first); `:asc` reverses either. JSON only. */
    sort?: string;
    /** At most this many rows of JSON. For `show` with `lines`, `grep` or `failure`, this many lines a page. */
    maxRows?: number;
    /** The budget for `output`; 0 lifts it. Default: 2,000 for `show`, and none for `compact`. */
    maxTokens?: number;
    /**
     * With `json`, `output` is an envelope: an `Observation` without `output` and `warnings`, and with `data`. Where they
     * apply it also has `sortedBy`, `rowsPath` (where the rows are in `data`) and `readOn`. Default: `text`.
     *
     * For `compact`, `data` is the JSON, or the text as a string. For `show` it lists rows, or lines as `{line, text}`,
     * with `context: true` around a match. A line larger than a page comes in parts, with `offset` and `continues`. So
     * does such a row, but as `part: {row, text, offset, continues}` beside an empty `data`.
     */
    format?: 'text' | 'json';
    /** Values to redact, beside those of the secret-named variables in `env`. */
    redact?: readonly string[];
    /** Where secret-named variables are looked up. Default: `process.env`. */
    env?: Readonly<Record<string, string | undefined>>;
    /** Any label that `TextDecoder` knows. Default: UTF-8. */
    encoding?: string;
    /**
     * Take the input as text even if it is JSON. It is then redacted as a log is, which can miss a plain word in a field
     * such as `token`. So is JSON that is cut off or otherwise invalid.
     */
    text?: boolean;
    /** Break workflow commands in text output, for printing it in a CI job. */
    defuse?: boolean;
}
/** A bounded view of some content, and the way to the rest. The rows of a text are its lines. */
export interface Observation {
    /** What the CLI prints. */
    output: string;
    /** For `compact`, whether anything was cut. For `show`, whether a page follows or the search ran out of time. */
    truncated: boolean;
    /** In the whole content, after `select`. */
    totalRows: number;
    /** Folded lines count. A line or row that comes in parts counts with its last. */
    returnedRows: number;
    /** Give it to `show` as `cursor` for the rows that were not returned. Null if there are none. */
    nextCursor: string | null;
    /** Taken from the redacted content. If that was stored, as by `run` or with `store`, this is its id in the store. */
    observationId: string | null;
    /** Problems that still left a result, such as a `select` that matched nothing. */
    warnings: string[];
}
export interface StoredReport extends Report {
    /** The id for `show`. Null, as `readOn` is, if the log could not be stored. */
    observationId: string | null;
    /** A hint with the `logwich show` command that reads on. It is for reading, not for a shell. */
    readOn: string | null;
}
/** Refuses counts that are out of range, by their option's name. */
export declare function checkCounts({ maxRows, ...counts }: Record<string, number | undefined>): void;
