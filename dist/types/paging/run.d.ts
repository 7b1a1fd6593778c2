import type { DigestOptions } from '../pipeline/options.js';
import { type RetryOptions } from '../pipeline/retry-options.js';
import type { StoredReport } from './options.js';
import type { StoreOptions } from './store-options.js';
export interface RunOptions extends Omit<DigestOptions, 'exitCode' | 'onWarning'>, StoreOptions, RetryOptions {
    /** Stops an attempt and its children; the outcome is `timed-out` and the exit code 124. */
    timeoutMs?: number;
    /** Aborting does the same, with `cancelled` and 130, and no attempt follows. */
    signal?: AbortSignal;
}
export interface RunResult {
    /** With the id under which the log was stored. */
    report: StoredReport;
    /** The last attempt's, or that of `timeoutMs` or `signal`. A command that fails or is not found does not reject. */
    exitCode: number;
    /** The exit code and how to read on. It and the digest fit the budget together. */
    closingLine: string;
    /** Problems that still left a report, such as a store that could not be written. */
    warnings: string[];
}
/** Runs a program, with no shell and no standard input, then digests and stores what it printed. */
export declare function run(command: readonly string[], options?: RunOptions): Promise<RunResult>;
/** With `discard`, aborting throws once the command has stopped, and its log is not stored. */
export declare function runAndStore(command: readonly string[], options: RunOptions, ifCancelled: 'report' | 'discard'): Promise<RunResult>;
