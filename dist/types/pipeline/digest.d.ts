import type { LogInput } from '../log/input.js';
import type { Report } from '../report/report.js';
import type { DigestOptions } from './options.js';
/**
 * Digests one log: its text, its bytes, or a stream. A string is never a path. `name` is that of its source in
 * the report, by default `log`. A report keeps the log's workflow commands, such as `::set-output`, so a runner
 * obeys them if a step prints it. The CLI breaks them as it prints.
 */
export declare function digest(input: LogInput, options?: DigestOptions & {
    name?: string;
}): Promise<Report>;
/**
 * Digests log files into one report, merged by cause under one budget. A path may also be a folder or zip of logs, a
 * saved `gh run view --log`, or JUnit XML. Each job of a run is one source, with its own line numbers.
 */
export declare function digestFiles(files: readonly string[], options?: DigestOptions): Promise<Report>;
