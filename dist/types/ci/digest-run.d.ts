import type { DigestRunOptions, RunReport } from './run-report.js';
/**
 * Reports on the failed jobs of a pull request, run, job or commit, and stores their logs. `target` is a URL or
 * a pull request's number; by default it is the current branch.
 */
export declare function digestRun(target?: string | number | null, options?: DigestRunOptions): Promise<RunReport>;
