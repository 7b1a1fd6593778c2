import type { StoredReport } from '../paging/options.js';
import type { StoreOptions } from '../paging/store-options.js';
import type { DigestOptions } from '../pipeline/options.js';
import type { Failure, Source } from '../report/report.js';
export interface DigestRunOptions extends Omit<DigestOptions, 'exitCode' | 'baseline' | 'baselineExitCode' | 'encoding'>, StoreOptions {
    /** Only the jobs whose name matches one of these. `*` and `?` are wildcards. */
    job?: string | readonly string[] | undefined;
    /** Whether to wait until every run has ended. */
    wait?: boolean | undefined;
    /** Told how the runs stand, each time that some have not ended. */
    onWaiting?: ((runs: RunStatus[]) => void) | undefined;
    /** Aborting ends the wait or the reading with an error, and nothing is stored. */
    signal?: AbortSignal | undefined;
    /** Whether to compare with the base branch. Default true. */
    compareBase?: boolean | undefined;
}
export interface RunStatus {
    /** The workflow's. */
    name: string;
    url: string;
    /** GitHub's word, such as `success` or `failure`. Null until the run has ended. */
    conclusion: string | null;
}
/** What `show(id, { failure })` needs to print one failure whole. */
export interface FailureInStore {
    id: string;
    /** Null if the failure has no lines of its own. */
    failure: number | null;
}
/** A report on workflow runs. `observationId` names the log of its first failure. */
export interface RunReport extends StoredReport {
    repositoryUrl: string;
    pullRequest: number | null;
    /** The head that the runs tested. */
    commit: string;
    runs: RunStatus[];
    failures: (Failure & {
        stored: FailureInStore | null;
    })[];
    sources: (Source & {
        observationId: string | null;
    })[];
}
