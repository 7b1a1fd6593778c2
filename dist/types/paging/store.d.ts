import type { LogInput } from '../log/input.js';
import type { LineRange, Outcome } from '../report/report.js';
export interface StoreOptions {
    /** Default: `logwich` in the user's cache folder. */
    storeDir?: string;
    /** The oldest logs go once the store holds more than this. Default: 512. */
    storeMegabytes?: number;
}
export interface StoredLog {
    id: string;
    file: string;
}
/** Where a failure is reported. A report on several logs gives the `id` if that is in another one. */
export type StoredFailure = LineRange & {
    id?: string;
};
/** What was known of a stored log when it was digested. It is kept beside the log, as `ID.json`. */
export interface StoredFacts {
    version: 1;
    name: string;
    outcome: Outcome;
    exitCode: number | null;
    /** Where the last attempt begins. */
    firstLine: number;
    /** The `failures` of the latest report on it, which begin with one for each FAIL line. */
    failures: (StoredFailure | null)[];
}
/** The log that an id or `last` names. Undefined for any other name, and for that of an existing file. */
export declare function findStored(name: string, options: StoreOptions): StoredLog | undefined;
/** Undefined for a log that was stored without a digest, or by release 0.1.0. */
export declare function readFacts({ file }: StoredLog): StoredFacts | undefined;
/** The same, with an unknown verdict for a log that has none. */
export declare function factsOf(stored: StoredLog): StoredFacts;
/** A stored log, by its id or as `last`, to digest again or to use as a baseline. It brings its exit code. */
export declare function storedLog(id: string, options?: StoreOptions): LogInput;
/** Returns a warning if they could not be written. */
export declare function writeFacts({ file }: StoredLog, facts: StoredFacts): string[];
/** Logs on their way into the store. If the store cannot be used, the trouble is a warning. */
export declare class Drafts {
    private readonly options;
    readonly warnings: Set<string>;
    private readonly files;
    private hasLog;
    constructor(options: StoreOptions);
    /** A path to write a redacted log to. */
    create(): string | undefined;
    /**
     * Stores these drafts. The first counts as the newest, so it is `last` and is removed last. Undefined stands for
     * one that could not be stored, or that the store has no room for.
     */
    keep(drafts: readonly string[]): (StoredLog | undefined)[];
    /** Makes `last` an error after a log could not be stored, since it would give the log before. */
    private retireLast;
    removeUnkept(): void;
    private attempt;
}
/** Gives `read` a path to write the redacted log to, and keeps that file. `read` runs even without a store. */
export declare function keepLog<T extends {
    fullLogSaved: boolean;
}>(options: StoreOptions, read: (fullLog: string | undefined) => Promise<T> | T): Promise<{
    result: T;
    stored: StoredLog | null;
    warnings: string[];
}>;
