export type Outcome = 'success' | 'failure' | 'timed-out' | 'cancelled' | 'unknown';
/** Lines of the full log, numbered from 1; both ends are included. */
export interface LineRange {
    from: number;
    to: number;
}
export interface Size {
    lines: number;
    bytes: number;
    /** An estimate. */
    tokens: number;
}
/** Lines of a tracked file around a fault, redacted. */
export interface Snippet {
    firstLine: number;
    lines: string[];
}
export interface Failure {
    /** Relative to the repository root, with `/`. Null when unknown or ambiguous. */
    file: string | null;
    line: number | null;
    type: string | null;
    message: string;
    /** How often it occurred, in the log that has it most. */
    count: number;
    tool: string;
    tests: string[];
    /** Where it is reported in the full log of its first source. */
    logLine: number | null;
    /** The same across timings, addresses, temporary paths and shifted lines. */
    fingerprint: string;
    /** Names of the sources it occurred in. */
    sources: string[];
    /** A few telling lines of the log; only the first failures have them. */
    evidence: string[];
    snippet: Snippet | null;
    /** Null unless a run was compared with its base branch and the answer is certain. */
    onBase: 'new' | 'also-fails' | null;
}
/** One log. */
export interface Source {
    /** Unique within a report. */
    name: string;
    /** The local file whose line numbers the report cites. */
    file: string | null;
    url: string | null;
    commit: string | null;
    outcome: Outcome;
    exitCode: number | null;
    durationMs: number | null;
    /** The failing step of a whole-job log. */
    step: string | null;
    /** The tool's own count, such as `13 failed, 264 passed`. */
    totals: string | null;
    /** The sandwich. Empty when another source stands for the same causes. */
    excerpt: string;
    omitted: LineRange[];
    before: Size;
    after: Size;
    /** Why this log could not be read, if it could not. */
    unreadable: string | null;
}
export interface Report {
    schemaVersion: 1;
    outcome: Outcome;
    exitCode: number | null;
    /** The likeliest root cause first. */
    failures: Failure[];
    /** Failures beyond the 1,000 distinct ones that are kept. */
    failuresOmitted: number;
    /** How many of `failures`, from the first, the digest shows. */
    failuresShown: number;
    /** The text form: FAIL lines, then the excerpts. */
    digest: string;
    truncated: boolean;
    /** The branch that `onBase` refers to. */
    baseBranch: string | null;
    sources: Source[];
}
