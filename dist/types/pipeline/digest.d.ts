import type { LogInput } from '../log/input.js';
import type { Report } from '../report/report.js';
import type { DigestOptions } from './options.js';
/** Digests one log: its text, its bytes, or a stream. */
export declare function digest(input: LogInput, options?: DigestOptions & {
    name?: string;
}): Promise<Report>;
/** Digests log files into one report, merged by cause under one budget. */
export declare function digestFiles(files: readonly string[], options?: DigestOptions): Promise<Report>;
