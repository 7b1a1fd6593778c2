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
    /** JSON only. */
    maxRows?: number;
    /** The budget for `output`; 0 lifts it. */
    maxTokens?: number;
    /** With `json`, `output` is an envelope. Default: `text`. */
    format?: 'text' | 'json';
    /** Values to redact, beside those of the secret-named variables in `env`. */
    redact?: readonly string[];
    /** Default: `process.env`. */
    env?: Readonly<Record<string, string | undefined>>;
    encoding?: string;
    /** Take the input as text even if it is JSON. */
    text?: boolean;
    /** Break workflow commands in text output, for printing it in a CI job. */
    defuse?: boolean;
}
/** A bounded view of some content, and the way to the rest. The rows of a text are its lines. */
export interface Observation {
    /** What the CLI prints. */
    output: string;
    truncated: boolean;
    totalRows: number;
    returnedRows: number;
    /** For `show`: the rows that were not returned. */
    nextCursor: string | null;
    /** Taken from the redacted content; the store keeps it under this id. */
    observationId: string | null;
    warnings: string[];
}
export interface StoredReport extends Report {
    /** The id for `show`. Null, as `readOn` is, if the log could not be stored. */
    observationId: string | null;
    readOn: string | null;
}
/** Refuses counts that are out of range, by their option's name. */
export declare function checkCounts({ maxRows, ...counts }: Record<string, number | undefined>): void;
