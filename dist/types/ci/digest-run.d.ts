import type { DigestRunOptions, RunReport } from './run-report.js';
/**
 * Reports on the failed jobs of a pull request, run, job or commit, and stores their logs. `target` is a URL, a
 * pull request's number or `OWNER/REPO#7`. By default it is the current branch's pull request, else that branch's
 * last tested commit, else `HEAD`. It only reads from GitHub. A missing token or run is an `InputError`.
 */
export declare function digestRun(target?: string | number | null, options?: DigestRunOptions): Promise<RunReport>;
