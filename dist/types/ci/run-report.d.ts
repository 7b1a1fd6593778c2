import type { StoredReport } from '../paging/options.js';
import type { StoreOptions } from '../paging/store-options.js';
import type { DigestOptions } from '../pipeline/options.js';
import type { Failure, Source } from '../report/report.js';
export interface DigestRunOptions extends Omit<DigestOptions, 'exitCode' | 'baseline' | 'baselineExitCode' | 'encoding'>, StoreOptions {
    /**
     * Only the jobs that match one of these, as `JOB` or `WORKFLOW / JOB`, in any letter case. `*` and `?` are
     * wildcards, and `test` also matches `test (20, UTC)`.
     */
    job?: string | readonly string[] | undefined;
    /** Whether to wait until every run has ended. Only `signal` limits that wait. */
    wait?: boolean | undefined;
    /** With `wait`: told how the runs stand, each time that some have not ended. The list is empty until one begins. */
    onWaiting?: ((runs: RunStatus[]) => void) | undefined;
    /** Aborting ends the wait or the reading with an error, and nothing is stored. */
    signal?: AbortSignal | undefined;
    /** Whether to compare with the base branch. Default true. */
    compareBase?: boolean | undefined;
}
export interface RunStatus {
    /** The workflow's name. */
    name: string;
    /** The run's page. */
    url: string;
    /** GitHub's word, such as `success` or `failure`. Null until the run has ended. */
    conclusion: string | null;
}
/** What `show(id, { failure })` needs to print one failure whole. */
export interface FailureInStore {
    /** The stored log that holds it. */
    id: string;
    /** Its number, counted from 1. Null if the failure has no lines of its own. */
    failure: number | null;
}
/** A report on workflow runs. `observationId` names the log of its first failure. */
export interface RunReport extends StoredReport {
    /** Such as `https://github.com/owner/repo`. */
    repositoryUrl: string;
    /** Its number. Null if none was found. */
    pullRequest: number | null;
    /** The head that the runs tested. */
    commit: string;
    /** Every run that the target stands for, also those that passed or have not ended. */
    runs: RunStatus[];
    /** `stored` is null if the failure's log could not be read or stored. */
    failures: (Failure & {
        stored: FailureInStore | null;
    })[];
    /** One for each failed job, or failed run without one. `observationId` is its log's id, if that was stored. */
    sources: (Source & {
        observationId: string | null;
    })[];
}
